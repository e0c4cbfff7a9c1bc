#pragma once

#include "solver/model/puzzle.h"

#include <QWidget>

class QGridLayout;
class QSpinBox;

namespace flipwise {

class ChoiceRow;

/// Chooses a rule, a goal and a size that fits the rule.
class PuzzleForm : public QWidget
{
    Q_OBJECT

public:
    /// In the order of mainRules.
    explicit PuzzleForm(const QStringList &ruleNames);

    Rule rule() const;
    Goal goal() const;
    Size boardSize() const;
    /// A further control, under the others.
    void addLine(const QString &name, QWidget *control);
    /// Emits nothing.
    void setValues(Rule rule, Goal goal, Size size);

signals:
    void ruleChosen(flipwise::Rule rule);
    void goalChosen(flipwise::Goal goal);
    void sizeChosen(flipwise::Size size);
    /// Enter was pressed in one of the numbers.
    void entered();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QGridLayout *m_grid;
    ChoiceRow *m_rule;
    ChoiceRow *m_goal;
    QSpinBox *m_rows;
    QSpinBox *m_columns;
};

} // namespace flipwise
