#include "ui/home/plaque.h"

#include "ui/access/role.h"
#include "ui/home/drawing.h"
#include "ui/look/appearance.h"

#include <QPainter>

namespace flipwise {

Plaque::Plaque()
{
    setAccessibleRole(this, QAccessible::Grouping);
    m_column->setContentsMargins(16, 13, 16, 15);
    m_column->setSpacing(4);
}

void Plaque::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const Theme &theme = appearance::theme();
    paintPlate(painter, rect(), theme.panel, hasFocus() ? theme.accent : QColor());
}

} // namespace flipwise
