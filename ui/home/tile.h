#pragma once

#include "ui/home/drawing.h"
#include "ui/home/page_button.h"

#include <QBoxLayout>

namespace flipwise {

/// What a tile shows. Empty parts take no room.
struct TileFace
{
    Art picture;
    /// A word or two over the title.
    QString lead;
    QString title;
    QString caption;
    std::optional<int> stars;
    bool hasCrown = false;
    /// The stars of each level, for a bar.
    std::vector<int> progress;
};

/// A button with a picture and a few words, which wrap rather than being cut.
class Tile : public PageButton
{
    Q_OBJECT

public:
    enum class Form {
        /// Large and tinted: the way on.
        Hero,
        /// The picture beside the words.
        Wide,
        /// The same with a small picture.
        Slim,
        /// The picture over the words.
        Upright,
        /// The same with a large picture.
        Framed
    };

    Tile(Form form, const TileFace &face);

private:
    /// Returns it in words.
    QString addScore(QBoxLayout &words, const TileFace &face, bool isCentred);
};

} // namespace flipwise
