## Solving a puzzle

puzzle = Reto
puzzle-usual = ¿Qué harías aquí?
puzzle-problem = No se puede mostrar este reto
puzzle-no-choice = Su partida no se detiene en una decisión.
puzzle-best = Esa es la mejor opción
puzzle-near-best = Es casi tan buena como la mejor
puzzle-weaker = Había una opción mejor
puzzle-yours = Tu elección
puzzle-bots = La jugada del bot
puzzle-strongest = La mejor
puzzle-win = { $chance } % de ganar
puzzle-comment-heading = Comentario del autor
puzzle-play-on = Continuar
puzzle-retry = Reintentar

## Making one

share-puzzle = Reto
embed-puzzle-title = { $game }: un reto
embed-puzzle-explained = Tus lectores eligen primero. Después ven tu comentario y la probabilidad de ganar de cada opción, y pueden seguir jugando.
puzzle-none-yet = En esta partida aún nadie ha tenido que decidir.
puzzle-earlier = Ahora nadie tiene que decidir, así que el reto es la última decisión. En la repetición puedes elegir cualquier otra.
puzzle-question = Tu pregunta
puzzle-comment = Tu comentario, que verán tras elegir
puzzle-link = Enlace al reto

## The position editor

editor-title = Crear una posición
editor-how = Elige una ficha y toca una casilla o la mano de un buzo para ponerla ahí. Cada tesoro que alguien lleva deja un hueco en el camino.
editor-palette = Qué colocar
editor-count = { $count } de 8
editor-blank = Hueco
editor-erase = Quitar
editor-stack = Amontonar
editor-stack-line = Pone la ficha encima de lo que haya.
editor-path = El camino
editor-add-tile = Añadir una casilla al fondo
editor-divers = Los buzos
editor-where = Dónde
editor-state =
    { $state ->
        [waiting] Por salir
        [diving] Bajando
        [returning] Subiendo
       *[aboard] A bordo
    }
editor-depth = Profundidad
editor-add-carried = Dar un tesoro a { $name }
editor-bank = Añadir
editor-unbank = Quitar la ficha guardada de valor { $points }
editor-turn = El turno
editor-dive = Inmersión
editor-seat = Juega
editor-stage = Le toca
editor-to-roll = Tirar o dar la vuelta
editor-to-search = Tomar o soltar
editor-air = Aire, tras respirar
editor-last-aboard = Último en volver
editor-variants = Variantes y reglas caseras
editor-reset = Reiniciar
editor-ready = Esta posición es posible.
editor-no-choice = Esta posición es posible, pero { $name } no tiene nada que decidir, así que no sirve como reto.
editor-share = Crear un reto
editor-play = Jugar desde aquí

impossible-divers = Los buzos no coinciden con la posición. Reiníciala.
impossible-dive = Esta partida solo tiene { $most } inmersiones.
impossible-air = Después de que { $name } respire, el aire debe estar entre { $least } y { $most }.
impossible-chips =
    { $kind ->
        [triangle] Entre el camino, las manos y lo guardado debe haber 8 triángulos, no { $count }.
        [square] Entre el camino, las manos y lo guardado debe haber 8 cuadrados, no { $count }.
        [pentagon] Entre el camino, las manos y lo guardado debe haber 8 pentágonos, no { $count }.
       *[hexagon] Entre el camino, las manos y lo guardado debe haber 8 hexágonos, no { $count }.
    }
impossible-banked = Solo dos fichas valen { $points }, y hay más guardadas.
impossible-too-early = No hay fichas guardadas ni montones hasta que termina la primera inmersión. Elige una posterior.
impossible-blanks = Cada tesoro que alguien lleva deja un hueco. Tesoros: { $carried }. Huecos: { $blanks }.
impossible-no-path = El camino necesita al menos una casilla.
impossible-off-path = { $name } está más abajo que el final del camino.
impossible-shared-tile = Hay dos buzos en una casilla ({ $name }, { $other }), y nunca pueden compartirla.
impossible-laden = { $name } aún no ha salido, así que no puede llevar tesoros.
impossible-overloaded = { $name } lleva demasiada carga para haber nadado hasta ahí.
impossible-no-turn = { $name } ya está a bordo y no tiene más turnos en esta inmersión.
impossible-search = { $name } no tiene nada que tomar ni soltar ahí.
