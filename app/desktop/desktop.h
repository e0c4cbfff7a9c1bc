#pragma once

#include <QObject>

#include <optional>

namespace flipwise {

/// What the desktop asks of the look of all programs. On Linux its settings portal tells, since Qt does not
/// ask it on every desktop. Windows tells by itself.
class Desktop : public QObject
{
    Q_OBJECT

public:
    struct Wishes
    {
        /// Nothing while it has stated no preference.
        std::optional<bool> isDark;
        bool highContrast = false;
        bool reducedMotion = false;

        bool operator==(const Wishes &) const = default;
    };

    Desktop();

    const Wishes &wishes() const { return m_wishes; }
    void setWishes(const Wishes &wishes);

signals:
    void changed();

private:
    Wishes m_wishes;
};

} // namespace flipwise
