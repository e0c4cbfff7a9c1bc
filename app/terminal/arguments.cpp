#include "app/terminal/arguments.h"

#include <QRegularExpression>

#include <cmath>

namespace flipwise::cli {

using namespace Qt::StringLiterals;

Arguments::Arguments(const QStringList &words, const Syntax &syntax) : m_command(words.value(0))
{
    m_parser.setApplicationDescription(syntax.description);
    m_parser.addOptions(syntax.options);
    m_parser.addOption({{u"h"_s, u"help"_s}, tr("Show this help.")});
    m_parser.addOption({{u"v"_s, u"version"_s}, tr("Show the version.")});
    const int operandCount = syntax.operand.isEmpty() ? 0 : 1;
    if (operandCount > 0)
        m_parser.addPositionalArgument(syntax.operand, syntax.operandHelp,
                                       syntax.isOperandOptional ? u"[%1]"_s.arg(syntax.operand) : QString());

    if (!m_parser.parse(words))
        complain(m_parser.errorText());
    const QStringList operands = m_parser.positionalArguments();
    if (operands.size() < operandCount && !syntax.isOperandOptional)
        complain(tr("%1 is missing.").arg(syntax.operand));
    if (operands.size() > operandCount)
        complain(tr("“%1” is one argument too many.").arg(operands[operandCount]));
}

std::optional<QString> Arguments::text(const QString &name) const
{
    return isSet(name) ? std::optional(m_parser.value(name)) : std::nullopt;
}

std::optional<std::uint64_t> Arguments::number(const QString &name, std::uint64_t least, std::uint64_t most)
{
    const std::optional<QString> given = text(name);
    if (!given)
        return std::nullopt;
    bool isNumber = false;
    const std::uint64_t value = given->toULongLong(&isNumber);
    if (isNumber && value >= least && value <= most)
        return value;
    complain(
        tr("--%1 takes a whole number from %2 to %3, not “%4”.").arg(name).arg(least).arg(most).arg(*given));
    return std::nullopt;
}

std::optional<Size> Arguments::size(const QString &name)
{
    const std::optional<QString> given = text(name);
    if (!given)
        return std::nullopt;
    static const QRegularExpression form(uR"(\A\s*(\d+)\s*(?:[xX×]\s*(\d+)\s*)?\z)"_s);
    const QRegularExpressionMatch match = form.match(*given);
    const Size size{match.captured(1).toInt(), match.captured(match.lastCapturedIndex()).toInt()};
    if (std::min(size.rows, size.columns) >= 1 && std::max(size.rows, size.columns) <= maxSide)
        return size;
    complain(tr("--%1 takes rows and columns from 1 to %2, such as 5x7, not “%3”.")
                 .arg(name)
                 .arg(maxSide)
                 .arg(*given));
    return std::nullopt;
}

std::optional<Board> Arguments::shape(const QString &name)
{
    const std::optional<QString> given = text(name);
    std::optional<Board> shape = given ? shapeFromText(given->toStdU32String()) : std::nullopt;
    if (given && !shape)
        complain(tr("--%1 takes rows of 0 and 1, such as 101/010/101, not “%2”.").arg(name, *given));
    return shape;
}

void Arguments::forbidTogether(const QString &first, const QString &second)
{
    if (isSet(first) && isSet(second))
        complain(tr("--%1 cannot be used with --%2.").arg(first, second));
}

std::optional<std::chrono::milliseconds> Arguments::seconds(const QString &name)
{
    const std::optional<QString> given = text(name);
    if (!given || given == u"none"_s)
        return std::nullopt;
    // Thirty years, well short of where the clock's nanoseconds overflow.
    constexpr double longest = 1e9;
    bool isNumber = false;
    const double value = given->toDouble(&isNumber);
    if (isNumber && value >= 0)
        return std::chrono::milliseconds(std::llround(std::min(value, longest) * 1000));
    complain(tr("--%1 takes a number of seconds, such as 2.5, or “none”, not “%2”.").arg(name, *given));
    return std::nullopt;
}

std::optional<Exit> Arguments::exitEarly() const
{
    if (isSet(u"help"_s)) {
        // The parser names the program as it was started, and knows of no commands.
        QString help = m_parser.helpText();
        const QString program = QCoreApplication::arguments().constFirst();
        return Console::print(help.replace(help.indexOf(program + u" ["_s), program.size(), m_command));
    }
    if (isSet(u"version"_s))
        return Console::print(m_command.section(u' ', 0, 0) + QStringLiteral(" " FLIPWISE_VERSION "\n"));
    if (!m_complaint.isEmpty())
        return Console::refuse(tr("%1 See “%2 --help”.").arg(m_complaint, m_command));
    return std::nullopt;
}

qsizetype Arguments::indexAmong(const QString &name, const QStringList &keywords)
{
    const std::optional<QString> given = text(name);
    const qsizetype index = given ? keywords.indexOf(given->toLower()) : -1;
    if (given && index < 0)
        complain(tr("--%1 does not take “%2”. Choose from: %3.").arg(name, *given, keywords.join(u", "_s)));
    return index;
}

void Arguments::complain(const QString &complaint)
{
    if (m_complaint.isEmpty())
        m_complaint = complaint;
}

} // namespace flipwise::cli
