#pragma once

#include "ui/board/table_line.h"

#include <QScrollArea>

namespace flipwise {

/// Lines of "when the last row looks like this, tap these cells of the top row".
class LookupTable : public QScrollArea
{
    Q_OBJECT

public:
    using Line = TableLine;

    LookupTable();

    /// Hidden while there are no lines.
    void setLines(const QString &sizeName, std::vector<Line> lines);

    QSize sizeHint() const override;

private:
    class Drawing;

    Drawing *m_drawing;
};

} // namespace flipwise
