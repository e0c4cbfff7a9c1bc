#pragma once

#include <QWidget>

class QSlider;

namespace flipwise {

/// Under the board: the words for the current step, and the controls that move through the steps.
class PlaybackBar : public QWidget
{
    Q_OBJECT

public:
    PlaybackBar(QAction *stepBack, QAction *playOrPause, QAction *stepForward);

    /// Keeps room for a caption like this one, so that the board does not change its size from step to step.
    void reserveCaption(const QString &text);
    QString caption() const;
    void setCaption(const QString &text);
    void setPosition(int position, int stepCount);

signals:
    void positionChosen(int position);
    /// As a multiple of the usual pace.
    void speedChosen(double speed);

private:
    class Caption;

    Caption *m_caption;
    QSlider *m_slider;
};

} // namespace flipwise
