## Your record

stats = Karnen
stats-explained = Bu cihazda baştan sona oynadığın oyunlara göre.
stats-total =
    { $played ->
        [0] Henüz biten oyun yok.
       *[other] { $played } oyun, { $won } galibiyet.
    }
stats-opponents = Rakipler
stats-played = Oyun
stats-won = Galibiyet
stats-win-rate = Oran
stats-custom = Özel
# $count is the number of opponents, and $strength that of the strongest.
stats-bots =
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
stats-people =
    { $count ->
        [one] Bir başka kişi
       *[other] { $count } rakip, aralarında kişiler var
    }
stats-best-deep-sea = En yüksek puanlar
stats-best-spill = En hızlı galibiyetler
stats-turns = { $count } tur
stats-with-hints = Yardımla
stats-cards = Görev kartları: { $count }/{ $total }
stats-card-won = { $level }. seviye · kazanıldı
stats-card-open = { $level }. seviye · bekliyor
stats-head-to-head = Teke tek
stats-friend = Arkadaş
stats-ahead = Sen önde
stats-behind = Sen geride
stats-level = Berabere
stats-skill = Zaman içinde ustalık
stats-lesson = Bunun üzerinde çalış: { $lesson }
stats-lesson-seen = Bu hatanın görüldüğü son oyunlar: { $seen }/{ $count }. Kaybedilen ihtimal: { $cost } puan.
stats-lesson-worst = En çok kaybettirdiği oyunu gör
stats-skill-key = İsabet, zarlar ne gelirse gelsin, seçimlerine bağlı kazanma ihtimalinin ne kadarını koruduğunu gösterir. Her nokta bir oyundur; yardım aldıysan içi boştur. Çizgi, { $count } oyunun ortalamasıdır.
stats-working = Oyunların değerlendiriliyor…
stats-accuracy =
    { $count ->
        [one] Son oyununda isabetin %{ $percent } oldu.
       *[other] Son { $count } oyununda isabetin %{ $percent } oldu.
    }
stats-accuracy-trend = İsabetin son { $count } oyununda %{ $percent }, önceki { $count } oyunda ise %{ $before } oldu.
