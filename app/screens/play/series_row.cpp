#include "app/screens/play/series_row.h"

#include "app/game/level_progress.h"
#include "ui/widgets/stepper.h"

namespace flipwise {

SeriesRow::SeriesRow(Screen &screen, Session &session)
    : m_session(session),
      m_previous(screen.addAction("previousInSeries", tr("Previous Board or Level"),
                                  {Qt::CTRL | Qt::Key_PageUp}, [this] { step(-1); })),
      m_next(screen.addAction("nextInSeries", tr("Next Board or Level"), {Qt::CTRL | Qt::Key_PageDown},
                              [this] { step(1); })),
      m_stepper(new Stepper(m_previous, m_next))
{}

QWidget *SeriesRow::widget() const
{
    return m_stepper;
}

void SeriesRow::step(int distance)
{
    if (const std::optional<int> index = m_session.pack().index())
        m_session.pack().play(*index + distance);
    else if (const Level *level = levelOf(m_session.game().origin()))
        m_session.launcher().playLevel(LevelCatalog::instance().levels()[level->number - 1 + distance]);
}

void SeriesRow::present(bool isRoomy, bool hasHint)
{
    const Pack &pack = m_session.pack();
    const std::optional<int> inPack = pack.index();
    const Level *level = levelOf(m_session.game().origin());
    int index = 0;
    int count = 0;
    if (inPack) {
        index = *inPack;
        count = pack.count();
        m_stepper->setText(tr("Board %1 of %2").arg(index + 1).arg(count),
                           tr("%n solved", nullptr, pack.wonCount()));
    } else if (level) {
        const Chapter &chapter = LevelCatalog::instance().chapterOf(*level);
        index = level->number - chapter.levels.front().number;
        count = static_cast<int>(chapter.levels.size());
        //: A level's place in its chapter, and the chapter's stars: "3 of 6 · ★ 7 / 18".
        m_stepper->setText(chapter.title(), tr("%1 of %2 · ★ %3 / %4")
                                                .arg(index + 1)
                                                .arg(count)
                                                .arg(starsOn(chapter.levels, m_session.records()))
                                                .arg(count * maxStars));
    }
    m_previous->setEnabled(index > 0);
    m_next->setEnabled(index + 1 < count);
    m_stepper->setVisible(isRoomy ? inPack || level : inPack && !hasHint);
}

} // namespace flipwise
