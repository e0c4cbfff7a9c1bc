#include "app/screens/quiet_screen.h"

#include "app/wording/puzzle_wording.h"
#include "solver/plus/plus_system.h"
#include "ui/widgets/card.h"

namespace flipwise {

namespace {

/// Up to this nullity all the patterns are shown, and above it a basis.
constexpr int mostCombined = 4;

std::vector<Board> allSums(const std::vector<Board> &basis)
{
    std::vector<Board> sums;
    for (const Board &pattern : basis) {
        const std::vector<Board> earlier = sums;
        sums.push_back(pattern);
        for (Board sum : earlier) {
            for (const Cell cell : pattern.litCells())
                sum.flip(cell);
            sums.push_back(std::move(sum));
        }
    }
    return sums;
}

} // namespace

QuietScreen::QuietScreen(Screens &screens)
    : Screen(screens, tr("Quiet patterns")),
      m_previous(addAction("previousPattern", tr("Previous"), {Qt::Key_Left}, [this] { turn(-1); })),
      m_next(addAction("nextPattern", tr("Next"), {Qt::Key_Right}, [this] { turn(1); })),
      m_solutions(panel().add(new InfoCard))
{
    panel().addButtonRow({m_previous, m_next});
    m_pattern = panel().add(new InfoCard);
    panel().addStretch();
    panel().addButton(addBackAction());
}

void QuietScreen::entered()
{
    const Puzzle &puzzle = session().game().position();
    const plus::System system(puzzle.size());
    m_isBasis = system.nullity() > mostCombined;
    m_patterns = m_isBasis ? system.quietPatterns() : allSums(system.quietPatterns());

    // On an unsolvable board, begin with a pattern that shows it.
    const auto odd = std::ranges::find_if(m_patterns, [&](const Board &pattern) {
        return std::ranges::count_if(pattern.litCells(), [&](Cell cell) { return puzzle.isWrong(cell); }) % 2
               == 1;
    });
    m_current = odd == m_patterns.end() ? 0 : static_cast<int>(odd - m_patterns.begin());

    // A power of two is exact as a double.
    const QString count = QLocale().toString(std::ldexp(1.0, system.nullity()), 'f', 0);
    if (m_patterns.empty()) {
        m_solutions->setInfo({tr("Exactly one solution"),
                              tr("This size has no quiet pattern: no set of taps that changes nothing.")});
    } else if (system.isSolvable(puzzle.wrongCells())) {
        m_solutions->setInfo(
            {tr("%1 solutions").arg(count), tr("Add a quiet pattern to a solution, and you get another.")});
    } else {
        m_solutions->setInfo({tr("No solution"), tr("A quiet pattern covers an odd number of wrong cells. A "
                                                    "solvable board of this size has %1 solutions.")
                                                     .arg(count)});
    }
}

void QuietScreen::turn(int by)
{
    const int count = static_cast<int>(m_patterns.size());
    m_current = (m_current + by + count) % count;
    refresh();
}

void QuietScreen::present()
{
    setHeading(name(), PuzzleWording::summary(puzzle()));
    m_previous->setEnabled(m_patterns.size() > 1);
    m_next->setEnabled(m_patterns.size() > 1);
    board().setInput(BoardView::Input::Nothing);
    board().setPuzzle(puzzle());
    board().setRulers(false);

    Info info;
    if (!m_patterns.empty()) {
        info = {tr("Pattern %1 of %2").arg(m_current + 1).arg(m_patterns.size()),
                m_isBasis ? tr("Tapping all the marked cells would change nothing. All other quiet patterns "
                               "are combinations of these.")
                          : tr("Tapping all the marked cells would change nothing.")};
        board().announce(info.spoken());
    }
    m_pattern->setInfo(info);
    board().setMarks(m_patterns.empty() ? Marks() : cellMarks(m_patterns[m_current].litCells()));
}

} // namespace flipwise
