#pragma once

#include "app/dialogs/dialog.h"
#include "app/jobs/job_runner.h"
#include "solver/generate/generate.h"
#include "solver/random.h"

class QLabel;
class QSpinBox;

namespace flipwise {

class ChoiceRow;
class PuzzleForm;

/// Asks what to play, and makes the puzzle. It stays open, with the reason, if that par is not found.
class NewGameDialog : public Dialog
{
    Q_OBJECT

public:
    /// The dialog begins with `last`, or with a medium puzzle of this rule.
    NewGameDialog(Rule rule, const std::optional<Recipe> &last, std::uint64_t seed, JobRunner &jobs,
                  QWidget *parent);

    void accept() override;

signals:
    /// A recipe whose par is 0 stands for a scramble.
    void made(const flipwise::Recipe &recipe, const flipwise::Generated &generated);

private:
    Recipe recipe() const;
    void setRecipe(const Recipe &recipe);
    void onRuleChosen();
    void onSizeChosen();
    void present();

    JobRunner &m_jobs;
    Random m_seeds;
    PuzzleForm *m_form;
    ChoiceRow *m_difficulty;
    QSpinBox *m_par;
    QLabel *m_note;
    QLabel *m_error;
    Job m_job;
};

} // namespace flipwise
