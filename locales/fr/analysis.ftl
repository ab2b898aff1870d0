## The analysis board

analyse = Étudier la position
analysis = Plateau d’étude
analysis-is-a-hint = L’un comme l’autre compte comme un conseil dans cette partie.
analysis-back = Retour à la partie
analysis-options = Options
analysis-plot = Courbe
analysis-edit = Modifier
analysis-link = Lien vers cette étude
analysis-keys = Touches : 1 à 9 jouent une option, R lance les dés, les flèches gauche et droite avancent pas à pas, Début et Fin sautent, B revient à la ligne principale.

## Options and dice

analysis-best = Le mieux : { $option }
analysis-close = Trop serré : « { $option } » ou « { $other } »
analysis-chance-of = Chances de gagner : { $name }
analysis-team-chance = Chances de gagner de l’équipage
analysis-played = Joué
analysis-likely = Sort { $chance } % du temps
analysis-roll = Au hasard
analysis-ask-chance = Que donne le hasard ?
analysis-ask-roll = Quel lancer pour { $name } ?
analysis-ask-die = Où tombe le prochain dé ? (encore { $count })
analysis-rolls = Lancer de { $sum }
analysis-ship = Déplacer le navire : { $name }
analysis-home = Rentre à { $chance } %
analysis-haul = Butin moyen : { $points }
analysis-then = Puis : { $rest }
analysis-what-if = Et si…
dial-air = Air
dial-load = Charge

## How sure the figures are

analysis-margin = ±{ $points }
analysis-thinking = Calcul en cours : { $done } simulations sur { $most } pour chacune
analysis-finished = Après { $most } simulations pour chacune. Le ± vaut 19 fois sur 20.
analysis-how = D’où viennent les chiffres
analysis-dive-method = Chaque option est jouée jusqu’à la fin de la plongée, tout le monde jouant bien, puis l’estimation des bots évalue le reste de la partie. Les chances de rentrer sont celles de la table, pour les personnes et les bots de ces places.
analysis-spill-method = Le meilleur bot joue chaque option jusqu’à la fin du prochain tour de ce spécialiste, puis son estimation évalue le reste de la partie. Le risque est exact, pour le tour tel que ce bot le finirait.
analysis-margin-explained = Le ± dit de combien d’autres simulations pourraient déplacer un chiffre. Il ne couvre pas les erreurs de jugement des bots. Une même position donne toujours les mêmes chiffres.

## Lines

analysis-lines = Lignes
analysis-first-line = Ligne principale
analysis-line = { $number }. { $step }
analysis-edited = Modifiée

## The plot

analysis-plot-against = Tracer selon
analysis-no-plot = Une courbe demande un choix de direction, de prise ou de dépôt. Allez jusqu’à l’un d’eux.
analysis-flips = La réponse bascule entre { $from } et { $to }.
analysis-flips-often = La réponse bascule { $count } fois.
analysis-no-flip = La réponse ne bascule pas.
analysis-span = { $from } à { $to }
analysis-too-close = Trop serré
analysis-figures = Les chiffres

## Editing any position

editor-from-here = Modifier la position
editor-nearest = Ce moment ne peut pas être modifié : voici la position modifiable la plus proche.

## Editing The Spill

editor-sea-how = Choisissez le pétrole ou un animal, puis touchez une case. Touchez-la encore pour ôter le dé ou mazouter l’animal.
editor-oil = Pétrole
editor-space =
    { $depth ->
        [inner] { $sector }, intérieur
        [middle] { $sector }, milieu
       *[outer] { $sector }, extérieur
    }
editor-falling = Dés à tomber
editor-points = Points restants
editor-extras = Points bonus pris
editor-pool = Dés en plus à venir
editor-ability-used = Capacité utilisée ce tour
editor-crew = L’équipage
editor-specialist = Spécialiste
editor-ship = Navire
editor-weather = Météo
editor-ashore = Animaux hors du plateau
editor-ashore-how = Ceux qui ne sont ni en mer ni à l’infirmerie comptent comme sauvés.
editor-oiled = Dont mazoutés
editor-dice = Les dés
editor-dice-how = Tous les autres dés sont dans le sac.
editor-removed = Dés retirés
editor-weather-spent = Dés météo tombés
editor-stem = Dés en moins
editor-boom = Barrage, { $quadrant }
editor-slot = Carte { $slot }
editor-cubes = Cubes
editor-none = Rien
editor-other-cards = Les autres cartes
editor-pile =
    { $pile ->
        [deck] Dans la pioche
        [under] Sous la pioche
       *[used] Utilisée
    }
impossible-range = Un des nombres dépasse ce qu’une partie peut atteindre. Recommencez.
impossible-specialist = Deux membres de l’équipage ont la même spécialité : { $role }.
impossible-oil = Il n’y a que { $most } dés de pétrole. Sur le plateau ou retirés : { $count }.
impossible-bag = Il doit tomber plus de dés qu’il n’en reste. Dés restants : { $count }.
impossible-pool = Chaque dé en plus demande un point bonus pris ce tour.
impossible-animals = Cette espèce n’en compte que { $most }. En mer ou à l’infirmerie ({ $animal }) : { $count }.
impossible-rescued = Il y a plus de sauvés mazoutés que de sauvés en tout ({ $animal }).
impossible-clean = Un animal sous un dé est toujours mazouté, et celui en { $sector } ne l’est pas.
impossible-weather = Chaque météo demande un dé météo tombé. Météos : { $kinds }. Dés tombés : { $spent }.
impossible-weatherproof = Ce spécialiste ne subit jamais le mauvais temps : { $name }.
impossible-card = La carte { $card } est visible deux fois, et il n’y en a qu’une.
impossible-slot = Quatre cartes restent visibles tant qu’il y a une pioche.
impossible-cubes = Les cubes se gagnent par les dés retirés et les séries complètes. Sur les cartes : { $placed }. Gagnés : { $earned }.
