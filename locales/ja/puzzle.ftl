## Solving a puzzle

puzzle = 次の一手
puzzle-usual = あなたならどうする？
puzzle-problem = この問題は表示できません
puzzle-no-choice = 選択をする局面になっていません。
puzzle-best = 最善手です
puzzle-near-best = 最善手とほぼ互角です
puzzle-weaker = もっとよい手がありました
puzzle-yours = あなたの手
puzzle-bots = CPUの手順
puzzle-strongest = 最善手
puzzle-win = 勝率{ $chance }%
puzzle-comment-heading = 出題者のコメント
puzzle-play-on = 続きを遊ぶ
puzzle-retry = もう一度

## Making one

share-puzzle = 出題
embed-puzzle-title = { $game }：次の一手
embed-puzzle-explained = 読者が手を選ぶと、各選択肢の勝率とあなたのコメントが表示されます。そのまま続きも遊べます。
puzzle-none-yet = このゲームには、まだ選択の場面がありません。
puzzle-earlier = 今は選択の場面ではないため、直前の選択を出題します。リプレイからなら、ほかの場面も選べます。
puzzle-question = 問題文
puzzle-comment = コメント（解答後に表示）
puzzle-link = 問題へのリンク

## The position editor

editor-title = 局面を作る
editor-how = チップを選び、マスか探検家の手持ちをタップして置きます。手持ちのお宝1個につき、道にブランクが1枚必要です。
editor-palette = 置くもの
editor-count = { $count }/8枚
editor-blank = ブランク
editor-erase = 消す
editor-stack = 重ねる
editor-stack-line = 今あるチップの上に重ねて置きます。
editor-path = 道
editor-add-tile = いちばん奥にマスを追加
editor-divers = 探検家
editor-where = 状態
editor-state =
    { $state ->
        [waiting] 出発前
        [diving] 潜行中
        [returning] 浮上中
       *[aboard] 帰還済み
    }
editor-depth = 深さ
editor-add-carried = { $name }にお宝を持たせる
editor-bank = 追加
editor-unbank = 獲得済みの{ $points }点を消す
editor-turn = 手番
editor-dive = ラウンド
editor-seat = プレイヤー
editor-stage = 次の行動
editor-to-roll = 振る／引き返す
editor-to-search = 拾う／置く
editor-air = 空気（消費後）
editor-last-aboard = 最後に帰還した人
editor-variants = バリアントとハウスルール
editor-reset = 作り直す
editor-ready = この局面は成立します。
editor-no-choice = この局面は成立しますが、{ $name }に選択肢がないため出題できません。
editor-share = 出題する
editor-play = ここから遊ぶ

impossible-divers = 探検家と局面が合っていません。作り直してください。
impossible-dive = このゲームは{ $most }ラウンドまでです。
impossible-air = { $name }が消費したあとの空気は、{ $least }〜{ $most }にしてください。
impossible-chips =
    { $kind ->
        [triangle] 三角チップは、道・手持ち・獲得済みを合わせて8枚必要です（現在は{ $count }枚）。
        [square] 四角チップは、道・手持ち・獲得済みを合わせて8枚必要です（現在は{ $count }枚）。
        [pentagon] 五角チップは、道・手持ち・獲得済みを合わせて8枚必要です（現在は{ $count }枚）。
       *[hexagon] 六角チップは、道・手持ち・獲得済みを合わせて8枚必要です（現在は{ $count }枚）。
    }
impossible-banked = { $points }点のチップは2枚しかないのに、3枚以上獲得されています。
impossible-too-early = ラウンド1が終わるまで、獲得済みのチップや山はありません。ラウンド2以降を選んでください。
impossible-blanks = 手持ちのお宝とブランクは同じ数にしてください（お宝{ $carried }個、ブランク{ $blanks }枚）。
impossible-no-path = 道には最低1マス必要です。
impossible-off-path = { $name }が道の端より深くにいます。
impossible-shared-tile = { $name }と{ $other }が同じマスにいます。1マスに入れるのは1人だけです。
impossible-laden = { $name }は出発前なので、お宝を持てません。
impossible-overloaded = { $name }はお宝が多すぎて、そこまで泳げません。
impossible-no-turn = { $name }は帰還済みなので、このラウンドの手番はもうありません。
impossible-search = { $name }はそのマスで、拾うことも置くこともできません。
