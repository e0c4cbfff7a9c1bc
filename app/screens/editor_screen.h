#pragma once

#include "app/screens/editor/brush.h"
#include "app/screens/editor/draft_form.h"
#include "app/screens/editor/tool_shelf.h"
#include "app/screens/search_card.h"

namespace flipwise {

/// Drawing a puzzle, with word of whether it can be solved.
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
    bool showsSolved() const override { return false; }
    GameState gameToSave() const override { return SavedDrawing::asGame(puzzle()); }
    Undoable *undoable() override { return &m_draft; }
    const char *entrance() const override { return "editor"; }

protected:
    void present() override;
    void follow(const Change &change) override;
    void entered() override;
    void left() override { m_mending.cancel(); }
    QWidget *footer() const override { return m_shelf; }

private:
    void buildShelf();
    void buildPanel();
    void chooseTool(Brush::Tool tool);
    void pick(std::optional<Cell> cell);
    void paint(const std::vector<Cell> &cells, BoardView::Stroke stroke);
    void showSolution();
    void mend();
    QString advice() const;
    void presentAnswer();

    Draft &m_draft;
    HintService &m_search;
    Brush m_brush;
    /// What the stroke under way paints, unless it only picked a cell.
    std::optional<int> m_paint;
    /// Whether that stroke has changed anything yet, and so has a step of undo to add to.
    bool m_strokeHasStep = false;
    int m_pageNumber = 0;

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
    DraftForm m_form;
    ToolShelf *m_shelf = nullptr;
};

} // namespace flipwise
