#include "app/screens/home/home_page.h"

#include "app/session/game_wording.h"
#include "app/wording/puzzle_wording.h"
#include "app/wording/sentences.h"
#include "ui/access/announce.h"
#include "ui/home/game_list.h"
#include "ui/widgets/labels.h"

namespace flipwise {

UnfinishedPage::UnfinishedPage(HomeScreen &home)
    : HomePage(home),
      m_putBack(new QAction(tr("Put Back"), this)),
      m_list(new GameList([this](int row) { return m_games.at(row).position(); })),
      m_note(makeLabel(TextStyle::Muted))
{
    m_putBack->setObjectName("putBack");
    m_putBack->setEnabled(false);
    addHeader(tr("Unfinished games"), {}, {m_putBack, home.upAction()});
    column()->addWidget(m_note);
    column()->addWidget(m_list, 1);
    m_list->setAccessibleName(accessibleName());
    setEntrance(m_list);

    connect(m_list, &GameList::chosen, this, [this](int row) { session().resume(m_games.at(row).id); });
    connect(m_list, &GameList::removalAsked, this, &UnfinishedPage::remove);
    connect(m_putBack, &QAction::triggered, this, &UnfinishedPage::putBack);
    m_reading = session().games().readUnfinished([this](std::vector<GameState> games) {
        m_games = std::move(games);
        std::ranges::transform(m_games, std::back_inserter(m_entries), entryOf);
        presentList(0);
    });
}

QString UnfinishedPage::entryOf(const GameState &game)
{
    const QLocale locale;
    QStringList details{PuzzleWording::summary(game.start),
                        tr("%n moves", nullptr, static_cast<int>(game.moves().size())),
                        locale.toString(game.playedAt.toLocalTime().date(), QLocale::ShortFormat)};
    QStringList title{GameWording::title(game.origin), locale.toString(game.origin.day)};
    return joinedParts(title, u" · ") + u'\n' + details.join(QStringLiteral(" · "));
}

void UnfinishedPage::remove(int row)
{
    m_removed.emplace_back(row, m_games.at(row));
    m_games.erase(m_games.begin() + row);
    m_entries.removeAt(row);
    presentList(row);
    // No other row is left for a screen reader to speak of.
    if (m_games.empty())
        announce(this, m_note->text());
    session().games().remove(m_removed.back().second);
}

void UnfinishedPage::putBack()
{
    const auto [row, game] = m_removed.back();
    m_removed.pop_back();
    m_games.insert(m_games.begin() + row, session().games().putBack(game));
    m_entries.insert(row, entryOf(game));
    presentList(row);
    if (!m_list->hasFocus())
        announce(this, m_entries.at(row));
}

void UnfinishedPage::presentList(int current)
{
    m_list->setEntries(m_entries, current);
    m_putBack->setEnabled(!m_removed.empty());
    m_note->setText(m_games.empty()
                        ? tr("No other game is waiting. A game that you leave is kept here until you win it.")
                        : tr("Choose a game to play on. Its cross, or the Delete key, removes it."));
    m_list->setAccessibleDescription(m_note->text());
}

} // namespace flipwise
