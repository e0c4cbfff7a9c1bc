#include "app/dialogs/file_chooser.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace flipwise {

namespace {

QFileDialog *makeDialog(QWidget &parent, const QString &title, const QStringList &filters)
{
    auto *dialog = new QFileDialog(&parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

void askToReplace(QWidget &parent, const QString &title, const QString &path, const OnPath &onChosen)
{
    const QString text =
        QCoreApplication::translate("FileChooser", "%1 exists already.").arg(QFileInfo(path).fileName());
    auto *question = new QMessageBox(QMessageBox::Warning, title, text, QMessageBox::Cancel, &parent);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    QObject::connect(question->addButton(QCoreApplication::translate("FileChooser", "Replace"),
                                         QMessageBox::DestructiveRole),
                     &QPushButton::clicked, &parent, [onChosen, path] { onChosen(path); });
    question->setDefaultButton(QMessageBox::Cancel);
    question->open();
}

} // namespace

void chooseFileToOpen(QWidget &parent, const QString &title, const QStringList &filters, OnPath onChosen)
{
    QFileDialog *dialog = makeDialog(parent, title, filters);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, &parent, std::move(onChosen));
    dialog->open();
}

void chooseFileToSave(QWidget &parent, const QString &title, const QString &baseName,
                      const QList<FileKind> &kinds, OnPath onChosen)
{
    QStringList filters;
    for (const FileKind &kind : kinds)
        filters << QStringLiteral("%1 (*.%2)").arg(kind.name, kind.suffix);
    QFileDialog *dialog = makeDialog(parent, title, filters);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    // GTK's dialog leaves the name as it is when the filter changes, so a suggested suffix would overrule
    // that.
    dialog->selectFile(kinds.size() == 1 ? baseName + u'.' + kinds.first().suffix : baseName);

    // A dialog asks about replacing only the name as typed, so the suffix is added here and not by the
    // dialog.
    const auto complete = [=, &parent, onChosen = std::move(onChosen)] {
        const QString typed = dialog->selectedFiles().value(0);
        const bool hasSuffix =
            std::ranges::count(kinds, QFileInfo(typed).suffix().toLower(), &FileKind::suffix) > 0;
        const FileKind chosen = kinds.value(filters.indexOf(dialog->selectedNameFilter()), kinds.first());
        const QString path = hasSuffix ? typed : typed + u'.' + chosen.suffix;
        if (!hasSuffix && QFileInfo::exists(path))
            askToReplace(parent, title, path, onChosen);
        else
            onChosen(path);
    };
    QObject::connect(dialog, &QDialog::accepted, &parent, complete);
    dialog->open();
}

} // namespace flipwise
