#include "app/dialogs/new_game_dialog.h"

#include "app/game/random_puzzle.h"
#include "app/wording/generate_wording.h"
#include "app/wording/puzzle_wording.h"
#include "solver/generate/reach.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/puzzle_form.h"

#include <QPushButton>
#include <QSpinBox>

namespace flipwise {

namespace {
constexpr int custom = allDifficulties.size();
}

NewGameDialog::NewGameDialog(Rule rule, const std::optional<Recipe> &last, std::uint64_t seed,
                             JobRunner &jobs, QWidget *parent)
    : Dialog(tr("New Game"), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, parent),
      m_jobs(jobs),
      m_seeds(seed)
{
    QStringList difficulties;
    for (const Difficulty difficulty : allDifficulties)
        difficulties << GenerateWording::difficultyName(difficulty);
    m_difficulty = add(new ChoiceRow(difficulties << tr("Custom")));
    m_difficulty->setAccessibleName(tr("Difficulty"));
    m_form = add(new PuzzleForm(PuzzleWording::ruleNames()));
    m_par = new QSpinBox;
    m_par->setObjectName("par");
    m_par->setSpecialValueText(tr("Any: a scramble"));
    m_form->addLine(tr("Par"), m_par);
    m_note = add(makeLabel(TextStyle::Muted), 1);
    m_note->setAlignment(Qt::AlignTop);
    m_note->setMinimumHeight(4 * m_note->fontMetrics().lineSpacing());
    m_error = add(makeLabel(TextStyle::Warning));
    buttons().button(QDialogButtonBox::Ok)->setText(tr("Play"));
    buttons().button(QDialogButtonBox::Ok)->setDefault(true);

    setRecipe(last.value_or(recipeFor(rule, Difficulty::Medium, 0)));
    connect(m_form, &PuzzleForm::ruleChosen, this, &NewGameDialog::onRuleChosen);
    connect(m_form, &PuzzleForm::goalChosen, this, &NewGameDialog::present);
    connect(m_form, &PuzzleForm::sizeChosen, this, &NewGameDialog::onSizeChosen);
    connect(m_par, &QSpinBox::valueChanged, this, &NewGameDialog::present);
    connect(m_difficulty, &ChoiceRow::chosen, this, [this](int index) {
        if (index == custom)
            return;
        Recipe preset = recipeFor(m_form->rule(), allDifficulties.at(index), 0);
        preset.blank.goal = m_form->goal();
        setRecipe(preset);
    });
}

Recipe NewGameDialog::recipe() const
{
    return {blankPuzzle({m_form->rule()}, m_form->boardSize(), m_form->goal()), m_par->value()};
}

void NewGameDialog::setRecipe(const Recipe &recipe)
{
    const Reach reach = reachOf(recipe.blank);
    m_form->setValues(recipe.blank.rule(), recipe.blank.goal, recipe.blank.size());
    m_par->setEnabled(reach.pars.has_value());
    // Too high a par gets a message, where a tight maximum would swallow a digit.
    m_par->setMaximum(reach.pars ? maxPlayableSide * maxPlayableSide : 0);
    m_par->setValue(recipe.par);
    present();
}

void NewGameDialog::onRuleChosen()
{
    const Rule rule = m_form->rule();
    if (m_difficulty->current() != custom) {
        setRecipe(recipeFor(rule, allDifficulties.at(m_difficulty->current()), 0));
        return;
    }
    m_form->setValues(rule, usualGoal(rule), m_form->boardSize());
    onSizeChosen();
}

void NewGameDialog::onSizeChosen()
{
    Recipe sized = recipe();
    sized.par = reachOf(sized.blank).pars.value_or(ParRange{0, 0}).usual;
    setRecipe(sized);
}

void NewGameDialog::present()
{
    const Recipe chosen = recipe();
    const auto *preset = std::ranges::find_if(allDifficulties, [&](Difficulty difficulty) {
        const Recipe candidate = recipeFor(chosen.blank.rule(), difficulty, 0);
        return candidate.blank.size() == chosen.blank.size() && candidate.par == chosen.par;
    });
    m_difficulty->setCurrent(static_cast<int>(preset - allDifficulties.begin()));

    const auto pars = reachOf(chosen.blank).pars;
    m_note->setText(
        PuzzleWording::ruleSummary(chosen.blank.rule()) + u'\n'
        + (pars ? tr("Par is the fewest moves that solve the puzzle. On this size, try up to %1.")
                      .arg(pars->most)
                : tr("On this size a proof of par takes too long. You get a scramble, and the best plan "
                     "found.")));
    m_job.cancel();
    m_error->hide();
    buttons().button(QDialogButtonBox::Ok)->setEnabled(true);
}

void NewGameDialog::accept()
{
    Recipe chosen = recipe();
    chosen.seed = m_seeds.next();
    present();
    buttons().button(QDialogButtonBox::Ok)->setEnabled(false);
    m_note->setText(tr("Making the puzzle…"));
    m_job = m_jobs.run(
        JobRunner::Priority::Urgent, [chosen](JobContext job) { return makePuzzle(chosen, job.stopToken()); },
        [this, chosen](const tl::expected<Generated, GenerateError> &result) {
            if (!isVisible())
                return;
            if (result) {
                emit made(chosen, *result);
                QDialog::accept();
                return;
            }
            present();
            setTextOrHide(m_error, GenerateWording::error(chosen, result.error()));
            m_par->setFocus();
        });
}

} // namespace flipwise
