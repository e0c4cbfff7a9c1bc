#pragma once

#include "app/game/draft.h"
#include "app/screens/search_card.h"

namespace flipwise {

class DrawingStore;
class PuzzleForm;

/// Drawing a board, with word of whether it can be solved.
class EditorScreen : public Screen
{
    Q_OBJECT

public:
    EditorScreen(Stage &stage, JobRunner &jobs, DrawingStore &store);

    QUndoStack *undoStack() override { return &m_draft.undoStack(); }
    Draft &draft() { return m_draft; }
    /// Follows the draft.
    HintService &search() { return m_search; }

signals:
    void playWanted();
    void solutionWanted();

protected:
    void present() override;
    void entered() override;

private:
    void buildPanel();
    void presentCard();
    void mend();

    Draft m_draft;
    HintService m_search;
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
