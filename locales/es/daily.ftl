## The daily game and challenges

today = Hoy
daily = Partida del día
daily-calendar = Calendario
daily-title = Diaria · { $day }
daily-explained = La misma mesa y la misma suerte para todo el mundo. Una nueva cada día: { $time }, hora local.
daily-play = Jugar la partida de hoy
daily-today-result = Hoy: { $result }
daily-streak =
    { $days ->
        [one] { $days } día seguido
       *[other] { $days } días seguidos
    }
daily-streak-done = Jugada · { daily-streak }
daily-streaks = Racha: { $days } · Mejor: { $best }
daily-mend = Los días pasados se pueden jugar, y reparan tu racha.
daily-earlier = Mes anterior
daily-later = Mes siguiente
daily-begun = Sin terminar
daily-embed = Insertar en un blog
daily-terms = La suerte es igual para todo el mundo.
daily-terms-friend = { $name } tuvo la misma suerte. Termina para comparar.
daily-terms-attempt = Un solo intento, sin pistas ni deshacer tiradas.
daily-twists = Se juega con: { $twists }.
par = Par
par-explained = El par es lo que logró el mejor bot en tu puesto, con la misma suerte.
par-waiting = Calculando el par…
par-beaten = Mejor que el par
par-level = Igual que el par
par-missed = Peor que el par
daily-you = Tú
daily-friend = Tu rival
daily-scored = { $name }: { $score }
daily-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
daily-won-in = Victoria en el turno { $turns }
daily-lost-in = Derrota en el turno { $turns }
daily-place = Posición
daily-place-of = { $place } de { $count }
daily-result = Resultado
daily-compare = Comparar
daily-compare-with = Junto a tu partida
daily-watch = Ver la repetición de la otra partida
daily-other-bots = { $name } jugó con otra versión de los bots, así que los resultados quizá no sean comparables. Su par: { $score }.
parting = Dónde se separaron los caminos
parting-never = En ningún punto: las dos partidas fueron iguales.
parting-others = Otro puesto jugó distinto primero. Esta es la primera posición que difiere.
parting-choice = { $round }. Tú: «{ $own }». { $name }: «{ $other }».
daily-share-explained = Esto no revela nada de la suerte. Quien abra el enlace juega primero y luego ve las dos partidas lado a lado.
daily-invite-explained = Con este enlace se juega en la misma mesa, con la misma suerte. Cuando termines, también llevará tu resultado.
daily-copy = Copiar resultado
embed-daily-explained = Cada día, quien lea recibe la partida de ese día, con un par que superar.
embed-daily-title = { $game }: la partida del día
challenge = Duelo
challenges = Duelos
challenge-explained = Mismos dados, tus decisiones: otra persona juega en esta mesa con la misma suerte y luego ve las dos partidas lado a lado.
challenge-seat = El puesto que ocupará
challenge-unfinished = La partida de este enlace no ha terminado, así que no hay resultado que superar.
daily-other-luck = La partida de este enlace se jugó en otra mesa, o con otra suerte, que la que indica. Pide el enlace de nuevo.
daily-no-date = «date» no puede ser «{ $given }». Debe ser un día escrito como año-mes-día, de { $first } a { $last }.
daily-early = Ese día aún no ha llegado
daily-early-explained = Esta partida es la del { $day }. Según el reloj de este dispositivo, la de hoy es la del { $today }.
daily-early-play = Mi reloj está mal: jugar
