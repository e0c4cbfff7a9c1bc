#include "app/desktop/desktop.h"

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusMetaType>
#include <QDBusVariant>
#elif defined(Q_OS_WIN)
#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QSettings>

#include <qt_windows.h>
#endif

#include <utility>

namespace flipwise {

using namespace Qt::StringLiterals;

#ifdef QT_DBUS_LIB

class DesktopListener : public QObject
{
    Q_OBJECT

public:
    explicit DesktopListener(Desktop &desktop) : QObject(&desktop), m_desktop(desktop)
    {
        const QString path = u"/org/freedesktop/portal/desktop"_s;
        const QString settings = u"org.freedesktop.portal.Settings"_s;
        const QStringList group{u"org.freedesktop.appearance"_s};
        QDBusMessage readAll =
            QDBusMessage::createMethodCall(u"org.freedesktop.portal.Desktop"_s, path, settings, u"ReadAll"_s);

        // Neither call waits for the portal, which may take seconds to start.
        QDBusConnection bus = QDBusConnection::sessionBus();
        bus.connect({}, path, settings, u"SettingChanged"_s, group, {}, this, SLOT(takeChange(QDBusMessage)));
        bus.callWithCallback(readAll << group, this, SLOT(takeAll(QDBusMessage)));
    }

    // Qt D-Bus delivers only to slots that it can find by name.
public slots:
    void takeAll(const QDBusMessage &reply)
    {
        for (const QVariantMap &group : qdbus_cast<QMap<QString, QVariantMap>>(reply.arguments().value(0)))
            m_values.insert(group);
        announce();
    }

    void takeChange(const QDBusMessage &signal)
    {
        const QVariantList arguments = signal.arguments();
        m_values[arguments.value(1).toString()] = arguments.value(2).value<QDBusVariant>().variant();
        announce();
    }

private:
    void announce()
    {
        constexpr uint dark = 1;
        constexpr uint light = 2;
        const uint scheme = m_values.value(u"color-scheme"_s).toUInt();
        m_desktop.setWishes(
            {.isDark = scheme == dark || scheme == light ? std::optional(scheme == dark) : std::nullopt,
             .highContrast = m_values.value(u"contrast"_s).toUInt() == 1,
             .reducedMotion = m_values.value(u"reduced-motion"_s).toUInt() == 1});
    }

    Desktop &m_desktop;
    QVariantMap m_values;
};

#elif defined(Q_OS_WIN)

class DesktopListener : public QObject, QAbstractNativeEventFilter
{
public:
    explicit DesktopListener(Desktop &desktop) : QObject(&desktop), m_desktop(desktop)
    {
        announce();
        QCoreApplication::instance()->installNativeEventFilter(this);
    }

private:
    bool nativeEventFilter(const QByteArray & /*type*/, void *message, qintptr * /*result*/) override
    {
        if (static_cast<const MSG *>(message)->message == WM_SETTINGCHANGE)
            QMetaObject::invokeMethod(this, &DesktopListener::announce, Qt::QueuedConnection);
        return false;
    }

    void announce()
    {
        const QSettings themes(
            uR"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)"_s,
            QSettings::NativeFormat);
        HIGHCONTRASTW contrast{.cbSize = sizeof contrast};
        SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0);
        BOOL animates = TRUE;
        SystemParametersInfoW(SPI_GETCLIENTAREAANIMATION, 0, &animates, 0);
        m_desktop.setWishes({.isDark = themes.value(u"AppsUseLightTheme"_s, 1).toInt() == 0,
                             .highContrast = (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0,
                             .reducedMotion = !animates});
    }

    Desktop &m_desktop;
};

#else

/// Here only Qt tells, and only whether the desktop is dark.
class DesktopListener : public QObject
{
public:
    explicit DesktopListener(Desktop &desktop) : QObject(&desktop) {}
};

#endif

Desktop::Desktop()
{
    new DesktopListener(*this);
}

void Desktop::setWishes(const Wishes &wishes)
{
    if (std::exchange(m_wishes, wishes) != wishes)
        emit changed();
}

} // namespace flipwise

#ifdef QT_DBUS_LIB
#include "desktop.moc"
#endif
