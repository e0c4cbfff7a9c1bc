#pragma once

#include <QLabel>

namespace flipwise {

enum class TextStyle { Title, Heading, Figure, Body, Muted, Accent, Warning };

/// A wrapping label that never takes its text for markup, as titles and file names end up in labels.
QLabel *makeLabel(TextStyle style, const QString &text = {});

/// An empty label takes no room.
void setTextOrHide(QLabel *label, const QString &text);

/// For menus and buttons, where a lone & would be taken for a mnemonic.
QString withoutMnemonics(QString text);

} // namespace flipwise
