<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en_US">
<context>
    <name>AnalysisText</name>
    <message numerus="yes">
        <source>%Ln blocks</source>
        <translation>
            <numerusform>%Ln block</numerusform>
            <numerusform>%Ln blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln beehives</source>
        <translation>
            <numerusform>%Ln beehive</numerusform>
            <numerusform>%Ln beehives</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln loaves</source>
        <translation>
            <numerusform>%Ln loaf</numerusform>
            <numerusform>%Ln loaves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln boats</source>
        <translation>
            <numerusform>%Ln boat</numerusform>
            <numerusform>%Ln boats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ships</source>
        <translation>
            <numerusform>%Ln ship</numerusform>
            <numerusform>%Ln ships</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln tubs</source>
        <translation>
            <numerusform>%Ln tub</numerusform>
            <numerusform>%Ln tubs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ponds</source>
        <translation>
            <numerusform>%Ln pond</numerusform>
            <numerusform>%Ln ponds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln barges</source>
        <translation>
            <numerusform>%Ln barge</numerusform>
            <numerusform>%Ln barges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln long boats</source>
        <translation>
            <numerusform>%Ln long boat</numerusform>
            <numerusform>%Ln long boats</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mangoes</source>
        <translation>
            <numerusform>%Ln mango</numerusform>
            <numerusform>%Ln mangoes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln eaters</source>
        <translation>
            <numerusform>%Ln eater</numerusform>
            <numerusform>%Ln eaters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ship-ties</source>
        <translation>
            <numerusform>%Ln ship-tie</numerusform>
            <numerusform>%Ln ship-ties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln half-bakeries</source>
        <translation>
            <numerusform>%Ln half-bakery</numerusform>
            <numerusform>%Ln half-bakeries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln blinkers</source>
        <translation>
            <numerusform>%Ln blinker</numerusform>
            <numerusform>%Ln blinkers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln toads</source>
        <translation>
            <numerusform>%Ln toad</numerusform>
            <numerusform>%Ln toads</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln beacons</source>
        <translation>
            <numerusform>%Ln beacon</numerusform>
            <numerusform>%Ln beacons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pulsars</source>
        <translation>
            <numerusform>%Ln pulsar</numerusform>
            <numerusform>%Ln pulsars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pentadecathlons</source>
        <translation>
            <numerusform>%Ln pentadecathlon</numerusform>
            <numerusform>%Ln pentadecathlons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln gliders</source>
        <translation>
            <numerusform>%Ln glider</numerusform>
            <numerusform>%Ln gliders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lightweight spaceships</source>
        <translation>
            <numerusform>%Ln lightweight spaceship</numerusform>
            <numerusform>%Ln lightweight spaceships</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln middleweight spaceships</source>
        <translation>
            <numerusform>%Ln middleweight spaceship</numerusform>
            <numerusform>%Ln middleweight spaceships</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln heavyweight spaceships</source>
        <translation>
            <numerusform>%Ln heavyweight spaceship</numerusform>
            <numerusform>%Ln heavyweight spaceships</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln others</source>
        <translation>
            <numerusform>%Ln other</numerusform>
            <numerusform>%Ln others</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomeworkText</name>
    <message numerus="yes">
        <source>It was alive and had %n live neighbor(s), so it should survive.</source>
        <translation>
            <numerusform>It was alive and had %n live neighbor, so it should survive.</numerusform>
            <numerusform>It was alive and had %n live neighbors, so it should survive.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was alive and had %n live neighbor(s), so it should die.</source>
        <translation>
            <numerusform>It was alive and had %n live neighbor, so it should die.</numerusform>
            <numerusform>It was alive and had %n live neighbors, so it should die.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was dead and had %n live neighbor(s), so it should be born.</source>
        <translation>
            <numerusform>It was dead and had %n live neighbor, so it should be born.</numerusform>
            <numerusform>It was dead and had %n live neighbors, so it should be born.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was dead and had %n live neighbor(s), so it should stay dead.</source>
        <translation>
            <numerusform>It was dead and had %n live neighbor, so it should stay dead.</numerusform>
            <numerusform>It was dead and had %n live neighbors, so it should stay dead.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LibraryItem</name>
    <message numerus="yes">
        <source>Lives %Ln generations</source>
        <translation>
            <numerusform>Lives %Ln generation</numerusform>
            <numerusform>Lives %Ln generations</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemoryBudget</name>
    <message numerus="yes">
        <source>To stay within the memory limit, the oldest %Ln step(s) can no longer be undone. The limit is set in Preferences.</source>
        <translation>
            <numerusform>To stay within the memory limit, %Ln step, the oldest, can no longer be undone. The limit is set in Preferences.</numerusform>
            <numerusform>To stay within the memory limit, the oldest %Ln steps can no longer be undone. The limit is set in Preferences.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Speed</name>
    <message numerus="yes">
        <source>%Ln gen/s</source>
        <comment>generations a second</comment>
        <translation>
            <numerusform>%Ln gen/s</numerusform>
            <numerusform>%Ln gen/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <comment>steps a second</comment>
        <translation>
            <numerusform>%Ln step/s</numerusform>
            <numerusform>%Ln steps/s</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%Ln cells lay outside the grid and were dropped.</source>
        <translation>
            <numerusform>%Ln cell lay outside the grid and was dropped.</numerusform>
            <numerusform>%Ln cells lay outside the grid and were dropped.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chromalife::Autosaver</name>
    <message numerus="yes">
        <source>• and %Ln more</source>
        <translation>
            <numerusform>• and %Ln more</numerusform>
            <numerusform>• and %Ln more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chromalife::BranchModel</name>
    <message numerus="yes">
        <source>%Ln cell(s) differ</source>
        <translation>
            <numerusform>%Ln cell differs</numerusform>
            <numerusform>%Ln cells differ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edit(s)</source>
        <translation>
            <numerusform>%Ln edit</numerusform>
            <numerusform>%Ln edits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chromalife::CollisionExplorer</name>
    <message numerus="yes">
        <source>%Ln collisions</source>
        <translation>
            <numerusform>%Ln collision</numerusform>
            <numerusform>%Ln collisions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln collisions were tried.</source>
        <translation>
            <numerusform>Only %Ln collision was tried.</numerusform>
            <numerusform>Only the first %Ln collisions were tried.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chromalife::ExportDialog</name>
    <message numerus="yes">
        <source>Generations %1 to %2 in %Ln frame(s).</source>
        <translation>
            <numerusform>Generations %1 to %2 in %Ln frame.</numerusform>
            <numerusform>Generations %1 to %2 in %Ln frames.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The preview shows only the first %Ln frame(s).</source>
        <translation>
            <numerusform>The preview shows only %Ln frame.</numerusform>
            <numerusform>The preview shows only the first %Ln frames.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>chromalife::LivePreview</name>
    <message numerus="yes">
        <source>Outlines: %Ln generation(s) on</source>
        <translation>
            <numerusform>Outlines: %Ln generation on</numerusform>
            <numerusform>Outlines: %Ln generations on</numerusform>
        </translation>
    </message>
</context>
</TS>
