## Home

deep-sea-title = Deep Sea Adventure
deep-sea-blurb = Une seule réserve d’air pour tous. Jusqu’où oserez-vous descendre ?
deep-sea-facts = 2 à 6 plongeurs · 15 minutes
deep-sea-resume = Plongée { $round } · { $turn }
deep-sea-setup = Qui plonge ?
deep-sea-setup-line = Nouvelle partie de Deep Sea Adventure
deep-sea-start = Plonger
add-diver = Ajouter un plongeur
variant-short-game = Partie courte
variant-short-game-line = Deux plongées au lieu de trois.
variant-thin-air = Air rare
variant-thin-air-line = Chaque plongée débute avec 20 d’air, et non 25.
variant-boost = Turbo
variant-boost-line = Gardez deux dés sur trois, ou les trois pour 1 d’air.
variant-free-turn = Demi-tour libre
variant-free-turn-line = Règle maison : on peut remonter les mains vides.
variant-deepest-sinks = Le plus bas coule d’abord
variant-deepest-sinks-line = Règle maison : les jetons perdus par le plongeur le plus bas coulent en premier.
variant-deepest-starts = Le plus bas commence
variant-deepest-starts-line = Règle maison : le plongeur resté le plus bas commence la plongée suivante.
first-starts = Le joueur 1 commence
first-starts-line = Sinon, le premier joueur est tiré au sort.

## The board and the panels

air-gauge = AIR
dive-progress = Plongée { $dive }/{ $dives }
stack-count = ×{ $count }
treasure-name =
    { $kind ->
        [triangle] triangle
        [square] carré
        [pentagon] pentagone
        [hexagon] hexagone
       *[stack] pile de { $count }
    }
treasure-indefinite =
    { $kind ->
        [triangle] un triangle
        [square] un carré
        [pentagon] un pentagone
        [hexagon] un hexagone
       *[stack] une pile de { $count }
    }
tile-treasure = Profondeur { $depth } : { treasure-name }
tile-blank = Profondeur { $depth } : case vide
diver-state =
    { $state ->
        [waiting] Va plonger
        [diving] Descend · prof. { $depth }
        [returning] Remonte · prof. { $depth }
       *[aboard] À bord
    }
diver-state-short =
    { $state ->
        [waiting] Attend
        [diving] Plonge
        [returning] Monte
       *[aboard] À bord
    }
chips-held = Porte
chips-saved = Rapporte
chips-banked = Acquis
points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
dice-sum =
    { $load ->
        [0] Total { $sum }
       *[other] { $sum } − { $load } de charge
    }
dice-moves =
    { $tiles ->
        [0] sur place
        [one] { $tiles } case
       *[other] { $tiles } cases
    }

## Questions

ask-heading = { $name }, descendre ou remonter ?
ask-roll-down = { $name }, lancez pour plonger
ask-roll-up = { $name }, regagnez le sous-marin
ask-roll-empty = Il vous faut un trésor pour pouvoir remonter.
ask-roll-load =
    { $load ->
        [0] Les mains vides, vous ne consommez pas d’air.
       *[other] Votre charge coûte { $load } d’air par tour et ôte { $load } au lancer.
    }
roll = Lancer
swim-down = Descendre
swim-up = Remonter
boost = Turbo
boost-down = Turbo aller
boost-up = Turbo retour
boost-cost = pour 1 d’air
ask-keep = { $name }, quels dés garder ?
ask-keep-load =
    { $load ->
        [0] Vous avancez de la somme des deux dés.
       *[other] Vous avancez de la somme des deux dés, moins { $load } de charge.
    }
keep-sum = Garder { $sum }
keep-stay = sur place
keep-depth =
    { $depth ->
        [0] à bord
       *[other] prof. { $depth }
    }
ask-take =
    { $count ->
        [one] { $name }, prendre ce trésor ?
       *[other] { $name }, prendre cette pile de { $count } ?
    }
ask-take-worth = Vaut de { $least } à { $most }. Vous ralentit et coûte de l’air.
take = Prendre
leave = Laisser
ask-drop = { $name }, lâcher un trésor ?
ask-drop-why = Plus léger, on nage plus vite et on respire moins.
drop = Lâcher
keep-all =
    { $load ->
        [one] Garder
       *[other] Tout garder
    }
ask-sink = { $name }, quel jeton couler ?
ask-sink-room = Les jetons perdus coulent par trois. Il en manque { $room } à cette pile.
sink = Couler
sink-in-order = Tous, dans l’ordre
swim-on = Filer…
swim-on-stop = Arrêter de filer
ask-swim-on = Touchez la case à atteindre
ask-swim-on-how = Vous lancez sans rien prendre jusque-là, ou jusqu’à ce que l’air baisse.
skip-dive = Passer à la fin de la plongée

## The end of a dive, and of the game

last-turn = Plus d’air : dernier tour pour { $name } !
dive-out-of-air = L’air est épuisé
dive-all-aboard = Tout le monde est à bord
dive-over = Fin de la plongée { $dive }
dive-next = Plongée { $dive }
dive-next-detail = Les cases vides disparaissent : le fond se rapproche.
dive-was-last = C’était la dernière.
column-diver = Plongeur
column-haul = Trésors
column-dive = Pl. { $dive }
column-total = Total
haul-nothing = rien
haul-lost = perdu
haul-points = +{ $points }
result-yours =
    { $count ->
        [one] Vous gagnez avec { points }
       *[other] Vous gagnez ex æquo avec { points }
    }
result-headline =
    { $count ->
        [one] { $name } gagne avec { points }
       *[other] { $count } plongeurs gagnent ex æquo avec { points }
    }
result-tie-break =
    { $kind ->
        [triangle] Égalité aux points : le nombre de triangles a tranché.
        [square] Égalité aux points : le nombre de carrés a tranché.
        [pentagon] Égalité aux points : le nombre de pentagones a tranché.
       *[hexagon] Égalité aux points : le nombre d’hexagones a tranché.
    }
result-shared = Les vainqueurs ont autant de points, et autant de jetons de chaque forme.
result-path-empty = Faute de trésors, la partie s’est terminée plus tôt.

## The log

log-dive-began = Plongée { $dive } : { $name } commence
log-breathed = { $name } consomme { $load } d’air, il en reste { $air }
log-turned = { $name } fait demi-tour
log-must-turn = { $name } ne peut plus descendre et fait demi-tour
log-boosted = { $name } met le turbo, il reste { $air } d’air
log-swam =
    { $depth ->
        [0]
            { $load ->
                [0] { $name } fait { $sum }
               *[other] { $name } fait { $sum } − { $load }
            }
       *[other]
            { $load ->
                [0] { $name } fait { $sum } et arrive à la profondeur { $depth }
               *[other] { $name } fait { $sum } − { $load } et arrive à la profondeur { $depth }
            }
    }
log-stayed =
    { $load ->
        [0] { $name } fait { $sum } et reste sur place
       *[other] { $name } fait { $sum } − { $load } et reste sur place
    }
log-boarded = { $name } est de retour à bord
log-took = { $name } prend { treasure-indefinite }
log-dropped = { $name } lâche { treasure-indefinite }
log-left = { $name } laisse { treasure-indefinite }
log-banked = { $name } rapporte { treasure-indefinite } valant { points }
log-stranded =
    { $chips ->
        [0] { $name } ne rentre pas à temps
        [one] { $name } perd { $chips } jeton
       *[other] { $name } perd { $chips } jetons
    }
