#pragma once

// OLD: include the header below instead.
#include "app/game/level_progress.h"
