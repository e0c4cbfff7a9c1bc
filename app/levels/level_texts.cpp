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
    {"plus-crown", QT_TRANSLATE_NOOP("Levels", "Crown"),
     QT_TRANSLATE_NOOP("Levels", "Stuck? Press H for a hint.")},
    {"plus-garland", QT_TRANSLATE_NOOP("Levels", "Garland"),
     QT_TRANSLATE_NOOP("Levels", "This time, turn them all off. Each level says which goal it has.")},
    {"plus-crossing", QT_TRANSLATE_NOOP("Levels", "Crossing")},
    {"plus-blackout", QT_TRANSLATE_NOOP("Levels", "Blackout"),
     QT_TRANSLATE_NOOP("Levels", "Four taps can cover this board exactly.")},
    {"plus-diamond", QT_TRANSLATE_NOOP("Levels", "Diamond")},

    {"plus-chapter-overlaps", QT_TRANSLATE_NOOP("Levels", "Overlaps"),
     QT_TRANSLATE_NOOP("Levels", "Two flips cancel.")},
    {"plus-bead", QT_TRANSLATE_NOOP("Levels", "Bead"),
     QT_TRANSLATE_NOOP("Levels", "A cell flipped twice is as it was, so a tap can hide under a dark cell.")},
    {"plus-twins", QT_TRANSLATE_NOOP("Levels", "Twins"),
     QT_TRANSLATE_NOOP("Levels", "The order of taps never matters, and no cell needs two.")},
    {"plus-goggles", QT_TRANSLATE_NOOP("Levels", "Goggles")},
    {"plus-oak", QT_TRANSLATE_NOOP("Levels", "Oak")},
    {"plus-horseshoe", QT_TRANSLATE_NOOP("Levels", "Horseshoe")},
    {"plus-tower", QT_TRANSLATE_NOOP("Levels", "Tower")},
    {"plus-eclipse", QT_TRANSLATE_NOOP("Levels", "Eclipse")},
    {"plus-raindrop", QT_TRANSLATE_NOOP("Levels", "Raindrop")},

    {"plus-chapter-mirrors", QT_TRANSLATE_NOOP("Levels", "Mirrors"),
     QT_TRANSLATE_NOOP("Levels", "What works on one side works on the other.")},
    {"plus-shield", QT_TRANSLATE_NOOP("Levels", "Shield"),
     QT_TRANSLATE_NOOP(
         "Levels", "This board is its own mirror image. Match each tap on the left with one on the right.")},
    {"plus-fox", QT_TRANSLATE_NOOP("Levels", "Fox")},
    {"plus-candles", QT_TRANSLATE_NOOP("Levels", "Candles")},
    {"plus-eye", QT_TRANSLATE_NOOP("Levels", "Eye"),
     QT_TRANSLATE_NOOP("Levels", "With two mirrors, you need only solve one quarter.")},
    {"plus-compass", QT_TRANSLATE_NOOP("Levels", "Compass")},
    {"plus-butterfly", QT_TRANSLATE_NOOP("Levels", "Butterfly")},
    {"plus-button", QT_TRANSLATE_NOOP("Levels", "Button")},
    {"plus-wreath", QT_TRANSLATE_NOOP("Levels", "Wreath")},

    {"plus-chapter-the-chase", QT_TRANSLATE_NOOP("Levels", "The chase"),
     QT_TRANSLATE_NOOP("Levels", "The top row decides all the rest.")},
    {"plus-saucer", QT_TRANSLATE_NOOP("Levels", "Saucer"),
     QT_TRANSLATE_NOOP("Levels", "Go row by row from the top, and tap just below each lit cell.")},
    {"plus-beetle", QT_TRANSLATE_NOOP("Levels", "Beetle")},
    {"plus-tulip", QT_TRANSLATE_NOOP("Levels", "Tulip")},
    {"plus-padlock", QT_TRANSLATE_NOOP("Levels", "Padlock")},
    {"plus-teacup", QT_TRANSLATE_NOOP("Levels", "Teacup"),
     QT_TRANSLATE_NOOP("Levels",
                       "Here a chase alone leaves the last row wrong. Find the taps in the top row first.")},
    {"plus-moon", QT_TRANSLATE_NOOP("Levels", "Moon"),
     QT_TRANSLATE_NOOP("Levels", "To watch it done, press S and choose Chase.")},
    {"plus-smile", QT_TRANSLATE_NOOP("Levels", "Smile")},
    {"plus-umbrella", QT_TRANSLATE_NOOP("Levels", "Umbrella")},

    {"plus-chapter-shortcuts", QT_TRANSLATE_NOOP("Levels", "Shortcuts"),
     QT_TRANSLATE_NOOP("Levels", "Many solutions, few of them short.")},
    {"plus-knot", QT_TRANSLATE_NOOP("Levels", "Knot"),
     QT_TRANSLATE_NOOP("Levels",
                       "Some sizes have several solutions. A chase takes 12 taps here, yet 4 are enough.")},
    {"plus-target", QT_TRANSLATE_NOOP("Levels", "Target")},
    {"plus-gem", QT_TRANSLATE_NOOP("Levels", "Gem")},
    {"plus-midnight", QT_TRANSLATE_NOOP("Levels", "Midnight"),
     QT_TRANSLATE_NOOP("Levels", "No 5 × 5 board needs more taps than this one.")},
    {"plus-fir", QT_TRANSLATE_NOOP("Levels", "Fir")},
    {"plus-visitor", QT_TRANSLATE_NOOP("Levels", "Visitor")},
    {"plus-heart", QT_TRANSLATE_NOOP("Levels", "Heart")},
    {"plus-snowflake", QT_TRANSLATE_NOOP("Levels", "Snowflake")},

    {"trio-chapter-elbows", QT_TRANSLATE_NOOP("Levels", "Elbows"),
     QT_TRANSLATE_NOOP("Levels", "A move flips an L of three cells.")},
    {"trio-elbow", QT_TRANSLATE_NOOP("Levels", "Elbow"),
     QT_TRANSLATE_NOOP(
         "Levels",
         "A move flips an L of three cells. Tap its elbow, the top left cell, to turn them all off.")},
    {"trio-quarters", QT_TRANSLATE_NOOP("Levels", "Quarters"),
     QT_TRANSLATE_NOOP("Levels",
                       "The quarter of the elbow that you tap picks the square: aim between the two arms.")},
    {"trio-brick", QT_TRANSLATE_NOOP("Levels", "Brick"),
     QT_TRANSLATE_NOOP(
         "Levels", "Two Ls fit together. A slip costs nothing: just undo. H gives a hint, but costs stars.")},
    {"trio-swallows", QT_TRANSLATE_NOOP("Levels", "Swallows"),
     QT_TRANSLATE_NOOP("Levels",
                       "On the keyboard, the arrows move the elbow, R turns the L, and Enter plays it.")},
    {"trio-window", QT_TRANSLATE_NOOP("Levels", "Window"),
     QT_TRANSLATE_NOOP("Levels", "This time, light them all. Each level says which goal it has.")},
    {"trio-frame", QT_TRANSLATE_NOOP("Levels", "Frame")},
    {"trio-armchair", QT_TRANSLATE_NOOP("Levels", "Armchair")},
    {"trio-peephole", QT_TRANSLATE_NOOP("Levels", "Peephole")},

    {"trio-chapter-overlaps", QT_TRANSLATE_NOOP("Levels", "Overlaps"),
     QT_TRANSLATE_NOOP("Levels", "Light a cell to turn others off.")},
    {"trio-pair", QT_TRANSLATE_NOOP("Levels", "Pair"),
     QT_TRANSLATE_NOOP("Levels", "Two lit cells take two moves. Flip one, with the two dark cells of their "
                                 "square, and an L appears.")},
    {"trio-slant", QT_TRANSLATE_NOOP("Levels", "Slant")},
    {"trio-lone-star", QT_TRANSLATE_NOOP("Levels", "Lone star"),
     QT_TRANSLATE_NOOP("Levels", "One lit cell takes three moves. First make it a pair.")},
    {"trio-dash", QT_TRANSLATE_NOOP("Levels", "Dash")},
    {"trio-block", QT_TRANSLATE_NOOP("Levels", "Block"),
     QT_TRANSLATE_NOOP("Levels", "Four cells in one square take four moves.")},
    {"trio-melody", QT_TRANSLATE_NOOP("Levels", "Melody")},
    {"trio-ninepins", QT_TRANSLATE_NOOP("Levels", "Ninepins")},
    {"trio-cottage", QT_TRANSLATE_NOOP("Levels", "Cottage")},

    {"trio-chapter-tilings", QT_TRANSLATE_NOOP("Levels", "Tilings"),
     QT_TRANSLATE_NOOP("Levels", "Cut the shape into Ls.")},
    {"trio-pyramid", QT_TRANSLATE_NOOP("Levels", "Pyramid"),
     QT_TRANSLATE_NOOP("Levels", "In this chapter no cell needs two flips. Start where only one L fits.")},
    {"trio-tunnel", QT_TRANSLATE_NOOP("Levels", "Tunnel")},
    {"trio-dog", QT_TRANSLATE_NOOP("Levels", "Dog")},
    {"trio-stairs", QT_TRANSLATE_NOOP("Levels", "Stairs")},
    {"trio-kite", QT_TRANSLATE_NOOP("Levels", "Kite")},
    {"trio-duck", QT_TRANSLATE_NOOP("Levels", "Duck")},
    {"trio-bell", QT_TRANSLATE_NOOP("Levels", "Bell")},
    {"trio-carpet", QT_TRANSLATE_NOOP("Levels", "Carpet")},

    {"trio-chapter-bridges", QT_TRANSLATE_NOOP("Levels", "Bridges"),
     QT_TRANSLATE_NOOP("Levels", "Join cells across the dark.")},
    {"trio-knight", QT_TRANSLATE_NOOP("Levels", "Knight"),
     QT_TRANSLATE_NOOP("Levels",
                       "Two moves that overlap can join cells that lie apart. What they share stays dark.")},
    {"trio-comet", QT_TRANSLATE_NOOP("Levels", "Comet")},
    {"trio-big-dipper", QT_TRANSLATE_NOOP("Levels", "Big Dipper")},
    {"trio-waves", QT_TRANSLATE_NOOP("Levels", "Waves")},
    {"trio-key", QT_TRANSLATE_NOOP("Levels", "Key")},
    {"trio-dice", QT_TRANSLATE_NOOP("Levels", "Dice")},
    {"trio-locket", QT_TRANSLATE_NOOP("Levels", "Locket")},
    {"trio-chessboard", QT_TRANSLATE_NOOP("Levels", "Chessboard")},

    {"trio-chapter-counting", QT_TRANSLATE_NOOP("Levels", "Counting"),
     QT_TRANSLATE_NOOP("Levels", "Par tells how much overlap to allow.")},
    {"trio-rabbit", QT_TRANSLATE_NOOP("Levels", "Rabbit"),
     QT_TRANSLATE_NOOP("Levels",
                       "Eight moves flip 24 cells, and 20 are lit. So only four flips may go to overlaps.")},
    {"trio-mushroom", QT_TRANSLATE_NOOP("Levels", "Mushroom"),
     QT_TRANSLATE_NOOP("Levels", "An even number of lit cells always takes an even number of moves.")},
    {"trio-anchor", QT_TRANSLATE_NOOP("Levels", "Anchor")},
    {"trio-fish", QT_TRANSLATE_NOOP("Levels", "Fish")},
    {"trio-cat", QT_TRANSLATE_NOOP("Levels", "Cat")},
    {"trio-ghost", QT_TRANSLATE_NOOP("Levels", "Ghost")},
    {"trio-castle", QT_TRANSLATE_NOOP("Levels", "Castle")},
    {"trio-labyrinth", QT_TRANSLATE_NOOP("Levels", "Labyrinth")},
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
