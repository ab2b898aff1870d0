## Odds

coach = Coach
coach-line = Affiche vos chances à votre tour.
odds-for = Chances pour { $name }
odds-line = Les probabilités exactes sur le plateau, pendant ses tours.
odds-home = { $chance } % de chances de rentrer
odds-landing =
    { $depth ->
        [0] Sous-marin : { $chance } %.
       *[other] Profondeur { $depth } : { $chance } %.
    }
odds-worth = Vaut environ { $worth }.
odds-assumed = Chances de rentrer, si rien ne change pour les autres.
odds-assumed-in-full = Les chances de rentrer sont exactes si les autres plongeurs gardent leur place et leur charge, et si vous remontez dès que possible sans plus rien prendre ni lâcher. Les mains vides, vous prenez d’abord le prochain trésor sur lequel vous arrivez.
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
