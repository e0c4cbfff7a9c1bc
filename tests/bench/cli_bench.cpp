// The command line as scripts use it: each run is a process, from its start to its last byte of output.

#include "solver/text/board_text.h"
#include "tests/bench/measures.h"
#include "tests/support/boards.h"

#include <QProcess>
#include <QTemporaryFile>

namespace flipwise::bench {

namespace {

using Input = std::function<std::string()>;

void addRun(
    const std::string &name, const std::string &arguments, const Input &input = [] { return std::string(); })
{
    add("cli/" + name, [=](benchmark::State &state) {
        QTemporaryFile file;
        if (!file.open() || file.write(QByteArray::fromStdString(input())) < 0 || !file.flush())
            state.SkipWithError("cannot write the input");
        while (state.KeepRunning()) {
            QProcess process;
            process.setStandardInputFile(file.fileName());
            process.setStandardOutputFile(QProcess::nullDevice());
            process.start(QStringLiteral(FLIPWISE_CLI),
                          QProcess::splitCommand(QString::fromStdString(arguments)));
            if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit
                || process.exitCode() > 1)
                state.SkipWithError("the command failed");
        }
    });
}

/// Solvable puzzles, in which each move was made with this chance.
Input puzzles(int count, Rule rule, Size size, int percentPlayed = 50)
{
    return [=] {
        Random random(1);
        std::string text;
        for (int index = 0; index < count; ++index)
            text += writeRows(test::scrambledPuzzle(rule, usualGoal(rule), size, random, percentPlayed));
        return text;
    };
}

/// In the judge's format, which `solve` reads too.
Input tables(int count, Size size)
{
    return [=] {
        Random random(1);
        std::string text = std::to_string(count) + '\n';
        for (int index = 0; index < count; ++index) {
            text += std::to_string(size.rows) + ' ' + std::to_string(size.columns) + '\n';
            for (const std::string &row : test::randomBoard(size, random).toRows())
                text += row + '\n';
        }
        return text;
    };
}

void addSolves()
{
    struct Case
    {
        std::string method;
        Rule rule;
        Size small;
        Size large;
    };
    for (const auto &[method, rule, small, large] : {Case{"optimal", Rule::Plus, {5, 5}, {1000, 1000}},
                                                     {"reasoning", Rule::Plus, {5, 5}, {12, 12}},
                                                     {"chase", Rule::Plus, {5, 5}, {300, 300}},
                                                     {"sweep", Rule::Trio, {5, 5}, {300, 300}},
                                                     {"rounds", Rule::Plus, {3, 3}, {31, 31}},
                                                     {"astar", Rule::Plus, {4, 4}, {6, 6}},
                                                     {"bfs", Rule::Plus, {3, 3}, {5, 5}}}) {
        for (const Size size : {small, large})
            addRun("solve/" + method + '/' + nameOf(size), "solve - --method " + method,
                   puzzles(1, rule, size));
    }

    for (const int count : {1000, maxBoardsInText}) {
        const std::string name = "solve/" + std::to_string(count) + "-boards/";
        addRun(name + "plus/5x5", "solve - --json", tables(count, {5, 5}));
        addRun(name + "plus/5x5/plain", "solve -", tables(count, {5, 5}));
        addRun(name + "plus/20x20", "solve - --json", tables(count, {20, 20}));
        addRun(name + "trio/5x5", "solve - --json --rule trio", tables(count, {5, 5}));
        addRun(name + "three-states/5x5", "solve - --json --states 3", tables(count, {5, 5}));
        addRun(name + "wrap/5x5", "solve - --json --wrap", tables(count, {5, 5}));
    }
}

void addOtherCommands()
{
    addRun("version", "--version");
    for (const Size size : {Size{5, 5}, {12, 12}, {30, 30}})
        addRun("explain/plus/" + nameOf(size), "explain -", puzzles(1, Rule::Plus, size, 25));
    for (const Size size : {Size{5, 5}, {12, 12}})
        addRun("explain/trio/" + nameOf(size), "explain -", puzzles(1, Rule::Trio, size, 5));

    for (const auto &[name, options] :
         {std::pair{"plus", "--rule plus"}, {"trio", "--rule trio"}, {"three-states", "--states 3"}}) {
        for (const Size size : {Size{5, 5}, {12, 12}, {100, 100}})
            addRun(std::string("generate/") + name + '/' + nameOf(size),
                   "generate --seed 1 --size " + nameOf(size) + ' ' + options);
    }
    for (const Size size : {Size{5, 5}, {9, 9}})
        addRun("generate/logic/" + nameOf(size), "generate --seed 1 --logic 3 --size " + nameOf(size));

    addRun("judge/5000-tables/2x2", "judge", tables(5000, {2, 2}));
    addRun("judge/2-tables/100x100", "judge", tables(2, {100, 100}));
}

[[maybe_unused]] const bool isCliRegistered = [] {
    addSolves();
    addOtherCommands();
    return true;
}();

} // namespace

} // namespace flipwise::bench
