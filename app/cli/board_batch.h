#pragma once

#include "app/terminal/arguments.h"
#include "solver/solve.h"

namespace flipwise::cli {

/// What `solve` and `explain` share: the boards of a file, each of which gets an answer of its own.
class BoardBatch
{
    Q_DECLARE_TR_FUNCTIONS(BoardBatch)

public:
    /// One board's answer in both forms. Only the one that is wanted gets called.
    struct Reply
    {
        Exit exit = Exit::Done;
        /// The members that follow the puzzle's.
        std::function<std::string()> json;
        std::function<void(QTextStream &)> plain;
        /// The search ended before there was either a plan or a witness.
        bool isUndecided = false;
    };

    struct Work
    {
        /// For the progress line.
        QString name;
        /// Why a puzzle cannot be taken, or an empty string. It is asked for all before any is answered.
        std::function<QString(const Puzzle &)> objection;
        std::function<Reply(const Puzzle &, const SolveOptions &)> answer;
    };

    /// With the file, the puzzle's options, --time-limit and --json.
    static Syntax syntax(const QString &description, const QList<QCommandLineOption> &ownOptions = {});
    static Reply unsolvable(const Puzzle &puzzle, const Witness &witness);

    explicit BoardBatch(Arguments &arguments);

    /// Returns the highest exit status among the answers.
    Exit run(const Work &work) const;

private:
    static Reply undecided(bool isStopped);
    tl::expected<std::vector<BoardText>, QString> read() const;
    Exit print(const Reply &reply, const BoardText &board, std::size_t index, bool isAlone) const;

    QString m_path;
    ReadOptions m_options;
    Limits m_limits;
    bool m_wantsJson;
};

} // namespace flipwise::cli
