#pragma once

#include <QWidget>

namespace flipwise {

/// One pip for each move of par, filled as the moves are made.
class ParMeter : public QWidget
{
    Q_OBJECT

public:
    ParMeter();

    /// Without a par it stays blank.
    void setProgress(int moves, int par);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int m_moves = 0;
    int m_par = 0;
};

} // namespace flipwise
