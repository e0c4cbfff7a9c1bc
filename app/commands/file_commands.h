#pragma once

#include "app/commands/routes.h"
#include "app/wording/read_wording.h"

class QMimeData;

namespace flipwise {

/// What the command line asks for. It wins over what a file says.
struct RuleChoice
{
    std::optional<Rule> rule;
    std::optional<Goal> goal;
};

/// The ways in for boards and games: open, paste and drop.
class FileCommands : public QObject
{
    Q_OBJECT

public:
    explicit FileCommands(Routes &routes);

    /// Whatever goes wrong is said above the board, and the game in play stays.
    void open(const QString &path, const RuleChoice &choice = {});
    void take(const QMimeData &data);

private:
    /// A board as text, on its way in.
    struct Incoming
    {
        QString text;
        /// Empty for pasted text.
        QString path;
        ReadOptions options{.isForPlay = true};
    };

    /// The boards of a text. Several make a pack.
    struct Found
    {
        BoardText first;
        std::vector<Pack::Entry> entries;
        /// The text is just what Flipwise writes for the board, so there is nothing to say about how it was
        /// read.
        bool isOwnText = false;
    };
    using Reading = ReadResult<Found>;

    static QString titleInPack(const QString &packName, std::size_t number);
    /// Any thread may call it.
    static Reading read(const Incoming &incoming);
    /// At once if the input is known to be short, and otherwise in the background.
    template <typename Read, typename OnRead>
    void whenRead(std::optional<qint64> length, const Read &read, const OnRead &onRead);
    void openAny(const Incoming &incoming);
    void openGame(const Incoming &incoming, Stored<GameState> game);
    void openText(const Incoming &incoming);
    void edit(const Found &found);
    void play(Found found);
    void explain(const Incoming &incoming, const ReadError &error);
    void refuse(const QString &path, const QString &reason);

    Stage &m_stage;
    Session &m_session;
    Routes &m_routes;
    Job m_reading;
};

} // namespace flipwise
