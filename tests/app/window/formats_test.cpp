#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSignalSpy>
#include <QTemporaryDir>

#include "app/storage/game_file.h"
#include "app/storage/record_store.h"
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
        QCOMPARE(game.origin, (Origin{Origin::Kind::Daily, {}, QDate(2026, 12, 31)}));
        QCOMPARE(game.position().board, Board::fromRows({"001", "110", "010"}));
        QCOMPARE(game.plan.value(), (Plan{{{1, 1}}}));
        QCOMPARE(game.time, 1500ms);
        QCOMPARE(encodeGame(game), sample(u"plus-1.flipwise"_s));
    }

    void readsATrioGameOfVersion1()
    {
        const GameState game = decodeGame(sample(u"trio-1.flipwise"_s)).value();
        QCOMPARE(game.origin.name, u"Grüße <b>");
        QCOMPARE(game.history.size(), 4U);
        QCOMPARE(game.moves(), (std::vector<Move>{{{0, 2}, Turn::DownLeft}, {{1, 1}, Turn::UpLeft}}));
        QVERIFY(game.assisted && game.counted);
        QCOMPARE(encodeGame(game), sample(u"trio-1.flipwise"_s));
    }

    void readsRecordsOfVersion1()
    {
        const Records records = decodeRecords(sample(u"records-1.json"_s)).value();
        QCOMPARE(records.bests[levelKey(u"plus-01"_s)], (Best{3, 1, 900ms}));
        QCOMPARE(records.streak(Rule::Trio, {2026, 12, 31}), 1);
        QCOMPARE(records.totals[Rule::Trio], (Totals{1, 1, 9, 42s}));
        QCOMPARE(encodeRecords(records), sample(u"records-1.json"_s));
    }

    void readsSettingsOfVersion1()
    {
        const QTemporaryDir folder;
        QVERIFY(!StoredFile::write(folder.filePath(u"settings.ini"_s), sample(u"settings-1.ini"_s)));
        const Settings settings(folder.filePath(u"settings.ini"_s));
        QCOMPARE(settings.theme(), ThemeChoice::HighContrast);
        QCOMPARE(settings.language(), u"de");
        QVERIFY(settings.reducedMotion() && !settings.showsClock());
    }

    void reportsOnceThatSettingsCannotBeSaved()
    {
        const QTemporaryDir folder;
        QVERIFY(!StoredFile::write(folder.filePath(u"no-folder"_s), {}));
        Settings settings(folder.filePath(u"no-folder/settings.ini"_s));
        const QSignalSpy problems(&settings, &Settings::problem);
        settings.setTheme(ThemeChoice::Dark);
        settings.setShowsClock(false);
        QCOMPARE(problems.size(), 1);
        QCOMPARE(settings.theme(), ThemeChoice::Dark);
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
