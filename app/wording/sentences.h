#pragma once

#include <QStringList>

namespace flipwise {

/// Whole sentences, one after the other, as the language joins them. Empty ones are left out.
QString joinedSentences(const QStringList &sentences);
/// The same for parts with a fixed separator.
QString joinedParts(QStringList parts, QStringView separator);

/// The user's text on one line, without the characters that would steer a terminal or the writing direction.
QString withoutControls(QString text);

} // namespace flipwise
