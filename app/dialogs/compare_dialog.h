#pragma once

#include "app/dialogs/dialog.h"
#include "app/jobs/job_runner.h"
#include "solver/methods/run_method.h"

namespace flipwise {

class PlainTable;
class SearchChart;

/// Runs every method that applies to a board, one after the other, and tabulates them.
class CompareDialog : public Dialog
{
    Q_OBJECT

public:
    CompareDialog(Puzzle puzzle, std::optional<Solution> known, JobRunner &jobs, QWidget *parent);

signals:
    void methodChosen(flipwise::Method method);

private:
    void run(int index);
    static QStringList figures(const MethodResult &result, std::chrono::duration<double, std::milli> time);

    const Puzzle m_puzzle;
    const std::optional<Solution> m_known;
    const std::vector<Method> m_methods;
    JobRunner &m_jobs;
    PlainTable *m_table;
    SearchChart *m_chart;
    QPushButton *m_skip;
    Job m_job;
};

} // namespace flipwise
