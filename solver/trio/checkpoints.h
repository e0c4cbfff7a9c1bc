#pragma once

#include <vector>

namespace flipwise::trio {

/// A run of the programme from the newest checkpoint, `from`, that makes a new one at `to`.
struct Leg
{
    int from = 0;
    int to = 0;
};

/// How to visit positions `count - 1` down to 0 of a programme that only runs forwards, with room for
/// `spare` checkpoints (one or more) beside that of position 0. Whenever the newest checkpoint is the next
/// position due, it is visited and dropped; otherwise the next leg is run.
///
/// This is Griewank's binomial schedule: s checkpoints and r runs over each position reach C(s + r, r).
std::vector<Leg> checkpointLegs(int count, int spare);

} // namespace flipwise::trio
