#include "ui/widgets/labels.h"

namespace flipwise {

QLabel *makeLabel(TextStyle style, const QString &text)
{
    struct Look
    {
        qreal scale;
        bool bold;
        QPalette::ColorRole role;
    };
    static constexpr std::array<Look, 7> looks{{
        {1.55, true, QPalette::WindowText},
        {1.05, true, QPalette::WindowText},
        {1.75, true, QPalette::WindowText},
        {1, false, QPalette::WindowText},
        {1, false, QPalette::PlaceholderText},
        {1, false, QPalette::Link},
        {1, false, QPalette::BrightText},
    }};
    const Look &look = looks.at(static_cast<std::size_t>(style));

    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(style != TextStyle::Figure);
    label->setForegroundRole(look.role);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * look.scale);
    font.setBold(look.bold);
    label->setFont(font);
    return label;
}

void setTextOrHide(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QString withoutMnemonics(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace flipwise
