#pragma once

#include <QWidget>

namespace flipwise {

/// Bars for how many boards each search looked at, by how many moves they lie from the start. The scale is
/// logarithmic, as one search may need a million times as many as another.
class SearchChart : public QWidget
{
    Q_OBJECT

public:
    struct Search
    {
        QString name;
        std::vector<int> boardsByDepth;

        friend bool operator==(const Search &, const Search &) = default;
    };

    SearchChart();

    /// One or two. The chart is hidden while there are none.
    void setSearches(std::vector<Search> searches);
    const std::vector<Search> &searches() const { return m_searches; }
    void setStressedDepth(std::optional<int> depth);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void paintLegend(QPainter &painter) const;

    QRectF plotArea() const;
    /// The top of the scale is ten to this power.
    int decades() const;
    int depthCount() const;
    void paintAxes(QPainter &painter, const QRectF &plot) const;
    void paintBars(QPainter &painter, const QRectF &plot) const;

    std::vector<Search> m_searches;
    std::optional<int> m_stressedDepth;
};

} // namespace flipwise
