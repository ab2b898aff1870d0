spill-crew-strength = Strength of the bots
spill-crew-medium = Deckhand bots
spill-crew-hard = Veteran bots
spill-crew-four =
    { $crew ->
        [hard] Four veterans
       *[medium] Four deckhands
    }
spill-crew-wins = { spill-crew-four } win { $percent }% of these games.
spill-crew-tried = { spill-crew-four } won { $won } of { $games } trial games.
spill-next-card = Next card
stats-cards-line = Pick a card to play it.
spill-close = It was in doubt: even with best play, the win chance fell to { $percent }%.
spill-par-under = { $by } under par.
spill-par-over = { $by } over par.
spill-par-level = Level with par.
spill-par-beaten = Better than par.
spill-par-line = With your luck, a veteran bot in your place won on turn { $turns }.
spill-par-lost = With your luck, a veteran bot in your place lost.
