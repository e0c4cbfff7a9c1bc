#pragma once

namespace flipwise::bench {

/// Runs the registered benchmarks, prints Google Benchmark's table and then the ratios, and returns the exit
/// status. Two marks in a benchmark's name have a meaning:
///
///  - "NAME/vs:PEER" is PEER doing the work of "NAME". If both ran, the ratio of their wall times is printed.
///  - "/slow" at the very end takes about a minute or more: --benchmark_filter=-/slow leaves these out.
int runAndReport(int argc, char **argv);

} // namespace flipwise::bench
