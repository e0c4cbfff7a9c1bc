#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSignalSpy>
#include <QTemporaryDir>

#include "app/formats/game_file.h"
#include "app/storage/record_file.h"
#include "app/storage/settings.h"

using namespace flipwise;
using namespace std::chrono_literals;
using namespace Qt::StringLiterals;

namespace {

/// Files as a release wrote them. They never change: a new version adds its own.
QByteArray sample(const QString &name)
{
    return StoredFile::read(QFINDTESTDATA(u"samples/"_s + name)).value();
}

} // namespace

class FormatsTest : public QObject
{
    Q_OBJECT

private slots:
    void readsAPlusGameOfVersion1()
    {
        const GameState game = decodeGame(sample(u"plus-1.flipwise"_s)).value();
        QCOMPARE(game.start, (Puzzle{{Rule::Plus}, Goal::Off, Board::fromRows({"010", "111", "010"})}));
        QCOMPARE(game.origin, Origin::ofDaily(Daily::Plus, {2026, 12, 31}, {2026, 12, 31}));
        QCOMPARE(game.position().board, Board::fromRows({"001", "110", "010"}));
        QCOMPARE(game.plan.value(), (Plan{game.start.layout().moveAt({{1, 1}})}));
        QCOMPARE(game.time, 1500ms);
        QCOMPARE(encodeGame(game), sample(u"plus-1.flipwise"_s));
    }

    void readsATrioGameOfVersion1()
    {
        const GameState game = decodeGame(sample(u"trio-1.flipwise"_s)).value();
        QCOMPARE(game.origin.name, u"Grüße <b>");
        QCOMPARE(game.history.size(), 4U);
        QCOMPARE(game.moves(), (std::vector<Move>{game.start.layout().moveAt({{0, 2}, Turn::DownLeft}),
                                                  game.start.layout().moveAt({{1, 1}, Turn::UpLeft})}));
        QVERIFY(game.hadHelp && game.counted);
        QCOMPARE(encodeGame(game), sample(u"trio-1.flipwise"_s));
    }

    void readsRecordsOfVersion1()
    {
        const Records records = decodeRecords(sample(u"records-1.json"_s)).value();
        QCOMPARE(records.bests[levelKey(u"plus-01"_s)], (Best{3, true, 1, 1, 900ms}));
        QCOMPARE(records.streak({2026, 12, 31}), 1);
        QCOMPARE(records.totals[Rule::Trio], (Totals{1, 1, 9, 42s}));
        QCOMPARE(records.resultOf(Daily::Trio, {2026, 12, 31}), Best{1});
        QCOMPARE(decodeRecords(encodeRecords(records)).value(), records);
    }

    void readsAGameOfVersion2()
    {
        const GameState game = decodeGame(sample(u"family-2.flipwise"_s)).value();
        QCOMPARE(game.start.states(), 3);
        QCOMPARE(game.origin.daily, Daily::Logic);
        QVERIFY(game.hadHelp);
        QCOMPARE(game.course().crosses, (std::set{Move{1}}));
        QCOMPARE(encodeGame(game), sample(u"family-2.flipwise"_s).replace(R"("help":"reason",)", ""));
    }

    void readsRecordsOfVersion2()
    {
        const Records records = decodeRecords(sample(u"records-2.json"_s)).value();
        QCOMPARE(records.resultOf(Daily::Logic, {2027, 1, 2}),
                 (Best{.stars = 2, .moves = 7, .isLate = true}));
        QVERIFY(records.bests.contains(levelKey(u"gone"_s)) && records.lessons.contains(u"chase"_s));
        QCOMPARE(decodeRecords(encodeRecords(records)).value(), records);
    }

    void readsRecordsOfVersion3()
    {
        const Records records = decodeRecords(sample(u"records-3.json"_s)).value();
        QCOMPARE(records.resultOf(Daily::Main, {2027, 1, 3}),
                 (Best{3, false, 2, 4, 900ms, false, Best::Result{{Move{1}, Move{4}}, 700ms, true}}));
        QCOMPARE(records.crownCount(), 1);
        QVERIFY(records.timesByGrade[2] == 900ms && records.techniques.contains(u"pair"_s));
        QCOMPARE(encodeRecords(records), sample(u"records-3.json"_s));
    }

    void writesVersion2OnlyWhereVersion1WouldLoseSomething()
    {
        const GameState plain = decodeGame(sample(u"plus-1.flipwise"_s)).value();
        const std::vector<std::function<void(GameState &)>> changes{
            [](GameState &game) { game.start.rules.wrap = true; },
            [](GameState &game) { game.start.goal = Goal::Same; },
            [](GameState &game) { game.history.push_back({{Move{}}, HistoryEntry::Kind::Cross}); },
            [](GameState &game) { game.origin.daily = Daily::Logic; },
            [](GameState &game) { game.origin.isLate = true; },
            [](GameState &game) { game.origin = {.grade = 2}; },
        };
        for (const auto &change : changes) {
            GameState game = plain;
            change(game);
            QVERIFY(encodeGame(game).contains("\"version\":2"));
            const GameState read = decodeGame(encodeGame(game)).value();
            QVERIFY(read.start == game.start && read.origin == game.origin && read.history == game.history
                    && read.hadHelp == game.hadHelp);
        }
    }

    void writesVersion3ForWhatVersion2WouldMisread()
    {
        const Board row({1, 3});
        const QDate day = firstFairDay;
        for (GameState game : std::vector<GameState>{
                 {{{.rule = Rule::Switches, .switches = {Switch{"A", {{{0, 1}}}}}}, Goal::On, row}},
                 {{{.rule = Rule::Custom, .states = 3, .links = {{Cell{0, 0}, Wiring{{{0, 1}, 2}}}}},
                   Goal::On,
                   row}},
                 {{{.tiles = Tiles::Hex}, Goal::On, Board({3, 3})}},
                 {{{.wrap = true}, Goal::On, Board({1, maxPlayableSide + 1})}},
                 {{.board = row}, Origin::ofDaily(Daily::Hard, day, day)}}) {
            game.history = {{{Move{}}}, {{Move{}}, HistoryEntry::Kind::Cross}};
            QVERIFY(encodeGame(game).contains("\"version\":3"));
            const GameState read = decodeGame(encodeGame(game)).value();
            QVERIFY(read.start == game.start && read.origin == game.origin && read.history == game.history);
        }
    }

    void aDailyPuzzleGoesByItsRule()
    {
        const QByteArray posing =
            sample(u"plus-1.flipwise"_s).replace(R"("kind")", R"("daily":"trio","kind")");
        QCOMPARE(decodeGame(posing).value().origin.daily, Daily::Plus);
    }

    void noFileIsWrittenThatCouldNotBeRead()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"long.flipwise"_s);
        GameState game = decodeGame(sample(u"family-2.flipwise"_s)).value();
        QVERIFY(!writeGame(path, game, encodeGame(game).size() - 1));
        const GameState condensed = readGame(path).value();
        QVERIFY(condensed.history.size() < game.history.size());
        QCOMPARE(condensed.moves(), game.moves());
        QCOMPARE(condensed.course().crosses, game.course().crosses);

        game.origin.name = QString(StoredFile::limitInBytes, u'x');
        QVERIFY(writeGame(path, game));
        QVERIFY(readGame(path));
    }

    void readsTotalsThatRelease1WroteAndThenRefused()
    {
        const auto records = decodeRecords(sample(u"records-1.json"_s).replace("42000", "281474976752656"));
        QCOMPARE(records.value().totals[Rule::Trio].time.count(), largestTally);
    }

    void readsSettingsOfVersion1()
    {
        const QTemporaryDir folder;
        QVERIFY(!StoredFile::write(folder.filePath(u"settings.ini"_s), sample(u"settings-1.ini"_s)));
        const Settings settings(folder.filePath(u"settings.ini"_s));
        QCOMPARE(settings.theme(), u"high-contrast");
        QCOMPARE(settings.language(), u"de");
        QVERIFY(settings.reducedMotion() && !settings.showsClock());
    }

    void damagedSettingsHideNoLaterFailure()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir(u"config"_s));
        const QString path = folder.filePath(u"config/settings.ini"_s);
        const QByteArray damaged = "[General]\nlanguage=de\nno sign here\n[torn";
        QVERIFY(!StoredFile::write(path, damaged));
        Settings settings(path);
        const QSignalSpy problems(&settings, &Settings::problem);
        settings.mend();
        QCOMPARE(problems.size(), 1);
        QCOMPARE(StoredFile::read(path + u".damaged"_s).value(), damaged);
        QVERIFY(!StoredFile::read(path).value().contains("torn"));
        QCOMPARE(settings.language(), u"de");

        QVERIFY(QDir(folder.filePath(u"config"_s)).removeRecursively());
        QVERIFY(!StoredFile::write(folder.filePath(u"config"_s), {}));
        settings.setTheme(u"dark"_s);
        QCOMPARE(problems.size(), 2);
        QVERIFY(problems.last().first().toString().contains(u"could not be saved"));
        QCOMPARE(settings.theme(), u"dark");
    }

    void aBoardKeepsItsKeyInTheRecords()
    {
        QCOMPARE(recordKey({}, {{Rule::Plus}, Goal::On, Board::fromRows({"01", "10"})}),
                 u"board/fc32c7b5baaef4d4");
    }

    void everyMoveSurvivesTheFile()
    {
        for (const Rule rule : mainRules) {
            GameState game;
            game.start = Puzzle{{rule}, Goal::On, Board({3, 4})};
            game.history.push_back({Puzzle{{rule}, Goal::Off, Board(game.start.size())}.moves()});
            QCOMPARE(decodeGame(encodeGame(game)).value().history, game.history);
        }
    }

    void namesTheFieldThatIsDamaged_data()
    {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QByteArray>("value");
        const auto add = [](const char *field, const char *value) {
            QTest::addRow("%s %s", field, value) << QString::fromUtf8(field) << QByteArray(value);
        };
        add("format", R"("flipwise-records")");
        add("version", "0");
        add("rule", R"("cross")");
        add("goal", "1");
        add("board", R"(["11","1"])");
        add("board", R"(["111"])");
        add("board", R"(["12","11"])");
        add("origin", R"({"kind":"daily"})");
        add("history", "[[[1,1,1,2,1,3]]]");
        add("history", "[[[1,1,1,1,1,1]]]");
        add("history", "[[[2,2,2,3,3,3]]]");
        add("history", "[[]]");
        add("history", R"([{"cross":[]}])");
        add("applied", "5");
        add("applied", "1.5");
        add("milliseconds", "-1");
        add("assisted", R"("no")");
    }

    void namesTheFieldThatIsDamaged()
    {
        QFETCH(QString, field);
        QFETCH(QByteArray, value);
        QJsonObject object = QJsonDocument::fromJson(sample(u"trio-1.flipwise"_s)).object();
        object[field] = QJsonDocument::fromJson('[' + value + ']').array().first();
        const auto game = decodeGame(QJsonDocument(object).toJson());
        QVERIFY(!game);
        QCOMPARE(game.error().detail, field);
    }

    void aPlanThatDoesNotSolveIsNotBelieved()
    {
        QVERIFY(!decodeGame(sample(u"plus-1.flipwise"_s).replace("[[2,2]]", "[[2,3]]")).value().plan);
    }
};

FLIPWISE_TEST(FormatsTest)
#include "formats_test.moc"
