#pragma once

#include <QWidget>

namespace flipwise {

/// Has a screen reader speak a text, whatever has the focus in the widget's window. The text that was
/// announced last is not spoken again, so a screen may announce its state whenever it presents it. An empty
/// text only lets the next one through.
void announce(QWidget *widget, const QString &text);

/// In the widget's window.
QString lastAnnouncement(const QWidget *widget);

} // namespace flipwise
