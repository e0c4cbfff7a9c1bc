#include "app/window/key_list.h"

#include "ui/widgets/labels.h"

#include <QGridLayout>

namespace flipwise {

namespace {

QString keyName(const QKeySequence &key)
{
    return key.toString(QKeySequence::NativeText);
}

} // namespace

KeyList::KeyList(const Screens &screens) : m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setHorizontalSpacing(18);
    m_grid->setColumnStretch(1, 1);

    // The board takes these keys itself, so no action names them.
    addLine(QStringLiteral("← ↑ → ↓"), tr("Move the cursor"));
    addLine(keyName(Qt::Key_Return) + QStringLiteral(", ") + keyName(Qt::Key_Space), tr("Play the move"));
    addLine(keyName(Qt::Key_R), tr("Turn the L, in Trio"));
    addLine(keyName(Qt::Key_X), tr("Cross the move out"));
    addLine(keyName(Qt::SHIFT | Qt::Key_X), tr("Cross out all of a cell’s Ls, in Trio"));
    addLine(QStringLiteral("0, 1, …"), tr("Type cells, in Solve your own"));
    addLine(keyName(Qt::SHIFT | Qt::Key_Right), tr("Paint, in Solve your own, with any arrow"));

    QList<QAction *> others = screens.stage().actions();
    for (const Screen *screen : screens.all()) {
        addActions(screen->name(), screen->ownActions());
        others.removeIf([&](QAction *action) { return screen->ownActions().contains(action); });
    }
    addActions(tr("Anywhere"), others);
}

void KeyList::addHeading(const QString &text)
{
    QLabel *heading = makeLabel(TextStyle::Muted, text);
    heading->setContentsMargins(0, 8, 0, 0);
    m_grid->addWidget(heading, m_grid->rowCount(), 0, 1, 2);
}

void KeyList::addLine(const QString &keys, const QString &meaning)
{
    const int row = m_grid->rowCount();
    QLabel *name = makeLabel(TextStyle::Accent, keys);
    name->setWordWrap(false);
    m_grid->addWidget(name, row, 0, Qt::AlignTop);
    m_grid->addWidget(makeLabel(TextStyle::Body, meaning), row, 1);
}

void KeyList::addActions(const QString &heading, QList<QAction *> actions)
{
    actions.removeIf([](const QAction *action) { return action->shortcut().isEmpty(); });
    if (!actions.isEmpty())
        addHeading(heading);
    // The tool tip is the text without its mnemonic and its dots, unless the action has said better.
    for (const QAction *action : std::as_const(actions))
        addLine(keyName(action->shortcut()), action->toolTip().remove(u'…'));
}

} // namespace flipwise
