#pragma once

#include <QAccessible>
#include <QWidget>

namespace flipwise {

/// What a screen reader takes a widget for, in place of the filler or the check box that Qt would make of it.
void setAccessibleRole(QWidget *widget, QAccessible::Role role);

} // namespace flipwise
