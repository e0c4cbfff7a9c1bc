#pragma once

#include "app/formats/stored_file.h"
#include "app/game/records.h"

namespace flipwise {

// The records file, as docs/formats.md describes it.

QByteArray encodeRecords(const Records &records);
/// Of any version so far.
Stored<Records> decodeRecords(const QByteArray &bytes);

inline constexpr QLatin1String recordsFileName("records.json");

/// By the end of its name.
bool isRecordsFile(const QString &path);
QByteArray encodeRescue(const Rescue &rescue);
/// Any records file reads as one.
Stored<Rescue> decodeRescue(const QByteArray &bytes);

} // namespace flipwise
