<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>GameWording</name>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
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
    <name>PuzzleWording</name>
    <message numerus="yes">
        <source>%n moves, proved shortest</source>
        <translation>
            <numerusform>%n move, proved shortest</numerusform>
            <numerusform>%n moves, proved shortest</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReadWording</name>
    <message numerus="yes">
        <source>This looks like %n boards. Give one at a time.</source>
        <translation>
            <numerusform>This looks like %n board. Give one at a time.</numerusform>
            <numerusform>This looks like %n boards. Give one at a time.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cells, but the board is %1 wide.</source>
        <translation>
            <numerusform>This row has %n cell, but the board is %1 wide.</numerusform>
            <numerusform>This row has %n cells, but the board is %1 wide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This may be one row or %n rows. Put each row on its own line, or “/” between rows.</source>
        <translation>
            <numerusform>This may be one row or %n row. Put each row on its own line, or “/” between rows.</numerusform>
            <numerusform>This may be one row or %n rows. Put each row on its own line, or “/” between rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tables are too large: the limit is %n cells in all.</source>
        <translation>
            <numerusform>The tables are too large: the limit is %n cell in all.</numerusform>
            <numerusform>The tables are too large: the limit is %n cells in all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepCaption</name>
    <message numerus="yes">
        <source>This lights %n cells.</source>
        <translation>
            <numerusform>This lights %n cell.</numerusform>
            <numerusform>This lights %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This turns off %n cells.</source>
        <translation>
            <numerusform>This turns off %n cell.</numerusform>
            <numerusform>This turns off %n cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n marked cells go dark, until a later step.</source>
        <translation>
            <numerusform>The marked cell goes dark, until a later step.</numerusform>
            <numerusform>The %n marked cells go dark, until a later step.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n marked cells light up, until a later step.</source>
        <translation>
            <numerusform>The marked cell lights up, until a later step.</numerusform>
            <numerusform>The %n marked cells light up, until a later step.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Note the %n dark cells.</source>
        <translation>
            <numerusform>Note the one dark cell.</numerusform>
            <numerusform>Note the %n dark cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Note the %n lit cells.</source>
        <translation>
            <numerusform>Note the one lit cell.</numerusform>
            <numerusform>Note the %n lit cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %1 can reach %Ln boards not seen before.</source>
        <translation>
            <numerusform>Move %1 can reach %Ln board not seen before.</numerusform>
            <numerusform>Move %1 can reach %Ln boards not seen before.</numerusform>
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
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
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
    <name>flipwise::HintPresenter</name>
    <message numerus="yes">
        <source>%n moves to go.</source>
        <translation>
            <numerusform>%n move to go.</numerusform>
            <numerusform>%n moves to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::LevelPicker</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PlayScreen</name>
    <message numerus="yes">
        <source>moves</source>
        <translation>
            <numerusform>move</numerusform>
            <numerusform>moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::RecordsDialog</name>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n day</numerusform>
            <numerusform>%n days</numerusform>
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
</context>
</TS>
