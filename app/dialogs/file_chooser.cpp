#include "app/dialogs/file_chooser.h"

#include <QFileDialog>

namespace flipwise {

namespace {

QFileDialog *makeDialog(QWidget &parent, const QString &title, const QStringList &filters, OnPath onChosen)
{
    auto *dialog = new QFileDialog(&parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, std::move(onChosen));
    return dialog;
}

} // namespace

void chooseFileToOpen(QWidget &parent, const QString &title, const QStringList &filters, OnPath onChosen)
{
    QFileDialog *dialog = makeDialog(parent, title, filters, std::move(onChosen));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFileToSave(QWidget &parent, const QString &title, const QString &baseName,
                      const QList<FileKind> &kinds, OnPath onChosen)
{
    QStringList filters;
    for (const FileKind &kind : kinds)
        filters << QStringLiteral("%1 (*.%2)").arg(kind.name, kind.suffix);
    QFileDialog *dialog = makeDialog(parent, title, filters, std::move(onChosen));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kinds.first().suffix);
    dialog->selectFile(baseName + u'.' + kinds.first().suffix);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString &filter) {
        dialog->setDefaultSuffix(kinds.value(filters.indexOf(filter), kinds.first()).suffix);
    });
    dialog->open();
}

} // namespace flipwise
