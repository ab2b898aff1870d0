## Home

spill-title = The Spill
spill-blurb = Hold back the oil and save the animals. You win or lose together.
spill-facts = 1 to 4 players, one crew · 45 minutes
spill-resume = Turn { $round } · { $turn }
spill-setup = Who is on call?
spill-setup-line = New game of The Spill
spill-mode-alone = Play all four
spill-mode-with-bots = With bots
spill-mode-full = Full set-up
spill-mode-with-bots-line = You sail one ship, and bots sail the other three.
spill-mode-alone-line = Every ship is yours, or shared with friends on this device.
spill-mode-full-line = Choose the players, specialists and goals.
spill-quick-start = Quick start
spill-start = Set sail
spill-primer-rig = Every turn the rig leaks oil dice into the sea around it.
spill-primer-ship = Four specialists take turns to sail round it, clear the oil and rescue animals.
spill-primer-turtle = Meet the goals before the oil, or the sick bay, gets out of hand.
spill-difficulty = Difficulty
spill-difficulty-line =
    { $level ->
        [easy] The gentlest goals and a slow leak. Best for a first game.
        [medium] Harder goals, and a leak that worsens sooner.
        [hard] The hardest goals, and a leak that is about to worsen.
        [expert] The hardest goals, and a leak that is bad from the start.
        [disaster] The hardest goals, and a leak that is out of control.
       *[custom] Your own mix of win card and spill track.
    }
spill-role-of = Specialist of player { $seat }
spill-start-of = Starting quadrant of player { $seat }
spill-win-card = Win card
spill-any-card = Any of level { $level }
spill-named-card = { $card } (level { $level })
spill-track-step =
    { $count ->
        [one] Step { $step }: { $count } die a turn
       *[other] Step { $step }: { $count } dice a turn
    }
spill-shuffle = Shuffle the animals
spill-shuffle-line = Otherwise they start in the same places every game.
spill-own-content = The cards, abilities, animal layout, spill track and weather are Tidetable’s own, not the published game’s.

## Names

spill-quadrant =
    { $quadrant ->
        [0] North
        [1] East
        [2] South
       *[3] West
    }
spill-quadrant-initial =
    { $quadrant ->
        [0] N
        [1] E
        [2] S
       *[3] W
    }
spill-sector = { $quadrant } { $number }
spill-species =
    { $species ->
        [dolphin] dolphin
        [turtle] turtle
        [pelican] pelican
        [octopus] octopus
        [seahorse] seahorse
       *[ray] ray
    }
spill-species-oiled =
    { $species ->
        [dolphin] oiled dolphin
        [turtle] oiled turtle
        [pelican] oiled pelican
        [octopus] oiled octopus
        [seahorse] oiled seahorse
       *[ray] oiled ray
    }
spill-animal =
    { $oiled ->
        [0] { spill-species }
       *[1] { spill-species-oiled }
    }

## Specialists and weather

spill-specialist-vet = Vet
spill-specialist-hazmat = Hazmat
spill-specialist-captain = Captain
spill-specialist-meteorologist = Meteorologist
spill-specialist-risk-engineer = Risk Engineer
spill-specialist-biologist = Biologist
spill-specialist-technician = Technician
spill-specialist-dispatcher = Dispatcher
spill-ability-oiled-cost =
    { $count ->
        [one] Oiled rescues cost { $count } point
       *[other] Oiled rescues cost { $count } points
    }
spill-ability-remove-cost =
    { $count ->
        [one] Removes a die for { $count } point
       *[other] Removes a die for { $count } points
    }
spill-ability-reach =
    { $count ->
        [one] Sails { $count } sector a point
       *[other] Sails up to { $count } sectors a point
    }
spill-ability-stem =
    { $count ->
        [one] Once a turn, can pay a point to cut the next spill by { $count } die
       *[other] Once a turn, can pay a point to cut the next spill by { $count } dice
    }
spill-ability-safe-extras =
    { $count ->
        [0] Extra points add no dice
       *[other] A turn’s second extra point adds no die
    }
spill-ability-rescue-range =
    { $count ->
        [one] Rescues from { $count } sector away
       *[other] Rescues from up to { $count } sectors away
    }
spill-ability-return-range =
    { $count ->
        [one] Returns dice from { $count } sector away
       *[other] Returns dice from up to { $count } sectors away
    }
spill-ability-dispatch =
    { $count ->
        [one] Once a turn, moves any ship { $count } sector for free
       *[other] Once a turn, moves any ship up to { $count } sectors for free
    }
spill-limit-own-stem = Dice added by extra points still fall.
spill-limit-safe-extras = The bag must still hold a die.
spill-limit-dispatch = It works in any weather.
spill-ship-at = The ship is at { $sector }.
spill-weather-rough-seas = Rough seas: sails half as far
spill-weather-current =
    { $count ->
        [one] Current: a turn begun under it spills { $count } more die
       *[other] Current: a turn begun under it spills { $count } more dice
    }
spill-weather-current-next =
    { $count ->
        [one] Current: { $count } more die in the next spill
       *[other] Current: { $count } more dice in the next spill
    }
spill-weather-current-idle = Current: adds no die to the next spill
spill-weather-fog = Fog: rescues cost { $count } more
spill-weather-squall = Squall: no extra points
spill-weather-fair-wind =
    { $count ->
        [one] Fair wind: { $count } more point
       *[other] Fair wind: { $count } more points
    }
spill-weather-calm = Calm: nothing changes
spill-weather-lasts = Weather stays with a specialist until their next turn has ended.

## Resource cards

spill-cards = Cards
spill-cards-hint = Fill the slots to use one
spill-cards-how = The crew earns a cube for every { $count } dice removed, and for each full set of six species rescued. Once a card’s slots are full, anyone can use it in their turn, for no points.
spill-cube-binds = A card with two powers keeps only the one that gets its first cube.
spill-cubes = Cubes: { $count } of { $total }
spill-ready = Ready
spill-use = Use
spill-use-wasted = It would do nothing now
spill-card-volunteers = Volunteers
spill-card-night-shift = Night Shift
spill-card-sorbent-pads = Sorbent Pads
spill-card-dispersant = Dispersant
spill-card-skimmer = Skimmer
spill-card-rescue-boats = Rescue Boats
spill-card-airlift = Airlift
spill-card-helicopter = Helicopter
spill-card-field-clinic = Field Clinic
spill-card-wildlife-hospital = Wildlife Hospital
spill-card-containment-boom = Containment Boom
spill-card-capping-stack = Capping Stack
spill-card-relief-well = Relief Well
spill-card-pressure-valve = Pressure Valve
spill-card-forecast = Forecast
spill-power-points =
    { $count ->
        [one] { $count } more point this turn
       *[other] { $count } more points this turn
    }
spill-power-travel =
    { $count ->
        [one] Move a ship anywhere
       *[other] Move { $count } ships anywhere
    }
spill-power-return =
    { $count ->
        [one] Return any die
       *[other] Return any { $count } dice
    }
spill-power-remove =
    { $count ->
        [one] Remove any die
       *[other] Remove any { $count } dice
    }
spill-power-rescue =
    { $count ->
        [one] Rescue any animal
       *[other] Rescue any { $count } animals
    }
spill-power-heal =
    { $count ->
        [one] Heal a sick animal
       *[other] Heal { $count } sick animals
    }
spill-power-stem =
    { $count ->
        [one] { $count } die fewer will spill
       *[other] { $count } dice fewer will spill
    }
spill-power-boom =
    { $count ->
        [one] Catch a quadrant’s next die
       *[other] Catch a quadrant’s next { $count } dice
    }
spill-power-rewind =
    { $count ->
        [one] Spill track back { $count } step
       *[other] Spill track back { $count } steps
    }
spill-power-clear = End bad weather, cancel extra dice
spill-power-brief =
    { $kind ->
        [points] +{ $count } points
        [travel] Move { $count }
        [return] Return { $count }
        [remove] Remove { $count }
        [rescue] Rescue { $count }
        [heal] Heal { $count }
        [stem] Spill −{ $count }
        [boom] Catch { $count }
        [rewind] Track −{ $count }
       *[clear] Clear sky
    }
spill-limit-rescue = Anywhere at sea, but not from under a die.
spill-limit-dice = Anywhere at sea, a sector’s outermost die first.
spill-limit-heal = Only from the sick bay. Each counts as an oiled animal rescued.
spill-limit-stem = Over as many turns as that takes. Dice added by extra points still fall.
spill-limit-boom = Caught dice go back in the bag. Overflow from another quadrant gets past.
spill-limit-rewind = The spill-outs stay.
spill-sentence = { $text }.

## Goals

spill-to-win = To win
spill-or-bag = or empty the bag: { $count }
spill-set-needs = Set needs
spill-explain-goals = More about winning
spill-goals-how = You win when a turn ends with all the goals met, or with the bag empty. A full set is one animal of each of the six species. A removed die is gone for good; a returned one goes back into the bag and does not count. An animal is oiled once a die has landed on it: clear the die, then rescue it.
spill-rescued = Rescued
spill-fraction = { $count }/{ $total }
spill-goal-met = Met
spill-goal-removed =
    { $count ->
        [one] Remove { $count } die
       *[other] Remove { $count } dice
    }
spill-goal-sets =
    { $count ->
        [one] Rescue { $count } full set
       *[other] Rescue { $count } full sets
    }
spill-goal-animals =
    { $count ->
        [one] Rescue { $count } animal
       *[other] Rescue { $count } animals
    }
spill-goal-contaminated =
    { $count ->
        [one] Rescue { $count } oiled animal
       *[other] Rescue { $count } oiled animals
    }
spill-goal-one-species = Rescue { $count } of one species
spill-goal-spill-outs-at-most =
    { $count ->
        [one] At most { $count } spill-out
       *[other] At most { $count } spill-outs
    }
spill-win-first-response = First Response
spill-win-nursery-waters = Nursery Waters
spill-win-hold-the-line = Hold the Line
spill-win-clean-sweep = Clean Sweep
spill-win-safe-harbour = Safe Harbour
spill-win-keystone-species = Keystone Species
spill-win-deep-clean = Deep Clean
spill-win-the-ark = The Ark
spill-win-cap-the-well = Cap the Well

## Dangers

spill-danger = Danger
spill-explain-dangers = More about the dangers
spill-dangers-how = The limits count only when a turn ends, so there is always one turn to put things right. Each extra point that you take adds a die to the next spill.
spill-spill-outs = Spill-outs
spill-spill-outs-limit = { $count } now, lose at { $total }
spill-sick-bay = Sick bay
spill-sick-bay-limit = Lose at { $alike } alike or all { $kinds }
spill-sick-alike = { $count }/{ $total } alike
spill-sick-kinds = { $count }/{ $total } species
spill-bed = In the sick bay, { $animal }: { $count }. Joining at the end of this turn: { $soon }.
spill-track = Spill track
spill-next-spill = Next spill
spill-next-dice =
    { $count ->
        [one] { $count } die next turn
       *[other] { $count } dice next turn
    }
spill-in-bag = in bag
spill-in-pool = extra
spill-removed = removed
spill-stemmed = stemmed
spill-legend-spill-out = A spill-out: three dice in one sector. It moves the spill track on, and more oil overflows clockwise.
spill-legend-brim-mark = This sector is one die from a spill-out.
spill-legend-sick-cross = This animal is under a die. It goes to the sick bay when the turn ends, unless the die is cleared.
spill-legend-splash-rays = This die fell in this turn’s spill.

## The board, read aloud

spill-board = The sea round the rig
spill-read-oil =
    { $count ->
        [0] { $sector }: no oil.
        [1] { $sector }: 1 die.
        [2] { $sector }: 2 dice, one from a spill-out.
       *[other] { $sector }: { $count } dice, a spill-out.
    }
spill-read-animal = One { $animal }.
spill-read-trapped = One { $animal } under a die.
spill-read-ship = The { $role }’s ship.

## A turn

spill-setting-up = Setting up
spill-turn = Turn { $turn }
spill-leaking = The rig leaks before { $name }’s turn
spill-cleaning-up = The turn is over
spill-skip = Skip ahead
spill-keep-one = Keep one of these two cards
spill-cube-where = Which card gets the cube?
spill-ask-keep = { $name }, keep which card?
spill-ask-keep-why = It lies face up for the whole crew. The other goes under the deck.
spill-ask-cube = { $name }, place the cube
spill-ask-cube-why = A card can be used once its slots are full.
spill-ask-work =
    { $count ->
        [0] { $name }, no points left
        [one] { $name }, { $count } point left
       *[other] { $name }, { $count } points left
    }
spill-advice = Pick a sector on the ring to sail there.
spill-advice-card = A card is ready. Use it now, or keep it for later.
spill-advice-spent =
    { $count ->
        [0] End the turn, or undo.
       *[other] End the turn, or buy an extra point.
    }
spill-away =
    { $count ->
        [one] { $sector } is { $count } point away.
       *[other] { $sector } is { $count } points away.
    }
spill-sail = Sail
spill-sail-here = Sail here
spill-sail-to = Sail to { $sector }
spill-rescue = Rescue
spill-return = Return
spill-return-gloss = die to bag
spill-remove = Remove
spill-remove-gloss = die for good
spill-stem = Stem leak
spill-dispatch = Dispatch
spill-free = Free
spill-extra = Extra point
spill-extra-price =
    { $count ->
        [0] No added oil
       *[other] +{ $count } oil die
    }
spill-cost =
    { $dice ->
        [0] Points: { $points }.
       *[other] Points: { $points }. Dice added to the next spill: { $dice }.
    }
spill-refused =
    { $reason ->
        [short-of-points] Too costly
        [out-of-reach] Out of reach
        [already-there] Already there
        [no-oil] No oil
        [no-animal] No animal
        [under-oil] Under a die
        [squall] Squall
        [no-extra-left] None left
        [bag-empty] Bag is empty
        [ability-used] Once a turn
       *[other] Not now
    }
spill-end-turn = End turn
spill-end-anyway = End turn anyway
spill-play-on = Keep playing
spill-ask-end = End the turn?
spill-ask-lose = End the turn and lose?
spill-unspent =
    { $count ->
        [one] { $count } point is unspent, and will be lost.
       *[other] { $count } points are unspent, and will be lost.
    }
spill-verdict-goals = All the goals are met. End the turn to win!
spill-verdict-bag = The bag is empty. End the turn to win!
spill-verdict-spill-outs = Too many spill-outs! Ending the turn now loses.
spill-verdict-sick-bay = Too many sick animals! Ending the turn now loses.

## A card's targets

spill-ask-use = Use { $card }?
spill-ask-return = Return which die? ({ $count } left)
spill-ask-remove = Remove which die? ({ $count } left)
spill-ask-rescue = Rescue which animal? ({ $count } left)
spill-ask-heal = Heal which animal? ({ $count } left)
spill-ask-travel = Move which ship? ({ $count } left)
spill-ask-boom = Lay the boom in which quadrant?
spill-ask-dispatch = Dispatch which ship?
spill-ask-steer = Where does { $name } go?
spill-pick-sector = Pick a lit sector.
spill-pick-animal = { $sector } has two animals. Pick one with its button.
spill-done = Stop here
spill-done-price = The rest of the card is lost

## The log

spill-log-turn = Turn { $turn }: { $name }
spill-log-win-card = The win card is { $card }.
spill-log-kept = { $name } keeps { $card }.
spill-log-spill =
    { $count ->
        [0] No dice spill.
        [one] { $count } die spills.
       *[other] { $count } dice spill.
    }
spill-log-oil = Oil lands in { $sector }.
spill-log-overflow = { $sent } is full: oil overflows into { $sector }.
spill-log-caught = The boom catches a die bound for { $sector }.
spill-log-oiled = The { spill-species } is oiled.
spill-log-sick = The { spill-species } goes to the sick bay.
spill-log-spill-out = { $sector } spills out. That makes { $count }.
spill-log-cleared = The spill-out in { $sector } is cleared.
spill-log-sailed = { $name } sails to { $sector }.
spill-log-sent = { $name } sends { $other } to { $sector }.
spill-log-returned = { $name } returns a die from { $sector } to the bag.
spill-log-removed = { $name } removes a die from { $sector }.
spill-log-rescued = { $name } rescues the { spill-animal } in { $sector }.
spill-log-healed = { $name } heals the { spill-species }.
spill-log-extra =
    { $count ->
        [0] { $name } takes an extra point, at no risk.
       *[other] { $name } takes an extra point: one more die will spill.
    }
spill-log-stemmed =
    { $count ->
        [one] { $name } stems the leak by { $count } die.
       *[other] { $name } stems the leak by { $count } dice.
    }
spill-log-cube-dice = { $count } dice removed earn a cube.
spill-log-cube-set = A full set earns a cube.
spill-log-cube-lost = No card has room for the cube.
spill-log-cube = { $name } puts a cube on { $card }: { $power }.
spill-log-card-ready = { $name } puts the last cube on { $card }: { $power }.
spill-log-used = { $name } uses { $card }: { $power }.
spill-log-boom = { $name } lays a boom in the { $quadrant }.
spill-log-new-card = { $card } is turned up.

## The result

spill-won = The sea is saved
spill-lost = The oil wins
spill-end-goals = The crew met all the goals.
spill-end-bag = The crew held out until the well ran dry.
spill-end-spill-outs = Too many sectors spilled out.
spill-end-sick-bay = The sick bay was overrun.
spill-cause-bag = Dice left in the bag: { $count }.
spill-cause-spill-outs = There were { $count } spill-outs: { $sectors }.
spill-cause-alike = It held { $count } of one species: { $animal }.
spill-cause-kinds = It held all { $count } species.
spill-saved = Animals rescued: { $animals }. Dice removed: { $dice }. Turns: { $turns }.
