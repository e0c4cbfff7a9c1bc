#include "app/storage/record_file.h"
#include "tests/app/session/data_folder.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QMessageBox>
#include <QProcess>
#include <QSessionManager>

#include <csignal>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

/// The ways in which the window could lose a player's work, or hide that it has.
class NoLossTest : public QObject
{
    Q_OBJECT

private slots:
    void aNameWithoutItsSuffixReplacesNothingUnasked()
    {
        const Player player;
        const QString path = player.write(u"name.png"_s, "precious");
        for (const bool agrees : {false, true}) {
            player.goTo("exportBoard");
            // GTK's dialog would add it without asking.
            QVERIFY(player.find<QFileDialog>()->defaultSuffix().isEmpty());
            player.chooseFile(player.path(u"name"_s));
            QVERIFY(player.reads(u"name.png exists already"_s));
            if (agrees)
                player.clickButton(u"Replace"_s);
            else
                player.press(Qt::Key_Return);
            QVERIFY(player.waitForSolver());
            QCOMPARE(StoredFile::read(path).value() != "precious", agrees);
        }
    }

    void theChosenFilterDecidesTheKindOfFile()
    {
#ifndef FLIPWISE_HAS_SVG
        QSKIP("This build has only one kind.");
#endif
        const Player player;
        player.goTo("exportBoard");
        auto *dialog = player.find<QFileDialog>();
        // As with GTK's dialog, no signal tells of the choice, and the suggested name stays.
        dialog->selectNameFilter(dialog->nameFilters().last());
        player.chooseFile(player.path(QFileInfo(dialog->selectedFiles().first()).fileName()));
        QTRY_VERIFY(player.reads(u"Exported board.svg"_s));
        QVERIFY(StoredFile::read(player.path(u"board.svg"_s)).value().contains("<svg"));
    }

#ifdef Q_OS_LINUX
    void aSignalSavesBeforeTheGameEnds_data()
    {
        QTest::addColumn<int>("signal");
        QTest::newRow("TERM") << SIGTERM;
        QTest::newRow("HUP") << SIGHUP;
        QTest::newRow("INT") << SIGINT;
    }

    void aSignalSavesBeforeTheGameEnds()
    {
        QFETCH(int, signal);
        const QTemporaryDir home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString &name : {u"XDG_DATA_HOME"_s, u"XDG_CONFIG_HOME"_s})
            environment.insert(name, home.path());
        QProcess game;
        game.setProcessEnvironment(environment);
        // The tests themselves may run under nohup.
        game.setChildProcessModifier([] { std::signal(SIGHUP, SIG_DFL); });
        game.start(QStringLiteral(FLIPWISE_GAME), {});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(home.filePath(u"flipwise/games"_s)), 60'000);
        QCOMPARE(kill(static_cast<pid_t>(game.processId()), signal), 0);
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
        // The window's place is written only by the last save.
        QVERIFY(!Settings(home.filePath(u"flipwise/settings.ini"_s)).windowGeometry().isEmpty());
    }
#endif

    void theEndOfTheDesktopSessionSavesTheLastMoveAndTheClock()
    {
        const Player player({{Rule::Plus}, Goal::On, Board({4, 5})});
        player.click(Spot{});
        QTRY_VERIFY(player.game().time().count() > 0);
        const auto time = player.game().time();
        player.game().play({Move{7}});
        auto *manager = qGuiApp->findChild<QSessionManager *>();
        QVERIFY(manager);
        // The event loop does not run again, so no delayed write can stand in.
        emit qGuiApp->commitDataRequest(*manager);
        const GameState saved = GameStore(player.path(u"data/games"_s)).read(player.game().id()).value();
        QCOMPARE(saved.moves().size(), 2U);
        QVERIFY(saved.time >= time);
    }

    void editingThisBoardAndLeavingKeepsTheDrawing()
    {
        Player player;
        player.press(Qt::Key_E, Qt::ControlModifier);
        player.type(u"101"_s);
        const Puzzle drawn = player.board().puzzle();
        player.press(Qt::Key_Escape);
        for (const bool relaunches : {false, true}) {
            player.press(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
            QCOMPARE(player.board().puzzle(), player.game().position());
            player.press(Qt::Key_Escape);
            if (relaunches)
                player.launch();
            player.press(Qt::Key_E, Qt::ControlModifier);
            QCOMPARE(player.board().puzzle(), drawn);
            player.press(Qt::Key_Escape);
        }
    }

    void enterAtTheQuitQuestionRescuesAllThatIsUnsaved()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows lets nobody remove the folder of a game in play.");
#endif
        const Player player;
        QVERIFY(player.waitForSolver() && player.session().saveNow());
        QVERIFY(QDir(player.path(u"data"_s)).removeRecursively());
        player.write(u"data"_s, "A file where the folder was");
        player.click(player.session().par()->plan.front());
        player.press(Qt::Key_N);
        player.click(Spot{});
        player.press(Qt::Key_E, Qt::ControlModifier);
        player.type(u"101"_s);

        player.press(Qt::Key_Q, Qt::ControlModifier);
        player.press(Qt::Key_Return);
        QTRY_VERIFY(player.find<QFileDialog>());
        player.chooseFile(player.path(u"kept"_s));
        QTRY_VERIFY(!player.window().isVisible());
        QCOMPARE(readGame(player.path(u"kept.flipwise"_s)).value().start, player.session().draft().puzzle());
        QCOMPARE(readGame(player.path(u"kept-2.flipwise"_s)).value().position(), player.game().position());
        const auto records = StoredFile::read(player.path(u"kept-2.records.json"_s)).and_then(decodeRecords);
        QCOMPARE(records.value().bests.size(), 1);
    }

    void noMessageHidesAnother()
    {
        Player player;
        QVERIFY(player.session().saveNow());
        const QString game =
            u"data/games/%1.flipwise"_s.arg(QUuid::createUuid().toString(QUuid::WithoutBraces));
        for (const QString &name : {game, u"data/records.json"_s, u"data/drawing.flipwise"_s})
            player.write(name, "torn");
        player.launch();
        player.settle();
        for (const QString &name : {game, u"data/records.json"_s, u"data/drawing.flipwise"_s})
            QVERIFY(player.reads(QDir::toNativeSeparators(name) + u".damaged"_s));
    }

    void aFirstLaunchTellsOfABadFile()
    {
        Player player;
        player.quit();
        QVERIFY(QDir(player.path(u"data"_s)).removeRecursively());
        player.launch(player.path(u"missing.txt"_s));
        QVERIFY(player.reads(u"missing.txt"_s) && player.reads(u"Level 1"_s));
    }

    void theMenuLeadsToEveryUnfinishedGame()
    {
        const Player player;
        for (int columns = 4; columns < 28; ++columns) {
            player.session().begin({{Rule::Plus}, Goal::On, Board({1, columns})}, {});
            player.game().play({Move{}});
        }
        player.goTo("unfinished");
        player.settle();
        player.press(Qt::Key_Delete);
        player.press(Qt::Key_End);
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().start().size().columns, 4);
        QCOMPARE(unfinishedGames(player.session()).size(), 22U);
    }

    void aPuzzleThatComesLateLeavesTheEditorOpen()
    {
        const Player player;
        // Straight after each other, so that no reply can come between.
        player.goTo("daily");
        player.goTo("editor");
        QVERIFY(player.waitForSolver());
        QVERIFY(player.reads(u"Draw a puzzle"_s));
    }

    void helpIsNotCarriedOverToAnotherGame()
    {
        const Player player;
        player.press(Qt::Key_S);
        player.press(Qt::Key_Escape);
        player.playToPar();
        QCOMPARE(player.session().score(), (Score{3, false}));
        player.clickButton(u"again"_s);
        player.playToPar();
        QCOMPARE(player.session().score(), (Score{3, true}));
    }

    void aMessageAboutSavingGoesOnceThatHasWorked()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows lets nobody remove the folder of a game in play.");
#endif
        const Player player;
        QVERIFY(player.waitForSolver() && player.session().saveNow());
        QVERIFY(QDir(player.path(u"data"_s)).removeRecursively());
        player.write(u"data"_s, "A file where the folder was");
        player.click(Move{});
        QTRY_VERIFY(player.reads(u"could not be saved"_s));
        QVERIFY(QFile::remove(player.path(u"data"_s)));
        QVERIFY(player.session().saveNow());
        QVERIFY(!player.reads(u"could not be saved"_s));
    }

    void howToPlayListsTheKeysThatTheActionsHave()
    {
        const Player player;
        player.window().screens().actions().hint->setShortcut(Qt::Key_F7);
        player.press(Qt::Key_F1);
        QVERIFY(player.reads(u"F7"_s) && player.reads(u"Take Over from Here"_s)
                && player.reads(u"Ctrl+Shift+E"_s));
    }
};

FLIPWISE_TEST(NoLossTest)
#include "no_loss_test.moc"
