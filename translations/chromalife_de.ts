<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_US">
<context>
    <name>AnalysisText</name>
    <message>
        <source>1 block</source>
        <translation>1 Block</translation>
    </message>
    <message numerus="yes">
        <source>%Ln blocks</source>
        <translation>
            <numerusform>%Ln Block</numerusform>
            <numerusform>%Ln Blöcke</numerusform>
        </translation>
    </message>
    <message>
        <source>1 beehive</source>
        <translation>1 Bienenstock</translation>
    </message>
    <message numerus="yes">
        <source>%Ln beehives</source>
        <translation>
            <numerusform>%Ln Bienenstock</numerusform>
            <numerusform>%Ln Bienenstöcke</numerusform>
        </translation>
    </message>
    <message>
        <source>1 loaf</source>
        <translation>1 Laib</translation>
    </message>
    <message numerus="yes">
        <source>%Ln loaves</source>
        <translation>
            <numerusform>%Ln Laib</numerusform>
            <numerusform>%Ln Laibe</numerusform>
        </translation>
    </message>
    <message>
        <source>1 boat</source>
        <translation>1 Boot</translation>
    </message>
    <message numerus="yes">
        <source>%Ln boats</source>
        <translation>
            <numerusform>%Ln Boot</numerusform>
            <numerusform>%Ln Boote</numerusform>
        </translation>
    </message>
    <message>
        <source>1 ship</source>
        <translation>1 Schiff</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ships</source>
        <translation>
            <numerusform>%Ln Schiff</numerusform>
            <numerusform>%Ln Schiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>1 tub</source>
        <translation>1 Wanne</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tubs</source>
        <translation>
            <numerusform>%Ln Wanne</numerusform>
            <numerusform>%Ln Wannen</numerusform>
        </translation>
    </message>
    <message>
        <source>1 pond</source>
        <translation>1 Teich</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ponds</source>
        <translation>
            <numerusform>%Ln Teich</numerusform>
            <numerusform>%Ln Teiche</numerusform>
        </translation>
    </message>
    <message>
        <source>1 barge</source>
        <translation>1 Kahn</translation>
    </message>
    <message numerus="yes">
        <source>%Ln barges</source>
        <translation>
            <numerusform>%Ln Kahn</numerusform>
            <numerusform>%Ln Kähne</numerusform>
        </translation>
    </message>
    <message>
        <source>1 long boat</source>
        <translation>1 Langboot</translation>
    </message>
    <message numerus="yes">
        <source>%Ln long boats</source>
        <translation>
            <numerusform>%Ln Langboot</numerusform>
            <numerusform>%Ln Langboote</numerusform>
        </translation>
    </message>
    <message>
        <source>1 mango</source>
        <translation>1 Mango</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mangoes</source>
        <translation>
            <numerusform>%Ln Mango</numerusform>
            <numerusform>%Ln Mangos</numerusform>
        </translation>
    </message>
    <message>
        <source>1 eater</source>
        <translation>1 Fresser</translation>
    </message>
    <message numerus="yes">
        <source>%Ln eaters</source>
        <translation>
            <numerusform>%Ln Fresser</numerusform>
            <numerusform>%Ln Fresser</numerusform>
        </translation>
    </message>
    <message>
        <source>1 ship-tie</source>
        <translation>1 Doppelschiff</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ship-ties</source>
        <translation>
            <numerusform>%Ln Doppelschiff</numerusform>
            <numerusform>%Ln Doppelschiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>1 half-bakery</source>
        <translation>1 halbe Bäckerei</translation>
    </message>
    <message numerus="yes">
        <source>%Ln half-bakeries</source>
        <translation>
            <numerusform>%Ln halbe Bäckerei</numerusform>
            <numerusform>%Ln halbe Bäckereien</numerusform>
        </translation>
    </message>
    <message>
        <source>1 blinker</source>
        <translation>1 Blinker</translation>
    </message>
    <message numerus="yes">
        <source>%Ln blinkers</source>
        <translation>
            <numerusform>%Ln Blinker</numerusform>
            <numerusform>%Ln Blinker</numerusform>
        </translation>
    </message>
    <message>
        <source>1 toad</source>
        <translation>1 Kröte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln toads</source>
        <translation>
            <numerusform>%Ln Kröte</numerusform>
            <numerusform>%Ln Kröten</numerusform>
        </translation>
    </message>
    <message>
        <source>1 beacon</source>
        <translation>1 Leuchtfeuer</translation>
    </message>
    <message numerus="yes">
        <source>%Ln beacons</source>
        <translation>
            <numerusform>%Ln Leuchtfeuer</numerusform>
            <numerusform>%Ln Leuchtfeuer</numerusform>
        </translation>
    </message>
    <message>
        <source>1 pulsar</source>
        <translation>1 Pulsar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pulsars</source>
        <translation>
            <numerusform>%Ln Pulsar</numerusform>
            <numerusform>%Ln Pulsare</numerusform>
        </translation>
    </message>
    <message>
        <source>1 pentadecathlon</source>
        <translation>1 Pentadecathlon</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pentadecathlons</source>
        <translation>
            <numerusform>%Ln Pentadecathlon</numerusform>
            <numerusform>%Ln Pentadecathlons</numerusform>
        </translation>
    </message>
    <message>
        <source>1 glider</source>
        <translation>1 Gleiter</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gliders</source>
        <translation>
            <numerusform>%Ln Gleiter</numerusform>
            <numerusform>%Ln Gleiter</numerusform>
        </translation>
    </message>
    <message>
        <source>1 lightweight spaceship</source>
        <translation>1 leichtes Raumschiff</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lightweight spaceships</source>
        <translation>
            <numerusform>%Ln leichtes Raumschiff</numerusform>
            <numerusform>%Ln leichte Raumschiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>1 middleweight spaceship</source>
        <translation>1 mittleres Raumschiff</translation>
    </message>
    <message numerus="yes">
        <source>%Ln middleweight spaceships</source>
        <translation>
            <numerusform>%Ln mittleres Raumschiff</numerusform>
            <numerusform>%Ln mittlere Raumschiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>1 heavyweight spaceship</source>
        <translation>1 schweres Raumschiff</translation>
    </message>
    <message numerus="yes">
        <source>%Ln heavyweight spaceships</source>
        <translation>
            <numerusform>%Ln schweres Raumschiff</numerusform>
            <numerusform>%Ln schwere Raumschiffe</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>northwest</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>northeast</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>southwest</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>southeast</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>%1 oblique</source>
        <translation>%1 schräg</translation>
    </message>
    <message>
        <source>%1 orthogonal</source>
        <translation>%1 orthogonal</translation>
    </message>
    <message>
        <source>%1 diagonal</source>
        <translation>%1 diagonal</translation>
    </message>
    <message>
        <source>Spaceship, period %1, %2</source>
        <translation>Raumschiff, Periode %1, %2</translation>
    </message>
    <message>
        <source>Still life</source>
        <translation>Stillleben</translation>
    </message>
    <message>
        <source>Oscillator, period %1</source>
        <translation>Oszillator, Periode %1</translation>
    </message>
    <message>
        <source>No live cells</source>
        <translation>Keine lebenden Zellen</translation>
    </message>
    <message>
        <source>Spaceship, period %1, %2, heading %3</source>
        <translation>Raumschiff, Periode %1, %2, nach %3</translation>
    </message>
    <message>
        <source>Gun, period %1</source>
        <translation>Kanone, Periode %1</translation>
    </message>
    <message>
        <source>Puffer, period %1, %2, heading %3</source>
        <translation>Puffer, Periode %1, %2, nach %3</translation>
    </message>
    <message>
        <source>Dies at generation %1</source>
        <translation>Stirbt in Generation %1 aus</translation>
    </message>
    <message>
        <source>Settles at generation %1</source>
        <translation>Stabil ab Generation %1</translation>
    </message>
    <message>
        <source>Unknown: no end found by generation %1, where the analysis reached its limit</source>
        <translation>Unbekannt: kein Ende bis Generation %1, wo die Analyse an ihre Grenze stieß</translation>
    </message>
    <message>
        <source>%1 spaceship</source>
        <translation>Raumschiff (%1)</translation>
    </message>
    <message>
        <source>%1-cell still life</source>
        <translation>Stillleben aus %1 Zellen</translation>
    </message>
    <message>
        <source>Period-%1 oscillator</source>
        <translation>Oszillator mit Periode %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln others</source>
        <translation>
            <numerusform>%Ln weiteres</numerusform>
            <numerusform>%Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>What stands between the items of a list such as &quot;2 blocks, 1 glider&quot;.</extracomment>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Nothing is left.</source>
        <translation>Es bleibt nichts übrig.</translation>
    </message>
    <message>
        <source>It grows forever, so there is no census.</source>
        <translation>Es wächst endlos, daher gibt es keine Zählung.</translation>
    </message>
    <message>
        <source>It has not settled, so there is no census.</source>
        <translation>Es ist nicht stabil geworden, daher gibt es keine Zählung.</translation>
    </message>
    <message>
        <source>It is too large to be taken apart into objects.</source>
        <translation>Es ist zu groß, um in Objekte zerlegt zu werden.</translation>
    </message>
    <message>
        <source>Nothing; dies at %1</source>
        <translation>Nichts; stirbt bei %1 aus</translation>
    </message>
    <message>
        <source>%1; settles at %2</source>
        <translation>%1; stabil ab %2</translation>
    </message>
    <message>
        <source>%1; destroys %2</source>
        <extracomment>Such as &quot;Gun, period 30; destroys 1 eater&quot;.</extracomment>
        <translation>%1; zerstört %2</translation>
    </message>
    <message>
        <source>%1; restores %2 by %3</source>
        <extracomment>Such as &quot;1 eater; settles at 12; restores 1 eater by 12&quot;. %3 is a generation.</extracomment>
        <translation>%1; stellt %2 bis %3 wieder her</translation>
    </message>
    <message>
        <source>%1; restores %2 each time</source>
        <translation>%1; stellt %2 jedes Mal wieder her</translation>
    </message>
    <message>
        <source>Population %1, box %2 × %3</source>
        <translation>Population %1, Rahmen %2 × %3</translation>
    </message>
    <message>
        <source>Population %1 to %2, box %3 × %4</source>
        <translation>Population %1 bis %2, Rahmen %3 × %4</translation>
    </message>
    <message>
        <source>Mod %1, heat %2, volatility %3</source>
        <translation>Mod %1, Hitze %2, Volatilität %3</translation>
    </message>
    <message>
        <source>Mod %1, heat %2</source>
        <translation>Mod %1, Hitze %2</translation>
    </message>
    <message>
        <source>Already settled</source>
        <translation>Schon zur Ruhe gekommen</translation>
    </message>
    <message>
        <source>Still changing at generation %1</source>
        <translation>Ändert sich in Generation %1 noch</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 ist beschädigt</translation>
    </message>
</context>
<context>
    <name>Bars</name>
    <message>
        <source>Main commands</source>
        <translation>Hauptbefehle</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>BookmarkDialog</name>
    <message>
        <source>Bookmark Generation %1</source>
        <translation>Generation %1 markieren</translation>
    </message>
    <message>
        <source>&amp;Name for generation %1:</source>
        <translation>&amp;Name für Generation %1:</translation>
    </message>
    <message>
        <source>Bookmark %L1</source>
        <translation>Marke %L1</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>Marke hinzufügen</translation>
    </message>
    <message>
        <source>Rename Bookmark</source>
        <translation>Marke umbenennen</translation>
    </message>
</context>
<context>
    <name>CellTip</name>
    <message>
        <source>It stays dead.</source>
        <translation>Sie bleibt tot.</translation>
    </message>
    <message>
        <source>It survives and keeps its color.</source>
        <translation>Sie überlebt und behält ihre Farbe.</translation>
    </message>
    <message>
        <source>It will die, because those are too few.</source>
        <translation>Sie stirbt, denn das sind zu wenige.</translation>
    </message>
    <message>
        <source>It will die, because those are too many.</source>
        <translation>Sie stirbt, denn das sind zu viele.</translation>
    </message>
    <message>
        <source>It will die.</source>
        <translation>Sie stirbt.</translation>
    </message>
    <message>
        <source>Explanation of the cell</source>
        <translation>Erklärung der Zelle</translation>
    </message>
    <message>
        <source>Live cell. Live neighbors: %1</source>
        <translation>Lebende Zelle. Lebende Nachbarn: %1</translation>
    </message>
    <message>
        <source>Dead cell. Live neighbors: %1</source>
        <translation>Tote Zelle. Lebende Nachbarn: %1</translation>
    </message>
    <message>
        <source>In this rule it matters how they are arranged.</source>
        <translation>Bei dieser Regel zählt, wie sie angeordnet sind.</translation>
    </message>
    <message>
        <source>The rule lets a cell survive with: %1</source>
        <translation>Nach der Regel überlebt eine Zelle mit: %1</translation>
    </message>
    <message>
        <source>The rule lets a cell be born with: %1</source>
        <translation>Nach der Regel wird eine Zelle geboren mit: %1</translation>
    </message>
    <message>
        <source>mean, %1</source>
        <translation>Mittel, %1</translation>
    </message>
    <message>
        <source>It will be born in the mean of their colors.</source>
        <translation>Sie wird im Mittel ihrer Farben geboren.</translation>
    </message>
    <message>
        <source>It keeps its state.</source>
        <translation>Sie behält ihren Zustand.</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Danach: %1</translation>
    </message>
    <message>
        <source>%1. Live neighbors: %2</source>
        <translation>%1. Lebende Nachbarn: %2</translation>
    </message>
    <message>
        <source>This rule counts that as %1.</source>
        <translation>Diese Regel zählt das als %1.</translation>
    </message>
</context>
<context>
    <name>ChartPicture</name>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>Geburten</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>Todesfälle</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeitung</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutation</translation>
    </message>
    <message>
        <source>Samples only: generations were jumped over</source>
        <translation>Nur Stichproben: Generationen wurden übersprungen</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1 (logarithmisch)</translation>
    </message>
</context>
<context>
    <name>CircuitText</name>
    <message>
        <source>along (%1, %2)</source>
        <translation>entlang (%1, %2)</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>northeast</source>
        <translation>Nordosten</translation>
    </message>
    <message>
        <source>northwest</source>
        <translation>Nordwesten</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>southeast</source>
        <translation>Südosten</translation>
    </message>
    <message>
        <source>southwest</source>
        <translation>Südwesten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>Lightweight spaceship</source>
        <translation>Leichtes Raumschiff</translation>
    </message>
    <message>
        <source>Middleweight spaceship</source>
        <translation>Mittleres Raumschiff</translation>
    </message>
    <message>
        <source>Heavyweight spaceship</source>
        <translation>Schweres Raumschiff</translation>
    </message>
    <message>
        <source>Herschel</source>
        <translation>Herschel</translation>
    </message>
    <message>
        <source>%1, heading %2</source>
        <extracomment>A kind of spaceship, and a direction such as &quot;southeast&quot;.</extracomment>
        <translation>%1, Richtung %2</translation>
    </message>
    <message>
        <source>Heading %1, lane %2, timing %3, odd parity</source>
        <translation>Richtung %1, Bahn %2, Takt %3, ungerade Parität</translation>
    </message>
    <message>
        <source>Heading %1, lane %2, timing %3, even parity</source>
        <translation>Richtung %1, Bahn %2, Takt %3, gerade Parität</translation>
    </message>
    <message>
        <source>Separation in half-diagonals: %1</source>
        <translation>Abstand in Halbdiagonalen: %1</translation>
    </message>
    <message>
        <source>Separation in lanes: %1</source>
        <translation>Abstand in Bahnen: %1</translation>
    </message>
    <message>
        <source>Delay of the second at the crossing: %1</source>
        <translation>Verzögerung des zweiten an der Kreuzung: %1</translation>
    </message>
    <message>
        <source>Delay of the second: %1</source>
        <translation>Verzögerung des zweiten: %1</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>Eingang: %1</translation>
    </message>
    <message>
        <source>Output: %1, delay %2</source>
        <translation>Ausgang: %1, Verzögerung %2</translation>
    </message>
    <message>
        <source>Inputs for each cycle: %1</source>
        <translation>Eingänge pro Zyklus: %1</translation>
    </message>
    <message>
        <source>Period: %1</source>
        <translation>Periode: %1</translation>
    </message>
    <message>
        <source>Repeat time: %1</source>
        <translation>Wiederholzeit: %1</translation>
    </message>
    <message>
        <source>%1, period %2. %3</source>
        <extracomment>A kind of spaceship, a number of generations, and &quot;Heading southeast, lane 3, …&quot;.</extracomment>
        <translation>%1, Periode %2. %3</translation>
    </message>
    <message>
        <source>%1, unevenly spaced. %2</source>
        <translation>%1, in ungleichen Abständen. %2</translation>
    </message>
    <message>
        <source>Further outputs: %1</source>
        <translation>Weitere Ausgänge: %1</translation>
    </message>
    <message>
        <source>The stream is too fast: its spacing is %1, and the part needs %2.</source>
        <translation>Der Strom ist zu schnell: Sein Abstand ist %1, und das Bauteil braucht %2.</translation>
    </message>
    <message>
        <source>The stream does not fit: its spacing of %1 is no multiple of the part’s period, %2.</source>
        <translation>Der Strom passt nicht: Sein Abstand von %1 ist kein Vielfaches der Periode des Bauteils, %2.</translation>
    </message>
    <message>
        <source>This part does not work with the Herschel that it would get here.</source>
        <translation>Dieses Bauteil funktioniert nicht mit dem Herschel, den es hier bekäme.</translation>
    </message>
    <message>
        <source>Other cells are near enough to disturb the part.</source>
        <translation>Andere Zellen sind nah genug, um das Bauteil zu stören.</translation>
    </message>
    <message>
        <source>Spaceships in the way, which will be removed: %1</source>
        <translation>Raumschiffe im Weg, die entfernt werden: %1</translation>
    </message>
    <message>
        <source>Something is in the way at the marked place.</source>
        <translation>An der markierten Stelle ist etwas im Weg.</translation>
    </message>
    <message>
        <source>Something is in the way at the marked place. The most that works is %1.</source>
        <translation>An der markierten Stelle ist etwas im Weg. Höchstens %1 ist möglich.</translation>
    </message>
    <message>
        <source>Only still lifes, oscillators and spaceships can go back in time.</source>
        <translation>Nur Stillleben, Oszillatoren und Raumschiffe können in der Zeit zurückgehen.</translation>
    </message>
    <message>
        <source>This rule’s background alternates, so the number of generations must be even.</source>
        <translation>Der Hintergrund dieser Regel wechselt, daher muss die Zahl der Generationen gerade sein.</translation>
    </message>
    <message>
        <source>That would take too many cells or generations.</source>
        <translation>Das bräuchte zu viele Zellen oder Generationen.</translation>
    </message>
    <message>
        <source>B-heptomino</source>
        <translation>B-Heptomino</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>The value is empty.</source>
        <translation>Der Wert ist leer.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>„%1“ ist keiner der Werte %2.</translation>
    </message>
    <message>
        <source>The rule and grid, such as B3/S23, HighLife or B3/S23:T20,20</source>
        <translation>Regel und Gitter, etwa B3/S23, HighLife oder B3/S23:T20,20</translation>
    </message>
    <message>
        <source>The chance that a generation mutates a cell; 0 is off</source>
        <translation>Die Wahrscheinlichkeit, dass in einer Generation eine Zelle mutiert; 0 ist aus</translation>
    </message>
    <message>
        <source>The seed of all that is random</source>
        <translation>Der Startwert für alles Zufällige</translation>
    </message>
    <message>
        <source>At generation %1 the board needs more memory than it may use.</source>
        <translation>In Generation %1 braucht das Spielfeld mehr Speicher, als es belegen darf.</translation>
    </message>
    <message>
        <source>At generation %1 the cells reach the edge of the universe, 2^62 cells from the origin.</source>
        <translation>In Generation %1 erreichen die Zellen den Rand des Universums, 2^62 Zellen vom Ursprung entfernt.</translation>
    </message>
    <message>
        <source>Run a pattern until it settles, and list what is left</source>
        <translation>Ein Muster laufen lassen, bis es stabil ist, und auflisten, was übrig bleibt</translation>
    </message>
    <message>
        <source>%1… %2%</source>
        <translation>%1… %2 %</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>Standardeingabe</translation>
    </message>
    <message>
        <source>Write the board in the format of this extension, or as RLE for -</source>
        <translation>Das Spielfeld im Format dieser Dateiendung schreiben, bei - als RLE</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>Standardausgabe</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Say what a pattern is: its kind, period, speed and name</source>
        <translation>Ein Muster bestimmen: Art, Periode, Geschwindigkeit und Name</translation>
    </message>
    <message>
        <source>Conway’s Game of Life in color, without a display</source>
        <translation>Conways Spiel des Lebens in Farbe, ohne grafische Oberfläche</translation>
    </message>
    <message>
        <source>Add --help to see the usage.</source>
        <translation>Mit --help wird die Hilfe angezeigt.</translation>
    </message>
    <message>
        <source>Show each generation in the terminal until Ctrl-C</source>
        <translation>Jede Generation im Terminal zeigen, bis Strg+C gedrückt wird</translation>
    </message>
    <message>
        <source>Stop after this many generations</source>
        <translation>Nach so vielen Generationen anhalten</translation>
    </message>
    <message>
        <source>Milliseconds from one generation to the next; 100 by default</source>
        <translation>Millisekunden von einer Generation zur nächsten; Standard: 100</translation>
    </message>
    <message>
        <source>Print rows of 0 and 1, even on a terminal</source>
        <translation>Zeilen aus 0 und 1 ausgeben, auch im Terminal</translation>
    </message>
    <message>
        <source>%1: The board is too large to print as digits.</source>
        <translation>%1: Das Spielfeld ist zu groß für die Ausgabe als Ziffern.</translation>
    </message>
    <message>
        <source>The size of a cell; by default it follows from --fit</source>
        <translation>Die Größe einer Zelle; ergibt sich sonst aus --fit</translation>
    </message>
    <message>
        <source>Without --cell, the most that a side may have; 1024 by default</source>
        <translation>Ohne --cell die größte Seitenlänge; Standard: 1024</translation>
    </message>
    <message>
        <source>Show only these cells; the others still run</source>
        <translation>Nur diese Zellen zeigen; die anderen laufen trotzdem mit</translation>
    </message>
    <message>
        <source>Room around the live cells of an unbounded board</source>
        <translation>Rand um die lebenden Zellen eines unbegrenzten Spielfelds</translation>
    </message>
    <message>
        <source>Draw grid lines, if a cell has 4 pixels or more</source>
        <translation>Gitterlinien zeichnen, wenn eine Zelle mindestens 4 Pixel groß ist</translation>
    </message>
    <message>
        <source>The background; dark by default</source>
        <translation>Der Hintergrund; Standard: dark</translation>
    </message>
    <message>
        <source>Start this many generations after the file’s own</source>
        <translation>So viele Generationen nach der Generation der Datei beginnen</translation>
    </message>
    <message>
        <source>Generations from one frame to the next; 1 by default</source>
        <translation>Generationen von einem Bild zum nächsten; Standard: 1</translation>
    </message>
    <message>
        <source>Frames a second; 10 by default</source>
        <translation>Bilder pro Sekunde; Standard: 10</translation>
    </message>
    <message>
        <source>%1: That would go beyond the last generation, 2^62.</source>
        <translation>%1: Das ginge über die letzte Generation, 2^62, hinaus.</translation>
    </message>
    <message>
        <source>“%1” is not a top-left cell and a size, such as -10,-5,20,10.</source>
        <translation>„%1“ gibt nicht die linke obere Zelle und eine Größe an, wie etwa -10,-5,20,10.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Berechnen</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>The cells loop, but their colors jump where the loop starts over.</source>
        <translation>Die Zellen wiederholen sich, aber ihre Farben springen am Anfang der Schleife.</translation>
    </message>
    <message>
        <source>The loop starts at generation %1, where its colors have settled. Add --from 0 to start at once.</source>
        <translation>Die Schleife beginnt in Generation %1, wo ihre Farben stabil sind. Mit --from 0 beginnt sie sofort.</translation>
    </message>
    <message>
        <source>Advance a pattern, or convert it to another format</source>
        <translation>Ein Muster weiterrechnen oder in ein anderes Format umwandeln</translation>
    </message>
    <message>
        <source>Advance by this many generations from the file’s own</source>
        <translation>Ab der Generation der Datei so viele Generationen weiterrechnen</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>Das Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>Write each generation’s population, births and deaths</source>
        <translation>Population, Geburten und Todesfälle jeder Generation schreiben</translation>
    </message>
    <message>
        <source>How to compute; the result is the same</source>
        <translation>Das Rechenverfahren; das Ergebnis ist dasselbe</translation>
    </message>
    <message>
        <source>How many threads to use; 0, the default, is one for each core</source>
        <translation>Anzahl der Threads; der Standard 0 bedeutet einen pro Kern</translation>
    </message>
    <message>
        <source>Only one of --json, -o - and --csv - can have the standard output.</source>
        <translation>Nur eines von --json, -o - und --csv - kann die Standardausgabe nutzen.</translation>
    </message>
    <message>
        <source>Generation %1: population %2, %3 by %4 cells, rule %5</source>
        <translation>Generation %1: Population %2, %3 × %4 Zellen, Regel %5</translation>
    </message>
    <message>
        <source>Write a board of random cells</source>
        <translation>Ein Spielfeld mit zufälligen Zellen schreiben</translation>
    </message>
    <message>
        <source>Width and height, such as 50x50</source>
        <translation>Breite und Höhe, etwa 50x50</translation>
    </message>
    <message>
        <source>The share of live cells; 0.2 by default</source>
        <translation>Der Anteil lebender Zellen; Standard: 0.2</translation>
    </message>
    <message>
        <source>A random color for each cell by default</source>
        <translation>Standard: eine Zufallsfarbe für jede Zelle</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 50x50.</source>
        <translation>„%1“ ist keine Größe wie 50x50.</translation>
    </message>
    <message>
        <source>A soup may have up to %1 cells on a side and %2 in all.</source>
        <translation>Eine Ursuppe darf höchstens %1 Zellen pro Seite und %2 insgesamt haben.</translation>
    </message>
    <message>
        <source>Generation %1, population %2</source>
        <translation>Generation %1, Population %2</translation>
    </message>
    <message>
        <source>Generation %1, population %2, scale 1:%3</source>
        <translation>Generation %1, Population %2, Maßstab 1:%3</translation>
    </message>
    <message>
        <source>Start with a command, as in “chromalife-cli play FILE”. --help lists them all.</source>
        <translation>Beginnen Sie mit einem Befehl, etwa „chromalife-cli play DATEI“. --help listet alle auf.</translation>
    </message>
    <message>
        <source>%1: --csv writes a table of populations, which would replace the pattern in this file. Give it a name of its own.</source>
        <translation>%1: --csv schreibt eine Populationstabelle, die das Muster in dieser Datei ersetzen würde. Geben Sie ihr einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>Die Version ausgeben</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1 (erforderlich)</translation>
    </message>
    <message>
        <source>“%1” was not expected.</source>
        <translation>„%1“ wurde nicht erwartet.</translation>
    </message>
    <message>
        <source>%1 takes one value, and may be given only once.</source>
        <translation>%1 erwartet einen Wert und darf nur einmal angegeben werden.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>%1: The picture would replace the pattern in this file. Give it a name of its own.</source>
        <translation>%1: Das Bild würde das Muster in dieser Datei ersetzen. Geben Sie ihm einen eigenen Namen.</translation>
    </message>
    <message>
        <source>%1 (Ctrl-C quits)</source>
        <translation>%1 (Strg+C beendet)</translation>
    </message>
    <message>
        <source>A pattern in any format or a project, or - for standard input</source>
        <translation>Ein Muster in beliebigem Format oder ein Projekt, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>Also look for .rule files there; may be given several times</source>
        <translation>Auch dort nach .rule-Dateien suchen; mehrfach möglich</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>„%1“ ist kein Ordner.</translation>
    </message>
    <message>
        <source>The color of a picture’s dead cells; black by default</source>
        <translation>Die Farbe der toten Zellen eines Bildes; standardmäßig schwarz</translation>
    </message>
    <message>
        <source>“%1” is not white, black or a color such as ff8000.</source>
        <translation>„%1“ ist weder white noch black noch eine Farbe wie ff8000.</translation>
    </message>
    <message>
        <source>%1 Add --invert to take the other.</source>
        <translation>%1 Mit --invert gilt das andere.</translation>
    </message>
    <message>
        <source>%1 Add --swap-xy to read them so.</source>
        <translation>%1 Mit --swap-xy werden sie so gelesen.</translation>
    </message>
    <message>
        <source>%1 Add --dead white to make it dead.</source>
        <translation>%1 Mit --dead white ist Weiß tot.</translation>
    </message>
    <message>
        <source>%1: Only a project (.chromalife) keeps %2.</source>
        <translation>%1: Nur ein Projekt (.chromalife) bewahrt %2.</translation>
    </message>
    <message>
        <source>%1: This file holds more than the pattern that was read from it, so it is not written over. Give the output a name of its own.</source>
        <translation>%1: Diese Datei enthält mehr als das daraus gelesene Muster und wird deshalb nicht überschrieben. Geben Sie der Ausgabe einen eigenen Namen.</translation>
    </message>
    <message>
        <source>what --rule drops</source>
        <translation>das, was --rule verwirft</translation>
    </message>
    <message>
        <source>%1: Writing over the input would lose %2. Give the output a name of its own.</source>
        <translation>%1: Beim Überschreiben der Eingabe ginge verloren: %2. Geben Sie der Ausgabe einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Of a board in two symbols, take the other one for alive</source>
        <translation>Bei einem Spielfeld aus zwei Zeichen das andere als lebendig lesen</translation>
    </message>
    <message>
        <source>Read a list of coordinates as row and column</source>
        <translation>Eine Koordinatenliste als Zeile und Spalte lesen</translation>
    </message>
    <message>
        <source>Count the objects as they stand, without running</source>
        <translation>Die Objekte zählen, wie sie dastehen, ohne Lauf</translation>
    </message>
    <message>
        <source>Analyzing</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>It is too large to be taken apart into objects.</source>
        <translation>Es ist zu groß, um in Objekte zerlegt zu werden.</translation>
    </message>
    <message>
        <source>Other cells: %1</source>
        <translation>Andere Zellen: %1</translation>
    </message>
    <message>
        <source>Check the boards that your own program printed</source>
        <translation>Die Spielfelder prüfen, die Ihr eigenes Programm ausgegeben hat</translation>
    </message>
    <message>
        <source>What the program printed, or - for standard input</source>
        <translation>Die Ausgabe des Programms, oder - für die Standardeingabe</translation>
    </message>
    <message>
        <source>The edges of the board are meant to wrap</source>
        <translation>Die Ränder des Spielfelds sollen verbunden sein</translation>
    </message>
    <message>
        <source>Give either --torus or a rule with a grid, not both.</source>
        <translation>Geben Sie entweder --torus oder eine Regel mit Gitter an, nicht beides.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>The first wrong cell: %1, all counted from 0.</source>
        <translation>Die erste falsche Zelle: %1, jeweils ab 0 gezählt.</translation>
    </message>
    <message>
        <source>In the board before, it and its neighbors were:</source>
        <translation>Im Spielfeld davor waren sie und ihre Nachbarn:</translation>
    </message>
    <message>
        <source>Print each board as a Python list of (red, green, blue)</source>
        <translation>Jedes Spielfeld als Python-Liste von (Rot, Grün, Blau) ausgeben</translation>
    </message>
    <message>
        <source>Draw a pattern as a PNG, an SVG, an animated GIF or a video</source>
        <translation>Ein Muster als PNG, SVG, animiertes GIF oder Video zeichnen</translation>
    </message>
    <message>
        <source>A name that ends in .png, .svg, .gif, .mp4 or .webm</source>
        <translation>Ein Name, der auf .png, .svg, .gif, .mp4 oder .webm endet</translation>
    </message>
    <message>
        <source>The exact size in pixels, such as 1920x1080; not for an SVG</source>
        <translation>Die genaue Größe in Pixeln, etwa 1920x1080; nicht für SVG</translation>
    </message>
    <message>
        <source>In place of the style’s: a color such as ff8000, or transparent</source>
        <translation>Statt der des Stils: eine Farbe wie ff8000, oder transparent</translation>
    </message>
    <message>
        <source>Write the labels into an SVG</source>
        <translation>Die Beschriftungen in ein SVG schreiben</translation>
    </message>
    <message>
        <source>Of an animation; by default one seamless loop, or else 100</source>
        <translation>Einer Animation; standardmäßig eine nahtlose Schleife, sonst 100</translation>
    </message>
    <message>
        <source>In place of --frames; 10 for a video by default</source>
        <translation>Statt --frames; bei einem Video standardmäßig 10</translation>
    </message>
    <message>
        <source>A loop goes forward and back unless the pattern repeats; by default a video is a loop, and a GIF goes forward</source>
        <translation>Eine Schleife läuft vor und zurück, außer das Muster wiederholt sich; standardmäßig ist ein Video eine Schleife, und ein GIF läuft vorwärts</translation>
    </message>
    <message>
        <source>How long the ends stay; 1 by default, or 0 if it goes only forward</source>
        <translation>Wie lange die Enden stehen bleiben; standardmäßig 1, oder 0, wenn es nur vorwärts läuft</translation>
    </message>
    <message>
        <source>Let cells fade out over a few frames</source>
        <translation>Zellen über einige Bilder ausblenden</translation>
    </message>
    <message>
        <source>Only a GIF or a video can have more than one frame.</source>
        <translation>Nur ein GIF oder ein Video kann mehr als ein Bild haben.</translation>
    </message>
    <message>
        <source>Give either --frames or --duration.</source>
        <translation>Geben Sie entweder --frames oder --duration an.</translation>
    </message>
    <message>
        <source>The command line writes labels only into an SVG. The editor exports them in every format.</source>
        <translation>Die Befehlszeile schreibt Beschriftungen nur in ein SVG. Der Editor exportiert sie in jedem Format.</translation>
    </message>
    <message>
        <source>An SVG scales to any size, so it takes no --size.</source>
        <translation>Ein SVG lässt sich beliebig skalieren und nimmt daher kein --size.</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 1920x1080, with sides from 16 to 8192.</source>
        <translation>„%1“ ist keine Größe wie 1920x1080 mit Seiten von 16 bis 8192.</translation>
    </message>
    <message>
        <source>“%1” is not transparent, white, black or a color such as ff8000.</source>
        <translation>„%1“ ist weder transparent, white oder black noch eine Farbe wie ff8000.</translation>
    </message>
    <message>
        <source>“%1” does not end in .png, .svg, .gif, .mp4 or .webm.</source>
        <translation>„%1“ endet nicht auf .png, .svg, .gif, .mp4 oder .webm.</translation>
    </message>
    <message>
        <source>Search for an oscillator, a spaceship, a predecessor or the rest of a drawing</source>
        <translation>Nach einem Oszillator, einem Raumschiff, einem Vorgänger oder dem Rest einer Zeichnung suchen</translation>
    </message>
    <message>
        <source>Find a pattern whose phases together fit in this size</source>
        <translation>Ein Muster finden, dessen Phasen zusammen in diese Größe passen</translation>
    </message>
    <message>
        <source>Find a pattern that becomes this one</source>
        <translation>Ein Muster finden, das zu diesem wird</translation>
    </message>
    <message>
        <source>Add cells to make this a still life or an oscillator</source>
        <translation>Zellen ergänzen, damit daraus ein Stillleben oder ein Oszillator wird</translation>
    </message>
    <message>
        <source>The exact period; 1 by default</source>
        <translation>Die genaue Periode; standardmäßig 1</translation>
    </message>
    <message>
        <source>With --size: how far it moves in a period</source>
        <translation>Mit --size: wie weit es sich in einer Periode bewegt</translation>
    </message>
    <message>
        <source>“%1” is not a move such as 1,0.</source>
        <translation>„%1“ ist keine Bewegung wie 1,0.</translation>
    </message>
    <message>
        <source>With --before: how many generations back; 1 by default</source>
        <translation>Mit --before: wie viele Generationen zurück; standardmäßig 1</translation>
    </message>
    <message>
        <source>How far beyond the file’s cells to search; 3 by default</source>
        <translation>Wie weit über die Zellen der Datei hinaus gesucht wird; standardmäßig 3</translation>
    </message>
    <message>
        <source>Go on to a pattern with the fewest cells</source>
        <translation>Bis zu einem Muster mit den wenigsten Zellen weitersuchen</translation>
    </message>
    <message>
        <source>Stop after this long</source>
        <translation>Nach dieser Zeit anhalten</translation>
    </message>
    <message>
        <source>The solver’s memory limit; 2048 by default</source>
        <translation>Die Speichergrenze des Lösers; standardmäßig 2048</translation>
    </message>
    <message>
        <source>Give exactly one of --size, --before and --complete.</source>
        <translation>Geben Sie genau eine der Optionen --size, --before und --complete an.</translation>
    </message>
    <message>
        <source>%1 does not go with %2.</source>
        <translation>%1 passt nicht zu %2.</translation>
    </message>
    <message>
        <source>%1: What is found would replace the input. Give the output a name of its own.</source>
        <translation>%1: Der Fund würde die Eingabe ersetzen. Geben Sie der Ausgabe einen eigenen Namen.</translation>
    </message>
    <message>
        <source>%1: Reading it takes more memory than --memory allows.</source>
        <translation>%1: Das Lesen braucht mehr Speicher, als --memory erlaubt.</translation>
    </message>
    <message>
        <source>The memory budget for reading and running; 2048 by default</source>
        <translation>Das Speicherbudget zum Lesen und Rechnen; standardmäßig 2048</translation>
    </message>
    <message>
        <source>%1 Add %2 to let it.</source>
        <translation>%1 Mit %2 erlauben Sie es.</translation>
    </message>
    <message>
        <source>Run a Lua script, such as one written for Golly</source>
        <translation>Ein Lua-Skript ausführen, etwa eines für Golly</translation>
    </message>
    <message>
        <source>A Lua script</source>
        <translation>Ein Lua-Skript</translation>
    </message>
    <message>
        <source>The pattern or project to start from; an empty plane by default</source>
        <translation>Das Muster oder Projekt für den Anfang; standardmäßig eine leere Ebene</translation>
    </message>
    <message>
        <source>The selection to start with</source>
        <translation>Die anfängliche Auswahl</translation>
    </message>
    <message>
        <source>“%1” is not a rectangle such as -5,0,20,10.</source>
        <translation>„%1“ ist kein Rechteck wie -5,0,20,10.</translation>
    </message>
    <message>
        <source>The answer to the script’s next question; may be given several times</source>
        <translation>Die Antwort auf die nächste Frage des Skripts; mehrfach möglich</translation>
    </message>
    <message>
        <source>Let the script read this file or folder; may be given several times</source>
        <translation>Das Skript darf diese Datei oder diesen Ordner lesen; mehrfach möglich</translation>
    </message>
    <message>
        <source>Let the script change this file or folder; may be given several times</source>
        <translation>Das Skript darf diese Datei oder diesen Ordner ändern; mehrfach möglich</translation>
    </message>
    <message>
        <source>Let the script do all that you can: use any file and run programs</source>
        <translation>Das Skript darf alles, was Sie dürfen: jede Datei benutzen und Programme starten</translation>
    </message>
    <message>
        <source>The script’s memory limit; 2048 by default</source>
        <translation>Die Speichergrenze des Skripts; standardmäßig 2048</translation>
    </message>
    <message>
        <source>called from %1</source>
        <translation>aufgerufen von %1</translation>
    </message>
    <message>
        <source>--select: The rectangle reaches beyond the board.</source>
        <translation>--select: Das Rechteck reicht über das Spielfeld hinaus.</translation>
    </message>
    <message>
        <source>Of the first generation</source>
        <translation>Der ersten Generation</translation>
    </message>
    <message>
        <source>%1: The script ended in another document, so this one would be lost. Name another file with -o.</source>
        <translation>%1: Das Skript endete in einem anderen Dokument, dieses ginge also verloren. Nennen Sie mit -o eine andere Datei.</translation>
    </message>
    <message>
        <source>The script did not ask for every --answer.</source>
        <translation>Das Skript hat nicht nach jeder --answer gefragt.</translation>
    </message>
</context>
<context>
    <name>CommandDescriptions</name>
    <message>
        <source>Change the speed of the run</source>
        <translation>Das Tempo der Simulation ändern</translation>
    </message>
    <message>
        <source>Load a pattern, a project or a board of 0s and 1s, or import a logo or a photo</source>
        <translation>Ein Muster, ein Projekt oder ein Spielfeld aus 0 und 1 laden oder ein Logo oder Foto importieren</translation>
    </message>
    <message>
        <source>An image, an animation or a video: PNG, SVG, GIF, MP4 or WebM</source>
        <translation>Ein Bild, eine Animation oder ein Video: PNG, SVG, GIF, MP4 oder WebM</translation>
    </message>
    <message>
        <source>A copy of the board as RLE, macrocell, text, CSV or JSON</source>
        <translation>Eine Kopie des Spielfelds als RLE, Macrocell, Text, CSV oder JSON</translation>
    </message>
    <message>
        <source>Change the rule or the mutation, resize the board, or wrap its edges as a torus</source>
        <translation>Regel oder Mutation ändern, die Größe des Spielfelds ändern oder seine Ränder zum Torus verbinden</translation>
    </message>
    <message>
        <source>Plain RLE for a forum</source>
        <translation>Schlichtes RLE für ein Forum</translation>
    </message>
    <message>
        <source>Start a new soup</source>
        <translation>Eine neue Ursuppe beginnen</translation>
    </message>
    <message>
        <source>Reset to the first generation</source>
        <translation>Auf die erste Generation zurücksetzen</translation>
    </message>
    <message>
        <source>Fullscreen, without menus and panels</source>
        <translation>Vollbild, ohne Menüs und Bereiche</translation>
    </message>
    <message>
        <source>The period, name and apgcode of an oscillator, a spaceship or a gun</source>
        <translation>Periode, Name und apgcode eines Oszillators, eines Raumschiffs oder einer Kanone</translation>
    </message>
    <message>
        <source>Find the bug in the boards that your homework printed</source>
        <translation>Den Fehler in den Spielfeldern finden, die Ihre Hausaufgabe ausgegeben hat</translation>
    </message>
</context>
<context>
    <name>ConstraintTool</name>
    <message>
        <source>Left paints what the search must keep to, right takes it off. Esc leaves.</source>
        <translation>Links malt, woran sich die Suche halten muss, rechts entfernt es. Esc beendet.</translation>
    </message>
</context>
<context>
    <name>EditorWords</name>
    <message>
        <source>Left and right</source>
        <translation>Links und rechts</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Oben und unten</translation>
    </message>
    <message>
        <source>Both mirrors</source>
        <translation>Beide Achsen</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>Halbe Drehung</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>Vierteldrehung</translation>
    </message>
    <message>
        <source>Eightfold</source>
        <translation>Achtfach</translation>
    </message>
    <message>
        <source>Or (add cells)</source>
        <translation>Oder (hinzufügen)</translation>
    </message>
    <message>
        <source>Copy (replace the box)</source>
        <translation>Kopie (ersetzen)</translation>
    </message>
    <message>
        <source>Xor (toggle cells)</source>
        <translation>Xor (umschalten)</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>Keine Symmetrie</translation>
    </message>
</context>
<context>
    <name>EllipseTool</name>
    <message>
        <source>Ell&amp;ipse</source>
        <translation>Ell&amp;ipse</translation>
    </message>
    <message>
        <source>Left draws an ellipse, right erases one. Shift makes it a circle.</source>
        <translation>Links zeichnet eine Ellipse, rechts radiert eine. Mit Umschalt wird es ein Kreis.</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Ellipse</translation>
    </message>
</context>
<context>
    <name>EraserTool</name>
    <message>
        <source>&amp;Eraser</source>
        <translation>Radi&amp;erer</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Zum Radieren ziehen.</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
</context>
<context>
    <name>ExportText</name>
    <message>
        <source>An SVG can have up to %1 live cells, and be as many cells wide and high. Choose PNG or a smaller area.</source>
        <translation>Ein SVG kann bis zu %1 lebende Zellen haben und ebenso viele Zellen breit und hoch sein. Wählen Sie PNG oder einen kleineren Bereich.</translation>
    </message>
    <message>
        <source>At this cell size, %1 × %2 cells go beyond the limit of %3 pixels in all and %4 on a side. Choose a smaller cell size or area.</source>
        <translation>Bei dieser Zellgröße überschreiten %1 × %2 Zellen die Grenze von %3 Pixeln insgesamt und %4 pro Seite. Wählen Sie kleinere Zellen oder einen kleineren Bereich.</translation>
    </message>
    <message>
        <source>%1: The file would be larger than the limit of %2 MB. Choose fewer frames or a smaller size.</source>
        <translation>%1: Die Datei würde die Grenze von %2 MB überschreiten. Wählen Sie weniger Einzelbilder oder eine kleinere Größe.</translation>
    </message>
    <message>
        <source>The board is empty, so the picture is blank.</source>
        <translation>Das Spielfeld ist leer, also auch das Bild.</translation>
    </message>
    <message>
        <source>No cell lies in this area, so the picture is blank.</source>
        <translation>In diesem Bereich liegt keine Zelle, das Bild ist also leer.</translation>
    </message>
    <message>
        <source>Video needs the ffmpeg program. On Debian and Ubuntu, install it with “sudo apt install ffmpeg”.</source>
        <translation>Videos brauchen das Programm ffmpeg. Unter Debian und Ubuntu installieren Sie es mit „sudo apt install ffmpeg“.</translation>
    </message>
    <message>
        <source>An MP4 cannot be transparent. Choose WebM or GIF, or another background.</source>
        <translation>Ein MP4 kann nicht transparent sein. Wählen Sie WebM oder GIF oder einen anderen Hintergrund.</translation>
    </message>
</context>
<context>
    <name>EyedropperTool</name>
    <message>
        <source>E&amp;yedropper</source>
        <translation>&amp;Pipette</translation>
    </message>
    <message>
        <source>That cell is dead, so it has no color to pick.</source>
        <translation>Diese Zelle ist tot und hat daher keine Farbe.</translation>
    </message>
    <message>
        <source>Click a cell to paint in its color and state.</source>
        <translation>Klicken Sie auf eine Zelle, um in ihrer Farbe und ihrem Zustand zu malen.</translation>
    </message>
</context>
<context>
    <name>FillTool</name>
    <message>
        <source>&amp;Fill</source>
        <translation>&amp;Füllen</translation>
    </message>
    <message>
        <source>Left fills an enclosed region or recolors touching cells, right erases touching cells.</source>
        <translation>Links füllt eine geschlossene Fläche oder färbt verbundene Zellen um, rechts radiert sie.</translation>
    </message>
    <message>
        <source>This region is not enclosed, so the fill would never end. Draw a closed outline first.</source>
        <translation>Diese Fläche ist offen, das Füllen würde nie enden. Zeichnen Sie zuerst einen geschlossenen Umriss.</translation>
    </message>
    <message>
        <source>This region is too large to fill.</source>
        <translation>Diese Fläche ist zu groß zum Füllen.</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>As it stands at generation %1</source>
        <translation>Wie es in Generation %1 dasteht</translation>
    </message>
    <message>
        <source>No live cells</source>
        <translation>Keine lebenden Zellen</translation>
    </message>
    <message>
        <source>It is too large to be taken apart into objects.</source>
        <translation>Es ist zu groß, um in Objekte zerlegt zu werden.</translation>
    </message>
    <message>
        <source>Other cells</source>
        <translation>Andere Zellen</translation>
    </message>
    <message>
        <source>Not yet objects</source>
        <translation>Noch keine Objekte</translation>
    </message>
    <message>
        <source>Rotor</source>
        <translation>Rotor</translation>
    </message>
    <message>
        <source>Cells that change</source>
        <translation>Zellen, die sich ändern</translation>
    </message>
    <message>
        <source>Stator</source>
        <translation>Stator</translation>
    </message>
    <message>
        <source>Cells that stay</source>
        <translation>Zellen, die bleiben</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>Zerstört</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>Wiederhergestellt</translation>
    </message>
    <message>
        <source>Restored each time</source>
        <translation>Jedes Mal wiederhergestellt</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Hülle</translation>
    </message>
    <message>
        <source>Cells that it changes</source>
        <translation>Zellen, die es verändert</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Zip archive</source>
        <translation>Zip-Archiv</translation>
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
        <translation>BMP-Bild</translation>
    </message>
    <message>
        <source>GIF picture</source>
        <translation>GIF-Bild</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>JPEG-Bild</translation>
    </message>
    <message>
        <source>PPM picture</source>
        <translation>PPM-Bild</translation>
    </message>
    <message>
        <source>PGM picture</source>
        <translation>PGM-Bild</translation>
    </message>
    <message>
        <source>PBM picture</source>
        <translation>PBM-Bild</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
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
        <translation>Spielfeld aus 0 und 1</translation>
    </message>
    <message>
        <source>Board of 0s and 1s, with spaces</source>
        <translation>Spielfeld aus 0 und 1, mit Leerzeichen</translation>
    </message>
    <message>
        <source>CSV of 0s and 1s</source>
        <translation>CSV aus 0 und 1</translation>
    </message>
    <message>
        <source>CSV of 0s and 1s, with semicolons</source>
        <translation>CSV aus 0 und 1, mit Semikolons</translation>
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
        <translation>JSON-Liste von Zeilen</translation>
    </message>
    <message>
        <source>List of coordinates</source>
        <translation>Koordinatenliste</translation>
    </message>
    <message>
        <source>Board of two symbols</source>
        <translation>Spielfeld aus zwei Zeichen</translation>
    </message>
</context>
<context>
    <name>HomeworkText</name>
    <message>
        <source>The program changes the board while it is still counting, so later cells see neighbors of the new generation. Write the new cells into a second board, with rows of its own.</source>
        <translation>Das Programm ändert das Spielfeld, während es noch zählt, sodass spätere Zellen Nachbarn der neuen Generation sehen. Schreiben Sie die neuen Zellen in ein zweites Spielfeld mit eigenen Zeilen.</translation>
    </message>
    <message>
        <source>The program joins the edges, so a cell at one edge counts those at the other. Leave out the neighbors that lie off the board. If the edges are meant to wrap, check it as a torus.</source>
        <translation>Das Programm verbindet die Ränder, sodass eine Zelle am einen Rand die am anderen zählt. Lassen Sie Nachbarn außerhalb des Spielfelds weg. Sollen die Ränder verbunden sein, prüfen Sie es als Torus.</translation>
    </message>
    <message>
        <source>At the top and left edges the program reads index -1, which in Python is the last row or column. Test that an index is at least 0 before you use it.</source>
        <translation>Am oberen und linken Rand liest das Programm den Index -1, in Python die letzte Zeile oder Spalte. Prüfen Sie vor dem Zugriff, ob ein Index mindestens 0 ist.</translation>
    </message>
    <message>
        <source>The program counts a cell as one of its own neighbors. Skip the middle of the 3 by 3 block.</source>
        <translation>Das Programm zählt eine Zelle als ihren eigenen Nachbarn. Überspringen Sie die Mitte des 3-mal-3-Blocks.</translation>
    </message>
    <message>
        <source>The program does not compute the outermost rows and columns. Loop over every cell, and leave out only the neighbors that lie off the board.</source>
        <translation>Das Programm berechnet die äußersten Zeilen und Spalten nicht. Gehen Sie jede Zelle durch und lassen Sie nur Nachbarn außerhalb des Spielfelds weg.</translation>
    </message>
    <message>
        <source>The program gives survivors a new color. Only a newborn cell gets the mean of its neighbors; a survivor keeps its color.</source>
        <translation>Das Programm gibt Überlebenden eine neue Farbe. Nur eine neugeborene Zelle erhält das Mittel ihrer Nachbarn; eine überlebende behält ihre Farbe.</translation>
    </message>
    <message>
        <source>The program averages all neighbors, dead ones too, so newborn cells are too dark. Divide by the number of live neighbors.</source>
        <translation>Das Programm mittelt über alle Nachbarn, auch tote, sodass Neugeborene zu dunkel sind. Teilen Sie durch die Zahl der lebenden Nachbarn.</translation>
    </message>
    <message>
        <source>The program stops at the edges, though they should be joined. Take each index modulo the board’s size.</source>
        <translation>Das Programm hält an den Rändern an, obwohl sie verbunden sein sollen. Rechnen Sie jeden Index modulo der Spielfeldgröße.</translation>
    </message>
    <message numerus="yes">
        <source>It was alive and had %n live neighbor(s), so it should survive.</source>
        <translation>
            <numerusform>Sie lebte und hatte %n lebenden Nachbarn, sollte also überleben.</numerusform>
            <numerusform>Sie lebte und hatte %n lebende Nachbarn, sollte also überleben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was alive and had %n live neighbor(s), so it should die.</source>
        <translation>
            <numerusform>Sie lebte und hatte %n lebenden Nachbarn, sollte also sterben.</numerusform>
            <numerusform>Sie lebte und hatte %n lebende Nachbarn, sollte also sterben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was dead and had %n live neighbor(s), so it should be born.</source>
        <translation>
            <numerusform>Sie war tot und hatte %n lebenden Nachbarn, sollte also geboren werden.</numerusform>
            <numerusform>Sie war tot und hatte %n lebende Nachbarn, sollte also geboren werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was dead and had %n live neighbor(s), so it should stay dead.</source>
        <translation>
            <numerusform>Sie war tot und hatte %n lebenden Nachbarn, sollte also tot bleiben.</numerusform>
            <numerusform>Sie war tot und hatte %n lebende Nachbarn, sollte also tot bleiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The check was canceled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>There is only one board, so there is nothing to check. Print the starting board and each generation after it, with an empty line between them.</source>
        <translation>Es gibt nur ein Spielfeld, also nichts zu prüfen. Geben Sie das Anfangsfeld und jede Generation danach aus, mit einer Leerzeile dazwischen.</translation>
    </message>
    <message>
        <source>A board to be checked may have at most %1 cells.</source>
        <translation>Ein zu prüfendes Spielfeld darf höchstens %1 Zellen haben.</translation>
    </message>
    <message>
        <source>Only rules with two states and the nearest neighbors can be checked, such as B3/S23.</source>
        <translation>Nur Regeln mit zwei Zuständen und den nächsten Nachbarn lassen sich prüfen, etwa B3/S23.</translation>
    </message>
    <message>
        <source>Some of the listed cells lie off the rule’s grid, whose rows and columns count from 0.</source>
        <translation>Einige der aufgeführten Zellen liegen außerhalb des Gitters der Regel, dessen Zeilen und Spalten ab 0 zählen.</translation>
    </message>
    <message>
        <source>The lists of cells state no size. Give the whole grid with the rule, such as B3/S23:T20,10 for a torus of 20 columns and 10 rows.</source>
        <translation>Die Zellenlisten nennen keine Größe. Geben Sie das ganze Gitter mit der Regel an, etwa B3/S23:T20,10 für einen Torus mit 20 Spalten und 10 Zeilen.</translation>
    </message>
    <message>
        <source>The rule’s grid has another size than the boards, which have %1 columns and %2 rows. A torus of that size is :T%1,%2.</source>
        <translation>Das Gitter der Regel hat eine andere Größe als die Spielfelder mit ihren %1 Spalten und %2 Zeilen. Ein Torus dieser Größe ist :T%1,%2.</translation>
    </message>
    <message>
        <source>Boards that do not follow from the one before: %1 of %2.</source>
        <translation>Spielfelder, die nicht aus dem vorigen folgen: %1 von %2.</translation>
    </message>
    <message>
        <source>All %1 boards are right: each follows from the one before.</source>
        <translation>Alle %1 Spielfelder sind richtig: Jedes folgt aus dem vorigen.</translation>
    </message>
    <message>
        <source>A last board that was cut off is left out.</source>
        <translation>Ein abgeschnittenes letztes Spielfeld bleibt unberücksichtigt.</translation>
    </message>
    <message>
        <source>None of the usual mistakes explains all the boards. Follow the first wrong cell through the program.</source>
        <translation>Keiner der üblichen Fehler erklärt alle Spielfelder. Verfolgen Sie die erste falsche Zelle durch das Programm.</translation>
    </message>
    <message>
        <source>Another mistake would print the same boards: %1</source>
        <translation>Ein anderer Fehler ergäbe dieselben Spielfelder: %1</translation>
    </message>
    <message>
        <source>Generation %1, row %2, column %3</source>
        <translation>Generation %1, Zeile %2, Spalte %3</translation>
    </message>
    <message>
        <source>It should keep its color, %1.</source>
        <translation>Sie sollte ihre Farbe behalten, %1.</translation>
    </message>
    <message>
        <source>Its color should be %1, the mean of %2.</source>
        <translation>Ihre Farbe sollte %1 sein, das Mittel von %2.</translation>
    </message>
    <message>
        <source>The program printed it dead.</source>
        <translation>Das Programm gab sie als tot aus.</translation>
    </message>
    <message>
        <source>The program printed %1.</source>
        <translation>Das Programm gab %1 aus.</translation>
    </message>
    <message>
        <source>The program printed it alive.</source>
        <translation>Das Programm gab sie als lebendig aus.</translation>
    </message>
    <message>
        <source>%1: %2 is the only stray cell of its board, so it may be a mutation.</source>
        <translation>%1: %2 ist die einzige abweichende Zelle ihres Spielfelds und könnte daher eine Mutation sein.</translation>
    </message>
    <message>
        <source>The lists of cells state no size, so they were checked on a plane without edges. If the board has edges, give its grid with the rule, such as B3/S23:P20,10 for 20 columns and 10 rows, or B3/S23:T20,10 if they wrap.</source>
        <translation>Die Zellenlisten nennen keine Größe und wurden daher auf einer Ebene ohne Ränder geprüft. Hat das Spielfeld Ränder, geben Sie sein Gitter mit der Regel an, etwa B3/S23:P20,10 für 20 Spalten und 10 Zeilen, oder B3/S23:T20,10, wenn sie verbunden sind.</translation>
    </message>
</context>
<context>
    <name>LabelTool</name>
    <message>
        <source>&amp;Write a Label</source>
        <translation>Beschriften</translation>
    </message>
    <message>
        <source>Click to write a label, or to change one. Drag it to move it; right-click deletes it.</source>
        <translation>Klicken schreibt oder ändert eine Beschriftung. Ziehen verschiebt sie, Rechtsklick löscht sie.</translation>
    </message>
    <message>
        <source>Move the Label</source>
        <translation>Beschriftung verschieben</translation>
    </message>
    <message>
        <source>Change the Label</source>
        <translation>Beschriftung ändern</translation>
    </message>
    <message>
        <source>Add a Label</source>
        <translation>Beschriftung hinzufügen</translation>
    </message>
    <message>
        <source>Delete the Label</source>
        <translation>Beschriftung löschen</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English, but the name of this translation&apos;s language in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>LibraryItem</name>
    <message>
        <source>Showpieces</source>
        <translation>Schaustücke</translation>
    </message>
    <message>
        <source>Still lifes</source>
        <translation>Stillleben</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>Oszillatoren</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>Raumschiffe</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Kanonen</translation>
    </message>
    <message>
        <source>Puffers</source>
        <translation>Puffer</translation>
    </message>
    <message>
        <source>Methuselahs</source>
        <translation>Methusalems</translation>
    </message>
    <message>
        <source>Endless growth</source>
        <translation>Endloses Wachstum</translation>
    </message>
    <message>
        <source>Circuits</source>
        <translation>Schaltungen</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>Andere Regeln</translation>
    </message>
    <message>
        <source>Showpiece, %1</source>
        <translation>Schaustück, %1</translation>
    </message>
    <message>
        <source>%1, period %2</source>
        <translation>%1, Periode %2</translation>
    </message>
    <message>
        <source>Gun, period %1</source>
        <translation>Kanone, Periode %1</translation>
    </message>
    <message>
        <source>Puffer, period %1</source>
        <translation>Puffer, Periode %1</translation>
    </message>
    <message numerus="yes">
        <source>Lives %Ln generations</source>
        <translation>
            <numerusform>Lebt %Ln Generation</numerusform>
            <numerusform>Lebt %Ln Generationen</numerusform>
        </translation>
    </message>
    <message>
        <source>Grows forever</source>
        <translation>Wächst endlos</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>Schaltung</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>Von %1.</translation>
    </message>
    <message>
        <source>Found by %1.</source>
        <translation>Entdeckt von %1.</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Quelle: %1</translation>
    </message>
</context>
<context>
    <name>LineTool</name>
    <message>
        <source>&amp;Line</source>
        <translation>&amp;Linie</translation>
    </message>
    <message>
        <source>Left draws a line, right erases one. Shift keeps it straight or diagonal.</source>
        <translation>Links zeichnet eine Linie, rechts radiert eine. Umschalt hält sie gerade oder diagonal.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
</context>
<context>
    <name>LivePreview</name>
    <message>
        <source>Without mutation: %1</source>
        <translation>Ohne Mutation: %1</translation>
    </message>
</context>
<context>
    <name>MemoryBudget</name>
    <message numerus="yes">
        <source>To stay within the memory limit, the oldest %Ln step(s) can no longer be undone. The limit is set in Preferences.</source>
        <translation>
            <numerusform>Wegen des Speicherlimits lässt sich %Ln Schritt, der älteste, nicht mehr rückgängig machen. Das Limit steht in den Einstellungen.</numerusform>
            <numerusform>Wegen des Speicherlimits lassen sich die ältesten %Ln Schritte nicht mehr rückgängig machen. Das Limit steht in den Einstellungen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>That covers too many cells to paint at once. Zoom in, or make it smaller.</source>
        <translation>Das sind zu viele Zellen, um sie auf einmal zu malen. Zoomen Sie hinein oder malen Sie eine kleinere Fläche.</translation>
    </message>
    <message>
        <source>That covers too many cells to paint in many colors. Choose one color, or make it smaller.</source>
        <translation>Das sind zu viele Zellen, um sie mehrfarbig zu malen. Wählen Sie nur eine Farbe oder eine kleinere Fläche.</translation>
    </message>
</context>
<context>
    <name>PaletteFiles</name>
    <message>
        <source>Line %1 is not three numbers from 0 to 255.</source>
        <translation>Zeile %1 besteht nicht aus drei Zahlen von 0 bis 255.</translation>
    </message>
    <message>
        <source>Line %1 is not a color such as ff8800.</source>
        <translation>Zeile %1 ist keine Farbe wie ff8800.</translation>
    </message>
    <message>
        <source>A palette can have at most %1 colors.</source>
        <translation>Eine Palette kann höchstens %1 Farben haben.</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1</source>
        <translation>Das Bild kann nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>The file is no picture, and too large to be a palette.</source>
        <translation>Die Datei ist kein Bild und zu groß für eine Palette.</translation>
    </message>
    <message>
        <source>It has no colors other than black, which is the color of dead cells.</source>
        <translation>Sie hat keine Farbe außer Schwarz, der Farbe toter Zellen.</translation>
    </message>
    <message>
        <source>The palette cannot be kept: %1</source>
        <translation>Die Palette kann nicht gespeichert werden: %1</translation>
    </message>
</context>
<context>
    <name>PanTool</name>
    <message>
        <source>Pa&amp;n</source>
        <translation>Han&amp;d</translation>
    </message>
    <message>
        <source>Drag to move the view; the middle button does that with any tool. The wheel zooms.</source>
        <translation>Ziehen verschiebt die Ansicht (mittlere Taste: in jedem Werkzeug). Das Mausrad zoomt.</translation>
    </message>
</context>
<context>
    <name>PanelParts</name>
    <message>
        <source>Clear the search</source>
        <translation>Suche leeren</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>the history of edits made during the run</source>
        <translation>die während des Laufs gemachten Änderungen</translation>
    </message>
    <message>
        <source>the branches</source>
        <translation>die Zweige</translation>
    </message>
    <message>
        <source>the bookmarks</source>
        <translation>die Marken</translation>
    </message>
    <message>
        <source>the colors</source>
        <translation>die Farben</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>die Regel</translation>
    </message>
    <message>
        <source>the board’s size and edges</source>
        <translation>die Größe und die Ränder des Spielfelds</translation>
    </message>
    <message>
        <source>the position of the cells</source>
        <translation>die Lage der Zellen</translation>
    </message>
    <message>
        <source>the generation number</source>
        <translation>die Generationsnummer</translation>
    </message>
    <message>
        <source>the mutation rate and seed</source>
        <translation>die Mutationsrate und den Startwert</translation>
    </message>
    <message>
        <source>the name, author and comments</source>
        <translation>Name, Autor und Kommentare</translation>
    </message>
    <message>
        <source>the labels</source>
        <translation>die Beschriftungen</translation>
    </message>
    <message>
        <source>the states of the cells</source>
        <translation>die Zustände der Zellen</translation>
    </message>
    <message>
        <source>the rule’s table</source>
        <translation>die Tabelle der Regel</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>Boojum reflector</source>
        <extracomment>The name of a pattern (circuits).</extracomment>
        <translation>Boojum-Reflektor</translation>
    </message>
    <message>
        <source>Still lifes that send a glider back the way it came, shown with the glider on its way in.</source>
        <extracomment>Describes Boojum reflector.</extracomment>
        <translation>Stillleben, die einen Gleiter dorthin zurückschicken, woher er kam; hier mit anfliegendem Gleiter.</translation>
    </message>
    <message>
        <source>Rectifier</source>
        <extracomment>The name of a pattern (circuits).</extracomment>
        <translation>Gleichrichter</translation>
    </message>
    <message>
        <source>Snark</source>
        <extracomment>The name of a pattern (circuits).</extracomment>
        <translation>Snark</translation>
    </message>
    <message>
        <source>Syringe</source>
        <extracomment>The name of a pattern (circuits).</extracomment>
        <translation>Spritze</translation>
    </message>
    <message>
        <source>10-cell infinite growth</source>
        <extracomment>The name of a pattern (growth).</extracomment>
        <translation>Endloses Wachstum aus 10 Zellen</translation>
    </message>
    <message>
        <source>These 10 cells turn into an engine that never stops.</source>
        <extracomment>Describes 10-cell infinite growth.</extracomment>
        <translation>Aus diesen 10 Zellen wird ein Motor, der nie stehen bleibt.</translation>
    </message>
    <message>
        <source>5x5 infinite growth</source>
        <extracomment>The name of a pattern (growth).</extracomment>
        <translation>Endloses Wachstum aus 5x5</translation>
    </message>
    <message>
        <source>A seed five cells wide and high that turns into an engine that never stops.</source>
        <extracomment>Describes 5x5 infinite growth.</extracomment>
        <translation>Ein Keim, fünf Zellen breit und hoch, aus dem ein Motor wird, der nie stehen bleibt.</translation>
    </message>
    <message>
        <source>Max</source>
        <extracomment>The name of a pattern (growth).</extracomment>
        <translation>Max</translation>
    </message>
    <message>
        <source>It spreads in all four directions and fills the plane with stripes.</source>
        <extracomment>Describes Max.</extracomment>
        <translation>Breitet sich in alle vier Richtungen aus und füllt die Ebene mit Streifen.</translation>
    </message>
    <message>
        <source>AK-94</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>AK-94</translation>
    </message>
    <message>
        <source>A gun whose reaction turns around inside a ring of still lifes.</source>
        <extracomment>Describes AK-94.</extracomment>
        <translation>Eine Kanone, deren Reaktion in einem Ring aus Stillleben kehrtmacht.</translation>
    </message>
    <message>
        <source>Bi-gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>Doppelkanone</translation>
    </message>
    <message>
        <source>Two shuttles meet head on and fire in opposite directions.</source>
        <extracomment>Describes Bi-gun.</extracomment>
        <translation>Zwei Pendler treffen frontal aufeinander und feuern in entgegengesetzte Richtungen.</translation>
    </message>
    <message>
        <source>Gosper glider gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>Gospers Gleiterkanone</translation>
    </message>
    <message>
        <source>Two queen bees shuttle between blocks, and make a glider each time they meet.</source>
        <extracomment>Describes Gosper glider gun.</extracomment>
        <translation>Zwei Bienenköniginnen pendeln zwischen Blöcken und erzeugen bei jeder Begegnung einen Gleiter.</translation>
    </message>
    <message>
        <source>New gun 1</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>Neue Kanone 1</translation>
    </message>
    <message>
        <source>Two shuttles cross at right angles and send out gliders.</source>
        <extracomment>Describes New gun 1.</extracomment>
        <translation>Zwei Pendler kreuzen sich im rechten Winkel und senden Gleiter aus.</translation>
    </message>
    <message>
        <source>Period-15 glider gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>Gleiterkanone mit Periode 15</translation>
    </message>
    <message>
        <source>A compact gun that fires twice as often as Gosper&apos;s.</source>
        <extracomment>Describes Period-15 glider gun.</extracomment>
        <translation>Eine kompakte Kanone, die doppelt so oft feuert wie die von Gosper.</translation>
    </message>
    <message>
        <source>Period-20 glider gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>Gleiterkanone mit Periode 20</translation>
    </message>
    <message>
        <source>A gun that is driven by large oscillators.</source>
        <extracomment>Describes Period-20 glider gun.</extracomment>
        <translation>Eine Kanone, die von großen Oszillatoren angetrieben wird.</translation>
    </message>
    <message>
        <source>Simkin glider gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>Simkins Gleiterkanone</translation>
    </message>
    <message>
        <source>A sparse gun that bounces its activity between groups of blocks.</source>
        <extracomment>Describes Simkin glider gun.</extracomment>
        <translation>Eine locker gebaute Kanone, deren Reaktion zwischen Gruppen von Blöcken hin- und herspringt.</translation>
    </message>
    <message>
        <source>52513M</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>52513M</translation>
    </message>
    <message>
        <source>A small square of noise, named for its lifespan.</source>
        <extracomment>Describes 52513M.</extracomment>
        <translation>Ein kleines Quadrat aus Rauschen, benannt nach seiner Lebensdauer.</translation>
    </message>
    <message>
        <source>Acorn</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Eichel</translation>
    </message>
    <message>
        <source>A seed of 7 cells that grows into a forest of objects.</source>
        <extracomment>Describes Acorn.</extracomment>
        <translation>Ein Keim aus 7 Zellen, der zu einem Wald von Objekten heranwächst.</translation>
    </message>
    <message>
        <source>B-heptomino</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>B-Heptomino</translation>
    </message>
    <message>
        <source>A shape of 7 cells that surges forward before it settles.</source>
        <extracomment>Describes B-heptomino.</extracomment>
        <translation>Eine Form aus 7 Zellen, die vorwärtsstürmt, bevor sie stabil wird.</translation>
    </message>
    <message>
        <source>Blom</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Blom</translation>
    </message>
    <message>
        <source>A flat seed of 13 cells with a very long life.</source>
        <extracomment>Describes Blom.</extracomment>
        <translation>Ein flacher Keim aus 13 Zellen mit sehr langem Leben.</translation>
    </message>
    <message>
        <source>Bunnies</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Häschen</translation>
    </message>
    <message>
        <source>These 9 cells outlast the rabbits by one generation.</source>
        <extracomment>Describes Bunnies.</extracomment>
        <translation>Diese 9 Zellen überdauern die Kaninchen um eine Generation.</translation>
    </message>
    <message>
        <source>Century</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Jahrhundert</translation>
    </message>
    <message>
        <source>These 6 cells are busy for about a hundred generations.</source>
        <extracomment>Describes Century.</extracomment>
        <translation>Diese 6 Zellen sind etwa hundert Generationen lang aktiv.</translation>
    </message>
    <message>
        <source>Die hard</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Stirb langsam</translation>
    </message>
    <message>
        <source>These 7 cells struggle for a while, and then vanish without a trace.</source>
        <extracomment>Describes Die hard.</extracomment>
        <translation>Diese 7 Zellen kämpfen eine Weile und verschwinden dann spurlos.</translation>
    </message>
    <message>
        <source>Edna</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Edna</translation>
    </message>
    <message>
        <source>A small square of noise with a very long life.</source>
        <extracomment>Describes Edna.</extracomment>
        <translation>Ein kleines Quadrat aus Rauschen mit sehr langem Leben.</translation>
    </message>
    <message>
        <source>Gliders by the dozen</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Gleiter im Dutzend</translation>
    </message>
    <message>
        <source>These 8 cells end up sending out twelve gliders.</source>
        <extracomment>Describes Gliders by the dozen.</extracomment>
        <translation>Diese 8 Zellen senden am Ende zwölf Gleiter aus.</translation>
    </message>
    <message>
        <source>Herschel</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Herschel</translation>
    </message>
    <message>
        <source>A shape of 7 cells that throws off gliders as it moves.</source>
        <extracomment>Describes Herschel.</extracomment>
        <translation>Eine Form aus 7 Zellen, die unterwegs Gleiter abwirft.</translation>
    </message>
    <message>
        <source>Iwona</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Iwona</translation>
    </message>
    <message>
        <source>Scattered groups, 19 cells in all, with a very long life.</source>
        <extracomment>Describes Iwona.</extracomment>
        <translation>Verstreute Gruppen, insgesamt 19 Zellen, mit sehr langem Leben.</translation>
    </message>
    <message>
        <source>Justyna</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Justyna</translation>
    </message>
    <message>
        <source>Scattered groups, 20 cells in all, with a very long life.</source>
        <extracomment>Describes Justyna.</extracomment>
        <translation>Verstreute Gruppen, insgesamt 20 Zellen, mit sehr langem Leben.</translation>
    </message>
    <message>
        <source>Lidka</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Lidka</translation>
    </message>
    <message>
        <source>Two small groups, 13 cells in all, with a very long life.</source>
        <extracomment>Describes Lidka.</extracomment>
        <translation>Zwei kleine Gruppen, insgesamt 13 Zellen, mit sehr langem Leben.</translation>
    </message>
    <message>
        <source>Multum in parvo</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Multum in parvo</translation>
    </message>
    <message>
        <source>Much in little: 7 cells that are busy for thousands of generations.</source>
        <extracomment>Describes Multum in parvo.</extracomment>
        <translation>Viel im Kleinen: 7 Zellen, die Tausende Generationen lang aktiv sind.</translation>
    </message>
    <message>
        <source>Pi-heptomino</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Pi-Heptomino</translation>
    </message>
    <message>
        <source>An arch of 7 cells that blooms into a mirrored pattern.</source>
        <extracomment>Describes Pi-heptomino.</extracomment>
        <translation>Ein Bogen aus 7 Zellen, der zu einem spiegelsymmetrischen Muster aufblüht.</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>R-Pentomino</translation>
    </message>
    <message>
        <source>Only 5 cells, yet they fill a wide field and send out gliders.</source>
        <extracomment>Describes R-pentomino.</extracomment>
        <translation>Nur 5 Zellen, und doch füllen sie ein weites Feld und senden Gleiter aus.</translation>
    </message>
    <message>
        <source>Rabbits</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Kaninchen</translation>
    </message>
    <message>
        <source>A litter of 9 cells that multiplies for thousands of generations.</source>
        <extracomment>Describes Rabbits.</extracomment>
        <translation>Ein Wurf von 9 Zellen, der sich über Tausende Generationen vermehrt.</translation>
    </message>
    <message>
        <source>Switch engine</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Rangierlok</translation>
    </message>
    <message>
        <source>These 8 cells make their way along a diagonal, until their exhaust catches up.</source>
        <extracomment>Describes Switch engine.</extracomment>
        <translation>Diese 8 Zellen ziehen eine Diagonale entlang, bis ihre Abgase sie einholen.</translation>
    </message>
    <message>
        <source>Thunderbird</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Donnervogel</translation>
    </message>
    <message>
        <source>Two bars, 6 cells in all, that spread into a mirrored pattern.</source>
        <extracomment>Describes Thunderbird.</extracomment>
        <translation>Zwei Balken, insgesamt 6 Zellen, die sich zu einem spiegelsymmetrischen Muster ausbreiten.</translation>
    </message>
    <message>
        <source>204P41</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>204P41</translation>
    </message>
    <message>
        <source>Named for its period. Its activity runs within a wide ring of still lifes.</source>
        <extracomment>Describes 204P41.</extracomment>
        <translation>Benannt nach seiner Periode. Die Reaktion läuft in einem weiten Ring aus Stillleben ab.</translation>
    </message>
    <message>
        <source>A for all</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>A für alle</translation>
    </message>
    <message>
        <source>A rounded cage, mirrored both ways, that pulses inside.</source>
        <extracomment>Describes A for all.</extracomment>
        <translation>Ein rundlicher Käfig, symmetrisch zu beiden Achsen, in dem es pulsiert.</translation>
    </message>
    <message>
        <source>Achim&apos;s p144</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Achims p144</translation>
    </message>
    <message>
        <source>A long reaction between two beehives, with a block at each corner.</source>
        <extracomment>Describes Achim&apos;s p144.</extracomment>
        <translation>Eine lange Reaktion zwischen zwei Bienenstöcken, mit einem Block in jeder Ecke.</translation>
    </message>
    <message>
        <source>Achim&apos;s p16</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Achims p16</translation>
    </message>
    <message>
        <source>Four arms that churn around an empty center.</source>
        <extracomment>Describes Achim&apos;s p16.</extracomment>
        <translation>Vier Arme, die um eine leere Mitte wirbeln.</translation>
    </message>
    <message>
        <source>Beacon</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Leuchtfeuer</translation>
    </message>
    <message>
        <source>Two blocks corner to corner, whose inner cells flash.</source>
        <extracomment>Describes Beacon.</extracomment>
        <translation>Zwei Blöcke Ecke an Ecke, deren innere Zellen blinken.</translation>
    </message>
    <message>
        <source>Beluchenko&apos;s p37</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Beluchenkos p37</translation>
    </message>
    <message>
        <source>A round, symmetric burst within a ring of blocks and loaves.</source>
        <extracomment>Describes Beluchenko&apos;s p37.</extracomment>
        <translation>Ein runder, symmetrischer Ausbruch in einem Ring aus Blöcken und Laiben.</translation>
    </message>
    <message>
        <source>Bipole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Bipol</translation>
    </message>
    <message>
        <source>The barber pole with two flickering cells between its ends.</source>
        <extracomment>Describes Bipole.</extracomment>
        <translation>Die Barbierstange mit zwei flackernden Zellen zwischen ihren Enden.</translation>
    </message>
    <message>
        <source>Blinker</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Blinker</translation>
    </message>
    <message>
        <source>A row of 3 cells that becomes a column, and then a row again.</source>
        <extracomment>Describes Blinker.</extracomment>
        <translation>Eine Zeile aus 3 Zellen, die zur Spalte wird und dann wieder zur Zeile.</translation>
    </message>
    <message>
        <source>Blocker</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Blockierer</translation>
    </message>
    <message>
        <source>A block that keeps a restless neighbor in check.</source>
        <extracomment>Describes Blocker.</extracomment>
        <translation>Ein Block, der einen unruhigen Nachbarn in Schach hält.</translation>
    </message>
    <message>
        <source>Buckaroo</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Buckaroo</translation>
    </message>
    <message>
        <source>A queen bee that shuttles between a block and a fishhook.</source>
        <extracomment>Describes Buckaroo.</extracomment>
        <translation>Eine Bienenkönigin, die zwischen einem Block und einem Angelhaken pendelt.</translation>
    </message>
    <message>
        <source>Burloaferimeter</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Burloaferimeter</translation>
    </message>
    <message>
        <source>A still casing with a small part that shifts inside it.</source>
        <extracomment>Describes Burloaferimeter.</extracomment>
        <translation>Ein ruhendes Gehäuse, in dem sich ein kleines Teil bewegt.</translation>
    </message>
    <message>
        <source>Caterer</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Partyservice</translation>
    </message>
    <message>
        <source>An oscillator of only 12 cells, with no symmetry.</source>
        <extracomment>Describes Caterer.</extracomment>
        <translation>Ein Oszillator aus nur 12 Zellen, ohne jede Symmetrie.</translation>
    </message>
    <message>
        <source>Centinal</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Centinal</translation>
    </message>
    <message>
        <source>A long course with blocks in the middle and a fishhook at each corner.</source>
        <extracomment>Describes Centinal.</extracomment>
        <translation>Eine lange Bahn mit Blöcken in der Mitte und einem Angelhaken an jeder Ecke.</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>A tiny cross of 6 cells that ticks back and forth.</source>
        <extracomment>Describes Clock.</extracomment>
        <translation>Ein winziges Kreuz aus 6 Zellen, das hin und her tickt.</translation>
    </message>
    <message>
        <source>Cribbage</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Cribbage</translation>
    </message>
    <message>
        <source>Two busy regions inside a ring of still lifes.</source>
        <extracomment>Describes Cribbage.</extracomment>
        <translation>Zwei aktive Bereiche in einem Ring aus Stillleben.</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>The outline of a plus sign, whose corners pulse.</source>
        <extracomment>Describes Cross.</extracomment>
        <translation>Der Umriss eines Pluszeichens, dessen Ecken pulsieren.</translation>
    </message>
    <message>
        <source>David Hilbert</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>David Hilbert</translation>
    </message>
    <message>
        <source>A large frame around a reaction with a prime period.</source>
        <extracomment>Describes David Hilbert.</extracomment>
        <translation>Ein großer Rahmen um eine Reaktion, deren Periode eine Primzahl ist.</translation>
    </message>
    <message>
        <source>Dinner table</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Esstisch</translation>
    </message>
    <message>
        <source>Four fishhooks sit around a dish that is passed among them.</source>
        <extracomment>Describes Dinner table.</extracomment>
        <translation>Vier Angelhaken sitzen um eine Schüssel, die sie einander weiterreichen.</translation>
    </message>
    <message>
        <source>Eureka</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Heureka</translation>
    </message>
    <message>
        <source>A mirrored pair that shuttles between four tubs.</source>
        <extracomment>Describes Eureka.</extracomment>
        <translation>Ein spiegelbildliches Paar, das zwischen vier Wannen pendelt.</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Acht</translation>
    </message>
    <message>
        <source>Two lobes on a diagonal that swell and collapse.</source>
        <extracomment>Describes Figure eight.</extracomment>
        <translation>Zwei Wülste auf einer Diagonalen, die anschwellen und zusammenfallen.</translation>
    </message>
    <message>
        <source>Fumarole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Fumarole</translation>
    </message>
    <message>
        <source>A vent on two feet that puffs upward.</source>
        <extracomment>Describes Fumarole.</extracomment>
        <translation>Ein Schlot auf zwei Füßen, der nach oben dampft.</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Feinschmecker</translation>
    </message>
    <message>
        <source>A small, busy shape that is passed around a frame of still lifes.</source>
        <extracomment>Describes Gourmet.</extracomment>
        <translation>Eine kleine, rege Form, die in einem Rahmen aus Stillleben herumgereicht wird.</translation>
    </message>
    <message>
        <source>Hertz oscillator</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Hertz-Oszillator</translation>
    </message>
    <message>
        <source>A box in which a cell bounces from wall to wall.</source>
        <extracomment>Describes Hertz oscillator.</extracomment>
        <translation>Ein Kasten, in dem eine Zelle von Wand zu Wand springt.</translation>
    </message>
    <message>
        <source>Jam</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Marmelade</translation>
    </message>
    <message>
        <source>A loaf with a few cells that churn at its side.</source>
        <extracomment>Describes Jam.</extracomment>
        <translation>Ein Laib, an dessen Seite ein paar Zellen brodeln.</translation>
    </message>
    <message>
        <source>Kok&apos;s galaxy</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Koks Galaxie</translation>
    </message>
    <message>
        <source>Four arms that wind and unwind around an empty center.</source>
        <extracomment>Describes Kok&apos;s galaxy.</extracomment>
        <translation>Vier Arme, die sich um eine leere Mitte ein- und wieder ausrollen.</translation>
    </message>
    <message>
        <source>Mazing</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Mazing</translation>
    </message>
    <message>
        <source>A bent frame of 12 cells that folds in and out.</source>
        <extracomment>Describes Mazing.</extracomment>
        <translation>Ein gebogener Rahmen aus 12 Zellen, der sich ein- und ausklappt.</translation>
    </message>
    <message>
        <source>Mold</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Schimmel</translation>
    </message>
    <message>
        <source>A loaf with a few cells that creep around its corner.</source>
        <extracomment>Describes Mold.</extracomment>
        <translation>Ein Laib, um dessen Ecke ein paar Zellen kriechen.</translation>
    </message>
    <message>
        <source>Monogram</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Monogramm</translation>
    </message>
    <message>
        <source>Two pillars with a flickering ornament between them.</source>
        <extracomment>Describes Monogram.</extracomment>
        <translation>Zwei Säulen mit einem flackernden Ornament dazwischen.</translation>
    </message>
    <message>
        <source>Octagon 2</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Achteck 2</translation>
    </message>
    <message>
        <source>An eight-sided ring that draws in and opens out again.</source>
        <extracomment>Describes Octagon 2.</extracomment>
        <translation>Ein achteckiger Ring, der sich zusammenzieht und wieder öffnet.</translation>
    </message>
    <message>
        <source>Pentadecathlon</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Pentadecathlon</translation>
    </message>
    <message>
        <source>A bar that stretches, throws off sparks and draws together again.</source>
        <extracomment>Describes Pentadecathlon.</extracomment>
        <translation>Ein Balken, der sich streckt, Funken sprüht und sich wieder zusammenzieht.</translation>
    </message>
    <message>
        <source>Phoenix 1</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Phönix 1</translation>
    </message>
    <message>
        <source>A ring of 12 cells that all die in every generation, and yet it lives on.</source>
        <extracomment>Describes Phoenix 1.</extracomment>
        <translation>Ein Ring aus 12 Zellen, die in jeder Generation alle sterben, und doch lebt er weiter.</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Windrädchen</translation>
    </message>
    <message>
        <source>A rotor that turns inside a square box, which four blocks hold in place.</source>
        <extracomment>Describes Pinwheel.</extracomment>
        <translation>Ein Rotor, der sich in einem quadratischen Kasten dreht, den vier Blöcke festhalten.</translation>
    </message>
    <message>
        <source>Pseudo-barberpole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Pseudo-Barbierstange</translation>
    </message>
    <message>
        <source>It looks like a barber pole, but takes longer to repeat.</source>
        <extracomment>Describes Pseudo-barberpole.</extracomment>
        <translation>Sieht aus wie eine Barbierstange, braucht aber länger, bis sie sich wiederholt.</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Pulsar</translation>
    </message>
    <message>
        <source>Four matching quarters that swell and shrink together.</source>
        <extracomment>Describes Pulsar.</extracomment>
        <translation>Vier gleiche Viertel, die gemeinsam anschwellen und schrumpfen.</translation>
    </message>
    <message>
        <source>Quadpole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Quadrupol</translation>
    </message>
    <message>
        <source>The barber pole with four flickering cells between its ends.</source>
        <extracomment>Describes Quadpole.</extracomment>
        <translation>Die Barbierstange mit vier flackernden Zellen zwischen ihren Enden.</translation>
    </message>
    <message>
        <source>Queen bee shuttle</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Bienenkönigin-Pendler</translation>
    </message>
    <message>
        <source>An arrowhead that flies back and forth between two blocks.</source>
        <extracomment>Describes Queen bee shuttle.</extracomment>
        <translation>Eine Pfeilspitze, die zwischen zwei Blöcken hin- und herfliegt.</translation>
    </message>
    <message>
        <source>Rattlesnake</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Klapperschlange</translation>
    </message>
    <message>
        <source>A rattle that shakes below a snake.</source>
        <extracomment>Describes Rattlesnake.</extracomment>
        <translation>Eine Rassel, die unter einer Schlange klappert.</translation>
    </message>
    <message>
        <source>Rich&apos;s p16</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Richs p16</translation>
    </message>
    <message>
        <source>A mirrored mask that comes apart and forms again.</source>
        <extracomment>Describes Rich&apos;s p16.</extracomment>
        <translation>Eine spiegelsymmetrische Maske, die zerfällt und sich neu bildet.</translation>
    </message>
    <message>
        <source>Smiley</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Smiley</translation>
    </message>
    <message>
        <source>A face that breaks up and smiles again.</source>
        <extracomment>Describes Smiley.</extracomment>
        <translation>Ein Gesicht, das zerfällt und dann wieder lächelt.</translation>
    </message>
    <message>
        <source>Snacker</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Nascher</translation>
    </message>
    <message>
        <source>A pentadecathlon that four fishhooks hurry into a shorter period.</source>
        <extracomment>Describes Snacker.</extracomment>
        <translation>Ein Pentadecathlon, das vier Angelhaken zu einer kürzeren Periode antreiben.</translation>
    </message>
    <message>
        <source>Spark coil</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Zündspule</translation>
    </message>
    <message>
        <source>Two brackets with a spark that flashes between them.</source>
        <extracomment>Describes Spark coil.</extracomment>
        <translation>Zwei Klammern, zwischen denen ein Funke aufblitzt.</translation>
    </message>
    <message>
        <source>Tanner&apos;s p46</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Tanners p46</translation>
    </message>
    <message>
        <source>A compact reaction among snakes, blocks and fishhooks.</source>
        <extracomment>Describes Tanner&apos;s p46.</extracomment>
        <translation>Eine kompakte Reaktion zwischen Schlangen, Blöcken und Angelhaken.</translation>
    </message>
    <message>
        <source>Toad</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Kröte</translation>
    </message>
    <message>
        <source>Two offset rows, 6 cells in all, that spring apart and close again.</source>
        <extracomment>Describes Toad.</extracomment>
        <translation>Zwei versetzte Reihen, insgesamt 6 Zellen, die auseinanderspringen und sich wieder schließen.</translation>
    </message>
    <message>
        <source>Tripole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Tripol</translation>
    </message>
    <message>
        <source>The barber pole with three flickering cells between its ends.</source>
        <extracomment>Describes Tripole.</extracomment>
        <translation>Die Barbierstange mit drei flackernden Zellen zwischen ihren Enden.</translation>
    </message>
    <message>
        <source>Tumbler</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Stehaufmännchen</translation>
    </message>
    <message>
        <source>Two mirrored halves that turn upside down and back.</source>
        <extracomment>Describes Tumbler.</extracomment>
        <translation>Zwei spiegelbildliche Hälften, die sich auf den Kopf stellen und wieder aufrichten.</translation>
    </message>
    <message>
        <source>Twin bees shuttle</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Zwillingsbienen-Pendler</translation>
    </message>
    <message>
        <source>A mirrored pair that flies back and forth between blocks.</source>
        <extracomment>Describes Twin bees shuttle.</extracomment>
        <translation>Ein spiegelbildliches Paar, das zwischen Blöcken hin- und herfliegt.</translation>
    </message>
    <message>
        <source>Unix</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Unix</translation>
    </message>
    <message>
        <source>Two blocks that keep a small, restless shape between them.</source>
        <extracomment>Describes Unix.</extracomment>
        <translation>Zwei Blöcke, die eine kleine, unruhige Form zwischen sich halten.</translation>
    </message>
    <message>
        <source>Worker bee</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Arbeitsbiene</translation>
    </message>
    <message>
        <source>A line of cells that four fishhooks keep from running wild.</source>
        <extracomment>Describes Worker bee.</extracomment>
        <translation>Eine Zellenreihe, die von vier Angelhaken im Zaum gehalten wird.</translation>
    </message>
    <message>
        <source>2x2 bar</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>2x2-Balken</translation>
    </message>
    <message>
        <source>A solid bar that breaks into blocks and comes together again.</source>
        <extracomment>Describes 2x2 bar.</extracomment>
        <translation>Ein massiver Balken, der in Blöcke zerbricht und sich wieder zusammenfügt.</translation>
    </message>
    <message>
        <source>Replicator letter</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Replicator-Buchstabe</translation>
    </message>
    <message>
        <source>Under this rule, any pattern turns into eight copies of itself.</source>
        <extracomment>Describes Replicator letter.</extracomment>
        <translation>Unter dieser Regel wird jedes Muster zu acht Kopien seiner selbst.</translation>
    </message>
    <message>
        <source>HighLife replicator</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>HighLife-Replikator</translation>
    </message>
    <message>
        <source>Twelve generations on, there are two of it.</source>
        <extracomment>Describes HighLife replicator.</extracomment>
        <translation>Zwölf Generationen später gibt es zwei davon.</translation>
    </message>
    <message>
        <source>Seeds moon</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Seeds-Mond</translation>
    </message>
    <message>
        <source>Every cell dies at once in Seeds, but these 4 cells fly at the speed of light.</source>
        <extracomment>Describes Seeds moon.</extracomment>
        <translation>In Seeds stirbt jede Zelle sofort, doch diese 4 Zellen fliegen mit Lichtgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Backrake 1</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Rückwärtsrechen 1</translation>
    </message>
    <message>
        <source>A compact engine that sends gliders backward.</source>
        <extracomment>Describes Backrake 1.</extracomment>
        <translation>Ein kompakter Motor, der Gleiter nach hinten aussendet.</translation>
    </message>
    <message>
        <source>Blinker puffer 1</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Blinker-Puffer 1</translation>
    </message>
    <message>
        <source>It lays a row of blinkers as it goes.</source>
        <extracomment>Describes Blinker puffer 1.</extracomment>
        <translation>Legt unterwegs eine Reihe von Blinkern ab.</translation>
    </message>
    <message>
        <source>Block-laying switch engine</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Blöcke legende Rangierlok</translation>
    </message>
    <message>
        <source>It creeps along a diagonal and lays blocks.</source>
        <extracomment>Describes Block-laying switch engine.</extracomment>
        <translation>Kriecht eine Diagonale entlang und legt Blöcke ab.</translation>
    </message>
    <message>
        <source>Glider-producing switch engine</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Gleiter erzeugende Rangierlok</translation>
    </message>
    <message>
        <source>It creeps along a diagonal, leaves debris and fires gliders ahead.</source>
        <extracomment>Describes Glider-producing switch engine.</extracomment>
        <translation>Kriecht eine Diagonale entlang, hinterlässt Trümmer und feuert Gleiter voraus.</translation>
    </message>
    <message>
        <source>Noah&apos;s ark</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Arche Noah</translation>
    </message>
    <message>
        <source>Two switch engines that leave a broad diagonal trail.</source>
        <extracomment>Describes Noah&apos;s ark.</extracomment>
        <translation>Zwei Rangierloks, die eine breite diagonale Spur hinterlassen.</translation>
    </message>
    <message>
        <source>Puffer 1</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Puffer 1</translation>
    </message>
    <message>
        <source>A mirrored engine that leaves a trail of small objects.</source>
        <extracomment>Describes Puffer 1.</extracomment>
        <translation>Ein spiegelsymmetrischer Motor, der eine Spur aus kleinen Objekten hinterlässt.</translation>
    </message>
    <message>
        <source>Puffer 2</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Puffer 2</translation>
    </message>
    <message>
        <source>Two lightweight spaceships escort an engine with a wide, smoky trail.</source>
        <extracomment>Describes Puffer 2.</extracomment>
        <translation>Zwei leichte Raumschiffe begleiten einen Motor mit breiter Rauchfahne.</translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Kugelfisch</translation>
    </message>
    <message>
        <source>A mirrored engine that leaves pairs of blocks.</source>
        <extracomment>Describes Pufferfish.</extracomment>
        <translation>Ein spiegelsymmetrischer Motor, der Paare von Blöcken hinterlässt.</translation>
    </message>
    <message>
        <source>Space rake</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>Weltraumrechen</translation>
    </message>
    <message>
        <source>A convoy that sends out a glider in each period.</source>
        <extracomment>Describes Space rake.</extracomment>
        <translation>Ein Konvoi, der in jeder Periode einen Gleiter aussendet.</translation>
    </message>
    <message>
        <source>Carpet</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Teppich</translation>
    </message>
    <message>
        <source>Four patches in four colors weave a rug whose pattern keeps changing.</source>
        <extracomment>Describes Carpet.</extracomment>
        <translation>Vier Flecken in vier Farben weben einen Teppich, dessen Muster sich ständig wandelt.</translation>
    </message>
    <message>
        <source>Flypast</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Luftparade</translation>
    </message>
    <message>
        <source>Seven pufferfish climb in formation and draw a rainbow behind them.</source>
        <extracomment>Describes Flypast.</extracomment>
        <translation>Sieben Kugelfische steigen in Formation auf und ziehen einen Regenbogen hinter sich her.</translation>
    </message>
    <message>
        <source>Garden</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Garten</translation>
    </message>
    <message>
        <source>Sixty oscillators bloom in rings, each in its own hue.</source>
        <extracomment>Describes Garden.</extracomment>
        <translation>Sechzig Oszillatoren blühen in Ringen, jeder in seinem eigenen Farbton.</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Inseln</translation>
    </message>
    <message>
        <source>Noise painted as a color wheel gathers into islands with restless shores.</source>
        <extracomment>Describes Islands.</extracomment>
        <translation>Rauschen in den Farben des Farbkreises sammelt sich zu Inseln mit unruhigen Ufern.</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Kaleidoskop</translation>
    </message>
    <message>
        <source>A disk of noise with the symmetry of a square, painted like a color wheel.</source>
        <extracomment>Describes Kaleidoscope.</extracomment>
        <translation>Eine Scheibe aus Rauschen mit der Symmetrie eines Quadrats, bemalt wie ein Farbkreis.</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Twelve seeds in twelve hues grow into one maze.</source>
        <extracomment>Describes Labyrinth.</extracomment>
        <translation>Zwölf Keime in zwölf Farbtönen wachsen zu einem einzigen Irrgarten zusammen.</translation>
    </message>
    <message>
        <source>Nested frames</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Verschachtelte Rahmen</translation>
    </message>
    <message>
        <source>Four square frames in four colors ripple into lace.</source>
        <extracomment>Describes Nested frames.</extracomment>
        <translation>Vier quadratische Rahmen in vier Farben kräuseln sich zu feiner Spitze.</translation>
    </message>
    <message>
        <source>Prism</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Prisma</translation>
    </message>
    <message>
        <source>Max fills the plane with stripes, and each of its four corners carries a color of its own.</source>
        <extracomment>Describes Prism.</extracomment>
        <translation>Max füllt die Ebene mit Streifen, und jede seiner vier Ecken trägt eine eigene Farbe.</translation>
    </message>
    <message>
        <source>Rainbow line</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Regenbogenlinie</translation>
    </message>
    <message>
        <source>One long line of cells spreads into a striped rainbow, and frays from both ends into lace.</source>
        <extracomment>Describes Rainbow line.</extracomment>
        <translation>Eine lange Zellenreihe breitet sich zu einem gestreiften Regenbogen aus und franst von beiden Enden her zu feiner Spitze aus.</translation>
    </message>
    <message>
        <source>Reef</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Riff</translation>
    </message>
    <message>
        <source>Corals in the colors of the rainbow slowly grow together.</source>
        <extracomment>Describes Reef.</extracomment>
        <translation>Korallen in den Farben des Regenbogens wachsen langsam zusammen.</translation>
    </message>
    <message>
        <source>Regatta</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Regatta</translation>
    </message>
    <message>
        <source>Eight fleets race around a torus, each at the speed of its kind.</source>
        <extracomment>Describes Regatta.</extracomment>
        <translation>Acht Flotten fahren auf einem Torus um die Wette, jede im Tempo ihrer Art.</translation>
    </message>
    <message>
        <source>Smoke cross</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Rauchkreuz</translation>
    </message>
    <message>
        <source>Four puffers leave the center in four directions, and their colored smoke mingles behind them.</source>
        <extracomment>Describes Smoke cross.</extracomment>
        <translation>Vier Puffer verlassen die Mitte in vier Richtungen, und ihr bunter Rauch vermischt sich hinter ihnen.</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Buntglas</translation>
    </message>
    <message>
        <source>Eight seeds grow into a window of colored panes.</source>
        <extracomment>Describes Stained glass.</extracomment>
        <translation>Acht Keime wachsen zu einem Fenster aus bunten Scheiben heran.</translation>
    </message>
    <message>
        <source>Welcome</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Eight guns fire into a ring where their colors meet and blend, between two parades of spaceships. Draw in it and see what happens.</source>
        <extracomment>Describes Welcome.</extracomment>
        <translation>Zwischen zwei Raumschiffparaden feuern acht Kanonen in einen Ring, wo sich ihre Farben treffen und mischen. Malen Sie hinein und sehen Sie, was passiert.</translation>
    </message>
    <message>
        <source>2-engine Cordership</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Zweimotoriges Cordership</translation>
    </message>
    <message>
        <source>A loose cloud that creeps along a diagonal and clears away its own exhaust.</source>
        <extracomment>Describes 2-engine Cordership.</extracomment>
        <translation>Eine lockere Wolke, die eine Diagonale entlangkriecht und ihre eigenen Abgase beseitigt.</translation>
    </message>
    <message>
        <source>25P3H1V0.1</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>25P3H1V0.1</translation>
    </message>
    <message>
        <source>A flat ship of 25 cells, named for its size, period and motion.</source>
        <extracomment>Describes 25P3H1V0.1.</extracomment>
        <translation>Ein flaches Raumschiff aus 25 Zellen, benannt nach Größe, Periode und Bewegung.</translation>
    </message>
    <message>
        <source>30P5H2V0</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>30P5H2V0</translation>
    </message>
    <message>
        <source>A lopsided ship of 30 cells, named for its size, period and motion.</source>
        <extracomment>Describes 30P5H2V0.</extracomment>
        <translation>Ein asymmetrisches Raumschiff aus 30 Zellen, benannt nach Größe, Periode und Bewegung.</translation>
    </message>
    <message>
        <source>37P4H1V0</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>37P4H1V0</translation>
    </message>
    <message>
        <source>A lopsided ship of 37 cells, named for its size, period and motion.</source>
        <extracomment>Describes 37P4H1V0.</extracomment>
        <translation>Ein asymmetrisches Raumschiff aus 37 Zellen, benannt nach Größe, Periode und Bewegung.</translation>
    </message>
    <message>
        <source>Brain</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Gehirn</translation>
    </message>
    <message>
        <source>A mirrored ship with two folded halves.</source>
        <extracomment>Describes Brain.</extracomment>
        <translation>Ein spiegelsymmetrisches Raumschiff mit zwei gefurchten Hälften.</translation>
    </message>
    <message>
        <source>Canada goose</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Kanadagans</translation>
    </message>
    <message>
        <source>A diagonal ship with a glider for its head.</source>
        <extracomment>Describes Canada goose.</extracomment>
        <translation>Ein diagonal fliegendes Raumschiff mit einem Gleiter als Kopf.</translation>
    </message>
    <message>
        <source>Coe ship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Coe-Raumschiff</translation>
    </message>
    <message>
        <source>A ship that trails sparks, at half the speed of light.</source>
        <extracomment>Describes Coe ship.</extracomment>
        <translation>Ein Raumschiff, das mit halber Lichtgeschwindigkeit Funken hinter sich herzieht.</translation>
    </message>
    <message>
        <source>Copperhead</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Kupferkopf</translation>
    </message>
    <message>
        <source>A slow, mirrored ship that tows a block.</source>
        <extracomment>Describes Copperhead.</extracomment>
        <translation>Ein langsames, spiegelsymmetrisches Raumschiff mit einem Block im Schlepptau.</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Krabbe</translation>
    </message>
    <message>
        <source>A diagonal ship of 25 cells, as fast as a glider.</source>
        <extracomment>Describes Crab.</extracomment>
        <translation>Ein diagonal fliegendes Raumschiff aus 25 Zellen, so schnell wie ein Gleiter.</translation>
    </message>
    <message>
        <source>Dart</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Wurfpfeil</translation>
    </message>
    <message>
        <source>A mirrored arrowhead.</source>
        <extracomment>Describes Dart.</extracomment>
        <translation>Eine spiegelsymmetrische Pfeilspitze.</translation>
    </message>
    <message>
        <source>Doo-dah</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Doo-dah</translation>
    </message>
    <message>
        <source>A weekender that tows a load with a longer period than its own.</source>
        <extracomment>Describes Doo-dah.</extracomment>
        <translation>Ein Weekender, der eine Last mit längerer Periode als seiner eigenen schleppt.</translation>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Drache</translation>
    </message>
    <message>
        <source>A large, mirrored ship that crawls along.</source>
        <extracomment>Describes Dragon.</extracomment>
        <translation>Ein großes, spiegelsymmetrisches Raumschiff, das dahinkriecht.</translation>
    </message>
    <message>
        <source>Fireship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Brander</translation>
    </message>
    <message>
        <source>A slow, mirrored ship with a flame at its tail.</source>
        <extracomment>Describes Fireship.</extracomment>
        <translation>Ein langsames, spiegelsymmetrisches Raumschiff mit einer Flamme am Heck.</translation>
    </message>
    <message>
        <source>Glider</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Gleiter</translation>
    </message>
    <message>
        <source>With 5 cells, it tumbles one step along a diagonal in each period.</source>
        <extracomment>Describes Glider.</extracomment>
        <translation>Mit 5 Zellen purzelt er in jeder Periode einen Schritt diagonal weiter.</translation>
    </message>
    <message>
        <source>Heavyweight spaceship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Schweres Raumschiff</translation>
    </message>
    <message>
        <source>Two cells longer than the lightweight spaceship, and just as fast.</source>
        <extracomment>Describes Heavyweight spaceship.</extracomment>
        <translation>Zwei Zellen länger als das leichte Raumschiff und genauso schnell.</translation>
    </message>
    <message>
        <source>Lightweight spaceship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Leichtes Raumschiff</translation>
    </message>
    <message>
        <source>The shortest of three ships of one design, at half the speed of light.</source>
        <extracomment>Describes Lightweight spaceship.</extracomment>
        <translation>Das kürzeste von drei Raumschiffen gleicher Bauart; es fliegt mit halber Lichtgeschwindigkeit.</translation>
    </message>
    <message>
        <source>Loafer</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Faulenzer</translation>
    </message>
    <message>
        <source>A slow ship of 20 cells that pushes a loaf ahead of it.</source>
        <extracomment>Describes Loafer.</extracomment>
        <translation>Ein langsames Raumschiff aus 20 Zellen, das einen Laib vor sich herschiebt.</translation>
    </message>
    <message>
        <source>Lobster</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Hummer</translation>
    </message>
    <message>
        <source>A slow diagonal ship with two claws.</source>
        <extracomment>Describes Lobster.</extracomment>
        <translation>Ein langsames, diagonal fliegendes Raumschiff mit zwei Scheren.</translation>
    </message>
    <message>
        <source>Middleweight spaceship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Mittleres Raumschiff</translation>
    </message>
    <message>
        <source>One cell longer than the lightweight spaceship, and just as fast.</source>
        <extracomment>Describes Middleweight spaceship.</extracomment>
        <translation>Eine Zelle länger als das leichte Raumschiff und genauso schnell.</translation>
    </message>
    <message>
        <source>Orion</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Orion</translation>
    </message>
    <message>
        <source>A sprawling diagonal ship, as fast as a glider.</source>
        <extracomment>Describes Orion.</extracomment>
        <translation>Ein ausladendes, diagonal fliegendes Raumschiff, so schnell wie ein Gleiter.</translation>
    </message>
    <message>
        <source>Schick engine</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Schick-Motor</translation>
    </message>
    <message>
        <source>Two lightweight spaceships that tow a flickering tail.</source>
        <extracomment>Describes Schick engine.</extracomment>
        <translation>Zwei leichte Raumschiffe, die einen flackernden Schweif hinter sich herziehen.</translation>
    </message>
    <message>
        <source>Sidecar</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Beiwagen</translation>
    </message>
    <message>
        <source>A heavyweight spaceship with a passenger at its side.</source>
        <extracomment>Describes Sidecar.</extracomment>
        <translation>Ein schweres Raumschiff mit einem Passagier an seiner Seite.</translation>
    </message>
    <message>
        <source>Sir Robin</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Sir Robin</translation>
    </message>
    <message>
        <source>It moves like a knight in chess: neither straight nor along a diagonal.</source>
        <extracomment>Describes Sir Robin.</extracomment>
        <translation>Zieht wie ein Springer im Schach: weder gerade noch diagonal.</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Schnecke</translation>
    </message>
    <message>
        <source>A long, mirrored ship that crawls along.</source>
        <extracomment>Describes Snail.</extracomment>
        <translation>Ein langes, spiegelsymmetrisches Raumschiff, das dahinkriecht.</translation>
    </message>
    <message>
        <source>Spider</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Spinne</translation>
    </message>
    <message>
        <source>A flat, mirrored ship, far wider than it is long.</source>
        <extracomment>Describes Spider.</extracomment>
        <translation>Ein flaches, spiegelsymmetrisches Raumschiff, viel breiter als lang.</translation>
    </message>
    <message>
        <source>Turtle</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Schildkröte</translation>
    </message>
    <message>
        <source>A mirrored ship with a boxy shell.</source>
        <extracomment>Describes Turtle.</extracomment>
        <translation>Ein spiegelsymmetrisches Raumschiff mit kantigem Panzer.</translation>
    </message>
    <message>
        <source>Weekender</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Weekender</translation>
    </message>
    <message>
        <source>A wide, mirrored ship with two antennas.</source>
        <extracomment>Describes Weekender.</extracomment>
        <translation>Ein breites, spiegelsymmetrisches Raumschiff mit zwei Antennen.</translation>
    </message>
    <message>
        <source>Aircraft carrier</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Flugzeugträger</translation>
    </message>
    <message>
        <source>Two hooks that do not touch, yet hold each other still with 6 cells.</source>
        <extracomment>Describes Aircraft carrier.</extracomment>
        <translation>Zwei Haken aus zusammen 6 Zellen, die sich nicht berühren und einander doch stabil halten.</translation>
    </message>
    <message>
        <source>Barge</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Kahn</translation>
    </message>
    <message>
        <source>A tub stretched one step along its diagonal, to 6 cells.</source>
        <extracomment>Describes Barge.</extracomment>
        <translation>Eine Wanne, diagonal um einen Schritt auf 6 Zellen gestreckt.</translation>
    </message>
    <message>
        <source>Beehive with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Bienenstock mit Schwanz</translation>
    </message>
    <message>
        <source>A beehive with a hook hanging from it, 10 cells in all.</source>
        <extracomment>Describes Beehive with tail.</extracomment>
        <translation>Ein Bienenstock, an dem ein Haken hängt, insgesamt 10 Zellen.</translation>
    </message>
    <message>
        <source>Beehive</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Bienenstock</translation>
    </message>
    <message>
        <source>A hexagon of 6 cells around two empty ones.</source>
        <extracomment>Describes Beehive.</extracomment>
        <translation>Ein Sechseck aus 6 Zellen um zwei leere.</translation>
    </message>
    <message>
        <source>Bi-pond</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Doppelteich</translation>
    </message>
    <message>
        <source>Two ponds that touch along a diagonal, 16 cells in all.</source>
        <extracomment>Describes Bi-pond.</extracomment>
        <translation>Zwei Teiche, die sich diagonal berühren, insgesamt 16 Zellen.</translation>
    </message>
    <message>
        <source>Big S</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Großes S</translation>
    </message>
    <message>
        <source>The letter in 14 cells, the same when upside down.</source>
        <extracomment>Describes Big S.</extracomment>
        <translation>Der Buchstabe aus 14 Zellen; auf dem Kopf sieht er genauso aus.</translation>
    </message>
    <message>
        <source>Block</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Block</translation>
    </message>
    <message>
        <source>A square of 4 cells, each of which touches the other three.</source>
        <extracomment>Describes Block.</extracomment>
        <translation>Ein Quadrat aus 4 Zellen, von denen jede die drei anderen berührt.</translation>
    </message>
    <message>
        <source>Boat-tie</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Doppelboot</translation>
    </message>
    <message>
        <source>Two boats that meet at their corners, 10 cells in all.</source>
        <extracomment>Describes Boat-tie.</extracomment>
        <translation>Zwei Boote, die an ihren Ecken zusammenstoßen, insgesamt 10 Zellen.</translation>
    </message>
    <message>
        <source>Boat</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Boot</translation>
    </message>
    <message>
        <source>A tub with one corner filled in, 5 cells in all.</source>
        <extracomment>Describes Boat.</extracomment>
        <translation>Eine Wanne mit einer ausgefüllten Ecke, insgesamt 5 Zellen.</translation>
    </message>
    <message>
        <source>Canoe</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Kanu</translation>
    </message>
    <message>
        <source>A diagonal hull with both ends turned up, 8 cells in all.</source>
        <extracomment>Describes Canoe.</extracomment>
        <translation>Ein diagonaler Rumpf mit zwei hochgebogenen Enden, insgesamt 8 Zellen.</translation>
    </message>
    <message>
        <source>Cis-boat with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Cis-Boot mit Schwanz</translation>
    </message>
    <message>
        <source>A boat whose corner lies beside its tail, 9 cells in all.</source>
        <extracomment>Describes Cis-boat with tail.</extracomment>
        <translation>Ein Boot, dessen Ecke neben seinem Schwanz liegt, insgesamt 9 Zellen.</translation>
    </message>
    <message>
        <source>Dead spark coil</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Tote Zündspule</translation>
    </message>
    <message>
        <source>Two brackets back to back, whose 18 cells never spark.</source>
        <extracomment>Describes Dead spark coil.</extracomment>
        <translation>Zwei Klammern Rücken an Rücken, deren 18 Zellen nie Funken schlagen.</translation>
    </message>
    <message>
        <source>Eater 1</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Fresser 1</translation>
    </message>
    <message>
        <source>A fishhook of 7 cells. A glider that hits it just right vanishes and leaves it whole.</source>
        <extracomment>Describes Eater 1.</extracomment>
        <translation>Ein Angelhaken aus 7 Zellen. Ein Gleiter, der ihn genau richtig trifft, verschwindet und lässt ihn unversehrt.</translation>
    </message>
    <message>
        <source>Eater 2</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Fresser 2</translation>
    </message>
    <message>
        <source>A block held in an angle, 19 cells in all.</source>
        <extracomment>Describes Eater 2.</extracomment>
        <translation>Ein Block, in einem Winkel gehalten, insgesamt 19 Zellen.</translation>
    </message>
    <message>
        <source>Eater 3</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Fresser 3</translation>
    </message>
    <message>
        <source>A loaf and the frame beside it, 31 cells in all.</source>
        <extracomment>Describes Eater 3.</extracomment>
        <translation>Ein Laib und der Rahmen daneben, insgesamt 31 Zellen.</translation>
    </message>
    <message>
        <source>Elevener</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Elfer</translation>
    </message>
    <message>
        <source>A fishhook with a second hook behind it, 11 cells in all.</source>
        <extracomment>Describes Elevener.</extracomment>
        <translation>Ein Angelhaken mit einem zweiten Haken dahinter, insgesamt 11 Zellen.</translation>
    </message>
    <message>
        <source>Half-bakery</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Halbe Bäckerei</translation>
    </message>
    <message>
        <source>Two loaves that touch along a diagonal, 14 cells in all.</source>
        <extracomment>Describes Half-bakery.</extracomment>
        <translation>Zwei Laibe, die sich diagonal berühren, insgesamt 14 Zellen.</translation>
    </message>
    <message>
        <source>Hat</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Hut</translation>
    </message>
    <message>
        <source>A tall crown and a brim, drawn with 9 cells.</source>
        <extracomment>Describes Hat.</extracomment>
        <translation>Ein hoher Hut mit Krempe, gezeichnet mit 9 Zellen.</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Honigwabe</translation>
    </message>
    <message>
        <source>Two cells inside a hexagon, 12 cells in all.</source>
        <extracomment>Describes Honeycomb.</extracomment>
        <translation>Zwei Zellen in einem Sechseck, insgesamt 12 Zellen.</translation>
    </message>
    <message>
        <source>Hook with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Haken mit Schwanz</translation>
    </message>
    <message>
        <source>A short hook on a bent tail, 8 cells in all.</source>
        <extracomment>Describes Hook with tail.</extracomment>
        <translation>Ein kurzer Haken an einem geknickten Schwanz, insgesamt 8 Zellen.</translation>
    </message>
    <message>
        <source>Integral sign</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Integralzeichen</translation>
    </message>
    <message>
        <source>An upright stroke with a hook at each end, 9 cells in all.</source>
        <extracomment>Describes Integral sign.</extracomment>
        <translation>Ein senkrechter Strich mit einem Haken an jedem Ende, insgesamt 9 Zellen.</translation>
    </message>
    <message>
        <source>Loaf</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Laib</translation>
    </message>
    <message>
        <source>A lopsided ring of 7 cells around three empty ones.</source>
        <extracomment>Describes Loaf.</extracomment>
        <translation>Ein schiefer Ring aus 7 Zellen um drei leere.</translation>
    </message>
    <message>
        <source>Long barge</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Langkahn</translation>
    </message>
    <message>
        <source>A barge stretched one more step, to 8 cells.</source>
        <extracomment>Describes Long barge.</extracomment>
        <translation>Ein Kahn, um einen weiteren Schritt auf 8 Zellen gestreckt.</translation>
    </message>
    <message>
        <source>Long boat</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Langboot</translation>
    </message>
    <message>
        <source>A boat stretched one step along its diagonal, to 7 cells.</source>
        <extracomment>Describes Long boat.</extracomment>
        <translation>Ein Boot, diagonal um einen Schritt auf 7 Zellen gestreckt.</translation>
    </message>
    <message>
        <source>Long ship</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Langschiff</translation>
    </message>
    <message>
        <source>A ship stretched one step along its diagonal, to 8 cells.</source>
        <extracomment>Describes Long ship.</extracomment>
        <translation>Ein Schiff, diagonal um einen Schritt auf 8 Zellen gestreckt.</translation>
    </message>
    <message>
        <source>Long snake</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Lange Schlange</translation>
    </message>
    <message>
        <source>A snake drawn out to 7 cells.</source>
        <extracomment>Describes Long snake.</extracomment>
        <translation>Eine Schlange, auf 7 Zellen in die Länge gezogen.</translation>
    </message>
    <message>
        <source>Loop</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Schlaufe</translation>
    </message>
    <message>
        <source>A noose of 10 cells that stands on two feet.</source>
        <extracomment>Describes Loop.</extracomment>
        <translation>Eine Schlinge aus 10 Zellen, die auf zwei Füßen steht.</translation>
    </message>
    <message>
        <source>Mango</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Mango</translation>
    </message>
    <message>
        <source>A slanted oval of 8 cells.</source>
        <extracomment>Describes Mango.</extracomment>
        <translation>Ein schräges Oval aus 8 Zellen.</translation>
    </message>
    <message>
        <source>Moose antlers</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Elchgeweih</translation>
    </message>
    <message>
        <source>Two fishhooks that share a tip, 15 cells in all.</source>
        <extracomment>Describes Moose antlers.</extracomment>
        <translation>Zwei Angelhaken mit gemeinsamer Spitze, insgesamt 15 Zellen.</translation>
    </message>
    <message>
        <source>Paperclip</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Büroklammer</translation>
    </message>
    <message>
        <source>Two interlocking bends of 14 cells, the same when upside down.</source>
        <extracomment>Describes Paperclip.</extracomment>
        <translation>Zwei ineinandergreifende Bögen aus zusammen 14 Zellen; auf dem Kopf sehen sie genauso aus.</translation>
    </message>
    <message>
        <source>Pond</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Teich</translation>
    </message>
    <message>
        <source>A ring of 8 cells around an empty square.</source>
        <extracomment>Describes Pond.</extracomment>
        <translation>Ein Ring aus 8 Zellen um ein leeres Quadrat.</translation>
    </message>
    <message>
        <source>Shillelagh</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Knotenstock</translation>
    </message>
    <message>
        <source>A crooked stick of 8 cells with a knob at one end.</source>
        <extracomment>Describes Shillelagh.</extracomment>
        <translation>Ein krummer Stock aus 8 Zellen mit einem Knauf an einem Ende.</translation>
    </message>
    <message>
        <source>Ship-tie</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Doppelschiff</translation>
    </message>
    <message>
        <source>Two ships that meet at their corners, 12 cells in all.</source>
        <extracomment>Describes Ship-tie.</extracomment>
        <translation>Zwei Schiffe, die an ihren Ecken zusammenstoßen, insgesamt 12 Zellen.</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Schiff</translation>
    </message>
    <message>
        <source>A tub with two opposite corners filled in, 6 cells in all.</source>
        <extracomment>Describes Ship.</extracomment>
        <translation>Eine Wanne mit zwei ausgefüllten, gegenüberliegenden Ecken, insgesamt 6 Zellen.</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>A zigzag of 6 cells, only two rows high.</source>
        <extracomment>Describes Snake.</extracomment>
        <translation>Ein Zickzack aus 6 Zellen, nur zwei Zeilen hoch.</translation>
    </message>
    <message>
        <source>Spiral</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Spirale</translation>
    </message>
    <message>
        <source>Four hooks whirling around a tub, 20 cells in all.</source>
        <extracomment>Describes Spiral.</extracomment>
        <translation>Vier Haken, die um eine Wanne wirbeln, insgesamt 20 Zellen.</translation>
    </message>
    <message>
        <source>Trans-boat with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Trans-Boot mit Schwanz</translation>
    </message>
    <message>
        <source>A boat whose corner points away from its tail, 9 cells in all.</source>
        <extracomment>Describes Trans-boat with tail.</extracomment>
        <translation>Ein Boot, dessen Ecke von seinem Schwanz wegzeigt, insgesamt 9 Zellen.</translation>
    </message>
    <message>
        <source>Tub with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Wanne mit Schwanz</translation>
    </message>
    <message>
        <source>A tub with a hook hanging from it, 8 cells in all.</source>
        <extracomment>Describes Tub with tail.</extracomment>
        <translation>Eine Wanne, an der ein Haken hängt, insgesamt 8 Zellen.</translation>
    </message>
    <message>
        <source>Tub</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Wanne</translation>
    </message>
    <message>
        <source>A diamond of 4 cells around an empty one.</source>
        <extracomment>Describes Tub.</extracomment>
        <translation>Eine Raute aus 4 Zellen um eine leere.</translation>
    </message>
    <message>
        <source>Very long boat</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Sehr langes Boot</translation>
    </message>
    <message>
        <source>A boat stretched two steps along its diagonal, to 9 cells.</source>
        <extracomment>Describes Very long boat.</extracomment>
        <translation>Ein Boot, diagonal um zwei Schritte auf 9 Zellen gestreckt.</translation>
    </message>
    <message>
        <source>Bosco&apos;s bug</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Boscos Käfer</translation>
    </message>
    <message>
        <source>A hollow spaceship of Bosco&apos;s rule, in which each cell counts a square of 11 by 11.</source>
        <extracomment>Describes Bosco&apos;s bug.</extracomment>
        <translation>Ein hohles Raumschiff in Boscos Regel, bei der jede Zelle ein Quadrat von 11 mal 11 zählt.</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain ship</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Schiff aus Brian&apos;s Brain</translation>
    </message>
    <message>
        <source>A live pair pushes ahead at the speed of light, with a dying pair behind it.</source>
        <extracomment>Describes Brian&apos;s Brain ship.</extracomment>
        <translation>Ein lebendes Paar eilt mit Lichtgeschwindigkeit voran, ein sterbendes dahinter.</translation>
    </message>
    <message>
        <source>Langton&apos;s ant</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Langtons Ameise</translation>
    </message>
    <message>
        <source>The ant turns right on an empty cell and left on a painted one. After about 10,000 steps of chaos it builds a straight road.</source>
        <extracomment>Describes Langton&apos;s ant.</extracomment>
        <translation>Die Ameise dreht auf einer leeren Zelle nach rechts und auf einer bemalten nach links. Nach etwa 10.000 Schritten Chaos baut sie eine gerade Straße.</translation>
    </message>
    <message>
        <source>WireWorld clock</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>WireWorld-Taktgeber</translation>
    </message>
    <message>
        <source>An electron circles a loop and sends pulses along two wires. The upper diode lets them through, and the lower one stops them.</source>
        <extracomment>Describes WireWorld clock.</extracomment>
        <translation>Ein Elektron kreist in einer Schleife und schickt Impulse über zwei Drähte. Die obere Diode lässt sie durch, die untere hält sie auf.</translation>
    </message>
    <message>
        <source>A second reflector that sends a glider back, shown with the glider on its way in.</source>
        <extracomment>Describes Rectifier.</extracomment>
        <translation>Ein zweiter Reflektor, der einen Gleiter zurückschickt, gezeigt mit dem ankommenden Gleiter.</translation>
    </message>
    <message>
        <source>A reflector that turns a glider through a right angle, shown with the glider on its way in.</source>
        <extracomment>Describes Snark.</extracomment>
        <translation>Ein Reflektor, der einen Gleiter im rechten Winkel ablenkt, gezeigt mit dem ankommenden Gleiter.</translation>
    </message>
    <message>
        <source>A converter that turns a glider into a Herschel for a conduit, shown with the glider on its way in.</source>
        <extracomment>Describes Syringe.</extracomment>
        <translation>Ein Wandler, der aus einem Gleiter einen Herschel für eine Leitung macht, gezeigt mit dem ankommenden Gleiter.</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Ampel</translation>
    </message>
    <message>
        <source>Four blinkers that many reactions leave together.</source>
        <extracomment>Describes Traffic light.</extracomment>
        <translation>Vier Blinker, die viele Reaktionen gemeinsam hinterlassen.</translation>
    </message>
    <message>
        <source>135-degree MWSS-to-G</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>135-Grad-MWSS-zu-G</translation>
    </message>
    <message>
        <source>A converter that makes a glider from a middleweight spaceship.</source>
        <extracomment>Describes 135-degree MWSS-to-G.
----------
Describes 45-degree MWSS-to-G.</extracomment>
        <translation>Ein Wandler, der aus einem mittelschweren Raumschiff einen Gleiter macht.</translation>
    </message>
    <message>
        <source>45-degree MWSS-to-G</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>45-Grad-MWSS-zu-G</translation>
    </message>
    <message>
        <source>Bandersnatch</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Bandersnatch</translation>
    </message>
    <message>
        <source>A reflector that moves a glider to another lane.</source>
        <extracomment>Describes Bandersnatch.</extracomment>
        <translation>Ein Reflektor, der einen Gleiter auf eine andere Bahn bringt.</translation>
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
        <translation>Eine Leitung, die einen Herschel weitergibt.</translation>
    </message>
    <message>
        <source>Bx222</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Bx222</translation>
    </message>
    <message>
        <source>Centinal reflector</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Centinal-Reflektor</translation>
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
        <translation>Ein oszillierender Reflektor, der einen Gleiter ablenkt.</translation>
    </message>
    <message>
        <source>Conduit 1</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Leitung 1</translation>
    </message>
    <message>
        <source>A conduit that makes a Herschel from a B-heptomino.</source>
        <extracomment>Describes Conduit 1.</extracomment>
        <translation>Eine Leitung, die aus einem B-Heptomino einen Herschel macht.</translation>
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
        <translation>Ein Reflektor, der nur einige Gleiter eines Stroms ablenkt.</translation>
    </message>
    <message>
        <source>Eater 4</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Fresser 4</translation>
    </message>
    <message>
        <source>An eater for sparks and reactions, not for a plain glider.</source>
        <extracomment>Describes Eater 4.</extracomment>
        <translation>Ein Fresser für Funken und Reaktionen, nicht für einen einfachen Gleiter.</translation>
    </message>
    <message>
        <source>Eater 5</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Fresser 5</translation>
    </message>
    <message>
        <source>An eater that swallows a glider and recovers.</source>
        <extracomment>Describes Eater 5.</extracomment>
        <translation>Ein Fresser, der einen Gleiter verschluckt und sich erholt.</translation>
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
        <translation>Gleiterverdoppler 1</translation>
    </message>
    <message>
        <source>A splitter that makes more gliders from one.</source>
        <extracomment>Describes Glider duplicator 1.
----------
Describes Scorbie splitter.</extracomment>
        <translation>Ein Verteiler, der aus einem Gleiter mehrere macht.</translation>
    </message>
    <message>
        <source>Herschel receiver</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Herschel-Empfänger</translation>
    </message>
    <message>
        <source>A converter that makes a Herschel from two gliders.</source>
        <extracomment>Describes Herschel receiver.</extracomment>
        <translation>Ein Wandler, der aus zwei Gleitern einen Herschel macht.</translation>
    </message>
    <message>
        <source>Herschel transmitter</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Herschel-Sender</translation>
    </message>
    <message>
        <source>A converter that makes two gliders from a Herschel.</source>
        <extracomment>Describes Herschel transmitter.</extracomment>
        <translation>Ein Wandler, der aus einem Herschel zwei Gleiter macht.</translation>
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
        <translation>Scorbie-Verteiler</translation>
    </message>
    <message>
        <source>Semi-Snark</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Semi-Snark</translation>
    </message>
    <message>
        <source>Silver&apos;s reflector</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Silvers Reflektor</translation>
    </message>
    <message>
        <source>A reflector that turns a glider and is slow to recover.</source>
        <extracomment>Describes Silver&apos;s reflector.</extracomment>
        <translation>Ein Reflektor, der einen Gleiter ablenkt und sich langsam erholt.</translation>
    </message>
    <message>
        <source>Speed tunnel</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Schnelltunnel</translation>
    </message>
    <message>
        <source>A converter that makes a Herschel from a glider.</source>
        <extracomment>Describes Speed tunnel.</extracomment>
        <translation>Ein Wandler, der aus einem Gleiter einen Herschel macht.</translation>
    </message>
    <message>
        <source>Tremi-Snark</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Tremi-Snark</translation>
    </message>
    <message>
        <source>Lava lamp</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Lavalampe</translation>
    </message>
    <message>
        <source>Under Bosco&apos;s rule, blobs swim, swell and merge, and their colors melt together.</source>
        <extracomment>Describes Lava lamp.</extracomment>
        <translation>Unter Boscos Regel schwimmen, schwellen und verschmelzen Tropfen, und ihre Farben fließen ineinander.</translation>
    </message>
    <message>
        <source>Windmill</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>Windmühle</translation>
    </message>
    <message>
        <source>Under Brian&apos;s Brain, a color wheel of sparks spreads into four woven sails.</source>
        <extracomment>Describes Windmill.</extracomment>
        <translation>Unter Brian&apos;s Brain breitet sich ein Farbrad aus Funken zu vier gewebten Flügeln aus.</translation>
    </message>
    <message>
        <source>Honey farm</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>Honigfarm</translation>
    </message>
    <message>
        <source>Four beehives that many reactions leave together.</source>
        <extracomment>Describes Honey farm.</extracomment>
        <translation>Vier Bienenstöcke, die viele Reaktionen gemeinsam hinterlassen.</translation>
    </message>
</context>
<context>
    <name>PencilTool</name>
    <message>
        <source>&amp;Pencil</source>
        <translation>&amp;Stift</translation>
    </message>
    <message>
        <source>Left paints, right erases. Alt+click picks a color.</source>
        <translation>Links malt, rechts radiert. Alt+Klick nimmt eine Farbe auf.</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
</context>
<context>
    <name>RecolorTool</name>
    <message>
        <source>Re&amp;color Brush</source>
        <translation>Umfär&amp;bepinsel</translation>
    </message>
    <message>
        <source>Left recolors live cells only, right erases. Alt+click picks a color.</source>
        <translation>Links färbt nur lebende Zellen um, rechts radiert. Alt+Klick nimmt eine Farbe auf.</translation>
    </message>
    <message>
        <source>Recolor</source>
        <translation>Umfärben</translation>
    </message>
</context>
<context>
    <name>RectangleTool</name>
    <message>
        <source>&amp;Rectangle</source>
        <translation>&amp;Rechteck</translation>
    </message>
    <message>
        <source>Left draws a rectangle, right erases one. Shift makes it a square.</source>
        <translation>Links zeichnet ein Rechteck, rechts radiert eines. Mit Umschalt wird es ein Quadrat.</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Trails and marks</source>
        <translation>Spuren und Markierungen</translation>
    </message>
    <message>
        <source>Birth from nothing</source>
        <translation>Geburt aus dem Nichts</translation>
    </message>
    <message>
        <source>Rule tables</source>
        <translation>Regeltabellen</translation>
    </message>
    <message>
        <source>Each cell is alive or dead. How many of its eight neighbors are alive decides whether it is born, survives or dies.</source>
        <translation>Jede Zelle ist lebendig oder tot. Wie viele ihrer acht Nachbarn leben, entscheidet, ob sie geboren wird, überlebt oder stirbt.</translation>
    </message>
    <message>
        <source>A cell that does not survive fades over several generations, and nothing is born in its place until it is gone. That makes sparks and waves.</source>
        <translation>Eine Zelle, die nicht überlebt, verblasst über mehrere Generationen, und bis sie fort ist, wird an ihrer Stelle nichts geboren. So entstehen Funken und Wellen.</translation>
    </message>
    <message>
        <source>A cell counts neighbors from farther away, so that shapes are soft and round, like microbes.</source>
        <translation>Eine Zelle zählt auch fernere Nachbarn, sodass die Formen weich und rund werden wie Mikroben.</translation>
    </message>
    <message>
        <source>Life with notes on the board: trails where cells have been, marked cells and walls. People use these rules to build and explain patterns.</source>
        <translation>Life mit Notizen auf dem Spielfeld: Spuren, wo Zellen waren, markierte Zellen und Wände. Mit diesen Regeln baut und erklärt man Muster.</translation>
    </message>
    <message>
        <source>In these rules, called B0, cells are born without any neighbor, so all of empty space comes alive. The board shows the cells that differ from it.</source>
        <translation>In diesen Regeln, B0 genannt, werden Zellen ohne jeden Nachbarn geboren, sodass der ganze leere Raum lebendig wird. Das Spielfeld zeigt die Zellen, die davon abweichen.</translation>
    </message>
    <message>
        <source>A table gives each state its own behavior, such as wires or ants. To add one, put its .rule file into your rules folder.</source>
        <translation>Eine Tabelle gibt jedem Zustand ein eigenes Verhalten, etwa Drähte oder Ameisen. Legen Sie für eine weitere ihre .rule-Datei in Ihren Regelordner.</translation>
    </message>
    <message>
        <source>In this rule it matters how the neighbors are arranged.</source>
        <translation>Bei dieser Regel kommt es auf die Anordnung der Nachbarn an.</translation>
    </message>
    <message>
        <source>Live cells within a range of %1 for a birth: %2. For survival: %3.</source>
        <translation>Lebende Zellen in einer Reichweite von %1 für eine Geburt: %2. Zum Überleben: %3.</translation>
    </message>
    <message>
        <source>Live neighbors for a birth: %1. For survival: %2.</source>
        <translation>Lebende Nachbarn für eine Geburt: %1. Zum Überleben: %2.</translation>
    </message>
    <message>
        <source>A table says what becomes of each of its %1 states.</source>
        <translation>Eine Tabelle sagt, was aus jedem ihrer %1 Zustände wird.</translation>
    </message>
    <message>
        <source>Further states are fixed cells that kill, help or give birth to their neighbors.</source>
        <translation>Weitere Zustände sind feste Zellen, die ihre Nachbarn töten, stützen oder gebären.</translation>
    </message>
    <message>
        <source>Cells leave trails, and can be marked or walled in.</source>
        <translation>Zellen hinterlassen Spuren und können markiert oder eingemauert werden.</translation>
    </message>
    <message>
        <source>Generations for which a dying cell lingers: %1.</source>
        <translation>Generationen, die eine sterbende Zelle bleibt: %1.</translation>
    </message>
    <message>
        <source>Empty space comes alive (B0), so the board shows the cells that differ from it.</source>
        <translation>Der leere Raum wird lebendig (B0), daher zeigt das Spielfeld die Zellen, die davon abweichen.</translation>
    </message>
    <message>
        <source>Checking the cells…</source>
        <translation>Die Zellen werden geprüft…</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>Save the changes to “%1” before closing it?</source>
        <translation>Änderungen an „%1“ vor dem Schließen speichern?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened or saved here. Overwriting it loses those changes.</source>
        <translation>%1 wurde seit dem Öffnen oder Speichern von anderer Seite geändert. Beim Überschreiben gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>A project keeps everything. Save as %1? %2 stays as it is.</source>
        <translation>Ein Projekt bewahrt alles. Als %1 speichern? %2 bleibt unverändert.</translation>
    </message>
    <message>
        <source>A project keeps everything. Save as %1? To make a copy without these, use Export Pattern.</source>
        <translation>Ein Projekt bewahrt alles. Als %1 speichern? Eine Kopie ohne dies erstellt „Muster exportieren“.</translation>
    </message>
    <message>
        <source>%1 cannot hold:

%2

%3</source>
        <translation>%1 kann Folgendes nicht aufnehmen:

%2

%3</translation>
    </message>
    <message>
        <source>&amp;Save as Project</source>
        <translation>Als &amp;Projekt speichern</translation>
    </message>
    <message>
        <source>Choose &amp;Another File…</source>
        <translation>&amp;Andere Datei wählen…</translation>
    </message>
    <message>
        <source>%1 holds the starting board. For a copy of the board as shown, use File &gt; Export Pattern.</source>
        <translation>%1 enthält das Anfangsfeld. Eine Kopie des gezeigten Spielfelds erstellt Datei &gt; Muster exportieren.</translation>
    </message>
    <message>
        <source>The file “%1” has been deleted or moved. Save it again before closing it?</source>
        <translation>Die Datei „%1“ wurde gelöscht oder verschoben. Vor dem Schließen erneut speichern?</translation>
    </message>
    <message>
        <source>a board this large</source>
        <translation>ein so großes Spielfeld</translation>
    </message>
</context>
<context>
    <name>ScriptDialogs</name>
    <message>
        <source>Stop the Script</source>
        <translation>Skript anhalten</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>&amp;Nicht speichern</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The script asks for a file again.</source>
        <translation>Das Skript fragt erneut nach einer Datei.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1… This is only the start of it.</source>
        <translation>%1… Dies ist nur der Anfang davon.</translation>
    </message>
    <message>
        <source>That can do anything that you can. Allow it only if you trust the script.</source>
        <translation>Das kann alles tun, was Sie können. Erlauben Sie es nur, wenn Sie dem Skript vertrauen.</translation>
    </message>
    <message>
        <source>&amp;Deny</source>
        <translation>&amp;Ablehnen</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Allow in This Folder</source>
        <translation>In diesem Ordner erlauben</translation>
    </message>
    <message>
        <source>Allow Until the Script Ends</source>
        <translation>Bis zum Ende des Skripts erlauben</translation>
    </message>
</context>
<context>
    <name>ScriptText</name>
    <message>
        <source>The script wants to read “%1”.</source>
        <translation>Das Skript möchte „%1“ lesen.</translation>
    </message>
    <message>
        <source>The script wants to create the file “%1”.</source>
        <translation>Das Skript möchte die Datei „%1“ anlegen.</translation>
    </message>
    <message>
        <source>The script wants to write over the existing file “%1”.</source>
        <translation>Das Skript möchte die vorhandene Datei „%1“ überschreiben.</translation>
    </message>
    <message>
        <source>The script wants to delete or rename “%1”.</source>
        <translation>Das Skript möchte „%1“ löschen oder umbenennen.</translation>
    </message>
    <message>
        <source>The script wants its own rule table to stay as “%1”, in place of the one that is used now.</source>
        <translation>Das Skript möchte seine eigene Regeltabelle als „%1“ behalten, anstelle der jetzt benutzten.</translation>
    </message>
    <message>
        <source>The script wants to run the command “%1”.</source>
        <translation>Das Skript möchte den Befehl „%1“ ausführen.</translation>
    </message>
    <message>
        <source>The script wants to load the native module “%1”.</source>
        <translation>Das Skript möchte das native Modul „%1“ laden.</translation>
    </message>
    <message>
        <source>The script wants to load a binary chunk of Lua (%1).</source>
        <translation>Das Skript möchte binären Lua-Code laden (%1).</translation>
    </message>
    <message>
        <source>This script needs Golly’s overlay, which Chromalife does not have.</source>
        <translation>Dieses Skript braucht Gollys Overlay, das Chromalife nicht hat.</translation>
    </message>
    <message>
        <source>This is a Python script. Chromalife runs only Lua scripts.</source>
        <translation>Dies ist ein Python-Skript. Chromalife führt nur Lua-Skripte aus.</translation>
    </message>
    <message>
        <source>gplus is part of Golly. Install Golly (“sudo apt install golly”), or copy its folder Scripts/Lua/gplus beside the script or into your scripts folder.</source>
        <translation>gplus gehört zu Golly. Installieren Sie Golly („sudo apt install golly“), oder kopieren Sie dessen Ordner Scripts/Lua/gplus neben das Skript oder in Ihren Skriptordner.</translation>
    </message>
    <message>
        <source>This script waits for a key or a click, so run it in the editor.</source>
        <translation>Dieses Skript wartet auf eine Taste oder einen Klick. Führen Sie es im Editor aus.</translation>
    </message>
    <message>
        <source>The script needs more memory than it may use.</source>
        <translation>Das Skript braucht mehr Speicher, als es benutzen darf.</translation>
    </message>
    <message>
        <source>%1 That was not allowed.</source>
        <translation>%1 Das wurde nicht erlaubt.</translation>
    </message>
    <message>
        <source>The script keeps asking “%1”. Give it an --answer.</source>
        <translation>Das Skript fragt immer wieder „%1“. Geben Sie ihm eine --answer.</translation>
    </message>
</context>
<context>
    <name>SelectLassoTool</name>
    <message>
        <source>La&amp;sso</source>
        <translation>L&amp;asso</translation>
    </message>
    <message>
        <source>Draw around cells to select them. Shift adds, Ctrl subtracts. Drag a selection to move it, with Ctrl to copy it.</source>
        <translation>Zellen umfahren. Umschalt erweitert, Strg zieht ab. Auswahl ziehen verschiebt, mit Strg als Kopie.</translation>
    </message>
    <message>
        <source>That is too large for the lasso. A rectangular selection can have any size.</source>
        <translation>Das ist zu groß für das Lasso. Eine Rechteckauswahl kann beliebig groß sein.</translation>
    </message>
</context>
<context>
    <name>SelectObjectTool</name>
    <message>
        <source>&amp;Object Selection</source>
        <translation>&amp;Objektauswahl</translation>
    </message>
    <message>
        <source>Click an object to select it, or drag to move it. Shift adds, Ctrl subtracts, Ctrl+drag copies.</source>
        <translation>Klick wählt ein Objekt, Ziehen verschiebt es. Umschalt erweitert, Strg zieht ab, Strg+Ziehen kopiert.</translation>
    </message>
    <message>
        <source>This object is too large to trace. A rectangular selection can have any size.</source>
        <translation>Dieses Objekt ist zu groß, um es zu erfassen. Eine Rechteckauswahl kann beliebig groß sein.</translation>
    </message>
</context>
<context>
    <name>SelectRectangleTool</name>
    <message>
        <source>Rect&amp;angular Selection</source>
        <translation>Re&amp;chteckauswahl</translation>
    </message>
    <message>
        <source>Drag to select. Shift adds, Ctrl subtracts. Drag a selection to move it, with Ctrl to copy it.</source>
        <translation>Ziehen wählt aus. Umschalt erweitert, Strg zieht ab. Auswahl ziehen verschiebt, mit Strg als Kopie.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Move a Copy</source>
        <translation>Kopie verschieben</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
</context>
<context>
    <name>SolverStatus</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Complete the selection</source>
        <translation>Die Auswahl vervollständigen</translation>
    </message>
    <message>
        <source>Complete the whole board</source>
        <translation>Das ganze Spielfeld vervollständigen</translation>
    </message>
    <message>
        <source>Predecessor of the selection</source>
        <translation>Vorgänger der Auswahl</translation>
    </message>
    <message>
        <source>Predecessor of the whole board</source>
        <translation>Vorgänger des ganzen Spielfelds</translation>
    </message>
    <message>
        <source>Draw or select some.</source>
        <translation>Zeichnen oder wählen Sie welche.</translation>
    </message>
    <message>
        <source>This search is about generation %1.</source>
        <translation>Diese Suche gilt für Generation %1.</translation>
    </message>
    <message>
        <source>Result %1 of %2. Cells: %3.</source>
        <translation>Ergebnis %1 von %2. Zellen: %3.</translation>
    </message>
    <message>
        <source>The drawing is complete as it is.</source>
        <translation>Die Zeichnung ist schon vollständig.</translation>
    </message>
    <message>
        <source>Other cells on the board will disturb it.</source>
        <translation>Andere Zellen auf dem Spielfeld werden es stören.</translation>
    </message>
    <message>
        <source>Searching… %1 s</source>
        <translation>Suche läuft… %1 s</translation>
    </message>
    <message>
        <source>Searching for another… %1 s</source>
        <translation>Suche nach einem weiteren… %1 s</translation>
    </message>
    <message>
        <source>Searching for fewer cells… %1 s</source>
        <translation>Suche nach weniger Zellen… %1 s</translation>
    </message>
    <message>
        <source>Is there another? %1</source>
        <translation>Gibt es ein weiteres? %1</translation>
    </message>
</context>
<context>
    <name>SolverText</name>
    <message>
        <source>predecessor at generation −%1</source>
        <translation>Vorgänger in Generation −%1</translation>
    </message>
    <message>
        <source>spaceship of period %1 that moves by (%2, %3)</source>
        <translation>Raumschiff mit Periode %1, das sich um (%2, %3) bewegt</translation>
    </message>
    <message>
        <source>still life</source>
        <translation>Stillleben</translation>
    </message>
    <message>
        <source>oscillator of period %1</source>
        <translation>Oszillator mit Periode %1</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>Rand %1</translation>
    </message>
    <message>
        <source>all phases within %1 × %2 cells</source>
        <translation>alle Phasen in %1 × %2 Zellen</translation>
    </message>
    <message>
        <source>within %1 × %2 cells</source>
        <translation>in %1 × %2 Zellen</translation>
    </message>
    <message>
        <source>with the chosen symmetry</source>
        <translation>mit der gewählten Symmetrie</translation>
    </message>
    <message>
        <source>with the painted cells</source>
        <translation>mit den gemalten Zellen</translation>
    </message>
    <message>
        <source>clear of the other cells on the board</source>
        <translation>abseits der anderen Zellen auf dem Spielfeld</translation>
    </message>
    <message>
        <source>The solver takes only rules with two states and the eight nearest neighbors, and their History rules. This rule is of another family.</source>
        <translation>Der Löser nimmt nur Regeln mit zwei Zuständen und den acht nächsten Nachbarn sowie deren History-Regeln. Diese Regel gehört zu einer anderen Familie.</translation>
    </message>
    <message>
        <source>The solver does not take rules with B0, since the cells around its box must stay dead.</source>
        <translation>Der Löser nimmt keine Regeln mit B0, da die Zellen um seinen Rahmen tot bleiben müssen.</translation>
    </message>
    <message>
        <source>The solver works only on a plane or a torus.</source>
        <translation>Der Löser arbeitet nur auf einer Ebene oder einem Torus.</translation>
    </message>
    <message>
        <source>The solver does not take the walls (state 6) of a History rule.</source>
        <translation>Der Löser nimmt die Wände (Zustand 6) einer History-Regel nicht.</translation>
    </message>
    <message>
        <source>There are no live cells to start from.</source>
        <translation>Es gibt keine lebenden Zellen für den Anfang.</translation>
    </message>
    <message>
        <source>A search covers from 1 to %1 generations.</source>
        <translation>Eine Suche umfasst 1 bis %1 Generationen.</translation>
    </message>
    <message>
        <source>A spaceship may move by up to %1 cells in a period.</source>
        <translation>Ein Raumschiff darf sich in einer Periode um höchstens %1 Zellen bewegen.</translation>
    </message>
    <message>
        <source>This is too large for the solver: the box may cover up to %1 cells, summed over all generations.</source>
        <translation>Das ist zu groß für den Löser: Der Rahmen darf über alle Generationen zusammen höchstens %1 Zellen umfassen.</translation>
    </message>
    <message>
        <source>This is too near the edge of the universe for the solver.</source>
        <translation>Das liegt für den Löser zu nah am Rand des Universums.</translation>
    </message>
    <message>
        <source>Found: %1. Cells: %2.</source>
        <translation>Gefunden: %1. Zellen: %2.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>No other %1 exists (%2).</source>
        <translation>Es gibt kein weiteres Ergebnis: %1 (%2).</translation>
    </message>
    <message>
        <source>None: no such %1 exists (%2).</source>
        <translation>Keines: „%1“ gibt es so nicht (%2).</translation>
    </message>
    <message>
        <source>Unknown: the search reached the memory limit.</source>
        <translation>Unbekannt: Die Suche hat die Speichergrenze erreicht.</translation>
    </message>
    <message>
        <source>Unknown: the engine did not confirm what the solver found. This is a fault of Chromalife.</source>
        <translation>Unbekannt: Die Engine hat den Fund des Lösers nicht bestätigt. Das ist ein Fehler von Chromalife.</translation>
    </message>
    <message>
        <source>Unknown: the search was stopped.</source>
        <translation>Unbekannt: Die Suche wurde angehalten.</translation>
    </message>
    <message>
        <source>Proved minimal within these bounds.</source>
        <translation>In diesen Grenzen nachweislich minimal.</translation>
    </message>
    <message>
        <source>Not proved minimal. %1</source>
        <translation>Nicht als minimal bewiesen. %1</translation>
    </message>
    <message>
        <source>with no earlier result flying beside it</source>
        <translation>ohne ein früheres Ergebnis, das daneben fliegt</translation>
    </message>
</context>
<context>
    <name>Speed</name>
    <message numerus="yes">
        <source>%Ln gen/s</source>
        <comment>generations a second</comment>
        <translation>
            <numerusform>%Ln Gen./s</numerusform>
            <numerusform>%Ln Gen./s</numerusform>
        </translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>Volles Tempo</translation>
    </message>
    <message>
        <source>Leaps of 2%1</source>
        <translation>Sprünge: 2%1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <comment>steps a second</comment>
        <translation>
            <numerusform>%Ln Schritt/s</numerusform>
            <numerusform>%Ln Schritte/s</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StampOffer</name>
    <message>
        <source>That pattern has no live cells to stamp.</source>
        <translation>Dieses Muster hat keine lebenden Zellen zum Stempeln.</translation>
    </message>
    <message>
        <source>Adapt the Board to the Stamp</source>
        <translation>Spielfeld an Stempel anpassen</translation>
    </message>
    <message>
        <source>∞</source>
        <translation>∞</translation>
    </message>
    <message>
        <source>The pattern is %1 × %2 cells, but the board is only %3 × %4.</source>
        <translation>Das Muster misst %1 × %2 Zellen, das Spielfeld aber nur %3 × %4.</translation>
    </message>
    <message>
        <source>&amp;Enlarge the Board</source>
        <translation>Spielfeld &amp;vergrößern</translation>
    </message>
    <message>
        <source>&amp;Stamp What Fits</source>
        <translation>&amp;Stempeln, was passt</translation>
    </message>
    <message>
        <source>The pattern is meant for the rule %1, but this board runs %2.</source>
        <translation>Das Muster ist für die Regel %1 gedacht, auf diesem Spielfeld gilt aber %2.</translation>
    </message>
    <message>
        <source>&amp;Change the Board’s Rule</source>
        <translation>&amp;Regel des Spielfelds ändern</translation>
    </message>
    <message>
        <source>&amp;Stamp Anyway</source>
        <translation>&amp;Trotzdem stempeln</translation>
    </message>
    <message>
        <source>Open in a &amp;New Tab</source>
        <translation>In &amp;neuem Tab öffnen</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>An Ort und Stelle einfügen</translation>
    </message>
    <message>
        <source>None of that pattern’s cells exist under this board’s rule.</source>
        <translation>Keine Zelle dieses Musters gibt es unter der Regel dieses Spielfelds.</translation>
    </message>
    <message>
        <source>The pattern is meant for its own grid, %1, and may run differently on this board.</source>
        <translation>Das Muster ist für sein eigenes Gitter gedacht, %1, und läuft auf diesem Spielfeld vielleicht anders.</translation>
    </message>
    <message>
        <source>&amp;Change the Board’s Grid</source>
        <translation>&amp;Gitter des Spielfelds ändern</translation>
    </message>
    <message>
        <source>If it is stamped anyway: %1</source>
        <translation>Wird es trotzdem gestempelt: %1</translation>
    </message>
    <message>
        <source>If the board’s rule is changed: %1</source>
        <translation>Wird die Regel des Spielfelds geändert: %1</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempeln</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Stamp</source>
        <translation>Stempeln</translation>
    </message>
    <message>
        <source>Click to stamp. X and Y flip, &lt; and &gt; rotate, Ctrl+Space changes the phase. Right-click or Esc ends.</source>
        <translation>Klick stempelt. X und Y spiegeln, &lt; und &gt; drehen, Strg+Leertaste: Phase. Rechtsklick oder Esc beendet.</translation>
    </message>
</context>
<context>
    <name>StateWords</name>
    <message>
        <source>Life-like</source>
        <translation>Wie Life</translation>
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
        <translation>Regeltabelle</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Marked alive</source>
        <translation>Markiert, lebendig</translation>
    </message>
    <message>
        <source>Marked dead</source>
        <translation>Markiert, tot</translation>
    </message>
    <message>
        <source>Start alive</source>
        <translation>Zu Beginn lebendig</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Second mark, alive</source>
        <translation>Zweite Markierung, lebendig</translation>
    </message>
    <message>
        <source>Second mark, dead</source>
        <translation>Zweite Markierung, tot</translation>
    </message>
    <message>
        <source>Alive with trail %1</source>
        <translation>Lebendig mit Spur %1</translation>
    </message>
    <message>
        <source>Trail %1</source>
        <translation>Spur %1</translation>
    </message>
    <message>
        <source>Hidden label</source>
        <translation>Verborgenes Schild</translation>
    </message>
    <message>
        <source>Alive without trail %1</source>
        <translation>Lebendig ohne Spur %1</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>Schild %1</translation>
    </message>
    <message>
        <source>Always alive, kills</source>
        <translation>Immer lebendig, tötet</translation>
    </message>
    <message>
        <source>Always dead, kills</source>
        <translation>Immer tot, tötet</translation>
    </message>
    <message>
        <source>Always alive</source>
        <translation>Immer lebendig</translation>
    </message>
    <message>
        <source>Always dead</source>
        <translation>Immer tot</translation>
    </message>
    <message>
        <source>Blinks from alive, kills</source>
        <translation>Blinkt, erst lebendig, tötet</translation>
    </message>
    <message>
        <source>Blinks from dead, kills</source>
        <translation>Blinkt, erst tot, tötet</translation>
    </message>
    <message>
        <source>Always alive, gives birth</source>
        <translation>Immer lebendig, gebiert</translation>
    </message>
    <message>
        <source>Always dead, gives birth</source>
        <translation>Immer tot, gebiert</translation>
    </message>
    <message>
        <source>Blinks from alive</source>
        <translation>Blinkt, erst lebendig</translation>
    </message>
    <message>
        <source>Blinks from dead</source>
        <translation>Blinkt, erst tot</translation>
    </message>
    <message>
        <source>Blinks from alive, gives birth</source>
        <translation>Blinkt, erst lebendig, gebiert</translation>
    </message>
    <message>
        <source>Blinks from dead, gives birth</source>
        <translation>Blinkt, erst tot, gebiert</translation>
    </message>
    <message>
        <source>Flips its neighbors</source>
        <translation>Kehrt ihre Nachbarn um</translation>
    </message>
    <message>
        <source>Helps births</source>
        <translation>Hilft bei Geburten</translation>
    </message>
    <message>
        <source>Helps births, kills</source>
        <translation>Hilft bei Geburten, tötet</translation>
    </message>
    <message>
        <source>Alive to dead cells</source>
        <translation>Lebendig für tote Zellen</translation>
    </message>
    <message>
        <source>Alive to live cells</source>
        <translation>Lebendig für lebende Zellen</translation>
    </message>
    <message>
        <source>Blinks from alive to dead cells</source>
        <translation>Blinkt, erst lebendig für tote Zellen</translation>
    </message>
    <message>
        <source>Blinks from alive to live cells</source>
        <translation>Blinkt, erst lebendig für lebende Zellen</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Electron head</source>
        <translation>Elektronenkopf</translation>
    </message>
    <message>
        <source>Electron tail</source>
        <translation>Elektronenschwanz</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Draht</translation>
    </message>
    <message>
        <source>Ant facing north</source>
        <translation>Ameise nach Norden</translation>
    </message>
    <message>
        <source>Ant facing east</source>
        <translation>Ameise nach Osten</translation>
    </message>
    <message>
        <source>Ant facing south</source>
        <translation>Ameise nach Süden</translation>
    </message>
    <message>
        <source>Ant facing west</source>
        <translation>Ameise nach Westen</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>Bemalt</translation>
    </message>
    <message>
        <source>%1, on paint</source>
        <translation>%1, auf Farbe</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Lebendig</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>Sterbend</translation>
    </message>
    <message>
        <source>Dying %1</source>
        <translation>Sterbend %1</translation>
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
        <translation>%1 Zustände (insgesamt %2 Zellen)</translation>
    </message>
    <message>
        <source>Cells that are removed: %1.</source>
        <translation>Zellen, die entfernt werden: %1.</translation>
    </message>
    <message>
        <source>Cells that become “%1”: %2.</source>
        <translation>Zellen, die zu „%1“ werden: %2.</translation>
    </message>
    <message>
        <source>Cells lose their colors, because this rule colors them by state.</source>
        <translation>Die Zellen verlieren ihre Farben, weil diese Regel sie nach Zustand färbt.</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
</context>
<context>
    <name>StepSizeDialog</name>
    <message>
        <source>Step Size</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>&amp;Generations in a step:</source>
        <translation>&amp;Generationen pro Schritt:</translation>
    </message>
    <message>
        <source>A run shows only every step. With its period as the step, a gun seems to stand still.</source>
        <translation>Ein Lauf zeigt nur jeden Schritt. Mit ihrer Periode als Schritt scheint eine Kanone stillzustehen.</translation>
    </message>
    <message>
        <source>Type a whole number from 1 to 2^62, such as 30, 1e6 or 2^10.</source>
        <translation>Geben Sie eine ganze Zahl von 1 bis 2^62 ein, etwa 30, 1e6 oder 2^10.</translation>
    </message>
</context>
<context>
    <name>SymmetryCenterTool</name>
    <message>
        <source>Center of Sy&amp;mmetry</source>
        <translation>Sy&amp;mmetriezentrum</translation>
    </message>
    <message>
        <source>Click the middle, an edge or a corner of a cell to put the center of symmetry there.</source>
        <translation>Klicken Sie auf Mitte, Kante oder Ecke einer Zelle, um das Symmetriezentrum dorthin zu legen.</translation>
    </message>
</context>
<context>
    <name>TimeText</name>
    <message>
        <source>Everything died out at generation %1.</source>
        <translation>In Generation %1 ist alles ausgestorben.</translation>
    </message>
    <message>
        <source>Settled at generation %1 with period %2, until the next mutation.</source>
        <translation>Stabil ab Generation %1 mit Periode %2, bis zur nächsten Mutation.</translation>
    </message>
    <message>
        <source>Settled at generation %1 with period %2.</source>
        <translation>Stabil ab Generation %1 mit Periode %2.</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>Zweig %1</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Ganzes Spielfeld</translation>
    </message>
    <message>
        <source>Mutation %L1%</source>
        <translation>Mutation %L1 %</translation>
    </message>
    <message>
        <source>Mutation off</source>
        <translation>Mutation aus</translation>
    </message>
    <message>
        <source>%1 drawn</source>
        <translation>%1 gezeichnet</translation>
    </message>
    <message>
        <source>%1 erased</source>
        <translation>%1 radiert</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>The operation was canceled.</source>
        <translation>Der Vorgang wurde abgebrochen.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Speicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>The pattern has reached the edge of the universe, 2^62 cells from the origin.</source>
        <translation>Das Muster hat den Rand des Universums erreicht, 2^62 Zellen vom Ursprung entfernt.</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>Die Datei kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The file cannot be written.</source>
        <translation>Die Datei kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>The name does not say which format to write. End it in one of %1; a further .gz compresses the file.</source>
        <translation>Der Name lässt das Format nicht erkennen. Verwenden Sie eine der Endungen %1; ein zusätzliches .gz komprimiert die Datei.</translation>
    </message>
    <message>
        <source>This format can be opened but not written. Use RLE (.rle) instead.</source>
        <translation>Dieses Format lässt sich öffnen, aber nicht schreiben. Verwenden Sie stattdessen RLE (.rle).</translation>
    </message>
    <message>
        <source>“%1” is not a rule. Write the neighbor counts for birth and survival, as in B3/S23.</source>
        <translation>„%1“ ist keine Regel. Geben Sie die Nachbarzahlen für Geburt und Überleben an, wie in B3/S23.</translation>
    </message>
    <message>
        <source>The rule “%1” counts more neighbors than a cell has: 8, or 6 with H, or 4 with V.</source>
        <translation>Die Regel „%1“ zählt mehr Nachbarn, als eine Zelle hat: 8, mit H 6, mit V 4.</translation>
    </message>
    <message>
        <source>The rule “%1” has a letter that Hensel’s notation does not allow in that place.</source>
        <translation>Die Regel „%1“ enthält einen Buchstaben, den die Hensel-Notation an dieser Stelle nicht erlaubt.</translation>
    </message>
    <message>
        <source>“%1” is not a MAP rule, which has 86, 22 or 6 base64 characters after “MAP”.</source>
        <translation>„%1“ ist keine MAP-Regel; diese hat nach „MAP“ 86, 22 oder 6 Base64-Zeichen.</translation>
    </message>
    <message>
        <source>“%1” is not a grid. Examples are :P30,20, :T30,20, :T30+5,20, :K30*,20, :C30,20 and :S30, with sides of up to two billion cells.</source>
        <translation>„%1“ ist kein Gitter. Beispiele sind :P30,20, :T30,20, :T30+5,20, :K30*,20, :C30,20 und :S30, mit Seiten von bis zu zwei Milliarden Zellen.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>The file ends before any cells. It may have been cut short.</source>
        <translation>Die Datei endet vor der ersten Zelle. Sie ist vielleicht unvollständig.</translation>
    </message>
    <message>
        <source>This is not a pattern in any known format. It starts with “%1”.</source>
        <translation>Dies ist kein Muster in einem bekannten Format. Es beginnt mit „%1“.</translation>
    </message>
    <message>
        <source>This is a web page (HTML or XML), not a pattern. Download the raw file, or copy the pattern’s text.</source>
        <translation>Dies ist eine Webseite (HTML oder XML), kein Muster. Laden Sie die Rohdatei herunter oder kopieren Sie den Text des Musters.</translation>
    </message>
    <message>
        <source>The compressed data ends early. The file may not have been downloaded completely.</source>
        <translation>Die komprimierten Daten enden vorzeitig. Die Datei wurde vielleicht nicht vollständig heruntergeladen.</translation>
    </message>
    <message>
        <source>The compressed data is damaged.</source>
        <translation>Die komprimierten Daten sind beschädigt.</translation>
    </message>
    <message>
        <source>The header “%1” is malformed or out of place.</source>
        <translation>Die Kopfzeile „%1“ ist fehlerhaft oder steht an der falschen Stelle.</translation>
    </message>
    <message>
        <source>The character “%1” does not belong among the cells.</source>
        <translation>Das Zeichen „%1“ gehört nicht zwischen die Zellen.</translation>
    </message>
    <message>
        <source>“%1” is not a valid macrocell node.</source>
        <translation>„%1“ ist kein gültiger Macrocell-Knoten.</translation>
    </message>
    <message>
        <source>Node %1 is used before it is defined.</source>
        <translation>Knoten %1 wird vor seiner Definition verwendet.</translation>
    </message>
    <message>
        <source>“%1” is not a position: two whole numbers, x and y, within ±2^62.</source>
        <translation>„%1“ ist keine Position: zwei ganze Zahlen, x und y, innerhalb von ±2^62.</translation>
    </message>
    <message>
        <source>The apgcode “%1” does not contain its cells. Only codes that start with xs, xp or xq do.</source>
        <translation>Der apgcode „%1“ enthält seine Zellen nicht. Das tun nur Codes, die mit xs, xp oder xq beginnen.</translation>
    </message>
    <message>
        <source>The rows differ in length: %1 on this line, but %2 on the others.</source>
        <translation>Die Zeilen sind verschieden lang: %1 in dieser Zeile, aber %2 in den anderen.</translation>
    </message>
    <message>
        <source>This has numbers other than 0 and 1, and looks like a list of coordinates. If it is, put the line “#Life 1.06” above it.</source>
        <translation>Dies enthält andere Zahlen als 0 und 1 und sieht aus wie eine Koordinatenliste. Ist es eine, setzen Sie die Zeile „#Life 1.06“ darüber.</translation>
    </message>
    <message>
        <source>The empty line above this one may divide several boards. Keep just one, or remove the empty lines.</source>
        <translation>Die Leerzeile über dieser Zeile trennt vielleicht mehrere Spielfelder. Behalten Sie nur eines oder entfernen Sie die Leerzeilen.</translation>
    </message>
    <message>
        <source>“%1” is not a cell, which must be 0 or 1.</source>
        <translation>„%1“ ist keine Zelle; erlaubt sind 0 und 1.</translation>
    </message>
    <message>
        <source>“%1” stands among the rows of cells, but is not one.</source>
        <translation>„%1“ steht zwischen den Zellenzeilen, ist aber keine.</translation>
    </message>
    <message>
        <source>The picture is damaged, cut short or of an unusual kind.</source>
        <translation>Das Bild ist beschädigt, unvollständig oder von ungewöhnlicher Art.</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short (%1).</source>
        <translation>Das Bild ist beschädigt oder unvollständig (%1).</translation>
    </message>
    <message>
        <source>The cells reach beyond the edge of the universe, 2^62 cells from the origin.</source>
        <translation>Die Zellen reichen über den Rand des Universums hinaus, der 2^62 Zellen vom Ursprung entfernt liegt.</translation>
    </message>
    <message>
        <source>The pattern takes more than the limit of %1 MB, uncompressed.</source>
        <translation>Das Muster überschreitet unkomprimiert die Grenze von %1 MB.</translation>
    </message>
    <message>
        <source>The pattern has too many cells: they would take more than the limit of about 1 GB of memory.</source>
        <translation>Das Muster hat zu viele Zellen: Sie würden die Grenze von etwa 1 GB Speicher überschreiten.</translation>
    </message>
    <message>
        <source>There are more comment lines than the limit of %1.</source>
        <translation>Es gibt mehr als die erlaubten %1 Kommentarzeilen.</translation>
    </message>
    <message>
        <source>The macrocell tree is too deep: its cells must lie within 2^62 of the origin.</source>
        <translation>Der Macrocell-Baum ist zu tief: Seine Zellen dürfen höchstens 2^62 vom Ursprung entfernt liegen.</translation>
    </message>
    <message>
        <source>The picture or board is larger than the limit of %1 cells in all and %2 on a side.</source>
        <translation>Das Bild oder Spielfeld überschreitet die Grenze von %1 Zellen insgesamt und %2 pro Seite.</translation>
    </message>
    <message>
        <source>The number %1 is beyond the limit of 2^62.</source>
        <translation>Die Zahl %1 überschreitet die Grenze von 2^62.</translation>
    </message>
    <message>
        <source>The board is too large for this format. Save it as macrocell (.mc) instead.</source>
        <translation>Das Spielfeld ist zu groß für dieses Format. Speichern Sie es stattdessen als Macrocell (.mc).</translation>
    </message>
    <message>
        <source>The pattern has no proper end, so the file may have been cut short.</source>
        <translation>Dem Muster fehlt der Abschluss; die Datei ist vielleicht unvollständig.</translation>
    </message>
    <message>
        <source>The pattern is larger than its header says. All of its cells were kept.</source>
        <translation>Das Muster ist größer, als seine Kopfzeile angibt. Alle Zellen wurden übernommen.</translation>
    </message>
    <message>
        <source>“%1” is not the size of the board below it, and was ignored.</source>
        <translation>„%1“ ist nicht die Größe des Spielfelds darunter und wurde ignoriert.</translation>
    </message>
    <message>
        <source>Only the live cells were kept; the history and marks were dropped.</source>
        <translation>Nur die lebenden Zellen wurden übernommen; Verlauf und Markierungen wurden verworfen.</translation>
    </message>
    <message>
        <source>One cell lay outside the grid and was dropped.</source>
        <translation>Eine Zelle lag außerhalb des Gitters und wurde verworfen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cells lay outside the grid and were dropped.</source>
        <translation>
            <numerusform>%Ln Zelle lag außerhalb des Gitters und wurde verworfen.</numerusform>
            <numerusform>%Ln Zellen lagen außerhalb des Gitters und wurden verworfen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Billions of cells lay outside the grid and were dropped.</source>
        <translation>Milliarden Zellen lagen außerhalb des Gitters und wurden verworfen.</translation>
    </message>
    <message>
        <source>The cells have changed since their colors were saved, so they are white.</source>
        <translation>Die Zellen wurden seit dem Speichern ihrer Farben verändert und sind daher weiß.</translation>
    </message>
    <message>
        <source>The comment lines that hold colors and mutation are damaged, and some were ignored.</source>
        <translation>Die Kommentarzeilen mit Farben und Mutation sind beschädigt; einige wurden ignoriert.</translation>
    </message>
    <message>
        <source>The colors and mutation were saved by a newer version of Chromalife, and were ignored.</source>
        <translation>Farben und Mutation stammen von einer neueren Version von Chromalife und wurden ignoriert.</translation>
    </message>
    <message>
        <source>There are several patterns, and only the first was opened.</source>
        <translation>Es gibt mehrere Muster; nur das erste wurde geöffnet.</translation>
    </message>
    <message>
        <source>The colors will be lost.</source>
        <translation>Die Farben gehen verloren.</translation>
    </message>
    <message>
        <source>The rule will be lost.</source>
        <translation>Die Regel geht verloren.</translation>
    </message>
    <message>
        <source>The board will open with different edges.</source>
        <translation>Das Spielfeld wird mit anderen Rändern geöffnet.</translation>
    </message>
    <message>
        <source>The position will be lost.</source>
        <translation>Die Position geht verloren.</translation>
    </message>
    <message>
        <source>The generation number will be lost.</source>
        <translation>Die Nummer der Generation geht verloren.</translation>
    </message>
    <message>
        <source>The mutation rate and seed will be lost.</source>
        <translation>Mutationsrate und Startwert gehen verloren.</translation>
    </message>
    <message>
        <source>The name, author and comments will be lost.</source>
        <translation>Name, Autor und Kommentare gehen verloren.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Rule table “%1”</source>
        <translation>Regeltabelle „%1“</translation>
    </message>
    <message>
        <source>“%1” gives birth in empty space (B0), which needs a rule with two states. History, Super and Investigator also allow it if cells survive with every neighbor alive.</source>
        <translation>„%1“ gebiert im leeren Raum (B0), was eine Regel mit zwei Zuständen verlangt. History, Super und Investigator erlauben es auch, wenn Zellen mit lauter lebenden Nachbarn überleben.</translation>
    </message>
    <message>
        <source>“%1” is not a Generations rule. Write survival, birth and 2 to 256 states, as in 345/2/4.</source>
        <translation>„%1“ ist keine Generations-Regel. Schreiben Sie Überleben, Geburt und 2 bis 256 Zustände, wie in 345/2/4.</translation>
    </message>
    <message>
        <source>“%1” is not a Larger than Life rule. Write it like R5,C0,S33-57,B34-45, with counts that its neighborhood can reach.</source>
        <translation>„%1“ ist keine Larger-than-Life-Regel. Schreiben Sie sie wie R5,C0,S33-57,B34-45, mit Anzahlen, die ihre Nachbarschaft erreichen kann.</translation>
    </message>
    <message>
        <source>No rule is known by the name “%1”. If it is a rule table, put %1.rule beside the pattern or in %2.</source>
        <translation>Eine Regel namens „%1“ ist nicht bekannt. Ist es eine Regeltabelle, legen Sie %1.rule neben das Muster oder in %2.</translation>
    </message>
    <message>
        <source>%1 files cannot be opened. Use a pattern file, a CSV file, or a PNG, JPEG, GIF, BMP or Netpbm picture.</source>
        <translation>%1-Dateien können nicht geöffnet werden. Verwenden Sie eine Musterdatei, eine CSV-Datei oder ein PNG-, JPEG-, GIF-, BMP- oder Netpbm-Bild.</translation>
    </message>
    <message>
        <source>A cell has the state %1, which the rule does not have.</source>
        <translation>Eine Zelle hat den Zustand %1, den die Regel nicht kennt.</translation>
    </message>
    <message>
        <source>The MCell game “%1” is not supported.</source>
        <translation>Das MCell-Spiel „%1“ wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>The range of “%1” is beyond the limit of 500, or 250 with NL and 50 with NG.</source>
        <translation>Die Reichweite von „%1“ liegt über der Grenze von 500, bzw. 250 bei NL und 50 bei NG.</translation>
    </message>
    <message>
        <source>The rule “%1…” is longer than the limit of 300,000 characters.</source>
        <translation>Die Regel „%1…“ ist länger als die Grenze von 300.000 Zeichen.</translation>
    </message>
    <message>
        <source>Larger than Life runs only on a plane or a plain torus, not on “%1”.</source>
        <translation>Larger than Life läuft nur auf einer Ebene oder einem einfachen Torus, nicht auf „%1“.</translation>
    </message>
    <message>
        <source>“%1” is an isotropic hexagonal rule. Those are not supported.</source>
        <translation>„%1“ ist eine isotrope hexagonale Regel. Diese werden nicht unterstützt.</translation>
    </message>
    <message>
        <source>“%1” is a rule for triangular cells. Those are supported only in Larger than Life’s notation, with NL.</source>
        <translation>„%1“ ist eine Regel für dreieckige Zellen. Diese werden nur in der Schreibweise von Larger than Life unterstützt, mit NL.</translation>
    </message>
    <message>
        <source>“%1” is a Margolus or partitioned rule. Those are supported only as rule tables.</source>
        <translation>„%1“ ist eine Margolus- oder partitionierte Regel. Diese werden nur als Regeltabellen unterstützt.</translation>
    </message>
    <message>
        <source>“%1” alternates between two rules. That is not supported.</source>
        <translation>„%1“ wechselt zwischen zwei Regeln. Das wird nicht unterstützt.</translation>
    </message>
    <message>
        <source>“%1” is a three-dimensional rule. Those are not supported.</source>
        <translation>„%1“ ist eine dreidimensionale Regel. Diese werden nicht unterstützt.</translation>
    </message>
    <message>
        <source>“%1” belongs to von Neumann’s 29-state family, which is not supported.</source>
        <translation>„%1“ gehört zu von Neumanns Familie mit 29 Zuständen, die nicht unterstützt wird.</translation>
    </message>
    <message>
        <source>A rule file must start with @RULE and the rule’s name.</source>
        <translation>Eine Regeldatei muss mit @RULE und dem Namen der Regel beginnen.</translation>
    </message>
    <message>
        <source>There is no @TABLE or @TREE section.</source>
        <translation>Es gibt keinen Abschnitt @TABLE oder @TREE.</translation>
    </message>
    <message>
        <source>“%1” must be given before this point.</source>
        <translation>„%1“ muss vor dieser Stelle angegeben werden.</translation>
    </message>
    <message>
        <source>“%1” is not a valid setting here.</source>
        <translation>„%1“ ist hier keine gültige Angabe.</translation>
    </message>
    <message>
        <source>The neighborhood has no symmetry called “%1”.</source>
        <translation>Die Nachbarschaft hat keine Symmetrie namens „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not a variable. Write it like var a={0,1,2}.</source>
        <translation>„%1“ ist keine Variable. Schreiben Sie sie wie var a={0,1,2}.</translation>
    </message>
    <message>
        <source>“%1” is neither one of the table’s states nor a variable defined above.</source>
        <translation>„%1“ ist weder ein Zustand der Tabelle noch eine oben definierte Variable.</translation>
    </message>
    <message>
        <source>The transition has %1 entries, but the neighborhood needs %2.</source>
        <translation>Der Übergang hat %1 Einträge, aber die Nachbarschaft braucht %2.</translation>
    </message>
    <message>
        <source>The new state “%1” is a variable that is not among the transition’s inputs.</source>
        <translation>Der neue Zustand „%1“ ist eine Variable, die unter den Eingaben des Übergangs fehlt.</translation>
    </message>
    <message>
        <source>“%1” is not a valid node: it needs a level, and for each state a new state or an earlier node of the level below.</source>
        <translation>„%1“ ist kein gültiger Knoten: Er braucht eine Ebene und für jeden Zustand einen neuen Zustand oder einen früheren Knoten der Ebene darunter.</translation>
    </message>
    <message>
        <source>The tree does not have as many nodes as num_nodes says, or does not end in its root.</source>
        <translation>Der Baum hat nicht so viele Knoten, wie num_nodes sagt, oder endet nicht mit seiner Wurzel.</translation>
    </message>
    <message>
        <source>A cell is born in empty space, which a rule table may not do.</source>
        <translation>Eine Zelle wird im leeren Raum geboren, was eine Regeltabelle nicht darf.</translation>
    </message>
    <message>
        <source>The table is beyond the limits of 32 MB of text and 8 million decisions.</source>
        <translation>Die Tabelle überschreitet die Grenzen von 32 MB Text und 8 Millionen Entscheidungen.</translation>
    </message>
    <message>
        <source>The zip archive is damaged, encrypted or cut short (%1).</source>
        <translation>Das Zip-Archiv ist beschädigt, verschlüsselt oder abgeschnitten (%1).</translation>
    </message>
    <message>
        <source>The archive holds more than the limit of %1 files.</source>
        <translation>Das Archiv enthält mehr als die erlaubten %1 Dateien.</translation>
    </message>
    <message>
        <source>The archive holds no pattern that can be opened.</source>
        <translation>Das Archiv enthält kein Muster, das sich öffnen lässt.</translation>
    </message>
    <message>
        <source>This is a script, not a pattern.</source>
        <translation>Das ist ein Skript, kein Muster.</translation>
    </message>
    <message>
        <source>The project is damaged: its zip archive is cut short or broken.</source>
        <translation>Das Projekt ist beschädigt: Sein Zip-Archiv ist abgeschnitten oder defekt.</translation>
    </message>
    <message>
        <source>The project is damaged: %1 is missing from it.</source>
        <translation>Das Projekt ist beschädigt: %1 fehlt darin.</translation>
    </message>
    <message>
        <source>The project is damaged: %1 in it cannot be read.</source>
        <translation>Das Projekt ist beschädigt: %1 darin kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The project is damaged: “%1” in its index is missing or wrong.</source>
        <translation>Das Projekt ist beschädigt: „%1“ in seinem Index fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>The project was saved by a later version of Chromalife, in format %1. Update Chromalife to open it.</source>
        <translation>Das Projekt wurde von einer neueren Version von Chromalife gespeichert, im Format %1. Aktualisieren Sie Chromalife, um es zu öffnen.</translation>
    </message>
    <message>
        <source>The project has too many boards, or is too large once unpacked.</source>
        <translation>Das Projekt hat zu viele Spielfelder oder ist entpackt zu groß.</translation>
    </message>
    <message>
        <source>The region lies outside the board, which is %1 as X,Y,W,H.</source>
        <translation>Der Bereich liegt außerhalb des Spielfelds, das als X,Y,W,H %1 ist.</translation>
    </message>
    <message>
        <source>The list is malformed or cut short.</source>
        <translation>Die Liste ist fehlerhaft oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The list holds no board: no rows of cells, colors or coordinates.</source>
        <translation>Die Liste enthält kein Spielfeld: keine Zeilen von Zellen, Farben oder Koordinaten.</translation>
    </message>
    <message>
        <source>Row %1 of the list has %2 cells, but the first has %3.</source>
        <translation>Zeile %1 der Liste hat %2 Zellen, die erste aber %3.</translation>
    </message>
    <message>
        <source>“%1” is a third symbol, but a cell is either dead or alive.</source>
        <translation>„%1“ ist ein drittes Zeichen, aber eine Zelle ist entweder tot oder lebendig.</translation>
    </message>
    <message>
        <source>The board that starts here differs in size from the first.</source>
        <translation>Das hier beginnende Spielfeld hat eine andere Größe als das erste.</translation>
    </message>
    <message>
        <source>“%1” was taken for the live cells, since it is the rarer symbol.</source>
        <translation>„%1“ wurde als lebende Zelle gelesen, weil es das seltenere Zeichen ist.</translation>
    </message>
    <message>
        <source>The pairs were read as x and y. They may be row and column instead.</source>
        <translation>Die Paare wurden als x und y gelesen. Es könnten auch Zeile und Spalte sein.</translation>
    </message>
    <message>
        <source>“%1” was taken for the board’s size. If it is a cell, move it to the end of the list.</source>
        <translation>„%1“ wurde als Größe des Spielfelds gelesen. Ist es eine Zelle, stellen Sie es ans Ende der Liste.</translation>
    </message>
    <message>
        <source>Most of the picture is white, and white is alive; only black is dead.</source>
        <translation>Das Bild ist größtenteils weiß, und Weiß ist lebendig; nur Schwarz ist tot.</translation>
    </message>
    <message>
        <source>The labels will be lost.</source>
        <translation>Die Beschriftungen gehen verloren.</translation>
    </message>
    <message>
        <source>Only the live cells will be kept, without states or marks.</source>
        <translation>Nur die lebenden Zellen bleiben erhalten, ohne Zustände und Markierungen.</translation>
    </message>
    <message>
        <source>The rule’s table will not be in the file, so the file will open only where that table can be found.</source>
        <translation>Die Tabelle der Regel steht nicht in der Datei; sie öffnet sich also nur dort, wo diese Tabelle zu finden ist.</translation>
    </message>
    <message>
        <source>The board was taken to be %1 cells, but its cells may be two characters wide, or its rows may have lost their last spaces. To settle it, put its rows and columns, such as “5 7”, on a line above it.</source>
        <translation>Das Spielfeld wurde als %1 Zellen gelesen, doch seine Zellen könnten zwei Zeichen breit sein, oder seine Zeilen könnten ihre letzten Leerzeichen verloren haben. Schreiben Sie zur Klärung die Zahl der Zeilen und Spalten, etwa „5 7“, in eine Zeile darüber.</translation>
    </message>
    <message>
        <source>The 0 and the 1 that start the rows were taken for cells. If they are row numbers, remove them.</source>
        <translation>Die 0 und die 1 am Anfang der Zeilen wurden als Zellen gelesen. Falls es Zeilennummern sind, entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The 0 and the 1 at the top were taken for cells. If they are column numbers, remove that line.</source>
        <translation>Die 0 und die 1 ganz oben wurden als Zellen gelesen. Falls es Spaltennummern sind, entfernen Sie diese Zeile.</translation>
    </message>
    <message>
        <source>The empty lines were taken for rows of dead cells. If they are only spacing, remove them.</source>
        <translation>Die leeren Zeilen wurden als Zeilen toter Zellen gelesen. Falls sie nur Abstand schaffen, entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The empty lines were taken for spacing. If they are rows, fill them with dead cells.</source>
        <translation>Die leeren Zeilen wurden als Abstand gelesen. Falls sie zum Muster gehören, füllen Sie sie mit toten Zellen.</translation>
    </message>
</context>
<context>
    <name>chromalife::ActionRegistry</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>A&amp;uswahl</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Simulation</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Work&amp;bench</source>
        <translation>&amp;Labor</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>S&amp;cripts</source>
        <translation>S&amp;kripte</translation>
    </message>
</context>
<context>
    <name>chromalife::AnalysisPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Behavior</source>
        <translation>Verhalten</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>Zählung</translation>
    </message>
    <message>
        <source>Go to Where It Settles</source>
        <translation>Zum stabilen Zustand</translation>
    </message>
    <message>
        <source>&amp;Identify</source>
        <translation>Best&amp;immen</translation>
    </message>
    <message>
        <source>&amp;Census</source>
        <translation>&amp;Zählen</translation>
    </message>
    <message>
        <source>The pattern that was analyzed</source>
        <translation>Das analysierte Muster</translation>
    </message>
    <message>
        <source>Apgcode</source>
        <translation>Apgcode</translation>
    </message>
    <message>
        <source>The apgcode, under which Catagolue and LifeWiki list this object</source>
        <translation>Der apgcode, unter dem Catagolue und LifeWiki dieses Objekt führen</translation>
    </message>
    <message>
        <source>Progress toward the limit of the analysis</source>
        <translation>Fortschritt bis zur Grenze der Analyse</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Running a copy…</source>
        <translation>Eine Kopie läuft…</translation>
    </message>
    <message>
        <source>Identify says what the selection or the board is.

Census runs a copy until it settles, and lists what is left.</source>
        <translation>„Bestimmen“ sagt, was die Auswahl oder das Spielfeld ist.

„Zählen“ lässt eine Kopie laufen, bis sie stabil ist, und listet auf, was übrig bleibt.</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Das Spielfeld</translation>
    </message>
    <message>
        <source>The board has been edited since.</source>
        <translation>Das Spielfeld wurde seitdem bearbeitet.</translation>
    </message>
    <message>
        <source>Mutation was left out.</source>
        <translation>Die Mutation blieb unberücksichtigt.</translation>
    </message>
    <message>
        <source>The highlight shows where they will be.</source>
        <translation>Die Markierung zeigt, wo sie sein werden.</translation>
    </message>
    <message>
        <source>Analyzed at generation %1.</source>
        <translation>In Generation %1 analysiert.</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Step by This Period</source>
        <translation>Mit dieser Periode schreiten</translation>
    </message>
    <message>
        <source>Census as It S&amp;tands</source>
        <translation>Zählen, wie es da&amp;steht</translation>
    </message>
</context>
<context>
    <name>chromalife::Autosaver</name>
    <message>
        <source>Autosave failed, so a crash would lose your latest changes. %1</source>
        <translation>Das automatische Speichern ist fehlgeschlagen; bei einem Absturz gingen Ihre letzten Änderungen verloren. %1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>• %1, from %2</source>
        <translation>• %1, Stand: %2</translation>
    </message>
    <message numerus="yes">
        <source>• and %Ln more</source>
        <translation>
            <numerusform>• und %Ln weiteres</numerusform>
            <numerusform>• und %Ln weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Recovering %1…</source>
        <translation>%1 wird wiederhergestellt…</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Chromalife has kept work that was unsaved when it last ended:

%1

If you cancel, it will be offered again next time.</source>
        <translation>Chromalife hat Arbeit aufbewahrt, die beim letzten Beenden nicht gespeichert war:

%1

Wenn Sie abbrechen, wird sie beim nächsten Mal wieder angeboten.</translation>
    </message>
    <message>
        <source>“%1” could not be recovered. %2

Its files are kept in %3.</source>
        <translation>„%1“ konnte nicht wiederhergestellt werden. %2

Die Dateien bleiben in %3.</translation>
    </message>
    <message>
        <source>The autosave’s index was lost, and with it the rule and the order of the edits. Each board that could be read is a branch of this document.</source>
        <translation>Der Index der automatischen Sicherung ging verloren, und mit ihm die Regel und die Reihenfolge der Änderungen. Jedes lesbare Spielfeld ist ein Zweig dieses Dokuments.</translation>
    </message>
</context>
<context>
    <name>chromalife::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>chromalife::BoardAlone</name>
    <message>
        <source>The &amp;Board Alone</source>
        <translation>Nur das Spiel&amp;feld</translation>
    </message>
    <message>
        <source>%1 brings the menus and panels back.</source>
        <translation>%1 holt die Menüs und Leisten zurück.</translation>
    </message>
</context>
<context>
    <name>chromalife::BoardStatus</name>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
</context>
<context>
    <name>chromalife::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>The Tools menu has commands for painting with the keyboard.</source>
        <translation>Das Menü „Werkzeuge“ enthält Befehle zum Malen mit der Tastatur.</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Schieben</translation>
    </message>
</context>
<context>
    <name>chromalife::BookmarkModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Rename Bookmark</source>
        <translation>Marke umbenennen</translation>
    </message>
    <message>
        <source>Remove Bookmark</source>
        <translation>Marke entfernen</translation>
    </message>
</context>
<context>
    <name>chromalife::BookmarkPanel</name>
    <message>
        <source>Bookmarks</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Bookmark a generation to come back to it with one click.</source>
        <translation>Mit einer Marke kehren Sie per Klick zu einer Generation zurück.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>chromalife::BranchModel</name>
    <message>
        <source>&amp;Compare with the Current Branch</source>
        <translation>Mit dem aktuellen Zweig &amp;vergleichen</translation>
    </message>
    <message>
        <source>&amp;Delete Branch</source>
        <translation>Zweig &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Carry Its &amp;Edits Over to the Current Branch</source>
        <translation>&amp;Seine Änderungen in den aktuellen Zweig übernehmen</translation>
    </message>
    <message>
        <source>Carry Edits Over</source>
        <translation>Änderungen übernehmen</translation>
    </message>
    <message>
        <source>Rename Branch</source>
        <translation>Zweig umbenennen</translation>
    </message>
    <message>
        <source>Switch Branch</source>
        <translation>Zweig wechseln</translation>
    </message>
    <message>
        <source>comparing…</source>
        <translation>vergleiche…</translation>
    </message>
    <message>
        <source>%1 differ</source>
        <comment>cells</comment>
        <translation>%1 verschieden</translation>
    </message>
    <message>
        <source>same cells</source>
        <translation>gleiche Zellen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) differ</source>
        <translation>
            <numerusform>%Ln Zelle verschieden</numerusform>
            <numerusform>%Ln Zellen verschieden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edit(s)</source>
        <translation>
            <numerusform>%Ln Änderung</numerusform>
            <numerusform>%Ln Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Branch</source>
        <translation>Zweig löschen</translation>
    </message>
    <message>
        <source>Restore Branch</source>
        <translation>Zweig wiederherstellen</translation>
    </message>
    <message>
        <source>“%1” is deleted.</source>
        <translation>„%1“ ist gelöscht.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
</context>
<context>
    <name>chromalife::BranchPanel</name>
    <message>
        <source>Branches</source>
        <translation>Zweige</translation>
    </message>
    <message>
        <source>Edits of the current branch</source>
        <translation>Änderungen des aktuellen Zweigs</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Branches and their edits</source>
        <translation>Zweige und ihre Änderungen</translation>
    </message>
</context>
<context>
    <name>chromalife::ChartPanel</name>
    <message>
        <source>&amp;Births and Deaths</source>
        <translation>&amp;Geburten und Todesfälle</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Scale</source>
        <translation>&amp;Logarithmische Skala</translation>
    </message>
    <message>
        <source>Mix of &amp;Hues</source>
        <translation>&amp;Farbverteilung</translation>
    </message>
    <message>
        <source>&amp;Replaced Future</source>
        <translation>&amp;Ersetzte Zukunft</translation>
    </message>
    <message>
        <source>Export Numbers as &amp;CSV…</source>
        <translation>Zahlen als &amp;CSV exportieren…</translation>
    </message>
    <message>
        <source>Export Picture as &amp;PNG…</source>
        <translation>Bild als &amp;PNG exportieren…</translation>
    </message>
    <message>
        <source>Chart options</source>
        <translation>Diagrammoptionen</translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>Ganzen Lauf zeigen</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV-Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>Diagramm exportieren</translation>
    </message>
    <message>
        <source>population</source>
        <comment>a file name</comment>
        <translation>Population</translation>
    </message>
    <message>
        <source>Each &amp;State</source>
        <translation>Jeder &amp;Zustand</translation>
    </message>
    <message>
        <source>Expand the chart</source>
        <translation>Diagramm aufklappen</translation>
    </message>
    <message>
        <source>Collapse the chart</source>
        <translation>Diagramm zuklappen</translation>
    </message>
    <message>
        <source>“%1” already exists. Do you want to replace it?</source>
        <translation>„%1“ existiert bereits. Möchten Sie die Datei ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>chromalife::ChartSource</name>
    <message>
        <source>Generation %1</source>
        <translation>Generation %1</translation>
    </message>
    <message>
        <source>Generations %1–%2</source>
        <translation>Generationen %1–%2</translation>
    </message>
    <message>
        <source>Births %1, deaths %2</source>
        <translation>Geburten %1, Todesfälle %2</translation>
    </message>
    <message>
        <source>A cell mutated</source>
        <translation>Eine Zelle ist mutiert</translation>
    </message>
    <message>
        <source>Edited here</source>
        <translation>Hier bearbeitet</translation>
    </message>
    <message>
        <source>Bookmark: %1</source>
        <translation>Marke: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Live cells</source>
        <translation>Lebende Zellen</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>Population</translation>
    </message>
    <message>
        <source>Replaced future</source>
        <translation>Ersetzte Zukunft</translation>
    </message>
</context>
<context>
    <name>chromalife::ChartView</name>
    <message>
        <source>Population chart</source>
        <translation>Populationsdiagramm</translation>
    </message>
    <message>
        <source>Click or drag to go to a generation. The wheel zooms, and the right button pans.</source>
        <translation>Klicken oder Ziehen führt zu einer Generation. Das Rad zoomt, die rechte Taste verschiebt.</translation>
    </message>
</context>
<context>
    <name>chromalife::CheckWindow</name>
    <message>
        <source>The edges are meant to &amp;wrap</source>
        <translation>Die &amp;Ränder sollen verbunden sein</translation>
    </message>
    <message>
        <source>The other &amp;symbol is alive</source>
        <translation>Das andere &amp;Zeichen lebt</translation>
    </message>
    <message>
        <source>&amp;y comes first</source>
        <translation>&amp;y steht zuerst</translation>
    </message>
    <message>
        <source>Check My Program</source>
        <translation>Mein Programm prüfen</translation>
    </message>
    <message>
        <source>&amp;Open Output…</source>
        <translation>Ausgabe ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Paste O&amp;utput</source>
        <translation>Ausgabe &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;Rule:</source>
        <translation>&amp;Regel:</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Open or paste what your own Life program printed.</source>
        <translation>Öffnen Sie die Ausgabe Ihres eigenen Life-Programms oder fügen Sie sie ein.</translation>
    </message>
    <message>
        <source>It should print the starting board and each generation after it. Headings between the boards are fine.</source>
        <translation>Es sollte das Anfangsfeld und jede Generation danach ausgeben. Überschriften zwischen den Spielfeldern sind erlaubt.</translation>
    </message>
    <message>
        <source>Check My Program: %1</source>
        <translation>Mein Programm prüfen: %1</translation>
    </message>
    <message>
        <source>Reading the boards…</source>
        <translation>Die Spielfelder werden gelesen…</translation>
    </message>
    <message>
        <source>Open Output</source>
        <translation>Ausgabe öffnen</translation>
    </message>
    <message>
        <source>Checking the boards…</source>
        <translation>Die Spielfelder werden geprüft…</translation>
    </message>
    <message>
        <source>Boards with one stray cell, which may be a mutation: %L1. The first is generation %L2.</source>
        <translation>Spielfelder mit einer abweichenden Zelle, die eine Mutation sein kann: %L1. Das erste ist Generation %L2.</translation>
    </message>
</context>
<context>
    <name>chromalife::CircuitCommands</name>
    <message>
        <source>Rewind &amp;By…</source>
        <translation>Zurück&amp;spulen um…</translation>
    </message>
    <message>
        <source>Advance B&amp;y…</source>
        <translation>Vorspulen um…</translation>
    </message>
    <message>
        <source>Move By an O&amp;ffset…</source>
        <translation>Um einen Versatz verschieben…</translation>
    </message>
    <message>
        <source>Tile…</source>
        <translation>Kacheln…</translation>
    </message>
    <message>
        <source>Repeat the selection in a row, a stream or a salvo</source>
        <translation>Die Auswahl als Reihe, Strom oder Salve wiederholen</translation>
    </message>
    <message>
        <source>&amp;Measure the Circuit</source>
        <translation>Schaltung &amp;messen</translation>
    </message>
    <message>
        <source>The outputs of a gun, or the delay, repeat time and envelope of a part</source>
        <translation>Die Ausgänge einer Kanone, oder Verzögerung, Wiederholzeit und Hülle eines Bauteils</translation>
    </message>
    <message>
        <source>Find and &amp;Replace the Selected Object</source>
        <translation>Ausgewähltes Objekt suchen und e&amp;rsetzen</translation>
    </message>
    <message>
        <source>First select an object, and choose Find and Replace the Selected Object.</source>
        <translation>Wählen Sie zuerst ein Objekt aus und dann „Ausgewähltes Objekt suchen und ersetzen“.</translation>
    </message>
    <message>
        <source>Find the &amp;Next</source>
        <translation>&amp;Nächstes suchen</translation>
    </message>
    <message>
        <source>Find the Pre&amp;vious</source>
        <translation>Voriges suchen</translation>
    </message>
    <message>
        <source>The selection has no live cells.</source>
        <translation>Die Auswahl hat keine lebenden Zellen.</translation>
    </message>
    <message>
        <source>Rewind the Selection</source>
        <translation>Auswahl zurückspulen</translation>
    </message>
    <message>
        <source>Advance the Selection</source>
        <translation>Auswahl vorspulen</translation>
    </message>
    <message>
        <source>&amp;Generations:</source>
        <translation>&amp;Generationen:</translation>
    </message>
    <message>
        <source>Spaceships move, oscillators change phase, and still lifes stay.</source>
        <translation>Raumschiffe bewegen sich, Oszillatoren wechseln die Phase, und Stillleben bleiben.</translation>
    </message>
    <message>
        <source>Checking by running forward…</source>
        <translation>Prüfung durch einen Lauf vorwärts…</translation>
    </message>
    <message>
        <source>The board or the selection has changed since.</source>
        <translation>Das Spielfeld oder die Auswahl hat sich inzwischen geändert.</translation>
    </message>
    <message>
        <source>Rewind by %1</source>
        <translation>Um %1 zurückspulen</translation>
    </message>
    <message>
        <source>Advance by %1</source>
        <translation>Um %1 vorspulen</translation>
    </message>
    <message>
        <source>Move the Selection</source>
        <translation>Auswahl verschieben</translation>
    </message>
    <message>
        <source>To the &amp;right (dx):</source>
        <translation>Nach &amp;rechts (dx):</translation>
    </message>
    <message>
        <source>&amp;Down (dy):</source>
        <translation>Nach &amp;unten (dy):</translation>
    </message>
    <message>
        <source>Negative numbers go left and up.</source>
        <translation>Negative Zahlen gehen nach links und oben.</translation>
    </message>
    <message>
        <source>That would put cells off the board.</source>
        <translation>Dann lägen Zellen außerhalb des Spielfelds.</translation>
    </message>
    <message>
        <source>Tile the Selection</source>
        <translation>Auswahl kacheln</translation>
    </message>
    <message>
        <source>&amp;Count:</source>
        <translation>&amp;Anzahl:</translation>
    </message>
    <message>
        <source>&amp;Generations ahead (dt):</source>
        <translation>&amp;Generationen voraus (dt):</translation>
    </message>
    <message>
        <source>Each copy differs from the one before by this offset. A glider with (0, 0, -30) makes a stream.</source>
        <translation>Jede Kopie unterscheidet sich um diesen Versatz von der vorigen. Ein Gleiter mit (0, 0, -30) ergibt einen Strom.</translation>
    </message>
    <message>
        <source>Tiling…</source>
        <translation>Kacheln…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Messen…</translation>
    </message>
    <message>
        <source>Nothing to measure was found. Select one or two spaceships, a gun, or a part with a signal on its way in.</source>
        <translation>Nichts zu messen gefunden. Wählen Sie ein oder zwei Raumschiffe, eine Kanone oder ein Bauteil mit einem ankommenden Signal aus.</translation>
    </message>
    <message>
        <source>Hold as a Part</source>
        <translation>Als Bauteil halten</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>An object to find must have from 1 to %1 live cells.</source>
        <translation>Ein gesuchtes Objekt muss 1 bis %1 lebende Zellen haben.</translation>
    </message>
    <message>
        <source>Reading the selection</source>
        <translation>Auswahl lesen</translation>
    </message>
</context>
<context>
    <name>chromalife::ClipboardCommands</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Copy for Post&amp;ing</source>
        <translation>Für ein F&amp;orum kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>An Ort und Stelle einfügen</translation>
    </message>
    <message>
        <source>There are no live cells to copy.</source>
        <translation>Es gibt keine lebenden Zellen zum Kopieren.</translation>
    </message>
    <message>
        <source>That has too many cells for a post. Select a smaller part, or save it as a file.</source>
        <translation>Das sind zu viele Zellen für einen Beitrag. Wählen Sie einen kleineren Teil aus oder speichern Sie es als Datei.</translation>
    </message>
    <message>
        <source>Copied as plain RLE, ready to post.</source>
        <translation>Als reines RLE kopiert, bereit zum Veröffentlichen.</translation>
    </message>
    <message>
        <source>The clipboard holds no pattern.</source>
        <translation>Die Zwischenablage enthält kein Muster.</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>Copy the Board as &amp;0s and 1s</source>
        <translation>Spielfeld als &amp;0 und 1 kopieren</translation>
    </message>
    <message>
        <source>Copy the Board as a P&amp;ython List</source>
        <translation>Spielfeld als P&amp;ython-Liste kopieren</translation>
    </message>
    <message>
        <source>Copied the board. Rows: %1. Columns: %2.</source>
        <translation>Spielfeld kopiert. Zeilen: %1. Spalten: %2.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Die Zwischenablage wird gelesen…</translation>
    </message>
</context>
<context>
    <name>chromalife::CollisionCommands</name>
    <message>
        <source>Collision &amp;Explorer…</source>
        <translation>&amp;Kollisionen erkunden…</translation>
    </message>
</context>
<context>
    <name>chromalife::CollisionExplorer</name>
    <message>
        <source>Endless growth</source>
        <translation>Endloses Wachstum</translation>
    </message>
    <message>
        <source>Not settled within the limit</source>
        <translation>Innerhalb der Grenze nicht stabil</translation>
    </message>
    <message>
        <source>Dies at %1</source>
        <translation>Stirbt bei %1 aus</translation>
    </message>
    <message>
        <source>Settles at %1</source>
        <translation>Stabil ab %1</translation>
    </message>
    <message>
        <source>1 collision</source>
        <translation>1 Kollision</translation>
    </message>
    <message numerus="yes">
        <source>%Ln collisions</source>
        <translation>
            <numerusform>%Ln Kollision</numerusform>
            <numerusform>%Ln Kollisionen</numerusform>
        </translation>
    </message>
    <message>
        <source>First object</source>
        <translation>Erstes Objekt</translation>
    </message>
    <message>
        <source>Second object</source>
        <translation>Zweites Objekt</translation>
    </message>
    <message>
        <source>Search the outcomes</source>
        <translation>Ergebnisse durchsuchen</translation>
    </message>
    <message>
        <source>Search by product, such as pond or nothing</source>
        <translation>Nach Produkt suchen, etwa Teich oder nichts</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Kollisionen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Collision Explorer</source>
        <translation>Kollisionen erkunden</translation>
    </message>
    <message>
        <source>Progress of the sweep</source>
        <translation>Fortschritt der Suche</translation>
    </message>
    <message>
        <source>Use as a &amp;Stamp</source>
        <translation>Als &amp;Stempel verwenden</translation>
    </message>
    <message>
        <source>Use the Selection</source>
        <translation>Auswahl verwenden</translation>
    </message>
    <message>
        <source>Select an object on the board first.</source>
        <translation>Wählen Sie zuerst ein Objekt auf dem Spielfeld aus.</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Trying every lane and phase…</source>
        <translation>Alle Bahnen und Phasen werden probiert…</translation>
    </message>
    <message>
        <source>Both must be still lifes, oscillators or spaceships under the board’s rule.</source>
        <translation>Beide müssen nach der Regel des Spielfelds Stillleben, Oszillatoren oder Raumschiffe sein.</translation>
    </message>
    <message>
        <source>At least one of the two must be a spaceship.</source>
        <translation>Mindestens eines der beiden muss ein Raumschiff sein.</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln collisions were tried.</source>
        <translation>
            <numerusform>Nur %Ln Kollision wurde probiert.</numerusform>
            <numerusform>Nur die ersten %Ln Kollisionen wurden probiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>No outcome has that product.</source>
        <translation>Kein Ergebnis enthält dieses Produkt.</translation>
    </message>
    <message>
        <source>Lane %1, phase %2</source>
        <translation>Bahn %1, Phase %2</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Kollision</translation>
    </message>
    <message>
        <source>Set Up a Collision</source>
        <translation>Kollision aufbauen</translation>
    </message>
    <message>
        <source>The library has no objects for this rule. Select one on the board, and use the button beside a list.</source>
        <translation>Die Sammlung hat keine Objekte für diese Regel. Wählen Sie eines auf dem Spielfeld aus und nutzen Sie die Schaltfläche neben einer Liste.</translation>
    </message>
</context>
<context>
    <name>chromalife::ColorPanel</name>
    <message>
        <source>Color</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Recent colors</source>
        <translation>Letzte Farben</translation>
    </message>
    <message>
        <source>One color</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Paint in the color below</source>
        <translation>In der Farbe unten malen</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Paint each cell in a random color</source>
        <translation>Jede Zelle in einer Zufallsfarbe malen</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Spektrum</translation>
    </message>
    <message>
        <source>Choose a color</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Color in hexadecimal</source>
        <translation>Farbe als Hexwert</translation>
    </message>
    <message>
        <source>That is not a color. Type six hexadecimal digits, such as #ff8800.</source>
        <translation>Das ist keine Farbe. Geben Sie sechs Hexadezimalziffern ein, etwa #ff8800.</translation>
    </message>
    <message>
        <source>Black is the color of dead cells. Use the eraser to remove cells.</source>
        <translation>Schwarz ist die Farbe toter Zellen. Entfernen Sie Zellen mit dem Radierer.</translation>
    </message>
    <message>
        <source>Choose any color…</source>
        <translation>Beliebige Farbe wählen…</translation>
    </message>
    <message>
        <source>This rule has no colors.</source>
        <translation>Diese Regel hat keine Farben.</translation>
    </message>
    <message>
        <source>Change the color along the stroke</source>
        <translation>Die Farbe entlang des Strichs ändern</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
</context>
<context>
    <name>chromalife::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>Kein Befehl passt.</translation>
    </message>
</context>
<context>
    <name>chromalife::CommandPalette</name>
    <message>
        <source>Find a Command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Type part of a command’s name</source>
        <translation>Teil eines Befehlsnamens eingeben</translation>
    </message>
</context>
<context>
    <name>chromalife::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>There is not enough memory for that, so nothing was changed.</source>
        <translation>Dafür reicht der Speicher nicht, daher wurde nichts geändert.</translation>
    </message>
    <message>
        <source>The board changed during “%1”, which was therefore not done.</source>
        <translation>Das Spielfeld hat sich während „%1“ geändert, daher wurde es nicht ausgeführt.</translation>
    </message>
</context>
<context>
    <name>chromalife::EditCommands</name>
    <message>
        <source>C&amp;lear</source>
        <translation>&amp;Leeren</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Randomi&amp;ze</source>
        <translation>&amp;Neu würfeln</translation>
    </message>
    <message>
        <source>Randomize</source>
        <translation>Neu würfeln</translation>
    </message>
    <message>
        <source>Rando&amp;m Fill</source>
        <translation>&amp;Zufällig füllen</translation>
    </message>
    <message>
        <source>Random &amp;Settings…</source>
        <translation>Zufallsoptionen…</translation>
    </message>
    <message>
        <source>Colorize in &amp;One Color</source>
        <translation>Ein&amp;farbig färben</translation>
    </message>
    <message>
        <source>Colorize with a &amp;Gradient…</source>
        <translation>Mit Farb&amp;verlauf färben…</translation>
    </message>
    <message>
        <source>Colorize &amp;Each Object</source>
        <translation>&amp;Jedes Objekt färben</translation>
    </message>
    <message>
        <source>Select the cells to fill first. Randomize fills the whole board.</source>
        <translation>Wählen Sie zuerst die zu füllenden Zellen aus. „Neu würfeln“ füllt das ganze Spielfeld.</translation>
    </message>
    <message>
        <source>Random Fill</source>
        <translation>Zufällig füllen</translation>
    </message>
    <message>
        <source>The selection is too large to fill at random.</source>
        <translation>Die Auswahl ist zu groß, um sie zufällig zu füllen.</translation>
    </message>
    <message>
        <source>That has too many cells or objects for many colors. Select a smaller part, or use one color.</source>
        <translation>Das sind zu viele Zellen oder Objekte für mehrere Farben. Wählen Sie einen kleineren Teil oder nur eine Farbe.</translation>
    </message>
    <message>
        <source>Colorize</source>
        <translation>Färben</translation>
    </message>
</context>
<context>
    <name>chromalife::EditModel</name>
    <message>
        <source>&amp;Move to Another Generation…</source>
        <translation>In eine andere Generation &amp;verschieben…</translation>
    </message>
    <message>
        <source>&amp;Remove Edit</source>
        <translation>Änderung &amp;entfernen</translation>
    </message>
    <message>
        <source>Remove Edit</source>
        <translation>Änderung entfernen</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>bei %1</translation>
    </message>
    <message>
        <source>Move Edit</source>
        <translation>Änderung verschieben</translation>
    </message>
</context>
<context>
    <name>chromalife::ExplainCommands</name>
    <message>
        <source>+ marks a cell that is about to be born, and × one that is about to die.</source>
        <translation>+ zeigt eine Zelle, die gleich geboren wird, und × eine, die gleich stirbt.</translation>
    </message>
    <message>
        <source>Zoom in to see the births and deaths.</source>
        <translation>Vergrößern Sie, um die Geburten und Tode zu sehen.</translation>
    </message>
    <message>
        <source>Births and &amp;Deaths</source>
        <translation>Geburten und To&amp;de</translation>
    </message>
</context>
<context>
    <name>chromalife::ExportCommands</name>
    <message>
        <source>&amp;Export Picture or Animation…</source>
        <translation>Bild oder Animation e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Copy as &amp;Image</source>
        <translation>Als Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>Copied an image of %1 × %2 pixels.</source>
        <translation>Ein Bild mit %1 × %2 Pixeln wurde kopiert.</translation>
    </message>
    <message>
        <source>Copy as Image</source>
        <translation>Als Bild kopieren</translation>
    </message>
</context>
<context>
    <name>chromalife::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Type a generation from 0 to 2^62, such as 437 or 1e6, or a distance such as +100.</source>
        <translation>Geben Sie eine Generation von 0 bis 2^62 ein, etwa 437 oder 1e6, oder einen Abstand wie +100.</translation>
    </message>
    <message>
        <source>Running the pattern… %1%</source>
        <translation>Das Muster läuft… %1 %</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 Pixel.</translation>
    </message>
    <message>
        <source>A pixel stands for %1 × %1 cells.</source>
        <translation>Ein Pixel steht für %1 × %1 Zellen.</translation>
    </message>
    <message>
        <source>Generation %1.</source>
        <translation>Generation %1.</translation>
    </message>
    <message numerus="yes">
        <source>Generations %1 to %2 in %Ln frame(s).</source>
        <translation>
            <numerusform>Generationen %1 bis %2 in %Ln Einzelbild.</numerusform>
            <numerusform>Generationen %1 bis %2 in %Ln Einzelbildern.</numerusform>
        </translation>
    </message>
    <message>
        <source>The cells loop, but their colors jump where the loop starts over.</source>
        <translation>Die Zellen wiederholen sich, aber ihre Farben springen am Anfang der Schleife.</translation>
    </message>
    <message>
        <source>By then the colors have settled, so it loops seamlessly.</source>
        <translation>Bis dahin sind die Farben stabil, die Schleife ist also nahtlos.</translation>
    </message>
    <message>
        <source>It loops seamlessly.</source>
        <translation>Die Schleife ist nahtlos.</translation>
    </message>
    <message numerus="yes">
        <source>The preview shows only the first %Ln frame(s).</source>
        <translation>
            <numerusform>Die Vorschau zeigt nur %Ln Einzelbild.</numerusform>
            <numerusform>Die Vorschau zeigt nur die ersten %Ln Einzelbilder.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Running the pattern…</source>
        <translation>Das Muster läuft…</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 wird exportiert…</translation>
    </message>
    <message>
        <source>The cells are too small for grid lines.</source>
        <translation>Die Zellen sind zu klein für Gitterlinien.</translation>
    </message>
    <message>
        <source>Every frame would look the same, so there is only one.</source>
        <translation>Alle Einzelbilder wären gleich, daher gibt es nur eines.</translation>
    </message>
    <message>
        <source>It lasts %1 s.</source>
        <translation>Es dauert %1 s.</translation>
    </message>
    <message>
        <source>It plays forward and back, so it loops seamlessly.</source>
        <translation>Es läuft vor und zurück und wiederholt sich daher nahtlos.</translation>
    </message>
</context>
<context>
    <name>chromalife::ExportForm</name>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG-Zeichnung</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Animiertes GIF</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>WebM-Video</translation>
    </message>
    <message>
        <source>&amp;Area:</source>
        <translation>&amp;Bereich:</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>Ganzes Spielfeld</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>To export only a part of the board, select it first.</source>
        <translation>Um nur einen Teil des Spielfelds zu exportieren, wählen Sie ihn zuerst aus.</translation>
    </message>
    <message>
        <source>&amp;Margin in cells:</source>
        <translation>&amp;Rand in Zellen:</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>Gr&amp;öße:</translation>
    </message>
    <message>
        <source>As the pattern</source>
        <translation>Wie das Muster</translation>
    </message>
    <message>
        <source>1080 × 1080, square</source>
        <translation>1080 × 1080, quadratisch</translation>
    </message>
    <message>
        <source>1080 × 1920, tall</source>
        <translation>1080 × 1920, hoch</translation>
    </message>
    <message>
        <source>1920 × 1080, wide</source>
        <translation>1920 × 1080, breit</translation>
    </message>
    <message>
        <source>&amp;Cell size in pixels:</source>
        <translation>&amp;Zellgröße in Pixeln:</translation>
    </message>
    <message>
        <source>To fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Fit &amp;within pixels:</source>
        <translation>&amp;Höchstmaß in Pixeln:</translation>
    </message>
    <message>
        <source>&amp;Background:</source>
        <translation>Hintergrund:</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Color…</source>
        <translation>Farbe…</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>Transparent</translation>
    </message>
    <message>
        <source>Grid &amp;lines</source>
        <translation>Gitterlinien</translation>
    </message>
    <message>
        <source>Lab&amp;els</source>
        <translation>Be&amp;schriftungen</translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Cells fade out over a few frames.</source>
        <translation>Zellen verblassen über einige Bilder.</translation>
    </message>
    <message>
        <source>From &amp;generation:</source>
        <translation>Ab &amp;Generation:</translation>
    </message>
    <message>
        <source>Pla&amp;y:</source>
        <translation>Ab&amp;lauf:</translation>
    </message>
    <message>
        <source>As a loop</source>
        <translation>Als Schleife</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Forward and back</source>
        <translation>Vor und zurück</translation>
    </message>
    <message>
        <source>In reverse</source>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>A loop plays forward if the pattern repeats, and otherwise forward and back.</source>
        <translation>Eine Schleife läuft vorwärts, wenn sich das Muster wiederholt, und sonst vor und zurück.</translation>
    </message>
    <message>
        <source>&amp;Hold the ends:</source>
        <translation>E&amp;nden halten:</translation>
    </message>
    <message>
        <source>&amp;Duration:</source>
        <translation>&amp;Dauer:</translation>
    </message>
    <message>
        <source>F&amp;rames:</source>
        <translation>&amp;Einzelbilder:</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Automatic is one seamless loop if the pattern repeats, and otherwise 100 frames or as many as fit the duration.</source>
        <translation>Automatisch ist eine nahtlose Schleife, wenn sich das Muster wiederholt, und sonst 100 Bilder oder so viele, wie in die Dauer passen.</translation>
    </message>
    <message>
        <source>Generations &amp;per frame:</source>
        <translation>Generationen &amp;pro Bild:</translation>
    </message>
    <message>
        <source>Frames per sec&amp;ond:</source>
        <translation>Bilder pro Se&amp;kunde:</translation>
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
        <translation>&amp;Neu…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Zu&amp;letzt geöffnet</translation>
    </message>
    <message>
        <source>Open Clip&amp;board</source>
        <translation>&amp;Zwischenablage öffnen</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Rule and Board &amp;Properties…</source>
        <translation>&amp;Regel und Spielfeldeigenschaften…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Change Properties</source>
        <translation>Eigenschaften ändern</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Export Pa&amp;ttern…</source>
        <translation>&amp;Muster exportieren…</translation>
    </message>
</context>
<context>
    <name>chromalife::FilmPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>chromalife::FindBar</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Pause the run to replace a single object.</source>
        <translation>Halten Sie den Lauf an, um ein einzelnes Objekt zu ersetzen.</translation>
    </message>
    <message>
        <source>Replacing…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>The replacements do not fit the board, so nothing was replaced.</source>
        <translation>Der Ersatz passt nicht auf das Spielfeld, daher wurde nichts ersetzt.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>The board has too many cells to search.</source>
        <translation>Das Spielfeld hat zu viele Zellen für eine Suche.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suchen…</translation>
    </message>
    <message>
        <source>To replace, paste a pattern or take one from the library.</source>
        <translation>Fügen Sie zum Ersetzen ein Muster ein oder nehmen Sie eines aus der Sammlung.</translation>
    </message>
    <message>
        <source>Replaced so far: %1</source>
        <translation>Bisher ersetzt: %1</translation>
    </message>
</context>
<context>
    <name>chromalife::GenerationDialog</name>
    <message>
        <source>Move Edit</source>
        <translation>Änderung verschieben</translation>
    </message>
    <message>
        <source>Go to Generation</source>
        <translation>Gehe zu Generation</translation>
    </message>
    <message>
        <source>&amp;Generation:</source>
        <translation>&amp;Generation:</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>Los</translation>
    </message>
    <message>
        <source>Type a generation such as 437, 1e6 or 2^20, or a distance such as +100 or -5.</source>
        <translation>Geben Sie eine Generation wie 437, 1e6 oder 2^20 ein oder einen Abstand wie +100 oder -5.</translation>
    </message>
    <message>
        <source>A generation is a whole number.</source>
        <translation>Eine Generation ist eine ganze Zahl.</translation>
    </message>
    <message>
        <source>The last generation is 2^62.</source>
        <translation>Die letzte Generation ist 2^62.</translation>
    </message>
    <message>
        <source>The edit becomes part of the starting board, at generation %1.</source>
        <translation>Die Änderung wird Teil des Anfangsfelds, in Generation %1.</translation>
    </message>
    <message>
        <source>Moves the edit to generation %1.</source>
        <translation>Verschiebt die Änderung in Generation %1.</translation>
    </message>
    <message>
        <source>Goes to generation %1, where this pattern’s history starts.</source>
        <translation>Führt zu Generation %1, wo der Verlauf dieses Musters beginnt.</translation>
    </message>
    <message>
        <source>Goes to generation %1.</source>
        <translation>Führt zu Generation %1.</translation>
    </message>
</context>
<context>
    <name>chromalife::GoToCellDialog</name>
    <message>
        <source>Go to Cell</source>
        <translation>Gehe zu Zelle</translation>
    </message>
    <message>
        <source>&amp;Column (x):</source>
        <translation>&amp;Spalte (x):</translation>
    </message>
    <message>
        <source>&amp;Row (y):</source>
        <translation>&amp;Zeile (y):</translation>
    </message>
    <message>
        <source>Columns count to the right, and rows downward.</source>
        <translation>Spalten zählen nach rechts, Zeilen nach unten.</translation>
    </message>
    <message>
        <source>The column must be a whole number from %1 to %2, and the row from %3 to %4.</source>
        <translation>Die Spalte muss eine ganze Zahl von %1 bis %2 sein, die Zeile eine von %3 bis %4.</translation>
    </message>
</context>
<context>
    <name>chromalife::GradientDialog</name>
    <message>
        <source>Colorize with a Gradient</source>
        <translation>Mit Farbverlauf färben</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Von:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Bis:</translation>
    </message>
    <message>
        <source>Sample:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>Click a color to change it. The gradient runs along the longer side of the cells.</source>
        <translation>Klicken Sie auf eine Farbe, um sie zu ändern. Der Farbverlauf folgt der längeren Seite des Bereichs.</translation>
    </message>
</context>
<context>
    <name>chromalife::GridFields</name>
    <message>
        <source>Edges</source>
        <translation>Ränder</translation>
    </message>
    <message>
        <source>None: an open plane</source>
        <translation>Keine: eine offene Ebene</translation>
    </message>
    <message>
        <source>Bounded: nothing lives beyond them</source>
        <translation>Begrenzt: dahinter lebt nichts</translation>
    </message>
    <message>
        <source>Torus or tube: opposite edges join</source>
        <translation>Torus oder Röhre: Gegenseiten verbunden</translation>
    </message>
    <message>
        <source>Klein bottle: top and bottom join reversed</source>
        <translation>Kleinsche Flasche: oben und unten verdreht verbunden</translation>
    </message>
    <message>
        <source>Klein bottle: left and right join reversed</source>
        <translation>Kleinsche Flasche: links und rechts verdreht verbunden</translation>
    </message>
    <message>
        <source>Cross-surface: both pairs join reversed</source>
        <translation>Kreuzhaube: beide Paare verdreht verbunden</translation>
    </message>
    <message>
        <source>Sphere: neighboring edges join</source>
        <translation>Kugel: benachbarte Ränder verbunden</translation>
    </message>
    <message>
        <source>Width:</source>
        <translation>Breite:</translation>
    </message>
    <message>
        <source>Height:</source>
        <translation>Höhe:</translation>
    </message>
    <message>
        <source>Shift across:</source>
        <translation>Versatz x:</translation>
    </message>
    <message>
        <source>Shift down:</source>
        <translation>Versatz y:</translation>
    </message>
    <message>
        <source>unbounded</source>
        <translation>unbegrenzt</translation>
    </message>
</context>
<context>
    <name>chromalife::HelpCommands</name>
    <message>
        <source>The &amp;Rules of the Game</source>
        <translation>Die &amp;Spielregeln</translation>
    </message>
    <message>
        <source>Show the &amp;Hints</source>
        <translation>&amp;Tipps anzeigen</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>&amp;Befehl suchen…</translation>
    </message>
    <message>
        <source>&amp;About Chromalife</source>
        <translation>Über &amp;Chromalife</translation>
    </message>
    <message>
        <source>About Chromalife</source>
        <translation>Über Chromalife</translation>
    </message>
    <message>
        <source>An editor and pattern workbench for Conway’s Game of Life in color.</source>
        <translation>Ein Editor und Musterlabor für Conways Spiel des Lebens in Farbe.</translation>
    </message>
    <message>
        <source>The classic patterns of the library come from LifeWiki, and each names its finder where one is known.</source>
        <translation>Die klassischen Muster der Bibliothek stammen aus dem LifeWiki; bei jedem steht, wer es entdeckt hat, soweit bekannt.</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>Über &amp;Qt</translation>
    </message>
    <message>
        <source>The &amp;Manual</source>
        <translation>Das &amp;Handbuch</translation>
    </message>
</context>
<context>
    <name>chromalife::Hints</name>
    <message>
        <source>The Rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>Press %1 to play and to pause. Where cells meet, their colors blend.</source>
        <translation>%1 startet und pausiert. Wo Zellen sich treffen, mischen sich ihre Farben.</translation>
    </message>
    <message>
        <source>Drag on the board to paint, even while it runs. The right button erases, and the wheel zooms.</source>
        <translation>Ziehen Sie zum Malen über das Spielfeld, auch während es läuft. Die rechte Taste radiert, das Rad zoomt.</translation>
    </message>
    <message>
        <source>%1 steps forward and %2 steps back. Drag on the chart to go to any generation.</source>
        <translation>%1 geht einen Schritt vor, %2 einen zurück. Ziehen im Diagramm führt zu jeder Generation.</translation>
    </message>
    <message>
        <source>Click a pattern in the library to stamp it. %1 starts a new board, and %2 finds any command.</source>
        <translation>Klicken Sie zum Stempeln auf einen Eintrag unter „Muster“. %1 legt ein neues Spielfeld an, %2 findet jeden Befehl.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Next Hint</source>
        <translation>Nächster Tipp</translation>
    </message>
    <message>
        <source>Press %1 and point at a cell to learn what will become of it, and why.</source>
        <translation>Drücken Sie %1 und zeigen Sie auf eine Zelle, um zu erfahren, was aus ihr wird und warum.</translation>
    </message>
</context>
<context>
    <name>chromalife::HistoryPanel</name>
    <message>
        <source>Undo history</source>
        <translation>Bearbeitungsverlauf</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>Anfang</translation>
    </message>
</context>
<context>
    <name>chromalife::HomeworkCommands</name>
    <message>
        <source>Check M&amp;y Program…</source>
        <translation>Mein &amp;Programm prüfen…</translation>
    </message>
</context>
<context>
    <name>chromalife::KeyEditor</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>Befehle und Tasten suchen</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>New key:</source>
        <translation>Neue Taste:</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>Alle auf Standard</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Give one of them another key, or none.</source>
        <translation>%1 ist sowohl „%2“ als auch „%3“ zugewiesen. Geben Sie einem der Befehle eine andere Taste oder keine.</translation>
    </message>
    <message>
        <source>%1 opens the menu “%2”. Choose another key.</source>
        <translation>%1 öffnet das Menü „%2“. Wählen Sie eine andere Taste.</translation>
    </message>
    <message>
        <source>%1 moves the cursor, the selection or the view. Choose another key.</source>
        <translation>%1 bewegt den Cursor, die Auswahl oder die Ansicht. Wählen Sie eine andere Taste.</translation>
    </message>
</context>
<context>
    <name>chromalife::LabelDialog</name>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;Text:</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>Umschalt+Eingabe beginnt eine neue Zeile.</translation>
    </message>
</context>
<context>
    <name>chromalife::LaneDisplay</name>
    <message>
        <source>Show &amp;Lanes</source>
        <translation>Bahnen zeigen</translation>
    </message>
    <message>
        <source>The path, timing and parity (color) of a glider or other spaceship</source>
        <translation>Weg, Takt und Parität (Farbe) eines Gleiters oder anderen Raumschiffs</translation>
    </message>
    <message>
        <source>Point at a spaceship to see its lane, or select two.</source>
        <translation>Zeigen Sie auf ein Raumschiff, um seine Bahn zu sehen, oder wählen Sie zwei aus.</translation>
    </message>
</context>
<context>
    <name>chromalife::LibraryModel</name>
    <message>
        <source>period</source>
        <translation>Periode</translation>
    </message>
</context>
<context>
    <name>chromalife::LibraryPanel</name>
    <message>
        <source>Search the library</source>
        <translation>Bibliothek durchsuchen</translation>
    </message>
    <message>
        <source>Name, kind or period (p30)</source>
        <translation>Name, Art oder Periode (p30)</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>About the pattern</source>
        <translation>Über das Muster</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>Stempeln</translation>
    </message>
    <message>
        <source>Open in a Tab</source>
        <translation>In Tab öffnen</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Kind of pattern</source>
        <translation>Art des Musters</translation>
    </message>
    <message>
        <source>All patterns</source>
        <translation>Alle Muster</translation>
    </message>
    <message>
        <source>My patterns</source>
        <translation>Meine Muster</translation>
    </message>
    <message>
        <source>No pattern matches.</source>
        <translation>Kein Muster passt.</translation>
    </message>
    <message>
        <source>&amp;Find in the Library</source>
        <translation>In der &amp;Bibliothek suchen</translation>
    </message>
    <message>
        <source>&amp;Save Selection to Library…</source>
        <translation>&amp;Auswahl in Bibliothek speichern…</translation>
    </message>
    <message>
        <source>&amp;Add a Folder to the Library…</source>
        <translation>&amp;Ordner zur Bibliothek hinzufügen…</translation>
    </message>
    <message>
        <source>My patterns and folders</source>
        <translation>Meine Muster und Ordner</translation>
    </message>
    <message>
        <source>Stop Listing a Folder</source>
        <translation>Ordner nicht mehr anzeigen</translation>
    </message>
    <message>
        <source>Look for Changes</source>
        <translation>Nach Änderungen suchen</translation>
    </message>
    <message>
        <source>Save a selection to the library, or add a folder of pattern files.</source>
        <translation>Speichern Sie eine Auswahl in der Bibliothek oder fügen Sie einen Ordner mit Musterdateien hinzu.</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Delete “%1” from your library?</source>
        <translation>„%1“ aus Ihrer Bibliothek löschen?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>“%1” could not be deleted: %2</source>
        <translation>„%1“ konnte nicht gelöscht werden: %2</translation>
    </message>
    <message>
        <source>Select some live cells to save them to the library.</source>
        <translation>Wählen Sie lebende Zellen aus, um sie in der Bibliothek zu speichern.</translation>
    </message>
    <message>
        <source>Save Selection to Library</source>
        <translation>Auswahl in Bibliothek speichern</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>My pattern</source>
        <translation>Mein Muster</translation>
    </message>
    <message>
        <source>“%1” is now in the library.</source>
        <translation>„%1“ ist jetzt in der Bibliothek.</translation>
    </message>
    <message>
        <source>Add a Folder to the Library</source>
        <translation>Ordner zur Bibliothek hinzufügen</translation>
    </message>
    <message>
        <source>There is not enough memory to list all of your patterns.</source>
        <translation>Der Speicher reicht nicht, um alle Ihre Muster aufzulisten.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
</context>
<context>
    <name>chromalife::LivePreview</name>
    <message>
        <source>Live &amp;Preview</source>
        <translation>Live-&amp;Vorschau</translation>
    </message>
    <message>
        <source>Generations ahead</source>
        <translation>Generationen voraus</translation>
    </message>
    <message>
        <source>What will become of the board</source>
        <translation>Was aus dem Spielfeld wird</translation>
    </message>
    <message>
        <source>Looking ahead…</source>
        <translation>Vorschau wird berechnet…</translation>
    </message>
    <message>
        <source>Too many cells for a preview</source>
        <translation>Zu viele Zellen für eine Vorschau</translation>
    </message>
    <message>
        <source>No end in sight</source>
        <translation>Kein Ende in Sicht</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>How far ahead the outlines on the board are</source>
        <translation>Wie weit die Umrisse auf dem Spielfeld vorausschauen</translation>
    </message>
    <message>
        <source>Not enough memory for a preview</source>
        <translation>Zu wenig Speicher für eine Vorschau</translation>
    </message>
    <message>
        <source>Not enough memory</source>
        <translation>Zu wenig Speicher</translation>
    </message>
    <message>
        <source>&amp;Generations ahead:</source>
        <translation>&amp;Generationen voraus:</translation>
    </message>
    <message numerus="yes">
        <source>Outlines: %Ln generation(s) on</source>
        <translation>
            <numerusform>Umrisse: %Ln Generation später</numerusform>
            <numerusform>Umrisse: %Ln Generationen später</numerusform>
        </translation>
    </message>
    <message>
        <source>Outlines: +%1</source>
        <translation>Umrisse: +%1</translation>
    </message>
</context>
<context>
    <name>chromalife::MainWindow</name>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>Settings: light or dark theme, language, memory, keys and shortcuts</source>
        <extracomment>A search for any of these words finds the command Preferences.</extracomment>
        <translation>Optionen: helles oder dunkles Design, Sprache, Speicher, Tasten und Tastenkürzel</translation>
    </message>
</context>
<context>
    <name>chromalife::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>chromalife::MarkCommands</name>
    <message>
        <source>Convert to or from &amp;History</source>
        <translation>In oder aus &amp;History umwandeln</translation>
    </message>
    <message>
        <source>Mar&amp;k the Live Cells</source>
        <translation>Lebende Zellen markieren</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Markieren</translation>
    </message>
    <message>
        <source>U&amp;nmark the Cells</source>
        <translation>Markierung aufheben</translation>
    </message>
    <message>
        <source>Unmark</source>
        <translation>Markierung aufheben</translation>
    </message>
    <message>
        <source>Clear the Tr&amp;ails</source>
        <translation>S&amp;puren löschen</translation>
    </message>
    <message>
        <source>Clear the Trails</source>
        <translation>Spuren löschen</translation>
    </message>
    <message>
        <source>Convert to History</source>
        <translation>In History umwandeln</translation>
    </message>
    <message>
        <source>Convert to the Plain Rule</source>
        <translation>In die einfache Regel umwandeln</translation>
    </message>
</context>
<context>
    <name>chromalife::MinimapPanel</name>
    <message>
        <source>Minimap</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Click or drag to move the view.</source>
        <translation>Klicken oder Ziehen verschiebt die Ansicht.</translation>
    </message>
</context>
<context>
    <name>chromalife::MutationFields</name>
    <message>
        <source>Mutation</source>
        <translation>Mutation</translation>
    </message>
    <message>
        <source>Now and then one random cell takes a random color</source>
        <translation>Ab und zu nimmt eine zufällige Zelle eine zufällige Farbe an</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>Mutationsrate</translation>
    </message>
    <message>
        <source>The share of generations in which a cell mutates</source>
        <translation>Der Anteil der Generationen, in denen eine Zelle mutiert</translation>
    </message>
    <message>
        <source>Mutation seed</source>
        <translation>Startwert der Mutation</translation>
    </message>
    <message>
        <source>The same seed always gives the same mutations</source>
        <translation>Derselbe Startwert ergibt immer dieselben Mutationen</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
</context>
<context>
    <name>chromalife::NewDialog</name>
    <message>
        <source>New Board</source>
        <translation>Neues Spielfeld</translation>
    </message>
    <message>
        <source>&amp;Petri dish</source>
        <translation>&amp;Petrischale</translation>
    </message>
    <message>
        <source>A bounded board on which a cell mutates now and then. Good for play and for art.</source>
        <translation>Ein begrenztes Spielfeld, auf dem ab und zu eine Zelle mutiert. Gut zum Spielen und Gestalten.</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>&amp;Open plane</source>
        <translation>Offene &amp;Ebene</translation>
    </message>
    <message>
        <source>No edges and no mutation. Good for building guns and circuits.</source>
        <translation>Keine Ränder, keine Mutation. Gut zum Bau von Kanonen und Schaltungen.</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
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
        <translation>Das Angebot annehmen</translation>
    </message>
</context>
<context>
    <name>chromalife::Opener</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>There is no pattern text to open.</source>
        <translation>Es gibt keinen Mustertext zum Öffnen.</translation>
    </message>
    <message>
        <source>Reading the pattern…</source>
        <translation>Das Muster wird gelesen…</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>Kopie von %1</translation>
    </message>
    <message>
        <source>Projects, patterns and pictures</source>
        <translation>Projekte, Muster und Bilder</translation>
    </message>
    <message>
        <source>This is an untitled copy, so saving leaves %1 as it is.</source>
        <translation>Dies ist eine unbenannte Kopie; beim Speichern bleibt %1 unverändert.</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Umkehren</translation>
    </message>
    <message>
        <source>Swap X and Y</source>
        <translation>X und Y tauschen</translation>
    </message>
</context>
<context>
    <name>chromalife::PaletteChooser</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>The palette, which Random and Rainbow draw from too</source>
        <translation>Die Palette, aus der auch Zufall und Regenbogen schöpfen</translation>
    </message>
    <message>
        <source>Any color</source>
        <translation>Jede Farbe</translation>
    </message>
    <message>
        <source>Bright</source>
        <translation>Leuchtend</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>Pastell</translation>
    </message>
    <message>
        <source>Color-blind safe</source>
        <translation>Für Farbenblinde</translation>
    </message>
    <message>
        <source>New Palette…</source>
        <translation>Neue Palette…</translation>
    </message>
    <message>
        <source>My palette</source>
        <translation>Meine Palette</translation>
    </message>
    <message>
        <source>From a File or Picture…</source>
        <translation>Aus Datei oder Bild…</translation>
    </message>
    <message>
        <source>Edit This Palette…</source>
        <translation>Diese Palette bearbeiten…</translation>
    </message>
    <message>
        <source>Delete This Palette…</source>
        <translation>Diese Palette löschen…</translation>
    </message>
    <message>
        <source>Take a Palette from a File</source>
        <translation>Palette aus einer Datei übernehmen</translation>
    </message>
    <message>
        <source>Palettes and pictures</source>
        <translation>Paletten und Bilder</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>“%1” gives no palette. %2</source>
        <translation>„%1“ ergibt keine Palette. %2</translation>
    </message>
    <message>
        <source>Delete the palette “%1”?</source>
        <translation>Die Palette „%1“ löschen?</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>The palette cannot be deleted: %1</source>
        <translation>Die Palette kann nicht gelöscht werden: %1</translation>
    </message>
</context>
<context>
    <name>chromalife::PaletteDialog</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Colors:</source>
        <translation>&amp;Farben:</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>&amp;Hinzufügen…</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>Än&amp;dern…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Give the palette a name.</source>
        <translation>Geben Sie der Palette einen Namen.</translation>
    </message>
    <message>
        <source>A palette needs from 1 to %1 colors.</source>
        <translation>Eine Palette braucht 1 bis %1 Farben.</translation>
    </message>
    <message>
        <source>Drag the colors into the order that a rainbow should take.</source>
        <translation>Ziehen Sie die Farben in die Reihenfolge, die ein Regenbogen haben soll.</translation>
    </message>
</context>
<context>
    <name>chromalife::Panels</name>
    <message>
        <source>&amp;Side Panel</source>
        <translation>&amp;Seitenleiste</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>&amp;Diagramm</translation>
    </message>
    <message>
        <source>C&amp;olors</source>
        <translation>F&amp;arben</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>Marken</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Side Panel on the &amp;Left</source>
        <translation>Seitenleiste &amp;links</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
</context>
<context>
    <name>chromalife::PartSnapper</name>
    <message>
        <source>X takes the mirror image. Hold Alt to place it freely.</source>
        <translation>X nimmt das Spiegelbild. Mit Alt setzen Sie es frei.</translation>
    </message>
    <message>
        <source>Hold Alt to place it freely.</source>
        <translation>Mit Alt setzen Sie es frei.</translation>
    </message>
    <message>
        <source>This part snaps onto the path of a spaceship that it takes in.</source>
        <translation>Dieses Bauteil rastet auf dem Weg eines Raumschiffs ein, das es aufnimmt.</translation>
    </message>
    <message>
        <source>This part snaps onto an outlined Herschel.</source>
        <translation>Dieses Bauteil rastet an einem umrissenen Herschel ein.</translation>
    </message>
    <message>
        <source>This part snaps onto an outlined B-heptomino.</source>
        <translation>Dieses Bauteil rastet an einem umrissenen B-Heptomino ein.</translation>
    </message>
    <message>
        <source>There is not enough memory to snap this part.</source>
        <translation>Der Speicher reicht nicht, um dieses Bauteil einrasten zu lassen.</translation>
    </message>
</context>
<context>
    <name>chromalife::PatternExportDialog</name>
    <message>
        <source>%1 is this document’s own file, which an export never replaces. Choose another name.</source>
        <translation>%1 ist die eigene Datei dieses Dokuments, die ein Export nie ersetzt. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Export writes pattern files. For a project, use Save As.</source>
        <translation>Der Export schreibt Musterdateien. Für ein Projekt nutzen Sie „Speichern unter“.</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Export Pattern</source>
        <translation>Muster exportieren</translation>
    </message>
    <message>
        <source>The board at generation %1</source>
        <translation>Das Spielfeld in Generation %1</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>The selection, without the board’s edges</source>
        <translation>Die Auswahl, ohne die Ränder des Spielfelds</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>&amp;Format:</translation>
    </message>
    <message>
        <source>&amp;Cells:</source>
        <translation>&amp;Zellen:</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>The copy keeps everything about these cells.</source>
        <translation>Die Kopie bewahrt alles über diese Zellen.</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 wird exportiert…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message>
        <source>%1 would leave out:

%2</source>
        <translation>%1 würde weglassen:

%2</translation>
    </message>
    <message>
        <source>The copy leaves out:
%1</source>
        <translation>Die Kopie lässt weg:
%1</translation>
    </message>
</context>
<context>
    <name>chromalife::PictureDialog</name>
    <message>
        <source>Import Picture</source>
        <translation>Bild importieren</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> Zellen</translation>
    </message>
    <message>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message>
        <source>One &amp;Cell a Pixel</source>
        <translation>Eine &amp;Zelle pro Pixel</translation>
    </message>
    <message>
        <source>For a board that was saved as a picture: black is dead, and nothing is scaled</source>
        <translation>Für ein als Bild gespeichertes Spielfeld: Schwarz ist tot, und nichts wird skaliert</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Flächig</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Umriss</translation>
    </message>
    <message>
        <source>Dithered, which lives longest</source>
        <translation>Gerastert, lebt am längsten</translation>
    </message>
    <message>
        <source>None, or transparent</source>
        <translation>Keiner, oder transparent</translation>
    </message>
    <message>
        <source>How far a color may differ from the background and still count as background</source>
        <translation>Wie weit eine Farbe vom Hintergrund abweichen darf und noch als Hintergrund gilt</translation>
    </message>
    <message>
        <source>&amp;Style:</source>
        <translation>&amp;Stil:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Margin:</source>
        <translation>&amp;Rand:</translation>
    </message>
    <message>
        <source>&amp;Background:</source>
        <translation>Hintergrund:</translation>
    </message>
    <message>
        <source>&amp;Tolerance:</source>
        <translation>&amp;Toleranz:</translation>
    </message>
    <message>
        <source>At this width the board would have too many cells.</source>
        <translation>Bei dieser Breite hätte das Spielfeld zu viele Zellen.</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>Sto&amp;pp</translation>
    </message>
    <message>
        <source>A board of %1 × %2.</source>
        <translation>Ein Spielfeld von %1 × %2.</translation>
    </message>
    <message>
        <source>Live cells: %1.</source>
        <translation>Lebende Zellen: %1.</translation>
    </message>
    <message>
        <source>Live cells at generation %1: %2.</source>
        <translation>Lebende Zellen in Generation %1: %2.</translation>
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
        <translation>Größe der Auswahl</translation>
    </message>
    <message>
        <source>Cell under the pointer</source>
        <translation>Zelle unter dem Mauszeiger</translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation>x %1  y %2</translation>
    </message>
    <message>
        <source>Pixels to cells</source>
        <translation>Pixel zu Zellen</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>row %1  column %2</source>
        <translation>Zeile %1  Spalte %2</translation>
    </message>
    <message>
        <source>Row and column under the pointer, counted from 0 at the top left</source>
        <translation>Zeile und Spalte unter dem Zeiger, oben links ab 0 gezählt</translation>
    </message>
    <message>
        <source>State and color under the pointer</source>
        <translation>Zustand und Farbe unter dem Zeiger</translation>
    </message>
</context>
<context>
    <name>chromalife::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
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
        <source>For running, rewinding and undo, in all tabs together</source>
        <translation>Für Simulation, Zurückspulen und Rückgängig, in allen Tabs zusammen</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Design:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>&amp;Memory in MB:</source>
        <translation>Speicher in &amp;MB:</translation>
    </message>
    <message>
        <source>&amp;Keys:</source>
        <translation>&amp;Tasten:</translation>
    </message>
    <message>
        <source>The language changes the next time Chromalife starts.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Chromalife.</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Systemvorgabe</translation>
    </message>
    <message>
        <source>The preferences were not saved, because %1 cannot be written.</source>
        <translation>Die Einstellungen wurden nicht gespeichert, weil %1 nicht geschrieben werden kann.</translation>
    </message>
</context>
<context>
    <name>chromalife::ProgressPanel</name>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Abbrechen (Esc)</translation>
    </message>
</context>
<context>
    <name>chromalife::PropertiesDialog</name>
    <message>
        <source>Board Properties</source>
        <translation>Spielfeldeigenschaften</translation>
    </message>
    <message>
        <source>&amp;Rule:</source>
        <translation>&amp;Regel:</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>Rän&amp;der:</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>A&amp;utor:</translation>
    </message>
    <message>
        <source>&amp;Comments:</source>
        <translation>&amp;Kommentare:</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Live cells that lie beyond these edges and will be removed: %1.</source>
        <translation>Lebende Zellen, die außerhalb dieser Ränder liegen und entfernt werden: %1.</translation>
    </message>
    <message>
        <source>&amp;Browse Rules…</source>
        <translation>Regeln durchsehen…</translation>
    </message>
    <message>
        <source>For this rule’s range the board will be %1 by %2 cells.</source>
        <translation>Wegen der Reichweite dieser Regel wird das Spielfeld %1 mal %2 Zellen groß.</translation>
    </message>
</context>
<context>
    <name>chromalife::RandomFillDialog</name>
    <message>
        <source>Random Settings</source>
        <translation>Zufallsoptionen</translation>
    </message>
    <message>
        <source>Random for each cell</source>
        <translation>Zufällig für jede Zelle</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Flecken</translation>
    </message>
    <message>
        <source>The current color</source>
        <translation>Die aktuelle Farbe</translation>
    </message>
    <message>
        <source>&amp;Density:</source>
        <translation>&amp;Dichte:</translation>
    </message>
    <message>
        <source>C&amp;olors:</source>
        <translation>&amp;Farben:</translation>
    </message>
    <message>
        <source>&amp;Symmetry:</source>
        <translation>&amp;Symmetrie:</translation>
    </message>
    <message>
        <source>Sample:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>Evenly mixed colors soon blend into gray. Patches last much longer.</source>
        <translation>Gleichmäßig gemischte Farben werden bald grau. Flecken halten viel länger.</translation>
    </message>
</context>
<context>
    <name>chromalife::RuleGallery</name>
    <message>
        <source>Choose a Rule</source>
        <translation>Regel wählen</translation>
    </message>
    <message>
        <source>Open Rules &amp;Folder</source>
        <translation>Regel&amp;ordner öffnen</translation>
    </message>
    <message>
        <source>Families of rules</source>
        <translation>Regelfamilien</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Well-known rules</source>
        <translation>Bekannte Regeln</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 – %2</translation>
    </message>
</context>
<context>
    <name>chromalife::RuleStatus</name>
    <message>
        <source>Now and then one random cell takes a random color</source>
        <translation>Ab und zu nimmt eine zufällige Zelle eine zufällige Farbe an</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Change Mutation</source>
        <translation>Mutation ändern</translation>
    </message>
    <message>
        <source>%1, endless</source>
        <translation>%1, endlos</translation>
    </message>
    <message>
        <source>%1, %2×%3, walls</source>
        <translation>%1, %2×%3, Wände</translation>
    </message>
    <message>
        <source>%1, %2×%3, wraps</source>
        <translation>%1, %2×%3, umlaufend</translation>
    </message>
    <message>
        <source>%1, %2×%3, wraps with a twist</source>
        <translation>%1, %2×%3, verdreht umlaufend</translation>
    </message>
    <message>
        <source>Mutation %1%</source>
        <translation>Mutation %1 %</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutation</translation>
    </message>
    <message>
        <source>Rule: %1. Click to change it.</source>
        <translation>Regel: %1. Zum Ändern klicken.</translation>
    </message>
</context>
<context>
    <name>chromalife::RulesPage</name>
    <message>
        <source>The Rules of the Game</source>
        <translation>Die Spielregeln</translation>
    </message>
    <message>
        <source>A black cell is dead, and a cell of any other color is alive. In each generation all cells look at their eight neighbors and change at once.</source>
        <translation>Eine schwarze Zelle ist tot, eine Zelle jeder anderen Farbe lebt. In jeder Generation schauen alle Zellen auf ihre acht Nachbarn und ändern sich gleichzeitig.</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>Geburt</translation>
    </message>
    <message>
        <source>A dead cell with exactly three live neighbors comes to life, in their average color.</source>
        <translation>Eine tote Zelle mit genau drei lebenden Nachbarn erwacht in deren Mischfarbe zum Leben.</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>Überleben</translation>
    </message>
    <message>
        <source>A live cell with two or three live neighbors lives on, and keeps its color.</source>
        <translation>Eine lebende Zelle mit zwei oder drei lebenden Nachbarn lebt weiter und behält ihre Farbe.</translation>
    </message>
    <message>
        <source>Loneliness</source>
        <translation>Einsamkeit</translation>
    </message>
    <message>
        <source>With fewer than two, it dies.</source>
        <translation>Mit weniger als zwei stirbt sie.</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>Überbevölkerung</translation>
    </message>
    <message>
        <source>With more than three, it dies too.</source>
        <translation>Mit mehr als drei stirbt sie auch.</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>Mutation</translation>
    </message>
    <message>
        <source>In a Petri dish, about one generation in a hundred gives one random cell a random color. The switch is at the top right.</source>
        <translation>In einer Petrischale gibt etwa jede hundertste Generation einer zufälligen Zelle eine zufällige Farbe. Der Schalter ist oben rechts.</translation>
    </message>
</context>
<context>
    <name>chromalife::RunCommands</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>Play Bac&amp;kward</source>
        <translation>&amp;Rückwärts abspielen</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>&amp;Rewind to Start</source>
        <translation>Zum A&amp;nfang</translation>
    </message>
    <message>
        <source>Go to &amp;Last Edit</source>
        <translation>Zur letzten &amp;Bearbeitung</translation>
    </message>
    <message>
        <source>Go to &amp;End of Run</source>
        <translation>Zum &amp;Ende des Laufs</translation>
    </message>
    <message>
        <source>&amp;Go to Generation…</source>
        <translation>&amp;Gehe zu Generation…</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>&amp;Schneller</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>Stop When Se&amp;ttled</source>
        <translation>An&amp;halten, wenn stabil</translation>
    </message>
    <message>
        <source>&amp;Add Bookmark…</source>
        <translation>Marke hinzu&amp;fügen…</translation>
    </message>
    <message>
        <source>Pre&amp;vious Bookmark</source>
        <translation>Vorige Marke</translation>
    </message>
    <message>
        <source>&amp;Next Bookmark</source>
        <translation>Nächste Marke</translation>
    </message>
    <message>
        <source>Leaps stop at every mutation. Switch mutation off to go this fast.</source>
        <translation>Sprünge halten bei jeder Mutation an. Schalten Sie für dieses Tempo die Mutation aus.</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>With mutation on, a jump has to stop at every mutation, so reaching generation %1 may take very long. You can switch mutation off from generation %2 on, and undo that later.</source>
        <translation>Bei eingeschalteter Mutation muss ein Sprung bei jeder Mutation anhalten; bis Generation %1 kann es daher sehr lange dauern. Sie können die Mutation ab Generation %2 ausschalten und das später rückgängig machen.</translation>
    </message>
    <message>
        <source>Switch Mutation &amp;Off</source>
        <translation>&amp;Mutation ausschalten</translation>
    </message>
    <message>
        <source>&amp;Keep Mutation</source>
        <translation>Mutation &amp;beibehalten</translation>
    </message>
    <message>
        <source>Switch Mutation Off</source>
        <translation>Mutation ausschalten</translation>
    </message>
    <message>
        <source>Step Si&amp;ze…</source>
        <translation>Schritt&amp;weite…</translation>
    </message>
    <message>
        <source>F&amp;orward by the Step Size</source>
        <translation>Um die Schrittweite v&amp;or</translation>
    </message>
    <message>
        <source>Ba&amp;ck by the Step Size</source>
        <translation>Um die Schrittweite zurü&amp;ck</translation>
    </message>
</context>
<context>
    <name>chromalife::SaveDialog</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Chromalife project</source>
        <translation>Chromalife-Projekt</translation>
    </message>
</context>
<context>
    <name>chromalife::ScaleDialog</name>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>&amp;Factor:</source>
        <translation>&amp;Faktor:</translation>
    </message>
    <message>
        <source>&amp;Make it:</source>
        <translation>&amp;Richtung:</translation>
    </message>
    <message>
        <source>From %1 × %2 to %3 × %4 cells.</source>
        <translation>Von %1 × %2 auf %3 × %4 Zellen.</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptCommands</name>
    <message>
        <source>&amp;Run Script…</source>
        <translation>Skript &amp;ausführen…</translation>
    </message>
    <message>
        <source>Run C&amp;lipboard</source>
        <translation>&amp;Zwischenablage ausführen</translation>
    </message>
    <message>
        <source>Run Re&amp;cent</source>
        <translation>Z&amp;uletzt ausgeführt</translation>
    </message>
    <message>
        <source>&amp;My Scripts</source>
        <translation>&amp;Meine Skripte</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>&amp;Golly’s Scripts</source>
        <translation>&amp;Gollys Skripte</translation>
    </message>
    <message>
        <source>C&amp;onsole</source>
        <translation>&amp;Konsole</translation>
    </message>
    <message>
        <source>Open the Scripts Folder</source>
        <translation>Skriptordner öffnen</translation>
    </message>
    <message>
        <source>Lua scripts in %1 appear in this menu.</source>
        <translation>Lua-Skripte in %1 erscheinen in diesem Menü.</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Diese Liste leeren</translation>
    </message>
    <message>
        <source>The script %1 is no longer there.</source>
        <translation>Das Skript %1 ist nicht mehr da.</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>Lua scripts (*.lua)</source>
        <translation>Lua-Skripte (*.lua)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The clipboard holds no script.</source>
        <translation>Die Zwischenablage enthält kein Skript.</translation>
    </message>
    <message>
        <source>A script of more than 16 MB can be run only from a file.</source>
        <translation>Ein Skript von mehr als 16 MB lässt sich nur aus einer Datei ausführen.</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptConsole</name>
    <message>
        <source>Script Console</source>
        <translation>Skriptkonsole</translation>
    </message>
    <message>
        <source>Output of scripts</source>
        <translation>Ausgabe der Skripte</translation>
    </message>
    <message>
        <source>A line of Lua</source>
        <translation>Eine Zeile Lua</translation>
    </message>
    <message>
        <source>Type Lua, such as g.getpop() or c.identify().kind</source>
        <translation>Lua eingeben, etwa g.getpop() oder c.identify().kind</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptController</name>
    <message>
        <source>console</source>
        <translation>Konsole</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>Anhalten (Esc)</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>%1 läuft…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Angehalten.</translation>
    </message>
    <message>
        <source>called from %1</source>
        <translation>aufgerufen von %1</translation>
    </message>
    <message>
        <source>It ended with an error, which the console shows.</source>
        <translation>Es endete mit einem Fehler, den die Konsole zeigt.</translation>
    </message>
    <message>
        <source>A script is running. Stop it and quit?</source>
        <translation>Ein Skript läuft. Anhalten und beenden?</translation>
    </message>
    <message>
        <source>&amp;Stop and Quit</source>
        <translation>&amp;Anhalten und beenden</translation>
    </message>
    <message>
        <source>%1 is tidying up. Stopping it again may lose its results.</source>
        <translation>%1 räumt auf. Erneutes Anhalten kann seine Ergebnisse kosten.</translation>
    </message>
    <message>
        <source>Stopped. %1</source>
        <translation>Angehalten. %1</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptRun</name>
    <message>
        <source>Script: %1</source>
        <translation>Skript: %1</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptTabs</name>
    <message>
        <source>“%1” stays as it was in its own tab.</source>
        <translation>„%1“ bleibt unverändert in seinem eigenen Tab.</translation>
    </message>
    <message>
        <source>Your other documents stay as they were in their own tabs.</source>
        <translation>Ihre anderen Dokumente bleiben unverändert in ihren eigenen Tabs.</translation>
    </message>
</context>
<context>
    <name>chromalife::SeekProgress</name>
    <message>
        <source>Cancel (Esc)</source>
        <translation>Abbrechen (Esc)</translation>
    </message>
    <message>
        <source>Going to generation %1</source>
        <translation>Unterwegs zu Generation %1</translation>
    </message>
    <message>
        <source>Progress toward the generation</source>
        <translation>Fortschritt bis zur Generation</translation>
    </message>
    <message>
        <source>Stop going to the generation</source>
        <translation>Nicht weiter zur Generation gehen</translation>
    </message>
</context>
<context>
    <name>chromalife::SelectionCommands</name>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>&amp;Invert the Selection</source>
        <translation>Auswahl &amp;umkehren</translation>
    </message>
    <message>
        <source>Invert the Selection</source>
        <translation>Auswahl umkehren</translation>
    </message>
    <message>
        <source>&amp;Shrink to the Live Cells</source>
        <translation>Auf lebende Zellen v&amp;erkleinern</translation>
    </message>
    <message>
        <source>Shrink the Selection</source>
        <translation>Auswahl verkleinern</translation>
    </message>
    <message>
        <source>Flip &amp;Left to Right</source>
        <translation>&amp;Horizontal spiegeln</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Flip &amp;Top to Bottom</source>
        <translation>&amp;Vertikal spiegeln</translation>
    </message>
    <message>
        <source>Rotate Counterclock&amp;wise</source>
        <translation>Nach lin&amp;ks drehen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>&amp;Rotate Clockwise</source>
        <translation>Nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Pre&amp;vious Phase</source>
        <translation>V&amp;orige Phase</translation>
    </message>
    <message>
        <source>Next &amp;Phase</source>
        <translation>Nächste &amp;Phase</translation>
    </message>
    <message>
        <source>Next Stamp &amp;Mode</source>
        <translation>Nächster Stempel&amp;modus</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Clear &amp;Outside</source>
        <translation>Außerhal&amp;b löschen</translation>
    </message>
    <message>
        <source>Clear Outside</source>
        <translation>Außerhalb löschen</translation>
    </message>
    <message>
        <source>Inv&amp;ert the Cells</source>
        <translation>Zellen &amp;invertieren</translation>
    </message>
    <message>
        <source>&amp;Crop the Board</source>
        <translation>Spielfeld &amp;zuschneiden</translation>
    </message>
    <message>
        <source>Next Phase</source>
        <translation>Nächste Phase</translation>
    </message>
    <message>
        <source>Previous Phase</source>
        <translation>Vorige Phase</translation>
    </message>
    <message>
        <source>The stamp has no next phase, because all its cells would die.</source>
        <translation>Der Stempel hat keine nächste Phase, weil alle seine Zellen sterben würden.</translation>
    </message>
    <message>
        <source>That has too many cells to change its phase. Run it in a tab of its own.</source>
        <translation>Das sind zu viele Zellen, um die Phase zu ändern. Lassen Sie sie in einem eigenen Tab laufen.</translation>
    </message>
    <message>
        <source>Only an oscillator or a spaceship of a short period has a previous phase.</source>
        <translation>Nur ein Oszillator oder Raumschiff mit kurzer Periode hat eine vorige Phase.</translation>
    </message>
    <message>
        <source>Stamp mode: %1</source>
        <translation>Stempelmodus: %1</translation>
    </message>
    <message>
        <source>Invert the Cells</source>
        <translation>Zellen invertieren</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Zuschneiden</translation>
    </message>
    <message>
        <source>Scale &amp;Up or Down…</source>
        <translation>Vergrößern oder verkleinern…</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>That would take too many cells. Select a smaller part.</source>
        <translation>Das wären zu viele Zellen. Wählen Sie einen kleineren Teil aus.</translation>
    </message>
    <message>
        <source>No cell would be left at that size.</source>
        <translation>In dieser Größe bliebe keine Zelle übrig.</translation>
    </message>
    <message>
        <source>The selection would no longer fit the board. Cells that would be lost: %1.</source>
        <translation>Die Auswahl würde nicht mehr auf das Spielfeld passen. Zellen, die verloren gingen: %1.</translation>
    </message>
    <message>
        <source>&amp;Lose Them</source>
        <translation>Sie &amp;verwerfen</translation>
    </message>
    <message>
        <source>That is too small a board for this rule, whose cells see far.</source>
        <translation>Das Spielfeld ist zu klein für diese Regel, deren Zellen weit sehen.</translation>
    </message>
    <message>
        <source>Something is in the way, so the selection cannot have come from there.</source>
        <translation>Etwas ist im Weg, daher kann die Auswahl nicht von dort gekommen sein.</translation>
    </message>
</context>
<context>
    <name>chromalife::SimulationController</name>
    <message>
        <source>There is not enough memory to go on, so the pattern stays at generation %1. The memory limit is set in Preferences.</source>
        <translation>Der Speicher reicht nicht zum Fortfahren, daher bleibt das Muster bei Generation %1. Das Speicherlimit steht in den Einstellungen.</translation>
    </message>
    <message>
        <source>This is generation 2⁶², the last there is.</source>
        <translation>Dies ist Generation 2⁶², die allerletzte.</translation>
    </message>
    <message>
        <source>The pattern has reached the edge of the universe, 2^62 cells from the origin.</source>
        <translation>Das Muster hat den Rand des Universums erreicht, 2^62 Zellen vom Ursprung entfernt.</translation>
    </message>
    <message>
        <source>This edit starts “%1”. The later edits stay in “%2”.</source>
        <translation>Diese Änderung beginnt „%1“. Die späteren Änderungen bleiben in „%2“.</translation>
    </message>
    <message>
        <source>This edit starts “%1”. The later bookmarks stay in “%2”.</source>
        <translation>Diese Änderung beginnt „%1“. Die späteren Marken bleiben in „%2“.</translation>
    </message>
    <message>
        <source>Carry Edits Over</source>
        <translation>Änderungen übernehmen</translation>
    </message>
    <message>
        <source>Carry Bookmarks Over</source>
        <translation>Marken übernehmen</translation>
    </message>
</context>
<context>
    <name>chromalife::SolverBar</name>
    <message>
        <source>Show generation:</source>
        <translation>Generation zeigen:</translation>
    </message>
    <message>
        <source>The state of the search</source>
        <translation>Der Stand der Suche</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
    <message>
        <source>Close the solver</source>
        <translation>Den Löser schließen</translation>
    </message>
    <message>
        <source>Paint:</source>
        <translation>Malen:</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>Lebend</translation>
    </message>
    <message>
        <source>Paint cells that must be alive in the shown generation</source>
        <translation>Zellen malen, die in der gezeigten Generation leben müssen</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>Tot</translation>
    </message>
    <message>
        <source>Paint cells that must be dead in the shown generation</source>
        <translation>Zellen malen, die in der gezeigten Generation tot sein müssen</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Paint cells that may be either, whatever is drawn there</source>
        <translation>Zellen malen, die beides sein dürfen, was auch immer dort gezeichnet ist</translation>
    </message>
    <message>
        <source>Clear Paint</source>
        <translation>Gemaltes löschen</translation>
    </message>
    <message>
        <source>Take the paint off all generations</source>
        <translation>Das Gemalte aus allen Generationen entfernen</translation>
    </message>
    <message>
        <source>Shown generation</source>
        <translation>Gezeigte Generation</translation>
    </message>
    <message>
        <source>The generation to look at and to paint in. The board’s own is 0.</source>
        <translation>Die Generation zum Ansehen und Malen. Die des Spielfelds ist 0.</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>Zurückgehen</translation>
    </message>
    <message>
        <source>Show the generation that the search is about</source>
        <translation>Die Generation zeigen, für die die Suche gilt</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Stop the search (Esc)</source>
        <translation>Die Suche anhalten (Esc)</translation>
    </message>
    <message>
        <source>Search Again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Widen</source>
        <translation>Erweitern</translation>
    </message>
    <message>
        <source>Search again with more room</source>
        <translation>Mit mehr Platz erneut suchen</translation>
    </message>
    <message>
        <source>Previous result</source>
        <translation>Voriges Ergebnis</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Weiteres</translation>
    </message>
    <message>
        <source>A result that is no earlier one moved, turned or in another phase</source>
        <translation>Ein Ergebnis, das kein früheres ist, auch nicht verschoben, gedreht oder in anderer Phase</translation>
    </message>
    <message>
        <source>Fewer Cells</source>
        <translation>Weniger Zellen</translation>
    </message>
    <message>
        <source>Keep improving until stopped, or until it is proved minimal</source>
        <translation>Weiter verbessern, bis angehalten wird oder es nachweislich minimal ist</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Put the result on the board</source>
        <translation>Das Ergebnis auf das Spielfeld setzen</translation>
    </message>
</context>
<context>
    <name>chromalife::SolverCommands</name>
    <message>
        <source>Complete the &amp;Drawing</source>
        <translation>Zeichnung vervollständigen</translation>
    </message>
    <message>
        <source>Let the solver add cells that make it a still life or an oscillator</source>
        <translation>Der Löser ergänzt Zellen, die daraus ein Stillleben oder einen Oszillator machen</translation>
    </message>
    <message>
        <source>Find a Predecessor</source>
        <translation>Vorgänger suchen</translation>
    </message>
    <message>
        <source>Let the solver search for an earlier pattern that grows into this one</source>
        <translation>Der Löser sucht ein früheres Muster, das zu diesem heranwächst</translation>
    </message>
    <message>
        <source>Find an &amp;Oscillator or Spaceship</source>
        <translation>Oszillator oder Raumschiff suchen</translation>
    </message>
    <message>
        <source>Let the solver search a box for a pattern of any period and speed</source>
        <translation>Der Löser sucht in einem Rahmen ein Muster beliebiger Periode und Geschwindigkeit</translation>
    </message>
    <message>
        <source>This is the first generation. The solver can look for a board that leads to it.</source>
        <translation>Dies ist die erste Generation. Der Löser kann ein Spielfeld suchen, das zu ihr führt.</translation>
    </message>
    <message>
        <source>Find an Earlier Board</source>
        <translation>Früheres Spielfeld suchen</translation>
    </message>
    <message>
        <source>Solver: Accept</source>
        <translation>Löser: Übernehmen</translation>
    </message>
    <message>
        <source>Solver: Another</source>
        <translation>Löser: Weiteres</translation>
    </message>
    <message>
        <source>Solver: Fewer Cells</source>
        <translation>Löser: Weniger Zellen</translation>
    </message>
</context>
<context>
    <name>chromalife::SolverSession</name>
    <message>
        <source>Complete the Drawing</source>
        <translation>Zeichnung vervollständigen</translation>
    </message>
    <message>
        <source>Go Back to a Predecessor</source>
        <translation>Zu einem Vorgänger zurückgehen</translation>
    </message>
    <message>
        <source>Place a Found Pattern</source>
        <translation>Gefundenes Muster setzen</translation>
    </message>
    <message>
        <source>Step forward to see it grow. It gets there at generation %1.</source>
        <translation>Gehen Sie vorwärts, um es wachsen zu sehen. In Generation %1 ist es am Ziel.</translation>
    </message>
    <message>
        <source>Paint for the Solver</source>
        <translation>Für den Löser malen</translation>
    </message>
</context>
<context>
    <name>chromalife::SolverSettings</name>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>Oszillator</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>Raumschiff</translation>
    </message>
    <message>
        <source>Period:</source>
        <translation>Periode:</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>A still life has period 1</source>
        <translation>Ein Stillleben hat die Periode 1</translation>
    </message>
    <message>
        <source>Generations back:</source>
        <translation>Generationen zurück:</translation>
    </message>
    <message>
        <source>Generations back</source>
        <translation>Generationen zurück</translation>
    </message>
    <message>
        <source>Moves:</source>
        <translation>Bewegung:</translation>
    </message>
    <message>
        <source>Cells to the right in a period</source>
        <translation>Zellen nach rechts in einer Periode</translation>
    </message>
    <message>
        <source>Cells down in a period</source>
        <translation>Zellen nach unten in einer Periode</translation>
    </message>
    <message>
        <source>Box:</source>
        <translation>Rahmen:</translation>
    </message>
    <message>
        <source>Width of the box</source>
        <translation>Breite des Rahmens</translation>
    </message>
    <message>
        <source>Height of the box</source>
        <translation>Höhe des Rahmens</translation>
    </message>
    <message>
        <source>Margin:</source>
        <translation>Rand:</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>How far beyond the drawn cells to search</source>
        <translation>Wie weit über die gezeichneten Zellen hinaus gesucht wird</translation>
    </message>
    <message>
        <source>Symmetry of the result</source>
        <translation>Symmetrie des Ergebnisses</translation>
    </message>
    <message>
        <source>Of the first generation, about the middle of the box</source>
        <translation>Der ersten Generation, bezogen auf die Mitte des Rahmens</translation>
    </message>
</context>
<context>
    <name>chromalife::SpeedControl</name>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed. The middle is flat out; beyond it, the run leaps over generations.</source>
        <translation>Tempo. Die Mitte ist volles Tempo; darüber hinaus werden Generationen übersprungen.</translation>
    </message>
    <message>
        <source>Generations in a step</source>
        <translation>Generationen pro Schritt</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
</context>
<context>
    <name>chromalife::StateStrip</name>
    <message>
        <source>State to paint</source>
        <translation>Zu malender Zustand</translation>
    </message>
    <message>
        <source>State %1: %2</source>
        <translation>Zustand %1: %2</translation>
    </message>
</context>
<context>
    <name>chromalife::Swatch</name>
    <message>
        <source>No color</source>
        <translation>Keine Farbe</translation>
    </message>
    <message>
        <source>Choose a Color</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Black is the color of dead cells. Choose any other color.</source>
        <translation>Schwarz ist die Farbe toter Zellen. Wählen Sie eine andere Farbe.</translation>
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
        <translation>Geöffnete Dokumente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>chromalife::TextDialog</name>
    <message>
        <source>Text in Cells</source>
        <translation>Text aus Zellen</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>&amp;Fett</translation>
    </message>
    <message>
        <source>Of a capital letter</source>
        <translation>Eines Großbuchstabens</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;Text:</translation>
    </message>
    <message>
        <source>&amp;Font:</source>
        <translation>&amp;Schrift:</translation>
    </message>
    <message>
        <source>&amp;Height in cells:</source>
        <translation>&amp;Höhe in Zellen:</translation>
    </message>
    <message>
        <source>Sample:</source>
        <translation>Beispiel:</translation>
    </message>
    <message>
        <source>That takes too many cells. Make it shorter or lower.</source>
        <translation>Das braucht zu viele Zellen. Machen Sie den Text kürzer oder niedriger.</translation>
    </message>
    <message>
        <source>Type some text. Shift+Enter starts a new line.</source>
        <translation>Geben Sie einen Text ein. Umschalt+Eingabe beginnt eine neue Zeile.</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 Zellen</translation>
    </message>
    <message>
        <source>%1 × %2 cells. The board will be enlarged to hold them.</source>
        <translation>%1 × %2 Zellen. Das Spielfeld wird dafür vergrößert.</translation>
    </message>
</context>
<context>
    <name>chromalife::ToolCommands</name>
    <message>
        <source>Larger &amp;Brush</source>
        <translation>&amp;Größerer Pinsel</translation>
    </message>
    <message>
        <source>Smaller Br&amp;ush</source>
        <translation>&amp;Kleinerer Pinsel</translation>
    </message>
    <message>
        <source>&amp;Keyboard Cursor</source>
        <translation>&amp;Tastaturcursor</translation>
    </message>
    <message>
        <source>Click a&amp;t the Cursor</source>
        <translation>Linksklick am C&amp;ursor</translation>
    </message>
    <message>
        <source>Ri&amp;ght-Click at the Cursor</source>
        <translation>Rec&amp;htsklick am Cursor</translation>
    </message>
    <message>
        <source>Start or End a &amp;Drag at the Cursor</source>
        <translation>&amp;Ziehen am Cursor beginnen oder beenden</translation>
    </message>
    <message>
        <source>Text in Cells…</source>
        <translation>Text aus Zellen…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Color or State</source>
        <translation>Nächste Farbe oder nächster Zustand</translation>
    </message>
    <message>
        <source>Pre&amp;vious Color or State</source>
        <translation>&amp;Vorige Farbe oder voriger Zustand</translation>
    </message>
    <message>
        <source>Enlarge the Board</source>
        <translation>Spielfeld vergrößern</translation>
    </message>
</context>
<context>
    <name>chromalife::ToolHint</name>
    <message>
        <source>Arrows move the cursor. D clicks, Shift+D right-clicks, V starts and ends a drag. Esc leaves.</source>
        <translation>Pfeile bewegen den Cursor. D klickt, Umschalt+D klickt rechts, V beginnt/beendet Ziehen. Esc: Ende.</translation>
    </message>
    <message>
        <source>Left turns cells on or off, right erases.</source>
        <translation>Links schaltet Zellen ein oder aus, rechts radiert.</translation>
    </message>
</context>
<context>
    <name>chromalife::ToolOptionsBar</name>
    <message>
        <source>Tool options</source>
        <translation>Werkzeugoptionen</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Pinselgröße</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>Größe:</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Gefüllt</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>Stamp mode</source>
        <translation>Stempelmodus</translation>
    </message>
</context>
<context>
    <name>chromalife::ViewCommands</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>&amp;Einpassen</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>&amp;Auswahl einpassen</translation>
    </message>
    <message>
        <source>Fo&amp;llow the Pattern</source>
        <translation>Dem Muster &amp;folgen</translation>
    </message>
    <message>
        <source>Go to &amp;Cell…</source>
        <translation>Gehe zu &amp;Zelle…</translation>
    </message>
    <message>
        <source>&amp;Grid Lines</source>
        <translation>Gitterlinien</translation>
    </message>
    <message>
        <source>&amp;Paper Style</source>
        <translation>&amp;Papierstil</translation>
    </message>
    <message>
        <source>Fading &amp;Trails</source>
        <translation>Verblassende Spuren</translation>
    </message>
    <message>
        <source>&amp;Explain the Cell Under the Pointer</source>
        <translation>Zelle unter dem &amp;Mauszeiger erklären</translation>
    </message>
    <message>
        <source>La&amp;bels</source>
        <translation>Be&amp;schriftungen</translation>
    </message>
</context>
<context>
    <name>chromalife::Workspace</name>
    <message>
        <source>This is a new, untitled document. “%1” stays as it was in its own tab.</source>
        <translation>Dies ist ein neues, unbenanntes Dokument. „%1“ bleibt unverändert in seinem eigenen Tab.</translation>
    </message>
</context>
<context>
    <name>chromalife::WorkspaceCommands</name>
    <message>
        <source>&amp;Next Tab</source>
        <translation>&amp;Nächster Tab</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>&amp;Voriger Tab</translation>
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
        <source>Move the &amp;Focus</source>
        <translation>F&amp;okus wechseln</translation>
    </message>
    <message>
        <source>Stop or Cancel</source>
        <translation>Anhalten oder abbrechen</translation>
    </message>
</context>
<context>
    <name>chromalife::WrongCellBrowser</name>
    <message>
        <source>&amp;Previous Wrong Cell</source>
        <translation>&amp;Vorige falsche Zelle</translation>
    </message>
    <message>
        <source>&amp;Next Wrong Cell</source>
        <translation>&amp;Nächste falsche Zelle</translation>
    </message>
    <message>
        <source>&amp;Generation:</source>
        <translation>&amp;Generation:</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>Generation</translation>
    </message>
    <message>
        <source>Generation %L1, as printed</source>
        <translation>Generation %L1, wie ausgegeben</translation>
    </message>
    <message>
        <source>Generation %L1, as it should be</source>
        <translation>Generation %L1, wie sie sein sollte</translation>
    </message>
    <message>
        <source>This board follows from the one before.</source>
        <translation>Dieses Spielfeld folgt aus dem vorigen.</translation>
    </message>
    <message>
        <source>%1 (wrong cell %L2 of %L3 on this board)</source>
        <translation>%1 (falsche Zelle %L2 von %L3 auf diesem Spielfeld)</translation>
    </message>
</context>
<context>
    <name>chromalife::cli::AnalysisCommand</name>
    <message>
        <source>Print the result as JSON</source>
        <translation>Das Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>Give up after N generations, however much work they take</source>
        <translation>Nach N Generationen aufgeben, egal wie aufwendig sie sind</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>An editor and pattern workbench for Conway’s Game of Life in color.</source>
        <translation>Ein Editor und Musterlabor für Conways Spiel des Lebens in Farbe.</translation>
    </message>
    <message>
        <source>Patterns, projects or pictures to open.</source>
        <translation>Zu öffnende Muster, Projekte oder Bilder.</translation>
    </message>
</context>
</TS>
