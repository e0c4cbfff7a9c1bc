#include "tests/bench/family_boards.h"
#include "tests/bench/full_system.h"

#include <flint/nmod_mat.h>

namespace flipwise::bench {

namespace {

/// The number of states must be a prime.
class FlintMatrix
{
public:
    FlintMatrix(int rows, int columns, int states) { nmod_mat_init(&m_matrix, rows, columns, states); }
    FlintMatrix(const FlintMatrix &) = delete;
    FlintMatrix &operator=(const FlintMatrix &) = delete;
    ~FlintMatrix() { nmod_mat_clear(&m_matrix); }

    int at(int row, int column) const { return static_cast<int>(nmod_mat_get_entry(&m_matrix, row, column)); }
    void set(int row, int column, int value) { nmod_mat_set_entry(&m_matrix, row, column, value); }
    int eliminate() { return static_cast<int>(nmod_mat_rref(&m_matrix)); }

private:
    nmod_mat_struct m_matrix{};
};

[[maybe_unused]] const bool flintIsRegistered = [] {
    for (const int side : {60, 100}) {
        add(familyName("3-states", side) + (side < 100 ? "/vs:FLINT" : "/vs:FLINT/slow"),
            [side](benchmark::State &state) {
                measureElimination<FlintMatrix>(state, familyBoard("3-states", side));
            })
            ->Iterations(1);
    }
    return true;
}();

} // namespace

} // namespace flipwise::bench
