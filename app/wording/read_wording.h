#pragma once

#include "solver/text/board_text.h"

#include <QCoreApplication>

namespace flipwise {

/// Words for a text that was refused. They quote the user's text, so show them as plain text.
class ReadWording
{
    Q_DECLARE_TR_FUNCTIONS(ReadWording)

public:
    /// "At line 3, column 5: This row has 4 cells, but the board is 5 wide."
    static QString message(const ReadError &error);

    /// That, and the options of the command line that would settle it.
    static QString withAdvice(const ReadError &error, const ReadOptions &options);

    struct Answer
    {
        QString label;
        /// As the command line takes it, such as "--size 5x5".
        QString option;
        /// To read the text again with.
        ReadOptions options;
    };

    /// What would settle the error that these options gave. The message says what there is to choose.
    static std::vector<Answer> answers(const ReadError &error, const ReadOptions &options);

private:
    static QString cause(const ReadError &error);
};

} // namespace flipwise
