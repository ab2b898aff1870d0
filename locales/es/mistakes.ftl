## Kinds of mistake: what each is called, and what to do about it

mistake-name =
    { $kind ->
        [turned-late] Volver demasiado tarde
        [turned-early] Volver demasiado pronto
        [took-too-soon] Tomar un tesoro demasiado pronto
        [took-too-many] Cargar demasiado
        [left-treasure] Dejar pasar un tesoro
        [failed-to-drop] No soltar a tiempo
        [dropped-wrongly] Soltar lo que no debías
        [missed-boost] No usar el impulso
        [wasted-boost] Malgastar el impulso
        [wrong-pair] Elegir mal los dados
        [sinking-order] Hundir las fichas en mal orden
        [missed-win] No ver un turno ganador
        [left-spill-out] Dejar que un sector se desborde
        [left-animal] Dejar a un animal ir a la enfermería
        [unspent-points] Dejar puntos sin gastar
        [card-unused] No usar una carta
        [card-misused] Usar mal una carta
        [kept-wrong-card] Quedarse con la peor carta
        [too-many-extras] Tomar demasiados puntos extra
        [too-few-extras] Tomar muy pocos puntos extra
        [ignored-goals] Perder de vista los objetivos
       *[other] No ver un turno mejor
    }
mistake-remedy =
    { $kind ->
        [turned-late] Vuelve una tirada antes: el aire se va rápido cuando los demás llevan tesoros.
        [turned-early] Mientras sobre aire, baja una tirada más en busca de mejores tesoros.
        [took-too-soon] Deja atrás las primeras fichas. Sin carga no gastas aire, y las del fondo valen más.
        [took-too-many] Toma un tesoro menos. Cada uno te frena y gasta aire en cada turno.
        [left-treasure] Tómalo si aún puedes volver, o si el aire que gasta deja atrapado a un rival.
        [failed-to-drop] Si la vuelta peligra, suelta tu peor tesoro en un hueco.
        [dropped-wrongly] Suelta solo si de verdad te ayuda a volver, y que sea tu peor tesoro.
        [missed-boost] Paga el impulso cuando las casillas de más te ahorren un turno entero.
        [wasted-boost] Ahorra el aire cuando basten dos dados.
        [wrong-pair] Mira dónde te deja cada pareja, no solo cuánto avanza.
        [sinking-order] Piensa en quién llegará a cada montón en la próxima inmersión.
        [missed-win] Cuando falte poco para los objetivos, mira primero si este turno puede cumplirlos.
        [left-spill-out] Despeja primero los sectores llenos, y luego los que tienen dos dados.
        [left-animal] Quita el dado que cubre a un animal antes de que acabe el turno.
        [unspent-points] Gasta todos los puntos: devolver un solo dado ya hace sitio para el próximo derrame.
        [card-unused] Revisa las cartas en cada turno, y usa una en cuanto sea útil de verdad.
        [card-misused] Guarda la carta para el turno y los sectores donde más rinda.
        [kept-wrong-card] Quédate con la carta que el equipo pueda pagar pronto y que ayude a los objetivos.
        [too-many-extras] Cada punto extra añade un dado al próximo derrame. Tómalo solo si rinde más que eso.
        [too-few-extras] Toma un punto extra si salva a un animal, evita un desborde o acerca un objetivo.
        [ignored-goals] Cuando nada urja, dedica el turno a lo que falta para los objetivos.
       *[other] Compara varias formas de jugar el turno antes de empezar.
    }
