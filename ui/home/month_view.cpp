#include "ui/home/month_view.h"

#include "ui/access/announce.h"
#include "ui/home/page_button.h"
#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QToolButton>

namespace flipwise {

namespace {

constexpr int daysInWeek = 7;
constexpr int mostWeeks = 6;

void paintDayMark(QPainter &painter, QPointF centre, qreal radius, DayMark mark)
{
    const Theme &theme = appearance::theme();
    if (mark == DayMark::Helped) {
        painter.setPen(QPen(theme.accent, radius * 0.46));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, radius * 0.77, radius * 0.77);
        return;
    }
    const bool isWon = mark == DayMark::Alone;
    const qreal size = isWon ? radius : radius * 0.36;
    painter.setPen(Qt::NoPen);
    painter.setBrush(isWon ? theme.lit.bottom : withAlpha(theme.mutedText, 0.45F));
    painter.drawEllipse(centre, size, size);
}

} // namespace

Art dayMarksArt(std::vector<DayMark> marks)
{
    return [marks = std::move(marks)](QPainter &painter, const QRectF &area) {
        const qreal step = area.width() / static_cast<qreal>(std::max<std::size_t>(marks.size(), 1));
        QPointF centre(area.left() + step / 2, area.center().y());
        for (const DayMark mark : marks) {
            paintDayMark(painter, centre, std::min(area.height(), step) / 2, mark);
            centre.rx() += step;
        }
    };
}

class MonthView::DayButton : public PageButton
{
public:
    QDate day;
    bool isToday = false;
    std::vector<DayMark> marks;

    QSize sizeHint() const override
    {
        return {40, std::clamp(window()->height() / 11, 2 * fontMetrics().height() + 8,
                               5 * fontMetrics().height())};
    }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        if (isEnabled())
            PageButton::paintEvent(event);
        const Theme &theme = appearance::theme();
        QPainter painter(this);
        const PainterScope scope(painter);
        QFont figures = font();
        figures.setBold(isToday);
        painter.setFont(figures);
        painter.setPen(isToday ? theme.accent : palette().windowText().color());
        const qreal size = std::clamp(width() / 5.4, 7.0, 11.0);
        const qreal top = (height() - fontMetrics().height() - size - 4) / 2;
        painter.drawText(QRectF(0, top, width(), fontMetrics().height()), Qt::AlignCenter,
                         QString::number(day.day()));
        dayMarksArt(marks)(
            painter, QRectF(width() / 2.0 - 2 * size, top + fontMetrics().height() + 2, 4 * size, size));
    }
};

MonthView::MonthView(QDate today, std::function<Day(QDate)> dayOf)
    : m_today(today), m_dayOf(std::move(dayOf)), m_month(makeLabel(TextStyle::Heading))
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(4);
    m_month->setAlignment(Qt::AlignCenter);
    grid->addWidget(makeTurner(-1, tr("Previous month")), 0, 0);
    grid->addWidget(m_month, 0, 1, 1, daysInWeek - 2);
    m_later = makeTurner(1, tr("Next month"));
    grid->addWidget(m_later, 0, daysInWeek - 1);

    for (int column = 0; column < daysInWeek; ++column) {
        const int weekday = (locale().firstDayOfWeek() - 1 + column) % daysInWeek + 1;
        QLabel *name = makeLabel(TextStyle::Muted, locale().standaloneDayName(weekday, QLocale::ShortFormat));
        name->setAlignment(Qt::AlignCenter);
        grid->addWidget(name, 1, column);
        grid->setColumnStretch(column, 1);
    }
    for (int index = 0; index < daysInWeek * mostWeeks; ++index) {
        auto *button = new DayButton;
        QSizePolicy policy = button->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        button->setSizePolicy(policy);
        button->installEventFilter(this);
        connect(button, &DayButton::clicked, this, [this, button] {
            choose(button->day);
            setFocus();
        });
        grid->addWidget(button, 2 + index / daysInWeek, index % daysInWeek);
        grid->setRowStretch(2 + index / daysInWeek, 1);
        m_days << button;
    }
    choose(today);
}

QToolButton *MonthView::makeTurner(int months, const QString &name)
{
    auto *button = new QToolButton;
    button->setObjectName(months < 0 ? "earlier" : "later");
    button->setText(months < 0 ? QStringLiteral("‹") : QStringLiteral("›"));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setAccessibleName(name);
    button->setToolTip(name);
    connect(button, &QToolButton::clicked, this, [this, months] {
        choose(m_chosen.addMonths(months));
        announce(this, m_month->text());
    });
    return button;
}

void MonthView::choose(QDate day)
{
    const bool hadFocus = hasFocus();
    m_chosen = std::min(day, m_today);
    const QDate first(m_chosen.year(), m_chosen.month(), 1);
    //: A month and its year, in the format of QLocale::toString().
    //: The calendar's heading. %1 is the month, and %2 the year.
    m_month->setText(tr("%1 %2").arg(locale().standaloneMonthName(first.month())).arg(first.year()));

    QDate next = first.addDays(-((first.dayOfWeek() - locale().firstDayOfWeek() + daysInWeek) % daysInWeek));
    for (DayButton *button : std::as_const(m_days)) {
        const Day shown = next <= m_today ? m_dayOf(next) : Day();
        button->day = next;
        button->isToday = next == m_today;
        button->marks = shown.marks;
        button->setObjectName(next.toString(Qt::ISODate));
        button->setAccessibleName(locale().toString(next));
        button->setAccessibleDescription(shown.spoken);
        button->setStressed(next == m_chosen);
        // Tab stops once in a month.
        button->setFocusPolicy(next == m_chosen ? Qt::StrongFocus : Qt::NoFocus);
        if (next == m_chosen) {
            button->setEnabled(true);
            button->show();
            setFocusProxy(button);
        }
        next = next.addDays(1);
    }
    if (hadFocus)
        setFocus();
    // Only now, or the focus would flee from a button that vanishes.
    for (DayButton *button : std::as_const(m_days)) {
        button->setEnabled(button->day <= m_today);
        button->setVisible(button->day.month() == first.month());
    }
    m_later->setEnabled(first.addMonths(1) <= m_today);
    emit chosenChanged();
}

void MonthView::resizeEvent(QResizeEvent * /*event*/)
{
    // Their height depends on the window's.
    for (DayButton *button : std::as_const(m_days))
        button->updateGeometry();
}

bool MonthView::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const QMap<int, QDate> targets{{Qt::Key_Left, m_chosen.addDays(-1)},
                                   {Qt::Key_Right, m_chosen.addDays(1)},
                                   {Qt::Key_Up, m_chosen.addDays(-daysInWeek)},
                                   {Qt::Key_Down, m_chosen.addDays(daysInWeek)},
                                   {Qt::Key_PageUp, m_chosen.addMonths(-1)},
                                   {Qt::Key_PageDown, m_chosen.addMonths(1)},
                                   {Qt::Key_End, m_today}};
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        return focusNextChild();
    if (targets.contains(key))
        choose(targets[key]);
    return targets.contains(key);
}

} // namespace flipwise
