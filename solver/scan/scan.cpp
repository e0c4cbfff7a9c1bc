#include "solver/scan/scan.h"

#include "solver/scan/lattice.h"
#include "solver/scan/looks.h"

namespace flipwise::scan {

namespace {

constexpr int leastSide = 3;
constexpr int mostPlaces = 600;

/// A rectangle of places, with the sum of their evidence.
struct Block
{
    Range rows;
    Range columns;
    double evidence = 0;

    Size size() const { return {rows.count(), columns.count()}; }
    /// A line is worth adding if it has a fifth of the evidence of the others.
    double merit() const { return evidence * evidence * evidence * evidence * evidence / size().cellCount(); }
    bool contains(Cell cell) const
    {
        return size().contains({cell.row - rows.first, cell.column - columns.first});
    }
};

/// The places of a lattice in and around what was found of it, and how much each one looks like a cell.
class Places
{
public:
    Places(const Pyramid &pyramid, const std::vector<Blob> &blobs, const Lattice &lattice)
        : m_lattice(lattice),
          m_picture(pyramid.levels().front()),
          m_all{widened(lattice.y, m_picture.height), widened(lattice.x, m_picture.width)},
          m_patches(pyramid.patches(cornersOf(m_all), m_all.size())),
          m_evidence(m_patches.size())
    {
        for (const Blob &blob : blobs)
            noteCell(blob);
        if (lattice.isGapless && !hasLines()) {
            for (const Blob &blob : blobs)
                noteCells(blob);
        }
        compare();
    }

    Corners cornersOf(const Block &block) const
    {
        const double left = m_lattice.x.at(block.columns.first - 0.5);
        const double right = m_lattice.x.at(block.columns.last + 0.5);
        const double top = m_lattice.y.at(block.rows.first - 0.5);
        const double bottom = m_lattice.y.at(block.rows.last + 0.5);
        return {{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
    }

    std::vector<Patch> patchesOf(const Block &block) const
    {
        std::vector<Patch> patches;
        for (const int index : indicesOf(block))
            patches.push_back(m_patches[index]);
        return patches;
    }

    /// The block with the most merit. Its evidence is 0 if there is none.
    Block bestBlock(std::optional<Size> size) const
    {
        const Size least = size.value_or(Size{leastSide, leastSide});
        const Size most = size.value_or(Size{maxScanSide, maxScanSide});
        Block best;
        for (int top = m_all.rows.first; top <= m_all.rows.last; ++top) {
            // Of all places left of each column, in the rows so far.
            std::vector<double> sums(m_all.columns.count() + 1);
            for (Range rows{top, top}; rows.last <= m_all.rows.last && rows.count() <= most.rows;
                 ++rows.last) {
                double sum = 0;
                for (int column = 0; column < m_all.columns.count(); ++column)
                    sums[column + 1] += sum += m_evidence[indexOf({rows.last, m_all.columns.first + column})];
                if (rows.count() >= least.rows)
                    improve(best, rows, sums, {least.columns, most.columns});
            }
        }
        return best;
    }

    /// Whether all of the block is cells, and nothing beside it may be.
    bool isWhole(const Block &block) const
    {
        const auto [rows, columns, evidence] = block;
        const std::vector<int> inside = indicesOf(block);
        constexpr int last = Patch::side - 1;
        return std::ranges::all_of(inside, [&](int index) { return m_evidence[index] > 0; })
               && evidence >= 0.55 * inside.size()
               && !goesOn(inside, {{rows.first - 1, rows.first - 1}, columns}, {{last - 3, last}, {0, last}})
               && !goesOn(inside, {{rows.last + 1, rows.last + 1}, columns}, {{0, 3}, {0, last}})
               && !goesOn(inside, {rows, {columns.first - 1, columns.first - 1}},
                          {{0, last}, {last - 3, last}})
               && !goesOn(inside, {rows, {columns.last + 1, columns.last + 1}}, {{0, last}, {0, 3}});
    }

private:
    /// Three places beyond those that were found, as far as the picture shows some of them.
    static Range widened(const Axis &axis, int length)
    {
        const int first = std::max(axis.found.first - 3, static_cast<int>(std::ceil(axis.placeOf(0) - 0.2)));
        const int last =
            std::min(axis.found.last + 3, static_cast<int>(std::floor(axis.placeOf(length) + 0.2)));
        return {first, std::max(first, last)};
    }

    int indexOf(Cell place) const
    {
        return m_all.size().indexOf({place.row - m_all.rows.first, place.column - m_all.columns.first});
    }

    /// Of those places of a block that the picture shows.
    std::vector<int> indicesOf(const Block &block) const
    {
        std::vector<int> indices;
        for (int row = block.rows.first; row <= block.rows.last; ++row) {
            for (int column = block.columns.first; column <= block.columns.last; ++column) {
                if (m_all.contains({row, column}))
                    indices.push_back(indexOf({row, column}));
            }
        }
        return indices;
    }

    void note(int index, double evidence) { m_evidence[index] = std::max(m_evidence[index], evidence); }

    /// A blob in the middle of a place speaks for a cell, and more so at the usual size.
    void noteCell(const Blob &blob)
    {
        const std::optional<int> column = m_lattice.x.placeHolding(blob.x);
        const std::optional<int> row = m_lattice.y.placeHolding(blob.y);
        if (!row || !column || !m_all.contains({*row, *column}))
            return;
        const auto [least, most] =
            std::minmax({blob.x.length / m_lattice.x.length, blob.y.length / m_lattice.y.length});
        if (least > 0.8 && most < 1.25)
            note(indexOf({*row, *column}), 1);
        else if (least > 0.4 && most < 1.25 * least && most < 2.5)
            note(indexOf({*row, *column}), 0.5);
    }

    /// Whether something parts neighbours of one look.
    bool hasLines() const
    {
        const auto isParted = [&](int first, int second) {
            return second < std::ssize(m_patches) && m_evidence[first] == 1 && m_evidence[second] == 1
                   && m_patches[first].distanceTo(m_patches[second]) < 10;
        };
        return std::ranges::count_if(indicesOf(m_all),
                                     [&](int index) {
                                         return isParted(index, index + 1)
                                                || isParted(index, index + m_all.columns.count());
                                     })
               >= 2;
    }

    /// Without lines, a blob that ends on the lattice speaks for all under it, unless it is the board's
    /// margin.
    void noteCells(const Blob &blob)
    {
        const std::optional<Range> columns = m_lattice.x.placesUnder(blob.x);
        const std::optional<Range> rows = m_lattice.y.placesUnder(blob.y);
        if (!rows || !columns)
            return;
        const std::vector<int> covered = indicesOf({*rows, *columns});
        const std::vector<int> inner =
            indicesOf({{rows->first + 1, rows->last - 1}, {columns->first + 1, columns->last - 1}});
        const bool isMargin = inner.size() >= 9 && std::ranges::all_of(covered, [&](int index) {
                                  return std::ranges::binary_search(inner, index)
                                         || m_patches[index].distanceTo(m_patches[covered[0]]) < 8;
                              });
        const auto uneven =
            std::ranges::count_if(covered, [&](int index) { return !isEven(m_patches[index]); });
        if (isMargin || uneven > 1)
            return;
        for (const int index : covered)
            note(index, 0.9);
    }

    /// Of one colour, but for its edge and a speck.
    static bool isEven(const Patch &patch)
    {
        int odd = 0;
        for (int row = 1; row + 1 < Patch::side; ++row) {
            for (int column = 1; column + 1 < Patch::side; ++column)
                odd += patch.gapAt({row, column}, patch, {2, 2}) > 12;
        }
        return odd <= 12;
    }

    /// A place that looks just like a cell is one, and a cell that looks like no other is doubtful.
    void compare()
    {
        std::vector<int> cells;
        for (int index = 0; index < std::ssize(m_patches); ++index) {
            if (m_evidence[index] > 0)
                cells.push_back(index);
        }
        const std::size_t stride = cells.size() / 48 + 1;
        for (int index = 0; index < std::ssize(m_patches); ++index) {
            const Patch &patch = m_patches[index];
            double nearest = 255;
            for (std::size_t cell = 0; cell < cells.size(); cell += stride) {
                if (cells[cell] != index)
                    nearest = std::min(nearest, patch.distanceTo(m_patches[cells[cell]]));
            }
            const double contrast = patch.contrast();
            double &evidence = m_evidence[index];
            if (evidence > 0)
                evidence = nearest < 0.5 * contrast + 3 ? std::max(evidence, 0.9) : evidence / 2;
            else if (isEven(patch))
                evidence = -0.1;
            else
                evidence = nearest < 0.35 * contrast ? 0.8 : -0.6;
            if (isCutOff(index))
                evidence = std::min(evidence, -0.01);
        }
    }

    bool isCutOff(int index) const
    {
        const Cell cell = m_all.size().cellAt(index);
        const auto isOutside = [](const Axis &axis, int place, int length) {
            return axis.at(place - 0.25) < 0 || axis.at(place + 0.25) > length;
        };
        return isOutside(m_lattice.x, m_all.columns.first + cell.column, m_picture.width)
               || isOutside(m_lattice.y, m_all.rows.first + cell.row, m_picture.height);
    }

    void improve(Block &best, Range rows, const std::vector<double> &sums, Range widths) const
    {
        for (int left = 0; left < m_all.columns.count(); ++left) {
            const int widest = std::min(widths.last, m_all.columns.count() - left);
            for (int width = widths.first; width <= widest; ++width) {
                const int first = m_all.columns.first + left;
                const Block block{rows, {first, first + width - 1}, sums[left + width] - sums[left]};
                if (block.evidence > best.evidence / 2 && block.merit() > best.merit())
                    best = block;
            }
        }
    }

    /// Whether most places beside a board have edges where its cells do, along one of these lines of dots.
    bool hasSameEdges(const std::vector<int> &beside, const std::vector<int> &inside, const Block &dots) const
    {
        const bool isAcross = dots.columns.count() == Patch::side;
        const Range depths = isAcross ? dots.rows : dots.columns;
        const auto usualEdge = [&](const std::vector<int> &places, int depth, int along) {
            const Cell from = isAcross ? Cell{depth, along} : Cell{along, depth};
            const Cell to = isAcross ? Cell{depth, along + 1} : Cell{along + 1, depth};
            std::vector<int> gaps(places.size());
            std::ranges::transform(places, gaps.begin(), [&](int index) {
                return m_patches[index].gapAt(from, m_patches[index], to);
            });
            std::ranges::sort(gaps);
            return gaps.empty() ? 0 : std::min(gaps[gaps.size() / 2], 30);
        };
        return std::ranges::any_of(std::array{depths.first + 1, depths.last - 1}, [&](int depth) {
            int all = 0;
            int shared = 0;
            for (int along = 0; along + 1 < Patch::side; ++along) {
                const auto [least, most] =
                    std::minmax({usualEdge(inside, depth, along), usualEdge(beside, depth, along)});
                all += most;
                shared += least;
            }
            return 2 * shared > all + 4;
        });
    }

    /// Whether the line beside a board has cells, or begins as its cells do in the dots that face the board.
    bool goesOn(const std::vector<int> &inside, const Block &line, const Block &dots) const
    {
        const std::vector<Cell> facing =
            cellsWhere({Patch::side, Patch::side}, [&](Cell dot) { return dots.contains(dot); });
        const auto partOf = [&](int index) {
            Patch part;
            for (std::size_t value = 0; value < part.values.size(); ++value)
                part.values[value] = m_patches[index].at(facing[value / 3 % facing.size()], value % 3);
            return part;
        };
        std::vector<Patch> parts(inside.size());
        std::ranges::transform(inside, parts.begin(), partOf);
        const std::vector<int> beside = indicesOf(line);
        const auto alike = std::ranges::count_if(beside, [&](int index) {
            const Patch part = partOf(index);
            const double limit = 0.15 * part.contrast() + 3;
            return std::ranges::any_of(parts,
                                       [&](const Patch &other) { return other.distanceTo(part) < limit; });
        });
        return 3 * alike > std::ssize(beside) || hasSameEdges(beside, inside, dots)
               || std::ranges::any_of(beside, [&](int index) { return m_evidence[index] > 0.4; });
    }

    Lattice m_lattice;
    Pixels m_picture;
    Block m_all;
    std::vector<Patch> m_patches;
    /// From 1 for a cell down to below 0 for something else.
    std::vector<double> m_evidence;
};

struct Candidate
{
    Reading reading;
    double score = 0;
    /// The score without regard to what the cells and their surroundings show.
    double prominence = 0;
};

/// From the lattice with the most support on.
std::vector<Candidate> candidatesIn(const Pyramid &pyramid, const Given &given)
{
    const std::vector<Blob> blobs = findBlobs(pyramid);
    std::vector<Candidate> candidates;
    double best = 0;
    int placesLeft = mostPlaces;
    for (const Lattice &lattice : findLattices(blobs)) {
        const int found = lattice.x.found.count() * lattice.y.found.count();
        // The sparse lattices that lines of text make would take most of the time.
        const bool isSparse = 3 * lattice.support < found;
        if (lattice.prominence(found) < best / 4 || (isSparse && found > placesLeft))
            continue;
        placesLeft -= found;
        const Places places(pyramid, blobs, lattice);
        const Block block = places.bestBlock(given.size);
        const double density = block.evidence / block.size().cellCount();
        const double prominence = lattice.prominence(block.evidence * std::sqrt(density));
        // Specks fall on a lattice by chance, so the smaller the blobs, the more places must have one.
        if (block.evidence < 3 || density < std::max(0.2, 0.8 - lattice.fill()) || prominence < best / 4)
            continue;
        const Looks looks = sortByLook(places.patchesOf(block), block.size(), given.mostLooks);
        const bool isWhole = places.isWhole(block);
        const double score =
            prominence * std::clamp(looks.clarity / 4, isWhole ? 0.6 : 0.35, 1.0) * (isWhole ? 1 : 0.85);
        const bool isSure = looks.isSure && isWhole;
        candidates.push_back(
            {{looks.board, places.cornersOf(block), looks.count, isSure}, score, prominence});
        best = std::max(best, score);
    }
    return candidates;
}

/// Whether another candidate may be the board that is meant: a second one, or a larger one.
bool rivals(const Candidate &other, const Candidate &best)
{
    const Corners &ours = best.reading.corners;
    const Corners &theirs = other.reading.corners;
    const double slack = 0.6 * (ours[2].x - ours[0].x) / best.reading.board.columns();
    const bool isWithin = theirs[0].x > ours[0].x - slack && theirs[0].y > ours[0].y - slack
                          && theirs[2].x < ours[2].x + slack && theirs[2].y < ours[2].y + slack;
    if (other.reading.board == best.reading.board)
        return false;
    return other.score > (isWithin ? 0.9 : 0.6) * best.score
           || (other.reading.isSure && other.score > 0.3 * best.score && !isWithin);
}

std::optional<Reading> findBoard(const Pyramid &pyramid, const Given &given)
{
    const std::vector<Candidate> candidates = candidatesIn(pyramid, given);
    if (candidates.empty())
        return std::nullopt;
    const Candidate &best = *std::ranges::max_element(candidates, {}, &Candidate::score);
    // Of the lattices that read the same, those that fit best or have the most support see best what lies
    // beside the board.
    const auto fit = [&](const Candidate &each) {
        return each.reading.board == best.reading.board ? each.prominence : 0;
    };
    Reading reading = std::ranges::max_element(candidates, {}, fit)->reading;
    reading.isSure &= std::ranges::find_if(candidates, fit)->reading.isSure;
    reading.isSure &=
        std::ranges::none_of(candidates, [&](const Candidate &other) { return rivals(other, best); });
    return reading;
}

/// The rows and columns between these corners, and whether that is sure, from a straightened copy.
std::optional<std::pair<Size, bool>> sizeBetween(const Pyramid &pyramid, const Corners &corners)
{
    constexpr Size tiles{48, 48};
    constexpr int side = tiles.rows * Patch::side;
    const std::vector<Patch> patches = pyramid.patches(corners, tiles);
    std::vector<std::uint32_t> straight(std::size_t{side} * side);
    for (int index = 0; index < side * side; ++index) {
        const auto [y, x] = Size{side, side}.cellAt(index);
        const Patch &patch = patches[tiles.indexOf({y / Patch::side, x / Patch::side})];
        for (int channel = 0; channel < 3; ++channel)
            straight[index] = straight[index] << 8U | patch.at({y % Patch::side, x % Patch::side}, channel);
    }
    const std::optional<Reading> found = findBoard(Pyramid({straight, side, side}), {});
    if (!found)
        return std::nullopt;
    const auto scaled = [](int count, double length) {
        return std::clamp(static_cast<int>(std::lround(count * side / length)), 1, maxScanSide);
    };
    const Size size{scaled(found->board.rows(), found->corners[2].y - found->corners[0].y),
                    scaled(found->board.columns(), found->corners[2].x - found->corners[0].x)};
    return std::pair(size, found->isSure && size == found->board.size());
}

} // namespace

std::optional<Reading> readBoard(const Pixels &pixels, const Given &given)
{
    const Pyramid pyramid(pixels);
    if (!given.corners)
        return findBoard(pyramid, given);
    const auto found = given.size ? std::pair(*given.size, true) : sizeBetween(pyramid, *given.corners);
    if (!found)
        return std::nullopt;
    const auto [size, isSizeSure] = *found;
    const Looks looks = sortByLook(pyramid.patches(*given.corners, size), size, given.mostLooks);
    return Reading{looks.board, *given.corners, looks.count, looks.isSure && isSizeSure};
}

} // namespace flipwise::scan
