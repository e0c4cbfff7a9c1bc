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

void forEachSharedCell(const PricedStrip &strip, const auto &visit)
{
    for (int row = 0; row < strip.wrong.rows(); ++row) {
        for (const int column : {0, strip.wrong.columns() - 1}) {
            if (const auto payments = strip.paymentsFor({row, column}))
                visit(Cell{row, column}, *payments);
        }
    }
}

} // namespace

std::optional<std::array<int, 2>> PricedStrip::paymentsFor(Cell cell) const
{
    if (cell.column == wrong.columns() - 1 && !rightPrices.empty())
        return std::array{0, rightPrices[cell.row]};
    if (cell.column != 0 || leftPrices.empty())
        return std::nullopt;
    std::array payments{0, 0};
    payments[!wrong.isLit(cell)] = -leftPrices[cell.row];
    return payments;
}

int PricedStrip::costOf(const SquarePlan &plan) const
{
    int cost = plan.moveCount() * oneMove<PricedCost>;
    forEachSharedCell(*this,
                      [&](Cell cell, std::array<int, 2> payments) { cost += payments[plan.flips(cell)]; });
    return cost;
}

int PricedStrip::surchargeAt(Cell cell) const
{
    return -std::ranges::min(paymentsFor(cell).value_or(std::array{0, 0}));
}

std::vector<Step<MoveCost>> stepsFor(const Field &field)
{
    auto steps = clearingSteps<MoveCost>(field.wrong());
    for (int index = 0; field.hasBars() && index < std::ssize(steps); ++index)
        steps[index].bars = steps[index].hasSquare ? field.barsAt(field.size().cellAt(index)) : 0;
    return steps;
}

std::vector<Step<PricedCost>> stepsFor(const PricedStrip &strip)
{
    auto steps = clearingSteps<PricedCost>(strip.wrong);
    forEachSharedCell(strip, [&](Cell cell, std::array<int, 2> payments) {
        for (const int flipped : {0, 1})
            steps[strip.wrong.size().indexOf(cell)].exit[flipped] =
                payments[flipped] + strip.surchargeAt(cell);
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
