#pragma once

#include "solver/text/board_text.h"

#include <QCoreApplication>

#include <stop_token>

namespace flipwise {

/// Puzzles as people exchange them: in a file, a pipe or the clipboard.
class BoardFile
{
    Q_DECLARE_TR_FUNCTIONS(BoardFile)

public:
    /// Text within the size limit, or a translated sentence that does not name the file.
    using Text = tl::expected<QString, QString>;

    static constexpr int limitInMiB = 16;
    static constexpr qsizetype limitInBytes = qsizetype{limitInMiB} * 1024 * 1024;

    /// A stop ends the wait for a pipe.
    static Text read(const QString &path, const std::stop_token &stop = {});
    /// From UTF-8, or from UTF-16 or UTF-32 with a byte-order mark.
    static Text decode(const QByteArray &bytes);
    static Text fromPaste(const QString &text);

    /// Whether the text is a saved game, which is no board for boards().
    static bool holdsGame(const QString &text);
    /// All boards of a text in any form of docs/boards-as-text.md: one at least. ReadWording words its
    /// errors.
    static Boards boards(const QString &text, const ReadOptions &options = {});
    /// Rows under a header where they can hold the puzzle, and otherwise a line of JSON.
    static QString write(const Puzzle &puzzle);

private:
    static tl::unexpected<QString> tooLong();
};

} // namespace flipwise
