## The analysis board

analyse = 分析局面
analysis = 分析盤
analysis-is-a-hint = 兩者都算作本局使用了提示。
analysis-back = 回到對局
analysis-options = 選項
analysis-plot = 圖表
analysis-edit = 編輯
analysis-link = 這個分析的連結
analysis-keys = 按鍵：1 到 9 執行選項，R 擲骰，左右方向鍵逐步移動，Home 和 End 跳到頭尾，B 回到主線。

## Options and dice

analysis-best = 最佳：{ $option }
analysis-close = 難分高下：「{ $option }」或「{ $other }」
analysis-chance-of = { $name }的勝率
analysis-team-chance = 團隊的勝率
analysis-played = 實際走法
analysis-likely = 出現機率 { $chance }%
analysis-roll = 隨機
analysis-ask-chance = 要出現什麼結果？
analysis-ask-roll = { $name }要擲出多少？
analysis-ask-die = 下一顆骰子落在哪？（剩 { $count } 顆）
analysis-rolls = 擲出 { $sum }
analysis-ship = 移動{ $name }的船
analysis-home = 回艇機率 { $chance }%
analysis-haul = 平均收穫 { $points } 分
analysis-then = 接著：{ $rest }
analysis-what-if = 如果改成…
dial-air = 氧氣
dial-load = 負重

## How sure the figures are

analysis-margin = ±{ $points }
analysis-thinking = 思考中：每項已模擬 { $done }/{ $most } 次
analysis-finished = 每項模擬 { $most } 次。± 為 95% 信賴範圍。
analysis-how = 數字是怎麼算的
analysis-dive-method = 每個選項都會在所有人都下得好的前提下模擬到這趟結束，剩下的部分由電腦估算。回艇機率與牌桌上顯示的相同，依各座位的真人與電腦而定。
analysis-spill-method = 最強的電腦會把每個選項模擬到這位專家的下個回合結束，剩下的部分由它估算。風險是依該電腦走完本回合後的精確值。
analysis-margin-explained = ± 表示再多模擬可能讓數字變動多少，不包含電腦本身的誤判。相同的局面最後一定得到相同的數字。

## Lines

analysis-lines = 變化
analysis-first-line = 主線
analysis-line = { $number }. { $step }
analysis-edited = 已編輯

## The plot

analysis-plot-against = 圖表的橫軸
analysis-no-plot = 圖表需要方向、拿取或丟棄的選擇。請移到這樣的一步。
analysis-flips = 答案在 { $from } 與 { $to } 之間翻轉。
analysis-flips-often = 答案翻轉了 { $count } 次。
analysis-no-flip = 答案沒有翻轉。
analysis-span = { $from } 到 { $to }
analysis-too-close = 難分高下
analysis-figures = 詳細數字

## Editing any position

editor-from-here = 編輯這個局面
editor-nearest = 那個時間點無法編輯，這是最接近的可編輯局面。

## Editing The Spill

editor-sea-how = 先選石油或動物，再點格子。再點一次會拿掉骰子，或讓動物沾油。
editor-oil = 石油
editor-space =
    { $depth ->
        [inner] { $sector }內圈
        [middle] { $sector }中圈
       *[outer] { $sector }外圈
    }
editor-falling = 尚未落下的骰子
editor-points = 剩餘行動點
editor-extras = 已用的額外行動
editor-pool = 下次多落的骰子
editor-ability-used = 本回合已使用能力
editor-crew = 團隊
editor-specialist = 專家
editor-ship = 船
editor-weather = 天氣
editor-ashore = 不在海上的動物
editor-ashore-how = 不在海上也不在醫務室的，都算已救援。
editor-oiled = 其中沾油
editor-dice = 骰子
editor-dice-how = 其餘的骰子都在抽袋裡。
editor-removed = 已移除的骰子
editor-weather-spent = 已落下的天氣骰
editor-stem = 已堵住的骰子
editor-boom = 攔油索（{ $quadrant }）
editor-slot = 卡片 { $slot }
editor-cubes = 啟動方塊
editor-none = 無
editor-other-cards = 其他卡片
editor-pile =
    { $pile ->
        [deck] 在牌庫
        [under] 在牌庫底
       *[used] 已使用
    }
impossible-range = 有個數字超出任何對局的範圍，請重新開始。
impossible-specialist = 團隊裡有兩位{ $role }。
impossible-oil = 石油骰只有 { $most } 顆，海上與已移除的卻有 { $count } 顆。
impossible-bag = 要落下的骰子比剩下的 { $count } 顆還多。
impossible-pool = 每顆多落的骰子都需要本回合的一次額外行動。
impossible-animals = 這種動物只有 { $most } 隻，海上與醫務室的{ $animal }卻有 { $count } 隻。
impossible-rescued = 沾油獲救的{ $animal }比獲救的總數還多。
impossible-clean = 骰子下的動物一定沾油，{ $sector }的卻沒有。
impossible-weather = 每種天氣都需要一顆已落下的天氣骰。目前有 { $kinds } 種天氣，已落下 { $spent } 顆。
impossible-weatherproof = { $name }的專家不受壞天氣影響。
impossible-card = { $card }只有一張，卻翻開了兩張。
impossible-slot = 牌庫用完之前，一定有四張卡翻開。
impossible-cubes = 啟動方塊來自移除骰子與集滿一套動物。卡上有 { $placed } 個，只賺到 { $earned } 個。
