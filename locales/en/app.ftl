## Everywhere

app-name = Tidetable
percent = { $percent }%
credits = Deep Sea Adventure was designed by Jun Sasaki and Goro Sasaki, and is published by Oink Games. The Spill was designed by Andy Kim, and is published by Smirk & Dagger Games. Tidetable is unofficial, and its art and words are its own.
close = Close
cancel = Cancel
menu = Menu
more = More
go-home = Home

## Home

continue = Continue
new-game = New game
home-line = Two dice games from the sea, with bots to play and a coach to learn from.
home-chosen = Chosen
home-embed = Embed { $game }
default-name =
    { $seat ->
        [1] Ana
        [2] Bo
        [3] Cy
        [4] Dee
        [5] Eli
       *[other] Fay
    }
your-name = Your name
name-done = Done
name-of-seat = Name of player { $seat }
colour-of = Colour of { $name }
who-plays = Who plays { $name }
strength-of = Strength of { $name }
remove-seat = Remove { $name }
controller-human = Person
controller-bot = Bot
strength-easy = Easy
strength-medium = Medium
strength-hard = Hard
colour-coral = Coral
colour-violet = Violet
colour-mint = Mint
colour-rose = Rose
colour-azure = Azure
colour-charcoal = Charcoal

## Settings

setting-language = Language
language-failed = { $language } could not be loaded, so this is still in English. Check your connection and choose it again.
# Each language is named in itself, so these are the same in every file.
language-en = English
language-tr = Türkçe
language-zh-Hant = 繁體中文
language-ja = 日本語
language-fr = Français
language-es = Español
setting-pace = Pace
setting-pace-slow = Slow
setting-pace-normal = Normal
setting-pace-fast = Fast
setting-pace-instant = Instant
setting-theme = Theme
setting-theme-system = Automatic
setting-theme-light = Light
setting-theme-dark = Dark

## The table

undo = Undo
takebacks =
    { $count ->
        [one] One choice was taken back after the dice had fallen, so this game counts as played with help.
       *[other] { $count } choices were taken back after the dice had fallen, so this game counts as played with help.
    }
log = Log
log-game-over = Game over
rematch = Rematch
series = Wins in { $games } games: { $score }
series-team = { $won } of { $games } games won in this series
series-wins = { $name } { $wins }
harder = Go harder
harder-bots =
    { $strength ->
        [medium] Medium bots
       *[hard] Hard bots
    }
see-result = See the result
to-play = To play
next-to-play = { $name } to play
your-turn = Your turn
name-you = { $name } (you)
turn-of = { $name }’s turn
menu-players = Players
reseated = A seat changed hands during this game, so it does not count in your record.
step-limit = This game can go no further
step-limit-explained = It has reached the limit of { $most } steps.
seeded = This game is seeded: its dice are the same every time it is started from its address.

## Addresses

address-problem = This address has a mistake
address-no-page = There is no page at this address.
address-no-game = There is no game called “{ $given }”. The games are: { $allowed }.
address-no-parameter = “{ $given }” is not a parameter here. The parameters are: { $allowed }.
address-value = “{ $parameter }” cannot be “{ $given }”. It can be: { $allowed }.
address-count = “{ $parameter }” needs { $least } to { $most } values with commas between them, and has { $given }.
address-twice = “{ $parameter }” has “{ $given }” twice. Each can be there only once.
address-number = “{ $parameter }” must be a whole number, 0 or more, and is “{ $given }”.

## Saved games

save-problem = This game cannot be opened
save-missing = It is not saved in this browser. Games stay on the device where they were played.
unreadable-cut-short = It is cut short: the end is missing.
unreadable-garbled = It is garbled: some of it has been changed.
unreadable-newer = It comes from a newer version of Tidetable. Reload the page to update.
unreadable-too-long = It has more steps, or a longer name, than any game can have.
unreadable-step = Step { $step } is against the rules.
