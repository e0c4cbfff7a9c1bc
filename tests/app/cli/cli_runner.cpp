#include "tests/app/cli/cli_runner.h"

#include <QDebug>
#include <QJsonDocument>

namespace flipwise::test {

QJsonObject CliRun::json() const
{
    return QJsonDocument::fromJson(output.toUtf8()).object();
}

bool CliRun::refuses(const char *words) const
{
    const bool isRefusal = exit == 2 && output.isEmpty() && errors.count(u'\n') == 1
                           && errors.contains(QString::fromUtf8(words));
    if (!isRefusal)
        qInfo() << "Exit" << exit << output.left(200) << errors;
    return isRefusal;
}

QString cliPath()
{
    return QStringLiteral(FLIPWISE_CLI);
}

void startCli(QProcess &process, const QString &arguments, const QByteArray &input)
{
    process.start(cliPath(), QProcess::splitCommand(arguments));
    process.write(input);
    process.closeWriteChannel();
}

CliRun finishCli(QProcess &process)
{
    constexpr int patienceInMilliseconds = 120'000;
    const bool hasEnded =
        process.waitForFinished(patienceInMilliseconds) && process.exitStatus() == QProcess::NormalExit;
    return {hasEnded ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

CliRun runCli(const QString &arguments, const QByteArray &input)
{
    QProcess process;
    startCli(process, arguments, input);
    return finishCli(process);
}

} // namespace flipwise::test
