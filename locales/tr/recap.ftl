## The Spill: what changed since a person last played

recap = Son turundan beri
recap-left = Zar altında kaldı, revirde: { $names }.
recap-struck = İkinci kez vuruldu, revirde: { $names }.
recap-spill-outs = Üçüncü zarla taştı: { $names }.
recap-leak = Taşmalar sızıntıyı { $count } zara çıkardı.
recap-fell = { $count } zar düştü.
recap-fell-extra = { $count } zar düştü; { $extra } tanesi ek puandan.
recap-ready = Hazır: { $names }.
recap-work = { $name }: { $deeds }.
recap-rescued = { $count } kurtarma
recap-removed = { $count } imha
recap-returned = { $count } iade
recap-used = { $card } kullandı
