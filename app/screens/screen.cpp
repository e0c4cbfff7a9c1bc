#include "app/screens/screen.h"

#include "app/screens/screens.h"

#include <QScopedValueRollback>

namespace flipwise {

Screen::Screen(Screens &screens, QString name) : m_screens(screens), m_name(std::move(name))
{
    m_actions.setExclusive(false);
    m_actions.setEnabled(false);
    stage().addPanel(m_panel);
    screens.m_all.push_back(this);
    connect(this, &Screen::presented, &screens, &Screens::presented);
}

const Actions &Screen::actions() const
{
    return m_screens.actions();
}

PlanSearch &Screen::search() const
{
    Searches &searches = session().searches();
    return session().game().isSolved() ? searches.start() : searches.position();
}

Session &Screen::session() const
{
    return m_screens.session();
}

Stage &Screen::stage() const
{
    return m_screens.stage();
}

const Puzzle &Screen::puzzle() const
{
    return session().game().position();
}

GameState Screen::gameToSave() const
{
    return session().snapshot();
}

void Screen::enter()
{
    m_actions.setEnabled(true);
    m_isHeadingDue = true;
    board().startAfresh();
    const QScopedValueRollback entering(m_isEntering, true);
    if (page()) {
        // The page must be ready to take the focus when it appears.
        entered();
        stage().showPage(page());
    } else {
        stage().showParts(m_panel, footer());
        entered();
    }
}

void Screen::leave()
{
    m_actions.setEnabled(false);
    left();
}

QAction *Screen::addAction(const char *name, const QString &text, const QList<QKeySequence> &keys,
                           std::function<void()> onTriggered)
{
    QAction *action = adopt(makeAction(stage(), name, text, keys));
    connect(action, &QAction::triggered, this, std::move(onTriggered));
    return action;
}

void Screen::refresh()
{
    if (isActive() && !m_isEntering) {
        present();
        emit presented();
    }
}

void Screen::setHeading(const QString &title, const QString &subtitle)
{
    m_panel->setHeading(title, subtitle);
    m_title = title;
    // The focus stays on the board, so nothing else tells a screen reader where the player has got to.
    if (std::exchange(m_isHeadingDue, false)) {
        board().announce({});
        board().announce(title + u'\n' + subtitle);
    }
}

QAction *Screen::addBackAction()
{
    return addAction("back", tr("Back"), {Qt::Key_Escape}, [this] { m_screens.back(); });
}

} // namespace flipwise
