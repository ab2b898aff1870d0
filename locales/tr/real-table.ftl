## At a real table

own-dice = Kendi zarlarımız
own-dice-line = Gerçek masada oyna, geleni buraya gir.
own-dice-start = Kendi zarlarımızla başla
by-hand = Elle girildi
by-hand-explained = Bu oyun kendi zarlarınla oynanıyor. Geri al her yanlışı düzeltir ve yardım sayılmaz.
stats-by-hand = Elle girilen: { $count }.
address-seeded-real-dice = Gerçek zarlar sabitlenemez. “seed” ya da “dice=real” kısmını çıkar.
import-seeded-real-dice = “seed” alanı var, ama “byHand” zarların gerçek olduğunu söylüyor. Birini çıkar.
keys-pad = Zar girerken: kuzey, doğu, güney, batı ya da hava, sonra zarın yüzü
pad-pages = Gösterilecek tuşlar
pad-range = { $first }–{ $last }
errands = Botlar için oynat
errands-none = Botlar için oynatılacak bir şey yok

## Deep Sea Adventure

enter-starter = İlk kim dalıyor?
enter-starter-how = Sonra koltuk sırasıyla oynanır.
enter-roll = { $name }, kaç attın?
enter-roll-for = { $name } için zar at
enter-roll-for-how = Sonra gelen zarlara dokun.
enter-roll-odds = { odds-home }.
enter-sum = { $first }+{ $next }
enter-faces = { $first } { $next }
enter-value = Kaç puan?
enter-value-how = { $name } ile gelen bir { treasure-name } çevir.
errand-air = Oksijeni { $air } yap.
errand-turn = { $name } geri dönüyor: piyonu çevir.
errand-stay = { $name } yerinde kalıyor.
errand-down = { $name } piyonunu { $tiles } adım indir: derinlik { $depth }.
errand-up = { $name } piyonunu { $tiles } adım çıkar: derinlik { $depth }.
errand-board = { $name } piyonunu denizaltıya koy.
errand-take = { $name } bir { treasure-name } alıyor: yerine boş taş koy.
errand-drop = { $name } bir { treasure-name } bırakıyor: boş taşın yerine koy.
errand-leave = { $name } bir şey almıyor.
errand-sink = Bir { treasure-name } batır: derinlik { $depth }.

## The Spill

enter-animal = { $sector } diliminde hangi hayvan var?
enter-animal-space =
    { $depth ->
        [0] İç alanda.
        [1] Orta alanda.
       *[2] Dış alanda.
    }
enter-win-card = Hangi görev kartı?
enter-win-card-how = Bu seviyeden bir tane çek.
enter-start = { $name } nereden başlıyor?
enter-start-how = Bir zar at ve gemiyi oraya koy.
enter-first-card = İlk kart hangisi?
enter-second-card = Ya ikincisi?
enter-deal-how = { $name } için iki kart dağıt.
enter-new-card = Hangi kart açıldı?
enter-new-card-how = Kullanılan kartı at ve yenisini aç.
enter-die =
    { $count ->
        [1] Son zar nereye düştü?
       *[other] Zar nereye düştü? { $count } kaldı
    }
enter-die-how = { $count } zar at. Her biri için bölgeyi, sonra yüzünü seç.
enter-first-oil-how = Bölgeyi, sonra yüzünü seç. O tuş kapalıysa zarı yeniden at.
enter-weather = Hava
enter-weather-face =
    { $weather ->
        [rough-seas] Dalgalı deniz
        [current] Akıntı
        [fog] Sis
        [squall] Fırtına
        [fair-wind] Uygun rüzgâr
       *[calm] Sütliman
    }
