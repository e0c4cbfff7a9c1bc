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
    /// Asks for the file first. Its suffix chooses between PNG and SVG.
    static void ask(Stage &stage, JobRunner &jobs, const Sheet &sheet, const QString &baseName);

private:
    SheetExport(Stage &stage, JobRunner &jobs, const Sheet &sheet, const QString &path);

    Job m_job;
};

} // namespace flipwise
