## Hosting and joining

online-play = Play online
online-who = Who takes seat { $seat }
online-who-here = Here
online-who-friend = Friend
online-limit = Time for a turn
online-limit-line = After that, a bot may stand in.
online-no-limit = No limit
online-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
online-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
online-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
online-hints = Hints
online-hints-line = Anyone may ask the coach.
online-odds = Odds
online-odds-line = Everyone sees the odds of their choices.
online-disclosure = Names and moves leave this device encrypted, for the relays { $relays }, which cannot read them but see your IP address and when and how much you send.
online-host = Open the lobby
online-invited = You are invited to play online.
online-join = Join
online-add-player = Add a player on this device
online-seat-brought = This link moves a seat to this device.
online-other-seat = This device already plays another seat in this game.
online-link-damaged = The link is cut short or has been changed. Copy all of it, or ask for it again.
online-missing = This browser is not in that online game. Ask a player for the invite link.
online-resume = Your online game is kept. Continuing connects to its relays again.

## The lobby

online-lobby = Lobby
online-connecting = Connecting…
online-searching = Looking for the game. The host may be offline.
online-invite-friends = Send your friends this link
online-all-here = Everyone is here
online-asking = You will be seated once the host is online
online-seated = You are in. The host starts the game.
online-full = There is no seat for you, so you will watch
online-invite = Invite others
online-invite-link = Invite link
online-qr = QR code of the link
online-seat-open = Open seat
online-seat-waits = Waiting for a friend
online-seat-here = On this device
online-seat-elsewhere = On another device
online-seat-away = Away: a bot stands in
online-seat-left = Has left: a bot plays on
online-add-bot = Add a bot
online-open-seat = Free the seat
online-start = Start the game
online-start-line = Bots take the seats that are still open.
online-terms-limit = A bot may stand in after { $time }.
online-terms-no-limit = No time limit.
online-terms-hints = Hints are on.
online-terms-no-hints = Hints are off.
online-terms-odds = Odds are on.
online-terms-no-odds = Odds are off.

## At the table

online-game = Online game
online-turn-here = Your turn, { $name }
online-waiting-for = Waiting for { $name }
online-waiting = Waiting for the host
online-delivered = Your last turn was delivered
online-sending = Sending…
online-kept = Not delivered yet: kept for later
online-nothing-to-send = Nothing to send yet
online-watching = You are watching
online-moved = Your seat is on another device
online-back = A bot stood in. You are back soon.
online-stand-in = Let a bot stand in
online-player-stands = { $name } played in time after all, so that turn replaces the bot’s.
online-stand-in-stands = The game had gone on with a bot for { $name }, so the late turn is dropped.
online-played-twice = { $name }’s turn was played twice. Every device now follows the same one.
online-unreachable = No relay can be reached. Still trying.
online-clock = This device’s clock is wrong, so relays refuse its turns. Set the date and time.
online-newer = A player has a newer version of Tidetable. Update it from the menu.
online-not-kept = This browser is not saving the game. Closing the page loses your seat, unless you move it first.
online-rematch-called = Rematch? Asked by { $names }
online-rematch-asked = Waiting for the host’s rematch

## Reactions

online-react = Say something
online-says = { $name }: { $words }
online-say-hello = Hello!
online-say-nice = Nice move!
online-say-ouch = Oh no!
online-say-wait = One moment
online-say-agreed = Agreed
online-say-good-game = Good game!
online-point = Point at
online-point-line = While you wait, a tap on the board points too.
online-points = { $name } points at { $spot }

## The room's menu

online-notify = Notify me
online-notify-line = When it is my turn and this tab is open in the background.
online-notify-denied = This browser does not allow notifications here.
online-invite-watchers = Invite somebody to watch
online-turn-link = Send the turn by link
online-turn-link-line = Send this to the other players, who open it where they play. The dice are checked as always.
online-move-seat = Move my seat to another device
online-move-seat-line = Open this on your other device. Keep it private: whoever has it plays as you.
online-leave = Leave
online-leave-line = A bot plays your seat to the end. You cannot come back.
online-leave-now = Leave for good

## Relays

online-relays = Relays
online-relays-line = Their addresses, with commas between them
online-relay-new = Another relay, for everyone in this game
online-relay-add = Add the relay
online-relay-connected = Connected
online-relay-unreachable = No answer
online-relay-bad = “{ $given }” is not a relay’s address, such as wss://relay.example.
online-relay-count = A game needs 1 to { $most } relays.

## Away from the table

online-title-due = Your turn · Tidetable
online-with = Online with { $names }
online-unchecked = Could not be checked
