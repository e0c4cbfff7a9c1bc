#pragma once

#include "ui/look/theme.h"

namespace flipwise {

enum class ThemeChoice { System, Light, Dark, HighContrast };

/// How the whole application looks and moves.
namespace appearance {

/// Call it again when the desktop's theme changes.
void apply(ThemeChoice choice);
const Theme &theme();

void setMotionReduced(bool reduced);
bool isMotionReduced();

} // namespace appearance
} // namespace flipwise
