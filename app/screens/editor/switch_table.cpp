#include "app/screens/editor/switch_table.h"

#include "app/wording/puzzle_wording.h"
#include "ui/board/board_key.h"
#include "ui/look/appearance.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QInputDialog>
#include <QKeyEvent>
#include <QRegularExpression>

namespace flipwise {

namespace {

constexpr int nowRow = 0;
constexpr int goalRow = 1;
constexpr int firstSwitchRow = 2;

int entryAt(const Puzzle &puzzle, int row, Cell lamp)
{
    if (row == nowRow)
        return puzzle.board.state(lamp);
    if (row == goalRow)
        return puzzle.goal == Goal::Same
                   ? 0
                   : (puzzle.board.state(lamp) + puzzle.missing(lamp)) % puzzle.states();
    const Wiring &flips = puzzle.rules.switches->at(row - firstSwitchRow).flips;
    const auto flip = std::ranges::find(flips, lamp, &Flip::cell);
    return flip == flips.end() ? 0 : flip->step;
}

/// The numbers go to the lamps from `column` on.
Puzzle withEntries(Puzzle puzzle, int row, int column, const QList<int> &numbers)
{
    const std::vector<Cell> lamps = puzzle.board.cells();
    Board states = row == goalRow ? puzzle.targets().front() : puzzle.board;
    std::vector<Switch> switches = *puzzle.rules.switches;
    for (const int number : numbers) {
        const Cell lamp = lamps.at(column++);
        if (row < firstSwitchRow) {
            states.setState(lamp, number);
            continue;
        }
        Wiring &flips = switches.at(row - firstSwitchRow).flips;
        std::erase_if(flips, [lamp](Flip flip) { return flip.cell == lamp; });
        if (number != 0)
            flips.insert(std::ranges::lower_bound(flips, Flip{lamp, number}), {lamp, number});
    }
    if (row == goalRow)
        return puzzle.aimedAt(states);
    puzzle.board = states;
    puzzle.rules.switches = std::move(switches);
    return puzzle;
}

bool fitsRow(const Puzzle &puzzle, int row, int number)
{
    return std::abs(number) < puzzle.states() && (number >= 0 || row >= firstSwitchRow);
}

} // namespace

class SwitchTable::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void show(const Puzzle &puzzle)
    {
        const bool keepsShape = puzzle.board.cells() == m_lamps
                                && puzzle.rules.switches->size() == m_puzzle.rules.switches->size();
        if (!keepsShape)
            beginResetModel();
        m_puzzle = puzzle;
        m_lamps = puzzle.board.cells();
        if (!keepsShape)
            endResetModel();
        emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
        emit headerDataChanged(Qt::Vertical, 0, rowCount({}) - 1);
    }

    int rowCount(const QModelIndex & /*parent*/) const override
    {
        return firstSwitchRow + static_cast<int>(m_puzzle.rules.switches->size());
    }
    int columnCount(const QModelIndex & /*parent*/) const override
    {
        return static_cast<int>(m_lamps.size());
    }
    int entry(const QModelIndex &at) const { return entryAt(m_puzzle, at.row(), m_lamps.at(at.column())); }

    QVariant data(const QModelIndex &at, int role) const override
    {
        const Theme &theme = appearance::theme();
        const bool isLamp = at.row() < firstSwitchRow;
        switch (role) {
        case Qt::DisplayRole:
            return textOf(at);
        case Qt::AccessibleTextRole:
            return QString::number(entry(at));
        case Qt::TextAlignmentRole:
            return Qt::AlignCenter;
        case Qt::BackgroundRole:
            if (isLamp)
                return theme.tile(entry(at), m_puzzle.states()).bottom;
            return entry(at) == 0 ? theme.panel : theme.selection;
        case Qt::ForegroundRole:
            if (isLamp)
                return QColor(entry(at) == 0 ? Qt::white : Qt::black);
            return theme.text;
        default:
            return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        if (orientation == Qt::Horizontal)
            return section + 1;
        if (section < firstSwitchRow)
            return section == nowRow ? SwitchTable::tr("Now") : SwitchTable::tr("Goal");
        return QString::fromStdString(m_puzzle.rules.switches->at(section - firstSwitchRow).name);
    }

private:
    QString textOf(const QModelIndex &at) const
    {
        const int number = entry(at);
        if (at.row() == goalRow && m_puzzle.goal == Goal::Same)
            return QStringLiteral("=");
        if (at.row() < firstSwitchRow)
            return QString::number(number);
        if (number == 0)
            return {};
        return m_puzzle.states() == 2 && number == 1 ? QStringLiteral("✓") : QString::asprintf("%+d", number);
    }

    Puzzle m_puzzle;
    std::vector<Cell> m_lamps;
};

SwitchTable::SwitchTable(Draft &draft) : m_draft(draft), m_model(new Model(this))
{
    setModel(m_model);
    setAccessibleName(tr("Switches and lamps"));
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setCornerButtonEnabled(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    connect(verticalHeader(), &QHeaderView::sectionDoubleClicked, this, &SwitchTable::rename);

    const auto advance = [this](const QModelIndex &at) {
        const int states = m_draft.puzzle().states();
        const int next = ((m_model->entry(at) + 1) % states + states) % states;
        m_draft.set(withEntries(m_draft.puzzle(), at.row(), at.column(), {next}));
    };
    connect(this, &QTableView::pressed, this, advance);
    // Qt sends this in place of the second press, and for Enter.
    connect(this, &QTableView::activated, this, advance);
}

void SwitchTable::fill()
{
    if (m_draft.puzzle().rules.switches->empty())
        return;
    const QModelIndex current = currentIndex();
    m_model->show(m_draft.puzzle());
    if (!currentIndex().isValid())
        setCurrentIndex(m_model->index(current.row(), current.column()));
    if (!currentIndex().isValid())
        rewind();
    updateGeometry();
}

void SwitchTable::rewind()
{
    setCurrentIndex(m_model->index(firstSwitchRow, 0));
}

QSize SwitchTable::sizeHint() const
{
    const int all = horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth();
    return {0, std::min(all, window()->height() / 2)};
}

SwitchTable::Block SwitchTable::blockIn(const QString &text)
{
    static const QRegularExpression row(QStringLiteral("^(?:[-+]?[0-9][ \\t,;]*)+$"));
    static const QRegularExpression number(QStringLiteral("[-+]?[0-9]"));
    // A blank cell of a spreadsheet, or a number of two digits among others, would shift the rest.
    static const QRegularExpression unclear(
        QStringLiteral("[\\t,;] *[\\t,;]|^ *\\t|^(?=.*\\d[ \\t,;]+[-+]?\\d).*\\d\\d"));
    constexpr qsizetype longest = 4LL * maxSwitches * maxSide;
    Block block;
    for (const QString &line : text.size() > longest ? QStringList() : text.split(u'\n')) {
        if (line.trimmed().isEmpty())
            continue;
        if (!row.match(line.trimmed()).hasMatch() || line.contains(unclear))
            return {};
        QList<int> &numbers = block.emplace_back();
        for (const QRegularExpressionMatch &match : number.globalMatch(line))
            numbers << match.captured().toInt();
    }
    return block;
}

bool SwitchTable::event(QEvent *event)
{
    if (event->type() == QEvent::Polish || event->type() == QEvent::FontChange) {
        const int line = fontMetrics().height();
        horizontalHeader()->setMinimumSectionSize(2 * line);
        verticalHeader()->setDefaultSectionSize(line * 3 / 2);
        verticalHeader()->setMaximumWidth(10 * line);
    }
    if (event->type() == QEvent::ShortcutOverride) {
        // Anything but a block of digits is a whole puzzle, which the window pastes.
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->matches(QKeySequence::Paste) && !blockIn(QGuiApplication::clipboard()->text()).isEmpty()) {
            event->accept();
            return true;
        }
    }
    return QTableView::event(event);
}

void SwitchTable::keyPressEvent(QKeyEvent *event)
{
    const int key = boardKey(*event);
    if (event->key() == Qt::Key_Shift)
        return;
    const bool isNegative = std::exchange(m_isNegative, key == Qt::Key_Minus);
    if (event->matches(QKeySequence::Paste))
        paste(blockIn(QGuiApplication::clipboard()->text()));
    else if (key >= Qt::Key_0 && key <= Qt::Key_9)
        type(isNegative ? Qt::Key_0 - key : key - Qt::Key_0);
    else if (key == Qt::Key_Space)
        emit activated(currentIndex());
    else if (key == Qt::Key_F2)
        rename(currentIndex().row());
    else
        QTableView::keyPressEvent(event);
}

void SwitchTable::type(int number)
{
    const QModelIndex at = currentIndex();
    const int columns = m_model->columnCount({});
    if (fitsRow(m_draft.puzzle(), at.row(), number))
        m_draft.set(withEntries(m_draft.puzzle(), at.row(), at.column(), {number}));
    else
        emit refused(tr("%1 does not fit a puzzle of %n states. Raise States first.", nullptr,
                        m_draft.puzzle().states())
                         .arg(number));
    const int next = (at.row() * columns + at.column() + 1) % (m_model->rowCount({}) * columns);
    setCurrentIndex(m_model->index(next / columns, next % columns));
}

void SwitchTable::paste(const Block &block)
{
    if (block.isEmpty())
        return;
    const int row = currentIndex().row();
    const int column = currentIndex().column();
    const int lamps = column + static_cast<int>(block.first().size());
    const int switches = row + static_cast<int>(block.size()) - firstSwitchRow;
    Puzzle puzzle = m_draft.puzzle();
    const int lacking = lamps - m_model->columnCount({});
    if (switches > maxSwitches || lamps > maxSide || (lacking > 0 && puzzle.size().rows > 1)) {
        emit refused(tr("The pasted block does not fit into the table."));
        return;
    }
    for (int line = 0; line < block.size(); ++line) {
        const auto fits = [&](int number) { return fitsRow(puzzle, row + line, number); };
        if (block[line].size() != block.first().size() || !std::ranges::all_of(block[line], fits)) {
            emit refused(tr("Line %1 of the pasted block needs %2 numbers that fit a puzzle of %n states.",
                            nullptr, puzzle.states())
                             .arg(line + 1)
                             .arg(block.first().size()));
            return;
        }
    }

    Draft::Extent extent = Draft::Extent::of(puzzle);
    extent.size.columns += std::max(lacking, 0);
    extent.switches = std::max(extent.switches, switches);
    m_draft.adjust(puzzle, extent);
    puzzle = m_draft.puzzle();
    for (int line = 0; line < block.size(); ++line)
        puzzle = withEntries(std::move(puzzle), row + line, column, block[line]);
    m_draft.set(std::move(puzzle));
}

void SwitchTable::rename(int row)
{
    if (row < firstSwitchRow)
        return;
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Switches and lamps"));
    dialog->setLabelText(tr("Name of the switch:"));
    dialog->setTextValue(m_model->headerData(row, Qt::Vertical, Qt::DisplayRole).toString());
    connect(dialog, &QInputDialog::textValueSelected, this, [this, row](const QString &text) {
        Puzzle puzzle = m_draft.puzzle();
        std::vector<Switch> switches = *puzzle.rules.switches;
        switches.at(row - firstSwitchRow).name = text.simplified().toStdString();
        puzzle.rules.switches = std::move(switches);
        if (const auto flaw = flawOf(puzzle))
            emit refused(PuzzleWording::flaw(puzzle, *flaw));
        else
            m_draft.set(std::move(puzzle));
    });
    dialog->open();
}

} // namespace flipwise
