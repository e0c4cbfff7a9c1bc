#include "ui/board/board_key.h"

namespace flipwise {

int boardKey(const QKeyEvent &event)
{
    // A PC keyboard's scan codes, to which X11 and Wayland add 8.
#ifdef Q_OS_WIN
    const qint64 place = event.nativeScanCode();
#else
    const qint64 place = qint64{event.nativeScanCode()} - 8;
#endif
    constexpr int placeOf1 = 2;
    if (place >= placeOf1 && place < placeOf1 + 10 && !event.modifiers().testFlag(Qt::ShiftModifier))
        return Qt::Key_0 + static_cast<int>(place - placeOf1 + 1) % 10;

    const int key = event.key();
    constexpr int placeOfQ = 16;
    constexpr std::string_view letters = "QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
    if (key < Qt::Key_Escape && QChar::script(key) > QChar::Script_Latin && place >= placeOfQ
        && place - placeOfQ < std::ssize(letters) && letters[place - placeOfQ] != ' ')
        return letters[place - placeOfQ];
    return key;
}

} // namespace flipwise
