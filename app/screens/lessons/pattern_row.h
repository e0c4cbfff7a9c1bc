#pragma once

#include "solver/model/solution.h"
#include "ui/board/board_picture.h"

class QLabel;

namespace flipwise {

/// The quiet patterns of a board side by side, each over its size or the count of the dots that it covers.
class PatternRow : public QWidget
{
    Q_OBJECT

public:
    PatternRow();

    /// Hidden without patterns. Up to three are shown.
    void setPatterns(const Puzzle &puzzle, const std::vector<Plan> &patterns, const Plan &dots,
                     bool countsDots);

private:
    QList<BoardPicture *> m_pictures;
    QList<QLabel *> m_captions;
};

} // namespace flipwise
