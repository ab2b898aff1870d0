## Odds

coach = Asesor
coach-line = Muestra las probabilidades en tu turno.
odds-for = Probabilidades para { $name }
odds-line = Probabilidades sobre el tablero, en sus turnos.
odds-home = { $chance } % de volver
odds-landing =
    { $depth ->
        [0] Submarino: { $chance } %.
       *[other] Profundidad { $depth }: { $chance } %.
    }
odds-worth = Vale cerca de { $worth }.
odds-tab = Volver
odds-key-home = Tu probabilidad de volver.
odds-key-tiles = Casillas: probabilidad de caer ahí.
odds-key-pairs = Casillas: que algún par de dados lleve ahí.
odds-more = Detalles
odds-title = Las probabilidades
odds-home-title = Volver al submarino
odds-likely = Juego probable
odds-exact = Cálculo exacto
odds-likely-how = Los botones y las pistas dan el juego probable: la inmersión se simula muchas veces, con los demás buceando como suelen, y tú soltando o tomando más cuando conviene.
odds-not-winning = Volver no es ganar: lo más seguro puede dar muy poco. Una pista se guía por la probabilidad de ganar la partida.
odds-tiles-title = En las casillas
odds-tiles-how = El porcentaje es la probabilidad de que tu próxima tirada acabe ahí. El número pequeño es la profundidad.
odds-pairs-how = Usas dos de tres dados, así que una tirada puede ofrecer tres casillas. El porcentaje es la probabilidad de que su casilla sea una de ellas; por eso suman más del 100 %. El impulso usa los tres dados y puede llegar más lejos. El número pequeño es la profundidad.
odds-assumed-in-full = El cálculo exacto supone que los demás buzos se quedan donde están y con la misma carga, mientras tú das la vuelta en cuanto puedes y no tomas ni sueltas nada más. Si no llevas nada, antes tomas el próximo tesoro en el que caigas.
odds-chips = Valor medio de una ficha boca abajo

# A losing board has six spill-outs, or too many animals bound for the sick bay.
risk-none = Próximo derrame: sin riesgo.
risk-slight = Próximo derrame: riesgo menor del 1 %.
risk-chance = Próximo derrame: { $risk } % de riesgo crítico.
risk-sectors = Vigila { $sectors }.
risk-animals = Vigila { $sectors } ({ $animals }).
risk-explained = Con las probabilidades activadas, ves el riesgo exacto de que el próximo derrame deje el tablero en estado crítico, y cuánto influye cada sector. Si ocurre, la partida se pierde, salvo que el siguiente especialista lo remedie.

## The hint

hint = Pista
hint-close = Cerrar la pista
hint-thinking = Pensando…
hint-chosen = Opción sugerida
hint-turn = Turno sugerido
hint-steps = { $first }·{ $next }
hint-play = Jugar este turno
hint-chance = Probabilidad de ganar: { $chance } %.
hint-against = Probabilidad de ganar: { $chance } %, frente al { $otherwise } % de «{ $other }».
hint-close-call = Por poco: «{ $other }» es casi igual. Probabilidad de ganar: { $chance } %.
hint-close-turn = Por poco: hay otra jugada casi igual. Probabilidad de ganar: { $chance } %.
