#pragma once

#include "app/formats/board_file.h"

#include <QTextStream>

#include <functional>

namespace flipwise::cli {

enum class Exit { Done = 0, Unsolvable = 1, Refused = 2, GaveUp = 3 };

/// The standard streams.
class Console
{
    Q_DECLARE_TR_FUNCTIONS(Console)

public:
    static BoardFile::Text readInput();

    /// Writes to standard output at once. Returns `exit`, or refuses if the output could not be written.
    [[nodiscard]] static Exit print(const std::function<void(QTextStream &)> &write, Exit exit = Exit::Done);
    [[nodiscard]] static Exit print(const QString &text, Exit exit = Exit::Done);
    [[nodiscard]] static Exit print(const std::string &utf8, Exit exit = Exit::Done);

    /// Writes one line to standard error. It may quote the user: control characters do not get through.
    [[nodiscard]] static Exit refuse(const QString &message);

private:
    static Exit unwritable(const QString &why);
};

} // namespace flipwise::cli
