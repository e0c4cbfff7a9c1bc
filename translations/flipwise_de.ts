<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Home</source>
        <translation>Übersi&amp;cht</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Neues Spiel…</translation>
    </message>
    <message>
        <source>Solve &amp;Your Own</source>
        <translation>&amp;Eigenes Rätsel</translation>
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
        <source>S&amp;ettings…</source>
        <translation>E&amp;instellungen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>Neu&amp;start</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>Als Text &amp;kopieren</translation>
    </message>
    <message>
        <source>Copy &amp;Share Code</source>
        <translation>Brett&amp;code kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Edit This &amp;Board</source>
        <translation>Dieses Brett &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Hinweis</translation>
    </message>
    <message>
        <source>&amp;Solution</source>
        <translation>&amp;Lösung</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Workshop</source>
        <translation>&amp;Werkstatt</translation>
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
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Today’s next puzzle</source>
        <translation>Nächstes Rätsel von heute</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
</context>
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
        <source>Board %1</source>
        <translation>Brett %1</translation>
    </message>
    <message>
        <source>The symbols of the cells from state 0 up, such as 123 or RGB.</source>
        <translation>Die Zeichen der Felder ab Zustand 0, etwa 123 oder RGB.</translation>
    </message>
    <message>
        <source>SYMBOLS</source>
        <translation>ZEICHEN</translation>
    </message>
    <message>
        <source>Pass over unknown keys, and titles that may be settings.</source>
        <translation>Unbekannte Schlüssel übergehen, ebenso Titel, die Einstellungen sein könnten.</translation>
    </message>
    <message>
        <source>The time ran out before it was known whether the board can be solved. Give it more with --time-limit.</source>
        <translation>Die Zeit lief ab, bevor feststand, ob das Brett lösbar ist. Gib mit --time-limit mehr Zeit.</translation>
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
        <source>At line %1, this is not Unicode text. Save it as text or CSV, in UTF-8.</source>
        <translation>In Zeile %1 steht etwas, das kein Unicode-Text ist. Speichere die Datei als Text oder CSV in UTF-8.</translation>
    </message>
    <message>
        <source>This is a picture. “flipwise-cli scan” turns it into rows.</source>
        <translation>Das ist ein Bild. „flipwise-cli scan“ macht daraus Zeilen.</translation>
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
    <message>
        <source>flips %1</source>
        <extracomment>%1 is the row and column of each cell, such as &quot;2,3 · 2,4 · 3,3&quot;.</extracomment>
        <translation>schaltet %1 um</translation>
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
    <message>
        <source>Switch %1</source>
        <translation>Schalter %1</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>entschieden</translation>
    </message>
    <message>
        <source>to be crossed out</source>
        <translation>zu streichen</translation>
    </message>
    <message>
        <source>wrong, and no open move reaches it</source>
        <translation>falsch, und kein offener Zug erreicht es</translation>
    </message>
    <message>
        <source>cell %1</source>
        <extracomment>%1 is the letter by which a hint names the cell.</extracomment>
        <translation>Feld %1</translation>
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
    <message>
        <source>Warm-up</source>
        <translation>Aufwärmen</translation>
    </message>
    <message>
        <source>Main</source>
        <extracomment>The second of a day&apos;s three puzzles.</extracomment>
        <translation>Haupträtsel</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Schwer</translation>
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
    <message>
        <source>Perfect!</source>
        <translation>Perfekt!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Gelöst!</translation>
    </message>
    <message numerus="yes">
        <source>%n moves over par.</source>
        <translation>
            <numerusform>%n Zug über Par.</numerusform>
            <numerusform>%n Züge über Par.</numerusform>
        </translation>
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
    <message>
        <source>Par without help earns a crown.</source>
        <translation>Für das Par ohne Hilfe gibt es eine Krone.</translation>
    </message>
    <message>
        <source>Play it again without help for a crown.</source>
        <translation>Spiele es noch einmal ohne Hilfe, dann gibt es eine Krone.</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Prints a puzzle whose par, the fewest moves that solve it, is proved.</source>
        <translation>Gibt ein Rätsel aus, dessen Par, die kleinste Zugzahl einer Lösung, bewiesen ist.</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>GRÖSSE</translation>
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
        <source>Rows and columns: 5x5 by default, or 2x4 lamps for switches.</source>
        <translation>Zeilen und Spalten: standardmäßig 5x5, bei Schaltern 2x4 Lampen.</translation>
    </message>
    <message>
        <source>Make a scramble that this many moves solve, and no fewer. Without it, hexagons and switches of two states need no guess, and other boards get a par that suits their size.</source>
        <translation>Ein Zufallsbrett erstellen, das genau so viele Züge braucht. Ohne diese Angabe kommen Sechsecke und Schalter mit zwei Zuständen ohne Raten aus, und andere Bretter bekommen ein Par, das zu ihrer Größe passt.</translation>
    </message>
    <message>
        <source>Print the three puzzles of a day, such as 2027-03-15.</source>
        <translation>Die drei Rätsel eines Tages ausgeben, etwa 2027-03-15.</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>DATUM</translation>
    </message>
    <message>
        <source>Print one line of JSON for each puzzle.</source>
        <translation>Für jedes Rätsel eine Zeile JSON ausgeben.</translation>
    </message>
    <message>
        <source>Looking for a fair puzzle</source>
        <translation>Suche nach einem fairen Rätsel</translation>
    </message>
    <message>
        <source>--daily takes a date such as 2027-03-15, and not “%1”.</source>
        <translation>--daily erwartet ein Datum wie 2027-03-15, nicht „%1“.</translation>
    </message>
</context>
<context>
    <name>GenerateWording</name>
    <message>
        <source>No move can spoil this goal, so there is nothing to solve.</source>
        <translation>Kein Zug kann dieses Ziel verderben, also gibt es nichts zu lösen.</translation>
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
        <source>With more than two states, or the goal of making all cells alike, there are only scrambles.</source>
        <translation>Bei mehr als zwei Zuständen oder dem Ziel, alle Felder gleich zu machen, gibt es nur Zufallsbretter.</translation>
    </message>
    <message>
        <source>No fair puzzle of grade %1 was found on this board. Try a larger board, or an easier puzzle.</source>
        <translation>Auf diesem Brett wurde kein faires Rätsel der Stufe %1 gefunden. Versuche ein größeres Brett oder ein leichteres Rätsel.</translation>
    </message>
    <message>
        <source>A fair puzzle may be at most %1. A larger board can only be a scramble.</source>
        <translation>Ein faires Rätsel darf höchstens %1 groß sein. Größere Bretter gibt es nur als Zufallsbrett.</translation>
    </message>
    <message>
        <source>The search for a fair puzzle was stopped.</source>
        <translation>Die Suche nach einem fairen Rätsel wurde gestoppt.</translation>
    </message>
</context>
<context>
    <name>HintPages</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>The heading of a hint, and which of its pictures is on show: &quot;What if · 2 of 4&quot;.</extracomment>
        <translation>%1 · %2 von %3</translation>
    </message>
    <message>
        <source>And Then?</source>
        <translation>Und dann?</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Noch mal</translation>
    </message>
    <message>
        <source>Play It</source>
        <translation>Zug spielen</translation>
    </message>
    <message>
        <source>Cross It Out</source>
        <translation>Zug streichen</translation>
    </message>
    <message>
        <source>Cross Them Out</source>
        <translation>Züge streichen</translation>
    </message>
    <message>
        <source>Aim to have every cell end as “%1”.</source>
        <extracomment>%1 is &quot;dark&quot;, &quot;lit&quot; or &quot;state 2&quot;.</extracomment>
        <translation>Am Ende soll jedes Feld „%1“ sein.</translation>
    </message>
    <message>
        <source>This is easier to see without some of your moves, so they are hidden for now.</source>
        <translation>Ohne einige deiner Züge siehst du es leichter. Darum sind sie gerade ausgeblendet.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>The easy crosses are drawn for you.</source>
        <translation>Die leichten Kreuze sind schon gesetzt.</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Schritt für Schritt</translation>
    </message>
    <message>
        <source>You have crossed out a move that you need.</source>
        <translation>Du hast einen Zug gestrichen, den du brauchst.</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>Es ist der Zug %1.</translation>
    </message>
    <message>
        <source>A cross is wrong</source>
        <translation>Ein Kreuz ist falsch</translation>
    </message>
    <message>
        <source>Take the Cross Off</source>
        <translation>Kreuz entfernen</translation>
    </message>
    <message>
        <source>Several ways are equally short, so no move is forced.</source>
        <translation>Mehrere Wege sind gleich kurz, du hast also die Wahl.</translation>
    </message>
    <message>
        <source>Nothing simple decides a move here.</source>
        <translation>Hier lässt sich kein Zug einfach begründen.</translation>
    </message>
    <message>
        <source>But chasing the lights works from here.</source>
        <translation>Aber du kannst von hier aus die Lichter jagen.</translation>
    </message>
    <message>
        <source>You can have a good move instead.</source>
        <translation>Du kannst dir aber einen guten Zug zeigen lassen.</translation>
    </message>
    <message>
        <source>Still looking for a reason…</source>
        <translation>Suche noch eine Begründung…</translation>
    </message>
    <message>
        <source>No short reason</source>
        <translation>Keine kurze Begründung</translation>
    </message>
    <message>
        <source>Show Me How</source>
        <translation>Zeig mir, wie</translation>
    </message>
    <message>
        <source>Show a Move</source>
        <translation>Zug zeigen</translation>
    </message>
    <message>
        <source>Go down row by row, and fix each wrong cell by tapping the cell below it.</source>
        <translation>Geh Zeile für Zeile nach unten. Korrigiere jedes falsche Feld, indem du auf das Feld darunter tippst.</translation>
    </message>
    <message>
        <source>First make the marked taps in the top row.</source>
        <translation>Tippe zuerst auf die markierten Felder der obersten Zeile.</translation>
    </message>
    <message>
        <source>Chase the lights</source>
        <translation>Jage die Lichter</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Züge spielen</translation>
    </message>
    <message numerus="yes">
        <source>This move starts a shortest way to the goal: %n moves.</source>
        <translation>
            <numerusform>Mit diesem Zug bist du am Ziel.</numerusform>
            <numerusform>Mit diesem Zug beginnt ein kürzester Weg zum Ziel: %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move starts the best way found so far: %n moves.</source>
        <translation>
            <numerusform>Mit diesem Zug bist du am Ziel.</numerusform>
            <numerusform>Mit diesem Zug beginnt der beste bisher gefundene Weg: %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>Ein guter Zug</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n Moves</source>
        <translation>
            <numerusform>Zug rückgängig</numerusform>
            <numerusform>%n Züge rückgängig</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the marked move, and you can still win at par.</source>
        <translation>Mach den markierten Zug rückgängig, dann kannst du das Par noch schaffen.</translation>
    </message>
    <message>
        <source>Undo the marked moves, and you can still win at par. Your other moves stay.</source>
        <translation>Mach die markierten Züge rückgängig, dann kannst du das Par noch schaffen. Deine anderen Züge bleiben.</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>Es war der Zug %1.</translation>
    </message>
    <message>
        <source>Move %1 cost you par</source>
        <translation>Zug %1 hat dich das Par gekostet</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>Das Par ist verpasst</translation>
    </message>
    <message>
        <source>This is the board before that move.</source>
        <translation>So sah das Brett vor diesem Zug aus.</translation>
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
        <source>Taps that change nothing</source>
        <translation>Züge, die nichts ändern</translation>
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
        <source>That is par. In a game, note the dots, restart, and tap just those.</source>
        <translation>Du hast das Par geschafft. Merke dir im Spiel die Punkte, starte neu und tippe nur auf diese Felder.</translation>
    </message>
    <message>
        <source>A chase has left these dots. Find the pattern that has dots on more than half of its cells, and tap it.</source>
        <translation>Eine Jagd hat diese Punkte hinterlassen. Finde das Muster, das auf mehr als der Hälfte seiner Felder Punkte hat, und tippe seine Felder an.</translation>
    </message>
    <message>
        <source>That is their two lines laid over each other: a cell that is lit in both goes dark. Cells 1 and 4 together give the last line. A board that ends in any other way cannot be solved.</source>
        <translation>Das sind ihre beiden Einträge übereinandergelegt: Ein Feld, das in beiden hell ist, wird dunkel. Die Felder 1 und 4 ergeben zusammen den letzten Eintrag. Endet die Jagd anders, ist das Brett nicht lösbar.</translation>
    </message>
    <message>
        <source>Row %1 is the highest with a light. Tap below each of its lights.</source>
        <translation>Zeile %1 ist die oberste mit einem Licht. Tippe unter jedes ihrer Lichter.</translation>
    </message>
    <message>
        <source>A chase needs no crosses.</source>
        <translation>Eine Jagd braucht keine Kreuze.</translation>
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
        <source>Tap only the green cells.</source>
        <translation>Tippe nur auf die grünen Felder.</translation>
    </message>
    <message>
        <source>You have tapped that cell. A second tap would undo the first.</source>
        <translation>Dieses Feld hast du schon angetippt. Ein zweiter Zug würde den ersten aufheben.</translation>
    </message>
    <message>
        <source>The table is yours, and now appears when you have chased a 5 × 5 board. To save moves, look up your last row, restart, and tap the top cells before you chase.</source>
        <translation>Die Tabelle gehört jetzt dir. Sie erscheint nach jeder Jagd auf einem Brett mit 5 × 5 Feldern. So sparst du Züge: Schlag deine letzte Zeile nach, starte neu und tippe oben auf die Felder, bevor du jagst.</translation>
    </message>
    <message>
        <source>Tap all the green cells, in any order, and watch what becomes of the lights.</source>
        <translation>Tippe auf alle grünen Felder, in beliebiger Reihenfolge, und sieh zu, was aus den Lichtern wird.</translation>
    </message>
    <message>
        <source>Tap all the green cells. They are a quiet pattern, so the board ends solved again. Watch the blue dots: more go than come.</source>
        <translation>Tippe auf alle grünen Felder. Sie sind ein stilles Muster, also ist das Brett danach wieder gelöst. Achte auf die blauen Punkte: Es verschwinden mehr, als dazukommen.</translation>
    </message>
    <message>
        <source>Here is the board from the start. Tap only the cells that had a dot: they are now green.</source>
        <translation>Hier ist das Brett vom Anfang. Tippe nur auf die Felder, die einen Punkt hatten: Sie sind jetzt grün.</translation>
    </message>
    <message>
        <source>You can bring any 5 × 5 board to par. The Workshop shows the patterns of other boards.</source>
        <translation>Jetzt schaffst du das Par auf jedem Brett mit 5 × 5 Feldern. Die Werkstatt zeigt die Muster anderer Bretter.</translation>
    </message>
    <message>
        <source>When only one move can reach a cell, that cell decides.</source>
        <translation>Wenn nur ein Zug ein Feld erreicht, entscheidet dieses Feld.</translation>
    </message>
    <message>
        <source>Let the number of moves tell you which ones can be right.</source>
        <translation>Die Zahl der Züge verrät dir, welche stimmen können.</translation>
    </message>
    <message>
        <source>Par is the fewest moves that solve a board. With many lights and few moves, each move has to turn a lot of them off.</source>
        <translation>Das Par ist die kleinste Zahl von Zügen, die ein Brett lösen. Bei vielen Lichtern und wenigen Zügen muss jeder Zug viele ausschalten.</translation>
    </message>
    <message>
        <source>Count the lights and the moves left. A move that does too little cannot be part of par.</source>
        <translation>Zähle die Lichter und die Züge, die du noch hast. Mit einem Zug, der zu wenig bringt, schaffst du das Par nicht.</translation>
    </message>
    <message>
        <source>Two cells that nearly always flip together give a move away.</source>
        <translation>Zwei Felder, die fast immer zusammen umschalten, verraten einen Zug.</translation>
    </message>
    <message>
        <source>Most moves flip both of these cells, or neither. Look for the one move that flips just one of them.</source>
        <translation>Die meisten Züge schalten beide Felder um oder keins. Suche den einen Zug, der nur eins davon umschaltet.</translation>
    </message>
    <message>
        <source>Lights that no move joins need one move each.</source>
        <translation>Lichter, die kein Zug verbindet, brauchen je einen Zug.</translation>
    </message>
    <message>
        <source>No move reaches two of these lights, so each needs a move of its own. Is any move left for something else?</source>
        <translation>Kein Zug erreicht zwei dieser Lichter, also braucht jedes seinen eigenen. Bleibt noch ein Zug für etwas anderes übrig?</translation>
    </message>
    <message>
        <source>When such lights use up all your moves, cross out every move that reaches none of them.</source>
        <translation>Wenn solche Lichter alle deine Züge aufbrauchen, streiche jeden Zug, der keins davon erreicht.</translation>
    </message>
    <message>
        <source>Three cells that flip two at a time give a move away.</source>
        <translation>Drei Felder, von denen immer zwei zugleich umschalten, verraten einen Zug.</translation>
    </message>
    <message>
        <source>Most moves that reach these three cells flip two of them. Look for the one move that does not.</source>
        <translation>Die meisten Züge, die diese drei Felder erreichen, schalten zwei davon um. Suche den einen Zug, der anders ist.</translation>
    </message>
    <message>
        <source>Try a move in your head, and see where it leads.</source>
        <translation>Probiere einen Zug im Kopf aus und sieh, wohin er führt.</translation>
    </message>
    <message>
        <source>Suppose that you played the move with the question mark. What would you have to do next, and would that work?</source>
        <translation>Angenommen, du spielst den Zug mit dem Fragezeichen. Was müsstest du dann tun, und würde das klappen?</translation>
    </message>
    <message>
        <source>If a move leads to a dead end, cross it out. That is often all that you need to go on.</source>
        <translation>Führt ein Zug in eine Sackgasse, streiche ihn. Oft reicht das schon, um weiterzukommen.</translation>
    </message>
    <message>
        <source>Right! Now finish the board.</source>
        <translation>Richtig! Löse jetzt den Rest.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>Die Idee</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Look for a move to cross out, with a right click or X.</source>
        <translation>Suche einen Zug, den du streichen kannst, mit einem Rechtsklick oder X.</translation>
    </message>
    <message>
        <source>That is the move, but you need it. Play it.</source>
        <translation>Um diesen Zug geht es, aber du brauchst ihn. Spiele ihn.</translation>
    </message>
    <message>
        <source>You still need that move.</source>
        <translation>Diesen Zug brauchst du noch.</translation>
    </message>
    <message>
        <source>Turn every light off. Some cells have only one move that can flip them. Play each move once at most: a second time would undo it.</source>
        <translation>Schalte alle Lichter aus. Manche Felder kann nur ein einziger Zug umschalten. Spiele jeden Zug höchstens einmal: Ein zweites Mal nimmt ihn zurück.</translation>
    </message>
    <message>
        <source>If only one move can flip a lit cell, play it. If the cell is dark, cross that move out.</source>
        <translation>Kann nur ein Zug ein helles Feld umschalten, spiele ihn. Ist das Feld dunkel, streiche den Zug.</translation>
    </message>
    <message>
        <source>If one cell is lit and the other dark, play the move that flips just one. If they match, cross it out.</source>
        <translation>Ist ein Feld hell und das andere dunkel, spiele den Zug, der nur eines umschaltet. Sind sie gleich, streiche ihn.</translation>
    </message>
    <message>
        <source>Flipping two at a time cannot clear one light, or three. For that you need the odd move out. Look for such cells in corners and beside locks.</source>
        <translation>Wer immer zwei umschaltet, wird ein Licht oder drei nie los. Dafür brauchst du den Zug, der anders ist. Suche solche Felder in Ecken und neben Sperren.</translation>
    </message>
    <message>
        <source>Answer by playing a move, or by crossing one out.</source>
        <translation>Antworte, indem du einen Zug spielst oder streichst.</translation>
    </message>
    <message>
        <source>Use the same idea on this board.</source>
        <translation>Nutze dieselbe Idee auf diesem Brett.</translation>
    </message>
    <message>
        <source>Turn every light off without a guess.</source>
        <translation>Schalte alle Lichter aus, ohne zu raten.</translation>
    </message>
    <message>
        <source>You can use this idea now, and hints will call it by its name.</source>
        <translation>Jetzt kannst du diese Idee nutzen, und Hinweise nennen sie beim Namen.</translation>
    </message>
    <message>
        <source>That is right too, but it comes later. First answer the question below.</source>
        <translation>Das stimmt auch, kommt aber später. Beantworte zuerst die Frage unten.</translation>
    </message>
    <message>
        <source>Not that one. Read the question below once more.</source>
        <translation>Dieser nicht. Lies die Frage unten noch einmal.</translation>
    </message>
    <message>
        <source>Think that move through before you play it. If it fails, cross it out with a right click or X.</source>
        <translation>Denke den Zug erst durch. Wenn er scheitert, streiche ihn mit Rechtsklick oder X.</translation>
    </message>
    <message>
        <source>After that move you could not finish in the moves that are left.</source>
        <translation>Nach diesem Zug würden die übrigen Züge nicht reichen.</translation>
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
        <source>At the border, the plus is cut off. A corner flips only three cells.</source>
        <translation>Am Rand wird das Plus abgeschnitten. Eine Ecke schaltet nur drei Felder um.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Überlappungen</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Zwillinge</translation>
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
        <source>Raindrop</source>
        <translation>Tropfen</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Schild</translation>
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
        <source>Butterfly</source>
        <translation>Falter</translation>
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
        <source>Target</source>
        <translation>Zielscheibe</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Juwel</translation>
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
        <source>On the keyboard, the arrows move the elbow, R turns the L, and Enter plays it.</source>
        <translation>Auf der Tastatur bewegen die Pfeiltasten den Knick, R dreht das L, und die Eingabetaste spielt es.</translation>
    </message>
    <message>
        <source>Light a cell to turn others off.</source>
        <translation>Schalte ein Feld ein, um andere auszuschalten.</translation>
    </message>
    <message>
        <source>Melody</source>
        <translation>Melodie</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Ente</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Hase</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Pilz</translation>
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
        <source>Pinwheel</source>
        <translation>Windrad</translation>
    </message>
    <message>
        <source>A new rule: a move flips an L. Drag over the three lit cells to turn them off.</source>
        <translation>Eine neue Regel: Ein Zug schaltet ein L um. Ziehe über die drei hellen Felder, um sie auszuschalten.</translation>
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
        <source>Chase once, and note the last row. Restart, tap the top cells that fix it, and chase again.</source>
        <translation>Jage einmal und merke dir die letzte Zeile. Starte neu, tippe auf die oberen Felder, die sie korrigieren, und jage noch einmal.</translation>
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
        <source>Gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Leuchtturm</translation>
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
        <source>An L needs all three of its cells, so few fit along the coast.</source>
        <translation>Ein L braucht alle seine drei Felder, deshalb passen an der Küste nur wenige.</translation>
    </message>
    <message>
        <source>Beside a hole the plus is cut off, just as at the border.</source>
        <translation>Neben einem Loch wird das Plus abgeschnitten, genau wie am Rand.</translation>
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
        <source>Bracelet</source>
        <translation>Armband</translation>
    </message>
    <message>
        <source>One row whose ends meet is a ring.</source>
        <translation>Eine Zeile, deren Enden verbunden sind, ist ein Ring.</translation>
    </message>
    <message>
        <source>An L, too, can reach round the edge.</source>
        <translation>Auch ein L kann über den Rand reichen.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Frosch</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Kamel</translation>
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
        <source>Pairs</source>
        <translation>Paare</translation>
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
        <source>Here a tap flips its whole row and column.</source>
        <translation>Hier schaltet ein Zug seine ganze Zeile und Spalte um.</translation>
    </message>
    <message>
        <source>Here a tap flips a square of nine cells.</source>
        <translation>Hier schaltet ein Zug ein Quadrat aus neun Feldern um.</translation>
    </message>
    <message>
        <source>Here a tap flips a T, always the same way up.</source>
        <translation>Hier schaltet ein Zug ein T um, das immer aufrecht steht.</translation>
    </message>
    <message>
        <source>Three states</source>
        <translation>Drei Zustände</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>Weit auseinander</translation>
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
        <source>Rocket</source>
        <translation>Rakete</translation>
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
        <source>Hat</source>
        <translation>Hut</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>Schwan</translation>
    </message>
    <message>
        <source>You can also play an L with one click. Click its elbow, near the corner between its two arms.</source>
        <translation>Du kannst ein L auch mit einem Klick spielen. Klicke auf seinen Knick, nahe der Ecke zwischen den beiden Armen.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Erste Schritte</translation>
    </message>
    <message>
        <source>A tap flips a cell and the four beside it. Tap the middle to turn them all off.</source>
        <translation>Ein Zug schaltet ein Feld und seine vier Nachbarn um. Tippe in die Mitte, um alle auszuschalten.</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>Mohnblume</translation>
    </message>
    <message>
        <source>Par is the fewest taps that can do it. A slip costs nothing: tap again to take it back.</source>
        <translation>Das Par ist die kleinste Zahl von Zügen, mit der es geht. Vertippen kostet nichts: Tippe noch einmal, und der Zug ist weg.</translation>
    </message>
    <message>
        <source>A cell that is flipped twice is as it was. So the right tap may lie on a dark cell.</source>
        <translation>Ein Feld, das zweimal umschaltet, ist wie vorher. Der richtige Zug kann also auf einem dunklen Feld liegen.</translation>
    </message>
    <message>
        <source>Sock</source>
        <translation>Socke</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Kirschen</translation>
    </message>
    <message>
        <source>Find the cell that only one tap can reach.</source>
        <translation>Finde das Feld, das nur ein Zug erreicht.</translation>
    </message>
    <message>
        <source>Would a tap light a cell for good? Cross it out with a right click or X.</source>
        <translation>Würde ein Zug ein Feld für immer einschalten? Streiche ihn mit einem Rechtsklick oder X.</translation>
    </message>
    <message>
        <source>A tap that you have made is used up. Look at what is left for the cells beside it.</source>
        <translation>Ein gespielter Zug ist verbraucht. Sieh nach, welche Züge den Feldern daneben noch bleiben.</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Apfel</translation>
    </message>
    <message>
        <source>No lit cell is down to one tap yet. Begin at a dark one, and cross out.</source>
        <translation>Noch hat jedes helle Feld mehr als einen Zug. Beginne bei einem dunklen und streiche.</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>From chains of taps to what-ifs.</source>
        <translation>Von Zugketten bis „Was wäre, wenn“.</translation>
    </message>
    <message>
        <source>Few taps, well hidden.</source>
        <translation>Wenige Züge, gut versteckt.</translation>
    </message>
    <message>
        <source>Only four taps, and they overlap. First cross out those that would light too much.</source>
        <translation>Nur vier Züge, und sie überlappen sich. Streiche zuerst alle, die zu viel einschalten würden.</translation>
    </message>
    <message>
        <source>The order of taps never matters, so begin with the one that you are sure of.</source>
        <translation>Die Reihenfolge der Züge ist immer egal. Beginne also mit dem, bei dem du sicher bist.</translation>
    </message>
    <message>
        <source>Count the other way: two of these taps make more lights than they put out.</source>
        <translation>Zähle andersherum: Zwei dieser Züge schalten mehr Lichter ein als aus.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominos</translation>
    </message>
    <message>
        <source>Each tap decides the next.</source>
        <translation>Jeder Zug bestimmt den nächsten.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Only one cell is down to its last tap. Find it, and the rest falls.</source>
        <translation>Nur ein Feld hat bloß noch einen Zug. Finde es, dann folgt der Rest von selbst.</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>A cross is as good as a lock: it leaves the cells around it one tap fewer.</source>
        <translation>Ein Kreuz wirkt wie eine Sperre: Den Feldern ringsum bleibt ein Zug weniger.</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Erdbeere</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Burg</translation>
    </message>
    <message>
        <source>The border gives nothing away this time. Look inside.</source>
        <translation>Der Rand verrät diesmal nichts. Suche innen.</translation>
    </message>
    <message>
        <source>Two cells that only one tap can part.</source>
        <translation>Zwei Felder, die nur ein Zug trennen kann.</translation>
    </message>
    <message>
        <source>When no single cell helps, look at two together. Which taps flip one without the other?</source>
        <translation>Wenn kein einzelnes Feld hilft, sieh dir zwei zusammen an. Welche Züge schalten nur eins davon um?</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pinguin</translation>
    </message>
    <message>
        <source>If two cells match, cross out the only tap that would part them.</source>
        <translation>Sind zwei Felder gleich, streiche den einzigen Zug, der sie trennen würde.</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Krake</translation>
    </message>
    <message>
        <source>Corners have the fewest taps, so pairs gather there.</source>
        <translation>Ecken haben die wenigsten Züge, darum findest du dort oft Paare.</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Marienkäfer</translation>
    </message>
    <message>
        <source>This time no pair gives you a tap. They only tell you what to cross out.</source>
        <translation>Diesmal schenkt dir kein Paar einen Zug. Sie sagen dir nur, was du streichen kannst.</translation>
    </message>
    <message>
        <source>Three cells, and one tap that is odd.</source>
        <translation>Drei Felder und ein Zug, der anders ist.</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Iglu</translation>
    </message>
    <message>
        <source>Find three cells that every tap but one flips two at a time.</source>
        <translation>Finde drei Felder, von denen die Züge immer zwei zugleich umschalten, bis auf einen Zug.</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Torte</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Kaktus</translation>
    </message>
    <message>
        <source>Three dark cells can tell you as much as three lit ones.</source>
        <translation>Drei dunkle Felder können dir so viel verraten wie drei helle.</translation>
    </message>
    <message>
        <source>Try a tap in your head.</source>
        <translation>Probiere einen Zug im Kopf aus.</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Lagerfeuer</translation>
    </message>
    <message>
        <source>Pick a cell with two taps left, and suppose one of them. Does it strand a light?</source>
        <translation>Wähle ein Feld, das noch zwei Züge hat, und spiele einen im Kopf. Bleibt ein Licht übrig, das kein Zug mehr erreicht?</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Bär</translation>
    </message>
    <message>
        <source>A wrong guess fails within a few steps. If yours runs on, try another.</source>
        <translation>Ein falscher Versuch scheitert nach wenigen Schritten. Dauert deiner länger, probiere einen anderen.</translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation>Traktor</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>Trio</translation>
    </message>
    <message>
        <source>Eighteen lights and six moves: every L must cover three of them.</source>
        <translation>Achtzehn Lichter und sechs Züge: Jedes L muss drei davon abdecken.</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>Hemd</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>Eichel</translation>
    </message>
    <message>
        <source>An L that cuts off one or two lights is a waste, however well it fits.</source>
        <translation>Ein L, das ein oder zwei Lichter abschneidet, ist ein Fehlzug, auch wenn es gut passt.</translation>
    </message>
    <message>
        <source>Burger</source>
        <translation>Burger</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Schaf</translation>
    </message>
    <message>
        <source>Sixteen lights and six moves. This time two flips are to spare, so one cell is flipped twice.</source>
        <translation>Sechzehn Lichter und sechs Züge. Diesmal hast du zwei Felder Spielraum, also wird ein Feld zweimal umgeschaltet.</translation>
    </message>
    <message>
        <source>Find a light that no L of three lights covers. The detour must be there.</source>
        <translation>Finde ein Licht, auf das kein L aus drei Lichtern passt. Dort muss der Umweg sein.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Schneemann</translation>
    </message>
    <message>
        <source>Once the spare flips are spent, every L must fit exactly.</source>
        <translation>Ist der Spielraum aufgebraucht, muss jedes L genau passen.</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Dino</translation>
    </message>
    <message>
        <source>Cells that flip together stay alike.</source>
        <translation>Felder, die zusammen umschalten, bleiben gleich.</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Küken</translation>
    </message>
    <message>
        <source>Locks take elbows away, so look for pairs beside them.</source>
        <translation>Auf einer Sperre kann kein Knick liegen. Suche also daneben nach Paaren.</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <translation>Flamingo</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>Papagei</translation>
    </message>
    <message>
        <source>Two dark cells are twins too.</source>
        <translation>Auch zwei dunkle Felder sind Zwillinge.</translation>
    </message>
    <message>
        <source>Lights that no L can share.</source>
        <translation>Lichter, die kein L verbindet.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Bleistift</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Banane</translation>
    </message>
    <message>
        <source>Tips and corners make good lone lights.</source>
        <translation>An Spitzen und Ecken findest du oft einsame Lichter.</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Hammer</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sackgassen</translation>
    </message>
    <message>
        <source>Follow an L until it fails.</source>
        <translation>Folge einem L, bis es scheitert.</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Robbe</translation>
    </message>
    <message>
        <source>Suppose that you played an L, and follow what it forces. If you soon get stuck, cross it out.</source>
        <translation>Spiele ein L im Kopf und sieh, was daraus folgt. Wenn du bald feststeckst, streiche es.</translation>
    </message>
    <message>
        <source>Chess knight</source>
        <translation>Springer</translation>
    </message>
    <message>
        <source>To run out of moves is a dead end too.</source>
        <translation>Wenn dir die Züge ausgehen, ist das auch eine Sackgasse.</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>Helikopter</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>Ask what would happen without an L, and not only with it.</source>
        <translation>Frag dich auch, was ohne ein L passieren würde, nicht nur mit ihm.</translation>
    </message>
    <message>
        <source>Curiosities</source>
        <translation>Kurioses</translation>
    </message>
    <message>
        <source>Switches, hexagons and other ways to flip.</source>
        <translation>Schalter, Sechsecke und andere Arten umzuschalten.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>Six neighbours in place of four.</source>
        <translation>Sechs Nachbarn statt vier.</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Seeschildkröte</translation>
    </message>
    <message>
        <source>A tap flips a hexagon and all that touch it.</source>
        <translation>Ein Zug schaltet ein Sechseck um und alle, die es berühren.</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Trauben</translation>
    </message>
    <message>
        <source>Clownfish</source>
        <translation>Clownfisch</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Fußball</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>The lamps cannot be tapped.</source>
        <translation>Die Lampen lassen sich nicht antippen.</translation>
    </message>
    <message>
        <source>Each switch flips its own lamps. Find a lamp that only one switch reaches.</source>
        <translation>Jeder Schalter schaltet seine eigenen Lampen um. Finde eine Lampe, die nur ein Schalter erreicht.</translation>
    </message>
    <message>
        <source>A dark lamp with one switch left says that you do not need that switch.</source>
        <translation>Hat eine dunkle Lampe nur noch einen Schalter, dann brauchst du ihn nicht.</translation>
    </message>
    <message>
        <source>Two lamps on nearly the same switches make a pair, wherever they stand.</source>
        <translation>Zwei Lampen mit fast denselben Schaltern sind ein Paar, egal wo sie stehen.</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Stuhl</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>The switch that would put out the most lamps is not one that you need.</source>
        <translation>Den Schalter, der die meisten Lampen ausschalten würde, brauchst du nicht.</translation>
    </message>
    <message>
        <source>The outline is the clue.</source>
        <translation>Der Umriss hilft dir weiter.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>The end of a leg has the fewest taps of all.</source>
        <translation>Das Ende eines Beins hat die wenigsten Züge.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Morgensonne</translation>
    </message>
    <message>
        <source>A tap at the border carries on at the opposite side.</source>
        <translation>Ein Zug am Rand geht auf der anderen Seite weiter.</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Geschenk</translation>
    </message>
    <message>
        <source>Without corners, only the locks give you a start.</source>
        <translation>Ohne Ecken helfen dir am Anfang nur die Sperren.</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Biene</translation>
    </message>
    <message>
        <source>This picture has slid over the edge. It is whole again once you have won.</source>
        <translation>Dieses Bild ist über den Rand gerutscht. Wenn du gewinnst, ist es wieder ganz.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Here a tap flips an X. On a chessboard it would never leave its colour.</source>
        <translation>Hier schaltet ein Zug ein X um. Auf einem Schachbrett bliebe es immer auf seiner Farbe.</translation>
    </message>
    <message>
        <source>Palm</source>
        <translation>Palme</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Würfel</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Here a tap flips its four neighbours, and leaves its own cell alone.</source>
        <translation>Hier schaltet ein Zug die vier Nachbarn um, aber nicht das Feld selbst.</translation>
    </message>
    <message>
        <source>Each cell goes from dark to one dot, to two, and back.</source>
        <translation>Jedes Feld wechselt von dunkel zu einem Punkt, zu zweien und zurück.</translation>
    </message>
    <message>
        <source>First aid</source>
        <translation>Erste Hilfe</translation>
    </message>
    <message>
        <source>A tap adds a dot to its cells, and a third dot turns a cell off. Tap the middle twice.</source>
        <translation>Ein Zug gibt seinen Feldern einen Punkt, und der dritte Punkt schaltet ein Feld aus. Tippe zweimal in die Mitte.</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Gemälde</translation>
    </message>
    <message>
        <source>A cell with two dots needs one more tap, and a cell with one dot needs two.</source>
        <translation>Ein Feld mit zwei Punkten braucht noch einen Zug, ein Feld mit einem Punkt noch zwei.</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Schwein</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>Kreisel</translation>
    </message>
    <message>
        <source>Three taps in one place change nothing.</source>
        <translation>Drei Züge an derselben Stelle ändern nichts.</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Ballon</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <translation>Ampel</translation>
    </message>
    <message>
        <source>Two of these switches turn a lamp back.</source>
        <translation>Zwei dieser Schalter stellen eine Lampe zurück.</translation>
    </message>
    <message>
        <source>Chasing</source>
        <translation>Jagen</translation>
    </message>
    <message>
        <source>A method for any Plus board, for those who like methods.</source>
        <translation>Eine Methode für jedes Plus-Brett, wenn du Methoden magst.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Blitz</translation>
    </message>
    <message>
        <source>A chase from the top fails here. Begin at the bottom, and chase upwards.</source>
        <translation>Eine Jagd von oben klappt hier nicht. Beginne unten und jage nach oben.</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Flasche</translation>
    </message>
    <message>
        <source>The top taps mirror each other here. That leaves few to try.</source>
        <translation>Die Züge oben sind hier links und rechts gespiegelt. So musst du nur wenige probieren.</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Berg</translation>
    </message>
    <message>
        <source>Chase from left to right, and the table has four cells in place of seven.</source>
        <translation>Jage von links nach rechts, dann hat die Tabelle vier Felder statt sieben.</translation>
    </message>
    <message>
        <source>Fried egg</source>
        <translation>Spiegelei</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Kuh</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Totenkopf</translation>
    </message>
    <message>
        <source>Here no quiet pattern helps. All four solutions are equally long.</source>
        <translation>Hier hilft kein stilles Muster. Alle vier Lösungen sind gleich lang.</translation>
    </message>
    <message>
        <source>Learn to play Plus and Trio.</source>
        <translation>Lerne Plus und Trio spielen.</translation>
    </message>
    <message>
        <source>Stuck? H shows where to look. It costs no star, only the crown.</source>
        <translation>Steckst du fest? H zeigt dir, wo du suchen sollst. Das kostet keinen Stern, nur die Krone.</translation>
    </message>
    <message>
        <source>Two moves make six flips, and six cells are lit. So you have no flips to spare: each L must cover three lights.</source>
        <translation>Zwei Züge schalten sechsmal um, und sechs Felder sind hell. Du hast also keinen Spielraum: Jedes L muss drei Lichter abdecken.</translation>
    </message>
    <message>
        <source>Six flips for two lights leave four flips to spare. Spend them: light two more cells, and an L fits.</source>
        <translation>Sechsmal umschalten für zwei Lichter lässt einen Spielraum von vier. Nutze ihn: Mach zwei weitere Felder hell, dann passt ein L.</translation>
    </message>
    <message>
        <source>A locked cell flips, but cannot be tapped. A dark cell shrinks when no unused move can flip it any more.</source>
        <translation>Ein gesperrtes Feld schaltet um, lässt sich aber nicht antippen. Ein dunkles Feld schrumpft, sobald kein ungenutzter Zug es mehr umschalten kann.</translation>
    </message>
    <message>
        <source>The lights are their own mirror image, and so are the taps that you need.</source>
        <translation>Die Lichter sind ihr eigenes Spiegelbild, und die nötigen Züge auch.</translation>
    </message>
    <message>
        <source>Cross a tap out in your head. If you then get stuck, you need that tap.</source>
        <translation>Streiche einen Zug in Gedanken. Wenn du dann nicht weiterkommst, brauchst du diesen Zug.</translation>
    </message>
    <message>
        <source>Cut the lights into L shapes, and count what is left.</source>
        <translation>Zerlege die Lichter in L-Formen und zähle, was übrig bleibt.</translation>
    </message>
    <message>
        <source>Tight fits</source>
        <translation>Passgenau</translation>
    </message>
    <message>
        <source>Hardly a flip to spare.</source>
        <translation>Kaum Spielraum.</translation>
    </message>
    <message>
        <source>Find a light that fits into just one lit L, and start there.</source>
        <translation>Suche ein Licht, das in nur ein helles L passt, und beginne dort.</translation>
    </message>
    <message>
        <source>One L that you need covers no light at all.</source>
        <translation>Ein L, das du brauchst, deckt gar kein Licht ab.</translation>
    </message>
    <message>
        <source>First cross out each L that wastes too many flips. Then find two cells that only one L can part.</source>
        <translation>Streiche zuerst jedes L, das zu viel Spielraum kostet. Suche dann zwei Felder, die nur ein L trennen kann.</translation>
    </message>
    <message>
        <source>Play two sure moves first. Then find four lights so far apart that no open L covers two. Each move left must cover one.</source>
        <translation>Spiele zuerst zwei sichere Züge. Suche dann vier Lichter, so weit auseinander, dass kein offenes L zwei abdeckt. Jeder übrige Zug muss eines abdecken.</translation>
    </message>
    <message>
        <source>The lights are too crowded for now. When you have three moves left, look for three that are far apart.</source>
        <translation>Noch liegen die Lichter zu dicht. Suche drei weit auseinanderliegende, wenn du noch drei Züge hast.</translation>
    </message>
    <message>
        <source>The corners have the fewest neighbours, so begin there.</source>
        <translation>Die Ecken haben die wenigsten Nachbarn, also fang dort an.</translation>
    </message>
    <message>
        <source>No lock and no sharp corner gives you a start here. Count instead.</source>
        <translation>Hier hilft dir keine Sperre und keine spitze Ecke beim Anfang. Zähle stattdessen.</translation>
    </message>
    <message>
        <source>The lights are their own mirror image, but your taps will not be. Begin below the lock.</source>
        <translation>Die Lichter sind ihr eigenes Spiegelbild, deine Züge aber nicht. Fang unter der Sperre an.</translation>
    </message>
    <message>
        <source>Use up the last chances and the pairs first. Look for three cells only once you are stuck.</source>
        <translation>Nutze zuerst alle letzten Chancen und Paare. Suche erst nach drei Feldern, wenn du nicht weiterkommst.</translation>
    </message>
    <message>
        <source>Solve &gt; Workshop &gt; Quiet patterns shows the patterns. Find a solution, then add a pattern that shares more than half of its taps with it.</source>
        <translation>Lösen &gt; Werkstatt &gt; Stille Muster zeigt die Muster. Finde eine Lösung und füge dann ein Muster hinzu, das mehr als die Hälfte seiner Züge mit ihr teilt.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The picture is too large: the limit is %1 MiB.</source>
        <translation>Das Bild ist zu groß: Die Grenze liegt bei %1 MiB.</translation>
    </message>
    <message>
        <source>This is no picture that Flipwise reads. Save it as PNG or JPEG.</source>
        <translation>Dieses Bild kann Flipwise nicht lesen. Speichere es als PNG oder JPEG.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Das Bild ist beschädigt.</translation>
    </message>
    <message>
        <source>The picture is too large: the limit is %1 megapixels.</source>
        <translation>Das Bild ist zu groß: Die Grenze liegt bei %1 Megapixeln.</translation>
    </message>
    <message>
        <source>The picture is too large: with 16 bits a colour, the limit is %1 megapixels.</source>
        <translation>Das Bild ist zu groß: Bei 16 Bit pro Farbe liegt die Grenze bei %1 Megapixeln.</translation>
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
    <message>
        <source>Press these switches, in any order:</source>
        <translation>Drücke diese Schalter, in beliebiger Reihenfolge:</translation>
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
        <source>%1 cannot be started: %2.</source>
        <translation>%1 kann nicht gestartet werden: %2.</translation>
    </message>
    <message>
        <source>Solves and makes flip puzzles. Each command has its own --help.

Commands:
  solve     Find the fewest moves for a board, or show a method on it.
  explain   Give the reason for each move of a shortest plan.
  judge     Answer Codeforces problem 1439A2.
  generate  Make a puzzle of a given par, or a logic puzzle.
  scan      Read the board in a screenshot or photo.</source>
        <translation>Löst und erstellt Umschalträtsel. Jeder Befehl hat sein eigenes --help.

Befehle:
  solve     Die wenigsten Züge für ein Brett finden oder eine Methode zeigen.
  explain   Jeden Zug eines kürzesten Plans begründen.
  judge     Die Codeforces-Aufgabe 1439A2 lösen.
  generate  Ein Rätsel mit festem Par oder ein Logikrätsel erstellen.
  scan      Das Brett aus einem Screenshot oder Foto lesen.</translation>
    </message>
    <message>
        <source>solve, explain, judge, generate or scan, and then its own options.</source>
        <translation>solve, explain, judge, generate oder scan, danach die Optionen des Befehls.</translation>
    </message>
    <message>
        <source>A board as text, a screenshot, or a saved game. Without one, the last game resumes.</source>
        <translation>Ein Brett als Text, ein Screenshot oder ein gespeichertes Spiel. Ohne Angabe geht das letzte Spiel weiter.</translation>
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
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>A tap flips a hexagon and all that touch it.</source>
        <translation>Ein Zug schaltet ein Sechseck um und alle, die es berühren.</translation>
    </message>
</context>
<context>
    <name>PuzzleOptions</name>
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
    <message>
        <source>square (the default), or hex for hexagons.</source>
        <translation>square (Standard) oder hex für Sechsecke.</translation>
    </message>
    <message>
        <source>TILES</source>
        <translation>FELDFORM</translation>
    </message>
    <message>
        <source>plus (the default), trio, switches, or lines for a whole row and column.</source>
        <translation>plus (Standard), trio, switches oder lines für eine ganze Zeile und Spalte.</translation>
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
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Each switch flips its own set of lamps.</source>
        <translation>Jeder Schalter schaltet seine eigene Gruppe von Lampen um.</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>Sechsecke</translation>
    </message>
    <message>
        <source>Press %1</source>
        <extracomment>%1 is the name of a switch.</extracomment>
        <translation>Drücke %1</translation>
    </message>
    <message>
        <source>A puzzle has a shape, a list of taps or a list of switches only under the rule for them, and never two of these.</source>
        <translation>Ein Rätsel hat eine Form, eine Liste von Zügen oder eine Liste von Schaltern nur mit der passenden Regel, und nie zwei davon.</translation>
    </message>
    <message>
        <source>The rule %1 needs square cells, and cannot be played on hexagons.</source>
        <translation>Die Regel „%1“ braucht quadratische Felder und lässt sich nicht auf Sechsecken spielen.</translation>
    </message>
    <message>
        <source>A puzzle of switches needs from 1 to %1 of them, and this one has %2.</source>
        <translation>Ein Rätsel mit Schaltern braucht 1 bis %1 davon, und dieses hat %2.</translation>
    </message>
    <message>
        <source>Each switch needs a name of its own.</source>
        <translation>Jeder Schalter braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>One move lists row %1, column %2 twice. To advance it by two, list it once and give it a step.</source>
        <translation>Ein Zug nennt Zeile %1, Spalte %2 zweimal. Soll das Feld zwei Schritte weiterschalten, nenne es einmal und gib die Schrittzahl an.</translation>
    </message>
    <message>
        <source>A lock, a tap or a switch names row %1, column %2, where the board has no cell.</source>
        <translation>Eine Sperre, ein Zug oder ein Schalter nennt Zeile %1, Spalte %2, aber dort hat das Brett kein Feld.</translation>
    </message>
    <message>
        <source>A move flips an L of three cells.</source>
        <translation>Ein Zug schaltet ein L aus drei Feldern um.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Sechsecke</translation>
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
        <source>No cell is lit</source>
        <translation>Kein Feld ist hell</translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n Zustand</numerusform>
            <numerusform>%n Zustände</numerusform>
        </translation>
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
        <source>“%1” is missing, or its value has the wrong form.</source>
        <translation>„%1“ fehlt, oder der Wert hat die falsche Form.</translation>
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
        <source>This is not a complete game of Flip. It may have been cut short: copy it again.</source>
        <translation>Das ist kein vollständiges Spiel aus Flip. Vielleicht ist es abgeschnitten: Kopiere es noch einmal.</translation>
    </message>
    <message>
        <source>%1 Or give them as --symbols.</source>
        <translation>%1 Oder gib sie mit --symbols an.</translation>
    </message>
    <message>
        <source>%1 To pass over it, give %2.</source>
        <translation>%1 Um das zu übergehen, gib %2 an.</translation>
    </message>
    <message>
        <source>%1 If it is meant as it stands, give %2.</source>
        <translation>%1 Wenn es so gemeint ist, gib %2 an.</translation>
    </message>
    <message>
        <source>%1 Choose with %2.</source>
        <translation>%1 Wähle mit %2.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>Count from 1</source>
        <translation>Ab 1 zählen</translation>
    </message>
    <message>
        <source>Ignore What Is Unknown</source>
        <translation>Unbekanntes übergehen</translation>
    </message>
    <message>
        <source>The digits go up to %1 and none is 0, so they may count from 1.</source>
        <translation>Die Ziffern gehen bis %1, und keine ist 0. Vielleicht zählen sie ab 1.</translation>
    </message>
    <message>
        <source>The digits go from 0 to %1.</source>
        <translation>Die Ziffern gehen von 0 bis %1.</translation>
    </message>
    <message>
        <source>These numbers are labels if a cell has %1 states, and cells if it has %2.</source>
        <translation>Diese Zahlen sind Beschriftungen, wenn ein Feld %1 Zustände hat, und Felder, wenn es %2 hat.</translation>
    </message>
    <message>
        <source>“%1” may be a slip, or a further state.</source>
        <translation>„%1“ kann ein Tippfehler sein oder ein weiterer Zustand.</translation>
    </message>
    <message>
        <source>To say which state each symbol stands for, list them from state 0 up in a line such as “symbols=RGB”.</source>
        <translation>Um festzulegen, welches Zeichen für welchen Zustand steht, zähle sie ab Zustand 0 in einer Zeile wie „symbols=RGB“ auf.</translation>
    </message>
    <message>
        <source>“%1” cannot be the symbols. Each state needs one character of its own, and there are from 2 to %2 states.</source>
        <translation>„%1“ können nicht die Zeichen sein. Jeder Zustand braucht genau ein eigenes Zeichen, und es gibt 2 bis %2 Zustände.</translation>
    </message>
    <message>
        <source>“%1” is not a cell: this board uses %2.</source>
        <translation>„%1“ ist kein Feld: Dieses Brett verwendet %2.</translation>
    </message>
    <message>
        <source>The blank line above this row may part two boards, or lie within one. Remove it, or write “-----” there.</source>
        <translation>Die Leerzeile über dieser Zeile kann zwei Bretter trennen oder mitten in einem liegen. Entferne sie oder schreibe dort „-----“.</translation>
    </message>
    <message>
        <source>“%1” has a value that cannot be used. Write it like this: %2</source>
        <translation>„%1“ hat einen Wert, der nicht passt. Schreibe es so: %2</translation>
    </message>
    <message>
        <source>“%1” may change the puzzle, but Flipwise does not know this name.</source>
        <translation>„%1“ könnte das Rätsel ändern, aber Flipwise kennt diesen Namen nicht.</translation>
    </message>
    <message>
        <source>“%1” may belong to a title, or may be a setting. Write “title:” before a title, and a setting like this: %2</source>
        <translation>„%1“ kann zu einem Titel gehören oder eine Einstellung sein. Schreibe „title:“ vor einen Titel, und eine Einstellung so: %2</translation>
    </message>
    <message>
        <source>“%1” is stated twice for this board, in different ways.</source>
        <translation>„%1“ ist für dieses Brett zweimal angegeben, und zwar verschieden.</translation>
    </message>
    <message>
        <source>Switches need the line “rule=switches” above the rows. Each has a name that no setting has, and its lamps, with any steps up to %1, as in “A: 1 3 4(-1)”.</source>
        <translation>Schalter brauchen die Zeile „rule=switches“ über dem Brett. Jeder hat einen Namen, den keine Einstellung trägt, und seine Lampen, bei Bedarf mit Schrittzahlen bis %1, etwa „A: 1 3 4(-1)“.</translation>
    </message>
    <message>
        <source>There is no lamp %1: they count from 1 to %2.</source>
        <translation>Es gibt keine Lampe %1: Sie zählen von 1 bis %2.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Das ist kein gültiges JSON: %1.</translation>
    </message>
    <message>
        <source>It is unclear which boards a setting here is for. Write it above all of them.</source>
        <translation>Es ist unklar, für welche Bretter eine Einstellung hier gilt. Schreibe sie über alle Bretter.</translation>
    </message>
    <message>
        <source>Every cell is %1, which may mean lit or dark.</source>
        <translation>Jedes Feld ist %1. Das kann hell oder dunkel bedeuten.</translation>
    </message>
    <message>
        <source>The cells are %1. Which is the lit one?</source>
        <translation>Die Felder sind %1. Was davon bedeutet hell?</translation>
    </message>
</context>
<context>
    <name>ReasonWording</name>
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
        <source>%1 is at %2</source>
        <extracomment>A letter and a position: &quot;A is at 2,3&quot;.</extracomment>
        <translation>%1 liegt bei %2</translation>
    </message>
    <message>
        <source>Cell %1.</source>
        <extracomment>%1 lists where cells are: &quot;A is at 2,3; B is at 2,4&quot;.</extracomment>
        <translation>Feld %1.</translation>
    </message>
    <message>
        <source>Look at the move %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;, or a list of them.</extracomment>
        <translation>Sieh dir den Zug %1 an.</translation>
    </message>
    <message>
        <source>Look at the moves %1.</source>
        <translation>Sieh dir die Züge %1 an.</translation>
    </message>
    <message>
        <source>Which moves can still flip just one of %1 and %2?</source>
        <translation>Welche Züge können noch %1 oder %2 umschalten, aber nicht beide?</translation>
    </message>
    <message>
        <source>Most moves flip two of %1, %2 and %3, or none of them. Which move is different?</source>
        <translation>Die meisten Züge schalten von %1, %2 und %3 zwei um oder keins. Welcher Zug ist anders?</translation>
    </message>
    <message>
        <source>Think this move through both ways: played, and crossed out. One way gets stuck.</source>
        <translation>Spiele diesen Zug im Kopf, und dann streiche ihn im Kopf. Bei einem von beiden steckst du fest.</translation>
    </message>
    <message>
        <source>So cross this move out.</source>
        <translation>Streiche also diesen Zug.</translation>
    </message>
    <message>
        <source>So cross them out.</source>
        <translation>Streiche also diese Züge.</translation>
    </message>
    <message>
        <source>So play this move.</source>
        <translation>Spiele also diesen Zug.</translation>
    </message>
    <message numerus="yes">
        <source>So play this move %n times.</source>
        <translation>
            <numerusform>Spiele diesen Zug also einmal.</numerusform>
            <numerusform>Spiele diesen Zug also %n-mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>So you would have to play this move.</source>
        <translation>Also müsstest du diesen Zug spielen.</translation>
    </message>
    <message>
        <source>So this move would be out.</source>
        <translation>Also müsstest du diesen Zug streichen.</translation>
    </message>
    <message>
        <source>So these moves would be out.</source>
        <translation>Also müsstest du diese Züge streichen.</translation>
    </message>
    <message>
        <source>Now you are stuck: you have no move left, and the board is not solved.</source>
        <translation>Jetzt steckst du fest: Du hast keinen Zug mehr, und das Brett ist nicht gelöst.</translation>
    </message>
    <message>
        <source>You have one move left.</source>
        <translation>Du hast noch einen Zug.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves left.</source>
        <translation>
            <numerusform>Du hast noch einen Zug.</numerusform>
            <numerusform>Du hast noch %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n steps from its goal, and only one move can still reach it.</source>
        <translation>
            <numerusform>%1 ist einen Schritt vom Ziel entfernt, und nur ein Zug erreicht es noch.</numerusform>
            <numerusform>%1 ist %n Schritte vom Ziel entfernt, und nur ein Zug erreicht es noch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each time, that move takes it %n steps on, and %1 steps go all the way round.</source>
        <translation>
            <numerusform>Dieser Zug schaltet es jedes Mal einen Schritt weiter, und nach %1 Schritten ist es einmal herum.</numerusform>
            <numerusform>Dieser Zug schaltet es jedes Mal %n Schritte weiter, und nach %1 Schritten ist es einmal herum.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That only works if every move fixes %n cells.</source>
        <translation>
            <numerusform>Das klappt nur, wenn jeder Zug ein Feld korrigiert.</numerusform>
            <numerusform>Das klappt nur, wenn jeder Zug %n Felder korrigiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>This move does not.</source>
        <translation>Dieser Zug schafft das nicht.</translation>
    </message>
    <message>
        <source>These moves do not.</source>
        <translation>Diese Züge schaffen das nicht.</translation>
    </message>
    <message>
        <source>Last chance</source>
        <translation>Letzte Chance</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Zählen</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>Weit auseinander</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Zu dritt</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>Was wäre, wenn</translation>
    </message>
    <message>
        <source>What if you crossed this move out?</source>
        <translation>Was wäre, wenn du diesen Zug streichst?</translation>
    </message>
    <message>
        <source>What if you played this move?</source>
        <translation>Was wäre, wenn du diesen Zug spielst?</translation>
    </message>
    <message>
        <source>So the move that we left out is needed. Play it.</source>
        <translation>Du brauchst also den Zug, den wir weggelassen haben. Spiele ihn.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a technique, and a step of it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Which unused moves can flip %1?</source>
        <translation>Welche freien Züge können %1 umschalten?</translation>
    </message>
    <message>
        <source>Which move flips just those?</source>
        <translation>Welcher Zug schaltet genau diese um?</translation>
    </message>
    <message>
        <source>Which moves fix the most of them?</source>
        <translation>Welche Züge korrigieren die meisten davon?</translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves left. Can any move flip two of the lettered cells?</source>
        <translation>
            <numerusform>Du hast noch %n Zug. Kann ein Zug zwei der Felder mit Buchstaben umschalten?</numerusform>
            <numerusform>Du hast noch %n Züge. Kann ein Zug zwei der Felder mit Buchstaben umschalten?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No move flips two of the lettered cells, so each needs its own. That uses up your %n moves.</source>
        <translation>
            <numerusform>Kein Zug schaltet zwei Felder mit Buchstaben um, jedes braucht also einen eigenen. Das kostet deinen %n Zug.</numerusform>
            <numerusform>Kein Zug schaltet zwei Felder mit Buchstaben um, jedes braucht also einen eigenen. Das kostet alle deine %n Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>This move flips none of them.</source>
        <translation>Dieser Zug schaltet keines davon um.</translation>
    </message>
    <message>
        <source>These moves flip none of them.</source>
        <translation>Diese Züge schalten keines davon um.</translation>
    </message>
    <message>
        <source>Now you are stuck: %1 has to flip, and no move can flip it any more.</source>
        <translation>Jetzt steckst du fest: %1 muss umschalten, aber kein Zug kann das noch.</translation>
    </message>
    <message>
        <source>Now you are stuck: %1 has to flip and %2 does not, but every move flips both or neither.</source>
        <translation>Jetzt steckst du fest: %1 muss umschalten und %2 nicht, aber jeder Zug schaltet beide um oder keines.</translation>
    </message>
    <message numerus="yes">
        <source>Now you are stuck: each lettered cell needs a move of its own, and you have only %n moves left.</source>
        <translation>
            <numerusform>Jetzt steckst du fest: Jedes Feld mit Buchstaben braucht einen eigenen Zug, und du hast nur noch %n Zug.</numerusform>
            <numerusform>Jetzt steckst du fest: Jedes Feld mit Buchstaben braucht einen eigenen Zug, und du hast nur noch %n Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now you are stuck: %n cells would have to flip.</source>
        <translation>
            <numerusform>Jetzt steckst du fest: %n Feld müsste umschalten.</numerusform>
            <numerusform>Jetzt steckst du fest: %n Felder müssten umschalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells have to flip.</source>
        <translation>
            <numerusform>%n Feld muss umschalten.</numerusform>
            <numerusform>%n Felder müssen umschalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>You would have one move left, and no single move fixes them all.</source>
        <translation>Du hättest noch einen Zug, und kein einzelner Zug korrigiert sie alle.</translation>
    </message>
    <message>
        <source>No move covers more than %2 of them, and %1 moves of %2 make only %3.</source>
        <translation>Kein Zug trifft mehr als %2 davon, und %1 Züge zu je %2 sind nur %3.</translation>
    </message>
    <message>
        <source>%1 is already as it should be. This is the last move that can flip it, so nothing could flip it back.</source>
        <translation>%1 ist schon richtig. Dies ist der letzte Zug, der es umschalten kann, also könnte nichts es zurückschalten.</translation>
    </message>
    <message>
        <source>%1 has to flip, and only one unused move can flip it.</source>
        <translation>%1 muss umschalten, und das kann nur noch ein freier Zug.</translation>
    </message>
    <message>
        <source>It must flip all of those, and no others.</source>
        <translation>Er muss sie alle umschalten, und keine anderen.</translation>
    </message>
    <message>
        <source>No other move covers more than %1 of them, and %2 moves of %1 make only %3.</source>
        <translation>Kein anderer Zug trifft mehr als %1 davon, und %2 Züge zu je %1 sind nur %3.</translation>
    </message>
    <message numerus="yes">
        <source>After this move, %n cells would have to flip.</source>
        <translation>
            <numerusform>Nach diesem Zug müsste %n Feld umschalten.</numerusform>
            <numerusform>Nach diesem Zug müssten %n Felder umschalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After any marked move, at least %n cells would have to flip.</source>
        <translation>
            <numerusform>Nach jedem markierten Zug müsste mindestens %n Feld umschalten.</numerusform>
            <numerusform>Nach jedem markierten Zug müssten mindestens %n Felder umschalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are both as they should be.</source>
        <extracomment>%1 and %2 are letters that name cells.</extracomment>
        <translation>%1 und %2 sind beide schon richtig.</translation>
    </message>
    <message>
        <source>%1 has to flip, but %2 does not.</source>
        <translation>%1 muss umschalten, %2 aber nicht.</translation>
    </message>
    <message>
        <source>%1 and %2 both have to flip.</source>
        <translation>%1 und %2 müssen beide umschalten.</translation>
    </message>
    <message>
        <source>The other moves flip both or neither, so one would always be left over.</source>
        <translation>Die anderen Züge schalten beide um oder keines, also bliebe immer eines übrig.</translation>
    </message>
    <message>
        <source>This move flips all three.</source>
        <translation>Dieser Zug schaltet alle drei um.</translation>
    </message>
    <message>
        <source>This move flips just one of them.</source>
        <translation>Dieser Zug schaltet nur eines davon um.</translation>
    </message>
    <message>
        <source>%1, %2 and %3 are all as they should be.</source>
        <extracomment>%1, %2 and %3 are letters that name cells.</extracomment>
        <translation>%1, %2 und %3 sind alle schon richtig.</translation>
    </message>
    <message>
        <source>%1 has to flip, but %2 and %3 do not.</source>
        <translation>%1 muss umschalten, %2 und %3 aber nicht.</translation>
    </message>
    <message>
        <source>%1 and %2 have to flip, but %3 does not.</source>
        <translation>%1 und %2 müssen umschalten, %3 aber nicht.</translation>
    </message>
    <message>
        <source>%1, %2 and %3 all have to flip.</source>
        <translation>%1, %2 und %3 müssen alle umschalten.</translation>
    </message>
    <message>
        <source>The other moves flip two at a time, so one would always be left over.</source>
        <translation>Die anderen Züge schalten immer zwei um, also bliebe immer eines übrig.</translation>
    </message>
    <message>
        <source>A ring marks a move that flips two of the lettered cells.</source>
        <translation>Ein Ring markiert einen Zug, der zwei Felder mit Buchstaben umschaltet.</translation>
    </message>
    <message>
        <source>The board shows how that would look.</source>
        <translation>Das Brett zeigt, wie das aussähe.</translation>
    </message>
    <message>
        <source>So the first move was no good. Cross it out.</source>
        <translation>Der erste Zug taugt also nicht. Streiche ihn.</translation>
    </message>
    <message>
        <source>Which of the moves that flip %1 fixes enough cells?</source>
        <translation>Welcher der Züge, die %1 umschalten, korrigiert genug Felder?</translation>
    </message>
    <message>
        <source>Only one such move flips %1.</source>
        <translation>Nur ein solcher Zug schaltet %1 um.</translation>
    </message>
    <message numerus="yes">
        <source>Some move must flip %1. After any other one, at least %n cells would have to flip.</source>
        <translation>
            <numerusform>Ein Zug muss %1 umschalten. Nach jedem anderen müsste mindestens %n Feld umschalten.</numerusform>
            <numerusform>Ein Zug muss %1 umschalten. Nach jedem anderen müssten mindestens %n Felder umschalten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScanCommand</name>
    <message>
        <source>--size takes at most %1 rows and columns here.</source>
        <translation>--size erlaubt hier höchstens %1 Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>--corners takes X,Y for each of the board&apos;s four corners, clockwise from the top left, not “%1”.</source>
        <translation>--corners erwartet X,Y für jede der vier Ecken des Bretts, im Uhrzeigersinn von oben links, nicht „%1“.</translation>
    </message>
    <message>
        <source>The corners lie outside the picture, which has %1 × %2 pixels.</source>
        <translation>Die Ecken liegen außerhalb des Bildes, das %1 × %2 Pixel hat.</translation>
    </message>
    <message>
        <source>No board was found. Point it out with --corners and --size.</source>
        <translation>Es wurde kein Brett gefunden. Gib es mit --corners und --size an.</translation>
    </message>
    <message>
        <source>Prints the board that a screenshot or photo shows, as rows that solve reads.
Cells that look alike get the same digit, from 0 for the dullest.
The exit status is 0 if the reading is sure, 3 if it is not, and 2 without a board.</source>
        <translation>Gibt das Brett aus einem Screenshot oder Foto als Zeilen aus, die solve liest.
Gleich aussehende Felder bekommen dieselbe Ziffer, ab 0 für die mattesten.
Der Exit-Status ist 0 bei sicherem Ergebnis, 3 bei unsicherem und 2 ohne Brett.</translation>
    </message>
    <message>
        <source>The board&apos;s outer corners in pixels, clockwise from the top left.</source>
        <translation>Die äußeren Ecken des Bretts in Pixeln, im Uhrzeigersinn von oben links.</translation>
    </message>
    <message>
        <source>The board&apos;s rows and columns.</source>
        <translation>Die Zeilen und Spalten des Bretts.</translation>
    </message>
    <message>
        <source>The most looks that the cells may have.</source>
        <translation>Wie viele Sorten von Feldern es höchstens gibt.</translation>
    </message>
    <message>
        <source>Print the board and its corners as JSON.</source>
        <translation>Das Brett und seine Ecken als JSON ausgeben.</translation>
    </message>
    <message>
        <source>PICTURE</source>
        <translation>BILD</translation>
    </message>
    <message>
        <source>A PNG, JPEG, GIF or BMP file.</source>
        <translation>Eine PNG-, JPEG-, GIF- oder BMP-Datei.</translation>
    </message>
    <message>
        <source>This reading is not sure. Compare it with the picture.</source>
        <translation>Dieses Ergebnis ist unsicher. Vergleiche es mit dem Bild.</translation>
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
    <message>
        <source>The marked moves solve the board, in any order. The next steps show how to find them.</source>
        <translation>Die markierten Züge lösen das Brett, in beliebiger Reihenfolge. Die nächsten Schritte zeigen, wie du sie findest.</translation>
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
        <source>%1 takes boards of up to %2 rows and %2 columns.</source>
        <translation>Die Methode „%1“ schafft Bretter mit bis zu %2 Zeilen und %2 Spalten.</translation>
    </message>
    <message>
        <source>%1 is a method for cells with two states.</source>
        <translation>Die Methode „%1“ ist für Felder mit zwei Zuständen.</translation>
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
    <message>
        <source>The green moves solve the board, in any order.</source>
        <translation>Die grünen Züge lösen das Brett, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>%1 is a method for boards of squares without holes, locks or wrap-around.</source>
        <translation>Die Methode „%1“ ist für Bretter aus Quadraten, die weder Löcher noch Sperren haben und nicht randlos sind.</translation>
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
    <message>
        <source>It is not an ordinary file</source>
        <translation>Es ist keine gewöhnliche Datei</translation>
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
        <source>The chase table: find the last row on the left, and tap the top row at the large dots.</source>
        <translation>Die Jagdtabelle: Suche links die letzte Zeile und tippe in der obersten Zeile auf die großen Punkte.</translation>
    </message>
</context>
<context>
    <name>flipwise::Alternatives</name>
    <message>
        <source>Unsolvable</source>
        <translation>Unlösbar</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Ziel: %1</translation>
    </message>
    <message>
        <source>Edges do not meet</source>
        <translation>Ränder nicht verbunden</translation>
    </message>
    <message>
        <source>Opposite edges meet</source>
        <translation>Ränder verbunden</translation>
    </message>
    <message>
        <source>Move: %1</source>
        <translation>Zug: %1</translation>
    </message>
    <message>
        <source>One cell is different</source>
        <translation>Ein Feld ist anders</translation>
    </message>
    <message>
        <source>If you copied this board, check its cells.</source>
        <translation>Wenn du das Brett abgeschrieben hast, prüfe die Felder.</translation>
    </message>
    <message>
        <source>It could be solved if one of these were true:</source>
        <translation>Es wäre lösbar, wenn eins davon stimmt:</translation>
    </message>
    <message>
        <source>Changing any one of the bright cells would do. Which one differs in your puzzle?</source>
        <translation>Es genügt, eines der hervorgehobenen Felder zu ändern. Welches ist in deinem Rätsel anders?</translation>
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
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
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
    <message>
        <source>Switches and lamps</source>
        <translation>Schalter und Lampen</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>Your links</source>
        <translation>Deine Kopplung</translation>
    </message>
    <message>
        <source>Your shape</source>
        <translation>Deine Form</translation>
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
        <source>Why?</source>
        <translation>Warum?</translation>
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
        <source>The board is at its goal. Paint some cells, and the answer appears here.</source>
        <translation>Das Brett ist am Ziel. Male ein paar Felder, dann erscheint hier die Antwort.</translation>
    </message>
    <message>
        <source>Solve your own</source>
        <translation>Eigenes Rätsel</translation>
    </message>
    <message>
        <source>Tick the lamps that each switch changes, or paste a block of digits.</source>
        <translation>Setze Haken bei den Lampen, die jeder Schalter umschaltet, oder füge einen Block aus Ziffern ein.</translation>
    </message>
    <message>
        <source>Type how far each switch advances each lamp, or paste a block of digits.</source>
        <translation>Gib ein, wie weit jeder Schalter jede Lampe weiterschaltet, oder füge einen Block aus Ziffern ein.</translation>
    </message>
    <message>
        <source>Draw a puzzle, or paste its text or a screenshot.</source>
        <translation>Male ein Rätsel oder füge es als Text oder Screenshot ein.</translation>
    </message>
    <message>
        <source>A digit is too high</source>
        <translation>Eine Ziffer ist zu hoch</translation>
    </message>
    <message>
        <source>You typed %1 at %2, but the states go from 0 to %3. Raise States, or type that cell again.</source>
        <translation>Du hast %1 bei %2 eingegeben, aber die Zustände gehen von 0 bis %3. Erhöhe „Zustände“ oder gib das Feld neu ein.</translation>
    </message>
    <message>
        <source>Fill in the table, and the answer appears here.</source>
        <translation>Fülle die Tabelle aus, dann erscheint hier die Antwort.</translation>
    </message>
</context>
<context>
    <name>flipwise::FileCommands</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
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
    <message>
        <source>Boards, games and pictures</source>
        <translation>Bretter, Spielstände und Bilder</translation>
    </message>
    <message>
        <source>The pasted game</source>
        <translation>Der eingefügte Spielstand</translation>
    </message>
</context>
<context>
    <name>flipwise::GalleryPage</name>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Each level that you win adds its picture.</source>
        <translation>Für jedes gelöste Level bekommst du sein Bild.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pictures</source>
        <translation>
            <numerusform>%1 von %n Bild</numerusform>
            <numerusform>%1 von %n Bildern</numerusform>
        </translation>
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
        <source>Crosses and hints</source>
        <translation>Kreuze und Hinweise</translation>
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
        <source>Make the board match its goal in as few moves as you can. A cell that differs from the goal is called wrong. The order of your moves never matters. The fewest moves that solve a board are its par, which earns three stars, and without help a crown.</source>
        <translation>Bring das Brett mit möglichst wenigen Zügen ans Ziel. Ein Feld, das anders ist als im Ziel, heißt falsch. Die Reihenfolge deiner Züge ist immer egal. Die kleinste Zahl von Zügen, die ein Brett lösen, ist sein Par. Dafür gibt es drei Sterne, und ohne Hilfe eine Krone.</translation>
    </message>
    <message>
        <source>A hint is one deduction. Press H to see where to look, H again for the reason, and Enter to do what follows from it. M shows a good move without a reason. Help costs no star.</source>
        <translation>Ein Hinweis ist ein einzelner Denkschritt. Drücke H, um zu sehen, wo du suchen musst, noch einmal H für die Begründung und die Eingabetaste, um den Schritt auszuführen. M zeigt einen guten Zug ohne Begründung. Hilfe kostet keinen Stern.</translation>
    </message>
    <message>
        <source>Your moves leave a mark on the board. When you are sure that you do not need a move, cross it out with a right click or X. A cell that no unused move can flip any more shrinks.</source>
        <translation>Deine Züge hinterlassen ein Zeichen auf dem Brett. Wenn du sicher bist, dass du einen Zug nicht brauchst, streiche ihn mit Rechtsklick oder X. Ein Feld, das kein freier Zug mehr umschalten kann, schrumpft.</translation>
    </message>
</context>
<context>
    <name>flipwise::HintView</name>
    <message>
        <source>Show a Good &amp;Move</source>
        <translation>Guten &amp;Zug zeigen</translation>
    </message>
    <message>
        <source>Why Those Crosses?</source>
        <translation>Warum diese Kreuze?</translation>
    </message>
    <message>
        <source>Undo the Moves That Cost Par</source>
        <translation>Fehlzüge rückgängig</translation>
    </message>
    <message>
        <source>Put the Hint Away</source>
        <translation>Hinweis schließen</translation>
    </message>
    <message>
        <source>Do What a Hint Says</source>
        <translation>Hinweis ausführen</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Noch keine Antwort</translation>
    </message>
    <message>
        <source>The search has ended without a plan.</source>
        <translation>Die Suche hat keinen Plan gefunden.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>H: %1</source>
        <extracomment>%1 names a button, such as &quot;Why?&quot; or &quot;Play It&quot;.</extracomment>
        <translation>H: %1</translation>
    </message>
    <message>
        <source>Enter: %1</source>
        <translation>Eingabetaste: %1</translation>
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
    <message>
        <source>Paths</source>
        <translation>Pfade</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1 (freiwillig)</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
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
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Type cells, in Solve your own</source>
        <translation>Felder eingeben, in „Eigenes Rätsel“</translation>
    </message>
    <message>
        <source>Paint, in Solve your own, with any arrow</source>
        <translation>Malen, in „Eigenes Rätsel“, mit jeder Pfeiltaste</translation>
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
    <message>
        <source>Lesson finished</source>
        <translation>Lektion abgeschlossen</translation>
    </message>
    <message>
        <source>A right click, or X, crosses a move out.</source>
        <translation>Ein Rechtsklick oder X streicht einen Zug.</translation>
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
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Spiel</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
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
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Fit the board</source>
        <translation>Ganzes Brett zeigen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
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
        <source>%1 %2</source>
        <extracomment>A month and its year, in the format of QLocale::toString(). The calendar&apos;s heading. %1 is the month, and %2 the year.</extracomment>
        <translation>%1 %2</translation>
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
        <source>Par</source>
        <translation>Par</translation>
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
        <source>On so small a board, no move can spoil this goal. Try a larger one.</source>
        <translation>Auf einem so kleinen Brett kann kein Zug dieses Ziel verderben. Versuche ein größeres.</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Mehr</translation>
    </message>
    <message>
        <source>Play a &amp;Scramble</source>
        <translation>&amp;Zufallsbrett spielen</translation>
    </message>
    <message>
        <source>A random board of this par, which may take guesses.</source>
        <translation>Ein zufälliges Brett mit diesem Par. Vielleicht musst du raten.</translation>
    </message>
    <message>
        <source>Each of these can be reasoned out without a guess.</source>
        <translation>Jedes davon kannst du ohne Raten lösen.</translation>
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
    <name>flipwise::PathPage</name>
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
        <source>Level %1</source>
        <translation>Level %1</translation>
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
    <name>flipwise::PictureScreen</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Look %1</source>
        <translation>Sorte %1</translation>
    </message>
    <message>
        <source>Any, but All Alike</source>
        <translation>Egal, nur alle gleich</translation>
    </message>
    <message>
        <source>Move the next corner with the arrow keys</source>
        <translation>Die nächste Ecke mit den Pfeiltasten bewegen</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Check Grid</source>
        <translation>Raster prüfen</translation>
    </message>
    <message>
        <source>Tick the move off</source>
        <translation>Den Zug abhaken</translation>
    </message>
    <message>
        <source>Take the tick back</source>
        <translation>Den Haken entfernen</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Sorten</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Wrap</source>
        <extracomment>Opposite edges meet. Keep it short.</extracomment>
        <translation>Randlos</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>%1 wurde nicht geöffnet. %2</translation>
    </message>
    <message>
        <source>Solve your own</source>
        <translation>Eigenes Rätsel</translation>
    </message>
    <message>
        <source>What does a move turn look %1 into?</source>
        <translation>Was macht ein Zug aus Sorte %1?</translation>
    </message>
    <message>
        <source>How must all cells look in the end?</source>
        <translation>Wie sollen alle Felder am Ende aussehen?</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>Kein Brett gefunden</translation>
    </message>
    <message>
        <source>Drag the four corners to those of the board, and set its size.</source>
        <translation>Ziehe die vier Ecken auf die des Bretts und stelle seine Größe ein.</translation>
    </message>
    <message>
        <source>Please check the grid</source>
        <translation>Bitte prüfe das Raster</translation>
    </message>
    <message>
        <source>Drag the corners to those of the board, and click any cell whose number is wrong.</source>
        <translation>Ziehe die Ecken auf die des Bretts und klicke auf jedes Feld, dessen Zahl nicht stimmt.</translation>
    </message>
    <message>
        <source>Board found</source>
        <translation>Brett gefunden</translation>
    </message>
    <message>
        <source>Cells that look alike have the same number. Click one to change it.</source>
        <translation>Felder derselben Sorte haben dieselbe Zahl. Klicke auf eins, um sie zu ändern.</translation>
    </message>
    <message>
        <source>Nothing to do</source>
        <translation>Nichts zu tun</translation>
    </message>
    <message>
        <source>All cells look that way already.</source>
        <translation>Alle Felder sehen schon so aus.</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n moves</source>
        <translation>
            <numerusform>In %n Zug lösbar</numerusform>
            <numerusform>In %n Zügen lösbar</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the marked moves in your game, in any order.</source>
        <translation>Mach die markierten Züge in deinem Spiel, in beliebiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Proved shortest</source>
        <translation>Bewiesenes Minimum</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Alles erledigt</translation>
    </message>
    <message>
        <source>%1 of %2 ticked off</source>
        <translation>%1 von %2 abgehakt</translation>
    </message>
</context>
<context>
    <name>flipwise::PictureView</name>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>Ecke oben links</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>Ecke oben rechts</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Ecke unten rechts</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Ecke unten links</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>%1: no cell</source>
        <translation>%1: kein Feld</translation>
    </message>
    <message>
        <source>%1: look %2</source>
        <translation>%1: Sorte %2</translation>
    </message>
</context>
<context>
    <name>flipwise::PlayPanel</name>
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
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>The moves left to par could flip this many more cells than are wrong.</source>
        <translation>Spielraum: So viele Felder könnten die Züge bis zum Par noch zusätzlich zu den falschen umschalten.</translation>
    </message>
    <message>
        <source>Cross out a move that you do not need with a right click or X.</source>
        <translation>Streiche einen Zug, den du nicht brauchst, mit einem Rechtsklick oder X.</translation>
    </message>
    <message numerus="yes">
        <source>%n moves left</source>
        <translation>
            <numerusform>noch %n Zug</numerusform>
            <numerusform>noch %n Züge</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n too many</source>
        <comment>cells</comment>
        <translation>
            <numerusform>%n zu viel</numerusform>
            <numerusform>%n zu viel</numerusform>
        </translation>
    </message>
    <message>
        <source>You found: %1</source>
        <translation>Entdeckt: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n to flip</source>
        <comment>cells</comment>
        <translation>
            <numerusform>%n umzuschalten</numerusform>
            <numerusform>%n umzuschalten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flips to spare</source>
        <translation>
            <numerusform>%n Feld Spielraum</numerusform>
            <numerusform>%n Felder Spielraum</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PlayScreen</name>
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
    <message>
        <source>What Would Solve It?</source>
        <translation>Wie wäre es lösbar?</translation>
    </message>
    <message>
        <source>That is a lamp. Only the switches change it.</source>
        <translation>Das ist eine Lampe. Nur die Schalter ändern sie.</translation>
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
    <message>
        <source>Lamps</source>
        <translation>Lampen</translation>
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
    <name>flipwise::RecordBook</name>
    <message>
        <source>Your records could not be saved: %1.</source>
        <translation>Deine Rekorde konnten nicht gespeichert werden: %1.</translation>
    </message>
    <message>
        <source>Those records have been added to yours</source>
        <translation>Diese Rekorde wurden zu deinen hinzugefügt</translation>
    </message>
    <message>
        <source>Your records hold all of that already</source>
        <translation>Das steht alles schon in deinen Rekorden</translation>
    </message>
</context>
<context>
    <name>flipwise::RecordsPage</name>
    <message>
        <source>Records</source>
        <translation>Rekorde</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Levels solved</source>
        <translation>Gelöste Level</translation>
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
    <message>
        <source>Three stars are for par, two for coming close, and one for any other win. A crown is for par without help.</source>
        <translation>Drei Sterne gibt es für das Par, zwei, wenn du nah dran bist, und einen für jeden anderen Sieg. Eine Krone gibt es für das Par ohne Hilfe.</translation>
    </message>
    <message>
        <source>Crowns</source>
        <translation>Kronen</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>Techniken</translation>
    </message>
    <message>
        <source>Win a puzzle that needs a technique, without help, and you have mastered it.</source>
        <translation>Löse ohne Hilfe ein Rätsel, das eine Technik braucht, dann hast du sie gemeistert.</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Gemeistert</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Bestzeiten</translation>
    </message>
    <message>
        <source>Levels of earlier versions</source>
        <translation>Level früherer Versionen</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>Tagesserie</translation>
    </message>
    <message>
        <source>Dailies and new games, without help</source>
        <translation>Tagesrätsel und neue Spiele, ohne Hilfe</translation>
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
    <message numerus="yes">
        <source>%n stars and a crown</source>
        <translation>
            <numerusform>%n Stern und eine Krone</numerusform>
            <numerusform>%n Sterne und eine Krone</numerusform>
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
    <message>
        <source>And Then?</source>
        <translation>Und dann?</translation>
    </message>
    <message numerus="yes">
        <source>You ended %n moves over par.</source>
        <translation>
            <numerusform>Am Ende lagst du %n Zug über Par.</numerusform>
            <numerusform>Am Ende lagst du %n Züge über Par.</numerusform>
        </translation>
    </message>
    <message>
        <source>The green mark shows a better move (%1).</source>
        <translation>Die grüne Markierung zeigt einen besseren Zug (%1).</translation>
    </message>
</context>
<context>
    <name>flipwise::Routes</name>
    <message>
        <source>board</source>
        <translation>brett</translation>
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
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n Zustand</numerusform>
            <numerusform>%n Zustände</numerusform>
        </translation>
    </message>
    <message>
        <source>No wrap</source>
        <translation>Mit Rand</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Randlos</translation>
    </message>
    <message>
        <source>Read as:</source>
        <translation>Gelesen als:</translation>
    </message>
</context>
<context>
    <name>flipwise::SaveCommands</name>
    <message>
        <source>Board copied</source>
        <translation>Brett kopiert</translation>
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
    <name>flipwise::Screen</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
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
        <source>Your earlier drawing is now among the unfinished games</source>
        <translation>Deine frühere Zeichnung liegt jetzt bei den offenen Spielen</translation>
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
    <message>
        <source>Play &amp;sounds</source>
        <translation>&amp;Töne abspielen</translation>
    </message>
    <message>
        <source>&amp;Warn of wasted moves</source>
        <translation>Vor &amp;Fehlzügen warnen</translation>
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
        <source>Steps copied</source>
        <translation>Schritte kopiert</translation>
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
    <message>
        <source>Copy Steps</source>
        <translation>Schritte kopieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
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
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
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
    <name>flipwise::SwitchTable</name>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Switches and lamps</source>
        <translation>Schalter und Lampen</translation>
    </message>
    <message numerus="yes">
        <source>%1 does not fit a puzzle of %n states. Raise States first.</source>
        <translation>
            <numerusform>%1 passt nicht zu einem Rätsel mit %n Zustand. Erhöhe zuerst „Zustände“.</numerusform>
            <numerusform>%1 passt nicht zu einem Rätsel mit %n Zuständen. Erhöhe zuerst „Zustände“.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted block does not fit into the table.</source>
        <translation>Der eingefügte Block passt nicht in die Tabelle.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 of the pasted block needs %2 numbers that fit a puzzle of %n states.</source>
        <translation>
            <numerusform>Zeile %1 des eingefügten Blocks braucht %2 Zahlen, die zu einem Rätsel mit %n Zustand passen.</numerusform>
            <numerusform>Zeile %1 des eingefügten Blocks braucht %2 Zahlen, die zu einem Rätsel mit %n Zuständen passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of the switch:</source>
        <translation>Name des Schalters:</translation>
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
    <message>
        <source>Crown</source>
        <translation>Krone</translation>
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
<context>
    <name>flipwise::WorkshopPage</name>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Other methods</source>
        <translation>Andere Methoden</translation>
    </message>
    <message>
        <source>Watch A*, breadth-first search or Rounds solve this board.</source>
        <translation>Sieh zu, wie A*, Breitensuche oder „Runden“ dieses Brett lösen.</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation>Methoden vergleichen</translation>
    </message>
    <message>
        <source>Their moves and their time, side by side.</source>
        <translation>Ihre Züge und ihre Zeit nebeneinander.</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>Stille Muster</translation>
    </message>
    <message>
        <source>Moves that together change nothing, and all solutions.</source>
        <translation>Züge, die zusammen nichts ändern, und alle Lösungen.</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>Brett exportieren</translation>
    </message>
    <message>
        <source>Save it as a picture.</source>
        <translation>Speichere es als Bild.</translation>
    </message>
    <message>
        <source>Export the solution</source>
        <translation>Lösung exportieren</translation>
    </message>
    <message>
        <source>Save a page with a picture of each step.</source>
        <translation>Speichere eine Seite mit einem Bild für jeden Schritt.</translation>
    </message>
</context>
</TS>
