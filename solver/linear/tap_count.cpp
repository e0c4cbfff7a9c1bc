#include "solver/linear/tap_count.h"

#include <algorithm>

namespace flipwise::linear {

void TapCount::mergeTerms()
{
    // Open addressing, at most half full. A slot holds a term's index plus one.
    const int slotBits = static_cast<int>(std::bit_width(covers.size())) + 1;
    std::vector<std::uint32_t> slots(std::size_t{1} << slotBits);
    std::uint32_t kept = 0;
    for (std::size_t term = 0; term < covers.size(); ++term) {
        std::size_t slot = (covers[term] * 0x9e3779b9U) >> (choiceBits - slotBits);
        while (slots[slot] != 0 && covers[slots[slot] - 1] != covers[term])
            slot = (slot + 1) & (slots.size() - 1);
        if (slots[slot] != 0) {
            weights[slots[slot] - 1] += weights[term];
        } else {
            covers[kept] = covers[term];
            weights[kept] = weights[term];
            slots[slot] = ++kept;
        }
    }
    covers.resize(kept);
    weights.resize(kept);
}

} // namespace flipwise::linear
