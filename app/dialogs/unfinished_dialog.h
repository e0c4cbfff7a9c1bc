#pragma once

#include "app/dialogs/dialog.h"
#include "app/session/session.h"

class QListWidget;

namespace flipwise {

/// Every unfinished game, to play on or to remove. Removals take effect when the dialog closes, and can be
/// undone until then.
class UnfinishedDialog : public Dialog
{
    Q_OBJECT

public:
    UnfinishedDialog(Session &session, QWidget *parent);

    void done(int result) override;

private:
    bool isStruckOut(int row) const;
    void strikeOrRestore();
    void presentButtons();

    Session &m_session;
    const std::vector<GameState> m_games;
    QListWidget *m_list;
    QPushButton *m_play;
    QPushButton *m_remove;
};

} // namespace flipwise
