#include "app/screens/play/frame_stepper.h"

#include "app/wording/sentences.h"
#include "ui/board/board_picture.h"
#include "ui/widgets/stepper.h"

namespace flipwise {

namespace {

/// On a larger board, the marks of a picture in a card cannot be made out.
bool fitsInCard(const Puzzle &puzzle)
{
    return std::max(puzzle.size().rows, puzzle.size().columns) <= 9;
}

} // namespace

FrameStepper::FrameStepper(Screen &screen, InfoCard &card)
    : m_screen(screen),
      m_previous(screen.addAction("previousReason", tr("Previous Step of a Reason"), {Qt::Key_Comma},
                                  [this] { step(-1); })),
      m_next(
          screen.addAction("nextReason", tr("Next Step of a Reason"), {Qt::Key_Period}, [this] { step(1); })),
      m_stepper(new Stepper(m_previous, m_next, true)),
      m_picture(new BoardPicture(BoardPicture::Subject::Board))
{
    m_picture->setAccessibleName(tr("The board before that move"));
    m_picture->setToolTip(m_picture->accessibleName());
    // Above the text, so that the buttons stay under the pointer however long that is.
    card.addUnderHeading(m_stepper);
    card.addUnderHeading(m_picture);
}

void FrameStepper::step(int distance)
{
    m_index += distance;
    m_screen.refresh();
}

FrameStepper::View FrameStepper::present(const Guidance &guidance)
{
    if (m_frames != guidance.frames) {
        m_frames = guidance.frames;
        m_index = 0;
    }
    const int count = static_cast<int>(m_frames.size());
    const QString place = count > 1 ? tr("Step %1 of %2").arg(m_index + 1).arg(count) : QString();
    const bool hasPicture = count > 0 && guidance.earlier && fitsInCard(*guidance.earlier);
    m_previous->setEnabled(m_index > 0);
    m_next->setEnabled(m_index + 1 < count);
    m_stepper->setText(place);
    m_stepper->setVisible(count > 1);
    m_picture->setVisible(hasPicture);

    View view{guidance.info, guidance.info.spoken(), guidance.marks, {}, hasPicture};
    if (count == 0)
        return view;
    const ReasonFrame &frame = m_frames[m_index];
    view.info.body =
        joinedParts({view.info.body, guidance.earlier && !hasPicture ? frame.spoken : frame.text}, u"\n");
    view.spoken = joinedParts({m_index == 0 ? view.spoken : QString(), place, frame.spoken}, u"\n");
    if (!guidance.earlier) {
        view.marks += frame.marks;
        view.supposed = frame.supposed;
    } else if (hasPicture) {
        m_picture->setFixedHeight(std::clamp(24 * guidance.earlier->size().rows, 96, 170));
        m_picture->setPuzzle(guidance.earlier->after(frame.supposed), frame.marks);
    }
    return view;
}

} // namespace flipwise
