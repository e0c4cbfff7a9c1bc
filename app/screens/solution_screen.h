#pragma once

#include "app/screens/method_run.h"
#include "app/screens/playback_screen.h"
#include "app/screens/search_card.h"

class QComboBox;

namespace flipwise {

class StepPane;

/// Shows how a method solves a board, step by step and with reasons.
class SolutionScreen : public PlaybackScreen
{
    Q_OBJECT

public:
    /// All but the first are the Workshop's, and offer every method.
    enum class Purpose { Watch, Methods, Compare, Export };

    explicit SolutionScreen(Screens &screens);

    /// Shows the solution of what one of the session's searches follows. That counts as help.
    void open(PlanSearch &search, Screen *wayBack = nullptr, Purpose purpose = Purpose::Watch);

    PlanSearch &search() const override { return *m_search; }
    GameState gameToSave() const override;

protected:
    void present() override;
    void follow(const Change &change) override;
    void entered() override;
    void left() override;

private:
    bool isOfDraft() const { return m_search == &session().searches().drawing(); }
    void chooseMethod(Method method);
    /// Forgets what is on show. follow() then runs the method anew.
    void reset();
    void onFinished();
    void takeOver();
    void compare();
    void copySteps();
    void exportSheet();

    bool hasShorterPlan() const;
    void presentCard();
    Info resultOf(const WalkthroughView &view) const;
    void presentPane();

    PlanSearch *m_search = nullptr;
    Purpose m_purpose = Purpose::Watch;
    /// Nothing until the player has chosen, or the first choice is known.
    std::optional<Method> m_method;
    MethodRun m_run;
    Job m_copying;

    QAction *m_takeOver;
    QAction *m_compare;
    QAction *m_copySteps;
    QAction *m_export;
    QAction *m_useShorter;
    QAction *m_stopMethod;
    SearchCard m_card;
    QComboBox *m_methods;
    StepPane *m_pane;
};

} // namespace flipwise
