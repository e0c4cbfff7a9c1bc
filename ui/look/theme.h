#pragma once

#include <QColor>
#include <QPalette>

#include <array>

namespace flipwise {

/// Every colour of the game.
struct Theme
{
    struct Tile
    {
        QColor top;
        QColor bottom;
        QColor edge;
    };

    /// Behind the board. Marks carry a halo of it, so that they show on lit and dark tiles alike.
    QColor canvas;
    QColor panel;
    QColor card;
    QColor border;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor onAccent;
    QColor selection;
    QColor warning;
    QColor star;
    /// Of a move to make, and of one that is only supposed.
    QColor go;
    QColor supposed;

    Tile lit;
    Tile dark;
    /// The states between dark and the last one, which is `lit`.
    std::array<Tile, 7> hues;
    /// The disc that tells a lit tile by its shape.
    QColor lamp;
    QColor glow;
    /// A switch, with its side as the edge.
    Tile key;
    /// The opacity of a tile outside a spotlight.
    qreal dimmed = 0;

    const Tile &tile(int state, int states) const;
    QPalette palette() const;

    static const Theme &lightTheme();
    static const Theme &darkTheme();
    static const Theme &highContrastTheme();
};

QColor withAlpha(QColor color, float alpha);
/// `share` of `to`, and the rest of `from`.
QColor mixed(const QColor &from, const QColor &to, float share);

} // namespace flipwise
