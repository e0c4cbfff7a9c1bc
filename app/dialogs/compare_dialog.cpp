#include "app/dialogs/compare_dialog.h"

#include "app/game/method_options.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/step_wording.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/plain_table.h"
#include "ui/widgets/search_chart.h"

#include <QPushButton>

namespace flipwise {

CompareDialog::CompareDialog(Puzzle puzzle, std::optional<Solution> known, JobRunner &jobs, QWidget *parent)
    : Dialog(tr("Compare Methods"), QDialogButtonBox::Ok | QDialogButtonBox::Close, parent),
      m_puzzle(std::move(puzzle)),
      m_known(std::move(known)),
      m_methods(methodsFor(m_puzzle)),
      m_jobs(jobs),
      m_skip(buttons().addButton(tr("Stop This One"), QDialogButtonBox::ActionRole))
{
    add(makeLabel(TextStyle::Heading, PuzzleWording::summary(m_puzzle)));
    m_table = add(new PlainTable({tr("Method"), tr("Moves"), tr("Time"), tr("Boards explored")}));
    m_table->setAccessibleName(windowTitle());
    for (int line = 0; const Method method : m_methods)
        m_table->setLine(line++, {StepWording::methodName(method)});
    QLabel *summary = add(makeLabel(TextStyle::Muted));
    summary->setMinimumHeight(2 * summary->fontMetrics().lineSpacing());
    m_chart = add(new SearchChart, 1);
    // The dialog keeps its size when the searches arrive.
    QSizePolicy chartPolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    chartPolicy.setRetainSizeWhenHidden(appliesTo(Method::AStar, m_puzzle));
    m_chart->setSizePolicy(chartPolicy);
    buttons().button(QDialogButtonBox::Ok)->setText(tr("Show Steps"));
    resize(600, std::min(sizeHint().height() + buttons().sizeHint().height(), parent->height()));

    const auto chosen = [this] { return m_methods.at(m_table->currentIndex().row()); };
    connect(m_table, &PlainTable::currentItemChanged, this,
            [=] { summary->setText(StepWording::methodSummary(chosen())); });
    connect(m_table, &PlainTable::doubleClicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this, chosen] { emit methodChosen(chosen()); });
    connect(m_skip, &QPushButton::clicked, this, [this] { m_job.stop(); });
    m_table->setCurrentItem(m_table->topLevelItem(0));
    run(0);
}

void CompareDialog::run(int index)
{
    if (index == std::ssize(m_methods)) {
        m_skip->hide();
        return;
    }
    const Method method = m_methods.at(index);
    m_table->setLine(index, {StepWording::methodName(method), tr("Searching…")});
    // The solver proves the plan again, so that its time is real. It goes on from one that is unproved.
    const bool startsAfresh = method == Method::Optimal && m_known && m_known->isOptimal();
    const auto work = [puzzle = m_puzzle, known = startsAfresh ? std::nullopt : m_known,
                       method](JobContext job) {
        const auto start = std::chrono::steady_clock::now();
        const MethodResult result = runMethod(puzzle, method, methodOptions(method, known, job));
        return std::pair(figures(result, std::chrono::steady_clock::now() - start), boardsByDepthOf(result));
    };
    m_job = m_jobs.run(JobRunner::Priority::Urgent, work, [this, index, method](const auto &found) {
        const auto &[cells, boardsByDepth] = found;
        m_table->setLine(index, QStringList(StepWording::methodName(method)) + cells);
        if (!boardsByDepth.empty()) {
            std::vector<SearchChart::Search> searches = m_chart->searches();
            searches.push_back({StepWording::methodName(method), boardsByDepth});
            m_chart->setSearches(std::move(searches));
        }
        run(index + 1);
    });
}

QStringList CompareDialog::figures(const MethodResult &result, std::chrono::duration<double, std::milli> time)
{
    const QLocale locale;
    const QString took = time.count() < 1000
                             ? tr("%1 ms").arg(locale.toString(time.count(), 'f', time.count() < 10 ? 2 : 0))
                             : tr("%1 s").arg(locale.toString(time.count() / 1000, 'f', 1));
    const auto count = [&](std::optional<int> boards) {
        return boards ? locale.toString(*boards) : QString();
    };
    if (result) {
        const QString moves = locale.toString(result->moveCount());
        return {result->moveCount() == result->lowerBound ? tr("%1 (shortest)").arg(moves) : moves, took,
                count(result->boardsExplored)};
    }
    const QString why = StepWording::shortFailure(result.error());
    const auto *gaveUp = std::get_if<GaveUp>(&result.error());
    return {why, took, count(gaveUp ? gaveUp->boardsExplored : std::nullopt)};
}

} // namespace flipwise
