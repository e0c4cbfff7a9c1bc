#pragma once

#include "app/screens/screen.h"
#include "ui/widgets/card.h"

namespace flipwise {

/// A card that tells how a search stands, with the buttons that stop it or let it go on.
class SearchCard : public QObject
{
    Q_OBJECT

public:
    /// The card is added to no layout. `more` get their buttons in it too.
    explicit SearchCard(Screen &screen, const QList<QAction *> &more = {});

    InfoCard *widget() const { return m_card; }

    /// With the search's progress and buttons.
    void show(Info info, PlanSearch &search);
    /// Without them.
    void show(const Info &info);

    /// What to say until a search is ready.
    static Info waiting(const PlanSearch &search);
    static Info unsolvable(const Puzzle &puzzle, const Witness &witness);

private:
    PlanSearch *m_search = nullptr;
    QAction *m_stop;
    QAction *m_keepSearching;
    InfoCard *m_card;
};

} // namespace flipwise
