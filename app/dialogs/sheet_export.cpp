#include "app/dialogs/sheet_export.h"

#include "app/dialogs/file_chooser.h"
#include "app/storage/stored_file.h"

#include <QFileInfo>

namespace flipwise {

void SheetExport::ask(Stage &stage, JobRunner &jobs, const Sheet &sheet, const QString &baseName)
{
    chooseFileToSave(
        stage, tr("Export"), baseName,
        {{tr("PNG image"), QStringLiteral("png")}, {tr("SVG drawing"), QStringLiteral("svg")}},
        [&stage, &jobs, sheet](const QString &path) { new SheetExport(stage, jobs, sheet, path); });
}

SheetExport::SheetExport(Stage &stage, JobRunner &jobs, const Sheet &sheet, const QString &path)
    : QObject(&stage)
{
    const auto work = [sheet, path](JobContext) -> std::optional<QString> {
        const bool isSvg = QFileInfo(path).suffix().toLower() == u"svg";
        return StoredFile::write(path, isSvg ? sheet.toSvg() : sheet.toPng());
    };
    m_job = jobs.run(JobRunner::Priority::Urgent, work,
                     [this, &stage, name = QFileInfo(path).fileName()](const std::optional<QString> &error) {
                         if (error)
                             stage.refuse(tr("%1 could not be written: %2.").arg(name, *error));
                         else
                             stage.confirm(tr("Exported %1").arg(name));
                         deleteLater();
                     });
}

} // namespace flipwise
