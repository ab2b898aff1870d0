## Ways of setting things side by side

coach-sentences = { $first }{ $next }
coach-then = { $first } → { $next }
coach-list = { $first }、{ $next }
coach-beside = { $first } · { $next }
coach-decimal =
    { $tenth ->
        [0] { $whole }
       *[other] { $whole }.{ $tenth }
    }

## What a diver can do

do-with-chip = { $choice }（{ treasure-name }）

## Why. $worth is in points; $home and $otherwise are chances of getting home.

why-haul = 手持ちは約{ $worth }点になり、{ $home }%の確率で持ち帰れます。
worth-points = { $worth }点
why-empty-handed = 手ぶらのままなら空気を使わず、失うものもありません。
why-no-way-home =
    { $tiles ->
        [1] このままでは、帰還するための空気が足りません。
       *[other] このままでは、{ $tiles }マス戻るための空気が足りません。
    }
why-air-is-short =
    { $others ->
        [0] 自分のお宝で空気が減ります。帰るには約{ $needed }回振る必要があり、振れるのはあと約{ rolls-left }です。
       *[other] ほかの探検家が1巡ごとに空気を{ $others }使います。帰るには約{ $needed }回振る必要があり、振れるのはあと約{ rolls-left }です。
    }
rolls-left = { $left }回
why-more-on-the-way = これ以上潜らなくても、帰り道に最高で約{ $worth }点のお宝があります。
why-behind = このままでは、{ $name }に約{ $points }点届きません。
why-hinders = { $name }の帰還率を{ $otherwise }%から{ $home }%に下げられます。
why-pays = 持ち帰れるのは平均{ worth-points }です（「{ $other }」なら{ $otherwise }点）。
why-may-turn-back = お宝を持てば引き返せます。
why-yet-to-load = まだ{ $divers }人が潜行中で、お宝を拾えば空気の減りが速まります。
why-unclear = 決め手はないため、勝率で選んでいます。
why-at-a-cost = 自分の帰還率も{ $otherwise }%から{ $home }%に下がりますが、それだけの価値があります。
why-affordable = 約{ $worth }点増えて、帰還率も{ $home }%あります。
why-gamble = 帰還率は{ $otherwise }%から{ $home }%に下がりますが、約{ $worth }点増えるなら賭ける価値があります。
why-richer =
    { $tiles ->
        [1] ここは約{ $worth }点、次のマスは約{ $richer }点です。
       *[other] ここは約{ $worth }点、{ $tiles }マス先は約{ $richer }点です。
    }
why-too-heavy = 拾うと、約{ $worth }点のために帰還率が{ $home }%から{ $otherwise }%に下がります。
why-keeps-pace = お宝が増えると毎手番空気を使い、進みも平均{ $pace }マスから{ $slowed }マスに落ちます。
why-lighter = 約{ $worth }点を手放せば、帰還率が{ $otherwise }%から{ $home }%に上がります。
why-no-need-to-drop = 今のままで帰還率は{ $home }%です。約{ $worth }点を手放しても、ほとんど上がりません。
why-drop-gains-little = 置けば帰還率は{ $home }%から{ $otherwise }%に上がりますが、約{ $worth }点を手放すほどではありません。
why-surer = 帰還率は{ $home }%です（「{ $other }」なら{ $otherwise }%）。
why-faster = ブーストなら、わずか空気1で、進める距離が平均{ $otherwise }マスから{ $pace }マスに伸びます。
why-saves-air = ブーストすると残り{ $air }の空気を1使ううえ、ダイスも選べなくなります。
why-aboard = これで約{ $worth }点を持って帰還できます。
why-lands-on-treasure = 深さ{ $depth }にある、約{ $worth }点のお宝に止まります。
why-lands-on-blank = 深さ{ $depth }のブランクに止まります。
why-nearer = 潜水艦に{ $tiles }マス近くなります。
why-sinks-nearer = 約{ $worth }点分が、先にたどり着ける手前の山に入ります。

## What a specialist can do. $what is an animal, a card, a role or a quadrant.

do-keep = 「{ $what }」を残す
do-extra = APを{ $count }追加
do-send = { $what }を{ $sector }へ派遣
do-return = { $sector }のダイスを戻す
do-remove = { $sector }のダイスを除去
do-rescue = { $sector }の{ spill-animal }を救助
do-stem = 流出を抑える
do-see-card = 次のカードを見る
do-cube =
    { $lines ->
        [1] 「{ $card }」にキューブを置く
       *[other] 「{ $card }」（{ $power }）にキューブを置く
    }
do-use = 「{ $what }」を使う
do-heal = { spill-species }を治す
do-boom = { $what }の海域にオイルフェンスを張る

## Why

why-ends =
    { $ending ->
        [goals] これで目標をすべて達成し、勝利です。
        [bag] これで袋が空になり、勝利です。
        [spill-outs] これでは決壊が多すぎて、敗北します。
       *[sick-bay] これでは治療室が限界に達し、敗北します。
    }
why-no-escape = コーチにも打開策が見つかりません。
why-averts =
    { $ending ->
        [spill-outs] こうしないと、決壊が多すぎて敗北します。
       *[sick-bay] こうしないと、治療室が限界に達して敗北します。
    }
why-cuts-risk = 次の流出で敗北の危機になる確率が、{ $otherwise }%から{ $risk }%に下がります。
why-runs-risk = この場合、次の流出で敗北の危機になる確率は{ $risk }%です。
why-saves =
    { $count ->
        [1] { spill-species }の治療室送りを防げます。
       *[other] { spill-species }など{ $count }匹の治療室送りを防げます。
    }
why-clears =
    { $count ->
        [0] { $what }が復旧し、決壊はなくなります。
       *[other] { $what }が復旧し、決壊は残り{ $count }か所になります。
    }
why-defuses =
    { $count ->
        [1] { $what }が決壊寸前の状態を脱します。
       *[other] { $count }区画が決壊寸前の状態を脱します。
    }
why-earns-cube =
    { $count ->
        [0] 「{ $what }」にキューブを1個置けます。
       *[other] 手に入るキューブで「{ $what }」が使えるようになります。
    }
why-advances = 目標「{ $goal }」が{ $count }/{ $total }まで進みます。
why-meets-goal = 目標「{ $goal }」を達成できます。
why-nears-set = 次のセットまで、あと{ $count }種になります。
why-drains-bag = 袋の中は残り{ $count }個になります。空になれば勝利です。
why-stems = 流出するダイスが{ $count }個減ります。
why-thins-oil = 海のダイスが{ $count }個減り、残り{ $left }個になります。
why-rescues = 動物{ $count }匹を油から守れます。
why-repositions = この船は、次の手番を{ $what }から始められます。
why-offers = キューブ{ $count }個で「{ $what }」の効果が使えます。
why-plays = 「{ $card }」の効果は「{ $power }」です。
why-rests =
    { $points ->
        [0] APは使い切りました。ここでやめれば、油をこれ以上増やさずに済みます。次の流出はダイス{ $dice }個です。
       *[other] { $points }APを残して終えます。次の流出はダイス{ $dice }個です。
    }
