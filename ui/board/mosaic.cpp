#include "ui/board/mosaic.h"

#include "ui/look/theme.h"

namespace flipwise {

Mosaic mosaicOf(const Puzzle &start)
{
    // Each runs from one corner of the board to the opposite one: lit cells warm, on a cool ground.
    struct Glass
    {
        std::array<QRgb, 2> figure;
        std::array<QRgb, 2> ground;
    };
    static constexpr std::array<Glass, 4> glasses{{{{0xffd35c, 0xf2557e}, {0x3fa9d8, 0x4b45a8}},
                                                   {{0xffe27a, 0xf5873c}, {0x35b89a, 0x1f6a96}},
                                                   {{0xffc2a1, 0xf0588f}, {0x8468dc, 0x34409a}},
                                                   {{0xf4f08a, 0x62cf86}, {0x2f8fc4, 0x5a3f9e}}}};
    const Board &board = start.goal == Goal::Picture ? start.picture : start.board;
    const Size size = board.size();
    const Glass &glass = glasses.at(board.litCount() % glasses.size());

    Mosaic mosaic(size.cellCount());
    for (const Cell cell : board.cells()) {
        const float along = static_cast<float>(cell.row + cell.column)
                            / static_cast<float>(std::max(size.rows + size.columns - 2, 1));
        const auto [from, to] = board.isLit(cell) ? glass.figure : glass.ground;
        const float paler =
            static_cast<float>(std::max(board.state(cell) - 1, 0)) / static_cast<float>(start.states());
        mosaic[size.indexOf(cell)] = mixed(mixed(from, to, along), Qt::white, paler).rgb();
    }
    return mosaic;
}

} // namespace flipwise
