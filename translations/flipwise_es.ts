<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>Solve &amp;Your Own</source>
        <translation>Tu &amp;propio puzle</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>S&amp;ettings…</source>
        <translation>&amp;Configuración…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>Re&amp;iniciar</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>&amp;Copiar como texto</translation>
    </message>
    <message>
        <source>Copy &amp;Share Code</source>
        <translation>Copiar código para co&amp;mpartir</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Edit This &amp;Board</source>
        <translation>Editar este &amp;tablero</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>&amp;Solution</source>
        <translation>&amp;Solución</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Repaso</translation>
    </message>
    <message>
        <source>&amp;Workshop</source>
        <translation>&amp;Taller</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>&amp;Cómo jugar</translation>
    </message>
    <message>
        <source>&amp;About Flipwise</source>
        <translation>&amp;Acerca de Flipwise</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Today’s next puzzle</source>
        <translation>Siguiente puzle de hoy</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copiar resultado</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>Muestra esta ayuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Muestra la versión.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>Sobra el argumento «%1».</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 requiere un número entero de %2 a %3, no «%4».</translation>
    </message>
    <message>
        <source>--%1 takes rows and columns from 1 to %2, such as 5x7, not “%3”.</source>
        <translation>--%1 requiere filas y columnas de 1 a %2, como 5x7, no «%3».</translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds, such as 2.5, or “none”, not “%2”.</source>
        <translation>--%1 requiere un número de segundos, como 2.5, o «none», no «%2».</translation>
    </message>
    <message>
        <source>%1 See “%2 --help”.</source>
        <translation>%1 Consulta «%2 --help».</translation>
    </message>
    <message>
        <source>--%1 does not take “%2”. Choose from: %3.</source>
        <translation>--%1 no admite «%2». Elige entre: %3.</translation>
    </message>
    <message>
        <source>--%1 takes rows of 0 and 1, such as 101/010/101, not “%2”.</source>
        <translation>--%1 requiere filas de 0 y 1, como 101/010/101, no «%2».</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 no se puede usar con --%2.</translation>
    </message>
</context>
<context>
    <name>BoardBatch</name>
    <message>
        <source>Rows and columns of each board, such as 5x5, where the file leaves that open.</source>
        <translation>Filas y columnas de cada tablero, como 5x5, si el archivo no lo deja claro.</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>TAMAÑO</translation>
    </message>
    <message>
        <source>The symbol of lit cells, where the file leaves that open.</source>
        <translation>El símbolo de las casillas encendidas, si el archivo no lo deja claro.</translation>
    </message>
    <message>
        <source>SYMBOL</source>
        <translation>SÍMBOLO</translation>
    </message>
    <message>
        <source>When to stop searching, for each board: 10 by default, or none for no limit.</source>
        <translation>Cuándo dejar de buscar en cada tablero: 10 por defecto, o none para no poner límite.</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>SEGUNDOS</translation>
    </message>
    <message>
        <source>Print one line of JSON for each board.</source>
        <translation>Imprime una línea de JSON por tablero.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>Boards as text, a saved game, or - for standard input. Options win over what it says.</source>
        <translation>Tableros como texto, una partida guardada o - para la entrada estándar. Las opciones prevalecen sobre lo que indique.</translation>
    </message>
    <message>
        <source>Stopped before it was known whether the board can be solved.</source>
        <translation>Se detuvo antes de saber si el tablero tiene solución.</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <translation>Tablero %1: %2</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>Entrada estándar</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tablero %1</translation>
    </message>
    <message>
        <source>The symbols of the cells from state 0 up, such as 123 or RGB.</source>
        <translation>Los símbolos de las casillas a partir del estado 0, como 123 o RGB.</translation>
    </message>
    <message>
        <source>SYMBOLS</source>
        <translation>SÍMBOLOS</translation>
    </message>
    <message>
        <source>Pass over unknown keys, and titles that may be settings.</source>
        <translation>Omite las claves desconocidas y los títulos que podrían ser ajustes.</translation>
    </message>
    <message>
        <source>The time ran out before it was known whether the board can be solved. Give it more with --time-limit.</source>
        <translation>El tiempo se agotó antes de saber si el tablero tiene solución. Dale más con --time-limit.</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>The file name is empty.</source>
        <translation>El nombre del archivo está vacío.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %1 MiB.</source>
        <translation>El texto es demasiado largo: el límite es de %1 MiB.</translation>
    </message>
    <message>
        <source>At line %1, this is not Unicode text. Save it as text or CSV, in UTF-8.</source>
        <translation>En la línea %1 hay algo que no es texto Unicode. Guarda el archivo como texto o CSV, en UTF-8.</translation>
    </message>
    <message>
        <source>This is a picture. “flipwise-cli scan” turns it into rows.</source>
        <translation>Esto es una imagen. «flipwise-cli scan» la convierte en filas.</translation>
    </message>
</context>
<context>
    <name>CellAccessible</name>
    <message>
        <source>marked</source>
        <translation>marcada</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>goal: %1</source>
        <extracomment>%1 is &quot;lit&quot;, &quot;dark&quot; or &quot;state 2&quot;.</extracomment>
        <translation>objetivo: %1</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>hueco</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>estado %1</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>apagada</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>encendida</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>sin jugada</translation>
    </message>
    <message>
        <source>flips %1</source>
        <extracomment>%1 is the row and column of each cell, such as &quot;2,3 · 2,4 · 3,3&quot;.</extracomment>
        <translation>invierte %1</translation>
    </message>
    <message>
        <source>played</source>
        <translation>jugada hecha</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>tachada</translation>
    </message>
    <message>
        <source>still open</source>
        <translation>aún sin decidir</translation>
    </message>
    <message>
        <source>supposed move</source>
        <translation>jugada supuesta</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>jugada siguiente</translation>
    </message>
    <message>
        <source>move to make</source>
        <translation>jugada por hacer</translation>
    </message>
    <message>
        <source>Switch %1</source>
        <translation>Interruptor %1</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>resuelta</translation>
    </message>
    <message>
        <source>to be crossed out</source>
        <translation>por tachar</translation>
    </message>
    <message>
        <source>wrong, and no open move reaches it</source>
        <translation>está mal, y ninguna jugada sin decidir la alcanza</translation>
    </message>
    <message>
        <source>cell %1</source>
        <extracomment>%1 is the letter by which a hint names the cell.</extracomment>
        <translation>casilla %1</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Standard input cannot be read: %1.</source>
        <translation>No se puede leer la entrada estándar: %1.</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>No se puede escribir la salida: %1.</translation>
    </message>
</context>
<context>
    <name>DailyWording</name>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>%1 · par %2</source>
        <translation>%1 · par %2</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Played later</source>
        <translation>Jugado más tarde</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n days</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Result copied. It gives no move away.</source>
        <translation>Resultado copiado. No revela ninguna jugada.</translation>
    </message>
    <message>
        <source>Warm-up</source>
        <translation>Para empezar</translation>
    </message>
    <message>
        <source>Main</source>
        <extracomment>The second of a day&apos;s three puzzles.</extracomment>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
</context>
<context>
    <name>ExplainCommand</name>
    <message>
        <source>Gives a reason that a person can check for each move of a shortest plan.</source>
        <translation>Da, para cada jugada de un plan mínimo, una razón que una persona puede comprobar.</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Razonamiento</translation>
    </message>
    <message>
        <source>Reasons need two states, and at most %1 rows and %1 columns. Use “solve” for a plan.</source>
        <translation>Las razones requieren dos estados y, como mucho, %1 filas y %1 columnas. Usa «solve» para obtener un plan.</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 ya existe.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
</context>
<context>
    <name>GameWording</name>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>Puzle diario</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Juego libre</translation>
    </message>
    <message>
        <source>Your board</source>
        <translation>Tu tablero</translation>
    </message>
    <message>
        <source>Another Puzzle</source>
        <translation>Otro puzle</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>Siguiente nivel</translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>¡Perfecto!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message numerus="yes">
        <source>%n moves over par.</source>
        <translation>
            <numerusform>%n jugada sobre el par.</numerusform>
            <numerusform>%n jugadas sobre el par.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n days</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n moves, %1</source>
        <translation>
            <numerusform>Tu récord: %n jugada, %1</numerusform>
            <numerusform>Tu récord: %n jugadas, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n moves</source>
        <translation>
            <numerusform>Tu récord: %n jugada</numerusform>
            <numerusform>Tu récord: %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily logic puzzle</source>
        <translation>Puzle lógico diario</translation>
    </message>
    <message>
        <source>An earlier level</source>
        <translation>Un nivel antiguo</translation>
    </message>
    <message>
        <source>Finish the Chapter</source>
        <translation>Terminar el capítulo</translation>
    </message>
    <message>
        <source>Par is not known yet.</source>
        <translation>Aún no se conoce el par.</translation>
    </message>
    <message>
        <source>Par without help earns a crown.</source>
        <translation>Logra el par sin ayuda y ganarás una corona.</translation>
    </message>
    <message>
        <source>Play it again without help for a crown.</source>
        <translation>Juégalo otra vez sin ayuda para ganar una corona.</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Prints a puzzle whose par, the fewest moves that solve it, is proved.</source>
        <translation>Imprime un puzle cuyo par, el mínimo de jugadas que lo resuelven, está demostrado.</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>TAMAÑO</translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation>JUGADAS</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzle. By default a random one, which is printed.</source>
        <translation>La misma semilla da el mismo puzle. Por defecto, una aleatoria, que se imprime.</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>NÚMERO</translation>
    </message>
    <message>
        <source>Looking for par %1</source>
        <translation>Buscando par %1</translation>
    </message>
    <message>
        <source>Make a puzzle that needs no guess, of grade 1 (easy), 2 or 3.</source>
        <translation>Crea un puzle en el que no hay que adivinar, de grado 1 (fácil), 2 o 3.</translation>
    </message>
    <message>
        <source>GRADE</source>
        <translation>GRADO</translation>
    </message>
    <message>
        <source>Rows and columns: 5x5 by default, or 2x4 lamps for switches.</source>
        <translation>Filas y columnas: 5x5 por defecto, o 2x4 lámparas con interruptores.</translation>
    </message>
    <message>
        <source>Make a scramble that this many moves solve, and no fewer. Without it, hexagons and switches of two states need no guess, and other boards get a par that suits their size.</source>
        <translation>Crea un tablero al azar que se resuelve en estas jugadas, y no en menos. Si se omite, los hexágonos y los interruptores de dos estados salen sin adivinar, y los demás tableros reciben un par acorde con su tamaño.</translation>
    </message>
    <message>
        <source>Print the three puzzles of a day, such as 2027-03-15.</source>
        <translation>Imprime los tres puzles de un día, como 2027-03-15.</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>FECHA</translation>
    </message>
    <message>
        <source>Print one line of JSON for each puzzle.</source>
        <translation>Imprime una línea de JSON por puzle.</translation>
    </message>
    <message>
        <source>Looking for a fair puzzle</source>
        <translation>Buscando un puzle lógico</translation>
    </message>
    <message>
        <source>--daily takes a date such as 2027-03-15, and not “%1”.</source>
        <translation>--daily requiere una fecha como 2027-03-15, no «%1».</translation>
    </message>
</context>
<context>
    <name>GenerateWording</name>
    <message>
        <source>No move can spoil this goal, so there is nothing to solve.</source>
        <translation>Ninguna jugada puede estropear este objetivo, así que no hay nada que resolver.</translation>
    </message>
    <message>
        <source>Under the rule “%1”, no puzzle of size %2 has par %3. On this size, par is from 1 to at most %4.</source>
        <extracomment>%1 is the rule, and %2 the size.</extracomment>
        <translation>Con la regla «%1», ningún puzle de %2 tiene par %3. En este tamaño, el par es al menos 1 y no puede pasar de %4.</translation>
    </message>
    <message>
        <source>Under the rule “%1”, no puzzle of size %2 with par %3 was found. Try again, or try a lower par.</source>
        <translation>Con la regla «%1» no se encontró ningún puzle de %2 con par %3. Inténtalo de nuevo o prueba un par más bajo.</translation>
    </message>
    <message>
        <source>Under the rule “%1”, proving par %3 takes too long at size %2. Try another size, or a scramble with no set par.</source>
        <translation>Con la regla «%1» se tarda demasiado en demostrar el par %3 en un tablero de %2. Prueba con otro tamaño o con un tablero al azar sin par fijo.</translation>
    </message>
    <message>
        <source>The search for a puzzle of size %2 with par %3, under the rule “%1”, was stopped.</source>
        <translation>Se detuvo la búsqueda de un puzle de %2 con la regla «%1» y par %3.</translation>
    </message>
    <message>
        <source>With more than two states, or the goal of making all cells alike, there are only scrambles.</source>
        <translation>Con más de dos estados, o con el objetivo de igualar todas las casillas, solo hay tableros al azar.</translation>
    </message>
    <message>
        <source>No fair puzzle of grade %1 was found on this board. Try a larger board, or an easier puzzle.</source>
        <translation>No se encontró ningún puzle lógico de grado %1 en este tablero. Prueba con un tablero más grande o un puzle más fácil.</translation>
    </message>
    <message>
        <source>A fair puzzle may be at most %1. A larger board can only be a scramble.</source>
        <translation>Un puzle lógico puede ser como mucho de %1. Uno más grande solo puede ser un tablero al azar.</translation>
    </message>
    <message>
        <source>The search for a fair puzzle was stopped.</source>
        <translation>Se detuvo la búsqueda de un puzle lógico.</translation>
    </message>
</context>
<context>
    <name>HintPages</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>The heading of a hint, and which of its pictures is on show: &quot;What if · 2 of 4&quot;.</extracomment>
        <translation>%1 · %2 de %3</translation>
    </message>
    <message>
        <source>And Then?</source>
        <translation>¿Y luego?</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Play It</source>
        <translation>Juégala</translation>
    </message>
    <message>
        <source>Cross It Out</source>
        <translation>Táchala</translation>
    </message>
    <message>
        <source>Cross Them Out</source>
        <translation>Táchalas</translation>
    </message>
    <message>
        <source>Aim to have every cell end as “%1”.</source>
        <extracomment>%1 is &quot;dark&quot;, &quot;lit&quot; or &quot;state 2&quot;.</extracomment>
        <translation>Intenta que todas las casillas acaben como «%1».</translation>
    </message>
    <message>
        <source>This is easier to see without some of your moves, so they are hidden for now.</source>
        <translation>Esto se ve mejor sin algunas de tus jugadas, así que por ahora están ocultas.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>The easy crosses are drawn for you.</source>
        <translation>Las aspas fáciles ya están puestas.</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Paso a paso</translation>
    </message>
    <message>
        <source>You have crossed out a move that you need.</source>
        <translation>Tachaste una jugada que necesitas.</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>Es la jugada %1.</translation>
    </message>
    <message>
        <source>A cross is wrong</source>
        <translation>Un aspa está mal</translation>
    </message>
    <message>
        <source>Take the Cross Off</source>
        <translation>Quita el aspa</translation>
    </message>
    <message>
        <source>Several ways are equally short, so no move is forced.</source>
        <translation>Hay varios caminos igual de cortos, así que ninguna jugada es obligada.</translation>
    </message>
    <message>
        <source>Nothing simple decides a move here.</source>
        <translation>Aquí no hay nada sencillo que decida una jugada.</translation>
    </message>
    <message>
        <source>But chasing the lights works from here.</source>
        <translation>Pero desde aquí puedes perseguir las luces.</translation>
    </message>
    <message>
        <source>You can have a good move instead.</source>
        <translation>Si quieres, puedes ver una buena jugada.</translation>
    </message>
    <message>
        <source>Still looking for a reason…</source>
        <translation>Aún buscando una razón…</translation>
    </message>
    <message>
        <source>No short reason</source>
        <translation>Sin razón breve</translation>
    </message>
    <message>
        <source>Show Me How</source>
        <translation>Enséñame</translation>
    </message>
    <message>
        <source>Show a Move</source>
        <translation>Ver jugada</translation>
    </message>
    <message>
        <source>Go down row by row, and fix each wrong cell by tapping the cell below it.</source>
        <translation>Baja fila por fila y arregla cada casilla que esté mal tocando la de debajo.</translation>
    </message>
    <message>
        <source>First make the marked taps in the top row.</source>
        <translation>Primero toca las casillas marcadas de la primera fila.</translation>
    </message>
    <message>
        <source>Chase the lights</source>
        <translation>Persigue las luces</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>Juégalas</translation>
    </message>
    <message numerus="yes">
        <source>This move starts a shortest way to the goal: %n moves.</source>
        <translation>
            <numerusform>Con esta jugada empieza un camino mínimo al objetivo: %n jugada.</numerusform>
            <numerusform>Con esta jugada empieza un camino mínimo al objetivo: %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move starts the best way found so far: %n moves.</source>
        <translation>
            <numerusform>Con esta jugada empieza el mejor camino hallado hasta ahora: %n jugada.</numerusform>
            <numerusform>Con esta jugada empieza el mejor camino hallado hasta ahora: %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>Una buena jugada</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n Moves</source>
        <translation>
            <numerusform>Deshacer %n jugada</numerusform>
            <numerusform>Deshacer %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the marked move, and you can still win at par.</source>
        <translation>Deshaz la jugada marcada y aún podrás lograr el par.</translation>
    </message>
    <message>
        <source>Undo the marked moves, and you can still win at par. Your other moves stay.</source>
        <translation>Deshaz las jugadas marcadas y aún podrás lograr el par. Las demás se quedan.</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>Fue la jugada %1.</translation>
    </message>
    <message>
        <source>Move %1 cost you par</source>
        <translation>La jugada %1 te costó el par</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>Ya no llegas al par</translation>
    </message>
    <message>
        <source>This is the board before that move.</source>
        <translation>Así estaba el tablero antes de esa jugada.</translation>
    </message>
</context>
<context>
    <name>JudgeCommand</name>
    <message>
        <source>Answers Codeforces problem 1439A2. Standard input has a count of tables, then
for each a line “rows columns” and its rows of digits. The answer for each is a
count of Trio moves that clear it, then a line “r1 c1 r2 c2 r3 c3” for each move.</source>
        <translation>Resuelve el problema 1439A2 de Codeforces. La entrada estándar trae el número de
tablas y, por cada una, una línea «filas columnas» y sus filas de dígitos. Cada
respuesta es el número de jugadas de Trío que la apagan, seguido de una línea
«r1 c1 r2 c2 r3 c3» por jugada.</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Chasing the lights</source>
        <translation>Perseguir las luces</translation>
    </message>
    <message>
        <source>Push the lights down the board, row by row.</source>
        <translation>Empuja las luces hacia abajo, fila por fila.</translation>
    </message>
    <message>
        <source>Your own table</source>
        <translation>Tu propia tabla</translation>
    </message>
    <message>
        <source>Find the seven lines that solve every 5 × 5 board.</source>
        <translation>Descubre las siete líneas que resuelven todo tablero de 5 × 5.</translation>
    </message>
    <message>
        <source>From a chase to par</source>
        <translation>De la persecución al par</translation>
    </message>
    <message>
        <source>Shorten a solution with taps that change nothing.</source>
        <translation>Acorta una solución con toques que no cambian nada.</translation>
    </message>
    <message>
        <source>Tap below the light</source>
        <translation>Toca debajo de la luz</translation>
    </message>
    <message>
        <source>Turn every light off, from the top down. To turn a light off, tap the cell below it: that changes nothing else in the light’s row.</source>
        <translation>Apaga todas las luces, de arriba abajo. Para apagar una luz, toca la casilla de debajo: así no cambia nada más en la fila de esa luz.</translation>
    </message>
    <message>
        <source>That is a chase. Once a row is dark, no later tap reaches it.</source>
        <translation>Eso es una persecución. Cuando una fila queda apagada, ningún toque posterior la alcanza.</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>Fila por fila</translation>
    </message>
    <message>
        <source>Now only the lights are marked. New ones will come on lower down: leave them until it is their turn.</source>
        <translation>Ahora solo están marcadas las luces. Más abajo se encenderán otras: déjalas hasta que les llegue el turno.</translation>
    </message>
    <message>
        <source>A chase needs no plan. Each row tells you what to tap in the next.</source>
        <translation>Para perseguir no hace falta un plan. Cada fila te dice qué tocar en la siguiente.</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Por tu cuenta</translation>
    </message>
    <message>
        <source>Chase these lights down without any marks.</source>
        <translation>Persigue estas luces hacia abajo sin ninguna marca.</translation>
    </message>
    <message>
        <source>You can chase. Where the goal is to light every cell, chase the dark cells instead. Some boards keep lights in the last row, and the next lesson deals with those.</source>
        <translation>Ya sabes perseguir. Si el objetivo es encender todas las casillas, persigue las apagadas. En algunos tableros quedan luces en la última fila, y de eso trata la próxima lección.</translation>
    </message>
    <message>
        <source>Chase the lights down to the last row.</source>
        <translation>Persigue las luces hasta la última fila.</translation>
    </message>
    <message>
        <source>Find your last row in the table, and tap the cells of the top row that its line shows.</source>
        <translation>Busca tu última fila en la tabla y toca las casillas de la primera fila que indica su línea.</translation>
    </message>
    <message>
        <source>Now chase once more.</source>
        <translation>Ahora persigue otra vez.</translation>
    </message>
    <message>
        <source>An experiment</source>
        <translation>Un experimento</translation>
    </message>
    <message>
        <source>A chase often leaves lights in the last row. It never taps the top row, so the cure must lie there. Try it on this dark board: tap the first cell.</source>
        <translation>Una persecución suele dejar luces en la última fila. Como al perseguir nunca tocas la primera fila, el remedio tiene que estar ahí. Pruébalo en este tablero apagado: toca la primera casilla.</translation>
    </message>
    <message>
        <source>That tap and a chase flip just these three cells. So whenever the last row looks like this, they will turn it off. That is the first line of your table.</source>
        <translation>Ese toque y una persecución invierten solo estas tres casillas. Así que, siempre que la última fila quede así, la apagarán. Esa es la primera línea de tu tabla.</translation>
    </message>
    <message>
        <source>Now try the second cell of the top row.</source>
        <translation>Ahora prueba la segunda casilla de la primera fila.</translation>
    </message>
    <message>
        <source>A second line. The board is the same in a mirror, so the fourth and fifth cells give you two more for nothing.</source>
        <translation>Ya tienes la segunda línea. El tablero es simétrico, así que la cuarta y la quinta casilla te regalan otras dos.</translation>
    </message>
    <message>
        <source>Only the middle cell is left to try.</source>
        <translation>Solo falta probar la casilla del centro.</translation>
    </message>
    <message>
        <source>Five lines, one for each cell of the top row.</source>
        <translation>Cinco líneas, una por cada casilla de la primera fila.</translation>
    </message>
    <message>
        <source>Taps can be combined. Try the first two cells together.</source>
        <translation>Los toques se pueden combinar. Prueba las dos primeras casillas juntas.</translation>
    </message>
    <message>
        <source>Use the table</source>
        <translation>Usa la tabla</translation>
    </message>
    <message>
        <source>Chase, look up, chase again. That solves every 5 × 5 board that can be solved. Other sizes have other tables, which you can find in the same way.</source>
        <translation>Persigue, consulta y vuelve a perseguir. Así se resuelve todo tablero de 5 × 5 que tenga solución. Otros tamaños tienen otras tablas, que puedes hallar del mismo modo.</translation>
    </message>
    <message>
        <source>Taps that change nothing</source>
        <translation>Toques que no cambian nada</translation>
    </message>
    <message>
        <source>The board is as it was. Such a set of taps is a quiet pattern, and a 5 × 5 board has three.</source>
        <translation>El tablero quedó como estaba. Un conjunto de toques así es un patrón neutro, y un tablero de 5 × 5 tiene tres.</translation>
    </message>
    <message>
        <source>Count the dots</source>
        <translation>Cuenta los puntos</translation>
    </message>
    <message numerus="yes">
        <source>A second tap on a cell undoes the first, and takes its dot away. So the dotted cells alone solve this board, in %n moves.</source>
        <translation>
            <numerusform>Un segundo toque en una casilla anula el primero y le quita el punto. Así que las casillas con punto bastan para resolver este tablero, en %n jugada.</numerusform>
            <numerusform>Un segundo toque en una casilla anula el primero y le quita el punto. Así que las casillas con punto bastan para resolver este tablero, en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a quiet pattern</source>
        <translation>Añade un patrón neutro</translation>
    </message>
    <message>
        <source>Fewer dots, and still solved. When no pattern has dots on more than half of its cells, the dots are a solution at par.</source>
        <translation>Hay menos puntos, y el tablero sigue resuelto. Cuando ningún patrón tiene puntos en más de la mitad de sus casillas, los puntos son una solución que logra el par.</translation>
    </message>
    <message>
        <source>Play it at par</source>
        <translation>Logra el par</translation>
    </message>
    <message>
        <source>That is par. In a game, note the dots, restart, and tap just those.</source>
        <translation>Lograste el par. En una partida, anota los puntos, reinicia y toca solo esas casillas.</translation>
    </message>
    <message>
        <source>A chase has left these dots. Find the pattern that has dots on more than half of its cells, and tap it.</source>
        <translation>Una persecución dejó estos puntos. Busca el patrón que tiene puntos en más de la mitad de sus casillas y tócalo.</translation>
    </message>
    <message>
        <source>That is their two lines laid over each other: a cell that is lit in both goes dark. Cells 1 and 4 together give the last line. A board that ends in any other way cannot be solved.</source>
        <translation>Son sus dos líneas superpuestas: una casilla encendida en ambas se apaga. Las casillas 1 y 4 juntas dan la línea que faltaba. Un tablero que acabe de otra forma no tiene solución.</translation>
    </message>
    <message>
        <source>Row %1 is the highest with a light. Tap below each of its lights.</source>
        <translation>La fila %1 es la más alta que tiene alguna luz. Toca debajo de cada una de sus luces.</translation>
    </message>
    <message>
        <source>A chase needs no crosses.</source>
        <translation>Para perseguir no hacen falta aspas.</translation>
    </message>
    <message>
        <source>That tap is too high. A chase taps the row below the lights.</source>
        <translation>Ese toque queda muy arriba. En una persecución se toca la fila de debajo de las luces.</translation>
    </message>
    <message>
        <source>That tap is too low. Finish the highest row first.</source>
        <translation>Ese toque queda muy abajo. Termina antes la fila más alta con luces.</translation>
    </message>
    <message>
        <source>The cell above that one is dark already, and the tap would light it.</source>
        <translation>La casilla de encima ya está apagada, y ese toque la encendería.</translation>
    </message>
    <message>
        <source>The marked line of the table looks like your last row. Tap its dots in the top row.</source>
        <translation>La línea marcada de la tabla es igual que tu última fila. Toca sus puntos en la primera fila.</translation>
    </message>
    <message>
        <source>The table gives other cells for this last row.</source>
        <translation>Para esta última fila, la tabla indica otras casillas.</translation>
    </message>
    <message>
        <source>This pattern has %1 cells, and %2 of them had a dot: more than half.</source>
        <translation>Este patrón tiene %1 casillas, y en %2 de ellas había un punto: más de la mitad.</translation>
    </message>
    <message>
        <source>That cell is not in the pattern that covers the most dots.</source>
        <translation>Esa casilla no está en el patrón que cubre más puntos.</translation>
    </message>
    <message>
        <source>Tap only the green cells.</source>
        <translation>Toca solo las casillas verdes.</translation>
    </message>
    <message>
        <source>You have tapped that cell. A second tap would undo the first.</source>
        <translation>Ya tocaste esa casilla. Un segundo toque anularía el primero.</translation>
    </message>
    <message>
        <source>The table is yours, and now appears when you have chased a 5 × 5 board. To save moves, look up your last row, restart, and tap the top cells before you chase.</source>
        <translation>La tabla es tuya: ahora aparecerá cuando hayas perseguido las luces de un tablero de 5 × 5. Para ahorrar jugadas, busca tu última fila, reinicia y toca las casillas de arriba antes de perseguir.</translation>
    </message>
    <message>
        <source>Tap all the green cells, in any order, and watch what becomes of the lights.</source>
        <translation>Toca todas las casillas verdes, en cualquier orden, y mira qué pasa con las luces.</translation>
    </message>
    <message>
        <source>Tap all the green cells. They are a quiet pattern, so the board ends solved again. Watch the blue dots: more go than come.</source>
        <translation>Toca todas las casillas verdes. Son un patrón neutro, así que el tablero vuelve a quedar resuelto. Mira los puntos azules: se van más de los que llegan.</translation>
    </message>
    <message>
        <source>Here is the board from the start. Tap only the cells that had a dot: they are now green.</source>
        <translation>Este es el tablero del principio. Toca solo las casillas que tenían punto: ahora son verdes.</translation>
    </message>
    <message>
        <source>You can bring any 5 × 5 board to par. The Workshop shows the patterns of other boards.</source>
        <translation>Ya puedes lograr el par en cualquier tablero de 5 × 5. El Taller muestra los patrones de otros tableros.</translation>
    </message>
    <message>
        <source>When only one move can reach a cell, that cell decides.</source>
        <translation>Si solo una jugada alcanza una casilla, esa casilla decide.</translation>
    </message>
    <message>
        <source>Let the number of moves tell you which ones can be right.</source>
        <translation>El número de jugadas te dice cuáles pueden servir.</translation>
    </message>
    <message>
        <source>Par is the fewest moves that solve a board. With many lights and few moves, each move has to turn a lot of them off.</source>
        <translation>El par es el mínimo de jugadas que resuelven un tablero. Con muchas luces y pocas jugadas, cada jugada tiene que apagar muchas.</translation>
    </message>
    <message>
        <source>Count the lights and the moves left. A move that does too little cannot be part of par.</source>
        <translation>Cuenta las luces y las jugadas que quedan. Con una jugada que apaga muy pocas no lograrás el par.</translation>
    </message>
    <message>
        <source>Two cells that nearly always flip together give a move away.</source>
        <translation>Dos casillas que casi siempre se invierten juntas delatan una jugada.</translation>
    </message>
    <message>
        <source>Most moves flip both of these cells, or neither. Look for the one move that flips just one of them.</source>
        <translation>Casi todas las jugadas invierten estas dos casillas, o ninguna. Busca la única que invierte solo una.</translation>
    </message>
    <message>
        <source>Lights that no move joins need one move each.</source>
        <translation>Las luces que ninguna jugada une necesitan una jugada cada una.</translation>
    </message>
    <message>
        <source>No move reaches two of these lights, so each needs a move of its own. Is any move left for something else?</source>
        <translation>Ninguna jugada alcanza dos de estas luces, así que cada una necesita la suya. ¿Sobra alguna jugada para otra cosa?</translation>
    </message>
    <message>
        <source>When such lights use up all your moves, cross out every move that reaches none of them.</source>
        <translation>Si esas luces gastan todas tus jugadas, tacha cada jugada que no alcance ninguna.</translation>
    </message>
    <message>
        <source>Three cells that flip two at a time give a move away.</source>
        <translation>Tres casillas que se invierten de dos en dos delatan una jugada.</translation>
    </message>
    <message>
        <source>Most moves that reach these three cells flip two of them. Look for the one move that does not.</source>
        <translation>Casi todas las jugadas que alcanzan estas tres casillas invierten dos. Busca la única que no lo hace.</translation>
    </message>
    <message>
        <source>Try a move in your head, and see where it leads.</source>
        <translation>Imagina una jugada y mira adónde lleva.</translation>
    </message>
    <message>
        <source>Suppose that you played the move with the question mark. What would you have to do next, and would that work?</source>
        <translation>Supón que haces la jugada del signo de interrogación. ¿Qué tendrías que hacer después? ¿Saldría bien?</translation>
    </message>
    <message>
        <source>If a move leads to a dead end, cross it out. That is often all that you need to go on.</source>
        <translation>Si una jugada lleva a un callejón sin salida, táchala. Muchas veces basta con eso para seguir.</translation>
    </message>
    <message>
        <source>Right! Now finish the board.</source>
        <translation>¡Eso es! Ahora termina el tablero.</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>La idea</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>Una vez más</translation>
    </message>
    <message>
        <source>Look for a move to cross out, with a right click or X.</source>
        <translation>Busca una jugada para tachar, con un clic derecho o X.</translation>
    </message>
    <message>
        <source>That is the move, but you need it. Play it.</source>
        <translation>Esa es la jugada, pero la necesitas. Juégala.</translation>
    </message>
    <message>
        <source>You still need that move.</source>
        <translation>Aún necesitas esa jugada.</translation>
    </message>
    <message>
        <source>Turn every light off. Some cells have only one move that can flip them. Play each move once at most: a second time would undo it.</source>
        <translation>Apaga todas las luces. Algunas casillas solo se invierten con una jugada. Haz cada jugada una vez como mucho: la segunda la deshace.</translation>
    </message>
    <message>
        <source>If only one move can flip a lit cell, play it. If the cell is dark, cross that move out.</source>
        <translation>Si solo una jugada puede invertir una casilla encendida, hazla. Si la casilla está apagada, tacha esa jugada.</translation>
    </message>
    <message>
        <source>If one cell is lit and the other dark, play the move that flips just one. If they match, cross it out.</source>
        <translation>Si una casilla está encendida y la otra apagada, haz la jugada que invierte solo una. Si son iguales, táchala.</translation>
    </message>
    <message>
        <source>Flipping two at a time cannot clear one light, or three. For that you need the odd move out. Look for such cells in corners and beside locks.</source>
        <translation>De dos en dos no se puede apagar una luz, ni tres. Para eso hace falta la jugada distinta. Busca esas casillas en las esquinas y junto a los candados.</translation>
    </message>
    <message>
        <source>Answer by playing a move, or by crossing one out.</source>
        <translation>Responde haciendo una jugada o tachándola.</translation>
    </message>
    <message>
        <source>Use the same idea on this board.</source>
        <translation>Usa la misma idea en este tablero.</translation>
    </message>
    <message>
        <source>Turn every light off without a guess.</source>
        <translation>Apaga todas las luces sin adivinar.</translation>
    </message>
    <message>
        <source>You can use this idea now, and hints will call it by its name.</source>
        <translation>Ya sabes usar esta idea, y las pistas la llamarán por su nombre.</translation>
    </message>
    <message>
        <source>That is right too, but it comes later. First answer the question below.</source>
        <translation>Eso también es correcto, pero viene después. Responde primero a la pregunta de abajo.</translation>
    </message>
    <message>
        <source>Not that one. Read the question below once more.</source>
        <translation>Esa no. Vuelve a leer la pregunta de abajo.</translation>
    </message>
    <message>
        <source>Think that move through before you play it. If it fails, cross it out with a right click or X.</source>
        <translation>Piensa esa jugada antes de hacerla. Si falla, táchala con un clic derecho o X.</translation>
    </message>
    <message>
        <source>After that move you could not finish in the moves that are left.</source>
        <translation>Tras esa jugada no podrías terminar con las que quedan.</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>First taps</source>
        <translation>Primeros toques</translation>
    </message>
    <message>
        <source>A tap flips a plus.</source>
        <translation>Un toque invierte una cruz.</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>Chispa</translation>
    </message>
    <message>
        <source>At the border, the plus is cut off. A corner flips only three cells.</source>
        <translation>En el borde, la cruz queda recortada. Una esquina solo invierte tres casillas.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Solapamientos</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gemelos</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>Roble</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>Herradura</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <translation>Gota</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>Zorro</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>Velas</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>Ojo</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>The chase</source>
        <translation>La persecución</translation>
    </message>
    <message>
        <source>The top row decides all the rest.</source>
        <translation>La primera fila decide todo lo demás.</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>Platillo</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each lit cell.</source>
        <translation>Ve fila por fila desde arriba y toca justo debajo de cada casilla encendida.</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>Escarabajo</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>Tulipán</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>Candado</translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation>Taza</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>Sonrisa</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>Paraguas</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>Many solutions, few of them short.</source>
        <translation>Muchas soluciones, pocas de ellas cortas.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Diana</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Gema</translation>
    </message>
    <message>
        <source>Fir</source>
        <translation>Abeto</translation>
    </message>
    <message>
        <source>Visitor</source>
        <translation>Visitante</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Corazón</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>Copo</translation>
    </message>
    <message>
        <source>Elbows</source>
        <translation>Codos</translation>
    </message>
    <message>
        <source>A move flips an L of three cells.</source>
        <translation>Una jugada invierte una L de tres casillas.</translation>
    </message>
    <message>
        <source>On the keyboard, the arrows move the elbow, R turns the L, and Enter plays it.</source>
        <translation>Con el teclado, las flechas mueven el codo, R gira la L e Intro la juega.</translation>
    </message>
    <message>
        <source>Light a cell to turn others off.</source>
        <translation>Enciende una casilla para apagar otras.</translation>
    </message>
    <message>
        <source>Melody</source>
        <translation>Melodía</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Hongo</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Fantasma</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>Molinete</translation>
    </message>
    <message>
        <source>A new rule: a move flips an L. Drag over the three lit cells to turn them off.</source>
        <translation>Una regla nueva: una jugada invierte una L. Arrastra sobre las tres casillas encendidas para apagarlas.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La tabla</translation>
    </message>
    <message>
        <source>The last row tells you how to begin.</source>
        <translation>La última fila te dice cómo empezar.</translation>
    </message>
    <message>
        <source>Chase once, and note the last row. Restart, tap the top cells that fix it, and chase again.</source>
        <translation>Persigue una vez y anota la última fila. Reinicia, toca las casillas de arriba que la arreglan y vuelve a perseguir.</translation>
    </message>
    <message>
        <source>Each size has its own table. To find it, tap one top cell, chase, and see what changes.</source>
        <translation>Cada tamaño tiene su tabla. Para hallarla, toca una casilla de arriba, persigue y mira qué cambia.</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>Espada</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Candados</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Portón</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Detours</source>
        <translation>Rodeos</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>Islas</translation>
    </message>
    <message>
        <source>An L needs all three of its cells, so few fit along the coast.</source>
        <translation>Una L necesita sus tres casillas, así que en la costa caben pocas.</translation>
    </message>
    <message>
        <source>Beside a hole the plus is cut off, just as at the border.</source>
        <translation>Junto a un hueco, la cruz queda recortada, igual que en el borde.</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>Volcán</translation>
    </message>
    <message>
        <source>Round the edge</source>
        <translation>Cruzar el borde</translation>
    </message>
    <message>
        <source>Opposite edges meet.</source>
        <translation>Los bordes opuestos se unen.</translation>
    </message>
    <message>
        <source>Bracelet</source>
        <translation>Pulsera</translation>
    </message>
    <message>
        <source>One row whose ends meet is a ring.</source>
        <translation>Una fila cuyos extremos se unen es un anillo.</translation>
    </message>
    <message>
        <source>An L, too, can reach round the edge.</source>
        <translation>Una L también puede cruzar el borde.</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Camello</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>Bota</translation>
    </message>
    <message>
        <source>A locked cell cannot be the elbow of an L.</source>
        <translation>Una casilla bloqueada no puede ser el codo de una L.</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>Carpa</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>Trofeo</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>Imán</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>Búho</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>Cangrejo</translation>
    </message>
    <message>
        <source>Other shapes</source>
        <translation>Otras formas</translation>
    </message>
    <message>
        <source>A tap need not flip a plus.</source>
        <translation>Un toque no siempre invierte una cruz.</translation>
    </message>
    <message>
        <source>Here a tap flips its whole row and column.</source>
        <translation>Aquí un toque invierte toda su fila y su columna.</translation>
    </message>
    <message>
        <source>Here a tap flips a square of nine cells.</source>
        <translation>Aquí un toque invierte un cuadrado de nueve casillas.</translation>
    </message>
    <message>
        <source>Here a tap flips a T, always the same way up.</source>
        <translation>Aquí un toque invierte una T, siempre con la misma orientación.</translation>
    </message>
    <message>
        <source>Three states</source>
        <translation>Tres estados</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>Muy separadas</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>De tres en tres</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>Sombrero</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>Cisne</translation>
    </message>
    <message>
        <source>You can also play an L with one click. Click its elbow, near the corner between its two arms.</source>
        <translation>También puedes jugar una L con un solo clic. Haz clic en su codo, cerca de la esquina que queda entre sus dos brazos.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Primeros pasos</translation>
    </message>
    <message>
        <source>A tap flips a cell and the four beside it. Tap the middle to turn them all off.</source>
        <translation>Un toque invierte una casilla y las cuatro de al lado. Toca la del centro para apagarlas todas.</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>Amapola</translation>
    </message>
    <message>
        <source>Par is the fewest taps that can do it. A slip costs nothing: tap again to take it back.</source>
        <translation>El par es el mínimo de toques que hacen falta. Equivocarse no cuesta nada: toca otra vez para deshacerlo.</translation>
    </message>
    <message>
        <source>A cell that is flipped twice is as it was. So the right tap may lie on a dark cell.</source>
        <translation>Una casilla que se invierte dos veces queda como estaba. Así que el toque bueno puede estar en una apagada.</translation>
    </message>
    <message>
        <source>Sock</source>
        <translation>Calcetín</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>Cerezas</translation>
    </message>
    <message>
        <source>Find the cell that only one tap can reach.</source>
        <translation>Busca la casilla que solo un toque puede alcanzar.</translation>
    </message>
    <message>
        <source>Would a tap light a cell for good? Cross it out with a right click or X.</source>
        <translation>¿Un toque dejaría una casilla encendida para siempre? Táchalo con un clic derecho o X.</translation>
    </message>
    <message>
        <source>A tap that you have made is used up. Look at what is left for the cells beside it.</source>
        <translation>Un toque que ya diste está gastado. Mira qué les queda a las casillas de al lado.</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>Manzana</translation>
    </message>
    <message>
        <source>No lit cell is down to one tap yet. Begin at a dark one, and cross out.</source>
        <translation>A ninguna casilla encendida le queda aún un solo toque. Empieza por una apagada, y tacha.</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>From chains of taps to what-ifs.</source>
        <translation>De las cadenas de toques al «¿y si…?».</translation>
    </message>
    <message>
        <source>Few taps, well hidden.</source>
        <translation>Pocos toques, bien escondidos.</translation>
    </message>
    <message>
        <source>Only four taps, and they overlap. First cross out those that would light too much.</source>
        <translation>Solo cuatro toques, y se solapan. Tacha primero los que encenderían demasiado.</translation>
    </message>
    <message>
        <source>The order of taps never matters, so begin with the one that you are sure of.</source>
        <translation>El orden de los toques nunca importa, así que empieza por el que tengas claro.</translation>
    </message>
    <message>
        <source>Count the other way: two of these taps make more lights than they put out.</source>
        <translation>Cuenta al revés: dos de estos toques encienden más luces de las que apagan.</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominó</translation>
    </message>
    <message>
        <source>Each tap decides the next.</source>
        <translation>Cada toque decide el siguiente.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancla</translation>
    </message>
    <message>
        <source>Only one cell is down to its last tap. Find it, and the rest falls.</source>
        <translation>Solo a una casilla le queda un único toque. Encuéntrala y caerá todo lo demás.</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>A cross is as good as a lock: it leaves the cells around it one tap fewer.</source>
        <translation>Un aspa vale tanto como un candado: deja un toque menos a las casillas de alrededor.</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>Fresa</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>The border gives nothing away this time. Look inside.</source>
        <translation>Esta vez el borde no revela nada. Mira dentro.</translation>
    </message>
    <message>
        <source>Two cells that only one tap can part.</source>
        <translation>Dos casillas que solo un toque separa.</translation>
    </message>
    <message>
        <source>When no single cell helps, look at two together. Which taps flip one without the other?</source>
        <translation>Si ninguna casilla ayuda por sí sola, mira dos a la vez. ¿Qué toques invierten una sin la otra?</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>Pingüino</translation>
    </message>
    <message>
        <source>If two cells match, cross out the only tap that would part them.</source>
        <translation>Si dos casillas son iguales, tacha el único toque que invertiría solo una.</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>Pulpo</translation>
    </message>
    <message>
        <source>Corners have the fewest taps, so pairs gather there.</source>
        <translation>Las esquinas tienen menos toques, así que allí abundan las parejas.</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>Mariquita</translation>
    </message>
    <message>
        <source>This time no pair gives you a tap. They only tell you what to cross out.</source>
        <translation>Esta vez ninguna pareja te da un toque. Solo te dicen qué tachar.</translation>
    </message>
    <message>
        <source>Three cells, and one tap that is odd.</source>
        <translation>Tres casillas y un toque diferente.</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>Iglú</translation>
    </message>
    <message>
        <source>Find three cells that every tap but one flips two at a time.</source>
        <translation>Busca tres casillas que todos los toques, menos uno, invierten de dos en dos.</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>Pastel</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>Cactus</translation>
    </message>
    <message>
        <source>Three dark cells can tell you as much as three lit ones.</source>
        <translation>Tres casillas apagadas dicen tanto como tres encendidas.</translation>
    </message>
    <message>
        <source>Try a tap in your head.</source>
        <translation>Imagina un toque.</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>Fogata</translation>
    </message>
    <message>
        <source>Pick a cell with two taps left, and suppose one of them. Does it strand a light?</source>
        <translation>Elige una casilla a la que le queden dos toques y supón que das uno. ¿Queda alguna luz imposible de apagar?</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>Oso</translation>
    </message>
    <message>
        <source>A wrong guess fails within a few steps. If yours runs on, try another.</source>
        <translation>Una suposición falsa falla en pocos pasos. Si la tuya se alarga, prueba otra.</translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation>Tractor</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>Trío</translation>
    </message>
    <message>
        <source>Eighteen lights and six moves: every L must cover three of them.</source>
        <translation>Dieciocho luces y seis jugadas: cada L debe cubrir tres.</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>Camisa</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>Bellota</translation>
    </message>
    <message>
        <source>An L that cuts off one or two lights is a waste, however well it fits.</source>
        <translation>Una L que deja aisladas una o dos luces es inútil, por bien que encaje.</translation>
    </message>
    <message>
        <source>Burger</source>
        <translation>Hamburguesa</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Oveja</translation>
    </message>
    <message>
        <source>Sixteen lights and six moves. This time two flips are to spare, so one cell is flipped twice.</source>
        <translation>Dieciséis luces y seis jugadas. Esta vez hay un margen de dos, así que una casilla se invierte dos veces.</translation>
    </message>
    <message>
        <source>Find a light that no L of three lights covers. The detour must be there.</source>
        <translation>Busca una luz que no quepa en ninguna L de tres luces. El rodeo tiene que estar ahí.</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>Muñeco de nieve</translation>
    </message>
    <message>
        <source>Once the spare flips are spent, every L must fit exactly.</source>
        <translation>Cuando se acaba el margen, cada L debe encajar justo.</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>Dinosaurio</translation>
    </message>
    <message>
        <source>Cells that flip together stay alike.</source>
        <translation>Las casillas que se invierten juntas siguen iguales.</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>Pollito</translation>
    </message>
    <message>
        <source>Locks take elbows away, so look for pairs beside them.</source>
        <translation>Los candados quitan codos, así que busca parejas a su lado.</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <translation>Flamenco</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>Loro</translation>
    </message>
    <message>
        <source>Two dark cells are twins too.</source>
        <translation>Dos casillas apagadas también son gemelas.</translation>
    </message>
    <message>
        <source>Lights that no L can share.</source>
        <translation>Luces que no caben en una misma L.</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Lápiz</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>Plátano</translation>
    </message>
    <message>
        <source>Tips and corners make good lone lights.</source>
        <translation>En las puntas y las esquinas suele haber luces solitarias.</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>Martillo</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>Follow an L until it fails.</source>
        <translation>Sigue una L hasta que falle.</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>Foca</translation>
    </message>
    <message>
        <source>Suppose that you played an L, and follow what it forces. If you soon get stuck, cross it out.</source>
        <translation>Supón que juegas una L y sigue las jugadas a las que obliga. Si pronto te atascas, táchala.</translation>
    </message>
    <message>
        <source>Chess knight</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>To run out of moves is a dead end too.</source>
        <translation>Quedarse sin jugadas también es un callejón sin salida.</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>Helicóptero</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>Ask what would happen without an L, and not only with it.</source>
        <translation>Pregúntate qué pasaría sin una L, y no solo con ella.</translation>
    </message>
    <message>
        <source>Curiosities</source>
        <translation>Curiosidades</translation>
    </message>
    <message>
        <source>Switches, hexagons and other ways to flip.</source>
        <translation>Interruptores, hexágonos y otras formas de invertir.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>Six neighbours in place of four.</source>
        <translation>Seis vecinas en vez de cuatro.</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Tortuga marina</translation>
    </message>
    <message>
        <source>A tap flips a hexagon and all that touch it.</source>
        <translation>Un toque invierte un hexágono y todos los que lo rodean.</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>Uvas</translation>
    </message>
    <message>
        <source>Clownfish</source>
        <translation>Pez payaso</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Balón</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>The lamps cannot be tapped.</source>
        <translation>Las lámparas no se pueden tocar.</translation>
    </message>
    <message>
        <source>Each switch flips its own lamps. Find a lamp that only one switch reaches.</source>
        <translation>Cada interruptor invierte sus propias lámparas. Busca una lámpara que solo un interruptor alcance.</translation>
    </message>
    <message>
        <source>A dark lamp with one switch left says that you do not need that switch.</source>
        <translation>Si a una lámpara apagada le queda un solo interruptor, no lo necesitas.</translation>
    </message>
    <message>
        <source>Two lamps on nearly the same switches make a pair, wherever they stand.</source>
        <translation>Dos lámparas con casi los mismos interruptores son pareja, estén donde estén.</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Silla</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lámpara</translation>
    </message>
    <message>
        <source>The switch that would put out the most lamps is not one that you need.</source>
        <translation>El interruptor que más lámparas apagaría no te hace falta.</translation>
    </message>
    <message>
        <source>The outline is the clue.</source>
        <translation>La clave está en el contorno.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Estrella</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>The end of a leg has the fewest taps of all.</source>
        <translation>La punta de una pata es la que menos toques tiene.</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>Amanecer</translation>
    </message>
    <message>
        <source>A tap at the border carries on at the opposite side.</source>
        <translation>Un toque en el borde continúa por el lado opuesto.</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>Regalo</translation>
    </message>
    <message>
        <source>Without corners, only the locks give you a start.</source>
        <translation>Sin esquinas, solo los candados te dicen por dónde empezar.</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>Abeja</translation>
    </message>
    <message>
        <source>This picture has slid over the edge. It is whole again once you have won.</source>
        <translation>Este dibujo se deslizó por el borde. Volverá a estar entero cuando ganes.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>Molino</translation>
    </message>
    <message>
        <source>Here a tap flips an X. On a chessboard it would never leave its colour.</source>
        <translation>Aquí un toque invierte una X. En un tablero de ajedrez nunca saldría de su color.</translation>
    </message>
    <message>
        <source>Palm</source>
        <translation>Palmera</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>Dado</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>Panda</translation>
    </message>
    <message>
        <source>Here a tap flips its four neighbours, and leaves its own cell alone.</source>
        <translation>Aquí un toque invierte las cuatro vecinas, pero no su propia casilla.</translation>
    </message>
    <message>
        <source>Each cell goes from dark to one dot, to two, and back.</source>
        <translation>Cada casilla pasa de apagada a un punto, a dos, y vuelta a empezar.</translation>
    </message>
    <message>
        <source>First aid</source>
        <translation>Botiquín</translation>
    </message>
    <message>
        <source>A tap adds a dot to its cells, and a third dot turns a cell off. Tap the middle twice.</source>
        <translation>Un toque añade un punto a sus casillas, y el tercer punto las apaga. Toca el centro dos veces.</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>Cuadro</translation>
    </message>
    <message>
        <source>A cell with two dots needs one more tap, and a cell with one dot needs two.</source>
        <translation>Una casilla con dos puntos necesita un toque más, y una con un punto necesita dos.</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>Cerdo</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>Trompo</translation>
    </message>
    <message>
        <source>Three taps in one place change nothing.</source>
        <translation>Tres toques en el mismo sitio no cambian nada.</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Globo</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <translation>Semáforo</translation>
    </message>
    <message>
        <source>Two of these switches turn a lamp back.</source>
        <translation>Dos de estos interruptores hacen retroceder una lámpara.</translation>
    </message>
    <message>
        <source>Chasing</source>
        <translation>Persecución</translation>
    </message>
    <message>
        <source>A method for any Plus board, for those who like methods.</source>
        <translation>Un método para todo tablero Plus, si te gustan los métodos.</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Rayo</translation>
    </message>
    <message>
        <source>A chase from the top fails here. Begin at the bottom, and chase upwards.</source>
        <translation>Aquí no sirve perseguir desde arriba. Empieza abajo y persigue hacia arriba.</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Botella</translation>
    </message>
    <message>
        <source>The top taps mirror each other here. That leaves few to try.</source>
        <translation>Aquí los toques de arriba son simétricos. Así quedan pocos por probar.</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>Montaña</translation>
    </message>
    <message>
        <source>Chase from left to right, and the table has four cells in place of seven.</source>
        <translation>Persigue de izquierda a derecha, y la tabla tendrá cuatro casillas en vez de siete.</translation>
    </message>
    <message>
        <source>Fried egg</source>
        <translation>Huevo frito</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>Vaca</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>Calavera</translation>
    </message>
    <message>
        <source>Here no quiet pattern helps. All four solutions are equally long.</source>
        <translation>Aquí no ayuda ningún patrón neutro. Las cuatro soluciones son igual de largas.</translation>
    </message>
    <message>
        <source>Learn to play Plus and Trio.</source>
        <translation>Aprende a jugar a Plus y a Trío.</translation>
    </message>
    <message>
        <source>Stuck? H shows where to look. It costs no star, only the crown.</source>
        <translation>¿Te atascaste? H te muestra dónde mirar. No cuesta estrellas, solo la corona.</translation>
    </message>
    <message>
        <source>Two moves make six flips, and six cells are lit. So you have no flips to spare: each L must cover three lights.</source>
        <translation>Dos jugadas invierten seis casillas, y hay seis encendidas. No tienes margen: cada L debe cubrir tres luces.</translation>
    </message>
    <message>
        <source>Six flips for two lights leave four flips to spare. Spend them: light two more cells, and an L fits.</source>
        <translation>Seis inversiones para dos luces dejan un margen de cuatro. Úsalo: enciende dos casillas más y encajará una L.</translation>
    </message>
    <message>
        <source>A locked cell flips, but cannot be tapped. A dark cell shrinks when no unused move can flip it any more.</source>
        <translation>Una casilla bloqueada se invierte, pero no se puede tocar. Una casilla apagada se encoge cuando ya no puede invertirla ninguna jugada sin usar.</translation>
    </message>
    <message>
        <source>The lights are their own mirror image, and so are the taps that you need.</source>
        <translation>Las luces son simétricas, y también los toques que necesitas.</translation>
    </message>
    <message>
        <source>Cross a tap out in your head. If you then get stuck, you need that tap.</source>
        <translation>Tacha un toque mentalmente. Si entonces te atascas, necesitas ese toque.</translation>
    </message>
    <message>
        <source>Cut the lights into L shapes, and count what is left.</source>
        <translation>Divide las luces en eles y cuenta lo que queda.</translation>
    </message>
    <message>
        <source>Tight fits</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Hardly a flip to spare.</source>
        <translation>Casi sin margen.</translation>
    </message>
    <message>
        <source>Find a light that fits into just one lit L, and start there.</source>
        <translation>Busca una luz que solo quepa en una L encendida y empieza por ahí.</translation>
    </message>
    <message>
        <source>One L that you need covers no light at all.</source>
        <translation>Una de las eles que necesitas no cubre ninguna luz.</translation>
    </message>
    <message>
        <source>First cross out each L that wastes too many flips. Then find two cells that only one L can part.</source>
        <translation>Tacha primero cada L que gaste demasiado margen. Luego busca dos casillas que solo una L pueda separar.</translation>
    </message>
    <message>
        <source>Play two sure moves first. Then find four lights so far apart that no open L covers two. Each move left must cover one.</source>
        <translation>Haz primero dos jugadas seguras. Luego busca cuatro luces tan separadas que ninguna L disponible cubra dos. Cada jugada restante debe cubrir una.</translation>
    </message>
    <message>
        <source>The lights are too crowded for now. When you have three moves left, look for three that are far apart.</source>
        <translation>Las luces aún están demasiado juntas. Busca tres muy separadas cuando te queden tres jugadas.</translation>
    </message>
    <message>
        <source>The corners have the fewest neighbours, so begin there.</source>
        <translation>Las esquinas son las que menos vecinas tienen, así que empieza ahí.</translation>
    </message>
    <message>
        <source>No lock and no sharp corner gives you a start here. Count instead.</source>
        <translation>Aquí no hay candados ni esquinas agudas por donde empezar. Toca contar.</translation>
    </message>
    <message>
        <source>The lights are their own mirror image, but your taps will not be. Begin below the lock.</source>
        <translation>Las luces son simétricas, pero tus toques no lo serán. Empieza debajo del candado.</translation>
    </message>
    <message>
        <source>Use up the last chances and the pairs first. Look for three cells only once you are stuck.</source>
        <translation>Agota primero las últimas opciones y las parejas. Busca tres casillas solo cuando te atasques.</translation>
    </message>
    <message>
        <source>Solve &gt; Workshop &gt; Quiet patterns shows the patterns. Find a solution, then add a pattern that shares more than half of its taps with it.</source>
        <translation>Resolver &gt; Taller &gt; Patrones neutros muestra los patrones. Encuentra una solución y añade un patrón que comparta con ella más de la mitad de sus toques.</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>The picture is too large: the limit is %1 MiB.</source>
        <translation>La imagen es demasiado grande: el límite es de %1 MiB.</translation>
    </message>
    <message>
        <source>This is no picture that Flipwise reads. Save it as PNG or JPEG.</source>
        <translation>Flipwise no puede leer esto como imagen. Guárdalo como PNG o JPEG.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>La imagen está dañada.</translation>
    </message>
    <message>
        <source>The picture is too large: the limit is %1 megapixels.</source>
        <translation>La imagen es demasiado grande: el límite es de %1 megapíxeles.</translation>
    </message>
    <message>
        <source>The picture is too large: with 16 bits a colour, the limit is %1 megapixels.</source>
        <translation>La imagen es demasiado grande: con 16 bits por color, el límite es de %1 megapíxeles.</translation>
    </message>
</context>
<context>
    <name>PlainReport</name>
    <message>
        <source>Already solved</source>
        <translation>Ya está resuelto</translation>
    </message>
    <message>
        <source>Tap each X, in any order:</source>
        <translation>Toca cada X, en cualquier orden:</translation>
    </message>
    <message>
        <source>Flip each three cells (row,column), in any order:</source>
        <translation>Invierte cada grupo de tres casillas (fila,columna), en cualquier orden:</translation>
    </message>
    <message>
        <source>Unsolvable, for either goal</source>
        <translation>Sin solución para ninguno de los dos objetivos</translation>
    </message>
    <message>
        <source>The marked cells show why. X is wrong now, and o is right:</source>
        <translation>Las casillas marcadas muestran por qué. Las X están mal ahora, y las o están bien:</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>Búsqueda abandonada</translation>
    </message>
    <message>
        <source>The board can be solved: leave out --method for a plan.</source>
        <translation>El tablero tiene solución: omite --method para obtener un plan.</translation>
    </message>
    <message>
        <source>Tap each cell as often as it says, in any order:</source>
        <translation>Toca cada casilla tantas veces como indica, en cualquier orden:</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>These weights show why:</source>
        <translation>Estos pesos muestran por qué:</translation>
    </message>
    <message>
        <source>If every cell is to end as “%1”:</source>
        <translation>Si todas las casillas deben acabar como «%1»:</translation>
    </message>
    <message>
        <source>Press these switches, in any order:</source>
        <translation>Pulsa estos interruptores, en cualquier orden:</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“%1” is not a command. Choose from: %2.</source>
        <translation>«%1» no es un comando. Elige entre: %2.</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>COMANDO</translation>
    </message>
    <message>
        <source>A puzzle game that always knows the shortest way out.</source>
        <translation>Un juego de ingenio que siempre conoce el camino más corto.</translation>
    </message>
    <message>
        <source>Play by this rule: plus or trio.</source>
        <translation>Juega con esta regla: plus o trio.</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGLA</translation>
    </message>
    <message>
        <source>Play for this goal: on (all lit) or off (all dark).</source>
        <translation>Juega con este objetivo: on (todas encendidas) u off (todas apagadas).</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>OBJETIVO</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>%1 cannot be started: %2.</source>
        <translation>No se puede iniciar %1: %2.</translation>
    </message>
    <message>
        <source>Solves and makes flip puzzles. Each command has its own --help.

Commands:
  solve     Find the fewest moves for a board, or show a method on it.
  explain   Give the reason for each move of a shortest plan.
  judge     Answer Codeforces problem 1439A2.
  generate  Make a puzzle of a given par, or a logic puzzle.
  scan      Read the board in a screenshot or photo.</source>
        <translation>Resuelve y crea puzles de luces. Cada comando tiene su propio --help.

Comandos:
  solve     Halla el mínimo de jugadas de un tablero, o muestra un método.
  explain   Da la razón de cada jugada de un plan mínimo.
  judge     Resuelve el problema 1439A2 de Codeforces.
  generate  Crea un puzle con un par dado, o un puzle lógico.
  scan      Lee el tablero de una captura de pantalla o una foto.</translation>
    </message>
    <message>
        <source>solve, explain, judge, generate or scan, and then its own options.</source>
        <translation>solve, explain, judge, generate o scan, y después sus propias opciones.</translation>
    </message>
    <message>
        <source>A board as text, a screenshot, or a saved game. Without one, the last game resumes.</source>
        <translation>Un tablero como texto, una captura de pantalla o una partida guardada. Si no se indica, continúa la última partida.</translation>
    </message>
</context>
<context>
    <name>ProgressLine</name>
    <message>
        <source>%1 · %2% searched</source>
        <translation>%1 · %2&#xa0;% explorado</translation>
    </message>
    <message>
        <source>%1 · %2 s · Ctrl+C stops</source>
        <translation>%1 · %2 s · Ctrl+C para detener</translation>
    </message>
</context>
<context>
    <name>PuzzleKind</name>
    <message>
        <source>Three states</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>Tres estados</translation>
    </message>
    <message>
        <source>Wrap-around</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>Bordes unidos</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>Diagonales</translation>
    </message>
    <message>
        <source>3 × 3 block</source>
        <translation>Bloque de 3 × 3</translation>
    </message>
    <message>
        <source>Magic square</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>Cuadrado mágico</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Anillo</translation>
    </message>
    <message>
        <source>Random shapes</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>Formas al azar</translation>
    </message>
    <message>
        <source>The classic Lights Out: a tap flips a cell and its edge neighbours.</source>
        <translation>El Lights Out clásico: un toque invierte una casilla y las que comparten un lado con ella.</translation>
    </message>
    <message>
        <source>The magic square of the Merlin toy: light all but the middle.</source>
        <translation>El cuadrado mágico del juguete Merlin: enciende todas menos la del centro.</translation>
    </message>
    <message>
        <source>A tap flips a cell and the four that touch its corners.</source>
        <translation>Un toque invierte una casilla y sus cuatro vecinas en diagonal.</translation>
    </message>
    <message>
        <source>A tap flips a cell and the eight around it.</source>
        <translation>Un toque invierte una casilla y las ocho que la rodean.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
    <message>
        <source>A tap flips a hexagon and all that touch it.</source>
        <translation>Un toque invierte un hexágono y todos los que lo rodean.</translation>
    </message>
</context>
<context>
    <name>PuzzleOptions</name>
    <message>
        <source>RULE</source>
        <translation>REGLA</translation>
    </message>
    <message>
        <source>A custom rule: the cells that a tap on the middle one changes, such as 101/010/101.</source>
        <translation>Una regla a medida: las casillas que cambia un toque en la del centro, como 101/010/101.</translation>
    </message>
    <message>
        <source>ROWS</source>
        <translation>FILAS</translation>
    </message>
    <message>
        <source>How many states a cell has: from 2 (the default) to 9.</source>
        <translation>Cuántos estados tiene una casilla: de 2 (por defecto) a 9.</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>NÚMERO</translation>
    </message>
    <message>
        <source>Opposite edges meet.</source>
        <translation>Los bordes opuestos se unen.</translation>
    </message>
    <message>
        <source>on (all lit), off (all dark) or same (all alike). By default off for trio, and otherwise on.</source>
        <translation>on (todas encendidas), off (todas apagadas) o same (todas iguales). Por defecto, off para trio y on para las demás.</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>OBJETIVO</translation>
    </message>
    <message>
        <source>square (the default), or hex for hexagons.</source>
        <translation>square (por defecto), o hex para hexágonos.</translation>
    </message>
    <message>
        <source>TILES</source>
        <translation>CASILLAS</translation>
    </message>
    <message>
        <source>plus (the default), trio, switches, or lines for a whole row and column.</source>
        <translation>plus (por defecto), trio, switches, o lines para toda una fila y una columna.</translation>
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
        <translation>Trío</translation>
    </message>
    <message>
        <source>A tap flips a cell and its edge neighbours.</source>
        <translation>Un toque invierte una casilla y las que comparten un lado con ella.</translation>
    </message>
    <message>
        <source>light them all</source>
        <translation>encenderlas todas</translation>
    </message>
    <message>
        <source>turn them all off</source>
        <translation>apagarlas todas</translation>
    </message>
    <message>
        <source>Tap row %1, column %2</source>
        <translation>Toca fila %1, columna %2</translation>
    </message>
    <message numerus="yes">
        <source>%n moves, proved shortest</source>
        <translation>
            <numerusform>%n jugada, mínimo demostrado</numerusform>
            <numerusform>%n jugadas, mínimo demostrado</numerusform>
        </translation>
    </message>
    <message>
        <source>Best found: %1, at least %2</source>
        <translation>Mejor plan: %1, al menos %2</translation>
    </message>
    <message>
        <source>%1 needs a board of at least %2, and this one is %3.</source>
        <translation>La regla «%1» necesita un tablero de al menos %2, y este es de %3.</translation>
    </message>
    <message>
        <source>Opposite edges meet.</source>
        <translation>Los bordes opuestos se unen.</translation>
    </message>
    <message>
        <source>Row and column</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>Fila y columna</translation>
    </message>
    <message>
        <source>A tap flips its whole row and column.</source>
        <translation>Un toque invierte toda su fila y su columna.</translation>
    </message>
    <message>
        <source>A tap flips the cells of the shape shown.</source>
        <translation>Un toque invierte las casillas de la forma que se muestra.</translation>
    </message>
    <message>
        <source>Each cell flips its own set of cells.</source>
        <translation>Cada casilla invierte su propio grupo de casillas.</translation>
    </message>
    <message>
        <source>The cells form a ring.</source>
        <translation>Las casillas forman un anillo.</translation>
    </message>
    <message>
        <source>An L cannot cover a hole.</source>
        <translation>Una L no puede cubrir un hueco.</translation>
    </message>
    <message>
        <source>A hole never changes.</source>
        <translation>Un hueco nunca cambia.</translation>
    </message>
    <message>
        <source>A locked cell can flip, but cannot be tapped.</source>
        <translation>Una casilla bloqueada puede invertirse, pero no se puede tocar.</translation>
    </message>
    <message>
        <source>bring them all to %1</source>
        <translation>llevarlas todas a %1</translation>
    </message>
    <message>
        <source>make them all alike</source>
        <translation>igualarlas todas</translation>
    </message>
    <message>
        <source>match the picture</source>
        <translation>formar el dibujo</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>estado %1</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>apagada</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>encendida</translation>
    </message>
    <message>
        <source>ring of %1</source>
        <translation>anillo de %1</translation>
    </message>
    <message>
        <source>wrap-around</source>
        <translation>bordes unidos</translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n estado</numerusform>
            <numerusform>%n estados</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the L %1</source>
        <extracomment>%1 is the row and column of each of its three cells, such as &quot;2,3 · 2,4 · 3,3&quot;.</extracomment>
        <translation>Juega la L %1</translation>
    </message>
    <message>
        <source>Tap cell %1</source>
        <translation>Toca la casilla %1</translation>
    </message>
    <message>
        <source>Suppose that all cells are to end dark. %1 Every other ending fails in the same way.</source>
        <extracomment>%1 is one or two sentences on why the cells cannot all be dark.</extracomment>
        <translation>Supón que todas las casillas deben acabar apagadas. %1 Cualquier otro final falla del mismo modo.</translation>
    </message>
    <message>
        <source>The marked cell is wrong, and no move reaches it.</source>
        <translation>La casilla marcada está mal, y ninguna jugada la alcanza.</translation>
    </message>
    <message>
        <source>Every move flips an even number of the marked cells, so the count of wrong ones among them stays odd. It is %1 now, and can never reach 0.</source>
        <translation>Cada jugada invierte un número par de las casillas marcadas, así que el número de ellas que están mal sigue siendo impar. Ahora es %1, y nunca podrá llegar a 0.</translation>
    </message>
    <message>
        <source>Count the flips that each marked cell still needs, multiply by its number, and add up: that makes %1. Every move changes this sum by a multiple of %2, so it can never reach 0.</source>
        <translation>Cuenta las inversiones que le faltan a cada casilla marcada, multiplícalas por su número y súmalo todo: da %1. Cada jugada cambia esta suma en un múltiplo de %2, así que nunca podrá llegar a 0.</translation>
    </message>
    <message>
        <source>Add up the flips that the marked cells still need: that makes %1. Every move changes this sum by a multiple of %2, so it can never reach 0.</source>
        <translation>Suma las inversiones que les faltan a las casillas marcadas: da %1. Cada jugada cambia esta suma en un múltiplo de %2, así que nunca podrá llegar a 0.</translation>
    </message>
    <message>
        <source>With wrap-around, %1 needs a board of at least %2, and this one is %3.</source>
        <translation>Con los bordes unidos, la regla «%1» necesita un tablero de al menos %2, y este es de %3.</translation>
    </message>
    <message>
        <source>A puzzle has from 2 to %1 states, not %2.</source>
        <translation>Un puzle tiene de 2 a %1 estados, no %2.</translation>
    </message>
    <message>
        <source>A puzzle of this kind may be at most %1, and this one is %2.</source>
        <translation>Un puzle de este tipo puede ser como mucho de %1, y este es de %2.</translation>
    </message>
    <message>
        <source>The board has only holes.</source>
        <translation>El tablero solo tiene huecos.</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a state above %3, the highest of this puzzle.</source>
        <translation>La casilla de la fila %1, columna %2 tiene un estado mayor que %3, el más alto de este puzle.</translation>
    </message>
    <message>
        <source>The goal is %1, but the board is %2.</source>
        <translation>El objetivo es de %1, pero el tablero es de %2.</translation>
    </message>
    <message>
        <source>A shape is made of 0 and 1, and each of its sides is an odd number up to %1.</source>
        <translation>Una forma se compone de 0 y 1, y cada lado mide un número impar no mayor que %1.</translation>
    </message>
    <message numerus="yes">
        <source>A flip adds a dot, and a cell with %n dots goes dark again.</source>
        <translation>
            <numerusform>Cada inversión añade un punto, y una casilla con un punto vuelve a apagarse.</numerusform>
            <numerusform>Cada inversión añade un punto, y una casilla con %n puntos vuelve a apagarse.</numerusform>
        </translation>
    </message>
    <message>
        <source>A locked cell can flip, but cannot be the elbow of an L.</source>
        <translation>Una casilla bloqueada puede invertirse, pero no ser el codo de una L.</translation>
    </message>
    <message>
        <source>Linked cells</source>
        <translation>Casillas enlazadas</translation>
    </message>
    <message>
        <source>Other shape</source>
        <translation>Otra forma</translation>
    </message>
    <message>
        <source>The board and the goal disagree about a hole at row %1, column %2.</source>
        <translation>En la fila %1, columna %2 hay un hueco solo en el tablero o solo en el objetivo.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>Each switch flips its own set of lamps.</source>
        <translation>Cada interruptor invierte su propio grupo de lámparas.</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>hexágonos</translation>
    </message>
    <message>
        <source>Press %1</source>
        <extracomment>%1 is the name of a switch.</extracomment>
        <translation>Pulsa %1</translation>
    </message>
    <message>
        <source>A puzzle has a shape, a list of taps or a list of switches only under the rule for them, and never two of these.</source>
        <translation>Un puzle solo tiene una forma, una lista de toques o una lista de interruptores con la regla que les corresponde, y nunca dos de ellas.</translation>
    </message>
    <message>
        <source>The rule %1 needs square cells, and cannot be played on hexagons.</source>
        <translation>La regla «%1» necesita casillas cuadradas y no se puede jugar con hexágonos.</translation>
    </message>
    <message>
        <source>A puzzle of switches needs from 1 to %1 of them, and this one has %2.</source>
        <translation>Un puzle de interruptores necesita de 1 a %1, y este tiene %2.</translation>
    </message>
    <message>
        <source>Each switch needs a name of its own.</source>
        <translation>Cada interruptor necesita un nombre distinto.</translation>
    </message>
    <message>
        <source>One move lists row %1, column %2 twice. To advance it by two, list it once and give it a step.</source>
        <translation>Una jugada nombra dos veces la fila %1, columna %2. Para que avance dos estados, nómbrala una vez e indica su paso.</translation>
    </message>
    <message>
        <source>A lock, a tap or a switch names row %1, column %2, where the board has no cell.</source>
        <translation>Un candado, un toque o un interruptor nombra la fila %1, columna %2, donde el tablero no tiene casilla.</translation>
    </message>
    <message>
        <source>A move flips an L of three cells.</source>
        <translation>Una jugada invierte una L de tres casillas.</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>Hexágonos</translation>
    </message>
</context>
<context>
    <name>ReadWording</name>
    <message>
        <source>At line %1, column %2: %3</source>
        <translation>En la línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>The board is too large: the limit is %1 rows and %1 columns.</source>
        <translation>El tablero es demasiado grande: el límite es de %1 filas y %1 columnas.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cells, but the board is %1 wide.</source>
        <translation>
            <numerusform>Esta fila tiene %n casilla, pero el tablero tiene %1 de ancho.</numerusform>
            <numerusform>Esta fila tiene %n casillas, pero el tablero tiene %1 de ancho.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cell is empty. Every cell needs a value, dark ones too.</source>
        <translation>Esta casilla está vacía. Todas necesitan un valor, también las apagadas.</translation>
    </message>
    <message>
        <source>This “%1” is never closed. The text may have been cut short.</source>
        <translation>Este «%1» no se cierra nunca. Puede que el texto esté cortado.</translation>
    </message>
    <message>
        <source>This may be a row, but it stands outside the board. Move it in, or remove it.</source>
        <translation>Esto puede ser una fila, pero está fuera del tablero. Muévela adentro o elimínala.</translation>
    </message>
    <message>
        <source>This share code was cut short or mistyped. Copy it again.</source>
        <translation>Este código para compartir está cortado o mal escrito. Cópialo de nuevo.</translation>
    </message>
    <message>
        <source>This share code is from a newer version of Flipwise.</source>
        <translation>Este código para compartir es de una versión más reciente de Flipwise.</translation>
    </message>
    <message>
        <source>This is a random seed of Flip, which holds no board. Copy the game ID instead.</source>
        <translation>Esto es una semilla aleatoria de Flip, que no contiene ningún tablero. Copia el ID de partida en su lugar.</translation>
    </message>
    <message>
        <source>“%3” is not a number from %1 to %2.</source>
        <translation>«%3» no es un número de %1 a %2.</translation>
    </message>
    <message>
        <source>The text ends before table %1 of %2 is complete.</source>
        <translation>El texto termina antes de completar la tabla %1 de %2.</translation>
    </message>
    <message>
        <source>There is more text after the last table.</source>
        <translation>Hay más texto después de la última tabla.</translation>
    </message>
    <message>
        <source>There is no board in this text. Write a line for each row, with 1 for lit and 0 for dark.</source>
        <translation>No hay ningún tablero en este texto. Escribe una línea por fila, con 1 para encendida y 0 para apagada.</translation>
    </message>
    <message>
        <source>No cell is lit</source>
        <translation>Ninguna está encendida</translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n estado</numerusform>
            <numerusform>%n estados</numerusform>
        </translation>
    </message>
    <message>
        <source>There are too many boards: the limit is %L1.</source>
        <translation>Hay demasiados tableros: el límite es %L1.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too high for a cell with %n states.</source>
        <translation>
            <numerusform>«%1» es demasiado alto para una casilla de %n estado.</numerusform>
            <numerusform>«%1» es demasiado alto para una casilla de %n estados.</numerusform>
        </translation>
    </message>
    <message>
        <source>This space may stand for a cell. Write a symbol for every cell, and “_” for a hole.</source>
        <translation>Este espacio podría representar una casilla. Escribe un símbolo por casilla, y «_» para un hueco.</translation>
    </message>
    <message>
        <source>These cells may be one row, or a board of %1 in one line.</source>
        <translation>Estas casillas pueden ser una sola fila, o un tablero de %1 escrito en una línea.</translation>
    </message>
    <message>
        <source>This looks like a list of positions. A board needs a value for each cell, row by row.</source>
        <translation>Esto parece una lista de posiciones. Un tablero necesita un valor por casilla, fila por fila.</translation>
    </message>
    <message>
        <source>The size is given as %1, but the board is %2 (rows × columns).</source>
        <translation>El tamaño indicado es %1, pero el tablero es de %2 (filas × columnas).</translation>
    </message>
    <message>
        <source>“%1” is missing, or its value has the wrong form.</source>
        <translation>Falta «%1», o su valor no tiene el formato correcto.</translation>
    </message>
    <message>
        <source>The custom rule needs a shape or a list of taps.</source>
        <translation>La regla a medida necesita una forma o una lista de toques.</translation>
    </message>
    <message numerus="yes">
        <source>There is too much here: the limit is %n cells in all.</source>
        <translation>
            <numerusform>Esto es demasiado: el límite es de %n casilla en total.</numerusform>
            <numerusform>Esto es demasiado: el límite es de %n casillas en total.</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of boards is given as %1, but the text has %2.</source>
        <translation>El número de tableros indicado es %1, pero el texto tiene %2.</translation>
    </message>
    <message>
        <source>This is not a complete game of Flip. It may have been cut short: copy it again.</source>
        <translation>Esto no es una partida completa de Flip. Puede que esté cortada: cópiala de nuevo.</translation>
    </message>
    <message>
        <source>%1 Or give them as --symbols.</source>
        <translation>%1 O indícalos con --symbols.</translation>
    </message>
    <message>
        <source>%1 To pass over it, give %2.</source>
        <translation>%1 Para omitirlo, usa %2.</translation>
    </message>
    <message>
        <source>%1 If it is meant as it stands, give %2.</source>
        <translation>%1 Si es correcto tal como está, usa %2.</translation>
    </message>
    <message>
        <source>%1 Choose with %2.</source>
        <translation>%1 Elige con %2.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>Count from 1</source>
        <translation>Contar desde 1</translation>
    </message>
    <message>
        <source>Ignore What Is Unknown</source>
        <translation>Omitir lo desconocido</translation>
    </message>
    <message>
        <source>The digits go up to %1 and none is 0, so they may count from 1.</source>
        <translation>Los dígitos llegan hasta %1 y ninguno es 0, así que quizá cuenten desde 1.</translation>
    </message>
    <message>
        <source>The digits go from 0 to %1.</source>
        <translation>Los dígitos van de 0 a %1.</translation>
    </message>
    <message>
        <source>These numbers are labels if a cell has %1 states, and cells if it has %2.</source>
        <translation>Estos números son rótulos si una casilla tiene %1 estados, y casillas si tiene %2.</translation>
    </message>
    <message>
        <source>“%1” may be a slip, or a further state.</source>
        <translation>«%1» puede ser una errata o un estado más.</translation>
    </message>
    <message>
        <source>To say which state each symbol stands for, list them from state 0 up in a line such as “symbols=RGB”.</source>
        <translation>Para indicar qué estado representa cada símbolo, escríbelos a partir del estado 0 en una línea como «symbols=RGB».</translation>
    </message>
    <message>
        <source>“%1” cannot be the symbols. Each state needs one character of its own, and there are from 2 to %2 states.</source>
        <translation>«%1» no sirve como lista de símbolos. Cada estado necesita su propio carácter, y hay de 2 a %2 estados.</translation>
    </message>
    <message>
        <source>“%1” is not a cell: this board uses %2.</source>
        <translation>«%1» no es una casilla: este tablero usa %2.</translation>
    </message>
    <message>
        <source>The blank line above this row may part two boards, or lie within one. Remove it, or write “-----” there.</source>
        <translation>La línea en blanco sobre esta fila puede separar dos tableros o estar dentro de uno. Elimínala o escribe «-----» en ella.</translation>
    </message>
    <message>
        <source>“%1” has a value that cannot be used. Write it like this: %2</source>
        <translation>«%1» tiene un valor que no se puede usar. Escríbelo así: %2</translation>
    </message>
    <message>
        <source>“%1” may change the puzzle, but Flipwise does not know this name.</source>
        <translation>«%1» podría cambiar el puzle, pero Flipwise no conoce ese nombre.</translation>
    </message>
    <message>
        <source>“%1” may belong to a title, or may be a setting. Write “title:” before a title, and a setting like this: %2</source>
        <translation>«%1» puede ser parte de un título o un ajuste. Escribe «title:» delante de un título, y un ajuste así: %2</translation>
    </message>
    <message>
        <source>“%1” is stated twice for this board, in different ways.</source>
        <translation>«%1» se indica dos veces para este tablero, de formas distintas.</translation>
    </message>
    <message>
        <source>Switches need the line “rule=switches” above the rows. Each has a name that no setting has, and its lamps, with any steps up to %1, as in “A: 1 3 4(-1)”.</source>
        <translation>Los interruptores necesitan la línea «rule=switches» encima de las filas. Cada uno lleva un nombre que no sea de un ajuste, y sus lámparas, con pasos opcionales de hasta %1, como en «A: 1 3 4(-1)».</translation>
    </message>
    <message>
        <source>There is no lamp %1: they count from 1 to %2.</source>
        <translation>No existe la lámpara %1: van de 1 a %2.</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>Esto no es JSON válido: %1.</translation>
    </message>
    <message>
        <source>It is unclear which boards a setting here is for. Write it above all of them.</source>
        <translation>No está claro para qué tableros es este ajuste. Escríbelo encima de todos.</translation>
    </message>
    <message>
        <source>Every cell is %1, which may mean lit or dark.</source>
        <translation>Todas las casillas son %1, que puede significar encendida o apagada.</translation>
    </message>
    <message>
        <source>The cells are %1. Which is the lit one?</source>
        <translation>Las casillas son %1. ¿Cuál es la encendida?</translation>
    </message>
</context>
<context>
    <name>ReasonWording</name>
    <message>
        <source>Easy</source>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>Several ways are equally short here, and this move starts one.</source>
        <translation>Aquí hay varios caminos igual de cortos, y uno empieza con esta jugada.</translation>
    </message>
    <message>
        <source>There is no short reason here, so take this move on trust.</source>
        <translation>Aquí no hay una razón breve, así que confía en esta jugada.</translation>
    </message>
    <message>
        <source>%1 is at %2</source>
        <extracomment>A letter and a position: &quot;A is at 2,3&quot;.</extracomment>
        <translation>%1 está en %2</translation>
    </message>
    <message>
        <source>Cell %1.</source>
        <extracomment>%1 lists where cells are: &quot;A is at 2,3; B is at 2,4&quot;.</extracomment>
        <translation>La casilla %1.</translation>
    </message>
    <message>
        <source>Look at the move %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;, or a list of them.</extracomment>
        <translation>Mira la jugada %1.</translation>
    </message>
    <message>
        <source>Look at the moves %1.</source>
        <translation>Mira las jugadas %1.</translation>
    </message>
    <message>
        <source>Which moves can still flip just one of %1 and %2?</source>
        <translation>¿Qué jugadas pueden invertir todavía %1 o %2, pero no las dos?</translation>
    </message>
    <message>
        <source>Most moves flip two of %1, %2 and %3, or none of them. Which move is different?</source>
        <translation>Mira %1, %2 y %3. Casi todas las jugadas invierten dos de ellas, o ninguna. ¿Qué jugada es diferente?</translation>
    </message>
    <message>
        <source>Think this move through both ways: played, and crossed out. One way gets stuck.</source>
        <translation>Piensa qué pasa si haces esta jugada y qué pasa si la tachas. En un caso te atascas.</translation>
    </message>
    <message>
        <source>So cross this move out.</source>
        <translation>Así que tacha esta jugada.</translation>
    </message>
    <message>
        <source>So cross them out.</source>
        <translation>Así que tacha estas jugadas.</translation>
    </message>
    <message>
        <source>So play this move.</source>
        <translation>Así que haz esta jugada.</translation>
    </message>
    <message numerus="yes">
        <source>So play this move %n times.</source>
        <translation>
            <numerusform>Así que haz esta jugada %n vez.</numerusform>
            <numerusform>Así que haz esta jugada %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>So you would have to play this move.</source>
        <translation>Entonces tendrías que hacer esta jugada.</translation>
    </message>
    <message>
        <source>So this move would be out.</source>
        <translation>Entonces esta jugada quedaría descartada.</translation>
    </message>
    <message>
        <source>So these moves would be out.</source>
        <translation>Entonces estas jugadas quedarían descartadas.</translation>
    </message>
    <message>
        <source>Now you are stuck: you have no move left, and the board is not solved.</source>
        <translation>Ahora te atascas: no te quedan jugadas y el tablero no está resuelto.</translation>
    </message>
    <message>
        <source>You have one move left.</source>
        <translation>Te queda una jugada.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves left.</source>
        <translation>
            <numerusform>Te queda %n jugada.</numerusform>
            <numerusform>Te quedan %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n steps from its goal, and only one move can still reach it.</source>
        <translation>
            <numerusform>%1 está a %n paso de su objetivo, y ya solo la alcanza una jugada.</numerusform>
            <numerusform>%1 está a %n pasos de su objetivo, y ya solo la alcanza una jugada.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each time, that move takes it %n steps on, and %1 steps go all the way round.</source>
        <translation>
            <numerusform>Esa jugada la hace avanzar %n paso cada vez, y con %1 pasos da la vuelta entera.</numerusform>
            <numerusform>Esa jugada la hace avanzar %n pasos cada vez, y con %1 pasos da la vuelta entera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That only works if every move fixes %n cells.</source>
        <translation>
            <numerusform>Solo sale si cada jugada arregla %n casilla.</numerusform>
            <numerusform>Solo sale si cada jugada arregla %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This move does not.</source>
        <translation>Esta jugada no lo hace.</translation>
    </message>
    <message>
        <source>These moves do not.</source>
        <translation>Estas jugadas no lo hacen.</translation>
    </message>
    <message>
        <source>Last chance</source>
        <translation>Última opción</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>Muy separadas</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>De tres en tres</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>¿Y si…?</translation>
    </message>
    <message>
        <source>What if you crossed this move out?</source>
        <translation>¿Y si tacharas esta jugada?</translation>
    </message>
    <message>
        <source>What if you played this move?</source>
        <translation>¿Y si hicieras esta jugada?</translation>
    </message>
    <message>
        <source>So the move that we left out is needed. Play it.</source>
        <translation>Así que la jugada que dejamos fuera hace falta. Juégala.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a technique, and a step of it.</extracomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Which unused moves can flip %1?</source>
        <translation>¿Qué jugadas sin usar pueden invertir %1?</translation>
    </message>
    <message>
        <source>Which move flips just those?</source>
        <translation>¿Qué jugada invierte justo esas?</translation>
    </message>
    <message>
        <source>Which moves fix the most of them?</source>
        <translation>¿Qué jugadas arreglan más?</translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves left. Can any move flip two of the lettered cells?</source>
        <translation>
            <numerusform>Te queda %n jugada. ¿Puede alguna invertir dos casillas con letra?</numerusform>
            <numerusform>Te quedan %n jugadas. ¿Puede alguna invertir dos casillas con letra?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No move flips two of the lettered cells, so each needs its own. That uses up your %n moves.</source>
        <translation>
            <numerusform>Ninguna jugada invierte dos casillas con letra, así que cada una necesita la suya. Eso gasta tu %n jugada.</numerusform>
            <numerusform>Ninguna jugada invierte dos casillas con letra, así que cada una necesita la suya. Eso gasta tus %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>This move flips none of them.</source>
        <translation>Esta jugada no invierte ninguna.</translation>
    </message>
    <message>
        <source>These moves flip none of them.</source>
        <translation>Estas jugadas no invierten ninguna.</translation>
    </message>
    <message>
        <source>Now you are stuck: %1 has to flip, and no move can flip it any more.</source>
        <translation>Ahora estás en un atasco: %1 tiene que invertirse y ya ninguna jugada puede hacerlo.</translation>
    </message>
    <message>
        <source>Now you are stuck: %1 has to flip and %2 does not, but every move flips both or neither.</source>
        <translation>Ahora estás en un atasco: %1 tiene que invertirse y %2 no, pero cada jugada invierte las dos o ninguna.</translation>
    </message>
    <message numerus="yes">
        <source>Now you are stuck: each lettered cell needs a move of its own, and you have only %n moves left.</source>
        <translation>
            <numerusform>Ahora estás en un atasco: cada casilla con letra necesita su jugada, y solo te queda %n jugada.</numerusform>
            <numerusform>Ahora estás en un atasco: cada casilla con letra necesita su jugada, y solo te quedan %n jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now you are stuck: %n cells would have to flip.</source>
        <translation>
            <numerusform>Ahora estás en un atasco: habría que invertir %n casilla.</numerusform>
            <numerusform>Ahora estás en un atasco: habría que invertir %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells have to flip.</source>
        <translation>
            <numerusform>Hay que invertir %n casilla.</numerusform>
            <numerusform>Hay que invertir %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You would have one move left, and no single move fixes them all.</source>
        <translation>Te quedaría una jugada, y ninguna las arregla todas.</translation>
    </message>
    <message>
        <source>No move covers more than %2 of them, and %1 moves of %2 make only %3.</source>
        <translation>Ninguna jugada cubre más de %2, y %1 jugadas de %2 son solo %3.</translation>
    </message>
    <message>
        <source>%1 is already as it should be. This is the last move that can flip it, so nothing could flip it back.</source>
        <translation>%1 ya está bien. Esta es la última jugada que puede invertirla, así que nada podría devolverla.</translation>
    </message>
    <message>
        <source>%1 has to flip, and only one unused move can flip it.</source>
        <translation>%1 tiene que invertirse, y solo una jugada sin usar puede hacerlo.</translation>
    </message>
    <message>
        <source>It must flip all of those, and no others.</source>
        <translation>Tiene que invertir todas esas y ninguna más.</translation>
    </message>
    <message>
        <source>No other move covers more than %1 of them, and %2 moves of %1 make only %3.</source>
        <translation>Ninguna otra jugada cubre más de %1, y %2 jugadas de %1 son solo %3.</translation>
    </message>
    <message numerus="yes">
        <source>After this move, %n cells would have to flip.</source>
        <translation>
            <numerusform>Tras esta jugada habría que invertir %n casilla.</numerusform>
            <numerusform>Tras esta jugada habría que invertir %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After any marked move, at least %n cells would have to flip.</source>
        <translation>
            <numerusform>Tras cualquier jugada marcada habría que invertir al menos %n casilla.</numerusform>
            <numerusform>Tras cualquier jugada marcada habría que invertir al menos %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are both as they should be.</source>
        <extracomment>%1 and %2 are letters that name cells.</extracomment>
        <translation>%1 y %2 ya están bien.</translation>
    </message>
    <message>
        <source>%1 has to flip, but %2 does not.</source>
        <translation>%1 tiene que invertirse, pero %2 no.</translation>
    </message>
    <message>
        <source>%1 and %2 both have to flip.</source>
        <translation>%1 y %2 tienen que invertirse.</translation>
    </message>
    <message>
        <source>The other moves flip both or neither, so one would always be left over.</source>
        <translation>Las demás jugadas invierten las dos o ninguna, así que siempre sobraría una.</translation>
    </message>
    <message>
        <source>This move flips all three.</source>
        <translation>Esta jugada invierte las tres.</translation>
    </message>
    <message>
        <source>This move flips just one of them.</source>
        <translation>Esta jugada invierte solo una.</translation>
    </message>
    <message>
        <source>%1, %2 and %3 are all as they should be.</source>
        <extracomment>%1, %2 and %3 are letters that name cells.</extracomment>
        <translation>%1, %2 y %3 ya están bien.</translation>
    </message>
    <message>
        <source>%1 has to flip, but %2 and %3 do not.</source>
        <translation>%1 tiene que invertirse, pero %2 y %3 no.</translation>
    </message>
    <message>
        <source>%1 and %2 have to flip, but %3 does not.</source>
        <translation>%1 y %2 tienen que invertirse, pero %3 no.</translation>
    </message>
    <message>
        <source>%1, %2 and %3 all have to flip.</source>
        <translation>%1, %2 y %3 tienen que invertirse.</translation>
    </message>
    <message>
        <source>The other moves flip two at a time, so one would always be left over.</source>
        <translation>Las demás jugadas las invierten de dos en dos, así que siempre sobraría una.</translation>
    </message>
    <message>
        <source>A ring marks a move that flips two of the lettered cells.</source>
        <translation>Un aro marca una jugada que invierte dos casillas con letra.</translation>
    </message>
    <message>
        <source>The board shows how that would look.</source>
        <translation>El tablero muestra cómo quedaría.</translation>
    </message>
    <message>
        <source>So the first move was no good. Cross it out.</source>
        <translation>Así que la primera jugada no sirve. Táchala.</translation>
    </message>
    <message>
        <source>Which of the moves that flip %1 fixes enough cells?</source>
        <translation>¿Cuál de las jugadas que invierten %1 arregla suficientes casillas?</translation>
    </message>
    <message>
        <source>Only one such move flips %1.</source>
        <translation>Solo una de esas jugadas invierte %1.</translation>
    </message>
    <message numerus="yes">
        <source>Some move must flip %1. After any other one, at least %n cells would have to flip.</source>
        <translation>
            <numerusform>Alguna jugada debe invertir %1. Tras cualquier otra habría que invertir al menos %n casilla.</numerusform>
            <numerusform>Alguna jugada debe invertir %1. Tras cualquier otra habría que invertir al menos %n casillas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScanCommand</name>
    <message>
        <source>--size takes at most %1 rows and columns here.</source>
        <translation>Aquí --size admite como mucho %1 filas y columnas.</translation>
    </message>
    <message>
        <source>--corners takes X,Y for each of the board&apos;s four corners, clockwise from the top left, not “%1”.</source>
        <translation>--corners requiere X,Y para cada una de las cuatro esquinas del tablero, en sentido horario desde la superior izquierda, no «%1».</translation>
    </message>
    <message>
        <source>The corners lie outside the picture, which has %1 × %2 pixels.</source>
        <translation>Las esquinas quedan fuera de la imagen, que tiene %1 × %2 píxeles.</translation>
    </message>
    <message>
        <source>No board was found. Point it out with --corners and --size.</source>
        <translation>No se encontró ningún tablero. Señálalo con --corners y --size.</translation>
    </message>
    <message>
        <source>Prints the board that a screenshot or photo shows, as rows that solve reads.
Cells that look alike get the same digit, from 0 for the dullest.
The exit status is 0 if the reading is sure, 3 if it is not, and 2 without a board.</source>
        <translation>Imprime el tablero de una captura o una foto, en filas que solve puede leer.
Las casillas de igual aspecto reciben el mismo dígito, desde 0 para las más apagadas.
El código de salida es 0 si la lectura es segura, 3 si no lo es y 2 si no hay tablero.</translation>
    </message>
    <message>
        <source>The board&apos;s outer corners in pixels, clockwise from the top left.</source>
        <translation>Las esquinas exteriores del tablero en píxeles, en sentido horario desde la superior izquierda.</translation>
    </message>
    <message>
        <source>The board&apos;s rows and columns.</source>
        <translation>Las filas y columnas del tablero.</translation>
    </message>
    <message>
        <source>The most looks that the cells may have.</source>
        <translation>Cuántos aspectos pueden tener las casillas como mucho.</translation>
    </message>
    <message>
        <source>Print the board and its corners as JSON.</source>
        <translation>Imprime el tablero y sus esquinas como JSON.</translation>
    </message>
    <message>
        <source>PICTURE</source>
        <translation>IMAGEN</translation>
    </message>
    <message>
        <source>A PNG, JPEG, GIF or BMP file.</source>
        <translation>Un archivo PNG, JPEG, GIF o BMP.</translation>
    </message>
    <message>
        <source>This reading is not sure. Compare it with the picture.</source>
        <translation>Esta lectura no es segura. Compárala con la imagen.</translation>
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
        <translation>Otra ventana está usando el archivo</translation>
    </message>
    <message>
        <source>The folder cannot be written to</source>
        <translation>No se puede escribir en la carpeta</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Finds the fewest moves that solve a board, or shows why there are none.</source>
        <translation>Halla el mínimo de jugadas que resuelven un tablero, o muestra por qué no tiene solución.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>optimal (the default), or one that is explained step by step: reasoning, chase, sweep, rounds, astar or bfs.</source>
        <translation>optimal (por defecto), o un método que se explica paso a paso: reasoning, chase, sweep, rounds, astar o bfs.</translation>
    </message>
</context>
<context>
    <name>StepCaption</name>
    <message>
        <source>Nothing is spoiled.</source>
        <translation>No se estropea nada.</translation>
    </message>
    <message>
        <source>This only prepares the way.</source>
        <translation>Esto solo prepara el camino.</translation>
    </message>
    <message>
        <source>The last row came out right, so you are done. When it doesn&apos;t, look it up in the table, tap the top cells given there, and chase down again.</source>
        <translation>La última fila quedó bien, así que ya está. Cuando no sea así, búscala en la tabla, toca las casillas de arriba que indique y vuelve a perseguir hacia abajo.</translation>
    </message>
    <message>
        <source>Put those lines&apos; top taps together. Two taps on one cell cancel, which leaves the marked cells.</source>
        <translation>Junta los toques de arriba de esas líneas. Dos toques en una casilla se anulan, y quedan las casillas marcadas.</translation>
    </message>
    <message>
        <source>That line gives the cells to tap in the top row: the marked ones.</source>
        <translation>Esa línea indica qué casillas tocar en la primera fila: las marcadas.</translation>
    </message>
    <message>
        <source>Tap each top cell that the table gives, though it spoils the row. Then chase down again.</source>
        <translation>Toca cada casilla de arriba que indique la tabla, aunque estropee la fila. Luego vuelve a perseguir hacia abajo.</translation>
    </message>
    <message>
        <source>In the last two rows, finish the columns from the left, until two remain.</source>
        <translation>En las dos últimas filas, completa las columnas desde la izquierda hasta que queden dos.</translation>
    </message>
    <message>
        <source>One square is left.</source>
        <translation>Queda un cuadrado.</translation>
    </message>
    <message>
        <source>The last square came out right, but often it won&apos;t.</source>
        <translation>El último cuadrado quedó bien, pero a menudo no será así.</translation>
    </message>
    <message>
        <source>A round taps every noted cell once.</source>
        <translation>En una ronda se toca una vez cada casilla anotada.</translation>
    </message>
    <message>
        <source>This cell has come right since it was noted. Tap it all the same.</source>
        <translation>Esta casilla se arregló después de anotarla. Tócala de todos modos.</translation>
    </message>
    <message>
        <source>This is the only one left to try.</source>
        <translation>Esta es la única jugada que queda por probar.</translation>
    </message>
    <message>
        <source>Of the %1 left to try, this one leads to a shortest solution.</source>
        <translation>De las %1 jugadas que quedan por probar, esta lleva a una solución mínima.</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 can reach %Ln boards not seen before.</source>
        <translation>
            <numerusform>La jugada %1 puede llegar a %Ln tablero no visto antes.</numerusform>
            <numerusform>La jugada %1 puede llegar a %Ln tableros no vistos antes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is among them, so no solution is shorter.</source>
        <translation>El objetivo está entre ellos, así que no hay solución más corta.</translation>
    </message>
    <message>
        <source>This one lies on a shortest way to the goal.</source>
        <translation>Este tablero está en un camino mínimo hacia el objetivo.</translation>
    </message>
    <message numerus="yes">
        <source>This fixes %n cells.</source>
        <translation>
            <numerusform>Esto arregla %n casilla.</numerusform>
            <numerusform>Esto arregla %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It brings %n cells a step closer.</source>
        <translation>
            <numerusform>Acerca %n casilla un paso al objetivo.</numerusform>
            <numerusform>Acerca %n casillas un paso al objetivo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spoils the %n marked cells, until a later step.</source>
        <translation>
            <numerusform>Estropea la casilla marcada, hasta un paso posterior.</numerusform>
            <numerusform>Estropea las %n casillas marcadas, hasta un paso posterior.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play an L that has its elbow just below the wrong cell, and covers it.</source>
        <translation>Juega una L que cubra la casilla que está mal y tenga el codo justo debajo.</translation>
    </message>
    <message>
        <source>Again tap just below each wrong cell, row by row. This time the last row comes out right too.</source>
        <translation>Vuelve a tocar justo debajo de cada casilla que esté mal, fila por fila. Esta vez la última fila también queda bien.</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each wrong cell to fix it.</source>
        <translation>Ve fila por fila desde arriba y toca justo debajo de cada casilla que esté mal para arreglarla.</translation>
    </message>
    <message>
        <source>Only the last row has wrong cells now.</source>
        <translation>Ahora solo la última fila tiene casillas que están mal.</translation>
    </message>
    <message>
        <source>Pick every line of the table whose first wrong cell is wrong here too.</source>
        <translation>Elige cada línea de la tabla cuya primera casilla errónea también esté mal aquí.</translation>
    </message>
    <message>
        <source>Find the line of the table that matches it.</source>
        <translation>Busca la línea de la tabla que coincide con ella.</translation>
    </message>
    <message>
        <source>Here is a shortcut: one L fixes two wrong cells that lie side by side.</source>
        <translation>Aquí hay un atajo: una sola L arregla dos casillas contiguas que están mal.</translation>
    </message>
    <message>
        <source>Fix each wrong cell with an L whose elbow lies next to it, in the following column.</source>
        <translation>Arregla cada casilla que esté mal con una L cuyo codo quede a su lado, en la columna siguiente.</translation>
    </message>
    <message>
        <source>Here is a shortcut: one L fixes both wrong cells of a column.</source>
        <translation>Aquí hay un atajo: una sola L arregla las dos casillas de una columna que están mal.</translation>
    </message>
    <message numerus="yes">
        <source>With %n cells wrong, play an L that leaves out a correct cell.</source>
        <translation>
            <numerusform>Con %n casilla mal, juega una L que deje fuera una que esté bien.</numerusform>
            <numerusform>Con %n casillas mal, juega una L que deje fuera una que esté bien.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n cells wrong, play an L that leaves out a wrong cell.</source>
        <translation>
            <numerusform>Con %n casilla mal, juega una L que deje fuera una que esté mal.</numerusform>
            <numerusform>Con %n casillas mal, juega una L que deje fuera una que esté mal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Note the %n wrong cells.</source>
        <translation>
            <numerusform>Anota la casilla que está mal.</numerusform>
            <numerusform>Anota las %n casillas que están mal.</numerusform>
        </translation>
    </message>
    <message>
        <source>This cell was wrong when the round began, so tap it.</source>
        <translation>Esta casilla estaba mal al empezar la ronda, así que tócala.</translation>
    </message>
    <message>
        <source>Some move must flip the marked cell.</source>
        <translation>Alguna jugada tiene que invertir la casilla marcada.</translation>
    </message>
    <message numerus="yes">
        <source>For move %1, the search looked at %Ln boards.</source>
        <translation>
            <numerusform>Para la jugada %1, la búsqueda exploró %Ln tablero.</numerusform>
            <numerusform>Para la jugada %1, la búsqueda exploró %Ln tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish the rows from the top, until two remain. Fix each wrong cell with an L that spoils only the row below.</source>
        <translation>Completa las filas desde arriba hasta que queden dos. Arregla cada casilla que esté mal con una L que solo estropee la fila de abajo.</translation>
    </message>
    <message>
        <source>Fix each wrong cell with an L that spoils only the next column.</source>
        <translation>Arregla cada casilla que esté mal con una L que solo estropee la columna siguiente.</translation>
    </message>
    <message>
        <source>Each L leaves out one cell of the square. Leave out a correct cell when 1 or 3 are wrong, and a wrong cell when 2 or 4 are.</source>
        <translation>Cada L deja fuera una casilla del cuadrado. Deja fuera una que esté bien si hay 1 o 3 mal, y una que esté mal si hay 2 o 4.</translation>
    </message>
    <message>
        <source>The marked moves solve the board, in any order. The next steps show how to find them.</source>
        <translation>Las jugadas marcadas resuelven el tablero, en cualquier orden. Los pasos siguientes muestran cómo hallarlas.</translation>
    </message>
</context>
<context>
    <name>StepWording</name>
    <message>
        <source>Fewest moves</source>
        <translation>Mínimo de jugadas</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>Persecución</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>A* search</source>
        <translation>Búsqueda A*</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>Búsqueda en anchura</translation>
    </message>
    <message>
        <source>The shortest plan that the solver finds. Its moves work in any order.</source>
        <translation>El plan más corto que encuentra el solucionador. Sus jugadas valen en cualquier orden.</translation>
    </message>
    <message>
        <source>Push the wrong cells down, look up the last row, tap the top row, and push again.</source>
        <translation>Empuja hacia abajo las casillas que están mal, consulta la última fila, toca la primera y vuelve a empujar.</translation>
    </message>
    <message>
        <source>Finish rows, then columns, then the last 2 × 2 square.</source>
        <translation>Completa las filas, luego las columnas y, al final, el último cuadrado de 2 × 2.</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>El plan</translation>
    </message>
    <message>
        <source>Chase down</source>
        <translation>Persigue hacia abajo</translation>
    </message>
    <message>
        <source>Read the last row</source>
        <translation>Lee la última fila</translation>
    </message>
    <message>
        <source>Fix the top row</source>
        <translation>Ajusta la primera fila</translation>
    </message>
    <message>
        <source>Chase down again</source>
        <translation>Persigue de nuevo</translation>
    </message>
    <message>
        <source>The rows</source>
        <translation>Las filas</translation>
    </message>
    <message>
        <source>The columns</source>
        <translation>Las columnas</translation>
    </message>
    <message>
        <source>The last square</source>
        <translation>El último cuadrado</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>The path found</source>
        <translation>El camino hallado</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A step of a solution that makes no move.</extracomment>
        <translation>Observa</translation>
    </message>
    <message>
        <source>Tap in the top row</source>
        <translation>Toca arriba</translation>
    </message>
    <message>
        <source>This size needs no table: one chase finishes every board that can be solved.</source>
        <translation>Este tamaño no necesita tabla: una persecución resuelve todo tablero que tenga solución.</translation>
    </message>
    <message>
        <source>The table holds for every board of this size. With any other wrong cells, there is no solution.</source>
        <translation>La tabla vale para todo tablero de este tamaño. Si las casillas que están mal son otras, no hay solución.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln boards explored</source>
        <translation>
            <numerusform>%Ln tablero explorado</numerusform>
            <numerusform>%Ln tableros explorados</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes boards of up to %2 cells, and this one has %L3. Each further cell doubles the boards to try.</source>
        <translation>El método «%1» admite tableros de hasta %2 casillas, y este tiene %L3. Cada casilla más duplica los tableros por probar.</translation>
    </message>
    <message>
        <source>%1 was stopped before it finished.</source>
        <translation>El método «%1» se detuvo antes de terminar.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>El método «%1» se quedó sin tiempo.</translation>
    </message>
    <message>
        <source>%1 ran out of memory.</source>
        <translation>El método «%1» se quedó sin memoria.</translation>
    </message>
    <message numerus="yes">
        <source>%1 It had explored %Ln boards.</source>
        <extracomment>%1 is a whole sentence, such as &quot;A* search ran out of time.&quot;</extracomment>
        <translation>
            <numerusform>%1 Había explorado %Ln tablero.</numerusform>
            <numerusform>%1 Había explorado %Ln tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>The rounds go in a circle here: round %1 would begin on the same board as round %2.</source>
        <translation>Aquí las rondas entran en un ciclo: la ronda %1 empezaría con el mismo tablero que la ronda %2.</translation>
    </message>
    <message>
        <source>The rounds take too long here: round %1 would bring them to over %L2 taps.</source>
        <translation>Aquí las rondas se alargan demasiado: con la ronda %1 pasarían de %L2 toques.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Detenido</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>Tiempo agotado</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>Memoria agotada</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Goes in a circle</source>
        <translation>Entra en un ciclo</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>Demasiado largo</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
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
        <translation>%1 (Marcadas: %2)</translation>
    </message>
    <message>
        <source>Numbers are columns. This board uses each line with a star.</source>
        <translation>Los números son columnas. Este tablero usa cada línea que lleva asterisco.</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>Razonamiento</translation>
    </message>
    <message>
        <source>Settle one move after another, each for a reason that you can check.</source>
        <translation>Decide una jugada tras otra, cada una por una razón que puedes comprobar.</translation>
    </message>
    <message>
        <source>A* goes on from the most promising board so far, and tries only the moves that flip its first wrong cell. So it can leave most boards unexplored.</source>
        <translation>A* continúa desde el tablero más prometedor hasta el momento, y solo prueba las jugadas que invierten su primera casilla errónea. Así puede dejar sin explorar la mayoría de los tableros.</translation>
    </message>
    <message>
        <source>Breadth-first search tries every board one move away, then two, and so on.</source>
        <translation>La búsqueda en anchura prueba todos los tableros que están a una jugada, luego a dos, y así sucesivamente.</translation>
    </message>
    <message>
        <source>The reasons</source>
        <translation>Las razones</translation>
    </message>
    <message>
        <source>Tap %1</source>
        <extracomment>%1 is a row and a column, such as &quot;2,3&quot;.</extracomment>
        <translation>Toca %1</translation>
    </message>
    <message>
        <source>Use every line whose first wrong cell is wrong in your last row. Two taps on one cell cancel.</source>
        <translation>Usa cada línea cuya primera casilla errónea esté mal en tu última fila. Dos toques en una casilla se anulan.</translation>
    </message>
    <message>
        <source>%1 takes boards of up to %2 rows and %2 columns.</source>
        <translation>El método «%1» admite tableros de hasta %2 filas y %2 columnas.</translation>
    </message>
    <message>
        <source>%1 is a method for cells with two states.</source>
        <translation>El método «%1» es para casillas de dos estados.</translation>
    </message>
    <message>
        <source>%1 is a method for Plus only.</source>
        <translation>El método «%1» es solo para Plus.</translation>
    </message>
    <message>
        <source>%1 is a method for Trio only.</source>
        <translation>El método «%1» es solo para Trío.</translation>
    </message>
    <message>
        <source>Does not apply</source>
        <translation>No se aplica</translation>
    </message>
    <message>
        <source>Wrong in the last row</source>
        <translation>Mal en la última fila</translation>
    </message>
    <message>
        <source>In each round, note the wrong cells and tap them all. Repeat until the board is solved.</source>
        <translation>En cada ronda, anota las casillas que están mal y tócalas todas. Repite hasta resolver el tablero.</translation>
    </message>
    <message>
        <source>Rule out %1</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>Descarta %1</translation>
    </message>
    <message numerus="yes">
        <source>Rule out %n moves</source>
        <translation>
            <numerusform>Descarta %n jugada</numerusform>
            <numerusform>Descarta %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>La respuesta</translation>
    </message>
    <message>
        <source>The green moves solve the board, in any order.</source>
        <translation>Las jugadas verdes resuelven el tablero, en cualquier orden.</translation>
    </message>
    <message>
        <source>%1 is a method for boards of squares without holes, locks or wrap-around.</source>
        <translation>El método «%1» es para tableros de casillas cuadradas sin huecos, candados ni bordes unidos.</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It is over %1 MiB</source>
        <translation>Ocupa más de %1 MiB</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>%1 comes from a newer Flipwise, and was left as it is.</source>
        <translation>%1 es de un Flipwise más reciente y se dejó como estaba.</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is.</source>
        <translation>%1 está dañado y se dejó como estaba.</translation>
    </message>
    <message>
        <source>%1 is damaged at “%2”, and was left as it is.</source>
        <translation>%1 está dañado en «%2» y se dejó como estaba.</translation>
    </message>
    <message>
        <source>%1 was damaged, and has been set aside as %2.</source>
        <translation>%1 estaba dañado y se apartó como %2.</translation>
    </message>
    <message>
        <source>It is not an ordinary file</source>
        <translation>No es un archivo normal</translation>
    </message>
</context>
<context>
    <name>WalkthroughView</name>
    <message numerus="yes">
        <source>Solved in %n moves.</source>
        <translation>
            <numerusform>Resuelto en %n jugada.</numerusform>
            <numerusform>Resuelto en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The chase table: find the last row on the left, and tap the top row at the large dots.</source>
        <translation>La tabla de persecución: busca la última fila a la izquierda y toca la primera fila en los puntos grandes.</translation>
    </message>
</context>
<context>
    <name>flipwise::Alternatives</name>
    <message>
        <source>Unsolvable</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>Objetivo: %1</translation>
    </message>
    <message>
        <source>Edges do not meet</source>
        <translation>Los bordes no se unen</translation>
    </message>
    <message>
        <source>Opposite edges meet</source>
        <translation>Los bordes opuestos se unen</translation>
    </message>
    <message>
        <source>Move: %1</source>
        <translation>Jugada: %1</translation>
    </message>
    <message>
        <source>One cell is different</source>
        <translation>Una casilla es distinta</translation>
    </message>
    <message>
        <source>If you copied this board, check its cells.</source>
        <translation>Si copiaste este tablero, revisa sus casillas.</translation>
    </message>
    <message>
        <source>It could be solved if one of these were true:</source>
        <translation>Tendría solución en cualquiera de estos casos:</translation>
    </message>
    <message>
        <source>Changing any one of the bright cells would do. Which one differs in your puzzle?</source>
        <translation>Basta con cambiar una de las casillas resaltadas. ¿Cuál es distinta en el tuyo?</translation>
    </message>
</context>
<context>
    <name>flipwise::BoardView</name>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
</context>
<context>
    <name>flipwise::CalendarPage</name>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Every past day can still be played, but adds to no streak.</source>
        <translation>Aún puedes jugar cualquier día pasado, pero no suma a ninguna racha.</translation>
    </message>
    <message>
        <source>Solved alone</source>
        <translation>Resuelto sin ayuda</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>Resuelto con ayuda</translation>
    </message>
    <message>
        <source>Not yet solved</source>
        <translation>Aún sin resolver</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copiar resultado</translation>
    </message>
</context>
<context>
    <name>flipwise::CompareDialog</name>
    <message>
        <source>Compare Methods</source>
        <translation>Comparar métodos</translation>
    </message>
    <message>
        <source>Stop This One</source>
        <translation>Detener este</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Boards explored</source>
        <translation>Tableros explorados</translation>
    </message>
    <message>
        <source>Show Steps</source>
        <translation>Mostrar pasos</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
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
        <translation>%1 (mínimo)</translation>
    </message>
</context>
<context>
    <name>flipwise::DraftForm</name>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Wrap</source>
        <extracomment>Opposite edges meet. Keep it short.</extracomment>
        <translation>Unir bordes</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>Switches and lamps</source>
        <translation>Interruptores y lámparas</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Interruptores</translation>
    </message>
    <message>
        <source>Your links</source>
        <translation>Tus enlaces</translation>
    </message>
    <message>
        <source>Your shape</source>
        <translation>Tu forma</translation>
    </message>
</context>
<context>
    <name>flipwise::EditorScreen</name>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Make It Solvable</source>
        <translation>Hacerlo resoluble</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n moves</source>
        <translation>
            <numerusform>Se resuelve en %n jugada</numerusform>
            <numerusform>Se resuelve en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Proved shortest</source>
        <translation>Mínimo demostrado</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>Tiene solución</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n cells</source>
        <translation>
            <numerusform>Se cambió %n casilla</numerusform>
            <numerusform>Se cambiaron %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>Huecos</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>Candados</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Links</source>
        <extracomment>Which cells each cell flips. Keep it short.</extracomment>
        <translation>Enlaces</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Click or drag to paint the cells as they are now, or type their numbers.</source>
        <translation>Haz clic o arrastra para pintar las casillas como están, o escribe sus números.</translation>
    </message>
    <message>
        <source>Click a cell to remove it, or a hole to fill it.</source>
        <translation>Haz clic en una casilla para quitarla, o en un hueco para rellenarlo.</translation>
    </message>
    <message>
        <source>Click the cells that cannot be tapped.</source>
        <translation>Haz clic en las casillas que no se pueden tocar.</translation>
    </message>
    <message>
        <source>Paint the board as it should end.</source>
        <translation>Pinta el tablero como debe quedar al final.</translation>
    </message>
    <message>
        <source>Light the cells that a tap on the middle one flips.</source>
        <translation>Enciende las casillas que invierte un toque en la del centro.</translation>
    </message>
    <message>
        <source>Click the cells that a tap on %1 flips.</source>
        <translation>Haz clic en las casillas que invierte un toque en %1.</translation>
    </message>
    <message>
        <source>Pick a cell, to choose which cells it flips.</source>
        <translation>Elige una casilla para decidir qué casillas invierte.</translation>
    </message>
    <message>
        <source>The board is at its goal. Paint some cells, and the answer appears here.</source>
        <translation>El tablero ya cumple su objetivo. Pinta algunas casillas y la respuesta aparecerá aquí.</translation>
    </message>
    <message>
        <source>Solve your own</source>
        <translation>Tu propio puzle</translation>
    </message>
    <message>
        <source>Tick the lamps that each switch changes, or paste a block of digits.</source>
        <translation>Marca las lámparas que cambia cada interruptor, o pega un bloque de dígitos.</translation>
    </message>
    <message>
        <source>Type how far each switch advances each lamp, or paste a block of digits.</source>
        <translation>Escribe cuánto hace avanzar cada interruptor a cada lámpara, o pega un bloque de dígitos.</translation>
    </message>
    <message>
        <source>Draw a puzzle, or paste its text or a screenshot.</source>
        <translation>Dibuja un puzle, o pega su texto o una captura.</translation>
    </message>
    <message>
        <source>A digit is too high</source>
        <translation>Un dígito es muy alto</translation>
    </message>
    <message>
        <source>You typed %1 at %2, but the states go from 0 to %3. Raise States, or type that cell again.</source>
        <translation>Escribiste %1 en %2, pero los estados van de 0 a %3. Aumenta «Estados» o vuelve a escribir esa casilla.</translation>
    </message>
    <message>
        <source>Fill in the table, and the answer appears here.</source>
        <translation>Rellena la tabla y la respuesta aparecerá aquí.</translation>
    </message>
</context>
<context>
    <name>flipwise::FileCommands</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>That text was not opened. %1</source>
        <translation>No se abrió ese texto. %1</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>No se abrió %1. %2</translation>
    </message>
    <message numerus="yes">
        <source>The editor has the first of %n boards.</source>
        <translation>
            <numerusform>El editor muestra el primero de %n tablero.</numerusform>
            <numerusform>El editor muestra el primero de %n tableros.</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tablero %1</translation>
    </message>
    <message>
        <source>Boards, games and pictures</source>
        <translation>Tableros, partidas e imágenes</translation>
    </message>
    <message>
        <source>The pasted game</source>
        <translation>El texto de partida pegado</translation>
    </message>
</context>
<context>
    <name>flipwise::GalleryPage</name>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Each level that you win adds its picture.</source>
        <translation>Cada nivel que ganas añade su dibujo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pictures</source>
        <translation>
            <numerusform>%1 de %n dibujo</numerusform>
            <numerusform>%1 de %n dibujos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Try it: one tap lights this board. Some boards cannot be solved, and then Flipwise tells you.</source>
        <translation>Pruébalo: un toque enciende este tablero. No todos los tableros tienen solución, y Flipwise te avisa si no la hay.</translation>
    </message>
    <message>
        <source>Crosses and hints</source>
        <translation>Aspas y pistas</translation>
    </message>
    <message>
        <source>More kinds of puzzle</source>
        <translation>Más tipos de puzle</translation>
    </message>
    <message>
        <source>A board may have holes, and locked cells that change but cannot be tapped. Its edges may wrap around, its cells may go through more than two states, a tap may have another shape, and the goal may be a picture.</source>
        <translation>Un tablero puede tener huecos, y casillas bloqueadas que cambian pero no se pueden tocar. Sus bordes pueden estar unidos, sus casillas pueden pasar por más de dos estados, un toque puede tener otra forma y el objetivo puede ser un dibujo.</translation>
    </message>
    <message>
        <source>Try it: drag over the three lit cells.</source>
        <translation>Pruébalo: arrastra sobre las tres casillas encendidas.</translation>
    </message>
    <message>
        <source>Make the board match its goal in as few moves as you can. A cell that differs from the goal is called wrong. The order of your moves never matters. The fewest moves that solve a board are its par, which earns three stars, and without help a crown.</source>
        <translation>Haz que el tablero quede como su objetivo con las menos jugadas posibles. Una casilla distinta del objetivo «está mal». El orden de tus jugadas nunca importa. El mínimo de jugadas que resuelven un tablero es su par: lograrlo da tres estrellas y, sin ayuda, una corona.</translation>
    </message>
    <message>
        <source>A hint is one deduction. Press H to see where to look, H again for the reason, and Enter to do what follows from it. M shows a good move without a reason. Help costs no star.</source>
        <translation>Una pista es una deducción. Pulsa H para ver dónde mirar, H otra vez para ver la razón e Intro para hacer lo que se deduce. M muestra una buena jugada sin dar la razón. La ayuda no cuesta estrellas.</translation>
    </message>
    <message>
        <source>Your moves leave a mark on the board. When you are sure that you do not need a move, cross it out with a right click or X. A cell that no unused move can flip any more shrinks.</source>
        <translation>Tus jugadas dejan una marca en el tablero. Cuando sepas que no necesitas una jugada, táchala con un clic derecho o X. Una casilla que ninguna jugada sin usar puede invertir se encoge.</translation>
    </message>
</context>
<context>
    <name>flipwise::HintView</name>
    <message>
        <source>Show a Good &amp;Move</source>
        <translation>&amp;Mostrar una buena jugada</translation>
    </message>
    <message>
        <source>Why Those Crosses?</source>
        <translation>¿Por qué esas aspas?</translation>
    </message>
    <message>
        <source>Undo the Moves That Cost Par</source>
        <translation>Deshacer las jugadas que costaron el par</translation>
    </message>
    <message>
        <source>Put the Hint Away</source>
        <translation>Cerrar la pista</translation>
    </message>
    <message>
        <source>Do What a Hint Says</source>
        <translation>Hacer lo que dice la pista</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>Aún sin respuesta</translation>
    </message>
    <message>
        <source>The search has ended without a plan.</source>
        <translation>La búsqueda terminó sin un plan.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>H: %1</source>
        <extracomment>%1 names a button, such as &quot;Why?&quot; or &quot;Play It&quot;.</extracomment>
        <translation>H: %1</translation>
    </message>
    <message>
        <source>Enter: %1</source>
        <translation>Intro: %1</translation>
    </message>
</context>
<context>
    <name>flipwise::HomePage</name>
    <message>
        <source>Next: a lesson</source>
        <translation>A continuación: una lección</translation>
    </message>
    <message>
        <source>Next: level %1</source>
        <translation>A continuación: nivel %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n stars</source>
        <translation>
            <numerusform>%1 de %n estrella</numerusform>
            <numerusform>%1 de %n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Paths</source>
        <translation>Rutas</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1 (opcional)</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
</context>
<context>
    <name>flipwise::HomeScreen</name>
    <message>
        <source>Home</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>‹ Home</source>
        <translation>‹ Inicio</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>flipwise::InfoCard</name>
    <message>
        <source>Search progress</source>
        <translation>Progreso de la búsqueda</translation>
    </message>
</context>
<context>
    <name>flipwise::JobRunner</name>
    <message>
        <source>Flipwise could not finish a calculation: %1</source>
        <translation>Flipwise no pudo terminar un cálculo: %1</translation>
    </message>
</context>
<context>
    <name>flipwise::KeyList</name>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>Play the move</source>
        <translation>Hacer la jugada</translation>
    </message>
    <message>
        <source>Turn the L, in Trio</source>
        <translation>Girar la L, en Trío</translation>
    </message>
    <message>
        <source>Cross the move out</source>
        <translation>Tachar la jugada</translation>
    </message>
    <message>
        <source>Cross out all of a cell’s Ls, in Trio</source>
        <translation>Tachar todas las eles de una casilla, en Trío</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier pantalla</translation>
    </message>
    <message>
        <source>Type cells, in Solve your own</source>
        <translation>Escribir casillas, en «Tu propio puzle»</translation>
    </message>
    <message>
        <source>Paint, in Solve your own, with any arrow</source>
        <translation>Pintar con cualquier flecha, en «Tu propio puzle»</translation>
    </message>
</context>
<context>
    <name>flipwise::LessonScreen</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Lesson · part %1 of %2</source>
        <translation>Lección · parte %1 de %2</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>¡Bien hecho!</translation>
    </message>
    <message>
        <source>Play Level %1</source>
        <translation>Jugar el nivel %1</translation>
    </message>
    <message>
        <source>dots before</source>
        <translation>puntos antes</translation>
    </message>
    <message>
        <source>dots now</source>
        <translation>puntos ahora</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>luces</translation>
    </message>
    <message>
        <source>moves left</source>
        <translation>por jugar</translation>
    </message>
    <message>
        <source>Lesson finished</source>
        <translation>Lección terminada</translation>
    </message>
    <message>
        <source>A right click, or X, crosses a move out.</source>
        <translation>Un clic derecho, o X, tacha una jugada.</translation>
    </message>
</context>
<context>
    <name>flipwise::LookupTable</name>
    <message>
        <source>Last row</source>
        <translation>Última fila</translation>
    </message>
    <message>
        <source>Top row</source>
        <translation>Primera fila</translation>
    </message>
    <message>
        <source>For every %1 board</source>
        <translation>Para todo tablero de %1</translation>
    </message>
</context>
<context>
    <name>flipwise::MainWindow</name>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved, and will be lost if you quit now.</source>
        <translation>Tu progreso más reciente no se pudo guardar y se perderá si sales ahora.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>Salir de todos modos</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Resolver</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>About Flipwise</source>
        <translation>Acerca de Flipwise</translation>
    </message>
    <message>
        <source>Flipwise %1

A puzzle game that always knows the shortest way out.

Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Flipwise %1

Un juego de ingenio que siempre conoce el camino más corto.

Software libre con licencia MIT. Las traducciones son obra de un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Fit the board</source>
        <translation>Ver todo el tablero</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
</context>
<context>
    <name>flipwise::MonthView</name>
    <message>
        <source>Previous month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>A month and its year, in the format of QLocale::toString(). The calendar&apos;s heading. %1 is the month, and %2 the year.</extracomment>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>flipwise::MovesChart</name>
    <message>
        <source>Moves to go</source>
        <translation>Jugadas restantes</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>Jugadas hechas</translation>
    </message>
</context>
<context>
    <name>flipwise::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Making the puzzle…</source>
        <translation>Creando el puzle…</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>No particular par.</extracomment>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>On so small a board, no move can spoil this goal. Try a larger one.</source>
        <translation>En un tablero tan pequeño, ninguna jugada puede estropear este objetivo. Prueba con uno más grande.</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>&amp;Más</translation>
    </message>
    <message>
        <source>Play a &amp;Scramble</source>
        <translation>Jugar al a&amp;zar</translation>
    </message>
    <message>
        <source>A random board of this par, which may take guesses.</source>
        <translation>Un tablero al azar con este par. Quizá tengas que adivinar.</translation>
    </message>
    <message>
        <source>Each of these can be reasoned out without a guess.</source>
        <translation>Todos estos se resuelven razonando, sin adivinar.</translation>
    </message>
</context>
<context>
    <name>flipwise::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>Cerrar este mensaje</translation>
    </message>
    <message numerus="yes">
        <source>%n more messages follow when you close this.</source>
        <translation>
            <numerusform>Al cerrar esto aparecerá %n mensaje más.</numerusform>
            <numerusform>Al cerrar esto aparecerán %n mensajes más.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PathPage</name>
    <message>
        <source>You have solved every level!</source>
        <translation>¡Resolviste todos los niveles!</translation>
    </message>
    <message>
        <source>A perfect chapter!</source>
        <translation>¡Un capítulo perfecto!</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>¡Capítulo completado!</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>Each day brings three new puzzles.</source>
        <translation>Cada día trae tres puzles nuevos.</translation>
    </message>
    <message>
        <source>Lesson, finished</source>
        <translation>Lección terminada</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
    </message>
</context>
<context>
    <name>flipwise::PatternRow</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <translation>
            <numerusform>%n casilla</numerusform>
            <numerusform>%n casillas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PictureScreen</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Look %1</source>
        <translation>Aspecto %1</translation>
    </message>
    <message>
        <source>Any, but All Alike</source>
        <translation>Todas iguales</translation>
    </message>
    <message>
        <source>Move the next corner with the arrow keys</source>
        <translation>Mover la siguiente esquina con las flechas</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Check Grid</source>
        <translation>Ver rejilla</translation>
    </message>
    <message>
        <source>Tick the move off</source>
        <translation>Dar la jugada por hecha</translation>
    </message>
    <message>
        <source>Take the tick back</source>
        <translation>Quitar la marca de hecha</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>Aspectos</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Wrap</source>
        <extracomment>Opposite edges meet. Keep it short.</extracomment>
        <translation>Unir bordes</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>No se abrió %1. %2</translation>
    </message>
    <message>
        <source>Solve your own</source>
        <translation>Tu propio puzle</translation>
    </message>
    <message>
        <source>What does a move turn look %1 into?</source>
        <translation>¿En qué convierte una jugada el aspecto %1?</translation>
    </message>
    <message>
        <source>How must all cells look in the end?</source>
        <translation>¿Cómo deben quedar todas las casillas?</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>No se ve un tablero</translation>
    </message>
    <message>
        <source>Drag the four corners to those of the board, and set its size.</source>
        <translation>Arrastra las cuatro esquinas hasta las del tablero e indica su tamaño.</translation>
    </message>
    <message>
        <source>Please check the grid</source>
        <translation>Revisa la rejilla</translation>
    </message>
    <message>
        <source>Drag the corners to those of the board, and click any cell whose number is wrong.</source>
        <translation>Arrastra las esquinas hasta las del tablero y haz clic en las casillas cuyo número esté mal.</translation>
    </message>
    <message>
        <source>Board found</source>
        <translation>Tablero encontrado</translation>
    </message>
    <message>
        <source>Cells that look alike have the same number. Click one to change it.</source>
        <translation>Las casillas de igual aspecto llevan el mismo número. Haz clic en una para cambiarlo.</translation>
    </message>
    <message>
        <source>Nothing to do</source>
        <translation>Nada que hacer</translation>
    </message>
    <message>
        <source>All cells look that way already.</source>
        <translation>Todas las casillas ya están así.</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n moves</source>
        <translation>
            <numerusform>Se resuelve en %n jugada</numerusform>
            <numerusform>Se resuelve en %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the marked moves in your game, in any order.</source>
        <translation>Haz las jugadas marcadas en tu juego, en cualquier orden.</translation>
    </message>
    <message>
        <source>Proved shortest</source>
        <translation>Mínimo demostrado</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>Todo hecho</translation>
    </message>
    <message>
        <source>%1 of %2 ticked off</source>
        <translation>Hechas: %1 de %2</translation>
    </message>
</context>
<context>
    <name>flipwise::PictureView</name>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>Esquina superior izquierda</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>Esquina superior derecha</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Esquina inferior derecha</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Esquina inferior izquierda</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Fila %1, columna %2</translation>
    </message>
    <message>
        <source>%1: no cell</source>
        <translation>%1: sin casilla</translation>
    </message>
    <message>
        <source>%1: look %2</source>
        <translation>%1: aspecto %2</translation>
    </message>
</context>
<context>
    <name>flipwise::PlayPanel</name>
    <message>
        <source>This board is already at its goal.</source>
        <translation>Este tablero ya cumple su objetivo.</translation>
    </message>
    <message numerus="yes">
        <source>moves</source>
        <translation>
            <numerusform>jugada</numerusform>
            <numerusform>jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>best found</source>
        <translation>mejor plan</translation>
    </message>
    <message>
        <source>par</source>
        <translation>par</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>objetivo</translation>
    </message>
    <message>
        <source>The moves left to par could flip this many more cells than are wrong.</source>
        <translation>El margen: cuántas casillas más de las que están mal podrían invertir las jugadas que quedan hasta el par.</translation>
    </message>
    <message>
        <source>Cross out a move that you do not need with a right click or X.</source>
        <translation>Tacha con un clic derecho o X las jugadas que no necesites.</translation>
    </message>
    <message numerus="yes">
        <source>%n moves left</source>
        <translation>
            <numerusform>queda %n jugada</numerusform>
            <numerusform>quedan %n jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n too many</source>
        <comment>cells</comment>
        <translation>
            <numerusform>%n de más</numerusform>
            <numerusform>%n de más</numerusform>
        </translation>
    </message>
    <message>
        <source>You found: %1</source>
        <translation>Descubriste: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n to flip</source>
        <comment>cells</comment>
        <translation>
            <numerusform>%n por invertir</numerusform>
            <numerusform>%n por invertir</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flips to spare</source>
        <translation>
            <numerusform>%n casilla de margen</numerusform>
            <numerusform>%n casillas de margen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PlayScreen</name>
    <message>
        <source>Play Again</source>
        <translation>Otra vez</translation>
    </message>
    <message>
        <source>Back to Your Last Game</source>
        <translation>Volver a la última partida</translation>
    </message>
    <message>
        <source>Play the Other Goal</source>
        <translation>Jugar con el otro objetivo</translation>
    </message>
    <message>
        <source>Moves: %1. Cells still wrong: %2.</source>
        <translation>Jugadas: %1. Casillas que siguen mal: %2.</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>Al jugar</translation>
    </message>
    <message>
        <source>Crossed out: %1</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;, or a list of moves.</extracomment>
        <translation>Tachado: %1</translation>
    </message>
    <message>
        <source>No longer crossed out: %1</source>
        <translation>Ya no está tachado: %1</translation>
    </message>
    <message>
        <source>That cell is locked. Other moves still flip it.</source>
        <translation>Esa casilla está bloqueada. Otras jugadas sí la invierten.</translation>
    </message>
    <message>
        <source>No move starts on that cell.</source>
        <translation>Ninguna jugada parte de esa casilla.</translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>Siguiente tablero</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>What Would Solve It?</source>
        <translation>¿Qué lo resolvería?</translation>
    </message>
    <message>
        <source>That is a lamp. Only the switches change it.</source>
        <translation>Eso es una lámpara. Solo la cambian los interruptores.</translation>
    </message>
</context>
<context>
    <name>flipwise::PlaybackBar</name>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>flipwise::PlaybackScreen</name>
    <message>
        <source>Step back</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>Primer paso</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>Último paso</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetir</translation>
    </message>
</context>
<context>
    <name>flipwise::PuzzleForm</name>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Lamps</source>
        <translation>Lámparas</translation>
    </message>
</context>
<context>
    <name>flipwise::QuietScreen</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Exactly one solution</source>
        <translation>Una única solución</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>%1 soluciones</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>Patrones neutros</translation>
    </message>
    <message>
        <source>This puzzle has no quiet pattern: no set of moves that changes nothing.</source>
        <translation>Este puzle no tiene ningún patrón neutro: no hay un conjunto de jugadas que no cambie nada.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Those are too many to list.</source>
        <translation>Son demasiadas para una lista.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 lists the length of each solution, such as &quot;7 · 9 · 13&quot;.</extracomment>
        <translation>Jugadas: %1</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>La demostración</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (shortest)</source>
        <translation>%1 (mínimo)</translation>
    </message>
    <message>
        <source>Together, these moves change nothing. There are more such patterns than the list holds.</source>
        <translation>Juntas, estas jugadas no cambian nada. Hay más patrones así de los que caben en la lista.</translation>
    </message>
    <message>
        <source>Together, these moves change nothing. Add them to a solution, and you get another.</source>
        <translation>Juntas, estas jugadas no cambian nada. Añádelas a una solución y obtendrás otra.</translation>
    </message>
    <message>
        <source>These moves solve the board, in any order.</source>
        <translation>Estas jugadas resuelven el tablero, en cualquier orden.</translation>
    </message>
    <message>
        <source>These moves solve the board too. They are solution 1 and quiet pattern %1 put together, without the moves that cancel.</source>
        <translation>Estas jugadas también resuelven el tablero. Son la solución 1 y el patrón neutro %1 juntos, sin las jugadas que se anulan.</translation>
    </message>
</context>
<context>
    <name>flipwise::RecordBook</name>
    <message>
        <source>Your records could not be saved: %1.</source>
        <translation>No se pudieron guardar tus récords: %1.</translation>
    </message>
    <message>
        <source>Those records have been added to yours</source>
        <translation>Esos récords se añadieron a los tuyos</translation>
    </message>
    <message>
        <source>Your records hold all of that already</source>
        <translation>Tus récords ya incluyen todo eso</translation>
    </message>
</context>
<context>
    <name>flipwise::RecordsPage</name>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Levels solved</source>
        <translation>Niveles resueltos</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n days</source>
        <translation>
            <numerusform>La más larga: %n día</numerusform>
            <numerusform>La más larga: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Alone: %1 · with help: %2</source>
        <translation>Sin ayuda: %1 · con ayuda: %2</translation>
    </message>
    <message>
        <source>Moves: %1 · time: %2</source>
        <translation>Jugadas: %1 · tiempo: %2</translation>
    </message>
    <message>
        <source>Three stars are for par, two for coming close, and one for any other win. A crown is for par without help.</source>
        <translation>Ganas tres estrellas por lograr el par, dos por quedarte cerca y una por cualquier otra victoria. La corona es por lograr el par sin ayuda.</translation>
    </message>
    <message>
        <source>Crowns</source>
        <translation>Coronas</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>Técnicas</translation>
    </message>
    <message>
        <source>Win a puzzle that needs a technique, without help, and you have mastered it.</source>
        <translation>Gana sin ayuda un puzle que necesite una técnica, y la habrás dominado.</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>Dominada</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>Mejores tiempos</translation>
    </message>
    <message>
        <source>Levels of earlier versions</source>
        <translation>Niveles de versiones anteriores</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>Racha diaria</translation>
    </message>
    <message>
        <source>Dailies and new games, without help</source>
        <translation>Diarios y partidas nuevas, sin ayuda</translation>
    </message>
</context>
<context>
    <name>flipwise::ResultCard</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>The board as it began, with your moves</source>
        <translation>El tablero al empezar, con tus jugadas</translation>
    </message>
    <message numerus="yes">
        <source>%n stars and a crown</source>
        <translation>
            <numerusform>%n estrella y una corona</numerusform>
            <numerusform>%n estrellas y una corona</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::ReviewScreen</name>
    <message>
        <source>Next Wasted Move</source>
        <translation>Jugada inútil siguiente</translation>
    </message>
    <message>
        <source>Previous Wasted Move</source>
        <translation>Jugada inútil anterior</translation>
    </message>
    <message numerus="yes">
        <source>%n wasted moves</source>
        <translation>
            <numerusform>%n jugada inútil</numerusform>
            <numerusform>%n jugadas inútiles</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking your moves…</source>
        <translation>Revisando tus jugadas…</translation>
    </message>
    <message numerus="yes">
        <source>No proof either way for %n moves.</source>
        <translation>
            <numerusform>Sin veredicto seguro para %n jugada.</numerusform>
            <numerusform>Sin veredicto seguro para %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No wasted move</source>
        <translation>Ninguna jugada inútil</translation>
    </message>
    <message>
        <source>Every move brought you closer</source>
        <translation>Cada jugada te acercó al objetivo</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n moves.</source>
        <translation>
            <numerusform>Resuelto en %n jugada.</numerusform>
            <numerusform>Resuelto en %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1: no proof either way.</source>
        <translation>Jugada %1: sin veredicto seguro.</translation>
    </message>
    <message>
        <source>Move %1 brings the finish closer.</source>
        <translation>La jugada %1 te acerca al objetivo.</translation>
    </message>
    <message>
        <source>Why move %1 is wasted</source>
        <translation>Por qué es inútil la jugada %1</translation>
    </message>
    <message>
        <source>Move %1 is wasted: it brings the finish no closer.</source>
        <translation>La jugada %1 es inútil: no te acerca al objetivo.</translation>
    </message>
    <message>
        <source>And Then?</source>
        <translation>¿Y luego?</translation>
    </message>
    <message numerus="yes">
        <source>You ended %n moves over par.</source>
        <translation>
            <numerusform>Terminaste con %n jugada sobre el par.</numerusform>
            <numerusform>Terminaste con %n jugadas sobre el par.</numerusform>
        </translation>
    </message>
    <message>
        <source>The green mark shows a better move (%1).</source>
        <translation>La marca verde muestra una jugada mejor (%1).</translation>
    </message>
</context>
<context>
    <name>flipwise::Routes</name>
    <message>
        <source>board</source>
        <translation>tablero</translation>
    </message>
</context>
<context>
    <name>flipwise::RuleBar</name>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n estado</numerusform>
            <numerusform>%n estados</numerusform>
        </translation>
    </message>
    <message>
        <source>No wrap</source>
        <translation>Sin unir</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>Unir bordes</translation>
    </message>
    <message>
        <source>Read as:</source>
        <translation>Leído como:</translation>
    </message>
</context>
<context>
    <name>flipwise::SaveCommands</name>
    <message>
        <source>Board copied</source>
        <translation>Tablero copiado</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>Código copiado</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>game</source>
        <translation>partida</translation>
    </message>
    <message>
        <source>Flipwise game</source>
        <translation>Partida de Flipwise</translation>
    </message>
    <message>
        <source>Save the game under another name.</source>
        <translation>Guarda la partida con otro nombre.</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>No se pudo guardar %1: %2.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
</context>
<context>
    <name>flipwise::SavedDrawing</name>
    <message>
        <source>Your drawing could not be saved: %1.</source>
        <translation>No se pudo guardar tu dibujo: %1.</translation>
    </message>
</context>
<context>
    <name>flipwise::SavedGames</name>
    <message>
        <source>The game could not be saved: %1. Game ▸ Save As can put it somewhere else.</source>
        <translation>No se pudo guardar la partida: %1. Con Juego ▸ Guardar como puedes guardarla en otro lugar.</translation>
    </message>
    <message>
        <source>That game was not removed: another window has it, or its folder is read-only.</source>
        <translation>No se eliminó esa partida: está abierta en otra ventana, o su carpeta es de solo lectura.</translation>
    </message>
</context>
<context>
    <name>flipwise::Screen</name>
    <message>
        <source>Back</source>
        <translation>Volver</translation>
    </message>
</context>
<context>
    <name>flipwise::SearchCard</name>
    <message>
        <source>Stop Searching</source>
        <translation>Detener la búsqueda</translation>
    </message>
    <message>
        <source>Keep Searching</source>
        <translation>Seguir buscando</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Sin solución</translation>
    </message>
</context>
<context>
    <name>flipwise::SearchChart</name>
    <message>
        <source>Boards explored</source>
        <translation>Tableros explorados</translation>
    </message>
    <message>
        <source>The scale is logarithmic: a bar that is a little taller stands for many more boards.</source>
        <translation>La escala es logarítmica: una barra un poco más alta representa muchos más tableros.</translation>
    </message>
    <message>
        <source>Moves from the start</source>
        <translation>Jugadas desde el inicio</translation>
    </message>
</context>
<context>
    <name>flipwise::SeriesRow</name>
    <message>
        <source>Previous Board or Level</source>
        <translation>Tablero o nivel anterior</translation>
    </message>
    <message>
        <source>Next Board or Level</source>
        <translation>Tablero o nivel siguiente</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>Tablero %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n resuelto</numerusform>
            <numerusform>%n resueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 · ★ %3 / %4</source>
        <extracomment>A level&apos;s place in its chapter, and the chapter&apos;s stars: &quot;3 of 6 · ★ 7 / 18&quot;.</extracomment>
        <translation>%1 de %2 · ★ %3 / %4</translation>
    </message>
</context>
<context>
    <name>flipwise::Session</name>
    <message>
        <source>Your earlier drawing is now among the unfinished games</source>
        <translation>Tu dibujo anterior está ahora entre las partidas sin terminar</translation>
    </message>
</context>
<context>
    <name>flipwise::Settings</name>
    <message>
        <source>Your settings could not be saved in %1.</source>
        <translation>No se pudo guardar tu configuración en %1.</translation>
    </message>
</context>
<context>
    <name>flipwise::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Configuración</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation>Del sistema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>Reducir el &amp;movimiento</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>Mostrar el &amp;reloj</translation>
    </message>
    <message>
        <source>System</source>
        <comment>theme</comment>
        <translation>Del sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>The language changes when you close this window.</source>
        <translation>El idioma cambiará cuando cierres esta ventana.</translation>
    </message>
    <message>
        <source>Play &amp;sounds</source>
        <translation>Reproducir &amp;sonidos</translation>
    </message>
    <message>
        <source>&amp;Warn of wasted moves</source>
        <translation>&amp;Avisar de jugadas inútiles</translation>
    </message>
</context>
<context>
    <name>flipwise::SheetExport</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Exportando %1…</translation>
    </message>
</context>
<context>
    <name>flipwise::SolutionScreen</name>
    <message>
        <source>Take Over from Here</source>
        <translation>Tomar el control aquí</translation>
    </message>
    <message>
        <source>Steps copied</source>
        <translation>Pasos copiados</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>solución</translation>
    </message>
    <message>
        <source>Show the Shorter Plan</source>
        <translation>Mostrar el plan más corto</translation>
    </message>
    <message>
        <source>Stop Searching</source>
        <translation>Detener la búsqueda</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>Comparar…</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n moves have no short reason.</source>
        <translation>
            <numerusform>%n jugada no tiene una razón breve.</numerusform>
            <numerusform>%n jugadas no tienen una razón breve.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy Steps</source>
        <translation>Copiar pasos</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
</context>
<context>
    <name>flipwise::StartPage</name>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Solve your own</source>
        <translation>Tu propio puzle</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Today’s puzzles</source>
        <translation>Puzles de hoy</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>Calendario</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n days</source>
        <translation>
            <numerusform>Racha: %n día</numerusform>
            <numerusform>Racha: %n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Play past days</source>
        <translation>Juega días pasados</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
</context>
<context>
    <name>flipwise::StepList</name>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
</context>
<context>
    <name>flipwise::SwitchTable</name>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Switches and lamps</source>
        <translation>Interruptores y lámparas</translation>
    </message>
    <message numerus="yes">
        <source>%1 does not fit a puzzle of %n states. Raise States first.</source>
        <translation>
            <numerusform>%1 no cabe en un puzle de %n estado. Aumenta antes «Estados».</numerusform>
            <numerusform>%1 no cabe en un puzle de %n estados. Aumenta antes «Estados».</numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted block does not fit into the table.</source>
        <translation>El bloque pegado no cabe en la tabla.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 of the pasted block needs %2 numbers that fit a puzzle of %n states.</source>
        <translation>
            <numerusform>La línea %1 del bloque pegado necesita %2 números válidos para un puzle de %n estado.</numerusform>
            <numerusform>La línea %1 del bloque pegado necesita %2 números válidos para un puzle de %n estados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of the switch:</source>
        <translation>Nombre del interruptor:</translation>
    </message>
</context>
<context>
    <name>flipwise::Tile</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
</context>
<context>
    <name>flipwise::UnfinishedPage</name>
    <message>
        <source>Put Back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>Partidas sin terminar</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>No other game is waiting. A game that you leave is kept here until you win it.</source>
        <translation>No hay otra partida pendiente. Si dejas una partida, se guarda aquí hasta que la ganes.</translation>
    </message>
    <message>
        <source>Choose a game to play on. Its cross, or the Delete key, removes it.</source>
        <translation>Elige una partida para continuarla. Su aspa, o la tecla Supr, la elimina.</translation>
    </message>
</context>
<context>
    <name>flipwise::WorkshopPage</name>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Other methods</source>
        <translation>Otros métodos</translation>
    </message>
    <message>
        <source>Watch A*, breadth-first search or Rounds solve this board.</source>
        <translation>Mira cómo resuelven este tablero A*, la búsqueda en anchura o Rondas.</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation>Comparar métodos</translation>
    </message>
    <message>
        <source>Their moves and their time, side by side.</source>
        <translation>Sus jugadas y sus tiempos, lado a lado.</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>Patrones neutros</translation>
    </message>
    <message>
        <source>Moves that together change nothing, and all solutions.</source>
        <translation>Jugadas que juntas no cambian nada, y todas las soluciones.</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>Exportar el tablero</translation>
    </message>
    <message>
        <source>Save it as a picture.</source>
        <translation>Guárdalo como imagen.</translation>
    </message>
    <message>
        <source>Export the solution</source>
        <translation>Exportar la solución</translation>
    </message>
    <message>
        <source>Save a page with a picture of each step.</source>
        <translation>Guarda una página con una imagen de cada paso.</translation>
    </message>
</context>
</TS>
