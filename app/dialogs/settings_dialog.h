#pragma once

#include "app/dialogs/dialog.h"
#include "app/storage/settings.h"

namespace flipwise {

/// Theme, motion, clock and language. The language changes when the dialog closes, and the others at once.
class SettingsDialog : public Dialog
{
    Q_OBJECT

public:
    SettingsDialog(Settings &settings, QWidget *parent);

    /// In the order of ThemeChoice.
    static QStringList themeNames();
};

} // namespace flipwise
