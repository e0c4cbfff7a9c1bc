#include "app/screens/editor/tool_shelf.h"

#include "ui/access/role.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>

namespace flipwise {

ToolShelf::ToolShelf(const QList<QAction *> &tools, const QList<QAction *> &commands)
    : m_advice(makeLabel(TextStyle::Muted))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *toolRow = new QHBoxLayout;
    auto *adviceRow = new QHBoxLayout;
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(12, 0, 12, 6);
    column->setSpacing(4);
    column->addLayout(toolRow);
    column->addLayout(adviceRow);

    for (QAction *tool : tools) {
        auto *button = new ActionButton(tool);
        setAccessibleRole(button, QAccessible::RadioButton);
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        // Taller than the glyph, which leaves it room above.
        button->setIconSize({16, 24});
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        toolRow->addWidget(button, button->fontMetrics().horizontalAdvance(tool->iconText()) + 24);
    }
    // The board must not move when the advice changes.
    m_advice->setFixedHeight(3 * m_advice->fontMetrics().lineSpacing());
    adviceRow->addWidget(m_advice, 1);
    for (QAction *command : commands) {
        auto *button = new ActionButton(command);
        button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        adviceRow->addWidget(button);
    }
}

void ToolShelf::setAdvice(const QString &text)
{
    m_advice->setText(text);
}

} // namespace flipwise
