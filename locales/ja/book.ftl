## The contents

book-title = 次の一手問題集
book-explained = はっきり最善の手がひとつあります。見つけられますか？
book-which = ゲーム
book-chapter =
    { $idea ->
        [turning] 引き返しどき
        [taking] 拾うか見送るか
        [dropping] お宝を置く
        [burning-air] 相手の空気を奪う
        [last-dive] 最終ラウンド
        [overflow] 決壊を防ぐ
        [sick-bay] 治療室
        [extras] AP追加
        [cards] カードの使いどき
       *[mistakes] 自分のミス
    }
book-idea =
    { $idea ->
        [turning] 空気があと何回もつか、帰還に何回かかるかを数えましょう。
        [taking] お宝ひとつごとに毎手番の空気が減り、進みも1マス減ります。
        [dropping] 身軽なら帰還しやすくなりますが、得点は減ります。どちらを取りますか？
        [burning-air] 空気は全員の共有です。自分の得より、相手の損が大きいこともあります。
        [last-dive] 勝つのは1位だけです。危険を量る前に得点を見ましょう。
        [overflow] 手番を最後まで指します。満杯の区画は油を隣へ流すので、肝心のダイスを探しましょう。
        [sick-bay] 手番を最後まで指します。ダイスの下に残った動物は治療室へ送られます。APを使って救うべきはどれでしょう？
        [extras] 手番を最後まで指します。APを追加すると次の流出のダイスが1個増え、袋からは1個減ります。
        [cards] 最初のカードを使うところまで指します。いま役立つのはどのカードで、どこに使いますか？
       *[mistakes] 終わったゲームを振り返ると、特に痛かったミスがここで出題されます。
    }
book-solved = { $count }問中{ $solved }問正解
book-first-try = 一発正解は{ $count }問
book-start = 始める
book-continue = 続ける
book-every = 問題の一覧
book-tile =
    { $mark ->
        [solved] 第{ $number }問、一発正解
        [mended] 第{ $number }問、正解
        [missed] 第{ $number }問、不正解
       *[open] 第{ $number }問
    }

## One puzzle

book-place = { $place }/{ $count }
book-next = 次の問題
book-back = 問題集に戻る
book-no-such = 問題集に「{ $id }」という問題はありません。ミスから作られた問題は、そのゲームを振り返った端末にだけあります。
book-answer = 正解
book-tempting = 落とし穴
book-differences = 違い
book-method = 勝率は、強いCPUが同じ出目で{ $count }回試した平均です。
book-method-own = あなたの手順の勝率は、コーチの推定です。
book-method-review = あなたのゲームからの出題です。勝率はコーチの推定です。
book-from-review = このうち{ $count }件を問題集に入れました

## The figures of an option

book-home = あなたの帰還率
book-haul = 持ち帰る得点の平均
book-air = 1巡で減る空気
book-rival-home = { $name }の帰還率
book-risk = 次の流出で敗北の危機になる確率
book-brimming = あと1個で決壊する区画
book-sick = 治療室の動物
book-dice-at-sea = 海上のダイス
book-dice-next = 次の流出のダイス
book-dice-in-bag = 袋のダイス
book-points = まだ使えるAP
