#include "app/window/help_dialog.h"

#include "app/screens/walkthrough_view.h"
#include "app/window/key_list.h"
#include "app/wording/puzzle_wording.h"
#include "ui/board/board_view.h"
#include "ui/widgets/labels.h"

namespace flipwise {

HelpDialog::HelpDialog(const Screens &screens, QWidget *parent)
    : Dialog(tr("How to Play"), QDialogButtonBox::Close, parent)
{
    QVBoxLayout *column = addScrollingPart();
    column->setSpacing(10);
    column->addWidget(makeLabel(
        TextStyle::Body, tr("Light every cell, or turn them all off, in as few moves as you can. Par is the "
                            "fewest there are. Order never matters, and a move made twice undoes itself.")));
    auto *rules = new QHBoxLayout;
    rules->setSpacing(18);
    column->addLayout(rules);
    for (const Rule rule : mainRules)
        rules->addWidget(makeRuleCard(rule), 1);
    column->addWidget(makeLabel(TextStyle::Heading, tr("Solving by hand")));
    column->addWidget(makeMethods());
    column->addWidget(makeLabel(TextStyle::Heading, tr("Keys")));
    column->addWidget(new KeyList(screens));
    column->addStretch();
    resize(620, std::max(parent->height(), 440));
}

QWidget *HelpDialog::makeRuleCard(Rule rule)
{
    auto *card = new QWidget;
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(0, 0, 0, 0);

    Puzzle puzzle{{rule}, usualGoal(rule), Board({3, 4}, usualGoal(rule) == Goal::On)};
    puzzle.apply({{1, 1}});
    auto *board = new BoardView;
    board->setObjectName(keyword(rule));
    board->setAccessibleName(PuzzleWording::ruleName(rule));
    board->setFixedHeight(176);
    board->setPuzzle(puzzle);
    const auto play = [board](Move move) {
        board->setPuzzle(board->puzzle().after({&move, 1}));
        if (board->puzzle().isSolved())
            board->celebrate();
    };
    connect(board, &BoardView::moveClicked, board, play);
    connect(board, &BoardView::cursorActivated, board, [board, play] { play(board->cursorMove()); });

    column->addWidget(makeLabel(TextStyle::Heading, PuzzleWording::ruleName(rule)));
    column->addWidget(board);
    column->addWidget(makeLabel(TextStyle::Body, PuzzleWording::ruleSummary(rule)));
    column->addWidget(
        makeLabel(TextStyle::Muted,
                  rule == Rule::Plus
                      ? tr("Try it: one tap lights this board. Some boards cannot be solved, and then "
                           "Flipwise tells you.")
                      : tr("Try it: click the elbow of the L, in the quarter that faces both its arms.")));
    column->addStretch();
    return card;
}

QWidget *HelpDialog::makeMethods()
{
    constexpr Size usual{5, 5};
    auto *table = new LookupTable;
    table->setFixedWidth(220);

    auto *methods = new QWidget;
    auto *row = new QHBoxLayout(methods);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(18);
    row->addWidget(
        makeLabel(TextStyle::Body,
                  tr("Chase solves Plus, and Sweep solves Trio. They always work, but seldom make par. To "
                     "learn one, show a solution and choose it there.\n\nThis is the chase’s table for "
                     "turning a board off. Three stars need par, with no hint, coach or solution.")),
        1, Qt::AlignTop);
    row->addWidget(table);
    table->setLines(PuzzleWording::sizeName(usual),
                    WalkthroughView::linesOf(ChaseTable::forSize(usual), usual.columns, Goal::Off));
    return methods;
}

} // namespace flipwise
