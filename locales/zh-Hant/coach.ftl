## Odds

coach = 教練
coach-line = 輪到你時顯示機率。
odds-for = 為{ $name }顯示機率
odds-line = 輪到這位玩家時，在盤面上顯示精確機率。
odds-home = 回艇機率 { $chance }%
odds-landing =
    { $depth ->
        [0] 潛艇：{ $chance }%。
       *[other] 深度 { $depth }：{ $chance }%。
    }
odds-worth = 約值 { $worth } 分。
odds-assumed = 其他人維持現狀時，你的回艇機率。
odds-assumed-in-full = 回艇機率在以下前提下是精確的：其他潛水員的位置與負重都不變，而你儘早折返，之後不再拿取或放下寶藏。如果你還空著手，則假設你會先拿走下一個停到的寶藏。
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
