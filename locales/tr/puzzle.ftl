## Solving a puzzle

puzzle = Bulmaca
puzzle-usual = Sen olsan ne yapardın?
puzzle-problem = Bu bulmaca gösterilemiyor
puzzle-no-choice = Oyunun durduğu yerde yapılacak bir seçim yok.
puzzle-best = En güçlü seçim bu
puzzle-near-best = Neredeyse en iyisi kadar güçlü
puzzle-weaker = Daha güçlü bir seçim vardı
puzzle-yours = Senin seçimin
puzzle-bots = Botun turu
puzzle-strongest = En güçlü
puzzle-win = Kazanma: %{ $chance }
puzzle-comment-heading = Hazırlayanın yorumu
puzzle-play-on = Devam et
puzzle-retry = Yeniden dene

## Making one

share-puzzle = Bulmaca
embed-puzzle-title = { $game }: bulmaca
embed-puzzle-explained = Okurlar önce seçim yapar. Sonra her seçeneğin kazanma ihtimalini ve yorumunu görür, isterlerse oyunu sürdürürler.
puzzle-none-yet = Bu oyunda henüz kimsenin önüne bir seçim çıkmadı.
puzzle-earlier = Şu an kimsenin önünde seçim yok; bulmaca için en son seçim kullanıldı. Tekrar ekranından başkasını seçebilirsin.
puzzle-question = Soracağın soru
puzzle-comment = Yorumun (seçimden sonra gösterilir)
puzzle-link = Bulmacanın bağlantısı

## The position editor

editor-title = Konum kur
editor-how = Bir taş seç, sonra koymak için yoldaki bir taşa ya da bir dalgıcın eline dokun. Taşınan her hazine yolda bir boş taş bırakır.
editor-palette = Konacak taş
editor-count = { $count }/8
editor-blank = Boş taş
editor-erase = Kaldır
editor-stack = Yığın
editor-stack-line = Taşı oradakinin üstüne koy.
editor-path = Yol
editor-add-tile = Yolun sonuna taş ekle
editor-divers = Dalgıçlar
editor-where = Durum
editor-state =
    { $state ->
        [waiting] Dalmadı
        [diving] Dalıyor
        [returning] Dönüyor
       *[aboard] Vardı
    }
editor-depth = Derinlik
editor-add-carried = { $name } için hazine ekle
editor-bank = Ekle
editor-unbank = Kasadaki { $points } puanlık taşı kaldır
editor-turn = Tur
editor-dive = Dalış
editor-seat = Sıra
editor-stage = Aşama
editor-to-roll = Zar at veya dön
editor-to-search = Al veya bırak
editor-air = Nefesten sonraki oksijen
editor-last-aboard = Son varan
editor-variants = Varyantlar ve ev kuralları
editor-reset = Baştan başla
editor-ready = Bu konum geçerli.
editor-no-choice = Bu konum geçerli ama { $name } için yapılacak seçim olmadığından bulmaca olmaz.
editor-share = Bulmaca yap
editor-play = Buradan oyna

impossible-divers = Dalgıçlar konumla uyuşmuyor. Baştan başla.
impossible-dive = Bu oyunda yalnızca { $most } dalış var.
impossible-air = { $name } nefes aldıktan sonra oksijen { $least } ile { $most } arasında olmalı.
impossible-chips =
    { $kind ->
        [triangle] Yolda, ellerde ve kasalarda toplam 8 üçgen olmalı; şu an { $count } tane var.
        [square] Yolda, ellerde ve kasalarda toplam 8 kare olmalı; şu an { $count } tane var.
        [pentagon] Yolda, ellerde ve kasalarda toplam 8 beşgen olmalı; şu an { $count } tane var.
       *[hexagon] Yolda, ellerde ve kasalarda toplam 8 altıgen olmalı; şu an { $count } tane var.
    }
impossible-banked = { $points } puanlık yalnızca iki taş var ama kasalarda daha fazlası duruyor.
impossible-too-early = İlk dalış bitmeden kasada taş, yolda yığın olmaz. Daha sonraki bir dalışı seç.
impossible-blanks = Taşınan her hazine bir boş taş bırakır. Taşınan: { $carried }. Boş taş: { $blanks }.
impossible-no-path = Yolda en az bir taş olmalı.
impossible-off-path = { $name } yolun sonundan daha derinde.
impossible-shared-tile = { $name } ile { $other } aynı taşta; iki dalgıç bir taşta duramaz.
impossible-laden = { $name } henüz dalmadığı için hazine taşıyor olamaz.
impossible-overloaded = { $name } bu kadar yükle oraya yüzmüş olamaz.
impossible-no-turn = { $name } denizaltıya vardı; bu dalışta ona bir daha sıra gelmez.
impossible-search = { $name } orada ne bir şey alabilir ne de bırakabilir.
