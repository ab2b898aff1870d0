## Home

deep-sea-title = Deep Sea Adventure
deep-sea-blurb = One tank of air between you all. How deep do you dare to go?
deep-sea-facts = 2 to 6 divers · 15 minutes
deep-sea-resume = Dive { $round } · { $turn }
deep-sea-setup = Who is diving?
deep-sea-setup-line = New game of Deep Sea Adventure
deep-sea-start = Start the dive
add-diver = Add a diver
variant-short-game = Short game
variant-short-game-line = Two dives instead of three.
variant-thin-air = Thin air
variant-thin-air-line = Each dive starts with 20 air, not 25.
variant-boost = Boost
variant-boost-line = Keep two of three dice, or pay 1 air for all.
variant-free-turn = Free turn
variant-free-turn-line = House rule: you may turn back empty-handed.
variant-deepest-sinks = Deepest sinks first
variant-deepest-sinks-line = House rule: the deepest diver’s lost chips sink first.
variant-deepest-starts = Deepest starts
variant-deepest-starts-line = House rule: the deepest diver left behind starts the next dive.
first-starts = First seat starts
first-starts-line = Otherwise the starter is drawn at random.

## The board and the panels

air-gauge = AIR
dive-progress = Dive { $dive } of { $dives }
stack-count = ×{ $count }
treasure-name =
    { $kind ->
        [triangle] triangle
        [square] square
        [pentagon] pentagon
        [hexagon] hexagon
       *[stack] stack of { $count }
    }
tile-treasure = Depth { $depth }: { treasure-name }
tile-blank = Depth { $depth }: blank
diver-state =
    { $state ->
        [waiting] Ready to dive
        [diving] Diving · depth { $depth }
        [returning] Returning · depth { $depth }
       *[aboard] Aboard
    }
diver-state-short =
    { $state ->
        [waiting] Ready
        [diving] Down
        [returning] Up
       *[aboard] Safe
    }
chips-held = Holds
chips-saved = Saved
chips-banked = Banked
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
dice-sum =
    { $load ->
        [0] Rolled { $sum }
       *[other] { $sum } − { $load } carried
    }
dice-moves =
    { $tiles ->
        [0] stays put
       *[other] moves { $tiles }
    }

## Questions

ask-heading = { $name }, deeper or back?
ask-roll-down = { $name }, roll to dive
ask-roll-up = { $name }, swim for home
ask-roll-empty = You can turn back once you hold a treasure.
ask-roll-load =
    { $load ->
        [0] With empty hands you use no air.
       *[other] Your load costs { $load } air a turn and { $load } off each roll.
    }
roll = Roll
swim-down = Dive deeper
swim-up = Turn back
boost = Boost
boost-down = Boost down
boost-up = Boost back
boost-cost = for 1 air
ask-keep = { $name }, which two dice?
ask-keep-load =
    { $load ->
        [0] You move as far as they add up to.
       *[other] You move their sum, less the { $load } that you carry.
    }
keep-sum = Keep { $sum }
keep-stay = stay put
keep-depth =
    { $depth ->
        [0] get home
       *[other] to depth { $depth }
    }
ask-take =
    { $count ->
        [one] { $name }, take this treasure?
       *[other] { $name }, take this stack of { $count }?
    }
ask-take-worth = Worth { $least } to { $most }. It will slow you and use air.
take = Take it
leave = Leave it
ask-drop = { $name }, drop a treasure?
ask-drop-why = A lighter diver swims faster and uses less air.
drop = Drop
keep-all =
    { $load ->
        [one] Keep it
       *[other] Keep all
    }
ask-sink = { $name }, which chip sinks next?
ask-sink-room = Lost chips sink in threes. This stack takes { $room } more.
sink = Sink
sink-in-order = All, as taken
swim-on = Swim on…
swim-on-stop = Stop swimming on
ask-swim-on = Tap the tile to swim on to
ask-swim-on-how = You roll and pass until you are there, or air falls.
skip-dive = Skip to the end of the dive

## The end of a dive, and of the game

last-turn = Air is out: last turn for { $name }!
dive-out-of-air = The air ran out
dive-all-aboard = Everyone is home
dive-over = Dive { $dive } is over
dive-next = Start dive { $dive }
dive-next-detail = The blanks are gone, so the deep is closer now.
dive-was-last = That was the last one.
column-diver = Diver
column-haul = Treasure
column-dive = Dive { $dive }
column-total = Total
haul-nothing = nothing
haul-lost = lost
haul-points = +{ $points }
result-yours =
    { $count ->
        [one] You win with { $points }
       *[other] You share the win with { $points }
    }
result-headline =
    { $count ->
        [one] { $name } wins with { $points }
       *[other] { $count } divers share the win with { $points }
    }
result-tie-break =
    { $kind ->
        [triangle] Level on points, so the most triangles won.
        [square] Level on points, so the most squares won.
        [pentagon] Level on points, so the most pentagons won.
       *[hexagon] Level on points, so the most hexagons won.
    }
result-shared = The winners are level on points and on chips of every shape.
result-path-empty = No treasure was left, so the game ended early.

## The log

log-dive-began = Dive { $dive }: { $name } starts
log-breathed = { $name } used { $load } air, leaving { $air }
log-turned = { $name } turned back
log-must-turn = { $name } could go no deeper, and turned back
log-boosted = { $name } boosted, leaving { $air } air
log-swam =
    { $depth ->
        [0]
            { $load ->
                [0] { $name } rolled { $sum }
               *[other] { $name } rolled { $sum } − { $load }
            }
       *[other]
            { $load ->
                [0] { $name } rolled { $sum }, to depth { $depth }
               *[other] { $name } rolled { $sum } − { $load }, to depth { $depth }
            }
    }
log-stayed =
    { $load ->
        [0] { $name } rolled { $sum } and stayed put
       *[other] { $name } rolled { $sum } − { $load } and stayed put
    }
log-boarded = { $name } is back aboard
log-took = { $name } took a { treasure-name }
log-dropped = { $name } dropped a { treasure-name }
log-left = { $name } left a { treasure-name }
log-banked = { $name } banked a { treasure-name } worth { $points }
log-stranded =
    { $chips ->
        [0] { $name } did not get home
        [one] { $name } lost { $chips } chip
       *[other] { $name } lost { $chips } chips
    }
