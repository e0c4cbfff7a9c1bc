#pragma once

#include "app/session/session.h"
#include "solver/text/puzzle_settings.h"
#include "ui/panels/stage.h"

class QComboBox;

namespace flipwise {

/// Lets the player change the rule and goal of a board whose text did not give them.
class RuleBar : public QObject
{
    Q_OBJECT

public:
    RuleBar(Stage &stage, Session &session);

    /// For the game in play, until another begins or the player closes the bar.
    void offer();
    /// Begins the game's board again under these. They hold for the rest of its pack too.
    void replay(const PuzzleSettings &settings);

    void present();
    /// Until the next present().
    void hide();

private:
    Stage &m_stage;
    Session &m_session;
    NoticeBar *m_bar;
    QComboBox *m_rules;
    QComboBox *m_goals;
    std::optional<QUuid> m_offeredFor;
};

} // namespace flipwise
