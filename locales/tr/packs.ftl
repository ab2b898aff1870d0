## Your box

packs = Kutun
packs-explained = Paket; oyunun kartlarını, uzmanlarını, sızıntı göstergelerini ve tahtasını içerir. Bizimkinden başla, rafındaki kutuya ya da kendi fikrine göre değiştir. Paketler yalnızca bu tarayıcıda saklanır.
pack = Paket
pack-built-in = Tidetable’ınki
pack-unnamed = Adsız paket
pack-in-force = Bu oyun “{ $name }” paketiyle oynanıyor.
pack-see = Paketin tamamını gör
pack-new = Yeni paket
pack-new-name = Paketim { $number }
pack-summary = Kart: { $cards } · Görev kartı: { $wins } · Uzman: { $crew }
pack-unfinished = Henüz oynanamaz
pack-problem = Bu paket açılamıyor
pack-missing = Bu tarayıcıda böyle bir paket yok. Başkasına göndermek için Paylaş düğmesini kullan.
pack-linked = Paylaşılan paket
pack-keep = Kopyasını sakla ve düzenle
pack-play = Oyna
pack-share-explained = Bağlantı, paketin şu anki halinin tamamını içerir. Sonraki değişiklikler için yeni bağlantı gerekir.
pack-share-unfinished = Paketin bağlantısı, oynanabilir olunca oluşur. Dosyası emeğini korur, ama içe aktarılmadan önce düzeltilmelidir.

## The editor

pack-editing = Paketi düzenle
pack-kept = Kaydedildi, oynamaya hazır.
pack-not-kept = Bu paket kaydedilmiyor. Bağlantı ya da dosya olarak saklamak için Paylaş’ı kullan.
pack-about = Ad ve not
pack-contents = İçerik
pack-board = Tahta ve zarlar
pack-count = Şu an { $count }. Bir pakette { $least } ile { $most } arası olur.
pack-add = Ekle
pack-remove = Çıkar
pack-remove-line = Çıkar: { $what }
pack-numbered = { $what } { $number }
pack-within = { $first } › { $next }
pack-win-level = { $level }. seviye görev kartları
pack-steps = Göstergenin kademe sayısı
pack-step = Kademe { $step }
pack-track-dice = Her kademede tur başına zar
pack-weather-dice = Hava zarları
pack-face = Yüz { $number }
pack-animals-how = Bir tür seç, sonra başlayacağı yere dokun. İkinci dokunuş onu kaldırır. Her bölgede üst sıra platforma daha yakındır.
pack-add-line =
    { $kind ->
        [goal] Hedef ekle
       *[power] İkinci güç ekle
    }
pack-power =
    { $kind ->
        [points] Fazladan puan
        [travel] Gemi taşı
        [return] Zar iade et
        [remove] Zar imha et
        [rescue] Hayvan kurtar
        [heal] Hayvan iyileştir
        [stem] Sızıntıyı kıs
        [boom] Bariyer kur
        [rewind] Göstergeyi geri al
       *[clear] Kötü havayı bitir
    }
pack-goal =
    { $kind ->
        [removed] İmha edilen zar
        [sets] Tam set
        [animals] Kurtarılan hayvan
        [contaminated] Petrollü hayvan
        [one-species] Bir türden
       *[spill-outs-at-most] En çok taşma
    }
pack-field =
    { $field ->
        [name] Ad
        [note] Not
        [animals] Hayvanlar
        [bag] Torba
        [oil] Petrol zarları
        [weather] Hava
        [firstOil] Kurulumda düşen zar
        [firstOilPerSector] Bunlardan bir dilime en çok
        [current] Akıntıda fazladan zar
        [fog] Siste kurtarmanın ek bedeli
        [fairWind] Uygun rüzgârda fazladan puan
        [difficulties] Zorluklar
        [winLevel] Görev kartlarının seviyesi
        [track] Sızıntı göstergesi
        [start] Başlangıç
        [specialists] Uzmanlar
        [reach] Bir puanla gidilen dilim
        [removeCost] Zar imha etmenin puanı
        [contaminatedCost] Petrollü kurtarmanın puanı
        [rescueRange] Kurtarma menzili (dilim)
        [returnRange] İade menzili (dilim)
        [stem] Bir puanla kısılan zar
        [riskyExtras] Zar ekleyen ek puanlar
        [dispatch] Bir gemiyi bedava taşıma (dilim)
        [resourceCards] Kartlar
        [lines] Güç
        [cubes] Küp
        [power] Güç
        [amount] Miktar
        [winCards] Görev kartları
        [level] Seviye
        [goals] Hedef
        [goal] Hedef
       *[other] { $field }
    }

## Why a pack is refused

flaw-at = { $place }: { $reason }
flaw-range = { $least } ile { $most } arasında olmalı.
flaw-count = Sayısı { $least } ile { $most } arasında olmalı.
flaw-species = Her türden { $least } ile { $most } arası hayvan gerekir. Tahtada ({ $animal }): { $count }.
flaw-too-long = { $most } karakterden uzun.
flaw-control = Tek satırlık düz metin olmalı.
flaw-too-much-text = Adlar ve notlar toplam { $most } baytı aşıyor. Bazı notları kısalt.
flaw-repeated = İki kez geçiyor; yalnızca bir kez olabilir.
flaw-no-win-card = { $level }. seviyede görev kartı yok.
flaw-too-large = Dosya { $most } KB’tan büyük; hiçbir paket bu kadar büyük olmaz.
flaw-not-a-pack = Bu bir paket dosyası değil. Oyunlar, Kayıtlı oyunlar’dan içe aktarılır.
flaw-missing = Eksik.
flaw-unknown = “{ $name }” adında bir alan yok. Yazımını denetle.
flaw-not-one-of = Şunlardan biri olmalı: { $allowed }.
flaw-expected =
    { $shape ->
        [number] Tam sayı olmalı.
        [text] Tırnak içinde metin olmalı.
        [truth] true ya da false olmalı.
        [list] Köşeli parantez içinde liste olmalı.
       *[object] Süslü parantez içinde alanlar olmalı.
    }

## How hard is it?

trial = Ne kadar zor?
trial-crew = Kim oynuyor
trial-played = Oynanan oyun: { $done }/{ $most }
trial-stop = Durdur
trial-rate = Botlar %{ $percent } kazanıyor
trial-interval = Büyük olasılıkla %{ $least } ile %{ $most } arası (%95 güven aralığı)
trial-endings = Oyunlar nasıl bitti
trial-turns = Oyun başına ortalama tur: { $turns }
trial-unused = Hiç kullanılmayan kartlar
trial-all-used = Yok: her kart kullanıldı.
trial-rare = En az kullanılan kartlar
trial-rare-how = Açık durduğu oyunlardan kaçında kullanıldığı.
trial-method = Her oyunu, uzmanları rastgele çekilen dört bot oynar. İnsanlar daha iyi ya da daha kötü oynayabilir.

## Things that a pack has not named

spill-card-numbered = Kart { $number }
spill-win-numbered = Görev kartı { $number }
spill-specialist-numbered = Uzman { $number }
spill-difficulty-numbered = Zorluk { $number }
spill-expert = Usta
spill-disaster = Felaket
spill-ability-none = Özel yeteneği yok
spill-ability-weatherproof = Kötü hava işlemez
spill-limit-weatherproof = Elverişli rüzgâr yine işler.
