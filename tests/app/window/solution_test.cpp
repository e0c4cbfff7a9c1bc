#include "tests/support/suite.h"

#include "app/screens/solution_screen.h"
#include "app/wording/step_wording.h"
#include "tests/app/window/solution_player.h"

#include "tests/support/boards.h"
#include "ui/widgets/plain_table.h"
#include "ui/widgets/step_pane.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QSlider>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

Puzzle darkFive()
{
    return {{Rule::Plus}, Goal::On, Board({5, 5})};
}

} // namespace

class SolutionTest : public QObject
{
    Q_OBJECT

private slots:
    void itSolvesItselfAndLeavesTheGameAlone()
    {
        const Player player(darkFive());
        player.click(Spot{{2, 2}});
        const Puzzle position = player.game().position();
        player.press(Qt::Key_S);
        auto *speeds = player.find<QComboBox>(u"speed"_s);
        for (int faster = 0; faster < 4; ++faster)
            QTest::keyClick(speeds, Qt::Key_Down);
        QCOMPARE(speeds->currentText(), u"64×");
        QTRY_VERIFY_WITH_TIMEOUT(player.seesSolved(), 30'000);
        QCOMPARE(player.find<QToolButton>(u"playOrPause"_s)->text(), u"Replay");
        player.press(Qt::Key_Z, Qt::ControlModifier);
        player.click(Spot{});
        player.press(Qt::Key_Escape);

        QVERIFY(!player.seesSolved());
        QCOMPARE(player.board().puzzle(), position);
        QCOMPARE(player.game().stepCount(), 1);
        QVERIFY(player.hadHelp());
        QVERIFY(player.session().records().bests.isEmpty());
    }

    void stepsBothWaysAndTakesOverAsOneUndoStep()
    {
        const Player player(darkFive());
        openSolution(player);
        QCOMPARE(player.marks(Mark::Kind::Planned).size(), 14U);
        QVERIFY(player.marks(Mark::Kind::Look).empty() && player.reads(u"solve the board, in any order"_s));
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_Right, Qt::Key_Right})
            player.press(key);
        QCOMPARE(player.marks(Mark::Kind::Planned).size(), 11U);
        QCOMPARE(player.marks(Mark::Kind::Next).front().number, 0);
        const Puzzle shown = player.board().puzzle();
        player.clickButton(u"takeOver"_s);
        QCOMPARE(player.game().position(), shown);
        QCOMPARE(player.game().moveCount(), 3);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.game().position(), darkFive());
    }

    void aNewGameEndsTheSolutionAndIsNotAssisted()
    {
        const Player player(darkFive());
        openSolution(player);
        player.paste(u"010\n111\n010"_s);
        QVERIFY(player.waitForSolver());
        QVERIFY(player.board().marks().empty() && !player.hadHelp());
    }

    void watchingAfterAWinCostsNothingUntilTheGameIsPlayedOn()
    {
        const Player player({{Rule::Plus}, Goal::On, Board({1, 3})});
        player.click(Spot{{0, 1}});
        openSolution(player);
        player.press(Qt::Key_Escape);
        QVERIFY(player.reads(u"Perfect"_s));
        player.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(player.hadHelp());
    }

    void escapeInAnOpenListClosesOnlyTheList()
    {
        const Player player(darkFive());
        openSolution(player);
        auto *methods = player.find<QComboBox>(u"method"_s);
        methods->showPopup();
        QTest::keyClick(player.window().windowHandle(), Qt::Key_Escape);
        QTRY_VERIFY(!methods->view()->isVisible());
        QVERIFY(methods->isVisible());
    }

    void spacePausesAndResumes()
    {
        const Player player(darkFive());
        openSolution(player);
        const auto *button = player.find<QToolButton>(u"playOrPause"_s);
        player.press(Qt::Key_Space);
        QCOMPARE(button->text(), u"Pause");
        player.press(Qt::Key_Space);
        QCOMPARE(button->text(), u"Play");
    }

    void theSliderAndTheListReachThousandsOfSteps()
    {
        Random random(1);
        const Player player(scrambledPuzzle(Rule::Plus, Goal::On, {100, 100}, random));
        openSolution(player);
        auto *slider = player.find<QSlider>();
        QVERIFY(slider->maximum() > 2000);
        player.click(slider);
        QVERIFY(std::abs(std::ssize(player.marks(Mark::Kind::Planned)) - slider->maximum() / 2) < 100);
        const int before = slider->value();
        player.find<StepList>()->setFocus();
        QTest::keyClick(player.find<StepList>(), Qt::Key_Down);
        QCOMPARE(slider->value(), before + 1);
        player.board().setFocus();
        player.press(Qt::Key_End);
        QVERIFY(player.seesSolved());
    }

    void theChaseHasPhasesATableAndTextToCopy()
    {
        const Player player(darkFive());
        openSolution(player);
        chooseMethod(player, Method::Chase);
        QVERIFY(player.find<LookupTable>());
        QVERIFY(player.reads(u"tap just below each wrong cell"_s));
        QCOMPARE(player.find<StepList>()->model()->index(0, 0).data().toString(), u"Chase down");
        QCOMPARE(player.marks(Mark::Kind::Look).front().spotOn(player.board().puzzle().layout()).cell,
                 Cell{});
        player.goTo("copySteps");
        QTRY_VERIFY(QGuiApplication::clipboard()->text().contains(u"Fix the top row"));
        player.press(Qt::Key_End);
        QVERIFY(player.seesSolved());

        chooseMethod(player, Method::Optimal);
        QVERIFY(!player.find<LookupTable>());
        QCOMPARE(player.board().puzzle(), darkFive());
    }

    void aSearchIsChartedBesideTheOtherOne()
    {
        const Player player({{Rule::Plus}, Goal::On, Board({3, 3})});
        openSolution(player, "methods");
        chooseMethod(player, Method::Bfs);
        const auto &searches = player.find<SearchChart>()->searches();
        QCOMPARE(searches.size(), 2U);
        QCOMPARE(searches[0].name, u"A* search");
        // Any k of the nine taps give a board of their own.
        QCOMPARE(searches[1].boardsByDepth, (std::vector{1, 9, 36, 84, 126, 126}));
        QVERIFY(searches[0].boardsByDepth[3] < 84);
    }

    void noMethodPushesTheButtonsOutOfASmallWindow()
    {
        const Player player({{Rule::Plus}, Goal::On, Board({4, 4})});
        player.window().resize(640, 480);
        openSolution(player, "methods");
        for (const Method method : {Method::Reasoning, Method::Chase, Method::AStar}) {
            chooseMethod(player, method);
            QCoreApplication::processEvents();
            QCOMPARE(player.window().size(), QSize(640, 480));
            for (const QString &name : {u"back"_s, u"compare"_s}) {
                const auto *button = player.find<QToolButton>(name);
                QCOMPARE(button->visibleRegion().boundingRect(), button->rect());
            }
        }
    }

    void aNewCaptionStaysLongEnoughToBeRead()
    {
        using namespace std::chrono_literals;
        const Player player(darkFive());
        openSolution(player);
        chooseMethod(player, Method::Chase);
        player.press(Qt::Key_Space);
        const auto &playback = std::as_const(player.window().routes().solution).playback();
        const auto words = player.find<QLabel>(u"caption"_s)->text().count(u' ') + 1;
        QVERIFY(playback.stepTime() >= words * 300ms);
    }

    void theListTakesNoPartInTheFocusUntilItHasIt()
    {
        const Player player(darkFive());
        openSolution(player);
        auto *list = player.find<StepList>();
        player.press(Qt::Key_Right);
        QVERIFY(!list->currentIndex().isValid());
        list->setFocus();
        QCOMPARE(list->currentIndex().row(), 1);
    }

    void aSlowMethodCanBeStopped()
    {
        Random random(1);
        const Player player(scrambledPuzzle(Rule::Plus, Goal::On, {20, 20}, random));
        player.goTo("methods");
        player.clickButton(u"stopMethod"_s);
        QVERIFY(player.waitForSolver());
        QVERIFY(player.reads(u"stopped"_s));
    }

    void compareFillsOneTable()
    {
        const Player player({{Rule::Plus}, Goal::On, Board({3, 3})});
        openSolution(player, "methods");
        player.clickButton(u"compare"_s);
        QVERIFY(player.waitForSolver());
        const auto *table = player.find<PlainTable>();
        const auto line = [&](Method method) {
            return table->findItems(StepWording::methodName(method), Qt::MatchExactly).value(0);
        };
        QCOMPARE(line(Method::Optimal)->text(1), u"5 (shortest)");
        QCOMPARE(line(Method::Bfs)->text(1), u"5 (shortest)");
        QVERIFY(line(Method::Bfs)->text(3).toInt() > 0);
        QCOMPARE(line(Method::Reasoning)->text(1), u"5 (shortest)");
        QVERIFY(!line(Method::Sweep));
        QCOMPARE(player.find<SearchChart>()->searches().size(), 2U);
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Return);
        QTRY_VERIFY(player.find<LookupTable>());
    }

    void exportsSheetsAsPngAndSvg()
    {
        const Player player(darkFive());
        player.goTo("exportBoard");
        player.chooseFile(player.path(u"board"_s));
        QTRY_VERIFY(player.reads(u"Exported board.png"_s));
        QVERIFY(!QImage(player.path(u"board.png"_s)).isNull());

#ifdef FLIPWISE_HAS_SVG
        player.goTo("exportSolution");
        QTRY_VERIFY(QApplication::activeModalWidget());
        player.chooseFile(player.path(u"steps.svg"_s));
        QTRY_VERIFY(player.reads(u"Exported steps.svg"_s));
        QVERIFY(StoredFile::read(player.path(u"steps.svg"_s)).value().contains(">15. "));
#endif
    }

    void aLongPlanIsExportedAsOneMarkedBoard()
    {
        const Puzzle puzzle{{Rule::Plus}, Goal::On, Board({17, 9})};
        const Sheet sheet = WalkthroughView(*runMethod(puzzle, Method::Chase)).sheet();
        QCOMPARE(sheet.figures.size(), 1U);
        std::vector<Move> numbered;
        for (const Mark &mark : sheet.figures.front().marks) {
            numbered.push_back(mark.move());
            QCOMPARE(mark.number, 0);
        }
        QVERIFY(solves(puzzle, numbered));
        QCOMPARE(sheet.table.size(), ChaseTable::forSize(puzzle.size()).entries.size());
    }
};

FLIPWISE_TEST(SolutionTest)
#include "solution_test.moc"
