## The review

review = 覆盤
review-back = 回到對局
review-problem = 還不能覆盤
review-unfinished = 對局結束後才能覆盤。
review-working = 正在分析每次擲骰與選擇…
review-board = 所選時間點的盤面
review-graph = 每回合的勝率變化
review-team = 團隊
review-score = { $name } { $points }
review-chapter-deep-sea = 第 { $number } 趟
review-chapter-spill = 第 { $number } 回合
review-turns = 第 { $first }～{ $last } 回合
review-verdict =
    { $verdict ->
        [won-by-play] { $name }獲勝，靠實力多過靠運氣。
        [won-by-luck] { $name }玩得穩健，再加上運氣相助。
        [won-despite-play] 好運彌補了{ $name }的失誤。
        [lost-by-luck] { $name }輸在運氣，多過輸在選擇。
        [lost-by-both] { $name }會輸，運氣與選擇大約各占一半。
        [unclear] 這局的估計誤差太大，無法判斷{ $name }的勝負取決於運氣還是選擇。
       *[lost-by-play] { $name }輸在選擇，多過輸在運氣。
    }
review-verdict-you =
    { $verdict ->
        [won-by-play] 你靠的是選擇，多過運氣。
        [won-by-luck] 你下得穩健，運氣補上了其餘的部分。
        [won-despite-play] 運氣彌補了你失誤的選擇。
        [lost-by-luck] 壞運氣讓你損失的比選擇還多。
        [lost-by-both] 壞運氣和你的選擇造成的損失差不多。
        [unclear] 這局看不出是運氣還是選擇決定了勝負。
       *[lost-by-play] 你輸在選擇，多過輸在運氣。
    }
review-verdict-shared = 沒有人單獨獲勝。
review-verdict-team =
    { $verdict ->
        [won-by-play] 團隊沒靠骰子幫多少忙就贏了。
        [won-by-luck] 團隊玩得穩健，再加上運氣相助。
        [won-despite-play] 好運彌補了團隊的失誤。
        [lost-by-luck] 團隊輸在運氣，多過輸在選擇。
        [lost-by-both] 團隊會輸，運氣與選擇大約各占一半。
        [unclear] 這局的估計誤差太大，無法判斷勝負取決於運氣還是選擇。
       *[lost-by-play] 團隊輸在選擇，多過輸在運氣。
    }

## Luck and skill. $luck, $own, $others and $remainder come with their signs: +12, −3 or 0.

review-ledger = 運氣還是實力？
review-ledger-unit = 勝率增減（百分點）
review-luck = 運氣
review-choices = 選擇
review-accuracy = 準確度
review-sums = 計算明細
review-sum = { $name }的勝率從 { $start }% 變成 { $result }%：運氣 { $luck }，自己的選擇 { $own }，其他人的選擇 { $others }，估計無法解釋的部分 { $remainder }。
review-sum-team = 團隊的勝率從 { $start }% 變成 { $result }%：運氣 { $luck }，選擇 { $own }，估計無法解釋的部分 { $remainder }。
review-explained = 「運氣」是擲骰與抽牌的結果比平均好或差多少。「選擇」是和最佳選擇相比損失了多少，所以 0 就是完美。「準確度」是在取決於選擇的勝率中保住了多少。這些數字假設每個人都採取最佳玩法。圖表則考慮了實際的玩家：每個電腦的等級，以及每個人到當時為止的準確度。

## Mistakes and strokes of luck

review-your-game = 你的表現
review-game-of = { $name }的表現
review-crews-game = 團隊的表現
review-whose = 要看誰的表現
review-lesson = 這局的課題：{ $lesson }
review-lesson-share = { $total } 個百分點中，這占了 { $cost } 個。
review-flawless = 沒有失誤
review-flawless-line = 教練找不到明顯更好的選擇。
review-no-lesson = 沒有要改的習慣
review-no-lesson-line = 這局沒有哪一類失誤特別突出。
review-mistake-of = 失誤 { $place }/{ $count }
review-previous = 上一個失誤
review-next = 下一個失誤
review-played = 實際走法
review-better = 更好的走法
review-chance = 最佳玩法的勝率 { $expected }% → { $actual }%
review-mistakes = 所有失誤
review-mistakes-unit = 損失的勝率（百分點），由大到小
review-slight = 難分高下的選擇
review-strokes = 運氣的轉折
review-cost = 選擇共損失 { $count } 個百分點的勝率。
review-good-luck = 好運
review-bad-luck = 倒楣
review-swing = { $name }在最佳玩法下的勝率：{ $expected }% → { $actual }%
review-swing-team = 團隊在最佳玩法下的勝率：{ $expected }% → { $actual }%
review-show = 看局面
review-retry = 再試一次

## Deep Sea Adventure

review-situation = 深度 { $depth }・氧氣 { $air }・負重 { $load }
review-rolled =
    { $end ->
        [home] { $name }擲出 { $sum }，回到潛艇
        [short] { $name }靠最後一口氣擲出 { $sum }，仍沒能回艇
        [stayed] { $name }擲出 { $sum }，卡在深度 { $depth }
        [rose] { $name }擲出 { $sum }，上浮到深度 { $depth }
       *[sank] { $name }擲出 { $sum }，下潛到深度 { $depth }
    }
review-rolled-three = { $name }擲出 { $first }、{ $second }、{ $third }
review-roll-odds =
    { $way ->
        [good] { $name }擲出這麼好的結果，機率是 { $odds }%。
        [bad] { $name }擲出這麼差的結果，機率是 { $odds }%。
        [spared] { $name }原本有 { $odds }% 的機率擲得更差。
       *[denied] { $name }原本有 { $odds }% 的機率擲得更好。
    }
review-best-roll =
    { $depth ->
        [0] 最好的結果是擲出 { $sum }，能回到潛艇。
       *[other] 最好的結果是擲出 { $sum }，停在深度 { $depth }。
    }
review-worst-roll =
    { $depth ->
        [0] 最差的結果是擲出 { $sum }，直接回到潛艇。
       *[other] 最差的結果是擲出 { $sum }，停在深度 { $depth }。
    }
review-revealed =
    { $count ->
        [1] { $name }的寶藏值 { $points } 分
       *[other] { $name }的 { $count } 片寶藏共值 { $points } 分
    }
review-revealed-mean =
    { $count ->
        [1] 這片寶藏平均值 { $mean } 分。總分來到 { $total } 分。
       *[other] 這些寶藏平均共值 { $mean } 分。總分來到 { $total } 分。
    }

## The Spill

review-crew = 誰做了什麼
review-removed = 移除
review-returned = 放回
review-rescued = 救援
review-cards = 卡牌
review-close-call = 最驚險的一刻
review-close-chance = { $name }開始那回合時，團隊在最佳玩法下的勝率是 { $chance }%。
review-threat =
    { $way ->
        [alike] 生病的{ $animal }有 { $count } 隻（{ $limit } 隻就輸）
        [kinds] 生病的動物有 { $count } 種（{ $limit } 種就輸）
       *[spill-outs] 洩漏點有 { $count } 個（{ $limit } 個就輸）
    }
review-card = 牌庫翻出「{ $card }」
review-card-odds =
    { $way ->
        [good] 翻到這麼好的卡，機率是 { $odds }%。
        [bad] 翻到這麼差的卡，機率是 { $odds }%。
        [spared] 有 { $odds }% 的卡比這張差。
       *[denied] 有 { $odds }% 的卡比這張好。
    }
# The subject of the titles below.
review-spill = 漏出的 { $dice } 顆骰子
review-spill-outs = { review-spill }造成 { $count } 個洩漏點
review-spill-animals = { review-spill }擊中 { $count } 隻動物
review-spill-weather = { review-spill }裡有天氣骰
review-spill-harmless = { review-spill }沒有擊中動物，也沒有造成洩漏點
review-spill-held = { review-spill }沒有造成洩漏點
review-spill-missed = { review-spill }沒有擊中動物
review-spill-placed =
    { $way ->
        [good] { review-spill }落在團隊應付得來的地方
       *[bad] { review-spill }落在棘手的地方
    }
review-spill-odds =
    { $way ->
        [good] 在那個局面，漏油結果這麼好的機率約為 { $odds }%。
        [bad] 在那個局面，漏油結果這麼糟的機率約為 { $odds }%。
        [spared] 在那個局面，漏油結果約有 { $odds }% 的機率會更糟。
       *[denied] 在那個局面，漏油結果約有 { $odds }% 的機率會更好。
    }

## The dice

review-dice = 骰子公平嗎？
review-dice-key = 長條是各結果出現的次數，線則是公平骰子的期望值。
review-dice-quadrants = 石油落在哪裡
review-dice-faces = 擲出的點數
review-dice-bar = { $face }：{ $count } 次，公平骰子的期望值為 { $fair } 次
review-dice-mean =
    { $count ->
        [1] 只擲了一次，點數是 { $mean }；公平骰子的平均是 { $fair }。
       *[other] 擲了 { $count } 次，平均 { $mean }；公平骰子的平均是 { $fair }。
    }
review-dice-oil = 共落下 { $count } 顆石油骰。
review-dice-usual = 一切正常：公平的骰子在多數對局裡，至少都有這麼大的偏差。
review-dice-odds = 公平的骰子在 { $odds }% 的對局裡會有這麼大的偏差。
review-dice-rare = 公平的骰子只在不到 1% 的對局裡會有這麼大的偏差。
