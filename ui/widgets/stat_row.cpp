#include "ui/widgets/stat_row.h"

#include "ui/widgets/labels.h"

#include <QGridLayout>

namespace flipwise {

namespace {
constexpr int gap = 10;
}

StatRow::StatRow(int count)
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(gap);
    grid->setVerticalSpacing(0);
    for (int index = 0; index < count; ++index) {
        m_figures << makeLabel(TextStyle::Figure);
        m_captions << makeLabel(TextStyle::Muted);
        m_captions.last()->setWordWrap(false);
        m_fullFont = m_figures.last()->font();
        m_figures.last()->setFixedHeight(QFontMetrics(m_fullFont).height());
        grid->addWidget(m_figures.last(), 0, index);
        grid->addWidget(m_captions.last(), 1, index);
        grid->setColumnStretch(index, 1);
    }
}

void StatRow::setStat(int index, const Stat &stat)
{
    const QString caption = stat.figure.isEmpty() ? QString() : stat.caption;
    if (m_figures[index]->text() == stat.figure && m_captions[index]->text() == caption)
        return;
    m_figures[index]->setText(stat.figure);
    m_figures[index]->setAccessibleDescription(caption);
    m_captions[index]->setText(caption);
    fitFigures();
}

void StatRow::resizeEvent(QResizeEvent * /*event*/)
{
    fitFigures();
}

void StatRow::fitFigures()
{
    const auto widthWith = [this](const QFont &font) {
        int total = -gap;
        for (qsizetype index = 0; index < m_figures.size(); ++index) {
            total += gap
                     + std::max(QFontMetrics(font).horizontalAdvance(m_figures[index]->text()),
                                m_captions[index]->sizeHint().width());
        }
        return total;
    };
    QFont fitted = m_fullFont;
    while (fitted.pointSizeF() > font().pointSizeF() && widthWith(fitted) > width())
        fitted.setPointSizeF(fitted.pointSizeF() - 1);
    for (QLabel *figure : std::as_const(m_figures))
        figure->setFont(fitted);
}

} // namespace flipwise
