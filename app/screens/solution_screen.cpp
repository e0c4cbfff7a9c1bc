#include "app/screens/solution_screen.h"

#include "app/dialogs/compare_dialog.h"
#include "app/dialogs/sheet_export.h"
#include "app/screens/screens.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/step_wording.h"
#include "solver/methods/plan_walkthrough.h"
#include "ui/widgets/drop_down.h"

#include <QClipboard>
#include <QGuiApplication>

namespace flipwise {

namespace {

/// A method that teaches leaves time to read. A long plan speeds up to last about a minute.
std::chrono::milliseconds paceFor(const Walkthrough &walkthrough)
{
    const int unhurried = walkthrough.method == Method::Optimal ? 650 : 2200;
    const int steps = std::max(1, static_cast<int>(walkthrough.steps.size()));
    return std::chrono::milliseconds(std::clamp(60'000 / steps, 80, unhurried));
}

} // namespace

SolutionScreen::SolutionScreen(Screens &screens)
    : PlaybackScreen(screens, tr("Solution")),
      m_jobs(session().jobs()),
      m_takeOver(addAction("takeOver", tr("Take Over from Here"), {Qt::Key_T}, [this] { takeOver(); })),
      m_compare(addAction("compare", tr("Compare &Methods…"), {}, [this] { compare(); })),
      m_copySteps(addAction("copySteps", tr("Co&py Steps"), {}, [this] { copySteps(); })),
      m_export(addAction("exportSolution", tr("&Export Solution…"), {}, [this] { exportSheet(); })),
      m_useShorter(addAction("useShorter", tr("Show the Shorter Plan"), {}, [this] { showShortest(); })),
      m_stopMethod(addAction("stopMethod", tr("Stop Searching"), {}, [this] { m_job.stop(); })),
      m_card(*this, {m_useShorter, m_stopMethod}),
      m_methods(panel().add(new DropDown("method", tr("Method"))))
{
    for (const Method method : allMethods) {
        m_methods->addItem(StepWording::methodName(method));
        m_methods->setItemData(m_methods->count() - 1, StepWording::methodSummary(method), Qt::ToolTipRole);
    }
    connect(m_methods, &QComboBox::activated, this, [this] { chooseMethod(method()); });

    panel().add(m_card.widget());
    m_table = panel().add(new LookupTable);
    m_steps = panel().add(new StepList, 1);
    connect(m_steps, &StepList::stepChosen, &playback(), &Playback::seek);
    shareKeysWith(m_steps);
    panel().addButton(m_takeOver);
    m_compare->setIconText(tr("Compare…"));
    panel().addButtonRow({addBackAction(), m_compare});
}

void SolutionScreen::open(HintService &search, Screen *wayBack)
{
    session().takeHelp(search.puzzle(), Help::Move);
    m_search = &search;
    m_start = isOfDraft() ? Start::Paused : Start::Playing;
    m_methods->setCurrentIndex(0);
    screens().show(*this, wayBack);
}

GameState SolutionScreen::gameToSave() const
{
    return isOfDraft() ? SavedDrawing::asGame(m_search->puzzle()) : Screen::gameToSave();
}

void SolutionScreen::takeOver()
{
    const std::vector<Move> moves = playback().movesSoFar();
    if (m_search == &session().hints())
        screens().showGame();
    else
        session().begin(m_search->puzzle(),
                        isOfDraft() ? Origin{Origin::Kind::Drawn} : session().game().origin(),
                        m_search->solution());
    // The day may have changed since the solution was opened.
    session().takeHelp(session().game().start(), Help::Move);
    session().game().play(moves);
}

void SolutionScreen::left()
{
    m_job.cancel();
    PlaybackScreen::left();
}

Method SolutionScreen::method() const
{
    return allMethods.at(m_methods->currentIndex());
}

void SolutionScreen::chooseMethod(Method method)
{
    m_methods->setCurrentIndex(static_cast<int>(method));
    m_start = Start::Paused;
    if (isActive()) {
        run();
        follow({});
    }
}

void SolutionScreen::run()
{
    m_job.cancel();
    m_failure.reset();
    if (method() != Method::Optimal) {
        m_job = m_jobs.run(
            JobRunner::Priority::Urgent,
            [puzzle = m_search->puzzle(), method = method()](JobContext job) {
                return runMethod(puzzle, method, {.stop = job.stopToken()});
            },
            [this](MethodResult result) {
                if (!result)
                    m_failure = result.error();
                show(result ? std::optional(std::move(*result)) : std::nullopt);
            });
    }
    show({});
}

void SolutionScreen::follow(const Change & /*change*/)
{
    if (method() == Method::Optimal && m_search->isReady()) {
        if (m_search->witness())
            m_failure = *m_search->witness();
        else if (!m_view)
            showShortest();
    }
    refresh();
}

void SolutionScreen::showShortest()
{
    show(walkthroughOf(m_search->puzzle(), *m_search->solution()));
}

void SolutionScreen::show(std::optional<Walkthrough> walkthrough)
{
    m_steps->setRows({}, {});
    m_view.reset();
    if (!walkthrough) {
        playback().load(m_search->puzzle(), {}, {});
        return;
    }

    const Walkthrough &shown = m_view.emplace(std::move(*walkthrough)).walkthrough();
    m_steps->setRows(m_view->rows(), [this](const StepList::Row &row) { return m_view->rowText(row); });
    bar().reserveCaption(m_view->longestCaption());
    Playback::Steps steps;
    std::ranges::transform(shown.steps, std::back_inserter(steps), &Step::move);
    playback().load(shown.puzzle, std::move(steps), paceFor(shown));
    if (m_start == Start::Playing)
        playback().play();
}

void SolutionScreen::compare()
{
    playback().pause();
    auto *dialog = new CompareDialog(m_search->puzzle(), m_jobs, &stage());
    connect(dialog, &CompareDialog::methodChosen, this, &SolutionScreen::chooseMethod);
    dialog->open();
}

void SolutionScreen::copySteps()
{
    QGuiApplication::clipboard()->setText(StepWording::text(m_view->walkthrough()));
    stage().confirm(tr("Steps copied"));
}

void SolutionScreen::exportSheet()
{
    playback().pause();
    SheetExport::ask(stage(), m_jobs, m_view->sheet(), tr("solution"));
}

bool SolutionScreen::hasShorterPlan() const
{
    return method() == Method::Optimal && m_view && m_search->solution()->count() < m_view->moveCount();
}

void SolutionScreen::present()
{
    const int step = playback().position();
    setHeading(name(), PuzzleWording::summary(m_search->puzzle()));
    m_takeOver->setEnabled(m_view.has_value());
    m_copySteps->setEnabled(m_view.has_value());
    m_export->setEnabled(m_view.has_value());
    m_useShorter->setVisible(hasShorterPlan());
    m_stopMethod->setVisible(m_job.isActive());
    presentCard();
    presentTable();

    if (m_view) {
        m_steps->setCurrentStep(step);
        presentPlayback(m_view->marksAt(step), m_view->captionAt(step));
    } else {
        const auto *witness = m_failure ? std::get_if<Witness>(&*m_failure) : nullptr;
        presentPlayback(witness ? cellMarks(witness->cells()) : Marks(), {});
    }
}

void SolutionScreen::presentCard()
{
    if (m_failure) {
        m_card.show({.body = StepWording::failure(m_search->puzzle(), method(), *m_failure)});
        return;
    }
    if (!m_view) {
        if (method() == Method::Optimal)
            m_card.show(SearchCard::waiting(*m_search), *m_search);
        else
            m_card.show({tr("Searching…"), StepWording::methodSummary(method())});
        return;
    }

    const Walkthrough &walkthrough = m_view->walkthrough();
    const int count = m_view->moveCount();
    const int bound = std::max(walkthrough.lowerBound, m_search->solution().value_or(Solution()).lowerBound);
    Info info;
    if (count == bound)
        info.proof = PuzzleWording::verdict(count, bound);
    else
        info.body = method() == Method::Optimal && !hasShorterPlan() ? PuzzleWording::verdict(count, bound)
                                                                     : tr("%n moves", nullptr, count);
    if (walkthrough.boardsExplored)
        info.body = StepWording::explored(*walkthrough.boardsExplored);

    if (method() == Method::Optimal)
        m_card.show(info, *m_search);
    else
        m_card.show(info);
}

void SolutionScreen::presentTable()
{
    const Puzzle &puzzle = m_search->puzzle();
    m_table->setLines(PuzzleWording::sizeName(puzzle.size()),
                      m_view ? m_view->tableAt(playback().position()) : std::vector<LookupTable::Line>());
    if (m_view && m_view->walkthrough().chaseTable)
        m_table->setToolTip(StepWording::tableHelp(*m_view->walkthrough().chaseTable, puzzle.goal));
}

} // namespace flipwise
