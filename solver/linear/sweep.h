#pragma once

#include "solver/linear/frontier.h"

namespace flipwise::linear {

/// Looks for the fewest moves, and at most `limit`, that do a frontier's task. It decides one move after
/// another, and keeps the cheapest way to each state of the frontier, for no more than `beam` states. If it
/// finds such moves, it writes them into `counts`.
///
/// Returns a number of moves that the task needs at least. If no state had to be left out, that is the exact
/// number, or limit + 1. With open cells it means nothing.
int sweep(const Frontier &frontier, int limit, std::size_t beam, const Budget &budget, Digits &counts);

} // namespace flipwise::linear
