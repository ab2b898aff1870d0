## Offline and installed

ready-offline = Ready offline
update = New version: reload
install = Install
install-by-hand = In Safari, tap Share, then Add to Home Screen. Open the installed app once while you are online. Games saved in Safari may not follow, so export them from Saved games and import them there.

## Keeping a game

not-kept = This game is not being saved
not-kept-explained = This browser’s storage is blocked or full, so the game will be gone when you leave the page.
own-tab = Open in its own tab
elsewhere = This game is open in another tab
elsewhere-explained = It has stopped here, so that neither tab loses the other’s moves.
play-here = Play here
game-described = { $game }: { $progress }
game-finished = Finished

## Opening a link

link-problem = This link cannot be opened
link-cut-short = The link is cut short: its end is missing. Copy all of it, or ask for it again.
link-title = A shared game
link-seats = Choose who plays each seat. After your turn, you can send the game back with Share.
link-who = Which player are you?
link-all = All of them
link-none = None of them
link-join = Take a seat
link-step = Step through it
link-finished = This game is over. You can step through it, or keep it with your saved games.
link-keep = Keep it
link-known = You have this game saved already, as far as this link goes or further.
link-open-saved = Open my game
missed = Since your turn
pass-on = { $name } plays on another device.
pass-on-link = Send the game
link-parted = This game went another way than the one you have saved. Yours stays as it is, and this one becomes a second game.

## Sharing

share = Share
share-how = How to share
share-link = Link
share-embed = Embed
share-picture = Picture
share-private = Other people cannot open this address: it is on your own computer or network. Publish Tidetable on the web first, or build it with its public address.
share-link-explained = The link holds the whole game, with the players’ names. A friend can step through it, or take a seat and send it back.
share-settling = The dice and bots are finishing their moves. The link comes next.
share-send = Send with another app
share-send-failed = That did not work. Copy the link instead.
copy-link = Copy link
copied = Copied.
copy-by-hand = This page may not use the clipboard. The text is selected, for you to copy.
download-text = The file’s text
download-by-hand = If no download began, copy this text into a file. It is selected.
download-failed = No file? Show its text

## Embedding

embed-what = What to embed
embed-position = This position
embed-position-explained = Each reader plays on from here, with their own dice.
embed-position-title = { $game }: play on from this position
embed-replay = Replay
embed-replay-explained = Readers step through this game, and can take over at any point.
embed-replay-title = { $game }: a replay
embed-new = New game
embed-new-explained = Each reader gets a new game, with the players and rules in the preview.
embed-new-title = { $game }: play a game
embed-change-setup = Start the preview with another set-up
embed-preview = Preview of the embed
embed-snippet = HTML to paste
copy-snippet = Copy HTML
embed-paste = Paste it into your post as HTML. If your blog strips frames, share a picture from the game’s menu instead.
embed-earlier = Earlier game
embed-restart = Start again
picture-explained = For blogs that strip frames: upload the picture, give it the alt text, and link it to the game.
picture-refused = The picture could not be drawn. Take a screenshot instead.
picture-download = Download PNG
picture-alt = Alt text
copy-alt = Copy alt text
picture-link = Link to play

## Saved games

saved-games = Saved games
saved-games-explained = Games are kept in this browser only, and a browser may clear them. Export them to keep a copy, or to move them to another device.
saved-games-empty = No games are saved in this browser yet. Each game you play is kept here, and you can import games from a file.
saved-games-not-kept = This browser’s storage is blocked or full, so some changes will be gone when you leave the page. Export your games to keep them.
saved-games-playing = In progress ({ $count })
saved-games-finished = Finished ({ $count })
saved-games-damaged = Cannot be opened ({ $count })
saved-games-working = Going through the games…
show-more = Show more
open-game = Open
delete-game = Delete { $game }
deleted =
    { $count ->
        [1] The game is deleted.
       *[other] { $count } games are deleted.
    }
deleted-game = Deleted
undo-delete = Undo delete
restored = The game is back.
export = Export
export-named = Export { $game }
export-game = Export as a file
export-all = Export all
download-damaged = Download as it is
exported =
    { $count ->
        [one] Exported { $count } game.
       *[other] Exported { $count } games.
    }
exported-some = Games exported: { $count }. Left out because they cannot be opened: { $left }. You can download those one by one.

## Importing

import = Import
imported = Imported. New games: { $added }. Brought up to date: { $extended }. Here already: { $known }.
import-refused = Nothing was imported. { $cause }
import-too-big = The file is larger than { $most } MB.
import-unopened = The browser could not read the file.
import-empty = The file is empty.
import-not-text = The file is not text in UTF-8 or UTF-16. If you edited it, save it as UTF-8. If it is zipped, unzip it.
import-cut-short = The file is cut short: its end is missing.
import-not-json = The file is not valid JSON at line { $line }. Look near there for a missing or extra comma, quotation mark or bracket.
import-not-ours = This is not a file of games that Tidetable exported.
import-newer = The file comes from a newer version of Tidetable. Reload the page to update.
import-too-many = The file has more than { $most } games.
import-no-room = This browser’s storage has no room for these games. Delete some first.
import-field = In game { $game }, “{ $field }” is missing or has a value that is not allowed.
import-unfamiliar = In game { $game }, “{ $field }” is “{ $value }”, which this version does not know. If the file comes from a newer version of Tidetable, reload the page to update.
import-unknown-step = In game { $game }, step { $step } (“{ $name }”) is not a step of that game.
import-illegal-step = In game { $game }, step { $step } (“{ $name }”) is against the rules.
import-too-long = Game { $game } has more than { $most } steps.
import-long-name = Game { $game } has a name of more than { $most } characters.
import-setup = Game { $game } has a set-up that the rules do not allow.
import-players = Game { $game } has a number of players that does not match its set-up.
import-game = Game { $game } cannot be opened. { $cause }
