#pragma once

#include "app/hints/hint.h"
#include "app/hints/slides.h"

#include <QCoreApplication>

namespace flipwise {

/// What follows from a hint.
struct Deed
{
    enum class Kind { Play, Cross, Uncross };

    Kind kind = Kind::Play;
    std::vector<Move> moves;
    /// For its button.
    QString name;
};

/// What one press of a key brings up.
struct HintPage
{
    QString heading;
    Slide slide;
    /// An aside, and which key does what.
    QString note;
    /// For the button that leads to the next page. Empty if there is none.
    QString next;
    std::optional<Deed> deed;
    /// The player's moves and crosses that the board is shown without.
    std::vector<Move> setAside;
    /// It only names a move of a plan, which gets the cursor.
    std::optional<Move> bareMove;
    /// The reason goes on, so its conclusion is not to be shown yet.
    bool isMidway = false;
    /// It rests on easier steps, whose reasons can be asked for.
    bool hasGroundwork = false;
};

/// Turns a hint into pages, in the order in which they are shown.
class HintPages
{
    Q_DECLARE_TR_FUNCTIONS(HintPages)

public:
    /// Both must outlive it.
    HintPages(const Situation &now, const Hint &hint);

    /// Where to look, and then why. Without a reason: that there is none, and then a method or a move.
    std::vector<HintPage> wayOn() const;
    /// The reasons of the groundwork, and then that of the step itself.
    std::vector<HintPage> groundwork() const;
    /// The hint must have a LostPar.
    std::vector<HintPage> wayBack() const;
    Deed undoing() const;
    HintPage bareMove() const;

private:
    std::vector<HintPage> wrongCross() const;
    std::vector<HintPage> noReason() const;
    HintPage chase() const;
    Deed conclusion() const;
    QString aside() const;
    static void addReasons(std::vector<HintPage> &pages, const HintPage &model, std::vector<Slide> slides);

    const Situation &m_now;
    const Hint &m_hint;
    const Deduction &m_next;
    /// The position that the steps speak of, with the plan's end as its goal.
    Puzzle m_position;
};

} // namespace flipwise
