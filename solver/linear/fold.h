#pragma once

#include "solver/linear/scan.h"
#include "solver/linear/span.h"

namespace flipwise::linear {

/// lightestSum() for more than two states: a Fourier transform in whole numbers. The least sum must be below
/// 65,535.
Digits lightestByFolding(const Digits &start, std::span<const Pattern> patterns, std::span<const int> counted,
                         const Budget &budget, const ShareCallback &onShare);

} // namespace flipwise::linear
