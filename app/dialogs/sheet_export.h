#pragma once

#include "app/jobs/job_runner.h"
#include "ui/board/sheet.h"
#include "ui/panels/stage.h"

namespace flipwise {

/// Writes a sheet to a picture file in the background, reports how it went, and deletes itself.
class SheetExport : public QObject
{
    Q_OBJECT

public:
    /// It is called on another thread, so it must own what it reads.
    using Maker = std::function<Sheet()>;

    /// Asks for the file first. Its suffix chooses between PNG and SVG.
    static void ask(Stage &stage, JobRunner &jobs, const Maker &makeSheet, const QString &baseName);

private:
    SheetExport(Stage &stage, JobRunner &jobs, const Maker &makeSheet, const QString &path);

    Job m_job;
};

} // namespace flipwise
