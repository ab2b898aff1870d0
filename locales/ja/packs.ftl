## Your box

packs = マイボックス
packs-explained = パックには、ザ・スピルのカード、専門家、流出トラック、ボードが入っています。標準のパックをもとに、お手持ちの製品や自分のアイデアに合わせて変更できます。パックはこのブラウザーにだけ保存されます。
pack = パック
pack-built-in = Tidetable標準
pack-unnamed = 名前のないパック
pack-in-force = この対局はパック「{ $name }」を使います。
pack-see = パック全体を見る
pack-new = 新しいパック
pack-new-name = マイパック{ $number }
pack-summary = カード{ $cards }枚・勝利カード{ $wins }枚・専門家{ $crew }人
pack-unfinished = まだ遊べません
pack-problem = このパックは開けません
pack-missing = このブラウザーにそのパックはありません。人に渡すには「共有」ボタンを使ってください。
pack-linked = 共有されたパック
pack-keep = コピーを保存して編集
pack-play = 遊ぶ
pack-share-explained = リンクには、現在のパックがまるごと入っています。変更したら、新しいリンクが必要です。
pack-share-unfinished = リンクは、パックが遊べる状態になると作れます。ファイルには作業内容を残せますが、読み込む前に修正が必要です。

## The editor

pack-editing = パックの編集
pack-kept = 保存済みです。すぐに遊べます。
pack-not-kept = このパックは保存されません。「共有」からリンクかファイルとして残してください。
pack-about = 名前とメモ
pack-contents = 内容
pack-board = ボードとダイス
pack-count = 現在{ $count }（{ $least }〜{ $most }）
pack-add = 追加
pack-remove = 削除
pack-remove-line = { $what }を削除
pack-numbered = { $what }{ $number }
pack-within = { $first } › { $next }
pack-win-level = レベル{ $level }の勝利カード
pack-steps = 流出トラックの段階数
pack-step = 段階{ $step }
pack-track-dice = 各段階の毎ターンのダイス数
pack-weather-dice = 天候ダイス
pack-face = 面{ $number }
pack-animals-how = 種を選び、最初の位置をタップします。もう一度タップすると外れます。各海域の上の段が油田に近い側です。
pack-add-line =
    { $kind ->
        [goal] 目標を追加
       *[power] 2つ目の効果を追加
    }
pack-power =
    { $kind ->
        [points] APを増やす
        [travel] 船を動かす
        [return] ダイスを戻す
        [remove] ダイスを除去
        [rescue] 動物を救助
        [heal] 動物を治療
        [stem] 流出を抑える
        [boom] オイルフェンス
        [rewind] トラックを戻す
       *[clear] 悪天候を終える
    }
pack-goal =
    { $kind ->
        [removed] 除去したダイス
        [sets] セット
        [animals] 救助した動物
        [contaminated] 汚れた動物
        [one-species] 同じ種の動物
       *[spill-outs-at-most] 決壊の上限
    }
pack-field =
    { $field ->
        [name] 名前
        [note] メモ
        [animals] 動物
        [bag] 袋
        [oil] 油ダイス
        [weather] 天候
        [firstOil] 準備で落とすダイス
        [firstOilPerSector] そのうち1区画の上限
        [current] 潮流で増えるダイス
        [fog] 濃霧で増える救助コスト
        [fairWind] 追い風で増えるAP
        [difficulties] 難易度
        [winLevel] 勝利カードのレベル
        [track] 流出トラック
        [start] 開始位置
        [specialists] 専門家
        [reach] 1APで進む区画数
        [removeCost] ダイス除去のAP
        [contaminatedCost] 汚れた動物の救助AP
        [rescueRange] 救助できる距離（区画）
        [returnRange] ダイスを戻せる距離（区画）
        [stem] 1APで抑えるダイス
        [riskyExtras] ダイスが増えるAP追加の回数
        [dispatch] 船を無料で動かす区画数
        [resourceCards] カード
        [lines] 効果
        [cubes] キューブ
        [power] 効果
        [amount] 数
        [winCards] 勝利カード
        [level] レベル
        [goals] 目標
        [goal] 目標
       *[other] { $field }
    }

## Why a pack is refused

flaw-at = { $place }：{ $reason }
flaw-range = { $least }〜{ $most }にしてください。
flaw-count = 個数は{ $least }〜{ $most }にしてください。
flaw-species = どの種も{ $least }〜{ $most }匹必要ですが、{ $animal }は{ $count }匹です。
flaw-too-long = { $most }文字を超えています。
flaw-control = 1行の通常のテキストにしてください。
flaw-too-much-text = 名前とメモの合計が{ $most }バイトを超えています。メモを短くしてください。
flaw-repeated = 2回ありますが、1回しか使えません。
flaw-no-win-card = レベル{ $level }の勝利カードがありません。
flaw-too-large = ファイルが{ $most }KBを超えており、パックとしては大きすぎます。
flaw-not-a-pack = パックのファイルではありません。対局は「{ saved-games }」から読み込みます。
flaw-missing = この項目がありません。
flaw-unknown = 「{ $name }」という項目はありません。つづりを確認してください。
flaw-not-one-of = 次のいずれかにしてください：{ $allowed }。
flaw-expected =
    { $shape ->
        [number] 整数にしてください。
        [text] 引用符で囲んだテキストにしてください。
        [truth] trueかfalseにしてください。
        [list] 角かっこで囲んだリストにしてください。
       *[object] 波かっこで囲んだ項目にしてください。
    }

## How hard is it?

trial = 難しさを測る
trial-crew = プレイするCPU
trial-played = 対局数：{ $done }/{ $most }
trial-stop = 止める
trial-rate = CPUの勝率{ $percent }%
trial-interval = おそらく{ $least }%〜{ $most }%（95%信頼区間）
trial-endings = 対局の終わり方
trial-turns = 1対局の平均ターン数：{ $turns }
trial-unused = 一度も使われなかったカード
trial-all-used = ありません。すべて使われました。
trial-rare = あまり使われなかったカード
trial-rare-how = 使われた対局数／表向きになった対局数。
trial-method = 毎回、ランダムな専門家で4人のCPUがプレイします。人の成績とは異なることがあります。

## Things that a pack has not named

spill-card-numbered = カード{ $number }
spill-win-numbered = 勝利カード{ $number }
spill-specialist-numbered = 専門家{ $number }
spill-difficulty-numbered = 難易度{ $number }
spill-expert = 達人
spill-disaster = 大災害
spill-ability-none = 特殊能力なし
spill-ability-weatherproof = 悪天候を受けない
spill-limit-weatherproof = 追い風は受けられます。
