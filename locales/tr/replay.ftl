## The replay

replay = Tekrar
replay-position = Oyundaki konum
replay-place = { $place }/{ $last }
replay-previous = Bir adım geri
replay-next = Bir adım ileri
replay-play = Oynat
replay-pause = Duraklat
replay-keys = Tuşlar: sol ve sağ oklar adım adım götürür, Home başa, End sona atlar, P oynatır ve duraklatır, L geçmişi, M bu menüyü açar.
play-on = Buradan devam et
play-on-explained = Bu konumdan, yeni zarlarla yeni bir oyun başlar. Asıl oyun olduğu gibi kalır. Hangi koltuklarda sen oynayacaksın?
play-on-start = Devam et
