## Home

spill-title = The Spill
spill-blurb = Contén el crudo y salva a los animales. Se gana o se pierde en equipo.
spill-facts = De 1 a 4 jugadores, un equipo · 45 minutos
spill-resume = Turno { $round } · { $turn }
spill-setup = ¿Quién está de guardia?
spill-setup-line = Nueva partida de The Spill
spill-mode-alone = En solitario
spill-mode-with-bots = Con bots
spill-mode-full = Configurar
spill-mode-with-bots-line = Llevas un barco, y los bots los otros tres.
spill-mode-alone-line = Todos los barcos son tuyos, o los compartes en este dispositivo.
spill-mode-full-line = Elige jugadores, especialistas y objetivos.
spill-quick-start = Inicio rápido
spill-start = Zarpar
spill-primer-rig = En cada turno, una plataforma petrolera derrama dados de crudo en el mar.
spill-primer-ship = Cuatro especialistas se turnan para navegar a su alrededor, limpiar el crudo y rescatar animales.
spill-primer-turtle = Cumple los objetivos antes de que el crudo se descontrole o la enfermería se sature.
spill-difficulty = Dificultad
spill-difficulty-line =
    { $level ->
        [easy] Objetivos sencillos y una fuga lenta. Ideal para empezar.
        [medium] Objetivos más duros y una fuga que empeora antes.
        [hard] Los objetivos más duros y una fuga a punto de empeorar.
        [expert] Los objetivos más duros y una fuga grave desde el principio.
        [disaster] Los objetivos más duros y una fuga fuera de control.
       *[custom] Tú eliges la carta de victoria y el marcador de derrame.
    }
spill-role-of = Especialista del jugador { $seat }
spill-start-of = Cuadrante inicial del jugador { $seat }
spill-win-card = Carta de victoria
spill-any-card = Una de nivel { $level }
spill-named-card = { $card } (nivel { $level })
spill-track-step =
    { $count ->
        [one] Paso { $step }: { $count } dado por turno
       *[other] Paso { $step }: { $count } dados por turno
    }
spill-shuffle = Mezclar los animales
spill-shuffle-line = Si no, empiezan siempre en los mismos lugares.
spill-own-content = Las cartas, las habilidades, la posición de los animales, el marcador de derrame y el clima son propios de Tidetable, no del juego publicado.

## Names

spill-quadrant =
    { $quadrant ->
        [0] Norte
        [1] Este
        [2] Sur
       *[3] Oeste
    }
spill-quadrant-initial =
    { $quadrant ->
        [0] N
        [1] E
        [2] S
       *[3] O
    }
spill-sector = { $quadrant } { $number }
spill-species =
    { $species ->
        [dolphin] delfín
        [turtle] tortuga
        [pelican] pelícano
        [octopus] pulpo
        [seahorse] caballito de mar
       *[ray] raya
    }
spill-species-oiled =
    { $species ->
        [dolphin] delfín manchado
        [turtle] tortuga manchada
        [pelican] pelícano manchado
        [octopus] pulpo manchado
        [seahorse] caballito de mar manchado
       *[ray] raya manchada
    }
spill-animal =
    { $oiled ->
        [0] { spill-species }
       *[1] { spill-species-oiled }
    }
spill-article =
    { $species ->
        [turtle] una
        [ray] una
       *[other] un
    }

## Specialists and weather

spill-specialist-vet = Veterinaria
spill-specialist-hazmat = Químico
spill-specialist-captain = Capitana
spill-specialist-meteorologist = Meteorólogo
spill-specialist-risk-engineer = Ingeniera
spill-specialist-biologist = Bióloga
spill-specialist-technician = Técnico
spill-specialist-dispatcher = Coordinador
spill-ability-oiled-cost =
    { $count ->
        [one] Rescata manchados por { $count } punto
       *[other] Rescata manchados por { $count } puntos
    }
spill-ability-remove-cost =
    { $count ->
        [one] Elimina un dado por { $count } punto
       *[other] Elimina un dado por { $count } puntos
    }
spill-ability-reach =
    { $count ->
        [one] Navega { $count } sector por punto
       *[other] Navega hasta { $count } sectores por punto
    }
spill-ability-stem =
    { $count ->
        [one] Una vez por turno, resta { $count } dado al derrame por 1 punto
       *[other] Una vez por turno, resta { $count } dados al derrame por 1 punto
    }
spill-ability-safe-extras =
    { $count ->
        [0] Sus puntos extra no añaden dados
       *[other] Su 2.º punto extra del turno no añade dado
    }
spill-ability-rescue-range =
    { $count ->
        [one] Rescata a { $count } sector de distancia
       *[other] Rescata hasta a { $count } sectores de distancia
    }
spill-ability-return-range =
    { $count ->
        [one] Devuelve dados a { $count } sector de distancia
       *[other] Devuelve dados hasta a { $count } sectores de distancia
    }
spill-ability-dispatch =
    { $count ->
        [one] Una vez por turno, mueve gratis un barco { $count } sector
       *[other] Una vez por turno, mueve gratis un barco hasta { $count } sectores
    }
spill-limit-own-stem = Los dados de los puntos extra caen igual.
spill-limit-safe-extras = Aun así, debe quedar un dado en la bolsa.
spill-limit-dispatch = Funciona con cualquier clima.
spill-ship-at = El barco está en { $sector }.
spill-weather-rough-seas = Marejada: navega la mitad
spill-weather-current =
    { $count ->
        [one] Corriente: cae { $count } dado más si un turno empieza con ella
       *[other] Corriente: caen { $count } dados más si un turno empieza con ella
    }
spill-weather-current-next =
    { $count ->
        [one] Corriente: { $count } dado más en el próximo derrame
       *[other] Corriente: { $count } dados más en el próximo derrame
    }
spill-weather-current-idle = Corriente: no afecta al próximo derrame
spill-weather-fog = Niebla: rescatar cuesta { $count } más
spill-weather-squall = Tormenta: sin puntos extra
spill-weather-fair-wind =
    { $count ->
        [one] Viento a favor: { $count } punto más
       *[other] Viento a favor: { $count } puntos más
    }
spill-weather-calm = Calma: nada cambia
spill-weather-lasts = El clima afecta a cada especialista hasta el final de su próximo turno.

## Resource cards

spill-cards = Cartas
spill-cards-hint = Llena una para usarla
spill-cards-how = El equipo gana un cubo por cada { $count } dados eliminados y por cada serie completa de seis especies rescatadas. Cuando una carta tiene todos sus cubos, cualquiera puede usarla en su turno sin gastar puntos.
spill-cube-binds = Una carta con dos efectos solo conserva el que recibe el primer cubo.
spill-cubes = Cubos: { $count } de { $total }
spill-ready = Lista
spill-use = Usar
spill-use-wasted = Ahora no haría nada
spill-card-volunteers = Voluntarios
spill-card-night-shift = Turno de noche
spill-card-sorbent-pads = Absorbentes
spill-card-dispersant = Dispersante
spill-card-skimmer = Succionador
spill-card-rescue-boats = Lanchas
spill-card-airlift = Puente aéreo
spill-card-helicopter = Helicóptero
spill-card-field-clinic = Clínica móvil
spill-card-wildlife-hospital = Hospital de fauna
spill-card-containment-boom = Barrera flotante
spill-card-capping-stack = Tapón de pozo
spill-card-relief-well = Pozo de alivio
spill-card-pressure-valve = Válvula
spill-card-forecast = Pronóstico
spill-power-points =
    { $count ->
        [one] { $count } punto más este turno
       *[other] { $count } puntos más este turno
    }
spill-power-travel =
    { $count ->
        [one] Mueve un barco sin límite
       *[other] Mueve { $count } barcos sin límite
    }
spill-power-return =
    { $count ->
        [one] Devuelve cualquier dado
       *[other] Devuelve { $count } dados a elegir
    }
spill-power-remove =
    { $count ->
        [one] Elimina cualquier dado
       *[other] Elimina { $count } dados a elegir
    }
spill-power-rescue =
    { $count ->
        [one] Rescata cualquier animal
       *[other] Rescata { $count } animales a elegir
    }
spill-power-heal =
    { $count ->
        [one] Cura un animal
       *[other] Cura { $count } animales
    }
spill-power-stem =
    { $count ->
        [one] Caerá { $count } dado menos
       *[other] Caerán { $count } dados menos
    }
spill-power-boom =
    { $count ->
        [one] Retiene { $count } dado en un cuadrante
       *[other] Retiene { $count } dados en un cuadrante
    }
spill-power-rewind =
    { $count ->
        [one] El marcador baja { $count } paso
       *[other] El marcador baja { $count } pasos
    }
spill-power-clear = Anula mal tiempo y dados extra
spill-power-brief =
    { $kind ->
        [points] +{ $count } puntos
        [travel] Mover { $count }
        [return] Devolver { $count }
        [remove] Eliminar { $count }
        [rescue] Rescatar { $count }
        [heal] Curar { $count }
        [stem] Fuga −{ $count }
        [boom] Retener { $count }
        [rewind] Marcador −{ $count }
       *[clear] Despejar
    }
spill-limit-rescue = En cualquier sector, pero no bajo un dado.
spill-limit-dice = En cualquier sector, primero el dado más exterior.
spill-limit-heal = Solo de la enfermería. Cada uno cuenta como manchado rescatado.
spill-limit-stem = Durante los turnos que haga falta. Los dados de los puntos extra caen igual.
spill-limit-boom = Los dados retenidos vuelven a la bolsa. Lo que rebosa de otro cuadrante pasa.
spill-limit-rewind = Los desbordes se quedan.
spill-sentence = { $text }.

## Goals

spill-to-win = Para ganar
spill-or-bag = o vaciar la bolsa: { $count }
spill-set-needs = Faltan
spill-explain-goals = Más sobre cómo ganar
spill-goals-how = Ganas si un turno termina con todos los objetivos cumplidos o con la bolsa vacía. Una serie completa es un animal de cada una de las seis especies. Un dado eliminado ya no vuelve; uno devuelto regresa a la bolsa y no cuenta. Un animal queda manchado cuando le cae un dado: quita el dado y luego rescátalo.
spill-rescued = Rescatados
spill-fraction = { $count }/{ $total }
spill-goal-met = Hecho
spill-goal-removed =
    { $count ->
        [one] Eliminar { $count } dado
       *[other] Eliminar { $count } dados
    }
spill-goal-sets =
    { $count ->
        [one] Completar { $count } serie
       *[other] Completar { $count } series
    }
spill-goal-animals =
    { $count ->
        [one] Rescatar { $count } animal
       *[other] Rescatar { $count } animales
    }
spill-goal-contaminated =
    { $count ->
        [one] Rescatar { $count } manchado
       *[other] Rescatar { $count } manchados
    }
spill-goal-one-species = Rescatar { $count } de una especie
spill-goal-spill-outs-at-most =
    { $count ->
        [one] Máximo { $count } desborde
       *[other] Máximo { $count } desbordes
    }
spill-win-first-response = Primeros auxilios
spill-win-nursery-waters = Aguas de cría
spill-win-hold-the-line = Ni un paso atrás
spill-win-clean-sweep = Barrido total
spill-win-safe-harbour = Puerto seguro
spill-win-keystone-species = Especie clave
spill-win-deep-clean = Limpieza a fondo
spill-win-the-ark = El arca
spill-win-cap-the-well = Sellar el pozo

## Dangers

spill-danger = Peligro
spill-explain-dangers = Más sobre los peligros
spill-dangers-how = Los límites solo cuentan al terminar un turno, así que siempre hay un turno para poner remedio. Cada punto extra que tomes añade un dado al próximo derrame.
spill-spill-outs = Desbordes
spill-spill-outs-limit = Hay { $count }; pierdes con { $total }
spill-sick-bay = Enfermería
spill-sick-bay-limit = Pierdes: { $alike } iguales o { $kinds } distintos
spill-sick-alike = { $count }/{ $total } iguales
spill-sick-kinds = { $count }/{ $total } especies
spill-bed = En la enfermería, { $animal }: { $count }. Ingresos al final de este turno: { $soon }.
spill-track = Marcador de derrame
spill-next-spill = Próximo derrame
spill-next-dice =
    { $count ->
        [one] Caerá { $count } dado
       *[other] Caerán { $count } dados
    }
spill-in-bag = en bolsa
spill-in-pool = extra
spill-removed = fuera
spill-stemmed = de menos
spill-legend-spill-out = Un desborde: tres dados en un sector. Hace avanzar el marcador de derrame, y el crudo que no cabe sigue en el sentido del reloj.
spill-legend-brim-mark = Este sector está a un dado del desborde.
spill-legend-sick-cross = Este animal está bajo un dado. Si nadie lo quita, irá a la enfermería al terminar el turno.
spill-legend-splash-rays = Este dado cayó en el derrame de este turno.

## The board, read aloud

spill-board = El mar alrededor de la plataforma
spill-read-oil =
    { $count ->
        [0] { $sector }: sin crudo.
        [1] { $sector }: un dado.
        [2] { $sector }: 2 dados, a uno del desborde.
       *[other] { $sector }: { $count } dados, un desborde.
    }
spill-read-animal = Animal: { $animal }.
spill-read-trapped = Bajo un dado: { $animal }.
spill-read-ship = Barco: { $role }.

## A turn

spill-setting-up = Preparación
spill-turn = Turno { $turn }
spill-leaking = Cae crudo antes del turno de { $name }
spill-cleaning-up = Fin del turno
spill-skip = Adelantar
spill-keep-one = Elige una de estas dos cartas
spill-cube-where = ¿En qué carta va el cubo?
spill-ask-keep = { $name }, ¿qué carta eliges?
spill-ask-keep-why = Queda boca arriba para todo el equipo. La otra va bajo el mazo.
spill-ask-cube = { $name }, coloca el cubo
spill-ask-cube-why = Una carta se puede usar cuando tiene todos sus cubos.
spill-ask-work =
    { $count ->
        [0] { $name }, no tienes puntos
        [one] { $name }, tienes { $count } punto
       *[other] { $name }, tienes { $count } puntos
    }
spill-advice = Elige un sector para ir allí.
spill-advice-card = Hay una carta lista. Úsala ya o guárdala.
spill-advice-spent =
    { $count ->
        [0] Termina el turno o deshaz la jugada.
       *[other] Termina el turno o toma un punto extra.
    }
spill-away =
    { $count ->
        [one] Ir a { $sector } cuesta { $count } punto.
       *[other] Ir a { $sector } cuesta { $count } puntos.
    }
spill-sail = Ir
spill-sail-here = Ir aquí
spill-sail-to = Ir a { $sector }
spill-rescue = Rescatar
spill-return = Devolver
spill-return-gloss = a la bolsa
spill-remove = Eliminar
spill-remove-gloss = para siempre
spill-stem = Frenar fuga
spill-dispatch = Enviar
spill-free = Gratis
spill-extra = Punto extra
spill-extra-price =
    { $count ->
        [0] No añade crudo
       *[other] +{ $count } de crudo
    }
spill-cost =
    { $dice ->
        [0] Puntos: { $points }.
       *[other] Puntos: { $points }. Dados añadidos al próximo derrame: { $dice }.
    }
spill-refused =
    { $reason ->
        [short-of-points] Faltan puntos
        [out-of-reach] Muy lejos
        [already-there] Ya está ahí
        [no-oil] Sin crudo
        [no-animal] Sin animal
        [under-oil] Bajo un dado
        [squall] Tormenta
        [no-extra-left] No quedan
        [bag-empty] Bolsa vacía
        [ability-used] Una por turno
       *[other] Ahora no
    }
spill-end-turn = Terminar
spill-end-anyway = Sí, terminar
spill-play-on = Seguir jugando
spill-ask-end = ¿Terminar el turno?
spill-ask-lose = ¿Terminar el turno y perder?
spill-unspent =
    { $count ->
        [one] Queda { $count } punto sin gastar, y se perderá.
       *[other] Quedan { $count } puntos sin gastar, y se perderán.
    }
spill-verdict-goals = Objetivos cumplidos. ¡Termina el turno y gana!
spill-verdict-bag = La bolsa está vacía. ¡Termina el turno y gana!
spill-verdict-spill-outs = ¡Demasiados desbordes! Si terminas ya, pierdes.
spill-verdict-sick-bay = ¡Enfermería saturada! Si terminas ya, pierdes.

## A card's targets

targets-left =
    { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }
spill-ask-use = ¿Usar { $card }?
spill-ask-return = ¿Qué dado devuelves? ({ targets-left })
spill-ask-remove = ¿Qué dado eliminas? ({ targets-left })
spill-ask-rescue = ¿Qué animal rescatas? ({ targets-left })
spill-ask-heal = ¿Qué animal curas? ({ targets-left })
spill-ask-travel = ¿Qué barco mueves? ({ targets-left })
spill-ask-boom = ¿En qué cuadrante va la barrera?
spill-ask-dispatch = ¿Qué barco envías?
spill-ask-steer = ¿Adónde va { $name }?
spill-pick-sector = Elige un sector iluminado.
spill-pick-animal = Hay dos animales en { $sector }. Elige uno con su botón.
spill-done = Parar aquí
spill-done-price = Se pierde el resto de la carta

## The log

spill-log-turn = Turno { $turn }: { $name }
spill-log-win-card = La carta de victoria es { $card }.
spill-log-kept = { $name } elige { $card }.
spill-log-spill =
    { $count ->
        [0] No cae ningún dado.
        [one] Cae { $count } dado.
       *[other] Caen { $count } dados.
    }
spill-log-oil = Cae crudo en { $sector }.
spill-log-overflow = { $sent } está lleno: el crudo pasa a { $sector }.
spill-log-caught = La barrera retiene un dado que iba a { $sector }.
spill-log-oiled = El crudo mancha a { spill-article } { spill-species }.
spill-log-sick = La enfermería recibe a { spill-article } { spill-species }.
spill-log-spill-out = Desborde en { $sector }. Total: { $count }.
spill-log-cleared = Se despeja el desborde de { $sector }.
spill-log-sailed = { $name } navega a { $sector }.
spill-log-sent = { $name } envía a { $other } a { $sector }.
spill-log-returned = { $name } devuelve a la bolsa un dado de { $sector }.
spill-log-removed = { $name } elimina un dado de { $sector }.
spill-log-rescued = { $name } rescata a { spill-article } { spill-animal } en { $sector }.
spill-log-healed = { $name } cura a { spill-article } { spill-species }.
spill-log-extra =
    { $count ->
        [0] { $name } toma un punto extra, sin riesgo.
       *[other] { $name } toma un punto extra: caerá un dado más.
    }
spill-log-stemmed =
    { $count ->
        [one] { $name } frena la fuga: { $count } dado menos.
       *[other] { $name } frena la fuga: { $count } dados menos.
    }
spill-log-cube-dice = { $count } dados eliminados dan un cubo.
spill-log-cube-set = Una serie completa da un cubo.
spill-log-cube-lost = El cubo no cabe en ninguna carta.
spill-log-cube = { $name } pone un cubo en { $card }: «{ $power }».
spill-log-card-ready = { $name } pone el último cubo en { $card }: «{ $power }».
spill-log-used = { $name } usa { $card }: «{ $power }».
spill-log-boom = { $name } tiende una barrera en el { $quadrant }.
spill-log-new-card = Sale la carta { $card }.

## The result

spill-won = El mar está a salvo
spill-lost = Gana la marea negra
spill-end-goals = El equipo cumplió todos los objetivos.
spill-end-bag = El equipo resistió hasta que se secó el pozo.
spill-end-spill-outs = Se desbordaron demasiados sectores.
spill-end-sick-bay = La enfermería se saturó.
spill-cause-bag = Dados que quedan en la bolsa: { $count }.
spill-cause-spill-outs = Había { $count } desbordes: { $sectors }.
spill-cause-alike = Había { $count } de una misma especie: { $animal }.
spill-cause-kinds = Estaban las { $count } especies.
spill-saved = Animales rescatados: { $animals }. Dados eliminados: { $dice }. Turnos: { $turns }.
