#pragma once

#include "ui/board/board_picture.h"
#include "ui/widgets/card.h"

#include <QVariantAnimation>

namespace flipwise {

/// The stars, the crown and the words for a win.
class ResultCard : public Card
{
    Q_OBJECT

public:
    struct Result
    {
        int stars = 0;
        bool hasCrown = false;
        QString heading;
        /// Of the picture that the win has revealed.
        QString name;
        QString details;
    };

    ResultCard();

    /// The stars come in one by one, and then the crown, when the card appears.
    void setResult(const Result &result);
    /// The puzzle as it began, with the moves that solved it. A height of 0 leaves it out.
    void setPicture(const Puzzle &start, const Marks &marks, int height);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *m_heading;
    QLabel *m_name;
    QLabel *m_details;
    BoardPicture *m_picture = new BoardPicture(BoardPicture::Subject::Board);
    Result m_result;
    QVariantAnimation m_entrance;
};

} // namespace flipwise
