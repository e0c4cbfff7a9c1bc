#pragma once

#include "solver/model/puzzle.h"
#include "ui/board/mark.h"

#include <QString>

namespace flipwise {

/// A page of one or more pictures of a board, all of one size, to keep or print.
struct Sheet
{
    struct Figure
    {
        Puzzle puzzle;
        Marks marks;
        QString caption;
    };

    QString title;
    QString subtitle;
    /// At least one.
    std::vector<Figure> figures;
    /// Lines of text under the figures, in a font of fixed width.
    QString footnote;

    QByteArray toPng() const;
    QByteArray toSvg() const;
};

} // namespace flipwise
