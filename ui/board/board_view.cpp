#include "ui/board/board_view.h"

#include "ui/board/board_accessible.h"
#include "ui/board/board_key.h"

namespace flipwise {

namespace {

bool isCommand(const QKeyEvent &event)
{
    return event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

bool isHoleAt(const Board &board, Cell place)
{
    return board.size().contains(place) && board.isHole(place);
}

} // namespace

int boardKey(const QKeyEvent &event)
{
    // A PC keyboard's scan codes, to which X11 and Wayland add 8.
#ifdef Q_OS_WIN
    const qint64 place = event.nativeScanCode();
#else
    const qint64 place = qint64{event.nativeScanCode()} - 8;
#endif
    constexpr int placeOf1 = 2;
    if (place >= placeOf1 && place < placeOf1 + 10 && !event.modifiers().testFlag(Qt::ShiftModifier))
        return Qt::Key_0 + static_cast<int>(place - placeOf1 + 1) % 10;

    const int key = event.key();
    constexpr int placeOfQ = 16;
    constexpr std::string_view letters = "QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    if (key < Qt::Key_Escape && QChar::script(key) > QChar::Script_Latin && place >= placeOfQ
        && place - placeOfQ < std::ssize(letters) && letters[place - placeOfQ] != ' ')
        return letters[place - placeOfQ];
    return key;
}

BoardView::BoardView(QWidget *parent) : BoardCanvas(parent)
{
    installBoardAccessible();
    setAccessibleName(tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_AcceptTouchEvents);

    for (QTimer *timer : {&m_report, &m_rest, &m_longPress})
        timer->setSingleShot(true);
    m_rest.setInterval(450);
    connect(&m_rest, &QTimer::timeout, this, [this] { updateStamps({}, inputStamps()); });
    connect(&m_longPress, &QTimer::timeout, this, &BoardView::holdTouch);
    connect(&m_report, &QTimer::timeout, this,
            [this] { reportBoardChanges(this, std::exchange(m_hasCursorNews, false)); });

    connect(this, &BoardCanvas::boardReplaced, this, [this] {
        m_drag = Drag::None;
        m_aimed.reset();
        if (m_isCursorAtHome || !puzzle().layout().isHandle(m_cursor.cell)
            || isHoleAt(puzzle().board, m_cursor.cell))
            homeCursor();
        reportBoardReset(this);
        reportCursorSoon();
    });
    connect(this, &BoardCanvas::cellsChanged, this, [this](const std::vector<Cell> &places) {
        if (m_isCursorAtHome)
            homeCursor();
        noteBoardChange(this, places);
        m_report.start();
    });
}

void BoardView::setInput(Input input)
{
    if (std::exchange(m_input, input) == input)
        return;
    m_drag = Drag::None;
    showAllHoles(input == Input::Painting);
    if (m_isCursorAtHome || (input == Input::Painting && puzzle().layout().isSwitch(m_cursor.cell)))
        homeCursor();
    viewport()->unsetCursor();
    viewport()->update();
}

void BoardView::startAfresh()
{
    setAids(false);
    setRulers(false);
    setMosaic({});
    homeCursor();
    hidePreview();
    fit();
}

void BoardView::homeCursor()
{
    const Layout layout = puzzle().layout();
    const std::vector<Cell> cells = puzzle().board.cells();
    Spot home;
    if (m_input != Input::Painting && layout.boxOfSwitches())
        home = layout.spotOf(Move{0});
    else if (m_input != Input::Painting && !cells.empty())
        home.cell = cells.front();
    m_isCursorAtHome = true;
    if (std::exchange(m_cursor, home) != home)
        reportCursorSoon();
}

Spot BoardView::cursorSpot() const
{
    const std::optional<Move> move = cursorMove();
    return move ? puzzle().layout().spotOf(*move) : Spot{m_cursor.cell};
}

void BoardView::setCursorSpot(Spot spot)
{
    placeCursor(spot);
    revealCursor();
}

void BoardView::advanceCursor(Holes holes)
{
    const Size size = puzzle().size();
    Cell next = m_cursor.cell;
    for (int step = 0; step < size.cellCount(); ++step) {
        next = size.cellAt((size.indexOf(next) + 1) % size.cellCount());
        if (holes == Holes::Visit || !puzzle().board.isHole(next))
            break;
    }
    setCursorSpot({next});
}

void BoardView::placeCursor(Spot spot)
{
    const Spot before = cursorSpot();
    m_cursor = spot;
    m_isCursorAtHome = false;
    if (spot.cell != before.cell) {
        reportCursorSoon();
    } else if (cursorSpot() != before) {
        noteBoardChange(this, {spot.cell});
        m_report.start();
    }
}

void BoardView::reportCursorSoon()
{
    m_hasCursorNews = true;
    m_report.start();
}

void BoardView::revealCursor()
{
    m_keyboardUsedLast = true;
    scrollTo(m_cursor.cell);
    aimAnew(std::nullopt);
    viewport()->update();
}

void BoardView::hidePreview()
{
    m_keyboardUsedLast = false;
    m_pointer.reset();
    aimAnew(std::nullopt);
    viewport()->update();
}

void BoardView::aimAnew(std::optional<Cell> place)
{
    if (std::exchange(m_aimed, place) != place)
        m_rest.start();
}

void BoardView::activateCursor()
{
    revealCursor();
    if (m_input == Input::Painting)
        paintAt(m_cursor.cell, Stroke::Begins);
    else if (m_input == Input::Moves && cursorMove())
        emit cursorActivated();
    else if (m_input == Input::Moves && puzzle().board.hasCell(m_cursor.cell))
        emit moveRefused(m_cursor.cell);
}

void BoardView::paintAt(Cell place, Stroke stroke)
{
    const Layout layout = puzzle().layout();
    if (!layout.isSwitch(place))
        emit cellsPainted({place}, stroke);
    else if (stroke == Stroke::Begins)
        emit moveClicked(layout.moveAt({place}));
}

void BoardView::requestCross(Spot aim, bool wholeCell)
{
    if (m_input == Input::Painting)
        paintAt(aim.cell, Stroke::Picks);
    else if (const auto move = puzzle().moveNear(aim))
        emit crossRequested(wholeCell ? puzzle().movesAt(aim.cell) : std::vector{*move});
}

Marks BoardView::cursorMarks() const
{
    const std::optional<Move> move = cursorMove();
    // A switch gets an outline of its own, and brackets would cross its map.
    if (move && puzzle().layout().isSwitch(m_cursor.cell))
        return {{Mark::Kind::Preview, *move}};
    if (!move || m_input == Input::Painting)
        return {{Mark::Kind::Cursor, m_cursor.cell}};
    return {{Mark::Kind::Preview, *move}, {Mark::Kind::Cursor, *move}};
}

Marks BoardView::inputMarks() const
{
    if (m_input == Input::Nothing)
        return {};
    Marks shown = m_keyboardUsedLast ? Marks() : pointerMarks();
    // A typed digit acts at the cursor, so that is never hidden while painting.
    if (hasFocus() && (m_keyboardUsedLast || m_input == Input::Painting))
        shown += cursorMarks();

    const auto isOnShow = [this](Mark::Kind kind) {
        return std::ranges::count(marks(), kind, &Mark::kind) > 0;
    };
    if (m_aimed && !m_rest.isActive() && !scene().hasSpotlight() && !isOnShow(Mark::Kind::Open))
        shown += moveMarks(scene().openMovesOver(*m_aimed), Mark::Kind::Open);
    // The move to make has its outline already.
    std::erase_if(shown, [this](const Mark &own) {
        return std::ranges::any_of(
            marks(), [&](const Mark &mark) { return mark.kind == Mark::Kind::Next && mark.on == own.on; });
    });
    std::ranges::sort(shown);
    return shown;
}

std::vector<Stamp> BoardView::inputStamps() const
{
    std::vector<Stamp> stamps;
    for (const Mark &mark : inputMarks())
        stamps.push_back({mark, mark.kind == Mark::Kind::Preview, mark.kind == Mark::Kind::Open});
    return stamps;
}

bool BoardView::event(QEvent *event)
{
    // On AZERTY, the key for 6 is also the one that zooms out.
    if (event->type() == QEvent::ShortcutOverride && typedState(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    return BoardCanvas::event(event);
}

std::optional<int> BoardView::typedState(const QKeyEvent &event) const
{
    if (m_input != Input::Painting || isCommand(event))
        return std::nullopt;
    const int key = boardKey(event);
    if (key == Qt::Key_Underscore || key == Qt::Key_Period)
        return Board::hole;
    return key >= Qt::Key_0 && key <= Qt::Key_9 ? std::optional(key - Qt::Key_0) : std::nullopt;
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    if (m_input == Input::Nothing || isCommand(*event)) {
        m_inKeyStroke = false;
        BoardCanvas::keyPressEvent(event);
        return;
    }
    if (event->key() == Qt::Key_Shift || moveCursor(*event))
        return;
    m_inKeyStroke = false;
    announce({});

    const int key = boardKey(*event);
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space) {
        if (!event->isAutoRepeat())
            activateCursor();
    } else if (key == Qt::Key_R && m_input == Input::Moves) {
        turnCursor();
    } else if (key == Qt::Key_X) {
        revealCursor();
        if (!event->isAutoRepeat())
            requestCross(m_cursor, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (const auto state = typedState(*event)) {
        revealCursor();
        if (puzzle().size().contains(m_cursor.cell))
            emit stateTyped(m_cursor.cell, *state);
    } else {
        BoardCanvas::keyPressEvent(event);
    }
}

void BoardView::keyReleaseEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Shift)
        m_inKeyStroke = false;
    BoardCanvas::keyReleaseEvent(event);
}

bool BoardView::moveCursor(const QKeyEvent &event)
{
    constexpr int page = 10;
    static const QHash<int, Cell> steps{
        {Qt::Key_Left, {0, -1}},      {Qt::Key_Right, {0, 1}},       {Qt::Key_Up, {-1, 0}},
        {Qt::Key_Down, {1, 0}},       {Qt::Key_Home, {0, -maxSide}}, {Qt::Key_End, {0, maxSide}},
        {Qt::Key_PageUp, {-page, 0}}, {Qt::Key_PageDown, {page, 0}},
    };
    if (!steps.contains(event.key()))
        return false;
    const Cell from = m_cursor.cell;
    const Cell to = placeAfter(steps.value(event.key()));
    setCursorSpot({to, m_cursor.turn});
    aimAnew(to);

    const bool paints = m_input == Input::Painting && event.modifiers().testFlag(Qt::ShiftModifier);
    if (!std::exchange(m_inKeyStroke, paints) && paints)
        paintAt(from, Stroke::Spreads);
    if (paints)
        paintAt(to, Stroke::Continues);
    return true;
}

Cell BoardView::placeAfter(Cell step) const
{
    const BoardLayout layout = boardLayout();
    const Cell place = layout.model.stepped(m_cursor.cell, step);
    if (layout.bounds().contains(layout.centre(place)))
        return place;
    // It is one of the holes around the board, which are not on show.
    const auto distance = [&](Cell cell) {
        return (layout.model.centre(cell) - layout.model.centre(place)).length();
    };
    return std::ranges::min(puzzle().board.cells(), {}, distance);
}

void BoardView::turnCursor()
{
    // Pass over the turns that would leave the board or cover a hole.
    const std::vector<Move> moves = puzzle().movesAt(m_cursor.cell);
    if (moves.empty())
        return;
    const auto next = std::ranges::upper_bound(moves, *cursorMove());
    setCursorMove(next == moves.end() ? moves.front() : *next);
}

void BoardView::focusInEvent(QFocusEvent *event)
{
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        m_keyboardUsedLast = true;
    viewport()->update();
    reportCursorSoon();
}

void BoardView::focusOutEvent(QFocusEvent * /*event*/)
{
    m_inKeyStroke = false;
    aimAnew(std::nullopt);
    viewport()->update();
}

} // namespace flipwise
