#include "app/storage/settings.h"

#include <QDir>

#include <array>

namespace flipwise {

namespace {
/// In the order of ThemeChoice.
constexpr std::array themeWords{QLatin1String("system"), QLatin1String("light"), QLatin1String("dark"),
                                QLatin1String("high-contrast")};
} // namespace

ThemeChoice Settings::theme() const
{
    const auto *word = std::ranges::find(themeWords, m_values.value("theme").toString());
    return word == themeWords.end() ? ThemeChoice::System
                                    : static_cast<ThemeChoice>(word - themeWords.begin());
}

void Settings::setTheme(ThemeChoice theme)
{
    setPreference("theme", themeWords.at(static_cast<std::size_t>(theme)));
}

bool Settings::reducedMotion() const
{
    return m_values.value("reducedMotion", false).toBool();
}

void Settings::setReducedMotion(bool reduced)
{
    setPreference("reducedMotion", reduced);
}

bool Settings::showsClock() const
{
    return m_values.value("clock", true).toBool();
}

void Settings::setShowsClock(bool shown)
{
    setPreference("clock", shown);
}

QString Settings::language() const
{
    return m_values.value("language").toString();
}

void Settings::setLanguage(const QString &code)
{
    setPreference("language", code);
}

QByteArray Settings::windowGeometry() const
{
    return m_values.value("geometry").toByteArray();
}

void Settings::setWindowGeometry(const QByteArray &geometry)
{
    m_values.setValue("geometry", geometry);
}

void Settings::setPreference(const char *key, const QVariant &value)
{
    m_values.setValue(key, value);
    const bool hadFailed = m_values.status() == QSettings::AccessError;
    m_values.sync();
    if (!hadFailed && m_values.status() == QSettings::AccessError)
        emit problem(
            tr("Your settings could not be saved in %1.").arg(QDir::toNativeSeparators(m_values.fileName())));
    emit preferencesChanged();
}

} // namespace flipwise
