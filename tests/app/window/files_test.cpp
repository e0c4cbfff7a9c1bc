#include "tests/app/session/data_folder.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"

#include "ui/widgets/notice_bar.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QMessageBox>
#include <QMimeData>

using namespace flipwise;
using namespace flipwise::test;
using namespace Qt::StringLiterals;

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void aPastedBoardPlaysAtOnceAndTheBarChangesItsGoal()
    {
        const Player player;
        player.paste(u"0,1,0\n1,1,1\n0,1,0"_s);
        QVERIFY(player.board().hasFocus());
        QTest::keyClick(player.find<QComboBox>(u"goal"_s), Qt::Key_Down);
        QVERIFY(player.find<NoticeBar>(u"ruleBar"_s));
        player.click(Spot{{1, 1}});
        QVERIFY(player.seesSolved());
        QVERIFY(unfinishedGames(player.session()).empty());
    }

    void theBarShowsAndChangesHowABoardWasRead()
    {
        const Player player;
        player.paste(u"rule=plus goal=on wrap=true\n101100"_s);
        QCOMPARE(player.find<QComboBox>(u"size"_s)->currentText(), u"1 × 6"_s);
        QTest::keyClick(player.find<QComboBox>(u"wrap"_s), Qt::Key_Up);
        for (const QString &list : {u"size"_s, u"rule"_s, u"states"_s})
            QTest::keyClick(player.find<QComboBox>(list), Qt::Key_Down);
        QCOMPARE(player.game().start(), (Puzzle{{Rule::Trio, 3}, Goal::On, Board::fromRows({"101", "100"})}));
    }

    void theBarLeadsBackToTheWiringThatWasRead()
    {
        const Player player;
        player.paste(u"shape=101\n101\n100"_s);
        const Puzzle read = player.game().start();
        QTest::keyClick(player.find<QComboBox>(u"rule"_s), Qt::Key_Up);
        QCOMPARE(player.game().start().rule(), Rule::Lines);
        QTest::keyClick(player.find<QComboBox>(u"rule"_s), Qt::Key_Down);
        QCOMPARE(player.game().start(), read);
    }

    void oneButtonIgnoresWhatIsUnknown()
    {
        const Player player;
        player.paste(u"Not a torus\nwarp=true\n10\n01"_s);
        player.clickButton(u"Ignore What Is Unknown"_s);
        QCOMPARE(player.game().start(), (Puzzle{{}, Goal::On, Board::fromRows({"10", "01"})}));
    }

    void copiedTextAndShareCodesReadBack()
    {
        const Puzzle puzzle{{Rule::Trio}, Goal::On, Board::fromRows({"0110", "1000"})};
        const Player player(puzzle);
        for (const char *copy : {"copy", "copyCode"}) {
            const QUuid before = player.game().id();
            player.goTo(copy);
            player.press(Qt::Key_V, Qt::ControlModifier);
            QVERIFY(player.game().id() != before);
            QCOMPARE(player.game().start(), puzzle);
            QVERIFY(!player.find<NoticeBar>(u"ruleBar"_s));
        }
    }

    void aDroppedFileOpens()
    {
        const Player player;
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(player.write(u"dropped.txt"_s, "10\n01\n"))});
        const QPoint place = player.pointOf({});
        QDragEnterEvent enter(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(player.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(player.window().windowHandle(), &drop);
        QCOMPARE(player.game().start().board, Board::fromRows({"10", "01"}));
    }

    void badTextNamesItsLineAndLosesNothing()
    {
        const Player player;
        const QUuid game = player.game().id();
        player.paste(u"101\n1x1\n101"_s);
        QVERIFY(player.reads(u"line 2, column 2"_s));
        player.paste((QString(101, u'1') + u'\n').repeated(2));
        QVERIFY(player.reads(u"100"_s));
        QCOMPARE(player.game().id(), game);
    }

    void asksWhichSymbolIsLit()
    {
        const Player player;
        player.paste(u"XO\nOO"_s);
        player.clickButton(u"X"_s);
        QCOMPARE(player.game().start().board, Board::fromRows({"10", "00"}));
    }

    void aTitleStaysText()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows allows no such name for a file.");
#endif
        Player player;
        player.launch(player.write(u"Solved <b>a&b [*].txt"_s, "10\n01\n"));
        QVERIFY(!player.seesSolved());
        QVERIFY(player.window().windowHandle()->title().contains(u"Solved <b>a&b [*]"));
        QVERIFY(player.reads(u"<b>"_s));
        for (const QLabel *label : player.window().findChildren<QLabel *>())
            QVERIFY(!label->text().contains(u"<b>") || label->textFormat() == Qt::PlainText);
    }

    void optionsWinOverTheFile()
    {
        Player player({{Rule::Plus}, Goal::On, Board::fromRows({"10", "01"})});
        player.launch(player.path(u"board.txt"_s), {Rule::Trio, Goal::Off});
        QCOMPARE(player.game().start(), (Puzzle{{Rule::Trio}, Goal::Off, Board::fromRows({"10", "01"})}));
        player.launch(player.path(u"missing.txt"_s));
        QVERIFY(player.reads(u"missing.txt"_s));
        QCOMPARE(player.game().start().rule(), Rule::Trio);
    }

    void aSavedGameOpensWithItsHistory()
    {
        Player player({{Rule::Plus}, Goal::On, Board({4, 5})});
        player.click(Spot{{1, 1}});
        player.click(Spot{{2, 3}});
        player.press(Qt::Key_Z, Qt::ControlModifier);
        player.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        player.chooseFile(player.path(u"mine"_s));
        player.paste(u"10\n01"_s);
        player.press(Qt::Key_O, Qt::ControlModifier);
        player.chooseFile(player.path(u"mine.flipwise"_s));
        player.press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(player.game().moves(),
                 (std::vector<Move>{player.moveAt({{1, 1}}), player.moveAt({{2, 3}})}));
    }

    void someoneElsesWinOpensButEarnsNothing()
    {
        Player player;
        GameState won;
        won.start = Puzzle{{Rule::Plus}, Goal::On, Board({1, 2})};
        won.history.push_back({{Move{}}});
        won.applied = 1;
        player.launch(player.write(u"won.flipwise"_s, encodeGame(won)));
        QVERIFY(player.waitForSolver());
        QVERIFY(player.seesSolved());
        QVERIFY(player.session().records().bests.isEmpty());
    }

    void saveAsInTheEditorSavesTheDrawing()
    {
        const Player player;
        player.press(Qt::Key_E, Qt::ControlModifier);
        player.type(u"101"_s);
        player.press(Qt::Key_S, Qt::ControlModifier);
        player.chooseFile(player.path(u"drawn"_s));
        QCOMPARE(readGame(player.path(u"drawn.flipwise"_s)).value().start, player.board().puzzle());
    }

    void theWayBackOutlastsAnOpenedFileAndAChangeOfGoal()
    {
        Player player;
        player.click(Spot{});
        player.launch(player.write(u"bare.txt"_s, "10\n01\n"));
        QTest::keyClick(player.find<QComboBox>(u"goal"_s), Qt::Key_Down);
        player.clickButton(u"wayBack"_s);
        QVERIFY(player.reads(u"Level 1"_s));
        QCOMPARE(player.game().moveCount(), 1);
    }

    void aNewerFileIsNeitherOpenedNorOverwritten()
    {
        Player player;
        const QByteArray newer = R"({"format":"flipwise-game","version":99})";
        const QString path = player.write(u"newer.flipwise"_s, newer);
        player.launch(path);
        QVERIFY(player.reads(u"newer Flipwise"_s));
        player.goTo("saveAs");
        // The file dialog's own question blocks until it is answered.
        QTimer answer;
        connect(&answer, &QTimer::timeout, this, [] {
            if (auto *question = qobject_cast<QMessageBox *>(QApplication::activeModalWidget()))
                question->button(QMessageBox::Yes)->click();
        });
        answer.start(10);
        player.chooseFile(path);
        QTRY_VERIFY(player.reads(u"another name"_s));
        QCOMPARE(StoredFile::read(path).value(), newer);
    }

    void quittingWithUnsavedProgressAsksFirst()
    {
#ifdef Q_OS_WIN
        QSKIP("Windows lets nobody remove the folder of a game in play.");
#endif
        Player player({{Rule::Plus}, Goal::On, Board({4, 5})});
        QVERIFY(player.waitForSolver() && player.session().saveNow());
        QVERIFY(QDir(player.path(u"data"_s)).removeRecursively());
        player.write(u"data"_s, "A file where the folder was");
        player.click(Spot{});
        QTRY_VERIFY(player.reads(u"could not be saved"_s));
        player.press(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(player.window().isVisible());
        player.clickButton(u"Quit Anyway"_s);
        QTRY_VERIFY(!player.window().isVisible());
    }
};

FLIPWISE_TEST(FilesTest)
#include "files_test.moc"
