#include "app/screens/play/rule_bar.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/read_wording.h"
#include "ui/widgets/drop_down.h"
#include "ui/widgets/notice_bar.h"

namespace flipwise {

namespace {

auto applying(const PuzzleSettings &settings)
{
    return [settings](const Puzzle &puzzle) { return settings.applyTo(puzzle); };
}

/// The same cells in reading order, in rows of another length.
Board recut(const Board &board, Size size)
{
    if (board.size().cellCount() != size.cellCount())
        return board;
    return drawBoard(size, [&](Cell cell) { return board.state(board.size().cellAt(size.indexOf(cell))); });
}

} // namespace

RuleBar::RuleBar(Stage &stage, Session &session)
    : m_stage(stage), m_session(session), m_bar(new NoticeBar(NoticeBar::Tone::Neutral))
{
    m_bar->setObjectName("ruleBar");
    addList("size", tr("Size"), &RuleBar::sizes);
    addList("rule", tr("Rule"), &RuleBar::rules);
    addList("states", tr("States"), &RuleBar::states);
    addList("wrap", tr("Edges"), &RuleBar::wraps);
    addList("goal", tr("Goal"), &RuleBar::goals);
    stage.addBar(m_bar);
    connect(m_bar, &NoticeBar::dismissed, this, [this] { m_offeredFor.reset(); });
}

void RuleBar::addList(const char *name, const QString &accessibleName,
                      Choices (RuleBar::*choicesFor)(const Puzzle &) const)
{
    auto *list = new DropDown(name, accessibleName);
    list->setToolTip(accessibleName);
    list->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    // Five of them must not widen the smallest window.
    list->setMinimumWidth(60);
    m_bar->addControl(list);
    connect(list, &QComboBox::activated, this, [=, this](int index) {
        replayEdited((this->*choicesFor)(m_session.game().start()).at(index).edit);
    });
    m_fillers.emplace_back([=, this](const Puzzle &puzzle) {
        list->clear();
        int widest = 0;
        for (const Choice &choice : (this->*choicesFor)(puzzle)) {
            list->addItem(choice.name);
            widest = std::max(widest, list->fontMetrics().horizontalAdvance(choice.name));
            if (choice.isCurrent)
                list->setCurrentIndex(list->count() - 1);
        }
        // Closed, it needs room only for its current item.
        list->setMaximumWidth(list->sizeHint().width() - widest
                              + list->fontMetrics().horizontalAdvance(list->currentText()));
    });
}

RuleBar::Choices RuleBar::sizes(const Puzzle &puzzle) const
{
    // Locks, links and switches name their cells by row and column.
    const Rules &read = m_asRead.rules;
    const bool isFixed = !read.locked.empty() || read.hasLinks() || !read.switches->empty();
    const int cells = puzzle.size().cellCount();
    Choices choices;
    for (int rows = 1; rows <= cells; ++rows) {
        const Size size{rows, cells / rows};
        const bool fits = size.cellCount() == cells && size.longerSide() <= longestPlayableSide(size)
                          && puzzle.rules.fits(size);
        const auto edit = [size](Puzzle edited) {
            edited.board = recut(edited.board, size);
            edited.picture = recut(edited.picture, size);
            return PuzzleSettings().applyTo(std::move(edited));
        };
        if (size == puzzle.size() || (fits && !isFixed))
            choices.push_back({PuzzleWording::sizeName(size), size == puzzle.size(), edit});
    }
    return choices;
}

RuleBar::Choices RuleBar::rules(const Puzzle &puzzle) const
{
    Choices choices;
    for (const Rule rule : {Rule::Plus, Rule::Trio, Rule::Lines})
        choices.push_back({PuzzleWording::ruleName(rule), rule == puzzle.rule(), applying({.rule = rule})});
    const auto rewire = [read = m_asRead.rules](Puzzle edited) {
        Rules &now = edited.rules;
        std::tie(now.rule, now.shape, now.links, now.switches) =
            std::tie(read.rule, read.shape, read.links, read.switches);
        return PuzzleSettings().applyTo(std::move(edited));
    };
    if (const Rule rule = m_asRead.rule(); rule == Rule::Custom || rule == Rule::Switches)
        choices.push_back({PuzzleWording::ruleName(rule), rule == puzzle.rule(), rewire});
    return choices;
}

RuleBar::Choices RuleBar::states(const Puzzle &puzzle) const
{
    Choices choices;
    for (int count = 2; count <= maxStates; ++count) {
        if (const auto edit = applying({.states = count}); edit(puzzle))
            choices.push_back({tr("%n states", nullptr, count), count == puzzle.states(), edit});
    }
    return choices;
}

RuleBar::Choices RuleBar::wraps(const Puzzle &puzzle) const
{
    return {{tr("No wrap"), !puzzle.rules.wrap, applying({.wrap = false})},
            {tr("Wrap"), puzzle.rules.wrap, applying({.wrap = true})}};
}

RuleBar::Choices RuleBar::goals(const Puzzle &puzzle) const
{
    Choices choices;
    for (const Goal goal : namedGoals)
        choices.push_back(
            {PuzzleWording::goalName(goal, puzzle.states()), goal == puzzle.goal, applying({.goal = goal})});
    const auto aim = [picture = m_asRead.picture](const Puzzle &edited) {
        return PuzzleSettings().applyTo(
            {edited.rules, Goal::Picture, edited.board, recut(picture, edited.size())});
    };
    if (m_asRead.goal == Goal::Picture)
        choices.push_back({PuzzleWording::goalName(Goal::Picture), puzzle.goal == Goal::Picture, aim});
    return choices;
}

void RuleBar::offer()
{
    m_asRead = m_session.game().start();
    showForGame();
}

void RuleBar::hide()
{
    m_bar->hide();
}

void RuleBar::replay(const PuzzleSettings &settings)
{
    if (m_offeredFor != m_session.game().id())
        m_asRead = m_session.game().start();
    replayEdited(applying(settings));
}

void RuleBar::replayEdited(const Edit &edit)
{
    const Game &game = m_session.game();
    const ReadResult<Puzzle> puzzle = edit(game.start());
    if (!puzzle) {
        m_stage.refuse(ReadWording::message(puzzle.error()));
    } else if (*puzzle != game.start()) {
        // Wiring and a picture belong to one board of a pack alone.
        const bool isOwn = (puzzle->rule() != game.start().rule() && puzzle->rule() >= Rule::Custom)
                           || (puzzle->goal != game.start().goal && puzzle->goal == Goal::Picture);
        if (m_session.pack().index())
            m_session.pack().change([&](const Puzzle &board) {
                return isOwn && board != game.start() ? board : edit(board).value_or(board);
            });
        m_session.begin(*puzzle, game.origin().isBuiltIn() ? Origin() : game.origin());
    }
    showForGame();
}

void RuleBar::showForGame()
{
    m_offeredFor = m_session.game().id();
    for (const auto &fill : m_fillers)
        fill(m_session.game().start());
    present();
}

void RuleBar::present()
{
    if (m_offeredFor == m_session.game().id())
        m_bar->say(tr("Read as:"));
    else
        hide();
}

} // namespace flipwise
