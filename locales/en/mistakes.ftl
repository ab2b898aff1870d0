## Kinds of mistake: what each is called, and what to do about it

mistake-name =
    { $kind ->
        [turned-late] Turning back too late
        [turned-early] Turning back too early
        [took-too-soon] Taking treasure too soon
        [took-too-many] Carrying too much
        [left-treasure] Leaving treasure behind
        [failed-to-drop] Holding on too long
        [dropped-wrongly] Dropping the wrong thing
        [missed-boost] Missing a boost
        [wasted-boost] Wasting a boost
        [wrong-pair] Keeping the wrong dice
        [sinking-order] Sinking chips in the wrong order
        [missed-win] Missing a winning turn
        [left-spill-out] Leaving a sector to spill out
        [left-animal] Leaving an animal to the sick bay
        [unspent-points] Leaving points unspent
        [card-unused] Leaving a card unused
        [card-misused] Using a card poorly
        [kept-wrong-card] Keeping the weaker card
        [too-many-extras] Taking too many extra actions
        [too-few-extras] Taking too few extra actions
        [ignored-goals] Losing sight of the goals
       *[other] Missing a better turn
    }
mistake-remedy =
    { $kind ->
        [turned-late] Turn back a roll sooner: the air goes fast once others carry treasure.
        [turned-early] While there is air to spare, go a roll deeper for richer treasure.
        [took-too-soon] Swim past the first chips. Empty hands use no air, and deeper ones are worth more.
        [took-too-many] Take one treasure fewer. Each one slows you down and burns air every turn.
        [left-treasure] Take it when you can still get home, or when the air it burns strands a rival.
        [failed-to-drop] When home is in doubt, drop your cheapest treasure on a blank.
        [dropped-wrongly] Drop only when it clearly helps you home, and then your cheapest treasure.
        [missed-boost] Pay the air for a boost when the extra tiles save you a whole turn.
        [wasted-boost] Save the air when two dice will do.
        [wrong-pair] Look at where each pair lands you, not only at how far it goes.
        [sinking-order] Think about who will reach each stack in the next dive.
        [missed-win] When the goals are close, check first whether this turn can finish them.
        [left-spill-out] Clear full sectors first, and then those with two dice.
        [left-animal] Clear the die off an animal before the turn ends.
        [unspent-points] Spend every point: even returning one die makes room for the next spill.
        [card-unused] Check the cards every turn, and use one as soon as it does real work.
        [card-misused] Save a card for the turn and the sectors where it does the most.
        [kept-wrong-card] Keep the card that the crew can soon pay for, and that helps with the goals.
        [too-many-extras] Each extra action adds a die to the next spill. Take one only if it does more than that.
        [too-few-extras] Take an extra action when it saves an animal, stops a spill-out or nears a goal.
        [ignored-goals] When nothing is urgent, spend the turn on what the goals still need.
       *[other] Compare a few ways to spend the turn before you start.
    }
