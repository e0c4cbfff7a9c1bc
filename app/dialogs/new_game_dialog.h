#pragma once

#include "app/dialogs/dialog.h"
#include "app/dialogs/puzzle_kind.h"
#include "app/jobs/job_runner.h"
#include "solver/search/random.h"

#include <QButtonGroup>

class QLabel;
class QSpinBox;

namespace flipwise {

class PuzzleForm;

/// Easy, Medium and Hard, and behind More the kind, size and goal, and scrambles. It makes the puzzle, and
/// stays open, with the reason, if none is found.
class NewGameDialog : public Dialog
{
    Q_OBJECT

public:
    struct Choice
    {
        PuzzleKind kind;
        /// Nothing leaves it to the grade.
        std::optional<Size> size;
        Goal goal = Goal::Off;
        /// Of a scramble. 0 stands for any.
        int par = 0;
        /// That of the puzzle that was made.
        int grade = 0;
    };

    /// The dialog begins with `last`, or else with this rule.
    NewGameDialog(Rule rule, const std::optional<Choice> &last, std::uint64_t seed, JobRunner &jobs,
                  QWidget *parent);

    void open() override;

signals:
    void made(const flipwise::NewGameDialog::Choice &choice, const flipwise::Generated &generated);

private:
    QWidget *makeGrades();
    QWidget *makeKinds();
    QWidget *makeMore();
    Recipe recipe(int grade, std::uint64_t seed = 0) const;
    void present();
    void say(const QString &note, const QString &refusal = {});
    void play(int grade);

    JobRunner &m_jobs;
    Random m_seeds;
    Choice m_choice;

    QButtonGroup m_grades;
    QButtonGroup m_kinds;
    QWidget *m_more = nullptr;
    PuzzleForm *m_form = nullptr;
    QSpinBox *m_par = nullptr;
    QLabel *m_note = nullptr;
    QLabel *m_refusal = nullptr;
    Job m_job;
};

} // namespace flipwise
