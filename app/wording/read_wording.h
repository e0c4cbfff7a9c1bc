#pragma once

#include "solver/text/read_error.h"

#include <QCoreApplication>

namespace flipwise {

/// Words for a text that was refused. They quote the user's text, so show them as plain text.
class ReadWording
{
    Q_DECLARE_TR_FUNCTIONS(ReadWording)

public:
    /// "At line 3, column 5: This row has 4 cells, but the board is 5 wide."
    static QString message(const ReadError &error);

private:
    static QString cause(const ReadError &error);
};

} // namespace flipwise
