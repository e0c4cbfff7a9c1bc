#pragma once

#include "app/screens/play/series_row.h"

class QLabel;

namespace flipwise {

class InfoCard;
class KeptTable;
class ParMeter;
class ResultCard;
class RulesCard;
class StatRow;

/// What the playing screen's panel tells of the game: the figures, the rules, the tip, the chase table and
/// the result. It shows more, and larger, in a taller window.
class PlayPanel : public QObject
{
    Q_OBJECT

public:
    /// Fills the part of the panel that scrolls.
    PlayPanel(Screen &screen, SidePanel &panel, Session &session, InfoCard *help);

    /// For the screen to place, under its own widgets.
    QWidget *seriesRow() const { return m_series.widget(); }

    void follow(const Change &change);
    /// After the card with the help.
    void present(bool helpHasPicture);

private:
    void presentStats();
    void presentResult(int pictureHeight);
    QString helpNote() const;

    SidePanel &m_panel;
    Session &m_session;
    const Game &m_game;
    SeriesRow m_series;
    StatRow *m_stats;
    ParMeter *m_meter;
    ResultCard *m_result;
    RulesCard *m_rules;
    InfoCard *m_help;
    InfoCard *m_tip;
    QLabel *m_helped;
    QLabel *m_crossTip;
    KeptTable *m_table;
    QTimer m_tick;
    /// The help that the game began with, as the player had it on this puzzle earlier today.
    Help m_earlierHelp = Help::None;
};

} // namespace flipwise
