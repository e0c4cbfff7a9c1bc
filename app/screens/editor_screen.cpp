#include "app/screens/editor_screen.h"

#include "app/storage/drawing_store.h"
#include "app/wording/puzzle_wording.h"
#include "solver/plus/plus_system.h"
#include "ui/widgets/puzzle_form.h"

namespace flipwise {

using namespace std::chrono_literals;

EditorScreen::EditorScreen(Stage &stage, JobRunner &jobs, DrawingStore &store)
    : Screen(stage),
      m_draft(store.last().value_or(Puzzle{{Rule::Plus}, Goal::Off, Board({5, 5})})),
      m_search(jobs),
      m_play(addAction("playDraft", tr("Play"), {Qt::Key_P}, [this] { emit playWanted(); })),
      m_solution(addAction("draftSolution", tr("Solution"), {Qt::Key_S}, [this] { emit solutionWanted(); })),
      m_mend(addAction("mend", tr("Make It Solvable"), {Qt::Key_M}, [this] { mend(); })),
      m_card(*this, {m_mend})
{
    buildPanel();
    m_grace.setSingleShot(true);
    connect(&m_grace, &QTimer::timeout, this, &EditorScreen::refresh);
    connect(&m_search, &HintService::changed, this, &EditorScreen::refresh);
    connect(&board(), &BoardView::cellPainted, &m_draft, &Draft::paint);
    connect(&m_draft, &Draft::changed, this, [this, &store] {
        m_mended.clear();
        store.keep(m_draft.puzzle());
        m_grace.start(120ms);
        m_search.setPuzzle(m_draft.puzzle());
    });
}

void EditorScreen::buildPanel()
{
    m_form = panel().add(new PuzzleForm(PuzzleWording::ruleNames()));
    const Puzzle &puzzle = m_draft.puzzle();
    connect(m_form, &PuzzleForm::ruleChosen, this,
            [&](Rule rule) { m_draft.set({{rule}, puzzle.goal, puzzle.board}); });
    connect(m_form, &PuzzleForm::goalChosen, this,
            [&](Goal goal) { m_draft.set({{puzzle.rule()}, goal, puzzle.board}); });
    // Not in present(), where a search's progress would wipe out a number that is being typed.
    const auto fillForm = [&] { m_form->setValues(puzzle.rule(), puzzle.goal, puzzle.size()); };
    connect(&m_draft, &Draft::changed, this, fillForm);
    fillForm();
    connect(m_form, &PuzzleForm::sizeChosen, &m_draft, &Draft::resize);
    connect(m_form, &PuzzleForm::entered, &board(), qOverload<>(&QWidget::setFocus));

    panel().addButtonRow({
        addAction("invert", tr("Invert"), {Qt::Key_I}, [&] { m_draft.setBoard(puzzle.board.inverted()); }),
        addAction("clear", tr("Clear"), {Qt::Key_Delete}, [&] { m_draft.setBoard(Board(puzzle.size())); }),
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
    if (m_search.puzzle() != m_draft.puzzle())
        m_search.setPuzzle(m_draft.puzzle());
}

void EditorScreen::present()
{
    const Puzzle &puzzle = m_draft.puzzle();
    const auto &witness = m_search.witness();
    setHeading(tr("Editor"), tr("Click or drag to paint, or type 1 and 0."));
    board().setInput(BoardView::Input::Painting);
    board().setPuzzle(puzzle);
    board().setRulers(true);
    board().setMarks(cellMarks(m_mended));
    if (!m_search.isReady() && m_grace.isActive())
        return;
    m_play->setEnabled(!witness && !puzzle.isSolved());
    m_solution->setEnabled(!witness && !puzzle.isSolved());
    m_mend->setVisible(witness.has_value());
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
    if (info.heading != board().accessibleDescription())
        board().announce(info.heading);
}

void EditorScreen::mend()
{
    Puzzle puzzle = m_draft.puzzle();
    const Board wrong = puzzle.wrongCells();
    const Board mended = plus::System(puzzle.size()).nearestSolvable(wrong);
    const std::vector<Cell> changed = differingCells(wrong, mended);
    for (const Cell cell : changed)
        puzzle.board.flip(cell);
    m_draft.set(puzzle);
    m_mended = changed;
    refresh();
    stage().confirm(tr("Changed %n cells", nullptr, static_cast<int>(changed.size())));
}

} // namespace flipwise
