#pragma once

#include "solver/model/board.h"

#include <QScrollArea>

namespace flipwise {

/// Lines of "when a row looks like this, tap these cells".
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
    void setLines(const QString &patternHeading, const QString &tapsHeading, std::vector<Line> lines);

private:
    class Drawing;

    Drawing *m_drawing;
};

} // namespace flipwise
