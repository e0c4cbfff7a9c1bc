#pragma once

#include "app/screens/home/home_screen.h"
#include "ui/home/month_view.h"
#include "ui/home/page.h"

class QLabel;

namespace flipwise {

class GameList;
struct Level;

/// The tiles that more than one of Home's pages has.
class HomePage : public Page
{
    Q_OBJECT

protected:
    explicit HomePage(HomeScreen &home) : m_home(home) {}

    HomeScreen &home() const { return m_home; }
    Session &session() const { return m_home.session(); }
    const Records &records() const { return session().records(); }

    /// The level, or the lesson that is due before it.
    Tile *addWayOn(const Level &level);
    void addPaths();
    Tile *addDaily(QBoxLayout *to, Daily daily, QDate day);
    /// Its picture once it is won, and until then its board.
    Art artOf(const Level &level) const;
    bool isLessonDue(const Level &level) const;
    DayMark markOf(Daily daily, QDate day) const;
    /// The stars on each of these levels.
    std::vector<int> starsOf(std::span<const Level> levels) const;
    /// "12 of 18 stars"
    QString starCount(std::span<const Level> levels) const;

private:
    HomeScreen &m_home;
};

/// The way on, today's puzzles, the paths, and the ways to the other pages.
class StartPage : public HomePage
{
    Q_OBJECT

public:
    explicit StartPage(HomeScreen &home);

private:
    void addContinue();
    void addWays();
    void addToday();
};

/// A path's next step, and its chapters with their lessons and levels.
class PathPage : public HomePage
{
    Q_OBJECT

public:
    /// `ended` is the chapter whose last level has just been won, if any.
    PathPage(HomeScreen &home, const Path &path, const Chapter *ended = nullptr);

private:
    void addEnding(const Chapter &chapter);
    void addChapter(const Chapter &chapter);
};

/// The pictures of the levels that are won.
class GalleryPage : public HomePage
{
    Q_OBJECT

public:
    explicit GalleryPage(HomeScreen &home);
};

/// What only the curious want to do with a board.
class WorkshopPage : public HomePage
{
    Q_OBJECT

public:
    WorkshopPage(HomeScreen &home, const QString &subject);
};

/// A month of daily puzzles, and the three of one day.
class CalendarPage : public HomePage
{
    Q_OBJECT

public:
    explicit CalendarPage(HomeScreen &home);

private:
    QLayout *makeLegend();
    void presentDay();

    MonthView *m_month = nullptr;
    QHBoxLayout *m_row = new QHBoxLayout;
    QWidget *m_day = nullptr;
};

/// All games that wait, to be played on or removed.
class UnfinishedPage : public HomePage
{
    Q_OBJECT

public:
    explicit UnfinishedPage(HomeScreen &home);

private:
    static QString entryOf(const GameState &game);
    void remove(int row);
    void putBack();
    void presentList(int current);

    std::vector<GameState> m_games;
    QStringList m_entries;
    /// With the rows that they had.
    std::vector<std::pair<int, GameState>> m_removed;
    QAction *m_putBack;
    GameList *m_list;
    QLabel *m_note;
    Job m_reading;
};

class RecordsPage : public HomePage
{
    Q_OBJECT

public:
    explicit RecordsPage(HomeScreen &home);

private:
    void addCampaign();
    void addTechniques();
    void addTimes();
    void addFormerLevels();
    void addTotals();
};

} // namespace flipwise
