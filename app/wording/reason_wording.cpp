#include "app/wording/reason_wording.h"

#include "app/wording/puzzle_wording.h"
#include "app/wording/sentences.h"

#include <algorithm>

namespace flipwise {

/// The sentences of one step.
class ReasonWording::Teller
{
    Q_DECLARE_TR_FUNCTIONS(ReasonWording)

public:
    Teller(const Puzzle &puzzle, const ReasonStep &step, Form form)
        : m_puzzle(puzzle), m_step(step), m_isSpoken(form == Form::Spoken)
    {}

    QString letter(int place) const { return QChar(firstLetter(m_puzzle, m_step) + place); }

    QString whereCells() const
    {
        QStringList cells;
        for (int place = 0; m_isSpoken && place < std::ssize(m_step.cells); ++place) {
            //: A letter and a position: "A is at 2,3".
            cells << tr("%1 is at %2").arg(letter(place), PuzzleWording::shortCell(m_step.focus[place]));
        }
        //: %1 lists where cells are: "A is at 2,3; B is at 2,4".
        return cells.isEmpty() ? QString() : tr("Cell %1.").arg(cells.join(u"; "));
    }

    QString whereMoves() const
    {
        if (!m_isSpoken)
            return {};
        // Brackets keep the three cells of an L together.
        const bool hasBrackets = m_puzzle.layout().handle() == Layout::Handle::Quarter;
        QStringList names;
        for (const Move move : std::span(m_step.moves).first(isOneMove() ? 1 : m_step.moves.size())) {
            const QString name = PuzzleWording::shortMove(m_puzzle, move);
            names << (hasBrackets ? u'(' + name + u')' : name);
        }
        //: %1 is a move, such as "2,3", or a list of them.
        return (isOneMove() ? tr("Look at the move %1.") : tr("Look at the moves %1."))
            .arg(names.join(u"; "));
    }

    QString question(Technique technique) const
    {
        switch (technique) {
        case Technique::LastMove:
            return tr("Which unused moves can flip %1?").arg(letter(0));
        case Technique::Counting:
            return joinedSentences({tally(), m_step.left == 1 ? tr("Which move flips just those?")
                                                              : tr("Which moves fix the most of them?")});
        case Technique::Pairs:
            return tr("Which moves can still flip just one of %1 and %2?").arg(letter(0), letter(1));
        case Technique::Apart:
            return tr("You have %n moves left. Can any move flip two of the lettered cells?", nullptr,
                      m_step.left);
        case Technique::Threes:
            return tr("Most moves flip two of %1, %2 and %3, or none of them. Which move is different?")
                .arg(letter(0), letter(1), letter(2));
        case Technique::WhatIf:
            break;
        }
        return tr("Think this move through both ways: played, and crossed out. One way gets stuck.");
    }

    /// Of a step that is no trial.
    QString reason() const
    {
        switch (deadEndOf(m_step)) {
        case Technique::LastMove:
            return lastMove();
        case Technique::Counting:
            // Where the count is of what the move would leave, the present one would only be in the way.
            return joinedSentences(
                {m_step.plays || m_step.hasNoneToSpare || m_step.left == 1 ? tally() : movesLeft(),
                 counting()});
        case Technique::Pairs:
            return pairs();
        case Technique::Apart:
            return joinedSentences(
                {tr("No move flips two of the lettered cells, so each needs its own. That uses up your %n "
                    "moves.",
                    nullptr, m_step.left),
                 isOneMove() ? tr("This move flips none of them.") : tr("These moves flip none of them.")});
        case Technique::Threes:
        case Technique::WhatIf:
            break;
        }
        return threes();
    }

    QString conclusion() const
    {
        if (!m_step.plays)
            return isOneMove() ? tr("So cross this move out.") : tr("So cross them out.");
        const auto times = static_cast<int>(m_step.moves.size());
        return times == 1 ? tr("So play this move.") : tr("So play this move %n times.", nullptr, times);
    }

    /// Within a trial it must not read as advice.
    QString consequence() const
    {
        if (m_step.plays)
            return tr("So you would have to play this move.");
        return isOneMove() ? tr("So this move would be out.") : tr("So these moves would be out.");
    }

    QString deadEnd() const
    {
        switch (deadEndOf(m_step)) {
        case Technique::LastMove:
            return tr("Now you are stuck: %1 has to flip, and no move can flip it any more.").arg(letter(0));
        case Technique::Pairs:
            return tr("Now you are stuck: %1 has to flip and %2 does not, but every move flips both or "
                      "neither.")
                .arg(letter(0), letter(1));
        case Technique::Apart:
            return tr("Now you are stuck: each lettered cell needs a move of its own, and you have only "
                      "%n moves left.",
                      nullptr, m_step.left);
        case Technique::Counting:
        case Technique::Threes:
        case Technique::WhatIf:
            break;
        }
        if (m_step.left <= 0)
            return tr("Now you are stuck: you have no move left, and the board is not solved.");
        return joinedSentences({tr("Now you are stuck: %n cells would have to flip.", nullptr, m_step.wrong),
                                tooFew(m_step.left)});
    }

    QString movesLeft() const
    {
        return m_step.left == 1 ? tr("You have one move left.")
                                : tr("You have %n moves left.", nullptr, m_step.left);
    }

    QString tally() const
    {
        return joinedSentences({tr("%n cells have to flip.", nullptr, m_step.wrong), movesLeft()});
    }

    QString tooFewAfter() const { return tooFew(m_step.left - 1); }

private:
    bool isOneMove() const { return m_step.plays || m_step.moves.size() == 1; }

    /// Why so many moves cannot fix what is left.
    QString tooFew(int moves) const
    {
        if (moves == 1)
            return tr("You would have one move left, and no single move fixes them all.");
        return tr("No move covers more than %2 of them, and %1 moves of %2 make only %3.")
            .arg(moves)
            .arg(m_step.most)
            .arg(moves * m_step.most);
    }

    QString lastMove() const
    {
        if (!m_step.plays)
            return tr("%1 is already as it should be. This is the last move that can flip it, so nothing "
                      "could flip it back.")
                .arg(letter(0));
        if (m_puzzle.states() == 2)
            return tr("%1 has to flip, and only one unused move can flip it.").arg(letter(0));
        const Cell cell = m_step.focus.front();
        const std::vector<Flip> flips = m_puzzle.flipsOf(m_step.moves.front());
        const int advance = std::ranges::find(flips, cell, &Flip::cell)->step;
        return joinedSentences(
            {tr("%1 is %n steps from its goal, and only one move can still reach it.", nullptr,
                m_puzzle.missing(cell))
                 .arg(letter(0)),
             advance == 1
                 ? QString()
                 : tr("Each time, that move takes it %n steps on, and %1 steps go all the way round.",
                      nullptr, advance)
                       .arg(m_puzzle.states())});
    }

    QString counting() const
    {
        if (m_step.left == 1)
            return tr("It must flip all of those, and no others.");
        if (m_step.plays)
            return tr("No other move covers more than %1 of them, and %2 moves of %1 make only %3.")
                .arg(m_step.most)
                .arg(m_step.left)
                .arg(m_step.left * m_step.most);
        if (m_step.hasNoneToSpare) {
            return joinedSentences({tr("That only works if every move fixes %n cells.", nullptr, m_step.most),
                                    isOneMove() ? tr("This move does not.") : tr("These moves do not.")});
        }
        return joinedSentences(
            {isOneMove() ? tr("After this move, %n cells would have to flip.", nullptr, m_step.wrongThen)
                         : tr("After any marked move, at least %n cells would have to flip.", nullptr,
                              m_step.wrongThen),
             tooFewAfter()});
    }

    QString pairs() const
    {
        //: %1 and %2 are letters that name cells.
        const QString fact =
            std::array{tr("%1 and %2 are both as they should be."), tr("%1 has to flip, but %2 does not."),
                       tr("%1 and %2 both have to flip.")}
                .at(m_step.wrong)
                .arg(letter(0), letter(1));
        return withOthers(fact,
                          tr("The other moves flip both or neither, so one would always be left over."));
    }

    /// Sets the step's move against all the others.
    QString withOthers(const QString &fact, const QString &others) const
    {
        const std::vector<Cell> flipped = m_puzzle.changedBy(m_step.moves.front());
        const bool flipsThree =
            std::ranges::count_if(m_step.focus,
                                  [&](Cell cell) { return std::ranges::binary_search(flipped, cell); })
            == 3;
        return joinedSentences(
            {fact, flipsThree ? tr("This move flips all three.") : tr("This move flips just one of them."),
             others});
    }

    QString threes() const
    {
        //: %1, %2 and %3 are letters that name cells.
        const QString fact =
            std::array{tr("%1, %2 and %3 are all as they should be."),
                       tr("%1 has to flip, but %2 and %3 do not."),
                       tr("%1 and %2 have to flip, but %3 does not."), tr("%1, %2 and %3 all have to flip.")}
                .at(m_step.wrong)
                .arg(letter(0), letter(1), letter(2));
        return withOthers(fact, tr("The other moves flip two at a time, so one would always be left over."));
    }

    const Puzzle &m_puzzle;
    const ReasonStep &m_step;
    bool m_isSpoken;
};

QString ReasonWording::name(Technique technique)
{
    switch (technique) {
    case Technique::LastMove:
        return tr("Last chance");
    case Technique::Counting:
        return tr("Counting");
    case Technique::Pairs:
        return tr("Pairs");
    case Technique::Apart:
        return tr("Far apart");
    case Technique::Threes:
        return tr("Threes");
    case Technique::WhatIf:
        break;
    }
    return tr("What if");
}

QString ReasonWording::rings()
{
    return tr("A ring marks a move that flips two of the lettered cells.");
}

QString ReasonWording::imagined()
{
    return tr("The board shows how that would look.");
}

QString ReasonWording::gradeName(int grade)
{
    if (grade == 1)
        return tr("Easy");
    return grade == 2 ? tr("Medium") : tr("Hard");
}

char ReasonWording::firstLetter(const Puzzle &puzzle, const ReasonStep &step)
{
    const bool hasSwitches = puzzle.layout().handle() == Layout::Handle::Switch;
    return hasSwitches ? static_cast<char>('Z' + 1 - std::max(3, static_cast<int>(step.cells.size()))) : 'A';
}

QString ReasonWording::question(const Puzzle &puzzle, const ReasonStep &step, Form form)
{
    const Teller teller(puzzle, step, form);
    return joinedSentences({step.isTrial ? teller.whereMoves() : teller.whereCells(),
                            teller.question(step.isTrial ? Technique::WhatIf : deadEndOf(step))});
}

QStringList ReasonWording::lines(const Puzzle &puzzle, const ReasonStep &step, Form form)
{
    const Teller teller(puzzle, step, form);
    if (!techniqueOf(step)) {
        return {
            joinedSentences({teller.whereMoves(),
                             step.isTie ? tr("Several ways are equally short here, and this move starts one.")
                                        : tr("There is no short reason here, so take this move on trust.")})};
    }
    if (!step.isTrial)
        return {joinedSentences(
            {teller.whereMoves(), teller.whereCells(), teller.reason(), teller.conclusion()})};

    QStringList story{
        joinedSentences({teller.whereMoves(), step.plays ? tr("What if you crossed this move out?")
                                                         : tr("What if you played this move?")})};
    for (const ReasonStep &forced : step.after) {
        const Teller next(puzzle, forced, form);
        story << joinedSentences({next.whereMoves(), next.whereCells(), next.reason(), next.consequence()});
    }
    return story << joinedSentences({teller.whereCells(), teller.deadEnd(), teller.whereMoves(),
                                     step.plays ? tr("So the move that we left out is needed. Play it.")
                                                : tr("So the first move was no good. Cross it out.")});
}

QString ReasonWording::reason(const Puzzle &puzzle, const ReasonStep &step, Form form)
{
    const QString text = joinedSentences(lines(puzzle, step, form));
    const std::optional<Technique> technique = techniqueOf(step);
    //: The name of a technique, and a step of it.
    return technique ? tr("%1: %2").arg(name(*technique), text) : text;
}

QString ReasonWording::question(const Puzzle &puzzle, const ReasonStep &count, const ReasonStep &sequel,
                                Form form)
{
    const Teller teller(puzzle, sequel, form);
    return joinedSentences({teller.whereCells(), Teller(puzzle, count, form).tally(),
                            tr("Which of the moves that flip %1 fixes enough cells?").arg(teller.letter(0))});
}

QString ReasonWording::reason(const Puzzle &puzzle, const ReasonStep &count, const ReasonStep &sequel,
                              Form form)
{
    const Teller counter(puzzle, count, form);
    const Teller teller(puzzle, sequel, form);
    QStringList sentences{teller.whereMoves(), teller.whereCells(), counter.tally()};
    if (count.hasNoneToSpare || count.left == 1) {
        sentences << tr("That only works if every move fixes %n cells.", nullptr, count.wrong / count.left)
                  << tr("Only one such move flips %1.").arg(teller.letter(0));
    } else {
        sentences << tr("Some move must flip %1. After any other one, at least %n cells would have to flip.",
                        nullptr, count.wrongThen)
                         .arg(teller.letter(0))
                  << counter.tooFewAfter();
    }
    return joinedSentences(sentences << teller.conclusion());
}

} // namespace flipwise
