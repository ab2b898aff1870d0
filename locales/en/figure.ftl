## Diagrams and annotated games

figure-diagram = Diagram
figure-annotated = Annotated game
figure-for-a-post = For a post
figure-make-diagram = Make a diagram
figure-annotate = Annotate the game
embed-diagram-explained = A still position, which readers can play on from.
embed-diagram-title = { $game }: a diagram
embed-annotated-title = { $game }: an annotated game
embed-review-title = { $game }: a review
share-long = This link has { $count } characters, and some chat apps take only { $most }. An embed or a file has no such limit.

## Reading one

figure-next-note = Next comment
figure-reveal = Show the answer
figure-yours = Your answer: { $answer }
figure-right = Right: { $answer }
figure-wrong = The author’s answer is another: { $answer }
figure-edit-copy = Edit a copy
figure-read-mark = Marked: { $place }.
figure-read-arrow = An arrow: { $from } to { $to }.
figure-depth =
    { $depth ->
        [0] Submarine
       *[other] Depth { $depth }
    }
figure-home = { $option }: { odds-home }.
figure-score = { $name }: { points }
figure-count = { $name }: { spill-fraction }

## Writing one

figure-back = Back
figure-tool = What a tap draws
figure-ring = Mark
figure-arrow = Arrow
figure-ring-how = Tap the board to mark a place, and again to clear it.
figure-arrow-how = Tap where the arrow begins.
figure-arrow-end = Now tap where it ends.
figure-unmark = Take off the last mark
figure-caption = Caption
figure-comment = Comment
figure-question = Question to the reader
figure-question-how = Readers stop here, and see your comment and marks once they have answered. Answers to pick from are optional.
figure-answer = Answer { $number }
figure-is-right = Right
figure-odds = Show the odds
figure-odds-line = Wherever the table has any for this position.
figure-title = Title
figure-range = Readers get steps { $first } to { $last }. This is step { $at }.
figure-outside = Readers will not see this step, or what you write at it.
figure-begin = Begin here
figure-end = End here
figure-step = Step { $step }

## Drafts

drafts = Drafts
drafts-explained = Your diagrams and annotated games are kept in this browser only. Begin one from Share in any game or replay, or import its file.
drafts-missing = This browser has no such draft. To pass a figure on, use its Share button.
drafts-not-kept = This draft is not being saved. Use Share to keep it as a link or a file.

## What cannot be opened

figure-problem = This figure cannot be shown
figure-garbled = The link’s comments are cut short or garbled. Copy all of it, or ask for it again.
figure-not-ours = This is not the file of a diagram or an annotated game. Games are imported in Saved games.
import-wrong-value = Near line { $line }, a field is missing, is there twice, or has a value that is not allowed.
figure-no-step = The game has no step { $step }.
figure-two-notes = Step { $step } has two notes.
figure-no-answer = At step { $step }, the right answer is not one of the answers.
figure-backwards = Its range ends before it begins.
figure-no-place = “{ $given }” is not a mark. Name a place, or two with a hyphen between them: { $allowed }.
figure-limit-title = A title has at most { $most } characters.
figure-limit-comment = A caption or a comment has at most { $most } characters.
figure-limit-question = A question has at most { $most } characters.
figure-limit-answer = An answer has at most { $most } characters.
figure-limit-answers = A question has at most { $most } answers.
figure-limit-marks = A position has at most { $most } marks and arrows.
figure-limit-notes = A game has notes at no more than { $most } steps.

## Pictures and the log

picture-description = The board in a game of { $game }. { $progress }. { $facts }.
picture-graph = A graph: { review-graph }. { $headline } · { $standings }
picture-size = Size in pixels
picture-download-svg = Download SVG
log-export = The log as text
log-as-text = Plain text
log-as-markdown = Markdown
log-copy = Copy the log
log-download = Download the log
