#pragma once

#include <QJsonObject>
#include <QProcess>

namespace flipwise::test {

/// How one run of flipwise-cli ended. `exit` is -1 if it crashed or hung.
struct CliRun
{
    int exit = -1;
    QString output;
    QString errors;

    QJsonObject json() const;
    /// Whether it exited with 2, and printed only one line on standard error, which holds these words.
    bool refuses(const char *words) const;
};

QString cliPath();

/// The arguments are split as a shell would, with double quotes.
void startCli(QProcess &process, const QString &arguments, const QByteArray &input = {});
CliRun finishCli(QProcess &process);
CliRun runCli(const QString &arguments, const QByteArray &input = {});

} // namespace flipwise::test
