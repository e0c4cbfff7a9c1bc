#include "app/screens/picture/picture_screen.h"

#include "app/dialogs/puzzle_kind.h"
#include "app/screens/editor/alternatives.h"
#include "app/screens/screens.h"
#include "app/wording/puzzle_wording.h"
#include "ui/access/announce.h"
#include "ui/look/appearance.h"
#include "ui/picture/picture_view.h"
#include "ui/widgets/drop_down.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/stepper.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QMimeData>
#include <QPainter>
#include <QSpinBox>

namespace flipwise {

namespace {

/// Those whose moves are the same on a grid of any size.
std::vector<PuzzleKind> kindsOfPictures()
{
    return {Preset::Classic, Preset::Diagonals, Preset::Block, Preset::Lines, Preset::Trio};
}

Rules rulesOfKind(const PuzzleKind &kind)
{
    return kind.blank({5, 5}).rules;
}

QPolygonF polygonOf(const scan::Corners &corners, qreal scale)
{
    QPolygonF polygon;
    for (const scan::Point corner : corners)
        polygon << QPointF(corner.x, corner.y) * scale;
    return polygon;
}

scan::Corners cornersOfPolygon(const QPolygonF &polygon, qreal scale)
{
    scan::Corners corners;
    std::ranges::transform(polygon, corners.begin(),
                           [&](QPointF point) { return scan::Point{point.x() / scale, point.y() / scale}; });
    return corners;
}

/// From the pixels of the file to those of the image.
qreal scaleOf(const Picture &picture)
{
    return 1.0 * picture.image().width() / picture.size().width();
}

/// A grid in the middle of a picture in which none was found.
scan::Reading guessAt(QSizeF picture)
{
    const qreal half = std::min(picture.width(), picture.height()) * 0.35;
    const qreal x = picture.width() / 2;
    const qreal y = picture.height() / 2;
    return {Board({5, 5}),
            {{{x - half, y - half}, {x + half, y - half}, {x + half, y + half}, {x - half, y + half}}}};
}

Board withStatesSwapped(const Board &board, int first, int second)
{
    return drawBoard(board.size(), [&](Cell cell) {
        const int state = board.state(cell);
        return state == first || state == second ? first + second - state : state;
    });
}

/// A look's sample from the picture, in a rounded frame that shows it even where it is the button's colour.
QIcon iconOfLook(const QImage &sample)
{
    return paintedIcon([sample](QPainter &painter, const QRect &rect, QIcon::Mode) {
        const QRectF frame = QRectF(rect).adjusted(3, 3, -3, -3);
        QBrush brush(sample);
        brush.setTransform(QTransform::fromTranslate(frame.x(), frame.y())
                               .scale(frame.width() / sample.width(), frame.height() / sample.height()));
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.setBrush(brush);
        painter.setPen(appearance::theme().mutedText);
        painter.drawRoundedRect(frame, 4, 4);
    });
}

} // namespace

PictureScreen::PictureScreen(Screens &screens) : Screen(screens, tr("Picture")), m_view(new PictureView)
{
    buildActions();
    buildPage();
    connect(m_view, &PictureView::cornersMoved, this, [this](const QPolygonF &corners) {
        m_corners = corners;
        rescan(m_givenSize, m_givenLooks);
    });
    connect(m_view, &PictureView::cellClicked, this,
            [this](Cell cell) { changeCell(cell, (puzzle().board.state(cell) + 1) % puzzle().states()); });
    connect(m_view, &PictureView::holeToggled, this,
            [this](Cell cell) { changeCell(cell, puzzle().board.isHole(cell) ? 0 : Board::hole); });
    connect(m_view, &PictureView::stepClicked, this, &PictureScreen::toggleStep);
}

void PictureScreen::buildActions()
{
    for (int state = 0; state < maxStates; ++state) {
        const QByteArray name = "look" + QByteArray::number(state + 1);
        m_looks << addAction(name.constData(), QString::number(state + 1), {Qt::Key_1 + state},
                             [this, state] { chooseLook(state); });
        m_looks.last()->setToolTip(tr("Look %1").arg(state + 1));
        m_looks.last()->setCheckable(true);
    }
    m_alike = addAction("anyLook", tr("Any, but All Alike"), {Qt::Key_A}, [this] { chooseAlike(); });
    m_alike->setCheckable(true);
    m_corner = addAction("nextCorner", tr("Move the next corner with the arrow keys"), {Qt::Key_C},
                         [this] { m_view->takeNextCorner(); });
    m_zoom = addAction("zoomToBoard", tr("Zoom"), {Qt::Key_Z}, [this] { refresh(); });
    m_zoom->setCheckable(true);
    m_answer = addAction("showAnswer", tr("Answer"), {Qt::Key_S}, [this] { setChecking(false); });
    m_check = addAction("checkGrid", tr("Check Grid"), {Qt::Key_G}, [this] { setChecking(true); });
    m_next = addAction("tickMove", tr("Tick the move off"), {Qt::Key_Right}, [this] { step(true); });
    m_previous = addAction("untickMove", tr("Take the tick back"), {Qt::Key_Left, Qt::Key_Backspace},
                           [this] { step(false); });

    // On a button or in a list, these keys have work of their own.
    auto *onView = new QAction(m_view);
    onView->setShortcuts({Qt::Key_Space, Qt::Key_Return, Qt::Key_Enter});
    onView->setShortcutContext(Qt::WidgetShortcut);
    m_view->addAction(onView);
    connect(onView, &QAction::triggered, m_next, &QAction::trigger);
    connect(m_next, &QAction::changed, onView, [=, this] { onView->setEnabled(m_next->isEnabled()); });
}

QWidget *PictureScreen::buildQuestion()
{
    auto *card = new Card;
    m_question = makeLabel(TextStyle::Heading);
    card->column()->addWidget(m_question);
    auto *looks = new QGridLayout;
    looks->setSpacing(6);
    card->column()->addLayout(looks);
    for (int state = 0; state < maxStates; ++state) {
        auto *button = new ActionButton(m_looks[state]);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setIconSize({36, 36});
        button->setAccessibleName(m_looks[state]->toolTip());
        looks->addWidget(button, state / 3, state % 3);
    }
    card->column()->addWidget(new ActionButton(m_alike));
    return card;
}

QWidget *PictureScreen::buildForm()
{
    const auto makeNumber = [this](const char *name, const QString &label, int least, int most) {
        auto *number = new QSpinBox;
        number->setObjectName(name);
        number->setAccessibleName(label);
        number->setToolTip(label);
        number->setRange(least, most);
        number->setKeyboardTracking(false);
        connect(number, &QSpinBox::valueChanged, this, [this, number] {
            if (number == m_states)
                m_givenLooks = m_states->value();
            m_givenSize = Size{m_rows->value(), m_columns->value()};
            rescan(m_givenSize, m_givenLooks);
        });
        return number;
    };
    m_rows = makeNumber("pictureRows", tr("Rows"), 1, scan::maxScanSide);
    m_columns = makeNumber("pictureColumns", tr("Columns"), 1, scan::maxScanSide);
    m_states = makeNumber("pictureLooks", tr("Looks"), 2, maxStates);

    m_rules = new DropDown("pictureRule", tr("Rule"));
    m_rules->setMinimumWidth(80);
    m_rules->setPlaceholderText(PuzzleWording::ruleName(Rule::Custom));
    for (const PuzzleKind &kind : kindsOfPictures())
        m_rules->addItem(kind.icon(), kind.name());
    connect(m_rules, &QComboBox::activated, this, [this](int index) {
        changeRules([chosen = rulesOfKind(kindsOfPictures().at(index))](Rules &rules) {
            rules.rule = chosen.rule;
            rules.shape = chosen.shape;
        });
    });
    //: Opposite edges meet. Keep it short.
    m_wrap = new QCheckBox(tr("Wrap"));
    m_wrap->setObjectName("pictureWrap");
    m_wrap->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_wrap->setFocusPolicy(Qt::TabFocus);
    connect(m_wrap, &QCheckBox::clicked, this,
            [this](bool wrap) { changeRules([wrap](Rules &rules) { rules.wrap = wrap; }); });

    auto *form = new QWidget;
    auto *lines = new QGridLayout(form);
    lines->setContentsMargins(0, 0, 0, 0);
    lines->addWidget(makeLabel(TextStyle::Muted, tr("Size")), 0, 0);
    lines->addWidget(m_rows, 0, 1);
    lines->addWidget(new QLabel(QStringLiteral("×")), 0, 2);
    lines->addWidget(m_columns, 0, 3);
    lines->addWidget(makeLabel(TextStyle::Muted, m_states->accessibleName()), 1, 0);
    lines->addWidget(m_states, 1, 1);
    lines->setColumnStretch(1, 1);
    lines->setColumnStretch(3, 1);
    return form;
}

void PictureScreen::buildPage()
{
    panel().add(m_card.widget());
    m_alternatives = panel().add(new Alternatives(session()));
    connect(m_alternatives, &Alternatives::found, this, [this] {
        m_isChecking = m_isChecking || (isActive() && m_alternatives->showsSuspects());
        refresh();
    });
    panel().add(buildQuestion());
    m_grid = panel().add(buildForm());
    panel().addRow({m_rules, m_wrap});
    panel().addStretch();
    panel().beginFooter();
    m_stepper = panel().add(new Stepper(m_previous, m_next, true));
    panel().addButton(m_answer, ActionButton::Look::Primary);
    panel().addButtonRow({addBackAction(), m_zoom, m_check});

    auto *row = new QHBoxLayout(m_page);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    row->addWidget(m_view, 1);
    row->addWidget(&panel());
    panel().show();
    m_page->setFocusProxy(m_view);
    stage().addPage(m_page);
}

bool PictureScreen::isPicture(const QMimeData &data)
{
    // A browser gives a picture's address as its text.
    const QString text = data.text().trimmed();
    return data.hasImage() && (text.isEmpty() || data.hasUrls() || text.startsWith(u"http"));
}

Job PictureScreen::open(const QString &path)
{
    return load([path] { return Picture::read(path); }, QFileInfo(path).fileName());
}

Job PictureScreen::open(const QMimeData &data)
{
    // These bytes are decoded in the job, and within its limits.
    if (const QByteArray png = data.data(QStringLiteral("image/png")); !png.isEmpty())
        return load([png] { return Picture::decode(png); }, {});
    return load([image = data.imageData().value<QImage>()] { return Picture::fromImage(image); }, {});
}

Job PictureScreen::load(const std::function<Picture::Opened()> &decode, const QString &name)
{
    return session().jobs().run(
        JobRunner::Priority::Urgent,
        [decode](JobContext) {
            return decode().map([](const Picture &picture) { return std::pair(picture, picture.scan()); });
        },
        [this, name](const auto &found) {
            if (found)
                begin(found->first, found->second);
            else
                stage().refuse(name.isEmpty() ? found.error()
                                              : tr("%1 was not opened. %2").arg(name, found.error()));
        });
}

void PictureScreen::begin(const Picture &picture, const std::optional<scan::Reading> &reading)
{
    // The next picture is most likely the next level of the same game.
    Rules rules;
    if (isActive())
        rules = puzzle().rules;
    m_scanning.cancel();
    const scan::Reading found = reading.value_or(guessAt(picture.size()));
    m_picture = picture;
    m_view->setImage(picture.image());
    m_corners = polygonOf(found.corners, scaleOf(picture));
    m_trust = found.isSure ? Trust::Sure : Trust::Unsure;
    m_givenSize.reset();
    m_givenLooks.reset();
    m_isChecking = true;
    m_looksOrdered = 0;
    m_ticked.clear();
    m_spoken.clear();
    m_zoom->setChecked(found.isSure);
    if (reading) {
        session().draft().replace(puzzleOf(found, rules));
    } else {
        m_trust = Trust::NotFound;
        session().draft().borrow(puzzleOf(found, rules));
    }
    stage().withdrawRefusal();
    if (isActive())
        setChecking(true);
    else
        screens().show(*this);
}

Puzzle PictureScreen::puzzleOf(const scan::Reading &reading, Rules rules) const
{
    if (!rules.fits(reading.board.size()))
        rules = {};
    rules.states = m_givenLooks.value_or(std::max(2, reading.looks));
    return {rules, usualGoal(rules.rule), reading.board};
}

void PictureScreen::rescan(std::optional<Size> size, std::optional<int> looks)
{
    const scan::Given given{cornersOfPolygon(m_corners, scaleOf(m_picture)), size, looks};
    m_scanning = session().jobs().run(
        JobRunner::Priority::Urgent,
        [picture = m_picture, given, oldSize = puzzle().size()](JobContext) {
            const std::optional<scan::Reading> reading = picture.scan(given);
            if (reading && (given.size || reading->isSure))
                return *reading;
            scan::Reading asBefore = *picture.scan({given.corners, oldSize, given.mostLooks});
            asBefore.isSure = false;
            return asBefore;
        },
        [this](const scan::Reading &reading) {
            m_trust = reading.isSure ? Trust::Sure : Trust::Unsure;
            m_looksOrdered = 0;
            session().draft().set(puzzleOf(reading, puzzle().rules));
            follow({Change::Kind::Drawn});
        });
    refresh();
}

void PictureScreen::changeRules(const std::function<void(Rules &)> &change)
{
    Puzzle changed = puzzle();
    change(changed.rules);
    if (changed.rules.fits(changed.size())) {
        stage().withdrawRefusal();
        session().draft().set(changed);
    } else {
        stage().refuse(PuzzleWording::tooSmall(changed.rules, changed.size()));
        fillForm();
    }
}

void PictureScreen::changeCell(Cell cell, int state)
{
    Puzzle changed = puzzle();
    changed.board.setState(cell, state);
    session().draft().set(changed);
}

void PictureScreen::chooseLook(int state)
{
    Puzzle chosen = puzzle();
    if (isGoalSettled())
        m_looksOrdered = 0;
    if (chosen.states() == 2) {
        chosen.goal = state == 0 ? Goal::Off : Goal::On;
    } else {
        chosen.goal = m_looksOrdered == 0 ? Goal::Off : chosen.goal;
        chosen.board = withStatesSwapped(chosen.board, state, m_looksOrdered);
    }
    ++m_looksOrdered;
    session().draft().set(chosen);
    setChecking(!isGoalSettled());
}

void PictureScreen::chooseAlike()
{
    Puzzle chosen = puzzle();
    chosen.goal = Goal::Same;
    m_looksOrdered = std::max(m_looksOrdered, 1);
    session().draft().set(chosen);
    setChecking(!isGoalSettled());
}

void PictureScreen::setChecking(bool isChecking)
{
    m_isChecking = isChecking;
    if (!isChecking) {
        if (search().puzzle() != puzzle())
            session().searches().searchDrawing();
        session().game().takeHelpOn(puzzle());
    }
    m_view->setFocus();
    follow({});
}

void PictureScreen::toggleStep(int index)
{
    if (std::erase(m_ticked, index) == 0)
        m_ticked.push_back(index);
    refresh();
}

void PictureScreen::step(bool forward)
{
    int index = 0;
    while (std::ranges::count(m_ticked, index) > 0)
        ++index;
    toggleStep(forward ? index : m_ticked.back());
}

void PictureScreen::follow(const Change &change)
{
    if (change.kind == Change::Kind::Drawn)
        m_ticked.clear();
    if (m_ticked.empty()) {
        m_moves.clear();
        for (const Move move :
             search().isReady() && search().solution() ? search().solution()->plan : Plan()) {
            if (m_moves.empty() || m_moves.back().first != move)
                m_moves.emplace_back(move, 0);
            ++m_moves.back().second;
        }
    }
    // The numbers are ahead of the drawing while it is being read.
    if (!m_scanning.isActive())
        fillForm();
    refresh();
}

void PictureScreen::fillForm()
{
    const Rules &rules = puzzle().rules;
    for (const auto &[number, value] :
         {std::pair(m_rows, puzzle().size().rows), std::pair(m_columns, puzzle().size().columns),
          std::pair(m_states, rules.states)}) {
        const QSignalBlocker quiet(number);
        if (number->value() != value)
            number->setValue(value);
    }
    const std::vector<PuzzleKind> kinds = kindsOfPictures();
    const auto kind = std::ranges::find_if(kinds, [&](const PuzzleKind &each) {
        return rulesOfKind(each).rule == rules.rule && rulesOfKind(each).shape == rules.shape;
    });
    m_rules->setCurrentIndex(kind == kinds.end() ? -1 : static_cast<int>(kind - kinds.begin()));
    m_wrap->setChecked(rules.wrap);
}

void PictureScreen::present()
{
    setHeading(tr("Solve your own"), {});
    PictureView::Scene scene{
        m_corners, puzzle().board, puzzle().states(), {}, !m_isChecking || m_zoom->isChecked()};
    if (!m_isChecking) {
        scene.steps.emplace();
        for (const auto &[move, times] : m_moves) {
            const MoveName name = puzzle().layout().nameOf(move);
            const auto *tapped = std::get_if<Cell>(&name);
            scene.steps->push_back({tapped ? std::vector{*tapped} : puzzle().changedBy(move), times,
                                    std::ranges::count(m_ticked, std::ssize(*scene.steps)) > 0});
        }
    }
    const bool isUnsolvable = isGoalSettled() && search().witness();
    if (isUnsolvable && m_alternatives->showsSuspects())
        scene.suspects = m_alternatives->suspects();
    m_view->setScene(std::move(scene));

    for (QAction *action : {m_corner, m_zoom})
        action->setVisible(m_isChecking);
    m_answer->setVisible(m_isChecking && isGoalSettled() && !isUnsolvable);
    m_alternatives->setVisible(isUnsolvable);
    m_check->setVisible(!m_isChecking);
    m_grid->setVisible(m_isChecking);
    m_next->setEnabled(!m_isChecking && m_ticked.size() < m_moves.size());
    m_previous->setEnabled(!m_isChecking && !m_ticked.empty());
    m_stepper->setVisible(!m_isChecking && !m_moves.empty());
    presentQuestion();
    if (isUnsolvable) {
        m_card.show({});
        speak(m_alternatives->accessibleName());
    } else if (m_isChecking) {
        m_card.show(readingInfo());
        speak(readingInfo().heading + u'\n' + m_question->text());
    } else {
        presentAnswer();
    }
}

void PictureScreen::speak(const QString &text)
{
    // The view speaks of its cursor in between, which would let the same words through again.
    if (std::exchange(m_spoken, text) != text)
        announce(m_view, text);
}

void PictureScreen::presentQuestion()
{
    const int states = puzzle().states();
    const bool asksOrder = m_looksOrdered > 0 && !isGoalSettled();
    m_question->setText(asksOrder ? tr("What does a move turn look %1 into?").arg(m_looksOrdered)
                                  : tr("How must all cells look in the end?"));
    const Goal goal = puzzle().goal;
    const int goalState = goal == Goal::On ? states - 1 : 0;
    for (int state = 0; state < maxStates; ++state) {
        QAction *look = m_looks[state];
        look->setVisible(state < states);
        look->setEnabled(!asksOrder || state >= m_looksOrdered);
        look->setChecked(m_looksOrdered > 0 && goal != Goal::Same && state == goalState);
        const QImage sample = m_view->sampleOf(state);
        look->setIcon(sample.isNull() ? QIcon() : iconOfLook(sample));
    }
    m_alike->setVisible(!asksOrder);
    m_alike->setChecked(m_looksOrdered > 0 && goal == Goal::Same);
}

Info PictureScreen::readingInfo() const
{
    switch (m_trust) {
    case Trust::NotFound:
        return {tr("No board found"), tr("Drag the four corners to those of the board, and set its size.")};
    case Trust::Unsure:
        return {tr("Please check the grid"),
                tr("Drag the corners to those of the board, and click any cell whose number is wrong.")};
    case Trust::Sure:
        return {tr("Board found"), tr("Cells that look alike have the same number. Click one to change it.")};
    }
    Q_UNREACHABLE();
}

void PictureScreen::presentAnswer()
{
    int count = 0;
    for (const auto &[move, times] : m_moves)
        count += times;
    Info info;
    if (puzzle().isSolved())
        info = {tr("Nothing to do"), tr("All cells look that way already.")};
    else if (m_moves.empty())
        info = SearchCard::waiting(search());
    else
        info = {tr("Solvable in %n moves", nullptr, count),
                tr("Make the marked moves in your game, in any order."),
                count == search().solution()->lowerBound ? tr("Proved shortest") : QString()};
    m_card.show(info, search());
    if (m_moves.empty()) {
        speak(info.heading);
        return;
    }

    const auto &steps = *m_view->scene().steps;
    const auto next = std::ranges::find(steps, false, &PictureView::Step::isDone);
    QString instruction = tr("All done");
    if (next != steps.end()) {
        instruction = PuzzleWording::instruction(puzzle(), m_moves[next - steps.begin()].first);
        if (next->times > 1)
            instruction += QStringLiteral(" ×%1").arg(next->times);
    }
    m_stepper->setText(instruction, tr("%1 of %2 ticked off").arg(m_ticked.size()).arg(m_moves.size()));
    speak(m_ticked.empty() ? info.heading + u'\n' + instruction : instruction);
}

} // namespace flipwise
