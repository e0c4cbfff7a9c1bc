#include "solver/trio/strip.h"

#include <algorithm>

namespace flipwise::trio {

namespace {

template <typename Cost>
std::vector<Step<Cost>> clearingSteps(const Board &wrong)
{
    std::vector<Step<Cost>> steps(wrong.size().cellCount());
    auto step = steps.begin();
    for (int row = 0; row < wrong.rows(); ++row) {
        for (int column = 0; column < wrong.columns(); ++column, ++step) {
            step->hasSquare = row < wrong.rows() - 1 && column < wrong.columns() - 1;
            step->exit[!wrong.isLit({row, column})] = barred<Cost>;
        }
    }
    return steps;
}

void forEachPrice(const PricedStrip &strip, const auto &visit)
{
    for (int row = 0; row < std::ssize(strip.leftPrices); ++row)
        visit(Cell{row, 0}, strip.leftPrices[row]);
    for (int row = 0; row < std::ssize(strip.rightPrices); ++row)
        visit(Cell{row, strip.wrong.columns() - 1}, strip.rightPrices[row]);
}

} // namespace

int PricedStrip::costOf(const SquarePlan &plan) const
{
    int cost = plan.moveCount() * oneMove<PricedCost>;
    forEachPrice(*this, [&](Cell cell, int price) { cost += plan.flips(cell) ? price : 0; });
    return cost;
}

int PricedStrip::creditAt(Cell cell) const
{
    return std::min(priceAt(cell).value_or(0), 0);
}

std::optional<int> PricedStrip::priceAt(Cell cell) const
{
    if (cell.column == 0 && !leftPrices.empty())
        return leftPrices[cell.row];
    if (cell.column == wrong.columns() - 1 && !rightPrices.empty())
        return rightPrices[cell.row];
    return std::nullopt;
}

std::vector<Step<MoveCost>> stepsFor(const Board &wrong)
{
    return clearingSteps<MoveCost>(wrong);
}

std::vector<Step<PricedCost>> stepsFor(const PricedStrip &strip)
{
    auto steps = clearingSteps<PricedCost>(strip.wrong);
    forEachPrice(strip, [&](Cell cell, int price) {
        steps[strip.wrong.size().indexOf(cell)].exit = {static_cast<PricedCost>(std::max(-price, 0)),
                                                        static_cast<PricedCost>(std::max(price, 0))};
    });
    return steps;
}

std::vector<Columns> cutShifted(int columns, int width, int firstWidth)
{
    std::vector<Columns> strips;
    for (int first = 0, last = firstWidth - 1; first < columns - 1; first = last, last += width - 1)
        strips.push_back({first, std::min(last, columns - 1)});
    return strips;
}

std::vector<Columns> cutEvenly(int columns, int width)
{
    const int squares = columns - 1;
    const int count = (squares + width - 2) / (width - 1);
    std::vector<Columns> strips(count);
    for (int index = 0; index < count; ++index)
        strips[index] = {squares * index / count, squares * (index + 1) / count};
    return strips;
}

} // namespace flipwise::trio
