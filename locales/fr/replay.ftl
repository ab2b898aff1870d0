## The replay

replay = Replay
replay-position = Position dans la partie
replay-place = { $place } sur { $last }
replay-previous = Reculer
replay-next = Avancer
replay-play = Lecture
replay-pause = Pause
replay-keys = Clavier : les flèches gauche et droite reculent et avancent, Début et Fin vont aux extrémités, P lance la lecture ou la met en pause, L ouvre le journal et M ce menu.
play-on = Jouer d’ici
play-on-explained = Une nouvelle partie commence à cette position, avec d’autres lancers. L’originale reste intacte. Quelles places prenez-vous ?
play-on-start = Jouer
