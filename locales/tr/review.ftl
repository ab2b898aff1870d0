## The review

review = Analiz
review-back = Oyuna dön
review-problem = Henüz analiz yok
review-unfinished = Bir oyun ancak bittikten sonra analiz edilebilir.
review-working = Her atış ve seçim tartılıyor…
review-board = Seçilen anda oyun alanı
review-graph = Tur tur kazanma ihtimali
review-team = Ekip
review-score = { $name } { $points }
review-chapter-deep-sea = { $number }. dalış
review-chapter-spill = { $number }. tur
review-turns = Tur { $first }–{ $last }
review-verdict =
    { $verdict ->
        [won-by-play] { $name } şanstan çok, daha iyi seçimleriyle kazandı.
        [won-by-luck] { $name } sağlam oynadı, gerisini şans halletti.
        [won-despite-play] { $name } pahalıya patlayan seçimlerini şansıyla telafi etti.
        [lost-by-luck] { $name } seçimlerinden çok şanssızlık yüzünden kaybetti.
        [lost-by-both] { $name } şanssızlıktan da kendi seçimlerinden de aşağı yukarı aynı zararı gördü.
        [unclear] Bu oyunda tahmin çok saptı; { $name } için sonucu şans mı, seçimler mi belirledi, söylemek zor.
       *[lost-by-play] { $name } şanssızlıktan çok kendi seçimleri yüzünden kaybetti.
    }
review-verdict-you =
    { $verdict ->
        [won-by-play] Şanstan çok seçimlerinle kazandın.
        [won-by-luck] Sağlam oynadın, gerisini şans halletti.
        [won-despite-play] Pahalı seçimlerini şans telafi etti.
        [lost-by-luck] Şanssızlık sana seçimlerinden daha pahalıya geldi.
        [lost-by-both] Şanssızlık ve seçimlerin aşağı yukarı aynı kaybettirdi.
        [unclear] Bu oyunu şansın mı seçimlerin mi belirlediği belli değil.
       *[lost-by-play] Şanstan çok seçimlerin yüzünden kaybettin.
    }
review-verdict-shared = Tek başına kazanan olmadı.
review-verdict-team =
    { $verdict ->
        [won-by-play] Ekip, zarlardan pek yardım almadan kazandı.
        [won-by-luck] Ekip sağlam oynadı, gerisini şans halletti.
        [won-despite-play] Ekip, pahalıya patlayan seçimlerini şansıyla telafi etti.
        [lost-by-luck] Ekip, seçimlerinden çok şanssızlık yüzünden kaybetti.
        [lost-by-both] Ekip, şanssızlıktan da kendi seçimlerinden de aşağı yukarı aynı zararı gördü.
        [unclear] Bu oyunda tahmin çok saptı; sonucu şans mı, seçimler mi belirledi, söylemek zor.
       *[lost-by-play] Ekip, şanssızlıktan çok kendi seçimleri yüzünden kaybetti.
    }

## Luck and skill. $luck, $own, $others and $remainder come with their signs: +12, −3 or 0.

review-ledger = Şans mı, ustalık mı?
review-ledger-unit = Kazanma ihtimalindeki değişim (yüzde puan)
review-luck = Şans
review-choices = Seçimler
review-accuracy = İsabet
review-sums = Hesabın dökümü
review-sum = { $name } %{ $start } ile başlayıp %{ $result } ile bitirdi: şanstan { $luck }, kendi seçimlerinden { $own }, diğerlerinin seçimlerinden { $others }, tahminin açıklayamadığı { $remainder }.
review-sum-team = Ekip %{ $start } ile başlayıp %{ $result } ile bitirdi: şanstan { $luck }, seçimlerinden { $own }, tahminin açıklayamadığı { $remainder }.
review-explained = Şans, zarların ve çekilenlerin ortalamaya göre ne getirdiğidir. Bir seçimin bedeli, en iyi seçime göre kaybettirdiğidir; yani 0 kusursuz oyun demektir. İsabet, seçimlere bağlı kazanma ihtimalinin ne kadarının korunduğunu gösterir. Bu sayılar herkesin en iyi şekilde oynadığını varsayar. Grafik ise kimin oynadığını hesaba katar: her botun seviyesini ve her kişinin o ana kadarki isabetini.

## Mistakes and strokes of luck

review-your-game = Senin oyunun
review-game-of = Oyuncu: { $name }
review-crews-game = Ekibin oyunu
review-whose = İncelenecek oyuncu
review-lesson = Ders: { $lesson }
review-lesson-share = Kaybedilen { $total } puanda bunun payı { $cost }.
review-flawless = Hata yok
review-flawless-line = Koç açıkça daha iyi bir seçim bulamadı.
review-no-lesson = Düzeltilecek alışkanlık yok
review-no-lesson-line = Bu oyunda öne çıkan bir hata türü yok.
review-mistake-of = Hata { $place }/{ $count }
review-previous = Önceki hata
review-next = Sonraki hata
review-played = Oynanan
review-better = Daha iyisi
review-chance = En iyi oyunla %{ $expected } iken %{ $actual } oldu
review-mistakes = Bütün hatalar
review-mistakes-unit = Kaybedilen kazanma ihtimali (yüzde puan), büyükten küçüğe
review-slight = Başa baş seçimler
review-strokes = Şansın devreye girdiği anlar
review-cost = Seçimler kazanma ihtimalinden { $count } puan götürdü.
review-good-luck = Şanslı an
review-bad-luck = Şanssızlık
review-swing = { $name } için en iyi oyunla ihtimal: %{ $expected } iken %{ $actual } oldu
review-swing-team = Ekibin en iyi oyunla ihtimali: %{ $expected } iken %{ $actual } oldu
review-show = Göster
review-retry = Yeniden dene

## Deep Sea Adventure

review-situation = Derinlik { $depth } · { $air } oksijen · yük { $load }
review-rolled =
    { $end ->
        [home] { $name } { $sum } attı ve denizaltıya vardı
        [short] { $name } son nefeste { $sum } attı ama yetişemedi
        [stayed] { $name } { $sum } attı ve { $depth } derinliğinde kaldı
        [rose] { $name } { $sum } attı ve { $depth } derinliğine çıktı
       *[sank] { $name } { $sum } attı ve { $depth } derinliğine indi
    }
review-rolled-three = { $name } { $first }, { $second } ve { $third } attı
review-roll-odds =
    { $way ->
        [good] { $name } için bu kadar iyi bir atış %{ $odds } ihtimalle gelir.
        [bad] { $name } için bu kadar kötü bir atış %{ $odds } ihtimalle gelir.
        [spared] { $name } için %{ $odds } ihtimalle daha kötü bir atış gelirdi.
       *[denied] { $name } için %{ $odds } ihtimalle daha iyi bir atış gelirdi.
    }
review-best-roll =
    { $depth ->
        [0] En iyisi { $sum } atıp denizaltıya varmaktı.
       *[other] En iyisi { $sum } atıp { $depth } derinliğine gelmekti.
    }
review-worst-roll =
    { $depth ->
        [0] En kötüsü { $sum } atıp hemen denizaltıya varmaktı.
       *[other] En kötüsü { $sum } atıp { $depth } derinliğine gelmekti.
    }
review-revealed =
    { $count ->
        [one] { $name } taşını açtı: { $points } puan
       *[other] { $name } { $count } taşını açtı: { $points } puan
    }
review-revealed-mean =
    { $count ->
        [one] Bu taş ortalamada { $mean } puan ederdi. Toplam puan { $total } oldu.
       *[other] Bu taşlar ortalamada { $mean } puan ederdi. Toplam puan { $total } oldu.
    }

## The Spill

review-crew = Kim ne yaptı
review-removed = İmha
review-returned = İade
review-rescued = Kurtarma
review-cards = Kart
review-close-call = En kritik an
review-close-chance = { $name } o tura başlarken ekibin ihtimali en iyi oyunla %{ $chance } idi.
review-threat =
    { $way ->
        [alike] Aynı türden hasta ({ $animal }): { $count }, yenilgi sınırı { $limit }
        [kinds] Hasta tür: { $count }, yenilgi sınırı { $limit }
       *[spill-outs] Taşma: { $count }, yenilgi sınırı { $limit }
    }
review-card = Desteden { $card } çıktı
review-card-odds =
    { $way ->
        [good] Bu kadar iyi bir kart %{ $odds } ihtimalle gelir.
        [bad] Bu kadar zayıf bir kart %{ $odds } ihtimalle gelir.
        [spared] %{ $odds } ihtimalle daha kötü bir kart gelirdi.
       *[denied] %{ $odds } ihtimalle daha iyi bir kart gelirdi.
    }
# The subject of the titles below.
review-spill = { $dice } zarlık sızıntı
review-spill-outs = { review-spill } { $count } taşmaya yol açtı
review-spill-animals = { review-spill } { $count } hayvanı vurdu
review-spill-weather = { review-spill } bir hava zarı getirdi
review-spill-harmless = { review-spill } ne bir hayvanı vurdu ne de taşmaya yol açtı
review-spill-held = { review-spill } taşmaya yol açmadı
review-spill-missed = { review-spill } hiçbir hayvanı vurmadı
review-spill-placed =
    { $way ->
        [good] { review-spill } ekibin baş edebileceği yerlere düştü
       *[bad] { review-spill } ters yerlere düştü
    }
review-spill-odds =
    { $way ->
        [good] O konumda sızıntı yaklaşık %{ $odds } ihtimalle bu kadar iyi sonuçlanır.
        [bad] O konumda sızıntı yaklaşık %{ $odds } ihtimalle bu kadar kötü sonuçlanır.
        [spared] O konumda sızıntı yaklaşık %{ $odds } ihtimalle daha kötü sonuçlanırdı.
       *[denied] O konumda sızıntı yaklaşık %{ $odds } ihtimalle daha iyi sonuçlanırdı.
    }

## The dice

review-dice = Zarlar adil miydi?
review-dice-key = Çubuk, her sonucun kaç kez geldiğini; çizgi, adil zarlardan bekleneni gösterir.
review-dice-quadrants = Petrolün düştüğü yerler
review-dice-faces = Gelen zarlar
review-dice-bar = { $face }: { $count } kez; adil zarlarla beklenen { $fair }
review-dice-mean =
    { $count ->
        [one] Tek atışta { $mean } geldi; adil zarların ortalaması { $fair }.
       *[other] { $count } atışın ortalaması { $mean }; adil zarlarınki { $fair }.
    }
review-dice-oil = { $count } petrol zarı düştü.
review-dice-usual = Olağan dışı bir şey yok: adil zarlar çoğu oyunda en az bu kadar sapar.
review-dice-odds = Adil zarlar bir oyunda %{ $odds } ihtimalle bu kadar sapar.
review-dice-rare = Adil zarlar oyunların yüzde birinden azında bu kadar sapar.
