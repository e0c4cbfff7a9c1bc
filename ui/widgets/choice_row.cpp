#include "ui/widgets/choice_row.h"

#include "ui/access/role.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace flipwise {

QToolButton *makeChoiceButton(const QString &name)
{
    auto *button = new QToolButton;
    setAccessibleRole(button, QAccessible::RadioButton);
    button->setText(name);
    button->setCheckable(true);
    // Tab lands on the one that is down, and the arrows go on from there.
    button->setFocusPolicy(Qt::NoFocus);
    QObject::connect(button, &QToolButton::toggled, button,
                     [button](bool down) { button->setFocusPolicy(down ? Qt::TabFocus : Qt::NoFocus); });
    return button;
}

ChoiceRow::ChoiceRow(const QStringList &names)
{
    setAccessibleRole(this, QAccessible::Grouping);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(6);
    for (const QString &name : names) {
        QToolButton *button = makeChoiceButton(name);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        m_group.addButton(button, row->count());
        row->addWidget(button);
    }
    setCurrent(0);
    connect(&m_group, &QButtonGroup::idClicked, this, &ChoiceRow::chosen);
}

void ChoiceRow::setCurrent(int index)
{
    m_group.button(index)->setChecked(true);
}

} // namespace flipwise
