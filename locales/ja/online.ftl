## Hosting and joining

online-play = オンライン
online-who = 席{ $seat }のプレイヤー
online-who-here = ここ
online-who-friend = 友だち
online-limit = 手番の制限時間
online-limit-line = 過ぎるとCPUが代打できます。
online-no-limit = なし
online-seconds =
    { $count ->
       *[other] { $count }秒
    }
online-minutes =
    { $count ->
       *[other] { $count }分
    }
online-days =
    { $count ->
       *[other] { $count }日
    }
online-hints = ヒント
online-hints-line = 全員がコーチに相談できます。
online-odds = 確率
online-odds-line = 全員に選択肢の確率を表示します。
online-disclosure = 名前と手は暗号化してリレー（{ $relays }）に送られ、リレーには内容は読めませんが、IPアドレスと送信の時刻・量は見えます。
online-host = ロビーを開く
online-invited = オンライン対戦に招待されています。
online-join = 参加する
online-add-player = この端末のプレイヤーを追加
online-seat-brought = このリンクで席をこの端末に移します。
online-other-seat = この端末はすでに別の席で参加しています。
online-link-damaged = リンクが切れているか、書き換わっています。最後までコピーするか、送り直してもらってください。
online-missing = このブラウザはそのオンライン対戦に参加していません。招待リンクをもらってください。
online-resume = オンライン対戦は保存されています。続けるとリレーに再接続します。

## The lobby

online-lobby = ロビー
online-connecting = 接続中…
online-searching = ゲームを探しています。ホストがオフラインかもしれません。
online-invite-friends = このリンクを友だちに送る
online-all-here = 全員そろいました
online-asking = ホストがオンラインになると着席します
online-seated = 着席しました。ホストが開始します。
online-full = 席がないため観戦になります
online-invite = ほかの人を招待
online-invite-link = 招待リンク
online-qr = リンクのQRコード
online-seat-open = 空席
online-seat-waits = 友だちを待っています
online-seat-here = この端末
online-seat-elsewhere = ほかの端末
online-seat-away = 離席中：CPUが代打
online-seat-left = 退出済み：CPUが続行
online-add-bot = CPUにする
online-open-seat = 席を空ける
online-start = ゲーム開始
online-start-line = 空席にはCPUが入ります。
online-terms-limit = { $time }でCPUが代打できます。
online-terms-no-limit = 制限時間なし。
online-terms-hints = ヒントあり。
online-terms-no-hints = ヒントなし。
online-terms-odds = 確率表示あり。
online-terms-no-odds = 確率表示なし。

## At the table

online-game = オンライン対戦
online-turn-here = { $name }、あなたの番
online-waiting-for = { $name }を待っています
online-waiting = ホストを待っています
online-delivered = 前の手番は送信済み
online-sending = 送信中…
online-kept = 未送信：あとで送ります
online-nothing-to-send = 送るものはまだありません
online-watching = 観戦中
online-moved = 席はほかの端末に移りました
online-back = CPUが代打しました。まもなく復帰します。
online-stand-in = CPUに代打させる
online-player-stands = { $name }の手番が間に合っていたため、CPUの代打は取り消されました。
online-stand-in-stands = { $name }の代打でゲームが進んでいたため、遅れた手番は無効になりました。
online-played-twice = { $name }の手番が2通り届きました。全端末で同じ方にそろえました。
online-unreachable = リレーに接続できません。再試行中です。
online-clock = 端末の時計がずれているため、リレーに拒否されます。日時を合わせてください。
online-newer = 新しい版のTidetableを使っている人がいます。メニューから更新してください。
online-not-kept = このブラウザには保存されません。閉じる前に席を移してください。
online-rematch-called = { $names }が再戦を希望
online-rematch-asked = ホストの再戦を待っています

## Reactions

online-react = ひとこと
online-says = { $name }：{ $words }
online-say-hello = こんにちは！
online-say-nice = ナイス！
online-say-ouch = あちゃー！
online-say-wait = ちょっと待って
online-say-agreed = 了解
online-say-good-game = おつかれさま！
online-point = 指し示す
online-point-line = 待っている間は盤面のタップでも指せます。
online-points = { $name }が{ $spot }を指しています

## The room's menu

online-notify = 通知する
online-notify-line = このタブを開いたまま、自分の番が来たとき。
online-notify-denied = このブラウザでは通知が許可されていません。
online-invite-watchers = 観戦に招待
online-turn-link = 手番をリンクで送る
online-turn-link-line = ほかのプレイヤーに送り、遊んでいる端末で開いてもらいます。ダイスはいつも通り検証されます。
online-move-seat = 席をほかの端末に移す
online-move-seat-line = もう一方の端末で開いてください。持っている人はあなたとして遊べるので、他人には渡さないでください。
online-leave = 退出
online-leave-line = 最後までCPUが代わりに遊びます。戻ることはできません。
online-leave-now = 完全に退出する

## Relays

online-relays = リレー
online-relays-line = アドレス（カンマ区切り）
online-relay-new = 全員で使う追加のリレー
online-relay-add = リレーを追加
online-relay-connected = 接続済み
online-relay-unreachable = 応答なし
online-relay-bad = 「{ $given }」はリレーのアドレス（例：wss://relay.example）ではありません。
online-relay-count = リレーは1〜{ $most }個必要です。

## Away from the table

online-title-due = あなたの番 · Tidetable
online-with = { $names }とオンライン
online-unchecked = 確認できませんでした
