## Home

spill-title = The Spill
spill-blurb = Contenez la marée noire et sauvez les animaux. On gagne ou on perd ensemble.
spill-facts = 1 à 4 joueurs, un équipage · 45 minutes
spill-resume = Tour { $round } · { $turn }
spill-setup = Qui embarque ?
spill-setup-line = Nouvelle partie de The Spill
spill-mode-alone = Jouer les 4
spill-mode-with-bots = Avec bots
spill-mode-full = Sur mesure
spill-mode-with-bots-line = Vous menez un navire, et des bots les trois autres.
spill-mode-alone-line = Tous les navires sont à vous, ou à partager sur cet appareil.
spill-mode-full-line = Choisissez joueurs, spécialistes et objectifs.
spill-quick-start = Départ rapide
spill-start = Appareiller
spill-primer-rig = À chaque tour, la plateforme répand des dés de pétrole dans la mer.
spill-primer-ship = Quatre spécialistes se relaient autour d’elle pour nettoyer la mer et sauver les animaux.
spill-primer-turtle = Atteignez les objectifs avant que le pétrole ne déborde ou que l’infirmerie ne sature.
spill-difficulty = Difficulté
spill-difficulty-line =
    { $level ->
        [easy] Des objectifs simples et une fuite lente. Idéal pour débuter.
        [medium] Des objectifs plus durs, et une fuite qui s’aggrave plus tôt.
        [hard] Les objectifs les plus durs, et une fuite sur le point de s’aggraver.
        [expert] Les objectifs les plus durs, et une fuite grave dès le début.
        [disaster] Les objectifs les plus durs, et une fuite hors de contrôle.
       *[custom] La mission et la piste de fuite de votre choix.
    }
spill-role-of = Spécialiste du joueur { $seat }
spill-start-of = Quadrant de départ du joueur { $seat }
spill-win-card = Mission
spill-any-card = Au hasard, niveau { $level }
spill-named-card = { $card } (niveau { $level })
spill-track-step =
    { $count ->
        [one] Cran { $step } : { $count } dé par tour
       *[other] Cran { $step } : { $count } dés par tour
    }
spill-shuffle = Mélanger les animaux
spill-shuffle-line = Sinon, ils commencent toujours aux mêmes places.
spill-own-content = Les cartes, les talents, la disposition des animaux, la piste de fuite et la météo sont propres à Tidetable, et ne viennent pas du jeu édité.

## Names

spill-quadrant =
    { $quadrant ->
        [0] Nord
        [1] Est
        [2] Sud
       *[3] Ouest
    }
spill-quadrant-initial =
    { $quadrant ->
        [0] N
        [1] E
        [2] S
       *[3] O
    }
spill-sector = { $quadrant } { $number }
spill-species =
    { $species ->
        [dolphin] dauphin
        [turtle] tortue
        [pelican] pélican
        [octopus] pieuvre
        [seahorse] hippocampe
       *[ray] raie
    }
spill-species-oiled =
    { $species ->
        [dolphin] dauphin mazouté
        [turtle] tortue mazoutée
        [pelican] pélican mazouté
        [octopus] pieuvre mazoutée
        [seahorse] hippocampe mazouté
       *[ray] raie mazoutée
    }
spill-animal =
    { $oiled ->
        [0] { spill-species }
       *[1] { spill-species-oiled }
    }
spill-article =
    { $species ->
        [turtle] une
        [octopus] une
        [ray] une
       *[other] un
    }

## Specialists and weather

spill-specialist-vet = Véto
spill-specialist-hazmat = Chimiste
spill-specialist-captain = Capitaine
spill-specialist-meteorologist = Météorologue
spill-specialist-risk-engineer = Analyste risques
spill-specialist-biologist = Biologiste
spill-specialist-technician = Mécano
spill-specialist-dispatcher = Vigie
spill-ability-oiled-cost =
    { $count ->
        [one] Sauve un animal mazouté pour { $count } point
       *[other] Sauve un animal mazouté pour { $count } points
    }
spill-ability-remove-cost =
    { $count ->
        [one] Retire un dé pour { $count } point
       *[other] Retire un dé pour { $count } points
    }
spill-ability-reach =
    { $count ->
        [one] Parcourt { $count } secteur par point
       *[other] Parcourt jusqu’à { $count } secteurs par point
    }
spill-ability-stem =
    { $count ->
        [one] Une fois par tour, ôte { $count } dé à la fuite pour 1 point
       *[other] Une fois par tour, ôte { $count } dés à la fuite pour 1 point
    }
spill-ability-safe-extras =
    { $count ->
        [0] Ses points bonus n’ajoutent pas de dé
       *[other] Son second point bonus du tour n’ajoute pas de dé
    }
spill-ability-rescue-range =
    { $count ->
        [one] Sauve à { $count } secteur de distance
       *[other] Sauve jusqu’à { $count } secteurs de distance
    }
spill-ability-return-range =
    { $count ->
        [one] Pompe à { $count } secteur de distance
       *[other] Pompe jusqu’à { $count } secteurs de distance
    }
spill-ability-dispatch =
    { $count ->
        [one] Une fois par tour, déplace gratuitement un navire de { $count } secteur
       *[other] Une fois par tour, déplace gratuitement un navire de { $count } secteurs au plus
    }
spill-limit-own-stem = Les dés des points bonus tombent quand même.
spill-limit-safe-extras = Il faut tout de même un dé dans le sac.
spill-limit-dispatch = Par tous les temps.
spill-ship-at = Le navire est en { $sector }.
spill-weather-rough-seas = Houle : trajets réduits de moitié
spill-weather-current =
    { $count ->
        [one] Courant : { $count } dé de plus si un tour commence avec
       *[other] Courant : { $count } dés de plus si un tour commence avec
    }
spill-weather-current-next =
    { $count ->
        [one] Courant : { $count } dé de plus à la prochaine fuite
       *[other] Courant : { $count } dés de plus à la prochaine fuite
    }
spill-weather-current-idle = Courant : sans effet sur la prochaine fuite
spill-weather-fog = Brume : sauver coûte { $count } de plus
spill-weather-squall = Rafales : pas de point bonus
spill-weather-fair-wind =
    { $count ->
        [one] Bon vent : { $count } point de plus
       *[other] Bon vent : { $count } points de plus
    }
spill-weather-calm = Calme plat : rien ne change
spill-weather-lasts = La météo affecte un spécialiste jusqu’à la fin de son prochain tour.

## Resource cards

spill-cards = Cartes
spill-cards-hint = À activer avec des cubes
spill-cards-how = L’équipage gagne un cube tous les { $count } dés retirés, et pour chaque série de six espèces sauvées. Quand une carte a tous ses cubes, n’importe qui peut l’utiliser à son tour, gratuitement.
spill-cube-binds = Une carte à deux effets ne garde que celui qui reçoit son premier cube.
spill-cubes = Cubes : { $count } sur { $total }
spill-ready = Prête
spill-use = Utiliser
spill-use-wasted = Sans effet pour l’instant
spill-card-volunteers = Bénévoles
spill-card-night-shift = Quart de nuit
spill-card-sorbent-pads = Absorbants
spill-card-dispersant = Dispersant
spill-card-skimmer = Écrémeur
spill-card-rescue-boats = Canots
spill-card-airlift = Pont aérien
spill-card-helicopter = Hélicoptère
spill-card-field-clinic = Poste de soins
spill-card-wildlife-hospital = Hôpital animalier
spill-card-containment-boom = Barrage flottant
spill-card-capping-stack = Obturateur
spill-card-relief-well = Puits de secours
spill-card-pressure-valve = Soupape
spill-card-forecast = Prévisions
spill-power-points =
    { $count ->
        [one] +{ $count } point ce tour-ci
       *[other] +{ $count } points ce tour-ci
    }
spill-power-travel =
    { $count ->
        [one] Placer { $count } navire n’importe où
       *[other] Placer { $count } navires n’importe où
    }
spill-power-return =
    { $count ->
        [one] Pomper { $count } dé au choix
       *[other] Pomper { $count } dés au choix
    }
spill-power-remove =
    { $count ->
        [one] Retirer { $count } dé au choix
       *[other] Retirer { $count } dés au choix
    }
spill-power-rescue =
    { $count ->
        [one] Sauver { $count } animal au choix
       *[other] Sauver { $count } animaux au choix
    }
spill-power-heal =
    { $count ->
        [one] Soigner { $count } animal
       *[other] Soigner { $count } animaux
    }
spill-power-stem =
    { $count ->
        [one] Fuite réduite de { $count } dé
       *[other] Fuite réduite de { $count } dés
    }
spill-power-boom =
    { $count ->
        [one] Bloquer le prochain dé d’un quadrant
       *[other] Bloquer les { $count } prochains dés d’un quadrant
    }
spill-power-rewind =
    { $count ->
        [one] Reculer la piste de { $count } cran
       *[other] Reculer la piste de { $count } crans
    }
spill-power-clear = Annuler mauvais temps et dés ajoutés
spill-power-brief =
    { $kind ->
        [points] +{ $count } points
        [travel] { $count } navires
        [return] Pomper { $count }
        [remove] Retirer { $count }
        [rescue] Sauver { $count }
        [heal] Soigner { $count }
        [stem] Fuite −{ $count }
        [boom] Bloquer { $count }
        [rewind] Piste −{ $count }
       *[clear] Éclaircie
    }
spill-limit-rescue = Partout en mer, sauf sous un dé.
spill-limit-dice = Partout en mer, le dé le plus extérieur d’abord.
spill-limit-heal = À l’infirmerie seulement. Chacun compte comme un mazouté sauvé.
spill-limit-stem = Sur autant de tours qu’il faut. Les dés des points bonus tombent quand même.
spill-limit-boom = Les dés bloqués retournent au sac. Le trop-plein d’un autre quadrant passe.
spill-limit-rewind = Les débordements restent.
spill-sentence = { $text }.

## Goals

spill-to-win = Objectifs
spill-or-bag = ou vider le sac : { $count }
spill-set-needs = Il manque
spill-explain-goals = En savoir plus sur la victoire
spill-goals-how = Vous gagnez si, à la fin d’un tour, tous les objectifs sont atteints ou le sac est vide. Une série réunit un animal de chacune des six espèces. Un dé retiré ne revient jamais ; un dé pompé retourne dans le sac et ne compte pas. Un animal est mazouté dès qu’un dé tombe dessus : enlevez le dé, puis sauvez l’animal.
spill-rescued = Sauvés
spill-fraction = { $count }/{ $total }
spill-goal-met = Atteint
spill-goal-removed =
    { $count ->
        [one] Retirer { $count } dé
       *[other] Retirer { $count } dés
    }
spill-goal-sets =
    { $count ->
        [one] Sauver { $count } série
       *[other] Sauver { $count } séries
    }
spill-goal-animals =
    { $count ->
        [one] Sauver { $count } animal
       *[other] Sauver { $count } animaux
    }
spill-goal-contaminated =
    { $count ->
        [one] Sauver { $count } animal mazouté
       *[other] Sauver { $count } animaux mazoutés
    }
spill-goal-one-species = Sauver { $count } animaux identiques
spill-goal-spill-outs-at-most =
    { $count ->
        [one] { $count } débordement max.
       *[other] { $count } débordements max.
    }
spill-win-first-response = Premiers secours
spill-win-nursery-waters = La Nurserie
spill-win-hold-the-line = Tenir bon
spill-win-clean-sweep = Place nette
spill-win-safe-harbour = À bon port
spill-win-keystone-species = Espèce clé
spill-win-deep-clean = Grand nettoyage
spill-win-the-ark = L’Arche
spill-win-cap-the-well = Sceller le puits

## Dangers

spill-danger = Danger
spill-explain-dangers = En savoir plus sur les dangers
spill-dangers-how = Les limites ne comptent qu’à la fin d’un tour : vous avez donc toujours un tour pour redresser la situation. Chaque point bonus ajoute un dé à la prochaine fuite.
spill-spill-outs = Débordements
spill-spill-outs-limit = { $count }, défaite à { $total }
spill-sick-bay = Infirmerie
spill-sick-bay-limit = Défaite à { $alike } identiques ou { $kinds } espèces
spill-sick-alike = { $count }/{ $total } pareils
spill-sick-kinds = { $count }/{ $total } espèces
spill-bed = À l’infirmerie, { $animal } : { $count }. En plus à la fin de ce tour : { $soon }.
spill-track = Piste de fuite
spill-next-spill = Prochaine fuite
spill-next-dice =
    { $count ->
        [one] { $count } dé au prochain tour
       *[other] { $count } dés au prochain tour
    }
spill-in-bag = en sac
spill-in-pool = en plus
spill-removed = hors jeu
spill-stemmed = en moins
spill-legend-spill-out = Un débordement : trois dés dans un secteur. La piste de fuite avance, et le pétrole en trop s’écoule dans le sens horaire.
spill-legend-brim-mark = Ce secteur est à un dé du débordement.
spill-legend-sick-cross = Cet animal est sous un dé. Il ira à l’infirmerie à la fin du tour, sauf si le dé est enlevé.
spill-legend-splash-rays = Ce dé est tombé lors de la fuite de ce tour.

## The board, read aloud

spill-board = La mer autour de la plateforme
spill-read-oil =
    { $count ->
        [0] { $sector } : pas de pétrole.
        [1] { $sector } : 1 dé.
        [2] { $sector } : 2 dés, à un dé du débordement.
       *[other] { $sector } : { $count } dés, un débordement.
    }
spill-read-animal = Animal : { $animal }.
spill-read-trapped = Animal sous un dé : { $animal }.
spill-read-ship = Navire : { $role }.

## A turn

spill-setting-up = Mise en place
spill-turn = Tour { $turn }
spill-leaking = La plateforme fuit, puis { $name } joue
spill-cleaning-up = Le tour est terminé
spill-skip = Passer
spill-keep-one = Gardez l’une de ces deux cartes
spill-cube-where = Sur quelle carte poser le cube ?
spill-ask-keep = { $name }, quelle carte garder ?
spill-ask-keep-why = Elle reste visible pour tout l’équipage. L’autre va sous la pioche.
spill-ask-cube = { $name }, posez le cube
spill-ask-cube-why = Une carte s’utilise dès qu’elle a tous ses cubes.
spill-ask-work =
    { $count ->
        [0] { $name }, points épuisés
        [one] { $name }, encore { $count } point
       *[other] { $name }, encore { $count } points
    }
spill-advice = Choisissez un secteur pour y aller.
spill-advice-card = Une carte est prête. Utilisez-la, ou gardez-la.
spill-advice-spent =
    { $count ->
        [0] Terminez le tour, ou annulez.
       *[other] Terminez le tour, ou prenez un point bonus.
    }
spill-away =
    { $count ->
        [one] Aller en { $sector } coûte { $count } point.
       *[other] Aller en { $sector } coûte { $count } points.
    }
spill-sail = Aller
spill-sail-here = Aller ici
spill-sail-to = Aller en { $sector }
spill-rescue = Sauver
spill-return = Pomper
spill-return-gloss = dé au sac
spill-remove = Retirer
spill-remove-gloss = dé hors jeu
spill-stem = Colmater
spill-dispatch = Guider
spill-free = Gratuit
spill-extra = Point bonus
spill-extra-price =
    { $count ->
        [0] Sans risque
        [one] +{ $count } dé noir
       *[other] +{ $count } dés noirs
    }
spill-cost =
    { $dice ->
        [0] Points : { $points }.
       *[other] Points : { $points }. Dés ajoutés à la prochaine fuite : { $dice }.
    }
spill-refused =
    { $reason ->
        [short-of-points] Trop cher
        [out-of-reach] Trop loin
        [already-there] Déjà là
        [no-oil] Aucun dé
        [no-animal] Aucun animal
        [under-oil] Sous un dé
        [squall] Rafales
        [no-extra-left] Épuisé
        [bag-empty] Sac vide
        [ability-used] 1 fois par tour
       *[other] Impossible
    }
spill-end-turn = Terminer
spill-end-anyway = Finir quand même
spill-play-on = Continuer
spill-ask-end = Terminer le tour ?
spill-ask-lose = Terminer le tour et perdre ?
spill-unspent =
    { $count ->
        [one] Il reste { $count } point, qui sera perdu.
       *[other] Il reste { $count } points, qui seront perdus.
    }
spill-verdict-goals = Objectifs atteints. Terminez le tour pour gagner !
spill-verdict-bag = Le sac est vide. Terminez le tour pour gagner !
spill-verdict-spill-outs = Trop de débordements ! Terminer le tour, c’est perdre.
spill-verdict-sick-bay = Trop d’animaux malades ! Terminer le tour, c’est perdre.

## A card's targets

spill-ask-use = Utiliser « { $card } » ?
spill-ask-return = Quel dé pomper ? (encore { $count })
spill-ask-remove = Quel dé retirer ? (encore { $count })
spill-ask-rescue = Quel animal sauver ? (encore { $count })
spill-ask-heal = Quel animal soigner ? (encore { $count })
spill-ask-travel = Quel navire déplacer ? (encore { $count })
spill-ask-boom = Dans quel quadrant poser le barrage ?
spill-ask-dispatch = Quel navire guider ?
spill-ask-steer = Où va { $name } ?
spill-pick-sector = Choisissez un secteur éclairé.
spill-pick-animal = Il y a deux animaux en { $sector }. Choisissez avec son bouton.
spill-done = Arrêter là
spill-done-price = Le reste de la carte est perdu

## The log

spill-log-turn = Tour { $turn } : { $name }
spill-log-win-card = La mission est « { $card } ».
spill-log-kept = { $name } garde « { $card } ».
spill-log-spill =
    { $count ->
        [0] Aucun dé ne tombe.
        [one] { $count } dé tombe.
       *[other] { $count } dés tombent.
    }
spill-log-oil = Du pétrole tombe en { $sector }.
spill-log-overflow = Le secteur { $sent } est plein : le pétrole s’écoule en { $sector }.
spill-log-caught = Le barrage bloque un dé qui allait en { $sector }.
spill-log-oiled = Le pétrole touche { spill-article } { spill-species }.
spill-log-sick = L’infirmerie accueille { spill-article } { spill-species }.
spill-log-spill-out = Débordement en { $sector }. Cela en fait { $count }.
spill-log-cleared = Le débordement en { $sector } est résorbé.
spill-log-sailed = { $name } va en { $sector }.
spill-log-sent = { $name } envoie { $other } en { $sector }.
spill-log-returned = { $name } pompe un dé en { $sector } et le remet dans le sac.
spill-log-removed = { $name } retire un dé en { $sector }.
spill-log-rescued = { $name } sauve { spill-article } { spill-animal } en { $sector }.
spill-log-healed = { $name } soigne { spill-article } { spill-species }.
spill-log-extra =
    { $count ->
        [0] { $name } prend un point bonus, sans risque.
       *[other] { $name } prend un point bonus : un dé de plus tombera.
    }
spill-log-stemmed =
    { $count ->
        [one] { $name } colmate la fuite : { $count } dé de moins.
       *[other] { $name } colmate la fuite : { $count } dés de moins.
    }
spill-log-cube-dice = { $count } dés retirés rapportent un cube.
spill-log-cube-set = Une série rapporte un cube.
spill-log-cube-lost = Aucune carte n’a de place pour le cube.
spill-log-cube = { $name } pose un cube sur « { $card } » : { $power }.
spill-log-card-ready = { $name } pose le dernier cube sur « { $card } » : { $power }.
spill-log-used = { $name } utilise « { $card } » : { $power }.
spill-log-boom = { $name } pose un barrage dans le quadrant { $quadrant }.
spill-log-new-card = La carte « { $card } » est révélée.

## The result

spill-won = La mer est sauvée
spill-lost = La marée noire l’emporte
spill-end-goals = L’équipage a atteint tous les objectifs.
spill-end-bag = L’équipage a tenu jusqu’à ce que le puits se tarisse.
spill-end-spill-outs = Trop de secteurs ont débordé.
spill-end-sick-bay = L’infirmerie est saturée.
spill-cause-bag = Dés restant dans le sac : { $count }.
spill-cause-spill-outs = Il y avait { $count } débordements : { $sectors }.
spill-cause-alike = Elle comptait { $count } animaux d’une même espèce : { $animal }.
spill-cause-kinds = Elle comptait les { $count } espèces.
spill-saved = Animaux sauvés : { $animals }. Dés retirés : { $dice }. Tours : { $turns }.
