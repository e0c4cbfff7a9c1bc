#include "app/dialogs/level_picker.h"

#include "app/session/game_wording.h"
#include "app/wording/puzzle_wording.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/level_tile.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace flipwise {

LevelPicker::LevelPicker(const Level &current, const Records &records, QWidget *parent)
    : Dialog(tr("Levels"), QDialogButtonBox::Close, parent)
{
    QStringList names;
    for (const Rule rule : mainRules)
        names << QStringLiteral("%1   ★ %2").arg(PuzzleWording::ruleName(rule), levelStars(rule, records));
    auto *rules = add(new ChoiceRow(names));
    auto *pages = new QStackedWidget;
    addScrollingPart()->addWidget(pages);
    for (const Rule rule : mainRules)
        pages->addWidget(makePage(rule, records));
    connect(rules, &ChoiceRow::chosen, pages, &QStackedWidget::setCurrentIndex);
    rules->setCurrent(LevelCatalog::instance().chapterOf(current).levels.front().rule() == Rule::Trio ? 1
                                                                                                      : 0);
    pages->setCurrentIndex(rules->current());
    resize(std::min(800, parent->width()), std::max(parent->height() - 30, 440));

    auto *area = findChild<QScrollArea *>();
    area->setFocusPolicy(Qt::NoFocus);
    for (LevelTile *tile : findChildren<LevelTile *>())
        connect(
            tile, &LevelTile::focused, area, [area, tile] { area->ensureWidgetVisible(tile); },
            Qt::QueuedConnection);
    findChild<LevelTile *>(current.id)->setFocus();
}

QWidget *LevelPicker::makePage(Rule rule, const Records &records)
{
    auto *page = new QWidget;
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(3);
    // In a group, the arrow keys go from tile to tile.
    auto *tiles = new QButtonGroup(page);
    tiles->setExclusive(false);
    for (const Chapter &chapter : LevelCatalog::instance().chapters()) {
        if ((chapter.levels.front().rule() == Rule::Trio) != (rule == Rule::Trio))
            continue;
        column->addWidget(makeLabel(TextStyle::Heading, chapter.title()));
        column->addWidget(makeLabel(TextStyle::Muted, chapter.idea()));
        auto *row = new QHBoxLayout;
        row->setContentsMargins(0, 4, 0, 14);
        row->setSpacing(6);
        column->addLayout(row);
        for (const Level &level : chapter.levels) {
            const Best best = records.bests.value(levelKey(level.id));
            auto *tile = new LevelTile(level.puzzle.board, level.number, best.stars);
            tile->setObjectName(level.id);
            tile->setAccessibleName(
                tr("Level %1: %2, par %3").arg(level.number).arg(level.name()).arg(level.par));
            tile->setAccessibleDescription(tr("%n stars", nullptr, best.stars));
            tile->setToolTip((tile->accessibleName() + u'\n' + GameWording::best(best, true)).trimmed());
            connect(tile, &LevelTile::clicked, this, [this, &level] {
                emit levelChosen(level);
                accept();
            });
            tiles->addButton(tile);
            row->addWidget(tile);
        }
    }
    return page;
}

} // namespace flipwise
