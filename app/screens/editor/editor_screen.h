#pragma once

#include "app/screens/editor/alternatives.h"
#include "app/screens/editor/brush.h"
#include "app/screens/editor/draft_form.h"
#include "app/screens/search_card.h"

namespace flipwise {

class SwitchTable;

/// Solve your own: drawing a puzzle, with word of whether it can be solved.
class EditorScreen : public Screen
{
    Q_OBJECT

public:
    explicit EditorScreen(Screens &screens);

    /// On the player's own drawing.
    void open();
    /// On this puzzle, which takes the drawing's place only if it is edited.
    void openWith(const Puzzle &puzzle);

    const Puzzle &puzzle() const override { return m_draft.puzzle(); }
    PlanSearch &search() const override { return m_search; }
    bool showsSolved() const override { return false; }
    GameState gameToSave() const override { return SavedDrawing::asGame(puzzle()); }
    Undoable *undoable() override { return &m_draft; }
    MenuAction entrance() const override { return &Actions::editor; }

signals:
    void solutionAsked();

protected:
    void present() override;
    void follow(const Change &change) override;
    void entered() override;
    void left() override { m_mending.cancel(); }
    QWidget *footer() const override { return m_footer; }
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// A cell, as one of the tools shows it.
    using ToolCell = std::pair<Brush::Tool, Cell>;

    void buildFooter();
    QWidget *makeShelf();
    void buildPanel();
    bool hasSwitches() const { return puzzle().layout().handle() == Layout::Handle::Switch; }
    void chooseTool(Brush::Tool tool);
    /// Typing begins at the first cell, and goes to the table or the board.
    void rewind();
    void pick(std::optional<Cell> cell);
    void paint(const std::vector<Cell> &cells, BoardView::Stroke stroke);
    void type(Cell cell, int state);
    void takeHighDigits();
    void mend();
    QString advice() const;
    Marks marks() const;
    /// It has no solution yet, as a switch is still to be wired.
    bool isUnwired() const;
    Info answer() const;
    void presentAnswer();

    Draft &m_draft;
    PlanSearch &m_search;
    Brush m_brush;
    /// What the stroke under way paints, unless it only picked a cell.
    std::optional<int> m_paint;
    /// Whether that stroke has changed anything yet, and so has a step of undo to add to.
    bool m_strokeHasStep = false;
    int m_pageNumber = 0;
    /// Digits that were typed, but are no state of the puzzle. While there are any, it gets no answer.
    std::map<ToolCell, int> m_highDigits;

    Job m_mending;
    /// The cells that mending changed, until the next edit.
    std::vector<Cell> m_mended;
    /// Most searches end before this does, and then the card never blinks.
    QTimer m_grace;
    /// The answer that a screen reader was last told.
    QString m_spoken;

    QAction *m_play;
    QAction *m_solution;
    QAction *m_why;
    QAction *m_mend;
    QAction *m_unpick = nullptr;
    QAction *m_invert = nullptr;
    /// In the order of Brush::Tool.
    QList<QAction *> m_tools;
    SearchCard m_card;
    Alternatives *m_alternatives;
    DraftForm m_form;
    QWidget *m_footer = new QWidget;
    QWidget *m_shelf = nullptr;
    SwitchTable *m_table;
    QLabel *m_advice;
};

} // namespace flipwise
