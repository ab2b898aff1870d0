## Diagrams and annotated games

figure-diagram = Diagrama
figure-annotated = Partida comentada
figure-for-a-post = Para un artículo
figure-make-diagram = Crear un diagrama
figure-annotate = Comentar la partida
embed-diagram-explained = Una posición fija, desde la que los lectores pueden jugar.
embed-diagram-title = { $game }: un diagrama
embed-annotated-title = { $game }: una partida comentada
embed-review-title = { $game }: un análisis
share-long = Este enlace tiene { $count } caracteres, y algunas apps de chat solo admiten { $most }. Una inserción o un archivo no tiene ese límite.

## Reading one

figure-next-note = Siguiente nota
figure-reveal = Ver la respuesta
figure-yours = Tu respuesta: { $answer }
figure-right = Correcto: { $answer }
figure-wrong = La respuesta del autor es otra: { $answer }
figure-edit-copy = Editar una copia
figure-read-mark = Marca: { $place }.
figure-read-arrow = Flecha: de { $from } a { $to }.
figure-depth =
    { $depth ->
        [0] Submarino
       *[other] Profundidad { $depth }
    }
figure-home = { $option }: { odds-home }.
figure-score = { $name }: { points }
figure-count = { $name }: { spill-fraction }

## Writing one

figure-back = Atrás
figure-tool = Qué se dibuja al tocar
figure-ring = Marca
figure-arrow = Flecha
figure-ring-how = Toca un lugar para marcarlo, y otra vez para borrarlo.
figure-arrow-how = Toca donde empieza la flecha.
figure-arrow-end = Ahora toca donde termina.
figure-unmark = Quitar la última marca
figure-caption = Pie de figura
figure-comment = Comentario
figure-question = Pregunta al lector
figure-question-how = Los lectores se detienen aquí, y ven tu comentario y tus marcas tras responder. Las respuestas para elegir son opcionales.
figure-answer = Respuesta { $number }
figure-is-right = Correcta
figure-odds = Mostrar las probabilidades
figure-odds-line = Si la mesa las da para esta posición.
figure-title = Título
figure-range = Los lectores ven los pasos { $first } a { $last }. Este es el paso { $at }.
figure-outside = Los lectores no verán este paso ni lo que escribas en él.
figure-begin = Empezar aquí
figure-end = Terminar aquí
figure-step = Paso { $step }

## Drafts

drafts = Borradores
drafts-explained = Tus diagramas y partidas comentadas solo se guardan en este navegador. Empieza uno desde Compartir, en una partida o repetición, o importa su archivo.
drafts-missing = Este navegador no tiene ese borrador. Para enviar una figura, usa su botón Compartir.
drafts-not-kept = Este borrador no se está guardando. Usa Compartir para conservarlo como enlace o archivo.

## What cannot be opened

figure-problem = No se puede mostrar esta figura
figure-garbled = Los comentarios del enlace están cortados o dañados. Cópialo entero o pídelo de nuevo.
figure-not-ours = No es el archivo de un diagrama ni de una partida comentada. Las partidas se importan en las partidas guardadas.
import-wrong-value = Cerca de la línea { $line }, un campo falta, está repetido o tiene un valor no permitido.
figure-no-step = La partida no tiene paso { $step }.
figure-two-notes = El paso { $step } tiene dos notas.
figure-no-answer = En el paso { $step }, la respuesta correcta no está entre las respuestas.
figure-backwards = Su intervalo termina antes de empezar.
figure-no-place = «{ $given }» no es una marca. Indica un lugar, o dos unidos por un guion: { $allowed }.
figure-limit-title = Un título tiene como máximo { $most } caracteres.
figure-limit-comment = Un pie o un comentario tiene como máximo { $most } caracteres.
figure-limit-question = Una pregunta tiene como máximo { $most } caracteres.
figure-limit-answer = Una respuesta tiene como máximo { $most } caracteres.
figure-limit-answers = Una pregunta tiene como máximo { $most } respuestas.
figure-limit-marks = Una posición tiene como máximo { $most } marcas y flechas.
figure-limit-notes = Una partida tiene notas en { $most } pasos como máximo.

## Pictures and the log

picture-description = El tablero en una partida de { $game }. { $progress }. { $facts }.
picture-graph = Gráfico: { review-graph }. { $headline } · { $standings }
picture-size = Tamaño en píxeles
picture-download-svg = Descargar SVG
log-export = El registro como texto
log-as-text = Texto sin formato
log-as-markdown = Markdown
log-copy = Copiar el registro
log-download = Descargar el registro
