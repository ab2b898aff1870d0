## Kinds of mistake: what each is called, and what to do about it

mistake-name =
    { $kind ->
        [turned-late] Çok geç dönmek
        [turned-early] Çok erken dönmek
        [took-too-soon] Hazineyi çok erken almak
        [took-too-many] Fazla yük taşımak
        [left-treasure] Hazineyi geride bırakmak
        [failed-to-drop] Yükü zamanında bırakmamak
        [dropped-wrongly] Yanlış hazineyi bırakmak
        [missed-boost] Deparı kaçırmak
        [wasted-boost] Deparı boşa harcamak
        [wrong-pair] Yanlış zarları seçmek
        [sinking-order] Taşları yanlış sırayla batırmak
        [missed-win] Kazandıran turu kaçırmak
        [left-spill-out] Bir bölgeyi taşmaya bırakmak
        [left-animal] Bir hayvanı revire bırakmak
        [unspent-points] Puanları harcamamak
        [card-unused] Kartı kullanmamak
        [card-misused] Kartı kötü kullanmak
        [kept-wrong-card] Zayıf kartı tutmak
        [too-many-extras] Çok fazla ek puan almak
        [too-few-extras] Çok az ek puan almak
        [ignored-goals] Hedefleri gözden kaçırmak
       *[other] Daha iyi bir turu kaçırmak
    }
mistake-remedy =
    { $kind ->
        [turned-late] Bir atış erken dön: diğerleri hazine taşıyınca oksijen çabuk biter.
        [turned-early] Oksijen yetiyorken daha değerli hazineler için bir atış daha in.
        [took-too-soon] İlk taşları geç. Boş el oksijen harcamaz, derindekiler daha değerlidir.
        [took-too-many] Bir hazine eksik al. Her biri seni yavaşlatır ve her tur oksijen harcar.
        [left-treasure] Hâlâ dönebiliyorsan ya da harcadığı oksijen rakibini yolda bırakacaksa al.
        [failed-to-drop] Dönüş şüpheliyse en değersiz hazineni boş bir taşa bırak.
        [dropped-wrongly] Yalnızca dönmene açıkça yardım ediyorsa bırak, o da en değersiz hazinen olsun.
        [missed-boost] Fazladan adımlar bir tur kazandırıyorsa depar için oksijen harca.
        [wasted-boost] İki zar yetiyorsa oksijeni sakla.
        [wrong-pair] Her çiftin yalnızca ne kadar ilerlettiğine değil, seni nereye getirdiğine de bak.
        [sinking-order] Sonraki dalışta hangi yığına kimin ulaşacağını düşün.
        [missed-win] Hedefler yakınken önce bu turda tamamlanıp tamamlanamayacağına bak.
        [left-spill-out] Önce dolu bölgeleri, sonra iki zarlı olanları temizle.
        [left-animal] Tur bitmeden hayvanın üstündeki zarı kaldır.
        [unspent-points] Her puanı harca: tek bir zarı iade etmek bile sonraki sızıntıya yer açar.
        [card-unused] Her tur kartlara bak ve gerçekten işe yaradığı anda kullan.
        [card-misused] Kartı en çok işe yarayacağı tura ve bölgelere sakla.
        [kept-wrong-card] Ekibin yakında ödeyebileceği ve hedeflere yarayan kartı tut.
        [too-many-extras] Her ek puan sonraki sızıntıya bir zar ekler. Yalnızca bundan fazlasını kazandırıyorsa al.
        [too-few-extras] Bir hayvanı kurtarıyor, taşmayı önlüyor ya da hedefe yaklaştırıyorsa ek puan al.
        [ignored-goals] Acil bir şey yoksa turu hedeflerde eksik kalana harca.
       *[other] Başlamadan önce turu oynamanın birkaç yolunu karşılaştır.
    }
