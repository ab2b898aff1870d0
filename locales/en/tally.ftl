## Your record

tally = Your record
tally-explained = From the finished games on this device that you played from the start.
tally-total =
    { $played ->
        [0] No finished games yet.
        [one] { $played } game played, { $won } won.
       *[other] { $played } games played, { $won } won.
    }
tally-opponents = Opponents
tally-played = Played
tally-won = Won
tally-win-rate = Win rate
tally-custom = Custom
# $count is the number of opponents, and $strength that of the strongest.
tally-bots =
    { $count ->
        [one]
            { $strength ->
                [easy] One easy bot
                [medium] One medium bot
               *[hard] One hard bot
            }
       *[other]
            { $strength ->
                [easy] { $count } easy bots
                [medium] { $count } bots, up to medium
               *[hard] { $count } bots, up to hard
            }
    }
tally-people =
    { $count ->
        [one] One other person
       *[other] { $count } rivals, people among them
    }
tally-best-deep-sea = Best scores
tally-best-spill = Quickest wins
tally-turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
tally-with-hints = With hints
tally-cards = Win cards: { $count } of { $total }
tally-card-won = Level { $level } · won
tally-card-open = Level { $level } · to win
tally-skill = Skill over time
tally-skill-key = Accuracy is how much of the win chance at stake your choices kept, whatever the dice did. Each dot is a game, hollow if you used hints. The line is the average of { $count } games.
tally-working = Rating your games…
tally-accuracy =
    { $count ->
        [one] Your accuracy was { $percent }% in your last game.
       *[other] Your accuracy was { $percent }% over your last { $count } games.
    }
tally-accuracy-trend = Your accuracy was { $percent }% over your last { $count } games, and { $before }% over the { $count } before.
