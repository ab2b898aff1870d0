## The replay

replay = Repetición
replay-position = Momento de la partida
replay-place = { $place } de { $last }
replay-previous = Paso anterior
replay-next = Paso siguiente
replay-play = Reproducir
replay-pause = Pausar
replay-keys = Teclas: las flechas izquierda y derecha van paso a paso, Inicio y Fin saltan a los extremos, P reproduce o pausa, L abre el registro y M abre este menú.
play-on = Jugar desde aquí
play-on-explained = Se inicia otra partida desde esta posición, con tiradas nuevas. La original no cambia. ¿Qué puestos quieres ocupar?
play-on-start = Jugar
