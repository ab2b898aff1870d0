## The review

review = Review
review-back = Back to the game
review-problem = There is no review yet
review-unfinished = A game can be reviewed once it is over.
review-working = Weighing every roll and choice…
review-board = The board at the chosen point
review-graph = Chance to win, turn by turn
review-team = Crew
review-score = { $name } { $points }
review-chapter-deep-sea = Dive { $number }
review-chapter-spill = Turn { $number }
review-turns = Turns { $first }–{ $last }
review-verdict =
    { $verdict ->
        [won-by-play] { $name } won more by better choices than by luck.
        [won-by-luck] { $name } played soundly, and luck did the rest.
        [won-despite-play] Luck made up for { $name }’s costly choices.
        [lost-by-luck] Bad luck cost { $name } more than their choices did.
        [lost-by-both] Bad luck and their own choices cost { $name } about the same.
        [unclear] The estimate was too far off in this game to say whether luck or choices decided it for { $name }.
       *[lost-by-play] { $name } lost more to their own choices than to luck.
    }
review-verdict-team =
    { $verdict ->
        [won-by-play] The crew won with little help from the dice.
        [won-by-luck] The crew played soundly, and luck did the rest.
        [won-despite-play] Luck made up for the crew’s costly choices.
        [lost-by-luck] Bad luck cost the crew more than its choices did.
        [lost-by-both] Bad luck and its own choices cost the crew about the same.
        [unclear] The estimate was too far off in this game to say whether luck or choices decided it.
       *[lost-by-play] The crew lost more to its own choices than to luck.
    }

## Luck and skill. $luck, $own, $others and $remainder come with their signs: +12, −3 or 0.

review-ledger = Luck or skill?
review-ledger-unit = Points of win chance gained or lost
review-luck = Luck
review-choices = Choices
review-accuracy = Accuracy
review-sums = How it adds up
review-sum = { $name } went from { $start }% to { $result }%: { $luck } from luck, { $own } from their own choices, { $others } from the others’ choices, and { $remainder } that the estimate cannot explain.
review-sum-team = The crew went from { $start }% to { $result }%: { $luck } from luck, { $own } from its choices, and { $remainder } that the estimate cannot explain.
review-explained = Luck is what the dice and draws brought, against their average. A choice costs what it gave up against the best one, so 0 is perfect play. Accuracy is how much of the win chance at stake the choices kept. All chances are the strongest bot’s estimates.

## Key moments

review-moments = The moments that mattered most
review-no-moments = No single roll or choice made a clear difference in this game.
review-mistake = Mistake
review-good-luck = Good luck
review-bad-luck = Bad luck
review-swing = { $name }’s chance: { $expected }% to { $actual }%
review-swing-team = The crew’s chance: { $expected }% to { $actual }%
# The coach's words follow.
review-advice = The coach would have told { $name }:
review-show = Show it
review-retry = Try it again

## Key moments in Deep Sea Adventure

review-chose =
    { $deed ->
        [dived] { $name } dived on from depth { $depth }, with { $air } air left
        [turned] { $name } turned back at depth { $depth }, with { $air } air left
        [boosted-down] { $name } boosted on the way down, with { $air } air left
        [boosted-up] { $name } boosted for home, with { $air } air left
        [no-boost] { $name } rolled without a boost, with { $air } air left
        [took] { $name } took a { treasure-name } at depth { $depth }, with { $air } air left
        [left] { $name } passed up a { treasure-name } at depth { $depth }, with { $air } air left
        [dropped] { $name } dropped a { treasure-name } at depth { $depth }, with { $air } air left
       *[held-on] { $name } dropped nothing at depth { $depth }, with { $air } air left
    }
review-kept =
    { $depth ->
        [0] { $name } kept { $sum } and got home
       *[other] { $name } kept { $sum }, to end at depth { $depth }
    }
review-sank =
    { $level ->
        [1] { $name } sank a triangle next
        [2] { $name } sank a square next
        [3] { $name } sank a pentagon next
       *[4] { $name } sank a hexagon next
    }
review-rolled =
    { $end ->
        [home] { $name } rolled { $sum } and got home
        [short] { $name } rolled { $sum } on the last breath, and fell short
        [stayed] { $name } rolled { $sum } and was stuck at depth { $depth }
        [rose] { $name } rolled { $sum } and rose to depth { $depth }
       *[sank] { $name } rolled { $sum } and dived to depth { $depth }
    }
review-rolled-three = { $name } rolled { $first }, { $second } and { $third }
review-roll-odds =
    { $way ->
        [good] A roll this good for { $name } comes { $odds }% of the time.
        [bad] A roll this bad for { $name } comes { $odds }% of the time.
        [spared] { $odds }% of rolls would have been worse for { $name }.
       *[denied] { $odds }% of rolls would have been better for { $name }.
    }
review-best-roll =
    { $depth ->
        [0] The best was a { $sum }, to get home.
       *[other] The best was a { $sum }, to end at depth { $depth }.
    }
review-worst-roll =
    { $depth ->
        [0] The worst was a { $sum }, to get home at once.
       *[other] The worst was a { $sum }, to end at depth { $depth }.
    }
review-revealed =
    { $count ->
        [one] { $name }’s chip was worth { $points }
       *[other] { $name }’s { $count } chips were worth { $points }
    }
review-revealed-mean =
    { $count ->
        [one] On average it would have been worth { $mean }. It took the score to { $total }.
       *[other] On average they would have been worth { $mean }. They took the score to { $total }.
    }

## Key moments in The Spill

review-turn =
    { $work ->
        [sailing] { $name } spent the turn mostly on sailing
        [returning] { $name } spent the turn mostly on returning oil
        [removing] { $name } spent the turn mostly on removing oil
        [rescuing] { $name } spent the turn mostly on rescues
       *[unspent]
            { $count ->
                [one] { $name } left a point unspent
               *[other] { $name } left { $count } points unspent
            }
    }
review-turn-lost = { $name }’s turn lost a game that could have gone on
review-card = The deck turned up { $card }
review-card-odds =
    { $way ->
        [good] A card this good comes { $odds }% of the time.
        [bad] A card this poor comes { $odds }% of the time.
        [spared] { $odds }% of the cards would have been worse.
       *[denied] { $odds }% of the cards would have been better.
    }
# The subject of the titles below.
review-spill =
    { $dice ->
        [one] A spill of one die
       *[other] A spill of { $dice } dice
    }
review-spill-outs =
    { $count ->
        [one] { review-spill } caused a spill-out
       *[other] { review-spill } caused { $count } spill-outs
    }
review-spill-animals =
    { $count ->
        [one] { review-spill } hit an animal
       *[other] { review-spill } hit { $count } animals
    }
review-spill-weather = { review-spill } included a weather die
review-spill-harmless = { review-spill } hit no animal and caused no spill-out
review-spill-held = { review-spill } caused no spill-out
review-spill-missed = { review-spill } hit no animal
review-spill-placed =
    { $way ->
        [good] { review-spill } fell where the crew could cope
       *[bad] { review-spill } fell in awkward places
    }
review-spill-odds =
    { $way ->
        [good] About { $odds }% of the spills from that position go this well.
        [bad] About { $odds }% of the spills from that position go this badly.
        [spared] About { $odds }% of the spills from that position would have gone worse.
       *[denied] About { $odds }% of the spills from that position would have gone better.
    }

## The dice

review-dice = Were the dice fair?
review-dice-key = A bar is how often each result came. Its line is what fair dice would give.
review-dice-quadrants = Where the oil fell
review-dice-faces = What the dice showed
review-dice-bar = { $face }: { $count }, against { $fair } from fair dice
review-dice-mean =
    { $count ->
        [one] One roll of { $mean }, where fair dice average { $fair }.
       *[other] { $count } rolls averaged { $mean }, where fair dice average { $fair }.
    }
review-dice-oil =
    { $count ->
        [one] One oil die fell.
       *[other] { $count } oil dice fell.
    }
review-dice-usual = Nothing unusual: fair dice stray at least this far in most games.
review-dice-odds = Fair dice stray this far in { $odds }% of games.
review-dice-rare = Fair dice stray this far in under 1% of games.
