#include "app/desktop/colour_scheme.h"

#include <QGuiApplication>
#include <QStyleHints>

namespace flipwise {

ColourScheme::ColourScheme()
{
    const auto follow = [this](Qt::ColorScheme scheme) {
        setDark(scheme == Qt::ColorScheme::Unknown ? std::nullopt
                                                   : std::optional(scheme == Qt::ColorScheme::Dark));
    };
    follow(QGuiApplication::styleHints()->colorScheme());
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, follow);
}

} // namespace flipwise
