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

why-haul = 你會帶著約 { $worth } 分，有 { $home }% 的機率帶回潛艇。
worth-points = { $worth } 分
why-empty-handed = 保持空手就不耗氧氣，暫時也沒什麼好損失的。
why-no-way-home =
    { $tiles ->
        [1] 照目前的情況，氧氣不夠你回艇。
       *[other] 照目前的情況，氧氣不夠你游完回程的 { $tiles } 格。
    }
why-air-is-short =
    { $others ->
        [0] 你自己的負重就在消耗氧氣，所以大約只能再擲 { rolls-left }，而回艇約需 { $needed } 次。
       *[other] 其他人每輪消耗 { $others } 氧氣，所以你大約只能再擲 { rolls-left }，而回艇約需 { $needed } 次。
    }
rolls-left = { $left } 次
why-more-on-the-way = 想多拿不必再下潛：回程就會經過寶藏，最高約值 { $worth } 分。
why-behind = 照目前的情況，你最後會落後{ $name }約 { $points } 分。
why-hinders = 這會讓{ $name }的回艇機率從 { $otherwise }% 降到 { $home }%。
why-pays = 平均能帶回 { worth-points }；若選「{ $other }」則是 { $otherwise } 分。
why-may-turn-back = 手上有寶藏才能折返。
why-yet-to-load = 還有 { $divers } 位潛水員在下潛，拿了寶藏後氧氣會掉得更快。
why-unclear = 沒有單一的決定因素，所以教練以勝率為準。
why-at-a-cost = 雖然你自己的也會從 { $otherwise }% 降到 { $home }%，仍然划算。
why-affordable = 這能多拿約 { $worth } 分，回艇機率也還有 { $home }%。
why-gamble = 雖然回艇機率會從 { $otherwise }% 降到 { $home }%，但能多拿約 { $worth } 分，值得一搏。
why-richer =
    { $tiles ->
        [1] 這個約值 { $worth } 分，下一格的約值 { $richer } 分。
       *[other] 這個約值 { $worth } 分，往下 { $tiles } 格的約值 { $richer } 分。
    }
why-too-heavy = 為了約 { $worth } 分，回艇機率會從 { $home }% 降到 { $otherwise }%。
why-keeps-pace = 多一個寶藏每回合都耗氧氣，每次擲骰也從平均 { $pace } 格降到 { $slowed } 格。
why-lighter = 放棄約 { $worth } 分，回艇機率就能從 { $otherwise }% 升到 { $home }%。
why-no-need-to-drop = 你現在的回艇機率是 { $home }%，放棄約 { $worth } 分也提高不了多少。
why-drop-gains-little = 放下寶藏能讓回艇機率從 { $home }% 升到 { $otherwise }%，但不值得為此放棄約 { $worth } 分。
why-surer = 回艇機率是 { $home }%；若選「{ $other }」則是 { $otherwise }%。
why-faster = 衝刺只花 1 氧氣，平均移動就從 { $otherwise } 格變成 { $pace } 格。
why-saves-air = 氧氣剩 { $air }，衝刺得再花掉 1，而且不能挑骰子。
why-aboard = 這樣就能帶著約 { $worth } 分回到潛艇。
why-lands-on-treasure = 你會停在深度 { $depth }，那裡的寶藏約值 { $worth } 分。
why-lands-on-blank = 你會停在深度 { $depth } 的空白格。
why-nearer = 這樣離潛艇近了 { $tiles } 格。
why-sinks-nearer = 這會把約 { $worth } 分放進較近的那一堆，潛水員會先游到那裡。

## What a specialist can do. $what is an animal, a card, a role or a quadrant.

do-keep = 保留「{ $what }」
do-extra = 進行 { $count } 次額外行動
do-send = 把{ $what }派往{ $sector }
do-return = 放回{ $sector }的一顆石油骰
do-remove = 移除{ $sector }的一顆石油骰
do-rescue = 救援{ $sector }的{ spill-animal }
do-stem = 堵漏
do-see-card = 看看翻出哪張卡
do-cube =
    { $lines ->
        [1] 把啟動方塊放在「{ $card }」
       *[other] 把啟動方塊放在「{ $card }」（{ $power }）
    }
do-use = 使用「{ $what }」
do-heal = 治療{ spill-species }
do-boom = 在{ $what }象限設下攔油索

## Why

why-ends =
    { $ending ->
        [goals] 這樣就達成所有目標，贏得遊戲。
        [bag] 這樣抽袋就空了，贏得遊戲。
        [spill-outs] 這樣洩漏點會太多，導致落敗。
       *[sick-bay] 這樣醫務室會爆滿，導致落敗。
    }
why-no-escape = 教練找不到解圍的辦法。
why-averts =
    { $ending ->
        [spill-outs] 不這麼做，就會因洩漏點太多而落敗。
       *[sick-bay] 不這麼做，就會因醫務室爆滿而落敗。
    }
why-cuts-risk = 下次漏油後瀕臨落敗的風險，會從 { $otherwise }% 降到 { $risk }%。
why-runs-risk = 這樣一來，下次漏油後瀕臨落敗的風險是 { $risk }%。
why-saves =
    { $count ->
        [1] 這能讓{ spill-species }不必進醫務室。
       *[other] 這能讓{ spill-species }等 { $count } 隻動物不必進醫務室。
    }
why-clears =
    { $count ->
        [0] 這會解除{ $what }的洩漏點，場上就一個都不剩了。
       *[other] 這會解除{ $what }的洩漏點，場上還剩 { $count } 個。
    }
why-defuses =
    { $count ->
        [1] { $what }不再只差一顆就成為洩漏點。
       *[other] 有 { $count } 個區域不再只差一顆就成為洩漏點。
    }
why-earns-cube =
    { $count ->
        [0] 這能為「{ $what }」添一個啟動方塊。
       *[other] 有了這個啟動方塊，「{ $what }」就能使用。
    }
why-advances = 「{ $goal }」的進度會來到 { $count }/{ $total }。
why-meets-goal = 這能達成「{ $goal }」的目標。
why-nears-set = 下一套動物就只差 { $count } 種了。
why-drains-bag = 抽袋只剩 { $count } 顆，抽空就獲勝。
why-stems = 接下來會少漏 { $count } 顆骰子。
why-thins-oil = 這會清掉海上 { $count } 顆石油骰，剩下 { $left } 顆。
why-rescues = 這能讓 { $count } 隻動物遠離油污。
why-repositions = 這艘船下回合會從{ $what }出發。
why-offers = 只要 { $count } 個啟動方塊，就能「{ $what }」。
why-plays = 「{ $card }」的效果是「{ $power }」。
why-rests =
    { $points ->
        [0] 行動點已用完，就此收手便不會多漏油。下次漏油有 { $dice } 顆骰子。
       *[other] 這會剩下 { $points } 行動點沒用。下次漏油有 { $dice } 顆骰子。
    }
