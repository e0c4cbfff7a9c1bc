#pragma once

#include <QWidget>

class QLabel;

namespace flipwise {

/// Says where one is in a series, between the buttons that lead back and on.
class Stepper : public QWidget
{
    Q_OBJECT

public:
    /// `beckons` makes the button that leads on the loud one.
    Stepper(QAction *previous, QAction *next, bool beckons = false);

    void setText(const QString &text, const QString &detail = {});

private:
    QLabel *m_text;
    QLabel *m_detail;
};

} // namespace flipwise
