#pragma once

#include "app/session/session.h"
#include "app/storage/record_file.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace flipwise::test {

inline void paint(Draft &draft, Cell cell, int state)
{
    Board board = draft.puzzle().board;
    board.setState(cell, state);
    draft.setBoard(board);
}

inline Puzzle darkBoard(int side = 6)
{
    return {{Rule::Plus}, Goal::On, Board({side, side})};
}

/// A game of one move, on a board of one row.
inline void winAGame(Session &session, int columns, const Origin &origin = {})
{
    session.begin({{Rule::Plus}, Goal::On, Board({1, columns})}, origin);
    session.game().play({Move{columns / 2}});
}

[[nodiscard]] inline bool waitForJobs(Session &session)
{
    return QTest::qWaitFor([&] { return session.jobs().isIdle(); }, 60'000);
}

inline std::vector<GameState> unfinishedGames(Session &session)
{
    std::optional<std::vector<GameState>> games;
    const Job reading = session.games().readUnfinished([&games](auto read) { games = std::move(read); });
    std::ignore = QTest::qWaitFor([&games] { return games.has_value(); }, 60'000);
    return games.value();
}

inline QByteArray contentOf(const QString &path)
{
    return StoredFile::read(path).value_or(QByteArray());
}

/// A session that has been restored, as at a launch, and that keeps the problems that hold.
struct Launch : Session
{
    explicit Launch(const Setup &setup) : Session(setup)
    {
        connect(this, &Session::problem, this, [this](const QString &text) { problems << text; });
        connect(this, &Session::problemEnded, this,
                [this](const QString &text) { problems.removeAll(text); });
        hasResumed = restore();
    }

    QStringList problems;
    bool hasResumed = false;
};

/// A data folder of a test's own, and what is in it.
struct DataFolder
{
    Session::Setup setup() const
    {
        return {folder.path(), path("settings.ini"), [this] { return today; }};
    }
    QString path(const char *name) const { return folder.filePath(QString::fromUtf8(name)); }

    QStringList gameFiles() const
    {
        QStringList paths;
        for (const QFileInfo &file : QDir(path("games")).entryInfoList({QStringLiteral("*.flipwise")}))
            paths << file.filePath();
        return paths;
    }

    /// Returns the game's file.
    QString saveOneMove() const
    {
        Launch session(setup());
        session.begin(darkBoard(), {});
        session.game().play({Move{}});
        session.saveNow();
        return gameFiles().first();
    }

    Records records() const { return decodeRecords(contentOf(path("records.json"))).value_or(Records()); }
    Puzzle drawing() const { return readGame(path("drawing.flipwise")).value_or(GameState()).start; }

    QTemporaryDir folder;
    QDate today{2027, 3, 15};
};

} // namespace flipwise::test
