#include "app/screens/editor/draft_form.h"

#include "app/wording/puzzle_wording.h"
#include "ui/look/glyphs.h"
#include "ui/widgets/drop_down.h"
#include "ui/widgets/puzzle_form.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QSpinBox>

namespace flipwise {

DraftForm::DraftForm(Draft &draft, std::uint64_t seed)
    : m_draft(draft),
      m_seed(seed),
      m_kinds(new DropDown("kind", tr("Kind"))),
      m_form(new PuzzleForm(1, m_kinds)),
      m_states(new QSpinBox),
      //: Opposite edges meet. Keep it short.
      m_wrap(new QCheckBox(tr("Wrap"))),
      m_switches(new QSpinBox)
{
    m_kinds->setIconSize({24, 24});
    m_kinds->setMaxVisibleItems(static_cast<int>(PuzzleKind::all().size()) + 1);
    for (const PuzzleKind &kind : PuzzleKind::all()) {
        m_kinds->addItem(kind.icon(), kind == Preset::Switchboard ? tr("Switches and lamps") : kind.name());
        m_kinds->setItemData(kind.index(), kind.description(), Qt::ToolTipRole);
    }
    m_switches->setObjectName("switches");
    m_switches->setAccessibleName(tr("Switches"));
    m_switches->setRange(1, maxSwitches);
    m_switches->setKeyboardTracking(false);
    m_form->addControl(m_switches);
    m_states->setObjectName("states");
    m_states->setAccessibleName(tr("States"));
    m_states->setRange(2, maxStates);
    m_states->setKeyboardTracking(false);
    m_wrap->setObjectName("wrap");
    m_wrap->setToolTip(PuzzleWording::tr("Opposite edges meet."));
    m_wrap->setFocusPolicy(Qt::TabFocus);
    auto *line = new QWidget;
    line->setAccessibleName(m_states->accessibleName());
    auto *row = new QHBoxLayout(line);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(12);
    row->addWidget(m_states, 1);
    row->addWidget(m_wrap, 1);
    m_form->addControl(line);

    connect(m_kinds, &QComboBox::activated, this, &DraftForm::chooseKind);
    connect(m_form, &PuzzleForm::sizeChosen, this, &DraftForm::chooseSize);
    connect(m_form, &PuzzleForm::goalChosen, this, &DraftForm::chooseGoal);
    connect(m_states, &QSpinBox::valueChanged, this,
            [this](int states) { adjustRules([states](Rules &rules) { rules.states = states; }); });
    connect(m_switches, &QSpinBox::valueChanged, this,
            [this](int count) { m_draft.adjust(m_draft.uncut(), {m_draft.wantedExtent().size, count}); });
    connect(m_wrap, &QCheckBox::clicked, this,
            [this](bool wrap) { adjustRules([wrap](Rules &rules) { rules.wrap = wrap; }); });
}

void DraftForm::fill()
{
    const Puzzle &puzzle = m_draft.puzzle();
    const int own = static_cast<int>(PuzzleKind::all().size());
    const auto kind = kindOf(puzzle);
    m_kinds->removeItem(own);
    // The player's own shape or links stay in the list for as long as the settings alone hide them.
    if (const Puzzle &made = kind ? m_draft.original() : puzzle; !kindOf(made))
        m_kinds->addItem(glyphIcon(Glyph::Wires),
                         made.rules.hasLinks() ? tr("Your links") : tr("Your shape"));
    m_kinds->setCurrentIndex(kind ? kind->index() : own);

    QList<PuzzleForm::NamedGoal> goals;
    for (const Goal goal : {Goal::On, Goal::Off, Goal::Same, Goal::Picture})
        goals.emplace_back(goal, PuzzleWording::goalName(goal, puzzle.states()));
    m_form->setPuzzle(puzzle, goals);
    const QSignalBlocker quiet(m_states);
    m_states->setValue(puzzle.states());
    m_wrap->setChecked(puzzle.rules.wrap);
    m_wrap->setVisible(puzzle.rule() != Rule::Switches || puzzle.rules.wrap);
    const QSignalBlocker quietSwitches(m_switches);
    m_switches->setValue(Draft::Extent::of(puzzle).switches);
    m_form->setControlVisible(m_switches, puzzle.rule() == Rule::Switches);
}

std::optional<PuzzleKind> DraftForm::kindOf(const Puzzle &puzzle) const
{
    if (puzzle.rules.hasLinks() && !m_randomLinks->empty() && puzzle.rules.links == m_randomLinks)
        return Preset::RandomShapes;
    return PuzzleKind::of(puzzle);
}

Size DraftForm::sizeFor(const PuzzleKind &kind) const
{
    // These have sizes of their own, which they neither take from another kind nor hand on.
    const auto hasOwnSize = [](const std::optional<PuzzleKind> &one) {
        return one == Preset::Ring || one == Preset::Merlin || one == Preset::Switchboard;
    };
    const Size size = m_draft.puzzle().size();
    if (kind == Preset::Ring && size.rows > 1)
        return usualSize(Preset::Ring);
    if (kind == Preset::Switchboard && size.rows > 1)
        return {1, size.columns};
    if (hasOwnSize(kind) || !hasOwnSize(kindOf(m_draft.puzzle())))
        return size;
    return m_draft.uncut().size().rows > 1 ? m_draft.uncut().size() : usualSize(Preset::Classic);
}

void DraftForm::chooseKind(int index)
{
    const Puzzle &original = m_draft.original();
    const std::optional<PuzzleKind> was = kindOf(m_draft.puzzle());
    const std::optional<PuzzleKind> kind =
        index < std::ssize(PuzzleKind::all()) ? std::optional(PuzzleKind::all().at(index)) : std::nullopt;
    Puzzle wanted = m_draft.uncut();
    if (kind == was && (!kind || kind == Preset::Switchboard))
        return;
    if (!kind || (kind == Preset::Switchboard && kindOf(original) == kind)) {
        wanted.rules = original.rules;
        wanted.goal = original.goal;
        m_draft.adjust(wanted, Draft::Extent::of(original));
        emit kindChosen();
        return;
    }

    // Choosing random shapes again shuffles them.
    m_seed += kind == was ? 1 : 0;
    const Puzzle preset = kind->blank(sizeFor(*kind), m_seed);
    std::set<Cell> locked = std::move(wanted.rules.locked);
    wanted.rules = preset.rules;
    wanted.rules.locked = std::move(locked);
    // The player wires the switches.
    wanted.rules.switches = {};
    if (kind == Preset::RandomShapes)
        m_randomLinks = preset.rules.links;
    if (kind == Preset::Merlin)
        wanted.picture = preset.picture;
    if (kind == Preset::Merlin || was == Preset::Merlin)
        wanted.goal = preset.goal;
    constexpr int firstSwitches = 4;
    m_draft.adjust(wanted, {preset.size(), kind == Preset::Switchboard ? firstSwitches : 0});
    emit kindChosen();
}

void DraftForm::chooseSize(Size size)
{
    Puzzle wanted = m_draft.uncut();
    if (kindOf(m_draft.puzzle()) == PuzzleKind(Preset::RandomShapes))
        wanted.rules.links = m_randomLinks = PuzzleKind(Preset::RandomShapes).blank(size, m_seed).rules.links;
    m_draft.adjust(wanted, {size, m_draft.wantedExtent().switches});
}

void DraftForm::chooseGoal(Goal goal)
{
    Puzzle wanted = m_draft.uncut();
    if (goal == Goal::Picture && wanted.picture.rows() == 0)
        wanted.picture = m_draft.puzzle().targets().front();
    wanted.goal = goal;
    m_draft.adjust(wanted, m_draft.wantedExtent());
    emit goalChosen(goal);
}

void DraftForm::adjustRules(const std::function<void(Rules &)> &change)
{
    Puzzle wanted = m_draft.uncut();
    change(wanted.rules);
    m_draft.adjust(wanted, m_draft.wantedExtent());
}

} // namespace flipwise
