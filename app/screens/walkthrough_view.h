#pragma once

#include "solver/methods/walkthrough.h"
#include "ui/board/sheet.h"
#include "ui/widgets/lookup_table.h"
#include "ui/widgets/step_list.h"

#include <QCoreApplication>

namespace flipwise {

/// A walkthrough in the terms of the widgets: marks, list rows, table lines and a sheet.
class WalkthroughView
{
    Q_DECLARE_TR_FUNCTIONS(WalkthroughView)

public:
    explicit WalkthroughView(Walkthrough walkthrough);

    const Walkthrough &walkthrough() const { return m_walkthrough; }
    int moveCount() const { return m_numbers.empty() ? 0 : m_numbers.back(); }

    /// The step's cells and its move, last, over the moves that follow in its phase. None after the last
    /// step.
    Marks marksAt(int step) const;
    QString captionAt(int step) const;
    /// Among the first few hundred steps, which is enough to meet every kind.
    QString longestCaption() const;

    std::vector<StepList::Row> rows() const;
    QString rowText(const StepList::Row &row) const;
    /// The entries that this board calls for stand out once they have been looked up.
    std::vector<LookupTable::Line> tableAt(int step) const;
    static std::vector<LookupTable::Line> linesOf(const ChaseTable &table, int columns, Goal goal);

    /// A picture for each step, or for a long plan one numbered board.
    Sheet sheet() const;

private:
    int stepCount() const { return static_cast<int>(m_walkthrough.steps.size()); }
    Marks stepMarks(int step) const;

    Walkthrough m_walkthrough;
    /// For each step, how many moves have been made after it.
    std::vector<int> m_numbers;
};

} // namespace flipwise
