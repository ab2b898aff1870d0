# Spanish, neutral between Spain and Latin America. This translation is model-written.
# The player is "tú", and no sentence needs "vosotros", "ustedes" or a player's gender.
# Buttons are infinitives. A no-break space comes before "%".
#
# Both games: game (one play) = partida, seat = puesto, roll = tirada, coach = asesor,
#   hint = pista, review = análisis, replay = repetición, puzzle = reto, log = registro,
#   embed = insertar, choice = decisión, accuracy = precisión.
# Deep Sea Adventure: diver = buzo, dive = inmersión, tile = casilla, blank = hueco,
#   chip = ficha, stack = montón (masculine, like the four shapes), load = carga,
#   boost = impulso, take = tomar, leave = dejar, drop = soltar, sink = hundir, bank = guardar,
#   turn back = dar la vuelta (Subir on buttons), get home = volver.
# The Spill: oil = crudo, rig = plataforma, leak = fuga, spill = derrame, spill-out = desborde,
#   spill track = marcador de derrame, oiled = manchado, sick bay = enfermería,
#   full set = serie completa, return = devolver, remove = eliminar, stem = frenar,
#   boom = barrera, crew = equipo, goal = objetivo, weather = clima.
#   Species and specialists differ in gender, so no article stands before them.

## Everywhere

app-name = Tidetable
percent = { $percent } %
credits = Deep Sea Adventure es un juego de Jun Sasaki y Goro Sasaki, publicado por Oink Games. The Spill es un juego de Andy Kim, publicado por Smirk & Dagger Games. Tidetable no es oficial, y sus ilustraciones y textos son propios.
close = Cerrar
cancel = Cancelar
menu = Menú
more = Más
go-home = Inicio

## Home

continue = Continuar
new-game = Nueva partida
home-line = Dos juegos de dados con sabor a mar, con bots para jugar y un asesor para aprender.
home-chosen = Elegido
home-embed = Insertar { $game }
default-name =
    { $seat ->
        [1] Ana
        [2] Beto
        [3] Cris
        [4] Dani
        [5] Eva
       *[other] Fer
    }
your-name = Tu nombre
name-done = Listo
name-of-seat = Nombre del jugador { $seat }
colour-of = Color de { $name }
who-plays = Quién controla a { $name }
strength-of = Nivel de { $name }
remove-seat = Quitar a { $name }
controller-human = Persona
controller-bot = Bot
strength-easy = Fácil
strength-medium = Medio
strength-hard = Difícil
colour-coral = Coral
colour-violet = Violeta
colour-mint = Menta
colour-rose = Rosa
colour-azure = Celeste
colour-charcoal = Carbón

## Settings

setting-language = Idioma
language-failed = No se pudo cargar «{ $language }», así que sigue en español. Comprueba la conexión y vuelve a elegirlo.
# Each language is named in itself, so these are the same in every file.
language-en = English
language-tr = Türkçe
language-zh-Hant = 繁體中文
language-ja = 日本語
language-fr = Français
language-es = Español
setting-pace = Ritmo
setting-pace-slow = Lento
setting-pace-normal = Normal
setting-pace-fast = Rápido
setting-pace-instant = Inmediato
setting-theme = Tema
setting-theme-system = Automático
setting-theme-light = Claro
setting-theme-dark = Oscuro

## The table

undo = Deshacer
takebacks =
    { $count ->
        [one] Se deshizo una decisión después de caer los dados, así que esta partida cuenta como jugada con ayuda.
       *[other] Se deshicieron { $count } decisiones después de caer los dados, así que esta partida cuenta como jugada con ayuda.
    }
log = Registro
log-game-over = Fin de la partida
rematch = Revancha
series = Tras { $games } partidas: { $score }
series-team = Partidas ganadas en la serie: { $won } de { $games }
series-wins = { $name } { $wins }
harder = Más difícil
harder-bots =
    { $strength ->
        [medium] Bots medios
       *[hard] Bots difíciles
    }
see-result = Ver resultado
to-play = Juega
next-to-play = Juega { $name }
your-turn = Te toca
name-you = { $name } (tú)
turn-of = Turno de { $name }
menu-players = Jugadores
reseated = Un puesto cambió de manos durante la partida, así que no cuenta en tu historial.
step-limit = Esta partida no puede seguir
step-limit-explained = Llegó al límite de { $most } pasos.
seeded = Esta partida usa una semilla: sus dados se repiten cada vez que se inicia desde su dirección.

## Addresses

address-problem = Esta dirección tiene un error
address-no-page = No hay ninguna página en esta dirección.
address-no-game = No hay ningún juego llamado «{ $given }». Los juegos son: { $allowed }.
address-no-parameter = Aquí no existe el parámetro «{ $given }». Los parámetros son: { $allowed }.
address-value = «{ $parameter }» no puede ser «{ $given }». Puede ser: { $allowed }.
address-count = «{ $parameter }» necesita de { $least } a { $most } valores separados por comas, y tiene { $given }.
address-twice = «{ $parameter }» repite «{ $given }». Cada valor solo puede aparecer una vez.
address-number = «{ $parameter }» debe ser un número entero, de 0 en adelante, y es «{ $given }».

## Saved games

save-problem = No se puede abrir esta partida
save-missing = No está guardada en este navegador. Las partidas se quedan en el dispositivo donde se jugaron.
unreadable-cut-short = Está incompleta: le falta el final.
unreadable-garbled = Está dañada: una parte se ha alterado.
unreadable-newer = Es de una versión más reciente de Tidetable. Recarga la página para actualizar.
unreadable-too-long = Tiene más pasos, o un nombre más largo, de lo que admite una partida.
unreadable-step = El paso { $step } va contra las reglas.
