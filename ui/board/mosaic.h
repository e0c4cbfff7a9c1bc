#pragma once

#include "solver/model/puzzle.h"

namespace flipwise {

/// The picture that a win reveals: for each cell in reading order a colour as 0xffRRGGBB, or 0 for none.
using Mosaic = std::vector<std::uint32_t>;

/// For a puzzle that brings no picture: its start, or the picture that is its goal, as stained glass.
Mosaic mosaicOf(const Puzzle &start);

} // namespace flipwise
