#pragma once

#include "app/dialogs/dialog.h"
#include "app/levels/level_progress.h"

namespace flipwise {

/// All levels of a rule by chapter, with their stars. None is locked.
class LevelPicker : public Dialog
{
    Q_OBJECT

public:
    /// It opens on `current`.
    LevelPicker(const Level &current, const Records &records, QWidget *parent);

signals:
    void levelChosen(const flipwise::Level &level);

private:
    QWidget *makePage(Rule rule, const Records &records);
};

} // namespace flipwise
