#include "ui/widgets/plain_table.h"

#include <QHeaderView>

namespace flipwise {

namespace {

Qt::Alignment alignmentOf(int column)
{
    return Qt::AlignVCenter | (column == 0 ? Qt::AlignLeft : Qt::AlignRight);
}

} // namespace

PlainTable::PlainTable(const QStringList &headings)
{
    setHeaderLabels(headings);
    setRootIsDecorated(false);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setFrameShape(NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionsMovable(false);
    header()->setMinimumSectionSize(110);
    for (int column = 0; column < columnCount(); ++column) {
        header()->setSectionResizeMode(column,
                                       column == 0 ? QHeaderView::Stretch : QHeaderView::ResizeToContents);
        headerItem()->setTextAlignment(column, alignmentOf(column));
    }
}

void PlainTable::setLine(int line, const QStringList &cells)
{
    const int rowHeight = fontMetrics().height() + 10;
    QTreeWidgetItem *item = line < topLevelItemCount() ? topLevelItem(line) : new QTreeWidgetItem(this);
    item->setSizeHint(0, {0, rowHeight});
    for (int column = 0; column < columnCount(); ++column) {
        item->setText(column, cells.value(column));
        item->setTextAlignment(column, alignmentOf(column));
    }
    setFixedHeight(header()->sizeHint().height() + topLevelItemCount() * rowHeight + 2);
}

} // namespace flipwise
