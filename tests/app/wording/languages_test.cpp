#include "app/wording/languages.h"
#include "tests/support/suite.h"

using namespace flipwise;
using namespace Qt::StringLiterals;

class LanguagesTest : public QObject
{
    Q_OBJECT

private slots:
    void theFirstWantedLanguageThatIsSpokenWins()
    {
        const QStringList spoken{u"de"_s, u"en"_s, u"es"_s, u"zh_CN"_s};
        QCOMPARE(bestLanguage({u"fr-FR"_s, u"de-AT"_s, u"es"_s}, spoken), u"de"_s);
        QCOMPARE(bestLanguage({u"en-GB"_s, u"de"_s}, spoken), u"en"_s);
        QCOMPARE(bestLanguage({u"zh-Hans-SG"_s}, spoken), u"zh_CN"_s);
        QCOMPARE(bestLanguage({u"zh-TW"_s}, spoken), u"en"_s);
        QCOMPARE(bestLanguage({u"C"_s}, spoken), u"en"_s);
    }

    void aLanguageKeepsTheRegion()
    {
        const auto chosen = [](const QString &code, const QString &system) {
            return localeFor(code, QLocale(system)).name();
        };
        QCOMPARE(chosen(u"en"_s, u"en_GB"_s), u"en_GB"_s);
        QCOMPARE(chosen(u"en"_s, u"cy_GB"_s), u"en_GB"_s);
        QCOMPARE(chosen(u"de"_s, u"fr_CH"_s), u"de_CH"_s);
        QCOMPARE(chosen(u"zh_CN"_s, u"en_SG"_s), u"zh_SG"_s);
        QCOMPARE(chosen(u"de"_s, u"ja_JP"_s), u"de_DE"_s);
        QCOMPARE(chosen({}, u"ja_JP"_s), u"ja_JP"_s);
    }

    void eachAvailableLanguageCanBeChosen()
    {
        QVERIFY(availableLanguages().contains(u"en"_s));
        for (const QString &code : availableLanguages())
            QCOMPARE(Translation(code).language(), code);
        QCOMPARE(Translation(u"../nonsense"_s).language(), u"en"_s);
    }
};

FLIPWISE_TEST(LanguagesTest)
#include "languages_test.moc"
