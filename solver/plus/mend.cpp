#include "solver/plus/mend.h"

#include "solver/plus/echelon.h"
#include "solver/random.h"

#include <optional>
#include <unordered_map>

// A board is solvable when each quiet pattern covers an even number of wrong cells, that is, when the covers
// of the wrong cells add up to zero. So the task is to find few covers with a given sum.

namespace flipwise::plus {

namespace {

constexpr std::size_t mostCoversForTriples = 512;
constexpr int eliminationRounds = 16;

using Covers = std::vector<Cover>;
using CellOfCover = std::unordered_map<Cover, Cell>;

std::optional<Covers> pairWithSum(Cover sum, const Covers &covers, const CellOfCover &cells)
{
    for (const Cover cover : covers) {
        if (cells.contains(sum ^ cover))
            return Covers{cover, sum ^ cover};
    }
    return std::nullopt;
}

std::optional<Covers> fewestWithSum(Cover sum, const Covers &covers, const CellOfCover &cells)
{
    if (cells.contains(sum))
        return Covers{sum};
    if (auto pair = pairWithSum(sum, covers, cells))
        return pair;
    if (covers.size() > mostCoversForTriples)
        return std::nullopt;
    for (const Cover third : covers) {
        if (auto found = pairWithSum(sum ^ third, covers, cells)) {
            found->push_back(third);
            return found;
        }
    }
    return std::nullopt;
}

/// Writes the sum in a basis taken from the front of `covers`, which must span it.
Covers eliminated(Cover sum, const Covers &covers)
{
    using Bits = std::bitset<coverBits>;
    Echelon<Bits> echelon;
    Covers basis;
    Echelon<Bits>::Sum rest{sum, {}};
    for (auto cover = covers.begin(); rest.value.any(); ++cover) {
        if (echelon.add({*cover, Bits().set(basis.size())}).value.any()) {
            basis.push_back(*cover);
            rest = echelon.reduced(rest);
        }
    }
    Covers chosen;
    for (std::size_t index = 0; index < basis.size(); ++index) {
        if (rest.parts[index])
            chosen.push_back(basis[index]);
    }
    return chosen;
}

Covers fewWithSum(Cover sum, Covers covers)
{
    Random random(0);
    Covers best = eliminated(sum, covers);
    for (int round = 1; round < eliminationRounds; ++round) {
        random.shuffle(covers);
        if (Covers chosen = eliminated(sum, covers); chosen.size() < best.size())
            best = std::move(chosen);
    }
    return best;
}

} // namespace

std::vector<Cell> cellsToMend(const Board &wrong, std::span<const Cover> covers)
{
    Cover sum = 0;
    Covers distinct;
    CellOfCover cells;
    for (int index = 0; index < wrong.size().cellCount(); ++index) {
        const Cell cell = wrong.size().cellAt(index);
        if (wrong.isLit(cell))
            sum ^= covers[index];
        if (covers[index] != 0 && cells.try_emplace(covers[index], cell).second)
            distinct.push_back(covers[index]);
    }

    std::optional<Covers> chosen = fewestWithSum(sum, distinct, cells);
    if (!chosen)
        chosen = fewWithSum(sum, std::move(distinct));
    std::vector<Cell> changes;
    for (const Cover cover : *chosen)
        changes.push_back(cells.at(cover));
    return changes;
}

} // namespace flipwise::plus
