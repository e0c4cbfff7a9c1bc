#include "ui/look/theme.h"

#include <cmath>
#include <functional>

namespace flipwise {

namespace {

/// Neighbours differ much in hue, and each is lighter than a dark tile.
std::array<Theme::Tile, 7> hueTiles(const std::function<Theme::Tile(QColor)> &shade)
{
    return {shade(0x22b5a0), shade(0xf0648a), shade(0x9d7df2), shade(0x84bd38),
            shade(0x559df0), shade(0xee7440), shade(0xa9b2cc)};
}

} // namespace

const Theme::Tile &Theme::tile(int state, int states) const
{
    if (state == 0)
        return dark;
    return state == states - 1 ? lit : hues.at(state - 1);
}

QPalette Theme::palette() const
{
    QPalette palette(panel, panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixed(panel, mutedText, 0.6F));
    }
    palette.setColor(QPalette::Base, panel);
    palette.setColor(QPalette::AlternateBase, card);
    palette.setColor(QPalette::Dark, canvas);
    palette.setColor(QPalette::Mid, border);
    palette.setColor(QPalette::PlaceholderText, mutedText);
    palette.setColor(QPalette::BrightText, warning);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::ToolTipText, text);
    return palette;
}

const Theme &Theme::lightTheme()
{
    static const Theme theme{
        .canvas = 0xf4f0e8,
        .panel = 0xffffff,
        .card = 0xf6f3ec,
        .border = 0xd5cfc1,
        .text = 0x1c2030,
        .mutedText = 0x565f7a,
        .accent = 0x0a62bd,
        .onAccent = 0xffffff,
        .selection = 0xe0edfa,
        .warning = 0xb02f1c,
        .star = 0xc47a00,
        .go = 0x057546,
        .supposed = 0x7443d6,
        .lit = {0xffd470, 0xffb02e, 0xe89a17},
        .dark = {0x4a5373, 0x3a425e, 0x333a53},
        .hues = hueTiles([](QColor hue) { return Tile{mixed(hue, Qt::white, 0.25F), hue, hue.darker(112)}; }),
        .lamp = 0xfffbee,
        .glow = QColor(255, 170, 30, 95),
        .key = {0xffffff, 0xf0ece2, 0xaaa290},
        .dimmed = 0.27,
    };
    return theme;
}

const Theme &Theme::darkTheme()
{
    static const Theme theme{
        .canvas = 0x13151e,
        .panel = 0x1d202d,
        .card = 0x151823,
        .border = 0x3a4058,
        .text = 0xeef0f7,
        .mutedText = 0xa3abc4,
        .accent = 0x5cc8ff,
        .onAccent = 0x08131c,
        .selection = 0x223a50,
        .warning = 0xff9585,
        .star = 0xffc247,
        .go = 0x4fe3a0,
        .supposed = 0xc3a3ff,
        .lit = {0xffd773, 0xffae2b, 0xffe29a},
        .dark = {0x373e58, 0x2d3349, 0x475070},
        .hues = hueTiles(
            [](QColor hue) { return Tile{mixed(hue, Qt::white, 0.2F), hue, mixed(hue, Qt::white, 0.4F)}; }),
        .lamp = 0xfff9e6,
        .glow = QColor(255, 165, 40, 120),
        .key = {0x667092, 0x525b7a, 0x343a52},
        .dimmed = 0.3,
    };
    return theme;
}

const Theme &Theme::highContrastTheme()
{
    static const Theme theme{
        .canvas = Qt::black,
        .panel = Qt::black,
        .card = Qt::black,
        .border = Qt::white,
        .text = Qt::white,
        .mutedText = 0xe6e6e6,
        .accent = 0x33e0ff,
        .onAccent = Qt::black,
        .selection = 0x003b52,
        .warning = 0xffa8a8,
        .star = 0xffe600,
        .go = 0x4dff88,
        .supposed = 0xe0b0ff,
        .lit = {0xffe600, 0xffe600, Qt::white},
        .dark = {Qt::black, Qt::black, 0xb4b4b4},
        .hues = hueTiles([](QColor hue) { return Tile{hue.lighter(120), hue.lighter(120), Qt::white}; }),
        .lamp = Qt::black,
        .glow = Qt::transparent,
        .key = {Qt::black, Qt::black, Qt::white},
        .dimmed = 0.42,
    };
    return theme;
}

QColor withAlpha(QColor color, float alpha)
{
    color.setAlphaF(alpha);
    return color;
}

QColor mixed(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share),
                            std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

} // namespace flipwise
