## Solving a puzzle

puzzle = Défi
puzzle-usual = Que feriez-vous ici ?
puzzle-problem = Impossible d’afficher ce défi
puzzle-no-choice = Sa partie ne s’arrête pas sur un choix.
puzzle-best = C’est le meilleur choix
puzzle-near-best = C’est presque aussi bien que le meilleur choix
puzzle-weaker = Il y avait mieux
puzzle-yours = Votre choix
puzzle-bots = Le tour du bot
puzzle-strongest = Meilleur
puzzle-win = Gagne à { $chance } %
puzzle-comment-heading = Le commentaire de l’auteur
puzzle-play-on = Continuer
puzzle-retry = Réessayer

## Making one

share-puzzle = Défi
embed-puzzle-title = { $game } : un défi
embed-puzzle-explained = Les lecteurs choisissent d’abord. Ils voient ensuite les chances de gagner de chaque option et votre commentaire, puis peuvent continuer la partie.
puzzle-none-yet = Personne n’a encore eu de choix à faire dans cette partie.
puzzle-earlier = Personne n’a de choix à faire en ce moment : le défi porte donc sur le dernier. Le replay permet d’en prendre un autre.
puzzle-question = Votre question
puzzle-comment = Votre commentaire, affiché après leur choix
puzzle-link = Lien vers le défi

## The position editor

editor-title = Créer une position
editor-how = Choisissez un jeton, puis touchez une case ou la main d’un plongeur pour l’y poser. Chaque trésor porté laisse une case vide sur le parcours.
editor-palette = Élément à poser
editor-count = { $count } sur 8
editor-blank = Vide
editor-erase = Retirer
editor-stack = Empiler
editor-stack-line = Pose le jeton sur ce qui est déjà là.
editor-path = Le parcours
editor-add-tile = Ajouter une case au fond
editor-divers = Les plongeurs
editor-where = Situation
editor-state =
    { $state ->
        [waiting] Va plonger
        [diving] Descend
        [returning] Remonte
       *[aboard] De retour à bord
    }
editor-depth = Profondeur
editor-add-carried = Donner un trésor à { $name }
editor-bank = Ajouter
editor-unbank = Retirer le jeton acquis de valeur { $points }
editor-turn = Le tour
editor-dive = Plongée
editor-seat = Qui joue
editor-stage = Étape
editor-to-roll = Lancer ou remonter
editor-to-search = Prendre ou lâcher
editor-air = Air, après respiration
editor-last-aboard = Dernier rentré
editor-variants = Variantes et règles maison
editor-reset = Recommencer
editor-ready = Cette position est possible.
editor-no-choice = Cette position est possible, mais { $name } n’a aucun choix à faire : elle ne peut pas servir de défi.
editor-share = Créer un défi
editor-play = Jouer d’ici

impossible-divers = Les plongeurs ne correspondent pas à la position. Recommencez.
impossible-dive = Cette partie ne compte que { $most } plongées.
impossible-air = Quand { $name } a respiré, l’air doit être compris entre { $least } et { $most }.
impossible-chips =
    { $kind ->
        [triangle] Parcours, mains et acquis doivent totaliser 8 triangles, et non { $count }.
        [square] Parcours, mains et acquis doivent totaliser 8 carrés, et non { $count }.
        [pentagon] Parcours, mains et acquis doivent totaliser 8 pentagones, et non { $count }.
       *[hexagon] Parcours, mains et acquis doivent totaliser 8 hexagones, et non { $count }.
    }
impossible-banked = Seuls deux jetons valent { $points }, et il y en a davantage dans les acquis.
impossible-too-early = Rien n’est acquis ni empilé avant la fin de la première plongée. Choisissez-en une plus tardive.
impossible-blanks = Chaque trésor porté laisse une case vide. Trésors portés : { $carried }. Cases vides : { $blanks }.
impossible-no-path = Le parcours doit compter au moins une case.
impossible-off-path = { $name } est plus bas que le bout du parcours.
impossible-shared-tile = { $name } et { $other } sont sur la même case, ce qui n’arrive jamais à deux plongeurs.
impossible-laden = { $name } n’a pas encore plongé, et ne peut donc pas porter de trésor.
impossible-overloaded = { $name } porte trop de trésors pour avoir nagé jusque-là.
impossible-no-turn = { $name } est de retour à bord, et ne joue plus dans cette plongée.
impossible-search = { $name } n’a rien à prendre ni à lâcher à cet endroit.
