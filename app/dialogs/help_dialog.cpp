#include "app/dialogs/help_dialog.h"

#include "app/screens/walkthrough_view.h"
#include "app/wording/puzzle_wording.h"
#include "ui/board/board_view.h"
#include "ui/widgets/labels.h"

#include <QGridLayout>

namespace flipwise {

HelpDialog::HelpDialog(QWidget *parent) : Dialog(tr("How to Play"), QDialogButtonBox::Close, parent)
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
    column->addWidget(makeKeys());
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

QWidget *HelpDialog::makeKeys()
{
    const auto keys = [](std::initializer_list<QKeySequence> sequences) {
        QStringList names;
        for (const QKeySequence &sequence : sequences)
            names << sequence.toString(QKeySequence::NativeText);
        return names.join(QStringLiteral(", "));
    };
    const QString arrows = QStringLiteral("← ↑ → ↓");
    const QList<std::pair<QString, QString>> lines{
        {arrows, tr("Move the cursor")},
        {keys({Qt::Key_Return, Qt::Key_Space}), tr("Play the move")},
        {keys({Qt::Key_R}), tr("Turn the L, in Trio")},
        {keys({Qt::Key_H, Qt::SHIFT | Qt::Key_H}), tr("Show one move, or all that remain")},
        {keys({Qt::Key_C}), tr("Let the coach judge each move")},
        {keys({Qt::Key_S}),
         tr("Watch the solution. There, Space pauses, Left and Right step, T takes over and Esc leaves")},
        {keys({Qt::Key_N, Qt::Key_V}), tr("After a win: the next puzzle, or a review")},
        {keys({QKeySequence::Undo, Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_R}),
         tr("Undo, redo, restart")},
        {keys({QKeySequence::Copy, QKeySequence::Paste}),
         tr("Copy the board, or play one from the clipboard")},
        {keys({Qt::CTRL | Qt::Key_Equal, QKeySequence::ZoomOut, Qt::CTRL | Qt::Key_0}),
         tr("Zoom in, zoom out, fit. Drag to pan")},
        {keys({Qt::CTRL | Qt::Key_E}),
         tr("The editor. There, 1 and 0 type cells, Shift and an arrow paint, and P plays the board")},
    };

    auto *table = new QWidget;
    auto *grid = new QGridLayout(table);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(18);
    grid->setColumnStretch(1, 1);
    for (int row = 0; const auto &[key, meaning] : lines) {
        QLabel *name = makeLabel(TextStyle::Accent, key);
        name->setWordWrap(false);
        grid->addWidget(name, row, 0, Qt::AlignTop);
        grid->addWidget(makeLabel(TextStyle::Body, meaning), row++, 1);
    }
    return table;
}

} // namespace flipwise
