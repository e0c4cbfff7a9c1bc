#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace flipwise {

/// A strip above the board that says something, blocks nothing, and stays until it is closed.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    enum class Tone { Neutral, Warning };

    explicit NoticeBar(Tone tone);

    /// Between the text and the close button.
    void addControl(QWidget *control);

    QString text() const;
    /// In place of all that it said before.
    void say(const QString &text);
    /// After what it says already, unless that is among it. Closing the bar brings up those that had no room.
    void add(const QString &text);
    void remove(const QString &text);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void present();

    Tone m_tone;
    QStringList m_texts;
    QLabel *m_label;
    QHBoxLayout *m_row;
};

} // namespace flipwise
