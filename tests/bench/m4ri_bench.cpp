#include "tests/bench/family_boards.h"
#include "tests/bench/full_system.h"

#include <m4ri/m4ri.h>

#include <memory>

namespace flipwise::bench {

namespace {

/// For two states only.
class M4riMatrix
{
public:
    M4riMatrix(int rows, int columns, int /*states*/) : m_matrix(mzd_init(rows, columns), &mzd_free) {}

    int at(int row, int column) const { return mzd_read_bit(m_matrix.get(), row, column); }
    void set(int row, int column, int value) { mzd_write_bit(m_matrix.get(), row, column, value); }
    int eliminate() { return mzd_echelonize(m_matrix.get(), 1); }

private:
    std::unique_ptr<mzd_t, decltype(&mzd_free)> m_matrix;
};

[[maybe_unused]] const bool m4riIsRegistered = [] {
    for (const char *rules : {"plain", "holes", "knight", "lines", "far-links"}) {
        add(familyName(rules, maxPlayableSide) + "/vs:M4RI", [rules](benchmark::State &state) {
            measureElimination<M4riMatrix>(state, familyBoard(rules, maxPlayableSide));
        })->Iterations(2);
    }
    return true;
}();

} // namespace

} // namespace flipwise::bench
