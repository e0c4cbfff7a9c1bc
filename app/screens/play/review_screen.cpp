#include "app/screens/play/review_screen.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/sentences.h"
#include "ui/widgets/moves_chart.h"

namespace flipwise {

ReviewScreen::ReviewScreen(Screens &screens)
    : PlaybackScreen(screens, tr("Review")),
      m_review(session().jobs()),
      m_nextWasted(addAction("nextWasted", tr("Next Wasted Move"), {Qt::Key_W},
                             [this] { playback().seek(*wastedMove(true)); })),
      m_previousWasted(addAction("previousWasted", tr("Previous Wasted Move"), {Qt::SHIFT | Qt::Key_W},
                                 [this] { playback().seek(*wastedMove(false)); })),
      m_nextSlide(addAction("nextReason", tr("And Then?"), {Qt::Key_H}, [this] { turnSlide(); })),
      m_chart(panel().add(new MovesChart)),
      m_summary(panel().add(new InfoCard)),
      m_reason(panel().add(new InfoCard({m_nextSlide})))
{
    panel().addStretch();
    panel().beginFooter();
    panel().addRow({new ActionButton(m_previousWasted, Glyph::Previous),
                    new ActionButton(m_nextWasted, ActionButton::Look::Primary)});
    panel().addButton(addBackAction());
    connect(&panel(), &SidePanel::resized, this, &ReviewScreen::refresh);
    connect(m_chart, &MovesChart::positionChosen, &playback(), &Playback::seek);
    connect(&m_review, &Review::changed, this, &ReviewScreen::onReviewChanged);
}

void ReviewScreen::entered()
{
    const Game &game = session().game();
    m_slide = 0;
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
    refresh();
}

Info ReviewScreen::summary() const
{
    const int unproved = static_cast<int>(m_review.movesJudged(Verdict::Unproved).size());
    Info info{tr("%n wasted moves", nullptr, static_cast<int>(m_wasted.size()))};
    if (m_review.isWorking())
        info = {tr("Checking your moves…"), {}, {}, m_review.progress()};
    else if (unproved > 0)
        info.body = tr("No proof either way for %n moves.", nullptr, unproved);
    else if (m_wasted.empty())
        info = {tr("No wasted move"), {}, tr("Every move brought you closer")};
    else
        info.body = tr("You ended %n moves over par.", nullptr,
                       playback().stepCount() - m_review.distances().front().atMost);
    return info;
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

    const bool isAtEnd = playback().isFinished();
    const std::vector<Slide> reason = slides();
    Slide slide;
    if (!reason.empty())
        slide = reason[position == m_slidesAt ? m_slide % reason.size() : 0];
    else if (!isAtEnd)
        slide.marks = {{m_review.verdict(position) == Verdict::Wasted ? Mark::Kind::Struck : Mark::Kind::Next,
                        *playback().steps()[position]}};
    Marks marks = moveMarks(std::span(session().game().moves()).first(position), Mark::Kind::Played);
    if (const auto better = isAtEnd ? std::nullopt : betterMove(position))
        marks.push_back({Mark::Kind::Planned, *better});
    m_nextSlide->setVisible(reason.size() > 1);

    const QString words = isAtEnd ? tr("Solved in %n moves.", nullptr, position) : caption(position);
    // A screen reader must not hear of a lack of proof that is about to be made good.
    const bool isPending =
        m_review.isWorking() && !isAtEnd && m_review.verdict(position) == Verdict::Unproved;
    const QString spoken = isPending ? summary().heading : joinedParts({words, slide.spoken}, u"\n");
    presentFrame({withSlide(marks, slide.marks), words, spoken, slide.supposed});

    const bool isLow = panel().height() < 36 * panel().fontMetrics().height();
    m_chart->setFixedHeight(std::clamp(panel().height() / 4, 130, 240));
    m_reason->setInfo(reason.empty() ? Info()
                                     : Info{tr("Why move %1 is wasted").arg(position + 1), slide.text});
    m_summary->setInfo(isLow && !m_reason->isHidden() ? Info() : summary());
}

std::optional<Move> ReviewScreen::betterMove(int move) const
{
    return m_review.verdict(move) == Verdict::Wasted ? m_review.bestMove(move) : std::nullopt;
}

std::vector<Slide> ReviewScreen::slides() const
{
    const int move = playback().position();
    if (playback().isFinished() || m_review.verdict(move) != Verdict::Wasted)
        return {};
    return slidesOf(playback().puzzle(), m_review.whyWasted(move));
}

void ReviewScreen::turnSlide()
{
    m_slide = std::exchange(m_slidesAt, playback().position()) == playback().position() ? m_slide + 1 : 1;
    refresh();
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
    QString text = tr("Move %1 is wasted: it brings the finish no closer.").arg(move + 1);
    if (better)
        text += u'\n'
                + tr("The green mark shows a better move (%1).")
                      .arg(PuzzleWording::shortMove(playback().puzzle(), *better));
    return text;
}

} // namespace flipwise
