## The replay

replay = リプレイ
replay-position = 再生位置
replay-place = { $place }/{ $last }
replay-previous = 1手戻る
replay-next = 1手進む
replay-play = 再生
replay-pause = 一時停止
replay-keys = キー操作：左右の矢印で1手ずつ移動、HomeとEndで最初と最後へ、Pで再生／一時停止、Lでログ、Mでこのメニューを開きます。
play-on = ここから続きを遊ぶ
play-on-explained = この局面から、新しい出目で別のゲームを始めます。元のゲームはそのまま残ります。誰を担当しますか？
play-on-start = 続きを遊ぶ
