## Sound

sound = Sonido
sound-line = Sonidos suaves de dados, aire, tesoros y crudo.

## Keys

keys = Atajos de teclado
keys-name-space = Enter, Espacio
keys-name-tab = Tab
keys-name-escape = Esc
keys-choose = Elegir una opción, contando desde la primera
keys-press = Pulsar el botón seleccionado
keys-move = Ir al botón siguiente
keys-sector = Elegir el sector siguiente
keys-quadrant = Saltar un cuarto de vuelta
keys-escape = Cerrar o cancelar
keys-skip = Cualquier otra tecla omite la animación.
keys-single = Atajos de una sola tecla
keys-single-line = Si se desactivan, las letras y los números no hacen nada.

## Read aloud

read-undone = Se deshizo la última decisión.
read-board = El tablero
read-air = Aire: { $air } de { $total }.
read-diver =
    { $state ->
        [waiting] { $name } espera para sumergirse.
        [diving] { $name } está a profundidad { $depth }, bajando, con una carga de { $load }.
        [returning] { $name } está a profundidad { $depth }, subiendo, con una carga de { $load }.
       *[aboard] { $name } ya está a bordo.
    }
read-tiles = Profundidades { $from } a { $to }, en cada una: { treasure-name }
read-blanks = Profundidades { $from } a { $to }: huecos
