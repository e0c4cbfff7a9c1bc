#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

class IncludesTest : public QObject
{
    Q_OBJECT

private slots:
    void runOneWay_data()
    {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QString>("allowed");
        const auto add = [](const char *folder, const char *allowed) {
            QTest::newRow(folder) << QString::fromUtf8(folder) << QString::fromUtf8(allowed);
        };
        // Anything in angle brackets is allowed too, unless it is Qt's.
        add("solver/model", "solver/model/");
        add("solver", "solver/");
        add("ui", "Q|ui/|solver/model/");
        add("app", "Q|app/|ui/|solver/");
        add("app/jobs", "Q|app/jobs/");
        add("app/game", "Q|app/(game|jobs|levels|storage)/|solver/");
        add("app/wording", "Q|app/wording/|solver/");
        add("app/cli", "Q|app/(cli/|wording/|storage/(board|game)_file)|solver/");
    }

    void runOneWay()
    {
        QFETCH(QString, folder);
        QFETCH(QString, allowed);
        const QRegularExpression include(u"^#\\s*include\\s*(?:\"|<(?=Q))([^\">]+)"_s,
                                         QRegularExpression::MultilineOption);
        const QRegularExpression isAllowed(u"^(%1)"_s.arg(allowed));

        int includes = 0;
        QDirIterator files(QStringLiteral(FLIPWISE_SOURCE "/") + folder, {u"*.h"_s, u"*.cpp"_s}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            QFile file(files.next());
            QVERIFY(file.open(QIODevice::ReadOnly));
            for (const QRegularExpressionMatch &match :
                 include.globalMatch(QString::fromUtf8(file.readAll()))) {
                ++includes;
                QVERIFY2(match.captured(1).contains(isAllowed),
                         qPrintable(file.fileName() + u" includes "_s + match.captured(1)));
            }
        }
        QVERIFY(includes > 0);
    }
};

FLIPWISE_TEST(IncludesTest)
#include "includes_test.moc"
