#include "app/screens/home/home_page.h"

#include "app/screens/screens.h"
#include "app/session/daily_wording.h"
#include "ui/widgets/action_button.h"
#include "ui/widgets/labels.h"

#include <QClipboard>
#include <QGuiApplication>

namespace flipwise {

CalendarPage::CalendarPage(HomeScreen &home) : HomePage(home)
{
    addHeader(tr("Calendar"), tr("Every past day can still be played, but adds to no streak."),
              {home.upAction()});
    m_month = new MonthView(session().today(), [this](QDate day) {
        MonthView::Day shown;
        QStringList spoken;
        for (const Daily daily : dailiesOf(day)) {
            const std::optional<Best> result = records().resultOf(daily, day);
            shown.marks.push_back(markOf(daily, day));
            if (result)
                spoken << DailyWording::name(daily) + QStringLiteral(": ") + DailyWording::outcome(*result);
        }
        shown.spoken = spoken.join(u'\n');
        return shown;
    });
    m_row->setSpacing(20);
    m_row->addWidget(m_month, 3);
    column()->addLayout(m_row);
    column()->addLayout(makeLegend());
    column()->addStretch(1);
    setEntrance(m_month);

    // The day that is being played is the likeliest to be wanted.
    if (const Origin &origin = session().game().origin(); origin.kind == Origin::Kind::Daily)
        m_month->choose(origin.day);
    connect(m_month, &MonthView::chosenChanged, this, &CalendarPage::presentDay);
    presentDay();
}

QLayout *CalendarPage::makeLegend()
{
    auto *row = new QHBoxLayout;
    row->setSpacing(6);
    for (const auto &[mark, meaning] :
         {std::pair(DayMark::Alone, tr("Solved alone")), std::pair(DayMark::Helped, tr("Solved with help")),
          std::pair(DayMark::Open, tr("Not yet solved"))}) {
        QLabel *label = makeLabel(TextStyle::Muted, meaning);
        label->setWordWrap(false);
        row->addWidget(new Drawing({10, 10}, dayMarksArt({mark})));
        row->addWidget(label);
        row->addSpacing(12);
    }
    row->addStretch();
    return row;
}

void CalendarPage::presentDay()
{
    const QDate day = m_month->chosen();
    delete std::exchange(m_day, nullptr);
    m_day = new QWidget;
    m_day->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *tiles = new QVBoxLayout(m_day);
    tiles->setContentsMargins(0, 6, 0, 0);
    tiles->addWidget(makeLabel(TextStyle::Heading, locale().toString(day)));
    for (const Daily daily : dailiesOf(day))
        addDaily(tiles, daily, day);

    const QString result = DailyWording::result(session(), day);
    auto *copy = new QAction(tr("Copy Result"), m_day);
    copy->setObjectName("copyDay");
    copy->setEnabled(!result.isEmpty());
    connect(copy, &QAction::triggered, this, [this, result] {
        QGuiApplication::clipboard()->setText(result);
        home().screens().stage().confirm(DailyWording::copied());
    });
    tiles->addWidget(new ActionButton(copy));
    tiles->addStretch(1);
    m_row->addWidget(m_day, 2);
    m_day->show();
}

} // namespace flipwise
