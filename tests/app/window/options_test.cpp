#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;

/// The options of the game itself.
class OptionsTest : public QObject
{
    Q_OBJECT

    void start(QProcess &game, const QString &arguments, const QString &platform)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"QT_QPA_PLATFORM"_s, platform);
        environment.insert(u"LC_ALL"_s, u"C"_s);
        for (const QString &folder : {u"XDG_DATA_HOME"_s, u"XDG_CONFIG_HOME"_s})
            environment.insert(folder, m_folder.filePath(folder));
        game.setProcessEnvironment(environment);
        game.setProcessChannelMode(QProcess::MergedChannels);
        game.start(QStringLiteral(FLIPWISE_GAME), QProcess::splitCommand(arguments));
    }

    QTemporaryDir m_folder;

private slots:
    void helpVersionAndBadUsageNeedNoDisplay()
    {
        for (const auto &[arguments, exit] : {std::pair{u"--help"_s, 0}, {u"-v"_s, 0}, {u"--rule -v"_s, 2}}) {
            QProcess game;
            start(game, arguments, u"no-such-platform"_s);
            QVERIFY(game.waitForFinished());
            QCOMPARE(game.exitStatus(), QProcess::NormalExit);
            QCOMPARE(game.exitCode(), exit);
            QVERIFY(game.readAll().contains("flipwise"));
        }
    }

    void aValueThatLooksLikeAnOptionIsAValue()
    {
#ifdef Q_OS_LINUX
        QProcess game;
        start(game, u"--rule -v --rule plus"_s, u"offscreen"_s);
        const QString data = m_folder.filePath(u"XDG_DATA_HOME"_s);
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(data) || game.state() == QProcess::NotRunning, 60'000);
        QCOMPARE(game.state(), QProcess::Running);
        game.kill();
        QVERIFY(game.waitForFinished());
#else
        QSKIP("Needs the XDG variables to keep the game away from the player's own data.");
#endif
    }
};

FLIPWISE_TEST(OptionsTest)
#include "options_test.moc"
