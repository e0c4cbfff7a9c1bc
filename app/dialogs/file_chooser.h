#pragma once

#include <QStringList>
#include <QWidget>

#include <functional>

namespace flipwise {

struct FileKind
{
    /// "PNG image"
    QString name;
    QString suffix;
};

using OnPath = std::function<void(const QString &path)>;

// Neither blocks. Both start in the folder last used.
void chooseFileToOpen(QWidget &parent, const QString &title, const QStringList &filters, OnPath onChosen);
/// A name without a suffix gets that of the chosen kind, before the dialog asks about replacing a file.
void chooseFileToSave(QWidget &parent, const QString &title, const QString &baseName,
                      const QList<FileKind> &kinds, OnPath onChosen);

} // namespace flipwise
