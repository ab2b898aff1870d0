## Kinds of mistake: what each is called, and what to do about it

mistake-name =
    { $kind ->
        [turned-late] 太晚折返
        [turned-early] 太早折返
        [took-too-soon] 太早拿寶藏
        [took-too-many] 帶得太多
        [left-treasure] 錯過寶藏
        [failed-to-drop] 捨不得放下
        [dropped-wrongly] 放錯寶藏
        [missed-boost] 該衝刺卻沒衝
        [wasted-boost] 浪費衝刺
        [wrong-pair] 選錯骰子
        [sinking-order] 寶藏片下沉的順序不對
        [missed-win] 錯過致勝回合
        [left-spill-out] 放任區域洩漏
        [left-animal] 讓動物進了醫務室
        [unspent-points] 行動點沒用完
        [card-unused] 有卡牌卻沒用
        [card-misused] 卡牌用得不好
        [kept-wrong-card] 留下較弱的卡牌
        [too-many-extras] 額外行動太多
        [too-few-extras] 額外行動太少
        [ignored-goals] 忽略了目標
       *[other] 錯過更好的走法
    }
mistake-remedy =
    { $kind ->
        [turned-late] 早一次擲骰就折返：別人一拿寶藏，氧氣就掉得很快。
        [turned-early] 氧氣還夠的時候，再往下擲一次，去拿更值錢的寶藏。
        [took-too-soon] 先游過淺處的寶藏片。空手不耗氧氣，越深的越值錢。
        [took-too-many] 少拿一個寶藏。每一個都會拖慢你，而且每回合都耗氧氣。
        [left-treasure] 只要還回得去，或多耗的氧氣能困住對手，就拿走它。
        [failed-to-drop] 沒把握回艇時，把最不值錢的寶藏放在空白格。
        [dropped-wrongly] 只在明顯有助於回艇時才放下，而且放最不值錢的。
        [missed-boost] 多游的格數能省下一整個回合時，就花氧氣衝刺。
        [wasted-boost] 兩顆骰子就夠的時候，把氧氣省下來。
        [wrong-pair] 不只看游多遠，也要看會停在哪一格。
        [sinking-order] 想想下一趟誰會游到哪一堆。
        [missed-win] 目標快完成時，先看這回合能不能直接達成。
        [left-spill-out] 先清理已滿的區域，再處理有兩顆骰子的區域。
        [left-animal] 在回合結束前，清掉壓在動物身上的骰子。
        [unspent-points] 用完每一點：就算只放回一顆骰子，也能替下次漏油騰出空間。
        [card-unused] 每回合都看看卡牌，真正派得上用場就用。
        [card-misused] 把卡牌留給效果最大的回合與區域。
        [kept-wrong-card] 留下團隊很快付得起、又對目標有幫助的卡牌。
        [too-many-extras] 每次額外行動都讓下次漏油多一顆骰子，划得來才用。
        [too-few-extras] 能救動物、阻止洩漏或接近目標時，就進行額外行動。
        [ignored-goals] 沒有急事時，把回合用在目標還缺的東西上。
       *[other] 動手之前，先比較幾種走法。
    }
