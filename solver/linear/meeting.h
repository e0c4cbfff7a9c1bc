#pragma once

#include "solver/linear/digits.h"
#include "solver/search/budget.h"

#include <array>
#include <functional>

namespace flipwise::linear {

/// Finds a few of some vectors that add up to a target, by meeting in the middle: it lists the sums of half
/// as many, and looks up what each choice of the other half leaves to be done.
class Meeting
{
public:
    /// A linear image of a vector. It tells nearly all sums apart, however long they are.
    using Print = std::array<std::uint8_t, 32>;
    /// Is given the indexes of the chosen vectors, and says whether to go on.
    using Visitor = std::function<bool(std::span<const int>)>;

    /// With more than two states, a vector may be chosen several times.
    Meeting(std::vector<Digits> vectors, Digits target);

    /// How many look-ups it takes to try all choices of `count` of so many vectors. It stops at 2^40.
    static std::uint64_t workFor(int vectors, int states, int count, const Budget &budget);

    /// Visits each choice of `count` vectors with the right sum. Returns false if the visitor or the budget
    /// ended that.
    bool forEach(int count, const Budget &budget, const Visitor &visit) const;

private:
    bool addsUp(std::span<const int> chosen) const;

    std::vector<Digits> m_vectors;
    Digits m_target;
    std::vector<Print> m_prints;
    std::vector<Print> m_oppositePrints;
    Print m_targetPrint{};
};

} // namespace flipwise::linear
