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

    struct Answer
    {
        QString label;
        /// To read the text again with.
        ReadOptions options;
    };

    struct Question
    {
        QString text;
        std::vector<Answer> answers;
    };

    /// What to ask the user, if an answer would settle the error that these options gave.
    static std::optional<Question> question(const ReadError &error, const ReadOptions &options);

private:
    static QString cause(const ReadError &error);
};

} // namespace flipwise
