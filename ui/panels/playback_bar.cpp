#include "ui/panels/playback_bar.h"

#include "ui/widgets/action_button.h"
#include "ui/widgets/drop_down.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace flipwise {

class PlaybackBar::Caption : public QLabel
{
public:
    void reserve(const QString &text)
    {
        m_reserved = text;
        updateGeometry();
    }

    int heightForWidth(int width) const override
    {
        const int reserved =
            fontMetrics().boundingRect({0, 0, width, 0}, Qt::TextWordWrap, m_reserved).height();
        return std::max(reserved, QLabel::heightForWidth(width));
    }

private:
    QString m_reserved;
};

PlaybackBar::PlaybackBar(QAction *stepBack, QAction *playOrPause, QAction *stepForward)
    : m_caption(new Caption), m_slider(new QSlider(Qt::Horizontal))
{
    m_caption->setObjectName("caption");
    m_caption->setTextFormat(Qt::PlainText);
    m_caption->setWordWrap(true);
    m_caption->setAlignment(Qt::AlignCenter);

    m_slider->setAccessibleName(tr("Step"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    connect(m_slider, &QSlider::actionTriggered, this,
            [this] { emit positionChosen(m_slider->sliderPosition()); });

    auto *speeds = new DropDown("speed", tr("Speed"));
    speeds->setToolTip(speeds->accessibleName());
    for (const double speed : {0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0})
        speeds->addItem(QStringLiteral("%L1×").arg(speed), speed);
    speeds->setCurrentIndex(speeds->findData(1.0));
    connect(speeds, &QComboBox::currentIndexChanged, this,
            [this, speeds] { emit speedChosen(speeds->currentData().toDouble()); });

    auto *controls = new QHBoxLayout;
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(18, 0, 18, 16);
    column->setSpacing(10);
    column->addWidget(m_caption);
    column->addLayout(controls);
    controls->setSpacing(6);
    controls->addWidget(new ActionButton(stepBack));
    controls->addWidget(new ActionButton(playOrPause, ActionButton::Look::Primary));
    controls->addWidget(new ActionButton(stepForward));
    controls->addSpacing(6);
    controls->addWidget(m_slider, 1);
    controls->addSpacing(6);
    controls->addWidget(speeds);
}

void PlaybackBar::reserveCaption(const QString &text)
{
    m_caption->reserve(text);
}

QString PlaybackBar::caption() const
{
    return m_caption->text();
}

void PlaybackBar::setCaption(const QString &text)
{
    m_caption->setText(text);
}

void PlaybackBar::setPosition(int position, int stepCount)
{
    m_slider->setEnabled(stepCount > 0);
    m_slider->setRange(0, stepCount);
    m_slider->setPageStep(std::max(1, stepCount / 10));
    m_slider->setValue(position);
}

} // namespace flipwise
