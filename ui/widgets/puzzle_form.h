#pragma once

#include "solver/model/puzzle.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QSpinBox;

namespace flipwise {

class DropDown;

/// Named controls in a grid, among them a puzzle's size and goal.
class PuzzleForm : public QWidget
{
    Q_OBJECT

public:
    /// A goal to offer, and its name.
    using NamedGoal = std::pair<Goal, QString>;

    /// `first`, if there is one, stands before the size.
    explicit PuzzleForm(int controlsPerLine, QWidget *first = nullptr);

    /// A further control, after the others. Its accessible name is its label.
    void addControl(QWidget *control);
    void setControlVisible(QWidget *control, bool visible);
    /// Emits nothing. A ring, or a row of lamps, has only its number of cells.
    void setPuzzle(const Puzzle &puzzle, const QList<NamedGoal> &goals);
    void setSizeFixed(bool fixed);

signals:
    void goalChosen(flipwise::Goal goal);
    void sizeChosen(flipwise::Size size);
    /// Enter was pressed in one of the numbers.
    void entered();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QLabel *labelOf(QWidget *control) const;

    const int m_controlsPerLine;
    QGridLayout *m_grid;
    QSpinBox *m_rows;
    QLabel *m_times;
    QSpinBox *m_columns;
    DropDown *m_goal;
    QList<NamedGoal> m_goals;
};

} // namespace flipwise
