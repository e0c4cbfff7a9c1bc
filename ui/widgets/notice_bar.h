#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace flipwise {

/// A line above the board that says something, blocks nothing, and stays until it is closed.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    enum class Tone { Neutral, Warning };

    explicit NoticeBar(Tone tone);

    /// Between the text and the close button.
    void addControl(QWidget *control);

    QString text() const;
    void say(const QString &text);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone;
    QLabel *m_label;
    QHBoxLayout *m_row;
};

} // namespace flipwise
