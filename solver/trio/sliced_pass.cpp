#include "solver/trio/sliced_pass.h"

#include "solver/search/parallel.h"
#include "solver/trio/slice.h"
#include "solver/trio/tables.h"

#include <bit>
#include <utility>

namespace flipwise::trio {

namespace {

/// Two of these fit the second-level cache of most processors.
constexpr std::size_t sliceBytes = std::size_t{128} << 10U;

template <typename Cost>
void runSlice(Slice slice, std::span<const Step<Cost>> steps, Cost rebate, const Cost *before, Cost *after,
              std::array<std::span<Cost>, 2> buffers)
{
    for (State state = 0; state < slice.size(); state += slice.runLength())
        std::copy_n(before + slice.widenedBefore(state), slice.runLength(), &buffers[0][state]);
    for (const Step<Cost> step : steps) {
        run(Sweep<Cost>{step, buffers[0], buffers[1].data(),
                        step.hasSquare ? Cost{0} : std::exchange(rebate, 0)});
        std::swap(buffers[0], buffers[1]);
    }
    for (const State state : {State{0}, slice.size() / 2})
        std::copy_n(&buffers[0][state], slice.size() / 2, after + slice.widenedAfter(state));
}

} // namespace

template <typename Cost>
bool advanceInSlices(std::span<const Step<Cost>> steps, std::span<const Cost> before, Cost *after,
                     const Budget &budget, int threads)
{
    // All slices must take off the same. No step lowers the least cost, so the one at the start will do.
    const Cost rebate = std::ranges::all_of(steps, &Step<Cost>::hasSquare) ? 0 : lowest(before);
    const int bits = std::countr_zero(sliceBytes / sizeof(Cost));
    Tables<Cost> buffers(2 * threads, bits);
    parallelFor(threads, before.size() >> bits, [&](State fixed, int worker) {
        if (budget.isSpent())
            return;
        const Slice slice{static_cast<int>(steps.size()), bits, std::countr_zero(before.size()), fixed};
        runSlice(slice, steps, rebate, before.data(), after, {buffers[2 * worker], buffers[2 * worker + 1]});
    });
    return !budget.isSpent();
}

template bool advanceInSlices(std::span<const Step<MoveCost>>, std::span<const MoveCost>, MoveCost *,
                              const Budget &, int);
template bool advanceInSlices(std::span<const Step<PricedCost>>, std::span<const PricedCost>, PricedCost *,
                              const Budget &, int);

} // namespace flipwise::trio
