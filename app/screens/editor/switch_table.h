#pragma once

#include "app/session/draft.h"

#include <QTableView>

namespace flipwise {

/// The drawing's switches as a table to tick: a column for each lamp, and a row for each switch, under those
/// for the lamps' states and their goal.
class SwitchTable : public QTableView
{
    Q_OBJECT

public:
    explicit SwitchTable(Draft &draft);

    /// Shows the draft's values.
    void fill();
    /// Puts the cursor on the first lamp of the first switch.
    void rewind();
    /// Tall enough for all rows, up to half the window.
    QSize sizeHint() const override;

signals:
    /// A sentence on what could not be entered.
    void refused(const QString &text);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Model;
    using Block = QList<QList<int>>;

    static Block blockIn(const QString &text);
    void type(int number);
    void paste(const Block &block);
    void rename(int row);

    Draft &m_draft;
    Model *m_model;
    /// The last key was a minus, so the next digit is a step back.
    bool m_isNegative = false;
};

} // namespace flipwise
