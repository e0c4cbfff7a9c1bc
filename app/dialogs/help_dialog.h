#pragma once

#include "app/dialogs/dialog.h"
#include "solver/model/puzzle.h"

namespace flipwise {

/// How to play: each rule with a small board to try it on, and the keys.
class HelpDialog : public Dialog
{
    Q_OBJECT

public:
    explicit HelpDialog(QWidget *parent);

private:
    static QWidget *makeRuleCard(Rule rule);
    static QWidget *makeMethods();
    static QWidget *makeKeys();
};

} // namespace flipwise
