## Ways of setting things side by side

coach-sentences = { $first } { $next }
coach-then = { $first } → { $next }
coach-list = { $first }, { $next }
coach-beside = { $first } · { $next }
coach-decimal =
    { $tenth ->
        [0] { $whole }
       *[other] { $whole },{ $tenth }
    }

## What a diver can do

do-with-chip = { $choice } ({ treasure-name })

## Why. $worth is in points; $home and $otherwise are chances of getting home.

about-worth =
    { $worth ->
        [1] cerca de 1 punto
       *[other] unos { $worth } puntos
    }
about-points =
    { $points ->
        [1] cerca de 1 punto
       *[other] unos { $points } puntos
    }
rolls-left =
    { $left ->
        [0] casi no te quedan tiradas
        [1] te queda más o menos 1 tirada
       *[other] te quedan unas { $left } tiradas
    }
why-haul = Llevarías { about-worth } y volverías con el botín el { $home } % de las veces.
worth-points =
    { $worth ->
        [one] { $worth } punto
       *[other] { $worth } puntos
    }
why-empty-handed = Sigues sin carga, así que no gastas aire y aún no tienes nada que perder.
why-no-way-home =
    { $tiles ->
        [one] Tal como vas, el aire no te alcanza para volver.
       *[other] Tal como vas, el aire no alcanza para las { $tiles } casillas de vuelta.
    }
why-air-is-short =
    { $others ->
        [0] Tu propia carga vacía el tanque: { rolls-left } y necesitas cerca de { $needed }.
       *[other] Los demás gastan { $others } de aire por ronda: { rolls-left } y necesitas cerca de { $needed }.
    }
why-more-on-the-way = No hace falta bajar más: de regreso pasas por tesoros de hasta { about-worth }.
why-behind = Tal como vas, acabarías { about-points } por detrás de { $name }.
why-hinders = Así baja del { $otherwise } % al { $home } % la probabilidad de que { $name } vuelva.
why-pays = De media subes { worth-points }, frente a { $otherwise } con «{ $other }».
why-may-turn-back = Con un tesoro ya puedes dar la vuelta.
why-yet-to-load =
    { $divers ->
        [one] Otro buzo sigue bajando y gastará más aire al cargarse.
       *[other] Otros { $divers } siguen bajando y gastarán más aire al cargarse.
    }
why-unclear = Ningún dato lo decide por sí solo: manda la probabilidad de ganar.
why-at-a-cost = Eso compensa que la tuya baje del { $otherwise } % al { $home } %.
why-affordable = Suma { about-worth }, y aun así vuelves el { $home } % de las veces.
why-gamble = Vale la pena arriesgar por { about-worth } más, aunque tu probabilidad de volver baje del { $otherwise } % al { $home } %.
why-richer =
    { $tiles ->
        [one] Este vale cerca de { $worth }, y el siguiente, cerca de { $richer }.
       *[other] Este vale cerca de { $worth }, y el que está { $tiles } casillas más abajo, cerca de { $richer }.
    }
why-too-heavy = Por { about-worth }, tu probabilidad de volver caería del { $home } % al { $otherwise } %.
why-keeps-pace =
    { $slowed ->
        [one] Un tesoro más gasta aire cada turno y te frena de { $pace } a { $slowed } casilla por tirada.
       *[other] Un tesoro más gasta aire cada turno y te frena de { $pace } a { $slowed } casillas por tirada.
    }
why-lighter = Renunciar a { about-worth } sube tu probabilidad de volver del { $otherwise } % al { $home } %.
why-no-need-to-drop = Tal como vas, vuelves el { $home } % de las veces, y renunciar a { about-worth } apenas ayudaría.
why-drop-gains-little = Soltar algo subiría tu probabilidad de volver del { $home } % al { $otherwise } %, pero no compensa perder { about-worth }.
why-surer = Vuelves el { $home } % de las veces, frente al { $otherwise } % con «{ $other }».
why-faster =
    { $pace ->
        [one] Con impulso avanzas en promedio { $pace } casilla en vez de { $otherwise }, por solo 1 de aire.
       *[other] Con impulso avanzas en promedio { $pace } casillas en vez de { $otherwise }, por solo 1 de aire.
    }
why-saves-air = El impulso gastaría 1 de aire (hay { $air }) y no te dejaría elegir los dados.
why-aboard = Así vuelves al submarino, con { about-worth }.
why-lands-on-treasure = Caes a profundidad { $depth }, en un tesoro de { about-worth }.
why-lands-on-blank = Terminas en el hueco que hay a profundidad { $depth }.
why-nearer =
    { $tiles ->
        [one] Te deja una casilla más cerca del submarino.
       *[other] Te deja { $tiles } casillas más cerca del submarino.
    }
why-sinks-nearer = Así pones { about-worth } en el montón más cercano, al que se llega antes.

## What a specialist can do. $what is an animal, a card, a role or a quadrant.

do-keep = Elegir { $what }
do-extra =
    { $count ->
        [one] Tomar un punto extra
       *[other] Tomar { $count } puntos extra
    }
do-send = Enviar el barco de { $what } a { $sector }
do-return = Devolver un dado de { $sector }
do-remove = Eliminar un dado de { $sector }
do-rescue = Rescatar a { spill-article } { spill-animal } en { $sector }
do-stem = Frenar la fuga
do-see-card = Ver qué carta sale
do-cube =
    { $lines ->
        [one] Poner el cubo en { $card }
       *[other] Poner el cubo en { $card } ({ $power })
    }
do-use = Usar { $what }
do-heal = Curar a { spill-article } { spill-species }
do-boom = Tender la barrera en el { $what }

## Why

why-ends =
    { $ending ->
        [goals] Así se cumplen todos los objetivos y se gana la partida.
        [bag] Así se vacía la bolsa y se gana la partida.
        [spill-outs] Así quedan demasiados desbordes y se pierde la partida.
       *[sick-bay] Así se satura la enfermería y se pierde la partida.
    }
why-no-escape = El asesor no encuentra salida.
why-averts =
    { $ending ->
        [spill-outs] Sin esto, quedan demasiados desbordes y se pierde la partida.
       *[sick-bay] Sin esto, se satura la enfermería y se pierde la partida.
    }
why-cuts-risk = El riesgo de que el próximo derrame deje el tablero en estado crítico baja del { $otherwise } % al { $risk } %.
why-runs-risk = El riesgo de que el próximo derrame deje el tablero en estado crítico queda en el { $risk } %.
why-saves =
    { $count ->
        [one] Libra de la enfermería a { spill-article } { spill-species }.
       *[other] Libra de la enfermería a { $count } animales, entre ellos { spill-article } { spill-species }.
    }
why-clears =
    { $count ->
        [0] Despeja el desborde de { $what } y no deja ninguno.
       *[other] Despeja el desborde de { $what } y deja { $count }.
    }
why-defuses =
    { $count ->
        [one] { $what } ya no está a un dado del desborde.
       *[other] { $count } sectores ya no están a un dado del desborde.
    }
why-earns-cube =
    { $count ->
        [0] Aporta un cubo a { $what }.
       *[other] Con su cubo ya se puede usar { $what }.
    }
why-advances = El objetivo «{ $goal }» llega a { $count } de { $total }.
why-meets-goal = Cumple el objetivo «{ $goal }».
why-nears-set =
    { $count ->
        [one] Así solo falta una especie para completar una serie.
       *[other] Así faltan { $count } especies para completar una serie.
    }
why-drains-bag = La bolsa baja a { $count }, y con la bolsa vacía se gana.
why-stems =
    { $count ->
        [one] Caerá un dado menos.
       *[other] Caerán { $count } dados menos.
    }
why-thins-oil =
    { $count ->
        [one] Saca un dado del mar y deja { $left }.
       *[other] Saca { $count } dados del mar y deja { $left }.
    }
why-rescues =
    { $count ->
        [one] Pone a un animal a salvo del crudo.
       *[other] Pone a { $count } animales a salvo del crudo.
    }
why-repositions = El barco empieza su próximo turno en { $what }.
why-offers =
    { $count ->
        [one] Por { $count } cubo, ofrece «{ $what }».
       *[other] Por { $count } cubos, ofrece «{ $what }».
    }
why-plays = La carta { $card } te da «{ $power }».
why-rests =
    { $points ->
        [0] No quedan puntos, y parar ahora evita más crudo. Dados del próximo derrame: { $dice }.
        [one] Deja { $points } punto sin gastar. Dados del próximo derrame: { $dice }.
       *[other] Deja { $points } puntos sin gastar. Dados del próximo derrame: { $dice }.
    }
