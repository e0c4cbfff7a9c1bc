#include "app/commands/routes.h"

#include "app/dialogs/sheet_export.h"
#include "app/wording/puzzle_wording.h"

namespace flipwise {

Routes::Routes(Screens &all) : screens(all)
{
    const Actions &actions = screens.actions();
    const auto on = [this](QAction *action, auto go) { connect(action, &QAction::triggered, this, go); };
    on(actions.home, [this] { home.showStart(); });
    on(actions.levels, [this] { home.showCurrentPath(); });
    on(actions.workshop, [this] { openWorkshop(); });
    on(actions.editor, [this] { editor.open(); });
    on(actions.editBoard, [this] { editor.openWith(screens.current().puzzle()); });
    on(actions.solution, [this] { solution.open(play.search()); });
    on(actions.review, [this] { screens.show(review); });
    connect(&editor, &EditorScreen::solutionAsked, this, [this] { solution.open(editor.search(), &editor); });
    connect(&home, &HomeScreen::lessonAsked, this,
            [this](const Chapter &chapter) { lesson.open(chapter, home); });
    connect(&home, &HomeScreen::toolChosen, this, &Routes::useTool);
    screens.start(play);
}

void Routes::openWorkshop()
{
    const Screen &from = screens.current();
    m_subject = &from.search();
    const bool isOfDrawing = m_subject == &editor.search();
    const Puzzle &puzzle = m_subject->puzzle();
    m_board = {isOfDrawing ? editor.title() : play.title(), PuzzleWording::summary(puzzle), {{puzzle}}};
    home.showWorkshop(m_board.subtitle, isOfDrawing ? &editor : nullptr);
}

void Routes::useTool(WorkshopTool tool)
{
    switch (tool) {
    case WorkshopTool::Methods:
        solution.open(*m_subject, &home, SolutionScreen::Purpose::Methods);
        break;
    case WorkshopTool::Compare:
        solution.open(*m_subject, &home, SolutionScreen::Purpose::Compare);
        break;
    case WorkshopTool::ExportSolution:
        solution.open(*m_subject, &home, SolutionScreen::Purpose::Export);
        break;
    case WorkshopTool::QuietPatterns:
        quiet.open(m_subject->puzzle(), home);
        break;
    case WorkshopTool::ExportBoard:
        SheetExport::ask(
            screens.stage(), screens.session().jobs(), [sheet = m_board] { return sheet; }, tr("board"));
        break;
    }
}

} // namespace flipwise
