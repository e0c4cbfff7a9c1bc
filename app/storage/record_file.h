#pragma once

#include "app/game/records.h"
#include "app/storage/stored_file.h"

namespace flipwise {

// The records file, as docs/formats.md describes it.

QByteArray encodeRecords(const Records &records);
/// Of any version so far.
Stored<Records> decodeRecords(const QByteArray &bytes);

} // namespace flipwise
