## Diagrams and annotated games

figure-diagram = 局面図
figure-annotated = 解説付きの対局
figure-for-a-post = 記事を書くなら
figure-make-diagram = 局面図を作る
figure-annotate = 対局に解説を付ける
embed-diagram-explained = 動かない局面です。読者はここから続きを遊べます。
embed-diagram-title = { $game }：局面図
embed-annotated-title = { $game }：解説付きの対局
embed-review-title = { $game }：振り返り
share-long = このリンクは{ $count }文字あり、{ $most }文字までしか送れないチャットアプリもあります。埋め込みやファイルにはこの制限がありません。

## Reading one

figure-next-note = 次の解説
figure-reveal = 答えを見る
figure-yours = あなたの答え：{ $answer }
figure-right = 正解：{ $answer }
figure-wrong = 筆者の答えは別です：{ $answer }
figure-edit-copy = コピーを編集
figure-read-mark = 印：{ $place }。
figure-read-arrow = 矢印：{ $from }から{ $to }へ。
figure-depth =
    { $depth ->
        [0] 潜水艦
       *[other] 深さ{ $depth }
    }
figure-home = { $option }：{ odds-home }。
figure-score = { $name }：{ points }
figure-count = { $name }：{ spill-fraction }

## Writing one

figure-back = 戻る
figure-tool = タップで描くもの
figure-ring = 印
figure-arrow = 矢印
figure-ring-how = 盤面をタップすると印が付き、もう一度で消えます。
figure-arrow-how = 矢印の始点をタップしてください。
figure-arrow-end = 次に終点をタップしてください。
figure-unmark = 最後の印を消す
figure-caption = キャプション
figure-comment = 解説
figure-question = 読者への質問
figure-question-how = 読者はここで止まり、答えると解説と印が表示されます。選択肢は省略できます。
figure-answer = 選択肢{ $number }
figure-is-right = 正解
figure-odds = 確率を表示
figure-odds-line = この局面で表示できる確率がある場合。
figure-title = タイトル
figure-range = 読者には{ $first }手目から{ $last }手目までを見せます。現在は{ $at }手目です。
figure-outside = この手と、ここに書いた内容は読者に表示されません。
figure-begin = ここから始める
figure-end = ここで終える
figure-step = { $step }手目

## Drafts

drafts = 下書き
drafts-explained = 局面図と解説付きの対局は、このブラウザーにだけ保存されます。対局やリプレイの「共有」から作成するか、ファイルを読み込んでください。
drafts-missing = このブラウザーにその下書きはありません。人に渡すには「共有」ボタンを使ってください。
drafts-not-kept = この下書きは保存されません。「共有」からリンクかファイルとして残してください。

## What cannot be opened

figure-problem = この図は表示できません
figure-garbled = リンクの解説部分が途切れているか壊れています。全体をコピーするか、送り直してもらってください。
figure-not-ours = 局面図や解説付きの対局のファイルではありません。ゲームは保存したゲームの画面で読み込めます。
import-wrong-value = { $line }行目付近に、欠けているか、重複しているか、値が正しくない項目があります。
figure-no-step = この対局に{ $step }手目はありません。
figure-two-notes = { $step }手目に注釈が2つあります。
figure-no-answer = { $step }手目の正解が選択肢にありません。
figure-backwards = 範囲の終わりが始まりより前です。
figure-no-place = 「{ $given }」は印として使えません。場所を1つ、またはハイフンでつないで2つ指定してください：{ $allowed }。
figure-limit-title = タイトルは{ $most }文字までです。
figure-limit-comment = キャプションと解説は{ $most }文字までです。
figure-limit-question = 質問は{ $most }文字までです。
figure-limit-answer = 選択肢は{ $most }文字までです。
figure-limit-answers = 選択肢は1問につき{ $most }個までです。
figure-limit-marks = 印と矢印は1局面につき{ $most }個までです。
figure-limit-notes = 注釈を付けられるのは{ $most }手までです。

## Pictures and the log

picture-description = { $game }の盤面。{ $progress }。{ $facts }。
picture-graph = グラフ：{ review-graph }。{ $headline } · { $standings }
picture-size = サイズ（ピクセル）
picture-download-svg = SVGを保存
log-export = ログをテキストにする
log-as-text = テキスト
log-as-markdown = Markdown
log-copy = ログをコピー
log-download = ログを保存
