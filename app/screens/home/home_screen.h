#pragma once

#include "app/screens/screen.h"

namespace flipwise {

struct Chapter;
class Page;

/// Home: pages in place of the board, each of which is built when it is shown.
class HomeScreen : public Screen
{
    Q_OBJECT

public:
    explicit HomeScreen(Screens &screens);

    // Each of these also leads here from another screen.
    void showStart();
    void showChapter(const Chapter &chapter);
    /// That of the level in play, or else of the next to be won.
    void showCurrentChapter();
    void showChapterEnd(const Chapter &chapter);
    void showCalendar();
    void showUnfinished();
    void showRecords();

    // For the pages.
    using Screen::screens;
    using Screen::session;
    void playLesson(const Chapter &chapter);
    /// Leads from a page to the start page.
    QAction *upAction() const { return m_up; }

    bool showsSolved() const override { return false; }
    const char *entrance() const override { return "home"; }

protected:
    void present() override {}
    void entered() override;
    QWidget *page() const override { return m_host; }

private:
    using Builder = std::function<Page *()>;

    void visit(Builder builder, bool isStart = false);
    void build();
    void goBack();

    QWidget *m_host = new QWidget;
    Page *m_page = nullptr;
    /// Of the page on show, or the one to come back to.
    Builder m_builder;
    bool m_isOnStart = false;
    /// The name of the start page's tile by which the player came to this page, if they did.
    QString m_door;
    QAction *m_up;
};

} // namespace flipwise
