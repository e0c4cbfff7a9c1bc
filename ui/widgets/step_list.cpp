#include "ui/widgets/step_list.h"

#include "ui/look/appearance.h"
#include "ui/look/control_painting.h"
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
    int currentStep = 0;
};

class StepList::Delegate : public QStyledItemDelegate
{
public:
    explicit Delegate(Model *model) : QStyledItemDelegate(model), m_model(model) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex & /*index*/) const override
    {
        return {0, option.fontMetrics.height() + 12};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const Theme &theme = appearance::theme();
        const Row &row = m_model->rows[index.row()];
        const bool done = row.step < m_model->currentStep;
        const PainterScope scope(*painter);
        if (!row.isHeading && row.step == m_model->currentStep) {
            painter->setPen(theme.accent);
            painter->setBrush(theme.selection);
            painter->drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
        }
        if (option.state.testFlag(QStyle::State_HasFocus))
            controls::paintFocusRing(*painter, option.rect);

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
};

StepList::StepList() : m_model(new Model(this))
{
    setModel(m_model);
    setItemDelegate(new Delegate(m_model));
    setAccessibleName(tr("Steps"));
    setUniformItemSizes(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex &index) { emit stepChosen(m_model->rows[index.row()].step); });
}

void StepList::setRows(std::vector<Row> rows, Wording wording)
{
    m_model->reset(std::move(rows), std::move(wording));
}

void StepList::setCurrentStep(int step)
{
    m_model->currentStep = step;
    const int row = static_cast<int>(std::ranges::upper_bound(m_model->rows, step, {}, &Row::step)
                                     - m_model->rows.begin())
                    - 1;
    setCurrentIndex(m_model->index(row));
    scrollTo(m_model->index(row), PositionAtCenter);
    viewport()->update();
}

QSize StepList::minimumSizeHint() const
{
    return {0, 4 * fontMetrics().height()};
}

void StepList::keyPressEvent(QKeyEvent *event)
{
    const QModelIndex before = currentIndex();
    QListView::keyPressEvent(event);
    if (currentIndex().isValid() && currentIndex() != before)
        emit stepChosen(m_model->rows[currentIndex().row()].step);
}

} // namespace flipwise
