#include "ui/panels/stage.h"

#include "ui/board/board_key.h"
#include "ui/look/appearance.h"
#include "ui/look/painter_scope.h"
#include "ui/widgets/notice_bar.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QTimer>

namespace flipwise {

namespace {

bool isTabStop(const QWidget &widget)
{
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy() && widget.isVisible()
           && widget.isEnabled();
}

} // namespace

/// A few words of confirmation that float over the foot of their parent for a moment.
class Toast : public QLabel
{
public:
    explicit Toast(QWidget *parent);

    void say(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    static constexpr int textLayout = int{Qt::AlignCenter} | Qt::TextWordWrap;

    QTimer m_life;
};

Toast::Toast(QWidget *parent) : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setContentsMargins(16, 8, 16, 8);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    m_life.setSingleShot(true);
    m_life.setInterval(std::chrono::milliseconds(2500));
    connect(&m_life, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Toast::say(const QString &text)
{
    const QSize room = parentWidget()->size();
    const int widest = room.width() - 48;
    // A file's name may be of any length.
    setText(fontMetrics().elidedText(text, Qt::ElideMiddle, 2 * widest));
    resize(fontMetrics()
               .boundingRect(0, 0, widest, 0, textLayout, this->text())
               .size()
               .boundedTo(room)
               .grownBy(contentsMargins()));
    move((room.width() - width()) / 2, room.height() - height() - 16);
    raise();
    show();
    m_life.start();
}

void Toast::paintEvent(QPaintEvent * /*event*/)
{
    const Theme &theme = appearance::theme();
    QPainter painter(this);
    const PainterScope scope(painter);
    painter.setPen(theme.canvas);
    painter.setBrush(theme.text);
    const qreal radius = fontMetrics().height() / 2.0 + contentsMargins().top();
    painter.drawRoundedRect(rect(), radius, radius);
    painter.drawText(contentsRect(), textLayout, text());
}

Stage::Stage()
    : m_bars(new QVBoxLayout(this)),
      m_row(new QHBoxLayout),
      m_boardColumn(new QVBoxLayout),
      m_warning(new NoticeBar(NoticeBar::Tone::Warning)),
      m_refusal(new NoticeBar(NoticeBar::Tone::Warning)),
      m_toast(new Toast(m_board))
{
    m_bars->setContentsMargins(0, 0, 0, 0);
    m_bars->setSpacing(0);
    m_bars->addLayout(m_row, 1);
    m_row->addLayout(m_boardColumn, 1);
    m_boardColumn->addWidget(m_board, 1);

    addBar(m_warning);
    addBar(m_refusal);
    setFocusProxy(m_board);
}

void Stage::addBar(NoticeBar *bar)
{
    m_bars->insertWidget(m_bars->count() - 1, bar);
}

void Stage::addFooter(QWidget *footer)
{
    footer->hide();
    m_boardColumn->addWidget(footer);
}

void Stage::addPanel(QWidget *panel)
{
    panel->hide();
    m_row->addWidget(panel);
}

void Stage::addPage(QWidget *page)
{
    page->hide();
    m_boardColumn->addWidget(page, 1);
}

void Stage::showParts(QWidget *panel, QWidget *footer)
{
    showOnly(m_board, panel, footer);
}

void Stage::showPage(QWidget *page)
{
    showOnly(page, nullptr, nullptr);
}

void Stage::showOnly(QWidget *centre, QWidget *panel, QWidget *footer)
{
    QWidget *const oldCentre = std::exchange(m_centre, centre);
    if (oldCentre != centre) {
        m_toast->setParent(centre);
        setFocusProxy(centre);
        oldCentre->hide();
        centre->show();
    }
    centre->setFocus();
    for (QWidget *old : {std::exchange(m_panel, panel), std::exchange(m_footer, footer)}) {
        if (old)
            old->hide();
    }
    for (QWidget *part : {panel, footer}) {
        if (part)
            part->show();
    }
}

void Stage::warn(const QString &text)
{
    m_warning->add(text);
    m_board->announce(text);
}

void Stage::withdrawWarning(const QString &text)
{
    m_warning->remove(text);
}

void Stage::refuse(const QString &text)
{
    m_refusal->say(text);
    m_board->announce(text);
}

void Stage::withdrawRefusal()
{
    m_refusal->hide();
}

void Stage::confirm(const QString &text)
{
    withdrawRefusal();
    m_toast->say(text);
    m_board->announce(text);
}

void Stage::withdrawConfirmation(const QString &text)
{
    if (m_toast->text() == text)
        m_toast->hide();
}

bool Stage::focusNextPrevChild(bool next)
{
    QWidget *const from = window()->focusWidget();
    if (!isAncestorOf(from))
        return QWidget::focusNextPrevChild(next);

    // Qt calls this for a control that vanishes, too. The player then expects the board, and not the next
    // control.
    if (!from->isVisible() || !from->isEnabled()) {
        if (m_centre->isVisible())
            m_centre->setFocus();
        return true;
    }

    // Qt would stop at a container for its focus proxy, and so pass over all that comes before that on a
    // page.
    QWidget *to = from;
    do
        to = next ? to->nextInFocusChain() : to->previousInFocusChain();
    while (to != from && !(isAncestorOf(to) && isTabStop(*to)));
    to->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

void Stage::keyPressEvent(QKeyEvent *event)
{
    // Qt finds a letter's shortcut on a Russian or Greek layout only if a Latin one is installed beside it.
    const QKeySequence meant(QKeyCombination(event->modifiers(), static_cast<Qt::Key>(boardKey(*event))));
    for (QAction *action : actions()) {
        if (meant[0].key() != event->key() && action->isEnabled() && action->shortcuts().contains(meant)
            && (action->autoRepeat() || !event->isAutoRepeat())) {
            action->trigger();
            return;
        }
    }
    QWidget::keyPressEvent(event);
}

void Stage::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), appearance::theme().canvas);
}

void Stage::resizeEvent(QResizeEvent * /*event*/)
{
    // Its width depends on the window's.
    if (m_panel)
        m_panel->updateGeometry();
}

} // namespace flipwise
