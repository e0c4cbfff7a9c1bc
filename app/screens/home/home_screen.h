#pragma once

#include "app/screens/screen.h"

namespace flipwise {

class Page;

enum class WorkshopTool { Methods, Compare, QuietPatterns, ExportBoard, ExportSolution };

/// Home: pages in place of the board, each of which is built when it is shown.
class HomeScreen : public Screen
{
    Q_OBJECT

public:
    explicit HomeScreen(Screens &screens);

    // Each of these also leads here from another screen.
    void showStart();
    void showPath(const Path &path);
    /// That of the level in play, or else of the next to be won.
    void showCurrentPath();
    void showChapterEnd(const Chapter &chapter);
    void showCalendar();
    void showUnfinished();
    void showRecords();
    void showGallery();
    void showWorkshop(const QString &subject, Screen *wayBack);

    // For the pages.
    using Screen::screens;
    using Screen::session;
    void playLesson(const Chapter &chapter);
    /// Leads from a page to the start page.
    QAction *upAction() const { return m_up; }
    QAction *backAction() const { return m_back; }

    bool showsSolved() const override { return false; }
    MenuAction entrance() const override { return &Actions::home; }

signals:
    void lessonAsked(const flipwise::Chapter &chapter);
    void toolChosen(flipwise::WorkshopTool tool);

protected:
    void present() override {}
    void entered() override;
    QWidget *page() const override { return m_host; }

private:
    using Builder = std::function<Page *()>;

    void visit(Builder builder, bool isStart = false, Screen *wayBack = nullptr);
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
    QAction *m_back;
};

} // namespace flipwise
