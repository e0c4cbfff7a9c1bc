#include "ui/board/sheet.h"

#include "ui/board/mark_painter.h"
#include "ui/board/rulers.h"
#include "ui/board/tile_painter.h"

#include <QBuffer>
#include <QFontDatabase>
#include <QGuiApplication>
#include <QPainter>
#include <QSvgGenerator>
#include <QtMath>

namespace flipwise {

namespace {

constexpr int border = 28;
constexpr int headHeight = 64;
constexpr int figuresAcross = 4;

QFont fontOf(int pixels, bool bold = false)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    return font;
}

QFont fixedFont(int pixels)
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPixelSize(pixels);
    return font;
}

/// XML has no way to hold a control character.
QString printable(QString text)
{
    return text.removeIf([](QChar character) { return !character.isPrint() && !character.isSurrogate(); });
}

/// The sheet's measures, and its drawing.
class Page
{
public:
    explicit Page(const Sheet &sheet) : m_sheet(sheet)
    {
        const int count = static_cast<int>(sheet.figures.size());
        const Sheet::Figure &first = sheet.figures.front();
        const Size cells = first.puzzle.size();
        // One board alone must have room for numbers of four digits.
        const int smallest = count == 1 && !first.marks.empty() ? 56 : 20;
        const int wanted = count == 1 ? 560 : 260;
        m_pitch = std::clamp(wanted / std::max(cells.rows, cells.columns), smallest, count == 1 ? 88 : 56);

        m_across = std::min(count, figuresAcross);
        m_figure = {std::max(cells.columns * m_pitch, 240) + rulerBreadth,
                    cells.rows * m_pitch + rulerBreadth};
        for (const Sheet::Figure &figure : sheet.figures) {
            const QRect text = QFontMetrics(m_captionFont)
                                   .boundingRect({0, 0, m_figure.width() - rulerBreadth, 0}, Qt::TextWordWrap,
                                                 figure.caption);
            m_captionHeight = std::max(m_captionHeight, figure.caption.isEmpty() ? 0 : text.height() + 12);
        }
        const int down = (count + m_across - 1) / m_across;
        const int headWidth = QFontMetrics(m_subtitleFont).horizontalAdvance(sheet.subtitle) + border;
        const int width = std::max(m_across * stride().width(), headWidth);
        m_footnote =
            QFontMetrics(m_footnoteFont)
                .boundingRect({border, border + headHeight + down * stride().height(), width - border, 0},
                              Qt::TextWordWrap, sheet.footnote);
        m_size = {border + width, sheet.footnote.isEmpty() ? m_footnote.top() : m_footnote.bottom() + border};
    }

    QSize size() const { return m_size; }

    void paint(QPainter &painter, std::optional<qreal> pixelRatio) const
    {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(QRect({}, m_size), m_theme.canvas);
        painter.setPen(m_theme.text);
        painter.setFont(m_titleFont);
        painter.drawText(
            border, border + 20,
            QFontMetrics(m_titleFont)
                .elidedText(printable(m_sheet.title), Qt::ElideRight, m_size.width() - 2 * border));
        painter.setPen(m_theme.mutedText);
        painter.setFont(m_subtitleFont);
        painter.drawText(border, border + 46, m_sheet.subtitle);

        painter.setPen(m_theme.text);
        painter.setFont(m_footnoteFont);
        painter.drawText(m_footnote.adjusted(0, 0, 2, 0), Qt::TextWordWrap | Qt::TextDontClip,
                         m_sheet.footnote);

        const Puzzle &first = m_sheet.figures.front().puzzle;
        BoardLayout layout{first.rule(), first.size(), {}, qreal(m_pitch)};
        const TilePainter tiles(m_theme, m_pitch, pixelRatio.value_or(1));
        const MarkPainter marks(m_theme, layout, pixelRatio);
        for (int index = 0; const Sheet::Figure &figure : m_sheet.figures) {
            const int across = index % m_across;
            const int down = index++ / m_across;
            const QRectF area(
                QPoint(border + across * stride().width(), border + headHeight + down * stride().height()),
                m_figure);
            layout.origin = area.topLeft() + QPointF(rulerBreadth, rulerBreadth);
            if (pixelRatio)
                tiles.paint(painter, layout, figure.puzzle.board);
            else
                paintFlatTiles(painter, layout, figure.puzzle.board, m_theme);
            marks.paint(painter, layout, area.toAlignedRect(), figure.marks);
            paintRulers(painter, layout, area, m_theme);
            painter.setPen(m_theme.text);
            painter.setFont(m_captionFont);
            painter.drawText(
                QRectF(layout.origin.x(), area.bottom() + 10, area.width() - rulerBreadth, m_captionHeight),
                Qt::TextWordWrap | Qt::TextDontClip, figure.caption);
        }
    }

private:
    QSize stride() const { return m_figure + QSize(border, m_captionHeight + border); }

    const Sheet &m_sheet;
    const Theme &m_theme = Theme::lightTheme();
    QFont m_titleFont = fontOf(24, true);
    QFont m_subtitleFont = fontOf(15);
    QFont m_captionFont = fontOf(13);
    QFont m_footnoteFont = fixedFont(13);
    QRect m_footnote;
    int m_pitch = 0;
    int m_across = 0;
    int m_captionHeight = 0;
    QSize m_figure;
    QSize m_size;
};

} // namespace

QByteArray Sheet::toPng() const
{
    const Page page(*this);
    const int pixelRatio = std::max(page.size().width(), page.size().height()) <= 2000 ? 2 : 1;
    QImage image(page.size() * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    QPainter painter(&image);
    page.paint(painter, pixelRatio);
    painter.end();

    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QByteArray Sheet::toSvg() const
{
    const Page page(*this);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(page.size());
    generator.setViewBox(QRect({}, page.size()));
    // The generator does not escape its title, so the sheet's own stays out of it.
    generator.setTitle(QStringLiteral("Flipwise"));
    QPainter painter(&generator);
    page.paint(painter, std::nullopt);
    painter.end();
    return buffer.data();
}

} // namespace flipwise
