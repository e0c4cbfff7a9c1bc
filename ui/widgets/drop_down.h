#pragma once

#include <QComboBox>

namespace flipwise {

/// A combo box that leaves the focus where it was when clicked, and keeps its keys to itself while it is
/// open. Neither the wheel nor a digit, which are meant for what lies around it, makes a choice.
class DropDown : public QComboBox
{
    Q_OBJECT

public:
    DropDown(const char *name, const QString &accessibleName);

    /// Wide enough for every item.
    void showPopup() override;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
};

} // namespace flipwise
