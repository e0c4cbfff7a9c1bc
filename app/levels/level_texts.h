#pragma once

#include "app/levels/skill.h"
#include "solver/model/rules.h"

#include <QString>

/// The words of levels and chapters, by id. They stand in a source file so that lupdate finds them.
namespace flipwise {

/// A level's name, or a chapter's title.
QString translatedName(const QString &id);
/// A level's own tip, which may be empty, or a chapter's idea.
QString translatedLine(const QString &id);

/// The tip of a level that has none of its own.
QString reminderOf(Skill skill);
/// Says that the goal is now this one.
QString wordOnGoal(Goal goal);

} // namespace flipwise
