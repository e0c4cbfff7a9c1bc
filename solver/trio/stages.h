#pragma once

#include <array>

namespace flipwise::trio {

struct Rounds
{
    /// Of a strip in cells, or of a diagram in nodes.
    int width = 0;
    int count = 0;
};

/// One try at a proof. Its work is counted, never timed, so a search that finishes always goes the same way.
struct Stage
{
    /// On a board up to this wide, the profile programme costs no more than the stage would, and cannot fail.
    int exactWidth = 0;
    Rounds polishing;
    Rounds pricing;
    /// The broadest that exact diagrams may grow.
    int exactNodes = 0;
    Rounds diagrams;
};

/// Each takes several times as long as the last, so little is lost on those that fall short.
inline constexpr std::array stages{
    Stage{.exactWidth = 16, .polishing = {9, 5}, .pricing = {8, 10}, .exactNodes = 256, .diagrams = {128, 0}},
    Stage{.exactWidth = 18,
          .polishing = {11, 24},
          .pricing = {11, 30},
          .exactNodes = 512,
          .diagrams = {256, 2}},
    Stage{.exactWidth = 21,
          .polishing = {12, 80},
          .pricing = {14, 60},
          .exactNodes = 1024,
          .diagrams = {700, 8}},
    Stage{.exactWidth = 24,
          .polishing = {14, 80},
          .pricing = {17, 50},
          .exactNodes = 2048,
          .diagrams = {1500, 12}},
    Stage{.exactWidth = 24,
          .polishing = {16, 80},
          .pricing = {17, 100},
          .exactNodes = 2048,
          .diagrams = {3000, 8}},
    Stage{.exactWidth = 24,
          .polishing = {18, 40},
          .pricing = {17, 200},
          .exactNodes = 2048,
          .diagrams = {3000, 8}},
};

} // namespace flipwise::trio
