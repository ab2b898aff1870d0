## Home

deep-sea-title = 海底探険
deep-sea-blurb = 空気タンクは全員でひとつ。あなたはどこまで潜れる？
deep-sea-facts = 2〜6人 · 15分
deep-sea-resume = ラウンド{ $round } · { $turn }
deep-sea-setup = 誰が潜る？
deep-sea-setup-line = 海底探険の新しいゲーム
deep-sea-start = 探険に出発
add-diver = 探検家を追加
variant-short-game = ショートゲーム
variant-short-game-line = 3ラウンドではなく、2ラウンドで勝負。
variant-thin-air = 空気少なめ
variant-thin-air-line = 各ラウンドの空気が25から20に。
variant-boost = ブースト
variant-boost-line = ダイス3個から2個を選択。空気を1払えば3個すべて。
variant-free-turn = いつでも引き返し
variant-free-turn-line = ハウスルール：手ぶらでも引き返せます。
variant-deepest-sinks = 深い人から沈める
variant-deepest-sinks-line = ハウスルール：最も深くにいる人の失ったチップから沈めます。
variant-deepest-starts = 深い人からスタート
variant-deepest-starts-line = ハウスルール：最も深くに取り残された人から次のラウンドを始めます。
first-starts = 1人目からスタート
first-starts-line = オフなら、スタートプレイヤーはランダムです。

## The board and the panels

air-gauge = 空気
dive-progress = ラウンド{ $dive }/{ $dives }
stack-count = ×{ $count }
treasure-name =
    { $kind ->
        [triangle] 三角チップ
        [square] 四角チップ
        [pentagon] 五角チップ
        [hexagon] 六角チップ
       *[stack] { $count }枚の山
    }
tile-treasure = 深さ{ $depth }：{ treasure-name }
tile-blank = 深さ{ $depth }：ブランク
diver-state =
    { $state ->
        [waiting] 出発前
        [diving] 潜行中 · 深さ{ $depth }
        [returning] 浮上中 · 深さ{ $depth }
       *[aboard] 帰還済み
    }
diver-state-short =
    { $state ->
        [waiting] 待機
        [diving] 潜行
        [returning] 浮上
       *[aboard] 帰還
    }
chips-held = 手持ち
chips-saved = 確保
chips-banked = 獲得
points = { $points }点
dice-sum =
    { $load ->
        [0] 出目{ $sum }
       *[other] { $sum } − お宝{ $load }
    }
dice-moves =
    { $tiles ->
        [0] 動けない
       *[other] { $tiles }マス進む
    }

## Questions

ask-heading = { $name }、潜る？引き返す？
ask-roll-down = { $name }、ダイスを振ろう
ask-roll-up = { $name }、潜水艦へ戻ろう
ask-roll-empty = お宝を拾うと、引き返せるようになります。
ask-roll-load =
    { $load ->
        [0] 手ぶらなら空気を使いません。
       *[other] お宝の分、毎回空気が{ $load }、出目が{ $load }減ります。
    }
roll = 振る
swim-down = さらに潜る
swim-up = 引き返す
boost = ブースト
boost-down = ブースト潜行
boost-up = ブースト浮上
boost-cost = 空気−1
ask-keep = { $name }、どの2個を使う？
ask-keep-load =
    { $load ->
        [0] 2個の合計だけ進みます。
       *[other] 合計からお宝の分の{ $load }を引いて進みます。
    }
keep-sum = 合計{ $sum }
keep-stay = 動かない
keep-depth =
    { $depth ->
        [0] 帰還
       *[other] 深さ{ $depth }へ
    }
ask-take =
    { $count ->
        [1] { $name }、このお宝を拾う？
       *[other] { $name }、この{ $count }枚の山を拾う？
    }
ask-take-worth = { $least }〜{ $most }点。拾うと遅くなり、空気も使います。
take = 拾う
leave = 拾わない
ask-drop = { $name }、お宝を置いていく？
ask-drop-why = 身軽になれば速く泳げて、空気も長持ちします。
drop = 置く
keep-all =
    { $load ->
       *[other] 置かない
    }
ask-sink = { $name }、次はどれを沈める？
ask-sink-room = 失ったチップは3枚ずつ沈みます。この山はあと{ $room }枚。
sink = 沈める
sink-in-order = 拾った順に全部
swim-on = 自動で進む…
swim-on-stop = 自動をやめる
ask-swim-on = 目指すマスをタップ
ask-swim-on-how = そこに着くか空気が減るまで、拾わずに進みます。
skip-dive = ラウンドの最後までスキップ

## The end of a dive, and of the game

last-turn = 空気切れ！{ $name }の手番で最後です
dive-out-of-air = 空気が尽きました
dive-all-aboard = 全員帰還しました
dive-over = ラウンド{ $dive }終了
dive-next = ラウンド{ $dive }へ
dive-next-detail = ブランクがなくなり、海底が近くなりました。
dive-was-last = これが最終ラウンドでした。
column-diver = 探検家
column-haul = お宝
column-dive = 第{ $dive }R
column-total = 合計
haul-nothing = なし
haul-lost = 失敗
haul-points = +{ $points }
result-yours =
    { $count ->
        [1] あなたが{ $points }点で勝利
       *[other] あなたが{ $points }点で同時優勝
    }
result-headline =
    { $count ->
        [1] { $name }が{ $points }点で勝利
       *[other] { $count }人が{ $points }点で同時優勝
    }
result-tie-break =
    { $kind ->
        [triangle] 同点のため、三角チップの枚数で決まりました。
        [square] 同点のため、四角チップの枚数で決まりました。
        [pentagon] 同点のため、五角チップの枚数で決まりました。
       *[hexagon] 同点のため、六角チップの枚数で決まりました。
    }
result-shared = 得点も、形ごとのチップの枚数も同じでした。
result-path-empty = お宝がなくなったため、途中でゲーム終了となりました。

## The log

log-dive-began = ラウンド{ $dive }：{ $name }からスタート
log-breathed = { $name }が空気を{ $load }使った（残り{ $air }）
log-turned = { $name }が引き返した
log-must-turn = { $name }はこれ以上潜れず、引き返した
log-boosted = { $name }がブーストした（空気は残り{ $air }）
log-swam =
    { $depth ->
        [0]
            { $load ->
                [0] { $name }の出目は{ $sum }
               *[other] { $name }の出目は{ $sum } − { $load }
            }
       *[other]
            { $load ->
                [0] { $name }は出目{ $sum }で深さ{ $depth }へ
               *[other] { $name }は出目{ $sum } − { $load }で深さ{ $depth }へ
            }
    }
log-stayed =
    { $load ->
        [0] { $name }は出目{ $sum }で動けなかった
       *[other] { $name }は出目{ $sum } − { $load }で動けなかった
    }
log-boarded = { $name }が帰還した
log-took = { $name }が{ treasure-name }を拾った
log-dropped = { $name }が{ treasure-name }を置いた
log-left = { $name }は{ treasure-name }を拾わなかった
log-banked = { $name }が{ treasure-name }（{ $points }点）を獲得した
log-stranded =
    { $chips ->
        [0] { $name }は帰還できなかった
       *[other] { $name }はチップを{ $chips }枚失った
    }
