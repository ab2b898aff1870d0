## Solving a puzzle

puzzle = Puzzle
puzzle-usual = What would you do here?
puzzle-problem = This puzzle cannot be shown
puzzle-no-choice = Its game does not stop at a choice.
puzzle-best = That is the strongest choice
puzzle-near-best = That is about as good as the best
puzzle-weaker = There was a stronger choice
puzzle-yours = Your choice
puzzle-bots = The bot’s turn
puzzle-strongest = Strongest
puzzle-win = { $chance }% to win
puzzle-comment-heading = The author’s comment
puzzle-play-on = Play on
puzzle-retry = Try again

## Making one

share-puzzle = Puzzle
embed-puzzle-title = { $game }: a puzzle
embed-puzzle-explained = Readers choose first. Then they see each option’s win chance and your comment, and can play on.
puzzle-none-yet = Nobody has had a choice in this game yet.
puzzle-earlier = Nobody has a choice right now, so the puzzle is the latest one. The replay lets you pick any other.
puzzle-question = Your question
puzzle-comment = Your comment, shown after they choose
puzzle-link = Link to the puzzle

## The position editor

editor-title = Set up a position
editor-how = Pick a chip, then tap a tile or a diver’s hand to put it there. Each treasure that is carried leaves one blank on the path.
editor-palette = What to put down
editor-count = { $count } of 8
editor-blank = Blank
editor-erase = Remove
editor-stack = Stack
editor-stack-line = Put the chip on top of what is there.
editor-path = The path
editor-add-tile = Add a tile at the deep end
editor-divers = The divers
editor-where = Where
editor-state =
    { $state ->
        [waiting] Yet to dive
        [diving] Going down
        [returning] Returning
       *[aboard] Back aboard
    }
editor-depth = Depth
editor-add-carried = Give { $name } a treasure
editor-bank = Add
editor-unbank = Remove the banked { $points }
editor-turn = The turn
editor-dive = Dive
editor-seat = To play
editor-stage = About to
editor-to-roll = Roll or turn back
editor-to-search = Take or drop
editor-air = Air, after their breath
editor-last-aboard = Last to board
editor-variants = Variants and house rules
editor-reset = Start afresh
editor-ready = This position is possible.
editor-no-choice = This position is possible, but { $name } has nothing to choose, so it makes no puzzle.
editor-share = Make a puzzle
editor-play = Play from here

impossible-divers = The divers do not match the position. Start afresh.
impossible-dive = This game has only { $most } dives.
impossible-air = Once { $name } has breathed, the air must be from { $least } to { $most }.
impossible-chips =
    { $kind ->
        [triangle] The path, hands and banks must hold 8 triangles in all, not { $count }.
        [square] The path, hands and banks must hold 8 squares in all, not { $count }.
        [pentagon] The path, hands and banks must hold 8 pentagons in all, not { $count }.
       *[hexagon] The path, hands and banks must hold 8 hexagons in all, not { $count }.
    }
impossible-banked = Only two chips are worth { $points }, and more are banked.
impossible-too-early = Nothing is banked or stacked until the first dive is over. Pick a later dive.
impossible-blanks = Each carried treasure leaves one blank. Carried: { $carried }. Blanks: { $blanks }.
impossible-no-path = The path needs at least one tile.
impossible-off-path = { $name } is deeper than the path goes.
impossible-shared-tile = { $name } and { $other } are on one tile, and divers never share one.
impossible-laden = { $name } is yet to dive, and so cannot be carrying treasure.
impossible-overloaded = { $name } carries too much to have swum there.
impossible-no-turn = { $name } is back aboard, and has no more turns in this dive.
impossible-search = { $name } has nothing to take or drop there.
