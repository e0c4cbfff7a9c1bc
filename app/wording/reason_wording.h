#pragma once

#include "solver/reasons/reasons.h"

#include <QCoreApplication>
#include <QStringList>

namespace flipwise {

/// Words for steps of reasoning. Each starts with a fact that the player can see. Cells go by letters, in the
/// order of the step's `focus`, and "this move" is the one that the step settles.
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

    static QString name(Technique technique);
    /// "Easy", "Medium" or "Hard", for the grade of a fair puzzle.
    static QString gradeName(int grade);
    /// What the marks of a step's open moves mean.
    static QString rings();
    /// For a board that is shown after a move which is only supposed.
    static QString imagined();
    /// That of the first of the step's `focus`. It is A, unless switches go by such letters.
    static char firstLetter(const Puzzle &puzzle, const ReasonStep &step);

    /// What to ask oneself, without the answer. The step must not be given.
    static QString question(const Puzzle &puzzle, const ReasonStep &step, Form form);
    /// The reason and what follows from it. A trial has several lines, to be shown one at a time: the
    /// supposition, one for each step of `after`, and the dead end. Any other step has one.
    static QStringList lines(const Puzzle &puzzle, const ReasonStep &step, Form form);
    /// Those lines as one paragraph, after the name of the technique.
    static QString reason(const Puzzle &puzzle, const ReasonStep &step, Form form);

    // A count and its Deduction::sequel are told as one thought.
    static QString question(const Puzzle &puzzle, const ReasonStep &count, const ReasonStep &sequel,
                            Form form);
    static QString reason(const Puzzle &puzzle, const ReasonStep &count, const ReasonStep &sequel, Form form);

private:
    class Teller;
};

} // namespace flipwise
