#pragma once

#include "app/session/session.h"
#include "solver/text/board_text.h"
#include "ui/panels/stage.h"

namespace flipwise {

/// Shows how a board was read, and lets the player change each part of that.
class RuleBar : public QObject
{
    Q_OBJECT

public:
    RuleBar(Stage &stage, Session &session);

    /// For the game in play, until another begins or the player closes the bar.
    void offer();
    /// Begins the game's board again under these. They hold for the rest of its pack too.
    void replay(const PuzzleSettings &settings);

    void present();
    /// Until the next present().
    void hide();

private:
    using Edit = std::function<ReadResult<Puzzle>(const Puzzle &)>;

    /// One item of a drop-down list.
    struct Choice
    {
        QString name;
        bool isCurrent = false;
        Edit edit;
    };
    using Choices = std::vector<Choice>;

    void addList(const char *name, const QString &accessibleName,
                 Choices (RuleBar::*choicesFor)(const Puzzle &) const);
    Choices sizes(const Puzzle &puzzle) const;
    Choices rules(const Puzzle &puzzle) const;
    Choices states(const Puzzle &puzzle) const;
    Choices wraps(const Puzzle &puzzle) const;
    Choices goals(const Puzzle &puzzle) const;
    void replayEdited(const Edit &edit);
    void showForGame();

    Stage &m_stage;
    Session &m_session;
    NoticeBar *m_bar;
    /// Each fills one list for a puzzle.
    std::vector<std::function<void(const Puzzle &)>> m_fillers;
    std::optional<QUuid> m_offeredFor;
    /// It keeps the wiring and the picture, so that the player can come back to them.
    Puzzle m_asRead;
};

} // namespace flipwise
