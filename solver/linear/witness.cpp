#include "solver/linear/witness.h"

#include "solver/linear/lightest.h"

namespace flipwise::linear {

namespace {

/// How many digits are not zero.
int supportOf(const Digits &digits)
{
    int count = 0;
    for (int index = 0; index < digits.size(); ++index)
        count += digits[index] != 0 ? 1 : 0;
    return count;
}

} // namespace

Digits smallWitness(const System &system, const Digits &missing, const Budget &budget)
{
    std::vector<Digits> invariants = system.invariants(missing, mostInvariants, budget);
    if (budget.isSpent())
        return {};
    std::ranges::sort(invariants, {},
                      [](const Digits &each) { return std::pair<int, const Digits &>(each.sum(), each); });
    const Digits &first =
        *std::ranges::find_if(invariants, [&](const Digits &each) { return each.dot(missing) != 0; });

    // With the weight of the missing advances as its first digit, only the first row of an echelon form is a
    // witness, and it stays one whichever of the others are added.
    std::vector<int> cells = indexesBelow(missing.size() + 1);
    cells.erase(cells.begin());
    Span span(missing.size() + 1, missing.states());
    const auto add = [&](const Digits &weights) {
        Digits row(missing.size() + 1, missing.states());
        row.set(0, weights.dot(missing));
        row.scatter(cells, weights);
        span.add(std::move(row));
    };
    add(first);
    const std::size_t affordable = instantBits / bitsOf(missing.states());
    std::ranges::for_each(std::span(invariants).first(std::min(invariants.size(), affordable)), add);

    const std::vector<Pattern> rows = span.patterns();
    const Digits lightest =
        lightestSum(rows.front().digits, std::span(rows).subspan(1), cells, Budget::unlimited())
            .gathered(cells);
    return supportOf(lightest) < supportOf(first) ? lightest : first;
}

} // namespace flipwise::linear
