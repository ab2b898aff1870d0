## The contents

book-title = Livre de défis
book-explained = Un choix est nettement le meilleur. Saurez-vous le trouver ?
book-which = Jeu
book-chapter =
    { $idea ->
        [turning] Quand remonter
        [taking] Prendre ou laisser
        [dropping] Lâcher un trésor
        [burning-air] Brûler l’air d’un rival
        [last-dive] La dernière plongée
        [overflow] Les débordements
        [sick-bay] L’infirmerie
        [extras] Les points bonus
        [cards] Jouer les cartes
       *[mistakes] Vos propres erreurs
    }
book-idea =
    { $idea ->
        [turning] Comptez les lancers que l’air vous laisse, et ceux qu’il vous faut.
        [taking] Chaque trésor coûte de l’air à chaque tour, et une case à chaque lancer.
        [dropping] Plus léger, on rentre plus souvent, mais avec moins. Qu’est-ce qui compte le plus ?
        [burning-air] L’air est commun. Ce qu’un choix coûte à un rival peut compter plus que ce qu’il vous rapporte.
        [last-dive] Seule la première place compte. Regardez les scores avant de peser le risque.
        [overflow] Jouez tout le tour. Un secteur plein déverse son pétrole plus loin : trouvez les dés qui comptent.
        [sick-bay] Jouez tout le tour. Un animal laissé sous un dé part à l’infirmerie. Lesquels valent les points qu’il faut pour les sauver ?
        [extras] Jouez tout le tour. Un point bonus ajoute un dé à la prochaine fuite, et en ôte un du sac.
        [cards] Jouez le tour jusqu’à sa première carte. Laquelle est vraiment utile maintenant, et où ?
       *[mistakes] Analysez une partie terminée : ses erreurs les plus coûteuses reviennent ici.
    }
book-solved = Réussis : { $solved } sur { $count }
book-first-try = { $count } du premier coup
book-start = Commencer
book-continue = Continuer
book-every = Tous les défis
book-tile =
    { $mark ->
        [solved] Défi { $number }, réussi du premier coup
        [mended] Défi { $number }, réussi
        [missed] Défi { $number }, manqué
       *[open] Défi { $number }
    }

## One puzzle

book-place = { $place }/{ $count }
book-next = Défi suivant
book-back = Retour au livre
book-no-such = Le livre n’a pas de défi « { $id } ». Un défi tiré d’une erreur n’existe que sur l’appareil où sa partie a été analysée.
book-answer = La solution
book-tempting = Le piège
book-differences = Ce qui change
book-method = Chaque chance de gagner est la moyenne de { $count } simulations par des bots forts, avec les mêmes dés.
book-method-own = Celle de votre tour est une estimation du coach.
book-method-review = Ce défi vient d’une de vos parties. Les chances de gagner sont une estimation du coach.
book-from-review =
    { $count ->
        [one] { $count } de ces erreurs est dans votre livre de défis
       *[other] { $count } de ces erreurs sont dans votre livre de défis
    }

## The figures of an option

book-home = Vous rentrez
book-haul = Points rapportés en moyenne
book-air = Air consommé par tour de table
book-rival-home = { $name } rentre
book-risk = Risque de position perdante à la prochaine fuite
book-brimming = Secteurs à un dé du débordement
book-sick = Animaux à l’infirmerie
book-dice-at-sea = Dés en mer
book-dice-next = Dés de la prochaine fuite
book-dice-in-bag = Dés dans le sac
book-points = Points encore à dépenser
