## Hosting and joining

online-play = 線上對局
online-who = 誰坐第 { $seat } 個座位
online-who-here = 本機
online-who-friend = 朋友
online-limit = 每回合時限
online-limit-line = 逾時後可由電腦代打。
online-no-limit = 不限時
online-seconds =
    { $count ->
       *[other] { $count } 秒
    }
online-minutes =
    { $count ->
       *[other] { $count } 分鐘
    }
online-days =
    { $count ->
       *[other] { $count } 天
    }
online-hints = 提示
online-hints-line = 每個人都能請教教練。
online-odds = 機率
online-odds-line = 每個人都能看到各選項的機率。
online-disclosure = 名字和每一步會加密後傳到中繼站 { $relays }，中繼站讀不到內容，但看得到你的 IP 位址、傳送時間和資料量。
online-host = 開啟大廳
online-invited = 有人邀請你線上對局。
online-join = 加入
online-add-player = 在這台裝置加一位玩家
online-seat-brought = 這個連結會把座位移到這台裝置。
online-other-seat = 這台裝置在這局已經有另一個座位。
online-link-damaged = 連結不完整或被改動過。請完整複製，或請對方再傳一次。
online-missing = 這個瀏覽器不在那場線上對局裡。請向玩家索取邀請連結。
online-resume = 你的線上對局還在。繼續就會再次連上中繼站。

## The lobby

online-lobby = 大廳
online-connecting = 連線中…
online-searching = 正在尋找對局，房主可能不在線上。
online-invite-friends = 把這個連結傳給朋友
online-all-here = 大家都到了
online-asking = 房主上線後就會幫你安排座位
online-seated = 你已入座，等房主開始。
online-full = 沒有座位了，你將會觀戰
online-invite = 邀請其他人
online-invite-link = 邀請連結
online-qr = 連結的 QR 碼
online-seat-open = 空位
online-seat-waits = 等待朋友加入
online-seat-here = 在這台裝置
online-seat-elsewhere = 在其他裝置
online-seat-away = 暫離：由電腦代打
online-seat-left = 已離開：由電腦接手
online-add-bot = 加入電腦
online-open-seat = 空出座位
online-start = 開始對局
online-start-line = 剩下的空位會由電腦補上。
online-terms-limit = { $time }後可由電腦代打。
online-terms-no-limit = 不限時。
online-terms-hints = 提示開啟。
online-terms-no-hints = 提示關閉。
online-terms-odds = 機率開啟。
online-terms-no-odds = 機率關閉。

## At the table

online-game = 線上對局
online-turn-here = 輪到你了，{ $name }
online-waiting-for = 等待{ $name }
online-waiting = 等待房主
online-delivered = 上一回合已送達
online-sending = 傳送中…
online-kept = 尚未送達：稍後再傳
online-nothing-to-send = 還沒有要傳送的內容
online-watching = 觀戰中
online-moved = 你的座位在另一台裝置
online-back = 電腦代打過，馬上換回你。
online-stand-in = 讓電腦代打
online-player-stands = { $name }其實及時出手了，電腦代打的回合作廢。
online-stand-in-stands = 對局已由電腦代替{ $name }繼續，遲到的回合作廢。
online-played-twice = { $name }的回合出現兩個版本，所有裝置已改用同一個。
online-unreachable = 連不上任何中繼站，仍在重試。
online-clock = 這台裝置的時鐘不準，中繼站拒收。請校正日期和時間。
online-newer = 有玩家使用較新版的 Tidetable，請從選單更新。
online-not-kept = 這個瀏覽器無法存檔，關閉頁面前請先移轉座位。
online-rematch-called = { $names }想再玩一局
online-rematch-asked = 等待房主再開一局

## Reactions

online-react = 說句話
online-says = { $name }：{ $words }
online-say-hello = 哈囉！
online-say-nice = 好棋！
online-say-ouch = 糟了！
online-say-wait = 等我一下
online-say-agreed = 同意
online-say-good-game = 玩得真開心！
online-point = 指出位置
online-point-line = 等待時也可以直接點圖板。
online-points = { $name }指向{ $spot }

## The room's menu

online-notify = 通知我
online-notify-line = 分頁在背景開著，而且輪到我的時候。
online-notify-denied = 這個瀏覽器不允許這裡發送通知。
online-invite-watchers = 邀請別人觀戰
online-turn-link = 用連結傳送回合
online-turn-link-line = 傳給其他玩家，請他們在對局的裝置上開啟。骰子一樣會經過驗證。
online-move-seat = 把座位移到其他裝置
online-move-seat-line = 請在另一台裝置開啟。不要外流：拿到的人都能以你的身分出手。
online-leave = 離開
online-leave-line = 電腦會替你玩到結束，你無法再回來。
online-leave-now = 永久離開

## Relays

online-relays = 中繼站
online-relays-line = 位址，以逗號分隔
online-relay-new = 給這局所有人用的新中繼站
online-relay-add = 加入中繼站
online-relay-connected = 已連線
online-relay-unreachable = 沒有回應
online-relay-bad = 「{ $given }」不是中繼站位址（例如 wss://relay.example）。
online-relay-count = 需要 1 到 { $most } 個中繼站。

## Away from the table

online-title-due = 輪到你了 · Tidetable
online-with = 與{ $names }線上對局
online-unchecked = 無法確認最新狀態
