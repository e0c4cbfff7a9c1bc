#pragma once

#include "ui/access/list_view.h"

#include <functional>
#include <optional>

namespace flipwise {

/// Numbered steps under headings, with the finished ones ticked. Rows are worded only when they show.
class StepList : public ListView
{
    Q_OBJECT

public:
    struct Row
    {
        /// For a heading, the first step under it.
        int step = 0;
        bool isHeading = false;
        /// Left out if 0.
        int number = 0;
    };
    using Wording = std::function<QString(const Row &)>;

    enum class Ticks { ForFinished, None };

    explicit StepList(Ticks ticks = Ticks::ForFinished);

    /// In order of their steps.
    void setRows(std::vector<Row> rows, Wording wording);
    /// Steps before this one are done, or all of them if there is none. A row stands for the steps up to the
    /// next row.
    void setCurrentStep(std::optional<int> step);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

signals:
    void stepChosen(int step);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    class Model;
    class Delegate;

    /// That of the current step, or the last one.
    QModelIndex currentStepIndex() const;

    Model *m_model;
};

} // namespace flipwise
