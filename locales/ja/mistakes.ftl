## Kinds of mistake: what each is called, and what to do about it

mistake-name =
    { $kind ->
        [turned-late] 引き返すのが遅い
        [turned-early] 引き返すのが早い
        [took-too-soon] お宝を拾うのが早い
        [took-too-many] お宝の持ちすぎ
        [left-treasure] お宝の見送り
        [failed-to-drop] お宝を手放さない
        [dropped-wrongly] 置くお宝の間違い
        [missed-boost] ブーストの使い忘れ
        [wasted-boost] ブーストの無駄遣い
        [wrong-pair] ダイスの選び間違い
        [sinking-order] チップを沈める順の間違い
        [missed-win] 勝てる手番の見逃し
        [left-spill-out] 決壊しそうな区画の放置
        [left-animal] 動物を治療室送りにした
        [unspent-points] APの使い残し
        [card-unused] カードの使い忘れ
        [card-misused] カードの使い方
        [kept-wrong-card] 弱いカードを残した
        [too-many-extras] 追加APの使いすぎ
        [too-few-extras] 追加APの控えすぎ
        [ignored-goals] 目標の見落とし
       *[other] もっと良い手番の見逃し
    }
mistake-remedy =
    { $kind ->
        [turned-late] 1回早く引き返しましょう。ほかの人がお宝を持つと、空気は一気に減ります。
        [turned-early] 空気に余裕があるうちは、もう1回潜って高いお宝を狙いましょう。
        [took-too-soon] 浅いチップは通り過ぎましょう。手ぶらなら空気は減らず、深いほど高得点です。
        [took-too-many] 拾うのを1個減らしましょう。1個ごとに遅くなり、毎ターン空気も減ります。
        [left-treasure] まだ帰れるときや、空気を減らして相手を止められるときは拾いましょう。
        [failed-to-drop] 帰れるか怪しいときは、いちばん安いお宝をブランクに置きましょう。
        [dropped-wrongly] 置くのは帰還にはっきり役立つときだけ、いちばん安いお宝にしましょう。
        [missed-boost] 1ターン縮められるなら、空気を払ってブーストしましょう。
        [wasted-boost] ダイス2個で足りるときは、空気を節約しましょう。
        [wrong-pair] 進む距離だけでなく、止まるマスも見ましょう。
        [sinking-order] 次のラウンドで誰がどの山に届くかを考えましょう。
        [missed-win] 目標が近いときは、この手番で達成できるかをまず確かめましょう。
        [left-spill-out] まず満杯の区画を、次にダイス2個の区画を片づけましょう。
        [left-animal] 手番が終わる前に、動物の上のダイスをどけましょう。
        [unspent-points] APは使い切りましょう。ダイスを1個戻すだけでも、次の流出に備えられます。
        [card-unused] 毎手番カードを確かめ、役に立つならすぐ使いましょう。
        [card-misused] カードは、いちばん効果のある手番と区画で使いましょう。
        [kept-wrong-card] すぐに支払えて、目標に役立つカードを残しましょう。
        [too-many-extras] 追加1APごとに次の流出のダイスが増えます。それ以上の効果があるときだけ使いましょう。
        [too-few-extras] 動物を救う、決壊を防ぐ、目標に近づくときは、APを追加しましょう。
        [ignored-goals] 急ぎの用がなければ、目標に足りないものに手番を使いましょう。
       *[other] 動く前に、手番の使い方をいくつか比べましょう。
    }
