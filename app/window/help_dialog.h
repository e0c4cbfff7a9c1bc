#pragma once

#include "app/dialogs/dialog.h"
#include "app/screens/screens.h"

namespace flipwise {

/// How to play: each rule with a small board to try it on, the rest of the game in brief, and the keys.
class HelpDialog : public Dialog
{
    Q_OBJECT

public:
    HelpDialog(const Screens &screens, QWidget *parent);

private:
    static QWidget *makeRuleCard(Rule rule);
    static QWidget *makeFamily();
};

} // namespace flipwise
