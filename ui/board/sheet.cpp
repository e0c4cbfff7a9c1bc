#include "ui/board/sheet.h"

#include "ui/board/board_painter.h"
#include "ui/board/board_picture.h"

#include <QBuffer>
#include <QGuiApplication>
#include <QPainter>
#include <QRegularExpression>
#include <QtMath>
#ifdef FLIPWISE_HAS_SVG
#include <QSvgGenerator>
#endif

namespace flipwise {

namespace {

constexpr int border = 28;
constexpr int headHeight = 64;
constexpr int tablePitch = 22;
constexpr int tableLineHeight = 28;
constexpr int figuresAcross = 4;

QFont fontOf(int pixels, bool bold = false)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(pixels);
    font.setBold(bold);
    return font;
}

/// The sheet's measures, and its drawing.
class SheetLayout
{
public:
    explicit SheetLayout(const Sheet &sheet) : m_sheet(sheet), m_first(sheet.figures.front().puzzle)
    {
        const int count = static_cast<int>(sheet.figures.size());
        const BoardLayout layout(m_first);
        const QSizeF span = layout.span();
        // A switch must have room for its name, and any tile for a count.
        const int smallest = layout.model.isWired() ? 44 : 26;
        const int wanted = count == 1 ? 560 : 260;
        m_pitch = std::clamp(qFloor(wanted / std::max(span.width(), span.height())), smallest,
                             count == 1 ? 88 : 56);
        m_board = {qCeil(span.width() * m_pitch), qCeil(span.height() * m_pitch)};

        m_across = std::min(count, figuresAcross);
        // A ring has its numbers all around it.
        const int rulers = rulerBreadth * (layout.model.isRing() ? 2 : 1);
        m_figure = {std::max(m_board.width(), 240) + rulers, m_board.height() + rulers};
        int end = border + headHeight;
        for (int index = 0; const Sheet::Figure &figure : sheet.figures) {
            if (index++ % m_across == 0)
                m_rowTops.push_back(end);
            const QRect text = QFontMetrics(m_captionFont)
                                   .boundingRect({0, 0, m_figure.width() - rulerBreadth, 0}, Qt::TextWordWrap,
                                                 figure.caption);
            const int captionHeight = figure.caption.isEmpty() ? 0 : text.height() + 12;
            end = std::max(end, m_rowTops.back() + m_figure.height() + captionHeight + border);
        }
        const int headWidth =
            QFontMetrics(m_subtitleFont).horizontalAdvance(sheet.subtitle) + border + keyWidth();
        const int width = std::max({m_across * stride(), headWidth, tableLineWidth() + border});
        m_footnote = QFontMetrics(m_captionFont)
                         .boundingRect({border, end, width - border, 0}, Qt::TextWordWrap, sheet.footnote);
        m_tableTop = sheet.footnote.isEmpty() ? m_footnote.top() : m_footnote.bottom() + border / 2;
        const int bottom = m_tableTop + static_cast<int>(sheet.table.size()) * tableLineHeight;
        m_size = {border + width, bottom + (bottom > m_footnote.top() ? border / 2 : 0)};
    }

    QSize size() const { return m_size; }

    void paint(QPainter &painter) const
    {
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillRect(QRect({}, m_size), m_theme.canvas);
        painter.setPen(m_theme.text);
        painter.setFont(m_titleFont);
        painter.drawText(border, border + 20,
                         QFontMetrics(m_titleFont)
                             .elidedText(printable(m_sheet.title), Qt::ElideRight,
                                         m_size.width() - 2 * border - keyWidth()));
        painter.setPen(m_theme.mutedText);
        painter.setFont(m_subtitleFont);
        painter.drawText(border, border + 46, m_sheet.subtitle);

        painter.setPen(m_theme.text);
        painter.setFont(m_captionFont);
        painter.drawText(m_footnote.adjusted(0, 0, 2, 0), Qt::TextWordWrap | Qt::TextDontClip,
                         m_sheet.footnote);

        paintKey(painter);
        paintTable(painter);
        for (int index = 0; const Sheet::Figure &figure : m_sheet.figures) {
            const int across = index % m_across;
            const int down = index++ / m_across;
            paintFigure(painter, figure, {QPointF(border + across * stride(), m_rowTops[down]), m_figure});
        }
    }

private:
    void paintFigure(QPainter &painter, const Sheet::Figure &figure, const QRectF &area) const
    {
        const QRectF board(area.topLeft() + QPointF(rulerBreadth, rulerBreadth), m_board);
        paintBoardPicture(painter, board, figure.puzzle, figure.marks, m_pitch, m_theme);
        paintRulers(painter, BoardLayout::fitted(figure.puzzle, board, m_pitch, 1), area, m_theme);
        painter.setPen(m_theme.text);
        painter.setFont(m_captionFont);
        painter.drawText(
            QRectF(board.left(), area.bottom() + 10, area.width() - rulerBreadth, m_size.height()),
            Qt::TextWordWrap | Qt::TextDontClip, figure.caption);
    }

    void paintKey(QPainter &painter) const
    {
        QRectF area(m_size.width() - keyWidth(), border - 8, headHeight, headHeight);
        if (m_first.rules.hasShape()) {
            paintMovePicture(painter, area, m_first, m_theme);
            area.translate(headHeight + border, 0);
        }
        if (m_first.goal == Goal::Picture)
            paintGoalPicture(painter, area, m_first, m_theme);
    }

    void paintTable(QPainter &painter) const
    {
        for (QRectF band(border, m_tableTop, tableLineWidth(), tableLineHeight);
             const TableLine &line : m_sheet.table) {
            line.paint(painter, band, m_theme);
            band.translate(0, tableLineHeight);
        }
    }

    int keyWidth() const
    {
        return (int{m_first.rules.hasShape()} + int{m_first.goal == Goal::Picture}) * (headHeight + border);
    }
    int tableLineWidth() const
    {
        return m_sheet.table.empty() ? 0 : m_sheet.table.front().widthFor(tablePitch);
    }
    int stride() const { return m_figure.width() + border; }

    const Sheet &m_sheet;
    const Puzzle &m_first;
    const Theme &m_theme = Theme::lightTheme();
    QFont m_titleFont = fontOf(24, true);
    QFont m_subtitleFont = fontOf(15);
    QFont m_captionFont = fontOf(13);
    QRect m_footnote;
    int m_pitch = 0;
    int m_across = 0;
    std::vector<int> m_rowTops;
    int m_tableTop = 0;
    QSize m_board;
    QSize m_figure;
    QSize m_size;
};

} // namespace

QByteArray Sheet::toPng() const
{
    const SheetLayout page(*this);
    const int pixelRatio = std::max(page.size().width(), page.size().height()) <= 2000 ? 2 : 1;
    QImage image(page.size() * pixelRatio, QImage::Format_RGB32);
    image.setDevicePixelRatio(pixelRatio);
    QPainter painter(&image);
    page.paint(painter);
    painter.end();

    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

#ifdef FLIPWISE_HAS_SVG
QByteArray Sheet::toSvg() const
{
    const SheetLayout page(*this);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(96);
    generator.setSize(page.size());
    generator.setViewBox(QRect({}, page.size()));
    // The generator does not escape its title, so the sheet's own stays out of it.
    generator.setTitle(QStringLiteral("Flipwise"));
    QPainter painter(&generator);
    page.paint(painter);
    painter.end();
    // Qt names the font as this desktop does, as "Sans Serif" perhaps, for which a browser takes a serif one.
    static const QRegularExpression family(QStringLiteral(R"((<[^<>]* font-family=")[^"]*)"));
    return QString::fromUtf8(buffer.data()).replace(family, QStringLiteral(R"(\1sans-serif)")).toUtf8();
}
#endif

} // namespace flipwise
