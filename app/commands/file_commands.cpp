#include "app/commands/file_commands.h"

#include "app/dialogs/file_chooser.h"
#include "app/formats/board_file.h"
#include "app/storage/record_file.h"
#include "ui/widgets/labels.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

namespace flipwise {

FileCommands::FileCommands(Routes &routes)
    : m_stage(routes.screens.stage()), m_session(routes.screens.session()), m_routes(routes)
{
    const auto askToOpen = [this] {
        chooseFileToOpen(m_stage, tr("Open"),
                         {tr("Boards, games and pictures")
                              + QStringLiteral(" (*.flipwise *.txt *.csv *.tsv *.json *.jsonl *.md *.sav %1)")
                                    .arg(Picture::namePatterns().join(u' ')),
                          tr("All files") + QStringLiteral(" (*)")},
                         [this](const QString &path) { open(path); });
    };
    connect(routes.screens.actions().open, &QAction::triggered, this, askToOpen);
    connect(routes.screens.actions().paste, &QAction::triggered, this, [this] {
        if (const QMimeData *data = QGuiApplication::clipboard()->mimeData())
            take(*data);
        else
            take(QMimeData());
    });
}

template <typename Read, typename OnRead>
void FileCommands::whenRead(std::optional<qint64> length, const Read &read, const OnRead &onRead)
{
    // Up to here, a text is read between two frames.
    constexpr qint64 shortText = 20'000;
    m_reading.cancel();
    if (length && *length <= shortText)
        onRead(read(std::stop_token()));
    else
        m_reading = m_session.jobs().run(
            JobRunner::Priority::Files, [read](JobContext job) { return read(job.stopToken()); }, onRead);
}

void FileCommands::open(const QString &path, const RuleChoice &choice)
{
    if (Picture::isPictureFile(path)) {
        m_reading = m_routes.picture.open(path);
        return;
    }
    const QFileInfo file(path);
    const Incoming incoming{{}, path, {true, {choice.rule, choice.goal}}};
    // A pipe has no size, and may keep its reader waiting for ever.
    const bool isPipe = file.exists() && !file.isFile() && !file.isDir();
    whenRead(
        isPipe ? std::nullopt : std::optional(file.size()),
        [path](const std::stop_token &stop) { return BoardFile::read(path, stop); },
        [this, incoming](const BoardFile::Text &text) {
            if (text)
                openAny({*text, incoming.path, incoming.options});
            else
                refuse(incoming.path, text.error());
        });
}

void FileCommands::take(const QMimeData &data)
{
    if (const QUrl url = data.urls().value(0); url.isLocalFile())
        open(url.toLocalFile());
    else if (PictureScreen::isPicture(data))
        m_reading = m_routes.picture.open(data);
    else if (const auto text = BoardFile::fromPaste(data.text()))
        openAny({*text});
    else
        refuse({}, text.error());
}

void FileCommands::openAny(const Incoming &incoming)
{
    if (isRecordsFile(incoming.path)) {
        if (Stored<Rescue> rescue = decodeRescue(incoming.text.toUtf8()))
            m_session.recordBook().merge(std::move(*rescue));
        else
            m_stage.refuse(StoredFile::describe(rescue.error(), incoming.path));
        return;
    }
    if (!isGameFile(incoming.path) && !BoardFile::holdsGame(incoming.text)) {
        openText(incoming);
        return;
    }
    whenRead(
        incoming.text.size(),
        [text = incoming.text](const std::stop_token &) { return decodeGame(text.toUtf8()); },
        [this, incoming](Stored<GameState> game) { openGame(incoming, std::move(game)); });
}

void FileCommands::openGame(const Incoming &incoming, Stored<GameState> game)
{
    if (!game)
        m_stage.refuse(StoredFile::describe(game.error(),
                                            incoming.path.isEmpty() ? tr("The pasted game") : incoming.path));
    else if (incoming.options.chosen.applyTo(game->start).value_or(Puzzle()) == game->start)
        m_session.open(std::move(*game), QFileInfo(incoming.path).completeBaseName());
    else // Its moves mean nothing under another rule or goal, so only its board is taken.
        openText({BoardFile::write(game->start), incoming.path, incoming.options});
}

QString FileCommands::titleInPack(const QString &packName, std::size_t number)
{
    return packName.isEmpty() ? tr("Board %1").arg(number)
                              : packName + QStringLiteral(" · ") + QString::number(number);
}

FileCommands::Reading FileCommands::read(const Incoming &incoming)
{
    return BoardFile::boards(incoming.text, incoming.options).map([&](std::vector<BoardText> boards) {
        const QString name = QFileInfo(incoming.path).completeBaseName();
        const Puzzle &first = boards.front().puzzle;
        const QString whole = incoming.text.trimmed();
        Found found{.first = boards.front(),
                    .isOwnText = whole == BoardFile::write(first).trimmed()
                                 || whole.toStdString() == shareCode(first)};
        for (BoardText &text : boards) {
            const QString fallback = boards.size() == 1 ? name : titleInPack(name, found.entries.size() + 1);
            const QString title = text.title.empty() ? fallback : QString::fromStdU32String(text.title);
            found.entries.push_back(Pack::entryOf(std::move(text.puzzle), title));
        }
        return found;
    });
}

void FileCommands::openText(const Incoming &incoming)
{
    whenRead(
        incoming.text.size(), [incoming](const std::stop_token &) { return read(incoming); },
        [this, incoming](Reading reading) {
            if (!reading)
                explain(incoming, reading.error());
            else if (m_routes.editor.isActive())
                edit(*reading);
            else
                play(std::move(*reading));
        });
}

void FileCommands::edit(const Found &found)
{
    const BoardText &text = found.first;
    const Puzzle &draft = m_session.draft().puzzle();
    PuzzleSettings kept;
    if (!text.hasRule)
        kept.rule = draft.rule();
    if (!text.hasGoal && draft.goal != Goal::Picture)
        kept.goal = draft.goal;
    m_stage.withdrawRefusal();
    m_session.draft().replace(kept.applyTo(text.puzzle).value_or(text.puzzle));
    if (const auto count = static_cast<int>(found.entries.size()); count > 1)
        m_stage.confirm(tr("The editor has the first of %n boards.", nullptr, count));
}

void FileCommands::play(Found found)
{
    if (found.entries.size() == 1)
        m_session.begin(found.first.puzzle, {Origin::Kind::Opened, found.entries.front().title});
    else
        m_session.pack().open(std::move(found.entries));
    if (!found.isOwnText)
        m_routes.play.offerRuleChoice();
}

void FileCommands::explain(const Incoming &incoming, const ReadError &error)
{
    const std::vector<ReadWording::Answer> answers = ReadWording::answers(error, incoming.options);
    if (answers.empty()) {
        refuse(incoming.path, ReadWording::message(error));
        return;
    }
    auto *box = new QMessageBox(QMessageBox::NoIcon, tr("Open"), ReadWording::message(error),
                                QMessageBox::Cancel, &m_stage);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    for (const ReadWording::Answer &answer : answers) {
        connect(box->addButton(withoutMnemonics(answer.label), QMessageBox::AcceptRole),
                &QPushButton::clicked, this,
                [=, this] { openText({incoming.text, incoming.path, answer.options}); });
    }
    // At the launch it waits for the window, so that it opens over its middle.
    QMetaObject::invokeMethod(
        box, [box] { box->open(); }, m_stage.isVisible() ? Qt::DirectConnection : Qt::QueuedConnection);
}

void FileCommands::refuse(const QString &path, const QString &reason)
{
    const QString fileName = QFileInfo(path).fileName();
    m_stage.refuse(fileName.isEmpty() ? tr("That text was not opened. %1").arg(reason)
                                      : tr("%1 was not opened. %2").arg(fileName, reason));
}

} // namespace flipwise
