#pragma once

namespace flipwise::bench {

/// The real program as another process: its start beside that of Flip, and what it costs at rest.
void addLaunchBenchmarks();

} // namespace flipwise::bench
