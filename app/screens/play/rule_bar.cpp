#include "app/screens/play/rule_bar.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/read_wording.h"
#include "ui/widgets/drop_down.h"
#include "ui/widgets/notice_bar.h"

namespace flipwise {

namespace {
/// A shape, links or a picture cannot be chosen by name.
constexpr std::array namedRules{Rule::Plus, Rule::Trio, Rule::Lines};
} // namespace

RuleBar::RuleBar(Stage &stage, Session &session)
    : m_stage(stage),
      m_session(session),
      m_bar(new NoticeBar(NoticeBar::Tone::Neutral)),
      m_rules(new DropDown("rule", tr("Rule"))),
      m_goals(new DropDown("goal", tr("Goal")))
{
    m_bar->setObjectName("ruleBar");
    for (const Rule rule : namedRules)
        m_rules->addItem(PuzzleWording::ruleName(rule));
    for (const Goal goal : namedGoals)
        m_goals->addItem(PuzzleWording::goalName(goal));
    m_bar->addControl(m_rules);
    m_bar->addControl(m_goals);
    stage.addBar(m_bar);

    connect(m_rules, &QComboBox::activated, this,
            [this](int index) { replay({.rule = namedRules.at(index)}); });
    connect(m_goals, &QComboBox::activated, this,
            [this](int index) { replay({.goal = namedGoals.at(index)}); });
    connect(m_bar, &NoticeBar::dismissed, this, [this] { m_offeredFor.reset(); });
}

void RuleBar::offer()
{
    m_offeredFor = m_session.game().id();
    present();
}

void RuleBar::hide()
{
    m_bar->hide();
}

void RuleBar::replay(const PuzzleSettings &settings)
{
    const Game &game = m_session.game();
    const ReadResult<Puzzle> puzzle = settings.applyTo(game.start());
    if (!puzzle) {
        m_stage.refuse(ReadWording::message(puzzle.error()));
    } else if (*puzzle != game.start()) {
        if (m_session.pack().index())
            m_session.pack().change(
                [&](const Puzzle &board) { return settings.applyTo(board).value_or(board); });
        m_session.begin(*puzzle, game.origin().isBuiltIn() ? Origin() : game.origin(), {},
                        Session::Leave::DropIfUntouched);
    }
    offer();
}

void RuleBar::present()
{
    const Puzzle &start = m_session.game().start();
    const bool hasNamedRule = start.rule() != Rule::Custom;
    const bool hasNamedGoal = start.goal != Goal::Picture;
    if (m_offeredFor != m_session.game().id() || (!hasNamedRule && !hasNamedGoal)) {
        hide();
        return;
    }
    for (int index = 0; index < m_goals->count(); ++index)
        m_goals->setItemText(index, PuzzleWording::goalName(namedGoals.at(index), start.states()));
    m_rules->setVisible(hasNamedRule);
    m_goals->setVisible(hasNamedGoal);
    m_rules->setCurrentIndex(static_cast<int>(start.rule()));
    m_goals->setCurrentIndex(static_cast<int>(start.goal));
    m_bar->say(tr("Choose how to play this board:"));
}

} // namespace flipwise
