#pragma once

#include "solver/model/move_table.h"
#include "ui/board/mark.h"
#include "ui/board/mosaic.h"

namespace flipwise {

/// What one tile shows.
struct Face
{
    enum class Kind : std::uint8_t {
        Button,
        Locked,
        /// A light that has no move, though it is not locked.
        Lamp,
        Switch,
        /// A hole between two cells of its row.
        Gap,
        Nothing
    };
    /// Its place in a spotlight, or Plain where there is none.
    enum class Light : std::uint8_t { Plain, Spotlit, Near, Dim };

    int state = 0;
    Kind kind = Kind::Button;
    Light light = Light::Plain;
    /// No open move reaches it, and it is right.
    bool isSettled = false;
    /// What a picture goal wants instead of this state.
    std::optional<std::int8_t> wanted;
    /// In a mosaic, where it takes the place of all else.
    std::optional<std::uint32_t> colour;

    friend auto operator<=>(const Face &, const Face &) = default;
};

/// A mark as it is drawn.
struct Stamp
{
    Mark mark;
    /// With a line around the cells that it stands for, and with their steps.
    bool isOutlined = false;
    bool isFaint = false;

    friend auto operator<=>(const Stamp &, const Stamp &) = default;
};

/// All that a picture of a board shows, at whatever size: a face for each place, and the stamps over them.
class Scene
{
public:
    struct Content
    {
        Puzzle puzzle{.board = Board({1, 1})};
        Marks marks;
        Mosaic mosaic;
        /// Settled cells recede, and stuck ones get a sign.
        bool hasAids = false;
        /// Those around the board too.
        bool showsAllHoles = false;
    };

    Scene() : Scene(Content()) {}
    explicit Scene(const Content &content) { show(content); }
    /// Whether the rules or the holes are others than before. Only then does it study the moves anew.
    bool show(const Content &content);

    const Puzzle &puzzle() const { return m_puzzle; }
    Face faceOf(Cell place) const
    {
        if (m_puzzle.size().contains(place))
            return m_faces[m_puzzle.size().indexOf(place)];
        return switchFace(place);
    }
    /// Of the lights, in reading order.
    const std::vector<Face> &faces() const { return m_faces; }
    /// In the order of drawing.
    const std::vector<Stamp> &stamps() const { return m_stamps; }
    bool hasMosaic() const { return m_hasMosaic; }
    bool hasSpotlight() const { return m_hasSpotlight; }
    /// How far from its cell a wired move reaches, as MoveMap needs it.
    int reachOfLinks() const { return m_reachOfLinks; }
    /// Those that reach a light. There are none without aids.
    std::vector<Move> openMovesOver(Cell cell) const;

private:
    Face switchFace(Cell place) const;
    void learnMoves();
    void layFaces(const Content &content);
    void addAids(const Marks &marks);
    void addSpotlight();

    Puzzle m_puzzle;
    std::vector<Face::Kind> m_kinds;
    int m_reachOfLinks = 0;
    /// Made when the aids first need it.
    std::optional<MoveTable> m_table;
    /// By move, and empty without aids.
    std::vector<bool> m_isOpen;

    std::vector<Face> m_faces;
    std::vector<Stamp> m_stamps;
    bool m_hasMosaic = false;
    bool m_hasSpotlight = false;
    /// The switches that the spotlight leaves bright.
    std::set<Cell> m_nearSwitches;
};

} // namespace flipwise
