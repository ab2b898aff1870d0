spill-crew-strength = Nivel de los bots
spill-crew-medium = Bots grumetes
spill-crew-hard = Bots veteranos
spill-crew-four =
    { $crew ->
        [hard] Cuatro veteranos
       *[medium] Cuatro grumetes
    }
spill-crew-wins = { spill-crew-four } ganan el { $percent } % de estas partidas.
spill-crew-tried = { spill-crew-four } ganaron { $won } de { $games } partidas de prueba.
spill-next-card = Siguiente carta
stats-cards-line = Elige una carta para jugarla.
spill-close = No estaba claro: incluso con el mejor juego, la probabilidad de ganar bajó al { $percent } %.
spill-par-under = { $by } bajo par.
spill-par-over = { $by } sobre par.
spill-par-level = Al par.
spill-par-beaten = Mejor que el par.
spill-par-line = Con tu suerte, un bot veterano en tu puesto ganó en el turno { $turns }.
spill-par-lost = Con tu suerte, un bot veterano en tu puesto perdió.
