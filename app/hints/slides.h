#pragma once

#include "solver/reasons/reasons.h"
#include "ui/board/mark.h"

#include <QString>

/// The words and marks for a step of reasoning, wherever it is shown. Each function takes the position before
/// the step, which must have one goal board.
namespace flipwise {

/// One picture of a reason, with its words.
struct Slide
{
    /// Beside the picture.
    QString text;
    /// Without it: for a screen reader.
    QString spoken;
    Marks marks;
    /// The moves that a what-if has played so far. The words speak of the board after them, so show that.
    std::vector<Move> supposed;
};

/// The cells to think about and a question, without the answer. The step must not be given.
Slide whereToLook(const Puzzle &position, const ReasonStep &step);
Slide whereToLook(const Puzzle &position, const Deduction &deduction);

/// The reason and its conclusion: one slide for each of ReasonWording::lines().
std::vector<Slide> slidesOf(const Puzzle &position, const ReasonStep &step);
/// Of steps of which only the last may play. What one rules out stays crossed in the later slides.
std::vector<Slide> slidesOf(const Puzzle &position, std::span<const ReasonStep> steps);
/// Its groundwork shows only as crosses.
std::vector<Slide> slidesOf(const Puzzle &position, const Deduction &deduction);

/// A slide's marks on top of those that tell which moves are played and crossed out. No move gets two.
Marks withSlide(Marks settled, const Marks &slide);

} // namespace flipwise
