#pragma once

#include "app/game/playback.h"
#include "solver/methods/walkthrough.h"
#include "ui/board/sheet.h"
#include "ui/widgets/step_list.h"

#include <QCoreApplication>

namespace flipwise {

/// The table's lines, with each last row as it looks on the way to this target.
std::vector<TableLine> tableLines(const ChaseTable &table, const Board &target);

/// A walkthrough in the terms of the widgets: marks, list rows, table lines and a sheet. It never changes, so
/// jobs can make and read it.
class WalkthroughView
{
    Q_DECLARE_TR_FUNCTIONS(WalkthroughView)

public:
    explicit WalkthroughView(Walkthrough walkthrough);

    const Walkthrough &walkthrough() const { return m_walkthrough; }
    int moveCount() const { return m_numbers.empty() ? 0 : m_numbers.back(); }
    const std::shared_ptr<const Playback::Script> &script() const { return m_script; }
    /// The time for a step whose words the player has read before.
    std::chrono::milliseconds pace() const;

    // The next five also take the position after the last step.

    /// The step's own marks, among those of the moves around it. At the end, the pattern of all the moves.
    Marks marksAt(int step) const;
    /// The moves that the step only supposes. The board is to be shown after them.
    std::vector<Move> supposedAt(int step) const;
    QString captionAt(int step) const;
    QString spokenAt(int step) const;
    /// The entries that this board calls for stand out once they have been looked up.
    std::vector<TableLine> tableAt(int step) const;

    /// Among the first few hundred steps, which is enough to meet every kind.
    const QString &longestCaption() const { return m_longestCaption; }

    /// All frames of a trial share one row.
    std::vector<StepList::Row> rows() const;
    QString rowText(const StepList::Row &row) const;

    /// A picture for each step, or for a long plan only the first, which is the whole answer.
    Sheet sheet() const;

private:
    int stepCount() const { return static_cast<int>(m_walkthrough.steps.size()); }
    /// Null unless the step is one of reasoning.
    const reason::Argued *arguedAt(int step) const;
    /// The cells that the step speaks of, and its move.
    Marks ownMarks(int step) const;
    /// The moves from this step to the end of its phase.
    Marks comingMoves(int step) const;
    /// The moves that reasoning has played and skipped before this step.
    Marks settledMoves(int step) const;
    std::vector<Sheet::Figure> stepFigures() const;

    Walkthrough m_walkthrough;
    /// For each step, how many moves have been made after it.
    std::vector<int> m_numbers;
    std::shared_ptr<const Playback::Script> m_script;
    /// The moves, without those that cancel.
    Plan m_plan;
    QString m_longestCaption;
};

} // namespace flipwise
