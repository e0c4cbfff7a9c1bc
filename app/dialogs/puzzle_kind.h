#pragma once

#include "solver/generate/presets.h"

#include <QCoreApplication>
#include <QIcon>

namespace flipwise {

/// A preset as New Game and the editor offer it: with a name and a picture.
class PuzzleKind
{
    Q_DECLARE_TR_FUNCTIONS(PuzzleKind)

public:
    PuzzleKind(Preset preset = Preset::Classic) : m_preset(preset) {}

    /// In the order in which they are offered.
    static const std::vector<PuzzleKind> &all();
    /// The kind with this puzzle's moves, whatever its locks. Failing that, whatever its states and wrap too.
    static std::optional<PuzzleKind> of(const Puzzle &puzzle);

    Preset preset() const { return m_preset; }
    int index() const { return static_cast<int>(m_preset); }
    QString name() const;
    /// One sentence on what is special about it.
    QString description() const;
    QIcon icon() const;

    Puzzle blank(Size size, std::uint64_t seed = 0) const { return presetPuzzle(m_preset, size, seed); }

    friend bool operator==(const PuzzleKind &, const PuzzleKind &) = default;

private:
    Preset m_preset;
};

} // namespace flipwise
