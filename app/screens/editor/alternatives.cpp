#include "app/screens/editor/alternatives.h"

#include "app/dialogs/puzzle_kind.h"
#include "app/wording/puzzle_wording.h"
#include "solver/model/flaw.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QDeadlineTimer>

namespace flipwise {

namespace {

bool hasAnyPlan(const Puzzle &puzzle, const SolveOptions &options)
{
    return !flawOf(puzzle) && decide(puzzle, Budget({.time = std::chrono::milliseconds(500)}, options.stop));
}

} // namespace

Alternatives::Alternatives(Session &session) : m_session(session), m_text(makeLabel(TextStyle::Body))
{
    setAccessibleName(tr("Unsolvable"));
    column()->addWidget(makeLabel(TextStyle::Heading, accessibleName()));
    column()->addWidget(m_text);
    hide();
    connect(&session, &Session::changed, this, &Alternatives::follow);
}

std::vector<Alternatives::Choice> Alternatives::usualSlips(const Puzzle &puzzle)
{
    std::vector<Choice> slips;
    for (const Goal goal : plainGoals) {
        if (goal != puzzle.goal && puzzle.goal != Goal::Picture)
            slips.push_back({tr("Goal: %1").arg(PuzzleWording::goalName(goal, puzzle.states())),
                             {puzzle.rules, goal, puzzle.board}});
    }
    if (puzzle.rules.hasLinks() || puzzle.layout().handle() == Layout::Handle::Switch)
        return slips;
    slips.push_back({puzzle.rules.wrap ? tr("Edges do not meet") : tr("Opposite edges meet"), puzzle});
    slips.back().puzzle.rules.wrap = !puzzle.rules.wrap;
    for (const Preset preset : {Preset::Classic, Preset::Diagonals, Preset::Block, Preset::Lines}) {
        Puzzle other = puzzle;
        const Rules rules = presetPuzzle(preset, puzzle.size()).rules;
        other.rules.rule = rules.rule;
        other.rules.shape = rules.shape;
        if (other != puzzle && puzzle.rules.tiles == Tiles::Square && puzzle.size().rows > 1)
            slips.push_back({tr("Move: %1").arg(PuzzleKind(preset).name()), std::move(other)});
    }
    return slips;
}

Alternatives::Found Alternatives::find(const Puzzle &puzzle, const Witness &witness,
                                       const SolveOptions &options)
{
    Found found{usualSlips(puzzle)};
    std::erase_if(found.choices, [&](const Choice &slip) { return !hasAnyPlan(slip.puzzle, options); });

    // Only a cell that counts in a witness can upset it. On a large board, those found in time must do.
    const QDeadlineTimer deadline(500);
    for (const Cell cell : puzzle.board.cells()) {
        if (deadline.hasExpired() || options.stop.stop_requested())
            break;
        if (std::ranges::none_of(witness.weights,
                                 [cell](const Board &weights) { return weights.isLit(cell); }))
            continue;
        Puzzle changed = puzzle;
        for (int step = 1; step < puzzle.states(); ++step) {
            changed.board.setState(cell, (puzzle.board.state(cell) + step) % puzzle.states());
            if (hasAnyPlan(changed, options)) {
                found.suspects.push_back(cell);
                break;
            }
        }
    }
    return found;
}

void Alternatives::follow()
{
    const PlanSearch &search = m_session.searches().drawing();
    const auto unsolvable = search.witness() ? std::optional(search.puzzle()) : std::nullopt;
    if (std::exchange(m_puzzle, unsolvable) == unsolvable)
        return;
    m_job.cancel();
    if (unsolvable) {
        m_job = m_session.jobs().run(
            JobRunner::Priority::Urgent,
            [puzzle = *unsolvable, witness = *search.witness()](JobContext job) {
                return find(puzzle, witness, job.options());
            },
            [this](Found found) { offer(std::move(found)); });
    }
    offer({});
}

void Alternatives::offer(Found found)
{
    m_found = std::move(found);
    m_showsSuspects = false;
    for (QWidget *button : std::exchange(m_buttons, {})) {
        button->hide();
        button->deleteLater();
    }
    if (!suspects().empty()) {
        connect(addButton(tr("One cell is different")), &QAction::triggered, this, [this] {
            m_showsSuspects = true;
            m_text->setText(
                tr("Changing any one of the bright cells would do. Which one differs in your puzzle?"));
            emit this->found();
        });
    }
    for (const Choice &choice : m_found.choices) {
        connect(addButton(choice.text), &QAction::triggered, this,
                [&draft = m_session.draft(), puzzle = choice.puzzle] {
                    draft.adjust(puzzle, Draft::Extent::of(puzzle));
                });
    }
    m_text->setText(m_buttons.isEmpty() ? tr("If you copied this board, check its cells.")
                                        : tr("It could be solved if one of these were true:"));
    emit this->found();
}

QAction *Alternatives::addButton(const QString &text)
{
    auto *action = new QAction(text);
    m_buttons << new ActionButton(action);
    m_buttons.last()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    action->setParent(m_buttons.last());
    column()->addWidget(m_buttons.last());
    return action;
}

} // namespace flipwise
