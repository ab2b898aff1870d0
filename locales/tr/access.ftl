## Sound

sound = Ses
sound-line = Zar, oksijen, hazine ve petrol için hafif sesler.

## Keys

keys = Klavye kısayolları
keys-name-space = Enter, Boşluk
keys-name-tab = Tab
keys-name-escape = Esc
keys-choose = Sıra numarasına göre seçim yap
keys-press = Odaktaki düğmeye bas
keys-move = Sonraki düğmeye geç
keys-sector = Sonraki dilimi seç
keys-quadrant = Çeyrek daire atla
keys-escape = Kapat veya vazgeç
keys-skip = Diğer tuşlar animasyonu atlar.
keys-single = Tek tuşlu kısayollar
keys-single-line = Kapalıyken harfler ve rakamlar hiçbir şey yapmaz.

## Read aloud

read-undone = Son seçim geri alındı.
read-board = Oyun alanı
read-air = Oksijen: { $total } üzerinden { $air }.
read-diver =
    { $state ->
        [waiting] { $name } dalışa hazır.
        [diving] { $name } dalıyor; derinlik { $depth }, yük { $load }.
        [returning] { $name } dönüyor; derinlik { $depth }, yük { $load }.
       *[aboard] { $name } denizaltıya vardı.
    }
read-tiles = { $from } ile { $to } arası derinlikler: her biri { treasure-name }
read-blanks = { $from } ile { $to } arası derinlikler: boş taşlar
