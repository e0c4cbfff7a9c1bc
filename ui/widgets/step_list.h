#pragma once

#include <QListView>

#include <functional>

namespace flipwise {

/// Numbered steps under headings, with the finished ones ticked. Rows are worded only when they show.
class StepList : public QListView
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

    StepList();

    /// In order of their steps.
    void setRows(std::vector<Row> rows, Wording wording);
    /// Steps before this one are done.
    void setCurrentStep(int step);

    QSize sizeHint() const override { return minimumSizeHint(); }
    QSize minimumSizeHint() const override;

signals:
    void stepChosen(int step);

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    class Model;
    class Delegate;

    Model *m_model;
};

} // namespace flipwise
