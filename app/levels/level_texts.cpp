#include "app/levels/level_texts.h"

#include <QCoreApplication>

#include <array>

namespace flipwise {

namespace {

struct Texts
{
    const char *id = nullptr;
    const char *name = nullptr;
    const char *line = nullptr;
};

constexpr auto allTexts = std::to_array<Texts>({
    {"plus-chapter-first-taps", QT_TRANSLATE_NOOP("Levels", "First taps"),
     QT_TRANSLATE_NOOP("Levels", "A tap flips a plus.")},
    {"plus-spark", QT_TRANSLATE_NOOP("Levels", "Spark"),
     QT_TRANSLATE_NOOP("Levels",
                       "A tap flips a cell and the four beside it. Tap the middle to light them all.")},
    {"plus-corners", QT_TRANSLATE_NOOP("Levels", "Corners"),
     QT_TRANSLATE_NOOP("Levels", "At the border, the plus is cut off. A corner flips only three cells.")},
    {"plus-hourglass", QT_TRANSLATE_NOOP("Levels", "Hourglass"),
     QT_TRANSLATE_NOOP("Levels", "Par is the fewest taps that can do it. A slip costs nothing: just undo.")},
    {"plus-basin", QT_TRANSLATE_NOOP("Levels", "Basin"),
     QT_TRANSLATE_NOOP("Levels", "Stuck? H shows where to look, for free. A second press limits you to two "
                                 "stars, and a third to one.")},
    {"plus-pinwheel", QT_TRANSLATE_NOOP("Levels", "Pinwheel")},
    {"plus-blackout", QT_TRANSLATE_NOOP("Levels", "Blackout"),
     QT_TRANSLATE_NOOP("Levels", "Four taps can cover this board exactly.")},
    {"plus-garland", QT_TRANSLATE_NOOP("Levels", "Garland")},

    {"plus-chapter-overlaps", QT_TRANSLATE_NOOP("Levels", "Overlaps"),
     QT_TRANSLATE_NOOP("Levels", "Two flips cancel.")},
    {"plus-bead", QT_TRANSLATE_NOOP("Levels", "Bead"),
     QT_TRANSLATE_NOOP("Levels", "A cell flipped twice is as it was, so a tap can hide under a dark cell.")},
    {"plus-goggles", QT_TRANSLATE_NOOP("Levels", "Goggles"),
     QT_TRANSLATE_NOOP("Levels", "The order of taps never matters, and no cell needs two.")},
    {"plus-oak", QT_TRANSLATE_NOOP("Levels", "Oak")},
    {"plus-horseshoe", QT_TRANSLATE_NOOP("Levels", "Horseshoe")},
    {"plus-twins", QT_TRANSLATE_NOOP("Levels", "Twins")},
    {"plus-crown", QT_TRANSLATE_NOOP("Levels", "Crown")},
    {"plus-crossing", QT_TRANSLATE_NOOP("Levels", "Crossing")},
    {"plus-diamond", QT_TRANSLATE_NOOP("Levels", "Diamond")},

    {"plus-chapter-mirrors", QT_TRANSLATE_NOOP("Levels", "Mirrors"),
     QT_TRANSLATE_NOOP("Levels", "What works on one side works on the other.")},
    {"plus-eclipse", QT_TRANSLATE_NOOP("Levels", "Eclipse"),
     QT_TRANSLATE_NOOP(
         "Levels", "This board is its own mirror image. Match each tap on the left with one on the right.")},
    {"plus-compass", QT_TRANSLATE_NOOP("Levels", "Compass"),
     QT_TRANSLATE_NOOP("Levels", "With two mirrors, you need only solve one quarter.")},
    {"plus-shield", QT_TRANSLATE_NOOP("Levels", "Shield")},
    {"plus-fox", QT_TRANSLATE_NOOP("Levels", "Fox")},
    {"plus-raindrop", QT_TRANSLATE_NOOP("Levels", "Raindrop")},
    {"plus-candles", QT_TRANSLATE_NOOP("Levels", "Candles")},
    {"plus-eye", QT_TRANSLATE_NOOP("Levels", "Eye")},
    {"plus-button", QT_TRANSLATE_NOOP("Levels", "Button")},

    {"trio-chapter-elbows", QT_TRANSLATE_NOOP("Levels", "Elbows"),
     QT_TRANSLATE_NOOP("Levels", "A move flips an L of three cells.")},
    {"trio-elbow", QT_TRANSLATE_NOOP("Levels", "Elbow"),
     QT_TRANSLATE_NOOP("Levels",
                       "A new rule: a move flips an L. Drag over the three lit cells to turn them off.")},
    {"trio-quarters", QT_TRANSLATE_NOOP("Levels", "Quarters"),
     QT_TRANSLATE_NOOP(
         "Levels",
         "You can also play an L with one click. Click its elbow, near the corner between its two arms.")},
    {"trio-brick", QT_TRANSLATE_NOOP("Levels", "Brick"),
     QT_TRANSLATE_NOOP("Levels", "Two Ls fit together, in more than one way.")},
    {"trio-swallows", QT_TRANSLATE_NOOP("Levels", "Swallows"),
     QT_TRANSLATE_NOOP("Levels",
                       "On the keyboard, the arrows move the elbow, R turns the L, and Enter plays it.")},
    {"trio-frame", QT_TRANSLATE_NOOP("Levels", "Frame")},
    {"trio-armchair", QT_TRANSLATE_NOOP("Levels", "Armchair")},
    {"trio-peephole", QT_TRANSLATE_NOOP("Levels", "Peephole")},
    {"trio-window", QT_TRANSLATE_NOOP("Levels", "Window")},

    {"trio-chapter-tilings", QT_TRANSLATE_NOOP("Levels", "Tilings"),
     QT_TRANSLATE_NOOP("Levels", "Cut the shape into Ls.")},
    {"trio-stairs", QT_TRANSLATE_NOOP("Levels", "Stairs"),
     QT_TRANSLATE_NOOP("Levels", "In this chapter no cell needs two flips. Start where only one L fits.")},
    {"trio-pyramid", QT_TRANSLATE_NOOP("Levels", "Pyramid")},
    {"trio-tunnel", QT_TRANSLATE_NOOP("Levels", "Tunnel")},
    {"trio-dog", QT_TRANSLATE_NOOP("Levels", "Dog")},
    {"trio-kite", QT_TRANSLATE_NOOP("Levels", "Kite")},
    {"trio-duck", QT_TRANSLATE_NOOP("Levels", "Duck")},
    {"trio-bell", QT_TRANSLATE_NOOP("Levels", "Bell")},
    {"trio-carpet", QT_TRANSLATE_NOOP("Levels", "Carpet")},

    {"plus-chapter-the-chase", QT_TRANSLATE_NOOP("Levels", "The chase"),
     QT_TRANSLATE_NOOP("Levels", "The top row decides all the rest.")},
    {"plus-pillars", QT_TRANSLATE_NOOP("Levels", "Pillars"),
     QT_TRANSLATE_NOOP("Levels", "Go row by row from the top, and tap just below each lit cell.")},
    {"plus-saucer", QT_TRANSLATE_NOOP("Levels", "Saucer")},
    {"plus-beetle", QT_TRANSLATE_NOOP("Levels", "Beetle")},
    {"plus-tulip", QT_TRANSLATE_NOOP("Levels", "Tulip")},
    {"plus-padlock", QT_TRANSLATE_NOOP("Levels", "Padlock")},
    {"plus-tooth", QT_TRANSLATE_NOOP("Levels", "Tooth")},

    {"plus-chapter-the-table", QT_TRANSLATE_NOOP("Levels", "The table"),
     QT_TRANSLATE_NOOP("Levels", "The last row tells you how to begin.")},
    {"plus-pinhole", QT_TRANSLATE_NOOP("Levels", "Pinhole"),
     QT_TRANSLATE_NOOP(
         "Levels",
         "Chase once, and note the last row. Restart, tap the top cells that fix it, and chase again.")},
    {"plus-ladder", QT_TRANSLATE_NOOP("Levels", "Ladder"),
     QT_TRANSLATE_NOOP(
         "Levels",
         "Each size has its own table. To find it, tap one top cell, chase, and see what changes.")},
    {"plus-sword", QT_TRANSLATE_NOOP("Levels", "Sword"),
     QT_TRANSLATE_NOOP(
         "Levels", "This board is its own mirror image, and so are its top taps. That leaves few to try.")},
    {"plus-butterfly", QT_TRANSLATE_NOOP("Levels", "Butterfly")},
    {"plus-moon", QT_TRANSLATE_NOOP("Levels", "Moon")},
    {"plus-smile", QT_TRANSLATE_NOOP("Levels", "Smile")},
    {"plus-umbrella", QT_TRANSLATE_NOOP("Levels", "Umbrella")},

    {"plus-chapter-locks", QT_TRANSLATE_NOOP("Levels", "Locks"),
     QT_TRANSLATE_NOOP("Levels", "Logic puzzles: one solution, and no guessing.")},
    {"plus-logic-gate", QT_TRANSLATE_NOOP("Levels", "Gate"),
     QT_TRANSLATE_NOOP(
         "Levels",
         "A locked cell flips, but cannot be tapped. Find a lit cell that only one tap can reach.")},
    {"plus-logic-arrow", QT_TRANSLATE_NOOP("Levels", "Arrow"),
     QT_TRANSLATE_NOOP("Levels", "Would a tap spoil a cell for good? Cross it out with a right click or X.")},
    {"plus-logic-lighthouse", QT_TRANSLATE_NOOP("Levels", "Lighthouse")},
    {"plus-logic-boat", QT_TRANSLATE_NOOP("Levels", "Boat")},
    {"plus-logic-robot", QT_TRANSLATE_NOOP("Levels", "Robot")},
    {"plus-logic-snowflake", QT_TRANSLATE_NOOP("Levels", "Snowflake")},

    {"trio-chapter-overlaps", QT_TRANSLATE_NOOP("Levels", "Detours"),
     QT_TRANSLATE_NOOP("Levels", "Light a cell to turn others off.")},
    {"trio-pair", QT_TRANSLATE_NOOP("Levels", "Pair"),
     QT_TRANSLATE_NOOP("Levels", "Two lit cells take two moves. Flip one, with the two dark cells of their "
                                 "square, and an L appears.")},
    {"trio-slant", QT_TRANSLATE_NOOP("Levels", "Slant")},
    {"trio-lone-star", QT_TRANSLATE_NOOP("Levels", "Lone star"),
     QT_TRANSLATE_NOOP("Levels", "One lit cell takes three moves. First make it a pair.")},
    {"trio-block", QT_TRANSLATE_NOOP("Levels", "Block"),
     QT_TRANSLATE_NOOP("Levels", "Four cells in one square take four moves.")},
    {"trio-melody", QT_TRANSLATE_NOOP("Levels", "Melody")},
    {"trio-dash", QT_TRANSLATE_NOOP("Levels", "Dash")},
    {"trio-ninepins", QT_TRANSLATE_NOOP("Levels", "Ninepins")},

    {"trio-chapter-counting", QT_TRANSLATE_NOOP("Levels", "Counting"),
     QT_TRANSLATE_NOOP("Levels", "Par tells how much overlap to allow.")},
    {"trio-rabbit", QT_TRANSLATE_NOOP("Levels", "Rabbit"),
     QT_TRANSLATE_NOOP("Levels",
                       "Eight moves flip 24 cells, and 20 are lit. So only four flips may go to overlaps.")},
    {"trio-cottage", QT_TRANSLATE_NOOP("Levels", "Cottage")},
    {"trio-fish", QT_TRANSLATE_NOOP("Levels", "Fish")},
    {"trio-cat", QT_TRANSLATE_NOOP("Levels", "Cat")},

    {"trio-chapter-bridges", QT_TRANSLATE_NOOP("Levels", "Bridges"),
     QT_TRANSLATE_NOOP("Levels", "Join cells across the dark.")},
    {"trio-knight", QT_TRANSLATE_NOOP("Levels", "Knight"),
     QT_TRANSLATE_NOOP("Levels",
                       "Two moves that overlap can join cells that lie apart. What they share stays dark.")},
    {"trio-comet", QT_TRANSLATE_NOOP("Levels", "Comet")},
    {"trio-big-dipper", QT_TRANSLATE_NOOP("Levels", "Big Dipper")},
    {"trio-key", QT_TRANSLATE_NOOP("Levels", "Key")},
    {"trio-waves", QT_TRANSLATE_NOOP("Levels", "Waves")},
    {"trio-chessboard", QT_TRANSLATE_NOOP("Levels", "Chessboard")},

    {"plus-chapter-holes", QT_TRANSLATE_NOOP("Levels", "Islands"),
     QT_TRANSLATE_NOOP("Levels", "Boards with holes and other outlines.")},
    {"trio-isle", QT_TRANSLATE_NOOP("Levels", "Isle"),
     QT_TRANSLATE_NOOP("Levels", "An L needs all three of its cells, so few fit along the coast.")},
    {"plus-well", QT_TRANSLATE_NOOP("Levels", "Well"),
     QT_TRANSLATE_NOOP("Levels", "Beside a hole the plus is cut off, just as at the border.")},
    {"plus-crossroads", QT_TRANSLATE_NOOP("Levels", "Crossroads")},
    {"plus-valentine", QT_TRANSLATE_NOOP("Levels", "Valentine")},
    {"plus-mask", QT_TRANSLATE_NOOP("Levels", "Mask")},
    {"trio-volcano", QT_TRANSLATE_NOOP("Levels", "Volcano")},

    {"plus-chapter-wrap", QT_TRANSLATE_NOOP("Levels", "Round the edge"),
     QT_TRANSLATE_NOOP("Levels", "Opposite edges meet.")},
    {"plus-seam", QT_TRANSLATE_NOOP("Levels", "Seam"),
     QT_TRANSLATE_NOOP("Levels",
                       "A tap at the border carries on at the opposite side. This one takes a single tap.")},
    {"plus-bracelet", QT_TRANSLATE_NOOP("Levels", "Bracelet"),
     QT_TRANSLATE_NOOP("Levels", "One row whose ends meet is a ring.")},
    {"plus-sunset", QT_TRANSLATE_NOOP("Levels", "Sunset")},
    {"plus-doughnut", QT_TRANSLATE_NOOP("Levels", "Doughnut"),
     QT_TRANSLATE_NOOP("Levels", "Five taps cover this board exactly. Begin anywhere.")},
    {"plus-tide", QT_TRANSLATE_NOOP("Levels", "Tide")},
    {"trio-porthole", QT_TRANSLATE_NOOP("Levels", "Porthole"),
     QT_TRANSLATE_NOOP("Levels", "An L, too, can reach round the edge.")},

    {"plus-chapter-pictures", QT_TRANSLATE_NOOP("Levels", "Pictures"),
     QT_TRANSLATE_NOOP("Levels", "Make the board match a picture.")},
    {"plus-stencil", QT_TRANSLATE_NOOP("Levels", "Stencil"),
     QT_TRANSLATE_NOOP("Levels",
                       "A small light in the corner of a cell shows what that cell should become.")},
    {"plus-frog", QT_TRANSLATE_NOOP("Levels", "Frog")},
    {"trio-cheer-up", QT_TRANSLATE_NOOP("Levels", "Cheer up"),
     QT_TRANSLATE_NOOP("Levels", "Only the cells that differ from the picture are wrong.")},
    {"trio-sapling", QT_TRANSLATE_NOOP("Levels", "Sapling")},
    {"trio-regatta", QT_TRANSLATE_NOOP("Levels", "Regatta")},

    {"trio-chapter-no-spare", QT_TRANSLATE_NOOP("Levels", "None to spare"),
     QT_TRANSLATE_NOOP("Levels", "Logic puzzles in which every move must count.")},
    {"trio-logic-camel", QT_TRANSLATE_NOOP("Levels", "Camel"),
     QT_TRANSLATE_NOOP(
         "Levels",
         "Twelve cells and four moves: every L must cover three lit cells. Where does only one fit?")},
    {"trio-logic-boot", QT_TRANSLATE_NOOP("Levels", "Boot"),
     QT_TRANSLATE_NOOP("Levels", "A locked cell cannot be the elbow of an L.")},
    {"trio-logic-tent", QT_TRANSLATE_NOOP("Levels", "Tent")},
    {"trio-logic-flag", QT_TRANSLATE_NOOP("Levels", "Flag")},
    {"trio-logic-bridge", QT_TRANSLATE_NOOP("Levels", "Viaduct")},
    {"trio-logic-whale", QT_TRANSLATE_NOOP("Levels", "Whale")},

    {"plus-chapter-pairs", QT_TRANSLATE_NOOP("Levels", "Pairs"),
     QT_TRANSLATE_NOOP("Levels", "Logic puzzles about two cells at once.")},
    {"plus-logic-bench", QT_TRANSLATE_NOOP("Levels", "Bench"),
     QT_TRANSLATE_NOOP("Levels", "Find two cells where only one tap flips one without the other. Only that "
                                 "tap can make them differ, or agree.")},
    {"plus-logic-trophy", QT_TRANSLATE_NOOP("Levels", "Trophy"),
     QT_TRANSLATE_NOOP("Levels", "Find two cells that only one tap can flip apart. If just one of them is "
                                 "lit, you need that tap. Otherwise cross it out.")},
    {"plus-logic-magnet", QT_TRANSLATE_NOOP("Levels", "Magnet")},
    {"plus-logic-teacup", QT_TRANSLATE_NOOP("Levels", "Teacup")},
    {"plus-logic-gem", QT_TRANSLATE_NOOP("Levels", "Gem")},
    {"plus-logic-goblet", QT_TRANSLATE_NOOP("Levels", "Goblet")},
    {"plus-logic-owl", QT_TRANSLATE_NOOP("Levels", "Owl")},
    {"plus-logic-crab", QT_TRANSLATE_NOOP("Levels", "Crab")},

    {"plus-chapter-shortcuts", QT_TRANSLATE_NOOP("Levels", "Shortcuts"),
     QT_TRANSLATE_NOOP("Levels", "Many solutions, few of them short.")},
    {"plus-knot", QT_TRANSLATE_NOOP("Levels", "Knot"),
     QT_TRANSLATE_NOOP("Levels",
                       "Some sizes have several solutions. A chase takes 12 taps here, yet 4 are enough.")},
    {"plus-target", QT_TRANSLATE_NOOP("Levels", "Target")},
    {"plus-heart", QT_TRANSLATE_NOOP("Levels", "Heart")},
    {"plus-midnight", QT_TRANSLATE_NOOP("Levels", "Midnight"),
     QT_TRANSLATE_NOOP("Levels", "No 5 × 5 board needs more taps than this one.")},
    {"plus-fir", QT_TRANSLATE_NOOP("Levels", "Fir")},
    {"plus-visitor", QT_TRANSLATE_NOOP("Levels", "Visitor")},

    {"shape-chapter-shapes", QT_TRANSLATE_NOOP("Levels", "Other shapes"),
     QT_TRANSLATE_NOOP("Levels", "A tap need not flip a plus.")},
    {"shape-stitches", QT_TRANSLATE_NOOP("Levels", "Stitches"),
     QT_TRANSLATE_NOOP("Levels", "Here a tap flips an X. The shape of a move is shown beside the board.")},
    {"lines-rooks", QT_TRANSLATE_NOOP("Levels", "Rooks"),
     QT_TRANSLATE_NOOP("Levels", "Here a tap flips its whole row and column.")},
    {"shape-courtyard", QT_TRANSLATE_NOOP("Levels", "Courtyard"),
     QT_TRANSLATE_NOOP("Levels", "Here a tap flips a square of nine cells.")},
    {"shape-hammers", QT_TRANSLATE_NOOP("Levels", "Hammers"),
     QT_TRANSLATE_NOOP("Levels", "Here a tap flips a T, always the same way up.")},
    {"shape-knights", QT_TRANSLATE_NOOP("Levels", "Knights"),
     QT_TRANSLATE_NOOP("Levels", "Here a tap flips its cell, and those a knight’s move away.")},

    {"plus-chapter-three-states", QT_TRANSLATE_NOOP("Levels", "Three states"),
     QT_TRANSLATE_NOOP("Levels", "Each cell goes from dark to one dot, and to two.")},
    {"plus-dimmer", QT_TRANSLATE_NOOP("Levels", "Dimmer"),
     QT_TRANSLATE_NOOP(
         "Levels", "A tap now adds a dot to its cells, and every cell must get two. Tap the middle twice.")},
    {"plus-ember", QT_TRANSLATE_NOOP("Levels", "Ember"),
     QT_TRANSLATE_NOOP("Levels",
                       "After two dots a cell goes dark again, so three taps in one place change nothing.")},
    {"plus-loom", QT_TRANSLATE_NOOP("Levels", "Loom")},
    {"trio-zigzag", QT_TRANSLATE_NOOP("Levels", "Zigzag")},
    {"plus-cave", QT_TRANSLATE_NOOP("Levels", "Cave"),
     QT_TRANSLATE_NOOP("Levels", "The chase still works: tap below each cell until it has two dots.")},

    {"trio-chapter-apart", QT_TRANSLATE_NOOP("Levels", "Far apart"),
     QT_TRANSLATE_NOOP("Levels", "Logic puzzles about cells that no move can share.")},
    {"trio-logic-steps", QT_TRANSLATE_NOOP("Levels", "Footprints"),
     QT_TRANSLATE_NOOP("Levels", "Find as many lit cells as you have moves, so far apart that no L covers "
                                 "two. Every move must then cover one.")},
    {"trio-logic-anvil", QT_TRANSLATE_NOOP("Levels", "Anvil")},
    {"trio-logic-snail", QT_TRANSLATE_NOOP("Levels", "Snail")},
    {"trio-logic-ghost", QT_TRANSLATE_NOOP("Levels", "Ghost")},

    {"plus-chapter-threes", QT_TRANSLATE_NOOP("Levels", "Threes"),
     QT_TRANSLATE_NOOP("Levels", "Hard logic puzzles about three cells at once.")},
    {"plus-logic-lantern", QT_TRANSLATE_NOOP("Levels", "Lantern"),
     QT_TRANSLATE_NOOP("Levels", "Find three cells where only one tap flips one or all three. You need that "
                                 "tap if one or all three are lit.")},
    {"plus-logic-rocket", QT_TRANSLATE_NOOP("Levels", "Rocket")},
    {"plus-logic-spider", QT_TRANSLATE_NOOP("Levels", "Spider")},
    {"plus-logic-tortoise", QT_TRANSLATE_NOOP("Levels", "Tortoise")},

    {"trio-chapter-what-if", QT_TRANSLATE_NOOP("Levels", "What if"),
     QT_TRANSLATE_NOOP("Levels", "Hard logic puzzles: try a move in your head.")},
    {"trio-logic-hat", QT_TRANSLATE_NOOP("Levels", "Hat"),
     QT_TRANSLATE_NOOP(
         "Levels",
         "Suppose you played an L, and follow what it forces. If you soon get stuck, cross it out.")},
    {"trio-logic-swan", QT_TRANSLATE_NOOP("Levels", "Swan")},
    {"trio-logic-locket", QT_TRANSLATE_NOOP("Levels", "Locket")},
    {"trio-logic-mushroom", QT_TRANSLATE_NOOP("Levels", "Mushroom")},

    // The reminders, by the keyword of their skill.
    {"fit", nullptr, QT_TRANSLATE_NOOP("Levels", "Start at the wrong cell where the fewest moves fit.")},
    {"overlap", nullptr,
     QT_TRANSLATE_NOOP("Levels", "Work from the outside in, and expect some cells to flip twice.")},
    {"chase", nullptr,
     QT_TRANSLATE_NOOP("Levels", "Go row by row from the top, and tap just below each wrong cell.")},
    {"table", nullptr,
     QT_TRANSLATE_NOOP("Levels", "Find the right taps for the top row first, and then chase.")},
    {"quiet", nullptr,
     QT_TRANSLATE_NOOP(
         "Levels",
         "Solve it once. Then look for a quiet pattern that shares more than half of its taps with yours.")},
    {"tally", nullptr,
     QT_TRANSLATE_NOOP(
         "Levels",
         "Count before you move: three flips for each move left, and at least one for each wrong cell.")},
    {"count", nullptr,
     QT_TRANSLATE_NOOP("Levels",
                       "Compare the wrong cells with the moves left, and cross out what is too slow.")},
    {"pair", nullptr,
     QT_TRANSLATE_NOOP("Levels", "When no single cell helps, look at two neighbours together.")},
    {"apart", nullptr,
     QT_TRANSLATE_NOOP("Levels", "Look for wrong cells that lie too far apart to share a move.")},
    {"triple", nullptr, QT_TRANSLATE_NOOP("Levels", "When no pair helps, look at three cells together.")},
    {"trial", nullptr, QT_TRANSLATE_NOOP("Levels", "When nothing is forced, try a move in your head.")},
    {"last-move", nullptr,
     QT_TRANSLATE_NOOP("Levels", "Look for a cell that only one move can still reach.")},
});

QString translated(const QString &id, const char *Texts::*which)
{
    for (const Texts &texts : allTexts) {
        if (id == QLatin1String(texts.id))
            return QCoreApplication::translate("Levels", texts.*which);
    }
    return {};
}

} // namespace

QString translatedName(const QString &id)
{
    return translated(id, &Texts::name);
}

QString translatedLine(const QString &id)
{
    return translated(id, &Texts::line);
}

QString reminderOf(Skill skill)
{
    return translatedLine(QString::fromUtf8(keyword(skill)));
}

QString wordOnGoal(Goal goal)
{
    if (goal == Goal::Picture)
        return QCoreApplication::translate("Levels", "This time, make the picture.");
    return goal == Goal::On ? QCoreApplication::translate("Levels", "This time, light them all.")
                            : QCoreApplication::translate("Levels", "This time, turn them all off.");
}

} // namespace flipwise
