spill-crew-strength = Botların gücü
spill-crew-medium = Tayfa botlar
spill-crew-hard = Usta botlar
spill-crew-four =
    { $crew ->
        [hard] Dört usta
       *[medium] Dört tayfa
    }
spill-crew-wins = { spill-crew-four } için kazanma oranı %{ $percent }.
spill-crew-tried = { spill-crew-four }, { $games } deneme oyununda { $won } kez kazandı.
spill-next-card = Sıradaki kart
stats-cards-line = Oynamak için bir kart seç.
spill-close = Kolay olmadı: kazanma ihtimali en iyi oyunla bile bir ara %{ $percent } oldu.
spill-par-under = Parın { $by } altında.
spill-par-over = Parın { $by } üstünde.
spill-par-level = Tam par.
spill-par-beaten = Pardan iyi.
spill-par-line = Aynı şansla, senin yerindeki usta bot { $turns }. turda kazandı.
spill-par-lost = Aynı şansla, senin yerindeki usta bot kaybetti.
