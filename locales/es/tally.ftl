## Your record

tally = Tu historial
tally-explained = Según las partidas que jugaste de principio a fin en este dispositivo.
tally-total =
    { $played ->
        [0] Aún no hay partidas terminadas.
       *[other] Partidas jugadas: { $played }. Ganadas: { $won }.
    }
tally-opponents = Rivales
tally-played = Jugadas
tally-won = Ganadas
tally-win-rate = % ganadas
tally-custom = A medida
# $count is the number of opponents, and $strength that of the strongest.
tally-bots =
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
tally-people =
    { $count ->
        [one] Otra persona
       *[other] { $count } rivales, con personas
    }
tally-best-deep-sea = Mejores puntuaciones
tally-best-spill = Victorias más rápidas
tally-turns =
    { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }
tally-with-hints = Con pistas
tally-cards = Cartas de victoria: { $count } de { $total }
tally-card-won = Nivel { $level } · ganada
tally-card-open = Nivel { $level } · por ganar
tally-skill = Tu evolución
tally-skill-key = La precisión mide cuánto conservaron tus decisiones de la probabilidad de ganar que estaba en juego, sin importar los dados. Cada punto es una partida, y está vacío si usaste pistas. La línea es el promedio de { $count } partidas.
tally-working = Evaluando tus partidas…
tally-accuracy =
    { $count ->
        [one] Tu precisión fue del { $percent } % en tu última partida.
       *[other] Tu precisión fue del { $percent } % en tus últimas { $count } partidas.
    }
tally-accuracy-trend = Tu precisión fue del { $percent } % en tus últimas { $count } partidas, y del { $before } % en las { $count } anteriores.
