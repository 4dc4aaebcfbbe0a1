<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>flamlab::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>再生(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
</context>
<context>
    <name>flamlab::AnnotateWorkspace</name>
    <message>
        <source>Contact sheet</source>
        <translation>ヒット一覧</translation>
    </message>
    <message>
        <source>See all hits of one drum side by side, oddest first</source>
        <translation>1 つのドラムの全ヒットを、異質な順に並べて表示します</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>サイドパネル</translation>
    </message>
    <message>
        <source>Onsets</source>
        <translation>オンセット</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>見直し</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Next page of the side panel</source>
        <translation>サイドパネルの次のページ</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>スナップなし</translation>
    </message>
    <message>
        <source>Snap to attacks</source>
        <translation>アタックにスナップ</translation>
    </message>
    <message>
        <source>Snap to beats</source>
        <translation>拍にスナップ</translation>
    </message>
    <message>
        <source>Snap to eighths</source>
        <translation>8 分音符にスナップ</translation>
    </message>
    <message>
        <source>Snap to triplets</source>
        <translation>3 連符にスナップ</translation>
    </message>
    <message>
        <source>Snap to sixteenths</source>
        <translation>16 分音符にスナップ</translation>
    </message>
    <message>
        <source>Snap to sextuplets</source>
        <translation>6 連符にスナップ</translation>
    </message>
    <message>
        <source>Snap to thirty-seconds</source>
        <translation>32 分音符にスナップ</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>スナップ</translation>
    </message>
    <message>
        <source>Where added and dragged onsets land. Hold Alt to place one freely.</source>
        <translation>追加・ドラッグしたオンセットの吸着先です。Alt を押している間は自由に置けます。</translation>
    </message>
    <message>
        <source>There is no beat grid yet. Tap %1 in time while the recording plays, or import beats.</source>
        <translation>ビートグリッドがまだありません。再生しながら拍に合わせて %1 を押すか、拍をインポートしてください。</translation>
    </message>
    <message>
        <source>Next way of snapping</source>
        <translation>次のスナップ方法</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Mark as checked</source>
        <translation>確認済みにする</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>flamlab::AnswerPlots</name>
    <message>
        <source>Recognised</source>
        <translation>正答</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>自然さ</translation>
    </message>
</context>
<context>
    <name>flamlab::AuditPanel</name>
    <message>
        <source>Audited hits</source>
        <translation>検査したヒット</translation>
    </message>
    <message>
        <source>Audit the whole recording</source>
        <translation>録音全体を検査</translation>
    </message>
    <message>
        <source>No labels in view</source>
        <translation>表示範囲にラベルがありません</translation>
    </message>
    <message>
        <source>The audit checks that each labelled hit survives the transformation. Scroll to some labels, or add or accept some in Annotate.</source>
        <translation>検査では、ラベル付きの各ヒットが加工後も保たれるかを調べます。ラベルのある所までスクロールするか、「アノテーション」で追加または承認してください。</translation>
    </message>
    <message>
        <source>Move a fader to see what it does to each hit.</source>
        <translation>フェーダーを動かすと、各ヒットへの影響が分かります。</translation>
    </message>
    <message>
        <source>Every label holds.</source>
        <translation>すべてのラベルが有効です。</translation>
    </message>
    <message numerus="yes">
        <source>%n label(s) in doubt. Click one to hear it.</source>
        <translation>
            <numerusform>疑わしいラベルが %n 個あります。クリックで試聴できます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) in the whole recording.</source>
        <translation>
            <numerusform>録音全体で %n ヒット。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) from %1 to %2.</source>
        <translation>
            <numerusform>%1～%2 に %n ヒット。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nine in ten attacks moved by at most %1 ms.</source>
        <translation>アタックの 9 割は、ずれが %1 ms 以内です。</translation>
    </message>
</context>
<context>
    <name>flamlab::AuditTable</name>
    <message>
        <source>Moved</source>
        <translation>位置ずれ</translation>
    </message>
    <message>
        <source>Faded</source>
        <translation>減衰</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>有効</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>ドラム</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>How far the attack moved against its label</source>
        <translation>アタックがラベルからずれた量</translation>
    </message>
    <message>
        <source>How much the hit&apos;s first 30 ms changed in level</source>
        <translation>ヒットの最初の 30 ms のレベル変化</translation>
    </message>
    <message>
        <source>Whether the label still holds</source>
        <translation>ラベルがまだ有効かどうか</translation>
    </message>
</context>
<context>
    <name>flamlab::Audition</name>
    <message>
        <source>Transforming the view</source>
        <translation>表示範囲を加工中</translation>
    </message>
    <message>
        <source>The recording is still loading.</source>
        <translation>録音を読み込み中です。</translation>
    </message>
    <message>
        <source>Auditing the recording</source>
        <translation>録音を検査中</translation>
    </message>
</context>
<context>
    <name>flamlab::AugmentWorkspace</name>
    <message>
        <source>Keep these values</source>
        <translation>この値を採用</translation>
    </message>
    <message>
        <source>Export the transformed recording…</source>
        <translation>加工した録音をエクスポート…</translation>
    </message>
    <message>
        <source>Listening test</source>
        <translation>聴取テスト</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Export a folder through the recipe…</source>
        <translation>フォルダーをレシピで加工してエクスポート…</translation>
    </message>
    <message>
        <source>Train with this recipe</source>
        <translation>このレシピで学習</translation>
    </message>
    <message>
        <source>Export a folder…</source>
        <translation>フォルダーを出力…</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>検査</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>解析結果</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>レシピ</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
</context>
<context>
    <name>flamlab::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>閉じる</translation>
    </message>
</context>
<context>
    <name>flamlab::Bar</name>
    <message>
        <source>Playhead</source>
        <translation>再生位置</translation>
    </message>
</context>
<context>
    <name>flamlab::CheckedTrack</name>
    <message>
        <source>Checked</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>%L1 % checked</source>
        <translation>%L1 % 確認済み</translation>
    </message>
</context>
<context>
    <name>flamlab::ClassMapDialog</name>
    <message>
        <source>Classes</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Choose labels, then their class. Type a new name to give them a lane of their own, such as open hi-hats or ghost notes. The original labels are always kept.</source>
        <translation>ラベルを選んでから、そのクラスを選びます。新しい名前を入力すると、オープンハイハットやゴーストノートなどに専用のレーンを作れます。元のラベルは常に保持されます。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Onsets</source>
        <translation>オンセット</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>割り当て</translation>
    </message>
    <message>
        <source>Remove class</source>
        <translation>クラスを削除</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>読み込む…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>名前を付けて保存…</translation>
    </message>
    <message>
        <source>Default map</source>
        <translation>既定のマップ</translation>
    </message>
    <message>
        <source>Load a class map</source>
        <translation>クラスマップを読み込む</translation>
    </message>
    <message>
        <source>Save the class map</source>
        <translation>クラスマップを保存</translation>
    </message>
</context>
<context>
    <name>flamlab::CommandList</name>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>コマンド名を入力</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>No command matches</source>
        <translation>一致するコマンドはありません</translation>
    </message>
    <message>
        <source>Try another word. Each workspace has commands of its own.</source>
        <translation>別の語で試してください。コマンドはワークスペースごとに異なります。</translation>
    </message>
</context>
<context>
    <name>flamlab::CommandSearch</name>
    <message>
        <source>Find a command</source>
        <translation>コマンドを検索</translation>
    </message>
</context>
<context>
    <name>flamlab::ComparePanel</name>
    <message>
        <source>Differences</source>
        <translation>相違点</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>相手を採用</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>自分を採用</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Choose a label file…</source>
        <translation>ラベルファイルを選択…</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>比較を終了</translation>
    </message>
    <message>
        <source>Compare two annotators</source>
        <translation>2 人のアノテーションを比較</translation>
    </message>
    <message>
        <source>Open a second label file to see how well it agrees, and to step through the differences.</source>
        <translation>別のラベルファイルを開くと、一致度を確認し、相違点を順にたどれます。</translation>
    </message>
    <message>
        <source>%1 %L2 %</source>
        <translation>%1 %L2 %</translation>
    </message>
    <message>
        <source>Its times differ by %L1 ms (median).</source>
        <translation>時刻の差は %L1 ms（中央値）です。</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>相違点 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>相違点はありません</translation>
    </message>
    <message>
        <source>The other file&apos;s onsets stand along the bottom of each lane.</source>
        <translation>相手のファイルのオンセットは各レーンの下端に表示されます。</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Two hits of one drum agree if they are at most this far apart</source>
        <translation>同じドラムの 2 つのヒットは、差がこの時間以内なら一致とみなします</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>許容差</translation>
    </message>
    <message>
        <source>Agreement with %1 (F): %2 %</source>
        <translation>%1 との一致度（F）：%2 %</translation>
    </message>
    <message>
        <source>Every difference is decided</source>
        <translation>すべての相違点を判断済みです</translation>
    </message>
</context>
<context>
    <name>flamlab::ComparisonTimeline</name>
    <message>
        <source>Hearing</source>
        <translation>試聴中</translation>
    </message>
    <message>
        <source>One minute is drawn at a time: zoom in, or select a passage</source>
        <translation>一度に描画できるのは 1 分です。ズームインするか、区間を選択してください</translation>
    </message>
    <message>
        <source>%1: %2 ms, %3 dB. Click to hear it.</source>
        <translation>%1：%2 ms、%3 dB。クリックで試聴できます。</translation>
    </message>
    <message>
        <source>Transient bins</source>
        <translation>トランジェントのビン</translation>
    </message>
    <message>
        <source>Noise peaks</source>
        <translation>ノイズのピーク</translation>
    </message>
    <message>
        <source>Sinusoids</source>
        <translation>正弦波</translation>
    </message>
    <message>
        <source>Original and transformed sound</source>
        <translation>原音と加工後の音</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原音</translation>
    </message>
    <message>
        <source>Transformed</source>
        <translation>加工後</translation>
    </message>
</context>
<context>
    <name>flamlab::ContactSheet</name>
    <message>
        <source>Drum of the contact sheet</source>
        <translation>ヒット一覧のドラム</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>ヒット一覧</translation>
    </message>
    <message>
        <source>This drum has no hits. Choose another.</source>
        <translation>このドラムにはヒットがありません。別のドラムを選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s), oddest first. Click to hear; select several to relabel.</source>
        <translation>
            <numerusform>%n ヒット（異質な順）。クリックで試聴、複数選択でラベルを変更できます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::DataFolders</name>
    <message>
        <source>Reading the data folders</source>
        <translation>データフォルダーを読み込み中</translation>
    </message>
    <message>
        <source>Looking for offset labels</source>
        <translation>ずれたラベルを検索中</translation>
    </message>
    <message>
        <source>%1 has no labels.</source>
        <translation>%1 にはラベルがありません。</translation>
    </message>
    <message>
        <source>%1 has no recording.</source>
        <translation>%1 には録音がありません。</translation>
    </message>
    <message>
        <source>Rendering recordings</source>
        <translation>録音を生成中</translation>
    </message>
    <message>
        <source>Reading the folders was cancelled. Add one again to retry.</source>
        <translation>フォルダーの読み込みを中止しました。やり直すには、もう一度追加してください。</translation>
    </message>
</context>
<context>
    <name>flamlab::DataPanel</name>
    <message numerus="yes">
        <source>%Ln recording(s), %1</source>
        <translation>
            <numerusform>録音 %Ln 件、%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込んでいます…</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>確認</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) to look at</source>
        <translation>
            <numerusform>要確認 %Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click to open it in Annotate.</source>
        <translation>ダブルクリックすると「アノテーション」で開きます。</translation>
    </message>
    <message>
        <source>Add one-shots for the player…</source>
        <translation>プレイヤー用のワンショットを追加…</translation>
    </message>
    <message>
        <source>Add recordings</source>
        <translation>録音を追加</translation>
    </message>
    <message>
        <source>A folder of audio files, each with a label file of the same name. You can also drop one here.</source>
        <translation>音声ファイルと同名のラベルファイルが入ったフォルダーです。ここにドロップすることもできます。</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>フォルダーを追加…</translation>
    </message>
    <message>
        <source>Render…</source>
        <translation>生成…</translation>
    </message>
    <message>
        <source>Data folders</source>
        <translation>データフォルダー</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>Render more from MIDI and one-shots…</source>
        <translation>MIDI とワンショットから追加生成…</translation>
    </message>
    <message>
        <source>Choose a class map…</source>
        <translation>クラスマップを選択…</translation>
    </message>
    <message>
        <source>Take it off the list</source>
        <translation>リストから外す</translation>
    </message>
    <message>
        <source>Add a folder of labelled recordings</source>
        <translation>ラベル付き録音のフォルダーを追加</translation>
    </message>
    <message>
        <source>Add a folder of one-shots</source>
        <translation>ワンショットのフォルダーを追加</translation>
    </message>
    <message>
        <source>Choose a class map</source>
        <translation>クラスマップを選択</translation>
    </message>
    <message>
        <source>one-shots</source>
        <translation>ワンショット</translation>
    </message>
    <message>
        <source>class map</source>
        <translation>クラスマップ</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>合計：%1</translation>
    </message>
</context>
<context>
    <name>flamlab::Desk</name>
    <message>
        <source>%1  (%2)</source>
        <translation>%1  (%2)</translation>
    </message>
    <message>
        <source>The labels are still loading.</source>
        <translation>ラベルをまだ読み込んでいます。</translation>
    </message>
</context>
<context>
    <name>flamlab::DocumentStore</name>
    <message>
        <source>The saved corrections are shown. To use %1 instead, import it.</source>
        <translation>保存済みの修正を表示しています。代わりに %1 を使うには、インポートしてください。</translation>
    </message>
    <message>
        <source>the file is not the version that was opened, so it has not been replaced</source>
        <translation>開いたときからファイルが変更されているため、置き換えませんでした</translation>
    </message>
    <message>
        <source>Your edits cannot be autosaved. %1</source>
        <translation>編集内容を自動保存できません。%1</translation>
    </message>
    <message>
        <source>its recording is no longer here. If that was moved or renamed, open it in its new place, and your edits will follow.</source>
        <translation>録音がこの場所にありません。移動や名前の変更をした場合は、新しい場所で開くと編集内容が引き継がれます。</translation>
    </message>
</context>
<context>
    <name>flamlab::EditLayer</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Predicted. Double-click to accept it.</source>
        <translation>予測です。ダブルクリックで承認します。</translation>
    </message>
    <message>
        <source>Original label: %1</source>
        <translation>元のラベル：%1</translation>
    </message>
    <message>
        <source>Velocity: %L1</source>
        <translation>ベロシティ：%L1</translation>
    </message>
</context>
<context>
    <name>flamlab::Editor</name>
    <message>
        <source>Snap to the attack</source>
        <translation>アタックに合わせる</translation>
    </message>
    <message>
        <source>There is no later onset.</source>
        <translation>これより後にオンセットはありません。</translation>
    </message>
    <message>
        <source>There is no earlier onset.</source>
        <translation>これより前にオンセットはありません。</translation>
    </message>
    <message>
        <source>There is no beat grid yet. Tap or import one in the Tools menu.</source>
        <translation>ビートグリッドがまだありません。「ツール」メニューでタップするか、インポートしてください。</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>グリッドに合わせる</translation>
    </message>
    <message numerus="yes">
        <source>Reject %n prediction(s)</source>
        <translation>
            <numerusform>%n 個の予測を却下</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n onset(s).</source>
        <translation>
            <numerusform>%n 個のオンセットをコピーしました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Select the onsets or the passage to repeat.</source>
        <translation>繰り返すオンセットまたは区間を選択してください。</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>繰り返す</translation>
    </message>
    <message>
        <source>Play or select a passage first. Checking covers the selection, or else all up to the playhead.</source>
        <translation>先に区間を再生するか選択してください。選択範囲（なければ再生位置までのすべて）が確認済みになります。</translation>
    </message>
    <message numerus="yes">
        <source>Checked %1 to %2, accepting %n prediction(s).</source>
        <translation>
            <numerusform>%1～%2 を確認済みにし、%n 個の予測を承認しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Checked %1 to %2.</source>
        <translation>%1～%2 を確認済みにしました。</translation>
    </message>
    <message>
        <source>Tap a beat</source>
        <translation>拍をタップ</translation>
    </message>
    <message>
        <source>The model is still listening. Try again when its hits are shown.</source>
        <translation>モデルがまだ聴いています。ヒットが表示されてからやり直してください。</translation>
    </message>
    <message>
        <source>Another onset of that drum is in the way.</source>
        <translation>同じドラムの別のオンセットがその位置にあります。</translation>
    </message>
    <message>
        <source>The passage is unchecked. Its labels stay.</source>
        <translation>区間を未確認にしました。ラベルは残ります。</translation>
    </message>
</context>
<context>
    <name>flamlab::EnvelopePlot</name>
    <message>
        <source>Frequency (Hz)</source>
        <translation>周波数（Hz）</translation>
    </message>
    <message>
        <source>Level (dB)</source>
        <translation>レベル（dB）</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>加工前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>加工後</translation>
    </message>
</context>
<context>
    <name>flamlab::ExplanationPanel</name>
    <message>
        <source>The part of the spectrogram that the network relied on</source>
        <translation>ネットワークが根拠にしたスペクトログラムの部分</translation>
    </message>
    <message>
        <source>What it relied on</source>
        <translation>根拠にした部分</translation>
    </message>
    <message>
        <source>What it saw</source>
        <translation>見ていた入力</translation>
    </message>
    <message>
        <source>%L1 Hz</source>
        <translation>%L1 Hz</translation>
    </message>
    <message>
        <source>%L1 kHz</source>
        <translation>%L1 kHz</translation>
    </message>
    <message>
        <source>Play this hit</source>
        <translation>このヒットを再生</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>なぜ？</translation>
    </message>
    <message>
        <source>Click a number, a hit in the list, or any moment in a lane. You will hear it, and see what the network made of it and why.</source>
        <translation>数値、リストのヒット、またはレーンの任意の位置をクリックしてください。その音が再生され、ネットワークの判定と理由が表示されます。</translation>
    </message>
    <message>
        <source>Asking the network…</source>
        <translation>ネットワークに問い合わせています…</translation>
    </message>
</context>
<context>
    <name>flamlab::ExportDialog</name>
    <message>
        <source>Export labels</source>
        <translation>ラベルをエクスポート</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Write the original labels instead of the classes</source>
        <translation>クラスではなく元のラベルを書き出す</translation>
    </message>
    <message>
        <source>Include predictions that nobody has accepted</source>
        <translation>未承認の予測も含める</translation>
    </message>
    <message>
        <source>This recording</source>
        <translation>この録音</translation>
    </message>
    <message numerus="yes">
        <source>All %n recording(s) of the folder</source>
        <translation>
            <numerusform>フォルダーの録音 %n 件すべて</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (.%2)</source>
        <translation>%1 (.%2)</translation>
    </message>
    <message>
        <source>Into the folder</source>
        <translation>出力先フォルダー</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>選択…</translation>
    </message>
    <message>
        <source>Export into</source>
        <translation>エクスポート先</translation>
    </message>
    <message>
        <source>Labels of</source>
        <translation>対象</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Choose a folder to export into.</source>
        <translation>エクスポート先のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Writes one file for each recording that has labels.</source>
        <translation>ラベルのある録音ごとに 1 ファイルを書き出します。</translation>
    </message>
    <message numerus="yes">
        <source>Writes %n onset(s) to %1.</source>
        <translation>
            <numerusform>%n 個のオンセットを %1 に書き出します。</numerusform>
        </translation>
    </message>
    <message>
        <source>Include unfinished recordings, in a subfolder</source>
        <translation>未完了の録音もサブフォルダーに書き出す</translation>
    </message>
    <message>
        <source>Writes one file for each recording that has labels, except those in progress.</source>
        <translation>作業中のものを除き、ラベルのある録音ごとに 1 ファイルを書き出します。</translation>
    </message>
    <message>
        <source>A chart needs a beat grid. Tap or import the beats first.</source>
        <translation>譜面にはビートグリッドが必要です。先に拍をタップするか読み込んでください。</translation>
    </message>
</context>
<context>
    <name>flamlab::Exports</name>
    <message>
        <source>Export the transformed recording</source>
        <translation>加工した録音をエクスポート</translation>
    </message>
    <message>
        <source>Sound (*.wav *.flac *.aiff *.ogg *.mp3)</source>
        <translation>音声 (*.wav *.flac *.aiff *.ogg *.mp3)</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 をエクスポート中</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 をエクスポートしました。</translation>
    </message>
    <message>
        <source>Exported %1, with its labels.</source>
        <translation>%1 をラベルとともにエクスポートしました。</translation>
    </message>
    <message>
        <source>A gain of %1 dB keeps it from clipping.</source>
        <translation>クリップを防ぐため %1 dB のゲインをかけました。</translation>
    </message>
    <message>
        <source>Choose the folder of recordings to transform</source>
        <translation>加工する録音のフォルダーを選択</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s), listed in %1.</source>
        <translation>
            <numerusform>%n 個のファイルを書き出しました（一覧：%1）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s), the first: %1</source>
        <translation>
            <numerusform>問題が %n 件あります。最初の問題：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Its labels are left out, because only part of the recording has been checked.</source>
        <translation>録音の一部しか確認されていないため、ラベルは書き出していません。</translation>
    </message>
    <message numerus="yes">
        <source>Choose where to write up to %n version(s) of each recording</source>
        <translation>
            <numerusform>各録音の最大 %n 通りのバージョンの出力先を選択</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::Fader</name>
    <message>
        <source>ct</source>
        <extracomment>Cents: hundredths of a semitone.</extracomment>
        <translation>ct</translation>
    </message>
</context>
<context>
    <name>flamlab::FaderPanel</name>
    <message>
        <source>Reset the faders</source>
        <translation>フェーダーをリセット</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>加工</translation>
    </message>
    <message>
        <source>Softens or sharpens each attack; the factor fades to one over 100 ms.</source>
        <translation>各アタックを柔らかく、または鋭くします。倍率は 100 ms かけて 1 に戻ります。</translation>
    </message>
    <message>
        <source>Scales the noise against the sinusoids; attacks stay as they are.</source>
        <translation>正弦波成分に対するノイズの量を変えます。アタックはそのままです。</translation>
    </message>
    <message>
        <source>Changes the pitch by resampling. 100 cents are a semitone.</source>
        <translation>リサンプリングでピッチを変えます。100 セントが半音です。</translation>
    </message>
    <message>
        <source>Moves the spectral envelope, the colour of the sound, and leaves the pitch.</source>
        <translation>ピッチは変えずに、スペクトル包絡（音色）を動かします。</translation>
    </message>
    <message>
        <source>Keep the tempo</source>
        <translation>テンポを保つ</translation>
    </message>
    <message>
        <source>Time compensation. Without it the sound speeds up or slows down like a tape.</source>
        <translation>時間補正です。オフにすると、テープのように速度も変わります。</translation>
    </message>
    <message>
        <source>Switch between original and transformed</source>
        <translation>原音と加工後を切り替え</translation>
    </message>
    <message>
        <source>The gain at which the transformed sound plays, so that it is as loud as the original. Exports and training do not apply it.</source>
        <translation>加工後の音を原音と同じ音量で再生するためのゲインです。エクスポートと学習には適用されません。</translation>
    </message>
    <message>
        <source>Matched: %1 dB</source>
        <translation>音量補正：%1 dB</translation>
    </message>
    <message>
        <source>Hear</source>
        <translation>試聴</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>原音</translation>
    </message>
    <message>
        <source>Transformed</source>
        <translation>加工後</translation>
    </message>
    <message>
        <source>%1 switches between the two</source>
        <translation>%1 で切り替えます</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>アタック</translation>
    </message>
    <message>
        <source>Solo the attacks</source>
        <translation>アタックをソロ</translation>
    </message>
    <message>
        <source>Sinusoids</source>
        <translation>正弦波</translation>
    </message>
    <message>
        <source>Solo the sinusoids</source>
        <translation>正弦波をソロ</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>Solo the noise</source>
        <translation>ノイズをソロ</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差分</translation>
    </message>
    <message>
        <source>Solo what the attack, noise and envelope faders add</source>
        <translation>アタック、ノイズ、包絡のフェーダーで加わる音をソロ</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>ソロ</translation>
    </message>
</context>
<context>
    <name>flamlab::FindingsPanel</name>
    <message>
        <source>Everything</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Transient bins</source>
        <translation>トランジェントのビン</translation>
    </message>
    <message>
        <source>Sinusoids</source>
        <translation>正弦波</translation>
    </message>
    <message>
        <source>Noise peaks</source>
        <translation>ノイズのピーク</translation>
    </message>
    <message>
        <source>Lit in the original&apos;s MCMS</source>
        <translation>原音の MCMS で強調表示</translation>
    </message>
    <message>
        <source>Spectral envelope</source>
        <translation>スペクトル包絡</translation>
    </message>
    <message>
        <source>The thin line is the transformed spectrum. The envelope rests on its peaks.</source>
        <translation>細い線は加工後のスペクトルです。包絡はそのピークに沿います。</translation>
    </message>
    <message>
        <source>Click in the timeline to see a moment.</source>
        <translation>タイムラインをクリックすると、その時点を表示します。</translation>
    </message>
    <message>
        <source>At the playhead, %1</source>
        <translation>再生位置 %1</translation>
    </message>
</context>
<context>
    <name>flamlab::FixQueue</name>
    <message>
        <source>Dismiss a doubt</source>
        <translation>指摘を却下</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>提案</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>疑わしさ</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>自分のラベルを採用</translation>
    </message>
</context>
<context>
    <name>flamlab::FolderField</name>
    <message>
        <source>Choose: %1</source>
        <translation>選択：%1</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>フォルダーを選択</translation>
    </message>
</context>
<context>
    <name>flamlab::FolderPanel</name>
    <message>
        <source>Recordings</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>Finish, open next</source>
        <translation>完了して次へ</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>すべて出力…</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %n recording(s) finished. Each is saved when you leave it.</source>
        <translation>
            <numerusform>%n 件中 %L1 件の録音が完了。録音を切り替えると保存されます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::FolderQueue</name>
    <message>
        <source>%L1 % checked</source>
        <translation>%L1 % 確認済み</translation>
    </message>
    <message>
        <source>%1: there are no recordings in this folder</source>
        <translation>%1：このフォルダーに録音はありません</translation>
    </message>
    <message>
        <source>Listing %1</source>
        <translation>%1 の一覧を作成中</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>読み込み不可</translation>
    </message>
    <message>
        <source>No labels</source>
        <translation>ラベルなし</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
</context>
<context>
    <name>flamlab::Hearing</name>
    <message>
        <source>Listening with %1</source>
        <translation>%1 で解析中</translation>
    </message>
    <message>
        <source>Learning from your corrections</source>
        <translation>修正から学習中</translation>
    </message>
</context>
<context>
    <name>flamlab::HitPanel</name>
    <message>
        <source>Kind of hit</source>
        <translation>ヒットの種類</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>ドラム</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>誤り</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>見逃し</translation>
    </message>
    <message>
        <source>Invented</source>
        <translation>誤検出</translation>
    </message>
    <message>
        <source>Errors of this model only</source>
        <translation>このモデルだけの誤り</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>正検出</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>ラベルあり</translation>
    </message>
    <message>
        <source>Heard</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>All hits</source>
        <translation>すべてのヒット</translation>
    </message>
    <message>
        <source>Confusion cell</source>
        <translation>混同行列のセル</translation>
    </message>
    <message>
        <source>All drums</source>
        <translation>すべてのドラム</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>モデル %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln ヒット</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 to %L2 ms late</source>
        <translation>%L1～%L2 ms の遅れ</translation>
    </message>
</context>
<context>
    <name>flamlab::JobView</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Cancel: %1</source>
        <translation>キャンセル：%1</translation>
    </message>
</context>
<context>
    <name>flamlab::KeyReference</name>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新しいキー</translation>
    </message>
    <message>
        <source>&amp;Change the key</source>
        <translation>キーを変更(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>キーなし(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Restore all defaults</source>
        <translation>すべて既定に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>Every command has its default keys again.</source>
        <translation>すべてのコマンドのキーを既定に戻しました。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>That key was taken from: %1</source>
        <translation>このキーの割り当てを次から外しました：%1</translation>
    </message>
    <message>
        <source>Double-click a command, or press Enter on it, to change its key.</source>
        <translation>コマンドをダブルクリックするか Enter を押すと、キーを変更できます。</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>新しいキーを押してください。Esc で元のキーのままにします。</translation>
    </message>
</context>
<context>
    <name>flamlab::LanesTrack</name>
    <message>
        <source>Drums</source>
        <translation>ドラム</translation>
    </message>
    <message>
        <source>M</source>
        <comment>mute</comment>
        <translation>M</translation>
    </message>
    <message>
        <source>S</source>
        <comment>solo</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>Mute this drum&apos;s clicks</source>
        <translation>このドラムのクリックをミュート</translation>
    </message>
    <message>
        <source>Hear only this drum&apos;s clicks</source>
        <translation>このドラムのクリックだけを聴く</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>flamlab::ListeningPage</name>
    <message>
        <source>How far can each drum be transformed?</source>
        <translation>各ドラムはどこまで加工できるでしょうか？</translation>
    </message>
    <message>
        <source>You will hear single hits at shuffled, hidden settings. Say which drum each was, and whether it sounded natural. Choose what to test, then press Start.</source>
        <translation>設定を伏せた単発のヒットがランダムな順で鳴ります。どのドラムか、自然に聞こえたかを答えてください。テスト対象を選んで「開始」を押します。</translation>
    </message>
    <message>
        <source>Listening test</source>
        <translation>聴取テスト</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Take back the last answer</source>
        <translation>直前の回答を取り消す</translation>
    </message>
    <message>
        <source>Keep these ranges in the recipe</source>
        <translation>この範囲をレシピに採用</translation>
    </message>
    <message>
        <source>Export the answers…</source>
        <translation>回答をエクスポート…</translation>
    </message>
    <message>
        <source>Export the answers</source>
        <translation>回答をエクスポート</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Forget all answers…</source>
        <translation>すべての回答を消去…</translation>
    </message>
    <message numerus="yes">
        <source>Forget all %n answer(s)? This cannot be undone.</source>
        <translation>
            <numerusform>%n 件の回答をすべて消去しますか？この操作は元に戻せません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the faders</source>
        <translation>フェーダーに戻る</translation>
    </message>
    <message>
        <source>Transformation</source>
        <translation>加工</translation>
    </message>
    <message>
        <source>Drums</source>
        <translation>ドラム</translation>
    </message>
    <message>
        <source>The widest range that passed</source>
        <translation>合格した最も広い範囲</translation>
    </message>
    <message>
        <source>%1: no change has passed.</source>
        <translation>%1：合格した変化はありません。</translation>
    </message>
    <message>
        <source>%1: from %2 to %3.</source>
        <translation>%1：%2～%3。</translation>
    </message>
    <message>
        <source>Even the unchanged sound failed; try a clearer recording.</source>
        <translation>未加工の音も不合格でした。もっと明瞭な録音で試してください。</translation>
    </message>
    <message>
        <source>This recording has no labels. Add some in Annotate.</source>
        <translation>この録音にはラベルがありません。「アノテーション」で追加してください。</translation>
    </message>
    <message>
        <source>Tick at least one drum.</source>
        <translation>ドラムを 1 つ以上選んでください。</translation>
    </message>
    <message>
        <source>These drums are settled. Try another transformation.</source>
        <translation>これらのドラムは判定済みです。別の加工を試してください。</translation>
    </message>
    <message>
        <source>Answers are saved as you go, and add up over recordings.</source>
        <translation>回答は随時保存され、録音をまたいで蓄積されます。</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) so far.</source>
        <translation>
            <numerusform>これまでの回答は %n 件です。</numerusform>
        </translation>
    </message>
    <message>
        <source>This drum is undecided, so the recipe keeps the ranges that it has.</source>
        <translation>このドラムは未確定のため、レシピの範囲は変わりません。</translation>
    </message>
</context>
<context>
    <name>flamlab::ListeningSession</name>
    <message>
        <source>New listening answers will not be saved. %1</source>
        <translation>聴取テストの新しい回答は保存されません。%1</translation>
    </message>
</context>
<context>
    <name>flamlab::MainWindow</name>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Open a recording or its labels</source>
        <translation>録音またはそのラベルを開く</translation>
    </message>
    <message>
        <source>Recordings (%1);;Labels (%2);;All files (*)</source>
        <translation>録音 (%1);;ラベル (%2);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>フォルダーを開く…</translation>
    </message>
    <message>
        <source>Open a folder of recordings</source>
        <translation>録音のフォルダーを開く</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>モデルを開く…</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>モデルを開く</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>モデル (%1)</translation>
    </message>
    <message>
        <source>Open the demo song</source>
        <translation>デモ曲を開く</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>コマンドを検索…</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>キー割り当て…</translation>
    </message>
    <message>
        <source>About Flamlab</source>
        <translation>Flamlab について</translation>
    </message>
    <message>
        <source>Flamlab %1, a drum transcription workbench.

It implements the methods of Jacques and Roebel, and of Southall, Stables and Hockman.

Free software under the GNU General Public License, version 3 or later, without any warranty.</source>
        <translation>Flamlab %1 はドラム採譜のワークベンチです。

Jacques と Roebel、および Southall、Stables、Hockman の手法を実装しています。

GNU General Public License バージョン 3 以降に基づくフリーソフトウェアであり、いかなる保証もありません。</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近使った項目を開く</translation>
    </message>
    <message>
        <source>Nothing for this view</source>
        <translation>この画面に項目はありません</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>ワークスペース</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>アノテーション</translation>
    </message>
    <message>
        <source>Augment</source>
        <translation>データ拡張</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>%1: there is no such file or folder</source>
        <translation>%1：ファイルまたはフォルダーが見つかりません</translation>
    </message>
    <message>
        <source>%1: open the recording that it belongs to first</source>
        <translation>%1：先に対応する録音を開いてください</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>What is the MCMS?</source>
        <translation>MCMS とは？</translation>
    </message>
</context>
<context>
    <name>flamlab::Manual</name>
    <message>
        <source>Manual</source>
        <translation>マニュアル</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>ページ</translation>
    </message>
</context>
<context>
    <name>flamlab::McmsTrack</name>
    <message>
        <source>MCMS</source>
        <translation>MCMS</translation>
    </message>
    <message>
        <source>%1k</source>
        <translation>%1k</translation>
    </message>
    <message>
        <source>All three windows: 23 ms in red, 46 ms in green and 93 ms in blue</source>
        <translation>3 つの窓すべて：23 ms は赤、46 ms は緑、93 ms は青</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>コントラスト</translation>
    </message>
    <message>
        <source>Each column measures 23 ms of sound: sharp in time, blurred in pitch.</source>
        <translation>各列は 23 ms の音を測ります。時間は鮮明で、音高はぼやけます。</translation>
    </message>
    <message>
        <source>Each column measures 46 ms of sound: a balance of time and pitch.</source>
        <translation>各列は 46 ms の音を測ります。時間と音高のバランスが取れています。</translation>
    </message>
    <message>
        <source>Each column measures 93 ms of sound: sharp in pitch, blurred in time.</source>
        <translation>各列は 93 ms の音を測ります。音高は鮮明で、時間はぼやけます。</translation>
    </message>
    <message>
        <source>The multi-channel mel spectrogram is what the networks see. Brighter is louder, and the scale is in hertz.

Its 80 mel bands are spaced like hearing: narrow at low pitches and wide at high ones.

A short window of sound shows when a drum was struck, and a long one at what pitch. So the networks get three, of 23, 46 and 93 ms. The buttons choose which one you see.</source>
        <translation>マルチチャンネル・メルスペクトログラムはネットワークへの入力です。明るいほど音が大きく、目盛りの単位はヘルツです。

80 のメル帯域は聴覚に合わせて、低音では狭く、高音では広く並んでいます。

短い窓は叩かれた時刻を、長い窓は音高をよく表します。そのためネットワークには 23、46、93 ms の 3 つが入力されます。ボタンで表示する窓を選べます。</translation>
    </message>
</context>
<context>
    <name>flamlab::ModelPanel</name>
    <message>
        <source>Accept all</source>
        <translation>すべて承認</translation>
    </message>
    <message>
        <source>Reset thresholds</source>
        <translation>しきい値をリセット</translation>
    </message>
    <message>
        <source>Save for the rest of the album…</source>
        <translation>アルバムの他の曲用に保存…</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>F</source>
        <comment>F-measure</comment>
        <translation>F</translation>
    </message>
    <message>
        <source>Threshold for %1</source>
        <translation>%1のしきい値</translation>
    </message>
    <message>
        <source>The model is listening…</source>
        <translation>モデルが聴いています…</translation>
    </message>
    <message>
        <source>Choose a model at the top of the window to get predictions.</source>
        <translation>予測を表示するには、ウィンドウ上部でモデルを選んでください。</translation>
    </message>
    <message>
        <source>Precision %1, recall %2</source>
        <translation>適合率 %1、再現率 %2</translation>
    </message>
    <message>
        <source>Against the checked labels, pooled at ±50 ms: F %1, with %L2 missed and %L3 false.</source>
        <translation>確認済みラベルとの比較（±50 ms、全体）：F %1、見逃し %L2、誤検出 %L3。</translation>
    </message>
    <message>
        <source>Against the labels, pooled at ±50 ms: F %1, with %L2 missed and %L3 false.</source>
        <translation>ラベルとの比較（±50 ms、全体）：F %1、見逃し %L2、誤検出 %L3。</translation>
    </message>
    <message>
        <source>Scores appear once there are labels to compare with.</source>
        <translation>比較できるラベルがあるとスコアが表示されます。</translation>
    </message>
    <message>
        <source>This kind of model cannot learn from corrections. The bundled one can.</source>
        <translation>この種類のモデルは修正から学習できません。同梱モデルなら学習できます。</translation>
    </message>
    <message>
        <source>Learning from your corrections…</source>
        <translation>修正から学習しています…</translation>
    </message>
    <message>
        <source>Correct a few seconds and mark them as checked (%1). The model then adapts to this kit, and the remaining predictions improve.</source>
        <translation>数秒分を修正して確認済みにしてください（%1）。モデルがこのキットに適応し、残りの予測が改善されます。</translation>
    </message>
</context>
<context>
    <name>flamlab::Networks</name>
    <message>
        <source>Bundled model</source>
        <translation>同梱モデル</translation>
    </message>
</context>
<context>
    <name>flamlab::OnsetTable</name>
    <message>
        <source>Onsets</source>
        <translation>オンセット</translation>
    </message>
</context>
<context>
    <name>flamlab::OnsetTableModel</name>
    <message>
        <source>Imported</source>
        <translation>取込</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>ドラム</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Vel.</source>
        <comment>velocity</comment>
        <translation>Vel.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>由来</translation>
    </message>
</context>
<context>
    <name>flamlab::OnsetsPanel</name>
    <message numerus="yes">
        <source>%n label(s)</source>
        <translation>
            <numerusform>ラベル %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n prediction(s)</source>
        <translation>
            <numerusform>予測 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n 個を選択</numerusform>
        </translation>
    </message>
    <message>
        <source>This recording is finished. %1 exports its labels.</source>
        <translation>この録音は完了しています。%1 でラベルをエクスポートできます。</translation>
    </message>
    <message>
        <source>The model is listening. Its predictions will appear as hollow marks.</source>
        <translation>モデルが聴いています。予測は白抜きのマークで表示されます。</translation>
    </message>
    <message>
        <source>Double-click a lane to add an onset, or play and tap the keys 1 to 9.</source>
        <translation>レーンをダブルクリックするか、再生しながら 1～9 のキーを押すと、オンセットを追加できます。</translation>
    </message>
    <message>
        <source>Hollow marks are predictions. Correct a few bars, then press %1 to check them up to the playhead. The model learns from what you check.</source>
        <translation>白抜きのマークは予測です。数小節を修正してから %1 を押すと、再生位置までが確認済みになります。モデルは確認した内容から学習します。</translation>
    </message>
    <message>
        <source>%1 steps through the onsets, %2 goes to the likely mistakes, and %3 checks all up to the playhead.</source>
        <translation>%1 でオンセットを順にたどり、%2 で誤りらしい箇所へ移動し、%3 で再生位置までを確認済みにします。</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden prediction(s)</source>
        <translation>
            <numerusform>非表示の予測 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>For training and scoring: nothing yet</source>
        <translation>学習と評価の対象：まだなし</translation>
    </message>
    <message>
        <source>For training and scoring: the checked passages</source>
        <translation>学習と評価の対象：確認済みの区間</translation>
    </message>
    <message>
        <source>For training and scoring: the whole recording</source>
        <translation>学習と評価の対象：録音全体</translation>
    </message>
</context>
<context>
    <name>flamlab::OutcomeList</name>
    <message>
        <source>not heard</source>
        <translation>検出なし</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>モデル %1</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>ドラム</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時刻</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>録音</translation>
    </message>
</context>
<context>
    <name>flamlab::OutcomeTimeline</name>
    <message>
        <source>invented</source>
        <translation>誤検出</translation>
    </message>
    <message>
        <source>Found, missed and invented hits</source>
        <translation>正検出、見逃し、誤検出のヒット</translation>
    </message>
</context>
<context>
    <name>flamlab::PlanPanel</name>
    <message>
        <source>Also train without augmentation, to compare</source>
        <translation>比較用にデータ拡張なしでも学習</translation>
    </message>
    <message>
        <source>Save runs in</source>
        <translation>ランの保存先</translation>
    </message>
    <message>
        <source>Open a recipe…</source>
        <translation>レシピを開く…</translation>
    </message>
    <message>
        <source>Save the recipe…</source>
        <translation>レシピを保存…</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>レシピを開く</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>レシピ (*.json)</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>レシピを保存</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>レシピ</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Mine, from Augment</source>
        <translation>「データ拡張」で採用した値</translation>
    </message>
    <message>
        <source>The paper&apos;s Table I</source>
        <translation>論文の表 I</translation>
    </message>
    <message>
        <source>The recipe&apos;s own</source>
        <translation>レシピのまま</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>データ拡張</translation>
    </message>
    <message>
        <source>Budget of each run</source>
        <translation>各ランの予算</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Unit of the budget</source>
        <translation>予算の単位</translation>
    </message>
    <message>
        <source>In steps, a seed gives the same model every time</source>
        <translation>ステップ数で指定すると、同じシードから毎回同じモデルが得られます</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>予算</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Nothing is kept yet. Choose values by ear in Augment.</source>
        <translation>採用した値はまだありません。「データ拡張」で聴きながら選んでください。</translation>
    </message>
    <message>
        <source>Both runs leave out the recipe&apos;s other augmentation, so they differ in these transformations alone.</source>
        <translation>どちらのランもレシピのほかのデータ拡張を使わないため、違いはこれらの加工だけになります。</translation>
    </message>
    <message>
        <source>Random weights</source>
        <translation>ランダムな重み</translation>
    </message>
    <message>
        <source>The bundled model</source>
        <translation>同梱モデル</translation>
    </message>
    <message>
        <source>Another model…</source>
        <translation>別のモデル…</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>A model that is trained further brings its own method and settings</source>
        <translation>追加学習するモデルの手法と設定が使われます</translation>
    </message>
    <message>
        <source>Start from a model</source>
        <translation>モデルから始める</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>モデル (*.safetensors)</translation>
    </message>
</context>
<context>
    <name>flamlab::PlayerPicture</name>
    <message>
        <source>The player&apos;s last excerpt</source>
        <translation>プレイヤーの直近の抜粋</translation>
    </message>
    <message>
        <source>As recorded (step %L1)</source>
        <translation>録音のまま（ステップ %L1）</translation>
    </message>
    <message>
        <source>After the player&apos;s changes</source>
        <translation>プレイヤーによる変更後</translation>
    </message>
    <message>
        <source>Hits, and what was heard</source>
        <translation>ヒットと検出結果</translation>
    </message>
</context>
<context>
    <name>flamlab::Predictor</name>
    <message numerus="yes">
        <source>%n prediction(s) added</source>
        <translation>
            <numerusform>予測を %n 個追加</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>%n 個削除</numerusform>
        </translation>
    </message>
    <message>
        <source>Learnt from %1 s of checked labels: %2, %3.</source>
        <translation>%1 秒分の確認済みラベルから学習しました：%2、%3。</translation>
    </message>
    <message>
        <source>Back to the chosen model: %1, %2.</source>
        <translation>選択したモデルに戻しました：%1、%2。</translation>
    </message>
    <message>
        <source>Change the threshold for %1</source>
        <translation>%1のしきい値を変更</translation>
    </message>
    <message>
        <source>Reset thresholds</source>
        <translation>しきい値をリセット</translation>
    </message>
</context>
<context>
    <name>flamlab::QuestionCard</name>
    <message>
        <source>Play again</source>
        <translation>もう一度再生</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Does it sound natural?</source>
        <translation>自然に聞こえますか？</translation>
    </message>
    <message>
        <source>Which drum was that?</source>
        <translation>どのドラムでしたか？</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>分からない</translation>
    </message>
    <message numerus="yes">
        <source>About %n answer(s) to go. You can stop at any time.</source>
        <translation>
            <numerusform>残りは約 %n 問です。いつでも中断できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>No other drum is struck with it.</source>
        <translation>同時に鳴る他のドラムはありません。</translation>
    </message>
    <message>
        <source>Ignore what is struck with it: %1.</source>
        <translation>同時に鳴る音（%1）は無視してください。</translation>
    </message>
</context>
<context>
    <name>flamlab::QueuePanel</name>
    <message>
        <source>Training curves</source>
        <translation>学習曲線</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Messages of this run</source>
        <translation>このランのメッセージ</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>ランはまだありません</translation>
    </message>
    <message>
        <source>Add recordings, choose a recipe and press Train. Its curves appear here, and you can go on playing and labelling meanwhile.</source>
        <translation>録音を追加し、レシピを選んで「学習」を押してください。ここに曲線が表示され、その間も再生やラベル付けを続けられます。</translation>
    </message>
</context>
<context>
    <name>flamlab::RecipeDraft</name>
    <message>
        <source>The ranges that you kept last time could not be restored. %1</source>
        <translation>前回の範囲を復元できませんでした。%1</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>「%1」は数値ではありません。</translation>
    </message>
</context>
<context>
    <name>flamlab::RecipeForm</name>
    <message>
        <source>Hides these settings</source>
        <translation>これらの設定を隠します</translation>
    </message>
    <message>
        <source>Shows these settings</source>
        <translation>これらの設定を表示します</translation>
    </message>
</context>
<context>
    <name>flamlab::RecipePanel</name>
    <message>
        <source>Whose ranges to edit</source>
        <translation>範囲を編集する対象</translation>
    </message>
    <message>
        <source>Copies of each recording</source>
        <translation>録音ごとのコピー</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>レシピ (*.json)</translation>
    </message>
    <message>
        <source>Undo the change to the recipe</source>
        <translation>レシピの変更を元に戻す</translation>
    </message>
    <message>
        <source>Clear these ranges</source>
        <translation>この範囲をクリア</translation>
    </message>
    <message>
        <source>Use the ranges of the paper&apos;s Table I</source>
        <translation>論文の表 I の範囲を使う</translation>
    </message>
    <message>
        <source>Open a recipe…</source>
        <translation>レシピを開く…</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>レシピを開く</translation>
    </message>
    <message>
        <source>Save the recipe…</source>
        <translation>レシピを保存…</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>レシピを保存</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 を保存しました</translation>
    </message>
    <message>
        <source>Table I</source>
        <translation>表 I</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Factors, with spaces between</source>
        <translation>倍率（スペース区切り）</translation>
    </message>
    <message>
        <source>Cents, with spaces between</source>
        <translation>セント（スペース区切り）</translation>
    </message>
    <message>
        <source>All drums</source>
        <translation>すべてのドラム</translation>
    </message>
    <message>
        <source>%1, own ranges</source>
        <translation>%1（個別の範囲）</translation>
    </message>
    <message>
        <source>Nothing is kept yet. Set the faders by ear and keep their values, or start from Table I.</source>
        <translation>採用した値はまだありません。聴きながらフェーダーを調整して値を採用するか、表 I から始めてください。</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s). Choose one to hear it.</source>
        <translation>
            <numerusform>設定は %n 通りです。選ぶと試聴できます。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::ResultPages</name>
    <message>
        <source>Tables and figures</source>
        <translation>表と図</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>実験</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>混同行列</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>タイミング</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>ドラム</translation>
    </message>
    <message>
        <source>All drums</source>
        <translation>すべてのドラム</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>フォールド</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
    <message>
        <source>Go back to the model&apos;s own thresholds</source>
        <translation>モデル本来のしきい値に戻します</translation>
    </message>
    <message>
        <source>Measure the paper&apos;s values</source>
        <translation>論文の値で測定</translation>
    </message>
    <message>
        <source>Measure mine</source>
        <translation>自分の値で測定</translation>
    </message>
    <message>
        <source>The values that you kept in Augment</source>
        <translation>「データ拡張」で採用した値</translation>
    </message>
    <message>
        <source>Value of each transformation</source>
        <translation>各加工の値</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>How well does the network do when the sound that it is tested on is transformed?</source>
        <translation>テスト音声を加工すると、ネットワークの性能はどうなるでしょうか？</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>測定しています…</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>データ拡張</translation>
    </message>
</context>
<context>
    <name>flamlab::Results</name>
    <message>
        <source>The evaluation was cancelled.</source>
        <translation>評価をキャンセルしました。</translation>
    </message>
    <message>
        <source>Reading the study</source>
        <translation>実験を読み込み中</translation>
    </message>
    <message>
        <source>Evaluating on %1</source>
        <translation>%1 で評価中</translation>
    </message>
    <message>
        <source>Evaluating on the open song</source>
        <translation>開いている曲で評価中</translation>
    </message>
    <message>
        <source>Reading the predictions</source>
        <translation>予測を読み込み中</translation>
    </message>
    <message>
        <source>Scoring transformed sound</source>
        <translation>加工した音を評価中</translation>
    </message>
</context>
<context>
    <name>flamlab::ResultsWorkspace</name>
    <message>
        <source>Score a folder, run or study…</source>
        <translation>フォルダー、ラン、実験を評価…</translation>
    </message>
    <message>
        <source>Next hit in the list</source>
        <translation>リストの次のヒット</translation>
    </message>
    <message>
        <source>Previous hit in the list</source>
        <translation>リストの前のヒット</translation>
    </message>
    <message>
        <source>Play the hit again</source>
        <translation>ヒットをもう一度再生</translation>
    </message>
    <message>
        <source>Evaluate again</source>
        <translation>再評価</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Export this table or figure</source>
        <translation>この表または図をエクスポート</translation>
    </message>
    <message>
        <source>Table for a spreadsheet (*.csv)</source>
        <translation>表計算用の表 (*.csv)</translation>
    </message>
    <message>
        <source>Table for LaTeX (*.tex)</source>
        <translation>LaTeX 用の表 (*.tex)</translation>
    </message>
    <message>
        <source>Vector picture (*.pdf)</source>
        <translation>ベクター画像 (*.pdf)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>画像 (*.png)</translation>
    </message>
    <message>
        <source>Export the listed hits…</source>
        <translation>リストのヒットをエクスポート…</translation>
    </message>
    <message>
        <source>Export the listed hits</source>
        <translation>リストのヒットをエクスポート</translation>
    </message>
    <message>
        <source>Open the demo song</source>
        <translation>デモ曲を開く</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>モデルを学習</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>フォルダーを選択…</translation>
    </message>
    <message>
        <source>Choose labelled recordings, a run or a study</source>
        <translation>ラベル付き録音、ラン、または実験を選択</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 をエクスポートしました</translation>
    </message>
    <message numerus="yes">
        <source>(And %Ln more: point here to read them.)</source>
        <translation>
            <numerusform>（ほか %Ln 件：ここにポインターを置くと表示されます）</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no result</source>
        <translation>結果がありません</translation>
    </message>
    <message>
        <source>No model is chosen</source>
        <translation>モデルが選ばれていません</translation>
    </message>
    <message>
        <source>Choose one at the top right, or train your own.</source>
        <translation>右上で選ぶか、自分で学習させてください。</translation>
    </message>
    <message>
        <source>See what the network hears, and why it errs</source>
        <translation>ネットワークが何を聴き取り、なぜ誤るのかを調べます</translation>
    </message>
    <message>
        <source>Open a song, or choose a folder of labelled recordings, a run or a study.</source>
        <translation>曲を開くか、ラベル付き録音のフォルダー、ラン、実験を選んでください。</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>聴いています…</translation>
    </message>
    <message>
        <source>This runs in the background, so you can go on working.</source>
        <translation>バックグラウンドで実行されるので、作業を続けられます。</translation>
    </message>
</context>
<context>
    <name>flamlab::ReviewPanel</name>
    <message>
        <source>Doubtful places</source>
        <translation>疑わしい箇所</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>適用</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful place(s)</source>
        <translation>
            <numerusform>疑わしい箇所 %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>The worst come first. %1 goes to the next one and plays it.</source>
        <translation>重大な順に並んでいます。%1 で次の箇所へ移動して再生します。</translation>
    </message>
    <message>
        <source>Looking for mistakes…</source>
        <translation>誤りを探しています…</translation>
    </message>
    <message>
        <source>Nothing doubtful</source>
        <translation>疑わしい箇所はありません</translation>
    </message>
    <message>
        <source>Listen through what is unchecked, then finish the recording with %1.</source>
        <translation>未確認の部分を聴いてから、%1 で録音を完了してください。</translation>
    </message>
    <message>
        <source>Not searched yet</source>
        <translation>まだ検索していません</translation>
    </message>
    <message>
        <source>%1 looks for mistakes.</source>
        <translation>%1 で誤りを探します。</translation>
    </message>
</context>
<context>
    <name>flamlab::Reviewer</name>
    <message numerus="yes">
        <source>mistakes are only looked for in recordings of up to %n hour(s)</source>
        <translation>
            <numerusform>誤りを探せるのは %n 時間以内の録音だけです</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for mistakes</source>
        <translation>誤りを検索中</translation>
    </message>
    <message>
        <source>Measuring the labels&apos; offset</source>
        <translation>ラベルのオフセットを測定中</translation>
    </message>
    <message>
        <source>Remove the offset</source>
        <translation>オフセットを除去</translation>
    </message>
    <message>
        <source>Sorting hits by oddness</source>
        <translation>ヒットを異質な順に並べ替え中</translation>
    </message>
</context>
<context>
    <name>flamlab::RunQueue</name>
    <message>
        <source>Training failed. %1</source>
        <translation>学習に失敗しました。%1</translation>
    </message>
    <message>
        <source>Run %L1 of %L2: %3, tested on %4</source>
        <translation>ラン %L1／%L2：%3（%4 でテスト）</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>%1 を学習中</translation>
    </message>
    <message>
        <source>%1 is finished.</source>
        <translation>%1 が完了しました。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止しています…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Finished, F %L1</source>
        <translation>完了、F %L1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>残り %1</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>準備しています…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状態</translation>
    </message>
</context>
<context>
    <name>flamlab::SecondLabels</name>
    <message>
        <source>The other file has no such hit.</source>
        <translation>相手のファイルにはこのヒットがありません。</translation>
    </message>
    <message>
        <source>Only the other file has this hit.</source>
        <translation>このヒットは相手のファイルにだけあります。</translation>
    </message>
    <message>
        <source>The other file names another drum.</source>
        <translation>相手のファイルでは別のドラムです。</translation>
    </message>
    <message>
        <source>The other file has this hit at another time.</source>
        <translation>相手のファイルではこのヒットの時刻が異なります。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
</context>
<context>
    <name>flamlab::Session</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 を開いています</translation>
    </message>
    <message>
        <source>Only a part of the recording was loaded. Open it again to see and hear the rest.</source>
        <translation>録音の一部だけが読み込まれました。残りを表示・再生するには、開き直してください。</translation>
    </message>
</context>
<context>
    <name>flamlab::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>The language changes at the next start. Translations were made by machine.</source>
        <translatorcomment>This whole file is machine-translated; no native speaker has reviewed it.</translatorcomment>
        <translation>言語は次回の起動時に切り替わります。翻訳は機械翻訳です。</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Sound device</source>
        <translation>オーディオデバイス(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>The system&apos;s default</source>
        <translation>システムの既定</translation>
    </message>
    <message>
        <source>%1 (not connected)</source>
        <translation>%1（未接続）</translation>
    </message>
</context>
<context>
    <name>flamlab::StatusBar</name>
    <message>
        <source>mono</source>
        <translation>モノラル</translation>
    </message>
    <message>
        <source>stereo</source>
        <translation>ステレオ</translation>
    </message>
    <message numerus="yes">
        <source>%n channels</source>
        <translation>
            <numerusform>%n チャンネル</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 kHz</source>
        <translation>%L1 kHz</translation>
    </message>
</context>
<context>
    <name>flamlab::SubjectBar</name>
    <message>
        <source>The open song</source>
        <translation>開いている曲</translation>
    </message>
    <message>
        <source>Held out by %1</source>
        <translation>%1 の検証用データ</translation>
    </message>
    <message>
        <source>Study %1</source>
        <translation>実験 %1</translation>
    </message>
    <message>
        <source>Score on</source>
        <translation>評価対象</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>No other model</source>
        <translation>他のモデルなし</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Model A: %1</source>
        <translation>モデル A：%1</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>モデル：%1</translation>
    </message>
    <message>
        <source>Model B:</source>
        <translation>モデル B：</translation>
    </message>
    <message>
        <source>A folder, run or study…</source>
        <translation>フォルダー、ラン、実験…</translation>
    </message>
    <message>
        <source>Model B: %1</source>
        <translation>モデル B：%1</translation>
    </message>
    <message>
        <source>Runs finished: %L1 of %L2</source>
        <translation>完了したラン：%L1／%L2</translation>
    </message>
</context>
<context>
    <name>flamlab::Text</name>
    <message>
        <source>Remixes attacks and noise, and transposes pitch and spectral envelope; labels follow</source>
        <translation>アタックとノイズをリミックスし、ピッチとスペクトル包絡を移調します（ラベルも追従）</translation>
    </message>
    <message>
        <source>A recording, or a folder of recordings with their labels</source>
        <translation>録音、またはラベル付き録音のフォルダー</translation>
    </message>
    <message>
        <source>The file to write, or for a folder, the folder to fill</source>
        <translation>出力ファイル（フォルダーの場合は出力先フォルダー）</translation>
    </message>
    <message>
        <source>Labels to carry over to OUT&apos;s stem plus .txt</source>
        <translation>OUT と同名の .txt に引き継ぐラベル</translation>
    </message>
    <message>
        <source>Scales the attacks, from %1 to %2</source>
        <translation>アタックの倍率（%1～%2）</translation>
    </message>
    <message>
        <source>Scales the noise, from %1 to %2</source>
        <translation>ノイズの倍率（%1～%2）</translation>
    </message>
    <message>
        <source>Transposes, from %1 to %2</source>
        <translation>移調量（%1～%2）</translation>
    </message>
    <message>
        <source>Lets the transposition change the tempo, like a tape</source>
        <translation>テープのように、移調でテンポも変えます</translation>
    </message>
    <message>
        <source>Moves the spectral envelope, from %1 to %2</source>
        <translation>スペクトル包絡の移動量（%1～%2）</translation>
    </message>
    <message>
        <source>For a folder: writes every setting of this recipe, or of “paper” for Table I</source>
        <translation>フォルダーの場合：このレシピ（「paper」なら表 I）の全設定を書き出します</translation>
    </message>
    <message>
        <source>--recipe needs a folder of recordings.</source>
        <translation>--recipe には録音のフォルダーが必要です。</translation>
    </message>
    <message>
        <source>%1: A gain of %2 dB was applied to the whole file, so that it does not clip.</source>
        <translation>%1：クリップを防ぐため、ファイル全体に %2 dB のゲインをかけました。</translation>
    </message>
    <message>
        <source>Give either --recipe or single settings, not both.</source>
        <translation>--recipe と個別の設定は同時に指定できません。</translation>
    </message>
    <message>
        <source>--labels needs one recording. In a folder, labels are paired by name.</source>
        <translation>--labels は録音が 1 件のときに使います。フォルダーでは名前でラベルを対応付けます。</translation>
    </message>
    <message>
        <source>Augmenting</source>
        <translation>データ拡張中</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s), listed in %1</source>
        <translation>
            <numerusform>%n 個のファイルを書き出しました（一覧：%1）</numerusform>
        </translation>
    </message>
    <message>
        <source>Find an offset, drift and doubtful labels</source>
        <translation>オフセット、ドリフト、疑わしいラベルを探します</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>録音</translation>
    </message>
    <message>
        <source>Its labels, in any supported format</source>
        <translation>そのラベル（任意の対応形式）</translation>
    </message>
    <message>
        <source>The model to consult, instead of the bundled one</source>
        <translation>同梱モデルの代わりに使うモデル</translation>
    </message>
    <message>
        <source>Judge by sound and rhythm alone, which is quicker and less sure</source>
        <translation>音とリズムだけで判定します（速いが確度は下がります）</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON で出力します</translation>
    </message>
    <message>
        <source>Write the labels without their offset and drift</source>
        <translation>オフセットとドリフトを除いたラベルを書き出します</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>確認中</translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful place(s), worst first</source>
        <translation>
            <numerusform>疑わしい箇所 %n 件（重大な順）</numerusform>
        </translation>
    </message>
    <message>
        <source>Convert labels from one format to another</source>
        <translation>ラベルを別の形式に変換します</translation>
    </message>
    <message>
        <source>Labels in any supported format</source>
        <translation>ラベル（任意の対応形式）</translation>
    </message>
    <message>
        <source>The file to write; its ending names the format</source>
        <translation>出力ファイル（拡張子で形式が決まります）</translation>
    </message>
    <message>
        <source>Write this format, whatever the ending: %1</source>
        <translation>拡張子にかかわらず、この形式で書き出します：%1</translation>
    </message>
    <message>
        <source>Write the labels as the input spells them, instead of their classes</source>
        <translation>クラスではなく、入力どおりのラベルを書き出します</translation>
    </message>
    <message>
        <source>--original-labels keeps them, and --class-map sorts them into classes.</source>
        <translation>--original-labels でそのまま残し、--class-map でクラスに振り分けられます。</translation>
    </message>
    <message>
        <source>Score a transcription against reference labels</source>
        <translation>採譜結果を正解ラベルと比べて評価します</translation>
    </message>
    <message>
        <source>A label file, or a folder of them</source>
        <translation>ラベルファイル、またはそのフォルダー</translation>
    </message>
    <message>
        <source>A label file, or a folder whose files have the references&apos; names</source>
        <translation>ラベルファイル、または正解と同名のファイルを含むフォルダー</translation>
    </message>
    <message>
        <source>Print JSON, with each recording&apos;s scores too</source>
        <translation>録音ごとのスコアも含めて JSON で出力します</translation>
    </message>
    <message>
        <source>How far a hit may be from its label (0.05)</source>
        <translation>ヒットとラベルの許容誤差（0.05）</translation>
    </message>
    <message>
        <source>Leave out references without an estimate, instead of counting them as missed</source>
        <translation>推定のない正解は、見逃しと数えずに除外します</translation>
    </message>
    <message>
        <source>--tolerance is in seconds, from 0 to 1; 50 ms is 0.05</source>
        <translation>--tolerance は 0～1 の秒数です（50 ms は 0.05）</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>評価中</translation>
    </message>
    <message>
        <source>class</source>
        <translation>クラス</translation>
    </message>
    <message>
        <source>matched</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>推定</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>適合率</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>再現率</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全体</translation>
    </message>
    <message>
        <source>Run a study: a grid of trainings, tested and compared</source>
        <translation>実験を行います：条件を組み合わせて学習し、テストして比較します</translation>
    </message>
    <message>
        <source>Only prints each run&apos;s number, table, condition, fold and seed</source>
        <translation>各ランの番号、表、条件、フォールド、シードの表示だけを行います</translation>
    </message>
    <message>
        <source>Does only this run, counted from 0</source>
        <translation>このランだけを実行します（0 から数えます）</translation>
    </message>
    <message>
        <source>Only writes a job-array script for sbatch, and prints its path</source>
        <translation>sbatch 用のジョブ配列スクリプトを書き、そのパスを表示するだけにします</translation>
    </message>
    <message>
        <source>Only gathers the runs that have finished</source>
        <translation>完了したランの集計だけを行います</translation>
    </message>
    <message>
        <source>Give only one of --list, --run, --slurm and --report.</source>
        <translation>--list、--run、--slurm、--report は 1 つだけ指定してください。</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>実験</translation>
    </message>
    <message>
        <source>Write a recording&apos;s MCMS as a NumPy array of frames × 80 bands × 3 windows</source>
        <translation>録音の MCMS を、フレーム × 80 帯域 × 3 窓の NumPy 配列として書き出します</translation>
    </message>
    <message>
        <source>The .npy file to write</source>
        <translation>出力する .npy ファイル</translation>
    </message>
    <message>
        <source>this names a recording or labels; the features go into a .npy file</source>
        <translation>これは録音またはラベルの名前です。特徴量は .npy ファイルに書き出します</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>解析中</translation>
    </message>
    <message>
        <source>Sorts labels into classes, on top of the default map</source>
        <translation>既定のクラスマップに加えて、ラベルをクラスに振り分けます</translation>
    </message>
    <message>
        <source>The sample rate, for times given in samples</source>
        <translation>時刻がサンプル数で書かれている場合のサンプルレート</translation>
    </message>
    <message>
        <source>Flamlab: transcribe, convert, transform, train on and score drums.</source>
        <translation>Flamlab：ドラムの採譜、変換、加工、学習、評価。</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>中断しました</translation>
    </message>
    <message>
        <source>Print this program&apos;s man page</source>
        <translation>このプログラムの man ページを出力します</translation>
    </message>
    <message>
        <source>Make labelled audio from MIDI and one-shots</source>
        <translation>MIDI とワンショットからラベル付き音声を作ります</translation>
    </message>
    <message>
        <source>MIDI files, or folders of them</source>
        <translation>MIDI ファイル、またはそのフォルダー</translation>
    </message>
    <message>
        <source>One-shots, as KIT/DRUM/FILE or GROUP/INSTRUMENT/FILE</source>
        <translation>ワンショット（キット/ドラム/ファイル、または グループ/楽器/ファイル）</translation>
    </message>
    <message>
        <source>Where the recordings and their labels go</source>
        <translation>録音とラベルの出力先</translation>
    </message>
    <message>
        <source>Render this many varied excerpts, instead of each file as written</source>
        <translation>各ファイルをそのまま鳴らす代わりに、変化を付けた抜粋をこの数だけ生成します</translation>
    </message>
    <message>
        <source>The length of an excerpt (default: 12)</source>
        <translation>抜粋の長さ（既定：12）</translation>
    </message>
    <message>
        <source>Recordings without drums, to mix into excerpts</source>
        <translation>抜粋にミックスする、ドラムなしの録音</translation>
    </message>
    <message>
        <source>Use only the drum kits with these names</source>
        <translation>この名前のドラムキットだけを使います</translation>
    </message>
    <message>
        <source>Leave out the drum kits with these names</source>
        <translation>この名前のドラムキットを除外します</translation>
    </message>
    <message>
        <source>Add the built-in drum synthesiser as a kit</source>
        <translation>内蔵ドラムシンセをキットとして加えます</translation>
    </message>
    <message>
        <source>Another number gives other kits and excerpts</source>
        <translation>数値を変えるとキットと抜粋が変わります</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>生成中</translation>
    </message>
    <message numerus="yes">
        <source>Rendered %n recording(s), %1 minutes in all.</source>
        <translation>
            <numerusform>%n 件の録音（合計 %1 分）を生成しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Train a network on labelled recordings</source>
        <translation>ラベル付き録音でネットワークを学習させます</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>%1 steps in %2 s on %3, at %4 frames a second. On the validation tracks:</source>
        <translation>%3 で %2 秒間に %1 ステップ（毎秒 %4 フレーム）。検証トラックでの結果：</translation>
    </message>
    <message>
        <source>precision %1	recall %2	F %3</source>
        <translation>適合率 %1	再現率 %2	F %3</translation>
    </message>
    <message>
        <source>A JSON file, or one of: %1</source>
        <translation>JSON ファイル、または次のいずれか：%1</translation>
    </message>
    <message>
        <source>Recordings with labels of the same name</source>
        <translation>同名のラベルが付いた録音</translation>
    </message>
    <message>
        <source>One-shots for the player, in folders named after their class or group</source>
        <translation>プレイヤー用のワンショット（クラス名またはグループ名のフォルダーに入れます）</translation>
    </message>
    <message>
        <source>The folder to work in; an interrupted run there is resumed</source>
        <translation>作業フォルダー（中断したランがあれば再開します）</translation>
    </message>
    <message>
        <source>Chooses the split, the first weights and the batches</source>
        <translation>データ分割、初期の重み、バッチを決めます</translation>
    </message>
    <message>
        <source>The budget of a run in steps, which makes it repeatable</source>
        <translation>ランの予算（ステップ数。再現可能になります）</translation>
    </message>
    <message>
        <source>The budget of a run in seconds, loading included</source>
        <translation>ランの予算（読み込みを含む秒数）</translation>
    </message>
    <message>
        <source>Changes a setting of the recipe, such as settings.dropout=0.5</source>
        <translation>レシピの設定を変更します（例：settings.dropout=0.5）</translation>
    </message>
    <message>
        <source>Replaces the run in the folder instead of resuming it</source>
        <translation>フォルダー内のランを再開せずに置き換えます</translation>
    </message>
    <message>
        <source>Where runs share the features of transformed audio</source>
        <translation>加工した音声の特徴量をラン間で共有する場所</translation>
    </message>
    <message>
        <source>The limit of that cache</source>
        <translation>そのキャッシュの上限</translation>
    </message>
    <message>
        <source>Data beyond this stays in a temporary file</source>
        <translation>これを超えるデータは一時ファイルに置きます</translation>
    </message>
    <message>
        <source>The seed and the limits in megabytes must not be negative.</source>
        <translation>シードとメガバイト単位の上限に負の値は使えません。</translation>
    </message>
    <message>
        <source>Write “%1” as KEY=VALUE.</source>
        <translation>「%1」は キー=値 の形で書いてください。</translation>
    </message>
    <message>
        <source>step %1, loss %2</source>
        <translation>ステップ %1、損失 %2</translation>
    </message>
    <message>
        <source>Find the drum hits in recordings</source>
        <translation>録音からドラムのヒットを検出します</translation>
    </message>
    <message>
        <source>Recordings, or folders of them</source>
        <translation>録音、またはそのフォルダー</translation>
    </message>
    <message>
        <source>Receives STEM.txt for each recording</source>
        <translation>録音ごとに 名前.txt を書き出す場所</translation>
    </message>
    <message>
        <source>A trained model instead of the bundled one</source>
        <translation>同梱モデルの代わりに使う学習済みモデル</translation>
    </message>
    <message>
        <source>For one recording: corrected labels to learn its kit from</source>
        <translation>録音が 1 件の場合：そのキットの学習に使う修正済みラベル</translation>
    </message>
    <message>
        <source>Those labels are complete up to here; later ones are ignored</source>
        <translation>そのラベルが揃っている最後の時刻（以降は無視します）</translation>
    </message>
    <message>
        <source>Keeps the model that learnt from them</source>
        <translation>それを学習したモデルを保存します</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>採譜中</translation>
    </message>
    <message>
        <source>Learning from corrections needs one recording, --checked, and a --checked-until that is not negative.</source>
        <translation>修正からの学習には、1 件の録音、--checked、および 0 以上の --checked-until が必要です。</translation>
    </message>
    <message>
        <source>Learning and transcribing</source>
        <translation>学習・採譜中</translation>
    </message>
    <message>
        <source>%1 is the reference, in place of %2</source>
        <translation>%2 の代わりに %1 を正解とします</translation>
    </message>
    <message>
        <source>No drum is left to learn; name them with --class-map.</source>
        <translation>学習できるドラムが残っていません。--class-map で名前を指定してください。</translation>
    </message>
    <message>
        <source>it holds no recordings</source>
        <translation>録音がありません</translation>
    </message>
    <message>
        <source>Another recording has the name of %1, so its hits are in %2.</source>
        <translation>%1 と同名の録音があるため、ヒットは %2 に書き出しました。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>元に戻しました：%1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>やり直しました：%1</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>元に戻す：%1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>やり直す：%1</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Previous onset</source>
        <translation>前のオンセット</translation>
    </message>
    <message>
        <source>Next onset</source>
        <translation>次のオンセット</translation>
    </message>
    <message>
        <source>Previous onset in this lane</source>
        <translation>このレーンの前のオンセット</translation>
    </message>
    <message>
        <source>Next onset in this lane</source>
        <translation>このレーンの次のオンセット</translation>
    </message>
    <message>
        <source>Also select the previous onset</source>
        <translation>前のオンセットも選択</translation>
    </message>
    <message>
        <source>Also select the next onset</source>
        <translation>次のオンセットも選択</translation>
    </message>
    <message>
        <source>Select all, or all in the passage</source>
        <translation>すべて（または区間内のすべて）を選択</translation>
    </message>
    <message>
        <source>Select this lane</source>
        <translation>このレーンを選択</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>選択を解除</translation>
    </message>
    <message>
        <source>Hear the selected onset</source>
        <translation>選択したオンセットを試聴</translation>
    </message>
    <message>
        <source>Hear each onset as it is selected</source>
        <translation>選択するたびにオンセットを試聴</translation>
    </message>
    <message>
        <source>Add at the playhead</source>
        <translation>再生位置に追加</translation>
    </message>
    <message>
        <source>Add in this lane</source>
        <translation>このレーンに追加</translation>
    </message>
    <message>
        <source>Add in lane %L1</source>
        <translation>レーン %L1 に追加</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1を追加</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Earlier by 1 ms</source>
        <translation>1 ms 前へ</translation>
    </message>
    <message>
        <source>Later by 1 ms</source>
        <translation>1 ms 後へ</translation>
    </message>
    <message>
        <source>Earlier by 10 ms</source>
        <translation>10 ms 前へ</translation>
    </message>
    <message>
        <source>Later by 10 ms</source>
        <translation>10 ms 後へ</translation>
    </message>
    <message>
        <source>Move by a time…</source>
        <translation>時間を指定して移動…</translation>
    </message>
    <message>
        <source>Snap to the attack</source>
        <translation>アタックに合わせる</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>グリッドに合わせる</translation>
    </message>
    <message>
        <source>One lane up</source>
        <translation>1 つ上のレーンへ</translation>
    </message>
    <message>
        <source>One lane down</source>
        <translation>1 つ下のレーンへ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Relabel as…</source>
        <translation>ラベルを変更…</translation>
    </message>
    <message>
        <source>Set velocity…</source>
        <translation>ベロシティを設定…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste at the playhead</source>
        <translation>再生位置に貼り付け</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>繰り返す</translation>
    </message>
    <message>
        <source>Mark as checked</source>
        <translation>確認済みにする</translation>
    </message>
    <message>
        <source>Vouch for the selected passage, or else for everything up to the playhead</source>
        <translation>選択区間（なければ再生位置までのすべて）を正しいものとして確定します</translation>
    </message>
    <message>
        <source>Mark as unchecked</source>
        <translation>未確認にする</translation>
    </message>
    <message>
        <source>Classes…</source>
        <translation>クラス…</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>新しいクラス…</translation>
    </message>
    <message>
        <source>Beat grid</source>
        <translation>ビートグリッド</translation>
    </message>
    <message>
        <source>Tap a beat</source>
        <translation>拍をタップ</translation>
    </message>
    <message>
        <source>Steady beat grid…</source>
        <translation>一定テンポのグリッド…</translation>
    </message>
    <message>
        <source>Remove the beats, or those in the passage</source>
        <translation>拍（または区間内の拍）を削除</translation>
    </message>
    <message>
        <source>Remove beats</source>
        <translation>拍を削除</translation>
    </message>
    <message>
        <source>Relabel as</source>
        <translation>ラベルを変更</translation>
    </message>
    <message>
        <source>Labels (%1);;All files (*)</source>
        <translation>ラベル (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 を読み込み中</translation>
    </message>
    <message numerus="yes">
        <source>Read %n onset(s) from %1.</source>
        <translation>
            <numerusform>%1 から %n 個のオンセットを読み込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import labels</source>
        <translation>ラベルをインポート</translation>
    </message>
    <message>
        <source>This recording already has labels. What should happen with %1?</source>
        <translation>この録音にはすでにラベルがあります。%1 をどうしますか？</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Add to them</source>
        <translation>追加する</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>置き換える</translation>
    </message>
    <message numerus="yes">
        <source>Read %n beat(s).</source>
        <translation>
            <numerusform>%n 個の拍を読み込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Import beats</source>
        <translation>拍をインポート</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>%1 に %n 個のファイルを書き出しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s) had no labels.</source>
        <translation>
            <numerusform>%n 件の録音にはラベルがありませんでした。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n prediction(s) that nobody has accepted.</source>
        <translation>
            <numerusform>未承認の予測 %n 個を除外しました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed:</source>
        <translation>
            <numerusform>%n 件が失敗しました：</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting labels</source>
        <translation>ラベルをエクスポート中</translation>
    </message>
    <message>
        <source>Export labels</source>
        <translation>ラベルをエクスポート</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in %1?</source>
        <translation>
            <numerusform>%1 の %n 個のファイルを置き換えますか？</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Finished and saved.</source>
        <translation>完了して保存しました。</translation>
    </message>
    <message>
        <source>Every recording in this folder is finished and saved.</source>
        <translation>このフォルダーの録音はすべて完了し、保存されています。</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>エクスポート…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Previous recording</source>
        <translation>前の録音</translation>
    </message>
    <message>
        <source>Next recording</source>
        <translation>次の録音</translation>
    </message>
    <message>
        <source>Finish this recording and open the next</source>
        <translation>この録音を完了して次を開く</translation>
    </message>
    <message>
        <source>Mark the whole recording as checked, save it, and open the next unfinished one</source>
        <translation>録音全体を確認済みにして保存し、次の未完了の録音を開きます</translation>
    </message>
    <message>
        <source>Import labels…</source>
        <translation>ラベルをインポート…</translation>
    </message>
    <message>
        <source>Compare with other labels…</source>
        <translation>他のラベルと比較…</translation>
    </message>
    <message>
        <source>Compare with other labels</source>
        <translation>他のラベルと比較</translation>
    </message>
    <message>
        <source>Import beats…</source>
        <translation>拍をインポート…</translation>
    </message>
    <message>
        <source>Export labels…</source>
        <translation>ラベルをエクスポート…</translation>
    </message>
    <message>
        <source>Export the folder&apos;s labels…</source>
        <translation>フォルダーのラベルをエクスポート…</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>承認</translation>
    </message>
    <message>
        <source>Accept the proposal, the selected predictions, or those in the selected passage</source>
        <translation>提案、選択した予測、または選択区間の予測を承認します</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>却下</translation>
    </message>
    <message>
        <source>Reject the proposal, the selected predictions, or those in the selected passage</source>
        <translation>提案、選択した予測、または選択区間の予測を却下します</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>予測</translation>
    </message>
    <message>
        <source>Show predictions</source>
        <translation>予測を表示</translation>
    </message>
    <message>
        <source>Accept all predictions</source>
        <translation>すべての予測を承認</translation>
    </message>
    <message>
        <source>Use the model&apos;s own thresholds</source>
        <translation>モデル本来のしきい値を使う</translation>
    </message>
    <message>
        <source>Learn from checked passages</source>
        <translation>確認済みの区間から学習</translation>
    </message>
    <message>
        <source>Save the adapted model…</source>
        <translation>適応したモデルを保存…</translation>
    </message>
    <message>
        <source>Save the adapted model</source>
        <translation>適応したモデルを保存</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>モデル (%1)</translation>
    </message>
    <message>
        <source>Saved. This model now transcribes the recordings that you open.</source>
        <translation>保存しました。今後開く録音はこのモデルで採譜します。</translation>
    </message>
    <message>
        <source>Check the labels for an offset</source>
        <translation>ラベルのオフセットを調べる</translation>
    </message>
    <message>
        <source>Move the labels</source>
        <translation>ラベルを移動</translation>
    </message>
    <message>
        <source>The labels have been moved onto their hits.</source>
        <translation>ラベルをヒットの位置に合わせました。</translation>
    </message>
    <message>
        <source>Next doubtful place</source>
        <translation>次の疑わしい箇所</translation>
    </message>
    <message>
        <source>Previous doubtful place</source>
        <translation>前の疑わしい箇所</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Next difference</source>
        <translation>次の相違点</translation>
    </message>
    <message>
        <source>Previous difference</source>
        <translation>前の相違点</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>比較を終了</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>コピーを保存</translation>
    </message>
    <message>
        <source>Flamlab documents (%1)</source>
        <translation>Flamlab ドキュメント (%1)</translation>
    </message>
    <message>
        <source>Saved. The other version is kept as %1.</source>
        <translation>保存しました。もう一方の版は %1 として残してあります。</translation>
    </message>
    <message>
        <source>Save, keeping both</source>
        <translation>両方を残して保存</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>コピーを保存…</translation>
    </message>
    <message>
        <source>The labels could not be saved</source>
        <translation>ラベルを保存できませんでした</translation>
    </message>
    <message>
        <source>If you go on, your edits will be recovered when you next open this recording.</source>
        <translation>続行しても、次にこの録音を開いたときに編集内容は復元されます。</translation>
    </message>
    <message>
        <source>If you go on, your edits will be lost.</source>
        <translation>続行すると編集内容は失われます。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>続行</translation>
    </message>
    <message>
        <source>Discard unsaved edits</source>
        <translation>未保存の編集を破棄</translation>
    </message>
    <message>
        <source>Go back to the labels as they were last saved? This cannot be undone.</source>
        <translation>最後に保存したラベルに戻しますか？この操作は元に戻せません。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 を保存しました。</translation>
    </message>
    <message>
        <source>Discard unsaved edits…</source>
        <translation>未保存の編集を破棄…</translation>
    </message>
    <message>
        <source>Flamlab: see, hear, correct and learn from the drums in a recording.</source>
        <translation>Flamlab：録音のドラムを見て、聴いて、修正し、学習に生かします。</translation>
    </message>
    <message>
        <source>Saves a picture of the window once it is drawn, and exits.</source>
        <translation>描画が終わったらウィンドウの画像を保存して終了します。</translation>
    </message>
    <message>
        <source>A recording, a folder of them, labels or a model.</source>
        <translation>録音、録音のフォルダー、ラベル、またはモデル。</translation>
    </message>
    <message>
        <source>the sample rate of %1 Hz is outside the range of %2 to %3 Hz</source>
        <translation>サンプルレート %1 Hz は %2～%3 Hz の範囲外です</translation>
    </message>
    <message>
        <source>it has %1 channels; the limit is %2</source>
        <translation>%1 チャンネルあります。上限は %2 です</translation>
    </message>
    <message>
        <source>it is longer than the limit of %1 hours</source>
        <translation>上限の %1 時間を超えています</translation>
    </message>
    <message>
        <source>the file holds no sound</source>
        <translation>ファイルに音声がありません</translation>
    </message>
    <message>
        <source>sound can be written as .wav, .w64, .rf64, .aiff, .caf, .flac, .ogg, .opus or .mp3</source>
        <translation>音声は .wav、.w64、.rf64、.aiff、.caf、.flac、.ogg、.opus、.mp3 で書き出せます</translation>
    </message>
    <message numerus="yes">
        <source>this kind of file cannot hold %n channel(s) at %1 Hz; use .wav</source>
        <translation>
            <numerusform>この形式には %1 Hz の %n チャンネルを格納できません。.wav を使ってください</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>書き込めません：%1</translation>
    </message>
    <message>
        <source>not a sound file, or a damaged one</source>
        <translation>音声ファイルではないか、破損しています</translation>
    </message>
    <message>
        <source>No sound device was found.</source>
        <translation>オーディオデバイスが見つかりません。</translation>
    </message>
    <message>
        <source>No sound device could be opened.</source>
        <translation>オーディオデバイスを開けませんでした。</translation>
    </message>
    <message>
        <source>Resampling failed: %1</source>
        <translation>リサンプリングに失敗しました：%1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>ファイルが空です</translation>
    </message>
    <message>
        <source>the file is damaged or cut short after %1 s</source>
        <translation>ファイルが %1 秒以降で破損しているか、途切れています</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>ファイルが破損しているか、途切れています</translation>
    </message>
    <message>
        <source>The playing speed must lie between %1 and %2, but is %3.</source>
        <translation>再生速度は %1～%2 にしてください（現在は %3）。</translation>
    </message>
    <message>
        <source>these labels would be replaced or mixed up with those of %1; choose another name</source>
        <translation>このラベルが置き換えられるか、%1 のラベルと混同されます。別の名前を選んでください</translation>
    </message>
    <message>
        <source>The folder holds no recordings.</source>
        <translation>フォルダーに録音がありません。</translation>
    </message>
    <message>
        <source>Only part of the recording has been checked.</source>
        <translation>録音の一部しか確認されていません。</translation>
    </message>
    <message>
        <source>Written without labels. %1</source>
        <translation>ラベルなしで書き出しました。%1</translation>
    </message>
    <message>
        <source>The recipe keeps no values, so there is nothing to export.</source>
        <translation>レシピに値がないため、エクスポートするものがありません。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>Answer %1 names no setting.</source>
        <translation>回答 %1 に設定がありません。</translation>
    </message>
    <message>
        <source>The augmentation has an unknown key “%1”. Known keys: %2.</source>
        <translation>データ拡張に不明なキー「%1」があります。使えるキー：%2。</translation>
    </message>
    <message>
        <source>“%1” must be an object, in braces.</source>
        <translation>「%1」は波かっこで囲んだオブジェクトにしてください。</translation>
    </message>
    <message>
        <source>“%1” must be a list of at most %2 numbers.</source>
        <translation>「%1」は %2 個以下の数値のリストにしてください。</translation>
    </message>
    <message>
        <source>Transpose like tape</source>
        <translation>テープ式の移調</translation>
    </message>
    <message>
        <source>The only augmentation “preset” is “paper”.</source>
        <translation>データ拡張の「preset」に指定できるのは「paper」だけです。</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>アタック</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>ノイズ</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>移調</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>包絡</translation>
    </message>
    <message>
        <source>%1 ct</source>
        <extracomment>A number of cents: hundredths of a semitone.</extracomment>
        <translation>%1 ct</translation>
    </message>
    <message>
        <source>The setting “%1” must lie between %2 and %3, but is %4.</source>
        <translation>設定「%1」は %2～%3 にしてください（現在は %4）。</translation>
    </message>
    <message>
        <source>Tape</source>
        <translation>テープ</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未加工</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>ファイルが上限の %1 MiB を超えています</translation>
    </message>
    <message>
        <source>this is an input, which is never overwritten; choose another name</source>
        <translation>入力ファイルは上書きしません。別の名前を選んでください</translation>
    </message>
    <message>
        <source>expected &quot;format&quot;: &quot;%1&quot; and a &quot;version&quot;</source>
        <translation>&quot;format&quot;: &quot;%1&quot; と &quot;version&quot; が必要です</translation>
    </message>
    <message>
        <source>format version %1 is newer than this Flamlab reads (%2); update Flamlab</source>
        <translation>形式のバージョン %1 は、この Flamlab が読める %2 より新しいものです。Flamlab を更新してください</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2</source>
        <translation>%1 行目が正しい JSON ではありません：%2</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>JSON オブジェクトが必要です</translation>
    </message>
    <message>
        <source>A part of Flamlab is missing or damaged: %1</source>
        <translation>Flamlab の一部が見つからないか、破損しています：%1</translation>
    </message>
    <message>
        <source>it holds predictions that nobody has corrected or accepted</source>
        <translation>修正も承認もされていない予測が入っています</translation>
    </message>
    <message>
        <source>most of its labels lie past the end of the recording</source>
        <translation>ラベルの大半が録音の末尾より後にあります</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>フォルダーが見つかりません</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>除外：%1</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n recording(s) without labels, such as %1</source>
        <translation>
            <numerusform>ラベルのない録音 %n 件を除外しました（例：%1）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n label file(s) without audio, such as %1</source>
        <translation>
            <numerusform>音声のないラベルファイル %n 個を除外しました（例：%1）</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>ファイルまたはフォルダーが見つかりません</translation>
    </message>
    <message>
        <source>the folder holds no files of the kind needed here</source>
        <translation>フォルダーに必要な種類のファイルがありません</translation>
    </message>
    <message>
        <source>the file is silent</source>
        <translation>ファイルが無音です</translation>
    </message>
    <message>
        <source>None of the MIDI files holds drum notes.</source>
        <translation>どの MIDI ファイルにもドラムのノートがありません。</translation>
    </message>
    <message>
        <source>No drum one-shots were found. They belong in folders named after their drum, such as kit/snare/1.wav.</source>
        <translation>ドラムのワンショットが見つかりません。kit/snare/1.wav のように、ドラム名のフォルダーに入れてください。</translation>
    </message>
    <message>
        <source>There are no one-shots for %1, so those notes are left out.</source>
        <translation>%1 のワンショットがないため、そのノートは除外します。</translation>
    </message>
    <message>
        <source>The number of excerpts must be from 1 to %1.</source>
        <translation>抜粋の数は 1～%1 にしてください。</translation>
    </message>
    <message>
        <source>An excerpt must be from 1 to 600 seconds long.</source>
        <translation>抜粋の長さは 1～600 秒にしてください。</translation>
    </message>
    <message>
        <source>The validation pattern “%1” must match some tracks and not others. Tracks have names such as “%2”.</source>
        <translation>検証パターン「%1」は、一部のトラックだけに一致する必要があります。トラック名の例：「%2」。</translation>
    </message>
    <message>
        <source>There is nothing to train on. A data folder must hold recordings with label files of the same name, such as Song.wav and Song.txt.</source>
        <translation>学習するデータがありません。データフォルダーには、Song.wav と Song.txt のように、録音と同名のラベルファイルが必要です。</translation>
    </message>
    <message>
        <source>The recipe trains on checked passages only, and the data has none.</source>
        <translation>このレシピは確認済みの区間だけで学習しますが、データに該当する区間がありません。</translation>
    </message>
    <message>
        <source>There is nothing to train on: every other recording is of a performance that is held out for testing.</source>
        <translation>学習するデータがありません。残りの録音はすべて、テスト用に取り分けた演奏のものです。</translation>
    </message>
    <message>
        <source>predictions in this folder would hide these labels; choose another folder</source>
        <translation>このフォルダーに予測を書くと、このラベルが読まれなくなります。別のフォルダーを選んでください</translation>
    </message>
    <message>
        <source>it was not written by Flamlab, or has been edited since, so it is not replaced</source>
        <translation>Flamlab が書いたものではないか、その後に編集されているため、置き換えません</translation>
    </message>
    <message>
        <source>%1 is unfinished, so only its checked passages are scored</source>
        <translation>%1 は未完了のため、確認済みの区間だけを評価します</translation>
    </message>
    <message>
        <source>no label file here has the name of one in %1</source>
        <translation>%1 内のものと同名のラベルファイルがありません</translation>
    </message>
    <message>
        <source>%1 has no estimate and is left out</source>
        <translation>%1 には推定がないため除外します</translation>
    </message>
    <message>
        <source>%1 has no estimate, so its hits count as missed</source>
        <translation>%1 には推定がないため、そのヒットは見逃しと数えます</translation>
    </message>
    <message>
        <source>%1 has no reference and is left out</source>
        <translation>%1 には正解がないため除外します</translation>
    </message>
    <message>
        <source>a file cannot be compared with a folder; give two files or two folders</source>
        <translation>ファイルとフォルダーは比較できません。ファイル同士かフォルダー同士を指定してください</translation>
    </message>
    <message>
        <source>the document is damaged at entry %1 of &quot;%2&quot;</source>
        <translation>ドキュメントの &quot;%2&quot; の %1 番目の項目が破損しています</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>キック</translation>
    </message>
    <message>
        <source>Snare</source>
        <translation>スネア</translation>
    </message>
    <message>
        <source>Hi-hat</source>
        <translation>ハイハット</translation>
    </message>
    <message>
        <source>Toms</source>
        <translation>タム</translation>
    </message>
    <message>
        <source>Cymbals</source>
        <translation>シンバル</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>その他</translation>
    </message>
    <message>
        <source>a class needs a name</source>
        <translation>クラスには名前が必要です</translation>
    </message>
    <message>
        <source>a class map holds at most %1 classes</source>
        <translation>クラスマップのクラスは %1 個までです</translation>
    </message>
    <message>
        <source>a class map needs &quot;labels&quot;: {&quot;a label&quot;: &quot;its class&quot;, …}</source>
        <translation>クラスマップには &quot;labels&quot;: {&quot;ラベル&quot;: &quot;そのクラス&quot;, …} が必要です</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) with unknown labels went to the class OT: %1</source>
        <translation>
            <numerusform>ラベルが不明な %n ヒットをクラス OT に入れました：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>expected a label and its class</source>
        <translation>ラベルとそのクラスが必要です</translation>
    </message>
    <message>
        <source>this JSON has no &quot;annotations&quot;, so it is not a JAMS file</source>
        <translation>この JSON には &quot;annotations&quot; がないため、JAMS ファイルではありません</translation>
    </message>
    <message>
        <source>several annotations label the same drums; keep only the one to read</source>
        <translation>同じドラムに複数のアノテーションがあります。読み込むものだけを残してください</translation>
    </message>
    <message>
        <source>the layer&apos;s model gives no sample rate</source>
        <translation>レイヤーのモデルにサンプルレートがありません</translation>
    </message>
    <message>
        <source>no column holds onset times in seconds, milliseconds or samples</source>
        <translation>オンセット時刻（秒、ミリ秒、サンプル数）の列がありません</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in bars or timecode; export again with the ruler in seconds</source>
        <translation>「%1」は小節またはタイムコードです。ルーラーを秒にしてエクスポートし直してください</translation>
    </message>
    <message>
        <source>the table has a column for each drum; give each hit a row of time and drum</source>
        <translation>表がドラムごとの列になっています。1 ヒットにつき 1 行で、時刻とドラムを書いてください</translation>
    </message>
    <message>
        <source>expected a time in &quot;%1&quot;</source>
        <translation>「%1」に時刻が必要です</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be one time, or a time and a note; add a header line that names the columns</source>
        <translation>「%1」は 1 つの時刻とも、時刻とノートとも読めます。列名のヘッダー行を加えてください</translation>
    </message>
    <message>
        <source>in &quot;%1&quot; a comma may be a decimal mark; separate with semicolons or add a header line</source>
        <translation>「%1」のコンマは小数点の可能性があります。セミコロンで区切るか、ヘッダー行を加えてください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several hits; give each its own row, or add a header line</source>
        <translation>「%1」に複数のヒットがあります。1 ヒットにつき 1 行にするか、ヘッダー行を加えてください</translation>
    </message>
    <message>
        <source>the times are too far apart for seconds and too close for samples; if they are milliseconds, head their column time_ms</source>
        <translation>時刻の間隔が、秒にしては広すぎ、サンプル数にしては狭すぎます。ミリ秒であれば、列名を time_ms にしてください</translation>
    </message>
    <message>
        <source>the times seem to be sample counts, and the file gives no sample rate; convert it with --rate HZ (1000 for milliseconds)</source>
        <translation>時刻がサンプル数のようですが、サンプルレートの記載がありません。--rate HZ（ミリ秒なら 1000）を付けて変換してください</translation>
    </message>
    <message>
        <source>the mark in &quot;%1&quot; may separate thousands or decimals; write all times alike, without grouping</source>
        <translation>「%1」の記号は桁区切りとも小数点とも読めます。桁区切りなしで、すべての時刻を同じ書式にしてください</translation>
    </message>
    <message>
        <source>the drums are numbered beyond 0, 1 and 2, which datasets do in different ways; give a class map that names each number</source>
        <translation>ドラムに 0、1、2 以外の番号があり、その意味はデータセットごとに異なります。各番号を定義したクラスマップを指定してください</translation>
    </message>
    <message>
        <source>expected a number; the TextGrid is damaged or cut short</source>
        <translation>数値が必要です。TextGrid が破損しているか、途切れています</translation>
    </message>
    <message>
        <source>expected quoted text; the TextGrid is damaged or cut short</source>
        <translation>引用符付きのテキストが必要です。TextGrid が破損しているか、途切れています</translation>
    </message>
    <message>
        <source>this Praat file is not a TextGrid</source>
        <translation>この Praat ファイルは TextGrid ではありません</translation>
    </message>
    <message>
        <source>the TextGrid holds more than its sizes say</source>
        <translation>TextGrid に、記載のサイズより多くの内容があります</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>プレーンテキスト</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV の表</translation>
    </message>
    <message>
        <source>Audacity labels</source>
        <translation>Audacity ラベル</translation>
    </message>
    <message>
        <source>Sonic Visualiser layer</source>
        <translation>Sonic Visualiser レイヤー</translation>
    </message>
    <message>
        <source>Sonic Visualiser CSV</source>
        <translation>Sonic Visualiser CSV</translation>
    </message>
    <message>
        <source>JAMS annotation</source>
        <translation>JAMS アノテーション</translation>
    </message>
    <message>
        <source>Standard MIDI File</source>
        <translation>スタンダード MIDI ファイル</translation>
    </message>
    <message>
        <source>Praat TextGrid</source>
        <translation>Praat TextGrid</translation>
    </message>
    <message>
        <source>REAPER markers</source>
        <translation>REAPER マーカー</translation>
    </message>
    <message>
        <source>this names a recording or its annotation document; choose another name</source>
        <translation>これは録音またはそのアノテーションドキュメントの名前です。別の名前を選んでください</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a label format that can be written; these are: %2</source>
        <translation>「%1」は書き出せるラベル形式ではありません。使える形式：%2</translation>
    </message>
    <message>
        <source>this XML is neither a Sonic Visualiser layer nor an IDMT annotation</source>
        <translation>この XML は Sonic Visualiser レイヤーでも IDMT アノテーションでもありません</translation>
    </message>
    <message>
        <source>this is a compressed file, such as a Sonic Visualiser session; export the annotation layer from it as .svl</source>
        <translation>Sonic Visualiser のセッションなどの圧縮ファイルです。アノテーションレイヤーを .svl でエクスポートしてください</translation>
    </message>
    <message>
        <source>a time is missing or is not a number</source>
        <translation>時刻がないか、数値ではありません</translation>
    </message>
    <message>
        <source>the time %1 s is not between 0 and the limit of %2 hours</source>
        <translation>時刻 %1 秒は、0 から上限の %2 時間までの範囲外です</translation>
    </message>
    <message>
        <source>the MIDI file is damaged or cut short</source>
        <translation>MIDI ファイルが破損しているか、途切れています</translation>
    </message>
    <message>
        <source>the MIDI file has more than the limit of %L1 events</source>
        <translation>MIDI ファイルのイベント数が上限の %L1 を超えています</translation>
    </message>
    <message>
        <source>this is not a Standard MIDI File</source>
        <translation>スタンダード MIDI ファイルではありません</translation>
    </message>
    <message>
        <source>this is not a folder that can be read</source>
        <translation>読み取れるフォルダーではありません</translation>
    </message>
    <message>
        <source>there is no label file of the same name beside it</source>
        <translation>同じ場所に同名のラベルファイルがありません</translation>
    </message>
    <message>
        <source>this is not text in UTF-8 or UTF-16; if it holds labels, save it as UTF-8 text</source>
        <translation>UTF-8 または UTF-16 のテキストではありません。ラベルであれば UTF-8 テキストで保存してください</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目：%2</translation>
    </message>
    <message>
        <source>the table has more than the limit of %L1 cells</source>
        <translation>表のセル数が上限の %L1 を超えています</translation>
    </message>
    <message>
        <source>Only the bundled model, and models trained from its recipe, learn from corrections.</source>
        <translation>修正から学習できるのは、同梱モデルと、そのレシピで学習したモデルだけです。</translation>
    </message>
    <message>
        <source>it needs features that this version of Flamlab does not compute</source>
        <translation>このバージョンの Flamlab では計算できない特徴量が必要です</translation>
    </message>
    <message>
        <source>its classes or thresholds are damaged</source>
        <translation>クラスまたはしきい値が破損しています</translation>
    </message>
    <message>
        <source>This model cannot explain a hit of %1 here.</source>
        <translation>このモデルでは、ここの%1のヒットを説明できません。</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>設定「%1」はありません。</translation>
    </message>
    <message>
        <source>“%1” must be a section in braces.</source>
        <translation>「%1」は波かっこで囲んだセクションにしてください。</translation>
    </message>
    <message>
        <source>“drums” must list from 1 to %1 different classes.</source>
        <translation>「drums」には 1～%1 個の異なるクラスを指定してください。</translation>
    </message>
    <message>
        <source>there is no such file, and the built-in recipes are %1</source>
        <translation>ファイルが見つかりません。内蔵レシピは %1 です</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>「%1」は次のいずれかにしてください：%2。</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>トポロジー</translation>
    </message>
    <message>
        <source>Convolutions, max-pooling and dense layers, as time × frequency</source>
        <translation>畳み込み、最大プーリング、全結合層（時間 × 周波数）</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Frames that a patch has on each side of its centre</source>
        <translation>パッチの中心から片側のフレーム数</translation>
    </message>
    <message>
        <source>Output unit</source>
        <translation>出力ユニット</translation>
    </message>
    <message>
        <source>A sigmoid learns by cross-entropy, a linear unit by squared error</source>
        <translation>シグモイドは交差エントロピー、線形ユニットは二乗誤差で学習します</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>ドロップアウト</translation>
    </message>
    <message>
        <source>The chance that a unit of a dense layer is dropped</source>
        <translation>全結合層のユニットを無効にする確率</translation>
    </message>
    <message>
        <source>Gaussian noise</source>
        <translation>ガウスノイズ</translation>
    </message>
    <message>
        <source>The deviation of Gaussian noise added to the standardised input</source>
        <translation>標準化した入力に加えるガウスノイズの標準偏差</translation>
    </message>
    <message>
        <source>Level range</source>
        <translation>レベルの範囲</translation>
    </message>
    <message>
        <source>Decibels by which each excerpt may be louder or quieter; the paper has 0</source>
        <translation>各抜粋の音量を上下させる幅（dB）。論文では 0</translation>
    </message>
    <message>
        <source>Equaliser range</source>
        <translation>EQ の範囲</translation>
    </message>
    <message>
        <source>Decibels by which parts of an excerpt&apos;s spectrum may change, with a random low-pass; the paper has 0</source>
        <translation>抜粋のスペクトルの一部を変化させる幅（dB、ランダムなローパス付き）。論文では 0</translation>
    </message>
    <message>
        <source>Tuning range</source>
        <translation>音程の範囲</translation>
    </message>
    <message>
        <source>Cents by which an excerpt&apos;s bands may move; the paper has 0</source>
        <translation>抜粋の帯域をずらす幅（セント）。論文では 0</translation>
    </message>
    <message>
        <source>Overlay share</source>
        <translation>重ねる割合</translation>
    </message>
    <message>
        <source>The share of excerpts that are mixed with another, hit on hit; the paper has 0</source>
        <translation>ヒットを揃えて別の抜粋とミックスする割合。論文では 0</translation>
    </message>
    <message>
        <source>Room share</source>
        <translation>残響の割合</translation>
    </message>
    <message>
        <source>The share of excerpts that get a reverberant tail; the paper has 0</source>
        <translation>残響を付ける抜粋の割合。論文では 0</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学習率</translation>
    </message>
    <message>
        <source>Adam&apos;s first rate, which falls to zero over the budget</source>
        <translation>Adam の初期学習率。予算の終わりに向けて 0 まで下がります</translation>
    </message>
    <message>
        <source>Excerpts per step</source>
        <translation>ステップあたりの抜粋数</translation>
    </message>
    <message>
        <source>How many excerpts make a batch</source>
        <translation>1 バッチの抜粋の数</translation>
    </message>
    <message>
        <source>Excerpt length</source>
        <translation>抜粋の長さ</translation>
    </message>
    <message>
        <source>Frames learnt from in each excerpt</source>
        <translation>各抜粋で学習するフレーム数</translation>
    </message>
    <message>
        <source>Patch by patch</source>
        <translation>パッチごとに計算</translation>
    </message>
    <message>
        <source>Computes each patch by itself, as the paper does: the same result, slower</source>
        <translation>論文どおり各パッチを個別に計算します（結果は同じで、遅くなります）</translation>
    </message>
    <message>
        <source>LSTM units</source>
        <translation>LSTM ユニット数</translation>
    </message>
    <message>
        <source>Units in each direction of each LSTM layer</source>
        <translation>各 LSTM 層の各方向あたりのユニット数</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>損失</translation>
    </message>
    <message>
        <source>Plain cross-entropy, or one of the peak-picking losses</source>
        <translation>通常の交差エントロピー、またはピーク検出用の損失</translation>
    </message>
    <message>
        <source>1 penalises only jumps where the target is flat, 0 only missing jumps</source>
        <translation>1 は目標が平坦な所での跳躍だけ、0 は跳躍の欠落だけを罰します</translation>
    </message>
    <message>
        <source>Dropout in the transcriber, before and after its LSTM layers</source>
        <translation>採譜器の LSTM 層の前後のドロップアウト</translation>
    </message>
    <message>
        <source>The transcriber&apos;s highest rate, which falls to zero over the budget</source>
        <translation>採譜器の最大学習率。予算の終わりに向けて 0 まで下がります</translation>
    </message>
    <message>
        <source>How many one-second excerpts make a batch</source>
        <translation>1 バッチに含める 1 秒の抜粋の数</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Without it, the transcriber learns from the recordings as they are</source>
        <translation>オフにすると、採譜器は録音をそのまま学習します</translation>
    </message>
    <message>
        <source>Player&apos;s learning rate</source>
        <translation>プレイヤーの学習率</translation>
    </message>
    <message>
        <source>At 0 the player acts but does not learn</source>
        <translation>0 ではプレイヤーは動作しますが、学習しません</translation>
    </message>
    <message>
        <source>Player&apos;s aim</source>
        <translation>プレイヤーの目的</translation>
    </message>
    <message>
        <source>The transcriber&apos;s loss negated, or its loss against flipped labels, as published</source>
        <translation>採譜器の損失の符号反転、または論文どおり、反転したラベルに対する損失</translation>
    </message>
    <message>
        <source>Filter strength</source>
        <translation>フィルターの強さ</translation>
    </message>
    <message>
        <source>How far the player may boost and cut bands</source>
        <translation>プレイヤーが帯域をブースト／カットできる量</translation>
    </message>
    <message>
        <source>Lowest gain</source>
        <translation>最小ゲイン</translation>
    </message>
    <message>
        <source>How far the player may turn down the log features</source>
        <translation>プレイヤーが対数特徴量を下げられる量</translation>
    </message>
    <message>
        <source>Added hits per drum</source>
        <translation>ドラムごとの追加ヒット数</translation>
    </message>
    <message>
        <source>One-shots of each drum added to an excerpt; at 0 the player only alters what is there</source>
        <translation>抜粋に加える各ドラムのワンショットの数。0 ではプレイヤーは既存の音を変えるだけです</translation>
    </message>
    <message>
        <source>Added hits per other instrument</source>
        <translation>他の楽器ごとの追加ヒット数</translation>
    </message>
    <message>
        <source>One-shots of each unobserved instrument added to an excerpt, without labels</source>
        <translation>抜粋に加える対象外の各楽器のワンショットの数（ラベルなし）</translation>
    </message>
    <message>
        <source>Unobserved instruments</source>
        <translation>対象外の楽器</translation>
    </message>
    <message>
        <source>Letters: Toms, Cymbals, Other percussion; Non-pitched, Pitched, Wind, Bowed, Vocals</source>
        <translation>文字：T タム、C シンバル、O その他の打楽器、N 音程なし、P 音程あり、W 管楽器、B 擦弦楽器、V ボーカル</translation>
    </message>
    <message>
        <source>Their one-shots</source>
        <translation>そのワンショット</translation>
    </message>
    <message>
        <source>From the hits folders, or isolated hits cut from the training recordings</source>
        <translation>ワンショットのフォルダーから、または学習用録音から切り出した単独のヒット</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>The published step passes no gradient, so positions are not learnt</source>
        <translation>論文のステップ関数は勾配を通さないため、位置は学習されません</translation>
    </message>
    <message>
        <source>Mixing</source>
        <translation>ミックス</translation>
    </message>
    <message>
        <source>Adds magnitudes, as sound does, or logarithms, as published</source>
        <translation>実際の音のように振幅を足すか、論文どおり対数を足します</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>「%1」は %2～%3 の整数にしてください。</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>「%1」は %2～%3 の数値にしてください。</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>「%1」は true か false にしてください。</translation>
    </message>
    <message>
        <source>“%1” must be a list of texts.</source>
        <translation>「%1」は文字列のリストにしてください。</translation>
    </message>
    <message>
        <source>“%1” must be a list of some of: %2.</source>
        <translation>「%1」は次の中から選んだリストにしてください：%2。</translation>
    </message>
    <message>
        <source>“%1” must be a text.</source>
        <translation>「%1」は文字列にしてください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Names the model in lists and reports</source>
        <translation>リストやレポートに表示するモデル名</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>手法</translation>
    </message>
    <message>
        <source>The network, and its way of learning</source>
        <translation>ネットワークとその学習方法</translation>
    </message>
    <message>
        <source>Drums</source>
        <translation>ドラム</translation>
    </message>
    <message>
        <source>The classes to learn</source>
        <translation>学習するクラス</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>The budget, unless one is given for the run</source>
        <translation>ランで指定しない場合の予算</translation>
    </message>
    <message>
        <source>Checked passages only</source>
        <translation>確認済みの区間のみ</translation>
    </message>
    <message>
        <source>Learns only from passages that an annotator has checked</source>
        <translation>アノテーターが確認した区間だけから学習します</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>ベース</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translation>半精度</translation>
    </message>
    <message>
        <source>Stores the model in half the space</source>
        <translation>モデルを半分の容量で保存します</translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation>検証の割合</translation>
    </message>
    <message>
        <source>The part of the data that is held out</source>
        <translation>検証用に取り分けるデータの割合</translation>
    </message>
    <message>
        <source>Validation tracks</source>
        <translation>検証トラック</translation>
    </message>
    <message>
        <source>Names the held-out tracks instead, such as */held-out/*</source>
        <translation>検証用のトラックを、割合の代わりに名前で指定します（例：*/held-out/*）</translation>
    </message>
    <message>
        <source>Share performances</source>
        <translation>演奏を共有</translation>
    </message>
    <message>
        <source>With named validation tracks, also trains on other renderings of their music</source>
        <translation>検証トラックを名前で指定した場合、同じ曲の別の生成結果も学習に使います</translation>
    </message>
    <message>
        <source>Validation limit</source>
        <translation>検証の上限</translation>
    </message>
    <message>
        <source>The most minutes to validate on</source>
        <translation>検証に使う最大の分数</translation>
    </message>
    <message>
        <source>Validations</source>
        <translation>検証回数</translation>
    </message>
    <message>
        <source>How often to validate over the budget</source>
        <translation>予算内で検証する回数</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>残す重み</translation>
    </message>
    <message>
        <source>The weights with the best validation F, the lowest loss, or the last</source>
        <translation>検証 F が最高、損失が最小、または最後の重み</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>早期終了の猶予</translation>
    </message>
    <message>
        <source>Stops after this many validations without a gain, once half the budget is spent; 0 never stops</source>
        <translation>予算の半分を使った後、改善のない検証がこの回数続くと停止します。0 では停止しません</translation>
    </message>
    <message>
        <source>Threshold slack</source>
        <translation>しきい値の余裕</translation>
    </message>
    <message>
        <source>The validation F that may be given up for a moderate threshold, which suits other kits better</source>
        <translation>他のキットに合いやすい中庸なしきい値のために、譲ってよい検証 F の量</translation>
    </message>
    <message>
        <source>Adaptive threshold</source>
        <translation>適応しきい値</translation>
    </message>
    <message>
        <source>Lets a recording&apos;s mean activation raise its threshold</source>
        <translation>録音の平均アクティベーションに応じてしきい値を上げます</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>加工</translation>
    </message>
    <message>
        <source>Which of the augmentation&apos;s ranges are used</source>
        <translation>データ拡張のどの範囲を使うか</translation>
    </message>
    <message>
        <source>Original share</source>
        <translation>原音の割合</translation>
    </message>
    <message>
        <source>The share of examples left untransformed; at 0 the original counts as one copy, as in the paper</source>
        <translation>加工しない学習例の割合。0 では論文どおり、原音をコピー 1 つ分と数えます</translation>
    </message>
    <message>
        <source>Reuse</source>
        <translation>再利用</translation>
    </message>
    <message>
        <source>How often each transformed frame is learnt from; less is more varied and slower</source>
        <translation>加工した各フレームを学習に使う回数。少ないほど多様ですが遅くなります</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>実験計画</translation>
    </message>
    <message>
        <source>Leaves out each data folder in turn, or follows Southall et al.</source>
        <translation>データフォルダーを 1 つずつ除外するか、Southall らの方法に従います</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>シード数</translation>
    </message>
    <message>
        <source>How often each run is repeated</source>
        <translation>各ランを繰り返す回数</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>限定</translation>
    </message>
    <message>
        <source>Runs only these conditions or combinations, and the baselines; empty for all</source>
        <translation>この条件や組み合わせとベースラインだけを実行します。空欄ならすべて</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>コンテキスト</translation>
    </message>
    <message>
        <source>Unobserved drums on drum recordings, and instrument groups on mixes</source>
        <translation>ドラム録音では対象外のドラム、ミックスでは楽器グループ</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>分割</translation>
    </message>
    <message>
        <source>Tests on random tracks, or on a whole subset</source>
        <translation>ランダムなトラック、またはサブセット全体でテストします</translation>
    </message>
    <message>
        <source>Mixes</source>
        <translation>ミックス</translation>
    </message>
    <message>
        <source>Data folders with this in their name hold mixes</source>
        <translation>名前にこれを含むデータフォルダーをミックスとみなします</translation>
    </message>
    <message>
        <source>it is not a .safetensors file, or it is cut short</source>
        <translation>.safetensors ファイルではないか、途切れています</translation>
    </message>
    <message>
        <source>the tensor “%1” is damaged or cut short</source>
        <translation>テンソル「%1」が破損しているか、途切れています</translation>
    </message>
    <message>
        <source>the tensor “%1” has values too large to store</source>
        <translation>テンソル「%1」に、大きすぎて保存できない値があります</translation>
    </message>
    <message>
        <source>no recording here has a readable label file of the same name</source>
        <translation>読み取れる同名のラベルファイルを持つ録音がありません</translation>
    </message>
    <message>
        <source>The run chose its weights and thresholds on these recordings, so they flatter it. Choose another folder for a fair score.</source>
        <translation>このランは重みとしきい値をこれらの録音で選んだため、スコアが高めに出ます。公平に評価するには別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>None of the recordings could be read. %1</source>
        <translation>どの録音も読み込めませんでした。%1</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1、シード %2</translation>
    </message>
    <message>
        <source>“study.conditions” must list from 1 to %1 entries like {&quot;name&quot;: &quot;dropout&quot;, &quot;set&quot;: {&quot;settings.dropout&quot;: 0.5}}, whose names are all different and made of letters, digits, dots and hyphens.</source>
        <translation>「study.conditions」には {&quot;name&quot;: &quot;dropout&quot;, &quot;set&quot;: {&quot;settings.dropout&quot;: 0.5}} のような項目を 1～%1 個指定してください。名前は英数字、ピリオド、ハイフンで、重複しないようにします。</translation>
    </message>
    <message>
        <source>“study.only” names no condition of this study: %1</source>
        <translation>「study.only」の指定はこの実験の条件にありません：%1</translation>
    </message>
    <message>
        <source>The fold “%1” needs labelled recordings both to test on and to train on, and %2 has too few.</source>
        <translation>フォールド「%1」にはテスト用と学習用のラベル付き録音が必要ですが、%2 では足りません。</translation>
    </message>
    <message>
        <source>A study may have at most %1 runs.</source>
        <translation>1 つの実験のランは %1 個までです。</translation>
    </message>
    <message>
        <source>This study has no runs.</source>
        <translation>この実験にはランがありません。</translation>
    </message>
    <message>
        <source>it holds a study of another recipe, seed or data; choose another folder</source>
        <translation>レシピ、シード、データのいずれかが異なる実験が入っています。別のフォルダーを選んでください</translation>
    </message>
    <message>
        <source>%1 heard</source>
        <translation>%1を検出</translation>
    </message>
    <message>
        <source>%1 not heard</source>
        <translation>%1は検出なし</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1を正しく検出</translation>
    </message>
    <message>
        <source>%1 invented</source>
        <translation>%1を誤検出</translation>
    </message>
    <message>
        <source>%1 missed</source>
        <translation>%1を見逃し</translation>
    </message>
    <message>
        <source>%1 taken for %2</source>
        <translation>%1を%2と誤認</translation>
    </message>
    <message>
        <source>The activation reached %1, well over the threshold of %2.</source>
        <translation>アクティベーションは %1 に達し、しきい値 %2 を大きく上回りました。</translation>
    </message>
    <message>
        <source>The activation reached %1, just over the threshold of %2.</source>
        <translation>アクティベーションは %1 に達し、しきい値 %2 をわずかに上回りました。</translation>
    </message>
    <message>
        <source>The network nearly heard it: the activation reached %1, under the threshold of %2.</source>
        <translation>あと少しで検出できました。アクティベーションは %1 で、しきい値 %2 に届きませんでした。</translation>
    </message>
    <message>
        <source>The network hardly responded: the activation reached %1, far under the threshold of %2.</source>
        <translation>ネットワークはほとんど反応しませんでした。アクティベーションは %1 で、しきい値 %2 を大きく下回りました。</translation>
    </message>
    <message>
        <source>It heard “%1” here instead, with an activation of %2.</source>
        <translation>代わりに「%1」を検出しました（アクティベーション %2）。</translation>
    </message>
    <message>
        <source>Another stroke of this drum is labelled only %1 ms away, and one peak cannot count for both. Flams and rolls blur like this.</source>
        <translation>わずか %1 ms の位置に同じドラムの別のラベルがあり、1 つのピークを両方には数えられません。フラムやロールはこのようにつながります。</translation>
    </message>
    <message>
        <source>It heard this drum %1 ms away, and only 50 ms counts as the same hit.</source>
        <translation>このドラムを %1 ms 離れた位置で検出しましたが、同じヒットとみなすのは 50 ms 以内です。</translation>
    </message>
    <message>
        <source>Almost nothing new starts in this drum&apos;s range here: it is buried under what is still ringing, or it was not played.</source>
        <translation>ここではこのドラムの帯域に新しい音がほとんどありません。余韻に埋もれているか、叩かれていません。</translation>
    </message>
    <message>
        <source>It is %1 dB quieter than this drum&apos;s firm hits nearby, as a ghost note is.</source>
        <translation>ゴーストノートのように、付近の同じドラムの強いヒットより %1 dB 小さい音です。</translation>
    </message>
    <message>
        <source>It adds only %1 dB to what is already sounding in this drum&apos;s range, so that covers it.</source>
        <translation>このドラムの帯域ですでに鳴っている音に %1 dB しか加わらず、かき消されています。</translation>
    </message>
    <message>
        <source>It is played together with %1, which may cover it.</source>
        <translation>%1と同時に叩かれており、かき消されている可能性があります。</translation>
    </message>
    <message>
        <source>It is neither quiet nor covered, so its sound may be unlike those that the network learnt from.</source>
        <translation>小さくもなく、かき消されてもいません。ネットワークが学習した音と音色が違う可能性があります。</translation>
    </message>
    <message>
        <source>The network fired twice for the one stroke that is labelled %1 ms away.</source>
        <translation>%1 ms 離れたラベルの 1 打に対して、ネットワークが 2 回反応しました。</translation>
    </message>
    <message>
        <source>This drum is labelled %1 ms away, and only 50 ms counts as the same hit.</source>
        <translation>このドラムのラベルは %1 ms 離れており、同じヒットとみなすのは 50 ms 以内です。</translation>
    </message>
    <message>
        <source>The labels have %1 here, and the network probably took a part of that sound for this drum.</source>
        <translation>ここには%1のラベルがあり、ネットワークはその音の一部をこのドラムと誤認したようです。</translation>
    </message>
    <message>
        <source>No drum is labelled and almost nothing new starts here, so the network reacted to a sound that is still ringing.</source>
        <translation>ここにはラベルがなく、新しい音もほとんどないため、ネットワークは余韻に反応したと考えられます。</translation>
    </message>
    <message>
        <source>No drum is labelled, but a sound does start here: another instrument, or a hit that the labels lack. Listen to tell which.</source>
        <translation>ラベルはありませんが、ここで音が始まっています。他の楽器か、ラベル漏れのヒットです。聴いて確かめてください。</translation>
    </message>
    <message>
        <source>%L1 Hz</source>
        <translation>%L1 Hz</translation>
    </message>
    <message>
        <source>%L1 kHz</source>
        <translation>%L1 kHz</translation>
    </message>
    <message>
        <source>Half of the evidence for this drum lay between %1 and %2.</source>
        <translation>このドラムの根拠の半分は %1～%2 にありました。</translation>
    </message>
    <message>
        <source>Nothing in the sound spoke for this drum.</source>
        <translation>このドラムを示す根拠は音の中にありませんでした。</translation>
    </message>
    <message>
        <source>This model has not learnt “%1”.</source>
        <translation>このモデルは「%1」を学習していません。</translation>
    </message>
    <message>
        <source>This label lies after the end of the recording.</source>
        <translation>このラベルは録音の末尾より後にあります。</translation>
    </message>
    <message>
        <source>Each of these left out in turn: %1</source>
        <translation>1 つずつ除外：%1</translation>
    </message>
    <message>
        <source>Three random splits of %1</source>
        <translation>%1 のランダムな 3 通りの分割</translation>
    </message>
    <message>
        <source>Each third of the songs of %1 left out in turn</source>
        <translation>%1 の曲を 3 分の 1 ずつ除外</translation>
    </message>
    <message>
        <source>Unobserved drums. %1</source>
        <translation>対象外のドラム。%1</translation>
    </message>
    <message>
        <source>Unobserved instrument groups. %1</source>
        <translation>対象外の楽器グループ。%1</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>ドラム</translation>
    </message>
    <message>
        <source>Gain in F</source>
        <translation>F の向上</translation>
    </message>
    <message>
        <source>p, folds</source>
        <translation>p（フォールド）</translation>
    </message>
    <message>
        <source>p, tracks</source>
        <translation>p（トラック）</translation>
    </message>
    <message>
        <source>Published gain</source>
        <translation>論文での向上</translation>
    </message>
    <message>
        <source>Points gained over “%1”, and paired t-tests without correction for their number</source>
        <translation>「%1」に対する向上ポイントと、対応のある t 検定（多重比較の補正なし）</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>フォールド</translation>
    </message>
    <message>
        <source>The conditions that were best on the validation tracks, which make the row “chosen-per-drum”</source>
        <translation>検証トラックで最良だった条件（「chosen-per-drum」の行を構成）</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) finished.</source>
        <translation>
            <numerusform>%n ラン中 %1 ランが完了。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no labelled hits to score against.</source>
        <translation>評価に使えるラベル付きのヒットがありません。</translation>
    </message>
    <message>
        <source>This study&apos;s runs are numbered from 0 to %1.</source>
        <translation>この実験のランの番号は 0～%1 です。</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) failed. The first: %1</source>
        <translation>
            <numerusform>%n ランが失敗しました。最初の失敗：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a layer. Write layers like C: 7x3|10, M: 1x3 or F: 256.</source>
        <translation>「%1」は層ではありません。C: 7x3|10、M: 1x3、F: 256 のように書いてください。</translation>
    </message>
    <message>
        <source>A topology may have at most %1 layers.</source>
        <translation>トポロジーの層は %1 個までです。</translation>
    </message>
    <message>
        <source>The layer “%1” does not fit: its input has %2 frames and %3 bands.</source>
        <translation>層「%1」が合いません。入力は %2 フレーム、%3 帯域です。</translation>
    </message>
    <message>
        <source>The layer “%1” is too large: the limits are %2 filters, and %3 weights in all.</source>
        <translation>層「%1」が大きすぎます。上限はフィルター %2 個、重みは合計 %3 個です。</translation>
    </message>
    <message>
        <source>This version of Flamlab does not know the method “%1”.</source>
        <translation>このバージョンの Flamlab は手法「%1」に対応していません。</translation>
    </message>
    <message>
        <source>The model to start from has another architecture.</source>
        <translation>初期モデルのアーキテクチャが異なります。</translation>
    </message>
    <message>
        <source>LibTorch failed: %1</source>
        <translation>LibTorch でエラーが発生しました：%1</translation>
    </message>
    <message>
        <source>The weight “%1” is missing or does not fit the architecture.</source>
        <translation>重み「%1」がないか、アーキテクチャに合いません。</translation>
    </message>
    <message>
        <source>The checkpoint does not fit this run&apos;s network.</source>
        <translation>チェックポイントがこのランのネットワークに合いません。</translation>
    </message>
    <message>
        <source>The recipe “%1” is a study of many runs. Give it to the experiment command.</source>
        <translation>レシピ「%1」は複数のランからなる実験です。experiment コマンドに渡してください。</translation>
    </message>
    <message>
        <source>This run needs a hits folder with one-shots of %1.</source>
        <translation>このランには、%1のワンショットを含むフォルダーが必要です。</translation>
    </message>
    <message numerus="yes">
        <source>No hits folder has %1, so the player takes %n isolated hit(s) from the recordings.</source>
        <translation>
            <numerusform>ワンショットのフォルダーに%1がないため、プレイヤーは録音から単独のヒットを %n 個使います。</numerusform>
        </translation>
    </message>
    <message>
        <source>The player has no one-shots of these unobserved instruments: %1.</source>
        <translation>プレイヤーには次の対象外の楽器のワンショットがありません：%1。</translation>
    </message>
    <message>
        <source>it holds a run of another recipe</source>
        <translation>別のレシピのランが入っています</translation>
    </message>
    <message>
        <source>it holds a run with another seed</source>
        <translation>別のシードのランが入っています</translation>
    </message>
    <message>
        <source>Give the budget in steps or in seconds, not both.</source>
        <translation>予算はステップ数か秒数のどちらか一方で指定してください。</translation>
    </message>
    <message>
        <source>The budget must be more than zero.</source>
        <translation>予算は 0 より大きくしてください。</translation>
    </message>
    <message>
        <source>%1; choose another folder, or restart to replace it</source>
        <translation>%1。別のフォルダーを選ぶか、最初からやり直して置き換えてください</translation>
    </message>
    <message>
        <source>it holds a run that has spent this budget already; choose another folder, or restart to replace it</source>
        <translation>この予算を使い切ったランが入っています。別のフォルダーを選ぶか、最初からやり直して置き換えてください</translation>
    </message>
    <message>
        <source>Resuming from step %1.</source>
        <translation>ステップ %1 から再開します。</translation>
    </message>
    <message>
        <source>Training diverged at step %1. Lower the learning rate.</source>
        <translation>ステップ %1 で学習が発散しました。学習率を下げてください。</translation>
    </message>
    <message>
        <source>This run is already finished.</source>
        <translation>このランはすでに完了しています。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n recording(s) that the budget gives no time to load.</source>
        <translation>
            <numerusform>予算内に読み込めない録音 %n 件を除外しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>The data is one performance, so its end is held out for validation. The scores will be better than on other music.</source>
        <translation>データが 1 つの演奏だけなので、末尾を検証用に取り分けます。スコアは他の曲の場合より高く出ます。</translation>
    </message>
    <message>
        <source>There is too little readable sound to train and to validate on.</source>
        <translation>学習と検証に使える音声が少なすぎます。</translation>
    </message>
    <message>
        <source>its method is “%1”, and the recipe&apos;s is “%2”</source>
        <translation>手法が「%1」ですが、レシピの手法は「%2」です</translation>
    </message>
    <message>
        <source>The training data has no hit of %1 (%2), so the model will not know that drum.</source>
        <translation>学習データに%1（%2）のヒットがないため、モデルはこのドラムを覚えません。</translation>
    </message>
    <message>
        <source>The training data has no hit of any of the recipe&apos;s drums (%1). If its labels use other names, give a class map.</source>
        <translation>学習データに、レシピのドラム（%1）のヒットが 1 つもありません。ラベルの名前が異なる場合は、クラスマップを指定してください。</translation>
    </message>
    <message>
        <source>The validation data has no hit of %1 (%2), so its threshold is not tuned.</source>
        <translation>検証データに%1（%2）のヒットがないため、そのしきい値は調整されません。</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1を削除</translation>
    </message>
    <message>
        <source>Change %1 to %2</source>
        <translation>%1を%2に変更</translation>
    </message>
    <message>
        <source>Move %1 later by %2 ms</source>
        <translation>%1を %2 ms 後へ</translation>
    </message>
    <message>
        <source>Move %1 earlier by %2 ms</source>
        <translation>%1を %2 ms 前へ</translation>
    </message>
    <message>
        <source>The network hears a hit here that has no label.</source>
        <translation>ネットワークはここに、ラベルのないヒットを検出しています。</translation>
    </message>
    <message>
        <source>The network does not hear this drum here.</source>
        <translation>ネットワークはここでこのドラムを検出していません。</translation>
    </message>
    <message>
        <source>The network hears another drum here.</source>
        <translation>ネットワークはここで別のドラムを検出しています。</translation>
    </message>
    <message>
        <source>The network hears this hit at another time.</source>
        <translation>ネットワークはこのヒットを別の時刻に検出しています。</translation>
    </message>
    <message>
        <source>This sounds like places where that drum is labelled.</source>
        <translation>そのドラムのラベルがある箇所と似た音です。</translation>
    </message>
    <message>
        <source>This sounds unlike the other hits of its drum.</source>
        <translation>同じドラムの他のヒットとは違う音です。</translation>
    </message>
    <message>
        <source>This sounds more like the hits of another drum.</source>
        <translation>別のドラムのヒットに近い音です。</translation>
    </message>
    <message>
        <source>The sound of this drum starts beside its label.</source>
        <translation>このドラムの音の立ち上がりがラベルからずれています。</translation>
    </message>
    <message>
        <source>Where this rhythm repeats, there is a hit at this point.</source>
        <translation>同じリズムの他の箇所では、この位置にヒットがあります。</translation>
    </message>
    <message>
        <source>Where this rhythm repeats, there is no such hit.</source>
        <translation>同じリズムの他の箇所には、このヒットがありません。</translation>
    </message>
    <message>
        <source>Where this rhythm repeats, another drum plays this hit.</source>
        <translation>同じリズムの他の箇所では、このヒットは別のドラムです。</translation>
    </message>
    <message>
        <source>Where this rhythm repeats, this hit falls at another time.</source>
        <translation>同じリズムの他の箇所では、このヒットのタイミングが異なります。</translation>
    </message>
    <message>
        <source>One hit has two labels of the same drum.</source>
        <translation>1 つのヒットに同じドラムのラベルが 2 つあります。</translation>
    </message>
    <message>
        <source>No offset can be measured: the labels are too few, or do not fit this recording.</source>
        <translation>オフセットを測定できません。ラベルが少なすぎるか、この録音に合っていません。</translation>
    </message>
    <message>
        <source>The labels are in time with the sound.</source>
        <translation>ラベルのタイミングは音と合っています。</translation>
    </message>
    <message>
        <source>The labels drift: they are off by %1 ms at the start and by %2 ms at the end, where positive is late.</source>
        <translation>ラベルがドリフトしています。ずれは先頭で %1 ms、末尾で %2 ms です（正の値は遅れ）。</translation>
    </message>
    <message>
        <source>The labels are %1 ms late.</source>
        <translation>ラベルが %1 ms 遅れています。</translation>
    </message>
    <message>
        <source>The labels are %1 ms early.</source>
        <translation>ラベルが %1 ms 早くなっています。</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n onset(s)</source>
        <translation>
            <numerusform>%n 個のオンセットを削除</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accept %n onset(s)</source>
        <translation>
            <numerusform>%n 個のオンセットを承認</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Relabel %n onset(s) as %1</source>
        <translation>
            <numerusform>%n 個のオンセットを%1に変更</numerusform>
        </translation>
    </message>
    <message>
        <source>Set velocity</source>
        <translation>ベロシティを設定</translation>
    </message>
    <message numerus="yes">
        <source>Move %n onset(s)</source>
        <translation>
            <numerusform>%n 個のオンセットを移動</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>完了にする</translation>
    </message>
    <message>
        <source>Change classes</source>
        <translation>クラスを変更</translation>
    </message>
    <message>
        <source>original labels are never overwritten; export into another folder</source>
        <translation>元のラベルは上書きしません。別のフォルダーにエクスポートしてください</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>メモリが足りません。</translation>
    </message>
    <message>
        <source>%1 Playback goes on in silence until there is one.</source>
        <translation>%1 見つかるまで無音で再生を続けます。</translation>
    </message>
    <message>
        <source>found</source>
        <translation>正検出</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>見逃し</translation>
    </message>
    <message>
        <source>taken for %1</source>
        <translation>%1と誤認</translation>
    </message>
    <message>
        <source>invented</source>
        <translation>誤検出</translation>
    </message>
    <message>
        <source>heard</source>
        <translation>検出</translation>
    </message>
    <message>
        <source>%4: precision %L1, recall %L2, F %L3</source>
        <translation>%4：適合率 %L1、再現率 %L2、F %L3</translation>
    </message>
    <message>
        <source>%2 at threshold %L1</source>
        <translation>%2（しきい値 %L1）</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Each mark is one recording that has this drum; click it to hear its errors. A box holds the middle half of them, and its line is the median.</source>
        <translation>各マークはこのドラムを含む 1 件の録音で、クリックすると誤りを試聴できます。箱は中央の半数、線は中央値を表します。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>再現率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>適合率</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>しきい値</translation>
    </message>
    <message>
        <source>How far each found hit lies from its label; to the right, the network is late. Click a bar to hear its hits.</source>
        <translation>検出した各ヒットとラベルのずれです。右側はネットワークの遅れを表します。棒をクリックするとそのヒットを試聴できます。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s) about %1 ms late</source>
        <translation>
            <numerusform>約 %1 ms 遅れたヒット %Ln 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Error in ms</source>
        <translation>誤差（ms）</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>ヒット</translation>
    </message>
    <message>
        <source>%2: median %L1 ms</source>
        <translation>%2：中央値 %L1 ms</translation>
    </message>
    <message>
        <source>%2 × %L1</source>
        <translation>%2 × %L1</translation>
    </message>
    <message>
        <source>%2 by %L1 cents</source>
        <translation>%2 %L1 セント</translation>
    </message>
    <message>
        <source>F when the test sound is transformed, on %1 of it. A steep fall shows what training should vary. Click a mark to hear its errors, transformed.</source>
        <translation>テスト音声（うち %1）を加工したときの F です。急な低下は、学習で変化を付けるべき要素を示します。マークをクリックすると、加工後の誤りを試聴できます。</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>倍率</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>セント</translation>
    </message>
    <message>
        <source>Hits heard</source>
        <translation>検出ヒット数</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>正検出</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>見逃し</translation>
    </message>
    <message>
        <source>Invented</source>
        <translation>誤検出</translation>
    </message>
    <message>
        <source>All drums</source>
        <translation>すべてのドラム</translation>
    </message>
    <message>
        <source>Drums of both</source>
        <translation>共通のドラム</translation>
    </message>
    <message>
        <source>One recording cannot tell whether a difference is more than chance.</source>
        <translation>録音が 1 件だけでは、差が偶然かどうか判断できません。</translation>
    </message>
    <message numerus="yes">
        <source>Over %Ln recording(s), F differs by %L1 ± %L2 on average (95 % interval; paired t-test, p = %L3).</source>
        <translation>
            <numerusform>%Ln 件の録音で、F の差は平均 %L1 ± %L2 です（95 % 信頼区間、対応のある t 検定、p = %L3）。</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 % of the hits heard as this drum</source>
        <translation>このドラムとして検出したヒットの %L1 %</translation>
    </message>
    <message>
        <source>%L1 % of this drum&apos;s labels</source>
        <translation>このドラムのラベルの %L1 %</translation>
    </message>
    <message>
        <source>A hit is found if it is heard within 50 ms of its label. Precision is the share of heard hits that are right, recall the share of labels that are found, and F balances the two. Click a number to hear its hits.</source>
        <translation>ラベルから 50 ms 以内で検出されたヒットが正検出です。適合率は検出のうち正しいものの割合、再現率はラベルのうち検出できたものの割合で、F は両者を総合した値です。数値をクリックするとそのヒットを試聴できます。</translation>
    </message>
    <message>
        <source>Labelled as</source>
        <translation>ラベル</translation>
    </message>
    <message>
        <source>Each row is what the labels say, and each column what the network heard. Off the diagonal lie its mistakes.</source>
        <translation>行はラベル、列はネットワークの検出結果です。対角線以外が誤りです。</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>ラベルなし</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Across folds: %L1 points against the baseline, p = %L2</source>
        <translation>フォールド間：ベースライン比 %L1 ポイント、p = %L2</translation>
    </message>
    <message>
        <source>Across recordings: %L1 points against the baseline, p = %L2</source>
        <translation>録音間：ベースライン比 %L1 ポイント、p = %L2</translation>
    </message>
    <message>
        <source>Published: recall %L1, precision %L2</source>
        <translation>論文値：再現率 %L1、適合率 %L2</translation>
    </message>
    <message>
        <source>In percent: means over the folds, with 95 % intervals. ▲ and ▼ mark a difference from “%1” with p &lt; 0.05.</source>
        <translation>単位はパーセントで、フォールドの平均と 95 % 信頼区間です。▲ と ▼ は「%1」との差が p &lt; 0.05 であることを示します。</translation>
    </message>
    <message>
        <source>The paper&apos;s figures are from other recordings: compare gains, not levels.</source>
        <translation>論文の数値は別の録音によるものです。絶対値ではなく向上幅を比べてください。</translation>
    </message>
    <message>
        <source>Paper&apos;s F</source>
        <translation>論文の F</translation>
    </message>
    <message>
        <source>%2, tested on %3: F %L1</source>
        <translation>%2（%3 でテスト）：F %L1</translation>
    </message>
    <message>
        <source>Each mark is one fold, averaged over the seeds; click it to hear its errors. The dashed box is the baseline.</source>
        <translation>各マークはシードで平均した 1 つのフォールドで、クリックすると誤りを試聴できます。破線の箱はベースラインです。</translation>
    </message>
    <message>
        <source>its decoded sound does not fit in the temporary folder: %1</source>
        <translation>デコードした音声が一時フォルダーに収まりません：%1</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>検証</translation>
    </message>
    <message>
        <source>%3 at step %L1: %L2</source>
        <translation>ステップ %L1 の %3：%L2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 分</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 時間</translation>
    </message>
    <message>
        <source>Transposition</source>
        <translation>移調</translation>
    </message>
    <message>
        <source>Uncompensated transposition</source>
        <translation>時間補正なしの移調</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1～%L2</translation>
    </message>
    <message>
        <source>%1: × %2</source>
        <translation>%1：× %2</translation>
    </message>
    <message>
        <source>%1: %2 cents</source>
        <translation>%1：%2 セント</translation>
    </message>
    <message>
        <source>Move all labels</source>
        <translation>すべてのラベルを移動</translation>
    </message>
    <message>
        <source>Later by (ms)</source>
        <translation>遅らせる量（ms）</translation>
    </message>
    <message>
        <source>A negative time moves them earlier.</source>
        <translation>負の値では前に移動します。</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>ベロシティ</translation>
    </message>
    <message>
        <source>From 1 to 127, as in MIDI. Ghost notes are low; 0 means unknown.</source>
        <translation>MIDI と同じ 1～127 です。ゴーストノートは低い値、0 は不明を表します。</translation>
    </message>
    <message>
        <source>Steady beat grid</source>
        <translation>一定テンポのグリッド</translation>
    </message>
    <message>
        <source>Set the grid</source>
        <translation>グリッドを設定</translation>
    </message>
    <message>
        <source>Beats per minute</source>
        <translation>テンポ（BPM）</translation>
    </message>
    <message>
        <source>Beats per bar</source>
        <translation>1 小節の拍数</translation>
    </message>
    <message>
        <source>A bar starts at (s)</source>
        <translation>小節の開始位置（秒）</translation>
    </message>
    <message>
        <source>These values fit the present beats.</source>
        <translation>現在の拍に合わせた値です。</translation>
    </message>
    <message>
        <source>To measure the tempo, first tap some beats while the recording plays.</source>
        <translation>テンポを測るには、先に再生しながら何拍かタップしてください。</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>新しいクラス</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Cowbell</source>
        <translation>カウベル</translation>
    </message>
    <message numerus="yes">
        <source>Move the %n selected onset(s) into it</source>
        <translation>
            <numerusform>選択した %n 個のオンセットをここへ移す</numerusform>
        </translation>
    </message>
    <message>
        <source>Label a few of its hits and mark that passage as checked: the model then looks for more.</source>
        <translation>いくつかのヒットにラベルを付けてその区間を確認済みにすると、モデルが残りを探します。</translation>
    </message>
    <message>
        <source>the name must end in .csv, .tex, .pdf or .png</source>
        <translation>名前の末尾は .csv、.tex、.pdf、.png のいずれかにしてください</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>全体図</translation>
    </message>
    <message>
        <source>Render recordings</source>
        <translation>録音を生成</translation>
    </message>
    <message>
        <source>Plays MIDI drum parts on one-shots, with varied kits, rooms and backing. The labels are exact.</source>
        <translation>MIDI のドラムパートを、キット、部屋、伴奏を変えながらワンショットで鳴らします。ラベルは正確です。</translation>
    </message>
    <message>
        <source>MIDI files</source>
        <translation>MIDI ファイル</translation>
    </message>
    <message>
        <source>One-shots</source>
        <translation>ワンショット</translation>
    </message>
    <message>
        <source>Without any, the built-in synthesiser plays</source>
        <translation>指定しない場合は内蔵シンセで鳴らします</translation>
    </message>
    <message>
        <source>Backing</source>
        <translation>伴奏</translation>
    </message>
    <message>
        <source>Optional: music without drums</source>
        <translation>任意：ドラムなしの音楽</translation>
    </message>
    <message>
        <source>Write to</source>
        <translation>出力先</translation>
    </message>
    <message>
        <source>Excerpts of %L1 s</source>
        <translation>%L1 秒の抜粋</translation>
    </message>
    <message>
        <source>None: each file once, whole and as written</source>
        <translation>なし：各ファイルを 1 回、全体をそのまま</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>Render</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Choose the MIDI files, and a folder to write to.</source>
        <translation>MIDI ファイルと出力先フォルダーを選んでください。</translation>
    </message>
    <message>
        <source>%1 is unfinished, so only its checked passages are learnt from</source>
        <translation>%1 は未完了のため、確認済みの区間だけから学習します</translation>
    </message>
    <message>
        <source>these labels would not fit the new tempo of %1; give the labels, or choose another name</source>
        <translation>このラベルは %1 の新しいテンポに合いません。ラベルを指定するか、別の名前を選んでください</translation>
    </message>
    <message numerus="yes">
        <source>%n label file(s) have unknown labels, which a class map can name. %1</source>
        <translation>
            <numerusform>%n 個のラベルファイルに不明なラベルがあります。クラスマップで指定できます。%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Backing is only mixed into excerpts; say how many to render.</source>
        <translation>伴奏は抜粋にだけミックスされます。生成する抜粋の数を指定してください。</translation>
    </message>
    <message>
        <source>%1 is the reference, but holds predictions that nobody has corrected</source>
        <translation>%1 を正解として使いますが、誰も修正していない予測が入っています</translation>
    </message>
    <message>
        <source>the times are split into minutes and seconds; give them in one column</source>
        <translation>時刻が分と秒に分かれています。1 つの列にまとめてください</translation>
    </message>
    <message>
        <source>the times are too close together for samples; if they count frames, convert the file with --rate and the frames per second</source>
        <translation>時刻の間隔がサンプル数としては狭すぎます。フレーム数であれば、--rate に毎秒のフレーム数を指定して変換してください</translation>
    </message>
    <message>
        <source>the times may be samples or milliseconds; head their column sample or time_ms</source>
        <translation>時刻がサンプル数かミリ秒か判別できません。列の見出しを sample か time_ms にしてください</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>オプティマイザー</translation>
    </message>
    <message>
        <source>For the transcriber: Muon learns in fewer steps, and the paper has Adam</source>
        <translation>採譜器用。Muon は少ないステップで学習します。論文は Adam です</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Values that describe each frame</source>
        <translation>各フレームを表す値の数</translation>
    </message>
    <message>
        <source>Stem channels</source>
        <translation>入力段のチャンネル数</translation>
    </message>
    <message>
        <source>The three first convolutions have two, three and four times this many channels</source>
        <translation>最初の 3 つの畳み込みは、この 2 倍、3 倍、4 倍のチャンネルを持ちます</translation>
    </message>
    <message>
        <source>The highest rate, which falls to zero over the budget</source>
        <translation>最大の学習率。予算の終わりまでに 0 へ下がります</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>重み減衰</translation>
    </message>
    <message>
        <source>Pulls the hidden layers&apos; weights towards zero</source>
        <translation>隠れ層の重みを 0 に近づけます</translation>
    </message>
    <message>
        <source>Backing share</source>
        <translation>伴奏の割合</translation>
    </message>
    <message>
        <source>The share of excerpts that are mixed with a recording without drums</source>
        <translation>ドラムのない録音とミックスする抜粋の割合</translation>
    </message>
    <message>
        <source>16-bit arithmetic</source>
        <translation>16 ビット演算</translation>
    </message>
    <message>
        <source>Quicker with LibTorch 2 on a processor with bfloat16 instructions, and otherwise slower</source>
        <translation>bfloat16 命令を持つプロセッサーと LibTorch 2 では速く、それ以外では遅くなります</translation>
    </message>
    <message>
        <source>Moderate threshold</source>
        <translation>中程度のしきい値</translation>
    </message>
    <message>
        <source>The threshold that the slack leads towards</source>
        <translation>許容幅の中で近づける先のしきい値</translation>
    </message>
    <message>
        <source>Shared threshold</source>
        <translation>共通のしきい値</translation>
    </message>
    <message>
        <source>One threshold for all drums, which depends less on the kits that are held out</source>
        <translation>全ドラムで 1 つのしきい値を使います。検証用のキットに左右されにくくなります</translation>
    </message>
    <message numerus="yes">
        <source>%1 learnt from recordings with the names of %Ln of these, so they may flatter it.</source>
        <translation>
            <numerusform>%1 は、このうち %Ln 件と同じ名前の録音で学習しているため、成績が良く出る可能性があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The augmentation keeps no values for this transformation.</source>
        <translation>データ拡張に、この変換の値がありません。</translation>
    </message>
    <message>
        <source>The budget of each is %1 s.</source>
        <translation>それぞれの予算は %1 秒です。</translation>
    </message>
    <message numerus="yes">
        <source>The budget of each is %n step(s).</source>
        <translation>
            <numerusform>それぞれの予算は %n ステップです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Against</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Hits cut from the training recordings against a separate collection</source>
        <translation>学習用の録音から切り出したヒットと、別のコレクションの比較</translation>
    </message>
    <message>
        <source>its finished runs have another budget; give that one, choose another folder, or restart</source>
        <translation>完了済みの実行は予算が異なります。同じ予算を指定するか、別のフォルダーを選ぶか、最初からやり直してください</translation>
    </message>
    <message>
        <source>The training recordings have no isolated hit of %1.</source>
        <translation>学習用の録音に %1 の単独のヒットがありません。</translation>
    </message>
    <message>
        <source>it holds a finished run without a checkpoint</source>
        <translation>チェックポイントのない完了済みの実行が入っています</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n label(s) that fell before the start.</source>
        <translation>
            <numerusform>先頭より前になった %n 個のラベルを削除しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>this is the name of a recording or of labels; a model&apos;s ends in .safetensors</source>
        <translation>これは録音またはラベルの名前です。モデルの名前は .safetensors で終わります</translation>
    </message>
    <message>
        <source>the table has several lists side by side; give each hit its own row</source>
        <translation>表に複数のリストが横に並んでいます。1 打につき 1 行にしてください</translation>
    </message>
    <message numerus="yes">
        <source>The recording ends before %n label(s). Are they its own, and in seconds?</source>
        <translation>
            <numerusform>録音の終了後に %n 個のラベルがあります。この録音のラベルで、単位は秒ですか。</numerusform>
        </translation>
    </message>
    <message>
        <source>This song has no checked labels, so there is nothing to score. Click anywhere in a lane to ask why a drum was or was not heard there, or check a passage in Annotate.</source>
        <translation>この曲には確認済みのラベルがないため、評価できません。レーンをクリックすると、そこでドラムが検出された（されなかった）理由が分かります。区間は「アノテーション」で確認できます。</translation>
    </message>
    <message>
        <source>Find the beats and bars of recordings</source>
        <translation>録音の拍と小節を見つけます</translation>
    </message>
    <message>
        <source>Receives STEM.beats for each recording</source>
        <translation>録音ごとに STEM.beats を書き出します</translation>
    </message>
    <message>
        <source>%1 has no pulse, so it has no beats.</source>
        <translation>%1 には一定の拍動がないため、拍はありません。</translation>
    </message>
    <message>
        <source>Finding beats</source>
        <translation>拍を検出中</translation>
    </message>
    <message>
        <source>%1 was timed with the gaps in %2 closed up, so its later labels lie early. They are moved before they are checked, and --aligned writes them so.</source>
        <translation>%1 の時刻は %2 の欠落を詰めた状態で付けられているため、後のラベルが早すぎます。チェックの前に移動し、--aligned では移動後のラベルを書き出します。</translation>
    </message>
    <message>
        <source>not written, since the labels do not fit the recording</source>
        <translation>ラベルが録音に合わないため、書き込みませんでした</translation>
    </message>
    <message>
        <source>The result could not be written to standard output: %1</source>
        <translation>結果を標準出力に書き込めませんでした：%1</translation>
    </message>
    <message>
        <source>The tracks of a MIDI file that are drums, by name or number, as in 1,3</source>
        <translation>MIDI ファイルのドラムトラック（名前または 1,3 のような番号）</translation>
    </message>
    <message>
        <source>Beat times or a MIDI file, in place of the input&apos;s own beat grid</source>
        <translation>入力のビートグリッドの代わりに使う拍の時刻または MIDI ファイル</translation>
    </message>
    <message>
        <source>Rank correlation of velocity, %1: %2</source>
        <translation>ベロシティの順位相関、%1: %2</translation>
    </message>
    <message>
        <source>Move the hits to their places in the beat grid</source>
        <translation>ヒットをビートグリッド上の位置に揃える</translation>
    </message>
    <message>
        <source>Also write velocities, articulations, beats and stems, for the recipe drum-part</source>
        <translation>レシピ drum-part 用に、ベロシティ、奏法、拍、ステムも書き出します</translation>
    </message>
    <message>
        <source>Also replaces files that Flamlab did not write, or that have changed since</source>
        <translation>Flamlab が書いたものではないファイルや、その後に変更されたファイルも置き換えます</translation>
    </message>
    <message>
        <source>Part recordings into the drums and the band</source>
        <translation>録音をドラムとバンドに分離します</translation>
    </message>
    <message>
        <source>Receives STEM.drums.wav and STEM.band.wav for each recording</source>
        <translation>録音ごとに STEM.drums.wav と STEM.band.wav を書き出します</translation>
    </message>
    <message>
        <source>Also writes STEM.KD.wav and so on</source>
        <translation>STEM.KD.wav なども書き出します</translation>
    </message>
    <message>
        <source>For one recording: all its hits, which the stems then follow</source>
        <translation>録音が 1 つの場合: すべてのヒット。ステムはこれに従います</translation>
    </message>
    <message>
        <source>Separating</source>
        <translation>分離中</translation>
    </message>
    <message>
        <source>--labels needs one recording.</source>
        <translation>--labels には録音を 1 つだけ指定してください。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定値</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>意味</translation>
    </message>
    <message>
        <source>List the settings that recipes can have</source>
        <translation>レシピで使える設定を一覧表示します</translation>
    </message>
    <message>
        <source>Settings of recipes</source>
        <translation>レシピの設定</translation>
    </message>
    <message>
        <source>`flamlab-cli settings` prints this page. A built-in recipe may differ from these defaults; each run&apos;s `recipe.json` has all its values.</source>
        <translation>このページは `flamlab-cli settings` が出力します。組み込みレシピはこの既定値と異なる場合があります。各ランの `recipe.json` にはすべての値が入っています。</translation>
    </message>
    <message>
        <source>Every method</source>
        <translation>すべての手法</translation>
    </message>
    <message>
        <source>Write this format instead of txt: %1</source>
        <translation>txt の代わりに、この形式で書き出します：%1</translation>
    </message>
    <message>
        <source>Also writes STEM.npy: each drum&apos;s probability, 100 times a second</source>
        <translation>STEM.npy も書き出します：各ドラムの確率（毎秒 100 回）</translation>
    </message>
    <message>
        <source>Learns from those labels even where they seem to be wrong</source>
        <translation>ラベルが誤っているように見えても、そこから学習します</translation>
    </message>
    <message>
        <source>Check the file and --checked-until. If the labels are right, add --trust-labels.</source>
        <translation>ファイルと --checked-until を確認してください。ラベルが正しい場合は --trust-labels を付けてください。</translation>
    </message>
    <message>
        <source>This recording is not finished.</source>
        <translation>この録音は未完了です。</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished recording(s) went into the subfolder %1: %2</source>
        <translation>
            <numerusform>未完了の録音 %n 件をサブフォルダー %1 に書き出しました：%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n unfinished recording(s): %1</source>
        <translation>
            <numerusform>未完了の録音 %n 件を除外しました：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody has checked the labels of %n recording(s): %1</source>
        <translation>
            <numerusform>%n 件の録音のラベルは未確認です：%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was checked, because %n prediction(s) there are hidden. %1 shows them.</source>
        <translation>
            <numerusform>予測 %n 個が非表示のため、確認済みにしませんでした。%1 で表示できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check without them</source>
        <translation>予測なしで確認済みにする</translation>
    </message>
    <message>
        <source>Finish without them</source>
        <translation>予測なしで完了する</translation>
    </message>
    <message>
        <source>Finish this recording?</source>
        <translation>この録音を完了しますか？</translation>
    </message>
    <message>
        <source>You have not edited %1 since you opened it, nor heard all of it. Finishing says that its labels are right from start to end.</source>
        <translation>%1 は開いてから編集されておらず、全体も再生されていません。完了にすると、ラベルが最初から最後まで正しいことになります。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>The labels cover the whole recording</source>
        <translation>ラベルは録音全体を網羅している</translation>
    </message>
    <message>
        <source>Training and scoring then use all of it, and predictions are only suggestions</source>
        <translation>学習と評価に録音全体が使われ、予測は候補としてのみ表示されます</translation>
    </message>
    <message>
        <source>This document is from an earlier version, and does not say which time is labelled. Its hits are kept, but training and scoring leave it out until you check passages or finish it.</source>
        <translation>このドキュメントは以前のバージョンのもので、ラベル付け済みの範囲が記録されていません。ヒットは保持されますが、区間を確認済みにするか完了にするまで、学習と評価には使われません。</translation>
    </message>
    <message>
        <source>The labels are complete</source>
        <translation>ラベルは完全です</translation>
    </message>
    <message>
        <source>The model has not learnt from the checked labels.</source>
        <translation>モデルは確認済みラベルから学習していません。</translation>
    </message>
    <message>
        <source>Learn anyway</source>
        <translation>それでも学習する</translation>
    </message>
    <message>
        <source>If you go on, your edits will be kept apart, and offered for comparison when you next open this recording.</source>
        <translation>続行すると、編集内容は別に保管され、次にこの録音を開いたときに比較できます。</translation>
    </message>
    <message>
        <source>this kind of file cannot hold more than 4 GiB; use .caf, .w64 or .rf64</source>
        <translation>この種類のファイルは 4 GiB を超えられません。.caf、.w64、.rf64 のいずれかを使ってください</translation>
    </message>
    <message>
        <source>it cannot be read after %1 s: %2</source>
        <translation>%1 秒以降を読み込めません：%2</translation>
    </message>
    <message>
        <source>at %1 s its timestamps skip %2 s, which are read as silence</source>
        <translation>%1 秒の位置でタイムスタンプが %2 秒飛んでいます。その間は無音として読み込みます</translation>
    </message>
    <message>
        <source>at %1 s it is damaged; %2 s of sound are missing, and are read as silence</source>
        <translation>%1 秒の位置で破損しています。欠けている %2 秒の音は無音として読み込みます</translation>
    </message>
    <message>
        <source>at %1 s it is damaged; about %2 s of sound are missing, and are read as silence, so later times may be off</source>
        <translation>%1 秒の位置で破損しています。欠けている約 %2 秒の音は無音として読み込むため、以降の時刻がずれることがあります</translation>
    </message>
    <message>
        <source>at %1 s its timestamps skip %2 s; the sound is read as going straight on</source>
        <translation>%1 秒の位置でタイムスタンプが %2 秒飛んでいます。音は途切れずに続くものとして読み込みます</translation>
    </message>
    <message>
        <source>it is damaged or cut short: the sound ends at %1 s, and about %2 s are missing</source>
        <translation>破損しているか、途切れています。音は %1 秒で終わり、約 %2 秒が欠けています</translation>
    </message>
    <message>
        <source>the sound ends at %1 s, which is %2 s before its header says; it may have been cut short</source>
        <translation>音は %1 秒で終わり、ヘッダーの記載より %2 秒短くなっています。途切れている可能性があります</translation>
    </message>
    <message>
        <source>its header was not finished and ends at %1 s; the %2 s after that are read too</source>
        <translation>ヘッダーが未完成で、%1 秒で終わっています。その後の %2 秒も読み込みます</translation>
    </message>
    <message numerus="yes">
        <source>%1 s are missing in %n other place(s)</source>
        <translation>
            <numerusform>ほかの %n か所で %1 秒が欠けています</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is left out: the recipe has no value that all its drums allow.</source>
        <translation>%1 は除外されました。この録音のすべてのドラムに使える値がレシピにありません。</translation>
    </message>
    <message>
        <source>the folder cannot be created: %1</source>
        <translation>フォルダーを作成できません：%1</translation>
    </message>
    <message>
        <source>%1: this folder cannot be read, so it is left out: %2</source>
        <translation>%1：このフォルダーは読み込めないため、除外します：%2</translation>
    </message>
    <message>
        <source>its name is not valid UTF-8, so it is left out; rename it</source>
        <translation>名前が正しい UTF-8 ではないため、除外します。名前を変更してください</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file; choose another name</source>
        <translation>ファイルではなく、フォルダーまたはデバイスです。別の名前を選んでください</translation>
    </message>
    <message>
        <source>Write elsewhere, or give --replace on the command line.</source>
        <translation>別の場所に書き出すか、コマンドラインで --replace を指定してください。</translation>
    </message>
    <message>
        <source>it holds labels, which predictions do not replace</source>
        <translation>ラベルが入っているため、予測では置き換えません</translation>
    </message>
    <message>
        <source>it is shorter than its recording</source>
        <translation>録音より短いファイルです</translation>
    </message>
    <message>
        <source>it is damaged, or comes from a newer version of Flamlab</source>
        <translation>破損しているか、新しいバージョンの Flamlab で作られています</translation>
    </message>
    <message>
        <source>%1 and %2 are of different recordings with this name; score it by naming its estimate&apos;s file</source>
        <translation>%1 と %2 は、この名前を持つ別々の録音のものです。評価するには、推定のファイルを直接指定してください</translation>
    </message>
    <message>
        <source>%1 was transcribed from %2, not from %3</source>
        <translation>%1 は %3 ではなく %2 から採譜されたものです</translation>
    </message>
    <message>
        <source>Only the checked passages are fully labelled, so hits may be missing elsewhere.</source>
        <translation>完全にラベル付けされているのは確認済みの区間だけです。それ以外ではヒットが欠けている可能性があります。</translation>
    </message>
    <message>
        <source>No passage is checked, so hits may be missing anywhere.</source>
        <translation>確認済みの区間がないため、どこでもヒットが欠けている可能性があります。</translation>
    </message>
    <message>
        <source>the &quot;classes&quot; of a class map must be a list of names, in square brackets</source>
        <translation>クラスマップの &quot;classes&quot; は角括弧で囲んだ名前のリストにしてください</translation>
    </message>
    <message>
        <source>Rimshot</source>
        <translation>リムショット</translation>
    </message>
    <message>
        <source>Closed hi-hat</source>
        <translation>クローズハイハット</translation>
    </message>
    <message>
        <source>Open hi-hat</source>
        <translation>オープンハイハット</translation>
    </message>
    <message>
        <source>Pedal hi-hat</source>
        <translation>ペダルハイハット</translation>
    </message>
    <message>
        <source>High tom</source>
        <translation>ハイタム</translation>
    </message>
    <message>
        <source>Middle tom</source>
        <translation>ミッドタム</translation>
    </message>
    <message>
        <source>Floor tom</source>
        <translation>フロアタム</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>ライド</translation>
    </message>
    <message>
        <source>Ride bell</source>
        <translation>ライドベル</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>クラッシュ</translation>
    </message>
    <message>
        <source>China</source>
        <translation>チャイナ</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>スプラッシュ</translation>
    </message>
    <message>
        <source>Side stick</source>
        <translation>サイドスティック</translation>
    </message>
    <message>
        <source>Clap</source>
        <translation>クラップ</translation>
    </message>
    <message>
        <source>Tambourine</source>
        <translation>タンバリン</translation>
    </message>
    <message>
        <source>this JAMS file has no &quot;beat&quot; annotation</source>
        <translation>この JAMS ファイルには &quot;beat&quot; アノテーションがありません</translation>
    </message>
    <message>
        <source>this MIDI file was written without a beat grid</source>
        <translation>この MIDI ファイルはビートグリッドなしで書き出されています</translation>
    </message>
    <message>
        <source>MusicXML drum chart</source>
        <translation>MusicXML ドラム譜</translation>
    </message>
    <message>
        <source>there is no track &quot;%1&quot;; these are: %2</source>
        <translation>トラック「%1」はありません。あるのは次のトラックです：%2</translation>
    </message>
    <message>
        <source>To choose the drums among them, import the file in the window, or use flamlab-cli convert --tracks.</source>
        <translation>この中からドラムを選ぶには、ウィンドウでファイルをインポートするか、flamlab-cli convert --tracks を使ってください。</translation>
    </message>
    <message>
        <source>a chart or quantised hits need a beat grid, and these labels have none; make one in the window, or name a file of beats with --beats</source>
        <translation>譜面やクオンタイズにはビートグリッドが必要ですが、このラベルにはありません。ウィンドウで作成するか、--beats で拍のファイルを指定してください</translation>
    </message>
    <message numerus="yes">
        <source>(channel %1, %n note(s))</source>
        <translation>
            <numerusform>（チャンネル %1、%n ノート）</numerusform>
        </translation>
    </message>
    <message>
        <source>the file does not say which of its tracks are drums: %1</source>
        <translation>どのトラックがドラムかファイルに示されていません：%1</translation>
    </message>
    <message>
        <source>the file has no drums, only these tracks: %1</source>
        <translation>ファイルにドラムはなく、次のトラックだけです：%1</translation>
    </message>
    <message>
        <source>no time of the recording is labelled yet; mark a passage as checked, or the recording as finished</source>
        <translation>録音にラベル付け済みの範囲がまだありません。区間を確認済みにするか、録音を完了にしてください</translation>
    </message>
    <message>
        <source>the part has more than the limit of %L1 hits or beats for writing it in bars</source>
        <translation>ヒットまたは拍の数が、小節に書き出せる上限の %L1 を超えています</translation>
    </message>
    <message>
        <source>this model finds only hits; use the bundled one, or one trained from the recipe drum-part</source>
        <translation>このモデルはヒットしか検出しません。同梱モデルか、レシピ drum-part で学習したモデルを使ってください</translation>
    </message>
    <message>
        <source>Network for five drums</source>
        <translation>5 種類のドラム用ネットワーク</translation>
    </message>
    <message>
        <source>Network for the whole drum part</source>
        <translation>ドラムパート全体のネットワーク</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>ネットワーク</translation>
    </message>
    <message>
        <source>Whole drum part</source>
        <translation>ドラムパート全体</translation>
    </message>
    <message>
        <source>Also learns articulations, velocities, beats and stems, from rendered recordings</source>
        <translation>レンダリングした録音から、奏法、ベロシティ、拍、ステムも学習します</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>学習ステップ</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>バリエーション</translation>
    </message>
    <message>
        <source>Vary the sound</source>
        <translation>音を変化させる</translation>
    </message>
    <message>
        <source>Gives each excerpt a random level and equaliser, and errors like a codec&apos;s</source>
        <translation>各抜粋にランダムなレベルと EQ、コーデックのような誤差を加えます</translation>
    </message>
    <message>
        <source>To learn the whole drum part, the network needs beats and stems. Make its data with “render --whole-part”.</source>
        <translation>ドラムパート全体を学習するには拍とステムが必要です。「render --whole-part」でデータを作成してください。</translation>
    </message>
    <message>
        <source>CNN of Jacques &amp; Roebel</source>
        <translation>Jacques &amp; Roebel の CNN</translation>
    </message>
    <message>
        <source>Study: augmentation</source>
        <translation>実験：データ拡張</translation>
    </message>
    <message>
        <source>Study: ranges</source>
        <translation>実験：範囲</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>シグモイド</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>線形</translation>
    </message>
    <message>
        <source>Player versus transcriber</source>
        <translation>プレイヤー対採譜器</translation>
    </message>
    <message>
        <source>Study: unobserved instruments</source>
        <translation>実験：対象外の楽器</translation>
    </message>
    <message>
        <source>Weighted differences (WMD)</source>
        <translation>重み付き差分（WMD）</translation>
    </message>
    <message>
        <source>Squared differences (MMD)</source>
        <translation>二乗差分（MMD）</translation>
    </message>
    <message>
        <source>Neighbouring frames (MI)</source>
        <translation>隣接フレーム（MI）</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>交差エントロピー</translation>
    </message>
    <message>
        <source>Loss balance</source>
        <translation>損失のバランス</translation>
    </message>
    <message>
        <source>Raise the loss</source>
        <translation>損失を増やす</translation>
    </message>
    <message>
        <source>Flip the labels</source>
        <translation>ラベルを反転する</translation>
    </message>
    <message>
        <source>Other percussion</source>
        <translation>その他の打楽器</translation>
    </message>
    <message>
        <source>Non-pitched percussion</source>
        <translation>音程のない打楽器</translation>
    </message>
    <message>
        <source>Pitched percussion</source>
        <translation>音程のある打楽器</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>管楽器</translation>
    </message>
    <message>
        <source>Bowed strings</source>
        <translation>擦弦楽器</translation>
    </message>
    <message>
        <source>Vocals</source>
        <translation>ボーカル</translation>
    </message>
    <message>
        <source>From the hits folders</source>
        <translation>ワンショットのフォルダーから</translation>
    </message>
    <message>
        <source>From the recordings</source>
        <translation>録音から</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>学習する</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>論文どおり</translation>
    </message>
    <message>
        <source>Add magnitudes</source>
        <translation>振幅を足す</translation>
    </message>
    <message>
        <source>Add logarithms</source>
        <translation>対数を足す</translation>
    </message>
    <message>
        <source>“%1” must be some of the letters %2.</source>
        <translation>「%1」は %2 の文字の組み合わせにしてください。</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>フレーム</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>cents</source>
        <translation>セント</translation>
    </message>
    <message>
        <source>The method “%1” does not learn from corrections.</source>
        <translation>手法「%1」は修正から学習しません。</translation>
    </message>
    <message>
        <source>The method “%1” needs other features.</source>
        <translation>手法「%1」には別の特徴量が必要です。</translation>
    </message>
    <message>
        <source>The labels do not fit this recording: from %1 s to %2 s, many lie on no attack.</source>
        <translation>ラベルがこの録音に合いません。%1 秒から %2 秒では、多くのラベルがアタックのない位置にあります。</translation>
    </message>
    <message>
        <source>The labels leave out most of the hits that the model is sure of, from %1 s to %2 s.</source>
        <translation>%1 秒から %2 秒では、モデルが確信しているヒットの大半にラベルがありません。</translation>
    </message>
    <message>
        <source>The labels stop early: they leave out the hits that the model is sure of from %1 s to %2 s.</source>
        <translation>ラベルが途中で終わっています。%1 秒から %2 秒では、モデルが確信しているヒットにラベルがありません。</translation>
    </message>
    <message>
        <source>The labels do not fit this recording: from %1 s to %2 s, the drums play something else.</source>
        <translation>ラベルがこの録音に合いません。%1 秒から %2 秒では、ドラムの演奏がラベルと異なります。</translation>
    </message>
    <message>
        <source>The labels do not fit this recording. They would if they were %1 s earlier.</source>
        <translation>ラベルがこの録音に合いません。%1 秒早めると合います。</translation>
    </message>
    <message>
        <source>The labels do not fit this recording. They would if they were %1 s later.</source>
        <translation>ラベルがこの録音に合いません。%1 秒遅らせると合います。</translation>
    </message>
    <message>
        <source>The labels do not fit this recording. They may belong to another one.</source>
        <translation>ラベルがこの録音に合いません。別の録音のものかもしれません。</translation>
    </message>
    <message>
        <source>A study of unobserved instruments needs a method with a player.</source>
        <translation>対象外の楽器の研究には、プレイヤーのある手法が必要です。</translation>
    </message>
    <message>
        <source>this file exists already; choose another folder, or give --replace</source>
        <translation>このファイルはすでに存在します。別のフォルダーを選ぶか、--replace を指定してください</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>レシピ</translation>
    </message>
    <message>
        <source>Data and model</source>
        <translation>データとモデル</translation>
    </message>
    <message>
        <source>A model file of the same architecture to train further, or “bundled”; empty for random weights</source>
        <translation>追加学習する同じアーキテクチャのモデルファイル、または「bundled」。空ならランダムな重み</translation>
    </message>
    <message>
        <source>The best F</source>
        <translation>F が最高</translation>
    </message>
    <message>
        <source>The lowest loss</source>
        <translation>損失が最小</translation>
    </message>
    <message>
        <source>The last weights</source>
        <translation>最後の重み</translation>
    </message>
    <message>
        <source>Leave out each folder</source>
        <translation>フォルダーを 1 つずつ除外</translation>
    </message>
    <message>
        <source>Drums alone</source>
        <translation>ドラムのみ</translation>
    </message>
    <message>
        <source>Random tracks</source>
        <translation>ランダムなトラック</translation>
    </message>
    <message>
        <source>A whole folder</source>
        <translation>フォルダー全体</translation>
    </message>
    <message>
        <source>it holds a run on other recordings or labels, or from another starting model</source>
        <translation>別の録音、ラベル、または別の開始モデルによるランが入っています</translation>
    </message>
    <message>
        <source>a run would replace this, which is not from an earlier run; choose another folder, or give --replace</source>
        <translation>以前のランのものではないこのファイルが置き換えられてしまいます。別のフォルダーを選ぶか、--replace を指定してください</translation>
    </message>
    <message>
        <source>another process is training there; if it has died on another machine, the folder is free after %1 minutes</source>
        <translation>別のプロセスがそこで学習中です。別のマシンで異常終了した場合、フォルダーは %1 分後に使えるようになります</translation>
    </message>
    <message>
        <source>another process has taken this run over</source>
        <translation>別のプロセスがこのランを引き継ぎました</translation>
    </message>
    <message>
        <source>This recording has unsaved edits in another window.</source>
        <translation>この録音には、別のウィンドウに未保存の編集内容があります。</translation>
    </message>
    <message>
        <source>Unsaved edits could not be recovered. %1</source>
        <translation>未保存の編集内容を復元できませんでした。%1</translation>
    </message>
    <message>
        <source>Your unsaved edits have been recovered.</source>
        <translation>未保存の編集内容を復元しました。</translation>
    </message>
    <message>
        <source>This recording was also edited elsewhere. The unsaved edits that are not shown are kept in %1.</source>
        <translation>この録音は別の場所でも編集されました。表示されていない未保存の編集内容は %1 に残してあります。</translation>
    </message>
    <message>
        <source>Unsaved edits remain in %1. %2</source>
        <translation>未保存の編集内容は %1 に残っています。%2</translation>
    </message>
    <message>
        <source>Drag a mark along its curve. A lower threshold misses fewer hits and invents more; every score and list follows, and is marked as set by hand. The model file is not changed.</source>
        <translation>マークを曲線に沿ってドラッグしてください。しきい値を下げると見逃しが減り、誤検出が増えます。スコアとリストも連動し、手動設定と表示されます。モデルファイルは変更されません。</translation>
    </message>
    <message>
        <source>Thresholds were set by hand on these recordings, which flatters the scores: %1.</source>
        <translation>しきい値をこれらの録音に合わせて手動で設定したため、スコアは実際より高めです：%1。</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>学習の損失</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>検証の損失</translation>
    </message>
    <message>
        <source>Validation F</source>
        <translation>検証の F</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1：なし</translation>
    </message>
    <message>
        <source>Choose the drum tracks</source>
        <translation>ドラムトラックを選択</translation>
    </message>
    <message>
        <source>Read these tracks</source>
        <translation>これらのトラックを読み込む</translation>
    </message>
    <message>
        <source>%1 has no tracks that are clearly its drums. Tick those that are.</source>
        <translation>%1 ではどのトラックがドラムか明確ではありません。ドラムのトラックにチェックを付けてください。</translation>
    </message>
    <message>
        <source>Tick at least one track.</source>
        <translation>少なくとも 1 つのトラックにチェックを付けてください。</translation>
    </message>
    <message>
        <source>Follows those labels even where they seem to be wrong</source>
        <translation>ラベルが誤っているように見えても、それに従います</translation>
    </message>
    <message>
        <source>If the labels are right, add --trust-labels.</source>
        <translation>ラベルが正しい場合は --trust-labels を付けてください。</translation>
    </message>
    <message>
        <source>it has no pulse, so its hits cannot be placed in bars</source>
        <translation>一定の拍動がないため、ヒットを小節に配置できません</translation>
    </message>
    <message>
        <source>it lies where the run writes its predictions; choose another folder for the run</source>
        <translation>ランが予測を書き出す場所にあります。ランには別のフォルダーを選んでください</translation>
    </message>
</context>
<context>
    <name>flamlab::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
</context>
<context>
    <name>flamlab::TimelineCommands</name>
    <message>
        <source>Play or pause</source>
        <translation>再生／一時停止</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Play the selection only</source>
        <translation>選択範囲だけを再生</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>標準の速度</translation>
    </message>
    <message>
        <source>Let the pitch follow the speed, like tape</source>
        <translation>テープのようにピッチを速度に連動</translation>
    </message>
    <message>
        <source>Playhead</source>
        <translation>再生位置</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>先頭へ移動</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>末尾へ移動</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>少し戻る</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>少し進む</translation>
    </message>
    <message>
        <source>Select back</source>
        <translation>左へ選択</translation>
    </message>
    <message>
        <source>Select forward</source>
        <translation>右へ選択</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>Click at each label</source>
        <translation>各ラベルでクリックを鳴らす</translation>
    </message>
    <message>
        <source>Choose a lane first.</source>
        <translation>先にレーンを選んでください。</translation>
    </message>
    <message>
        <source>Mute the current lane&apos;s clicks</source>
        <translation>現在のレーンのクリックをミュート</translation>
    </message>
    <message>
        <source>Solo the current lane&apos;s clicks</source>
        <translation>現在のレーンのクリックをソロ</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>ズームイン</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>ズームアウト</translation>
    </message>
    <message>
        <source>Show the whole recording</source>
        <translation>録音全体を表示</translation>
    </message>
    <message>
        <source>Zoom to the selection</source>
        <translation>選択範囲にズーム</translation>
    </message>
    <message>
        <source>Enlarge the waveform</source>
        <translation>波形を拡大</translation>
    </message>
    <message>
        <source>Shrink the waveform</source>
        <translation>波形を縮小</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>前のページ</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>Follow the playhead</source>
        <translation>再生位置に追従</translation>
    </message>
    <message>
        <source>MCMS</source>
        <translation>MCMS</translation>
    </message>
    <message>
        <source>Next MCMS window</source>
        <translation>次の MCMS 窓</translation>
    </message>
    <message>
        <source>More contrast</source>
        <translation>コントラストを上げる</translation>
    </message>
    <message>
        <source>Less contrast</source>
        <translation>コントラストを下げる</translation>
    </message>
</context>
<context>
    <name>flamlab::TopBar</name>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>The model whose activations and predictions are shown</source>
        <translation>アクティベーションと予測を表示するモデル</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>モデルなし</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>モデルを開く…</translation>
    </message>
</context>
<context>
    <name>flamlab::TrainWorkspace</name>
    <message numerus="yes">
        <source>Rendered %Ln recording(s).</source>
        <translation>
            <numerusform>%Ln 件の録音を生成しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Training is not finished</source>
        <translation>学習が終わっていません</translation>
    </message>
    <message>
        <source>Stop it and quit? You can resume it the next time.</source>
        <translation>停止して終了しますか？次回に再開できます。</translation>
    </message>
    <message>
        <source>Add a folder to train on…</source>
        <translation>学習用フォルダーを追加…</translation>
    </message>
    <message>
        <source>Render recordings…</source>
        <translation>録音を生成…</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>学習</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>コマンドをコピーしました。</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>ラン</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Take off the list, and keep its files</source>
        <translation>ファイルは残してリストから外す</translation>
    </message>
    <message>
        <source>Use in Annotate</source>
        <translation>アノテーションで使う</translation>
    </message>
    <message>
        <source>See results</source>
        <translation>結果を見る</translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation>同じ内容のコマンド</translation>
    </message>
    <message>
        <source>Add to the queue</source>
        <translation>キューに追加</translation>
    </message>
    <message>
        <source>Run the study</source>
        <translation>実験を実行</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s), about %1 on this computer.</source>
        <translation>
            <numerusform>%Ln ラン、このコンピューターで約 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimating the time…</source>
        <translation>所要時間を見積もっています…</translation>
    </message>
</context>
<context>
    <name>flamlab::TrainingPlan</name>
    <message>
        <source>Add a folder of labelled recordings first.</source>
        <translation>先にラベル付き録音のフォルダーを追加してください。</translation>
    </message>
    <message>
        <source>Reading the folders…</source>
        <translation>フォルダーを読み込んでいます…</translation>
    </message>
    <message>
        <source>No recording has a label file of the same name.</source>
        <translation>同名のラベルファイルを持つ録音がありません。</translation>
    </message>
    <message>
        <source>No passage is checked yet. Check some in Annotate.</source>
        <translation>確認済みの区間がまだありません。「アノテーション」で確認してください。</translation>
    </message>
    <message>
        <source>With these settings the study has no runs.</source>
        <translation>この設定では、実験にランがありません。</translation>
    </message>
</context>
<context>
    <name>flamlab::TransportBar</name>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Balance between the recording and the clicks</source>
        <translation>録音とクリックのバランス</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>音声</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>クリック</translation>
    </message>
    <message>
        <source>Selected %1 to %2 (%3 s)</source>
        <translation>選択範囲 %1～%2（%3 秒）</translation>
    </message>
</context>
<context>
    <name>flamlab::WaveformTrack</name>
    <message>
        <source>Waveform</source>
        <translation>波形</translation>
    </message>
    <message>
        <source>The sound peaks at %L1 dB. The slider enlarges its picture, now by %L2 dB.</source>
        <translation>ピークは %L1 dB です。スライダーで表示を拡大します（現在 %L2 dB）。</translation>
    </message>
</context>
<context>
    <name>flamlab::WelcomeView</name>
    <message>
        <source>Welcome to Flamlab</source>
        <translation>Flamlab へようこそ</translation>
    </message>
    <message>
        <source>Find the drum hits in a recording, correct them by ear, and train networks on the result. Drop a song, a video or a folder anywhere in this window.</source>
        <translation>録音からドラムのヒットを検出し、耳で修正して、その結果でネットワークを学習させます。曲、動画、フォルダーをこのウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Try the demo song</source>
        <translation>デモ曲を試す</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>録音を開く…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>フォルダーを開く…</translation>
    </message>
    <message>
        <source>%1 finds any command, and %2 lists the keys.</source>
        <translation>%1 でコマンドを検索し、%2 でキーの一覧を表示します。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近使った項目</translation>
    </message>
</context>
<context>
    <name>flamlab::Workspace</name>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>An export is still running. Cancel it and quit?</source>
        <translation>エクスポート中です。キャンセルして終了しますか？</translation>
    </message>
</context>
</TS>
