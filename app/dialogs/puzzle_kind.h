#pragma once

#include "solver/generate/presets.h"
#include "solver/generate/recipe.h"

#include <QCoreApplication>
#include <QIcon>

namespace flipwise {

/// A kind of puzzle that New Game and the editor offer by name: Trio, or one of the presets.
class PuzzleKind
{
    Q_DECLARE_TR_FUNCTIONS(PuzzleKind)

public:
    PuzzleKind(Preset preset = Preset::Classic) : m_preset(preset) {}
    static PuzzleKind trio();

    /// In the order in which they are offered.
    static const std::vector<PuzzleKind> &all();
    /// The kind with this puzzle's moves, whatever its locks. Failing that, whatever its states and wrap too.
    static std::optional<PuzzleKind> of(const Puzzle &puzzle);

    int index() const;
    QString name() const;
    /// One sentence on what is special about it.
    QString description() const;
    QIcon icon() const;

    /// With its usual goal, on the closest size that it can have. Only random shapes use the seed.
    Puzzle blank(Size size, std::uint64_t seed = 0) const;
    /// Without a seed.
    Recipe recipe(Difficulty difficulty) const;

    friend bool operator==(const PuzzleKind &, const PuzzleKind &) = default;

private:
    /// Nothing for Trio.
    std::optional<Preset> m_preset;
};

} // namespace flipwise
