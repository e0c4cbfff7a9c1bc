#include "app/window/help_dialog.h"

#include "app/screens/walkthrough_view.h"
#include "app/window/key_list.h"
#include "app/wording/puzzle_wording.h"
#include "solver/generate/presets.h"
#include "ui/board/board_picture.h"
#include "ui/board/board_view.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/lookup_table.h"

namespace flipwise {

HelpDialog::HelpDialog(const Screens &screens, QWidget *parent)
    : Dialog(tr("How to Play"), QDialogButtonBox::Close, parent)
{
    QVBoxLayout *column = addScrollingPart();
    column->setSpacing(10);
    const auto addPart = [column](const QString &heading, std::initializer_list<QWidget *> parts) {
        column->addSpacing(6);
        column->addWidget(makeLabel(TextStyle::Heading, heading));
        for (QWidget *part : parts)
            column->addWidget(part);
    };
    const auto text = [](const QString &words) { return makeLabel(TextStyle::Body, words); };

    column->addWidget(
        text(tr("Make the board match its goal in as few moves as you can. A cell that differs "
                "from the goal is called wrong. The order of your moves never matters. The fewest "
                "moves that solve a board are its par, and par without help earns three stars.")));
    auto *rules = new QHBoxLayout;
    rules->setSpacing(18);
    column->addLayout(rules);
    for (const Rule rule : mainRules)
        rules->addWidget(makeRuleCard(rule), 1);
    addPart(
        tr("Crosses and hints"),
        {text(tr("Your moves leave a mark on the board. When you are sure that you do not need a move, cross "
                 "it out with a right click or X.")),
         text(tr(
             "A hint has three steps, each one press of H. The first shows where to look, and is free. The "
             "second says why, and limits a win to two stars. The third gives the move, and limits it to "
             "one. So do the coach, Show All Moves and the solution."))});
    addPart(
        tr("More kinds of puzzle"),
        {text(tr(
             "A board may have holes, and locked cells that change but cannot be tapped. Its edges may "
             "wrap around, its cells may go through more than two states, a tap may have another shape, and "
             "the goal may be a picture.")),
         makeFamily()});
    addPart(tr("Solving by hand"), {makeChase()});
    addPart(tr("Keys"), {new KeyList(screens)});
    column->addStretch();
    resize(620, std::max(parent->height(), 440));
}

QWidget *HelpDialog::makeRuleCard(Rule rule)
{
    auto *card = new QWidget;
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(0, 0, 0, 0);

    Puzzle puzzle{{rule}, usualGoal(rule), Board({3, 4}, usualGoal(rule) == Goal::On)};
    puzzle.apply(puzzle.layout().moveAt({{1, 1}}));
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
    connect(board, &BoardView::cursorActivated, board, [board, play] { play(*board->cursorMove()); });

    column->addWidget(makeLabel(TextStyle::Heading, PuzzleWording::ruleName(rule)));
    column->addWidget(board);
    column->addWidget(makeLabel(TextStyle::Body, PuzzleWording::ruleSummary(rule)));
    column->addWidget(makeLabel(
        TextStyle::Muted,
        rule == Rule::Plus ? tr("Try it: one tap lights this board. Some boards cannot be solved, and then "
                                "Flipwise tells you.")
                           : tr("Try it: drag over the three lit cells.")));
    column->addStretch();
    return card;
}

QWidget *HelpDialog::makeFamily()
{
    constexpr Size size{4, 4};
    Puzzle obstacles = presetPuzzle(Preset::Classic, size);
    obstacles.board.setState({2, 2}, Board::hole);
    obstacles.rules.locked = {{1, 1}, {3, 3}};

    auto *family = new QWidget;
    auto *row = new QHBoxLayout(family);
    for (Puzzle puzzle : {obstacles, presetPuzzle(Preset::Wrap, size),
                          presetPuzzle(Preset::ThreeStates, size), presetPuzzle(Preset::Lines, size)}) {
        puzzle.apply(puzzle.layout().moveAt({{1, 0}}));
        if (puzzle.states() > 2)
            puzzle.apply(puzzle.layout().moveAt({{0, 1}}));
        auto *picture = new BoardPicture(BoardPicture::Subject::Board, {96, 84});
        picture->setPuzzle(puzzle);
        picture->setAccessibleName(PuzzleWording::summary(puzzle));
        picture->setToolTip(PuzzleWording::ruleSentences(puzzle).join(u'\n'));
        row->addWidget(picture);
    }
    return family;
}

QWidget *HelpDialog::makeChase()
{
    const Puzzle usual = presetPuzzle(Preset::Classic, usualSize(Preset::Classic));
    auto *table = new LookupTable;
    table->setFixedWidth(220);

    auto *chase = new QWidget;
    auto *grid = new QGridLayout(chase);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setSpacing(10);
    grid->setColumnStretch(0, 1);
    grid->addWidget(
        makeLabel(TextStyle::Body, tr("A chase solves Plus. Go row by row from the top, and tap just below "
                                      "each wrong cell. That puts every row right but the last.")),
        0, 0, 1, 2);
    grid->addWidget(
        makeLabel(TextStyle::Body,
                  tr("Now find your last row in the table, tap the top row at the large dots, and chase once "
                     "more. This table is for lighting every cell. To turn every cell off, swap lit and "
                     "dark.\n\nTrio has a method of its own, the sweep. Both always work, but seldom make "
                     "par. The lessons teach them, and Show Solution plays them on your own board.")),
        1, 0, Qt::AlignTop);
    grid->addWidget(table, 1, 1, Qt::AlignTop);
    table->setLines(PuzzleWording::sizeName(usual.size()),
                    tableLines(ChaseTable::forSize(usual.size()), usual.board));
    table->setFixedHeight(table->sizeHint().height());
    return chase;
}

} // namespace flipwise
