<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>ActionSearch</name>
    <message>
        <source>Search for a command</source>
        <translation>Buscar un comando</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Search commands and shortcuts…</source>
        <translation>Buscar comandos y atajos…</translation>
    </message>
    <message>
        <source>About Tidewright</source>
        <translation>Acerca de Tidewright</translation>
    </message>
    <message>
        <source>An editor for real-time water scenes, under the MIT licence. Its German and Spanish are model-translated.</source>
        <translation>Un editor de escenas de agua en tiempo real, con licencia MIT. Los textos en alemán y español están traducidos por un modelo.</translation>
    </message>
    <message>
        <source>Drawing with %1</source>
        <translation>Se dibuja con %1</translation>
    </message>
</context>
<context>
    <name>BackgroundJob</name>
    <message>
        <source>Nothing was written.</source>
        <translation>No se ha escrito nada.</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>Se ha escrito %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Trabajando…</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>quedan %1</translation>
    </message>
    <message>
        <source>%1 could not be finished.</source>
        <translation>No se pudo terminar %1.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
</context>
<context>
    <name>BlastTool</name>
    <message>
        <source>Click to set off a blast, or Shift-click to dig a crater too. [ and ] change the radius.</source>
        <translation>Haga clic para provocar una explosión, o Mayús-clic para abrir también un cráter. [ y ] cambian el radio.</translation>
    </message>
</context>
<context>
    <name>BoxTool</name>
    <message>
        <source>3D box</source>
        <translation>Caja 3D</translation>
    </message>
    <message>
        <source>Drag over the water of a pond, where it is to splash and break in 3D.</source>
        <translation>Arrastra sobre el agua de un estanque, donde deba salpicar y romper en 3D.</translation>
    </message>
    <message>
        <source>A 3D box lies within a pond. Choose that solver for the domain first.</source>
        <translation>Una caja 3D está dentro de un estanque. Elige antes ese solucionador para el dominio.</translation>
    </message>
</context>
<context>
    <name>Cameras</name>
    <message>
        <source>Move the camera to the view</source>
        <translation>Llevar la cámara a la vista</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Look through the camera</source>
        <translation>Mirar por la cámara</translation>
    </message>
    <message>
        <source>Lock the camera to the view</source>
        <translation>Fijar la cámara a la vista</translation>
    </message>
    <message>
        <source>locked to the view</source>
        <translation>fijada a la vista</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>%1 has no flow and no velocity, so it adds no water.</source>
        <translation>%1 no tiene caudal ni velocidad, así que no añade agua.</translation>
    </message>
    <message>
        <source>%1 is buried in %2, so it does nothing.</source>
        <translation>%1 está dentro de %2, así que no hace nada.</translation>
    </message>
    <message>
        <source>%1 is outside every domain, so it does nothing.</source>
        <translation>%1 está fuera de todos los dominios, así que no hace nada.</translation>
    </message>
    <message>
        <source>%1 never appears: it stops before it starts, or starts after the scene ends.</source>
        <translation>%1 nunca aparece: termina antes de empezar, o empieza tras el final de la escena.</translation>
    </message>
    <message>
        <source>%1 stays dry: the scene has no water and no inflow with a flow.</source>
        <translation>%1 se queda en seco: la escena no tiene agua ni entradas con caudal.</translation>
    </message>
    <message>
        <source>A 3D liquid with a free surface.</source>
        <translation>Un líquido 3D con superficie libre.</translation>
    </message>
    <message>
        <source>A boat lofted from cross-sections, bow toward +x.</source>
        <translation>Un barco trazado a partir de secciones, con la proa hacia +x.</translation>
    </message>
    <message>
        <source>A light that swings from side to side and pulls on the water.</source>
        <translation>Una luz que oscila de lado a lado y atrae el agua.</translation>
    </message>
    <message>
        <source>A parabola is still at the edges, and has the velocity as its mean.</source>
        <translation>Una parábola está quieta en los bordes y tiene la velocidad como media.</translation>
    </message>
    <message>
        <source>A rock of split slate, grown in its box from a seed.</source>
        <translation>Una roca de pizarra partida, generada en su caja a partir de una semilla.</translation>
    </message>
    <message>
        <source>A solid. It holds water however thin it is, and pushes it when it moves.</source>
        <translation>Un sólido. Retiene el agua por fino que sea, y la empuja al moverse.</translation>
    </message>
    <message>
        <source>A steady acceleration in world axes, as in a car. It does not move the tank.</source>
        <translation>Una aceleración constante en los ejes del mundo, como en un coche. No mueve el tanque.</translation>
    </message>
    <message>
        <source>A tilt-shift lens blurs what is far from the tank, which makes it look small.</source>
        <translation>Un objetivo descentrable desenfoca lo que está lejos del tanque, y lo hace parecer pequeño.</translation>
    </message>
    <message>
        <source>A view for rendering. It stays where it is when the tank moves.</source>
        <translation>Una vista para renderizar. Se queda en su sitio cuando el tanque se mueve.</translation>
    </message>
    <message>
        <source>About fixed x, then y, then z.</source>
        <translation>Sobre los ejes fijos x, luego y, luego z.</translation>
    </message>
    <message>
        <source>About the middle of the first domain: fixed x, then y, then z.</source>
        <translation>Sobre el centro del primer dominio: ejes fijos x, luego y, luego z.</translation>
    </message>
    <message>
        <source>Accelerates the water inside it.</source>
        <translation>Acelera el agua de su interior.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Across the shorter side of the picture.</source>
        <translation>A lo largo del lado corto de la imagen.</translation>
    </message>
    <message>
        <source>At 0 it shines from the front, and at 90 from the right.</source>
        <translation>A 0 ilumina de frente, y a 90 desde la derecha.</translation>
    </message>
    <message>
        <source>Attractor</source>
        <translation>Atractor</translation>
    </message>
    <message>
        <source>Blur</source>
        <translation>Desenfoque</translation>
    </message>
    <message>
        <source>Boulder</source>
        <translation>Roca</translation>
    </message>
    <message>
        <source>Bow rake</source>
        <translation>Lanzamiento</translation>
    </message>
    <message>
        <source>Brush strokes along the flow, or a smooth surface that bends the light.</source>
        <translation>Pinceladas que siguen la corriente, o una superficie lisa que refracta la luz.</translation>
    </message>
    <message>
        <source>Bulwark</source>
        <translation>Amurada</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>Tamaño de celda</translation>
    </message>
    <message>
        <source>Clefts</source>
        <translation>Grietas</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Dam break</source>
        <translation>Rotura de presa</translation>
    </message>
    <message>
        <source>Deckhouse</source>
        <translation>Caseta</translation>
    </message>
    <message>
        <source>Deep colour</source>
        <translation>Color hondo</translation>
    </message>
    <message>
        <source>Depth and level are along the vertical through it, volume and front within its shape, and the others at its position.</source>
        <translation>La profundidad y el nivel se miden en su vertical; el volumen y el frente, dentro de su forma; y el resto, en su posición.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Each number grows a different rock.</source>
        <translation>Cada número genera una roca distinta.</translation>
    </message>
    <message>
        <source>Empty tank</source>
        <translation>Tanque vacío</translation>
    </message>
    <message>
        <source>Facets</source>
        <translation>Facetas</translation>
    </message>
    <message>
        <source>Fast water in a custom palette.</source>
        <translation>El agua rápida en una paleta personalizada.</translation>
    </message>
    <message>
        <source>Few give a blocky rock, and many a rounder one.</source>
        <translation>Con pocas la roca es angulosa, y con muchas, más redonda.</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Campo de visión</translation>
    </message>
    <message>
        <source>Fills its shape, less the solids, when it starts.</source>
        <translation>Al empezar llena su forma, menos los sólidos.</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Caudal</translation>
    </message>
    <message>
        <source>Foam</source>
        <translation>Espuma</translation>
    </message>
    <message>
        <source>Foam colour</source>
        <translation>Color de espuma</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Fountain</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>Frame rate</source>
        <translation>Fotogramas/s</translation>
    </message>
    <message>
        <source>Frames in a second. Fast water splits each into substeps.</source>
        <translation>Fotogramas por segundo. El agua rápida divide cada uno en subpasos.</translation>
    </message>
    <message>
        <source>From its position to the far end of its swing. It starts at the opposite end.</source>
        <translation>Desde su posición hasta el extremo de su vaivén. Empieza en el extremo opuesto.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>Half cross-sections from stern to bow, each from keel to sheer.</source>
        <translation>Medias secciones de popa a proa, cada una de la quilla a la borda.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculto</translation>
    </message>
    <message>
        <source>Holds a velocity inside it, and adds water.</source>
        <translation>Mantiene una velocidad en su interior y añade agua.</translation>
    </message>
    <message>
        <source>Honey</source>
        <translation>Miel</translation>
    </message>
    <message>
        <source>How far below the sheer the deck lies, in depths of the hull. At 1 the boat is open.</source>
        <translation>Cuánto queda la cubierta bajo la borda, en puntales. A 1 el barco es abierto.</translation>
    </message>
    <message>
        <source>How far it leans over, in a direction that the seed picks.</source>
        <translation>Cuánto se inclina, en una dirección que elige la semilla.</translation>
    </message>
    <message>
        <source>How far the bow overhangs.</source>
        <translation>Cuánto sobresale la proa.</translation>
    </message>
    <message>
        <source>How far the layers stand out from one another.</source>
        <translation>Cuánto sobresalen unas capas de otras.</translation>
    </message>
    <message>
        <source>How far the mast leans astern.</source>
        <translation>Cuánto cae el mástil hacia popa.</translation>
    </message>
    <message>
        <source>How far the tank has slid. Speeding up pushes the water back.</source>
        <translation>Cuánto se ha desplazado el tanque. Al acelerar, el agua se va hacia atrás.</translation>
    </message>
    <message>
        <source>How it moves when it appears.</source>
        <translation>Cómo se mueve al aparecer.</translation>
    </message>
    <message>
        <source>How long the scene runs.</source>
        <translation>Cuánto dura la escena.</translation>
    </message>
    <message>
        <source>How much of the paint has flaked away.</source>
        <translation>Cuánta pintura se ha desconchado.</translation>
    </message>
    <message>
        <source>How much of what faces up is mossy.</source>
        <translation>Cuánto musgo hay en lo que mira hacia arriba.</translation>
    </message>
    <message>
        <source>Hull</source>
        <translation>Casco</translation>
    </message>
    <message>
        <source>Inflow</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>It cannot be picked or moved in the viewport.</source>
        <translation>No se puede elegir ni mover en el visor.</translation>
    </message>
    <message>
        <source>It is not drawn, but still acts on the water.</source>
        <translation>No se dibuja, pero sigue actuando sobre el agua.</translation>
    </message>
    <message>
        <source>Its height in depths of the hull, or 0 for none.</source>
        <translation>Su altura en puntales, o 0 para que no haya.</translation>
    </message>
    <message>
        <source>Its pull, the same at any distance. A negative one repels.</source>
        <translation>Su atracción, igual a cualquier distancia. Si es negativa, repele.</translation>
    </message>
    <message>
        <source>Lean</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Ledge depth</source>
        <translation>Saliente</translation>
    </message>
    <message>
        <source>Ledges</source>
        <translation>Repisas</translation>
    </message>
    <message>
        <source>Lens</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Liquid</source>
        <translation>Líquido</translation>
    </message>
    <message>
        <source>Liveliness</source>
        <translation>Viveza</translation>
    </message>
    <message>
        <source>Lively, shallow water in a custom palette.</source>
        <translation>El agua viva y somera en una paleta personalizada.</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Bloqueado</translation>
    </message>
    <message>
        <source>Look at</source>
        <translation>Mirar a</translation>
    </message>
    <message>
        <source>Mast</source>
        <translation>Mástil</translation>
    </message>
    <message>
        <source>Mast lean</source>
        <translation>Caída del mástil</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Measures the water in every frame.</source>
        <translation>Mide el agua en cada fotograma.</translation>
    </message>
    <message>
        <source>Missing posts</source>
        <translation>Postes perdidos</translation>
    </message>
    <message>
        <source>Moss</source>
        <translation>Musgo</translation>
    </message>
    <message>
        <source>Moss colour</source>
        <translation>Color del musgo</translation>
    </message>
    <message>
        <source>Multiplies the darkening of the corners.</source>
        <translation>Multiplica el oscurecimiento de las esquinas.</translation>
    </message>
    <message>
        <source>Multiplies the lens&apos;s blur.</source>
        <translation>Multiplica el desenfoque del objetivo.</translation>
    </message>
    <message>
        <source>Multiplies the lens&apos;s saturation.</source>
        <translation>Multiplica la saturación del objetivo.</translation>
    </message>
    <message>
        <source>Multiplies the sunlight.</source>
        <translation>Multiplica la luz del sol.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Of the light. The pull fades to nothing within a few of these.</source>
        <translation>De la luz. La atracción se desvanece a menos de unos pocos radios.</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Abertura</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origen</translation>
    </message>
    <message>
        <source>Pack</source>
        <translation>Paquete</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>Paleta</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Picks the missing posts and the patches of rust.</source>
        <translation>Elige los postes que faltan y las manchas de óxido.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Railing</source>
        <translation>Barandilla</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Rounded to whole cells.</source>
        <translation>Se redondea a celdas enteras.</translation>
    </message>
    <message>
        <source>Rust</source>
        <translation>Óxido</translation>
    </message>
    <message>
        <source>Rust colour</source>
        <translation>Color del óxido</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>Saturación</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Settings of the whole scene.</source>
        <translation>Ajustes de toda la escena.</translation>
    </message>
    <message>
        <source>Shallow colour</source>
        <translation>Color somero</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Slow, deep water in a custom palette.</source>
        <translation>El agua lenta y honda en una paleta personalizada.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sonido</translation>
    </message>
    <message>
        <source>Splits that run down from the top.</source>
        <translation>Hendiduras que bajan desde lo alto.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Intensidad</translation>
    </message>
    <message>
        <source>Stroke size</source>
        <translation>Tamaño de trazo</translation>
    </message>
    <message>
        <source>Strokes</source>
        <translation>Trazos</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Sun elevation</source>
        <translation>Altura del sol</translation>
    </message>
    <message>
        <source>Sun heading</source>
        <translation>Rumbo del sol</translation>
    </message>
    <message>
        <source>Sun strength</source>
        <translation>Fuerza del sol</translation>
    </message>
    <message>
        <source>Surface velocity</source>
        <translation>Vel. superficial</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>Vaivén</translation>
    </message>
    <message>
        <source>Tank motion</source>
        <translation>Movimiento del tanque</translation>
    </message>
    <message>
        <source>The box that it fills.</source>
        <translation>La caja que llena.</translation>
    </message>
    <message>
        <source>The colour of its surface.</source>
        <translation>El color de su superficie.</translation>
    </message>
    <message>
        <source>The colour of the light.</source>
        <translation>El color de la luz.</translation>
    </message>
    <message>
        <source>The colour of the moss.</source>
        <translation>El color del musgo.</translation>
    </message>
    <message>
        <source>The colour of the paint.</source>
        <translation>El color de la pintura.</translation>
    </message>
    <message>
        <source>The colour of the stone.</source>
        <translation>El color de la piedra.</translation>
    </message>
    <message>
        <source>The colour under the paint.</source>
        <translation>El color bajo la pintura.</translation>
    </message>
    <message>
        <source>The colours of the sun, the sky and the room.</source>
        <translation>Los colores del sol, el cielo y la sala.</translation>
    </message>
    <message>
        <source>The colours of the water. A custom palette takes the three below.</source>
        <translation>Los colores del agua. Una paleta personalizada usa los tres de abajo.</translation>
    </message>
    <message>
        <source>The corner with the least x, y and z.</source>
        <translation>La esquina con menor x, y y z.</translation>
    </message>
    <message>
        <source>The frame in which the whole scene stands.</source>
        <translation>El sistema de referencia en el que está toda la escena.</translation>
    </message>
    <message>
        <source>The paint of a painted shape, in metres from the object&apos;s position.</source>
        <translation>La pintura de una forma pintada, en metros desde la posición del objeto.</translation>
    </message>
    <message>
        <source>The pull straight down in the world.</source>
        <translation>La atracción vertical hacia abajo en el mundo.</translation>
    </message>
    <message>
        <source>The scene&apos;s title.</source>
        <translation>El título de la escena.</translation>
    </message>
    <message>
        <source>The share of FLIP against PIC in each 1/60 s. More is splashier, and less is calmer.</source>
        <translation>La proporción de FLIP frente a PIC en cada 1/60 s. Con más salpica más, y con menos es más tranquila.</translation>
    </message>
    <message>
        <source>The share of the railing&apos;s posts that are gone.</source>
        <translation>La proporción de postes de la barandilla que faltan.</translation>
    </message>
    <message>
        <source>The size of the brush, on water and solids alike.</source>
        <translation>El tamaño del pincel, tanto en el agua como en los sólidos.</translation>
    </message>
    <message>
        <source>The steps between its layers.</source>
        <translation>Los escalones entre sus capas.</translation>
    </message>
    <message>
        <source>The surface slides like a belt, and drags a viscous liquid along.</source>
        <translation>La superficie se desliza como una cinta y arrastra un líquido viscoso.</translation>
    </message>
    <message>
        <source>The time from far left to far right and back.</source>
        <translation>El tiempo del extremo izquierdo al derecho y de vuelta.</translation>
    </message>
    <message>
        <source>The water that it adds, until the domain is full. With none it is a pump.</source>
        <translation>El agua que añade, hasta llenar el dominio. Sin caudal es una bomba.</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Vignette</source>
        <translation>Viñeta</translation>
    </message>
    <message>
        <source>Viscosity</source>
        <translation>Viscosidad</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Paredes</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Water is 0.000001, olive oil 0.0001 and honey 0.007.</source>
        <translation>El agua tiene 0,000001, el aceite de oliva 0,0001 y la miel 0,007.</translation>
    </message>
    <message>
        <source>Water style</source>
        <translation>Estilo del agua</translation>
    </message>
    <message>
        <source>Wheelhouse</source>
        <translation>Timonera</translation>
    </message>
    <message>
        <source>When it appears.</source>
        <translation>Cuándo aparece.</translation>
    </message>
    <message>
        <source>When it goes.</source>
        <translation>Cuándo desaparece.</translation>
    </message>
    <message>
        <source>Whether the liquid slides along the sides and solids, or clings to them.</source>
        <translation>Si el líquido resbala por los lados y los sólidos, o se adhiere a ellos.</translation>
    </message>
    <message>
        <source>Wreck</source>
        <translation>Naufragio</translation>
    </message>
    <message>
        <source>afternoon</source>
        <translation>tarde</translation>
    </message>
    <message>
        <source>box</source>
        <translation>caja</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>transparente</translation>
    </message>
    <message>
        <source>custom</source>
        <translation>personalizada</translation>
    </message>
    <message>
        <source>cylinder</source>
        <translation>cilindro</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>profundidad</translation>
    </message>
    <message>
        <source>dusk</source>
        <translation>anochecer</translation>
    </message>
    <message>
        <source>front</source>
        <translation>frente</translation>
    </message>
    <message>
        <source>gentle</source>
        <translation>suave</translation>
    </message>
    <message>
        <source>ink</source>
        <translation>tinta</translation>
    </message>
    <message>
        <source>lagoon</source>
        <translation>laguna</translation>
    </message>
    <message>
        <source>level</source>
        <translation>nivel</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>lineal</translation>
    </message>
    <message>
        <source>miniature</source>
        <translation>miniatura</translation>
    </message>
    <message>
        <source>night</source>
        <translation>noche</translation>
    </message>
    <message>
        <source>no-slip</source>
        <translation>adherentes</translation>
    </message>
    <message>
        <source>noon</source>
        <translation>mediodía</translation>
    </message>
    <message>
        <source>ocean</source>
        <translation>océano</translation>
    </message>
    <message>
        <source>painted</source>
        <translation>a pincel</translation>
    </message>
    <message>
        <source>parabolic</source>
        <translation>parabólico</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>normal</translation>
    </message>
    <message>
        <source>pressure</source>
        <translation>presión</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>seno</translation>
    </message>
    <message>
        <source>slip</source>
        <translation>deslizantes</translation>
    </message>
    <message>
        <source>smooth</source>
        <translation>suave</translation>
    </message>
    <message>
        <source>sphere</source>
        <translation>esfera</translation>
    </message>
    <message>
        <source>spline</source>
        <translation>spline</translation>
    </message>
    <message>
        <source>step</source>
        <translation>salto</translation>
    </message>
    <message>
        <source>storm</source>
        <translation>tormenta</translation>
    </message>
    <message>
        <source>uniform</source>
        <translation>uniforme</translation>
    </message>
    <message>
        <source>velocity</source>
        <translation>velocidad</translation>
    </message>
    <message>
        <source>volume</source>
        <translation>volumen</translation>
    </message>
    <message>
        <source>%1 blows into a sealed room of %2, so the fluid has nowhere to go; add an opening.</source>
        <translation>%1 sopla en un recinto cerrado de %2, así que el fluido no tiene salida; añada una abertura.</translation>
    </message>
    <message>
        <source>%1 does nothing: the solver of %2 has no use for it.</source>
        <translation>%1 no hace nada: el solucionador de %2 no lo utiliza.</translation>
    </message>
    <message>
        <source>%1 holds too much fluid to run in real time on two cores; a larger cell is faster.</source>
        <translation>%1 contiene demasiado fluido para ir en tiempo real con dos núcleos; una celda mayor es más rápida.</translation>
    </message>
    <message>
        <source>2D liquid</source>
        <translation>Líquido 2D</translation>
    </message>
    <message>
        <source>A 2D fluid that fills the upright slice through the domain&apos;s middle, and carries dye.</source>
        <translation>Un fluido 2D que llena el corte vertical por el centro del dominio y transporta tinte.</translation>
    </message>
    <message>
        <source>A hand that stirs ink or carries a liquid along its position&apos;s track. Stirring with Record on makes one.</source>
        <translation>Una mano que remueve la tinta o lleva un líquido por la pista de su posición. Remover mientras se graba crea una.</translation>
    </message>
    <message>
        <source>A lighter liquid floats on a heavier one.</source>
        <translation>Un líquido más ligero flota sobre otro más pesado.</translation>
    </message>
    <message>
        <source>Added to the domain&apos;s. With no-slip walls a thick liquid clings to them too.</source>
        <translation>Se suma a la del dominio. Con paredes adherentes, un líquido espeso también se pega a ellas.</translation>
    </message>
    <message>
        <source>At 1, dye falls to about a third in a second.</source>
        <translation>Con 1, el tinte baja a cerca de un tercio en un segundo.</translation>
    </message>
    <message>
        <source>Colours add up like light where they meet.</source>
        <translation>Donde se encuentran, los colores se suman como la luz.</translation>
    </message>
    <message>
        <source>Colours that glow on black, or plain grey smoke.</source>
        <translation>Colores que brillan sobre negro, o humo gris liso.</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>Densidad</translation>
    </message>
    <message>
        <source>Diffusion</source>
        <translation>Difusión</translation>
    </message>
    <message>
        <source>Elasticity</source>
        <translation>Elasticidad</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>Desvanecimiento</translation>
    </message>
    <message>
        <source>Greyscale smoke</source>
        <translation>Humo en grises</translation>
    </message>
    <message>
        <source>Halving it gives twice the detail for about twelve times the work, or six in 2D.</source>
        <translation>Reducirla a la mitad da el doble de detalle por unas doce veces el trabajo, o seis en 2D.</translation>
    </message>
    <message>
        <source>How fast dye spreads through still fluid.</source>
        <translation>Con qué rapidez se extiende el tinte en un fluido quieto.</translation>
    </message>
    <message>
        <source>How firmly it springs back from a quick stretch. Under a slow one it flows.</source>
        <translation>Con qué firmeza se recupera de un estirón rápido. Ante uno lento, fluye.</translation>
    </message>
    <message>
        <source>How many times over it adds its colour in a second.</source>
        <translation>Cuántas veces por segundo añade su color.</translation>
    </message>
    <message>
        <source>Injects dye into the fluid of an ink domain.</source>
        <translation>Inyecta tinte en el fluido de un dominio de tinta.</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Ink style</source>
        <translation>Estilo de tinta</translation>
    </message>
    <message>
        <source>Left at water&apos;s colour, it follows the scene&apos;s palette.</source>
        <translation>Si se deja en el color del agua, sigue la paleta de la escena.</translation>
    </message>
    <message>
        <source>Liquids of several materials with a free surface, in the upright slice through the domain&apos;s middle.</source>
        <translation>Líquidos de varios materiales con superficie libre, en el corte vertical por el centro del dominio.</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Oil and water</source>
        <translation>Aceite y agua</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>Verter</translation>
    </message>
    <message>
        <source>Slime</source>
        <translation>Baba</translation>
    </message>
    <message>
        <source>Sparkle</source>
        <translation>Destellos</translation>
    </message>
    <message>
        <source>Spins up small vortices. It is not physical, but looks lively from about 5.</source>
        <translation>Aviva los remolinos pequeños. No es físico, pero da viveza a partir de 5.</translation>
    </message>
    <message>
        <source>Stir</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>The brightness of the specks that glowing ink carries.</source>
        <translation>El brillo de las motas que lleva la tinta luminosa.</translation>
    </message>
    <message>
        <source>The dye that it drops in ink.</source>
        <translation>El tinte que suelta en la tinta.</translation>
    </message>
    <message>
        <source>The outside world: a liquid drains away, and ink passes both ways.</source>
        <translation>El exterior: un líquido se desagua, y la tinta pasa en ambos sentidos.</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>Túnel</translation>
    </message>
    <message>
        <source>Vortex street</source>
        <translation>Calle de vórtices</translation>
    </message>
    <message>
        <source>Vorticity</source>
        <translation>Vorticidad</translation>
    </message>
    <message>
        <source>What is this near moves with it.</source>
        <translation>Lo que está así de cerca se mueve con ella.</translation>
    </message>
    <message>
        <source>dye</source>
        <translation>tinte</translation>
    </message>
    <message>
        <source>glow</source>
        <translation>luminosa</translation>
    </message>
    <message>
        <source>greyscale</source>
        <translation>grises</translation>
    </message>
    <message>
        <source>honey</source>
        <translation>miel</translation>
    </message>
    <message>
        <source>oil</source>
        <translation>aceite</translation>
    </message>
    <message>
        <source>slime</source>
        <translation>baba</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>%1 is left out, because its file cannot be used: %2</source>
        <translation>Se omite %1 porque su archivo no se puede usar: %2</translation>
    </message>
    <message>
        <source>A PNG or EXR of heights, from the box&apos;s bottom at black to its top at white. Its top edge is toward -z.</source>
        <translation>Un PNG o EXR de alturas, desde el fondo de la caja en negro hasta su tapa en blanco. Su borde superior mira hacia -z.</translation>
    </message>
    <message>
        <source>A blast takes away what is within its radius, and all above that.</source>
        <translation>Una explosión se lleva lo que hay en su radio, y todo lo que está encima.</translation>
    </message>
    <message>
        <source>A bowl with muddy banks, full to 0.1 m below its position, which is at ground level.</source>
        <translation>Una hondonada de orillas fangosas, llena hasta 0,1 m por debajo de su posición, que está a ras de suelo.</translation>
    </message>
    <message>
        <source>A rigid body that floats, drifts or sinks.</source>
        <translation>Un cuerpo rígido que flota, va a la deriva o se hunde.</translation>
    </message>
    <message>
        <source>A swimming pool of six lanes along x, 22.8 by 12.6 m and 1.1 to 2.8 m deep. Its position is at deck level.</source>
        <translation>Una piscina de seis calles a lo largo de x, de 22,8 por 12,6 m y de 1,1 a 2,8 m de profundidad. Su posición está a la altura del borde.</translation>
    </message>
    <message>
        <source>A wall that a blast can breach.</source>
        <translation>Un muro que una explosión puede romper.</translation>
    </message>
    <message>
        <source>Afloat</source>
        <translation>A flote</translation>
    </message>
    <message>
        <source>Blast</source>
        <translation>Explosión</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>Cuerpo</translation>
    </message>
    <message>
        <source>Breakable</source>
        <translation>Rompible</translation>
    </message>
    <message>
        <source>Breaks at its start, and throws a jet for 20 s that dies away by 32 s. Its position is at its foot.</source>
        <translation>Se rompe al empezar y lanza durante 20 s un chorro que se apaga a los 32 s. Su posición está en su base.</translation>
    </message>
    <message>
        <source>Bursts at its start, and drops all its water. Its position is at its foot.</source>
        <translation>Revienta al empezar y suelta toda su agua. Su posición está en su base.</translation>
    </message>
    <message>
        <source>By how much it raises or lowers.</source>
        <translation>Cuánto eleva o rebaja.</translation>
    </message>
    <message>
        <source>Community pool</source>
        <translation>Piscina municipal</translation>
    </message>
    <message>
        <source>Crater depth</source>
        <translation>Profundidad del cráter</translation>
    </message>
    <message>
        <source>Dam</source>
        <translation>Presa</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidad</translation>
    </message>
    <message>
        <source>Each number gives it a different outline.</source>
        <translation>Cada número le da un contorno distinto.</translation>
    </message>
    <message>
        <source>Each number makes different hills.</source>
        <translation>Cada número crea colinas distintas.</translation>
    </message>
    <message>
        <source>Earthwork</source>
        <translation>Movimiento de tierras</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Relleno</translation>
    </message>
    <message>
        <source>Floods</source>
        <translation>Inunda</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Fricción</translation>
    </message>
    <message>
        <source>From one hill to the next valley.</source>
        <translation>De una colina al valle siguiente.</translation>
    </message>
    <message>
        <source>Goes off at its start, and throws the water aside.</source>
        <translation>Estalla al empezar y aparta el agua.</translation>
    </message>
    <message>
        <source>Ground: flat, hilly, or from a picture of heights.</source>
        <translation>Suelo: llano, con colinas o a partir de una imagen de alturas.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Hill width</source>
        <translation>Ancho de colina</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>Colinas</translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation>Hueco</translation>
    </message>
    <message>
        <source>How far it lowers the ground of a pond under it.</source>
        <translation>Cuánto rebaja el suelo de un estanque bajo ella.</translation>
    </message>
    <message>
        <source>How fast puddles of up to 5 cm sink into the ground.</source>
        <translation>Con qué rapidez se filtran en el suelo los charcos de hasta 5 cm.</translation>
    </message>
    <message>
        <source>Hydrant</source>
        <translation>Boca de incendios</translation>
    </message>
    <message>
        <source>Hydrant and tower</source>
        <translation>Boca de incendios y torre</translation>
    </message>
    <message>
        <source>It floods in four seconds, and sinks.</source>
        <translation>Se inunda en cuatro segundos y se hunde.</translation>
    </message>
    <message>
        <source>It is a body, which floats and drifts, instead of standing fast.</source>
        <translation>Es un cuerpo, que flota y deriva, en vez de estar fijo.</translation>
    </message>
    <message>
        <source>Manning&apos;s coefficient of the bed: 0.012 for concrete, 0.035 for grass.</source>
        <translation>El coeficiente de Manning del lecho: 0,012 para hormigón, 0,035 para hierba.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Multiplies the water that it moves.</source>
        <translation>Multiplica el agua que mueve.</translation>
    </message>
    <message>
        <source>Of its jet, at full strength.</source>
        <translation>De su chorro, a plena fuerza.</translation>
    </message>
    <message>
        <source>Of its middle, below the ground.</source>
        <translation>De su centro, bajo el suelo.</translation>
    </message>
    <message>
        <source>Of the bottom of its tank.</source>
        <translation>Del fondo de su depósito.</translation>
    </message>
    <message>
        <source>Of the cavity that it makes, and of its crater.</source>
        <translation>De la cavidad que abre, y de su cráter.</translation>
    </message>
    <message>
        <source>Park pond</source>
        <translation>Estanque del parque</translation>
    </message>
    <message>
        <source>Pond</source>
        <translation>Estanque</translation>
    </message>
    <message>
        <source>Pool</source>
        <translation>Piscina</translation>
    </message>
    <message>
        <source>Raises, lowers, smooths or flattens the ground of a pond.</source>
        <translation>Eleva, rebaja, suaviza o allana el suelo de un estanque.</translation>
    </message>
    <message>
        <source>Shallow water over the ground, for ponds, pools, streams and floods.</source>
        <translation>Agua poco profunda sobre el suelo, para estanques, piscinas, arroyos y riadas.</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>Reposo</translation>
    </message>
    <message>
        <source>Soak</source>
        <translation>Filtración</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Arroyo</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Objetivo</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>The colour of the deck and the bathhouse.</source>
        <translation>El color del solado y de los vestuarios.</translation>
    </message>
    <message>
        <source>The colour of the grass.</source>
        <translation>El color de la hierba.</translation>
    </message>
    <message>
        <source>The furthest that its rim may be from its middle.</source>
        <translation>Lo más lejos que puede estar su orilla del centro.</translation>
    </message>
    <message>
        <source>The share of its height that valleys may take away. At 0 it is flat.</source>
        <translation>La parte de su altura que pueden quitar los valles. Con 0 es llano.</translation>
    </message>
    <message>
        <source>The water that it holds.</source>
        <translation>El agua que contiene.</translation>
    </message>
    <message>
        <source>The water that it throws, at full strength.</source>
        <translation>El agua que lanza, a plena fuerza.</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Water that has come to rest costs nothing until it is disturbed.</source>
        <translation>El agua en reposo no cuesta nada hasta que se la perturba.</translation>
    </message>
    <message>
        <source>Water tower</source>
        <translation>Torre de agua</translation>
    </message>
    <message>
        <source>What a box is drawn as. A car faces +x.</source>
        <translation>Cómo se dibuja una caja. Un coche mira hacia +x.</translation>
    </message>
    <message>
        <source>What is inside a mesh: whatever it seals but for small gaps, all that it wraps round, or nothing.</source>
        <translation>Qué es el interior de una malla: lo que cierra salvo pequeños huecos, todo lo que envuelve, o nada.</translation>
    </message>
    <message>
        <source>What it does to the ground under it. Flattening brings that to the height of its position.</source>
        <translation>Lo que hace al suelo que tiene debajo. Allanar lo lleva a la altura de su posición.</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>automático</translation>
    </message>
    <message>
        <source>car</source>
        <translation>coche</translation>
    </message>
    <message>
        <source>crate</source>
        <translation>cajón</translation>
    </message>
    <message>
        <source>damp</source>
        <translation>humedad</translation>
    </message>
    <message>
        <source>flatten</source>
        <translation>allanar</translation>
    </message>
    <message>
        <source>lower</source>
        <translation>rebajar</translation>
    </message>
    <message>
        <source>mesh</source>
        <translation>malla</translation>
    </message>
    <message>
        <source>position</source>
        <translation>posición</translation>
    </message>
    <message>
        <source>raise</source>
        <translation>elevar</translation>
    </message>
    <message>
        <source>shell</source>
        <translation>cáscara</translation>
    </message>
    <message>
        <source>solid</source>
        <translation>macizo</translation>
    </message>
    <message>
        <source>A cylinder stands along y. A painted shape is made of its strokes, and of its picture if it has one.</source>
        <translation>Un cilindro se alza a lo largo de y. Una forma pintada se compone de sus trazos y, si la tiene, de su imagen.</translation>
    </message>
    <message>
        <source>A level set and the velocity for each frame, or for ink its dye.</source>
        <translation>Un conjunto de nivel y la velocidad de cada fotograma o, en la tinta, su tinte.</translation>
    </message>
    <message>
        <source>A mesh or a cloud of points for each frame.</source>
        <translation>Una malla o una nube de puntos por fotograma.</translation>
    </message>
    <message>
        <source>An atlas of transparent pictures, with motion vectors to blend them by.</source>
        <translation>Un atlas de imágenes transparentes, con vectores de movimiento para fundirlas.</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Fades the last quarter into the start, so that it repeats without a jump.</source>
        <translation>Funde el último cuarto con el principio, para que se repita sin saltos.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Flipbook</source>
        <translation>Flipbook</translation>
    </message>
    <message>
        <source>Flow map</source>
        <translation>Mapa de flujo</translation>
    </message>
    <message>
        <source>Green is motion up the picture for three.js and Unity, and down it for Godot and Unreal.</source>
        <translation>El verde es movimiento hacia arriba en three.js y Unity, y hacia abajo en Godot y Unreal.</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translation>Media precisión</translation>
    </message>
    <message>
        <source>How far the maps are carried on beyond the water&apos;s edge.</source>
        <translation>Cuánto se prolongan los mapas más allá del borde del agua.</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>Lado mayor</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Most pictures</source>
        <translation>Máximo de imágenes</translation>
    </message>
    <message>
        <source>Of each picture.</source>
        <translation>De cada imagen.</translation>
    </message>
    <message>
        <source>One HTML file that simulates the scene live in a browser.</source>
        <translation>Un archivo HTML que simula la escena en vivo en un navegador.</translation>
    </message>
    <message>
        <source>OpenVDB volumes</source>
        <translation>Volúmenes OpenVDB</translation>
    </message>
    <message>
        <source>PLY meshes</source>
        <translation>Mallas PLY</translation>
    </message>
    <message>
        <source>PNG holds bytes that the JSON file says how to scale. EXR holds m/s and metres.</source>
        <translation>PNG guarda bytes cuya escala indica el archivo JSON. EXR guarda m/s y metros.</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Relleno de borde</translation>
    </message>
    <message>
        <source>Pixels along the longer side of each map.</source>
        <translation>Píxeles del lado mayor de cada mapa.</translation>
    </message>
    <message>
        <source>Positions take half the memory, and are right to a 4000th of the domain.</source>
        <translation>Las posiciones ocupan la mitad de memoria y son exactas hasta 1/4000 del dominio.</translation>
    </message>
    <message>
        <source>Show buttons</source>
        <translation>Mostrar botones</translation>
    </message>
    <message>
        <source>Solids, ground, cameras and bodies with their animation, and the water as it is at the end.</source>
        <translation>Sólidos, terreno, cámaras y cuerpos con su animación, y el agua tal como queda al final.</translation>
    </message>
    <message>
        <source>Start by itself</source>
        <translation>Empezar sola</translation>
    </message>
    <message>
        <source>Textures that move a mesh on the graphics card, with shaders for three.js and Godot.</source>
        <translation>Texturas que mueven una malla en la tarjeta gráfica, con sombreadores para three.js y Godot.</translation>
    </message>
    <message>
        <source>The buttons for playback and for the tank. The keys work without them.</source>
        <translation>Los botones de reproducción y del tanque. Las teclas funcionan sin ellos.</translation>
    </message>
    <message>
        <source>The camera to look through. Without one, the first.</source>
        <translation>La cámara por la que se mira. Si no se indica, la primera.</translation>
    </message>
    <message>
        <source>The camera whose left and right are heard. Without one, the first.</source>
        <translation>La cámara cuya izquierda y derecha se oyen. Si no se indica, la primera.</translation>
    </message>
    <message>
        <source>The frame rate is lowered to keep within this.</source>
        <translation>Se reduce la frecuencia de fotogramas para no superarlo.</translation>
    </message>
    <message>
        <source>The scene with its bakes, for a game that embeds the runtime.</source>
        <translation>La escena con sus precálculos, para un juego que integre la biblioteca.</translation>
    </message>
    <message>
        <source>The sound of the water: 48 kHz, 16 bits, stereo.</source>
        <translation>El sonido del agua: 48 kHz, 16 bits, estéreo.</translation>
    </message>
    <message>
        <source>Top speed</source>
        <translation>Velocidad máxima</translation>
    </message>
    <message>
        <source>Vertex animation</source>
        <translation>Animación de vértices</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>What a full byte stands for. At 0, the fastest lasting flow.</source>
        <translation>Lo que representa un byte lleno. Con 0, el flujo duradero más rápido.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Without waiting for a click. Browsers keep it silent until there is one.</source>
        <translation>Sin esperar un clic. Hasta entonces los navegadores la silencian.</translation>
    </message>
    <message>
        <source>exr</source>
        <translation>EXR</translation>
    </message>
    <message>
        <source>glTF scene</source>
        <translation>Escena glTF</translation>
    </message>
    <message>
        <source>godot</source>
        <translation>Godot</translation>
    </message>
    <message>
        <source>particles</source>
        <translation>partículas</translation>
    </message>
    <message>
        <source>png</source>
        <translation>PNG</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>superficie</translation>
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
        <translation>Un PNG o EXR, visto desde arriba, que recorta su parte superior: desde su fondo en negro hasta su tope en blanco.</translation>
    </message>
    <message>
        <source>A PNG or EXR, seen from above, that scales its velocity: from none at black to all at white.</source>
        <translation>Un PNG o EXR, visto desde arriba, que escala su velocidad: desde nada en negro hasta toda en blanco.</translation>
    </message>
    <message>
        <source>Surface map</source>
        <translation>Mapa de superficie</translation>
    </message>
    <message>
        <source>Velocity map</source>
        <translation>Mapa de velocidad</translation>
    </message>
    <message>
        <source>%1 has no use for %2.</source>
        <translation>%1 no usa %2.</translation>
    </message>
    <message>
        <source>%1 is let go at its start, so it does not follow its track of %2.</source>
        <translation>%1 se suelta al empezar, así que no sigue su pista de %2.</translation>
    </message>
    <message>
        <source>%1 is not dug out, because the solver of %2 has no ground to dig.</source>
        <translation>%1 no se excava, porque el solucionador de %2 no tiene suelo que excavar.</translation>
    </message>
    <message>
        <source>%1 may not be what its file means: %2</source>
        <translation>Puede que %1 no sea lo que su archivo describe: %2</translation>
    </message>
    <message>
        <source>A 2D liquid is drawn in the shallow colour alone.</source>
        <translation>Un líquido 2D se dibuja solo con el color del agua poco profunda.</translation>
    </message>
    <message>
        <source>A blast without a crater leaves nothing to take away.</source>
        <translation>Una explosión sin cráter no deja nada que quitar.</translation>
    </message>
    <message>
        <source>A file is read only for the shape &quot;mesh&quot;, or as the picture of a &quot;painted&quot; one.</source>
        <translation>Un archivo solo se lee para la forma &quot;mesh&quot; o como imagen de una forma &quot;painted&quot;.</translation>
    </message>
    <message>
        <source>A flat scene is evenly bright, and is not seen through a lens.</source>
        <translation>Una escena plana tiene un brillo uniforme y no se ve a través de un objetivo.</translation>
    </message>
    <message>
        <source>A flat scene shows only the outline of each solid.</source>
        <translation>Una escena plana solo muestra el contorno de cada sólido.</translation>
    </message>
    <message>
        <source>A hull stands fast unless it is afloat.</source>
        <translation>Un casco permanece fijo si no está a flote.</translation>
    </message>
    <message>
        <source>A pond always draws its ground.</source>
        <translation>Un estanque siempre dibuja su suelo.</translation>
    </message>
    <message>
        <source>Flat ground has no hills to shape.</source>
        <translation>Un suelo llano no tiene colinas que moldear.</translation>
    </message>
    <message>
        <source>Gives the four keys below their defaults.</source>
        <translation>Da sus valores predeterminados a los cuatro ajustes siguientes.</translation>
    </message>
    <message>
        <source>Ink fills its domain already, so only a velocity moves it.</source>
        <translation>La tinta ya llena su dominio, así que solo una velocidad la mueve.</translation>
    </message>
    <message>
        <source>Ink glows by itself.</source>
        <translation>La tinta brilla por sí misma.</translation>
    </message>
    <message>
        <source>Ink shows its dye, with no brush strokes and no foam.</source>
        <translation>La tinta muestra su tinte, sin pinceladas ni espuma.</translation>
    </message>
    <message>
        <source>Nothing floats or floods in ink.</source>
        <translation>En la tinta nada flota ni se inunda.</translation>
    </message>
    <message>
        <source>Only a box can be drawn as a model.</source>
        <translation>Solo una caja puede dibujarse como un modelo.</translation>
    </message>
    <message>
        <source>Only a mesh has an inside to fill.</source>
        <translation>Solo una malla tiene un interior que rellenar.</translation>
    </message>
    <message>
        <source>Only a painted shape has strokes.</source>
        <translation>Solo una forma pintada tiene trazos.</translation>
    </message>
    <message>
        <source>Only a pond has ground to dig.</source>
        <translation>Solo un estanque tiene suelo que excavar.</translation>
    </message>
    <message>
        <source>Only another solver has such a setting.</source>
        <translation>Solo otro solucionador tiene ese ajuste.</translation>
    </message>
    <message>
        <source>Only glowing ink sparkles.</source>
        <translation>Solo la tinta luminosa centellea.</translation>
    </message>
    <message>
        <source>Only ink shows dye.</source>
        <translation>Solo la tinta muestra tinte.</translation>
    </message>
    <message>
        <source>Only probes of volume and of the front measure within a shape.</source>
        <translation>Solo las sondas de volumen y de frente miden dentro de una forma.</translation>
    </message>
    <message>
        <source>Only raising and lowering go by a height.</source>
        <translation>Solo elevar y rebajar dependen de una altura.</translation>
    </message>
    <message>
        <source>Only the custom palette has colours to choose.</source>
        <translation>Solo la paleta personalizada tiene colores que elegir.</translation>
    </message>
    <message>
        <source>The plain lens has no blur and no vignette.</source>
        <translation>El objetivo sencillo no tiene desenfoque ni viñeta.</translation>
    </message>
    <message>
        <source>Turning an object of this type changes nothing.</source>
        <translation>Girar un objeto de este tipo no cambia nada.</translation>
    </message>
    <message>
        <source>Walls do not drag on a pond, or on a 2D fluid that has no viscosity.</source>
        <translation>Las paredes no frenan un estanque ni un fluido 2D sin viscosidad.</translation>
    </message>
    <message>
        <source>Water at rest has no velocity to scale.</source>
        <translation>El agua en reposo no tiene velocidad que escalar.</translation>
    </message>
    <message>
        <source>Water is poured once, and stays until an opening drains it.</source>
        <translation>El agua se vierte una vez y permanece hasta que una abertura la drena.</translation>
    </message>
    <message>
        <source>%1 measures nothing: its target must be the name of a body, or for a force of a solid.</source>
        <translation>%1 no mide nada: su objetivo debe ser el nombre de un cuerpo o, para una fuerza, el de un sólido.</translation>
    </message>
    <message>
        <source>A 2D domain has no back and no front.</source>
        <translation>Un dominio 2D no tiene lado trasero ni delantero.</translation>
    </message>
    <message>
        <source>A pond has ground below it and the sky above.</source>
        <translation>Un estanque tiene el suelo debajo y el cielo encima.</translation>
    </message>
    <message>
        <source>Back side</source>
        <translation>Lado trasero</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Lado inferior</translation>
    </message>
    <message>
        <source>Front side</source>
        <translation>Lado delantero</translation>
    </message>
    <message>
        <source>Left side</source>
        <translation>Lado izquierdo</translation>
    </message>
    <message>
        <source>Right side</source>
        <translation>Lado derecho</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Lado superior</translation>
    </message>
    <message>
        <source>force</source>
        <translation>fuerza</translation>
    </message>
    <message>
        <source>open</source>
        <translation>abierto</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>pared</translation>
    </message>
    <message>
        <source>%1 holds nothing: &quot;body&quot; must be the name of a body, and &quot;to&quot; that of another or empty.</source>
        <translation>%1 no sujeta nada: &quot;body&quot; debe ser el nombre de un cuerpo, y &quot;to&quot; el de otro o estar vacío.</translation>
    </message>
    <message>
        <source>A force on its centre of mass, in its own axes.</source>
        <translation>Una fuerza sobre su centro de masa, en sus propios ejes.</translation>
    </message>
    <message>
        <source>A hinge turns about its axis, and a slider runs along it. A rope leads from the joint&apos;s position to the body.</source>
        <translation>Una bisagra gira sobre su eje y una corredera se desliza por él. Una cuerda va de la posición de la unión al cuerpo.</translation>
    </message>
    <message>
        <source>A hinge, a slider or a rope that ties a body to another, or to the tank.</source>
        <translation>Una bisagra, una corredera o una cuerda que une un cuerpo a otro o al tanque.</translation>
    </message>
    <message>
        <source>A rope has no axis and no motor.</source>
        <translation>Una cuerda no tiene eje ni motor.</translation>
    </message>
    <message>
        <source>At 0 it follows from the density.</source>
        <translation>Con 0 se deduce de la densidad.</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>Amarre</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>Botella</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebote</translation>
    </message>
    <message>
        <source>Degrees a second for a hinge, anticlockwise seen from the axis&apos;s tip, and m/s for a slider. At 0 the joint is free.</source>
        <translation>Grados por segundo en una bisagra, en sentido antihorario visto desde la punta del eje, y m/s en una corredera. Con 0 la unión queda libre.</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>Puerto</translation>
    </message>
    <message>
        <source>How it moves when it appears, and again whenever this is changed.</source>
        <translation>Cómo se mueve al aparecer, y de nuevo cada vez que se cambia este valor.</translation>
    </message>
    <message>
        <source>How well it grips what it touches. Ice is 0.05, wood 0.6 and rubber 1.</source>
        <translation>Cuánto se agarra a lo que toca. El hielo tiene 0,05, la madera 0,6 y la goma 1.</translation>
    </message>
    <message>
        <source>Ink fills its domain, so nothing in it has any weight.</source>
        <translation>La tinta llena su dominio, así que nada en ella tiene peso.</translation>
    </message>
    <message>
        <source>Its direction, which turns with the joint&apos;s rotation.</source>
        <translation>Su dirección, que gira con la rotación de la unión.</translation>
    </message>
    <message>
        <source>Joint</source>
        <translation>Unión</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Motor limit</source>
        <translation>Límite del motor</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Velocidad del motor</translation>
    </message>
    <message>
        <source>Of its shape. Cork is 240, ice 917 and steel 7850. At 0 it has what makes it float half under, or higher for a boat.</source>
        <translation>La de su forma. El corcho tiene 240, el hielo 917 y el acero 7850. Con 0 flota medio sumergido, o más alto si es un barco.</translation>
    </message>
    <message>
        <source>Of the rope. At 0 it is as long as the way to the body is at first.</source>
        <translation>La de la cuerda. Con 0 mide lo que la distancia inicial al cuerpo.</translation>
    </message>
    <message>
        <source>Only a rope has a length and an attachment.</source>
        <translation>Solo una cuerda tiene longitud y amarre.</translation>
    </message>
    <message>
        <source>Only probes of position, rotation and force have a target.</source>
        <translation>Solo las sondas de posición, rotación y fuerza tienen un objetivo.</translation>
    </message>
    <message>
        <source>The body that it holds.</source>
        <translation>El cuerpo que sujeta.</translation>
    </message>
    <message>
        <source>The body that it is fixed to. Without one, that is the tank.</source>
        <translation>El cuerpo al que está fijada. Si no hay ninguno, es el tanque.</translation>
    </message>
    <message>
        <source>The body whose position or rotation it measures, or the solid or body on which it measures the water&apos;s force.</source>
        <translation>El cuerpo cuya posición o rotación mide, o el sólido o cuerpo sobre el que mide la fuerza del agua.</translation>
    </message>
    <message>
        <source>The density is used only where the mass is 0.</source>
        <translation>La densidad solo se usa cuando la masa es 0.</translation>
    </message>
    <message>
        <source>The most that the motor gives: N·m for a hinge, and N for a slider. At 0 there is no limit.</source>
        <translation>Lo máximo que da el motor: N·m en una bisagra y N en una corredera. Con 0 no hay límite.</translation>
    </message>
    <message>
        <source>The share of its speed that it keeps as it rebounds.</source>
        <translation>La parte de su velocidad que conserva al rebotar.</translation>
    </message>
    <message>
        <source>Thrust</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>To</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>Water wheel</source>
        <translation>Noria</translation>
    </message>
    <message>
        <source>What turns it, about its own axes.</source>
        <translation>Lo que lo hace girar sobre sus propios ejes.</translation>
    </message>
    <message>
        <source>Where the rope is tied, from the body&apos;s middle and in its own axes.</source>
        <translation>Dónde se ata la cuerda, desde el centro del cuerpo y en sus propios ejes.</translation>
    </message>
    <message>
        <source>Without a speed there is no motor.</source>
        <translation>Sin velocidad no hay motor.</translation>
    </message>
    <message>
        <source>hinge</source>
        <translation>bisagra</translation>
    </message>
    <message>
        <source>rope</source>
        <translation>cuerda</translation>
    </message>
    <message>
        <source>rotation</source>
        <translation>rotación</translation>
    </message>
    <message>
        <source>slider</source>
        <translation>corredera</translation>
    </message>
    <message>
        <source>%1 does nothing while %2 is there, since a scene has one sea at a time.</source>
        <translation>%1 no hace nada mientras esté %2, pues una escena tiene un solo mar a la vez.</translation>
    </message>
    <message>
        <source>%1 has a sea side that acts as a wall. It needs a sea in the scene, an upright side and a liquid with a surface.</source>
        <translation>%1 tiene un lado de mar que actúa como pared. Necesita un mar en la escena, un lado vertical y un líquido con superficie.</translation>
    </message>
    <message>
        <source>%1 is a tank of its own: &quot;within&quot; must be the name of a pond that it lies in.</source>
        <translation>%1 es un tanque aparte: &quot;within&quot; debe ser el nombre de un estanque en el que esté.</translation>
    </message>
    <message>
        <source>A calm sea has no waves.</source>
        <translation>Un mar en calma no tiene olas.</translation>
    </message>
    <message>
        <source>A pond whose water it takes over in its footprint. Waves, currents and bodies pass between the two.</source>
        <translation>Un estanque cuya agua asume en su planta. Las olas, las corrientes y los cuerpos pasan de uno a otro.</translation>
    </message>
    <message>
        <source>At 0 it is one regular train of waves, and at 1 it has the spectrum of a real sea.</source>
        <translation>Con 0 es un tren de olas regular, y con 1 tiene el espectro de un mar real.</translation>
    </message>
    <message>
        <source>At 0 the waves travel toward +x, and at 90 toward -z.</source>
        <translation>Con 0 las olas viajan hacia +x, y con 90 hacia -z.</translation>
    </message>
    <message>
        <source>Carves a bed downhill along a curve, and keeps water running through it.</source>
        <translation>Excava un cauce cuesta abajo a lo largo de una curva y mantiene el agua corriendo por él.</translation>
    </message>
    <message>
        <source>Cove</source>
        <translation>Cala</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Corriente</translation>
    </message>
    <message>
        <source>Dispersion</source>
        <translation>Dispersión</translation>
    </message>
    <message>
        <source>Each number gives other waves.</source>
        <translation>Cada número da otras olas.</translation>
    </message>
    <message>
        <source>Fills the domains up to its position, and sends waves and a current in by their sea sides.</source>
        <translation>Llena los dominios hasta su posición y envía olas y una corriente por sus lados de mar.</translation>
    </message>
    <message>
        <source>From bank to bank. It is never less than three cells.</source>
        <translation>De orilla a orilla. Nunca es menor que tres celdas.</translation>
    </message>
    <message>
        <source>From one crest to the next. An irregular sea has most of its energy there.</source>
        <translation>De una cresta a la siguiente. Un mar irregular tiene ahí la mayor parte de su energía.</translation>
    </message>
    <message>
        <source>From trough to crest. For an irregular sea it is the significant height.</source>
        <translation>Del valle a la cresta. En un mar irregular es la altura significativa.</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>Rumbo</translation>
    </message>
    <message>
        <source>How all its water moves, along x and z.</source>
        <translation>Cómo se mueve toda su agua, en x y z.</translation>
    </message>
    <message>
        <source>How far the waves of an irregular sea stray from its heading.</source>
        <translation>Cuánto se apartan de su rumbo las olas de un mar irregular.</translation>
    </message>
    <message>
        <source>How long the water settles before time 0, with everything as it is at time 0.</source>
        <translation>Cuánto se asienta el agua antes del instante 0, con todo como está en el instante 0.</translation>
    </message>
    <message>
        <source>In a 2D domain, waves run along x.</source>
        <translation>En un dominio 2D, las olas corren a lo largo de x.</translation>
    </message>
    <message>
        <source>Irregularity</source>
        <translation>Irregularidad</translation>
    </message>
    <message>
        <source>Of its bed. On a steep slope the water is faster, and does not fill that.</source>
        <translation>La de su cauce. En una pendiente fuerte el agua va más rápida y no lo llena.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Preroll</source>
        <translation>Tiempo previo</translation>
    </message>
    <message>
        <source>Regular waves are all alike.</source>
        <translation>Las olas regulares son todas iguales.</translation>
    </message>
    <message>
        <source>River</source>
        <translation>Río</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Short waves travel at their own speed, so that a boat leaves a V. Without it all travel as long ones do.</source>
        <translation>Las olas cortas viajan a su propia velocidad, de modo que un barco deja una V. Sin ella, todas viajan como las largas.</translation>
    </message>
    <message>
        <source>Speedboat</source>
        <translation>Lancha</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>Dispersión angular</translation>
    </message>
    <message>
        <source>The flow, foam and depth averaged over time, as seen from above or, in 2D, from the front. A pond&apos;s surface comes with them, with UVs that fit.</source>
        <translation>El flujo, la espuma y la profundidad promediados en el tiempo, vistos desde arriba o, en 2D, de frente. Los acompaña la superficie de un estanque, con UV que encajan.</translation>
    </message>
    <message>
        <source>The sea is poured once, and only a sea side would miss it.</source>
        <translation>El mar se vierte una vez, y solo un lado de mar lo echaría en falta.</translation>
    </message>
    <message>
        <source>The sides of a box within a pond open on to that pond.</source>
        <translation>Los lados de una caja dentro de un estanque dan a ese estanque.</translation>
    </message>
    <message>
        <source>Water is always drawn.</source>
        <translation>El agua siempre se dibuja.</translation>
    </message>
    <message>
        <source>Water leaves by an open side. A sea side lets the sea&apos;s waves in and others out, and holds its level.</source>
        <translation>El agua sale por un lado abierto. Un lado de mar deja entrar las olas del mar y salir las demás, y mantiene su nivel.</translation>
    </message>
    <message>
        <source>Waterfall</source>
        <translation>Cascada</translation>
    </message>
    <message>
        <source>Wave height</source>
        <translation>Altura de ola</translation>
    </message>
    <message>
        <source>Waves and currents come in by a side of a domain that is &quot;sea&quot;.</source>
        <translation>Las olas y las corrientes entran por un lado de un dominio que sea &quot;sea&quot;.</translation>
    </message>
    <message>
        <source>What enters at its source, and leaves at its mouth.</source>
        <translation>Lo que entra por su nacimiento y sale por su desembocadura.</translation>
    </message>
    <message>
        <source>What it runs through, measured from its position. It lies on the ground whatever their y is, and runs from its higher end.</source>
        <translation>Por dónde pasa, medido desde su posición. Se apoya en el suelo sea cual sea su y, y corre desde su extremo más alto.</translation>
    </message>
    <message>
        <source>Within</source>
        <translation>Dentro de</translation>
    </message>
    <message>
        <source>sea</source>
        <translation>mar</translation>
    </message>
    <message>
        <source>A flat scene has no floor to draw.</source>
        <translation>Una escena plana no tiene suelo que dibujar.</translation>
    </message>
    <message>
        <source>A panorama has a sun of its own.</source>
        <translation>Un panorama tiene su propio sol.</translation>
    </message>
    <message>
        <source>Absorption depth</source>
        <translation>Profundidad de absorción</translation>
    </message>
    <message>
        <source>An EXR panorama, which is seen round the scene and lights it.</source>
        <translation>Un panorama EXR, que rodea la escena y la ilumina.</translation>
    </message>
    <message>
        <source>At 2, foam is twice as thick, and strokes turn white at half the speed.</source>
        <translation>Con 2, la espuma es el doble de densa y las pinceladas se vuelven blancas a la mitad de velocidad.</translation>
    </message>
    <message>
        <source>Drop size</source>
        <translation>Tamaño de gota</translation>
    </message>
    <message>
        <source>Each stop doubles the light.</source>
        <translation>Cada paso duplica la luz.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposición</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Acabado</translation>
    </message>
    <message>
        <source>Ground and open water have no tank round them.</source>
        <translation>El terreno y las aguas abiertas no tienen un tanque alrededor.</translation>
    </message>
    <message>
        <source>How much light clear water scatters. A drink has about 0.1, and a sea 1.</source>
        <translation>Cuánta luz dispersa el agua transparente. Una bebida tiene cerca de 0,1 y un mar, 1.</translation>
    </message>
    <message>
        <source>How much spray, foam and bubbles there is. It never changes the water.</source>
        <translation>Cuánto rocío, espuma y burbujas hay. Nunca cambia el agua.</translation>
    </message>
    <message>
        <source>Its height above the horizon.</source>
        <translation>Su altura sobre el horizonte.</translation>
    </message>
    <message>
        <source>Light that has gone this far through clear water has its colour. At 0 it suits the scene&apos;s size, and far beyond that the water is colourless.</source>
        <translation>La luz que recorre esta distancia en agua transparente toma su color. Con 0 se ajusta al tamaño de la escena, y muy por encima de él el agua es incolora.</translation>
    </message>
    <message>
        <source>More flattens the grain of the particles, and small waves with it.</source>
        <translation>Un valor mayor alisa el grano de las partículas, y con él las olas pequeñas.</translation>
    </message>
    <message>
        <source>Multiplies the thickness of drops and sheets in the mesh. At 0 they are left out.</source>
        <translation>Multiplica el grosor de las gotas y las láminas de la malla. Con 0 se omiten.</translation>
    </message>
    <message>
        <source>Only a studio has a backdrop to colour.</source>
        <translation>Solo un estudio tiene un fondo que colorear.</translation>
    </message>
    <message>
        <source>Only clear water absorbs and scatters light.</source>
        <translation>Solo el agua transparente absorbe y dispersa la luz.</translation>
    </message>
    <message>
        <source>Only the 2D liquid can be elastic.</source>
        <translation>Solo el líquido 2D puede ser elástico.</translation>
    </message>
    <message>
        <source>Only the 3D and 2D liquids are meshed from particles.</source>
        <translation>Solo los líquidos 3D y 2D se mallan a partir de partículas.</translation>
    </message>
    <message>
        <source>Only the setting &quot;sky&quot; has a sky.</source>
        <translation>Solo el entorno «cielo» tiene cielo.</translation>
    </message>
    <message>
        <source>Ponds and ink do not tell materials apart; they take the domain&apos;s viscosity and the scene&apos;s palette.</source>
        <translation>Los estanques y la tinta no distinguen materiales; toman la viscosidad del dominio y la paleta de la escena.</translation>
    </message>
    <message>
        <source>Rock slope</source>
        <translation>Pendiente de roca</translation>
    </message>
    <message>
        <source>Sand line</source>
        <translation>Línea de arena</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Entorno</translation>
    </message>
    <message>
        <source>Shutter</source>
        <translation>Obturador</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>Cielo</translation>
    </message>
    <message>
        <source>Sky heading</source>
        <translation>Rumbo del cielo</translation>
    </message>
    <message>
        <source>Snow line</source>
        <translation>Línea de nieve</translation>
    </message>
    <message>
        <source>Studio colour</source>
        <translation>Color del estudio</translation>
    </message>
    <message>
        <source>Surface resolution</source>
        <translation>Resolución de superficie</translation>
    </message>
    <message>
        <source>Surface smoothing</source>
        <translation>Suavizado de superficie</translation>
    </message>
    <message>
        <source>Surface tension</source>
        <translation>Tensión superficial</translation>
    </message>
    <message>
        <source>Tank&apos;s floor</source>
        <translation>Suelo del tanque</translation>
    </message>
    <message>
        <source>Tank&apos;s glass</source>
        <translation>Cristal del tanque</translation>
    </message>
    <message>
        <source>The colour of the backdrop.</source>
        <translation>El color del fondo.</translation>
    </message>
    <message>
        <source>The share of a frame over which motion is blurred, in renders alone. Film has 0.5.</source>
        <translation>La fracción de un fotograma en la que se desenfoca el movimiento, solo al renderizar. El cine usa 0,5.</translation>
    </message>
    <message>
        <source>The voxels of a liquid&apos;s mesh along each cell.</source>
        <translation>Los vóxeles de la malla de un líquido a lo largo de cada celda.</translation>
    </message>
    <message>
        <source>The water&apos;s surface, its particles, or its spray, foam and bubbles. A pond has only spray for either.</source>
        <translation>La superficie del agua, sus partículas, o su rocío, espuma y burbujas. Un estanque solo tiene rocío en ambos casos.</translation>
    </message>
    <message>
        <source>The y above which snow lies.</source>
        <translation>La y por encima de la cual hay nieve.</translation>
    </message>
    <message>
        <source>The y below which it is sand. A sea&apos;s bed and shore always are.</source>
        <translation>La y por debajo de la cual hay arena. El fondo y la orilla de un mar siempre lo son.</translation>
    </message>
    <message>
        <source>There is no panorama to turn.</source>
        <translation>No hay ningún panorama que girar.</translation>
    </message>
    <message>
        <source>Turbidity</source>
        <translation>Turbidez</translation>
    </message>
    <message>
        <source>Turns the panorama about the upright.</source>
        <translation>Gira el panorama alrededor de la vertical.</translation>
    </message>
    <message>
        <source>What gathers a thin pour into drops. It acts only where the cells are fine enough: for water, under 11 mm.</source>
        <translation>Lo que reúne un chorro fino en gotas. Solo actúa si las celdas son lo bastante finas: para el agua, de menos de 11 mm.</translation>
    </message>
    <message>
        <source>What is round the scene. By itself a tank stands on a table, and ground or open water lies under the sky, as does anything that has a panorama.</source>
        <translation>Lo que rodea la escena. Por sí solo, un tanque está sobre una mesa, y el terreno o las aguas abiertas están bajo el cielo, como todo lo que tenga un panorama.</translation>
    </message>
    <message>
        <source>What its surface looks like. Glass and ice take only the hue of its colour.</source>
        <translation>El aspecto de su superficie. El cristal y el hielo solo toman el tono de su color.</translation>
    </message>
    <message>
        <source>Where it is steeper than this, it is bare rock.</source>
        <translation>Donde es más empinado, es roca desnuda.</translation>
    </message>
    <message>
        <source>Whether the panes and edges of a tank are drawn.</source>
        <translation>Si se dibujan los cristales y las aristas de un tanque.</translation>
    </message>
    <message>
        <source>Whether the sand and the slab under a tank are drawn.</source>
        <translation>Si se dibujan la arena y la losa bajo un tanque.</translation>
    </message>
    <message>
        <source>Whitewater</source>
        <translation>Aguas blancas</translation>
    </message>
    <message>
        <source>glass</source>
        <translation>cristal</translation>
    </message>
    <message>
        <source>ice</source>
        <translation>hielo</translation>
    </message>
    <message>
        <source>matte</source>
        <translation>mate</translation>
    </message>
    <message>
        <source>metal</source>
        <translation>metal</translation>
    </message>
    <message>
        <source>paint</source>
        <translation>pintura</translation>
    </message>
    <message>
        <source>sky</source>
        <translation>cielo</translation>
    </message>
    <message>
        <source>studio</source>
        <translation>estudio</translation>
    </message>
    <message>
        <source>table</source>
        <translation>mesa</translation>
    </message>
    <message>
        <source>whitewater</source>
        <translation>aguas blancas</translation>
    </message>
    <message>
        <source>A clear 2D liquid has no brush strokes.</source>
        <translation>Un líquido 2D transparente no tiene pinceladas.</translation>
    </message>
    <message>
        <source>A flat scene is evenly bright, unless it has a setting.</source>
        <translation>Una escena plana tiene un brillo uniforme, salvo que tenga un entorno.</translation>
    </message>
    <message>
        <source>A frame for the objects under it, which also come, go and hide with it.</source>
        <translation>Un sistema de referencia para los objetos que contiene, que también aparecen, se van y se ocultan con él.</translation>
    </message>
    <message>
        <source>A glTF, GLB, FBX, OBJ, STL or PLY mesh, or a picture whose black is the first coat of a painted shape. It is fitted to the size.</source>
        <translation>Una malla glTF, GLB, FBX, OBJ, STL o PLY, o una imagen cuyo negro es la primera capa de una forma pintada. Se ajusta al tamaño.</translation>
    </message>
    <message>
        <source>A glTF, GLB, FBX, OBJ, STL or PLY scene.</source>
        <translation>Una escena glTF, GLB, FBX, OBJ, STL o PLY.</translation>
    </message>
    <message>
        <source>A part of a model has its own size, and paint without a picture is as large as its strokes.</source>
        <translation>Una parte de un modelo tiene su propio tamaño, y la pintura sin imagen es tan grande como sus trazos.</translation>
    </message>
    <message>
        <source>A probe. It goes when that passes its threshold.</source>
        <translation>Una sonda. Desaparece cuando esta pasa su umbral.</translation>
    </message>
    <message>
        <source>A probe. Its keys and its clip then count from when that passes its threshold.</source>
        <translation>Una sonda. Sus claves y su clip cuentan entonces desde que esta pasa su umbral.</translation>
    </message>
    <message>
        <source>A probe. Its start then counts from when that passes its threshold.</source>
        <translation>Una sonda. Su inicio cuenta entonces desde que esta pasa su umbral.</translation>
    </message>
    <message>
        <source>An imported scene at its own origin and size, whose animation pushes the water.</source>
        <translation>Una escena importada con su propio origen y tamaño, cuya animación empuja el agua.</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animación</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Ejes</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Retardo</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Se dispara</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>How far it leans to its left.</source>
        <translation>Cuánto se inclina hacia su izquierda.</translation>
    </message>
    <message>
        <source>How long after its start the clip begins.</source>
        <translation>Cuánto después de su inicio empieza el clip.</translation>
    </message>
    <message>
        <source>In its own axes, its direction turns with it.</source>
        <translation>En sus propios ejes, su dirección gira con él.</translation>
    </message>
    <message>
        <source>In the unit of what it measures. A position counts by its y, and any other vector by its length.</source>
        <translation>En la unidad de lo que mide. Una posición cuenta por su y, y cualquier otro vector por su longitud.</translation>
    </message>
    <message>
        <source>It fills the whole hollow or container round its middle, up to its top.</source>
        <translation>Llena toda la hondonada o el recipiente que rodea su centro, hasta su parte superior.</translation>
    </message>
    <message>
        <source>It fires once, in the first frame in which it is on this side of its threshold.</source>
        <translation>Se dispara una vez, en el primer fotograma en que está a este lado de su umbral.</translation>
    </message>
    <message>
        <source>It must name a probe.</source>
        <translation>Debe nombrar una sonda.</translation>
    </message>
    <message>
        <source>It paints over the file&apos;s own colours.</source>
        <translation>Cubre los colores propios del archivo.</translation>
    </message>
    <message>
        <source>Its file has no animation.</source>
        <translation>Su archivo no tiene animación.</translation>
    </message>
    <message>
        <source>Light and lens</source>
        <translation>Luz y objetivo</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Multiplies the file&apos;s lengths, which are metres unless it says otherwise.</source>
        <translation>Multiplica las longitudes del archivo, que son metros salvo que indique otra cosa.</translation>
    </message>
    <message>
        <source>Multiplies the pace of the clip.</source>
        <translation>Multiplica el ritmo del clip.</translation>
    </message>
    <message>
        <source>Nothing waits for this probe.</source>
        <translation>Nada espera a esta sonda.</translation>
    </message>
    <message>
        <source>Of its middle or its pivot, in the tank or in its parent.</source>
        <translation>De su centro o su pivote, en el tanque o en su padre.</translation>
    </message>
    <message>
        <source>Only what has a model as its parent can name a part.</source>
        <translation>Solo lo que tiene un modelo como padre puede nombrar una parte.</translation>
    </message>
    <message>
        <source>Otherwise it is only scenery, which water and bodies pass through.</source>
        <translation>Si no, es solo decorado, que el agua y los cuerpos atraviesan.</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Padre</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Parte</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Pivote</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Colocación</translation>
    </message>
    <message>
        <source>Plays when</source>
        <translation>Se anima con</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Presencia</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Alabeo</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Starts when</source>
        <translation>Empieza con</translation>
    </message>
    <message>
        <source>Stops when</source>
        <translation>Termina con</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Superficie</translation>
    </message>
    <message>
        <source>The animation that plays. Without one, each object in the file plays its first.</source>
        <translation>La animación que se reproduce. Sin ella, cada objeto del archivo reproduce la primera que tiene.</translation>
    </message>
    <message>
        <source>The clip starts again when it ends.</source>
        <translation>El clip vuelve a empezar al terminar.</translation>
    </message>
    <message>
        <source>The file&apos;s axis that points up. By itself it is what the file says, or else y.</source>
        <translation>El eje del archivo que apunta hacia arriba. Por sí solo es el que indica el archivo o, si no, y.</translation>
    </message>
    <message>
        <source>The object that carries it, in whose frame its position and rotation are.</source>
        <translation>El objeto que lo lleva, en cuyo sistema están su posición y su rotación.</translation>
    </message>
    <message>
        <source>The part of its parent that carries it. A mesh without a file takes that part over.</source>
        <translation>La parte de su padre que lo lleva. Una malla sin archivo se queda con esa parte.</translation>
    </message>
    <message>
        <source>The point in the middle of the picture. It is in the same frame as the position.</source>
        <translation>El punto en el centro de la imagen. Está en el mismo sistema que la posición.</translation>
    </message>
    <message>
        <source>The point that it turns about and that lies at its position, from its middle and in its own axes.</source>
        <translation>El punto sobre el que gira y que está en su posición, desde su centro y en sus propios ejes.</translation>
    </message>
    <message>
        <source>The velocity held inside it.</source>
        <translation>La velocidad que se mantiene en su interior.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>What it gives to the water inside it.</source>
        <translation>La que da al agua de su interior.</translation>
    </message>
    <message>
        <source>above</source>
        <translation>por encima</translation>
    </message>
    <message>
        <source>below</source>
        <translation>por debajo</translation>
    </message>
    <message>
        <source>own</source>
        <translation>propios</translation>
    </message>
    <message>
        <source>tank</source>
        <translation>tanque</translation>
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
        <translation>Lo máximo, aproximadamente, que ocupan las texturas de un dominio en la tarjeta gráfica. Para que quepan, se simplifica su malla o se omiten partículas.</translation>
    </message>
    <message>
        <source>At 0.25 it plays four times as slowly, and its velocities are a quarter.</source>
        <translation>Con 0,25 se reproduce cuatro veces más despacio y sus velocidades son la cuarta parte.</translation>
    </message>
    <message>
        <source>Blender shot</source>
        <translation>Plano para Blender</translation>
    </message>
    <message>
        <source>It has no keys to play.</source>
        <translation>No tiene claves que reproducir.</translation>
    </message>
    <message>
        <source>Leaves out the first quarter and fades the end into it, so that it repeats without a jump.</source>
        <translation>Omite el primer cuarto y funde el final con él, para que se repita sin saltos.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>The axis that points up. Blender and Unreal want z.</source>
        <translation>El eje que apunta hacia arriba. Blender y Unreal esperan z.</translation>
    </message>
    <message>
        <source>The water with its velocities, whitewater, solids, bodies and cameras, as one stage that plays.</source>
        <translation>El agua con sus velocidades, la espuma, los sólidos, los cuerpos y las cámaras, en un solo escenario que se reproduce.</translation>
    </message>
    <message>
        <source>The water, whitewater, solids, bodies and cameras, with an add-on that imports them all with materials and motion blur.</source>
        <translation>El agua, la espuma, los sólidos, los cuerpos y las cámaras, con un complemento que lo importa todo con materiales y desenfoque de movimiento.</translation>
    </message>
    <message>
        <source>USD stage</source>
        <translation>Escenario USD</translation>
    </message>
    <message>
        <source>What falls between two of the scene&apos;s frames is interpolated.</source>
        <translation>Lo que cae entre dos fotogramas de la escena se interpola.</translation>
    </message>
</context>
<context>
    <name>Edit</name>
    <message>
        <source>%1 objects</source>
        <translation>%1 objetos</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>Posar %1</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>Deshacer %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>Rehacer %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortar</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>No seleccionar nada</translation>
    </message>
    <message>
        <source>Re-roll seed</source>
        <translation>Cambiar la semilla</translation>
    </message>
    <message>
        <source>Drop to surface</source>
        <translation>Posar en la superficie</translation>
    </message>
    <message>
        <source>Hide or show</source>
        <translation>Ocultar o mostrar</translation>
    </message>
    <message>
        <source>Lock or unlock</source>
        <translation>Bloquear o desbloquear</translation>
    </message>
    <message>
        <source>Move up the list</source>
        <translation>Subir en la lista</translation>
    </message>
    <message>
        <source>Move down the list</source>
        <translation>Bajar en la lista</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Desagrupar</translation>
    </message>
    <message>
        <source>Centre the pivot</source>
        <translation>Centrar el pivote</translation>
    </message>
</context>
<context>
    <name>Exports</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Probes as CSV…</source>
        <translation>Sondas como CSV…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Export again</source>
        <translation>Volver a exportar</translation>
    </message>
    <message>
        <source>Export again on each save</source>
        <translation>Volver a exportar al guardar</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>New…</source>
        <translation>Nueva…</translation>
    </message>
    <message>
        <source>New window</source>
        <translation>Nueva ventana</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Abrir reciente</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Aún no hay</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Close window</source>
        <translation>Cerrar la ventana</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>The scene could not be opened.</source>
        <translation>No se ha podido abrir la escena.</translation>
    </message>
    <message>
        <source>The scene could not be reloaded.</source>
        <translation>No se ha podido recargar la escena.</translation>
    </message>
    <message>
        <source>%1 has been changed by another program. Reloading can be undone.</source>
        <translation>Otro programa ha modificado %1. La recarga se puede deshacer.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>Open scene</source>
        <translation>Abrir escena</translation>
    </message>
    <message>
        <source>Scenes</source>
        <translation>Escenas</translation>
    </message>
    <message>
        <source>Save scene</source>
        <translation>Guardar escena</translation>
    </message>
    <message>
        <source>%1 has comments, which saving will remove.</source>
        <translation>%1 tiene comentarios, que se perderán al guardar.</translation>
    </message>
    <message>
        <source>The scene was not saved, and any older file is as it was.</source>
        <translation>La escena no se ha guardado; si había un archivo anterior, sigue intacto.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se ha guardado %1</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>These files were not written by an earlier export, or have been changed since. Replace them?</source>
        <translation>Estos archivos no proceden de una exportación anterior, o han cambiado desde entonces. ¿Reemplazarlos?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>%1 is still being written. Closing the window stops that, and leaves any older output as it was.</source>
        <translation>%1 aún se está escribiendo. Cerrar la ventana lo detiene y deja intacta cualquier salida anterior.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Detener y cerrar</translation>
    </message>
    <message>
        <source>Name the scene</source>
        <translation>Nombrar la escena</translation>
    </message>
</context>
<context>
    <name>FloodTool</name>
    <message>
        <source>Click on the side of a hollow, a container or the tank to fill it with water up to there.</source>
        <translation>Haz clic en el lado de una hondonada, un recipiente o el tanque para llenarlo de agua hasta ahí.</translation>
    </message>
</context>
<context>
    <name>HullPresets</name>
    <message>
        <source>Fishing boat</source>
        <translation>Pesquero</translation>
    </message>
    <message>
        <source>Dinghy</source>
        <translation>Bote</translation>
    </message>
    <message>
        <source>Barge</source>
        <translation>Gabarra</translation>
    </message>
</context>
<context>
    <name>Importing</name>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>The file could not be imported.</source>
        <translation>No se pudo importar el archivo.</translation>
    </message>
    <message>
        <source>Add %1 as</source>
        <translation>Añadir %1 como</translation>
    </message>
    <message>
        <source>Meshes and pictures</source>
        <translation>Mallas e imágenes</translation>
    </message>
    <message>
        <source>Model, with its parts and animation</source>
        <translation>Modelo, con sus partes y su animación</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Leyendo %1</translation>
    </message>
    <message>
        <source>Import a model or a picture…</source>
        <translation>Importar un modelo o una imagen…</translation>
    </message>
</context>
<context>
    <name>JobQueue</name>
    <message>
        <source>%1 waiting</source>
        <translation>%1 en espera</translation>
    </message>
    <message>
        <source>Bakes, renders and exports take their turns here, while you go on editing.</source>
        <translation>Los precálculos, renderizados y exportaciones esperan aquí su turno mientras sigue editando.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Trabajos</translation>
    </message>
</context>
<context>
    <name>JointTool</name>
    <message>
        <source>Hinge</source>
        <translation>Bisagra</translation>
    </message>
    <message>
        <source>Slider</source>
        <translation>Corredera</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>A joint holds a body. Add one first.</source>
        <translation>Una unión sujeta un cuerpo. Añade uno primero.</translation>
    </message>
    <message>
        <source>Drag from a body to where the rope is tied: the floor, a solid or another body.</source>
        <translation>Arrastra desde un cuerpo hasta donde se ata la cuerda: el suelo, un sólido u otro cuerpo.</translation>
    </message>
    <message>
        <source>Press on a body where the joint is to be, and drag to aim its axis.</source>
        <translation>Pulsa en un cuerpo donde irá la unión y arrastra para orientar su eje.</translation>
    </message>
</context>
<context>
    <name>LegendPainter</name>
    <message>
        <source>Water</source>
        <translation>Agua</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Pressure</source>
        <translation>Presión</translation>
    </message>
    <message>
        <source>Particles per cell</source>
        <translation>Partículas por celda</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>Flechas de velocidad</translation>
    </message>
    <message>
        <source>Grid cells</source>
        <translation>Celdas de la rejilla</translation>
    </message>
    <message>
        <source>Solids on the grid</source>
        <translation>Sólidos en la rejilla</translation>
    </message>
</context>
<context>
    <name>MoveGesture</name>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Moved %1. Ctrl switches snapping; Esc cancels.</source>
        <translation>Movido %1. Ctrl alterna el ajuste; Esc cancela.</translation>
    </message>
</context>
<context>
    <name>ObjectCommands</name>
    <message>
        <source>Delete %1</source>
        <translation>Eliminar %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplicar %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>The clipboard holds no Tidewright objects.</source>
        <translation>El portapapeles no contiene objetos de Tidewright.</translation>
    </message>
    <message>
        <source>Re-roll %1</source>
        <translation>Cambiar la semilla de %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>Renombrar %1</translation>
    </message>
    <message>
        <source>Add domain</source>
        <translation>Añadir dominio</translation>
    </message>
    <message>
        <source>Change the solver of %1</source>
        <translation>Cambiar el solucionador de %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Agrupar %1</translation>
    </message>
    <message>
        <source>Ungroup %1</source>
        <translation>Desagrupar %1</translation>
    </message>
    <message>
        <source>Rearrange %1</source>
        <translation>Reorganizar %1</translation>
    </message>
    <message>
        <source>Change the use of %1</source>
        <translation>Cambiar el uso de %1</translation>
    </message>
</context>
<context>
    <name>PaintGesture</name>
    <message>
        <source>Erase paint</source>
        <translation>Borrar pintura</translation>
    </message>
    <message>
        <source>Paint %1</source>
        <translation>Pintar %1</translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Drag to rub out paint. [ and ] change the radius.</source>
        <translation>Arrastra para borrar pintura. [ y ] cambian el radio.</translation>
    </message>
    <message>
        <source>Drag to paint. A force or an inflow follows the stroke&apos;s direction. [ and ] change the radius.</source>
        <translation>Arrastra para pintar. Una fuerza o una entrada sigue la dirección del trazo. [ y ] cambian el radio.</translation>
    </message>
</context>
<context>
    <name>Panels</name>
    <message>
        <source>Outliner</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sondas</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Forma</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Hull lines</source>
        <translation>Plano de formas</translation>
    </message>
</context>
<context>
    <name>PivotGesture</name>
    <message>
        <source>Move the pivot of %1</source>
        <translation>Mover el pivote de %1</translation>
    </message>
</context>
<context>
    <name>PlaceGesture</name>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
    <message>
        <source>Move up to set the height, and click. Esc cancels.</source>
        <translation>Sube para dar la altura y haz clic. Esc cancela.</translation>
    </message>
    <message>
        <source>Release to keep this footprint. Ctrl switches snapping.</source>
        <translation>Suelta para fijar esta base. Ctrl alterna el ajuste.</translation>
    </message>
</context>
<context>
    <name>PlaceTool</name>
    <message>
        <source>Click to fill the tank, or drag the footprint and then the height of a block of water.</source>
        <translation>Haz clic para llenar el tanque, o arrastra la base y luego la altura de un bloque de agua.</translation>
    </message>
    <message>
        <source>%1: drag its footprint on the floor or on a solid, then its height. A click, or Enter, adds one of the usual size.</source>
        <translation>%1: arrastra su base sobre el suelo o un sólido, y luego su altura. Un clic, o Intro, le da el tamaño habitual.</translation>
    </message>
    <message>
        <source>%1: drag its box. A click, or Enter, adds one of the usual size.</source>
        <translation>%1: arrastre su caja. Un clic, o Intro, añade uno del tamaño habitual.</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>Loop from here</source>
        <translation>Bucle desde aquí</translation>
    </message>
    <message>
        <source>Loop until here</source>
        <translation>Bucle hasta aquí</translation>
    </message>
    <message>
        <source>Loop the whole scene</source>
        <translation>Bucle de toda la escena</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Ir al inicio</translation>
    </message>
    <message>
        <source>One frame back</source>
        <translation>Un fotograma atrás</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>One frame on</source>
        <translation>Un fotograma adelante</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Ir al final</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Grabar</translation>
    </message>
    <message>
        <source>Keeps moves of the tank, edits and strokes, each at its frame.</source>
        <translation>Guarda los movimientos del tanque, los cambios y los trazos, cada uno en su fotograma.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
</context>
<context>
    <name>Preferring</name>
    <message>
        <source>Preferences…</source>
        <translation>Preferencias…</translation>
    </message>
</context>
<context>
    <name>RecordedStir</name>
    <message>
        <source>Record a stir</source>
        <translation>Grabar un removido</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>The work could not be recovered.</source>
        <translation>No se ha podido recuperar el trabajo.</translation>
    </message>
    <message>
        <source>an untitled scene</source>
        <translation>una escena sin título</translation>
    </message>
    <message>
        <source>Tidewright stopped with unsaved work on %1, from %2.</source>
        <translation>Tidewright se cerró con trabajo sin guardar en %1, del %2.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Autosave is failing, so save your work yourself.</source>
        <translation>El guardado automático está fallando; guarda tú el trabajo.</translation>
    </message>
</context>
<context>
    <name>Rendering</name>
    <message>
        <source>Render</source>
        <translation>Renderizar</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Movie</source>
        <translation>Vídeo</translation>
    </message>
    <message>
        <source>Render…</source>
        <translation>Renderizar…</translation>
    </message>
</context>
<context>
    <name>ResizeGesture</name>
    <message>
        <source>Resize %1</source>
        <translation>Redimensionar %1</translation>
    </message>
    <message>
        <source>Shift keeps the proportions; Ctrl switches snapping; Esc cancels.</source>
        <translation>Mayús mantiene las proporciones; Ctrl alterna el ajuste; Esc cancela.</translation>
    </message>
</context>
<context>
    <name>RiverTool</name>
    <message>
        <source>Click each bend, and the last point twice. Esc cancels.</source>
        <translation>Haz clic en cada curva, y dos veces en el último punto. Esc cancela.</translation>
    </message>
    <message>
        <source>Reshape %1</source>
        <translation>Cambiar la forma de %1</translation>
    </message>
    <message>
        <source>Drag a knob to move a point, or a square to add one. Shift-click removes one.</source>
        <translation>Arrastra un tirador para mover un punto, o un cuadrado para añadir uno. Mayús-clic quita uno.</translation>
    </message>
    <message>
        <source>Drag along the ground where the river is to run, or click each of its bends.</source>
        <translation>Arrastra por el suelo por donde deba correr el río, o haz clic en cada una de sus curvas.</translation>
    </message>
    <message>
        <source>A river runs over the ground of a pond. Choose that solver for the domain first.</source>
        <translation>Un río corre por el suelo de un estanque. Elige antes ese solucionador para el dominio.</translation>
    </message>
</context>
<context>
    <name>RotateGesture</name>
    <message>
        <source>Rotate %1</source>
        <translation>Girar %1</translation>
    </message>
    <message>
        <source>Ctrl switches snapping to 15°; Esc cancels.</source>
        <translation>Ctrl alterna el ajuste a 15°; Esc cancela.</translation>
    </message>
</context>
<context>
    <name>ScatterGesture</name>
    <message>
        <source>Scatter rocks</source>
        <translation>Esparcir rocas</translation>
    </message>
    <message>
        <source>Rocks</source>
        <translation>Rocas</translation>
    </message>
</context>
<context>
    <name>ScatterTool</name>
    <message>
        <source>Drag to scatter rocks. [ and ] change the size of the brush and the rocks.</source>
        <translation>Arrastra para esparcir rocas. [ y ] cambian el tamaño del pincel y de las rocas.</translation>
    </message>
</context>
<context>
    <name>SeaTool</name>
    <message>
        <source>Press on a slope or a rock where the sea&apos;s level is to be, or anywhere else for the usual depth. Drag the way that its waves travel.</source>
        <translation>Pulsa en una pendiente o una roca donde deba estar el nivel del mar, o en otro sitio para la profundidad habitual. Arrastra hacia donde viajan sus olas.</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Click or drag to select. Right-drag orbits, with Shift it pans. Arrows slide the tank, with Shift they tilt it; Q and E spin it.</source>
        <translation>Clic o arrastre para seleccionar. El botón derecho orbita, y con Mayús desplaza. Las flechas deslizan el tanque, y con Mayús lo inclinan; Q y E lo giran.</translation>
    </message>
    <message>
        <source>Drag a ring to turn the selection. Shift-click adds to it.</source>
        <translation>Arrastra un anillo para girar la selección. Mayús+clic añade a ella.</translation>
    </message>
    <message>
        <source>Drag a knob to resize the selection. Shift-click adds to it.</source>
        <translation>Arrastra un tirador para redimensionar la selección. Mayús+clic añade a ella.</translation>
    </message>
    <message>
        <source>Drag the selection, an arrow or a square to move it; Ctrl+arrows nudge it. Shift-click adds to it.</source>
        <translation>Arrastra la selección, una flecha o un cuadrado para moverla; Ctrl+flechas la mueven paso a paso. Mayús+clic añade a ella.</translation>
    </message>
    <message>
        <source>Drag an arrow to move the point that the object turns about. It clings to the sides of the box.</source>
        <translation>Arrastra una flecha para mover el punto sobre el que gira el objeto. Se pega a los lados de la caja.</translation>
    </message>
</context>
<context>
    <name>Shelving</name>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Keep in the library</source>
        <translation>Guardar en la biblioteca</translation>
    </message>
    <message>
        <source>It could not be kept in the library.</source>
        <translation>No se pudo guardar en la biblioteca.</translation>
    </message>
    <message>
        <source>Look of %1</source>
        <translation>Aspecto de %1</translation>
    </message>
    <message>
        <source>It could not be taken from the library.</source>
        <translation>No se pudo sacar de la biblioteca.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Añadir %1</translation>
    </message>
</context>
<context>
    <name>Sound</name>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
</context>
<context>
    <name>SoundCommands</name>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Louder</source>
        <translation>Más alto</translation>
    </message>
    <message>
        <source>Quieter</source>
        <translation>Más bajo</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>%1 particles</source>
        <translation>%1 partículas</translation>
    </message>
    <message>
        <source>asleep</source>
        <translation>en reposo</translation>
    </message>
    <message>
        <source>%1 ms a step</source>
        <translation>%1 ms/paso</translation>
    </message>
    <message>
        <source>%1× real time</source>
        <translation>%1× tiempo real</translation>
    </message>
    <message>
        <source>Not changed: %1</source>
        <translation>Sin cambios: %1</translation>
    </message>
    <message>
        <source>The water has stopped: %1. The scene is safe; change it to try again.</source>
        <translation>El agua se ha detenido: %1. La escena está a salvo; cámbiala para volver a intentarlo.</translation>
    </message>
    <message>
        <source>%1 cells</source>
        <translation>%1 celdas</translation>
    </message>
</context>
<context>
    <name>StirTool</name>
    <message>
        <source>Drag to stir ink, or to grab and throw a liquid. With Record on, it is kept. [ and ] change the radius.</source>
        <translation>Arrastre para remover tinta, o para agarrar y lanzar un líquido. Al grabar, se conserva. [ y ] cambian el radio.</translation>
    </message>
</context>
<context>
    <name>StrokeTool</name>
    <message>
        <source>Reshape %1</source>
        <translation>Remodelar %1</translation>
    </message>
    <message>
        <source>Drag the stroke or one of its knobs, and with Shift up and down. Y splits it off; Delete removes it.</source>
        <translation>Arrastra el trazo o uno de sus tiradores, con Mayús hacia arriba y abajo. Y lo separa; Supr lo elimina.</translation>
    </message>
    <message>
        <source>Click a stroke of paint.</source>
        <translation>Haz clic en un trazo de pintura.</translation>
    </message>
    <message>
        <source>Split off a stroke</source>
        <translation>Separar un trazo</translation>
    </message>
    <message>
        <source>Delete a stroke</source>
        <translation>Eliminar un trazo</translation>
    </message>
</context>
<context>
    <name>Takes</name>
    <message>
        <source>Preview resolution</source>
        <translation>Resolución de vista previa</translation>
    </message>
    <message>
        <source>Plays with cells twice as wide. Bakes, renders and exports keep the scene&apos;s own.</source>
        <translation>Reproduce con celdas del doble de ancho. Los precálculos, renderizados y exportaciones conservan las de la escena.</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>Precalcular</translation>
    </message>
    <message>
        <source>Simulates the whole scene into a folder beside its file.</source>
        <translation>Simula toda la escena en una carpeta junto a su archivo.</translation>
    </message>
    <message>
        <source>Compare with this take</source>
        <translation>Comparar con esta toma</translation>
    </message>
    <message>
        <source>Keeps the water as it is now beside the viewport, while you go on editing.</source>
        <translation>Conserva el agua tal como está junto a la vista mientras sigue editando.</translation>
    </message>
</context>
<context>
    <name>TankDriver</name>
    <message>
        <source>Record tank motion</source>
        <translation>Grabar el movimiento del tanque</translation>
    </message>
</context>
<context>
    <name>TankKeys</name>
    <message>
        <source>Slide left</source>
        <translation>Deslizar a la izquierda</translation>
    </message>
    <message>
        <source>Slide right</source>
        <translation>Deslizar a la derecha</translation>
    </message>
    <message>
        <source>Slide away</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Slide closer</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Tilt left</source>
        <translation>Inclinar a la izquierda</translation>
    </message>
    <message>
        <source>Tilt right</source>
        <translation>Inclinar a la derecha</translation>
    </message>
    <message>
        <source>Tilt away</source>
        <translation>Inclinar hacia atrás</translation>
    </message>
    <message>
        <source>Tilt closer</source>
        <translation>Inclinar hacia delante</translation>
    </message>
    <message>
        <source>Spin anticlockwise</source>
        <translation>Girar en sentido antihorario</translation>
    </message>
    <message>
        <source>Spin clockwise</source>
        <translation>Girar en sentido horario</translation>
    </message>
    <message>
        <source>Level the tank</source>
        <translation>Nivelar el tanque</translation>
    </message>
</context>
<context>
    <name>TankTool</name>
    <message>
        <source>Drag to tip the tank, or Shift-drag to slide it. Backspace levels it. With Record on, this leaves keys.</source>
        <translation>Arrastra para inclinar el tanque, o con Mayús para deslizarlo. Retroceso lo nivela. Al grabar, esto deja claves.</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>Snap to cells and to 15°</source>
        <translation>Ajustar a las celdas y a 15°</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Seleccionar y mover</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Tip the tank</source>
        <translation>Inclinar el tanque</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Another domain</source>
        <translation>Otro dominio</translation>
    </message>
    <message>
        <source>Scatter rocks</source>
        <translation>Esparcir rocas</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Stir</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Set off blasts</source>
        <translation>Provocar explosiones</translation>
    </message>
    <message>
        <source>3D box in a pond</source>
        <translation>Caja 3D en un estanque</translation>
    </message>
    <message>
        <source>Move the pivot</source>
        <translation>Mover el pivote</translation>
    </message>
    <message>
        <source>Edit strokes</source>
        <translation>Editar trazos</translation>
    </message>
    <message>
        <source>Fill a hollow or a container</source>
        <translation>Llenar una hondonada o un recipiente</translation>
    </message>
</context>
<context>
    <name>ValueEditors</name>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>Edit lines…</source>
        <translation>Editar formas…</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>Mallas</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>ViewCommands</name>
    <message>
        <source>Frame the selection</source>
        <translation>Encuadrar la selección</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>Frontal</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Lateral</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Superior</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspectiva</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Regions and probes</source>
        <translation>Regiones y sondas</translation>
    </message>
    <message>
        <source>The viewport cannot draw with this OpenGL.</source>
        <translation>El visor no puede dibujar con este OpenGL.</translation>
    </message>
    <message>
        <source>Orbit left</source>
        <translation>Orbitar a la izquierda</translation>
    </message>
    <message>
        <source>Orbit right</source>
        <translation>Orbitar a la derecha</translation>
    </message>
    <message>
        <source>Orbit up</source>
        <translation>Orbitar hacia arriba</translation>
    </message>
    <message>
        <source>Orbit down</source>
        <translation>Orbitar hacia abajo</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Ampliar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Motion paths</source>
        <translation>Trayectorias</translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>Grid %1</source>
        <translation>Cuadrícula de %1</translation>
    </message>
    <message>
        <source>● Recording</source>
        <translation>● Grabando</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>did you mean %1?</source>
        <translation>¿querías decir %1?</translation>
    </message>
    <message>
        <source>choose from %1</source>
        <translation>elige entre %1</translation>
    </message>
    <message>
        <source>%1 has not been read</source>
        <translation>%1 no se ha leído</translation>
    </message>
    <message>
        <source>domain</source>
        <translation>dominio</translation>
    </message>
    <message>
        <source>key %1</source>
        <translation>clave %1</translation>
    </message>
    <message>
        <source>it is damaged: a skin or a morph target does not fit its mesh</source>
        <translation>está dañado: una piel o un objetivo de morfado no encaja en su malla</translation>
    </message>
    <message>
        <source>a vertex is not a finite point</source>
        <translation>un vértice no es un punto finito</translation>
    </message>
    <message>
        <source>it has no triangles</source>
        <translation>no tiene triángulos</translation>
    </message>
    <message>
        <source>the model has no clip named %1</source>
        <translation>el modelo no tiene ningún clip llamado %1</translation>
    </message>
    <message>
        <source>a mesh that changes its shape is too large for the domain&apos;s cell, so parts of it finer than %1 m are lost</source>
        <translation>una malla que cambia de forma es demasiado grande para la celda del dominio, así que se pierden sus partes de menos de %1 m</translation>
    </message>
    <message>
        <source>the mesh has too much surface in the domains for their cell, so parts of it finer than %1 m are lost</source>
        <translation>la malla tiene demasiada superficie en los dominios para su celda, así que se pierden sus partes de menos de %1 m</translation>
    </message>
    <message>
        <source>no file is named</source>
        <translation>no se indica ningún archivo</translation>
    </message>
    <message>
        <source>%1 is the scene&apos;s sky</source>
        <translation>%1 es el cielo de la escena</translation>
    </message>
    <message>
        <source>%1 is a picture, not a mesh</source>
        <translation>%1 es una imagen, no una malla</translation>
    </message>
    <message>
        <source>%1 is a mesh, not a picture</source>
        <translation>%1 es una malla, no una imagen</translation>
    </message>
    <message>
        <source>%1 has animation, which only a model plays</source>
        <translation>%1 tiene animación, que solo reproduce un modelo</translation>
    </message>
    <message>
        <source>the model has no part named %1</source>
        <translation>el modelo no tiene ninguna parte llamada %1</translation>
    </message>
    <message>
        <source>let its %1 different shapes share fewer seeds and sizes</source>
        <translation>haz que sus %1 formas distintas compartan menos semillas y tamaños</translation>
    </message>
    <message>
        <source>make the &quot;cell&quot; of %1 larger or its &quot;size&quot; smaller</source>
        <translation>aumenta &quot;cell&quot; de %1 o reduce su &quot;size&quot;</translation>
    </message>
    <message>
        <source>the scene needs about %1 of memory, and there is %2; %3</source>
        <translation>la escena necesita unos %1 de memoria y hay %2; %3</translation>
    </message>
    <message>
        <source>brackets are nested more than %1 deep</source>
        <translation>hay más de %1 niveles de corchetes anidados</translation>
    </message>
    <message>
        <source>at %1: more than %2 keys are in one pair of braces</source>
        <translation>en %1: hay más de %2 claves entre un par de llaves</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>bajo %1</translation>
    </message>
    <message>
        <source>the key %1 is given twice</source>
        <translation>la clave %1 aparece dos veces</translation>
    </message>
    <message>
        <source>(is there a comma after the last item?)</source>
        <translation>(¿hay una coma tras el último elemento?)</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>línea %1, columna %2</translation>
    </message>
    <message>
        <source>the text %1</source>
        <translation>el texto %1</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>una lista de %1</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>un objeto</translation>
    </message>
    <message>
        <source>must be %1, not %2</source>
        <translation>debe ser %1, no %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true o false</translation>
    </message>
    <message>
        <source>a number without quotes, such as 0.5</source>
        <translation>un número sin comillas, como 0.5</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>text in double quotes</source>
        <translation>texto entre comillas dobles</translation>
    </message>
    <message>
        <source>a colour such as &quot;#3a7f86&quot;</source>
        <translation>un color como &quot;#3a7f86&quot;</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>una lista de %1 números</translation>
    </message>
    <message>
        <source>item %1</source>
        <translation>elemento %1</translation>
    </message>
    <message>
        <source>the file is larger than the limit of 64 MiB; use fewer strokes or keys, or split the scene</source>
        <translation>el archivo supera el límite de 64 MiB; usa menos trazos o claves, o divide la escena</translation>
    </message>
    <message>
        <source>a list in square brackets</source>
        <translation>una lista entre corchetes</translation>
    </message>
    <message>
        <source>an object in braces</source>
        <translation>un objeto entre llaves</translation>
    </message>
    <message>
        <source>unknown key %1</source>
        <translation>clave desconocida %1</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>falta la clave %1</translation>
    </message>
    <message>
        <source>%1 is a part of its model, and cannot leave it</source>
        <translation>%1 es una parte de su modelo y no puede dejarlo</translation>
    </message>
    <message>
        <source>%1 would be under itself</source>
        <translation>%1 quedaría bajo sí mismo</translation>
    </message>
    <message>
        <source>the scene, key &quot;sky&quot;: %1</source>
        <translation>la escena, clave &quot;sky&quot;: %1</translation>
    </message>
    <message>
        <source>must be from %1 to %2, not %3</source>
        <translation>debe estar entre %1 y %2, no en %3</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4</source>
        <translation>%1 debe estar entre %2 y %3, no en %4</translation>
    </message>
    <message>
        <source>stroke %1</source>
        <translation>trazo %1</translation>
    </message>
    <message>
        <source>each coordinate of %1</source>
        <translation>cada coordenada de %1</translation>
    </message>
    <message>
        <source>%1 has no points</source>
        <translation>%1 no tiene puntos</translation>
    </message>
    <message>
        <source>the radius of %1</source>
        <translation>el radio de %1</translation>
    </message>
    <message>
        <source>a hull needs from 2 to 100 sections</source>
        <translation>un casco necesita de 2 a 100 secciones</translation>
    </message>
    <message>
        <source>section %1</source>
        <translation>sección %1</translation>
    </message>
    <message>
        <source>the x of %1</source>
        <translation>la x de %1</translation>
    </message>
    <message>
        <source>%1 is not ahead of the one before it; list them from stern to bow</source>
        <translation>%1 no está por delante de la anterior; enuméralas de popa a proa</translation>
    </message>
    <message>
        <source>%1 needs from 2 to 100 points</source>
        <translation>%1 necesita de 2 a 100 puntos</translation>
    </message>
    <message>
        <source>each half-breadth and height of %1</source>
        <translation>cada semimanga y altura de %1</translation>
    </message>
    <message>
        <source>point %1 of %2 is below the one before it, so the skin would cross itself; list them from keel to sheer</source>
        <translation>el punto %1 de %2 está por debajo del anterior, y el forro se cruzaría consigo mismo; enuméralos de la quilla a la borda</translation>
    </message>
    <message>
        <source>has the wrong type</source>
        <translation>tiene un tipo incorrecto</translation>
    </message>
    <message>
        <source>must be a whole number, not %1</source>
        <translation>debe ser un número entero, no %1</translation>
    </message>
    <message>
        <source>unknown choice %1</source>
        <translation>opción desconocida %1</translation>
    </message>
    <message>
        <source>must have from 2 to 1000 points</source>
        <translation>debe tener de 2 a 1000 puntos</translation>
    </message>
    <message>
        <source>each coordinate</source>
        <translation>cada coordenada</translation>
    </message>
    <message>
        <source>unknown %1 %2</source>
        <translation>valor desconocido %2 para %1</translation>
    </message>
    <message>
        <source>object</source>
        <translation>objeto</translation>
    </message>
    <message>
        <source>nothing is named %1</source>
        <translation>nada se llama %1</translation>
    </message>
    <message>
        <source>this is not a Tidewright scene: it lacks &quot;format&quot;: %1</source>
        <translation>esto no es una escena de Tidewright: le falta &quot;format&quot;: %1</translation>
    </message>
    <message>
        <source>the scene is of version %1, and this Tidewright reads up to %2; open it with a newer one</source>
        <translation>la escena es de la versión %1 y este Tidewright lee hasta la %2; ábrela con uno más reciente</translation>
    </message>
    <message>
        <source>key &quot;version&quot;: there is no version %1</source>
        <translation>clave &quot;version&quot;: no existe la versión %1</translation>
    </message>
    <message>
        <source>track %1</source>
        <translation>pista %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>a scene needs at least one domain, such as &quot;domains&quot;: [{&quot;solver&quot;: &quot;flip&quot;}]</source>
        <translation>una escena necesita al menos un dominio, como &quot;domains&quot;: [{&quot;solver&quot;: &quot;flip&quot;}]</translation>
    </message>
    <message>
        <source>%1 x %2 x %3 cells</source>
        <translation>%1 x %2 x %3 celdas</translation>
    </message>
    <message>
        <source>%1 hold no water; make &quot;cell&quot; smaller or &quot;size&quot; larger</source>
        <translation>%1 no contienen agua; reduce &quot;cell&quot; o aumenta &quot;size&quot;</translation>
    </message>
    <message>
        <source>with its %1 the scene has more than the limit of 256 x 256 x 256, or 4096 x 4096; make &quot;cell&quot; larger or &quot;size&quot; smaller</source>
        <translation>con sus %1 la escena supera el límite de 256 x 256 x 256, o 4096 x 4096; aumenta &quot;cell&quot; o reduce &quot;size&quot;</translation>
    </message>
    <message>
        <source>the size of a mesh cannot be animated, since each size needs a new bake</source>
        <translation>el tamaño de una malla no se puede animar, ya que cada tamaño exige un nuevo cálculo</translation>
    </message>
    <message>
        <source>the size of a picture cannot be animated, since each size needs a new bake</source>
        <translation>el tamaño de una imagen no se puede animar, ya que cada tamaño exige un nuevo cálculo</translation>
    </message>
    <message>
        <source>it has no keys</source>
        <translation>no tiene claves</translation>
    </message>
    <message>
        <source>its tangents must be below 1e12</source>
        <translation>sus tangentes deben ser menores que 1e12</translation>
    </message>
    <message>
        <source>its time must be within a million seconds</source>
        <translation>su tiempo debe estar dentro de un millón de segundos</translation>
    </message>
    <message>
        <source>its time, %1, is not after that of the key before it</source>
        <translation>su tiempo, %1, no es posterior al de la clave anterior</translation>
    </message>
    <message>
        <source>a &quot;step&quot; would move the tank in no time, with infinite force; use &quot;linear&quot; or &quot;smooth&quot;</source>
        <translation>un &quot;step&quot; movería el tanque al instante, con fuerza infinita; usa &quot;linear&quot; o &quot;smooth&quot;</translation>
    </message>
    <message>
        <source>no object is named %1</source>
        <translation>ningún objeto se llama %1</translation>
    </message>
    <message>
        <source>its parents go round in a circle, or beyond the limit of 100 levels</source>
        <translation>sus padres forman un círculo o superan el límite de 100 niveles</translation>
    </message>
    <message>
        <source>%1 has no property %2</source>
        <translation>%1 no tiene la propiedad %2</translation>
    </message>
    <message>
        <source>%1 of %2 cannot be animated</source>
        <translation>%1 de %2 no se puede animar</translation>
    </message>
    <message>
        <source>the scene has more than the limit of 256 domains; join some, or split the scene</source>
        <translation>la escena supera el límite de 256 dominios; une algunos o divide la escena</translation>
    </message>
    <message>
        <source>the scene has more than the limit of 100000 objects; remove some, or split the scene</source>
        <translation>la escena supera el límite de 100000 objetos; quita algunos o divide la escena</translation>
    </message>
    <message>
        <source>a name cannot be empty</source>
        <translation>un nombre no puede estar vacío</translation>
    </message>
    <message>
        <source>that name is taken by the %1</source>
        <translation>ese nombre ya lo tiene %1</translation>
    </message>
    <message>
        <source>track of %1</source>
        <translation>pista de %1</translation>
    </message>
    <message>
        <source>nothing has that name</source>
        <translation>nada tiene ese nombre</translation>
    </message>
    <message>
        <source>that property has another track already</source>
        <translation>esa propiedad ya tiene otra pista</translation>
    </message>
    <message>
        <source>is drawn without its texture %1, which is missing or is no PNG or JPEG</source>
        <translation>se dibuja sin su textura %1, que falta o no es PNG ni JPEG</translation>
    </message>
    <message>
        <source>it is damaged: a bone is not in its scene</source>
        <translation>está dañado: un hueso no está en su escena</translation>
    </message>
    <message>
        <source>it is cut short, or is not an FBX file of 2011 or later</source>
        <translation>está truncado o no es un archivo FBX de 2011 o posterior</translation>
    </message>
    <message>
        <source>it is damaged: an accessor has numbers of no known type</source>
        <translation>está dañado: un accesor tiene números de tipo desconocido</translation>
    </message>
    <message>
        <source>it is damaged: a length is out of range</source>
        <translation>está dañado: una longitud está fuera de rango</translation>
    </message>
    <message>
        <source>it is cut short: its data ends before the part that a mesh needs</source>
        <translation>está truncado: sus datos terminan antes de la parte que necesita una malla</translation>
    </message>
    <message>
        <source>it is damaged: a mesh that is compressed with Draco does not decode</source>
        <translation>está dañado: una malla comprimida con Draco no se puede decodificar</translation>
    </message>
    <message>
        <source>it is damaged: data that is compressed with meshopt does not decode</source>
        <translation>está dañado: unos datos comprimidos con meshopt no se pueden decodificar</translation>
    </message>
    <message>
        <source>it is not of glTF version 2; export it again as that</source>
        <translation>no es de la versión 2 de glTF; expórtalo de nuevo así</translation>
    </message>
    <message>
        <source>it is not a glTF file, or is cut short</source>
        <translation>no es un archivo glTF o está truncado</translation>
    </message>
    <message>
        <source>it is damaged: it refers to one of its %1 that is not there</source>
        <translation>está dañado: se refiere a un elemento de %1 que no existe</translation>
    </message>
    <message>
        <source>its data is in %1, which is missing</source>
        <translation>sus datos están en %1, que falta</translation>
    </message>
    <message>
        <source>it is damaged: an accessor has elements of the wrong size</source>
        <translation>está dañado: un accesor tiene elementos de tamaño incorrecto</translation>
    </message>
    <message>
        <source>it is damaged: a sparse accessor points beyond its end</source>
        <translation>está dañado: un accesor disperso apunta más allá de su final</translation>
    </message>
    <message>
        <source>it needs the glTF extension %1, which Tidewright does not read; export it again without that</source>
        <translation>necesita la extensión de glTF %1, que Tidewright no lee; expórtalo de nuevo sin ella</translation>
    </message>
    <message>
        <source>it has no scene</source>
        <translation>no tiene escena</translation>
    </message>
    <message>
        <source>it is damaged: a node has two parents, or is its own</source>
        <translation>está dañado: un nodo tiene dos padres o es su propio padre</translation>
    </message>
    <message>
        <source>it has no channel named Y, R or Z</source>
        <translation>no tiene ningún canal llamado Y, R o Z</translation>
    </message>
    <message>
        <source>it is not a square of 16-bit heights, or is cut short; export other shapes as PNG or TIFF</source>
        <translation>no es un cuadrado de alturas de 16 bits o está truncado; exporta otras formas como PNG o TIFF</translation>
    </message>
    <message>
        <source>it is not a PNG picture</source>
        <translation>no es una imagen PNG</translation>
    </message>
    <message>
        <source>it is damaged or cut short</source>
        <translation>está dañado o truncado</translation>
    </message>
    <message>
        <source>has no data in %1 of its pixels, which take the heights round them</source>
        <translation>no tiene datos en %1 de sus píxeles, que toman las alturas de alrededor</translation>
    </message>
    <message>
        <source>is in colour, and only its lightness is taken as height; convert a tinted map to grey heights first</source>
        <translation>está en color y solo su luminosidad se toma como altura; convierte antes un mapa coloreado en alturas grises</translation>
    </message>
    <message>
        <source>it is not an EXR picture, or is damaged or cut short</source>
        <translation>no es una imagen EXR, o está dañada o truncada</translation>
    </message>
    <message>
        <source>it is larger than the limit of 8193 pixels a side</source>
        <translation>supera el límite de 8193 píxeles por lado</translation>
    </message>
    <message>
        <source>it must be a .gltf, .glb, .fbx, .obj, .stl or .ply mesh, or a .png, .exr, .tif or .raw picture</source>
        <translation>debe ser una malla .gltf, .glb, .fbx, .obj, .stl o .ply, o una imagen .png, .exr, .tif o .raw</translation>
    </message>
    <message>
        <source>it does not fit in memory</source>
        <translation>no cabe en la memoria</translation>
    </message>
    <message>
        <source>is drawn without its materials, since %1 is missing</source>
        <translation>se dibuja sin sus materiales, porque falta %1</translation>
    </message>
    <message>
        <source>it has no triangles, or is not a valid %1 file</source>
        <translation>no tiene triángulos o no es un archivo %1 válido</translation>
    </message>
    <message>
        <source>lies so far from the origin that its numbers have lost detail; export it again nearer the origin</source>
        <translation>está tan lejos del origen que sus números han perdido detalle; expórtalo de nuevo más cerca del origen</translation>
    </message>
    <message>
        <source>it is damaged: its nodes, skins or animation have numbers out of range</source>
        <translation>está dañado: sus nodos, pieles o animación tienen números fuera de rango</translation>
    </message>
    <message>
        <source>it is cut short: line %1 %2</source>
        <translation>está truncado: la línea %1 %2</translation>
    </message>
    <message>
        <source>it is damaged: line %1 %2</source>
        <translation>está dañado: la línea %1 %2</translation>
    </message>
    <message>
        <source>lacks a number</source>
        <translation>carece de un número</translation>
    </message>
    <message>
        <source>stops in the middle of a face</source>
        <translation>se corta en mitad de una cara</translation>
    </message>
    <message>
        <source>has a vertex that has not been given</source>
        <translation>tiene un vértice que no se ha dado</translation>
    </message>
    <message>
        <source>it is cut short: it holds %1 of its %2 %3 entries</source>
        <translation>está truncado: contiene %1 de sus %2 entradas de %3</translation>
    </message>
    <message>
        <source>has a property of no known type</source>
        <translation>tiene una propiedad de tipo desconocido</translation>
    </message>
    <message>
        <source>it has no faces: it is cut short, or is only points or curves</source>
        <translation>no tiene caras: está truncado o solo tiene puntos o curvas</translation>
    </message>
    <message>
        <source>it is cut short: it stops in the middle of a line, before the faces of some of its vertices</source>
        <translation>está truncado: se corta en mitad de una línea, antes de las caras de algunos vértices</translation>
    </message>
    <message>
        <source>has vertices that no face uses, so it may be cut short</source>
        <translation>tiene vértices que ninguna cara usa, así que puede estar truncado</translation>
    </message>
    <message>
        <source>has holes, and its last line has no end, so it may be cut short</source>
        <translation>tiene agujeros y su última línea no termina, así que puede estar truncado</translation>
    </message>
    <message>
        <source>it is cut short: it holds %1 of its %2 triangles</source>
        <translation>está truncado: contiene %1 de sus %2 triángulos</translation>
    </message>
    <message>
        <source>it is cut short, or is not an STL file: it does not end with &quot;endsolid&quot;</source>
        <translation>está truncado o no es un archivo STL: no termina con &quot;endsolid&quot;</translation>
    </message>
    <message>
        <source>it is cut short, or is not a PLY file: it has no &quot;end_header&quot;</source>
        <translation>está truncado o no es un archivo PLY: no tiene &quot;end_header&quot;</translation>
    </message>
    <message>
        <source>it is damaged: a triangle has a vertex that is not there</source>
        <translation>está dañado: un triángulo tiene un vértice que no existe</translation>
    </message>
    <message>
        <source>it is wider than the limit of 32768 pixels</source>
        <translation>es más ancha que el límite de 32768 píxeles</translation>
    </message>
    <message>
        <source>it is %1 by %2 pixels, and a panorama of longitude and latitude is twice as wide as it is high</source>
        <translation>mide %1 por %2 píxeles, y un panorama de longitud y latitud es el doble de ancho que de alto</translation>
    </message>
    <message>
        <source>it has no channels named R, G and B</source>
        <translation>no tiene canales llamados R, G y B</translation>
    </message>
    <message>
        <source>it has more than the limit of 5 million triangles</source>
        <translation>supera el límite de 5 millones de triángulos</translation>
    </message>
    <message>
        <source>its samples are not whole numbers of 8, 16 or 32 bits, or floats of 32 or 64</source>
        <translation>sus muestras no son enteros de 8, 16 o 32 bits ni flotantes de 32 o 64</translation>
    </message>
    <message>
        <source>it is not a TIFF picture, or is damaged or cut short</source>
        <translation>no es una imagen TIFF, o está dañada o truncada</translation>
    </message>
</context>
<context>
    <name>tw::Banner</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>tw::BrushBar</name>
    <message>
        <source>What to paint</source>
        <translation>Qué pintar</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Pintar</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>What to paint on</source>
        <translation>Sobre qué pintar</translation>
    </message>
    <message>
        <source>Surfaces</source>
        <translation>Superficies</translation>
    </message>
    <message>
        <source>Level plane</source>
        <translation>Plano horizontal</translation>
    </message>
    <message>
        <source>Front plane</source>
        <translation>Plano frontal</translation>
    </message>
    <message>
        <source>Side plane</source>
        <translation>Plano lateral</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Where the plane is</source>
        <translation>Dónde está el plano</translation>
    </message>
    <message>
        <source>At</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>Pincel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rectángulo</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Radius, in cells or in eightieths of the domain if those are larger</source>
        <translation>Radio, en celdas o en ochentavos del dominio si son mayores</translation>
    </message>
    <message>
        <source>Ground: %1</source>
        <translation>Suelo: %1</translation>
    </message>
</context>
<context>
    <name>tw::CurveEditor</name>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Turn a tangent</source>
        <translation>Girar una tangente</translation>
    </message>
    <message>
        <source>Move keys</source>
        <translation>Mover claves</translation>
    </message>
    <message>
        <source>Change a key</source>
        <translation>Cambiar una clave</translation>
    </message>
</context>
<context>
    <name>tw::CurvesPanel</name>
    <message>
        <source>Loop</source>
        <translation>Bucle</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>The keys repeat after the last, each time from where they ended.</source>
        <translation>Las claves se repiten tras la última, cada vez desde donde terminaron.</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>Shows this curve.</source>
        <translation>Muestra esta curva.</translation>
    </message>
    <message>
        <source>Loop the track</source>
        <translation>Repetir la pista en bucle</translation>
    </message>
</context>
<context>
    <name>tw::DocumentFile</name>
    <message>
        <source>a pack can be played but not edited; open the .tide scene that it came from</source>
        <translation>un paquete se puede reproducir pero no editar; abre la escena .tide de la que procede</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>it would be larger than the limit of 64 MiB; remove some strokes or keys</source>
        <translation>superaría el límite de 64 MiB; quita algunos trazos o claves</translation>
    </message>
</context>
<context>
    <name>tw::ExportDialog</name>
    <message>
        <source>&amp;Repeat on each save</source>
        <translation>&amp;Repetir al guardar</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Desde</translation>
    </message>
    <message>
        <source>&amp;Until</source>
        <translation>&amp;Hasta</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>The scene&apos;s own</source>
        <translation>La de la escena</translation>
    </message>
    <message>
        <source>This format does not fit the scene&apos;s solver. These do: %1.</source>
        <translation>Este formato no sirve para el solucionador de la escena. Estos sí: %1.</translation>
    </message>
    <message>
        <source>The end comes before the start.</source>
        <translation>El final es anterior al principio.</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Unos %1</translation>
    </message>
</context>
<context>
    <name>tw::FileReader</name>
    <message>
        <source>reading %1 was cancelled</source>
        <translation>se canceló la lectura de %1</translation>
    </message>
</context>
<context>
    <name>tw::InspectorPanel</name>
    <message>
        <source>Reset %1 to its default</source>
        <translation>Restablecer el valor predeterminado de %1</translation>
    </message>
    <message>
        <source>Add or remove a key for %1 at the playhead</source>
        <translation>Añadir o quitar una clave de %1 en el cabezal</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>Solucionador</translation>
    </message>
</context>
<context>
    <name>tw::KeptTakeView</name>
    <message>
        <source>Kept take</source>
        <translation>Toma conservada</translation>
    </message>
    <message>
        <source>Kept take, catching up</source>
        <translation>Toma conservada, poniéndose al día</translation>
    </message>
</context>
<context>
    <name>tw::KeyEditor</name>
    <message>
        <source>Keys</source>
        <translation>Claves</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Tanque</translation>
    </message>
    <message>
        <source>Nothing is animated. Turn on Record and tip the tank, or click a ◇ in the inspector.</source>
        <translation>No hay nada animado. Activa Grabar e inclina el tanque, o haz clic en un ◇ del inspector.</translation>
    </message>
    <message>
        <source>Move keys</source>
        <translation>Mover claves</translation>
    </message>
    <message>
        <source>Add key</source>
        <translation>Añadir clave</translation>
    </message>
    <message>
        <source>Delete keys</source>
        <translation>Eliminar claves</translation>
    </message>
    <message>
        <source>Ease keys</source>
        <translation>Cambiar la transición</translation>
    </message>
    <message>
        <source>Ease to the next key</source>
        <translation>Transición a la clave siguiente</translation>
    </message>
    <message>
        <source>Paste keys</source>
        <translation>Pegar claves</translation>
    </message>
    <message>
        <source>Repeat keys</source>
        <translation>Repetir claves</translation>
    </message>
    <message>
        <source>Stretch keys</source>
        <translation>Estirar claves</translation>
    </message>
    <message>
        <source>New length, in percent</source>
        <translation>Nueva duración, en porcentaje</translation>
    </message>
    <message>
        <source>Copy keys</source>
        <translation>Copiar claves</translation>
    </message>
    <message>
        <source>Loop the track</source>
        <translation>Repetir la pista en bucle</translation>
    </message>
</context>
<context>
    <name>tw::LibraryPanel</name>
    <message>
        <source>Drag objects here from the outliner to keep them, or the scene&apos;s row to keep its look. Drag them out into any scene.</source>
        <translation>Arrastra aquí objetos del esquema para guardarlos, o la fila de la escena para guardar su aspecto. Arrástralos luego a cualquier escena.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Biblioteca</translation>
    </message>
    <message>
        <source>Move to the trash</source>
        <translation>Mover a la papelera</translation>
    </message>
    <message>
        <source>Keep the selection</source>
        <translation>Guardar la selección</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>With nothing selected, it keeps the scene&apos;s look.</source>
        <translation>Sin nada seleccionado, guarda el aspecto de la escena.</translation>
    </message>
</context>
<context>
    <name>tw::LinesPanel</name>
    <message>
        <source>Select a hull to shape its lines.</source>
        <translation>Selecciona un casco para dar forma a sus líneas.</translation>
    </message>
    <message>
        <source>Body plan</source>
        <translation>Caja de cuadernas</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Planta</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Add station</source>
        <translation>Añadir sección</translation>
    </message>
    <message>
        <source>In the widest gap. Double-click the profile or the plan to choose the place.</source>
        <translation>En el hueco más ancho. Haz doble clic en el perfil o la planta para elegir el lugar.</translation>
    </message>
    <message>
        <source>Remove station</source>
        <translation>Quitar sección</translation>
    </message>
    <message>
        <source>Displaces %1 at a draught of %2</source>
        <translation>Desplaza %1 con un calado de %2</translation>
    </message>
</context>
<context>
    <name>tw::LinesSession</name>
    <message>
        <source>Shape %1</source>
        <translation>Dar forma a %1</translation>
    </message>
    <message>
        <source>It stops at its neighbour, or the skin would cross itself.</source>
        <translation>Se detiene en su vecino, o el forro se cruzaría.</translation>
    </message>
    <message>
        <source>There is no room for another station there.</source>
        <translation>Ahí no cabe otra sección.</translation>
    </message>
    <message>
        <source>Add station</source>
        <translation>Añadir sección</translation>
    </message>
    <message>
        <source>The stations at the stern and the bow have to stay.</source>
        <translation>Las secciones de popa y proa deben quedarse.</translation>
    </message>
    <message>
        <source>Remove station</source>
        <translation>Quitar sección</translation>
    </message>
    <message>
        <source>Make %1 a %2</source>
        <translation>Convertir %1 en %2</translation>
    </message>
</context>
<context>
    <name>tw::LinesView</name>
    <message>
        <source>A point of the section</source>
        <translation>Un punto de la sección</translation>
    </message>
    <message>
        <source>The breadth</source>
        <translation>La manga</translation>
    </message>
    <message>
        <source>The sheer or the keel</source>
        <translation>El arrufo o la quilla</translation>
    </message>
    <message>
        <source>Slides the station</source>
        <translation>Desliza la sección</translation>
    </message>
    <message>
        <source>The rake of the bow</source>
        <translation>El lanzamiento de la proa</translation>
    </message>
    <message>
        <source>The waterline</source>
        <translation>La línea de flotación</translation>
    </message>
</context>
<context>
    <name>tw::MainWindow</name>
    <message>
        <source>Viewport</source>
        <translation>Visor</translation>
    </message>
    <message>
        <source>Reset layout</source>
        <translation>Restablecer la disposición</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edición</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>Aña&amp;dir</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>Tan&amp;k</source>
        <translation>&amp;Tanque</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>&amp;Reproducción</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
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
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>tw::OutlinerModel</name>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>Ocultar %1</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>Mostrar %1</translation>
    </message>
    <message>
        <source>Lock %1</source>
        <translation>Bloquear %1</translation>
    </message>
    <message>
        <source>Unlock %1</source>
        <translation>Desbloquear %1</translation>
    </message>
    <message>
        <source>A part of the model. Click its arrow to make it scenery, a body or a region.</source>
        <translation>Una parte del modelo. Haz clic en su flecha para convertirla en decorado, cuerpo o región.</translation>
    </message>
</context>
<context>
    <name>tw::OutlinerPanel</name>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Filter the outliner</source>
        <translation>Filtrar el esquema</translation>
    </message>
    <message>
        <source>Outliner</source>
        <translation>Esquema</translation>
    </message>
    <message>
        <source>Use this part as</source>
        <translation>Usar esta parte como</translation>
    </message>
    <message>
        <source>Plain part of the model</source>
        <translation>Parte normal del modelo</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Sólido</translation>
    </message>
    <message>
        <source>Scenery only</source>
        <translation>Solo decorado</translation>
    </message>
</context>
<context>
    <name>tw::PlayWindow</name>
    <message>
        <source>Arrows slide the tank, Shift+arrows tilt it, Q and E spin it. Drag to orbit. Space pauses, Home restarts.</source>
        <translation>Las flechas deslizan el tanque, Mayús+flechas lo inclinan, Q y E lo giran. Arrastra para orbitar. Espacio pausa, Inicio reinicia.</translation>
    </message>
</context>
<context>
    <name>tw::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Atajos</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Bright</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>&amp;Navigation</source>
        <translation>&amp;Navegación</translation>
    </message>
    <message>
        <source>Trackpad</source>
        <translation>Panel táctil</translation>
    </message>
    <message>
        <source>The middle button orbits. With Shift it pans, and with Ctrl it zooms.</source>
        <translation>El botón central orbita. Con Mayús desplaza, y con Ctrl hace zoom.</translation>
    </message>
    <message>
        <source>With Alt, the left button orbits, the middle one pans and the right one zooms.</source>
        <translation>Con Alt, el botón izquierdo orbita, el central desplaza y el derecho hace zoom.</translation>
    </message>
    <message>
        <source>Two fingers orbit. With Shift they pan, and with Ctrl they zoom.</source>
        <translation>Dos dedos orbitan. Con Mayús desplazan, y con Ctrl hacen zoom.</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>&amp;Cache for each window</source>
        <translation>&amp;Caché por ventana</translation>
    </message>
    <message>
        <source>&amp;Autosave within</source>
        <translation>&amp;Autoguardar en</translation>
    </message>
    <message>
        <source>T&amp;hreads for the live water</source>
        <translation>&amp;Hilos para el agua en vivo</translation>
    </message>
    <message>
        <source>One for each core</source>
        <translation>Uno por núcleo</translation>
    </message>
    <message>
        <source>Cache on &amp;disk</source>
        <translation>Caché en &amp;disco</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>These five apply from the next launch.</source>
        <translation>Estos cinco se aplican a partir del próximo inicio.</translation>
    </message>
</context>
<context>
    <name>tw::ProbePlot</name>
    <message>
        <source>Probe plot</source>
        <translation>Gráfica de las sondas</translation>
    </message>
    <message>
        <source>Add a probe to plot depth, level, volume, velocity or pressure.</source>
        <translation>Añade una sonda para ver la profundidad, el nivel, el volumen, la velocidad o la presión.</translation>
    </message>
</context>
<context>
    <name>tw::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Unexplained is the measured volume less what was poured and added, plus what was drained.</source>
        <translation>Lo no explicado es el volumen medido, menos lo vertido y lo añadido, más lo desaguado.</translation>
    </message>
    <message>
        <source>No problems.</source>
        <translation>No hay problemas.</translation>
    </message>
    <message>
        <source>Water so far: %1 litres added, %2 drained, %3 unexplained</source>
        <translation>Agua hasta ahora: %1 litros añadidos, %2 desaguados, %3 sin explicar</translation>
    </message>
    <message>
        <source>Remove unused settings</source>
        <translation>Quitar los ajustes sin uso</translation>
    </message>
</context>
<context>
    <name>tw::PropertyModel</name>
    <message>
        <source>Change %1 of %2</source>
        <translation>Cambiar %1 de %2</translation>
    </message>
    <message>
        <source>Reset %1 of %2</source>
        <translation>Restablecer %1 de %2</translation>
    </message>
    <message>
        <source>Remove key from %1 of %2</source>
        <translation>Quitar la clave de %1 de %2</translation>
    </message>
    <message>
        <source>Key %1 of %2</source>
        <translation>Añadir una clave a %1 de %2</translation>
    </message>
</context>
<context>
    <name>tw::RenderDialog</name>
    <message>
        <source>Render</source>
        <translation>Renderizar</translation>
    </message>
    <message>
        <source>&amp;Output</source>
        <translation>&amp;Salida</translation>
    </message>
    <message>
        <source>Movie with sound (MP4)</source>
        <translation>Vídeo con sonido (MP4)</translation>
    </message>
    <message>
        <source>Ca&amp;mera</source>
        <translation>Cá&amp;mara</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>A&amp;nchura</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;ltura</translation>
    </message>
    <message>
        <source>&amp;Frame</source>
        <translation>&amp;Fotograma</translation>
    </message>
    <message>
        <source>F&amp;irst frame</source>
        <translation>&amp;Primer fotograma</translation>
    </message>
    <message>
        <source>&amp;Last frame</source>
        <translation>Últ&amp;imo fotograma</translation>
    </message>
    <message>
        <source>&amp;Transparent background</source>
        <translation>Fondo &amp;transparente</translation>
    </message>
    <message>
        <source>&amp;Draft: faster, with rougher edges</source>
        <translation>&amp;Borrador: más rápido, con bordes más toscos</translation>
    </message>
    <message>
        <source>Render…</source>
        <translation>Renderizar…</translation>
    </message>
    <message>
        <source>As in the viewport</source>
        <translation>Como en el visor</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>Una imagen</translation>
    </message>
    <message>
        <source>Numbered pictures</source>
        <translation>Imágenes numeradas</translation>
    </message>
    <message>
        <source>&amp;EXR with linear light, instead of PNG</source>
        <translation>&amp;EXR con luz lineal, en vez de PNG</translation>
    </message>
    <message>
        <source>Frame &amp;rate</source>
        <translation>F&amp;recuencia de fotogramas</translation>
    </message>
    <message>
        <source>&amp;Speed</source>
        <translation>&amp;Velocidad</translation>
    </message>
    <message>
        <source>It lasts %1 s.</source>
        <translation>Dura %1 s.</translation>
    </message>
</context>
<context>
    <name>tw::SampleGallery</name>
    <message>
        <source>New scene</source>
        <translation>Nueva escena</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Ejemplos</translation>
    </message>
</context>
<context>
    <name>tw::SceneView</name>
    <message>
        <source>Viewport</source>
        <translation>Visor</translation>
    </message>
    <message>
        <source>Tidewright needs OpenGL 3.3, and this display offers none. Install your graphics driver, or Mesa for software drawing.</source>
        <translation>Tidewright necesita OpenGL 3.3, y esta pantalla no lo ofrece. Instala tu controlador gráfico, o Mesa para dibujar por software.</translation>
    </message>
</context>
<context>
    <name>tw::SeedGallery</name>
    <message>
        <source>Re-roll %1</source>
        <translation>Cambiar la semilla de %1</translation>
    </message>
    <message>
        <source>Earlier seeds</source>
        <translation>Semillas anteriores</translation>
    </message>
    <message>
        <source>Later seeds</source>
        <translation>Semillas siguientes</translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation>Semilla %1</translation>
    </message>
</context>
<context>
    <name>tw::ShapePanel</name>
    <message>
        <source>Select a boulder or a hull to see it on its own.</source>
        <translation>Selecciona una roca o un casco para verlo por separado.</translation>
    </message>
</context>
<context>
    <name>tw::ShapePreview</name>
    <message>
        <source>Shape preview</source>
        <translation>Vista previa de la forma</translation>
    </message>
    <message>
        <source>Drag to orbit. The wheel zooms.</source>
        <translation>Arrastra para orbitar. La rueda amplía.</translation>
    </message>
</context>
<context>
    <name>tw::ShortcutTable</name>
    <message>
        <source>Find a command or a key</source>
        <translation>Buscar una orden o una tecla</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translation>Atajo</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin tecla</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Restablecer todo</translation>
    </message>
    <message>
        <source>“%1” had that key, and now has none.</source>
        <translation>«%1» tenía esa tecla y ahora no tiene ninguna.</translation>
    </message>
</context>
<context>
    <name>tw::TimeRuler</name>
    <message>
        <source>Time ruler</source>
        <translation>Regla de tiempo</translation>
    </message>
    <message>
        <source>Live: not kept</source>
        <translation>En vivo: no se guarda</translation>
    </message>
    <message>
        <source>Simulating…</source>
        <translation>Simulando…</translation>
    </message>
    <message>
        <source>Drag to scrub. The bar on top is the loop range. The one below is green for frames in memory, and blue for frames on disk. The wheel zooms.</source>
        <translation>Arrastre para recorrer el tiempo. La barra superior es el intervalo del bucle. La inferior es verde para los fotogramas en memoria y azul para los que están en disco. La rueda amplía.</translation>
    </message>
</context>
<context>
    <name>tw::TimelinePanel</name>
    <message>
        <source>Playback speed</source>
        <translation>Velocidad de reproducción</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Fotograma</translation>
    </message>
    <message>
        <source>of %1    %2 s</source>
        <translation>de %1    %2 s</translation>
    </message>
</context>
</TS>
