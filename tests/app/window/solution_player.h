#pragma once

#include "solver/methods/method.h"
#include "tests/support/player.h"

#include <QComboBox>

namespace flipwise::test {

/// Opens the solution, paused before its first step.
inline void openSolution(const Player &player, const char *way = "solution")
{
    player.goTo(way);
    QTRY_VERIFY_WITH_TIMEOUT(player.find<QWidget>(QStringLiteral("takeOver"))->isEnabled(), 30'000);
    player.press(Qt::Key_Home);
}

inline void chooseMethod(const Player &player, Method method)
{
    auto *methods = player.find<QComboBox>(QStringLiteral("method"));
    const int wanted = methods->findData(static_cast<int>(method));
    QVERIFY(wanted >= 0);
    while (methods->currentIndex() != wanted)
        QTest::keyClick(methods, methods->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    QVERIFY(player.waitForSolver());
}

} // namespace flipwise::test
