#include "app/screens/search_card.h"

#include "app/wording/puzzle_wording.h"

namespace flipwise {

SearchCard::SearchCard(Screen &screen, const QList<QAction *> &more)
    : m_stop(screen.addAction("stopSearch", tr("Stop Searching"), {}, [this] { m_search->stop(); })),
      m_keepSearching(
          screen.addAction("keepSearching", tr("Keep Searching"), {}, [this] { m_search->keepSearching(); })),
      m_card(new InfoCard(QList{m_stop, m_keepSearching} + more))
{
    show({});
}

void SearchCard::show(Info info, PlanSearch &search)
{
    m_search = &search;
    info.progress = search.progress();
    m_stop->setVisible(search.isSearching());
    m_keepSearching->setVisible(search.canSearchOn());
    m_card->setInfo(info);
}

void SearchCard::show(const Info &info)
{
    m_stop->setVisible(false);
    m_keepSearching->setVisible(false);
    m_card->setInfo(info);
}

Info SearchCard::waiting(const PlanSearch &search)
{
    const auto &best = search.solution();
    return {tr("Searching…"), best ? PuzzleWording::verdict(best->count(), best->lowerBound) : QString()};
}

Info SearchCard::unsolvable(const Puzzle &puzzle, const Witness &witness)
{
    return {tr("Unsolvable"), PuzzleWording::whyUnsolvable(puzzle, witness)};
}

} // namespace flipwise
