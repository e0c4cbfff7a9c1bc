#include "app/system/os.h"
#include "app/terminal/arguments.h"
#include "app/window/desktop_app.h"

#include <QApplication>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QThread>

namespace flipwise {

using namespace Qt::StringLiterals;
using cli::Syntax;

namespace {

class Program
{
    Q_DECLARE_TR_FUNCTIONS(Program)

public:
    /// Help, version and bad usage must work without a display, where a QApplication cannot start. Only that
    /// can tell Qt's own options from unknown ones, though.
    static std::optional<cli::Exit> answerInText(int &argc, char **argv)
    {
        const QCoreApplication application(argc, argv);
        const Request request;
        return request.arguments.hasUnknownOptions() ? std::nullopt : request.arguments.exitEarly();
    }

    static int run()
    {
        RuleChoice choice;
        QString file;
        {
            const Request request;
            if (const auto exit = request.arguments.exitEarly())
                return static_cast<int>(*exit);
            choice = request.choice;
            file = request.arguments.operand();
        }

        // For Windows, where the threads that a search starts do not inherit its low priority.
        QThread::currentThread()->setPriority(QThread::HighPriority);
        QGuiApplication::setDesktopFileName(u"org.flipwise.Flipwise"_s);
        QGuiApplication::setWindowIcon(QIcon(u":/icons/flipwise.png"_s));
        DesktopApp game({.dataFolder = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
                         .settingsFile = QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)
                                         + u"/settings.ini"_s,
                         .seed = QRandomGenerator::global()->generate64()});
        // Until the game has started there is nothing to save, so a signal may simply end it.
        game.window().start(file, choice);
        // Not quit(), which would ask the window, and so perhaps the player.
        os::onTermination(&game, [&game] {
            game.saveAll();
            QCoreApplication::exit();
        });
        game.window().show();
        return QCoreApplication::exec();
    }

private:
    struct Request
    {
        Translation systemLanguage{QString()};
        cli::Arguments arguments{QStringList{u"flipwise"_s} + QCoreApplication::arguments().mid(1), syntax()};
        RuleChoice choice{arguments.choice(u"rule"_s, mainRules), arguments.choice(u"goal"_s, plainGoals)};
    };

    static Syntax syntax()
    {
        return {tr("A puzzle game that always knows the shortest way out."),
                {{u"rule"_s, tr("Play by this rule: plus or trio."), tr("RULE")},
                 {u"goal"_s, tr("Play for this goal: on (all lit) or off (all dark)."), tr("GOAL")}},
                tr("FILE"),
                tr("A board as text, a screenshot, or a saved game. Without one, the last game resumes."),
                true};
    }
};

} // namespace
} // namespace flipwise

int main(int argc, char *argv[])
{
    QCoreApplication::setApplicationName(QStringLiteral("flipwise"));
    QCoreApplication::setApplicationVersion(QStringLiteral(FLIPWISE_VERSION));
    flipwise::os::keepArgumentBytes({argv, argv + argc});
    if (const auto exit = argc > 1 ? flipwise::Program::answerInText(argc, argv) : std::nullopt)
        return static_cast<int>(*exit);
    QApplication application(argc, argv);
    QGuiApplication::setApplicationDisplayName(QStringLiteral("Flipwise"));
    return flipwise::Program::run();
}
