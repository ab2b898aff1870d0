## Offline and installed

ready-offline = Prêt hors ligne
update = Mise à jour : recharger
install = Installer
install-by-hand = Dans Safari, touchez Partager, puis Sur l’écran d’accueil. Ouvrez une première fois l’application en étant en ligne. Les parties enregistrées dans Safari ne suivent pas toujours : exportez-les depuis Mes parties, puis importez-les dans l’application.

## Keeping a game

not-kept = Cette partie n’est pas enregistrée
not-kept-explained = Le stockage de ce navigateur est bloqué ou plein : la partie sera perdue quand vous quitterez la page.
own-tab = Ouvrir dans un onglet
elsewhere = Cette partie est ouverte dans un autre onglet
elsewhere-explained = Elle est suspendue ici, pour qu’aucun onglet n’efface les coups de l’autre.
play-here = Jouer ici
game-described = { $game } : { $progress }
game-finished = Terminée

## Opening a link

link-problem = Impossible d’ouvrir ce lien
link-cut-short = Le lien est tronqué : il manque la fin. Copiez-le en entier, ou redemandez-le.
link-title = Une partie partagée
link-seats = Choisissez qui joue à chaque place. Après votre tour, vous pourrez renvoyer la partie avec Partager.
link-who = Qui êtes-vous ?
link-all = Tous
link-none = Aucun
link-join = Prendre place
link-step = Revoir la partie
link-finished = Cette partie est terminée. Vous pouvez la revoir pas à pas, ou la garder avec vos parties.
link-keep = Garder
link-known = Vous avez déjà cette partie, au moins aussi avancée que dans ce lien.
link-open-saved = Ouvrir ma partie
missed = Depuis votre tour
pass-on = { $name } joue sur un autre appareil.
pass-on-link = Envoyer la partie
link-parted = Cette partie a pris un autre cours que celle que vous avez enregistrée. La vôtre reste intacte, et celle-ci devient une seconde partie.

## Sharing

share = Partager
share-how = Mode de partage
share-link = Lien
share-embed = Intégrer
share-picture = Image
share-private = Les autres ne peuvent pas ouvrir cette adresse : elle est sur votre ordinateur ou votre réseau. Publiez d’abord Tidetable sur le Web, ou compilez-le avec son adresse publique.
share-link-explained = Le lien contient toute la partie, avec les noms des joueurs. Vos amis peuvent la revoir, ou y prendre place et vous la renvoyer.
share-settling = Les dés et les bots finissent de jouer. Le lien arrive ensuite.
share-send = Envoyer via une appli
share-send-failed = L’envoi a échoué. Copiez plutôt le lien.
copy-link = Copier le lien
copied = Copié.
copy-by-hand = Cette page n’a pas accès au presse-papiers. Le texte est sélectionné : à vous de le copier.
download-text = Le texte du fichier
download-by-hand = Si aucun téléchargement n’a démarré, copiez ce texte dans un fichier. Il est sélectionné.
download-failed = Pas de fichier ? Afficher son texte

## Embedding

embed-what = Contenu à intégrer
embed-position = Cette position
embed-position-explained = Chaque lecteur continue à partir d’ici, avec ses propres lancers.
embed-position-title = { $game } : jouez à partir de cette position
embed-replay = Replay
embed-replay-explained = Les lecteurs revoient la partie pas à pas, et peuvent prendre la main à tout moment.
embed-replay-title = { $game } : un replay
embed-new = Nouvelle partie
embed-new-explained = Chaque lecteur commence une nouvelle partie, avec les joueurs et les règles de l’aperçu.
embed-new-title = { $game } : faites une partie
embed-change-setup = Relancer l’aperçu avec d’autres réglages
embed-preview = Aperçu de l’intégration
embed-snippet = HTML à coller
copy-snippet = Copier le HTML
embed-paste = Collez-le dans votre article en mode HTML. Si votre blog supprime les cadres, partagez plutôt une image depuis le menu de la partie.
embed-earlier = Partie précédente
embed-restart = Recommencer
picture-explained = Pour les blogs qui suppriment les cadres : publiez l’image avec son texte alternatif, et faites-en un lien vers la partie.
picture-refused = L’image n’a pas pu être dessinée. Faites plutôt une capture d’écran.
picture-download = Télécharger le PNG
picture-alt = Texte alternatif
copy-alt = Copier le texte
picture-link = Lien pour jouer

## Saved games

saved-games = Mes parties
saved-games-explained = Les parties ne sont conservées que dans ce navigateur, qui peut les effacer. Exportez-les pour en garder une copie ou les transférer sur un autre appareil.
saved-games-empty = Aucune partie n’est encore enregistrée dans ce navigateur. Toutes celles que vous jouerez seront conservées ici, et vous pouvez en importer depuis un fichier.
saved-games-not-kept = Le stockage de ce navigateur est bloqué ou plein : certains changements seront perdus quand vous quitterez la page. Exportez vos parties pour les conserver.
saved-games-playing = En cours ({ $count })
saved-games-finished =
    { $count ->
        [one] Terminée ({ $count })
       *[other] Terminées ({ $count })
    }
saved-games-damaged =
    { $count ->
        [one] Illisible ({ $count })
       *[other] Illisibles ({ $count })
    }
saved-games-working = Traitement des parties…
show-more = Voir plus
open-game = Ouvrir
delete-game = Supprimer { $game }
deleted =
    { $count ->
        [1] La partie est supprimée.
       *[other] { $count } parties sont supprimées.
    }
deleted-game = Supprimée
undo-delete = Restaurer
restored = La partie est restaurée.
export = Exporter
export-named = Exporter { $game }
export-game = Exporter en fichier
export-all = Tout exporter
download-damaged = Télécharger en l’état
exported =
    { $count ->
        [one] { $count } partie exportée.
       *[other] { $count } parties exportées.
    }
exported-some = Parties exportées : { $count }. Écartées car illisibles : { $left }. Vous pouvez télécharger ces dernières une par une.

## Importing

import = Importer
imported = Import terminé. Nouvelles parties : { $added }. Mises à jour : { $extended }. Déjà présentes : { $known }.
import-refused = Rien n’a été importé. { $cause }
import-too-big = Le fichier dépasse { $most } Mo.
import-unopened = Le navigateur n’a pas pu lire le fichier.
import-empty = Le fichier est vide.
import-not-text = Le fichier n’est pas du texte en UTF-8 ou UTF-16. Si vous l’avez modifié, enregistrez-le en UTF-8. S’il est compressé, décompressez-le.
import-cut-short = Le fichier est tronqué : il manque la fin.
import-not-json = Le fichier n’est pas du JSON valide à la ligne { $line }. Il y a peut-être là une virgule, un guillemet, un crochet ou une accolade en trop ou en moins.
import-not-ours = Ce n’est pas un fichier de parties exporté par Tidetable.
import-newer = Le fichier vient d’une version plus récente de Tidetable. Rechargez la page pour faire la mise à jour.
import-too-many = Le fichier contient plus de { $most } parties.
import-no-room = Ce navigateur n’a plus de place pour ces parties. Supprimez-en d’abord quelques-unes.
import-field = Dans la partie { $game }, le champ « { $field } » manque ou a une valeur interdite.
import-unfamiliar = Dans la partie { $game }, « { $field } » vaut « { $value } », que cette version ne connaît pas. Si le fichier vient d’une version plus récente de Tidetable, rechargez la page pour faire la mise à jour.
import-unknown-step = Dans la partie { $game }, l’étape { $step } (« { $name } ») n’existe pas dans ce jeu.
import-illegal-step = Dans la partie { $game }, l’étape { $step } (« { $name } ») est contraire aux règles.
import-too-long = La partie { $game } compte plus de { $most } étapes.
import-long-name = La partie { $game } contient un nom de plus de { $most } caractères.
import-setup = La partie { $game } a une mise en place contraire aux règles.
import-players = Dans la partie { $game }, le nombre de joueurs ne correspond pas à la mise en place.
import-game = Impossible d’ouvrir la partie { $game }. { $cause }
