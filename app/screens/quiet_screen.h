#pragma once

#include "app/screens/screen.h"

namespace flipwise {

class InfoCard;

/// Shows the quiet patterns of a Plus board, and how many solutions they make.
class QuietScreen : public Screen
{
    Q_OBJECT

public:
    explicit QuietScreen(Screens &screens);

protected:
    void present() override;
    void entered() override;

private:
    void turn(int by);

    std::vector<Board> m_patterns;
    bool m_isBasis = false;
    int m_current = 0;

    QAction *m_previous;
    QAction *m_next;
    InfoCard *m_solutions;
    InfoCard *m_pattern;
};

} // namespace flipwise
