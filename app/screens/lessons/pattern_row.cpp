#include "app/screens/lessons/pattern_row.h"

#include "app/wording/puzzle_wording.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

namespace flipwise {

PatternRow::PatternRow()
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 4, 0, 0);
    for (int column = 0; column < 3; ++column) {
        m_pictures << new BoardPicture(BoardPicture::Subject::Board, {66, 66});
        m_captions << makeLabel(TextStyle::Muted);
        m_captions.last()->setAlignment(Qt::AlignHCenter);
        grid->addWidget(m_pictures.last(), 0, column);
        grid->addWidget(m_captions.last(), 1, column);
        grid->setColumnStretch(column, 1);
    }
}

void PatternRow::setPatterns(const Puzzle &puzzle, const std::vector<Plan> &patterns, const Plan &dots,
                             bool countsDots)
{
    setVisible(!patterns.empty());
    for (int index = 0; index < std::min<qsizetype>(m_pictures.size(), std::ssize(patterns)); ++index) {
        const Plan &pattern = patterns[index];
        Puzzle picture{puzzle.rules, puzzle.goal, Board(puzzle.size())};
        QStringList cells;
        for (const Move move : pattern) {
            picture.board.flip(puzzle.layout().spotOf(move).cell);
            cells << PuzzleWording::shortMove(puzzle, move);
        }
        Plan covered;
        std::ranges::set_intersection(pattern, dots, std::back_inserter(covered));
        m_pictures[index]->setPuzzle(picture);
        m_pictures[index]->setAccessibleName(cells.join(QStringLiteral(" · ")));
        m_captions[index]->setText(countsDots ? tr("%1 of %2").arg(covered.size()).arg(pattern.size())
                                              : tr("%n cells", nullptr, static_cast<int>(pattern.size())));
    }
}

} // namespace flipwise
