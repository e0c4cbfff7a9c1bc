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
                           m_run->leadMore();
                           refresh();
                           announce();
                       })),
      m_previous(addAction("lessonPrevious", tr("Previous"), {}, [this] { beginPart(m_index - 1); })),
      m_skip(addAction("lessonSkip", tr("Skip"), {}, [this] { goOn(); }))
{
    addBackAction();
    onBoard(&BoardView::moveClicked, [this](Move move) { attempt(move); });
    onBoard(&BoardView::cursorActivated, [this] { attempt(*board().cursorMove()); });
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
    panel().addButtonRow({screens().action("home"), m_previous, m_skip});

    // Under the board, where the eyes are. Its height is fixed, so that the board never moves.
    m_footer = new QWidget;
    m_footer->setFixedHeight(5 * m_footer->fontMetrics().height() + 8);
    auto *lines = new QVBoxLayout(m_footer);
    lines->setContentsMargins(16, 0, 16, 4);
    lines->setSpacing(2);
    m_objection = makeLabel(TextStyle::Warning);
    m_why = makeLabel(TextStyle::Accent);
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
    announce();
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
        refresh();
        board().setFocus();
        announce();
    }
}

void LessonScreen::attempt(Move move)
{
    m_run->play(move);
    if (m_run->isDone() && isLastPart()) {
        session().recordBook().finishLesson(m_lesson.id);
        session().settings().setLessonPart(m_lesson.id, 0);
    }
    refresh();
    announce();
    if (m_run->isDone()) {
        m_nextButton->setFocus();
        if (puzzle().isSolved())
            board().celebrate();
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
    setHeading(m_lesson.title, tr("Lesson · part %1 of %2").arg(m_index + 1).arg(m_parts.size()));
    board().setPuzzle(puzzle());
    board().setRulers(puzzle().rule() == Rule::Plus);
    board().setMarks(marks());
    board().setInput(isDone ? BoardView::Input::Nothing : BoardView::Input::Moves);

    const QString finished = isLastPart() ? tr("Lesson complete!") : tr("Well done!");
    m_task->setInfo({.heading = isDone ? finished : m_run->part().title, .body = m_run->text()});
    setTextOrHide(m_objection, objection());
    setTextOrHide(m_why, m_run->lead() > Lead::None ? m_run->advice().why : QString());
    presentFigures();

    m_next->setText(isLastPart() ? tr("Play Level %1").arg(m_chapter->levels.front().number)
                                 : tr("Continue"));
    m_next->setVisible(isDone);
    m_hint->setVisible(!isDone);
    m_hint->setEnabled(m_run->lead() < Lead::Move);
    m_previous->setEnabled(m_index > 0);
    m_skip->setEnabled(!isDone);
}

void LessonScreen::presentFigures()
{
    const LessonPart &part = m_run->part();
    const bool isLed = m_run->lead() > Lead::None;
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

    const bool countsDots = !part.prelude.empty();
    m_counts->setVisible(part.countsToPar || countsDots);
    if (countsDots) {
        m_counts->setStat(0, {QString::number(part.prelude.size()), tr("dots before")});
        m_counts->setStat(1, {QString::number(dots.size()), tr("dots now")});
    } else if (part.countsToPar) {
        m_counts->setStat(0, {QString::number(puzzle().board.litCount()), tr("lights")});
        m_counts->setStat(1, {QString::number(solve(puzzle())->count()), tr("moves left")});
    }
}

Marks LessonScreen::marks() const
{
    const Advice &advice = m_run->advice();
    Plan made = netPlan(m_run->moves(), puzzle().states());
    // The Ls of a sweep overlap so much that all their outlines would be a tangle.
    if (puzzle().rule() == Rule::Trio && !m_run->part().countsToPar && !made.empty())
        made = {m_run->moves().back()};
    Marks marks = moveMarks(made, Mark::Kind::Played);
    if (m_run->lead() > Lead::None)
        marks += advice.focus.empty() ? moveMarks(advice.moves, Mark::Kind::Spot) : cellMarks(advice.focus);
    if (m_run->lead() == Lead::Move)
        marks.push_back({Mark::Kind::Next, advice.moves.front()});
    if (m_run->mistake())
        marks.push_back({Mark::Kind::Struck, *m_run->mistake()});
    return marks;
}

QString LessonScreen::objection() const
{
    return m_run->mistake() ? m_run->advice().objection(*m_run->mistake()) : QString();
}

void LessonScreen::announce()
{
    // The task is read once, and after that only what is new.
    QStringList lines{objection(),
                      m_run->attempt().made.empty() && !m_run->mistake() ? m_run->text() : QString(),
                      m_why->text()};
    if (m_run->lead() == Lead::Move)
        lines << PuzzleWording::instruction(puzzle(), m_run->advice().moves.front());
    board().announce(joinedParts(lines, u"\n"));
}

} // namespace flipwise
