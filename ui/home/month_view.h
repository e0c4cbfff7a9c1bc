#pragma once

#include "ui/home/drawing.h"

#include <QDate>

class QLabel;
class QToolButton;

namespace flipwise {

/// How one of a day's puzzles went. Each has its own shape.
enum class DayMark { Open, Helped, Alone };
/// Side by side, spread over the area.
Art dayMarksArt(std::vector<DayMark> marks);

/// A month of days with their marks, of which one is chosen. No day after today can be.
class MonthView : public QWidget
{
    Q_OBJECT

public:
    struct Day
    {
        std::vector<DayMark> marks;
        /// The same, for a screen reader.
        QString spoken;
    };

    MonthView(QDate today, std::function<Day(QDate)> dayOf);

    QDate chosen() const { return m_chosen; }
    void choose(QDate day);

signals:
    void chosenChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class DayButton;

    QToolButton *makeTurner(int months, const QString &name);

    const QDate m_today;
    const std::function<Day(QDate)> m_dayOf;
    QDate m_chosen;
    QLabel *m_month;
    QToolButton *m_later;
    QList<DayButton *> m_days;
};

} // namespace flipwise
