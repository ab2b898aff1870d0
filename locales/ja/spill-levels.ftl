spill-crew-strength = CPUの強さ
spill-crew-medium = 見習いCPU
spill-crew-hard = ベテランCPU
spill-crew-four =
    { $crew ->
        [hard] ベテラン4人
       *[medium] 見習い4人
    }
spill-crew-wins = { spill-crew-four }での勝率は{ $percent }%です。
spill-crew-tried = { spill-crew-four }で{ $games }回試して、{ $won }回勝ちました。
spill-next-card = 次のカード
stats-cards-line = カードを選ぶと、そのゲームが始まります。
spill-close = 危ない場面もありました。最善を尽くした場合の勝率も、一時{ $percent }%まで下がりました。
spill-par-under = パーより{ $by }ターン早い勝利。
spill-par-over = パーより{ $by }ターン遅い勝利。
spill-par-level = パーと同じ。
spill-par-beaten = パーを上回りました。
spill-par-line = 同じ運でベテランCPUが代わると、{ $turns }ターンで勝ちました。
spill-par-lost = 同じ運でベテランCPUが代わると、負けました。
