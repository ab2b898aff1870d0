## Your record

tally = 戦績
tally-explained = この端末で最初から最後まで遊んだゲームの記録です。
tally-total =
    { $played ->
        [0] 最後まで遊んだゲームはまだありません。
       *[other] { $played }戦{ $won }勝です。
    }
tally-opponents = 対戦相手
tally-played = 回数
tally-won = 勝利
tally-win-rate = 勝率
tally-custom = カスタム
# $count is the number of opponents, and $strength that of the strongest.
tally-bots =
    { $count ->
        [1]
            { $strength ->
                [easy] CPU×1（初級）
                [medium] CPU×1（中級）
               *[hard] CPU×1（上級）
            }
       *[other]
            { $strength ->
                [easy] CPU×{ $count }（初級）
                [medium] CPU×{ $count }（中級まで）
               *[hard] CPU×{ $count }（上級まで）
            }
    }
tally-people = 対人戦（相手{ $count }人）
tally-best-deep-sea = ハイスコア
tally-best-spill = 最速勝利
tally-turns = { $count }ターン
tally-with-hints = ヒントあり
tally-cards = 勝利カード：{ $count }/{ $total }
tally-card-won = レベル{ $level } · クリア
tally-card-open = レベル{ $level } · 未クリア
tally-skill = 実力の推移
tally-skill-key = 「精度」は、選択にかかっていた勝率のうち、失わずに済んだ割合です。ダイス運には左右されません。点1つが1ゲームで、ヒントを使ったゲームは白抜きです。線は{ $count }ゲームの平均です。
tally-working = ゲームを評価中…
tally-accuracy =
    { $count ->
        [1] 前回のゲームの精度は{ $percent }%でした。
       *[other] 直近{ $count }ゲームの精度は{ $percent }%でした。
    }
tally-accuracy-trend = 直近{ $count }ゲームの精度は{ $percent }%、その前の{ $count }ゲームは{ $before }%でした。
