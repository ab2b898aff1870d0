# Turkish. This translation is model-written.
#
# The player is "sen". No suffix is ever attached to an argument, since its form
# depends on the word before it: a noun carries it ("{ $sector } diliminde").
#
# Everywhere: turn = tur, roll = atış, choice = seçim, seat = koltuk, luck = şans,
#   chance = ihtimal, coach = koç, hint = ipucu, review = analiz, replay = tekrar,
#   accuracy = isabet, puzzle = bulmaca, position = konum, embed = gömmek.
# Deep Sea Adventure: diver = dalgıç, submarine = denizaltı, air = oksijen,
#   dive = dalış, chip = hazine taşı (taş), treasure = hazine, blank = boş taş,
#   stack = yığın, tile = taş (adım as a distance), load = yük, bank = kasa,
#   boost = depar, turn back = geri dönmek, get home = denizaltıya varmak,
#   drop = bırakmak, sink = batırmak.
# The Spill: spill = sızıntı, spill-out = taşma, spill track = sızıntı göstergesi,
#   rig = platform, sector = dilim, quadrant = bölge, crew = ekip,
#   specialist = uzman, point = puan, return = iade, remove = imha,
#   stem = kısmak, oiled = petrollü, sick bay = revir, full set = tam set,
#   cube = küp, slot = yuva, goal = hedef, win card = görev kartı, boom = bariyer.

## Everywhere

app-name = Tidetable
percent = %{ $percent }
credits = Deep Sea Adventure oyununun tasarımcıları Jun Sasaki ve Goro Sasaki, yayıncısı Oink Games. The Spill oyununun tasarımcısı Andy Kim, yayıncısı Smirk & Dagger Games. Tidetable resmî bir uyarlama değildir; çizimleri ve metinleri kendine aittir.
close = Kapat
cancel = Vazgeç
menu = Menü
more = Diğer
go-home = Ana sayfa

## Home

continue = Devam et
new-game = Yeni oyun
home-line = Denizden gelen iki zar oyunu: botlarla oyna, koçtan öğren.
home-chosen = Seçildi
home-embed = Siteye ekle: { $game }
default-name =
    { $seat ->
        [1] Ada
        [2] Bora
        [3] Can
        [4] Duru
        [5] Efe
       *[other] Filiz
    }
your-name = Adın
name-done = Tamam
name-of-seat = { $seat }. oyuncunun adı
colour-of = { $name } için renk
who-plays = { $name } olarak kim oynuyor
strength-of = { $name } için zorluk
remove-seat = Oyuncuyu çıkar: { $name }
controller-human = İnsan
controller-bot = Bot
strength-easy = Kolay
strength-medium = Orta
strength-hard = Zor
colour-coral = Mercan
colour-violet = Mor
colour-mint = Nane
colour-rose = Pembe
colour-azure = Mavi
colour-charcoal = Füme

## Settings

setting-language = Dil
language-failed = { $language } yüklenemedi; uygulama Türkçe kalıyor. Bağlantını kontrol edip yeniden seç.
# Each language is named in itself, so these are the same in every file.
language-en = English
language-tr = Türkçe
language-zh-Hant = 繁體中文
language-ja = 日本語
language-fr = Français
language-es = Español
setting-pace = Hız
setting-pace-slow = Yavaş
setting-pace-normal = Normal
setting-pace-fast = Hızlı
setting-pace-instant = Anında
setting-theme = Tema
setting-theme-system = Otomatik
setting-theme-light = Açık
setting-theme-dark = Koyu

## The table

undo = Geri al
takebacks = Zarlar düştükten sonra { $count } seçim geri alındı; bu oyun yardımlı sayılır.
log = Geçmiş
log-game-over = Oyun bitti
rematch = Rövanş
series = { $games } oyun sonunda: { $score }
series-team = Bu seride { $games } oyunda { $won } galibiyet
series-wins = { $name } { $wins }
harder = Daha zor
harder-bots =
    { $strength ->
        [medium] Orta botlar
       *[hard] Zor botlar
    }
see-result = Sonucu gör
to-play = Sırada
next-to-play = Sıra: { $name }
your-turn = Sıra sende
name-you = { $name } (sen)
turn-of = { $name } oynuyor
menu-players = Oyuncular
reseated = Bu oyunda bir koltuk el değiştirdi, bu yüzden oyun karnene sayılmaz.
step-limit = Bu oyun daha fazla süremez
step-limit-explained = { $most } adım sınırına ulaştı.
seeded = Bu oyunun zarları sabit: adresinden her başlatıldığında aynı zarlar gelir.

## Addresses

address-problem = Bu adreste bir hata var
address-no-page = Bu adreste bir sayfa yok.
address-no-game = “{ $given }” adında bir oyun yok. Oyunlar şunlar: { $allowed }.
address-no-parameter = Burada “{ $given }” diye bir parametre yok. Parametreler şunlar: { $allowed }.
address-value = “{ $parameter }” için “{ $given }” değeri geçersiz. Geçerli değerler: { $allowed }.
address-count = “{ $parameter }” için virgülle ayrılmış en az { $least }, en çok { $most } değer gerekir; { $given } değer verilmiş.
address-twice = “{ $parameter }” içinde “{ $given }” iki kez geçiyor. Her değer yalnızca bir kez yazılabilir.
address-number = “{ $parameter }” 0 veya daha büyük bir tam sayı olmalı; “{ $given }” verilmiş.

## Saved games

save-problem = Bu oyun açılamıyor
save-missing = Bu tarayıcıda kayıtlı değil. Oyunlar, oynandıkları cihazda kalır.
unreadable-cut-short = Kayıt yarım kalmış: sonu eksik.
unreadable-garbled = Kayıt bozuk: bir kısmı değişmiş.
unreadable-newer = Kayıt daha yeni bir Tidetable sürümüne ait. Güncellemek için sayfayı yenile.
unreadable-too-long = Kayıtta bir oyunda olamayacak kadar çok adım ya da fazla uzun bir ad var.
unreadable-step = { $step }. adım kurallara aykırı.
