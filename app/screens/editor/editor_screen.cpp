#include "app/screens/editor/editor_screen.h"

#include "app/screens/editor/switch_table.h"
#include "app/screens/screens.h"
#include "app/wording/puzzle_wording.h"
#include "solver/linear/mend.h"
#include "ui/access/role.h"
#include "ui/board/board_key.h"
#include "ui/look/glyphs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/puzzle_form.h"

#include <QKeyEvent>

namespace flipwise {

using namespace std::chrono_literals;

EditorScreen::EditorScreen(Screens &screens)
    : Screen(screens, tr("Solve your own")),
      m_draft(session().draft()),
      m_search(session().searches().drawing()),
      m_play(addAction("playDraft", tr("Play"), {Qt::Key_P},
                       [this] { session().begin(puzzle(), {Origin::Kind::Drawn}, m_search.solution()); })),
      m_solution(addAction("draftSolution", tr("Solution"), {Qt::Key_S}, [this] { emit solutionAsked(); })),
      m_why(addAction("whyUnsolvable", tr("Why?"), {}, [this] { emit solutionAsked(); })),
      m_mend(addAction("mend", tr("Make It Solvable"), {Qt::Key_M}, [this] { mend(); })),
      m_card(*this),
      m_alternatives(new Alternatives(session())),
      m_form(m_draft, session().launcher().newSeed()),
      m_table(new SwitchTable(m_draft)),
      m_advice(makeLabel(TextStyle::Muted))
{
    buildFooter();
    buildPanel();
    m_grace.setSingleShot(true);
    connect(&m_grace, &QTimer::timeout, this, &EditorScreen::refresh);
    connect(m_alternatives, &Alternatives::found, this, &EditorScreen::refresh);
    connect(m_table, &SwitchTable::refused, &stage(), &Stage::refuse);
    onBoard(&BoardView::cellsPainted,
            [this](const std::vector<Cell> &cells, BoardView::Stroke stroke) { paint(cells, stroke); });
    onBoard(&BoardView::stateTyped, [this](Cell cell, int state) { type(cell, state); });
    panel().installEventFilter(this);
    m_shelf->installEventFilter(this);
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

void EditorScreen::buildFooter()
{
    m_footer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *column = new QVBoxLayout(m_footer);
    column->setContentsMargins(12, 0, 12, 6);
    column->setSpacing(4);
    m_shelf = makeShelf();
    column->addWidget(m_shelf);
    column->addWidget(m_table);

    m_unpick = addAction("unpick", tr("Done"), {Qt::Key_D}, [this] { pick({}); });
    m_invert =
        addAction("invert", tr("Invert"), {Qt::Key_I}, [this] { m_draft.set(m_brush.inverted(puzzle())); });
    m_invert->setIcon(glyphIcon(Glyph::Invert));
    QAction *clear = addAction("clear", tr("Clear"), {Qt::Key_Delete}, [this] {
        m_highDigits.clear();
        m_draft.set(m_brush.cleared(puzzle()));
        rewind();
        refresh();
    });
    clear->setIcon(glyphIcon(Glyph::Bin));

    auto *line = new QHBoxLayout;
    column->addLayout(line);
    line->addWidget(m_advice, 1);
    for (QAction *command : {m_unpick, m_invert, clear}) {
        auto *button = new ActionButton(command);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        line->addWidget(button);
    }
    stage().addFooter(m_footer);
}

QWidget *EditorScreen::makeShelf()
{
    auto *shelf = new QWidget;
    auto *row = new QHBoxLayout(shelf);
    row->setContentsMargins(0, 0, 0, 0);
    const auto addTool = [this, row](const char *name, const QString &text, Glyph glyph, Qt::Key key) {
        const auto tool = static_cast<Brush::Tool>(m_tools.size());
        m_tools << addAction(name, text, {key}, [this, tool] { chooseTool(tool); });
        m_tools.last()->setIcon(glyphIcon(glyph));
        m_tools.last()->setCheckable(true);
        auto *button = new ActionButton(m_tools.last());
        setAccessibleRole(button, QAccessible::RadioButton);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        // Taller than the glyph, which leaves it room above.
        button->setIconSize({16, 24});
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row->addWidget(button, button->fontMetrics().horizontalAdvance(text) + 24);
    };
    addTool("cellTool", tr("Cells"), Glyph::Cell, Qt::Key_C);
    addTool("holeTool", tr("Holes"), Glyph::Hole, Qt::Key_H);
    addTool("lockTool", tr("Locks"), Glyph::Lock, Qt::Key_L);
    addTool("goalTool", tr("Goal"), Glyph::Flag, Qt::Key_G);
    addTool("shapeTool", tr("Shape"), Glyph::Shape, Qt::Key_T);
    //: Which cells each cell flips. Keep it short.
    addTool("linkTool", tr("Links"), Glyph::Wires, Qt::Key_K);
    return shelf;
}

void EditorScreen::buildPanel()
{
    connect(m_form.widget(), &PuzzleForm::entered, this, &EditorScreen::rewind);
    connect(&m_form, &DraftForm::kindChosen, this, [this] {
        chooseTool(Brush::Tool::Cells);
        if (hasSwitches() && board().hasFocus())
            m_table->setFocus();
    });
    connect(&m_form, &DraftForm::goalChosen, this, [this](Goal goal) {
        chooseTool(goal == Goal::Picture && !hasSwitches() ? Brush::Tool::Goal : Brush::Tool::Cells);
    });
    panel().add(m_form.widget());
    panel().add(m_card.widget());
    panel().add(m_alternatives);
    panel().addStretch();
    panel().beginFooter();
    panel().addButton(m_solution, ActionButton::Look::Primary);
    panel().addButton(m_mend);
    panel().addButtonRow({addBackAction(), m_play, m_why});
}

bool EditorScreen::eventFilter(QObject * /*watched*/, QEvent *event)
{
    // A digit that no control has taken is meant for the cells.
    auto *key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event) : nullptr;
    if (!key || boardKey(*key) < Qt::Key_0 || boardKey(*key) > Qt::Key_9)
        return false;
    rewind();
    QCoreApplication::sendEvent(stage().focusWidget(), event);
    return true;
}

void EditorScreen::entered()
{
    m_brush = Brush();
    m_mended.clear();
    m_spoken.clear();
    m_form.fill();
    m_table->fill();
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
        if (std::exchange(m_pageNumber, m_draft.pageNumber()) != m_draft.pageNumber()) {
            m_brush = Brush();
            m_highDigits.clear();
        }
        if (!m_highDigits.empty())
            QMetaObject::invokeMethod(this, &EditorScreen::takeHighDigits, Qt::QueuedConnection);
        // Not in present(), where a search's progress would wipe out a number that is being typed.
        m_form.fill();
        m_table->fill();
    }
    refresh();
}

void EditorScreen::chooseTool(Brush::Tool tool)
{
    m_brush = Brush(tool);
    m_paint.reset();
    m_pageNumber = m_draft.pageNumber();
    refresh();
    board().setCursorSpot({});
    m_table->rewind();
    board().announce(advice());
}

void EditorScreen::rewind()
{
    board().setCursorSpot({});
    m_table->rewind();
    (hasSwitches() ? static_cast<QWidget *>(m_table) : &board())->setFocus();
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
        if (m_brush.tool() == Brush::Tool::Wires && (!m_brush.picked(puzzle()) || stroke == Stroke::Picks)) {
            pick(cells.front());
            return;
        }
        m_paint = stroke == Stroke::Begins ? m_brush.nextValueAt(puzzle(), cells.front())
                                           : m_brush.valueAt(puzzle(), cells.front());
        m_strokeHasStep = false;
    }
    if (!m_paint)
        return;
    for (const Cell cell : cells)
        m_highDigits.erase({m_brush.tool(), cell});
    if (Puzzle painted = m_brush.painted(puzzle(), cells, *m_paint); painted != puzzle())
        m_draft.set(std::move(painted), std::exchange(m_strokeHasStep, true));
}

void EditorScreen::type(Cell cell, int state)
{
    const Brush::Tool tool = m_brush.tool();
    const bool paintsStates = tool == Brush::Tool::Cells || tool == Brush::Tool::Goal;
    m_pageNumber = m_draft.pageNumber();
    m_highDigits.erase({tool, cell});
    if (tool == Brush::Tool::Wires && !m_brush.picked(puzzle())) {
        stage().confirm(advice());
        return;
    }
    if (state == Board::hole && tool == Brush::Tool::Cells)
        m_draft.set(Brush(Brush::Tool::Holes).painted(puzzle(), {&cell, 1}, 1));
    else if (state >= puzzle().states() && paintsStates)
        m_highDigits[{tool, cell}] = state;
    else
        m_draft.set(m_brush.painted(puzzle(), {&cell, 1}, std::max(state, 0)));
    // Every digit takes one cell, so that none of the later ones shifts.
    board().advanceCursor(tool == Brush::Tool::Holes ? BoardView::Holes::Visit : BoardView::Holes::Skip);
    refresh();
}

void EditorScreen::takeHighDigits()
{
    Puzzle typed = puzzle();
    std::erase_if(m_highDigits, [&typed](const auto &entry) {
        const auto [tool, cell] = entry.first;
        const bool fits = entry.second < typed.states();
        if (fits)
            typed = Brush(tool).painted(typed, {&cell, 1}, entry.second);
        return fits || !typed.board.hasCell(cell);
    });
    m_draft.set(std::move(typed));
    refresh();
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
    if (hasSwitches()) {
        return puzzle().states() == 2
                   ? tr("Tick the lamps that each switch changes, or paste a block of digits.")
                   : tr("Type how far each switch advances each lamp, or paste a block of digits.");
    }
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
    case Brush::Tool::Wires:
        if (const auto cell = m_brush.picked(puzzle()))
            return tr("Click the cells that a tap on %1 flips.").arg(PuzzleWording::shortCell(*cell));
        return tr("Pick a cell, to choose which cells it flips.");
    }
    Q_UNREACHABLE();
}

Marks EditorScreen::marks() const
{
    std::vector<Cell> mistyped;
    for (const auto &[place, digit] : m_highDigits) {
        if (place.first == m_brush.tool() && puzzle().board.hasCell(place.second))
            mistyped.push_back(place.second);
    }
    if (!mistyped.empty())
        return cellMarks(mistyped, Mark::Kind::Stuck);
    if (m_brush.tool() != Brush::Tool::Cells)
        return m_brush.marks(puzzle());
    return cellMarks(m_alternatives->showsSuspects() ? m_alternatives->suspects() : m_mended);
}

void EditorScreen::present()
{
    setHeading(name(), tr("Draw a puzzle, or paste its text or a screenshot."));
    for (int tool = 0; tool < m_tools.size(); ++tool) {
        m_tools[tool]->setChecked(tool == static_cast<int>(m_brush.tool()));
        m_tools[tool]->setEnabled(!hasSwitches());
    }
    m_shelf->setVisible(!hasSwitches());
    m_table->setVisible(hasSwitches());
    m_unpick->setVisible(m_brush.picked(puzzle()).has_value());
    m_invert->setVisible(m_brush.tool() != Brush::Tool::Wires);
    m_advice->setText(advice());
    // The board must not move when the advice changes.
    m_advice->setFixedHeight(3 * m_advice->fontMetrics().lineSpacing());

    board().setInput(BoardView::Input::Painting);
    const std::optional<Puzzle> standIn = m_brush.standIn(puzzle());
    board().setPuzzle(standIn ? *standIn : puzzle());
    board().setRulers(m_brush.tool() != Brush::Tool::Shape);
    board().setMarks(marks());
    if (m_search.isReady() || !m_grace.isActive() || !m_highDigits.empty())
        presentAnswer();
}

bool EditorScreen::isUnwired() const
{
    return m_search.witness() && std::ranges::any_of(*puzzle().rules.switches, [](const Switch &each) {
               return each.flips.empty();
           });
}

Info EditorScreen::answer() const
{
    const auto &solution = m_search.solution();
    if (!m_highDigits.empty()) {
        const auto &[place, digit] = *m_highDigits.begin();
        return {
            tr("A digit is too high"),
            tr("You typed %1 at %2, but the states go from 0 to %3. Raise States, or type that cell again.")
                .arg(digit)
                .arg(PuzzleWording::shortCell(place.second))
                .arg(puzzle().states() - 1)};
    }
    if (isUnwired())
        return {{}, tr("Fill in the table, and the answer appears here.")};
    if (puzzle().isSolved())
        return {{}, tr("The board is at its goal. Paint some cells, and the answer appears here.")};
    if (m_search.witness())
        return {};
    if (!solution)
        return SearchCard::waiting(m_search);
    constexpr int mostNamed = 12;
    QStringList presses;
    for (const Move move : hasSwitches() && solution->count() <= mostNamed ? solution->plan : Plan())
        presses << PuzzleWording::shortMove(puzzle(), move);
    if (solution->isOptimal())
        return {tr("Solvable in %n moves", nullptr, solution->count()), presses.join(u", "),
                tr("Proved shortest")};
    return {tr("Solvable"), PuzzleWording::verdict(solution->count(), solution->lowerBound)};
}

void EditorScreen::presentAnswer()
{
    const bool isUnsolvable = m_search.witness() && m_highDigits.empty() && !isUnwired();
    for (QAction *action : {m_play, m_solution}) {
        action->setVisible(!isUnsolvable);
        action->setEnabled(!puzzle().isSolved() && m_highDigits.empty() && !isUnwired());
    }
    m_mend->setVisible(isUnsolvable && m_alternatives->hasNoSuspect());
    m_why->setVisible(isUnsolvable);

    const Info info = answer();
    m_card.show(info, m_search);
    m_alternatives->setVisible(isUnsolvable);
    const QString heading = isUnsolvable ? m_alternatives->accessibleName() : info.heading;
    if (std::exchange(m_spoken, heading) != heading)
        board().announce(heading);
}

} // namespace flipwise
