#pragma once

#include "app/system/os.h"

namespace flipwise {
namespace posix = os;
} // namespace flipwise
