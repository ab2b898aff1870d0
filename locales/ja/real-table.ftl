## At a real table

own-dice = 自分たちのダイス
own-dice-line = 実物で遊び、出た結果を入力します。
own-dice-start = 自分たちのダイスで始める
by-hand = 手入力
by-hand-explained = このゲームは自分たちのダイスで遊びます。入力ミスはいつでも取り消せて、ヒントには数えません。
stats-by-hand = うち{ $count }ゲームは手入力です。
address-seeded-real-dice = 実物のダイスにシードは使えません。「seed」か「dice=real」を外してください。
import-seeded-real-dice = 「seed」があるのに、「byHand」は実物のダイスを示しています。どちらかを外してください。
keys-pad = ダイスの入力：北・東・南・西・天候を選び、続けて出目
pad-pages = 表示するキー
pad-range = { $first }〜{ $last }
errands = CPUの代わりに動かす
errands-none = CPUの代わりに動かすものはなし

## Deep Sea Adventure

enter-starter = 最初に潜るのは？
enter-starter-how = その後は席順に進みます。
enter-roll = { $name }、出目は？
enter-roll-for = { $name }の代わりに振る
enter-roll-for-how = 出た目をタップしてください。
enter-roll-odds = { odds-home }。
enter-sum = { $first }+{ $next }
enter-faces = { $first } { $next }
enter-value = 何点だった？
enter-value-how = { $name }が持ち帰った{ treasure-name }を1枚めくってください。
errand-air = 空気を{ $air }にする。
errand-turn = { $name }の向きを変えて引き返す。
errand-stay = { $name }は動かさない。
errand-down = { $name }を{ $tiles }マス下へ（深さ{ $depth }）。
errand-up = { $name }を{ $tiles }マス上へ（深さ{ $depth }）。
errand-board = { $name }を潜水艦に戻す。
errand-take = { treasure-name }を{ $name }に渡し、ブランクを置く。
errand-drop = 足元のブランクを{ $name }の{ treasure-name }と交換する。
errand-leave = { $name }は何も拾わない。
errand-sink = { treasure-name }を深さ{ $depth }に沈める。

## The Spill

enter-animal = { $sector }の動物は？
enter-animal-space =
    { $depth ->
        [0] 内側のマスです。
        [1] 中央のマスです。
       *[2] 外側のマスです。
    }
enter-win-card = どの勝利カード？
enter-win-card-how = このレベルから1枚引いてください。
enter-start = { $name }のスタート位置は？
enter-start-how = ダイスを1個振り、そこに船を置いてください。
enter-first-card = 1枚目のカードは？
enter-second-card = 2枚目は？
enter-deal-how = { $name }にカードを2枚配ってください。
enter-new-card = めくったカードは？
enter-new-card-how = 使ったカードを捨て、新しく1枚めくってください。
enter-die =
    { $count ->
        [1] 最後のダイスはどこに？
       *[other] ダイスはどこに？あと{ $count }個
    }
enter-die-how = ダイスを{ $count }個落とし、海域、出目の順に選んでください。
enter-first-oil-how = 海域、出目の順に選びます。押せないキーなら落とし直してください。
enter-weather = 天候
enter-weather-face =
    { $weather ->
        [rough-seas] 高波
        [current] 潮流
        [fog] 濃霧
        [squall] スコール
        [fair-wind] 追い風
       *[calm] なぎ
    }
