#include "app/dialogs/dialog.h"

#include "ui/access/role.h"

#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace flipwise {

Dialog::Dialog(const QString &title, QDialogButtonBox::StandardButtons buttons, QWidget *parent)
    : QDialog(parent), m_buttons(new QDialogButtonBox(buttons))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    // Shows the focus from the start, and not only after the first Tab.
    setAttribute(Qt::WA_KeyboardFocusChange);
    m_column->setContentsMargins(20, 18, 20, 16);
    m_column->setSpacing(10);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void Dialog::open()
{
    // Last, for the order of Tab.
    m_column->addWidget(m_buttons);
    // Not sooner: the dialog would not hear of it, and take the next button that Tab passes for its default.
    if (QPushButton *ok = m_buttons->button(QDialogButtonBox::Ok))
        ok->setDefault(true);
    if (testAttribute(Qt::WA_Resized))
        resize(size().boundedTo(screen()->availableSize() - QSize(0, 40)));
    QDialog::open();
}

QVBoxLayout *Dialog::addScrollingPart()
{
    auto *area = add(new QScrollArea, 1);
    setAccessibleRole(area, QAccessible::Grouping);
    area->setAccessibleName(windowTitle());
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setWidget(new QWidget);
    auto *column = new QVBoxLayout(area->widget());
    column->setContentsMargins(0, 0, 6, 0);
    return column;
}

} // namespace flipwise
