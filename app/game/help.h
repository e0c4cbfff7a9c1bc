#pragma once

// OLD: use Game::hadHelp().

namespace flipwise {

enum class Help { None, Reason, Move };

constexpr int mostStars(Help /*help*/)
{
    return 3;
}

} // namespace flipwise
