## Your record

stats = Your record
stats-explained = From the finished games on this device that you played from the start.
stats-total =
    { $played ->
        [0] No finished games yet.
        [one] { $played } game played, { $won } won.
       *[other] { $played } games played, { $won } won.
    }
stats-opponents = Opponents
stats-played = Played
stats-won = Won
stats-win-rate = Win rate
stats-custom = Custom
# $count is the number of opponents, and $strength that of the strongest.
stats-bots =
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
stats-people =
    { $count ->
        [one] One other person
       *[other] { $count } rivals, people among them
    }
stats-best-deep-sea = Best scores
stats-best-spill = Quickest wins
stats-turns =
    { $count ->
        [one] { $count } turn
       *[other] { $count } turns
    }
stats-with-hints = With help
stats-cards = Win cards: { $count } of { $total }
stats-card-won = Level { $level } · won
stats-card-open = Level { $level } · to win
stats-head-to-head = Head to head
stats-friend = Friend
stats-ahead = You ahead
stats-behind = You behind
stats-level = Level
stats-skill = Skill over time
stats-lesson = Work on this: { $lesson }
stats-lesson-seen = Recent games with this mistake: { $seen } of { $count }. Points of win chance lost: { $cost }.
stats-lesson-worst = See where it cost most
stats-skill-key = Accuracy is how much of the win chance at stake your choices kept, whatever the dice did. Each dot is a game, hollow if you had help. The line is the average of { $count } games.
stats-working = Rating your games…
stats-accuracy =
    { $count ->
        [one] Your accuracy was { $percent }% in your last game.
       *[other] Your accuracy was { $percent }% over your last { $count } games.
    }
stats-accuracy-trend = Your accuracy was { $percent }% over your last { $count } games, and { $before }% over the { $count } before.
