#include "app/window/help_dialog.h"

#include "app/window/key_list.h"
#include "app/wording/puzzle_wording.h"
#include "solver/generate/presets.h"
#include "ui/board/board_picture.h"
#include "ui/board/board_view.h"
#include "ui/widgets/labels.h"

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
                "moves that solve a board are its par, which earns three stars, and without help a crown.")));
    auto *rules = new QHBoxLayout;
    rules->setSpacing(18);
    column->addLayout(rules);
    for (const Rule rule : mainRules)
        rules->addWidget(makeRuleCard(rule), 1);
    addPart(
        tr("Crosses and hints"),
        {text(tr("Your moves leave a mark on the board. When you are sure that you do not need a move, cross "
                 "it out with a right click or X. A cell that no unused move can flip any more shrinks.")),
         text(tr(
             "A hint is one deduction. Press H to see where to look, H again for the reason, and Enter to do "
             "what follows from it. M shows a good move without a reason. Help costs no star."))});
    addPart(
        tr("More kinds of puzzle"),
        {text(tr(
             "A board may have holes, and locked cells that change but cannot be tapped. Its edges may "
             "wrap around, its cells may go through more than two states, a tap may have another shape, and "
             "the goal may be a picture.")),
         makeFamily()});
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

} // namespace flipwise
