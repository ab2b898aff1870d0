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
review-explained = 「運」は、出目や引きが平均と比べてどうだったかを表します。「判断」は最善手と比べて失った分で、0なら完璧です。「精度」は、選択にかかっていた勝率のうち、失わずに済んだ割合です。勝率はすべて、最強のCPUによる推定値です。

## Key moments

review-moments = 勝負を分けた場面
review-no-moments = このゲームには、はっきり流れを変えた出目や選択はありませんでした。
review-mistake = ミス
review-good-luck = 幸運
review-bad-luck = 不運
review-swing = { $name }の勝率：{ $expected }% → { $actual }%
review-swing-team = チームの勝率：{ $expected }% → { $actual }%
# The coach's words follow.
review-advice = コーチから{ $name }へのアドバイス：
review-show = 盤面で見る
review-retry = やり直す

## Key moments in Deep Sea Adventure

review-chose =
    { $deed ->
        [dived] { $name }が深さ{ $depth }からさらに潜った（空気は残り{ $air }）
        [turned] { $name }が深さ{ $depth }で引き返した（空気は残り{ $air }）
        [boosted-down] { $name }がブーストで潜った（空気は残り{ $air }）
        [boosted-up] { $name }がブーストで帰りを急いだ（空気は残り{ $air }）
        [no-boost] { $name }がブーストせずに振った（空気は残り{ $air }）
        [took] { $name }が深さ{ $depth }で{ treasure-name }を拾った（空気は残り{ $air }）
        [left] { $name }が深さ{ $depth }で{ treasure-name }を見送った（空気は残り{ $air }）
        [dropped] { $name }が深さ{ $depth }で{ treasure-name }を置いた（空気は残り{ $air }）
       *[held-on] { $name }が深さ{ $depth }で何も置かなかった（空気は残り{ $air }）
    }
review-kept =
    { $depth ->
        [0] { $name }が合計{ $sum }を選んで帰還した
       *[other] { $name }が合計{ $sum }を選び、深さ{ $depth }に止まった
    }
review-sank =
    { $level ->
        [1] { $name }が次に三角チップを沈めた
        [2] { $name }が次に四角チップを沈めた
        [3] { $name }が次に五角チップを沈めた
       *[4] { $name }が次に六角チップを沈めた
    }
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

## Key moments in The Spill

review-turn =
    { $work ->
        [sailing] { $name }が手番を主に移動に使った
        [returning] { $name }が手番を主に油を袋へ戻すのに使った
        [removing] { $name }が手番を主に油の除去に使った
        [rescuing] { $name }が手番を主に救助に使った
       *[unspent] { $name }が{ $count }APを使い残した
    }
review-turn-lost = まだ続けられたゲームを、{ $name }の手番で落とした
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
