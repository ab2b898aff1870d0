## Your box

packs = Tu caja
packs-explained = Un paquete contiene las cartas, los especialistas, los marcadores de derrame y el tablero de The Spill. Parte del nuestro y ajústalo a tu caja, o a tus ideas. Los paquetes solo se guardan en este navegador.
pack = Paquete
pack-built-in = El de Tidetable
pack-unnamed = Paquete sin nombre
pack-in-force = Esta partida se juega con el paquete «{ $name }».
pack-see = Ver todo el paquete
pack-new = Nuevo paquete
pack-new-name = Mi paquete { $number }
pack-summary = Cartas: { $cards } · De victoria: { $wins } · Especialistas: { $crew }
pack-unfinished = Aún no se puede jugar
pack-problem = No se puede abrir este paquete
pack-missing = Este navegador no tiene ese paquete. Para enviar un paquete, usa su botón Compartir.
pack-linked = Un paquete para The Spill
pack-keep = Guardar y editar una copia
pack-play = Jugar
pack-share-explained = El enlace contiene todo el paquete tal como está. Si lo cambias, hará falta otro enlace.
pack-share-unfinished = Un paquete tiene enlace cuando se puede jugar. Su archivo conserva tu trabajo, pero habrá que corregirlo antes de importarlo.

## The editor

pack-editing = Editar un paquete
pack-kept = Guardado y listo para jugar.
pack-not-kept = Este paquete no se está guardando. Usa Compartir para conservarlo como enlace o archivo.
pack-about = Nombre y nota
pack-contents = Contenido
pack-board = Tablero y dados
pack-count = Ahora hay { $count }. Puede haber de { $least } a { $most }.
pack-add = Añadir
pack-remove = Quitar
pack-remove-line = Quitar: { $what }
pack-numbered = { $what } { $number }
pack-within = { $first } › { $next }
pack-win-level = Cartas de victoria de nivel { $level }
pack-steps = Pasos del marcador de derrame
pack-step = Paso { $step }
pack-track-dice = Dados por turno en cada paso
pack-weather-dice = Dados de clima
pack-face = Cara { $number }
pack-animals-how = Elige una especie y toca dónde empieza. Otro toque la quita. En cada cuadrante, la fila de arriba es la más cercana a la plataforma.
pack-add-line =
    { $kind ->
        [goal] Añadir un objetivo
       *[power] Añadir un segundo efecto
    }
pack-power =
    { $kind ->
        [points] Más puntos
        [travel] Mover barcos
        [return] Devolver dados
        [remove] Eliminar dados
        [rescue] Rescatar animales
        [heal] Curar animales
        [stem] Frenar la fuga
        [boom] Poner una barrera
        [rewind] Retroceder el marcador
       *[clear] Acabar el mal tiempo
    }
pack-goal =
    { $kind ->
        [removed] Dados eliminados
        [sets] Series completas
        [animals] Animales rescatados
        [contaminated] Animales manchados
        [one-species] De una especie
       *[spill-outs-at-most] Desbordes como máximo
    }
pack-field =
    { $field ->
        [name] Nombre
        [note] Nota
        [animals] Animales
        [bag] Bolsa
        [oil] Dados de crudo
        [weather] Clima
        [firstOil] Dados que caen al preparar
        [firstOilPerSector] De ellos, máximo por sector
        [current] Dados de más con corriente
        [fog] Coste añadido al rescatar con niebla
        [fairWind] Puntos de más con viento a favor
        [difficulties] Dificultades
        [winLevel] Nivel de sus cartas de victoria
        [track] Marcador de derrame
        [start] Inicio
        [specialists] Especialistas
        [reach] Sectores por punto
        [removeCost] Puntos por eliminar un dado
        [contaminatedCost] Puntos por rescatar un manchado
        [rescueRange] Alcance al rescatar
        [returnRange] Alcance al devolver
        [stem] Dados que frena por un punto
        [riskyExtras] Puntos extra que añaden un dado
        [dispatch] Sectores que mueve gratis un barco
        [resourceCards] Cartas
        [lines] Efecto
        [cubes] Cubos
        [power] Efecto
        [amount] Cantidad
        [winCards] Cartas de victoria
        [level] Nivel
        [goals] Objetivo
        [goal] Objetivo
       *[other] { $field }
    }

## Why a pack is refused

flaw-at = { $place }: { $reason }
flaw-range = Debe estar entre { $least } y { $most }.
flaw-count = Debe haber entre { $least } y { $most }.
flaw-species = Cada especie necesita de { $least } a { $most } animales. En el tablero ({ $animal }): { $count }.
flaw-too-long = Tiene más de { $most } caracteres.
flaw-control = Debe ser una sola línea de texto simple.
flaw-too-much-text = Los nombres y las notas superan los { $most } bytes. Acorta algunas notas.
flaw-repeated = Aparece dos veces, y solo puede aparecer una.
flaw-no-win-card = Ninguna carta de victoria es de nivel { $level }.
flaw-too-large = El archivo supera los { $most } KB, más que cualquier paquete.
flaw-not-a-pack = No es el archivo de un paquete. Las partidas se importan en { saved-games }.
flaw-missing = Falta este campo.
flaw-unknown = No hay ningún campo llamado «{ $name }». Revisa cómo está escrito.
flaw-not-one-of = Debe ser uno de estos: { $allowed }.
flaw-expected =
    { $shape ->
        [number] Debe ser un número entero.
        [text] Debe ser un texto entre comillas.
        [truth] Debe ser true o false.
        [list] Debe ser una lista entre corchetes.
       *[object] Deben ser campos entre llaves.
    }

## How hard is it?

trial = ¿Es difícil?
trial-crew = Quién juega
trial-played = Partidas jugadas: { $done } de { $most }
trial-stop = Parar
trial-rate = Los bots ganan el { $percent } %
trial-interval = Probablemente entre el { $least } % y el { $most } % (intervalo del 95 %)
trial-endings = Cómo terminaron las partidas
trial-turns = Turnos por partida, de media: { $turns }
trial-unused = Cartas nunca usadas
trial-all-used = Ninguna: se usaron todas.
trial-rare = Cartas menos usadas
trial-rare-how = Partidas en que se usó, de aquellas en que estuvo boca arriba.
trial-method = Cuatro bots juegan cada partida, con especialistas al azar. Las personas pueden hacerlo mejor o peor.

## Things that a pack has not named

spill-card-numbered = Carta { $number }
spill-win-numbered = Carta de victoria { $number }
spill-specialist-numbered = Especialista { $number }
spill-difficulty-numbered = Dificultad { $number }
spill-expert = Experto
spill-disaster = Desastre
spill-ability-none = Sin habilidad especial
spill-ability-weatherproof = Sin mal tiempo
spill-limit-weatherproof = El viento a favor sí ayuda.
