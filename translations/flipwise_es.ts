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
</context>
<context>
    <name>CellAccessible</name>
    <message>
        <source>Row %1, column %2, lit</source>
        <translation>Fila %1, columna %2, encendida</translation>
    </message>
    <message>
        <source>Row %1, column %2, dark</source>
        <translation>Fila %1, columna %2, apagada</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>marcada</translation>
    </message>
    <message>
        <source>arms down and right</source>
        <translation>brazos hacia abajo y a la derecha</translation>
    </message>
    <message>
        <source>arms down and left</source>
        <translation>brazos hacia abajo y a la izquierda</translation>
    </message>
    <message>
        <source>arms up and left</source>
        <translation>brazos hacia arriba y a la izquierda</translation>
    </message>
    <message>
        <source>arms up and right</source>
        <translation>brazos hacia arriba y a la derecha</translation>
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
        <source>Choose a Level</source>
        <translation>Elegir un nivel</translation>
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
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Prints a puzzle whose par, the fewest moves that solve it, is proved.</source>
        <translation>Imprime un puzle cuyo par, el mínimo de jugadas que lo resuelven, está demostrado.</translation>
    </message>
    <message>
        <source>plus (the default) or trio.</source>
        <translation>plus (por defecto) o trio.</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGLA</translation>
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
        <source>on (all lit) or off (all dark). By default on for plus and off for trio.</source>
        <translation>on (todas encendidas) u off (todas apagadas). Por defecto, on para plus y off para trio.</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>OBJETIVO</translation>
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
        <source>No %1 puzzle of size %2 has par %3. On this size, par is from 1 to at most %4.</source>
        <extracomment>%1 is the rule, and %2 the size.</extracomment>
        <translation>Ningún puzle %1 de %2 tiene par %3: ahí el par es al menos 1 y no puede pasar de %4.</translation>
    </message>
    <message>
        <source>No %1 puzzle of size %2 with par %3 was found. Try again, or try a lower par.</source>
        <translation>No se encontró ningún puzle %1 de %2 con par %3. Inténtalo de nuevo o prueba un par más bajo.</translation>
    </message>
    <message>
        <source>Proving par %3 takes too long on a %1 board of size %2. Try another size, or a scramble with no set par.</source>
        <translation>En un tablero %1 de %2 se tarda demasiado en demostrar el par %3. Prueba con otro tamaño o con un tablero al azar sin par fijo.</translation>
    </message>
    <message>
        <source>The search for a %1 puzzle of size %2 with par %3 was stopped.</source>
        <translation>Se detuvo la búsqueda de un puzle %1 de %2 con par %3.</translation>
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
        <source>Stuck? Press H for a hint.</source>
        <translation>¿No sabes cómo seguir? Pulsa H para ver una pista.</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>Guirnalda</translation>
    </message>
    <message>
        <source>This time, turn them all off. Each level says which goal it has.</source>
        <translation>Esta vez, apágalas todas. Cada nivel indica su objetivo.</translation>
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
        <translation>Cuatro toques pueden cubrir este tablero con exactitud.</translation>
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
        <source>Tower</source>
        <translation>Torre</translation>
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
        <translation>Este tablero es su propio reflejo. Acompaña cada toque a la izquierda con otro a la derecha.</translation>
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
        <translation>Con dos espejos, basta con resolver una cuarta parte.</translation>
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
        <source>Wreath</source>
        <translation>Laurel</translation>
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
        <source>Here a chase alone leaves the last row wrong. Find the taps in the top row first.</source>
        <translation>Aquí la persecución sola deja mal la última fila. Encuentra antes los toques de la primera fila.</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>To watch it done, press S and choose Chase.</source>
        <translation>Para ver cómo se hace, pulsa S y elige «Persecución».</translation>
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
        <source>A move flips an L of three cells. Tap its elbow, the top left cell, to turn them all off.</source>
        <translation>Una jugada invierte una L de tres casillas. Toca su codo, la casilla superior izquierda, para apagarlas todas.</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>Cuadrantes</translation>
    </message>
    <message>
        <source>The quarter of the elbow that you tap picks the square: aim between the two arms.</source>
        <translation>El cuadrante del codo que tocas decide el cuadrado: apunta entre los dos brazos.</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>Two Ls fit together. A slip costs nothing: just undo. H gives a hint, but costs stars.</source>
        <translation>Dos L encajan. Un error no cuesta nada: deshazlo. H da una pista, pero cuesta estrellas.</translation>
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
        <source>This time, light them all. Each level says which goal it has.</source>
        <translation>Esta vez, enciéndelas todas. Cada nivel indica su objetivo.</translation>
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
        <translation>Une casillas a través de la oscuridad.</translation>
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
        <source>Dice</source>
        <translation>Dados</translation>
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
        <translation>El par indica cuánto solapamiento cabe.</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Conejo</translation>
    </message>
    <message>
        <source>Eight moves flip 24 cells, and 20 are lit. So only four flips may go to overlaps.</source>
        <translation>Par 8 son 24 inversiones, y hay 20 casillas encendidas. Así que solo quedan cuatro inversiones para solapamientos.</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>Hongo</translation>
    </message>
    <message>
        <source>An even number of lit cells always takes an even number of moves.</source>
        <translation>Un número par de casillas encendidas siempre lleva un número par de jugadas.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ancla</translation>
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
        <source>Castle</source>
        <translation>Castillo</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>Laberinto</translation>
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
</context>
<context>
    <name>Program</name>
    <message>
        <source>“%1” is not a command. Choose from: %2.</source>
        <translation>«%1» no es un comando. Elige entre: %2.</translation>
    </message>
    <message>
        <source>Solves and makes flip puzzles. Each command has its own --help.

Commands:
  solve     Find the fewest moves for a board, or explain a method on it.
  judge     Answer Codeforces problem 1439A2.
  generate  Make a puzzle of a given par.</source>
        <translation>Resuelve y crea puzles de invertir casillas. Cada comando tiene su propio --help.

Comandos:
  solve     Halla el mínimo de jugadas de un tablero o explica un método con él.
  judge     Resuelve el problema 1439A2 de Codeforces.
  generate  Crea un puzle con un par dado.</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>COMANDO</translation>
    </message>
    <message>
        <source>solve, judge or generate, and then its own options.</source>
        <translation>solve, judge o generate, y después sus propias opciones.</translation>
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
        <source>Tap row %1, column %2, lower right</source>
        <translation>Toca fila %1, columna %2, abajo a la derecha</translation>
    </message>
    <message>
        <source>Tap row %1, column %2, lower left</source>
        <translation>Toca fila %1, columna %2, abajo a la izquierda</translation>
    </message>
    <message>
        <source>Tap row %1, column %2, upper right</source>
        <translation>Toca fila %1, columna %2, arriba a la derecha</translation>
    </message>
    <message>
        <source>Tap row %1, column %2, upper left</source>
        <translation>Toca fila %1, columna %2, arriba a la izquierda</translation>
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
        <source>Every tap flips an even number of the marked cells, so the count of wrong ones among them stays odd. It is %1 now, and can never reach 0.</source>
        <translation>Cada toque invierte un número par de las casillas marcadas, así que el número de las que están mal sigue siendo impar. Ahora es %1, y nunca puede llegar a 0.</translation>
    </message>
    <message>
        <source>%1 needs a board of at least %2, and this one is %3.</source>
        <translation>%1 necesita un tablero de al menos %2, y este es de %3.</translation>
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
        <source>This looks like %n boards. Give one at a time.</source>
        <translation>
            <numerusform>Parece que hay %n tablero. Indica solo uno cada vez.</numerusform>
            <numerusform>Parece que hay %n tableros. Indica solo uno cada vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>This character cannot be read. Save the text as UTF-8.</source>
        <translation>No se puede leer este carácter. Guarda el texto como UTF-8.</translation>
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
    <message numerus="yes">
        <source>This may be one row or %n rows. Put each row on its own line, or “/” between rows.</source>
        <translation>
            <numerusform>Esto puede ser una fila o %n fila. Pon cada fila en su propia línea, o sepáralas con «/».</numerusform>
            <numerusform>Esto puede ser una fila o %n filas. Pon cada fila en su propia línea, o sepáralas con «/».</numerusform>
        </translation>
    </message>
    <message>
        <source>The size line says %1, but the board is %2 (rows × columns).</source>
        <translation>La línea del tamaño dice %1, pero el tablero es de %2 (filas × columnas).</translation>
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
        <source>“%1” is not a rule. The rules are “plus” and “trio”.</source>
        <translation>«%1» no es una regla. Las reglas son «plus» y «trio».</translation>
    </message>
    <message>
        <source>“%1” is not a goal. The goals are “on” and “off”.</source>
        <translation>«%1» no es un objetivo. Los objetivos son «on» y «off».</translation>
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
        <source>This Flip game ID was cut short or mistyped. Copy it again.</source>
        <translation>Este ID de partida de Flip está cortado o mal escrito. Cópialo de nuevo.</translation>
    </message>
    <message>
        <source>The moves of this Flip game have other shapes than the plus. In Flip, choose a game of type “Crosses”.</source>
        <translation>Las jugadas de esta partida de Flip no tienen forma de cruz. En Flip, elige una partida de tipo «Crosses».</translation>
    </message>
    <message>
        <source>This is a random seed of Flip, which holds no board. Copy the game ID instead.</source>
        <translation>Esto es una semilla aleatoria de Flip, que no contiene ningún tablero. Copia el ID de partida en su lugar.</translation>
    </message>
    <message>
        <source>“%3” is not a number from %1 to %2.</source>
        <translation>«%3» no es un número de %1 a %2.</translation>
    </message>
    <message numerus="yes">
        <source>The tables are too large: the limit is %n cells in all.</source>
        <translation>
            <numerusform>Las tablas son demasiado grandes: el límite es de %n casilla en total.</numerusform>
            <numerusform>Las tablas son demasiado grandes: el límite es de %n casillas en total.</numerusform>
        </translation>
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
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Finds the fewest moves that solve a board, or shows why there are none.</source>
        <translation>Halla el mínimo de jugadas que resuelven un tablero, o muestra por qué no tiene solución.</translation>
    </message>
    <message>
        <source>plus or trio. By default what the file says, or else plus.</source>
        <translation>plus o trio. Por defecto, lo que diga el archivo o, si no, plus.</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>REGLA</translation>
    </message>
    <message>
        <source>on (all lit) or off (all dark). By default what the file says, or else on for plus and off for trio.</source>
        <translation>on (todas encendidas) u off (todas apagadas). Por defecto, lo que diga el archivo o, si no, on para plus y off para trio.</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>OBJETIVO</translation>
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
        <source>optimal (the default), or one that is explained step by step: chase, sweep, rounds, astar or bfs.</source>
        <translation>optimal (por defecto), o un método que se explica paso a paso: chase, sweep, rounds, astar o bfs.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOMBRE</translation>
    </message>
    <message>
        <source>When to stop searching: 10 by default, or none for no limit.</source>
        <translation>Cuándo dejar de buscar: 10 por defecto, o none para no poner límite.</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>SEGUNDOS</translation>
    </message>
    <message>
        <source>Print one line of JSON.</source>
        <translation>Imprime una línea de JSON.</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>ARCHIVO</translation>
    </message>
    <message>
        <source>A board as text, or - for standard input.</source>
        <translation>Un tablero como texto, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>%1 Give --lit &apos;%2&apos; for lit, or --lit &apos;&apos; for dark.</source>
        <translation>%1 Usa --lit &apos;%2&apos; para encendida, o --lit &apos;&apos; para apagada.</translation>
    </message>
    <message>
        <source>%1 Choose with --lit &apos;%2&apos; or --lit &apos;%3&apos;.</source>
        <translation>%1 Elige con --lit &apos;%2&apos; o --lit &apos;%3&apos;.</translation>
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
            <numerusform>Esto enciende %n casilla.</numerusform>
            <numerusform>Esto enciende %n casillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This turns off %n cells.</source>
        <translation>
            <numerusform>Esto apaga %n casilla.</numerusform>
            <numerusform>Esto apaga %n casillas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is spoiled.</source>
        <translation>No se estropea nada.</translation>
    </message>
    <message numerus="yes">
        <source>The %n marked cells go dark, until a later step.</source>
        <translation>
            <numerusform>Se apaga %n casilla marcada, hasta un paso posterior.</numerusform>
            <numerusform>Las %n casillas marcadas se apagan, hasta un paso posterior.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n marked cells light up, until a later step.</source>
        <translation>
            <numerusform>Se enciende %n casilla marcada, hasta un paso posterior.</numerusform>
            <numerusform>Las %n casillas marcadas se encienden, hasta un paso posterior.</numerusform>
        </translation>
    </message>
    <message>
        <source>This only prepares the way.</source>
        <translation>Esto solo prepara el camino.</translation>
    </message>
    <message>
        <source>Tap just below the dark cell, in either upper quarter.</source>
        <translation>Toca la casilla justo debajo de la apagada, en un cuadrante superior.</translation>
    </message>
    <message>
        <source>Tap just below the lit cell, in either upper quarter.</source>
        <translation>Toca la casilla justo debajo de la encendida, en un cuadrante superior.</translation>
    </message>
    <message>
        <source>Again tap just below each dark cell, row by row. This time the last row ends up lit too.</source>
        <translation>Vuelve a tocar justo debajo de cada casilla apagada, fila por fila. Esta vez la última fila también queda encendida.</translation>
    </message>
    <message>
        <source>Again tap just below each lit cell, row by row. This time the last row ends up dark too.</source>
        <translation>Vuelve a tocar justo debajo de cada casilla encendida, fila por fila. Esta vez la última fila también queda apagada.</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each dark cell to light it.</source>
        <translation>Ve fila por fila desde arriba y toca justo debajo de cada casilla apagada para encenderla.</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each lit cell to turn it off.</source>
        <translation>Ve fila por fila desde arriba y toca justo debajo de cada casilla encendida para apagarla.</translation>
    </message>
    <message>
        <source>The last row came out right, so you are done. When it doesn&apos;t, look it up in the table, tap the top cells given there, and chase down again.</source>
        <translation>La última fila quedó bien, así que ya está. Cuando no sea así, búscala en la tabla, toca las casillas de arriba que indique y vuelve a perseguir hacia abajo.</translation>
    </message>
    <message>
        <source>Only the last row has dark cells now. Pick every line of the table whose first dark cell is dark here too.</source>
        <translation>Ya solo hay casillas apagadas en la última fila. Elige cada línea de la tabla cuya primera casilla apagada también lo esté aquí.</translation>
    </message>
    <message>
        <source>Only the last row has lit cells now. Pick every line of the table whose first lit cell is lit here too.</source>
        <translation>Ya solo hay casillas encendidas en la última fila. Elige cada línea de la tabla cuya primera casilla encendida también lo esté aquí.</translation>
    </message>
    <message>
        <source>Only the last row has dark cells now. Find the line of the table with the same dark cells.</source>
        <translation>Ya solo hay casillas apagadas en la última fila. Busca la línea de la tabla con las mismas casillas apagadas.</translation>
    </message>
    <message>
        <source>Only the last row has lit cells now. Find the line of the table with the same lit cells.</source>
        <translation>Ya solo hay casillas encendidas en la última fila. Busca la línea de la tabla con las mismas casillas encendidas.</translation>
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
        <source>Finish the rows from the top, until two remain. For each dark cell, tap just below it, in either upper quarter.</source>
        <translation>Completa las filas desde arriba hasta que queden dos. Por cada casilla apagada, toca la de justo debajo, en un cuadrante superior.</translation>
    </message>
    <message>
        <source>Finish the rows from the top, until two remain. For each lit cell, tap just below it, in either upper quarter.</source>
        <translation>Completa las filas desde arriba hasta que queden dos. Por cada casilla encendida, toca la de justo debajo, en un cuadrante superior.</translation>
    </message>
    <message>
        <source>A shortcut for two dark cells side by side: tap the left one in its lower right quarter.</source>
        <translation>Un atajo para dos casillas apagadas, una al lado de otra: toca la izquierda en su cuadrante inferior derecho.</translation>
    </message>
    <message>
        <source>A shortcut for two lit cells side by side: tap the left one in its lower right quarter.</source>
        <translation>Un atajo para dos casillas encendidas, una al lado de otra: toca la izquierda en su cuadrante inferior derecho.</translation>
    </message>
    <message>
        <source>In the last two rows, finish the columns from the left, until two remain.</source>
        <translation>En las dos últimas filas, completa las columnas desde la izquierda hasta que queden dos.</translation>
    </message>
    <message>
        <source>For a dark cell, tap its right neighbour: lower left in the upper row, upper left in the lower row.</source>
        <translation>Para una casilla apagada, toca la de su derecha: abajo a la izquierda en la fila superior, arriba a la izquierda en la inferior.</translation>
    </message>
    <message>
        <source>For a lit cell, tap its right neighbour: lower left in the upper row, upper left in the lower row.</source>
        <translation>Para una casilla encendida, toca la de su derecha: abajo a la izquierda en la fila superior, arriba a la izquierda en la inferior.</translation>
    </message>
    <message>
        <source>A shortcut for two dark cells in one column: tap the upper one in its lower right quarter.</source>
        <translation>Un atajo para dos casillas apagadas en una columna: toca la de arriba en su cuadrante inferior derecho.</translation>
    </message>
    <message>
        <source>A shortcut for two lit cells in one column: tap the upper one in its lower right quarter.</source>
        <translation>Un atajo para dos casillas encendidas en una columna: toca la de arriba en su cuadrante inferior derecho.</translation>
    </message>
    <message>
        <source>Flip three of its cells until all are lit: leave out a lit cell when 1 or 3 are dark, and a dark one when 2 or 4 are.</source>
        <translation>Invierte sus casillas de tres en tres hasta encenderlas todas: deja fuera una encendida si hay 1 o 3 apagadas, y una apagada si hay 2 o 4.</translation>
    </message>
    <message>
        <source>Flip three of its cells until all are dark: leave out a dark cell when 1 or 3 are lit, and a lit one when 2 or 4 are.</source>
        <translation>Invierte sus casillas de tres en tres hasta apagarlas todas: deja fuera una apagada si hay 1 o 3 encendidas, y una encendida si hay 2 o 4.</translation>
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
        <source>With %1 dark, leave out any lit cell.</source>
        <translation>Casillas apagadas: %1. Deja fuera una encendida.</translation>
    </message>
    <message>
        <source>With %1 lit, leave out any dark cell.</source>
        <translation>Casillas encendidas: %1. Deja fuera una apagada.</translation>
    </message>
    <message>
        <source>With %1 dark, leave out any dark cell.</source>
        <translation>Casillas apagadas: %1. Deja fuera una apagada.</translation>
    </message>
    <message>
        <source>With %1 lit, leave out any lit cell.</source>
        <translation>Casillas encendidas: %1. Deja fuera una encendida.</translation>
    </message>
    <message>
        <source>Tap the cell diagonally opposite that one, in its quarter at the square&apos;s centre.</source>
        <translation>Toca la casilla opuesta a esa en diagonal, en el cuadrante que da al centro del cuadrado.</translation>
    </message>
    <message numerus="yes">
        <source>Note the %n dark cells.</source>
        <translation>
            <numerusform>Anota %n casilla apagada.</numerusform>
            <numerusform>Anota las %n casillas apagadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Note the %n lit cells.</source>
        <translation>
            <numerusform>Anota %n casilla encendida.</numerusform>
            <numerusform>Anota las %n casillas encendidas.</numerusform>
        </translation>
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
        <source>This cell was dark when the round began, so tap it.</source>
        <translation>Esta casilla estaba apagada al empezar la ronda, así que tócala.</translation>
    </message>
    <message>
        <source>This cell was lit when the round began, so tap it.</source>
        <translation>Esta casilla estaba encendida al empezar la ronda, así que tócala.</translation>
    </message>
    <message>
        <source>Some tap must flip the first dark cell.</source>
        <translation>Algún toque tiene que invertir la primera casilla apagada.</translation>
    </message>
    <message>
        <source>Some tap must flip the first lit cell.</source>
        <translation>Algún toque tiene que invertir la primera casilla encendida.</translation>
    </message>
    <message>
        <source>This is the only one left to try.</source>
        <translation>Este es el único que queda por probar.</translation>
    </message>
    <message>
        <source>Of the %1 left to try, this one leads to a shortest solution.</source>
        <translation>De los %1 que quedan por probar, este lleva a una solución mínima.</translation>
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
        <translation>Este está en un camino mínimo hacia el objetivo.</translation>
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
        <source>Note the wrong cells, tap them all, and repeat.</source>
        <translation>Anota las casillas que están mal, tócalas todas y repite.</translation>
    </message>
    <message>
        <source>Always go on from the most promising board so far.</source>
        <translation>Sigue siempre desde el tablero más prometedor hasta el momento.</translation>
    </message>
    <message>
        <source>Try every board one move away, then two, and so on.</source>
        <translation>Prueba todos los tableros que están a una jugada, luego a dos, y así sucesivamente.</translation>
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
        <source>Dark in the last row</source>
        <translation>Apagadas abajo</translation>
    </message>
    <message>
        <source>Lit in the last row</source>
        <translation>Encendidas abajo</translation>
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
    <message>
        <source>Use every line whose first dark cell is dark in your last row. Two taps on one cell cancel.</source>
        <translation>Usa cada línea cuya primera casilla apagada lo esté en tu última fila. Dos toques en una casilla se anulan.</translation>
    </message>
    <message>
        <source>Use every line whose first lit cell is lit in your last row. Two taps on one cell cancel.</source>
        <translation>Usa cada línea cuya primera casilla encendida lo esté en tu última fila. Dos toques en una casilla se anulan.</translation>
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
        <source>%1 is a method for Plus, and this is a Trio board.</source>
        <translation>«%1» es un método para Plus, y este tablero es de Trío.</translation>
    </message>
    <message>
        <source>%1 is a method for Trio, and this is a Plus board.</source>
        <translation>«%1» es un método para Trío, y este tablero es de Plus.</translation>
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
        <source>Board too large</source>
        <translation>Tablero muy grande</translation>
    </message>
    <message>
        <source>Plus only</source>
        <translation>Solo Plus</translation>
    </message>
    <message>
        <source>Trio only</source>
        <translation>Solo Trío</translation>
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
        <source>Tap each number once, in any order.</source>
        <translation>Toca cada número una vez, en cualquier orden.</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n jugada</numerusform>
            <numerusform>%n jugadas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::Autosave</name>
    <message>
        <source>The game could not be saved: %1. Game ▸ Save As can put it somewhere else.</source>
        <translation>No se pudo guardar la partida: %1. Con Juego ▸ Guardar como puedes guardarla en otro lugar.</translation>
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
    <name>flipwise::DrawingStore</name>
    <message>
        <source>Your drawing could not be saved: %1.</source>
        <translation>No se pudo guardar tu dibujo: %1.</translation>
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
        <source>Click or drag to paint, or type 1 and 0.</source>
        <translation>Haz clic o arrastra para pintar, o escribe 1 y 0.</translation>
    </message>
    <message>
        <source>Already at its goal</source>
        <translation>Ya cumple su objetivo</translation>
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
        <source>&amp;Paste Board</source>
        <translation>&amp;Pegar tablero</translation>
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
        <source>That text was not opened. %1</source>
        <translation>No se abrió ese texto. %1</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>No se abrió %1. %2</translation>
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
        <source>%1 exists already. Choose it by its full name to replace it.</source>
        <translation>%1 ya existe. Elígelo por su nombre completo para reemplazarlo.</translation>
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
    <name>flipwise::GameCommands</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>&amp;Nueva partida…</translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation>Ni&amp;veles…</translation>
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
        <source>Re&amp;cords</source>
        <translation>Récor&amp;ds</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Nueva…</translation>
    </message>
    <message>
        <source>All Levels…</source>
        <translation>Todos los niveles…</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>No hay partidas sin terminar</translation>
    </message>
</context>
<context>
    <name>flipwise::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Light every cell, or turn them all off, in as few moves as you can. Par is the fewest there are. Order never matters, and a move made twice undoes itself.</source>
        <translation>Enciende todas las casillas, o apágalas todas, con las menos jugadas que puedas. El par es el mínimo posible. El orden nunca importa, y una jugada hecha dos veces se anula.</translation>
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
        <source>Try it: click the elbow of the L, in the quarter that faces both its arms.</source>
        <translation>Pruébalo: haz clic en el codo de la L, en el cuadrante que da a sus dos brazos.</translation>
    </message>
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
        <source>Show one move, or all that remain</source>
        <translation>Mostrar una jugada, o todas las que faltan</translation>
    </message>
    <message>
        <source>Let the coach judge each move</source>
        <translation>Dejar que el entrenador valore cada jugada</translation>
    </message>
    <message>
        <source>Watch the solution. There, Space pauses, Left and Right step, T takes over and Esc leaves</source>
        <translation>Ver la solución. Allí, Espacio pausa, Izquierda y Derecha van paso a paso, T toma el control y Esc sale</translation>
    </message>
    <message>
        <source>After a win: the next puzzle, or a review</source>
        <translation>Tras ganar: el siguiente puzle, o un repaso</translation>
    </message>
    <message>
        <source>Undo, redo, restart</source>
        <translation>Deshacer, rehacer, reiniciar</translation>
    </message>
    <message>
        <source>Copy the board, or play one from the clipboard</source>
        <translation>Copiar el tablero, o jugar uno del portapapeles</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, fit. Drag to pan</source>
        <translation>Acercar, alejar, ajustar. Arrastra para desplazar</translation>
    </message>
    <message>
        <source>The editor. There, 1 and 0 type cells, Shift and an arrow paint, and P plays the board</source>
        <translation>El editor. Allí, 1 y 0 escriben casillas, Mayús con una flecha pinta y P juega el tablero</translation>
    </message>
    <message>
        <source>Solving by hand</source>
        <translation>Resolver a mano</translation>
    </message>
    <message>
        <source>Chase solves Plus, and Sweep solves Trio. They always work, but seldom make par. To learn one, show a solution and choose it there.

This is the chase’s table for turning a board off. Three stars need par, with no hint, coach or solution.</source>
        <translation>«Persecución» resuelve Plus y «Barrido» resuelve Trío. Siempre funcionan, pero rara vez logran el par. Para aprender uno, muestra una solución y elígelo allí.

Esta es la tabla de la persecución para apagar un tablero. Las tres estrellas exigen el par, sin pistas, entrenador ni solución.</translation>
    </message>
</context>
<context>
    <name>flipwise::HintPresenter</name>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Pista</translation>
    </message>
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
        <source>A plan of length %1 has turned up. The next hint will use it.</source>
        <translation>Apareció un plan de longitud %1. La próxima pista lo usará.</translation>
    </message>
    <message>
        <source>The coach is watching</source>
        <translation>El entrenador te observa</translation>
    </message>
    <message>
        <source>No proof either way</source>
        <translation>Sin veredicto seguro</translation>
    </message>
    <message>
        <source>Closer!</source>
        <translation>¡Más cerca!</translation>
    </message>
    <message>
        <source>That led further away</source>
        <translation>Eso te alejó</translation>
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
    <name>flipwise::LevelPicker</name>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Level %1: %2, par %3</source>
        <translation>Nivel %1: %2, par %3</translation>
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
    <name>flipwise::MovesChart</name>
    <message>
        <source>Moves to go</source>
        <translation>Jugadas restantes</translation>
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
        <source>Any: a scramble</source>
        <translation>Cualquiera: al azar</translation>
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
</context>
<context>
    <name>flipwise::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>Cerrar este mensaje</translation>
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
        <source>Moves: %1. Cells still wrong: %2.</source>
        <translation>Jugadas: %1. Casillas que siguen mal: %2.</translation>
    </message>
    <message>
        <source>With help, a win earns one star.</source>
        <translation>Con ayuda, ganar da una estrella.</translation>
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
        <source>All lit</source>
        <translation>Encender</translation>
    </message>
    <message>
        <source>All dark</source>
        <translation>Apagar</translation>
    </message>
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
        <source>This size has no quiet pattern: no set of taps that changes nothing.</source>
        <translation>Este tamaño no tiene patrones neutros: ningún conjunto de toques lo deja todo igual.</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>%1 soluciones</translation>
    </message>
    <message>
        <source>Add a quiet pattern to a solution, and you get another.</source>
        <translation>Suma un patrón neutro a una solución y obtendrás otra.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>A quiet pattern covers an odd number of wrong cells. A solvable board of this size has %1 solutions.</source>
        <translation>Un patrón neutro cubre un número impar de casillas que están mal. Un tablero resoluble de este tamaño tiene %1 soluciones.</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>Patrones neutros</translation>
    </message>
    <message>
        <source>Pattern %1 of %2</source>
        <translation>Patrón %1 de %2</translation>
    </message>
    <message>
        <source>Tapping all the marked cells would change nothing. All other quiet patterns are combinations of these.</source>
        <translation>Tocar todas las casillas marcadas no cambiaría nada. Los demás patrones neutros son combinaciones de estos.</translation>
    </message>
    <message>
        <source>Tapping all the marked cells would change nothing.</source>
        <translation>Tocar todas las casillas marcadas no cambiaría nada.</translation>
    </message>
</context>
<context>
    <name>flipwise::RecordStore</name>
    <message>
        <source>Your records could not be saved: %1.</source>
        <translation>No se pudieron guardar tus récords: %1.</translation>
    </message>
    <message>
        <source>Another window is using them</source>
        <translation>Otra ventana los está usando</translation>
    </message>
    <message>
        <source>Their folder cannot be written to</source>
        <translation>No se puede escribir en su carpeta</translation>
    </message>
</context>
<context>
    <name>flipwise::RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation>Récords</translation>
    </message>
    <message>
        <source>Stars from levels</source>
        <translation>Estrellas de los niveles</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>Puzle de hoy</translation>
    </message>
    <message>
        <source>Not yet solved</source>
        <translation>Aún sin resolver</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>Racha diaria</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Of those, with help</source>
        <translation>De ellas, con ayuda</translation>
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
        <source>Three stars are for par, and two for coming close. A win with a hint, the coach or the solution earns one.</source>
        <translation>Lograr el par vale tres estrellas, y quedar cerca, dos. Ganar con una pista, el entrenador o la solución vale una.</translation>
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
        <source>A wasted move costs two: itself, and one to make up for it.</source>
        <translation>Una jugada inútil cuesta dos: ella misma y otra para compensarla.</translation>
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
        <source>Move %1 is wasted: it is in no shortest plan from here.</source>
        <translation>La jugada %1 es inútil: no está en ningún plan mínimo desde aquí.</translation>
    </message>
    <message>
        <source>Better, at the dot: %1.</source>
        <translation>Mejor, en el punto: %1.</translation>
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
    <message>
        <source>Board &amp;Editor</source>
        <translation>&amp;Editor de tableros</translation>
    </message>
    <message>
        <source>Edit This &amp;Board</source>
        <translation>Editar este &amp;tablero</translation>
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
        <source>The name must end in .png or .svg</source>
        <translation>El nombre debe terminar en .png o .svg</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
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
</context>
<context>
    <name>flipwise::StepList</name>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
</context>
</TS>
