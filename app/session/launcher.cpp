#include "app/session/launcher.h"

#include "app/game/random_puzzle.h"
#include "app/levels/level_progress.h"
#include "app/session/session.h"
#include "solver/generate/logic.h"

namespace flipwise {

namespace {

/// A scramble stands in where the par is not found.
Launcher::Maker makerOf(const Recipe &recipe)
{
    return [recipe](const std::stop_token &stop) {
        Recipe scrambled = recipe;
        scrambled.par = 0;
        const auto made = makePuzzle(recipe, stop);
        return made ? *made : *makePuzzle(scrambled, stop);
    };
}

/// Where the grade is not found, an easier one stands in, and at last a scramble.
Launcher::Maker makerOf(const LogicRecipe &recipe)
{
    return [recipe](const std::stop_token &stop) {
        for (LogicRecipe tried = recipe; tried.grade > 0; --tried.grade) {
            if (const auto made = generateLogic(tried, stop))
                return *made;
        }
        return scramble(recipe.blank, recipe.seed);
    };
}

} // namespace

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
    Origin origin = Origin::ofDaily(daily, day, m_session.today());
    if (daily == Daily::Logic) {
        const LogicRecipe recipe = dailyLogicRecipe(civilDate(day));
        origin.grade = recipe.grade;
        playWhenMade(origin, makerOf(recipe));
    } else {
        playWhenMade(origin,
                     makerOf(dailyRecipe(daily == Daily::Trio ? Rule::Trio : Rule::Plus, civilDate(day))));
    }
}

void Launcher::playRandom(Recipe recipe)
{
    recipe.seed = newSeed();
    playWhenMade({}, makerOf(recipe));
}

void Launcher::playNext()
{
    const Game &game = m_session.game();
    if (const Level *level = levelOf(game.origin())) {
        const LevelCatalog &catalog = LevelCatalog::instance();
        if (const Chapter &chapter = catalog.chapterOf(*level); level == &chapter.levels.back())
            emit chapterEnded(chapter);
        else
            playLevel(*catalog.next(*level));
    } else if (const int grade = game.origin().grade; grade > 0) {
        // The locks of a logic puzzle are its clues, so the next one gets its own.
        Puzzle blank = game.start();
        blank.rules.locked.clear();
        playWhenMade({.grade = grade}, makerOf(LogicRecipe{blank, grade, newSeed()}));
    } else {
        const Solution &par = *m_session.par();
        playRandom({game.start(), par.isOptimal() ? par.count() : 0});
    }
}

void Launcher::playWhenMade(const Origin &origin, Maker make)
{
    if (resumeUnfinished(origin))
        return;
    m_patience.start();
    m_job = m_session.jobs().run(
        JobRunner::Priority::Urgent,
        [make = std::move(make)](JobContext job) { return make(job.stopToken()); },
        [this, origin](const Generated &made) { m_session.begin(made.puzzle, origin, made.solution); });
}

void Launcher::cancel()
{
    m_job.cancel();
    emit ended();
}

bool Launcher::resumeUnfinished(const Origin &origin)
{
    if (!origin.isBuiltIn())
        return false;
    const Game &game = m_session.game();
    if (origin.isSamePuzzle(game.origin()) && !game.isSolved())
        return m_session.resume(game.id());
    const auto found =
        m_session.findUnfinished([&](const GameState &state) { return origin.isSamePuzzle(state.origin); });
    return found && m_session.resume(*found);
}

} // namespace flipwise
