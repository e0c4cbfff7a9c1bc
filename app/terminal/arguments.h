#pragma once

#include "app/terminal/console.h"
#include "solver/model/keyword.h"

#include <QCommandLineParser>

#include <chrono>

namespace flipwise::cli {

/// What a command takes.
struct Syntax
{
    QString description;
    QList<QCommandLineOption> options;
    /// The name of the one operand that the command takes, if it takes one.
    QString operand;
    QString operandHelp;
    bool isOperandOptional = false;
};

/// One command's options, with --help and --version. A getter returns nothing for an option that is absent or
/// bad, and keeps the first complaint: read them all, then ask for exitEarly().
class Arguments
{
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    /// The first word is how the command was called, such as "flipwise-cli solve".
    Arguments(const QStringList &words, const Syntax &syntax);

    QString operand() const { return m_parser.positionalArguments().value(0); }
    bool isSet(const QString &name) const { return m_parser.isSet(name); }

    std::optional<QString> text(const QString &name) const;
    std::optional<std::uint64_t> number(const QString &name, std::uint64_t least, std::uint64_t most);
    std::optional<Size> size(const QString &name);
    std::optional<Board> shape(const QString &name);
    /// Nothing also for "none".
    std::optional<std::chrono::milliseconds> seconds(const QString &name);

    /// The value whose keyword() was given.
    template <typename Value, std::size_t Count>
    std::optional<Value> choice(const QString &name, const std::array<Value, Count> &values)
    {
        QStringList keywords;
        for (const Value value : values)
            keywords << QString::fromUtf8(keyword(value));
        const qsizetype index = indexAmong(name, keywords);
        return index < 0 ? std::nullopt : std::optional(values.at(index));
    }

    /// Complains if both options are set.
    void forbidTogether(const QString &first, const QString &second);
    bool hasUnknownOptions() const { return !m_parser.unknownOptionNames().isEmpty(); }

    /// Prints the help, the version or the complaint, if one of them is due.
    std::optional<Exit> exitEarly() const;

private:
    qsizetype indexAmong(const QString &name, const QStringList &keywords);
    void complain(const QString &complaint);

    QCommandLineParser m_parser;
    QString m_command;
    QString m_complaint;
};

} // namespace flipwise::cli
