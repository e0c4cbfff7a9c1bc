#include "app/screens/editor_screen.h"

#include "app/screens/actions.h"
#include "app/screens/screens.h"
#include "app/screens/solution_screen.h"
#include "app/wording/puzzle_wording.h"
#include "solver/linear/mend.h"
#include "ui/widgets/puzzle_form.h"

namespace flipwise {

using namespace std::chrono_literals;

EditorScreen::EditorScreen(Screens &screens)
    : Screen(screens, tr("Editor")),
      m_draft(session().draft()),
      m_search(session().draftSearch()),
      m_play(addAction("playDraft", tr("Play"), {Qt::Key_P},
                       [this] { session().begin(puzzle(), {Origin::Kind::Drawn}, m_search.solution()); })),
      m_solution(addAction("draftSolution", tr("Solution"), {Qt::Key_S},
                           [this] { this->screens().get<SolutionScreen>().open(m_search, this); })),
      m_mend(addAction("mend", tr("Make It Solvable"), {Qt::Key_M}, [this] { mend(); })),
      m_card(*this, {m_mend})
{
    buildPanel();
    m_grace.setSingleShot(true);
    connect(&m_grace, &QTimer::timeout, this, &EditorScreen::refresh);
    onBoard(&BoardView::cellPainted,
            [this, lit = std::make_shared<bool>()](Cell cell, BoardView::Stroke stroke) {
                if (stroke != BoardView::Stroke::Continues)
                    *lit = m_draft.puzzle().board.isLit(cell) == (stroke == BoardView::Stroke::PicksUp);
                m_draft.paint(cell, *lit, stroke == BoardView::Stroke::Continues);
            });
    onBoard(&BoardView::stateTyped, [this](Cell cell, int state) { m_draft.paint(cell, state, false); });

    makeAction(this, &stage(), "editor", tr("Board &Editor"), {Qt::CTRL | Qt::Key_E}, [this] { open(); });
    makeAction(this, &stage(), "editBoard", tr("Edit This &Board"), {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
               [this, &screens] { openWith(screens.current().puzzle()); });
}

void EditorScreen::open()
{
    if (!isActive())
        m_draft.giveBack();
    screens().show(*this);
}

void EditorScreen::openWith(const Puzzle &puzzle)
{
    m_draft.borrow(puzzle);
    screens().show(*this);
}

void EditorScreen::buildPanel()
{
    m_form = panel().add(new PuzzleForm(PuzzleWording::ruleNames()));
    const Puzzle &puzzle = m_draft.puzzle();
    connect(m_form, &PuzzleForm::ruleChosen, this,
            [&](Rule rule) { m_draft.set({{rule}, puzzle.goal, puzzle.board}); });
    connect(m_form, &PuzzleForm::goalChosen, this,
            [&](Goal goal) { m_draft.set({{puzzle.rule()}, goal, puzzle.board}); });
    connect(m_form, &PuzzleForm::sizeChosen, &m_draft, &Draft::resize);
    connect(m_form, &PuzzleForm::entered, &board(), qOverload<>(&QWidget::setFocus));

    panel().addButtonRow({
        addAction("invert", tr("Invert"), {Qt::Key_I},
                  [&] { m_draft.setBoard(puzzle.board.inverted(puzzle.states())); }),
        addAction("clear", tr("Clear"), {Qt::Key_Delete}, [&] { m_draft.setBoard(puzzle.board.filled(0)); }),
    });
    panel().add(m_card.widget());
    panel().addStretch();
    panel().addButton(m_play, ActionButton::Look::Primary);
    panel().addButtonRow({addBackAction(), m_solution});
}

void EditorScreen::entered()
{
    // Typed cells begin at the cursor, so it must not stay where the game left it.
    board().setCursorMove({});
    m_mended.clear();
    fillForm();
    if (m_search.puzzle() != puzzle())
        m_search.setPuzzle(puzzle());
}

void EditorScreen::follow(const Change &change)
{
    if (change.kind == Change::Kind::Drawn) {
        m_mended.clear();
        m_grace.start(120ms);
        fillForm();
    }
    refresh();
}

/// Not in present(), where a search's progress would wipe out a number that is being typed.
void EditorScreen::fillForm()
{
    m_form->setValues(puzzle().rule(), puzzle().goal, puzzle().size());
}

void EditorScreen::present()
{
    const Puzzle &puzzle = m_draft.puzzle();
    const auto &witness = m_search.witness();
    setHeading(name(), tr("Click or drag to paint, or type 1 and 0."));
    board().setInput(BoardView::Input::Painting);
    board().setPuzzle(puzzle);
    board().setRulers(true);
    board().setMarks(cellMarks(m_mended));
    if (!m_search.isReady() && m_grace.isActive())
        return;
    m_play->setEnabled(!witness && !puzzle.isSolved());
    m_solution->setEnabled(!witness && !puzzle.isSolved());
    m_mend->setVisible(witness && puzzle.isPlain() && puzzle.goal != Goal::Same);
    presentCard();
}

void EditorScreen::presentCard()
{
    const Puzzle &puzzle = m_draft.puzzle();
    const auto &solution = m_search.solution();
    Info info;
    if (puzzle.isSolved()) {
        info = {tr("Already at its goal")};
    } else if (m_search.witness()) {
        info = {tr("Unsolvable"), tr("If you copied this board, check its cells.")};
    } else if (!solution) {
        info = SearchCard::waiting(m_search);
    } else if (solution->isOptimal()) {
        info = {tr("Solvable in %n moves", nullptr, solution->count()), {}, tr("Proved shortest")};
    } else {
        info = {tr("Solvable"), PuzzleWording::verdict(solution->count(), solution->lowerBound)};
    }
    m_card.show(info, m_search);
    board().announce(info.heading);
}

void EditorScreen::mend()
{
    Puzzle puzzle = m_draft.puzzle();
    puzzle.board = nearestSolvable(puzzle);
    const std::vector<Cell> changed = differingCells(m_draft.puzzle().board, puzzle.board);
    m_draft.set(puzzle);
    m_mended = changed;
    refresh();
    stage().confirm(tr("Changed %n cells", nullptr, static_cast<int>(changed.size())));
}

} // namespace flipwise
