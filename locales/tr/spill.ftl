## Home

spill-title = The Spill
spill-blurb = Petrolü durdurun, hayvanları kurtarın. Zafer de yenilgi de hepinizin.
spill-facts = 1–4 oyuncu, tek ekip · 45 dakika
spill-resume = { $round }. tur · { $turn }
spill-setup = Kimler görevde?
spill-setup-line = Yeni The Spill oyunu
spill-mode-alone = Dördü de sen
spill-mode-with-bots = Botlarla
spill-mode-full = Tüm ayarlar
spill-mode-with-bots-line = Bir gemi senin, öteki üçü botların.
spill-mode-alone-line = Tüm gemiler senin; bu cihazda arkadaşlarınla da paylaşabilirsin.
spill-mode-full-line = Oyuncuları, uzmanları ve hedefleri seç.
spill-quick-start = Hızlı başla
spill-start = Demir al
spill-primer-rig = Platform her tur çevresindeki denize petrol zarları sızdırır.
spill-primer-ship = Dört uzman sırayla platformun çevresinde dolaşır, petrolü temizler, hayvanları kurtarır.
spill-primer-turtle = Petrol ya da revir kontrolden çıkmadan hedefleri tamamlayın.
spill-difficulty = Zorluk
spill-difficulty-line =
    { $level ->
        [easy] En kolay hedefler, yavaş bir sızıntı. İlk oyun için ideal.
        [medium] Daha zor hedefler, daha erken artan bir sızıntı.
        [hard] En zor hedefler, artmak üzere olan bir sızıntı.
        [expert] En zor hedefler, baştan güçlü bir sızıntı.
        [disaster] En zor hedefler, kontrolden çıkmış bir sızıntı.
       *[custom] Görev kartını ve sızıntı göstergesini sen seç.
    }
spill-role-of = { $seat }. oyuncunun uzmanı
spill-start-of = { $seat }. oyuncunun başlangıç bölgesi
spill-win-card = Görev kartı
spill-any-card = { $level }. seviyeden rastgele
spill-named-card = { $card } ({ $level }. seviye)
spill-track-step = Kademe { $step }: her tur { $count } zar
spill-shuffle = Hayvanları karıştır
spill-shuffle-line = Kapalıysa her oyuna aynı yerlerde başlarlar.
spill-own-content = Kartlar, yetenekler, hayvanların dizilişi, sızıntı göstergesi ve hava durumu Tidetable’a özgüdür; basılı oyundakiler değildir.

## Names

spill-quadrant =
    { $quadrant ->
        [0] Kuzey
        [1] Doğu
        [2] Güney
       *[3] Batı
    }
spill-quadrant-initial =
    { $quadrant ->
        [0] K
        [1] D
        [2] G
       *[3] B
    }
spill-sector = { $quadrant } { $number }
spill-species =
    { $species ->
        [dolphin] yunus
        [turtle] kaplumbağa
        [pelican] pelikan
        [octopus] ahtapot
        [seahorse] denizatı
       *[ray] vatoz
    }
spill-species-oiled = petrollü { spill-species }
spill-animal =
    { $oiled ->
        [0] { spill-species }
       *[1] { spill-species-oiled }
    }

## Specialists and weather

spill-specialist-vet = Veteriner
spill-specialist-hazmat = Arıtmacı
spill-specialist-captain = Kaptan
spill-specialist-meteorologist = Meteorolog
spill-specialist-risk-engineer = Risk Mühendisi
spill-specialist-biologist = Biyolog
spill-specialist-technician = Teknisyen
spill-specialist-dispatcher = Sevk Amiri
spill-ability-oiled-cost = Petrollü hayvanı { $count } puana kurtarır
spill-ability-remove-cost = Bir zarı { $count } puana imha eder
spill-ability-reach = Bir puanla en çok { $count } dilim gider
spill-ability-stem = Turda bir kez 1 puanla sonraki sızıntıyı { $count } zar kısabilir
spill-ability-safe-extras =
    { $count ->
        [0] Ek puanları zar eklemez
       *[other] Turdaki ikinci ek puanı zar eklemez
    }
spill-ability-rescue-range =
    { $count ->
        [one] { $count } dilim öteden kurtarır
       *[other] En çok { $count } dilim öteden kurtarır
    }
spill-ability-return-range =
    { $count ->
        [one] { $count } dilim öteden zar iade eder
       *[other] En çok { $count } dilim öteden zar iade eder
    }
spill-ability-dispatch =
    { $count ->
        [one] Turda bir kez, bir gemiyi bedavaya { $count } dilim götürür
       *[other] Turda bir kez, bir gemiyi bedavaya en çok { $count } dilim götürür
    }
spill-limit-own-stem = Ek puanların eklediği zarlar yine düşer.
spill-limit-safe-extras = Yine de torbada bir zar olmalı.
spill-limit-dispatch = Her havada geçerlidir.
spill-ship-at = Gemi { $sector } diliminde.
spill-weather-rough-seas = Dalgalı deniz: menzil yarıya iner
spill-weather-current = Akıntı: bu havada başlayan turda { $count } zar fazla sızar
spill-weather-current-next = Akıntı: sonraki sızıntıda { $count } zar fazla
spill-weather-current-idle = Akıntı: sonraki sızıntıya zar eklemez
spill-weather-fog = Sis: kurtarmak { $count } puan pahalı
spill-weather-squall = Fırtına: ek puan yok
spill-weather-fair-wind = Uygun rüzgâr: +{ $count } puan
spill-weather-calm = Sütliman: değişiklik yok
spill-weather-lasts = Hava, her uzmanı sıradaki turu bitene kadar etkiler.

## Resource cards

spill-cards = Kartlar
spill-cards-hint = Kullanmak için yuvaları doldur
spill-cards-how = Ekip, imha edilen her { $count } zar ve kurtarılan altı türlük her tam set için bir küp kazanır. Yuvaları dolan kartı isteyen uzman kendi turunda puan harcamadan kullanabilir.
spill-cube-binds = İki gücü olan bir kartta yalnızca ilk küpün konduğu güç geçerli kalır.
spill-cubes = Küp: { $count }/{ $total }
spill-ready = Hazır
spill-use = Kullan
spill-use-wasted = Şu an bir işe yaramaz
spill-card-volunteers = Gönüllüler
spill-card-night-shift = Gece Vardiyası
spill-card-sorbent-pads = Emici Pedler
spill-card-dispersant = Seyreltici
spill-card-skimmer = Sıyırıcı
spill-card-rescue-boats = Kurtarma Botu
spill-card-airlift = Hava Köprüsü
spill-card-helicopter = Helikopter
spill-card-field-clinic = Saha Kliniği
spill-card-wildlife-hospital = Hayvan Hastanesi
spill-card-containment-boom = Yüzer Bariyer
spill-card-capping-stack = Kuyu Kapağı
spill-card-relief-well = Tahliye Kuyusu
spill-card-pressure-valve = Basınç Vanası
spill-card-forecast = Hava Tahmini
spill-power-points = Bu tur +{ $count } puan
spill-power-travel = { $count } gemiyi istediğin yere götür
spill-power-return = İstediğin { $count } zarı iade et
spill-power-remove = İstediğin { $count } zarı imha et
spill-power-rescue = İstediğin { $count } hayvanı kurtar
spill-power-heal = { $count } hasta hayvanı iyileştir
spill-power-stem = { $count } zar daha az sızar
spill-power-boom = Bir bölgeye düşecek ilk { $count } zarı tut
spill-power-rewind = Göstergeyi { $count } kademe düşür
spill-power-clear = Kötü havayı ve ek zarları kaldır
spill-power-brief =
    { $kind ->
        [points] +{ $count } puan
        [travel] { $count } gemi
        [return] { $count } iade
        [remove] { $count } imha
        [rescue] { $count } kurtar
        [heal] { $count } tedavi
        [stem] Sızıntı −{ $count }
        [boom] { $count } zar tut
        [rewind] Kademe −{ $count }
       *[clear] Açık hava
    }
spill-limit-rescue = Denizin her yerinden, ama zar altından değil.
spill-limit-dice = Denizin her yerinden; önce dilimin en dıştaki zarı.
spill-limit-heal = Yalnızca revirden. Her biri kurtarılmış petrollü hayvan sayılır.
spill-limit-stem = Kaç tur sürerse sürsün. Ek puanların eklediği zarlar yine düşer.
spill-limit-boom = Tutulan zarlar torbaya döner. Başka bölgeden taşan petrol geçer.
spill-limit-rewind = Taşmalar yerinde kalır.
spill-sentence = { $text }.

## Goals

spill-to-win = Hedefler
spill-or-bag = ya da torba bitsin: { $count }
spill-set-needs = Sete eksik
spill-explain-goals = Kazanma hakkında bilgi
spill-goals-how = Bir tur bittiğinde bütün hedefler tamamsa ya da torba boşsa kazanırsınız. Tam set, altı türün her birinden bir hayvandır. İmha edilen zar geri gelmez; iade edilen zar torbaya döner ve sayılmaz. Üstüne zar düşen hayvan petrollü olur: önce zarı kaldır, sonra hayvanı kurtar.
spill-rescued = Kurtarılan
spill-fraction = { $count }/{ $total }
spill-goal-met = Tamam
spill-goal-removed = { $count } zar imha et
spill-goal-sets = { $count } tam set kurtar
spill-goal-animals = { $count } hayvan kurtar
spill-goal-contaminated = { $count } petrollü hayvan kurtar
spill-goal-one-species = Bir türden { $count } hayvan kurtar
spill-goal-spill-outs-at-most = En çok { $count } taşma
spill-win-first-response = İlk Müdahale
spill-win-nursery-waters = Yavru Yuvası
spill-win-hold-the-line = Hattı Koru
spill-win-clean-sweep = Tertemiz
spill-win-safe-harbour = Güvenli Liman
spill-win-keystone-species = Kilit Tür
spill-win-deep-clean = Derin Temizlik
spill-win-the-ark = Nuh’un Gemisi
spill-win-cap-the-well = Kuyuyu Kapat

## Dangers

spill-danger = Tehlike
spill-explain-dangers = Tehlikeler hakkında bilgi
spill-dangers-how = Sınırlara yalnızca tur bittiğinde bakılır; yani durumu düzeltmek için hep bir turun olur. Aldığın her ek puan sonraki sızıntıya bir zar ekler.
spill-spill-outs = Taşmalar
spill-spill-outs-limit = Şu an { $count }, { $total } olursa yenilgi
spill-sick-bay = Revir
spill-sick-bay-limit = { $alike } aynı ya da { $kinds } ayrı tür: yenilgi
spill-sick-alike = { $count }/{ $total } aynı
spill-sick-kinds = { $count }/{ $total } tür
spill-bed = Revirdeki { $animal } sayısı: { $count }. Bu turun sonunda eklenecek: { $soon }.
spill-track = Sızıntı göstergesi
spill-next-spill = Sonraki sızıntı
spill-next-dice = Sonraki tur { $count } zar
spill-in-bag = torbada
spill-in-pool = ek
spill-removed = imha
spill-stemmed = kısıldı
spill-legend-spill-out = Taşma: bir dilimde üç zar. Sızıntı göstergesini ilerletir; yeni gelen petrol saat yönünde akar.
spill-legend-brim-mark = Bu dilim bir zar daha alırsa taşar.
spill-legend-sick-cross = Bu hayvan zar altında. Zar kaldırılmazsa tur bitince revire gider.
spill-legend-splash-rays = Bu zar, bu turun sızıntısında düştü.

## The board, read aloud

spill-board = Platformun çevresindeki deniz
spill-read-oil =
    { $count ->
        [0] { $sector }: petrol yok.
        [1] { $sector }: 1 zar.
        [2] { $sector }: 2 zar, taşmaya bir kaldı.
       *[other] { $sector }: { $count } zar, taşma var.
    }
spill-read-animal = Bir { $animal }.
spill-read-trapped = Zar altında bir { $animal }.
spill-read-ship = { $role } gemisi.

## A turn

spill-setting-up = Kurulum
spill-turn = { $turn }. tur
spill-leaking = { $name } oynamadan önce platform sızdırıyor
spill-cleaning-up = Tur bitti
spill-skip = İleri sar
spill-keep-one = Bu iki karttan birini tut
spill-cube-where = Küp hangi karta konsun?
spill-ask-keep = { $name }, hangi kart kalsın?
spill-ask-keep-why = Bütün ekip için açık durur. Diğeri destenin altına gider.
spill-ask-cube = { $name }, küpü yerleştir
spill-ask-cube-why = Yuvaları dolan kart kullanılabilir.
spill-ask-work =
    { $count ->
        [0] { $name }, puanın bitti
       *[other] { $name }, { $count } puanın var
    }
spill-advice = Gitmek için halkada bir dilim seç.
spill-advice-card = Bir kart hazır. Şimdi kullan ya da sonraya sakla.
spill-advice-spent =
    { $count ->
        [0] Turu bitir ya da geri al.
       *[other] Turu bitir ya da ek puan al.
    }
spill-away = { $sector } dilimine gitmek { $count } puan.
spill-sail = Git
spill-sail-here = Buraya git
spill-sail-to = { $sector } dilimine git
spill-rescue = Kurtar
spill-return = İade et
spill-return-gloss = zar torbaya
spill-remove = İmha et
spill-remove-gloss = zar yok olur
spill-stem = Sızıntıyı kıs
spill-dispatch = Sevk et
spill-free = Bedava
spill-extra = Ek puan
spill-extra-price =
    { $count ->
        [0] Ek petrol yok
       *[other] +{ $count } petrol zarı
    }
spill-cost =
    { $dice ->
        [0] { $points } puan.
       *[other] { $points } puan. Sonraki sızıntıya { $dice } zar eklenir.
    }
spill-refused =
    { $reason ->
        [short-of-points] Puan yetmez
        [out-of-reach] Çok uzak
        [already-there] Zaten orada
        [no-oil] Petrol yok
        [no-animal] Hayvan yok
        [under-oil] Zar altında
        [squall] Fırtına
        [no-extra-left] Kalmadı
        [bag-empty] Torba boş
        [ability-used] Turda bir kez
       *[other] Şimdi olmaz
    }
spill-end-turn = Turu bitir
spill-end-anyway = Yine de bitir
spill-play-on = Devam et
spill-ask-end = Tur bitsin mi?
spill-ask-lose = Tur yenilgiyle bitsin mi?
spill-unspent = Harcamadığın { $count } puan yanacak.
spill-verdict-goals = Bütün hedefler tamam. Turu bitir ve kazan!
spill-verdict-bag = Torba boş. Turu bitir ve kazan!
spill-verdict-spill-outs = Çok fazla taşma var! Tur şimdi biterse kaybedersiniz.
spill-verdict-sick-bay = Çok fazla hasta var! Tur şimdi biterse kaybedersiniz.

## A card's targets

spill-ask-use = { $card } kullanılsın mı?
spill-ask-return = Hangi zar iade edilsin? ({ $count } kaldı)
spill-ask-remove = Hangi zar imha edilsin? ({ $count } kaldı)
spill-ask-rescue = Hangi hayvan kurtulsun? ({ $count } kaldı)
spill-ask-heal = Hangi hayvan iyileşsin? ({ $count } kaldı)
spill-ask-travel = Hangi gemi gitsin? ({ $count } kaldı)
spill-ask-boom = Bariyer hangi bölgeye çekilsin?
spill-ask-dispatch = Hangi gemi sevk edilsin?
spill-ask-steer = { $name } nereye gitsin?
spill-pick-sector = Parlayan bir dilim seç.
spill-pick-animal = { $sector } diliminde iki hayvan var. Birini düğmesiyle seç.
spill-done = Burada dur
spill-done-price = Kartın kalanı yanar

## The log

spill-log-turn = { $turn }. tur: { $name }
spill-log-win-card = Görev kartı: { $card }.
spill-log-kept = { $name }, { $card } kartını tuttu.
spill-log-spill =
    { $count ->
        [0] Hiç zar sızmadı.
       *[other] { $count } zar sızdı.
    }
spill-log-oil = { $sector } dilimine petrol düştü.
spill-log-overflow = { $sent } dolu: petrol { $sector } dilimine aktı.
spill-log-caught = Bariyer, { $sector } dilimine düşecek bir zarı tuttu.
spill-log-oiled = Bir { spill-species } petrole bulandı.
spill-log-sick = Bir { spill-species } revire gitti.
spill-log-spill-out = { $sector } taştı. Taşma sayısı { $count } oldu.
spill-log-cleared = { $sector } dilimindeki taşma giderildi.
spill-log-sailed = { $name }, { $sector } dilimine gitti.
spill-log-sent = { $name } bir gemi gönderdi: { $other } artık { $sector } diliminde.
spill-log-returned = { $name }, { $sector } diliminden bir zarı torbaya iade etti.
spill-log-removed = { $name }, { $sector } diliminden bir zar imha etti.
spill-log-rescued = { $name }, { $sector } diliminden bir { spill-animal } kurtardı.
spill-log-healed = { $name } bir { spill-species } iyileştirdi.
spill-log-extra =
    { $count ->
        [0] { $name } risksiz bir ek puan aldı.
       *[other] { $name } ek puan aldı: bir zar fazla sızacak.
    }
spill-log-stemmed = { $name } sızıntıyı { $count } zar kıstı.
spill-log-cube-dice = İmha edilen { $count } zar bir küp kazandırdı.
spill-log-cube-set = Tam set bir küp kazandırdı.
spill-log-cube-lost = Hiçbir kartta küp için yer yok.
spill-log-cube = { $name }, { $card } kartına bir küp koydu: { $power }.
spill-log-card-ready = { $name }, { $card } kartına son küpü koydu: { $power }.
spill-log-used = { $name }, { $card } kartını kullandı: { $power }.
spill-log-boom = { $name }, { $quadrant } bölgesine bariyer çekti.
spill-log-new-card = { $card } kartı açıldı.

## The result

spill-won = Deniz kurtuldu
spill-lost = Petrol kazandı
spill-end-goals = Ekip bütün hedefleri tamamladı.
spill-end-bag = Ekip, kuyu kuruyana kadar dayandı.
spill-end-spill-outs = Çok fazla dilim taştı.
spill-end-sick-bay = Revir dolup taştı.
spill-cause-bag = Torbada kalan zar: { $count }.
spill-cause-spill-outs = { $count } taşma vardı: { $sectors }.
spill-cause-alike = Aynı türden { $count } hayvan vardı: { $animal }.
spill-cause-kinds = { $count } türün hepsi oradaydı.
spill-saved = Kurtarılan hayvan: { $animals }. İmha edilen zar: { $dice }. Tur: { $turns }.
