#pragma once

#include <QObject>

#include <optional>

namespace flipwise {

/// Whether the desktop asks for a dark or a light look. The build picks one of two sources for it: Qt's style
/// hints, or, where Qt is too old to have those, the desktop's settings portal.
class ColourScheme : public QObject
{
    Q_OBJECT

public:
    ColourScheme();

    /// Nothing while the desktop has stated no preference.
    std::optional<bool> isDark() const { return m_isDark; }

    void setDark(std::optional<bool> isDark)
    {
        if (std::exchange(m_isDark, isDark) != isDark)
            emit changed();
    }

signals:
    void changed();

private:
    std::optional<bool> m_isDark;
};

} // namespace flipwise
