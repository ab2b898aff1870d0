## Ways of setting things side by side

coach-sentences = { $first } { $next }
coach-then = { $first } → { $next }
coach-list = { $first }, { $next }
coach-beside = { $first } · { $next }
coach-decimal =
    { $tenth ->
        [0] { $whole }
       *[other] { $whole },{ $tenth }
    }

## What a diver can do

do-with-chip = { $choice } ({ treasure-name })

## Why. $worth is in points; $home and $otherwise are chances of getting home.

why-haul = Yaklaşık { $worth } puan taşır, %{ $home } ihtimalle denizaltıya ulaştırırsın.
worth-points = { $worth } puan
why-empty-handed = Elin boş kalır: oksijen harcamazsın, henüz kaybedecek bir şeyin de olmaz.
why-no-way-home = Bu gidişle oksijen, denizaltıya kalan { $tiles } adıma yetmez.
why-air-is-short =
    { $others ->
        [0] Tüpü kendi yükün tüketiyor: yaklaşık { rolls-left }ın kaldı, gereken ise { $needed } kadar.
       *[other] Diğerleri tur başına { $others } oksijen harcıyor: yaklaşık { rolls-left }ın kaldı, gereken ise { $needed } kadar.
    }
rolls-left = { $left } atış
why-more-on-the-way = Fazlası için derine inmene gerek yok: dönüş yolunda değeri yaklaşık { $worth } puanı bulan hazine var.
why-behind = Bu gidişle { $name } oyunu senden yaklaşık { $points } puan önde bitirir.
why-hinders = Böylece { $name } denizaltıya %{ $otherwise } yerine %{ $home } ihtimalle varır.
why-pays = Ortalama { worth-points } getirirsin; “{ $other }” ile { $otherwise }.
why-may-turn-back = Elinde hazine olunca geri dönebilirsin.
why-yet-to-load = { $divers } dalgıç hâlâ iniyor; yüklenince oksijen daha hızlı tükenecek.
why-unclear = Tek bir belirleyici neden yok; koç kazanma ihtimaline bakıyor.
why-at-a-cost = Kendi ihtimalin %{ $otherwise } yerine %{ $home } olsa da buna değer.
why-affordable = Yaklaşık { $worth } puan ekler, yine de %{ $home } ihtimalle denizaltıya varırsın.
why-gamble = Varma ihtimalin %{ $otherwise } yerine %{ $home } olur ama fazladan yaklaşık { $worth } puan bu riske değer.
why-richer =
    { $tiles ->
        [one] Bu yaklaşık { $worth }, sonraki taş ise { $richer } puan eder.
       *[other] Bu yaklaşık { $worth }, { $tiles } adım aşağıdaki hazine ise { $richer } puan eder.
    }
why-too-heavy = Alırsan yaklaşık { $worth } puan uğruna varma ihtimalin %{ $home } yerine %{ $otherwise } olur.
why-keeps-pace = Bir hazine daha her tur oksijen harcatır, atış başına { $pace } yerine { $slowed } adım gidersin.
why-lighter = Yaklaşık { $worth } puandan vazgeçersen varma ihtimalin %{ $otherwise } yerine %{ $home } olur.
why-no-need-to-drop = Bu yükle de %{ $home } ihtimalle varırsın; yaklaşık { $worth } puandan vazgeçmek pek bir şey katmaz.
why-drop-gains-little = Bırakırsan varma ihtimalin %{ $home } yerine %{ $otherwise } olur ama bunun için yaklaşık { $worth } puan vermeye değmez.
why-surer = Denizaltıya %{ $home } ihtimalle varırsın; “{ $other }” ile %{ $otherwise }.
why-faster = Depar, yalnızca 1 oksijene seni ortalama { $otherwise } yerine { $pace } adım götürür.
why-saves-air = Depar, kalan { $air } oksijenin birini harcar; zar seçme hakkın da gider.
why-aboard = Böylece yaklaşık { $worth } puanla denizaltıya varırsın.
why-lands-on-treasure = { $depth } derinliğinde, yaklaşık { $worth } puanlık bir hazineye gelirsin.
why-lands-on-blank = { $depth } derinliğindeki boş taşa gelirsin.
why-nearer = Denizaltıya { $tiles } adım daha yakın olursun.
why-sinks-nearer = Böylece yaklaşık { $worth } puan, dalgıçların önce ulaşacağı yakın yığına gider.

## What a specialist can do. $what is an animal, a card, a role or a quadrant.

do-keep = { $what } kartını tut
do-extra = { $count } ek puan al
do-send = { $what } gemisini { $sector } dilimine gönder
do-return = { $sector } diliminden bir zar iade et
do-remove = { $sector } diliminden bir zar imha et
do-rescue = { $sector } diliminden bir { spill-animal } kurtar
do-stem = Sızıntıyı kıs
do-see-card = Sıradaki kartı gör
do-cube =
    { $lines ->
        [one] Küpü { $card } kartına koy
       *[other] Küpü { $card } kartına koy ({ $power })
    }
do-use = { $what } kartını kullan
do-heal = Bir { spill-species } iyileştir
do-boom = Bariyeri { $what } bölgesine çek

## Why

why-ends =
    { $ending ->
        [goals] Böylece bütün hedefler tamamlanır ve oyun kazanılır.
        [bag] Böylece torba boşalır ve oyun kazanılır.
        [spill-outs] Geriye çok fazla taşma kalır ve oyun kaybedilir.
       *[sick-bay] Revir dolup taşar ve oyun kaybedilir.
    }
why-no-escape = Koç bir çıkış yolu bulamıyor.
why-averts =
    { $ending ->
        [spill-outs] Bunu yapmazsan çok fazla taşma kalır ve oyun kaybedilir.
       *[sick-bay] Bunu yapmazsan revir dolup taşar ve oyun kaybedilir.
    }
why-cuts-risk = Sonraki sızıntının sizi yenilgi sınırına getirme riski %{ $otherwise } yerine %{ $risk } olur.
why-runs-risk = Bu durumda sonraki sızıntının sizi yenilgi sınırına getirme riski %{ $risk } olur.
why-saves =
    { $count ->
        [one] Bir { spill-species } revire düşmekten kurtulur.
       *[other] Biri { spill-species } olmak üzere { $count } hayvan revire düşmekten kurtulur.
    }
why-clears =
    { $count ->
        [0] { $what } dilimindeki taşma giderilir, hiç taşma kalmaz.
       *[other] { $what } dilimindeki taşma giderilir, geriye { $count } taşma kalır.
    }
why-defuses =
    { $count ->
        [one] { $what } dilimi taşmanın eşiğinden döner.
       *[other] { $count } dilim taşmanın eşiğinden döner.
    }
why-earns-cube =
    { $count ->
        [0] { $what } kartına bir küp kazandırır.
       *[other] Kazandırdığı küple { $what } kartı hazır olur.
    }
why-advances = “{ $goal }” hedefinde durum { $count }/{ $total } olur.
why-meets-goal = “{ $goal }” hedefi tamamlanır.
why-nears-set = Sıradaki tam set için geriye { $count } tür kalır.
why-drains-bag = Torbada { $count } zar kalır; torba boşalırsa kazanırsınız.
why-stems = { $count } zar daha az sızar.
why-thins-oil = Denizden { $count } zar eksilir, geriye { $left } zar kalır.
why-rescues = { $count } hayvan petrolden uzaklaştırılır.
why-repositions = Gemi sonraki turuna { $what } diliminde başlar.
why-offers = { $count } küp karşılığında “{ $what }” gücünü sunar.
why-plays = { $card } sana “{ $power }” gücünü verir.
why-rests =
    { $points ->
        [0] Puanlar bitti; şimdi durursan fazladan petrol riski almazsın. Sonraki sızıntı: { $dice } zar.
       *[other] { $points } puan harcanmadan kalır. Sonraki sızıntı: { $dice } zar.
    }
