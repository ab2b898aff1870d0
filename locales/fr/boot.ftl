## Shown before the app runs, or when it cannot. The build copies these into the page,
## so each must be plain text on one line.

app-tagline = Deux jeux de dés venus du large.
boot-stopped = Tidetable s’est arrêté
boot-reload = Recharger
boot-browser = Ce navigateur ne peut pas lancer l’application : il est trop ancien, ou WebAssembly y est désactivé.
boot-oldest = Il faut au minimum Chrome ou Edge 111, Firefox 121 ou Safari 16.4.
boot-crash = Une erreur s’est produite dans l’application. Vos parties enregistrées sont intactes.
boot-load = Certains fichiers n’ont pas pu être chargés. Vérifiez votre connexion. Vos parties enregistrées sont intactes.
boot-disk = Les navigateurs empêchent cette page de charger ses fichiers depuis un disque. Ouvrez plutôt tidetable.html, dans le même dossier.
boot-sandbox = Ce cadre n’a pas le droit de charger les fichiers de l’application. L’auteur de la page peut intégrer tidetable.html à la place.
boot-adrift = Tidetable ne trouve pas ses fichiers. S’il manque la barre oblique (/) après le dernier dossier de l’adresse, ajoutez-la. JavaScript doit aussi être activé.
