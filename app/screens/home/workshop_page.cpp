#include "app/screens/home/home_page.h"

namespace flipwise {

WorkshopPage::WorkshopPage(HomeScreen &home, const QString &subject) : HomePage(home)
{
    addHeader(tr("Workshop"), subject, {home.backAction()});
    TileGrid *grid = addGrid(20, TileGrid::Rows::Ragged);
    const auto add = [&](const char *name, WorkshopTool tool, Emblem emblem, const QString &title,
                         const QString &caption) {
        addTile(grid, QString::fromLatin1(name), Tile::Form::Wide, {emblemArt(emblem), {}, title, caption},
                [&home, tool] { emit home.toolChosen(tool); });
    };
    add("methods", WorkshopTool::Methods, Emblem::Branches, tr("Other methods"),
        tr("Watch A*, breadth-first search or Rounds solve this board."));
    add("compare", WorkshopTool::Compare, Emblem::Bars, tr("Compare methods"),
        tr("Their moves and their time, side by side."));
    add("quietPatterns", WorkshopTool::QuietPatterns, Emblem::Stack, tr("Quiet patterns"),
        tr("Moves that together change nothing, and all solutions."));
    add("exportBoard", WorkshopTool::ExportBoard, Emblem::Picture, tr("Export the board"),
        tr("Save it as a picture."));
    add("exportSolution", WorkshopTool::ExportSolution, Emblem::Book, tr("Export the solution"),
        tr("Save a page with a picture of each step."));
    column()->addStretch(1);
}

} // namespace flipwise
