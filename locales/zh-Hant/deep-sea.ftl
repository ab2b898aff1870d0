## Home

deep-sea-title = 海底探險
deep-sea-blurb = 所有人共用一瓶氧氣，你敢潛多深？
deep-sea-facts = 2～6 人 · 15 分鐘
deep-sea-resume = 第 { $round } 趟 · { $turn }
deep-sea-setup = 誰要下水？
deep-sea-setup-line = 《海底探險》新對局
deep-sea-start = 開始潛水
add-diver = 新增潛水員
variant-short-game = 短局
variant-short-game-line = 潛水從三趟減為兩趟。
variant-thin-air = 氧氣稀薄
variant-thin-air-line = 每趟的氧氣從 25 減為 20。
variant-boost = 衝刺
variant-boost-line = 三顆骰子選兩顆，或花 1 氧氣三顆全用。
variant-free-turn = 自由折返
variant-free-turn-line = 自訂規則：空手也可以折返。
variant-deepest-sinks = 最深者先沉
variant-deepest-sinks-line = 自訂規則：最深的潛水員失去的寶藏先沉下去。
variant-deepest-starts = 最深者先手
variant-deepest-starts-line = 自訂規則：沒回艇的人之中，最深的在下一趟先手。
first-starts = 第一位玩家先手
first-starts-line = 否則隨機決定起始玩家。

## The board and the panels

air-gauge = 氧氣
dive-progress = 第 { $dive }/{ $dives } 趟
stack-count = ×{ $count }
treasure-name =
    { $kind ->
        [triangle] 三角形寶藏
        [square] 正方形寶藏
        [pentagon] 五角形寶藏
        [hexagon] 六角形寶藏
       *[stack] 寶藏堆（{ $count } 片）
    }
tile-treasure = 深度 { $depth }：{ treasure-name }
tile-blank = 深度 { $depth }：空白格
diver-state =
    { $state ->
        [waiting] 準備下水
        [diving] 下潛中 · 深度 { $depth }
        [returning] 返回中 · 深度 { $depth }
       *[aboard] 已回艇
    }
diver-state-short =
    { $state ->
        [waiting] 待命
        [diving] 下潛
        [returning] 返回
       *[aboard] 安全
    }
chips-held = 攜帶
chips-saved = 帶回
chips-banked = 入帳
points = { $points } 分
dice-sum =
    { $load ->
        [0] 擲出 { $sum }
       *[other] { $sum } − 負重 { $load }
    }
dice-moves =
    { $tiles ->
        [0] 原地不動
       *[other] 移動 { $tiles } 格
    }

## Questions

ask-heading = { $name }，下潛還是折返？
ask-roll-down = { $name }，擲骰下潛吧
ask-roll-up = { $name }，游回潛艇吧
ask-roll-empty = 拿到寶藏後才能折返。
ask-roll-load =
    { $load ->
        [0] 空手不會消耗氧氣。
       *[other] 負重讓你每回合消耗 { $load } 氧氣，擲骰點數減 { $load }。
    }
roll = 擲骰
swim-down = 繼續下潛
swim-up = 折返
boost = 衝刺
boost-down = 衝刺下潛
boost-up = 衝刺折返
boost-cost = 花 1 氧氣
ask-keep = { $name }，選哪兩顆骰子？
ask-keep-load =
    { $load ->
        [0] 點數加起來是多少，就移動幾格。
       *[other] 點數總和減去負重 { $load }，就是移動的格數。
    }
keep-sum = 選 { $sum } 點
keep-stay = 原地不動
keep-depth =
    { $depth ->
        [0] 回到潛艇
       *[other] 到深度 { $depth }
    }
ask-take =
    { $count ->
        [1] { $name }，要拿這個寶藏嗎？
       *[other] { $name }，要拿這堆 { $count } 片寶藏嗎？
    }
ask-take-worth = 價值 { $least }～{ $most } 分。拿了會變慢，也會耗氧。
take = 拿走
leave = 不拿
ask-drop = { $name }，要放下寶藏嗎？
ask-drop-why = 負重越輕，游得越快，也越省氧氣。
drop = 放下
keep-all =
    { $load ->
        [1] 留著
       *[other] 都留著
    }
ask-sink = { $name }，接著沉哪一片？
ask-sink-room = 失去的寶藏每三片沉成一堆，這堆還能放 { $room } 片。
sink = 沉下
sink-in-order = 全照拿取順序
swim-on = 連續游…
swim-on-stop = 停止連續游
ask-swim-on = 點選想游到的格子
ask-swim-on-how = 自動擲骰、不拿不放，直到抵達或氧氣減少為止。
skip-dive = 跳到這趟結束

## The end of a dive, and of the game

last-turn = 氧氣耗盡：{ $name }的最後一回合！
dive-out-of-air = 氧氣耗盡了
dive-all-aboard = 全員平安回艇
dive-over = 第 { $dive } 趟結束
dive-next = 開始第 { $dive } 趟
dive-next-detail = 空白格已移除，離深處更近了。
dive-was-last = 這就是最後一趟了。
column-diver = 潛水員
column-haul = 寶藏
column-dive = 第 { $dive } 趟
column-total = 總分
haul-nothing = 空手
haul-lost = 沉沒
haul-points = +{ $points }
result-yours =
    { $count ->
        [1] 你以 { $points } 分獲勝
       *[other] 你以 { $points } 分並列第一
    }
result-headline =
    { $count ->
        [1] { $name }以 { $points } 分獲勝
       *[other] { $count } 位潛水員以 { $points } 分並列第一
    }
result-tie-break =
    { $kind ->
        [triangle] 分數相同，由三角形寶藏最多的人獲勝。
        [square] 分數相同，由正方形寶藏最多的人獲勝。
        [pentagon] 分數相同，由五角形寶藏最多的人獲勝。
       *[hexagon] 分數相同，由六角形寶藏最多的人獲勝。
    }
result-shared = 贏家的分數相同，各種形狀的寶藏也一樣多。
result-path-empty = 寶藏都被拿光了，遊戲提前結束。

## The log

log-dive-began = 第 { $dive } 趟：{ $name }先手
log-breathed = { $name }消耗 { $load } 氧氣，剩下 { $air }
log-turned = { $name }折返了
log-must-turn = { $name }無法再下潛，只好折返
log-boosted = { $name }衝刺，氧氣剩下 { $air }
log-swam =
    { $depth ->
        [0]
            { $load ->
                [0] { $name }擲出 { $sum }
               *[other] { $name }擲出 { $sum } − { $load }
            }
       *[other]
            { $load ->
                [0] { $name }擲出 { $sum }，游到深度 { $depth }
               *[other] { $name }擲出 { $sum } − { $load }，游到深度 { $depth }
            }
    }
log-stayed =
    { $load ->
        [0] { $name }擲出 { $sum }，原地不動
       *[other] { $name }擲出 { $sum } − { $load }，原地不動
    }
log-boarded = { $name }回到了潛艇
log-took = { $name }拿走了{ treasure-name }
log-dropped = { $name }放下了{ treasure-name }
log-left = { $name }沒有拿{ treasure-name }
log-banked = { $name }的{ treasure-name }入帳，得 { $points } 分
log-stranded =
    { $chips ->
        [0] { $name }沒能回到潛艇
       *[other] { $name }失去了 { $chips } 片寶藏
    }
