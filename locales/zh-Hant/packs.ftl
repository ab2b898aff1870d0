## Your box

packs = 你的遊戲盒
packs-explained = 內容包含有《漏油危機》的卡牌、專家、洩漏軌與圖板。從我們的版本開始，改成你手上那盒的內容，或你自己的點子。內容包只保存在這個瀏覽器。
pack = 內容包
pack-built-in = Tidetable 內建
pack-unnamed = 未命名的內容包
pack-in-force = 這場對局使用內容包「{ $name }」。
pack-see = 查看整個內容包
pack-new = 新增內容包
pack-new-name = 我的內容包 { $number }
pack-summary = 資源卡 { $cards } · 獲勝條件卡 { $wins } · 專家 { $crew }
pack-unfinished = 還不能使用
pack-problem = 無法開啟這個內容包
pack-missing = 這個瀏覽器沒有這個內容包。要傳給別人，請使用它的「分享」按鈕。
pack-linked = 分享的內容包
pack-keep = 保存副本並編輯
pack-play = 開始玩
pack-share-explained = 連結包含內容包目前的全部內容。之後若有修改，需要新的連結。
pack-share-unfinished = 內容包可以使用後才會有連結。檔案能保留你的成果，但要先修正才能匯入。

## The editor

pack-editing = 編輯內容包
pack-kept = 已儲存，可以開始玩。
pack-not-kept = 這個內容包不會被儲存。請用「分享」把它存成連結或檔案。
pack-about = 名稱與備註
pack-contents = 內容
pack-board = 圖板與骰子
pack-count = 目前 { $count }，可以有 { $least } 到 { $most }。
pack-add = 新增
pack-remove = 刪除
pack-remove-line = 刪除{ $what }
pack-numbered = { $what } { $number }
pack-within = { $first } › { $next }
pack-win-level = 等級 { $level } 的獲勝條件卡
pack-steps = 洩漏軌的格數
pack-step = 第 { $step } 格
pack-track-dice = 每一格的每回合骰數
pack-weather-dice = 天氣骰
pack-face = 第 { $number } 面
pack-animals-how = 先選一種動物，再點牠的起始位置；再點一次就會拿掉。每個象限的上排較靠近鑽油平台。
pack-add-line =
    { $kind ->
        [goal] 新增目標
       *[power] 新增第二個效果
    }
pack-power =
    { $kind ->
        [points] 增加行動點
        [travel] 移動船隻
        [return] 放回石油骰
        [remove] 移除石油骰
        [rescue] 救援動物
        [heal] 治療動物
        [stem] 減少漏油
        [boom] 設置攔油索
        [rewind] 洩漏軌後退
       *[clear] 結束壞天氣
    }
pack-goal =
    { $kind ->
        [removed] 移除的石油骰
        [sets] 救齊的套數
        [animals] 救援的動物
        [contaminated] 沾油動物
        [one-species] 同種動物
       *[spill-outs-at-most] 洩漏點上限
    }
pack-field =
    { $field ->
        [name] 名稱
        [note] 備註
        [animals] 動物
        [bag] 抽袋
        [oil] 石油骰
        [weather] 天氣
        [firstOil] 設置時落下的骰數
        [firstOilPerSector] 其中每個區域最多
        [current] 洋流多漏的骰數
        [fog] 濃霧時救援多花的行動點
        [fairWind] 順風增加的行動點
        [difficulties] 難度
        [winLevel] 獲勝條件卡的等級
        [track] 洩漏軌
        [start] 起點
        [specialists] 專家
        [reach] 每行動點航行的區域數
        [removeCost] 移除石油骰的行動點
        [contaminatedCost] 救援沾油動物的行動點
        [rescueRange] 救援距離（區域）
        [returnRange] 放回距離（區域）
        [stem] 花 1 行動點減少的漏油
        [riskyExtras] 會加骰的額外行動次數
        [dispatch] 免費移動任一艘船的區域數
        [resourceCards] 資源卡
        [lines] 效果
        [cubes] 啟動方塊
        [power] 效果
        [amount] 數量
        [winCards] 獲勝條件卡
        [level] 等級
        [goals] 目標
        [goal] 目標
       *[other] { $field }
    }

## Why a pack is refused

flaw-at = { $place }：{ $reason }
flaw-range = 必須介於 { $least } 到 { $most }。
flaw-count = 數量必須介於 { $least } 到 { $most }。
flaw-species = 每種動物需要 { $least } 到 { $most } 隻，圖板上的{ $animal }卻有 { $count } 隻。
flaw-too-long = 超過 { $most } 個字元。
flaw-control = 必須是一行純文字。
flaw-too-much-text = 名稱與備註合計超過 { $most } 位元組，請縮短一些備註。
flaw-repeated = 出現了兩次，只能有一次。
flaw-no-win-card = 沒有等級 { $level } 的獲勝條件卡。
flaw-too-large = 檔案超過 { $most } KB，內容包不會這麼大。
flaw-not-a-pack = 這不是內容包的檔案。對局請在「{ saved-games }」匯入。
flaw-missing = 缺少這個欄位。
flaw-unknown = 沒有名為「{ $name }」的欄位，請檢查拼字。
flaw-not-one-of = 必須是下列之一：{ $allowed }。
flaw-expected =
    { $shape ->
        [number] 必須是整數。
        [text] 必須是加上引號的文字。
        [truth] 必須是 true 或 false。
        [list] 必須是方括號裡的清單。
       *[object] 必須是大括號裡的欄位。
    }

## How hard is it?

trial = 有多難？
trial-crew = 由誰來玩
trial-played = 已玩 { $done }/{ $most } 場
trial-stop = 停止
trial-rate = 電腦勝率 { $percent }%
trial-interval = 很可能介於 { $least }% 到 { $most }%（95% 信賴區間）
trial-endings = 對局如何結束
trial-turns = 每場平均 { $turns } 回合
trial-unused = 從未使用的資源卡
trial-all-used = 沒有，每張都用過。
trial-rare = 最少使用的資源卡
trial-rare-how = 使用的場數／翻開的場數。
trial-method = 每場由四個電腦以隨機抽出的專家進行。真人的成績可能更好或更差。

## Things that a pack has not named

spill-card-numbered = 資源卡 { $number }
spill-win-numbered = 獲勝條件卡 { $number }
spill-specialist-numbered = 專家 { $number }
spill-difficulty-numbered = 難度 { $number }
spill-expert = 專家級
spill-disaster = 災難級
spill-ability-none = 沒有特殊能力
spill-ability-weatherproof = 不受壞天氣影響
spill-limit-weatherproof = 順風仍然有效。
