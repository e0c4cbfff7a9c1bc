#include "app/dialogs/settings_dialog.h"

#include "app/dialogs/theme_setting.h"
#include "app/wording/languages.h"
#include "ui/widgets/drop_down.h"
#include "ui/widgets/labels.h"

#include <QCheckBox>
#include <QFormLayout>

namespace flipwise {

namespace {

/// In the language itself, so that it can be found from any other.
QString ownName(const QString &code)
{
    // Qt 6.4 names a regional variety for these two.
    if (code == u"en")
        return QStringLiteral("English");
    if (code == u"es")
        return QStringLiteral("Español");
    return QLocale(code).nativeLanguageName();
}

} // namespace

SettingsDialog::SettingsDialog(Settings &settings, QWidget *parent)
    : Dialog(tr("Settings"), QDialogButtonBox::Close, parent)
{
    auto *form = new QFormLayout(add(new QWidget));
    form->setContentsMargins(0, 0, 0, 8);
    form->setSpacing(10);

    auto *theme = new DropDown("theme", {});
    theme->addItems(themeNames());
    theme->setCurrentIndex(static_cast<int>(themeOf(settings)));
    connect(theme, &QComboBox::currentIndexChanged, &settings,
            [&settings](int index) { chooseTheme(settings, static_cast<ThemeChoice>(index)); });
    form->addRow(tr("&Theme"), theme);

    auto *language = new DropDown("language", {});
    language->addItem(tr("System", "language"), QString());
    for (const QString &code : availableLanguages())
        language->addItem(ownName(code), code);
    language->setCurrentIndex(std::max(0, language->findData(settings.language())));
    connect(this, &QDialog::finished, &settings,
            [&settings, language] { settings.setLanguage(language->currentData().toString()); });
    form->addRow(tr("&Language"), language);
    QLabel *later = makeLabel(TextStyle::Muted, tr("The language changes when you close this window."));
    form->addRow(later);
    form->setRowVisible(later, false);
    connect(language, &QComboBox::activated, form, [form, later] { form->setRowVisible(later, true); });

    for (DropDown *field : {theme, language}) {
        field->setFocusPolicy(Qt::StrongFocus);
        form->labelForField(field)->setMinimumHeight(field->sizeHint().height());
    }

    const auto addSwitch = [&](const QString &text, bool on, void (Settings::*set)(bool)) {
        auto *box = new QCheckBox(text);
        box->setChecked(on);
        box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        connect(box, &QCheckBox::toggled, &settings, set);
        form->addRow(box);
    };
    addSwitch(tr("Play &sounds"), settings.hasSound(), &Settings::setHasSound);
    addSwitch(tr("&Warn of wasted moves"), settings.warnsOfWaste(), &Settings::setWarnsOfWaste);
    addSwitch(tr("Reduce &motion"), settings.reducedMotion(), &Settings::setReducedMotion);
    addSwitch(tr("Show the cloc&k"), settings.showsClock(), &Settings::setShowsClock);
    setMinimumWidth(340);
}

QStringList SettingsDialog::themeNames()
{
    return {tr("System", "theme"), tr("Light"), tr("Dark"), tr("High contrast")};
}

} // namespace flipwise
