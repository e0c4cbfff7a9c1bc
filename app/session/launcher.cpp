#include "app/session/launcher.h"

#include "app/formats/daily_puzzle.h"
#include "app/game/level_progress.h"
#include "app/session/session.h"
#include "solver/generate/logic.h"

namespace flipwise {

Launcher::Launcher(Session &session, std::uint64_t seed) : m_session(session), m_seeds(seed)
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::milliseconds(250));
    connect(&m_patience, &QTimer::timeout, this, [this] {
        if (m_job.isActive())
            emit slow();
    });
}

void Launcher::playLevel(const Level &level)
{
    const Origin origin{Origin::Kind::Level, level.id};
    // Levels are small enough to solve between two frames, and so par never shows as unknown.
    if (!resumeUnfinished(origin))
        m_session.begin(level.puzzle, origin, *solve(level.puzzle));
}

void Launcher::playDaily(Daily daily, QDate day)
{
    if (const Origin origin = Origin::ofDaily(daily, day, m_session.today()); !resumeUnfinished(origin))
        playWhenMade(origin, dailyRecipe(daily, day));
}

void Launcher::playRandom(Recipe recipe)
{
    recipe.seed = newSeed();
    playWhenMade({}, recipe);
}

void Launcher::playNext()
{
    const Game &game = m_session.game();
    if (const Level *level = levelOf(game.origin())) {
        if (const Level *next = nextInChapter(*level, m_session.records()))
            playLevel(*next);
        else
            emit chapterEnded(LevelCatalog::instance().chapterOf(*level));
        return;
    }
    const Origin &origin = game.origin();
    Puzzle blank = game.start();
    // A random puzzle without a grade is a scramble that the player asked for.
    if (obstacleToLogic(blank) || (origin.kind == Origin::Kind::Random && origin.grade == 0)) {
        const Solution &par = *m_session.par();
        playRandom({blank, par.isOptimal() ? par.count() : 0});
        return;
    }
    // The locks of a fair puzzle are its clues, so the next one gets its own.
    blank.rules.locked.clear();
    playRandom({.blank = blank, .grade = origin.grade > 0 ? origin.grade : 2});
}

void Launcher::playWhenMade(const Origin &origin, const Recipe &recipe)
{
    m_patience.start();
    m_job = m_session.jobs().run(
        JobRunner::Priority::Urgent,
        [recipe](JobContext job) { return nearestPuzzle(recipe, job.stopToken()); },
        [this, origin](const Generated &made) {
            Origin graded = origin;
            graded.grade = made.grade;
            if (origin.kind != Origin::Kind::Daily
                || !m_session.showResult(made.puzzle, graded, made.solution))
                m_session.begin(made.puzzle, graded, made.solution);
        });
}

void Launcher::cancel()
{
    m_job.cancel();
    emit ended();
}

bool Launcher::resumeUnfinished(const Origin &origin)
{
    return m_session.resume([&](const GameState &state) { return origin.isSamePuzzle(state.origin); });
}

} // namespace flipwise
