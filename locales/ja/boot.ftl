## Shown before the app runs, or when it cannot. The build copies these into the page,
## so each must be plain text on one line.

app-tagline = 海が舞台の、2つのダイスゲーム。
boot-stopped = Tidetableが停止しました
boot-reload = 再読み込み
boot-browser = このブラウザではアプリを実行できません。バージョンが古いか、WebAssemblyが無効になっています。
boot-oldest = ChromeとEdgeは111以降、Firefoxは121以降、Safariは16.4以降が必要です。
boot-crash = アプリ内で問題が発生しました。保存済みのゲームはそのまま残っています。
boot-load = 一部のファイルを読み込めませんでした。通信状況を確認してください。保存済みのゲームはそのまま残っています。
boot-disk = ブラウザの制限により、このページはディスク上のファイルを読み込めません。代わりに、同じフォルダのtidetable.htmlを開いてください。
boot-sandbox = このフレームでは、アプリのファイルを読み込めません。ページの作成者は、代わりにtidetable.htmlを埋め込んでください。
boot-adrift = Tidetableのファイルが見つかりません。URLの最後のフォルダ名のあとにスラッシュ（/）がなければ、付け足してください。JavaScriptも有効にする必要があります。
