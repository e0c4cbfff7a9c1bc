#include "ui/access/role.h"

#include <QAbstractButton>
#include <QAccessibleWidget>

namespace flipwise {

namespace {

constexpr const char *roleProperty = "accessibleRole";

class ButtonAccessible : public QAccessibleWidget
{
public:
    using QAccessibleWidget::QAccessibleWidget;

    QString text(QAccessible::Text which) const override
    {
        return which == QAccessible::Name ? button()->text() : QAccessibleWidget::text(which);
    }

    QAccessible::State state() const override
    {
        QAccessible::State state = QAccessibleWidget::state();
        state.checkable = button()->isCheckable();
        state.checked = button()->isChecked();
        return state;
    }

    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }

    void doAction(const QString &action) override
    {
        if (action == pressAction())
            button()->click();
        else
            QAccessibleWidget::doAction(action);
    }

private:
    QAbstractButton *button() const { return static_cast<QAbstractButton *>(widget()); }
};

QAccessibleInterface *makeWithRole(const QString & /*className*/, QObject *object)
{
    const QVariant given = object ? object->property(roleProperty) : QVariant();
    if (!given.isValid())
        return nullptr;
    const auto role = static_cast<QAccessible::Role>(given.toInt());
    if (auto *button = qobject_cast<QAbstractButton *>(object))
        return new ButtonAccessible(button, role);
    return new QAccessibleWidget(static_cast<QWidget *>(object), role);
}

} // namespace

void setAccessibleRole(QWidget *widget, QAccessible::Role role)
{
    QAccessible::installFactory(makeWithRole);
    widget->setProperty(roleProperty, static_cast<int>(role));
    // Qt keeps the first interface that it makes, and setting a text is enough to have it make one.
    if (QAccessibleInterface *known = QAccessible::queryAccessibleInterface(widget); known->role() != role)
        QAccessible::deleteAccessibleInterface(QAccessible::uniqueId(known));
}

} // namespace flipwise
