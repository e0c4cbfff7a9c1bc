<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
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
        <source>%1 If it is meant as it stands, give %2.</source>
        <translation>%1 Si es correcto tal como está, usa %2.</translation>
    </message>
    <message>
        <source>%1 Give --lit &apos;%2&apos; for lit, or --lit &apos;&apos; for dark.</source>
        <translation>%1 Usa --lit &apos;%2&apos; para encendida, o --lit &apos;&apos; para apagada.</translation>
    </message>
    <message>
        <source>%1 Choose with --lit &apos;%2&apos; or --lit &apos;%3&apos;.</source>
        <translation>%1 Elige con --lit &apos;%2&apos; o --lit &apos;%3&apos;.</translation>
    </message>
    <message>
        <source>%1 Choose with --size %2 or --size %3.</source>
        <translation>%1 Elige con --size %2 o --size %3.</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>Tablero %1</translation>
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
        <source>This is a picture. Flipwise reads only text: type the rows, or draw them in the editor.</source>
        <translation>Esto es una imagen. Flipwise solo lee texto: escribe las filas o dibújalas en el editor.</translation>
    </message>
    <message>
        <source>At line %1, this is not Unicode text. Save it as text or CSV, in UTF-8.</source>
        <translation>En la línea %1 hay algo que no es texto Unicode. Guarda el archivo como texto o CSV, en UTF-8.</translation>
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
    <message numerus="yes">
        <source>flips %n cells</source>
        <translation>
            <numerusform>invierte %n casilla</numerusform>
            <numerusform>invierte %n casillas</numerusform>
        </translation>
    </message>
    <message>
        <source>flips %1</source>
        <extracomment>%1 is the row and column of each cell, such as &quot;2,3 · 2,4 · 3,3&quot;.</extracomment>
        <translation>invierte %1</translation>
    </message>
    <message>
        <source>marked with %1</source>
        <translation>marcada con %1</translation>
    </message>
    <message numerus="yes">
        <source>played %n times</source>
        <translation>
            <numerusform>jugada hecha una vez</numerusform>
            <numerusform>jugada hecha %n veces</numerusform>
        </translation>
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
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>¡Perfecto!</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>¡Resuelto!</translation>
    </message>
    <message>
        <source>There is no shorter way.</source>
        <translation>No hay un camino más corto.</translation>
    </message>
    <message numerus="yes">
        <source>%n moves over par.</source>
        <translation>
            <numerusform>%n jugada sobre el par.</numerusform>
            <numerusform>%n jugadas sobre el par.</numerusform>
        </translation>
    </message>
    <message>
        <source>With help, a win earns one star.</source>
        <translation>Con ayuda, ganar da una estrella.</translation>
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
        <source>Logic puzzle</source>
        <translation>Puzle lógico</translation>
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
    <message numerus="yes">
        <source>%1 (costs %n stars)</source>
        <extracomment>%1 names a button, such as &quot;Hint&quot;. Keep it short.</extracomment>
        <translation>
            <numerusform>%1 (−%n estrella)</numerusform>
            <numerusform>%1 (−%n estrellas)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (free)</source>
        <translation>%1 (gratis)</translation>
    </message>
    <message>
        <source>Once a hint has said why, a win earns two stars at most.</source>
        <translation>Si una pista ya te dijo por qué, ganar da como mucho dos estrellas.</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Prints a puzzle whose par, the fewest moves that solve it, is proved.</source>
        <translation>Imprime un puzle cuyo par, el mínimo de jugadas que lo resuelven, está demostrado.</translation>
    </message>
    <message>
        <source>Rows and columns: 5x5 by default.</source>
        <translation>Filas y columnas: 5x5 por defecto.</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>TAMAÑO</translation>
    </message>
    <message>
        <source>The fewest moves that solve it. By default, a number that suits the size; a size too large for a proof gets a scramble.</source>
        <translation>El mínimo de jugadas que lo resuelven. Por defecto, uno adecuado al tamaño; si es demasiado grande para demostrarlo, sale un tablero al azar.</translation>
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
        <source>Print one line of JSON.</source>
        <translation>Imprime una línea de JSON.</translation>
    </message>
    <message>
        <source>Looking for a logic puzzle</source>
        <translation>Buscando un puzle lógico</translation>
    </message>
</context>
<context>
    <name>GenerateWording</name>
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
        <source>Expert</source>
        <translation>Experto</translation>
    </message>
    <message>
        <source>No move can spoil this goal, so there is nothing to solve.</source>
        <translation>Ninguna jugada puede estropear este objetivo, así que no hay nada que resolver.</translation>
    </message>
    <message>
        <source>No logic puzzle of grade %1 was found on this board. Try a larger board, or a lower grade.</source>
        <translation>No se encontró ningún puzle lógico de grado %1 en este tablero. Prueba con un tablero más grande o un grado más bajo.</translation>
    </message>
    <message>
        <source>A logic puzzle may be at most %1.</source>
        <translation>Un puzle lógico puede ser como mucho de %1.</translation>
    </message>
    <message>
        <source>The search for a logic puzzle was stopped.</source>
        <translation>Se detuvo la búsqueda de un puzle lógico.</translation>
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
        <source>There are no logic puzzles with more than two states, or with the goal of making all cells alike.</source>
        <translation>No hay puzles lógicos con más de dos estados, ni con el objetivo de igualar todas las casillas.</translation>
    </message>
</context>
<context>
    <name>Guides</name>
    <message>
        <source>Row %1 is the highest with a light. Tap below each of its lights.</source>
        <translation>La fila %1 es la más alta que tiene alguna luz. Toca debajo de cada una de sus luces.</translation>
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
        <source>Tap only the cells with a large spot.</source>
        <translation>Toca solo las casillas que tienen un punto grande.</translation>
    </message>
    <message>
        <source>You have tapped that cell. A second tap would undo the first.</source>
        <translation>Ya tocaste esa casilla. Un segundo toque anularía el primero.</translation>
    </message>
    <message>
        <source>The marked light is next. Cover it with an L that keeps off the cells you have swept.</source>
        <translation>Sigue la luz marcada. Cúbrela con una L que no pise las casillas ya barridas.</translation>
    </message>
    <message>
        <source>That L would light a cell that you have swept.</source>
        <translation>Esa L encendería una casilla que ya barriste.</translation>
    </message>
    <message>
        <source>That L misses the light that is next in turn.</source>
        <translation>Esa L no cubre la luz que va ahora.</translation>
    </message>
    <message>
        <source>One light: cover it with an L, and two will be left.</source>
        <translation>Una luz: cúbrela con una L y quedarán dos.</translation>
    </message>
    <message>
        <source>Two lights: cover just one of them, and three will be left.</source>
        <translation>Dos luces: cubre solo una y quedarán tres.</translation>
    </message>
    <message>
        <source>Three lights: they form the last L.</source>
        <translation>Tres luces: forman la última L.</translation>
    </message>
    <message>
        <source>Four lights: play any L in the square, and one will be left.</source>
        <translation>Cuatro luces: juega cualquier L del cuadrado y quedará una.</translation>
    </message>
    <message>
        <source>There is nothing to spare, so each L must cover three lights. Which one can take the marked light?</source>
        <translation>No hay margen, así que cada L debe cubrir tres luces. ¿Cuál puede cubrir la luz marcada?</translation>
    </message>
    <message>
        <source>There is a little to spare, so an L may cover a dark cell. Begin at the marked light.</source>
        <translation>Hay algo de margen, así que una L puede cubrir una casilla apagada. Empieza por la luz marcada.</translation>
    </message>
    <message>
        <source>Lights after that L: %1. The moves left could then turn off at most %2.</source>
        <translation>Luces tras esa L: %1. Las jugadas restantes podrían apagar como mucho %2.</translation>
    </message>
    <message>
        <source>The count allows that L, but the lights that it leaves do not fit the moves left.</source>
        <translation>Las cuentas permiten esa L, pero deja las luces de tal modo que las jugadas restantes no bastan.</translation>
    </message>
    <message>
        <source>That L brings you no closer to three lights.</source>
        <translation>Esa L no te acerca a tener tres luces.</translation>
    </message>
</context>
<context>
    <name>HintGuidance</name>
    <message>
        <source>Where to look</source>
        <translation>Dónde mirar</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Por qué</translation>
    </message>
    <message>
        <source>There is no short reason, but the search has proved it. Take the cross off %1.</source>
        <translation>No hay una razón breve, pero la búsqueda lo ha demostrado. Quita el aspa de %1.</translation>
    </message>
    <message>
        <source>Several ways are equally short. One of them has a move that reaches the marked cell.</source>
        <translation>Hay varios caminos igual de cortos. Uno de ellos tiene una jugada que alcanza la casilla marcada.</translation>
    </message>
    <message>
        <source>Enter plays it.</source>
        <translation>Pulsa Intro para jugarla.</translation>
    </message>
    <message>
        <source>Move %1 cost you par</source>
        <translation>La jugada %1 te costó el par</translation>
    </message>
    <message>
        <source>Par is out of reach from here</source>
        <translation>Desde aquí ya no se alcanza el par</translation>
    </message>
    <message>
        <source>There is no short reason, but the search has proved it.</source>
        <translation>No hay una razón breve, pero la búsqueda lo ha demostrado.</translation>
    </message>
    <message numerus="yes">
        <source>Undo is free, and puts par back in reach. If you play on, you end at least %n moves over it.</source>
        <translation>
            <numerusform>Deshacer es gratis y vuelve a poner el par a tu alcance. Si sigues, acabarás al menos %n jugada por encima.</numerusform>
            <numerusform>Deshacer es gratis y vuelve a poner el par a tu alcance. Si sigues, acabarás al menos %n jugadas por encima.</numerusform>
        </translation>
    </message>
    <message>
        <source>It was %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>Fue la jugada %1.</translation>
    </message>
    <message>
        <source>It took back a move that you need.</source>
        <translation>Anuló una jugada que necesitas.</translation>
    </message>
    <message numerus="yes">
        <source>Making one move %n times is the same as never making it.</source>
        <translation>
            <numerusform>Hacer la misma jugada %n vez es como no hacerla nunca.</numerusform>
            <numerusform>Hacer la misma jugada %n veces es como no hacerla nunca.</numerusform>
        </translation>
    </message>
    <message>
        <source>Before that move:</source>
        <translation>Antes de esa jugada:</translation>
    </message>
    <message numerus="yes">
        <source>%n moves to go.</source>
        <translation>
            <numerusform>Falta %n jugada.</numerusform>
            <numerusform>Faltan %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Proved shortest</source>
        <translation>Mínimo demostrado</translation>
    </message>
    <message>
        <source>There is no short reason here. Try the moves with a ring: one of them is good, and Undo is free.</source>
        <translation>Aquí no hay una razón breve. Prueba las jugadas que llevan un círculo: una de ellas es buena, y deshacer es gratis.</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>Qué probar</translation>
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
        <source>Sweeping with Ls</source>
        <translation>Barrer con eles</translation>
    </message>
    <message>
        <source>A sure way through any Trio board.</source>
        <translation>Un camino seguro para cualquier tablero de Trío.</translation>
    </message>
    <message>
        <source>Counting lights</source>
        <translation>Contar las luces</translation>
    </message>
    <message>
        <source>Let par tell you which Ls can be right.</source>
        <translation>Deja que el par te diga qué eles pueden servir.</translation>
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
        <source>The table is yours, and now stands beside each 5 × 5 board at no cost. To save moves, look up your last row, restart, and tap the top cells before you chase.</source>
        <translation>La tabla es tuya, y desde ahora aparece gratis junto a cada tablero de 5 × 5. Para ahorrar jugadas, consulta tu última fila, reinicia y toca las casillas de arriba antes de perseguir.</translation>
    </message>
    <message>
        <source>Taps that change nothing</source>
        <translation>Toques que no cambian nada</translation>
    </message>
    <message>
        <source>Tap all the cells with a large spot, in any order, and watch what becomes of the lights.</source>
        <translation>Toca todas las casillas que tienen un punto grande, en cualquier orden, y observa qué pasa con las luces.</translation>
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
        <source>Here is the board from the start. Tap only the cells that had a dot: they now have a large spot.</source>
        <translation>Aquí tienes el tablero desde el principio. Toca solo las casillas que tenían un punto pequeño: ahora están marcadas con un punto grande.</translation>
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
        <source>You can bring any 5 × 5 board to par. Solve ▸ Quiet Patterns shows the patterns of other boards.</source>
        <translation>Ya puedes lograr el par en cualquier tablero de 5 × 5. Resolver ▸ Patrones neutros muestra los patrones de otros tableros.</translation>
    </message>
    <message>
        <source>Sweep all rows but the last two, as you read: from left to right, and from the top down. An L may light cells that you have yet to reach.</source>
        <translation>Barre todas las filas menos las dos últimas, como al leer: de izquierda a derecha y de arriba abajo. Una L puede encender casillas a las que aún no has llegado.</translation>
    </message>
    <message>
        <source>Two rows are left. Sweep them column by column from the left, the upper cell first.</source>
        <translation>Quedan dos filas. Bárrelas columna por columna desde la izquierda, primero la casilla de arriba.</translation>
    </message>
    <message>
        <source>Finish the last square. Its lights go from four to one, two, three and none.</source>
        <translation>Termina el último cuadrado. Sus luces pasan de cuatro a una, dos, tres y ninguna.</translation>
    </message>
    <message>
        <source>The last square</source>
        <translation>El último cuadrado</translation>
    </message>
    <message>
        <source>Any square of four cells can be turned off. Drag over three cells to play their L.</source>
        <translation>Cualquier cuadrado de cuatro casillas se puede apagar. Arrastra sobre tres casillas para jugar su L.</translation>
    </message>
    <message>
        <source>Sweep into the corner</source>
        <translation>Barre hacia la esquina</translation>
    </message>
    <message>
        <source>Rows, then columns, then the last square. A swept cell is never touched again.</source>
        <translation>Filas, luego columnas y, al final, el último cuadrado. Una casilla barrida no se vuelve a cambiar.</translation>
    </message>
    <message>
        <source>A sweep solves every plain Trio board, though seldom at par. Choosing Ls that cover more lights makes it shorter.</source>
        <translation>Un barrido resuelve todo tablero normal de Trío, aunque rara vez logra el par. Se acorta si eliges eles que cubran más luces.</translation>
    </message>
    <message>
        <source>Three at a time</source>
        <translation>De tres en tres</translation>
    </message>
    <message>
        <source>An L turns off three lights at most. Here are six lights, and par is two moves.</source>
        <translation>Una L apaga como mucho tres luces. Aquí hay seis, y el par es de dos jugadas.</translation>
    </message>
    <message>
        <source>With three lights for each move, no L may touch a dark cell.</source>
        <translation>Con tres luces por jugada, ninguna L puede cubrir una casilla apagada.</translation>
    </message>
    <message>
        <source>Begin at the edge</source>
        <translation>Empieza por el borde</translation>
    </message>
    <message>
        <source>Twelve lights and four moves. Begin with a light that has few lit neighbours, as few Ls can take it.</source>
        <translation>Doce luces y cuatro jugadas. Empieza por una luz con pocas vecinas encendidas, porque pocas eles pueden cubrirla.</translation>
    </message>
    <message>
        <source>Each L that you place leaves fewer ways for the next.</source>
        <translation>Cada L que colocas deja menos opciones para la siguiente.</translation>
    </message>
    <message>
        <source>A little to spare</source>
        <translation>Algo de margen</translation>
    </message>
    <message>
        <source>Count first: how often may an L cover a dark cell?</source>
        <translation>Cuenta primero: ¿cuántas veces puede una L cubrir una casilla apagada?</translation>
    </message>
    <message>
        <source>Count before each move, and most Ls rule themselves out.</source>
        <translation>Cuenta antes de cada jugada, y casi todas las eles se descartarán solas.</translation>
    </message>
    <message>
        <source>That is their two lines laid over each other: a cell that is lit in both goes dark. Cells 1 and 4 together give the last line. A board that ends in any other way cannot be solved.</source>
        <translation>Son sus dos líneas superpuestas: una casilla encendida en ambas se apaga. Las casillas 1 y 4 juntas dan la línea que faltaba. Un tablero que acabe de otra forma no tiene solución.</translation>
    </message>
    <message>
        <source>Tap all the large spots. They are a quiet pattern, so the board ends solved again. Watch the small dots: more go than come.</source>
        <translation>Toca todos los puntos grandes. Forman un patrón neutro, así que el tablero vuelve a quedar resuelto. Fíjate en los puntos pequeños: desaparecen más de los que aparecen.</translation>
    </message>
    <message>
        <source>Each L took you one step from four lights to one, two, three and none. Any square has its place in that order. A sweep pushes all lights into one square.</source>
        <translation>Cada L te hizo avanzar un paso: de cuatro luces a una, dos, tres y ninguna. Todo cuadrado está en algún punto de esa serie. Un barrido empuja todas las luces hasta un solo cuadrado.</translation>
    </message>
    <message>
        <source>Three moves could turn off nine lights, and there are seven. An L over a dark cell turns off two and lights one, so it gains one instead of three. You can afford that just once.</source>
        <translation>Tres jugadas podrían apagar nueve luces, y hay siete. Una L sobre una casilla apagada apaga dos y enciende una, así que quita una luz en vez de tres. Solo puedes permitírtelo una vez.</translation>
    </message>
    <message>
        <source>Three moves are nine flips, and seven lights leave two to spare. Each dark cell under an L uses up two: one to light it, and one to turn it off again.</source>
        <translation>Tres jugadas son nueve inversiones, y con siete luces quedan dos de margen. Cada casilla apagada bajo una L gasta dos: una para encenderla y otra para volver a apagarla.</translation>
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
        <source>A tap flips a cell and the four beside it. Tap the middle to light them all.</source>
        <translation>Un toque invierte una casilla y sus cuatro vecinas. Toca el centro para encenderlas todas.</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>At the border, the plus is cut off. A corner flips only three cells.</source>
        <translation>En el borde, la cruz queda recortada. Una esquina solo invierte tres casillas.</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>Reloj de arena</translation>
    </message>
    <message>
        <source>Par is the fewest taps that can do it. A slip costs nothing: just undo.</source>
        <translation>El par es el mínimo de toques necesarios. Un error no cuesta nada: basta con deshacer.</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>Corona</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>Guirnalda</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Cruce</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>Apagón</translation>
    </message>
    <message>
        <source>Four taps can cover this board exactly.</source>
        <translation>Con cuatro toques se cubre exactamente este tablero.</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Rombo</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>Solapamientos</translation>
    </message>
    <message>
        <source>Two flips cancel.</source>
        <translation>Invertir dos veces no cambia nada.</translation>
    </message>
    <message>
        <source>Bead</source>
        <translation>Perla</translation>
    </message>
    <message>
        <source>A cell flipped twice is as it was, so a tap can hide under a dark cell.</source>
        <translation>Una casilla invertida dos veces queda como estaba, así que un toque puede esconderse bajo una casilla apagada.</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>Gemelos</translation>
    </message>
    <message>
        <source>The order of taps never matters, and no cell needs two.</source>
        <translation>El orden de los toques nunca importa, y ninguna casilla necesita dos.</translation>
    </message>
    <message>
        <source>Goggles</source>
        <translation>Gafas</translation>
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
        <source>Eclipse</source>
        <translation>Eclipse</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <translation>Gota</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>Espejos</translation>
    </message>
    <message>
        <source>What works on one side works on the other.</source>
        <translation>Lo que sirve en un lado sirve en el otro.</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>Escudo</translation>
    </message>
    <message>
        <source>This board is its own mirror image. Match each tap on the left with one on the right.</source>
        <translation>Este tablero es simétrico. Acompaña cada toque a la izquierda con su reflejo a la derecha.</translation>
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
        <source>With two mirrors, you need only solve one quarter.</source>
        <translation>Con dos ejes de simetría, basta con resolver una cuarta parte.</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Brújula</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>Mariposa</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Botón</translation>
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
        <source>Knot</source>
        <translation>Nudo</translation>
    </message>
    <message>
        <source>Some sizes have several solutions. A chase takes 12 taps here, yet 4 are enough.</source>
        <translation>Algunos tamaños tienen varias soluciones. Aquí la persecución lleva 12 toques, pero bastan 4.</translation>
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
        <source>Midnight</source>
        <translation>Medianoche</translation>
    </message>
    <message>
        <source>No 5 × 5 board needs more taps than this one.</source>
        <translation>Ningún tablero de 5 × 5 necesita más toques que este.</translation>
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
        <source>Elbow</source>
        <translation>Codo</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>Cuadrantes</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>Swallows</source>
        <translation>Golondrinas</translation>
    </message>
    <message>
        <source>On the keyboard, the arrows move the elbow, R turns the L, and Enter plays it.</source>
        <translation>Con el teclado, las flechas mueven el codo, R gira la L e Intro la juega.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>Sillón</translation>
    </message>
    <message>
        <source>Peephole</source>
        <translation>Mirilla</translation>
    </message>
    <message>
        <source>Light a cell to turn others off.</source>
        <translation>Enciende una casilla para apagar otras.</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Pareja</translation>
    </message>
    <message>
        <source>Two lit cells take two moves. Flip one, with the two dark cells of their square, and an L appears.</source>
        <translation>Dos casillas encendidas llevan dos jugadas. Invierte una, junto con las dos apagadas de su cuadrado, y aparecerá una L.</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Lone star</source>
        <translation>Lucero</translation>
    </message>
    <message>
        <source>One lit cell takes three moves. First make it a pair.</source>
        <translation>Una casilla encendida lleva tres jugadas. Primero conviértela en una pareja.</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Raya</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Four cells in one square take four moves.</source>
        <translation>Cuatro casillas en un cuadrado llevan cuatro jugadas.</translation>
    </message>
    <message>
        <source>Melody</source>
        <translation>Melodía</translation>
    </message>
    <message>
        <source>Ninepins</source>
        <translation>Bolos</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>Casita</translation>
    </message>
    <message>
        <source>Tilings</source>
        <translation>Mosaicos</translation>
    </message>
    <message>
        <source>Cut the shape into Ls.</source>
        <translation>Divide la figura en eles.</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>Pirámide</translation>
    </message>
    <message>
        <source>In this chapter no cell needs two flips. Start where only one L fits.</source>
        <translation>En este capítulo no hay que invertir dos veces ninguna casilla. Empieza donde solo encaje una L.</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Túnel</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>Papalote</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>Pato</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>Campana</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>Alfombra</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>Puentes</translation>
    </message>
    <message>
        <source>Join cells across the dark.</source>
        <translation>Une luces pasando por casillas apagadas.</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>Two moves that overlap can join cells that lie apart. What they share stays dark.</source>
        <translation>Dos jugadas que se solapan pueden unir casillas separadas. Lo que comparten queda apagado.</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Big Dipper</source>
        <translation>Osa Mayor</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Olas</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Locket</source>
        <translation>Medallón</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>Ajedrez</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>Recuentos</translation>
    </message>
    <message>
        <source>Par tells how much overlap to allow.</source>
        <translation>El par indica cuánto pueden solaparse las jugadas.</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Eight moves flip 24 cells, and 20 are lit. So only four flips may go to overlaps.</source>
        <translation>Ocho jugadas hacen 24 inversiones, y hay 20 casillas encendidas. Así que solo quedan cuatro inversiones para solapamientos.</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Hongo</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Pez</translation>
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
        <source>Basin</source>
        <translation>Cuenco</translation>
    </message>
    <message>
        <source>Stuck? H shows where to look, for free. A second press limits you to two stars, and a third to one.</source>
        <translation>¿Te atascaste? H te muestra gratis dónde mirar. Una segunda pulsación te limita a dos estrellas, y una tercera, a una.</translation>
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
        <source>Two Ls fit together, in more than one way.</source>
        <translation>Dos eles encajan entre sí, y de más de una manera.</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>Pilares</translation>
    </message>
    <message>
        <source>Tooth</source>
        <translation>Muela</translation>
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
        <source>Pinhole</source>
        <translation>Orificio</translation>
    </message>
    <message>
        <source>Chase once, and note the last row. Restart, tap the top cells that fix it, and chase again.</source>
        <translation>Persigue una vez y anota la última fila. Reinicia, toca las casillas de arriba que la arreglan y vuelve a perseguir.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalerilla</translation>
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
        <source>Logic puzzles: one solution, and no guessing.</source>
        <translation>Puzles lógicos: una sola solución, sin adivinar.</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>Portón</translation>
    </message>
    <message>
        <source>A locked cell flips, but cannot be tapped. Find a lit cell that only one tap can reach.</source>
        <translation>Una casilla bloqueada se invierte, pero no se puede tocar. Busca una casilla encendida que solo un toque pueda alcanzar.</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>Flecha</translation>
    </message>
    <message>
        <source>Would a tap spoil a cell for good? Cross it out with a right click or X.</source>
        <translation>¿Un toque estropearía una casilla sin remedio? Táchalo con un clic derecho o con X.</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>Barco</translation>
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
        <source>Isle</source>
        <translation>Islote</translation>
    </message>
    <message>
        <source>An L needs all three of its cells, so few fit along the coast.</source>
        <translation>Una L necesita sus tres casillas, así que en la costa caben pocas.</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>Pozo</translation>
    </message>
    <message>
        <source>Beside a hole the plus is cut off, just as at the border.</source>
        <translation>Junto a un hueco, la cruz queda recortada, igual que en el borde.</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>Encrucijada</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>San Valentín</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Máscara</translation>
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
        <source>Seam</source>
        <translation>Costura</translation>
    </message>
    <message>
        <source>A tap at the border carries on at the opposite side. This one takes a single tap.</source>
        <translation>Un toque en el borde continúa por el lado opuesto. Para este tablero basta uno.</translation>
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
        <source>Sunset</source>
        <translation>Ocaso</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>Rosquilla</translation>
    </message>
    <message>
        <source>Five taps cover this board exactly. Begin anywhere.</source>
        <translation>Con cinco toques se cubre exactamente este tablero. Empieza donde quieras.</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>Marea</translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation>Ojo de buey</translation>
    </message>
    <message>
        <source>An L, too, can reach round the edge.</source>
        <translation>Una L también puede cruzar el borde.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Dibujos</translation>
    </message>
    <message>
        <source>Make the board match a picture.</source>
        <translation>Haz que el tablero coincida con un dibujo.</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>Plantilla</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>Rana</translation>
    </message>
    <message>
        <source>Cheer up</source>
        <translation>Anímate</translation>
    </message>
    <message>
        <source>Only the cells that differ from the picture are wrong.</source>
        <translation>Solo están mal las casillas que difieren del dibujo.</translation>
    </message>
    <message>
        <source>Sapling</source>
        <translation>Retoño</translation>
    </message>
    <message>
        <source>Regatta</source>
        <translation>Regata</translation>
    </message>
    <message>
        <source>None to spare</source>
        <translation>Sin margen</translation>
    </message>
    <message>
        <source>Logic puzzles in which every move must count.</source>
        <translation>Puzles lógicos en los que cada jugada cuenta.</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>Camello</translation>
    </message>
    <message>
        <source>Twelve cells and four moves: every L must cover three lit cells. Where does only one fit?</source>
        <translation>Doce casillas y cuatro jugadas: cada L debe cubrir tres casillas encendidas. ¿Dónde encaja solo una?</translation>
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
        <source>Flag</source>
        <translation>Bandera</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>Viaducto</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>Ballena</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Logic puzzles about two cells at once.</source>
        <translation>Puzles lógicos sobre dos casillas a la vez.</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Banco</translation>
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
        <source>Goblet</source>
        <translation>Copa</translation>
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
        <source>Stitches</source>
        <translation>Puntadas</translation>
    </message>
    <message>
        <source>Here a tap flips an X. The shape of a move is shown beside the board.</source>
        <translation>Aquí un toque invierte una X. La forma de la jugada aparece junto al tablero.</translation>
    </message>
    <message>
        <source>Rooks</source>
        <translation>Torres</translation>
    </message>
    <message>
        <source>Here a tap flips its whole row and column.</source>
        <translation>Aquí un toque invierte toda su fila y su columna.</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>Patio</translation>
    </message>
    <message>
        <source>Here a tap flips a square of nine cells.</source>
        <translation>Aquí un toque invierte un cuadrado de nueve casillas.</translation>
    </message>
    <message>
        <source>Hammers</source>
        <translation>Martillos</translation>
    </message>
    <message>
        <source>Here a tap flips a T, always the same way up.</source>
        <translation>Aquí un toque invierte una T, siempre con la misma orientación.</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>Caballos</translation>
    </message>
    <message>
        <source>Here a tap flips its cell, and those a knight’s move away.</source>
        <translation>Aquí un toque invierte su casilla y las que están a un salto de caballo.</translation>
    </message>
    <message>
        <source>Three states</source>
        <translation>Tres estados</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>Regulador</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>Brasa</translation>
    </message>
    <message>
        <source>Loom</source>
        <translation>Telar</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>Zigzag</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>Cueva</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>Muy separadas</translation>
    </message>
    <message>
        <source>Logic puzzles about cells that no move can share.</source>
        <translation>Puzles lógicos sobre casillas que no pueden compartir jugada.</translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation>Huellas</translation>
    </message>
    <message>
        <source>Find as many lit cells as you have moves, so far apart that no L covers two. Every move must then cover one.</source>
        <translation>Busca tantas casillas encendidas como jugadas tengas, tan separadas que ninguna L cubra dos. Entonces cada jugada debe cubrir una.</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>Yunque</translation>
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
        <source>Hard logic puzzles about three cells at once.</source>
        <translation>Puzles lógicos difíciles sobre tres casillas a la vez.</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>Farol</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Cohete</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>Araña</translation>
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
        <source>Hard logic puzzles: try a move in your head.</source>
        <translation>Puzles lógicos difíciles: prueba una jugada mentalmente.</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>Sombrero</translation>
    </message>
    <message>
        <source>Suppose you played an L, and follow what it forces. If you soon get stuck, cross it out.</source>
        <translation>Supón que juegas una L y sigue lo que eso te obliga a hacer. Si pronto te atascas, táchala.</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>Cisne</translation>
    </message>
    <message>
        <source>Start at the wrong cell where the fewest moves fit.</source>
        <translation>Empieza por la casilla que esté mal y en la que encajen menos jugadas.</translation>
    </message>
    <message>
        <source>Work from the outside in, and expect some cells to flip twice.</source>
        <translation>Avanza de fuera hacia dentro, y cuenta con que algunas casillas se inviertan dos veces.</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each wrong cell.</source>
        <translation>Ve fila por fila desde arriba y toca justo debajo de cada casilla que esté mal.</translation>
    </message>
    <message>
        <source>Find the right taps for the top row first, and then chase.</source>
        <translation>Busca primero los toques correctos de la primera fila y luego persigue.</translation>
    </message>
    <message>
        <source>Solve it once. Then look for a quiet pattern that shares more than half of its taps with yours.</source>
        <translation>Resuélvelo una vez. Luego busca un patrón neutro que comparta más de la mitad de sus toques con los tuyos.</translation>
    </message>
    <message>
        <source>Count before you move: three flips for each move left, and at least one for each wrong cell.</source>
        <translation>Cuenta antes de jugar: cada jugada restante invierte tres casillas, y cada una que esté mal debe invertirse al menos una vez.</translation>
    </message>
    <message>
        <source>Compare the wrong cells with the moves left, and cross out what is too slow.</source>
        <translation>Compara las casillas que están mal con las jugadas restantes, y tacha las jugadas que rindan poco.</translation>
    </message>
    <message>
        <source>When no single cell helps, look at two neighbours together.</source>
        <translation>Cuando ninguna casilla ayude por sí sola, mira dos vecinas juntas.</translation>
    </message>
    <message>
        <source>Look for wrong cells that lie too far apart to share a move.</source>
        <translation>Busca casillas que estén mal y demasiado separadas para compartir una jugada.</translation>
    </message>
    <message>
        <source>When no pair helps, look at three cells together.</source>
        <translation>Cuando ninguna pareja ayude, mira tres casillas juntas.</translation>
    </message>
    <message>
        <source>When nothing is forced, try a move in your head.</source>
        <translation>Cuando ninguna jugada sea obligada, prueba una mentalmente.</translation>
    </message>
    <message>
        <source>Look for a cell that only one move can still reach.</source>
        <translation>Busca una casilla a la que ya solo llegue una jugada.</translation>
    </message>
    <message>
        <source>This time, make the picture.</source>
        <translation>Esta vez, forma el dibujo.</translation>
    </message>
    <message>
        <source>This time, light them all.</source>
        <translation>Esta vez, enciéndelas todas.</translation>
    </message>
    <message>
        <source>This time, turn them all off.</source>
        <translation>Esta vez, apágalas todas.</translation>
    </message>
    <message>
        <source>You can also play an L with one click. Click its elbow, near the corner between its two arms.</source>
        <translation>También puedes jugar una L con un solo clic. Haz clic en su codo, cerca de la esquina que queda entre sus dos brazos.</translation>
    </message>
    <message>
        <source>This board is its own mirror image, and so are its top taps. That leaves few to try.</source>
        <translation>Este tablero es simétrico, y los toques de su primera fila también. Así que hay poco que probar.</translation>
    </message>
    <message>
        <source>Boards with holes and other outlines.</source>
        <translation>Tableros con huecos y otros contornos.</translation>
    </message>
    <message>
        <source>A small light in the corner of a cell shows what that cell should become.</source>
        <translation>Una lucecita en la esquina de una casilla indica cómo debe quedar esa casilla.</translation>
    </message>
    <message>
        <source>Find two cells where only one tap flips one without the other. Only that tap can make them differ, or agree.</source>
        <translation>Busca dos casillas en las que solo un toque invierta una sin la otra. Solo ese toque puede hacerlas distintas o iguales.</translation>
    </message>
    <message>
        <source>Find two cells that only one tap can flip apart. If just one of them is lit, you need that tap. Otherwise cross it out.</source>
        <translation>Busca dos casillas que solo un toque pueda invertir por separado. Si solo una está encendida, necesitas ese toque. Si no, táchalo.</translation>
    </message>
    <message>
        <source>Each cell goes from dark to one dot, and to two.</source>
        <translation>Cada casilla pasa de apagada a un punto, y luego a dos.</translation>
    </message>
    <message>
        <source>A tap now adds a dot to its cells, and every cell must get two. Tap the middle twice.</source>
        <translation>Ahora un toque añade un punto a sus casillas, y todas deben llegar a dos. Toca el centro dos veces.</translation>
    </message>
    <message>
        <source>After two dots a cell goes dark again, so three taps in one place change nothing.</source>
        <translation>Después de dos puntos, una casilla vuelve a apagarse, así que tres toques en el mismo sitio no cambian nada.</translation>
    </message>
    <message>
        <source>The chase still works: tap below each cell until it has two dots.</source>
        <translation>La persecución sigue sirviendo: toca debajo de cada casilla hasta que tenga dos puntos.</translation>
    </message>
    <message>
        <source>Find three cells where only one tap flips one or all three. You need that tap if one or all three are lit.</source>
        <translation>Busca tres casillas en las que solo un toque invierta una sola o las tres. Necesitas ese toque si hay una sola encendida, o las tres.</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Resolver</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Juego</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>Re&amp;cientes</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>Fit the &amp;Board</source>
        <translation>A&amp;justar el tablero</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Pantalla completa</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Configuración…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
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
        <source>Your &amp;Chase Table</source>
        <translation>T&amp;u tabla de persecución</translation>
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
        <source>A board as text, or a saved game. Without one, the last game resumes.</source>
        <translation>Un tablero como texto o una partida guardada. Si se omite, se reanuda la última partida.</translation>
    </message>
    <message>
        <source>Solves and makes flip puzzles. Each command has its own --help.

Commands:
  solve     Find the fewest moves for a board, or show a method on it.
  explain   Give the reason for each move of a shortest plan.
  judge     Answer Codeforces problem 1439A2.
  generate  Make a puzzle of a given par, or a logic puzzle.</source>
        <translation>Resuelve y crea puzles de invertir luces. Cada comando tiene su propio --help.

Comandos:
  solve     Halla el mínimo de jugadas de un tablero, o muestra un método.
  explain   Da la razón de cada jugada de un plan mínimo.
  judge     Resuelve el problema 1439A2 de Codeforces.
  generate  Crea un puzle con un par dado, o un puzle lógico.</translation>
    </message>
    <message>
        <source>solve, explain, judge or generate, and then its own options.</source>
        <translation>solve, explain, judge o generate, y después sus propias opciones.</translation>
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
</context>
<context>
    <name>PuzzleOptions</name>
    <message>
        <source>plus (the default), trio, or lines for a whole row and column.</source>
        <translation>plus (por defecto), trio, o lines para toda una fila y una columna.</translation>
    </message>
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
        <source>A move flips three cells of one 2 × 2 square.</source>
        <translation>Una jugada invierte tres casillas de un cuadrado de 2 × 2.</translation>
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
        <source>Custom</source>
        <translation>A medida</translation>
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
    <message>
        <source>Only the custom rule has a shape or a list of taps, and it cannot have both.</source>
        <translation>Solo la regla a medida tiene una forma o una lista de toques, y no puede tener ambas.</translation>
    </message>
    <message>
        <source>A lock or a tap names row %1, column %2, where the board has no cell.</source>
        <translation>Un candado o un toque indica la fila %1, columna %2, donde el tablero no tiene casilla.</translation>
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
    <message>
        <source>“%1” is not a cell: the other rows use “%2”.</source>
        <translation>«%1» no es una casilla: las demás filas usan «%2».</translation>
    </message>
    <message>
        <source>“%1” is not a cell: this board uses “%2” and “%3”.</source>
        <translation>«%1» no es una casilla: este tablero usa «%2» y «%3».</translation>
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
        <source>Every cell is “%1”, which may mean lit or dark.</source>
        <translation>Todas las casillas son «%1», que puede significar encendida o apagada.</translation>
    </message>
    <message>
        <source>The cells are “%1” and “%2”, and either may be the lit one.</source>
        <translation>Las casillas son «%1» y «%2», y cualquiera puede ser la encendida.</translation>
    </message>
    <message>
        <source>“%1” cannot be the lit symbol: every cell is “%2”.</source>
        <translation>«%1» no puede ser el símbolo de encendida: todas las casillas son «%2».</translation>
    </message>
    <message>
        <source>“%1” cannot be the lit symbol: this board uses “%2” and “%3”.</source>
        <translation>«%1» no puede ser el símbolo de encendida: este tablero usa «%2» y «%3».</translation>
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
        <source>Which symbol stands for a lit cell?</source>
        <translation>¿Qué símbolo representa una casilla encendida?</translation>
    </message>
    <message>
        <source>No cell is lit</source>
        <translation>Ninguna está encendida</translation>
    </message>
    <message>
        <source>The digits go up to %1. How many states does a cell have?</source>
        <translation>Los dígitos llegan hasta %1. ¿Cuántos estados tiene una casilla?</translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n estado</numerusform>
            <numerusform>%n estados</numerusform>
        </translation>
    </message>
    <message>
        <source>All cells are in one line. How many rows and columns does the board have?</source>
        <translation>Todas las casillas están en una sola línea. ¿Cuántas filas y columnas tiene el tablero?</translation>
    </message>
    <message>
        <source>%1 Open it as a board all the same?</source>
        <translation>%1 ¿Abrirlo como tablero de todos modos?</translation>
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
        <source>“%1” is not a cell: with more than two states, cells are digits.</source>
        <translation>«%1» no es una casilla: con más de dos estados, las casillas son dígitos.</translation>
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
        <source>“%1” has a value that cannot be used. These can: %2.</source>
        <translation>«%1» tiene un valor que no se puede usar. Estos sí valen: %2.</translation>
    </message>
    <message>
        <source>“%1” is missing, or its value has the wrong form.</source>
        <translation>Falta «%1», o su valor no tiene el formato correcto.</translation>
    </message>
    <message>
        <source>It is unclear which boards this setting is for. Write it above them.</source>
        <translation>No está claro a qué tableros se aplica este ajuste. Escríbelo encima de ellos.</translation>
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
        <source>“%1” may change the puzzle, but Flipwise does not know this setting. Correct it, or remove it.</source>
        <translation>«%1» podría cambiar el puzle, pero Flipwise no conoce este ajuste. Corrígelo o elimínalo.</translation>
    </message>
    <message>
        <source>This is not a complete game of Flip. It may have been cut short: copy it again.</source>
        <translation>Esto no es una partida completa de Flip. Puede que esté cortada: cópiala de nuevo.</translation>
    </message>
</context>
<context>
    <name>ReasonWording</name>
    <message>
        <source>There is no short reason here, but a good move flips this cell.</source>
        <translation>Aquí no hay una razón breve, pero una buena jugada invierte esta casilla.</translation>
    </message>
    <message>
        <source>Try a move in your head, and watch what becomes of the marked cells.</source>
        <translation>Prueba una jugada mentalmente y observa qué pasa con las casillas marcadas.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves to go. How many wrong cells must each one fix?</source>
        <translation>
            <numerusform>Te queda una jugada. ¿Cuántas casillas debe arreglar?</numerusform>
            <numerusform>Te quedan %n jugadas. ¿Cuántas casillas debe arreglar cada una?</numerusform>
        </translation>
    </message>
    <message>
        <source>Can any move reach two of these cells?</source>
        <translation>¿Hay alguna jugada que alcance dos de estas casillas?</translation>
    </message>
    <message>
        <source>Which moves can still reach this cell?</source>
        <translation>¿Qué jugadas pueden alcanzar aún esta casilla?</translation>
    </message>
    <message>
        <source>Which moves can still flip one of these cells without the other?</source>
        <translation>¿Qué jugadas pueden invertir aún una de estas casillas sin la otra?</translation>
    </message>
    <message>
        <source>How many of these three cells does each move flip?</source>
        <translation>¿Cuántas de estas tres casillas invierte cada jugada?</translation>
    </message>
    <message>
        <source>Suppose you did without the outlined move.</source>
        <translation>Supón que no haces la jugada resaltada.</translation>
    </message>
    <message>
        <source>Suppose you played the outlined move.</source>
        <translation>Supón que haces la jugada resaltada.</translation>
    </message>
    <message>
        <source>Suppose you did without %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>Supón que no haces la jugada %1.</translation>
    </message>
    <message>
        <source>Suppose you played %1.</source>
        <translation>Supón que haces la jugada %1.</translation>
    </message>
    <message>
        <source>You have crossed out a move that you need.</source>
        <translation>Tachaste una jugada que necesitas.</translation>
    </message>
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
        <source>Play %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>Haz la jugada %1.</translation>
    </message>
    <message>
        <source>Then you would need the outlined move.</source>
        <translation>Entonces necesitarías la jugada resaltada.</translation>
    </message>
    <message>
        <source>Then you would need %1.</source>
        <translation>Entonces necesitarías la jugada %1.</translation>
    </message>
    <message>
        <source>Look at row %1, column %2.</source>
        <translation>Mira la fila %1, columna %2.</translation>
    </message>
    <message>
        <source>Look at the cells %1.</source>
        <extracomment>%1 lists the row and column of each, such as &quot;2,3; 2,4&quot;.</extracomment>
        <translation>Mira las casillas %1.</translation>
    </message>
    <message>
        <source>This cell is wrong, and only one move can still reach it.</source>
        <translation>Esta casilla está mal, y ya solo una jugada puede alcanzarla.</translation>
    </message>
    <message>
        <source>This cell is right, and the only move that can still reach it would spoil it for good.</source>
        <translation>Esta casilla está bien, y la única jugada que aún puede alcanzarla la estropearía sin remedio.</translation>
    </message>
    <message>
        <source>Just one of these two cells is wrong, and only one move can still flip one without the other.</source>
        <translation>Solo una de estas dos casillas está mal, y ya solo una jugada puede invertir una sin la otra.</translation>
    </message>
    <message>
        <source>One of the moves would leave just one of these two cells wrong for good, as every other move flips both or neither.</source>
        <translation>Tras una de las jugadas, siempre quedaría mal una de estas dos casillas, porque todas las demás jugadas invierten las dos o ninguna.</translation>
    </message>
    <message numerus="yes">
        <source>No move reaches two of these %n cells, so each needs its own. You have just that many moves to go, and none to spend elsewhere.</source>
        <translation>
            <numerusform>Esta casilla necesita su propia jugada. Solo te queda una, y no puedes gastarla en otro sitio.</numerusform>
            <numerusform>Ninguna jugada alcanza dos de estas %n casillas, así que cada una necesita la suya. Te quedan justo esas jugadas, y ninguna para gastar en otro sitio.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have one move to go, so it must flip just the wrong cells.</source>
        <translation>Te queda una jugada, así que debe invertir justo las casillas que están mal.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves to fix %1 cells, so %2 at a time is too slow. Only one move fixes more.</source>
        <translation>
            <numerusform>Tienes %n jugada para arreglar %1 casillas, así que no basta con arreglar %2. Solo una jugada arregla más.</numerusform>
            <numerusform>Tienes %n jugadas para arreglar %1 casillas, así que no basta con arreglar %2 cada vez. Solo una jugada arregla más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves to fix %1 cells, so every move must fix %2.</source>
        <translation>
            <numerusform>Tienes %n jugada para arreglar %1 casillas, así que debe arreglar %2.</numerusform>
            <numerusform>Tienes %n jugadas para arreglar %1 casillas, así que cada jugada debe arreglar %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you are stuck: this cell is wrong, and no move can reach it any more.</source>
        <translation>Ahora no hay salida: esta casilla está mal, y ya ninguna jugada puede alcanzarla.</translation>
    </message>
    <message>
        <source>Now you are stuck: just one of these two cells is wrong, and every move flips both or neither.</source>
        <translation>Ahora no hay salida: solo una de estas dos casillas está mal, y cada jugada invierte las dos o ninguna.</translation>
    </message>
    <message>
        <source>Now you are out of moves, and the board is not solved.</source>
        <translation>Ahora no te quedan jugadas, y el tablero no está resuelto.</translation>
    </message>
    <message numerus="yes">
        <source>Now you are stuck: these %1 wrong cells each need a move of their own, and you have only %n moves to go.</source>
        <translation>
            <numerusform>Ahora no hay salida: estas %1 casillas están mal y cada una necesita su propia jugada, pero solo te queda una.</numerusform>
            <numerusform>Ahora no hay salida: estas %1 casillas están mal y cada una necesita su propia jugada, pero solo te quedan %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now you are stuck: you have %n moves to fix %1 cells, and none fixes more than %2.</source>
        <translation>
            <numerusform>Ahora no hay salida: tienes una jugada para arreglar %1 casillas, y ninguna jugada arregla más de %2.</numerusform>
            <numerusform>Ahora no hay salida: tienes %n jugadas para arreglar %1 casillas, y ninguna jugada arregla más de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>So you need %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;, or a list of moves that are ruled out.</extracomment>
        <translation>Así que necesitas la jugada %1.</translation>
    </message>
    <message>
        <source>That rules out %1.</source>
        <translation>Eso descarta %1.</translation>
    </message>
    <message>
        <source>So you need the outlined move.</source>
        <translation>Así que necesitas la jugada resaltada.</translation>
    </message>
    <message>
        <source>That rules out the outlined move.</source>
        <translation>Eso descarta la jugada resaltada.</translation>
    </message>
    <message>
        <source>That rules out the moves with a red cross.</source>
        <translation>Eso descarta las jugadas con un aspa roja.</translation>
    </message>
    <message>
        <source>Flipping these three cells two at a time always leaves one wrong, and only one move flips just one of them, or all three.</source>
        <translation>Si inviertes estas tres casillas de dos en dos, siempre queda alguna mal. Solo hay una jugada que invierte una sola, o las tres.</translation>
    </message>
    <message>
        <source>One of the moves would leave one or all three of these cells wrong for good, as every other move flips two of them or none.</source>
        <translation>Tras una de las jugadas, siempre quedaría mal una de estas casillas, o las tres, porque todas las demás jugadas invierten dos o ninguna.</translation>
    </message>
    <message numerus="yes">
        <source>One of the moves would leave %1 or more cells wrong, and the %n moves after it could fix at most %2.</source>
        <translation>
            <numerusform>Una de las jugadas dejaría mal %1 o más casillas, y la única jugada restante podría arreglar como mucho %2.</numerusform>
            <numerusform>Una de las jugadas dejaría mal %1 o más casillas, y las %n jugadas restantes podrían arreglar como mucho %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Some moves would leave %1 or more cells wrong, and the %n moves after that could fix at most %2.</source>
        <translation>
            <numerusform>Algunas jugadas dejarían mal %1 o más casillas, y la única jugada restante podría arreglar como mucho %2.</numerusform>
            <numerusform>Algunas jugadas dejarían mal %1 o más casillas, y las %n jugadas restantes podrían arreglar como mucho %2.</numerusform>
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
        <source>The numbered moves solve the board, in any order. The next steps show how to find them.</source>
        <translation>Las jugadas numeradas resuelven el tablero, en cualquier orden. Los pasos siguientes muestran cómo hallarlas.</translation>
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
        <source>Make each move as often as its number says, in any order.</source>
        <translation>Haz cada jugada tantas veces como indica su número, en cualquier orden.</translation>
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
        <source>%1 is a method for boards without holes, locks or wrap-around.</source>
        <translation>El método «%1» es para tableros sin huecos, candados ni bordes unidos.</translation>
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
        <source>Make each numbered move once, in any order.</source>
        <translation>Haz una vez cada jugada numerada, en cualquier orden.</translation>
    </message>
    <message>
        <source>The chase table: find the last row on the left, and tap the top row at the large dots.</source>
        <translation>La tabla de persecución: busca la última fila a la izquierda y toca la primera fila en los puntos grandes.</translation>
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
    <name>flipwise::ChapterPage</name>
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
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Nivel %1</translation>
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
        <translation>Mostrar &amp;todas las jugadas</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>&amp;Entrenador</translation>
    </message>
    <message>
        <source>Tap every dot, in any order</source>
        <translation>Toca cada punto, en cualquier orden</translation>
    </message>
    <message>
        <source>Tap every dot, as often as its number says</source>
        <translation>Toca cada punto tantas veces como indica su número</translation>
    </message>
    <message>
        <source>The coach is watching</source>
        <translation>El entrenador te observa</translation>
    </message>
    <message>
        <source>Closer!</source>
        <translation>¡Más cerca!</translation>
    </message>
    <message>
        <source>No proof either way</source>
        <translation>Sin veredicto seguro</translation>
    </message>
    <message>
        <source>That move was wasted</source>
        <translation>Esa jugada fue inútil</translation>
    </message>
    <message>
        <source>It is in no shortest plan.</source>
        <translation>No está en ningún plan mínimo.</translation>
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
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>Sin solución</translation>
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
        <source>If you copied this board, check its cells.</source>
        <translation>Si copiaste este tablero, revisa sus casillas.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Board &amp;Editor</source>
        <translation>&amp;Editor de tableros</translation>
    </message>
    <message>
        <source>Edit This &amp;Board</source>
        <translation>Editar este &amp;tablero</translation>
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
        <source>Copy a puzzle, or invent one.</source>
        <translation>Copia un puzle o inventa uno.</translation>
    </message>
    <message>
        <source>The board is at its goal. Paint some cells, and the answer appears here.</source>
        <translation>El tablero ya cumple su objetivo. Pinta algunas casillas y la respuesta aparecerá aquí.</translation>
    </message>
</context>
<context>
    <name>flipwise::FileCommands</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Boards and games</source>
        <translation>Tableros y partidas</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>&amp;Pegar tablero</translation>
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
</context>
<context>
    <name>flipwise::FrameStepper</name>
    <message>
        <source>Previous Step of a Reason</source>
        <translation>Paso anterior de una razón</translation>
    </message>
    <message>
        <source>Next Step of a Reason</source>
        <translation>Paso siguiente de una razón</translation>
    </message>
    <message>
        <source>The board before that move</source>
        <translation>El tablero antes de esa jugada</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
</context>
<context>
    <name>flipwise::GameCommands</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>Daily &amp;Plus</source>
        <translation>&amp;Plus diario</translation>
    </message>
    <message>
        <source>Daily Tr&amp;io</source>
        <translation>&amp;Trío diario</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nueva…</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>No hay partidas sin terminar</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>&amp;Inicio</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>Ni&amp;veles</translation>
    </message>
    <message>
        <source>Daily Lo&amp;gic</source>
        <translation>Puzle &amp;lógico diario</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>Copiar resultado</translation>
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
        <source>Solving by hand</source>
        <translation>Resolver a mano</translation>
    </message>
    <message>
        <source>Make the board match its goal in as few moves as you can. A cell that differs from the goal is called wrong. The order of your moves never matters. The fewest moves that solve a board are its par, and par without help earns three stars.</source>
        <translation>Haz que el tablero coincida con su objetivo en el menor número de jugadas. Decimos que una casilla está mal si difiere del objetivo. El orden de las jugadas nunca importa. El mínimo de jugadas que resuelven un tablero es su par, y lograrlo sin ayuda da tres estrellas.</translation>
    </message>
    <message>
        <source>Crosses and hints</source>
        <translation>Aspas y pistas</translation>
    </message>
    <message>
        <source>Your moves leave a mark on the board. When you are sure that you do not need a move, cross it out with a right click or X.</source>
        <translation>Tus jugadas dejan una marca en el tablero. Cuando tengas claro que no necesitas una jugada, táchala con un clic derecho o con X.</translation>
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
        <source>A hint has three steps, each one press of H. The first shows where to look, and is free. The second says why, and limits a win to two stars. The third gives the move, and limits it to one. So do the coach, Show All Moves and the solution.</source>
        <translation>Una pista tiene tres pasos, uno por cada pulsación de H. El primero muestra dónde mirar, y es gratis. El segundo dice por qué, y limita la victoria a dos estrellas. El tercero da la jugada, y la limita a una. Lo mismo hacen el entrenador, «Mostrar todas las jugadas» y la solución.</translation>
    </message>
    <message>
        <source>A chase solves Plus. Go row by row from the top, and tap just below each wrong cell. That puts every row right but the last.</source>
        <translation>Plus se resuelve con una persecución. Ve fila por fila desde arriba y toca justo debajo de cada casilla que esté mal. Así quedan bien todas las filas menos la última.</translation>
    </message>
    <message>
        <source>Now find your last row in the table, tap the top row at the large dots, and chase once more. This table is for lighting every cell. To turn every cell off, swap lit and dark.

Trio has a method of its own, the sweep. Both always work, but seldom make par. The lessons teach them, and Show Solution plays them on your own board.</source>
        <translation>Ahora busca tu última fila en la tabla, toca la primera fila en los puntos grandes y persigue otra vez. Esta tabla sirve para encender todas las casillas. Para apagarlas todas, intercambia encendidas y apagadas.

Trío tiene su propio método, el barrido. Los dos funcionan siempre, pero rara vez logran el par. Las lecciones los enseñan, y «Mostrar solución» los reproduce en tu propio tablero.</translation>
    </message>
</context>
<context>
    <name>flipwise::HelpPresenter</name>
    <message>
        <source>Undo to Before a Wasted Move</source>
        <translation>Deshacer hasta antes de una jugada inútil</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n Moves</source>
        <translation>
            <numerusform>Deshacer %n jugada</numerusform>
            <numerusform>Deshacer %n jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Next press: %1</source>
        <extracomment>%1 is the text of the Hint button, such as &quot;Why? (costs 1 star)&quot;.</extracomment>
        <translation>Siguiente pulsación: %1</translation>
    </message>
</context>
<context>
    <name>flipwise::HintPresenter</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>A plan of length %1 has turned up. The next hint will use it.</source>
        <translation>Apareció un plan de longitud %1. La próxima pista lo usará.</translation>
    </message>
    <message>
        <source>Hint: where to look, then why, then the move</source>
        <translation>Pista: dónde mirar, luego por qué y luego la jugada</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>The Move</source>
        <translation>La jugada</translation>
    </message>
    <message>
        <source>What to Try</source>
        <translation>Qué probar</translation>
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
    <message>
        <source>Calen&amp;dar</source>
        <translation>Cal&amp;endario</translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation>Récor&amp;ds</translation>
    </message>
    <message>
        <source>All &amp;Unfinished Games</source>
        <translation>Partidas sin ter&amp;minar</translation>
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
        <source>Type cells, in the editor</source>
        <translation>Escribir casillas, en el editor</translation>
    </message>
    <message>
        <source>Paint, in the editor, with any arrow</source>
        <translation>Pintar, en el editor, con cualquier flecha</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>En cualquier pantalla</translation>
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
        <source>Lesson complete!</source>
        <translation>¡Lección completada!</translation>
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
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, in the format of QLocale::toString().</extracomment>
        <translation>MMMM &apos;de&apos; yyyy</translation>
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
        <source>Custom</source>
        <translation>A medida</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Dificultad</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Par is the fewest moves that solve the puzzle. On this size, try up to %1.</source>
        <translation>El par es el mínimo de jugadas que resuelven el puzle. En este tamaño, prueba hasta %1.</translation>
    </message>
    <message>
        <source>On this size a proof of par takes too long. You get a scramble, and the best plan found.</source>
        <translation>En este tamaño se tarda demasiado en demostrar el par. Tendrás un tablero al azar y el mejor plan hallado.</translation>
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
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>Lógica</translation>
    </message>
    <message>
        <source>A logic puzzle has just one shortest solution, and you can reason it out without a guess.</source>
        <translation>Un puzle lógico tiene una única solución mínima, y puedes deducirla sin adivinar.</translation>
    </message>
    <message>
        <source>On so small a board, no move can spoil this goal. Try a larger one.</source>
        <translation>En un tablero tan pequeño, ninguna jugada puede estropear este objetivo. Prueba con uno más grande.</translation>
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
    <name>flipwise::ParMeter</name>
    <message numerus="yes">
        <source>A win earns %n stars at most.</source>
        <translation>
            <numerusform>Ganar da como mucho %n estrella.</numerusform>
            <numerusform>Ganar da como mucho %n estrellas.</numerusform>
        </translation>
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
    <name>flipwise::PlayPanel</name>
    <message>
        <source>This board is already at its goal.</source>
        <translation>Este tablero ya cumple su objetivo.</translation>
    </message>
    <message numerus="yes">
        <source>You had help with this puzzle today, so until tomorrow a win earns %n stars at most.</source>
        <translation>
            <numerusform>Hoy tuviste ayuda con este puzle, así que hasta mañana ganar da como mucho %n estrella.</numerusform>
            <numerusform>Hoy tuviste ayuda con este puzle, así que hasta mañana ganar da como mucho %n estrellas.</numerusform>
        </translation>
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
        <source>Are you sure that you will not need a move? Cross it out with a right click or X.</source>
        <translation>¿Tienes claro que no necesitarás una jugada? Táchala con un clic derecho o con X.</translation>
    </message>
</context>
<context>
    <name>flipwise::PlayScreen</name>
    <message>
        <source>Show &amp;Solution</source>
        <translation>Mostrar &amp;solución</translation>
    </message>
    <message>
        <source>&amp;Review Game</source>
        <translation>&amp;Repasar partida</translation>
    </message>
    <message>
        <source>&amp;Quiet Patterns</source>
        <translation>Patrones &amp;neutros</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>&amp;Reiniciar</translation>
    </message>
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
        <source>Open in the Editor</source>
        <translation>Abrir en el editor</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Repaso</translation>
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
        <source>Solution</source>
        <translation>Solución</translation>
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
    <name>flipwise::RecordsPage</name>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Three stars are for par, two for coming close, and one for any other win.</source>
        <translation>Ganas tres estrellas por lograr el par, dos por quedarte cerca y una por cualquier otra victoria.</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Levels solved</source>
        <translation>Niveles resueltos</translation>
    </message>
    <message>
        <source>Perfect levels</source>
        <translation>Niveles perfectos</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Daily streaks</source>
        <translation>Rachas diarias</translation>
    </message>
    <message>
        <source>The last two weeks</source>
        <translation>Las dos últimas semanas</translation>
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
    <message numerus="yes">
        <source>A slip also has to be put right, so you ended %n moves over par.</source>
        <translation>
            <numerusform>Un error también hay que corregirlo, así que acabaste %n jugada por encima del par.</numerusform>
            <numerusform>Un error también hay que corregirlo, así que acabaste %n jugadas por encima del par.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dot shows a better move (%1).</source>
        <translation>El punto señala una jugada mejor (%1).</translation>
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
        <source>Choose how to play this board:</source>
        <translation>Elige cómo jugar este tablero:</translation>
    </message>
</context>
<context>
    <name>flipwise::RulesCard</name>
    <message>
        <source>Goal</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>Una jugada</translation>
    </message>
</context>
<context>
    <name>flipwise::SaveCommands</name>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Guardar como…</translation>
    </message>
    <message>
        <source>E&amp;xport Board…</source>
        <translation>E&amp;xportar tablero…</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>&amp;Copiar como texto</translation>
    </message>
    <message>
        <source>Board copied</source>
        <translation>Tablero copiado</translation>
    </message>
    <message>
        <source>Copy &amp;Share Code</source>
        <translation>Copiar código para co&amp;mpartir</translation>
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
    <message>
        <source>board</source>
        <translation>tablero</translation>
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
    <name>flipwise::SavedRecords</name>
    <message>
        <source>Your records could not be saved: %1.</source>
        <translation>No se pudieron guardar tus récords: %1.</translation>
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
    <name>flipwise::Screens</name>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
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
        <source>Your earlier drawing is now in Game ▸ Recent</source>
        <translation>Tu dibujo anterior está ahora en Juego ▸ Recientes</translation>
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
        <source>Compare &amp;Methods…</source>
        <translation>Comparar &amp;métodos…</translation>
    </message>
    <message>
        <source>Co&amp;py Steps</source>
        <translation>&amp;Copiar pasos</translation>
    </message>
    <message>
        <source>Steps copied</source>
        <translation>Pasos copiados</translation>
    </message>
    <message>
        <source>&amp;Export Solution…</source>
        <translation>E&amp;xportar solución…</translation>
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
        <source>New puzzle</source>
        <translation>Nuevo puzle</translation>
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
        <source>Chapters</source>
        <translation>Capítulos</translation>
    </message>
    <message>
        <source>With a lesson</source>
        <translation>Con lección</translation>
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
    <name>flipwise::Tile</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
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
</TS>
