#include "app/screens/play/hint_guidance.h"

#include "app/session/game_wording.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/reason_wording.h"
#include "app/wording/sentences.h"

namespace flipwise {

HintGuidance::HintGuidance(const Game &game, Hint hint, bool playsOn)
    : m_game(game), m_hint(std::move(hint)), m_isAboutLostPar(m_hint.lostPar && !playsOn)
{}

Help HintGuidance::helpOf(HintStep step) const
{
    if (step == HintStep::Move)
        return Help::Move;
    const bool tellsWhy =
        m_isAboutLostPar ? !m_hint.lostPar->waste.why.empty() : m_hint.hasReason() || m_hint.isWrongCross();
    return step == HintStep::Why && tellsWhy ? Help::Reason : Help::None;
}

Guidance HintGuidance::guidanceAt(HintStep step, int lowerBound) const
{
    Guidance guidance;
    if (step == HintStep::Move)
        guidance = move(lowerBound);
    else if (m_isAboutLostPar)
        guidance = lostPar(step);
    else if (step == HintStep::Look)
        guidance = look();
    else
        guidance = m_hint.hasReason() ? why() : whyNot();

    // What a level teaches still shows a way.
    if (step != HintStep::Move && !m_isAboutLostPar && !m_hint.hasReason())
        guidance.info.note = GameWording::lesson(m_game.origin());
    if (m_hint.lostPar) {
        guidance.undoTo = m_hint.lostPar->kept;
        if (step == HintStep::Move || !m_isAboutLostPar)
            guidance.info.note = lostParHeading();
    }
    return guidance;
}

std::vector<Move> HintGuidance::ruledOut() const
{
    std::vector<Move> moves;
    for (const ReasonStep &step : m_hint.next.steps) {
        if (!step.plays)
            moves.insert(moves.end(), step.moves.begin(), step.moves.end());
    }
    return moves;
}

Guidance HintGuidance::look() const
{
    using enum ReasonWording::Form;
    const ReasonStep &first = m_hint.next.steps.front();
    return {.info = {m_hint.isWrongCross() ? ReasonWording::wrongCross() : tr("Where to look")},
            .frames = {{.marks = cellMarks(first.focus, Mark::Kind::Look),
                        .text = ReasonWording::nudge(first, Drawn),
                        .spoken = ReasonWording::nudge(first, Spoken)}}};
}

Guidance HintGuidance::why() const
{
    return {.info = {m_hint.isWrongCross() ? ReasonWording::wrongCross() : tr("Why")},
            .frames = framesOf(m_game.position(), m_hint.next.steps)};
}

Guidance HintGuidance::whyNot() const
{
    const Puzzle &puzzle = m_game.position();
    const ReasonStep &given = m_hint.next.steps.back();
    ReasonFrame frame{.marks = cellMarks(given.focus, Mark::Kind::Look)};
    if (m_hint.isWrongCross()) {
        frame.marks = {{Mark::Kind::Struck, m_hint.next.move}};
        frame.text = frame.spoken =
            tr("There is no short reason, but the search has proved it. Take the cross off %1.")
                .arg(PuzzleWording::shortMove(puzzle, m_hint.next.move));
        return {.info = {ReasonWording::wrongCross()}, .frames = {frame}};
    }

    frame.marks += moveMarks(m_hint.candidates, Mark::Kind::Open);
    frame.text = frame.spoken =
        given.isTie
            ? tr("Several ways are equally short. One of them has a move that reaches the marked cell.")
            : tr("There is no short reason here. Try the moves with a ring: one of them is good, and Undo is "
                 "free.");
    return {.info = {tr("What to try")}, .frames = {frame}};
}

Guidance HintGuidance::move(int lowerBound) const
{
    const Move move = m_hint.next.move;
    Guidance guidance{.info = {PuzzleWording::instruction(m_game.position(), move)},
                      .marks = {{Mark::Kind::Next, move}},
                      .showsSearch = true};
    addDistance(guidance.info, static_cast<int>(m_hint.next.plan.size()), lowerBound);
    guidance.info.body = joinedSentences({tr("Enter plays it."), guidance.info.body});
    return guidance;
}

QString HintGuidance::lostParHeading() const
{
    return m_hint.lostPar->isExact ? tr("Move %1 cost you par").arg(m_hint.lostPar->kept + 1)
                                   : tr("Par is out of reach from here");
}

Guidance HintGuidance::lostPar(HintStep step) const
{
    const LostPar &lost = *m_hint.lostPar;
    const Move culprit = m_game.moves()[lost.kept];
    Guidance guidance{.info = {lostParHeading()}};
    if (lost.isExact)
        guidance.marks = {{Mark::Kind::Struck, culprit, lost.kept + 1}};

    if (step == HintStep::Why) {
        addPastWaste(guidance, lost.waste, m_game.start().after(std::span(m_game.moves()).first(lost.kept)));
        if (guidance.info.body.isEmpty())
            guidance.info.body = tr("There is no short reason, but the search has proved it.");
        return guidance;
    }
    const QString way = tr("Undo is free, and puts par back in reach. If you play on, you end at least %n "
                           "moves over it.",
                           nullptr, lost.over);
    //: %1 is a move, such as "2,3".
    const QString where = tr("It was %1.").arg(PuzzleWording::shortMove(m_game.start(), culprit));
    guidance.frames = {{.text = way, .spoken = lost.isExact ? joinedSentences({where, way}) : way}};
    return guidance;
}

void HintGuidance::addWaste(Guidance &guidance, const Waste &waste, const Puzzle &before)
{
    if (waste.cancels) {
        guidance.info.body =
            before.states() == 2
                ? tr("It took back a move that you need.")
                : tr("Making one move %n times is the same as never making it.", nullptr, before.states());
    } else if (!waste.why.empty()) {
        guidance.info.body.clear();
        guidance.frames = framesOf(before, waste.why);
    }
}

void HintGuidance::addPastWaste(Guidance &guidance, const Waste &waste, const Puzzle &before)
{
    addWaste(guidance, waste, before);
    if (!guidance.frames.empty()) {
        guidance.info.body = tr("Before that move:");
        guidance.earlier = before;
    }
}

void HintGuidance::addDistance(Info &info, int moves, int lowerBound)
{
    if (lowerBound < moves) {
        info.body = PuzzleWording::verdict(moves, lowerBound);
    } else {
        info.body = tr("%n moves to go.", nullptr, moves);
        info.proof = tr("Proved shortest");
    }
}

} // namespace flipwise
