#pragma once

#include "app/game/review.h"
#include "app/screens/play/frame_stepper.h"
#include "app/screens/playback_screen.h"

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
    Guidance guidanceOn(int move) const;
    QString caption(int move) const;
    QString wastedCaption(int move, std::optional<Move> better) const;

    Review m_review;
    std::vector<int> m_wasted;
    QAction *m_nextWasted;
    QAction *m_previousWasted;
    MovesChart *m_chart;
    InfoCard *m_summary;
    InfoCard *m_reason;
    FrameStepper m_frames;
};

} // namespace flipwise
