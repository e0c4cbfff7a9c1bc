#include "app/hints/pages.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/reason_wording.h"
#include "app/wording/sentences.h"
#include "solver/methods/method.h"

#include <algorithm>

namespace flipwise {

namespace {

Slide wordsOnly(const QString &text)
{
    return {text, text};
}

} // namespace

HintPages::HintPages(const Situation &now, const Hint &hint)
    : m_now(now),
      m_hint(hint),
      m_next(hint.next),
      m_position(now.puzzle.aimedAt(now.puzzle.after(m_next.plan).board))
{
    for (const Move move : m_next.setAside) {
        if (std::ranges::count(now.played, move) > 0)
            m_position.takeBack(move);
    }
}

void HintPages::addReasons(std::vector<HintPage> &pages, const HintPage &model, std::vector<Slide> slides)
{
    for (int number = 0; Slide & slide : slides) {
        HintPage &page = pages.emplace_back(model);
        page.slide = std::move(slide);
        if (slides.size() > 1) {
            //: The heading of a hint, and which of its pictures is on show: "What if · 2 of 4".
            page.heading = tr("%1 · %2 of %3").arg(model.heading).arg(++number).arg(slides.size());
            page.isMidway = number < std::ssize(slides);
            page.next = page.isMidway ? tr("And Then?") : tr("Again");
        }
    }
}

Deed HintPages::conclusion() const
{
    const ReasonStep &step = m_next.conclusion();
    if (step.plays)
        return {Deed::Kind::Play, step.moves, tr("Play It")};
    // The groundwork too, so that the next hint builds on it.
    std::vector<Move> moves;
    for (const ReasonStep &skip : m_next.steps())
        moves.insert(moves.end(), skip.moves.begin(), skip.moves.end());
    return {Deed::Kind::Cross, moves, step.moves.size() == 1 ? tr("Cross It Out") : tr("Cross Them Out")};
}

QString HintPages::aside() const
{
    QStringList sentences;
    if (m_now.puzzle.goal == Goal::Same) {
        const Board goal = m_position.targets().front();
        //: %1 is "dark", "lit" or "state 2".
        sentences << tr("Aim to have every cell end as “%1”.")
                         .arg(
                             PuzzleWording::stateName(goal.state(goal.cells().front()), m_position.states()));
    }
    if (!m_next.setAside.empty())
        sentences << tr("This is easier to see without some of your moves, so they are hidden for now.");
    return joinedSentences(sentences);
}

std::vector<HintPage> HintPages::wayOn() const
{
    if (m_next.isWrongCross)
        return wrongCross();
    const std::optional<Technique> technique = techniqueOf(m_next.step);
    if (!technique)
        return noReason();

    HintPage page{.heading = ReasonWording::name(*technique),
                  .slide = whereToLook(m_position, m_next),
                  .note = aside(),
                  .next = tr("Why?"),
                  .setAside = m_next.setAside,
                  .hasGroundwork = !m_next.groundwork.empty()};
    if (page.hasGroundwork)
        page.note = joinedSentences({page.note, tr("The easy crosses are drawn for you.")});
    std::vector pages{page};
    page.next.clear();
    page.deed = conclusion();
    addReasons(pages, page, slidesOf(m_position, m_next));
    return pages;
}

std::vector<HintPage> HintPages::groundwork() const
{
    std::vector<HintPage> pages;
    addReasons(pages, {.heading = tr("Step by step"), .note = aside(), .deed = conclusion()},
               slidesOf(m_position, m_next.steps()));
    return pages;
}

std::vector<HintPage> HintPages::wrongCross() const
{
    const QString text = tr("You have crossed out a move that you need.");
    //: %1 is a move, such as "2,3".
    const QString where = tr("It is %1.").arg(PuzzleWording::shortMove(m_position, m_next.move));
    HintPage page{.heading = tr("A cross is wrong"),
                  .slide = {text, joinedSentences({text, where}), {{Mark::Kind::Struck, m_next.move}}},
                  .deed = Deed{Deed::Kind::Uncross, {m_next.move}, tr("Take the Cross Off")}};
    std::vector pages{page};
    if (techniqueOf(m_next.step)) {
        pages.front().next = tr("Why?");
        page.setAside = m_next.setAside;
        addReasons(pages, page, slidesOf(m_position, m_next.steps()));
    }
    return pages;
}

std::vector<HintPage> HintPages::noReason() const
{
    const bool canChase =
        appliesTo(Method::Chase, m_position) && m_position.isPlain() && m_position.size().rows > 1;
    const QString why = m_next.step.isTie ? tr("Several ways are equally short, so no move is forced.")
                                          : tr("Nothing simple decides a move here.");
    const QString offer =
        canChase ? tr("But chasing the lights works from here.") : tr("You can have a good move instead.");
    return {{.heading = m_hint.isHasty ? tr("Still looking for a reason…") : tr("No short reason"),
             .slide = wordsOnly(joinedSentences({why, offer})),
             .next = canChase ? tr("Show Me How") : tr("Show a Move")},
            canChase ? chase() : bareMove()};
}

HintPage HintPages::chase() const
{
    // A plan is the chase that follows its taps in the top row.
    const Layout layout = m_position.layout();
    Plan top = m_next.plan;
    std::erase_if(top, [&](Move move) { return layout.spotOf(move).cell.row > 0; });
    const QString rule = tr("Go down row by row, and fix each wrong cell by tapping the cell below it.");
    const Plan first = top.empty() ? Plan{m_next.plan.front()} : top;
    const QString text =
        joinedSentences({top.empty() ? QString() : tr("First make the marked taps in the top row."), rule});
    QStringList spoken{text};
    for (const Move move : first)
        spoken << PuzzleWording::instruction(m_position, move);
    return {.heading = tr("Chase the lights"),
            .slide = {text, spoken.join(u'\n'),
                      moveMarks(first, first.size() == 1 ? Mark::Kind::Next : Mark::Kind::Planned)},
            .note = aside(),
            .deed = Deed{Deed::Kind::Play, first, first.size() == 1 ? tr("Play It") : tr("Play Them")}};
}

HintPage HintPages::bareMove() const
{
    const Move move = m_next.move;
    const QString text =
        m_now.rest.isOptimal()
            ? tr("This move starts a shortest way to the goal: %n moves.", nullptr, m_now.rest.count())
            : tr("This move starts the best way found so far: %n moves.", nullptr, m_now.rest.count());
    return {.heading = tr("A good move"),
            .slide = {text,
                      PuzzleWording::instruction(m_position, move) + u'\n' + text,
                      {{Mark::Kind::Next, move}}},
            .deed = Deed{Deed::Kind::Play, {move}, tr("Play It")},
            .bareMove = move};
}

Deed HintPages::undoing() const
{
    const std::vector<Move> &surplus = m_hint.lostPar->surplus;
    return {Deed::Kind::Play, inversePlan(surplus, m_position.states()),
            tr("Undo %n Moves", nullptr, static_cast<int>(surplus.size()))};
}

std::vector<HintPage> HintPages::wayBack() const
{
    const LostPar &lost = *m_hint.lostPar;
    const Move culprit = m_now.played[lost.kept];
    const QString text =
        lost.surplus.size() == 1
            ? tr("Undo the marked move, and you can still win at par.")
            : tr("Undo the marked moves, and you can still win at par. Your other moves stay.");
    //: %1 is a move, such as "2,3".
    const QString where = tr("It was %1.").arg(PuzzleWording::shortMove(m_position, culprit));
    HintPage page{.heading = lost.isExact ? tr("Move %1 cost you par").arg(lost.kept + 1)
                                          : tr("Par is out of reach"),
                  .slide = {text, joinedSentences({lost.isExact ? where : QString(), text}),
                            moveMarks(lost.surplus, Mark::Kind::Struck)},
                  .next = lost.why.empty() ? QString() : tr("Why?"),
                  .deed = undoing()};
    std::vector pages{page};
    page.note = tr("This is the board before that move.");
    page.next.clear();
    page.setAside.assign(m_now.played.begin() + lost.kept, m_now.played.end());
    addReasons(pages, page,
               slidesOf(m_now.puzzle.after(inversePlan(page.setAside, m_position.states())), lost.why));
    return pages;
}

} // namespace flipwise
