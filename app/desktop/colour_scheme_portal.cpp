#include "app/desktop/colour_scheme.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>

namespace flipwise {

using namespace Qt::StringLiterals;

/// Qt D-Bus delivers only to slots that it can find by name.
class PortalListener : public QObject
{
    Q_OBJECT

public:
    explicit PortalListener(ColourScheme &scheme) : QObject(&scheme), m_scheme(scheme) {}

public slots:
    /// The value comes last both in the reply and in the signal, wrapped in one or two variants.
    void take(const QDBusMessage &message)
    {
        QVariant value = message.arguments().value(message.arguments().size() - 1);
        while (value.metaType() == QMetaType::fromType<QDBusVariant>())
            value = value.value<QDBusVariant>().variant();
        constexpr uint dark = 1;
        constexpr uint light = 2;
        const uint choice = value.toUInt();
        m_scheme.setDark(choice == dark || choice == light ? std::optional(choice == dark) : std::nullopt);
    }

private:
    ColourScheme &m_scheme;
};

ColourScheme::ColourScheme()
{
    const QString path = u"/org/freedesktop/portal/desktop"_s;
    const QString settings = u"org.freedesktop.portal.Settings"_s;
    const QStringList key{u"org.freedesktop.appearance"_s, u"color-scheme"_s};
    QDBusMessage read =
        QDBusMessage::createMethodCall(u"org.freedesktop.portal.Desktop"_s, path, settings, u"Read"_s);
    read << key[0] << key[1];

    // Neither call waits for the portal, which may take seconds to start.
    auto *listener = new PortalListener(*this);
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, path, settings, u"SettingChanged"_s, key, {}, listener, SLOT(take(QDBusMessage)));
    bus.callWithCallback(read, listener, SLOT(take(QDBusMessage)));
}

} // namespace flipwise

#include "colour_scheme_portal.moc"
