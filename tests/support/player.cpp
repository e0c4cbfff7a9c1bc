#include "tests/support/player.h"

#include "app/formats/board_file.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>

namespace flipwise::test {

Player::Player()
{
    launch();
}

Player::Player(const Puzzle &puzzle)
{
    launch(write(QStringLiteral("board.txt"), BoardFile::write(puzzle).toUtf8()));
}

void Player::launch(const QString &path, const RuleChoice &choice)
{
    m_app.reset();
    m_app = std::make_unique<DesktopApp>(Session::Setup{m_home.filePath(QStringLiteral("data")),
                                                        m_home.filePath(QStringLiteral("settings.ini")),
                                                        [this] { return today; }});
    window().start(path, choice);
    window().show();
    frontWindow();
}

QString Player::write(const QString &name, const QByteArray &content) const
{
    if (const auto error = StoredFile::write(path(name), content))
        qFatal("%s", qPrintable(*error));
    return path(name);
}

BoardView &Player::board() const
{
    return *window().findChild<Stage *>()->board();
}

QWindow *Player::frontWindow() const
{
    QWidget *front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window();
    if (QApplication::activeWindow() != front) {
        front->activateWindow();
        if (!QTest::qWaitFor([front] { return QApplication::activeWindow() == front; }))
            qFatal("The window did not become active");
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    return front->windowHandle();
}

void Player::press(Qt::Key key, Qt::KeyboardModifiers modifiers) const
{
    QTest::keyClick(frontWindow(), key, modifiers);
}

void Player::type(const QString &text) const
{
    frontWindow();
    for (const QChar key : text)
        QTest::keyClicks(QApplication::focusWidget(), key);
}

QPoint Player::pointOf(Spot spot) const
{
    frontWindow();
    return board().viewport()->mapTo(&window(), board().boardLayout().spot(spot).toPoint());
}

void Player::click(Spot spot) const
{
    QTest::mouseClick(frontWindow(), Qt::LeftButton, {}, pointOf(spot));
}

void Player::playToPar() const
{
    const Solution solution = *solve(game().position());
    for (const Move move : solution.plan)
        click(move);
}

void Player::rightClick(Spot spot) const
{
    QTest::mouseClick(frontWindow(), Qt::RightButton, {}, pointOf(spot));
}

void Player::pressHint(int times) const
{
    for (int time = 0; time < times; ++time)
        press(Qt::Key_H);
}

void Player::click(QWidget *widget) const
{
    QWindow *front = frontWindow();
    QCoreApplication::processEvents();
    QTest::mouseClick(front, Qt::LeftButton, {}, widget->mapTo(widget->window(), widget->rect().center()));
}

void Player::clickButton(const QString &name) const
{
    const QWidget *front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : &window();
    for (QAbstractButton *button : front->findChildren<QAbstractButton *>()) {
        if (button->isVisible() && (button->objectName() == name || button->text().remove(u'&') == name)) {
            click(button);
            return;
        }
    }
    QFAIL(qPrintable(QStringLiteral("No button: ") + name));
}

void Player::goTo(const char *name) const
{
    const QString wanted = QString::fromLatin1(name);
    const auto trigger = [this](const QString &actionName) {
        const QList<QAction *> actions = window().screens().stage().actions();
        const auto found = std::ranges::find_if(actions, [&](const QAction *action) {
            return action->objectName() == actionName && action->isEnabled();
        });
        if (found != actions.end())
            (*found)->trigger();
        return found != actions.end();
    };
    if (trigger(wanted))
        return;
    const bool isTool =
        QByteArrayList{"methods", "compare", "quietPatterns", "exportBoard", "exportSolution"}.contains(name);
    trigger(isTool ? QStringLiteral("workshop") : QStringLiteral("home"));
    auto *tile = find<QWidget>(wanted);
    QVERIFY2(tile, name);
    tile->setFocus();
    press(Qt::Key_Return);
}

void Player::paste(const QString &text) const
{
    QGuiApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
}

void Player::chooseFile(const QString &path) const
{
    const auto *dialog = find<QFileDialog>();
    QVERIFY(dialog);
    dialog->findChild<QLineEdit *>(QStringLiteral("fileNameEdit"))->setText(path);
    press(Qt::Key_Return);
}

bool Player::reads(const QString &text) const
{
    return std::ranges::any_of(window().findChildren<QLabel *>(), [&](const QLabel *label) {
        return label->isVisible() && label->text().contains(text);
    });
}

bool Player::canClick(const QString &buttonName) const
{
    return std::ranges::any_of(
        window().findChildren<QAbstractButton *>(), [&](const QAbstractButton *button) {
            return button->isVisible() && button->isEnabled()
                   && (button->objectName() == buttonName || button->text() == buttonName);
        });
}

std::vector<Mark> Player::marks(Mark::Kind kind) const
{
    std::vector<Mark> marks = board().marks();
    std::erase_if(marks, [kind](const Mark &mark) { return mark.kind != kind; });
    return marks;
}

bool Player::waitForSolver() const
{
    return QTest::qWaitFor([this] { return session().jobs().isIdle(); }, 60'000);
}

void Player::settle() const
{
    do {
        QCoreApplication::processEvents();
        if (!waitForSolver())
            qFatal("The background work did not end");
        QCoreApplication::processEvents();
    } while (!session().jobs().isIdle());
}

} // namespace flipwise::test
