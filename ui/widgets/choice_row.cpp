#include "ui/widgets/choice_row.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace flipwise {

ChoiceRow::ChoiceRow(const QStringList &names)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(6);
    for (const QString &name : names) {
        auto *button = new QToolButton;
        button->setText(name);
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        // Tab lands on the one that is down, and the arrows go on from there.
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::toggled, button,
                [button](bool down) { button->setFocusPolicy(down ? Qt::TabFocus : Qt::NoFocus); });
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
