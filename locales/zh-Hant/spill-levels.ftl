spill-crew-strength = 電腦的強度
spill-crew-medium = 水手級電腦
spill-crew-hard = 老手級電腦
spill-crew-four =
    { $crew ->
        [hard] 四名老手
       *[medium] 四名水手
    }
spill-crew-wins = { spill-crew-four }在這種對局的勝率是 { $percent }%。
spill-crew-tried = { spill-crew-four }試玩 { $games } 局，贏了 { $won } 局。
spill-next-card = 下一張卡
stats-cards-line = 選一張卡就能開始玩。
spill-close = 贏得驚險：即使以最佳玩法計算，勝率也一度跌到 { $percent }%。
spill-par-under = 低於標準桿 { $by } 回合。
spill-par-over = 高於標準桿 { $by } 回合。
spill-par-level = 與標準桿相同。
spill-par-beaten = 勝過標準桿。
spill-par-line = 運氣相同時，老手級電腦代替你在第 { $turns } 回合獲勝。
spill-par-lost = 運氣相同時，老手級電腦代替你卻輸了。
