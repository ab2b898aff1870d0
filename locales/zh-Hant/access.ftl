## Sound

sound = 音效
sound-line = 骰子、氧氣、寶藏與石油的輕柔音效。

## Keys

keys = 鍵盤快速鍵
keys-name-space = Enter、空白鍵
keys-name-tab = Tab
keys-name-escape = Esc
keys-choose = 依排列順序選擇選項
keys-press = 按下焦點所在的按鈕
keys-move = 移到下一個按鈕
keys-sector = 選擇下一個區域
keys-quadrant = 跳四分之一圈
keys-escape = 關閉或取消
keys-skip = 按其他任意鍵可跳過動畫。
keys-single = 單鍵快速鍵
keys-single-line = 關閉後，字母與數字鍵不會有作用。

## Read aloud

read-undone = 已復原上一個選擇。
read-board = 盤面
read-air = 氧氣：剩 { $air }，全滿為 { $total }。
read-diver =
    { $state ->
        [waiting] { $name }準備下水。
        [diving] { $name }在深度 { $depth }，下潛中，負重 { $load }。
        [returning] { $name }在深度 { $depth }，返回中，負重 { $load }。
       *[aboard] { $name }已回到潛艇。
    }
read-tiles = 深度 { $from } 到 { $to }，每格都是{ treasure-name }
read-blanks = 深度 { $from } 到 { $to }：空白格
