## The daily game and challenges

today = Aujourd’hui
daily = Partie du jour
daily-calendar = Calendrier
daily-title = Partie du { $day }
daily-explained = La même table et la même chance pour tous. Une nouvelle chaque jour à { $time }, heure locale.
daily-play = Jouer la partie du jour
daily-today-result = Aujourd’hui : { $result }
daily-streak =
    { $days ->
        [one] { $days } jour d’affilée
       *[other] { $days } jours d’affilée
    }
daily-streak-done = Jouée · { daily-streak }
daily-streaks = Jours d’affilée : { $days } · Record : { $best }
daily-mend = Les jours passés restent jouables, et comblent les trous de votre suite.
daily-earlier = Mois précédent
daily-later = Mois suivant
daily-begun = En cours
daily-embed = Intégrer à un blog
daily-terms = La chance est la même pour tous.
daily-terms-friend = { $name } a eu la même chance. Finissez pour comparer.
daily-terms-attempt = Un seul essai, sans conseil ni retour sur un lancer.
daily-twists = Avec : { $twists }.
par = Par
par-explained = Le par est le résultat du meilleur bot à votre place, avec la même chance.
par-waiting = Calcul du par…
par-beaten = Mieux que le par
par-level = À égalité avec le par
par-missed = Moins bien que le par
daily-you = Vous
daily-friend = Votre adversaire
daily-scored = { $name } : { $score }
daily-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
daily-won-in = Victoire au tour { $turns }
daily-lost-in = Défaite au tour { $turns }
daily-place = Rang
daily-place-of = { $place } sur { $count }
daily-result = Résultat
daily-compare = Comparer
daily-compare-with = À côté de votre partie
daily-watch = Revoir l’autre partie
daily-other-bots = { $name } a joué avec une autre version des bots : les deux résultats ne sont pas forcément comparables. Son par : { $score }.
parting = Là où vos chemins se séparent
parting-never = Nulle part : les deux parties ont suivi le même cours.
parting-others = Une autre place a joué différemment en premier. Voici la première position qui diffère.
parting-choice = { $round }. Vous : « { $own } ». { $name } : « { $other } ».
daily-share-explained = Ce texte ne dévoile rien du tirage. Qui ouvre le lien joue d’abord, puis voit les deux parties côte à côte.
daily-invite-explained = Ce lien permet de jouer à la même table, avec la même chance. Une fois votre partie finie, il contient aussi votre résultat.
daily-copy = Copier le résultat
embed-daily-explained = Chaque jour, chaque lecteur reçoit la partie du jour, avec un par à battre.
embed-daily-title = { $game } : la partie du jour
challenge = Duel
challenges = Duels
challenge-explained = Mêmes dés, à chacun ses choix : l’autre joue à cette table avec la même chance, puis voit les deux parties côte à côte.
challenge-seat = La place à prendre
challenge-unfinished = La partie de ce lien n’est pas finie : il n’y a pas de résultat à battre.
daily-other-luck = La partie de ce lien a été jouée à une autre table, ou avec un autre tirage, que ce qu’il indique. Redemandez le lien.
daily-no-date = « date » ne peut pas valoir « { $given } ». Il faut un jour écrit année-mois-jour, de { $first } à { $last }.
daily-early = Ce jour n’est pas encore arrivé
daily-early-explained = Cette partie est celle du { $day }. D’après l’horloge de cet appareil, on en est à celle du { $today }.
daily-early-play = Mon horloge est fausse : jouer
