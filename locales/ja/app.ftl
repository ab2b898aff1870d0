### Japanese. This translation is model-written.
###
### Sentences are polite (です・ます). Buttons, questions, titles and the log are plain.
### Names take no honorific. Digits are half-width, with no spaces round them.
### A message with no plural still selects on its count, to keep the English arguments.
###
### Both games: turn 手番 (ターン when counted), die ダイス, roll 出目, bot CPU,
###   win chance 勝率, accuracy 精度, review 振り返り, puzzle 次の一手, position 局面,
###   variant バリアント.
### Deep Sea Adventure 海底探険: dive ラウンド, diver 探検家, treasure お宝,
###   chip (遺跡)チップ, blank ブランク, stack 山, tile マス, depth 深さ, air 空気,
###   turn back 引き返す, get home 帰還, take 拾う, drop 置く, sink 沈める, bank 獲得.
### The Spill ザ・スピル: rig 油田, specialist 専門家, crew チーム, point AP, sector 区画,
###   quadrant 海域, spill 流出, spill-out 決壊, sick bay 治療室, oiled 汚れた, sail 移動,
###   return 戻す, remove 除去, rescue 救助, stem 抑える, full set セット, goal 目標,
###   win card 勝利カード, slot 枠, boom オイルフェンス.

## Everywhere

app-name = Tidetable
percent = { $percent }%
credits = 『海底探険』のゲームデザインは佐々木隼・佐々木吾朗、発売元はオインクゲームズです。『ザ・スピル（The Spill）』のゲームデザインはAndy Kim、発売元はSmirk & Dagger Gamesです。Tidetableは非公式で、アートと文章は独自のものです。
close = 閉じる
cancel = キャンセル
menu = メニュー
more = その他
go-home = ホーム

## Home

continue = 続きから
new-game = 新しいゲーム
home-line = 海が舞台の2つのダイスゲーム。CPUと遊び、コーチに学べます。
home-chosen = 選択中
home-embed = { $game }を埋め込む
default-name =
    { $seat ->
        [1] アキ
        [2] ハル
        [3] ソラ
        [4] ユイ
        [5] レン
       *[other] ミオ
    }
your-name = あなたの名前
name-done = 完了
name-of-seat = プレイヤー{ $seat }の名前
colour-of = { $name }の色
who-plays = { $name }の担当
strength-of = { $name }の強さ
remove-seat = { $name }を外す
controller-human = 人
controller-bot = CPU
strength-easy = 初級
strength-medium = 中級
strength-hard = 上級
colour-coral = 朱色
colour-violet = 紫
colour-mint = ミント
colour-rose = ピンク
colour-azure = 空色
colour-charcoal = 墨色

## Settings

setting-language = 言語
language-failed = { $language }を読み込めなかったため、日本語のままです。接続を確認して、もう一度選んでください。
# Each language is named in itself, so these are the same in every file.
language-en = English
language-tr = Türkçe
language-zh-Hant = 繁體中文
language-ja = 日本語
language-fr = Français
language-es = Español
setting-pace = 速さ
setting-pace-slow = 遅い
setting-pace-normal = 普通
setting-pace-fast = 速い
setting-pace-instant = 一瞬
setting-theme = テーマ
setting-theme-system = 自動
setting-theme-light = ライト
setting-theme-dark = ダーク

## The table

undo = 取り消す
takebacks = ダイスの後で選択を{ $count }回取り消したため、このゲームは補助ありとして扱われます。
log = ログ
log-game-over = ゲーム終了
rematch = もう一度
series = { $games }戦の通算：{ $score }
series-team = 通算{ $games }戦{ $won }勝
series-wins = { $name } { $wins }勝
harder = 難しくする
harder-bots =
    { $strength ->
        [medium] 中級のCPU
       *[hard] 上級のCPU
    }
see-result = 結果を見る
to-play = 手番
next-to-play = { $name }の番
your-turn = あなたの番
name-you = { $name }（あなた）
turn-of = { $name }の番
menu-players = プレイヤー
reseated = 途中で担当が替わったため、このゲームは戦績に入りません。
step-limit = このゲームはこれ以上続けられません
step-limit-explained = 上限の{ $most }ステップに達しました。
seeded = このゲームはシード固定です。同じURLから始めると、毎回同じ出目になります。

## Addresses

address-problem = URLに誤りがあります
address-no-page = このURLのページはありません。
address-no-game = 「{ $given }」というゲームはありません。選べるゲーム：{ $allowed }
address-no-parameter = 「{ $given }」というパラメーターは使えません。使えるパラメーター：{ $allowed }
address-value = 「{ $parameter }」に「{ $given }」は指定できません。指定できる値：{ $allowed }
address-count = 「{ $parameter }」には、カンマ区切りで{ $least }〜{ $most }個の値が必要です（現在は{ $given }個）。
address-twice = 「{ $parameter }」で「{ $given }」が重複しています。同じ値は1回しか使えません。
address-number = 「{ $parameter }」には0以上の整数が必要です（現在は「{ $given }」）。

## Saved games

save-problem = このゲームは開けません
save-missing = このブラウザには保存されていません。ゲームは、遊んだ端末にだけ残ります。
unreadable-cut-short = データが途中で切れています。
unreadable-garbled = データの一部が書き換わり、壊れています。
unreadable-newer = 新しいバージョンのTidetableのデータです。ページを再読み込みして更新してください。
unreadable-too-long = 手数または名前の長さが上限を超えています。
unreadable-step = { $step }手目がルールに反しています。
