#pragma once

#include "app/window/desktop_app.h"

#include <QTemporaryDir>
#include <QTest>

namespace flipwise::test {

/// Someone at the real window, with a home folder of their own. Input goes through the window system's route,
/// so shortcuts and focus behave as they do for a person.
class Player
{
public:
    /// A first launch.
    Player();
    /// With this puzzle opened from a file.
    explicit Player(const Puzzle &puzzle);

    /// The day on which every test plays, until it says otherwise.
    QDate today{2027, 3, 15};

    /// Quits, if running, and starts again.
    void launch(const QString &path = {}, const RuleChoice &choice = {});
    void quit() { m_app.reset(); }
    QString path(const QString &name) const { return m_home.filePath(name); }
    QString write(const QString &name, const QByteArray &content) const;

    DesktopApp &app() const { return *m_app; }
    MainWindow &window() const { return m_app->window(); }
    Session &session() const { return m_app->session(); }
    Game &game() const { return session().game(); }
    BoardView &board() const;
    bool hadHelp() const { return game().hadHelp(); }
    bool seesSolved() const { return window().windowTitle().startsWith(u"Solved"); }

    /// In the dialog on top, or else in the main window.
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const;
    void type(const QString &text) const;
    /// The move that is played there on the board on show.
    Move moveAt(Spot spot) const { return board().puzzle().layout().moveAt(spot); }
    Spot spotOf(Move move) const { return board().puzzle().layout().spotOf(move); }
    QPoint pointOf(Spot spot) const;
    void click(Spot spot) const;
    void click(Move move) const { click(spotOf(move)); }
    /// Clicks the moves of a shortest plan.
    void playToPar() const;
    void rightClick(Spot spot) const;
    void rightClick(Move move) const { rightClick(spotOf(move)); }
    void pressHint(int times) const;
    void click(QWidget *widget) const;
    /// The visible button with this object name or text.
    void clickButton(const QString &name) const;
    /// A command of the menus or the keys, or else a tile of the Workshop or of Home.
    void goTo(const char *name) const;
    void paste(const QString &text) const;
    /// Answers the file dialog that is open.
    void chooseFile(const QString &path) const;

    /// Whether a visible label holds this text.
    bool reads(const QString &text) const;
    bool canClick(const QString &buttonName) const;
    /// What a screen reader was last told.
    QString heard() const { return lastAnnouncement(&window()); }
    std::vector<Mark> marks(Mark::Kind kind) const;
    [[nodiscard]] bool waitForSolver() const;
    /// Until the background work, and all that it sets off, is done.
    void settle() const;

    /// The first visible one.
    template <typename Widget>
    Widget *find(const QString &name = {}) const
    {
        const auto widgets = window().findChildren<Widget *>();
        const auto found = std::ranges::find_if(widgets, [&](const Widget *widget) {
            return widget->isVisible() && (name.isEmpty() || widget->objectName() == name);
        });
        return found == widgets.end() ? nullptr : *found;
    }

private:
    /// Activates it first, as a window manager would.
    QWindow *frontWindow() const;

    QTemporaryDir m_home;
    std::unique_ptr<DesktopApp> m_app;
};

} // namespace flipwise::test
