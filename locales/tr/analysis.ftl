## The analysis board

analyse = Konumu incele
analysis = İnceleme tahtası
analysis-is-a-hint = İkisi de bu oyunda ipucu sayılır.
analysis-back = Oyuna dön
analysis-options = Seçenekler
analysis-plot = Grafik
analysis-edit = Düzenle
analysis-link = Bu incelemenin bağlantısı
analysis-keys = Tuşlar: 1–9 bir seçeneği oynar, R zar atar, sol ve sağ oklar adım adım ilerler, Home ve End atlar, B ana hatta döner.

## Options and dice

analysis-best = En iyisi: { $option }
analysis-close = Fark çok az: “{ $option }” ya da “{ $other }”
analysis-chance-of = Kazanma ihtimali: { $name }
analysis-team-chance = Ekibin kazanma ihtimali
analysis-played = Oynanan
analysis-likely = Gelme ihtimali %{ $chance }
analysis-roll = Zar at
analysis-ask-chance = Şans ne getirsin?
analysis-ask-roll = { $name } kaç atsın?
analysis-ask-die = Sıradaki zar nereye düşsün? (kalan: { $count })
analysis-rolls = Zar: { $sum }
analysis-ship = Gemiyi taşı: { $name }
analysis-home = Varma: %{ $chance }
analysis-haul = Ortalama puan: { $points }
analysis-then = Sonra: { $rest }
analysis-what-if = Ya şöyle olsaydı…
dial-air = Oksijen
dial-load = Yük

## How sure the figures are

analysis-margin = ±{ $points }
analysis-thinking = Düşünüyor: her biri için { $done }/{ $most } deneme
analysis-finished = Her biri { $most } kez denendi. ± payı 20’de 19 tutar.
analysis-how = Sayılar nasıl bulunur
analysis-dive-method = Her seçenek, herkes iyi oynayarak dalışın sonuna kadar denenir; oyunun kalanını botların tahmini değerlendirir. Varma ihtimali, bu koltuklardaki insanlar ve botlar için masada gösterilenle aynıdır.
analysis-spill-method = En güçlü bot her seçeneği bu uzmanın sıradaki turunun sonuna kadar oynar; oyunun kalanını onun tahmini değerlendirir. Risk, turu o botun bitireceği hâl için kesindir.
analysis-margin-explained = ± payı, daha çok denemenin sayıyı ne kadar oynatabileceğini gösterir. Botların kendi yanılgılarını kapsamaz. Aynı konum hep aynı sayıları verir.

## Lines

analysis-lines = Hatlar
analysis-first-line = Ana hat
analysis-line = { $number }. { $step }
analysis-edited = Düzenlenen

## The plot

analysis-plot-against = Grafiğin ekseni
analysis-no-plot = Grafik için yön, alma ya da bırakma seçimi gerekir. Böyle bir adıma git.
analysis-flips = Cevap { $from } ile { $to } arasında değişiyor.
analysis-flips-often = Cevap { $count } kez değişiyor.
analysis-no-flip = Cevap değişmiyor.
analysis-span = { $from }–{ $to }
analysis-too-close = Fark çok az
analysis-figures = Sayılar

## Editing any position

editor-from-here = Bu konumu düzenle
editor-nearest = O an düzenlenemiyor; bu, düzenlenebilen en yakın konum.

## Editing The Spill

editor-sea-how = Petrol ya da bir hayvan seç, sonra bir alana dokun. İkinci dokunuş zarı kaldırır ya da hayvanı petrole bular.
editor-oil = Petrol
editor-space =
    { $depth ->
        [inner] { $sector }, iç
        [middle] { $sector }, orta
       *[outer] { $sector }, dış
    }
editor-falling = Düşecek zar
editor-points = Kalan puan
editor-extras = Alınan ek puan
editor-pool = Gelecek ek zar
editor-ability-used = Yetenek bu tur kullanıldı
editor-crew = Ekip
editor-specialist = Uzman
editor-ship = Gemi
editor-weather = Hava
editor-ashore = Tahta dışındaki hayvanlar
editor-ashore-how = Denizde de revirde de olmayanlar kurtarılmış sayılır.
editor-oiled = Petrollü olanı
editor-dice = Zarlar
editor-dice-how = Diğer bütün zarlar torbadadır.
editor-removed = İmha edilen zar
editor-weather-spent = Düşen hava zarı
editor-stem = Kısılan zar
editor-boom = Bariyer, { $quadrant }
editor-slot = Kart { $slot }
editor-cubes = Küp
editor-none = Yok
editor-other-cards = Diğer kartlar
editor-pile =
    { $pile ->
        [deck] Destede
        [under] Destenin altında
       *[used] Kullanıldı
    }
impossible-range = Sayılardan biri hiçbir oyunda görülemez. Baştan başla.
impossible-specialist = Ekipte aynı uzmandan iki tane var: { $role }.
impossible-oil = Yalnızca { $most } petrol zarı var. Tahtada ya da imha edilmiş: { $count }.
impossible-bag = Düşecek zarlar kalanlardan fazla. Kalan: { $count }.
impossible-pool = Her ek zar için bu tur bir ek puan alınmış olmalı.
impossible-animals = Bu türden yalnızca { $most } hayvan var. Denizde ya da revirde ({ $animal }): { $count }.
impossible-rescued = Petrollü kurtarılanlar, bütün kurtarılanlardan fazla ({ $animal }).
impossible-clean = Zar altındaki hayvan hep petrollüdür ama { $sector } dilimindeki değil.
impossible-weather = Her hava türü için bir hava zarı düşmüş olmalı. Tür: { $kinds }. Düşen: { $spent }.
impossible-weatherproof = Bu uzman kötü havadan etkilenmez: { $name }.
impossible-card = { $card } iki kez açık ama yalnızca bir tane var.
impossible-slot = Deste bitene kadar dört kart açık durur.
impossible-cubes = Küpler imha edilen zarlarla ve tam setlerle kazanılır. Kartlarda: { $placed }. Kazanılan: { $earned }.
