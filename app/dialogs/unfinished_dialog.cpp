#include "app/dialogs/unfinished_dialog.h"

#include "app/session/game_wording.h"

#include <QListWidget>
#include <QPushButton>

namespace flipwise {

UnfinishedDialog::UnfinishedDialog(Session &session, QWidget *parent)
    : Dialog(tr("Unfinished Games"), QDialogButtonBox::Close, parent),
      m_session(session),
      m_games(session.unfinished()),
      m_list(add(new QListWidget, 1)),
      m_play(buttons().addButton(tr("Play"), QDialogButtonBox::AcceptRole)),
      m_remove(buttons().addButton(QString(), QDialogButtonBox::ActionRole))
{
    m_list->setAccessibleName(windowTitle());
    for (const GameState &game : m_games) {
        auto *item = new QListWidgetItem(GameWording::recentEntry(game), m_list);
        item->setSizeHint({0, 2 * fontMetrics().height()});
    }
    m_list->setCurrentRow(0);
    m_play->setDefault(true);
    m_remove->setAutoDefault(false);
    connect(m_list, &QListWidget::currentRowChanged, this, &UnfinishedDialog::presentButtons);
    connect(m_list, &QListWidget::itemDoubleClicked, m_play, &QPushButton::click);
    connect(m_remove, &QPushButton::clicked, this, &UnfinishedDialog::strikeOrRestore);
    presentButtons();
    resize(520, 420);
}

void UnfinishedDialog::done(int result)
{
    for (int row = 0; row < m_list->count(); ++row) {
        if (isStruckOut(row))
            m_session.remove(m_games[row]);
    }
    if (result == Accepted)
        m_session.resume(m_games[m_list->currentRow()].id);
    Dialog::done(result);
}

bool UnfinishedDialog::isStruckOut(int row) const
{
    return row >= 0 && m_list->item(row)->font().strikeOut();
}

void UnfinishedDialog::strikeOrRestore()
{
    QFont font = m_list->font();
    font.setStrikeOut(!isStruckOut(m_list->currentRow()));
    m_list->currentItem()->setFont(font);
    presentButtons();
}

void UnfinishedDialog::presentButtons()
{
    const int row = m_list->currentRow();
    m_play->setEnabled(row >= 0 && !isStruckOut(row));
    m_remove->setEnabled(row >= 0);
    m_remove->setText(isStruckOut(row) ? tr("Keep") : tr("Remove"));
}

} // namespace flipwise
