#include "ui/widgets/puzzle_form.h"

#include "ui/widgets/drop_down.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QSpinBox>

namespace flipwise {

PuzzleForm::PuzzleForm(int controlsPerLine, QWidget *first)
    : m_controlsPerLine(controlsPerLine),
      m_grid(new QGridLayout(this)),
      m_rows(new QSpinBox),
      m_times(new QLabel(QStringLiteral("×"))),
      m_columns(new QSpinBox),
      m_goal(new DropDown("goal", tr("Goal")))
{
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(6);
    auto *sides = new QWidget;
    sides->setAccessibleName(tr("Size"));
    auto *row = new QHBoxLayout(sides);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_rows, 1);
    row->addWidget(m_times);
    row->addWidget(m_columns, 1);
    if (first)
        addControl(first);
    addControl(sides);
    addControl(m_goal);

    m_rows->setObjectName("rows");
    m_rows->setAccessibleName(tr("Rows"));
    m_columns->setObjectName("columns");
    m_columns->setAccessibleName(tr("Columns"));
    for (QSpinBox *side : {m_rows, m_columns}) {
        side->setToolTip(side->accessibleName());
        side->setRange(1, maxPlayableSide);
        side->setKeyboardTracking(false);
        side->setMinimumWidth(56);
        connect(side, &QSpinBox::valueChanged, this,
                [this] { emit sizeChosen({m_rows->value(), m_columns->value()}); });
    }
    connect(m_goal, &QComboBox::activated, this,
            [this](int index) { emit goalChosen(m_goals.at(index).first); });
}

void PuzzleForm::addControl(QWidget *control)
{
    const int count = m_grid->count() / 2;
    const int column = count % m_controlsPerLine * 2;
    QLabel *label = makeLabel(TextStyle::Muted, control->accessibleName());
    label->setWordWrap(false);
    label->setIndent(column > 0 ? 8 : 0);
    // A long entry of a list must not widen the form.
    if (qobject_cast<QComboBox *>(control))
        control->setMinimumWidth(100);
    m_grid->addWidget(label, count / m_controlsPerLine, column);
    m_grid->addWidget(control, count / m_controlsPerLine, column + 1);
    m_grid->setColumnStretch(column + 1, 1);
}

QLabel *PuzzleForm::labelOf(QWidget *control) const
{
    return static_cast<QLabel *>(m_grid->itemAt(m_grid->indexOf(control) - 1)->widget());
}

void PuzzleForm::setControlVisible(QWidget *control, bool visible)
{
    control->setVisible(visible);
    labelOf(control)->setVisible(visible);
}

void PuzzleForm::setPuzzle(const Puzzle &puzzle, const QList<NamedGoal> &goals)
{
    const QSignalBlocker quiet(this);
    const bool isRing = puzzle.layout().isRing();
    const bool isRowOfLamps = puzzle.layout().handle() == Layout::Handle::Switch && puzzle.size().rows == 1;
    labelOf(m_rows->parentWidget())->setText(isRowOfLamps ? tr("Lamps") : tr("Size"));
    m_columns->setAccessibleName(isRowOfLamps ? tr("Lamps") : tr("Columns"));
    m_columns->setMaximum(longestPlayableSide(puzzle.size()));
    m_rows->setMinimum(puzzle.rules.minSide());
    m_columns->setMinimum(isRing ? 3 : puzzle.rules.minSide());
    m_rows->setValue(puzzle.size().rows);
    m_columns->setValue(puzzle.size().columns);
    // While it has the focus, the player may be passing through 1 on the way to another number.
    m_rows->setVisible(!(isRing || isRowOfLamps) || m_rows->hasFocus());
    m_times->setHidden(m_rows->isHidden());

    if (std::exchange(m_goals, goals) != goals) {
        m_goal->clear();
        for (const auto &[goal, name] : goals)
            m_goal->addItem(name);
    }
    m_goal->setCurrentIndex(
        static_cast<int>(std::ranges::find(goals, puzzle.goal, &NamedGoal::first) - goals.begin()));
}

void PuzzleForm::setSizeFixed(bool fixed)
{
    m_rows->parentWidget()->setDisabled(fixed);
}

void PuzzleForm::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit entered();
    QWidget::keyPressEvent(event);
}

} // namespace flipwise
