## At a real table

own-dice = 用我們自己的骰子
own-dice-line = 在實體桌上玩，再把結果輸入這裡。
own-dice-start = 用自己的骰子開始
by-hand = 手動輸入
by-hand-explained = 這局用你們自己的骰子。輸入錯了都可以復原，不算使用輔助。
stats-by-hand = 其中 { $count } 局為手動輸入。
address-seeded-real-dice = 實體骰子不能指定亂數種子。請拿掉「seed」或「dice=real」。
import-seeded-real-dice = 它有「seed」，但「byHand」表示用的是實體骰子。請拿掉其中一個。
keys-pad = 輸入骰子：北、東、南、西或天氣，再按點數
pad-pages = 要顯示的按鍵
pad-range = { $first }–{ $last }
errands = 請替電腦移動
errands-none = 目前不用替電腦移動

## Deep Sea Adventure

enter-starter = 誰先下潛？
enter-starter-how = 之後依座位順序輪流。
enter-roll = { $name }，擲出多少？
enter-roll-for = 替{ $name }擲骰
enter-roll-for-how = 再點選擲出的結果。
enter-roll-odds = { odds-home }。
enter-sum = { $first }+{ $next }
enter-faces = { $first } { $next }
enter-value = 它值幾分？
enter-value-how = 翻開{ $name }帶回的一片{ treasure-name }。
errand-air = 把氧氣移到 { $air }。
errand-turn = 讓{ $name }折返。
errand-stay = { $name }留在原地。
errand-down = 把{ $name }往下移 { $tiles } 格，到深度 { $depth }。
errand-up = 把{ $name }往上移 { $tiles } 格，到深度 { $depth }。
errand-board = 把{ $name }放回潛艇。
errand-take = 把{ treasure-name }給{ $name }，補上空白格。
errand-drop = 用{ $name }的{ treasure-name }換掉腳下的空白格。
errand-leave = { $name }不拿寶藏。
errand-sink = 把一片{ treasure-name }沉到深度 { $depth }。

## The Spill

enter-animal = { $sector }是哪種動物？
enter-animal-space =
    { $depth ->
        [0] 在內圈。
        [1] 在中圈。
       *[2] 在外圈。
    }
enter-win-card = 哪張獲勝條件卡？
enter-win-card-how = 從這個等級抽一張。
enter-start = { $name }從哪裡出發？
enter-start-how = 擲一顆骰子，把船放到那裡。
enter-first-card = 第一張是哪張卡？
enter-second-card = 第二張呢？
enter-deal-how = 發兩張卡給{ $name }。
enter-new-card = 翻到哪張卡？
enter-new-card-how = 棄掉用過的卡，翻開一張新的。
enter-die =
    { $count ->
        [1] 最後一顆骰子落在哪？
       *[other] 骰子落在哪？還有 { $count } 顆
    }
enter-die-how = 投下 { $count } 顆骰子。每顆先選象限，再選點數。
enter-first-oil-how = 先選象限，再選點數。若該鍵不能按，就重投這顆骰子。
enter-weather = 天氣
enter-weather-face =
    { $weather ->
        [rough-seas] 大浪
        [current] 洋流
        [fog] 濃霧
        [squall] 暴風
        [fair-wind] 順風
       *[calm] 風平浪靜
    }
