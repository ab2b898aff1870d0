## Your record

stats = 戦績
stats-explained = この端末で最初から最後まで遊んだゲームの記録です。
stats-total =
    { $played ->
        [0] 最後まで遊んだゲームはまだありません。
       *[other] { $played }戦{ $won }勝です。
    }
stats-opponents = 対戦相手
stats-played = 回数
stats-won = 勝利
stats-win-rate = 勝率
stats-custom = カスタム
# $count is the number of opponents, and $strength that of the strongest.
stats-bots =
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
stats-people = 対人戦（相手{ $count }人）
stats-best-deep-sea = ハイスコア
stats-best-spill = 最速勝利
stats-turns = { $count }ターン
stats-with-hints = 補助あり
stats-cards = 勝利カード：{ $count }/{ $total }
stats-card-won = レベル{ $level } · クリア
stats-card-open = レベル{ $level } · 未クリア
stats-head-to-head = 対戦成績
stats-friend = 相手
stats-ahead = 勝ち
stats-behind = 負け
stats-level = 引き分け
stats-skill = 実力の推移
stats-lesson = 今の課題：{ $lesson }
stats-lesson-seen = 直近{ $count }ゲーム中{ $seen }ゲームで見られ、勝率を計{ $cost }ポイント失いました。
stats-lesson-worst = いちばん響いたゲームを見る
stats-skill-key = 「精度」は、選択にかかっていた勝率のうち、失わずに済んだ割合です。ダイス運には左右されません。点1つが1ゲームで、補助ありのゲームは白抜きです。線は{ $count }ゲームの平均です。
stats-working = ゲームを評価中…
stats-accuracy =
    { $count ->
        [1] 前回のゲームの精度は{ $percent }%でした。
       *[other] 直近{ $count }ゲームの精度は{ $percent }%でした。
    }
stats-accuracy-trend = 直近{ $count }ゲームの精度は{ $percent }%、その前の{ $count }ゲームは{ $before }%でした。
