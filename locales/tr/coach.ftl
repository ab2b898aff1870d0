## Odds

coach = Koç
coach-line = Sıra sendeyken ihtimalleri gösterir.
odds-for = { $name } için ihtimaller
odds-line = Sıra bu oyuncudayken ihtimaller gösterilir.
odds-home = Denizaltıya varma ihtimali %{ $chance }
odds-landing =
    { $depth ->
        [0] Denizaltı: %{ $chance }.
       *[other] Derinlik { $depth }: %{ $chance }.
    }
odds-worth = Yaklaşık { $worth } puan.
odds-tab = Varış
odds-key-home = Denizaltıya varma ihtimalin.
odds-key-tiles = Taşlarda: oraya gelme ihtimali.
odds-key-pairs = Taşlarda: bir zar çiftinin oraya götürme ihtimali.
odds-more = Ayrıntılar
odds-title = İhtimaller
odds-home-title = Denizaltıya varma
odds-likely = Olası oyun
odds-exact = Kesin hesap
odds-likely-how = Düğmeler ve ipuçları olası oyunu gösterir: dalış defalarca oynanır; diğerleri alıştıkları gibi dalar, sen de kârlıysa hazine bırakır ya da alırsın.
odds-not-winning = Varmak, kazanmak demek değildir: en güvenli seçim az puan getirebilir. İpucu, oyunu kazanma ihtimaline bakar.
odds-tiles-title = Taşların üzerinde
odds-tiles-how = Yüzde, sonraki atışının orada bitme ihtimalidir. Küçük sayı taşın derinliğidir.
odds-pairs-how = Üç zardan ikisini seçersin; bu yüzden bir atış üç taş sunabilir. Yüzde, o taşın bunlardan biri olma ihtimalidir; toplamları bu yüzden %100’ü aşar. Depar üç zarı da kullanır ve daha uzağa götürebilir. Küçük sayı taşın derinliğidir.
odds-assumed-in-full = Kesin hesap şunu varsayar: diğer dalgıçların yeri ve yükü değişmez, sen de ilk fırsatta geri döner, başka bir şey alıp bırakmazsın. Elin boşsa önce, üstüne geldiğin ilk hazineyi alırsın.
odds-chips = Kapalı bir taşın ortalama değeri

# A losing board has six spill-outs, or too many animals bound for the sick bay.
risk-none = Sonraki sızıntı: risk yok.
risk-slight = Sonraki sızıntı: risk yüzde birden az.
risk-chance = Sonraki sızıntı: yenilgi sınırına gelme riski %{ $risk }.
risk-sectors = Dikkat: { $sectors }.
risk-animals = Dikkat: { $sectors } ({ $animals }).
risk-explained = İhtimaller açıkken, sonraki sızıntının sizi yenilgi sınırına getirme riskini ve her dilimin bundaki payını tam olarak görürsün. Sınıra gelirseniz ve sıradaki uzman durumu düzeltemezse oyun kaybedilir.

## The hint

hint = İpucu
hint-close = İpucunu kapat
hint-thinking = Düşünüyor…
hint-chosen = Önerilen seçim
hint-turn = Önerilen tur
hint-steps = { $first }·{ $next }
hint-play = Bu turu oyna
hint-chance = Kazanma ihtimali: %{ $chance }.
hint-against = Kazanma ihtimali: %{ $chance }; “{ $other }” ile %{ $otherwise }.
hint-close-call = Fark az: “{ $other }” seçeneği de neredeyse aynı. Kazanma ihtimali: %{ $chance }.
hint-close-turn = Fark az: bu turu oynamanın benzer güçte bir yolu daha var. Kazanma ihtimali: %{ $chance }.
