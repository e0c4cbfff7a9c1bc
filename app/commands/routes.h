#pragma once

#include "app/screens/editor/editor_screen.h"
#include "app/screens/home/home_screen.h"
#include "app/screens/lessons/lesson_screen.h"
#include "app/screens/picture/picture_screen.h"
#include "app/screens/play/play_screen.h"
#include "app/screens/play/review_screen.h"
#include "app/screens/quiet_screen.h"
#include "app/screens/screens.h"
#include "app/screens/solution_screen.h"

namespace flipwise {

/// Every screen, and the ways from one to another. A screen only says what the player has asked for.
class Routes : public QObject
{
    Q_OBJECT

public:
    explicit Routes(Screens &all);

    Screens &screens;
    PlayScreen play{screens};
    SolutionScreen solution{screens};
    ReviewScreen review{screens};
    QuietScreen quiet{screens};
    EditorScreen editor{screens};
    PictureScreen picture{screens};
    LessonScreen lesson{screens};
    HomeScreen home{screens};

private:
    void openWorkshop();
    void useTool(WorkshopTool tool);

    /// What the Workshop was opened on.
    PlanSearch *m_subject = nullptr;
    Sheet m_board;
};

} // namespace flipwise
