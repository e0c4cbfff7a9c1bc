#pragma once

#include "app/dialogs/dialog.h"
#include "app/jobs/job_runner.h"
#include "solver/methods/run_method.h"

namespace flipwise {

class PlainTable;

/// Runs every method on one board, one after the other, and tabulates them.
class CompareDialog : public Dialog
{
    Q_OBJECT

public:
    CompareDialog(Puzzle puzzle, JobRunner &jobs, QWidget *parent);

signals:
    void methodChosen(flipwise::Method method);

private:
    void run(int index);
    static QStringList figures(const MethodResult &result, std::chrono::duration<double, std::milli> time);

    Puzzle m_puzzle;
    JobRunner &m_jobs;
    PlainTable *m_table;
    QPushButton *m_skip;
    Job m_job;
};

} // namespace flipwise
