## Diagrams and annotated games

figure-diagram = Diagramme
figure-annotated = Partie commentée
figure-for-a-post = Pour un article
figure-make-diagram = Créer un diagramme
figure-annotate = Commenter la partie
embed-diagram-explained = Une position fixe, à partir de laquelle les lecteurs peuvent jouer.
embed-diagram-title = { $game } : un diagramme
embed-annotated-title = { $game } : une partie commentée
embed-review-title = { $game } : une analyse
share-long = Ce lien compte { $count } caractères, et certaines messageries n’en acceptent que { $most }. Une intégration ou un fichier n’a pas cette limite.

## Reading one

figure-next-note = Note suivante
figure-reveal = Voir la réponse
figure-yours = Votre réponse : { $answer }
figure-right = Exact : { $answer }
figure-wrong = L’auteur répond autrement : { $answer }
figure-edit-copy = Modifier une copie
figure-read-mark = Repère : { $place }.
figure-read-arrow = Flèche : { $from } vers { $to }.
figure-depth =
    { $depth ->
        [0] Sous-marin
       *[other] Profondeur { $depth }
    }
figure-home = { $option } : { odds-home }.
figure-score = { $name } : { points }
figure-count = { $name } : { spill-fraction }

## Writing one

figure-back = Retour
figure-tool = Ce que vous tracez
figure-ring = Repère
figure-arrow = Flèche
figure-ring-how = Touchez une case pour la marquer, et de nouveau pour effacer.
figure-arrow-how = Touchez le départ de la flèche.
figure-arrow-end = Touchez maintenant son arrivée.
figure-unmark = Retirer le dernier repère
figure-caption = Légende
figure-comment = Commentaire
figure-question = Question au lecteur
figure-question-how = Les lecteurs s’arrêtent ici, et voient votre commentaire et vos repères après avoir répondu. Les réponses au choix sont facultatives.
figure-answer = Réponse { $number }
figure-is-right = Juste
figure-odds = Afficher les chances
figure-odds-line = Si la table en donne pour cette position.
figure-title = Titre
figure-range = Les lecteurs voient les étapes { $first } à { $last }. Voici l’étape { $at }.
figure-outside = Les lecteurs ne verront ni cette étape, ni ce que vous y écrivez.
figure-begin = Commencer ici
figure-end = Finir ici
figure-step = Étape { $step }

## Drafts

drafts = Brouillons
drafts-explained = Vos diagrammes et parties commentées ne sont conservés que dans ce navigateur. Créez-en depuis Partager, dans une partie ou un replay, ou importez un fichier.
drafts-missing = Ce navigateur n’a pas ce brouillon. Pour transmettre une figure, utilisez son bouton Partager.
drafts-not-kept = Ce brouillon n’est pas enregistré. Utilisez Partager pour le garder en lien ou en fichier.

## What cannot be opened

figure-problem = Cette figure ne peut pas s’afficher
figure-garbled = Les commentaires du lien sont tronqués ou abîmés. Copiez-le en entier, ou redemandez-le.
figure-not-ours = Ce n’est pas le fichier d’un diagramme ou d’une partie commentée. Les parties s’importent dans les parties enregistrées.
import-wrong-value = Vers la ligne { $line }, un champ manque, figure deux fois ou a une valeur non permise.
figure-no-step = La partie n’a pas d’étape { $step }.
figure-two-notes = L’étape { $step } a deux notes.
figure-no-answer = À l’étape { $step }, la bonne réponse n’est pas parmi les réponses.
figure-backwards = Sa plage finit avant de commencer.
figure-no-place = « { $given } » n’est pas un repère. Indiquez une case, ou deux reliées par un tiret : { $allowed }.
figure-limit-title = Un titre compte au plus { $most } caractères.
figure-limit-comment = Une légende ou un commentaire compte au plus { $most } caractères.
figure-limit-question = Une question compte au plus { $most } caractères.
figure-limit-answer = Une réponse compte au plus { $most } caractères.
figure-limit-answers = Une question a au plus { $most } réponses.
figure-limit-marks = Une position a au plus { $most } repères et flèches.
figure-limit-notes = Une partie a des notes à { $most } étapes au plus.

## Pictures and the log

picture-description = Le plateau d’une partie de { $game }. { $progress }. { $facts }.
picture-graph = Graphique : { review-graph }. { $headline } · { $standings }
picture-size = Taille en pixels
picture-download-svg = Télécharger le SVG
log-export = Le journal en texte
log-as-text = Texte brut
log-as-markdown = Markdown
log-copy = Copier le journal
log-download = Télécharger le journal
