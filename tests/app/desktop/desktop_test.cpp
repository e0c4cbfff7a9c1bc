#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "ui/look/appearance.h"

#include <QFileOpenEvent>
#include <QProcess>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#endif

#if defined(Q_OS_LINUX) && __has_include(<QtDBus/QDBusConnection>)
#define FLIPWISE_HAS_PORTAL
#include <QtDBus/QDBusConnection>
#include <QtDBus/QDBusMessage>
#include <QtDBus/QDBusMetaType>
#include <QtDBus/QDBusVirtualObject>
#endif

using namespace flipwise;
using namespace Qt::StringLiterals;

#ifdef FLIPWISE_HAS_PORTAL
namespace {

/// The settings portal of a dark desktop, on the bus at this address.
class DarkPortal : public QDBusVirtualObject
{
public:
    explicit DarkPortal(const QString &address) : m_bus(QDBusConnection::connectToBus(address, u"portal"_s))
    {
        qDBusRegisterMetaType<Groups>();
        m_bus.registerVirtualObject(m_path, this);
        m_bus.registerService(u"org.freedesktop.portal.Desktop"_s);
    }

    void change(const QString &key, uint value)
    {
        m_bus.send(
            QDBusMessage::createSignal(m_path, u"org.freedesktop.portal.Settings"_s, u"SettingChanged"_s)
            << m_group << key << QVariant::fromValue(QDBusVariant(value)));
    }

    QString introspect(const QString & /*path*/) const override { return {}; }

    bool handleMessage(const QDBusMessage &call, const QDBusConnection &bus) override
    {
        const Groups groups{{m_group, {{u"color-scheme"_s, 1U}}}};
        return call.member() == u"ReadAll" && call.signature() == u"as"
               && bus.send(call.createReply(QVariant::fromValue(groups)));
    }

private:
    using Groups = QMap<QString, QVariantMap>;

    QString m_path = u"/org/freedesktop/portal/desktop"_s;
    QString m_group = u"org.freedesktop.appearance"_s;
    QDBusConnection m_bus;
};

} // namespace
#endif

class DesktopTest : public QObject
{
    Q_OBJECT

private slots:
    /// First, as Qt connects to the session bus only once.
    void theGameFollowsThePortal()
    {
#ifdef FLIPWISE_HAS_PORTAL
        const QTemporaryDir folder;
        const QString address = u"unix:path="_s + folder.filePath(u"bus"_s);
        QProcess bus;
        bus.start(u"dbus-daemon"_s, {u"--session"_s, u"--print-address"_s, u"--address="_s + address});
        if (!bus.waitForStarted())
            QSKIP("Needs dbus-daemon.");
        QVERIFY(bus.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
        DarkPortal portal(address);

        const test::Player player;
        QTRY_COMPARE(&appearance::theme(), &Theme::darkTheme());
        portal.change(u"contrast"_s, 1);
        QTRY_COMPARE(&appearance::theme(), &Theme::highContrastTheme());
        portal.change(u"color-scheme"_s, 2);
        portal.change(u"contrast"_s, 0);
        QTRY_COMPARE(&appearance::theme(), &Theme::lightTheme());
        QVERIFY(!appearance::isMotionReduced());
        portal.change(u"reduced-motion"_s, 1);
        QTRY_VERIFY(appearance::isMotionReduced());
        bus.terminate();
        QVERIFY(bus.waitForFinished());
#else
        QSKIP("Needs Qt D-Bus on Linux.");
#endif
    }

    void aFileThatTheDesktopNamesIsOpened()
    {
        const test::Player player;
        QFileOpenEvent event(player.write(u"board.txt"_s, "0100101\n1110000\n"));
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
        QTRY_COMPARE(player.game().start().size(), (Size{2, 7}));
    }

    void aStalledPipeHoldsUpNeitherTheWindowNorTheEnd()
    {
#ifdef Q_OS_LINUX
        const QTemporaryDir home;
        const QString pipe = home.filePath(u"pipe"_s);
        QCOMPARE(mkfifo(qPrintable(pipe), S_IRWXU), 0);
        QProcess game;
        game.start(u"env"_s, {u"XDG_DATA_HOME="_s + home.path(), u"XDG_CONFIG_HOME="_s + home.path(),
                              QStringLiteral(FLIPWISE_GAME), pipe});
        // The first level is saved from the event loop.
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(home.filePath(u"flipwise/games"_s)), 60'000);
        game.terminate();
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
#else
        QSKIP("Needs a named pipe of Linux.");
#endif
    }
};

FLIPWISE_TEST(DesktopTest)
#include "desktop_test.moc"
