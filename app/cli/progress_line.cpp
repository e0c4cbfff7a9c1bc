#include "app/cli/progress_line.h"

#include "app/wording/puzzle_wording.h"

#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace flipwise::cli {

namespace {

constexpr int quietMilliseconds = 500;

bool hasTerminal()
{
    return isatty(fileno(stderr)) != 0 && qgetenv("TERM") != "dumb";
}

/// Wrapping is off meanwhile, since only the cursor's own line can be erased.
void rewrite(const QString &line)
{
    std::fprintf(stderr, "\r\x1b[K\x1b[?7l%s\x1b[?7h", qUtf8Printable(line));
}

} // namespace

ProgressLine::ProgressLine()
{
    m_clock.start();
}

ProgressLine::~ProgressLine()
{
    if (m_isShown)
        rewrite({});
}

void ProgressLine::show(const Progress &progress)
{
    const QString best = PuzzleWording::verdict(progress.best.count(), progress.best.lowerBound);
    show(progress.fraction ? tr("%1 · %2% searched").arg(best).arg(static_cast<int>(*progress.fraction * 100)) : best);
}

void ProgressLine::show(const QString &status)
{
    if (!m_clock.hasExpired(quietMilliseconds) || !hasTerminal())
        return;
    m_isShown = true;
    rewrite(tr("%1 · %2 s · Ctrl+C stops").arg(status).arg(m_clock.elapsed() / 1000));
}

} // namespace flipwise::cli
