## The review

review = Análisis
review-back = Volver a la partida
review-problem = Aún no hay análisis
review-unfinished = Una partida se puede analizar cuando termina.
review-working = Evaluando cada tirada y decisión…
review-board = El tablero en el momento elegido
review-graph = Probabilidad de ganar, turno a turno
review-team = Equipo
review-score = { $name } { $points }
review-chapter-deep-sea = Inmersión { $number }
review-chapter-spill = Turno { $number }
review-turns = Turnos { $first }–{ $last }
review-verdict =
    { $verdict ->
        [won-by-play] { $name } ganó más por decidir mejor que por suerte.
        [won-by-luck] { $name } jugó bien, y la suerte hizo el resto.
        [won-despite-play] La suerte compensó los errores de { $name }.
        [lost-by-luck] A { $name } le costó más la mala suerte que sus decisiones.
        [lost-by-both] A { $name } le costaron casi lo mismo la mala suerte y sus decisiones.
        [unclear] En esta partida, la estimación se desvió demasiado para saber qué pesó más para { $name }: la suerte o las decisiones.
       *[lost-by-play] { $name } perdió más por sus decisiones que por mala suerte.
    }
review-verdict-you =
    { $verdict ->
        [won-by-play] Ganaste más por tus decisiones que por suerte.
        [won-by-luck] Jugaste bien, y la suerte hizo el resto.
        [won-despite-play] La suerte compensó tus malas decisiones.
        [lost-by-luck] La mala suerte te costó más que tus decisiones.
        [lost-by-both] La mala suerte y tus decisiones te costaron casi lo mismo.
        [unclear] No está claro si esta partida la decidió la suerte o el juego.
       *[lost-by-play] Perdiste más por tus decisiones que por mala suerte.
    }
review-verdict-shared = Nadie ganó en solitario.
review-verdict-team =
    { $verdict ->
        [won-by-play] El equipo ganó con poca ayuda de los dados.
        [won-by-luck] El equipo jugó bien, y la suerte hizo el resto.
        [won-despite-play] La suerte compensó los errores del equipo.
        [lost-by-luck] Al equipo le costó más la mala suerte que sus decisiones.
        [lost-by-both] Al equipo le costaron casi lo mismo la mala suerte y sus decisiones.
        [unclear] En esta partida, la estimación se desvió demasiado para saber si pesó más la suerte o las decisiones.
       *[lost-by-play] El equipo perdió más por sus decisiones que por mala suerte.
    }

## Luck and skill. $luck, $own, $others and $remainder come with their signs: +12, −3 or 0.

review-ledger = ¿Suerte o habilidad?
review-ledger-unit = Puntos de probabilidad de ganar, a favor o en contra
review-luck = Suerte
review-choices = Decisiones
review-accuracy = Precisión
review-sums = Así salen las cuentas
review-sum = { $name } pasó del { $start } % al { $result } %: { $luck } por suerte, { $own } por sus decisiones, { $others } por las de los demás y { $remainder } que la estimación no explica.
review-sum-team = El equipo pasó del { $start } % al { $result } %: { $luck } por suerte, { $own } por sus decisiones y { $remainder } que la estimación no explica.
review-explained = La suerte es lo que dieron los dados, las fichas y las cartas respecto a su promedio. Una decisión cuesta lo que pierde frente a la mejor, así que 0 es un juego perfecto. La precisión mide cuánto se conservó de la probabilidad de ganar que estaba en juego. Estas cifras suponen el mejor juego de todos. El gráfico tiene en cuenta quién jugaba: el nivel de cada bot y la precisión de cada persona hasta ese momento.

## Mistakes and strokes of luck

review-your-game = Tu partida
review-game-of = La partida de { $name }
review-crews-game = La partida del equipo
review-whose = Jugador que analizar
review-lesson = La lección: { $lesson }
review-lesson-share = Esto costó { $cost } de los { $total }.
review-flawless = Sin errores
review-flawless-line = El asesor no encontró ninguna decisión claramente mejor.
review-no-lesson = Ningún hábito que corregir
review-no-lesson-line = Ningún tipo de error destaca en esta partida.
review-mistake-of = Error { $place } de { $count }
review-previous = Error anterior
review-next = Siguiente error
review-played = Jugado
review-better = Mejor
review-chance = Con el mejor juego: del { $expected } % al { $actual } %
review-mistakes = Todos los errores
review-mistakes-unit = Puntos de probabilidad de ganar perdidos, de mayor a menor
review-slight = Decisiones casi iguales
review-strokes = Los golpes de suerte
review-cost =
    { $count ->
        [one] Las decisiones costaron 1 punto de probabilidad de ganar.
       *[other] Las decisiones costaron { $count } puntos de probabilidad de ganar.
    }
review-good-luck = Buena suerte
review-bad-luck = Mala suerte
review-swing = Probabilidad de { $name } con el mejor juego: del { $expected } % al { $actual } %
review-swing-team = Probabilidad del equipo con el mejor juego: del { $expected } % al { $actual } %
review-show = Ver
review-retry = Reintentar

## Deep Sea Adventure

review-situation = Profundidad { $depth } · { $air } de aire · carga { $load }
review-rolled =
    { $end ->
        [home] { $name } sacó { $sum } y volvió a bordo
        [short] { $name } sacó { $sum } con el último aliento y no llegó
        [stayed] { $name } sacó { $sum } y se atascó a profundidad { $depth }
        [rose] { $name } sacó { $sum } y subió a profundidad { $depth }
       *[sank] { $name } sacó { $sum } y bajó a profundidad { $depth }
    }
review-rolled-three = { $name } sacó { $first }, { $second } y { $third }
review-roll-odds =
    { $way ->
        [good] Una tirada tan buena para { $name } sale el { $odds } % de las veces.
        [bad] Una tirada tan mala para { $name } sale el { $odds } % de las veces.
        [spared] El { $odds } % de las tiradas habrían sido peores para { $name }.
       *[denied] El { $odds } % de las tiradas habrían sido mejores para { $name }.
    }
review-best-roll =
    { $depth ->
        [0] Lo mejor era un { $sum }, para volver a bordo.
       *[other] Lo mejor era un { $sum }, para quedar a profundidad { $depth }.
    }
review-worst-roll =
    { $depth ->
        [0] Lo peor era un { $sum }, que obligaba a volver ya a bordo.
       *[other] Lo peor era un { $sum }, que llevaba a profundidad { $depth }.
    }
review-revealed =
    { $count ->
        [one] La ficha de { $name } valía { $points }
       *[other] Las { $count } fichas de { $name } valían { $points }
    }
review-revealed-mean =
    { $count ->
        [one] En promedio habría valido { $mean }. Dejó su puntuación en { $total }.
       *[other] En promedio habrían valido { $mean }. Dejaron su puntuación en { $total }.
    }

## The Spill

review-crew = Quién hizo qué
review-removed = Dados fuera
review-returned = A la bolsa
review-rescued = Rescates
review-cards = Cartas
review-close-call = El momento más crítico
review-close-chance = { $name } empezó ese turno con un { $chance } % de probabilidad para el equipo, con el mejor juego.
review-threat =
    { $way ->
        [alike] Enfermos de una especie ({ $animal }): { $count }, y con { $limit } se pierde
        [kinds] Especies enfermas: { $count }, y con { $limit } se pierde
       *[spill-outs] Desbordes: { $count }, y con { $limit } se pierde
    }
review-card = Del mazo salió { $card }
review-card-odds =
    { $way ->
        [good] Una carta tan buena sale el { $odds } % de las veces.
        [bad] Una carta tan mala sale el { $odds } % de las veces.
        [spared] El { $odds } % de las cartas habrían sido peores.
       *[denied] El { $odds } % de las cartas habrían sido mejores.
    }
# The subject of the titles below.
review-spill =
    { $dice ->
        [one] Un derrame de un dado
       *[other] Un derrame de { $dice } dados
    }
review-spill-outs =
    { $count ->
        [one] { review-spill } causó un desborde
       *[other] { review-spill } causó { $count } desbordes
    }
review-spill-animals =
    { $count ->
        [one] { review-spill } alcanzó a un animal
       *[other] { review-spill } alcanzó a { $count } animales
    }
review-spill-weather = { review-spill } trajo un dado de clima
review-spill-harmless = { review-spill } no alcanzó a ningún animal ni causó desbordes
review-spill-held = { review-spill } no causó desbordes
review-spill-missed = { review-spill } no alcanzó a ningún animal
review-spill-placed =
    { $way ->
        [good] { review-spill } cayó donde el equipo podía controlarlo
       *[bad] { review-spill } cayó en mal lugar
    }
review-spill-odds =
    { $way ->
        [good] En esa posición, cerca del { $odds } % de los derrames salen así de bien.
        [bad] En esa posición, cerca del { $odds } % de los derrames salen así de mal.
        [spared] En esa posición, cerca del { $odds } % de los derrames habrían sido peores.
       *[denied] En esa posición, cerca del { $odds } % de los derrames habrían sido mejores.
    }

## The dice

review-dice = ¿Fueron justos los dados?
review-dice-key = Cada barra indica cuántas veces salió un resultado. Su línea, lo que darían unos dados justos.
review-dice-quadrants = Dónde cayó el crudo
review-dice-faces = Qué salió en los dados
review-dice-bar = { $face }: { $count }, frente a { $fair } con dados justos
review-dice-mean =
    { $count ->
        [one] Una tirada de { $mean }; con dados justos, el promedio es { $fair }.
       *[other] { $count } tiradas con un promedio de { $mean }; con dados justos es { $fair }.
    }
review-dice-oil =
    { $count ->
        [one] Cayó un dado de crudo.
       *[other] Cayeron { $count } dados de crudo.
    }
review-dice-usual = Nada raro: unos dados justos se desvían esto o más en la mayoría de las partidas.
review-dice-odds = Unos dados justos se desvían tanto en el { $odds } % de las partidas.
review-dice-rare = Unos dados justos se desvían tanto en menos del 1 % de las partidas.
