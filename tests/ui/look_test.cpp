#include "tests/support/suite.h"

#include <QLabel>
#include <QPainter>
#include <QXmlStreamReader>
#ifdef FLIPWISE_HAS_SVG
#include <QSvgRenderer>
#endif

#include "tests/support/family.h"
#include "ui/board/board_picture.h"
#include "ui/board/sheet.h"
#include "ui/board/tile_art.h"
#include "ui/look/appearance.h"
#include "ui/look/text_scale.h"

#include <cmath>

using namespace flipwise;

namespace {

/// As WCAG 2 defines it. It ignores hue, so it also holds in greyscale.
double contrast(const QColor &first, const QColor &second)
{
    const auto luminance = [](const QColor &color) {
        const auto linear = [](double value) {
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
               + 0.0722 * linear(color.blueF()) + 0.05;
    };
    return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
}

/// How many of a sample of pixels differ much.
[[maybe_unused]] int difference(const QImage &first, const QImage &second)
{
    int count = 0;
    for (int y = 0; y < first.height(); y += 5) {
        for (int x = 0; x < first.width(); x += 5) {
            const QColor one = first.pixelColor(x, y);
            const QColor other = second.pixelColor(x, y);
            count += int{std::abs(one.red() - other.red()) + std::abs(one.blue() - other.blue()) > 100};
        }
    }
    return count;
}

} // namespace

class LookTest : public QObject
{
    Q_OBJECT

private slots:
    void contrastsAreHighEnough_data()
    {
        QTest::addColumn<ThemeChoice>("choice");
        QTest::newRow("light") << ThemeChoice::Light;
        QTest::newRow("dark") << ThemeChoice::Dark;
        QTest::newRow("high contrast") << ThemeChoice::HighContrast;
    }

    void contrastsAreHighEnough()
    {
        QFETCH(ThemeChoice, choice);
        appearance::apply(choice);
        const Theme &theme = appearance::theme();
        for (const QColor &ground : {theme.canvas, theme.panel, theme.card, theme.selection}) {
            for (const QColor &ink : {theme.text, theme.mutedText, theme.accent, theme.warning})
                QCOMPARE_GE(contrast(ink, ground), 4.5);
        }
        for (const QColor &ground : {theme.accent, theme.go, theme.supposed, theme.warning})
            QCOMPARE_GE(contrast(theme.onAccent, ground), 4.5);
        QCOMPARE_GE(contrast(theme.text, theme.key.top), 4);
        QCOMPARE_GE(contrast(theme.star, theme.canvas), 3);
        QCOMPARE_GE(contrast(theme.lit.bottom, theme.dark.top), 3);
        // A mark is a line on a halo: on either tile, one of the two stands out.
        for (const QColor &tile : {theme.lit.top, theme.lit.bottom, theme.dark.top, theme.dark.bottom}) {
            for (const QColor &line : {theme.go, theme.supposed, theme.warning, theme.text})
                QCOMPARE_GE(std::max(contrast(line, tile), contrast(theme.canvas, tile)), 3);
        }
    }

    void statesDifferInShapeAsWellAsColour()
    {
        const TileArt art{&Theme::lightTheme(), 40, maxStates};
        for (int state = 1; state < maxStates; ++state) {
            QCOMPARE(art.parts({state}).back().path.toSubpathPolygons().size(), state);
            QCOMPARE_GE(contrast(art.parts({state}).front().color, art.parts({0}).front().color), 3);
        }
    }

    void anOutlineHoldsJustTheCellsOfItsMove()
    {
        Random random(5);
        for (int round = 0; round < 60; ++round) {
            Puzzle puzzle = (round % 2 == 0 ? test::randomFamilyPuzzle : test::randomWiredPuzzle)(
                {2 + round % 5, 2 + round % 4}, 2, random);
            if (round % 10 == 0)
                puzzle = {{Rule::Plus, 2, true}, Goal::On, Board({1, 3 + round})};
            const BoardLayout layout = BoardLayout::fitted(puzzle, {0, 0, 400, 400}, 100, 1);
            for (const Move move : puzzle.moves()) {
                const QPainterPath outline = layout.outlineOf(puzzle.changedBy(move));
                QCOMPARE(cellsWhere(puzzle.size(),
                                    [&](Cell cell) { return outline.contains(layout.centre(cell)); }),
                         puzzle.changedBy(move));
            }
        }
    }

    void theLampsOfAnyRingLieEvenlyAndWithinItsBounds()
    {
        for (const int lamps : {3, 48, 49, 81, 100, 333, maxSide}) {
            const BoardLayout layout({{Rule::Plus, 2, true}, Goal::On, Board({1, lamps})});
            QCOMPARE_LE(std::max(layout.span().width(), layout.span().height()), 64);
            for (Cell lamp; lamp.column < lamps; ++lamp.column) {
                const qreal gap =
                    QLineF(layout.centre(lamp), layout.centre({0, (lamp.column + 1) % lamps})).length();
                QVERIFY(gap > 1.05 && gap < 1.15);
                QVERIFY(layout.bounds().adjusted(-0.01, -0.01, 0.01, 0.01).contains(layout.cellRect(lamp)));
            }
        }
    }

    void holesTrimABoardOfHexagons()
    {
        const BoardLayout layout({{.tiles = Tiles::Hex}, Goal::On, Board::fromRows({"_00", "000", "00_"})});
        QCOMPARE(layout.span().width(), 3);
        QCOMPARE(layout.centre({1, 1}), layout.bounds().center());
    }

    void theGoalHasTheSizeOfItsBoard()
    {
        QImage image(48, 48, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        paintGoalPicture(painter, image.rect(), {{.states = 3}, Goal::Off, Board({5, 5})},
                         Theme::lightTheme());
        int tiles = 0;
        for (int x = 1; x < image.width(); ++x)
            tiles += int{qGray(image.pixel(x, 24)) < 100 && qGray(image.pixel(x - 1, 24)) >= 100};
        QCOMPARE(tiles, 5);
    }

#ifdef FLIPWISE_HAS_SVG
    void aSheetShowsAnyPuzzle()
    {
        Random random(7);
        for (int states = 2; states <= maxStates; ++states) {
            const Puzzle puzzle = (states % 2 == 0 ? test::randomFamilyPuzzle
                                                   : test::randomWiredPuzzle)({3, 4}, states, random);
            const Sheet sheet{{}, {}, {{puzzle, moveMarks(puzzle.moves(), Mark::Kind::Planned)}}};
            const QImage png = QImage::fromData(sheet.toPng());
            QImage svg(png.size(), QImage::Format_RGB32);
            svg.fill(Theme::lightTheme().canvas);
            const QImage blank = svg;
            QPainter painter(&svg);
            QSvgRenderer(sheet.toSvg()).render(&painter);
            painter.end();
            // The vectors lack the shading, but are far more like the pixels than an empty page is.
            QCOMPARE_LT(5 * difference(svg, png), difference(blank, png));
            QVERIFY(!sheet.toSvg().contains("<image"));
        }
    }

    void aUsersTextStaysTextInAnSvg()
    {
        const QString title = QStringLiteral("</text><a font-family=\"&\"");
        const Puzzle puzzle{{.rule = Rule::Switches, .states = 9, .switches = {{"<&>", {{{0, 0}}}}}},
                            Goal::On,
                            Board({1, 2})};
        QXmlStreamReader reader(
            Sheet{title + QChar(1), {}, {{puzzle, {{Mark::Kind::Planned, {}, 7}}}}}.toSvg());
        QStringList texts;
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
                QCOMPARE(reader.attributes().value(QLatin1String("font-family")), u"sans-serif");
                texts << reader.readElementText();
            }
        }
        QVERIFY(!reader.hasError());
        QVERIFY(title.startsWith(texts.first().remove(u'…')) && texts.first().startsWith(u"</text><a"));
        QVERIFY(texts.contains(u"<&>") && texts.contains(u"×7"));
    }
#endif

    void textGrowsWithALargeWindowAndShrinksBack()
    {
        const QLabel plain;
        QLabel heading;
        heading.setFont({plain.font().family(), 20});
        const qreal usual = plain.font().pointSizeF();
        scaleTextTo({2000, 1400});
        QCoreApplication::processEvents();
        const std::pair large(plain.font().pointSizeF(), heading.font().pointSizeF());
        scaleTextTo({640, 480});
        QCoreApplication::processEvents();
        QCOMPARE(large.first, usual * 1.75);
        QCOMPARE(large.second, 35.0);
        QCOMPARE(plain.font().pointSizeF(), usual);
        QCOMPARE(heading.font().pointSizeF(), 20.0);
    }

    void theSystemThemeIgnoresOurOwnPalette()
    {
        appearance::apply(ThemeChoice::System);
        const Theme *desktop = &appearance::theme();
        for (const ThemeChoice choice : {ThemeChoice::Dark, ThemeChoice::Light}) {
            appearance::apply(choice);
            appearance::apply(ThemeChoice::System);
            QCOMPARE(&appearance::theme(), desktop);
        }
    }
};

FLIPWISE_TEST(LookTest)
#include "look_test.moc"
