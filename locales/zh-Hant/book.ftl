## The contents

book-title = 謎題集
book-explained = 有一個選擇明顯最好，你找得到嗎？
book-which = 遊戲
book-chapter =
    { $idea ->
        [turning] 何時折返
        [taking] 拿還是不拿
        [dropping] 放下寶藏
        [burning-air] 耗掉對手的氧氣
        [last-dive] 最後一趟
        [overflow] 溢流
        [sick-bay] 醫務室
        [extras] 額外行動
        [cards] 使用資源卡
       *[mistakes] 你自己的失誤
    }
book-idea =
    { $idea ->
        [turning] 算算氧氣還夠你擲幾次，回艇又需要幾次。
        [taking] 每個寶藏每回合都耗氧氣，還讓每次擲骰少走一格。
        [dropping] 負重輕比較容易回艇，但帶回的也少。哪個比較重要？
        [burning-air] 氧氣是共用的。讓對手損失多少，有時比自己得到多少更重要。
        [last-dive] 只有第一名才算贏。衡量風險之前，先看看比分。
        [overflow] 走完整個回合。滿了的區域會把油傳給隔壁，找出最關鍵的骰子。
        [sick-bay] 走完整個回合。留在骰子底下的動物會進醫務室。哪些值得花行動點去救？
        [extras] 走完整個回合。額外行動會讓下次漏油多一顆骰子，抽袋則少一顆。
        [cards] 走到用出第一張卡為止。現在哪張卡真正有用？該用在哪裡？
       *[mistakes] 覆盤一場你下完的對局，代價最大的失誤就會回到這裡。
    }
book-solved = 已解 { $solved }/{ $count } 題
book-first-try = 一次答對 { $count } 題
book-start = 開始
book-continue = 繼續
book-every = 所有謎題
book-tile =
    { $mark ->
        [solved] 第 { $number } 題，一次答對
        [mended] 第 { $number } 題，已解
        [missed] 第 { $number } 題，答錯
       *[open] 第 { $number } 題
    }

## One puzzle

book-place = { $place }/{ $count }
book-next = 下一題
book-back = 回到謎題集
book-no-such = 謎題集裡沒有「{ $id }」這一題。來自失誤的謎題只存在覆盤那場對局的裝置上。
book-answer = 正解
book-tempting = 陷阱
book-differences = 差別在哪裡
book-method = 每個勝率都是強力電腦用相同骰子模擬 { $count } 次的平均。
book-method-own = 你的走法則是教練的估計。
book-method-review = 這題來自你的對局，勝率是教練的估計。
book-from-review = 其中 { $count } 個已收進你的謎題集

## The figures of an option

book-home = 你的回艇機率
book-haul = 你平均帶回的分數
book-air = 每輪消耗的氧氣
book-rival-home = { $name }的回艇機率
book-risk = 下次漏油後瀕臨落敗的風險
book-brimming = 差一顆骰子就成洩漏點的區域
book-sick = 醫務室裡的動物
book-dice-at-sea = 海上的骰子
book-dice-next = 下次漏油的骰子
book-dice-in-bag = 抽袋裡的骰子
book-points = 還能用的行動點
