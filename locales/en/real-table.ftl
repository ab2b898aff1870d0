## At a real table

own-dice = Our own dice
own-dice-line = Play on a real table, and enter what comes up.
own-dice-start = Start with our own dice
by-hand = Entered by hand
by-hand-explained = This game is played with your own dice. Undo mends any slip, and never counts as help.
stats-by-hand = Entered by hand: { $count }.
address-seeded-real-dice = Real dice take no seed. Leave out “seed” or “dice=real”.
import-seeded-real-dice = It has a “seed”, yet “byHand” says that its dice were real. Leave one out.
keys-pad = Entering a die: north, east, south, west or weather, then its face
pad-pages = Which keys to show
pad-range = { $first }–{ $last }
errands = Move for the bots
errands-none = Nothing to move for the bots

## Deep Sea Adventure

enter-starter = Who dives first?
enter-starter-how = Turns then follow the order of the seats.
enter-roll = { $name }, what did you roll?
enter-roll-for = Roll for { $name }
enter-roll-for-how = Then tap what the dice show.
enter-roll-odds = { odds-home }.
enter-sum = { $first }+{ $next }
enter-faces = { $first } { $next }
enter-value = What is it worth?
enter-value-how = Turn over a { treasure-name } that { $name } brought home.
errand-air = Move the air to { $air }.
errand-turn = Turn { $name } back.
errand-stay = { $name } stays put.
errand-down = Move { $name } down { $tiles }, to depth { $depth }.
errand-up = Move { $name } up { $tiles }, to depth { $depth }.
errand-board = Put { $name } in the submarine.
errand-take = Give { $name } the { treasure-name }, and lay a blank.
errand-drop = Swap the blank under { $name } for their { treasure-name }.
errand-leave = { $name } takes nothing.
errand-sink = Sink a { treasure-name } to depth { $depth }.

## The Spill

enter-animal = Which animal is in { $sector }?
enter-animal-space =
    { $depth ->
        [0] On the inner space.
        [1] On the middle space.
       *[2] On the outer space.
    }
enter-win-card = Which win card?
enter-win-card-how = Draw one of this level.
enter-start = Where does { $name } start?
enter-start-how = Roll a die, and put the ship there.
enter-first-card = Which is the first card?
enter-second-card = And the second?
enter-deal-how = Deal two cards to { $name }.
enter-new-card = Which card came up?
enter-new-card-how = Discard the used card, and turn up a new one.
enter-die =
    { $count ->
        [1] Where did the last die fall?
       *[other] Where did a die fall? { $count } to go
    }
enter-die-how =
    { $count ->
        [1] Drop 1 die. Pick its quadrant, then its face.
       *[other] Drop { $count } dice. For each, pick its quadrant, then its face.
    }
enter-first-oil-how = Pick its quadrant, then its face. If that key is off, drop the die again.
enter-weather = Weather
enter-weather-face =
    { $weather ->
        [rough-seas] Rough seas
        [current] Current
        [fog] Fog
        [squall] Squall
        [fair-wind] Fair wind
       *[calm] Calm
    }
