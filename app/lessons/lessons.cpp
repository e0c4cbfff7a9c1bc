#include "app/lessons/lessons.h"

#include "app/wording/reason_wording.h"
#include "app/wording/sentences.h"
#include "solver/solve.h"

namespace flipwise {

/// A technique's lesson: two boards on which it makes the first real step, and one to solve alone.
struct Lessons::Script
{
    QString idea;
    QString introduction;
    QString rule;
    std::array<Puzzle, 3> boards;
};

std::vector<Lesson> Lessons::all()
{
    std::vector<Lesson> lessons{
        {QStringLiteral("chase"), tr("Chasing the lights"), tr("Push the lights down the board, row by row."),
         chase},
        {tableId.toString(), tr("Your own table"), tr("Find the seven lines that solve every 5 × 5 board."),
         table},
        {QStringLiteral("quiet"), tr("From a chase to par"),
         tr("Shorten a solution with taps that change nothing."), quiet},
    };
    for (const Technique technique : allTechniques) {
        lessons.push_back({QString::fromUtf8(keyword(technique)), ReasonWording::name(technique),
                           scriptOf(technique).idea, [technique] { return partsOf(technique); }});
    }
    return lessons;
}

Lesson Lessons::named(const QString &id)
{
    const std::vector<Lesson> lessons = all();
    return *std::ranges::find(lessons, id, &Lesson::id);
}

Puzzle Lessons::toTurnOff(Rule rule, std::vector<std::string> rows)
{
    Rules rules{rule};
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (int column = 0; column < std::ssize(rows[row]); ++column) {
            if (char &cell = rows[row][column]; cell == 'o' || cell == 'i') {
                rules.locked.insert({row, column});
                cell = cell == 'o' ? '0' : '1';
            }
        }
    }
    return {std::move(rules), Goal::Off, Board::fromRows(rows)};
}

Lessons::Script Lessons::scriptOf(Technique technique)
{
    const auto plus = [](std::vector<std::string> rows) { return toTurnOff(Rule::Plus, std::move(rows)); };
    const auto trio = [](std::vector<std::string> rows) { return toTurnOff(Rule::Trio, std::move(rows)); };
    switch (technique) {
    case Technique::LastMove:
        return {
            tr("When only one move can reach a cell, that cell decides."),
            tr("Turn every light off. Some cells have only one move that can flip them. Play each move once "
               "at most: a second time would undo it."),
            tr("If only one move can flip a lit cell, play it. If the cell is dark, cross that move out."),
            {plus({"011i", "010o", "100i"}), trio({"01o1", "01oo", "0oi1", "0o00"}),
             plus({"1100", "oi00", "0010", "ii00"})}};
    case Technique::Counting:
        return {tr("Let the number of moves tell you which ones can be right."),
                tr("Par is the fewest moves that solve a board. With many lights and few moves, each move "
                   "has to turn a lot of them off."),
                tr("Count the lights and the moves left. A move that does too little cannot be part of par."),
                {plus({"0101", "0101", "1001", "1000"}), trio({"0101", "1i1i", "1o00"}),
                 trio({"11110", "10100", "00011", "00001", "00001"})}};
    case Technique::Pairs:
        return {
            tr("Two cells that nearly always flip together give a move away."),
            tr("Most moves flip both of these cells, or neither. Look for the one move that flips just one "
               "of them."),
            tr("If one cell is lit and the other dark, play the move that flips just one. If they match, "
               "cross it out."),
            {plus({"0100", "oi11", "1110"}), trio({"00i1", "00o0", "o01o"}), plus({"0110", "o001", "10i0"})}};
    case Technique::Apart:
        return {
            tr("Lights that no move joins need one move each."),
            tr("No move reaches two of these lights, so each needs a move of its own. Is any move left "
               "for something else?"),
            tr("When such lights use up all your moves, cross out every move that reaches none of them."),
            {plus({"i001", "1010", "i010"}), trio({"011o", "1o1o", "o10o"}), trio({"1011", "1011", "0010"})}};
    case Technique::Threes:
        return {
            tr("Three cells that flip two at a time give a move away."),
            tr("Most moves that reach these three cells flip two of them. Look for the one move that does "
               "not."),
            tr("Flipping two at a time cannot clear one light, or three. For that you need the odd move out. "
               "Look for such cells in corners and beside locks."),
            {plus({"10o0", "1100", "0io1"}), plus({"0001", "1001", "oo0i"}), plus({"0i01", "1100", "1i01"})}};
    case Technique::WhatIf:
        return {tr("Try a move in your head, and see where it leads."),
                tr("Suppose that you played the move with the question mark. What would you have to do next, "
                   "and would that work?"),
                tr("If a move leads to a dead end, cross it out. That is often all that you need to go on."),
                {plus({"o110", "0000", "o010"}), plus({"o100", "11o1", "0000"}),
                 plus({"0110", "o000", "110o", "010o"})}};
    }
    Q_UNREACHABLE();
}

std::vector<LessonPart> Lessons::partsOf(Technique technique)
{
    const Script script = scriptOf(technique);
    const auto example = [&](const QString &title, const Puzzle &puzzle, const QString &text) {
        const Solution solution = *solve(puzzle);
        LessonPart part{.title = title, .puzzle = puzzle, .outcome = script.rule, .par = solution.count()};
        for (const ReasonStep &step : reasonOut(puzzle, solution, Budget::unlimited())) {
            if (techniqueOf(step) == technique) {
                part.tasks = {
                    {joinedSentences({text, tr("Answer by playing a move, or by crossing one out.")}),
                     conclude(step), 1},
                    {tr("Right! Now finish the board."), finish}};
                break;
            }
            std::ranges::copy(step.moves, std::back_inserter(step.plays ? part.prelude : part.crossed));
        }
        return part;
    };
    return {example(tr("The idea"), script.boards[0], script.introduction),
            example(tr("Once more"), script.boards[1], tr("Use the same idea on this board.")),
            {.title = tr("On your own"),
             .puzzle = script.boards[2],
             .tasks = {{tr("Turn every light off without a guess."), finish}},
             .outcome = tr("You can use this idea now, and hints will call it by its name."),
             .par = solve(script.boards[2])->count()}};
}

Setter Lessons::conclude(const ReasonStep &step)
{
    return [step](const Attempt &attempt) {
        const std::vector<Move> &done = step.plays ? attempt.made : attempt.crossed;
        Exercise exercise{.clues = slidesOf(attempt.before, step)};
        exercise.clues.insert(exercise.clues.begin(), whereToLook(attempt.before, step));
        for (const Move move : step.moves) {
            if (std::ranges::count(done, move) == 0)
                exercise.answers.push_back({move, step.plays});
        }
        exercise.objection = [step, plan = *solve(attempt.now)](Act act) {
            if (std::ranges::count(step.moves, act.move) == 0) {
                if (plan.contains(act.move) == act.plays)
                    return tr("That is right too, but it comes later. First answer the question below.");
                return step.plays ? tr("Not that one. Read the question below once more.")
                                  : tr("Look for a move to cross out, with a right click or X.");
            }
            return step.plays ? tr("That is the move, but you need it. Play it.")
                              : tr("Think that move through before you play it. If it fails, cross it out "
                                   "with a right click or X.");
        };
        return exercise;
    };
}

Exercise Lessons::finish(const Attempt &attempt)
{
    if (attempt.now.isSolved())
        return {};
    Situation situation{attempt.now, *solve(attempt.now), attempt.earlier, attempt.crossed};
    situation.played.insert(situation.played.end(), attempt.made.begin(), attempt.made.end());
    const Deduction deduction = nextDeduction(situation, Budget::unlimited());
    // A learner takes the easy steps one by one too.
    const bool isEasy = !deduction.groundwork.empty();
    const ReasonStep &step = isEasy ? deduction.groundwork.front() : deduction.conclusion();
    Exercise exercise{{{step.moves.front(), step.plays}},
                      isEasy ? slidesOf(attempt.now, step) : slidesOf(attempt.now, deduction),
                      [](Act act) {
                          return act.plays
                                     ? tr("After that move you could not finish in the moves that are left.")
                                     : tr("You still need that move.");
                      }};
    exercise.clues.insert(exercise.clues.begin(),
                          isEasy ? whereToLook(attempt.now, step) : whereToLook(attempt.now, deduction));
    for (const Move move : attempt.now.moves()) {
        if (std::ranges::count(attempt.crossed, move) == 0)
            exercise.answers.push_back({move, situation.rest.contains(move)});
    }
    return exercise;
}

} // namespace flipwise
