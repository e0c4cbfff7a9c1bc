#include "app/screens/play/hint_view.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/sentences.h"

namespace flipwise {

HintView::HintView(Screen &screen, BoardView &board, Hinter &hinter, Session &session)
    : m_board(board),
      m_hinter(hinter),
      m_game(session.game()),
      m_search(session.searches().position()),
      m_turn(screen.adopt(screen.actions().hint)),
      m_move(screen.addAction("hintMove", tr("Show a Good &Move"), {Qt::Key_M},
                              [this] { m_hinter.ask(Hinter::Request::BareMove); })),
      m_groundwork(screen.addAction("hintGroundwork", tr("Why Those Crosses?"), {Qt::Key_W},
                                    [this] { m_hinter.ask(Hinter::Request::Groundwork); })),
      m_undo(screen.addAction("undoWaste", tr("Undo the Moves That Cost Par"), {Qt::Key_U},
                              [this] { m_hinter.ask(Hinter::Request::Undo); })),
      m_dismiss(screen.addAction("dismissHint", tr("Put the Hint Away"), {Qt::Key_Escape},
                                 [this, &screen] {
                                     m_hinter.dismiss();
                                     screen.refresh();
                                 })),
      m_do(screen.addAction("hintDeed", {}, {}, [this] { m_hinter.ask(Hinter::Request::Do); })),
      m_enter(screen.addAction("hintEnter", tr("Do What a Hint Says"), {Qt::Key_Return, Qt::Key_Enter},
                               [this] { m_hinter.ask(Hinter::Request::Do); })),
      m_card(screen, {m_groundwork}),
      m_turnButton(new ActionButton(m_turn)),
      m_doButton(new ActionButton(m_do, ActionButton::Look::Primary))
{
    connect(m_turn, &QAction::triggered, this, [this] { m_hinter.ask(Hinter::Request::Turn); });
    // A key that is held a moment too long must not give the answer away.
    m_turn->setAutoRepeat(false);
    m_enter->setAutoRepeat(false);
    m_enter->setShortcutContext(Qt::WidgetShortcut);
    board.addAction(m_enter);
    connect(card(), &Card::clicked, this, [this] { m_hinter.ask(Hinter::Request::Proceed); });
    connect(&hinter, &Hinter::changed, &screen, &Screen::refresh);
    connect(&hinter, &Hinter::turned, this, &HintView::lead);
}

bool HintView::isBusy() const
{
    return !m_game.isSolved() && (m_hinter.page() || m_hinter.isSlow() || m_search.isSearchingOn());
}

void HintView::present(const Info &otherwise)
{
    presentActions();
    const HintPage *page = m_hinter.page();
    card()->setClickable(page != nullptr);
    if (!isBusy())
        m_card.show(otherwise);
    else if (!page && m_search.canSearchOn() && !m_search.solution())
        m_card.show({tr("No answer yet"), tr("The search has ended without a plan.")}, m_search);
    else if (!page)
        m_card.show(SearchCard::waiting(m_search), m_search);
    else if (page->bareMove)
        m_card.show(infoOf(*page), m_search);
    else
        m_card.show(infoOf(*page));
}

void HintView::presentActions()
{
    const HintPage *page = m_hinter.page();
    const bool canHint = !m_game.isSolved() && !m_search.witness();
    const bool hasDeed = page && page->deed;
    m_turn->setEnabled(canHint);
    m_turn->setIconText(page && !page->next.isEmpty() ? page->next : tr("Hint"));
    m_turnButton->setVisible(canHint && (!page || !page->next.isEmpty()));
    m_move->setEnabled(canHint);
    m_groundwork->setVisible(page && page->hasGroundwork);
    m_undo->setEnabled(m_hinter.undoing().has_value());
    m_dismiss->setEnabled(page || m_hinter.isWaiting());
    m_do->setText(hasDeed ? page->deed->name : QString());
    m_do->setVisible(hasDeed && !page->isMidway);
    // A bare move has the cursor, which the player may take elsewhere.
    m_enter->setEnabled(m_hinter.isWaiting() || (hasDeed && !page->bareMove));
}

Info HintView::infoOf(const HintPage &page) const
{
    Info info{.heading = page.heading, .body = page.slide.text, .note = page.note};
    if (page.bareMove && !m_search.isSettled())
        info.note = PuzzleWording::verdict(m_search.solution()->count(), m_search.solution()->lowerBound);
    return info;
}

void HintView::lead()
{
    const HintPage &page = *m_hinter.page();
    if (page.deed && m_hinter.isOnLastPage())
        m_board.setFocus();
    if (page.bareMove) {
        m_board.setCursorMove(*page.bareMove);
    } else {
        // It would be taken for the move that the words speak of.
        m_board.hidePreview();
        const auto mark = std::ranges::find_if(page.slide.marks, [](const Mark &drawn) {
            return drawn.kind != Mark::Kind::Cross && drawn.kind != Mark::Kind::Open;
        });
        if (mark != page.slide.marks.end())
            m_board.scrollTo(mark->spotOn(m_game.start().layout()).cell);
    }
    //: %1 names a button, such as "Why?" or "Play It".
    const QString keys = joinedParts({page.next.isEmpty() ? QString() : tr("H: %1").arg(page.next),
                                      page.deed ? tr("Enter: %1").arg(page.deed->name) : QString()},
                                     u"\n");
    m_board.announce(joinedParts({page.heading, page.slide.spoken, page.note, keys}, u"\n"));
}

} // namespace flipwise
