#include "app/commands/file_commands.h"

#include "app/dialogs/file_chooser.h"
#include "app/screens/actions.h"
#include "app/screens/editor_screen.h"
#include "app/screens/play/play_screen.h"
#include "app/storage/board_file.h"
#include "ui/widgets/labels.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>

namespace flipwise {

FileCommands::FileCommands(Screens &screens)
    : m_stage(screens.stage()), m_session(screens.session()), m_screens(screens)
{
    const auto askToOpen = [this] {
        chooseFileToOpen(m_stage, tr("Open"),
                         {tr("Boards and games")
                              + QStringLiteral(" (*.flipwise *.txt *.csv *.tsv *.json *.jsonl *.md *.sav)"),
                          tr("All files") + QStringLiteral(" (*)")},
                         [this](const QString &path) { open(path); });
    };
    makeAction(this, &m_stage, "open", tr("&Open…"), keysFor(QKeySequence::Open), askToOpen);
    makeAction(this, &m_stage, "paste", tr("&Paste Board"), keysFor(QKeySequence::Paste), [this] {
        if (const QMimeData *data = QGuiApplication::clipboard()->mimeData())
            take(*data);
        else
            take(QMimeData());
    });
}

void FileCommands::open(const QString &path, const RuleChoice &choice)
{
    const QString name = QFileInfo(path).fileName();
    if (isGameFile(path))
        openGame(path, choice);
    else if (const auto text = BoardFile::read(path))
        openText({*text, name, {maxPlayableSide, {choice.rule, choice.goal}}});
    else
        refuse(name, text.error());
}

void FileCommands::take(const QMimeData &data)
{
    if (const QUrl url = data.urls().value(0); url.isLocalFile())
        open(url.toLocalFile());
    else if (const auto text = BoardFile::fromPaste(data.text()))
        openText({*text});
    else
        refuse({}, text.error());
}

void FileCommands::openGame(const QString &path, const RuleChoice &choice)
{
    auto game = readGame(path);
    if (!game) {
        m_stage.refuse(StoredFile::describe(game.error(), path));
        return;
    }
    const Puzzle &start = game->start;
    if (choice.rule.value_or(start.rule()) != start.rule()
        || choice.goal.value_or(start.goal) != start.goal) {
        // Its moves mean nothing under another rule or goal, so only its board is taken.
        openText({BoardFile::write(start),
                  QFileInfo(path).fileName(),
                  {maxPlayableSide, {choice.rule, choice.goal}}});
        return;
    }
    m_reading.cancel();
    m_session.open(std::move(*game), QFileInfo(path).completeBaseName());
}

void FileCommands::openText(const Incoming &incoming)
{
    // Up to here, a text is read between two frames.
    constexpr qsizetype shortText = 100'000;
    m_reading.cancel();
    const auto read = [incoming] { return BoardFile::boards(incoming.text, incoming.options); };
    if (incoming.text.size() <= shortText) {
        openBoards(incoming, read());
        return;
    }
    m_reading = m_session.jobs().run(
        JobRunner::Priority::Files, [read](JobContext) { return read(); },
        [this, incoming](const Boards &boards) { openBoards(incoming, boards); });
}

void FileCommands::openBoards(const Incoming &incoming, const Boards &boards)
{
    if (!boards) {
        if (const auto question = ReadWording::question(boards.error(), incoming.options))
            ask(incoming, *question);
        else
            refuse(incoming.fileName, ReadWording::message(boards.error()));
        return;
    }

    const BoardText &text = boards->front();
    if (m_screens.get<EditorScreen>().isActive()) {
        const Puzzle &draft = m_session.draft().puzzle();
        PuzzleSettings kept;
        if (!text.hasRule)
            kept.rule = draft.rule();
        if (!text.hasGoal && draft.goal != Goal::Picture)
            kept.goal = draft.goal;
        m_stage.withdrawRefusal();
        m_session.draft().replace(kept.applyTo(text.puzzle).value_or(text.puzzle));
        if (boards->size() > 1)
            m_stage.confirm(
                tr("The editor has the first of %n boards.", nullptr, static_cast<int>(boards->size())));
        return;
    }

    play(*boards, QFileInfo(incoming.fileName).completeBaseName());
}

void FileCommands::play(const std::vector<BoardText> &boards, const QString &name)
{
    if (boards.size() == 1) {
        const BoardText &text = boards.front();
        m_session.begin(text.puzzle, {Origin::Kind::Opened,
                                      text.title.empty() ? name : QString::fromStdU32String(text.title)});
    } else {
        std::vector<Pack::Entry> entries;
        for (const BoardText &text : boards) {
            const QString number = QString::number(entries.size() + 1);
            const QString numbered =
                name.isEmpty() ? tr("Board %1").arg(number) : name + QStringLiteral(" · ") + number;
            entries.push_back(
                {text.puzzle, text.title.empty() ? numbered : QString::fromStdU32String(text.title)});
        }
        m_session.pack().open(std::move(entries));
    }
    if (std::ranges::none_of(boards, [](const BoardText &text) { return text.hasRule && text.hasGoal; }))
        m_screens.get<PlayScreen>().offerRuleChoice();
}

void FileCommands::ask(const Incoming &incoming, const ReadWording::Question &question)
{
    auto *box =
        new QMessageBox(QMessageBox::NoIcon, tr("Open"), question.text, QMessageBox::Cancel, &m_stage);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    for (const ReadWording::Answer &answer : question.answers) {
        connect(box->addButton(withoutMnemonics(answer.label), QMessageBox::AcceptRole),
                &QPushButton::clicked, this,
                [=, this] { openText({incoming.text, incoming.fileName, answer.options}); });
    }
    box->open();
}

void FileCommands::refuse(const QString &fileName, const QString &reason)
{
    m_stage.refuse(fileName.isEmpty() ? tr("That text was not opened. %1").arg(reason)
                                      : tr("%1 was not opened. %2").arg(fileName, reason));
}

} // namespace flipwise
