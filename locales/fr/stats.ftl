## Your record

stats = Votre palmarès
stats-explained = D’après les parties terminées sur cet appareil que vous avez jouées depuis le début.
stats-total =
    { $played ->
        [0] Aucune partie terminée pour l’instant.
        [one] { $played } partie jouée, { stats-wins }.
       *[other] { $played } parties jouées, { stats-wins }.
    }
stats-wins =
    { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    }
stats-opponents = Adversaires
stats-played = Jouées
stats-won = Gagnées
stats-win-rate = Réussite
stats-custom = Sur mesure
# $count is the number of opponents, and $strength that of the strongest.
stats-bots =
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
stats-people =
    { $count ->
        [one] Une autre personne
       *[other] { $count } adversaires, dont des personnes
    }
stats-best-deep-sea = Meilleurs scores
stats-best-spill = Victoires les plus rapides
stats-turns =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
stats-with-hints = Avec aide
stats-cards = Missions : { $count } sur { $total }
stats-card-won = Niveau { $level } · réussie
stats-card-open = Niveau { $level } · à réussir
stats-head-to-head = Face-à-face
stats-friend = Ami
stats-ahead = Vous devant
stats-behind = Vous derrière
stats-level = Égalité
stats-skill = Votre progression
stats-lesson = À travailler : { $lesson }
stats-lesson-seen = Parties récentes avec cette erreur : { $seen } sur { $count }. Points de chances de gagner perdus : { $cost }.
stats-lesson-worst = Voir où elle a le plus coûté
stats-skill-key = La précision est la part des chances en jeu que vos choix ont préservée, quels que soient les dés. Chaque point est une partie ; il est creux si vous avez eu de l’aide. La courbe est la moyenne sur { $count } parties.
stats-working = Évaluation de vos parties…
stats-accuracy =
    { $count ->
        [one] Votre précision est de { $percent } % sur votre dernière partie.
       *[other] Votre précision est de { $percent } % sur vos { $count } dernières parties.
    }
stats-accuracy-trend = Votre précision est de { $percent } % sur vos { $count } dernières parties, contre { $before } % sur les { $count } précédentes.
