#pragma once

#include "app/cli/ticker.h"
#include "solver/solve.h"

#include <QCoreApplication>
#include <QElapsedTimer>

namespace flipwise::cli {

/// One line on standard error that a long search keeps rewriting, and that is gone afterwards.
/// Shows nothing unless standard error is a terminal.
class ProgressLine
{
    Q_DECLARE_TR_FUNCTIONS(ProgressLine)

public:
    explicit ProgressLine(QString status);
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    /// From any thread.
    void show(const Progress &progress);

private:
    void draw();

    QElapsedTimer m_clock;
    std::mutex m_mutex;
    QString m_status;
    bool m_isDrawn = false;
    std::optional<Ticker> m_ticker;
};

} // namespace flipwise::cli
