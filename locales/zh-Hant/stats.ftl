## Your record

stats = 你的戰績
stats-explained = 統計這台裝置上，你從頭玩到結束的對局。
stats-total =
    { $played ->
        [0] 還沒有玩完的對局。
       *[other] 玩了 { $played } 局，贏了 { $won } 局。
    }
stats-opponents = 對手
stats-played = 局數
stats-won = 勝場
stats-win-rate = 勝率
stats-custom = 自訂
# $count is the number of opponents, and $strength that of the strongest.
stats-bots =
    { $count ->
        [1]
            { $strength ->
                [easy] 1 位電腦（簡單）
                [medium] 1 位電腦（普通）
               *[hard] 1 位電腦（困難）
            }
       *[other]
            { $strength ->
                [easy] { $count } 位電腦（簡單）
                [medium] { $count } 位電腦（最高普通）
               *[hard] { $count } 位電腦（最高困難）
            }
    }
stats-people =
    { $count ->
        [1] 1 位真人
       *[other] { $count } 位對手（含真人）
    }
stats-best-deep-sea = 最高分
stats-best-spill = 最快獲勝
stats-turns = { $count } 回合
stats-with-hints = 有輔助
stats-cards = 獲勝條件卡：{ $count }/{ $total }
stats-card-won = 等級 { $level } · 已過關
stats-card-open = 等級 { $level } · 待挑戰
stats-head-to-head = 對戰紀錄
stats-friend = 朋友
stats-ahead = 你領先
stats-behind = 你落後
stats-level = 平手
stats-skill = 實力變化
stats-lesson = 該加強的地方：{ $lesson }
stats-lesson-seen = 最近 { $count } 局中有 { $seen } 局出現，共損失 { $cost } 個百分點的勝率。
stats-lesson-worst = 看損失最大的那一局
stats-skill-key = 準確度是在取決於選擇的勝率中，你保住了多少，與骰運無關。每個點代表一局，空心表示有輔助。線條是 { $count } 局的平均。
stats-working = 正在評估你的對局…
stats-accuracy =
    { $count ->
        [1] 你上一局的準確度是 { $percent }%。
       *[other] 你最近 { $count } 局的準確度是 { $percent }%。
    }
stats-accuracy-trend = 你最近 { $count } 局的準確度是 { $percent }%，再之前的 { $count } 局是 { $before }%。
