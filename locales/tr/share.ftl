## Offline and installed

ready-offline = Çevrimdışı hazır
update = Yeni sürüm: yenile
install = Yükle
install-by-hand = Safari’de Paylaş’a, ardından Ana Ekrana Ekle’ye dokun. Yüklenen uygulamayı çevrimiçiyken bir kez aç. Safari’de kayıtlı oyunlar taşınmayabilir; onları Kayıtlı oyunlar sayfasından dışa aktarıp uygulamada içe aktar.

## Keeping a game

not-kept = Bu oyun kaydedilmiyor
not-kept-explained = Bu tarayıcının depolama alanı engelli ya da dolu; sayfadan ayrılınca oyun kaybolacak.
own-tab = Ayrı sekmede aç
elsewhere = Bu oyun başka bir sekmede açık
elsewhere-explained = Sekmeler birbirinin hamlelerini silmesin diye oyun burada durduruldu.
play-here = Burada oyna
game-described = { $game }: { $progress }
game-finished = Bitti

## Opening a link

link-problem = Bu bağlantı açılamıyor
link-cut-short = Bağlantı yarım kalmış: sonu eksik. Tamamını kopyala ya da yeniden iste.
link-title = Paylaşılan oyun
link-seats = Her koltukta kimin oynayacağını seç. Turundan sonra oyunu Paylaş ile geri gönderebilirsin.
link-who = Hangi oyuncusun?
link-all = Hepsi
link-none = Hiçbiri
link-join = Oyuna katıl
link-step = Adım adım izle
link-finished = Bu oyun bitmiş. Adım adım izleyebilir ya da kayıtlı oyunlarına ekleyebilirsin.
link-keep = Kaydet
link-known = Bu oyun, bağlantıdaki hâliyle ya da daha ilerisiyle sende zaten kayıtlı.
link-open-saved = Oyunumu aç
missed = Senin turundan beri
pass-on = { $name } başka bir cihazda oynuyor.
pass-on-link = Oyunu gönder
link-parted = Bu oyun sende kayıtlı olandan farklı ilerlemiş. Seninki olduğu gibi kalır, bu ise ikinci bir oyun olur.

## Sharing

share = Paylaş
share-how = Paylaşma yolu
share-link = Bağlantı
share-embed = Göm
share-picture = Resim
share-private = Başkaları bu adresi açamaz: adres senin bilgisayarında ya da ağında. Önce Tidetable’ı internette yayımla ya da herkese açık adresiyle derle.
share-link-explained = Bağlantı, oyuncu adlarıyla birlikte oyunun tamamını içerir. Arkadaşın adım adım izleyebilir ya da oyuna katılıp geri gönderebilir.
share-settling = Zarlar ve botlar hamlelerini bitiriyor. Bağlantı hemen ardından gelecek.
share-send = Başka uygulamayla gönder
share-send-failed = Olmadı. Bunun yerine bağlantıyı kopyala.
copy-link = Bağlantıyı kopyala
copied = Kopyalandı.
copy-by-hand = Bu sayfanın panoyu kullanma izni yok. Kopyalayabilmen için metin seçildi.
download-text = Dosyanın metni
download-by-hand = İndirme başlamadıysa bu metni bir dosyaya kopyala. Metin seçili.
download-failed = Dosya inmedi mi? Metnini göster

## Embedding

embed-what = Gömülecek içerik
embed-position = Bu konum
embed-position-explained = Her okur buradan, kendi zarlarıyla devam eder.
embed-position-title = { $game }: bu konumdan devam et
embed-replay = Tekrar
embed-replay-explained = Okurlar bu oyunu adım adım izler, istedikleri yerde devralabilir.
embed-replay-title = { $game }: oyun tekrarı
embed-new = Yeni oyun
embed-new-explained = Her okur, önizlemedeki oyuncular ve kurallarla yeni bir oyuna başlar.
embed-new-title = { $game }: bir el oyna
embed-change-setup = Önizlemeyi başka bir kurulumla başlat
embed-preview = Gömülü oyunun önizlemesi
embed-snippet = Yapıştırılacak HTML
copy-snippet = HTML’yi kopyala
embed-paste = Bunu yazına HTML olarak yapıştır. Blogun çerçeveleri siliyorsa oyun menüsünden bir resim paylaş.
embed-earlier = Önceki oyun
embed-restart = Baştan başla
picture-explained = Çerçeveleri silen bloglar için: resmi yükle, alternatif metni ekle ve resimden oyuna bağlantı ver.
picture-refused = Resim çizilemedi. Bunun yerine ekran görüntüsü al.
picture-download = PNG indir
picture-alt = Alternatif metin
copy-alt = Metni kopyala
picture-link = Oyun bağlantısı

## Saved games

saved-games = Kayıtlı oyunlar
saved-games-explained = Oyunlar yalnızca bu tarayıcıda saklanır ve tarayıcı onları silebilir. Yedeklemek ya da başka bir cihaza taşımak için dışa aktar.
saved-games-empty = Bu tarayıcıda henüz kayıtlı oyun yok. Oynadığın her oyun burada saklanır; bir dosyadan da oyun aktarabilirsin.
saved-games-not-kept = Bu tarayıcının depolama alanı engelli ya da dolu; sayfadan ayrılınca bazı değişiklikler kaybolacak. Oyunlarını korumak için dışa aktar.
saved-games-playing = Sürenler ({ $count })
saved-games-finished = Bitenler ({ $count })
saved-games-damaged = Açılamayanlar ({ $count })
saved-games-working = Oyunlar işleniyor…
show-more = Daha fazla
open-game = Aç
delete-game = Sil: { $game }
deleted =
    { $count ->
        [1] Oyun silindi.
       *[other] { $count } oyun silindi.
    }
deleted-game = Silindi
undo-delete = Geri al
restored = Oyun geri geldi.
export = Dışa aktar
export-named = Dışa aktar: { $game }
export-game = Dosyaya aktar
export-all = Tümünü dışa aktar
download-damaged = Olduğu gibi indir
exported = { $count } oyun dışa aktarıldı.
exported-some = { $count } oyun dışa aktarıldı. Açılamayan { $left } oyun dışarıda kaldı. Bunları tek tek indirebilirsin.

## Importing

import = İçe aktar
imported = İçe aktarıldı. Yeni: { $added }. Güncellenen: { $extended }. Zaten kayıtlı: { $known }.
import-refused = Hiçbir şey içe aktarılmadı. { $cause }
import-too-big = Dosya { $most } MB sınırını aşıyor.
import-unopened = Tarayıcı dosyayı okuyamadı.
import-empty = Dosya boş.
import-not-text = Dosya UTF-8 ya da UTF-16 metni değil. Düzenlediysen UTF-8 olarak kaydet. Sıkıştırılmışsa önce arşivden çıkar.
import-cut-short = Dosya yarım kalmış: sonu eksik.
import-not-json = Dosya { $line }. satırda geçerli bir JSON değil. O civarda eksik ya da fazla bir virgül, tırnak veya parantez olabilir.
import-not-ours = Bu, Tidetable’ın dışa aktardığı bir oyun dosyası değil.
import-newer = Dosya daha yeni bir Tidetable sürümüne ait. Güncellemek için sayfayı yenile.
import-too-many = Dosya { $most } oyun sınırını aşıyor.
import-no-room = Bu tarayıcıda bu oyunlara yetecek yer yok. Önce birkaç oyun sil.
import-field = { $game }. oyunda “{ $field }” alanı eksik ya da değeri geçersiz.
import-unfamiliar = { $game }. oyunda “{ $field }” alanının değeri “{ $value }”; bu sürüm onu tanımıyor. Dosya daha yeni bir Tidetable sürümüne aitse güncellemek için sayfayı yenile.
import-unknown-step = { $game }. oyunun { $step }. adımı (“{ $name }”) o oyuna ait bir adım değil.
import-illegal-step = { $game }. oyunun { $step }. adımı (“{ $name }”) kurallara aykırı.
import-too-long = { $game }. oyun { $most } adım sınırını aşıyor.
import-long-name = { $game }. oyunda { $most } karakterden uzun bir ad var.
import-setup = { $game }. oyunun kurulumu kurallara aykırı.
import-players = { $game }. oyunun oyuncu sayısı kurulumuyla uyuşmuyor.
import-game = { $game }. oyun açılamıyor. { $cause }
