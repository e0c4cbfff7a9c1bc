#include "app/dialogs/new_game_dialog.h"

#include "app/wording/generate_wording.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/reason_wording.h"
#include "solver/generate/logic.h"
#include "ui/access/announce.h"
#include "ui/board/board_picture.h"
#include "ui/widgets/choice_row.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/puzzle_form.h"

#include <QPushButton>
#include <QSpinBox>
#include <QToolButton>

namespace flipwise {

namespace {

/// Stands for the scramble among the grades.
constexpr int noGrade = 0;
/// A scramble has the size of this grade.
constexpr int middleGrade = 2;

} // namespace

NewGameDialog::NewGameDialog(Rule rule, const std::optional<Choice> &last, std::uint64_t seed,
                             JobRunner &jobs, QWidget *parent)
    : Dialog(tr("New Game"), QDialogButtonBox::Cancel, parent),
      m_jobs(jobs),
      m_seeds(seed),
      m_choice(last.value_or(Choice{rule == Rule::Trio ? Preset::Trio : Preset::Classic}))
{
    layout()->setSizeConstraint(QLayout::SetFixedSize);
    add(makeGrades());
    m_note = add(makeLabel(TextStyle::Muted));
    m_refusal = add(makeLabel(TextStyle::Warning));
    for (QLabel *label : {m_note, m_refusal}) {
        label->setAlignment(Qt::AlignTop);
        label->setMinimumHeight(2 * label->fontMetrics().lineSpacing());
    }
    m_more = add(makeMore());
    m_more->hide();

    QPushButton *more = buttons().addButton(tr("&More"), QDialogButtonBox::ResetRole);
    more->setCheckable(true);
    more->setAutoDefault(false);
    connect(more, &QPushButton::toggled, m_more, &QWidget::setVisible);
    connect(&m_grades, &QButtonGroup::idClicked, this, &NewGameDialog::play);
    present();
}

void NewGameDialog::open()
{
    Dialog::open();
    m_grades.button(m_choice.grade == noGrade ? middleGrade : m_choice.grade)->setFocus();
}

QWidget *NewGameDialog::makeGrades()
{
    auto *grades = new QWidget;
    grades->setMinimumWidth(570);
    auto *row = new QHBoxLayout(grades);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(10);
    for (int grade = 1; grade <= maxLogicGrade; ++grade) {
        auto *button = new QPushButton;
        button->setObjectName(QStringLiteral("grade%1").arg(grade));
        button->setMinimumHeight(4 * fontMetrics().lineSpacing() + 12);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setIconSize({56, 56});
        m_grades.addButton(button, grade);
        row->addWidget(button);
    }
    return grades;
}

QWidget *NewGameDialog::makeKinds()
{
    constexpr int across = 4;
    auto *kinds = new QWidget;
    auto *grid = new QGridLayout(kinds);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(6);
    for (const PuzzleKind &kind : PuzzleKind::all()) {
        QToolButton *button = makeChoiceButton(kind.name());
        button->setToolTip(kind.description());
        button->setIcon(kind.icon());
        button->setIconSize({26, 26});
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        m_kinds.addButton(button, kind.index());
        grid->addWidget(button, kind.index() / across, kind.index() % across);
    }
    connect(&m_kinds, &QButtonGroup::idClicked, this, [this](int index) {
        const PuzzleKind kind = PuzzleKind::all().at(index);
        m_choice = {.kind = kind,
                    .goal = presetRecipe(kind.preset(), middleGrade).blank.goal,
                    .grade = m_choice.grade};
        present();
    });
    return kinds;
}

QWidget *NewGameDialog::makeMore()
{
    auto *more = new QWidget;
    auto *column = new QVBoxLayout(more);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(10);
    column->addWidget(makeKinds());
    m_form = new PuzzleForm(2);
    column->addWidget(m_form);

    m_par = new QSpinBox;
    m_par->setObjectName("par");
    m_par->setAccessibleName(tr("Par"));
    //: No particular par.
    m_par->setSpecialValueText(tr("Any"));
    // Too high a par gets a message, where a tight maximum would swallow a digit.
    m_par->setMaximum(maxPlayableSide * maxPlayableSide);
    m_form->addControl(m_par);
    auto *scrambling = new QPushButton(tr("Play a &Scramble"));
    scrambling->setToolTip(tr("A random board of this par, which may take guesses."));
    m_grades.addButton(scrambling, noGrade);
    m_form->addControl(scrambling);

    connect(m_form, &PuzzleForm::sizeChosen, this, [this](Size size) {
        m_choice.size = size;
        present();
    });
    connect(m_form, &PuzzleForm::goalChosen, this, [this](Goal goal) {
        m_choice.goal = goal;
        present();
    });
    connect(m_par, &QSpinBox::valueChanged, this, [this, scrambling](int par) {
        m_choice.par = par;
        // Enter then plays what was typed.
        if (m_par->hasFocus())
            scrambling->setDefault(true);
    });
    return more;
}

Recipe NewGameDialog::recipe(int grade, std::uint64_t seed) const
{
    Recipe recipe =
        presetRecipe(m_choice.kind.preset(), grade == noGrade ? middleGrade : grade, seed, m_choice.size);
    if (m_choice.goal != Goal::Picture)
        recipe.blank = {recipe.blank.rules, m_choice.goal, recipe.blank.board};
    return grade == noGrade ? Recipe{recipe.blank, m_choice.par, seed} : recipe;
}

void NewGameDialog::present()
{
    m_job.cancel();
    const Recipe middle = recipe(middleGrade);
    const auto obstacle = middle.grade > 0 ? obstacleToLogic(middle.blank) : std::nullopt;
    for (int grade = 1; grade <= maxLogicGrade; ++grade) {
        QAbstractButton *button = m_grades.button(grade);
        const Recipe graded = recipe(grade);
        // The style leaves no gap between an icon and its text.
        button->setText(
            QStringLiteral("  %1\n  %2")
                .arg(ReasonWording::gradeName(grade), PuzzleWording::sizeName(graded.blank.size())));
        button->setIcon(boardIcon(scramble(presetRecipe(m_choice.kind.preset(), grade).blank, grade).puzzle));
        button->setEnabled(!obstacle);
    }

    m_kinds.button(m_choice.kind.index())->setChecked(true);
    QList<PuzzleForm::NamedGoal> goals;
    if (m_choice.kind == Preset::Merlin)
        goals.emplace_back(Goal::Picture, PuzzleWording::goalName(Goal::Picture));
    for (const Goal goal : namedGoals)
        goals.emplace_back(goal, PuzzleWording::goalName(goal, middle.blank.states()));
    m_form->setPuzzle(middle.blank, goals);
    m_form->setSizeFixed(m_choice.kind == Preset::Merlin);
    m_par->setValue(m_choice.par);

    QString note = m_choice.kind.description();
    if (obstacle)
        note = GenerateWording::error(middle, *obstacle);
    else if (middle.grade > 0)
        note += u'\n' + tr("Each of these can be reasoned out without a guess.");
    say(note);
}

/// A refusal takes the place of the note, so that the dialog keeps its height.
void NewGameDialog::say(const QString &note, const QString &refusal)
{
    m_refusal->hide();
    setTextOrHide(m_note, note);
    setTextOrHide(m_refusal, refusal);
    announce(this, refusal);
}

void NewGameDialog::play(int grade)
{
    // A number that is still being typed counts too.
    if (auto *number = qobject_cast<QSpinBox *>(focusWidget()))
        number->interpretText();
    if (!m_grades.button(grade)->isEnabled())
        return;
    const Recipe wanted = recipe(grade, m_seeds.next());
    say(tr("Making the puzzle…"));
    m_job = m_jobs.run(
        JobRunner::Priority::Urgent, [wanted](JobContext job) { return makePuzzle(wanted, job.stopToken()); },
        [this, wanted](const tl::expected<Generated, GenerateError> &result) {
            if (!isVisible())
                return;
            if (!result || result->puzzle.isSolved()) {
                say({}, result ? tr("On so small a board, no move can spoil this goal. Try a larger one.")
                               : GenerateWording::error(wanted, result.error()));
                return;
            }
            m_choice.grade = result->grade;
            emit made(m_choice, *result);
            accept();
        });
}

} // namespace flipwise
