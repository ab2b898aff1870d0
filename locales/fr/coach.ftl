## Odds

coach = Coach
coach-line = Affiche vos chances à votre tour.
odds-for = Chances pour { $name }
odds-line = Les probabilités sur le plateau, pendant ses tours.
odds-home = { $chance } % de chances de rentrer
odds-landing =
    { $depth ->
        [0] Sous-marin : { $chance } %.
       *[other] Profondeur { $depth } : { $chance } %.
    }
odds-worth = Vaut environ { $worth }.
odds-tab = Rentrer
odds-key-home = Vos chances de rentrer.
odds-key-tiles = Cases : chances de s’y arrêter.
odds-key-pairs = Cases : chances qu’une paire de dés y mène.
odds-more = Détails
odds-title = Les probabilités
odds-home-title = Rentrer à bord
odds-likely = Jeu probable
odds-exact = Calcul exact
odds-likely-how = Les boutons et les conseils donnent le jeu probable : la plongée est rejouée de nombreuses fois, les autres plongeant à leur habitude, et vous lâchant ou prenant un trésor quand cela rapporte.
odds-not-winning = Rentrer n’est pas gagner : le choix le plus sûr peut rapporter trop peu. Un conseil suit les chances de gagner la partie.
odds-tiles-title = Sur les cases
odds-tiles-how = Un pourcentage donne les chances que votre prochain lancer s’y arrête. Le petit nombre est la profondeur de la case.
odds-pairs-how = Vous gardez deux dés sur trois : un lancer peut donc offrir trois cases. Un pourcentage donne les chances que sa case en fasse partie, d’où un total supérieur à 100 %. Le turbo utilise les trois dés et peut mener plus loin. Le petit nombre est la profondeur de la case.
odds-assumed-in-full = Le calcul exact suppose que les autres plongeurs gardent leur place et leur charge, et que vous remontez dès que possible sans plus rien prendre ni lâcher. Les mains vides, vous prenez d’abord le prochain trésor sur lequel vous arrivez.
odds-chips = Valeur moyenne d’un jeton face cachée

# A losing board has six spill-outs, or too many animals bound for the sick bay.
risk-none = Prochaine fuite : aucun risque.
risk-slight = Prochaine fuite : moins de 1 % de risque.
risk-chance = Prochaine fuite : position perdante à { $risk } %.
risk-sectors = Surveillez { $sectors }.
risk-animals = Surveillez { $sectors } ({ $animals }).
risk-explained = Avec les chances affichées, vous voyez le risque exact que la prochaine fuite laisse une position perdante, et la part de chaque secteur. La partie est alors perdue, sauf si le spécialiste suivant redresse la situation.

## The hint

hint = Conseil
hint-close = Fermer le conseil
hint-thinking = Réflexion…
hint-chosen = Le choix conseillé
hint-turn = Tour conseillé
hint-steps = { $first }·{ $next }
hint-play = Jouer ce tour
hint-chance = Chances de gagner : { $chance } %.
hint-against = Chances de gagner : { $chance } %, contre { $otherwise } % pour « { $other } ».
hint-close-call = C’est serré : « { $other } » fait presque aussi bien. Chances de gagner : { $chance } %.
hint-close-turn = C’est serré : un autre tour fait presque aussi bien. Chances de gagner : { $chance } %.
