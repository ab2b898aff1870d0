## The analysis board

analyse = Analizar
analysis = Tablero de análisis
analysis-is-a-hint = Ambos cuentan como pista en esta partida.
analysis-back = Volver a la partida
analysis-options = Opciones
analysis-plot = Gráfica
analysis-edit = Editar
analysis-link = Enlace a este análisis
analysis-keys = Teclas: del 1 al 9 juegan una opción, R tira, las flechas izquierda y derecha avanzan paso a paso, Inicio y Fin saltan y B vuelve a la línea principal.

## Options and dice

analysis-best = La mejor: { $option }
analysis-close = Demasiado igualado: «{ $option }» o «{ $other }»
analysis-chance-of = Probabilidad de ganar de { $name }
analysis-team-chance = Probabilidad de ganar del equipo
analysis-played = Jugada
analysis-likely = Sale el { $chance } % de las veces
analysis-roll = Al azar
analysis-ask-chance = ¿Qué trae el azar?
analysis-ask-roll = ¿Qué saca { $name }?
analysis-ask-die = ¿Dónde cae el siguiente dado? (faltan: { $count })
analysis-rolls = Saca { $sum }
analysis-ship = Mover el barco de { $name }
analysis-home = { $chance } % de volver
analysis-haul = Botín medio: { $points }
analysis-then = Luego: { $rest }
analysis-what-if = ¿Y si…?
dial-air = Aire
dial-load = Carga

## How sure the figures are

analysis-margin = ±{ $points }
analysis-thinking = Pensando: { $done } de { $most } simulaciones de cada una
analysis-finished = Tras { $most } simulaciones de cada una. El ± acierta 19 de cada 20 veces.
analysis-how = De dónde salen las cifras
analysis-dive-method = Cada opción se juega hasta el final de la inmersión con todos jugando bien, y la estimación de los bots valora el resto de la partida. La probabilidad de volver es la que muestra la mesa, para las personas y los bots de estos asientos.
analysis-spill-method = El mejor bot juega cada opción hasta el final del próximo turno de este especialista, y su estimación valora el resto de la partida. El riesgo es exacto, para el turno tal como lo acabaría ese bot.
analysis-margin-explained = El ± dice cuánto podrían mover una cifra más simulaciones. No cubre los errores de juicio de los bots. La misma posición acaba siempre en las mismas cifras.

## Lines

analysis-lines = Líneas
analysis-first-line = Línea principal
analysis-line = { $number }. { $step }
analysis-edited = Editada

## The plot

analysis-plot-against = Trazar según
analysis-no-plot = La gráfica necesita una decisión de rumbo, de coger o de soltar. Ve hasta una.
analysis-flips = La respuesta cambia entre { $from } y { $to }.
analysis-flips-often = La respuesta cambia { $count } veces.
analysis-no-flip = La respuesta no cambia.
analysis-span = { $from } a { $to }
analysis-too-close = Demasiado igualado
analysis-figures = Las cifras

## Editing any position

editor-from-here = Editar esta posición
editor-nearest = Ese momento no se puede editar, así que esta es la posición editable más cercana.

## Editing The Spill

editor-sea-how = Elige crudo o un animal y toca una casilla. Otro toque quita el dado o mancha al animal.
editor-oil = Crudo
editor-space =
    { $depth ->
        [inner] { $sector }, interior
        [middle] { $sector }, centro
       *[outer] { $sector }, exterior
    }
editor-falling = Dados por caer
editor-points = Puntos restantes
editor-extras = Puntos extra tomados
editor-pool = Dados extra pendientes
editor-ability-used = Habilidad usada en este turno
editor-crew = El equipo
editor-specialist = Especialista
editor-ship = Barco
editor-weather = Clima
editor-ashore = Animales fuera del tablero
editor-ashore-how = Los que no están en el mar ni en la enfermería cuentan como rescatados.
editor-oiled = De ellos, manchados
editor-dice = Los dados
editor-dice-how = Todos los demás dados están en la bolsa.
editor-removed = Dados eliminados
editor-weather-spent = Dados de clima caídos
editor-stem = Dados de menos
editor-boom = Barrera, { $quadrant }
editor-slot = Carta { $slot }
editor-cubes = Cubos
editor-none = Nada
editor-other-cards = Las demás cartas
editor-pile =
    { $pile ->
        [deck] En el mazo
        [under] Bajo el mazo
       *[used] Usada
    }
impossible-range = Uno de los números supera lo que alcanza cualquier partida. Empieza de nuevo.
impossible-specialist = Dos miembros del equipo tienen la misma especialidad: { $role }.
impossible-oil = Solo hay { $most } dados de crudo. En el tablero o eliminados: { $count }.
impossible-bag = Deben caer más dados de los que quedan. Quedan: { $count }.
impossible-pool = Cada dado extra exige un punto extra tomado en este turno.
impossible-animals = De esta especie solo hay { $most }. En el mar o en la enfermería ({ $animal }): { $count }.
impossible-rescued = Hay más rescatados manchados que rescatados en total ({ $animal }).
impossible-clean = Un animal bajo un dado siempre está manchado, y el de { $sector } no lo está.
impossible-weather = Cada clima exige un dado de clima caído. Climas: { $kinds }. Caídos: { $spent }.
impossible-weatherproof = El especialista de { $name } nunca sufre mal tiempo.
impossible-card = { $card } está boca arriba dos veces, y solo hay una.
impossible-slot = Hay cuatro cartas boca arriba hasta que se agota el mazo.
impossible-cubes = Los cubos se ganan con dados eliminados y series completas. En cartas: { $placed }. Ganados: { $earned }.
