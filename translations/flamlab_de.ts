<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>flamlab::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>flamlab::AnnotateWorkspace</name>
    <message>
        <source>Contact sheet</source>
        <translation>Kontaktbogen</translation>
    </message>
    <message>
        <source>See all hits of one drum side by side, oddest first</source>
        <translation>Alle Schläge eines Instruments nebeneinander sehen, die auffälligsten zuerst</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Seitenleiste</translation>
    </message>
    <message>
        <source>Onsets</source>
        <translation>Onsets</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Next page of the side panel</source>
        <translation>Nächste Seite der Seitenleiste</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Nicht einrasten</translation>
    </message>
    <message>
        <source>Snap to attacks</source>
        <translation>Auf Attacks</translation>
    </message>
    <message>
        <source>Snap to beats</source>
        <translation>Auf Beats</translation>
    </message>
    <message>
        <source>Snap to eighths</source>
        <translation>Auf Achtel</translation>
    </message>
    <message>
        <source>Snap to triplets</source>
        <translation>Auf Triolen</translation>
    </message>
    <message>
        <source>Snap to sixteenths</source>
        <translation>Auf Sechzehntel</translation>
    </message>
    <message>
        <source>Snap to sextuplets</source>
        <translation>Auf Sextolen</translation>
    </message>
    <message>
        <source>Snap to thirty-seconds</source>
        <translation>Auf 32stel</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Where added and dragged onsets land. Hold Alt to place one freely.</source>
        <translation>Wo neue und gezogene Onsets landen. Mit gedrückter Alt-Taste setzen Sie sie frei.</translation>
    </message>
    <message>
        <source>There is no beat grid yet. Tap %1 in time while the recording plays, or import beats.</source>
        <translation>Es gibt noch kein Beat-Raster. Tippen Sie während der Wiedergabe %1 im Takt, oder importieren Sie Beats.</translation>
    </message>
    <message>
        <source>Next way of snapping</source>
        <translation>Nächste Art des Einrastens</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Mark as checked</source>
        <translation>Als geprüft markieren</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
</context>
<context>
    <name>flamlab::AnswerPlots</name>
    <message>
        <source>Recognised</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Natürlich</translation>
    </message>
</context>
<context>
    <name>flamlab::AuditPanel</name>
    <message>
        <source>Audited hits</source>
        <translation>Kontrollierte Schläge</translation>
    </message>
    <message>
        <source>Audit the whole recording</source>
        <translation>Ganze Aufnahme kontrollieren</translation>
    </message>
    <message>
        <source>No labels in view</source>
        <translation>Keine Labels im Bild</translation>
    </message>
    <message>
        <source>The audit checks that each labelled hit survives the transformation. Scroll to some labels, or add or accept some in Annotate.</source>
        <translation>Die Kontrolle prüft, ob jeder gelabelte Schlag die Transformation übersteht. Scrollen Sie zu Labels, oder setzen oder bestätigen Sie welche unter Annotieren.</translation>
    </message>
    <message>
        <source>Move a fader to see what it does to each hit.</source>
        <translation>Bewegen Sie einen Fader, um seine Wirkung auf jeden Schlag zu sehen.</translation>
    </message>
    <message>
        <source>Every label holds.</source>
        <translation>Alle Labels stimmen noch.</translation>
    </message>
    <message numerus="yes">
        <source>%n label(s) in doubt. Click one to hear it.</source>
        <translation>
            <numerusform>%n Label zweifelhaft. Zum Anhören klicken.</numerusform>
            <numerusform>%n Labels zweifelhaft. Zum Anhören klicken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) in the whole recording.</source>
        <translation>
            <numerusform>%n Schlag in der ganzen Aufnahme.</numerusform>
            <numerusform>%n Schläge in der ganzen Aufnahme.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) from %1 to %2.</source>
        <translation>
            <numerusform>%n Schlag von %1 bis %2.</numerusform>
            <numerusform>%n Schläge von %1 bis %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nine in ten attacks moved by at most %1 ms.</source>
        <translation>Neun von zehn Attacks haben sich um höchstens %1 ms verschoben.</translation>
    </message>
</context>
<context>
    <name>flamlab::AuditTable</name>
    <message>
        <source>Moved</source>
        <translation>Versetzt</translation>
    </message>
    <message>
        <source>Faded</source>
        <translation>Leiser</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Stimmt</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Instr.</translation>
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
        <translation>Label</translation>
    </message>
    <message>
        <source>How far the attack moved against its label</source>
        <translation>Wie weit sich der Attack gegenüber seinem Label verschoben hat</translation>
    </message>
    <message>
        <source>How much the hit&apos;s first 30 ms changed in level</source>
        <translation>Wie stark sich der Pegel der ersten 30 ms des Schlags geändert hat</translation>
    </message>
    <message>
        <source>Whether the label still holds</source>
        <translation>Ob das Label noch stimmt</translation>
    </message>
</context>
<context>
    <name>flamlab::Audition</name>
    <message>
        <source>Transforming the view</source>
        <translation>Ansicht wird transformiert</translation>
    </message>
    <message>
        <source>The recording is still loading.</source>
        <translation>Die Aufnahme wird noch geladen.</translation>
    </message>
    <message>
        <source>Auditing the recording</source>
        <translation>Aufnahme wird kontrolliert</translation>
    </message>
</context>
<context>
    <name>flamlab::AugmentWorkspace</name>
    <message>
        <source>Keep these values</source>
        <translation>Diese Werte behalten</translation>
    </message>
    <message>
        <source>Export the transformed recording…</source>
        <translation>Transformierte Aufnahme exportieren…</translation>
    </message>
    <message>
        <source>Listening test</source>
        <translation>Hörtest</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export a folder through the recipe…</source>
        <translation>Ordner mit dem Rezept exportieren…</translation>
    </message>
    <message>
        <source>Train with this recipe</source>
        <translation>Mit diesem Rezept trainieren</translation>
    </message>
    <message>
        <source>Export a folder…</source>
        <translation>Ordner exportieren…</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Kontrolle</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
</context>
<context>
    <name>flamlab::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>flamlab::Bar</name>
    <message>
        <source>Playhead</source>
        <translation>Abspielposition</translation>
    </message>
</context>
<context>
    <name>flamlab::CheckedTrack</name>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>%L1 % checked</source>
        <translation>%L1 % geprüft</translation>
    </message>
</context>
<context>
    <name>flamlab::ClassMapDialog</name>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Choose labels, then their class. Type a new name to give them a lane of their own, such as open hi-hats or ghost notes. The original labels are always kept.</source>
        <translation>Wählen Sie Labels, dann ihre Klasse. Mit einem neuen Namen bekommen sie eine eigene Spur, etwa offene Hi-Hats oder Ghostnotes. Die Originallabels bleiben immer erhalten.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Onsets</source>
        <translation>Onsets</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Zuweisen</translation>
    </message>
    <message>
        <source>Remove class</source>
        <translation>Klasse entfernen</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Default map</source>
        <translation>Standardzuordnung</translation>
    </message>
    <message>
        <source>Load a class map</source>
        <translation>Klassenzuordnung laden</translation>
    </message>
    <message>
        <source>Save the class map</source>
        <translation>Klassenzuordnung speichern</translation>
    </message>
</context>
<context>
    <name>flamlab::CommandList</name>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>Namen eines Befehls eingeben</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>No command matches</source>
        <translation>Kein Befehl passt</translation>
    </message>
    <message>
        <source>Try another word. Each workspace has commands of its own.</source>
        <translation>Versuchen Sie ein anderes Wort. Jeder Arbeitsbereich hat eigene Befehle.</translation>
    </message>
</context>
<context>
    <name>flamlab::CommandSearch</name>
    <message>
        <source>Find a command</source>
        <translation>Befehl suchen</translation>
    </message>
</context>
<context>
    <name>flamlab::ComparePanel</name>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>Die andere</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Choose a label file…</source>
        <translation>Labeldatei wählen…</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Compare two annotators</source>
        <translation>Zwei Annotationen vergleichen</translation>
    </message>
    <message>
        <source>Open a second label file to see how well it agrees, and to step through the differences.</source>
        <translation>Öffnen Sie eine zweite Labeldatei, um die Übereinstimmung zu sehen und die Unterschiede durchzugehen.</translation>
    </message>
    <message>
        <source>%1 %L2 %</source>
        <translation>%1 %L2 %</translation>
    </message>
    <message>
        <source>Its times differ by %L1 ms (median).</source>
        <translation>Ihre Zeiten weichen um %L1 ms ab (Median).</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n Unterschied</numerusform>
            <numerusform>%n Unterschiede</numerusform>
        </translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Keine Unterschiede</translation>
    </message>
    <message>
        <source>The other file&apos;s onsets stand along the bottom of each lane.</source>
        <translation>Die Onsets der anderen Datei stehen am unteren Rand jeder Spur.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Two hits of one drum agree if they are at most this far apart</source>
        <translation>Zwei Schläge eines Instruments stimmen überein, wenn sie höchstens so weit auseinanderliegen</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Agreement with %1 (F): %2 %</source>
        <translation>Übereinstimmung mit %1 (F): %2 %</translation>
    </message>
    <message>
        <source>Every difference is decided</source>
        <translation>Alle Unterschiede sind entschieden</translation>
    </message>
</context>
<context>
    <name>flamlab::ComparisonTimeline</name>
    <message>
        <source>Hearing</source>
        <translation>Zu hören</translation>
    </message>
    <message>
        <source>One minute is drawn at a time: zoom in, or select a passage</source>
        <translation>Es wird jeweils eine Minute gezeichnet: Zoomen Sie hinein, oder wählen Sie eine Passage</translation>
    </message>
    <message>
        <source>%1: %2 ms, %3 dB. Click to hear it.</source>
        <translation>%1: %2 ms, %3 dB. Zum Anhören klicken.</translation>
    </message>
    <message>
        <source>Transient bins</source>
        <translation>Transienten-Bins</translation>
    </message>
    <message>
        <source>Noise peaks</source>
        <translation>Rauschspitzen</translation>
    </message>
    <message>
        <source>Sinusoids</source>
        <translation>Sinusanteile</translation>
    </message>
    <message>
        <source>Original and transformed sound</source>
        <translation>Originaler und transformierter Klang</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Transformed</source>
        <translation>Transformiert</translation>
    </message>
</context>
<context>
    <name>flamlab::ContactSheet</name>
    <message>
        <source>Drum of the contact sheet</source>
        <translation>Instrument des Kontaktbogens</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>Kontaktbogen</translation>
    </message>
    <message>
        <source>This drum has no hits. Choose another.</source>
        <translation>Dieses Instrument hat keine Schläge. Wählen Sie ein anderes.</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s), oddest first. Click to hear; select several to relabel.</source>
        <translation>
            <numerusform>%n Schlag. Zum Anhören klicken, zum Umlabeln auswählen.</numerusform>
            <numerusform>%n Schläge, die auffälligsten zuerst. Zum Anhören klicken, zum Umlabeln auswählen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::DataFolders</name>
    <message>
        <source>Reading the data folders</source>
        <translation>Datenordner werden gelesen</translation>
    </message>
    <message>
        <source>Looking for offset labels</source>
        <translation>Versetzte Labels werden gesucht</translation>
    </message>
    <message>
        <source>%1 has no labels.</source>
        <translation>%1 hat keine Labels.</translation>
    </message>
    <message>
        <source>%1 has no recording.</source>
        <translation>%1 hat keine Aufnahme.</translation>
    </message>
    <message>
        <source>Rendering recordings</source>
        <translation>Aufnahmen werden gerendert</translation>
    </message>
    <message>
        <source>Reading the folders was cancelled. Add one again to retry.</source>
        <translation>Das Lesen der Ordner wurde abgebrochen. Fügen Sie einen erneut hinzu, um es zu wiederholen.</translation>
    </message>
</context>
<context>
    <name>flamlab::DataPanel</name>
    <message numerus="yes">
        <source>%Ln recording(s), %1</source>
        <translation>
            <numerusform>%Ln Aufnahme, %1</numerusform>
            <numerusform>%Ln Aufnahmen, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) to look at</source>
        <translation>
            <numerusform>%Ln Hinweis</numerusform>
            <numerusform>%Ln Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click to open it in Annotate.</source>
        <translation>Doppelklicken, um sie unter Annotieren zu öffnen.</translation>
    </message>
    <message>
        <source>Add one-shots for the player…</source>
        <translation>One-Shots für den Spieler hinzufügen…</translation>
    </message>
    <message>
        <source>Add recordings</source>
        <translation>Aufnahmen hinzufügen</translation>
    </message>
    <message>
        <source>A folder of audio files, each with a label file of the same name. You can also drop one here.</source>
        <translation>Ein Ordner mit Audiodateien, jede mit einer gleichnamigen Labeldatei. Sie können ihn auch hierher ziehen.</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Render…</source>
        <translation>Rendern…</translation>
    </message>
    <message>
        <source>Data folders</source>
        <translation>Datenordner</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Render more from MIDI and one-shots…</source>
        <translation>Weitere aus MIDI und One-Shots rendern…</translation>
    </message>
    <message>
        <source>Choose a class map…</source>
        <translation>Klassenzuordnung wählen…</translation>
    </message>
    <message>
        <source>Take it off the list</source>
        <translation>Aus der Liste nehmen</translation>
    </message>
    <message>
        <source>Add a folder of labelled recordings</source>
        <translation>Ordner mit gelabelten Aufnahmen hinzufügen</translation>
    </message>
    <message>
        <source>Add a folder of one-shots</source>
        <translation>Ordner mit One-Shots hinzufügen</translation>
    </message>
    <message>
        <source>Choose a class map</source>
        <translation>Klassenzuordnung wählen</translation>
    </message>
    <message>
        <source>one-shots</source>
        <translation>One-Shots</translation>
    </message>
    <message>
        <source>class map</source>
        <translation>Klassenzuordnung</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>Insgesamt: %1</translation>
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
        <translation>Die Labels werden noch geladen.</translation>
    </message>
</context>
<context>
    <name>flamlab::DocumentStore</name>
    <message>
        <source>The saved corrections are shown. To use %1 instead, import it.</source>
        <translation>Die gespeicherten Korrekturen werden gezeigt. Um stattdessen %1 zu verwenden, importieren Sie die Datei.</translation>
    </message>
    <message>
        <source>the file is not the version that was opened, so it has not been replaced</source>
        <translation>die Datei ist nicht mehr die geöffnete Version und wurde daher nicht ersetzt</translation>
    </message>
    <message>
        <source>Your edits cannot be autosaved. %1</source>
        <translation>Ihre Änderungen können nicht automatisch gespeichert werden. %1</translation>
    </message>
    <message>
        <source>its recording is no longer here. If that was moved or renamed, open it in its new place, and your edits will follow.</source>
        <translation>die Aufnahme ist nicht mehr hier. Wurde sie verschoben oder umbenannt, öffnen Sie sie am neuen Ort; Ihre Änderungen folgen ihr.</translation>
    </message>
</context>
<context>
    <name>flamlab::EditLayer</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
    <message>
        <source>Predicted. Double-click to accept it.</source>
        <translation>Vorhergesagt. Zum Annehmen doppelklicken.</translation>
    </message>
    <message>
        <source>Original label: %1</source>
        <translation>Originallabel: %1</translation>
    </message>
    <message>
        <source>Velocity: %L1</source>
        <translation>Velocity: %L1</translation>
    </message>
</context>
<context>
    <name>flamlab::Editor</name>
    <message>
        <source>Snap to the attack</source>
        <translation>Am Attack einrasten</translation>
    </message>
    <message>
        <source>There is no later onset.</source>
        <translation>Es gibt keinen späteren Onset.</translation>
    </message>
    <message>
        <source>There is no earlier onset.</source>
        <translation>Es gibt keinen früheren Onset.</translation>
    </message>
    <message>
        <source>There is no beat grid yet. Tap or import one in the Tools menu.</source>
        <translation>Es gibt noch kein Beat-Raster. Tippen oder importieren Sie eines im Menü Extras.</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Am Raster einrasten</translation>
    </message>
    <message numerus="yes">
        <source>Reject %n prediction(s)</source>
        <translation>
            <numerusform>%n Vorhersage ablehnen</numerusform>
            <numerusform>%n Vorhersagen ablehnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n onset(s).</source>
        <translation>
            <numerusform>%n Onset kopiert.</numerusform>
            <numerusform>%n Onsets kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Select the onsets or the passage to repeat.</source>
        <translation>Wählen Sie die Onsets oder die Passage zum Wiederholen aus.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Play or select a passage first. Checking covers the selection, or else all up to the playhead.</source>
        <translation>Spielen oder wählen Sie zuerst eine Passage. Als geprüft gilt die Auswahl, sonst alles bis zur Abspielposition.</translation>
    </message>
    <message numerus="yes">
        <source>Checked %1 to %2, accepting %n prediction(s).</source>
        <translation>
            <numerusform>%1 bis %2 geprüft, dabei %n Vorhersage angenommen.</numerusform>
            <numerusform>%1 bis %2 geprüft, dabei %n Vorhersagen angenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checked %1 to %2.</source>
        <translation>%1 bis %2 geprüft.</translation>
    </message>
    <message>
        <source>Tap a beat</source>
        <translation>Beat tippen</translation>
    </message>
    <message>
        <source>The model is still listening. Try again when its hits are shown.</source>
        <translation>Das Modell hört noch zu. Versuchen Sie es erneut, sobald seine Schläge zu sehen sind.</translation>
    </message>
    <message>
        <source>Another onset of that drum is in the way.</source>
        <translation>Ein anderer Onset dieses Instruments ist im Weg.</translation>
    </message>
    <message>
        <source>The passage is unchecked. Its labels stay.</source>
        <translation>Die Passage ist ungeprüft. Ihre Labels bleiben.</translation>
    </message>
</context>
<context>
    <name>flamlab::EnvelopePlot</name>
    <message>
        <source>Frequency (Hz)</source>
        <translation>Frequenz (Hz)</translation>
    </message>
    <message>
        <source>Level (dB)</source>
        <translation>Pegel (dB)</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
</context>
<context>
    <name>flamlab::ExplanationPanel</name>
    <message>
        <source>The part of the spectrogram that the network relied on</source>
        <translation>Der Teil des Spektrogramms, auf den sich das Netz gestützt hat</translation>
    </message>
    <message>
        <source>What it relied on</source>
        <translation>Worauf es sich stützte</translation>
    </message>
    <message>
        <source>What it saw</source>
        <translation>Was es sah</translation>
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
        <translation>Diesen Schlag abspielen</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Click a number, a hit in the list, or any moment in a lane. You will hear it, and see what the network made of it and why.</source>
        <translation>Klicken Sie auf eine Zahl, einen Schlag in der Liste oder eine Stelle in einer Spur. Sie hören die Stelle und sehen, was das Netz daraus gemacht hat und warum.</translation>
    </message>
    <message>
        <source>Asking the network…</source>
        <translation>Das Netz wird befragt…</translation>
    </message>
</context>
<context>
    <name>flamlab::ExportDialog</name>
    <message>
        <source>Export labels</source>
        <translation>Labels exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Write the original labels instead of the classes</source>
        <translation>Originallabels statt der Klassen schreiben</translation>
    </message>
    <message>
        <source>Include predictions that nobody has accepted</source>
        <translation>Nicht angenommene Vorhersagen einschließen</translation>
    </message>
    <message>
        <source>This recording</source>
        <translation>Diese Aufnahme</translation>
    </message>
    <message numerus="yes">
        <source>All %n recording(s) of the folder</source>
        <translation>
            <numerusform>%n Aufnahme des Ordners</numerusform>
            <numerusform>Alle %n Aufnahmen des Ordners</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (.%2)</source>
        <translation>%1 (.%2)</translation>
    </message>
    <message>
        <source>Into the folder</source>
        <translation>In den Ordner</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Export into</source>
        <translation>Exportieren nach</translation>
    </message>
    <message>
        <source>Labels of</source>
        <translation>Labels von</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Choose a folder to export into.</source>
        <translation>Wählen Sie einen Zielordner.</translation>
    </message>
    <message>
        <source>Writes one file for each recording that has labels.</source>
        <translation>Schreibt eine Datei für jede Aufnahme mit Labels.</translation>
    </message>
    <message numerus="yes">
        <source>Writes %n onset(s) to %1.</source>
        <translation>
            <numerusform>Schreibt %n Onset in %1.</numerusform>
            <numerusform>Schreibt %n Onsets in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Include unfinished recordings, in a subfolder</source>
        <translation>Auch unfertige Aufnahmen, in einem Unterordner</translation>
    </message>
    <message>
        <source>Writes one file for each recording that has labels, except those in progress.</source>
        <translation>Schreibt eine Datei für jede Aufnahme mit Labels, außer für die in Arbeit.</translation>
    </message>
    <message>
        <source>A chart needs a beat grid. Tap or import the beats first.</source>
        <translation>Für Noten wird ein Raster gebraucht. Tippen oder importieren Sie zuerst die Zählzeiten.</translation>
    </message>
</context>
<context>
    <name>flamlab::Exports</name>
    <message>
        <source>Export the transformed recording</source>
        <translation>Transformierte Aufnahme exportieren</translation>
    </message>
    <message>
        <source>Sound (*.wav *.flac *.aiff *.ogg *.mp3)</source>
        <translation>Audio (*.wav *.flac *.aiff *.ogg *.mp3)</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 exportiert.</translation>
    </message>
    <message>
        <source>Exported %1, with its labels.</source>
        <translation>%1 samt Labels exportiert.</translation>
    </message>
    <message>
        <source>A gain of %1 dB keeps it from clipping.</source>
        <translation>Eine Pegeländerung um %1 dB verhindert Übersteuern.</translation>
    </message>
    <message>
        <source>Choose the folder of recordings to transform</source>
        <translation>Ordner mit den zu transformierenden Aufnahmen wählen</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s), listed in %1.</source>
        <translation>
            <numerusform>%n Datei geschrieben, aufgelistet in %1.</numerusform>
            <numerusform>%n Dateien geschrieben, aufgelistet in %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s), the first: %1</source>
        <translation>
            <numerusform>%n Problem: %1</numerusform>
            <numerusform>%n Probleme, das erste: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Its labels are left out, because only part of the recording has been checked.</source>
        <translation>Die Labels fehlen, weil nur ein Teil der Aufnahme geprüft wurde.</translation>
    </message>
    <message numerus="yes">
        <source>Choose where to write up to %n version(s) of each recording</source>
        <translation>
            <numerusform>Ziel für bis zu %n Version jeder Aufnahme wählen</numerusform>
            <numerusform>Ziel für bis zu %n Versionen jeder Aufnahme wählen</numerusform>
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
        <translation>Fader zurücksetzen</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformieren</translation>
    </message>
    <message>
        <source>Softens or sharpens each attack; the factor fades to one over 100 ms.</source>
        <translation>Macht jeden Attack weicher oder härter; der Faktor geht in 100 ms auf eins zurück.</translation>
    </message>
    <message>
        <source>Scales the noise against the sinusoids; attacks stay as they are.</source>
        <translation>Skaliert das Rauschen gegenüber den Sinusanteilen; die Attacks bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Changes the pitch by resampling. 100 cents are a semitone.</source>
        <translation>Ändert die Tonhöhe durch Resampling. 100 Cent sind ein Halbton.</translation>
    </message>
    <message>
        <source>Moves the spectral envelope, the colour of the sound, and leaves the pitch.</source>
        <translation>Verschiebt die spektrale Hüllkurve, also die Klangfarbe, und lässt die Tonhöhe.</translation>
    </message>
    <message>
        <source>Keep the tempo</source>
        <translation>Tempo halten</translation>
    </message>
    <message>
        <source>Time compensation. Without it the sound speeds up or slows down like a tape.</source>
        <translation>Zeitausgleich. Ohne ihn wird der Klang schneller oder langsamer, wie beim Tonband.</translation>
    </message>
    <message>
        <source>Switch between original and transformed</source>
        <translation>Zwischen Original und Transformation wechseln</translation>
    </message>
    <message>
        <source>The gain at which the transformed sound plays, so that it is as loud as the original. Exports and training do not apply it.</source>
        <translation>Der Pegel, mit dem der transformierte Klang so laut spielt wie das Original. Für Export und Training gilt er nicht.</translation>
    </message>
    <message>
        <source>Matched: %1 dB</source>
        <translation>Angeglichen: %1 dB</translation>
    </message>
    <message>
        <source>Hear</source>
        <translation>Hören</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Transformed</source>
        <translation>Transformiert</translation>
    </message>
    <message>
        <source>%1 switches between the two</source>
        <translation>%1 wechselt zwischen beiden</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attacks</translation>
    </message>
    <message>
        <source>Solo the attacks</source>
        <translation>Attacks solo</translation>
    </message>
    <message>
        <source>Sinusoids</source>
        <translation>Sinusanteile</translation>
    </message>
    <message>
        <source>Solo the sinusoids</source>
        <translation>Sinusanteile solo</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Solo the noise</source>
        <translation>Rauschen solo</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Solo what the attack, noise and envelope faders add</source>
        <translation>Solo hören, was die Fader für Attacks, Rauschen und Hüllkurve hinzufügen</translation>
    </message>
    <message>
        <source>Solo</source>
        <translation>Solo</translation>
    </message>
</context>
<context>
    <name>flamlab::FindingsPanel</name>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Transient bins</source>
        <translation>Transienten-Bins</translation>
    </message>
    <message>
        <source>Sinusoids</source>
        <translation>Sinusanteile</translation>
    </message>
    <message>
        <source>Noise peaks</source>
        <translation>Rauschspitzen</translation>
    </message>
    <message>
        <source>Lit in the original&apos;s MCMS</source>
        <translation>Im MCMS des Originals hervorgehoben</translation>
    </message>
    <message>
        <source>Spectral envelope</source>
        <translation>Spektrale Hüllkurve</translation>
    </message>
    <message>
        <source>The thin line is the transformed spectrum. The envelope rests on its peaks.</source>
        <translation>Die dünne Linie ist das transformierte Spektrum. Die Hüllkurve liegt auf seinen Spitzen.</translation>
    </message>
    <message>
        <source>Click in the timeline to see a moment.</source>
        <translation>Klicken Sie in die Zeitleiste, um einen Moment zu sehen.</translation>
    </message>
    <message>
        <source>At the playhead, %1</source>
        <translation>An der Abspielposition, %1</translation>
    </message>
</context>
<context>
    <name>flamlab::FixQueue</name>
    <message>
        <source>Dismiss a doubt</source>
        <translation>Zweifel verwerfen</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Zweifel</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Meine behalten</translation>
    </message>
</context>
<context>
    <name>flamlab::FolderField</name>
    <message>
        <source>Choose: %1</source>
        <translation>Wählen: %1</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Ordner wählen</translation>
    </message>
</context>
<context>
    <name>flamlab::FolderPanel</name>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Finish, open next</source>
        <translation>Fertig, nächste</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>Alle exportieren…</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %n recording(s) finished. Each is saved when you leave it.</source>
        <translation>
            <numerusform>%L1 von %n Aufnahme abgeschlossen. Jede wird beim Verlassen gespeichert.</numerusform>
            <numerusform>%L1 von %n Aufnahmen abgeschlossen. Jede wird beim Verlassen gespeichert.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::FolderQueue</name>
    <message>
        <source>%L1 % checked</source>
        <translation>%L1 % geprüft</translation>
    </message>
    <message>
        <source>%1: there are no recordings in this folder</source>
        <translation>%1: In diesem Ordner sind keine Aufnahmen</translation>
    </message>
    <message>
        <source>Listing %1</source>
        <translation>%1 wird aufgelistet</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Unlesbar</translation>
    </message>
    <message>
        <source>No labels</source>
        <translation>Keine Labels</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
</context>
<context>
    <name>flamlab::Hearing</name>
    <message>
        <source>Listening with %1</source>
        <translation>Hört zu mit %1</translation>
    </message>
    <message>
        <source>Learning from your corrections</source>
        <translation>Lernt aus Ihren Korrekturen</translation>
    </message>
</context>
<context>
    <name>flamlab::HitPanel</name>
    <message>
        <source>Kind of hit</source>
        <translation>Art des Schlags</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Instrument</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Schläge</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Invented</source>
        <translation>Erfunden</translation>
    </message>
    <message>
        <source>Errors of this model only</source>
        <translation>Fehler nur dieses Modells</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Gelabelt</translation>
    </message>
    <message>
        <source>Heard</source>
        <translation>Gehört</translation>
    </message>
    <message>
        <source>All hits</source>
        <translation>Alle Schläge</translation>
    </message>
    <message>
        <source>Confusion cell</source>
        <translation>Konfusionszelle</translation>
    </message>
    <message>
        <source>All drums</source>
        <translation>Alle Instrumente</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>Modell %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln Schlag</numerusform>
            <numerusform>%Ln Schläge</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 to %L2 ms late</source>
        <translation>%L1 bis %L2 ms zu spät</translation>
    </message>
</context>
<context>
    <name>flamlab::JobView</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Cancel: %1</source>
        <translation>Abbrechen: %1</translation>
    </message>
</context>
<context>
    <name>flamlab::KeyReference</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>&amp;Change the key</source>
        <translation>&amp;Taste ändern</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>&amp;Keine Taste</translation>
    </message>
    <message>
        <source>&amp;Restore all defaults</source>
        <translation>Alle &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>Every command has its default keys again.</source>
        <translation>Alle Befehle haben wieder ihre Standardtasten.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>That key was taken from: %1</source>
        <translation>Diese Taste gehörte bisher zu: %1</translation>
    </message>
    <message>
        <source>Double-click a command, or press Enter on it, to change its key.</source>
        <translation>Doppelklicken Sie auf einen Befehl oder drücken Sie die Eingabetaste, um seine Taste zu ändern.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Drücken Sie die neue Taste, oder Esc, um die alte zu behalten.</translation>
    </message>
</context>
<context>
    <name>flamlab::LanesTrack</name>
    <message>
        <source>Drums</source>
        <translation>Instrumente</translation>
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
        <translation>Klicks dieses Instruments stummschalten</translation>
    </message>
    <message>
        <source>Hear only this drum&apos;s clicks</source>
        <translation>Nur die Klicks dieses Instruments hören</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 bei %2</translation>
    </message>
</context>
<context>
    <name>flamlab::ListeningPage</name>
    <message>
        <source>How far can each drum be transformed?</source>
        <translation>Wie weit lässt sich jedes Instrument transformieren?</translation>
    </message>
    <message>
        <source>You will hear single hits at shuffled, hidden settings. Say which drum each was, and whether it sounded natural. Choose what to test, then press Start.</source>
        <translation>Sie hören einzelne Schläge mit verdeckten Einstellungen in zufälliger Folge. Sagen Sie, welches Instrument es war und ob es natürlich klang. Wählen Sie, was getestet wird, und drücken Sie Start.</translation>
    </message>
    <message>
        <source>Listening test</source>
        <translation>Hörtest</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Take back the last answer</source>
        <translation>Letzte Antwort zurücknehmen</translation>
    </message>
    <message>
        <source>Keep these ranges in the recipe</source>
        <translation>Diese Bereiche ins Rezept übernehmen</translation>
    </message>
    <message>
        <source>Export the answers…</source>
        <translation>Antworten exportieren…</translation>
    </message>
    <message>
        <source>Export the answers</source>
        <translation>Antworten exportieren</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Forget all answers…</source>
        <translation>Alle Antworten löschen…</translation>
    </message>
    <message numerus="yes">
        <source>Forget all %n answer(s)? This cannot be undone.</source>
        <translation>
            <numerusform>%n Antwort löschen? Das lässt sich nicht rückgängig machen.</numerusform>
            <numerusform>Alle %n Antworten löschen? Das lässt sich nicht rückgängig machen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the faders</source>
        <translation>Zurück zu den Fadern</translation>
    </message>
    <message>
        <source>Transformation</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>Drums</source>
        <translation>Instrumente</translation>
    </message>
    <message>
        <source>The widest range that passed</source>
        <translation>Der weiteste bestandene Bereich</translation>
    </message>
    <message>
        <source>%1: no change has passed.</source>
        <translation>%1: Keine Änderung hat bestanden.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3.</source>
        <translation>%1: von %2 bis %3.</translation>
    </message>
    <message>
        <source>Even the unchanged sound failed; try a clearer recording.</source>
        <translation>Selbst der unveränderte Klang fiel durch; versuchen Sie eine klarere Aufnahme.</translation>
    </message>
    <message>
        <source>This recording has no labels. Add some in Annotate.</source>
        <translation>Diese Aufnahme hat keine Labels. Setzen Sie welche unter Annotieren.</translation>
    </message>
    <message>
        <source>Tick at least one drum.</source>
        <translation>Kreuzen Sie mindestens ein Instrument an.</translation>
    </message>
    <message>
        <source>These drums are settled. Try another transformation.</source>
        <translation>Diese Instrumente sind geklärt. Versuchen Sie eine andere Transformation.</translation>
    </message>
    <message>
        <source>Answers are saved as you go, and add up over recordings.</source>
        <translation>Antworten werden laufend gespeichert und über Aufnahmen hinweg gesammelt.</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) so far.</source>
        <translation>
            <numerusform>Bisher %n Antwort.</numerusform>
            <numerusform>Bisher %n Antworten.</numerusform>
        </translation>
    </message>
    <message>
        <source>This drum is undecided, so the recipe keeps the ranges that it has.</source>
        <translation>Für dieses Instrument ist noch nichts entschieden, daher behält das Rezept seine Bereiche.</translation>
    </message>
</context>
<context>
    <name>flamlab::ListeningSession</name>
    <message>
        <source>New listening answers will not be saved. %1</source>
        <translation>Neue Antworten des Hörtests werden nicht gespeichert. %1</translation>
    </message>
</context>
<context>
    <name>flamlab::MainWindow</name>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Open a recording or its labels</source>
        <translation>Aufnahme oder ihre Labels öffnen</translation>
    </message>
    <message>
        <source>Recordings (%1);;Labels (%2);;All files (*)</source>
        <translation>Aufnahmen (%1);;Labels (%2);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open a folder of recordings</source>
        <translation>Ordner mit Aufnahmen öffnen</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>Modell öffnen…</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Modell öffnen</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modelle (%1)</translation>
    </message>
    <message>
        <source>Open the demo song</source>
        <translation>Demosong öffnen</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>Befehl suchen…</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>Tasten…</translation>
    </message>
    <message>
        <source>About Flamlab</source>
        <translation>Über Flamlab</translation>
    </message>
    <message>
        <source>Flamlab %1, a drum transcription workbench.

It implements the methods of Jacques and Roebel, and of Southall, Stables and Hockman.

Free software under the GNU General Public License, version 3 or later, without any warranty.</source>
        <translation>Flamlab %1, eine Werkbank für Schlagzeugtranskription.

Es setzt die Methoden von Jacques und Roebel sowie von Southall, Stables und Hockman um.

Freie Software unter der GNU General Public License, Version 3 oder später, ohne jede Gewährleistung.</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Nothing for this view</source>
        <translation>Nichts für diese Ansicht</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Arbeitsbereiche</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Annotieren</translation>
    </message>
    <message>
        <source>Augment</source>
        <translation>Augmentieren</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>%1: there is no such file or folder</source>
        <translation>%1: Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>%1: open the recording that it belongs to first</source>
        <translation>%1: Öffnen Sie zuerst die zugehörige Aufnahme</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>What is the MCMS?</source>
        <translation>Was ist das MCMS?</translation>
    </message>
</context>
<context>
    <name>flamlab::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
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
        <translation>Alle drei Fenster: 23 ms in Rot, 46 ms in Grün und 93 ms in Blau</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Kontrast</translation>
    </message>
    <message>
        <source>Each column measures 23 ms of sound: sharp in time, blurred in pitch.</source>
        <translation>Jede Spalte misst 23 ms Klang: zeitlich scharf, in der Tonhöhe unscharf.</translation>
    </message>
    <message>
        <source>Each column measures 46 ms of sound: a balance of time and pitch.</source>
        <translation>Jede Spalte misst 46 ms Klang: ein Mittelweg zwischen Zeit und Tonhöhe.</translation>
    </message>
    <message>
        <source>Each column measures 93 ms of sound: sharp in pitch, blurred in time.</source>
        <translation>Jede Spalte misst 93 ms Klang: in der Tonhöhe scharf, zeitlich unscharf.</translation>
    </message>
    <message>
        <source>The multi-channel mel spectrogram is what the networks see. Brighter is louder, and the scale is in hertz.

Its 80 mel bands are spaced like hearing: narrow at low pitches and wide at high ones.

A short window of sound shows when a drum was struck, and a long one at what pitch. So the networks get three, of 23, 46 and 93 ms. The buttons choose which one you see.</source>
        <translation>Das Mehrkanal-Mel-Spektrogramm ist das, was die Netze sehen. Heller heißt lauter, und die Skala ist in Hertz.

Seine 80 Mel-Bänder sind wie das Gehör verteilt: schmal bei tiefen und breit bei hohen Tönen.

Ein kurzes Fenster zeigt, wann geschlagen wurde, ein langes, in welcher Tonhöhe. Daher erhalten die Netze drei, von 23, 46 und 93 ms. Die Schaltflächen wählen, welches Sie sehen.</translation>
    </message>
</context>
<context>
    <name>flamlab::ModelPanel</name>
    <message>
        <source>Accept all</source>
        <translation>Alle annehmen</translation>
    </message>
    <message>
        <source>Reset thresholds</source>
        <translation>Standardschwellen</translation>
    </message>
    <message>
        <source>Save for the rest of the album…</source>
        <translation>Für den Rest des Albums speichern…</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>F</source>
        <comment>F-measure</comment>
        <translation>F</translation>
    </message>
    <message>
        <source>Threshold for %1</source>
        <translation>Schwelle für %1</translation>
    </message>
    <message>
        <source>The model is listening…</source>
        <translation>Das Modell hört zu…</translation>
    </message>
    <message>
        <source>Choose a model at the top of the window to get predictions.</source>
        <translation>Wählen Sie oben im Fenster ein Modell, um Vorhersagen zu erhalten.</translation>
    </message>
    <message>
        <source>Precision %1, recall %2</source>
        <translation>Precision %1, Recall %2</translation>
    </message>
    <message>
        <source>Against the checked labels, pooled at ±50 ms: F %1, with %L2 missed and %L3 false.</source>
        <translation>Gegen die geprüften Labels, insgesamt bei ±50 ms: F %1, %L2 verpasst und %L3 falsch.</translation>
    </message>
    <message>
        <source>Against the labels, pooled at ±50 ms: F %1, with %L2 missed and %L3 false.</source>
        <translation>Gegen die Labels, insgesamt bei ±50 ms: F %1, %L2 verpasst und %L3 falsch.</translation>
    </message>
    <message>
        <source>Scores appear once there are labels to compare with.</source>
        <translation>Werte erscheinen, sobald es Labels zum Vergleichen gibt.</translation>
    </message>
    <message>
        <source>This kind of model cannot learn from corrections. The bundled one can.</source>
        <translation>Diese Art von Modell kann nicht aus Korrekturen lernen. Das mitgelieferte kann es.</translation>
    </message>
    <message>
        <source>Learning from your corrections…</source>
        <translation>Lernt aus Ihren Korrekturen…</translation>
    </message>
    <message>
        <source>Correct a few seconds and mark them as checked (%1). The model then adapts to this kit, and the remaining predictions improve.</source>
        <translation>Korrigieren Sie einige Sekunden und markieren Sie sie als geprüft (%1). Das Modell passt sich dann diesem Kit an, und die übrigen Vorhersagen werden besser.</translation>
    </message>
</context>
<context>
    <name>flamlab::Networks</name>
    <message>
        <source>Bundled model</source>
        <translation>Mitgeliefertes Modell</translation>
    </message>
</context>
<context>
    <name>flamlab::OnsetTable</name>
    <message>
        <source>Onsets</source>
        <translation>Onsets</translation>
    </message>
</context>
<context>
    <name>flamlab::OnsetTableModel</name>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Vorhergesagt</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Geprüft</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Instrument</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Vel.</source>
        <comment>velocity</comment>
        <translation>Vel.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Herkunft</translation>
    </message>
</context>
<context>
    <name>flamlab::OnsetsPanel</name>
    <message numerus="yes">
        <source>%n label(s)</source>
        <translation>
            <numerusform>%n Label</numerusform>
            <numerusform>%n Labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n prediction(s)</source>
        <translation>
            <numerusform>%n Vorhersage</numerusform>
            <numerusform>%n Vorhersagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n ausgewählt</numerusform>
            <numerusform>%n ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>This recording is finished. %1 exports its labels.</source>
        <translation>Diese Aufnahme ist abgeschlossen. %1 exportiert ihre Labels.</translation>
    </message>
    <message>
        <source>The model is listening. Its predictions will appear as hollow marks.</source>
        <translation>Das Modell hört zu. Seine Vorhersagen erscheinen als hohle Marken.</translation>
    </message>
    <message>
        <source>Double-click a lane to add an onset, or play and tap the keys 1 to 9.</source>
        <translation>Doppelklicken Sie in eine Spur, um einen Onset hinzuzufügen, oder tippen Sie beim Abspielen die Tasten 1 bis 9.</translation>
    </message>
    <message>
        <source>Hollow marks are predictions. Correct a few bars, then press %1 to check them up to the playhead. The model learns from what you check.</source>
        <translation>Hohle Marken sind Vorhersagen. Korrigieren Sie einige Takte und markieren Sie sie mit %1 bis zur Abspielposition als geprüft. Das Modell lernt aus dem, was Sie prüfen.</translation>
    </message>
    <message>
        <source>%1 steps through the onsets, %2 goes to the likely mistakes, and %3 checks all up to the playhead.</source>
        <translation>%1 geht die Onsets durch, %2 springt zu den wahrscheinlichen Fehlern, und %3 markiert alles bis zur Abspielposition als geprüft.</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden prediction(s)</source>
        <translation>
            <numerusform>%n ausgeblendete Vorhersage</numerusform>
            <numerusform>%n ausgeblendete Vorhersagen</numerusform>
        </translation>
    </message>
    <message>
        <source>For training and scoring: nothing yet</source>
        <translation>Für Training und Bewertung: noch nichts</translation>
    </message>
    <message>
        <source>For training and scoring: the checked passages</source>
        <translation>Für Training und Bewertung: die geprüften Passagen</translation>
    </message>
    <message>
        <source>For training and scoring: the whole recording</source>
        <translation>Für Training und Bewertung: die ganze Aufnahme</translation>
    </message>
</context>
<context>
    <name>flamlab::OutcomeList</name>
    <message>
        <source>not heard</source>
        <translation>nicht gehört</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>Modell %1</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Instrument</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
</context>
<context>
    <name>flamlab::OutcomeTimeline</name>
    <message>
        <source>invented</source>
        <translation>erfunden</translation>
    </message>
    <message>
        <source>Found, missed and invented hits</source>
        <translation>Gefundene, verpasste und erfundene Schläge</translation>
    </message>
</context>
<context>
    <name>flamlab::PlanPanel</name>
    <message>
        <source>Also train without augmentation, to compare</source>
        <translation>Zum Vergleich auch ohne Augmentierung</translation>
    </message>
    <message>
        <source>Save runs in</source>
        <translation>Zielordner</translation>
    </message>
    <message>
        <source>Open a recipe…</source>
        <translation>Rezept öffnen…</translation>
    </message>
    <message>
        <source>Save the recipe…</source>
        <translation>Rezept speichern…</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>Rezept öffnen</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Rezepte (*.json)</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgehen von</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Mine, from Augment</source>
        <translation>Meine, aus Augmentieren</translation>
    </message>
    <message>
        <source>The paper&apos;s Table I</source>
        <translation>Tabelle I des Papers</translation>
    </message>
    <message>
        <source>The recipe&apos;s own</source>
        <translation>Die des Rezepts</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>Augmentierung</translation>
    </message>
    <message>
        <source>Budget of each run</source>
        <translation>Budget jedes Laufs</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Unit of the budget</source>
        <translation>Einheit des Budgets</translation>
    </message>
    <message>
        <source>In steps, a seed gives the same model every time</source>
        <translation>In Schritten ergibt ein Seed jedes Mal dasselbe Modell</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Nothing is kept yet. Choose values by ear in Augment.</source>
        <translation>Noch nichts übernommen. Wählen Sie unter Augmentieren Werte nach Gehör.</translation>
    </message>
    <message>
        <source>Both runs leave out the recipe&apos;s other augmentation, so they differ in these transformations alone.</source>
        <translation>Beide Läufe lassen die übrige Augmentierung des Rezepts weg und unterscheiden sich so nur in diesen Verfahren.</translation>
    </message>
    <message>
        <source>Random weights</source>
        <translation>Zufällige Gewichte</translation>
    </message>
    <message>
        <source>The bundled model</source>
        <translation>Das mitgelieferte Modell</translation>
    </message>
    <message>
        <source>Another model…</source>
        <translation>Anderes Modell…</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>A model that is trained further brings its own method and settings</source>
        <translation>Ein Modell, das weitertrainiert wird, bringt seine Methode und seine Einstellungen mit</translation>
    </message>
    <message>
        <source>Start from a model</source>
        <translation>Von einem Modell ausgehen</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modelle (*.safetensors)</translation>
    </message>
</context>
<context>
    <name>flamlab::PlayerPicture</name>
    <message>
        <source>The player&apos;s last excerpt</source>
        <translation>Der letzte Ausschnitt des Spielers</translation>
    </message>
    <message>
        <source>As recorded (step %L1)</source>
        <translation>Wie aufgenommen (Schritt %L1)</translation>
    </message>
    <message>
        <source>After the player&apos;s changes</source>
        <translation>Nach den Änderungen des Spielers</translation>
    </message>
    <message>
        <source>Hits, and what was heard</source>
        <translation>Schläge, und was gehört wurde</translation>
    </message>
</context>
<context>
    <name>flamlab::Predictor</name>
    <message numerus="yes">
        <source>%n prediction(s) added</source>
        <translation>
            <numerusform>%n Vorhersage hinzugefügt</numerusform>
            <numerusform>%n Vorhersagen hinzugefügt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>%n entfernt</numerusform>
            <numerusform>%n entfernt</numerusform>
        </translation>
    </message>
    <message>
        <source>Learnt from %1 s of checked labels: %2, %3.</source>
        <translation>Aus %1 s geprüfter Labels gelernt: %2, %3.</translation>
    </message>
    <message>
        <source>Back to the chosen model: %1, %2.</source>
        <translation>Zurück zum gewählten Modell: %1, %2.</translation>
    </message>
    <message>
        <source>Change the threshold for %1</source>
        <translation>Schwelle für %1 ändern</translation>
    </message>
    <message>
        <source>Reset thresholds</source>
        <translation>Standardschwellen</translation>
    </message>
</context>
<context>
    <name>flamlab::QuestionCard</name>
    <message>
        <source>Play again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Does it sound natural?</source>
        <translation>Klingt es natürlich?</translation>
    </message>
    <message>
        <source>Which drum was that?</source>
        <translation>Welches Instrument war das?</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>Weiß nicht</translation>
    </message>
    <message numerus="yes">
        <source>About %n answer(s) to go. You can stop at any time.</source>
        <translation>
            <numerusform>Noch etwa %n Antwort. Sie können jederzeit aufhören.</numerusform>
            <numerusform>Noch etwa %n Antworten. Sie können jederzeit aufhören.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other drum is struck with it.</source>
        <translation>Kein anderes Instrument wird zugleich angeschlagen.</translation>
    </message>
    <message>
        <source>Ignore what is struck with it: %1.</source>
        <translation>Ignorieren Sie, was zugleich angeschlagen wird: %1.</translation>
    </message>
</context>
<context>
    <name>flamlab::QueuePanel</name>
    <message>
        <source>Training curves</source>
        <translation>Trainingskurven</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Messages of this run</source>
        <translation>Meldungen dieses Laufs</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Add recordings, choose a recipe and press Train. Its curves appear here, and you can go on playing and labelling meanwhile.</source>
        <translation>Fügen Sie Aufnahmen hinzu, wählen Sie ein Rezept und drücken Sie Trainieren. Die Kurven erscheinen hier, und Sie können derweil weiter abspielen und labeln.</translation>
    </message>
</context>
<context>
    <name>flamlab::RecipeDraft</name>
    <message>
        <source>The ranges that you kept last time could not be restored. %1</source>
        <translation>Die Bereiche vom letzten Mal konnten nicht wiederhergestellt werden. %1</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
</context>
<context>
    <name>flamlab::RecipeForm</name>
    <message>
        <source>Hides these settings</source>
        <translation>Blendet diese Einstellungen aus</translation>
    </message>
    <message>
        <source>Shows these settings</source>
        <translation>Zeigt diese Einstellungen</translation>
    </message>
</context>
<context>
    <name>flamlab::RecipePanel</name>
    <message>
        <source>Whose ranges to edit</source>
        <translation>Wessen Bereiche bearbeitet werden</translation>
    </message>
    <message>
        <source>Copies of each recording</source>
        <translation>Kopien jeder Aufnahme</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Rezepte (*.json)</translation>
    </message>
    <message>
        <source>Undo the change to the recipe</source>
        <translation>Änderung am Rezept rückgängig machen</translation>
    </message>
    <message>
        <source>Clear these ranges</source>
        <translation>Diese Bereiche leeren</translation>
    </message>
    <message>
        <source>Use the ranges of the paper&apos;s Table I</source>
        <translation>Die Bereiche aus Tabelle I des Papers verwenden</translation>
    </message>
    <message>
        <source>Open a recipe…</source>
        <translation>Rezept öffnen…</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>Rezept öffnen</translation>
    </message>
    <message>
        <source>Save the recipe…</source>
        <translation>Rezept speichern…</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Table I</source>
        <translation>Tabelle I</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Factors, with spaces between</source>
        <translation>Faktoren, durch Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>Cents, with spaces between</source>
        <translation>Cent, durch Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>All drums</source>
        <translation>Alle Instrumente</translation>
    </message>
    <message>
        <source>%1, own ranges</source>
        <translation>%1, eigene Bereiche</translation>
    </message>
    <message>
        <source>Nothing is kept yet. Set the faders by ear and keep their values, or start from Table I.</source>
        <translation>Noch nichts übernommen. Stellen Sie die Fader nach Gehör ein und behalten Sie ihre Werte, oder beginnen Sie mit Tabelle I.</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s). Choose one to hear it.</source>
        <translation>
            <numerusform>%n Einstellung. Zum Anhören auswählen.</numerusform>
            <numerusform>%n Einstellungen. Zum Anhören auswählen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::ResultPages</name>
    <message>
        <source>Tables and figures</source>
        <translation>Tabellen und Grafiken</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Konfusion</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Timing</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Instrument</translation>
    </message>
    <message>
        <source>All drums</source>
        <translation>Alle Instrumente</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Folds</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to the model&apos;s own thresholds</source>
        <translation>Zurück zu den Schwellen des Modells</translation>
    </message>
    <message>
        <source>Measure the paper&apos;s values</source>
        <translation>Werte des Papers messen</translation>
    </message>
    <message>
        <source>Measure mine</source>
        <translation>Meine messen</translation>
    </message>
    <message>
        <source>The values that you kept in Augment</source>
        <translation>Die Werte, die Sie unter Augmentieren behalten haben</translation>
    </message>
    <message>
        <source>Value of each transformation</source>
        <translation>Wert jeder Transformation</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>How well does the network do when the sound that it is tested on is transformed?</source>
        <translation>Wie gut schneidet das Netz ab, wenn das Testmaterial transformiert wird?</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>Augmentierung</translation>
    </message>
</context>
<context>
    <name>flamlab::Results</name>
    <message>
        <source>The evaluation was cancelled.</source>
        <translation>Die Bewertung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Reading the study</source>
        <translation>Studie wird gelesen</translation>
    </message>
    <message>
        <source>Evaluating on %1</source>
        <translation>Bewertung mit %1</translation>
    </message>
    <message>
        <source>Evaluating on the open song</source>
        <translation>Bewertung mit dem offenen Song</translation>
    </message>
    <message>
        <source>Reading the predictions</source>
        <translation>Vorhersagen werden gelesen</translation>
    </message>
    <message>
        <source>Scoring transformed sound</source>
        <translation>Transformierter Klang wird bewertet</translation>
    </message>
</context>
<context>
    <name>flamlab::ResultsWorkspace</name>
    <message>
        <source>Score a folder, run or study…</source>
        <translation>Ordner, Lauf oder Studie bewerten…</translation>
    </message>
    <message>
        <source>Next hit in the list</source>
        <translation>Nächster Schlag der Liste</translation>
    </message>
    <message>
        <source>Previous hit in the list</source>
        <translation>Vorheriger Schlag der Liste</translation>
    </message>
    <message>
        <source>Play the hit again</source>
        <translation>Schlag noch einmal abspielen</translation>
    </message>
    <message>
        <source>Evaluate again</source>
        <translation>Neu bewerten</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export this table or figure</source>
        <translation>Diese Tabelle oder Grafik exportieren</translation>
    </message>
    <message>
        <source>Table for a spreadsheet (*.csv)</source>
        <translation>Tabelle für Tabellenkalkulation (*.csv)</translation>
    </message>
    <message>
        <source>Table for LaTeX (*.tex)</source>
        <translation>Tabelle für LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Vector picture (*.pdf)</source>
        <translation>Vektorgrafik (*.pdf)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Bild (*.png)</translation>
    </message>
    <message>
        <source>Export the listed hits…</source>
        <translation>Aufgelistete Schläge exportieren…</translation>
    </message>
    <message>
        <source>Export the listed hits</source>
        <translation>Aufgelistete Schläge exportieren</translation>
    </message>
    <message>
        <source>Open the demo song</source>
        <translation>Demosong öffnen</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>Modell trainieren</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Choose labelled recordings, a run or a study</source>
        <translation>Gelabelte Aufnahmen, einen Lauf oder eine Studie wählen</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>%1 exportiert</translation>
    </message>
    <message numerus="yes">
        <source>(And %Ln more: point here to read them.)</source>
        <translation>
            <numerusform>(Und %Ln weitere: zum Lesen hierher zeigen.)</numerusform>
            <numerusform>(Und %Ln weitere: zum Lesen hierher zeigen.)</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no result</source>
        <translation>Kein Ergebnis</translation>
    </message>
    <message>
        <source>No model is chosen</source>
        <translation>Kein Modell gewählt</translation>
    </message>
    <message>
        <source>Choose one at the top right, or train your own.</source>
        <translation>Wählen Sie oben rechts eines, oder trainieren Sie ein eigenes.</translation>
    </message>
    <message>
        <source>See what the network hears, and why it errs</source>
        <translation>Sehen Sie, was das Netz hört und warum es irrt</translation>
    </message>
    <message>
        <source>Open a song, or choose a folder of labelled recordings, a run or a study.</source>
        <translation>Öffnen Sie einen Song, oder wählen Sie einen Ordner mit gelabelten Aufnahmen, einen Lauf oder eine Studie.</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>Hört zu…</translation>
    </message>
    <message>
        <source>This runs in the background, so you can go on working.</source>
        <translation>Das läuft im Hintergrund, Sie können also weiterarbeiten.</translation>
    </message>
</context>
<context>
    <name>flamlab::ReviewPanel</name>
    <message>
        <source>Doubtful places</source>
        <translation>Zweifelhafte Stellen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful place(s)</source>
        <translation>
            <numerusform>%n zweifelhafte Stelle</numerusform>
            <numerusform>%n zweifelhafte Stellen</numerusform>
        </translation>
    </message>
    <message>
        <source>The worst come first. %1 goes to the next one and plays it.</source>
        <translation>Die schlimmsten stehen zuerst. %1 springt zur nächsten und spielt sie ab.</translation>
    </message>
    <message>
        <source>Looking for mistakes…</source>
        <translation>Fehler werden gesucht…</translation>
    </message>
    <message>
        <source>Nothing doubtful</source>
        <translation>Nichts Zweifelhaftes</translation>
    </message>
    <message>
        <source>Listen through what is unchecked, then finish the recording with %1.</source>
        <translation>Hören Sie das Ungeprüfte durch und schließen Sie die Aufnahme dann mit %1 ab.</translation>
    </message>
    <message>
        <source>Not searched yet</source>
        <translation>Noch nicht gesucht</translation>
    </message>
    <message>
        <source>%1 looks for mistakes.</source>
        <translation>%1 sucht nach Fehlern.</translation>
    </message>
</context>
<context>
    <name>flamlab::Reviewer</name>
    <message numerus="yes">
        <source>mistakes are only looked for in recordings of up to %n hour(s)</source>
        <translation>
            <numerusform>Fehler werden nur in Aufnahmen von bis zu %n Stunde gesucht</numerusform>
            <numerusform>Fehler werden nur in Aufnahmen von bis zu %n Stunden gesucht</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for mistakes</source>
        <translation>Fehler werden gesucht</translation>
    </message>
    <message>
        <source>Measuring the labels&apos; offset</source>
        <translation>Versatz der Labels wird gemessen</translation>
    </message>
    <message>
        <source>Remove the offset</source>
        <translation>Versatz entfernen</translation>
    </message>
    <message>
        <source>Sorting hits by oddness</source>
        <translation>Schläge werden nach Auffälligkeit sortiert</translation>
    </message>
</context>
<context>
    <name>flamlab::RunQueue</name>
    <message>
        <source>Training failed. %1</source>
        <translation>Das Training ist fehlgeschlagen. %1</translation>
    </message>
    <message>
        <source>Run %L1 of %L2: %3, tested on %4</source>
        <translation>Lauf %L1 von %L2: %3, getestet mit %4</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>%1 wird trainiert</translation>
    </message>
    <message>
        <source>%1 is finished.</source>
        <translation>%1 ist fertig.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird angehalten…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Finished, F %L1</source>
        <translation>Fertig, F %L1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Vorbereitung…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
</context>
<context>
    <name>flamlab::SecondLabels</name>
    <message>
        <source>The other file has no such hit.</source>
        <translation>Die andere Datei hat diesen Schlag nicht.</translation>
    </message>
    <message>
        <source>Only the other file has this hit.</source>
        <translation>Nur die andere Datei hat diesen Schlag.</translation>
    </message>
    <message>
        <source>The other file names another drum.</source>
        <translation>Die andere Datei nennt ein anderes Instrument.</translation>
    </message>
    <message>
        <source>The other file has this hit at another time.</source>
        <translation>Die andere Datei hat diesen Schlag zu einer anderen Zeit.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
</context>
<context>
    <name>flamlab::Session</name>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Only a part of the recording was loaded. Open it again to see and hear the rest.</source>
        <translation>Nur ein Teil der Aufnahme wurde geladen. Öffnen Sie sie erneut, um den Rest zu sehen und zu hören.</translation>
    </message>
</context>
<context>
    <name>flamlab::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>The language changes at the next start. Translations were made by machine.</source>
        <translatorcomment>This whole file is machine-translated; no native speaker has reviewed it.</translatorcomment>
        <translation>Die Sprache ändert sich beim nächsten Start. Die Übersetzungen sind maschinell erstellt.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Sound device</source>
        <translation>&amp;Audiogerät</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>S&amp;prache</translation>
    </message>
    <message>
        <source>The system&apos;s default</source>
        <translation>Systemstandard</translation>
    </message>
    <message>
        <source>%1 (not connected)</source>
        <translation>%1 (nicht angeschlossen)</translation>
    </message>
</context>
<context>
    <name>flamlab::StatusBar</name>
    <message>
        <source>mono</source>
        <translation>Mono</translation>
    </message>
    <message>
        <source>stereo</source>
        <translation>Stereo</translation>
    </message>
    <message numerus="yes">
        <source>%n channels</source>
        <translation>
            <numerusform>%n Kanal</numerusform>
            <numerusform>%n Kanäle</numerusform>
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
        <translation>Der offene Song</translation>
    </message>
    <message>
        <source>Held out by %1</source>
        <translation>Zurückgehalten von %1</translation>
    </message>
    <message>
        <source>Study %1</source>
        <translation>Studie %1</translation>
    </message>
    <message>
        <source>Score on</source>
        <translation>Bewerten mit</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>No other model</source>
        <translation>Kein anderes Modell</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>Model A: %1</source>
        <translation>Modell A: %1</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modell: %1</translation>
    </message>
    <message>
        <source>Model B:</source>
        <translation>Modell B:</translation>
    </message>
    <message>
        <source>A folder, run or study…</source>
        <translation>Ordner, Lauf oder Studie…</translation>
    </message>
    <message>
        <source>Model B: %1</source>
        <translation>Modell B: %1</translation>
    </message>
    <message>
        <source>Runs finished: %L1 of %L2</source>
        <translation>Fertige Läufe: %L1 von %L2</translation>
    </message>
</context>
<context>
    <name>flamlab::Text</name>
    <message>
        <source>Remixes attacks and noise, and transposes pitch and spectral envelope; labels follow</source>
        <translation>Mischt Attacks und Rauschen neu, transponiert Tonhöhe und spektrale Hüllkurve; die Labels folgen</translation>
    </message>
    <message>
        <source>A recording, or a folder of recordings with their labels</source>
        <translation>Eine Aufnahme oder ein Ordner mit Aufnahmen und ihren Labels</translation>
    </message>
    <message>
        <source>The file to write, or for a folder, the folder to fill</source>
        <translation>Die Zieldatei oder, bei einem Ordner, der Zielordner</translation>
    </message>
    <message>
        <source>Labels to carry over to OUT&apos;s stem plus .txt</source>
        <translation>Labels, die in eine .txt mit dem Namen von OUT übernommen werden</translation>
    </message>
    <message>
        <source>Scales the attacks, from %1 to %2</source>
        <translation>Skaliert die Attacks, von %1 bis %2</translation>
    </message>
    <message>
        <source>Scales the noise, from %1 to %2</source>
        <translation>Skaliert das Rauschen, von %1 bis %2</translation>
    </message>
    <message>
        <source>Transposes, from %1 to %2</source>
        <translation>Transponiert, von %1 bis %2</translation>
    </message>
    <message>
        <source>Lets the transposition change the tempo, like a tape</source>
        <translation>Lässt die Transposition das Tempo ändern, wie beim Tonband</translation>
    </message>
    <message>
        <source>Moves the spectral envelope, from %1 to %2</source>
        <translation>Verschiebt die spektrale Hüllkurve, von %1 bis %2</translation>
    </message>
    <message>
        <source>For a folder: writes every setting of this recipe, or of “paper” for Table I</source>
        <translation>Bei einem Ordner: schreibt jede Einstellung dieses Rezepts, mit „paper“ die der Tabelle I</translation>
    </message>
    <message>
        <source>--recipe needs a folder of recordings.</source>
        <translation>--recipe braucht einen Ordner mit Aufnahmen.</translation>
    </message>
    <message>
        <source>%1: A gain of %2 dB was applied to the whole file, so that it does not clip.</source>
        <translation>%1: Der Pegel der ganzen Datei wurde um %2 dB geändert, damit sie nicht übersteuert.</translation>
    </message>
    <message>
        <source>Give either --recipe or single settings, not both.</source>
        <translation>Geben Sie entweder --recipe oder einzelne Einstellungen an, nicht beides.</translation>
    </message>
    <message>
        <source>--labels needs one recording. In a folder, labels are paired by name.</source>
        <translation>--labels braucht eine einzelne Aufnahme. In einem Ordner werden Labels über den Namen zugeordnet.</translation>
    </message>
    <message>
        <source>Augmenting</source>
        <translation>Augmentieren</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s), listed in %1</source>
        <translation>
            <numerusform>%n Datei geschrieben, aufgelistet in %1</numerusform>
            <numerusform>%n Dateien geschrieben, aufgelistet in %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Find an offset, drift and doubtful labels</source>
        <translation>Versatz, Drift und zweifelhafte Labels finden</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>Die Aufnahme</translation>
    </message>
    <message>
        <source>Its labels, in any supported format</source>
        <translation>Ihre Labels, in einem der unterstützten Formate</translation>
    </message>
    <message>
        <source>The model to consult, instead of the bundled one</source>
        <translation>Das Modell, das statt des mitgelieferten befragt wird</translation>
    </message>
    <message>
        <source>Judge by sound and rhythm alone, which is quicker and less sure</source>
        <translation>Nur nach Klang und Rhythmus urteilen: schneller, aber unsicherer</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Write the labels without their offset and drift</source>
        <translation>Die Labels ohne Versatz und Drift schreiben</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Prüfen</translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful place(s), worst first</source>
        <translation>
            <numerusform>%n zweifelhafte Stelle</numerusform>
            <numerusform>%n zweifelhafte Stellen, die schlimmsten zuerst</numerusform>
        </translation>
    </message>
    <message>
        <source>Convert labels from one format to another</source>
        <translation>Labels in ein anderes Format umwandeln</translation>
    </message>
    <message>
        <source>Labels in any supported format</source>
        <translation>Labels in einem der unterstützten Formate</translation>
    </message>
    <message>
        <source>The file to write; its ending names the format</source>
        <translation>Die Zieldatei; ihre Endung bestimmt das Format</translation>
    </message>
    <message>
        <source>Write this format, whatever the ending: %1</source>
        <translation>Dieses Format schreiben, unabhängig von der Endung: %1</translation>
    </message>
    <message>
        <source>Write the labels as the input spells them, instead of their classes</source>
        <translation>Die Labels wie in der Eingabe schreiben, statt ihrer Klassen</translation>
    </message>
    <message>
        <source>--original-labels keeps them, and --class-map sorts them into classes.</source>
        <translation>--original-labels behält sie, und --class-map ordnet sie Klassen zu.</translation>
    </message>
    <message>
        <source>Score a transcription against reference labels</source>
        <translation>Eine Transkription anhand von Referenzlabels bewerten</translation>
    </message>
    <message>
        <source>A label file, or a folder of them</source>
        <translation>Eine Labeldatei oder ein Ordner mit solchen</translation>
    </message>
    <message>
        <source>A label file, or a folder whose files have the references&apos; names</source>
        <translation>Eine Labeldatei oder ein Ordner, dessen Dateien wie die Referenzen heißen</translation>
    </message>
    <message>
        <source>Print JSON, with each recording&apos;s scores too</source>
        <translation>JSON ausgeben, samt den Werten jeder Aufnahme</translation>
    </message>
    <message>
        <source>How far a hit may be from its label (0.05)</source>
        <translation>Wie weit ein Schlag von seinem Label entfernt sein darf (0.05)</translation>
    </message>
    <message>
        <source>Leave out references without an estimate, instead of counting them as missed</source>
        <translation>Referenzen ohne Schätzung auslassen, statt sie als verpasst zu zählen</translation>
    </message>
    <message>
        <source>--tolerance is in seconds, from 0 to 1; 50 ms is 0.05</source>
        <translation>--tolerance gilt in Sekunden, von 0 bis 1; 50 ms sind 0.05</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Bewerten</translation>
    </message>
    <message>
        <source>class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>matched</source>
        <translation>gefunden</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>geschätzt</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>all</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>Run a study: a grid of trainings, tested and compared</source>
        <translation>Eine Studie durchführen: eine Reihe von Trainings, getestet und verglichen</translation>
    </message>
    <message>
        <source>Only prints each run&apos;s number, table, condition, fold and seed</source>
        <translation>Gibt nur Nummer, Tabelle, Bedingung, Fold und Seed jedes Laufs aus</translation>
    </message>
    <message>
        <source>Does only this run, counted from 0</source>
        <translation>Führt nur diesen Lauf aus, gezählt ab 0</translation>
    </message>
    <message>
        <source>Only writes a job-array script for sbatch, and prints its path</source>
        <translation>Schreibt nur ein Job-Array-Skript für sbatch und gibt dessen Pfad aus</translation>
    </message>
    <message>
        <source>Only gathers the runs that have finished</source>
        <translation>Fasst nur die fertigen Läufe zusammen</translation>
    </message>
    <message>
        <source>Give only one of --list, --run, --slurm and --report.</source>
        <translation>Geben Sie nur eine der Optionen --list, --run, --slurm und --report an.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Write a recording&apos;s MCMS as a NumPy array of frames × 80 bands × 3 windows</source>
        <translation>Das MCMS einer Aufnahme als NumPy-Array aus Frames × 80 Bändern × 3 Fenstern schreiben</translation>
    </message>
    <message>
        <source>The .npy file to write</source>
        <translation>Die zu schreibende .npy-Datei</translation>
    </message>
    <message>
        <source>this names a recording or labels; the features go into a .npy file</source>
        <translation>das ist der Name einer Aufnahme oder von Labels; die Merkmale gehören in eine .npy-Datei</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Sorts labels into classes, on top of the default map</source>
        <translation>Ordnet Labels Klassen zu, zusätzlich zur Standardzuordnung</translation>
    </message>
    <message>
        <source>The sample rate, for times given in samples</source>
        <translation>Die Abtastrate, für Zeiten in Samples</translation>
    </message>
    <message>
        <source>Flamlab: transcribe, convert, transform, train on and score drums.</source>
        <translation>Flamlab: Schlagzeug transkribieren, umwandeln, transformieren, trainieren und bewerten.</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>unterbrochen</translation>
    </message>
    <message>
        <source>Print this program&apos;s man page</source>
        <translation>Die Manpage dieses Programms ausgeben</translation>
    </message>
    <message>
        <source>Make labelled audio from MIDI and one-shots</source>
        <translation>Gelabeltes Audio aus MIDI und One-Shots erzeugen</translation>
    </message>
    <message>
        <source>MIDI files, or folders of them</source>
        <translation>MIDI-Dateien oder Ordner mit solchen</translation>
    </message>
    <message>
        <source>One-shots, as KIT/DRUM/FILE or GROUP/INSTRUMENT/FILE</source>
        <translation>One-Shots, als KIT/TROMMEL/DATEI oder GRUPPE/INSTRUMENT/DATEI</translation>
    </message>
    <message>
        <source>Where the recordings and their labels go</source>
        <translation>Wohin die Aufnahmen und ihre Labels kommen</translation>
    </message>
    <message>
        <source>Render this many varied excerpts, instead of each file as written</source>
        <translation>So viele variierte Ausschnitte rendern, statt jede Datei wie notiert</translation>
    </message>
    <message>
        <source>The length of an excerpt (default: 12)</source>
        <translation>Die Länge eines Ausschnitts (Standard: 12)</translation>
    </message>
    <message>
        <source>Recordings without drums, to mix into excerpts</source>
        <translation>Aufnahmen ohne Schlagzeug, die den Ausschnitten beigemischt werden</translation>
    </message>
    <message>
        <source>Use only the drum kits with these names</source>
        <translation>Nur die Drumkits mit diesen Namen verwenden</translation>
    </message>
    <message>
        <source>Leave out the drum kits with these names</source>
        <translation>Die Drumkits mit diesen Namen auslassen</translation>
    </message>
    <message>
        <source>Add the built-in drum synthesiser as a kit</source>
        <translation>Den eingebauten Drum-Synthesizer als Kit hinzufügen</translation>
    </message>
    <message>
        <source>Another number gives other kits and excerpts</source>
        <translation>Eine andere Zahl ergibt andere Kits und Ausschnitte</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>Rendern</translation>
    </message>
    <message numerus="yes">
        <source>Rendered %n recording(s), %1 minutes in all.</source>
        <translation>
            <numerusform>%n Aufnahme gerendert, insgesamt %1 Minuten.</numerusform>
            <numerusform>%n Aufnahmen gerendert, insgesamt %1 Minuten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Train a network on labelled recordings</source>
        <translation>Ein Netz mit gelabelten Aufnahmen trainieren</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>%1 steps in %2 s on %3, at %4 frames a second. On the validation tracks:</source>
        <translation>%1 Schritte in %2 s auf %3, mit %4 Frames pro Sekunde. Auf den Validierungstracks:</translation>
    </message>
    <message>
        <source>precision %1	recall %2	F %3</source>
        <translation>Precision %1	Recall %2	F %3</translation>
    </message>
    <message>
        <source>A JSON file, or one of: %1</source>
        <translation>Eine JSON-Datei oder eines von: %1</translation>
    </message>
    <message>
        <source>Recordings with labels of the same name</source>
        <translation>Aufnahmen mit gleichnamigen Labels</translation>
    </message>
    <message>
        <source>One-shots for the player, in folders named after their class or group</source>
        <translation>One-Shots für den Spieler, in Ordnern mit dem Namen ihrer Klasse oder Gruppe</translation>
    </message>
    <message>
        <source>The folder to work in; an interrupted run there is resumed</source>
        <translation>Der Arbeitsordner; ein dort unterbrochener Lauf wird fortgesetzt</translation>
    </message>
    <message>
        <source>Chooses the split, the first weights and the batches</source>
        <translation>Bestimmt die Aufteilung, die Anfangsgewichte und die Batches</translation>
    </message>
    <message>
        <source>The budget of a run in steps, which makes it repeatable</source>
        <translation>Das Budget eines Laufs in Schritten, womit er wiederholbar ist</translation>
    </message>
    <message>
        <source>The budget of a run in seconds, loading included</source>
        <translation>Das Budget eines Laufs in Sekunden, samt Laden</translation>
    </message>
    <message>
        <source>Changes a setting of the recipe, such as settings.dropout=0.5</source>
        <translation>Ändert eine Einstellung des Rezepts, etwa settings.dropout=0.5</translation>
    </message>
    <message>
        <source>Replaces the run in the folder instead of resuming it</source>
        <translation>Ersetzt den Lauf im Ordner, statt ihn fortzusetzen</translation>
    </message>
    <message>
        <source>Where runs share the features of transformed audio</source>
        <translation>Wo Läufe die Merkmale von transformiertem Audio teilen</translation>
    </message>
    <message>
        <source>The limit of that cache</source>
        <translation>Die Obergrenze dieses Caches</translation>
    </message>
    <message>
        <source>Data beyond this stays in a temporary file</source>
        <translation>Daten darüber hinaus bleiben in einer temporären Datei</translation>
    </message>
    <message>
        <source>The seed and the limits in megabytes must not be negative.</source>
        <translation>Der Seed und die Grenzen in Megabyte dürfen nicht negativ sein.</translation>
    </message>
    <message>
        <source>Write “%1” as KEY=VALUE.</source>
        <translation>Schreiben Sie „%1“ als SCHLÜSSEL=WERT.</translation>
    </message>
    <message>
        <source>step %1, loss %2</source>
        <translation>Schritt %1, Verlust %2</translation>
    </message>
    <message>
        <source>Find the drum hits in recordings</source>
        <translation>Die Schläge des Schlagzeugs in Aufnahmen finden</translation>
    </message>
    <message>
        <source>Recordings, or folders of them</source>
        <translation>Aufnahmen oder Ordner mit solchen</translation>
    </message>
    <message>
        <source>Receives STEM.txt for each recording</source>
        <translation>Erhält für jede Aufnahme eine NAME.txt</translation>
    </message>
    <message>
        <source>A trained model instead of the bundled one</source>
        <translation>Ein trainiertes Modell statt des mitgelieferten</translation>
    </message>
    <message>
        <source>For one recording: corrected labels to learn its kit from</source>
        <translation>Bei einer einzelnen Aufnahme: korrigierte Labels, aus denen ihr Kit gelernt wird</translation>
    </message>
    <message>
        <source>Those labels are complete up to here; later ones are ignored</source>
        <translation>Bis hier sind diese Labels vollständig; spätere werden ignoriert</translation>
    </message>
    <message>
        <source>Keeps the model that learnt from them</source>
        <translation>Speichert das Modell, das aus ihnen gelernt hat</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>Transkribieren</translation>
    </message>
    <message>
        <source>Learning from corrections needs one recording, --checked, and a --checked-until that is not negative.</source>
        <translation>Das Lernen aus Korrekturen braucht eine einzelne Aufnahme, --checked und ein nicht negatives --checked-until.</translation>
    </message>
    <message>
        <source>Learning and transcribing</source>
        <translation>Lernen und Transkribieren</translation>
    </message>
    <message>
        <source>%1 is the reference, in place of %2</source>
        <translation>%1 ist die Referenz, anstelle von %2</translation>
    </message>
    <message>
        <source>No drum is left to learn; name them with --class-map.</source>
        <translation>Es bleibt kein Instrument zum Lernen; benennen Sie sie mit --class-map.</translation>
    </message>
    <message>
        <source>it holds no recordings</source>
        <translation>er enthält keine Aufnahmen</translation>
    </message>
    <message>
        <source>Another recording has the name of %1, so its hits are in %2.</source>
        <translation>Eine andere Aufnahme heißt wie %1, daher stehen die Schläge in %2.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Rückgängig gemacht: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Wiederhergestellt: %1</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederherstellen: %1</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Previous onset</source>
        <translation>Vorheriger Onset</translation>
    </message>
    <message>
        <source>Next onset</source>
        <translation>Nächster Onset</translation>
    </message>
    <message>
        <source>Previous onset in this lane</source>
        <translation>Vorheriger Onset dieser Spur</translation>
    </message>
    <message>
        <source>Next onset in this lane</source>
        <translation>Nächster Onset dieser Spur</translation>
    </message>
    <message>
        <source>Also select the previous onset</source>
        <translation>Auch den vorherigen Onset auswählen</translation>
    </message>
    <message>
        <source>Also select the next onset</source>
        <translation>Auch den nächsten Onset auswählen</translation>
    </message>
    <message>
        <source>Select all, or all in the passage</source>
        <translation>Alles auswählen, oder alles in der Passage</translation>
    </message>
    <message>
        <source>Select this lane</source>
        <translation>Diese Spur auswählen</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Hear the selected onset</source>
        <translation>Ausgewählten Onset anhören</translation>
    </message>
    <message>
        <source>Hear each onset as it is selected</source>
        <translation>Jeden Onset beim Auswählen anhören</translation>
    </message>
    <message>
        <source>Add at the playhead</source>
        <translation>An der Abspielposition hinzufügen</translation>
    </message>
    <message>
        <source>Add in this lane</source>
        <translation>In dieser Spur hinzufügen</translation>
    </message>
    <message>
        <source>Add in lane %L1</source>
        <translation>In Spur %L1 hinzufügen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Earlier by 1 ms</source>
        <translation>1 ms früher</translation>
    </message>
    <message>
        <source>Later by 1 ms</source>
        <translation>1 ms später</translation>
    </message>
    <message>
        <source>Earlier by 10 ms</source>
        <translation>10 ms früher</translation>
    </message>
    <message>
        <source>Later by 10 ms</source>
        <translation>10 ms später</translation>
    </message>
    <message>
        <source>Move by a time…</source>
        <translation>Um eine Zeit verschieben…</translation>
    </message>
    <message>
        <source>Snap to the attack</source>
        <translation>Am Attack einrasten</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Am Raster einrasten</translation>
    </message>
    <message>
        <source>One lane up</source>
        <translation>Eine Spur nach oben</translation>
    </message>
    <message>
        <source>One lane down</source>
        <translation>Eine Spur nach unten</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Relabel as…</source>
        <translation>Umlabeln zu…</translation>
    </message>
    <message>
        <source>Set velocity…</source>
        <translation>Velocity festlegen…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste at the playhead</source>
        <translation>An der Abspielposition einfügen</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Mark as checked</source>
        <translation>Als geprüft markieren</translation>
    </message>
    <message>
        <source>Vouch for the selected passage, or else for everything up to the playhead</source>
        <translation>Die ausgewählte Passage bestätigen, sonst alles bis zur Abspielposition</translation>
    </message>
    <message>
        <source>Mark as unchecked</source>
        <translation>Als ungeprüft markieren</translation>
    </message>
    <message>
        <source>Classes…</source>
        <translation>Klassen…</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Neue Klasse…</translation>
    </message>
    <message>
        <source>Beat grid</source>
        <translation>Beat-Raster</translation>
    </message>
    <message>
        <source>Tap a beat</source>
        <translation>Beat tippen</translation>
    </message>
    <message>
        <source>Steady beat grid…</source>
        <translation>Gleichmäßiges Raster…</translation>
    </message>
    <message>
        <source>Remove the beats, or those in the passage</source>
        <translation>Die Beats entfernen, oder die in der Passage</translation>
    </message>
    <message>
        <source>Remove beats</source>
        <translation>Beats entfernen</translation>
    </message>
    <message>
        <source>Relabel as</source>
        <translation>Umlabeln zu</translation>
    </message>
    <message>
        <source>Labels (%1);;All files (*)</source>
        <translation>Labels (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message numerus="yes">
        <source>Read %n onset(s) from %1.</source>
        <translation>
            <numerusform>%n Onset aus %1 gelesen.</numerusform>
            <numerusform>%n Onsets aus %1 gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import labels</source>
        <translation>Labels importieren</translation>
    </message>
    <message>
        <source>This recording already has labels. What should happen with %1?</source>
        <translation>Diese Aufnahme hat bereits Labels. Was soll mit %1 geschehen?</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Add to them</source>
        <translation>Ergänzen</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>Read %n beat(s).</source>
        <translation>
            <numerusform>%n Beat gelesen.</numerusform>
            <numerusform>%n Beats gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import beats</source>
        <translation>Beats importieren</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>%n Datei in %1 geschrieben.</numerusform>
            <numerusform>%n Dateien in %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s) had no labels.</source>
        <translation>
            <numerusform>%n Aufnahme hatte keine Labels.</numerusform>
            <numerusform>%n Aufnahmen hatten keine Labels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n prediction(s) that nobody has accepted.</source>
        <translation>
            <numerusform>%n nicht angenommene Vorhersage ausgelassen.</numerusform>
            <numerusform>%n nicht angenommene Vorhersagen ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed:</source>
        <translation>
            <numerusform>%n fehlgeschlagen:</numerusform>
            <numerusform>%n fehlgeschlagen:</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting labels</source>
        <translation>Labels werden exportiert</translation>
    </message>
    <message>
        <source>Export labels</source>
        <translation>Labels exportieren</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in %1?</source>
        <translation>
            <numerusform>%n Datei in %1 ersetzen?</numerusform>
            <numerusform>%n Dateien in %1 ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Finished and saved.</source>
        <translation>Abgeschlossen und gespeichert.</translation>
    </message>
    <message>
        <source>Every recording in this folder is finished and saved.</source>
        <translation>Alle Aufnahmen in diesem Ordner sind abgeschlossen und gespeichert.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Previous recording</source>
        <translation>Vorherige Aufnahme</translation>
    </message>
    <message>
        <source>Next recording</source>
        <translation>Nächste Aufnahme</translation>
    </message>
    <message>
        <source>Finish this recording and open the next</source>
        <translation>Diese Aufnahme abschließen und die nächste öffnen</translation>
    </message>
    <message>
        <source>Mark the whole recording as checked, save it, and open the next unfinished one</source>
        <translation>Die ganze Aufnahme als geprüft markieren, speichern und die nächste unfertige öffnen</translation>
    </message>
    <message>
        <source>Import labels…</source>
        <translation>Labels importieren…</translation>
    </message>
    <message>
        <source>Compare with other labels…</source>
        <translation>Mit anderen Labels vergleichen…</translation>
    </message>
    <message>
        <source>Compare with other labels</source>
        <translation>Mit anderen Labels vergleichen</translation>
    </message>
    <message>
        <source>Import beats…</source>
        <translation>Beats importieren…</translation>
    </message>
    <message>
        <source>Export labels…</source>
        <translation>Labels exportieren…</translation>
    </message>
    <message>
        <source>Export the folder&apos;s labels…</source>
        <translation>Labels des Ordners exportieren…</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>Accept the proposal, the selected predictions, or those in the selected passage</source>
        <translation>Den Vorschlag, die ausgewählten Vorhersagen oder die der ausgewählten Passage annehmen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Reject the proposal, the selected predictions, or those in the selected passage</source>
        <translation>Den Vorschlag, die ausgewählten Vorhersagen oder die der ausgewählten Passage ablehnen</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Show predictions</source>
        <translation>Vorhersagen anzeigen</translation>
    </message>
    <message>
        <source>Accept all predictions</source>
        <translation>Alle Vorhersagen annehmen</translation>
    </message>
    <message>
        <source>Use the model&apos;s own thresholds</source>
        <translation>Die Schwellen des Modells verwenden</translation>
    </message>
    <message>
        <source>Learn from checked passages</source>
        <translation>Aus geprüften Passagen lernen</translation>
    </message>
    <message>
        <source>Save the adapted model…</source>
        <translation>Angepasstes Modell speichern…</translation>
    </message>
    <message>
        <source>Save the adapted model</source>
        <translation>Angepasstes Modell speichern</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modelle (%1)</translation>
    </message>
    <message>
        <source>Saved. This model now transcribes the recordings that you open.</source>
        <translation>Gespeichert. Dieses Modell transkribiert nun die Aufnahmen, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Check the labels for an offset</source>
        <translation>Labels auf Versatz prüfen</translation>
    </message>
    <message>
        <source>Move the labels</source>
        <translation>Labels verschieben</translation>
    </message>
    <message>
        <source>The labels have been moved onto their hits.</source>
        <translation>Die Labels wurden auf ihre Schläge verschoben.</translation>
    </message>
    <message>
        <source>Next doubtful place</source>
        <translation>Nächste zweifelhafte Stelle</translation>
    </message>
    <message>
        <source>Previous doubtful place</source>
        <translation>Vorherige zweifelhafte Stelle</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Next difference</source>
        <translation>Nächster Unterschied</translation>
    </message>
    <message>
        <source>Previous difference</source>
        <translation>Vorheriger Unterschied</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Vergleich beenden</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Flamlab documents (%1)</source>
        <translation>Flamlab-Dokumente (%1)</translation>
    </message>
    <message>
        <source>Saved. The other version is kept as %1.</source>
        <translation>Gespeichert. Die andere Version bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Save, keeping both</source>
        <translation>Speichern, beide behalten</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>The labels could not be saved</source>
        <translation>Die Labels konnten nicht gespeichert werden</translation>
    </message>
    <message>
        <source>If you go on, your edits will be recovered when you next open this recording.</source>
        <translation>Wenn Sie fortfahren, werden Ihre Änderungen beim nächsten Öffnen dieser Aufnahme wiederhergestellt.</translation>
    </message>
    <message>
        <source>If you go on, your edits will be lost.</source>
        <translation>Wenn Sie fortfahren, gehen Ihre Änderungen verloren.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Fortfahren</translation>
    </message>
    <message>
        <source>Discard unsaved edits</source>
        <translation>Ungespeicherte Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Go back to the labels as they were last saved? This cannot be undone.</source>
        <translation>Zu den zuletzt gespeicherten Labels zurückkehren? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Discard unsaved edits…</source>
        <translation>Ungespeicherte Änderungen verwerfen…</translation>
    </message>
    <message>
        <source>Flamlab: see, hear, correct and learn from the drums in a recording.</source>
        <translation>Flamlab: das Schlagzeug einer Aufnahme sehen, hören, korrigieren und daraus lernen.</translation>
    </message>
    <message>
        <source>Saves a picture of the window once it is drawn, and exits.</source>
        <translation>Speichert ein Bild des Fensters, sobald es gezeichnet ist, und beendet das Programm.</translation>
    </message>
    <message>
        <source>A recording, a folder of them, labels or a model.</source>
        <translation>Eine Aufnahme, ein Ordner mit Aufnahmen, Labels oder ein Modell.</translation>
    </message>
    <message>
        <source>the sample rate of %1 Hz is outside the range of %2 to %3 Hz</source>
        <translation>die Abtastrate von %1 Hz liegt außerhalb des Bereichs von %2 bis %3 Hz</translation>
    </message>
    <message>
        <source>it has %1 channels; the limit is %2</source>
        <translation>die Datei hat %1 Kanäle; die Grenze liegt bei %2</translation>
    </message>
    <message>
        <source>it is longer than the limit of %1 hours</source>
        <translation>die Datei ist länger als die Grenze von %1 Stunden</translation>
    </message>
    <message>
        <source>the file holds no sound</source>
        <translation>die Datei enthält keinen Ton</translation>
    </message>
    <message>
        <source>sound can be written as .wav, .w64, .rf64, .aiff, .caf, .flac, .ogg, .opus or .mp3</source>
        <translation>Audio lässt sich als .wav, .w64, .rf64, .aiff, .caf, .flac, .ogg, .opus oder .mp3 schreiben</translation>
    </message>
    <message numerus="yes">
        <source>this kind of file cannot hold %n channel(s) at %1 Hz; use .wav</source>
        <translation>
            <numerusform>dieser Dateityp kann %n Kanal mit %1 Hz nicht speichern; verwenden Sie .wav</numerusform>
            <numerusform>dieser Dateityp kann %n Kanäle mit %1 Hz nicht speichern; verwenden Sie .wav</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>not a sound file, or a damaged one</source>
        <translation>keine Audiodatei, oder eine beschädigte</translation>
    </message>
    <message>
        <source>No sound device was found.</source>
        <translation>Es wurde kein Audiogerät gefunden.</translation>
    </message>
    <message>
        <source>No sound device could be opened.</source>
        <translation>Es konnte kein Audiogerät geöffnet werden.</translation>
    </message>
    <message>
        <source>Resampling failed: %1</source>
        <translation>Resampling fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the file is damaged or cut short after %1 s</source>
        <translation>die Datei ist nach %1 s beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>die Datei ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>The playing speed must lie between %1 and %2, but is %3.</source>
        <translation>Das Abspieltempo muss zwischen %1 und %2 liegen, ist aber %3.</translation>
    </message>
    <message>
        <source>these labels would be replaced or mixed up with those of %1; choose another name</source>
        <translation>diese Labels würden ersetzt oder mit denen von %1 verwechselt; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>The folder holds no recordings.</source>
        <translation>Der Ordner enthält keine Aufnahmen.</translation>
    </message>
    <message>
        <source>Only part of the recording has been checked.</source>
        <translation>Nur ein Teil der Aufnahme wurde geprüft.</translation>
    </message>
    <message>
        <source>Written without labels. %1</source>
        <translation>Ohne Labels geschrieben. %1</translation>
    </message>
    <message>
        <source>The recipe keeps no values, so there is nothing to export.</source>
        <translation>Das Rezept enthält keine Werte, also gibt es nichts zu exportieren.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Answer %1 names no setting.</source>
        <translation>Antwort %1 nennt keine Einstellung.</translation>
    </message>
    <message>
        <source>The augmentation has an unknown key “%1”. Known keys: %2.</source>
        <translation>Die Augmentierung enthält den unbekannten Schlüssel „%1“. Bekannte Schlüssel: %2.</translation>
    </message>
    <message>
        <source>“%1” must be an object, in braces.</source>
        <translation>„%1“ muss ein Objekt in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>“%1” must be a list of at most %2 numbers.</source>
        <translation>„%1“ muss eine Liste von höchstens %2 Zahlen sein.</translation>
    </message>
    <message>
        <source>Transpose like tape</source>
        <translation>Transposition (Band)</translation>
    </message>
    <message>
        <source>The only augmentation “preset” is “paper”.</source>
        <translation>Das einzige „preset“ der Augmentierung ist „paper“.</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attacks</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Rauschen</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transposition</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Hüllkurve</translation>
    </message>
    <message>
        <source>%1 ct</source>
        <extracomment>A number of cents: hundredths of a semitone.</extracomment>
        <translation>%1 ct</translation>
    </message>
    <message>
        <source>The setting “%1” must lie between %2 and %3, but is %4.</source>
        <translation>Die Einstellung „%1“ muss zwischen %2 und %3 liegen, ist aber %4.</translation>
    </message>
    <message>
        <source>Tape</source>
        <translation>Band</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>die Datei ist größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>this is an input, which is never overwritten; choose another name</source>
        <translation>das ist eine Eingabe, die nie überschrieben wird; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>expected &quot;format&quot;: &quot;%1&quot; and a &quot;version&quot;</source>
        <translation>erwartet werden &quot;format&quot;: &quot;%1&quot; und eine &quot;version&quot;</translation>
    </message>
    <message>
        <source>format version %1 is newer than this Flamlab reads (%2); update Flamlab</source>
        <translation>Formatversion %1 ist neuer, als dieses Flamlab lesen kann (%2); aktualisieren Sie Flamlab</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>erwartet wird ein JSON-Objekt</translation>
    </message>
    <message>
        <source>A part of Flamlab is missing or damaged: %1</source>
        <translation>Ein Teil von Flamlab fehlt oder ist beschädigt: %1</translation>
    </message>
    <message>
        <source>it holds predictions that nobody has corrected or accepted</source>
        <translation>die Datei enthält Vorhersagen, die niemand korrigiert oder angenommen hat</translation>
    </message>
    <message>
        <source>most of its labels lie past the end of the recording</source>
        <translation>die meisten Labels liegen hinter dem Ende der Aufnahme</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n recording(s) without labels, such as %1</source>
        <translation>
            <numerusform>%n Aufnahme ohne Labels ausgelassen: %1</numerusform>
            <numerusform>%n Aufnahmen ohne Labels ausgelassen, etwa %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n label file(s) without audio, such as %1</source>
        <translation>
            <numerusform>%n Labeldatei ohne Audio ausgelassen: %1</numerusform>
            <numerusform>%n Labeldateien ohne Audio ausgelassen, etwa %1</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>the folder holds no files of the kind needed here</source>
        <translation>der Ordner enthält keine Dateien der hier benötigten Art</translation>
    </message>
    <message>
        <source>the file is silent</source>
        <translation>die Datei enthält nur Stille</translation>
    </message>
    <message>
        <source>None of the MIDI files holds drum notes.</source>
        <translation>Keine der MIDI-Dateien enthält Schlagzeugnoten.</translation>
    </message>
    <message>
        <source>No drum one-shots were found. They belong in folders named after their drum, such as kit/snare/1.wav.</source>
        <translation>Es wurden keine Drum-One-Shots gefunden. Sie gehören in Ordner mit dem Namen ihres Instruments, etwa kit/snare/1.wav.</translation>
    </message>
    <message>
        <source>There are no one-shots for %1, so those notes are left out.</source>
        <translation>Für %1 gibt es keine One-Shots, daher entfallen diese Noten.</translation>
    </message>
    <message>
        <source>The number of excerpts must be from 1 to %1.</source>
        <translation>Die Zahl der Ausschnitte muss zwischen 1 und %1 liegen.</translation>
    </message>
    <message>
        <source>An excerpt must be from 1 to 600 seconds long.</source>
        <translation>Ein Ausschnitt muss 1 bis 600 Sekunden lang sein.</translation>
    </message>
    <message>
        <source>The validation pattern “%1” must match some tracks and not others. Tracks have names such as “%2”.</source>
        <translation>Das Validierungsmuster „%1“ muss auf manche Tracks passen und auf andere nicht. Tracks haben Namen wie „%2“.</translation>
    </message>
    <message>
        <source>There is nothing to train on. A data folder must hold recordings with label files of the same name, such as Song.wav and Song.txt.</source>
        <translation>Es gibt nichts zum Trainieren. Ein Datenordner muss Aufnahmen mit gleichnamigen Labeldateien enthalten, etwa Song.wav und Song.txt.</translation>
    </message>
    <message>
        <source>The recipe trains on checked passages only, and the data has none.</source>
        <translation>Das Rezept trainiert nur mit geprüften Passagen, und die Daten haben keine.</translation>
    </message>
    <message>
        <source>There is nothing to train on: every other recording is of a performance that is held out for testing.</source>
        <translation>Es gibt nichts zum Trainieren: Alle übrigen Aufnahmen stammen von einer Einspielung, die für den Test zurückgehalten wird.</translation>
    </message>
    <message>
        <source>predictions in this folder would hide these labels; choose another folder</source>
        <translation>Vorhersagen in diesem Ordner würden diese Labels verdecken; wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>it was not written by Flamlab, or has been edited since, so it is not replaced</source>
        <translation>die Datei stammt nicht von Flamlab oder wurde seither bearbeitet, daher wird sie nicht ersetzt</translation>
    </message>
    <message>
        <source>%1 is unfinished, so only its checked passages are scored</source>
        <translation>%1 ist unfertig, daher werden nur die geprüften Passagen bewertet</translation>
    </message>
    <message>
        <source>no label file here has the name of one in %1</source>
        <translation>keine Labeldatei hier heißt wie eine in %1</translation>
    </message>
    <message>
        <source>%1 has no estimate and is left out</source>
        <translation>%1 hat keine Schätzung und wird ausgelassen</translation>
    </message>
    <message>
        <source>%1 has no estimate, so its hits count as missed</source>
        <translation>%1 hat keine Schätzung, daher zählen die Schläge als verpasst</translation>
    </message>
    <message>
        <source>%1 has no reference and is left out</source>
        <translation>%1 hat keine Referenz und wird ausgelassen</translation>
    </message>
    <message>
        <source>a file cannot be compared with a folder; give two files or two folders</source>
        <translation>eine Datei lässt sich nicht mit einem Ordner vergleichen; geben Sie zwei Dateien oder zwei Ordner an</translation>
    </message>
    <message>
        <source>the document is damaged at entry %1 of &quot;%2&quot;</source>
        <translation>das Dokument ist bei Eintrag %1 von &quot;%2&quot; beschädigt</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Kick</translation>
    </message>
    <message>
        <source>Snare</source>
        <translation>Snare</translation>
    </message>
    <message>
        <source>Hi-hat</source>
        <translation>Hi-Hat</translation>
    </message>
    <message>
        <source>Toms</source>
        <translation>Toms</translation>
    </message>
    <message>
        <source>Cymbals</source>
        <translation>Becken</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>a class needs a name</source>
        <translation>eine Klasse braucht einen Namen</translation>
    </message>
    <message>
        <source>a class map holds at most %1 classes</source>
        <translation>eine Klassenzuordnung enthält höchstens %1 Klassen</translation>
    </message>
    <message>
        <source>a class map needs &quot;labels&quot;: {&quot;a label&quot;: &quot;its class&quot;, …}</source>
        <translation>eine Klassenzuordnung braucht &quot;labels&quot;: {&quot;ein Label&quot;: &quot;seine Klasse&quot;, …}</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) with unknown labels went to the class OT: %1</source>
        <translation>
            <numerusform>%n Schlag mit unbekanntem Label kam in die Klasse OT: %1</numerusform>
            <numerusform>%n Schläge mit unbekanntem Label kamen in die Klasse OT: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>expected a label and its class</source>
        <translation>erwartet werden ein Label und seine Klasse</translation>
    </message>
    <message>
        <source>this JSON has no &quot;annotations&quot;, so it is not a JAMS file</source>
        <translation>dieses JSON hat keine &quot;annotations&quot;, ist also keine JAMS-Datei</translation>
    </message>
    <message>
        <source>several annotations label the same drums; keep only the one to read</source>
        <translation>mehrere Annotationen labeln dieselben Instrumente; behalten Sie nur die zu lesende</translation>
    </message>
    <message>
        <source>the layer&apos;s model gives no sample rate</source>
        <translation>das Modell der Ebene nennt keine Abtastrate</translation>
    </message>
    <message>
        <source>no column holds onset times in seconds, milliseconds or samples</source>
        <translation>keine Spalte enthält Onset-Zeiten in Sekunden, Millisekunden oder Samples</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in bars or timecode; export again with the ruler in seconds</source>
        <translation>„%1“ ist in Takten oder Timecode; exportieren Sie erneut mit dem Lineal in Sekunden</translation>
    </message>
    <message>
        <source>the table has a column for each drum; give each hit a row of time and drum</source>
        <translation>die Tabelle hat eine Spalte je Instrument; geben Sie jedem Schlag eine Zeile mit Zeit und Instrument</translation>
    </message>
    <message>
        <source>expected a time in &quot;%1&quot;</source>
        <translation>in „%1“ wird eine Zeit erwartet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be one time, or a time and a note; add a header line that names the columns</source>
        <translation>„%1“ kann eine Zeit sein oder eine Zeit und eine Note; ergänzen Sie eine Kopfzeile mit den Spaltennamen</translation>
    </message>
    <message>
        <source>in &quot;%1&quot; a comma may be a decimal mark; separate with semicolons or add a header line</source>
        <translation>in „%1“ kann ein Komma ein Dezimalzeichen sein; trennen Sie mit Semikolons oder ergänzen Sie eine Kopfzeile</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several hits; give each its own row, or add a header line</source>
        <translation>„%1“ enthält mehrere Schläge; geben Sie jedem eine eigene Zeile, oder ergänzen Sie eine Kopfzeile</translation>
    </message>
    <message>
        <source>the times are too far apart for seconds and too close for samples; if they are milliseconds, head their column time_ms</source>
        <translation>die Zeiten liegen für Sekunden zu weit auseinander und für Samples zu dicht; falls es Millisekunden sind, nennen Sie ihre Spalte time_ms</translation>
    </message>
    <message>
        <source>the times seem to be sample counts, and the file gives no sample rate; convert it with --rate HZ (1000 for milliseconds)</source>
        <translation>die Zeiten scheinen Samples zu zählen, und die Datei nennt keine Abtastrate; wandeln Sie sie mit --rate HZ um (1000 für Millisekunden)</translation>
    </message>
    <message>
        <source>the mark in &quot;%1&quot; may separate thousands or decimals; write all times alike, without grouping</source>
        <translation>das Zeichen in „%1“ kann Tausender oder Dezimalstellen trennen; schreiben Sie alle Zeiten gleich, ohne Tausendertrennung</translation>
    </message>
    <message>
        <source>the drums are numbered beyond 0, 1 and 2, which datasets do in different ways; give a class map that names each number</source>
        <translation>die Instrumente sind über 0, 1 und 2 hinaus nummeriert, was Datensätze verschieden tun; geben Sie eine Klassenzuordnung an, die jede Nummer benennt</translation>
    </message>
    <message>
        <source>expected a number; the TextGrid is damaged or cut short</source>
        <translation>erwartet wird eine Zahl; das TextGrid ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>expected quoted text; the TextGrid is damaged or cut short</source>
        <translation>erwartet wird Text in Anführungszeichen; das TextGrid ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>this Praat file is not a TextGrid</source>
        <translation>diese Praat-Datei ist kein TextGrid</translation>
    </message>
    <message>
        <source>the TextGrid holds more than its sizes say</source>
        <translation>das TextGrid enthält mehr, als seine Größen angeben</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Reiner Text</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV-Tabelle</translation>
    </message>
    <message>
        <source>Audacity labels</source>
        <translation>Audacity-Textmarken</translation>
    </message>
    <message>
        <source>Sonic Visualiser layer</source>
        <translation>Sonic-Visualiser-Ebene</translation>
    </message>
    <message>
        <source>Sonic Visualiser CSV</source>
        <translation>Sonic-Visualiser-CSV</translation>
    </message>
    <message>
        <source>JAMS annotation</source>
        <translation>JAMS-Annotation</translation>
    </message>
    <message>
        <source>Standard MIDI File</source>
        <translation>Standard-MIDI-Datei</translation>
    </message>
    <message>
        <source>Praat TextGrid</source>
        <translation>Praat-TextGrid</translation>
    </message>
    <message>
        <source>REAPER markers</source>
        <translation>REAPER-Marker</translation>
    </message>
    <message>
        <source>this names a recording or its annotation document; choose another name</source>
        <translation>das ist der Name einer Aufnahme oder ihres Annotationsdokuments; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a label format that can be written; these are: %2</source>
        <translation>„%1“ ist kein schreibbares Labelformat; möglich sind: %2</translation>
    </message>
    <message>
        <source>this XML is neither a Sonic Visualiser layer nor an IDMT annotation</source>
        <translation>dieses XML ist weder eine Sonic-Visualiser-Ebene noch eine IDMT-Annotation</translation>
    </message>
    <message>
        <source>this is a compressed file, such as a Sonic Visualiser session; export the annotation layer from it as .svl</source>
        <translation>das ist eine komprimierte Datei, etwa eine Sonic-Visualiser-Sitzung; exportieren Sie daraus die Annotationsebene als .svl</translation>
    </message>
    <message>
        <source>a time is missing or is not a number</source>
        <translation>eine Zeit fehlt oder ist keine Zahl</translation>
    </message>
    <message>
        <source>the time %1 s is not between 0 and the limit of %2 hours</source>
        <translation>die Zeit %1 s liegt nicht zwischen 0 und der Grenze von %2 Stunden</translation>
    </message>
    <message>
        <source>the MIDI file is damaged or cut short</source>
        <translation>die MIDI-Datei ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the MIDI file has more than the limit of %L1 events</source>
        <translation>die MIDI-Datei überschreitet die Grenze von %L1 Events</translation>
    </message>
    <message>
        <source>this is not a Standard MIDI File</source>
        <translation>das ist keine Standard-MIDI-Datei</translation>
    </message>
    <message>
        <source>this is not a folder that can be read</source>
        <translation>das ist kein lesbarer Ordner</translation>
    </message>
    <message>
        <source>there is no label file of the same name beside it</source>
        <translation>daneben liegt keine gleichnamige Labeldatei</translation>
    </message>
    <message>
        <source>this is not text in UTF-8 or UTF-16; if it holds labels, save it as UTF-8 text</source>
        <translation>das ist kein Text in UTF-8 oder UTF-16; falls die Datei Labels enthält, speichern Sie sie als UTF-8-Text</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>the table has more than the limit of %L1 cells</source>
        <translation>die Tabelle überschreitet die Grenze von %L1 Zellen</translation>
    </message>
    <message>
        <source>Only the bundled model, and models trained from its recipe, learn from corrections.</source>
        <translation>Nur das mitgelieferte Modell und mit seinem Rezept trainierte Modelle lernen aus Korrekturen.</translation>
    </message>
    <message>
        <source>it needs features that this version of Flamlab does not compute</source>
        <translation>das Modell braucht Merkmale, die diese Version von Flamlab nicht berechnet</translation>
    </message>
    <message>
        <source>its classes or thresholds are damaged</source>
        <translation>seine Klassen oder Schwellen sind beschädigt</translation>
    </message>
    <message>
        <source>This model cannot explain a hit of %1 here.</source>
        <translation>Dieses Modell kann hier keinen Schlag von %1 erklären.</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>Es gibt keine Einstellung „%1“.</translation>
    </message>
    <message>
        <source>“%1” must be a section in braces.</source>
        <translation>„%1“ muss ein Abschnitt in geschweiften Klammern sein.</translation>
    </message>
    <message>
        <source>“drums” must list from 1 to %1 different classes.</source>
        <translation>„drums“ muss 1 bis %1 verschiedene Klassen nennen.</translation>
    </message>
    <message>
        <source>there is no such file, and the built-in recipes are %1</source>
        <translation>Datei nicht gefunden, und die eingebauten Rezepte sind %1</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>„%1“ muss eines von diesen sein: %2.</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Convolutions, max-pooling and dense layers, as time × frequency</source>
        <translation>Faltungen, Max-Pooling und Dense-Schichten, als Zeit × Frequenz</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Frames that a patch has on each side of its centre</source>
        <translation>Frames, die ein Patch auf jeder Seite seiner Mitte hat</translation>
    </message>
    <message>
        <source>Output unit</source>
        <translation>Ausgabeeinheit</translation>
    </message>
    <message>
        <source>A sigmoid learns by cross-entropy, a linear unit by squared error</source>
        <translation>Ein Sigmoid lernt mit Kreuzentropie, eine lineare Einheit mit quadratischem Fehler</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>The chance that a unit of a dense layer is dropped</source>
        <translation>Die Wahrscheinlichkeit, dass eine Einheit einer Dense-Schicht ausfällt</translation>
    </message>
    <message>
        <source>Gaussian noise</source>
        <translation>Gaußsches Rauschen</translation>
    </message>
    <message>
        <source>The deviation of Gaussian noise added to the standardised input</source>
        <translation>Die Standardabweichung des Gaußschen Rauschens, das zur standardisierten Eingabe kommt</translation>
    </message>
    <message>
        <source>Level range</source>
        <translation>Pegelbereich</translation>
    </message>
    <message>
        <source>Decibels by which each excerpt may be louder or quieter; the paper has 0</source>
        <translation>Dezibel, um die jeder Ausschnitt lauter oder leiser sein darf; im Paper 0</translation>
    </message>
    <message>
        <source>Equaliser range</source>
        <translation>EQ-Bereich</translation>
    </message>
    <message>
        <source>Decibels by which parts of an excerpt&apos;s spectrum may change, with a random low-pass; the paper has 0</source>
        <translation>Dezibel, um die sich Teile des Spektrums eines Ausschnitts ändern dürfen, samt zufälligem Tiefpass; im Paper 0</translation>
    </message>
    <message>
        <source>Tuning range</source>
        <translation>Tuning-Bereich</translation>
    </message>
    <message>
        <source>Cents by which an excerpt&apos;s bands may move; the paper has 0</source>
        <translation>Cent, um die sich die Bänder eines Ausschnitts verschieben dürfen; im Paper 0</translation>
    </message>
    <message>
        <source>Overlay share</source>
        <translation>Anteil überlagert</translation>
    </message>
    <message>
        <source>The share of excerpts that are mixed with another, hit on hit; the paper has 0</source>
        <translation>Der Anteil der Ausschnitte, die Schlag auf Schlag mit einem anderen gemischt werden; im Paper 0</translation>
    </message>
    <message>
        <source>Room share</source>
        <translation>Anteil Raum</translation>
    </message>
    <message>
        <source>The share of excerpts that get a reverberant tail; the paper has 0</source>
        <translation>Der Anteil der Ausschnitte, die eine Hallfahne bekommen; im Paper 0</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Adam&apos;s first rate, which falls to zero over the budget</source>
        <translation>Adams anfängliche Rate, die über das Budget auf null fällt</translation>
    </message>
    <message>
        <source>Excerpts per step</source>
        <translation>Ausschnitte je Schritt</translation>
    </message>
    <message>
        <source>How many excerpts make a batch</source>
        <translation>Wie viele Ausschnitte einen Batch bilden</translation>
    </message>
    <message>
        <source>Excerpt length</source>
        <translation>Länge je Ausschnitt</translation>
    </message>
    <message>
        <source>Frames learnt from in each excerpt</source>
        <translation>Frames, aus denen je Ausschnitt gelernt wird</translation>
    </message>
    <message>
        <source>Patch by patch</source>
        <translation>Patch für Patch</translation>
    </message>
    <message>
        <source>Computes each patch by itself, as the paper does: the same result, slower</source>
        <translation>Berechnet jeden Patch einzeln, wie das Paper: gleiches Ergebnis, langsamer</translation>
    </message>
    <message>
        <source>LSTM units</source>
        <translation>LSTM-Einheiten</translation>
    </message>
    <message>
        <source>Units in each direction of each LSTM layer</source>
        <translation>Einheiten in jeder Richtung jeder LSTM-Schicht</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Plain cross-entropy, or one of the peak-picking losses</source>
        <translation>Einfache Kreuzentropie oder eine der Peak-Picking-Verlustfunktionen</translation>
    </message>
    <message>
        <source>1 penalises only jumps where the target is flat, 0 only missing jumps</source>
        <translation>1 bestraft nur Sprünge, wo das Ziel flach ist, 0 nur fehlende Sprünge</translation>
    </message>
    <message>
        <source>Dropout in the transcriber, before and after its LSTM layers</source>
        <translation>Dropout im Transkribierer, vor und nach seinen LSTM-Schichten</translation>
    </message>
    <message>
        <source>The transcriber&apos;s highest rate, which falls to zero over the budget</source>
        <translation>Die höchste Rate des Transkribierers, die über das Budget auf null fällt</translation>
    </message>
    <message>
        <source>How many one-second excerpts make a batch</source>
        <translation>Wie viele einsekündige Ausschnitte einen Batch bilden</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Without it, the transcriber learns from the recordings as they are</source>
        <translation>Ohne ihn lernt der Transkribierer aus den Aufnahmen, wie sie sind</translation>
    </message>
    <message>
        <source>Player&apos;s learning rate</source>
        <translation>Lernrate des Spielers</translation>
    </message>
    <message>
        <source>At 0 the player acts but does not learn</source>
        <translation>Bei 0 handelt der Spieler, lernt aber nicht</translation>
    </message>
    <message>
        <source>Player&apos;s aim</source>
        <translation>Ziel des Spielers</translation>
    </message>
    <message>
        <source>The transcriber&apos;s loss negated, or its loss against flipped labels, as published</source>
        <translation>Der negierte Verlust des Transkribierers oder, wie veröffentlicht, sein Verlust gegen invertierte Labels</translation>
    </message>
    <message>
        <source>Filter strength</source>
        <translation>Filterstärke</translation>
    </message>
    <message>
        <source>How far the player may boost and cut bands</source>
        <translation>Wie weit der Spieler Bänder anheben und absenken darf</translation>
    </message>
    <message>
        <source>Lowest gain</source>
        <translation>Niedrigster Pegel</translation>
    </message>
    <message>
        <source>How far the player may turn down the log features</source>
        <translation>Wie weit der Spieler die logarithmischen Merkmale absenken darf</translation>
    </message>
    <message>
        <source>Added hits per drum</source>
        <translation>Zusatzschläge je Instrument</translation>
    </message>
    <message>
        <source>One-shots of each drum added to an excerpt; at 0 the player only alters what is there</source>
        <translation>One-Shots jedes Instruments, die einem Ausschnitt hinzugefügt werden; bei 0 verändert der Spieler nur das Vorhandene</translation>
    </message>
    <message>
        <source>Added hits per other instrument</source>
        <translation>Je weiteres Instrument</translation>
    </message>
    <message>
        <source>One-shots of each unobserved instrument added to an excerpt, without labels</source>
        <translation>One-Shots jedes unbeobachteten Instruments, die einem Ausschnitt ohne Labels hinzugefügt werden</translation>
    </message>
    <message>
        <source>Unobserved instruments</source>
        <translation>Unbeobachtete Instrumente</translation>
    </message>
    <message>
        <source>Letters: Toms, Cymbals, Other percussion; Non-pitched, Pitched, Wind, Bowed, Vocals</source>
        <translation>Buchstaben: T Toms, C Becken, O sonstige Percussion; N ohne Tonhöhe, P mit Tonhöhe, W Bläser, B Streicher, V Gesang</translation>
    </message>
    <message>
        <source>Their one-shots</source>
        <translation>Ihre One-Shots</translation>
    </message>
    <message>
        <source>From the hits folders, or isolated hits cut from the training recordings</source>
        <translation>Aus den One-Shot-Ordnern oder als freistehende Schläge aus den Trainingsaufnahmen geschnitten</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Platzierung</translation>
    </message>
    <message>
        <source>The published step passes no gradient, so positions are not learnt</source>
        <translation>Die veröffentlichte Stufenfunktion leitet keinen Gradienten weiter, daher werden Positionen nicht gelernt</translation>
    </message>
    <message>
        <source>Mixing</source>
        <translation>Mischung</translation>
    </message>
    <message>
        <source>Adds magnitudes, as sound does, or logarithms, as published</source>
        <translation>Addiert Beträge, wie es Schall tut, oder Logarithmen, wie veröffentlicht</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>„%1“ muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>„%1“ muss eine Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>„%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>“%1” must be a list of texts.</source>
        <translation>„%1“ muss eine Liste von Texten sein.</translation>
    </message>
    <message>
        <source>“%1” must be a list of some of: %2.</source>
        <translation>„%1“ muss eine Liste mit Werten aus diesen sein: %2.</translation>
    </message>
    <message>
        <source>“%1” must be a text.</source>
        <translation>„%1“ muss ein Text sein.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Names the model in lists and reports</source>
        <translation>Benennt das Modell in Listen und Berichten</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>The network, and its way of learning</source>
        <translation>Das Netz und seine Art zu lernen</translation>
    </message>
    <message>
        <source>Drums</source>
        <translation>Instrumente</translation>
    </message>
    <message>
        <source>The classes to learn</source>
        <translation>Die zu lernenden Klassen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>The budget, unless one is given for the run</source>
        <translation>Das Budget, sofern der Lauf kein eigenes bekommt</translation>
    </message>
    <message>
        <source>Checked passages only</source>
        <translation>Nur geprüfte Passagen</translation>
    </message>
    <message>
        <source>Learns only from passages that an annotator has checked</source>
        <translation>Lernt nur aus Passagen, die jemand geprüft hat</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgehen von</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translation>Halbe Genauigkeit</translation>
    </message>
    <message>
        <source>Stores the model in half the space</source>
        <translation>Speichert das Modell auf halbem Platz</translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation>Anteil Validierung</translation>
    </message>
    <message>
        <source>The part of the data that is held out</source>
        <translation>Der Teil der Daten, der zurückgehalten wird</translation>
    </message>
    <message>
        <source>Validation tracks</source>
        <translation>Tracks zur Validierung</translation>
    </message>
    <message>
        <source>Names the held-out tracks instead, such as */held-out/*</source>
        <translation>Nennt die zurückgehaltenen Tracks stattdessen beim Namen, etwa */held-out/*</translation>
    </message>
    <message>
        <source>Share performances</source>
        <translation>Einspielungen teilen</translation>
    </message>
    <message>
        <source>With named validation tracks, also trains on other renderings of their music</source>
        <translation>Trainiert bei benannten Validierungstracks auch mit anderen Fassungen ihrer Musik</translation>
    </message>
    <message>
        <source>Validation limit</source>
        <translation>Grenze der Validierung</translation>
    </message>
    <message>
        <source>The most minutes to validate on</source>
        <translation>Höchstens so viele Minuten werden validiert</translation>
    </message>
    <message>
        <source>Validations</source>
        <translation>Validierungen</translation>
    </message>
    <message>
        <source>How often to validate over the budget</source>
        <translation>Wie oft über das Budget validiert wird</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>The weights with the best validation F, the lowest loss, or the last</source>
        <translation>Die Gewichte mit dem besten Validierungs-F, dem kleinsten Verlust oder die letzten</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>Stops after this many validations without a gain, once half the budget is spent; 0 never stops</source>
        <translation>Stoppt nach so vielen Validierungen ohne Gewinn, sobald das halbe Budget verbraucht ist; 0 stoppt nie</translation>
    </message>
    <message>
        <source>Threshold slack</source>
        <translation>Spielraum der Schwelle</translation>
    </message>
    <message>
        <source>The validation F that may be given up for a moderate threshold, which suits other kits better</source>
        <translation>Das Validierungs-F, das für eine mäßige Schwelle geopfert werden darf, die besser zu anderen Kits passt</translation>
    </message>
    <message>
        <source>Adaptive threshold</source>
        <translation>Adaptive Schwelle</translation>
    </message>
    <message>
        <source>Lets a recording&apos;s mean activation raise its threshold</source>
        <translation>Lässt die mittlere Aktivierung einer Aufnahme ihre Schwelle anheben</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>Which of the augmentation&apos;s ranges are used</source>
        <translation>Welche Bereiche der Augmentierung verwendet werden</translation>
    </message>
    <message>
        <source>Original share</source>
        <translation>Anteil Original</translation>
    </message>
    <message>
        <source>The share of examples left untransformed; at 0 the original counts as one copy, as in the paper</source>
        <translation>Der Anteil der Beispiele ohne Transformation; bei 0 zählt das Original als eine Kopie, wie im Paper</translation>
    </message>
    <message>
        <source>Reuse</source>
        <translation>Mehrfach nutzen</translation>
    </message>
    <message>
        <source>How often each transformed frame is learnt from; less is more varied and slower</source>
        <translation>Wie oft aus jedem transformierten Frame gelernt wird; weniger ist vielfältiger und langsamer</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Versuchsplan</translation>
    </message>
    <message>
        <source>Leaves out each data folder in turn, or follows Southall et al.</source>
        <translation>Lässt reihum jeden Datenordner aus oder folgt Southall et al.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Seeds</translation>
    </message>
    <message>
        <source>How often each run is repeated</source>
        <translation>Wie oft jeder Lauf wiederholt wird</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Nur</translation>
    </message>
    <message>
        <source>Runs only these conditions or combinations, and the baselines; empty for all</source>
        <translation>Führt nur diese Bedingungen oder Kombinationen und die Baselines aus; leer für alle</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>Kontexte</translation>
    </message>
    <message>
        <source>Unobserved drums on drum recordings, and instrument groups on mixes</source>
        <translation>Unbeobachtete Trommeln bei Schlagzeugaufnahmen und Instrumentengruppen bei Mixen</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Aufteilungen</translation>
    </message>
    <message>
        <source>Tests on random tracks, or on a whole subset</source>
        <translation>Testet mit zufälligen Tracks oder mit einer ganzen Teilmenge</translation>
    </message>
    <message>
        <source>Mixes</source>
        <translation>Mixe</translation>
    </message>
    <message>
        <source>Data folders with this in their name hold mixes</source>
        <translation>Datenordner, deren Name dies enthält, enthalten Mixe</translation>
    </message>
    <message>
        <source>it is not a .safetensors file, or it is cut short</source>
        <translation>das ist keine .safetensors-Datei, oder sie ist abgeschnitten</translation>
    </message>
    <message>
        <source>the tensor “%1” is damaged or cut short</source>
        <translation>der Tensor „%1“ ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>the tensor “%1” has values too large to store</source>
        <translation>der Tensor „%1“ hat Werte, die zum Speichern zu groß sind</translation>
    </message>
    <message>
        <source>no recording here has a readable label file of the same name</source>
        <translation>keine Aufnahme hier hat eine lesbare gleichnamige Labeldatei</translation>
    </message>
    <message>
        <source>The run chose its weights and thresholds on these recordings, so they flatter it. Choose another folder for a fair score.</source>
        <translation>Der Lauf hat seine Gewichte und Schwellen an diesen Aufnahmen gewählt, daher schmeicheln sie ihm. Wählen Sie für eine faire Bewertung einen anderen Ordner.</translation>
    </message>
    <message>
        <source>None of the recordings could be read. %1</source>
        <translation>Keine der Aufnahmen konnte gelesen werden. %1</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, Seed %2</translation>
    </message>
    <message>
        <source>“study.conditions” must list from 1 to %1 entries like {&quot;name&quot;: &quot;dropout&quot;, &quot;set&quot;: {&quot;settings.dropout&quot;: 0.5}}, whose names are all different and made of letters, digits, dots and hyphens.</source>
        <translation>„study.conditions“ muss 1 bis %1 Einträge wie {&quot;name&quot;: &quot;dropout&quot;, &quot;set&quot;: {&quot;settings.dropout&quot;: 0.5}} enthalten, deren Namen alle verschieden sind und aus Buchstaben, Ziffern, Punkten und Bindestrichen bestehen.</translation>
    </message>
    <message>
        <source>“study.only” names no condition of this study: %1</source>
        <translation>„study.only“ nennt keine Bedingung dieser Studie: %1</translation>
    </message>
    <message>
        <source>The fold “%1” needs labelled recordings both to test on and to train on, and %2 has too few.</source>
        <translation>Der Fold „%1“ braucht gelabelte Aufnahmen zum Testen und zum Trainieren, und %2 hat zu wenige.</translation>
    </message>
    <message>
        <source>A study may have at most %1 runs.</source>
        <translation>Eine Studie darf höchstens %1 Läufe haben.</translation>
    </message>
    <message>
        <source>This study has no runs.</source>
        <translation>Diese Studie hat keine Läufe.</translation>
    </message>
    <message>
        <source>it holds a study of another recipe, seed or data; choose another folder</source>
        <translation>er enthält eine Studie mit anderem Rezept, Seed oder anderen Daten; wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>%1 heard</source>
        <translation>%1 gehört</translation>
    </message>
    <message>
        <source>%1 not heard</source>
        <translation>%1 nicht gehört</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 gefunden</translation>
    </message>
    <message>
        <source>%1 invented</source>
        <translation>%1 erfunden</translation>
    </message>
    <message>
        <source>%1 missed</source>
        <translation>%1 verpasst</translation>
    </message>
    <message>
        <source>%1 taken for %2</source>
        <translation>%1 für %2 gehalten</translation>
    </message>
    <message>
        <source>The activation reached %1, well over the threshold of %2.</source>
        <translation>Die Aktivierung erreichte %1, deutlich über der Schwelle von %2.</translation>
    </message>
    <message>
        <source>The activation reached %1, just over the threshold of %2.</source>
        <translation>Die Aktivierung erreichte %1, knapp über der Schwelle von %2.</translation>
    </message>
    <message>
        <source>The network nearly heard it: the activation reached %1, under the threshold of %2.</source>
        <translation>Das Netz hätte ihn fast gehört: Die Aktivierung erreichte %1, unter der Schwelle von %2.</translation>
    </message>
    <message>
        <source>The network hardly responded: the activation reached %1, far under the threshold of %2.</source>
        <translation>Das Netz hat kaum reagiert: Die Aktivierung erreichte %1, weit unter der Schwelle von %2.</translation>
    </message>
    <message>
        <source>It heard “%1” here instead, with an activation of %2.</source>
        <translation>Es hat hier stattdessen „%1“ gehört, mit einer Aktivierung von %2.</translation>
    </message>
    <message>
        <source>Another stroke of this drum is labelled only %1 ms away, and one peak cannot count for both. Flams and rolls blur like this.</source>
        <translation>Ein weiterer Schlag dieses Instruments ist nur %1 ms entfernt gelabelt, und eine Spitze kann nicht für beide zählen. Flams und Wirbel verschwimmen so.</translation>
    </message>
    <message>
        <source>It heard this drum %1 ms away, and only 50 ms counts as the same hit.</source>
        <translation>Es hat dieses Instrument %1 ms entfernt gehört, und nur bis 50 ms gilt es als derselbe Schlag.</translation>
    </message>
    <message>
        <source>Almost nothing new starts in this drum&apos;s range here: it is buried under what is still ringing, or it was not played.</source>
        <translation>Im Frequenzbereich dieses Instruments beginnt hier fast nichts Neues: Es geht im Nachklang unter oder wurde nicht gespielt.</translation>
    </message>
    <message>
        <source>It is %1 dB quieter than this drum&apos;s firm hits nearby, as a ghost note is.</source>
        <translation>Er ist %1 dB leiser als die kräftigen Schläge dieses Instruments in der Nähe, wie eine Ghostnote.</translation>
    </message>
    <message>
        <source>It adds only %1 dB to what is already sounding in this drum&apos;s range, so that covers it.</source>
        <translation>Er fügt dem, was im Bereich dieses Instruments schon klingt, nur %1 dB hinzu und wird davon verdeckt.</translation>
    </message>
    <message>
        <source>It is played together with %1, which may cover it.</source>
        <translation>Er wird zusammen mit %1 gespielt, was ihn verdecken kann.</translation>
    </message>
    <message>
        <source>It is neither quiet nor covered, so its sound may be unlike those that the network learnt from.</source>
        <translation>Er ist weder leise noch verdeckt; vielleicht klingt er anders als das, woraus das Netz gelernt hat.</translation>
    </message>
    <message>
        <source>The network fired twice for the one stroke that is labelled %1 ms away.</source>
        <translation>Das Netz hat für den einen Schlag, der %1 ms entfernt gelabelt ist, zweimal ausgelöst.</translation>
    </message>
    <message>
        <source>This drum is labelled %1 ms away, and only 50 ms counts as the same hit.</source>
        <translation>Dieses Instrument ist %1 ms entfernt gelabelt, und nur bis 50 ms gilt es als derselbe Schlag.</translation>
    </message>
    <message>
        <source>The labels have %1 here, and the network probably took a part of that sound for this drum.</source>
        <translation>Die Labels haben hier %1, und das Netz hat wohl einen Teil dieses Klangs für dieses Instrument gehalten.</translation>
    </message>
    <message>
        <source>No drum is labelled and almost nothing new starts here, so the network reacted to a sound that is still ringing.</source>
        <translation>Hier ist kein Instrument gelabelt, und fast nichts Neues beginnt; das Netz hat also auf einen Nachklang reagiert.</translation>
    </message>
    <message>
        <source>No drum is labelled, but a sound does start here: another instrument, or a hit that the labels lack. Listen to tell which.</source>
        <translation>Hier ist nichts gelabelt, aber ein Klang beginnt: ein anderes Instrument oder ein Schlag, der in den Labels fehlt. Hören Sie nach, was es ist.</translation>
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
        <translation>Die Hälfte der Hinweise auf dieses Instrument lag zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>Nothing in the sound spoke for this drum.</source>
        <translation>Nichts im Klang sprach für dieses Instrument.</translation>
    </message>
    <message>
        <source>This model has not learnt “%1”.</source>
        <translation>Dieses Modell hat „%1“ nicht gelernt.</translation>
    </message>
    <message>
        <source>This label lies after the end of the recording.</source>
        <translation>Dieses Label liegt hinter dem Ende der Aufnahme.</translation>
    </message>
    <message>
        <source>Each of these left out in turn: %1</source>
        <translation>Reihum ausgelassen: %1</translation>
    </message>
    <message>
        <source>Three random splits of %1</source>
        <translation>Drei zufällige Aufteilungen von %1</translation>
    </message>
    <message>
        <source>Each third of the songs of %1 left out in turn</source>
        <translation>Jedes Drittel der Songs von %1 reihum ausgelassen</translation>
    </message>
    <message>
        <source>Unobserved drums. %1</source>
        <translation>Unbeobachtete Trommeln. %1</translation>
    </message>
    <message>
        <source>Unobserved instrument groups. %1</source>
        <translation>Unbeobachtete Instrumentengruppen. %1</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Instrument</translation>
    </message>
    <message>
        <source>Gain in F</source>
        <translation>Gewinn an F</translation>
    </message>
    <message>
        <source>p, folds</source>
        <translation>p, Folds</translation>
    </message>
    <message>
        <source>p, tracks</source>
        <translation>p, Tracks</translation>
    </message>
    <message>
        <source>Published gain</source>
        <translation>Gewinn im Paper</translation>
    </message>
    <message>
        <source>Points gained over “%1”, and paired t-tests without correction for their number</source>
        <translation>Gewonnene Punkte gegenüber „%1“ und gepaarte t-Tests ohne Korrektur für ihre Anzahl</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Fold</translation>
    </message>
    <message>
        <source>The conditions that were best on the validation tracks, which make the row “chosen-per-drum”</source>
        <translation>Die auf den Validierungstracks besten Bedingungen, aus denen die Zeile „chosen-per-drum“ besteht</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) finished.</source>
        <translation>
            <numerusform>%1 von %n Lauf fertig.</numerusform>
            <numerusform>%1 von %n Läufen fertig.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no labelled hits to score against.</source>
        <translation>Es gibt keine gelabelten Schläge zum Bewerten.</translation>
    </message>
    <message>
        <source>This study&apos;s runs are numbered from 0 to %1.</source>
        <translation>Die Läufe dieser Studie sind von 0 bis %1 nummeriert.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) failed. The first: %1</source>
        <translation>
            <numerusform>%n Lauf fehlgeschlagen: %1</numerusform>
            <numerusform>%n Läufe fehlgeschlagen. Der erste: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a layer. Write layers like C: 7x3|10, M: 1x3 or F: 256.</source>
        <translation>„%1“ ist keine Schicht. Schreiben Sie Schichten wie C: 7x3|10, M: 1x3 oder F: 256.</translation>
    </message>
    <message>
        <source>A topology may have at most %1 layers.</source>
        <translation>Eine Topologie darf höchstens %1 Schichten haben.</translation>
    </message>
    <message>
        <source>The layer “%1” does not fit: its input has %2 frames and %3 bands.</source>
        <translation>Die Schicht „%1“ passt nicht: Ihre Eingabe hat %2 Frames und %3 Bänder.</translation>
    </message>
    <message>
        <source>The layer “%1” is too large: the limits are %2 filters, and %3 weights in all.</source>
        <translation>Die Schicht „%1“ ist zu groß: Die Grenzen sind %2 Filter und insgesamt %3 Gewichte.</translation>
    </message>
    <message>
        <source>This version of Flamlab does not know the method “%1”.</source>
        <translation>Diese Version von Flamlab kennt die Methode „%1“ nicht.</translation>
    </message>
    <message>
        <source>The model to start from has another architecture.</source>
        <translation>Das Ausgangsmodell hat eine andere Architektur.</translation>
    </message>
    <message>
        <source>LibTorch failed: %1</source>
        <translation>Fehler in LibTorch: %1</translation>
    </message>
    <message>
        <source>The weight “%1” is missing or does not fit the architecture.</source>
        <translation>Das Gewicht „%1“ fehlt oder passt nicht zur Architektur.</translation>
    </message>
    <message>
        <source>The checkpoint does not fit this run&apos;s network.</source>
        <translation>Der Checkpoint passt nicht zum Netz dieses Laufs.</translation>
    </message>
    <message>
        <source>The recipe “%1” is a study of many runs. Give it to the experiment command.</source>
        <translation>Das Rezept „%1“ ist eine Studie mit vielen Läufen. Übergeben Sie es dem Befehl experiment.</translation>
    </message>
    <message>
        <source>This run needs a hits folder with one-shots of %1.</source>
        <translation>Dieser Lauf braucht einen Ordner mit One-Shots von %1.</translation>
    </message>
    <message numerus="yes">
        <source>No hits folder has %1, so the player takes %n isolated hit(s) from the recordings.</source>
        <translation>
            <numerusform>Kein One-Shot-Ordner enthält %1, daher nimmt der Spieler %n freistehenden Schlag aus den Aufnahmen.</numerusform>
            <numerusform>Kein One-Shot-Ordner enthält %1, daher nimmt der Spieler %n freistehende Schläge aus den Aufnahmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The player has no one-shots of these unobserved instruments: %1.</source>
        <translation>Der Spieler hat keine One-Shots dieser unbeobachteten Instrumente: %1.</translation>
    </message>
    <message>
        <source>it holds a run of another recipe</source>
        <translation>er enthält einen Lauf mit anderem Rezept</translation>
    </message>
    <message>
        <source>it holds a run with another seed</source>
        <translation>er enthält einen Lauf mit anderem Seed</translation>
    </message>
    <message>
        <source>Give the budget in steps or in seconds, not both.</source>
        <translation>Geben Sie das Budget in Schritten oder in Sekunden an, nicht in beidem.</translation>
    </message>
    <message>
        <source>The budget must be more than zero.</source>
        <translation>Das Budget muss größer als null sein.</translation>
    </message>
    <message>
        <source>%1; choose another folder, or restart to replace it</source>
        <translation>%1; wählen Sie einen anderen Ordner, oder starten Sie neu, um ihn zu ersetzen</translation>
    </message>
    <message>
        <source>it holds a run that has spent this budget already; choose another folder, or restart to replace it</source>
        <translation>er enthält einen Lauf, der dieses Budget schon verbraucht hat; wählen Sie einen anderen Ordner, oder starten Sie neu, um ihn zu ersetzen</translation>
    </message>
    <message>
        <source>Resuming from step %1.</source>
        <translation>Fortsetzung ab Schritt %1.</translation>
    </message>
    <message>
        <source>Training diverged at step %1. Lower the learning rate.</source>
        <translation>Das Training ist bei Schritt %1 divergiert. Senken Sie die Lernrate.</translation>
    </message>
    <message>
        <source>This run is already finished.</source>
        <translation>Dieser Lauf ist schon fertig.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n recording(s) that the budget gives no time to load.</source>
        <translation>
            <numerusform>%n Aufnahme ausgelassen, weil das Budget keine Zeit zum Laden lässt.</numerusform>
            <numerusform>%n Aufnahmen ausgelassen, weil das Budget keine Zeit zum Laden lässt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data is one performance, so its end is held out for validation. The scores will be better than on other music.</source>
        <translation>Die Daten sind eine einzige Einspielung, daher wird ihr Ende zur Validierung zurückgehalten. Die Werte fallen besser aus als bei anderer Musik.</translation>
    </message>
    <message>
        <source>There is too little readable sound to train and to validate on.</source>
        <translation>Es gibt zu wenig lesbares Audio zum Trainieren und Validieren.</translation>
    </message>
    <message>
        <source>its method is “%1”, and the recipe&apos;s is “%2”</source>
        <translation>seine Methode ist „%1“, die des Rezepts „%2“</translation>
    </message>
    <message>
        <source>The training data has no hit of %1 (%2), so the model will not know that drum.</source>
        <translation>Die Trainingsdaten haben keinen Schlag von %1 (%2), daher wird das Modell dieses Instrument nicht kennen.</translation>
    </message>
    <message>
        <source>The training data has no hit of any of the recipe&apos;s drums (%1). If its labels use other names, give a class map.</source>
        <translation>Die Trainingsdaten haben keinen Schlag der Instrumente des Rezepts (%1). Falls ihre Labels andere Namen verwenden, geben Sie eine Klassenzuordnung an.</translation>
    </message>
    <message>
        <source>The validation data has no hit of %1 (%2), so its threshold is not tuned.</source>
        <translation>Die Validierungsdaten haben keinen Schlag von %1 (%2), daher wird diese Schwelle nicht abgestimmt.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Change %1 to %2</source>
        <translation>%1 in %2 ändern</translation>
    </message>
    <message>
        <source>Move %1 later by %2 ms</source>
        <translation>%1 um %2 ms später</translation>
    </message>
    <message>
        <source>Move %1 earlier by %2 ms</source>
        <translation>%1 um %2 ms früher</translation>
    </message>
    <message>
        <source>The network hears a hit here that has no label.</source>
        <translation>Das Netz hört hier einen Schlag ohne Label.</translation>
    </message>
    <message>
        <source>The network does not hear this drum here.</source>
        <translation>Das Netz hört dieses Instrument hier nicht.</translation>
    </message>
    <message>
        <source>The network hears another drum here.</source>
        <translation>Das Netz hört hier ein anderes Instrument.</translation>
    </message>
    <message>
        <source>The network hears this hit at another time.</source>
        <translation>Das Netz hört diesen Schlag zu einer anderen Zeit.</translation>
    </message>
    <message>
        <source>This sounds like places where that drum is labelled.</source>
        <translation>Das klingt wie Stellen, an denen dieses Instrument gelabelt ist.</translation>
    </message>
    <message>
        <source>This sounds unlike the other hits of its drum.</source>
        <translation>Das klingt anders als die übrigen Schläge seines Instruments.</translation>
    </message>
    <message>
        <source>This sounds more like the hits of another drum.</source>
        <translation>Das klingt eher wie die Schläge eines anderen Instruments.</translation>
    </message>
    <message>
        <source>The sound of this drum starts beside its label.</source>
        <translation>Der Klang dieses Instruments beginnt neben seinem Label.</translation>
    </message>
    <message>
        <source>Where this rhythm repeats, there is a hit at this point.</source>
        <translation>Wo sich dieser Rhythmus wiederholt, steht an dieser Stelle ein Schlag.</translation>
    </message>
    <message>
        <source>Where this rhythm repeats, there is no such hit.</source>
        <translation>Wo sich dieser Rhythmus wiederholt, gibt es keinen solchen Schlag.</translation>
    </message>
    <message>
        <source>Where this rhythm repeats, another drum plays this hit.</source>
        <translation>Wo sich dieser Rhythmus wiederholt, spielt ein anderes Instrument diesen Schlag.</translation>
    </message>
    <message>
        <source>Where this rhythm repeats, this hit falls at another time.</source>
        <translation>Wo sich dieser Rhythmus wiederholt, fällt dieser Schlag auf eine andere Zeit.</translation>
    </message>
    <message>
        <source>One hit has two labels of the same drum.</source>
        <translation>Ein Schlag hat zwei Labels desselben Instruments.</translation>
    </message>
    <message>
        <source>No offset can be measured: the labels are too few, or do not fit this recording.</source>
        <translation>Es lässt sich kein Versatz messen: Die Labels sind zu wenige oder passen nicht zu dieser Aufnahme.</translation>
    </message>
    <message>
        <source>The labels are in time with the sound.</source>
        <translation>Die Labels sind synchron zum Ton.</translation>
    </message>
    <message>
        <source>The labels drift: they are off by %1 ms at the start and by %2 ms at the end, where positive is late.</source>
        <translation>Die Labels driften: Sie liegen am Anfang um %1 ms und am Ende um %2 ms daneben (positiv heißt zu spät).</translation>
    </message>
    <message>
        <source>The labels are %1 ms late.</source>
        <translation>Die Labels sind %1 ms zu spät.</translation>
    </message>
    <message>
        <source>The labels are %1 ms early.</source>
        <translation>Die Labels sind %1 ms zu früh.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n onset(s)</source>
        <translation>
            <numerusform>%n Onset löschen</numerusform>
            <numerusform>%n Onsets löschen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accept %n onset(s)</source>
        <translation>
            <numerusform>%n Onset annehmen</numerusform>
            <numerusform>%n Onsets annehmen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Relabel %n onset(s) as %1</source>
        <translation>
            <numerusform>%n Onset zu %1 umlabeln</numerusform>
            <numerusform>%n Onsets zu %1 umlabeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Set velocity</source>
        <translation>Velocity festlegen</translation>
    </message>
    <message numerus="yes">
        <source>Move %n onset(s)</source>
        <translation>
            <numerusform>%n Onset verschieben</numerusform>
            <numerusform>%n Onsets verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>Als abgeschlossen markieren</translation>
    </message>
    <message>
        <source>Change classes</source>
        <translation>Klassen ändern</translation>
    </message>
    <message>
        <source>original labels are never overwritten; export into another folder</source>
        <translation>Originallabels werden nie überschrieben; exportieren Sie in einen anderen Ordner</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>%1 Playback goes on in silence until there is one.</source>
        <translation>%1 Die Wiedergabe läuft stumm weiter, bis es eines gibt.</translation>
    </message>
    <message>
        <source>found</source>
        <translation>gefunden</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>verpasst</translation>
    </message>
    <message>
        <source>taken for %1</source>
        <translation>für %1 gehalten</translation>
    </message>
    <message>
        <source>invented</source>
        <translation>erfunden</translation>
    </message>
    <message>
        <source>heard</source>
        <translation>gehört</translation>
    </message>
    <message>
        <source>%4: precision %L1, recall %L2, F %L3</source>
        <translation>%4: Precision %L1, Recall %L2, F %L3</translation>
    </message>
    <message>
        <source>%2 at threshold %L1</source>
        <translation>%2 bei Schwelle %L1</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Each mark is one recording that has this drum; click it to hear its errors. A box holds the middle half of them, and its line is the median.</source>
        <translation>Jede Marke ist eine Aufnahme mit diesem Instrument; ein Klick spielt ihre Fehler. Eine Box umfasst die mittlere Hälfte, ihre Linie ist der Median.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precision</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>How far each found hit lies from its label; to the right, the network is late. Click a bar to hear its hits.</source>
        <translation>Wie weit jeder gefundene Schlag von seinem Label liegt; rechts ist das Netz zu spät. Ein Klick auf einen Balken spielt seine Schläge.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s) about %1 ms late</source>
        <translation>
            <numerusform>%Ln Schlag etwa %1 ms zu spät</numerusform>
            <numerusform>%Ln Schläge etwa %1 ms zu spät</numerusform>
        </translation>
    </message>
    <message>
        <source>Error in ms</source>
        <translation>Fehler in ms</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Schläge</translation>
    </message>
    <message>
        <source>%2: median %L1 ms</source>
        <translation>%2: Median %L1 ms</translation>
    </message>
    <message>
        <source>%2 × %L1</source>
        <translation>%2 × %L1</translation>
    </message>
    <message>
        <source>%2 by %L1 cents</source>
        <translation>%2 um %L1 Cent</translation>
    </message>
    <message>
        <source>F when the test sound is transformed, on %1 of it. A steep fall shows what training should vary. Click a mark to hear its errors, transformed.</source>
        <translation>F bei transformiertem Testmaterial, auf %1 davon. Ein steiler Abfall zeigt, was das Training variieren sollte. Ein Klick auf eine Marke spielt ihre Fehler, transformiert.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Faktor</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>Cent</translation>
    </message>
    <message>
        <source>Hits heard</source>
        <translation>Gehörte Schläge</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Invented</source>
        <translation>Erfunden</translation>
    </message>
    <message>
        <source>All drums</source>
        <translation>Alle Instrumente</translation>
    </message>
    <message>
        <source>Drums of both</source>
        <translation>Gemeinsame Instrumente</translation>
    </message>
    <message>
        <source>One recording cannot tell whether a difference is more than chance.</source>
        <translation>Eine einzelne Aufnahme zeigt nicht, ob ein Unterschied mehr als Zufall ist.</translation>
    </message>
    <message numerus="yes">
        <source>Over %Ln recording(s), F differs by %L1 ± %L2 on average (95 % interval; paired t-test, p = %L3).</source>
        <translation>
            <numerusform>Über %Ln Aufnahme unterscheidet sich F im Mittel um %L1 ± %L2 (95-%-Intervall; gepaarter t-Test, p = %L3).</numerusform>
            <numerusform>Über %Ln Aufnahmen unterscheidet sich F im Mittel um %L1 ± %L2 (95-%-Intervall; gepaarter t-Test, p = %L3).</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 % of the hits heard as this drum</source>
        <translation>%L1 % der als dieses Instrument gehörten Schläge</translation>
    </message>
    <message>
        <source>%L1 % of this drum&apos;s labels</source>
        <translation>%L1 % der Labels dieses Instruments</translation>
    </message>
    <message>
        <source>A hit is found if it is heard within 50 ms of its label. Precision is the share of heard hits that are right, recall the share of labels that are found, and F balances the two. Click a number to hear its hits.</source>
        <translation>Ein Schlag ist gefunden, wenn er höchstens 50 ms von seinem Label gehört wird. Precision ist der Anteil richtiger unter den gehörten Schlägen, Recall der Anteil gefundener Labels, und F wägt beide ab. Ein Klick auf eine Zahl spielt ihre Schläge.</translation>
    </message>
    <message>
        <source>Labelled as</source>
        <translation>Gelabelt als</translation>
    </message>
    <message>
        <source>Each row is what the labels say, and each column what the network heard. Off the diagonal lie its mistakes.</source>
        <translation>Jede Zeile ist, was die Labels sagen, jede Spalte, was das Netz gehört hat. Abseits der Diagonale liegen seine Fehler.</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Kein Label</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Across folds: %L1 points against the baseline, p = %L2</source>
        <translation>Über die Folds: %L1 Punkte gegenüber der Baseline, p = %L2</translation>
    </message>
    <message>
        <source>Across recordings: %L1 points against the baseline, p = %L2</source>
        <translation>Über die Aufnahmen: %L1 Punkte gegenüber der Baseline, p = %L2</translation>
    </message>
    <message>
        <source>Published: recall %L1, precision %L2</source>
        <translation>Veröffentlicht: Recall %L1, Precision %L2</translation>
    </message>
    <message>
        <source>In percent: means over the folds, with 95 % intervals. ▲ and ▼ mark a difference from “%1” with p &lt; 0.05.</source>
        <translation>In Prozent: Mittel über die Folds, mit 95-%-Intervallen. ▲ und ▼ markieren einen Unterschied zu „%1“ mit p &lt; 0,05.</translation>
    </message>
    <message>
        <source>The paper&apos;s figures are from other recordings: compare gains, not levels.</source>
        <translation>Die Zahlen des Papers stammen von anderen Aufnahmen: Vergleichen Sie die Gewinne, nicht die Höhe.</translation>
    </message>
    <message>
        <source>Paper&apos;s F</source>
        <translation>F im Paper</translation>
    </message>
    <message>
        <source>%2, tested on %3: F %L1</source>
        <translation>%2, getestet mit %3: F %L1</translation>
    </message>
    <message>
        <source>Each mark is one fold, averaged over the seeds; click it to hear its errors. The dashed box is the baseline.</source>
        <translation>Jede Marke ist ein Fold, gemittelt über die Seeds; ein Klick spielt seine Fehler. Die gestrichelte Box ist die Baseline.</translation>
    </message>
    <message>
        <source>its decoded sound does not fit in the temporary folder: %1</source>
        <translation>das dekodierte Audio passt nicht in den temporären Ordner: %1</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>%3 at step %L1: %L2</source>
        <translation>%3 bei Schritt %L1: %L2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 min</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 h</translation>
    </message>
    <message>
        <source>Transposition</source>
        <translation>Transposition</translation>
    </message>
    <message>
        <source>Uncompensated transposition</source>
        <translation>Transposition ohne Zeitausgleich</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 bis %L2</translation>
    </message>
    <message>
        <source>%1: × %2</source>
        <translation>%1: × %2</translation>
    </message>
    <message>
        <source>%1: %2 cents</source>
        <translation>%1: %2 Cent</translation>
    </message>
    <message>
        <source>Move all labels</source>
        <translation>Alle Labels verschieben</translation>
    </message>
    <message>
        <source>Later by (ms)</source>
        <translation>Später um (ms)</translation>
    </message>
    <message>
        <source>A negative time moves them earlier.</source>
        <translation>Eine negative Zeit verschiebt sie nach früher.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Festlegen</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocity</translation>
    </message>
    <message>
        <source>From 1 to 127, as in MIDI. Ghost notes are low; 0 means unknown.</source>
        <translation>Von 1 bis 127, wie bei MIDI. Ghostnotes liegen niedrig; 0 heißt unbekannt.</translation>
    </message>
    <message>
        <source>Steady beat grid</source>
        <translation>Gleichmäßiges Beat-Raster</translation>
    </message>
    <message>
        <source>Set the grid</source>
        <translation>Raster setzen</translation>
    </message>
    <message>
        <source>Beats per minute</source>
        <translation>Beats pro Minute</translation>
    </message>
    <message>
        <source>Beats per bar</source>
        <translation>Beats pro Takt</translation>
    </message>
    <message>
        <source>A bar starts at (s)</source>
        <translation>Ein Takt beginnt bei (s)</translation>
    </message>
    <message>
        <source>These values fit the present beats.</source>
        <translation>Diese Werte passen zu den vorhandenen Beats.</translation>
    </message>
    <message>
        <source>To measure the tempo, first tap some beats while the recording plays.</source>
        <translation>Um das Tempo zu messen, tippen Sie zuerst während der Wiedergabe einige Beats.</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Cowbell</source>
        <translation>Cowbell</translation>
    </message>
    <message numerus="yes">
        <source>Move the %n selected onset(s) into it</source>
        <translation>
            <numerusform>%n ausgewählten Onset dorthin verschieben</numerusform>
            <numerusform>Die %n ausgewählten Onsets dorthin verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Label a few of its hits and mark that passage as checked: the model then looks for more.</source>
        <translation>Labeln Sie einige ihrer Schläge und markieren Sie die Passage als geprüft: Das Modell sucht dann nach weiteren.</translation>
    </message>
    <message>
        <source>the name must end in .csv, .tex, .pdf or .png</source>
        <translation>der Name muss auf .csv, .tex, .pdf oder .png enden</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Render recordings</source>
        <translation>Aufnahmen rendern</translation>
    </message>
    <message>
        <source>Plays MIDI drum parts on one-shots, with varied kits, rooms and backing. The labels are exact.</source>
        <translation>Spielt MIDI-Schlagzeugspuren mit One-Shots, mit wechselnden Kits, Räumen und Begleitungen. Die Labels sind exakt.</translation>
    </message>
    <message>
        <source>MIDI files</source>
        <translation>MIDI-Dateien</translation>
    </message>
    <message>
        <source>One-shots</source>
        <translation>One-Shots</translation>
    </message>
    <message>
        <source>Without any, the built-in synthesiser plays</source>
        <translation>Ohne sie spielt der eingebaute Synthesizer</translation>
    </message>
    <message>
        <source>Backing</source>
        <translation>Begleitung</translation>
    </message>
    <message>
        <source>Optional: music without drums</source>
        <translation>Optional: Musik ohne Schlagzeug</translation>
    </message>
    <message>
        <source>Write to</source>
        <translation>Schreiben nach</translation>
    </message>
    <message>
        <source>Excerpts of %L1 s</source>
        <translation>Ausschnitte von %L1 s</translation>
    </message>
    <message>
        <source>None: each file once, whole and as written</source>
        <translation>Keine: jede Datei einmal, ganz und wie notiert</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Render</source>
        <translation>Rendern</translation>
    </message>
    <message>
        <source>Choose the MIDI files, and a folder to write to.</source>
        <translation>Wählen Sie die MIDI-Dateien und einen Zielordner.</translation>
    </message>
    <message>
        <source>%1 is unfinished, so only its checked passages are learnt from</source>
        <translation>%1 ist unfertig, daher wird nur aus den geprüften Passagen gelernt</translation>
    </message>
    <message>
        <source>these labels would not fit the new tempo of %1; give the labels, or choose another name</source>
        <translation>diese Labels würden nicht zum neuen Tempo von %1 passen; geben Sie die Labels an oder wählen Sie einen anderen Namen</translation>
    </message>
    <message numerus="yes">
        <source>%n label file(s) have unknown labels, which a class map can name. %1</source>
        <translation>
            <numerusform>%n Labeldatei enthält unbekannte Labels, die eine Klassenzuordnung benennen kann. %1</numerusform>
            <numerusform>%n Labeldateien enthalten unbekannte Labels, die eine Klassenzuordnung benennen kann. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Backing is only mixed into excerpts; say how many to render.</source>
        <translation>Begleitung wird nur in Ausschnitte gemischt; geben Sie an, wie viele gerendert werden sollen.</translation>
    </message>
    <message>
        <source>%1 is the reference, but holds predictions that nobody has corrected</source>
        <translation>%1 ist die Referenz, enthält aber Vorhersagen, die niemand korrigiert hat</translation>
    </message>
    <message>
        <source>the times are split into minutes and seconds; give them in one column</source>
        <translation>die Zeiten sind in Minuten und Sekunden aufgeteilt; geben Sie sie in einer Spalte an</translation>
    </message>
    <message>
        <source>the times are too close together for samples; if they count frames, convert the file with --rate and the frames per second</source>
        <translation>die Zeiten liegen für Samples zu dicht beieinander; falls sie Frames zählen, konvertieren Sie die Datei mit --rate und den Frames je Sekunde</translation>
    </message>
    <message>
        <source>the times may be samples or milliseconds; head their column sample or time_ms</source>
        <translation>die Zeiten können Samples oder Millisekunden sein; überschreiben Sie die Spalte mit sample oder time_ms</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimierer</translation>
    </message>
    <message>
        <source>For the transcriber: Muon learns in fewer steps, and the paper has Adam</source>
        <translation>Für den Transkribierer: Muon lernt in weniger Schritten, der Artikel verwendet Adam</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Values that describe each frame</source>
        <translation>Werte, die jeden Frame beschreiben</translation>
    </message>
    <message>
        <source>Stem channels</source>
        <translation>Eingangskanäle</translation>
    </message>
    <message>
        <source>The three first convolutions have two, three and four times this many channels</source>
        <translation>Die ersten drei Faltungen haben zwei-, drei- und viermal so viele Kanäle</translation>
    </message>
    <message>
        <source>The highest rate, which falls to zero over the budget</source>
        <translation>Die höchste Rate, die über das Budget auf null fällt</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Gewichtszerfall</translation>
    </message>
    <message>
        <source>Pulls the hidden layers&apos; weights towards zero</source>
        <translation>Zieht die Gewichte der verborgenen Schichten gegen null</translation>
    </message>
    <message>
        <source>Backing share</source>
        <translation>Anteil mit Begleitung</translation>
    </message>
    <message>
        <source>The share of excerpts that are mixed with a recording without drums</source>
        <translation>Der Anteil der Ausschnitte, die mit einer Aufnahme ohne Schlagzeug gemischt werden</translation>
    </message>
    <message>
        <source>16-bit arithmetic</source>
        <translation>16-Bit-Arithmetik</translation>
    </message>
    <message>
        <source>Quicker with LibTorch 2 on a processor with bfloat16 instructions, and otherwise slower</source>
        <translation>Schneller mit LibTorch 2 auf einem Prozessor mit bfloat16-Befehlen, sonst langsamer</translation>
    </message>
    <message>
        <source>Moderate threshold</source>
        <translation>Mittlere Schwelle</translation>
    </message>
    <message>
        <source>The threshold that the slack leads towards</source>
        <translation>Die Schwelle, zu der der Spielraum hinführt</translation>
    </message>
    <message>
        <source>Shared threshold</source>
        <translation>Gemeinsame Schwelle</translation>
    </message>
    <message>
        <source>One threshold for all drums, which depends less on the kits that are held out</source>
        <translation>Eine Schwelle für alle Instrumente, die weniger von den zurückgehaltenen Kits abhängt</translation>
    </message>
    <message numerus="yes">
        <source>%1 learnt from recordings with the names of %Ln of these, so they may flatter it.</source>
        <translation>
            <numerusform>%1 hat aus einer Aufnahme gelernt, die wie %Ln von diesen heißt; das kann ihm schmeicheln.</numerusform>
            <numerusform>%1 hat aus Aufnahmen gelernt, die wie %Ln von diesen heißen; das kann ihm schmeicheln.</numerusform>
        </translation>
    </message>
    <message>
        <source>The augmentation keeps no values for this transformation.</source>
        <translation>Die Augmentierung enthält keine Werte für diese Transformation.</translation>
    </message>
    <message>
        <source>The budget of each is %1 s.</source>
        <translation>Das Budget je Lauf beträgt %1 s.</translation>
    </message>
    <message numerus="yes">
        <source>The budget of each is %n step(s).</source>
        <translation>
            <numerusform>Das Budget je Lauf beträgt %n Schritt.</numerusform>
            <numerusform>Das Budget je Lauf beträgt %n Schritte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Hits cut from the training recordings against a separate collection</source>
        <translation>Aus den Trainingsaufnahmen geschnittene Schläge gegen eine eigene Sammlung</translation>
    </message>
    <message>
        <source>its finished runs have another budget; give that one, choose another folder, or restart</source>
        <translation>die fertigen Läufe haben ein anderes Budget; geben Sie dieses an, wählen Sie einen anderen Ordner oder beginnen Sie neu</translation>
    </message>
    <message>
        <source>The training recordings have no isolated hit of %1.</source>
        <translation>Die Trainingsaufnahmen enthalten keinen einzeln stehenden Schlag von %1.</translation>
    </message>
    <message>
        <source>it holds a finished run without a checkpoint</source>
        <translation>er enthält einen fertigen Lauf ohne Checkpoint</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n label(s) that fell before the start.</source>
        <translation>
            <numerusform>%n Label, das vor den Anfang fiel, wurde entfernt.</numerusform>
            <numerusform>%n Labels, die vor den Anfang fielen, wurden entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>this is the name of a recording or of labels; a model&apos;s ends in .safetensors</source>
        <translation>das ist der Name einer Aufnahme oder von Labels; der eines Modells endet auf .safetensors</translation>
    </message>
    <message>
        <source>the table has several lists side by side; give each hit its own row</source>
        <translation>die Tabelle enthält mehrere Listen nebeneinander; geben Sie jedem Schlag eine eigene Zeile</translation>
    </message>
    <message numerus="yes">
        <source>The recording ends before %n label(s). Are they its own, and in seconds?</source>
        <translation>
            <numerusform>Die Aufnahme endet vor %n Label. Gehören die Labels zu ihr, und sind sie in Sekunden?</numerusform>
            <numerusform>Die Aufnahme endet vor %n Labels. Gehören sie zu ihr, und sind sie in Sekunden?</numerusform>
        </translation>
    </message>
    <message>
        <source>This song has no checked labels, so there is nothing to score. Click anywhere in a lane to ask why a drum was or was not heard there, or check a passage in Annotate.</source>
        <translation>Dieser Song hat keine geprüften Labels, also gibt es nichts zu bewerten. Klicken Sie in eine Spur, um zu erfahren, warum dort ein Instrument gehört wurde oder nicht, oder prüfen Sie unter Annotieren eine Passage.</translation>
    </message>
    <message>
        <source>Find the beats and bars of recordings</source>
        <translation>Zählzeiten und Takte von Aufnahmen finden</translation>
    </message>
    <message>
        <source>Receives STEM.beats for each recording</source>
        <translation>Erhält STEM.beats für jede Aufnahme</translation>
    </message>
    <message>
        <source>%1 has no pulse, so it has no beats.</source>
        <translation>%1 hat keinen Puls und daher keine Zählzeiten.</translation>
    </message>
    <message>
        <source>Finding beats</source>
        <translation>Zählzeiten werden gesucht</translation>
    </message>
    <message>
        <source>%1 was timed with the gaps in %2 closed up, so its later labels lie early. They are moved before they are checked, and --aligned writes them so.</source>
        <translation>Die Zeiten in %1 wurden ohne die Lücken in %2 gemessen, daher liegen spätere Labels zu früh. Sie werden vor der Prüfung verschoben, und --aligned schreibt sie so.</translation>
    </message>
    <message>
        <source>not written, since the labels do not fit the recording</source>
        <translation>nicht geschrieben, da die Labels nicht zur Aufnahme passen</translation>
    </message>
    <message>
        <source>The result could not be written to standard output: %1</source>
        <translation>Das Ergebnis konnte nicht auf die Standardausgabe geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The tracks of a MIDI file that are drums, by name or number, as in 1,3</source>
        <translation>Die Schlagzeugspuren einer MIDI-Datei, mit Namen oder Nummer, etwa 1,3</translation>
    </message>
    <message>
        <source>Beat times or a MIDI file, in place of the input&apos;s own beat grid</source>
        <translation>Beat-Zeiten oder eine MIDI-Datei, anstelle des Beat-Rasters der Eingabe</translation>
    </message>
    <message>
        <source>Rank correlation of velocity, %1: %2</source>
        <translation>Rangkorrelation der Anschlagstärke, %1: %2</translation>
    </message>
    <message>
        <source>Move the hits to their places in the beat grid</source>
        <translation>Die Schläge auf ihre Plätze im Beat-Raster schieben</translation>
    </message>
    <message>
        <source>Also write velocities, articulations, beats and stems, for the recipe drum-part</source>
        <translation>Auch Anschlagstärken, Spielweisen, Zählzeiten und Stems schreiben, für das Rezept drum-part</translation>
    </message>
    <message>
        <source>Also replaces files that Flamlab did not write, or that have changed since</source>
        <translation>Ersetzt auch Dateien, die nicht von Flamlab stammen oder seither geändert wurden</translation>
    </message>
    <message>
        <source>Part recordings into the drums and the band</source>
        <translation>Aufnahmen in Schlagzeug und Band trennen</translation>
    </message>
    <message>
        <source>Receives STEM.drums.wav and STEM.band.wav for each recording</source>
        <translation>Erhält STEM.drums.wav und STEM.band.wav für jede Aufnahme</translation>
    </message>
    <message>
        <source>Also writes STEM.KD.wav and so on</source>
        <translation>Schreibt auch STEM.KD.wav und so weiter</translation>
    </message>
    <message>
        <source>For one recording: all its hits, which the stems then follow</source>
        <translation>Für eine Aufnahme: alle ihre Schläge, denen die Stems dann folgen</translation>
    </message>
    <message>
        <source>Separating</source>
        <translation>Wird getrennt</translation>
    </message>
    <message>
        <source>--labels needs one recording.</source>
        <translation>--labels braucht genau eine Aufnahme.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>List the settings that recipes can have</source>
        <translation>Die möglichen Einstellungen eines Rezepts auflisten</translation>
    </message>
    <message>
        <source>Settings of recipes</source>
        <translation>Einstellungen der Rezepte</translation>
    </message>
    <message>
        <source>`flamlab-cli settings` prints this page. A built-in recipe may differ from these defaults; each run&apos;s `recipe.json` has all its values.</source>
        <translation>`flamlab-cli settings` gibt diese Seite aus. Ein eingebautes Rezept kann von diesen Vorgaben abweichen; die `recipe.json` jedes Laufs enthält alle seine Werte.</translation>
    </message>
    <message>
        <source>Every method</source>
        <translation>Alle Methoden</translation>
    </message>
    <message>
        <source>Write this format instead of txt: %1</source>
        <translation>Dieses Format statt txt schreiben: %1</translation>
    </message>
    <message>
        <source>Also writes STEM.npy: each drum&apos;s probability, 100 times a second</source>
        <translation>Schreibt auch STEM.npy: die Wahrscheinlichkeit jedes Instruments, 100-mal pro Sekunde</translation>
    </message>
    <message>
        <source>Learns from those labels even where they seem to be wrong</source>
        <translation>Lernt aus diesen Labels, auch wo sie falsch zu sein scheinen</translation>
    </message>
    <message>
        <source>Check the file and --checked-until. If the labels are right, add --trust-labels.</source>
        <translation>Prüfen Sie die Datei und --checked-until. Wenn die Labels stimmen, fügen Sie --trust-labels hinzu.</translation>
    </message>
    <message>
        <source>This recording is not finished.</source>
        <translation>Diese Aufnahme ist nicht abgeschlossen.</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished recording(s) went into the subfolder %1: %2</source>
        <translation>
            <numerusform>%n unfertige Aufnahme kam in den Unterordner %1: %2</numerusform>
            <numerusform>%n unfertige Aufnahmen kamen in den Unterordner %1: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n unfinished recording(s): %1</source>
        <translation>
            <numerusform>%n unfertige Aufnahme ausgelassen: %1</numerusform>
            <numerusform>%n unfertige Aufnahmen ausgelassen: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody has checked the labels of %n recording(s): %1</source>
        <translation>
            <numerusform>Niemand hat die Labels von %n Aufnahme geprüft: %1</numerusform>
            <numerusform>Niemand hat die Labels von %n Aufnahmen geprüft: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was checked, because %n prediction(s) there are hidden. %1 shows them.</source>
        <translation>
            <numerusform>Nichts wurde als geprüft markiert, weil dort %n Vorhersage ausgeblendet ist. %1 zeigt sie.</numerusform>
            <numerusform>Nichts wurde als geprüft markiert, weil dort %n Vorhersagen ausgeblendet sind. %1 zeigt sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check without them</source>
        <translation>Ohne sie als geprüft markieren</translation>
    </message>
    <message>
        <source>Finish without them</source>
        <translation>Ohne sie abschließen</translation>
    </message>
    <message>
        <source>Finish this recording?</source>
        <translation>Diese Aufnahme abschließen?</translation>
    </message>
    <message>
        <source>You have not edited %1 since you opened it, nor heard all of it. Finishing says that its labels are right from start to end.</source>
        <translation>Sie haben %1 seit dem Öffnen weder bearbeitet noch ganz gehört. Mit dem Abschließen bestätigen Sie, dass die Labels von Anfang bis Ende stimmen.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Abschließen</translation>
    </message>
    <message>
        <source>The labels cover the whole recording</source>
        <translation>Die Labels decken die ganze Aufnahme ab</translation>
    </message>
    <message>
        <source>Training and scoring then use all of it, and predictions are only suggestions</source>
        <translation>Training und Bewertung verwenden sie dann ganz, und Vorhersagen sind nur Vorschläge</translation>
    </message>
    <message>
        <source>This document is from an earlier version, and does not say which time is labelled. Its hits are kept, but training and scoring leave it out until you check passages or finish it.</source>
        <translation>Dieses Dokument stammt aus einer früheren Version und gibt nicht an, welche Zeit gelabelt ist. Seine Schläge bleiben erhalten, aber Training und Bewertung lassen es aus, bis Sie Passagen prüfen oder es abschließen.</translation>
    </message>
    <message>
        <source>The labels are complete</source>
        <translation>Die Labels sind vollständig</translation>
    </message>
    <message>
        <source>The model has not learnt from the checked labels.</source>
        <translation>Das Modell hat aus den geprüften Labels nicht gelernt.</translation>
    </message>
    <message>
        <source>Learn anyway</source>
        <translation>Trotzdem lernen</translation>
    </message>
    <message>
        <source>If you go on, your edits will be kept apart, and offered for comparison when you next open this recording.</source>
        <translation>Wenn Sie fortfahren, werden Ihre Änderungen getrennt aufbewahrt und beim nächsten Öffnen dieser Aufnahme zum Vergleich angeboten.</translation>
    </message>
    <message>
        <source>this kind of file cannot hold more than 4 GiB; use .caf, .w64 or .rf64</source>
        <translation>diese Dateiart fasst höchstens 4 GiB; verwenden Sie .caf, .w64 oder .rf64</translation>
    </message>
    <message>
        <source>it cannot be read after %1 s: %2</source>
        <translation>die Datei kann nach %1 s nicht weitergelesen werden: %2</translation>
    </message>
    <message>
        <source>at %1 s its timestamps skip %2 s, which are read as silence</source>
        <translation>bei %1 s überspringen die Zeitstempel %2 s, die als Stille gelesen werden</translation>
    </message>
    <message>
        <source>at %1 s it is damaged; %2 s of sound are missing, and are read as silence</source>
        <translation>bei %1 s ist die Datei beschädigt; %2 s Ton fehlen und werden als Stille gelesen</translation>
    </message>
    <message>
        <source>at %1 s it is damaged; about %2 s of sound are missing, and are read as silence, so later times may be off</source>
        <translation>bei %1 s ist die Datei beschädigt; etwa %2 s Ton fehlen und werden als Stille gelesen, daher können spätere Zeiten abweichen</translation>
    </message>
    <message>
        <source>at %1 s its timestamps skip %2 s; the sound is read as going straight on</source>
        <translation>bei %1 s überspringen die Zeitstempel %2 s; der Ton wird ohne Lücke weitergelesen</translation>
    </message>
    <message>
        <source>it is damaged or cut short: the sound ends at %1 s, and about %2 s are missing</source>
        <translation>die Datei ist beschädigt oder abgeschnitten: Der Ton endet bei %1 s, und etwa %2 s fehlen</translation>
    </message>
    <message>
        <source>the sound ends at %1 s, which is %2 s before its header says; it may have been cut short</source>
        <translation>der Ton endet bei %1 s, also %2 s früher als im Dateikopf angegeben; die Datei ist womöglich abgeschnitten</translation>
    </message>
    <message>
        <source>its header was not finished and ends at %1 s; the %2 s after that are read too</source>
        <translation>der Dateikopf wurde nicht abgeschlossen und endet bei %1 s; die %2 s danach werden ebenfalls gelesen</translation>
    </message>
    <message numerus="yes">
        <source>%1 s are missing in %n other place(s)</source>
        <translation>
            <numerusform>an %n weiteren Stelle fehlen %1 s</numerusform>
            <numerusform>an %n weiteren Stellen fehlen %1 s</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is left out: the recipe has no value that all its drums allow.</source>
        <translation>%1 wird ausgelassen: Das Rezept enthält keinen Wert, den alle Instrumente der Aufnahme erlauben.</translation>
    </message>
    <message>
        <source>the folder cannot be created: %1</source>
        <translation>der Ordner kann nicht angelegt werden: %1</translation>
    </message>
    <message>
        <source>%1: this folder cannot be read, so it is left out: %2</source>
        <translation>%1: Dieser Ordner kann nicht gelesen werden und wird ausgelassen: %2</translation>
    </message>
    <message>
        <source>its name is not valid UTF-8, so it is left out; rename it</source>
        <translation>der Name ist kein gültiges UTF-8, daher wird der Eintrag ausgelassen; benennen Sie ihn um</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file; choose another name</source>
        <translation>dies ist ein Ordner oder ein Gerät, keine Datei; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>Write elsewhere, or give --replace on the command line.</source>
        <translation>Schreiben Sie an einen anderen Ort, oder geben Sie auf der Befehlszeile --replace an.</translation>
    </message>
    <message>
        <source>it holds labels, which predictions do not replace</source>
        <translation>die Datei enthält Labels, die nicht durch Vorhersagen ersetzt werden</translation>
    </message>
    <message>
        <source>it is shorter than its recording</source>
        <translation>sie ist kürzer als ihre Aufnahme</translation>
    </message>
    <message>
        <source>it is damaged, or comes from a newer version of Flamlab</source>
        <translation>sie ist beschädigt oder stammt aus einer neueren Version von Flamlab</translation>
    </message>
    <message>
        <source>%1 and %2 are of different recordings with this name; score it by naming its estimate&apos;s file</source>
        <translation>%1 und %2 gehören zu verschiedenen Aufnahmen dieses Namens; geben Sie zum Bewerten die Datei der Schätzung an</translation>
    </message>
    <message>
        <source>%1 was transcribed from %2, not from %3</source>
        <translation>%1 wurde aus %2 transkribiert, nicht aus %3</translation>
    </message>
    <message>
        <source>Only the checked passages are fully labelled, so hits may be missing elsewhere.</source>
        <translation>Nur die geprüften Passagen sind vollständig gelabelt; anderswo können Schläge fehlen.</translation>
    </message>
    <message>
        <source>No passage is checked, so hits may be missing anywhere.</source>
        <translation>Keine Passage ist geprüft; überall können Schläge fehlen.</translation>
    </message>
    <message>
        <source>the &quot;classes&quot; of a class map must be a list of names, in square brackets</source>
        <translation>die &quot;classes&quot; einer Klassenzuordnung müssen eine Liste von Namen in eckigen Klammern sein</translation>
    </message>
    <message>
        <source>Rimshot</source>
        <translation>Rimshot</translation>
    </message>
    <message>
        <source>Closed hi-hat</source>
        <translation>Geschlossene Hi-Hat</translation>
    </message>
    <message>
        <source>Open hi-hat</source>
        <translation>Offene Hi-Hat</translation>
    </message>
    <message>
        <source>Pedal hi-hat</source>
        <translation>Getretene Hi-Hat</translation>
    </message>
    <message>
        <source>High tom</source>
        <translation>Hohes Tom</translation>
    </message>
    <message>
        <source>Middle tom</source>
        <translation>Mittleres Tom</translation>
    </message>
    <message>
        <source>Floor tom</source>
        <translation>Standtom</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>Ride</translation>
    </message>
    <message>
        <source>Ride bell</source>
        <translation>Ride-Glocke</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Crash</translation>
    </message>
    <message>
        <source>China</source>
        <translation>China</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Splash</translation>
    </message>
    <message>
        <source>Side stick</source>
        <translation>Sidestick</translation>
    </message>
    <message>
        <source>Clap</source>
        <translation>Klatschen</translation>
    </message>
    <message>
        <source>Tambourine</source>
        <translation>Tamburin</translation>
    </message>
    <message>
        <source>this JAMS file has no &quot;beat&quot; annotation</source>
        <translation>diese JAMS-Datei hat keine Annotation &quot;beat&quot;</translation>
    </message>
    <message>
        <source>this MIDI file was written without a beat grid</source>
        <translation>diese MIDI-Datei wurde ohne Beat-Raster geschrieben</translation>
    </message>
    <message>
        <source>MusicXML drum chart</source>
        <translation>MusicXML-Schlagzeugnoten</translation>
    </message>
    <message>
        <source>there is no track &quot;%1&quot;; these are: %2</source>
        <translation>es gibt keine Spur „%1“; vorhanden sind: %2</translation>
    </message>
    <message>
        <source>To choose the drums among them, import the file in the window, or use flamlab-cli convert --tracks.</source>
        <translation>Um darunter das Schlagzeug zu wählen, importieren Sie die Datei im Fenster oder verwenden Sie flamlab-cli convert --tracks.</translation>
    </message>
    <message>
        <source>a chart or quantised hits need a beat grid, and these labels have none; make one in the window, or name a file of beats with --beats</source>
        <translation>Noten und quantisierte Schläge brauchen ein Beat-Raster, und diese Labels haben keines; legen Sie im Fenster eines an oder nennen Sie mit --beats eine Datei mit Beats</translation>
    </message>
    <message numerus="yes">
        <source>(channel %1, %n note(s))</source>
        <translation>
            <numerusform>(Kanal %1, %n Note)</numerusform>
            <numerusform>(Kanal %1, %n Noten)</numerusform>
        </translation>
    </message>
    <message>
        <source>the file does not say which of its tracks are drums: %1</source>
        <translation>die Datei gibt nicht an, welche ihrer Spuren Schlagzeug sind: %1</translation>
    </message>
    <message>
        <source>the file has no drums, only these tracks: %1</source>
        <translation>die Datei hat kein Schlagzeug, nur diese Spuren: %1</translation>
    </message>
    <message>
        <source>no time of the recording is labelled yet; mark a passage as checked, or the recording as finished</source>
        <translation>noch kein Teil der Aufnahme ist gelabelt; markieren Sie eine Passage als geprüft oder die Aufnahme als abgeschlossen</translation>
    </message>
    <message>
        <source>the part has more than the limit of %L1 hits or beats for writing it in bars</source>
        <translation>die Stimme überschreitet die Grenze von %L1 Schlägen oder Beats für die Einteilung in Takte</translation>
    </message>
    <message>
        <source>this model finds only hits; use the bundled one, or one trained from the recipe drum-part</source>
        <translation>dieses Modell findet nur Schläge; verwenden Sie das mitgelieferte oder eines aus dem Rezept drum-part</translation>
    </message>
    <message>
        <source>Network for five drums</source>
        <translation>Netz für fünf Instrumente</translation>
    </message>
    <message>
        <source>Network for the whole drum part</source>
        <translation>Netz für die ganze Schlagzeugstimme</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Whole drum part</source>
        <translation>Ganze Schlagzeugstimme</translation>
    </message>
    <message>
        <source>Also learns articulations, velocities, beats and stems, from rendered recordings</source>
        <translation>Lernt aus gerenderten Aufnahmen auch Spielweisen, Anschlagstärken, Zählzeiten und Stems</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>Trainingsschritt</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Vary the sound</source>
        <translation>Klang variieren</translation>
    </message>
    <message>
        <source>Gives each excerpt a random level and equaliser, and errors like a codec&apos;s</source>
        <translation>Gibt jedem Ausschnitt einen zufälligen Pegel und EQ sowie Fehler wie die eines Codecs</translation>
    </message>
    <message>
        <source>To learn the whole drum part, the network needs beats and stems. Make its data with “render --whole-part”.</source>
        <translation>Um die ganze Schlagzeugstimme zu lernen, braucht das Netz Zählzeiten und Stems. Erzeugen Sie seine Daten mit „render --whole-part“.</translation>
    </message>
    <message>
        <source>CNN of Jacques &amp; Roebel</source>
        <translation>CNN von Jacques &amp; Roebel</translation>
    </message>
    <message>
        <source>Study: augmentation</source>
        <translation>Studie: Augmentierung</translation>
    </message>
    <message>
        <source>Study: ranges</source>
        <translation>Studie: Bereiche</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoid</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Player versus transcriber</source>
        <translation>Spieler gegen Transkribierer</translation>
    </message>
    <message>
        <source>Study: unobserved instruments</source>
        <translation>Studie: unbeobachtete Instrumente</translation>
    </message>
    <message>
        <source>Weighted differences (WMD)</source>
        <translation>Gewichtete Differenzen (WMD)</translation>
    </message>
    <message>
        <source>Squared differences (MMD)</source>
        <translation>Quadrierte Differenzen (MMD)</translation>
    </message>
    <message>
        <source>Neighbouring frames (MI)</source>
        <translation>Benachbarte Frames (MI)</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Kreuzentropie</translation>
    </message>
    <message>
        <source>Loss balance</source>
        <translation>Verlust-Balance</translation>
    </message>
    <message>
        <source>Raise the loss</source>
        <translation>Verlust erhöhen</translation>
    </message>
    <message>
        <source>Flip the labels</source>
        <translation>Labels invertieren</translation>
    </message>
    <message>
        <source>Other percussion</source>
        <translation>Sonstige Percussion</translation>
    </message>
    <message>
        <source>Non-pitched percussion</source>
        <translation>Percussion ohne Tonhöhe</translation>
    </message>
    <message>
        <source>Pitched percussion</source>
        <translation>Percussion mit Tonhöhe</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Bläser</translation>
    </message>
    <message>
        <source>Bowed strings</source>
        <translation>Streicher</translation>
    </message>
    <message>
        <source>Vocals</source>
        <translation>Gesang</translation>
    </message>
    <message>
        <source>From the hits folders</source>
        <translation>Aus den One-Shot-Ordnern</translation>
    </message>
    <message>
        <source>From the recordings</source>
        <translation>Aus den Aufnahmen</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Gelernt</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>Wie veröffentlicht</translation>
    </message>
    <message>
        <source>Add magnitudes</source>
        <translation>Beträge addieren</translation>
    </message>
    <message>
        <source>Add logarithms</source>
        <translation>Logarithmen addieren</translation>
    </message>
    <message>
        <source>“%1” must be some of the letters %2.</source>
        <translation>„%1“ muss aus einigen der Buchstaben %2 bestehen.</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>Frames</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>Minuten</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>cents</source>
        <translation>Cent</translation>
    </message>
    <message>
        <source>The method “%1” does not learn from corrections.</source>
        <translation>Die Methode „%1“ lernt nicht aus Korrekturen.</translation>
    </message>
    <message>
        <source>The method “%1” needs other features.</source>
        <translation>Die Methode „%1“ braucht andere Merkmale.</translation>
    </message>
    <message>
        <source>The labels do not fit this recording: from %1 s to %2 s, many lie on no attack.</source>
        <translation>Die Labels passen nicht zu dieser Aufnahme: Von %1 s bis %2 s liegen viele auf keiner Attack.</translation>
    </message>
    <message>
        <source>The labels leave out most of the hits that the model is sure of, from %1 s to %2 s.</source>
        <translation>Von %1 s bis %2 s lassen die Labels die meisten Schläge aus, bei denen das Modell sicher ist.</translation>
    </message>
    <message>
        <source>The labels stop early: they leave out the hits that the model is sure of from %1 s to %2 s.</source>
        <translation>Die Labels enden zu früh: Von %1 s bis %2 s lassen sie die Schläge aus, bei denen das Modell sicher ist.</translation>
    </message>
    <message>
        <source>The labels do not fit this recording: from %1 s to %2 s, the drums play something else.</source>
        <translation>Die Labels passen nicht zu dieser Aufnahme: Von %1 s bis %2 s spielt das Schlagzeug etwas anderes.</translation>
    </message>
    <message>
        <source>The labels do not fit this recording. They would if they were %1 s earlier.</source>
        <translation>Die Labels passen nicht zu dieser Aufnahme. Sie würden passen, wenn sie %1 s früher lägen.</translation>
    </message>
    <message>
        <source>The labels do not fit this recording. They would if they were %1 s later.</source>
        <translation>Die Labels passen nicht zu dieser Aufnahme. Sie würden passen, wenn sie %1 s später lägen.</translation>
    </message>
    <message>
        <source>The labels do not fit this recording. They may belong to another one.</source>
        <translation>Die Labels passen nicht zu dieser Aufnahme. Vielleicht gehören sie zu einer anderen.</translation>
    </message>
    <message>
        <source>A study of unobserved instruments needs a method with a player.</source>
        <translation>Eine Studie zu unbeobachteten Instrumenten braucht eine Methode mit Spieler.</translation>
    </message>
    <message>
        <source>this file exists already; choose another folder, or give --replace</source>
        <translation>diese Datei gibt es schon; wählen Sie einen anderen Ordner oder geben Sie --replace an</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Data and model</source>
        <translation>Daten und Modell</translation>
    </message>
    <message>
        <source>A model file of the same architecture to train further, or “bundled”; empty for random weights</source>
        <translation>Eine Modelldatei derselben Architektur zum Weitertrainieren oder „bundled“; leer für zufällige Gewichte</translation>
    </message>
    <message>
        <source>The best F</source>
        <translation>Das beste F</translation>
    </message>
    <message>
        <source>The lowest loss</source>
        <translation>Den kleinsten Verlust</translation>
    </message>
    <message>
        <source>The last weights</source>
        <translation>Die letzten Gewichte</translation>
    </message>
    <message>
        <source>Leave out each folder</source>
        <translation>Jeden Ordner auslassen</translation>
    </message>
    <message>
        <source>Drums alone</source>
        <translation>Schlagzeug allein</translation>
    </message>
    <message>
        <source>Random tracks</source>
        <translation>Zufällige Tracks</translation>
    </message>
    <message>
        <source>A whole folder</source>
        <translation>Ein ganzer Ordner</translation>
    </message>
    <message>
        <source>it holds a run on other recordings or labels, or from another starting model</source>
        <translation>er enthält einen Lauf mit anderen Aufnahmen oder Labels oder mit einem anderen Ausgangsmodell</translation>
    </message>
    <message>
        <source>a run would replace this, which is not from an earlier run; choose another folder, or give --replace</source>
        <translation>ein Lauf würde dies ersetzen, obwohl es von keinem früheren Lauf stammt; wählen Sie einen anderen Ordner oder geben Sie --replace an</translation>
    </message>
    <message>
        <source>another process is training there; if it has died on another machine, the folder is free after %1 minutes</source>
        <translation>dort trainiert ein anderer Prozess; wenn er auf einem anderen Rechner abgestürzt ist, wird der Ordner nach %1 Minuten frei</translation>
    </message>
    <message>
        <source>another process has taken this run over</source>
        <translation>ein anderer Prozess hat diesen Lauf übernommen</translation>
    </message>
    <message>
        <source>This recording has unsaved edits in another window.</source>
        <translation>Diese Aufnahme hat in einem anderen Fenster ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Unsaved edits could not be recovered. %1</source>
        <translation>Ungespeicherte Änderungen konnten nicht wiederhergestellt werden. %1</translation>
    </message>
    <message>
        <source>Your unsaved edits have been recovered.</source>
        <translation>Ihre ungespeicherten Änderungen wurden wiederhergestellt.</translation>
    </message>
    <message>
        <source>This recording was also edited elsewhere. The unsaved edits that are not shown are kept in %1.</source>
        <translation>Diese Aufnahme wurde auch anderswo bearbeitet. Die nicht gezeigten ungespeicherten Änderungen bleiben in %1 erhalten.</translation>
    </message>
    <message>
        <source>Unsaved edits remain in %1. %2</source>
        <translation>Ungespeicherte Änderungen verbleiben in %1. %2</translation>
    </message>
    <message>
        <source>Drag a mark along its curve. A lower threshold misses fewer hits and invents more; every score and list follows, and is marked as set by hand. The model file is not changed.</source>
        <translation>Ziehen Sie eine Marke entlang ihrer Kurve. Eine niedrigere Schwelle verpasst weniger Schläge und erfindet mehr; alle Werte und Listen folgen und werden als von Hand eingestellt gekennzeichnet. Die Modelldatei bleibt unverändert.</translation>
    </message>
    <message>
        <source>Thresholds were set by hand on these recordings, which flatters the scores: %1.</source>
        <translation>Die Schwellen wurden an diesen Aufnahmen von Hand eingestellt, was die Werte schönt: %1.</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Trainingsverlust</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>Validierungsverlust</translation>
    </message>
    <message>
        <source>Validation F</source>
        <translation>Validierungs-F</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1: keine</translation>
    </message>
    <message>
        <source>Choose the drum tracks</source>
        <translation>Schlagzeugspuren wählen</translation>
    </message>
    <message>
        <source>Read these tracks</source>
        <translation>Diese Spuren lesen</translation>
    </message>
    <message>
        <source>%1 has no tracks that are clearly its drums. Tick those that are.</source>
        <translation>In %1 ist nicht klar, welche Spuren das Schlagzeug sind. Kreuzen Sie sie an.</translation>
    </message>
    <message>
        <source>Tick at least one track.</source>
        <translation>Kreuzen Sie mindestens eine Spur an.</translation>
    </message>
    <message>
        <source>Follows those labels even where they seem to be wrong</source>
        <translation>Folgt diesen Labels auch dann, wenn sie falsch zu sein scheinen</translation>
    </message>
    <message>
        <source>If the labels are right, add --trust-labels.</source>
        <translation>Wenn die Labels stimmen, geben Sie --trust-labels an.</translation>
    </message>
    <message>
        <source>it has no pulse, so its hits cannot be placed in bars</source>
        <translation>sie hat keinen Puls, daher lassen sich ihre Schläge nicht in Takte setzen</translation>
    </message>
    <message>
        <source>it lies where the run writes its predictions; choose another folder for the run</source>
        <translation>sie liegt dort, wo der Lauf seine Vorhersagen schreibt; wählen Sie einen anderen Ordner für den Lauf</translation>
    </message>
</context>
<context>
    <name>flamlab::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
</context>
<context>
    <name>flamlab::TimelineCommands</name>
    <message>
        <source>Play or pause</source>
        <translation>Wiedergabe oder Pause</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Loop</translation>
    </message>
    <message>
        <source>Play the selection only</source>
        <translation>Nur die Auswahl abspielen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Normales Tempo</translation>
    </message>
    <message>
        <source>Let the pitch follow the speed, like tape</source>
        <translation>Tonhöhe folgt dem Tempo, wie beim Tonband</translation>
    </message>
    <message>
        <source>Playhead</source>
        <translation>Abspielposition</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Select back</source>
        <translation>Rückwärts auswählen</translation>
    </message>
    <message>
        <source>Select forward</source>
        <translation>Vorwärts auswählen</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>Click at each label</source>
        <translation>Klick bei jedem Label</translation>
    </message>
    <message>
        <source>Choose a lane first.</source>
        <translation>Wählen Sie zuerst eine Spur.</translation>
    </message>
    <message>
        <source>Mute the current lane&apos;s clicks</source>
        <translation>Klicks der aktuellen Spur stummschalten</translation>
    </message>
    <message>
        <source>Solo the current lane&apos;s clicks</source>
        <translation>Klicks der aktuellen Spur solo</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Hineinzoomen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Herauszoomen</translation>
    </message>
    <message>
        <source>Show the whole recording</source>
        <translation>Ganze Aufnahme zeigen</translation>
    </message>
    <message>
        <source>Zoom to the selection</source>
        <translation>Auf die Auswahl zoomen</translation>
    </message>
    <message>
        <source>Enlarge the waveform</source>
        <translation>Wellenform vergrößern</translation>
    </message>
    <message>
        <source>Shrink the waveform</source>
        <translation>Wellenform verkleinern</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorherige Seite</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Follow the playhead</source>
        <translation>Der Abspielposition folgen</translation>
    </message>
    <message>
        <source>MCMS</source>
        <translation>MCMS</translation>
    </message>
    <message>
        <source>Next MCMS window</source>
        <translation>Nächstes MCMS-Fenster</translation>
    </message>
    <message>
        <source>More contrast</source>
        <translation>Mehr Kontrast</translation>
    </message>
    <message>
        <source>Less contrast</source>
        <translation>Weniger Kontrast</translation>
    </message>
</context>
<context>
    <name>flamlab::TopBar</name>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The model whose activations and predictions are shown</source>
        <translation>Das Modell, dessen Aktivierungen und Vorhersagen gezeigt werden</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Kein Modell</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>Modell öffnen…</translation>
    </message>
</context>
<context>
    <name>flamlab::TrainWorkspace</name>
    <message numerus="yes">
        <source>Rendered %Ln recording(s).</source>
        <translation>
            <numerusform>%Ln Aufnahme gerendert.</numerusform>
            <numerusform>%Ln Aufnahmen gerendert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Training is not finished</source>
        <translation>Das Training ist nicht fertig</translation>
    </message>
    <message>
        <source>Stop it and quit? You can resume it the next time.</source>
        <translation>Anhalten und beenden? Sie können es beim nächsten Mal fortsetzen.</translation>
    </message>
    <message>
        <source>Add a folder to train on…</source>
        <translation>Ordner zum Trainieren hinzufügen…</translation>
    </message>
    <message>
        <source>Render recordings…</source>
        <translation>Aufnahmen rendern…</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>Befehl kopiert.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Take off the list, and keep its files</source>
        <translation>Aus der Liste nehmen, Dateien behalten</translation>
    </message>
    <message>
        <source>Use in Annotate</source>
        <translation>Zum Annotieren nutzen</translation>
    </message>
    <message>
        <source>See results</source>
        <translation>Ergebnisse ansehen</translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation>Dasselbe als Befehl</translation>
    </message>
    <message>
        <source>Add to the queue</source>
        <translation>Einreihen</translation>
    </message>
    <message>
        <source>Run the study</source>
        <translation>Studie starten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s), about %1 on this computer.</source>
        <translation>
            <numerusform>%Ln Lauf, etwa %1 auf diesem Rechner.</numerusform>
            <numerusform>%Ln Läufe, etwa %1 auf diesem Rechner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimating the time…</source>
        <translation>Dauer wird geschätzt…</translation>
    </message>
</context>
<context>
    <name>flamlab::TrainingPlan</name>
    <message>
        <source>Add a folder of labelled recordings first.</source>
        <translation>Fügen Sie zuerst einen Ordner mit gelabelten Aufnahmen hinzu.</translation>
    </message>
    <message>
        <source>Reading the folders…</source>
        <translation>Ordner werden gelesen…</translation>
    </message>
    <message>
        <source>No recording has a label file of the same name.</source>
        <translation>Keine Aufnahme hat eine gleichnamige Labeldatei.</translation>
    </message>
    <message>
        <source>No passage is checked yet. Check some in Annotate.</source>
        <translation>Noch keine Passage ist geprüft. Prüfen Sie welche unter Annotieren.</translation>
    </message>
    <message>
        <source>With these settings the study has no runs.</source>
        <translation>Mit diesen Einstellungen hat die Studie keine Läufe.</translation>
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
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Balance between the recording and the clicks</source>
        <translation>Balance zwischen Aufnahme und Klicks</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ton</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Klicks</translation>
    </message>
    <message>
        <source>Selected %1 to %2 (%3 s)</source>
        <translation>Auswahl %1 bis %2 (%3 s)</translation>
    </message>
</context>
<context>
    <name>flamlab::WaveformTrack</name>
    <message>
        <source>Waveform</source>
        <translation>Wellenform</translation>
    </message>
    <message>
        <source>The sound peaks at %L1 dB. The slider enlarges its picture, now by %L2 dB.</source>
        <translation>Der Spitzenpegel liegt bei %L1 dB. Der Regler vergrößert die Darstellung, derzeit um %L2 dB.</translation>
    </message>
</context>
<context>
    <name>flamlab::WelcomeView</name>
    <message>
        <source>Welcome to Flamlab</source>
        <translation>Willkommen bei Flamlab</translation>
    </message>
    <message>
        <source>Find the drum hits in a recording, correct them by ear, and train networks on the result. Drop a song, a video or a folder anywhere in this window.</source>
        <translation>Finden Sie die Schläge des Schlagzeugs in einer Aufnahme, korrigieren Sie sie nach Gehör und trainieren Sie Netze mit dem Ergebnis. Ziehen Sie einen Song, ein Video oder einen Ordner in dieses Fenster.</translation>
    </message>
    <message>
        <source>Try the demo song</source>
        <translation>Demosong ausprobieren</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>Aufnahme öffnen…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>%1 finds any command, and %2 lists the keys.</source>
        <translation>%1 findet jeden Befehl, und %2 zeigt die Tasten.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
</context>
<context>
    <name>flamlab::Workspace</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>An export is still running. Cancel it and quit?</source>
        <translation>Ein Export läuft noch. Abbrechen und beenden?</translation>
    </message>
</context>
</TS>
