#pragma once

#include <QLocale>
#include <QStringList>
#include <QTranslator>

namespace flipwise {

/// The codes of the languages that Flipwise speaks, such as "de" and "zh_CN", sorted. English is always one.
QStringList availableLanguages();

/// While it lives, the application speaks one language, in Qt's own dialogs too. Keep only one at a time.
class Translation
{
public:
    /// An empty code follows the system. A language that Flipwise doesn't speak gives English.
    explicit Translation(const QString &code = {});

    /// The one of availableLanguages() that is in use.
    const QString &language() const { return m_language; }

private:
    QString m_language;
    // A translator uninstalls itself when it is destroyed.
    QTranslator m_englishPlurals;
    QTranslator m_qt;
    QTranslator m_flipwise;
};

/// The first of the wanted languages ("de-AT") that is available ("de"), or "en".
QString bestLanguage(const QStringList &wanted, const QStringList &available);

/// How dates and numbers are written in this language, in the system's region. An empty code follows the
/// system.
QLocale localeFor(const QString &code, const QLocale &system);

} // namespace flipwise
