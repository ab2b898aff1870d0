## The replay

replay = 重播
replay-position = 對局進度
replay-place = { $place }/{ $last }
replay-previous = 上一步
replay-next = 下一步
replay-play = 播放
replay-pause = 暫停
replay-keys = 快速鍵：左右方向鍵逐步移動，Home 與 End 跳到頭尾，P 播放或暫停，L 開啟紀錄，M 開啟這個選單。
play-on = 從這裡接著玩
play-on-explained = 這會從目前的局面開一個新對局，骰子重新擲，原本的對局不受影響。你要接手哪些座位？
play-on-start = 接著玩
