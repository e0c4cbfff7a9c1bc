#pragma once

#include "app/dialogs/dialog.h"
#include "app/dialogs/puzzle_kind.h"
#include "app/jobs/job_runner.h"
#include "solver/generate/generate.h"
#include "solver/search/random.h"

#include <QButtonGroup>

class QLabel;
class QSpinBox;

namespace flipwise {

class ChoiceRow;
class PuzzleForm;

/// Asks what to play, and makes the puzzle. It stays open, with the reason, if none is found.
class NewGameDialog : public Dialog
{
    Q_OBJECT

public:
    struct Choice
    {
        PuzzleKind kind;
        Size size;
        Goal goal = Goal::On;
        /// 0 stands for a scramble. A logic puzzle has none to choose.
        int par = 0;
        /// From 1 for a logic puzzle, and 0 for any other.
        int grade = 0;
    };

    /// The dialog begins with `last`, or with a medium puzzle of this rule.
    NewGameDialog(Rule rule, const std::optional<Choice> &last, std::uint64_t seed, JobRunner &jobs,
                  QWidget *parent);

    void accept() override;

signals:
    void made(const flipwise::NewGameDialog::Choice &choice, const flipwise::Generated &generated);

private:
    void addKinds();
    void addChoiceRows();
    Puzzle blank(std::uint64_t seed = 0) const;
    void chooseKind(PuzzleKind kind);
    void chooseDifficulty(Difficulty difficulty);
    void chooseSize(Size size);
    void chooseGrade(int grade);
    /// Why the choice cannot be a logic puzzle, if it is meant to be one.
    QString obstacleToLogic() const;
    void present();
    void refuse(const QString &reason);

    JobRunner &m_jobs;
    Random m_seeds;
    Choice m_choice;
    /// Nothing once the size or par is the player's own.
    std::optional<Difficulty> m_difficulty;

    QButtonGroup m_kinds;
    ChoiceRow *m_sort = nullptr;
    ChoiceRow *m_difficulties = nullptr;
    ChoiceRow *m_grades = nullptr;
    PuzzleForm *m_form;
    QSpinBox *m_par;
    QLabel *m_note;
    QLabel *m_error;
    Job m_job;
};

} // namespace flipwise
