## Your box

packs = Your box
packs-explained = A pack holds The Spill’s cards, specialists, spill tracks and board. Start from ours, and change it to match the box on your shelf, or an idea of your own. Packs are kept in this browser only.
pack = Pack
pack-built-in = Tidetable’s own
pack-unnamed = Unnamed pack
pack-in-force = This game is played with the pack “{ $name }”.
pack-see = See the whole pack
pack-new = New pack
pack-new-name = My pack { $number }
pack-summary = Cards: { $cards } · Win cards: { $wins } · Specialists: { $crew }
pack-unfinished = Not playable yet
pack-problem = This pack cannot be opened
pack-missing = This browser has no such pack. To pass a pack on, use its Share button.
pack-linked = A pack for The Spill
pack-keep = Keep and edit a copy
pack-play = Play
pack-share-explained = The link holds the whole pack as it is now. Later changes need a new link.
pack-share-unfinished = A pack has a link once it can be played. Its file keeps your work, but must be put right before it can be imported.

## The editor

pack-editing = Edit a pack
pack-kept = Saved, and ready to play.
pack-not-kept = This pack is not being saved. Use Share to keep it as a link or a file.
pack-about = Name and note
pack-contents = Contents
pack-board = Board and dice
pack-count = Now { $count }. A pack has { $least } to { $most }.
pack-add = Add
pack-remove = Remove
pack-remove-line = Remove: { $what }
pack-numbered = { $what } { $number }
pack-within = { $first } › { $next }
pack-win-level = Win cards of level { $level }
pack-steps = Steps of the spill track
pack-step = Step { $step }
pack-track-dice = Dice a turn, at each step
pack-weather-dice = Weather dice
pack-face = Face { $number }
pack-animals-how = Pick a species, then tap where it starts. A second tap takes it off. In each quadrant, the upper row is nearer the rig.
pack-add-line =
    { $kind ->
        [goal] Add a goal
       *[power] Add a second power
    }
pack-power =
    { $kind ->
        [points] More points
        [travel] Move ships
        [return] Return dice
        [remove] Remove dice
        [rescue] Rescue animals
        [heal] Heal animals
        [stem] Stem the leak
        [boom] Lay a boom
        [rewind] Turn the track back
       *[clear] End bad weather
    }
pack-goal =
    { $kind ->
        [removed] Dice removed
        [sets] Full sets
        [animals] Animals rescued
        [contaminated] Oiled animals
        [one-species] Of one species
       *[spill-outs-at-most] Spill-outs at most
    }
pack-field =
    { $field ->
        [name] Name
        [note] Note
        [animals] Animals
        [bag] Bag
        [oil] Oil dice
        [weather] Weather
        [firstOil] Dice dropped in the set-up
        [firstOilPerSector] Most of those in one sector
        [current] More dice in a current
        [fog] Added cost of a rescue in fog
        [fairWind] More points in a fair wind
        [difficulties] Difficulties
        [winLevel] Level of its win cards
        [track] Spill track
        [start] Start
        [specialists] Specialists
        [reach] Sectors sailed for a point
        [removeCost] Points to remove a die
        [contaminatedCost] Points for an oiled rescue
        [rescueRange] Rescues from sectors away
        [returnRange] Returns dice from sectors away
        [stem] Dice stemmed for a point
        [riskyExtras] Extra points that add a die
        [dispatch] Sectors any ship is moved for free
        [resourceCards] Cards
        [lines] Power
        [cubes] Cubes
        [power] Power
        [amount] How many
        [winCards] Win cards
        [level] Level
        [goals] Goal
        [goal] Goal
       *[other] { $field }
    }

## Why a pack is refused

flaw-at = { $place }: { $reason }
flaw-range = It must be from { $least } to { $most }.
flaw-count = There must be { $least } to { $most } of them.
flaw-species = Each species needs { $least } to { $most } animals. On the board ({ $animal }): { $count }.
flaw-too-long = It has more than { $most } characters.
flaw-control = It must be one line of plain text.
flaw-too-much-text = The names and notes come to more than { $most } bytes. Shorten some notes.
flaw-repeated = It is there twice, and can be there only once.
flaw-no-win-card = No win card has level { $level }.
flaw-too-large = The file is larger than { $most } KB, which no pack is.
flaw-not-a-pack = This is not the file of a pack. Games are imported in Saved games.
flaw-missing = It is missing.
flaw-unknown = There is no field called “{ $name }”. Check its spelling.
flaw-not-one-of = It must be one of: { $allowed }.
flaw-expected =
    { $shape ->
        [number] It must be a whole number.
        [text] It must be text in quotation marks.
        [truth] It must be true or false.
        [list] It must be a list in square brackets.
       *[object] It must be fields in curly brackets.
    }

## How hard is it?

trial = How hard is it?
trial-crew = Who plays
trial-played = Games played: { $done } of { $most }
trial-stop = Stop
trial-rate = The bots win { $percent }%
trial-interval = Likely between { $least }% and { $most }% (a 95% interval)
trial-endings = How the games ended
trial-turns = Turns in a game, on average: { $turns }
trial-unused = Cards never used
trial-all-used = None: every card was used.
trial-rare = Cards used least
trial-rare-how = Games in which it was used, out of those in which it lay face up.
trial-method = Four bots play each game, with specialists drawn at random. People may do better or worse.

## Things that a pack has not named

spill-card-numbered = Card { $number }
spill-win-numbered = Win card { $number }
spill-specialist-numbered = Specialist { $number }
spill-difficulty-numbered = Difficulty { $number }
spill-expert = Expert
spill-disaster = Disaster
spill-ability-none = No special ability
spill-ability-weatherproof = No bad weather
spill-limit-weatherproof = Fair wind still helps.
