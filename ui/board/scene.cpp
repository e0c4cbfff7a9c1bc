#include "ui/board/scene.h"

#include "ui/board/move_map.h"

#include <utility>

namespace flipwise {

namespace {

/// Beyond this many cells, listing all moves would hold up a frame, to show what is too fine to see.
constexpr int mostCellsStudied = 2500;

bool isDecided(const Mark &mark)
{
    return mark.kind == Mark::Kind::Played || mark.kind == Mark::Kind::Cross;
}

std::vector<Stamp> stampsOf(const Marks &marks)
{
    const auto isAlone = [&](Mark::Kind kind) { return std::ranges::count(marks, kind, &Mark::kind) == 1; };
    // More than one outline would be a tangle.
    std::optional<Mark::Kind> outlined;
    for (const Mark::Kind kind : {Mark::Kind::Struck, Mark::Kind::Supposed, Mark::Kind::Next})
        outlined = isAlone(kind) ? kind : outlined;

    std::vector<Stamp> stamps;
    stamps.reserve(marks.size());
    for (const Mark &mark : marks) {
        const bool isOutlined =
            mark.kind == outlined || mark.kind == Mark::Kind::Next || mark.kind == Mark::Kind::Preview;
        stamps.push_back({mark, isOutlined});
    }
    return stamps;
}

} // namespace

bool Scene::show(const Content &content)
{
    const Puzzle before = std::exchange(m_puzzle, content.puzzle);
    const bool hasNewMoves =
        before.rules != m_puzzle.rules || before.board.filled(0) != m_puzzle.board.filled(0);
    if (hasNewMoves)
        learnMoves();
    layFaces(content);
    m_stamps = stampsOf(content.marks);
    m_isOpen.clear();
    if (content.hasAids && !m_hasMosaic && m_puzzle.size().cellCount() <= mostCellsStudied)
        addAids(content.marks);
    addSpotlight();
    std::ranges::sort(m_stamps);
    return hasNewMoves;
}

void Scene::learnMoves()
{
    const Layout layout = m_puzzle.layout();
    const Size size = layout.size();
    const bool findsLamps = layout.isWired() || size.cellCount() <= mostCellsStudied;
    m_table.reset();
    m_reachOfLinks = MoveMap::reachOfLinks(m_puzzle);
    m_kinds.assign(size.cellCount(), Face::Kind::Nothing);
    std::optional<Cell> last;
    for (const Cell cell : m_puzzle.board.cells()) {
        Face::Kind kind =
            findsLamps && m_puzzle.movesAt(cell).empty() ? Face::Kind::Lamp : Face::Kind::Button;
        if (layout.isHandle(cell) && m_puzzle.rules.locked.contains(cell))
            kind = Face::Kind::Locked;
        m_kinds[size.indexOf(cell)] = kind;
        if (last && last->row == cell.row)
            std::fill_n(m_kinds.begin() + size.indexOf(*last) + 1, cell.column - last->column - 1,
                        Face::Kind::Gap);
        last = cell;
    }
}

void Scene::layFaces(const Content &content)
{
    const Size size = m_puzzle.size();
    const bool showsAllHoles = content.showsAllHoles || m_puzzle.rules.wrap;
    m_hasMosaic = std::ssize(content.mosaic) == size.cellCount();
    m_faces.resize(size.cellCount());
    for (int index = 0; Face & face : m_faces) {
        const Cell cell = size.cellAt(index);
        face = {m_puzzle.board.state(cell), m_kinds[index]};
        if (face.state == Board::hole && (m_hasMosaic || showsAllHoles))
            face.kind = m_hasMosaic ? Face::Kind::Nothing : Face::Kind::Gap;
        else if (face.state != Board::hole && m_hasMosaic)
            face.colour = content.mosaic[index];
        else if (m_puzzle.goal == Goal::Picture && m_puzzle.isWrong(cell))
            face.wanted = m_puzzle.picture.state(cell);
        ++index;
    }
}

void Scene::addAids(const Marks &marks)
{
    if (!m_table)
        m_table.emplace(m_puzzle);
    m_isOpen.assign(m_table->moveCount(), true);
    for (const Mark &mark : marks) {
        // With more states, a move may have to be made again.
        if (mark.kind == Mark::Kind::Cross || (mark.kind == Mark::Kind::Played && m_puzzle.states() == 2))
            m_isOpen[indexOf(mark.move())] = false;
    }
    const bool isSolved = m_puzzle.isSolved();
    for (const Cell cell : m_puzzle.board.cells()) {
        const int index = m_puzzle.size().indexOf(cell);
        if (std::ranges::any_of(m_table->movesOver(index), [this](int move) { return m_isOpen[move]; }))
            continue;
        if (m_puzzle.goal != Goal::Same && m_puzzle.isWrong(cell))
            m_stamps.push_back({{Mark::Kind::Stuck, cell}});
        else
            m_faces[index].isSettled = !isSolved;
    }
}

void Scene::addSpotlight()
{
    const auto isLook = [](const Stamp &stamp) { return stamp.mark.kind == Mark::Kind::Look; };
    m_nearSwitches.clear();
    m_hasSpotlight = std::ranges::any_of(m_stamps, isLook);
    if (!m_hasSpotlight)
        return;

    const Layout layout = m_puzzle.layout();
    const auto lightOf = [&](Cell cell) -> Face::Light & {
        return m_faces[layout.size().indexOf(cell)].light;
    };
    for (Face &face : m_faces)
        face.light = Face::Light::Dim;
    for (const Stamp &stamp : m_stamps) {
        if (const Cell place = stamp.mark.spotOn(layout).cell; isLook(stamp) && !layout.isSwitch(place))
            lightOf(place) = Face::Light::Spotlit;
    }
    for (Stamp &stamp : m_stamps) {
        if (!std::holds_alternative<Move>(stamp.mark.on))
            continue;
        const std::vector<Cell> changed = m_puzzle.changedBy(stamp.mark.move());
        stamp.isFaint = isDecided(stamp.mark) && std::ranges::none_of(changed, [&](Cell cell) {
                            return lightOf(cell) == Face::Light::Spotlit;
                        });
        if (const Cell place = stamp.mark.spotOn(layout).cell; layout.isSwitch(place) && !stamp.isFaint)
            m_nearSwitches.insert(place);
        for (const Cell cell : stamp.isOutlined ? changed : std::vector<Cell>())
            lightOf(cell) = std::min(lightOf(cell), Face::Light::Near);
    }
}

Face Scene::switchFace(Cell place) const
{
    const bool isDim = m_hasSpotlight && !m_nearSwitches.contains(place);
    return {0, Face::Kind::Switch, isDim ? Face::Light::Dim : Face::Light::Plain};
}

std::vector<Move> Scene::openMovesOver(Cell cell) const
{
    std::vector<Move> open;
    if (m_isOpen.empty() || !m_puzzle.size().contains(cell))
        return open;
    for (const int move : m_table->movesOver(m_puzzle.size().indexOf(cell))) {
        if (m_isOpen[move])
            open.push_back(Move{move});
    }
    return open;
}

} // namespace flipwise
