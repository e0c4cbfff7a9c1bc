#include "app/cli/puzzle_options.h"

namespace flipwise::cli {

using namespace Qt::StringLiterals;

QList<QCommandLineOption> PuzzleOptions::syntax()
{
    return {
        {u"rule"_s, tr("plus (the default), trio, switches, or lines for a whole row and column."),
         tr("RULE")},
        {u"shape"_s,
         tr("A custom rule: the cells that a tap on the middle one changes, such as 101/010/101."),
         tr("ROWS")},
        {u"states"_s, tr("How many states a cell has: from 2 (the default) to 9."), tr("NUMBER")},
        {u"wrap"_s, tr("Opposite edges meet.")},
        {u"tiles"_s, tr("square (the default), or hex for hexagons."), tr("TILES")},
        {u"goal"_s,
         tr("on (all lit), off (all dark) or same (all alike). By default off for trio, and otherwise on."),
         tr("GOAL")}};
}

PuzzleSettings PuzzleOptions::read(Arguments &arguments)
{
    PuzzleSettings settings{.rule = arguments.choice(u"rule"_s, allRules),
                            .goal = arguments.choice(u"goal"_s, namedGoals),
                            .states = arguments.number(u"states"_s, 2, maxStates),
                            .shape = arguments.shape(u"shape"_s),
                            .tiles = arguments.choice(u"tiles"_s, allTiles)};
    if (arguments.isSet(u"wrap"_s))
        settings.wrap = true;
    if (settings.rule != Rule::Custom)
        arguments.forbidTogether(u"shape"_s, u"rule"_s);
    return settings;
}

} // namespace flipwise::cli
