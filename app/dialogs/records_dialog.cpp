#include "app/dialogs/records_dialog.h"

#include "app/levels/level_progress.h"
#include "app/session/game_wording.h"
#include "app/wording/puzzle_wording.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/plain_table.h"

#include <QPushButton>

namespace flipwise {

RecordsDialog::RecordsDialog(const Records &records, QDate today, QWidget *parent)
    : Dialog(tr("Records"), QDialogButtonBox::Close, parent)
{
    auto *table = add(new PlainTable(QStringList(QString()) + PuzzleWording::ruleNames()), 1);
    table->setAccessibleName(windowTitle());
    const auto addLine = [&](const QString &name, const std::function<QString(Rule)> &valueFor) {
        table->setLine(table->topLevelItemCount(), {name, valueFor(Rule::Plus), valueFor(Rule::Trio)});
    };
    const auto addTotal = [&](const QString &name, qint64 Totals::*field) {
        addLine(name, [&](Rule rule) { return QLocale().toString(records.totals.value(rule).*field); });
    };

    addLine(tr("Stars from levels"), [&](Rule rule) { return levelStars(rule, records); });
    addLine(tr("Today’s puzzle"), [&](Rule rule) {
        const int stars = records.bests.value(dailyKey(dailyOf(rule), today)).stars;
        return stars > 0 ? QString(stars, u'★') : tr("Not yet solved");
    });
    addLine(tr("Daily streak"),
            [&](Rule rule) { return tr("%n days", nullptr, records.streak(dailyOf(rule), today)); });
    addTotal(tr("Games won"), &Totals::wins);
    addTotal(tr("Of those, with help"), &Totals::assisted);
    addTotal(tr("Moves"), &Totals::moves);
    addLine(tr("Time"), [&](Rule rule) { return GameWording::duration(records.totals.value(rule).time); });
    add(makeLabel(TextStyle::Muted, tr("Three stars are for par, and two for coming close. "
                                       "A win with a hint, the coach or the solution earns one.")));
    setMinimumWidth(500);
}

void RecordsDialog::open()
{
    Dialog::open();
    buttons().button(QDialogButtonBox::Close)->setFocus();
}

} // namespace flipwise
