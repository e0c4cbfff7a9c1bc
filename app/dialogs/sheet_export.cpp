#include "app/dialogs/sheet_export.h"

#include "app/dialogs/file_chooser.h"
#include "app/formats/stored_file.h"

#include <QFileInfo>

namespace flipwise {

void SheetExport::ask(Stage &stage, JobRunner &jobs, const Maker &makeSheet, const QString &baseName)
{
    chooseFileToSave(
        stage, tr("Export"), baseName,
        {
            {tr("PNG image"), QStringLiteral("png")},
#ifdef FLIPWISE_HAS_SVG
            {tr("SVG drawing"), QStringLiteral("svg")},
#endif
        },
        [&stage, &jobs, makeSheet](const QString &path) { new SheetExport(stage, jobs, makeSheet, path); });
}

SheetExport::SheetExport(Stage &stage, JobRunner &jobs, const Maker &makeSheet, const QString &path)
    : QObject(&stage)
{
    const QString name = QFileInfo(path).fileName();
    stage.confirm(tr("Exporting %1…").arg(name));
    const auto work = [makeSheet, path](JobContext) -> std::optional<QString> {
        const Sheet sheet = makeSheet();
#ifdef FLIPWISE_HAS_SVG
        if (QFileInfo(path).suffix().toLower() == u"svg")
            return StoredFile::write(path, sheet.toSvg());
#endif
        return StoredFile::write(path, sheet.toPng());
    };
    m_job =
        jobs.run(JobRunner::Priority::Files, work, [this, &stage, name](const std::optional<QString> &error) {
            if (error)
                stage.refuse(tr("%1 could not be written: %2.").arg(name, *error));
            else
                stage.confirm(tr("Exported %1").arg(name));
            deleteLater();
        });
}

} // namespace flipwise
