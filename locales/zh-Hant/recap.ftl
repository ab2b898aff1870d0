## The Spill: what changed since a person last played

recap = 上回合之後
recap-left = 壓在骰子下而送醫：{ $names }。
recap-struck = 再次沾油而送醫：{ $names }。
recap-spill-outs = 滿三顆成為洩漏點：{ $names }。
recap-leak = 洩漏點使每次漏油增為 { $count } 顆。
recap-fell = 漏出 { $count } 顆骰子。
recap-fell-extra = 漏出 { $count } 顆，{ $extra } 顆來自額外行動。
recap-ready = 可使用：{ $names }。
recap-work = { $name }：{ $deeds }。
recap-rescued = 救援 { $count }
recap-removed = 移除 { $count }
recap-returned = 放回 { $count }
recap-used = 使用「{ $card }」
