#pragma once

#include "solver/model/move_table.h"

namespace flipwise::reasons {

/// What is known of a two-state puzzle: its wrong cells, its open moves, and how many moves are left.
/// Moves and cells go by their indexes in the MoveTable, which must outlive it.
class Knowledge
{
public:
    struct Settled
    {
        int move = 0;
        bool isPlayed = false;
    };

    /// Takes back, when it goes out of scope, all that was settled since it was made.
    class Supposition
    {
    public:
        explicit Supposition(Knowledge &known) : m_known(known), m_mark(known.mark()) {}
        Supposition(Knowledge &known, int move, bool play) : Supposition(known) { known.settle(move, play); }
        Supposition(const Supposition &) = delete;
        Supposition &operator=(const Supposition &) = delete;
        ~Supposition() { m_known.rewind(m_mark); }

    private:
        Knowledge &m_known;
        int m_mark;
    };

    /// Without `isCounted`, the moves left are only a wish, and prove nothing.
    Knowledge(const MoveTable &table, const Puzzle &puzzle, int left, bool isCounted);

    const MoveTable &table() const { return *m_table; }
    int cellCount() const { return static_cast<int>(m_cells.size()); }
    int moveCount() const { return m_table->moveCount(); }

    bool isWrong(int cell) const { return m_cells[cell].isWrong; }
    int wrongCount() const { return m_wrongCount; }
    std::vector<int> wrongCells() const;
    int left() const { return m_left; }
    bool isCounted() const { return m_isCounted; }

    bool isOpen(int move) const { return m_moves[move].isOpen; }
    int openOver(int cell) const { return m_cells[cell].open; }
    /// How many wrong cells the move flips, open or not.
    int fixes(int move) const { return m_moves[move].fixes; }
    /// By any open move.
    int mostFixed() const;
    /// How many cells the largest move flips.
    int largestMove() const { return static_cast<int>(m_openByFixes.size()) - 1; }
    bool isOutOfMoves() const { return m_isCounted && m_wrongCount > m_left * mostFixed(); }

    /// A hash of the open moves over a cell. The XOR of several cells' hashes is that of the open moves which
    /// flip an odd number of them, so 0 means none. It finds steps, and holds() then checks them exactly.
    std::uint64_t hash(int cell) const { return m_cells[cell].hash; }
    /// The move whose hash this is, if it is that of a single one.
    std::optional<int> soleMove(std::uint64_t hash) const
    {
        const std::uint64_t move = hash & moveBits;
        return move < m_moves.size() && hash != 0 && m_moves[move].hash == hash ? std::optional<int>(move)
                                                                                : std::nullopt;
    }

    /// The move must be open.
    void settle(int move, bool play);
    const std::vector<Settled> &trail() const { return m_trail; }
    int mark() const { return static_cast<int>(m_trail.size()); }
    void rewind(int mark);
    /// The cells of all moves ever settled, suppositions included: a measure of effort that is the same
    /// everywhere.
    std::int64_t work() const { return m_work; }

private:
    /// A move's hash ends in its number.
    static constexpr std::uint64_t moveBits = 0xffff;

    struct CellState
    {
        std::uint64_t hash = 0;
        int open = 0;
        bool isWrong = false;
    };

    struct MoveState
    {
        std::uint64_t hash = 0;
        int fixes = 0;
        bool isOpen = false;
    };

    void toggleOpen(int move);
    void flip(int cell);

    const MoveTable *m_table;
    std::vector<CellState> m_cells;
    std::vector<MoveState> m_moves;
    /// How many open moves fix 0, 1, 2… wrong cells.
    std::vector<int> m_openByFixes;
    std::vector<Settled> m_trail;
    std::int64_t m_work = 0;
    int m_wrongCount = 0;
    int m_left;
    bool m_isCounted;
};

} // namespace flipwise::reasons
