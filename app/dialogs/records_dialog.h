#pragma once

#include "app/dialogs/dialog.h"
#include "app/game/records.h"

namespace flipwise {

/// The player's totals, a column for each rule.
class RecordsDialog : public Dialog
{
    Q_OBJECT

public:
    RecordsDialog(const Records &records, QDate today, QWidget *parent);

    void open() override;
};

} // namespace flipwise
