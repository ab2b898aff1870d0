## Hosting and joining

online-play = Çevrimiçi oyna
online-who = { $seat }. koltukta kim oturuyor
online-who-here = Burada
online-who-friend = Arkadaş
online-limit = Tur süresi
online-limit-line = Süre dolunca yerine bot oynayabilir.
online-no-limit = Sınırsız
online-seconds =
    { $count ->
       *[other] { $count } saniye
    }
online-minutes =
    { $count ->
       *[other] { $count } dakika
    }
online-days =
    { $count ->
       *[other] { $count } gün
    }
online-hints = İpuçları
online-hints-line = Herkes koça danışabilir.
online-odds = İhtimaller
online-odds-line = Herkes seçimlerinin ihtimallerini görür.
online-disclosure = İsimler ve hamleler bu cihazdan şifreli olarak şu aktarıcılara gider: { $relays }; aktarıcılar bunları okuyamaz ama IP adresini, ne zaman ve ne kadar gönderdiğini görür.
online-host = Lobiyi aç
online-invited = Çevrimiçi oyuna davetlisin.
online-join = Katıl
online-add-player = Bu cihaza oyuncu ekle
online-seat-brought = Bu bağlantı bir koltuğu bu cihaza taşır.
online-other-seat = Bu cihaz bu oyunda zaten başka bir koltukta oynuyor.
online-link-damaged = Bağlantı yarım kalmış ya da değişmiş. Tamamını kopyala ya da yeniden iste.
online-missing = Bu tarayıcı o çevrimiçi oyunda değil. Bir oyuncudan davet bağlantısını iste.
online-resume = Çevrimiçi oyunun duruyor. Devam edersen aktarıcılara yeniden bağlanılır.

## The lobby

online-lobby = Lobi
online-connecting = Bağlanıyor…
online-searching = Oyun aranıyor. Kurucu çevrimdışı olabilir.
online-invite-friends = Bu bağlantıyı arkadaşlarına gönder
online-all-here = Herkes burada
online-asking = Kurucu çevrimiçi olunca yerine oturacaksın
online-seated = Masadasın. Oyunu kurucu başlatır.
online-full = Sana koltuk kalmadı, oyunu izleyeceksin
online-invite = Başkalarını davet et
online-invite-link = Davet bağlantısı
online-qr = Bağlantının QR kodu
online-seat-open = Boş koltuk
online-seat-waits = Arkadaş bekleniyor
online-seat-here = Bu cihazda
online-seat-elsewhere = Başka cihazda
online-seat-away = Uzakta: yerine bot oynuyor
online-seat-left = Ayrıldı: bot devam ediyor
online-add-bot = Bot ekle
online-open-seat = Koltuğu aç
online-start = Oyunu başlat
online-start-line = Boş kalan koltuklara botlar oturur.
online-terms-limit = { $time } sonra yerine bot oynayabilir.
online-terms-no-limit = Süre sınırı yok.
online-terms-hints = İpuçları açık.
online-terms-no-hints = İpuçları kapalı.
online-terms-odds = İhtimaller açık.
online-terms-no-odds = İhtimaller kapalı.

## At the table

online-game = Çevrimiçi oyun
online-turn-here = Sıra sende, { $name }
online-waiting-for = { $name } bekleniyor
online-waiting = Kurucu bekleniyor
online-delivered = Son turun iletildi
online-sending = Gönderiliyor…
online-kept = Henüz iletilmedi: sonra gönderilecek
online-nothing-to-send = Henüz gönderilecek bir şey yok
online-watching = İzliyorsun
online-moved = Koltuğun başka cihazda
online-back = Yerine bot oynadı. Birazdan sendesin.
online-stand-in = Yerine bot oynasın
online-player-stands = { $name } aslında zamanında oynamış; botun turu yerine onunki geçerli.
online-stand-in-stands = Oyun { $name } yerine botla sürmüş; geç gelen tur sayılmadı.
online-played-twice = { $name } için aynı tur iki kez oynandı. Artık tüm cihazlar aynısını izliyor.
online-unreachable = Hiçbir aktarıcıya ulaşılamıyor. Denemeye devam ediliyor.
online-clock = Bu cihazın saati yanlış, aktarıcılar turlarını reddediyor. Tarihi ve saati ayarla.
online-newer = Bir oyuncuda Tidetable’ın daha yeni bir sürümü var. Menüden güncelle.
online-not-kept = Bu tarayıcı oyunu kaydetmiyor. Önce taşımazsan sayfa kapanınca koltuğun kaybolur.
online-rematch-called = Rövanş isteyen: { $names }
online-rematch-asked = Kurucunun rövanşı bekleniyor

## Reactions

online-react = Bir şey söyle
online-says = { $name }: { $words }
online-say-hello = Merhaba!
online-say-nice = Güzel hamle!
online-say-ouch = Eyvah!
online-say-wait = Bir saniye
online-say-agreed = Tamam
online-say-good-game = İyi oyundu!
online-point = İşaret et
online-point-line = Beklerken tahtaya dokunarak da işaret edebilirsin.
online-points = { $name } işaret ediyor: { $spot }

## The room's menu

online-notify = Bana bildir
online-notify-line = Sıra bana geldiğinde, bu sekme arka planda açıksa.
online-notify-denied = Bu tarayıcı burada bildirimlere izin vermiyor.
online-invite-watchers = İzleyici davet et
online-turn-link = Turu bağlantıyla gönder
online-turn-link-line = Bunu diğer oyunculara gönder; oynadıkları cihazda açsınlar. Zarlar her zamanki gibi denetlenir.
online-move-seat = Koltuğumu başka cihaza taşı
online-move-seat-line = Bunu diğer cihazında aç. Kimseyle paylaşma: kimdeyse senin yerine oynar.
online-leave = Ayrıl
online-leave-line = Koltuğunda sonuna kadar bot oynar. Geri dönemezsin.
online-leave-now = Temelli ayrıl

## Relays

online-relays = Aktarıcılar
online-relays-line = Adresleri, aralarında virgülle
online-relay-new = Bu oyundaki herkes için yeni aktarıcı
online-relay-add = Aktarıcıyı ekle
online-relay-connected = Bağlı
online-relay-unreachable = Yanıt yok
online-relay-bad = “{ $given }” bir aktarıcı adresi değil. Örnek: wss://relay.example
online-relay-count = Bir oyuna 1 ile { $most } arasında aktarıcı gerekir.

## Away from the table

online-title-due = Sıra sende · Tidetable
online-with = Çevrimiçi: { $names }
online-unchecked = Denetlenemedi
