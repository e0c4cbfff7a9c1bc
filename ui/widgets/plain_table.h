#pragma once

#include <QTreeWidget>

namespace flipwise {

/// A few lines of figures under headings, sized to show them all.
class PlainTable : public QTreeWidget
{
    Q_OBJECT

public:
    explicit PlainTable(const QStringList &headings);

    /// Replaces a line, or adds the next one.
    void setLine(int line, const QStringList &cells);
};

} // namespace flipwise
