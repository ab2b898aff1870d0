# Traditional Chinese, as used in Taiwan. This translation is model-written.
#
# Glossary
#   Both games: game 對局, turn 回合, bot 電腦, coach 教練, review 覆盤, replay 重播, puzzle 謎題,
#     position 局面, win chance 勝率, accuracy 準確度, variant 變體規則, house rule 自訂規則
#   Deep Sea Adventure 海底探險: dive 趟, diver 潛水員, air 氧氣, treasure 寶藏 (個), chip 寶藏片 (片),
#     stack 寶藏堆, blank 空白格, load 負重, turn back 折返, get home 回艇, boost 衝刺, bank 入帳
#   The Spill 漏油危機: oil die 石油骰, weather die 天氣骰, bag 抽袋, quadrant 象限, sector 區域,
#     spill 漏油, spill-out 洩漏點, spill track 洩漏軌, sick bay 醫務室, specialist 專家, crew 團隊,
#     point 行動點, pool 額外行動池, card 資源卡, cube 啟動方塊, win card 獲勝條件卡, rig 鑽油平台,
#     return 放回, remove 移除, rescue 救援, oiled 沾油, full set 套
#
# Numbers and Latin words are set off by spaces; names and sectors (北3) are not.
# Chinese has no plural category "one", so wording for a single thing is selected with [1].

## Everywhere

app-name = Tidetable
percent = { $percent }%
credits = 《海底探險》（Deep Sea Adventure）由 Jun Sasaki 與 Goro Sasaki 設計，Oink Games 出版。《漏油危機》（The Spill）由 Andy Kim 設計，Smirk & Dagger Games 出版。Tidetable 並非官方作品，美術與文字皆為自行創作。
close = 關閉
cancel = 取消
menu = 選單
more = 更多
go-home = 首頁

## Home

continue = 繼續
new-game = 新對局
home-line = 兩款來自大海的骰子遊戲，有電腦陪你玩，有教練教你贏。
home-chosen = 已選擇
home-embed = 嵌入《{ $game }》
default-name =
    { $seat ->
        [1] 安安
        [2] 柏宇
        [3] 佳玲
        [4] 冠廷
        [5] 怡君
       *[other] 志明
    }
your-name = 你的名字
name-done = 完成
name-of-seat = 玩家 { $seat } 的名字
colour-of = { $name }的顏色
who-plays = 由誰操作{ $name }
strength-of = { $name }的強度
remove-seat = 移除{ $name }
controller-human = 真人
controller-bot = 電腦
strength-easy = 簡單
strength-medium = 普通
strength-hard = 困難
colour-coral = 珊瑚紅
colour-violet = 紫羅蘭
colour-mint = 薄荷綠
colour-rose = 玫瑰粉
colour-azure = 天空藍
colour-charcoal = 炭灰

## Settings

setting-language = 語言
language-failed = 無法載入{ $language }，因此仍以中文顯示。請檢查連線後再選一次。
# Each language is named in itself, so these are the same in every file.
language-en = English
language-tr = Türkçe
language-zh-Hant = 繁體中文
language-ja = 日本語
language-fr = Français
language-es = Español
setting-pace = 速度
setting-pace-slow = 慢
setting-pace-normal = 正常
setting-pace-fast = 快
setting-pace-instant = 瞬間
setting-theme = 外觀
setting-theme-system = 自動
setting-theme-light = 淺色
setting-theme-dark = 深色

## The table

undo = 復原
takebacks = 有 { $count } 個選擇在擲骰後被收回，因此這局算是有輔助的對局。
log = 紀錄
log-game-over = 遊戲結束
rematch = 再玩一局
series = { $games } 局戰績：{ $score }
series-team = 本系列 { $games } 戰 { $won } 勝
series-wins = { $name } { $wins } 勝
harder = 提高難度
harder-bots =
    { $strength ->
        [medium] 普通電腦
       *[hard] 困難電腦
    }
see-result = 查看結果
to-play = 行動中
next-to-play = 輪到{ $name }
your-turn = 輪到你
name-you = { $name }（你）
turn-of = 輪到{ $name }
menu-players = 玩家
reseated = 這局中途換過玩家，所以不計入你的戰績。
step-limit = 這局無法再繼續
step-limit-explained = 已達 { $most } 步的上限。
seeded = 這局使用固定的亂數種子：每次從同一個網址開局，骰子的結果都一樣。

## Addresses

address-problem = 這個網址有誤
address-no-page = 這個網址沒有對應的頁面。
address-no-game = 沒有名為「{ $given }」的遊戲。可選的遊戲有：{ $allowed }。
address-no-parameter = 這裡沒有「{ $given }」這個參數。可用的參數有：{ $allowed }。
address-value = 「{ $parameter }」不能是「{ $given }」。可用的值有：{ $allowed }。
address-count = 「{ $parameter }」需要 { $least } 到 { $most } 個以半形逗號分隔的值，目前有 { $given } 個。
address-twice = 「{ $parameter }」裡的「{ $given }」重複了。每個值只能出現一次。
address-number = 「{ $parameter }」必須是 0 或正整數，目前是「{ $given }」。

## Saved games

save-problem = 無法開啟這個對局
save-missing = 這個瀏覽器裡沒有它的存檔。對局只會留在當初遊玩的裝置上。
unreadable-cut-short = 資料不完整：缺少結尾。
unreadable-garbled = 資料已損毀：部分內容被更動過。
unreadable-newer = 它來自較新版的 Tidetable。請重新載入頁面以更新。
unreadable-too-long = 它的步數或名字長度超過了對局的上限。
unreadable-step = 第 { $step } 步不符合規則。
