#include "ui/widgets/stepper.h"

#include "ui/widgets/action_button.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>

namespace flipwise {

Stepper::Stepper(QAction *previous, QAction *next, bool beckons)
    : m_text(makeLabel(TextStyle::Body)), m_detail(makeLabel(TextStyle::Muted))
{
    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    for (QLabel *label : {m_text, m_detail}) {
        label->setAlignment(Qt::AlignCenter);
        words->addWidget(label);
    }
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(new ActionButton(previous, Glyph::Previous), 0, Qt::AlignVCenter);
    row->addLayout(words, 1);
    row->addWidget(new ActionButton(next, Glyph::Next,
                                    beckons ? ActionButton::Look::Primary : ActionButton::Look::Plain),
                   0, Qt::AlignVCenter);
}

void Stepper::setText(const QString &text, const QString &detail)
{
    m_text->setText(text);
    setTextOrHide(m_detail, detail);
}

} // namespace flipwise
