## The daily game and challenges

today = Today
daily = Daily game
daily-calendar = Calendar
daily-title = Daily · { $day }
daily-explained = The same table and the same luck for everyone. A new one each day at { $time }, your time.
daily-play = Play today’s game
daily-today-result = Today: { $result }
daily-streak =
    { $days ->
        [one] { $days } day in a row
       *[other] { $days } days in a row
    }
daily-streak-done = Played · { daily-streak }
daily-streaks = Streak: { $days } · Best: { $best }
daily-mend = Any past day can still be played, and mends your streak.
daily-earlier = Earlier month
daily-later = Later month
daily-begun = Unfinished
daily-embed = Embed it in a blog
daily-terms = Everyone gets the same luck.
daily-terms-friend = { $name } had the same luck. Finish to compare.
daily-terms-attempt = One attempt, with no hints or takebacks.
daily-twists = Played with: { $twists }.
par = Par
par-explained = Par is what the strongest bot did in your seat, with the same luck.
par-waiting = Working out par…
par-beaten = Better than par
par-level = Level with par
par-missed = Short of par
daily-you = You
daily-friend = Your friend
daily-scored = { $name }: { $score }
daily-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
daily-won-in = Won on turn { $turns }
daily-lost-in = Lost on turn { $turns }
daily-place = Place
daily-place-of = { $place } of { $count }
daily-result = Result
daily-compare = Compare
daily-compare-with = Beside your game
daily-watch = Replay the other game
daily-other-bots = { $name } played against another version of the bots, so the two results may not be comparable. Par there: { $score }.
parting = Where your ways parted
parting-never = They never did: the two games went the same way.
parting-others = Another seat played differently first. This is the first position that differs.
parting-choice = { $round }. You chose “{ $own }”, and { $name } chose “{ $other }”.
daily-share-explained = This gives away none of the luck. Whoever opens the link plays first, and then sees both games side by side.
daily-invite-explained = This link lets a friend play the same table, with the same luck. Once you have finished, it holds your result too.
daily-copy = Copy result
embed-daily-explained = Each day, every reader gets that day’s game, with par to beat.
embed-daily-title = { $game }: the daily game
challenge = Challenge
challenges = Challenges
challenge-explained = Same dice, your choices: a friend plays this game’s table with the same luck, and then sees both games side by side.
challenge-seat = The seat to take
challenge-unfinished = The game in this link is not finished, so there is no result to play against.
daily-other-luck = The game in this link was played at another table, or with other luck, than the link names. Ask for the link again.
daily-no-date = “date” cannot be “{ $given }”. It is a day written as year-month-day, from { $first } to { $last }.
daily-early = That day has not come yet
daily-early-explained = This game is for { $day }. By this device’s clock, today’s is that of { $today }.
daily-early-play = My clock is wrong: play it
