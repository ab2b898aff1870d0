## Odds

coach = Coach
coach-line = Shows the odds on your turn.
odds-for = Odds for { $name }
odds-line = Chances on the board, in this player’s turns.
odds-home = { $chance }% chance of getting home
odds-landing =
    { $depth ->
        [0] The submarine: { $chance }%.
       *[other] Depth { $depth }: { $chance }%.
    }
odds-worth = Worth about { $worth }.
odds-tab = Home
odds-key-home = Your chance of getting home.
odds-key-tiles = Tiles show where a roll may land.
odds-key-pairs = Tiles: how often some pair of your dice leads there.
odds-more = Details
odds-title = The odds
odds-home-title = Getting home
odds-likely = Likely play
odds-exact = Exact count
odds-likely-how = The buttons and hints show likely play: the dive is played out many times, with the others diving as they tend to, and you dropping or taking more when it pays.
odds-not-winning = Getting home is not winning: the safest choice may bring too little. A hint goes by the chance of winning the game.
odds-tiles-title = On the tiles
odds-tiles-how = A percentage is the chance that your next roll ends there. The small number is the tile’s depth.
odds-pairs-how = You keep two of three dice, so one roll can offer three tiles. A percentage is the chance that its tile is one of them, which is why they add up to more than 100%. Paying for a boost uses all three dice, and can go farther. The small number is the tile’s depth.
odds-assumed-in-full = The exact count assumes that the other divers stay where they are and keep their loads, while you turn back as soon as you can and take or drop nothing more. With empty hands, you first take the next treasure that you land on.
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
hint-chance = Chance to win the game: { $chance }%.
hint-against = Chance to win the game: { $chance }%, against { $otherwise }% for “{ $other }”.
hint-close-call = It is close: “{ $other }” is about as good. Chance to win the game: { $chance }%.
hint-close-turn = It is close: another turn is about as good. Chance to win the game: { $chance }%.
