#pragma once

#include "app/game/undoable.h"
#include "solver/model/puzzle.h"

namespace flipwise {

/// The puzzle in the editor, with its undo history.
class Draft : public QObject, public Undoable
{
    Q_OBJECT

public:
    /// How much of a puzzle the settings show.
    struct Extent
    {
        static Extent of(const Puzzle &puzzle);

        Size size;
        int switches = 0;

        friend bool operator==(const Extent &, const Extent &) = default;
    };

    /// What a player who has never drawn finds.
    static Puzzle blank() { return {{Rule::Plus}, usualGoal(Rule::Plus), Board({5, 5})}; }

    /// Forgets the history, and sends no notice.
    void load(const Puzzle &puzzle);

    const Puzzle &puzzle() const { return m_page.puzzle; }
    /// Differs between two puzzles unless one was edited into the other.
    int pageNumber() const { return m_page.number; }
    bool isBorrowed() const { return m_page.isBorrowed; }

    /// An edit. A board that is too small for its rule grows, and a hole loses its lock and links. All edits
    /// of one stroke are one step of undo.
    void set(Puzzle puzzle, bool continuesStroke = false);
    void setBoard(Board board);
    /// A change of the settings: the puzzle becomes `whole`, cut to this extent and to its own states and
    /// goal. What is cut off stays in uncut() until the next edit, so a setting that is changed back loses
    /// nothing. A run of changes to the extent is one step of undo.
    void adjust(const Puzzle &whole, Extent extent);
    const Puzzle &uncut() const { return m_page.uncut ? *m_page.uncut : puzzle(); }
    /// Before it grew for its rule.
    Extent wantedExtent() const { return m_page.uncut ? m_page.wanted : Extent::of(puzzle()); }
    /// The puzzle before the latest run of settings, or before its links gave way to a shape.
    const Puzzle &original() const { return m_page.original ? *m_page.original : puzzle(); }
    /// Whether the player has made something in original() that the puzzle now lacks. The session keeps it.
    bool hidesWork() const;

    /// Turns to another puzzle altogether. The session keeps the drawing that it displaces.
    void replace(const Puzzle &puzzle);
    /// Shows another puzzle, which displaces the drawing only once it is edited.
    void borrow(const Puzzle &puzzle);
    /// Goes back to the player's own drawing, unless the borrowed puzzle was edited.
    void giveBack();

signals:
    /// Only the session listens.
    void changed();

private:
    class Command;
    enum class Edit { Stroke, Setting, Resize };

    struct Page
    {
        Puzzle puzzle = blank();
        int number = 0;
        bool isBorrowed = false;
        std::shared_ptr<const Puzzle> original;
        std::shared_ptr<const Puzzle> uncut;
        Extent wanted;
    };

    void turnTo(Page page, Edit edit = Edit::Stroke, bool joinsLast = false);
    void settled() override { emit changed(); }

    Page m_page;
    int m_lastPageNumber = 0;
};

} // namespace flipwise
