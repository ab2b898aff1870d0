## Home

spill-title = 漏油危機
spill-blurb = 擋住油污，救出動物。大家同舟共濟，一起贏或一起輸。
spill-facts = 1～4 人合作 · 45 分鐘
spill-resume = 第 { $round } 回合 · { $turn }
spill-setup = 誰要出任務？
spill-setup-line = 《漏油危機》新對局
spill-mode-alone = 一人玩四角
spill-mode-with-bots = 與電腦合作
spill-mode-full = 完整設定
spill-mode-with-bots-line = 你開一艘船，其餘三艘由電腦負責。
spill-mode-alone-line = 四艘船都由你指揮，也可以和朋友共用這台裝置。
spill-mode-full-line = 自選玩家、專家與目標。
spill-quick-start = 快速開始
spill-start = 啟航
spill-primer-rig = 每回合，鑽油平台都會把石油骰漏進周圍的海裡。
spill-primer-ship = 四位專家輪流繞著平台航行，清理油污、救援動物。
spill-primer-turtle = 趁油污失控、醫務室爆滿之前，達成所有目標。
spill-difficulty = 難度
spill-difficulty-line =
    { $level ->
        [easy] 目標最輕鬆，漏油也慢。最適合第一次玩。
        [medium] 目標較難，漏油也更早惡化。
        [hard] 目標最難，而且漏油即將惡化。
        [expert] 目標最難，而且漏油一開始就很嚴重。
        [disaster] 目標最難，而且漏油已經失控。
       *[custom] 自由搭配獲勝條件卡與洩漏軌。
    }
spill-role-of = 玩家 { $seat } 的專家
spill-start-of = 玩家 { $seat } 的起始象限
spill-win-card = 獲勝條件卡
spill-any-card = 等級 { $level } 任一張
spill-named-card = { $card }（等級 { $level }）
spill-track-step = 第 { $step } 格：每回合 { $count } 顆
spill-shuffle = 隨機放置動物
spill-shuffle-line = 否則每局的起始位置都一樣。
spill-own-content = 卡牌、能力、動物配置、洩漏軌與天氣都是 Tidetable 自行設計的，與實體版不同。

## Names

spill-quadrant =
    { $quadrant ->
        [0] 北
        [1] 東
        [2] 南
       *[3] 西
    }
spill-quadrant-initial =
    { $quadrant ->
        [0] 北
        [1] 東
        [2] 南
       *[3] 西
    }
spill-sector = { $quadrant }{ $number }
spill-species =
    { $species ->
        [dolphin] 海豚
        [turtle] 海龜
        [pelican] 鵜鶘
        [octopus] 章魚
        [seahorse] 海馬
       *[ray] 魟魚
    }
spill-species-oiled = 沾油{ spill-species }
spill-animal =
    { $oiled ->
        [0] { spill-species }
       *[1] { spill-species-oiled }
    }

## Specialists and weather

spill-specialist-vet = 獸醫
spill-specialist-hazmat = 除污員
spill-specialist-captain = 船長
spill-specialist-meteorologist = 氣象學家
spill-specialist-risk-engineer = 風險工程師
spill-specialist-biologist = 生物學家
spill-specialist-technician = 技師
spill-specialist-dispatcher = 調度員
spill-ability-oiled-cost = 救援沾油動物花 { $count } 行動點
spill-ability-remove-cost = 移除石油骰花 { $count } 行動點
spill-ability-reach = 每行動點最多航行 { $count } 個區域
spill-ability-stem = 每回合一次，可花 1 行動點讓下次漏油少 { $count } 顆
spill-ability-safe-extras =
    { $count ->
        [0] 額外行動不會加骰
       *[other] 每回合第二次額外行動不加骰
    }
spill-ability-rescue-range = 可救援 { $count } 個區域內的動物
spill-ability-return-range = 可放回 { $count } 個區域內的石油骰
spill-ability-dispatch = 每回合一次，免費讓任一艘船移動最多 { $count } 個區域
spill-limit-own-stem = 額外行動增加的骰子照樣會漏出。
spill-limit-safe-extras = 袋中仍須至少有一顆骰子。
spill-limit-dispatch = 不受天氣影響。
spill-ship-at = 船位於{ $sector }。
spill-weather-rough-seas = 大浪：航行距離減半
spill-weather-current = 洋流：在洋流中開始的回合多漏 { $count } 顆骰子
spill-weather-current-next = 洋流：下次漏油多 { $count } 顆骰子
spill-weather-current-idle = 洋流：不影響下次漏油
spill-weather-fog = 濃霧：救援多花 { $count } 行動點
spill-weather-squall = 暴風：不能額外行動
spill-weather-fair-wind = 順風：多 { $count } 行動點
spill-weather-calm = 風平浪靜：沒有影響
spill-weather-lasts = 天氣會持續到該專家的下個回合結束。

## Resource cards

spill-cards = 資源卡
spill-cards-hint = 放滿方塊即可使用
spill-cards-how = 每移除 { $count } 顆石油骰，或每救齊一套六種動物，團隊就獲得一個啟動方塊。資源卡放滿方塊後，任何人都能在自己的回合使用，不花行動點。
spill-cube-binds = 有兩種效果的卡，只保留先放上方塊的那一種。
spill-cubes = 啟動方塊：{ $count }/{ $total }
spill-ready = 可使用
spill-use = 使用
spill-use-wasted = 現在用沒有效果
spill-card-volunteers = 志工
spill-card-night-shift = 夜班
spill-card-sorbent-pads = 吸油棉
spill-card-dispersant = 分散劑
spill-card-skimmer = 汲油器
spill-card-rescue-boats = 救難艇
spill-card-airlift = 空中運送
spill-card-helicopter = 直升機
spill-card-field-clinic = 臨時診所
spill-card-wildlife-hospital = 野生動物醫院
spill-card-containment-boom = 攔油索
spill-card-capping-stack = 封井蓋
spill-card-relief-well = 減壓井
spill-card-pressure-valve = 洩壓閥
spill-card-forecast = 氣象預報
spill-power-points = 本回合多 { $count } 行動點
spill-power-travel = 將 { $count } 艘船移到任意區域
spill-power-return = 放回任意 { $count } 顆石油骰
spill-power-remove = 移除任意 { $count } 顆石油骰
spill-power-rescue = 救援任意 { $count } 隻動物
spill-power-heal = 治療醫務室的 { $count } 隻動物
spill-power-stem = 接下來少漏 { $count } 顆骰子
spill-power-boom = 攔下某象限接下來 { $count } 顆石油骰
spill-power-rewind = 洩漏軌倒退 { $count } 格
spill-power-clear = 結束壞天氣，清空額外行動池
spill-power-brief =
    { $kind ->
        [points] +{ $count } 行動點
        [travel] 移動 { $count } 船
        [return] 放回 { $count }
        [remove] 移除 { $count }
        [rescue] 救援 { $count }
        [heal] 治療 { $count }
        [stem] 少漏 { $count }
        [boom] 攔下 { $count }
        [rewind] 倒退 { $count }
       *[clear] 放晴
    }
spill-limit-rescue = 不限位置，但不能救骰子底下的動物。
spill-limit-dice = 不限位置，從區域最外側的骰子開始。
spill-limit-heal = 僅限醫務室的動物，算作救出的沾油動物。
spill-limit-stem = 可分多個回合抵完。額外行動增加的骰子照樣會漏出。
spill-limit-boom = 攔下的骰子會放回袋中。從其他象限溢流過來的攔不住。
spill-limit-rewind = 洩漏點不會消失。
spill-sentence = { $text }。

## Goals

spill-to-win = 獲勝條件
spill-or-bag = 或抽完袋子：{ $count }
spill-set-needs = 這套還缺
spill-explain-goals = 獲勝條件說明
spill-goals-how = 回合結束時，若所有目標都已達成，或抽袋已空，你們就獲勝。六種動物各一隻算一套。移除的石油骰永遠離場；放回的則回到抽袋，不計入目標。動物被石油骰落到身上就會沾油：先清掉骰子，才能救援。
spill-rescued = 已救援
spill-fraction = { $count }/{ $total }
spill-goal-met = 達成
spill-goal-removed = 移除 { $count } 顆石油骰
spill-goal-sets = 救齊 { $count } 套動物
spill-goal-animals = 救援 { $count } 隻動物
spill-goal-contaminated = 救援 { $count } 隻沾油動物
spill-goal-one-species = 救援 { $count } 隻同種動物
spill-goal-spill-outs-at-most = 洩漏點不超過 { $count } 個
spill-win-first-response = 緊急應變
spill-win-nursery-waters = 育幼海域
spill-win-hold-the-line = 堅守防線
spill-win-clean-sweep = 一掃而空
spill-win-safe-harbour = 避風港
spill-win-keystone-species = 關鍵物種
spill-win-deep-clean = 深層淨化
spill-win-the-ark = 方舟
spill-win-cap-the-well = 封住油井

## Dangers

spill-danger = 危機
spill-explain-dangers = 危機說明
spill-dangers-how = 落敗條件只在回合結束時檢查，所以總有一個回合可以補救。每次額外行動都會把一顆骰子放進額外行動池，在下次漏油時一起落下。
spill-spill-outs = 洩漏點
spill-spill-outs-limit = 目前 { $count } 個，{ $total } 個落敗
spill-sick-bay = 醫務室
spill-sick-bay-limit = 同種 { $alike } 隻或滿 { $kinds } 種落敗
spill-sick-alike = 同種 { $count }/{ $total }
spill-sick-kinds = { $count }/{ $total } 種
spill-bed = 醫務室裡的{ $animal }：{ $count } 隻。本回合結束時將送入：{ $soon } 隻。
spill-track = 洩漏軌
spill-next-spill = 下次漏油
spill-next-dice = 下回合 { $count } 顆
spill-in-bag = 抽袋
spill-in-pool = 額外行動池
spill-removed = 已移除
spill-stemmed = 已堵住
spill-legend-spill-out = 洩漏點：同一區域有三顆石油骰。洩漏軌會前進，之後的石油則往順時針方向溢流。
spill-legend-brim-mark = 這個區域再多一顆就會成為洩漏點。
spill-legend-sick-cross = 這隻動物被石油骰壓住了。若不清掉骰子，回合結束時就會送進醫務室。
spill-legend-splash-rays = 這顆石油骰是本回合落下的。

## The board, read aloud

spill-board = 鑽油平台周圍的海域
spill-read-oil =
    { $count ->
        [0] { $sector }：沒有石油。
        [1] { $sector }：1 顆石油骰。
        [2] { $sector }：2 顆石油骰，再一顆就成為洩漏點。
       *[other] { $sector }：{ $count } 顆石油骰，已是洩漏點。
    }
spill-read-animal = 一隻{ $animal }。
spill-read-trapped = 一隻{ $animal }被石油骰壓住。
spill-read-ship = { $role }的船。

## A turn

spill-setting-up = 開局準備
spill-turn = 第 { $turn } 回合
spill-leaking = 平台漏油中，接著輪到{ $name }
spill-cleaning-up = 回合結束
spill-skip = 快轉
spill-keep-one = 兩張資源卡選一張保留
spill-cube-where = 啟動方塊要放在哪張卡？
spill-ask-keep = { $name }，保留哪張卡？
spill-ask-keep-why = 保留的卡由團隊共用，另一張放到牌庫底。
spill-ask-cube = { $name }，請放置啟動方塊
spill-ask-cube-why = 資源卡放滿方塊後就能使用。
spill-ask-work =
    { $count ->
        [0] { $name }，行動點用完了
       *[other] { $name }，還有 { $count } 行動點
    }
spill-advice = 點選圓環上的區域即可航行。
spill-advice-card = 有資源卡可用了。現在用或留著都行。
spill-advice-spent =
    { $count ->
        [0] 結束回合，或復原上一步。
       *[other] 結束回合，或進行額外行動。
    }
spill-away = 到{ $sector }需要 { $count } 行動點。
spill-sail = 航行
spill-sail-here = 航行到此
spill-sail-to = 航行到{ $sector }
spill-rescue = 救援
spill-return = 放回
spill-return-gloss = 骰子回抽袋
spill-remove = 移除
spill-remove-gloss = 骰子離場
spill-stem = 堵漏
spill-dispatch = 調度
spill-free = 免費
spill-extra = 額外行動
spill-extra-price =
    { $count ->
        [0] 不加骰
       *[other] +{ $count } 石油骰
    }
spill-cost =
    { $dice ->
        [0] 行動點：{ $points }。
       *[other] 行動點：{ $points }。下次漏油增加 { $dice } 顆骰子。
    }
spill-refused =
    { $reason ->
        [short-of-points] 行動點不足
        [out-of-reach] 距離太遠
        [already-there] 已在此處
        [no-oil] 沒有石油
        [no-animal] 沒有動物
        [under-oil] 被骰子壓住
        [squall] 暴風中
        [no-extra-left] 已用完
        [bag-empty] 抽袋已空
        [ability-used] 每回合一次
       *[other] 現在不行
    }
spill-end-turn = 結束回合
spill-end-anyway = 仍要結束
spill-play-on = 繼續行動
spill-ask-end = 要結束回合嗎？
spill-ask-lose = 要結束回合並落敗嗎？
spill-unspent = 還有 { $count } 行動點沒用，結束後就會作廢。
spill-verdict-goals = 所有目標都達成了，結束回合就獲勝！
spill-verdict-bag = 抽袋空了，結束回合就獲勝！
spill-verdict-spill-outs = 洩漏點太多了！現在結束回合就會落敗。
spill-verdict-sick-bay = 醫務室要爆滿了！現在結束回合就會落敗。

## A card's targets

spill-ask-use = 要使用「{ $card }」嗎？
spill-ask-return = 放回哪顆石油骰？（剩 { $count } 次）
spill-ask-remove = 移除哪顆石油骰？（剩 { $count } 次）
spill-ask-rescue = 救援哪隻動物？（剩 { $count } 次）
spill-ask-heal = 治療哪隻動物？（剩 { $count } 次）
spill-ask-travel = 移動哪艘船？（剩 { $count } 次）
spill-ask-boom = 攔油索要設在哪個象限？
spill-ask-dispatch = 要調度哪艘船？
spill-ask-steer = { $name }要去哪裡？
spill-pick-sector = 請選擇亮起的區域。
spill-pick-animal = { $sector }有兩隻動物，請用按鈕選一隻。
spill-done = 到此為止
spill-done-price = 剩餘效果作廢

## The log

spill-log-turn = 第 { $turn } 回合：{ $name }
spill-log-win-card = 獲勝條件卡是「{ $card }」。
spill-log-kept = { $name }保留「{ $card }」。
spill-log-spill =
    { $count ->
        [0] 沒有骰子漏出。
       *[other] 漏出 { $count } 顆骰子。
    }
spill-log-oil = 石油落在{ $sector }。
spill-log-overflow = { $sent }已滿，石油溢流到{ $sector }。
spill-log-caught = 攔油索攔下一顆要落到{ $sector }的石油骰。
spill-log-oiled = { spill-species }沾到油了。
spill-log-sick = { spill-species }被送進醫務室。
spill-log-spill-out = { $sector }成為洩漏點，目前共 { $count } 個。
spill-log-cleared = { $sector }的洩漏點已解除。
spill-log-sailed = { $name }航行到{ $sector }。
spill-log-sent = { $name }把{ $other }派往{ $sector }。
spill-log-returned = { $name }把{ $sector }的一顆石油骰放回抽袋。
spill-log-removed = { $name }移除{ $sector }的一顆石油骰。
spill-log-rescued = { $name }救出{ $sector }的{ spill-animal }。
spill-log-healed = { $name }治好了{ spill-species }。
spill-log-extra =
    { $count ->
        [0] { $name }進行額外行動，不必加骰。
       *[other] { $name }進行額外行動：額外行動池多一顆骰子。
    }
spill-log-stemmed = { $name }堵漏，接下來少漏 { $count } 顆骰子。
spill-log-cube-dice = 移除滿 { $count } 顆石油骰，獲得一個啟動方塊。
spill-log-cube-set = 救齊一套動物，獲得一個啟動方塊。
spill-log-cube-lost = 沒有資源卡放得下這個啟動方塊。
spill-log-cube = { $name }在「{ $card }」放上啟動方塊：{ $power }。
spill-log-card-ready = { $name }在「{ $card }」放上最後一個啟動方塊：{ $power }。
spill-log-used = { $name }使用「{ $card }」：{ $power }。
spill-log-boom = { $name }在{ $quadrant }象限設下攔油索。
spill-log-new-card = 翻開「{ $card }」。

## The result

spill-won = 大海得救了
spill-lost = 油污吞沒了大海
spill-end-goals = 團隊達成了所有目標。
spill-end-bag = 團隊撐到了油井流乾的那一刻。
spill-end-spill-outs = 洩漏點太多了。
spill-end-sick-bay = 醫務室爆滿了。
spill-cause-bag = 袋中剩下 { $count } 顆骰子。
spill-cause-spill-outs = 共有 { $count } 個洩漏點：{ $sectors }。
spill-cause-alike = 同一種動物達到 { $count } 隻：{ $animal }。
spill-cause-kinds = { $count } 種動物全都進了醫務室。
spill-saved = 救出 { $animals } 隻動物，移除 { $dice } 顆石油骰，共 { $turns } 回合。
