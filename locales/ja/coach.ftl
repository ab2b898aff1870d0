## Odds

coach = コーチ
coach-line = 自分の手番に確率を表示します。
odds-for = { $name }の確率表示
odds-line = このプレイヤーの手番に、確率を盤面に表示します。
odds-home = 帰還率{ $chance }%
odds-landing =
    { $depth ->
        [0] 潜水艦：{ $chance }%。
       *[other] 深さ{ $depth }：{ $chance }%。
    }
odds-worth = 約{ $worth }点の価値。
odds-tab = 帰還
odds-key-home = 潜水艦への帰還率です。
odds-key-tiles = マスの％は止まる確率です。
odds-key-pairs = マスの％は、どれか2個の目で行ける確率です。
odds-more = 詳しく
odds-title = 確率
odds-home-title = 帰還率
odds-likely = 予想
odds-exact = 厳密計算
odds-likely-how = ボタンとヒントの数字は予想です。ほかの探検家はいつもどおりに動き、自分は得になるときに置いたり拾ったりするものとして、この潜水を何度も試しています。
odds-not-winning = 帰還率は勝率ではありません。安全な手では点が足りないこともあります。ヒントは勝率で選びます。
odds-tiles-title = マスの数字
odds-tiles-how = ％は次の出目でそこに止まる確率、小さな数字はそのマスの深さです。
odds-pairs-how = 3個のサイコロから2個を選ぶので、1回で最大3マスが候補になります。％はそのマスが候補に入る確率なので、合計は100%を超えます。ブーストは3個すべてを使い、さらに遠くへ行けます。小さな数字はマスの深さです。
odds-assumed-in-full = 厳密計算は、ほかの探検家の位置とお宝の数が変わらず、自分はできるだけ早く引き返して、以後は何も拾わず置かない場合の正確な値です。手ぶらのときは、次に止まったお宝をまず拾うものとします。
odds-chips = 裏向きのチップの平均点

# A losing board has six spill-outs, or too many animals bound for the sick bay.
risk-none = 次の流出：危険なし。
risk-slight = 次の流出：危険度1%未満。
risk-chance = 次の流出：{ $risk }%で敗北の危機。
risk-sectors = { $sectors }に注意。
risk-animals = { $sectors }に注意（{ $animals }）。
risk-explained = 確率表示をオンにすると、次の流出で敗北の危機になる正確な確率と、区画ごとの内訳がわかります。危機になったら、次の専門家が立て直せないかぎり敗北です。

## The hint

hint = ヒント
hint-close = ヒントを閉じる
hint-thinking = 考え中…
hint-chosen = ヒントのおすすめ
hint-turn = おすすめの手順
hint-steps = { $first }・{ $next }
hint-play = この手順で進める
hint-chance = 勝率は{ $chance }%です。
hint-against = 勝率は{ $chance }%です（「{ $other }」なら{ $otherwise }%）。
hint-close-call = 僅差です。「{ $other }」でもほぼ変わりません。勝率は{ $chance }%です。
hint-close-turn = 僅差です。ほぼ同じくらいよい手順がほかにもあります。勝率は{ $chance }%です。
