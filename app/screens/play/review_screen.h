#pragma once

#include "app/game/review.h"
#include "app/hints/slides.h"
#include "app/screens/playback_screen.h"
#include "ui/widgets/card.h"

namespace flipwise {

class MovesChart;

/// Replays a game that was won, and shows which moves were wasted, and why.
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
    Info summary() const;
    /// Why the move at the playback's position is wasted, if that can be said.
    std::vector<Slide> slides() const;
    void turnSlide();
    QString caption(int move) const;
    QString wastedCaption(int move, std::optional<Move> better) const;

    Review m_review;
    std::vector<int> m_wasted;
    QAction *m_nextWasted;
    QAction *m_previousWasted;
    QAction *m_nextSlide;
    MovesChart *m_chart;
    InfoCard *m_summary;
    InfoCard *m_reason;
    /// The position whose reason the player has stepped into, and how far.
    int m_slidesAt = 0;
    int m_slide = 0;
};

} // namespace flipwise
