## Your box

packs = Votre boîte
packs-explained = Un pack contient les cartes, les spécialistes, les pistes de fuite et le plateau de The Spill. Partez du nôtre et adaptez-le à votre boîte, ou à vos idées. Les packs ne sont conservés que dans ce navigateur.
pack = Pack
pack-built-in = Celui de Tidetable
pack-unnamed = Pack sans nom
pack-in-force = Cette partie se joue avec le pack « { $name } ».
pack-see = Voir tout le pack
pack-new = Nouveau pack
pack-new-name = Mon pack { $number }
pack-summary = Cartes : { $cards } · Missions : { $wins } · Spécialistes : { $crew }
pack-unfinished = Pas encore jouable
pack-problem = Impossible d’ouvrir ce pack
pack-missing = Ce navigateur n’a pas ce pack. Pour transmettre un pack, utilisez son bouton Partager.
pack-linked = Un pack pour The Spill
pack-keep = Garder et modifier une copie
pack-play = Jouer
pack-share-explained = Le lien contient tout le pack tel qu’il est. Après une modification, il faut un nouveau lien.
pack-share-unfinished = Un pack a un lien dès qu’il est jouable. Son fichier garde votre travail, mais devra être corrigé avant d’être importé.

## The editor

pack-editing = Modifier un pack
pack-kept = Enregistré, et prêt à jouer.
pack-not-kept = Ce pack n’est pas enregistré. Utilisez Partager pour le garder en lien ou en fichier.
pack-about = Nom et note
pack-contents = Contenu
pack-board = Plateau et dés
pack-count = Actuellement { $count }. Un pack en a de { $least } à { $most }.
pack-add = Ajouter
pack-remove = Supprimer
pack-remove-line = Supprimer : { $what }
pack-numbered = { $what } { $number }
pack-within = { $first } › { $next }
pack-win-level = Missions de niveau { $level }
pack-steps = Crans de la piste de fuite
pack-step = Cran { $step }
pack-track-dice = Dés par tour, à chaque cran
pack-weather-dice = Dés météo
pack-face = Face { $number }
pack-animals-how = Choisissez une espèce, puis touchez sa case de départ. Touchez de nouveau pour l’enlever. Dans chaque quadrant, la rangée du haut est la plus proche de la plateforme.
pack-add-line =
    { $kind ->
        [goal] Ajouter un objectif
       *[power] Ajouter un second effet
    }
pack-power =
    { $kind ->
        [points] Points en plus
        [travel] Déplacer des navires
        [return] Pomper des dés
        [remove] Retirer des dés
        [rescue] Sauver des animaux
        [heal] Soigner des animaux
        [stem] Colmater la fuite
        [boom] Poser un barrage
        [rewind] Reculer la piste
       *[clear] Finir le mauvais temps
    }
pack-goal =
    { $kind ->
        [removed] Dés retirés
        [sets] Séries
        [animals] Animaux sauvés
        [contaminated] Animaux mazoutés
        [one-species] D’une même espèce
       *[spill-outs-at-most] Débordements au plus
    }
pack-field =
    { $field ->
        [name] Nom
        [note] Note
        [animals] Animaux
        [bag] Sac
        [oil] Dés de pétrole
        [weather] Météo
        [firstOil] Dés lâchés à la mise en place
        [firstOilPerSector] Dont au plus, par secteur
        [current] Dés en plus par courant
        [fog] Surcoût d’un sauvetage par brume
        [fairWind] Points en plus par bon vent
        [difficulties] Difficultés
        [winLevel] Niveau de ses missions
        [track] Piste de fuite
        [start] Départ
        [specialists] Spécialistes
        [reach] Secteurs parcourus par point
        [removeCost] Points pour retirer un dé
        [contaminatedCost] Points pour sauver un mazouté
        [rescueRange] Portée des sauvetages
        [returnRange] Portée du pompage
        [stem] Dés colmatés pour un point
        [riskyExtras] Points bonus qui ajoutent un dé
        [dispatch] Secteurs offerts à un navire
        [resourceCards] Cartes
        [lines] Effet
        [cubes] Cubes
        [power] Effet
        [amount] Quantité
        [winCards] Missions
        [level] Niveau
        [goals] Objectif
        [goal] Objectif
       *[other] { $field }
    }

## Why a pack is refused

flaw-at = { $place } : { $reason }
flaw-range = Il faut une valeur de { $least } à { $most }.
flaw-count = Il en faut de { $least } à { $most }.
flaw-species = Il faut de { $least } à { $most } animaux par espèce. Sur le plateau ({ $animal }) : { $count }.
flaw-too-long = Le texte dépasse { $most } caractères.
flaw-control = Il faut une seule ligne de texte simple.
flaw-too-much-text = Les noms et les notes dépassent { $most } octets. Raccourcissez des notes.
flaw-repeated = Cet élément figure deux fois, au lieu d’une seule.
flaw-no-win-card = Aucune mission n’est de niveau { $level }.
flaw-too-large = Le fichier dépasse { $most } Ko, ce qu’aucun pack ne fait.
flaw-not-a-pack = Ce n’est pas le fichier d’un pack. Les parties s’importent dans { saved-games }.
flaw-missing = Ce champ manque.
flaw-unknown = Aucun champ ne s’appelle « { $name } ». Vérifiez l’orthographe.
flaw-not-one-of = Les valeurs possibles sont : { $allowed }.
flaw-expected =
    { $shape ->
        [number] Il faut un nombre entier.
        [text] Il faut un texte entre guillemets.
        [truth] Il faut true ou false.
        [list] Il faut une liste entre crochets.
       *[object] Il faut des champs entre accolades.
    }

## How hard is it?

trial = Est-ce difficile ?
trial-crew = Qui joue
trial-played = Parties jouées : { $done } sur { $most }
trial-stop = Arrêter
trial-rate = Les bots gagnent à { $percent } %
trial-interval = Sans doute entre { $least } % et { $most } % (intervalle à 95 %)
trial-endings = Comment les parties ont fini
trial-turns = Tours par partie, en moyenne : { $turns }
trial-unused = Cartes jamais utilisées
trial-all-used = Aucune : toutes ont servi.
trial-rare = Cartes les moins utilisées
trial-rare-how = Parties où elle a servi, sur celles où elle était visible.
trial-method = Quatre bots jouent chaque partie, avec des spécialistes tirés au sort. Des humains peuvent faire mieux ou moins bien.

## Things that a pack has not named

spill-card-numbered = Carte { $number }
spill-win-numbered = Mission { $number }
spill-specialist-numbered = Spécialiste { $number }
spill-difficulty-numbered = Difficulté { $number }
spill-expert = Expert
spill-disaster = Désastre
spill-ability-none = Aucun talent particulier
spill-ability-weatherproof = Ignore le mauvais temps
spill-limit-weatherproof = Le bon vent aide toujours.
