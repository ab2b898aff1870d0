## Offline and installed

ready-offline = オフラインOK
update = 新バージョンに更新
install = インストール
install-by-hand = Safariで「共有」→「ホーム画面に追加」をタップし、追加したアプリをオンラインのうちに一度開いてください。Safariで保存したゲームは引き継がれないことがあります。「保存したゲーム」から書き出して、アプリで読み込んでください。

## Keeping a game

not-kept = このゲームは保存されていません
not-kept-explained = ブラウザのストレージが使えないか満杯のため、ページを離れるとゲームは消えます。
own-tab = 新しいタブで開く
elsewhere = このゲームは別のタブで開かれています
elsewhere-explained = 互いの進行を上書きしないよう、このタブでは停止しました。
play-here = このタブで遊ぶ
game-described = { $game }：{ $progress }
game-finished = 終了

## Opening a link

link-problem = このリンクは開けません
link-cut-short = リンクが途中で切れています。最後までコピーするか、送り直してもらってください。
link-title = 共有されたゲーム
link-seats = 各プレイヤーの担当を選んでください。手番を終えたら、「共有」でゲームを送り返せます。
link-who = あなたはどのプレイヤー？
link-all = 全員
link-none = どれでもない
link-join = 参加する
link-step = リプレイを見る
link-finished = このゲームは終了しています。リプレイを見たり、保存したりできます。
link-keep = 保存する
link-known = このゲームは、リンクと同じ場面かその先まで保存済みです。
link-open-saved = 保存したゲームを開く
missed = あなたの手番のあと
pass-on = { $name }は別の端末で遊んでいます。
pass-on-link = ゲームを送る
link-parted = 保存済みのゲームとは途中から展開が違います。保存済みのものはそのまま残し、こちらは別のゲームとして扱います。

## Sharing

share = 共有
share-how = 共有方法
share-link = リンク
share-embed = 埋め込み
share-picture = 画像
share-private = このURLはお使いのコンピューターかネットワーク内のもので、ほかの人は開けません。先にTidetableをウェブに公開するか、公開用のURLを指定してビルドしてください。
share-link-explained = リンクには、プレイヤー名を含むゲーム全体が入っています。受け取った人は、リプレイを見たり、参加して送り返したりできます。
share-settling = ダイスとCPUの手が終わると、リンクができます。
share-send = ほかのアプリで送る
share-send-failed = 送信できませんでした。リンクをコピーしてください。
copy-link = リンクをコピー
copied = コピーしました。
copy-by-hand = このページではクリップボードを使えません。選択されているテキストをコピーしてください。
download-text = ファイルの内容
download-by-hand = ダウンロードが始まらない場合は、選択されているテキストをファイルにコピーしてください。
download-failed = 保存されない場合はテキストを表示

## Embedding

embed-what = 埋め込む内容
embed-position = この局面
embed-position-explained = 読者がそれぞれ自分でダイスを振り、ここから続きを遊べます。
embed-position-title = { $game }：この局面から遊ぶ
embed-replay = リプレイ
embed-replay-explained = 読者はこのゲームを1手ずつ見て、好きな場面から続きを遊べます。
embed-replay-title = { $game }：リプレイ
embed-new = 新規ゲーム
embed-new-explained = 読者はそれぞれ、プレビューと同じプレイヤーとルールで最初から遊べます。
embed-new-title = { $game }：遊んでみる
embed-change-setup = 別の設定でプレビューする
embed-preview = 埋め込みのプレビュー
embed-snippet = 貼り付け用HTML
copy-snippet = HTMLをコピー
embed-paste = 記事にHTMLとして貼り付けてください。フレームを使えないブログでは、代わりにゲームのメニューから画像を共有してください。
embed-earlier = 前のゲーム
embed-restart = 最初から
picture-explained = フレームを使えないブログ向けです。画像をアップロードし、代替テキストとゲームへのリンクを設定してください。
picture-refused = 画像を作成できませんでした。スクリーンショットを撮ってください。
picture-download = PNGを保存
picture-alt = 代替テキスト
copy-alt = 代替テキストをコピー
picture-link = ゲームへのリンク

## Saved games

saved-games = 保存したゲーム
saved-games-explained = ゲームはこのブラウザにだけ保存され、ブラウザに消去されることもあります。バックアップや別の端末への移行には、書き出しを使ってください。
saved-games-empty = このブラウザには、まだゲームが保存されていません。遊んだゲームはここに保存されます。ファイルから読み込むこともできます。
saved-games-not-kept = ブラウザのストレージが使えないか満杯のため、ページを離れると一部の変更が消えます。残したいゲームは書き出してください。
saved-games-playing = プレイ中（{ $count }）
saved-games-finished = 終了（{ $count }）
saved-games-damaged = 開けないゲーム（{ $count }）
saved-games-working = ゲームを処理しています…
show-more = もっと見る
open-game = 開く
delete-game = 「{ $game }」を削除
deleted =
    { $count ->
        [1] ゲームを削除しました。
       *[other] { $count }件のゲームを削除しました。
    }
deleted-game = 削除済み
undo-delete = 元に戻す
restored = ゲームを元に戻しました。
export = 書き出す
export-named = 「{ $game }」を書き出す
export-game = ファイルに書き出す
export-all = すべて書き出す
download-damaged = そのままダウンロード
exported = { $count }件のゲームを書き出しました。
exported-some = { $count }件のゲームを書き出しました。開けない{ $left }件は含まれていませんが、1件ずつダウンロードできます。

## Importing

import = 読み込む
imported = 読み込みました。新規{ $added }件、更新{ $extended }件、保存済み{ $known }件です。
import-refused = 何も読み込まれませんでした。{ $cause }
import-too-big = ファイルが{ $most }MBを超えています。
import-unopened = ブラウザがファイルを読み取れませんでした。
import-empty = ファイルが空です。
import-not-text = UTF-8またはUTF-16のテキストファイルではありません。編集した場合はUTF-8で保存し、圧縮されている場合は展開してください。
import-cut-short = ファイルが途中で切れています。
import-not-json = ファイルの{ $line }行目が正しいJSONではありません。その付近のカンマ、引用符、かっこに過不足がないか確認してください。
import-not-ours = Tidetableで書き出したゲームのファイルではありません。
import-newer = 新しいバージョンのTidetableのファイルです。ページを再読み込みして更新してください。
import-too-many = ファイル内のゲームが{ $most }件を超えています。
import-no-room = ブラウザのストレージに空きが足りません。先にゲームをいくつか削除してください。
import-field = { $game }件目のゲームは、「{ $field }」がないか、その値が正しくありません。
import-unfamiliar = { $game }件目のゲームの「{ $field }」は「{ $value }」ですが、このバージョンにはありません。新しいバージョンのTidetableのファイルなら、ページを再読み込みして更新してください。
import-unknown-step = { $game }件目のゲームの{ $step }手目（「{ $name }」）は、そのゲームにない手です。
import-illegal-step = { $game }件目のゲームの{ $step }手目（「{ $name }」）は、ルールに反しています。
import-too-long = { $game }件目のゲームは、{ $most }手を超えています。
import-long-name = { $game }件目のゲームに、{ $most }文字を超える名前があります。
import-setup = { $game }件目のゲームは、設定がルールに反しています。
import-players = { $game }件目のゲームは、人数が設定と合っていません。
import-game = { $game }件目のゲームを開けません。{ $cause }
