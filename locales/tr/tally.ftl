## Your record

tally = Karnen
tally-explained = Bu cihazda baştan sona oynadığın oyunlara göre.
tally-total =
    { $played ->
        [0] Henüz biten oyun yok.
       *[other] { $played } oyun, { $won } galibiyet.
    }
tally-opponents = Rakipler
tally-played = Oyun
tally-won = Galibiyet
tally-win-rate = Oran
tally-custom = Özel
# $count is the number of opponents, and $strength that of the strongest.
tally-bots =
    { $count ->
        [one]
            { $strength ->
                [easy] Bir kolay bot
                [medium] Bir orta bot
               *[hard] Bir zor bot
            }
       *[other]
            { $strength ->
                [easy] { $count } kolay bot
                [medium] { $count } bot, en güçlüsü orta
               *[hard] { $count } bot, en güçlüsü zor
            }
    }
tally-people =
    { $count ->
        [one] Bir başka kişi
       *[other] { $count } rakip, aralarında kişiler var
    }
tally-best-deep-sea = En yüksek puanlar
tally-best-spill = En hızlı galibiyetler
tally-turns = { $count } tur
tally-with-hints = İpucuyla
tally-cards = Görev kartları: { $count }/{ $total }
tally-card-won = { $level }. seviye · kazanıldı
tally-card-open = { $level }. seviye · bekliyor
tally-skill = Zaman içinde ustalık
tally-skill-key = İsabet, zarlar ne gelirse gelsin, seçimlerine bağlı kazanma ihtimalinin ne kadarını koruduğunu gösterir. Her nokta bir oyundur; ipucu kullandıysan içi boştur. Çizgi, { $count } oyunun ortalamasıdır.
tally-working = Oyunların değerlendiriliyor…
tally-accuracy =
    { $count ->
        [one] Son oyununda isabetin %{ $percent } oldu.
       *[other] Son { $count } oyununda isabetin %{ $percent } oldu.
    }
tally-accuracy-trend = İsabetin son { $count } oyununda %{ $percent }, önceki { $count } oyunda ise %{ $before } oldu.
