#include "tests/support/suite.h"

#include "tests/support/player.h"
#include "ui/widgets/drop_down.h"
#include "ui/widgets/lookup_table.h"

#include <QAccessible>
#include <QApplication>
#include <QPointer>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

namespace {

/// Each widget that gets the focus, for however short a time: a screen reader is told of them all.
class FocusTrail : public QObject
{
public:
    FocusTrail()
    {
        connect(qApp, &QApplication::focusChanged, this,
                [this](QWidget * /*old*/, QWidget *now) { m_widgets << now; });
    }
    const QWidgetList &widgets() const { return m_widgets; }

private:
    QWidgetList m_widgets;
};

Puzzle twoTapsFromSolved()
{
    return {.board = Board::fromRows({"0011", "0111", "1110", "1100"})};
}

QAccessibleInterface *accessibleOf(QWidget *widget)
{
    return QAccessible::queryAccessibleInterface(widget);
}

} // namespace

class ScreenReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void aButtonThatVanishesHandsTheFocusStraightToTheBoard()
    {
        const Player player(twoTapsFromSolved());
        player.click(Spot{{1, 1}});
        player.find<QWidget>(u"undo"_s)->setFocus();
        FocusTrail trail;
        player.press(Qt::Key_Return);
        QCOMPARE(trail.widgets(), QWidgetList{&player.board()});
    }

    void homeOpensWithOneFocusAndKeepsTheLastPageForAMoment()
    {
        const Player player;
        FocusTrail trail;
        player.press(Qt::Key_H, Qt::ControlModifier);
        const QPointer<QWidget> tile = QApplication::focusWidget();
        QCOMPARE(trail.widgets(), QWidgetList{tile.data()});
        player.goTo("levels");
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(tile);
        QTRY_VERIFY(!tile);
    }

    void aScreenSaysItsNameAndTellsLikeEntriesApart()
    {
        const Player player(twoTapsFromSolved());
        player.goTo("quietPatterns");
        player.settle();
        QVERIFY(player.heard().startsWith(u"1. "));
        player.press(Qt::Key_Right);
        QVERIFY(player.heard().startsWith(u"2. "));
        player.press(Qt::Key_Escape);
        player.press(Qt::Key_Escape);
        QVERIFY(player.heard().startsWith(u"board\n"));
    }

    void aScreenPresentsNothingOfItsLastVisit()
    {
        const Player player(twoTapsFromSolved());
        player.click(Spot{});
        player.click(Spot{{3, 3}});
        Screens &screens = player.window().screens();
        QList<Size> sizes;
        const QObject listener;
        connect(&screens, &Screens::presented, &listener,
                [&] { sizes << screens.current().puzzle().size(); });
        player.press(Qt::Key_V);
        QVERIFY(!sizes.isEmpty());
        QCOMPARE(sizes.count(Size{4, 4}), sizes.size());
    }

    void tabReachesWhatLiesBeforeThePagesEntrance()
    {
        const Player player;
        player.goTo("calendar");
        QStringList stops;
        for (int press = 0; press < 8; ++press) {
            player.press(Qt::Key_Tab);
            stops << QApplication::focusWidget()->objectName();
        }
        QVERIFY(stops.contains(u"homeUp") && stops.contains(u"earlier"));
        player.clickButton(u"earlier"_s);
        QCOMPARE(player.heard(), u"February 2027");
    }

    void enterStillPlaysAfterTabHasPassedCancel()
    {
        const Player player;
        player.goTo("newGame");
        player.press(Qt::Key_Tab);
        const QWidget *start = QApplication::focusWidget();
        do
            player.press(Qt::Key_Tab);
        while (QApplication::focusWidget() != start);
        const auto before = player.game().id();
        player.press(Qt::Key_Return);
        QTRY_VERIFY(player.game().id() != before);
    }

    void everyTabStopHasANameAndARole_data()
    {
        QTest::addColumn<QByteArray>("action");
        for (const char *action :
             {"home", "levels", "calendar", "records", "gallery", "workshop", "unfinished", "editor",
              "newGame", "solution", "quietPatterns", "help", "settings"})
            QTest::newRow(action) << QByteArray(action);
    }

    void everyTabStopHasANameAndARole()
    {
        QFETCH(const QByteArray, action);
        const Player player;
        player.goTo(action.constData());
        player.settle();
        for (int press = 0; press < 30; ++press) {
            player.press(Qt::Key_Tab);
            QWidget *stop = QApplication::focusWidget();
            const QAccessibleInterface *seen = accessibleOf(stop);
            QVERIFY2(!seen->text(QAccessible::Name).isEmpty() && seen->role() != QAccessible::Client,
                     stop->metaObject()->className());
            if (stop->inherits("QToolButton") && seen->state().checkable)
                QCOMPARE(seen->role(), QAccessible::RadioButton);
            if (qobject_cast<DropDown *>(stop))
                QVERIFY(!seen->text(QAccessible::Description).isEmpty()
                        || !seen->relations(QAccessible::Label).isEmpty());
        }
    }

    void theChaseTableIsSpelledOut()
    {
        LookupTable table;
        table.setLines(u"5 × 5"_s, {{Board::fromRows({"01110"}), {0, 1}}});
        QCOMPARE(accessibleOf(&table)->text(QAccessible::Description),
                 u"Last row: 0 1 1 1 0. Top row: 1, 2.");
    }
};

FLIPWISE_TEST(ScreenReaderTest)
#include "screen_reader_test.moc"
