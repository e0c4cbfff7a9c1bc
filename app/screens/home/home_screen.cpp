#include "app/screens/home/home_screen.h"

#include "app/game/level_progress.h"
#include "app/screens/home/home_page.h"
#include "app/screens/screens.h"

namespace flipwise {

HomeScreen::HomeScreen(Screens &screens)
    : Screen(screens, tr("Home")),
      m_up(addAction("homeUp", tr("‹ Home"), {}, [this] { showStart(); })),
      m_back(addAction("homeBack", tr("Back"), {Qt::Key_Escape}, [this] { goBack(); }))
{
    (new QVBoxLayout(m_host))->setContentsMargins(0, 0, 0, 0);
    stage().addPage(m_host);
    connect(&session().launcher(), &Launcher::chapterEnded, this, &HomeScreen::showChapterEnd);
}

void HomeScreen::showStart()
{
    visit([this] { return new StartPage(*this); }, true);
}

void HomeScreen::showPath(const Path &path)
{
    visit([this, &path] { return new PathPage(*this, path); });
}

void HomeScreen::showCurrentPath()
{
    const Level *level = levelOf(session().game().origin());
    showPath(LevelCatalog::instance().pathOf(level ? *level : firstOpenLevel(session().records())));
}

void HomeScreen::showChapterEnd(const Chapter &chapter)
{
    const Path &path = LevelCatalog::instance().pathOf(chapter.levels.front());
    visit([this, &path, &chapter] { return new PathPage(*this, path, &chapter); });
}

void HomeScreen::showGallery()
{
    visit([this] { return new GalleryPage(*this); });
}

void HomeScreen::showWorkshop(const QString &subject, Screen *wayBack)
{
    visit([this, subject] { return new WorkshopPage(*this, subject); }, false, wayBack);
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
    // Back from the lesson leads to its path.
    const Path &path = LevelCatalog::instance().pathOf(chapter.levels.front());
    m_builder = [this, &path] { return new PathPage(*this, path); };
    m_isOnStart = false;
    m_door = path.id;
    emit lessonAsked(chapter);
}

void HomeScreen::visit(Builder builder, bool isStart, Screen *wayBack)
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
        screens().show(*this, wayBack);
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
        screens().back();
    else
        showStart();
}

} // namespace flipwise
