#pragma once

#include "app/terminal/console.h"

/// A command's first word is how it was called, and the rest are its arguments.
namespace flipwise::cli {

Exit runSolve(const QStringList &words);
Exit runExplain(const QStringList &words);
Exit runJudge(const QStringList &words);
Exit runGenerate(const QStringList &words);

} // namespace flipwise::cli
