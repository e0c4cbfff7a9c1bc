#include "app/screens/lessons/lesson_screen.h"

#include "app/levels/level_catalog.h"
#include "app/screens/kept_table.h"
#include "app/screens/lessons/pattern_row.h"
#include "app/screens/screens.h"
#include "app/screens/walkthrough_view.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/sentences.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/stat_row.h"

namespace flipwise {

LessonScreen::LessonScreen(Screens &screens)
    : Screen(screens, tr("Lesson")),
      m_next(addAction("lessonNext", tr("Continue"), {Qt::Key_N}, [this] { goOn(); })),
      m_hint(addAction("lessonHint", tr("Show Me"), {Qt::Key_H},
                       [this] {
                           m_run->nextClue();
                           refresh();
                           lead();
                       })),
      m_previous(addAction("lessonPrevious", tr("Previous"), {}, [this] { beginPart(m_index - 1); })),
      m_skip(addAction("lessonSkip", tr("Skip"), {}, [this] { goOn(); }))
{
    addBackAction();
    onBoard(&BoardView::moveClicked, [this](Move move) { answer({move}); });
    onBoard(&BoardView::cursorActivated, [this] { activateCursor(); });
    onBoard(&BoardView::crossRequested,
            [this](const std::vector<Move> &moves) { answer({moves.front(), false}); });
}

void LessonScreen::build()
{
    m_counts = panel().add(new StatRow(2));
    m_task = panel().add(new InfoCard);
    m_table = panel().add(new LookupTable);
    m_patterns = panel().add(new PatternRow);
    panel().addStretch();
    panel().beginFooter();
    m_nextButton = panel().addButton(m_next, ActionButton::Look::Primary);
    panel().addButton(m_hint);
    panel().addButtonRow({actions().home, m_previous, m_skip});

    // Under the board, where the eyes are. Its height is fixed, so that the board never moves.
    m_footer = new QWidget;
    auto *lines = new QVBoxLayout(m_footer);
    lines->setContentsMargins(16, 0, 16, 4);
    lines->setSpacing(2);
    m_objection = makeLabel(TextStyle::Warning);
    m_why = makeLabel(TextStyle::Heading);
    for (QLabel *label : {m_objection, m_why}) {
        label->setAlignment(Qt::AlignHCenter);
        lines->addWidget(label);
    }
    lines->addStretch(1);
    stage().addFooter(m_footer);
}

void LessonScreen::open(const Chapter &chapter, Screen &wayBack)
{
    if (!m_task)
        build();
    if (std::exchange(m_chapter, &chapter) != &chapter || (isLastPart() && m_run->isDone())) {
        m_lesson = Lessons::named(chapter.lesson);
        m_parts = m_lesson.parts();
        beginPart(std::min<std::size_t>(session().settings().lessonPart(m_lesson.id), m_parts.size() - 1));
    }
    screens().show(*this, &wayBack);
    lead();
}

const Puzzle &LessonScreen::puzzle() const
{
    return m_run ? m_run->position() : Screen::puzzle();
}

void LessonScreen::beginPart(std::size_t index)
{
    m_index = index;
    session().settings().setLessonPart(m_lesson.id, static_cast<uint>(index));
    m_run.emplace(m_parts.at(index));
    if (isActive()) {
        board().startAfresh();
        refresh();
        board().setFocus();
        lead();
    }
}

void LessonScreen::answer(Act act)
{
    m_run->answer(act);
    if (m_run->isDone() && isLastPart()) {
        session().recordBook().finishLesson(m_lesson.id);
        session().settings().setLessonPart(m_lesson.id, 0);
    }
    refresh();
    lead();
    if (m_run->isDone()) {
        m_nextButton->setFocus();
        if (puzzle().isSolved())
            board().celebrate();
    }
}

bool LessonScreen::showsConclusion() const
{
    return m_run->part().par > 0 && !m_run->isDone() && !m_run->hasMoreClues();
}

void LessonScreen::activateCursor()
{
    if (!showsConclusion()) {
        answer({*board().cursorMove()});
        return;
    }
    // As after a hint, Enter does all that the clue says.
    for (const Mark &mark : Marks(m_run->clue()->marks)) {
        if (mark.kind == Mark::Kind::Next || mark.kind == Mark::Kind::Struck)
            answer({mark.move(), mark.kind == Mark::Kind::Next});
    }
}

void LessonScreen::goOn()
{
    if (isLastPart())
        session().launcher().playLevel(m_chapter->levels.front());
    else
        beginPart(m_index + 1);
}

void LessonScreen::present()
{
    const bool isDone = m_run->isDone();
    setHeading(m_lesson.title, tr("Lesson · part %1 of %2").arg(m_index + 1).arg(m_parts.size())
                                   + QStringLiteral(" · ") + PuzzleWording::ruleName(puzzle().rule()));
    const Slide clue = m_run->clue() ? *m_run->clue() : Slide();
    board().setPuzzle(puzzle().after(clue.supposed));
    Marks marks = moveMarks(netPlan(m_run->moves(), puzzle().states()), Mark::Kind::Played);
    marks += moveMarks(m_run->attempt().crossed, Mark::Kind::Cross);
    board().setMarks(m_run->part().par > 0 ? withSlide(std::move(marks), clue.marks) : marks += clue.marks);
    board().setRulers(m_run->part().par == 0);
    board().setAids(m_run->part().par > 0 && !isDone && !m_run->clue());
    board().setInput(isDone ? BoardView::Input::Nothing : BoardView::Input::Moves);

    m_task->setInfo({.heading = isDone ? tr("Well done!") : m_run->part().title,
                     .body = m_run->text(),
                     .proof = isDone && isLastPart() ? tr("Lesson finished") : QString(),
                     .note = isDone || m_run->part().par == 0
                                 ? QString()
                                 : joinedSentences(PuzzleWording::ruleSentences(puzzle())
                                                   << tr("A right click, or X, crosses a move out."))});
    m_footer->setFixedHeight(6 * m_footer->fontMetrics().height() + 8);
    setTextOrHide(m_objection, objection());
    setTextOrHide(m_why, clue.text);
    presentFigures();

    m_next->setText(isLastPart() ? tr("Play Level %1").arg(m_chapter->levels.front().number)
                                 : tr("Continue"));
    m_next->setVisible(isDone);
    m_hint->setVisible(!isDone);
    m_hint->setEnabled(m_run->hasMoreClues());
    m_previous->setEnabled(m_index > 0);
    m_skip->setEnabled(!isDone);
}

void LessonScreen::presentFigures()
{
    const LessonPart &part = m_run->part();
    const bool isLed = m_run->clue() != nullptr;
    const Plan dots = netPlan(m_run->moves(), puzzle().states());

    // The line stays marked while its top cells are being tapped.
    ChaseTable table = KeptTable::markedFor(m_run->attempt().before);
    if (m_run->isDone())
        table = KeptTable::markedFor(puzzle());
    else if (!isLed)
        table = ChaseTable::forSize(Lessons::tableSize);
    const auto &known = m_run->isDone() ? part.tableAfter : part.tableBefore;
    std::erase_if(table.entries, [&known](const ChaseTable::Entry &entry) {
        return std::ranges::find(known, entry.topTaps) == known.end();
    });
    m_table->setLines(PuzzleWording::sizeName(Lessons::tableSize),
                      tableLines(table, Board(Lessons::tableSize)));
    m_patterns->setPatterns(part.puzzle, part.patterns, part.prelude, isLed && !part.prelude.empty());

    const bool countsDots = !part.prelude.empty() && part.par == 0;
    m_counts->setVisible(part.par > 0 || countsDots);
    if (countsDots) {
        m_counts->setStat(0, {QString::number(part.prelude.size()), tr("dots before")});
        m_counts->setStat(1, {QString::number(dots.size()), tr("dots now")});
    } else if (part.par > 0) {
        m_counts->setStat(0, {QString::number(puzzle().board.litCount()), tr("lights")});
        m_counts->setStat(1, {QString::number(part.par - std::ssize(dots)), tr("moves left")});
    }
}

QString LessonScreen::objection() const
{
    return m_run->mistake() ? m_run->exercise().objection(*m_run->mistake()) : QString();
}

void LessonScreen::lead()
{
    // Enter needs the cursor to be on a move.
    if (showsConclusion() && !board().cursorMove())
        board().setCursorMove(m_run->exercise().answers.front().move);
    // The task is read once, and after that only what is new.
    const QStringList lines{objection(),
                            m_run->attempt().made.empty() && !m_run->mistake() ? m_run->text() : QString(),
                            m_run->clue() ? m_run->clue()->spoken : QString()};
    board().announce(joinedParts(lines, u"\n"));
}

} // namespace flipwise
