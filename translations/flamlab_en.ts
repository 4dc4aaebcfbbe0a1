<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>flamlab::AuditPanel</name>
    <message numerus="yes">
        <source>%n label(s) in doubt. Click one to hear it.</source>
        <translation>
            <numerusform>%n label in doubt. Click it to hear it.</numerusform>
            <numerusform>%n labels in doubt. Click one to hear it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) in the whole recording.</source>
        <translation>
            <numerusform>%n hit in the whole recording.</numerusform>
            <numerusform>%n hits in the whole recording.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) from %1 to %2.</source>
        <translation>
            <numerusform>%n hit from %1 to %2.</numerusform>
            <numerusform>%n hits from %1 to %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::ComparePanel</name>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n difference</numerusform>
            <numerusform>%n differences</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::ContactSheet</name>
    <message numerus="yes">
        <source>%n hit(s), oddest first. Click to hear; select several to relabel.</source>
        <translation>
            <numerusform>%n hit. Click to hear; select it to relabel.</numerusform>
            <numerusform>%n hits, oddest first. Click to hear; select several to relabel.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::DataPanel</name>
    <message numerus="yes">
        <source>%Ln recording(s), %1</source>
        <translation>
            <numerusform>%Ln recording, %1</numerusform>
            <numerusform>%Ln recordings, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) to look at</source>
        <translation>
            <numerusform>%Ln thing to look at</numerusform>
            <numerusform>%Ln things to look at</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::Editor</name>
    <message numerus="yes">
        <source>Reject %n prediction(s)</source>
        <translation>
            <numerusform>Reject %n prediction</numerusform>
            <numerusform>Reject %n predictions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n onset(s).</source>
        <translation>
            <numerusform>Copied %n onset.</numerusform>
            <numerusform>Copied %n onsets.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checked %1 to %2, accepting %n prediction(s).</source>
        <translation>
            <numerusform>Checked %1 to %2, accepting %n prediction.</numerusform>
            <numerusform>Checked %1 to %2, accepting %n predictions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::ExportDialog</name>
    <message numerus="yes">
        <source>All %n recording(s) of the folder</source>
        <translation>
            <numerusform>The %n recording of the folder</numerusform>
            <numerusform>All %n recordings of the folder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Writes %n onset(s) to %1.</source>
        <translation>
            <numerusform>Writes %n onset to %1.</numerusform>
            <numerusform>Writes %n onsets to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::Exports</name>
    <message numerus="yes">
        <source>Wrote %n file(s), listed in %1.</source>
        <translation>
            <numerusform>Wrote %n file, listed in %1.</numerusform>
            <numerusform>Wrote %n files, listed in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s), the first: %1</source>
        <translation>
            <numerusform>%n problem: %1</numerusform>
            <numerusform>%n problems, the first: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose where to write up to %n version(s) of each recording</source>
        <translation>
            <numerusform>Choose where to write up to %n version of each recording</numerusform>
            <numerusform>Choose where to write up to %n versions of each recording</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::FolderPanel</name>
    <message numerus="yes">
        <source>%L1 of %n recording(s) finished. Each is saved when you leave it.</source>
        <translation>
            <numerusform>%L1 of %n recording finished. Each is saved when you leave it.</numerusform>
            <numerusform>%L1 of %n recordings finished. Each is saved when you leave it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::HitPanel</name>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln hit</numerusform>
            <numerusform>%Ln hits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::ListeningPage</name>
    <message numerus="yes">
        <source>Forget all %n answer(s)? This cannot be undone.</source>
        <translation>
            <numerusform>Forget %n answer? This cannot be undone.</numerusform>
            <numerusform>Forget all %n answers? This cannot be undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) so far.</source>
        <translation>
            <numerusform>%n answer so far.</numerusform>
            <numerusform>%n answers so far.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::OnsetsPanel</name>
    <message numerus="yes">
        <source>%n label(s)</source>
        <translation>
            <numerusform>%n label</numerusform>
            <numerusform>%n labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n prediction(s)</source>
        <translation>
            <numerusform>%n prediction</numerusform>
            <numerusform>%n predictions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n selected</numerusform>
            <numerusform>%n selected</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden prediction(s)</source>
        <translation>
            <numerusform>%n hidden prediction</numerusform>
            <numerusform>%n hidden predictions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::Predictor</name>
    <message numerus="yes">
        <source>%n prediction(s) added</source>
        <translation>
            <numerusform>%n prediction added</numerusform>
            <numerusform>%n predictions added</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>%n removed</numerusform>
            <numerusform>%n removed</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::QuestionCard</name>
    <message numerus="yes">
        <source>About %n answer(s) to go. You can stop at any time.</source>
        <translation>
            <numerusform>About %n answer to go. You can stop at any time.</numerusform>
            <numerusform>About %n answers to go. You can stop at any time.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::RecipePanel</name>
    <message numerus="yes">
        <source>%n setting(s). Choose one to hear it.</source>
        <translation>
            <numerusform>%n setting. Choose it to hear it.</numerusform>
            <numerusform>%n settings. Choose one to hear it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::ResultsWorkspace</name>
    <message numerus="yes">
        <source>(And %Ln more: point here to read them.)</source>
        <translation>
            <numerusform>(And %Ln more: point here to read it.)</numerusform>
            <numerusform>(And %Ln more: point here to read them.)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::ReviewPanel</name>
    <message numerus="yes">
        <source>%n doubtful place(s)</source>
        <translation>
            <numerusform>%n doubtful place</numerusform>
            <numerusform>%n doubtful places</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::Reviewer</name>
    <message numerus="yes">
        <source>mistakes are only looked for in recordings of up to %n hour(s)</source>
        <translation>
            <numerusform>mistakes are only looked for in recordings of up to %n hour</numerusform>
            <numerusform>mistakes are only looked for in recordings of up to %n hours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::StatusBar</name>
    <message numerus="yes">
        <source>%n channels</source>
        <translation>
            <numerusform>%n channel</numerusform>
            <numerusform>%n channels</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::Text</name>
    <message numerus="yes">
        <source>Wrote %n file(s), listed in %1</source>
        <translation>
            <numerusform>Wrote %n file, listed in %1</numerusform>
            <numerusform>Wrote %n files, listed in %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful place(s), worst first</source>
        <translation>
            <numerusform>%n doubtful place</numerusform>
            <numerusform>%n doubtful places, worst first</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Rendered %n recording(s), %1 minutes in all.</source>
        <translation>
            <numerusform>Rendered %n recording, %1 minutes in all.</numerusform>
            <numerusform>Rendered %n recordings, %1 minutes in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n onset(s) from %1.</source>
        <translation>
            <numerusform>Read %n onset from %1.</numerusform>
            <numerusform>Read %n onsets from %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n beat(s).</source>
        <translation>
            <numerusform>Read %n beat.</numerusform>
            <numerusform>Read %n beats.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n file to %1.</numerusform>
            <numerusform>Wrote %n files to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s) had no labels.</source>
        <translation>
            <numerusform>%n recording had no labels.</numerusform>
            <numerusform>%n recordings had no labels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n prediction(s) that nobody has accepted.</source>
        <translation>
            <numerusform>Left out %n prediction that nobody has accepted.</numerusform>
            <numerusform>Left out %n predictions that nobody has accepted.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed:</source>
        <translation>
            <numerusform>%n failed:</numerusform>
            <numerusform>%n failed:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in %1?</source>
        <translation>
            <numerusform>Replace %n file in %1?</numerusform>
            <numerusform>Replace %n files in %1?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>this kind of file cannot hold %n channel(s) at %1 Hz; use .wav</source>
        <translation>
            <numerusform>this kind of file cannot hold %n channel at %1 Hz; use .wav</numerusform>
            <numerusform>this kind of file cannot hold %n channels at %1 Hz; use .wav</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n recording(s) without labels, such as %1</source>
        <translation>
            <numerusform>Left out %n recording without labels: %1</numerusform>
            <numerusform>Left out %n recordings without labels, such as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n label file(s) without audio, such as %1</source>
        <translation>
            <numerusform>Left out %n label file without audio: %1</numerusform>
            <numerusform>Left out %n label files without audio, such as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) with unknown labels went to the class OT: %1</source>
        <translation>
            <numerusform>%n hit with unknown labels went to the class OT: %1</numerusform>
            <numerusform>%n hits with unknown labels went to the class OT: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) finished.</source>
        <translation>
            <numerusform>%1 of %n run finished.</numerusform>
            <numerusform>%1 of %n runs finished.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) failed. The first: %1</source>
        <translation>
            <numerusform>%n run failed: %1</numerusform>
            <numerusform>%n runs failed. The first: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No hits folder has %1, so the player takes %n isolated hit(s) from the recordings.</source>
        <translation>
            <numerusform>No hits folder has %1, so the player takes %n isolated hit from the recordings.</numerusform>
            <numerusform>No hits folder has %1, so the player takes %n isolated hits from the recordings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n recording(s) that the budget gives no time to load.</source>
        <translation>
            <numerusform>Left out %n recording that the budget gives no time to load.</numerusform>
            <numerusform>Left out %n recordings that the budget gives no time to load.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n onset(s)</source>
        <translation>
            <numerusform>Delete %n onset</numerusform>
            <numerusform>Delete %n onsets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accept %n onset(s)</source>
        <translation>
            <numerusform>Accept %n onset</numerusform>
            <numerusform>Accept %n onsets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Relabel %n onset(s) as %1</source>
        <translation>
            <numerusform>Relabel %n onset as %1</numerusform>
            <numerusform>Relabel %n onsets as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n onset(s)</source>
        <translation>
            <numerusform>Move %n onset</numerusform>
            <numerusform>Move %n onsets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s) about %1 ms late</source>
        <translation>
            <numerusform>%Ln hit about %1 ms late</numerusform>
            <numerusform>%Ln hits about %1 ms late</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over %Ln recording(s), F differs by %L1 ± %L2 on average (95 % interval; paired t-test, p = %L3).</source>
        <translation>
            <numerusform>Over %Ln recording, F differs by %L1 ± %L2 on average (95 % interval; paired t-test, p = %L3).</numerusform>
            <numerusform>Over %Ln recordings, F differs by %L1 ± %L2 on average (95 % interval; paired t-test, p = %L3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move the %n selected onset(s) into it</source>
        <translation>
            <numerusform>Move the %n selected onset into it</numerusform>
            <numerusform>Move the %n selected onsets into it</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n label file(s) have unknown labels, which a class map can name. %1</source>
        <translation>
            <numerusform>%n label file has unknown labels, which a class map can name. %1</numerusform>
            <numerusform>%n label files have unknown labels, which a class map can name. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 learnt from recordings with the names of %Ln of these, so they may flatter it.</source>
        <translation>
            <numerusform>%1 learnt from a recording with the name of %Ln of these, so it may flatter it.</numerusform>
            <numerusform>%1 learnt from recordings with the names of %Ln of these, so they may flatter it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The budget of each is %n step(s).</source>
        <translation>
            <numerusform>The budget of each is %n step.</numerusform>
            <numerusform>The budget of each is %n steps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n label(s) that fell before the start.</source>
        <translation>
            <numerusform>Removed %n label that fell before the start.</numerusform>
            <numerusform>Removed %n labels that fell before the start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The recording ends before %n label(s). Are they its own, and in seconds?</source>
        <translation>
            <numerusform>The recording ends before %n label. Are the labels its own, and in seconds?</numerusform>
            <numerusform>The recording ends before %n labels. Are they its own, and in seconds?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished recording(s) went into the subfolder %1: %2</source>
        <translation>
            <numerusform>%n unfinished recording went into the subfolder %1: %2</numerusform>
            <numerusform>%n unfinished recordings went into the subfolder %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n unfinished recording(s): %1</source>
        <translation>
            <numerusform>Left out %n unfinished recording: %1</numerusform>
            <numerusform>Left out %n unfinished recordings: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody has checked the labels of %n recording(s): %1</source>
        <translation>
            <numerusform>Nobody has checked the labels of %n recording: %1</numerusform>
            <numerusform>Nobody has checked the labels of %n recordings: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was checked, because %n prediction(s) there are hidden. %1 shows them.</source>
        <translation>
            <numerusform>Nothing was checked, because %n prediction there is hidden. %1 shows it.</numerusform>
            <numerusform>Nothing was checked, because %n predictions there are hidden. %1 shows them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 s are missing in %n other place(s)</source>
        <translation>
            <numerusform>%1 s are missing in %n other place</numerusform>
            <numerusform>%1 s are missing in %n other places</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>(channel %1, %n note(s))</source>
        <translation>
            <numerusform>(channel %1, %n note)</numerusform>
            <numerusform>(channel %1, %n notes)</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::TrainWorkspace</name>
    <message numerus="yes">
        <source>Rendered %Ln recording(s).</source>
        <translation>
            <numerusform>Rendered %Ln recording.</numerusform>
            <numerusform>Rendered %Ln recordings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s), about %1 on this computer.</source>
        <translation>
            <numerusform>%Ln run, about %1 on this computer.</numerusform>
            <numerusform>%Ln runs, about %1 on this computer.</numerusform>
        </translation>
    </message>
</context>
</TS>
