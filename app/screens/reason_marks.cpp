#include "app/screens/reason_marks.h"

namespace flipwise {

namespace {

/// The cells that a step speaks of, and the moves that bear on them.
Marks evidenceOf(const ReasonStep &step)
{
    Marks marks = cellMarks(step.focus, Mark::Kind::Look);
    marks += moveMarks(step.open, Mark::Kind::Open);
    marks += moveMarks(step.closed, Mark::Kind::Cross);
    return marks;
}

Marks verdictOf(const ReasonStep &step)
{
    if (step.plays)
        return moveMarks(step.moves, Mark::Kind::Next);
    Marks marks = moveMarks(step.moves, Mark::Kind::Struck);
    // Many outlines would only be a tangle.
    if (step.moves.size() == 1)
        marks.push_back({Mark::Kind::Preview, step.moves.front()});
    return marks;
}

} // namespace

Marks reasonMarks(const ReasonStep &step, int frame)
{
    if (!step.isTrial) {
        Marks marks = evidenceOf(step);
        return marks += verdictOf(step);
    }

    Marks marks{{step.plays ? Mark::Kind::Struck : Mark::Kind::Ghost, step.moves.front(), 1}};
    for (int place = 1; place <= frame && place <= std::ssize(step.after); ++place) {
        const ReasonStep &forced = step.after[place - 1];
        for (const Move move : forced.moves)
            marks.push_back({forced.plays ? Mark::Kind::Ghost : Mark::Kind::Struck, move, place + 1});
    }

    const bool isForced = frame > 0 && frame <= std::ssize(step.after);
    const ReasonStep &shown = isForced ? step.after[frame - 1] : step;
    if (frame > 0) {
        // A move that the trial has settled has its mark already.
        for (const Mark &mark : evidenceOf(shown)) {
            if (mark.kind != Mark::Kind::Cross || std::ranges::count(marks, mark.on, &Mark::on) == 0)
                marks.push_back(mark);
        }
    }
    if (shown.moves.size() == 1)
        marks.push_back({Mark::Kind::Next, shown.moves.front(), isForced ? frame + 1 : 1});
    return marks;
}

std::vector<Move> supposedMoves(const ReasonStep &step, int frame)
{
    std::vector<Move> moves;
    if (frame > 0 && !step.plays)
        moves = step.moves;
    for (int place = 1; place < frame; ++place) {
        if (const ReasonStep &forced = step.after[place - 1]; forced.plays)
            moves.push_back(forced.moves.front());
    }
    return moves;
}

} // namespace flipwise
