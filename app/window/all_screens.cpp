#include "app/screens/editor_screen.h"
#include "app/screens/home/home_screen.h"
#include "app/screens/lessons/lesson_screen.h"
#include "app/screens/picture/picture_screen.h"
#include "app/screens/play/play_screen.h"
#include "app/screens/play/review_screen.h"
#include "app/screens/quiet_screen.h"
#include "app/screens/screens.h"
#include "app/screens/solution_screen.h"

namespace flipwise {

void Screens::addAll()
{
    add<PlayScreen>();
    add<SolutionScreen>();
    add<ReviewScreen>();
    add<QuietScreen>();
    add<EditorScreen>();
    add<PictureScreen>();
    add<LessonScreen>();
    add<HomeScreen>();
}

} // namespace flipwise
