## At a real table

own-dice = Nos propres dés
own-dice-line = Jouez sur une vraie table, et saisissez ce qui sort.
own-dice-start = Jouer avec nos dés
by-hand = Saisie à la main
by-hand-explained = Cette partie se joue avec vos dés. Annuler corrige toute erreur, sans compter comme une aide.
stats-by-hand = Saisies à la main : { $count }.
address-seeded-real-dice = De vrais dés n’ont pas de tirage fixé. Retirez « seed » ou « dice=real ».
import-seeded-real-dice = Elle a un « seed », mais « byHand » indique de vrais dés. Retirez l’un des deux.
keys-pad = Saisir un dé : nord, est, sud, ouest ou météo, puis sa face
pad-pages = Touches à afficher
pad-range = { $first }–{ $last }
errands = À déplacer pour les bots
errands-none = Rien à déplacer pour les bots

## Deep Sea Adventure

enter-starter = Qui plonge en premier ?
enter-starter-how = On joue ensuite dans l’ordre des places.
enter-roll = { $name }, quel lancer ?
enter-roll-for = Lancez pour { $name }
enter-roll-for-how = Puis touchez ce que montrent les dés.
enter-roll-odds = { odds-home }.
enter-sum = { $first }+{ $next }
enter-faces = { $first } { $next }
enter-value = Combien vaut-il ?
enter-value-how = Retournez { treasure-indefinite } rapporté par { $name }.
errand-air = Mettez l’air à { $air }.
errand-turn = Faites faire demi-tour à { $name }.
errand-stay = { $name } ne bouge pas.
errand-down = Descendez { $name } de { $tiles }, à la profondeur { $depth }.
errand-up = Remontez { $name } de { $tiles }, à la profondeur { $depth }.
errand-board = Mettez { $name } dans le sous-marin.
errand-take = Donnez { treasure-indefinite } à { $name }, et posez une case vide.
errand-drop = { $name } lâche { treasure-indefinite } : remplacez-en la case vide.
errand-leave = { $name } ne prend rien.
errand-sink = Coulez { treasure-indefinite } à la profondeur { $depth }.

## The Spill

enter-animal = Quel animal est en { $sector } ?
enter-animal-space =
    { $depth ->
        [0] Sur la case intérieure.
        [1] Sur la case du milieu.
       *[2] Sur la case extérieure.
    }
enter-win-card = Quelle mission ?
enter-win-card-how = Piochez-en une de ce niveau.
enter-start = Où commence { $name } ?
enter-start-how = Lancez un dé, et placez-y le navire.
enter-first-card = Quelle est la première carte ?
enter-second-card = Et la seconde ?
enter-deal-how = Distribuez deux cartes à { $name }.
enter-new-card = Quelle carte est sortie ?
enter-new-card-how = Défaussez la carte utilisée, et révélez-en une autre.
enter-die =
    { $count ->
        [1] Où est tombé le dernier dé ?
       *[other] Où est tombé le dé ? Encore { $count }
    }
enter-die-how =
    { $count ->
        [1] Lâchez 1 dé. Choisissez son quadrant, puis sa face.
       *[other] Lâchez { $count } dés. Pour chacun : le quadrant, puis la face.
    }
enter-first-oil-how = Le quadrant, puis la face. Si la touche est éteinte, relancez le dé.
enter-weather = Météo
enter-weather-face =
    { $weather ->
        [rough-seas] Houle
        [current] Courant
        [fog] Brume
        [squall] Rafales
        [fair-wind] Bon vent
       *[calm] Calme plat
    }
