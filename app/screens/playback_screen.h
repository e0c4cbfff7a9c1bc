#pragma once

#include "app/game/playback.h"
#include "app/screens/screen.h"
#include "ui/panels/playback_bar.h"

namespace flipwise {

/// A screen that steps through moves on a copy of a board, with the controls for that under it.
class PlaybackScreen : public Screen
{
    Q_OBJECT

public:
    PlaybackScreen(Screens &screens, QString name);

    const Puzzle &puzzle() const override { return m_playback.puzzle(); }

protected:
    Playback &playback() { return m_playback; }
    const Playback &playback() const { return m_playback; }
    PlaybackBar &bar() const { return *m_bar; }

    /// Shows the playback's board and position, with these marks and words.
    void presentPlayback(Marks marks, const QString &caption);
    /// Lets Space pause while this widget has the focus, too.
    void shareKeysWith(QWidget *widget) { widget->addAction(m_playOrPause); }

    void left() override { m_playback.pause(); }
    QWidget *footer() const override { return m_bar; }

private:
    /// Its keys work only on the board, as buttons and lists need them too.
    QAction *addBoardAction(const char *name, const QString &text, Qt::Key key,
                            std::function<void()> onTriggered);

    Playback m_playback;
    QAction *m_stepBack;
    QAction *m_playOrPause;
    QAction *m_stepForward;
    PlaybackBar *m_bar;
};

} // namespace flipwise
