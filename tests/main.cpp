#include "tests/support/suite.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

int main(int argc, char *argv[])
{
    // The tests can type only into Qt's own file dialog.
    Application::setAttribute(Qt::AA_DontUseNativeDialogs);
    const Application application(argc, argv);
    return flipwise::test::runEnlisted(Application::arguments());
}
