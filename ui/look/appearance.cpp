#include "ui/look/appearance.h"

#include "ui/look/flat_style.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

namespace flipwise::appearance {

namespace {

const Theme *currentTheme = nullptr;
bool motionReduced = false;

bool isDesktopDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    // Otherwise Qt tells only through the palette, so ours has to step aside first.
    QApplication::setPalette(QPalette());
    const QPalette desktop = QApplication::palette();
    return desktop.window().color().lightness() < desktop.windowText().color().lightness();
}

const Theme &themeFor(ThemeChoice choice)
{
    if (choice == ThemeChoice::HighContrast)
        return Theme::highContrastTheme();
    const bool dark = choice == ThemeChoice::System ? isDesktopDark() : choice == ThemeChoice::Dark;
    return dark ? Theme::darkTheme() : Theme::lightTheme();
}

} // namespace

void apply(ThemeChoice choice)
{
    if (!qobject_cast<FlatStyle *>(QApplication::style()))
        QApplication::setStyle(new FlatStyle);
    currentTheme = &themeFor(choice);
    QApplication::setPalette(currentTheme->palette());
    QToolTip::setPalette(currentTheme->palette());
}

const Theme &theme()
{
    return currentTheme ? *currentTheme : Theme::lightTheme();
}

void setMotionReduced(bool reduced)
{
    motionReduced = reduced;
}

bool isMotionReduced()
{
    return motionReduced;
}

} // namespace flipwise::appearance
