## Shown before the app runs, or when it cannot. The build copies these into the page,
## so each must be plain text on one line.

app-tagline = Denizden gelen iki zar oyunu.
boot-stopped = Tidetable durdu
boot-reload = Yenile
boot-browser = Bu tarayıcı uygulamayı çalıştıramıyor: ya çok eski ya da WebAssembly kapalı.
boot-oldest = En az Chrome veya Edge 111, Firefox 121 ya da Safari 16.4 gerekir.
boot-crash = Uygulamada bir şeyler ters gitti. Kayıtlı oyunların olduğu gibi duruyor.
boot-load = Bazı dosyalar yüklenemedi. Bağlantını kontrol et. Kayıtlı oyunların olduğu gibi duruyor.
boot-disk = Tarayıcılar bu sayfanın diskten dosya yüklemesine izin vermez. Bunun yerine aynı klasördeki tidetable.html dosyasını aç.
boot-sandbox = Bu çerçevenin uygulama dosyalarını yükleme izni yok. Sayfanın yazarı bunun yerine tidetable.html dosyasını gömebilir.
boot-adrift = Tidetable dosyalarını bulamıyor. Adreste son klasörden sonra eğik çizgi (/) yoksa ekle. JavaScript de açık olmalı.
