#include "app/screens/play/rules_card.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/sentences.h"
#include "ui/widgets/labels.h"

namespace flipwise {

RulesCard::RulesCard() : m_sentences(makeLabel(TextStyle::Muted))
{
    m_goal->setAccessibleName(tr("Goal"));
    m_move->setAccessibleName(tr("One move"));
    auto *grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    int place = 0;
    for (BoardPicture *picture : {m_goal, m_move}) {
        QLabel *caption = makeLabel(TextStyle::Muted, picture->accessibleName());
        caption->setAlignment(Qt::AlignCenter);
        grid->addWidget(picture, 0, place);
        grid->addWidget(caption, 1, place);
        grid->setColumnStretch(place++, 1);
    }
    column()->setContentsMargins(14, 12, 14, 8);
    column()->addLayout(grid);
    m_sentences->setAlignment(Qt::AlignCenter);
    m_sentences->setContentsMargins(0, 2, 0, 4);
    column()->addWidget(m_sentences);
}

void RulesCard::setPuzzle(const Puzzle &puzzle)
{
    m_sentences->setText(joinedSentences(PuzzleWording::ruleSentences(puzzle)));
    m_goal->setToolTip(PuzzleWording::goalName(puzzle.goal, puzzle.states()));
    m_move->setToolTip(PuzzleWording::ruleSentences(puzzle).join(u'\n'));
    for (BoardPicture *picture : {m_goal, m_move}) {
        picture->setPuzzle(puzzle);
        picture->setAccessibleDescription(picture->toolTip());
    }
}

void RulesCard::setRoom(int pictureHeight, bool hasSentences)
{
    for (BoardPicture *picture : {m_goal, m_move})
        picture->setFixedHeight(pictureHeight);
    m_sentences->setVisible(hasSentences);
}

} // namespace flipwise
