<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en_US">
<context>
    <name>AnalysisText</name>
    <message>
        <source>1 block</source>
        <translation>1 bloque</translation>
    </message>
    <message numerus="yes">
        <source>%Ln blocks</source>
        <translation>
            <numerusform>%Ln bloque</numerusform>
            <numerusform>%Ln bloques</numerusform>
        </translation>
    </message>
    <message>
        <source>1 beehive</source>
        <translation>1 colmena</translation>
    </message>
    <message numerus="yes">
        <source>%Ln beehives</source>
        <translation>
            <numerusform>%Ln colmena</numerusform>
            <numerusform>%Ln colmenas</numerusform>
        </translation>
    </message>
    <message>
        <source>1 loaf</source>
        <translation>1 hogaza</translation>
    </message>
    <message numerus="yes">
        <source>%Ln loaves</source>
        <translation>
            <numerusform>%Ln hogaza</numerusform>
            <numerusform>%Ln hogazas</numerusform>
        </translation>
    </message>
    <message>
        <source>1 boat</source>
        <translation>1 bote</translation>
    </message>
    <message numerus="yes">
        <source>%Ln boats</source>
        <translation>
            <numerusform>%Ln bote</numerusform>
            <numerusform>%Ln botes</numerusform>
        </translation>
    </message>
    <message>
        <source>1 ship</source>
        <translation>1 barco</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ships</source>
        <translation>
            <numerusform>%Ln barco</numerusform>
            <numerusform>%Ln barcos</numerusform>
        </translation>
    </message>
    <message>
        <source>1 tub</source>
        <translation>1 bañera</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tubs</source>
        <translation>
            <numerusform>%Ln bañera</numerusform>
            <numerusform>%Ln bañeras</numerusform>
        </translation>
    </message>
    <message>
        <source>1 pond</source>
        <translation>1 estanque</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ponds</source>
        <translation>
            <numerusform>%Ln estanque</numerusform>
            <numerusform>%Ln estanques</numerusform>
        </translation>
    </message>
    <message>
        <source>1 barge</source>
        <translation>1 barcaza</translation>
    </message>
    <message numerus="yes">
        <source>%Ln barges</source>
        <translation>
            <numerusform>%Ln barcaza</numerusform>
            <numerusform>%Ln barcazas</numerusform>
        </translation>
    </message>
    <message>
        <source>1 long boat</source>
        <translation>1 bote largo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln long boats</source>
        <translation>
            <numerusform>%Ln bote largo</numerusform>
            <numerusform>%Ln botes largos</numerusform>
        </translation>
    </message>
    <message>
        <source>1 mango</source>
        <translation>1 mango</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mangoes</source>
        <translation>
            <numerusform>%Ln mango</numerusform>
            <numerusform>%Ln mangos</numerusform>
        </translation>
    </message>
    <message>
        <source>1 eater</source>
        <translation>1 devorador</translation>
    </message>
    <message numerus="yes">
        <source>%Ln eaters</source>
        <translation>
            <numerusform>%Ln devorador</numerusform>
            <numerusform>%Ln devoradores</numerusform>
        </translation>
    </message>
    <message>
        <source>1 ship-tie</source>
        <translation>1 barco doble</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ship-ties</source>
        <translation>
            <numerusform>%Ln barco doble</numerusform>
            <numerusform>%Ln barcos dobles</numerusform>
        </translation>
    </message>
    <message>
        <source>1 half-bakery</source>
        <translation>1 media panadería</translation>
    </message>
    <message numerus="yes">
        <source>%Ln half-bakeries</source>
        <translation>
            <numerusform>%Ln media panadería</numerusform>
            <numerusform>%Ln medias panaderías</numerusform>
        </translation>
    </message>
    <message>
        <source>1 blinker</source>
        <translation>1 parpadeador</translation>
    </message>
    <message numerus="yes">
        <source>%Ln blinkers</source>
        <translation>
            <numerusform>%Ln parpadeador</numerusform>
            <numerusform>%Ln parpadeadores</numerusform>
        </translation>
    </message>
    <message>
        <source>1 toad</source>
        <translation>1 sapo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln toads</source>
        <translation>
            <numerusform>%Ln sapo</numerusform>
            <numerusform>%Ln sapos</numerusform>
        </translation>
    </message>
    <message>
        <source>1 beacon</source>
        <translation>1 faro</translation>
    </message>
    <message numerus="yes">
        <source>%Ln beacons</source>
        <translation>
            <numerusform>%Ln faro</numerusform>
            <numerusform>%Ln faros</numerusform>
        </translation>
    </message>
    <message>
        <source>1 pulsar</source>
        <translation>1 púlsar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pulsars</source>
        <translation>
            <numerusform>%Ln púlsar</numerusform>
            <numerusform>%Ln púlsares</numerusform>
        </translation>
    </message>
    <message>
        <source>1 pentadecathlon</source>
        <translation>1 pentadecatlón</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pentadecathlons</source>
        <translation>
            <numerusform>%Ln pentadecatlón</numerusform>
            <numerusform>%Ln pentadecatlones</numerusform>
        </translation>
    </message>
    <message>
        <source>1 glider</source>
        <translation>1 planeador</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gliders</source>
        <translation>
            <numerusform>%Ln planeador</numerusform>
            <numerusform>%Ln planeadores</numerusform>
        </translation>
    </message>
    <message>
        <source>1 lightweight spaceship</source>
        <translation>1 nave ligera</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lightweight spaceships</source>
        <translation>
            <numerusform>%Ln nave ligera</numerusform>
            <numerusform>%Ln naves ligeras</numerusform>
        </translation>
    </message>
    <message>
        <source>1 middleweight spaceship</source>
        <translation>1 nave mediana</translation>
    </message>
    <message numerus="yes">
        <source>%Ln middleweight spaceships</source>
        <translation>
            <numerusform>%Ln nave mediana</numerusform>
            <numerusform>%Ln naves medianas</numerusform>
        </translation>
    </message>
    <message>
        <source>1 heavyweight spaceship</source>
        <translation>1 nave pesada</translation>
    </message>
    <message numerus="yes">
        <source>%Ln heavyweight spaceships</source>
        <translation>
            <numerusform>%Ln nave pesada</numerusform>
            <numerusform>%Ln naves pesadas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>northwest</source>
        <translation>noroeste</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>northeast</source>
        <translation>noreste</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>southwest</source>
        <translation>suroeste</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>southeast</source>
        <translation>sureste</translation>
    </message>
    <message>
        <source>%1 oblique</source>
        <translation>%1 oblicua</translation>
    </message>
    <message>
        <source>%1 orthogonal</source>
        <translation>%1 ortogonal</translation>
    </message>
    <message>
        <source>%1 diagonal</source>
        <translation>%1 diagonal</translation>
    </message>
    <message>
        <source>Spaceship, period %1, %2</source>
        <translation>Nave, período %1, %2</translation>
    </message>
    <message>
        <source>Still life</source>
        <translation>Vida estática</translation>
    </message>
    <message>
        <source>Oscillator, period %1</source>
        <translation>Oscilador, período %1</translation>
    </message>
    <message>
        <source>No live cells</source>
        <translation>No hay células vivas</translation>
    </message>
    <message>
        <source>Spaceship, period %1, %2, heading %3</source>
        <translation>Nave, período %1, %2, rumbo al %3</translation>
    </message>
    <message>
        <source>Gun, period %1</source>
        <translation>Cañón, período %1</translation>
    </message>
    <message>
        <source>Puffer, period %1, %2, heading %3</source>
        <translation>Locomotora, período %1, %2, rumbo al %3</translation>
    </message>
    <message>
        <source>Dies at generation %1</source>
        <translation>Muere en la generación %1</translation>
    </message>
    <message>
        <source>Settles at generation %1</source>
        <translation>Se estabiliza en la generación %1</translation>
    </message>
    <message>
        <source>Unknown: no end found by generation %1, where the analysis reached its limit</source>
        <translation>Desconocido: sin final hasta la generación %1, donde el análisis llegó a su límite</translation>
    </message>
    <message>
        <source>%1 spaceship</source>
        <translation>Nave %1</translation>
    </message>
    <message>
        <source>%1-cell still life</source>
        <translation>Vida estática de %1 células</translation>
    </message>
    <message>
        <source>Period-%1 oscillator</source>
        <translation>Oscilador de período %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln others</source>
        <translation>
            <numerusform>%Ln más</numerusform>
            <numerusform>%Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>What stands between the items of a list such as &quot;2 blocks, 1 glider&quot;.</extracomment>
        <translation>Nada</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Nothing is left.</source>
        <translation>No queda nada.</translation>
    </message>
    <message>
        <source>It grows forever, so there is no census.</source>
        <translation>Crece sin fin, así que no hay censo.</translation>
    </message>
    <message>
        <source>It has not settled, so there is no census.</source>
        <translation>No se ha estabilizado, así que no hay censo.</translation>
    </message>
    <message>
        <source>It is too large to be taken apart into objects.</source>
        <translation>Es demasiado grande para separarlo en objetos.</translation>
    </message>
    <message>
        <source>Nothing; dies at %1</source>
        <translation>Nada; muere en %1</translation>
    </message>
    <message>
        <source>%1; settles at %2</source>
        <translation>%1; estable en %2</translation>
    </message>
    <message>
        <source>%1; destroys %2</source>
        <extracomment>Such as &quot;Gun, period 30; destroys 1 eater&quot;.</extracomment>
        <translation>%1; destruye %2</translation>
    </message>
    <message>
        <source>%1; restores %2 by %3</source>
        <extracomment>Such as &quot;1 eater; settles at 12; restores 1 eater by 12&quot;. %3 is a generation.</extracomment>
        <translation>%1; restaura %2 en %3</translation>
    </message>
    <message>
        <source>%1; restores %2 each time</source>
        <translation>%1; restaura %2 cada vez</translation>
    </message>
    <message>
        <source>Population %1, box %2 × %3</source>
        <translation>Población %1, caja %2 × %3</translation>
    </message>
    <message>
        <source>Population %1 to %2, box %3 × %4</source>
        <translation>Población de %1 a %2, caja %3 × %4</translation>
    </message>
    <message>
        <source>Mod %1, heat %2, volatility %3</source>
        <translation>Mod %1, calor %2, volatilidad %3</translation>
    </message>
    <message>
        <source>Mod %1, heat %2</source>
        <translation>Mod %1, calor %2</translation>
    </message>
    <message>
        <source>Already settled</source>
        <translation>Ya se ha estabilizado</translation>
    </message>
    <message>
        <source>Still changing at generation %1</source>
        <translation>Sigue cambiando en la generación %1</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 está dañado</translation>
    </message>
</context>
<context>
    <name>Bars</name>
    <message>
        <source>Main commands</source>
        <translation>Comandos principales</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
</context>
<context>
    <name>BookmarkDialog</name>
    <message>
        <source>Bookmark Generation %1</source>
        <translation>Marcar la generación %1</translation>
    </message>
    <message>
        <source>&amp;Name for generation %1:</source>
        <translation>&amp;Nombre para la generación %1:</translation>
    </message>
    <message>
        <source>Bookmark %L1</source>
        <translation>Marca %L1</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>Añadir marca</translation>
    </message>
    <message>
        <source>Rename Bookmark</source>
        <translation>Renombrar marca</translation>
    </message>
</context>
<context>
    <name>CellTip</name>
    <message>
        <source>It stays dead.</source>
        <translation>Seguirá muerta.</translation>
    </message>
    <message>
        <source>It survives and keeps its color.</source>
        <translation>Sobrevive y conserva su color.</translation>
    </message>
    <message>
        <source>It will die, because those are too few.</source>
        <translation>Morirá, porque son muy pocas.</translation>
    </message>
    <message>
        <source>It will die, because those are too many.</source>
        <translation>Morirá, porque son demasiadas.</translation>
    </message>
    <message>
        <source>It will die.</source>
        <translation>Morirá.</translation>
    </message>
    <message>
        <source>Explanation of the cell</source>
        <translation>Explicación de la célula</translation>
    </message>
    <message>
        <source>Live cell. Live neighbors: %1</source>
        <translation>Célula viva. Vecinas vivas: %1</translation>
    </message>
    <message>
        <source>Dead cell. Live neighbors: %1</source>
        <translation>Célula muerta. Vecinas vivas: %1</translation>
    </message>
    <message>
        <source>In this rule it matters how they are arranged.</source>
        <translation>En esta regla importa cómo están colocadas.</translation>
    </message>
    <message>
        <source>The rule lets a cell survive with: %1</source>
        <translation>Según la regla, una célula sobrevive con: %1</translation>
    </message>
    <message>
        <source>The rule lets a cell be born with: %1</source>
        <translation>Según la regla, una célula nace con: %1</translation>
    </message>
    <message>
        <source>mean, %1</source>
        <translation>media, %1</translation>
    </message>
    <message>
        <source>It will be born in the mean of their colors.</source>
        <translation>Nacerá con la media de sus colores.</translation>
    </message>
    <message>
        <source>It keeps its state.</source>
        <translation>Conserva su estado.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Después: %1</translation>
    </message>
    <message>
        <source>%1. Live neighbors: %2</source>
        <translation>%1. Vecinas vivas: %2</translation>
    </message>
    <message>
        <source>This rule counts that as %1.</source>
        <translation>Esta regla lo cuenta como %1.</translation>
    </message>
</context>
<context>
    <name>ChartPicture</name>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>Nacimientos</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Muertes</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Edición</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutación</translation>
    </message>
    <message>
        <source>Samples only: generations were jumped over</source>
        <translation>Solo muestras: se saltaron generaciones</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1 (escala logarítmica)</translation>
    </message>
</context>
<context>
    <name>CircuitText</name>
    <message>
        <source>along (%1, %2)</source>
        <translation>según (%1, %2)</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>northeast</source>
        <translation>noreste</translation>
    </message>
    <message>
        <source>northwest</source>
        <translation>noroeste</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>southeast</source>
        <translation>sureste</translation>
    </message>
    <message>
        <source>southwest</source>
        <translation>suroeste</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>Planeador</translation>
    </message>
    <message>
        <source>Lightweight spaceship</source>
        <translation>Nave ligera</translation>
    </message>
    <message>
        <source>Middleweight spaceship</source>
        <translation>Nave mediana</translation>
    </message>
    <message>
        <source>Heavyweight spaceship</source>
        <translation>Nave pesada</translation>
    </message>
    <message>
        <source>Herschel</source>
        <translation>Herschel</translation>
    </message>
    <message>
        <source>%1, heading %2</source>
        <extracomment>A kind of spaceship, and a direction such as &quot;southeast&quot;.</extracomment>
        <translation>%1, rumbo %2</translation>
    </message>
    <message>
        <source>Heading %1, lane %2, timing %3, odd parity</source>
        <translation>Rumbo %1, carril %2, tiempo %3, paridad impar</translation>
    </message>
    <message>
        <source>Heading %1, lane %2, timing %3, even parity</source>
        <translation>Rumbo %1, carril %2, tiempo %3, paridad par</translation>
    </message>
    <message>
        <source>Separation in half-diagonals: %1</source>
        <translation>Separación en semidiagonales: %1</translation>
    </message>
    <message>
        <source>Separation in lanes: %1</source>
        <translation>Separación en carriles: %1</translation>
    </message>
    <message>
        <source>Delay of the second at the crossing: %1</source>
        <translation>Retraso de la segunda en el cruce: %1</translation>
    </message>
    <message>
        <source>Delay of the second: %1</source>
        <translation>Retraso de la segunda: %1</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>Entrada: %1</translation>
    </message>
    <message>
        <source>Output: %1, delay %2</source>
        <translation>Salida: %1, retraso %2</translation>
    </message>
    <message>
        <source>Inputs for each cycle: %1</source>
        <translation>Entradas por ciclo: %1</translation>
    </message>
    <message>
        <source>Period: %1</source>
        <translation>Periodo: %1</translation>
    </message>
    <message>
        <source>Repeat time: %1</source>
        <translation>Tiempo de repetición: %1</translation>
    </message>
    <message>
        <source>%1, period %2. %3</source>
        <extracomment>A kind of spaceship, a number of generations, and &quot;Heading southeast, lane 3, …&quot;.</extracomment>
        <translation>%1, periodo %2. %3</translation>
    </message>
    <message>
        <source>%1, unevenly spaced. %2</source>
        <translation>%1, a intervalos desiguales. %2</translation>
    </message>
    <message>
        <source>Further outputs: %1</source>
        <translation>Otras salidas: %1</translation>
    </message>
    <message>
        <source>The stream is too fast: its spacing is %1, and the part needs %2.</source>
        <translation>El flujo es demasiado rápido: su intervalo es %1 y la pieza necesita %2.</translation>
    </message>
    <message>
        <source>The stream does not fit: its spacing of %1 is no multiple of the part’s period, %2.</source>
        <translation>El flujo no encaja: su intervalo de %1 no es múltiplo del periodo de la pieza, %2.</translation>
    </message>
    <message>
        <source>This part does not work with the Herschel that it would get here.</source>
        <translation>Esta pieza no funciona con el Herschel que recibiría aquí.</translation>
    </message>
    <message>
        <source>Other cells are near enough to disturb the part.</source>
        <translation>Hay otras células tan cerca que perturban la pieza.</translation>
    </message>
    <message>
        <source>Spaceships in the way, which will be removed: %1</source>
        <translation>Naves en medio, que se eliminarán: %1</translation>
    </message>
    <message>
        <source>Something is in the way at the marked place.</source>
        <translation>Algo se interpone en el lugar señalado.</translation>
    </message>
    <message>
        <source>Something is in the way at the marked place. The most that works is %1.</source>
        <translation>Algo se interpone en el lugar señalado. Lo máximo que funciona es %1.</translation>
    </message>
    <message>
        <source>Only still lifes, oscillators and spaceships can go back in time.</source>
        <translation>Solo las vidas estáticas, los osciladores y las naves pueden retroceder en el tiempo.</translation>
    </message>
    <message>
        <source>This rule’s background alternates, so the number of generations must be even.</source>
        <translation>El fondo de esta regla alterna, así que el número de generaciones debe ser par.</translation>
    </message>
    <message>
        <source>That would take too many cells or generations.</source>
        <translation>Harían falta demasiadas células o generaciones.</translation>
    </message>
    <message>
        <source>B-heptomino</source>
        <translation>B-heptominó</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>The value is empty.</source>
        <translation>El valor está vacío.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>«%1» no es un número entero entre %2 y %3.</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>«%1» no es un número entre %2 y %3.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«%1» no es ninguno de estos valores: %2.</translation>
    </message>
    <message>
        <source>The rule and grid, such as B3/S23, HighLife or B3/S23:T20,20</source>
        <translation>La regla y la cuadrícula, como B3/S23, HighLife o B3/S23:T20,20</translation>
    </message>
    <message>
        <source>The chance that a generation mutates a cell; 0 is off</source>
        <translation>La probabilidad de que mute una célula en una generación; 0 la desactiva</translation>
    </message>
    <message>
        <source>The seed of all that is random</source>
        <translation>La semilla de todo lo aleatorio</translation>
    </message>
    <message>
        <source>At generation %1 the board needs more memory than it may use.</source>
        <translation>En la generación %1 el tablero necesita más memoria de la permitida.</translation>
    </message>
    <message>
        <source>At generation %1 the cells reach the edge of the universe, 2^62 cells from the origin.</source>
        <translation>En la generación %1 las células llegan al borde del universo, a 2^62 células del origen.</translation>
    </message>
    <message>
        <source>Run a pattern until it settles, and list what is left</source>
        <translation>Ejecutar un patrón hasta que se estabilice y enumerar lo que queda</translation>
    </message>
    <message>
        <source>%1… %2%</source>
        <translation>%1… %2 %</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Leyendo</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Escribiendo</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>entrada estándar</translation>
    </message>
    <message>
        <source>Write the board in the format of this extension, or as RLE for -</source>
        <translation>Escribir el tablero en el formato de esta extensión, o como RLE con -</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>salida estándar</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>Say what a pattern is: its kind, period, speed and name</source>
        <translation>Decir qué es un patrón: su tipo, período, velocidad y nombre</translation>
    </message>
    <message>
        <source>Conway’s Game of Life in color, without a display</source>
        <translation>El juego de la vida de Conway en color, sin interfaz gráfica</translation>
    </message>
    <message>
        <source>Add --help to see the usage.</source>
        <translation>Añade --help para ver el modo de uso.</translation>
    </message>
    <message>
        <source>Show each generation in the terminal until Ctrl-C</source>
        <translation>Mostrar cada generación en la terminal hasta pulsar Ctrl+C</translation>
    </message>
    <message>
        <source>Stop after this many generations</source>
        <translation>Parar tras este número de generaciones</translation>
    </message>
    <message>
        <source>Milliseconds from one generation to the next; 100 by default</source>
        <translation>Milisegundos entre generaciones; 100 por defecto</translation>
    </message>
    <message>
        <source>Print rows of 0 and 1, even on a terminal</source>
        <translation>Imprimir filas de 0 y 1, incluso en una terminal</translation>
    </message>
    <message>
        <source>%1: The board is too large to print as digits.</source>
        <translation>%1: El tablero es demasiado grande para imprimirlo con dígitos.</translation>
    </message>
    <message>
        <source>The size of a cell; by default it follows from --fit</source>
        <translation>El tamaño de una célula; por defecto se deduce de --fit</translation>
    </message>
    <message>
        <source>Without --cell, the most that a side may have; 1024 by default</source>
        <translation>Sin --cell, la longitud máxima de un lado; 1024 por defecto</translation>
    </message>
    <message>
        <source>Show only these cells; the others still run</source>
        <translation>Mostrar solo estas células; las demás siguen evolucionando</translation>
    </message>
    <message>
        <source>Room around the live cells of an unbounded board</source>
        <translation>Margen alrededor de las células vivas de un tablero ilimitado</translation>
    </message>
    <message>
        <source>Draw grid lines, if a cell has 4 pixels or more</source>
        <translation>Dibujar la cuadrícula, si una célula mide 4 píxeles o más</translation>
    </message>
    <message>
        <source>The background; dark by default</source>
        <translation>El fondo; dark por defecto</translation>
    </message>
    <message>
        <source>Start this many generations after the file’s own</source>
        <translation>Empezar este número de generaciones después de la del archivo</translation>
    </message>
    <message>
        <source>Generations from one frame to the next; 1 by default</source>
        <translation>Generaciones entre fotogramas; 1 por defecto</translation>
    </message>
    <message>
        <source>Frames a second; 10 by default</source>
        <translation>Fotogramas por segundo; 10 por defecto</translation>
    </message>
    <message>
        <source>%1: That would go beyond the last generation, 2^62.</source>
        <translation>%1: Eso iría más allá de la última generación, 2^62.</translation>
    </message>
    <message>
        <source>“%1” is not a top-left cell and a size, such as -10,-5,20,10.</source>
        <translation>«%1» no es una célula superior izquierda y un tamaño, como -10,-5,20,10.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Ejecutando</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Dibujando</translation>
    </message>
    <message>
        <source>The cells loop, but their colors jump where the loop starts over.</source>
        <translation>Las células se repiten, pero sus colores saltan al reiniciarse el bucle.</translation>
    </message>
    <message>
        <source>The loop starts at generation %1, where its colors have settled. Add --from 0 to start at once.</source>
        <translation>El bucle empieza en la generación %1, donde sus colores ya son estables. Añade --from 0 para empezar de inmediato.</translation>
    </message>
    <message>
        <source>Advance a pattern, or convert it to another format</source>
        <translation>Hacer avanzar un patrón o convertirlo a otro formato</translation>
    </message>
    <message>
        <source>Advance by this many generations from the file’s own</source>
        <translation>Avanzar este número de generaciones desde la del archivo</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Imprimir el resultado como JSON</translation>
    </message>
    <message>
        <source>Write each generation’s population, births and deaths</source>
        <translation>Escribir la población, los nacimientos y las muertes de cada generación</translation>
    </message>
    <message>
        <source>How to compute; the result is the same</source>
        <translation>Cómo calcular; el resultado es el mismo</translation>
    </message>
    <message>
        <source>How many threads to use; 0, the default, is one for each core</source>
        <translation>Cuántos hilos usar; 0, el valor por defecto, es uno por núcleo</translation>
    </message>
    <message>
        <source>Only one of --json, -o - and --csv - can have the standard output.</source>
        <translation>Solo uno de --json, -o - y --csv - puede usar la salida estándar.</translation>
    </message>
    <message>
        <source>Generation %1: population %2, %3 by %4 cells, rule %5</source>
        <translation>Generación %1: población %2, %3 × %4 células, regla %5</translation>
    </message>
    <message>
        <source>Write a board of random cells</source>
        <translation>Escribir un tablero de células aleatorias</translation>
    </message>
    <message>
        <source>Width and height, such as 50x50</source>
        <translation>Ancho y alto, como 50x50</translation>
    </message>
    <message>
        <source>The share of live cells; 0.2 by default</source>
        <translation>La proporción de células vivas; 0.2 por defecto</translation>
    </message>
    <message>
        <source>A random color for each cell by default</source>
        <translation>Por defecto, un color aleatorio para cada célula</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 50x50.</source>
        <translation>«%1» no es un tamaño como 50x50.</translation>
    </message>
    <message>
        <source>A soup may have up to %1 cells on a side and %2 in all.</source>
        <translation>Una sopa puede tener hasta %1 células de lado y %2 en total.</translation>
    </message>
    <message>
        <source>Generation %1, population %2</source>
        <translation>Generación %1, población %2</translation>
    </message>
    <message>
        <source>Generation %1, population %2, scale 1:%3</source>
        <translation>Generación %1, población %2, escala 1:%3</translation>
    </message>
    <message>
        <source>Start with a command, as in “chromalife-cli play FILE”. --help lists them all.</source>
        <translation>Empieza con un comando, como en «chromalife-cli play ARCHIVO». --help los enumera todos.</translation>
    </message>
    <message>
        <source>%1: --csv writes a table of populations, which would replace the pattern in this file. Give it a name of its own.</source>
        <translation>%1: --csv escribe una tabla de poblaciones, que reemplazaría el patrón de este archivo. Dale otro nombre.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Mostrar esta ayuda</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Mostrar la versión</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPCIONES</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>COMANDO</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1 (obligatorio)</translation>
    </message>
    <message>
        <source>“%1” was not expected.</source>
        <translation>No se esperaba «%1».</translation>
    </message>
    <message>
        <source>%1 takes one value, and may be given only once.</source>
        <translation>%1 lleva un solo valor y solo se puede indicar una vez.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>%1: The picture would replace the pattern in this file. Give it a name of its own.</source>
        <translation>%1: La imagen reemplazaría el patrón de este archivo. Dale otro nombre.</translation>
    </message>
    <message>
        <source>%1 (Ctrl-C quits)</source>
        <translation>%1 (Ctrl+C para salir)</translation>
    </message>
    <message>
        <source>A pattern in any format or a project, or - for standard input</source>
        <translation>Un patrón en cualquier formato o un proyecto, o - para la entrada estándar</translation>
    </message>
    <message>
        <source>Also look for .rule files there; may be given several times</source>
        <translation>Buscar también ahí archivos .rule; se puede repetir</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>«%1» no es una carpeta.</translation>
    </message>
    <message>
        <source>The color of a picture’s dead cells; black by default</source>
        <translation>El color de las células muertas de una imagen; negro por defecto</translation>
    </message>
    <message>
        <source>“%1” is not white, black or a color such as ff8000.</source>
        <translation>«%1» no es white, black ni un color como ff8000.</translation>
    </message>
    <message>
        <source>%1 Add --invert to take the other.</source>
        <translation>%1 Añade --invert para tomar el otro.</translation>
    </message>
    <message>
        <source>%1 Add --swap-xy to read them so.</source>
        <translation>%1 Añade --swap-xy para leerlos así.</translation>
    </message>
    <message>
        <source>%1 Add --dead white to make it dead.</source>
        <translation>%1 Añade --dead white para que esté muerto.</translation>
    </message>
    <message>
        <source>%1: Only a project (.chromalife) keeps %2.</source>
        <translation>%1: Solo un proyecto (.chromalife) conserva %2.</translation>
    </message>
    <message>
        <source>%1: This file holds more than the pattern that was read from it, so it is not written over. Give the output a name of its own.</source>
        <translation>%1: Este archivo contiene más que el patrón leído, así que no se sobrescribe. Dale a la salida un nombre propio.</translation>
    </message>
    <message>
        <source>what --rule drops</source>
        <translation>lo que descarta --rule</translation>
    </message>
    <message>
        <source>%1: Writing over the input would lose %2. Give the output a name of its own.</source>
        <translation>%1: Al sobrescribir la entrada se perdería: %2. Dale a la salida un nombre propio.</translation>
    </message>
    <message>
        <source>Of a board in two symbols, take the other one for alive</source>
        <translation>En un tablero de dos símbolos, tomar el otro por vivo</translation>
    </message>
    <message>
        <source>Read a list of coordinates as row and column</source>
        <translation>Leer una lista de coordenadas como fila y columna</translation>
    </message>
    <message>
        <source>Count the objects as they stand, without running</source>
        <translation>Contar los objetos tal como están, sin ejecutar</translation>
    </message>
    <message>
        <source>Analyzing</source>
        <translation>Analizando</translation>
    </message>
    <message>
        <source>It is too large to be taken apart into objects.</source>
        <translation>Es demasiado grande para separarlo en objetos.</translation>
    </message>
    <message>
        <source>Other cells: %1</source>
        <translation>Otras células: %1</translation>
    </message>
    <message>
        <source>Check the boards that your own program printed</source>
        <translation>Comprobar los tableros que imprimió tu programa</translation>
    </message>
    <message>
        <source>What the program printed, or - for standard input</source>
        <translation>Lo que imprimió el programa, o - para la entrada estándar</translation>
    </message>
    <message>
        <source>The edges of the board are meant to wrap</source>
        <translation>Los bordes del tablero deben estar unidos</translation>
    </message>
    <message>
        <source>Give either --torus or a rule with a grid, not both.</source>
        <translation>Indica --torus o una regla con cuadrícula, no ambos.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Comprobando</translation>
    </message>
    <message>
        <source>The first wrong cell: %1, all counted from 0.</source>
        <translation>La primera célula errónea: %1, todo contado desde 0.</translation>
    </message>
    <message>
        <source>In the board before, it and its neighbors were:</source>
        <translation>En el tablero anterior, ella y sus vecinas eran:</translation>
    </message>
    <message>
        <source>Print each board as a Python list of (red, green, blue)</source>
        <translation>Imprimir cada tablero como lista de Python de (rojo, verde, azul)</translation>
    </message>
    <message>
        <source>Draw a pattern as a PNG, an SVG, an animated GIF or a video</source>
        <translation>Dibujar un patrón como PNG, SVG, GIF animado o vídeo</translation>
    </message>
    <message>
        <source>A name that ends in .png, .svg, .gif, .mp4 or .webm</source>
        <translation>Un nombre que termine en .png, .svg, .gif, .mp4 o .webm</translation>
    </message>
    <message>
        <source>The exact size in pixels, such as 1920x1080; not for an SVG</source>
        <translation>El tamaño exacto en píxeles, como 1920x1080; no para SVG</translation>
    </message>
    <message>
        <source>In place of the style’s: a color such as ff8000, or transparent</source>
        <translation>En vez del fondo del estilo: un color como ff8000, o transparent</translation>
    </message>
    <message>
        <source>Write the labels into an SVG</source>
        <translation>Escribir las etiquetas en un SVG</translation>
    </message>
    <message>
        <source>Of an animation; by default one seamless loop, or else 100</source>
        <translation>De una animación; por defecto un bucle continuo o, si no, 100</translation>
    </message>
    <message>
        <source>In place of --frames; 10 for a video by default</source>
        <translation>En vez de --frames; 10 por defecto para un vídeo</translation>
    </message>
    <message>
        <source>A loop goes forward and back unless the pattern repeats; by default a video is a loop, and a GIF goes forward</source>
        <translation>Un bucle va y vuelve salvo que el patrón se repita; por defecto un vídeo es un bucle y un GIF va hacia delante</translation>
    </message>
    <message>
        <source>How long the ends stay; 1 by default, or 0 if it goes only forward</source>
        <translation>Cuánto se detienen los extremos; 1 por defecto, o 0 si solo va hacia delante</translation>
    </message>
    <message>
        <source>Let cells fade out over a few frames</source>
        <translation>Desvanecer las células durante unos fotogramas</translation>
    </message>
    <message>
        <source>Only a GIF or a video can have more than one frame.</source>
        <translation>Solo un GIF o un vídeo puede tener más de un fotograma.</translation>
    </message>
    <message>
        <source>Give either --frames or --duration.</source>
        <translation>Indica --frames o --duration.</translation>
    </message>
    <message>
        <source>The command line writes labels only into an SVG. The editor exports them in every format.</source>
        <translation>La línea de órdenes solo escribe etiquetas en un SVG. El editor las exporta en todos los formatos.</translation>
    </message>
    <message>
        <source>An SVG scales to any size, so it takes no --size.</source>
        <translation>Un SVG se escala a cualquier tamaño, así que no admite --size.</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 1920x1080, with sides from 16 to 8192.</source>
        <translation>«%1» no es un tamaño como 1920x1080, con lados de 16 a 8192.</translation>
    </message>
    <message>
        <source>“%1” is not transparent, white, black or a color such as ff8000.</source>
        <translation>«%1» no es transparent, white, black ni un color como ff8000.</translation>
    </message>
    <message>
        <source>“%1” does not end in .png, .svg, .gif, .mp4 or .webm.</source>
        <translation>«%1» no termina en .png, .svg, .gif, .mp4 ni .webm.</translation>
    </message>
    <message>
        <source>Search for an oscillator, a spaceship, a predecessor or the rest of a drawing</source>
        <translation>Buscar un oscilador, una nave, un predecesor o el resto de un dibujo</translation>
    </message>
    <message>
        <source>Find a pattern whose phases together fit in this size</source>
        <translation>Buscar un patrón cuyas fases quepan juntas en este tamaño</translation>
    </message>
    <message>
        <source>Find a pattern that becomes this one</source>
        <translation>Buscar un patrón que se convierta en este</translation>
    </message>
    <message>
        <source>Add cells to make this a still life or an oscillator</source>
        <translation>Añadir células para convertirlo en una vida estática o un oscilador</translation>
    </message>
    <message>
        <source>The exact period; 1 by default</source>
        <translation>El periodo exacto; 1 por defecto</translation>
    </message>
    <message>
        <source>With --size: how far it moves in a period</source>
        <translation>Con --size: cuánto se desplaza en un periodo</translation>
    </message>
    <message>
        <source>“%1” is not a move such as 1,0.</source>
        <translation>«%1» no es un desplazamiento como 1,0.</translation>
    </message>
    <message>
        <source>With --before: how many generations back; 1 by default</source>
        <translation>Con --before: cuántas generaciones atrás; 1 por defecto</translation>
    </message>
    <message>
        <source>How far beyond the file’s cells to search; 3 by default</source>
        <translation>Hasta dónde buscar más allá de las células del archivo; 3 por defecto</translation>
    </message>
    <message>
        <source>Go on to a pattern with the fewest cells</source>
        <translation>Seguir hasta un patrón con el mínimo de células</translation>
    </message>
    <message>
        <source>Stop after this long</source>
        <translation>Detenerse pasado este tiempo</translation>
    </message>
    <message>
        <source>The solver’s memory limit; 2048 by default</source>
        <translation>El límite de memoria del solucionador; 2048 por defecto</translation>
    </message>
    <message>
        <source>Give exactly one of --size, --before and --complete.</source>
        <translation>Indique exactamente una de las opciones --size, --before y --complete.</translation>
    </message>
    <message>
        <source>%1 does not go with %2.</source>
        <translation>%1 no se puede usar con %2.</translation>
    </message>
    <message>
        <source>%1: What is found would replace the input. Give the output a name of its own.</source>
        <translation>%1: Lo encontrado reemplazaría la entrada. Dé a la salida un nombre propio.</translation>
    </message>
    <message>
        <source>%1: Reading it takes more memory than --memory allows.</source>
        <translation>%1: Leerlo requiere más memoria de la que permite --memory.</translation>
    </message>
    <message>
        <source>The memory budget for reading and running; 2048 by default</source>
        <translation>El presupuesto de memoria para leer y ejecutar; 2048 por defecto</translation>
    </message>
    <message>
        <source>%1 Add %2 to let it.</source>
        <translation>%1 Añada %2 para permitirlo.</translation>
    </message>
    <message>
        <source>Run a Lua script, such as one written for Golly</source>
        <translation>Ejecutar un script de Lua, como los escritos para Golly</translation>
    </message>
    <message>
        <source>A Lua script</source>
        <translation>Un script de Lua</translation>
    </message>
    <message>
        <source>The pattern or project to start from; an empty plane by default</source>
        <translation>El patrón o proyecto de partida; un plano vacío por defecto</translation>
    </message>
    <message>
        <source>The selection to start with</source>
        <translation>La selección inicial</translation>
    </message>
    <message>
        <source>“%1” is not a rectangle such as -5,0,20,10.</source>
        <translation>«%1» no es un rectángulo como -5,0,20,10.</translation>
    </message>
    <message>
        <source>The answer to the script’s next question; may be given several times</source>
        <translation>La respuesta a la siguiente pregunta del script; puede repetirse</translation>
    </message>
    <message>
        <source>Let the script read this file or folder; may be given several times</source>
        <translation>Permitir que el script lea este archivo o carpeta; puede repetirse</translation>
    </message>
    <message>
        <source>Let the script change this file or folder; may be given several times</source>
        <translation>Permitir que el script modifique este archivo o carpeta; puede repetirse</translation>
    </message>
    <message>
        <source>Let the script do all that you can: use any file and run programs</source>
        <translation>Permitir al script todo lo que usted puede hacer: usar cualquier archivo y ejecutar programas</translation>
    </message>
    <message>
        <source>The script’s memory limit; 2048 by default</source>
        <translation>El límite de memoria del script; 2048 por defecto</translation>
    </message>
    <message>
        <source>called from %1</source>
        <translation>llamado desde %1</translation>
    </message>
    <message>
        <source>--select: The rectangle reaches beyond the board.</source>
        <translation>--select: El rectángulo sobrepasa el tablero.</translation>
    </message>
    <message>
        <source>Of the first generation</source>
        <translation>De la primera generación</translation>
    </message>
    <message>
        <source>%1: The script ended in another document, so this one would be lost. Name another file with -o.</source>
        <translation>%1: El script terminó en otro documento, así que este se perdería. Indique otro archivo con -o.</translation>
    </message>
    <message>
        <source>The script did not ask for every --answer.</source>
        <translation>El script no pidió todas las --answer.</translation>
    </message>
</context>
<context>
    <name>CommandDescriptions</name>
    <message>
        <source>Change the speed of the run</source>
        <translation>Cambiar la velocidad de la simulación</translation>
    </message>
    <message>
        <source>Load a pattern, a project or a board of 0s and 1s, or import a logo or a photo</source>
        <translation>Cargar un patrón, un proyecto o un tablero de ceros y unos, o importar un logotipo o una foto</translation>
    </message>
    <message>
        <source>An image, an animation or a video: PNG, SVG, GIF, MP4 or WebM</source>
        <translation>Una imagen, una animación o un vídeo: PNG, SVG, GIF, MP4 o WebM</translation>
    </message>
    <message>
        <source>A copy of the board as RLE, macrocell, text, CSV or JSON</source>
        <translation>Una copia del tablero como RLE, macrocell, texto, CSV o JSON</translation>
    </message>
    <message>
        <source>Change the rule or the mutation, resize the board, or wrap its edges as a torus</source>
        <translation>Cambiar la regla o la mutación, redimensionar el tablero o unir sus bordes en un toro</translation>
    </message>
    <message>
        <source>Plain RLE for a forum</source>
        <translation>RLE simple para un foro</translation>
    </message>
    <message>
        <source>Start a new soup</source>
        <translation>Empezar una sopa nueva</translation>
    </message>
    <message>
        <source>Reset to the first generation</source>
        <translation>Volver a la primera generación</translation>
    </message>
    <message>
        <source>Fullscreen, without menus and panels</source>
        <translation>Pantalla completa, sin menús ni paneles</translation>
    </message>
    <message>
        <source>The period, name and apgcode of an oscillator, a spaceship or a gun</source>
        <translation>El periodo, el nombre y el apgcode de un oscilador, una nave o un cañón</translation>
    </message>
    <message>
        <source>Find the bug in the boards that your homework printed</source>
        <translation>Encontrar el error en los tableros que imprimió su tarea</translation>
    </message>
</context>
<context>
    <name>ConstraintTool</name>
    <message>
        <source>Left paints what the search must keep to, right takes it off. Esc leaves.</source>
        <translation>El botón izquierdo pinta lo que la búsqueda debe respetar y el derecho lo quita. Esc sale.</translation>
    </message>
</context>
<context>
    <name>EditorWords</name>
    <message>
        <source>Left and right</source>
        <translation>Izquierda y derecha</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Arriba y abajo</translation>
    </message>
    <message>
        <source>Both mirrors</source>
        <translation>Ambos ejes</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Media vuelta</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Cuarto de vuelta</translation>
    </message>
    <message>
        <source>Eightfold</source>
        <translation>Óctuple</translation>
    </message>
    <message>
        <source>Or (add cells)</source>
        <translation>Or (añadir)</translation>
    </message>
    <message>
        <source>Copy (replace the box)</source>
        <translation>Copia (reemplazar)</translation>
    </message>
    <message>
        <source>Xor (toggle cells)</source>
        <translation>Xor (alternar)</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Sin simetría</translation>
    </message>
</context>
<context>
    <name>EllipseTool</name>
    <message>
        <source>Ell&amp;ipse</source>
        <translation>&amp;Elipse</translation>
    </message>
    <message>
        <source>Left draws an ellipse, right erases one. Shift makes it a circle.</source>
        <translation>El botón izquierdo dibuja una elipse; el derecho la borra. Con Mayús, un círculo.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Elipse</translation>
    </message>
</context>
<context>
    <name>EraserTool</name>
    <message>
        <source>&amp;Eraser</source>
        <translation>&amp;Borrador</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Arrastra para borrar.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
</context>
<context>
    <name>ExportText</name>
    <message>
        <source>An SVG can have up to %1 live cells, and be as many cells wide and high. Choose PNG or a smaller area.</source>
        <translation>Un SVG puede tener hasta %1 células vivas, y otras tantas de ancho y de alto. Elige PNG o un área menor.</translation>
    </message>
    <message>
        <source>At this cell size, %1 × %2 cells go beyond the limit of %3 pixels in all and %4 on a side. Choose a smaller cell size or area.</source>
        <translation>Con este tamaño de célula, %1 × %2 células superan el límite de %3 píxeles en total y %4 de lado. Elige un tamaño de célula o un área menores.</translation>
    </message>
    <message>
        <source>%1: The file would be larger than the limit of %2 MB. Choose fewer frames or a smaller size.</source>
        <translation>%1: El archivo superaría el límite de %2 MB. Elige menos fotogramas o un tamaño menor.</translation>
    </message>
    <message>
        <source>The board is empty, so the picture is blank.</source>
        <translation>El tablero está vacío, así que la imagen queda en blanco.</translation>
    </message>
    <message>
        <source>No cell lies in this area, so the picture is blank.</source>
        <translation>No hay células en esta zona, así que la imagen queda en blanco.</translation>
    </message>
    <message>
        <source>Video needs the ffmpeg program. On Debian and Ubuntu, install it with “sudo apt install ffmpeg”.</source>
        <translation>El vídeo necesita el programa ffmpeg. En Debian y Ubuntu, instálalo con «sudo apt install ffmpeg».</translation>
    </message>
    <message>
        <source>An MP4 cannot be transparent. Choose WebM or GIF, or another background.</source>
        <translation>Un MP4 no puede ser transparente. Elige WebM o GIF, u otro fondo.</translation>
    </message>
</context>
<context>
    <name>EyedropperTool</name>
    <message>
        <source>E&amp;yedropper</source>
        <translation>Cuenta&amp;gotas</translation>
    </message>
    <message>
        <source>That cell is dead, so it has no color to pick.</source>
        <translation>Esa célula está muerta, así que no tiene color que tomar.</translation>
    </message>
    <message>
        <source>Click a cell to paint in its color and state.</source>
        <translation>Haz clic en una célula para pintar con su color y estado.</translation>
    </message>
</context>
<context>
    <name>FillTool</name>
    <message>
        <source>&amp;Fill</source>
        <translation>Relle&amp;no</translation>
    </message>
    <message>
        <source>Left fills an enclosed region or recolors touching cells, right erases touching cells.</source>
        <translation>El botón izquierdo rellena una zona cerrada o recolorea células contiguas; el derecho las borra.</translation>
    </message>
    <message>
        <source>This region is not enclosed, so the fill would never end. Draw a closed outline first.</source>
        <translation>Esta zona no está cerrada, así que el relleno no acabaría nunca. Dibuja antes un contorno cerrado.</translation>
    </message>
    <message>
        <source>This region is too large to fill.</source>
        <translation>Esta zona es demasiado grande para rellenarla.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Rellenar</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>As it stands at generation %1</source>
        <translation>Tal como está en la generación %1</translation>
    </message>
    <message>
        <source>No live cells</source>
        <translation>No hay células vivas</translation>
    </message>
    <message>
        <source>It is too large to be taken apart into objects.</source>
        <translation>Es demasiado grande para separarlo en objetos.</translation>
    </message>
    <message>
        <source>Other cells</source>
        <translation>Otras células</translation>
    </message>
    <message>
        <source>Not yet objects</source>
        <translation>Aún no son objetos</translation>
    </message>
    <message>
        <source>Rotor</source>
        <translation>Rotor</translation>
    </message>
    <message>
        <source>Cells that change</source>
        <translation>Células que cambian</translation>
    </message>
    <message>
        <source>Stator</source>
        <translation>Estátor</translation>
    </message>
    <message>
        <source>Cells that stay</source>
        <translation>Células que permanecen</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Destruido</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Restaurado</translation>
    </message>
    <message>
        <source>Restored each time</source>
        <translation>Restaurado cada vez</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Envolvente</translation>
    </message>
    <message>
        <source>Cells that it changes</source>
        <translation>Células que cambia</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Zip archive</source>
        <translation>Archivo zip</translation>
    </message>
    <message>
        <source>Macrocell</source>
        <translation>Macrocell</translation>
    </message>
    <message>
        <source>MCell</source>
        <translation>MCell</translation>
    </message>
    <message>
        <source>RLE</source>
        <translation>RLE</translation>
    </message>
    <message>
        <source>BMP picture</source>
        <translation>Imagen BMP</translation>
    </message>
    <message>
        <source>GIF picture</source>
        <translation>Imagen GIF</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>Imagen JPEG</translation>
    </message>
    <message>
        <source>PPM picture</source>
        <translation>Imagen PPM</translation>
    </message>
    <message>
        <source>PGM picture</source>
        <translation>Imagen PGM</translation>
    </message>
    <message>
        <source>PBM picture</source>
        <translation>Imagen PBM</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>apgcode</source>
        <translation>apgcode</translation>
    </message>
    <message>
        <source>dblife</source>
        <translation>dblife</translation>
    </message>
    <message>
        <source>Board of 0s and 1s</source>
        <translation>Tablero de ceros y unos</translation>
    </message>
    <message>
        <source>Board of 0s and 1s, with spaces</source>
        <translation>Tablero de ceros y unos, con espacios</translation>
    </message>
    <message>
        <source>CSV of 0s and 1s</source>
        <translation>CSV de ceros y unos</translation>
    </message>
    <message>
        <source>CSV of 0s and 1s, with semicolons</source>
        <translation>CSV de ceros y unos, con punto y coma</translation>
    </message>
    <message>
        <source>Life 1.05</source>
        <translation>Life 1.05</translation>
    </message>
    <message>
        <source>Life 1.06</source>
        <translation>Life 1.06</translation>
    </message>
    <message>
        <source>Plaintext</source>
        <translation>Plaintext</translation>
    </message>
    <message>
        <source>JSON list of rows</source>
        <translation>Lista JSON de filas</translation>
    </message>
    <message>
        <source>List of coordinates</source>
        <translation>Lista de coordenadas</translation>
    </message>
    <message>
        <source>Board of two symbols</source>
        <translation>Tablero de dos símbolos</translation>
    </message>
</context>
<context>
    <name>HomeworkText</name>
    <message>
        <source>The program changes the board while it is still counting, so later cells see neighbors of the new generation. Write the new cells into a second board, with rows of its own.</source>
        <translation>El programa cambia el tablero mientras aún cuenta, así que las células posteriores ven vecinas de la nueva generación. Escribe las células nuevas en un segundo tablero, con sus propias filas.</translation>
    </message>
    <message>
        <source>The program joins the edges, so a cell at one edge counts those at the other. Leave out the neighbors that lie off the board. If the edges are meant to wrap, check it as a torus.</source>
        <translation>El programa une los bordes, así que una célula de un borde cuenta las del otro. Omite las vecinas que quedan fuera del tablero. Si los bordes deben unirse, compruébalo como toro.</translation>
    </message>
    <message>
        <source>At the top and left edges the program reads index -1, which in Python is the last row or column. Test that an index is at least 0 before you use it.</source>
        <translation>En los bordes superior e izquierdo el programa lee el índice -1, que en Python es la última fila o columna. Comprueba que un índice sea al menos 0 antes de usarlo.</translation>
    </message>
    <message>
        <source>The program counts a cell as one of its own neighbors. Skip the middle of the 3 by 3 block.</source>
        <translation>El programa cuenta una célula como vecina de sí misma. Sáltate el centro del bloque de 3 por 3.</translation>
    </message>
    <message>
        <source>The program does not compute the outermost rows and columns. Loop over every cell, and leave out only the neighbors that lie off the board.</source>
        <translation>El programa no calcula las filas y columnas exteriores. Recorre todas las células y omite solo las vecinas que quedan fuera del tablero.</translation>
    </message>
    <message>
        <source>The program gives survivors a new color. Only a newborn cell gets the mean of its neighbors; a survivor keeps its color.</source>
        <translation>El programa da un color nuevo a las supervivientes. Solo una recién nacida recibe la media de sus vecinas; una superviviente conserva su color.</translation>
    </message>
    <message>
        <source>The program averages all neighbors, dead ones too, so newborn cells are too dark. Divide by the number of live neighbors.</source>
        <translation>El programa promedia todas las vecinas, también las muertas, así que las recién nacidas salen muy oscuras. Divide por el número de vecinas vivas.</translation>
    </message>
    <message>
        <source>The program stops at the edges, though they should be joined. Take each index modulo the board’s size.</source>
        <translation>El programa se detiene en los bordes, aunque deberían estar unidos. Toma cada índice módulo el tamaño del tablero.</translation>
    </message>
    <message numerus="yes">
        <source>It was alive and had %n live neighbor(s), so it should survive.</source>
        <translation>
            <numerusform>Estaba viva y tenía %n vecina viva, así que debería sobrevivir.</numerusform>
            <numerusform>Estaba viva y tenía %n vecinas vivas, así que debería sobrevivir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was alive and had %n live neighbor(s), so it should die.</source>
        <translation>
            <numerusform>Estaba viva y tenía %n vecina viva, así que debería morir.</numerusform>
            <numerusform>Estaba viva y tenía %n vecinas vivas, así que debería morir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was dead and had %n live neighbor(s), so it should be born.</source>
        <translation>
            <numerusform>Estaba muerta y tenía %n vecina viva, así que debería nacer.</numerusform>
            <numerusform>Estaba muerta y tenía %n vecinas vivas, así que debería nacer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was dead and had %n live neighbor(s), so it should stay dead.</source>
        <translation>
            <numerusform>Estaba muerta y tenía %n vecina viva, así que debería seguir muerta.</numerusform>
            <numerusform>Estaba muerta y tenía %n vecinas vivas, así que debería seguir muerta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The check was canceled.</source>
        <translation>Se canceló la comprobación.</translation>
    </message>
    <message>
        <source>There is only one board, so there is nothing to check. Print the starting board and each generation after it, with an empty line between them.</source>
        <translation>Solo hay un tablero, así que no hay nada que comprobar. Imprime el tablero inicial y cada generación posterior, con una línea vacía entre ellos.</translation>
    </message>
    <message>
        <source>A board to be checked may have at most %1 cells.</source>
        <translation>Un tablero que comprobar puede tener como máximo %1 células.</translation>
    </message>
    <message>
        <source>Only rules with two states and the nearest neighbors can be checked, such as B3/S23.</source>
        <translation>Solo se pueden comprobar reglas de dos estados y vecinas inmediatas, como B3/S23.</translation>
    </message>
    <message>
        <source>Some of the listed cells lie off the rule’s grid, whose rows and columns count from 0.</source>
        <translation>Algunas células de la lista quedan fuera de la cuadrícula de la regla, cuyas filas y columnas cuentan desde 0.</translation>
    </message>
    <message>
        <source>The lists of cells state no size. Give the whole grid with the rule, such as B3/S23:T20,10 for a torus of 20 columns and 10 rows.</source>
        <translation>Las listas de células no indican tamaño. Da la cuadrícula completa con la regla, como B3/S23:T20,10 para un toro de 20 columnas y 10 filas.</translation>
    </message>
    <message>
        <source>The rule’s grid has another size than the boards, which have %1 columns and %2 rows. A torus of that size is :T%1,%2.</source>
        <translation>La cuadrícula de la regla tiene otro tamaño que los tableros, de %1 columnas y %2 filas. Un toro de ese tamaño es :T%1,%2.</translation>
    </message>
    <message>
        <source>Boards that do not follow from the one before: %1 of %2.</source>
        <translation>Tableros que no se siguen del anterior: %1 de %2.</translation>
    </message>
    <message>
        <source>All %1 boards are right: each follows from the one before.</source>
        <translation>Los %1 tableros son correctos: cada uno se sigue del anterior.</translation>
    </message>
    <message>
        <source>A last board that was cut off is left out.</source>
        <translation>Se omite un último tablero incompleto.</translation>
    </message>
    <message>
        <source>None of the usual mistakes explains all the boards. Follow the first wrong cell through the program.</source>
        <translation>Ninguno de los errores habituales explica todos los tableros. Sigue la primera célula errónea por el programa.</translation>
    </message>
    <message>
        <source>Another mistake would print the same boards: %1</source>
        <translation>Otro error imprimiría los mismos tableros: %1</translation>
    </message>
    <message>
        <source>Generation %1, row %2, column %3</source>
        <translation>Generación %1, fila %2, columna %3</translation>
    </message>
    <message>
        <source>It should keep its color, %1.</source>
        <translation>Debería conservar su color, %1.</translation>
    </message>
    <message>
        <source>Its color should be %1, the mean of %2.</source>
        <translation>Su color debería ser %1, la media de %2.</translation>
    </message>
    <message>
        <source>The program printed it dead.</source>
        <translation>El programa la imprimió muerta.</translation>
    </message>
    <message>
        <source>The program printed %1.</source>
        <translation>El programa imprimió %1.</translation>
    </message>
    <message>
        <source>The program printed it alive.</source>
        <translation>El programa la imprimió viva.</translation>
    </message>
    <message>
        <source>%1: %2 is the only stray cell of its board, so it may be a mutation.</source>
        <translation>%1: %2 es la única célula anómala de su tablero, así que puede ser una mutación.</translation>
    </message>
    <message>
        <source>The lists of cells state no size, so they were checked on a plane without edges. If the board has edges, give its grid with the rule, such as B3/S23:P20,10 for 20 columns and 10 rows, or B3/S23:T20,10 if they wrap.</source>
        <translation>Las listas de células no indican tamaño, así que se comprobaron en un plano sin bordes. Si el tablero tiene bordes, da su cuadrícula con la regla, como B3/S23:P20,10 para 20 columnas y 10 filas, o B3/S23:T20,10 si están unidos.</translation>
    </message>
</context>
<context>
    <name>LabelTool</name>
    <message>
        <source>&amp;Write a Label</source>
        <translation>Escribir una etiqueta</translation>
    </message>
    <message>
        <source>Click to write a label, or to change one. Drag it to move it; right-click deletes it.</source>
        <translation>Haz clic para escribir o cambiar una etiqueta. Arrástrala para moverla; el clic derecho la borra.</translation>
    </message>
    <message>
        <source>Move the Label</source>
        <translation>Mover la etiqueta</translation>
    </message>
    <message>
        <source>Change the Label</source>
        <translation>Cambiar la etiqueta</translation>
    </message>
    <message>
        <source>Add a Label</source>
        <translation>Añadir una etiqueta</translation>
    </message>
    <message>
        <source>Delete the Label</source>
        <translation>Borrar la etiqueta</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English, but the name of this translation&apos;s language in that language.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>LibraryItem</name>
    <message>
        <source>Showpieces</source>
        <translation>Destacados</translation>
    </message>
    <message>
        <source>Still lifes</source>
        <translation>Vidas estáticas</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>Osciladores</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>Naves</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Cañones</translation>
    </message>
    <message>
        <source>Puffers</source>
        <translation>Locomotoras</translation>
    </message>
    <message>
        <source>Methuselahs</source>
        <translation>Matusalenes</translation>
    </message>
    <message>
        <source>Endless growth</source>
        <translation>Crecimiento infinito</translation>
    </message>
    <message>
        <source>Circuits</source>
        <translation>Circuitos</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Otras reglas</translation>
    </message>
    <message>
        <source>Showpiece, %1</source>
        <translation>Destacado, %1</translation>
    </message>
    <message>
        <source>%1, period %2</source>
        <translation>%1, período %2</translation>
    </message>
    <message>
        <source>Gun, period %1</source>
        <translation>Cañón, período %1</translation>
    </message>
    <message>
        <source>Puffer, period %1</source>
        <translation>Locomotora, período %1</translation>
    </message>
    <message numerus="yes">
        <source>Lives %Ln generations</source>
        <translation>
            <numerusform>Vive %Ln generación</numerusform>
            <numerusform>Vive %Ln generaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Grows forever</source>
        <translation>Crece sin fin</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Circuito</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>De %1.</translation>
    </message>
    <message>
        <source>Found by %1.</source>
        <translation>Descubierto por %1.</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Fuente: %1</translation>
    </message>
</context>
<context>
    <name>LineTool</name>
    <message>
        <source>&amp;Line</source>
        <translation>Líne&amp;a</translation>
    </message>
    <message>
        <source>Left draws a line, right erases one. Shift keeps it straight or diagonal.</source>
        <translation>El botón izquierdo dibuja una línea; el derecho la borra. Con Mayús, recta o diagonal.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
</context>
<context>
    <name>LivePreview</name>
    <message>
        <source>Without mutation: %1</source>
        <translation>Sin mutación: %1</translation>
    </message>
</context>
<context>
    <name>MemoryBudget</name>
    <message numerus="yes">
        <source>To stay within the memory limit, the oldest %Ln step(s) can no longer be undone. The limit is set in Preferences.</source>
        <translation>
            <numerusform>Para respetar el límite de memoria, ya no se puede deshacer %Ln paso, el más antiguo. El límite se ajusta en Preferencias.</numerusform>
            <numerusform>Para respetar el límite de memoria, ya no se pueden deshacer los %Ln pasos más antiguos. El límite se ajusta en Preferencias.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>That covers too many cells to paint at once. Zoom in, or make it smaller.</source>
        <translation>Son demasiadas células para pintarlas de una vez. Acerca la vista o reduce el tamaño.</translation>
    </message>
    <message>
        <source>That covers too many cells to paint in many colors. Choose one color, or make it smaller.</source>
        <translation>Son demasiadas células para pintarlas de varios colores. Elige un solo color o reduce el tamaño.</translation>
    </message>
</context>
<context>
    <name>PaletteFiles</name>
    <message>
        <source>Line %1 is not three numbers from 0 to 255.</source>
        <translation>La línea %1 no son tres números de 0 a 255.</translation>
    </message>
    <message>
        <source>Line %1 is not a color such as ff8800.</source>
        <translation>La línea %1 no es un color como ff8800.</translation>
    </message>
    <message>
        <source>A palette can have at most %1 colors.</source>
        <translation>Una paleta puede tener como máximo %1 colores.</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1</source>
        <translation>No se puede leer la imagen: %1</translation>
    </message>
    <message>
        <source>The file is no picture, and too large to be a palette.</source>
        <translation>El archivo no es una imagen y es demasiado grande para ser una paleta.</translation>
    </message>
    <message>
        <source>It has no colors other than black, which is the color of dead cells.</source>
        <translation>No tiene más color que el negro, que es el de las células muertas.</translation>
    </message>
    <message>
        <source>The palette cannot be kept: %1</source>
        <translation>No se puede guardar la paleta: %1</translation>
    </message>
</context>
<context>
    <name>PanTool</name>
    <message>
        <source>Pa&amp;n</source>
        <translation>&amp;Mano</translation>
    </message>
    <message>
        <source>Drag to move the view; the middle button does that with any tool. The wheel zooms.</source>
        <translation>Arrastra para mover la vista (con el botón central, en cualquier herramienta). La rueda hace zoom.</translation>
    </message>
</context>
<context>
    <name>PanelParts</name>
    <message>
        <source>Clear the search</source>
        <translation>Borrar la búsqueda</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>the history of edits made during the run</source>
        <translation>el historial de cambios hechos durante la ejecución</translation>
    </message>
    <message>
        <source>the branches</source>
        <translation>las ramas</translation>
    </message>
    <message>
        <source>the bookmarks</source>
        <translation>las marcas</translation>
    </message>
    <message>
        <source>the colors</source>
        <translation>los colores</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>la regla</translation>
    </message>
    <message>
        <source>the board’s size and edges</source>
        <translation>el tamaño y los bordes del tablero</translation>
    </message>
    <message>
        <source>the position of the cells</source>
        <translation>la posición de las células</translation>
    </message>
    <message>
        <source>the generation number</source>
        <translation>el número de generación</translation>
    </message>
    <message>
        <source>the mutation rate and seed</source>
        <translation>la tasa de mutación y la semilla</translation>
    </message>
    <message>
        <source>the name, author and comments</source>
        <translation>el nombre, el autor y los comentarios</translation>
    </message>
    <message>
        <source>the labels</source>
        <translation>las etiquetas</translation>
    </message>
    <message>
        <source>the states of the cells</source>
        <translation>los estados de las células</translation>
    </message>
    <message>
        <source>the rule’s table</source>
        <translation>la tabla de la regla</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>Boojum reflector</source>
        <extracomment>The name of a pattern (circuits).</extracomment>
        <translation>Reflector Boojum</translation>
    </message>
    <message>
        <source>Still lifes that send a glider back the way it came, shown with the glider on its way in.</source>
        <extracomment>Describes Boojum reflector.</extracomment>
        <translation>Vidas estáticas que devuelven un planeador por donde vino; se muestran con el planeador acercándose.</translation>
    </message>
    <message>
        <source>Rectifier</source>
        <extracomment>The name of a pattern (circuits).</extracomment>
        <translation>Rectificador</translation>
    </message>
    <message>
        <source>Snark</source>
        <extracomment>The name of a pattern (circuits).</extracomment>
        <translation>Snark</translation>
    </message>
    <message>
        <source>Syringe</source>
        <extracomment>The name of a pattern (circuits).</extracomment>
        <translation>Jeringa</translation>
    </message>
    <message>
        <source>10-cell infinite growth</source>
        <extracomment>The name of a pattern (growth).</extracomment>
        <translation>Crecimiento infinito de 10 células</translation>
    </message>
    <message>
        <source>These 10 cells turn into an engine that never stops.</source>
        <extracomment>Describes 10-cell infinite growth.</extracomment>
        <translation>Estas 10 células se convierten en un motor que nunca se detiene.</translation>
    </message>
    <message>
        <source>5x5 infinite growth</source>
        <extracomment>The name of a pattern (growth).</extracomment>
        <translation>Crecimiento infinito de 5x5</translation>
    </message>
    <message>
        <source>A seed five cells wide and high that turns into an engine that never stops.</source>
        <extracomment>Describes 5x5 infinite growth.</extracomment>
        <translation>Una semilla de cinco células de ancho y de alto que se convierte en un motor que nunca se detiene.</translation>
    </message>
    <message>
        <source>Max</source>
        <extracomment>The name of a pattern (growth).</extracomment>
        <translation>Max</translation>
    </message>
    <message>
        <source>It spreads in all four directions and fills the plane with stripes.</source>
        <extracomment>Describes Max.</extracomment>
        <translation>Se extiende en las cuatro direcciones y llena el plano de franjas.</translation>
    </message>
    <message>
        <source>AK-94</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>AK-94</translation>
    </message>
    <message>
        <source>A gun whose reaction turns around inside a ring of still lifes.</source>
        <extracomment>Describes AK-94.</extracomment>
        <translation>Un cañón cuya reacción da la vuelta dentro de un anillo de vidas estáticas.</translation>
    </message>
    <message>
        <source>Bi-gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>Cañón doble</translation>
    </message>
    <message>
        <source>Two shuttles meet head on and fire in opposite directions.</source>
        <extracomment>Describes Bi-gun.</extracomment>
        <translation>Dos lanzaderas se encuentran de frente y disparan en sentidos opuestos.</translation>
    </message>
    <message>
        <source>Gosper glider gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>Cañón de planeadores de Gosper</translation>
    </message>
    <message>
        <source>Two queen bees shuttle between blocks, and make a glider each time they meet.</source>
        <extracomment>Describes Gosper glider gun.</extracomment>
        <translation>Dos abejas reina van y vienen entre bloques, y crean un planeador cada vez que se encuentran.</translation>
    </message>
    <message>
        <source>New gun 1</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>Cañón nuevo 1</translation>
    </message>
    <message>
        <source>Two shuttles cross at right angles and send out gliders.</source>
        <extracomment>Describes New gun 1.</extracomment>
        <translation>Dos lanzaderas se cruzan en ángulo recto y emiten planeadores.</translation>
    </message>
    <message>
        <source>Period-15 glider gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>Cañón de planeadores de período 15</translation>
    </message>
    <message>
        <source>A compact gun that fires twice as often as Gosper&apos;s.</source>
        <extracomment>Describes Period-15 glider gun.</extracomment>
        <translation>Un cañón compacto que dispara con el doble de frecuencia que el de Gosper.</translation>
    </message>
    <message>
        <source>Period-20 glider gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>Cañón de planeadores de período 20</translation>
    </message>
    <message>
        <source>A gun that is driven by large oscillators.</source>
        <extracomment>Describes Period-20 glider gun.</extracomment>
        <translation>Un cañón impulsado por grandes osciladores.</translation>
    </message>
    <message>
        <source>Simkin glider gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>Cañón de planeadores de Simkin</translation>
    </message>
    <message>
        <source>A sparse gun that bounces its activity between groups of blocks.</source>
        <extracomment>Describes Simkin glider gun.</extracomment>
        <translation>Un cañón de pocas células cuya actividad rebota entre grupos de bloques.</translation>
    </message>
    <message>
        <source>52513M</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>52513M</translation>
    </message>
    <message>
        <source>A small square of noise, named for its lifespan.</source>
        <extracomment>Describes 52513M.</extracomment>
        <translation>Un pequeño cuadrado de ruido, llamado así por lo que dura su vida.</translation>
    </message>
    <message>
        <source>Acorn</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Bellota</translation>
    </message>
    <message>
        <source>A seed of 7 cells that grows into a forest of objects.</source>
        <extracomment>Describes Acorn.</extracomment>
        <translation>Una semilla de 7 células que crece hasta formar un bosque de objetos.</translation>
    </message>
    <message>
        <source>B-heptomino</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>B-heptominó</translation>
    </message>
    <message>
        <source>A shape of 7 cells that surges forward before it settles.</source>
        <extracomment>Describes B-heptomino.</extracomment>
        <translation>Una figura de 7 células que se lanza hacia delante antes de estabilizarse.</translation>
    </message>
    <message>
        <source>Blom</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Blom</translation>
    </message>
    <message>
        <source>A flat seed of 13 cells with a very long life.</source>
        <extracomment>Describes Blom.</extracomment>
        <translation>Una semilla plana de 13 células con una vida muy larga.</translation>
    </message>
    <message>
        <source>Bunnies</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Conejitos</translation>
    </message>
    <message>
        <source>These 9 cells outlast the rabbits by one generation.</source>
        <extracomment>Describes Bunnies.</extracomment>
        <translation>Estas 9 células duran una generación más que los conejos.</translation>
    </message>
    <message>
        <source>Century</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Siglo</translation>
    </message>
    <message>
        <source>These 6 cells are busy for about a hundred generations.</source>
        <extracomment>Describes Century.</extracomment>
        <translation>Estas 6 células siguen activas durante unas cien generaciones.</translation>
    </message>
    <message>
        <source>Die hard</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Duro de matar</translation>
    </message>
    <message>
        <source>These 7 cells struggle for a while, and then vanish without a trace.</source>
        <extracomment>Describes Die hard.</extracomment>
        <translation>Estas 7 células luchan un tiempo y luego desaparecen sin dejar rastro.</translation>
    </message>
    <message>
        <source>Edna</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Edna</translation>
    </message>
    <message>
        <source>A small square of noise with a very long life.</source>
        <extracomment>Describes Edna.</extracomment>
        <translation>Un pequeño cuadrado de ruido con una vida muy larga.</translation>
    </message>
    <message>
        <source>Gliders by the dozen</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Planeadores por docenas</translation>
    </message>
    <message>
        <source>These 8 cells end up sending out twelve gliders.</source>
        <extracomment>Describes Gliders by the dozen.</extracomment>
        <translation>Estas 8 células acaban emitiendo doce planeadores.</translation>
    </message>
    <message>
        <source>Herschel</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Herschel</translation>
    </message>
    <message>
        <source>A shape of 7 cells that throws off gliders as it moves.</source>
        <extracomment>Describes Herschel.</extracomment>
        <translation>Una figura de 7 células que suelta planeadores al moverse.</translation>
    </message>
    <message>
        <source>Iwona</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Iwona</translation>
    </message>
    <message>
        <source>Scattered groups, 19 cells in all, with a very long life.</source>
        <extracomment>Describes Iwona.</extracomment>
        <translation>Grupos dispersos, 19 células en total, con una vida muy larga.</translation>
    </message>
    <message>
        <source>Justyna</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Justyna</translation>
    </message>
    <message>
        <source>Scattered groups, 20 cells in all, with a very long life.</source>
        <extracomment>Describes Justyna.</extracomment>
        <translation>Grupos dispersos, 20 células en total, con una vida muy larga.</translation>
    </message>
    <message>
        <source>Lidka</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Lidka</translation>
    </message>
    <message>
        <source>Two small groups, 13 cells in all, with a very long life.</source>
        <extracomment>Describes Lidka.</extracomment>
        <translation>Dos grupos pequeños, 13 células en total, con una vida muy larga.</translation>
    </message>
    <message>
        <source>Multum in parvo</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Multum in parvo</translation>
    </message>
    <message>
        <source>Much in little: 7 cells that are busy for thousands of generations.</source>
        <extracomment>Describes Multum in parvo.</extracomment>
        <translation>Mucho en poco: 7 células que siguen activas durante miles de generaciones.</translation>
    </message>
    <message>
        <source>Pi-heptomino</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Pi-heptominó</translation>
    </message>
    <message>
        <source>An arch of 7 cells that blooms into a mirrored pattern.</source>
        <extracomment>Describes Pi-heptomino.</extracomment>
        <translation>Un arco de 7 células que florece en un patrón simétrico.</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>R-pentominó</translation>
    </message>
    <message>
        <source>Only 5 cells, yet they fill a wide field and send out gliders.</source>
        <extracomment>Describes R-pentomino.</extracomment>
        <translation>Solo 5 células, pero llenan una zona amplia y emiten planeadores.</translation>
    </message>
    <message>
        <source>Rabbits</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Conejos</translation>
    </message>
    <message>
        <source>A litter of 9 cells that multiplies for thousands of generations.</source>
        <extracomment>Describes Rabbits.</extracomment>
        <translation>Una camada de 9 células que se multiplica durante miles de generaciones.</translation>
    </message>
    <message>
        <source>Switch engine</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Máquina de maniobras</translation>
    </message>
    <message>
        <source>These 8 cells make their way along a diagonal, until their exhaust catches up.</source>
        <extracomment>Describes Switch engine.</extracomment>
        <translation>Estas 8 células avanzan en diagonal hasta que las alcanza su propio humo.</translation>
    </message>
    <message>
        <source>Thunderbird</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Ave del trueno</translation>
    </message>
    <message>
        <source>Two bars, 6 cells in all, that spread into a mirrored pattern.</source>
        <extracomment>Describes Thunderbird.</extracomment>
        <translation>Dos barras, 6 células en total, que se despliegan en un patrón simétrico.</translation>
    </message>
    <message>
        <source>204P41</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>204P41</translation>
    </message>
    <message>
        <source>Named for its period. Its activity runs within a wide ring of still lifes.</source>
        <extracomment>Describes 204P41.</extracomment>
        <translation>Debe su nombre a su período. Su actividad transcurre dentro de un amplio anillo de vidas estáticas.</translation>
    </message>
    <message>
        <source>A for all</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>A para todos</translation>
    </message>
    <message>
        <source>A rounded cage, mirrored both ways, that pulses inside.</source>
        <extracomment>Describes A for all.</extracomment>
        <translation>Una jaula redondeada, simétrica en ambos ejes, que late por dentro.</translation>
    </message>
    <message>
        <source>Achim&apos;s p144</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>p144 de Achim</translation>
    </message>
    <message>
        <source>A long reaction between two beehives, with a block at each corner.</source>
        <extracomment>Describes Achim&apos;s p144.</extracomment>
        <translation>Una larga reacción entre dos colmenas, con un bloque en cada esquina.</translation>
    </message>
    <message>
        <source>Achim&apos;s p16</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>p16 de Achim</translation>
    </message>
    <message>
        <source>Four arms that churn around an empty center.</source>
        <extracomment>Describes Achim&apos;s p16.</extracomment>
        <translation>Cuatro brazos que se agitan en torno a un centro vacío.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Faro</translation>
    </message>
    <message>
        <source>Two blocks corner to corner, whose inner cells flash.</source>
        <extracomment>Describes Beacon.</extracomment>
        <translation>Dos bloques unidos por una esquina, cuyas células interiores destellan.</translation>
    </message>
    <message>
        <source>Beluchenko&apos;s p37</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>p37 de Beluchenko</translation>
    </message>
    <message>
        <source>A round, symmetric burst within a ring of blocks and loaves.</source>
        <extracomment>Describes Beluchenko&apos;s p37.</extracomment>
        <translation>Un estallido redondo y simétrico dentro de un anillo de bloques y hogazas.</translation>
    </message>
    <message>
        <source>Bipole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Bipolo</translation>
    </message>
    <message>
        <source>The barber pole with two flickering cells between its ends.</source>
        <extracomment>Describes Bipole.</extracomment>
        <translation>El poste de barbero con dos células que parpadean entre sus extremos.</translation>
    </message>
    <message>
        <source>Blinker</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Parpadeador</translation>
    </message>
    <message>
        <source>A row of 3 cells that becomes a column, and then a row again.</source>
        <extracomment>Describes Blinker.</extracomment>
        <translation>Una fila de 3 células que pasa a ser columna, y luego otra vez fila.</translation>
    </message>
    <message>
        <source>Blocker</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Bloqueador</translation>
    </message>
    <message>
        <source>A block that keeps a restless neighbor in check.</source>
        <extracomment>Describes Blocker.</extracomment>
        <translation>Un bloque que mantiene a raya a un vecino inquieto.</translation>
    </message>
    <message>
        <source>Buckaroo</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Vaquero</translation>
    </message>
    <message>
        <source>A queen bee that shuttles between a block and a fishhook.</source>
        <extracomment>Describes Buckaroo.</extracomment>
        <translation>Una abeja reina que va y viene entre un bloque y un anzuelo.</translation>
    </message>
    <message>
        <source>Burloaferimeter</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Burloaferimeter</translation>
    </message>
    <message>
        <source>A still casing with a small part that shifts inside it.</source>
        <extracomment>Describes Burloaferimeter.</extracomment>
        <translation>Una carcasa inmóvil con una pequeña pieza que se mueve en su interior.</translation>
    </message>
    <message>
        <source>Caterer</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Banquetero</translation>
    </message>
    <message>
        <source>An oscillator of only 12 cells, with no symmetry.</source>
        <extracomment>Describes Caterer.</extracomment>
        <translation>Un oscilador de solo 12 células, sin simetría.</translation>
    </message>
    <message>
        <source>Centinal</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Centinal</translation>
    </message>
    <message>
        <source>A long course with blocks in the middle and a fishhook at each corner.</source>
        <extracomment>Describes Centinal.</extracomment>
        <translation>Una larga pista con bloques en el medio y un anzuelo en cada esquina.</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Reloj</translation>
    </message>
    <message>
        <source>A tiny cross of 6 cells that ticks back and forth.</source>
        <extracomment>Describes Clock.</extracomment>
        <translation>Una cruz diminuta de 6 células que oscila con su tictac.</translation>
    </message>
    <message>
        <source>Cribbage</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Cribbage</translation>
    </message>
    <message>
        <source>Two busy regions inside a ring of still lifes.</source>
        <extracomment>Describes Cribbage.</extracomment>
        <translation>Dos zonas activas dentro de un anillo de vidas estáticas.</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>The outline of a plus sign, whose corners pulse.</source>
        <extracomment>Describes Cross.</extracomment>
        <translation>El contorno de un signo más, cuyas esquinas laten.</translation>
    </message>
    <message>
        <source>David Hilbert</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>David Hilbert</translation>
    </message>
    <message>
        <source>A large frame around a reaction with a prime period.</source>
        <extracomment>Describes David Hilbert.</extracomment>
        <translation>Un gran marco en torno a una reacción cuyo período es un número primo.</translation>
    </message>
    <message>
        <source>Dinner table</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Mesa de comedor</translation>
    </message>
    <message>
        <source>Four fishhooks sit around a dish that is passed among them.</source>
        <extracomment>Describes Dinner table.</extracomment>
        <translation>Cuatro anzuelos se sientan en torno a un plato que se van pasando.</translation>
    </message>
    <message>
        <source>Eureka</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Eureka</translation>
    </message>
    <message>
        <source>A mirrored pair that shuttles between four tubs.</source>
        <extracomment>Describes Eureka.</extracomment>
        <translation>Una pareja simétrica que va y viene entre cuatro bañeras.</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Ocho</translation>
    </message>
    <message>
        <source>Two lobes on a diagonal that swell and collapse.</source>
        <extracomment>Describes Figure eight.</extracomment>
        <translation>Dos lóbulos en diagonal que se hinchan y se desinflan.</translation>
    </message>
    <message>
        <source>Fumarole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Fumarola</translation>
    </message>
    <message>
        <source>A vent on two feet that puffs upward.</source>
        <extracomment>Describes Fumarole.</extracomment>
        <translation>Una chimenea sobre dos pies que echa bocanadas hacia arriba.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Gourmet</translation>
    </message>
    <message>
        <source>A small, busy shape that is passed around a frame of still lifes.</source>
        <extracomment>Describes Gourmet.</extracomment>
        <translation>Una figura pequeña y activa que va pasando por un marco de vidas estáticas.</translation>
    </message>
    <message>
        <source>Hertz oscillator</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Oscilador de Hertz</translation>
    </message>
    <message>
        <source>A box in which a cell bounces from wall to wall.</source>
        <extracomment>Describes Hertz oscillator.</extracomment>
        <translation>Una caja en la que una célula rebota de pared a pared.</translation>
    </message>
    <message>
        <source>Jam</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Mermelada</translation>
    </message>
    <message>
        <source>A loaf with a few cells that churn at its side.</source>
        <extracomment>Describes Jam.</extracomment>
        <translation>Una hogaza con unas pocas células que se agitan a su lado.</translation>
    </message>
    <message>
        <source>Kok&apos;s galaxy</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Galaxia de Kok</translation>
    </message>
    <message>
        <source>Four arms that wind and unwind around an empty center.</source>
        <extracomment>Describes Kok&apos;s galaxy.</extracomment>
        <translation>Cuatro brazos que se enrollan y desenrollan en torno a un centro vacío.</translation>
    </message>
    <message>
        <source>Mazing</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Mazing</translation>
    </message>
    <message>
        <source>A bent frame of 12 cells that folds in and out.</source>
        <extracomment>Describes Mazing.</extracomment>
        <translation>Un marco curvo de 12 células que se pliega y se despliega.</translation>
    </message>
    <message>
        <source>Mold</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Moho</translation>
    </message>
    <message>
        <source>A loaf with a few cells that creep around its corner.</source>
        <extracomment>Describes Mold.</extracomment>
        <translation>Una hogaza con unas pocas células que reptan por su esquina.</translation>
    </message>
    <message>
        <source>Monogram</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Monograma</translation>
    </message>
    <message>
        <source>Two pillars with a flickering ornament between them.</source>
        <extracomment>Describes Monogram.</extracomment>
        <translation>Dos pilares con un adorno que parpadea entre ellos.</translation>
    </message>
    <message>
        <source>Octagon 2</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Octágono 2</translation>
    </message>
    <message>
        <source>An eight-sided ring that draws in and opens out again.</source>
        <extracomment>Describes Octagon 2.</extracomment>
        <translation>Un anillo de ocho lados que se contrae y vuelve a abrirse.</translation>
    </message>
    <message>
        <source>Pentadecathlon</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Pentadecatlón</translation>
    </message>
    <message>
        <source>A bar that stretches, throws off sparks and draws together again.</source>
        <extracomment>Describes Pentadecathlon.</extracomment>
        <translation>Una barra que se estira, suelta chispas y vuelve a encogerse.</translation>
    </message>
    <message>
        <source>Phoenix 1</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Fénix 1</translation>
    </message>
    <message>
        <source>A ring of 12 cells that all die in every generation, and yet it lives on.</source>
        <extracomment>Describes Phoenix 1.</extracomment>
        <translation>Un anillo de 12 células que mueren todas en cada generación, y aun así sigue vivo.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Molinete</translation>
    </message>
    <message>
        <source>A rotor that turns inside a square box, which four blocks hold in place.</source>
        <extracomment>Describes Pinwheel.</extracomment>
        <translation>Un rotor que gira dentro de una caja cuadrada, sujeta por cuatro bloques.</translation>
    </message>
    <message>
        <source>Pseudo-barberpole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Falso poste de barbero</translation>
    </message>
    <message>
        <source>It looks like a barber pole, but takes longer to repeat.</source>
        <extracomment>Describes Pseudo-barberpole.</extracomment>
        <translation>Parece un poste de barbero, pero tarda más en repetirse.</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Púlsar</translation>
    </message>
    <message>
        <source>Four matching quarters that swell and shrink together.</source>
        <extracomment>Describes Pulsar.</extracomment>
        <translation>Cuatro cuartos iguales que se hinchan y se encogen a la vez.</translation>
    </message>
    <message>
        <source>Quadpole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Cuadripolo</translation>
    </message>
    <message>
        <source>The barber pole with four flickering cells between its ends.</source>
        <extracomment>Describes Quadpole.</extracomment>
        <translation>El poste de barbero con cuatro células que parpadean entre sus extremos.</translation>
    </message>
    <message>
        <source>Queen bee shuttle</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Lanzadera de la abeja reina</translation>
    </message>
    <message>
        <source>An arrowhead that flies back and forth between two blocks.</source>
        <extracomment>Describes Queen bee shuttle.</extracomment>
        <translation>Una punta de flecha que vuela de un lado a otro entre dos bloques.</translation>
    </message>
    <message>
        <source>Rattlesnake</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Serpiente de cascabel</translation>
    </message>
    <message>
        <source>A rattle that shakes below a snake.</source>
        <extracomment>Describes Rattlesnake.</extracomment>
        <translation>Un cascabel que se agita bajo una serpiente.</translation>
    </message>
    <message>
        <source>Rich&apos;s p16</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>p16 de Rich</translation>
    </message>
    <message>
        <source>A mirrored mask that comes apart and forms again.</source>
        <extracomment>Describes Rich&apos;s p16.</extracomment>
        <translation>Una máscara simétrica que se deshace y vuelve a formarse.</translation>
    </message>
    <message>
        <source>Smiley</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Carita sonriente</translation>
    </message>
    <message>
        <source>A face that breaks up and smiles again.</source>
        <extracomment>Describes Smiley.</extracomment>
        <translation>Una cara que se deshace y vuelve a sonreír.</translation>
    </message>
    <message>
        <source>Snacker</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Picoteador</translation>
    </message>
    <message>
        <source>A pentadecathlon that four fishhooks hurry into a shorter period.</source>
        <extracomment>Describes Snacker.</extracomment>
        <translation>Un pentadecatlón al que cuatro anzuelos meten prisa para acortar su período.</translation>
    </message>
    <message>
        <source>Spark coil</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Bobina de encendido</translation>
    </message>
    <message>
        <source>Two brackets with a spark that flashes between them.</source>
        <extracomment>Describes Spark coil.</extracomment>
        <translation>Dos corchetes con una chispa que salta entre ellos.</translation>
    </message>
    <message>
        <source>Tanner&apos;s p46</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>p46 de Tanner</translation>
    </message>
    <message>
        <source>A compact reaction among snakes, blocks and fishhooks.</source>
        <extracomment>Describes Tanner&apos;s p46.</extracomment>
        <translation>Una reacción compacta entre serpientes, bloques y anzuelos.</translation>
    </message>
    <message>
        <source>Toad</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Sapo</translation>
    </message>
    <message>
        <source>Two offset rows, 6 cells in all, that spring apart and close again.</source>
        <extracomment>Describes Toad.</extracomment>
        <translation>Dos filas desplazadas, 6 células en total, que se separan de un salto y vuelven a juntarse.</translation>
    </message>
    <message>
        <source>Tripole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Tripolo</translation>
    </message>
    <message>
        <source>The barber pole with three flickering cells between its ends.</source>
        <extracomment>Describes Tripole.</extracomment>
        <translation>El poste de barbero con tres células que parpadean entre sus extremos.</translation>
    </message>
    <message>
        <source>Tumbler</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Tentetieso</translation>
    </message>
    <message>
        <source>Two mirrored halves that turn upside down and back.</source>
        <extracomment>Describes Tumbler.</extracomment>
        <translation>Dos mitades simétricas que se ponen boca abajo y vuelven a enderezarse.</translation>
    </message>
    <message>
        <source>Twin bees shuttle</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Lanzadera de las abejas gemelas</translation>
    </message>
    <message>
        <source>A mirrored pair that flies back and forth between blocks.</source>
        <extracomment>Describes Twin bees shuttle.</extracomment>
        <translation>Una pareja simétrica que vuela de un lado a otro entre bloques.</translation>
    </message>
    <message>
        <source>Unix</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Unix</translation>
    </message>
    <message>
        <source>Two blocks that keep a small, restless shape between them.</source>
        <extracomment>Describes Unix.</extracomment>
        <translation>Dos bloques que retienen entre ellos una figura pequeña e inquieta.</translation>
    </message>
    <message>
        <source>Worker bee</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Abeja obrera</translation>
    </message>
    <message>
        <source>A line of cells that four fishhooks keep from running wild.</source>
        <extracomment>Describes Worker bee.</extracomment>
        <translation>Una línea de células a la que cuatro anzuelos impiden desbocarse.</translation>
    </message>
    <message>
        <source>2x2 bar</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Barra de 2x2</translation>
    </message>
    <message>
        <source>A solid bar that breaks into blocks and comes together again.</source>
        <extracomment>Describes 2x2 bar.</extracomment>
        <translation>Una barra maciza que se rompe en bloques y vuelve a unirse.</translation>
    </message>
    <message>
        <source>Replicator letter</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Letra de Replicator</translation>
    </message>
    <message>
        <source>Under this rule, any pattern turns into eight copies of itself.</source>
        <extracomment>Describes Replicator letter.</extracomment>
        <translation>Con esta regla, cualquier patrón se convierte en ocho copias de sí mismo.</translation>
    </message>
    <message>
        <source>HighLife replicator</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Replicador de HighLife</translation>
    </message>
    <message>
        <source>Twelve generations on, there are two of it.</source>
        <extracomment>Describes HighLife replicator.</extracomment>
        <translation>Doce generaciones después, ya hay dos.</translation>
    </message>
    <message>
        <source>Seeds moon</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Luna de Seeds</translation>
    </message>
    <message>
        <source>Every cell dies at once in Seeds, but these 4 cells fly at the speed of light.</source>
        <extracomment>Describes Seeds moon.</extracomment>
        <translation>En Seeds toda célula muere al instante, pero estas 4 vuelan a la velocidad de la luz.</translation>
    </message>
    <message>
        <source>Backrake 1</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Rastrillo inverso 1</translation>
    </message>
    <message>
        <source>A compact engine that sends gliders backward.</source>
        <extracomment>Describes Backrake 1.</extracomment>
        <translation>Un motor compacto que emite planeadores hacia atrás.</translation>
    </message>
    <message>
        <source>Blinker puffer 1</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Locomotora de parpadeadores 1</translation>
    </message>
    <message>
        <source>It lays a row of blinkers as it goes.</source>
        <extracomment>Describes Blinker puffer 1.</extracomment>
        <translation>Deja a su paso una fila de parpadeadores.</translation>
    </message>
    <message>
        <source>Block-laying switch engine</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Máquina de maniobras que deja bloques</translation>
    </message>
    <message>
        <source>It creeps along a diagonal and lays blocks.</source>
        <extracomment>Describes Block-laying switch engine.</extracomment>
        <translation>Avanza despacio en diagonal y va dejando bloques.</translation>
    </message>
    <message>
        <source>Glider-producing switch engine</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Máquina de maniobras que emite planeadores</translation>
    </message>
    <message>
        <source>It creeps along a diagonal, leaves debris and fires gliders ahead.</source>
        <extracomment>Describes Glider-producing switch engine.</extracomment>
        <translation>Avanza despacio en diagonal, deja restos y dispara planeadores hacia delante.</translation>
    </message>
    <message>
        <source>Noah&apos;s ark</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Arca de Noé</translation>
    </message>
    <message>
        <source>Two switch engines that leave a broad diagonal trail.</source>
        <extracomment>Describes Noah&apos;s ark.</extracomment>
        <translation>Dos máquinas de maniobras que dejan una ancha estela diagonal.</translation>
    </message>
    <message>
        <source>Puffer 1</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Locomotora 1</translation>
    </message>
    <message>
        <source>A mirrored engine that leaves a trail of small objects.</source>
        <extracomment>Describes Puffer 1.</extracomment>
        <translation>Un motor simétrico que deja una estela de objetos pequeños.</translation>
    </message>
    <message>
        <source>Puffer 2</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Locomotora 2</translation>
    </message>
    <message>
        <source>Two lightweight spaceships escort an engine with a wide, smoky trail.</source>
        <extracomment>Describes Puffer 2.</extracomment>
        <translation>Dos naves ligeras escoltan un motor con una ancha estela de humo.</translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Pez globo</translation>
    </message>
    <message>
        <source>A mirrored engine that leaves pairs of blocks.</source>
        <extracomment>Describes Pufferfish.</extracomment>
        <translation>Un motor simétrico que deja pares de bloques.</translation>
    </message>
    <message>
        <source>Space rake</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Rastrillo espacial</translation>
    </message>
    <message>
        <source>A convoy that sends out a glider in each period.</source>
        <extracomment>Describes Space rake.</extracomment>
        <translation>Un convoy que emite un planeador en cada período.</translation>
    </message>
    <message>
        <source>Carpet</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Alfombra</translation>
    </message>
    <message>
        <source>Four patches in four colors weave a rug whose pattern keeps changing.</source>
        <extracomment>Describes Carpet.</extracomment>
        <translation>Cuatro manchas de cuatro colores tejen una alfombra cuyo dibujo no deja de cambiar.</translation>
    </message>
    <message>
        <source>Flypast</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Desfile aéreo</translation>
    </message>
    <message>
        <source>Seven pufferfish climb in formation and draw a rainbow behind them.</source>
        <extracomment>Describes Flypast.</extracomment>
        <translation>Siete peces globo ascienden en formación y trazan un arcoíris tras de sí.</translation>
    </message>
    <message>
        <source>Garden</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Jardín</translation>
    </message>
    <message>
        <source>Sixty oscillators bloom in rings, each in its own hue.</source>
        <extracomment>Describes Garden.</extracomment>
        <translation>Sesenta osciladores florecen en anillos, cada uno con su propio tono.</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Islas</translation>
    </message>
    <message>
        <source>Noise painted as a color wheel gathers into islands with restless shores.</source>
        <extracomment>Describes Islands.</extracomment>
        <translation>Un ruido pintado como un círculo cromático se agrupa en islas de costas inquietas.</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Caleidoscopio</translation>
    </message>
    <message>
        <source>A disk of noise with the symmetry of a square, painted like a color wheel.</source>
        <extracomment>Describes Kaleidoscope.</extracomment>
        <translation>Un disco de ruido con la simetría de un cuadrado, pintado como un círculo cromático.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Twelve seeds in twelve hues grow into one maze.</source>
        <extracomment>Describes Labyrinth.</extracomment>
        <translation>Doce semillas de doce tonos crecen hasta formar un solo laberinto.</translation>
    </message>
    <message>
        <source>Nested frames</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Marcos concéntricos</translation>
    </message>
    <message>
        <source>Four square frames in four colors ripple into lace.</source>
        <extracomment>Describes Nested frames.</extracomment>
        <translation>Cuatro marcos cuadrados de cuatro colores se ondulan hasta volverse encaje.</translation>
    </message>
    <message>
        <source>Prism</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Max fills the plane with stripes, and each of its four corners carries a color of its own.</source>
        <extracomment>Describes Prism.</extracomment>
        <translation>Max llena el plano de franjas, y cada una de sus cuatro esquinas lleva su propio color.</translation>
    </message>
    <message>
        <source>Rainbow line</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Línea arcoíris</translation>
    </message>
    <message>
        <source>One long line of cells spreads into a striped rainbow, and frays from both ends into lace.</source>
        <extracomment>Describes Rainbow line.</extracomment>
        <translation>Una larga línea de células se abre en un arcoíris de franjas y se deshilacha en encaje por ambos extremos.</translation>
    </message>
    <message>
        <source>Reef</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Arrecife</translation>
    </message>
    <message>
        <source>Corals in the colors of the rainbow slowly grow together.</source>
        <extracomment>Describes Reef.</extracomment>
        <translation>Corales con los colores del arcoíris crecen despacio hasta unirse.</translation>
    </message>
    <message>
        <source>Regatta</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Regata</translation>
    </message>
    <message>
        <source>Eight fleets race around a torus, each at the speed of its kind.</source>
        <extracomment>Describes Regatta.</extracomment>
        <translation>Ocho flotas compiten alrededor de un toro, cada una a la velocidad de su clase.</translation>
    </message>
    <message>
        <source>Smoke cross</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Cruz de humo</translation>
    </message>
    <message>
        <source>Four puffers leave the center in four directions, and their colored smoke mingles behind them.</source>
        <extracomment>Describes Smoke cross.</extracomment>
        <translation>Cuatro locomotoras parten del centro en cuatro direcciones, y sus humos de colores se mezclan tras ellas.</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Vidriera</translation>
    </message>
    <message>
        <source>Eight seeds grow into a window of colored panes.</source>
        <extracomment>Describes Stained glass.</extracomment>
        <translation>Ocho semillas crecen hasta formar una ventana de cristales de colores.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Eight guns fire into a ring where their colors meet and blend, between two parades of spaceships. Draw in it and see what happens.</source>
        <extracomment>Describes Welcome.</extracomment>
        <translation>Entre dos desfiles de naves, ocho cañones disparan hacia un anillo donde sus colores se encuentran y se mezclan. Dibuja en él y mira qué pasa.</translation>
    </message>
    <message>
        <source>2-engine Cordership</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Cordership de 2 motores</translation>
    </message>
    <message>
        <source>A loose cloud that creeps along a diagonal and clears away its own exhaust.</source>
        <extracomment>Describes 2-engine Cordership.</extracomment>
        <translation>Una nube dispersa que avanza despacio en diagonal y limpia su propio humo.</translation>
    </message>
    <message>
        <source>25P3H1V0.1</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>25P3H1V0.1</translation>
    </message>
    <message>
        <source>A flat ship of 25 cells, named for its size, period and motion.</source>
        <extracomment>Describes 25P3H1V0.1.</extracomment>
        <translation>Una nave plana de 25 células, llamada así por su tamaño, período y movimiento.</translation>
    </message>
    <message>
        <source>30P5H2V0</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>30P5H2V0</translation>
    </message>
    <message>
        <source>A lopsided ship of 30 cells, named for its size, period and motion.</source>
        <extracomment>Describes 30P5H2V0.</extracomment>
        <translation>Una nave asimétrica de 30 células, llamada así por su tamaño, período y movimiento.</translation>
    </message>
    <message>
        <source>37P4H1V0</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>37P4H1V0</translation>
    </message>
    <message>
        <source>A lopsided ship of 37 cells, named for its size, period and motion.</source>
        <extracomment>Describes 37P4H1V0.</extracomment>
        <translation>Una nave asimétrica de 37 células, llamada así por su tamaño, período y movimiento.</translation>
    </message>
    <message>
        <source>Brain</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Cerebro</translation>
    </message>
    <message>
        <source>A mirrored ship with two folded halves.</source>
        <extracomment>Describes Brain.</extracomment>
        <translation>Una nave simétrica con dos mitades llenas de pliegues.</translation>
    </message>
    <message>
        <source>Canada goose</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Ganso de Canadá</translation>
    </message>
    <message>
        <source>A diagonal ship with a glider for its head.</source>
        <extracomment>Describes Canada goose.</extracomment>
        <translation>Una nave diagonal con un planeador por cabeza.</translation>
    </message>
    <message>
        <source>Coe ship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Nave de Coe</translation>
    </message>
    <message>
        <source>A ship that trails sparks, at half the speed of light.</source>
        <extracomment>Describes Coe ship.</extracomment>
        <translation>Una nave que va dejando chispas, a la mitad de la velocidad de la luz.</translation>
    </message>
    <message>
        <source>Copperhead</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Cabeza de cobre</translation>
    </message>
    <message>
        <source>A slow, mirrored ship that tows a block.</source>
        <extracomment>Describes Copperhead.</extracomment>
        <translation>Una nave lenta y simétrica que remolca un bloque.</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Cangrejo</translation>
    </message>
    <message>
        <source>A diagonal ship of 25 cells, as fast as a glider.</source>
        <extracomment>Describes Crab.</extracomment>
        <translation>Una nave diagonal de 25 células, tan rápida como un planeador.</translation>
    </message>
    <message>
        <source>Dart</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Dardo</translation>
    </message>
    <message>
        <source>A mirrored arrowhead.</source>
        <extracomment>Describes Dart.</extracomment>
        <translation>Una punta de flecha simétrica.</translation>
    </message>
    <message>
        <source>Doo-dah</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Doo-dah</translation>
    </message>
    <message>
        <source>A weekender that tows a load with a longer period than its own.</source>
        <extracomment>Describes Doo-dah.</extracomment>
        <translation>Un dominguero que remolca una carga de período más largo que el suyo.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Dragón</translation>
    </message>
    <message>
        <source>A large, mirrored ship that crawls along.</source>
        <extracomment>Describes Dragon.</extracomment>
        <translation>Una nave grande y simétrica que avanza muy despacio.</translation>
    </message>
    <message>
        <source>Fireship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Nave de fuego</translation>
    </message>
    <message>
        <source>A slow, mirrored ship with a flame at its tail.</source>
        <extracomment>Describes Fireship.</extracomment>
        <translation>Una nave lenta y simétrica con una llama en la cola.</translation>
    </message>
    <message>
        <source>Glider</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Planeador</translation>
    </message>
    <message>
        <source>With 5 cells, it tumbles one step along a diagonal in each period.</source>
        <extracomment>Describes Glider.</extracomment>
        <translation>Con 5 células, avanza dando tumbos un paso en diagonal en cada período.</translation>
    </message>
    <message>
        <source>Heavyweight spaceship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Nave pesada</translation>
    </message>
    <message>
        <source>Two cells longer than the lightweight spaceship, and just as fast.</source>
        <extracomment>Describes Heavyweight spaceship.</extracomment>
        <translation>Dos células más larga que la nave ligera, e igual de rápida.</translation>
    </message>
    <message>
        <source>Lightweight spaceship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Nave ligera</translation>
    </message>
    <message>
        <source>The shortest of three ships of one design, at half the speed of light.</source>
        <extracomment>Describes Lightweight spaceship.</extracomment>
        <translation>La más corta de tres naves del mismo diseño; va a la mitad de la velocidad de la luz.</translation>
    </message>
    <message>
        <source>Loafer</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Holgazán</translation>
    </message>
    <message>
        <source>A slow ship of 20 cells that pushes a loaf ahead of it.</source>
        <extracomment>Describes Loafer.</extracomment>
        <translation>Una nave lenta de 20 células que va empujando una hogaza.</translation>
    </message>
    <message>
        <source>Lobster</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Bogavante</translation>
    </message>
    <message>
        <source>A slow diagonal ship with two claws.</source>
        <extracomment>Describes Lobster.</extracomment>
        <translation>Una nave diagonal lenta con dos pinzas.</translation>
    </message>
    <message>
        <source>Middleweight spaceship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Nave mediana</translation>
    </message>
    <message>
        <source>One cell longer than the lightweight spaceship, and just as fast.</source>
        <extracomment>Describes Middleweight spaceship.</extracomment>
        <translation>Una célula más larga que la nave ligera, e igual de rápida.</translation>
    </message>
    <message>
        <source>Orion</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Orión</translation>
    </message>
    <message>
        <source>A sprawling diagonal ship, as fast as a glider.</source>
        <extracomment>Describes Orion.</extracomment>
        <translation>Una nave diagonal extensa, tan rápida como un planeador.</translation>
    </message>
    <message>
        <source>Schick engine</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Motor de Schick</translation>
    </message>
    <message>
        <source>Two lightweight spaceships that tow a flickering tail.</source>
        <extracomment>Describes Schick engine.</extracomment>
        <translation>Dos naves ligeras que remolcan una cola parpadeante.</translation>
    </message>
    <message>
        <source>Sidecar</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Sidecar</translation>
    </message>
    <message>
        <source>A heavyweight spaceship with a passenger at its side.</source>
        <extracomment>Describes Sidecar.</extracomment>
        <translation>Una nave pesada con un pasajero a su lado.</translation>
    </message>
    <message>
        <source>Sir Robin</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Sir Robin</translation>
    </message>
    <message>
        <source>It moves like a knight in chess: neither straight nor along a diagonal.</source>
        <extracomment>Describes Sir Robin.</extracomment>
        <translation>Se mueve como el caballo de ajedrez: ni recto ni en diagonal.</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Caracol</translation>
    </message>
    <message>
        <source>A long, mirrored ship that crawls along.</source>
        <extracomment>Describes Snail.</extracomment>
        <translation>Una nave larga y simétrica que avanza muy despacio.</translation>
    </message>
    <message>
        <source>Spider</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Araña</translation>
    </message>
    <message>
        <source>A flat, mirrored ship, far wider than it is long.</source>
        <extracomment>Describes Spider.</extracomment>
        <translation>Una nave plana y simétrica, mucho más ancha que larga.</translation>
    </message>
    <message>
        <source>Turtle</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Tortuga</translation>
    </message>
    <message>
        <source>A mirrored ship with a boxy shell.</source>
        <extracomment>Describes Turtle.</extracomment>
        <translation>Una nave simétrica con un caparazón cuadrado.</translation>
    </message>
    <message>
        <source>Weekender</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Dominguero</translation>
    </message>
    <message>
        <source>A wide, mirrored ship with two antennas.</source>
        <extracomment>Describes Weekender.</extracomment>
        <translation>Una nave ancha y simétrica con dos antenas.</translation>
    </message>
    <message>
        <source>Aircraft carrier</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Portaaviones</translation>
    </message>
    <message>
        <source>Two hooks that do not touch, yet hold each other still with 6 cells.</source>
        <extracomment>Describes Aircraft carrier.</extracomment>
        <translation>Dos ganchos, 6 células en total, que no se tocan pero se mantienen quietos el uno al otro.</translation>
    </message>
    <message>
        <source>Barge</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Barcaza</translation>
    </message>
    <message>
        <source>A tub stretched one step along its diagonal, to 6 cells.</source>
        <extracomment>Describes Barge.</extracomment>
        <translation>Una bañera estirada un paso en diagonal, hasta las 6 células.</translation>
    </message>
    <message>
        <source>Beehive with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Colmena con cola</translation>
    </message>
    <message>
        <source>A beehive with a hook hanging from it, 10 cells in all.</source>
        <extracomment>Describes Beehive with tail.</extracomment>
        <translation>Una colmena de la que cuelga un gancho, 10 células en total.</translation>
    </message>
    <message>
        <source>Beehive</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Colmena</translation>
    </message>
    <message>
        <source>A hexagon of 6 cells around two empty ones.</source>
        <extracomment>Describes Beehive.</extracomment>
        <translation>Un hexágono de 6 células en torno a dos vacías.</translation>
    </message>
    <message>
        <source>Bi-pond</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Estanque doble</translation>
    </message>
    <message>
        <source>Two ponds that touch along a diagonal, 16 cells in all.</source>
        <extracomment>Describes Bi-pond.</extracomment>
        <translation>Dos estanques que se tocan en diagonal, 16 células en total.</translation>
    </message>
    <message>
        <source>Big S</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>S grande</translation>
    </message>
    <message>
        <source>The letter in 14 cells, the same when upside down.</source>
        <extracomment>Describes Big S.</extracomment>
        <translation>La letra hecha con 14 células, igual del derecho que del revés.</translation>
    </message>
    <message>
        <source>Block</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>A square of 4 cells, each of which touches the other three.</source>
        <extracomment>Describes Block.</extracomment>
        <translation>Un cuadrado de 4 células, cada una de las cuales toca a las otras tres.</translation>
    </message>
    <message>
        <source>Boat-tie</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Bote doble</translation>
    </message>
    <message>
        <source>Two boats that meet at their corners, 10 cells in all.</source>
        <extracomment>Describes Boat-tie.</extracomment>
        <translation>Dos botes unidos por sus esquinas, 10 células en total.</translation>
    </message>
    <message>
        <source>Boat</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Bote</translation>
    </message>
    <message>
        <source>A tub with one corner filled in, 5 cells in all.</source>
        <extracomment>Describes Boat.</extracomment>
        <translation>Una bañera con una esquina rellena, 5 células en total.</translation>
    </message>
    <message>
        <source>Canoe</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Canoa</translation>
    </message>
    <message>
        <source>A diagonal hull with both ends turned up, 8 cells in all.</source>
        <extracomment>Describes Canoe.</extracomment>
        <translation>Un casco diagonal con ambos extremos levantados, 8 células en total.</translation>
    </message>
    <message>
        <source>Cis-boat with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Bote cis con cola</translation>
    </message>
    <message>
        <source>A boat whose corner lies beside its tail, 9 cells in all.</source>
        <extracomment>Describes Cis-boat with tail.</extracomment>
        <translation>Un bote cuya esquina queda junto a su cola, 9 células en total.</translation>
    </message>
    <message>
        <source>Dead spark coil</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Bobina de encendido apagada</translation>
    </message>
    <message>
        <source>Two brackets back to back, whose 18 cells never spark.</source>
        <extracomment>Describes Dead spark coil.</extracomment>
        <translation>Dos corchetes espalda con espalda, cuyas 18 células nunca echan chispas.</translation>
    </message>
    <message>
        <source>Eater 1</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Devorador 1</translation>
    </message>
    <message>
        <source>A fishhook of 7 cells. A glider that hits it just right vanishes and leaves it whole.</source>
        <extracomment>Describes Eater 1.</extracomment>
        <translation>Un anzuelo de 7 células. Un planeador que lo alcanza en el punto justo desaparece y lo deja intacto.</translation>
    </message>
    <message>
        <source>Eater 2</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Devorador 2</translation>
    </message>
    <message>
        <source>A block held in an angle, 19 cells in all.</source>
        <extracomment>Describes Eater 2.</extracomment>
        <translation>Un bloque encajado en un ángulo, 19 células en total.</translation>
    </message>
    <message>
        <source>Eater 3</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Devorador 3</translation>
    </message>
    <message>
        <source>A loaf and the frame beside it, 31 cells in all.</source>
        <extracomment>Describes Eater 3.</extracomment>
        <translation>Una hogaza y el marco que tiene al lado, 31 células en total.</translation>
    </message>
    <message>
        <source>Elevener</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Once</translation>
    </message>
    <message>
        <source>A fishhook with a second hook behind it, 11 cells in all.</source>
        <extracomment>Describes Elevener.</extracomment>
        <translation>Un anzuelo con un segundo gancho detrás, 11 células en total.</translation>
    </message>
    <message>
        <source>Half-bakery</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Media panadería</translation>
    </message>
    <message>
        <source>Two loaves that touch along a diagonal, 14 cells in all.</source>
        <extracomment>Describes Half-bakery.</extracomment>
        <translation>Dos hogazas que se tocan en diagonal, 14 células en total.</translation>
    </message>
    <message>
        <source>Hat</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Sombrero</translation>
    </message>
    <message>
        <source>A tall crown and a brim, drawn with 9 cells.</source>
        <extracomment>Describes Hat.</extracomment>
        <translation>Una copa alta y un ala, dibujadas con 9 células.</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Panal</translation>
    </message>
    <message>
        <source>Two cells inside a hexagon, 12 cells in all.</source>
        <extracomment>Describes Honeycomb.</extracomment>
        <translation>Dos células dentro de un hexágono, 12 en total.</translation>
    </message>
    <message>
        <source>Hook with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Gancho con cola</translation>
    </message>
    <message>
        <source>A short hook on a bent tail, 8 cells in all.</source>
        <extracomment>Describes Hook with tail.</extracomment>
        <translation>Un gancho corto con una cola doblada, 8 células en total.</translation>
    </message>
    <message>
        <source>Integral sign</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Signo de integral</translation>
    </message>
    <message>
        <source>An upright stroke with a hook at each end, 9 cells in all.</source>
        <extracomment>Describes Integral sign.</extracomment>
        <translation>Un trazo vertical con un gancho en cada extremo, 9 células en total.</translation>
    </message>
    <message>
        <source>Loaf</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Hogaza</translation>
    </message>
    <message>
        <source>A lopsided ring of 7 cells around three empty ones.</source>
        <extracomment>Describes Loaf.</extracomment>
        <translation>Un anillo irregular de 7 células en torno a tres vacías.</translation>
    </message>
    <message>
        <source>Long barge</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Barcaza larga</translation>
    </message>
    <message>
        <source>A barge stretched one more step, to 8 cells.</source>
        <extracomment>Describes Long barge.</extracomment>
        <translation>Una barcaza estirada un paso más, hasta las 8 células.</translation>
    </message>
    <message>
        <source>Long boat</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Bote largo</translation>
    </message>
    <message>
        <source>A boat stretched one step along its diagonal, to 7 cells.</source>
        <extracomment>Describes Long boat.</extracomment>
        <translation>Un bote estirado un paso en diagonal, hasta las 7 células.</translation>
    </message>
    <message>
        <source>Long ship</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Barco largo</translation>
    </message>
    <message>
        <source>A ship stretched one step along its diagonal, to 8 cells.</source>
        <extracomment>Describes Long ship.</extracomment>
        <translation>Un barco estirado un paso en diagonal, hasta las 8 células.</translation>
    </message>
    <message>
        <source>Long snake</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Serpiente larga</translation>
    </message>
    <message>
        <source>A snake drawn out to 7 cells.</source>
        <extracomment>Describes Long snake.</extracomment>
        <translation>Una serpiente alargada hasta las 7 células.</translation>
    </message>
    <message>
        <source>Loop</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Lazada</translation>
    </message>
    <message>
        <source>A noose of 10 cells that stands on two feet.</source>
        <extracomment>Describes Loop.</extracomment>
        <translation>Un lazo de 10 células que se apoya en dos pies.</translation>
    </message>
    <message>
        <source>Mango</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Mango</translation>
    </message>
    <message>
        <source>A slanted oval of 8 cells.</source>
        <extracomment>Describes Mango.</extracomment>
        <translation>Un óvalo inclinado de 8 células.</translation>
    </message>
    <message>
        <source>Moose antlers</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Astas de alce</translation>
    </message>
    <message>
        <source>Two fishhooks that share a tip, 15 cells in all.</source>
        <extracomment>Describes Moose antlers.</extracomment>
        <translation>Dos anzuelos que comparten una punta, 15 células en total.</translation>
    </message>
    <message>
        <source>Paperclip</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Two interlocking bends of 14 cells, the same when upside down.</source>
        <extracomment>Describes Paperclip.</extracomment>
        <translation>Dos curvas entrelazadas, 14 células en total, iguales del derecho que del revés.</translation>
    </message>
    <message>
        <source>Pond</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Estanque</translation>
    </message>
    <message>
        <source>A ring of 8 cells around an empty square.</source>
        <extracomment>Describes Pond.</extracomment>
        <translation>Un anillo de 8 células en torno a un cuadrado vacío.</translation>
    </message>
    <message>
        <source>Shillelagh</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Garrote</translation>
    </message>
    <message>
        <source>A crooked stick of 8 cells with a knob at one end.</source>
        <extracomment>Describes Shillelagh.</extracomment>
        <translation>Un palo torcido de 8 células con un pomo en un extremo.</translation>
    </message>
    <message>
        <source>Ship-tie</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Barco doble</translation>
    </message>
    <message>
        <source>Two ships that meet at their corners, 12 cells in all.</source>
        <extracomment>Describes Ship-tie.</extracomment>
        <translation>Dos barcos unidos por sus esquinas, 12 células en total.</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Barco</translation>
    </message>
    <message>
        <source>A tub with two opposite corners filled in, 6 cells in all.</source>
        <extracomment>Describes Ship.</extracomment>
        <translation>Una bañera con dos esquinas opuestas rellenas, 6 células en total.</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Serpiente</translation>
    </message>
    <message>
        <source>A zigzag of 6 cells, only two rows high.</source>
        <extracomment>Describes Snake.</extracomment>
        <translation>Un zigzag de 6 células, de solo dos filas de alto.</translation>
    </message>
    <message>
        <source>Spiral</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Espiral</translation>
    </message>
    <message>
        <source>Four hooks whirling around a tub, 20 cells in all.</source>
        <extracomment>Describes Spiral.</extracomment>
        <translation>Cuatro ganchos en remolino alrededor de una bañera, 20 células en total.</translation>
    </message>
    <message>
        <source>Trans-boat with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Bote trans con cola</translation>
    </message>
    <message>
        <source>A boat whose corner points away from its tail, 9 cells in all.</source>
        <extracomment>Describes Trans-boat with tail.</extracomment>
        <translation>Un bote cuya esquina apunta al lado opuesto a su cola, 9 células en total.</translation>
    </message>
    <message>
        <source>Tub with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Bañera con cola</translation>
    </message>
    <message>
        <source>A tub with a hook hanging from it, 8 cells in all.</source>
        <extracomment>Describes Tub with tail.</extracomment>
        <translation>Una bañera de la que cuelga un gancho, 8 células en total.</translation>
    </message>
    <message>
        <source>Tub</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Bañera</translation>
    </message>
    <message>
        <source>A diamond of 4 cells around an empty one.</source>
        <extracomment>Describes Tub.</extracomment>
        <translation>Un rombo de 4 células en torno a una vacía.</translation>
    </message>
    <message>
        <source>Very long boat</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Bote muy largo</translation>
    </message>
    <message>
        <source>A boat stretched two steps along its diagonal, to 9 cells.</source>
        <extracomment>Describes Very long boat.</extracomment>
        <translation>Un bote estirado dos pasos en diagonal, hasta las 9 células.</translation>
    </message>
    <message>
        <source>Bosco&apos;s bug</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Bicho de Bosco</translation>
    </message>
    <message>
        <source>A hollow spaceship of Bosco&apos;s rule, in which each cell counts a square of 11 by 11.</source>
        <extracomment>Describes Bosco&apos;s bug.</extracomment>
        <translation>Una nave hueca de la regla de Bosco, en la que cada célula cuenta un cuadrado de 11 por 11.</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain ship</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Nave de Brian&apos;s Brain</translation>
    </message>
    <message>
        <source>A live pair pushes ahead at the speed of light, with a dying pair behind it.</source>
        <extracomment>Describes Brian&apos;s Brain ship.</extracomment>
        <translation>Una pareja viva avanza a la velocidad de la luz, con otra moribunda detrás.</translation>
    </message>
    <message>
        <source>Langton&apos;s ant</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Hormiga de Langton</translation>
    </message>
    <message>
        <source>The ant turns right on an empty cell and left on a painted one. After about 10,000 steps of chaos it builds a straight road.</source>
        <extracomment>Describes Langton&apos;s ant.</extracomment>
        <translation>La hormiga gira a la derecha en una célula vacía y a la izquierda en una pintada. Tras unos 10.000 pasos de caos construye una carretera recta.</translation>
    </message>
    <message>
        <source>WireWorld clock</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Reloj de WireWorld</translation>
    </message>
    <message>
        <source>An electron circles a loop and sends pulses along two wires. The upper diode lets them through, and the lower one stops them.</source>
        <extracomment>Describes WireWorld clock.</extracomment>
        <translation>Un electrón recorre un bucle y envía pulsos por dos cables. El diodo de arriba los deja pasar y el de abajo los detiene.</translation>
    </message>
    <message>
        <source>A second reflector that sends a glider back, shown with the glider on its way in.</source>
        <extracomment>Describes Rectifier.</extracomment>
        <translation>Un segundo reflector que devuelve un planeador, con el planeador llegando.</translation>
    </message>
    <message>
        <source>A reflector that turns a glider through a right angle, shown with the glider on its way in.</source>
        <extracomment>Describes Snark.</extracomment>
        <translation>Un reflector que gira un planeador en ángulo recto, con el planeador llegando.</translation>
    </message>
    <message>
        <source>A converter that turns a glider into a Herschel for a conduit, shown with the glider on its way in.</source>
        <extracomment>Describes Syringe.</extracomment>
        <translation>Un conversor que transforma un planeador en un Herschel para un conducto, con el planeador llegando.</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Semáforo</translation>
    </message>
    <message>
        <source>Four blinkers that many reactions leave together.</source>
        <extracomment>Describes Traffic light.</extracomment>
        <translation>Cuatro parpadeadores que muchas reacciones dejan juntos.</translation>
    </message>
    <message>
        <source>135-degree MWSS-to-G</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>MWSS a G de 135 grados</translation>
    </message>
    <message>
        <source>A converter that makes a glider from a middleweight spaceship.</source>
        <extracomment>Describes 135-degree MWSS-to-G.
----------
Describes 45-degree MWSS-to-G.</extracomment>
        <translation>Un conversor que hace un planeador de una nave mediana.</translation>
    </message>
    <message>
        <source>45-degree MWSS-to-G</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>MWSS a G de 45 grados</translation>
    </message>
    <message>
        <source>Bandersnatch</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Bandersnatch</translation>
    </message>
    <message>
        <source>A reflector that moves a glider to another lane.</source>
        <extracomment>Describes Bandersnatch.</extracomment>
        <translation>Un reflector que pasa un planeador a otro carril.</translation>
    </message>
    <message>
        <source>Bx125</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Bx125</translation>
    </message>
    <message>
        <source>A conduit that passes a Herschel on.</source>
        <extracomment>Describes Bx125.
----------
Describes Bx222.
----------
Describes F116.
----------
Describes F117.
----------
Describes F166.
----------
Describes F171.
----------
Describes Fx119.
----------
Describes Fx153.
----------
Describes Fx158.
----------
Describes Fx176.
----------
Describes Fx77.
----------
Describes L112.
----------
Describes L156.
----------
Describes Lx200.
----------
Describes R190.
----------
Describes R64.
----------
Describes Rx202.</extracomment>
        <translation>Un conducto que transmite un Herschel.</translation>
    </message>
    <message>
        <source>Bx222</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Bx222</translation>
    </message>
    <message>
        <source>Centinal reflector</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Reflector centinal</translation>
    </message>
    <message>
        <source>An oscillating reflector that turns a glider.</source>
        <extracomment>Describes Centinal reflector.
----------
Describes p15 bouncer.
----------
Describes p15 bumper.
----------
Describes p4 bouncer.
----------
Describes p4 bumper.
----------
Describes p5 bouncer.
----------
Describes p5 bumper.
----------
Describes p6 bouncer.
----------
Describes p6 bumper.
----------
Describes p7 bouncer.
----------
Describes p7 bumper.
----------
Describes p8 bouncer.
----------
Describes p8 bumper.</extracomment>
        <translation>Un reflector oscilante que gira un planeador.</translation>
    </message>
    <message>
        <source>Conduit 1</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Conducto 1</translation>
    </message>
    <message>
        <source>A conduit that makes a Herschel from a B-heptomino.</source>
        <extracomment>Describes Conduit 1.</extracomment>
        <translation>Un conducto que hace un Herschel de un heptominó B.</translation>
    </message>
    <message>
        <source>CP semi-Snark</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>CP semi-Snark</translation>
    </message>
    <message>
        <source>A reflector that turns only some of the gliders of a stream.</source>
        <extracomment>Describes CP semi-Snark.
----------
Describes Quadri-Snark.
----------
Describes Semi-Snark.
----------
Describes Tremi-Snark.</extracomment>
        <translation>Un reflector que gira solo algunos planeadores de un flujo.</translation>
    </message>
    <message>
        <source>Eater 4</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Devorador 4</translation>
    </message>
    <message>
        <source>An eater for sparks and reactions, not for a plain glider.</source>
        <extracomment>Describes Eater 4.</extracomment>
        <translation>Un devorador de chispas y reacciones, no de un simple planeador.</translation>
    </message>
    <message>
        <source>Eater 5</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Devorador 5</translation>
    </message>
    <message>
        <source>An eater that swallows a glider and recovers.</source>
        <extracomment>Describes Eater 5.</extracomment>
        <translation>Un devorador que se traga un planeador y se recupera.</translation>
    </message>
    <message>
        <source>F116</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>F116</translation>
    </message>
    <message>
        <source>F117</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>F117</translation>
    </message>
    <message>
        <source>F166</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>F166</translation>
    </message>
    <message>
        <source>F171</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>F171</translation>
    </message>
    <message>
        <source>Fx119</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Fx119</translation>
    </message>
    <message>
        <source>Fx153</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Fx153</translation>
    </message>
    <message>
        <source>Fx158</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Fx158</translation>
    </message>
    <message>
        <source>Fx176</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Fx176</translation>
    </message>
    <message>
        <source>Fx77</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Fx77</translation>
    </message>
    <message>
        <source>Glider duplicator 1</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Duplicador de planeadores 1</translation>
    </message>
    <message>
        <source>A splitter that makes more gliders from one.</source>
        <extracomment>Describes Glider duplicator 1.
----------
Describes Scorbie splitter.</extracomment>
        <translation>Un divisor que hace varios planeadores de uno.</translation>
    </message>
    <message>
        <source>Herschel receiver</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Receptor de Herschel</translation>
    </message>
    <message>
        <source>A converter that makes a Herschel from two gliders.</source>
        <extracomment>Describes Herschel receiver.</extracomment>
        <translation>Un conversor que hace un Herschel de dos planeadores.</translation>
    </message>
    <message>
        <source>Herschel transmitter</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Transmisor de Herschel</translation>
    </message>
    <message>
        <source>A converter that makes two gliders from a Herschel.</source>
        <extracomment>Describes Herschel transmitter.</extracomment>
        <translation>Un conversor que hace dos planeadores de un Herschel.</translation>
    </message>
    <message>
        <source>L112</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>L112</translation>
    </message>
    <message>
        <source>L156</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>L156</translation>
    </message>
    <message>
        <source>Lx200</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Lx200</translation>
    </message>
    <message>
        <source>p15 bouncer</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p15 bouncer</translation>
    </message>
    <message>
        <source>p15 bumper</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p15 bumper</translation>
    </message>
    <message>
        <source>p4 bouncer</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p4 bouncer</translation>
    </message>
    <message>
        <source>p4 bumper</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p4 bumper</translation>
    </message>
    <message>
        <source>p5 bouncer</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p5 bouncer</translation>
    </message>
    <message>
        <source>p5 bumper</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p5 bumper</translation>
    </message>
    <message>
        <source>p6 bouncer</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p6 bouncer</translation>
    </message>
    <message>
        <source>p6 bumper</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p6 bumper</translation>
    </message>
    <message>
        <source>p7 bouncer</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p7 bouncer</translation>
    </message>
    <message>
        <source>p7 bumper</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p7 bumper</translation>
    </message>
    <message>
        <source>p8 bouncer</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p8 bouncer</translation>
    </message>
    <message>
        <source>p8 bumper</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p8 bumper</translation>
    </message>
    <message>
        <source>Quadri-Snark</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Quadri-Snark</translation>
    </message>
    <message>
        <source>R190</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>R190</translation>
    </message>
    <message>
        <source>R64</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>R64</translation>
    </message>
    <message>
        <source>Rx202</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Rx202</translation>
    </message>
    <message>
        <source>Scorbie splitter</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Divisor de Scorbie</translation>
    </message>
    <message>
        <source>Semi-Snark</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Semi-Snark</translation>
    </message>
    <message>
        <source>Silver&apos;s reflector</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Reflector de Silver</translation>
    </message>
    <message>
        <source>A reflector that turns a glider and is slow to recover.</source>
        <extracomment>Describes Silver&apos;s reflector.</extracomment>
        <translation>Un reflector que gira un planeador y tarda en recuperarse.</translation>
    </message>
    <message>
        <source>Speed tunnel</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Túnel rápido</translation>
    </message>
    <message>
        <source>A converter that makes a Herschel from a glider.</source>
        <extracomment>Describes Speed tunnel.</extracomment>
        <translation>Un conversor que hace un Herschel de un planeador.</translation>
    </message>
    <message>
        <source>Tremi-Snark</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Tremi-Snark</translation>
    </message>
    <message>
        <source>Lava lamp</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Lámpara de lava</translation>
    </message>
    <message>
        <source>Under Bosco&apos;s rule, blobs swim, swell and merge, and their colors melt together.</source>
        <extracomment>Describes Lava lamp.</extracomment>
        <translation>Con la regla de Bosco, las manchas nadan, crecen y se unen, y sus colores se funden.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Molino</translation>
    </message>
    <message>
        <source>Under Brian&apos;s Brain, a color wheel of sparks spreads into four woven sails.</source>
        <extracomment>Describes Windmill.</extracomment>
        <translation>Con Brian&apos;s Brain, una rueda de chispas de colores se extiende en cuatro aspas tejidas.</translation>
    </message>
    <message>
        <source>Honey farm</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Granja de miel</translation>
    </message>
    <message>
        <source>Four beehives that many reactions leave together.</source>
        <extracomment>Describes Honey farm.</extracomment>
        <translation>Cuatro colmenas que muchas reacciones dejan juntas.</translation>
    </message>
</context>
<context>
    <name>PencilTool</name>
    <message>
        <source>&amp;Pencil</source>
        <translation>&amp;Lápiz</translation>
    </message>
    <message>
        <source>Left paints, right erases. Alt+click picks a color.</source>
        <translation>El botón izquierdo pinta; el derecho borra. Alt+clic toma un color.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
</context>
<context>
    <name>RecolorTool</name>
    <message>
        <source>Re&amp;color Brush</source>
        <translation>&amp;Pincel de recolorear</translation>
    </message>
    <message>
        <source>Left recolors live cells only, right erases. Alt+click picks a color.</source>
        <translation>El botón izquierdo recolorea solo células vivas; el derecho borra. Alt+clic toma un color.</translation>
    </message>
    <message>
        <source>Recolor</source>
        <translation>Recolorear</translation>
    </message>
</context>
<context>
    <name>RectangleTool</name>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rectángulo</translation>
    </message>
    <message>
        <source>Left draws a rectangle, right erases one. Shift makes it a square.</source>
        <translation>El botón izquierdo dibuja un rectángulo; el derecho lo borra. Con Mayús, un cuadrado.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Trails and marks</source>
        <translation>Rastros y señales</translation>
    </message>
    <message>
        <source>Birth from nothing</source>
        <translation>Nacer de la nada</translation>
    </message>
    <message>
        <source>Rule tables</source>
        <translation>Tablas de reglas</translation>
    </message>
    <message>
        <source>Each cell is alive or dead. How many of its eight neighbors are alive decides whether it is born, survives or dies.</source>
        <translation>Cada célula está viva o muerta. Cuántas de sus ocho vecinas viven decide si nace, sobrevive o muere.</translation>
    </message>
    <message>
        <source>A cell that does not survive fades over several generations, and nothing is born in its place until it is gone. That makes sparks and waves.</source>
        <translation>Una célula que no sobrevive se desvanece durante varias generaciones, y nada nace en su lugar hasta que desaparece. Eso produce chispas y ondas.</translation>
    </message>
    <message>
        <source>A cell counts neighbors from farther away, so that shapes are soft and round, like microbes.</source>
        <translation>Una célula cuenta vecinas más lejanas, así que las formas son suaves y redondas, como microbios.</translation>
    </message>
    <message>
        <source>Life with notes on the board: trails where cells have been, marked cells and walls. People use these rules to build and explain patterns.</source>
        <translation>Life con notas en el tablero: rastros donde hubo células, células señaladas y muros. Estas reglas se usan para construir y explicar patrones.</translation>
    </message>
    <message>
        <source>In these rules, called B0, cells are born without any neighbor, so all of empty space comes alive. The board shows the cells that differ from it.</source>
        <translation>En estas reglas, llamadas B0, las células nacen sin ninguna vecina, así que todo el espacio vacío cobra vida. El tablero muestra las células que difieren de él.</translation>
    </message>
    <message>
        <source>A table gives each state its own behavior, such as wires or ants. To add one, put its .rule file into your rules folder.</source>
        <translation>Una tabla da a cada estado su propio comportamiento, como cables u hormigas. Para añadir una, pon su archivo .rule en tu carpeta de reglas.</translation>
    </message>
    <message>
        <source>In this rule it matters how the neighbors are arranged.</source>
        <translation>En esta regla importa cómo están dispuestas las vecinas.</translation>
    </message>
    <message>
        <source>Live cells within a range of %1 for a birth: %2. For survival: %3.</source>
        <translation>Células vivas en un alcance de %1 para nacer: %2. Para sobrevivir: %3.</translation>
    </message>
    <message>
        <source>Live neighbors for a birth: %1. For survival: %2.</source>
        <translation>Vecinas vivas para nacer: %1. Para sobrevivir: %2.</translation>
    </message>
    <message>
        <source>A table says what becomes of each of its %1 states.</source>
        <translation>Una tabla dice qué ocurre con cada uno de sus %1 estados.</translation>
    </message>
    <message>
        <source>Further states are fixed cells that kill, help or give birth to their neighbors.</source>
        <translation>Los demás estados son células fijas que matan, ayudan o hacen nacer a sus vecinas.</translation>
    </message>
    <message>
        <source>Cells leave trails, and can be marked or walled in.</source>
        <translation>Las células dejan rastros y se pueden señalar o rodear de muros.</translation>
    </message>
    <message>
        <source>Generations for which a dying cell lingers: %1.</source>
        <translation>Generaciones que perdura una célula moribunda: %1.</translation>
    </message>
    <message>
        <source>Empty space comes alive (B0), so the board shows the cells that differ from it.</source>
        <translation>El espacio vacío cobra vida (B0), así que el tablero muestra las células que difieren de él.</translation>
    </message>
    <message>
        <source>Checking the cells…</source>
        <translation>Comprobando las células…</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>Save the changes to “%1” before closing it?</source>
        <translation>¿Guardar los cambios de «%1» antes de cerrarlo?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened or saved here. Overwriting it loses those changes.</source>
        <translation>%1 ha cambiado en el disco desde que se abrió o se guardó aquí. Si lo sobrescribes, se perderán esos cambios.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>A project keeps everything. Save as %1? %2 stays as it is.</source>
        <translation>Un proyecto lo conserva todo. ¿Guardar como %1? %2 queda como está.</translation>
    </message>
    <message>
        <source>A project keeps everything. Save as %1? To make a copy without these, use Export Pattern.</source>
        <translation>Un proyecto lo conserva todo. ¿Guardar como %1? Para una copia sin esto, usa Exportar patrón.</translation>
    </message>
    <message>
        <source>%1 cannot hold:

%2

%3</source>
        <translation>%1 no puede contener:

%2

%3</translation>
    </message>
    <message>
        <source>&amp;Save as Project</source>
        <translation>Guardar como &amp;proyecto</translation>
    </message>
    <message>
        <source>Choose &amp;Another File…</source>
        <translation>Elegir &amp;otro archivo…</translation>
    </message>
    <message>
        <source>%1 holds the starting board. For a copy of the board as shown, use File &gt; Export Pattern.</source>
        <translation>%1 contiene el tablero inicial. Para una copia del tablero mostrado, usa Archivo &gt; Exportar patrón.</translation>
    </message>
    <message>
        <source>The file “%1” has been deleted or moved. Save it again before closing it?</source>
        <translation>El archivo «%1» se ha eliminado o movido. ¿Guardarlo de nuevo antes de cerrarlo?</translation>
    </message>
    <message>
        <source>a board this large</source>
        <translation>un tablero tan grande</translation>
    </message>
</context>
<context>
    <name>ScriptDialogs</name>
    <message>
        <source>Stop the Script</source>
        <translation>Detener el script</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The script asks for a file again.</source>
        <translation>El script vuelve a pedir un archivo.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>%1… This is only the start of it.</source>
        <translation>%1… Esto es solo el principio.</translation>
    </message>
    <message>
        <source>That can do anything that you can. Allow it only if you trust the script.</source>
        <translation>Eso puede hacer todo lo que usted puede. Permítalo solo si confía en el script.</translation>
    </message>
    <message>
        <source>&amp;Deny</source>
        <translation>&amp;Denegar</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Allow in This Folder</source>
        <translation>Permitir en esta carpeta</translation>
    </message>
    <message>
        <source>Allow Until the Script Ends</source>
        <translation>Permitir hasta que termine el script</translation>
    </message>
</context>
<context>
    <name>ScriptText</name>
    <message>
        <source>The script wants to read “%1”.</source>
        <translation>El script quiere leer «%1».</translation>
    </message>
    <message>
        <source>The script wants to create the file “%1”.</source>
        <translation>El script quiere crear el archivo «%1».</translation>
    </message>
    <message>
        <source>The script wants to write over the existing file “%1”.</source>
        <translation>El script quiere sobrescribir el archivo existente «%1».</translation>
    </message>
    <message>
        <source>The script wants to delete or rename “%1”.</source>
        <translation>El script quiere eliminar o renombrar «%1».</translation>
    </message>
    <message>
        <source>The script wants its own rule table to stay as “%1”, in place of the one that is used now.</source>
        <translation>El script quiere que su propia tabla de reglas quede como «%1», en lugar de la que se usa ahora.</translation>
    </message>
    <message>
        <source>The script wants to run the command “%1”.</source>
        <translation>El script quiere ejecutar la orden «%1».</translation>
    </message>
    <message>
        <source>The script wants to load the native module “%1”.</source>
        <translation>El script quiere cargar el módulo nativo «%1».</translation>
    </message>
    <message>
        <source>The script wants to load a binary chunk of Lua (%1).</source>
        <translation>El script quiere cargar un bloque binario de Lua (%1).</translation>
    </message>
    <message>
        <source>This script needs Golly’s overlay, which Chromalife does not have.</source>
        <translation>Este script necesita el overlay de Golly, que Chromalife no tiene.</translation>
    </message>
    <message>
        <source>This is a Python script. Chromalife runs only Lua scripts.</source>
        <translation>Este es un script de Python. Chromalife solo ejecuta scripts de Lua.</translation>
    </message>
    <message>
        <source>gplus is part of Golly. Install Golly (“sudo apt install golly”), or copy its folder Scripts/Lua/gplus beside the script or into your scripts folder.</source>
        <translation>gplus forma parte de Golly. Instale Golly («sudo apt install golly») o copie su carpeta Scripts/Lua/gplus junto al script o en su carpeta de scripts.</translation>
    </message>
    <message>
        <source>This script waits for a key or a click, so run it in the editor.</source>
        <translation>Este script espera una tecla o un clic, así que ejecútelo en el editor.</translation>
    </message>
    <message>
        <source>The script needs more memory than it may use.</source>
        <translation>El script necesita más memoria de la que puede usar.</translation>
    </message>
    <message>
        <source>%1 That was not allowed.</source>
        <translation>%1 No se ha permitido.</translation>
    </message>
    <message>
        <source>The script keeps asking “%1”. Give it an --answer.</source>
        <translation>El script sigue preguntando «%1». Dele una --answer.</translation>
    </message>
</context>
<context>
    <name>SelectLassoTool</name>
    <message>
        <source>La&amp;sso</source>
        <translation>La&amp;zo</translation>
    </message>
    <message>
        <source>Draw around cells to select them. Shift adds, Ctrl subtracts. Drag a selection to move it, with Ctrl to copy it.</source>
        <translation>Rodea células para elegirlas. Mayús suma, Ctrl resta. Arrastrar la selección la mueve; con Ctrl, la copia.</translation>
    </message>
    <message>
        <source>That is too large for the lasso. A rectangular selection can have any size.</source>
        <translation>Es demasiado grande para el lazo. Una selección rectangular puede tener cualquier tamaño.</translation>
    </message>
</context>
<context>
    <name>SelectObjectTool</name>
    <message>
        <source>&amp;Object Selection</source>
        <translation>Selección de ob&amp;jetos</translation>
    </message>
    <message>
        <source>Click an object to select it, or drag to move it. Shift adds, Ctrl subtracts, Ctrl+drag copies.</source>
        <translation>Un clic selecciona un objeto; arrastrar lo mueve. Mayús suma, Ctrl resta, Ctrl+arrastrar copia.</translation>
    </message>
    <message>
        <source>This object is too large to trace. A rectangular selection can have any size.</source>
        <translation>Este objeto es demasiado grande para delimitarlo. Una selección rectangular puede tener cualquier tamaño.</translation>
    </message>
</context>
<context>
    <name>SelectRectangleTool</name>
    <message>
        <source>Rect&amp;angular Selection</source>
        <translation>&amp;Selección rectangular</translation>
    </message>
    <message>
        <source>Drag to select. Shift adds, Ctrl subtracts. Drag a selection to move it, with Ctrl to copy it.</source>
        <translation>Arrastra para seleccionar. Mayús suma, Ctrl resta. Arrastrar la selección la mueve; con Ctrl, la copia.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Move a Copy</source>
        <translation>Mover una copia</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Deseleccionar</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Seleccionar</translation>
    </message>
</context>
<context>
    <name>SolverStatus</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Complete the selection</source>
        <translation>Completar la selección</translation>
    </message>
    <message>
        <source>Complete the whole board</source>
        <translation>Completar todo el tablero</translation>
    </message>
    <message>
        <source>Predecessor of the selection</source>
        <translation>Predecesor de la selección</translation>
    </message>
    <message>
        <source>Predecessor of the whole board</source>
        <translation>Predecesor de todo el tablero</translation>
    </message>
    <message>
        <source>Draw or select some.</source>
        <translation>Dibuje o seleccione algunas.</translation>
    </message>
    <message>
        <source>This search is about generation %1.</source>
        <translation>Esta búsqueda se refiere a la generación %1.</translation>
    </message>
    <message>
        <source>Result %1 of %2. Cells: %3.</source>
        <translation>Resultado %1 de %2. Células: %3.</translation>
    </message>
    <message>
        <source>The drawing is complete as it is.</source>
        <translation>El dibujo ya está completo.</translation>
    </message>
    <message>
        <source>Other cells on the board will disturb it.</source>
        <translation>Otras células del tablero lo perturbarán.</translation>
    </message>
    <message>
        <source>Searching… %1 s</source>
        <translation>Buscando… %1 s</translation>
    </message>
    <message>
        <source>Searching for another… %1 s</source>
        <translation>Buscando otro… %1 s</translation>
    </message>
    <message>
        <source>Searching for fewer cells… %1 s</source>
        <translation>Buscando menos células… %1 s</translation>
    </message>
    <message>
        <source>Is there another? %1</source>
        <translation>¿Hay otro? %1</translation>
    </message>
</context>
<context>
    <name>SolverText</name>
    <message>
        <source>predecessor at generation −%1</source>
        <translation>predecesor en la generación −%1</translation>
    </message>
    <message>
        <source>spaceship of period %1 that moves by (%2, %3)</source>
        <translation>nave de periodo %1 que se desplaza (%2, %3)</translation>
    </message>
    <message>
        <source>still life</source>
        <translation>vida estática</translation>
    </message>
    <message>
        <source>oscillator of period %1</source>
        <translation>oscilador de periodo %1</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>margen %1</translation>
    </message>
    <message>
        <source>all phases within %1 × %2 cells</source>
        <translation>todas las fases dentro de %1 × %2 células</translation>
    </message>
    <message>
        <source>within %1 × %2 cells</source>
        <translation>dentro de %1 × %2 células</translation>
    </message>
    <message>
        <source>with the chosen symmetry</source>
        <translation>con la simetría elegida</translation>
    </message>
    <message>
        <source>with the painted cells</source>
        <translation>con las células pintadas</translation>
    </message>
    <message>
        <source>clear of the other cells on the board</source>
        <translation>apartado de las demás células del tablero</translation>
    </message>
    <message>
        <source>The solver takes only rules with two states and the eight nearest neighbors, and their History rules. This rule is of another family.</source>
        <translation>El solucionador solo admite reglas con dos estados y los ocho vecinos más cercanos, y sus reglas History. Esta regla es de otra familia.</translation>
    </message>
    <message>
        <source>The solver does not take rules with B0, since the cells around its box must stay dead.</source>
        <translation>El solucionador no admite reglas con B0, pues las células que rodean su recuadro deben seguir muertas.</translation>
    </message>
    <message>
        <source>The solver works only on a plane or a torus.</source>
        <translation>El solucionador solo funciona en un plano o un toro.</translation>
    </message>
    <message>
        <source>The solver does not take the walls (state 6) of a History rule.</source>
        <translation>El solucionador no admite los muros (estado 6) de una regla History.</translation>
    </message>
    <message>
        <source>There are no live cells to start from.</source>
        <translation>No hay células vivas de las que partir.</translation>
    </message>
    <message>
        <source>A search covers from 1 to %1 generations.</source>
        <translation>Una búsqueda abarca de 1 a %1 generaciones.</translation>
    </message>
    <message>
        <source>A spaceship may move by up to %1 cells in a period.</source>
        <translation>Una nave puede desplazarse hasta %1 células en un periodo.</translation>
    </message>
    <message>
        <source>This is too large for the solver: the box may cover up to %1 cells, summed over all generations.</source>
        <translation>Es demasiado grande para el solucionador: el recuadro puede cubrir hasta %1 células, sumando todas las generaciones.</translation>
    </message>
    <message>
        <source>This is too near the edge of the universe for the solver.</source>
        <translation>Está demasiado cerca del borde del universo para el solucionador.</translation>
    </message>
    <message>
        <source>Found: %1. Cells: %2.</source>
        <translation>Encontrado: %1. Células: %2.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>No other %1 exists (%2).</source>
        <translation>No existe ningún otro resultado: %1 (%2).</translation>
    </message>
    <message>
        <source>None: no such %1 exists (%2).</source>
        <translation>Ninguno: no existe tal %1 (%2).</translation>
    </message>
    <message>
        <source>Unknown: the search reached the memory limit.</source>
        <translation>Desconocido: la búsqueda alcanzó el límite de memoria.</translation>
    </message>
    <message>
        <source>Unknown: the engine did not confirm what the solver found. This is a fault of Chromalife.</source>
        <translation>Desconocido: el motor no confirmó lo que encontró el solucionador. Es un fallo de Chromalife.</translation>
    </message>
    <message>
        <source>Unknown: the search was stopped.</source>
        <translation>Desconocido: se detuvo la búsqueda.</translation>
    </message>
    <message>
        <source>Proved minimal within these bounds.</source>
        <translation>Se ha demostrado que es mínimo dentro de estos límites.</translation>
    </message>
    <message>
        <source>Not proved minimal. %1</source>
        <translation>No se ha demostrado que sea mínimo. %1</translation>
    </message>
    <message>
        <source>with no earlier result flying beside it</source>
        <translation>sin un resultado anterior que vuele a su lado</translation>
    </message>
</context>
<context>
    <name>Speed</name>
    <message numerus="yes">
        <source>%Ln gen/s</source>
        <comment>generations a second</comment>
        <translation>
            <numerusform>%Ln gen./s</numerusform>
            <numerusform>%Ln gen./s</numerusform>
        </translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Al máximo</translation>
    </message>
    <message>
        <source>Leaps of 2%1</source>
        <translation>Saltos de 2%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <comment>steps a second</comment>
        <translation>
            <numerusform>%Ln paso/s</numerusform>
            <numerusform>%Ln pasos/s</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StampOffer</name>
    <message>
        <source>That pattern has no live cells to stamp.</source>
        <translation>Ese patrón no tiene células vivas que estampar.</translation>
    </message>
    <message>
        <source>Adapt the Board to the Stamp</source>
        <translation>Adaptar el tablero al sello</translation>
    </message>
    <message>
        <source>∞</source>
        <translation>∞</translation>
    </message>
    <message>
        <source>The pattern is %1 × %2 cells, but the board is only %3 × %4.</source>
        <translation>El patrón mide %1 × %2 células, pero el tablero solo %3 × %4.</translation>
    </message>
    <message>
        <source>&amp;Enlarge the Board</source>
        <translation>&amp;Ampliar el tablero</translation>
    </message>
    <message>
        <source>&amp;Stamp What Fits</source>
        <translation>&amp;Estampar lo que quepa</translation>
    </message>
    <message>
        <source>The pattern is meant for the rule %1, but this board runs %2.</source>
        <translation>El patrón está pensado para la regla %1, pero este tablero usa %2.</translation>
    </message>
    <message>
        <source>&amp;Change the Board’s Rule</source>
        <translation>&amp;Cambiar la regla del tablero</translation>
    </message>
    <message>
        <source>&amp;Stamp Anyway</source>
        <translation>&amp;Estampar igualmente</translation>
    </message>
    <message>
        <source>Open in a &amp;New Tab</source>
        <translation>Abrir en una pestaña &amp;nueva</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>Pegar en su sitio</translation>
    </message>
    <message>
        <source>None of that pattern’s cells exist under this board’s rule.</source>
        <translation>Ninguna célula de ese patrón existe con la regla de este tablero.</translation>
    </message>
    <message>
        <source>The pattern is meant for its own grid, %1, and may run differently on this board.</source>
        <translation>El patrón está pensado para su propia cuadrícula, %1, y puede evolucionar de otro modo en este tablero.</translation>
    </message>
    <message>
        <source>&amp;Change the Board’s Grid</source>
        <translation>Cambiar la c&amp;uadrícula del tablero</translation>
    </message>
    <message>
        <source>If it is stamped anyway: %1</source>
        <translation>Si se estampa de todos modos: %1</translation>
    </message>
    <message>
        <source>If the board’s rule is changed: %1</source>
        <translation>Si se cambia la regla del tablero: %1</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Estampar</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Stamp</source>
        <translation>Estampar</translation>
    </message>
    <message>
        <source>Click to stamp. X and Y flip, &lt; and &gt; rotate, Ctrl+Space changes the phase. Right-click or Esc ends.</source>
        <translation>Clic estampa. X e Y voltean, &lt; y &gt; giran, Ctrl+Espacio cambia la fase. Clic derecho o Esc termina.</translation>
    </message>
</context>
<context>
    <name>StateWords</name>
    <message>
        <source>Life-like</source>
        <translation>Como Life</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generations</translation>
    </message>
    <message>
        <source>History</source>
        <translation>History</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Super</translation>
    </message>
    <message>
        <source>Investigator</source>
        <translation>Investigator</translation>
    </message>
    <message>
        <source>Larger than Life</source>
        <translation>Larger than Life</translation>
    </message>
    <message>
        <source>Rule table</source>
        <translation>Tabla de reglas</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Rastro</translation>
    </message>
    <message>
        <source>Marked alive</source>
        <translation>Señalada, viva</translation>
    </message>
    <message>
        <source>Marked dead</source>
        <translation>Señalada, muerta</translation>
    </message>
    <message>
        <source>Start alive</source>
        <translation>Viva al inicio</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Muro</translation>
    </message>
    <message>
        <source>Second mark, alive</source>
        <translation>Segunda señal, viva</translation>
    </message>
    <message>
        <source>Second mark, dead</source>
        <translation>Segunda señal, muerta</translation>
    </message>
    <message>
        <source>Alive with trail %1</source>
        <translation>Viva con rastro %1</translation>
    </message>
    <message>
        <source>Trail %1</source>
        <translation>Rastro %1</translation>
    </message>
    <message>
        <source>Hidden label</source>
        <translation>Rótulo oculto</translation>
    </message>
    <message>
        <source>Alive without trail %1</source>
        <translation>Viva sin rastro %1</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>Rótulo %1</translation>
    </message>
    <message>
        <source>Always alive, kills</source>
        <translation>Siempre viva, mata</translation>
    </message>
    <message>
        <source>Always dead, kills</source>
        <translation>Siempre muerta, mata</translation>
    </message>
    <message>
        <source>Always alive</source>
        <translation>Siempre viva</translation>
    </message>
    <message>
        <source>Always dead</source>
        <translation>Siempre muerta</translation>
    </message>
    <message>
        <source>Blinks from alive, kills</source>
        <translation>Parpadea desde viva, mata</translation>
    </message>
    <message>
        <source>Blinks from dead, kills</source>
        <translation>Parpadea desde muerta, mata</translation>
    </message>
    <message>
        <source>Always alive, gives birth</source>
        <translation>Siempre viva, hace nacer</translation>
    </message>
    <message>
        <source>Always dead, gives birth</source>
        <translation>Siempre muerta, hace nacer</translation>
    </message>
    <message>
        <source>Blinks from alive</source>
        <translation>Parpadea desde viva</translation>
    </message>
    <message>
        <source>Blinks from dead</source>
        <translation>Parpadea desde muerta</translation>
    </message>
    <message>
        <source>Blinks from alive, gives birth</source>
        <translation>Parpadea desde viva, hace nacer</translation>
    </message>
    <message>
        <source>Blinks from dead, gives birth</source>
        <translation>Parpadea desde muerta, hace nacer</translation>
    </message>
    <message>
        <source>Flips its neighbors</source>
        <translation>Invierte a sus vecinas</translation>
    </message>
    <message>
        <source>Helps births</source>
        <translation>Ayuda a nacer</translation>
    </message>
    <message>
        <source>Helps births, kills</source>
        <translation>Ayuda a nacer, mata</translation>
    </message>
    <message>
        <source>Alive to dead cells</source>
        <translation>Viva para las muertas</translation>
    </message>
    <message>
        <source>Alive to live cells</source>
        <translation>Viva para las vivas</translation>
    </message>
    <message>
        <source>Blinks from alive to dead cells</source>
        <translation>Parpadea desde viva para las muertas</translation>
    </message>
    <message>
        <source>Blinks from alive to live cells</source>
        <translation>Parpadea desde viva para las vivas</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Vacía</translation>
    </message>
    <message>
        <source>Electron head</source>
        <translation>Cabeza de electrón</translation>
    </message>
    <message>
        <source>Electron tail</source>
        <translation>Cola de electrón</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Cable</translation>
    </message>
    <message>
        <source>Ant facing north</source>
        <translation>Hormiga hacia el norte</translation>
    </message>
    <message>
        <source>Ant facing east</source>
        <translation>Hormiga hacia el este</translation>
    </message>
    <message>
        <source>Ant facing south</source>
        <translation>Hormiga hacia el sur</translation>
    </message>
    <message>
        <source>Ant facing west</source>
        <translation>Hormiga hacia el oeste</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Pintada</translation>
    </message>
    <message>
        <source>%1, on paint</source>
        <translation>%1, sobre pintura</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Estado %1</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Muerta</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Viva</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>Moribunda</translation>
    </message>
    <message>
        <source>Dying %1</source>
        <translation>Moribunda %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>%1 states (%2 cells in all)</source>
        <translation>%1 estados (%2 células en total)</translation>
    </message>
    <message>
        <source>Cells that are removed: %1.</source>
        <translation>Células que se eliminan: %1.</translation>
    </message>
    <message>
        <source>Cells that become “%1”: %2.</source>
        <translation>Células que pasan a «%1»: %2.</translation>
    </message>
    <message>
        <source>Cells lose their colors, because this rule colors them by state.</source>
        <translation>Las células pierden sus colores, porque esta regla las colorea por estado.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
</context>
<context>
    <name>StepSizeDialog</name>
    <message>
        <source>Step Size</source>
        <translation>Tamaño del paso</translation>
    </message>
    <message>
        <source>&amp;Generations in a step:</source>
        <translation>&amp;Generaciones por paso:</translation>
    </message>
    <message>
        <source>A run shows only every step. With its period as the step, a gun seems to stand still.</source>
        <translation>La ejecución solo muestra cada paso. Con su periodo como paso, un cañón parece quieto.</translation>
    </message>
    <message>
        <source>Type a whole number from 1 to 2^62, such as 30, 1e6 or 2^10.</source>
        <translation>Escribe un número entero de 1 a 2^62, como 30, 1e6 o 2^10.</translation>
    </message>
</context>
<context>
    <name>SymmetryCenterTool</name>
    <message>
        <source>Center of Sy&amp;mmetry</source>
        <translation>&amp;Centro de simetría</translation>
    </message>
    <message>
        <source>Click the middle, an edge or a corner of a cell to put the center of symmetry there.</source>
        <translation>Haz clic en el centro, un lado o una esquina de una célula para situar ahí el centro de simetría.</translation>
    </message>
</context>
<context>
    <name>TimeText</name>
    <message>
        <source>Everything died out at generation %1.</source>
        <translation>Todo se extinguió en la generación %1.</translation>
    </message>
    <message>
        <source>Settled at generation %1 with period %2, until the next mutation.</source>
        <translation>Estable desde la generación %1 con período %2, hasta la próxima mutación.</translation>
    </message>
    <message>
        <source>Settled at generation %1 with period %2.</source>
        <translation>Estable desde la generación %1 con período %2.</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Rama %1</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Todo el tablero</translation>
    </message>
    <message>
        <source>Mutation %L1%</source>
        <translation>Mutación %L1 %</translation>
    </message>
    <message>
        <source>Mutation off</source>
        <translation>Sin mutación</translation>
    </message>
    <message>
        <source>%1 drawn</source>
        <translation>%1 dibujadas</translation>
    </message>
    <message>
        <source>%1 erased</source>
        <translation>%1 borradas</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>The operation was canceled.</source>
        <translation>Se canceló la operación.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>The pattern has reached the edge of the universe, 2^62 cells from the origin.</source>
        <translation>El patrón ha llegado al borde del universo, a 2^62 células del origen.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>No se puede leer el archivo.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>The file cannot be written.</source>
        <translation>No se puede escribir el archivo.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>No se puede escribir el archivo: %1.</translation>
    </message>
    <message>
        <source>The name does not say which format to write. End it in one of %1; a further .gz compresses the file.</source>
        <translation>El nombre no indica qué formato escribir. Usa una de las extensiones %1; añadir .gz comprime el archivo.</translation>
    </message>
    <message>
        <source>This format can be opened but not written. Use RLE (.rle) instead.</source>
        <translation>Este formato se puede abrir, pero no escribir. Usa RLE (.rle) en su lugar.</translation>
    </message>
    <message>
        <source>“%1” is not a rule. Write the neighbor counts for birth and survival, as in B3/S23.</source>
        <translation>«%1» no es una regla. Escribe los números de vecinas para nacer y sobrevivir, como en B3/S23.</translation>
    </message>
    <message>
        <source>The rule “%1” counts more neighbors than a cell has: 8, or 6 with H, or 4 with V.</source>
        <translation>La regla «%1» cuenta más vecinas de las que tiene una célula: 8, o 6 con H, o 4 con V.</translation>
    </message>
    <message>
        <source>The rule “%1” has a letter that Hensel’s notation does not allow in that place.</source>
        <translation>La regla «%1» tiene una letra que la notación de Hensel no admite en ese lugar.</translation>
    </message>
    <message>
        <source>“%1” is not a MAP rule, which has 86, 22 or 6 base64 characters after “MAP”.</source>
        <translation>«%1» no es una regla MAP, que lleva 86, 22 o 6 caracteres base64 tras «MAP».</translation>
    </message>
    <message>
        <source>“%1” is not a grid. Examples are :P30,20, :T30,20, :T30+5,20, :K30*,20, :C30,20 and :S30, with sides of up to two billion cells.</source>
        <translation>«%1» no es una cuadrícula. Algunos ejemplos son :P30,20, :T30,20, :T30+5,20, :K30*,20, :C30,20 y :S30, con lados de hasta dos mil millones de células.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>The file ends before any cells. It may have been cut short.</source>
        <translation>El archivo termina antes de la primera célula. Puede que esté incompleto.</translation>
    </message>
    <message>
        <source>This is not a pattern in any known format. It starts with “%1”.</source>
        <translation>Esto no es un patrón en ningún formato conocido. Empieza por «%1».</translation>
    </message>
    <message>
        <source>This is a web page (HTML or XML), not a pattern. Download the raw file, or copy the pattern’s text.</source>
        <translation>Esto es una página web (HTML o XML), no un patrón. Descarga el archivo original o copia el texto del patrón.</translation>
    </message>
    <message>
        <source>The compressed data ends early. The file may not have been downloaded completely.</source>
        <translation>Los datos comprimidos terminan antes de tiempo. Puede que el archivo no se haya descargado por completo.</translation>
    </message>
    <message>
        <source>The compressed data is damaged.</source>
        <translation>Los datos comprimidos están dañados.</translation>
    </message>
    <message>
        <source>The header “%1” is malformed or out of place.</source>
        <translation>La cabecera «%1» está mal formada o fuera de lugar.</translation>
    </message>
    <message>
        <source>The character “%1” does not belong among the cells.</source>
        <translation>El carácter «%1» no puede ir entre las células.</translation>
    </message>
    <message>
        <source>“%1” is not a valid macrocell node.</source>
        <translation>«%1» no es un nodo macrocell válido.</translation>
    </message>
    <message>
        <source>Node %1 is used before it is defined.</source>
        <translation>El nodo %1 se usa antes de definirse.</translation>
    </message>
    <message>
        <source>“%1” is not a position: two whole numbers, x and y, within ±2^62.</source>
        <translation>«%1» no es una posición: dos números enteros, x e y, dentro de ±2^62.</translation>
    </message>
    <message>
        <source>The apgcode “%1” does not contain its cells. Only codes that start with xs, xp or xq do.</source>
        <translation>El apgcode «%1» no contiene sus células. Solo las contienen los códigos que empiezan por xs, xp o xq.</translation>
    </message>
    <message>
        <source>The rows differ in length: %1 on this line, but %2 on the others.</source>
        <translation>Las filas tienen distinta longitud: %1 en esta línea, pero %2 en las demás.</translation>
    </message>
    <message>
        <source>This has numbers other than 0 and 1, and looks like a list of coordinates. If it is, put the line “#Life 1.06” above it.</source>
        <translation>Contiene números distintos de 0 y 1, y parece una lista de coordenadas. Si lo es, pon encima la línea «#Life 1.06».</translation>
    </message>
    <message>
        <source>The empty line above this one may divide several boards. Keep just one, or remove the empty lines.</source>
        <translation>La línea vacía anterior a esta quizá separe varios tableros. Deja solo uno o quita las líneas vacías.</translation>
    </message>
    <message>
        <source>“%1” is not a cell, which must be 0 or 1.</source>
        <translation>«%1» no es una célula: debe ser 0 o 1.</translation>
    </message>
    <message>
        <source>“%1” stands among the rows of cells, but is not one.</source>
        <translation>«%1» está entre las filas de células, pero no es una de ellas.</translation>
    </message>
    <message>
        <source>The picture is damaged, cut short or of an unusual kind.</source>
        <translation>La imagen está dañada, incompleta o es de un tipo poco habitual.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short (%1).</source>
        <translation>La imagen está dañada o incompleta (%1).</translation>
    </message>
    <message>
        <source>The cells reach beyond the edge of the universe, 2^62 cells from the origin.</source>
        <translation>Las células sobrepasan el borde del universo, a 2^62 células del origen.</translation>
    </message>
    <message>
        <source>The pattern takes more than the limit of %1 MB, uncompressed.</source>
        <translation>Sin comprimir, el patrón supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>The pattern has too many cells: they would take more than the limit of about 1 GB of memory.</source>
        <translation>El patrón tiene demasiadas células: superarían el límite de aproximadamente 1 GB de memoria.</translation>
    </message>
    <message>
        <source>There are more comment lines than the limit of %1.</source>
        <translation>Las líneas de comentario superan el límite de %1.</translation>
    </message>
    <message>
        <source>The macrocell tree is too deep: its cells must lie within 2^62 of the origin.</source>
        <translation>El árbol macrocell es demasiado profundo: sus células deben estar como máximo a 2^62 del origen.</translation>
    </message>
    <message>
        <source>The picture or board is larger than the limit of %1 cells in all and %2 on a side.</source>
        <translation>La imagen o el tablero supera el límite de %1 células en total y %2 de lado.</translation>
    </message>
    <message>
        <source>The number %1 is beyond the limit of 2^62.</source>
        <translation>El número %1 supera el límite de 2^62.</translation>
    </message>
    <message>
        <source>The board is too large for this format. Save it as macrocell (.mc) instead.</source>
        <translation>El tablero es demasiado grande para este formato. Guárdalo como macrocell (.mc).</translation>
    </message>
    <message>
        <source>The pattern has no proper end, so the file may have been cut short.</source>
        <translation>El patrón no termina correctamente; puede que el archivo esté incompleto.</translation>
    </message>
    <message>
        <source>The pattern is larger than its header says. All of its cells were kept.</source>
        <translation>El patrón es mayor de lo que indica su cabecera. Se conservaron todas sus células.</translation>
    </message>
    <message>
        <source>“%1” is not the size of the board below it, and was ignored.</source>
        <translation>«%1» no es el tamaño del tablero que le sigue, y se ignoró.</translation>
    </message>
    <message>
        <source>Only the live cells were kept; the history and marks were dropped.</source>
        <translation>Solo se conservaron las células vivas; se descartaron el historial y las marcas.</translation>
    </message>
    <message>
        <source>One cell lay outside the grid and was dropped.</source>
        <translation>Una célula quedaba fuera de la cuadrícula y se descartó.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cells lay outside the grid and were dropped.</source>
        <translation>
            <numerusform>%Ln célula quedaba fuera de la cuadrícula y se descartó.</numerusform>
            <numerusform>%Ln células quedaban fuera de la cuadrícula y se descartaron.</numerusform>
        </translation>
    </message>
    <message>
        <source>Billions of cells lay outside the grid and were dropped.</source>
        <translation>Miles de millones de células quedaban fuera de la cuadrícula y se descartaron.</translation>
    </message>
    <message>
        <source>The cells have changed since their colors were saved, so they are white.</source>
        <translation>Las células han cambiado desde que se guardaron sus colores, así que son blancas.</translation>
    </message>
    <message>
        <source>The comment lines that hold colors and mutation are damaged, and some were ignored.</source>
        <translation>Las líneas de comentario con los colores y la mutación están dañadas, y algunas se ignoraron.</translation>
    </message>
    <message>
        <source>The colors and mutation were saved by a newer version of Chromalife, and were ignored.</source>
        <translation>Los colores y la mutación se guardaron con una versión más reciente de Chromalife, y se ignoraron.</translation>
    </message>
    <message>
        <source>There are several patterns, and only the first was opened.</source>
        <translation>Hay varios patrones, y solo se abrió el primero.</translation>
    </message>
    <message>
        <source>The colors will be lost.</source>
        <translation>Se perderán los colores.</translation>
    </message>
    <message>
        <source>The rule will be lost.</source>
        <translation>Se perderá la regla.</translation>
    </message>
    <message>
        <source>The board will open with different edges.</source>
        <translation>El tablero se abrirá con otros bordes.</translation>
    </message>
    <message>
        <source>The position will be lost.</source>
        <translation>Se perderá la posición.</translation>
    </message>
    <message>
        <source>The generation number will be lost.</source>
        <translation>Se perderá el número de generación.</translation>
    </message>
    <message>
        <source>The mutation rate and seed will be lost.</source>
        <translation>Se perderán la tasa de mutación y la semilla.</translation>
    </message>
    <message>
        <source>The name, author and comments will be lost.</source>
        <translation>Se perderán el nombre, el autor y los comentarios.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>Rule table “%1”</source>
        <translation>Tabla de reglas «%1»</translation>
    </message>
    <message>
        <source>“%1” gives birth in empty space (B0), which needs a rule with two states. History, Super and Investigator also allow it if cells survive with every neighbor alive.</source>
        <translation>«%1» hace nacer en el espacio vacío (B0), lo que exige una regla de dos estados. History, Super e Investigator también lo permiten si las células sobreviven con todas las vecinas vivas.</translation>
    </message>
    <message>
        <source>“%1” is not a Generations rule. Write survival, birth and 2 to 256 states, as in 345/2/4.</source>
        <translation>«%1» no es una regla Generations. Escribe supervivencia, nacimiento y de 2 a 256 estados, como en 345/2/4.</translation>
    </message>
    <message>
        <source>“%1” is not a Larger than Life rule. Write it like R5,C0,S33-57,B34-45, with counts that its neighborhood can reach.</source>
        <translation>«%1» no es una regla Larger than Life. Escríbela como R5,C0,S33-57,B34-45, con cantidades que su vecindad pueda alcanzar.</translation>
    </message>
    <message>
        <source>No rule is known by the name “%1”. If it is a rule table, put %1.rule beside the pattern or in %2.</source>
        <translation>No se conoce ninguna regla llamada «%1». Si es una tabla de reglas, pon %1.rule junto al patrón o en %2.</translation>
    </message>
    <message>
        <source>%1 files cannot be opened. Use a pattern file, a CSV file, or a PNG, JPEG, GIF, BMP or Netpbm picture.</source>
        <translation>No se pueden abrir archivos %1. Usa un archivo de patrón, un CSV o una imagen PNG, JPEG, GIF, BMP o Netpbm.</translation>
    </message>
    <message>
        <source>A cell has the state %1, which the rule does not have.</source>
        <translation>Una célula tiene el estado %1, que la regla no tiene.</translation>
    </message>
    <message>
        <source>The MCell game “%1” is not supported.</source>
        <translation>El juego de MCell «%1» no es compatible.</translation>
    </message>
    <message>
        <source>The range of “%1” is beyond the limit of 500, or 250 with NL and 50 with NG.</source>
        <translation>El alcance de «%1» supera el límite de 500, o 250 con NL y 50 con NG.</translation>
    </message>
    <message>
        <source>The rule “%1…” is longer than the limit of 300,000 characters.</source>
        <translation>La regla «%1…» supera el límite de 300.000 caracteres.</translation>
    </message>
    <message>
        <source>Larger than Life runs only on a plane or a plain torus, not on “%1”.</source>
        <translation>Larger than Life solo funciona en un plano o un toro simple, no en «%1».</translation>
    </message>
    <message>
        <source>“%1” is an isotropic hexagonal rule. Those are not supported.</source>
        <translation>«%1» es una regla hexagonal isótropa. No son compatibles.</translation>
    </message>
    <message>
        <source>“%1” is a rule for triangular cells. Those are supported only in Larger than Life’s notation, with NL.</source>
        <translation>«%1» es una regla para células triangulares. Solo se admiten en la notación de Larger than Life, con NL.</translation>
    </message>
    <message>
        <source>“%1” is a Margolus or partitioned rule. Those are supported only as rule tables.</source>
        <translation>«%1» es una regla de Margolus o particionada. Solo se admiten como tablas de reglas.</translation>
    </message>
    <message>
        <source>“%1” alternates between two rules. That is not supported.</source>
        <translation>«%1» alterna entre dos reglas. Eso no es compatible.</translation>
    </message>
    <message>
        <source>“%1” is a three-dimensional rule. Those are not supported.</source>
        <translation>«%1» es una regla tridimensional. No son compatibles.</translation>
    </message>
    <message>
        <source>“%1” belongs to von Neumann’s 29-state family, which is not supported.</source>
        <translation>«%1» pertenece a la familia de 29 estados de von Neumann, que no es compatible.</translation>
    </message>
    <message>
        <source>A rule file must start with @RULE and the rule’s name.</source>
        <translation>Un archivo de regla debe empezar con @RULE y el nombre de la regla.</translation>
    </message>
    <message>
        <source>There is no @TABLE or @TREE section.</source>
        <translation>No hay ninguna sección @TABLE ni @TREE.</translation>
    </message>
    <message>
        <source>“%1” must be given before this point.</source>
        <translation>«%1» debe indicarse antes de este punto.</translation>
    </message>
    <message>
        <source>“%1” is not a valid setting here.</source>
        <translation>«%1» no es un ajuste válido aquí.</translation>
    </message>
    <message>
        <source>The neighborhood has no symmetry called “%1”.</source>
        <translation>La vecindad no tiene ninguna simetría llamada «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a variable. Write it like var a={0,1,2}.</source>
        <translation>«%1» no es una variable. Escríbela como var a={0,1,2}.</translation>
    </message>
    <message>
        <source>“%1” is neither one of the table’s states nor a variable defined above.</source>
        <translation>«%1» no es un estado de la tabla ni una variable definida antes.</translation>
    </message>
    <message>
        <source>The transition has %1 entries, but the neighborhood needs %2.</source>
        <translation>La transición tiene %1 entradas, pero la vecindad necesita %2.</translation>
    </message>
    <message>
        <source>The new state “%1” is a variable that is not among the transition’s inputs.</source>
        <translation>El nuevo estado «%1» es una variable que no está entre las entradas de la transición.</translation>
    </message>
    <message>
        <source>“%1” is not a valid node: it needs a level, and for each state a new state or an earlier node of the level below.</source>
        <translation>«%1» no es un nodo válido: necesita un nivel y, por cada estado, un estado nuevo o un nodo anterior del nivel inferior.</translation>
    </message>
    <message>
        <source>The tree does not have as many nodes as num_nodes says, or does not end in its root.</source>
        <translation>El árbol no tiene tantos nodos como dice num_nodes, o no termina en su raíz.</translation>
    </message>
    <message>
        <source>A cell is born in empty space, which a rule table may not do.</source>
        <translation>Nace una célula en el espacio vacío, algo que una tabla de reglas no puede hacer.</translation>
    </message>
    <message>
        <source>The table is beyond the limits of 32 MB of text and 8 million decisions.</source>
        <translation>La tabla supera los límites de 32 MB de texto y 8 millones de decisiones.</translation>
    </message>
    <message>
        <source>The zip archive is damaged, encrypted or cut short (%1).</source>
        <translation>El archivo zip está dañado, cifrado o incompleto (%1).</translation>
    </message>
    <message>
        <source>The archive holds more than the limit of %1 files.</source>
        <translation>El archivo comprimido supera el límite de %1 archivos.</translation>
    </message>
    <message>
        <source>The archive holds no pattern that can be opened.</source>
        <translation>El archivo comprimido no contiene ningún patrón que se pueda abrir.</translation>
    </message>
    <message>
        <source>This is a script, not a pattern.</source>
        <translation>Esto es un script, no un patrón.</translation>
    </message>
    <message>
        <source>The project is damaged: its zip archive is cut short or broken.</source>
        <translation>El proyecto está dañado: su archivo zip está incompleto o roto.</translation>
    </message>
    <message>
        <source>The project is damaged: %1 is missing from it.</source>
        <translation>El proyecto está dañado: le falta %1.</translation>
    </message>
    <message>
        <source>The project is damaged: %1 in it cannot be read.</source>
        <translation>El proyecto está dañado: no se puede leer %1.</translation>
    </message>
    <message>
        <source>The project is damaged: “%1” in its index is missing or wrong.</source>
        <translation>El proyecto está dañado: «%1» falta en su índice o es incorrecto.</translation>
    </message>
    <message>
        <source>The project was saved by a later version of Chromalife, in format %1. Update Chromalife to open it.</source>
        <translation>El proyecto se guardó con una versión posterior de Chromalife, en el formato %1. Actualiza Chromalife para abrirlo.</translation>
    </message>
    <message>
        <source>The project has too many boards, or is too large once unpacked.</source>
        <translation>El proyecto tiene demasiados tableros o es demasiado grande al descomprimirlo.</translation>
    </message>
    <message>
        <source>The region lies outside the board, which is %1 as X,Y,W,H.</source>
        <translation>La región queda fuera del tablero, que es %1 como X,Y,W,H.</translation>
    </message>
    <message>
        <source>The list is malformed or cut short.</source>
        <translation>La lista está mal formada o incompleta.</translation>
    </message>
    <message>
        <source>The list holds no board: no rows of cells, colors or coordinates.</source>
        <translation>La lista no contiene ningún tablero: ni filas de células, ni colores, ni coordenadas.</translation>
    </message>
    <message>
        <source>Row %1 of the list has %2 cells, but the first has %3.</source>
        <translation>La fila %1 de la lista tiene %2 células, pero la primera tiene %3.</translation>
    </message>
    <message>
        <source>“%1” is a third symbol, but a cell is either dead or alive.</source>
        <translation>«%1» es un tercer símbolo, pero una célula está viva o muerta.</translation>
    </message>
    <message>
        <source>The board that starts here differs in size from the first.</source>
        <translation>El tablero que empieza aquí tiene otro tamaño que el primero.</translation>
    </message>
    <message>
        <source>“%1” was taken for the live cells, since it is the rarer symbol.</source>
        <translation>Se tomó «%1» por las células vivas, al ser el símbolo menos frecuente.</translation>
    </message>
    <message>
        <source>The pairs were read as x and y. They may be row and column instead.</source>
        <translation>Los pares se leyeron como x e y. Podrían ser fila y columna.</translation>
    </message>
    <message>
        <source>“%1” was taken for the board’s size. If it is a cell, move it to the end of the list.</source>
        <translation>Se tomó «%1» por el tamaño del tablero. Si es una célula, muévela al final de la lista.</translation>
    </message>
    <message>
        <source>Most of the picture is white, and white is alive; only black is dead.</source>
        <translation>La imagen es casi toda blanca, y el blanco está vivo; solo el negro está muerto.</translation>
    </message>
    <message>
        <source>The labels will be lost.</source>
        <translation>Se perderán las etiquetas.</translation>
    </message>
    <message>
        <source>Only the live cells will be kept, without states or marks.</source>
        <translation>Solo se conservarán las células vivas, sin estados ni señales.</translation>
    </message>
    <message>
        <source>The rule’s table will not be in the file, so the file will open only where that table can be found.</source>
        <translation>La tabla de la regla no estará en el archivo, así que solo se abrirá donde se encuentre esa tabla.</translation>
    </message>
    <message>
        <source>The board was taken to be %1 cells, but its cells may be two characters wide, or its rows may have lost their last spaces. To settle it, put its rows and columns, such as “5 7”, on a line above it.</source>
        <translation>El tablero se ha tomado como de %1 células, pero sus células podrían tener dos caracteres de ancho, o sus filas podrían haber perdido los últimos espacios. Para aclararlo, ponga sus filas y columnas, como «5 7», en una línea encima.</translation>
    </message>
    <message>
        <source>The 0 and the 1 that start the rows were taken for cells. If they are row numbers, remove them.</source>
        <translation>El 0 y el 1 al principio de las filas se tomaron por células. Si son números de fila, quítalos.</translation>
    </message>
    <message>
        <source>The 0 and the 1 at the top were taken for cells. If they are column numbers, remove that line.</source>
        <translation>El 0 y el 1 de arriba se tomaron por células. Si son números de columna, quita esa línea.</translation>
    </message>
    <message>
        <source>The empty lines were taken for rows of dead cells. If they are only spacing, remove them.</source>
        <translation>Las líneas vacías se tomaron por filas de células muertas. Si solo sirven de espaciado, quítalas.</translation>
    </message>
    <message>
        <source>The empty lines were taken for spacing. If they are rows, fill them with dead cells.</source>
        <translation>Las líneas vacías se tomaron por espaciado. Si son filas, rellénalas con células muertas.</translation>
    </message>
</context>
<context>
    <name>chromalife::ActionRegistry</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Selección</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>Si&amp;mulación</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Work&amp;bench</source>
        <translation>&amp;Taller</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>Ve&amp;ntana</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>S&amp;cripts</source>
        <translation>S&amp;cripts</translation>
    </message>
</context>
<context>
    <name>chromalife::AnalysisPanel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Behavior</source>
        <translation>Evolución</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>Censo</translation>
    </message>
    <message>
        <source>Go to Where It Settles</source>
        <translation>Ir al estado estable</translation>
    </message>
    <message>
        <source>&amp;Identify</source>
        <translation>&amp;Identificar</translation>
    </message>
    <message>
        <source>&amp;Census</source>
        <translation>&amp;Censo</translation>
    </message>
    <message>
        <source>The pattern that was analyzed</source>
        <translation>El patrón analizado</translation>
    </message>
    <message>
        <source>Apgcode</source>
        <translation>Apgcode</translation>
    </message>
    <message>
        <source>The apgcode, under which Catagolue and LifeWiki list this object</source>
        <translation>El apgcode con el que Catagolue y LifeWiki registran este objeto</translation>
    </message>
    <message>
        <source>Progress toward the limit of the analysis</source>
        <translation>Progreso hacia el límite del análisis</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Running a copy…</source>
        <translation>Ejecutando una copia…</translation>
    </message>
    <message>
        <source>Identify says what the selection or the board is.

Census runs a copy until it settles, and lists what is left.</source>
        <translation>«Identificar» dice qué es la selección o el tablero.

«Censo» ejecuta una copia hasta que se estabiliza y enumera lo que queda.</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La selección</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>El tablero</translation>
    </message>
    <message>
        <source>The board has been edited since.</source>
        <translation>El tablero se ha editado desde entonces.</translation>
    </message>
    <message>
        <source>Mutation was left out.</source>
        <translation>No se tuvo en cuenta la mutación.</translation>
    </message>
    <message>
        <source>The highlight shows where they will be.</source>
        <translation>El resaltado muestra dónde estarán.</translation>
    </message>
    <message>
        <source>Analyzed at generation %1.</source>
        <translation>Analizado en la generación %1.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Step by This Period</source>
        <translation>Avanzar con este periodo</translation>
    </message>
    <message>
        <source>Census as It S&amp;tands</source>
        <translation>Censo &amp;tal como está</translation>
    </message>
</context>
<context>
    <name>chromalife::Autosaver</name>
    <message>
        <source>Autosave failed, so a crash would lose your latest changes. %1</source>
        <translation>Falló el guardado automático, así que perderías tus últimos cambios en un cierre inesperado. %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>• %1, from %2</source>
        <translation>• %1, del %2</translation>
    </message>
    <message numerus="yes">
        <source>• and %Ln more</source>
        <translation>
            <numerusform>• y %Ln más</numerusform>
            <numerusform>• y %Ln más</numerusform>
        </translation>
    </message>
    <message>
        <source>Recovering %1…</source>
        <translation>Recuperando %1…</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Descartar</translation>
    </message>
    <message>
        <source>Chromalife has kept work that was unsaved when it last ended:

%1

If you cancel, it will be offered again next time.</source>
        <translation>Chromalife conservó trabajo que estaba sin guardar cuando terminó:

%1

Si cancelas, se ofrecerá de nuevo la próxima vez.</translation>
    </message>
    <message>
        <source>“%1” could not be recovered. %2

Its files are kept in %3.</source>
        <translation>No se pudo recuperar «%1». %2

Sus archivos se conservan en %3.</translation>
    </message>
    <message>
        <source>The autosave’s index was lost, and with it the rule and the order of the edits. Each board that could be read is a branch of this document.</source>
        <translation>Se perdió el índice del autoguardado, y con él la regla y el orden de los cambios. Cada tablero que se pudo leer es una rama de este documento.</translation>
    </message>
</context>
<context>
    <name>chromalife::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ocultar</translation>
    </message>
</context>
<context>
    <name>chromalife::BoardAlone</name>
    <message>
        <source>The &amp;Board Alone</source>
        <translation>Solo el &amp;tablero</translation>
    </message>
    <message>
        <source>%1 brings the menus and panels back.</source>
        <translation>%1 devuelve los menús y los paneles.</translation>
    </message>
</context>
<context>
    <name>chromalife::BoardStatus</name>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
</context>
<context>
    <name>chromalife::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>The Tools menu has commands for painting with the keyboard.</source>
        <translation>El menú Herramientas tiene comandos para pintar con el teclado.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Desplazar</translation>
    </message>
</context>
<context>
    <name>chromalife::BookmarkModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>Rename Bookmark</source>
        <translation>Renombrar marca</translation>
    </message>
    <message>
        <source>Remove Bookmark</source>
        <translation>Quitar marca</translation>
    </message>
</context>
<context>
    <name>chromalife::BookmarkPanel</name>
    <message>
        <source>Bookmarks</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Bookmark a generation to come back to it with one click.</source>
        <translation>Marca una generación para volver a ella con un clic.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
</context>
<context>
    <name>chromalife::BranchModel</name>
    <message>
        <source>&amp;Compare with the Current Branch</source>
        <translation>&amp;Comparar con la rama actual</translation>
    </message>
    <message>
        <source>&amp;Delete Branch</source>
        <translation>&amp;Borrar rama</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Renombrar</translation>
    </message>
    <message>
        <source>Carry Its &amp;Edits Over to the Current Branch</source>
        <translation>&amp;Llevar sus cambios a la rama actual</translation>
    </message>
    <message>
        <source>Carry Edits Over</source>
        <translation>Traer los cambios</translation>
    </message>
    <message>
        <source>Rename Branch</source>
        <translation>Renombrar rama</translation>
    </message>
    <message>
        <source>Switch Branch</source>
        <translation>Cambiar de rama</translation>
    </message>
    <message>
        <source>comparing…</source>
        <translation>comparando…</translation>
    </message>
    <message>
        <source>%1 differ</source>
        <comment>cells</comment>
        <translation>%1 difieren</translation>
    </message>
    <message>
        <source>same cells</source>
        <translation>mismas células</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) differ</source>
        <translation>
            <numerusform>%Ln célula difiere</numerusform>
            <numerusform>%Ln células difieren</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edit(s)</source>
        <translation>
            <numerusform>%Ln cambio</numerusform>
            <numerusform>%Ln cambios</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Branch</source>
        <translation>Borrar rama</translation>
    </message>
    <message>
        <source>Restore Branch</source>
        <translation>Restaurar rama</translation>
    </message>
    <message>
        <source>“%1” is deleted.</source>
        <translation>Se borró «%1».</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
</context>
<context>
    <name>chromalife::BranchPanel</name>
    <message>
        <source>Branches</source>
        <translation>Ramas</translation>
    </message>
    <message>
        <source>Edits of the current branch</source>
        <translation>Cambios de la rama actual</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>Branches and their edits</source>
        <translation>Ramas y sus cambios</translation>
    </message>
</context>
<context>
    <name>chromalife::ChartPanel</name>
    <message>
        <source>&amp;Births and Deaths</source>
        <translation>&amp;Nacimientos y muertes</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Scale</source>
        <translation>Escala &amp;logarítmica</translation>
    </message>
    <message>
        <source>Mix of &amp;Hues</source>
        <translation>Mezcla de &amp;tonos</translation>
    </message>
    <message>
        <source>&amp;Replaced Future</source>
        <translation>&amp;Futuro reemplazado</translation>
    </message>
    <message>
        <source>Export Numbers as &amp;CSV…</source>
        <translation>Exportar datos como &amp;CSV…</translation>
    </message>
    <message>
        <source>Export Picture as &amp;PNG…</source>
        <translation>Exportar imagen como &amp;PNG…</translation>
    </message>
    <message>
        <source>Chart options</source>
        <translation>Opciones del gráfico</translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation>Exportar el gráfico</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>Mostrar toda la simulación</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>Tablas CSV (*.csv)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>Imágenes PNG (*.png)</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Exportar gráfico</translation>
    </message>
    <message>
        <source>population</source>
        <comment>a file name</comment>
        <translation>población</translation>
    </message>
    <message>
        <source>Each &amp;State</source>
        <translation>Cada &amp;estado</translation>
    </message>
    <message>
        <source>Expand the chart</source>
        <translation>Ampliar el gráfico</translation>
    </message>
    <message>
        <source>Collapse the chart</source>
        <translation>Contraer el gráfico</translation>
    </message>
    <message>
        <source>“%1” already exists. Do you want to replace it?</source>
        <translation>«%1» ya existe. ¿Quieres reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
</context>
<context>
    <name>chromalife::ChartSource</name>
    <message>
        <source>Generation %1</source>
        <translation>Generación %1</translation>
    </message>
    <message>
        <source>Generations %1–%2</source>
        <translation>Generaciones %1–%2</translation>
    </message>
    <message>
        <source>Births %1, deaths %2</source>
        <translation>Nacimientos %1, muertes %2</translation>
    </message>
    <message>
        <source>A cell mutated</source>
        <translation>Mutó una célula</translation>
    </message>
    <message>
        <source>Edited here</source>
        <translation>Editado aquí</translation>
    </message>
    <message>
        <source>Bookmark: %1</source>
        <translation>Marca: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Live cells</source>
        <translation>Células vivas</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Población</translation>
    </message>
    <message>
        <source>Replaced future</source>
        <translation>Futuro reemplazado</translation>
    </message>
</context>
<context>
    <name>chromalife::ChartView</name>
    <message>
        <source>Population chart</source>
        <translation>Gráfico de población</translation>
    </message>
    <message>
        <source>Click or drag to go to a generation. The wheel zooms, and the right button pans.</source>
        <translation>Haz clic o arrastra para ir a una generación. La rueda hace zoom y el botón derecho desplaza.</translation>
    </message>
</context>
<context>
    <name>chromalife::CheckWindow</name>
    <message>
        <source>The edges are meant to &amp;wrap</source>
        <translation>Los &amp;bordes deben estar unidos</translation>
    </message>
    <message>
        <source>The other &amp;symbol is alive</source>
        <translation>El otro &amp;símbolo está vivo</translation>
    </message>
    <message>
        <source>&amp;y comes first</source>
        <translation>&amp;y va primero</translation>
    </message>
    <message>
        <source>Check My Program</source>
        <translation>Comprobar mi programa</translation>
    </message>
    <message>
        <source>&amp;Open Output…</source>
        <translation>&amp;Abrir salida…</translation>
    </message>
    <message>
        <source>Paste O&amp;utput</source>
        <translation>&amp;Pegar salida</translation>
    </message>
    <message>
        <source>&amp;Rule:</source>
        <translation>&amp;Regla:</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Open or paste what your own Life program printed.</source>
        <translation>Abre o pega lo que imprimió tu propio programa de Life.</translation>
    </message>
    <message>
        <source>It should print the starting board and each generation after it. Headings between the boards are fine.</source>
        <translation>Debe imprimir el tablero inicial y cada generación posterior. Puede haber títulos entre los tableros.</translation>
    </message>
    <message>
        <source>Check My Program: %1</source>
        <translation>Comprobar mi programa: %1</translation>
    </message>
    <message>
        <source>Reading the boards…</source>
        <translation>Leyendo los tableros…</translation>
    </message>
    <message>
        <source>Open Output</source>
        <translation>Abrir salida</translation>
    </message>
    <message>
        <source>Checking the boards…</source>
        <translation>Comprobando los tableros…</translation>
    </message>
    <message>
        <source>Boards with one stray cell, which may be a mutation: %L1. The first is generation %L2.</source>
        <translation>Tableros con una célula anómala, que puede ser una mutación: %L1. El primero es la generación %L2.</translation>
    </message>
</context>
<context>
    <name>chromalife::CircuitCommands</name>
    <message>
        <source>Rewind &amp;By…</source>
        <translation>Re&amp;bobinar…</translation>
    </message>
    <message>
        <source>Advance B&amp;y…</source>
        <translation>Adelantar…</translation>
    </message>
    <message>
        <source>Move By an O&amp;ffset…</source>
        <translation>Mover un desplazamiento…</translation>
    </message>
    <message>
        <source>Tile…</source>
        <translation>Repetir…</translation>
    </message>
    <message>
        <source>Repeat the selection in a row, a stream or a salvo</source>
        <translation>Repetir la selección en una fila, un flujo o una salva</translation>
    </message>
    <message>
        <source>&amp;Measure the Circuit</source>
        <translation>&amp;Medir el circuito</translation>
    </message>
    <message>
        <source>The outputs of a gun, or the delay, repeat time and envelope of a part</source>
        <translation>Las salidas de un cañón, o el retraso, el tiempo de repetición y la envolvente de una pieza</translation>
    </message>
    <message>
        <source>Find and &amp;Replace the Selected Object</source>
        <translation>Buscar y &amp;reemplazar el objeto seleccionado</translation>
    </message>
    <message>
        <source>First select an object, and choose Find and Replace the Selected Object.</source>
        <translation>Selecciona primero un objeto y elige Buscar y reemplazar el objeto seleccionado.</translation>
    </message>
    <message>
        <source>Find the &amp;Next</source>
        <translation>Buscar el siguie&amp;nte</translation>
    </message>
    <message>
        <source>Find the Pre&amp;vious</source>
        <translation>Buscar el anteri&amp;or</translation>
    </message>
    <message>
        <source>The selection has no live cells.</source>
        <translation>La selección no tiene células vivas.</translation>
    </message>
    <message>
        <source>Rewind the Selection</source>
        <translation>Rebobinar la selección</translation>
    </message>
    <message>
        <source>Advance the Selection</source>
        <translation>Adelantar la selección</translation>
    </message>
    <message>
        <source>&amp;Generations:</source>
        <translation>&amp;Generaciones:</translation>
    </message>
    <message>
        <source>Spaceships move, oscillators change phase, and still lifes stay.</source>
        <translation>Las naves se mueven, los osciladores cambian de fase y las vidas estáticas permanecen.</translation>
    </message>
    <message>
        <source>Checking by running forward…</source>
        <translation>Comprobando hacia delante…</translation>
    </message>
    <message>
        <source>The board or the selection has changed since.</source>
        <translation>El tablero o la selección han cambiado desde entonces.</translation>
    </message>
    <message>
        <source>Rewind by %1</source>
        <translation>Rebobinar %1</translation>
    </message>
    <message>
        <source>Advance by %1</source>
        <translation>Adelantar %1</translation>
    </message>
    <message>
        <source>Move the Selection</source>
        <translation>Mover la selección</translation>
    </message>
    <message>
        <source>To the &amp;right (dx):</source>
        <translation>A la &amp;derecha (dx):</translation>
    </message>
    <message>
        <source>&amp;Down (dy):</source>
        <translation>Hacia a&amp;bajo (dy):</translation>
    </message>
    <message>
        <source>Negative numbers go left and up.</source>
        <translation>Los números negativos van a la izquierda y hacia arriba.</translation>
    </message>
    <message>
        <source>That would put cells off the board.</source>
        <translation>Eso dejaría células fuera del tablero.</translation>
    </message>
    <message>
        <source>Tile the Selection</source>
        <translation>Repetir la selección</translation>
    </message>
    <message>
        <source>&amp;Count:</source>
        <translation>&amp;Cantidad:</translation>
    </message>
    <message>
        <source>&amp;Generations ahead (dt):</source>
        <translation>&amp;Generaciones de adelanto (dt):</translation>
    </message>
    <message>
        <source>Each copy differs from the one before by this offset. A glider with (0, 0, -30) makes a stream.</source>
        <translation>Cada copia difiere de la anterior en este desplazamiento. Un planeador con (0, 0, -30) forma un flujo.</translation>
    </message>
    <message>
        <source>Tiling…</source>
        <translation>Repitiendo…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>Nothing to measure was found. Select one or two spaceships, a gun, or a part with a signal on its way in.</source>
        <translation>No se encontró nada que medir. Selecciona una o dos naves, un cañón o una pieza con una señal llegando.</translation>
    </message>
    <message>
        <source>Hold as a Part</source>
        <translation>Tomar como pieza</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>An object to find must have from 1 to %1 live cells.</source>
        <translation>Un objeto que buscar debe tener de 1 a %1 células vivas.</translation>
    </message>
    <message>
        <source>Reading the selection</source>
        <translation>Leyendo la selección</translation>
    </message>
</context>
<context>
    <name>chromalife::ClipboardCommands</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Copy for Post&amp;ing</source>
        <translation>Copiar para pu&amp;blicar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>Pegar en su sitio</translation>
    </message>
    <message>
        <source>There are no live cells to copy.</source>
        <translation>No hay células vivas que copiar.</translation>
    </message>
    <message>
        <source>That has too many cells for a post. Select a smaller part, or save it as a file.</source>
        <translation>Son demasiadas células para una publicación. Selecciona una parte menor o guárdalo como archivo.</translation>
    </message>
    <message>
        <source>Copied as plain RLE, ready to post.</source>
        <translation>Copiado como RLE simple, listo para publicar.</translation>
    </message>
    <message>
        <source>The clipboard holds no pattern.</source>
        <translation>El portapapeles no contiene ningún patrón.</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Portapapeles</translation>
    </message>
    <message>
        <source>Copy the Board as &amp;0s and 1s</source>
        <translation>Copiar el tablero como &amp;0 y 1</translation>
    </message>
    <message>
        <source>Copy the Board as a P&amp;ython List</source>
        <translation>Copiar el tablero como lista de P&amp;ython</translation>
    </message>
    <message>
        <source>Copied the board. Rows: %1. Columns: %2.</source>
        <translation>Tablero copiado. Filas: %1. Columnas: %2.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Leyendo el portapapeles…</translation>
    </message>
</context>
<context>
    <name>chromalife::CollisionCommands</name>
    <message>
        <source>Collision &amp;Explorer…</source>
        <translation>&amp;Explorador de colisiones…</translation>
    </message>
</context>
<context>
    <name>chromalife::CollisionExplorer</name>
    <message>
        <source>Endless growth</source>
        <translation>Crecimiento infinito</translation>
    </message>
    <message>
        <source>Not settled within the limit</source>
        <translation>No se estabiliza dentro del límite</translation>
    </message>
    <message>
        <source>Dies at %1</source>
        <translation>Muere en %1</translation>
    </message>
    <message>
        <source>Settles at %1</source>
        <translation>Estable en %1</translation>
    </message>
    <message>
        <source>1 collision</source>
        <translation>1 colisión</translation>
    </message>
    <message numerus="yes">
        <source>%Ln collisions</source>
        <translation>
            <numerusform>%Ln colisión</numerusform>
            <numerusform>%Ln colisiones</numerusform>
        </translation>
    </message>
    <message>
        <source>First object</source>
        <translation>Primer objeto</translation>
    </message>
    <message>
        <source>Second object</source>
        <translation>Segundo objeto</translation>
    </message>
    <message>
        <source>Search the outcomes</source>
        <translation>Buscar en los resultados</translation>
    </message>
    <message>
        <source>Search by product, such as pond or nothing</source>
        <translation>Busca por producto, como estanque o nada</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Colisiones</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Collision Explorer</source>
        <translation>Explorador de colisiones</translation>
    </message>
    <message>
        <source>Progress of the sweep</source>
        <translation>Progreso de la exploración</translation>
    </message>
    <message>
        <source>Use as a &amp;Stamp</source>
        <translation>Usar como &amp;sello</translation>
    </message>
    <message>
        <source>Use the Selection</source>
        <translation>Usar la selección</translation>
    </message>
    <message>
        <source>Select an object on the board first.</source>
        <translation>Selecciona antes un objeto del tablero.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>Trying every lane and phase…</source>
        <translation>Probando todos los carriles y fases…</translation>
    </message>
    <message>
        <source>Both must be still lifes, oscillators or spaceships under the board’s rule.</source>
        <translation>Ambos deben ser vidas estáticas, osciladores o naves con la regla del tablero.</translation>
    </message>
    <message>
        <source>At least one of the two must be a spaceship.</source>
        <translation>Al menos uno de los dos debe ser una nave.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln collisions were tried.</source>
        <translation>
            <numerusform>Solo se probó %Ln colisión.</numerusform>
            <numerusform>Solo se probaron las primeras %Ln colisiones.</numerusform>
        </translation>
    </message>
    <message>
        <source>No outcome has that product.</source>
        <translation>Ningún resultado tiene ese producto.</translation>
    </message>
    <message>
        <source>Lane %1, phase %2</source>
        <translation>Carril %1, fase %2</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Colisión</translation>
    </message>
    <message>
        <source>Set Up a Collision</source>
        <translation>Preparar una colisión</translation>
    </message>
    <message>
        <source>The library has no objects for this rule. Select one on the board, and use the button beside a list.</source>
        <translation>La biblioteca no tiene objetos para esta regla. Selecciona uno en el tablero y usa el botón junto a una lista.</translation>
    </message>
</context>
<context>
    <name>chromalife::ColorPanel</name>
    <message>
        <source>Color</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Recent colors</source>
        <translation>Colores recientes</translation>
    </message>
    <message>
        <source>One color</source>
        <translation>Un color</translation>
    </message>
    <message>
        <source>Paint in the color below</source>
        <translation>Pintar con el color de abajo</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Paint each cell in a random color</source>
        <translation>Pintar cada célula de un color aleatorio</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Arcoíris</translation>
    </message>
    <message>
        <source>Choose a color</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>Color in hexadecimal</source>
        <translation>Color en hexadecimal</translation>
    </message>
    <message>
        <source>That is not a color. Type six hexadecimal digits, such as #ff8800.</source>
        <translation>Eso no es un color. Escribe seis dígitos hexadecimales, como #ff8800.</translation>
    </message>
    <message>
        <source>Black is the color of dead cells. Use the eraser to remove cells.</source>
        <translation>El negro es el color de las células muertas. Usa el borrador para quitar células.</translation>
    </message>
    <message>
        <source>Choose any color…</source>
        <translation>Elegir cualquier color…</translation>
    </message>
    <message>
        <source>This rule has no colors.</source>
        <translation>Esta regla no tiene colores.</translation>
    </message>
    <message>
        <source>Change the color along the stroke</source>
        <translation>Cambiar el color a lo largo del trazo</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
</context>
<context>
    <name>chromalife::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menú</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Ningún comando coincide.</translation>
    </message>
</context>
<context>
    <name>chromalife::CommandPalette</name>
    <message>
        <source>Find a Command</source>
        <translation>Buscar un comando</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Type part of a command’s name</source>
        <translation>Escribe parte del nombre de un comando</translation>
    </message>
</context>
<context>
    <name>chromalife::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>There is not enough memory for that, so nothing was changed.</source>
        <translation>No hay memoria suficiente para eso, así que no se cambió nada.</translation>
    </message>
    <message>
        <source>The board changed during “%1”, which was therefore not done.</source>
        <translation>El tablero cambió durante «%1», que por eso no se realizó.</translation>
    </message>
</context>
<context>
    <name>chromalife::EditCommands</name>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Vaciar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vaciar</translation>
    </message>
    <message>
        <source>Randomi&amp;ze</source>
        <translation>&amp;Aleatorizar</translation>
    </message>
    <message>
        <source>Randomize</source>
        <translation>Aleatorizar</translation>
    </message>
    <message>
        <source>Rando&amp;m Fill</source>
        <translation>Rellenar al a&amp;zar</translation>
    </message>
    <message>
        <source>Random &amp;Settings…</source>
        <translation>A&amp;justes del azar…</translation>
    </message>
    <message>
        <source>Colorize in &amp;One Color</source>
        <translation>Colorear de &amp;un color</translation>
    </message>
    <message>
        <source>Colorize with a &amp;Gradient…</source>
        <translation>Colorear con un de&amp;gradado…</translation>
    </message>
    <message>
        <source>Colorize &amp;Each Object</source>
        <translation>Colorear cada &amp;objeto</translation>
    </message>
    <message>
        <source>Select the cells to fill first. Randomize fills the whole board.</source>
        <translation>Selecciona antes las células que quieras rellenar. «Aleatorizar» rellena todo el tablero.</translation>
    </message>
    <message>
        <source>Random Fill</source>
        <translation>Rellenar al azar</translation>
    </message>
    <message>
        <source>The selection is too large to fill at random.</source>
        <translation>La selección es demasiado grande para rellenarla al azar.</translation>
    </message>
    <message>
        <source>That has too many cells or objects for many colors. Select a smaller part, or use one color.</source>
        <translation>Son demasiadas células u objetos para usar varios colores. Selecciona una parte menor o usa un solo color.</translation>
    </message>
    <message>
        <source>Colorize</source>
        <translation>Colorear</translation>
    </message>
</context>
<context>
    <name>chromalife::EditModel</name>
    <message>
        <source>&amp;Move to Another Generation…</source>
        <translation>&amp;Mover a otra generación…</translation>
    </message>
    <message>
        <source>&amp;Remove Edit</source>
        <translation>&amp;Quitar cambio</translation>
    </message>
    <message>
        <source>Remove Edit</source>
        <translation>Quitar cambio</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>en %1</translation>
    </message>
    <message>
        <source>Move Edit</source>
        <translation>Mover cambio</translation>
    </message>
</context>
<context>
    <name>chromalife::ExplainCommands</name>
    <message>
        <source>+ marks a cell that is about to be born, and × one that is about to die.</source>
        <translation>+ señala una célula que va a nacer, y × una que va a morir.</translation>
    </message>
    <message>
        <source>Zoom in to see the births and deaths.</source>
        <translation>Acércate para ver los nacimientos y las muertes.</translation>
    </message>
    <message>
        <source>Births and &amp;Deaths</source>
        <translation>Nacimientos y &amp;muertes</translation>
    </message>
</context>
<context>
    <name>chromalife::ExportCommands</name>
    <message>
        <source>&amp;Export Picture or Animation…</source>
        <translation>&amp;Exportar imagen o animación…</translation>
    </message>
    <message>
        <source>Copy as &amp;Image</source>
        <translation>Copiar como &amp;imagen</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Se exportó %1.</translation>
    </message>
    <message>
        <source>Copied an image of %1 × %2 pixels.</source>
        <translation>Se copió una imagen de %1 × %2 píxeles.</translation>
    </message>
    <message>
        <source>Copy as Image</source>
        <translation>Copiar como imagen</translation>
    </message>
</context>
<context>
    <name>chromalife::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Type a generation from 0 to 2^62, such as 437 or 1e6, or a distance such as +100.</source>
        <translation>Escribe una generación entre 0 y 2^62, como 437 o 1e6, o una distancia como +100.</translation>
    </message>
    <message>
        <source>Running the pattern… %1%</source>
        <translation>Ejecutando el patrón… %1 %</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 píxeles.</translation>
    </message>
    <message>
        <source>A pixel stands for %1 × %1 cells.</source>
        <translation>Un píxel representa %1 × %1 células.</translation>
    </message>
    <message>
        <source>Generation %1.</source>
        <translation>Generación %1.</translation>
    </message>
    <message numerus="yes">
        <source>Generations %1 to %2 in %Ln frame(s).</source>
        <translation>
            <numerusform>Generaciones %1 a %2 en %Ln fotograma.</numerusform>
            <numerusform>Generaciones %1 a %2 en %Ln fotogramas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cells loop, but their colors jump where the loop starts over.</source>
        <translation>Las células se repiten, pero sus colores saltan al reiniciarse el bucle.</translation>
    </message>
    <message>
        <source>By then the colors have settled, so it loops seamlessly.</source>
        <translation>Para entonces los colores son estables, así que el bucle es continuo.</translation>
    </message>
    <message>
        <source>It loops seamlessly.</source>
        <translation>El bucle es continuo.</translation>
    </message>
    <message numerus="yes">
        <source>The preview shows only the first %Ln frame(s).</source>
        <translation>
            <numerusform>La vista previa solo muestra %Ln fotograma.</numerusform>
            <numerusform>La vista previa solo muestra los primeros %Ln fotogramas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Running the pattern…</source>
        <translation>Ejecutando el patrón…</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Exportando %1…</translation>
    </message>
    <message>
        <source>The cells are too small for grid lines.</source>
        <translation>Las células son demasiado pequeñas para la cuadrícula.</translation>
    </message>
    <message>
        <source>Every frame would look the same, so there is only one.</source>
        <translation>Todos los fotogramas serían iguales, así que solo hay uno.</translation>
    </message>
    <message>
        <source>It lasts %1 s.</source>
        <translation>Dura %1 s.</translation>
    </message>
    <message>
        <source>It plays forward and back, so it loops seamlessly.</source>
        <translation>Va y vuelve, así que se repite sin saltos.</translation>
    </message>
</context>
<context>
    <name>chromalife::ExportForm</name>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Formato:</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF animado</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>Vídeo MP4</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>Vídeo WebM</translation>
    </message>
    <message>
        <source>&amp;Area:</source>
        <translation>Áre&amp;a:</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Todo el tablero</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Selección</translation>
    </message>
    <message>
        <source>To export only a part of the board, select it first.</source>
        <translation>Para exportar solo una parte del tablero, selecciónala primero.</translation>
    </message>
    <message>
        <source>&amp;Margin in cells:</source>
        <translation>&amp;Margen en células:</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>Tama&amp;ño:</translation>
    </message>
    <message>
        <source>As the pattern</source>
        <translation>Como el patrón</translation>
    </message>
    <message>
        <source>1080 × 1080, square</source>
        <translation>1080 × 1080, cuadrado</translation>
    </message>
    <message>
        <source>1080 × 1920, tall</source>
        <translation>1080 × 1920, vertical</translation>
    </message>
    <message>
        <source>1920 × 1080, wide</source>
        <translation>1920 × 1080, horizontal</translation>
    </message>
    <message>
        <source>&amp;Cell size in pixels:</source>
        <translation>&amp;Píxeles por célula:</translation>
    </message>
    <message>
        <source>To fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Fit &amp;within pixels:</source>
        <translation>Má&amp;ximo en píxeles:</translation>
    </message>
    <message>
        <source>&amp;Background:</source>
        <translation>F&amp;ondo:</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Color…</source>
        <translation>Color…</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparente</translation>
    </message>
    <message>
        <source>Grid &amp;lines</source>
        <translation>&amp;Cuadrícula</translation>
    </message>
    <message>
        <source>Lab&amp;els</source>
        <translation>Eti&amp;quetas</translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation>Es&amp;telas</translation>
    </message>
    <message>
        <source>Cells fade out over a few frames.</source>
        <translation>Las células se desvanecen durante unos fotogramas.</translation>
    </message>
    <message>
        <source>From &amp;generation:</source>
        <translation>&amp;Desde la generación:</translation>
    </message>
    <message>
        <source>Pla&amp;y:</source>
        <translation>&amp;Reproducir:</translation>
    </message>
    <message>
        <source>As a loop</source>
        <translation>En bucle</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Hacia delante</translation>
    </message>
    <message>
        <source>Forward and back</source>
        <translation>Ida y vuelta</translation>
    </message>
    <message>
        <source>In reverse</source>
        <translation>Al revés</translation>
    </message>
    <message>
        <source>A loop plays forward if the pattern repeats, and otherwise forward and back.</source>
        <translation>Un bucle va hacia delante si el patrón se repite y, si no, de ida y vuelta.</translation>
    </message>
    <message>
        <source>&amp;Hold the ends:</source>
        <translation>Pa&amp;usa en los extremos:</translation>
    </message>
    <message>
        <source>&amp;Duration:</source>
        <translation>Duración:</translation>
    </message>
    <message>
        <source>F&amp;rames:</source>
        <translation>Fotogramas:</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Automatic is one seamless loop if the pattern repeats, and otherwise 100 frames or as many as fit the duration.</source>
        <translation>Automático es un bucle continuo si el patrón se repite y, si no, 100 fotogramas o los que quepan en la duración.</translation>
    </message>
    <message>
        <source>Generations &amp;per frame:</source>
        <translation>&amp;Generaciones por fotograma:</translation>
    </message>
    <message>
        <source>Frames per sec&amp;ond:</source>
        <translation>Fotogramas por &amp;segundo:</translation>
    </message>
    <message>
        <source> s</source>
        <extracomment>Seconds, after a number.</extracomment>
        <translation> s</translation>
    </message>
</context>
<context>
    <name>chromalife::FileCommands</name>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Open Clip&amp;board</source>
        <translation>Abrir el &amp;portapapeles</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Rule and Board &amp;Properties…</source>
        <translation>Regla y propiedades del tablero…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Cambiar la regla</translation>
    </message>
    <message>
        <source>Change Properties</source>
        <translation>Cambiar las propiedades</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Vaciar esta lista</translation>
    </message>
    <message>
        <source>Export Pa&amp;ttern…</source>
        <translation>Exportar pa&amp;trón…</translation>
    </message>
</context>
<context>
    <name>chromalife::FilmPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
</context>
<context>
    <name>chromalife::FindBar</name>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Pause the run to replace a single object.</source>
        <translation>Pausa la ejecución para reemplazar un solo objeto.</translation>
    </message>
    <message>
        <source>Replacing…</source>
        <translation>Reemplazando…</translation>
    </message>
    <message>
        <source>The replacements do not fit the board, so nothing was replaced.</source>
        <translation>Los reemplazos no caben en el tablero, así que no se reemplazó nada.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Encontrados: %1</translation>
    </message>
    <message>
        <source>The board has too many cells to search.</source>
        <translation>El tablero tiene demasiadas células para buscar.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>To replace, paste a pattern or take one from the library.</source>
        <translation>Para reemplazar, pega un patrón o toma uno de la biblioteca.</translation>
    </message>
    <message>
        <source>Replaced so far: %1</source>
        <translation>Reemplazados hasta ahora: %1</translation>
    </message>
</context>
<context>
    <name>chromalife::GenerationDialog</name>
    <message>
        <source>Move Edit</source>
        <translation>Mover cambio</translation>
    </message>
    <message>
        <source>Go to Generation</source>
        <translation>Ir a una generación</translation>
    </message>
    <message>
        <source>&amp;Generation:</source>
        <translation>&amp;Generación:</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Type a generation such as 437, 1e6 or 2^20, or a distance such as +100 or -5.</source>
        <translation>Escribe una generación como 437, 1e6 o 2^20, o una distancia como +100 o -5.</translation>
    </message>
    <message>
        <source>A generation is a whole number.</source>
        <translation>Una generación es un número entero.</translation>
    </message>
    <message>
        <source>The last generation is 2^62.</source>
        <translation>La última generación es 2^62.</translation>
    </message>
    <message>
        <source>The edit becomes part of the starting board, at generation %1.</source>
        <translation>El cambio pasa a formar parte del tablero inicial, en la generación %1.</translation>
    </message>
    <message>
        <source>Moves the edit to generation %1.</source>
        <translation>Mueve el cambio a la generación %1.</translation>
    </message>
    <message>
        <source>Goes to generation %1, where this pattern’s history starts.</source>
        <translation>Va a la generación %1, donde empieza el historial de este patrón.</translation>
    </message>
    <message>
        <source>Goes to generation %1.</source>
        <translation>Va a la generación %1.</translation>
    </message>
</context>
<context>
    <name>chromalife::GoToCellDialog</name>
    <message>
        <source>Go to Cell</source>
        <translation>Ir a una célula</translation>
    </message>
    <message>
        <source>&amp;Column (x):</source>
        <translation>&amp;Columna (x):</translation>
    </message>
    <message>
        <source>&amp;Row (y):</source>
        <translation>&amp;Fila (y):</translation>
    </message>
    <message>
        <source>Columns count to the right, and rows downward.</source>
        <translation>Las columnas se cuentan hacia la derecha, y las filas hacia abajo.</translation>
    </message>
    <message>
        <source>The column must be a whole number from %1 to %2, and the row from %3 to %4.</source>
        <translation>La columna debe ser un número entero entre %1 y %2, y la fila, entre %3 y %4.</translation>
    </message>
</context>
<context>
    <name>chromalife::GradientDialog</name>
    <message>
        <source>Colorize with a Gradient</source>
        <translation>Colorear con un degradado</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Desde:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Hasta:</translation>
    </message>
    <message>
        <source>Sample:</source>
        <translation>Muestra:</translation>
    </message>
    <message>
        <source>Click a color to change it. The gradient runs along the longer side of the cells.</source>
        <translation>Haz clic en un color para cambiarlo. El degradado sigue el lado más largo del conjunto de células.</translation>
    </message>
</context>
<context>
    <name>chromalife::GridFields</name>
    <message>
        <source>Edges</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>None: an open plane</source>
        <translation>Ninguno: un plano abierto</translation>
    </message>
    <message>
        <source>Bounded: nothing lives beyond them</source>
        <translation>Limitado: nada vive más allá</translation>
    </message>
    <message>
        <source>Torus or tube: opposite edges join</source>
        <translation>Toro o tubo: se unen los bordes opuestos</translation>
    </message>
    <message>
        <source>Klein bottle: top and bottom join reversed</source>
        <translation>Botella de Klein: arriba y abajo se unen invertidos</translation>
    </message>
    <message>
        <source>Klein bottle: left and right join reversed</source>
        <translation>Botella de Klein: los lados se unen invertidos</translation>
    </message>
    <message>
        <source>Cross-surface: both pairs join reversed</source>
        <translation>Plano proyectivo: ambos pares se unen invertidos</translation>
    </message>
    <message>
        <source>Sphere: neighboring edges join</source>
        <translation>Esfera: se unen los bordes contiguos</translation>
    </message>
    <message>
        <source>Width:</source>
        <translation>Ancho:</translation>
    </message>
    <message>
        <source>Height:</source>
        <translation>Alto:</translation>
    </message>
    <message>
        <source>Shift across:</source>
        <translation>Desfase x:</translation>
    </message>
    <message>
        <source>Shift down:</source>
        <translation>Desfase y:</translation>
    </message>
    <message>
        <source>unbounded</source>
        <translation>ilimitado</translation>
    </message>
</context>
<context>
    <name>chromalife::HelpCommands</name>
    <message>
        <source>The &amp;Rules of the Game</source>
        <translation>Las &amp;reglas del juego</translation>
    </message>
    <message>
        <source>Show the &amp;Hints</source>
        <translation>Mostrar los &amp;consejos</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Buscar un comando…</translation>
    </message>
    <message>
        <source>&amp;About Chromalife</source>
        <translation>&amp;Acerca de Chromalife</translation>
    </message>
    <message>
        <source>About Chromalife</source>
        <translation>Acerca de Chromalife</translation>
    </message>
    <message>
        <source>An editor and pattern workbench for Conway’s Game of Life in color.</source>
        <translation>Un editor y taller de patrones para el juego de la vida de Conway en color.</translation>
    </message>
    <message>
        <source>The classic patterns of the library come from LifeWiki, and each names its finder where one is known.</source>
        <translation>Los patrones clásicos de la biblioteca proceden de LifeWiki, y cada uno indica quién lo descubrió, si se sabe.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Acerca de &amp;Qt</translation>
    </message>
    <message>
        <source>The &amp;Manual</source>
        <translation>El &amp;manual</translation>
    </message>
</context>
<context>
    <name>chromalife::Hints</name>
    <message>
        <source>The Rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>Press %1 to play and to pause. Where cells meet, their colors blend.</source>
        <translation>Pulsa %1 para reproducir y pausar. Donde las células se encuentran, sus colores se mezclan.</translation>
    </message>
    <message>
        <source>Drag on the board to paint, even while it runs. The right button erases, and the wheel zooms.</source>
        <translation>Arrastra sobre el tablero para pintar, incluso en marcha. El botón derecho borra y la rueda hace zoom.</translation>
    </message>
    <message>
        <source>%1 steps forward and %2 steps back. Drag on the chart to go to any generation.</source>
        <translation>%1 avanza un paso y %2 retrocede otro. Arrastra sobre el gráfico para ir a cualquier generación.</translation>
    </message>
    <message>
        <source>Click a pattern in the library to stamp it. %1 starts a new board, and %2 finds any command.</source>
        <translation>Haz clic en uno de los «Patrones» para estamparlo. %1 crea un tablero y %2 busca cualquier comando.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Next Hint</source>
        <translation>Otro consejo</translation>
    </message>
    <message>
        <source>Press %1 and point at a cell to learn what will become of it, and why.</source>
        <translation>Pulsa %1 y señala una célula para saber qué le ocurrirá y por qué.</translation>
    </message>
</context>
<context>
    <name>chromalife::HistoryPanel</name>
    <message>
        <source>Undo history</source>
        <translation>Historial de cambios</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>Inicio</translation>
    </message>
</context>
<context>
    <name>chromalife::HomeworkCommands</name>
    <message>
        <source>Check M&amp;y Program…</source>
        <translation>Comprobar mi &amp;programa…</translation>
    </message>
</context>
<context>
    <name>chromalife::KeyEditor</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>Buscar comandos y teclas</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nueva tecla</translation>
    </message>
    <message>
        <source>New key:</source>
        <translation>Nueva tecla:</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>Sin tecla</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Give one of them another key, or none.</source>
        <translation>%1 es la tecla de «%2» y de «%3». Asigna otra tecla, o ninguna, a uno de los dos.</translation>
    </message>
    <message>
        <source>%1 opens the menu “%2”. Choose another key.</source>
        <translation>%1 abre el menú «%2». Elige otra tecla.</translation>
    </message>
    <message>
        <source>%1 moves the cursor, the selection or the view. Choose another key.</source>
        <translation>%1 mueve el cursor, la selección o la vista. Elige otra tecla.</translation>
    </message>
</context>
<context>
    <name>chromalife::LabelDialog</name>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;Texto:</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>Mayús+Intro empieza una línea nueva.</translation>
    </message>
</context>
<context>
    <name>chromalife::LaneDisplay</name>
    <message>
        <source>Show &amp;Lanes</source>
        <translation>Mostrar carri&amp;les</translation>
    </message>
    <message>
        <source>The path, timing and parity (color) of a glider or other spaceship</source>
        <translation>La trayectoria, el tiempo y la paridad (color) de un planeador u otra nave</translation>
    </message>
    <message>
        <source>Point at a spaceship to see its lane, or select two.</source>
        <translation>Señala una nave para ver su carril, o selecciona dos.</translation>
    </message>
</context>
<context>
    <name>chromalife::LibraryModel</name>
    <message>
        <source>period</source>
        <translation>período</translation>
    </message>
</context>
<context>
    <name>chromalife::LibraryPanel</name>
    <message>
        <source>Search the library</source>
        <translation>Buscar en la biblioteca</translation>
    </message>
    <message>
        <source>Name, kind or period (p30)</source>
        <translation>Nombre, tipo o período (p30)</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>About the pattern</source>
        <translation>Acerca del patrón</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Estampar</translation>
    </message>
    <message>
        <source>Open in a Tab</source>
        <translation>Abrir en una pestaña</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Kind of pattern</source>
        <translation>Tipo de patrón</translation>
    </message>
    <message>
        <source>All patterns</source>
        <translation>Todos los patrones</translation>
    </message>
    <message>
        <source>My patterns</source>
        <translation>Mis patrones</translation>
    </message>
    <message>
        <source>No pattern matches.</source>
        <translation>Ningún patrón coincide.</translation>
    </message>
    <message>
        <source>&amp;Find in the Library</source>
        <translation>&amp;Buscar en la biblioteca</translation>
    </message>
    <message>
        <source>&amp;Save Selection to Library…</source>
        <translation>&amp;Guardar la selección en la biblioteca…</translation>
    </message>
    <message>
        <source>&amp;Add a Folder to the Library…</source>
        <translation>&amp;Añadir una carpeta a la biblioteca…</translation>
    </message>
    <message>
        <source>My patterns and folders</source>
        <translation>Mis patrones y carpetas</translation>
    </message>
    <message>
        <source>Stop Listing a Folder</source>
        <translation>Dejar de mostrar una carpeta</translation>
    </message>
    <message>
        <source>Look for Changes</source>
        <translation>Buscar cambios</translation>
    </message>
    <message>
        <source>Save a selection to the library, or add a folder of pattern files.</source>
        <translation>Guarda una selección en la biblioteca o añade una carpeta de patrones.</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Delete “%1” from your library?</source>
        <translation>¿Eliminar «%1» de tu biblioteca?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>“%1” could not be deleted: %2</source>
        <translation>No se pudo eliminar «%1»: %2</translation>
    </message>
    <message>
        <source>Select some live cells to save them to the library.</source>
        <translation>Selecciona células vivas para guardarlas en la biblioteca.</translation>
    </message>
    <message>
        <source>Save Selection to Library</source>
        <translation>Guardar la selección en la biblioteca</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>My pattern</source>
        <translation>Mi patrón</translation>
    </message>
    <message>
        <source>“%1” is now in the library.</source>
        <translation>«%1» ya está en la biblioteca.</translation>
    </message>
    <message>
        <source>Add a Folder to the Library</source>
        <translation>Añadir una carpeta a la biblioteca</translation>
    </message>
    <message>
        <source>There is not enough memory to list all of your patterns.</source>
        <translation>No hay memoria suficiente para listar todos tus patrones.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
</context>
<context>
    <name>chromalife::LivePreview</name>
    <message>
        <source>Live &amp;Preview</source>
        <translation>&amp;Vista previa</translation>
    </message>
    <message>
        <source>Generations ahead</source>
        <translation>Generaciones de adelanto</translation>
    </message>
    <message>
        <source>What will become of the board</source>
        <translation>Qué será del tablero</translation>
    </message>
    <message>
        <source>Looking ahead…</source>
        <translation>Calculando el futuro…</translation>
    </message>
    <message>
        <source>Too many cells for a preview</source>
        <translation>Demasiadas células para una vista previa</translation>
    </message>
    <message>
        <source>No end in sight</source>
        <translation>Sin final a la vista</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>How far ahead the outlines on the board are</source>
        <translation>Cuánto se adelantan los contornos del tablero</translation>
    </message>
    <message>
        <source>Not enough memory for a preview</source>
        <translation>No hay memoria para una vista previa</translation>
    </message>
    <message>
        <source>Not enough memory</source>
        <translation>Memoria insuficiente</translation>
    </message>
    <message>
        <source>&amp;Generations ahead:</source>
        <translation>&amp;Generaciones de adelanto:</translation>
    </message>
    <message numerus="yes">
        <source>Outlines: %Ln generation(s) on</source>
        <translation>
            <numerusform>Contornos: %Ln generación después</numerusform>
            <numerusform>Contornos: %Ln generaciones después</numerusform>
        </translation>
    </message>
    <message>
        <source>Outlines: +%1</source>
        <translation>Contornos: +%1</translation>
    </message>
</context>
<context>
    <name>chromalife::MainWindow</name>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
        <source>Settings: light or dark theme, language, memory, keys and shortcuts</source>
        <extracomment>A search for any of these words finds the command Preferences.</extracomment>
        <translation>Ajustes: tema claro u oscuro, idioma, memoria, teclas y atajos</translation>
    </message>
</context>
<context>
    <name>chromalife::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
</context>
<context>
    <name>chromalife::MarkCommands</name>
    <message>
        <source>Convert to or from &amp;History</source>
        <translation>Convertir a o desde &amp;History</translation>
    </message>
    <message>
        <source>Mar&amp;k the Live Cells</source>
        <translation>Seña&amp;lar las células vivas</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Señalar</translation>
    </message>
    <message>
        <source>U&amp;nmark the Cells</source>
        <translation>Quitar las se&amp;ñales</translation>
    </message>
    <message>
        <source>Unmark</source>
        <translation>Quitar señales</translation>
    </message>
    <message>
        <source>Clear the Tr&amp;ails</source>
        <translation>Borrar los ra&amp;stros</translation>
    </message>
    <message>
        <source>Clear the Trails</source>
        <translation>Borrar los rastros</translation>
    </message>
    <message>
        <source>Convert to History</source>
        <translation>Convertir a History</translation>
    </message>
    <message>
        <source>Convert to the Plain Rule</source>
        <translation>Convertir a la regla simple</translation>
    </message>
</context>
<context>
    <name>chromalife::MinimapPanel</name>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>Click or drag to move the view.</source>
        <translation>Haz clic o arrastra para mover la vista.</translation>
    </message>
</context>
<context>
    <name>chromalife::MutationFields</name>
    <message>
        <source>Mutation</source>
        <translation>Mutación</translation>
    </message>
    <message>
        <source>Now and then one random cell takes a random color</source>
        <translation>De vez en cuando, una célula al azar toma un color al azar</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>Tasa de mutación</translation>
    </message>
    <message>
        <source>The share of generations in which a cell mutates</source>
        <translation>La proporción de generaciones en las que muta una célula</translation>
    </message>
    <message>
        <source>Mutation seed</source>
        <translation>Semilla de la mutación</translation>
    </message>
    <message>
        <source>The same seed always gives the same mutations</source>
        <translation>La misma semilla da siempre las mismas mutaciones</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
</context>
<context>
    <name>chromalife::NewDialog</name>
    <message>
        <source>New Board</source>
        <translation>Nuevo tablero</translation>
    </message>
    <message>
        <source>&amp;Petri dish</source>
        <translation>Placa de &amp;Petri</translation>
    </message>
    <message>
        <source>A bounded board on which a cell mutates now and then. Good for play and for art.</source>
        <translation>Un tablero limitado en el que de vez en cuando muta una célula. Ideal para jugar y crear arte.</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>A&amp;ncho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>A&amp;lto:</translation>
    </message>
    <message>
        <source>&amp;Open plane</source>
        <translation>Plano a&amp;bierto</translation>
    </message>
    <message>
        <source>No edges and no mutation. Good for building guns and circuits.</source>
        <translation>Sin bordes ni mutación. Ideal para construir cañones y circuitos.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crear</translation>
    </message>
</context>
<context>
    <name>chromalife::NoticeBanner</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Accept the offer</source>
        <translation>Aceptar la propuesta</translation>
    </message>
</context>
<context>
    <name>chromalife::Opener</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>There is no pattern text to open.</source>
        <translation>No hay texto de patrón que abrir.</translation>
    </message>
    <message>
        <source>Reading the pattern…</source>
        <translation>Leyendo el patrón…</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>Copia de %1</translation>
    </message>
    <message>
        <source>Projects, patterns and pictures</source>
        <translation>Proyectos, patrones e imágenes</translation>
    </message>
    <message>
        <source>This is an untitled copy, so saving leaves %1 as it is.</source>
        <translation>Esta es una copia sin título, así que al guardar %1 queda como está.</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Invertir</translation>
    </message>
    <message>
        <source>Swap X and Y</source>
        <translation>Intercambiar X e Y</translation>
    </message>
</context>
<context>
    <name>chromalife::PaletteChooser</name>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>The palette, which Random and Rainbow draw from too</source>
        <translation>La paleta, de la que también toman Aleatorio y Arcoíris</translation>
    </message>
    <message>
        <source>Any color</source>
        <translation>Cualquier color</translation>
    </message>
    <message>
        <source>Bright</source>
        <translation>Vivos</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>Pastel</translation>
    </message>
    <message>
        <source>Color-blind safe</source>
        <translation>Para daltonismo</translation>
    </message>
    <message>
        <source>New Palette…</source>
        <translation>Nueva paleta…</translation>
    </message>
    <message>
        <source>My palette</source>
        <translation>Mi paleta</translation>
    </message>
    <message>
        <source>From a File or Picture…</source>
        <translation>De un archivo o imagen…</translation>
    </message>
    <message>
        <source>Edit This Palette…</source>
        <translation>Editar esta paleta…</translation>
    </message>
    <message>
        <source>Delete This Palette…</source>
        <translation>Borrar esta paleta…</translation>
    </message>
    <message>
        <source>Take a Palette from a File</source>
        <translation>Tomar una paleta de un archivo</translation>
    </message>
    <message>
        <source>Palettes and pictures</source>
        <translation>Paletas e imágenes</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>“%1” gives no palette. %2</source>
        <translation>«%1» no da ninguna paleta. %2</translation>
    </message>
    <message>
        <source>Delete the palette “%1”?</source>
        <translation>¿Borrar la paleta «%1»?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>The palette cannot be deleted: %1</source>
        <translation>No se puede borrar la paleta: %1</translation>
    </message>
</context>
<context>
    <name>chromalife::PaletteDialog</name>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Colors:</source>
        <translation>&amp;Colores:</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Añadir…</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>Ca&amp;mbiar…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Give the palette a name.</source>
        <translation>Ponle un nombre a la paleta.</translation>
    </message>
    <message>
        <source>A palette needs from 1 to %1 colors.</source>
        <translation>Una paleta necesita de 1 a %1 colores.</translation>
    </message>
    <message>
        <source>Drag the colors into the order that a rainbow should take.</source>
        <translation>Arrastra los colores al orden que deba seguir un arcoíris.</translation>
    </message>
</context>
<context>
    <name>chromalife::Panels</name>
    <message>
        <source>&amp;Side Panel</source>
        <translation>Panel &amp;lateral</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>&amp;Gráfico</translation>
    </message>
    <message>
        <source>C&amp;olors</source>
        <translation>&amp;Colores</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Patrones</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historial</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Marcas</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Minimapa</translation>
    </message>
    <message>
        <source>Side Panel on the &amp;Left</source>
        <translation>Panel lateral a la &amp;izquierda</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>&amp;Restablecer la disposición</translation>
    </message>
</context>
<context>
    <name>chromalife::PartSnapper</name>
    <message>
        <source>X takes the mirror image. Hold Alt to place it freely.</source>
        <translation>X toma la imagen especular. Mantén Alt para colocarla libremente.</translation>
    </message>
    <message>
        <source>Hold Alt to place it freely.</source>
        <translation>Mantén Alt para colocarla libremente.</translation>
    </message>
    <message>
        <source>This part snaps onto the path of a spaceship that it takes in.</source>
        <translation>Esta pieza se ajusta a la trayectoria de una nave que acepte.</translation>
    </message>
    <message>
        <source>This part snaps onto an outlined Herschel.</source>
        <translation>Esta pieza se ajusta a un Herschel contorneado.</translation>
    </message>
    <message>
        <source>This part snaps onto an outlined B-heptomino.</source>
        <translation>Esta pieza se ajusta a un heptominó B contorneado.</translation>
    </message>
    <message>
        <source>There is not enough memory to snap this part.</source>
        <translation>No hay memoria suficiente para ajustar esta pieza.</translation>
    </message>
</context>
<context>
    <name>chromalife::PatternExportDialog</name>
    <message>
        <source>%1 is this document’s own file, which an export never replaces. Choose another name.</source>
        <translation>%1 es el archivo de este documento, que una exportación nunca reemplaza. Elige otro nombre.</translation>
    </message>
    <message>
        <source>Export writes pattern files. For a project, use Save As.</source>
        <translation>Exportar escribe archivos de patrón. Para un proyecto, usa Guardar como.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>Export Pattern</source>
        <translation>Exportar patrón</translation>
    </message>
    <message>
        <source>The board at generation %1</source>
        <translation>El tablero en la generación %1</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>La selección</translation>
    </message>
    <message>
        <source>The selection, without the board’s edges</source>
        <translation>La selección, sin los bordes del tablero</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Formato:</translation>
    </message>
    <message>
        <source>&amp;Cells:</source>
        <translation>&amp;Células:</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>The copy keeps everything about these cells.</source>
        <translation>La copia conserva todo sobre estas células.</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>Exportando %1…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Se exportó %1.</translation>
    </message>
    <message>
        <source>%1 would leave out:

%2</source>
        <translation>%1 omitiría:

%2</translation>
    </message>
    <message>
        <source>The copy leaves out:
%1</source>
        <translation>La copia omite:
%1</translation>
    </message>
</context>
<context>
    <name>chromalife::PictureDialog</name>
    <message>
        <source>Import Picture</source>
        <translation>Importar imagen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Otro…</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> células</translation>
    </message>
    <message>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message>
        <source>One &amp;Cell a Pixel</source>
        <translation>Una &amp;célula por píxel</translation>
    </message>
    <message>
        <source>For a board that was saved as a picture: black is dead, and nothing is scaled</source>
        <translation>Para un tablero guardado como imagen: el negro está muerto y nada se escala</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Contorno</translation>
    </message>
    <message>
        <source>Dithered, which lives longest</source>
        <translation>Tramado, que vive más</translation>
    </message>
    <message>
        <source>None, or transparent</source>
        <translation>Ninguno, o transparente</translation>
    </message>
    <message>
        <source>How far a color may differ from the background and still count as background</source>
        <translation>Cuánto puede diferir un color del fondo y contar aún como fondo</translation>
    </message>
    <message>
        <source>&amp;Style:</source>
        <translation>&amp;Estilo:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>A&amp;ncho:</translation>
    </message>
    <message>
        <source>&amp;Margin:</source>
        <translation>&amp;Margen:</translation>
    </message>
    <message>
        <source>&amp;Background:</source>
        <translation>F&amp;ondo:</translation>
    </message>
    <message>
        <source>&amp;Tolerance:</source>
        <translation>&amp;Tolerancia:</translation>
    </message>
    <message>
        <source>At this width the board would have too many cells.</source>
        <translation>Con este ancho el tablero tendría demasiadas células.</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>&amp;Parar</translation>
    </message>
    <message>
        <source>A board of %1 × %2.</source>
        <translation>Un tablero de %1 × %2.</translation>
    </message>
    <message>
        <source>Live cells: %1.</source>
        <translation>Células vivas: %1.</translation>
    </message>
    <message>
        <source>Live cells at generation %1: %2.</source>
        <translation>Células vivas en la generación %1: %2.</translation>
    </message>
</context>
<context>
    <name>chromalife::PointerStatus</name>
    <message>
        <source>Zoom %1:1</source>
        <translation>Zoom %1:1</translation>
    </message>
    <message>
        <source>Zoom 1:%1</source>
        <translation>Zoom 1:%1</translation>
    </message>
    <message>
        <source>Size of the selection</source>
        <translation>Tamaño de la selección</translation>
    </message>
    <message>
        <source>Cell under the pointer</source>
        <translation>Célula bajo el puntero</translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation>x %1  y %2</translation>
    </message>
    <message>
        <source>Pixels to cells</source>
        <translation>Píxeles por célula</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>row %1  column %2</source>
        <translation>fila %1  columna %2</translation>
    </message>
    <message>
        <source>Row and column under the pointer, counted from 0 at the top left</source>
        <translation>Fila y columna bajo el puntero, contadas desde 0 arriba a la izquierda</translation>
    </message>
    <message>
        <source>State and color under the pointer</source>
        <translation>Estado y color bajo el puntero</translation>
    </message>
</context>
<context>
    <name>chromalife::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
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
        <source>For running, rewinding and undo, in all tabs together</source>
        <translation>Para simular, rebobinar y deshacer, entre todas las pestañas</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Tema:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Idioma:</translation>
    </message>
    <message>
        <source>&amp;Memory in MB:</source>
        <translation>&amp;Memoria en MB:</translation>
    </message>
    <message>
        <source>&amp;Keys:</source>
        <translation>T&amp;eclas:</translation>
    </message>
    <message>
        <source>The language changes the next time Chromalife starts.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Chromalife.</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>The preferences were not saved, because %1 cannot be written.</source>
        <translation>Las preferencias no se guardaron porque no se puede escribir %1.</translation>
    </message>
</context>
<context>
    <name>chromalife::ProgressPanel</name>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Cancelar (Esc)</translation>
    </message>
</context>
<context>
    <name>chromalife::PropertiesDialog</name>
    <message>
        <source>Board Properties</source>
        <translation>Propiedades del tablero</translation>
    </message>
    <message>
        <source>&amp;Rule:</source>
        <translation>&amp;Regla:</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>&amp;Bordes:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>A&amp;utor:</translation>
    </message>
    <message>
        <source>&amp;Comments:</source>
        <translation>C&amp;omentarios:</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Live cells that lie beyond these edges and will be removed: %1.</source>
        <translation>Células vivas que quedan fuera de estos bordes y se eliminarán: %1.</translation>
    </message>
    <message>
        <source>&amp;Browse Rules…</source>
        <translation>E&amp;xplorar reglas…</translation>
    </message>
    <message>
        <source>For this rule’s range the board will be %1 by %2 cells.</source>
        <translation>Por el alcance de esta regla, el tablero será de %1 por %2 células.</translation>
    </message>
</context>
<context>
    <name>chromalife::RandomFillDialog</name>
    <message>
        <source>Random Settings</source>
        <translation>Ajustes del azar</translation>
    </message>
    <message>
        <source>Random for each cell</source>
        <translation>Al azar para cada célula</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Manchas</translation>
    </message>
    <message>
        <source>The current color</source>
        <translation>El color actual</translation>
    </message>
    <message>
        <source>&amp;Density:</source>
        <translation>&amp;Densidad:</translation>
    </message>
    <message>
        <source>C&amp;olors:</source>
        <translation>C&amp;olores:</translation>
    </message>
    <message>
        <source>&amp;Symmetry:</source>
        <translation>&amp;Simetría:</translation>
    </message>
    <message>
        <source>Sample:</source>
        <translation>Muestra:</translation>
    </message>
    <message>
        <source>Evenly mixed colors soon blend into gray. Patches last much longer.</source>
        <translation>Los colores bien mezclados pronto se vuelven grises. Las manchas duran mucho más.</translation>
    </message>
</context>
<context>
    <name>chromalife::RuleGallery</name>
    <message>
        <source>Choose a Rule</source>
        <translation>Elegir una regla</translation>
    </message>
    <message>
        <source>Open Rules &amp;Folder</source>
        <translation>Abrir la &amp;carpeta de reglas</translation>
    </message>
    <message>
        <source>Families of rules</source>
        <translation>Familias de reglas</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Elegir</translation>
    </message>
    <message>
        <source>Well-known rules</source>
        <translation>Reglas conocidas</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
</context>
<context>
    <name>chromalife::RuleStatus</name>
    <message>
        <source>Now and then one random cell takes a random color</source>
        <translation>De vez en cuando, una célula al azar toma un color al azar</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Change Mutation</source>
        <translation>Cambiar la mutación</translation>
    </message>
    <message>
        <source>%1, endless</source>
        <translation>%1, infinito</translation>
    </message>
    <message>
        <source>%1, %2×%3, walls</source>
        <translation>%1, %2×%3, con muros</translation>
    </message>
    <message>
        <source>%1, %2×%3, wraps</source>
        <translation>%1, %2×%3, continuo</translation>
    </message>
    <message>
        <source>%1, %2×%3, wraps with a twist</source>
        <translation>%1, %2×%3, continuo con giro</translation>
    </message>
    <message>
        <source>Mutation %1%</source>
        <translation>Mutación %1 %</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutación</translation>
    </message>
    <message>
        <source>Rule: %1. Click to change it.</source>
        <translation>Regla: %1. Haz clic para cambiarla.</translation>
    </message>
</context>
<context>
    <name>chromalife::RulesPage</name>
    <message>
        <source>The Rules of the Game</source>
        <translation>Las reglas del juego</translation>
    </message>
    <message>
        <source>A black cell is dead, and a cell of any other color is alive. In each generation all cells look at their eight neighbors and change at once.</source>
        <translation>Una célula negra está muerta, y una de cualquier otro color está viva. En cada generación, todas las células miran a sus ocho vecinas y cambian a la vez.</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Nacimiento</translation>
    </message>
    <message>
        <source>A dead cell with exactly three live neighbors comes to life, in their average color.</source>
        <translation>Una célula muerta con exactamente tres vecinas vivas nace, con la media de sus colores.</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Supervivencia</translation>
    </message>
    <message>
        <source>A live cell with two or three live neighbors lives on, and keeps its color.</source>
        <translation>Una célula viva con dos o tres vecinas vivas sigue viva y conserva su color.</translation>
    </message>
    <message>
        <source>Loneliness</source>
        <translation>Soledad</translation>
    </message>
    <message>
        <source>With fewer than two, it dies.</source>
        <translation>Con menos de dos, muere.</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Sobrepoblación</translation>
    </message>
    <message>
        <source>With more than three, it dies too.</source>
        <translation>Con más de tres, también muere.</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutación</translation>
    </message>
    <message>
        <source>In a Petri dish, about one generation in a hundred gives one random cell a random color. The switch is at the top right.</source>
        <translation>En una placa de Petri, cerca de una generación de cada cien da un color al azar a una célula al azar. El interruptor está arriba a la derecha.</translation>
    </message>
</context>
<context>
    <name>chromalife::RunCommands</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Reproducir</translation>
    </message>
    <message>
        <source>Play Bac&amp;kward</source>
        <translation>Reproducir &amp;hacia atrás</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Avanzar un paso</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Retroceder &amp;un paso</translation>
    </message>
    <message>
        <source>&amp;Rewind to Start</source>
        <translation>Volver al &amp;inicio</translation>
    </message>
    <message>
        <source>Go to &amp;Last Edit</source>
        <translation>Ir a la última &amp;edición</translation>
    </message>
    <message>
        <source>Go to &amp;End of Run</source>
        <translation>Ir al &amp;final de la simulación</translation>
    </message>
    <message>
        <source>&amp;Go to Generation…</source>
        <translation>Ir a una &amp;generación…</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>&amp;Más rápido</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>Más &amp;lento</translation>
    </message>
    <message>
        <source>Stop When Se&amp;ttled</source>
        <translation>Parar al esta&amp;bilizarse</translation>
    </message>
    <message>
        <source>&amp;Add Bookmark…</source>
        <translation>Añadir marca…</translation>
    </message>
    <message>
        <source>Pre&amp;vious Bookmark</source>
        <translation>Marca a&amp;nterior</translation>
    </message>
    <message>
        <source>&amp;Next Bookmark</source>
        <translation>Marca &amp;siguiente</translation>
    </message>
    <message>
        <source>Leaps stop at every mutation. Switch mutation off to go this fast.</source>
        <translation>Los saltos se detienen en cada mutación. Desactívala para ir a esta velocidad.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>With mutation on, a jump has to stop at every mutation, so reaching generation %1 may take very long. You can switch mutation off from generation %2 on, and undo that later.</source>
        <translation>Con la mutación activada, un salto debe detenerse en cada mutación, así que llegar a la generación %1 puede tardar mucho. Puedes desactivarla a partir de la generación %2 y deshacerlo después.</translation>
    </message>
    <message>
        <source>Switch Mutation &amp;Off</source>
        <translation>&amp;Desactivar la mutación</translation>
    </message>
    <message>
        <source>&amp;Keep Mutation</source>
        <translation>&amp;Mantener la mutación</translation>
    </message>
    <message>
        <source>Switch Mutation Off</source>
        <translation>Desactivar la mutación</translation>
    </message>
    <message>
        <source>Step Si&amp;ze…</source>
        <translation>Tama&amp;ño del paso…</translation>
    </message>
    <message>
        <source>F&amp;orward by the Step Size</source>
        <translation>A&amp;vanzar un paso completo</translation>
    </message>
    <message>
        <source>Ba&amp;ck by the Step Size</source>
        <translation>Retroceder un paso &amp;completo</translation>
    </message>
</context>
<context>
    <name>chromalife::SaveDialog</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>Chromalife project</source>
        <translation>Proyecto de Chromalife</translation>
    </message>
</context>
<context>
    <name>chromalife::ScaleDialog</name>
    <message>
        <source>Scale</source>
        <translation>Escalar</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Más grande</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Más pequeño</translation>
    </message>
    <message>
        <source>&amp;Factor:</source>
        <translation>&amp;Factor:</translation>
    </message>
    <message>
        <source>&amp;Make it:</source>
        <translation>&amp;Hacerlo:</translation>
    </message>
    <message>
        <source>From %1 × %2 to %3 × %4 cells.</source>
        <translation>De %1 × %2 a %3 × %4 células.</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptCommands</name>
    <message>
        <source>&amp;Run Script…</source>
        <translation>&amp;Ejecutar script…</translation>
    </message>
    <message>
        <source>Run C&amp;lipboard</source>
        <translation>Ejecutar el &amp;portapapeles</translation>
    </message>
    <message>
        <source>Run Re&amp;cent</source>
        <translation>Ejecutar &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;My Scripts</source>
        <translation>&amp;Mis scripts</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>E&amp;jemplos</translation>
    </message>
    <message>
        <source>&amp;Golly’s Scripts</source>
        <translation>Scripts de &amp;Golly</translation>
    </message>
    <message>
        <source>C&amp;onsole</source>
        <translation>&amp;Consola</translation>
    </message>
    <message>
        <source>Open the Scripts Folder</source>
        <translation>Abrir la carpeta de scripts</translation>
    </message>
    <message>
        <source>Lua scripts in %1 appear in this menu.</source>
        <translation>Los scripts de Lua de %1 aparecen en este menú.</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Vaciar esta lista</translation>
    </message>
    <message>
        <source>The script %1 is no longer there.</source>
        <translation>El script %1 ya no está ahí.</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Ejecutar script</translation>
    </message>
    <message>
        <source>Lua scripts (*.lua)</source>
        <translation>Scripts de Lua (*.lua)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>The clipboard holds no script.</source>
        <translation>El portapapeles no contiene ningún script.</translation>
    </message>
    <message>
        <source>A script of more than 16 MB can be run only from a file.</source>
        <translation>Un script de más de 16 MB solo puede ejecutarse desde un archivo.</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>portapapeles</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptConsole</name>
    <message>
        <source>Script Console</source>
        <translation>Consola de scripts</translation>
    </message>
    <message>
        <source>Output of scripts</source>
        <translation>Salida de los scripts</translation>
    </message>
    <message>
        <source>A line of Lua</source>
        <translation>Una línea de Lua</translation>
    </message>
    <message>
        <source>Type Lua, such as g.getpop() or c.identify().kind</source>
        <translation>Escriba Lua, como g.getpop() o c.identify().kind</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptController</name>
    <message>
        <source>console</source>
        <translation>consola</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Detener (Esc)</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>Ejecutando %1…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Detenido.</translation>
    </message>
    <message>
        <source>called from %1</source>
        <translation>llamado desde %1</translation>
    </message>
    <message>
        <source>It ended with an error, which the console shows.</source>
        <translation>Terminó con un error, que se muestra en la consola.</translation>
    </message>
    <message>
        <source>A script is running. Stop it and quit?</source>
        <translation>Hay un script en ejecución. ¿Detenerlo y salir?</translation>
    </message>
    <message>
        <source>&amp;Stop and Quit</source>
        <translation>&amp;Detener y salir</translation>
    </message>
    <message>
        <source>%1 is tidying up. Stopping it again may lose its results.</source>
        <translation>%1 está recogiendo. Si lo detiene de nuevo, puede perder sus resultados.</translation>
    </message>
    <message>
        <source>Stopped. %1</source>
        <translation>Detenido. %1</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptRun</name>
    <message>
        <source>Script: %1</source>
        <translation>Script: %1</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptTabs</name>
    <message>
        <source>“%1” stays as it was in its own tab.</source>
        <translation>«%1» queda como estaba en su propia pestaña.</translation>
    </message>
    <message>
        <source>Your other documents stay as they were in their own tabs.</source>
        <translation>Sus otros documentos quedan como estaban en sus propias pestañas.</translation>
    </message>
</context>
<context>
    <name>chromalife::SeekProgress</name>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Cancelar (Esc)</translation>
    </message>
    <message>
        <source>Going to generation %1</source>
        <translation>Yendo a la generación %1</translation>
    </message>
    <message>
        <source>Progress toward the generation</source>
        <translation>Progreso hacia la generación</translation>
    </message>
    <message>
        <source>Stop going to the generation</source>
        <translation>Dejar de ir a la generación</translation>
    </message>
</context>
<context>
    <name>chromalife::SelectionCommands</name>
    <message>
        <source>Select &amp;All</source>
        <translation>Seleccionar &amp;todo</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Deseleccionar</translation>
    </message>
    <message>
        <source>&amp;Invert the Selection</source>
        <translation>&amp;Invertir la selección</translation>
    </message>
    <message>
        <source>Invert the Selection</source>
        <translation>Invertir la selección</translation>
    </message>
    <message>
        <source>&amp;Shrink to the Live Cells</source>
        <translation>A&amp;justar a las células vivas</translation>
    </message>
    <message>
        <source>Shrink the Selection</source>
        <translation>Ajustar la selección</translation>
    </message>
    <message>
        <source>Flip &amp;Left to Right</source>
        <translation>Voltear en &amp;horizontal</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Voltear</translation>
    </message>
    <message>
        <source>Flip &amp;Top to Bottom</source>
        <translation>Voltear en &amp;vertical</translation>
    </message>
    <message>
        <source>Rotate Counterclock&amp;wise</source>
        <translation>Girar a la i&amp;zquierda</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>&amp;Rotate Clockwise</source>
        <translation>Girar a la &amp;derecha</translation>
    </message>
    <message>
        <source>Pre&amp;vious Phase</source>
        <translation>Fase &amp;anterior</translation>
    </message>
    <message>
        <source>Next &amp;Phase</source>
        <translation>Fase &amp;siguiente</translation>
    </message>
    <message>
        <source>Next Stamp &amp;Mode</source>
        <translation>Siguiente modo de sello</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Clear &amp;Outside</source>
        <translation>Borrar lo de &amp;fuera</translation>
    </message>
    <message>
        <source>Clear Outside</source>
        <translation>Borrar lo de fuera</translation>
    </message>
    <message>
        <source>Inv&amp;ert the Cells</source>
        <translation>Invertir las &amp;células</translation>
    </message>
    <message>
        <source>&amp;Crop the Board</source>
        <translation>&amp;Recortar el tablero</translation>
    </message>
    <message>
        <source>Next Phase</source>
        <translation>Fase siguiente</translation>
    </message>
    <message>
        <source>Previous Phase</source>
        <translation>Fase anterior</translation>
    </message>
    <message>
        <source>The stamp has no next phase, because all its cells would die.</source>
        <translation>El sello no tiene fase siguiente, porque todas sus células morirían.</translation>
    </message>
    <message>
        <source>That has too many cells to change its phase. Run it in a tab of its own.</source>
        <translation>Son demasiadas células para cambiar de fase. Ejecútalas en una pestaña aparte.</translation>
    </message>
    <message>
        <source>Only an oscillator or a spaceship of a short period has a previous phase.</source>
        <translation>Solo un oscilador o una nave de período corto tiene fase anterior.</translation>
    </message>
    <message>
        <source>Stamp mode: %1</source>
        <translation>Modo de sello: %1</translation>
    </message>
    <message>
        <source>Invert the Cells</source>
        <translation>Invertir las células</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recortar</translation>
    </message>
    <message>
        <source>Scale &amp;Up or Down…</source>
        <translation>A&amp;mpliar o reducir…</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escalar</translation>
    </message>
    <message>
        <source>That would take too many cells. Select a smaller part.</source>
        <translation>Serían demasiadas células. Selecciona una parte menor.</translation>
    </message>
    <message>
        <source>No cell would be left at that size.</source>
        <translation>A ese tamaño no quedaría ninguna célula.</translation>
    </message>
    <message>
        <source>The selection would no longer fit the board. Cells that would be lost: %1.</source>
        <translation>La selección ya no cabría en el tablero. Células que se perderían: %1.</translation>
    </message>
    <message>
        <source>&amp;Lose Them</source>
        <translation>&amp;Perderlas</translation>
    </message>
    <message>
        <source>That is too small a board for this rule, whose cells see far.</source>
        <translation>El tablero es demasiado pequeño para esta regla, cuyas células ven lejos.</translation>
    </message>
    <message>
        <source>Something is in the way, so the selection cannot have come from there.</source>
        <translation>Algo se interpone, así que la selección no puede venir de ahí.</translation>
    </message>
</context>
<context>
    <name>chromalife::SimulationController</name>
    <message>
        <source>There is not enough memory to go on, so the pattern stays at generation %1. The memory limit is set in Preferences.</source>
        <translation>No hay memoria suficiente para seguir, así que el patrón se queda en la generación %1. El límite de memoria se ajusta en Preferencias.</translation>
    </message>
    <message>
        <source>This is generation 2⁶², the last there is.</source>
        <translation>Esta es la generación 2⁶², la última que existe.</translation>
    </message>
    <message>
        <source>The pattern has reached the edge of the universe, 2^62 cells from the origin.</source>
        <translation>El patrón ha llegado al borde del universo, a 2^62 células del origen.</translation>
    </message>
    <message>
        <source>This edit starts “%1”. The later edits stay in “%2”.</source>
        <translation>Este cambio inicia «%1». Los cambios posteriores quedan en «%2».</translation>
    </message>
    <message>
        <source>This edit starts “%1”. The later bookmarks stay in “%2”.</source>
        <translation>Este cambio inicia «%1». Las marcas posteriores quedan en «%2».</translation>
    </message>
    <message>
        <source>Carry Edits Over</source>
        <translation>Traer los cambios</translation>
    </message>
    <message>
        <source>Carry Bookmarks Over</source>
        <translation>Traer las marcas</translation>
    </message>
</context>
<context>
    <name>chromalife::SolverBar</name>
    <message>
        <source>Show generation:</source>
        <translation>Mostrar generación:</translation>
    </message>
    <message>
        <source>The state of the search</source>
        <translation>El estado de la búsqueda</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
    <message>
        <source>Close the solver</source>
        <translation>Cerrar el solucionador</translation>
    </message>
    <message>
        <source>Paint:</source>
        <translation>Pintar:</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Viva</translation>
    </message>
    <message>
        <source>Paint cells that must be alive in the shown generation</source>
        <translation>Pintar células que deben estar vivas en la generación mostrada</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Muerta</translation>
    </message>
    <message>
        <source>Paint cells that must be dead in the shown generation</source>
        <translation>Pintar células que deben estar muertas en la generación mostrada</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Paint cells that may be either, whatever is drawn there</source>
        <translation>Pintar células que pueden estar vivas o muertas, sea lo que sea lo dibujado allí</translation>
    </message>
    <message>
        <source>Clear Paint</source>
        <translation>Borrar lo pintado</translation>
    </message>
    <message>
        <source>Take the paint off all generations</source>
        <translation>Quitar lo pintado de todas las generaciones</translation>
    </message>
    <message>
        <source>Shown generation</source>
        <translation>Generación mostrada</translation>
    </message>
    <message>
        <source>The generation to look at and to paint in. The board’s own is 0.</source>
        <translation>La generación que se ve y se pinta. La del tablero es la 0.</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Show the generation that the search is about</source>
        <translation>Mostrar la generación a la que se refiere la búsqueda</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Stop the search (Esc)</source>
        <translation>Detener la búsqueda (Esc)</translation>
    </message>
    <message>
        <source>Search Again</source>
        <translation>Buscar de nuevo</translation>
    </message>
    <message>
        <source>Widen</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Search again with more room</source>
        <translation>Buscar de nuevo con más espacio</translation>
    </message>
    <message>
        <source>Previous result</source>
        <translation>Resultado anterior</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>A result that is no earlier one moved, turned or in another phase</source>
        <translation>Un resultado que no sea uno anterior desplazado, girado o en otra fase</translation>
    </message>
    <message>
        <source>Fewer Cells</source>
        <translation>Menos células</translation>
    </message>
    <message>
        <source>Keep improving until stopped, or until it is proved minimal</source>
        <translation>Seguir mejorando hasta que se detenga o se demuestre que es mínimo</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Put the result on the board</source>
        <translation>Poner el resultado en el tablero</translation>
    </message>
</context>
<context>
    <name>chromalife::SolverCommands</name>
    <message>
        <source>Complete the &amp;Drawing</source>
        <translation>Completar el &amp;dibujo</translation>
    </message>
    <message>
        <source>Let the solver add cells that make it a still life or an oscillator</source>
        <translation>El solucionador añade células que lo convierten en una vida estática o un oscilador</translation>
    </message>
    <message>
        <source>Find a Predecessor</source>
        <translation>Buscar un predecesor</translation>
    </message>
    <message>
        <source>Let the solver search for an earlier pattern that grows into this one</source>
        <translation>El solucionador busca un patrón anterior que crezca hasta ser este</translation>
    </message>
    <message>
        <source>Find an &amp;Oscillator or Spaceship</source>
        <translation>Buscar un oscilador o una nave</translation>
    </message>
    <message>
        <source>Let the solver search a box for a pattern of any period and speed</source>
        <translation>El solucionador busca en un recuadro un patrón de cualquier periodo y velocidad</translation>
    </message>
    <message>
        <source>This is the first generation. The solver can look for a board that leads to it.</source>
        <translation>Esta es la primera generación. El solucionador puede buscar un tablero que lleve a ella.</translation>
    </message>
    <message>
        <source>Find an Earlier Board</source>
        <translation>Buscar un tablero anterior</translation>
    </message>
    <message>
        <source>Solver: Accept</source>
        <translation>Solucionador: aceptar</translation>
    </message>
    <message>
        <source>Solver: Another</source>
        <translation>Solucionador: otro</translation>
    </message>
    <message>
        <source>Solver: Fewer Cells</source>
        <translation>Solucionador: menos células</translation>
    </message>
</context>
<context>
    <name>chromalife::SolverSession</name>
    <message>
        <source>Complete the Drawing</source>
        <translation>Completar el dibujo</translation>
    </message>
    <message>
        <source>Go Back to a Predecessor</source>
        <translation>Volver a un predecesor</translation>
    </message>
    <message>
        <source>Place a Found Pattern</source>
        <translation>Colocar un patrón encontrado</translation>
    </message>
    <message>
        <source>Step forward to see it grow. It gets there at generation %1.</source>
        <translation>Avance para verlo crecer. Llega en la generación %1.</translation>
    </message>
    <message>
        <source>Paint for the Solver</source>
        <translation>Pintar para el solucionador</translation>
    </message>
</context>
<context>
    <name>chromalife::SolverSettings</name>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>Oscilador</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>Nave</translation>
    </message>
    <message>
        <source>Period:</source>
        <translation>Periodo:</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>A still life has period 1</source>
        <translation>Una vida estática tiene periodo 1</translation>
    </message>
    <message>
        <source>Generations back:</source>
        <translation>Generaciones atrás:</translation>
    </message>
    <message>
        <source>Generations back</source>
        <translation>Generaciones atrás</translation>
    </message>
    <message>
        <source>Moves:</source>
        <translation>Se desplaza:</translation>
    </message>
    <message>
        <source>Cells to the right in a period</source>
        <translation>Células hacia la derecha en un periodo</translation>
    </message>
    <message>
        <source>Cells down in a period</source>
        <translation>Células hacia abajo en un periodo</translation>
    </message>
    <message>
        <source>Box:</source>
        <translation>Recuadro:</translation>
    </message>
    <message>
        <source>Width of the box</source>
        <translation>Anchura del recuadro</translation>
    </message>
    <message>
        <source>Height of the box</source>
        <translation>Altura del recuadro</translation>
    </message>
    <message>
        <source>Margin:</source>
        <translation>Margen:</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>How far beyond the drawn cells to search</source>
        <translation>Hasta dónde buscar más allá de las células dibujadas</translation>
    </message>
    <message>
        <source>Symmetry of the result</source>
        <translation>Simetría del resultado</translation>
    </message>
    <message>
        <source>Of the first generation, about the middle of the box</source>
        <translation>De la primera generación, respecto al centro del recuadro</translation>
    </message>
</context>
<context>
    <name>chromalife::SpeedControl</name>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Speed. The middle is flat out; beyond it, the run leaps over generations.</source>
        <translation>Velocidad. En el centro va al máximo; más allá, la simulación se salta generaciones.</translation>
    </message>
    <message>
        <source>Generations in a step</source>
        <translation>Generaciones por paso</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
</context>
<context>
    <name>chromalife::StateStrip</name>
    <message>
        <source>State to paint</source>
        <translation>Estado que pintar</translation>
    </message>
    <message>
        <source>State %1: %2</source>
        <translation>Estado %1: %2</translation>
    </message>
</context>
<context>
    <name>chromalife::Swatch</name>
    <message>
        <source>No color</source>
        <translation>Sin color</translation>
    </message>
    <message>
        <source>Choose a Color</source>
        <translation>Elegir un color</translation>
    </message>
    <message>
        <source>Black is the color of dead cells. Choose any other color.</source>
        <translation>El negro es el color de las células muertas. Elige cualquier otro color.</translation>
    </message>
</context>
<context>
    <name>chromalife::SwatchGrid</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>chromalife::TabStrip</name>
    <message>
        <source>Open documents</source>
        <translation>Documentos abiertos</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>chromalife::TextDialog</name>
    <message>
        <source>Text in Cells</source>
        <translation>Texto en células</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Negrita</translation>
    </message>
    <message>
        <source>Of a capital letter</source>
        <translation>De una mayúscula</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;Texto:</translation>
    </message>
    <message>
        <source>&amp;Font:</source>
        <translation>&amp;Fuente:</translation>
    </message>
    <message>
        <source>&amp;Height in cells:</source>
        <translation>&amp;Altura en células:</translation>
    </message>
    <message>
        <source>Sample:</source>
        <translation>Muestra:</translation>
    </message>
    <message>
        <source>That takes too many cells. Make it shorter or lower.</source>
        <translation>Requiere demasiadas células. Hazlo más corto o más bajo.</translation>
    </message>
    <message>
        <source>Type some text. Shift+Enter starts a new line.</source>
        <translation>Escribe un texto. Mayús+Intro empieza una línea nueva.</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 células</translation>
    </message>
    <message>
        <source>%1 × %2 cells. The board will be enlarged to hold them.</source>
        <translation>%1 × %2 células. El tablero se ampliará para que quepan.</translation>
    </message>
</context>
<context>
    <name>chromalife::ToolCommands</name>
    <message>
        <source>Larger &amp;Brush</source>
        <translation>Pincel ma&amp;yor</translation>
    </message>
    <message>
        <source>Smaller Br&amp;ush</source>
        <translation>Pincel más pe&amp;queño</translation>
    </message>
    <message>
        <source>&amp;Keyboard Cursor</source>
        <translation>Cursor de &amp;teclado</translation>
    </message>
    <message>
        <source>Click a&amp;t the Cursor</source>
        <translation>&amp;Hacer clic en el cursor</translation>
    </message>
    <message>
        <source>Ri&amp;ght-Click at the Cursor</source>
        <translation>Clic &amp;derecho en el cursor</translation>
    </message>
    <message>
        <source>Start or End a &amp;Drag at the Cursor</source>
        <translation>&amp;Iniciar o terminar un arrastre en el cursor</translation>
    </message>
    <message>
        <source>Text in Cells…</source>
        <translation>Texto en células…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Color or State</source>
        <translation>Color o estado siguiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious Color or State</source>
        <translation>Color o estado anterior</translation>
    </message>
    <message>
        <source>Enlarge the Board</source>
        <translation>Ampliar el tablero</translation>
    </message>
</context>
<context>
    <name>chromalife::ToolHint</name>
    <message>
        <source>Arrows move the cursor. D clicks, Shift+D right-clicks, V starts and ends a drag. Esc leaves.</source>
        <translation>Las flechas mueven el cursor. D hace clic, Mayús+D clic derecho, V inicia y termina un arrastre. Esc sale.</translation>
    </message>
    <message>
        <source>Left turns cells on or off, right erases.</source>
        <translation>El izquierdo enciende o apaga células; el derecho borra.</translation>
    </message>
</context>
<context>
    <name>chromalife::ToolOptionsBar</name>
    <message>
        <source>Tool options</source>
        <translation>Opciones de herramienta</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Tamaño del pincel</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>Tamaño:</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Con relleno</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Simetría</translation>
    </message>
    <message>
        <source>Stamp mode</source>
        <translation>Modo de estampado</translation>
    </message>
</context>
<context>
    <name>chromalife::ViewCommands</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Acercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>A&amp;lejar</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>A&amp;justar</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>Ajustar a la &amp;selección</translation>
    </message>
    <message>
        <source>Fo&amp;llow the Pattern</source>
        <translation>Se&amp;guir el patrón</translation>
    </message>
    <message>
        <source>Go to &amp;Cell…</source>
        <translation>&amp;Ir a una célula…</translation>
    </message>
    <message>
        <source>&amp;Grid Lines</source>
        <translation>&amp;Cuadrícula</translation>
    </message>
    <message>
        <source>&amp;Paper Style</source>
        <translation>Estilo &amp;papel</translation>
    </message>
    <message>
        <source>Fading &amp;Trails</source>
        <translation>Es&amp;telas</translation>
    </message>
    <message>
        <source>&amp;Explain the Cell Under the Pointer</source>
        <translation>&amp;Explicar la célula bajo el puntero</translation>
    </message>
    <message>
        <source>La&amp;bels</source>
        <translation>Eti&amp;quetas</translation>
    </message>
</context>
<context>
    <name>chromalife::Workspace</name>
    <message>
        <source>This is a new, untitled document. “%1” stays as it was in its own tab.</source>
        <translation>Este es un documento nuevo, sin título. «%1» queda como estaba en su pestaña.</translation>
    </message>
</context>
<context>
    <name>chromalife::WorkspaceCommands</name>
    <message>
        <source>&amp;Next Tab</source>
        <translation>Pestaña &amp;siguiente</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>Pestaña &amp;anterior</translation>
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
        <source>Move the &amp;Focus</source>
        <translation>Mover el &amp;foco</translation>
    </message>
    <message>
        <source>Stop or Cancel</source>
        <translation>Detener o cancelar</translation>
    </message>
</context>
<context>
    <name>chromalife::WrongCellBrowser</name>
    <message>
        <source>&amp;Previous Wrong Cell</source>
        <translation>Célula errónea &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next Wrong Cell</source>
        <translation>Célula errónea sig&amp;uiente</translation>
    </message>
    <message>
        <source>&amp;Generation:</source>
        <translation>&amp;Generación:</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generación</translation>
    </message>
    <message>
        <source>Generation %L1, as printed</source>
        <translation>Generación %L1, como se imprimió</translation>
    </message>
    <message>
        <source>Generation %L1, as it should be</source>
        <translation>Generación %L1, como debería ser</translation>
    </message>
    <message>
        <source>This board follows from the one before.</source>
        <translation>Este tablero se sigue del anterior.</translation>
    </message>
    <message>
        <source>%1 (wrong cell %L2 of %L3 on this board)</source>
        <translation>%1 (célula errónea %L2 de %L3 en este tablero)</translation>
    </message>
</context>
<context>
    <name>chromalife::cli::AnalysisCommand</name>
    <message>
        <source>Print the result as JSON</source>
        <translation>Imprimir el resultado como JSON</translation>
    </message>
    <message>
        <source>Give up after N generations, however much work they take</source>
        <translation>Desistir tras N generaciones, cuesten lo que cuesten</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>An editor and pattern workbench for Conway’s Game of Life in color.</source>
        <translation>Un editor y taller de patrones para el juego de la vida de Conway en color.</translation>
    </message>
    <message>
        <source>Patterns, projects or pictures to open.</source>
        <translation>Patrones, proyectos o imágenes que abrir.</translation>
    </message>
</context>
</TS>
