#include "solver/methods/recorder.h"

#include <map>

namespace flipwise::methods {

MethodResult rounds(const Puzzle &puzzle, const Budget &budget)
{
    Recorder recorder(puzzle, Method::Rounds);
    std::map<std::vector<Cell>, int> roundThatNoted;
    std::size_t taps = 0;
    for (int round = 1;; ++round) {
        const std::vector<Cell> noted = recorder.now().wrongCells().litCells();
        if (noted.empty())
            return std::move(recorder).finish();
        if (const auto [earlier, isNew] = roundThatNoted.try_emplace(noted, round); !isNew)
            return tl::unexpected(RoundsCycle{earlier->second, round});
        taps += noted.size();
        if (taps > maxRoundsTaps)
            return tl::unexpected(RoundsTooLong{round - 1});

        recorder.begin({Phase::Kind::Round, round});
        recorder.look(reason::NoteWrong{}, noted);
        for (const Cell cell : noted) {
            if (const auto gaveUp = recorder.overrun(budget))
                return tl::unexpected(*gaveUp);
            recorder.play(Spot{cell}, reason::TapNoted{recorder.isWrong(cell)}, {cell});
        }
    }
}

} // namespace flipwise::methods
