#include "app/wording/languages.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>

namespace flipwise {

using namespace Qt::StringLiterals;

namespace {

constexpr auto english = "en"_L1;
constexpr auto folder = ":/i18n"_L1;
constexpr auto prefix = "flipwise_"_L1;

void install(QTranslator &translator, const QString &name, const QString &directory)
{
    if (translator.load(name, directory))
        QCoreApplication::installTranslator(&translator);
}

/// Scripts set the locale "C" to get untranslated messages, but Qt lets LANGUAGE win even then.
QStringList systemLanguages()
{
    QByteArray locale;
    for (const char *variable : {"LC_ALL", "LC_MESSAGES", "LANG"})
        locale = locale.isEmpty() ? qgetenv(variable) : locale;
    return locale == "C" || locale == "POSIX" ? QStringList() : QLocale::system().uiLanguages();
}

} // namespace

QStringList availableLanguages()
{
    QStringList codes{english};
    for (const QFileInfo &file : QDir(folder).entryInfoList({prefix + u"*.qm"_s}))
        codes << file.baseName().mid(prefix.size());
    codes.removeDuplicates();
    codes.sort();
    return codes;
}

QString bestLanguage(const QStringList &wanted, const QStringList &available)
{
    for (const QString &name : wanted) {
        const QLocale locale(name);
        for (const QString &code : available) {
            const QLocale offered(code);
            if (offered.language() == locale.language() && offered.script() == locale.script())
                return code;
        }
    }
    return english;
}

QLocale localeFor(const QString &code, const QLocale &system)
{
    const QLocale chosen(code);
    // The system's own locale also holds what the player has changed in it.
    if (code.isEmpty() || (chosen.language() == system.language() && chosen.script() == system.script()))
        return system;
    return {chosen.language(), chosen.script(), system.territory()};
}

Translation::Translation(const QString &code)
    : m_language(bestLanguage(code.isEmpty() ? systemLanguages() : QStringList{code}, availableLanguages()))
{
    // The translator installed last is asked first.
    install(m_englishPlurals, prefix + english, folder);
    if (m_language == english)
        return;
    install(m_qt, u"qtbase_"_s + m_language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install(m_flipwise, prefix + m_language, folder);
}

} // namespace flipwise
