#pragma once

#include <QButtonGroup>
#include <QWidget>

class QToolButton;

namespace flipwise {

/// A button for a QButtonGroup, in which one is down.
QToolButton *makeChoiceButton(const QString &name);

/// A few buttons side by side, of which one is down.
class ChoiceRow : public QWidget
{
    Q_OBJECT

public:
    explicit ChoiceRow(const QStringList &names);

    int current() const { return m_group.checkedId(); }
    void setCurrent(int index);

signals:
    /// Only when the player chooses.
    void chosen(int index);

private:
    QButtonGroup m_group;
};

} // namespace flipwise
