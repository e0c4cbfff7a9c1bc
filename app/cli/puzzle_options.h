#pragma once

#include "app/terminal/arguments.h"

namespace flipwise::cli {

/// The options that say which puzzle a board is, for every command that takes them.
class PuzzleOptions
{
    Q_DECLARE_TR_FUNCTIONS(PuzzleOptions)

public:
    /// --rule, --goal, --states, --wrap, --tiles and --shape.
    static QList<QCommandLineOption> syntax();
    static PuzzleSettings read(Arguments &arguments);
};

} // namespace flipwise::cli
