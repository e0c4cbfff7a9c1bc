#include "app/dialogs/new_game_dialog.h"

#include "app/game/random_puzzle.h"
#include "app/wording/generate_wording.h"
#include "app/wording/puzzle_wording.h"
#include "solver/generate/logic.h"
#include "solver/generate/reach.h"
#include "ui/access/announce.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/puzzle_form.h"

#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace flipwise {

NewGameDialog::NewGameDialog(Rule rule, const std::optional<Choice> &last, std::uint64_t seed,
                             JobRunner &jobs, QWidget *parent)
    : Dialog(tr("New Game"), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, parent),
      m_jobs(jobs),
      m_seeds(seed)
{
    addKinds();
    addChoiceRows();
    m_form = add(new PuzzleForm(3));
    m_par = new QSpinBox;
    m_par->setObjectName("par");
    m_par->setAccessibleName(tr("Par"));
    //: No particular par.
    m_par->setSpecialValueText(tr("Any"));
    m_par->setKeyboardTracking(false);
    // Too high a par gets a message, where a tight maximum would swallow a digit.
    m_par->setMaximum(maxPlayableSide * maxPlayableSide);
    m_form->addControl(m_par);
    m_note = add(makeLabel(TextStyle::Muted), 1);
    m_error = add(makeLabel(TextStyle::Warning), 1);
    for (QLabel *label : {m_note, m_error}) {
        label->setAlignment(Qt::AlignTop);
        label->setMinimumHeight(4 * label->fontMetrics().lineSpacing());
    }
    buttons().button(QDialogButtonBox::Ok)->setText(tr("Play"));

    connect(m_form, &PuzzleForm::sizeChosen, this, &NewGameDialog::chooseSize);
    connect(m_form, &PuzzleForm::goalChosen, this, [this](Goal goal) {
        m_choice.goal = goal;
        m_choice.par = std::min(m_choice.par, reachOf(blank()).pars.value_or(ParRange{0, 0}).most);
        present();
    });
    connect(m_par, &QSpinBox::valueChanged, this, [this](int par) {
        m_choice.par = par;
        m_difficulty.reset();
        present();
    });

    if (last) {
        m_choice = *last;
        for (const Difficulty difficulty : allDifficulties) {
            const Recipe recipe = m_choice.kind.recipe(difficulty);
            if (recipe.blank.size() == m_choice.size && recipe.par == m_choice.par)
                m_difficulty = difficulty;
        }
        present();
    } else {
        m_difficulty = Difficulty::Medium;
        chooseKind(rule == Rule::Trio ? PuzzleKind::trio() : PuzzleKind());
    }
}

void NewGameDialog::addKinds()
{
    constexpr int across = 5;
    auto *grid = new QGridLayout(add(new QWidget));
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(6);
    for (const PuzzleKind &kind : PuzzleKind::all()) {
        QToolButton *button = makeChoiceButton(kind.name());
        button->setToolTip(kind.description());
        button->setIcon(kind.icon());
        button->setIconSize({46, 56});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumWidth(112);
        m_kinds.addButton(button, kind.index());
        grid->addWidget(button, kind.index() / across, kind.index() % across);
    }
    connect(&m_kinds, &QButtonGroup::idClicked, this,
            [this](int index) { chooseKind(PuzzleKind::all().at(index)); });
}

void NewGameDialog::addChoiceRows()
{
    QStringList names;
    for (const Difficulty difficulty : allDifficulties)
        names << GenerateWording::difficultyName(difficulty);
    m_sort = new ChoiceRow({tr("Random"), tr("Logic")});
    m_grades = new ChoiceRow(names.first(maxLogicGrade));
    m_difficulties = new ChoiceRow(names << tr("Custom"));
    m_grades->setAccessibleName(tr("Difficulty"));
    m_difficulties->setAccessibleName(tr("Difficulty"));
    auto *row = new QHBoxLayout(add(new QWidget));
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(22);
    row->addWidget(m_sort, 2);
    row->addWidget(m_difficulties, 5);
    row->addWidget(m_grades, 5);

    connect(m_sort, &ChoiceRow::chosen, this,
            [this](int index) { chooseGrade(index == 0 ? 0 : m_grades->current() + 1); });
    connect(m_grades, &ChoiceRow::chosen, this, [this](int index) { chooseGrade(index + 1); });
    connect(m_difficulties, &ChoiceRow::chosen, this, [this](int index) {
        if (index < std::ssize(allDifficulties))
            chooseDifficulty(allDifficulties.at(index));
        else
            m_difficulty.reset();
    });
}

Puzzle NewGameDialog::blank(std::uint64_t seed) const
{
    Puzzle puzzle = m_choice.kind.blank(m_choice.size, seed);
    if (m_choice.goal != Goal::Picture)
        puzzle = {std::move(puzzle.rules), m_choice.goal, puzzle.board};
    return puzzle;
}

void NewGameDialog::chooseKind(PuzzleKind kind)
{
    const bool hadOwnForm = m_choice.kind == Preset::Ring || m_choice.kind == Preset::Merlin;
    m_choice.kind = kind;
    m_choice.goal = kind.blank({3, 3}).goal;
    if (m_difficulty || hadOwnForm)
        chooseDifficulty(m_difficulty.value_or(Difficulty::Medium));
    else
        chooseSize(m_choice.size);
}

void NewGameDialog::chooseDifficulty(Difficulty difficulty)
{
    const Recipe recipe = m_choice.kind.recipe(difficulty);
    m_difficulty = difficulty;
    m_choice.size = recipe.blank.size();
    m_choice.par = std::min(recipe.par, reachOf(blank()).pars.value_or(ParRange{0, 0}).most);
    present();
}

void NewGameDialog::chooseSize(Size size)
{
    m_difficulty.reset();
    m_choice.size = m_choice.kind.blank(size).size();
    m_choice.par = reachOf(blank()).pars.value_or(ParRange{0, 0}).usual;
    present();
}

void NewGameDialog::chooseGrade(int grade)
{
    m_choice.grade = grade;
    // A higher grade needs more room, unless the player has set the size.
    if (m_difficulty && grade > 0)
        chooseDifficulty(allDifficulties.at(std::max(grade - 1, 1)));
    else
        present();
}

QString NewGameDialog::obstacleToLogic() const
{
    if (m_choice.grade == 0)
        return {};
    if (m_choice.kind == Preset::ThreeStates || m_choice.goal == Goal::Same)
        return GenerateWording::logicError({}, GenerateError::Impossible);
    if (std::max(m_choice.size.rows, m_choice.size.columns) > maxLogicSide)
        return GenerateWording::logicError({}, GenerateError::OutOfReach);
    return {};
}

void NewGameDialog::present()
{
    const Puzzle puzzle = blank();
    const bool isLogic = m_choice.grade > 0;
    m_kinds.button(m_choice.kind.index())->setChecked(true);
    m_sort->setCurrent(int{isLogic});
    m_difficulties->setCurrent(m_difficulty ? static_cast<int>(*m_difficulty) : int{allDifficulties.size()});
    if (isLogic)
        m_grades->setCurrent(m_choice.grade - 1);
    (isLogic ? m_difficulties : m_grades)->hide();
    (isLogic ? m_grades : m_difficulties)->show();

    QList<PuzzleForm::NamedGoal> goals;
    if (m_choice.kind == Preset::Merlin)
        goals.emplace_back(Goal::Picture, PuzzleWording::goalName(Goal::Picture));
    for (const Goal goal : namedGoals)
        goals.emplace_back(goal, PuzzleWording::goalName(goal, puzzle.states()));
    m_form->setPuzzle(puzzle, goals);
    m_form->setSizeFixed(m_choice.kind == Preset::Merlin);

    const auto pars = reachOf(puzzle).pars;
    const QSignalBlocker quiet(m_par);
    m_par->setEnabled(pars && !isLogic);
    m_par->setValue(m_par->isEnabled() ? m_choice.par : 0);
    QString note =
        tr("On this size a proof of par takes too long. You get a scramble, and the best plan found.");
    if (isLogic)
        note =
            tr("A logic puzzle has just one shortest solution, and you can reason it out without a guess.");
    else if (pars)
        note =
            tr("Par is the fewest moves that solve the puzzle. On this size, try up to %1.").arg(pars->most);
    m_note->setText(m_choice.kind.description() + u'\n' + note);

    m_job.cancel();
    refuse(obstacleToLogic());
    buttons().button(QDialogButtonBox::Ok)->setEnabled(m_error->isHidden());
}

/// In place of the note, so that the dialog keeps its height.
void NewGameDialog::refuse(const QString &reason)
{
    m_error->hide();
    m_note->setVisible(reason.isEmpty());
    setTextOrHide(m_error, reason);
    announce(this, reason);
}

void NewGameDialog::accept()
{
    // A number that is still being typed counts too.
    if (auto *number = qobject_cast<QSpinBox *>(focusWidget()))
        number->interpretText();
    present();
    if (!m_error->isHidden())
        return;
    const std::uint64_t seed = m_seeds.next();
    const Recipe recipe{blank(seed), m_choice.par, seed};
    buttons().button(QDialogButtonBox::Ok)->setEnabled(false);
    m_note->setText(tr("Making the puzzle…"));
    const auto make = [recipe, grade = m_choice.grade](JobContext job) {
        return grade > 0 ? generateLogic({recipe.blank, grade, recipe.seed}, job.stopToken())
                         : makePuzzle(recipe, job.stopToken());
    };
    m_job = m_jobs.run(
        JobRunner::Priority::Urgent, make,
        [this, recipe](const tl::expected<Generated, GenerateError> &result) {
            if (!isVisible())
                return;
            if (result && !result->puzzle.isSolved()) {
                emit made(m_choice, *result);
                QDialog::accept();
                return;
            }
            present();
            if (result)
                refuse(tr("On so small a board, no move can spoil this goal. Try a larger one."));
            else if (m_choice.grade > 0)
                refuse(GenerateWording::logicError({recipe.blank, m_choice.grade}, result.error()));
            else
                refuse(GenerateWording::error(recipe, result.error()));
            m_par->setFocus();
        });
}

} // namespace flipwise
