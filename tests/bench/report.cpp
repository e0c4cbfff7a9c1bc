#include "tests/bench/report.h"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <iomanip>
#include <map>
#include <ostream>

namespace flipwise::bench {

namespace {

constexpr std::string_view peerMark = "/vs:";
constexpr std::string_view slowMark = "/slow";

class RatioReporter : public benchmark::ConsoleReporter
{
public:
    RatioReporter() : ConsoleReporter(OO_None) {}

    bool hasFailed() const { return m_hasFailed; }

    void ReportRuns(const std::vector<Run> &runs) override
    {
        ConsoleReporter::ReportRuns(runs);
        for (const Run &run : runs) {
            m_hasFailed = m_hasFailed || run.error_occurred;
            if (!run.error_occurred && run.run_type == Run::RT_Iteration)
                note(run);
        }
    }

    void Finalize() override
    {
        std::ostream &out = GetOutputStream();
        std::string_view heading = "\nRatios of wall time in this run:\n";
        for (const auto &[name, peerSeconds] : m_seconds) {
            const std::size_t mark = name.find(peerMark);
            const auto ours = m_seconds.find(name.substr(0, mark));
            if (mark == std::string::npos || ours == m_seconds.end())
                continue;
            out << heading << "  " << ours->first << ": " << name.substr(mark + peerMark.size()) << " takes "
                << std::fixed << std::setprecision(2) << peerSeconds / ours->second << " times as long\n";
            heading = {};
        }
    }

private:
    /// Of several repetitions the fastest counts, on both sides.
    void note(const Run &run)
    {
        std::string name = run.run_name.function_name;
        if (name.ends_with(slowMark))
            name.resize(name.size() - slowMark.size());
        if (!run.run_name.args.empty())
            name.insert(std::min(name.find(peerMark), name.size()), "/" + run.run_name.args);
        const double seconds = run.real_accumulated_time / static_cast<double>(run.iterations);
        double &fastest = m_seconds.try_emplace(name, seconds).first->second;
        fastest = std::min(fastest, seconds);
    }

    std::map<std::string, double> m_seconds;
    bool m_hasFailed = false;
};

} // namespace

int runAndReport(int argc, char **argv)
{
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv))
        return 2;
    RatioReporter reporter;
    benchmark::RunSpecifiedBenchmarks(&reporter);
    benchmark::Shutdown();
    return reporter.hasFailed() ? 1 : 0;
}

} // namespace flipwise::bench
