#pragma once

#include "solver/reasons/inference.h"

namespace flipwise::reasons {

/// Keeps of the chain only what settles the wanted moves, and what that rests on. `known` must have just had
/// the chain applied, and ends as it was before it.
void prune(Knowledge &known, Chain &chain, std::span<const int> wanted);

/// The steps with all that drawing and wording them takes. They are applied to `known`.
std::vector<ReasonStep> describe(Knowledge &known, const Chain &chain);

} // namespace flipwise::reasons
