#pragma once

#include "app/lessons/lessons.h"
#include "app/screens/screen.h"

class QLabel;

namespace flipwise {

struct Chapter;
class InfoCard;
class LookupTable;
class PatternRow;
class StatRow;

/// Playing a lesson. It has its own board, so the game in play waits as it is, and no star is at stake.
class LessonScreen : public Screen
{
    Q_OBJECT

public:
    explicit LessonScreen(Screens &screens);

    /// The chapter's lesson, where the player left it unless it was finished.
    void open(const Chapter &chapter, Screen &wayBack);

    const Puzzle &puzzle() const override;
    bool showsSolved() const override { return false; }
    GameState gameToSave() const override { return SavedDrawing::asGame(puzzle()); }
    MenuAction entrance() const override { return &Actions::home; }

protected:
    void present() override;
    QWidget *footer() const override { return m_footer; }

private:
    void build();
    void beginPart(std::size_t index);
    void answer(Act act);
    bool showsConclusion() const;
    void activateCursor();
    void goOn();
    bool isLastPart() const { return m_index + 1 == m_parts.size(); }
    /// What is wrong with the last move, if anything.
    QString objection() const;
    void presentFigures();
    /// Turns the cursor and a screen reader to what is new.
    void lead();

    const Chapter *m_chapter = nullptr;
    Lesson m_lesson;
    std::vector<LessonPart> m_parts;
    std::size_t m_index = 0;
    std::optional<LessonRun> m_run;

    QAction *m_next;
    QAction *m_hint;
    QAction *m_previous;
    QAction *m_skip;
    QWidget *m_footer = nullptr;
    QWidget *m_nextButton = nullptr;
    InfoCard *m_task = nullptr;
    QLabel *m_objection = nullptr;
    QLabel *m_why = nullptr;
    StatRow *m_counts = nullptr;
    LookupTable *m_table = nullptr;
    PatternRow *m_patterns = nullptr;
};

} // namespace flipwise
