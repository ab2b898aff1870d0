## Home

deep-sea-title = Deep Sea Adventure
deep-sea-blurb = Un solo tanque de aire para todos. ¿Hasta dónde te atreves a bajar?
deep-sea-facts = De 2 a 6 buzos · 15 minutos
deep-sea-resume = Inmersión { $round } · { $turn }
deep-sea-setup = ¿Quién bucea?
deep-sea-setup-line = Nueva partida de Deep Sea Adventure
deep-sea-start = ¡Al agua!
add-diver = Añadir buzo
variant-short-game = Partida corta
variant-short-game-line = Dos inmersiones en vez de tres.
variant-thin-air = Poco aire
variant-thin-air-line = Cada inmersión empieza con 20 de aire, no 25.
variant-boost = Impulso
variant-boost-line = Usa dos de tres dados, o los tres por 1 de aire.
variant-free-turn = Regreso libre
variant-free-turn-line = Regla casera: puedes dar la vuelta sin tesoros.
variant-deepest-sinks = El más hondo hunde antes
variant-deepest-sinks-line = Regla casera: primero se hunden las fichas del buzo que quedó más abajo.
variant-deepest-starts = Empieza el más hondo
variant-deepest-starts-line = Regla casera: el buzo que quedó más abajo empieza la siguiente inmersión.
first-starts = Empieza el primero
first-starts-line = Si no, se sortea quién empieza.

## The board and the panels

air-gauge = AIRE
dive-progress = Inmersión { $dive }/{ $dives }
stack-count = ×{ $count }
treasure-name =
    { $kind ->
        [triangle] triángulo
        [square] cuadrado
        [pentagon] pentágono
        [hexagon] hexágono
       *[stack] montón de { $count }
    }
tile-treasure = Profundidad { $depth }: { treasure-name }
tile-blank = Profundidad { $depth }: hueco
diver-state =
    { $state ->
        [waiting] Por salir
        [diving] Baja · prof. { $depth }
        [returning] Sube · prof. { $depth }
       *[aboard] A bordo
    }
diver-state-short =
    { $state ->
        [waiting] Espera
        [diving] Baja
        [returning] Sube
       *[aboard] Volvió
    }
chips-held = Lleva
chips-saved = Trajo
chips-banked = Guarda
points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
dice-sum =
    { $load ->
        [0] Saca { $sum }
       *[other] { $sum } − { $load } de carga
    }
dice-moves =
    { $tiles ->
        [0] no avanza
       *[other] avanza { $tiles }
    }

## Questions

ask-heading = { $name }, ¿bajas o subes?
ask-roll-down = { $name }, tira para bajar
ask-roll-up = { $name }, tira para subir
ask-roll-empty = Podrás dar la vuelta cuando lleves un tesoro.
ask-roll-load =
    { $load ->
        [0] Sin carga no gastas aire.
       *[other] Tu carga gasta { $load } de aire por turno y resta { $load } al tirar.
    }
roll = Tirar
swim-down = Bajar más
swim-up = Subir
boost = Impulso
boost-down = Bajar rápido
boost-up = Subir rápido
boost-cost = por 1 de aire
ask-keep = { $name }, elige dos dados
ask-keep-load =
    { $load ->
        [0] Avanzas lo que sumen.
       *[other] Avanzas lo que sumen, menos { $load } por tu carga.
    }
keep-sum = Usar { $sum }
keep-stay = no avanzas
keep-depth =
    { $depth ->
        [0] a bordo
       *[other] a prof. { $depth }
    }
ask-take =
    { $count ->
        [one] { $name }, ¿tomas este tesoro?
       *[other] { $name }, ¿tomas este montón de { $count }?
    }
ask-take-worth = Vale de { $least } a { $most }. Te frena y gasta aire.
take = Tomar
leave = Dejar
ask-drop = { $name }, ¿sueltas un tesoro?
ask-drop-why = Con menos carga nadas más y gastas menos aire.
drop = Soltar
keep-all =
    { $load ->
        [one] Conservar
       *[other] No soltar
    }
ask-sink = { $name }, ¿qué ficha hundes?
ask-sink-room = Las fichas perdidas se hunden de tres en tres. Este montón admite { $room } más.
sink = Hundir
sink-in-order = Todas, en orden
swim-on = Nadar hasta…
swim-on-stop = Dejar de nadar
ask-swim-on = Toca la casilla de destino
ask-swim-on-how = Tiras y pasas hasta llegar, o hasta que baje el aire.
skip-dive = Ir al final de la inmersión

## The end of a dive, and of the game

last-turn = Sin aire: ¡último turno de { $name }!
dive-out-of-air = Se acabó el aire
dive-all-aboard = Todos a bordo
dive-over = Fin de la inmersión { $dive }
dive-next = Iniciar inmersión { $dive }
dive-next-detail = Ya no hay huecos, así que el fondo queda más cerca.
dive-was-last = Esa fue la última.
column-diver = Buzo
column-haul = Tesoros
column-dive = Inm. { $dive }
column-total = Total
haul-nothing = nada
haul-lost = perdido
haul-points = +{ $points }
result-yours =
    { $count ->
        [one] Ganas con { $points }
       *[other] Compartes la victoria con { $points }
    }
result-headline =
    { $count ->
        [one] { $name } gana con { $points }
       *[other] { $count } buzos comparten la victoria con { $points }
    }
result-tie-break =
    { $kind ->
        [triangle] Empate a puntos: gana quien tiene más triángulos.
        [square] Empate a puntos: gana quien tiene más cuadrados.
        [pentagon] Empate a puntos: gana quien tiene más pentágonos.
       *[hexagon] Empate a puntos: gana quien tiene más hexágonos.
    }
result-shared = Empatan en puntos y en fichas de cada forma.
result-path-empty = No quedaban tesoros, así que la partida terminó antes.

## The log

log-dive-began = Inmersión { $dive }: empieza { $name }
log-breathed = { $name } gasta { $load } de aire y deja { $air }
log-turned = { $name } da la vuelta
log-must-turn = { $name } no puede bajar más y da la vuelta
log-boosted = { $name } se impulsa y deja { $air } de aire
log-swam =
    { $depth ->
        [0]
            { $load ->
                [0] { $name } saca { $sum }
               *[other] { $name } saca { $sum } − { $load }
            }
       *[other]
            { $load ->
                [0] { $name } saca { $sum } y llega a profundidad { $depth }
               *[other] { $name } saca { $sum } − { $load } y llega a profundidad { $depth }
            }
    }
log-stayed =
    { $load ->
        [0] { $name } saca { $sum } y no avanza
       *[other] { $name } saca { $sum } − { $load } y no avanza
    }
log-boarded = { $name } vuelve a bordo
log-took = { $name } toma un { treasure-name }
log-dropped = { $name } suelta un { treasure-name }
log-left = { $name } deja un { treasure-name }
log-banked = { $name } guarda un { treasure-name } que vale { $points }
log-stranded =
    { $chips ->
        [0] { $name } no logra volver
        [one] { $name } pierde { $chips } ficha
       *[other] { $name } pierde { $chips } fichas
    }
