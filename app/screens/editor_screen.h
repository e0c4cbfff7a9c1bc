#pragma once

#include "app/screens/search_card.h"

namespace flipwise {

class PuzzleForm;

/// Drawing a board, with word of whether it can be solved.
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

protected:
    void present() override;
    void follow(const Change &change) override;
    void entered() override;

private:
    void buildPanel();
    void fillForm();
    void presentCard();
    void mend();

    Draft &m_draft;
    HintService &m_search;
    /// The cells that mending changed, until the next edit.
    std::vector<Cell> m_mended;
    /// Most searches end before this does, and then the card never blinks.
    QTimer m_grace;

    QAction *m_play;
    QAction *m_solution;
    QAction *m_mend;
    SearchCard m_card;
    PuzzleForm *m_form = nullptr;
};

} // namespace flipwise
