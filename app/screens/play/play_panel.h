#pragma once

#include "app/screens/play/hint_view.h"
#include "app/screens/play/series_row.h"

class QLabel;

namespace flipwise {

class BoardPicture;
class KeptTable;
class ParMeter;
class ResultCard;
class StatRow;

/// What the playing screen's panel tells of the game: the count, the goal, and one card.
class PlayPanel : public QObject
{
    Q_OBJECT

public:
    /// Fills the part of the panel that scrolls.
    PlayPanel(Screen &screen, SidePanel &panel, Session &session, HintView &hint);

    /// For the screen to place, under its own widgets.
    QWidget *seriesRow() const { return m_series.widget(); }
    /// Empty where a low window needs the room for a hint.
    QString subtitle() const;

    void present();

private:
    bool isRoomy() const;
    void presentStats();
    /// The wrong cells, the moves left, and how many more cells those could fix.
    QString tally() const;
    /// What the card says while there is no hint.
    Info standingInfo() const;
    void presentResult();

    SidePanel &m_panel;
    Session &m_session;
    const Game &m_game;
    HintView &m_hint;
    SeriesRow m_series;
    StatRow *m_stats;
    ParMeter *m_meter;
    QWidget *m_goalBox;
    BoardPicture *m_goal;
    QLabel *m_tally;
    ResultCard *m_result;
    KeptTable *m_table;
    QTimer m_tick;
};

} // namespace flipwise
