#pragma once

#include "app/screens/screen.h"
#include "solver/linear/survey.h"
#include "ui/widgets/card.h"
#include "ui/widgets/step_list.h"

namespace flipwise {

/// Shows a puzzle's quiet patterns, and the solutions that they make.
class QuietScreen : public Screen
{
    Q_OBJECT

public:
    explicit QuietScreen(Screens &screens);

    void open(const Puzzle &puzzle, Screen &wayBack);

    const Puzzle &puzzle() const override { return m_puzzle; }

protected:
    void present() override;
    void entered() override;
    void left() override { m_job.cancel(); }
    QWidget *footer() const override;

private:
    struct Findings
    {
        Survey survey;
        /// Why there is no solution, if there is none.
        std::optional<Witness> witness;
    };

    /// A line of the list.
    struct Entry
    {
        enum class Kind { Witness, Solution, Pattern };

        Kind kind = Kind::Pattern;
        /// Among those of its kind.
        int index = 0;
    };

    void showSolutions();
    void fillList();
    void choose(int entry);
    const Plan &planOf(Entry entry) const;

    Info summary() const;
    static QString headingOf(Entry::Kind kind);
    QString titleOf(Entry entry) const;
    QString captionOf(Entry entry) const;

    Puzzle m_puzzle;
    Job m_job;
    std::optional<Findings> m_findings;
    /// The solutions are help, so they wait until the player asks.
    bool m_showsSolutions = false;
    std::vector<Entry> m_entries;
    int m_current = 0;

    QAction *m_previous;
    QAction *m_next;
    QAction *m_showSolutions;
    InfoCard *m_card;
    StepList *m_list;
    QLabel *m_caption;
};

} // namespace flipwise
