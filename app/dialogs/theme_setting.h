#pragma once

#include "app/storage/settings.h"
#include "ui/look/appearance.h"

#include <array>

namespace flipwise {

/// The words of settings.ini, in the order of ThemeChoice.
inline constexpr std::array themeWords{QLatin1String("system"), QLatin1String("light"), QLatin1String("dark"),
                                       QLatin1String("high-contrast")};

inline ThemeChoice themeOf(const Settings &settings)
{
    const auto index = std::ranges::find(themeWords, settings.theme()) - themeWords.begin();
    return index < std::ssize(themeWords) ? static_cast<ThemeChoice>(index) : ThemeChoice::System;
}

inline void chooseTheme(Settings &settings, ThemeChoice theme)
{
    settings.setTheme(themeWords.at(static_cast<std::size_t>(theme)));
}

} // namespace flipwise
