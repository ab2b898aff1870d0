## The contents

book-title = Libro de retos
book-explained = Una opción es claramente la mejor. ¿La encuentras?
book-which = Juego
book-chapter =
    { $idea ->
        [turning] Cuándo dar la vuelta
        [taking] Tomar o dejar
        [dropping] Soltar carga
        [burning-air] Gastar el aire de un rival
        [last-dive] La última inmersión
        [overflow] Los desbordes
        [sick-bay] La enfermería
        [extras] Los puntos extra
        [cards] Usar las cartas
       *[mistakes] Tus propios errores
    }
book-idea =
    { $idea ->
        [turning] Cuenta las tiradas que te deja el aire y las que necesitas.
        [taking] Cada tesoro cuesta aire en cada turno y una casilla en cada tirada.
        [dropping] Con menos carga se vuelve más a menudo, pero con menos puntos. ¿Qué pesa más?
        [burning-air] El aire es de todos. Lo que una decisión le cuesta a un rival puede importar más que lo que te da.
        [last-dive] Solo cuenta el primer puesto. Mira la puntuación antes de medir el riesgo.
        [overflow] Juega el turno entero. Un sector lleno pasa el crudo al siguiente: busca los dados que más importan.
        [sick-bay] Juega el turno entero. Un animal que queda bajo un dado va a la enfermería. ¿Cuáles valen los puntos que cuesta salvarlos?
        [extras] Juega el turno entero. Un punto extra añade un dado al próximo derrame y quita uno de la bolsa.
        [cards] Juega el turno hasta su primera carta. ¿Cuál sirve de verdad ahora, y dónde?
       *[mistakes] Analiza una partida terminada y sus errores más caros volverán aquí.
    }
book-solved = Resueltos: { $solved } de { $count }
book-first-try = { $count } al primer intento
book-start = Empezar
book-continue = Seguir
book-every = Todos los retos
book-tile =
    { $mark ->
        [solved] Reto { $number }, resuelto al primer intento
        [mended] Reto { $number }, resuelto
        [missed] Reto { $number }, fallado
       *[open] Reto { $number }
    }

## One puzzle

book-place = { $place }/{ $count }
book-next = Siguiente reto
book-back = Volver al libro
book-no-such = El libro no tiene ningún reto «{ $id }». Un reto sacado de un error solo está en el dispositivo donde se analizó su partida.
book-answer = La solución
book-tempting = La trampa
book-differences = En qué difieren
book-method = Cada probabilidad de ganar es la media de { $count } simulaciones de bots fuertes, con los mismos dados.
book-method-own = La de tu turno es una estimación del asesor.
book-method-review = Este reto viene de una de tus partidas. Las probabilidades de ganar son una estimación del asesor.
book-from-review =
    { $count ->
        [one] Uno de estos ya está en tu libro de retos
       *[other] { $count } de estos ya están en tu libro de retos
    }

## The figures of an option

book-home = Vuelves
book-haul = Puntos que subes de media
book-air = Aire gastado por ronda
book-rival-home = { $name } vuelve
book-risk = Riesgo crítico en el próximo derrame
book-brimming = Sectores a un dado del desborde
book-sick = Animales en la enfermería
book-dice-at-sea = Dados en el mar
book-dice-next = Dados del próximo derrame
book-dice-in-bag = Dados en la bolsa
book-points = Puntos aún por gastar
