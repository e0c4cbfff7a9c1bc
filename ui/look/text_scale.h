#pragma once

#include <QSize>

namespace flipwise {

/// Lets all of the application's text grow with a large window, and so all that is measured in lines of it.
void scaleTextTo(QSize window);

} // namespace flipwise
