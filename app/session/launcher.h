#pragma once

#include "app/formats/origin.h"
#include "app/jobs/job_runner.h"
#include "app/levels/level_catalog.h"
#include "solver/generate/generate.h"
#include "solver/search/random.h"

namespace flipwise {

class Session;

/// The ways to begin a game that need no file and no question: a level, a daily puzzle, a random one, the
/// next.
class Launcher : public QObject
{
    Q_OBJECT

public:
    Launcher(Session &session, std::uint64_t seed);

    // These two go on with the unfinished game of that puzzle, if there is one.
    void playLevel(const Level &level);
    /// Of today, or of a day that is past. One that is won opens on its result.
    void playDaily(Daily daily, QDate day);
    /// The recipe gets a seed of its own.
    void playRandom(Recipe recipe);
    /// The next level, or another puzzle like this one. After a chapter's last level, chapterEnded() instead.
    void playNext();

    /// Forgets the puzzle that is being made, as the player has turned to something else.
    void cancel();
    std::uint64_t newSeed() { return m_seeds.next(); }

signals:
    /// Making a puzzle is taking long enough to notice.
    void slow();
    /// No puzzle is being made any more.
    void ended();
    void chapterEnded(const flipwise::Chapter &chapter);

private:
    void playWhenMade(const Origin &origin, const Recipe &recipe);
    bool resumeUnfinished(const Origin &origin);

    Session &m_session;
    Random m_seeds;
    Job m_job;
    QTimer m_patience;
};

} // namespace flipwise
