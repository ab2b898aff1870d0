## The replay

replay = Replay
replay-position = Position in the game
replay-place = { $place } of { $last }
replay-previous = Step back
replay-next = Step forward
replay-play = Play
replay-pause = Pause
replay-keys = Keys: the left and right arrows step, Home and End jump, P plays and pauses, L opens the log, and M opens this menu.
play-on = Play on from here
play-on-explained = This starts a new game from this position, with fresh dice. The original stays as it is. Which seats will you take?
play-on-start = Play on
