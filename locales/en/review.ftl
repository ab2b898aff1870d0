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
review-verdict-you =
    { $verdict ->
        [won-by-play] You won more by better choices than by luck.
        [won-by-luck] You played soundly, and luck did the rest.
        [won-despite-play] Luck made up for your costly choices.
        [lost-by-luck] Bad luck cost you more than your choices did.
        [lost-by-both] Bad luck and your choices cost you about the same.
        [unclear] It is unclear whether luck or choices decided this game.
       *[lost-by-play] You lost more to your choices than to luck.
    }
review-verdict-shared = Nobody won outright.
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
review-explained = Luck is what the dice and draws brought, against their average. A choice costs what it gave up against the best one, so 0 is perfect play. Accuracy is how much of the win chance at stake the choices kept. These figures assume best play from everyone. The graph allows for who was playing: each bot’s level, and each person’s accuracy so far.

## Mistakes and strokes of luck

review-your-game = Your game
review-game-of = { $name }’s game
review-crews-game = The crew’s game
review-whose = Whose game to look at
review-lesson = The lesson: { $lesson }
review-lesson-share = This cost { $cost } of the { $total }.
review-flawless = No mistakes
review-flawless-line = The coach found no choice that was clearly better.
review-no-lesson = No habit to mend
review-no-lesson-line = No one kind of mistake stands out in this game.
review-mistake-of = Mistake { $place } of { $count }
review-previous = Previous mistake
review-next = Next mistake
review-played = Played
review-better = Better
review-chance = With best play: { $expected }% → { $actual }%
review-mistakes = Every mistake
review-mistakes-unit = Points of win chance lost, the costliest first
review-slight = Choices too close to call
review-strokes = Where luck struck
review-cost =
    { $count ->
        [one] Choices cost 1 point of win chance.
       *[other] Choices cost { $count } points of win chance.
    }
review-good-luck = Good luck
review-bad-luck = Bad luck
review-swing = { $name }’s chance with best play: { $expected }% to { $actual }%
review-swing-team = The crew’s chance with best play: { $expected }% to { $actual }%
review-show = Show it
review-retry = Try it again

## Deep Sea Adventure

review-situation = Depth { $depth } · { $air } air · carrying { $load }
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

## The Spill

review-crew = Who did what
review-removed = Dice removed
review-returned = Dice returned
review-rescued = Animals saved
review-cards = Cards used
review-close-call = The closest call
review-close-chance = { $name } began that turn with the crew’s chance at { $chance }%, given best play.
review-threat =
    { $way ->
        [alike] Sick of one kind ({ $animal }): { $count }. The game is lost at { $limit }.
        [kinds] Sick species: { $count }. The game is lost at { $limit }.
       *[spill-outs] Spill-outs: { $count }. The game is lost at { $limit }.
    }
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
