spill-crew-strength = Niveau des bots
spill-crew-medium = Bots matelots
spill-crew-hard = Bots vétérans
spill-crew-four =
    { $crew ->
        [hard] Quatre vétérans
       *[medium] Quatre matelots
    }
spill-crew-wins = { spill-crew-four } gagnent { $percent } % de ces parties.
spill-crew-tried = { spill-crew-four } ont gagné { $won } des { $games } parties d’essai.
spill-next-card = Mission suivante
stats-cards-line = Choisissez une mission pour la jouer.
spill-close = Rien n’était joué : même en jouant au mieux, les chances de gagner sont tombées à { $percent } %.
spill-par-under = { $by } sous le par.
spill-par-over = { $by } au-dessus du par.
spill-par-level = Dans le par.
spill-par-beaten = Mieux que le par.
spill-par-line = Avec votre chance, un bot vétéran à votre place a gagné au tour { $turns }.
spill-par-lost = Avec votre chance, un bot vétéran à votre place a perdu.
