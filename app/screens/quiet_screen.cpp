#include "app/screens/quiet_screen.h"

#include "app/screens/screens.h"
#include "app/wording/puzzle_wording.h"
#include "ui/widgets/labels.h"

namespace flipwise {

namespace {

/// "4,096", or "2¹⁰⁰ × 3⁷" where that is too long.
QString multitudeText(const Multitude &count)
{
    if (const auto value = count.value(); value && *value < 1'000'000'000'000)
        return QLocale().toString(static_cast<qulonglong>(*value));
    QStringList factors;
    for (const auto &[prime, exponent] : count.powers) {
        QString raised = QString::number(exponent);
        for (QChar &digit : raised)
            digit = QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹").at(digit.digitValue());
        factors << QString::number(prime) + raised;
    }
    return factors.join(QStringLiteral(" × "));
}

/// "7 · 9 · 9 · 13", or "7 · 9 · 9 · … · 31" where there are many.
QString lengthsText(const std::vector<Plan> &plans)
{
    constexpr int mostNamed = 9;
    QStringList lengths;
    for (const Plan &plan : plans)
        lengths << QString::number(plan.size());
    if (lengths.size() > mostNamed)
        lengths = lengths.first(mostNamed - 2) << QStringLiteral("…") << lengths.last();
    return lengths.join(QStringLiteral(" · "));
}

} // namespace

QuietScreen::QuietScreen(Screens &screens)
    : Screen(screens, tr("Quiet patterns")),
      m_previous(
          addAction("previousPattern", tr("Previous"), {Qt::Key_Left}, [this] { choose(m_current - 1); })),
      m_next(addAction("nextPattern", tr("Next"), {Qt::Key_Right}, [this] { choose(m_current + 1); })),
      m_showSolutions(addAction("showSolutions", {}, {}, [this] { showSolutions(); })),
      m_card(panel().add(new InfoCard({m_showSolutions}))),
      m_list(panel().add(new StepList(StepList::Ticks::None), 1)),
      m_caption(makeLabel(TextStyle::Body))
{
    m_list->setAccessibleName(name());
    connect(m_list, &StepList::stepChosen, this, &QuietScreen::choose);
    panel().beginFooter();
    panel().addButtonRow({m_previous, m_next});
    panel().addButton(addBackAction());

    m_caption->setAlignment(Qt::AlignCenter);
    m_caption->setContentsMargins(18, 0, 18, 16);
    // So that the board keeps its size from one entry to the next.
    m_caption->setMinimumHeight(3 * m_caption->fontMetrics().lineSpacing() + 16);
    stage().addFooter(m_caption);
}

QWidget *QuietScreen::footer() const
{
    return m_caption;
}

void QuietScreen::open(const Puzzle &puzzle, Screen &wayBack)
{
    m_puzzle = puzzle;
    screens().show(*this, &wayBack);
}

void QuietScreen::entered()
{
    m_findings.reset();
    m_showsSolutions = false;
    fillList();
    const auto work = [puzzle = m_puzzle](JobContext job) {
        Findings findings{surveyOf(puzzle, job.stopToken())};
        if (!findings.survey.solutionCount && !job.stopToken().stop_requested()) {
            if (Answer answer = solve(puzzle, job.options()); !answer)
                findings.witness = std::move(answer.error());
        }
        return findings;
    };
    m_job = session().jobs().run(JobRunner::Priority::Urgent, work, [this](Findings findings) {
        m_findings = std::move(findings);
        fillList();
        refresh();
    });
}

void QuietScreen::showSolutions()
{
    m_showsSolutions = true;
    fillList();
    session().game().takeHelpOn(m_puzzle);
    refresh();
}

void QuietScreen::fillList()
{
    m_entries.clear();
    m_current = 0;
    std::vector<StepList::Row> rows;
    const auto add = [&](Entry::Kind kind, std::size_t count) {
        for (int index = 0; std::cmp_less(index, count); ++index) {
            const int entry = static_cast<int>(m_entries.size());
            if (index == 0)
                rows.push_back({entry, true});
            rows.push_back({entry, false, kind == Entry::Kind::Witness ? 0 : index + 1});
            m_entries.push_back({kind, index});
        }
    };
    if (m_findings) {
        add(Entry::Kind::Witness, m_findings->witness ? 1 : 0);
        add(Entry::Kind::Solution, m_showsSolutions ? m_findings->survey.solutions.size() : 0);
        add(Entry::Kind::Pattern, m_findings->survey.quietPatterns.size());
    }
    m_list->setRows(std::move(rows), [this](const StepList::Row &row) {
        return row.isHeading ? headingOf(m_entries[row.step].kind) : titleOf(m_entries[row.step]);
    });
}

void QuietScreen::choose(int entry)
{
    const int count = static_cast<int>(m_entries.size());
    m_current = (entry + count) % count;
    refresh();
}

const Plan &QuietScreen::planOf(Entry entry) const
{
    const Survey &survey = m_findings->survey;
    return (entry.kind == Entry::Kind::Solution ? survey.solutions : survey.quietPatterns).at(entry.index);
}

void QuietScreen::present()
{
    setHeading(name(), PuzzleWording::summary(m_puzzle));
    m_previous->setEnabled(m_entries.size() > 1);
    m_next->setEnabled(m_entries.size() > 1);
    m_showSolutions->setVisible(m_findings && !m_findings->survey.solutions.empty() && !m_showsSolutions);
    m_showSolutions->setText(tr("Solutions"));
    m_card->setInfo(summary());
    m_list->setCurrentStep(m_current);

    Marks marks;
    QString caption;
    QString spoken;
    if (!m_entries.empty()) {
        const Entry entry = m_entries[m_current];
        marks = entry.kind == Entry::Kind::Witness ? witnessMarks(m_findings->witness->weights.front())
                                                   : moveMarks(planOf(entry), Mark::Kind::Planned);
        caption = captionOf(entry);
        // With its number, as many entries have the same words.
        spoken = QStringLiteral("%1. %2\n").arg(entry.index + 1).arg(titleOf(entry));
    } else if (m_findings) {
        caption = tr("This puzzle has no quiet pattern: no set of moves that changes nothing.");
    }
    m_caption->setText(caption);
    board().setInput(BoardView::Input::Nothing);
    board().setPuzzle(m_puzzle);
    board().setRulers(false);
    board().setMarks(std::move(marks));
    if (m_findings)
        board().announce(spoken + caption);
}

Info QuietScreen::summary() const
{
    if (!m_findings)
        return {tr("Searching…")};
    const Survey &survey = m_findings->survey;
    if (!survey.solutionCount)
        return {tr("No solution")};
    const QString heading = survey.solutionCount->value() == 1U
                                ? tr("Exactly one solution")
                                : tr("%1 solutions").arg(multitudeText(*survey.solutionCount));
    if (survey.solutions.empty())
        return {heading, tr("Those are too many to list.")};
    //: %1 lists the length of each solution, such as "7 · 9 · 13".
    return {heading, tr("Moves: %1").arg(lengthsText(survey.solutions))};
}

QString QuietScreen::headingOf(Entry::Kind kind)
{
    if (kind == Entry::Kind::Witness)
        return tr("No solution");
    return kind == Entry::Kind::Solution ? tr("Solutions") : tr("Quiet patterns");
}

QString QuietScreen::titleOf(Entry entry) const
{
    if (entry.kind == Entry::Kind::Witness)
        return tr("The proof");
    const std::size_t length = planOf(entry).size();
    const QString moves = tr("%n moves", nullptr, static_cast<int>(length));
    return entry.kind == Entry::Kind::Solution && length == planOf({entry.kind}).size()
               ? tr("%1 (shortest)").arg(moves)
               : moves;
}

QString QuietScreen::captionOf(Entry entry) const
{
    const Survey &survey = m_findings->survey;
    if (entry.kind == Entry::Kind::Witness)
        return PuzzleWording::whyUnsolvable(m_puzzle, *m_findings->witness);
    if (entry.kind == Entry::Kind::Pattern) {
        return survey.isSample
                   ? tr("Together, these moves change nothing. There are more such patterns than the list "
                        "holds.")
                   : tr("Together, these moves change nothing. Add them to a solution, and you get another.");
    }

    Plan difference = inversePlan(survey.solutions.front(), m_puzzle.states());
    std::ranges::copy(planOf(entry), std::back_inserter(difference));
    const auto pattern = std::ranges::find(survey.quietPatterns, netPlan(difference, m_puzzle.states()));
    if (pattern == survey.quietPatterns.end())
        return tr("These moves solve the board, in any order.");
    return tr("These moves solve the board too. They are solution 1 and quiet pattern %1 put together, "
              "without "
              "the moves that cancel.")
        .arg(pattern - survey.quietPatterns.begin() + 1);
}

} // namespace flipwise
