## Diagrams and annotated games

figure-diagram = Diyagram
figure-annotated = Yorumlu oyun
figure-for-a-post = Bir yazı için
figure-make-diagram = Diyagram yap
figure-annotate = Oyunu yorumla
embed-diagram-explained = Okurların devam edebileceği, sabit bir konum.
embed-diagram-title = { $game }: bir diyagram
embed-annotated-title = { $game }: yorumlu bir oyun
embed-review-title = { $game }: bir analiz
share-long = Bu bağlantı { $count } karakter, bazı sohbet uygulamaları ise en çok { $most } karakter alır. Gömmede ve dosyada böyle bir sınır yok.

## Reading one

figure-next-note = Sonraki yorum
figure-reveal = Cevabı göster
figure-yours = Cevabın: { $answer }
figure-right = Doğru: { $answer }
figure-wrong = Yazarın cevabı farklı: { $answer }
figure-edit-copy = Bir kopyasını düzenle
figure-read-mark = İşaretli: { $place }.
figure-read-arrow = Ok: başı { $from }, ucu { $to }.
figure-depth =
    { $depth ->
        [0] Denizaltı
       *[other] Derinlik { $depth }
    }
figure-home = { $option }: { odds-home }.
figure-score = { $name }: { points }
figure-count = { $name }: { spill-fraction }

## Writing one

figure-back = Geri
figure-tool = Dokunuşun çizeceği şey
figure-ring = İşaret
figure-arrow = Ok
figure-ring-how = Bir yeri işaretlemek için dokun, silmek için yine dokun.
figure-arrow-how = Okun başlayacağı yere dokun.
figure-arrow-end = Şimdi biteceği yere dokun.
figure-unmark = Son işareti kaldır
figure-caption = Açıklama
figure-comment = Yorum
figure-question = Okura soru
figure-question-how = Okurlar burada durur; yorumunu ve işaretlerini cevapladıktan sonra görür. Seçenek eklemek isteğe bağlı.
figure-answer = Cevap { $number }
figure-is-right = Doğru
figure-odds = Olasılıkları göster
figure-odds-line = Masada bu konum için varsa.
figure-title = Başlık
figure-range = Okurlar { $first } ile { $last } arasındaki adımları görür. Bu, adım { $at }.
figure-outside = Okurlar bu adımı ve buraya yazdıklarını görmeyecek.
figure-begin = Burada başla
figure-end = Burada bitir
figure-step = Adım { $step }

## Drafts

drafts = Taslaklar
drafts-explained = Diyagramların ve yorumlu oyunların yalnızca bu tarayıcıda saklanır. Herhangi bir oyunda ya da tekrarda Paylaş’tan yenisine başla veya dosyasını içe aktar.
drafts-missing = Bu tarayıcıda böyle bir taslak yok. Başkasına göndermek için Paylaş düğmesini kullan.
drafts-not-kept = Bu taslak kaydedilmiyor. Bağlantı ya da dosya olarak saklamak için Paylaş’ı kullan.

## What cannot be opened

figure-problem = Bu şekil gösterilemiyor
figure-garbled = Bağlantıdaki yorumlar eksik ya da bozuk. Tamamını kopyala veya yeniden iste.
figure-not-ours = Bu bir diyagram ya da yorumlu oyun dosyası değil. Oyunlar, kayıtlı oyunlar sayfasından içe aktarılır.
import-wrong-value = { $line }. satır civarında bir alan eksik, iki kez yazılmış ya da geçersiz bir değer içeriyor.
figure-no-step = Oyunda { $step }. adım yok.
figure-two-notes = { $step }. adımda iki not var.
figure-no-answer = { $step }. adımda doğru cevap, seçeneklerden biri değil.
figure-backwards = Aralık, başlamadan bitiyor.
figure-no-place = “{ $given }” bir işaret değil. Bir yer ya da aralarında tire olan iki yer yaz: { $allowed }.
figure-limit-title = Başlık en çok { $most } karakter olabilir.
figure-limit-comment = Açıklama ya da yorum en çok { $most } karakter olabilir.
figure-limit-question = Soru en çok { $most } karakter olabilir.
figure-limit-answer = Cevap en çok { $most } karakter olabilir.
figure-limit-answers = Bir sorunun en çok { $most } cevabı olabilir.
figure-limit-marks = Bir konumda en çok { $most } işaret ve ok olabilir.
figure-limit-notes = Bir oyunda en çok { $most } adıma not eklenebilir.

## Pictures and the log

picture-description = Bir { $game } oyununda tahta. { $progress }. { $facts }.
picture-graph = Grafik: { review-graph }. { $headline } · { $standings }
picture-size = Piksel olarak boyut
picture-download-svg = SVG indir
log-export = Metin olarak geçmiş
log-as-text = Düz metin
log-as-markdown = Markdown
log-copy = Geçmişi kopyala
log-download = Geçmişi indir
