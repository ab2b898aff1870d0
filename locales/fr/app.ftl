# French. This translation is model-written.
#
# The player is "vous". A no-break space stands before : ; ? ! % and inside « ».
# The plural category "one" also holds 0, so a variant that spells out "un" is keyed [1].
# A name never follows "de" or "que", which would elide, and nothing agrees with it. An animal
# is counted ("1 tortue"), which suits both genders.
#
# Glossary
#   Both games: game partie, turn tour, roll lancer, seat place, log journal, hint conseil,
#     review analyse, replay replay, puzzle défi, accuracy précision, embed intégrer.
#   Deep Sea Adventure: dive plongée, tile case, blank case vide, path parcours, chip jeton,
#     treasure trésor, stack pile, load charge, get home rentrer, turn back remonter, drop lâcher,
#     sink couler, boost turbo, banked acquis.
#   The Spill: oil pétrole, oiled mazouté, rig plateforme, spill fuite, spill-out débordement,
#     spill track piste de fuite, return pomper, remove retirer, stem colmater, rescue sauver,
#     sick bay infirmerie, full set série, extra point point bonus, win card mission,
#     goal objectif, crew équipage, ship navire, boom barrage, Hazmat Chimiste, Dispatcher Vigie.

## Everywhere

app-name = Tidetable
percent = { $percent } %
credits = Deep Sea Adventure est un jeu de Jun Sasaki et Goro Sasaki, édité par Oink Games. The Spill est un jeu d’Andy Kim, édité par Smirk & Dagger Games. Tidetable est une adaptation non officielle, avec ses propres textes et illustrations.
close = Fermer
cancel = Annuler
menu = Menu
more = Plus
go-home = Accueil

## Home

continue = Reprendre
new-game = Nouvelle partie
home-line = Deux jeux de dés venus du large, avec des bots pour jouer et un coach pour progresser.
home-chosen = Choisi
home-embed = Intégrer { $game }
default-name =
    { $seat ->
        [1] Ana
        [2] Ben
        [3] Cléo
        [4] Dan
        [5] Eva
       *[other] Fred
    }
your-name = Votre nom
name-done = OK
name-of-seat = Nom du joueur { $seat }
colour-of = Couleur pour { $name }
who-plays = Qui joue { $name }
strength-of = Niveau pour { $name }
remove-seat = Retirer { $name }
controller-human = Humain
controller-bot = Bot
strength-easy = Facile
strength-medium = Moyen
strength-hard = Difficile
colour-coral = Corail
colour-violet = Violet
colour-mint = Menthe
colour-rose = Rose
colour-azure = Azur
colour-charcoal = Anthracite

## Settings

setting-language = Langue
language-failed = Impossible de charger « { $language } » : l’application reste en français. Vérifiez la connexion et choisissez-la de nouveau.
# Each language is named in itself, so these are the same in every file.
language-en = English
language-tr = Türkçe
language-zh-Hant = 繁體中文
language-ja = 日本語
language-fr = Français
language-es = Español
setting-pace = Rythme
setting-pace-slow = Lent
setting-pace-normal = Normal
setting-pace-fast = Rapide
setting-pace-instant = Immédiat
setting-theme = Thème
setting-theme-system = Auto
setting-theme-light = Clair
setting-theme-dark = Sombre

## The table

undo = Annuler
takebacks =
    { $count ->
        [one] Un choix a été repris après le lancer des dés : cette partie compte comme jouée avec aide.
       *[other] { $count } choix ont été repris après le lancer des dés : cette partie compte comme jouée avec aide.
    }
log = Journal
log-game-over = Fin de la partie
rematch = Rejouer
series = Après { $games } parties : { $score }
series-team = Parties gagnées dans la série : { $won } sur { $games }
series-wins = { $name } { $wins }
harder = Plus dur
harder-bots =
    { $strength ->
        [medium] Bots moyens
       *[hard] Bots difficiles
    }
see-result = Voir le résultat
to-play = Joue
next-to-play = À { $name } de jouer
your-turn = À vous
name-you = { $name } (vous)
turn-of = À { $name } de jouer
menu-players = Joueurs
reseated = Une place a changé de mains en cours de partie : celle-ci ne compte pas dans votre palmarès.
step-limit = Cette partie ne peut plus continuer
step-limit-explained = Elle a atteint la limite de { $most } étapes.
seeded = Le tirage de cette partie est fixé : lancée depuis son adresse, elle donne toujours les mêmes dés.

## Addresses

address-problem = Cette adresse contient une erreur
address-no-page = Il n’y a pas de page à cette adresse.
address-no-game = Aucun jeu ne s’appelle « { $given } ». Jeux disponibles : { $allowed }.
address-no-parameter = « { $given } » n’est pas un paramètre de cette page. Paramètres possibles : { $allowed }.
address-value = « { $parameter } » ne peut pas valoir « { $given } ». Valeurs possibles : { $allowed }.
address-count = « { $parameter } » attend de { $least } à { $most } valeurs séparées par des virgules, mais en a { $given }.
address-twice = « { $parameter } » contient deux fois « { $given } ». Chaque valeur ne peut y figurer qu’une fois.
address-number = « { $parameter } » doit être un entier positif ou nul, mais vaut « { $given } ».

## Saved games

save-problem = Impossible d’ouvrir cette partie
save-missing = Elle n’est pas enregistrée dans ce navigateur. Les parties restent sur l’appareil où elles ont été jouées.
unreadable-cut-short = Elle est tronquée : il manque la fin.
unreadable-garbled = Elle est altérée : son contenu a été modifié.
unreadable-newer = Elle vient d’une version plus récente de Tidetable. Rechargez la page pour faire la mise à jour.
unreadable-too-long = Elle compte trop d’étapes, ou contient un nom trop long.
unreadable-step = L’étape { $step } est contraire aux règles.
