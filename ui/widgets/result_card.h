#pragma once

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

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QLabel *m_heading;
    QLabel *m_body;
    int m_stars = 0;
    QVariantAnimation m_entrance;
};

} // namespace flipwise
