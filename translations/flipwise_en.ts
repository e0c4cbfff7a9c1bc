<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>DailyWording</name>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n days</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameWording</name>
    <message numerus="yes">
        <source>%n moves over par.</source>
        <translation>
            <numerusform>%n move over par.</numerusform>
            <numerusform>%n moves over par.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n days</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n moves, %1</source>
        <translation>
            <numerusform>Your best: %n move, %1</numerusform>
            <numerusform>Your best: %n moves, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n moves</source>
        <translation>
            <numerusform>Your best: %n move</numerusform>
            <numerusform>Your best: %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HintPages</name>
    <message numerus="yes">
        <source>This move starts a shortest way to the goal: %n moves.</source>
        <translation>
            <numerusform>This move reaches the goal.</numerusform>
            <numerusform>This move starts a shortest way to the goal: %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move starts the best way found so far: %n moves.</source>
        <translation>
            <numerusform>This move reaches the goal.</numerusform>
            <numerusform>This move starts the best way found so far: %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Undo %n Moves</source>
        <translation>
            <numerusform>Undo That Move</numerusform>
            <numerusform>Undo %n Moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message numerus="yes">
        <source>A second tap on a cell undoes the first, and takes its dot away. So the dotted cells alone solve this board, in %n moves.</source>
        <translation>
            <numerusform>A second tap on a cell undoes the first, and takes its dot away. So the dotted cells alone solve this board, in %n move.</numerusform>
            <numerusform>A second tap on a cell undoes the first, and takes its dot away. So the dotted cells alone solve this board, in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PuzzleWording</name>
    <message numerus="yes">
        <source>%n moves, proved shortest</source>
        <translation>
            <numerusform>%n move, proved shortest</numerusform>
            <numerusform>%n moves, proved shortest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n state</numerusform>
            <numerusform>%n states</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A flip adds a dot, and a cell with %n dots goes dark again.</source>
        <translation>
            <numerusform>A flip adds a dot, and a cell with one dot goes dark again.</numerusform>
            <numerusform>A flip adds a dot, and a cell with %n dots goes dark again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReadWording</name>
    <message numerus="yes">
        <source>This row has %n cells, but the board is %1 wide.</source>
        <translation>
            <numerusform>This row has %n cell, but the board is %1 wide.</numerusform>
            <numerusform>This row has %n cells, but the board is %1 wide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n state</numerusform>
            <numerusform>%n states</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too high for a cell with %n states.</source>
        <translation>
            <numerusform>“%1” is too high for a cell with %n state.</numerusform>
            <numerusform>“%1” is too high for a cell with %n states.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is too much here: the limit is %n cells in all.</source>
        <translation>
            <numerusform>There is too much here: the limit is %n cell in all.</numerusform>
            <numerusform>There is too much here: the limit is %n cells in all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReasonWording</name>
    <message numerus="yes">
        <source>So play this move %n times.</source>
        <translation>
            <numerusform>So play this move once.</numerusform>
            <numerusform>So play this move %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves left.</source>
        <translation>
            <numerusform>You have one move left.</numerusform>
            <numerusform>You have %n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n steps from its goal, and only one move can still reach it.</source>
        <translation>
            <numerusform>%1 is one step from its goal, and only one move can still reach it.</numerusform>
            <numerusform>%1 is %n steps from its goal, and only one move can still reach it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each time, that move takes it %n steps on, and %1 steps go all the way round.</source>
        <translation>
            <numerusform>Each time, that move takes it one step on, and %1 steps go all the way round.</numerusform>
            <numerusform>Each time, that move takes it %n steps on, and %1 steps go all the way round.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That only works if every move fixes %n cells.</source>
        <translation>
            <numerusform>That only works if every move fixes one cell.</numerusform>
            <numerusform>That only works if every move fixes %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves left. Can any move flip two of the lettered cells?</source>
        <translation>
            <numerusform>You have %n move left. Can any move flip two of the lettered cells?</numerusform>
            <numerusform>You have %n moves left. Can any move flip two of the lettered cells?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No move flips two of the lettered cells, so each needs its own. That uses up your %n moves.</source>
        <translation>
            <numerusform>The lettered cell needs a move of its own. That uses up your %n move.</numerusform>
            <numerusform>No move flips two of the lettered cells, so each needs its own. That uses up your %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now you are stuck: each lettered cell needs a move of its own, and you have only %n moves left.</source>
        <translation>
            <numerusform>Now you are stuck: each lettered cell needs a move of its own, and you have only %n move left.</numerusform>
            <numerusform>Now you are stuck: each lettered cell needs a move of its own, and you have only %n moves left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now you are stuck: %n cells would have to flip.</source>
        <translation>
            <numerusform>Now you are stuck: %n cell would have to flip.</numerusform>
            <numerusform>Now you are stuck: %n cells would have to flip.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells have to flip.</source>
        <translation>
            <numerusform>%n cell has to flip.</numerusform>
            <numerusform>%n cells have to flip.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After this move, %n cells would have to flip.</source>
        <translation>
            <numerusform>After this move, %n cell would have to flip.</numerusform>
            <numerusform>After this move, %n cells would have to flip.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After any marked move, at least %n cells would have to flip.</source>
        <translation>
            <numerusform>After any marked move, at least %n cell would have to flip.</numerusform>
            <numerusform>After any marked move, at least %n cells would have to flip.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Some move must flip %1. After any other one, at least %n cells would have to flip.</source>
        <translation>
            <numerusform>Some move must flip %1. After any other one, at least %n cell would have to flip.</numerusform>
            <numerusform>Some move must flip %1. After any other one, at least %n cells would have to flip.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepCaption</name>
    <message numerus="yes">
        <source>Move %1 can reach %Ln boards not seen before.</source>
        <translation>
            <numerusform>Move %1 can reach %Ln board not seen before.</numerusform>
            <numerusform>Move %1 can reach %Ln boards not seen before.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This fixes %n cells.</source>
        <translation>
            <numerusform>This fixes %n cell.</numerusform>
            <numerusform>This fixes %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It brings %n cells a step closer.</source>
        <translation>
            <numerusform>It brings %n cell a step closer.</numerusform>
            <numerusform>It brings %n cells a step closer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spoils the %n marked cells, until a later step.</source>
        <translation>
            <numerusform>It spoils the marked cell, until a later step.</numerusform>
            <numerusform>It spoils the %n marked cells, until a later step.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n cells wrong, play an L that leaves out a correct cell.</source>
        <translation>
            <numerusform>With %n cell wrong, play an L that leaves out a correct cell.</numerusform>
            <numerusform>With %n cells wrong, play an L that leaves out a correct cell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n cells wrong, play an L that leaves out a wrong cell.</source>
        <translation>
            <numerusform>With %n cell wrong, play an L that leaves out a wrong cell.</numerusform>
            <numerusform>With %n cells wrong, play an L that leaves out a wrong cell.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Note the %n wrong cells.</source>
        <translation>
            <numerusform>Note the wrong cell.</numerusform>
            <numerusform>Note the %n wrong cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For move %1, the search looked at %Ln boards.</source>
        <translation>
            <numerusform>For move %1, the search looked at %Ln board.</numerusform>
            <numerusform>For move %1, the search looked at %Ln boards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepWording</name>
    <message numerus="yes">
        <source>%Ln boards explored</source>
        <translation>
            <numerusform>%Ln board explored</numerusform>
            <numerusform>%Ln boards explored</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 It had explored %Ln boards.</source>
        <extracomment>%1 is a whole sentence, such as &quot;A* search ran out of time.&quot;</extracomment>
        <translation>
            <numerusform>%1 It had explored %Ln board.</numerusform>
            <numerusform>%1 It had explored %Ln boards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rule out %n moves</source>
        <translation>
            <numerusform>Rule out %n move</numerusform>
            <numerusform>Rule out %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WalkthroughView</name>
    <message numerus="yes">
        <source>Solved in %n moves.</source>
        <translation>
            <numerusform>Solved in %n move.</numerusform>
            <numerusform>Solved in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::EditorScreen</name>
    <message numerus="yes">
        <source>Solvable in %n moves</source>
        <translation>
            <numerusform>Solvable in %n move</numerusform>
            <numerusform>Solvable in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %n cells</source>
        <translation>
            <numerusform>Changed %n cell</numerusform>
            <numerusform>Changed %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::FileCommands</name>
    <message numerus="yes">
        <source>The editor has the first of %n boards.</source>
        <translation>
            <numerusform>The editor has the first of %n board.</numerusform>
            <numerusform>The editor has the first of %n boards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::GalleryPage</name>
    <message numerus="yes">
        <source>%1 of %n pictures</source>
        <translation>
            <numerusform>%1 of %n picture</numerusform>
            <numerusform>%1 of %n pictures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::HomePage</name>
    <message numerus="yes">
        <source>%1 of %n stars</source>
        <translation>
            <numerusform>%1 of %n star</numerusform>
            <numerusform>%1 of %n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::NoticeBar</name>
    <message numerus="yes">
        <source>%n more messages follow when you close this.</source>
        <translation>
            <numerusform>%n more message follows when you close this.</numerusform>
            <numerusform>%n more messages follow when you close this.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PatternRow</name>
    <message numerus="yes">
        <source>%n cells</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PictureScreen</name>
    <message numerus="yes">
        <source>Solvable in %n moves</source>
        <translation>
            <numerusform>Solvable in %n move</numerusform>
            <numerusform>Solvable in %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PlayPanel</name>
    <message numerus="yes">
        <source>moves</source>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n moves left</source>
        <translation>
            <numerusform>%n move left</numerusform>
            <numerusform>%n moves left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n too many</source>
        <comment>cells</comment>
        <translation>
            <numerusform>%n too many</numerusform>
            <numerusform>%n too many</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to flip</source>
        <comment>cells</comment>
        <translation>
            <numerusform>%n to flip</numerusform>
            <numerusform>%n to flip</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flips to spare</source>
        <translation>
            <numerusform>%n flip to spare</numerusform>
            <numerusform>%n flips to spare</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PlayScreen</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::QuietScreen</name>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::RecordsPage</name>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n days</source>
        <translation>
            <numerusform>Longest: %n day</numerusform>
            <numerusform>Longest: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::ResultCard</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stars and a crown</source>
        <translation>
            <numerusform>%n star and a crown</numerusform>
            <numerusform>%n stars and a crown</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::ReviewScreen</name>
    <message numerus="yes">
        <source>%n wasted moves</source>
        <translation>
            <numerusform>%n wasted move</numerusform>
            <numerusform>%n wasted moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No proof either way for %n moves.</source>
        <translation>
            <numerusform>No proof either way for %n move.</numerusform>
            <numerusform>No proof either way for %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n moves.</source>
        <translation>
            <numerusform>Solved in %n move.</numerusform>
            <numerusform>Solved in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You ended %n moves over par.</source>
        <translation>
            <numerusform>You ended %n move over par.</numerusform>
            <numerusform>You ended %n moves over par.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::RuleBar</name>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n state</numerusform>
            <numerusform>%n states</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::SeriesRow</name>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n solved</numerusform>
            <numerusform>%n solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::SolutionScreen</name>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n moves have no short reason.</source>
        <translation>
            <numerusform>%n move has no short reason.</numerusform>
            <numerusform>%n moves have no short reason.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::StartPage</name>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n days</source>
        <translation>
            <numerusform>Streak: %n day</numerusform>
            <numerusform>Streak: %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::SwitchTable</name>
    <message numerus="yes">
        <source>%1 does not fit a puzzle of %n states. Raise States first.</source>
        <translation>
            <numerusform>%1 does not fit a puzzle of %n state. Raise States first.</numerusform>
            <numerusform>%1 does not fit a puzzle of %n states. Raise States first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Line %1 of the pasted block needs %2 numbers that fit a puzzle of %n states.</source>
        <translation>
            <numerusform>Line %1 of the pasted block needs %2 numbers that fit a puzzle of %n state.</numerusform>
            <numerusform>Line %1 of the pasted block needs %2 numbers that fit a puzzle of %n states.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::Tile</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::UnfinishedPage</name>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
</TS>
