#include "app/system/os.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#include <future>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#endif

using namespace flipwise;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

class OsTest : public QObject
{
    Q_OBJECT

    static bool put(const QString &path, const QByteArray &bytes)
    {
        QFile file(path);
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
    }

    QTemporaryDir m_folder;

private slots:
    void aFileIsReadAsItIs()
    {
        const QString path = m_folder.filePath(u"灯 ×.txt"_s);
        const QByteArray bytes = "a\r\n\x1a\n"_ba.repeated(30'000);
        QVERIFY(put(path, bytes));
        QCOMPARE(os::readFile(path, 1'000'000).value(), bytes);
        QCOMPARE(os::readFile(path, 70'000).value(), bytes.left(70'000));
    }

    void aFailedReadIsNoEmptyFile()
    {
        QVERIFY(!os::readFile(m_folder.path(), 100));
        QVERIFY(!os::readFile(m_folder.filePath(u"missing"_s), 100));
#ifdef Q_OS_LINUX
        // It opens, and only the read fails.
        QVERIFY(!os::readFile(u"/proc/self/mem"_s, 100));
#endif
    }

    void aPipeIsWaitedForUntilTheReaderIsStopped()
    {
#ifdef Q_OS_LINUX
        const QString path = m_folder.filePath(u"pipe"_s);
        QCOMPARE(mkfifo(qPrintable(path), S_IRWXU), 0);
        for (const bool isWritten : {true, false}) {
            std::stop_source stop;
            auto reading = std::async(std::launch::async, os::readFile, path, 100, stop.get_token());
            QCOMPARE(reading.wait_for(100ms), std::future_status::timeout);
            QVERIFY(isWritten ? put(path, "late") : stop.request_stop());
            QCOMPARE(reading.get().value_or("failed"), isWritten ? "late" : "failed");
        }
#else
        QSKIP("Needs a named pipe of Linux.");
#endif
    }
};

FLIPWISE_TEST(OsTest)
#include "os_test.moc"
