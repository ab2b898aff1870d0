## Ways of setting things side by side

coach-sentences = { $first } { $next }
coach-then = { $first } → { $next }
coach-list = { $first }, { $next }
coach-beside = { $first } · { $next }
coach-decimal =
    { $tenth ->
        [0] { $whole }
       *[other] { $whole }.{ $tenth }
    }

## What a diver can do

do-with-chip = { $choice } ({ treasure-name })

## Why. $worth is in points; $home and $otherwise are chances of getting home.

why-haul = You would carry about { worth-points }, and get home { $home }% of the time.
worth-points =
    { $worth ->
        [one] { $worth } point
       *[other] { $worth } points
    }
why-empty-handed = You stay empty-handed, so you use no air and have nothing to lose yet.
why-no-way-home =
    { $tiles ->
        [one] As things stand, the air is too short to get you home.
       *[other] As things stand, the air is too short for the { $tiles } tiles home.
    }
why-air-is-short =
    { $others ->
        [0] Your own load drains the tank, so you have about { rolls-left } left and need about { $needed }.
       *[other] The others use { $others } air a round, so you have about { rolls-left } left and need about { $needed }.
    }
rolls-left =
    { $left ->
        [one] { $left } roll
       *[other] { $left } rolls
    }
why-more-on-the-way = You need not go deeper for more: the way home passes treasure worth up to about { $worth }.
why-behind = As things stand, you would finish about { points } behind { $name }.
why-hinders = This cuts { $name }’s chance of getting home from { $otherwise }% to { $home }%.
why-pays = On average you bring home { worth-points }, against { $otherwise } with “{ $other }”.
why-may-turn-back = With a treasure you may turn back; without one you must swim on down.
why-yet-to-load =
    { $divers ->
        [one] Another diver is still going down, and will use more air once loaded.
       *[other] { $divers } others are still going down, and will use more air once loaded.
    }
why-unclear = No one fact decides this, so the coach goes by the chance of winning.
why-at-a-cost = That is worth the fall in your own, from { $otherwise }% to { $home }%.
why-affordable = It adds about { worth-points }, and you still get home { $home }% of the time.
why-gamble = Adding about { worth-points } is worth the risk, though your chance of getting home falls from { $otherwise }% to { $home }%.
why-richer =
    { $tiles ->
        [one] This is worth about { $worth }, and the next tile about { $richer }.
       *[other] This is worth about { $worth }, and the treasure { $tiles } tiles down about { $richer }.
    }
why-too-heavy = Taking it adds about { worth-points }, but cuts your chance of getting home from { $home }% to { $otherwise }%.
why-keeps-pace =
    { $pace ->
        [one] One more treasure costs air every turn, and slows you from { $pace } tile a roll to { $slowed }.
       *[other] One more treasure costs air every turn, and slows you from { $pace } tiles a roll to { $slowed }.
    }
why-lighter = Giving up about { worth-points } lifts your chance of getting home from { $otherwise }% to { $home }%.
why-no-need-to-drop = You get home { $home }% of the time as you are, and giving up about { worth-points } would hardly add to that.
why-drop-gains-little = A drop would lift your chance of getting home from { $home }% to { $otherwise }%, but that is not worth about { worth-points }.
why-surer = You get home { $home }% of the time, against { $otherwise }% with “{ $other }”.
why-faster =
    { $pace ->
        [one] A boost moves you { $pace } tile on average in place of { $otherwise }, for just 1 air.
       *[other] A boost moves you { $pace } tiles on average in place of { $otherwise }, for just 1 air.
    }
why-saves-air = A boost would spend 1 of the { $air } air left, and cost you the choice of dice.
why-aboard = That gets you home, with about { worth-points }.
why-lands-on-treasure = You land at depth { $depth }, on a treasure worth about { $worth }.
why-lands-on-blank = You end up on the blank at depth { $depth }.
why-nearer =
    { $tiles ->
        [one] It leaves you a tile nearer to home.
       *[other] It leaves you { $tiles } tiles nearer to home.
    }
why-sinks-nearer = That puts about { worth-points } in the nearer stack, which divers reach first.

## What a specialist can do. $what is an animal, a card, a role or a quadrant.

do-keep = Keep { $what }
do-extra =
    { $count ->
        [one] Take an extra point
       *[other] Take { $count } extra points
    }
do-send = Send the { $what } to { $sector }
do-return = Return a die from { $sector }
do-remove = Remove a die from { $sector }
do-rescue = Rescue the { spill-animal } in { $sector }
do-stem = Stem the leak
do-see-card = See which card comes next
do-cube =
    { $lines ->
        [one] Put the cube on { $card }
       *[other] Put the cube on { $card } ({ $power })
    }
do-use = Use { $what }
do-heal = Heal the { spill-species }
do-boom = Lay the boom in the { $what }

## Why

why-ends =
    { $ending ->
        [goals] This meets all the goals and wins the game.
        [bag] This leaves the bag empty and wins the game.
        [spill-outs] This leaves too many spill-outs, and the game is lost.
       *[sick-bay] This leaves the sick bay overrun, and the game is lost.
    }
why-no-escape = The coach finds no way out.
why-averts =
    { $ending ->
        [spill-outs] Without this, there are too many spill-outs and the game is lost.
       *[sick-bay] Without this, the sick bay is overrun and the game is lost.
    }
why-cuts-risk = The risk that the next spill leaves a losing board falls from { $otherwise }% to { $risk }%.
why-runs-risk = The risk that the next spill leaves a losing board is then { $risk }%.
why-saves =
    { $count ->
        [one] It saves the { spill-species } from the sick bay.
       *[other] It saves { $count } animals from the sick bay, the { spill-species } among them.
    }
why-clears =
    { $count ->
        [0] It clears the spill-out in { $what }, and leaves none.
       *[other] It clears the spill-out in { $what }, and leaves { $count }.
    }
why-defuses =
    { $count ->
        [one] { $what } is no longer one die from a spill-out.
       *[other] { $count } sectors are no longer one die from a spill-out.
    }
why-earns-cube =
    { $count ->
        [0] It puts a cube towards { $what }.
       *[other] Its cube makes { $what } ready to use.
    }
why-advances = It brings “{ $goal }” to { $count } of { $total }.
why-meets-goal = It meets the goal “{ $goal }”.
why-nears-set =
    { $count ->
        [one] It brings you within one species of a full set of animals.
       *[other] It brings you within { $count } species of a full set of animals.
    }
why-drains-bag = The bag is down to { $count }, and an empty bag wins.
why-stems =
    { $count ->
        [one] One die fewer will spill.
       *[other] { $count } dice fewer will spill.
    }
why-thins-oil =
    { $count ->
        [one] It takes a die off the sea, and leaves { $left }.
       *[other] It takes { $count } dice off the sea, and leaves { $left }.
    }
why-rescues =
    { $count ->
        [one] It gets an animal out of the oil’s way.
       *[other] It gets { $count } animals out of the oil’s way.
    }
why-repositions = The ship starts its next turn from { $what }.
why-offers =
    { $count ->
        [one] For { $count } cube, it offers “{ $what }”.
       *[other] For { $count } cubes, it offers “{ $what }”.
    }
why-plays = { $card } gives you “{ $power }”.
why-rests =
    { $points ->
        [0] The points are spent, and stopping now risks no more oil. Dice in the next spill: { $dice }.
        [one] It leaves { $points } point unspent. Dice in the next spill: { $dice }.
       *[other] It leaves { $points } points unspent. Dice in the next spill: { $dice }.
    }
