#pragma once

#include "app/levels/skill.h"
#include "solver/model/puzzle.h"

namespace flipwise::test {

/// The moves of a player who knows the par and carries out this skill, or none if that gets stuck.
/// A skill of logic may lean on the kinds of reason that are listed before it.
std::vector<Move> movesBySkill(const Puzzle &puzzle, int par, Skill skill);

} // namespace flipwise::test
