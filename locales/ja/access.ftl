## Sound

sound = 効果音
sound-line = ダイス、空気、お宝、油の音を控えめに鳴らします。

## Keys

keys = キーボード操作
keys-name-space = Enter、Space
keys-name-tab = Tab
keys-name-escape = Esc
keys-choose = 選択肢を先頭からの番号で選ぶ
keys-press = フォーカス中のボタンを押す
keys-move = 次のボタンへ移る
keys-sector = 隣の区画を選ぶ
keys-quadrant = 4分の1周先の区画を選ぶ
keys-escape = 閉じる／キャンセル
keys-skip = そのほかのキーで、アニメーションをスキップできます。
keys-single = 1キーのショートカット
keys-single-line = オフにすると、文字キーと数字キーは反応しません。

## Read aloud

read-undone = 直前の選択を取り消しました。
read-board = 盤面
read-air = 空気は{ $total }のうち残り{ $air }。
read-diver =
    { $state ->
        [waiting] { $name }は出発前です。
        [diving] { $name }は深さ{ $depth }で潜行中、お宝は{ $load }個です。
        [returning] { $name }は深さ{ $depth }で浮上中、お宝は{ $load }個です。
       *[aboard] { $name }は帰還済みです。
    }
read-tiles = 深さ{ $from }から{ $to }：すべて{ treasure-name }
read-blanks = 深さ{ $from }から{ $to }：ブランク
