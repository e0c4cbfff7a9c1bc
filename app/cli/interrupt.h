#pragma once

#include "app/cli/ticker.h"

namespace flipwise::cli {

/// While it lives, the first Ctrl+C asks the work to stop. A second one ends the program, as usual.
class Interrupt
{
public:
    Interrupt();
    ~Interrupt();
    Interrupt(const Interrupt &) = delete;
    Interrupt &operator=(const Interrupt &) = delete;

    std::stop_token token() const { return m_stop.get_token(); }

private:
    std::stop_source m_stop;
    Ticker m_watcher;
};

} // namespace flipwise::cli
