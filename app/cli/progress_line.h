#pragma once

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
    ProgressLine();
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    void show(const Progress &progress);

private:
    void show(const QString &status);

    QElapsedTimer m_clock;
    bool m_isShown = false;
};

} // namespace flipwise::cli
