#pragma once

#include "ui/widgets/lookup_table.h"
#include "ui/widgets/search_chart.h"
#include "ui/widgets/step_list.h"

namespace flipwise {

/// A step list under a method's table or chart. It makes do with the height that it gets, so that it pushes
/// no button out of the window: the table or chart comes first, and the list gives way.
class StepPane : public QWidget
{
    Q_OBJECT

public:
    StepPane();

    LookupTable &table() const { return *m_table; }
    SearchChart &chart() const { return *m_chart; }
    StepList &list() const { return *m_list; }

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override { return m_list->minimumSizeHint(); }

protected:
    bool event(QEvent *event) override;

private:
    void arrange();

    LookupTable *m_table = new LookupTable;
    SearchChart *m_chart = new SearchChart;
    StepList *m_list = new StepList;
};

} // namespace flipwise
