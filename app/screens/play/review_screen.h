#pragma once

#include "app/game/review.h"
#include "app/screens/playback_screen.h"

namespace flipwise {

class InfoCard;
class MovesChart;

/// Replays a game that was won, and shows where moves were wasted.
class ReviewScreen : public PlaybackScreen
{
    Q_OBJECT

public:
    explicit ReviewScreen(Screens &screens);

protected:
    void present() override;
    void entered() override;
    void left() override;

private:
    void onReviewChanged();
    /// The first wasted move after the playback's position, or the last before it.
    std::optional<int> wastedMove(bool forward) const;
    /// What would have been better, where the move is wasted.
    std::optional<Move> betterMove(int move) const;
    Marks marks(int move) const;
    QString caption(int move) const;
    QString wastedCaption(int move, std::optional<Move> better) const;

    Review m_review;
    std::vector<int> m_wasted;
    QAction *m_nextWasted;
    QAction *m_previousWasted;
    InfoCard *m_card;
    MovesChart *m_chart;
};

} // namespace flipwise
