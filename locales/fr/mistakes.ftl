## Kinds of mistake: what each is called, and what to do about it

mistake-name =
    { $kind ->
        [turned-late] Demi-tour trop tardif
        [turned-early] Demi-tour trop précoce
        [took-too-soon] Trésor pris trop tôt
        [took-too-many] Charge trop lourde
        [left-treasure] Trésor laissé
        [failed-to-drop] Trésor gardé trop longtemps
        [dropped-wrongly] Trésor lâché à tort
        [missed-boost] Turbo oublié
        [wasted-boost] Turbo gaspillé
        [wrong-pair] Mauvais dés gardés
        [sinking-order] Jetons coulés dans le mauvais ordre
        [missed-win] Tour gagnant manqué
        [left-spill-out] Secteur laissé à déborder
        [left-animal] Animal laissé à l’infirmerie
        [unspent-points] Points non dépensés
        [card-unused] Carte non utilisée
        [card-misused] Carte mal utilisée
        [kept-wrong-card] Moins bonne carte gardée
        [too-many-extras] Trop de points bonus
        [too-few-extras] Trop peu de points bonus
        [ignored-goals] Objectifs perdus de vue
       *[other] Meilleur tour manqué
    }
mistake-remedy =
    { $kind ->
        [turned-late] Faites demi-tour un lancer plus tôt : l’air file dès que les autres portent des trésors.
        [turned-early] Tant qu’il reste de l’air, descendez d’un lancer de plus vers de meilleurs trésors.
        [took-too-soon] Dépassez les premiers jetons. Les mains vides ne coûtent pas d’air, et le fond rapporte plus.
        [took-too-many] Prenez un trésor de moins. Chacun vous ralentit et consomme de l’air à chaque tour.
        [left-treasure] Prenez-le si vous pouvez encore rentrer, ou si l’air qu’il consomme piège un rival.
        [failed-to-drop] Si le retour est incertain, lâchez votre moindre trésor sur une case vide.
        [dropped-wrongly] Ne lâchez que si cela aide vraiment à rentrer, et alors votre moindre trésor.
        [missed-boost] Payez le turbo quand les cases gagnées vous épargnent un tour entier.
        [wasted-boost] Gardez l’air quand deux dés suffisent.
        [wrong-pair] Regardez où mène chaque paire, pas seulement jusqu’où.
        [sinking-order] Pensez à qui atteindra chaque pile à la prochaine plongée.
        [missed-win] Quand les objectifs sont proches, vérifiez d’abord si ce tour peut les atteindre.
        [left-spill-out] Dégagez d’abord les secteurs pleins, puis ceux à deux dés.
        [left-animal] Ôtez le dé qui couvre un animal avant la fin du tour.
        [unspent-points] Dépensez chaque point : pomper un seul dé fait déjà de la place pour la prochaine fuite.
        [card-unused] Regardez les cartes à chaque tour, et jouez-en une dès qu’elle est vraiment utile.
        [card-misused] Gardez une carte pour le tour et les secteurs où elle fait le plus.
        [kept-wrong-card] Gardez la carte que l’équipage pourra vite payer, et qui sert les objectifs.
        [too-many-extras] Chaque point bonus ajoute un dé à la prochaine fuite. N’en prenez que s’il rapporte davantage.
        [too-few-extras] Prenez un point bonus s’il sauve un animal, évite un débordement ou sert un objectif.
        [ignored-goals] Quand rien ne presse, consacrez le tour à ce qui manque aux objectifs.
       *[other] Comparez plusieurs façons de jouer le tour avant de commencer.
    }
