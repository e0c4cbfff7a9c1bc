#pragma once

#include <QString>

/// The words of levels and chapters, by id. They stand in a source file so that lupdate finds them.
namespace flipwise {

/// A level's name, or a chapter's title.
QString translatedName(const QString &id);
/// A level's line of teaching, which may be empty, or a chapter's idea.
QString translatedLine(const QString &id);

} // namespace flipwise
