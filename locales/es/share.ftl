## Offline and installed

ready-offline = Funciona sin conexión
update = Nueva versión: recargar
install = Instalar
install-by-hand = En Safari, toca Compartir y elige la opción de añadir a la pantalla de inicio. Abre la aplicación instalada una vez con conexión. Puede que las partidas de Safari no aparezcan en ella: expórtalas desde Mis partidas e impórtalas allí.

## Keeping a game

not-kept = Esta partida no se está guardando
not-kept-explained = El almacenamiento de este navegador está bloqueado o lleno, así que la partida se perderá cuando salgas de la página.
own-tab = Abrir en otra pestaña
elsewhere = Esta partida está abierta en otra pestaña
elsewhere-explained = Aquí se ha detenido, para que ninguna pestaña pierda las jugadas de la otra.
play-here = Jugar aquí
game-described = { $game }: { $progress }
game-finished = Terminada

## Opening a link

link-problem = No se puede abrir este enlace
link-cut-short = El enlace está incompleto: le falta el final. Cópialo entero o pídelo de nuevo.
link-title = Una partida compartida
link-seats = Elige quién juega en cada puesto. Tras tu turno, puedes enviar la partida de vuelta con Compartir.
link-who = ¿Quién eres?
link-all = Todos
link-none = Ninguno
link-join = Unirme
link-step = Ver paso a paso
link-finished = Esta partida terminó. Puedes verla paso a paso o guardarla con las tuyas.
link-keep = Guardar
link-known = Ya tienes esta partida guardada, hasta donde llega el enlace o más allá.
link-open-saved = Abrir mi partida
missed = Desde tu turno
pass-on = { $name } juega en otro dispositivo.
pass-on-link = Enviar la partida
link-parted = Esta partida siguió otro rumbo que la que tienes guardada. La tuya no cambia, y esta pasa a ser una partida aparte.

## Sharing

share = Compartir
share-how = Cómo compartir
share-link = Enlace
share-embed = Insertar
share-picture = Imagen
share-private = Otras personas no pueden abrir esta dirección: está en tu propio dispositivo o red. Publica antes Tidetable en la web, o compílalo con su dirección pública.
share-link-explained = El enlace contiene toda la partida, con los nombres de los jugadores. Quien lo reciba puede verla paso a paso, o unirse y enviártela de vuelta.
share-settling = Los dados y los bots están terminando de jugar. Después sale el enlace.
share-send = Enviar con otra app
share-send-failed = No se pudo enviar. Copia el enlace.
copy-link = Copiar enlace
copied = Copiado.
copy-by-hand = Esta página no puede usar el portapapeles. El texto está seleccionado para que lo copies.
download-text = Texto del archivo
download-by-hand = Si la descarga no empezó, copia este texto en un archivo. Ya está seleccionado.
download-failed = ¿No hay archivo? Ver su texto

## Embedding

embed-what = Qué insertar
embed-position = Esta posición
embed-position-explained = Cada lector sigue jugando desde aquí, con sus propios dados.
embed-position-title = { $game }: juega desde esta posición
embed-replay = Repetición
embed-replay-explained = Tus lectores ven la partida paso a paso y pueden tomar el control cuando quieran.
embed-replay-title = { $game }: una repetición
embed-new = Nueva partida
embed-new-explained = Cada lector empieza una partida nueva, con los jugadores y las reglas de la vista previa.
embed-new-title = { $game }: juega una partida
embed-change-setup = Cambiar los ajustes de la vista previa
embed-preview = Vista previa
embed-snippet = HTML para pegar
copy-snippet = Copiar HTML
embed-paste = Pégalo como HTML en tu publicación. Si tu blog no admite marcos, comparte una imagen desde el menú de la partida.
embed-earlier = Partida anterior
embed-restart = Reiniciar
picture-explained = Para blogs que no admiten marcos: sube la imagen, ponle el texto alternativo y enlázala a la partida.
picture-refused = No se pudo dibujar la imagen. Haz una captura de pantalla.
picture-download = Descargar PNG
picture-alt = Texto alternativo
copy-alt = Copiar texto
picture-link = Enlace para jugar

## Saved games

saved-games = Mis partidas
saved-games-explained = Las partidas solo se guardan en este navegador, que podría borrarlas. Expórtalas para tener una copia o llevarlas a otro dispositivo.
saved-games-empty = Aún no hay partidas en este navegador. Aquí se guarda cada una que juegues, y también puedes importarlas desde un archivo.
saved-games-not-kept = El almacenamiento de este navegador está bloqueado o lleno, así que algunos cambios se perderán cuando salgas de la página. Exporta tus partidas para conservarlas.
saved-games-playing = En curso ({ $count })
saved-games-finished = Terminadas ({ $count })
saved-games-damaged = No se pueden abrir ({ $count })
saved-games-working = Procesando las partidas…
show-more = Ver más
open-game = Abrir
delete-game = Borrar { $game }
deleted =
    { $count ->
        [1] Partida borrada.
       *[other] { $count } partidas borradas.
    }
deleted-game = Borrada
undo-delete = Recuperar
restored = Partida recuperada.
export = Exportar
export-named = Exportar { $game }
export-game = Exportar a un archivo
export-all = Exportar todo
download-damaged = Descargar tal cual
exported =
    { $count ->
        [one] Se exportó { $count } partida.
       *[other] Se exportaron { $count } partidas.
    }
exported-some = Partidas exportadas: { $count }. Omitidas porque no se pueden abrir: { $left }. Esas puedes descargarlas una por una.

## Importing

import = Importar
imported = Importación lista. Partidas nuevas: { $added }. Actualizadas: { $extended }. Ya guardadas: { $known }.
import-refused = No se importó nada. { $cause }
import-too-big = El archivo ocupa más de { $most } MB.
import-unopened = El navegador no pudo leer el archivo.
import-empty = El archivo está vacío.
import-not-text = El archivo no es texto en UTF-8 ni UTF-16. Si lo editaste, guárdalo como UTF-8. Si está comprimido, descomprímelo.
import-cut-short = El archivo está incompleto: le falta el final.
import-not-json = El archivo no es un JSON válido en la línea { $line }. Mira si por ahí falta o sobra una coma, unas comillas, un corchete o una llave.
import-not-ours = No es un archivo de partidas exportado por Tidetable.
import-newer = El archivo es de una versión más reciente de Tidetable. Recarga la página para actualizar.
import-too-many = El archivo tiene más de { $most } partidas.
import-no-room = Estas partidas no caben en el almacenamiento del navegador. Borra antes algunas.
import-field = En la partida { $game }, «{ $field }» falta o tiene un valor no permitido.
import-unfamiliar = En la partida { $game }, «{ $field }» es «{ $value }», que esta versión no conoce. Si el archivo es de una versión más reciente de Tidetable, recarga la página para actualizar.
import-unknown-step = En la partida { $game }, el paso { $step } («{ $name }») no existe en ese juego.
import-illegal-step = En la partida { $game }, el paso { $step } («{ $name }») va contra las reglas.
import-too-long = La partida { $game } tiene más de { $most } pasos.
import-long-name = La partida { $game } tiene un nombre de más de { $most } caracteres.
import-setup = La partida { $game } tiene una configuración que las reglas no permiten.
import-players = En la partida { $game }, el número de jugadores no coincide con la configuración.
import-game = No se puede abrir la partida { $game }. { $cause }
