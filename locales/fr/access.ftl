## Sound

sound = Son
sound-line = Des sons discrets pour les dés, l’air, les trésors et le pétrole.

## Keys

keys = Raccourcis clavier
keys-name-space = Entrée, Espace
keys-name-tab = Tab
keys-name-escape = Échap
keys-choose = Choisir une option par son rang
keys-press = Activer le bouton sélectionné
keys-move = Passer au bouton suivant
keys-sector = Choisir le secteur suivant
keys-quadrant = Sauter un quart de tour
keys-escape = Fermer ou annuler
keys-skip = Toute autre touche passe l’animation.
keys-single = Raccourcis à une touche
keys-single-line = Désactivés, les lettres et les chiffres ne font rien.

## Read aloud

read-undone = Le dernier choix est annulé.
read-board = Le plateau
read-air = Air : { $air } sur { $total }.
read-diver =
    { $state ->
        [waiting] { $name } s’apprête à plonger.
        [diving] { $name } est à la profondeur { $depth } et descend, avec une charge de { $load }.
        [returning] { $name } est à la profondeur { $depth } et remonte, avec une charge de { $load }.
       *[aboard] { $name } est de retour à bord.
    }
read-tiles = Profondeurs { $from } à { $to }, sur chaque case : { treasure-name }
read-blanks = Profondeurs { $from } à { $to } : cases vides
