## Hosting and joining

online-play = Jouer en ligne
online-who = Qui occupe la place { $seat }
online-who-here = Ici
online-who-friend = Ami
online-limit = Temps par tour
online-limit-line = Ensuite, un bot peut prendre le relais.
online-no-limit = Illimité
online-seconds =
    { $count ->
        [one] { $count } seconde
       *[other] { $count } secondes
    }
online-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
online-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
online-hints = Conseils
online-hints-line = Chacun peut consulter le coach.
online-odds = Probabilités
online-odds-line = Chacun voit les chances de ses choix.
online-disclosure = Les noms et les coups partent chiffrés vers les relais { $relays }, qui ne peuvent pas les lire, mais voient votre adresse IP, l’heure et la taille de vos envois.
online-host = Ouvrir le salon
online-invited = On vous invite à jouer en ligne.
online-join = Rejoindre
online-add-player = Ajouter un joueur sur cet appareil
online-seat-brought = Ce lien transfère une place sur cet appareil.
online-other-seat = Cet appareil occupe déjà une autre place dans cette partie.
online-link-damaged = Le lien est tronqué ou modifié. Copiez-le en entier, ou redemandez-le.
online-missing = Ce navigateur ne participe pas à cette partie en ligne. Demandez le lien d’invitation à un joueur.
online-resume = Votre partie en ligne est conservée. Continuer vous reconnecte à ses relais.

## The lobby

online-lobby = Salon
online-connecting = Connexion…
online-searching = Recherche de la partie. L’hôte est peut-être hors ligne.
online-invite-friends = Envoyez ce lien à vos amis
online-all-here = Tout le monde est là
online-asking = Vous aurez une place dès que l’hôte sera en ligne
online-seated = Vous y êtes. L’hôte lance la partie.
online-full = Il n’y a pas de place pour vous : vous regarderez
online-invite = Inviter d’autres personnes
online-invite-link = Lien d’invitation
online-qr = Code QR du lien
online-seat-open = Place libre
online-seat-waits = En attente d’un ami
online-seat-here = Sur cet appareil
online-seat-elsewhere = Sur un autre appareil
online-seat-away = Absence : un bot prend le relais
online-seat-left = A quitté la partie : un bot continue
online-add-bot = Mettre un bot
online-open-seat = Libérer
online-start = Lancer la partie
online-start-line = Des bots prendront les places encore libres.
online-terms-limit = Un bot peut prendre le relais après { $time }.
online-terms-no-limit = Pas de limite de temps.
online-terms-hints = Conseils activés.
online-terms-no-hints = Conseils désactivés.
online-terms-odds = Probabilités affichées.
online-terms-no-odds = Probabilités masquées.

## At the table

online-game = Partie en ligne
online-turn-here = À vous, { $name }
online-waiting-for = On attend { $name }
online-waiting = On attend l’hôte
online-delivered = Votre dernier tour est transmis
online-sending = Envoi…
online-kept = Pas encore transmis : gardé pour plus tard
online-nothing-to-send = Rien à envoyer pour l’instant
online-watching = Vous regardez
online-moved = Votre place est sur un autre appareil
online-back = Un bot a pris le relais. Vous reprenez bientôt.
online-stand-in = Laisser jouer un bot
online-player-stands = { $name } avait joué à temps : son tour remplace celui du bot.
online-stand-in-stands = La partie a continué avec un bot pour { $name } : le tour tardif est annulé.
online-played-twice = Un tour a été joué deux fois pour { $name }. Tous les appareils suivent désormais le même.
online-unreachable = Aucun relais ne répond. Nouvel essai en cours.
online-clock = L’horloge de cet appareil est fausse : les relais refusent ses tours. Réglez la date et l’heure.
online-newer = Un joueur a une version plus récente de Tidetable. Mettez à jour depuis le menu.
online-not-kept = Ce navigateur n’enregistre pas la partie. Transférez votre place avant de fermer la page.
online-rematch-called = Revanche proposée par { $names }
online-rematch-asked = On attend la revanche de l’hôte

## Reactions

online-react = Dire quelque chose
online-says = { $name } : { $words }
online-say-hello = Bonjour !
online-say-nice = Bien joué !
online-say-ouch = Oh non !
online-say-wait = Un instant
online-say-agreed = D’accord
online-say-good-game = Belle partie !
online-point = Montrer
online-point-line = Pendant l’attente, toucher le plateau suffit.
online-points = { $name } montre { $spot }

## The room's menu

online-notify = Me prévenir
online-notify-line = Quand c’est mon tour et que cet onglet est ouvert en arrière-plan.
online-notify-denied = Ce navigateur n’autorise pas les notifications ici.
online-invite-watchers = Inviter à regarder
online-turn-link = Envoyer le tour par lien
online-turn-link-line = Envoyez-le aux autres joueurs, qui l’ouvriront là où ils jouent. Les dés sont vérifiés comme toujours.
online-move-seat = Transférer ma place sur un autre appareil
online-move-seat-line = Ouvrez-le sur votre autre appareil. Gardez-le secret : quiconque l’a joue à votre place.
online-leave = Quitter
online-leave-line = Un bot jouera à votre place jusqu’à la fin. Vous ne pourrez pas revenir.
online-leave-now = Quitter définitivement

## Relays

online-relays = Relais
online-relays-line = Leurs adresses, séparées par des virgules
online-relay-new = Un autre relais, pour toute la table
online-relay-add = Ajouter le relais
online-relay-connected = Connecté
online-relay-unreachable = Sans réponse
online-relay-bad = « { $given } » n’est pas une adresse de relais, comme wss://relay.example.
online-relay-count = Il faut de 1 à { $most } relais.

## Away from the table

online-title-due = À vous · Tidetable
online-with = En ligne avec { $names }
online-unchecked = Vérification impossible
