## Home

spill-title = ザ・スピル
spill-blurb = 油を食い止め、動物たちを救おう。勝つも負けるも、みんな一緒。
spill-facts = 1〜4人の協力ゲーム · 45分
spill-resume = ターン{ $round } · { $turn }
spill-setup = 誰が出動する？
spill-setup-line = ザ・スピルの新しいゲーム
spill-mode-alone = 1人4役
spill-mode-with-bots = CPUと協力
spill-mode-full = 詳細設定
spill-mode-with-bots-line = あなたが1隻、CPUが残りの3隻を動かします。
spill-mode-alone-line = 4隻すべてを動かします。この端末で友だちと分担もできます。
spill-mode-full-line = プレイヤー、専門家、目標を選びます。
spill-quick-start = すぐに遊ぶ
spill-start = 出航する
spill-primer-rig = 毎ターン、油田からまわりの海へ油ダイスが流れ出します。
spill-primer-ship = 4人の専門家が順に船を進め、油を取り除き、動物を救助します。
spill-primer-turtle = 油や治療室が手に負えなくなる前に、すべての目標を達成しましょう。
spill-difficulty = 難易度
spill-difficulty-line =
    { $level ->
        [easy] 目標はやさしく、流出もゆるやか。初めての方におすすめです。
        [medium] 目標が難しくなり、流出の悪化も早まります。
        [hard] 目標は最難関。流出は今にも悪化しそうです。
        [expert] 目標は最難関。流出は最初から深刻です。
        [disaster] 目標は最難関。流出はもう手に負えません。
       *[custom] 勝利カードと流出トラックを自由に組み合わせます。
    }
spill-role-of = プレイヤー{ $seat }の専門家
spill-start-of = プレイヤー{ $seat }のスタート海域
spill-win-card = 勝利カード
spill-any-card = レベル{ $level }からランダム
spill-named-card = { $card }（レベル{ $level }）
spill-track-step = 段階{ $step }：毎ターン{ $count }個
spill-shuffle = 動物をシャッフル
spill-shuffle-line = オフなら、毎回同じ配置で始まります。
spill-own-content = カード、能力、動物の配置、流出トラック、天候はTidetable独自のもので、製品版とは異なります。

## Names

spill-quadrant =
    { $quadrant ->
        [0] 北
        [1] 東
        [2] 南
       *[3] 西
    }
spill-quadrant-initial = { spill-quadrant }
spill-sector = { $quadrant }{ $number }
spill-species =
    { $species ->
        [dolphin] イルカ
        [turtle] ウミガメ
        [pelican] ペリカン
        [octopus] タコ
        [seahorse] タツノオトシゴ
       *[ray] エイ
    }
spill-species-oiled = 汚れた{ spill-species }
spill-animal =
    { $oiled ->
        [0] { spill-species }
       *[1] { spill-species-oiled }
    }

## Specialists and weather

spill-specialist-vet = 獣医
spill-specialist-hazmat = 油処理班
spill-specialist-captain = 船長
spill-specialist-meteorologist = 気象予報士
spill-specialist-risk-engineer = 安全管理者
spill-specialist-biologist = 生物学者
spill-specialist-technician = 技術者
spill-specialist-dispatcher = 指令員
spill-ability-oiled-cost = 汚れた動物を{ $count }APで救助できる
spill-ability-remove-cost = ダイスを{ $count }APで除去できる
spill-ability-reach = 1APで{ $count }区画まで移動できる
spill-ability-stem = 手番に1回、1APで次の流出を{ $count }個減らせる
spill-ability-safe-extras =
    { $count ->
        [0] APを追加してもダイスが増えない
       *[other] 手番で2回目のAP追加はダイスが増えない
    }
spill-ability-rescue-range = { $count }区画先の動物まで救助できる
spill-ability-return-range = { $count }区画先のダイスまで戻せる
spill-ability-dispatch = 手番に1回、APなしで好きな船を{ $count }区画まで動かせる
spill-limit-own-stem = AP追加で増えたダイスは減らせません。
spill-limit-safe-extras = ただし袋にダイスが1個は必要です。
spill-limit-dispatch = 天候の影響は受けません。
spill-ship-at = 船は{ $sector }にいます。
spill-weather-rough-seas = 高波：移動距離が半分
spill-weather-current = 潮流：この天候で始まる手番は流出+{ $count }個
spill-weather-current-next = 潮流：次の流出+{ $count }個
spill-weather-current-idle = 潮流：次の流出は増えない
spill-weather-fog = 濃霧：救助コスト+{ $count }
spill-weather-squall = スコール：AP追加不可
spill-weather-fair-wind = 追い風：AP+{ $count }
spill-weather-calm = なぎ：影響なし
spill-weather-lasts = 天候の影響は、その専門家の次の手番が終わるまで続きます。

## Resource cards

spill-cards = カード
spill-cards-hint = 枠を埋めると使えます
spill-cards-how = ダイスを{ $count }個除去するか、6種の動物を1セット救助するたびに、チームはキューブを1個得ます。枠がすべて埋まったカードは、誰でも自分の手番にAPなしで使えます。
spill-cube-binds = 効果が2つあるカードは、最初にキューブを置いたほうだけが有効になります。
spill-cubes = キューブ：{ $count }/{ $total }
spill-ready = 使用可
spill-use = 使う
spill-use-wasted = 今は効果がありません
spill-card-volunteers = ボランティア
spill-card-night-shift = 夜間作業
spill-card-sorbent-pads = 吸着マット
spill-card-dispersant = 油処理剤
spill-card-skimmer = 油回収機
spill-card-rescue-boats = 救助ボート
spill-card-airlift = 空輸
spill-card-helicopter = ヘリコプター
spill-card-field-clinic = 仮設診療所
spill-card-wildlife-hospital = 動物病院
spill-card-containment-boom = オイルフェンス
spill-card-capping-stack = 封止装置
spill-card-relief-well = 救援油井
spill-card-pressure-valve = 減圧バルブ
spill-card-forecast = 天気予報
spill-power-points = この手番のAP+{ $count }
spill-power-travel = 船{ $count }隻を好きな区画へ
spill-power-return = 好きなダイスを{ $count }個戻す
spill-power-remove = 好きなダイスを{ $count }個除去
spill-power-rescue = 好きな動物を{ $count }匹救助
spill-power-heal = 治療室の{ $count }匹を治す
spill-power-stem = 流出を{ $count }個減らす
spill-power-boom = 1海域で次の{ $count }個を防ぐ
spill-power-rewind = 流出トラックを{ $count }戻す
spill-power-clear = 悪天候と追加ダイスを解消
spill-power-brief =
    { $kind ->
        [points] +{ $count }AP
        [travel] { $count }隻移動
        [return] { $count }個戻す
        [remove] { $count }個除去
        [rescue] { $count }匹救助
        [heal] { $count }匹治療
        [stem] 流出−{ $count }
        [boom] { $count }個防ぐ
        [rewind] { $count }段戻す
       *[clear] 天候回復
    }
spill-limit-rescue = 場所は自由ですが、ダイスの下の動物は救助できません。
spill-limit-dice = 場所は自由で、区画の外側のダイスから取ります。
spill-limit-heal = 治療室の動物のみ。汚れた動物の救助として数えます。
spill-limit-stem = 使い切るまで続きます。AP追加で増えたダイスは減らせません。
spill-limit-boom = 防いだダイスは袋に戻ります。他の海域からあふれた油は防げません。
spill-limit-rewind = 決壊はそのまま残ります。
spill-sentence = { $text }。

## Goals

spill-to-win = 勝利条件
spill-or-bag = または袋が空：残り{ $count }
spill-set-needs = セットまで
spill-explain-goals = 勝利条件の詳細
spill-goals-how = 手番の終了時に、目標をすべて達成しているか、袋が空なら勝利です。6種の動物を1匹ずつそろえると1セットです。除去したダイスは二度と戻りません。袋に戻したダイスは、除去には数えません。ダイスが落ちた動物は油で汚れます。ダイスをどけてから救助しましょう。
spill-rescued = 救助済み
spill-fraction = { $count }/{ $total }
spill-goal-met = 達成
spill-goal-removed = ダイスを{ $count }個除去
spill-goal-sets = { $count }セット救助
spill-goal-animals = 動物を{ $count }匹救助
spill-goal-contaminated = 汚れた動物を{ $count }匹救助
spill-goal-one-species = 同じ種を{ $count }匹救助
spill-goal-spill-outs-at-most = 決壊{ $count }か所以下
spill-win-first-response = 初動対応
spill-win-nursery-waters = 海のゆりかご
spill-win-hold-the-line = 防衛線
spill-win-clean-sweep = 一掃作戦
spill-win-safe-harbour = 安らぎの港
spill-win-keystone-species = 生態系の要
spill-win-deep-clean = 徹底浄化
spill-win-the-ark = 箱舟
spill-win-cap-the-well = 油井封鎖

## Dangers

spill-danger = 危険
spill-explain-dangers = 危険の詳細
spill-dangers-how = 敗北の判定は手番の終了時だけなので、立て直す手番が必ず1回あります。APを1追加するごとに、次の流出のダイスが1個増えます。
spill-spill-outs = 決壊
spill-spill-outs-limit = 現在{ $count }、{ $total }か所で敗北
spill-sick-bay = 治療室
spill-sick-bay-limit = 同種{ $alike }匹か全{ $kinds }種で敗北
spill-sick-alike = 同種{ $count }/{ $total }
spill-sick-kinds = { $count }/{ $total }種
spill-bed = 治療室の{ $animal }：{ $count }匹。この手番の終了時に入るのは{ $soon }匹。
spill-track = 流出トラック
spill-next-spill = 次の流出
spill-next-dice = 次の流出は{ $count }個
spill-in-bag = 袋の中
spill-in-pool = 追加
spill-removed = 除去
spill-stemmed = 抑制
spill-legend-spill-out = 決壊：1区画にダイスが3個たまった状態です。流出トラックが進み、以後の油は時計回りにあふれます。
spill-legend-brim-mark = この区画は、あと1個で決壊します。
spill-legend-sick-cross = この動物はダイスの下にいます。ダイスをどけないと、手番の終了時に治療室へ送られます。
spill-legend-splash-rays = この手番の流出で落ちたダイスです。

## The board, read aloud

spill-board = 油田のまわりの海
spill-read-oil =
    { $count ->
        [0] { $sector }：油なし。
        [1] { $sector }：ダイス1個。
        [2] { $sector }：ダイス2個、あと1個で決壊。
       *[other] { $sector }：ダイス{ $count }個、決壊中。
    }
spill-read-animal = { $animal }が1匹。
spill-read-trapped = ダイスの下に{ $animal }が1匹。
spill-read-ship = { $role }の船。

## A turn

spill-setting-up = 準備中
spill-turn = ターン{ $turn }
spill-leaking = { $name }の手番の前に、油が流出
spill-cleaning-up = 手番終了
spill-skip = スキップ
spill-keep-one = 2枚のうち1枚を残します
spill-cube-where = どのカードにキューブを置く？
spill-ask-keep = { $name }、どちらを残す？
spill-ask-keep-why = 残したカードは全員で使えます。もう1枚は山札の下へ。
spill-ask-cube = { $name }、キューブを置こう
spill-ask-cube-why = 枠がすべて埋まると、カードを使えます。
spill-ask-work =
    { $count ->
        [0] { $name }、残りAPなし
       *[other] { $name }、残り{ $count }AP
    }
spill-advice = 移動するには区画を選びます。
spill-advice-card = カードが使えます。温存してもかまいません。
spill-advice-spent =
    { $count ->
        [0] 手番を終えるか、行動を取り消せます。
       *[other] 手番を終えるか、APを追加できます。
    }
spill-away = { $sector }までは{ $count }APです。
spill-sail = 移動
spill-sail-here = ここへ移動
spill-sail-to = { $sector }へ移動
spill-rescue = 救助
spill-return = 戻す
spill-return-gloss = 油を袋へ
spill-remove = 除去
spill-remove-gloss = 油を消す
spill-stem = 流出抑制
spill-dispatch = 派遣
spill-free = AP不要
spill-extra = AP追加
spill-extra-price =
    { $count ->
        [0] 油は増えない
       *[other] 油+{ $count }個
    }
spill-cost =
    { $dice ->
        [0] { $points }APを使います。
       *[other] { $points }APを使い、次の流出のダイスが{ $dice }個増えます。
    }
spill-refused =
    { $reason ->
        [short-of-points] AP不足
        [out-of-reach] 届かない
        [already-there] 現在地
        [no-oil] 油なし
        [no-animal] 動物なし
        [under-oil] ダイスの下
        [squall] スコール
        [no-extra-left] 上限です
        [bag-empty] 袋が空
        [ability-used] 手番に1回
       *[other] 今は不可
    }
spill-end-turn = 手番終了
spill-end-anyway = このまま終了
spill-play-on = 続ける
spill-ask-end = 手番を終える？
spill-ask-lose = 敗北しても手番を終える？
spill-unspent = { $count }AP残っています。持ち越しはできません。
spill-verdict-goals = すべての目標を達成！手番を終えれば勝利です。
spill-verdict-bag = 袋が空です！手番を終えれば勝利です。
spill-verdict-spill-outs = 決壊が多すぎます！このまま終えると敗北です。
spill-verdict-sick-bay = 治療室が限界です！このまま終えると敗北です。

## A card's targets

spill-ask-use = 「{ $card }」を使う？
spill-ask-return = どのダイスを戻す？（あと{ $count }個）
spill-ask-remove = どのダイスを除去する？（あと{ $count }個）
spill-ask-rescue = どの動物を救助する？（あと{ $count }匹）
spill-ask-heal = どの動物を治す？（あと{ $count }匹）
spill-ask-travel = どの船を動かす？（あと{ $count }隻）
spill-ask-boom = どの海域にフェンスを張る？
spill-ask-dispatch = どの船を派遣する？
spill-ask-steer = { $name }の行き先は？
spill-pick-sector = 光っている区画を選んでください。
spill-pick-animal = { $sector }には2匹います。ボタンで選んでください。
spill-done = ここでやめる
spill-done-price = 残りの効果は失われます

## The log

spill-log-turn = ターン{ $turn }：{ $name }
spill-log-win-card = 勝利カードは「{ $card }」。
spill-log-kept = { $name }が「{ $card }」を残した。
spill-log-spill =
    { $count ->
        [0] ダイスは流出しなかった。
       *[other] ダイスが{ $count }個流出した。
    }
spill-log-oil = { $sector }に油が落ちた。
spill-log-overflow = { $sent }が満杯で、油が{ $sector }へあふれた。
spill-log-caught = { $sector }へ向かうダイスをオイルフェンスが防いだ。
spill-log-oiled = { spill-species }が油で汚れた。
spill-log-sick = { spill-species }が治療室へ送られた。
spill-log-spill-out = { $sector }が決壊した。これで{ $count }か所。
spill-log-cleared = { $sector }の決壊が復旧した。
spill-log-sailed = { $name }が{ $sector }へ移動した。
spill-log-sent = { $name }が{ $other }を{ $sector }へ派遣した。
spill-log-returned = { $name }が{ $sector }のダイスを袋に戻した。
spill-log-removed = { $name }が{ $sector }のダイスを除去した。
spill-log-rescued = { $name }が{ $sector }の{ spill-animal }を救助した。
spill-log-healed = { $name }が{ spill-species }を治した。
spill-log-extra =
    { $count ->
        [0] { $name }がリスクなしでAPを追加した。
       *[other] { $name }がAPを追加した。次の流出が1個増える。
    }
spill-log-stemmed = { $name }が流出をダイス{ $count }個分抑えた。
spill-log-cube-dice = ダイスを{ $count }個除去し、キューブを得た。
spill-log-cube-set = 1セットそろい、キューブを得た。
spill-log-cube-lost = キューブを置けるカードがなかった。
spill-log-cube = { $name }が「{ $card }」にキューブを置いた（{ $power }）。
spill-log-card-ready = { $name }が「{ $card }」に最後のキューブを置いた（{ $power }）。
spill-log-used = { $name }が「{ $card }」を使った（{ $power }）。
spill-log-boom = { $name }が{ $quadrant }の海域にオイルフェンスを張った。
spill-log-new-card = 「{ $card }」がめくられた。

## The result

spill-won = 海は救われた
spill-lost = 海は油にのまれた
spill-end-goals = チームは目標をすべて達成しました。
spill-end-bag = チームは油が尽きるまで持ちこたえました。
spill-end-spill-outs = 決壊した区画が多すぎました。
spill-end-sick-bay = 治療室が限界に達しました。
spill-cause-bag = 袋の残りは{ $count }個です。
spill-cause-spill-outs = 決壊は{ $count }か所：{ $sectors }。
spill-cause-alike = 同じ種が{ $count }匹になりました：{ $animal }。
spill-cause-kinds = 全{ $count }種がそろってしまいました。
spill-saved = { $turns }ターンで動物を{ $animals }匹救助し、ダイスを{ $dice }個除去しました。
