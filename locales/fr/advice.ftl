## Ways of setting things side by side

coach-sentences = { $first } { $next }
coach-then = { $first } → { $next }
coach-list = { $first }, { $next }
coach-beside = { $first } · { $next }
coach-decimal =
    { $tenth ->
        [0] { $whole }
       *[other] { $whole },{ $tenth }
    }

## What a diver can do

do-with-chip = { $choice } ({ treasure-name })

## Why. $worth is in points; $home and $otherwise are chances of getting home.

why-haul = Vous porteriez environ { worth-points }, avec { $home } % de chances de les rapporter.
worth-points =
    { $worth ->
        [one] { $worth } point
       *[other] { $worth } points
    }
why-empty-handed = Vous gardez les mains vides : pas d’air consommé, et encore rien à perdre.
why-no-way-home =
    { $tiles ->
        [one] En l’état, il n’y a pas assez d’air pour rentrer.
       *[other] En l’état, il n’y a pas assez d’air pour remonter de { $tiles } cases.
    }
why-air-is-short =
    { $others ->
        [0] Votre propre charge vide la réserve : il vous reste environ { rolls-left }, et il en faudrait à peu près { $needed }.
       *[other] Les autres consomment { $others } d’air par tour de table : il vous reste environ { rolls-left }, et il en faudrait à peu près { $needed }.
    }
rolls-left =
    { $left ->
        [one] { $left } lancer
       *[other] { $left } lancers
    }
why-more-on-the-way = Inutile de descendre : le retour passe par des trésors valant jusqu’à { worth-points } environ.
why-behind = En l’état, vous finiriez à environ { points } derrière { $name }.
why-hinders = Ainsi, { $name } voit ses chances de rentrer tomber de { $otherwise } % à { $home } %.
why-pays = Vous rapportez en moyenne { worth-points }, contre { $otherwise } avec « { $other } ».
why-may-turn-back = Un trésor en main, vous pouvez remonter.
why-yet-to-load =
    { $divers ->
        [one] Un autre plongeur descend encore : chargé, il consommera plus d’air.
       *[other] { $divers } autres descendent encore : chargés, ils consommeront plus d’air.
    }
why-unclear = Aucun fait ne tranche à lui seul : ce sont les chances de gagner qui décident.
why-at-a-cost = Cela compense la baisse des vôtres, de { $otherwise } % à { $home } %.
why-affordable = Cela ajoute environ { worth-points }, et vous gardez { $home } % de chances de rentrer.
why-gamble = Environ { worth-points } de plus : le risque en vaut la peine, même si vos chances de rentrer passent de { $otherwise } % à { $home } %.
why-richer =
    { $tiles ->
        [one] Ce trésor vaut environ { $worth }, contre { $richer } pour celui de la case suivante.
       *[other] Ce trésor vaut environ { $worth }, contre { $richer } pour celui qui est { $tiles } cases plus bas.
    }
why-too-heavy = Pour environ { worth-points }, vos chances de rentrer tomberaient de { $home } % à { $otherwise } %.
why-keeps-pace = Un trésor de plus coûte de l’air à chaque tour, et votre moyenne de cases par lancer passe de { $pace } à { $slowed }.
why-lighter = Renoncer à environ { worth-points } fait passer vos chances de rentrer de { $otherwise } % à { $home } %.
why-no-need-to-drop = Vous avez déjà { $home } % de chances de rentrer, et renoncer à environ { worth-points } n’y changerait presque rien.
why-drop-gains-little = Lâcher un trésor ferait passer vos chances de rentrer de { $home } % à { $otherwise } %, trop peu pour sacrifier environ { worth-points }.
why-surer = Vous avez { $home } % de chances de rentrer, contre { $otherwise } % avec « { $other } ».
why-faster = Pour seulement 1 d’air, le turbo porte votre moyenne de cases de { $otherwise } à { $pace }.
why-saves-air = Le turbo coûterait 1 d’air alors qu’il en reste { $air }, et vous priverait du choix des dés.
why-aboard = Vous rentrez ainsi à bord, avec environ { worth-points }.
why-lands-on-treasure = Vous arrivez à la profondeur { $depth }, sur un trésor d’environ { worth-points }.
why-lands-on-blank = Vous arrivez sur une case vide, à la profondeur { $depth }.
why-nearer =
    { $tiles ->
        [one] Cela vous rapproche du sous-marin de { $tiles } case.
       *[other] Cela vous rapproche du sous-marin de { $tiles } cases.
    }
why-sinks-nearer = Cela met environ { worth-points } dans la pile la plus proche, que les plongeurs atteignent en premier.

## What a specialist can do. $what is an animal, a card, a role or a quadrant.

do-keep = Garder « { $what } »
do-extra =
    { $count ->
        [one] Prendre { $count } point bonus
       *[other] Prendre { $count } points bonus
    }
do-send = Envoyer le navire « { $what } » en { $sector }
do-return = Pomper un dé en { $sector }
do-remove = Retirer un dé en { $sector }
do-rescue = Sauver { spill-article } { spill-animal } en { $sector }
do-stem = Colmater la fuite
do-see-card = Découvrir la carte suivante
do-cube =
    { $lines ->
        [one] Poser le cube sur « { $card } »
       *[other] Poser le cube sur « { $card } » ({ $power })
    }
do-use = Utiliser « { $what } »
do-heal = Soigner { spill-article } { spill-species }
do-boom = Poser le barrage dans le quadrant { $what }

## Why

why-ends =
    { $ending ->
        [goals] Tous les objectifs sont alors atteints : la partie est gagnée.
        [bag] Le sac est alors vide : la partie est gagnée.
        [spill-outs] Il reste alors trop de débordements : la partie est perdue.
       *[sick-bay] L’infirmerie est alors saturée : la partie est perdue.
    }
why-no-escape = Le coach ne voit aucune issue.
why-averts =
    { $ending ->
        [spill-outs] Sans cela, il y a trop de débordements et la partie est perdue.
       *[sick-bay] Sans cela, l’infirmerie est saturée et la partie est perdue.
    }
why-cuts-risk = Le risque que la prochaine fuite laisse une position perdante tombe de { $otherwise } % à { $risk } %.
why-runs-risk = Le risque que la prochaine fuite laisse une position perdante est alors de { $risk } %.
why-saves =
    { $count ->
        [one] Cela évite l’infirmerie à { spill-article } { spill-species }.
       *[other] Cela évite l’infirmerie à { $count } animaux, dont { spill-article } { spill-species }.
    }
why-clears =
    { $count ->
        [0] Cela résorbe le débordement en { $what }, et il n’en reste aucun.
       *[other] Cela résorbe le débordement en { $what }, et il en reste { $count }.
    }
why-defuses =
    { $count ->
        [one] Le secteur { $what } n’est plus à un dé du débordement.
       *[other] { $count } secteurs ne sont plus à un dé du débordement.
    }
why-earns-cube =
    { $count ->
        [0] Cela rapporte un cube pour « { $what } ».
       *[other] Avec le cube gagné, la carte « { $what } » est prête.
    }
why-advances = L’objectif « { $goal } » passe à { $count } sur { $total }.
why-meets-goal = L’objectif « { $goal } » est atteint.
why-nears-set =
    { $count ->
        [one] Il ne manque plus que { $count } espèce à la prochaine série.
       *[other] Il ne manque plus que { $count } espèces à la prochaine série.
    }
why-drains-bag =
    { $count ->
        [one] Le sac tombe à { $count } dé, et un sac vide donne la victoire.
       *[other] Le sac tombe à { $count } dés, et un sac vide donne la victoire.
    }
why-stems =
    { $count ->
        [one] Il tombera { $count } dé de moins.
       *[other] Il tombera { $count } dés de moins.
    }
why-thins-oil =
    { $count ->
        [one] Cela enlève { $count } dé de la mer, où il en reste { $left }.
       *[other] Cela enlève { $count } dés de la mer, où il en reste { $left }.
    }
why-rescues =
    { $count ->
        [one] Cela met { $count } animal à l’abri du pétrole.
       *[other] Cela met { $count } animaux à l’abri du pétrole.
    }
why-repositions = Le navire commencera son prochain tour en { $what }.
why-offers =
    { $count ->
        [one] Pour { $count } cube, cette carte offre « { $what } ».
       *[other] Pour { $count } cubes, cette carte offre « { $what } ».
    }
why-plays = La carte « { $card } » vous donne « { $power } ».
why-rests =
    { $points ->
        [0] Les points sont dépensés, et s’arrêter là n’ajoute pas de pétrole. Dés de la prochaine fuite : { $dice }.
        [one] Il reste { $points } point inutilisé. Dés de la prochaine fuite : { $dice }.
       *[other] Il reste { $points } points inutilisés. Dés de la prochaine fuite : { $dice }.
    }
