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
    <message>
        <source>--%1 takes rows of 0 and 1, such as 101/010/101, not “%2”.</source>
        <translation>--%1 erwartet Zeilen aus 0 und 1, etwa 101/010/101, nicht „%2“.</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 lässt sich nicht zusammen mit --%2 verwenden.</translation>
    </message>
</context>
<context>
    <name>BoardBatch</name>
    <message>
        <source>Rows and columns of each board, such as 5x5, where the file leaves that open.</source>
        <translation>Zeilen und Spalten jedes Bretts, etwa 5x5, falls die Datei das offenlässt.</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>GRÖSSE</translation>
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
        <source>When to stop searching, for each board: 10 by default, or none for no limit.</source>
        <translation>Wann die Suche je Brett endet: standardmäßig 10, oder none für unbegrenzt.</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>SEKUNDEN</translation>
    </message>
    <message>
        <source>Print one line of JSON for each board.</source>
        <translation>Für jedes Brett eine Zeile JSON ausgeben.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>Boards as text, a saved game, or - for standard input. Options win over what it says.</source>
        <translation>Bretter als Text, ein Spielstand oder - für die Standardeingabe. Optionen haben Vorrang vor den Angaben darin.</translation>
    </message>
    <message>
        <source>Stopped before it was known whether the board can be solved.</source>
        <translation>Gestoppt, bevor feststand, ob das Brett lösbar ist.</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <translation>Brett %1: %2</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>%1 If it is meant as it stands, give %2.</source>
        <translation>%1 Wenn es so gemeint ist, gib %2 an.</translation>
    </message>
    <message>
        <source>%1 Give --lit &apos;%2&apos; for lit, or --lit &apos;&apos; for dark.</source>
        <translation>%1 Gib --lit &apos;%2&apos; für hell oder --lit &apos;&apos; für dunkel an.</translation>
    </message>
    <message>
        <source>%1 Choose with --lit &apos;%2&apos; or --lit &apos;%3&apos;.</source>
        <translation>%1 Wähle mit --lit &apos;%2&apos; oder --lit &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>%1 Choose with --size %2 or --size %3.</source>
        <translation>%1 Wähle mit --size %2 oder --size %3.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Brett %1</translation>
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
    <message>
        <source>This is a picture. Flipwise reads only text: type the rows, or draw them in the editor.</source>
        <translation>Das ist ein Bild. Flipwise liest nur Text: Schreib die Zeilen ab oder zeichne sie im Editor.</translation>
    </message>
    <message>
        <source>At line %1, this is not Unicode text. Save it as text or CSV, in UTF-8.</source>
        <translation>In Zeile %1 steht etwas, das kein Unicode-Text ist. Speichere die Datei als Text oder CSV in UTF-8.</translation>
    </message>
</context>
<context>
    <name>CellAccessible</name>
    <message>
        <source>marked</source>
        <translation>markiert</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>goal: %1</source>
        <extracomment>%1 is &quot;lit&quot;, &quot;dark&quot; or &quot;state 2&quot;.</extracomment>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>dunkel</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>hell</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>gesperrt</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>kein Zug</translation>
    </message>
    <message numerus="yes">
        <source>flips %n cells</source>
        <translation>
            <numerusform>schaltet %n Feld um</numerusform>
            <numerusform>schaltet %n Felder um</numerusform>
        </translation>
    </message>
    <message>
        <source>flips %1</source>
        <extracomment>%1 is the row and column of each cell, such as &quot;2,3 · 2,4 · 3,3&quot;.</extracomment>
        <translation>schaltet %1 um</translation>
    </message>
    <message>
        <source>marked with %1</source>
        <translation>mit %1 markiert</translation>
    </message>
    <message numerus="yes">
        <source>played %n times</source>
        <translation>
            <numerusform>einmal gespielt</numerusform>
            <numerusform>%n-mal gespielt</numerusform>
        </translation>
    </message>
    <message>
        <source>played</source>
        <translation>gespielt</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>still open</source>
        <translation>noch offen</translation>
    </message>
    <message>
        <source>supposed move</source>
        <translation>angenommener Zug</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>nächster Zug</translation>
    </message>
    <message>
        <source>move to make</source>
        <translation>zu spielender Zug</translation>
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
    <name>DailyWording</name>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>%1 · par %2</source>
        <translation>%1 · Par %2</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Played later</source>
        <translation>Nachgeholt</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n days</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Result copied. It gives no move away.</source>
        <translation>Ergebnis kopiert. Es verrät keinen Zug.</translation>
    </message>
</context>
<context>
    <name>ExplainCommand</name>
    <message>
        <source>Gives a reason that a person can check for each move of a shortest plan.</source>
        <translation>Gibt zu jedem Zug eines kürzesten Plans eine Begründung, die ein Mensch nachprüfen kann.</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Herleitung</translation>
    </message>
    <message>
        <source>Reasons need two states, and at most %1 rows and %1 columns. Use “solve” for a plan.</source>
        <translation>Begründungen gibt es nur bei zwei Zuständen und höchstens %1 Zeilen und %1 Spalten. Einen Plan liefert „solve“.</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 existiert bereits.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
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
    <message>
        <source>Daily logic puzzle</source>
        <translation>Tagesrätsel Logik</translation>
    </message>
    <message>
        <source>Logic puzzle</source>
        <translation>Logikrätsel</translation>
    </message>
    <message>
        <source>An earlier level</source>
        <translation>Ein früheres Level</translation>
    </message>
    <message>
        <source>Finish the Chapter</source>
        <translation>Kapitel abschließen</translation>
    </message>
    <message>
        <source>Par is not known yet.</source>
        <translation>Das Par ist noch nicht bekannt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (costs %n stars)</source>
        <extracomment>%1 names a button, such as &quot;Hint&quot;. Keep it short.</extracomment>
        <translation>
            <numerusform>%1 (kostet %n Stern)</numerusform>
            <numerusform>%1 (kostet %n Sterne)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (free)</source>
        <translation>%1 (kostenlos)</translation>
    </message>
    <message>
        <source>Once a hint has said why, a win earns two stars at most.</source>
        <translation>Hat dir ein Hinweis die Begründung verraten, bringt ein Sieg höchstens zwei Sterne.</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Prints a puzzle whose par, the fewest moves that solve it, is proved.</source>
        <translation>Gibt ein Rätsel aus, dessen Par, die kleinste Zugzahl einer Lösung, bewiesen ist.</translation>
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
    <message>
        <source>Make a puzzle that needs no guess, of grade 1 (easy), 2 or 3.</source>
        <translation>Ein Rätsel erstellen, das ohne Raten auskommt, in Stufe 1 (leicht), 2 oder 3.</translation>
    </message>
    <message>
        <source>GRADE</source>
        <translation>STUFE</translation>
    </message>
    <message>
        <source>Print one line of JSON.</source>
        <translation>Eine Zeile JSON ausgeben.</translation>
    </message>
    <message>
        <source>Looking for a logic puzzle</source>
        <translation>Suche nach einem Logikrätsel</translation>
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
        <source>No move can spoil this goal, so there is nothing to solve.</source>
        <translation>Kein Zug kann dieses Ziel verderben, also gibt es nichts zu lösen.</translation>
    </message>
    <message>
        <source>No logic puzzle of grade %1 was found on this board. Try a larger board, or a lower grade.</source>
        <translation>Auf diesem Brett wurde kein Logikrätsel der Stufe %1 gefunden. Versuche ein größeres Brett oder eine niedrigere Stufe.</translation>
    </message>
    <message>
        <source>A logic puzzle may be at most %1.</source>
        <translation>Ein Logikrätsel darf höchstens %1 groß sein.</translation>
    </message>
    <message>
        <source>The search for a logic puzzle was stopped.</source>
        <translation>Die Suche nach einem Logikrätsel wurde gestoppt.</translation>
    </message>
    <message>
        <source>Under the rule “%1”, no puzzle of size %2 has par %3. On this size, par is from 1 to at most %4.</source>
        <extracomment>%1 is the rule, and %2 the size.</extracomment>
        <translation>Mit der Regel „%1“ hat kein Rätsel der Größe %2 Par %3. Bei dieser Größe ist das Par mindestens 1 und nie größer als %4.</translation>
    </message>
    <message>
        <source>Under the rule “%1”, no puzzle of size %2 with par %3 was found. Try again, or try a lower par.</source>
        <translation>Für die Regel „%1“ wurde kein Rätsel der Größe %2 mit Par %3 gefunden. Versuch es noch einmal oder mit einem niedrigeren Par.</translation>
    </message>
    <message>
        <source>Under the rule “%1”, proving par %3 takes too long at size %2. Try another size, or a scramble with no set par.</source>
        <translation>Mit der Regel „%1“ dauert der Beweis für Par %3 bei der Größe %2 zu lange. Versuche eine andere Größe oder ein Zufallsbrett ohne festes Par.</translation>
    </message>
    <message>
        <source>The search for a puzzle of size %2 with par %3, under the rule “%1”, was stopped.</source>
        <translation>Die Suche nach einem Rätsel der Größe %2 mit der Regel „%1“ und Par %3 wurde gestoppt.</translation>
    </message>
    <message>
        <source>There are no logic puzzles with more than two states, or with the goal of making all cells alike.</source>
        <translation>Es gibt keine Logikrätsel mit mehr als zwei Zuständen oder mit dem Ziel, alle Felder gleich zu machen.</translation>
    </message>
</context>
<context>
    <name>Guides</name>
    <message>
        <source>Row %1 is the highest with a light. Tap below each of its lights.</source>
        <translation>Zeile %1 ist die oberste mit einem Licht. Tippe unter jedes ihrer Lichter.</translation>
    </message>
    <message>
        <source>That tap is too high. A chase taps the row below the lights.</source>
        <translation>Das ist zu weit oben. Bei einer Jagd tippst du in die Zeile unter den Lichtern.</translation>
    </message>
    <message>
        <source>That tap is too low. Finish the highest row first.</source>
        <translation>Das ist zu weit unten. Mach erst die oberste Zeile mit Lichtern fertig.</translation>
    </message>
    <message>
        <source>The cell above that one is dark already, and the tap would light it.</source>
        <translation>Das Feld darüber ist schon dunkel, und der Zug würde es einschalten.</translation>
    </message>
    <message>
        <source>The marked line of the table looks like your last row. Tap its dots in the top row.</source>
        <translation>Der markierte Eintrag der Tabelle sieht aus wie deine letzte Zeile. Tippe in der obersten Zeile dorthin, wo er Punkte zeigt.</translation>
    </message>
    <message>
        <source>The table gives other cells for this last row.</source>
        <translation>Für diese letzte Zeile nennt die Tabelle andere Felder.</translation>
    </message>
    <message>
        <source>This pattern has %1 cells, and %2 of them had a dot: more than half.</source>
        <translation>Dieses Muster hat %1 Felder, und auf %2 davon lag ein Punkt: Das ist mehr als die Hälfte.</translation>
    </message>
    <message>
        <source>That cell is not in the pattern that covers the most dots.</source>
        <translation>Dieses Feld gehört nicht zu dem Muster, das die meisten Punkte abdeckt.</translation>
    </message>
    <message>
        <source>Tap only the cells with a large spot.</source>
        <translation>Tippe nur auf die Felder mit einem großen Punkt.</translation>
    </message>
    <message>
        <source>You have tapped that cell. A second tap would undo the first.</source>
        <translation>Dieses Feld hast du schon angetippt. Ein zweiter Zug würde den ersten aufheben.</translation>
    </message>
    <message>
        <source>The marked light is next. Cover it with an L that keeps off the cells you have swept.</source>
        <translation>Das markierte Licht ist dran. Decke es mit einem L ab, das kein abgeräumtes Feld berührt.</translation>
    </message>
    <message>
        <source>That L would light a cell that you have swept.</source>
        <translation>Dieses L würde ein Feld einschalten, das du schon abgeräumt hast.</translation>
    </message>
    <message>
        <source>That L misses the light that is next in turn.</source>
        <translation>Dieses L verfehlt das Licht, das jetzt dran ist.</translation>
    </message>
    <message>
        <source>One light: cover it with an L, and two will be left.</source>
        <translation>Ein Licht: Decke es mit einem L ab, dann sind es zwei.</translation>
    </message>
    <message>
        <source>Two lights: cover just one of them, and three will be left.</source>
        <translation>Zwei Lichter: Decke nur eines davon ab, dann sind es drei.</translation>
    </message>
    <message>
        <source>Three lights: they form the last L.</source>
        <translation>Drei Lichter: Sie bilden das letzte L.</translation>
    </message>
    <message>
        <source>Four lights: play any L in the square, and one will be left.</source>
        <translation>Vier Lichter: Spiele irgendein L im Quadrat, dann bleibt eines übrig.</translation>
    </message>
    <message>
        <source>There is nothing to spare, so each L must cover three lights. Which one can take the marked light?</source>
        <translation>Es gibt keinen Spielraum, also muss jedes L drei Lichter abdecken. Welches passt auf das markierte Licht?</translation>
    </message>
    <message>
        <source>There is a little to spare, so an L may cover a dark cell. Begin at the marked light.</source>
        <translation>Es gibt etwas Spielraum, also darf ein L ein dunkles Feld abdecken. Beginne beim markierten Licht.</translation>
    </message>
    <message>
        <source>Lights after that L: %1. The moves left could then turn off at most %2.</source>
        <translation>Lichter nach diesem L: %1. Die übrigen Züge könnten dann höchstens %2 ausschalten.</translation>
    </message>
    <message>
        <source>The count allows that L, but the lights that it leaves do not fit the moves left.</source>
        <translation>Rechnerisch ginge dieses L, aber die restlichen Lichter liegen dann so, dass die übrigen Züge nicht reichen.</translation>
    </message>
    <message>
        <source>That L brings you no closer to three lights.</source>
        <translation>Mit diesem L kommst du den drei Lichtern nicht näher.</translation>
    </message>
</context>
<context>
    <name>HintGuidance</name>
    <message>
        <source>Where to look</source>
        <translation>Wo du hinschauen solltest</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>There is no short reason, but the search has proved it. Take the cross off %1.</source>
        <translation>Es gibt keine kurze Begründung, aber die Suche hat es bewiesen. Nimm das Kreuz bei %1 weg.</translation>
    </message>
    <message>
        <source>Several ways are equally short. One of them has a move that reaches the marked cell.</source>
        <translation>Mehrere Wege sind gleich kurz. Zu einem davon gehört ein Zug, der das markierte Feld erreicht.</translation>
    </message>
    <message>
        <source>Enter plays it.</source>
        <translation>Die Eingabetaste spielt den Zug.</translation>
    </message>
    <message>
        <source>Move %1 cost you par</source>
        <translation>Zug %1 hat dich das Par gekostet</translation>
    </message>
    <message>
        <source>Par is out of reach from here</source>
        <translation>Das Par ist von hier aus nicht mehr zu schaffen</translation>
    </message>
    <message>
        <source>There is no short reason, but the search has proved it.</source>
        <translation>Es gibt keine kurze Begründung, aber die Suche hat es bewiesen.</translation>
    </message>
    <message numerus="yes">
        <source>Undo is free, and puts par back in reach. If you play on, you end at least %n moves over it.</source>
        <translation>
            <numerusform>Rückgängigmachen kostet nichts, und danach kannst du das Par wieder schaffen. Spielst du weiter, liegst du am Ende mindestens %n Zug darüber.</numerusform>
            <numerusform>Rückgängigmachen kostet nichts, und danach kannst du das Par wieder schaffen. Spielst du weiter, liegst du am Ende mindestens %n Züge darüber.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>Es war der Zug %1.</translation>
    </message>
    <message>
        <source>It took back a move that you need.</source>
        <translation>Er hat einen Zug aufgehoben, den du brauchst.</translation>
    </message>
    <message numerus="yes">
        <source>Making one move %n times is the same as never making it.</source>
        <translation>
            <numerusform>Denselben Zug %n-mal zu machen ist so, als hättest du ihn nie gemacht.</numerusform>
            <numerusform>Denselben Zug %n-mal zu machen ist so, als hättest du ihn nie gemacht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before that move:</source>
        <translation>Vor diesem Zug:</translation>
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
        <source>There is no short reason here. Try the moves with a ring: one of them is good, and Undo is free.</source>
        <translation>Hier gibt es keine kurze Begründung. Probiere die Züge mit einem Kreis aus: Einer davon ist gut, und Rückgängigmachen kostet nichts.</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>Was du probieren kannst</translation>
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
    <name>Lessons</name>
    <message>
        <source>Chasing the lights</source>
        <translation>Lichter jagen</translation>
    </message>
    <message>
        <source>Push the lights down the board, row by row.</source>
        <translation>Schiebe die Lichter Zeile für Zeile nach unten.</translation>
    </message>
    <message>
        <source>Your own table</source>
        <translation>Deine eigene Tabelle</translation>
    </message>
    <message>
        <source>Find the seven lines that solve every 5 × 5 board.</source>
        <translation>Finde die sieben Einträge, die jedes Brett mit 5 × 5 Feldern lösen.</translation>
    </message>
    <message>
        <source>Sweeping with Ls</source>
        <translation>Abräumen mit dem L</translation>
    </message>
    <message>
        <source>A sure way through any Trio board.</source>
        <translation>Ein sicherer Weg durch jedes Trio-Brett.</translation>
    </message>
    <message>
        <source>Counting lights</source>
        <translation>Lichter zählen</translation>
    </message>
    <message>
        <source>Let par tell you which Ls can be right.</source>
        <translation>Das Par verrät dir, welches L stimmen kann.</translation>
    </message>
    <message>
        <source>From a chase to par</source>
        <translation>Von der Jagd zum Par</translation>
    </message>
    <message>
        <source>Shorten a solution with taps that change nothing.</source>
        <translation>Kürze eine Lösung mit Zügen, die nichts ändern.</translation>
    </message>
    <message>
        <source>Tap below the light</source>
        <translation>Tippe unter das Licht</translation>
    </message>
    <message>
        <source>Turn every light off, from the top down. To turn a light off, tap the cell below it: that changes nothing else in the light’s row.</source>
        <translation>Schalte alle Lichter aus, von oben nach unten. Um ein Licht auszuschalten, tippe auf das Feld darunter: In der Zeile des Lichts ändert sich dadurch sonst nichts.</translation>
    </message>
    <message>
        <source>That is a chase. Once a row is dark, no later tap reaches it.</source>
        <translation>Das ist eine Jagd. Ist eine Zeile erst dunkel, erreicht sie kein späterer Zug mehr.</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>Zeile für Zeile</translation>
    </message>
    <message>
        <source>Now only the lights are marked. New ones will come on lower down: leave them until it is their turn.</source>
        <translation>Jetzt sind nur die Lichter markiert. Weiter unten gehen neue an: Lass sie stehen, bis sie an der Reihe sind.</translation>
    </message>
    <message>
        <source>A chase needs no plan. Each row tells you what to tap in the next.</source>
        <translation>Eine Jagd braucht keinen Plan. Jede Zeile sagt dir, wohin du in der nächsten tippst.</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Jetzt allein</translation>
    </message>
    <message>
        <source>Chase these lights down without any marks.</source>
        <translation>Jage diese Lichter ganz ohne Markierungen nach unten.</translation>
    </message>
    <message>
        <source>You can chase. Where the goal is to light every cell, chase the dark cells instead. Some boards keep lights in the last row, and the next lesson deals with those.</source>
        <translation>Jetzt kannst du jagen. Sollen alle Felder hell werden, jagst du stattdessen die dunklen. Bei manchen Brettern bleiben Lichter in der letzten Zeile; darum geht es in der nächsten Lektion.</translation>
    </message>
    <message>
        <source>Chase the lights down to the last row.</source>
        <translation>Jage die Lichter bis in die letzte Zeile.</translation>
    </message>
    <message>
        <source>Find your last row in the table, and tap the cells of the top row that its line shows.</source>
        <translation>Suche deine letzte Zeile in der Tabelle und tippe in der obersten Zeile auf die Felder, die der Eintrag zeigt.</translation>
    </message>
    <message>
        <source>Now chase once more.</source>
        <translation>Jage jetzt noch einmal.</translation>
    </message>
    <message>
        <source>An experiment</source>
        <translation>Ein Experiment</translation>
    </message>
    <message>
        <source>A chase often leaves lights in the last row. It never taps the top row, so the cure must lie there. Try it on this dark board: tap the first cell.</source>
        <translation>Nach einer Jagd bleiben oft Lichter in der letzten Zeile. In die oberste Zeile tippst du dabei nie, also muss dort der Schlüssel liegen. Probiere es auf diesem dunklen Brett: Tippe auf das erste Feld.</translation>
    </message>
    <message>
        <source>That tap and a chase flip just these three cells. So whenever the last row looks like this, they will turn it off. That is the first line of your table.</source>
        <translation>Dieser Zug und eine Jagd schalten zusammen nur diese drei Felder um. Wenn die letzte Zeile so aussieht, bekommst du sie also auf diesem Weg dunkel. Das ist der erste Eintrag deiner Tabelle.</translation>
    </message>
    <message>
        <source>Now try the second cell of the top row.</source>
        <translation>Probiere jetzt das zweite Feld der obersten Zeile.</translation>
    </message>
    <message>
        <source>A second line. The board is the same in a mirror, so the fourth and fifth cells give you two more for nothing.</source>
        <translation>Das ist der zweite Eintrag. Das Brett ist symmetrisch, also bekommst du die Einträge für das vierte und das fünfte Feld geschenkt.</translation>
    </message>
    <message>
        <source>Only the middle cell is left to try.</source>
        <translation>Jetzt fehlt nur noch das mittlere Feld.</translation>
    </message>
    <message>
        <source>Five lines, one for each cell of the top row.</source>
        <translation>Fünf Einträge, einer für jedes Feld der obersten Zeile.</translation>
    </message>
    <message>
        <source>Taps can be combined. Try the first two cells together.</source>
        <translation>Züge lassen sich kombinieren. Probiere die ersten beiden Felder zusammen.</translation>
    </message>
    <message>
        <source>Use the table</source>
        <translation>Nutze die Tabelle</translation>
    </message>
    <message>
        <source>Chase, look up, chase again. That solves every 5 × 5 board that can be solved. Other sizes have other tables, which you can find in the same way.</source>
        <translation>Jagen, nachschlagen, wieder jagen. Das löst jedes lösbare Brett mit 5 × 5 Feldern. Andere Größen haben andere Tabellen, die du genauso finden kannst.</translation>
    </message>
    <message>
        <source>The table is yours, and now stands beside each 5 × 5 board at no cost. To save moves, look up your last row, restart, and tap the top cells before you chase.</source>
        <translation>Die Tabelle gehört dir und steht jetzt kostenlos neben jedem Brett mit 5 × 5 Feldern. So sparst du Züge: Schlag deine letzte Zeile nach, starte neu und tippe schon vor der Jagd auf die oberen Felder.</translation>
    </message>
    <message>
        <source>Taps that change nothing</source>
        <translation>Züge, die nichts ändern</translation>
    </message>
    <message>
        <source>Tap all the cells with a large spot, in any order, and watch what becomes of the lights.</source>
        <translation>Tippe in beliebiger Reihenfolge auf alle Felder mit einem großen Punkt und beobachte, was aus den Lichtern wird.</translation>
    </message>
    <message>
        <source>The board is as it was. Such a set of taps is a quiet pattern, and a 5 × 5 board has three.</source>
        <translation>Das Brett ist wie zuvor. So eine Gruppe von Zügen heißt stilles Muster, und ein Brett mit 5 × 5 Feldern hat drei davon.</translation>
    </message>
    <message>
        <source>Count the dots</source>
        <translation>Zähle die Punkte</translation>
    </message>
    <message numerus="yes">
        <source>A second tap on a cell undoes the first, and takes its dot away. So the dotted cells alone solve this board, in %n moves.</source>
        <translation>
            <numerusform>Ein zweiter Zug auf einem Feld hebt den ersten auf und nimmt den Punkt wieder weg. Für dieses Brett genügen also die Felder mit Punkt: Das ist %n Zug.</numerusform>
            <numerusform>Ein zweiter Zug auf einem Feld hebt den ersten auf und nimmt den Punkt wieder weg. Für dieses Brett genügen also die Felder mit Punkt: Das sind %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a quiet pattern</source>
        <translation>Nimm ein stilles Muster dazu</translation>
    </message>
    <message>
        <source>Fewer dots, and still solved. When no pattern has dots on more than half of its cells, the dots are a solution at par.</source>
        <translation>Weniger Punkte, und das Brett ist immer noch gelöst. Sobald kein Muster auf mehr als der Hälfte seiner Felder Punkte hat, zeigen die Punkte eine kürzeste Lösung: Mit ihr schaffst du das Par.</translation>
    </message>
    <message>
        <source>Play it at par</source>
        <translation>Schaffe das Par</translation>
    </message>
    <message>
        <source>Here is the board from the start. Tap only the cells that had a dot: they now have a large spot.</source>
        <translation>Hier ist das Brett noch einmal von vorn. Tippe nur auf die Felder, die eben einen kleinen Punkt hatten. Sie sind jetzt mit einem großen Punkt markiert.</translation>
    </message>
    <message>
        <source>That is par. In a game, note the dots, restart, and tap just those.</source>
        <translation>Du hast das Par geschafft. Merke dir im Spiel die Punkte, starte neu und tippe nur auf diese Felder.</translation>
    </message>
    <message>
        <source>A chase has left these dots. Find the pattern that has dots on more than half of its cells, and tap it.</source>
        <translation>Eine Jagd hat diese Punkte hinterlassen. Finde das Muster, das auf mehr als der Hälfte seiner Felder Punkte hat, und tippe seine Felder an.</translation>
    </message>
    <message>
        <source>You can bring any 5 × 5 board to par. Solve ▸ Quiet Patterns shows the patterns of other boards.</source>
        <translation>Jetzt schaffst du auf jedem Brett mit 5 × 5 Feldern das Par. Lösen ▸ Stille Muster zeigt die Muster anderer Bretter.</translation>
    </message>
    <message>
        <source>Sweep all rows but the last two, as you read: from left to right, and from the top down. An L may light cells that you have yet to reach.</source>
        <translation>Räume alle Zeilen bis auf die letzten zwei ab, wie beim Lesen: von links nach rechts und von oben nach unten. Ein L darf Felder einschalten, die erst noch drankommen.</translation>
    </message>
    <message>
        <source>Two rows are left. Sweep them column by column from the left, the upper cell first.</source>
        <translation>Zwei Zeilen sind übrig. Räume sie von links Spalte für Spalte ab, das obere Feld zuerst.</translation>
    </message>
    <message>
        <source>Finish the last square. Its lights go from four to one, two, three and none.</source>
        <translation>Löse das letzte Quadrat. Aus vier Lichtern wird eines, dann zwei, dann drei und dann keines.</translation>
    </message>
    <message>
        <source>The last square</source>
        <translation>Das letzte Quadrat</translation>
    </message>
    <message>
        <source>Any square of four cells can be turned off. Drag over three cells to play their L.</source>
        <translation>Jedes Quadrat aus vier Feldern lässt sich ausschalten. Ziehe über drei Felder, um ihr L zu spielen.</translation>
    </message>
    <message>
        <source>Sweep into the corner</source>
        <translation>Bis in die Ecke abräumen</translation>
    </message>
    <message>
        <source>Rows, then columns, then the last square. A swept cell is never touched again.</source>
        <translation>Erst Zeilen, dann Spalten, dann das letzte Quadrat. Ein abgeräumtes Feld wird nie wieder berührt.</translation>
    </message>
    <message>
        <source>A sweep solves every plain Trio board, though seldom at par. Choosing Ls that cover more lights makes it shorter.</source>
        <translation>Das Abräumen löst jedes gewöhnliche Trio-Brett, schafft aber selten das Par. Kürzer wird es, wenn du L-Formen wählst, die mehr Lichter abdecken.</translation>
    </message>
    <message>
        <source>Three at a time</source>
        <translation>Drei auf einmal</translation>
    </message>
    <message>
        <source>An L turns off three lights at most. Here are six lights, and par is two moves.</source>
        <translation>Ein L schaltet höchstens drei Lichter aus. Hier sind sechs Lichter, und das Par liegt bei zwei Zügen.</translation>
    </message>
    <message>
        <source>With three lights for each move, no L may touch a dark cell.</source>
        <translation>Wenn jeder Zug drei Lichter ausschalten muss, darf kein L ein dunkles Feld abdecken.</translation>
    </message>
    <message>
        <source>Begin at the edge</source>
        <translation>Beginne am Rand</translation>
    </message>
    <message>
        <source>Twelve lights and four moves. Begin with a light that has few lit neighbours, as few Ls can take it.</source>
        <translation>Zwölf Lichter und vier Züge. Beginne mit einem Licht, das wenige helle Nachbarn hat, denn dorthin passen nur wenige L-Formen.</translation>
    </message>
    <message>
        <source>Each L that you place leaves fewer ways for the next.</source>
        <translation>Mit jedem L, das du legst, bleiben für das nächste weniger Möglichkeiten.</translation>
    </message>
    <message>
        <source>A little to spare</source>
        <translation>Etwas Spielraum</translation>
    </message>
    <message>
        <source>Count first: how often may an L cover a dark cell?</source>
        <translation>Zähle zuerst: Wie oft darf ein L ein dunkles Feld abdecken?</translation>
    </message>
    <message>
        <source>Count before each move, and most Ls rule themselves out.</source>
        <translation>Zähle vor jedem Zug, dann scheiden die meisten L-Formen von selbst aus.</translation>
    </message>
    <message>
        <source>That is their two lines laid over each other: a cell that is lit in both goes dark. Cells 1 and 4 together give the last line. A board that ends in any other way cannot be solved.</source>
        <translation>Das sind ihre beiden Einträge übereinandergelegt: Ein Feld, das in beiden hell ist, wird dunkel. Die Felder 1 und 4 ergeben zusammen den letzten Eintrag. Endet die Jagd anders, ist das Brett nicht lösbar.</translation>
    </message>
    <message>
        <source>Tap all the large spots. They are a quiet pattern, so the board ends solved again. Watch the small dots: more go than come.</source>
        <translation>Tippe auf alle großen Punkte. Sie bilden ein stilles Muster, also ist das Brett danach wieder gelöst. Achte auf die kleinen Punkte: Es verschwinden mehr, als dazukommen.</translation>
    </message>
    <message>
        <source>Each L took you one step from four lights to one, two, three and none. Any square has its place in that order. A sweep pushes all lights into one square.</source>
        <translation>Jedes L hat dich einen Schritt weitergebracht: von vier Lichtern zu einem, zu zwei, zu drei und zu keinem. Jedes Quadrat steht irgendwo in dieser Folge. Beim Abräumen schiebst du alle Lichter in ein Quadrat.</translation>
    </message>
    <message>
        <source>Three moves could turn off nine lights, and there are seven. An L over a dark cell turns off two and lights one, so it gains one instead of three. You can afford that just once.</source>
        <translation>Drei Züge könnten neun Lichter ausschalten, und hier sind es sieben. Ein L über einem dunklen Feld schaltet zwei aus und eines ein: Du wirst also nur ein Licht los statt drei. Das kannst du dir nur einmal leisten.</translation>
    </message>
    <message>
        <source>Three moves are nine flips, and seven lights leave two to spare. Each dark cell under an L uses up two: one to light it, and one to turn it off again.</source>
        <translation>Drei Züge schalten neunmal ein Feld um. Bei sieben Lichtern bleibt ein Spielraum von zwei. Jedes dunkle Feld unter einem L verbraucht zwei: einmal einschalten, einmal wieder ausschalten.</translation>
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
        <source>Garland</source>
        <translation>Girlande</translation>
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
        <translation>Zweimal umschalten ändert nichts.</translation>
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
        <translation>Dieses Brett ist symmetrisch. Mach zu jedem Zug links den passenden rechts.</translation>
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
        <translation>Bei zwei Spiegelachsen musst du nur ein Viertel des Bretts lösen.</translation>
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
        <source>Moon</source>
        <translation>Mond</translation>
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
        <source>Quarters</source>
        <translation>Viertel</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ziegel</translation>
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
        <translation>Verbinde Lichter über dunkle Felder hinweg.</translation>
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
        <translation>Das Par verrät, wie oft sich Züge überlappen dürfen.</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Eight moves flip 24 cells, and 20 are lit. So only four flips may go to overlaps.</source>
        <translation>Acht Züge schalten 24-mal ein Feld um, und 20 Felder sind hell. Für Überlappungen bleiben also nur vier Umschaltungen.</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Pilz</translation>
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
        <source>Basin</source>
        <translation>Becken</translation>
    </message>
    <message>
        <source>Stuck? H shows where to look, for free. A second press limits you to two stars, and a third to one.</source>
        <translation>Du kommst nicht weiter? H zeigt dir kostenlos, wo du hinschauen solltest. Drückst du H ein zweites Mal, gibt es höchstens zwei Sterne, beim dritten Mal nur einen.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Windrad</translation>
    </message>
    <message>
        <source>A new rule: a move flips an L. Drag over the three lit cells to turn them off.</source>
        <translation>Eine neue Regel: Ein Zug schaltet ein L um. Ziehe über die drei hellen Felder, um sie auszuschalten.</translation>
    </message>
    <message>
        <source>Two Ls fit together, in more than one way.</source>
        <translation>Zwei L-Formen passen zusammen, und das auf mehr als eine Art.</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Säulen</translation>
    </message>
    <message>
        <source>Tooth</source>
        <translation>Zahn</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Die Tabelle</translation>
    </message>
    <message>
        <source>The last row tells you how to begin.</source>
        <translation>Die letzte Zeile sagt dir, wie du anfangen musst.</translation>
    </message>
    <message>
        <source>Pinhole</source>
        <translation>Nadelöhr</translation>
    </message>
    <message>
        <source>Chase once, and note the last row. Restart, tap the top cells that fix it, and chase again.</source>
        <translation>Jage einmal und merke dir die letzte Zeile. Starte neu, tippe auf die oberen Felder, die sie korrigieren, und jage noch einmal.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Each size has its own table. To find it, tap one top cell, chase, and see what changes.</source>
        <translation>Jede Größe hat ihre eigene Tabelle. So findest du sie: Tippe oben auf ein Feld, jage und sieh nach, was sich ändert.</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Schwert</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Logic puzzles: one solution, and no guessing.</source>
        <translation>Logikrätsel: eine Lösung, kein Raten.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>A locked cell flips, but cannot be tapped. Find a lit cell that only one tap can reach.</source>
        <translation>Ein gesperrtes Feld wird mit umgeschaltet, lässt sich aber nicht antippen. Finde ein helles Feld, das nur ein einziger Zug erreicht.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Would a tap spoil a cell for good? Cross it out with a right click or X.</source>
        <translation>Würde ein Zug ein Feld endgültig verderben? Streiche ihn mit einem Rechtsklick oder X.</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Leuchtturm</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Boot</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Roboter</translation>
    </message>
    <message>
        <source>Detours</source>
        <translation>Umwege</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>Isle</source>
        <translation>Eiland</translation>
    </message>
    <message>
        <source>An L needs all three of its cells, so few fit along the coast.</source>
        <translation>Ein L braucht alle seine drei Felder, deshalb passen an der Küste nur wenige.</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Brunnen</translation>
    </message>
    <message>
        <source>Beside a hole the plus is cut off, just as at the border.</source>
        <translation>Neben einem Loch wird das Plus abgeschnitten, genau wie am Rand.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Wegkreuz</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>Valentinstag</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Vulkan</translation>
    </message>
    <message>
        <source>Round the edge</source>
        <translation>Über den Rand</translation>
    </message>
    <message>
        <source>Opposite edges meet.</source>
        <translation>Gegenüberliegende Ränder sind verbunden.</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>Naht</translation>
    </message>
    <message>
        <source>A tap at the border carries on at the opposite side. This one takes a single tap.</source>
        <translation>Ein Zug am Rand wirkt auf der Gegenseite weiter. Für dieses Brett genügt ein einziger.</translation>
    </message>
    <message>
        <source>Bracelet</source>
        <translation>Armband</translation>
    </message>
    <message>
        <source>One row whose ends meet is a ring.</source>
        <translation>Eine Zeile, deren Enden verbunden sind, ist ein Ring.</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>Abendrot</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Donut</translation>
    </message>
    <message>
        <source>Five taps cover this board exactly. Begin anywhere.</source>
        <translation>Fünf Züge decken dieses Brett genau ab. Beginne, wo du willst.</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>Gezeiten</translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation>Bullauge</translation>
    </message>
    <message>
        <source>An L, too, can reach round the edge.</source>
        <translation>Auch ein L kann über den Rand reichen.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Make the board match a picture.</source>
        <translation>Mach aus dem Brett ein Bild.</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Schablone</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Cheer up</source>
        <translation>Kopf hoch</translation>
    </message>
    <message>
        <source>Only the cells that differ from the picture are wrong.</source>
        <translation>Falsch sind nur die Felder, die vom Bild abweichen.</translation>
    </message>
    <message>
        <source>Sapling</source>
        <translation>Bäumchen</translation>
    </message>
    <message>
        <source>Regatta</source>
        <translation>Regatta</translation>
    </message>
    <message>
        <source>None to spare</source>
        <translation>Kein Spielraum</translation>
    </message>
    <message>
        <source>Logic puzzles in which every move must count.</source>
        <translation>Logikrätsel, in denen jeder Zug sitzen muss.</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Kamel</translation>
    </message>
    <message>
        <source>Twelve cells and four moves: every L must cover three lit cells. Where does only one fit?</source>
        <translation>Zwölf Felder und vier Züge: Jedes L muss drei helle Felder abdecken. Wo passt nur eines?</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>Stiefel</translation>
    </message>
    <message>
        <source>A locked cell cannot be the elbow of an L.</source>
        <translation>Ein gesperrtes Feld kann nicht der Knick eines L sein.</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Zelt</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Viadukt</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Wal</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Logic puzzles about two cells at once.</source>
        <translation>Logikrätsel, bei denen du zwei Felder zugleich betrachtest.</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Pokal</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Magnet</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>Kelch</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Eule</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>Other shapes</source>
        <translation>Andere Formen</translation>
    </message>
    <message>
        <source>A tap need not flip a plus.</source>
        <translation>Nicht jeder Zug schaltet ein Plus um.</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>Kreuzstich</translation>
    </message>
    <message>
        <source>Here a tap flips an X. The shape of a move is shown beside the board.</source>
        <translation>Hier schaltet ein Zug ein X um. Die Form eines Zuges steht neben dem Brett.</translation>
    </message>
    <message>
        <source>Rooks</source>
        <translation>Türme</translation>
    </message>
    <message>
        <source>Here a tap flips its whole row and column.</source>
        <translation>Hier schaltet ein Zug seine ganze Zeile und Spalte um.</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Innenhof</translation>
    </message>
    <message>
        <source>Here a tap flips a square of nine cells.</source>
        <translation>Hier schaltet ein Zug ein Quadrat aus neun Feldern um.</translation>
    </message>
    <message>
        <source>Hammers</source>
        <translation>Hämmer</translation>
    </message>
    <message>
        <source>Here a tap flips a T, always the same way up.</source>
        <translation>Hier schaltet ein Zug ein T um, das immer aufrecht steht.</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Rösselsprung</translation>
    </message>
    <message>
        <source>Here a tap flips its cell, and those a knight’s move away.</source>
        <translation>Hier schaltet ein Zug sein Feld um und alle, die einen Springerzug entfernt sind.</translation>
    </message>
    <message>
        <source>Three states</source>
        <translation>Drei Zustände</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>Dimmer</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Glut</translation>
    </message>
    <message>
        <source>Loom</source>
        <translation>Webstuhl</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zickzack</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Höhle</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>Weit auseinander</translation>
    </message>
    <message>
        <source>Logic puzzles about cells that no move can share.</source>
        <translation>Logikrätsel mit Feldern, die kein Zug zugleich erreicht.</translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation>Fußspuren</translation>
    </message>
    <message>
        <source>Find as many lit cells as you have moves, so far apart that no L covers two. Every move must then cover one.</source>
        <translation>Finde so viele helle Felder, wie du Züge hast, und zwar so weit auseinander, dass kein L zwei davon abdeckt. Dann muss jeder Zug eines abdecken.</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Amboss</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Zu dritt</translation>
    </message>
    <message>
        <source>Hard logic puzzles about three cells at once.</source>
        <translation>Schwere Logikrätsel, bei denen du drei Felder zugleich betrachtest.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Laterne</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakete</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Spinne</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>Hard logic puzzles: try a move in your head.</source>
        <translation>Schwere Logikrätsel: Probiere einen Zug im Kopf aus.</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>Hut</translation>
    </message>
    <message>
        <source>Suppose you played an L, and follow what it forces. If you soon get stuck, cross it out.</source>
        <translation>Nimm an, du spielst ein L, und verfolge, was daraus folgen muss. Steckst du bald fest, streiche es.</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>Schwan</translation>
    </message>
    <message>
        <source>Start at the wrong cell where the fewest moves fit.</source>
        <translation>Beginne bei dem falschen Feld, auf das die wenigsten Züge passen.</translation>
    </message>
    <message>
        <source>Work from the outside in, and expect some cells to flip twice.</source>
        <translation>Arbeite von außen nach innen und rechne damit, dass manche Felder zweimal umgeschaltet werden.</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each wrong cell.</source>
        <translation>Geh von oben Zeile für Zeile vor und tippe direkt unter jedes falsche Feld.</translation>
    </message>
    <message>
        <source>Find the right taps for the top row first, and then chase.</source>
        <translation>Finde zuerst die richtigen Züge für die oberste Zeile und jage dann.</translation>
    </message>
    <message>
        <source>Solve it once. Then look for a quiet pattern that shares more than half of its taps with yours.</source>
        <translation>Löse das Brett einmal. Suche dann ein stilles Muster, von dessen Zügen du mehr als die Hälfte gespielt hast.</translation>
    </message>
    <message>
        <source>Count before you move: three flips for each move left, and at least one for each wrong cell.</source>
        <translation>Zähle, bevor du ziehst: Jeder übrige Zug schaltet drei Felder um, und jedes falsche Feld muss mindestens einmal drankommen.</translation>
    </message>
    <message>
        <source>Compare the wrong cells with the moves left, and cross out what is too slow.</source>
        <translation>Vergleiche die falschen Felder mit den übrigen Zügen und streiche, was zu wenig bringt.</translation>
    </message>
    <message>
        <source>When no single cell helps, look at two neighbours together.</source>
        <translation>Wenn kein einzelnes Feld weiterhilft, betrachte zwei Nachbarn zusammen.</translation>
    </message>
    <message>
        <source>Look for wrong cells that lie too far apart to share a move.</source>
        <translation>Suche falsche Felder, die so weit auseinanderliegen, dass kein Zug zwei davon erreicht.</translation>
    </message>
    <message>
        <source>When no pair helps, look at three cells together.</source>
        <translation>Wenn kein Paar weiterhilft, betrachte drei Felder zusammen.</translation>
    </message>
    <message>
        <source>When nothing is forced, try a move in your head.</source>
        <translation>Wenn sich kein Zug zwingend ergibt, probiere einen im Kopf aus.</translation>
    </message>
    <message>
        <source>Look for a cell that only one move can still reach.</source>
        <translation>Suche ein Feld, das nur noch ein einziger Zug erreichen kann.</translation>
    </message>
    <message>
        <source>This time, make the picture.</source>
        <translation>Diesmal soll das Bild entstehen.</translation>
    </message>
    <message>
        <source>This time, light them all.</source>
        <translation>Schalte diesmal alle ein.</translation>
    </message>
    <message>
        <source>This time, turn them all off.</source>
        <translation>Schalte diesmal alle aus.</translation>
    </message>
    <message>
        <source>You can also play an L with one click. Click its elbow, near the corner between its two arms.</source>
        <translation>Du kannst ein L auch mit einem Klick spielen. Klicke auf seinen Knick, nahe der Ecke zwischen den beiden Armen.</translation>
    </message>
    <message>
        <source>This board is its own mirror image, and so are its top taps. That leaves few to try.</source>
        <translation>Dieses Brett ist symmetrisch, und die Züge in seiner obersten Zeile sind es auch. Es gibt also wenig auszuprobieren.</translation>
    </message>
    <message>
        <source>Boards with holes and other outlines.</source>
        <translation>Bretter mit Löchern und anderen Umrissen.</translation>
    </message>
    <message>
        <source>A small light in the corner of a cell shows what that cell should become.</source>
        <translation>Ein kleines Licht in der Ecke eines Feldes zeigt, wie das Feld am Ende sein soll.</translation>
    </message>
    <message>
        <source>Find two cells where only one tap flips one without the other. Only that tap can make them differ, or agree.</source>
        <translation>Finde zwei Felder, bei denen nur ein einziger Zug das eine ohne das andere umschaltet. Nur dieser Zug kann sie verschieden oder gleich machen.</translation>
    </message>
    <message>
        <source>Find two cells that only one tap can flip apart. If just one of them is lit, you need that tap. Otherwise cross it out.</source>
        <translation>Finde zwei Felder, die nur ein einziger Zug getrennt umschaltet. Ist genau eines davon hell, brauchst du diesen Zug. Sonst streiche ihn.</translation>
    </message>
    <message>
        <source>Each cell goes from dark to one dot, and to two.</source>
        <translation>Jedes Feld ist erst dunkel, hat dann einen Punkt und dann zwei.</translation>
    </message>
    <message>
        <source>A tap now adds a dot to its cells, and every cell must get two. Tap the middle twice.</source>
        <translation>Ein Zug gibt seinen Feldern jetzt je einen Punkt dazu, und jedes Feld braucht zwei. Tippe zweimal auf die Mitte.</translation>
    </message>
    <message>
        <source>After two dots a cell goes dark again, so three taps in one place change nothing.</source>
        <translation>Nach zwei Punkten wird ein Feld wieder dunkel. Drei Züge an derselben Stelle ändern also nichts.</translation>
    </message>
    <message>
        <source>The chase still works: tap below each cell until it has two dots.</source>
        <translation>Die Jagd klappt auch hier: Tippe unter jedes Feld, bis es zwei Punkte hat.</translation>
    </message>
    <message>
        <source>Find three cells where only one tap flips one or all three. You need that tap if one or all three are lit.</source>
        <translation>Finde drei Felder, bei denen nur ein einziger Zug genau eines oder alle drei umschaltet. Du brauchst ihn, wenn genau eines hell ist oder alle drei.</translation>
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
    <message>
        <source>Your &amp;Chase Table</source>
        <translation>Deine &amp;Jagdtabelle</translation>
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
    <message>
        <source>Tap each cell as often as it says, in any order:</source>
        <translation>Tippe jedes Feld so oft an, wie dort steht, in beliebiger Reihenfolge:</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Unlösbar</translation>
    </message>
    <message>
        <source>These weights show why:</source>
        <translation>Diese Gewichte zeigen, warum:</translation>
    </message>
    <message>
        <source>If every cell is to end as “%1”:</source>
        <translation>Wenn jedes Feld am Ende „%1“ sein soll:</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“%1” is not a command. Choose from: %2.</source>
        <translation>„%1“ ist kein Befehl. Zur Wahl stehen: %2.</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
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
    <message>
        <source>Solves and makes flip puzzles. Each command has its own --help.

Commands:
  solve     Find the fewest moves for a board, or show a method on it.
  explain   Give the reason for each move of a shortest plan.
  judge     Answer Codeforces problem 1439A2.
  generate  Make a puzzle of a given par, or a logic puzzle.</source>
        <translation>Löst und erstellt Umschalträtsel. Jeder Befehl hat sein eigenes --help.

Befehle:
  solve     Die wenigsten Züge für ein Brett finden oder eine Methode zeigen.
  explain   Jeden Zug eines kürzesten Plans begründen.
  judge     Die Codeforces-Aufgabe 1439A2 lösen.
  generate  Ein Rätsel mit vorgegebenem Par oder ein Logikrätsel erstellen.</translation>
    </message>
    <message>
        <source>solve, explain, judge or generate, and then its own options.</source>
        <translation>solve, explain, judge oder generate, danach die Optionen des Befehls.</translation>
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
    <name>PuzzleKind</name>
    <message>
        <source>Three states</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>Drei Zustände</translation>
    </message>
    <message>
        <source>Wrap-around</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>Randlos</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonalen</translation>
    </message>
    <message>
        <source>3 × 3 block</source>
        <translation>3 × 3-Block</translation>
    </message>
    <message>
        <source>Magic square</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>Zauberquadrat</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Random shapes</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>Zufallsformen</translation>
    </message>
    <message>
        <source>The classic Lights Out: a tap flips a cell and its edge neighbours.</source>
        <translation>Das klassische Lights Out: Ein Zug schaltet ein Feld und seine direkten Nachbarn um.</translation>
    </message>
    <message>
        <source>The magic square of the Merlin toy: light all but the middle.</source>
        <translation>Das Zauberquadrat des Spielzeugs Merlin: Schalte alle Felder außer der Mitte ein.</translation>
    </message>
    <message>
        <source>A tap flips a cell and the four that touch its corners.</source>
        <translation>Ein Zug schaltet ein Feld um und die vier, die seine Ecken berühren.</translation>
    </message>
    <message>
        <source>A tap flips a cell and the eight around it.</source>
        <translation>Ein Zug schaltet ein Feld und seine acht Nachbarn um.</translation>
    </message>
</context>
<context>
    <name>PuzzleOptions</name>
    <message>
        <source>plus (the default), trio, or lines for a whole row and column.</source>
        <translation>plus (Standard), trio oder lines für eine ganze Zeile und Spalte.</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGEL</translation>
    </message>
    <message>
        <source>A custom rule: the cells that a tap on the middle one changes, such as 101/010/101.</source>
        <translation>Eine eigene Regel: die Felder, die ein Zug auf dem mittleren ändert, etwa 101/010/101.</translation>
    </message>
    <message>
        <source>ROWS</source>
        <translation>ZEILEN</translation>
    </message>
    <message>
        <source>How many states a cell has: from 2 (the default) to 9.</source>
        <translation>Wie viele Zustände ein Feld hat: von 2 (Standard) bis 9.</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>ZAHL</translation>
    </message>
    <message>
        <source>Opposite edges meet.</source>
        <translation>Gegenüberliegende Ränder sind verbunden.</translation>
    </message>
    <message>
        <source>on (all lit), off (all dark) or same (all alike). By default off for trio, and otherwise on.</source>
        <translation>on (alle hell), off (alle dunkel) oder same (alle gleich). Standardmäßig off bei trio, sonst on.</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>ZIEL</translation>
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
        <source>%1 needs a board of at least %2, and this one is %3.</source>
        <translation>Die Regel „%1“ braucht ein Brett von mindestens %2, und dieses misst %3.</translation>
    </message>
    <message>
        <source>Opposite edges meet.</source>
        <translation>Gegenüberliegende Ränder sind verbunden.</translation>
    </message>
    <message>
        <source>Row and column</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>Zeile + Spalte</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Eigene Regel</translation>
    </message>
    <message>
        <source>A tap flips its whole row and column.</source>
        <translation>Ein Zug schaltet seine ganze Zeile und Spalte um.</translation>
    </message>
    <message>
        <source>A tap flips the cells of the shape shown.</source>
        <translation>Ein Zug schaltet die Felder der gezeigten Form um.</translation>
    </message>
    <message>
        <source>Each cell flips its own set of cells.</source>
        <translation>Jedes Feld schaltet seine eigene Gruppe von Feldern um.</translation>
    </message>
    <message>
        <source>The cells form a ring.</source>
        <translation>Die Felder bilden einen Ring.</translation>
    </message>
    <message>
        <source>An L cannot cover a hole.</source>
        <translation>Ein L kann kein Loch abdecken.</translation>
    </message>
    <message>
        <source>A hole never changes.</source>
        <translation>Ein Loch ändert sich nie.</translation>
    </message>
    <message>
        <source>A locked cell can flip, but cannot be tapped.</source>
        <translation>Ein gesperrtes Feld wird mit umgeschaltet, lässt sich aber nicht antippen.</translation>
    </message>
    <message>
        <source>bring them all to %1</source>
        <translation>alle auf %1 bringen</translation>
    </message>
    <message>
        <source>make them all alike</source>
        <translation>alle gleich machen</translation>
    </message>
    <message>
        <source>match the picture</source>
        <translation>das Bild nachbilden</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>dunkel</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>hell</translation>
    </message>
    <message>
        <source>ring of %1</source>
        <translation>%1er-Ring</translation>
    </message>
    <message>
        <source>wrap-around</source>
        <translation>randlos</translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n Zustand</numerusform>
            <numerusform>%n Zustände</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the L %1</source>
        <extracomment>%1 is the row and column of each of its three cells, such as &quot;2,3 · 2,4 · 3,3&quot;.</extracomment>
        <translation>Spiele das L %1</translation>
    </message>
    <message>
        <source>Tap cell %1</source>
        <translation>Tippe auf Feld %1</translation>
    </message>
    <message>
        <source>Suppose that all cells are to end dark. %1 Every other ending fails in the same way.</source>
        <extracomment>%1 is one or two sentences on why the cells cannot all be dark.</extracomment>
        <translation>Angenommen, am Ende sollen alle Felder dunkel sein. %1 Jeder andere Endzustand scheitert genauso.</translation>
    </message>
    <message>
        <source>The marked cell is wrong, and no move reaches it.</source>
        <translation>Das markierte Feld ist falsch, und kein Zug erreicht es.</translation>
    </message>
    <message>
        <source>Every move flips an even number of the marked cells, so the count of wrong ones among them stays odd. It is %1 now, and can never reach 0.</source>
        <translation>Jeder Zug schaltet eine gerade Anzahl der markierten Felder um. Die Zahl der falschen unter ihnen bleibt deshalb ungerade. Sie ist jetzt %1 und kann nie 0 werden.</translation>
    </message>
    <message>
        <source>Count the flips that each marked cell still needs, multiply by its number, and add up: that makes %1. Every move changes this sum by a multiple of %2, so it can never reach 0.</source>
        <translation>Zähle, wie oft jedes markierte Feld noch umgeschaltet werden muss, nimm das mal seine Zahl und addiere alles: Das ergibt %1. Jeder Zug ändert diese Summe um ein Vielfaches von %2, also kann sie nie 0 werden.</translation>
    </message>
    <message>
        <source>Add up the flips that the marked cells still need: that makes %1. Every move changes this sum by a multiple of %2, so it can never reach 0.</source>
        <translation>Zähle zusammen, wie oft die markierten Felder noch umgeschaltet werden müssen: Das ergibt %1. Jeder Zug ändert diese Summe um ein Vielfaches von %2, also kann sie nie 0 werden.</translation>
    </message>
    <message>
        <source>With wrap-around, %1 needs a board of at least %2, and this one is %3.</source>
        <translation>Ein randloses Brett muss für die Regel „%1“ mindestens %2 groß sein, und dieses misst %3.</translation>
    </message>
    <message>
        <source>A puzzle has from 2 to %1 states, not %2.</source>
        <translation>Ein Rätsel hat 2 bis %1 Zustände, nicht %2.</translation>
    </message>
    <message>
        <source>A puzzle of this kind may be at most %1, and this one is %2.</source>
        <translation>Ein Rätsel dieser Art darf höchstens %1 groß sein, und dieses misst %2.</translation>
    </message>
    <message>
        <source>The board has only holes.</source>
        <translation>Das Brett hat nur Löcher.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a state above %3, the highest of this puzzle.</source>
        <translation>Das Feld in Zeile %1, Spalte %2 hat einen Zustand über %3, dem höchsten dieses Rätsels.</translation>
    </message>
    <message>
        <source>The goal is %1, but the board is %2.</source>
        <translation>Das Ziel misst %1, das Brett aber %2.</translation>
    </message>
    <message>
        <source>A shape is made of 0 and 1, and each of its sides is an odd number up to %1.</source>
        <translation>Eine Form besteht aus 0 und 1, und jede ihrer Seitenlängen ist eine ungerade Zahl bis %1.</translation>
    </message>
    <message>
        <source>Only the custom rule has a shape or a list of taps, and it cannot have both.</source>
        <translation>Nur eine eigene Regel hat eine Form oder eine Liste von Zügen, und nie beides zugleich.</translation>
    </message>
    <message>
        <source>A lock or a tap names row %1, column %2, where the board has no cell.</source>
        <translation>Eine Sperre oder ein Zug nennt Zeile %1, Spalte %2, wo das Brett kein Feld hat.</translation>
    </message>
    <message numerus="yes">
        <source>A flip adds a dot, and a cell with %n dots goes dark again.</source>
        <translation>
            <numerusform>Jedes Umschalten fügt einen Punkt hinzu, und ein Feld mit einem Punkt wird wieder dunkel.</numerusform>
            <numerusform>Jedes Umschalten fügt einen Punkt hinzu, und ein Feld mit %n Punkten wird wieder dunkel.</numerusform>
        </translation>
    </message>
    <message>
        <source>A locked cell can flip, but cannot be the elbow of an L.</source>
        <translation>Ein gesperrtes Feld wird mit umgeschaltet, kann aber nicht der Knick eines L sein.</translation>
    </message>
    <message>
        <source>Linked cells</source>
        <translation>Gekoppelte Felder</translation>
    </message>
    <message>
        <source>Other shape</source>
        <translation>Andere Form</translation>
    </message>
    <message>
        <source>The board and the goal disagree about a hole at row %1, column %2.</source>
        <translation>In Zeile %1, Spalte %2 hat entweder nur das Brett oder nur das Ziel ein Loch.</translation>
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
    <message>
        <source>This “%1” is never closed. The text may have been cut short.</source>
        <translation>Dieses „%1“ wird nie geschlossen. Vielleicht ist der Text abgeschnitten.</translation>
    </message>
    <message>
        <source>This may be a row, but it stands outside the board. Move it in, or remove it.</source>
        <translation>Das könnte eine Zeile sein, steht aber außerhalb des Bretts. Verschiebe sie hinein oder entferne sie.</translation>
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
        <source>This is a random seed of Flip, which holds no board. Copy the game ID instead.</source>
        <translation>Das ist ein Zufallsstartwert von Flip, der kein Brett enthält. Kopiere stattdessen die Spiel-ID.</translation>
    </message>
    <message>
        <source>“%3” is not a number from %1 to %2.</source>
        <translation>„%3“ ist keine Zahl von %1 bis %2.</translation>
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
    <message>
        <source>Which symbol stands for a lit cell?</source>
        <translation>Welches Zeichen steht für ein helles Feld?</translation>
    </message>
    <message>
        <source>No cell is lit</source>
        <translation>Kein Feld ist hell</translation>
    </message>
    <message>
        <source>The digits go up to %1. How many states does a cell have?</source>
        <translation>Die Ziffern gehen bis %1. Wie viele Zustände hat ein Feld?</translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n Zustand</numerusform>
            <numerusform>%n Zustände</numerusform>
        </translation>
    </message>
    <message>
        <source>All cells are in one line. How many rows and columns does the board have?</source>
        <translation>Alle Felder stehen in einer Zeile. Wie viele Zeilen und Spalten hat das Brett?</translation>
    </message>
    <message>
        <source>%1 Open it as a board all the same?</source>
        <translation>%1 Trotzdem als Brett öffnen?</translation>
    </message>
    <message>
        <source>There are too many boards: the limit is %L1.</source>
        <translation>Es sind zu viele Bretter: Die Grenze liegt bei %L1.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too high for a cell with %n states.</source>
        <translation>
            <numerusform>„%1“ ist zu hoch für ein Feld mit %n Zustand.</numerusform>
            <numerusform>„%1“ ist zu hoch für ein Feld mit %n Zuständen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a cell: with more than two states, cells are digits.</source>
        <translation>„%1“ ist kein Feld: Bei mehr als zwei Zuständen sind Felder Ziffern.</translation>
    </message>
    <message>
        <source>This space may stand for a cell. Write a symbol for every cell, and “_” for a hole.</source>
        <translation>Dieses Leerzeichen könnte für ein Feld stehen. Schreibe für jedes Feld ein Zeichen und „_“ für ein Loch.</translation>
    </message>
    <message>
        <source>These cells may be one row, or a board of %1 in one line.</source>
        <translation>Diese Felder können eine einzelne Zeile sein oder ein hintereinander geschriebenes Brett der Größe %1.</translation>
    </message>
    <message>
        <source>This looks like a list of positions. A board needs a value for each cell, row by row.</source>
        <translation>Das sieht nach einer Liste von Positionen aus. Ein Brett braucht für jedes Feld einen Wert, Zeile für Zeile.</translation>
    </message>
    <message>
        <source>The size is given as %1, but the board is %2 (rows × columns).</source>
        <translation>Als Größe ist %1 angegeben, aber das Brett misst %2 (Zeilen × Spalten).</translation>
    </message>
    <message>
        <source>“%1” has a value that cannot be used. These can: %2.</source>
        <translation>„%1“ hat einen Wert, der sich nicht verwenden lässt. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>“%1” is missing, or its value has the wrong form.</source>
        <translation>„%1“ fehlt, oder der Wert hat die falsche Form.</translation>
    </message>
    <message>
        <source>It is unclear which boards this setting is for. Write it above them.</source>
        <translation>Es ist unklar, für welche Bretter diese Angabe gilt. Schreibe sie über die Bretter.</translation>
    </message>
    <message>
        <source>The custom rule needs a shape or a list of taps.</source>
        <translation>Eine eigene Regel braucht eine Form oder eine Liste von Zügen.</translation>
    </message>
    <message numerus="yes">
        <source>There is too much here: the limit is %n cells in all.</source>
        <translation>
            <numerusform>Das ist zu viel: Die Grenze liegt bei insgesamt %n Feld.</numerusform>
            <numerusform>Das ist zu viel: Die Grenze liegt bei insgesamt %n Feldern.</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of boards is given as %1, but the text has %2.</source>
        <translation>Als Zahl der Bretter ist %1 angegeben, aber der Text enthält %2.</translation>
    </message>
    <message>
        <source>“%1” may change the puzzle, but Flipwise does not know this setting. Correct it, or remove it.</source>
        <translation>„%1“ könnte das Rätsel verändern, aber Flipwise kennt diese Angabe nicht. Korrigiere oder entferne sie.</translation>
    </message>
    <message>
        <source>This is not a complete game of Flip. It may have been cut short: copy it again.</source>
        <translation>Das ist kein vollständiges Spiel aus Flip. Vielleicht ist es abgeschnitten: Kopiere es noch einmal.</translation>
    </message>
</context>
<context>
    <name>ReasonWording</name>
    <message>
        <source>There is no short reason here, but a good move flips this cell.</source>
        <translation>Hier gibt es keine kurze Begründung, aber ein guter Zug schaltet dieses Feld um.</translation>
    </message>
    <message>
        <source>Try a move in your head, and watch what becomes of the marked cells.</source>
        <translation>Probiere einen Zug im Kopf aus und beobachte, was aus den markierten Feldern wird.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves to go. How many wrong cells must each one fix?</source>
        <translation>
            <numerusform>Du hast noch einen Zug. Wie viele falsche Felder muss er korrigieren?</numerusform>
            <numerusform>Du hast noch %n Züge. Wie viele falsche Felder muss jeder davon korrigieren?</numerusform>
        </translation>
    </message>
    <message>
        <source>Can any move reach two of these cells?</source>
        <translation>Kann irgendein Zug zwei dieser Felder erreichen?</translation>
    </message>
    <message>
        <source>Which moves can still reach this cell?</source>
        <translation>Welche Züge können dieses Feld noch erreichen?</translation>
    </message>
    <message>
        <source>Which moves can still flip one of these cells without the other?</source>
        <translation>Welche Züge können noch eines dieser Felder ohne das andere umschalten?</translation>
    </message>
    <message>
        <source>How many of these three cells does each move flip?</source>
        <translation>Wie viele dieser drei Felder schaltet jeder Zug um?</translation>
    </message>
    <message>
        <source>Suppose you did without the outlined move.</source>
        <translation>Angenommen, du verzichtest auf den umrandeten Zug.</translation>
    </message>
    <message>
        <source>Suppose you played the outlined move.</source>
        <translation>Angenommen, du spielst den umrandeten Zug.</translation>
    </message>
    <message>
        <source>Suppose you did without %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>Angenommen, du verzichtest auf den Zug %1.</translation>
    </message>
    <message>
        <source>Suppose you played %1.</source>
        <translation>Angenommen, du spielst den Zug %1.</translation>
    </message>
    <message>
        <source>You have crossed out a move that you need.</source>
        <translation>Du hast einen Zug gestrichen, den du brauchst.</translation>
    </message>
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
        <source>Several ways are equally short here, and this move starts one.</source>
        <translation>Hier sind mehrere Wege gleich kurz, und mit diesem Zug beginnt einer davon.</translation>
    </message>
    <message>
        <source>There is no short reason here, so take this move on trust.</source>
        <translation>Hier gibt es keine kurze Begründung. Verlass dich einfach darauf, dass dieser Zug stimmt.</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>Spiele den Zug %1.</translation>
    </message>
    <message>
        <source>Then you would need the outlined move.</source>
        <translation>Dann bräuchtest du den umrandeten Zug.</translation>
    </message>
    <message>
        <source>Then you would need %1.</source>
        <translation>Dann bräuchtest du den Zug %1.</translation>
    </message>
    <message>
        <source>Look at row %1, column %2.</source>
        <translation>Schau auf Zeile %1, Spalte %2.</translation>
    </message>
    <message>
        <source>Look at the cells %1.</source>
        <extracomment>%1 lists the row and column of each, such as &quot;2,3; 2,4&quot;.</extracomment>
        <translation>Schau auf die Felder %1.</translation>
    </message>
    <message>
        <source>This cell is wrong, and only one move can still reach it.</source>
        <translation>Dieses Feld ist falsch, und nur ein Zug kann es noch erreichen.</translation>
    </message>
    <message>
        <source>This cell is right, and the only move that can still reach it would spoil it for good.</source>
        <translation>Dieses Feld stimmt, und der einzige Zug, der es noch erreichen kann, würde es endgültig verderben.</translation>
    </message>
    <message>
        <source>Just one of these two cells is wrong, and only one move can still flip one without the other.</source>
        <translation>Genau eines dieser beiden Felder ist falsch, und nur ein Zug kann noch das eine ohne das andere umschalten.</translation>
    </message>
    <message>
        <source>One of the moves would leave just one of these two cells wrong for good, as every other move flips both or neither.</source>
        <translation>Nach einem der Züge bliebe für immer genau eines dieser beiden Felder falsch, denn jeder andere Zug schaltet beide um oder keines.</translation>
    </message>
    <message numerus="yes">
        <source>No move reaches two of these %n cells, so each needs its own. You have just that many moves to go, and none to spend elsewhere.</source>
        <translation>
            <numerusform>Dieses Feld braucht einen eigenen Zug. Du hast nur noch einen, also keinen für etwas anderes.</numerusform>
            <numerusform>Kein Zug erreicht zwei dieser %n Felder, also braucht jedes seinen eigenen. Genau so viele Züge hast du noch, und für anderes bleibt keiner.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have one move to go, so it must flip just the wrong cells.</source>
        <translation>Du hast noch einen Zug, also muss er genau die falschen Felder umschalten.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves to fix %1 cells, so %2 at a time is too slow. Only one move fixes more.</source>
        <translation>
            <numerusform>Du hast %n Zug für %1 falsche Felder, da reicht es nicht, nur %2 zu korrigieren. Nur ein Zug korrigiert mehr.</numerusform>
            <numerusform>Du hast %n Züge für %1 falsche Felder, da reicht es nicht, jeweils %2 zu korrigieren. Nur ein Zug korrigiert mehr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves to fix %1 cells, so every move must fix %2.</source>
        <translation>
            <numerusform>Du hast %n Zug für %1 falsche Felder, also muss er %2 korrigieren.</numerusform>
            <numerusform>Du hast %n Züge für %1 falsche Felder, also muss jeder Zug %2 korrigieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you are stuck: this cell is wrong, and no move can reach it any more.</source>
        <translation>Jetzt steckst du fest: Dieses Feld ist falsch, und kein Zug kann es mehr erreichen.</translation>
    </message>
    <message>
        <source>Now you are stuck: just one of these two cells is wrong, and every move flips both or neither.</source>
        <translation>Jetzt steckst du fest: Genau eines dieser beiden Felder ist falsch, und jeder Zug schaltet beide um oder keines.</translation>
    </message>
    <message>
        <source>Now you are out of moves, and the board is not solved.</source>
        <translation>Jetzt hast du keine Züge mehr, und das Brett ist nicht gelöst.</translation>
    </message>
    <message numerus="yes">
        <source>Now you are stuck: these %1 wrong cells each need a move of their own, and you have only %n moves to go.</source>
        <translation>
            <numerusform>Jetzt steckst du fest: Jedes dieser %1 falschen Felder braucht einen eigenen Zug, und du hast nur noch einen.</numerusform>
            <numerusform>Jetzt steckst du fest: Jedes dieser %1 falschen Felder braucht einen eigenen Zug, und du hast nur noch %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now you are stuck: you have %n moves to fix %1 cells, and none fixes more than %2.</source>
        <translation>
            <numerusform>Jetzt steckst du fest: Du hast einen Zug für %1 falsche Felder, und kein Zug korrigiert mehr als %2.</numerusform>
            <numerusform>Jetzt steckst du fest: Du hast %n Züge für %1 falsche Felder, und keiner korrigiert mehr als %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>So you need %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;, or a list of moves that are ruled out.</extracomment>
        <translation>Also brauchst du den Zug %1.</translation>
    </message>
    <message>
        <source>That rules out %1.</source>
        <translation>Das schließt %1 aus.</translation>
    </message>
    <message>
        <source>So you need the outlined move.</source>
        <translation>Also brauchst du den umrandeten Zug.</translation>
    </message>
    <message>
        <source>That rules out the outlined move.</source>
        <translation>Das schließt den umrandeten Zug aus.</translation>
    </message>
    <message>
        <source>That rules out the moves with a red cross.</source>
        <translation>Das schließt die Züge mit rotem Kreuz aus.</translation>
    </message>
    <message>
        <source>Flipping these three cells two at a time always leaves one wrong, and only one move flips just one of them, or all three.</source>
        <translation>Schaltest du von diesen drei Feldern immer zwei zugleich um, bleibt stets eines falsch. Nur ein Zug schaltet genau eines davon um oder alle drei.</translation>
    </message>
    <message>
        <source>One of the moves would leave one or all three of these cells wrong for good, as every other move flips two of them or none.</source>
        <translation>Nach einem der Züge bliebe eines dieser Felder für immer falsch, oder alle drei, denn jeder andere Zug schaltet zwei davon um oder keines.</translation>
    </message>
    <message numerus="yes">
        <source>One of the moves would leave %1 or more cells wrong, and the %n moves after it could fix at most %2.</source>
        <translation>
            <numerusform>Nach einem der Züge wären %1 oder mehr Felder falsch, und der eine Zug danach könnte höchstens %2 korrigieren.</numerusform>
            <numerusform>Nach einem der Züge wären %1 oder mehr Felder falsch, und die %n Züge danach könnten höchstens %2 korrigieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Some moves would leave %1 or more cells wrong, and the %n moves after that could fix at most %2.</source>
        <translation>
            <numerusform>Nach manchen Zügen wären %1 oder mehr Felder falsch, und der eine Zug danach könnte höchstens %2 korrigieren.</numerusform>
            <numerusform>Nach manchen Zügen wären %1 oder mehr Felder falsch, und die %n Züge danach könnten höchstens %2 korrigieren.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1 %2</translation>
    </message>
</context>
<context>
    <name>SharedFile</name>
    <message>
        <source>Another window is using the file</source>
        <translation>Ein anderes Fenster verwendet die Datei</translation>
    </message>
    <message>
        <source>The folder cannot be written to</source>
        <translation>In den Ordner kann nicht geschrieben werden</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Finds the fewest moves that solve a board, or shows why there are none.</source>
        <translation>Findet die wenigsten Züge, die ein Brett lösen, oder zeigt, warum es keine Lösung gibt.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>optimal (the default), or one that is explained step by step: reasoning, chase, sweep, rounds, astar or bfs.</source>
        <translation>optimal (Standard) oder eine Methode, die Schritt für Schritt erklärt wird: reasoning, chase, sweep, rounds, astar oder bfs.</translation>
    </message>
</context>
<context>
    <name>StepCaption</name>
    <message>
        <source>Nothing is spoiled.</source>
        <translation>Nichts wird verdorben.</translation>
    </message>
    <message>
        <source>This only prepares the way.</source>
        <translation>Das dient nur der Vorbereitung.</translation>
    </message>
    <message>
        <source>The last row came out right, so you are done. When it doesn&apos;t, look it up in the table, tap the top cells given there, and chase down again.</source>
        <translation>Die letzte Zeile stimmt, du bist also fertig. Stimmt sie einmal nicht, schlag sie in der Tabelle nach, tippe oben auf die genannten Felder und jage erneut nach unten.</translation>
    </message>
    <message>
        <source>Put those lines&apos; top taps together. Two taps on one cell cancel, which leaves the marked cells.</source>
        <translation>Nimm die Züge zusammen, die diese Einträge für die oberste Zeile nennen. Zwei Züge auf einem Feld heben sich auf; übrig bleiben die markierten Felder.</translation>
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
        <source>In the last two rows, finish the columns from the left, until two remain.</source>
        <translation>Löse in den letzten zwei Zeilen die Spalten von links her, bis zwei übrig sind.</translation>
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
        <source>A round taps every noted cell once.</source>
        <translation>In einer Runde tippst du jedes Feld, das du dir gemerkt hast, einmal an.</translation>
    </message>
    <message>
        <source>This cell has come right since it was noted. Tap it all the same.</source>
        <translation>Dieses Feld stimmt inzwischen. Tippe es trotzdem an.</translation>
    </message>
    <message>
        <source>This is the only one left to try.</source>
        <translation>Nur dieser Zug kommt noch infrage.</translation>
    </message>
    <message>
        <source>Of the %1 left to try, this one leads to a shortest solution.</source>
        <translation>Von den %1 Zügen, die noch infrage kommen, führt dieser zu einer kürzesten Lösung.</translation>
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
        <translation>Diese Stellung liegt auf einem kürzesten Weg zum Ziel.</translation>
    </message>
    <message numerus="yes">
        <source>This fixes %n cells.</source>
        <translation>
            <numerusform>Das korrigiert %n Feld.</numerusform>
            <numerusform>Das korrigiert %n Felder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It brings %n cells a step closer.</source>
        <translation>
            <numerusform>Der Zug bringt %n Feld dem Ziel einen Schritt näher.</numerusform>
            <numerusform>Der Zug bringt %n Felder dem Ziel einen Schritt näher.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spoils the %n marked cells, until a later step.</source>
        <translation>
            <numerusform>Der Zug verdirbt das markierte Feld, bis ein späterer es korrigiert.</numerusform>
            <numerusform>Der Zug verdirbt die %n markierten Felder, bis spätere Züge sie korrigieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbered moves solve the board, in any order. The next steps show how to find them.</source>
        <translation>Die nummerierten Züge lösen das Brett, in beliebiger Reihenfolge. Die nächsten Schritte zeigen, wie du sie findest.</translation>
    </message>
    <message>
        <source>Play an L that has its elbow just below the wrong cell, and covers it.</source>
        <translation>Spiele ein L, das das falsche Feld abdeckt und seinen Knick direkt darunter hat.</translation>
    </message>
    <message>
        <source>Again tap just below each wrong cell, row by row. This time the last row comes out right too.</source>
        <translation>Tippe wieder Zeile für Zeile direkt unter jedes falsche Feld. Diesmal stimmt am Ende auch die letzte Zeile.</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each wrong cell to fix it.</source>
        <translation>Geh von oben Zeile für Zeile vor und tippe direkt unter jedes falsche Feld, um es zu korrigieren.</translation>
    </message>
    <message>
        <source>Only the last row has wrong cells now.</source>
        <translation>Jetzt hat nur noch die letzte Zeile falsche Felder.</translation>
    </message>
    <message>
        <source>Pick every line of the table whose first wrong cell is wrong here too.</source>
        <translation>Wähle jeden Eintrag der Tabelle, dessen erstes falsches Feld auch hier falsch ist.</translation>
    </message>
    <message>
        <source>Find the line of the table that matches it.</source>
        <translation>Suche in der Tabelle den Eintrag, der zu dieser Zeile passt.</translation>
    </message>
    <message>
        <source>Here is a shortcut: one L fixes two wrong cells that lie side by side.</source>
        <translation>Hier geht es kürzer: Ein L korrigiert zwei falsche Felder, die nebeneinanderliegen.</translation>
    </message>
    <message>
        <source>Fix each wrong cell with an L whose elbow lies next to it, in the following column.</source>
        <translation>Korrigiere jedes falsche Feld mit einem L, dessen Knick daneben liegt, in der nächsten Spalte.</translation>
    </message>
    <message>
        <source>Here is a shortcut: one L fixes both wrong cells of a column.</source>
        <translation>Hier geht es kürzer: Ein L korrigiert beide falschen Felder einer Spalte.</translation>
    </message>
    <message numerus="yes">
        <source>With %n cells wrong, play an L that leaves out a correct cell.</source>
        <translation>
            <numerusform>Bei einem falschen Feld spielst du ein L, das ein richtiges Feld auslässt.</numerusform>
            <numerusform>Bei %n falschen Feldern spielst du ein L, das ein richtiges Feld auslässt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n cells wrong, play an L that leaves out a wrong cell.</source>
        <translation>
            <numerusform>Bei einem falschen Feld spielst du ein L, das ein falsches Feld auslässt.</numerusform>
            <numerusform>Bei %n falschen Feldern spielst du ein L, das ein falsches Feld auslässt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Note the %n wrong cells.</source>
        <translation>
            <numerusform>Merke dir das falsche Feld.</numerusform>
            <numerusform>Merke dir die %n falschen Felder.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cell was wrong when the round began, so tap it.</source>
        <translation>Dieses Feld war zu Beginn der Runde falsch, also tippe es an.</translation>
    </message>
    <message>
        <source>Some move must flip the marked cell.</source>
        <translation>Irgendein Zug muss das markierte Feld umschalten.</translation>
    </message>
    <message numerus="yes">
        <source>For move %1, the search looked at %Ln boards.</source>
        <translation>
            <numerusform>Für Zug %1 hat die Suche %Ln Stellung untersucht.</numerusform>
            <numerusform>Für Zug %1 hat die Suche %Ln Stellungen untersucht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish the rows from the top, until two remain. Fix each wrong cell with an L that spoils only the row below.</source>
        <translation>Löse die Zeilen von oben her, bis zwei übrig sind. Korrigiere jedes falsche Feld mit einem L, das nur die Zeile darunter verdirbt.</translation>
    </message>
    <message>
        <source>Fix each wrong cell with an L that spoils only the next column.</source>
        <translation>Korrigiere jedes falsche Feld mit einem L, das nur die nächste Spalte verdirbt.</translation>
    </message>
    <message>
        <source>Each L leaves out one cell of the square. Leave out a correct cell when 1 or 3 are wrong, and a wrong cell when 2 or 4 are.</source>
        <translation>Jedes L lässt ein Feld des Quadrats aus. Lass ein richtiges aus, wenn 1 oder 3 falsch sind, und ein falsches, wenn es 2 oder 4 sind.</translation>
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
    <message>
        <source>Reasoning</source>
        <translation>Herleitung</translation>
    </message>
    <message>
        <source>Settle one move after another, each for a reason that you can check.</source>
        <translation>Entscheide einen Zug nach dem anderen, jeden mit einer Begründung, die du nachprüfen kannst.</translation>
    </message>
    <message>
        <source>A* goes on from the most promising board so far, and tries only the moves that flip its first wrong cell. So it can leave most boards unexplored.</source>
        <translation>A* macht bei der bisher aussichtsreichsten Stellung weiter und probiert nur die Züge, die ihr erstes falsches Feld umschalten. So muss es die meisten Stellungen gar nicht untersuchen.</translation>
    </message>
    <message>
        <source>Breadth-first search tries every board one move away, then two, and so on.</source>
        <translation>Die Breitensuche probiert jede Stellung, die einen Zug entfernt ist, dann zwei Züge und so weiter.</translation>
    </message>
    <message>
        <source>The reasons</source>
        <translation>Die Begründungen</translation>
    </message>
    <message>
        <source>Tap %1</source>
        <extracomment>%1 is a row and a column, such as &quot;2,3&quot;.</extracomment>
        <translation>Tippe auf %1</translation>
    </message>
    <message>
        <source>Use every line whose first wrong cell is wrong in your last row. Two taps on one cell cancel.</source>
        <translation>Nimm jeden Eintrag, dessen erstes falsches Feld auch in deiner letzten Zeile falsch ist. Zwei Züge auf einem Feld heben sich auf.</translation>
    </message>
    <message>
        <source>Make each move as often as its number says, in any order.</source>
        <translation>Mach jeden Zug so oft, wie seine Zahl angibt, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>%1 takes boards of up to %2 rows and %2 columns.</source>
        <translation>Die Methode „%1“ schafft Bretter mit bis zu %2 Zeilen und %2 Spalten.</translation>
    </message>
    <message>
        <source>%1 is a method for cells with two states.</source>
        <translation>Die Methode „%1“ ist für Felder mit zwei Zuständen.</translation>
    </message>
    <message>
        <source>%1 is a method for boards without holes, locks or wrap-around.</source>
        <translation>Die Methode „%1“ ist für Bretter, die weder Löcher noch Sperren haben und nicht randlos sind.</translation>
    </message>
    <message>
        <source>%1 is a method for Plus only.</source>
        <translation>Die Methode „%1“ ist nur für Plus.</translation>
    </message>
    <message>
        <source>%1 is a method for Trio only.</source>
        <translation>Die Methode „%1“ ist nur für Trio.</translation>
    </message>
    <message>
        <source>Does not apply</source>
        <translation>Nicht anwendbar</translation>
    </message>
    <message>
        <source>Wrong in the last row</source>
        <translation>Falsch in der letzten Zeile</translation>
    </message>
    <message>
        <source>In each round, note the wrong cells and tap them all. Repeat until the board is solved.</source>
        <translation>Merke dir in jeder Runde die falschen Felder und tippe sie alle an. Wiederhole das, bis das Brett gelöst ist.</translation>
    </message>
    <message>
        <source>Rule out %1</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>%1 ausschließen</translation>
    </message>
    <message numerus="yes">
        <source>Rule out %n moves</source>
        <translation>
            <numerusform>%n Zug ausschließen</numerusform>
            <numerusform>%n Züge ausschließen</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>Die Antwort</translation>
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
        <source>Make each numbered move once, in any order.</source>
        <translation>Mach jeden nummerierten Zug einmal, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>The chase table: find the last row on the left, and tap the top row at the large dots.</source>
        <translation>Die Jagdtabelle: Suche links die letzte Zeile und tippe in der obersten Zeile auf die großen Punkte.</translation>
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
    <name>flipwise::CalendarPage</name>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Every past day can still be played, but adds to no streak.</source>
        <translation>Du kannst jeden vergangenen Tag noch spielen, aber er zählt für keine Serie.</translation>
    </message>
    <message>
        <source>Solved alone</source>
        <translation>Allein gelöst</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Mit Hilfe gelöst</translation>
    </message>
    <message>
        <source>Not yet solved</source>
        <translation>Noch nicht gelöst</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
</context>
<context>
    <name>flipwise::ChapterPage</name>
    <message>
        <source>You have solved every level!</source>
        <translation>Du hast alle Level gelöst!</translation>
    </message>
    <message>
        <source>A perfect chapter!</source>
        <translation>Ein perfektes Kapitel!</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>Kapitel geschafft!</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message>
        <source>Each day brings three new puzzles.</source>
        <translation>Jeder Tag bringt drei neue Rätsel.</translation>
    </message>
    <message>
        <source>Lesson, finished</source>
        <translation>Lektion, abgeschlossen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>Par %1</translation>
    </message>
</context>
<context>
    <name>flipwise::Coach</name>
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
    <message>
        <source>Tap every dot, as often as its number says</source>
        <translation>Tippe auf jeden Punkt, so oft seine Zahl angibt</translation>
    </message>
    <message>
        <source>The coach is watching</source>
        <translation>Der Coach schaut zu</translation>
    </message>
    <message>
        <source>Closer!</source>
        <translation>Näher dran!</translation>
    </message>
    <message>
        <source>No proof either way</source>
        <translation>Kein sicheres Urteil</translation>
    </message>
    <message>
        <source>That move was wasted</source>
        <translation>Das war ein Fehlzug</translation>
    </message>
    <message>
        <source>It is in no shortest plan.</source>
        <translation>Er kommt in keinem kürzesten Plan vor.</translation>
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
    <name>flipwise::DraftForm</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Wrap</source>
        <extracomment>Opposite edges meet. Keep it short.</extracomment>
        <translation>Randlos</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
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
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Board &amp;Editor</source>
        <translation>Brett-E&amp;ditor</translation>
    </message>
    <message>
        <source>Edit This &amp;Board</source>
        <translation>Dieses Brett &amp;bearbeiten</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Löcher</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Links</source>
        <extracomment>Which cells each cell flips. Keep it short.</extracomment>
        <translation>Kopplung</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Click or drag to paint the cells as they are now, or type their numbers.</source>
        <translation>Klicke oder ziehe, um den jetzigen Stand zu malen, oder gib Ziffern ein.</translation>
    </message>
    <message>
        <source>Click a cell to remove it, or a hole to fill it.</source>
        <translation>Klicke auf ein Feld, um es zu entfernen, oder auf ein Loch, um es zu füllen.</translation>
    </message>
    <message>
        <source>Click the cells that cannot be tapped.</source>
        <translation>Klicke auf die Felder, die sich nicht antippen lassen.</translation>
    </message>
    <message>
        <source>Paint the board as it should end.</source>
        <translation>Male das Brett so, wie es am Ende aussehen soll.</translation>
    </message>
    <message>
        <source>Light the cells that a tap on the middle one flips.</source>
        <translation>Schalte die Felder ein, die ein Zug auf dem mittleren umschaltet.</translation>
    </message>
    <message>
        <source>Click the cells that a tap on %1 flips.</source>
        <translation>Klicke auf die Felder, die ein Zug auf %1 umschaltet.</translation>
    </message>
    <message>
        <source>Pick a cell, to choose which cells it flips.</source>
        <translation>Wähle ein Feld, um festzulegen, welche Felder es umschaltet.</translation>
    </message>
    <message>
        <source>Copy a puzzle, or invent one.</source>
        <translation>Übertrage ein Rätsel oder erfinde eines.</translation>
    </message>
    <message>
        <source>The board is at its goal. Paint some cells, and the answer appears here.</source>
        <translation>Das Brett ist am Ziel. Male ein paar Felder, dann erscheint hier die Antwort.</translation>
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
        <source>&amp;Paste Board</source>
        <translation>Brett &amp;einfügen</translation>
    </message>
    <message>
        <source>That text was not opened. %1</source>
        <translation>Der Text wurde nicht geöffnet. %1</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>%1 wurde nicht geöffnet. %2</translation>
    </message>
    <message numerus="yes">
        <source>The editor has the first of %n boards.</source>
        <translation>
            <numerusform>Der Editor zeigt das erste von %n Brett.</numerusform>
            <numerusform>Der Editor zeigt das erste von %n Brettern.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Brett %1</translation>
    </message>
</context>
<context>
    <name>flipwise::FrameStepper</name>
    <message>
        <source>Previous Step of a Reason</source>
        <translation>Voriger Schritt einer Begründung</translation>
    </message>
    <message>
        <source>Next Step of a Reason</source>
        <translation>Nächster Schritt einer Begründung</translation>
    </message>
    <message>
        <source>The board before that move</source>
        <translation>Das Brett vor diesem Zug</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
</context>
<context>
    <name>flipwise::GameCommands</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neues Spiel…</translation>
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
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>Keine offenen Spiele</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>Übersi&amp;cht</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>Daily Lo&amp;gic</source>
        <translation>Tagesrätsel Lo&amp;gik</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
</context>
<context>
    <name>flipwise::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Spielanleitung</translation>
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
        <source>Solving by hand</source>
        <translation>Von Hand lösen</translation>
    </message>
    <message>
        <source>Make the board match its goal in as few moves as you can. A cell that differs from the goal is called wrong. The order of your moves never matters. The fewest moves that solve a board are its par, and par without help earns three stars.</source>
        <translation>Bring das Brett mit möglichst wenigen Zügen ans Ziel. Ein Feld, das vom Ziel abweicht, heißt falsch. Die Reihenfolge deiner Züge ist immer egal. Die kleinste Zugzahl, die ein Brett löst, ist sein Par. Schaffst du das Par ohne Hilfe, bekommst du drei Sterne.</translation>
    </message>
    <message>
        <source>Crosses and hints</source>
        <translation>Kreuze und Hinweise</translation>
    </message>
    <message>
        <source>Your moves leave a mark on the board. When you are sure that you do not need a move, cross it out with a right click or X.</source>
        <translation>Deine Züge hinterlassen eine Markierung auf dem Brett. Wenn du sicher bist, dass du einen Zug nicht brauchst, streiche ihn mit einem Rechtsklick oder X.</translation>
    </message>
    <message>
        <source>More kinds of puzzle</source>
        <translation>Weitere Arten von Rätseln</translation>
    </message>
    <message>
        <source>A board may have holes, and locked cells that change but cannot be tapped. Its edges may wrap around, its cells may go through more than two states, a tap may have another shape, and the goal may be a picture.</source>
        <translation>Ein Brett kann Löcher haben und gesperrte Felder, die sich ändern, aber nicht antippen lassen. Es kann randlos sein, seine Felder können mehr als zwei Zustände durchlaufen, ein Zug kann eine andere Form haben, und das Ziel kann ein Bild sein.</translation>
    </message>
    <message>
        <source>Try it: drag over the three lit cells.</source>
        <translation>Probier es aus: Ziehe über die drei hellen Felder.</translation>
    </message>
    <message>
        <source>A hint has three steps, each one press of H. The first shows where to look, and is free. The second says why, and limits a win to two stars. The third gives the move, and limits it to one. So do the coach, Show All Moves and the solution.</source>
        <translation>Ein Hinweis hat drei Schritte, für jeden drückst du einmal H. Der erste zeigt, wo du hinschauen solltest, und kostet nichts. Der zweite sagt, warum; danach bringt ein Sieg höchstens zwei Sterne. Der dritte nennt den Zug; danach gibt es nur noch einen Stern. Das gilt auch für den Coach, „Alle Züge zeigen“ und die Lösung.</translation>
    </message>
    <message>
        <source>A chase solves Plus. Go row by row from the top, and tap just below each wrong cell. That puts every row right but the last.</source>
        <translation>Plus löst du mit einer Jagd. Geh von oben Zeile für Zeile vor und tippe direkt unter jedes falsche Feld. Danach stimmen alle Zeilen bis auf die letzte.</translation>
    </message>
    <message>
        <source>Now find your last row in the table, tap the top row at the large dots, and chase once more. This table is for lighting every cell. To turn every cell off, swap lit and dark.

Trio has a method of its own, the sweep. Both always work, but seldom make par. The lessons teach them, and Show Solution plays them on your own board.</source>
        <translation>Suche jetzt deine letzte Zeile in der Tabelle, tippe in der obersten Zeile auf die großen Punkte und jage noch einmal. Diese Tabelle gilt, wenn alle Felder hell werden sollen. Sollen alle dunkel werden, vertausche hell und dunkel.

Trio hat eine eigene Methode, das Abräumen. Beide klappen immer, schaffen aber selten das Par. In den Lektionen lernst du sie, und „Lösung zeigen“ spielt sie auf deinem eigenen Brett vor.</translation>
    </message>
</context>
<context>
    <name>flipwise::HelpPresenter</name>
    <message>
        <source>Undo to Before a Wasted Move</source>
        <translation>Rückgängig bis vor einen Fehlzug</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n Moves</source>
        <translation>
            <numerusform>%n Zug rückgängig</numerusform>
            <numerusform>%n Züge rückgängig</numerusform>
        </translation>
    </message>
    <message>
        <source>Next press: %1</source>
        <extracomment>%1 is the text of the Hint button, such as &quot;Why? (costs 1 star)&quot;.</extracomment>
        <translation>Nächster Tastendruck: %1</translation>
    </message>
</context>
<context>
    <name>flipwise::HintPresenter</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hinweis</translation>
    </message>
    <message>
        <source>A plan of length %1 has turned up. The next hint will use it.</source>
        <translation>Ein Plan der Länge %1 wurde gefunden. Der nächste Hinweis nutzt ihn.</translation>
    </message>
    <message>
        <source>Hint: where to look, then why, then the move</source>
        <translation>Hinweis: erst wo, dann warum, dann der Zug</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>The Move</source>
        <translation>Der Zug</translation>
    </message>
    <message>
        <source>What to Try</source>
        <translation>Vorschläge</translation>
    </message>
</context>
<context>
    <name>flipwise::HomePage</name>
    <message>
        <source>Next: a lesson</source>
        <translation>Als Nächstes: eine Lektion</translation>
    </message>
    <message>
        <source>Next: level %1</source>
        <translation>Als Nächstes: Level %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n stars</source>
        <translation>
            <numerusform>%1 von %n Stern</numerusform>
            <numerusform>%1 von %n Sternen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::HomeScreen</name>
    <message>
        <source>Home</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>‹ Home</source>
        <translation>‹ Übersicht</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Calen&amp;dar</source>
        <translation>&amp;Kalender</translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation>&amp;Rekorde</translation>
    </message>
    <message>
        <source>All &amp;Unfinished Games</source>
        <translation>Alle &amp;offenen Spiele</translation>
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
    <name>flipwise::JobRunner</name>
    <message>
        <source>Flipwise could not finish a calculation: %1</source>
        <translation>Flipwise konnte eine Berechnung nicht abschließen: %1</translation>
    </message>
</context>
<context>
    <name>flipwise::KeyList</name>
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
        <source>Cross the move out</source>
        <translation>Den Zug streichen</translation>
    </message>
    <message>
        <source>Cross out all of a cell’s Ls, in Trio</source>
        <translation>Alle L-Formen eines Feldes streichen, bei Trio</translation>
    </message>
    <message>
        <source>Type cells, in the editor</source>
        <translation>Felder eingeben, im Editor</translation>
    </message>
    <message>
        <source>Paint, in the editor, with any arrow</source>
        <translation>Malen, im Editor, mit jeder Pfeiltaste</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
</context>
<context>
    <name>flipwise::LessonScreen</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Lesson · part %1 of %2</source>
        <translation>Lektion · Teil %1 von %2</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <translation>Lektion geschafft!</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>Gut gemacht!</translation>
    </message>
    <message>
        <source>Play Level %1</source>
        <translation>Level %1 spielen</translation>
    </message>
    <message>
        <source>dots before</source>
        <translation>Punkte zuvor</translation>
    </message>
    <message>
        <source>dots now</source>
        <translation>Punkte jetzt</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>Lichter</translation>
    </message>
    <message>
        <source>moves left</source>
        <translation>Züge übrig</translation>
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
    <name>flipwise::MonthView</name>
    <message>
        <source>Previous month</source>
        <translation>Voriger Monat</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, in the format of QLocale::toString().</extracomment>
        <translation>MMMM yyyy</translation>
    </message>
</context>
<context>
    <name>flipwise::MovesChart</name>
    <message>
        <source>Moves to go</source>
        <translation>Verbleibende Züge</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>Gespielte Züge</translation>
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
    <message>
        <source>Any</source>
        <extracomment>No particular par.</extracomment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Logik</translation>
    </message>
    <message>
        <source>A logic puzzle has just one shortest solution, and you can reason it out without a guess.</source>
        <translation>Ein Logikrätsel hat genau eine kürzeste Lösung, und du kannst sie ohne Raten herleiten.</translation>
    </message>
    <message>
        <source>On so small a board, no move can spoil this goal. Try a larger one.</source>
        <translation>Auf einem so kleinen Brett kann kein Zug dieses Ziel verderben. Versuche ein größeres.</translation>
    </message>
</context>
<context>
    <name>flipwise::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
    <message numerus="yes">
        <source>%n more messages follow when you close this.</source>
        <translation>
            <numerusform>Nach dem Schließen folgt %n weitere Meldung.</numerusform>
            <numerusform>Nach dem Schließen folgen %n weitere Meldungen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::ParMeter</name>
    <message numerus="yes">
        <source>A win earns %n stars at most.</source>
        <translation>
            <numerusform>Ein Sieg bringt höchstens %n Stern.</numerusform>
            <numerusform>Ein Sieg bringt höchstens %n Sterne.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PatternRow</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PlayPanel</name>
    <message>
        <source>This board is already at its goal.</source>
        <translation>Dieses Brett ist schon am Ziel.</translation>
    </message>
    <message numerus="yes">
        <source>You had help with this puzzle today, so until tomorrow a win earns %n stars at most.</source>
        <translation>
            <numerusform>Du hattest bei diesem Rätsel heute Hilfe, deshalb bringt ein Sieg bis morgen höchstens %n Stern.</numerusform>
            <numerusform>Du hattest bei diesem Rätsel heute Hilfe, deshalb bringt ein Sieg bis morgen höchstens %n Sterne.</numerusform>
        </translation>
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
        <source>Are you sure that you will not need a move? Cross it out with a right click or X.</source>
        <translation>Bist du sicher, dass du einen Zug nicht brauchst? Streiche ihn mit einem Rechtsklick oder X.</translation>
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
        <source>Moves: %1. Cells still wrong: %2.</source>
        <translation>Züge: %1. Noch falsche Felder: %2.</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Beim Spielen</translation>
    </message>
    <message>
        <source>Crossed out: %1</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;, or a list of moves.</extracomment>
        <translation>Gestrichen: %1</translation>
    </message>
    <message>
        <source>No longer crossed out: %1</source>
        <translation>Nicht mehr gestrichen: %1</translation>
    </message>
    <message>
        <source>That cell is locked. Other moves still flip it.</source>
        <translation>Dieses Feld ist gesperrt. Andere Züge schalten es trotzdem um.</translation>
    </message>
    <message>
        <source>No move starts on that cell.</source>
        <translation>Auf diesem Feld beginnt kein Zug.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>Nächstes Brett</translation>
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
        <source>%1 solutions</source>
        <translation>%1 Lösungen</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>Stille Muster</translation>
    </message>
    <message>
        <source>This puzzle has no quiet pattern: no set of moves that changes nothing.</source>
        <translation>Dieses Rätsel hat kein stilles Muster, also keine Gruppe von Zügen, die nichts ändert.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Those are too many to list.</source>
        <translation>Das sind zu viele für eine Liste.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 lists the length of each solution, such as &quot;7 · 9 · 13&quot;.</extracomment>
        <translation>Züge: %1</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>Der Beweis</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (shortest)</source>
        <translation>%1 (Minimum)</translation>
    </message>
    <message>
        <source>Together, these moves change nothing. There are more such patterns than the list holds.</source>
        <translation>Zusammen ändern diese Züge nichts. Es gibt mehr solche Muster, als die Liste fasst.</translation>
    </message>
    <message>
        <source>Together, these moves change nothing. Add them to a solution, and you get another.</source>
        <translation>Zusammen ändern diese Züge nichts. Nimm sie zu einer Lösung hinzu, und du bekommst eine andere.</translation>
    </message>
    <message>
        <source>These moves solve the board, in any order.</source>
        <translation>Diese Züge lösen das Brett, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>These moves solve the board too. They are solution 1 and quiet pattern %1 put together, without the moves that cancel.</source>
        <translation>Auch diese Züge lösen das Brett. Sie sind Lösung 1 und das stille Muster %1 zusammen, ohne die Züge, die sich aufheben.</translation>
    </message>
</context>
<context>
    <name>flipwise::RecordsPage</name>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Three stars are for par, two for coming close, and one for any other win.</source>
        <translation>Drei Sterne gibt es, wenn du das Par schaffst, zwei, wenn du knapp darüber liegst, und einen für jeden anderen Sieg.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Levels solved</source>
        <translation>Gelöste Level</translation>
    </message>
    <message>
        <source>Perfect levels</source>
        <translation>Perfekte Level</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Daily streaks</source>
        <translation>Tagesserien</translation>
    </message>
    <message>
        <source>The last two weeks</source>
        <translation>Die letzten zwei Wochen</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n days</source>
        <translation>
            <numerusform>Längste: %n Tag</numerusform>
            <numerusform>Längste: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene Spiele</translation>
    </message>
    <message>
        <source>Alone: %1 · with help: %2</source>
        <translation>Allein: %1 · mit Hilfe: %2</translation>
    </message>
    <message>
        <source>Moves: %1 · time: %2</source>
        <translation>Züge: %1 · Zeit: %2</translation>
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
    <message>
        <source>The board as it began, with your moves</source>
        <translation>Das Brett zu Beginn, mit deinen Zügen</translation>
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
        <source>Why move %1 is wasted</source>
        <translation>Warum Zug %1 ein Fehlzug ist</translation>
    </message>
    <message>
        <source>Move %1 is wasted: it brings the finish no closer.</source>
        <translation>Zug %1 ist ein Fehlzug: Er führt nicht näher ans Ziel.</translation>
    </message>
    <message numerus="yes">
        <source>A slip also has to be put right, so you ended %n moves over par.</source>
        <translation>
            <numerusform>Ein Fehler muss auch wieder behoben werden, deshalb lagst du am Ende %n Zug über Par.</numerusform>
            <numerusform>Ein Fehler muss auch wieder behoben werden, deshalb lagst du am Ende %n Züge über Par.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dot shows a better move (%1).</source>
        <translation>Der Punkt zeigt einen besseren Zug (%1).</translation>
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
    <name>flipwise::RulesCard</name>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Ein Zug</translation>
    </message>
</context>
<context>
    <name>flipwise::SaveCommands</name>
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
    <name>flipwise::SavedDrawing</name>
    <message>
        <source>Your drawing could not be saved: %1.</source>
        <translation>Deine Zeichnung konnte nicht gespeichert werden: %1.</translation>
    </message>
</context>
<context>
    <name>flipwise::SavedGames</name>
    <message>
        <source>The game could not be saved: %1. Game ▸ Save As can put it somewhere else.</source>
        <translation>Das Spiel konnte nicht gespeichert werden: %1. Mit Spiel ▸ Speichern unter kannst du es woanders ablegen.</translation>
    </message>
    <message>
        <source>That game was not removed: another window has it, or its folder is read-only.</source>
        <translation>Das Spiel wurde nicht entfernt: Ein anderes Fenster hat es geöffnet, oder sein Ordner ist schreibgeschützt.</translation>
    </message>
</context>
<context>
    <name>flipwise::SavedRecords</name>
    <message>
        <source>Your records could not be saved: %1.</source>
        <translation>Deine Rekorde konnten nicht gespeichert werden: %1.</translation>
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
    <name>flipwise::SearchChart</name>
    <message>
        <source>Boards explored</source>
        <translation>Untersuchte Stellungen</translation>
    </message>
    <message>
        <source>The scale is logarithmic: a bar that is a little taller stands for many more boards.</source>
        <translation>Die Skala ist logarithmisch: Ein etwas höherer Balken steht für viel mehr Stellungen.</translation>
    </message>
    <message>
        <source>Moves from the start</source>
        <translation>Züge ab dem Start</translation>
    </message>
</context>
<context>
    <name>flipwise::SeriesRow</name>
    <message>
        <source>Previous Board or Level</source>
        <translation>Voriges Brett oder Level</translation>
    </message>
    <message>
        <source>Next Board or Level</source>
        <translation>Nächstes Brett oder Level</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>Brett %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n gelöst</numerusform>
            <numerusform>%n gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 · ★ %3 / %4</source>
        <extracomment>A level&apos;s place in its chapter, and the chapter&apos;s stars: &quot;3 of 6 · ★ 7 / 18&quot;.</extracomment>
        <translation>%1 von %2 · ★ %3 / %4</translation>
    </message>
</context>
<context>
    <name>flipwise::Session</name>
    <message>
        <source>Your earlier drawing is now in Game ▸ Recent</source>
        <translation>Deine frühere Zeichnung liegt jetzt unter Spiel ▸ Zuletzt gespielt</translation>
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
    <message>
        <source>The language changes when you close this window.</source>
        <translation>Die Sprache wechselt, sobald du dieses Fenster schließt.</translation>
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
        <source>%1 could not be written: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 wird exportiert…</translation>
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
    <message numerus="yes">
        <source>%n moves have no short reason.</source>
        <translation>
            <numerusform>Für %n Zug gibt es keine kurze Begründung.</numerusform>
            <numerusform>Für %n Züge gibt es keine kurze Begründung.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::StartPage</name>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>Neues Rätsel</translation>
    </message>
    <message>
        <source>Solve your own</source>
        <translation>Eigenes Rätsel</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Offene Spiele</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Today’s puzzles</source>
        <translation>Die Rätsel von heute</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Kalender</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n days</source>
        <translation>
            <numerusform>Serie: %n Tag</numerusform>
            <numerusform>Serie: %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Play past days</source>
        <translation>Tage nachholen</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>Kapitel</translation>
    </message>
    <message>
        <source>With a lesson</source>
        <translation>Mit Lektion</translation>
    </message>
</context>
<context>
    <name>flipwise::StepList</name>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
</context>
<context>
    <name>flipwise::Tile</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n Stern</numerusform>
            <numerusform>%n Sterne</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::UnfinishedPage</name>
    <message>
        <source>Put Back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Offene Spiele</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n Zug</numerusform>
            <numerusform>%n Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>No other game is waiting. A game that you leave is kept here until you win it.</source>
        <translation>Es wartet kein anderes Spiel. Ein Spiel, das du verlässt, bleibt hier, bis du es gewinnst.</translation>
    </message>
    <message>
        <source>Choose a game to play on. Its cross, or the Delete key, removes it.</source>
        <translation>Wähle ein Spiel, um es fortzusetzen. Sein Kreuz oder die Entf-Taste entfernt es.</translation>
    </message>
</context>
</TS>
