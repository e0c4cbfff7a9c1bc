#pragma once

#include "ui/board/board_picture.h"
#include "ui/widgets/card.h"

#include <QVariantAnimation>

namespace flipwise {

/// The stars and the words for a win.
class ResultCard : public Card
{
    Q_OBJECT

public:
    ResultCard();

    /// The stars come in one by one when the card appears.
    void setResult(int stars, const QString &heading, const QString &body);
    /// The puzzle as it began, with the moves that solved it. A height of 0 leaves it out.
    void setPicture(const Puzzle &start, const Marks &marks, int height);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *m_heading;
    QLabel *m_body;
    BoardPicture *m_picture = new BoardPicture(BoardPicture::Subject::Board);
    int m_stars = 0;
    QVariantAnimation m_entrance;
};

} // namespace flipwise
