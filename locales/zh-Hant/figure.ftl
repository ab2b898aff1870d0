## Diagrams and annotated games

figure-diagram = 盤面圖
figure-annotated = 解說對局
figure-for-a-post = 寫文章用
figure-make-diagram = 製作盤面圖
figure-annotate = 為對局加上解說
embed-diagram-explained = 靜止的盤面，讀者可以從這裡接著玩。
embed-diagram-title = { $game }：盤面圖
embed-annotated-title = { $game }：解說對局
embed-review-title = { $game }：覆盤
share-long = 這個連結有 { $count } 個字元，而有些聊天軟體最多只接受 { $most } 個。嵌入或檔案沒有這個限制。

## Reading one

figure-next-note = 下一則解說
figure-reveal = 顯示答案
figure-yours = 你的答案：{ $answer }
figure-right = 答對了：{ $answer }
figure-wrong = 作者的答案不同：{ $answer }
figure-edit-copy = 編輯副本
figure-read-mark = 標記：{ $place }。
figure-read-arrow = 箭頭：從{ $from }到{ $to }。
figure-depth =
    { $depth ->
        [0] 潛艇
       *[other] 深度 { $depth }
    }
figure-home = { $option }：{ odds-home }。
figure-score = { $name }：{ points }
figure-count = { $name }：{ spill-fraction }

## Writing one

figure-back = 返回
figure-tool = 點一下要畫什麼
figure-ring = 標記
figure-arrow = 箭頭
figure-ring-how = 點盤面加上標記，再點一次即可清除。
figure-arrow-how = 點箭頭的起點。
figure-arrow-end = 再點終點。
figure-unmark = 移除最後一個標記
figure-caption = 圖說
figure-comment = 解說
figure-question = 給讀者的問題
figure-question-how = 讀者會停在這裡，作答後才看得到你的解說和標記。選項可以不填。
figure-answer = 選項 { $number }
figure-is-right = 正解
figure-odds = 顯示機率
figure-odds-line = 只要牌桌上這個局面有機率可看。
figure-title = 標題
figure-range = 讀者會看到第 { $first } 到 { $last } 步。目前是第 { $at } 步。
figure-outside = 讀者看不到這一步，也看不到你在這裡寫的內容。
figure-begin = 從這裡開始
figure-end = 到這裡結束
figure-step = 第 { $step } 步

## Drafts

drafts = 草稿
drafts-explained = 你的盤面圖和解說對局只保存在這個瀏覽器。可在任何對局或重播的「分享」中新增，或匯入檔案。
drafts-missing = 這個瀏覽器沒有這份草稿。要傳給別人，請使用它的「分享」按鈕。
drafts-not-kept = 這份草稿不會被儲存。請用「分享」把它存成連結或檔案。

## What cannot be opened

figure-problem = 無法顯示這張圖
figure-garbled = 連結中的解說不完整或已損毀。請複製完整的連結，或請對方重傳。
figure-not-ours = 這不是盤面圖或解說對局的檔案。對局請到已儲存的對局頁面匯入。
import-wrong-value = 第 { $line } 行附近有欄位缺少、重複，或其值不被允許。
figure-no-step = 對局沒有第 { $step } 步。
figure-two-notes = 第 { $step } 步有兩則註解。
figure-no-answer = 第 { $step } 步的正解不在選項之中。
figure-backwards = 範圍的終點在起點之前。
figure-no-place = 「{ $given }」不是有效的標記。請寫一個位置，或用連字號連接兩個位置：{ $allowed }。
figure-limit-title = 標題最多 { $most } 個字元。
figure-limit-comment = 圖說或解說最多 { $most } 個字元。
figure-limit-question = 問題最多 { $most } 個字元。
figure-limit-answer = 選項最多 { $most } 個字元。
figure-limit-answers = 每個問題最多 { $most } 個選項。
figure-limit-marks = 每個局面最多 { $most } 個標記和箭頭。
figure-limit-notes = 每局最多只能在 { $most } 步加上註解。

## Pictures and the log

picture-description = 《{ $game }》的對局盤面。{ $progress }。{ $facts }。
picture-graph = 圖表：{ review-graph }。{ $headline } · { $standings }
picture-size = 尺寸（像素）
picture-download-svg = 下載 SVG
log-export = 將紀錄轉成文字
log-as-text = 純文字
log-as-markdown = Markdown
log-copy = 複製紀錄
log-download = 下載紀錄
