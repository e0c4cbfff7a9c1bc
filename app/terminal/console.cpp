#include "app/terminal/console.h"

#include "app/system/os.h"
#include "app/wording/sentences.h"

#include <QIODevice>

namespace flipwise::cli {

using namespace Qt::StringLiterals;

namespace {

/// Lets a QTextStream write to standard output.
class OutputDevice : public QIODevice
{
protected:
    qint64 readData(char * /*data*/, qint64 /*size*/) override { return -1; }

    qint64 writeData(const char *data, qint64 size) override
    {
        const auto written = os::writeOutput({data, size});
        if (!written)
            setErrorString(written.error());
        return written ? size : -1;
    }
};

} // namespace

BoardFile::Text Console::readInput()
{
    return os::readInput(BoardFile::limitInBytes + 1)
        .map_error([](const QString &why) { return tr("Standard input cannot be read: %1.").arg(why); })
        .and_then(BoardFile::decode);
}

Exit Console::print(const std::function<void(QTextStream &)> &write, Exit exit)
{
    OutputDevice output;
    output.open(QIODevice::WriteOnly | QIODevice::Unbuffered);
    QTextStream stream(&output);
    write(stream);
    stream.flush();
    return stream.status() == QTextStream::Ok ? exit : unwritable(output.errorString());
}

Exit Console::print(const QString &text, Exit exit)
{
    return print(text.toStdString(), exit);
}

Exit Console::print(const std::string &utf8, Exit exit)
{
    const auto written = os::writeOutput(utf8);
    return written ? exit : unwritable(written.error());
}

Exit Console::unwritable(const QString &why)
{
    return refuse(tr("The output cannot be written: %1.").arg(why));
}

Exit Console::refuse(const QString &message)
{
    os::writeError(u"%1: %2\n"_s.arg(QCoreApplication::applicationName(), withoutControls(message)));
    return Exit::Refused;
}

} // namespace flipwise::cli
