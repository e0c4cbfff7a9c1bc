#pragma once

#include "app/screens/play/coach.h"
#include "app/screens/play/frame_stepper.h"
#include "app/screens/play/hint_presenter.h"
#include "app/screens/search_card.h"

namespace flipwise {

/// The help of the playing screen, in one card: a hint, the coach, or why the board is unsolvable.
class HelpPresenter : public QObject
{
    Q_OBJECT

public:
    HelpPresenter(Screen &screen, BoardView &board, SidePanel &panel, Session &session);

    HintPresenter &hint() { return m_hint; }
    bool isCoaching() const { return m_coach.isOn(); }
    InfoCard *card() const { return m_card.widget(); }

    /// The screen hands on each change, and then calls present().
    void follow(const Change &change);
    /// Fills the card, and returns what the board is to show.
    FrameStepper::View present();

private:
    /// Nothing while help that was asked for is on its way.
    std::optional<Guidance> guidance() const;
    void undoAsOffered();

    BoardView &m_board;
    SidePanel &m_panel;
    Game &m_game;
    HintService &m_search;
    HintPresenter m_hint;
    Coach m_coach;
    QAction *m_undo;
    SearchCard m_card;
    FrameStepper m_frames;

    std::optional<int> m_undoTo;
    /// Most searches end before this does, and then the card never blinks.
    QTimer m_grace;
    bool m_wasWaiting = false;
    QString m_announced;
};

} // namespace flipwise
