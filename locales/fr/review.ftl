## The review

review = Analyse
review-back = Retour à la partie
review-problem = Pas encore d’analyse
review-unfinished = Une partie s’analyse une fois terminée.
review-working = Examen de chaque lancer et de chaque choix…
review-board = Le plateau au moment choisi
review-graph = Chances de gagner, tour par tour
review-team = Équipage
review-score = { $name } { $points }
review-chapter-deep-sea = Plongée { $number }
review-chapter-spill = Tour { $number }
review-turns = Tours { $first }–{ $last }
review-verdict =
    { $verdict ->
        [won-by-play] { $name } doit sa victoire à ses choix plus qu’à la chance.
        [won-by-luck] { $name } a bien joué, et la chance a fait le reste.
        [won-despite-play] { $name } a fait des choix coûteux, que la chance a rattrapés.
        [lost-by-luck] { $name } a plus pâti de la malchance que de ses choix.
        [lost-by-both] { $name } a pâti à peu près autant de la malchance que de ses choix.
        [unclear] L’estimation est trop imprécise dans cette partie pour dire si { $name } doit son résultat au hasard ou à ses choix.
       *[lost-by-play] { $name } a plus pâti de ses choix que de la malchance.
    }
review-verdict-you =
    { $verdict ->
        [won-by-play] Vous avez gagné par vos choix plus que par la chance.
        [won-by-luck] Vous avez bien joué, et la chance a fait le reste.
        [won-despite-play] La chance a compensé vos choix coûteux.
        [lost-by-luck] La malchance vous a coûté plus que vos choix.
        [lost-by-both] La malchance et vos choix vous ont coûté à peu près autant.
        [unclear] Impossible de dire si la chance ou les choix ont décidé de cette partie.
       *[lost-by-play] Vos choix vous ont coûté plus que la malchance.
    }
review-verdict-shared = Personne ne l’emporte seul.
review-verdict-team =
    { $verdict ->
        [won-by-play] L’équipage a gagné sans grande aide des dés.
        [won-by-luck] L’équipage a bien joué, et la chance a fait le reste.
        [won-despite-play] L’équipage a fait des choix coûteux, que la chance a rattrapés.
        [lost-by-luck] L’équipage a plus pâti de la malchance que de ses choix.
        [lost-by-both] L’équipage a pâti à peu près autant de la malchance que de ses choix.
        [unclear] L’estimation est trop imprécise dans cette partie pour dire si le résultat tient au hasard ou aux choix.
       *[lost-by-play] L’équipage a plus pâti de ses choix que de la malchance.
    }

## Luck and skill. $luck, $own, $others and $remainder come with their signs: +12, −3 or 0.

review-ledger = Hasard ou talent ?
review-ledger-unit = Effet sur les chances de gagner, en points
review-luck = Hasard
review-choices = Choix
review-accuracy = Précision
review-sums = Le détail du calcul
review-sum = { $name } passe de { $start } % à { $result } % : { $luck } par le hasard, { $own } par ses choix, { $others } par ceux des autres, et { $remainder } que l’estimation n’explique pas.
review-sum-team = L’équipage passe de { $start } % à { $result } % : { $luck } par le hasard, { $own } par ses choix, et { $remainder } que l’estimation n’explique pas.
review-explained = Le hasard est ce que les dés et les pioches ont apporté par rapport à leur moyenne. Un choix coûte son écart avec le meilleur : 0 est donc le jeu parfait. La précision est la part des chances en jeu que les choix ont préservée. Ces chiffres supposent que chacun joue au mieux. Le graphique tient compte des joueurs : le niveau de chaque bot et la précision de chaque personne jusque-là.

## Mistakes and strokes of luck

review-your-game = Votre partie
review-game-of = La partie de { $name }
review-crews-game = La partie de l’équipage
review-whose = Joueur à analyser
review-lesson = À retenir : { $lesson }
review-lesson-share = Cela en a coûté { $cost } sur { $total }.
review-flawless = Aucune erreur
review-flawless-line = Le coach n’a trouvé aucun choix nettement meilleur.
review-no-lesson = Aucune habitude à corriger
review-no-lesson-line = Aucun type d’erreur ne ressort de cette partie.
review-mistake-of = Erreur { $place } sur { $count }
review-previous = Erreur précédente
review-next = Erreur suivante
review-played = Joué
review-better = Mieux
review-chance = En jouant au mieux : de { $expected } % à { $actual } %
review-mistakes = Toutes les erreurs
review-mistakes-unit = Points de chances de gagner perdus, du plus coûteux au moindre
review-slight = Choix trop serrés pour trancher
review-strokes = Les coups du sort
review-cost =
    { $count ->
        [one] Les choix ont coûté { $count } point de chances de gagner.
       *[other] Les choix ont coûté { $count } points de chances de gagner.
    }
review-good-luck = Chance
review-bad-luck = Malchance
review-swing = Chances pour { $name } en jouant au mieux : de { $expected } % à { $actual } %
review-swing-team = Chances de l’équipage en jouant au mieux : de { $expected } % à { $actual } %
review-show = Voir
review-retry = Réessayer

## Deep Sea Adventure

review-situation = Profondeur { $depth } · { $air } d’air · charge { $load }
review-rolled =
    { $end ->
        [home] { $name } fait { $sum } et rentre à bord
        [short] { $name } fait { $sum } à bout de souffle, et cela ne suffit pas
        [stayed] { $name } fait { $sum } et reste à la profondeur { $depth }
        [rose] { $name } fait { $sum } et remonte à la profondeur { $depth }
       *[sank] { $name } fait { $sum } et descend à la profondeur { $depth }
    }
review-rolled-three = { $name } fait { $first }, { $second } et { $third }
review-roll-odds =
    { $way ->
        [good] Un aussi bon lancer pour { $name } sort dans { $odds } % des cas.
        [bad] Un aussi mauvais lancer pour { $name } sort dans { $odds } % des cas.
        [spared] Dans { $odds } % des cas, le lancer aurait été pire pour { $name }.
       *[denied] Dans { $odds } % des cas, le lancer aurait été meilleur pour { $name }.
    }
review-best-roll =
    { $depth ->
        [0] L’idéal était un { $sum }, pour rentrer à bord.
       *[other] L’idéal était un { $sum }, pour arriver à la profondeur { $depth }.
    }
review-worst-roll =
    { $depth ->
        [0] Le pire était un { $sum }, qui ramenait aussitôt à bord.
       *[other] Le pire était un { $sum }, qui menait à la profondeur { $depth }.
    }
review-revealed =
    { $count ->
        [one] { $name } révèle { $count } jeton valant { points }
       *[other] { $name } révèle { $count } jetons valant { points }
    }
review-revealed-mean =
    { $count ->
        [one] En moyenne, il aurait valu { $mean }. Le score passe à { $total }.
       *[other] En moyenne, ils auraient valu { $mean }. Le score passe à { $total }.
    }

## The Spill

review-crew = Qui a fait quoi
review-removed = Dés retirés
review-returned = Dés pompés
review-rescued = Sauvés
review-cards = Cartes
review-close-call = Le moment critique
review-close-chance = { $name } a commencé ce tour avec { $chance } % de chances pour l’équipage, en jouant au mieux.
review-threat =
    { $way ->
        [alike] Malades d’une même espèce ({ $animal }) : { $count }, défaite à { $limit }
        [kinds] Espèces malades : { $count }, défaite à { $limit }
       *[spill-outs] Débordements : { $count }, défaite à { $limit }
    }
review-card = La pioche révèle « { $card } »
review-card-odds =
    { $way ->
        [good] Une aussi bonne carte sort dans { $odds } % des cas.
        [bad] Une aussi mauvaise carte sort dans { $odds } % des cas.
        [spared] Dans { $odds } % des cas, la carte aurait été pire.
       *[denied] Dans { $odds } % des cas, la carte aurait été meilleure.
    }
# The subject of the titles below.
review-spill =
    { $dice ->
        [1] Une fuite d’un dé
        [one] Une fuite de { $dice } dé
       *[other] Une fuite de { $dice } dés
    }
review-spill-outs =
    { $count ->
        [one] { review-spill } provoque { $count } débordement
       *[other] { review-spill } provoque { $count } débordements
    }
review-spill-animals =
    { $count ->
        [one] { review-spill } touche { $count } animal
       *[other] { review-spill } touche { $count } animaux
    }
review-spill-weather = { review-spill } contient un dé météo
review-spill-harmless = { review-spill } ne touche aucun animal et ne fait rien déborder
review-spill-held = { review-spill } ne fait rien déborder
review-spill-missed = { review-spill } ne touche aucun animal
review-spill-placed =
    { $way ->
        [good] { review-spill } tombe là où l’équipage peut faire face
       *[bad] { review-spill } tombe au mauvais endroit
    }
review-spill-odds =
    { $way ->
        [good] Dans cette position, la fuite se passe aussi bien dans environ { $odds } % des cas.
        [bad] Dans cette position, la fuite se passe aussi mal dans environ { $odds } % des cas.
        [spared] Dans cette position, la fuite aurait été pire dans environ { $odds } % des cas.
       *[denied] Dans cette position, la fuite aurait été moins grave dans environ { $odds } % des cas.
    }

## The dice

review-dice = Les dés étaient-ils équilibrés ?
review-dice-key = Chaque barre montre la fréquence d’un résultat. Son trait indique ce que donneraient des dés équilibrés.
review-dice-quadrants = Où le pétrole est tombé
review-dice-faces = Les faces obtenues
review-dice-bar = { $face } : { $count }, contre { $fair } avec des dés équilibrés
review-dice-mean =
    { $count ->
        [1] Un seul lancer, de { $mean }, contre { $fair } en moyenne avec des dés équilibrés.
        [one] Moyenne de { $mean } sur { $count } lancer, contre { $fair } avec des dés équilibrés.
       *[other] Moyenne de { $mean } sur { $count } lancers, contre { $fair } avec des dés équilibrés.
    }
review-dice-oil =
    { $count ->
        [one] { $count } dé de pétrole est tombé.
       *[other] { $count } dés de pétrole sont tombés.
    }
review-dice-usual = Rien d’anormal : des dés équilibrés s’écartent au moins autant dans la plupart des parties.
review-dice-odds = Des dés équilibrés s’écartent autant dans { $odds } % des parties.
review-dice-rare = Des dés équilibrés s’écartent autant dans moins de 1 % des parties.
