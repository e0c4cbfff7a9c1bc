#pragma once

#include "solver/scan/pyramid.h"

namespace flipwise::scan {

struct Looks
{
    Board board;
    int count = 1;
    /// The least difference between two looks, over the greatest within one.
    double clarity = 0;
    bool isSure = false;
};

/// Sorts the cells of a board by their look. The patches are in reading order.
Looks sortByLook(const std::vector<Patch> &patches, Size size, std::optional<int> mostLooks);

} // namespace flipwise::scan
