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
      m_wrap(new QCheckBox(tr("Wrap")))
{
    m_kinds->setIconSize({24, 24});
    m_kinds->setMaxVisibleItems(static_cast<int>(PuzzleKind::all().size()) + 1);
    for (const PuzzleKind &kind : PuzzleKind::all()) {
        m_kinds->addItem(kind.icon(), kind.name());
        m_kinds->setItemData(kind.index(), kind.description(), Qt::ToolTipRole);
    }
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
    connect(m_wrap, &QCheckBox::clicked, this,
            [this](bool wrap) { adjustRules([wrap](Rules &rules) { rules.wrap = wrap; }); });
}

void DraftForm::fill()
{
    const Puzzle &puzzle = m_draft.puzzle();
    const int own = static_cast<int>(PuzzleKind::all().size());
    const auto kind = kindOf(puzzle);
    if (!kind) {
        if (m_ownRules != puzzle.rules)
            m_ownRules = puzzle.rules;
        if (m_kinds->count() == own)
            m_kinds->addItem(glyphIcon(Glyph::Links), PuzzleWording::ruleName(Rule::Custom));
    }
    m_kinds->setCurrentIndex(kind ? kind->index() : own);

    QList<PuzzleForm::NamedGoal> goals;
    for (const Goal goal : {Goal::On, Goal::Off, Goal::Same, Goal::Picture})
        goals.emplace_back(goal, PuzzleWording::goalName(goal, puzzle.states()));
    m_form->setPuzzle(puzzle, goals);
    const QSignalBlocker quiet(m_states);
    m_states->setValue(puzzle.states());
    m_wrap->setChecked(puzzle.rules.wrap);
}

std::optional<PuzzleKind> DraftForm::kindOf(const Puzzle &puzzle) const
{
    if (puzzle.rules.hasLinks() && !m_randomLinks->empty() && puzzle.rules.links == m_randomLinks)
        return Preset::RandomShapes;
    return PuzzleKind::of(puzzle);
}

void DraftForm::chooseKind(int index)
{
    const Puzzle &now = m_draft.puzzle();
    Puzzle wanted = m_draft.uncut();
    const bool isOwn = index == std::ssize(PuzzleKind::all());
    const PuzzleKind kind = isOwn ? PuzzleKind() : PuzzleKind::all().at(index);

    // A ring and the magic square have sizes of their own, which the next kind does not inherit.
    const bool wasMerlin = kindOf(now) == PuzzleKind(Preset::Merlin);
    Size size = now.size();
    if (kind == Preset::Ring && size.rows > 1)
        size = usualSize(Preset::Ring);
    else if (kind != Preset::Ring && (wasMerlin || now.layout().isRing()) && !(isOwn && m_ownRules->wrap))
        size = wanted.size().rows > 1 ? wanted.size() : usualSize(Preset::Classic);

    // Choosing random shapes again shuffles them.
    if (kind == Preset::RandomShapes && kindOf(now) == kind)
        ++m_seed;
    const Puzzle preset = kind.blank(size, m_seed);
    if (kind == Preset::RandomShapes)
        m_randomLinks = preset.rules.links;
    std::set<Cell> locked = std::move(wanted.rules.locked);
    wanted.rules = isOwn ? *m_ownRules : preset.rules;
    wanted.rules.locked = std::move(locked);
    if (kind == Preset::Merlin)
        wanted.picture = preset.picture;
    if (kind == Preset::Merlin || wasMerlin || (kind == Preset::Ring && now.board.litCount() == 0))
        wanted.goal = preset.goal;
    m_draft.adjust(wanted, preset.size());
    emit kindChosen();
}

void DraftForm::chooseSize(Size size)
{
    Puzzle wanted = m_draft.uncut();
    if (kindOf(m_draft.puzzle()) == PuzzleKind(Preset::RandomShapes))
        wanted.rules.links = m_randomLinks = PuzzleKind(Preset::RandomShapes).blank(size, m_seed).rules.links;
    m_draft.adjust(wanted, size);
}

void DraftForm::chooseGoal(Goal goal)
{
    Puzzle wanted = m_draft.uncut();
    if (goal == Goal::Picture && wanted.picture.rows() == 0)
        wanted.picture = m_draft.puzzle().targets().front();
    wanted.goal = goal;
    m_draft.adjust(wanted, m_draft.wantedSize());
    emit goalChosen(goal);
}

void DraftForm::adjustRules(const std::function<void(Rules &)> &change)
{
    Puzzle wanted = m_draft.uncut();
    change(wanted.rules);
    m_draft.adjust(wanted, m_draft.wantedSize());
}

} // namespace flipwise
