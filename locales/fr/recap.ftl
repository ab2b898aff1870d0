## The Spill: what changed since a person last played

recap = Depuis votre tour
recap-left = Infirmerie, faute d’ôter le dé : { $names }.
recap-struck = Infirmerie, après un second dé : { $names }.
recap-spill-outs = Un 3e dé a fait déborder { $names }.
recap-leak = Les débordements portent la fuite à { $count } dés.
recap-fell =
    { $count ->
        [one] { $count } dé tombé.
       *[other] { $count } dés tombés.
    }
recap-fell-extra =
    { $count ->
        [one] { $count } dé tombé, dont { $extra } de bonus.
       *[other] { $count } dés tombés, dont { $extra } de bonus.
    }
recap-ready = Prêt : { $names }.
recap-work = { $name } : { $deeds }.
recap-rescued =
    { $count ->
        [one] { $count } sauvé
       *[other] { $count } sauvés
    }
recap-removed =
    { $count ->
        [one] { $count } retiré
       *[other] { $count } retirés
    }
recap-returned =
    { $count ->
        [one] { $count } pompé
       *[other] { $count } pompés
    }
recap-used = « { $card } » joué
