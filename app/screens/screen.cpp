#include "app/screens/screen.h"

#include "app/screens/actions.h"

namespace flipwise {

Screen::Screen(Stage &stage) : m_stage(stage)
{
    m_actions.setExclusive(false);
    m_actions.setEnabled(false);
    stage.addPanel(m_panel);
}

void Screen::enter()
{
    m_actions.setEnabled(true);
    m_stage.showParts(m_panel, footer());
    entered();
    present();
}

void Screen::leave()
{
    m_actions.setEnabled(false);
    left();
}

QAction *Screen::addAction(const char *name, const QString &text, const QList<QKeySequence> &keys,
                           std::function<void()> onTriggered)
{
    return m_actions.addAction(makeAction(this, &board(), name, text, keys, std::move(onTriggered)));
}

void Screen::refresh()
{
    if (isActive())
        present();
}

void Screen::setHeading(const QString &title, const QString &subtitle)
{
    m_panel->setHeading(title, subtitle);
    if (std::exchange(m_title, title) != title)
        emit titleChanged();
}

QAction *Screen::addBackAction()
{
    return addAction("back", tr("Back"), {Qt::Key_Escape}, [this] { emit closed(); });
}

} // namespace flipwise
