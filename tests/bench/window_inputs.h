#pragma once

#include "app/formats/game_state.h"

namespace flipwise::bench {

struct NamedGame
{
    std::string name;
    std::function<GameState()> make;
};

/// Small and large, drawn, sparse and regular, with long histories, and from each part of the family.
std::vector<NamedGame> gamesToTime();

/// Fills a session's data folder with unfinished games of earlier days. Every fiftieth is 100×100.
void storeGames(const QString &dataFolder, int count);

} // namespace flipwise::bench
