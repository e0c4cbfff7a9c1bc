#pragma once

#include "app/picture/picture.h"
#include "app/screens/search_card.h"

class QCheckBox;
class QLabel;
class QMimeData;
class QSpinBox;

namespace flipwise {

class Alternatives;
class DropDown;
class PictureView;
class Stepper;

/// Solves another game from its picture. The player checks the reading, says what the goal is, and then has
/// the answer drawn on the picture. The board is the session's drawing, and the picture is kept nowhere else.
class PictureScreen : public Screen
{
    Q_OBJECT

public:
    explicit PictureScreen(Screens &screens);

    /// Whether pasted or dropped data are meant as a picture. A spreadsheet offers one beside its text.
    static bool isPicture(const QMimeData &data);
    // The job shows this screen once the picture is read, or else says above the board what went wrong.
    [[nodiscard]] Job open(const QString &path);
    [[nodiscard]] Job open(const QMimeData &data);

    const Puzzle &puzzle() const override { return session().draft().puzzle(); }
    bool showsSolved() const override { return false; }
    GameState gameToSave() const override { return SavedDrawing::asGame(puzzle()); }
    PlanSearch &search() const override { return session().searches().drawing(); }
    MenuAction entrance() const override { return &Actions::editor; }

protected:
    void present() override;
    void follow(const Change &change) override;
    void left() override { m_scanning.cancel(); }
    QWidget *page() const override { return m_page; }

private:
    /// How far the grid can be trusted.
    enum class Trust { NotFound, Unsure, Sure };

    void buildActions();
    QWidget *buildQuestion();
    QWidget *buildForm();
    void buildPage();

    Job load(const std::function<Picture::Opened()> &decode, const QString &name);
    void begin(const Picture &picture, const std::optional<scan::Reading> &reading);
    Puzzle puzzleOf(const scan::Reading &reading, Rules rules) const;
    /// Reads the cells again, between the corners. Without a size it keeps the old one, unless another is
    /// sure.
    void rescan(std::optional<Size> size, std::optional<int> looks);
    void changeRules(const std::function<void(Rules &)> &change);
    void changeCell(Cell cell, int state);

    bool isGoalSettled() const { return m_looksOrdered >= puzzle().states() - 1; }
    void chooseLook(int state);
    void chooseAlike();
    void setChecking(bool isChecking);
    void toggleStep(int index);
    /// Ticks the first step that is open, or takes back the last tick.
    void step(bool forward);

    void fillForm();
    void speak(const QString &text);
    void presentQuestion();
    Info readingInfo() const;
    void presentAnswer();

    Picture m_picture;
    QPolygonF m_corners;
    Trust m_trust = Trust::NotFound;
    /// Once the player has stepped these, the reading keeps to them.
    std::optional<Size> m_givenSize;
    std::optional<int> m_givenLooks;
    Job m_scanning;

    bool m_isChecking = true;
    /// How many states, from 0 up, have the look that the player chose for them.
    int m_looksOrdered = 0;
    /// Each move of the answer, and how often it is made. It no longer follows the search once one is ticked.
    std::vector<std::pair<Move, int>> m_moves;
    /// Indices into those, in the order of ticking.
    std::vector<int> m_ticked;
    QString m_spoken;

    QWidget *m_page = new QWidget;
    PictureView *m_view;
    SearchCard m_card{*this};
    Alternatives *m_alternatives = nullptr;
    QLabel *m_question = nullptr;
    QWidget *m_grid = nullptr;
    QSpinBox *m_rows = nullptr;
    QSpinBox *m_columns = nullptr;
    QSpinBox *m_states = nullptr;
    DropDown *m_rules = nullptr;
    QCheckBox *m_wrap = nullptr;
    Stepper *m_stepper = nullptr;
    QList<QAction *> m_looks;
    QAction *m_alike = nullptr;
    QAction *m_corner = nullptr;
    QAction *m_zoom = nullptr;
    QAction *m_answer = nullptr;
    QAction *m_check = nullptr;
    QAction *m_next = nullptr;
    QAction *m_previous = nullptr;
};

} // namespace flipwise
