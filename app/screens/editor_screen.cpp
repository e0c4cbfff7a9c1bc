#include "app/screens/editor_screen.h"

#include "app/screens/actions.h"
#include "app/screens/screens.h"
#include "app/screens/solution_screen.h"
#include "app/wording/puzzle_wording.h"
#include "solver/linear/mend.h"
#include "ui/look/glyphs.h"
#include "ui/widgets/puzzle_form.h"

namespace flipwise {

using namespace std::chrono_literals;

EditorScreen::EditorScreen(Screens &screens)
    : Screen(screens, tr("Editor")),
      m_draft(session().draft()),
      m_search(session().searches().drawing()),
      m_play(addAction("playDraft", tr("Play"), {Qt::Key_P},
                       [this] { session().begin(puzzle(), {Origin::Kind::Drawn}, m_search.solution()); })),
      m_solution(addAction("draftSolution", tr("Solution"), {Qt::Key_S}, [this] { showSolution(); })),
      m_why(addAction("whyUnsolvable", tr("Why?"), {}, [this] { showSolution(); })),
      m_mend(addAction("mend", tr("Make It Solvable"), {Qt::Key_M}, [this] { mend(); })),
      m_card(*this),
      m_form(m_draft, session().launcher().newSeed())
{
    buildShelf();
    buildPanel();
    m_grace.setSingleShot(true);
    connect(&m_grace, &QTimer::timeout, this, &EditorScreen::refresh);
    onBoard(&BoardView::cellsPainted,
            [this](const std::vector<Cell> &cells, BoardView::Stroke stroke) { paint(cells, stroke); });
    onBoard(&BoardView::stateTyped,
            [this](Cell cell, int state) { m_draft.set(m_brush.painted(puzzle(), {&cell, 1}, state)); });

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

void EditorScreen::buildShelf()
{
    const auto addTool = [this](const char *name, const QString &text, Glyph glyph, Qt::Key key) {
        const auto tool = static_cast<Brush::Tool>(m_tools.size());
        m_tools << addAction(name, text, {key}, [this, tool] { chooseTool(tool); });
        m_tools.last()->setIcon(glyphIcon(glyph));
        m_tools.last()->setCheckable(true);
    };
    addTool("cellTool", tr("Cells"), Glyph::Cell, Qt::Key_C);
    addTool("holeTool", tr("Holes"), Glyph::Hole, Qt::Key_H);
    addTool("lockTool", tr("Locks"), Glyph::Lock, Qt::Key_L);
    addTool("goalTool", tr("Goal"), Glyph::Flag, Qt::Key_G);
    addTool("shapeTool", tr("Shape"), Glyph::Shape, Qt::Key_T);
    //: Which cells each cell flips. Keep it short.
    addTool("linkTool", tr("Links"), Glyph::Links, Qt::Key_K);

    m_unpick = addAction("unpick", tr("Done"), {Qt::Key_D}, [this] { pick({}); });
    m_invert =
        addAction("invert", tr("Invert"), {Qt::Key_I}, [this] { m_draft.set(m_brush.inverted(puzzle())); });
    m_invert->setIcon(glyphIcon(Glyph::Invert));
    QAction *clear =
        addAction("clear", tr("Clear"), {Qt::Key_Delete}, [this] { m_draft.set(m_brush.cleared(puzzle())); });
    clear->setIcon(glyphIcon(Glyph::Bin));
    m_shelf = new ToolShelf(m_tools, {m_unpick, m_invert, clear});
    stage().addFooter(m_shelf);
}

void EditorScreen::buildPanel()
{
    connect(m_form.widget(), &PuzzleForm::entered, &board(), qOverload<>(&QWidget::setFocus));
    connect(&m_form, &DraftForm::kindChosen, this, [this] { chooseTool(Brush::Tool::Cells); });
    connect(&m_form, &DraftForm::goalChosen, this, [this](Goal goal) {
        chooseTool(goal == Goal::Picture ? Brush::Tool::Goal : Brush::Tool::Cells);
    });
    panel().add(m_form.widget());
    panel().add(m_card.widget());
    panel().addStretch();
    panel().beginFooter();
    panel().addButton(m_solution, ActionButton::Look::Primary);
    panel().addButton(m_mend, ActionButton::Look::Primary);
    panel().addButtonRow({addBackAction(), m_play, m_why});
}

void EditorScreen::entered()
{
    m_brush = Brush();
    // Typed cells begin at the cursor, so it must not stay where the game left it.
    board().setCursorMove({});
    m_mended.clear();
    m_spoken.clear();
    m_form.fill();
    if (m_search.puzzle() != puzzle())
        session().searches().searchDrawing();
}

void EditorScreen::follow(const Change &change)
{
    if (change.kind == Change::Kind::Drawn) {
        m_mending.cancel();
        m_mended.clear();
        m_grace.start(120ms);
        // A pasted puzzle should show, and not its goal or its shape.
        if (std::exchange(m_pageNumber, m_draft.pageNumber()) != m_draft.pageNumber())
            m_brush = Brush();
        // Not in present(), where a search's progress would wipe out a number that is being typed.
        m_form.fill();
    }
    refresh();
}

void EditorScreen::chooseTool(Brush::Tool tool)
{
    m_brush = Brush(tool);
    m_paint.reset();
    m_pageNumber = m_draft.pageNumber();
    refresh();
    board().announce(advice());
}

void EditorScreen::pick(std::optional<Cell> cell)
{
    m_brush.pick(cell);
    m_paint.reset();
    refresh();
    board().announce(advice());
}

void EditorScreen::paint(const std::vector<Cell> &cells, BoardView::Stroke stroke)
{
    using Stroke = BoardView::Stroke;
    if (stroke != Stroke::Continues) {
        if (m_brush.tool() == Brush::Tool::Links && (!m_brush.picked(puzzle()) || stroke == Stroke::Picks)) {
            pick(cells.front());
            return;
        }
        m_paint = stroke == Stroke::Begins ? m_brush.nextValueAt(puzzle(), cells.front())
                                           : m_brush.valueAt(puzzle(), cells.front());
        m_strokeHasStep = false;
    }
    if (!m_paint)
        return;
    if (Puzzle painted = m_brush.painted(puzzle(), cells, *m_paint); painted != puzzle())
        m_draft.set(std::move(painted), std::exchange(m_strokeHasStep, true));
}

void EditorScreen::showSolution()
{
    screens().get<SolutionScreen>().open(m_search, this);
}

void EditorScreen::mend()
{
    m_mending = session().jobs().run(
        JobRunner::Priority::Urgent,
        [drawn = puzzle()](JobContext job) { return nearestSolvable(drawn, job.stopToken()); },
        [this](const Board &mended) {
            const std::vector<Cell> changed = differingCells(puzzle().board, mended);
            m_draft.setBoard(mended);
            m_mended = changed;
            chooseTool(Brush::Tool::Cells);
            stage().confirm(tr("Changed %n cells", nullptr, static_cast<int>(changed.size())));
        });
}

QString EditorScreen::advice() const
{
    switch (m_brush.tool()) {
    case Brush::Tool::Cells:
        return tr("Click or drag to paint the cells as they are now, or type their numbers.");
    case Brush::Tool::Holes:
        return tr("Click a cell to remove it, or a hole to fill it.");
    case Brush::Tool::Locks:
        return tr("Click the cells that cannot be tapped.");
    case Brush::Tool::Goal:
        return tr("Paint the board as it should end.");
    case Brush::Tool::Shape:
        return tr("Light the cells that a tap on the middle one flips.");
    case Brush::Tool::Links:
        if (const auto cell = m_brush.picked(puzzle()))
            return tr("Click the cells that a tap on %1 flips.").arg(PuzzleWording::shortCell(*cell));
        return tr("Pick a cell, to choose which cells it flips.");
    }
    Q_UNREACHABLE();
}

void EditorScreen::present()
{
    setHeading(name(), tr("Copy a puzzle, or invent one."));
    for (int tool = 0; tool < m_tools.size(); ++tool)
        m_tools[tool]->setChecked(tool == static_cast<int>(m_brush.tool()));
    m_unpick->setVisible(m_brush.picked(puzzle()).has_value());
    m_invert->setVisible(m_brush.tool() != Brush::Tool::Links);
    m_shelf->setAdvice(advice());

    board().setInput(BoardView::Input::Painting);
    const std::optional<Puzzle> standIn = m_brush.standIn(puzzle());
    board().setPuzzle(standIn ? *standIn : puzzle());
    board().setRulers(m_brush.tool() != Brush::Tool::Shape);
    board().setMarks(m_brush.tool() == Brush::Tool::Cells ? cellMarks(m_mended) : m_brush.marks(puzzle()));
    if (m_search.isReady() || !m_grace.isActive())
        presentAnswer();
}

void EditorScreen::presentAnswer()
{
    const auto &solution = m_search.solution();
    const bool isUnsolvable = m_search.witness().has_value();
    for (QAction *action : {m_play, m_solution}) {
        action->setVisible(!isUnsolvable);
        action->setEnabled(!puzzle().isSolved());
    }
    m_mend->setVisible(isUnsolvable);
    m_why->setVisible(isUnsolvable);

    Info info;
    if (puzzle().isSolved()) {
        info = {{}, tr("The board is at its goal. Paint some cells, and the answer appears here.")};
    } else if (isUnsolvable) {
        info = {tr("Unsolvable"), tr("If you copied this board, check its cells.")};
    } else if (!solution) {
        info = SearchCard::waiting(m_search);
    } else if (solution->isOptimal()) {
        info = {tr("Solvable in %n moves", nullptr, solution->count()), {}, tr("Proved shortest")};
    } else {
        info = {tr("Solvable"), PuzzleWording::verdict(solution->count(), solution->lowerBound)};
    }
    m_card.show(info, m_search);
    if (std::exchange(m_spoken, info.heading) != info.heading)
        board().announce(info.heading);
}

} // namespace flipwise
