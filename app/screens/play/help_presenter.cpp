#include "app/screens/play/help_presenter.h"

namespace flipwise {

HelpPresenter::HelpPresenter(Screen &screen, BoardView &board, SidePanel &panel, Session &session)
    : m_board(board),
      m_panel(panel),
      m_game(session.game()),
      m_search(session.hints()),
      m_hint(screen, board, session),
      m_coach(screen, session),
      m_undo(screen.addAction("undoWaste", tr("Undo to Before a Wasted Move"), {Qt::Key_U},
                              [this] { undoAsOffered(); })),
      m_card(screen),
      m_frames(screen, *card())
{
    card()->column()->addWidget(new ActionButton(m_undo, ActionButton::Look::Primary));
    m_grace.setSingleShot(true);
    m_grace.setInterval(std::chrono::milliseconds(200));
    connect(&m_grace, &QTimer::timeout, &screen, &Screen::refresh);
}

void HelpPresenter::follow(const Change &change)
{
    m_hint.follow(change);
    m_coach.follow(change);
    if (change.kind == Change::Kind::Begun || change.kind == Change::Kind::Moved)
        m_announced.clear();
}

void HelpPresenter::undoAsOffered()
{
    const int kept = m_undoTo.value_or(m_game.moveCount());
    while (m_game.moveCount() > kept)
        m_game.undo();
}

std::optional<Guidance> HelpPresenter::guidance() const
{
    if (const auto &witness = m_search.witness()) {
        return Guidance{.info = SearchCard::unsolvable(m_search.puzzle(), *witness),
                        .marks = witnessMarks(witness->weights.front())};
    }
    if (m_game.isSolved())
        return Guidance();
    if (m_hint.step() != HintStep::None || m_hint.isWaiting())
        return m_hint.guidance();
    if (m_coach.isOn())
        return m_coach.guidance();
    return m_search.isSearchingOn() ? std::nullopt : std::optional(Guidance());
}

FrameStepper::View HelpPresenter::present()
{
    m_hint.present();
    m_coach.present();

    const std::optional<Guidance> found = guidance();
    if (!std::exchange(m_wasWaiting, !found) && !found)
        m_grace.start();
    m_undoTo = found ? found->undoTo : std::nullopt;
    if (!found && m_grace.isActive())
        return {.marks = m_coach.marks()};

    const Guidance shown =
        found.value_or(Guidance{.info = SearchCard::waiting(m_search), .showsSearch = true});
    FrameStepper::View view = m_frames.present(shown);
    if (shown.showsSearch)
        m_card.show(view.info, m_search);
    else
        m_card.show(view.info);
    m_undo->setVisible(m_undoTo.has_value());
    m_undo->setIconText(tr("Undo %n Moves", nullptr, m_game.moveCount() - m_undoTo.value_or(0)));
    if (m_hint.step() == HintStep::None || m_hint.step() == HintStep::Move) {
        Marks dots = m_coach.marks();
        std::erase_if(dots,
                      [&](const Mark &dot) { return std::ranges::count(view.marks, dot.on, &Mark::on); });
        view.marks += dots;
    }

    // Not for each new bound of a running search.
    const QString gist = shown.showsSearch && shown.frames.empty() ? view.info.heading : view.spoken;
    if (std::exchange(m_announced, gist) != gist && !gist.isEmpty()) {
        const bool hasNextStep = m_hint.step() == HintStep::Look || m_hint.step() == HintStep::Why;
        //: %1 is the text of the Hint button, such as "Why? (costs 1 star)".
        const QString next = tr("Next press: %1").arg(m_hint.action()->iconText());
        m_board.announce(hasNextStep ? view.spoken + u'\n' + next : view.spoken);
        m_panel.reveal(card());
    }
    return view;
}

} // namespace flipwise
