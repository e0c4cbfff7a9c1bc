#pragma once

#include "ui/home/plaque.h"

#include <QVariantAnimation>

namespace flipwise {

/// Good news: stars come in one by one, and small tiles fly out from behind them and settle.
class Banner : public Plaque
{
    Q_OBJECT

public:
    Banner(int stars, const QString &title, const QString &caption);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_stars;
    QVariantAnimation m_burst;
};

} // namespace flipwise
