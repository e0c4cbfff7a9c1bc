#pragma once

#include "app/hints/hinter.h"
#include "app/screens/search_card.h"

namespace flipwise {

/// The keys, buttons and card through which the player works a Hinter. While there is no hint, the card is
/// free for other words.
class HintView : public QObject
{
    Q_OBJECT

public:
    HintView(Screen &screen, BoardView &board, Hinter &hinter, Session &session);

    InfoCard *card() const { return m_card.widget(); }
    /// The buttons for the next page and for the deed. They are added to no layout.
    QList<QWidget *> buttons() const { return {m_turnButton, m_doButton}; }
    QAction *enterAction() const { return m_enter; }
    /// Whether a hint, or the search for one, needs the card.
    bool isBusy() const;

    void present(const Info &otherwise);

private:
    void presentActions();
    Info infoOf(const HintPage &page) const;
    /// Takes eyes, cursor and screen reader to the page that has come up.
    void lead();

    BoardView &m_board;
    Hinter &m_hinter;
    const Game &m_game;
    PlanSearch &m_search;
    QAction *m_turn;
    QAction *m_move;
    QAction *m_groundwork;
    QAction *m_undo;
    QAction *m_dismiss;
    QAction *m_do;
    /// Takes Enter away from the board's cursor.
    QAction *m_enter;
    SearchCard m_card;
    QWidget *m_turnButton;
    QWidget *m_doButton;
};

} // namespace flipwise
