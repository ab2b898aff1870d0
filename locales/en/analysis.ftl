## The analysis board

analyse = Analyse
analysis = Analysis board
analysis-is-a-hint = Either counts as a hint in this game.
analysis-back = Back to the game
analysis-options = Options
analysis-plot = Plot
analysis-edit = Edit
analysis-link = Link to this analysis
analysis-keys = Keys: 1 to 9 play an option, R rolls, the left and right arrows step, Home and End jump, and B goes back to the first line.

## Options and dice

analysis-best = Best: { $option }
analysis-close = Too close to call: “{ $option }” or “{ $other }”
analysis-chance-of = { $name }’s chance to win
analysis-team-chance = The crew’s chance to win
analysis-played = Played
analysis-likely = Comes { $chance }% of the time
analysis-roll = Roll
analysis-ask-chance = What does chance bring?
analysis-ask-roll = What does { $name } roll?
analysis-ask-die = Where does the next die fall? ({ $count } left)
analysis-rolls = Roll { $sum }
analysis-ship = Move { $name }’s ship
analysis-home = { $chance }% to get home
analysis-haul = Mean haul: { $points }
analysis-then = Then: { $rest }
analysis-what-if = What if…
dial-air = Air
dial-load = Load

## How sure the figures are

analysis-margin = ±{ $points }
analysis-thinking = Thinking: { $done } of { $most } playouts each
analysis-finished = After { $most } playouts each. The ± holds 19 times in 20.
analysis-how = How the figures are found
analysis-dive-method = Each option is played out to the end of the dive with everyone playing well, and the bots’ estimate rates what is left of the game. The chance of getting home is the one that the table shows, for the people and bots in these seats.
analysis-spill-method = The strongest bot plays each option out to the end of this specialist’s next turn, and its estimate rates what is left of the game. The risk is exact, for the turn as that bot would finish it.
analysis-margin-explained = The ± says how far more playouts could move a figure. It does not cover the bots’ own misjudgements. The same position always ends at the same figures.

## Lines

analysis-lines = Lines
analysis-first-line = First line
analysis-line = { $number }. { $step }
analysis-edited = Edited

## The plot

analysis-plot-against = Plot against
analysis-no-plot = A plot needs a choice of heading, or of taking or dropping. Step to one.
analysis-flips = The answer flips between { $from } and { $to }.
analysis-flips-often = The answer flips { $count } times.
analysis-no-flip = The answer does not flip.
analysis-span = { $from } to { $to }
analysis-too-close = Too close to call
analysis-figures = The figures

## Editing any position

editor-from-here = Edit this position
editor-nearest = That moment cannot be edited, so this is the nearest position that can.

## Editing The Spill

editor-sea-how = Pick oil or an animal, then tap a space. A second tap takes the die off, or oils the animal.
editor-oil = Oil
editor-space =
    { $depth ->
        [inner] { $sector }, inner
        [middle] { $sector }, middle
       *[outer] { $sector }, outer
    }
editor-falling = Dice still to fall
editor-points = Points left
editor-extras = Extra points taken
editor-pool = Extra dice to come
editor-ability-used = Ability used in this turn
editor-crew = The crew
editor-specialist = Specialist
editor-ship = Ship
editor-weather = Weather
editor-ashore = Animals off the board
editor-ashore-how = Those that are neither at sea nor in the sick bay count as rescued.
editor-oiled = Of those, oiled
editor-dice = The dice
editor-dice-how = All other dice are in the bag.
editor-removed = Dice removed
editor-weather-spent = Weather dice fallen
editor-stem = Dice stemmed
editor-boom = Boom, { $quadrant }
editor-slot = Card { $slot }
editor-cubes = Cubes
editor-none = None
editor-other-cards = The other cards
editor-pile =
    { $pile ->
        [deck] In the deck
        [under] Under the deck
       *[used] Used
    }
impossible-range = One of the numbers is beyond what any game reaches. Start afresh.
impossible-specialist = Two of the crew are the same specialist: { $role }.
impossible-oil = There are only { $most } oil dice. On the board or removed: { $count }.
impossible-bag = More dice are to fall than are left. Left: { $count }.
impossible-pool = Each extra die to come needs an extra point taken in this turn.
impossible-animals = This species has only { $most }. At sea or in the sick bay ({ $animal }): { $count }.
impossible-rescued = More are rescued oiled than are rescued at all ({ $animal }).
impossible-clean = An animal under a die is always oiled, and the one in { $sector } is not.
impossible-weather = Each kind of weather needs a weather die that has fallen. Kinds: { $kinds }. Fallen: { $spent }.
impossible-weatherproof = { $name }’s specialist never gets bad weather.
impossible-card = { $card } is face up twice, and there is only one.
impossible-slot = Four cards are face up until the deck runs out.
impossible-cubes = Cubes are earned by dice removed and full sets. On cards: { $placed }. Earned: { $earned }.
