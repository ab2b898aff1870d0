## Your record

stats = Tu historial
stats-explained = Según las partidas que jugaste de principio a fin en este dispositivo.
stats-total =
    { $played ->
        [0] Aún no hay partidas terminadas.
       *[other] Partidas jugadas: { $played }. Ganadas: { $won }.
    }
stats-opponents = Rivales
stats-played = Jugadas
stats-won = Ganadas
stats-win-rate = % ganadas
stats-custom = A medida
# $count is the number of opponents, and $strength that of the strongest.
stats-bots =
    { $count ->
        [one]
            { $strength ->
                [easy] Un bot fácil
                [medium] Un bot medio
               *[hard] Un bot difícil
            }
       *[other]
            { $strength ->
                [easy] { $count } bots fáciles
                [medium] { $count } bots, hasta medio
               *[hard] { $count } bots, hasta difícil
            }
    }
stats-people =
    { $count ->
        [one] Otra persona
       *[other] { $count } rivales, con personas
    }
stats-best-deep-sea = Mejores puntuaciones
stats-best-spill = Victorias más rápidas
stats-turns =
    { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
stats-with-hints = Con ayuda
stats-cards = Cartas de victoria: { $count } de { $total }
stats-card-won = Nivel { $level } · ganada
stats-card-open = Nivel { $level } · por ganar
stats-head-to-head = Cara a cara
stats-friend = Amigo
stats-ahead = Tú delante
stats-behind = Tú detrás
stats-level = Empate
stats-skill = Tu evolución
stats-lesson = Para mejorar: { $lesson }
stats-lesson-seen = Partidas recientes con este error: { $seen } de { $count }. Puntos de probabilidad perdidos: { $cost }.
stats-lesson-worst = Ver dónde costó más
stats-skill-key = La precisión mide cuánto conservaron tus decisiones de la probabilidad de ganar que estaba en juego, sin importar los dados. Cada punto es una partida, y está vacío si tuviste ayuda. La línea es el promedio de { $count } partidas.
stats-working = Evaluando tus partidas…
stats-accuracy =
    { $count ->
        [one] Tu precisión fue del { $percent } % en tu última partida.
       *[other] Tu precisión fue del { $percent } % en tus últimas { $count } partidas.
    }
stats-accuracy-trend = Tu precisión fue del { $percent } % en tus últimas { $count } partidas, y del { $before } % en las { $count } anteriores.
