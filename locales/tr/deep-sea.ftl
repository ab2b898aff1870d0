## Home

deep-sea-title = Deep Sea Adventure
deep-sea-blurb = Hepinize tek bir oksijen tüpü. Ne kadar derine inmeyi göze alırsın?
deep-sea-facts = 2–6 dalgıç · 15 dakika
deep-sea-resume = { $round }. dalış · { $turn }
deep-sea-setup = Kimler dalıyor?
deep-sea-setup-line = Yeni Deep Sea Adventure oyunu
deep-sea-start = Dalışa başla
add-diver = Dalgıç ekle
variant-short-game = Kısa oyun
variant-short-game-line = Üç yerine iki dalış.
variant-thin-air = Az oksijen
variant-thin-air-line = Her dalış 25 yerine 20 oksijenle başlar.
variant-boost = Depar
variant-boost-line = Üç zardan ikisini seç ya da 1 oksijene hepsini al.
variant-free-turn = Serbest dönüş
variant-free-turn-line = Ev kuralı: elin boşken de geri dönebilirsin.
variant-deepest-sinks = Önce en derindeki batırır
variant-deepest-sinks-line = Ev kuralı: önce en derindeki dalgıcın taşları batar.
variant-deepest-starts = En derindeki başlar
variant-deepest-starts-line = Ev kuralı: sonraki dalışa en derinde kalan dalgıç başlar.
first-starts = İlk oyuncu başlar
first-starts-line = Kapalıysa kimin başlayacağı kurayla belirlenir.

## The board and the panels

air-gauge = O₂
dive-progress = Dalış { $dive }/{ $dives }
stack-count = ×{ $count }
treasure-name =
    { $kind ->
        [triangle] üçgen
        [square] kare
        [pentagon] beşgen
        [hexagon] altıgen
       *[stack] { $count } taşlık yığın
    }
# The treasure as a definite object.
treasure-object =
    { $kind ->
        [triangle] üçgeni
        [square] kareyi
        [pentagon] beşgeni
        [hexagon] altıgeni
       *[stack] { $count } taşlık yığını
    }
tile-treasure = Derinlik { $depth }: { treasure-name }
tile-blank = Derinlik { $depth }: boş taş
diver-state =
    { $state ->
        [waiting] Dalışa hazır
        [diving] Dalıyor · derinlik { $depth }
        [returning] Dönüyor · derinlik { $depth }
       *[aboard] Denizaltıda
    }
diver-state-short =
    { $state ->
        [waiting] Hazır
        [diving] İniş
        [returning] Çıkış
       *[aboard] Vardı
    }
chips-held = Elde
chips-saved = Getirdi
chips-banked = Kasada
points = { $points } puan
dice-sum =
    { $load ->
        [0] { $sum } geldi
       *[other] { $sum } − { $load } yük
    }
dice-moves =
    { $tiles ->
        [0] yerinde kalır
       *[other] { $tiles } adım
    }

## Questions

ask-heading = { $name }, derine mi, geri mi?
ask-roll-down = { $name }, zar at ve dal
ask-roll-up = { $name }, denizaltıya yüz
ask-roll-empty = Bir hazine aldıktan sonra geri dönebilirsin.
ask-roll-load =
    { $load ->
        [0] Elin boşken oksijen harcamazsın.
       *[other] Yükün her tur { $load } oksijene ve { $load } adıma mal olur.
    }
roll = Zar at
swim-down = Derine dal
swim-up = Geri dön
boost = Depar
boost-down = Deparla dal
boost-up = Deparla dön
boost-cost = 1 oksijene
ask-keep = { $name }, hangi iki zar?
ask-keep-load =
    { $load ->
        [0] Toplamları kadar ilerlersin.
       *[other] Toplamdan yükünü ({ $load }) düşüp ilerlersin.
    }
keep-sum = { $sum } olsun
keep-stay = yerinde kal
keep-depth =
    { $depth ->
        [0] denizaltıya
       *[other] derinlik { $depth }
    }
ask-take =
    { $count ->
        [one] { $name }, hazineyi alıyor musun?
       *[other] { $name }, { $count } taşlık yığını alıyor musun?
    }
ask-take-worth = { $least }–{ $most } puan. Seni yavaşlatır, oksijen harcatır.
take = Al
leave = Kalsın
ask-drop = { $name }, hazine bırakacak mısın?
ask-drop-why = Hafif dalgıç daha hızlı yüzer, az oksijen harcar.
drop = Bırak
keep-all =
    { $load ->
        [one] Bende kalsın
       *[other] Hepsini tut
    }
ask-sink = { $name }, şimdi hangi taş batsın?
ask-sink-room = Kaybedilen taşlar üçer üçer batar. Bu yığın { $room } taş daha alır.
sink = Batır
sink-in-order = Hepsi, sırayla
swim-on = Yüzmeye devam…
swim-on-stop = Yüzmeyi durdur
ask-swim-on = Varmak istediğin taşa dokun
ask-swim-on-how = Varana ya da oksijen azalana dek zar atıp pas geçersin.
skip-dive = Dalışın sonuna atla

## The end of a dive, and of the game

last-turn = Oksijen bitti: { $name } için son tur!
dive-out-of-air = Oksijen tükendi
dive-all-aboard = Herkes denizaltıda
dive-over = { $dive }. dalış bitti
dive-next = { $dive }. dalışa başla
dive-next-detail = Boş taşlar kalktı, derinler artık daha yakın.
dive-was-last = Bu son dalıştı.
column-diver = Dalgıç
column-haul = Hazine
column-dive = { $dive }. dalış
column-total = Toplam
haul-nothing = eli boş
haul-lost = battı
haul-points = +{ $points }
result-yours =
    { $count ->
        [one] { $points } puanla kazandın
       *[other] { $points } puanla birinciliği paylaştın
    }
result-headline =
    { $count ->
        [one] { $name }, { $points } puanla kazandı
       *[other] { $count } dalgıç { $points } puanla birinciliği paylaştı
    }
result-tie-break =
    { $kind ->
        [triangle] Puanlar eşit; üçgeni en çok olan kazandı.
        [square] Puanlar eşit; karesi en çok olan kazandı.
        [pentagon] Puanlar eşit; beşgeni en çok olan kazandı.
       *[hexagon] Puanlar eşit; altıgeni en çok olan kazandı.
    }
result-shared = Kazananların puanları da her şekilden taş sayıları da eşit.
result-path-empty = Hazine kalmadığı için oyun erken bitti.

## The log

log-dive-began = { $dive }. dalış: { $name } başlıyor
log-breathed = { $name } { $load } oksijen harcadı, { $air } kaldı
log-turned = { $name } geri döndü
log-must-turn = { $name } daha derine inemeyince geri döndü
log-boosted = { $name } depar attı, { $air } oksijen kaldı
log-swam =
    { $depth ->
        [0]
            { $load ->
                [0] { $name } { $sum } attı
               *[other] { $name } { $sum } − { $load } attı
            }
       *[other]
            { $load ->
                [0] { $name } { $sum } attı, derinlik { $depth }
               *[other] { $name } { $sum } − { $load } attı, derinlik { $depth }
            }
    }
log-stayed =
    { $load ->
        [0] { $name } { $sum } attı, yerinde kaldı
       *[other] { $name } { $sum } − { $load } attı, yerinde kaldı
    }
log-boarded = { $name } denizaltıya vardı
log-took = { $name } bir { treasure-name } aldı
log-dropped = { $name } bir { treasure-name } bıraktı
log-left = { $name } { treasure-object } almadı
log-banked = { $name } kasaya { $points } puanlık bir { treasure-name } koydu
log-stranded =
    { $chips ->
        [0] { $name } denizaltıya varamadı
       *[other] { $name } { $chips } taş kaybetti
    }
