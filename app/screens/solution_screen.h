#pragma once

#include "app/screens/playback_screen.h"
#include "app/screens/search_card.h"
#include "app/screens/walkthrough_view.h"
#include "solver/methods/run_method.h"

class QComboBox;

namespace flipwise {

/// Shows how a method solves a board, step by step and with reasons.
class SolutionScreen : public PlaybackScreen
{
    Q_OBJECT

public:
    enum class Start { Playing, Paused };

    SolutionScreen(Stage &stage, JobRunner &jobs);

    /// For the puzzle that `search` follows, which must stay as it is while the screen is active.
    void prepare(HintService &search, Start start);

    /// For the Solve menu.
    QList<QAction *> menuActions() const { return {m_compare, m_copySteps, m_export}; }

signals:
    /// The player has seen a solution.
    void revealed();
    void takenOver(const std::vector<flipwise::Move> &moves);

protected:
    void present() override;
    void entered() override;
    void left() override;

private:
    Method method() const;
    void chooseMethod(Method method);
    void run();
    void onSearchChanged();
    void showShortest();
    void show(std::optional<Walkthrough> walkthrough);
    void compare();
    void copySteps();
    void exportSheet();
    bool hasShorterPlan() const;
    void presentCard();
    void presentTable();

    JobRunner &m_jobs;
    HintService *m_search = nullptr;
    QMetaObject::Connection m_searchConnection;
    Start m_start = Start::Paused;

    Job m_job;
    std::optional<WalkthroughView> m_view;
    std::optional<MethodFailure> m_failure;

    QAction *m_takeOver;
    QAction *m_compare;
    QAction *m_copySteps;
    QAction *m_export;
    QAction *m_useShorter;
    QAction *m_stopMethod;
    SearchCard m_card;
    QComboBox *m_methods;
    LookupTable *m_table;
    StepList *m_steps;
};

} // namespace flipwise
