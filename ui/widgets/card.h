#pragma once

#include <QBoxLayout>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace flipwise {

/// A rounded box around a column of widgets.
class Card : public QWidget
{
    Q_OBJECT

public:
    Card();

    QVBoxLayout *column() const { return m_column; }
    /// It then has a rim in the accent colour. Whatever a click does must also have a button or a key.
    void setClickable(bool isClickable);

signals:
    void clicked();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QVBoxLayout *m_column = new QVBoxLayout(this);
    bool m_isClickable = false;
};

/// What an InfoCard says. Empty parts take no room.
struct Info
{
    QString heading;
    QString body;
    /// In the accent colour: what has been proved.
    QString proof;
    /// From 0 to 1, while a search can tell.
    std::optional<double> progress;
    /// Muted: an aside.
    QString note;

    /// All of it, for a screen reader.
    QString spoken() const;
};

/// A card of a few lines, which hides when it has nothing to say.
class InfoCard : public Card
{
    Q_OBJECT

public:
    /// Each action gets a button while it is visible.
    explicit InfoCard(const QList<QAction *> &actions = {});

    void setInfo(const Info &info);

private:
    QLabel *m_heading;
    QLabel *m_body;
    QLabel *m_proof;
    QLabel *m_note;
    QProgressBar *m_progress;
};

} // namespace flipwise
