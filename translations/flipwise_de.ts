<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes rows and columns from 1 to %2, such as 5x7, not “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds, such as 2.5, or “none”, not “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 See “%2 --help”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not take “%2”. Choose from: %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>The file name is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is too long: the limit is %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CellAccessible</name>
    <message>
        <source>Row %1, column %2, lit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2, dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arms down and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arms down and left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arms up and left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>arms up and right</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Standard input cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameWording</name>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no shorter way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n moves over par.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>With help, a win earns one star.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n days</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n moves, %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n moves</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Prints a puzzle whose par, the fewest moves that solve it, is proved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plus (the default) or trio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RULE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows and columns: 5x5 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on (all lit) or off (all dark). By default on for plus and off for trio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By default one that suits the size. A size too large for a proof gets a scramble.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same puzzle. By default a random one, which is printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for par %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GenerateWording</name>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 puzzle of %2 has par %3: a par there is at least 1, and cannot pass %4.</source>
        <extracomment>%1 is the rule, and %2 the size.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No %1 puzzle of %2 with par %3 was found. Try a lower par, or another seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A %1 board of %2 takes too long to prove par %3 on. Try another size, or a scramble with no set par.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search for a %1 puzzle of %2 with par %3 was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JudgeCommand</name>
    <message>
        <source>Answers Codeforces problem 1439A2. Standard input has a count of tables, then
for each a line “rows columns” and its rows of digits. The answer for each is a
count of Trio moves that clear it, then a line “r1 c1 r2 c2 r3 c3” for each move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>First taps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tap flips a plus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tap flips a cell and the four beside it. Tap the middle to light them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the border, the plus is cut off. A corner flips only three cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par is the fewest taps that can do it. A slip costs nothing: just undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck? Press H for a hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garland</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This time, turn them all off. Each level says which goal it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four taps can cover this board exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two flips cancel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell flipped twice is as it was, so a tap can hide under a dark cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of taps never matters, and no cell needs two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goggles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raindrop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What works on one side works on the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shield</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is its own mirror image. Match each tap on the left with one on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With two mirrors, you need only solve one quarter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top row decides all the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each lit cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here a chase alone leaves the last row wrong. Find the taps in the top row first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To watch it done, press S and choose Chase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many solutions, few of them short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some sizes have several solutions. A chase takes 12 taps here, yet 4 are enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No 5 × 5 board needs more taps than this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fir</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elbows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move flips an L of three cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elbow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move flips an L of three cells. Tap its elbow, the top left cell, to turn them all off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The quarter of the elbow that you tap picks the square: aim between the two arms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Ls fit together. A slip costs nothing: just undo, or press H for a hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swallows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the keyboard, the arrows move the elbow, R turns the L, and Enter plays it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This time, light them all. Each level says which goal it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peephole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light a cell to turn others off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two lit cells take two moves. Flip one, with the two dark cells of their square, and an L appears.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lone star</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One lit cell takes three moves. First make it a pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four cells in one square take four moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Melody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ninepins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tilings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut the shape into Ls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this chapter no cell needs two flips. Start where only one L fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join cells across the dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two moves that overlap can join cells that lie apart. What they share stays dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Big Dipper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par tells how much overlap to allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par 8 means 24 flips, and 20 cells are lit. So only four flips may go to overlaps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An even number of lit cells always takes an even number of moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Castle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit the &amp;Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Flipwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Flipwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flipwise %1

A puzzle game that always knows the shortest way out.

Free software under the MIT licence. The translations are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlainReport</name>
    <message>
        <source>Already solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap each X, in any order:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip each three cells (row,column), in any order:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolvable, for either goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marked cells show why. X is wrong now, and o is right:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board can be solved: leave out --method for a plan.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“%1” is not a command. Choose from: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solves and makes flip puzzles. Each command has its own --help.

Commands:
  solve     Find the fewest moves for a board, or explain a method on it.
  judge     Answer Codeforces problem 1439A2.
  generate  Make a puzzle of a given par.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solve, judge or generate, and then its own options.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProgressLine</name>
    <message>
        <source>%1 · %2% searched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 s · Ctrl+C stops</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PuzzleWording</name>
    <message>
        <source>Plus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tap flips a cell and its edge neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move flips three cells of one 2 × 2 square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light them all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turn them all off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap row %1, column %2, lower right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap row %1, column %2, lower left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap row %1, column %2, upper right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap row %1, column %2, upper left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n moves, proved shortest</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Best found: %1, at least %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every tap flips an even number of the marked cells, so the count of wrong ones among them stays odd. It is %1 now, and can never reach 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a board of at least %2, and this one is %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReadWording</name>
    <message>
        <source>At line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is too large: the limit is %1 rows and %1 columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This looks like %n boards. Give one at a time.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This character cannot be read. Save the text as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a cell: the other rows use “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a cell: this board uses “%2” and “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cells, but the board is %1 wide.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This cell is empty. Every cell needs a value, dark ones too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This may be one row or %n rows. Put each row on its own line, or “/” between rows.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The size line says %1, but the board is %2 (rows × columns).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This “%1” is never closed. The text may have been cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This may be a row, but it stands outside the board. Move it in, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a rule. The rules are “plus” and “trio”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a goal. The goals are “on” and “off”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell is “%1”, which may mean lit or dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells are “%1” and “%2”, and either may be the lit one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be the lit symbol: every cell is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be the lit symbol: this board uses “%2” and “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This share code was cut short or mistyped. Copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This share code is from a newer version of Flipwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This Flip game ID was cut short or mistyped. Copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moves of this Flip game have other shapes than the plus. In Flip, choose a game of type “Crosses”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a random seed of Flip, which holds no board. Copy the game ID instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%3” is not a number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The tables are too large: the limit is %n cells in all.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The text ends before table %1 of %2 is complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more text after the last table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no board in this text. Write a line for each row, with 1 for lit and 0 for dark.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Finds the fewest moves that solve a board, or shows why there are none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plus or trio. By default what the file says, or else plus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RULE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on (all lit) or off (all dark). By default what the file says, or else on for plus and off for trio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The symbol of lit cells, where the file leaves that open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SYMBOL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optimal (the default), or one that is explained step by step: chase, sweep, rounds, astar or bfs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NAME</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When to stop searching: 10 by default, or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one line of JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board as text, or - for standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Give --lit &apos;%2&apos; for lit, or --lit &apos;&apos; for dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Choose with --lit &apos;%2&apos; or --lit &apos;%3&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StepCaption</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This lights %n cells.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This turns off %n cells.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is spoiled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The %n marked cells go dark, until a later step.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n marked cells light up, until a later step.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This only prepares the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap just below the dark cell, in an upper quarter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap just below the lit cell, in an upper quarter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again tap just below each dark cell, row by row. This time the last row ends up lit too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Again tap just below each lit cell, row by row. This time the last row ends up dark too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each dark cell to light it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each lit cell to turn it off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last row came out right, so you are done. When it doesn&apos;t, look it up in the table, tap the top cells given there, and chase down again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the last row has dark cells now. Pick every line of the table whose first dark cell is dark here too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the last row has lit cells now. Pick every line of the table whose first lit cell is lit here too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the last row has dark cells now. Find the line of the table with the same dark cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the last row has lit cells now. Find the line of the table with the same lit cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put those lines&apos; top taps together. Two taps on one cell cancel, which leaves the marked cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That line gives the cells to tap in the top row: the marked ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap each top cell that the table gives, though it spoils the row. Then chase down again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the rows from the top, until two remain. For each dark cell, tap just below it, in an upper quarter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish the rows from the top, until two remain. For each lit cell, tap just below it, in an upper quarter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shortcut for two dark cells side by side: tap the left one in its lower right quarter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shortcut for two lit cells side by side: tap the left one in its lower right quarter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the last two rows, finish the columns from the left, until two remain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a dark cell, tap the cell to its right, in the left quarter nearer the other row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a lit cell, tap the cell to its right, in the left quarter nearer the other row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shortcut for two dark cells in one column: tap the upper one in its lower right quarter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A shortcut for two lit cells in one column: tap the upper one in its lower right quarter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip three of its cells until all are lit: leave out a lit cell when 1 or 3 are dark, and a dark one when 2 or 4 are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip three of its cells until all are dark: leave out a dark cell when 1 or 3 are lit, and a lit one when 2 or 4 are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One square is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last square came out right, but often it won&apos;t.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 dark, leave out a lit cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 lit, leave out a dark cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 dark, leave out a dark cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 lit, leave out a lit cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap the cell diagonally opposite that one, in its quarter at the square&apos;s centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Note the %n dark cells.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Note the %n lit cells.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A round taps every noted cell once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell has come right since it was noted. Tap it all the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell was dark when the round began, so tap it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cell was lit when the round began, so tap it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some tap must flip the first dark cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some tap must flip the first lit cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the only one left to try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the %1 left to try, this one leads to a shortest solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Move %1 can reach %Ln boards not seen before.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is among them, so no solution is shorter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one lies on a shortest way to the goal.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StepWording</name>
    <message>
        <source>Fewest moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A* search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortest plan that the solver finds. Its moves work in any order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push the wrong cells down, look up the last row, tap the top row, and push again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish rows, then columns, then the last 2 × 2 square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note the wrong cells, tap them all, and repeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always go on from the most promising board so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try every board one move away, then two, and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chase down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the last row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix the top row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chase down again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The path found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A step of a solution that makes no move.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark in the last row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lit in the last row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap in the top row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This size needs no table: one chase finishes every board that can be solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table holds for every board of this size. With any other wrong cells, there is no solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use every line whose first dark cell is dark in your last row. Two taps on one cell cancel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use every line whose first lit cell is lit in your last row. Two taps on one cell cancel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln boards explored</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes boards of up to %2 cells, and this one has %L3. Each further cell doubles the boards to try.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a method for Plus, and this is a Trio board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a method for Trio, and this is a Plus board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was stopped before it finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ran out of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 It had explored %Ln boards.</source>
        <extracomment>%1 is a whole sentence, such as &quot;A* search ran out of time.&quot;</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The rounds go in a circle here: round %1 would begin on the same board as round %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rounds take too long here: round %1 would bring them to over %L2 taps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plus only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trio only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes in a circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>A step of a solution as text: what to do, and then why, in whole sentences.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (Marked: %2)</source>
        <extracomment>A step&apos;s sentences, and then the cells that they speak of.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers are columns. This board uses each line with a star.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It is over %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes from a newer Flipwise, and was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged at “%2”, and was left as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was damaged, and has been set aside as %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WalkthroughView</name>
    <message numerus="yes">
        <source>Solved in %n moves.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Tap each number once, in any order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>cli</name>
    <message>
        <source>A puzzle game that always knows the shortest way out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play by this rule: plus or trio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RULE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play for this goal: on (all lit) or off (all dark).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FILE</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board as text, or a saved game. Without one, the last game resumes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::Autosave</name>
    <message>
        <source>The game could not be saved: %1. Game ▸ Save As can put it somewhere else.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::BoardView</name>
    <message>
        <source>Row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::CompareDialog</name>
    <message>
        <source>Compare Methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop This One</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards explored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (shortest)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::EditorScreen</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make It Solvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or drag to paint, or type 1 and 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already at its goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n moves</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Proved shortest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Changed %n cells</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::FileCommands</name>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards and games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xport Board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy &amp;Share Code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which symbol stands for a lit cell?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell is lit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That text was not opened. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flipwise game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already. Choose it by its full name to replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game under another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::GameCommands</name>
    <message>
        <source>&amp;New Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily &amp;Plus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily Tr&amp;io</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All Levels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light every cell, or turn them all off, in as few moves as you can. Par is the fewest there are. Order never matters, and a move made twice undoes itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it: one tap lights this board. Not every board can be solved, and Flipwise tells you when.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it: click the elbow of the L, in the quarter that faces both its arms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the L, in Trio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show one move, or all that remain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the coach judge each move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the solution. There, Space pauses, Left and Right step, T takes over and Esc leaves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a win: the next puzzle, or a review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo, redo, restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the board, or play one from the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in, zoom out, fit. Drag to pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The editor. There, 1 and 0 type cells, Shift and an arrow paint, and P plays the board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::HintPresenter</name>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;All Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap every dot, in any order</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n moves to go.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Proved shortest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plan of %1 has turned up. The next hint will use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach is watching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No proof either way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closer!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That led further away</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::InfoCard</name>
    <message>
        <source>Search progress</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::LevelPicker</name>
    <message>
        <source>Levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1: %2, par %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::MainWindow</name>
    <message>
        <source>Solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your latest progress could not be saved, and will be lost if you quit now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::MovesChart</name>
    <message>
        <source>Moves to go</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any: a scramble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par is the fewest moves that solve the puzzle. On this size, try up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this size a proof of par takes too long. You get a scramble, and the best plan found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the puzzle…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::PlayScreen</name>
    <message>
        <source>Show &amp;Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Review Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quiet Patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to Your Last Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the Other Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board is already at its goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves: %1. Cells still wrong: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::PlaybackBar</name>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::PlaybackScreen</name>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::PuzzleForm</name>
    <message>
        <source>All lit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::QuietScreen</name>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly one solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This size has no quiet pattern: no set of taps that changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a quiet pattern to a solution, and you get another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quiet pattern covers an odd number of wrong cells. A solvable board of this size has %1 solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap every marked cell, and nothing changes. All other quiet patterns are combinations of these.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tap every marked cell, and nothing changes.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::RecordStore</name>
    <message>
        <source>Your records could not be saved: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another window is using them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their folder cannot be written to</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stars from levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Games won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of those, with help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three stars are for par, and two for coming close. A win with a hint, the coach or the solution earns one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::ResultCard</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::ReviewScreen</name>
    <message>
        <source>Next Wasted Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Wasted Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n wasted moves</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Checking your moves…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>No proof either way for %n moves.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No wasted move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move brought you closer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wasted move costs two: itself, and one to make up for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n moves.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1: no proof either way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 brings the finish closer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 is wasted: it is in no shortest plan from here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::RuleBar</name>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose how to play this board:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::Screen</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::Screens</name>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board &amp;Editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit This &amp;Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::SearchCard</name>
    <message>
        <source>Stop Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <comment>theme</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::SheetExport</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name must end in .png or .svg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>flipwise::SolutionScreen</name>
    <message>
        <source>Take Over from Here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;Methods…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;py Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Solution…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Shorter Plan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::StepList</name>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
