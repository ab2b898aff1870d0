## The Spill: what changed since a person last played

recap = Since you played
recap-left = Sick bay, left under a die: { $names }.
recap-struck = Sick bay, hit a second time: { $names }.
recap-spill-outs = A third die spilled out { $names }.
recap-leak = Spill-outs raised the leak to { $count } dice.
recap-fell =
    { $count ->
        [one] { $count } die fell.
       *[other] { $count } dice fell.
    }
recap-fell-extra =
    { $count ->
        [one] { $count } die fell, { $extra } for an extra point.
       *[other] { $count } dice fell, { $extra } for extra points.
    }
recap-ready = Ready: { $names }.
recap-work = { $name } { $deeds }.
recap-rescued = rescued { $count }
recap-removed = removed { $count }
recap-returned = returned { $count }
recap-used = used { $card }
