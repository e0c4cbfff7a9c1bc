#include "app/cli/arguments.h"
#include "app/system/posix.h"
#include "app/window/desktop_app.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QStandardPaths>

namespace flipwise {

using namespace Qt::StringLiterals;
using cli::Syntax;

namespace {

class Program
{
    Q_DECLARE_TR_FUNCTIONS(Program)

public:
    static int run()
    {
        RuleChoice choice;
        QString file;
        {
            const Translation systemLanguage;
            cli::Arguments arguments(QStringList{u"flipwise"_s} + QCoreApplication::arguments().mid(1),
                                     syntax());
            choice = {arguments.choice(u"rule"_s, mainRules), arguments.choice(u"goal"_s, plainGoals)};
            file = arguments.operand();
            if (const auto exit = arguments.exitEarly())
                return static_cast<int>(*exit);
        }

        QGuiApplication::setDesktopFileName(u"org.flipwise.Flipwise"_s);
        QGuiApplication::setWindowIcon(QIcon(u":/icons/flipwise.png"_s));
        DesktopApp game({.dataFolder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                         .settingsFile = QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)
                                         + u"/settings.ini"_s,
                         .seed = QRandomGenerator::global()->generate64()});
        // Not quit(), which would ask the window, and so perhaps the player.
        posix::onTermination(&game, [&game] {
            game.saveAll();
            QCoreApplication::exit();
        });
        game.window().start(file, choice);
        game.window().show();
        return QCoreApplication::exec();
    }

private:
    static Syntax syntax()
    {
        return {tr("A puzzle game that always knows the shortest way out."),
                {{u"rule"_s, tr("Play by this rule: plus or trio."), tr("RULE")},
                 {u"goal"_s, tr("Play for this goal: on (all lit) or off (all dark)."), tr("GOAL")}},
                tr("FILE"),
                tr("A board as text, or a saved game. Without one, the last game resumes."),
                true};
    }
};

/// Help and version must work without a display, where a QApplication cannot start.
bool asksOnlyForText(std::span<char *> words)
{
    const auto options = words.first(std::ranges::find(words, std::string_view("--")) - words.begin());
    return std::ranges::any_of(options, [](std::string_view word) {
        return word == "-h" || word == "--help" || word == "-v" || word == "--version";
    });
}

} // namespace
} // namespace flipwise

int main(int argc, char *argv[])
{
    QCoreApplication::setApplicationName(QStringLiteral("flipwise"));
    QCoreApplication::setApplicationVersion(QStringLiteral(FLIPWISE_VERSION));
    if (flipwise::asksOnlyForText({argv, argv + argc})) {
        QCoreApplication application(argc, argv);
        return flipwise::Program::run();
    }
    QApplication application(argc, argv);
    QGuiApplication::setApplicationDisplayName(QStringLiteral("Flipwise"));
    return flipwise::Program::run();
}
