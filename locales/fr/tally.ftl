## Your record

tally = Votre palmarès
tally-explained = D’après les parties terminées sur cet appareil que vous avez jouées depuis le début.
tally-total =
    { $played ->
        [0] Aucune partie terminée pour l’instant.
        [one] { $played } partie jouée, { tally-wins }.
       *[other] { $played } parties jouées, { tally-wins }.
    }
tally-wins =
    { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }
tally-opponents = Adversaires
tally-played = Jouées
tally-won = Gagnées
tally-win-rate = Réussite
tally-custom = Sur mesure
# $count is the number of opponents, and $strength that of the strongest.
tally-bots =
    { $count ->
        [one]
            { $strength ->
                [easy] Un bot facile
                [medium] Un bot moyen
               *[hard] Un bot difficile
            }
       *[other]
            { $strength ->
                [easy] { $count } bots faciles
                [medium] { $count } bots, jusqu’à moyen
               *[hard] { $count } bots, jusqu’à difficile
            }
    }
tally-people =
    { $count ->
        [one] Une autre personne
       *[other] { $count } adversaires, dont des personnes
    }
tally-best-deep-sea = Meilleurs scores
tally-best-spill = Victoires les plus rapides
tally-turns =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
tally-with-hints = Avec conseils
tally-cards = Missions : { $count } sur { $total }
tally-card-won = Niveau { $level } · réussie
tally-card-open = Niveau { $level } · à réussir
tally-skill = Votre progression
tally-skill-key = La précision est la part des chances en jeu que vos choix ont préservée, quels que soient les dés. Chaque point est une partie ; il est creux si vous avez demandé conseil. La courbe est la moyenne sur { $count } parties.
tally-working = Évaluation de vos parties…
tally-accuracy =
    { $count ->
        [one] Votre précision est de { $percent } % sur votre dernière partie.
       *[other] Votre précision est de { $percent } % sur vos { $count } dernières parties.
    }
tally-accuracy-trend = Votre précision est de { $percent } % sur vos { $count } dernières parties, contre { $before } % sur les { $count } précédentes.
