## Offline and installed

ready-offline = 可離線遊玩
update = 有新版本：重新載入
install = 安裝
install-by-hand = 在 Safari 點「分享」，再點「加入主畫面」。安裝後，請在連線時先開啟一次。Safari 裡的存檔不一定會跟著過去，請先從「存檔」匯出，再到安裝好的 App 裡匯入。

## Keeping a game

not-kept = 這局無法存檔
not-kept-explained = 瀏覽器的儲存空間已滿或遭到封鎖，離開頁面後這局就會消失。
own-tab = 在新分頁開啟
elsewhere = 這局已在另一個分頁開啟
elsewhere-explained = 這裡先暫停了，以免兩個分頁互相蓋掉進度。
play-here = 在這裡玩
game-described = { $game }：{ $progress }
game-finished = 已結束

## Opening a link

link-problem = 無法開啟這個連結
link-cut-short = 連結不完整，少了結尾。請完整複製，或請對方再傳一次。
link-title = 分享的對局
link-seats = 選擇每個座位由誰來玩。走完你的回合後，可以用「分享」把對局傳回去。
link-who = 你是哪位玩家？
link-all = 全部
link-none = 都不是
link-join = 入座
link-step = 逐步觀看
link-finished = 這局已經結束。你可以逐步觀看，或加入你的存檔。
link-keep = 加入存檔
link-known = 你已經有這局的存檔，進度和連結相同或更新。
link-open-saved = 開啟我的對局
missed = 你的回合之後
pass-on = { $name }在另一台裝置上玩。
pass-on-link = 傳送對局
link-parted = 這局的發展和你的存檔不同。你的存檔會保持原樣，這局則另存一份。

## Sharing

share = 分享
share-how = 分享方式
share-link = 連結
share-embed = 嵌入
share-picture = 圖片
share-private = 這個網址位於你自己的電腦或內部網路，別人打不開。請先把 Tidetable 發布到網路上，或在建置時指定公開網址。
share-link-explained = 連結包含整場對局與玩家的名字。朋友可以逐步觀看，也可以入座接著玩，再傳回來。
share-settling = 骰子和電腦正在完成行動，連結隨後就好。
share-send = 用其他 App 傳送
share-send-failed = 無法傳送。請改為複製連結。
copy-link = 複製連結
copied = 已複製。
copy-by-hand = 這個頁面無權使用剪貼簿。文字已選取，請自行複製。
download-text = 檔案內容
download-by-hand = 如果沒有開始下載，請把這段已選取的文字複製到檔案裡。
download-failed = 沒有檔案？顯示其文字

## Embedding

embed-what = 嵌入內容
embed-position = 目前局面
embed-position-explained = 每位讀者都從這裡接著玩，骰子各擲各的。
embed-position-title = { $game }：從這個局面接著玩
embed-replay = 重播
embed-replay-explained = 讀者可以逐步觀看這局，並隨時接手。
embed-replay-title = { $game }：對局重播
embed-new = 新對局
embed-new-explained = 每位讀者都會開一個新對局，玩家與規則和預覽相同。
embed-new-title = { $game }：來玩一局
embed-change-setup = 用其他設定開始預覽
embed-preview = 嵌入預覽
embed-snippet = 要貼上的 HTML
copy-snippet = 複製 HTML
embed-paste = 請以 HTML 格式貼進文章。如果你的部落格會濾掉內嵌框架，請改從對局選單分享圖片。
embed-earlier = 先前的對局
embed-restart = 重新開始
picture-explained = 適用於會濾掉內嵌框架的部落格：上傳圖片、填入替代文字，再加上對局的連結。
picture-refused = 無法繪製圖片，請改用螢幕截圖。
picture-download = 下載 PNG
picture-alt = 替代文字
copy-alt = 複製替代文字
picture-link = 遊玩連結

## Saved games

saved-games = 存檔
saved-games-explained = 對局只存在這個瀏覽器裡，而且可能被瀏覽器清除。匯出後就能備份，或移到其他裝置。
saved-games-empty = 這個瀏覽器裡還沒有存檔。你玩的每一局都會存在這裡，也可以從檔案匯入。
saved-games-not-kept = 瀏覽器的儲存空間已滿或遭到封鎖，離開頁面後部分變更會消失。請匯出對局以便保存。
saved-games-playing = 進行中（{ $count }）
saved-games-finished = 已結束（{ $count }）
saved-games-damaged = 無法開啟（{ $count }）
saved-games-working = 正在處理對局…
show-more = 顯示更多
open-game = 開啟
delete-game = 刪除「{ $game }」
deleted =
    { $count ->
        [1] 已刪除對局。
       *[other] 已刪除 { $count } 局。
    }
deleted-game = 已刪除
undo-delete = 復原刪除
restored = 已復原對局。
export = 匯出
export-named = 匯出「{ $game }」
export-game = 匯出成檔案
export-all = 全部匯出
download-damaged = 照原樣下載
exported = 已匯出 { $count } 局。
exported-some = 已匯出 { $count } 局。另有 { $left } 局無法開啟，所以沒有匯出，你可以逐一下載。

## Importing

import = 匯入
imported = 匯入完成：新增 { $added } 局，更新 { $extended } 局，原本就有 { $known } 局。
import-refused = 沒有匯入任何內容。{ $cause }
import-too-big = 檔案超過 { $most } MB。
import-unopened = 瀏覽器無法讀取這個檔案。
import-empty = 檔案是空的。
import-not-text = 這不是 UTF-8 或 UTF-16 編碼的文字檔。如果你編輯過，請存成 UTF-8；如果是壓縮檔，請先解壓縮。
import-cut-short = 檔案不完整：缺少結尾。
import-not-json = 檔案的第 { $line } 行不是有效的 JSON。請檢查附近是否多了或少了逗號、引號或括號。
import-not-ours = 這不是 Tidetable 匯出的對局檔。
import-newer = 檔案來自較新版的 Tidetable。請重新載入頁面以更新。
import-too-many = 檔案裡的對局超過 { $most } 局。
import-no-room = 瀏覽器的儲存空間放不下這些對局，請先刪除一些存檔。
import-field = 第 { $game } 局缺少「{ $field }」，或它的值無效。
import-unfamiliar = 第 { $game } 局的「{ $field }」是「{ $value }」，這個版本不認得。如果檔案來自較新版的 Tidetable，請重新載入頁面以更新。
import-unknown-step = 第 { $game } 局的第 { $step } 步（「{ $name }」）不是該遊戲的動作。
import-illegal-step = 第 { $game } 局的第 { $step } 步（「{ $name }」）不符合規則。
import-too-long = 第 { $game } 局超過 { $most } 步。
import-long-name = 第 { $game } 局有名字超過 { $most } 個字元。
import-setup = 第 { $game } 局的開局設定不符合規則。
import-players = 第 { $game } 局的玩家人數與開局設定不符。
import-game = 第 { $game } 局無法開啟。{ $cause }
