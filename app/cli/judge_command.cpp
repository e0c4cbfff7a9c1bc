#include "app/cli/commands.h"
#include "app/terminal/arguments.h"
#include "app/wording/read_wording.h"
#include "solver/trio/judge_plans.h"

namespace flipwise::cli {

Exit runJudge(const QStringList &words)
{
    const QString description = QCoreApplication::translate(
        "JudgeCommand", "Answers Codeforces problem 1439A2. Standard input has a count of tables, then\n"
                        "for each a line “rows columns” and its rows of digits. The answer for each is a\n"
                        "count of Trio moves that clear it, then a line “r1 c1 r2 c2 r3 c3” for each move.");
    const Arguments arguments(words, {description});
    if (const std::optional<Exit> exit = arguments.exitEarly())
        return *exit;

    const auto tables = Console::readInput().and_then([](const QString &text) {
        return readJudgeTables(text.toStdU32String()).map_error(ReadWording::message);
    });
    if (!tables)
        return Console::refuse(tables.error());

    const std::vector<Plan> plans = trio::judgePlans(*tables);
    std::string output;
    for (std::size_t index = 0; index < plans.size(); ++index)
        output += writeJudgePlan((*tables)[index].size(), plans[index]);
    return Console::print(output);
}

} // namespace flipwise::cli
