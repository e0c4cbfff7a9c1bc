#pragma once

#include "app/game/session.h"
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
    /// The bar belongs to the playing screen.
    void setAllowed(bool allowed);
    /// Begins the game's board again under these.
    void replay(Rule rule, Goal goal);

private:
    void present();

    Stage &m_stage;
    Session &m_session;
    NoticeBar *m_bar;
    QComboBox *m_rules;
    QComboBox *m_goals;
    bool m_offered = false;
    bool m_allowed = false;
};

} // namespace flipwise
