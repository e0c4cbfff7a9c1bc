#include "app/cli/console.h"

#include <QFile>
#include <QRegularExpression>

#include <cstdio>

namespace flipwise::cli {

using namespace Qt::StringLiterals;

BoardFile::Text Console::readInput()
{
    QFile input;
    if (!input.open(fileno(stdin), QIODevice::ReadOnly | QIODevice::Unbuffered))
        return tl::unexpected(tr("Standard input cannot be read: %1.").arg(input.errorString()));
    return BoardFile::read(input);
}

Exit Console::print(const std::function<void(QTextStream &)> &write, Exit exit)
{
    QFile output;
    if (output.open(fileno(stdout), QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        QTextStream stream(&output);
        write(stream);
        stream.flush();
        if (stream.status() == QTextStream::Ok)
            return exit;
    }
    return refuse(tr("The output cannot be written: %1.").arg(output.errorString()));
}

Exit Console::print(const QString &text, Exit exit)
{
    return print([&text](QTextStream &stream) { stream << text; }, exit);
}

Exit Console::print(const std::string &utf8, Exit exit)
{
    return print(QString::fromStdString(utf8), exit);
}

Exit Console::refuse(const QString &message)
{
    static const QRegularExpression controls(uR"([\p{Cc}\p{Zl}\p{Zp}\x{202A}-\x{202E}\x{2066}-\x{2069}])"_s);
    const QString line = u"%1: %2\n"_s.arg(QCoreApplication::applicationName(),
                                           QString(message).replace(controls, u"\uFFFD"_s));
    std::fputs(qUtf8Printable(line), stderr);
    return Exit::Refused;
}

} // namespace flipwise::cli
