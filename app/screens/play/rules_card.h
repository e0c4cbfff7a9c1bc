#pragma once

#include "ui/board/board_picture.h"
#include "ui/widgets/card.h"

namespace flipwise {

/// The goal and the shape of a move, as pictures.
class RulesCard : public Card
{
    Q_OBJECT

public:
    RulesCard();

    void setPuzzle(const Puzzle &puzzle);
    /// The sentences say what the pictures show. A screen reader always gets them.
    void setRoom(int pictureHeight, bool hasSentences);

private:
    BoardPicture *m_goal = new BoardPicture(BoardPicture::Subject::Goal);
    BoardPicture *m_move = new BoardPicture(BoardPicture::Subject::Move);
    QLabel *m_sentences;
};

} // namespace flipwise
