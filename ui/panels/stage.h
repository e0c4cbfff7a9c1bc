#pragma once

#include "ui/board/board_view.h"

class QHBoxLayout;
class QVBoxLayout;

namespace flipwise {

class NoticeBar;
class Toast;

/// The window's content: the board, with bars above it, a footer under it and a panel beside it. A page can
/// take the place of all but the bars.
class Stage : public QWidget
{
    Q_OBJECT

public:
    Stage();

    BoardView *board() const { return m_board; }

    /// The stage takes these over, and keeps them hidden until they are shown.
    void addBar(NoticeBar *bar);
    void addFooter(QWidget *footer);
    void addPanel(QWidget *panel);
    void addPage(QWidget *page);
    /// In place of the last ones. There may be no footer.
    void showParts(QWidget *panel, QWidget *footer);
    void showPage(QWidget *page);

    /// Stays until the player closes it, and hides no earlier one.
    void warn(const QString &text);
    void withdrawWarning(const QString &text);
    /// A warning about one attempt, which withdrawRefusal() takes back once a later one has worked.
    void refuse(const QString &text);
    void withdrawRefusal();
    /// Goes by itself.
    void confirm(const QString &text);
    /// Takes these words back early, unless others have replaced them.
    void withdrawConfirmation(const QString &text);

protected:
    bool focusNextPrevChild(bool next) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void showOnly(QWidget *centre, QWidget *panel, QWidget *footer);

    QVBoxLayout *m_bars;
    QHBoxLayout *m_row;
    QVBoxLayout *m_boardColumn;
    BoardView *m_board = new BoardView;
    NoticeBar *m_warning;
    NoticeBar *m_refusal;
    Toast *m_toast;
    /// The board, or a page.
    QWidget *m_centre = m_board;
    QWidget *m_panel = nullptr;
    QWidget *m_footer = nullptr;
};

} // namespace flipwise
