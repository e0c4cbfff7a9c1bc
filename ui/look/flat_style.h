#pragma once

#include <QProxyStyle>

namespace flipwise {

/// Fusion, with flat and rounded controls in the colours of the current theme.
class FlatStyle : public QProxyStyle
{
    Q_OBJECT

public:
    FlatStyle();

    /// Fills a button with the accent colour, as a dialog's default button is.
    static void setPrimary(QWidget *button, bool primary = true);
    static void paintFocusRing(QPainter &painter, const QRectF &rect);

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option, QPainter *painter,
                            const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option, const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *returnData) const override;
};

} // namespace flipwise
