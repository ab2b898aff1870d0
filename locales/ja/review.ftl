## The review

review = 振り返り
review-back = ゲームに戻る
review-problem = まだ振り返りはできません
review-unfinished = ゲームが終わると振り返りができます。
review-working = すべての出目と選択を分析中…
review-board = 選んだ時点の盤面
review-graph = 勝率の推移
review-team = チーム
review-score = { $name } { $points }点
review-chapter-deep-sea = ラウンド{ $number }
review-chapter-spill = ターン{ $number }
review-turns = ターン{ $first }〜{ $last }
review-verdict =
    { $verdict ->
        [won-by-play] { $name }の勝因は、運よりも判断のよさでした。
        [won-by-luck] { $name }は手堅くプレイし、運も味方しました。
        [won-despite-play] { $name }は、判断のミスを運に救われました。
        [lost-by-luck] { $name }の敗因は、判断よりも不運でした。
        [lost-by-both] { $name }の敗因は、不運と判断が半々でした。
        [unclear] このゲームは推定の誤差が大きく、{ $name }の勝敗を分けたのが運か判断かはわかりません。
       *[lost-by-play] { $name }の敗因は、運よりも自身の判断でした。
    }
review-verdict-you =
    { $verdict ->
        [won-by-play] 運よりも判断の良さで勝ちました。
        [won-by-luck] 堅実に打ち、あとは運が味方しました。
        [won-despite-play] 判断の損を運が補いました。
        [lost-by-luck] 判断よりも不運が響きました。
        [lost-by-both] 不運と判断の損が同じくらいでした。
        [unclear] 運と判断のどちらが決め手だったかは分かりません。
       *[lost-by-play] 運よりも判断が敗因でした。
    }
review-verdict-shared = 単独の勝者はいません。
review-verdict-team =
    { $verdict ->
        [won-by-play] チームは、ダイス運にほとんど頼らず勝利しました。
        [won-by-luck] チームは手堅くプレイし、運も味方しました。
        [won-despite-play] チームは、判断のミスを運に救われました。
        [lost-by-luck] チームの敗因は、判断よりも不運でした。
        [lost-by-both] チームの敗因は、不運と判断が半々でした。
        [unclear] このゲームは推定の誤差が大きく、勝敗を分けたのが運か判断かはわかりません。
       *[lost-by-play] チームの敗因は、運よりも判断でした。
    }

## Luck and skill. $luck, $own, $others and $remainder come with their signs: +12, −3 or 0.

review-ledger = 運か、実力か
review-ledger-unit = 勝率の増減（ポイント）
review-luck = 運
review-choices = 判断
review-accuracy = 精度
review-sums = 内訳
review-sum = { $name }の勝率は{ $start }%から{ $result }%になりました。運で{ $luck }、自身の判断で{ $own }、相手の判断で{ $others }、推定では説明できない分が{ $remainder }です。
review-sum-team = チームの勝率は{ $start }%から{ $result }%になりました。運で{ $luck }、判断で{ $own }、推定では説明できない分が{ $remainder }です。
review-explained = 「運」は、出目や引きが平均と比べてどうだったかを表します。「判断」は最善手と比べて失った分で、0なら完璧です。「精度」は、選択にかかっていた勝率のうち、失わずに済んだ割合です。これらの数値は、全員が最善を尽くした場合のものです。グラフは、CPUの強さと各プレイヤーのそこまでの精度を考慮しています。

## Mistakes and strokes of luck

review-your-game = あなたのプレイ
review-game-of = { $name }のプレイ
review-crews-game = チームのプレイ
review-whose = 振り返るプレイヤー
review-lesson = 今回の課題：{ $lesson }
review-lesson-share = { $total }ポイントのうち{ $cost }ポイントがこの損です。
review-flawless = ミスなし
review-flawless-line = はっきり上回る手は見つかりませんでした。
review-no-lesson = 直すべき癖はなし
review-no-lesson-line = このゲームで目立つ種類のミスはありません。
review-mistake-of = ミス { $place }/{ $count }
review-previous = 前のミス
review-next = 次のミス
review-played = 実際の手
review-better = より良い手
review-chance = 最善時の勝率 { $expected }% → { $actual }%
review-mistakes = ミスの一覧
review-mistakes-unit = 失った勝率（ポイント）の大きい順
review-slight = 僅差の選択
review-strokes = 運が動いた場面
review-cost = 判断で失った勝率は{ $count }ポイントです。
review-good-luck = 幸運
review-bad-luck = 不運
review-swing = { $name }の最善時の勝率：{ $expected }% → { $actual }%
review-swing-team = チームの最善時の勝率：{ $expected }% → { $actual }%
review-show = 盤面で見る
review-retry = やり直す

## Deep Sea Adventure

review-situation = 深さ{ $depth }・空気{ $air }・お宝{ $load }個
review-rolled =
    { $end ->
        [home] { $name }が{ $sum }を出して帰還した
        [short] { $name }は最後のひと振りが{ $sum }で、届かなかった
        [stayed] { $name }が{ $sum }を出し、深さ{ $depth }から動けなかった
        [rose] { $name }が{ $sum }を出し、深さ{ $depth }まで浮上した
       *[sank] { $name }が{ $sum }を出し、深さ{ $depth }まで潜った
    }
review-rolled-three = { $name }の出目は{ $first }、{ $second }、{ $third }だった
review-roll-odds =
    { $way ->
        [good] { $name }にとって、これほどよい目が出る確率は{ $odds }%です。
        [bad] { $name }にとって、これほど悪い目が出る確率は{ $odds }%です。
        [spared] { $name }にとって、もっと悪い目が出る確率は{ $odds }%でした。
       *[denied] { $name }にとって、もっとよい目が出る確率は{ $odds }%でした。
    }
review-best-roll =
    { $depth ->
        [0] 最良の目は、帰還できる{ $sum }でした。
       *[other] 最良の目は、深さ{ $depth }に止まる{ $sum }でした。
    }
review-worst-roll =
    { $depth ->
        [0] 最悪の目は、すぐに帰還してしまう{ $sum }でした。
       *[other] 最悪の目は、深さ{ $depth }に止まる{ $sum }でした。
    }
review-revealed =
    { $count ->
        [1] { $name }のチップは{ $points }点だった
       *[other] { $name }のチップ{ $count }枚は合計{ $points }点だった
    }
review-revealed-mean =
    { $count ->
       *[other] 平均なら{ $mean }点のところです。これで得点は{ $total }点になりました。
    }

## The Spill

review-crew = 誰が何をしたか
review-removed = 除去
review-returned = 袋に戻す
review-rescued = 救助
review-cards = カード
review-close-call = 最大のピンチ
review-close-chance = { $name }の手番の開始時、最善を尽くした場合のチームの勝率は{ $chance }%でした。
review-threat =
    { $way ->
        [alike] 治療室の{ $animal }が{ $count }匹（{ $limit }匹で敗北）
        [kinds] 治療室に{ $count }種（{ $limit }種で敗北）
       *[spill-outs] 決壊が{ $count }か所（{ $limit }か所で敗北）
    }
review-card = 山札から「{ $card }」がめくられた
review-card-odds =
    { $way ->
        [good] これほどよいカードが出る確率は{ $odds }%です。
        [bad] これほど悪いカードが出る確率は{ $odds }%です。
        [spared] もっと悪いカードが出る確率は{ $odds }%でした。
       *[denied] もっとよいカードが出る確率は{ $odds }%でした。
    }
# The subject of the titles below.
review-spill = ダイス{ $dice }個の流出
review-spill-outs = { review-spill }で{ $count }か所が決壊した
review-spill-animals = { review-spill }で動物{ $count }匹が油をかぶった
review-spill-weather = { review-spill }に天候ダイスが混じっていた
review-spill-harmless = { review-spill }で、動物の被害も決壊もなかった
review-spill-held = { review-spill }で、決壊は起きなかった
review-spill-missed = { review-spill }で、動物に被害はなかった
review-spill-placed =
    { $way ->
        [good] { review-spill }は、対処しやすい場所で済んだ
       *[bad] { review-spill }が、厄介な場所に広がった
    }
review-spill-odds =
    { $way ->
        [good] この局面で、これほど軽く済む確率は約{ $odds }%です。
        [bad] この局面で、これほどひどくなる確率は約{ $odds }%です。
        [spared] この局面で、もっとひどくなる確率は約{ $odds }%でした。
       *[denied] この局面で、もっと軽く済む確率は約{ $odds }%でした。
    }

## The dice

review-dice = ダイスは公平だった？
review-dice-key = 棒は実際に出た回数、線は公平なダイスの期待値です。
review-dice-quadrants = 油が落ちた海域
review-dice-faces = 出た目
review-dice-bar = { $face }：{ $count }回（期待値は{ $fair }回）
review-dice-mean =
    { $count ->
        [1] 1回振って、出目は{ $mean }でした（期待値は{ $fair }）。
       *[other] { $count }回振って、平均は{ $mean }でした（期待値は{ $fair }）。
    }
review-dice-oil = 落ちた油ダイスは{ $count }個でした。
review-dice-usual = ごく普通です。公平なダイスでも、半数以上のゲームでこのくらいは偏ります。
review-dice-odds = 公平なダイスでここまで偏るゲームは、全体の{ $odds }%です。
review-dice-rare = 公平なダイスでここまで偏るゲームは、全体の1%未満です。
