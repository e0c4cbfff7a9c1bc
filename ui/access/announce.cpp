#include "ui/access/announce.h"

#include "ui/access/role.h"

#include <QTimer>

namespace flipwise {

namespace {

constexpr const char *announcedProperty = "announced";
constexpr const char *unspokenProperty = "unspoken";

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void speak(QWidget *window, const QString &text)
{
    QAccessibleAnnouncementEvent event(window, text);
    QAccessible::updateAccessibility(&event);
}

#else

/// A widget that lies outside its parent, so that only a screen reader finds it.
QWidget *unseenChild(QWidget *parent, QAccessible::Role role)
{
    const QString name = QStringLiteral("announcement");
    auto *child = parent->findChild<QWidget *>(name, Qt::FindDirectChildrenOnly);
    if (!child) {
        child = new QWidget(parent);
        child->setObjectName(name);
        setAccessibleRole(child, role);
        child->setGeometry(-2, -2, 1, 1);
    }
    return child;
}

/// This Qt has no announcements, but screen readers speak a notification when it appears.
void speak(QWidget *window, const QString &text)
{
    QWidget *notification = unseenChild(window, QAccessible::Notification);
    notification->hide();
    unseenChild(notification, QAccessible::StaticText)->setAccessibleName(text);
    notification->show();
}

#endif

/// Each announcement cuts the one before short, and so does a change of focus. So all that one action has to
/// say is spoken as one text, after the focus has settled.
void speakSoon(QWidget *window, const QString &text)
{
    const QStringList waiting = window->property(unspokenProperty).toStringList();
    window->setProperty(unspokenProperty, waiting + QStringList(text));
    if (!waiting.isEmpty())
        return;
    QTimer::singleShot(std::chrono::milliseconds(100), window, [window] {
        const QStringList texts = window->property(unspokenProperty).toStringList();
        window->setProperty(unspokenProperty, {});
        speak(window, texts.join(u'\n'));
    });
}

} // namespace

void announce(QWidget *widget, const QString &text)
{
    if (text == lastAnnouncement(widget))
        return;
    widget->window()->setProperty(announcedProperty, text);
    if (!text.isEmpty() && QAccessible::isActive())
        speakSoon(widget->window(), text);
}

QString lastAnnouncement(const QWidget *widget)
{
    return widget->window()->property(announcedProperty).toString();
}

} // namespace flipwise
