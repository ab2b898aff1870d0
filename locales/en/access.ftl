## Sound

sound = Sound
sound-line = Quiet sounds for dice, air, treasure and oil.

## Keys

keys = Keyboard shortcuts
keys-name-space = Enter, Space
keys-name-tab = Tab
keys-name-escape = Esc
keys-choose = Pick a choice, counting from the first
keys-press = Press the button in focus
keys-move = Go to the next button
keys-sector = Pick the next sector
keys-quadrant = Jump a quarter of the way round
keys-escape = Close, or cancel
keys-skip = Any other key skips an animation.
keys-single = Single-key shortcuts
keys-single-line = When off, letters and digits do nothing.

## Read aloud

read-undone = The last choice is undone.
read-board = The board
read-air = Air: { $air } of { $total }.
read-diver =
    { $state ->
        [waiting] { $name } is ready to dive.
        [diving] { $name } is at depth { $depth }, going down, with a load of { $load }.
        [returning] { $name } is at depth { $depth }, coming up, with a load of { $load }.
       *[aboard] { $name } is back aboard.
    }
read-tiles = Depths { $from } to { $to }, each: { treasure-name }
read-blanks = Depths { $from } to { $to }: blanks
