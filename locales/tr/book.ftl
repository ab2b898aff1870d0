## The contents

book-title = Bulmaca kitabı
book-explained = Bir seçim açıkça en iyisi. Bulabilir misin?
book-which = Oyun
book-chapter =
    { $idea ->
        [turning] Ne zaman dönmeli
        [taking] Al ya da bırak
        [dropping] Yük bırakmak
        [burning-air] Rakibin oksijenini tüketmek
        [last-dive] Son dalış
        [overflow] Taşma
        [sick-bay] Revir
        [extras] Ek puanlar
        [cards] Kart kullanmak
       *[mistakes] Kendi hataların
    }
book-idea =
    { $idea ->
        [turning] Oksijenin sana kaç atış bıraktığını ve kaç atış gerektiğini say.
        [taking] Her hazine her tur oksijen harcar ve her atıştan bir adım götürür.
        [dropping] Hafif dalgıç denizaltıya daha sık varır ama daha azıyla. Hangisi ağır basar?
        [burning-air] Tüp ortak. Bir seçimin rakibe kaybettirdiği, sana kazandırdığından önemli olabilir.
        [last-dive] Yalnızca birincilik sayılır. Riski tartmadan önce skorlara bak.
        [overflow] Turun tamamını oyna. Dolu dilim petrolü yanındakine geçirir; en önemli zarları bul.
        [sick-bay] Turun tamamını oyna. Zarın altında kalan hayvan revire gider. Hangileri kurtarmak için puan harcamaya değer?
        [extras] Turun tamamını oyna. Ek puan sonraki sızıntıya bir zar ekler, torbadan da bir zar eksiltir.
        [cards] Turu ilk karta kadar oyna. Şu an hangi kart, nerede işe yarar?
       *[mistakes] Bitirdiğin bir oyunun analizini aç; en pahalı hataların burada yeniden karşına çıkar.
    }
book-solved = { $solved }/{ $count } çözüldü
book-first-try = İlk denemede: { $count }
book-start = Başla
book-continue = Devam et
book-every = Bütün bulmacalar
book-tile =
    { $mark ->
        [solved] Bulmaca { $number }, ilk denemede çözüldü
        [mended] Bulmaca { $number }, çözüldü
        [missed] Bulmaca { $number }, bilinemedi
       *[open] Bulmaca { $number }
    }

## One puzzle

book-place = { $place }/{ $count }
book-next = Sonraki bulmaca
book-back = Kitaba dön
book-no-such = Kitapta “{ $id }” diye bir bulmaca yok. Hatadan doğan bulmaca yalnızca oyunun analiz edildiği cihazda bulunur.
book-answer = Çözüm
book-tempting = Tuzak
book-differences = Farklar
book-method = Her kazanma ihtimali, güçlü botların aynı zarlarla oynadığı { $count } denemenin ortalamasıdır.
book-method-own = Senin turununki ise koçun tahminidir.
book-method-review = Bu konum senin oyunlarından biri. Kazanma ihtimalleri koçun tahminidir.
book-from-review = Bunlardan { $count } tanesi artık bulmaca kitabında

## The figures of an option

book-home = Denizaltıya varırsın
book-haul = Ortalama getirdiğin puan
book-air = Herkesin bir turda harcadığı oksijen
book-rival-home = { $name } denizaltıya varır
book-risk = Sonraki sızıntıda yenilgi sınırına gelme riski
book-brimming = Taşmaya bir zar kalan dilimler
book-sick = Revirdeki hayvanlar
book-dice-at-sea = Denizdeki zarlar
book-dice-next = Sonraki sızıntıdaki zarlar
book-dice-in-bag = Torbadaki zarlar
book-points = Harcanacak puan
