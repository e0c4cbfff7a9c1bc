#include "app/screens/play/rule_bar.h"

#include "app/wording/puzzle_wording.h"
#include "ui/widgets/drop_down.h"
#include "ui/widgets/notice_bar.h"

namespace flipwise {

RuleBar::RuleBar(Stage &stage, Session &session)
    : m_stage(stage),
      m_session(session),
      m_bar(new NoticeBar(NoticeBar::Tone::Neutral)),
      m_rules(new DropDown("rule", tr("Rule"))),
      m_goals(new DropDown("goal", tr("Goal")))
{
    m_bar->setObjectName("ruleBar");
    m_rules->addItems(PuzzleWording::ruleNames());
    for (const Goal goal : plainGoals)
        m_goals->addItem(PuzzleWording::goalName(goal));
    for (QComboBox *choice : {m_rules, m_goals}) {
        m_bar->addControl(choice);
        connect(choice, &QComboBox::activated, this, [this] {
            replay(mainRules.at(m_rules->currentIndex()), plainGoals.at(m_goals->currentIndex()));
        });
    }
    stage.addBar(m_bar);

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

void RuleBar::replay(Rule rule, Goal goal)
{
    const Game &game = m_session.game();
    const Puzzle puzzle{{rule}, goal, game.start().board};
    if (!Rules{rule}.fits(puzzle.size()))
        m_stage.refuse(PuzzleWording::tooSmall({rule}, puzzle.size()));
    else if (puzzle != game.start())
        m_session.begin(puzzle, game.origin().isBuiltIn() ? Origin() : game.origin(), {},
                        Session::Leave::DropIfUntouched);
    offer();
}

void RuleBar::present()
{
    if (m_offeredFor != m_session.game().id()) {
        hide();
        return;
    }
    const Puzzle &start = m_session.game().start();
    m_rules->setCurrentIndex(static_cast<int>(start.rule()));
    m_goals->setCurrentIndex(static_cast<int>(start.goal));
    m_bar->say(tr("Choose how to play this board:"));
}

} // namespace flipwise
