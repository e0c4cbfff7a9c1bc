#pragma once

#include <QWidget>

class QLabel;

namespace flipwise {

/// A few large figures side by side, each over its caption.
class StatRow : public QWidget
{
    Q_OBJECT

public:
    struct Stat
    {
        QString figure;
        QString caption;
    };

    explicit StatRow(int count);

    /// One without a figure stays blank.
    void setStat(int index, const Stat &stat);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    /// Large boards have long figures, which get a smaller font rather than a wider panel.
    void fitFigures();

    QList<QLabel *> m_figures;
    QList<QLabel *> m_captions;
    QFont m_fullFont;
};

} // namespace flipwise
