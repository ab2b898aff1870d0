## At a real table

own-dice = Nuestros propios dados
own-dice-line = Juega en una mesa real y anota lo que salga.
own-dice-start = Empezar con nuestros dados
by-hand = Anotada a mano
by-hand-explained = Esta partida se juega con tus dados. Deshacer corrige cualquier error y no cuenta como ayuda.
stats-by-hand = Anotadas a mano: { $count }.
address-seeded-real-dice = Los dados reales no usan semilla. Quita «seed» o «dice=real».
import-seeded-real-dice = Tiene «seed», pero «byHand» indica dados reales. Quita uno de los dos.
keys-pad = Anotar un dado: norte, este, sur, oeste o clima, y luego su cara
pad-pages = Teclas que se muestran
pad-range = { $first }–{ $last }
errands = Mueve por los bots
errands-none = Nada que mover por los bots

## Deep Sea Adventure

enter-starter = ¿Quién bucea primero?
enter-starter-how = Luego se sigue el orden de los puestos.
enter-roll = { $name }, ¿qué sacaste?
enter-roll-for = Tira por { $name }
enter-roll-for-how = Luego toca lo que muestren los dados.
enter-roll-odds = { odds-home }.
enter-sum = { $first }+{ $next }
enter-faces = { $first } { $next }
enter-value = ¿Cuánto vale?
enter-value-how = Voltea un { treasure-name } que trajo { $name }.
errand-air = Pon el aire en { $air }.
errand-turn = Dale la vuelta a { $name }.
errand-stay = { $name } no se mueve.
errand-down = Baja { $tiles } a { $name }, a la profundidad { $depth }.
errand-up = Sube { $tiles } a { $name }, a la profundidad { $depth }.
errand-board = Pon a { $name } en el submarino.
errand-take = Dale el { treasure-name } a { $name } y pon un hueco.
errand-drop = Cambia el hueco bajo { $name } por su { treasure-name }.
errand-leave = { $name } no toma nada.
errand-sink = Hunde un { treasure-name } a la profundidad { $depth }.

## The Spill

enter-animal = ¿Qué animal hay en { $sector }?
enter-animal-space =
    { $depth ->
        [0] En el espacio interior.
        [1] En el espacio central.
       *[2] En el espacio exterior.
    }
enter-win-card = ¿Qué carta de victoria?
enter-win-card-how = Roba una de este nivel.
enter-start = ¿Dónde empieza { $name }?
enter-start-how = Tira un dado y pon allí el barco.
enter-first-card = ¿Cuál es la primera carta?
enter-second-card = ¿Y la segunda?
enter-deal-how = Reparte dos cartas a { $name }.
enter-new-card = ¿Qué carta salió?
enter-new-card-how = Descarta la carta usada y saca una nueva.
enter-die =
    { $count ->
        [1] ¿Dónde cayó el último dado?
       *[other] ¿Dónde cayó el dado? Faltan { $count }
    }
enter-die-how =
    { $count ->
        [1] Suelta 1 dado. Elige su cuadrante y luego su cara.
       *[other] Suelta { $count } dados. De cada uno, elige cuadrante y cara.
    }
enter-first-oil-how = Elige cuadrante y cara. Si la tecla está apagada, suelta el dado otra vez.
enter-weather = Clima
enter-weather-face =
    { $weather ->
        [rough-seas] Marejada
        [current] Corriente
        [fog] Niebla
        [squall] Tormenta
        [fair-wind] Viento a favor
       *[calm] Calma
    }
