## Odds

coach = 教練
coach-line = 輪到你時顯示機率。
odds-for = 為{ $name }顯示機率
odds-line = 輪到這位玩家時，在盤面上顯示機率。
odds-home = 回艇機率 { $chance }%
odds-landing =
    { $depth ->
        [0] 潛艇：{ $chance }%。
       *[other] 深度 { $depth }：{ $chance }%。
    }
odds-worth = 約值 { $worth } 分。
odds-tab = 回艇
odds-key-home = 你的回艇機率。
odds-key-tiles = 格子上是停在該格的機率。
odds-key-pairs = 格子上是任兩顆骰子能到該格的機率。
odds-more = 詳情
odds-title = 機率
odds-home-title = 回艇機率
odds-likely = 預估走法
odds-exact = 精確計算
odds-likely-how = 按鈕與提示顯示的是預估走法：把這次下潛模擬許多遍，其他人照平常的習慣行動，你則在划算時放下或多拿寶藏。
odds-not-winning = 回艇不等於獲勝：最安全的選擇可能得分太少。提示依據的是整場遊戲的勝率。
odds-tiles-title = 格子上的數字
odds-tiles-how = 百分比是下一次擲骰停在該格的機率。小數字是該格的深度。
odds-pairs-how = 三顆骰子選兩顆，所以一次擲骰最多有三格可選。百分比是該格在其中的機率，因此加起來會超過 100%。衝刺會用上三顆骰子，可以游得更遠。小數字是該格的深度。
odds-assumed-in-full = 精確計算的前提是：其他潛水員的位置與負重都不變，而你儘早折返，之後不再拿取或放下寶藏。如果你還空著手，則假設你會先拿走下一個停到的寶藏。
odds-chips = 未翻開的寶藏片平均價值

# A losing board has six spill-outs, or too many animals bound for the sick bay.
risk-none = 下次漏油：沒有風險。
risk-slight = 下次漏油：風險低於 1%。
risk-chance = 下次漏油：有 { $risk }% 的風險瀕臨落敗。
risk-sectors = 留意{ $sectors }。
risk-animals = 留意{ $sectors }（{ $animals }）。
risk-explained = 開啟機率後，你會看到下次漏油後瀕臨落敗的精確風險，以及各區域所占的部分。一旦瀕臨落敗，除非下一位專家能及時補救，否則就輸了。

## The hint

hint = 提示
hint-close = 關閉提示
hint-thinking = 思考中…
hint-chosen = 提示的選擇
hint-turn = 建議的走法
hint-steps = { $first }·{ $next }
hint-play = 照這樣走
hint-chance = 勝率：{ $chance }%。
hint-against = 勝率：{ $chance }%；若選「{ $other }」則是 { $otherwise }%。
hint-close-call = 差距很小：「{ $other }」也差不多好。勝率：{ $chance }%。
hint-close-turn = 差距很小：另一種走法也差不多好。勝率：{ $chance }%。
