<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 erwartet eine ganze Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--%1 takes rows and columns from 1 to %2, such as 5x7, not “%3”.</source>
        <translation>--%1 erwartet Zeilen und Spalten von 1 bis %2, etwa 5x7, nicht „%3“.</translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds, such as 2.5, or “none”, not “%2”.</source>
        <translation>--%1 erwartet eine Zahl von Sekunden, etwa 2.5, oder „none“, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 See “%2 --help”.</source>
        <translation>%1 Siehe „%2 --help“.</translation>
    </message>
    <message>
        <source>--%1 does not take “%2”. Choose from: %3.</source>
        <translation>--%1 erlaubt „%2“ nicht. Zur Wahl stehen: %3.</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>The file name is empty.</source>
        <translation>Der Dateiname ist leer.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %1 MiB.</source>
        <translation>Der Text ist zu lang: Die Grenze liegt bei %1 MiB.</translation>
    </message>
</context>
<context>
    <name>CellAccessible</name>
    <message>
        <source>Row %1, column %2, lit</source>
        <translation>Zeile %1, Spalte %2, hell</translation>
    </message>
    <message>
        <source>Row %1, column %2, dark</source>
        <translation>Zeile %1, Spalte %2, dunkel</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>markiert</translation>
    </message>
    <message>
        <source>arms down and right</source>
        <translation>Arme nach unten und rechts</translation>
    </message>
    <message>
        <source>arms down and left</source>
        <translation>Arme nach unten und links</translation>
    </message>
    <message>
        <source>arms up and left</source>
        <translation>Arme nach oben und links</translation>
    </message>
    <message>
        <source>arms up and right</source>
        <translation>Arme nach oben und rechts</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Standard input cannot be read: %1.</source>
        <translation>Die Standardeingabe kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>Die Ausgabe kann nicht geschrieben werden: %1.</translation>
    </message>
</context>
<context>
    <name>GameWording</name>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Tagesrätsel</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Freies Spiel</translation>
    </message>
    <message>
        <source>Your board</source>
        <translation>Dein Brett</translation>
    </message>
    <message>
        <source>Another Puzzle</source>
        <translation>Noch ein Rätsel</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Nächstes Level</translation>
    </message>
    <message>
        <source>Choose a Level</source>
        <translation>Level wählen</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>Perfekt!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message>
        <source>There is no shorter way.</source>
        <translation>Kürzer geht es nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%n moves over par.</source>
        <translation>
            <numerusform>%n Zug über Par.</numerusform>
            <numerusform>%n Züge über Par.</numerusform>
        </translation>
    </message>
    <message>
        <source>With help, a win earns one star.</source>
        <translation>Mit Hilfe bringt ein Sieg einen Stern.</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n days</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n moves, %1</source>
        <translation>
            <numerusform>Dein Rekord: %n Zug, %1</numerusform>
            <numerusform>Dein Rekord: %n Züge, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n moves</source>
        <translation>
            <numerusform>Dein Rekord: %n Zug</numerusform>
            <numerusform>Dein Rekord: %n Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Prints a puzzle whose par, the fewest moves that solve it, is proved.</source>
        <translation>Gibt ein Rätsel aus, dessen Par, die kleinste Zugzahl einer Lösung, bewiesen ist.</translation>
    </message>
    <message>
        <source>plus (the default) or trio.</source>
        <translation>plus (Standard) oder trio.</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGEL</translation>
    </message>
    <message>
        <source>Rows and columns: 5x5 by default.</source>
        <translation>Zeilen und Spalten: standardmäßig 5x5.</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>GRÖSSE</translation>
    </message>
    <message>
        <source>on (all lit) or off (all dark). By default on for plus and off for trio.</source>
        <translation>on (alle hell) oder off (alle dunkel). Standardmäßig on bei plus und off bei trio.</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>ZIEL</translation>
    </message>
    <message>
        <source>The fewest moves that solve it. By default, a number that suits the size; a size too large for a proof gets a scramble.</source>
        <translation>Die kleinste Zugzahl, die es löst. Ohne Angabe eine, die zur Größe passt; ist die Größe für einen Beweis zu groß, gibt es ein Zufallsbrett.</translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation>ZÜGE</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzle. By default a random one, which is printed.</source>
        <translation>Derselbe Startwert ergibt dasselbe Rätsel. Standardmäßig ein zufälliger, der mit ausgegeben wird.</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>ZAHL</translation>
    </message>
    <message>
        <source>Looking for par %1</source>
        <translation>Suche nach Par %1</translation>
    </message>
</context>
<context>
    <name>GenerateWording</name>
    <message>
        <source>Easy</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>No %1 puzzle of size %2 has par %3. On this size, par is from 1 to at most %4.</source>
        <extracomment>%1 is the rule, and %2 the size.</extracomment>
        <translation>Kein %1-Rätsel der Größe %2 hat Par %3: Das Par ist dort mindestens 1 und nie größer als %4.</translation>
    </message>
    <message>
        <source>No %1 puzzle of size %2 with par %3 was found. Try again, or try a lower par.</source>
        <translation>Kein %1-Rätsel der Größe %2 mit Par %3 gefunden. Versuch es noch einmal oder mit einem niedrigeren Par.</translation>
    </message>
    <message>
        <source>Proving par %3 takes too long on a %1 board of size %2. Try another size, or a scramble with no set par.</source>
        <translation>Auf einem %1-Brett der Größe %2 dauert der Beweis für Par %3 zu lange. Versuche eine andere Größe oder ein Zufallsbrett ohne festes Par.</translation>
    </message>
    <message>
        <source>The search for a %1 puzzle of size %2 with par %3 was stopped.</source>
        <translation>Die Suche nach einem %1-Rätsel der Größe %2 mit Par %3 wurde gestoppt.</translation>
    </message>
</context>
<context>
    <name>JudgeCommand</name>
    <message>
        <source>Answers Codeforces problem 1439A2. Standard input has a count of tables, then
for each a line “rows columns” and its rows of digits. The answer for each is a
count of Trio moves that clear it, then a line “r1 c1 r2 c2 r3 c3” for each move.</source>
        <translation>Löst die Codeforces-Aufgabe 1439A2. Die Standardeingabe enthält die Zahl der
Tabellen, dann für jede eine Zeile „Zeilen Spalten“ und ihre Ziffernzeilen. Die
Antwort ist jeweils die Zahl der Trio-Züge, die sie leeren, dann für jeden Zug
eine Zeile „r1 c1 r2 c2 r3 c3“.</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>First taps</source>
        <translation>Erste Züge</translation>
    </message>
    <message>
        <source>A tap flips a plus.</source>
        <translation>Jeder Zug schaltet ein Plus um.</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Funke</translation>
    </message>
    <message>
        <source>A tap flips a cell and the four beside it. Tap the middle to light them all.</source>
        <translation>Ein Zug schaltet ein Feld und seine vier Nachbarn um. Tippe auf die Mitte, und alle werden hell.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>At the border, the plus is cut off. A corner flips only three cells.</source>
        <translation>Am Rand wird das Plus abgeschnitten. Eine Ecke schaltet nur drei Felder um.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Sanduhr</translation>
    </message>
    <message>
        <source>Par is the fewest taps that can do it. A slip costs nothing: just undo.</source>
        <translation>Par ist die kleinste Zugzahl, mit der es geht. Ein Fehler kostet nichts: Mach ihn einfach rückgängig.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Stuck? Press H for a hint.</source>
        <translation>Du steckst fest? Drücke H für einen Hinweis.</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>Girlande</translation>
    </message>
    <message>
        <source>This time, turn them all off. Each level says which goal it has.</source>
        <translation>Schalte diesmal alle aus. Jedes Level nennt sein Ziel.</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Kreuzung</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Stromausfall</translation>
    </message>
    <message>
        <source>Four taps can cover this board exactly.</source>
        <translation>Vier Züge können dieses Brett genau abdecken.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Überlappungen</translation>
    </message>
    <message>
        <source>Two flips cancel.</source>
        <translation>Zweimal umschalten hebt sich auf.</translation>
    </message>
    <message>
        <source>Bead</source>
        <translation>Perle</translation>
    </message>
    <message>
        <source>A cell flipped twice is as it was, so a tap can hide under a dark cell.</source>
        <translation>Ein zweimal umgeschaltetes Feld ist wie zuvor. Ein Zug kann sich also unter einem dunklen Feld verstecken.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
    </message>
    <message>
        <source>The order of taps never matters, and no cell needs two.</source>
        <translation>Die Reihenfolge der Züge ist immer egal, und kein Feld musst du zweimal antippen.</translation>
    </message>
    <message>
        <source>Goggles</source>
        <translation>Brille</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>Eiche</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Hufeisen</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Turm</translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation>Finsternis</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <translation>Tropfen</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Spiegel</translation>
    </message>
    <message>
        <source>What works on one side works on the other.</source>
        <translation>Was auf einer Seite klappt, klappt auch auf der anderen.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>This board is its own mirror image. Match each tap on the left with one on the right.</source>
        <translation>Dieses Brett ist sein eigenes Spiegelbild. Mach zu jedem Zug links den passenden rechts.</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Fuchs</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Kerzen</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Auge</translation>
    </message>
    <message>
        <source>With two mirrors, you need only solve one quarter.</source>
        <translation>Mit zwei Spiegeln musst du nur ein Viertel des Bretts lösen.</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Falter</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Knopf</translation>
    </message>
    <message>
        <source>Wreath</source>
        <translation>Kranz</translation>
    </message>
    <message>
        <source>The chase</source>
        <translation>Die Jagd</translation>
    </message>
    <message>
        <source>The top row decides all the rest.</source>
        <translation>Die oberste Zeile bestimmt alles Weitere.</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>Ufo</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each lit cell.</source>
        <translation>Geh von oben Zeile für Zeile vor und tippe direkt unter jedes helle Feld.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Käfer</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulpe</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>Schloss</translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation>Teetasse</translation>
    </message>
    <message>
        <source>Here a chase alone leaves the last row wrong. Find the taps in the top row first.</source>
        <translation>Nach der Jagd allein stimmt hier die letzte Zeile nicht. Finde zuerst die Züge in der obersten Zeile.</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>To watch it done, press S and choose Chase.</source>
        <translation>Zum Zuschauen drücke S und wähle „Jagd“.</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Lächeln</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Schirm</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Abkürzungen</translation>
    </message>
    <message>
        <source>Many solutions, few of them short.</source>
        <translation>Viele Lösungen, wenige davon kurz.</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Some sizes have several solutions. A chase takes 12 taps here, yet 4 are enough.</source>
        <translation>Manche Größen haben mehrere Lösungen. Eine Jagd braucht hier 12 Züge, doch 4 genügen.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Zielscheibe</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Juwel</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>Mitternacht</translation>
    </message>
    <message>
        <source>No 5 × 5 board needs more taps than this one.</source>
        <translation>Kein Brett mit 5 × 5 Feldern braucht mehr Züge als dieses.</translation>
    </message>
    <message>
        <source>Fir</source>
        <translation>Tanne</translation>
    </message>
    <message>
        <source>Visitor</source>
        <translation>Besucher</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Flocke</translation>
    </message>
    <message>
        <source>Elbows</source>
        <translation>Knicke</translation>
    </message>
    <message>
        <source>A move flips an L of three cells.</source>
        <translation>Ein Zug schaltet ein L aus drei Feldern um.</translation>
    </message>
    <message>
        <source>Elbow</source>
        <translation>Knick</translation>
    </message>
    <message>
        <source>A move flips an L of three cells. Tap its elbow, the top left cell, to turn them all off.</source>
        <translation>Ein Zug schaltet ein L aus drei Feldern um. Tippe auf seinen Knick, das Feld oben links, um alle auszuschalten.</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>Viertel</translation>
    </message>
    <message>
        <source>The quarter of the elbow that you tap picks the square: aim between the two arms.</source>
        <translation>Welches Viertel des Knicks du antippst, bestimmt das Quadrat: Ziele zwischen die beiden Arme.</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Two Ls fit together. A slip costs nothing: just undo. H gives a hint, but costs stars.</source>
        <translation>Zwei L passen zusammen. Ein Fehler kostet nichts: Mach ihn rückgängig. H gibt einen Hinweis, kostet aber Sterne.</translation>
    </message>
    <message>
        <source>Swallows</source>
        <translation>Schwalben</translation>
    </message>
    <message>
        <source>On the keyboard, the arrows move the elbow, R turns the L, and Enter plays it.</source>
        <translation>Auf der Tastatur bewegen die Pfeiltasten den Knick, R dreht das L, und die Eingabetaste spielt es.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>This time, light them all. Each level says which goal it has.</source>
        <translation>Schalte diesmal alle ein. Jedes Level nennt sein Ziel.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>Sessel</translation>
    </message>
    <message>
        <source>Peephole</source>
        <translation>Guckloch</translation>
    </message>
    <message>
        <source>Light a cell to turn others off.</source>
        <translation>Schalte ein Feld ein, um andere auszuschalten.</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Two lit cells take two moves. Flip one, with the two dark cells of their square, and an L appears.</source>
        <translation>Zwei helle Felder brauchen zwei Züge. Schalte eines zusammen mit den zwei dunklen Feldern ihres Quadrats um, und ein L erscheint.</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>Schräge</translation>
    </message>
    <message>
        <source>Lone star</source>
        <translation>Einzelstern</translation>
    </message>
    <message>
        <source>One lit cell takes three moves. First make it a pair.</source>
        <translation>Ein helles Feld braucht drei Züge. Mach zuerst ein Paar daraus.</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Strich</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Four cells in one square take four moves.</source>
        <translation>Vier Felder in einem Quadrat brauchen vier Züge.</translation>
    </message>
    <message>
        <source>Melody</source>
        <translation>Melodie</translation>
    </message>
    <message>
        <source>Ninepins</source>
        <translation>Kegel</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Häuschen</translation>
    </message>
    <message>
        <source>Tilings</source>
        <translation>Parkett</translation>
    </message>
    <message>
        <source>Cut the shape into Ls.</source>
        <translation>Zerlege die Figur in L-Formen.</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pyramide</translation>
    </message>
    <message>
        <source>In this chapter no cell needs two flips. Start where only one L fits.</source>
        <translation>In diesem Kapitel musst du kein Feld zweimal umschalten. Beginne dort, wo nur ein L passt.</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Drachen</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Glocke</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>Teppich</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Brücken</translation>
    </message>
    <message>
        <source>Join cells across the dark.</source>
        <translation>Verbinde Felder über das Dunkel hinweg.</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>Two moves that overlap can join cells that lie apart. What they share stays dark.</source>
        <translation>Zwei überlappende Züge können getrennte Felder verbinden. Was beide gemeinsam haben, bleibt dunkel.</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Komet</translation>
    </message>
    <message>
        <source>Big Dipper</source>
        <translation>Großer Wagen</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Locket</source>
        <translation>Medaillon</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Schachbrett</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Par tells how much overlap to allow.</source>
        <translation>Das Par verrät, wie viel Überlappung sein darf.</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Eight moves flip 24 cells, and 20 are lit. So only four flips may go to overlaps.</source>
        <translation>Par 8 heißt 24 Umschaltungen, und 20 Felder sind hell. Für Überlappungen bleiben also nur vier Umschaltungen.</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Pilz</translation>
    </message>
    <message>
        <source>An even number of lit cells always takes an even number of moves.</source>
        <translation>Eine gerade Zahl heller Felder braucht immer eine gerade Zahl von Zügen.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisch</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katze</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Gespenst</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Labyrinth</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>&amp;Zuletzt gespielt</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Fit the &amp;Board</source>
        <translation>&amp;Brett einpassen</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Spielanleitung</translation>
    </message>
    <message>
        <source>&amp;About Flipwise</source>
        <translation>Über &amp;Flipwise</translation>
    </message>
    <message>
        <source>About Flipwise</source>
        <translation>Über Flipwise</translation>
    </message>
    <message>
        <source>Flipwise %1

A puzzle game that always knows the shortest way out.

Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Flipwise %1

Ein Knobelspiel, das immer den kürzesten Weg kennt.

Freie Software unter der MIT-Lizenz. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
</context>
<context>
    <name>PlainReport</name>
    <message>
        <source>Already solved</source>
        <translation>Bereits gelöst</translation>
    </message>
    <message>
        <source>Tap each X, in any order:</source>
        <translation>Tippe auf jedes X, in beliebiger Reihenfolge:</translation>
    </message>
    <message>
        <source>Flip each three cells (row,column), in any order:</source>
        <translation>Schalte jeweils die drei Felder (Zeile,Spalte) um, in beliebiger Reihenfolge:</translation>
    </message>
    <message>
        <source>Unsolvable, for either goal</source>
        <translation>Unlösbar, für beide Ziele</translation>
    </message>
    <message>
        <source>The marked cells show why. X is wrong now, and o is right:</source>
        <translation>Die markierten Felder zeigen, warum. X ist jetzt falsch, o ist richtig:</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>The board can be solved: leave out --method for a plan.</source>
        <translation>Das Brett ist lösbar: Lass --method weg, um einen Plan zu erhalten.</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“%1” is not a command. Choose from: %2.</source>
        <translation>„%1“ ist kein Befehl. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>Solves and makes flip puzzles. Each command has its own --help.

Commands:
  solve     Find the fewest moves for a board, or explain a method on it.
  judge     Answer Codeforces problem 1439A2.
  generate  Make a puzzle of a given par.</source>
        <translation>Löst und erzeugt Umschalträtsel. Jeder Befehl hat sein eigenes --help.

Befehle:
  solve     Die wenigsten Züge für ein Brett finden oder eine Methode erklären.
  judge     Die Codeforces-Aufgabe 1439A2 lösen.
  generate  Ein Rätsel mit vorgegebenem Par erzeugen.</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>solve, judge or generate, and then its own options.</source>
        <translation>solve, judge oder generate, danach die Optionen des Befehls.</translation>
    </message>
    <message>
        <source>A puzzle game that always knows the shortest way out.</source>
        <translation>Ein Knobelspiel, das immer den kürzesten Weg kennt.</translation>
    </message>
    <message>
        <source>Play by this rule: plus or trio.</source>
        <translation>Nach dieser Regel spielen: plus oder trio.</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGEL</translation>
    </message>
    <message>
        <source>Play for this goal: on (all lit) or off (all dark).</source>
        <translation>Mit diesem Ziel spielen: on (alle hell) oder off (alle dunkel).</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>ZIEL</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>A board as text, or a saved game. Without one, the last game resumes.</source>
        <translation>Ein Brett als Text oder ein Spielstand. Ohne Angabe geht das letzte Spiel weiter.</translation>
    </message>
</context>
<context>
    <name>ProgressLine</name>
    <message>
        <source>%1 · %2% searched</source>
        <translation>%1 · %2&#xa0;% durchsucht</translation>
    </message>
    <message>
        <source>%1 · %2 s · Ctrl+C stops</source>
        <translation>%1 · %2 s · Strg+C stoppt</translation>
    </message>
</context>
<context>
    <name>PuzzleWording</name>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>Trio</translation>
    </message>
    <message>
        <source>A tap flips a cell and its edge neighbours.</source>
        <translation>Ein Zug schaltet ein Feld und seine direkten Nachbarn um.</translation>
    </message>
    <message>
        <source>A move flips three cells of one 2 × 2 square.</source>
        <translation>Ein Zug schaltet drei Felder eines Quadrats aus 2 × 2 Feldern um.</translation>
    </message>
    <message>
        <source>light them all</source>
        <translation>alle einschalten</translation>
    </message>
    <message>
        <source>turn them all off</source>
        <translation>alle ausschalten</translation>
    </message>
    <message>
        <source>Tap row %1, column %2, lower right</source>
        <translation>Tippe auf Zeile %1, Spalte %2, unten rechts</translation>
    </message>
    <message>
        <source>Tap row %1, column %2, lower left</source>
        <translation>Tippe auf Zeile %1, Spalte %2, unten links</translation>
    </message>
    <message>
        <source>Tap row %1, column %2, upper right</source>
        <translation>Tippe auf Zeile %1, Spalte %2, oben rechts</translation>
    </message>
    <message>
        <source>Tap row %1, column %2, upper left</source>
        <translation>Tippe auf Zeile %1, Spalte %2, oben links</translation>
    </message>
    <message>
        <source>Tap row %1, column %2</source>
        <translation>Tippe auf Zeile %1, Spalte %2</translation>
    </message>
    <message numerus="yes">
        <source>%n moves, proved shortest</source>
        <translation>
            <numerusform>%n Zug, bewiesenes Minimum</numerusform>
            <numerusform>%n Züge, bewiesenes Minimum</numerusform>
        </translation>
    </message>
    <message>
        <source>Best found: %1, at least %2</source>
        <translation>Bestwert: %1, mindestens %2</translation>
    </message>
    <message>
        <source>Every tap flips an even number of the marked cells, so the count of wrong ones among them stays odd. It is %1 now, and can never reach 0.</source>
        <translation>Jeder Zug schaltet eine gerade Zahl der markierten Felder um, also bleibt die Zahl der falschen unter ihnen ungerade. Sie ist jetzt %1 und kann nie 0 werden.</translation>
    </message>
    <message>
        <source>%1 needs a board of at least %2, and this one is %3.</source>
        <translation>%1 braucht ein Brett von mindestens %2, und dieses misst %3.</translation>
    </message>
</context>
<context>
    <name>ReadWording</name>
    <message>
        <source>At line %1, column %2: %3</source>
        <translation>In Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>The board is too large: the limit is %1 rows and %1 columns.</source>
        <translation>Das Brett ist zu groß: Die Grenze liegt bei %1 Zeilen und %1 Spalten.</translation>
    </message>
    <message numerus="yes">
        <source>This looks like %n boards. Give one at a time.</source>
        <translation>
            <numerusform>Das sieht nach %n Brett aus. Gib immer nur eines an.</numerusform>
            <numerusform>Das sieht nach %n Brettern aus. Gib immer nur eines an.</numerusform>
        </translation>
    </message>
    <message>
        <source>This character cannot be read. Save the text as UTF-8.</source>
        <translation>Dieses Zeichen ist nicht lesbar. Speichere den Text als UTF-8.</translation>
    </message>
    <message>
        <source>“%1” is not a cell: the other rows use “%2”.</source>
        <translation>„%1“ ist kein Feld: Die anderen Zeilen verwenden „%2“.</translation>
    </message>
    <message>
        <source>“%1” is not a cell: this board uses “%2” and “%3”.</source>
        <translation>„%1“ ist kein Feld: Dieses Brett verwendet „%2“ und „%3“.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cells, but the board is %1 wide.</source>
        <translation>
            <numerusform>Diese Zeile hat %n Feld, aber das Brett hat die Breite %1.</numerusform>
            <numerusform>Diese Zeile hat %n Felder, aber das Brett hat die Breite %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cell is empty. Every cell needs a value, dark ones too.</source>
        <translation>Dieses Feld ist leer. Jedes Feld braucht einen Wert, auch die dunklen.</translation>
    </message>
    <message numerus="yes">
        <source>This may be one row or %n rows. Put each row on its own line, or “/” between rows.</source>
        <translation>
            <numerusform>Das kann eine Zeile oder %n Zeile sein. Schreibe die Zeilen untereinander oder trenne sie mit „/“.</numerusform>
            <numerusform>Das können eine oder %n Zeilen sein. Schreibe die Zeilen untereinander oder trenne sie mit „/“.</numerusform>
        </translation>
    </message>
    <message>
        <source>The size line says %1, but the board is %2 (rows × columns).</source>
        <translation>Die Größenangabe lautet %1, aber das Brett misst %2 (Zeilen × Spalten).</translation>
    </message>
    <message>
        <source>This “%1” is never closed. The text may have been cut short.</source>
        <translation>Dieses „%1“ wird nie geschlossen. Vielleicht ist der Text abgeschnitten.</translation>
    </message>
    <message>
        <source>This may be a row, but it stands outside the board. Move it in, or remove it.</source>
        <translation>Das könnte eine Zeile sein, steht aber außerhalb des Bretts. Verschiebe sie hinein oder entferne sie.</translation>
    </message>
    <message>
        <source>“%1” is not a rule. The rules are “plus” and “trio”.</source>
        <translation>„%1“ ist keine Regel. Die Regeln heißen „plus“ und „trio“.</translation>
    </message>
    <message>
        <source>“%1” is not a goal. The goals are “on” and “off”.</source>
        <translation>„%1“ ist kein Ziel. Die Ziele heißen „on“ und „off“.</translation>
    </message>
    <message>
        <source>Every cell is “%1”, which may mean lit or dark.</source>
        <translation>Jedes Feld ist „%1“, was hell oder dunkel bedeuten kann.</translation>
    </message>
    <message>
        <source>The cells are “%1” and “%2”, and either may be the lit one.</source>
        <translation>Die Felder sind „%1“ und „%2“, und beides kann hell bedeuten.</translation>
    </message>
    <message>
        <source>“%1” cannot be the lit symbol: every cell is “%2”.</source>
        <translation>„%1“ kann nicht das Zeichen für hell sein: Jedes Feld ist „%2“.</translation>
    </message>
    <message>
        <source>“%1” cannot be the lit symbol: this board uses “%2” and “%3”.</source>
        <translation>„%1“ kann nicht das Zeichen für hell sein: Dieses Brett verwendet „%2“ und „%3“.</translation>
    </message>
    <message>
        <source>This share code was cut short or mistyped. Copy it again.</source>
        <translation>Dieser Brettcode ist abgeschnitten oder vertippt. Kopiere ihn noch einmal.</translation>
    </message>
    <message>
        <source>This share code is from a newer version of Flipwise.</source>
        <translation>Dieser Brettcode stammt aus einer neueren Version von Flipwise.</translation>
    </message>
    <message>
        <source>This Flip game ID was cut short or mistyped. Copy it again.</source>
        <translation>Diese Spiel-ID von Flip ist abgeschnitten oder vertippt. Kopiere sie noch einmal.</translation>
    </message>
    <message>
        <source>The moves of this Flip game have other shapes than the plus. In Flip, choose a game of type “Crosses”.</source>
        <translation>Die Züge dieses Flip-Spiels haben andere Formen als das Plus. Wähle in Flip ein Spiel vom Typ „Crosses“.</translation>
    </message>
    <message>
        <source>This is a random seed of Flip, which holds no board. Copy the game ID instead.</source>
        <translation>Das ist ein Zufallsstartwert von Flip, der kein Brett enthält. Kopiere stattdessen die Spiel-ID.</translation>
    </message>
    <message>
        <source>“%3” is not a number from %1 to %2.</source>
        <translation>„%3“ ist keine Zahl von %1 bis %2.</translation>
    </message>
    <message numerus="yes">
        <source>The tables are too large: the limit is %n cells in all.</source>
        <translation>
            <numerusform>Die Tabellen sind zu groß: Die Grenze liegt bei insgesamt %n Feld.</numerusform>
            <numerusform>Die Tabellen sind zu groß: Die Grenze liegt bei insgesamt %n Feldern.</numerusform>
        </translation>
    </message>
    <message>
        <source>The text ends before table %1 of %2 is complete.</source>
        <translation>Der Text endet, bevor Tabelle %1 von %2 vollständig ist.</translation>
    </message>
    <message>
        <source>There is more text after the last table.</source>
        <translation>Nach der letzten Tabelle folgt weiterer Text.</translation>
    </message>
    <message>
        <source>There is no board in this text. Write a line for each row, with 1 for lit and 0 for dark.</source>
        <translation>Dieser Text enthält kein Brett. Schreibe die Zeilen untereinander, mit 1 für hell und 0 für dunkel.</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Finds the fewest moves that solve a board, or shows why there are none.</source>
        <translation>Findet die wenigsten Züge, die ein Brett lösen, oder zeigt, warum es keine Lösung gibt.</translation>
    </message>
    <message>
        <source>plus or trio. By default what the file says, or else plus.</source>
        <translation>plus oder trio. Standardmäßig die Angabe in der Datei, sonst plus.</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGEL</translation>
    </message>
    <message>
        <source>on (all lit) or off (all dark). By default what the file says, or else on for plus and off for trio.</source>
        <translation>on (alle hell) oder off (alle dunkel). Standardmäßig die Angabe in der Datei, sonst on bei plus und off bei trio.</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>ZIEL</translation>
    </message>
    <message>
        <source>The symbol of lit cells, where the file leaves that open.</source>
        <translation>Das Zeichen für helle Felder, falls die Datei das offenlässt.</translation>
    </message>
    <message>
        <source>SYMBOL</source>
        <translation>ZEICHEN</translation>
    </message>
    <message>
        <source>optimal (the default), or one that is explained step by step: chase, sweep, rounds, astar or bfs.</source>
        <translation>optimal (Standard) oder eine Methode, die Schritt für Schritt erklärt wird: chase, sweep, rounds, astar oder bfs.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>When to stop searching: 10 by default, or none for no limit.</source>
        <translation>Wann die Suche endet: standardmäßig 10, oder none für unbegrenzt.</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>SEKUNDEN</translation>
    </message>
    <message>
        <source>Print one line of JSON.</source>
        <translation>Eine Zeile JSON ausgeben.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>A board as text, or - for standard input.</source>
        <translation>Ein Brett als Text, oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>%1 Give --lit &apos;%2&apos; for lit, or --lit &apos;&apos; for dark.</source>
        <translation>%1 Gib --lit &apos;%2&apos; für hell oder --lit &apos;&apos; für dunkel an.</translation>
    </message>
    <message>
        <source>%1 Choose with --lit &apos;%2&apos; or --lit &apos;%3&apos;.</source>
        <translation>%1 Wähle mit --lit &apos;%2&apos; oder --lit &apos;%3&apos;.</translation>
    </message>
</context>
<context>
    <name>StepCaption</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message numerus="yes">
        <source>This lights %n cells.</source>
        <translation>
            <numerusform>Das schaltet %n Feld ein.</numerusform>
            <numerusform>Das schaltet %n Felder ein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This turns off %n cells.</source>
        <translation>
            <numerusform>Das schaltet %n Feld aus.</numerusform>
            <numerusform>Das schaltet %n Felder aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is spoiled.</source>
        <translation>Nichts wird verdorben.</translation>
    </message>
    <message numerus="yes">
        <source>The %n marked cells go dark, until a later step.</source>
        <translation>
            <numerusform>%n markiertes Feld wird dunkel, bis zu einem späteren Schritt.</numerusform>
            <numerusform>Die %n markierten Felder werden dunkel, bis zu einem späteren Schritt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n marked cells light up, until a later step.</source>
        <translation>
            <numerusform>%n markiertes Feld wird hell, bis zu einem späteren Schritt.</numerusform>
            <numerusform>Die %n markierten Felder werden hell, bis zu einem späteren Schritt.</numerusform>
        </translation>
    </message>
    <message>
        <source>This only prepares the way.</source>
        <translation>Das dient nur der Vorbereitung.</translation>
    </message>
    <message>
        <source>Tap just below the dark cell, in either upper quarter.</source>
        <translation>Tippe auf das Feld direkt unter dem dunklen, in ein oberes Viertel.</translation>
    </message>
    <message>
        <source>Tap just below the lit cell, in either upper quarter.</source>
        <translation>Tippe auf das Feld direkt unter dem hellen, in ein oberes Viertel.</translation>
    </message>
    <message>
        <source>Again tap just below each dark cell, row by row. This time the last row ends up lit too.</source>
        <translation>Tippe wieder Zeile für Zeile direkt unter jedes dunkle Feld. Diesmal wird auch die letzte Zeile hell.</translation>
    </message>
    <message>
        <source>Again tap just below each lit cell, row by row. This time the last row ends up dark too.</source>
        <translation>Tippe wieder Zeile für Zeile direkt unter jedes helle Feld. Diesmal wird auch die letzte Zeile dunkel.</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each dark cell to light it.</source>
        <translation>Geh von oben Zeile für Zeile vor und tippe direkt unter jedes dunkle Feld, um es einzuschalten.</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each lit cell to turn it off.</source>
        <translation>Geh von oben Zeile für Zeile vor und tippe direkt unter jedes helle Feld, um es auszuschalten.</translation>
    </message>
    <message>
        <source>The last row came out right, so you are done. When it doesn&apos;t, look it up in the table, tap the top cells given there, and chase down again.</source>
        <translation>Die letzte Zeile stimmt, du bist also fertig. Stimmt sie einmal nicht, schlag sie in der Tabelle nach, tippe oben auf die genannten Felder und jage erneut nach unten.</translation>
    </message>
    <message>
        <source>Only the last row has dark cells now. Pick every line of the table whose first dark cell is dark here too.</source>
        <translation>Nur die letzte Zeile hat noch dunkle Felder. Nimm jeden Eintrag der Tabelle, dessen erstes dunkles Feld auch hier dunkel ist.</translation>
    </message>
    <message>
        <source>Only the last row has lit cells now. Pick every line of the table whose first lit cell is lit here too.</source>
        <translation>Nur die letzte Zeile hat noch helle Felder. Nimm jeden Eintrag der Tabelle, dessen erstes helles Feld auch hier hell ist.</translation>
    </message>
    <message>
        <source>Only the last row has dark cells now. Find the line of the table with the same dark cells.</source>
        <translation>Nur die letzte Zeile hat noch dunkle Felder. Suche in der Tabelle den Eintrag mit denselben dunklen Feldern.</translation>
    </message>
    <message>
        <source>Only the last row has lit cells now. Find the line of the table with the same lit cells.</source>
        <translation>Nur die letzte Zeile hat noch helle Felder. Suche in der Tabelle den Eintrag mit denselben hellen Feldern.</translation>
    </message>
    <message>
        <source>Put those lines&apos; top taps together. Two taps on one cell cancel, which leaves the marked cells.</source>
        <translation>Fasse die oberen Züge dieser Einträge zusammen. Zwei Züge auf einem Feld heben sich auf; übrig bleiben die markierten Felder.</translation>
    </message>
    <message>
        <source>That line gives the cells to tap in the top row: the marked ones.</source>
        <translation>Dieser Eintrag nennt die Felder, auf die du in der obersten Zeile tippst: die markierten.</translation>
    </message>
    <message>
        <source>Tap each top cell that the table gives, though it spoils the row. Then chase down again.</source>
        <translation>Tippe oben auf jedes Feld, das die Tabelle nennt, auch wenn das die Zeile verdirbt. Jage dann erneut nach unten.</translation>
    </message>
    <message>
        <source>Finish the rows from the top, until two remain. For each dark cell, tap just below it, in either upper quarter.</source>
        <translation>Löse die Zeilen von oben her, bis zwei übrig sind. Tippe für jedes dunkle Feld auf das Feld direkt darunter, in ein oberes Viertel.</translation>
    </message>
    <message>
        <source>Finish the rows from the top, until two remain. For each lit cell, tap just below it, in either upper quarter.</source>
        <translation>Löse die Zeilen von oben her, bis zwei übrig sind. Tippe für jedes helle Feld auf das Feld direkt darunter, in ein oberes Viertel.</translation>
    </message>
    <message>
        <source>A shortcut for two dark cells side by side: tap the left one in its lower right quarter.</source>
        <translation>Eine Abkürzung für zwei dunkle Felder nebeneinander: Tippe beim linken ins Viertel unten rechts.</translation>
    </message>
    <message>
        <source>A shortcut for two lit cells side by side: tap the left one in its lower right quarter.</source>
        <translation>Eine Abkürzung für zwei helle Felder nebeneinander: Tippe beim linken ins Viertel unten rechts.</translation>
    </message>
    <message>
        <source>In the last two rows, finish the columns from the left, until two remain.</source>
        <translation>Löse in den letzten zwei Zeilen die Spalten von links her, bis zwei übrig sind.</translation>
    </message>
    <message>
        <source>For a dark cell, tap its right neighbour: lower left in the upper row, upper left in the lower row.</source>
        <translation>Tippe bei einem dunklen Feld auf den rechten Nachbarn: in der oberen Zeile unten links, in der unteren oben links.</translation>
    </message>
    <message>
        <source>For a lit cell, tap its right neighbour: lower left in the upper row, upper left in the lower row.</source>
        <translation>Tippe bei einem hellen Feld auf den rechten Nachbarn: in der oberen Zeile unten links, in der unteren oben links.</translation>
    </message>
    <message>
        <source>A shortcut for two dark cells in one column: tap the upper one in its lower right quarter.</source>
        <translation>Eine Abkürzung für zwei dunkle Felder in einer Spalte: Tippe beim oberen ins Viertel unten rechts.</translation>
    </message>
    <message>
        <source>A shortcut for two lit cells in one column: tap the upper one in its lower right quarter.</source>
        <translation>Eine Abkürzung für zwei helle Felder in einer Spalte: Tippe beim oberen ins Viertel unten rechts.</translation>
    </message>
    <message>
        <source>Flip three of its cells until all are lit: leave out a lit cell when 1 or 3 are dark, and a dark one when 2 or 4 are.</source>
        <translation>Schalte je drei seiner Felder um, bis alle hell sind: Überspringe ein helles, wenn 1 oder 3 dunkel sind, und ein dunkles, wenn es 2 oder 4 sind.</translation>
    </message>
    <message>
        <source>Flip three of its cells until all are dark: leave out a dark cell when 1 or 3 are lit, and a lit one when 2 or 4 are.</source>
        <translation>Schalte je drei seiner Felder um, bis alle dunkel sind: Überspringe ein dunkles, wenn 1 oder 3 hell sind, und ein helles, wenn es 2 oder 4 sind.</translation>
    </message>
    <message>
        <source>One square is left.</source>
        <translation>Ein Quadrat ist noch übrig.</translation>
    </message>
    <message>
        <source>The last square came out right, but often it won&apos;t.</source>
        <translation>Das letzte Quadrat stimmt schon, aber oft ist das nicht so.</translation>
    </message>
    <message>
        <source>With %1 dark, leave out any lit cell.</source>
        <translation>Dunkle Felder: %1. Überspringe also ein helles.</translation>
    </message>
    <message>
        <source>With %1 lit, leave out any dark cell.</source>
        <translation>Helle Felder: %1. Überspringe also ein dunkles.</translation>
    </message>
    <message>
        <source>With %1 dark, leave out any dark cell.</source>
        <translation>Dunkle Felder: %1. Überspringe also ein dunkles.</translation>
    </message>
    <message>
        <source>With %1 lit, leave out any lit cell.</source>
        <translation>Helle Felder: %1. Überspringe also ein helles.</translation>
    </message>
    <message>
        <source>Tap the cell diagonally opposite that one, in its quarter at the square&apos;s centre.</source>
        <translation>Tippe auf das Feld, das ihm diagonal gegenüberliegt, in das Viertel an der Mitte des Quadrats.</translation>
    </message>
    <message numerus="yes">
        <source>Note the %n dark cells.</source>
        <translation>
            <numerusform>Merke dir %n dunkles Feld.</numerusform>
            <numerusform>Merke dir die %n dunklen Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Note the %n lit cells.</source>
        <translation>
            <numerusform>Merke dir %n helles Feld.</numerusform>
            <numerusform>Merke dir die %n hellen Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>A round taps every noted cell once.</source>
        <translation>In einer Runde tippst du jedes gemerkte Feld einmal an.</translation>
    </message>
    <message>
        <source>This cell has come right since it was noted. Tap it all the same.</source>
        <translation>Dieses Feld stimmt inzwischen. Tippe es trotzdem an.</translation>
    </message>
    <message>
        <source>This cell was dark when the round began, so tap it.</source>
        <translation>Dieses Feld war zu Beginn der Runde dunkel, also tippe es an.</translation>
    </message>
    <message>
        <source>This cell was lit when the round began, so tap it.</source>
        <translation>Dieses Feld war zu Beginn der Runde hell, also tippe es an.</translation>
    </message>
    <message>
        <source>Some tap must flip the first dark cell.</source>
        <translation>Irgendein Zug muss das erste dunkle Feld umschalten.</translation>
    </message>
    <message>
        <source>Some tap must flip the first lit cell.</source>
        <translation>Irgendein Zug muss das erste helle Feld umschalten.</translation>
    </message>
    <message>
        <source>This is the only one left to try.</source>
        <translation>Nur dieser kommt noch infrage.</translation>
    </message>
    <message>
        <source>Of the %1 left to try, this one leads to a shortest solution.</source>
        <translation>Von den %1, die noch infrage kommen, führt dieser zu einer kürzesten Lösung.</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 can reach %Ln boards not seen before.</source>
        <translation>
            <numerusform>Zug %1 kann %Ln neue Stellung erreichen.</numerusform>
            <numerusform>Zug %1 kann %Ln neue Stellungen erreichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is among them, so no solution is shorter.</source>
        <translation>Das Ziel ist darunter, also ist keine Lösung kürzer.</translation>
    </message>
    <message>
        <source>This one lies on a shortest way to the goal.</source>
        <translation>Diese liegt auf einem kürzesten Weg zum Ziel.</translation>
    </message>
</context>
<context>
    <name>StepWording</name>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Jagd</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Abräumen</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>A* search</source>
        <translation>A*-Suche</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>Breitensuche</translation>
    </message>
    <message>
        <source>The shortest plan that the solver finds. Its moves work in any order.</source>
        <translation>Der kürzeste Plan, den der Löser findet. Die Reihenfolge der Züge ist egal.</translation>
    </message>
    <message>
        <source>Push the wrong cells down, look up the last row, tap the top row, and push again.</source>
        <translation>Schiebe die falschen Felder nach unten, schlag die letzte Zeile nach, tippe in die oberste und schiebe erneut.</translation>
    </message>
    <message>
        <source>Finish rows, then columns, then the last 2 × 2 square.</source>
        <translation>Löse die Zeilen, dann die Spalten, dann das letzte Quadrat aus 2 × 2 Feldern.</translation>
    </message>
    <message>
        <source>Note the wrong cells, tap them all, and repeat.</source>
        <translation>Merke dir die falschen Felder, tippe alle an und wiederhole das.</translation>
    </message>
    <message>
        <source>Always go on from the most promising board so far.</source>
        <translation>Mach immer bei der bisher aussichtsreichsten Stellung weiter.</translation>
    </message>
    <message>
        <source>Try every board one move away, then two, and so on.</source>
        <translation>Probiere jede Stellung, die einen Zug entfernt ist, dann zwei und so weiter.</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>Der Plan</translation>
    </message>
    <message>
        <source>Chase down</source>
        <translation>Nach unten jagen</translation>
    </message>
    <message>
        <source>Read the last row</source>
        <translation>Letzte Zeile ablesen</translation>
    </message>
    <message>
        <source>Fix the top row</source>
        <translation>Oberste Zeile anpassen</translation>
    </message>
    <message>
        <source>Chase down again</source>
        <translation>Erneut nach unten jagen</translation>
    </message>
    <message>
        <source>The rows</source>
        <translation>Die Zeilen</translation>
    </message>
    <message>
        <source>The columns</source>
        <translation>Die Spalten</translation>
    </message>
    <message>
        <source>The last square</source>
        <translation>Das letzte Quadrat</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>The path found</source>
        <translation>Der gefundene Weg</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A step of a solution that makes no move.</extracomment>
        <translation>Schau hin</translation>
    </message>
    <message>
        <source>Dark in the last row</source>
        <translation>Unten dunkel</translation>
    </message>
    <message>
        <source>Lit in the last row</source>
        <translation>Unten hell</translation>
    </message>
    <message>
        <source>Tap in the top row</source>
        <translation>Oben tippen</translation>
    </message>
    <message>
        <source>This size needs no table: one chase finishes every board that can be solved.</source>
        <translation>Diese Größe braucht keine Tabelle: Eine Jagd löst jedes lösbare Brett.</translation>
    </message>
    <message>
        <source>The table holds for every board of this size. With any other wrong cells, there is no solution.</source>
        <translation>Die Tabelle gilt für jedes Brett dieser Größe. Bei anderen falschen Feldern gibt es keine Lösung.</translation>
    </message>
    <message>
        <source>Use every line whose first dark cell is dark in your last row. Two taps on one cell cancel.</source>
        <translation>Nimm jeden Eintrag, dessen erstes dunkles Feld in deiner letzten Zeile dunkel ist. Zwei Züge auf einem Feld heben sich auf.</translation>
    </message>
    <message>
        <source>Use every line whose first lit cell is lit in your last row. Two taps on one cell cancel.</source>
        <translation>Nimm jeden Eintrag, dessen erstes helles Feld in deiner letzten Zeile hell ist. Zwei Züge auf einem Feld heben sich auf.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln boards explored</source>
        <translation>
            <numerusform>%Ln Stellung untersucht</numerusform>
            <numerusform>%Ln Stellungen untersucht</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes boards of up to %2 cells, and this one has %L3. Each further cell doubles the boards to try.</source>
        <translation>Die Methode „%1“ schafft Bretter mit bis zu %2 Feldern, und dieses hat %L3. Jedes weitere Feld verdoppelt die Zahl der Stellungen.</translation>
    </message>
    <message>
        <source>%1 is a method for Plus, and this is a Trio board.</source>
        <translation>„%1“ ist eine Methode für Plus, und dies ist ein Trio-Brett.</translation>
    </message>
    <message>
        <source>%1 is a method for Trio, and this is a Plus board.</source>
        <translation>„%1“ ist eine Methode für Trio, und dies ist ein Plus-Brett.</translation>
    </message>
    <message>
        <source>%1 was stopped before it finished.</source>
        <translation>Die Methode „%1“ wurde vorzeitig gestoppt.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>Der Methode „%1“ ist die Zeit ausgegangen.</translation>
    </message>
    <message>
        <source>%1 ran out of memory.</source>
        <translation>Der Methode „%1“ ist der Speicher ausgegangen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 It had explored %Ln boards.</source>
        <extracomment>%1 is a whole sentence, such as &quot;A* search ran out of time.&quot;</extracomment>
        <translation>
            <numerusform>%1 Sie hatte %Ln Stellung untersucht.</numerusform>
            <numerusform>%1 Sie hatte %Ln Stellungen untersucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rounds go in a circle here: round %1 would begin on the same board as round %2.</source>
        <translation>Die Runden drehen sich hier im Kreis: Runde %1 würde mit derselben Stellung beginnen wie Runde %2.</translation>
    </message>
    <message>
        <source>The rounds take too long here: round %1 would bring them to over %L2 taps.</source>
        <translation>Die Runden dauern hier zu lange: Mit Runde %1 wären es über %L2 Züge.</translation>
    </message>
    <message>
        <source>Board too large</source>
        <translation>Brett zu groß</translation>
    </message>
    <message>
        <source>Plus only</source>
        <translation>Nur Plus</translation>
    </message>
    <message>
        <source>Trio only</source>
        <translation>Nur Trio</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>Speicher voll</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Unlösbar</translation>
    </message>
    <message>
        <source>Goes in a circle</source>
        <translation>Läuft im Kreis</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Zu lang</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>A step of a solution as text: what to do, and then why, in whole sentences.</extracomment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 (Marked: %2)</source>
        <extracomment>A step&apos;s sentences, and then the cells that they speak of.</extracomment>
        <translation>%1 (Markiert: %2)</translation>
    </message>
    <message>
        <source>Numbers are columns. This board uses each line with a star.</source>
        <translation>Die Zahlen sind Spalten. Dieses Brett nutzt jeden Eintrag mit Stern.</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It is over %1 MiB</source>
        <translation>Die Datei ist größer als %1 MiB</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Flipwise, and was left as it is.</source>
        <translation>%1 stammt aus einem neueren Flipwise und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is.</source>
        <translation>%1 ist beschädigt und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>%1 is damaged at “%2”, and was left as it is.</source>
        <translation>%1 ist bei „%2“ beschädigt und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>%1 was damaged, and has been set aside as %2.</source>
        <translation>%1 war beschädigt und wurde als %2 beiseitegelegt.</translation>
    </message>
</context>
<context>
    <name>WalkthroughView</name>
    <message numerus="yes">
        <source>Solved in %n moves.</source>
        <translation>
            <numerusform>In %n Zug gelöst.</numerusform>
            <numerusform>In %n Zügen gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tap each number once, in any order.</source>
        <translation>Tippe einmal auf jede Zahl, in beliebiger Reihenfolge.</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::Autosave</name>
    <message>
        <source>The game could not be saved: %1. Game ▸ Save As can put it somewhere else.</source>
        <translation>Das Spiel konnte nicht gespeichert werden: %1. Mit Spiel ▸ Speichern unter kannst du es woanders ablegen.</translation>
    </message>
</context>
<context>
    <name>flipwise::BoardView</name>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>flipwise::CompareDialog</name>
    <message>
        <source>Compare Methods</source>
        <translation>Methoden vergleichen</translation>
    </message>
    <message>
        <source>Stop This One</source>
        <translation>Diese stoppen</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Boards explored</source>
        <translation>Untersuchte Stellungen</translation>
    </message>
    <message>
        <source>Show Steps</source>
        <translation>Schritte zeigen</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 (shortest)</source>
        <translation>%1 (Minimum)</translation>
    </message>
</context>
<context>
    <name>flipwise::DrawingStore</name>
    <message>
        <source>Your drawing could not be saved: %1.</source>
        <translation>Deine Zeichnung konnte nicht gespeichert werden: %1.</translation>
    </message>
</context>
<context>
    <name>flipwise::EditorScreen</name>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Make It Solvable</source>
        <translation>Lösbar machen</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Click or drag to paint, or type 1 and 0.</source>
        <translation>Klicke oder ziehe zum Malen, oder gib 1 und 0 ein.</translation>
    </message>
    <message>
        <source>Already at its goal</source>
        <translation>Schon am Ziel</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Unlösbar</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n moves</source>
        <translation>
            <numerusform>In %n Zug lösbar</numerusform>
            <numerusform>In %n Zügen lösbar</numerusform>
        </translation>
    </message>
    <message>
        <source>Proved shortest</source>
        <translation>Bewiesenes Minimum</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>Lösbar</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n cells</source>
        <translation>
            <numerusform>%n Feld geändert</numerusform>
            <numerusform>%n Felder geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>If you copied this board, check its cells.</source>
        <translation>Wenn du das Brett abgeschrieben hast, prüfe die Felder.</translation>
    </message>
</context>
<context>
    <name>flipwise::FileCommands</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Boards and games</source>
        <translation>Bretter und Spielstände</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>E&amp;xport Board…</source>
        <translation>Brett e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>Als Text &amp;kopieren</translation>
    </message>
    <message>
        <source>Board copied</source>
        <translation>Brett kopiert</translation>
    </message>
    <message>
        <source>Copy &amp;Share Code</source>
        <translation>Brett&amp;code kopieren</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>Brettcode kopiert</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>Brett &amp;einfügen</translation>
    </message>
    <message>
        <source>Which symbol stands for a lit cell?</source>
        <translation>Welches Zeichen steht für ein helles Feld?</translation>
    </message>
    <message>
        <source>No cell is lit</source>
        <translation>Kein Feld ist hell</translation>
    </message>
    <message>
        <source>That text was not opened. %1</source>
        <translation>Der Text wurde nicht geöffnet. %1</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>%1 wurde nicht geöffnet. %2</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>game</source>
        <translation>spiel</translation>
    </message>
    <message>
        <source>Flipwise game</source>
        <translation>Flipwise-Spielstand</translation>
    </message>
    <message>
        <source>%1 exists already. Choose it by its full name to replace it.</source>
        <translation>%1 gibt es schon. Wähle die Datei mit vollem Namen, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>Save the game under another name.</source>
        <translation>Speichere das Spiel unter einem anderen Namen.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>%1 konnte nicht gespeichert werden: %2.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>board</source>
        <translation>brett</translation>
    </message>
</context>
<context>
    <name>flipwise::GameCommands</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation>&amp;Level…</translation>
    </message>
    <message>
        <source>Daily &amp;Plus</source>
        <translation>Tagesrätsel &amp;Plus</translation>
    </message>
    <message>
        <source>Daily Tr&amp;io</source>
        <translation>Tagesrätsel &amp;Trio</translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation>&amp;Rekorde</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>All Levels…</source>
        <translation>Alle Level…</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>Keine offenen Spiele</translation>
    </message>
</context>
<context>
    <name>flipwise::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Light every cell, or turn them all off, in as few moves as you can. Par is the fewest there are. Order never matters, and a move made twice undoes itself.</source>
        <translation>Schalte alle Felder ein oder alle aus, mit so wenigen Zügen wie möglich. Par ist die kleinste mögliche Zugzahl. Die Reihenfolge ist immer egal, und ein doppelter Zug hebt sich auf.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Try it: one tap lights this board. Some boards cannot be solved, and then Flipwise tells you.</source>
        <translation>Probier es aus: Ein Zug macht dieses Brett hell. Nicht jedes Brett ist lösbar, aber Flipwise sagt es dir dann.</translation>
    </message>
    <message>
        <source>Try it: click the elbow of the L, in the quarter that faces both its arms.</source>
        <translation>Probier es aus: Klicke auf den Knick des L, in das Viertel zwischen seinen beiden Armen.</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Den Cursor bewegen</translation>
    </message>
    <message>
        <source>Play the move</source>
        <translation>Den Zug spielen</translation>
    </message>
    <message>
        <source>Turn the L, in Trio</source>
        <translation>Das L drehen, bei Trio</translation>
    </message>
    <message>
        <source>Show one move, or all that remain</source>
        <translation>Einen Zug zeigen oder alle übrigen</translation>
    </message>
    <message>
        <source>Let the coach judge each move</source>
        <translation>Jeden Zug vom Coach bewerten lassen</translation>
    </message>
    <message>
        <source>Watch the solution. There, Space pauses, Left and Right step, T takes over and Esc leaves</source>
        <translation>Die Lösung ansehen. Dort pausiert die Leertaste, Links und Rechts gehen schrittweise, T übernimmt und Esc führt zurück</translation>
    </message>
    <message>
        <source>After a win: the next puzzle, or a review</source>
        <translation>Nach einem Sieg: nächstes Rätsel oder Analyse</translation>
    </message>
    <message>
        <source>Undo, redo, restart</source>
        <translation>Rückgängig, Wiederholen, Neustart</translation>
    </message>
    <message>
        <source>Copy the board, or play one from the clipboard</source>
        <translation>Das Brett kopieren oder eines aus der Zwischenablage spielen</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, fit. Drag to pan</source>
        <translation>Vergrößern, verkleinern, einpassen. Ziehen verschiebt</translation>
    </message>
    <message>
        <source>The editor. There, 1 and 0 type cells, Shift and an arrow paint, and P plays the board</source>
        <translation>Der Editor. Dort setzen 1 und 0 Felder, Umschalt mit Pfeiltaste malt, und P spielt das Brett</translation>
    </message>
    <message>
        <source>Solving by hand</source>
        <translation>Von Hand lösen</translation>
    </message>
    <message>
        <source>Chase solves Plus, and Sweep solves Trio. They always work, but seldom make par. To learn one, show a solution and choose it there.

This is the chase’s table for turning a board off. Three stars need par, with no hint, coach or solution.</source>
        <translation>„Jagd“ löst Plus, „Abräumen“ löst Trio. Beide klappen immer, schaffen aber selten Par. Um eine zu lernen, lass dir eine Lösung zeigen und wähle sie dort.

Dies ist die Tabelle der Jagd zum Ausschalten eines Bretts. Drei Sterne gibt es für Par ohne Hinweis, Coach oder Lösung.</translation>
    </message>
</context>
<context>
    <name>flipwise::HintPresenter</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hinweis</translation>
    </message>
    <message>
        <source>Show &amp;All Moves</source>
        <translation>&amp;Alle Züge zeigen</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Coach</translation>
    </message>
    <message>
        <source>Tap every dot, in any order</source>
        <translation>Tippe auf jeden Punkt, Reihenfolge egal</translation>
    </message>
    <message numerus="yes">
        <source>%n moves to go.</source>
        <translation>
            <numerusform>Noch %n Zug.</numerusform>
            <numerusform>Noch %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Proved shortest</source>
        <translation>Bewiesenes Minimum</translation>
    </message>
    <message>
        <source>A plan of length %1 has turned up. The next hint will use it.</source>
        <translation>Ein Plan der Länge %1 wurde gefunden. Der nächste Hinweis nutzt ihn.</translation>
    </message>
    <message>
        <source>The coach is watching</source>
        <translation>Der Coach schaut zu</translation>
    </message>
    <message>
        <source>No proof either way</source>
        <translation>Kein sicheres Urteil</translation>
    </message>
    <message>
        <source>Closer!</source>
        <translation>Näher dran!</translation>
    </message>
    <message>
        <source>That led further away</source>
        <translation>Das führte weiter weg</translation>
    </message>
</context>
<context>
    <name>flipwise::InfoCard</name>
    <message>
        <source>Search progress</source>
        <translation>Suchfortschritt</translation>
    </message>
</context>
<context>
    <name>flipwise::LevelPicker</name>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Level %1: %2, par %3</source>
        <translation>Level %1: %2, Par %3</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::LookupTable</name>
    <message>
        <source>Last row</source>
        <translation>Letzte Zeile</translation>
    </message>
    <message>
        <source>Top row</source>
        <translation>Erste Zeile</translation>
    </message>
    <message>
        <source>For every %1 board</source>
        <translation>Für jedes %1-Brett</translation>
    </message>
</context>
<context>
    <name>flipwise::MainWindow</name>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved, and will be lost if you quit now.</source>
        <translation>Dein letzter Fortschritt konnte nicht gespeichert werden und geht verloren, wenn du jetzt beendest.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Trotzdem beenden</translation>
    </message>
</context>
<context>
    <name>flipwise::MovesChart</name>
    <message>
        <source>Moves to go</source>
        <translation>Verbleibende Züge</translation>
    </message>
</context>
<context>
    <name>flipwise::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigenes</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Schwierigkeit</translation>
    </message>
    <message>
        <source>Any: a scramble</source>
        <translation>Beliebig: Zufallsbrett</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Par is the fewest moves that solve the puzzle. On this size, try up to %1.</source>
        <translation>Par ist die kleinste Zugzahl, die das Rätsel löst. Versuche bei dieser Größe bis zu %1.</translation>
    </message>
    <message>
        <source>On this size a proof of par takes too long. You get a scramble, and the best plan found.</source>
        <translation>Bei dieser Größe dauert der Beweis des Pars zu lange. Du bekommst ein Zufallsbrett und den besten gefundenen Plan.</translation>
    </message>
    <message>
        <source>Making the puzzle…</source>
        <translation>Rätsel wird erstellt…</translation>
    </message>
</context>
<context>
    <name>flipwise::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
</context>
<context>
    <name>flipwise::PlayScreen</name>
    <message>
        <source>Show &amp;Solution</source>
        <translation>&amp;Lösung zeigen</translation>
    </message>
    <message>
        <source>&amp;Review Game</source>
        <translation>S&amp;piel analysieren</translation>
    </message>
    <message>
        <source>&amp;Quiet Patterns</source>
        <translation>Stille &amp;Muster</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>Neu&amp;start</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Back to Your Last Game</source>
        <translation>Zurück zum letzten Spiel</translation>
    </message>
    <message>
        <source>Play the Other Goal</source>
        <translation>Mit anderem Ziel spielen</translation>
    </message>
    <message>
        <source>Open in the Editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>This board is already at its goal.</source>
        <translation>Dieses Brett ist schon am Ziel.</translation>
    </message>
    <message numerus="yes">
        <source>moves</source>
        <translation>
            <numerusform>Zug</numerusform>
            <numerusform>Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>best found</source>
        <translation>Bestwert</translation>
    </message>
    <message>
        <source>par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Moves: %1. Cells still wrong: %2.</source>
        <translation>Züge: %1. Noch falsche Felder: %2.</translation>
    </message>
    <message>
        <source>With help, a win earns one star.</source>
        <translation>Mit Hilfe bringt ein Sieg einen Stern.</translation>
    </message>
</context>
<context>
    <name>flipwise::PlaybackBar</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>flipwise::PlaybackScreen</name>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Erster Schritt</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Letzter Schritt</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Erneut abspielen</translation>
    </message>
</context>
<context>
    <name>flipwise::PuzzleForm</name>
    <message>
        <source>All lit</source>
        <translation>Alle hell</translation>
    </message>
    <message>
        <source>All dark</source>
        <translation>Alle dunkel</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
</context>
<context>
    <name>flipwise::QuietScreen</name>
    <message>
        <source>Previous</source>
        <translation>Voriges</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächstes</translation>
    </message>
    <message>
        <source>Exactly one solution</source>
        <translation>Genau eine Lösung</translation>
    </message>
    <message>
        <source>This size has no quiet pattern: no set of taps that changes nothing.</source>
        <translation>Diese Größe hat kein stilles Muster, also keine Gruppe von Zügen, die nichts verändert.</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>%1 Lösungen</translation>
    </message>
    <message>
        <source>Add a quiet pattern to a solution, and you get another.</source>
        <translation>Ergänze eine Lösung um ein stilles Muster, und du erhältst eine weitere.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>A quiet pattern covers an odd number of wrong cells. A solvable board of this size has %1 solutions.</source>
        <translation>Ein stilles Muster bedeckt eine ungerade Zahl falscher Felder. Ein lösbares Brett dieser Größe hat %1 Lösungen.</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>Stille Muster</translation>
    </message>
    <message>
        <source>Pattern %1 of %2</source>
        <translation>Muster %1 von %2</translation>
    </message>
    <message>
        <source>Tapping all the marked cells would change nothing. All other quiet patterns are combinations of these.</source>
        <translation>Alle markierten Felder anzutippen würde nichts ändern. Alle anderen stillen Muster sind Kombinationen aus diesen.</translation>
    </message>
    <message>
        <source>Tapping all the marked cells would change nothing.</source>
        <translation>Alle markierten Felder anzutippen würde nichts ändern.</translation>
    </message>
</context>
<context>
    <name>flipwise::RecordStore</name>
    <message>
        <source>Your records could not be saved: %1.</source>
        <translation>Deine Rekorde konnten nicht gespeichert werden: %1.</translation>
    </message>
    <message>
        <source>Another window is using them</source>
        <translation>Ein anderes Fenster verwendet sie gerade</translation>
    </message>
    <message>
        <source>Their folder cannot be written to</source>
        <translation>Ihr Ordner ist nicht beschreibbar</translation>
    </message>
</context>
<context>
    <name>flipwise::RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Stars from levels</source>
        <translation>Sterne aus Leveln</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Heutiges Rätsel</translation>
    </message>
    <message>
        <source>Not yet solved</source>
        <translation>Noch nicht gelöst</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>Tagesserie</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene Spiele</translation>
    </message>
    <message>
        <source>Of those, with help</source>
        <translation>Davon mit Hilfe</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Three stars are for par, and two for coming close. A win with a hint, the coach or the solution earns one.</source>
        <translation>Drei Sterne gibt es für Par, zwei für knapp darüber. Ein Sieg mit Hinweis, Coach oder Lösung bringt einen.</translation>
    </message>
</context>
<context>
    <name>flipwise::ResultCard</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::ReviewScreen</name>
    <message>
        <source>Next Wasted Move</source>
        <translation>Nächster Fehlzug</translation>
    </message>
    <message>
        <source>Previous Wasted Move</source>
        <translation>Voriger Fehlzug</translation>
    </message>
    <message numerus="yes">
        <source>%n wasted moves</source>
        <translation>
            <numerusform>%n Fehlzug</numerusform>
            <numerusform>%n Fehlzüge</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking your moves…</source>
        <translation>Deine Züge werden geprüft…</translation>
    </message>
    <message numerus="yes">
        <source>No proof either way for %n moves.</source>
        <translation>
            <numerusform>Kein sicheres Urteil bei %n Zug.</numerusform>
            <numerusform>Kein sicheres Urteil bei %n Zügen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wasted move</source>
        <translation>Kein Fehlzug</translation>
    </message>
    <message>
        <source>Every move brought you closer</source>
        <translation>Jeder Zug brachte dich näher ans Ziel</translation>
    </message>
    <message>
        <source>A wasted move costs two: itself, and one to make up for it.</source>
        <translation>Ein Fehlzug kostet zwei Züge: ihn selbst und einen, der ihn ausgleicht.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n moves.</source>
        <translation>
            <numerusform>In %n Zug gelöst.</numerusform>
            <numerusform>In %n Zügen gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1: no proof either way.</source>
        <translation>Zug %1: kein sicheres Urteil.</translation>
    </message>
    <message>
        <source>Move %1 brings the finish closer.</source>
        <translation>Zug %1 führt näher ans Ziel.</translation>
    </message>
    <message>
        <source>Move %1 is wasted: it is in no shortest plan from here.</source>
        <translation>Zug %1 ist ein Fehlzug: Er kommt von hier aus in keinem kürzesten Plan vor.</translation>
    </message>
    <message>
        <source>Better, at the dot: %1.</source>
        <translation>Besser, beim Punkt: %1.</translation>
    </message>
</context>
<context>
    <name>flipwise::RuleBar</name>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Choose how to play this board:</source>
        <translation>Wähle, wie du dieses Brett spielst:</translation>
    </message>
</context>
<context>
    <name>flipwise::Screen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>flipwise::Screens</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Board &amp;Editor</source>
        <translation>Brett-E&amp;ditor</translation>
    </message>
    <message>
        <source>Edit This &amp;Board</source>
        <translation>Dieses Brett &amp;bearbeiten</translation>
    </message>
</context>
<context>
    <name>flipwise::SearchCard</name>
    <message>
        <source>Stop Searching</source>
        <translation>Suche stoppen</translation>
    </message>
    <message>
        <source>Keep Searching</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Unlösbar</translation>
    </message>
</context>
<context>
    <name>flipwise::Settings</name>
    <message>
        <source>Your settings could not be saved in %1.</source>
        <translation>Deine Einstellungen konnten nicht in %1 gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>flipwise::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation>System</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>&amp;Bewegung reduzieren</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>&amp;Uhr anzeigen</translation>
    </message>
    <message>
        <source>System</source>
        <comment>theme</comment>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
</context>
<context>
    <name>flipwise::SheetExport</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Grafik</translation>
    </message>
    <message>
        <source>The name must end in .png or .svg</source>
        <translation>Der Name muss auf .png oder .svg enden</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
</context>
<context>
    <name>flipwise::SolutionScreen</name>
    <message>
        <source>Take Over from Here</source>
        <translation>Ab hier übernehmen</translation>
    </message>
    <message>
        <source>Compare &amp;Methods…</source>
        <translation>Methoden &amp;vergleichen…</translation>
    </message>
    <message>
        <source>Co&amp;py Steps</source>
        <translation>Schritte &amp;kopieren</translation>
    </message>
    <message>
        <source>Steps copied</source>
        <translation>Schritte kopiert</translation>
    </message>
    <message>
        <source>&amp;Export Solution…</source>
        <translation>Lösung e&amp;xportieren…</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>lösung</translation>
    </message>
    <message>
        <source>Show the Shorter Plan</source>
        <translation>Kürzeren Plan zeigen</translation>
    </message>
    <message>
        <source>Stop Searching</source>
        <translation>Suche stoppen</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Vergleichen…</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::StepList</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
</context>
</TS>
