#include "ui/widgets/puzzle_form.h"

#include "ui/widgets/choice_row.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QSpinBox>

namespace flipwise {

PuzzleForm::PuzzleForm(const QStringList &ruleNames)
    : m_grid(new QGridLayout(this)),
      m_rule(new ChoiceRow(ruleNames)),
      m_goal(new ChoiceRow({tr("All lit"), tr("All dark")})),
      m_rows(new QSpinBox),
      m_columns(new QSpinBox)
{
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(6);
    m_grid->setColumnStretch(1, 1);
    auto *sides = new QWidget;
    auto *row = new QHBoxLayout(sides);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_rows, 1);
    row->addWidget(new QLabel(QStringLiteral("×")));
    row->addWidget(m_columns, 1);
    addLine(tr("Rule"), m_rule);
    addLine(tr("Goal"), m_goal);
    addLine(tr("Size"), sides);

    m_rows->setObjectName("rows");
    m_rows->setAccessibleName(tr("Rows"));
    m_columns->setObjectName("columns");
    m_columns->setAccessibleName(tr("Columns"));
    for (QSpinBox *side : {m_rows, m_columns}) {
        side->setToolTip(side->accessibleName());
        side->setRange(1, maxPlayableSide);
        side->setKeyboardTracking(false);
        side->setMinimumWidth(56);
        connect(side, &QSpinBox::valueChanged, this, [this] { emit sizeChosen(boardSize()); });
    }
    connect(m_rule, &ChoiceRow::chosen, this, [this] {
        setValues(rule(), goal(), boardSize());
        emit ruleChosen(rule());
    });
    connect(m_goal, &ChoiceRow::chosen, this, [this] { emit goalChosen(goal()); });
}

void PuzzleForm::addLine(const QString &name, QWidget *control)
{
    const int line = m_grid->count() / 2;
    QLabel *label = makeLabel(TextStyle::Muted, name);
    label->setWordWrap(false);
    control->setAccessibleName(name);
    m_grid->addWidget(label, line, 0);
    m_grid->addWidget(control, line, 1);
}

Rule PuzzleForm::rule() const
{
    return mainRules.at(m_rule->current());
}

Goal PuzzleForm::goal() const
{
    return plainGoals.at(m_goal->current());
}

Size PuzzleForm::boardSize() const
{
    return {m_rows->value(), m_columns->value()};
}

void PuzzleForm::setValues(Rule rule, Goal goal, Size size)
{
    const QSignalBlocker quiet(this);
    m_rule->setCurrent(static_cast<int>(rule));
    m_goal->setCurrent(static_cast<int>(goal));
    m_rows->setMinimum(Rules{rule}.minSide());
    m_columns->setMinimum(Rules{rule}.minSide());
    m_rows->setValue(size.rows);
    m_columns->setValue(size.columns);
}

void PuzzleForm::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        emit entered();
    QWidget::keyPressEvent(event);
}

} // namespace flipwise
