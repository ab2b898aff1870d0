## The Spill: what changed since a person last played

recap = 前の手番から
recap-left = ダイスの下に残り治療室へ：{ $names }。
recap-struck = 2度目の油で治療室へ：{ $names }。
recap-spill-outs = 3個目で決壊：{ $names }。
recap-leak = 決壊で流出が{ $count }個に増加。
recap-fell = { $count }個流出。
recap-fell-extra = { $count }個流出（AP追加分{ $extra }個）。
recap-ready = 使用可能：{ $names }。
recap-work = { $name }：{ $deeds }。
recap-rescued = 救助{ $count }
recap-removed = 除去{ $count }
recap-returned = 戻し{ $count }
recap-used = 「{ $card }」使用
