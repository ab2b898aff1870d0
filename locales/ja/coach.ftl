## Odds

coach = コーチ
coach-line = 自分の手番に確率を表示します。
odds-for = { $name }の確率表示
odds-line = このプレイヤーの手番に、正確な確率を盤面に表示します。
odds-home = 帰還率{ $chance }%
odds-landing =
    { $depth ->
        [0] 潜水艦：{ $chance }%。
       *[other] 深さ{ $depth }：{ $chance }%。
    }
odds-worth = 約{ $worth }点の価値。
odds-assumed = ほかの探検家が今のままの場合の帰還率です。
odds-assumed-in-full = 帰還率は、ほかの探検家の位置とお宝の数が変わらず、自分はできるだけ早く引き返して、以後は何も拾わず置かない場合の正確な値です。手ぶらのときは、次に止まったお宝をまず拾うものとします。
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
