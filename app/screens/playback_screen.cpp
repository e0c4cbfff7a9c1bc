#include "app/screens/playback_screen.h"

#include "ui/look/glyphs.h"

namespace flipwise {

PlaybackScreen::PlaybackScreen(Screens &screens, QString name)
    : Screen(screens, std::move(name)),
      m_stepBack(addBoardAction("stepBack", tr("Step back"), Qt::Key_Left,
                                [this] { m_playback.seek(m_playback.position() - 1); })),
      m_playOrPause(addBoardAction("playOrPause", tr("Play"), Qt::Key_Space,
                                   [this] {
                                       if (m_playback.isPlaying())
                                           m_playback.pause();
                                       else
                                           m_playback.play();
                                   })),
      m_stepForward(addBoardAction("stepForward", tr("Step forward"), Qt::Key_Right,
                                   [this] { m_playback.seek(m_playback.position() + 1); }))
{
    addBoardAction("firstStep", tr("First step"), Qt::Key_Home, [this] { m_playback.seek(0); });
    addBoardAction("lastStep", tr("Last step"), Qt::Key_End,
                   [this] { m_playback.seek(m_playback.stepCount()); });
    m_stepBack->setIcon(glyphIcon(Glyph::StepBack));
    m_playOrPause->setIcon(glyphIcon(Glyph::Play, true));
    m_stepForward->setIcon(glyphIcon(Glyph::StepForward));

    m_bar = new PlaybackBar(m_stepBack, m_playOrPause, m_stepForward);
    stage().addFooter(m_bar);
    connect(m_bar, &PlaybackBar::positionChosen, &m_playback, &Playback::seek);
    connect(m_bar, &PlaybackBar::speedChosen, &m_playback, &Playback::setSpeed);
    connect(&m_playback, &Playback::changed, this, [this] {
        refresh();
        leaveTimeToRead(m_bar->caption());
    });
}

QAction *PlaybackScreen::addBoardAction(const char *name, const QString &text, Qt::Key key,
                                        std::function<void()> onTriggered)
{
    QAction *action = addAction(name, text, {key}, std::move(onTriggered));
    stage().removeAction(action);
    board().addAction(action);
    action->setShortcutContext(Qt::WidgetShortcut);
    return action;
}

void PlaybackScreen::leaveTimeToRead(const QString &caption)
{
    using namespace std::chrono_literals;
    const QString words = QString(caption).removeIf([](QChar character) { return character.isDigit(); });
    if (!m_playback.isPlaying()) {
        m_read.clear();
    } else if (!m_read.contains(words)) {
        m_read.insert(words);
        // About 160 words a minute. Counting bytes gives a Chinese character the time of three letters.
        m_playback.linger(1s + 60ms * caption.toUtf8().size());
    }
}

void PlaybackScreen::presentFrame(Frame frame)
{
    const bool hasSteps = m_playback.stepCount() > 0;
    const auto [glyph, text] = [&]() -> std::pair<Glyph, QString> {
        if (m_playback.isPlaying())
            return {Glyph::Pause, tr("Pause")};
        if (m_playback.isFinished() && hasSteps)
            return {Glyph::Replay, tr("Replay")};
        return {Glyph::Play, tr("Play")};
    }();
    if (m_playOrPause->text() != text) {
        m_playOrPause->setText(text);
        m_playOrPause->setIcon(glyphIcon(glyph, true));
    }
    m_playOrPause->setEnabled(hasSteps);
    m_stepBack->setEnabled(m_playback.position() > 0);
    m_stepForward->setEnabled(!m_playback.isFinished());
    m_bar->setPosition(m_playback.position(), m_playback.stepCount());
    m_bar->setCaption(frame.caption);

    board().setInput(BoardView::Input::Nothing);
    board().setPuzzle(m_playback.puzzle().after(frame.supposed));
    board().setRulers(true);
    if (frame.marks != board().marks()) {
        const auto top = std::ranges::max_element(frame.marks, {}, &Mark::kind);
        if (top != frame.marks.end() && top->kind != Mark::Kind::Planned)
            board().scrollTo(top->spotOn(board().puzzle().layout()).cell);
        board().setMarks(std::move(frame.marks));
    }
    if (!m_playback.isPlaying() && !frame.caption.isEmpty())
        board().announce(frame.spoken.isEmpty() ? frame.caption : frame.spoken);
}

} // namespace flipwise
