#include "app/screens/home/home_screen.h"

#include "app/levels/level_progress.h"
#include "app/screens/actions.h"
#include "app/screens/home/home_page.h"
#include "app/screens/lessons/lesson_screen.h"
#include "app/screens/screens.h"

namespace flipwise {

HomeScreen::HomeScreen(Screens &screens)
    : Screen(screens, tr("Home")), m_up(addAction("homeUp", tr("‹ Home"), {}, [this] { showStart(); }))
{
    addAction("homeBack", tr("Back"), {Qt::Key_Escape}, [this] { goBack(); });
    (new QVBoxLayout(m_host))->setContentsMargins(0, 0, 0, 0);
    stage().addPage(m_host);
    makeAction(this, &stage(), "calendar", tr("Calen&dar"), {}, [this] { showCalendar(); });
    makeAction(this, &stage(), "records", tr("Re&cords"), {}, [this] { showRecords(); });
    makeAction(this, &stage(), "unfinished", tr("All &Unfinished Games"), {}, [this] { showUnfinished(); });
    connect(&session().launcher(), &Launcher::chapterEnded, this, &HomeScreen::showChapterEnd);
}

void HomeScreen::showStart()
{
    visit([this] { return new StartPage(*this); }, true);
}

void HomeScreen::showChapter(const Chapter &chapter)
{
    visit([this, &chapter] { return new ChapterPage(*this, chapter, ChapterPage::Occasion::Visit); });
}

void HomeScreen::showCurrentChapter()
{
    const Level *level = levelOf(session().game().origin());
    showChapter(LevelCatalog::instance().chapterOf(level ? *level : firstOpenLevel(session().records())));
}

void HomeScreen::showChapterEnd(const Chapter &chapter)
{
    visit([this, &chapter] { return new ChapterPage(*this, chapter, ChapterPage::Occasion::End); });
}

void HomeScreen::showCalendar()
{
    visit([this] { return new CalendarPage(*this); });
}

void HomeScreen::showUnfinished()
{
    visit([this] { return new UnfinishedPage(*this); });
}

void HomeScreen::showRecords()
{
    visit([this] { return new RecordsPage(*this); });
}

void HomeScreen::playLesson(const Chapter &chapter)
{
    // Back from the lesson leads to its own chapter.
    m_builder = [this, &chapter] { return new ChapterPage(*this, chapter, ChapterPage::Occasion::Visit); };
    m_isOnStart = false;
    m_door = chapter.id;
    screens().get<LessonScreen>().open(chapter, *this);
}

void HomeScreen::visit(Builder builder, bool isStart)
{
    if (!isActive())
        m_door.clear();
    else if (m_isOnStart && m_page->focusWidget())
        m_door = m_page->focusWidget()->objectName();
    m_builder = std::move(builder);
    m_isOnStart = isStart;
    if (isActive())
        build();
    else
        screens().show(*this);
}

void HomeScreen::entered()
{
    session().recordBook().reload();
    build();
}

void HomeScreen::build()
{
    session().launcher().cancel();
    Page *const old = std::exchange(m_page, m_builder());
    QWidget *door = m_isOnStart && !m_door.isEmpty() ? m_page->findChild<QWidget *>(m_door) : nullptr;
    m_host->setFocusProxy(door ? door : m_page->entrance());
    if (old)
        m_host->layout()->removeWidget(old);
    m_host->layout()->addWidget(m_page);
    m_page->lower();
    m_page->show();
    m_host->setFocus();
    if (old) {
        old->hide();
        // One of its tiles may be in the middle of a click, and a screen reader may still ask about it.
        QTimer::singleShot(std::chrono::seconds(1), old, &QObject::deleteLater);
    }
    // Once the page has its size.
    QTimer::singleShot(0, m_page, [page = m_page, focus = m_host->focusProxy()] { page->reveal(focus); });
}

void HomeScreen::goBack()
{
    if (m_isOnStart || m_door.isEmpty())
        screens().showGame();
    else
        showStart();
}

} // namespace flipwise
