## Solving a puzzle

puzzle = 謎題
puzzle-usual = 這時你會怎麼做？
puzzle-problem = 無法顯示這道謎題
puzzle-no-choice = 它的對局沒有停在需要選擇的地方。
puzzle-best = 這正是最佳選擇
puzzle-near-best = 這和最佳選擇差不多好
puzzle-weaker = 還有更好的選擇
puzzle-yours = 你的選擇
puzzle-bots = 電腦的走法
puzzle-strongest = 最佳
puzzle-win = 勝率 { $chance }%
puzzle-comment-heading = 出題者的解說
puzzle-play-on = 接著玩
puzzle-retry = 再試一次

## Making one

share-puzzle = 謎題
embed-puzzle-title = { $game }：謎題
embed-puzzle-explained = 讀者先做選擇，再看到各選項的勝率和你的解說，之後還能接著玩。
puzzle-none-yet = 這局還沒有人需要做選擇。
puzzle-earlier = 目前沒有人需要做選擇，所以用最近的一次出題。想用別的局面，可以到重播裡挑選。
puzzle-question = 你的題目
puzzle-comment = 你的解說（作答後顯示）
puzzle-link = 謎題連結

## The position editor

editor-title = 自訂局面
editor-how = 先選一片寶藏，再點格子或潛水員的「攜帶」欄放上去。每個被攜帶的寶藏都會在路徑上留下一個空白格。
editor-palette = 要放什麼
editor-count = { $count }/8
editor-blank = 空白格
editor-erase = 移除
editor-stack = 堆疊
editor-stack-line = 把寶藏片疊在原有的上面。
editor-path = 路徑
editor-add-tile = 在最深處加一格
editor-divers = 潛水員
editor-where = 位置
editor-state =
    { $state ->
        [waiting] 尚未下水
        [diving] 下潛中
        [returning] 返回中
       *[aboard] 已回艇
    }
editor-depth = 深度
editor-add-carried = 給{ $name }一個寶藏
editor-bank = 新增
editor-unbank = 移除已入帳的 { $points } 分
editor-turn = 回合
editor-dive = 第幾趟
editor-seat = 輪到
editor-stage = 接下來要
editor-to-roll = 擲骰或折返
editor-to-search = 拿取或放下
editor-air = 呼吸後的氧氣
editor-last-aboard = 最後回艇者
editor-variants = 變體與自訂規則
editor-reset = 全部重設
editor-ready = 這個局面可以成立。
editor-no-choice = 這個局面可以成立，但{ $name }沒有選擇可做，所以不能當謎題。
editor-share = 製作謎題
editor-play = 從這裡開始玩

impossible-divers = 潛水員與局面不符，請全部重設。
impossible-dive = 這局只有 { $most } 趟。
impossible-air = { $name }呼吸之後，氧氣必須在 { $least } 到 { $most } 之間。
impossible-chips =
    { $kind ->
        [triangle] 路徑上、手上與入帳的三角形寶藏合計必須是 8 片，目前是 { $count } 片。
        [square] 路徑上、手上與入帳的正方形寶藏合計必須是 8 片，目前是 { $count } 片。
        [pentagon] 路徑上、手上與入帳的五角形寶藏合計必須是 8 片，目前是 { $count } 片。
       *[hexagon] 路徑上、手上與入帳的六角形寶藏合計必須是 8 片，目前是 { $count } 片。
    }
impossible-banked = { $points } 分的寶藏只有兩片，入帳的卻不只兩片。
impossible-too-early = 第一趟結束前不會有入帳的寶藏或寶藏堆。請改選後面的趟次。
impossible-blanks = 每個被攜帶的寶藏都會留下一個空白格。目前攜帶 { $carried } 個，空白格 { $blanks } 個。
impossible-no-path = 路徑至少要有一格。
impossible-off-path = { $name }的深度超出了路徑。
impossible-shared-tile = { $name }和{ $other }在同一格，但每格只能有一位潛水員。
impossible-laden = { $name }尚未下水，不可能帶著寶藏。
impossible-overloaded = { $name }的負重太重，不可能游到那裡。
impossible-no-turn = { $name }已經回艇，這趟不會再輪到。
impossible-search = { $name }在那裡沒有東西可拿取或放下。
