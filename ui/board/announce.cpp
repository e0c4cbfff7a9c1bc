#include "ui/board/announce.h"

#include <QAccessibleWidget>

namespace flipwise {

namespace {

constexpr const char *announcedProperty = "announced";

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void speak(QWidget *window, const QString &text)
{
    QAccessibleAnnouncementEvent event(window, text);
    QAccessible::updateAccessibility(&event);
}

#else

constexpr const char *roleProperty = "spokenRole";

QAccessibleInterface *makeNotification(const QString & /*className*/, QObject *object)
{
    const QVariant role = object ? object->property(roleProperty) : QVariant();
    return role.isValid() ? new QAccessibleWidget(static_cast<QWidget *>(object),
                                                  static_cast<QAccessible::Role>(role.toInt()))
                          : nullptr;
}

/// A widget that lies outside its parent, so that only a screen reader finds it.
QWidget *unseenChild(QWidget *parent, QAccessible::Role role)
{
    const QString name = QStringLiteral("announcement");
    auto *child = parent->findChild<QWidget *>(name, Qt::FindDirectChildrenOnly);
    if (!child) {
        child = new QWidget(parent);
        child->setObjectName(name);
        child->setProperty(roleProperty, int{role});
        child->setGeometry(-2, -2, 1, 1);
    }
    return child;
}

/// This Qt has no announcements, but screen readers speak a notification when it appears.
void speak(QWidget *window, const QString &text)
{
    QAccessible::installFactory(makeNotification);
    QWidget *notification = unseenChild(window, QAccessible::Notification);
    notification->hide();
    unseenChild(notification, QAccessible::StaticText)->setAccessibleName(text);
    notification->show();
}

#endif

} // namespace

void announce(QWidget *widget, const QString &text)
{
    if (text == lastAnnouncement(widget))
        return;
    widget->window()->setProperty(announcedProperty, text);
    if (!text.isEmpty() && QAccessible::isActive())
        speak(widget->window(), text);
}

QString lastAnnouncement(const QWidget *widget)
{
    return widget->window()->property(announcedProperty).toString();
}

} // namespace flipwise
