#include "ui/home/tile.h"

#include "ui/widgets/labels.h"

namespace flipwise {

Tile::Tile(Form form, const TileFace &face)
{
    constexpr std::array pictureSides{4.8, 3.1, 2.0, 3.8, 6.5};
    // In lines of text, so that pictures grow with it.
    const int line = fontMetrics().height();
    const int side = qRound(line * pictureSides.at(static_cast<std::size_t>(form)));
    const bool isHero = form == Form::Hero;
    const bool isUpright = form == Form::Upright || form == Form::Framed;
    const int margin = isHero ? 16 : 11;
    setStressed(isHero);

    auto *parts = new QBoxLayout(isUpright ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
    parts->setContentsMargins(margin, margin, margin, margin);
    parts->setSpacing(isHero ? 20 : margin);
    parts->addWidget(new Drawing({isUpright ? 0 : side, side}, face.picture));
    auto *words = new QVBoxLayout;
    words->setSpacing(1);
    parts->addLayout(words, 1);

    QStringList spoken;
    const auto addWords = [&](TextStyle style, const QString &text) {
        if (text.isEmpty())
            return;
        QLabel *label = makeLabel(style, text);
        label->setMinimumWidth(1);
        label->setAlignment(isUpright ? Qt::AlignHCenter : Qt::AlignLeft);
        words->addWidget(label);
        spoken << text;
    };
    if (!isUpright)
        words->addStretch();
    addWords(TextStyle::Accent, face.lead);
    addWords(isHero ? TextStyle::Title : TextStyle::Heading, face.title);
    setAccessibleName(spoken.join(QStringLiteral(": ")));
    spoken.clear();
    addWords(TextStyle::Muted, face.caption);
    if (isUpright)
        words->addStretch();
    if (face.stars)
        spoken << addScore(*words, face, isUpright);
    if (!face.progress.empty()) {
        words->addSpacing(5);
        words->addWidget(new Drawing({0, 5}, progressArt(face.progress)));
    }
    if (!isUpright)
        words->addStretch();
    if (isHero)
        parts->addWidget(new Drawing({44, 44}, onwardArt()));
    setAccessibleDescription(spoken.join(u'\n'));
    for (QWidget *part : findChildren<QWidget *>())
        part->setAttribute(Qt::WA_TransparentForMouseEvents);
}

QString Tile::addScore(QBoxLayout &words, const TileFace &face, bool isCentred)
{
    const int line = fontMetrics().height();
    const int width = qRound(line * (face.hasCrown ? 4.4 : 3.1));
    words.addSpacing(3);
    words.addWidget(new Drawing({isCentred ? 0 : width, line}, scoreArt(*face.stars, face.hasCrown)), 0,
                    isCentred ? Qt::Alignment() : Qt::AlignLeft);
    const QString stars = tr("%n stars", nullptr, *face.stars);
    return face.hasCrown ? stars + u'\n' + tr("Crown") : stars;
}

} // namespace flipwise
