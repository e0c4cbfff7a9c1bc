#include "app/screens/play/reason_frames.h"

#include "app/screens/reason_marks.h"
#include "app/wording/reason_wording.h"

namespace flipwise {

ReasonFrames framesOf(const Puzzle &puzzle, const std::vector<ReasonStep> &steps)
{
    ReasonFrames frames;
    Marks ruledOut;
    for (const ReasonStep &step : steps) {
        const QStringList texts = ReasonWording::lines(puzzle, step, ReasonWording::Form::Drawn);
        const QStringList spoken = ReasonWording::lines(puzzle, step, ReasonWording::Form::Spoken);
        for (int line = 0; line < texts.size(); ++line) {
            Marks marks = reasonMarks(step, line);
            std::erase_if(marks, [&](const Mark &mark) { return std::ranges::count(ruledOut, mark) > 0; });
            frames.push_back({supposedMoves(step, line), marks += ruledOut, texts[line], spoken[line]});
        }
        ruledOut += moveMarks(step.moves, Mark::Kind::Cross);
    }
    return frames;
}

} // namespace flipwise
