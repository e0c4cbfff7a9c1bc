#pragma once

#include <QLabel>
#include <QTimer>

namespace flipwise {

/// A few words of confirmation that float over the foot of their parent for a moment.
class Toast : public QLabel
{
    Q_OBJECT

public:
    explicit Toast(QWidget *parent);

    void say(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QTimer m_life;
};

} // namespace flipwise
