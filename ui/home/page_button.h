#pragma once

#include <QAbstractButton>

namespace flipwise {

/// A plate on a page that can be pressed. Enter presses it too, and an arrow key goes to the nearest one in
/// its direction.
class PageButton : public QAbstractButton
{
    Q_OBJECT

public:
    PageButton();

    /// Tinted, as the one to go on with or the one that is chosen.
    void setStressed(bool stressed);

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    /// Its first click has opened another page, which the second is not meant for.
    void mouseDoubleClickEvent(QMouseEvent * /*event*/) override {}

private:
    void focusTowards(QPoint direction);

    bool m_isStressed = false;
};

} // namespace flipwise
