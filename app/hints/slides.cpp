#include "app/hints/slides.h"

#include "app/wording/reason_wording.h"

#include <algorithm>
#include <set>

namespace flipwise {

namespace {

/// A count of all cells names none, and so lights none up.
Marks lettersOf(const Puzzle &position, const ReasonStep &step)
{
    Marks marks = letteredMarks(std::span(step.focus).first(step.cells.size()));
    for (Mark &mark : marks)
        mark.letter = static_cast<char>(mark.letter - 'A' + ReasonWording::firstLetter(position, step));
    return marks;
}

Marks evidenceOf(const Puzzle &position, const ReasonStep &step)
{
    Marks marks = lettersOf(position, step);
    marks += moveMarks(step.open, Mark::Kind::Open);
    return marks += moveMarks(step.closed, Mark::Kind::Cross);
}

Marks verdictOf(const ReasonStep &step)
{
    return moveMarks(step.moves, step.plays ? Mark::Kind::Next : Mark::Kind::Struck);
}

/// The frames are the supposition, each step that it forces, and the dead end.
Slide trialSlide(const Puzzle &position, const ReasonStep &step, int frame)
{
    Slide slide{.marks = moveMarks(step.moves, step.plays ? Mark::Kind::Struck : Mark::Kind::Supposed)};
    if (!step.plays)
        slide.supposed = step.moves;
    if (frame == 0)
        return slide;

    // From here on, only the move that the words speak of stands out.
    if (step.plays)
        slide.marks = moveMarks(step.moves, Mark::Kind::Cross);
    for (const ReasonStep &forced : std::span(step.after).first(frame - 1)) {
        slide.marks += moveMarks(forced.moves, forced.plays ? Mark::Kind::Played : Mark::Kind::Cross);
        if (forced.plays)
            slide.supposed.push_back(forced.moves.front());
    }
    const ReasonStep &shown = frame <= std::ssize(step.after) ? step.after[frame - 1] : step;
    slide.marks = withSlide(withSlide(slide.marks, evidenceOf(position, shown)), verdictOf(shown));
    return slide;
}

void addCrosses(Slide &slide, std::span<const ReasonStep> earlier)
{
    for (const ReasonStep &step : earlier)
        slide.marks = withSlide(std::move(slide.marks), moveMarks(step.moves, Mark::Kind::Cross));
}

} // namespace

Slide whereToLook(const Puzzle &position, const ReasonStep &step)
{
    return {ReasonWording::question(position, step, ReasonWording::Form::Drawn),
            ReasonWording::question(position, step, ReasonWording::Form::Spoken),
            step.isTrial ? moveMarks(step.moves, Mark::Kind::Supposed) : lettersOf(position, step)};
}

Slide whereToLook(const Puzzle &position, const Deduction &deduction)
{
    const auto &sequel = deduction.sequel;
    Slide slide =
        sequel
            ? Slide{ReasonWording::question(position, deduction.step, *sequel, ReasonWording::Form::Drawn),
                    ReasonWording::question(position, deduction.step, *sequel, ReasonWording::Form::Spoken),
                    lettersOf(position, *sequel)}
            : whereToLook(position, deduction.step);
    addCrosses(slide, deduction.groundwork);
    return slide;
}

std::vector<Slide> slidesOf(const Puzzle &position, const ReasonStep &step)
{
    const QStringList texts = ReasonWording::lines(position, step, ReasonWording::Form::Drawn);
    const QStringList spoken = ReasonWording::lines(position, step, ReasonWording::Form::Spoken);
    std::vector<Slide> slides;
    for (int frame = 0; frame < texts.size(); ++frame) {
        Slide slide = step.isTrial ? trialSlide(position, step, frame)
                                   : Slide{.marks = withSlide(evidenceOf(position, step), verdictOf(step))};
        slide.text =
            step.isTrial || step.open.empty() ? texts[frame] : texts[frame] + u'\n' + ReasonWording::rings();
        slide.spoken = spoken[frame];
        // A count of what one move would leave is checked on the board that it would leave.
        if (!step.isTrial && !step.plays && step.cells.empty() && step.moves.size() == 1
            && !step.hasNoneToSpare && step.left > 1)
            slide.supposed = step.moves;
        if (frame == 0 && !slide.supposed.empty())
            slide.text += u'\n' + ReasonWording::imagined();
        slides.push_back(std::move(slide));
    }
    return slides;
}

std::vector<Slide> slidesOf(const Puzzle &position, std::span<const ReasonStep> steps)
{
    std::vector<Slide> slides;
    for (std::size_t place = 0; place < steps.size(); ++place) {
        for (Slide &slide : slidesOf(position, steps[place])) {
            addCrosses(slide, steps.first(place));
            slides.push_back(std::move(slide));
        }
    }
    return slides;
}

std::vector<Slide> slidesOf(const Puzzle &position, const Deduction &deduction)
{
    const auto &sequel = deduction.sequel;
    std::vector<Slide> slides =
        sequel ? std::vector<Slide>{{ReasonWording::reason(position, deduction.step, *sequel,
                                                           ReasonWording::Form::Drawn),
                                     ReasonWording::reason(position, deduction.step, *sequel,
                                                           ReasonWording::Form::Spoken),
                                     withSlide(lettersOf(position, *sequel), verdictOf(*sequel))}}
               : slidesOf(position, deduction.step);
    for (Slide &slide : slides)
        addCrosses(slide, deduction.groundwork);
    return slides;
}

Marks withSlide(Marks settled, const Marks &slide)
{
    // A cross only says that a move is closed, which any other mark says better.
    std::set<decltype(Mark::on)> taken;
    for (const Mark &mark : slide) {
        if (mark.kind != Mark::Kind::Cross)
            taken.insert(mark.on);
    }
    std::erase_if(settled, [&](const Mark &mark) { return taken.contains(mark.on); });
    for (const Mark &mark : settled)
        taken.insert(mark.on);
    for (const Mark &mark : slide) {
        if (mark.kind != Mark::Kind::Cross || taken.insert(mark.on).second)
            settled.push_back(mark);
    }
    return settled;
}

} // namespace flipwise
