## Shown before the app runs, or when it cannot. The build copies these into the page,
## so each must be plain text on one line.

app-tagline = 兩款來自大海的骰子遊戲。
boot-stopped = Tidetable 已停止運作
boot-reload = 重新載入
boot-browser = 這個瀏覽器無法執行本程式：版本太舊，或已停用 WebAssembly。
boot-oldest = 至少需要 Chrome 或 Edge 111、Firefox 121 或 Safari 16.4。
boot-crash = 程式內部發生錯誤。你的存檔不受影響。
boot-load = 部分檔案無法載入，請檢查網路連線。你的存檔不受影響。
boot-disk = 瀏覽器不允許這個頁面從磁碟載入檔案。請改為開啟同一個資料夾裡的 tidetable.html。
boot-sandbox = 這個內嵌框架無權載入程式的檔案。網頁作者可以改為嵌入 tidetable.html。
boot-adrift = Tidetable 找不到所需的檔案。如果網址最後一個資料夾後面少了斜線（/），請補上，並確認已啟用 JavaScript。
