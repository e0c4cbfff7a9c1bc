#pragma once

#include "solver/model/puzzle.h"
#include "ui/board/mark.h"
#include "ui/board/table_line.h"

#include <QString>

namespace flipwise {

/// A page of one or more pictures of a board, all of one size and rule, to keep or print. A picture goal and
/// a custom shape are shown beside the title.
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
    /// Text under the figures. It says how to read the table, if there is one.
    QString footnote;
    std::vector<TableLine> table;

    QByteArray toPng() const;
#ifdef FLIPWISE_HAS_SVG
    QByteArray toSvg() const;
#endif
};

} // namespace flipwise
