#include "app/screens/play/review_screen.h"

#include "app/wording/puzzle_wording.h"
#include "ui/widgets/card.h"
#include "ui/widgets/moves_chart.h"

namespace flipwise {

ReviewScreen::ReviewScreen(Screens &screens)
    : PlaybackScreen(screens, tr("Review")),
      m_review(session().jobs()),
      m_nextWasted(addAction("nextWasted", tr("Next Wasted Move"), {Qt::Key_W},
                             [this] { playback().seek(*wastedMove(true)); })),
      m_previousWasted(addAction("previousWasted", tr("Previous Wasted Move"), {Qt::SHIFT | Qt::Key_W},
                                 [this] { playback().seek(*wastedMove(false)); })),
      m_card(panel().add(new InfoCard)),
      m_chart(panel().add(new MovesChart))
{
    panel().addGap();
    panel().addButton(m_nextWasted, ActionButton::Look::Primary);
    panel().addButton(m_previousWasted);
    panel().addStretch();
    panel().addButton(addBackAction());
    connect(m_chart, &MovesChart::positionChosen, &playback(), &Playback::seek);
    connect(&m_review, &Review::changed, this, &ReviewScreen::onReviewChanged);
}

void ReviewScreen::entered()
{
    const Game &game = session().game();
    m_review.begin(game.start(), game.moves(), session().par());
    playback().load(game.start(), {game.moves().begin(), game.moves().end()}, std::chrono::milliseconds(900));
    onReviewChanged();
    bar().reserveCaption(wastedCaption(game.moveCount(), game.moves().front()));
}

void ReviewScreen::left()
{
    m_review.cancel();
    PlaybackScreen::left();
}

void ReviewScreen::onReviewChanged()
{
    m_wasted = m_review.movesJudged(Verdict::Wasted);
    std::vector<MovesChart::Point> points;
    for (const Distance distance : m_review.distances())
        points.push_back({distance.atLeast, distance.atMost});
    for (const int move : m_wasted)
        points[move].wasted = true;
    m_chart->setPoints(std::move(points));

    const int unproved = static_cast<int>(m_review.movesJudged(Verdict::Unproved).size());
    Info info{tr("%n wasted moves", nullptr, static_cast<int>(m_wasted.size()))};
    if (m_review.isWorking())
        info = {tr("Checking your moves…"), {}, {}, m_review.progress()};
    else if (unproved > 0)
        info.body = tr("No proof either way for %n moves.", nullptr, unproved);
    else if (m_wasted.empty())
        info = {tr("No wasted move"), {}, tr("Every move brought you closer")};
    else
        info.body =
            tr("%n moves over par.", nullptr, playback().stepCount() - m_review.distances().front().atMost);
    m_card->setInfo(info);
    refresh();
}

std::optional<int> ReviewScreen::wastedMove(bool forward) const
{
    const auto [before, after] = std::ranges::equal_range(m_wasted, playback().position());
    if (forward)
        return after == m_wasted.end() ? std::nullopt : std::optional(*after);
    return before == m_wasted.begin() ? std::nullopt : std::optional(*std::prev(before));
}

void ReviewScreen::present()
{
    const int position = playback().position();
    setHeading(name(), PuzzleWording::summary(playback().puzzle()));
    m_nextWasted->setEnabled(wastedMove(true).has_value());
    m_previousWasted->setEnabled(wastedMove(false).has_value());
    m_chart->setPosition(position);
    if (playback().isFinished())
        presentPlayback({}, tr("Solved in %n moves.", nullptr, position));
    else
        presentPlayback(marks(position), caption(position));
}

std::optional<Move> ReviewScreen::betterMove(int move) const
{
    return m_review.verdict(move) == Verdict::Wasted ? m_review.bestMove(move) : std::nullopt;
}

Marks ReviewScreen::marks(int move) const
{
    Marks marks;
    if (const auto better = betterMove(move))
        marks.push_back({Mark::Kind::Spot, *better});
    marks.push_back({Mark::Kind::Next, *playback().steps()[move], move + 1});
    return marks;
}

QString ReviewScreen::caption(int move) const
{
    const Verdict verdict = m_review.verdict(move);
    if (verdict == Verdict::Unproved)
        return tr("Move %1: no proof either way.").arg(move + 1);
    return verdict == Verdict::Closer ? tr("Move %1 brings the finish closer.").arg(move + 1)
                                      : wastedCaption(move, betterMove(move));
}

QString ReviewScreen::wastedCaption(int move, std::optional<Move> better) const
{
    QString text = tr("Move %1 is wasted: it is in no shortest plan from here.").arg(move + 1);
    if (better)
        text += u'\n'
                + tr("Better, at the dot: %1.").arg(PuzzleWording::instruction(playback().puzzle(), *better));
    return text;
}

} // namespace flipwise
