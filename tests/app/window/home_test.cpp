#include "tests/support/suite.h"

#include "app/levels/level_catalog.h"
#include "solver/reasons/reason_step.h"
#include "tests/app/session/data_folder.h"
#include "tests/support/player.h"
#include "ui/home/game_list.h"
#include "ui/home/page.h"
#include "ui/widgets/lookup_table.h"

#include <QApplication>
#include <QClipboard>
#include <QMenuBar>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

void goHome(const Player &player)
{
    player.press(Qt::Key_H, Qt::ControlModifier);
}

QString focused()
{
    return QApplication::focusWidget()->objectName();
}

const Chapter &chapterAfterLesson(QStringView id)
{
    return *std::ranges::find(LevelCatalog::instance().chapters(), id.toString(), &Chapter::lesson);
}

void openLesson(const Player &player, const QString &id)
{
    const Chapter &chapter = chapterAfterLesson(id);
    player.goTo(qPrintable(LevelCatalog::instance().pathOf(chapter.levels.front()).id));
    player.find<QWidget>(chapter.id)->setFocus();
    player.press(Qt::Key_Return);
}

/// Asks for clues until one shows what to do, and does it.
void followThePart(const Player &player)
{
    for (int step = 0; step < 200 && !player.find<QAbstractButton>(u"lessonNext"_s); ++step) {
        if (player.canClick(u"lessonHint"_s))
            player.press(Qt::Key_H);
        else if (const Marks next = player.marks(Mark::Kind::Next); !next.empty())
            player.click(next.front().move());
        else
            player.rightClick(player.marks(Mark::Kind::Struck).at(0).move());
    }
}

} // namespace

/// Home's pages, and the lessons that they lead to.
class HomeTest : public QObject
{
    Q_OBJECT

private slots:
    void isBuiltOnlyWhenShownAndLeadsBackToTheGame()
    {
        const Player player;
        QVERIFY(!player.window().findChild<Page *>());
        player.click(Spot{});
        goHome(player);
        QVERIFY(!player.board().isVisible());
        QCOMPARE(player.window().windowTitle(), u"Home — Flipwise"_s);
        player.press(Qt::Key_Return);
        QVERIFY(player.board().hasFocus());
        QCOMPARE(player.game().moveCount(), 1);
    }

    void theArrowsReachAPathAndItsLevels()
    {
        const Player player;
        const Path &first = LevelCatalog::instance().paths()[0];
        const Path &second = LevelCatalog::instance().paths()[1];
        goHome(player);
        player.press(Qt::Key_Down);
        QCOMPARE(focused(), first.id);
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Return);
        QVERIFY(player.reads(second.idea()));
        player.press(Qt::Key_Escape);
        QCOMPARE(focused(), second.id);

        player.press(Qt::Key_Left);
        player.press(Qt::Key_Space);
        player.press(Qt::Key_Down);
        player.press(Qt::Key_Right);
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().start(), first.levels[1].puzzle);
    }

    void aWinAddsItsPictureToTheGallery()
    {
        const Player player;
        const auto levels = LevelCatalog::instance().levels();
        player.playToPar();
        player.goTo("gallery");
        QVERIFY(player.find<QWidget>(levels[0].id) && !player.find<QWidget>(levels[1].id));
    }

    void theStarsOfALevelThatIsGoneStayInTheRecords()
    {
        const Player player;
        player.session().recordBook().merge({{.bests = {{levelKey(u"long-gone"_s), {.stars = 2}}}}});
        player.goTo("records");
        QVERIFY(player.reads(u"Levels of earlier versions"_s));
    }

    void theMenusStayShort()
    {
        const Player player;
        qsizetype items = 0;
        for (const QAction *menu : player.window().menuBar()->actions())
            items += std::ranges::count(menu->menu()->actions(), false, &QAction::isSeparator);
        QCOMPARE(items, 20);
    }

    void everyLessonCanBePlayedToItsTick()
    {
        const Player player;
        for (const Technique technique : allTechniques) {
            const QString id = QString::fromUtf8(keyword(technique));
            openLesson(player, id);
            for (int part = 0; part < 3; ++part) {
                followThePart(player);
                QCOMPARE(player.reads(u"✓ Lesson finished"_s), part == 2);
                player.press(Qt::Key_Return);
            }
            QVERIFY(player.session().records().lessons.contains(id));
        }
    }

    void aChaptersEndIsCelebratedOnlyIfAllIsWon()
    {
        const Player player;
        const auto chapters = LevelCatalog::instance().chapters();
        player.session().launcher().playLevel(chapters[0].levels.back());
        player.playToPar();
        player.press(Qt::Key_N);
        QVERIFY(!player.reads(u"Chapter complete"_s)
                && player.reads(u"Next: level %1"_s.arg(chapters[1].levels.front().number)));

        player.session().launcher().playLevel(chapters[0].levels.front());
        // Next passes over the last level, which has its crown.
        for (std::size_t won = 1; won < chapters[0].levels.size(); ++won) {
            player.playToPar();
            player.press(Qt::Key_N);
        }
        QVERIFY(player.reads(u"A perfect chapter!"_s));
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().start(), chapters[1].levels.front().puzzle);
    }

    void theCalendarPlaysPastDaysAndTellsHelpedOnes()
    {
        const Player player;
        player.goTo("calendar");
        player.press(Qt::Key_Right);
        QCOMPARE(focused(), u"2027-03-15"_s);
        player.press(Qt::Key_PageUp);
        player.press(Qt::Key_Left);
        player.press(Qt::Key_Return);
        QCOMPARE(focused(), u"warm-up"_s);
        player.press(Qt::Key_Return);
        QTRY_COMPARE(player.game().origin().day, QDate(2027, 2, 14));
        player.session().game().takeHelpOn(player.game().position());
        player.playToPar();

        player.goTo("calendar");
        QCOMPARE(player.find<QWidget>(u"2027-02-14"_s)->accessibleDescription(),
                 u"Warm-up: %1 moves"_s.arg(player.game().moveCount()));
        player.clickButton(u"copyDay"_s);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(u"Flipwise 2027-02-14\n🟩🟩🟩⬛ Warm-up"_s));
    }

    void aPuzzleOfTheDayHasAResultToCopyAndAnotherToFollow()
    {
        const Player player;
        player.session().settings().setShowsClock(false);
        player.goTo("warm-up");
        QTRY_COMPARE(player.game().origin().daily, Daily::WarmUp);
        const int grade = player.game().origin().grade;
        QVERIFY(grade > 0);
        player.playToPar();
        player.goTo("copyResult");
        QVERIFY(
            QGuiApplication::clipboard()->text().startsWith(u"Flipwise 2027-03-15\n🟩🟩🟩👑 Warm-up\n"_s));
        player.press(Qt::Key_N);
        QTRY_COMPARE(player.game().origin(), (Origin{.grade = grade}));
    }

    void anUnfinishedGameIsRemovedPutBackAndResumed()
    {
        Player player;
        const auto levels = LevelCatalog::instance().levels();
        for (const int index : {1, 2, 3}) {
            player.session().launcher().playLevel(levels[index]);
            player.click(Spot{});
        }
        player.goTo("unfinished");
        auto *list = player.find<GameList>();
        QTRY_COMPARE(list->model()->rowCount(), 2);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          GameList::crossIn(list->visualRect(list->currentIndex())).center());
        player.press(Qt::Key_Delete);
        QVERIFY(unfinishedGames(player.session()).empty());
        player.clickButton(u"putBack"_s);

        player.launch();
        QCOMPARE(player.game().start(), levels[3].puzzle);
        player.goTo("unfinished");
        QTRY_COMPARE(player.find<GameList>()->model()->rowCount(), 1);
        player.press(Qt::Key_Return);
        QCOMPARE(player.game().start(), levels[1].puzzle);
        QCOMPARE(player.game().moveCount(), 1);
    }

    void theRecordsKeepTheLongestStreak()
    {
        Player player;
        for (const int step : {1, 2, 0}) {
            player.press(Qt::Key_D, Qt::ControlModifier);
            QTRY_COMPARE(player.game().origin().day, player.today);
            player.playToPar();
            player.today = player.today.addDays(step);
        }
        goHome(player);
        QVERIFY(player.reads(u"Streak: 1 day"_s));
        player.goTo("records");
        QVERIFY(player.reads(u"Longest: 2 day"_s));
        QVERIFY(player.reads(u"Alone: 2"_s) && player.reads(u"Alone: 1"_s));
    }

    void nextLeadsThroughALessonThatAnswersAWrongMove()
    {
        const Player player;
        const Chapter &chapter = chapterAfterLesson(u"chase");
        player.session().launcher().playLevel((&chapter - 1)->levels.back());
        player.playToPar();
        const Records before = player.session().records();
        player.press(Qt::Key_N);
        player.press(Qt::Key_Return);

        const Puzzle start = player.board().puzzle();
        player.click(Spot{{0, 1}});
        QVERIFY(player.reads(u"too high"_s));
        QCOMPARE(player.board().puzzle(), start);
        for (int part = 0; part < 3; ++part) {
            followThePart(player);
            player.press(Qt::Key_Return);
        }
        QCOMPARE(player.game().start(), chapter.levels.front().puzzle);
        Records expected = before;
        expected.lessons = {u"chase"_s};
        QCOMPARE(player.session().records(), expected);
    }

    void aLessonGoesOnWhereItWasLeft()
    {
        Player player;
        openLesson(player, u"pairs"_s);
        player.clickButton(u"lessonSkip"_s);
        player.launch();
        openLesson(player, u"pairs"_s);
        QVERIFY(player.reads(u"part 2 of 3"_s));
    }

    void anotherLanguageStaysOnHome()
    {
        const Player player;
        goHome(player);
        player.app().settings().setLanguage(u"de"_s);
        QTRY_VERIFY(player.reads(u"Pfade"_s));
    }

    void aRefusalStaysOnItsScreen()
    {
        const Player player;
        player.paste(u"1 0 1\n0 1\n1 1 0"_s);
        QVERIFY(player.reads(u"not opened"_s));
        goHome(player);
        QVERIFY(!player.reads(u"not opened"_s));
    }

    void noPageIsClippedInAnyLanguageAt640By480()
    {
        const Player player;
        for (const QString &language : availableLanguages()) {
            player.app().settings().setLanguage(language);
            QCoreApplication::processEvents();
            player.window().resize(640, 480);
            for (const char *action : {"home", "levels", "calendar", "records", "gallery", "workshop"}) {
                player.goTo(action);
                const Page *page = player.find<Page>();
                QTRY_COMPARE(page->widget()->width(), page->viewport()->width());
                QCOMPARE(player.window().size(), QSize(640, 480));
            }
        }
    }
};

FLIPWISE_TEST(HomeTest)
#include "home_test.moc"
