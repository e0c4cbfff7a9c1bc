#include "solver/trio/sparse_search.h"

#include "solver/trio/pricing.h"
#include "solver/trio/profile.h"
#include "solver/trio/sparse_layer.h"

namespace flipwise::trio {

namespace {

Frontier wrongCellsOf(const Board &wrong, int row)
{
    Frontier cells = 0;
    for (int column = 0; column < wrong.columns(); ++column)
        cells |= Frontier{wrong.isLit({row, column})} << column;
    return cells;
}

/// Only the layers between rows are kept. Their frontiers say what a row of squares flipped above and below,
/// which is a board of two rows, and quickly solved again.
std::optional<SquarePlan> planTo(Node node, const std::vector<Layer> &rowStarts, const Board &wrong,
                                 const Budget &budget)
{
    SquarePlan plan(wrong.size());
    for (int row = wrong.rows() - 2; row >= 0; --row) {
        const Node origin = rowStarts[row][node.origin];
        const Frontier above = origin.frontier >> 1U;
        const Frontier below = node.frontier >> 1U ^ wrongCellsOf(wrong, row + 1);
        Board flipped({wrong.columns(), 2});
        for (int column = 0; column < wrong.columns(); ++column) {
            flipped.setLit({column, 0}, above >> column & 1U);
            flipped.setLit({column, 1}, below >> column & 1U);
        }
        const auto squares = shortestPlan(flipped, budget, {});
        if (!squares)
            return std::nullopt;
        plan.paste(squares->transposed(), {row, 0});
        node = origin;
    }
    return plan;
}

/// Drops the last cell of the row above, which is clear, and takes in the first cell of the row below.
void startRow(Layer &layer, Frontier entering)
{
    for (std::size_t index = 0; index < layer.size(); ++index) {
        layer[index].frontier = layer[index].frontier >> 1U | entering;
        layer[index].origin = index;
    }
}

} // namespace

std::size_t widestBeam(Size board, std::size_t bytes)
{
    return std::min(bytes / (board.rows * sizeof(Node) + playBytesPerNode), largestLayer);
}

std::optional<SparseResult> sparseSearch(const Board &wrong, CostToGo &costToGo, const Budget &budget,
                                         const SparseOptions &options)
{
    const int width = wrong.columns();
    // All plans share one parity, so a shorter one saves two moves.
    const int limit = (options.toBeat - 2) * oneMove<PricedCost>;
    SparseResult result{.bound = options.toBeat};

    std::vector<Layer> rowStarts;
    Layer layer{{.frontier = wrongCellsOf(wrong, 0) << 1U}};
    for (int row = 0; row < wrong.rows() - 1; ++row) {
        rowStarts.push_back(layer);
        startRow(layer, Frontier{wrong.isLit({row + 1, 0})} << width);
        for (int column = 0; column < width - 1; ++column) {
            const SquareTurn turn{.boardWidth = width,
                                  .entersWrong = wrong.isLit({row + 1, column + 1}),
                                  .endsRow = column == width - 2,
                                  .estimate = costToGo.after({row, column}),
                                  .limit = limit,
                                  .beam = options.beam};
            auto children = playSquare(layer, turn, budget);
            if (!children || (children->bestDropped && options.keepsAll))
                return std::nullopt;
            if (children->bestDropped)
                result.bound = std::min(result.bound, movesAtLeast(*children->bestDropped, options.toBeat));
            layer = std::move(children->layer);
            if (layer.empty())
                return result;
        }
    }

    if (layer.front().frontier == 0) {
        result.plan = planTo(layer.front(), rowStarts, wrong, budget);
        result.bound = std::min<int>(result.bound, layer.front().moves);
    }
    return result;
}

} // namespace flipwise::trio
