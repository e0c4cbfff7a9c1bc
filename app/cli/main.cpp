#include "app/cli/commands.h"
#include "app/system/os.h"
#include "app/terminal/arguments.h"
#include "app/wording/languages.h"

#include <QDir>

#include <map>

namespace flipwise::cli {

using namespace Qt::StringLiterals;

namespace {

class Program
{
    Q_DECLARE_TR_FUNCTIONS(Program)

public:
    static Exit run(const QStringList &words)
    {
        const std::map<QString, Exit (*)(const QStringList &)> commands{{u"solve"_s, runSolve},
                                                                        {u"explain"_s, runExplain},
                                                                        {u"judge"_s, runJudge},
                                                                        {u"generate"_s, runGenerate},
                                                                        {u"scan"_s, runScan}};
        const QString program = u"flipwise-cli"_s;
        const QString name = words.value(1);
        if (const auto command = commands.find(name); command != commands.end())
            return command->second(QStringList{program + u' ' + name} + words.mid(2));

        if (name.isEmpty() || name.startsWith(u'-')) {
            const Arguments arguments(QStringList{program} + words.mid(1, 1), syntax());
            if (const std::optional<Exit> exit = arguments.exitEarly())
                return *exit;
        }
        return Console::refuse(tr("“%1” is not a command. Choose from: %2.")
                                   .arg(name, u"solve, explain, judge, generate, scan"_s));
    }

private:
    /// A program of its own, since Qt Gui would slow the start of every other command.
    static Exit runScan(const QStringList &words)
    {
        const QString program = QCoreApplication::applicationDirPath() + u"/flipwise-scan"_s;
        const auto status = os::handOver(program, words.mid(1));
        return status ? static_cast<Exit>(*status)
                      : Console::refuse(tr("%1 cannot be started: %2.")
                                            .arg(QDir::toNativeSeparators(program), status.error()));
    }

    static Syntax syntax()
    {
        return {tr("Solves and makes flip puzzles. Each command has its own --help.\n\n"
                   "Commands:\n"
                   "  solve     Find the fewest moves for a board, or show a method on it.\n"
                   "  explain   Give the reason for each move of a shortest plan.\n"
                   "  judge     Answer Codeforces problem 1439A2.\n"
                   "  generate  Make a puzzle of a given par, or a logic puzzle.\n"
                   "  scan      Read the board in a screenshot or photo."),
                {},
                tr("COMMAND"),
                tr("solve, explain, judge, generate or scan, and then its own options.")};
    }
};

} // namespace

} // namespace flipwise::cli

int main(int argc, char *argv[])
{
    flipwise::os::keepArgumentBytes({argv, argv + argc});
    QCoreApplication application(argc, argv);
    const flipwise::Translation translation;
    return static_cast<int>(flipwise::cli::Program::run(QCoreApplication::arguments()));
}
