#pragma once

#include "solver/model/puzzle.h"
#include "solver/model/solution.h"

#include <stop_token>

/// Facts about all the solutions of a puzzle of up to maxPlayableSide. Each call does an elimination: some
/// microseconds on a small board, milliseconds on the largest, and seconds there if moves have hundreds of
/// cells. So the window asks from a job. After a stop, a survey is of no use.
namespace flipwise {

/// A number that may be far too large for any integer type.
struct Multitude
{
    /// For each of its prime factors, the exponent. None for the number 1.
    std::map<int, int> powers;

    /// By a number from 1 to maxStates.
    void multiply(int factor);
    /// Nothing above 2^64 - 1.
    std::optional<std::uint64_t> value() const;
};

struct Survey
{
    static constexpr int mostListed = 64;

    /// A quiet pattern is a plan that changes nothing. This is their number, with the empty one. A target
    /// that can be reached at all has just as many solutions.
    Multitude quietCount;
    /// Up to mostListed, the shortest first, and never the empty one.
    std::vector<Plan> quietPatterns;
    /// False: every quiet pattern is listed. True: there are too many, and these are some from which others
    /// are made by adding.
    bool isSample = false;

    /// Nothing if the puzzle is unsolvable.
    std::optional<Multitude> solutionCount;
    /// All of them, the shortest first, or none if there are over mostListed.
    std::vector<Plan> solutions;
};

Survey surveyOf(const Puzzle &puzzle, const std::stop_token &stop = {});

/// The lengths of any two ways to solve the puzzle differ by a multiple of this, which divides the states. So
/// all plans share a parity if it is even, and a wasted move costs at least this many. It is 1 where nothing
/// is known, as after a stop. For a plain board it answers at once, unless the goal is Goal::Same.
int lengthStepOf(const Puzzle &puzzle, const std::stop_token &stop = {});

} // namespace flipwise
