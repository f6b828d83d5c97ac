<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>ActionSearch</name>
    <message>
        <source>Search for a command</source>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Search commands and shortcuts…</source>
        <translation>Befehle und Tastenkürzel suchen…</translation>
    </message>
    <message>
        <source>About Tidewright</source>
        <translation>Über Tidewright</translation>
    </message>
    <message>
        <source>An editor for real-time water scenes, under the MIT licence. Its German and Spanish are model-translated.</source>
        <translation>Ein Editor für Wasserszenen in Echtzeit, unter der MIT-Lizenz. Die deutschen und spanischen Texte sind von einem Modell übersetzt.</translation>
    </message>
    <message>
        <source>Drawing with %1</source>
        <translation>Gezeichnet wird mit %1</translation>
    </message>
</context>
<context>
    <name>BackgroundJob</name>
    <message>
        <source>Nothing was written.</source>
        <translation>Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird beendet…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>In Arbeit…</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>%1 could not be finished.</source>
        <translation>%1 konnte nicht fertiggestellt werden.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
</context>
<context>
    <name>BlastTool</name>
    <message>
        <source>Click to set off a blast, or Shift-click to dig a crater too. [ and ] change the radius.</source>
        <translation>Ein Klick sprengt, Umschalt-Klick gräbt auch einen Krater. [ und ] ändern den Radius.</translation>
    </message>
</context>
<context>
    <name>BoxTool</name>
    <message>
        <source>3D box</source>
        <translation>3D-Kasten</translation>
    </message>
    <message>
        <source>Drag over the water of a pond, where it is to splash and break in 3D.</source>
        <translation>Über das Wasser eines Teichs ziehen, wo es in 3D spritzen und brechen soll.</translation>
    </message>
    <message>
        <source>A 3D box lies within a pond. Choose that solver for the domain first.</source>
        <translation>Ein 3D-Kasten liegt in einem Teich. Zuerst diesen Löser für die Domäne wählen.</translation>
    </message>
</context>
<context>
    <name>Cameras</name>
    <message>
        <source>Move the camera to the view</source>
        <translation>Kamera auf die Ansicht setzen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Look through the camera</source>
        <translation>Durch die Kamera sehen</translation>
    </message>
    <message>
        <source>Lock the camera to the view</source>
        <translation>Kamera an die Ansicht koppeln</translation>
    </message>
    <message>
        <source>locked to the view</source>
        <translation>an die Ansicht gekoppelt</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>%1 has no flow and no velocity, so it adds no water.</source>
        <translation>%1 hat weder Durchfluss noch Geschwindigkeit und fügt daher kein Wasser hinzu.</translation>
    </message>
    <message>
        <source>%1 is buried in %2, so it does nothing.</source>
        <translation>%1 steckt in %2 und bewirkt daher nichts.</translation>
    </message>
    <message>
        <source>%1 is outside every domain, so it does nothing.</source>
        <translation>%1 liegt außerhalb aller Domänen und bewirkt daher nichts.</translation>
    </message>
    <message>
        <source>%1 never appears: it stops before it starts, or starts after the scene ends.</source>
        <translation>%1 erscheint nie: Das Ende liegt vor dem Beginn, oder der Beginn nach dem Ende der Szene.</translation>
    </message>
    <message>
        <source>%1 stays dry: the scene has no water and no inflow with a flow.</source>
        <translation>%1 bleibt trocken: Die Szene hat weder Wasser noch einen Zufluss mit Durchfluss.</translation>
    </message>
    <message>
        <source>A 3D liquid with a free surface.</source>
        <translation>Eine 3D-Flüssigkeit mit freier Oberfläche.</translation>
    </message>
    <message>
        <source>A boat lofted from cross-sections, bow toward +x.</source>
        <translation>Ein aus Spanten gestraktes Boot, mit dem Bug nach +x.</translation>
    </message>
    <message>
        <source>A light that swings from side to side and pulls on the water.</source>
        <translation>Ein Licht, das hin und her schwingt und das Wasser anzieht.</translation>
    </message>
    <message>
        <source>A parabola is still at the edges, and has the velocity as its mean.</source>
        <translation>Eine Parabel ruht an den Rändern und hat die Geschwindigkeit als Mittelwert.</translation>
    </message>
    <message>
        <source>A rock of split slate, grown in its box from a seed.</source>
        <translation>Ein Fels aus gespaltenem Schiefer, der aus einem Startwert in seinem Quader wächst.</translation>
    </message>
    <message>
        <source>A solid. It holds water however thin it is, and pushes it when it moves.</source>
        <translation>Ein Festkörper. Er hält Wasser, so dünn er auch ist, und schiebt es, wenn er sich bewegt.</translation>
    </message>
    <message>
        <source>A steady acceleration in world axes, as in a car. It does not move the tank.</source>
        <translation>Eine stetige Beschleunigung in Weltachsen, wie im Auto. Sie bewegt das Becken nicht.</translation>
    </message>
    <message>
        <source>A tilt-shift lens blurs what is far from the tank, which makes it look small.</source>
        <translation>Ein Tilt-Shift-Objektiv zeichnet weich, was fern vom Becken liegt, sodass es klein wirkt.</translation>
    </message>
    <message>
        <source>A view for rendering. It stays where it is when the tank moves.</source>
        <translation>Eine Ansicht zum Rendern. Sie bleibt stehen, wenn sich das Becken bewegt.</translation>
    </message>
    <message>
        <source>About fixed x, then y, then z.</source>
        <translation>Um die feste x-, dann y-, dann z-Achse.</translation>
    </message>
    <message>
        <source>About the middle of the first domain: fixed x, then y, then z.</source>
        <translation>Um die Mitte der ersten Domäne: feste x-, dann y-, dann z-Achse.</translation>
    </message>
    <message>
        <source>Accelerates the water inside it.</source>
        <translation>Beschleunigt das Wasser in ihrem Inneren.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Across the shorter side of the picture.</source>
        <translation>Über die kürzere Seite des Bildes.</translation>
    </message>
    <message>
        <source>At 0 it shines from the front, and at 90 from the right.</source>
        <translation>Bei 0 scheint sie von vorn, bei 90 von rechts.</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>Attraktor</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Unschärfe</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Fels</translation>
    </message>
    <message>
        <source>Bow rake</source>
        <translation>Stevenfall</translation>
    </message>
    <message>
        <source>Brush strokes along the flow, or a smooth surface that bends the light.</source>
        <translation>Pinselstriche entlang der Strömung oder eine glatte Oberfläche, die das Licht bricht.</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Schanzkleid</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Zellgröße</translation>
    </message>
    <message>
        <source>Clefts</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>Dammbruch</translation>
    </message>
    <message>
        <source>Deckhouse</source>
        <translation>Deckshaus</translation>
    </message>
    <message>
        <source>Deep colour</source>
        <translation>Farbe tief</translation>
    </message>
    <message>
        <source>Depth and level are along the vertical through it, volume and front within its shape, and the others at its position.</source>
        <translation>Tiefe und Pegel gelten entlang der Senkrechten, Volumen und Front innerhalb der Form, die übrigen an der Position.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Each number grows a different rock.</source>
        <translation>Jede Zahl ergibt einen anderen Fels.</translation>
    </message>
    <message>
        <source>Empty tank</source>
        <translation>Leeres Becken</translation>
    </message>
    <message>
        <source>Facets</source>
        <translation>Facetten</translation>
    </message>
    <message>
        <source>Fast water in a custom palette.</source>
        <translation>Schnelles Wasser in einer eigenen Palette.</translation>
    </message>
    <message>
        <source>Few give a blocky rock, and many a rounder one.</source>
        <translation>Wenige ergeben einen kantigen Fels, viele einen runderen.</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Bildwinkel</translation>
    </message>
    <message>
        <source>Fills its shape, less the solids, when it starts.</source>
        <translation>Füllt zu Beginn seine Form, abzüglich der Festkörper.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Durchfluss</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>Schaum</translation>
    </message>
    <message>
        <source>Foam colour</source>
        <translation>Schaumfarbe</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Springbrunnen</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>Frames in a second. Fast water splits each into substeps.</source>
        <translation>Bilder pro Sekunde. Schnelles Wasser teilt jedes in Teilschritte.</translation>
    </message>
    <message>
        <source>From its position to the far end of its swing. It starts at the opposite end.</source>
        <translation>Von der Position bis zum fernen Ende des Ausschlags. Es beginnt am anderen Ende.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Half cross-sections from stern to bow, each from keel to sheer.</source>
        <translation>Halbe Spanten vom Heck zum Bug, jeweils vom Kiel zum Deckssprung.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Holds a velocity inside it, and adds water.</source>
        <translation>Hält in seinem Inneren eine Geschwindigkeit und fügt Wasser hinzu.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Honig</translation>
    </message>
    <message>
        <source>How far below the sheer the deck lies, in depths of the hull. At 1 the boat is open.</source>
        <translation>Wie weit das Deck unter dem Sprung liegt, in Rumpftiefen. Bei 1 ist das Boot offen.</translation>
    </message>
    <message>
        <source>How far it leans over, in a direction that the seed picks.</source>
        <translation>Wie weit er sich neigt; die Richtung wählt der Startwert.</translation>
    </message>
    <message>
        <source>How far the bow overhangs.</source>
        <translation>Wie weit der Bug überhängt.</translation>
    </message>
    <message>
        <source>How far the layers stand out from one another.</source>
        <translation>Wie weit die Schichten gegeneinander vorspringen.</translation>
    </message>
    <message>
        <source>How far the mast leans astern.</source>
        <translation>Wie weit sich der Mast nach achtern neigt.</translation>
    </message>
    <message>
        <source>How far the tank has slid. Speeding up pushes the water back.</source>
        <translation>Wie weit das Becken verschoben ist. Beschleunigen drückt das Wasser zurück.</translation>
    </message>
    <message>
        <source>How it moves when it appears.</source>
        <translation>Wie es sich bewegt, wenn es erscheint.</translation>
    </message>
    <message>
        <source>How long the scene runs.</source>
        <translation>Wie lange die Szene läuft.</translation>
    </message>
    <message>
        <source>How much of the paint has flaked away.</source>
        <translation>Wie viel Lack abgeblättert ist.</translation>
    </message>
    <message>
        <source>How much of what faces up is mossy.</source>
        <translation>Wie viel der nach oben weisenden Flächen bemoost ist.</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Rumpf</translation>
    </message>
    <message>
        <source>Inflow</source>
        <translation>Zufluss</translation>
    </message>
    <message>
        <source>It cannot be picked or moved in the viewport.</source>
        <translation>Lässt sich in der Ansicht weder wählen noch bewegen.</translation>
    </message>
    <message>
        <source>It is not drawn, but still acts on the water.</source>
        <translation>Wird nicht gezeichnet, wirkt aber weiter auf das Wasser.</translation>
    </message>
    <message>
        <source>Its height in depths of the hull, or 0 for none.</source>
        <translation>Die Höhe in Rumpftiefen, oder 0 für keine.</translation>
    </message>
    <message>
        <source>Its pull, the same at any distance. A negative one repels.</source>
        <translation>Die Anziehung, in jeder Entfernung gleich. Eine negative stößt ab.</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Ledge depth</source>
        <translation>Simstiefe</translation>
    </message>
    <message>
        <source>Ledges</source>
        <translation>Simse</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Flüssigkeit</translation>
    </message>
    <message>
        <source>Liveliness</source>
        <translation>Lebhaftigkeit</translation>
    </message>
    <message>
        <source>Lively, shallow water in a custom palette.</source>
        <translation>Bewegtes, flaches Wasser in einer eigenen Palette.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Blickpunkt</translation>
    </message>
    <message>
        <source>Mast</source>
        <translation>Mast</translation>
    </message>
    <message>
        <source>Mast lean</source>
        <translation>Mastfall</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Measures the water in every frame.</source>
        <translation>Misst das Wasser in jedem Bild.</translation>
    </message>
    <message>
        <source>Missing posts</source>
        <translation>Fehlende Stützen</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Moos</translation>
    </message>
    <message>
        <source>Moss colour</source>
        <translation>Moosfarbe</translation>
    </message>
    <message>
        <source>Multiplies the darkening of the corners.</source>
        <translation>Faktor für die Abdunklung der Ecken.</translation>
    </message>
    <message>
        <source>Multiplies the lens&apos;s blur.</source>
        <translation>Faktor für die Unschärfe des Objektivs.</translation>
    </message>
    <message>
        <source>Multiplies the lens&apos;s saturation.</source>
        <translation>Faktor für die Sättigung des Objektivs.</translation>
    </message>
    <message>
        <source>Multiplies the sunlight.</source>
        <translation>Faktor für das Sonnenlicht.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Of the light. The pull fades to nothing within a few of these.</source>
        <translation>Des Lichts. Innerhalb weniger Radien klingt die Anziehung ab.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Öffnung</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Ursprung</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Picks the missing posts and the patches of rust.</source>
        <translation>Wählt die fehlenden Stützen und die Rostflecken.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Railing</source>
        <translation>Reling</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Rounded to whole cells.</source>
        <translation>Auf ganze Zellen gerundet.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Rost</translation>
    </message>
    <message>
        <source>Rust colour</source>
        <translation>Rostfarbe</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Sättigung</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Spanten</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Settings of the whole scene.</source>
        <translation>Einstellungen der ganzen Szene.</translation>
    </message>
    <message>
        <source>Shallow colour</source>
        <translation>Farbe flach</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Slow, deep water in a custom palette.</source>
        <translation>Langsames, tiefes Wasser in einer eigenen Palette.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Splits that run down from the top.</source>
        <translation>Risse, die von oben herablaufen.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Stroke size</source>
        <translation>Strichgröße</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Striche</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Sun elevation</source>
        <translation>Sonnenhöhe</translation>
    </message>
    <message>
        <source>Sun heading</source>
        <translation>Sonnenrichtung</translation>
    </message>
    <message>
        <source>Sun strength</source>
        <translation>Sonnenstärke</translation>
    </message>
    <message>
        <source>Surface velocity</source>
        <translation>Bandtempo</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Ausschlag</translation>
    </message>
    <message>
        <source>Tank motion</source>
        <translation>Beckenbewegung</translation>
    </message>
    <message>
        <source>The box that it fills.</source>
        <translation>Der Quader, der ausgefüllt wird.</translation>
    </message>
    <message>
        <source>The colour of its surface.</source>
        <translation>Die Farbe der Oberfläche.</translation>
    </message>
    <message>
        <source>The colour of the light.</source>
        <translation>Die Farbe des Lichts.</translation>
    </message>
    <message>
        <source>The colour of the moss.</source>
        <translation>Die Farbe des Mooses.</translation>
    </message>
    <message>
        <source>The colour of the paint.</source>
        <translation>Die Farbe des Lacks.</translation>
    </message>
    <message>
        <source>The colour of the stone.</source>
        <translation>Die Farbe des Steins.</translation>
    </message>
    <message>
        <source>The colour under the paint.</source>
        <translation>Die Farbe unter dem Lack.</translation>
    </message>
    <message>
        <source>The colours of the sun, the sky and the room.</source>
        <translation>Die Farben von Sonne, Himmel und Raum.</translation>
    </message>
    <message>
        <source>The colours of the water. A custom palette takes the three below.</source>
        <translation>Die Farben des Wassers. Eine eigene Palette nimmt die drei darunter.</translation>
    </message>
    <message>
        <source>The corner with the least x, y and z.</source>
        <translation>Die Ecke mit dem kleinsten x, y und z.</translation>
    </message>
    <message>
        <source>The frame in which the whole scene stands.</source>
        <translation>Das Bezugssystem, in dem die ganze Szene steht.</translation>
    </message>
    <message>
        <source>The paint of a painted shape, in metres from the object&apos;s position.</source>
        <translation>Die Striche einer gemalten Form, in Metern ab der Position des Objekts.</translation>
    </message>
    <message>
        <source>The pull straight down in the world.</source>
        <translation>Der Zug senkrecht nach unten in der Welt.</translation>
    </message>
    <message>
        <source>The scene&apos;s title.</source>
        <translation>Der Titel der Szene.</translation>
    </message>
    <message>
        <source>The share of FLIP against PIC in each 1/60 s. More is splashier, and less is calmer.</source>
        <translation>Der Anteil von FLIP gegenüber PIC je 1/60 s. Mehr spritzt stärker, weniger ist ruhiger.</translation>
    </message>
    <message>
        <source>The share of the railing&apos;s posts that are gone.</source>
        <translation>Der Anteil der Relingstützen, die fehlen.</translation>
    </message>
    <message>
        <source>The size of the brush, on water and solids alike.</source>
        <translation>Die Größe des Pinsels, für Wasser wie für Festkörper.</translation>
    </message>
    <message>
        <source>The steps between its layers.</source>
        <translation>Die Stufen zwischen den Schichten.</translation>
    </message>
    <message>
        <source>The surface slides like a belt, and drags a viscous liquid along.</source>
        <translation>Die Oberfläche läuft wie ein Förderband und nimmt eine zähe Flüssigkeit mit.</translation>
    </message>
    <message>
        <source>The time from far left to far right and back.</source>
        <translation>Die Zeit von ganz links nach ganz rechts und zurück.</translation>
    </message>
    <message>
        <source>The water that it adds, until the domain is full. With none it is a pump.</source>
        <translation>Das Wasser, das hinzukommt, bis die Domäne voll ist. Ohne ist es eine Pumpe.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>Vignette</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Viskosität</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Wände</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Water is 0.000001, olive oil 0.0001 and honey 0.007.</source>
        <translation>Wasser hat 0,000001, Olivenöl 0,0001 und Honig 0,007.</translation>
    </message>
    <message>
        <source>Water style</source>
        <translation>Wasserstil</translation>
    </message>
    <message>
        <source>Wheelhouse</source>
        <translation>Steuerhaus</translation>
    </message>
    <message>
        <source>When it appears.</source>
        <translation>Wann es erscheint.</translation>
    </message>
    <message>
        <source>When it goes.</source>
        <translation>Wann es verschwindet.</translation>
    </message>
    <message>
        <source>Whether the liquid slides along the sides and solids, or clings to them.</source>
        <translation>Ob die Flüssigkeit an Seiten und Festkörpern entlanggleitet oder haftet.</translation>
    </message>
    <message>
        <source>Wreck</source>
        <translation>Wrack</translation>
    </message>
    <message>
        <source>afternoon</source>
        <translation>Nachmittag</translation>
    </message>
    <message>
        <source>box</source>
        <translation>Quader</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>klar</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>eigene</translation>
    </message>
    <message>
        <source>cylinder</source>
        <translation>Zylinder</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>dusk</source>
        <translation>Dämmerung</translation>
    </message>
    <message>
        <source>front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>gentle</source>
        <translation>sanft</translation>
    </message>
    <message>
        <source>ink</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>lagoon</source>
        <translation>Lagune</translation>
    </message>
    <message>
        <source>level</source>
        <translation>Pegel</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>miniature</source>
        <translation>Miniatur</translation>
    </message>
    <message>
        <source>night</source>
        <translation>Nacht</translation>
    </message>
    <message>
        <source>no-slip</source>
        <translation>haftend</translation>
    </message>
    <message>
        <source>noon</source>
        <translation>Mittag</translation>
    </message>
    <message>
        <source>ocean</source>
        <translation>Ozean</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>gemalt</translation>
    </message>
    <message>
        <source>parabolic</source>
        <translation>parabolisch</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>schlicht</translation>
    </message>
    <message>
        <source>pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>slip</source>
        <translation>gleitend</translation>
    </message>
    <message>
        <source>smooth</source>
        <translation>weich</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>spline</source>
        <translation>Spline</translation>
    </message>
    <message>
        <source>step</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>storm</source>
        <translation>Sturm</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>gleichmäßig</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>%1 blows into a sealed room of %2, so the fluid has nowhere to go; add an opening.</source>
        <translation>%1 bläst in einen geschlossenen Raum von %2, sodass das Fluid nirgends hinkann; fügen Sie eine Öffnung hinzu.</translation>
    </message>
    <message>
        <source>%1 does nothing: the solver of %2 has no use for it.</source>
        <translation>%1 bewirkt nichts: Der Löser von %2 kann damit nichts anfangen.</translation>
    </message>
    <message>
        <source>%1 holds too much fluid to run in real time on two cores; a larger cell is faster.</source>
        <translation>%1 enthält zu viel Fluid für Echtzeit auf zwei Kernen; eine größere Zelle ist schneller.</translation>
    </message>
    <message>
        <source>2D liquid</source>
        <translation>2D-Flüssigkeit</translation>
    </message>
    <message>
        <source>A 2D fluid that fills the upright slice through the domain&apos;s middle, and carries dye.</source>
        <translation>Ein 2D-Fluid, das den senkrechten Schnitt durch die Mitte des Gebiets füllt und Farbstoff trägt.</translation>
    </message>
    <message>
        <source>A hand that stirs ink or carries a liquid along its position&apos;s track. Stirring with Record on makes one.</source>
        <translation>Eine Hand, die entlang ihrer Positionsspur Tinte rührt oder Flüssigkeit trägt. Rühren bei laufender Aufnahme erzeugt eine.</translation>
    </message>
    <message>
        <source>A lighter liquid floats on a heavier one.</source>
        <translation>Eine leichtere Flüssigkeit schwimmt auf einer schwereren.</translation>
    </message>
    <message>
        <source>Added to the domain&apos;s. With no-slip walls a thick liquid clings to them too.</source>
        <translation>Kommt zu der des Gebiets hinzu. Bei haftenden Wänden klebt eine zähe Flüssigkeit auch an ihnen.</translation>
    </message>
    <message>
        <source>At 1, dye falls to about a third in a second.</source>
        <translation>Bei 1 sinkt der Farbstoff in einer Sekunde auf etwa ein Drittel.</translation>
    </message>
    <message>
        <source>Colours add up like light where they meet.</source>
        <translation>Wo Farben zusammentreffen, addieren sie sich wie Licht.</translation>
    </message>
    <message>
        <source>Colours that glow on black, or plain grey smoke.</source>
        <translation>Farben, die auf Schwarz leuchten, oder schlichter grauer Rauch.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Dichte</translation>
    </message>
    <message>
        <source>Diffusion</source>
        <translation>Diffusion</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>Elastizität</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Verblassen</translation>
    </message>
    <message>
        <source>Greyscale smoke</source>
        <translation>Grauer Rauch</translation>
    </message>
    <message>
        <source>Halving it gives twice the detail for about twelve times the work, or six in 2D.</source>
        <translation>Halbieren bringt doppelte Details für etwa die zwölffache Arbeit, in 2D die sechsfache.</translation>
    </message>
    <message>
        <source>How fast dye spreads through still fluid.</source>
        <translation>Wie schnell sich Farbstoff in ruhendem Fluid ausbreitet.</translation>
    </message>
    <message>
        <source>How firmly it springs back from a quick stretch. Under a slow one it flows.</source>
        <translation>Wie kräftig sie nach schnellem Dehnen zurückfedert. Bei langsamem fließt sie.</translation>
    </message>
    <message>
        <source>How many times over it adds its colour in a second.</source>
        <translation>Wie oft pro Sekunde die Farbe hinzugefügt wird.</translation>
    </message>
    <message>
        <source>Injects dye into the fluid of an ink domain.</source>
        <translation>Gibt Farbstoff in das Fluid eines Tintengebiets.</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Ink style</source>
        <translation>Tintenstil</translation>
    </message>
    <message>
        <source>Left at water&apos;s colour, it follows the scene&apos;s palette.</source>
        <translation>Bleibt es bei der Farbe von Wasser, folgt sie der Palette der Szene.</translation>
    </message>
    <message>
        <source>Liquids of several materials with a free surface, in the upright slice through the domain&apos;s middle.</source>
        <translation>Flüssigkeiten aus mehreren Materialien mit freier Oberfläche, im senkrechten Schnitt durch die Mitte des Gebiets.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Oil and water</source>
        <translation>Öl und Wasser</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>Eingießen</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Schleim</translation>
    </message>
    <message>
        <source>Sparkle</source>
        <translation>Funkeln</translation>
    </message>
    <message>
        <source>Spins up small vortices. It is not physical, but looks lively from about 5.</source>
        <translation>Facht kleine Wirbel an. Das ist nicht physikalisch, wirkt aber ab etwa 5 lebendig.</translation>
    </message>
    <message>
        <source>Stir</source>
        <translation>Rühren</translation>
    </message>
    <message>
        <source>The brightness of the specks that glowing ink carries.</source>
        <translation>Die Helligkeit der Teilchen, die leuchtende Tinte mitführt.</translation>
    </message>
    <message>
        <source>The dye that it drops in ink.</source>
        <translation>Der Farbstoff, den sie in Tinte abgibt.</translation>
    </message>
    <message>
        <source>The outside world: a liquid drains away, and ink passes both ways.</source>
        <translation>Die Außenwelt: Flüssigkeit fließt ab, Tinte strömt in beide Richtungen.</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Tunnel</translation>
    </message>
    <message>
        <source>Vortex street</source>
        <translation>Wirbelstraße</translation>
    </message>
    <message>
        <source>Vorticity</source>
        <translation>Wirbelstärke</translation>
    </message>
    <message>
        <source>What is this near moves with it.</source>
        <translation>Was so nah ist, bewegt sich mit.</translation>
    </message>
    <message>
        <source>dye</source>
        <translation>Farbstoff</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>leuchtend</translation>
    </message>
    <message>
        <source>greyscale</source>
        <translation>Graustufen</translation>
    </message>
    <message>
        <source>honey</source>
        <translation>Honig</translation>
    </message>
    <message>
        <source>oil</source>
        <translation>Öl</translation>
    </message>
    <message>
        <source>slime</source>
        <translation>Schleim</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>%1 is left out, because its file cannot be used: %2</source>
        <translation>%1 wird ausgelassen, weil seine Datei unbrauchbar ist: %2</translation>
    </message>
    <message>
        <source>A PNG or EXR of heights, from the box&apos;s bottom at black to its top at white. Its top edge is toward -z.</source>
        <translation>Ein PNG oder EXR mit Höhen, vom Boden des Rahmens bei Schwarz bis zu seiner Oberseite bei Weiß. Die obere Bildkante zeigt nach -z.</translation>
    </message>
    <message>
        <source>A blast takes away what is within its radius, and all above that.</source>
        <translation>Eine Sprengung reißt weg, was in ihrem Radius liegt, und alles darüber.</translation>
    </message>
    <message>
        <source>A bowl with muddy banks, full to 0.1 m below its position, which is at ground level.</source>
        <translation>Eine Mulde mit schlammigen Ufern, gefüllt bis 0,1 m unter ihre Position, die auf Bodenhöhe liegt.</translation>
    </message>
    <message>
        <source>A rigid body that floats, drifts or sinks.</source>
        <translation>Ein starrer Körper, der schwimmt, treibt oder sinkt.</translation>
    </message>
    <message>
        <source>A swimming pool of six lanes along x, 22.8 by 12.6 m and 1.1 to 2.8 m deep. Its position is at deck level.</source>
        <translation>Ein Schwimmbecken mit sechs Bahnen entlang x, 22,8 mal 12,6 m und 1,1 bis 2,8 m tief. Seine Position liegt auf Höhe des Beckenrands.</translation>
    </message>
    <message>
        <source>A wall that a blast can breach.</source>
        <translation>Eine Mauer, die eine Sprengung durchbrechen kann.</translation>
    </message>
    <message>
        <source>Afloat</source>
        <translation>Schwimmend</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Sprengung</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Breakable</source>
        <translation>Zerstörbar</translation>
    </message>
    <message>
        <source>Breaks at its start, and throws a jet for 20 s that dies away by 32 s. Its position is at its foot.</source>
        <translation>Bricht beim Start und wirft 20 s lang einen Strahl, der bis 32 s versiegt. Seine Position ist sein Fuß.</translation>
    </message>
    <message>
        <source>Bursts at its start, and drops all its water. Its position is at its foot.</source>
        <translation>Birst beim Start und lässt sein ganzes Wasser fallen. Seine Position ist sein Fuß.</translation>
    </message>
    <message>
        <source>By how much it raises or lowers.</source>
        <translation>Um wie viel angehoben oder abgesenkt wird.</translation>
    </message>
    <message>
        <source>Community pool</source>
        <translation>Freibad</translation>
    </message>
    <message>
        <source>Crater depth</source>
        <translation>Kratertiefe</translation>
    </message>
    <message>
        <source>Dam</source>
        <translation>Staumauer</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Each number gives it a different outline.</source>
        <translation>Jede Zahl ergibt einen anderen Umriss.</translation>
    </message>
    <message>
        <source>Each number makes different hills.</source>
        <translation>Jede Zahl ergibt andere Hügel.</translation>
    </message>
    <message>
        <source>Earthwork</source>
        <translation>Erdarbeit</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllung</translation>
    </message>
    <message>
        <source>Floods</source>
        <translation>Flutet</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>From one hill to the next valley.</source>
        <translation>Von einem Hügel bis zum nächsten Tal.</translation>
    </message>
    <message>
        <source>Goes off at its start, and throws the water aside.</source>
        <translation>Zündet beim Start und schleudert das Wasser beiseite.</translation>
    </message>
    <message>
        <source>Ground: flat, hilly, or from a picture of heights.</source>
        <translation>Boden: flach, hügelig oder aus einem Höhenbild.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Hill width</source>
        <translation>Hügelbreite</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Hügel</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Hohl</translation>
    </message>
    <message>
        <source>How far it lowers the ground of a pond under it.</source>
        <translation>Wie weit sie den Boden eines Teichs darunter absenkt.</translation>
    </message>
    <message>
        <source>How fast puddles of up to 5 cm sink into the ground.</source>
        <translation>Wie schnell Pfützen bis 5 cm Tiefe versickern.</translation>
    </message>
    <message>
        <source>Hydrant</source>
        <translation>Hydrant</translation>
    </message>
    <message>
        <source>Hydrant and tower</source>
        <translation>Hydrant und Turm</translation>
    </message>
    <message>
        <source>It floods in four seconds, and sinks.</source>
        <translation>Läuft in vier Sekunden voll und sinkt.</translation>
    </message>
    <message>
        <source>It is a body, which floats and drifts, instead of standing fast.</source>
        <translation>Er ist ein Körper, der schwimmt und treibt, statt fest zu stehen.</translation>
    </message>
    <message>
        <source>Manning&apos;s coefficient of the bed: 0.012 for concrete, 0.035 for grass.</source>
        <translation>Der Manning-Beiwert der Sohle: 0,012 für Beton, 0,035 für Gras.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Multiplies the water that it moves.</source>
        <translation>Vervielfacht das bewegte Wasser.</translation>
    </message>
    <message>
        <source>Of its jet, at full strength.</source>
        <translation>Seines Strahls, bei voller Stärke.</translation>
    </message>
    <message>
        <source>Of its middle, below the ground.</source>
        <translation>Seiner Mitte, unter dem Boden.</translation>
    </message>
    <message>
        <source>Of the bottom of its tank.</source>
        <translation>Des Bodens seines Behälters.</translation>
    </message>
    <message>
        <source>Of the cavity that it makes, and of its crater.</source>
        <translation>Des Hohlraums, den sie reißt, und ihres Kraters.</translation>
    </message>
    <message>
        <source>Park pond</source>
        <translation>Parkteich</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Teich</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Schwimmbecken</translation>
    </message>
    <message>
        <source>Raises, lowers, smooths or flattens the ground of a pond.</source>
        <translation>Hebt, senkt, glättet oder ebnet den Boden eines Teichs.</translation>
    </message>
    <message>
        <source>Shallow water over the ground, for ponds, pools, streams and floods.</source>
        <translation>Flaches Wasser über dem Boden, für Teiche, Becken, Bäche und Fluten.</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Ruhen</translation>
    </message>
    <message>
        <source>Soak</source>
        <translation>Versickern</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Bach</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Gelände</translation>
    </message>
    <message>
        <source>The colour of the deck and the bathhouse.</source>
        <translation>Die Farbe des Beckenumgangs und des Badehauses.</translation>
    </message>
    <message>
        <source>The colour of the grass.</source>
        <translation>Die Farbe des Grases.</translation>
    </message>
    <message>
        <source>The furthest that its rim may be from its middle.</source>
        <translation>Der größte Abstand des Ufers von der Mitte.</translation>
    </message>
    <message>
        <source>The share of its height that valleys may take away. At 0 it is flat.</source>
        <translation>Der Anteil der Höhe, den Täler abtragen dürfen. Bei 0 ist es flach.</translation>
    </message>
    <message>
        <source>The water that it holds.</source>
        <translation>Das Wasser, das er fasst.</translation>
    </message>
    <message>
        <source>The water that it throws, at full strength.</source>
        <translation>Das Wasser, das er bei voller Stärke auswirft.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Water that has come to rest costs nothing until it is disturbed.</source>
        <translation>Zur Ruhe gekommenes Wasser kostet nichts, bis es gestört wird.</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>Wasserturm</translation>
    </message>
    <message>
        <source>What a box is drawn as. A car faces +x.</source>
        <translation>Als was ein Quader gezeichnet wird. Ein Auto zeigt nach +x.</translation>
    </message>
    <message>
        <source>What is inside a mesh: whatever it seals but for small gaps, all that it wraps round, or nothing.</source>
        <translation>Was im Innern eines Netzes liegt: was es bis auf kleine Lücken abschließt, alles, was es umhüllt, oder nichts.</translation>
    </message>
    <message>
        <source>What it does to the ground under it. Flattening brings that to the height of its position.</source>
        <translation>Was mit dem Boden darunter geschieht. Ebnen bringt ihn auf die Höhe der Position.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>damp</source>
        <translation>Nässe</translation>
    </message>
    <message>
        <source>flatten</source>
        <translation>ebnen</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>absenken</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>raise</source>
        <translation>anheben</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>Schale</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>massiv</translation>
    </message>
    <message>
        <source>A cylinder stands along y. A painted shape is made of its strokes, and of its picture if it has one.</source>
        <translation>Ein Zylinder steht entlang y. Eine gemalte Form besteht aus ihren Strichen und, falls vorhanden, ihrem Bild.</translation>
    </message>
    <message>
        <source>A level set and the velocity for each frame, or for ink its dye.</source>
        <translation>Ein Level-Set und die Geschwindigkeit für jedes Bild, bei Tinte ihr Farbstoff.</translation>
    </message>
    <message>
        <source>A mesh or a cloud of points for each frame.</source>
        <translation>Ein Netz oder eine Punktwolke für jedes Bild.</translation>
    </message>
    <message>
        <source>An atlas of transparent pictures, with motion vectors to blend them by.</source>
        <translation>Ein Atlas transparenter Bilder, mit Bewegungsvektoren zum Überblenden.</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Engine</translation>
    </message>
    <message>
        <source>Fades the last quarter into the start, so that it repeats without a jump.</source>
        <translation>Blendet das letzte Viertel in den Anfang über, damit es sich ohne Sprung wiederholt.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Flipbook</source>
        <translation>Flipbook</translation>
    </message>
    <message>
        <source>Flow map</source>
        <translation>Strömungskarte</translation>
    </message>
    <message>
        <source>Green is motion up the picture for three.js and Unity, and down it for Godot and Unreal.</source>
        <translation>Grün ist Bewegung nach oben für three.js und Unity, nach unten für Godot und Unreal.</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translation>Halbe Genauigkeit</translation>
    </message>
    <message>
        <source>How far the maps are carried on beyond the water&apos;s edge.</source>
        <translation>Wie weit die Karten über den Rand des Wassers hinaus fortgesetzt werden.</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>Längere Seite</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Most pictures</source>
        <translation>Höchstzahl der Bilder</translation>
    </message>
    <message>
        <source>Of each picture.</source>
        <translation>Jedes Bildes.</translation>
    </message>
    <message>
        <source>One HTML file that simulates the scene live in a browser.</source>
        <translation>Eine HTML-Datei, die die Szene live im Browser simuliert.</translation>
    </message>
    <message>
        <source>OpenVDB volumes</source>
        <translation>OpenVDB-Volumen</translation>
    </message>
    <message>
        <source>PLY meshes</source>
        <translation>PLY-Netze</translation>
    </message>
    <message>
        <source>PNG holds bytes that the JSON file says how to scale. EXR holds m/s and metres.</source>
        <translation>PNG enthält Bytes, deren Maßstab die JSON-Datei angibt. EXR enthält m/s und Meter.</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Randauffüllung</translation>
    </message>
    <message>
        <source>Pixels along the longer side of each map.</source>
        <translation>Pixel entlang der längeren Seite jeder Karte.</translation>
    </message>
    <message>
        <source>Positions take half the memory, and are right to a 4000th of the domain.</source>
        <translation>Positionen brauchen halb so viel Speicher und stimmen auf ein 4000stel der Domäne.</translation>
    </message>
    <message>
        <source>Show buttons</source>
        <translation>Schaltflächen zeigen</translation>
    </message>
    <message>
        <source>Solids, ground, cameras and bodies with their animation, and the water as it is at the end.</source>
        <translation>Festkörper, Boden, Kameras und Körper mit ihrer Animation, und das Wasser, wie es am Ende ist.</translation>
    </message>
    <message>
        <source>Start by itself</source>
        <translation>Von selbst starten</translation>
    </message>
    <message>
        <source>Textures that move a mesh on the graphics card, with shaders for three.js and Godot.</source>
        <translation>Texturen, die ein Netz auf der Grafikkarte bewegen, mit Shadern für three.js und Godot.</translation>
    </message>
    <message>
        <source>The buttons for playback and for the tank. The keys work without them.</source>
        <translation>Die Schaltflächen für die Wiedergabe und das Becken. Die Tasten wirken auch ohne sie.</translation>
    </message>
    <message>
        <source>The camera to look through. Without one, the first.</source>
        <translation>Die Kamera, durch die geblickt wird. Ohne Angabe die erste.</translation>
    </message>
    <message>
        <source>The camera whose left and right are heard. Without one, the first.</source>
        <translation>Die Kamera, deren Links und Rechts zu hören sind. Ohne Angabe die erste.</translation>
    </message>
    <message>
        <source>The frame rate is lowered to keep within this.</source>
        <translation>Die Bildrate wird gesenkt, um dies einzuhalten.</translation>
    </message>
    <message>
        <source>The scene with its bakes, for a game that embeds the runtime.</source>
        <translation>Die Szene mit ihren Bakes, für ein Spiel, das die Laufzeitbibliothek einbindet.</translation>
    </message>
    <message>
        <source>The sound of the water: 48 kHz, 16 bits, stereo.</source>
        <translation>Der Klang des Wassers: 48 kHz, 16 Bit, Stereo.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Höchstgeschwindigkeit</translation>
    </message>
    <message>
        <source>Vertex animation</source>
        <translation>Vertex-Animation</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>What a full byte stands for. At 0, the fastest lasting flow.</source>
        <translation>Wofür ein volles Byte steht. Bei 0 die schnellste anhaltende Strömung.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Without waiting for a click. Browsers keep it silent until there is one.</source>
        <translation>Ohne auf einen Klick zu warten. Bis dahin lassen Browser sie stumm.</translation>
    </message>
    <message>
        <source>exr</source>
        <translation>EXR</translation>
    </message>
    <message>
        <source>glTF scene</source>
        <translation>glTF-Szene</translation>
    </message>
    <message>
        <source>godot</source>
        <translation>Godot</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>Partikel</translation>
    </message>
    <message>
        <source>png</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>three</source>
        <translation>three.js</translation>
    </message>
    <message>
        <source>unity</source>
        <translation>Unity</translation>
    </message>
    <message>
        <source>unreal</source>
        <translation>Unreal</translation>
    </message>
    <message>
        <source>A PNG or EXR, seen from above, that cuts its top: from its bottom at black to its top at white.</source>
        <translation>Ein PNG oder EXR in Draufsicht, das die Oberseite formt: vom Boden bei Schwarz bis zur Oberkante bei Weiß.</translation>
    </message>
    <message>
        <source>A PNG or EXR, seen from above, that scales its velocity: from none at black to all at white.</source>
        <translation>Ein PNG oder EXR in Draufsicht, das die Geschwindigkeit skaliert: von keiner bei Schwarz bis zur vollen bei Weiß.</translation>
    </message>
    <message>
        <source>Surface map</source>
        <translation>Oberflächenkarte</translation>
    </message>
    <message>
        <source>Velocity map</source>
        <translation>Geschwindigkeitskarte</translation>
    </message>
    <message>
        <source>%1 has no use for %2.</source>
        <translation>%1 hat keine Verwendung für %2.</translation>
    </message>
    <message>
        <source>%1 is let go at its start, so it does not follow its track of %2.</source>
        <translation>%1 wird beim Start losgelassen und folgt daher seiner Spur für %2 nicht.</translation>
    </message>
    <message>
        <source>%1 is not dug out, because the solver of %2 has no ground to dig.</source>
        <translation>%1 wird nicht ausgehoben, weil der Löser von %2 keinen Boden zum Graben hat.</translation>
    </message>
    <message>
        <source>%1 may not be what its file means: %2</source>
        <translation>%1 entspricht vielleicht nicht dem, was seine Datei meint: %2</translation>
    </message>
    <message>
        <source>A 2D liquid is drawn in the shallow colour alone.</source>
        <translation>Eine 2D-Flüssigkeit wird nur in der Farbe des flachen Wassers gezeichnet.</translation>
    </message>
    <message>
        <source>A blast without a crater leaves nothing to take away.</source>
        <translation>Eine Sprengung ohne Krater hinterlässt nichts, was sich entfernen ließe.</translation>
    </message>
    <message>
        <source>A file is read only for the shape &quot;mesh&quot;, or as the picture of a &quot;painted&quot; one.</source>
        <translation>Eine Datei wird nur für die Form &quot;mesh&quot; gelesen oder als Bild einer Form &quot;painted&quot;.</translation>
    </message>
    <message>
        <source>A flat scene is evenly bright, and is not seen through a lens.</source>
        <translation>Eine flache Szene ist gleichmäßig hell und wird nicht durch ein Objektiv gesehen.</translation>
    </message>
    <message>
        <source>A flat scene shows only the outline of each solid.</source>
        <translation>Eine flache Szene zeigt nur den Umriss jedes Festkörpers.</translation>
    </message>
    <message>
        <source>A hull stands fast unless it is afloat.</source>
        <translation>Ein Rumpf steht fest, solange er nicht schwimmt.</translation>
    </message>
    <message>
        <source>A pond always draws its ground.</source>
        <translation>Ein Teich zeichnet seinen Boden immer.</translation>
    </message>
    <message>
        <source>Flat ground has no hills to shape.</source>
        <translation>Ebener Boden hat keine Hügel, die sich formen ließen.</translation>
    </message>
    <message>
        <source>Gives the four keys below their defaults.</source>
        <translation>Gibt den vier Einstellungen darunter ihre Vorgaben.</translation>
    </message>
    <message>
        <source>Ink fills its domain already, so only a velocity moves it.</source>
        <translation>Tinte füllt ihre Domäne bereits, daher bewegt sie nur eine Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Ink glows by itself.</source>
        <translation>Tinte leuchtet von selbst.</translation>
    </message>
    <message>
        <source>Ink shows its dye, with no brush strokes and no foam.</source>
        <translation>Tinte zeigt ihren Farbstoff, ohne Pinselstriche und ohne Schaum.</translation>
    </message>
    <message>
        <source>Nothing floats or floods in ink.</source>
        <translation>In Tinte schwimmt nichts und läuft nichts voll.</translation>
    </message>
    <message>
        <source>Only a box can be drawn as a model.</source>
        <translation>Nur ein Quader lässt sich als Modell zeichnen.</translation>
    </message>
    <message>
        <source>Only a mesh has an inside to fill.</source>
        <translation>Nur ein Netz hat ein Inneres, das sich füllen lässt.</translation>
    </message>
    <message>
        <source>Only a painted shape has strokes.</source>
        <translation>Nur eine gemalte Form hat Striche.</translation>
    </message>
    <message>
        <source>Only a pond has ground to dig.</source>
        <translation>Nur ein Teich hat Boden zum Graben.</translation>
    </message>
    <message>
        <source>Only another solver has such a setting.</source>
        <translation>Nur ein anderer Löser hat eine solche Einstellung.</translation>
    </message>
    <message>
        <source>Only glowing ink sparkles.</source>
        <translation>Nur leuchtende Tinte funkelt.</translation>
    </message>
    <message>
        <source>Only ink shows dye.</source>
        <translation>Nur Tinte zeigt Farbstoff.</translation>
    </message>
    <message>
        <source>Only probes of volume and of the front measure within a shape.</source>
        <translation>Nur Sonden für Volumen und Front messen innerhalb einer Form.</translation>
    </message>
    <message>
        <source>Only raising and lowering go by a height.</source>
        <translation>Nur Anheben und Absenken richten sich nach einer Höhe.</translation>
    </message>
    <message>
        <source>Only the custom palette has colours to choose.</source>
        <translation>Nur die eigene Palette hat Farben zur Auswahl.</translation>
    </message>
    <message>
        <source>The plain lens has no blur and no vignette.</source>
        <translation>Das schlichte Objektiv hat weder Unschärfe noch Vignette.</translation>
    </message>
    <message>
        <source>Turning an object of this type changes nothing.</source>
        <translation>Ein Objekt dieses Typs zu drehen, ändert nichts.</translation>
    </message>
    <message>
        <source>Walls do not drag on a pond, or on a 2D fluid that has no viscosity.</source>
        <translation>Wände bremsen weder einen Teich noch ein 2D-Fluid ohne Viskosität.</translation>
    </message>
    <message>
        <source>Water at rest has no velocity to scale.</source>
        <translation>Ruhendes Wasser hat keine Geschwindigkeit, die sich skalieren ließe.</translation>
    </message>
    <message>
        <source>Water is poured once, and stays until an opening drains it.</source>
        <translation>Wasser wird einmal eingegossen und bleibt, bis eine Öffnung es ablässt.</translation>
    </message>
    <message>
        <source>%1 measures nothing: its target must be the name of a body, or for a force of a solid.</source>
        <translation>%1 misst nichts: Das Ziel muss der Name eines Körpers sein, bei einer Kraft auch der eines Festkörpers.</translation>
    </message>
    <message>
        <source>A 2D domain has no back and no front.</source>
        <translation>Eine 2D-Domäne hat keine Rück- und keine Vorderseite.</translation>
    </message>
    <message>
        <source>A pond has ground below it and the sky above.</source>
        <translation>Ein Teich hat den Boden unter sich und den Himmel über sich.</translation>
    </message>
    <message>
        <source>Back side</source>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Unterseite</translation>
    </message>
    <message>
        <source>Front side</source>
        <translation>Vorderseite</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Linke Seite</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Rechte Seite</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oberseite</translation>
    </message>
    <message>
        <source>force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>open</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>%1 holds nothing: &quot;body&quot; must be the name of a body, and &quot;to&quot; that of another or empty.</source>
        <translation>%1 hält nichts: &quot;body&quot; muss der Name eines Körpers sein, und &quot;to&quot; der eines anderen oder leer.</translation>
    </message>
    <message>
        <source>A force on its centre of mass, in its own axes.</source>
        <translation>Eine Kraft auf seinen Schwerpunkt, in seinen eigenen Achsen.</translation>
    </message>
    <message>
        <source>A hinge turns about its axis, and a slider runs along it. A rope leads from the joint&apos;s position to the body.</source>
        <translation>Ein Scharnier dreht sich um seine Achse, und ein Schieber läuft an ihr entlang. Ein Seil führt von der Position des Gelenks zum Körper.</translation>
    </message>
    <message>
        <source>A hinge, a slider or a rope that ties a body to another, or to the tank.</source>
        <translation>Ein Scharnier, ein Schieber oder ein Seil, das einen Körper mit einem anderen oder mit dem Tank verbindet.</translation>
    </message>
    <message>
        <source>A rope has no axis and no motor.</source>
        <translation>Ein Seil hat keine Achse und keinen Motor.</translation>
    </message>
    <message>
        <source>At 0 it follows from the density.</source>
        <translation>Bei 0 ergibt sie sich aus der Dichte.</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Befestigung</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Flasche</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rückprall</translation>
    </message>
    <message>
        <source>Degrees a second for a hinge, anticlockwise seen from the axis&apos;s tip, and m/s for a slider. At 0 the joint is free.</source>
        <translation>Grad pro Sekunde bei einem Scharnier, von der Achsenspitze gesehen gegen den Uhrzeigersinn, und m/s bei einem Schieber. Bei 0 ist das Gelenk frei.</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Hafen</translation>
    </message>
    <message>
        <source>How it moves when it appears, and again whenever this is changed.</source>
        <translation>Wie er sich beim Erscheinen bewegt, und erneut bei jeder Änderung dieses Werts.</translation>
    </message>
    <message>
        <source>How well it grips what it touches. Ice is 0.05, wood 0.6 and rubber 1.</source>
        <translation>Wie gut er an dem haftet, was er berührt. Eis hat 0,05, Holz 0,6 und Gummi 1.</translation>
    </message>
    <message>
        <source>Ink fills its domain, so nothing in it has any weight.</source>
        <translation>Tinte füllt ihre Domäne, daher hat nichts darin ein Gewicht.</translation>
    </message>
    <message>
        <source>Its direction, which turns with the joint&apos;s rotation.</source>
        <translation>Seine Richtung, die sich mit der Drehung des Gelenks dreht.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Motor limit</source>
        <translation>Motorgrenze</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Motortempo</translation>
    </message>
    <message>
        <source>Of its shape. Cork is 240, ice 917 and steel 7850. At 0 it has what makes it float half under, or higher for a boat.</source>
        <translation>Die seiner Form. Kork hat 240, Eis 917 und Stahl 7850. Bei 0 schwimmt er halb eingetaucht, ein Boot höher.</translation>
    </message>
    <message>
        <source>Of the rope. At 0 it is as long as the way to the body is at first.</source>
        <translation>Die des Seils. Bei 0 ist es so lang wie der anfängliche Weg zum Körper.</translation>
    </message>
    <message>
        <source>Only a rope has a length and an attachment.</source>
        <translation>Nur ein Seil hat eine Länge und eine Befestigung.</translation>
    </message>
    <message>
        <source>Only probes of position, rotation and force have a target.</source>
        <translation>Nur Sonden für Position, Drehung und Kraft haben ein Ziel.</translation>
    </message>
    <message>
        <source>The body that it holds.</source>
        <translation>Der Körper, den es hält.</translation>
    </message>
    <message>
        <source>The body that it is fixed to. Without one, that is the tank.</source>
        <translation>Der Körper, an dem es befestigt ist. Ohne einen ist das der Tank.</translation>
    </message>
    <message>
        <source>The body whose position or rotation it measures, or the solid or body on which it measures the water&apos;s force.</source>
        <translation>Der Körper, dessen Position oder Drehung sie misst, oder der Festkörper oder Körper, an dem sie die Kraft des Wassers misst.</translation>
    </message>
    <message>
        <source>The density is used only where the mass is 0.</source>
        <translation>Die Dichte gilt nur, wo die Masse 0 ist.</translation>
    </message>
    <message>
        <source>The most that the motor gives: N·m for a hinge, and N for a slider. At 0 there is no limit.</source>
        <translation>Das Meiste, was der Motor gibt: N·m bei einem Scharnier und N bei einem Schieber. Bei 0 gibt es keine Grenze.</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps as it rebounds.</source>
        <translation>Der Anteil seiner Geschwindigkeit, den er beim Abprallen behält.</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Schub</translation>
    </message>
    <message>
        <source>To</source>
        <translation>An</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Drehmoment</translation>
    </message>
    <message>
        <source>Water wheel</source>
        <translation>Wasserrad</translation>
    </message>
    <message>
        <source>What turns it, about its own axes.</source>
        <translation>Was ihn um seine eigenen Achsen dreht.</translation>
    </message>
    <message>
        <source>Where the rope is tied, from the body&apos;s middle and in its own axes.</source>
        <translation>Wo das Seil befestigt ist, von der Mitte des Körpers aus und in seinen eigenen Achsen.</translation>
    </message>
    <message>
        <source>Without a speed there is no motor.</source>
        <translation>Ohne Tempo gibt es keinen Motor.</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>Scharnier</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>Schieber</translation>
    </message>
    <message>
        <source>%1 does nothing while %2 is there, since a scene has one sea at a time.</source>
        <translation>%1 bewirkt nichts, solange %2 da ist, denn eine Szene hat nur ein Meer zugleich.</translation>
    </message>
    <message>
        <source>%1 has a sea side that acts as a wall. It needs a sea in the scene, an upright side and a liquid with a surface.</source>
        <translation>%1 hat eine Meerseite, die als Wand wirkt. Sie braucht ein Meer in der Szene, eine senkrechte Seite und eine Flüssigkeit mit Oberfläche.</translation>
    </message>
    <message>
        <source>%1 is a tank of its own: &quot;within&quot; must be the name of a pond that it lies in.</source>
        <translation>%1 ist ein eigener Tank: &quot;within&quot; muss der Name eines Teichs sein, in dem es liegt.</translation>
    </message>
    <message>
        <source>A calm sea has no waves.</source>
        <translation>Ein ruhiges Meer hat keine Wellen.</translation>
    </message>
    <message>
        <source>A pond whose water it takes over in its footprint. Waves, currents and bodies pass between the two.</source>
        <translation>Ein Teich, dessen Wasser sie auf ihrer Grundfläche übernimmt. Wellen, Strömungen und Körper gehen zwischen beiden über.</translation>
    </message>
    <message>
        <source>At 0 it is one regular train of waves, and at 1 it has the spectrum of a real sea.</source>
        <translation>Bei 0 ist es ein regelmäßiger Wellenzug, bei 1 hat es das Spektrum eines echten Meeres.</translation>
    </message>
    <message>
        <source>At 0 the waves travel toward +x, and at 90 toward -z.</source>
        <translation>Bei 0 laufen die Wellen nach +x, bei 90 nach -z.</translation>
    </message>
    <message>
        <source>Carves a bed downhill along a curve, and keeps water running through it.</source>
        <translation>Gräbt entlang einer Kurve ein Bett bergab und lässt Wasser hindurchfließen.</translation>
    </message>
    <message>
        <source>Cove</source>
        <translation>Bucht</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Strömung</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <translation>Dispersion</translation>
    </message>
    <message>
        <source>Each number gives other waves.</source>
        <translation>Jede Zahl ergibt andere Wellen.</translation>
    </message>
    <message>
        <source>Fills the domains up to its position, and sends waves and a current in by their sea sides.</source>
        <translation>Füllt die Domänen bis zu seiner Position und schickt Wellen und eine Strömung durch ihre Meerseiten.</translation>
    </message>
    <message>
        <source>From bank to bank. It is never less than three cells.</source>
        <translation>Von Ufer zu Ufer. Sie ist nie kleiner als drei Zellen.</translation>
    </message>
    <message>
        <source>From one crest to the next. An irregular sea has most of its energy there.</source>
        <translation>Von einem Kamm zum nächsten. Ein unregelmäßiges Meer hat dort die meiste Energie.</translation>
    </message>
    <message>
        <source>From trough to crest. For an irregular sea it is the significant height.</source>
        <translation>Vom Tal zum Kamm. Bei einem unregelmäßigen Meer ist es die signifikante Höhe.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>How all its water moves, along x and z.</source>
        <translation>Wie sich all sein Wasser entlang x und z bewegt.</translation>
    </message>
    <message>
        <source>How far the waves of an irregular sea stray from its heading.</source>
        <translation>Wie weit die Wellen eines unregelmäßigen Meeres von seiner Richtung abweichen.</translation>
    </message>
    <message>
        <source>How long the water settles before time 0, with everything as it is at time 0.</source>
        <translation>Wie lange sich das Wasser vor dem Zeitpunkt 0 einspielt, wobei alles so ist wie zum Zeitpunkt 0.</translation>
    </message>
    <message>
        <source>In a 2D domain, waves run along x.</source>
        <translation>In einer 2D-Domäne laufen Wellen entlang x.</translation>
    </message>
    <message>
        <source>Irregularity</source>
        <translation>Unregelmäßigkeit</translation>
    </message>
    <message>
        <source>Of its bed. On a steep slope the water is faster, and does not fill that.</source>
        <translation>Die seines Betts. An einem steilen Hang ist das Wasser schneller und füllt es nicht.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Preroll</source>
        <translation>Vorlauf</translation>
    </message>
    <message>
        <source>Regular waves are all alike.</source>
        <translation>Regelmäßige Wellen sind alle gleich.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Fluss</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>Short waves travel at their own speed, so that a boat leaves a V. Without it all travel as long ones do.</source>
        <translation>Kurze Wellen laufen mit ihrer eigenen Geschwindigkeit, sodass ein Boot ein V hinterlässt. Sonst laufen alle wie lange.</translation>
    </message>
    <message>
        <source>Speedboat</source>
        <translation>Schnellboot</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>The flow, foam and depth averaged over time, as seen from above or, in 2D, from the front. A pond&apos;s surface comes with them, with UVs that fit.</source>
        <translation>Strömung, Schaum und Tiefe im zeitlichen Mittel, von oben oder in 2D von vorn gesehen. Die Oberfläche eines Teichs kommt mit passenden UVs dazu.</translation>
    </message>
    <message>
        <source>The sea is poured once, and only a sea side would miss it.</source>
        <translation>Das Meer wird einmal eingegossen, und nur einer Meerseite würde es fehlen.</translation>
    </message>
    <message>
        <source>The sides of a box within a pond open on to that pond.</source>
        <translation>Die Seiten eines Kastens in einem Teich öffnen sich zu diesem Teich.</translation>
    </message>
    <message>
        <source>Water is always drawn.</source>
        <translation>Wasser wird immer gezeichnet.</translation>
    </message>
    <message>
        <source>Water leaves by an open side. A sea side lets the sea&apos;s waves in and others out, and holds its level.</source>
        <translation>Durch eine offene Seite fließt Wasser ab. Eine Meerseite lässt die Wellen des Meeres herein und andere hinaus und hält seinen Pegel.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Wasserfall</translation>
    </message>
    <message>
        <source>Wave height</source>
        <translation>Wellenhöhe</translation>
    </message>
    <message>
        <source>Waves and currents come in by a side of a domain that is &quot;sea&quot;.</source>
        <translation>Wellen und Strömungen kommen durch eine Seite einer Domäne herein, die &quot;sea&quot; ist.</translation>
    </message>
    <message>
        <source>What enters at its source, and leaves at its mouth.</source>
        <translation>Was an der Quelle eintritt und an der Mündung abfließt.</translation>
    </message>
    <message>
        <source>What it runs through, measured from its position. It lies on the ground whatever their y is, and runs from its higher end.</source>
        <translation>Wodurch er läuft, von seiner Position aus gemessen. Er liegt unabhängig von ihrem y auf dem Boden und fließt von seinem höheren Ende.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Innerhalb von</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>Meer</translation>
    </message>
    <message>
        <source>A flat scene has no floor to draw.</source>
        <translation>Eine flache Szene hat keinen Boden, der zu zeichnen wäre.</translation>
    </message>
    <message>
        <source>A panorama has a sun of its own.</source>
        <translation>Ein Panorama hat seine eigene Sonne.</translation>
    </message>
    <message>
        <source>Absorption depth</source>
        <translation>Absorptionstiefe</translation>
    </message>
    <message>
        <source>An EXR panorama, which is seen round the scene and lights it.</source>
        <translation>Ein EXR-Panorama, das die Szene umgibt und beleuchtet.</translation>
    </message>
    <message>
        <source>At 2, foam is twice as thick, and strokes turn white at half the speed.</source>
        <translation>Bei 2 ist der Schaum doppelt so dicht, und Striche werden schon bei halbem Tempo weiß.</translation>
    </message>
    <message>
        <source>Drop size</source>
        <translation>Tropfengröße</translation>
    </message>
    <message>
        <source>Each stop doubles the light.</source>
        <translation>Jede Blendenstufe verdoppelt das Licht.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>Ground and open water have no tank round them.</source>
        <translation>Gelände und offenes Wasser haben kein Becken um sich.</translation>
    </message>
    <message>
        <source>How much light clear water scatters. A drink has about 0.1, and a sea 1.</source>
        <translation>Wie viel Licht klares Wasser streut. Ein Getränk hat etwa 0,1 und ein Meer 1.</translation>
    </message>
    <message>
        <source>How much spray, foam and bubbles there is. It never changes the water.</source>
        <translation>Wie viel Gischt, Schaum und Blasen es gibt. Das Wasser ändert sich dadurch nie.</translation>
    </message>
    <message>
        <source>Its height above the horizon.</source>
        <translation>Ihre Höhe über dem Horizont.</translation>
    </message>
    <message>
        <source>Light that has gone this far through clear water has its colour. At 0 it suits the scene&apos;s size, and far beyond that the water is colourless.</source>
        <translation>Licht, das so weit durch klares Wasser gegangen ist, hat dessen Farbe. Bei 0 passt der Wert zur Größe der Szene, und weit darüber ist das Wasser farblos.</translation>
    </message>
    <message>
        <source>More flattens the grain of the particles, and small waves with it.</source>
        <translation>Mehr glättet die Körnung der Partikel und mit ihr kleine Wellen.</translation>
    </message>
    <message>
        <source>Multiplies the thickness of drops and sheets in the mesh. At 0 they are left out.</source>
        <translation>Multipliziert die Dicke von Tropfen und Filmen im Netz. Bei 0 entfallen sie.</translation>
    </message>
    <message>
        <source>Only a studio has a backdrop to colour.</source>
        <translation>Nur ein Studio hat einen Hintergrund, der sich färben lässt.</translation>
    </message>
    <message>
        <source>Only clear water absorbs and scatters light.</source>
        <translation>Nur klares Wasser absorbiert und streut Licht.</translation>
    </message>
    <message>
        <source>Only the 2D liquid can be elastic.</source>
        <translation>Nur die 2D-Flüssigkeit kann elastisch sein.</translation>
    </message>
    <message>
        <source>Only the 3D and 2D liquids are meshed from particles.</source>
        <translation>Nur bei der 3D- und der 2D-Flüssigkeit entsteht ein Netz aus Partikeln.</translation>
    </message>
    <message>
        <source>Only the setting &quot;sky&quot; has a sky.</source>
        <translation>Nur die Umgebung „Himmel“ hat einen Himmel.</translation>
    </message>
    <message>
        <source>Ponds and ink do not tell materials apart; they take the domain&apos;s viscosity and the scene&apos;s palette.</source>
        <translation>Teiche und Tinte unterscheiden keine Materialien; sie nehmen die Viskosität der Domäne und die Palette der Szene.</translation>
    </message>
    <message>
        <source>Rock slope</source>
        <translation>Felsneigung</translation>
    </message>
    <message>
        <source>Sand line</source>
        <translation>Sandgrenze</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>Verschluss</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>Sky heading</source>
        <translation>Himmelsrichtung</translation>
    </message>
    <message>
        <source>Snow line</source>
        <translation>Schneegrenze</translation>
    </message>
    <message>
        <source>Studio colour</source>
        <translation>Studiofarbe</translation>
    </message>
    <message>
        <source>Surface resolution</source>
        <translation>Oberflächenauflösung</translation>
    </message>
    <message>
        <source>Surface smoothing</source>
        <translation>Oberflächenglättung</translation>
    </message>
    <message>
        <source>Surface tension</source>
        <translation>Oberflächenspannung</translation>
    </message>
    <message>
        <source>Tank&apos;s floor</source>
        <translation>Beckenboden</translation>
    </message>
    <message>
        <source>Tank&apos;s glass</source>
        <translation>Beckenglas</translation>
    </message>
    <message>
        <source>The colour of the backdrop.</source>
        <translation>Die Farbe des Hintergrunds.</translation>
    </message>
    <message>
        <source>The share of a frame over which motion is blurred, in renders alone. Film has 0.5.</source>
        <translation>Der Anteil eines Bildes, über den Bewegung verwischt wird, nur beim Rendern. Film hat 0,5.</translation>
    </message>
    <message>
        <source>The voxels of a liquid&apos;s mesh along each cell.</source>
        <translation>Die Voxel des Netzes einer Flüssigkeit entlang jeder Zelle.</translation>
    </message>
    <message>
        <source>The water&apos;s surface, its particles, or its spray, foam and bubbles. A pond has only spray for either.</source>
        <translation>Die Oberfläche des Wassers, seine Partikel oder Gischt, Schaum und Blasen. Ein Teich hat für beides nur Gischt.</translation>
    </message>
    <message>
        <source>The y above which snow lies.</source>
        <translation>Das y, über dem Schnee liegt.</translation>
    </message>
    <message>
        <source>The y below which it is sand. A sea&apos;s bed and shore always are.</source>
        <translation>Das y, unter dem Sand liegt. Grund und Ufer eines Meeres sind immer sandig.</translation>
    </message>
    <message>
        <source>There is no panorama to turn.</source>
        <translation>Es gibt kein Panorama, das sich drehen ließe.</translation>
    </message>
    <message>
        <source>Turbidity</source>
        <translation>Trübung</translation>
    </message>
    <message>
        <source>Turns the panorama about the upright.</source>
        <translation>Dreht das Panorama um die Senkrechte.</translation>
    </message>
    <message>
        <source>What gathers a thin pour into drops. It acts only where the cells are fine enough: for water, under 11 mm.</source>
        <translation>Was einen dünnen Strahl zu Tropfen zusammenzieht. Sie wirkt nur bei genügend feinen Zellen: bei Wasser unter 11 mm.</translation>
    </message>
    <message>
        <source>What is round the scene. By itself a tank stands on a table, and ground or open water lies under the sky, as does anything that has a panorama.</source>
        <translation>Was die Szene umgibt. Von sich aus steht ein Becken auf einem Tisch, und Gelände oder offenes Wasser liegt unter dem Himmel, wie alles, was ein Panorama hat.</translation>
    </message>
    <message>
        <source>What its surface looks like. Glass and ice take only the hue of its colour.</source>
        <translation>Wie seine Oberfläche aussieht. Glas und Eis übernehmen nur den Ton seiner Farbe.</translation>
    </message>
    <message>
        <source>Where it is steeper than this, it is bare rock.</source>
        <translation>Wo es steiler ist, liegt nackter Fels.</translation>
    </message>
    <message>
        <source>Whether the panes and edges of a tank are drawn.</source>
        <translation>Ob die Scheiben und Kanten eines Beckens gezeichnet werden.</translation>
    </message>
    <message>
        <source>Whether the sand and the slab under a tank are drawn.</source>
        <translation>Ob der Sand und die Platte unter einem Becken gezeichnet werden.</translation>
    </message>
    <message>
        <source>Whitewater</source>
        <translation>Weißwasser</translation>
    </message>
    <message>
        <source>glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>Eis</translation>
    </message>
    <message>
        <source>matte</source>
        <translation>matt</translation>
    </message>
    <message>
        <source>metal</source>
        <translation>Metall</translation>
    </message>
    <message>
        <source>paint</source>
        <translation>Malerei</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>Himmel</translation>
    </message>
    <message>
        <source>studio</source>
        <translation>Studio</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>whitewater</source>
        <translation>Weißwasser</translation>
    </message>
    <message>
        <source>A clear 2D liquid has no brush strokes.</source>
        <translation>Eine klare 2D-Flüssigkeit hat keine Pinselstriche.</translation>
    </message>
    <message>
        <source>A flat scene is evenly bright, unless it has a setting.</source>
        <translation>Eine flache Szene ist gleichmäßig hell, solange sie keine Umgebung hat.</translation>
    </message>
    <message>
        <source>A frame for the objects under it, which also come, go and hide with it.</source>
        <translation>Ein Bezugssystem für die Objekte darunter, die mit ihm auch kommen, gehen und verborgen werden.</translation>
    </message>
    <message>
        <source>A glTF, GLB, FBX, OBJ, STL or PLY mesh, or a picture whose black is the first coat of a painted shape. It is fitted to the size.</source>
        <translation>Ein Netz als glTF, GLB, FBX, OBJ, STL oder PLY, oder ein Bild, dessen Schwarz die erste Schicht einer gemalten Form ist. Es wird an die Größe angepasst.</translation>
    </message>
    <message>
        <source>A glTF, GLB, FBX, OBJ, STL or PLY scene.</source>
        <translation>Eine Szene als glTF, GLB, FBX, OBJ, STL oder PLY.</translation>
    </message>
    <message>
        <source>A part of a model has its own size, and paint without a picture is as large as its strokes.</source>
        <translation>Ein Teil eines Modells hat seine eigene Größe, und Gemaltes ohne Bild ist so groß wie seine Striche.</translation>
    </message>
    <message>
        <source>A probe. It goes when that passes its threshold.</source>
        <translation>Eine Sonde. Es verschwindet, wenn diese ihre Schwelle passiert.</translation>
    </message>
    <message>
        <source>A probe. Its keys and its clip then count from when that passes its threshold.</source>
        <translation>Eine Sonde. Keyframes und Clip zählen dann ab dem Moment, in dem diese ihre Schwelle passiert.</translation>
    </message>
    <message>
        <source>A probe. Its start then counts from when that passes its threshold.</source>
        <translation>Eine Sonde. Der Beginn zählt dann ab dem Moment, in dem diese ihre Schwelle passiert.</translation>
    </message>
    <message>
        <source>An imported scene at its own origin and size, whose animation pushes the water.</source>
        <translation>Eine importierte Szene mit eigenem Ursprung und eigener Größe, deren Animation das Wasser schiebt.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Löst aus</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>How far it leans to its left.</source>
        <translation>Wie weit sie sich nach links neigt.</translation>
    </message>
    <message>
        <source>How long after its start the clip begins.</source>
        <translation>Wie lange nach seinem Beginn der Clip anfängt.</translation>
    </message>
    <message>
        <source>In its own axes, its direction turns with it.</source>
        <translation>In eigenen Achsen dreht sich seine Richtung mit.</translation>
    </message>
    <message>
        <source>In the unit of what it measures. A position counts by its y, and any other vector by its length.</source>
        <translation>In der Einheit des Gemessenen. Eine Position zählt mit ihrem y, jeder andere Vektor mit seiner Länge.</translation>
    </message>
    <message>
        <source>It fills the whole hollow or container round its middle, up to its top.</source>
        <translation>Es füllt die ganze Mulde oder den Behälter um seine Mitte bis zu seiner Oberkante.</translation>
    </message>
    <message>
        <source>It fires once, in the first frame in which it is on this side of its threshold.</source>
        <translation>Sie löst einmal aus, im ersten Bild, in dem sie auf dieser Seite ihrer Schwelle liegt.</translation>
    </message>
    <message>
        <source>It must name a probe.</source>
        <translation>Es muss eine Sonde nennen.</translation>
    </message>
    <message>
        <source>It paints over the file&apos;s own colours.</source>
        <translation>Sie übermalt die eigenen Farben der Datei.</translation>
    </message>
    <message>
        <source>Its file has no animation.</source>
        <translation>Seine Datei hat keine Animation.</translation>
    </message>
    <message>
        <source>Light and lens</source>
        <translation>Licht und Objektiv</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Multiplies the file&apos;s lengths, which are metres unless it says otherwise.</source>
        <translation>Multipliziert die Längen der Datei, die ohne andere Angabe Meter sind.</translation>
    </message>
    <message>
        <source>Multiplies the pace of the clip.</source>
        <translation>Multipliziert das Tempo des Clips.</translation>
    </message>
    <message>
        <source>Nothing waits for this probe.</source>
        <translation>Nichts wartet auf diese Sonde.</translation>
    </message>
    <message>
        <source>Of its middle or its pivot, in the tank or in its parent.</source>
        <translation>Seiner Mitte oder seines Drehpunkts, im Becken oder in seinem Elternobjekt.</translation>
    </message>
    <message>
        <source>Only what has a model as its parent can name a part.</source>
        <translation>Nur was ein Modell als Elternobjekt hat, kann ein Teil nennen.</translation>
    </message>
    <message>
        <source>Otherwise it is only scenery, which water and bodies pass through.</source>
        <translation>Sonst ist es nur Kulisse, durch die Wasser und Körper hindurchgehen.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Elternobjekt</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Lage</translation>
    </message>
    <message>
        <source>Plays when</source>
        <translation>Spielt bei</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Anwesenheit</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollwinkel</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Starts when</source>
        <translation>Beginnt bei</translation>
    </message>
    <message>
        <source>Stops when</source>
        <translation>Endet bei</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>The animation that plays. Without one, each object in the file plays its first.</source>
        <translation>Die Animation, die läuft. Ohne Angabe spielt jedes Objekt der Datei seine erste.</translation>
    </message>
    <message>
        <source>The clip starts again when it ends.</source>
        <translation>Der Clip beginnt an seinem Ende von vorn.</translation>
    </message>
    <message>
        <source>The file&apos;s axis that points up. By itself it is what the file says, or else y.</source>
        <translation>Die Achse der Datei, die nach oben zeigt. Von selbst ist es die, die die Datei nennt, sonst y.</translation>
    </message>
    <message>
        <source>The object that carries it, in whose frame its position and rotation are.</source>
        <translation>Das Objekt, das es trägt und in dessen Bezugssystem Position und Drehung gelten.</translation>
    </message>
    <message>
        <source>The part of its parent that carries it. A mesh without a file takes that part over.</source>
        <translation>Das Teil seines Elternobjekts, das es trägt. Ein Netz ohne Datei übernimmt dieses Teil.</translation>
    </message>
    <message>
        <source>The point in the middle of the picture. It is in the same frame as the position.</source>
        <translation>Der Punkt in der Mitte des Bildes. Er gilt im selben Bezugssystem wie die Position.</translation>
    </message>
    <message>
        <source>The point that it turns about and that lies at its position, from its middle and in its own axes.</source>
        <translation>Der Punkt, um den es sich dreht und der an seiner Position liegt, von seiner Mitte aus in eigenen Achsen.</translation>
    </message>
    <message>
        <source>The velocity held inside it.</source>
        <translation>Die Geschwindigkeit, die darin gehalten wird.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>What it gives to the water inside it.</source>
        <translation>Was sie dem Wasser darin gibt.</translation>
    </message>
    <message>
        <source>above</source>
        <translation>darüber</translation>
    </message>
    <message>
        <source>below</source>
        <translation>darunter</translation>
    </message>
    <message>
        <source>own</source>
        <translation>eigene</translation>
    </message>
    <message>
        <source>tank</source>
        <translation>Becken</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>About the most that a domain&apos;s textures take on the graphics card. Its mesh is simplified, or its particles thinned, to fit.</source>
        <translation>Ungefähr so viel belegen die Texturen einer Domäne höchstens auf der Grafikkarte. Dafür wird ihr Netz vereinfacht oder es werden Partikel ausgelassen.</translation>
    </message>
    <message>
        <source>At 0.25 it plays four times as slowly, and its velocities are a quarter.</source>
        <translation>Bei 0,25 läuft es viermal so langsam, und die Geschwindigkeiten betragen ein Viertel.</translation>
    </message>
    <message>
        <source>Blender shot</source>
        <translation>Blender-Einstellung</translation>
    </message>
    <message>
        <source>It has no keys to play.</source>
        <translation>Es hat keine Schlüsselbilder zum Abspielen.</translation>
    </message>
    <message>
        <source>Leaves out the first quarter and fades the end into it, so that it repeats without a jump.</source>
        <translation>Lässt das erste Viertel weg und blendet das Ende dorthin über, sodass es sich ohne Sprung wiederholt.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>The axis that points up. Blender and Unreal want z.</source>
        <translation>Die Achse, die nach oben zeigt. Blender und Unreal erwarten z.</translation>
    </message>
    <message>
        <source>The water with its velocities, whitewater, solids, bodies and cameras, as one stage that plays.</source>
        <translation>Das Wasser mit seinen Geschwindigkeiten, Weißwasser, Hindernisse, Körper und Kameras als eine abspielbare Stage.</translation>
    </message>
    <message>
        <source>The water, whitewater, solids, bodies and cameras, with an add-on that imports them all with materials and motion blur.</source>
        <translation>Wasser, Weißwasser, Hindernisse, Körper und Kameras, mit einem Add-on, das alles samt Materialien und Bewegungsunschärfe importiert.</translation>
    </message>
    <message>
        <source>USD stage</source>
        <translation>USD-Stage</translation>
    </message>
    <message>
        <source>What falls between two of the scene&apos;s frames is interpolated.</source>
        <translation>Was zwischen zwei Bilder der Szene fällt, wird interpoliert.</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>%1 objects</source>
        <translation>%1 Objekte</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>%1 absetzen</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Rückgängig %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Wiederholen %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Nichts auswählen</translation>
    </message>
    <message>
        <source>Re-roll seed</source>
        <translation>Startwert neu würfeln</translation>
    </message>
    <message>
        <source>Drop to surface</source>
        <translation>Auf Oberfläche absetzen</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>Verbergen oder zeigen</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Sperren oder entsperren</translation>
    </message>
    <message>
        <source>Move up the list</source>
        <translation>In der Liste nach oben</translation>
    </message>
    <message>
        <source>Move down the list</source>
        <translation>In der Liste nach unten</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Gruppe auflösen</translation>
    </message>
    <message>
        <source>Centre the pivot</source>
        <translation>Drehpunkt zentrieren</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Probes as CSV…</source>
        <translation>Sonden als CSV…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export again</source>
        <translation>Erneut exportieren</translation>
    </message>
    <message>
        <source>Export again on each save</source>
        <translation>Bei jedem Speichern erneut exportieren</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>New…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>New window</source>
        <translation>Neues Fenster</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Close window</source>
        <translation>Fenster schließen</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>The scene could not be opened.</source>
        <translation>Die Szene konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>The scene could not be reloaded.</source>
        <translation>Die Szene konnte nicht neu geladen werden.</translation>
    </message>
    <message>
        <source>%1 has been changed by another program. Reloading can be undone.</source>
        <translation>%1 wurde von einem anderen Programm geändert. Das Neuladen lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Open scene</source>
        <translation>Szene öffnen</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Szenen</translation>
    </message>
    <message>
        <source>Save scene</source>
        <translation>Szene speichern</translation>
    </message>
    <message>
        <source>%1 has comments, which saving will remove.</source>
        <translation>%1 enthält Kommentare, die beim Speichern entfernt werden.</translation>
    </message>
    <message>
        <source>The scene was not saved, and any older file is as it was.</source>
        <translation>Die Szene wurde nicht gespeichert; eine ältere Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>These files were not written by an earlier export, or have been changed since. Replace them?</source>
        <translation>Diese Dateien stammen nicht von einem früheren Export oder wurden seither geändert. Sollen sie ersetzt werden?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>%1 is still being written. Closing the window stops that, and leaves any older output as it was.</source>
        <translation>%1 wird noch geschrieben. Das Schließen des Fensters bricht das ab und lässt eine ältere Ausgabe unverändert.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Abbrechen und schließen</translation>
    </message>
    <message>
        <source>Name the scene</source>
        <translation>Szene benennen</translation>
    </message>
</context>
<context>
    <name>FloodTool</name>
    <message>
        <source>Click on the side of a hollow, a container or the tank to fill it with water up to there.</source>
        <translation>Auf die Seite einer Mulde, eines Behälters oder des Beckens klicken, um bis dorthin Wasser einzufüllen.</translation>
    </message>
</context>
<context>
    <name>HullPresets</name>
    <message>
        <source>Fishing boat</source>
        <translation>Fischerboot</translation>
    </message>
    <message>
        <source>Dinghy</source>
        <translation>Jolle</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>Lastkahn</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>The file could not be imported.</source>
        <translation>Die Datei konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>Add %1 as</source>
        <translation>%1 hinzufügen als</translation>
    </message>
    <message>
        <source>Meshes and pictures</source>
        <translation>Netze und Bilder</translation>
    </message>
    <message>
        <source>Model, with its parts and animation</source>
        <translation>Modell, mit Teilen und Animation</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Import a model or a picture…</source>
        <translation>Modell oder Bild importieren…</translation>
    </message>
</context>
<context>
    <name>JobQueue</name>
    <message>
        <source>%1 waiting</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>Bakes, renders and exports take their turns here, while you go on editing.</source>
        <translation>Bakes, Renderings und Exporte kommen hier der Reihe nach dran, während Sie weiterarbeiten.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Aufträge</translation>
    </message>
</context>
<context>
    <name>JointTool</name>
    <message>
        <source>Hinge</source>
        <translation>Scharnier</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Schieber</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>A joint holds a body. Add one first.</source>
        <translation>Ein Gelenk hält einen Körper. Zuerst einen hinzufügen.</translation>
    </message>
    <message>
        <source>Drag from a body to where the rope is tied: the floor, a solid or another body.</source>
        <translation>Von einem Körper dorthin ziehen, wo das Seil befestigt ist: zum Boden, zu einem Festkörper oder einem anderen Körper.</translation>
    </message>
    <message>
        <source>Press on a body where the joint is to be, and drag to aim its axis.</source>
        <translation>Auf einem Körper dort drücken, wo das Gelenk sein soll, und ziehen, um seine Achse auszurichten.</translation>
    </message>
</context>
<context>
    <name>LegendPainter</name>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Druck</translation>
    </message>
    <message>
        <source>Particles per cell</source>
        <translation>Partikel pro Zelle</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>Geschwindigkeitspfeile</translation>
    </message>
    <message>
        <source>Grid cells</source>
        <translation>Gitterzellen</translation>
    </message>
    <message>
        <source>Solids on the grid</source>
        <translation>Festkörper im Gitter</translation>
    </message>
</context>
<context>
    <name>MoveGesture</name>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Moved %1. Ctrl switches snapping; Esc cancels.</source>
        <translation>Um %1 verschoben. Strg schaltet das Einrasten um; Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>ObjectCommands</name>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>The clipboard holds no Tidewright objects.</source>
        <translation>Die Zwischenablage enthält keine Tidewright-Objekte.</translation>
    </message>
    <message>
        <source>Re-roll %1</source>
        <translation>%1 neu würfeln</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Add domain</source>
        <translation>Domäne hinzufügen</translation>
    </message>
    <message>
        <source>Change the solver of %1</source>
        <translation>Löser von %1 ändern</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>%1 gruppieren</translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation>%1 auflösen</translation>
    </message>
    <message>
        <source>Rearrange %1</source>
        <translation>%1 umordnen</translation>
    </message>
    <message>
        <source>Change the use of %1</source>
        <translation>Verwendung von %1 ändern</translation>
    </message>
</context>
<context>
    <name>PaintGesture</name>
    <message>
        <source>Erase paint</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>%1 malen</translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Drag to rub out paint. [ and ] change the radius.</source>
        <translation>Ziehen radiert. [ und ] ändern den Radius.</translation>
    </message>
    <message>
        <source>Drag to paint. A force or an inflow follows the stroke&apos;s direction. [ and ] change the radius.</source>
        <translation>Ziehen malt. Eine Kraft oder ein Zufluss folgt der Strichrichtung. [ und ] ändern den Radius.</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Outliner</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sonden</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Hull lines</source>
        <translation>Linienriss</translation>
    </message>
</context>
<context>
    <name>PivotGesture</name>
    <message>
        <source>Move the pivot of %1</source>
        <translation>Drehpunkt von %1 verschieben</translation>
    </message>
</context>
<context>
    <name>PlaceGesture</name>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Move up to set the height, and click. Esc cancels.</source>
        <translation>Für die Höhe nach oben bewegen und klicken. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Release to keep this footprint. Ctrl switches snapping.</source>
        <translation>Loslassen übernimmt die Grundfläche. Strg schaltet das Einrasten um.</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Click to fill the tank, or drag the footprint and then the height of a block of water.</source>
        <translation>Ein Klick füllt das Becken; oder erst die Grundfläche, dann die Höhe eines Wasserblocks ziehen.</translation>
    </message>
    <message>
        <source>%1: drag its footprint on the floor or on a solid, then its height. A click, or Enter, adds one of the usual size.</source>
        <translation>%1: Grundfläche auf dem Boden oder einem Festkörper ziehen, dann die Höhe. Klick oder Eingabe ergibt die übliche Größe.</translation>
    </message>
    <message>
        <source>%1: drag its box. A click, or Enter, adds one of the usual size.</source>
        <translation>%1: Rahmen aufziehen. Ein Klick oder die Eingabetaste fügt die übliche Größe hinzu.</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Loop from here</source>
        <translation>Schleife ab hier</translation>
    </message>
    <message>
        <source>Loop until here</source>
        <translation>Schleife bis hier</translation>
    </message>
    <message>
        <source>Loop the whole scene</source>
        <translation>Schleife über die ganze Szene</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>Ein Bild zurück</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>One frame on</source>
        <translation>Ein Bild vor</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Keeps moves of the tank, edits and strokes, each at its frame.</source>
        <translation>Hält Beckenbewegungen, Änderungen und Striche jeweils bei ihrem Bild fest.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
</context>
<context>
    <name>Preferring</name>
    <message>
        <source>Preferences…</source>
        <translation>Einstellungen…</translation>
    </message>
</context>
<context>
    <name>RecordedStir</name>
    <message>
        <source>Record a stir</source>
        <translation>Rühren aufnehmen</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>The work could not be recovered.</source>
        <translation>Die Arbeit konnte nicht wiederhergestellt werden.</translation>
    </message>
    <message>
        <source>an untitled scene</source>
        <translation>einer unbenannten Szene</translation>
    </message>
    <message>
        <source>Tidewright stopped with unsaved work on %1, from %2.</source>
        <translation>Tidewright wurde mit ungespeicherter Arbeit an %1 beendet, Stand %2.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Autosave is failing, so save your work yourself.</source>
        <translation>Das automatische Speichern schlägt fehl; bitte selbst speichern.</translation>
    </message>
</context>
<context>
    <name>Rendering</name>
    <message>
        <source>Render</source>
        <translation>Rendern</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Movie</source>
        <translation>Film</translation>
    </message>
    <message>
        <source>Render…</source>
        <translation>Rendern…</translation>
    </message>
</context>
<context>
    <name>ResizeGesture</name>
    <message>
        <source>Resize %1</source>
        <translation>Größe von %1 ändern</translation>
    </message>
    <message>
        <source>Shift keeps the proportions; Ctrl switches snapping; Esc cancels.</source>
        <translation>Umschalt erhält die Proportionen; Strg schaltet das Einrasten um; Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>RiverTool</name>
    <message>
        <source>Click each bend, and the last point twice. Esc cancels.</source>
        <translation>Jede Biegung anklicken, den letzten Punkt zweimal. Esc bricht ab.</translation>
    </message>
    <message>
        <source>Reshape %1</source>
        <translation>%1 umformen</translation>
    </message>
    <message>
        <source>Drag a knob to move a point, or a square to add one. Shift-click removes one.</source>
        <translation>Einen Griff ziehen, um einen Punkt zu verschieben, oder ein Quadrat, um einen hinzuzufügen. Umschalt-Klick entfernt einen.</translation>
    </message>
    <message>
        <source>Drag along the ground where the river is to run, or click each of its bends.</source>
        <translation>Dort über den Boden ziehen, wo der Fluss laufen soll, oder jede seiner Biegungen anklicken.</translation>
    </message>
    <message>
        <source>A river runs over the ground of a pond. Choose that solver for the domain first.</source>
        <translation>Ein Fluss läuft über den Boden eines Teichs. Zuerst diesen Löser für die Domäne wählen.</translation>
    </message>
</context>
<context>
    <name>RotateGesture</name>
    <message>
        <source>Rotate %1</source>
        <translation>%1 drehen</translation>
    </message>
    <message>
        <source>Ctrl switches snapping to 15°; Esc cancels.</source>
        <translation>Strg schaltet das Einrasten auf 15° um; Esc bricht ab.</translation>
    </message>
</context>
<context>
    <name>ScatterGesture</name>
    <message>
        <source>Scatter rocks</source>
        <translation>Felsen streuen</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Steine</translation>
    </message>
</context>
<context>
    <name>ScatterTool</name>
    <message>
        <source>Drag to scatter rocks. [ and ] change the size of the brush and the rocks.</source>
        <translation>Ziehen streut Felsen. [ und ] ändern die Größe von Pinsel und Felsen.</translation>
    </message>
</context>
<context>
    <name>SeaTool</name>
    <message>
        <source>Press on a slope or a rock where the sea&apos;s level is to be, or anywhere else for the usual depth. Drag the way that its waves travel.</source>
        <translation>Auf einen Hang oder Felsen drücken, wo der Meeresspiegel sein soll, oder anderswo für die übliche Tiefe. In die Laufrichtung der Wellen ziehen.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click or drag to select. Right-drag orbits, with Shift it pans. Arrows slide the tank, with Shift they tilt it; Q and E spin it.</source>
        <translation>Klicken oder ziehen wählt aus. Rechts ziehen kreist, mit Umschalt schwenkt es. Pfeile schieben das Becken, mit Umschalt kippen sie es; Q und E drehen es.</translation>
    </message>
    <message>
        <source>Drag a ring to turn the selection. Shift-click adds to it.</source>
        <translation>Einen Ring ziehen dreht die Auswahl. Umschalt-Klick erweitert sie.</translation>
    </message>
    <message>
        <source>Drag a knob to resize the selection. Shift-click adds to it.</source>
        <translation>Einen Griff ziehen ändert die Größe der Auswahl. Umschalt-Klick erweitert sie.</translation>
    </message>
    <message>
        <source>Drag the selection, an arrow or a square to move it; Ctrl+arrows nudge it. Shift-click adds to it.</source>
        <translation>Auswahl, Pfeil oder Quadrat ziehen verschiebt; Strg+Pfeile rücken schrittweise. Umschalt-Klick erweitert die Auswahl.</translation>
    </message>
    <message>
        <source>Drag an arrow to move the point that the object turns about. It clings to the sides of the box.</source>
        <translation>Einen Pfeil ziehen, um den Punkt zu verschieben, um den sich das Objekt dreht. Er haftet an den Seiten der Box.</translation>
    </message>
</context>
<context>
    <name>Shelving</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Keep in the library</source>
        <translation>In der Bibliothek ablegen</translation>
    </message>
    <message>
        <source>It could not be kept in the library.</source>
        <translation>Es konnte nicht in der Bibliothek abgelegt werden.</translation>
    </message>
    <message>
        <source>Look of %1</source>
        <translation>Aussehen von %1</translation>
    </message>
    <message>
        <source>It could not be taken from the library.</source>
        <translation>Es konnte nicht aus der Bibliothek geholt werden.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Volume</source>
        <translation>Lautstärke</translation>
    </message>
</context>
<context>
    <name>SoundCommands</name>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>Lauter</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>Leiser</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>%1 particles</source>
        <translation>%1 Partikel</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>in Ruhe</translation>
    </message>
    <message>
        <source>%1 ms a step</source>
        <translation>%1 ms/Schritt</translation>
    </message>
    <message>
        <source>%1× real time</source>
        <translation>%1× Echtzeit</translation>
    </message>
    <message>
        <source>Not changed: %1</source>
        <translation>Nicht geändert: %1</translation>
    </message>
    <message>
        <source>The water has stopped: %1. The scene is safe; change it to try again.</source>
        <translation>Das Wasser steht still: %1. Die Szene ist sicher; eine Änderung startet einen neuen Versuch.</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 Zellen</translation>
    </message>
</context>
<context>
    <name>StirTool</name>
    <message>
        <source>Drag to stir ink, or to grab and throw a liquid. With Record on, it is kept. [ and ] change the radius.</source>
        <translation>Ziehen rührt Tinte oder greift und wirft Flüssigkeit. Bei laufender Aufnahme bleibt es erhalten. [ und ] ändern den Radius.</translation>
    </message>
</context>
<context>
    <name>StrokeTool</name>
    <message>
        <source>Reshape %1</source>
        <translation>%1 umformen</translation>
    </message>
    <message>
        <source>Drag the stroke or one of its knobs, and with Shift up and down. Y splits it off; Delete removes it.</source>
        <translation>Den Strich oder einen seiner Griffe ziehen, mit Umschalt auf und ab. Y trennt ihn ab, Entf löscht ihn.</translation>
    </message>
    <message>
        <source>Click a stroke of paint.</source>
        <translation>Auf einen gemalten Strich klicken.</translation>
    </message>
    <message>
        <source>Split off a stroke</source>
        <translation>Strich abtrennen</translation>
    </message>
    <message>
        <source>Delete a stroke</source>
        <translation>Strich löschen</translation>
    </message>
</context>
<context>
    <name>Takes</name>
    <message>
        <source>Preview resolution</source>
        <translation>Vorschauauflösung</translation>
    </message>
    <message>
        <source>Plays with cells twice as wide. Bakes, renders and exports keep the scene&apos;s own.</source>
        <translation>Spielt mit doppelt so breiten Zellen ab. Bakes, Renderings und Exporte behalten die der Szene.</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Backen</translation>
    </message>
    <message>
        <source>Simulates the whole scene into a folder beside its file.</source>
        <translation>Simuliert die ganze Szene in einen Ordner neben ihrer Datei.</translation>
    </message>
    <message>
        <source>Compare with this take</source>
        <translation>Mit diesem Take vergleichen</translation>
    </message>
    <message>
        <source>Keeps the water as it is now beside the viewport, while you go on editing.</source>
        <translation>Behält das Wasser, wie es jetzt ist, neben der Ansicht, während Sie weiterarbeiten.</translation>
    </message>
</context>
<context>
    <name>TankDriver</name>
    <message>
        <source>Record tank motion</source>
        <translation>Beckenbewegung aufnehmen</translation>
    </message>
</context>
<context>
    <name>TankKeys</name>
    <message>
        <source>Slide left</source>
        <translation>Nach links schieben</translation>
    </message>
    <message>
        <source>Slide right</source>
        <translation>Nach rechts schieben</translation>
    </message>
    <message>
        <source>Slide away</source>
        <translation>Nach hinten schieben</translation>
    </message>
    <message>
        <source>Slide closer</source>
        <translation>Nach vorn schieben</translation>
    </message>
    <message>
        <source>Tilt left</source>
        <translation>Nach links kippen</translation>
    </message>
    <message>
        <source>Tilt right</source>
        <translation>Nach rechts kippen</translation>
    </message>
    <message>
        <source>Tilt away</source>
        <translation>Nach hinten kippen</translation>
    </message>
    <message>
        <source>Tilt closer</source>
        <translation>Nach vorn kippen</translation>
    </message>
    <message>
        <source>Spin anticlockwise</source>
        <translation>Gegen den Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Spin clockwise</source>
        <translation>Im Uhrzeigersinn drehen</translation>
    </message>
    <message>
        <source>Level the tank</source>
        <translation>Becken gerade stellen</translation>
    </message>
</context>
<context>
    <name>TankTool</name>
    <message>
        <source>Drag to tip the tank, or Shift-drag to slide it. Backspace levels it. With Record on, this leaves keys.</source>
        <translation>Ziehen kippt das Becken, mit Umschalt schiebt es. Die Rücktaste stellt es gerade. Bei Aufnahme entstehen Keyframes.</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Snap to cells and to 15°</source>
        <translation>An Zellen und 15° einrasten</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Auswählen und verschieben</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Tip the tank</source>
        <translation>Becken kippen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Another domain</source>
        <translation>Weitere Domäne</translation>
    </message>
    <message>
        <source>Scatter rocks</source>
        <translation>Felsen streuen</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Stir</source>
        <translation>Rühren</translation>
    </message>
    <message>
        <source>Set off blasts</source>
        <translation>Sprengen</translation>
    </message>
    <message>
        <source>3D box in a pond</source>
        <translation>3D-Kasten in einem Teich</translation>
    </message>
    <message>
        <source>Move the pivot</source>
        <translation>Drehpunkt verschieben</translation>
    </message>
    <message>
        <source>Edit strokes</source>
        <translation>Striche bearbeiten</translation>
    </message>
    <message>
        <source>Fill a hollow or a container</source>
        <translation>Mulde oder Behälter füllen</translation>
    </message>
</context>
<context>
    <name>ValueEditors</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Edit lines…</source>
        <translation>Linien bearbeiten…</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Netze</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Auswählen…</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>Frame the selection</source>
        <translation>Auswahl einpassen</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Vorn</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspektive</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Regions and probes</source>
        <translation>Bereiche und Sonden</translation>
    </message>
    <message>
        <source>The viewport cannot draw with this OpenGL.</source>
        <translation>Die Ansicht kann mit diesem OpenGL nicht zeichnen.</translation>
    </message>
    <message>
        <source>Orbit left</source>
        <translation>Nach links kreisen</translation>
    </message>
    <message>
        <source>Orbit right</source>
        <translation>Nach rechts kreisen</translation>
    </message>
    <message>
        <source>Orbit up</source>
        <translation>Nach oben kreisen</translation>
    </message>
    <message>
        <source>Orbit down</source>
        <translation>Nach unten kreisen</translation>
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
        <source>Motion paths</source>
        <translation>Bewegungspfade</translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>Grid %1</source>
        <translation>Raster %1</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● Aufnahme</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>did you mean %1?</source>
        <translation>war %1 gemeint?</translation>
    </message>
    <message>
        <source>choose from %1</source>
        <translation>zur Wahl stehen %1</translation>
    </message>
    <message>
        <source>%1 has not been read</source>
        <translation>%1 wurde nicht gelesen</translation>
    </message>
    <message>
        <source>domain</source>
        <translation>Domäne</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>Schlüssel %1</translation>
    </message>
    <message>
        <source>it is damaged: a skin or a morph target does not fit its mesh</source>
        <translation>sie ist beschädigt: ein Skin oder Morphziel passt nicht zu seinem Netz</translation>
    </message>
    <message>
        <source>a vertex is not a finite point</source>
        <translation>ein Eckpunkt ist kein endlicher Punkt</translation>
    </message>
    <message>
        <source>it has no triangles</source>
        <translation>sie hat keine Dreiecke</translation>
    </message>
    <message>
        <source>the model has no clip named %1</source>
        <translation>das Modell hat keinen Clip namens %1</translation>
    </message>
    <message>
        <source>a mesh that changes its shape is too large for the domain&apos;s cell, so parts of it finer than %1 m are lost</source>
        <translation>ein Netz, das seine Form ändert, ist für die Zelle der Domäne zu groß, daher gehen Teile unter %1 m verloren</translation>
    </message>
    <message>
        <source>the mesh has too much surface in the domains for their cell, so parts of it finer than %1 m are lost</source>
        <translation>das Netz hat in den Domänen zu viel Oberfläche für deren Zelle, daher gehen Teile unter %1 m verloren</translation>
    </message>
    <message>
        <source>no file is named</source>
        <translation>es ist keine Datei genannt</translation>
    </message>
    <message>
        <source>%1 is the scene&apos;s sky</source>
        <translation>%1 ist der Himmel der Szene</translation>
    </message>
    <message>
        <source>%1 is a picture, not a mesh</source>
        <translation>%1 ist ein Bild und kein Netz</translation>
    </message>
    <message>
        <source>%1 is a mesh, not a picture</source>
        <translation>%1 ist ein Netz und kein Bild</translation>
    </message>
    <message>
        <source>%1 has animation, which only a model plays</source>
        <translation>%1 hat eine Animation, die nur ein Modell abspielt</translation>
    </message>
    <message>
        <source>the model has no part named %1</source>
        <translation>das Modell hat kein Teil namens %1</translation>
    </message>
    <message>
        <source>let its %1 different shapes share fewer seeds and sizes</source>
        <translation>ihre %1 verschiedenen Formen sollten weniger Startwerte und Größen teilen</translation>
    </message>
    <message>
        <source>make the &quot;cell&quot; of %1 larger or its &quot;size&quot; smaller</source>
        <translation>&quot;cell&quot; von %1 vergrößern oder &quot;size&quot; verkleinern</translation>
    </message>
    <message>
        <source>the scene needs about %1 of memory, and there is %2; %3</source>
        <translation>die Szene braucht etwa %1 Speicher, vorhanden sind %2; %3</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>Klammern sind tiefer als %1 verschachtelt</translation>
    </message>
    <message>
        <source>at %1: more than %2 keys are in one pair of braces</source>
        <translation>bei %1: mehr als %2 Schlüssel stehen in einem Klammerpaar</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation>der Schlüssel %1 kommt zweimal vor</translation>
    </message>
    <message>
        <source>(is there a comma after the last item?)</source>
        <translation>(steht nach dem letzten Eintrag ein Komma?)</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>the text %1</source>
        <translation>der Text %1</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>eine Liste von %1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>ein Objekt</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>muss %1 sein, nicht %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a number without quotes, such as 0.5</source>
        <translation>eine Zahl ohne Anführungszeichen wie 0.5</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>eine Zahl</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>Text in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a colour such as &quot;#3a7f86&quot;</source>
        <translation>eine Farbe wie &quot;#3a7f86&quot;</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>eine Liste von %1 Zahlen</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>Eintrag %1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 64 MiB; use fewer strokes or keys, or split the scene</source>
        <translation>die Datei überschreitet die Grenze von 64 MiB; weniger Striche oder Keyframes verwenden oder die Szene teilen</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>eine Liste in eckigen Klammern</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>ein Objekt in geschweiften Klammern</translation>
    </message>
    <message>
        <source>unknown key %1</source>
        <translation>unbekannter Schlüssel %1</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>der Schlüssel %1 fehlt</translation>
    </message>
    <message>
        <source>%1 is a part of its model, and cannot leave it</source>
        <translation>%1 ist ein Teil seines Modells und kann es nicht verlassen</translation>
    </message>
    <message>
        <source>%1 would be under itself</source>
        <translation>%1 läge unter sich selbst</translation>
    </message>
    <message>
        <source>the scene, key &quot;sky&quot;: %1</source>
        <translation>die Szene, Schlüssel &quot;sky&quot;: %1</translation>
    </message>
    <message>
        <source>must be from %1 to %2, not %3</source>
        <translation>muss zwischen %1 und %2 liegen, nicht bei %3</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4</source>
        <translation>%1 muss zwischen %2 und %3 liegen, nicht bei %4</translation>
    </message>
    <message>
        <source>stroke %1</source>
        <translation>Strich %1</translation>
    </message>
    <message>
        <source>each coordinate of %1</source>
        <translation>jede Koordinate von %1</translation>
    </message>
    <message>
        <source>%1 has no points</source>
        <translation>%1 hat keine Punkte</translation>
    </message>
    <message>
        <source>the radius of %1</source>
        <translation>der Radius von %1</translation>
    </message>
    <message>
        <source>a hull needs from 2 to 100 sections</source>
        <translation>ein Rumpf braucht 2 bis 100 Spanten</translation>
    </message>
    <message>
        <source>section %1</source>
        <translation>Spant %1</translation>
    </message>
    <message>
        <source>the x of %1</source>
        <translation>das x von %1</translation>
    </message>
    <message>
        <source>%1 is not ahead of the one before it; list them from stern to bow</source>
        <translation>%1 liegt nicht vor dem vorigen; sie gehören vom Heck zum Bug aufgelistet</translation>
    </message>
    <message>
        <source>%1 needs from 2 to 100 points</source>
        <translation>%1 braucht 2 bis 100 Punkte</translation>
    </message>
    <message>
        <source>each half-breadth and height of %1</source>
        <translation>jede halbe Breite und Höhe von %1</translation>
    </message>
    <message>
        <source>point %1 of %2 is below the one before it, so the skin would cross itself; list them from keel to sheer</source>
        <translation>Punkt %1 von %2 liegt unter dem vorigen, sodass sich die Haut selbst kreuzen würde; sie gehören vom Kiel zum Deck aufgelistet</translation>
    </message>
    <message>
        <source>has the wrong type</source>
        <translation>hat den falschen Typ</translation>
    </message>
    <message>
        <source>must be a whole number, not %1</source>
        <translation>muss eine ganze Zahl sein, nicht %1</translation>
    </message>
    <message>
        <source>unknown choice %1</source>
        <translation>unbekannte Auswahl %1</translation>
    </message>
    <message>
        <source>must have from 2 to 1000 points</source>
        <translation>muss 2 bis 1000 Punkte haben</translation>
    </message>
    <message>
        <source>each coordinate</source>
        <translation>jede Koordinate</translation>
    </message>
    <message>
        <source>unknown %1 %2</source>
        <translation>unbekannter Wert %2 für %1</translation>
    </message>
    <message>
        <source>object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>nothing is named %1</source>
        <translation>nichts heißt %1</translation>
    </message>
    <message>
        <source>this is not a Tidewright scene: it lacks &quot;format&quot;: %1</source>
        <translation>dies ist keine Tidewright-Szene: es fehlt &quot;format&quot;: %1</translation>
    </message>
    <message>
        <source>the scene is of version %1, and this Tidewright reads up to %2; open it with a newer one</source>
        <translation>die Szene hat Version %1, und dieses Tidewright liest bis %2; bitte mit einem neueren öffnen</translation>
    </message>
    <message>
        <source>key &quot;version&quot;: there is no version %1</source>
        <translation>Schlüssel &quot;version&quot;: es gibt keine Version %1</translation>
    </message>
    <message>
        <source>track %1</source>
        <translation>Spur %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>a scene needs at least one domain, such as &quot;domains&quot;: [{&quot;solver&quot;: &quot;flip&quot;}]</source>
        <translation>eine Szene braucht mindestens eine Domäne, etwa &quot;domains&quot;: [{&quot;solver&quot;: &quot;flip&quot;}]</translation>
    </message>
    <message>
        <source>%1 x %2 x %3 cells</source>
        <translation>%1 x %2 x %3 Zellen</translation>
    </message>
    <message>
        <source>%1 hold no water; make &quot;cell&quot; smaller or &quot;size&quot; larger</source>
        <translation>%1 fassen kein Wasser; &quot;cell&quot; verkleinern oder &quot;size&quot; vergrößern</translation>
    </message>
    <message>
        <source>with its %1 the scene has more than the limit of 256 x 256 x 256, or 4096 x 4096; make &quot;cell&quot; larger or &quot;size&quot; smaller</source>
        <translation>mit ihren %1 überschreitet die Szene die Grenze von 256 x 256 x 256 oder 4096 x 4096; &quot;cell&quot; vergrößern oder &quot;size&quot; verkleinern</translation>
    </message>
    <message>
        <source>the size of a mesh cannot be animated, since each size needs a new bake</source>
        <translation>die Größe eines Netzes lässt sich nicht animieren, da jede Größe neu berechnet werden müsste</translation>
    </message>
    <message>
        <source>the size of a picture cannot be animated, since each size needs a new bake</source>
        <translation>die Größe eines Bildes lässt sich nicht animieren, da jede Größe neu berechnet werden müsste</translation>
    </message>
    <message>
        <source>it has no keys</source>
        <translation>sie hat keine Keyframes</translation>
    </message>
    <message>
        <source>its tangents must be below 1e12</source>
        <translation>seine Tangenten müssen unter 1e12 liegen</translation>
    </message>
    <message>
        <source>its time must be within a million seconds</source>
        <translation>seine Zeit muss innerhalb einer Million Sekunden liegen</translation>
    </message>
    <message>
        <source>its time, %1, is not after that of the key before it</source>
        <translation>seine Zeit, %1, liegt nicht nach der des vorigen</translation>
    </message>
    <message>
        <source>a &quot;step&quot; would move the tank in no time, with infinite force; use &quot;linear&quot; or &quot;smooth&quot;</source>
        <translation>ein &quot;step&quot; würde das Becken in null Zeit mit unendlicher Kraft bewegen; &quot;linear&quot; oder &quot;smooth&quot; verwenden</translation>
    </message>
    <message>
        <source>no object is named %1</source>
        <translation>kein Objekt heißt %1</translation>
    </message>
    <message>
        <source>its parents go round in a circle, or beyond the limit of 100 levels</source>
        <translation>seine Elternobjekte bilden einen Kreis oder überschreiten die Grenze von 100 Ebenen</translation>
    </message>
    <message>
        <source>%1 has no property %2</source>
        <translation>%1 hat keine Eigenschaft %2</translation>
    </message>
    <message>
        <source>%1 of %2 cannot be animated</source>
        <translation>%1 von %2 lässt sich nicht animieren</translation>
    </message>
    <message>
        <source>the scene has more than the limit of 256 domains; join some, or split the scene</source>
        <translation>die Szene überschreitet die Grenze von 256 Domänen; einige zusammenlegen oder die Szene teilen</translation>
    </message>
    <message>
        <source>the scene has more than the limit of 100000 objects; remove some, or split the scene</source>
        <translation>die Szene überschreitet die Grenze von 100000 Objekten; einige entfernen oder die Szene teilen</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>ein Name darf nicht leer sein</translation>
    </message>
    <message>
        <source>that name is taken by the %1</source>
        <translation>diesen Namen trägt schon %1</translation>
    </message>
    <message>
        <source>track of %1</source>
        <translation>Spur von %1</translation>
    </message>
    <message>
        <source>nothing has that name</source>
        <translation>nichts trägt diesen Namen</translation>
    </message>
    <message>
        <source>that property has another track already</source>
        <translation>diese Eigenschaft hat schon eine Spur</translation>
    </message>
    <message>
        <source>is drawn without its texture %1, which is missing or is no PNG or JPEG</source>
        <translation>wird ohne die Textur %1 gezeichnet, die fehlt oder kein PNG oder JPEG ist</translation>
    </message>
    <message>
        <source>it is damaged: a bone is not in its scene</source>
        <translation>sie ist beschädigt: ein Knochen ist nicht in ihrer Szene</translation>
    </message>
    <message>
        <source>it is cut short, or is not an FBX file of 2011 or later</source>
        <translation>sie ist abgeschnitten oder keine FBX-Datei von 2011 oder später</translation>
    </message>
    <message>
        <source>it is damaged: an accessor has numbers of no known type</source>
        <translation>sie ist beschädigt: ein Accessor hat Zahlen unbekannten Typs</translation>
    </message>
    <message>
        <source>it is damaged: a length is out of range</source>
        <translation>sie ist beschädigt: eine Länge liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>it is cut short: its data ends before the part that a mesh needs</source>
        <translation>sie ist abgeschnitten: ihre Daten enden vor dem Teil, den ein Netz braucht</translation>
    </message>
    <message>
        <source>it is damaged: a mesh that is compressed with Draco does not decode</source>
        <translation>sie ist beschädigt: ein mit Draco komprimiertes Netz lässt sich nicht dekodieren</translation>
    </message>
    <message>
        <source>it is damaged: data that is compressed with meshopt does not decode</source>
        <translation>sie ist beschädigt: mit meshopt komprimierte Daten lassen sich nicht dekodieren</translation>
    </message>
    <message>
        <source>it is not of glTF version 2; export it again as that</source>
        <translation>sie ist nicht in glTF-Version 2; bitte erneut so exportieren</translation>
    </message>
    <message>
        <source>it is not a glTF file, or is cut short</source>
        <translation>sie ist keine glTF-Datei oder ist abgeschnitten</translation>
    </message>
    <message>
        <source>it is damaged: it refers to one of its %1 that is not there</source>
        <translation>sie ist beschädigt: sie verweist auf einen Eintrag von %1, der fehlt</translation>
    </message>
    <message>
        <source>its data is in %1, which is missing</source>
        <translation>ihre Daten liegen in %1, das fehlt</translation>
    </message>
    <message>
        <source>it is damaged: an accessor has elements of the wrong size</source>
        <translation>sie ist beschädigt: ein Accessor hat Elemente falscher Größe</translation>
    </message>
    <message>
        <source>it is damaged: a sparse accessor points beyond its end</source>
        <translation>sie ist beschädigt: ein dünn besetzter Accessor zeigt über sein Ende hinaus</translation>
    </message>
    <message>
        <source>it needs the glTF extension %1, which Tidewright does not read; export it again without that</source>
        <translation>sie braucht die glTF-Erweiterung %1, die Tidewright nicht liest; bitte ohne diese exportieren</translation>
    </message>
    <message>
        <source>it has no scene</source>
        <translation>sie hat keine Szene</translation>
    </message>
    <message>
        <source>it is damaged: a node has two parents, or is its own</source>
        <translation>sie ist beschädigt: ein Knoten hat zwei Eltern oder ist sein eigener</translation>
    </message>
    <message>
        <source>it has no channel named Y, R or Z</source>
        <translation>sie hat keinen Kanal namens Y, R oder Z</translation>
    </message>
    <message>
        <source>it is not a square of 16-bit heights, or is cut short; export other shapes as PNG or TIFF</source>
        <translation>sie ist kein Quadrat aus 16-Bit-Höhen oder ist abgeschnitten; andere Formen als PNG oder TIFF exportieren</translation>
    </message>
    <message>
        <source>it is not a PNG picture</source>
        <translation>sie ist kein PNG-Bild</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>sie ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>has no data in %1 of its pixels, which take the heights round them</source>
        <translation>hat in %1 Pixeln keine Daten; diese übernehmen die Höhen ringsum</translation>
    </message>
    <message>
        <source>is in colour, and only its lightness is taken as height; convert a tinted map to grey heights first</source>
        <translation>ist farbig, und nur die Helligkeit gilt als Höhe; eine eingefärbte Karte zuerst in graue Höhen umwandeln</translation>
    </message>
    <message>
        <source>it is not an EXR picture, or is damaged or cut short</source>
        <translation>sie ist kein EXR-Bild oder ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>it is larger than the limit of 8193 pixels a side</source>
        <translation>sie überschreitet die Grenze von 8193 Pixeln je Seite</translation>
    </message>
    <message>
        <source>it must be a .gltf, .glb, .fbx, .obj, .stl or .ply mesh, or a .png, .exr, .tif or .raw picture</source>
        <translation>sie muss ein Netz (.gltf, .glb, .fbx, .obj, .stl, .ply) oder ein Bild (.png, .exr, .tif, .raw) sein</translation>
    </message>
    <message>
        <source>it does not fit in memory</source>
        <translation>sie passt nicht in den Speicher</translation>
    </message>
    <message>
        <source>is drawn without its materials, since %1 is missing</source>
        <translation>wird ohne Materialien gezeichnet, da %1 fehlt</translation>
    </message>
    <message>
        <source>it has no triangles, or is not a valid %1 file</source>
        <translation>sie hat keine Dreiecke oder ist keine gültige %1-Datei</translation>
    </message>
    <message>
        <source>lies so far from the origin that its numbers have lost detail; export it again nearer the origin</source>
        <translation>liegt so weit vom Ursprung, dass die Zahlen an Genauigkeit verloren haben; bitte näher am Ursprung exportieren</translation>
    </message>
    <message>
        <source>it is damaged: its nodes, skins or animation have numbers out of range</source>
        <translation>sie ist beschädigt: Knoten, Skins oder Animation haben Zahlen außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>it is cut short: line %1 %2</source>
        <translation>sie ist abgeschnitten: Zeile %1 %2</translation>
    </message>
    <message>
        <source>it is damaged: line %1 %2</source>
        <translation>sie ist beschädigt: Zeile %1 %2</translation>
    </message>
    <message>
        <source>lacks a number</source>
        <translation>enthält eine Zahl zu wenig</translation>
    </message>
    <message>
        <source>stops in the middle of a face</source>
        <translation>endet mitten in einer Fläche</translation>
    </message>
    <message>
        <source>has a vertex that has not been given</source>
        <translation>hat einen Eckpunkt, der nicht angegeben wurde</translation>
    </message>
    <message>
        <source>it is cut short: it holds %1 of its %2 %3 entries</source>
        <translation>sie ist abgeschnitten: sie enthält %1 ihrer %2 Einträge für %3</translation>
    </message>
    <message>
        <source>has a property of no known type</source>
        <translation>hat eine Eigenschaft unbekannten Typs</translation>
    </message>
    <message>
        <source>it has no faces: it is cut short, or is only points or curves</source>
        <translation>sie hat keine Flächen: sie ist abgeschnitten oder besteht nur aus Punkten oder Kurven</translation>
    </message>
    <message>
        <source>it is cut short: it stops in the middle of a line, before the faces of some of its vertices</source>
        <translation>sie ist abgeschnitten: sie endet mitten in einer Zeile, vor den Flächen einiger Eckpunkte</translation>
    </message>
    <message>
        <source>has vertices that no face uses, so it may be cut short</source>
        <translation>hat Eckpunkte, die keine Fläche nutzt, und ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>has holes, and its last line has no end, so it may be cut short</source>
        <translation>hat Löcher und eine letzte Zeile ohne Ende, ist also vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>it is cut short: it holds %1 of its %2 triangles</source>
        <translation>sie ist abgeschnitten: sie enthält %1 ihrer %2 Dreiecke</translation>
    </message>
    <message>
        <source>it is cut short, or is not an STL file: it does not end with &quot;endsolid&quot;</source>
        <translation>sie ist abgeschnitten oder keine STL-Datei: sie endet nicht mit &quot;endsolid&quot;</translation>
    </message>
    <message>
        <source>it is cut short, or is not a PLY file: it has no &quot;end_header&quot;</source>
        <translation>sie ist abgeschnitten oder keine PLY-Datei: sie hat kein &quot;end_header&quot;</translation>
    </message>
    <message>
        <source>it is damaged: a triangle has a vertex that is not there</source>
        <translation>sie ist beschädigt: ein Dreieck hat einen Eckpunkt, der fehlt</translation>
    </message>
    <message>
        <source>it is wider than the limit of 32768 pixels</source>
        <translation>sie ist breiter als die Grenze von 32768 Pixeln</translation>
    </message>
    <message>
        <source>it is %1 by %2 pixels, and a panorama of longitude and latitude is twice as wide as it is high</source>
        <translation>sie hat %1 mal %2 Pixel, und ein Panorama aus Länge und Breite ist doppelt so breit wie hoch</translation>
    </message>
    <message>
        <source>it has no channels named R, G and B</source>
        <translation>sie hat keine Kanäle namens R, G und B</translation>
    </message>
    <message>
        <source>it has more than the limit of 5 million triangles</source>
        <translation>sie überschreitet die Grenze von 5 Millionen Dreiecken</translation>
    </message>
    <message>
        <source>its samples are not whole numbers of 8, 16 or 32 bits, or floats of 32 or 64</source>
        <translation>ihre Werte sind weder ganze Zahlen mit 8, 16 oder 32 Bit noch Gleitkommazahlen mit 32 oder 64</translation>
    </message>
    <message>
        <source>it is not a TIFF picture, or is damaged or cut short</source>
        <translation>sie ist kein TIFF-Bild oder ist beschädigt oder abgeschnitten</translation>
    </message>
</context>
<context>
    <name>tw::Banner</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>tw::BrushBar</name>
    <message>
        <source>What to paint</source>
        <translation>Was gemalt wird</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>What to paint on</source>
        <translation>Worauf gemalt wird</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>Oberflächen</translation>
    </message>
    <message>
        <source>Level plane</source>
        <translation>Waagerechte Ebene</translation>
    </message>
    <message>
        <source>Front plane</source>
        <translation>Frontebene</translation>
    </message>
    <message>
        <source>Side plane</source>
        <translation>Seitenebene</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Auf</translation>
    </message>
    <message>
        <source>Where the plane is</source>
        <translation>Wo die Ebene liegt</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pinsel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Radierer</translation>
    </message>
    <message>
        <source>Radius, in cells or in eightieths of the domain if those are larger</source>
        <translation>Radius, in Zellen oder in Achtzigsteln des Gebiets, wenn diese größer sind</translation>
    </message>
    <message>
        <source>Ground: %1</source>
        <translation>Boden: %1</translation>
    </message>
</context>
<context>
    <name>tw::CurveEditor</name>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Turn a tangent</source>
        <translation>Tangente drehen</translation>
    </message>
    <message>
        <source>Move keys</source>
        <translation>Keyframes verschieben</translation>
    </message>
    <message>
        <source>Change a key</source>
        <translation>Keyframe ändern</translation>
    </message>
</context>
<context>
    <name>tw::CurvesPanel</name>
    <message>
        <source>Loop</source>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Spur</translation>
    </message>
    <message>
        <source>The keys repeat after the last, each time from where they ended.</source>
        <translation>Die Keyframes wiederholen sich nach dem letzten, jedes Mal von dort, wo sie endeten.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Shows this curve.</source>
        <translation>Zeigt diese Kurve.</translation>
    </message>
    <message>
        <source>Loop the track</source>
        <translation>Spur in Schleife</translation>
    </message>
</context>
<context>
    <name>tw::DocumentFile</name>
    <message>
        <source>a pack can be played but not edited; open the .tide scene that it came from</source>
        <translation>ein Paket lässt sich abspielen, aber nicht bearbeiten; bitte die .tide-Szene öffnen, aus der es stammt</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>it would be larger than the limit of 64 MiB; remove some strokes or keys</source>
        <translation>sie wäre größer als die Grenze von 64 MiB; bitte einige Striche oder Schlüssel entfernen</translation>
    </message>
</context>
<context>
    <name>tw::ExportDialog</name>
    <message>
        <source>&amp;Repeat on each save</source>
        <translation>Bei jedem Speichern &amp;wiederholen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <translation>&amp;Bis</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>The scene&apos;s own</source>
        <translation>Die der Szene</translation>
    </message>
    <message>
        <source>This format does not fit the scene&apos;s solver. These do: %1.</source>
        <translation>Dieses Format passt nicht zum Löser der Szene. Diese passen: %1.</translation>
    </message>
    <message>
        <source>The end comes before the start.</source>
        <translation>Das Ende liegt vor dem Anfang.</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Etwa %1</translation>
    </message>
</context>
<context>
    <name>tw::FileReader</name>
    <message>
        <source>reading %1 was cancelled</source>
        <translation>das Lesen von %1 wurde abgebrochen</translation>
    </message>
</context>
<context>
    <name>tw::InspectorPanel</name>
    <message>
        <source>Reset %1 to its default</source>
        <translation>%1 auf den Standard zurücksetzen</translation>
    </message>
    <message>
        <source>Add or remove a key for %1 at the playhead</source>
        <translation>Keyframe für %1 am Abspielkopf setzen oder entfernen</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Löser</translation>
    </message>
</context>
<context>
    <name>tw::KeptTakeView</name>
    <message>
        <source>Kept take</source>
        <translation>Behaltener Take</translation>
    </message>
    <message>
        <source>Kept take, catching up</source>
        <translation>Behaltener Take, holt auf</translation>
    </message>
</context>
<context>
    <name>tw::KeyEditor</name>
    <message>
        <source>Keys</source>
        <translation>Keyframes</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Becken</translation>
    </message>
    <message>
        <source>Nothing is animated. Turn on Record and tip the tank, or click a ◇ in the inspector.</source>
        <translation>Nichts ist animiert. Aufnahme einschalten und das Becken kippen, oder im Inspektor auf ◇ klicken.</translation>
    </message>
    <message>
        <source>Move keys</source>
        <translation>Keyframes verschieben</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>Keyframe hinzufügen</translation>
    </message>
    <message>
        <source>Delete keys</source>
        <translation>Keyframes löschen</translation>
    </message>
    <message>
        <source>Ease keys</source>
        <translation>Übergang ändern</translation>
    </message>
    <message>
        <source>Ease to the next key</source>
        <translation>Übergang zum nächsten Keyframe</translation>
    </message>
    <message>
        <source>Paste keys</source>
        <translation>Keyframes einfügen</translation>
    </message>
    <message>
        <source>Repeat keys</source>
        <translation>Keyframes wiederholen</translation>
    </message>
    <message>
        <source>Stretch keys</source>
        <translation>Keyframes dehnen</translation>
    </message>
    <message>
        <source>New length, in percent</source>
        <translation>Neue Länge in Prozent</translation>
    </message>
    <message>
        <source>Copy keys</source>
        <translation>Keyframes kopieren</translation>
    </message>
    <message>
        <source>Loop the track</source>
        <translation>Spur in Schleife</translation>
    </message>
</context>
<context>
    <name>tw::LibraryPanel</name>
    <message>
        <source>Drag objects here from the outliner to keep them, or the scene&apos;s row to keep its look. Drag them out into any scene.</source>
        <translation>Objekte aus der Übersicht hierher ziehen, um sie abzulegen, oder die Zeile der Szene für ihr Aussehen. Von hier lassen sie sich in jede Szene ziehen.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>In den Papierkorb</translation>
    </message>
    <message>
        <source>Keep the selection</source>
        <translation>Auswahl ablegen</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>With nothing selected, it keeps the scene&apos;s look.</source>
        <translation>Ohne Auswahl wird das Aussehen der Szene abgelegt.</translation>
    </message>
</context>
<context>
    <name>tw::LinesPanel</name>
    <message>
        <source>Select a hull to shape its lines.</source>
        <translation>Einen Rumpf auswählen, um seine Linien zu formen.</translation>
    </message>
    <message>
        <source>Body plan</source>
        <translation>Spantenriss</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Add station</source>
        <translation>Spant hinzufügen</translation>
    </message>
    <message>
        <source>In the widest gap. Double-click the profile or the plan to choose the place.</source>
        <translation>In der größten Lücke. Ein Doppelklick in Profil oder Draufsicht wählt die Stelle.</translation>
    </message>
    <message>
        <source>Remove station</source>
        <translation>Spant entfernen</translation>
    </message>
    <message>
        <source>Displaces %1 at a draught of %2</source>
        <translation>Verdrängt %1 bei %2 Tiefgang</translation>
    </message>
</context>
<context>
    <name>tw::LinesSession</name>
    <message>
        <source>Shape %1</source>
        <translation>%1 formen</translation>
    </message>
    <message>
        <source>It stops at its neighbour, or the skin would cross itself.</source>
        <translation>Am Nachbarn ist Schluss, sonst würde sich die Haut kreuzen.</translation>
    </message>
    <message>
        <source>There is no room for another station there.</source>
        <translation>Dort ist kein Platz für einen weiteren Spant.</translation>
    </message>
    <message>
        <source>Add station</source>
        <translation>Spant hinzufügen</translation>
    </message>
    <message>
        <source>The stations at the stern and the bow have to stay.</source>
        <translation>Die Spanten an Heck und Bug müssen bleiben.</translation>
    </message>
    <message>
        <source>Remove station</source>
        <translation>Spant entfernen</translation>
    </message>
    <message>
        <source>Make %1 a %2</source>
        <translation>%1 umbauen: %2</translation>
    </message>
</context>
<context>
    <name>tw::LinesView</name>
    <message>
        <source>A point of the section</source>
        <translation>Ein Punkt des Spants</translation>
    </message>
    <message>
        <source>The breadth</source>
        <translation>Die Breite</translation>
    </message>
    <message>
        <source>The sheer or the keel</source>
        <translation>Der Sprung oder der Kiel</translation>
    </message>
    <message>
        <source>Slides the station</source>
        <translation>Verschiebt den Spant</translation>
    </message>
    <message>
        <source>The rake of the bow</source>
        <translation>Der Fall des Stevens</translation>
    </message>
    <message>
        <source>The waterline</source>
        <translation>Die Wasserlinie</translation>
    </message>
</context>
<context>
    <name>tw::MainWindow</name>
    <message>
        <source>Viewport</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Hin&amp;zufügen</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Tan&amp;k</source>
        <translation>Bec&amp;ken</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>W&amp;iedergabe</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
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
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>tw::OutlinerModel</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 verbergen</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 zeigen</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>%1 sperren</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>%1 entsperren</translation>
    </message>
    <message>
        <source>A part of the model. Click its arrow to make it scenery, a body or a region.</source>
        <translation>Ein Teil des Modells. Ein Klick auf seinen Pfeil macht es zur Kulisse, zum Körper oder zum Bereich.</translation>
    </message>
</context>
<context>
    <name>tw::OutlinerPanel</name>
    <message>
        <source>Filter</source>
        <translation>Filtern</translation>
    </message>
    <message>
        <source>Filter the outliner</source>
        <translation>Übersicht filtern</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Use this part as</source>
        <translation>Dieses Teil verwenden als</translation>
    </message>
    <message>
        <source>Plain part of the model</source>
        <translation>Einfaches Teil des Modells</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Scenery only</source>
        <translation>Nur Kulisse</translation>
    </message>
</context>
<context>
    <name>tw::PlayWindow</name>
    <message>
        <source>Arrows slide the tank, Shift+arrows tilt it, Q and E spin it. Drag to orbit. Space pauses, Home restarts.</source>
        <translation>Pfeile schieben das Becken, Umschalt+Pfeile kippen es, Q und E drehen es. Ziehen kreist. Leertaste hält an, Pos1 startet neu.</translation>
    </message>
</context>
<context>
    <name>tw::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Bright</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>&amp;Navigation</source>
        <translation>&amp;Navigation</translation>
    </message>
    <message>
        <source>Trackpad</source>
        <translation>Trackpad</translation>
    </message>
    <message>
        <source>The middle button orbits. With Shift it pans, and with Ctrl it zooms.</source>
        <translation>Die mittlere Taste dreht die Ansicht. Mit Umschalt verschiebt sie, und mit Strg zoomt sie.</translation>
    </message>
    <message>
        <source>With Alt, the left button orbits, the middle one pans and the right one zooms.</source>
        <translation>Mit Alt dreht die linke Taste die Ansicht, die mittlere verschiebt und die rechte zoomt.</translation>
    </message>
    <message>
        <source>Two fingers orbit. With Shift they pan, and with Ctrl they zoom.</source>
        <translation>Zwei Finger drehen die Ansicht. Mit Umschalt verschieben sie, und mit Strg zoomen sie.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>&amp;Cache for each window</source>
        <translation>&amp;Cache je Fenster</translation>
    </message>
    <message>
        <source>&amp;Autosave within</source>
        <translation>&amp;Automatisch sichern binnen</translation>
    </message>
    <message>
        <source>T&amp;hreads for the live water</source>
        <translation>T&amp;hreads für das laufende Wasser</translation>
    </message>
    <message>
        <source>One for each core</source>
        <translation>Einer je Kern</translation>
    </message>
    <message>
        <source>Cache on &amp;disk</source>
        <translation>Cache auf der &amp;Festplatte</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keiner</translation>
    </message>
    <message>
        <source>These five apply from the next launch.</source>
        <translation>Diese fünf gelten ab dem nächsten Start.</translation>
    </message>
</context>
<context>
    <name>tw::ProbePlot</name>
    <message>
        <source>Probe plot</source>
        <translation>Sondendiagramm</translation>
    </message>
    <message>
        <source>Add a probe to plot depth, level, volume, velocity or pressure.</source>
        <translation>Eine Sonde hinzufügen, um Tiefe, Pegel, Volumen, Geschwindigkeit oder Druck aufzutragen.</translation>
    </message>
</context>
<context>
    <name>tw::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Unexplained is the measured volume less what was poured and added, plus what was drained.</source>
        <translation>Unerklärt ist das gemessene Volumen, minus Eingefülltes und Hinzugefügtes, plus Abgeflossenes.</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>Keine Probleme.</translation>
    </message>
    <message>
        <source>Water so far: %1 litres added, %2 drained, %3 unexplained</source>
        <translation>Wasser bisher: %1 Liter hinzugefügt, %2 abgeflossen, %3 unerklärt</translation>
    </message>
    <message>
        <source>Remove unused settings</source>
        <translation>Ungenutzte Einstellungen entfernen</translation>
    </message>
</context>
<context>
    <name>tw::PropertyModel</name>
    <message>
        <source>Change %1 of %2</source>
        <translation>%1 von %2 ändern</translation>
    </message>
    <message>
        <source>Reset %1 of %2</source>
        <translation>%1 von %2 zurücksetzen</translation>
    </message>
    <message>
        <source>Remove key from %1 of %2</source>
        <translation>Keyframe für %1 von %2 entfernen</translation>
    </message>
    <message>
        <source>Key %1 of %2</source>
        <translation>Keyframe für %1 von %2 setzen</translation>
    </message>
</context>
<context>
    <name>tw::RenderDialog</name>
    <message>
        <source>Render</source>
        <translation>Rendern</translation>
    </message>
    <message>
        <source>&amp;Output</source>
        <translation>&amp;Ausgabe</translation>
    </message>
    <message>
        <source>Movie with sound (MP4)</source>
        <translation>Film mit Ton (MP4)</translation>
    </message>
    <message>
        <source>Ca&amp;mera</source>
        <translation>Ka&amp;mera</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Frame</source>
        <translation>Bil&amp;d</translation>
    </message>
    <message>
        <source>F&amp;irst frame</source>
        <translation>&amp;Erstes Bild</translation>
    </message>
    <message>
        <source>&amp;Last frame</source>
        <translation>&amp;Letztes Bild</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>&amp;Transparenter Hintergrund</translation>
    </message>
    <message>
        <source>&amp;Draft: faster, with rougher edges</source>
        <translation>Ent&amp;wurf: schneller, mit gröberen Kanten</translation>
    </message>
    <message>
        <source>Render…</source>
        <translation>Rendern…</translation>
    </message>
    <message>
        <source>As in the viewport</source>
        <translation>Wie in der Ansicht</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>Ein Bild</translation>
    </message>
    <message>
        <source>Numbered pictures</source>
        <translation>Nummerierte Bilder</translation>
    </message>
    <message>
        <source>&amp;EXR with linear light, instead of PNG</source>
        <translation>&amp;EXR mit linearem Licht statt PNG</translation>
    </message>
    <message>
        <source>Frame &amp;rate</source>
        <translation>Bild&amp;rate</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Tempo</translation>
    </message>
    <message>
        <source>It lasts %1 s.</source>
        <translation>Es dauert %1 s.</translation>
    </message>
</context>
<context>
    <name>tw::SampleGallery</name>
    <message>
        <source>New scene</source>
        <translation>Neue Szene</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
</context>
<context>
    <name>tw::SceneView</name>
    <message>
        <source>Viewport</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Tidewright needs OpenGL 3.3, and this display offers none. Install your graphics driver, or Mesa for software drawing.</source>
        <translation>Tidewright braucht OpenGL 3.3, und diese Anzeige bietet keines. Bitte den Grafiktreiber installieren, oder Mesa für Software-Darstellung.</translation>
    </message>
</context>
<context>
    <name>tw::SeedGallery</name>
    <message>
        <source>Re-roll %1</source>
        <translation>%1 neu würfeln</translation>
    </message>
    <message>
        <source>Earlier seeds</source>
        <translation>Frühere Startwerte</translation>
    </message>
    <message>
        <source>Later seeds</source>
        <translation>Spätere Startwerte</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Startwert %1</translation>
    </message>
</context>
<context>
    <name>tw::ShapePanel</name>
    <message>
        <source>Select a boulder or a hull to see it on its own.</source>
        <translation>Einen Fels oder Rumpf auswählen, um ihn für sich zu sehen.</translation>
    </message>
</context>
<context>
    <name>tw::ShapePreview</name>
    <message>
        <source>Shape preview</source>
        <translation>Formvorschau</translation>
    </message>
    <message>
        <source>Drag to orbit. The wheel zooms.</source>
        <translation>Ziehen kreist. Das Mausrad zoomt.</translation>
    </message>
</context>
<context>
    <name>tw::ShortcutTable</name>
    <message>
        <source>Find a command or a key</source>
        <translation>Befehl oder Taste suchen</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>“%1” had that key, and now has none.</source>
        <translation>„%1“ hatte diese Taste und hat nun keine.</translation>
    </message>
</context>
<context>
    <name>tw::TimeRuler</name>
    <message>
        <source>Time ruler</source>
        <translation>Zeitlineal</translation>
    </message>
    <message>
        <source>Live: not kept</source>
        <translation>Live: nicht behalten</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simuliert…</translation>
    </message>
    <message>
        <source>Drag to scrub. The bar on top is the loop range. The one below is green for frames in memory, and blue for frames on disk. The wheel zooms.</source>
        <translation>Ziehen bewegt die Zeit. Der obere Balken ist der Schleifenbereich. Der untere ist grün für Bilder im Speicher und blau für Bilder auf der Festplatte. Das Mausrad zoomt.</translation>
    </message>
</context>
<context>
    <name>tw::TimelinePanel</name>
    <message>
        <source>Playback speed</source>
        <translation>Abspielgeschwindigkeit</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>of %1    %2 s</source>
        <translation>von %1    %2 s</translation>
    </message>
</context>
</TS>
