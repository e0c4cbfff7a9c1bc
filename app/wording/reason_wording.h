#pragma once

#include "solver/reasons/reasons.h"

#include <QCoreApplication>
#include <QStringList>

namespace flipwise {

/// Words for steps of reasoning. They take for granted that the board shows a step's `focus` as marked cells,
/// and its `moves` as outlined moves.
class ReasonWording
{
    Q_DECLARE_TR_FUNCTIONS(ReasonWording)

public:
    enum class Form {
        /// Beside a board that shows the step.
        Drawn,
        /// With the positions of cells and moves: for the terminal and screen readers.
        Spoken
    };

    /// Where to look, without giving the move away. Mark the step's `focus` only.
    static QString nudge(const ReasonStep &step, Form form);

    /// The reason and what follows from it. A trial has several lines, to be shown one at a time: the
    /// supposition, one for each step of `after`, and the dead end, which shows the trial's own move again.
    /// Any other step has one.
    static QStringList lines(const Puzzle &puzzle, const ReasonStep &step, Form form);
    /// Those lines as one paragraph.
    static QString reason(const Puzzle &puzzle, const ReasonStep &step, Form form);

    /// Goes before the nudge of a ReasonedHint::Kind::WrongCross.
    static QString wrongCross();
    /// "Easy", "Medium" or "Hard", for the grade of a logic puzzle.
    static QString gradeName(int grade);

private:
    static QString plainStep(const Puzzle &puzzle, const ReasonStep &step, Form form, bool isSupposed);
    static QString lookAt(const std::vector<Cell> &cells, Form form);
    static QString parityReason(const ReasonStep &step);
    static QString countReason(const Puzzle &puzzle, const ReasonStep &step);
    static QString deadEnd(const ReasonStep &step);
    static QString conclusion(const Puzzle &puzzle, const ReasonStep &step, Form form);
};

} // namespace flipwise
