## The analysis board

analyse = 局面を検討
analysis = 検討盤
analysis-is-a-hint = どちらも、このゲームでヒントを使った扱いになります。
analysis-back = ゲームに戻る
analysis-options = 選択肢
analysis-plot = グラフ
analysis-edit = 編集
analysis-link = この検討へのリンク
analysis-keys = キー：1〜9で選択肢を指し、Rでダイスを振り、左右の矢印で1手ずつ、HomeとEndで端へ、Bで本譜に戻ります。

## Options and dice

analysis-best = 最善：{ $option }
analysis-close = 僅差：「{ $option }」か「{ $other }」
analysis-chance-of = { $name }の勝率
analysis-team-chance = チームの勝率
analysis-played = 実戦
analysis-likely = 確率{ $chance }%
analysis-roll = ランダム
analysis-ask-chance = 何が出たことにしますか？
analysis-ask-roll = { $name }の出目は？
analysis-ask-die = 次のダイスはどこへ？（残り{ $count }個）
analysis-rolls = 出目{ $sum }
analysis-ship = { $name }の船を動かす
analysis-home = 帰還率{ $chance }%
analysis-haul = 平均{ $points }点
analysis-then = 続き：{ $rest }
analysis-what-if = もしも…
dial-air = 空気
dial-load = 荷物

## How sure the figures are

analysis-margin = ±{ $points }
analysis-thinking = 検討中：各{ $done }/{ $most }回の試行
analysis-finished = 各{ $most }回の試行の結果です。±は95%信頼区間です。
analysis-how = 数値の求め方
analysis-dive-method = 全員がうまく指す前提で各選択肢をラウンドの終わりまで試し、残りはボットの評価で見積もります。帰還率はテーブルに出るものと同じで、各席の人とボットに基づきます。
analysis-spill-method = 最強のボットが各選択肢をこの専門家の次の手番の終わりまで試し、残りは評価で見積もります。危機の確率は、そのボットが手番を終えた場合の正確な値です。
analysis-margin-explained = ±は、試行を増やすと数値がどれだけ動きうるかを示します。ボット自身の見誤りは含みません。同じ局面なら必ず同じ数値になります。

## Lines

analysis-lines = 変化
analysis-first-line = 本譜
analysis-line = { $number }. { $step }
analysis-edited = 編集した局面

## The plot

analysis-plot-against = グラフの横軸
analysis-no-plot = グラフには、進む向きや拾う・置くの選択が必要です。その場面まで進めてください。
analysis-flips = 答えは{ $from }と{ $to }の間で入れ替わります。
analysis-flips-often = 答えは{ $count }回入れ替わります。
analysis-no-flip = 答えは入れ替わりません。
analysis-span = { $from }〜{ $to }
analysis-too-close = 僅差
analysis-figures = 数値の一覧

## Editing any position

editor-from-here = この局面を編集
editor-nearest = その瞬間は編集できないため、最も近い局面を表示しています。

## Editing The Spill

editor-sea-how = 油か動物を選び、マスをタップします。もう一度タップすると、ダイスは消え、動物は油で汚れます。
editor-oil = 油
editor-space =
    { $depth ->
        [inner] { $sector }の内側
        [middle] { $sector }の中央
       *[outer] { $sector }の外側
    }
editor-falling = これから落ちるダイス
editor-points = 残りAP
editor-extras = 追加したAP
editor-pool = 次に増えるダイス
editor-ability-used = この手番に能力を使用済み
editor-crew = チーム
editor-specialist = 専門家
editor-ship = 船
editor-weather = 天候
editor-ashore = 盤外の動物
editor-ashore-how = 海にも治療室にもいない動物は、救助済みになります。
editor-oiled = うち汚染
editor-dice = ダイス
editor-dice-how = 残りのダイスはすべて袋の中です。
editor-removed = 除去したダイス
editor-weather-spent = 出た天候ダイス
editor-stem = 抑制したダイス
editor-boom = オイルフェンス（{ $quadrant }）
editor-slot = カード{ $slot }
editor-cubes = キューブ
editor-none = なし
editor-other-cards = ほかのカード
editor-pile =
    { $pile ->
        [deck] 山札
        [under] 山札の下
       *[used] 使用済み
    }
impossible-range = どのゲームでもありえない数値があります。最初からやり直してください。
impossible-specialist = チームに{ $role }が2人います。
impossible-oil = 油ダイスは{ $most }個しかありません（盤上と除去済みで{ $count }個）。
impossible-bag = 落ちるダイスが、残りの{ $count }個を超えています。
impossible-pool = 増えるダイス1個につき、この手番のAP追加が1回必要です。
impossible-animals = この種は{ $most }匹だけです（海と治療室の{ $animal }が{ $count }匹）。
impossible-rescued = 汚染状態で救助した{ $animal }が、救助済みの数を超えています。
impossible-clean = ダイスの下の動物は必ず汚れますが、{ $sector }の動物は汚れていません。
impossible-weather = 天候1種類につき、出た天候ダイスが1個必要です（天候{ $kinds }種類、ダイス{ $spent }個）。
impossible-weatherproof = { $name }の専門家は悪天候を受けません。
impossible-card = { $card }は1枚しかないのに、2枚並んでいます。
impossible-slot = 山札がなくなるまで、カードは4枚並びます。
impossible-cubes = キューブはダイスの除去とセットの完成で得ます（カード上{ $placed }個、獲得{ $earned }個）。
