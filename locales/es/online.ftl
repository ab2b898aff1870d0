## Hosting and joining

online-play = Jugar en línea
online-who = Quién ocupa el puesto { $seat }
online-who-here = Aquí
online-who-friend = Amigo
online-limit = Tiempo por turno
online-limit-line = Después, un bot puede sustituir.
online-no-limit = Sin límite
online-seconds =
    { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
online-minutes =
    { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
online-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
online-hints = Pistas
online-hints-line = Todos pueden consultar al asesor.
online-odds = Probabilidades
online-odds-line = Todos ven las probabilidades de sus opciones.
online-disclosure = Los nombres y las jugadas salen cifrados hacia los relés { $relays }, que no pueden leerlos, pero ven tu dirección IP y cuándo y cuánto envías.
online-host = Abrir la sala
online-invited = Te invitan a jugar en línea.
online-join = Unirse
online-add-player = Añadir un jugador en este dispositivo
online-seat-brought = Este enlace trae un puesto a este dispositivo.
online-other-seat = Este dispositivo ya ocupa otro puesto en esta partida.
online-link-damaged = El enlace está incompleto o alterado. Cópialo entero o pídelo de nuevo.
online-missing = Este navegador no está en esa partida en línea. Pide el enlace de invitación a un jugador.
online-resume = Tu partida en línea sigue guardada. Al continuar, se conecta de nuevo a sus relés.

## The lobby

online-lobby = Sala
online-connecting = Conectando…
online-searching = Buscando la partida. Puede que el anfitrión no esté conectado.
online-invite-friends = Envía este enlace a tus amigos
online-all-here = Ya están todos
online-asking = Tendrás puesto cuando el anfitrión se conecte
online-seated = Ya estás dentro. El anfitrión inicia la partida.
online-full = No hay puesto para ti, así que mirarás
online-invite = Invitar a otros
online-invite-link = Enlace de invitación
online-qr = Código QR del enlace
online-seat-open = Puesto libre
online-seat-waits = Esperando a un amigo
online-seat-here = En este dispositivo
online-seat-elsewhere = En otro dispositivo
online-seat-away = Ausente: sustituye un bot
online-seat-left = Se fue: sigue un bot
online-add-bot = Poner un bot
online-open-seat = Liberar
online-start = Empezar la partida
online-start-line = Los puestos libres serán para bots.
online-terms-limit = Un bot puede sustituir tras { $time }.
online-terms-no-limit = Sin límite de tiempo.
online-terms-hints = Con pistas.
online-terms-no-hints = Sin pistas.
online-terms-odds = Con probabilidades.
online-terms-no-odds = Sin probabilidades.

## At the table

online-game = Partida en línea
online-turn-here = Te toca, { $name }
online-waiting-for = Esperando a { $name }
online-waiting = Esperando al anfitrión
online-delivered = Tu último turno se entregó
online-sending = Enviando…
online-kept = Sin entregar: se enviará luego
online-nothing-to-send = Aún no hay nada que enviar
online-watching = Estás mirando
online-moved = Tu puesto está en otro dispositivo
online-back = Te sustituyó un bot. Enseguida vuelves.
online-stand-in = Que sustituya un bot
online-player-stands = { $name } sí jugó a tiempo: su turno reemplaza al del bot.
online-stand-in-stands = La partida siguió con un bot en lugar de { $name }: el turno tardío no cuenta.
online-played-twice = El turno de { $name } se jugó dos veces. Ahora todos los dispositivos siguen el mismo.
online-unreachable = Ningún relé responde. Se sigue intentando.
online-clock = El reloj de este dispositivo está mal y los relés rechazan sus turnos. Ajusta la fecha y la hora.
online-newer = Un jugador tiene una versión más nueva de Tidetable. Actualiza desde el menú.
online-not-kept = Este navegador no guarda la partida. Traslada tu puesto antes de cerrar la página.
online-rematch-called = Revancha pedida por { $names }
online-rematch-asked = Esperando la revancha del anfitrión

## Reactions

online-react = Decir algo
online-says = { $name }: { $words }
online-say-hello = ¡Hola!
online-say-nice = ¡Buena jugada!
online-say-ouch = ¡Ay, no!
online-say-wait = Un momento
online-say-agreed = De acuerdo
online-say-good-game = ¡Buena partida!
online-point = Señalar
online-point-line = Mientras esperas, también puedes tocar el tablero.
online-points = { $name } señala { $spot }

## The room's menu

online-notify = Avisarme
online-notify-line = Cuando me toque y esta pestaña esté abierta en segundo plano.
online-notify-denied = Este navegador no permite notificaciones aquí.
online-invite-watchers = Invitar a mirar
online-turn-link = Enviar el turno por enlace
online-turn-link-line = Envíalo a los demás para que lo abran donde juegan. Los dados se comprueban como siempre.
online-move-seat = Trasladar mi puesto a otro dispositivo
online-move-seat-line = Ábrelo en tu otro dispositivo. No lo compartas: quien lo tenga juega por ti.
online-leave = Salir
online-leave-line = Un bot jugará tu puesto hasta el final. No podrás volver.
online-leave-now = Salir para siempre

## Relays

online-relays = Relés
online-relays-line = Sus direcciones, separadas por comas
online-relay-new = Otro relé, para toda la mesa
online-relay-add = Añadir el relé
online-relay-connected = Conectado
online-relay-unreachable = Sin respuesta
online-relay-bad = «{ $given }» no es la dirección de un relé, como wss://relay.example.
online-relay-count = Hacen falta de 1 a { $most } relés.

## Away from the table

online-title-due = Te toca · Tidetable
online-with = En línea con { $names }
online-unchecked = No se pudo comprobar
