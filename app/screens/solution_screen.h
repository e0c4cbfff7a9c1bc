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
    explicit SolutionScreen(Screens &screens);

    /// Shows the solution of what one of the session's searches follows. That counts as help.
    void open(HintService &search, Screen *wayBack = nullptr);

    GameState gameToSave() const override;

protected:
    void present() override;
    void follow(const Change &change) override;
    void entered() override { run(); }
    void left() override;

private:
    enum class Start { Playing, Paused };

    bool isOfDraft() const { return m_search == &session().draftSearch(); }
    void takeOver();
    Method method() const;
    void chooseMethod(Method method);
    void run();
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
