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
/// The path always ends in the suffix of a kind: the one typed, or else that of the chosen filter. It names a
/// file that exists only if the player has agreed to replace that.
void chooseFileToSave(QWidget &parent, const QString &title, const QString &baseName,
                      const QList<FileKind> &kinds, OnPath onChosen);

} // namespace flipwise
