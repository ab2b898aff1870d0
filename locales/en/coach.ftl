## Odds

coach = Coach
coach-line = Shows the odds on your turn.
odds-for = Odds for { $name }
odds-line = Exact chances on the board, in this player’s turns.
odds-home = { $chance }% chance of getting home
odds-landing =
    { $depth ->
        [0] The submarine: { $chance }%.
       *[other] Depth { $depth }: { $chance }%.
    }
odds-worth = Worth about { $worth }.
odds-assumed = Chance to get home, if the others stay as they are.
odds-assumed-in-full = The chance of getting home is exact if the other divers stay where they are and keep their loads, while you turn back as soon as you can and take or drop nothing more. With empty hands, you first take the next treasure that you land on.
odds-chips = What a face-down chip is worth on average

# A losing board has six spill-outs, or too many animals bound for the sick bay.
risk-none = Next spill: no risk.
risk-slight = Next spill: under 1% risk.
risk-chance = Next spill: { $risk }% risk of a losing board.
risk-sectors = Watch { $sectors }.
risk-animals = Watch { $sectors } ({ $animals }).
risk-explained = With the odds on, you see the exact risk that the next spill leaves a losing board, and each sector’s part in it. The game is then lost, unless the next specialist can put it right.

## The hint

hint = Hint
hint-close = Close the hint
hint-thinking = Thinking…
hint-chosen = The hint’s choice
hint-turn = The best turn found
hint-steps = { $first }·{ $next }
hint-play = Play this turn
hint-chance = Win chance: { $chance }%.
hint-against = Win chance: { $chance }%, against { $otherwise }% for “{ $other }”.
hint-close-call = It is close: “{ $other }” is about as good. Win chance: { $chance }%.
hint-close-turn = It is close: another turn is about as good. Win chance: { $chance }%.
