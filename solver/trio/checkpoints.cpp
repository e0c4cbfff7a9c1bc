#include "solver/trio/checkpoints.h"

#include <algorithm>
#include <cstdint>

namespace flipwise::trio {

namespace {

/// As short as it can be while the positions beyond it need no more runs than the whole does.
int legLength(int count, int spare)
{
    std::int64_t reach = 1;
    std::int64_t reachBeyond = 1;
    for (int runs = 1; reach < count; ++runs) {
        reach = reach * (spare + runs) / runs;
        reachBeyond = reachBeyond * (spare - 1 + runs) / runs;
    }
    return static_cast<int>(std::max<std::int64_t>(1, count - reachBeyond));
}

} // namespace

std::vector<Leg> checkpointLegs(int count, int spare)
{
    std::vector<Leg> legs;
    std::vector<int> held;
    for (int due = count - 1; due > 0; --due) {
        for (int from = held.empty() ? 0 : held.back(); from < due; from = held.back()) {
            held.push_back(from + legLength(due + 1 - from, spare - static_cast<int>(held.size())));
            legs.push_back({from, held.back()});
        }
        held.pop_back();
    }
    return legs;
}

} // namespace flipwise::trio
