#include "tests/support/suite.h"

#include <QSvgRenderer>
#include <QXmlStreamReader>

#include "tests/support/family.h"
#include "ui/board/outline.h"
#include "ui/board/sheet.h"
#include "ui/board/tile_art.h"
#include "ui/look/appearance.h"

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
        QCOMPARE_GE(contrast(theme.onAccent, theme.accent), 4.5);
        QCOMPARE_GE(contrast(theme.star, theme.canvas), 3);
        QCOMPARE_GE(contrast(theme.lit.bottom, theme.dark.top), 3);
        // A mark is a line on a halo: on either tile, one of the two stands out.
        for (const QColor &tile : {theme.lit.top, theme.lit.bottom, theme.dark.top, theme.dark.bottom}) {
            for (const QColor &line : {theme.accent, theme.text})
                QCOMPARE_GE(std::max(contrast(line, tile), contrast(theme.canvas, tile)), 3);
        }
    }

    void statesDifferInShapeAsWellAsColour()
    {
        const TileArt art{&Theme::lightTheme(), 40, maxStates};
        for (int state = 1; state < maxStates; ++state) {
            QCOMPARE(art.shapes({state}).back().path.toSubpathPolygons().size(), state);
            QCOMPARE_GE(contrast(art.shapes({state}).front().color, art.shapes({0}).front().color), 3);
        }
    }

    void anOutlineHoldsJustTheCellsOfItsMove()
    {
        Random random(5);
        for (int round = 0; round < 60; ++round) {
            Puzzle puzzle = test::randomFamilyPuzzle({2 + round % 5, 2 + round % 4}, 2, random);
            if (round % 10 == 0)
                puzzle = {{Rule::Plus, 2, true}, Goal::On, Board({1, 3 + round / 10})};
            const BoardLayout layout = BoardLayout::fitted(puzzle, {0, 0, 400, 400}, 100, 1);
            for (const Move move : puzzle.moves()) {
                const QPainterPath outline = outlineOf(layout, puzzle.changedBy(move));
                QCOMPARE(cellsWhere(puzzle.size(),
                                    [&](Cell cell) { return outline.contains(layout.centre(cell)); }),
                         puzzle.changedBy(move));
            }
        }
    }

    void aSheetShowsAnyPuzzle()
    {
        Random random(7);
        for (int states = 2; states <= maxStates; ++states) {
            const Puzzle puzzle = test::randomFamilyPuzzle({3, 4}, states, random);
            const QByteArray svg =
                Sheet{{}, {}, {{puzzle, moveMarks(puzzle.moves(), Mark::Kind::Played)}}}.toSvg();
            QVERIFY(QSvgRenderer(svg).isValid());
            QVERIFY(!svg.contains("<image"));
        }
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

    void aTitleStaysTextInAnSvg()
    {
        const QString title = QStringLiteral("</text><a>&\"");
        const Puzzle puzzle{{Rule::Plus}, Goal::On, Board::fromRows({"10", "01"})};
        const QByteArray svg = Sheet{title + QChar(1), {}, {{puzzle, {{Mark::Kind::Spot, {}, 7}}}}}.toSvg();
        QVERIFY(QSvgRenderer(svg).isValid());

        QStringList texts;
        QXmlStreamReader reader(svg);
        while (!reader.atEnd()) {
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text")
                texts << reader.readElementText();
        }
        QVERIFY(!reader.hasError());
        QCOMPARE(texts.first(), title);
        QVERIFY(texts.contains(u"7"));
    }
};

FLIPWISE_TEST(LookTest)
#include "look_test.moc"
