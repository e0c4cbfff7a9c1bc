#pragma once

#include "app/game/playback.h"
#include "app/screens/screen.h"
#include "ui/panels/playback_bar.h"

#include <QSet>

namespace flipwise {

/// A screen that steps through moves on a copy of a board, with the controls for that under it.
class PlaybackScreen : public Screen
{
    Q_OBJECT

public:
    PlaybackScreen(Screens &screens, QString name);

    const Puzzle &puzzle() const override { return m_playback.puzzle(); }
    const Playback &playback() const { return m_playback; }

protected:
    Playback &playback() { return m_playback; }
    PlaybackBar &bar() const { return *m_bar; }

    /// What is shown for one position of the playback.
    struct Frame
    {
        Marks marks;
        /// While playing, words that are new stay long enough to be read.
        QString caption;
        /// For a screen reader, where the caption needs the picture.
        QString spoken;
        /// Moves that are only supposed. The board is shown after them.
        std::vector<Move> supposed;
    };

    void presentFrame(Frame frame);
    /// Lets Space pause while this widget has the focus, too.
    void shareKeysWith(QWidget *widget) { widget->addAction(m_playOrPause); }

    void left() override { m_playback.pause(); }
    QWidget *footer() const override { return m_bar; }

private:
    /// Its keys work only on the board, as buttons and lists need them too.
    QAction *addBoardAction(const char *name, const QString &text, Qt::Key key,
                            std::function<void()> onTriggered);
    void leaveTimeToRead(const QString &caption);

    Playback m_playback;
    /// The captions shown since the playback began to play, without their numbers.
    QSet<QString> m_read;
    QAction *m_stepBack;
    QAction *m_playOrPause;
    QAction *m_stepForward;
    PlaybackBar *m_bar;
};

} // namespace flipwise
