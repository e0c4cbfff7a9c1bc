#include "ui/panels/stage.h"

#include "ui/look/appearance.h"
#include "ui/widgets/notice_bar.h"
#include "ui/widgets/toast.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>

namespace flipwise {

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

    // Qt hands the focus of a control that vanishes to some other control; the player expects the board.
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget *old, const QWidget *now) {
        if (old && now != m_centre && isAncestorOf(old) && isAncestorOf(now)
            && !(old->isVisible() && old->isEnabled()))
            m_centre->setFocus();
    });
}

Stage::~Stage()
{
    // The focus moves once more while QWidget's destructor runs.
    qApp->disconnect(this);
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
