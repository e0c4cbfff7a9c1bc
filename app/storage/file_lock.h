#pragma once

#include <QLockFile>

#include <tl/expected.hpp>

#include <memory>

namespace flipwise {

using FileLock = std::unique_ptr<QLockFile>;

enum class LockFailure { HeldElsewhere, Unwritable };

/// The right to write the file at `path`, which one window has at a time. It makes the file's folder. A lock
/// that no running program holds is taken over, whatever its file says.
tl::expected<FileLock, LockFailure> lockFile(const QString &path, std::chrono::milliseconds patience = {});

} // namespace flipwise
