#include "ui/widgets/step_list.h"

#include "ui/look/appearance.h"
#include "ui/look/flat_style.h"
#include "ui/look/painter_scope.h"

#include <QStyledItemDelegate>

namespace flipwise {

class StepList::Model : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    void reset(std::vector<Row> newRows, Wording newWording)
    {
        beginResetModel();
        rows = std::move(newRows);
        wording = std::move(newWording);
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(rows.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        return role == Qt::DisplayRole && index.isValid() ? wording(rows[index.row()]) : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        return index.isValid() && !rows[index.row()].isHeading ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
                                                               : Qt::NoItemFlags;
    }

    std::vector<Row> rows;
    Wording wording;
    int currentRow = 0;
};

class StepList::Delegate : public QStyledItemDelegate
{
public:
    Delegate(Model *model, Ticks ticks) : QStyledItemDelegate(model), m_model(model), m_ticks(ticks) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 12};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Theme &theme = appearance::theme();
        const Row &row = m_model->rows[index.row()];
        const bool done = m_ticks == Ticks::ForFinished && index.row() < m_model->currentRow;
        const PainterScope scope(*painter);
        if (index.row() == m_model->currentRow) {
            painter->setPen(theme.accent);
            painter->setBrush(theme.selection);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
        }
        if (option.state.testFlag(QStyle::State_HasFocus))
            FlatStyle::paintFocusRing(*painter, option.rect);

        QRect rect = option.rect.adjusted(row.isHeading ? 0 : 8, 0, -2, 0);
        QFont font = option.font;
        font.setBold(row.isHeading);
        painter->setFont(font);
        if (!row.isHeading) {
            const QString number = row.number > 0 ? QString::number(row.number) : QString();
            painter->setPen(theme.mutedText);
            painter->drawText(rect, Qt::AlignVCenter, done ? QStringLiteral("✓") : number);
            rect.setLeft(rect.left() + 12
                         + option.fontMetrics.horizontalAdvance(QString::number(m_model->rows.size())));
        }
        painter->setPen(done && !row.isHeading ? theme.mutedText : theme.text);
        painter->drawText(
            rect, Qt::AlignVCenter,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, rect.width()));
    }

private:
    const Model *m_model;
    Ticks m_ticks;
};

StepList::StepList(Ticks ticks) : m_model(new Model(this))
{
    setModel(m_model);
    setItemDelegate(new Delegate(m_model, ticks));
    setAccessibleName(tr("Steps"));
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &ListView::clicked, this,
            [this](const QModelIndex &index) { emit stepChosen(m_model->rows[index.row()].step); });
}

void StepList::setRows(std::vector<Row> rows, Wording wording)
{
    m_model->reset(std::move(rows), std::move(wording));
}

void StepList::setCurrentStep(std::optional<int> step)
{
    const std::vector<Row> &rows = m_model->rows;
    m_model->currentRow = static_cast<int>(
        step ? std::ranges::upper_bound(rows, *step, {}, &Row::step) - rows.begin() - 1 : std::ssize(rows));
    // A new current index selects its row, which a screen reader would speak of.
    if (hasFocus())
        setCurrentIndex(currentStepIndex());
    scrollTo(currentStepIndex(), PositionAtCenter);
    viewport()->update();
}

QModelIndex StepList::currentStepIndex() const
{
    return m_model->index(std::min(m_model->currentRow, m_model->rowCount({}) - 1));
}

QSize StepList::minimumSizeHint() const
{
    return {0, 4 * fontMetrics().height()};
}

void StepList::focusInEvent(QFocusEvent *event)
{
    setCurrentIndex(currentStepIndex());
    ListView::focusInEvent(event);
}

void StepList::resizeEvent(QResizeEvent *event)
{
    ListView::resizeEvent(event);
    scrollTo(currentStepIndex());
}

void StepList::keyPressEvent(QKeyEvent *event)
{
    const QModelIndex before = currentIndex();
    ListView::keyPressEvent(event);
    if (currentIndex().isValid() && currentIndex() != before)
        emit stepChosen(m_model->rows[currentIndex().row()].step);
}

} // namespace flipwise
