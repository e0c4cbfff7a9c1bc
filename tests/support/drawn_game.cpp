#include "tests/support/drawn_game.h"

#include "solver/search/random.h"

#include <cmath>
#include <set>

namespace flipwise::test {

namespace {

using Paint = std::array<double, 3>;

Paint mixed(Paint from, const Paint &to, double share)
{
    for (std::size_t channel = 0; channel < from.size(); ++channel)
        from[channel] += (to[channel] - from[channel]) * share;
    return from;
}

/// A rounded rectangle about its middle.
struct Slab
{
    double x, y, width, height, radius = 0;
    /// Over how many pixels its edge fades.
    double blur = 1;
    /// How much paler its top is.
    double gloss = 0;
};

class GameArtist
{
public:
    GameArtist(const Board &board, std::uint64_t seed) : m_board(board), m_random(seed)
    {
        const int longer = std::max(5, board.size().longerSide());
        m_pitch = between(14, std::max(18, 300 / longer)) + (isOneIn(2) ? between(0, 1) : 0);
        m_left = std::floor(between(4, 90));
        m_top = std::floor(between(40, 90));
        m_width = static_cast<int>(m_left + m_pitch * std::max(3, board.columns()) + between(4, 120));
        m_height = static_cast<int>(m_top + m_pitch * std::max(3, board.rows()) + between(30, 70));
    }

    DrawnGame draw()
    {
        m_ground = freshPaint();
        m_canvas.assign(m_width * m_height, m_ground);
        const double right = m_left + m_pitch * m_board.columns();
        const double bottom = m_top + m_pitch * m_board.rows();
        drawClutter(bottom);
        drawCells();
        if (isOneIn(3))
            drawPointer(between(m_left, right), between(m_top, bottom));

        DrawnGame game{
            {}, m_width, m_height, {{{m_left, m_top}, {right, m_top}, {right, bottom}, {m_left, bottom}}}};
        const int noise = isOneIn(4) ? 5 : 1;
        for (const Paint &paint : m_canvas) {
            std::uint32_t pixel = 255;
            for (const double value : paint)
                pixel = pixel << 8U | std::min(255, static_cast<int>(value) + m_random.below(noise));
            game.values.push_back(pixel);
        }
        return game;
    }

private:
    double between(double least, double most) { return least + (most - least) * m_random.below(1000) / 1000; }
    bool isOneIn(int count) { return m_random.below(count) == 0; }

    /// One that the eye tells from all earlier ones.
    Paint freshPaint()
    {
        while (true) {
            const Paint paint{between(0, 255), between(0, 255), between(0, 255)};
            if (std::ranges::all_of(m_paints, [&](const Paint &used) {
                    return std::hypot(used[0] - paint[0], used[1] - paint[1], used[2] - paint[2]) > 70;
                }))
                return m_paints.emplace_back(paint);
        }
    }

    void fill(const Slab &slab, const Paint &paint)
    {
        const double reach = std::max(slab.width, slab.height) / 2 + slab.blur;
        for (int y = std::max(0.0, slab.y - reach); y < std::min<double>(m_height, slab.y + reach); ++y) {
            const Paint shade = mixed(paint, {255, 255, 255},
                                      slab.gloss * std::clamp(0.5 - (y - slab.y) / slab.height, 0.0, 1.0));
            for (int x = std::max(0.0, slab.x - reach); x < std::min<double>(m_width, slab.x + reach); ++x) {
                const double across = std::abs(x + 0.5 - slab.x) - slab.width / 2 + slab.radius;
                const double down = std::abs(y + 0.5 - slab.y) - slab.height / 2 + slab.radius;
                const double outside =
                    (across > 0 && down > 0 ? std::hypot(across, down) : std::max(across, down))
                    - slab.radius;
                Paint &pixel = m_canvas[y * m_width + x];
                pixel = mixed(pixel, shade, std::clamp(0.5 - outside / slab.blur, 0.0, 1.0));
            }
        }
    }

    /// A title bar with made-up writing, and a row of buttons.
    void drawClutter(double bottom)
    {
        const Paint ink = freshPaint();
        fill({m_width / 2.0, 12, 1.0 * m_width, 24}, freshPaint());
        for (int x = 10; x < m_width * 2 / 3; x += 6 + m_random.below(6))
            fill({1.0 * x, between(11, 13), between(2, 6), between(6, 11), 1}, ink);
        const double width = between(20, 70);
        for (int button = m_random.below(4); button > 0; --button)
            fill({m_left + (button - 0.5) * (width + 6), bottom + 20, width, 16, 3}, ink);
    }

    void drawCells()
    {
        std::vector<Paint> looks;
        for (const Cell cell : m_board.cells()) {
            while (std::ssize(looks) <= m_board.state(cell))
                looks.push_back(freshPaint());
        }
        const std::array sides{m_pitch, m_pitch - 1, m_pitch - 2, m_pitch * 0.85, m_pitch * 0.72};
        const double side = sides[m_board.hasHoles() ? 3 : m_random.below(5)];
        const bool hasGaps = side < m_pitch;
        const double radius = hasGaps ? std::array{0.0, 0.15, 0.5}[m_random.below(3)] * side : 0;
        const double gloss = hasGaps && isOneIn(3) ? 0.35 : 0;
        const bool hasBevel = hasGaps && isOneIn(3);
        const bool glows = hasGaps && !m_board.hasHoles() && isOneIn(4);
        const Cell cursor = isOneIn(8) ? Cell{1, 1} : Cell{-1, -1};
        const auto slabOf = [&](Cell cell) {
            return Slab{m_left + (cell.column + 0.5) * m_pitch,
                        m_top + (cell.row + 0.5) * m_pitch,
                        side,
                        side,
                        radius,
                        1,
                        gloss};
        };
        for (const Cell cell : glows ? m_board.litCells() : std::vector<Cell>()) {
            Slab halo = slabOf(cell);
            halo.blur = m_pitch / 2;
            fill(halo, mixed(m_ground, looks[m_board.state(cell)], 0.7));
        }
        for (const Cell cell : m_board.cells()) {
            Slab slab = slabOf(cell);
            const Paint &look = looks[m_board.state(cell)];
            if (hasBevel) {
                fill(slab, mixed(look, {}, 0.5));
                slab = {slab.x - 0.5, slab.y - 0.5, side - 3, side - 3, radius * 0.8, 1, gloss};
            }
            fill(slab, cell == cursor ? mixed(look, {255, 255, 255}, 0.2) : look);
        }
    }

    void drawPointer(double x, double y)
    {
        const int length = static_cast<int>(std::min(16.0, m_pitch / 2.5));
        for (int step = 0; step < length; ++step) {
            fill({x + step / 3.0, y + step, 2 + step / 1.5, 1}, {});
            fill({x + step / 3.0, y + step, step / 1.5, 1}, {255, 255, 255});
        }
    }

    const Board &m_board;
    Random m_random;
    double m_pitch, m_left, m_top;
    int m_width, m_height;
    Paint m_ground{};
    std::vector<Paint> m_paints;
    std::vector<Paint> m_canvas;
};

} // namespace

DrawnGame drawGame(const Board &board, std::uint64_t seed)
{
    return GameArtist(board, seed).draw();
}

Board boardOfLooks(Size size, int states, std::uint64_t seed)
{
    Random random(seed);
    std::vector<int> cells(size.cellCount());
    for (int index = 0; index < size.cellCount(); ++index)
        cells[index] = index < 2 * states ? index % states : random.below(states);
    random.shuffle(cells);
    return drawBoard(size, [&](Cell cell) { return cells[size.indexOf(cell)]; });
}

bool isRenamed(const Board &first, const Board &second)
{
    if (first.filled(0) != second.filled(0))
        return false;
    std::set<std::pair<int, int>> pairs;
    std::set<int> ours;
    std::set<int> theirs;
    for (const Cell cell : first.cells()) {
        pairs.emplace(first.state(cell), second.state(cell));
        ours.insert(first.state(cell));
        theirs.insert(second.state(cell));
    }
    return pairs.size() == ours.size() && pairs.size() == theirs.size();
}

} // namespace flipwise::test
