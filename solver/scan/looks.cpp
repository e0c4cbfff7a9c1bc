#include "solver/scan/looks.h"

#include "solver/model/rules.h"

#include <cmath>
#include <limits>
#include <map>
#include <numeric>
#include <utility>

namespace flipwise::scan {

namespace {

/// What is compared of a cell: a colour, or several.
using Feature = std::vector<float>;

/// Square rings of a patch, counted from its middle.
struct Zone
{
    int inner = 0;
    int outer = 0;
};

constexpr Zone bodyZone{0, 3};
constexpr std::array ringZones{Zone{0, 1}, Zone{2, 2}, Zone{3, 3}, Zone{4, 4}};
/// Colours that differ by less are the same to the eye.
constexpr double colourNoise = 6;
constexpr double leastClarity = 1.6;
constexpr double sureClarity = 3;

std::vector<Cell> dotsOf(Zone zone)
{
    return cellsWhere({Patch::side, Patch::side}, [&](Cell dot) {
        const int ring =
            std::max(std::abs(2 * dot.row + 1 - Patch::side), std::abs(2 * dot.column + 1 - Patch::side)) / 2;
        return ring >= zone.inner && ring <= zone.outer;
    });
}

/// The median, which a pointer or a numeral does not move.
Feature colourOf(const Patch &patch, const std::vector<Cell> &dots)
{
    Feature colour;
    std::vector<int> values(dots.size());
    for (int channel = 0; channel < 3; ++channel) {
        std::ranges::transform(dots, values.begin(), [&](Cell dot) { return patch.at(dot, channel); });
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        colour.push_back(*middle);
    }
    return colour;
}

/// A thumbnail of 5×5 without the cell's edge, for looks that differ only in a symbol.
Feature symbolOf(const Patch &patch)
{
    Feature thumbnail(75);
    for (int row = 0; row < 10; ++row) {
        for (int column = 0; column < 10; ++column) {
            for (int channel = 0; channel < 3; ++channel)
                thumbnail[(row / 2 * 5 + column / 2) * 3 + channel] +=
                    patch.at({row + 1, column + 1}, channel) / 16.0F;
        }
    }
    return thumbnail;
}

/// The mean without the cell's edge, for looks that differ in a texture.
Feature toneOf(const Patch &patch)
{
    const Feature thumbnail = symbolOf(patch);
    Feature tone(3);
    for (std::size_t index = 0; index < thumbnail.size(); ++index)
        tone[index % 3] += thumbnail[index] * 4 / 25;
    return tone;
}

double gapBetween(const Feature &first, const Feature &second)
{
    return std::sqrt(std::transform_reduce(first.begin(), first.end(), second.begin(), 0.0F, std::plus(),
                                           [](float a, float b) { return (a - b) * (a - b); }));
}

struct Grouping
{
    /// Of each cell.
    std::vector<int> groups;
    int count = 1;
    /// The least difference between two groups.
    double gap = 0;
    double clarity = 0;

    int sizeOf(int group) const { return std::ranges::count(groups, group); }
    /// A third look of just one cell is more often the cursor's highlight than a state.
    bool hasLoner() const
    {
        return count > 2 && std::ranges::any_of(groups, [&](int group) { return sizeOf(group) == 1; });
    }

    /// Most games have two looks.
    double merit() const
    {
        if (count == 2)
            return clarity * (std::min(sizeOf(0), sizeOf(1)) == 1 ? 0.75 : 1.5);
        return clarity * (hasLoner() ? 0.15 : 1);
    }

    /// Whether each row is of one group, or each column. A gradient or a drifting grid makes such stripes.
    bool isStriped(const std::vector<Cell> &cells) const
    {
        return std::ranges::any_of(std::array{&Cell::row, &Cell::column}, [&](int Cell::*line) {
            std::map<int, int> groupOf;
            auto group = groups.begin();
            return std::ranges::all_of(cells,
                                       [&](Cell cell) {
                                           const int own = *group++;
                                           return groupOf.try_emplace(cell.*line, own).first->second == own;
                                       })
                   && groupOf.size() > 1 && groupOf.size() < cells.size();
        });
    }

    /// Whether it parts at least so many cells from a group that the other one holds together.
    bool splits(const Grouping &other, int least) const
    {
        std::map<int, int> partsOf;
        std::map<std::pair<int, int>, int> shared;
        for (std::size_t cell = 0; cell < groups.size(); ++cell) {
            ++shared[{other.groups[cell], groups[cell]}];
        }
        return std::ranges::any_of(shared, [&](const auto &part) {
            const auto [theirs, ours] = part.first;
            return sizeOf(ours) >= least && ++partsOf[theirs] > 1;
        });
    }
};

/// The ways to cut the minimum spanning tree at its longest edges. A chain of small steps, such as a gradient
/// across the board makes, stays one group.
std::vector<Grouping> groupings(const std::vector<Feature> &features)
{
    const int count = static_cast<int>(features.size());
    std::vector<double> gaps(count, std::numeric_limits<double>::infinity());
    std::vector<int> parents(count);
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (auto next = order.begin() + 1; next < order.end(); ++next) {
        const int last = *(next - 1);
        for (const int cell : std::span(next, order.end())) {
            if (const double gap = gapBetween(features[last], features[cell]); gap < gaps[cell]) {
                gaps[cell] = gap;
                parents[cell] = last;
            }
        }
        std::iter_swap(next,
                       std::ranges::min_element(next, order.end(), {}, [&](int cell) { return gaps[cell]; }));
    }
    std::vector<double> longest = gaps;
    std::ranges::sort(longest, std::greater());
    longest.push_back(0);

    std::vector<Grouping> all;
    for (int groups = 2; groups <= std::min(maxStates + 1, (count + 1) / 2); ++groups) {
        Grouping grouping{std::vector<int>(count), 0, longest[groups - 1],
                          longest[groups - 1] / (longest[groups] + colourNoise)};
        if (grouping.gap == longest[groups])
            continue;
        for (const int cell : order)
            grouping.groups[cell] =
                gaps[cell] > longest[groups] ? grouping.count++ : grouping.groups[parents[cell]];
        all.push_back(std::move(grouping));
    }
    return all;
}

/// The clearest grouping by any part of the cells, and whether no other part speaks against it.
std::pair<Grouping, bool> bestGrouping(const std::vector<Patch> &patches, const std::vector<Cell> &cells,
                                       int most)
{
    const auto groupingsBy = [&](const auto &describe) {
        std::vector<Feature> features(patches.size());
        std::ranges::transform(patches, features.begin(), describe);
        return groupings(features);
    };
    const auto byColour = [&](Zone zone) {
        return groupingsBy([dots = dotsOf(zone)](const Patch &patch) { return colourOf(patch, dots); });
    };
    std::vector<Grouping> ofBody = byColour(bodyZone);
    // Where there are clearly more looks than there may be, the closest ones must share a state.
    const bool hasTooMany = std::ranges::any_of(
        ofBody, [&](const Grouping &each) { return each.count > most && each.clarity >= sureClarity; });
    std::erase_if(ofBody, [&](const Grouping &each) {
        return !hasTooMany && each.clarity < (each.isStriped(cells) ? sureClarity : leastClarity);
    });
    std::vector<Grouping> ofParts = groupingsBy(symbolOf);
    std::ranges::move(groupingsBy(toneOf), std::back_inserter(ofParts));
    for (const Zone zone : ringZones)
        std::ranges::move(byColour(zone), std::back_inserter(ofParts));
    std::erase_if(ofParts,
                  [&](const Grouping &each) { return each.clarity < leastClarity || each.isStriped(cells); });

    Grouping best{std::vector<int>(patches.size())};
    double bestMerit = 0;
    const auto consider = [&](const std::vector<Grouping> &all, double weight) {
        for (const Grouping &grouping : all) {
            if (const double merit = weight * grouping.merit(); grouping.count <= most && merit > bestMerit) {
                best = grouping;
                bestMerit = merit;
            }
        }
    };
    consider(ofBody, 1.5);
    consider(ofParts, 1);

    const auto agrees = [&](const Grouping &other) {
        return other.count == best.count && !other.splits(best, 1);
    };
    const auto objects = [&](const Grouping &other) {
        return other.clarity >= sureClarity && other.splits(best, 1);
    };
    // A part may show a pointer on one cell, or small marks on many.
    const auto objectsStrongly = [&](const Grouping &other) {
        return other.clarity >= sureClarity && other.gap > best.gap / 4 && other.splits(best, 2);
    };
    return {best, best.clarity >= sureClarity && !best.isStriped(cells) && !best.hasLoner()
                      && std::ranges::any_of(ofBody, agrees) && std::ranges::none_of(ofBody, objects)
                      && std::ranges::none_of(ofParts, objectsStrongly)};
}

/// A look of one cell is none if a good part of that cell looks just like another: a large pointer hides the
/// rest.
void adoptCoveredCell(Grouping &grouping, const std::vector<Patch> &patches)
{
    std::vector<int> &groups = grouping.groups;
    if (!grouping.hasLoner())
        return;
    const auto loner = std::ranges::find_if(groups, [&](int group) { return grouping.sizeOf(group) == 1; });
    const Patch &covered = patches[loner - groups.begin()];
    const std::vector<Cell> dots = dotsOf(bodyZone);
    const auto shared = [&](const Patch &patch) {
        return &patch == &covered ? 0 : std::ranges::count_if(dots, [&](Cell dot) {
            return covered.gapAt(dot, patch, dot) < 10;
        });
    };
    const auto twin = std::ranges::max_element(patches, {}, shared);
    if (4 * shared(*twin) < std::ssize(dots))
        return;
    const int lost = std::exchange(*loner, groups[twin - patches.begin()]);
    std::ranges::replace(groups, --grouping.count, lost);
}

std::vector<Patch> meanPatches(const Grouping &grouping, const std::vector<Patch> &patches)
{
    std::vector<std::vector<int>> sums(grouping.count, std::vector<int>(Patch().values.size()));
    for (std::size_t cell = 0; cell < patches.size(); ++cell) {
        std::vector<int> &sum = sums[grouping.groups[cell]];
        std::ranges::transform(sum, patches[cell].values, sum.begin(), std::plus());
    }
    std::vector<Patch> means(grouping.count);
    for (int group = 0; group < grouping.count; ++group)
        std::ranges::transform(sums[group], means[group].values.begin(),
                               [size = grouping.sizeOf(group)](int sum) { return sum / size; });
    return means;
}

/// Whether one of more than two looks is in part just another, as that of cells under a banner is.
bool hasMixedLook(const std::vector<Patch> &means)
{
    const std::vector<Cell> dots = dotsOf(bodyZone);
    const auto isPartOfAnother = [&](const Patch &look) {
        return std::ranges::any_of(means, [&](const Patch &other) {
            const auto isShared = [&](Cell dot) { return look.gapAt(dot, other, dot) < 12; };
            return &other != &look && 6 * std::ranges::count_if(dots, isShared) > std::ssize(dots);
        });
    };
    return means.size() > 2 && std::ranges::any_of(means, isPartOfAnother);
}

/// Whether a good part of some cell has another look than its own.
bool hasMixedCell(const Grouping &grouping, const std::vector<Patch> &patches,
                  const std::vector<Patch> &means)
{
    const std::vector<Cell> dots = dotsOf({0, 4});
    auto group = grouping.groups.begin();
    return std::ranges::any_of(patches, [&](const Patch &patch) {
        const Patch &own = means[*group++];
        const auto isForeign = [&](Cell dot) {
            const int gap = patch.gapAt(dot, own, dot);
            return gap > 30 && std::ranges::any_of(means, [&](const Patch &mean) {
                       return 3 * patch.gapAt(dot, mean, dot) < gap;
                   });
        };
        return 7 * std::ranges::count_if(dots, isForeign) > std::ssize(dots);
    });
}

/// Renumbers the groups from the dullest to the brightest and most colourful.
void orderByGlow(Grouping &grouping, const std::vector<Patch> &patches)
{
    std::vector<double> glows(grouping.count);
    for (std::size_t cell = 0; cell < patches.size(); ++cell) {
        const auto [least, most] = std::ranges::minmax(toneOf(patches[cell]));
        glows[grouping.groups[cell]] += 2 * most - least;
    }
    std::vector<int> order(grouping.count);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int group) { return glows[group] / grouping.sizeOf(group); });
    for (int &group : grouping.groups)
        group = std::ranges::find(order, group) - order.begin();
}

/// For each place, whether it shows only the ground that also lies between the cells.
std::vector<bool> barePlaces(const std::vector<Patch> &patches)
{
    std::vector<bool> isBare(patches.size());
    const Patch &flattest = *std::ranges::min_element(patches, {}, &Patch::contrast);
    if (flattest.contrast() > 2)
        return isBare;
    const std::vector<Cell> dots = dotsOf(bodyZone);
    const Feature ground = colourOf(flattest, dots);
    int balance = 0;
    for (std::size_t place = 0; place < patches.size(); ++place) {
        const Patch &patch = patches[place];
        isBare[place] = patch.distanceTo(flattest) < 3;
        if (isBare[place])
            continue;
        const Feature body = colourOf(patch, dots);
        if (gapBetween(body, ground) < colourNoise)
            return std::vector<bool>(patches.size());
        const Feature corner(patch.values.begin(), patch.values.begin() + 3);
        balance += gapBetween(corner, ground) < gapBetween(corner, body) ? 1 : -1;
    }
    return balance > 0 ? isBare : std::vector<bool>(patches.size());
}

/// Whether a look fills an outer row or column, and occurs nowhere else.
bool hasLookOfOneLine(const Grouping &grouping, const std::vector<Cell> &cells)
{
    const auto isOwnLine = [&](int Cell::*line, std::size_t first) {
        auto group = grouping.groups.begin();
        return std::ranges::all_of(cells, [&](Cell cell) {
            return (*group++ == grouping.groups[first]) == (cell.*line == cells[first].*line);
        });
    };
    return std::ranges::any_of(std::array{std::size_t{0}, cells.size() - 1}, [&](std::size_t corner) {
        return isOwnLine(&Cell::row, corner) || isOwnLine(&Cell::column, corner);
    });
}

Looks looksWithout(const std::vector<bool> &isHole, const std::vector<Patch> &patches, Size size, int most)
{
    const std::vector<Cell> cells = cellsWhere(size, [&](Cell cell) { return !isHole[size.indexOf(cell)]; });
    std::vector<Patch> shown(cells.size());
    std::ranges::transform(cells, shown.begin(), [&](Cell cell) { return patches[size.indexOf(cell)]; });
    auto [grouping, isSure] = bestGrouping(shown, cells, most);
    const std::vector<Patch> means = meanPatches(grouping, shown);
    isSure = isSure && !hasLookOfOneLine(grouping, cells) && !hasMixedLook(means)
             && !hasMixedCell(grouping, shown, means);
    adoptCoveredCell(grouping, shown);
    orderByGlow(grouping, shown);
    auto group = grouping.groups.begin();
    const double clarity = grouping.isStriped(cells) ? 0 : grouping.clarity;
    return {drawBoard(size, [&](Cell cell) { return isHole[size.indexOf(cell)] ? Board::hole : *group++; }),
            grouping.count, clarity, isSure};
}

} // namespace

Looks sortByLook(const std::vector<Patch> &patches, Size size, std::optional<int> mostLooks)
{
    const int most = mostLooks.value_or(maxStates);
    const std::vector<bool> isBare = barePlaces(patches);
    if (std::ranges::count(isBare, true) > 0) {
        // Bare places are holes if the others have looks enough. They may yet be cells that show nothing.
        Looks looks = looksWithout(isBare, patches, size, most);
        if (std::exchange(looks.isSure, false) && looks.count + 1 != mostLooks)
            return looks;
    }
    return looksWithout(std::vector<bool>(patches.size()), patches, size, most);
}

} // namespace flipwise::scan
