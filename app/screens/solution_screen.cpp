#include "app/screens/solution_screen.h"

#include "app/dialogs/compare_dialog.h"
#include "app/dialogs/sheet_export.h"
#include "app/screens/screens.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/step_wording.h"
#include "ui/widgets/drop_down.h"
#include "ui/widgets/step_pane.h"

#include <QClipboard>
#include <QGuiApplication>

namespace flipwise {

SolutionScreen::SolutionScreen(Screens &screens)
    : PlaybackScreen(screens, tr("Solution")),
      m_run(session().jobs()),
      m_takeOver(addAction("takeOver", tr("Take Over from Here"), {Qt::Key_T}, [this] { takeOver(); })),
      m_compare(addAction("compare", tr("Compare…"), {}, [this] { compare(); })),
      m_copySteps(addAction("copySteps", tr("Copy Steps"), {}, [this] { copySteps(); })),
      m_export(addAction("exportSolution", tr("Export…"), {}, [this] { exportSheet(); })),
      m_useShorter(addAction("useShorter", tr("Show the Shorter Plan"), {},
                             [this] { chooseMethod(m_method.value_or(Method::Optimal)); })),
      m_stopMethod(addAction("stopMethod", tr("Stop Searching"), {}, [this] { m_run.stop(); })),
      m_card(*this, {m_useShorter, m_stopMethod}),
      m_methods(panel().add(new DropDown("method", tr("Method"))))
{
    connect(m_methods, &QComboBox::activated, this,
            [this] { chooseMethod(static_cast<Method>(m_methods->currentData().toInt())); });
    connect(&m_run, &MethodRun::finished, this, &SolutionScreen::onFinished);
    connect(&m_run, &MethodRun::searchesChanged, this, &SolutionScreen::refresh);

    panel().add(m_card.widget());
    m_pane = panel().add(new StepPane, 1);
    connect(&m_pane->list(), &StepList::stepChosen, &playback(), &Playback::seek);
    shareKeysWith(&m_pane->list());
    panel().beginFooter();
    panel().addButton(m_takeOver);
    panel().addButtonRow({m_compare, m_export});
    panel().addButtonRow({addBackAction(), m_copySteps});
}

void SolutionScreen::open(PlanSearch &search, Screen *wayBack, Purpose purpose)
{
    session().game().takeHelpOn(search.puzzle());
    m_search = &search;
    m_purpose = purpose;
    m_method.reset();
    if (purpose == Purpose::Methods && appliesTo(Method::AStar, search.puzzle()))
        m_method = Method::AStar;
    screens().show(*this, wayBack);
    if (purpose == Purpose::Compare && !search.witness())
        compare();
}

GameState SolutionScreen::gameToSave() const
{
    return isOfDraft() ? SavedDrawing::asGame(m_search->puzzle()) : Screen::gameToSave();
}

void SolutionScreen::entered()
{
    m_methods->clear();
    for (const Method method : methodsFor(m_search->puzzle())) {
        if (m_purpose == Purpose::Watch
            && (method == Method::Rounds || method == Method::AStar || method == Method::Bfs))
            continue;
        m_methods->addItem(StepWording::methodName(method), static_cast<int>(method));
        m_methods->setItemData(m_methods->count() - 1, StepWording::methodSummary(method), Qt::ToolTipRole);
    }
    reset();
}

void SolutionScreen::left()
{
    m_run.clear();
    PlaybackScreen::left();
}

void SolutionScreen::chooseMethod(Method method)
{
    m_method = method;
    if (isActive()) {
        reset();
        follow({});
    }
}

void SolutionScreen::reset()
{
    m_run.clear();
    m_pane->list().setRows({}, {});
    bar().reserveCaption({});
    playback().load(m_search->puzzle(), {}, {});
}

void SolutionScreen::follow(const Change & /*change*/)
{
    const bool hasPlan = m_search->isReady() && m_search->solution();
    if (!m_run.hasStarted() && !m_search->witness() && (hasPlan || !MethodRun::needsPlan(m_method)))
        m_run.start(m_search->puzzle(), m_method, m_search->solution());
    refresh();
}

void SolutionScreen::onFinished()
{
    const auto view = m_run.view();
    if (!view) {
        refresh();
        return;
    }
    // Whoever has drawn the board or chosen a method wants to look first.
    const bool plays = !m_method && !isOfDraft();
    m_method = view->walkthrough().method;
    m_pane->list().setRows(view->rows(), [view](const StepList::Row &row) { return view->rowText(row); });
    bar().reserveCaption(view->longestCaption());
    playback().load(view->script(), view->pace());
    if (m_purpose == Purpose::Export) {
        m_purpose = Purpose::Methods;
        exportSheet();
    } else if (plays && m_purpose == Purpose::Watch) {
        playback().play();
    }
}

void SolutionScreen::takeOver()
{
    const std::vector<Move> moves = playback().movesSoFar();
    if (m_search == &session().searches().position())
        screens().showGame();
    else
        session().begin(m_search->puzzle(),
                        isOfDraft() ? Origin{Origin::Kind::Drawn} : session().game().origin(),
                        m_search->solution());
    session().game().takeHelp();
    session().game().play(moves);
}

void SolutionScreen::compare()
{
    playback().pause();
    auto *dialog = new CompareDialog(m_search->puzzle(), m_search->solution(), session().jobs(), &stage());
    connect(dialog, &CompareDialog::methodChosen, this, &SolutionScreen::chooseMethod);
    dialog->open();
}

void SolutionScreen::copySteps()
{
    m_copying = session().jobs().run(
        JobRunner::Priority::Files,
        [view = m_run.view()](JobContext) { return StepWording::text(view->walkthrough()); },
        [this](const QString &text) {
            QGuiApplication::clipboard()->setText(text);
            stage().confirm(tr("Steps copied"));
        });
}

void SolutionScreen::exportSheet()
{
    playback().pause();
    SheetExport::ask(
        stage(), session().jobs(), [view = m_run.view()] { return view->sheet(); }, tr("solution"));
}

bool SolutionScreen::hasShorterPlan() const
{
    const auto &best = m_search->solution();
    return MethodRun::needsPlan(m_method) && m_run.view() && best
           && best->count() < m_run.view()->moveCount();
}

void SolutionScreen::present()
{
    const WalkthroughView *view = m_run.view().get();
    const auto &witness = m_search->witness();
    setHeading(name(), PuzzleWording::summary(m_search->puzzle()));
    m_methods->setCurrentIndex(m_methods->findData(static_cast<int>(m_method.value_or(Method::Optimal))));
    m_methods->setEnabled(!witness);
    m_methods->setVisible(m_methods->count() > 1);
    m_compare->setEnabled(!witness);
    for (QAction *action : {m_compare, m_export})
        action->setVisible(m_purpose != Purpose::Watch);
    for (QAction *action : {m_takeOver, m_copySteps, m_export})
        action->setEnabled(view != nullptr);
    m_useShorter->setVisible(hasShorterPlan());
    m_stopMethod->setVisible(m_run.isRunning() && m_method.value_or(Method::Optimal) != Method::Optimal);
    presentCard();
    presentPane();

    if (const int step = playback().position(); view)
        presentFrame(
            {view->marksAt(step), view->captionAt(step), view->spokenAt(step), view->supposedAt(step)});
    else
        presentFrame({witness ? witnessMarks(witness->weights.front()) : Marks()});
}

void SolutionScreen::presentCard()
{
    const Method method = m_method.value_or(Method::Optimal);
    if (m_search->witness())
        m_card.show(SearchCard::unsolvable(m_search->puzzle(), *m_search->witness()));
    else if (m_run.failure())
        m_card.show({.body = StepWording::failure(m_search->puzzle(), method, *m_run.failure()),
                     .note = StepWording::methodSummary(method)});
    else if (m_run.view() && MethodRun::needsPlan(method))
        m_card.show(resultOf(*m_run.view()), *m_search);
    else if (m_run.view())
        m_card.show(resultOf(*m_run.view()));
    else if (m_run.isRunning())
        m_card.show({tr("Searching…"), m_method ? StepWording::methodSummary(method) : QString()});
    else
        m_card.show(SearchCard::waiting(*m_search), *m_search);
}

Info SolutionScreen::resultOf(const WalkthroughView &view) const
{
    const Walkthrough &walkthrough = view.walkthrough();
    const int count = view.moveCount();
    const int bound =
        std::max(walkthrough.lowerBound, m_search->solution() ? m_search->solution()->lowerBound : 0);
    const QString outcome = hasShorterPlan() ? tr("%n moves", nullptr, count)
                                             : StepWording::outcome(walkthrough.method, count, bound);
    QStringList body;
    if (count != bound)
        body << outcome;
    if (const int given = walkthrough.givenCount(); given > 0)
        body << tr("%n moves have no short reason.", nullptr, given);
    return {.body = body.join(u'\n'), .proof = count == bound ? outcome : QString()};
}

void SolutionScreen::presentPane()
{
    const WalkthroughView *view = m_run.view().get();
    const int step = playback().position();
    m_pane->list().setCurrentStep(playback().isFinished() ? std::nullopt : std::optional(step));
    m_pane->chart().setSearches(m_run.searches());
    m_pane->chart().setStressedDepth(playback().isFinished() ? std::nullopt : std::optional(step + 1));
    m_pane->table().setLines(PuzzleWording::sizeName(puzzle().size()),
                             view ? view->tableAt(step) : std::vector<TableLine>());
    if (view && view->walkthrough().chaseTable)
        m_pane->table().setToolTip(StepWording::tableHelp(*view->walkthrough().chaseTable));
}

} // namespace flipwise
