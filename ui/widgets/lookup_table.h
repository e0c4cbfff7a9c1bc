#pragma once

#include "solver/model/board.h"

#include <QScrollArea>

namespace flipwise {

/// Lines of "when the last row looks like this, tap these cells of the top row".
class LookupTable : public QScrollArea
{
    Q_OBJECT

public:
    struct Line
    {
        /// One row of cells.
        Board pattern;
        std::vector<int> tappedColumns;
        bool stressed = false;
    };

    LookupTable();

    /// Hidden while there are no lines.
    void setLines(const QString &sizeName, std::vector<Line> lines);

private:
    class Drawing;

    Drawing *m_drawing;
};

} // namespace flipwise
