#pragma once

#include "app/dialogs/puzzle_kind.h"
#include "app/session/draft.h"

class QCheckBox;
class QSpinBox;

namespace flipwise {

class DropDown;
class PuzzleForm;

/// The editor's settings: kind, size, goal, states, wrap and the number of switches. It changes the draft as
/// they are chosen.
class DraftForm : public QObject
{
    Q_OBJECT

public:
    /// The seed is that of random shapes.
    DraftForm(Draft &draft, std::uint64_t seed);

    /// It is added to no layout.
    PuzzleForm *widget() const { return m_form; }
    /// Shows the draft's values.
    void fill();

signals:
    void kindChosen();
    void goalChosen(flipwise::Goal goal);

private:
    std::optional<PuzzleKind> kindOf(const Puzzle &puzzle) const;
    Size sizeFor(const PuzzleKind &kind) const;
    void chooseKind(int index);
    void chooseSize(Size size);
    void chooseGoal(Goal goal);
    void adjustRules(const std::function<void(Rules &)> &change);

    Draft &m_draft;
    std::uint64_t m_seed;
    /// The random shapes that were last made. Until they are edited, another size gets new ones.
    Links m_randomLinks;
    DropDown *m_kinds;
    PuzzleForm *m_form;
    QSpinBox *m_states;
    QCheckBox *m_wrap;
    QSpinBox *m_switches;
};

} // namespace flipwise
