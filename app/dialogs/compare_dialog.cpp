#include "app/dialogs/compare_dialog.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/step_wording.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/plain_table.h"

#include <QPushButton>

namespace flipwise {

CompareDialog::CompareDialog(Puzzle puzzle, JobRunner &jobs, QWidget *parent)
    : Dialog(tr("Compare Methods"), QDialogButtonBox::Ok | QDialogButtonBox::Close, parent),
      m_puzzle(std::move(puzzle)),
      m_jobs(jobs),
      m_skip(buttons().addButton(tr("Stop This One"), QDialogButtonBox::ActionRole))
{
    add(makeLabel(TextStyle::Heading, PuzzleWording::summary(m_puzzle)));
    m_table = add(new PlainTable({tr("Method"), tr("Moves"), tr("Time"), tr("Boards explored")}), 1);
    m_table->setAccessibleName(windowTitle());
    for (const Method method : allMethods)
        m_table->setLine(static_cast<int>(method), {StepWording::methodName(method)});
    QLabel *summary = add(makeLabel(TextStyle::Muted));
    summary->setMinimumHeight(2 * summary->fontMetrics().lineSpacing());
    buttons().button(QDialogButtonBox::Ok)->setText(tr("Show Steps"));
    setMinimumWidth(600);

    const auto chosen = [this] { return allMethods.at(m_table->currentIndex().row()); };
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
    if (index == std::ssize(allMethods)) {
        m_skip->hide();
        return;
    }
    const Method method = allMethods.at(index);
    m_table->setLine(index, {StepWording::methodName(method), tr("Searching…")});
    const auto work = [puzzle = m_puzzle, method](JobContext job) {
        const auto start = std::chrono::steady_clock::now();
        MethodResult result = runMethod(puzzle, method, {.stop = job.stopToken()});
        return std::pair(std::move(result), std::chrono::steady_clock::now() - start);
    };
    m_job = m_jobs.run(JobRunner::Priority::Urgent, work, [this, index, method](const auto &timed) {
        m_table->setLine(index,
                         QStringList(StepWording::methodName(method)) + figures(timed.first, timed.second));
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
    if (std::holds_alternative<Mismatch>(result.error()))
        return {why};
    const auto *gaveUp = std::get_if<GaveUp>(&result.error());
    return {why, took, count(gaveUp ? gaveUp->boardsExplored : std::nullopt)};
}

} // namespace flipwise
