## The contents

book-title = Puzzle book
book-explained = One choice is clearly best. Can you find it?
book-which = Game
book-chapter =
    { $idea ->
        [turning] When to turn
        [taking] Take it or leave it
        [dropping] Dropping
        [burning-air] Burning a rival’s air
        [last-dive] The last dive
        [overflow] Overflow
        [sick-bay] The sick bay
        [extras] Extra points
        [cards] Spending cards
       *[mistakes] Your own mistakes
    }
book-idea =
    { $idea ->
        [turning] Count the rolls that the air leaves you, and the rolls that you need.
        [taking] Each treasure costs air every turn, and a tile of every roll.
        [dropping] A lighter diver gets home more often, but with less. Which counts for more?
        [burning-air] The tank is shared. What a choice costs a rival can matter more than what it brings you.
        [last-dive] Only first place counts. Look at the scores before you weigh the risk.
        [overflow] Play the whole turn. A full sector passes its oil on, so find the dice that matter most.
        [sick-bay] Play the whole turn. An animal that is left under a die goes to the sick bay. Which are worth the points to save?
        [extras] Play the whole turn. An extra point adds a die to the next spill, and takes one from the bag.
        [cards] Play the turn as far as its first card. Which card does real work now, and where?
       *[mistakes] Review a game that you have finished, and its costliest mistakes come back here.
    }
book-solved = { $solved } of { $count } solved
book-first-try = { $count } at the first try
book-start = Start
book-continue = Continue
book-every = Every puzzle
book-tile =
    { $mark ->
        [solved] Puzzle { $number }, solved at the first try
        [mended] Puzzle { $number }, solved
        [missed] Puzzle { $number }, missed
       *[open] Puzzle { $number }
    }

## One puzzle

book-place = { $place }/{ $count }
book-next = Next puzzle
book-back = Back to the book
book-no-such = The book has no puzzle “{ $id }”. A puzzle from a mistake is only on the device where its game was reviewed.
book-answer = The answer
book-tempting = The trap
book-differences = Where they differ
book-method = Each win chance is the mean of { $count } playouts by strong bots, on the same dice.
book-method-own = Your own turn’s is the coach’s estimate.
book-method-review = This is from one of your games. The win chances are the coach’s estimate.
book-from-review =
    { $count ->
        [one] One of these is now in your puzzle book
       *[other] { $count } of these are now in your puzzle book
    }

## The figures of an option

book-home = You get home
book-haul = Points that you bring, on average
book-air = Air used each round
book-rival-home = { $name } gets home
book-risk = Risk of a losing board after the next spill
book-brimming = Sectors one die from a spill-out
book-sick = Animals in the sick bay
book-dice-at-sea = Dice on the sea
book-dice-next = Dice in the next spill
book-dice-in-bag = Dice in the bag
book-points = Points still to spend
