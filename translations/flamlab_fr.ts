<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>flamlab::Actions</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Lecture</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
</context>
<context>
    <name>flamlab::AnnotateWorkspace</name>
    <message>
        <source>Contact sheet</source>
        <translation>Planche contact</translation>
    </message>
    <message>
        <source>See all hits of one drum side by side, oddest first</source>
        <translation>Voir côte à côte toutes les frappes d’un instrument, les plus atypiques d’abord</translation>
    </message>
    <message>
        <source>Side panel</source>
        <translation>Panneau latéral</translation>
    </message>
    <message>
        <source>Onsets</source>
        <translation>Onsets</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Révision</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Next page of the side panel</source>
        <translation>Page suivante du panneau latéral</translation>
    </message>
    <message>
        <source>No snapping</source>
        <translation>Sans magnétisme</translation>
    </message>
    <message>
        <source>Snap to attacks</source>
        <translation>Caler aux attaques</translation>
    </message>
    <message>
        <source>Snap to beats</source>
        <translation>Caler aux temps</translation>
    </message>
    <message>
        <source>Snap to eighths</source>
        <translation>Caler aux croches</translation>
    </message>
    <message>
        <source>Snap to triplets</source>
        <translation>Caler aux triolets</translation>
    </message>
    <message>
        <source>Snap to sixteenths</source>
        <translation>Aux doubles croches</translation>
    </message>
    <message>
        <source>Snap to sextuplets</source>
        <translation>Caler aux sextolets</translation>
    </message>
    <message>
        <source>Snap to thirty-seconds</source>
        <translation>Aux triples croches</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>Magnétisme</translation>
    </message>
    <message>
        <source>Where added and dragged onsets land. Hold Alt to place one freely.</source>
        <translation>Où se placent les onsets ajoutés ou déplacés. Maintenez Alt pour en placer un librement.</translation>
    </message>
    <message>
        <source>There is no beat grid yet. Tap %1 in time while the recording plays, or import beats.</source>
        <translation>Il n’y a pas encore de grille. Tapez %1 en rythme pendant la lecture, ou importez des temps.</translation>
    </message>
    <message>
        <source>Next way of snapping</source>
        <translation>Magnétisme suivant</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Mark as checked</source>
        <translation>Marquer comme vérifié</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
</context>
<context>
    <name>flamlab::AnswerPlots</name>
    <message>
        <source>Recognised</source>
        <translation>Reconnu</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Naturel</translation>
    </message>
</context>
<context>
    <name>flamlab::AuditPanel</name>
    <message>
        <source>Audited hits</source>
        <translation>Frappes contrôlées</translation>
    </message>
    <message>
        <source>Audit the whole recording</source>
        <translation>Contrôler tout l’enregistrement</translation>
    </message>
    <message>
        <source>No labels in view</source>
        <translation>Aucune étiquette dans la vue</translation>
    </message>
    <message>
        <source>The audit checks that each labelled hit survives the transformation. Scroll to some labels, or add or accept some in Annotate.</source>
        <translation>Le contrôle vérifie que chaque frappe étiquetée survit à la transformation. Faites défiler jusqu’à des étiquettes, ou ajoutez-en ou acceptez-en dans Annoter.</translation>
    </message>
    <message>
        <source>Move a fader to see what it does to each hit.</source>
        <translation>Bougez un fader pour voir son effet sur chaque frappe.</translation>
    </message>
    <message>
        <source>Every label holds.</source>
        <translation>Toutes les étiquettes tiennent.</translation>
    </message>
    <message numerus="yes">
        <source>%n label(s) in doubt. Click one to hear it.</source>
        <translation>
            <numerusform>%n étiquette douteuse. Cliquez pour écouter.</numerusform>
            <numerusform>%n étiquettes douteuses. Cliquez pour écouter.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) in the whole recording.</source>
        <translation>
            <numerusform>%n frappe dans tout l’enregistrement.</numerusform>
            <numerusform>%n frappes dans tout l’enregistrement.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) from %1 to %2.</source>
        <translation>
            <numerusform>%n frappe de %1 à %2.</numerusform>
            <numerusform>%n frappes de %1 à %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nine in ten attacks moved by at most %1 ms.</source>
        <translation>Neuf attaques sur dix ont bougé d’au plus %1 ms.</translation>
    </message>
</context>
<context>
    <name>flamlab::AuditTable</name>
    <message>
        <source>Moved</source>
        <translation>Décalée</translation>
    </message>
    <message>
        <source>Faded</source>
        <translation>Faible</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Tient</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Instant</translation>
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
        <translation>État</translation>
    </message>
    <message>
        <source>How far the attack moved against its label</source>
        <translation>De combien l’attaque a bougé par rapport à son étiquette</translation>
    </message>
    <message>
        <source>How much the hit&apos;s first 30 ms changed in level</source>
        <translation>De combien le niveau des 30 premières ms de la frappe a changé</translation>
    </message>
    <message>
        <source>Whether the label still holds</source>
        <translation>Si l’étiquette tient toujours</translation>
    </message>
</context>
<context>
    <name>flamlab::Audition</name>
    <message>
        <source>Transforming the view</source>
        <translation>Transformation de la vue</translation>
    </message>
    <message>
        <source>The recording is still loading.</source>
        <translation>L’enregistrement est encore en cours de chargement.</translation>
    </message>
    <message>
        <source>Auditing the recording</source>
        <translation>Contrôle de l’enregistrement</translation>
    </message>
</context>
<context>
    <name>flamlab::AugmentWorkspace</name>
    <message>
        <source>Keep these values</source>
        <translation>Garder ces valeurs</translation>
    </message>
    <message>
        <source>Export the transformed recording…</source>
        <translation>Exporter l’enregistrement transformé…</translation>
    </message>
    <message>
        <source>Listening test</source>
        <translation>Test d’écoute</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Tout désélectionner</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Export a folder through the recipe…</source>
        <translation>Exporter un dossier avec la recette…</translation>
    </message>
    <message>
        <source>Train with this recipe</source>
        <translation>Entraîner avec cette recette</translation>
    </message>
    <message>
        <source>Export a folder…</source>
        <translation>Exporter un dossier…</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entraîner</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
</context>
<context>
    <name>flamlab::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>flamlab::Bar</name>
    <message>
        <source>Playhead</source>
        <translation>Tête de lecture</translation>
    </message>
</context>
<context>
    <name>flamlab::CheckedTrack</name>
    <message>
        <source>Checked</source>
        <translation>Vérifié</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>%L1 % checked</source>
        <translation>%L1&#xa0;% vérifié</translation>
    </message>
</context>
<context>
    <name>flamlab::ClassMapDialog</name>
    <message>
        <source>Classes</source>
        <translation>Classes</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Choose labels, then their class. Type a new name to give them a lane of their own, such as open hi-hats or ghost notes. The original labels are always kept.</source>
        <translation>Choisissez des étiquettes, puis leur classe. Tapez un nouveau nom pour leur donner leur propre ligne, par exemple pour les charlestons ouverts ou les ghost notes. Les étiquettes d’origine sont toujours conservées.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Onsets</source>
        <translation>Onsets</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Assign</source>
        <translation>Attribuer</translation>
    </message>
    <message>
        <source>Remove class</source>
        <translation>Supprimer la classe</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>Charger…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Sauvegarder sous…</translation>
    </message>
    <message>
        <source>Default map</source>
        <translation>Table par défaut</translation>
    </message>
    <message>
        <source>Load a class map</source>
        <translation>Charger une table de classes</translation>
    </message>
    <message>
        <source>Save the class map</source>
        <translation>Sauvegarder la table de classes</translation>
    </message>
</context>
<context>
    <name>flamlab::CommandList</name>
    <message>
        <source>Type a command&apos;s name</source>
        <translation>Tapez le nom d’une commande</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>No command matches</source>
        <translation>Aucune commande ne correspond</translation>
    </message>
    <message>
        <source>Try another word. Each workspace has commands of its own.</source>
        <translation>Essayez un autre mot. Chaque espace de travail a ses propres commandes.</translation>
    </message>
</context>
<context>
    <name>flamlab::CommandSearch</name>
    <message>
        <source>Find a command</source>
        <translation>Chercher une commande</translation>
    </message>
</context>
<context>
    <name>flamlab::ComparePanel</name>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>Theirs</source>
        <translation>La leur</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>La mienne</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Choose a label file…</source>
        <translation>Choisir un fichier d’étiquettes…</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Ne plus comparer</translation>
    </message>
    <message>
        <source>Compare two annotators</source>
        <translation>Comparer deux annotateurs</translation>
    </message>
    <message>
        <source>Open a second label file to see how well it agrees, and to step through the differences.</source>
        <translation>Ouvrez un second fichier d’étiquettes pour mesurer l’accord et parcourir les différences.</translation>
    </message>
    <message>
        <source>%1 %L2 %</source>
        <translation>%1 %L2&#xa0;%</translation>
    </message>
    <message>
        <source>Its times differ by %L1 ms (median).</source>
        <translation>Ses instants diffèrent de %L1 ms (médiane).</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s)</source>
        <translation>
            <numerusform>%n différence</numerusform>
            <numerusform>%n différences</numerusform>
        </translation>
    </message>
    <message>
        <source>No differences</source>
        <translation>Aucune différence</translation>
    </message>
    <message>
        <source>The other file&apos;s onsets stand along the bottom of each lane.</source>
        <translation>Les onsets de l’autre fichier figurent au bas de chaque ligne.</translation>
    </message>
    <message>
        <source>ms</source>
        <translation>ms</translation>
    </message>
    <message>
        <source>Two hits of one drum agree if they are at most this far apart</source>
        <translation>Deux frappes d’un même instrument concordent si leur écart ne dépasse pas cette durée</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>Agreement with %1 (F): %2 %</source>
        <translation>Accord avec %1 (F)&#xa0;: %2&#xa0;%</translation>
    </message>
    <message>
        <source>Every difference is decided</source>
        <translation>Toutes les différences sont tranchées</translation>
    </message>
</context>
<context>
    <name>flamlab::ComparisonTimeline</name>
    <message>
        <source>Hearing</source>
        <translation>À l’écoute</translation>
    </message>
    <message>
        <source>One minute is drawn at a time: zoom in, or select a passage</source>
        <translation>Une minute est dessinée à la fois&#xa0;: zoomez, ou sélectionnez un passage</translation>
    </message>
    <message>
        <source>%1: %2 ms, %3 dB. Click to hear it.</source>
        <translation>%1&#xa0;: %2 ms, %3 dB. Cliquez pour écouter.</translation>
    </message>
    <message>
        <source>Transient bins</source>
        <translation>Bins transitoires</translation>
    </message>
    <message>
        <source>Noise peaks</source>
        <translation>Pics de bruit</translation>
    </message>
    <message>
        <source>Sinusoids</source>
        <translation>Sinusoïdes</translation>
    </message>
    <message>
        <source>Original and transformed sound</source>
        <translation>Son original et transformé</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Transformed</source>
        <translation>Transformé</translation>
    </message>
</context>
<context>
    <name>flamlab::ContactSheet</name>
    <message>
        <source>Drum of the contact sheet</source>
        <translation>Instrument de la planche contact</translation>
    </message>
    <message>
        <source>Contact sheet</source>
        <translation>Planche contact</translation>
    </message>
    <message>
        <source>This drum has no hits. Choose another.</source>
        <translation>Cet instrument n’a aucune frappe. Choisissez-en un autre.</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s), oddest first. Click to hear; select several to relabel.</source>
        <translation>
            <numerusform>%n frappe. Cliquez pour écouter&#xa0;; sélectionnez pour réétiqueter.</numerusform>
            <numerusform>%n frappes, les plus atypiques d’abord. Cliquez pour écouter&#xa0;; sélectionnez pour réétiqueter.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::DataFolders</name>
    <message>
        <source>Reading the data folders</source>
        <translation>Lecture des dossiers de données</translation>
    </message>
    <message>
        <source>Looking for offset labels</source>
        <translation>Recherche d’étiquettes décalées</translation>
    </message>
    <message>
        <source>%1 has no labels.</source>
        <translation>%1 n’a pas d’étiquettes.</translation>
    </message>
    <message>
        <source>%1 has no recording.</source>
        <translation>%1 n’a pas d’enregistrement.</translation>
    </message>
    <message>
        <source>Rendering recordings</source>
        <translation>Génération des enregistrements</translation>
    </message>
    <message>
        <source>Reading the folders was cancelled. Add one again to retry.</source>
        <translation>La lecture des dossiers a été annulée. Ajoutez-en un de nouveau pour réessayer.</translation>
    </message>
</context>
<context>
    <name>flamlab::DataPanel</name>
    <message numerus="yes">
        <source>%Ln recording(s), %1</source>
        <translation>
            <numerusform>%Ln enregistrement, %1</numerusform>
            <numerusform>%Ln enregistrements, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Vérifié</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) to look at</source>
        <translation>
            <numerusform>%Ln point à examiner</numerusform>
            <numerusform>%Ln points à examiner</numerusform>
        </translation>
    </message>
    <message>
        <source>Double-click to open it in Annotate.</source>
        <translation>Double-cliquez pour l’ouvrir dans Annoter.</translation>
    </message>
    <message>
        <source>Add one-shots for the player…</source>
        <translation>Ajouter des one-shots pour le joueur…</translation>
    </message>
    <message>
        <source>Add recordings</source>
        <translation>Ajoutez des enregistrements</translation>
    </message>
    <message>
        <source>A folder of audio files, each with a label file of the same name. You can also drop one here.</source>
        <translation>Un dossier de fichiers audio, chacun avec un fichier d’étiquettes de même nom. Vous pouvez aussi en déposer un ici.</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ajouter un dossier…</translation>
    </message>
    <message>
        <source>Render…</source>
        <translation>Générer…</translation>
    </message>
    <message>
        <source>Data folders</source>
        <translation>Dossiers de données</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Render more from MIDI and one-shots…</source>
        <translation>En générer à partir de MIDI et de one-shots…</translation>
    </message>
    <message>
        <source>Choose a class map…</source>
        <translation>Choisir une table de classes…</translation>
    </message>
    <message>
        <source>Take it off the list</source>
        <translation>Retirer de la liste</translation>
    </message>
    <message>
        <source>Add a folder of labelled recordings</source>
        <translation>Ajouter un dossier d’enregistrements étiquetés</translation>
    </message>
    <message>
        <source>Add a folder of one-shots</source>
        <translation>Ajouter un dossier de one-shots</translation>
    </message>
    <message>
        <source>Choose a class map</source>
        <translation>Choisir une table de classes</translation>
    </message>
    <message>
        <source>one-shots</source>
        <translation>one-shots</translation>
    </message>
    <message>
        <source>class map</source>
        <translation>table de classes</translation>
    </message>
    <message>
        <source>In all: %1</source>
        <translation>En tout&#xa0;: %1</translation>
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
        <translation>Les étiquettes sont encore en cours de chargement.</translation>
    </message>
</context>
<context>
    <name>flamlab::DocumentStore</name>
    <message>
        <source>The saved corrections are shown. To use %1 instead, import it.</source>
        <translation>Les corrections sauvegardées sont affichées. Pour utiliser plutôt %1, importez-le.</translation>
    </message>
    <message>
        <source>the file is not the version that was opened, so it has not been replaced</source>
        <translation>le fichier n’est plus la version ouverte&#xa0;; il n’a donc pas été remplacé</translation>
    </message>
    <message>
        <source>Your edits cannot be autosaved. %1</source>
        <translation>La sauvegarde automatique de vos modifications est impossible. %1</translation>
    </message>
    <message>
        <source>its recording is no longer here. If that was moved or renamed, open it in its new place, and your edits will follow.</source>
        <translation>son enregistrement n’est plus ici. S’il a été déplacé ou renommé, ouvrez-le à son nouvel emplacement, et vos modifications suivront.</translation>
    </message>
</context>
<context>
    <name>flamlab::EditLayer</name>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Predicted. Double-click to accept it.</source>
        <translation>Prédit. Double-cliquez pour l’accepter.</translation>
    </message>
    <message>
        <source>Original label: %1</source>
        <translation>Étiquette d’origine&#xa0;: %1</translation>
    </message>
    <message>
        <source>Velocity: %L1</source>
        <translation>Vélocité&#xa0;: %L1</translation>
    </message>
</context>
<context>
    <name>flamlab::Editor</name>
    <message>
        <source>Snap to the attack</source>
        <translation>Caler sur l’attaque</translation>
    </message>
    <message>
        <source>There is no later onset.</source>
        <translation>Il n’y a pas d’onset plus loin.</translation>
    </message>
    <message>
        <source>There is no earlier onset.</source>
        <translation>Il n’y a pas d’onset plus tôt.</translation>
    </message>
    <message>
        <source>There is no beat grid yet. Tap or import one in the Tools menu.</source>
        <translation>Il n’y a pas encore de grille. Tapez-en une ou importez-la depuis le menu Outils.</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Caler sur la grille</translation>
    </message>
    <message numerus="yes">
        <source>Reject %n prediction(s)</source>
        <translation>
            <numerusform>Rejeter %n prédiction</numerusform>
            <numerusform>Rejeter %n prédictions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n onset(s).</source>
        <translation>
            <numerusform>%n onset copié.</numerusform>
            <numerusform>%n onsets copiés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Select the onsets or the passage to repeat.</source>
        <translation>Sélectionnez les onsets ou le passage à répéter.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>Play or select a passage first. Checking covers the selection, or else all up to the playhead.</source>
        <translation>Lisez ou sélectionnez d’abord un passage. La vérification couvre la sélection ou, à défaut, tout jusqu’à la tête de lecture.</translation>
    </message>
    <message numerus="yes">
        <source>Checked %1 to %2, accepting %n prediction(s).</source>
        <translation>
            <numerusform>Vérifié de %1 à %2, avec %n prédiction acceptée.</numerusform>
            <numerusform>Vérifié de %1 à %2, avec %n prédictions acceptées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checked %1 to %2.</source>
        <translation>Vérifié de %1 à %2.</translation>
    </message>
    <message>
        <source>Tap a beat</source>
        <translation>Taper un temps</translation>
    </message>
    <message>
        <source>The model is still listening. Try again when its hits are shown.</source>
        <translation>Le modèle écoute encore. Réessayez quand ses frappes seront affichées.</translation>
    </message>
    <message>
        <source>Another onset of that drum is in the way.</source>
        <translation>Un autre onset de cet instrument occupe la place.</translation>
    </message>
    <message>
        <source>The passage is unchecked. Its labels stay.</source>
        <translation>Le passage n’est plus vérifié. Ses étiquettes restent.</translation>
    </message>
</context>
<context>
    <name>flamlab::EnvelopePlot</name>
    <message>
        <source>Frequency (Hz)</source>
        <translation>Fréquence (Hz)</translation>
    </message>
    <message>
        <source>Level (dB)</source>
        <translation>Niveau (dB)</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
</context>
<context>
    <name>flamlab::ExplanationPanel</name>
    <message>
        <source>The part of the spectrogram that the network relied on</source>
        <translation>La partie du spectrogramme sur laquelle le réseau s’est appuyé</translation>
    </message>
    <message>
        <source>What it relied on</source>
        <translation>Ses indices</translation>
    </message>
    <message>
        <source>What it saw</source>
        <translation>Ce qu’il a vu</translation>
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
        <translation>Jouer cette frappe</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Click a number, a hit in the list, or any moment in a lane. You will hear it, and see what the network made of it and why.</source>
        <translation>Cliquez sur un nombre, une frappe de la liste ou un instant d’une ligne. Vous l’entendrez, et verrez ce que le réseau en a fait et pourquoi.</translation>
    </message>
    <message>
        <source>Asking the network…</source>
        <translation>Interrogation du réseau…</translation>
    </message>
</context>
<context>
    <name>flamlab::ExportDialog</name>
    <message>
        <source>Export labels</source>
        <translation>Exporter les étiquettes</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Write the original labels instead of the classes</source>
        <translation>Écrire les étiquettes d’origine au lieu des classes</translation>
    </message>
    <message>
        <source>Include predictions that nobody has accepted</source>
        <translation>Inclure les prédictions non acceptées</translation>
    </message>
    <message>
        <source>This recording</source>
        <translation>Cet enregistrement</translation>
    </message>
    <message numerus="yes">
        <source>All %n recording(s) of the folder</source>
        <translation>
            <numerusform>%n enregistrement du dossier</numerusform>
            <numerusform>Les %n enregistrements du dossier</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (.%2)</source>
        <translation>%1 (.%2)</translation>
    </message>
    <message>
        <source>Into the folder</source>
        <translation>Dans le dossier</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Export into</source>
        <translation>Exporter dans</translation>
    </message>
    <message>
        <source>Labels of</source>
        <translation>Étiquettes de</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Choose a folder to export into.</source>
        <translation>Choisissez un dossier de destination.</translation>
    </message>
    <message>
        <source>Writes one file for each recording that has labels.</source>
        <translation>Écrit un fichier par enregistrement étiqueté.</translation>
    </message>
    <message numerus="yes">
        <source>Writes %n onset(s) to %1.</source>
        <translation>
            <numerusform>Écrit %n onset dans %1.</numerusform>
            <numerusform>Écrit %n onsets dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Include unfinished recordings, in a subfolder</source>
        <translation>Inclure les enregistrements non terminés, dans un sous-dossier</translation>
    </message>
    <message>
        <source>Writes one file for each recording that has labels, except those in progress.</source>
        <translation>Écrit un fichier par enregistrement étiqueté, sauf ceux en cours.</translation>
    </message>
    <message>
        <source>A chart needs a beat grid. Tap or import the beats first.</source>
        <translation>Une partition demande une grille de temps. Tapez ou importez d’abord les temps.</translation>
    </message>
</context>
<context>
    <name>flamlab::Exports</name>
    <message>
        <source>Export the transformed recording</source>
        <translation>Exporter l’enregistrement transformé</translation>
    </message>
    <message>
        <source>Sound (*.wav *.flac *.aiff *.ogg *.mp3)</source>
        <translation>Son (*.wav *.flac *.aiff *.ogg *.mp3)</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translation>Export de %1</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Exporté&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Exported %1, with its labels.</source>
        <translation>Exporté&#xa0;: %1, avec ses étiquettes.</translation>
    </message>
    <message>
        <source>A gain of %1 dB keeps it from clipping.</source>
        <translation>Un gain de %1 dB évite l’écrêtage.</translation>
    </message>
    <message>
        <source>Choose the folder of recordings to transform</source>
        <translation>Choisir le dossier d’enregistrements à transformer</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s), listed in %1.</source>
        <translation>
            <numerusform>%n fichier écrit, liste dans %1.</numerusform>
            <numerusform>%n fichiers écrits, liste dans %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s), the first: %1</source>
        <translation>
            <numerusform>%n problème&#xa0;: %1</numerusform>
            <numerusform>%n problèmes, dont le premier&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Its labels are left out, because only part of the recording has been checked.</source>
        <translation>Ses étiquettes sont omises, car seule une partie de l’enregistrement a été vérifiée.</translation>
    </message>
    <message numerus="yes">
        <source>Choose where to write up to %n version(s) of each recording</source>
        <translation>
            <numerusform>Choisir où écrire jusqu’à %n version de chaque enregistrement</numerusform>
            <numerusform>Choisir où écrire jusqu’à %n versions de chaque enregistrement</numerusform>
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
        <translation>Réinitialiser les faders</translation>
    </message>
    <message>
        <source>Transform</source>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>Softens or sharpens each attack; the factor fades to one over 100 ms.</source>
        <translation>Adoucit ou accentue chaque attaque&#xa0;; le facteur revient à un en 100 ms.</translation>
    </message>
    <message>
        <source>Scales the noise against the sinusoids; attacks stay as they are.</source>
        <translation>Dose le bruit par rapport aux sinusoïdes&#xa0;; les attaques restent intactes.</translation>
    </message>
    <message>
        <source>Changes the pitch by resampling. 100 cents are a semitone.</source>
        <translation>Change la hauteur par rééchantillonnage. 100 cents font un demi-ton.</translation>
    </message>
    <message>
        <source>Moves the spectral envelope, the colour of the sound, and leaves the pitch.</source>
        <translation>Déplace l’enveloppe spectrale, la couleur du son, sans changer la hauteur.</translation>
    </message>
    <message>
        <source>Keep the tempo</source>
        <translation>Garder le tempo</translation>
    </message>
    <message>
        <source>Time compensation. Without it the sound speeds up or slows down like a tape.</source>
        <translation>Compensation temporelle. Sans elle, le son accélère ou ralentit comme une bande.</translation>
    </message>
    <message>
        <source>Switch between original and transformed</source>
        <translation>Basculer entre l’original et le transformé</translation>
    </message>
    <message>
        <source>The gain at which the transformed sound plays, so that it is as loud as the original. Exports and training do not apply it.</source>
        <translation>Le gain de lecture du son transformé, pour qu’il soit aussi fort que l’original. Il ne s’applique ni aux exports ni à l’entraînement.</translation>
    </message>
    <message>
        <source>Matched: %1 dB</source>
        <translation>Compensé&#xa0;: %1 dB</translation>
    </message>
    <message>
        <source>Hear</source>
        <translation>Écouter</translation>
    </message>
    <message>
        <source>Original</source>
        <translation>Original</translation>
    </message>
    <message>
        <source>Transformed</source>
        <translation>Transformé</translation>
    </message>
    <message>
        <source>%1 switches between the two</source>
        <translation>%1 bascule entre les deux</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Solo the attacks</source>
        <translation>Attaques en solo</translation>
    </message>
    <message>
        <source>Sinusoids</source>
        <translation>Sinusoïdes</translation>
    </message>
    <message>
        <source>Solo the sinusoids</source>
        <translation>Sinusoïdes en solo</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Bruit</translation>
    </message>
    <message>
        <source>Solo the noise</source>
        <translation>Bruit en solo</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Différence</translation>
    </message>
    <message>
        <source>Solo what the attack, noise and envelope faders add</source>
        <translation>En solo, ce qu’ajoutent les faders d’attaque, de bruit et d’enveloppe</translation>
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
        <translation>Tout</translation>
    </message>
    <message>
        <source>Transient bins</source>
        <translation>Bins transitoires</translation>
    </message>
    <message>
        <source>Sinusoids</source>
        <translation>Sinusoïdes</translation>
    </message>
    <message>
        <source>Noise peaks</source>
        <translation>Pics de bruit</translation>
    </message>
    <message>
        <source>Lit in the original&apos;s MCMS</source>
        <translation>En surbrillance dans le MCMS de l’original</translation>
    </message>
    <message>
        <source>Spectral envelope</source>
        <translation>Enveloppe spectrale</translation>
    </message>
    <message>
        <source>The thin line is the transformed spectrum. The envelope rests on its peaks.</source>
        <translation>Le trait fin est le spectre transformé. L’enveloppe repose sur ses pics.</translation>
    </message>
    <message>
        <source>Click in the timeline to see a moment.</source>
        <translation>Cliquez dans la timeline pour voir un instant.</translation>
    </message>
    <message>
        <source>At the playhead, %1</source>
        <translation>À la tête de lecture, %1</translation>
    </message>
</context>
<context>
    <name>flamlab::FixQueue</name>
    <message>
        <source>Dismiss a doubt</source>
        <translation>Écarter un doute</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Instant</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Proposition</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Doute</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Garder la mienne</translation>
    </message>
</context>
<context>
    <name>flamlab::FolderField</name>
    <message>
        <source>Choose: %1</source>
        <translation>Choisir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Choose a folder</source>
        <translation>Choisir un dossier</translation>
    </message>
</context>
<context>
    <name>flamlab::FolderPanel</name>
    <message>
        <source>Recordings</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Finish, open next</source>
        <translation>Terminer, suivant</translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation>Tout exporter…</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %n recording(s) finished. Each is saved when you leave it.</source>
        <translation>
            <numerusform>Terminés&#xa0;: %L1 sur %n enregistrement. Chacun est sauvegardé quand vous le quittez.</numerusform>
            <numerusform>Terminés&#xa0;: %L1 sur %n enregistrements. Chacun est sauvegardé quand vous le quittez.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::FolderQueue</name>
    <message>
        <source>%L1 % checked</source>
        <translation>%L1&#xa0;% vérifié</translation>
    </message>
    <message>
        <source>%1: there are no recordings in this folder</source>
        <translation>%1&#xa0;: il n’y a aucun enregistrement dans ce dossier</translation>
    </message>
    <message>
        <source>Listing %1</source>
        <translation>Parcours de %1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>No labels</source>
        <translation>Sans étiquettes</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Non vérifié</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Enregistrement</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
</context>
<context>
    <name>flamlab::Hearing</name>
    <message>
        <source>Listening with %1</source>
        <translation>Écoute avec %1</translation>
    </message>
    <message>
        <source>Learning from your corrections</source>
        <translation>Apprentissage de vos corrections</translation>
    </message>
</context>
<context>
    <name>flamlab::HitPanel</name>
    <message>
        <source>Kind of hit</source>
        <translation>Type de frappe</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Instrument</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Frappes</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manquées</translation>
    </message>
    <message>
        <source>Invented</source>
        <translation>Inventées</translation>
    </message>
    <message>
        <source>Errors of this model only</source>
        <translation>Erreurs de ce seul modèle</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvées</translation>
    </message>
    <message>
        <source>Labelled</source>
        <translation>Étiquetées</translation>
    </message>
    <message>
        <source>Heard</source>
        <translation>Entendues</translation>
    </message>
    <message>
        <source>All hits</source>
        <translation>Toutes les frappes</translation>
    </message>
    <message>
        <source>Confusion cell</source>
        <translation>Case de confusion</translation>
    </message>
    <message>
        <source>All drums</source>
        <translation>Tout le kit</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>Modèle %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s)</source>
        <translation>
            <numerusform>%Ln frappe</numerusform>
            <numerusform>%Ln frappes</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 to %L2 ms late</source>
        <translation>%L1 à %L2 ms de retard</translation>
    </message>
</context>
<context>
    <name>flamlab::JobView</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cancel: %1</source>
        <translation>Annuler&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>flamlab::KeyReference</name>
    <message>
        <source>Keys</source>
        <translation>Raccourcis</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nouveau raccourci</translation>
    </message>
    <message>
        <source>&amp;Change the key</source>
        <translation>&amp;Changer le raccourci</translation>
    </message>
    <message>
        <source>&amp;No key</source>
        <translation>&amp;Aucun raccourci</translation>
    </message>
    <message>
        <source>&amp;Restore all defaults</source>
        <translation>Tout &amp;réinitialiser</translation>
    </message>
    <message>
        <source>Every command has its default keys again.</source>
        <translation>Toutes les commandes ont retrouvé leurs raccourcis par défaut.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>That key was taken from: %1</source>
        <translation>Ce raccourci a été retiré à&#xa0;: %1</translation>
    </message>
    <message>
        <source>Double-click a command, or press Enter on it, to change its key.</source>
        <translation>Double-cliquez sur une commande, ou appuyez sur Entrée, pour changer son raccourci.</translation>
    </message>
    <message>
        <source>Press the new key, or Esc to keep the old one.</source>
        <translation>Appuyez sur la nouvelle touche, ou sur Échap pour garder l’ancienne.</translation>
    </message>
</context>
<context>
    <name>flamlab::LanesTrack</name>
    <message>
        <source>Drums</source>
        <translation>Instruments</translation>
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
        <translation>Couper les clics de cet instrument</translation>
    </message>
    <message>
        <source>Hear only this drum&apos;s clicks</source>
        <translation>N’entendre que les clics de cet instrument</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 à %2</translation>
    </message>
</context>
<context>
    <name>flamlab::ListeningPage</name>
    <message>
        <source>How far can each drum be transformed?</source>
        <translation>Jusqu’où peut-on transformer chaque instrument&#xa0;?</translation>
    </message>
    <message>
        <source>You will hear single hits at shuffled, hidden settings. Say which drum each was, and whether it sounded natural. Choose what to test, then press Start.</source>
        <translation>Vous entendrez des frappes isolées, avec des réglages cachés tirés au hasard. Dites de quel instrument il s’agit et s’il sonne naturel. Choisissez quoi tester, puis appuyez sur Démarrer.</translation>
    </message>
    <message>
        <source>Listening test</source>
        <translation>Test d’écoute</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Démarrer</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Take back the last answer</source>
        <translation>Retirer la dernière réponse</translation>
    </message>
    <message>
        <source>Keep these ranges in the recipe</source>
        <translation>Garder ces plages dans la recette</translation>
    </message>
    <message>
        <source>Export the answers…</source>
        <translation>Exporter les réponses…</translation>
    </message>
    <message>
        <source>Export the answers</source>
        <translation>Exporter les réponses</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Forget all answers…</source>
        <translation>Oublier toutes les réponses…</translation>
    </message>
    <message numerus="yes">
        <source>Forget all %n answer(s)? This cannot be undone.</source>
        <translation>
            <numerusform>Oublier %n réponse&#xa0;? Cette action est irréversible.</numerusform>
            <numerusform>Oublier les %n réponses&#xa0;? Cette action est irréversible.</numerusform>
        </translation>
    </message>
    <message>
        <source>Back to the faders</source>
        <translation>Retour aux faders</translation>
    </message>
    <message>
        <source>Transformation</source>
        <translation>Transformation</translation>
    </message>
    <message>
        <source>Drums</source>
        <translation>Instruments</translation>
    </message>
    <message>
        <source>The widest range that passed</source>
        <translation>La plus large plage validée</translation>
    </message>
    <message>
        <source>%1: no change has passed.</source>
        <translation>%1&#xa0;: aucun changement n’a été validé.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3.</source>
        <translation>%1&#xa0;: de %2 à %3.</translation>
    </message>
    <message>
        <source>Even the unchanged sound failed; try a clearer recording.</source>
        <translation>Même le son inchangé a échoué&#xa0;; essayez un enregistrement plus net.</translation>
    </message>
    <message>
        <source>This recording has no labels. Add some in Annotate.</source>
        <translation>Cet enregistrement n’a pas d’étiquettes. Ajoutez-en dans Annoter.</translation>
    </message>
    <message>
        <source>Tick at least one drum.</source>
        <translation>Cochez au moins un instrument.</translation>
    </message>
    <message>
        <source>These drums are settled. Try another transformation.</source>
        <translation>Pour ces instruments, c’est tranché. Essayez une autre transformation.</translation>
    </message>
    <message>
        <source>Answers are saved as you go, and add up over recordings.</source>
        <translation>Les réponses sont sauvegardées au fur et à mesure et se cumulent d’un enregistrement à l’autre.</translation>
    </message>
    <message numerus="yes">
        <source>%n answer(s) so far.</source>
        <translation>
            <numerusform>%n réponse pour l’instant.</numerusform>
            <numerusform>%n réponses pour l’instant.</numerusform>
        </translation>
    </message>
    <message>
        <source>This drum is undecided, so the recipe keeps the ranges that it has.</source>
        <translation>Rien n’est décidé pour cet instrument&#xa0;; la recette garde donc ses plages.</translation>
    </message>
</context>
<context>
    <name>flamlab::ListeningSession</name>
    <message>
        <source>New listening answers will not be saved. %1</source>
        <translation>Les nouvelles réponses d’écoute ne seront pas sauvegardées. %1</translation>
    </message>
</context>
<context>
    <name>flamlab::MainWindow</name>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Open a recording or its labels</source>
        <translation>Ouvrir un enregistrement ou ses étiquettes</translation>
    </message>
    <message>
        <source>Recordings (%1);;Labels (%2);;All files (*)</source>
        <translation>Enregistrements (%1);;Étiquettes (%2);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ouvrir un dossier…</translation>
    </message>
    <message>
        <source>Open a folder of recordings</source>
        <translation>Ouvrir un dossier d’enregistrements</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>Ouvrir un modèle…</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>Ouvrir un modèle</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modèles (%1)</translation>
    </message>
    <message>
        <source>Open the demo song</source>
        <translation>Ouvrir le morceau de démo</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Espace de travail</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Préférences…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Find a command…</source>
        <translation>Chercher une commande…</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>Raccourcis…</translation>
    </message>
    <message>
        <source>About Flamlab</source>
        <translation>À propos de Flamlab</translation>
    </message>
    <message>
        <source>Flamlab %1, a drum transcription workbench.

It implements the methods of Jacques and Roebel, and of Southall, Stables and Hockman.

Free software under the GNU General Public License, version 3 or later, without any warranty.</source>
        <translation>Flamlab %1, un atelier de transcription de batterie.

Il met en œuvre les méthodes de Jacques et Roebel, et de Southall, Stables et Hockman.

Logiciel libre sous licence publique générale GNU, version 3 ou ultérieure, sans aucune garantie.</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Nothing for this view</source>
        <translation>Rien pour cette vue</translation>
    </message>
    <message>
        <source>Workspaces</source>
        <translation>Espaces de travail</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Annoter</translation>
    </message>
    <message>
        <source>Augment</source>
        <translation>Augmenter</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entraîner</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>%1: there is no such file or folder</source>
        <translation>%1&#xa0;: ce fichier ou dossier n’existe pas</translation>
    </message>
    <message>
        <source>%1: open the recording that it belongs to first</source>
        <translation>%1&#xa0;: ouvrez d’abord l’enregistrement correspondant</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>What is the MCMS?</source>
        <translation>Qu’est-ce que le MCMS&#xa0;?</translation>
    </message>
</context>
<context>
    <name>flamlab::Manual</name>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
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
        <translation>Les trois fenêtres&#xa0;: 23 ms en rouge, 46 ms en vert et 93 ms en bleu</translation>
    </message>
    <message>
        <source>Contrast</source>
        <translation>Contraste</translation>
    </message>
    <message>
        <source>Each column measures 23 ms of sound: sharp in time, blurred in pitch.</source>
        <translation>Chaque colonne mesure 23 ms de son&#xa0;: nette en temps, floue en hauteur.</translation>
    </message>
    <message>
        <source>Each column measures 46 ms of sound: a balance of time and pitch.</source>
        <translation>Chaque colonne mesure 46 ms de son&#xa0;: un compromis entre temps et hauteur.</translation>
    </message>
    <message>
        <source>Each column measures 93 ms of sound: sharp in pitch, blurred in time.</source>
        <translation>Chaque colonne mesure 93 ms de son&#xa0;: nette en hauteur, floue en temps.</translation>
    </message>
    <message>
        <source>The multi-channel mel spectrogram is what the networks see. Brighter is louder, and the scale is in hertz.

Its 80 mel bands are spaced like hearing: narrow at low pitches and wide at high ones.

A short window of sound shows when a drum was struck, and a long one at what pitch. So the networks get three, of 23, 46 and 93 ms. The buttons choose which one you see.</source>
        <translation>Le spectrogramme mel multicanal est ce que voient les réseaux. Plus c’est clair, plus c’est fort&#xa0;; l’échelle est en hertz.

Ses 80 bandes mel sont réparties comme l’audition&#xa0;: étroites dans le grave, larges dans l’aigu.

Une fenêtre courte montre quand la frappe a eu lieu, une longue à quelle hauteur. Les réseaux en reçoivent donc trois, de 23, 46 et 93 ms. Les boutons choisissent celle que vous voyez.</translation>
    </message>
</context>
<context>
    <name>flamlab::ModelPanel</name>
    <message>
        <source>Accept all</source>
        <translation>Tout accepter</translation>
    </message>
    <message>
        <source>Reset thresholds</source>
        <translation>Seuils d’origine</translation>
    </message>
    <message>
        <source>Save for the rest of the album…</source>
        <translation>Sauvegarder pour le reste de l’album…</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>F</source>
        <comment>F-measure</comment>
        <translation>F</translation>
    </message>
    <message>
        <source>Threshold for %1</source>
        <translation>Seuil pour %1</translation>
    </message>
    <message>
        <source>The model is listening…</source>
        <translation>Le modèle écoute…</translation>
    </message>
    <message>
        <source>Choose a model at the top of the window to get predictions.</source>
        <translation>Choisissez un modèle en haut de la fenêtre pour obtenir des prédictions.</translation>
    </message>
    <message>
        <source>Precision %1, recall %2</source>
        <translation>Précision %1, rappel %2</translation>
    </message>
    <message>
        <source>Against the checked labels, pooled at ±50 ms: F %1, with %L2 missed and %L3 false.</source>
        <translation>Face aux étiquettes vérifiées, au total à ±50 ms&#xa0;: F %1&#xa0;; manquées&#xa0;: %L2, fausses&#xa0;: %L3.</translation>
    </message>
    <message>
        <source>Against the labels, pooled at ±50 ms: F %1, with %L2 missed and %L3 false.</source>
        <translation>Face aux étiquettes, au total à ±50 ms&#xa0;: F %1&#xa0;; manquées&#xa0;: %L2, fausses&#xa0;: %L3.</translation>
    </message>
    <message>
        <source>Scores appear once there are labels to compare with.</source>
        <translation>Les scores apparaissent dès qu’il y a des étiquettes à comparer.</translation>
    </message>
    <message>
        <source>This kind of model cannot learn from corrections. The bundled one can.</source>
        <translation>Ce type de modèle n’apprend pas des corrections, contrairement au modèle fourni.</translation>
    </message>
    <message>
        <source>Learning from your corrections…</source>
        <translation>Apprentissage de vos corrections…</translation>
    </message>
    <message>
        <source>Correct a few seconds and mark them as checked (%1). The model then adapts to this kit, and the remaining predictions improve.</source>
        <translation>Corrigez quelques secondes et marquez-les comme vérifiées (%1). Le modèle s’adapte alors à ce kit, et les prédictions restantes s’améliorent.</translation>
    </message>
</context>
<context>
    <name>flamlab::Networks</name>
    <message>
        <source>Bundled model</source>
        <translation>Modèle fourni</translation>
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
        <translation>Importé</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>Prédit</translation>
    </message>
    <message>
        <source>Checked</source>
        <translation>Vérifié</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Instant</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Instrument</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Étiquette</translation>
    </message>
    <message>
        <source>Vel.</source>
        <comment>velocity</comment>
        <translation>Vél.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Origine</translation>
    </message>
</context>
<context>
    <name>flamlab::OnsetsPanel</name>
    <message numerus="yes">
        <source>%n label(s)</source>
        <translation>
            <numerusform>%n étiquette</numerusform>
            <numerusform>%n étiquettes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n prediction(s)</source>
        <translation>
            <numerusform>%n prédiction</numerusform>
            <numerusform>%n prédictions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n selected</source>
        <translation>
            <numerusform>%n en sélection</numerusform>
            <numerusform>%n en sélection</numerusform>
        </translation>
    </message>
    <message>
        <source>This recording is finished. %1 exports its labels.</source>
        <translation>Cet enregistrement est terminé. %1 exporte ses étiquettes.</translation>
    </message>
    <message>
        <source>The model is listening. Its predictions will appear as hollow marks.</source>
        <translation>Le modèle écoute. Ses prédictions apparaîtront en marques creuses.</translation>
    </message>
    <message>
        <source>Double-click a lane to add an onset, or play and tap the keys 1 to 9.</source>
        <translation>Double-cliquez sur une ligne pour ajouter un onset, ou lancez la lecture et tapez les touches 1 à 9.</translation>
    </message>
    <message>
        <source>Hollow marks are predictions. Correct a few bars, then press %1 to check them up to the playhead. The model learns from what you check.</source>
        <translation>Les marques creuses sont des prédictions. Corrigez quelques mesures, puis appuyez sur %1 pour les valider jusqu’à la tête de lecture. Le modèle apprend de ce que vous vérifiez.</translation>
    </message>
    <message>
        <source>%1 steps through the onsets, %2 goes to the likely mistakes, and %3 checks all up to the playhead.</source>
        <translation>%1 parcourt les onsets, %2 va aux erreurs probables, et %3 valide tout jusqu’à la tête de lecture.</translation>
    </message>
    <message numerus="yes">
        <source>%n hidden prediction(s)</source>
        <translation>
            <numerusform>%n prédiction masquée</numerusform>
            <numerusform>%n prédictions masquées</numerusform>
        </translation>
    </message>
    <message>
        <source>For training and scoring: nothing yet</source>
        <translation>Pour l’entraînement et l’évaluation&#xa0;: rien encore</translation>
    </message>
    <message>
        <source>For training and scoring: the checked passages</source>
        <translation>Pour l’entraînement et l’évaluation&#xa0;: les passages vérifiés</translation>
    </message>
    <message>
        <source>For training and scoring: the whole recording</source>
        <translation>Pour l’entraînement et l’évaluation&#xa0;: tout l’enregistrement</translation>
    </message>
</context>
<context>
    <name>flamlab::OutcomeList</name>
    <message>
        <source>not heard</source>
        <translation>non entendue</translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation>Modèle %1</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Instrument</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Instant</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Enregistrement</translation>
    </message>
</context>
<context>
    <name>flamlab::OutcomeTimeline</name>
    <message>
        <source>invented</source>
        <translation>inventée</translation>
    </message>
    <message>
        <source>Found, missed and invented hits</source>
        <translation>Frappes trouvées, manquées et inventées</translation>
    </message>
</context>
<context>
    <name>flamlab::PlanPanel</name>
    <message>
        <source>Also train without augmentation, to compare</source>
        <translation>Comparer à un essai sans augmentation</translation>
    </message>
    <message>
        <source>Save runs in</source>
        <translation>Dossier des essais</translation>
    </message>
    <message>
        <source>Open a recipe…</source>
        <translation>Ouvrir une recette…</translation>
    </message>
    <message>
        <source>Save the recipe…</source>
        <translation>Sauvegarder la recette…</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>Ouvrir une recette</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Recettes (*.json)</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>Sauvegarder la recette</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>Mine, from Augment</source>
        <translation>La mienne, d’Augmenter</translation>
    </message>
    <message>
        <source>The paper&apos;s Table I</source>
        <translation>Tableau I de l’article</translation>
    </message>
    <message>
        <source>The recipe&apos;s own</source>
        <translation>Celle de la recette</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>Augmentation</translation>
    </message>
    <message>
        <source>Budget of each run</source>
        <translation>Budget de chaque essai</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>pas</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>secondes</translation>
    </message>
    <message>
        <source>Unit of the budget</source>
        <translation>Unité du budget</translation>
    </message>
    <message>
        <source>In steps, a seed gives the same model every time</source>
        <translation>En pas, une graine donne toujours le même modèle</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>Budget</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Nothing is kept yet. Choose values by ear in Augment.</source>
        <translation>Rien n’est encore gardé. Choisissez des valeurs à l’oreille dans Augmenter.</translation>
    </message>
    <message>
        <source>Both runs leave out the recipe&apos;s other augmentation, so they differ in these transformations alone.</source>
        <translation>Les deux essais se passent du reste de l’augmentation de la recette : ils ne diffèrent que par ces transformations.</translation>
    </message>
    <message>
        <source>Random weights</source>
        <translation>Poids aléatoires</translation>
    </message>
    <message>
        <source>The bundled model</source>
        <translation>Le modèle fourni</translation>
    </message>
    <message>
        <source>Another model…</source>
        <translation>Un autre modèle…</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>A model that is trained further brings its own method and settings</source>
        <translation>Un modèle que l’on entraîne davantage apporte sa méthode et ses réglages</translation>
    </message>
    <message>
        <source>Start from a model</source>
        <translation>Partir d’un modèle</translation>
    </message>
    <message>
        <source>Models (*.safetensors)</source>
        <translation>Modèles (*.safetensors)</translation>
    </message>
</context>
<context>
    <name>flamlab::PlayerPicture</name>
    <message>
        <source>The player&apos;s last excerpt</source>
        <translation>Le dernier extrait du joueur</translation>
    </message>
    <message>
        <source>As recorded (step %L1)</source>
        <translation>Tel qu’enregistré (pas %L1)</translation>
    </message>
    <message>
        <source>After the player&apos;s changes</source>
        <translation>Après les changements du joueur</translation>
    </message>
    <message>
        <source>Hits, and what was heard</source>
        <translation>Les frappes, et ce qui a été entendu</translation>
    </message>
</context>
<context>
    <name>flamlab::Predictor</name>
    <message numerus="yes">
        <source>%n prediction(s) added</source>
        <translation>
            <numerusform>%n prédiction ajoutée</numerusform>
            <numerusform>%n prédictions ajoutées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n removed</source>
        <translation>
            <numerusform>%n retirée</numerusform>
            <numerusform>%n retirées</numerusform>
        </translation>
    </message>
    <message>
        <source>Learnt from %1 s of checked labels: %2, %3.</source>
        <translation>Appris sur %1 s d’étiquettes vérifiées&#xa0;: %2, %3.</translation>
    </message>
    <message>
        <source>Back to the chosen model: %1, %2.</source>
        <translation>Retour au modèle choisi&#xa0;: %1, %2.</translation>
    </message>
    <message>
        <source>Change the threshold for %1</source>
        <translation>Modifier le seuil pour %1</translation>
    </message>
    <message>
        <source>Reset thresholds</source>
        <translation>Seuils d’origine</translation>
    </message>
</context>
<context>
    <name>flamlab::QuestionCard</name>
    <message>
        <source>Play again</source>
        <translation>Réécouter</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Does it sound natural?</source>
        <translation>Le son est-il naturel&#xa0;?</translation>
    </message>
    <message>
        <source>Which drum was that?</source>
        <translation>Quel instrument était-ce&#xa0;?</translation>
    </message>
    <message>
        <source>Cannot tell</source>
        <translation>Je ne sais pas</translation>
    </message>
    <message numerus="yes">
        <source>About %n answer(s) to go. You can stop at any time.</source>
        <translation>
            <numerusform>Encore environ %n réponse. Vous pouvez arrêter à tout moment.</numerusform>
            <numerusform>Encore environ %n réponses. Vous pouvez arrêter à tout moment.</numerusform>
        </translation>
    </message>
    <message>
        <source>No other drum is struck with it.</source>
        <translation>Aucun autre instrument n’est frappé en même temps.</translation>
    </message>
    <message>
        <source>Ignore what is struck with it: %1.</source>
        <translation>Ignorez ce qui est frappé en même temps&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>flamlab::QueuePanel</name>
    <message>
        <source>Training curves</source>
        <translation>Courbes d’entraînement</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Messages of this run</source>
        <translation>Messages de cet essai</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Aucun essai pour l’instant</translation>
    </message>
    <message>
        <source>Add recordings, choose a recipe and press Train. Its curves appear here, and you can go on playing and labelling meanwhile.</source>
        <translation>Ajoutez des enregistrements, choisissez une recette et appuyez sur Entraîner. Les courbes s’affichent ici, et vous pouvez continuer à écouter et à étiqueter.</translation>
    </message>
</context>
<context>
    <name>flamlab::RecipeDraft</name>
    <message>
        <source>The ranges that you kept last time could not be restored. %1</source>
        <translation>Impossible de restaurer les plages de la dernière fois. %1</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
</context>
<context>
    <name>flamlab::RecipeForm</name>
    <message>
        <source>Hides these settings</source>
        <translation>Masque ces réglages</translation>
    </message>
    <message>
        <source>Shows these settings</source>
        <translation>Affiche ces réglages</translation>
    </message>
</context>
<context>
    <name>flamlab::RecipePanel</name>
    <message>
        <source>Whose ranges to edit</source>
        <translation>L’instrument dont on modifie les plages</translation>
    </message>
    <message>
        <source>Copies of each recording</source>
        <translation>Copies de chaque enregistrement</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translation>Recettes (*.json)</translation>
    </message>
    <message>
        <source>Undo the change to the recipe</source>
        <translation>Annuler la modification de la recette</translation>
    </message>
    <message>
        <source>Clear these ranges</source>
        <translation>Effacer ces plages</translation>
    </message>
    <message>
        <source>Use the ranges of the paper&apos;s Table I</source>
        <translation>Utiliser les plages du tableau I de l’article</translation>
    </message>
    <message>
        <source>Open a recipe…</source>
        <translation>Ouvrir une recette…</translation>
    </message>
    <message>
        <source>Open a recipe</source>
        <translation>Ouvrir une recette</translation>
    </message>
    <message>
        <source>Save the recipe…</source>
        <translation>Sauvegarder la recette…</translation>
    </message>
    <message>
        <source>Save the recipe</source>
        <translation>Sauvegarder la recette</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Sauvegardé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Table I</source>
        <translation>Tableau I</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Sauvegarder…</translation>
    </message>
    <message>
        <source>Factors, with spaces between</source>
        <translation>Facteurs, séparés par des espaces</translation>
    </message>
    <message>
        <source>Cents, with spaces between</source>
        <translation>Cents, séparés par des espaces</translation>
    </message>
    <message>
        <source>All drums</source>
        <translation>Tout le kit</translation>
    </message>
    <message>
        <source>%1, own ranges</source>
        <translation>%1, plages propres</translation>
    </message>
    <message>
        <source>Nothing is kept yet. Set the faders by ear and keep their values, or start from Table I.</source>
        <translation>Rien n’est encore gardé. Réglez les faders à l’oreille et gardez leurs valeurs, ou partez du tableau I.</translation>
    </message>
    <message numerus="yes">
        <source>%n setting(s). Choose one to hear it.</source>
        <translation>
            <numerusform>%n réglage. Choisissez-le pour l’écouter.</numerusform>
            <numerusform>%n réglages. Choisissez-en un pour l’écouter.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flamlab::ResultPages</name>
    <message>
        <source>Tables and figures</source>
        <translation>Tableaux et figures</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étude</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Enregistrements</translation>
    </message>
    <message>
        <source>Confusion</source>
        <translation>Confusion</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>Placement</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Instrument</translation>
    </message>
    <message>
        <source>All drums</source>
        <translation>Tout le kit</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Plis</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Go back to the model&apos;s own thresholds</source>
        <translation>Revenir aux seuils du modèle</translation>
    </message>
    <message>
        <source>Measure the paper&apos;s values</source>
        <translation>Mesurer les valeurs de l’article</translation>
    </message>
    <message>
        <source>Measure mine</source>
        <translation>Mesurer les miennes</translation>
    </message>
    <message>
        <source>The values that you kept in Augment</source>
        <translation>Les valeurs gardées dans Augmenter</translation>
    </message>
    <message>
        <source>Value of each transformation</source>
        <translation>Valeur de chaque transformation</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>How well does the network do when the sound that it is tested on is transformed?</source>
        <translation>Comment le réseau s’en sort-il quand le son de test est transformé&#xa0;?</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Mesure…</translation>
    </message>
    <message>
        <source>Augmentation</source>
        <translation>Augmentation</translation>
    </message>
</context>
<context>
    <name>flamlab::Results</name>
    <message>
        <source>The evaluation was cancelled.</source>
        <translation>L’évaluation a été annulée.</translation>
    </message>
    <message>
        <source>Reading the study</source>
        <translation>Lecture de l’étude</translation>
    </message>
    <message>
        <source>Evaluating on %1</source>
        <translation>Évaluation sur %1</translation>
    </message>
    <message>
        <source>Evaluating on the open song</source>
        <translation>Évaluation sur le morceau ouvert</translation>
    </message>
    <message>
        <source>Reading the predictions</source>
        <translation>Lecture des prédictions</translation>
    </message>
    <message>
        <source>Scoring transformed sound</source>
        <translation>Évaluation du son transformé</translation>
    </message>
</context>
<context>
    <name>flamlab::ResultsWorkspace</name>
    <message>
        <source>Score a folder, run or study…</source>
        <translation>Évaluer un dossier, un essai ou une étude…</translation>
    </message>
    <message>
        <source>Next hit in the list</source>
        <translation>Frappe suivante de la liste</translation>
    </message>
    <message>
        <source>Previous hit in the list</source>
        <translation>Frappe précédente de la liste</translation>
    </message>
    <message>
        <source>Play the hit again</source>
        <translation>Rejouer la frappe</translation>
    </message>
    <message>
        <source>Evaluate again</source>
        <translation>Réévaluer</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Export this table or figure</source>
        <translation>Exporter ce tableau ou cette figure</translation>
    </message>
    <message>
        <source>Table for a spreadsheet (*.csv)</source>
        <translation>Tableau pour tableur (*.csv)</translation>
    </message>
    <message>
        <source>Table for LaTeX (*.tex)</source>
        <translation>Tableau pour LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Vector picture (*.pdf)</source>
        <translation>Image vectorielle (*.pdf)</translation>
    </message>
    <message>
        <source>Picture (*.png)</source>
        <translation>Image (*.png)</translation>
    </message>
    <message>
        <source>Export the listed hits…</source>
        <translation>Exporter les frappes listées…</translation>
    </message>
    <message>
        <source>Export the listed hits</source>
        <translation>Exporter les frappes listées</translation>
    </message>
    <message>
        <source>Open the demo song</source>
        <translation>Ouvrir le morceau de démo</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>Entraîner un modèle</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>Choose labelled recordings, a run or a study</source>
        <translation>Choisir des enregistrements étiquetés, un essai ou une étude</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Exporté&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>(And %Ln more: point here to read them.)</source>
        <translation>
            <numerusform>(Et %Ln autre&#xa0;: pointez ici pour lire.)</numerusform>
            <numerusform>(Et %Ln autres&#xa0;: pointez ici pour lire.)</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no result</source>
        <translation>Aucun résultat</translation>
    </message>
    <message>
        <source>No model is chosen</source>
        <translation>Aucun modèle n’est choisi</translation>
    </message>
    <message>
        <source>Choose one at the top right, or train your own.</source>
        <translation>Choisissez-en un en haut à droite, ou entraînez le vôtre.</translation>
    </message>
    <message>
        <source>See what the network hears, and why it errs</source>
        <translation>Voyez ce que le réseau entend, et pourquoi il se trompe</translation>
    </message>
    <message>
        <source>Open a song, or choose a folder of labelled recordings, a run or a study.</source>
        <translation>Ouvrez un morceau, ou choisissez un dossier d’enregistrements étiquetés, un essai ou une étude.</translation>
    </message>
    <message>
        <source>Listening…</source>
        <translation>Écoute…</translation>
    </message>
    <message>
        <source>This runs in the background, so you can go on working.</source>
        <translation>Cela se fait en arrière-plan&#xa0;; vous pouvez continuer à travailler.</translation>
    </message>
</context>
<context>
    <name>flamlab::ReviewPanel</name>
    <message>
        <source>Doubtful places</source>
        <translation>Passages douteux</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Écarter</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful place(s)</source>
        <translation>
            <numerusform>%n passage douteux</numerusform>
            <numerusform>%n passages douteux</numerusform>
        </translation>
    </message>
    <message>
        <source>The worst come first. %1 goes to the next one and plays it.</source>
        <translation>Les pires viennent d’abord. %1 va au suivant et le joue.</translation>
    </message>
    <message>
        <source>Looking for mistakes…</source>
        <translation>Recherche d’erreurs…</translation>
    </message>
    <message>
        <source>Nothing doubtful</source>
        <translation>Rien de douteux</translation>
    </message>
    <message>
        <source>Listen through what is unchecked, then finish the recording with %1.</source>
        <translation>Écoutez ce qui n’est pas vérifié, puis terminez l’enregistrement avec %1.</translation>
    </message>
    <message>
        <source>Not searched yet</source>
        <translation>Pas encore de recherche</translation>
    </message>
    <message>
        <source>%1 looks for mistakes.</source>
        <translation>%1 cherche les erreurs.</translation>
    </message>
</context>
<context>
    <name>flamlab::Reviewer</name>
    <message numerus="yes">
        <source>mistakes are only looked for in recordings of up to %n hour(s)</source>
        <translation>
            <numerusform>les erreurs ne sont cherchées que dans les enregistrements d’au plus %n heure</numerusform>
            <numerusform>les erreurs ne sont cherchées que dans les enregistrements d’au plus %n heures</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for mistakes</source>
        <translation>Recherche d’erreurs</translation>
    </message>
    <message>
        <source>Measuring the labels&apos; offset</source>
        <translation>Mesure du décalage des étiquettes</translation>
    </message>
    <message>
        <source>Remove the offset</source>
        <translation>Supprimer le décalage</translation>
    </message>
    <message>
        <source>Sorting hits by oddness</source>
        <translation>Tri des frappes, les plus atypiques d’abord</translation>
    </message>
</context>
<context>
    <name>flamlab::RunQueue</name>
    <message>
        <source>Training failed. %1</source>
        <translation>L’entraînement a échoué. %1</translation>
    </message>
    <message>
        <source>Run %L1 of %L2: %3, tested on %4</source>
        <translation>Essai %L1 sur %L2&#xa0;: %3, testé sur %4</translation>
    </message>
    <message>
        <source>Training %1</source>
        <translation>Entraînement de %1</translation>
    </message>
    <message>
        <source>%1 is finished.</source>
        <translation>%1 est terminé.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Arrêté</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Finished, F %L1</source>
        <translation>Terminé, F %L1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Encore %1</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>Préparation…</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1&#xa0;%</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Avancement</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>État</translation>
    </message>
</context>
<context>
    <name>flamlab::SecondLabels</name>
    <message>
        <source>The other file has no such hit.</source>
        <translation>L’autre fichier n’a pas cette frappe.</translation>
    </message>
    <message>
        <source>Only the other file has this hit.</source>
        <translation>Seul l’autre fichier a cette frappe.</translation>
    </message>
    <message>
        <source>The other file names another drum.</source>
        <translation>L’autre fichier indique un autre instrument.</translation>
    </message>
    <message>
        <source>The other file has this hit at another time.</source>
        <translation>L’autre fichier place cette frappe à un autre instant.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lecture de %1</translation>
    </message>
</context>
<context>
    <name>flamlab::Session</name>
    <message>
        <source>Opening %1</source>
        <translation>Ouverture de %1</translation>
    </message>
    <message>
        <source>Only a part of the recording was loaded. Open it again to see and hear the rest.</source>
        <translation>Seule une partie de l’enregistrement a été chargée. Rouvrez-le pour voir et entendre le reste.</translation>
    </message>
</context>
<context>
    <name>flamlab::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Préférences</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>The language changes at the next start. Translations were made by machine.</source>
        <translatorcomment>This whole file is machine-translated; no native speaker has reviewed it.</translatorcomment>
        <translation>La langue change au prochain démarrage. Les traductions sont automatiques.</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Sound device</source>
        <translation>&amp;Sortie audio</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>The system&apos;s default</source>
        <translation>Celle du système</translation>
    </message>
    <message>
        <source>%1 (not connected)</source>
        <translation>%1 (non connecté)</translation>
    </message>
</context>
<context>
    <name>flamlab::StatusBar</name>
    <message>
        <source>mono</source>
        <translation>mono</translation>
    </message>
    <message>
        <source>stereo</source>
        <translation>stéréo</translation>
    </message>
    <message numerus="yes">
        <source>%n channels</source>
        <translation>
            <numerusform>%n canal</numerusform>
            <numerusform>%n canaux</numerusform>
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
        <translation>Le morceau ouvert</translation>
    </message>
    <message>
        <source>Held out by %1</source>
        <translation>Réservés par %1</translation>
    </message>
    <message>
        <source>Study %1</source>
        <translation>Étude %1</translation>
    </message>
    <message>
        <source>Score on</source>
        <translation>Évaluer sur</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparer à</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tableau</translation>
    </message>
    <message>
        <source>No other model</source>
        <translation>Aucun autre modèle</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Model A: %1</source>
        <translation>Modèle A&#xa0;: %1</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>Modèle&#xa0;: %1</translation>
    </message>
    <message>
        <source>Model B:</source>
        <translation>Modèle B&#xa0;:</translation>
    </message>
    <message>
        <source>A folder, run or study…</source>
        <translation>Un dossier, un essai ou une étude…</translation>
    </message>
    <message>
        <source>Model B: %1</source>
        <translation>Modèle B&#xa0;: %1</translation>
    </message>
    <message>
        <source>Runs finished: %L1 of %L2</source>
        <translation>Essais terminés&#xa0;: %L1 sur %L2</translation>
    </message>
</context>
<context>
    <name>flamlab::Text</name>
    <message>
        <source>Remixes attacks and noise, and transposes pitch and spectral envelope; labels follow</source>
        <translation>Redose les attaques et le bruit, transpose la hauteur et l’enveloppe spectrale&#xa0;; les étiquettes suivent</translation>
    </message>
    <message>
        <source>A recording, or a folder of recordings with their labels</source>
        <translation>Un enregistrement, ou un dossier d’enregistrements avec leurs étiquettes</translation>
    </message>
    <message>
        <source>The file to write, or for a folder, the folder to fill</source>
        <translation>Le fichier à écrire ou, pour un dossier, le dossier à remplir</translation>
    </message>
    <message>
        <source>Labels to carry over to OUT&apos;s stem plus .txt</source>
        <translation>Étiquettes à reporter dans un .txt du même nom que OUT</translation>
    </message>
    <message>
        <source>Scales the attacks, from %1 to %2</source>
        <translation>Dose les attaques, de %1 à %2</translation>
    </message>
    <message>
        <source>Scales the noise, from %1 to %2</source>
        <translation>Dose le bruit, de %1 à %2</translation>
    </message>
    <message>
        <source>Transposes, from %1 to %2</source>
        <translation>Transpose, de %1 à %2</translation>
    </message>
    <message>
        <source>Lets the transposition change the tempo, like a tape</source>
        <translation>Laisse la transposition changer le tempo, comme une bande</translation>
    </message>
    <message>
        <source>Moves the spectral envelope, from %1 to %2</source>
        <translation>Déplace l’enveloppe spectrale, de %1 à %2</translation>
    </message>
    <message>
        <source>For a folder: writes every setting of this recipe, or of “paper” for Table I</source>
        <translation>Pour un dossier&#xa0;: écrit chaque réglage de cette recette, ou de «&#xa0;paper&#xa0;» pour le tableau I</translation>
    </message>
    <message>
        <source>--recipe needs a folder of recordings.</source>
        <translation>--recipe demande un dossier d’enregistrements.</translation>
    </message>
    <message>
        <source>%1: A gain of %2 dB was applied to the whole file, so that it does not clip.</source>
        <translation>%1&#xa0;: un gain de %2 dB a été appliqué à tout le fichier pour éviter l’écrêtage.</translation>
    </message>
    <message>
        <source>Give either --recipe or single settings, not both.</source>
        <translation>Indiquez soit --recipe, soit des réglages isolés, pas les deux.</translation>
    </message>
    <message>
        <source>--labels needs one recording. In a folder, labels are paired by name.</source>
        <translation>--labels demande un seul enregistrement. Dans un dossier, les étiquettes sont associées par leur nom.</translation>
    </message>
    <message>
        <source>Augmenting</source>
        <translation>Augmentation</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s), listed in %1</source>
        <translation>
            <numerusform>%n fichier écrit, liste dans %1</numerusform>
            <numerusform>%n fichiers écrits, liste dans %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Find an offset, drift and doubtful labels</source>
        <translation>Trouver un décalage, une dérive et les étiquettes douteuses</translation>
    </message>
    <message>
        <source>The recording</source>
        <translation>L’enregistrement</translation>
    </message>
    <message>
        <source>Its labels, in any supported format</source>
        <translation>Ses étiquettes, dans tout format pris en charge</translation>
    </message>
    <message>
        <source>The model to consult, instead of the bundled one</source>
        <translation>Le modèle à consulter, au lieu du modèle fourni</translation>
    </message>
    <message>
        <source>Judge by sound and rhythm alone, which is quicker and less sure</source>
        <translation>Juger seulement au son et au rythme, ce qui est plus rapide et moins sûr</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Afficher du JSON</translation>
    </message>
    <message>
        <source>Write the labels without their offset and drift</source>
        <translation>Écrire les étiquettes sans leur décalage ni leur dérive</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Vérification</translation>
    </message>
    <message numerus="yes">
        <source>%n doubtful place(s), worst first</source>
        <translation>
            <numerusform>%n passage douteux</numerusform>
            <numerusform>%n passages douteux, les pires d’abord</numerusform>
        </translation>
    </message>
    <message>
        <source>Convert labels from one format to another</source>
        <translation>Convertir des étiquettes d’un format à un autre</translation>
    </message>
    <message>
        <source>Labels in any supported format</source>
        <translation>Des étiquettes, dans tout format pris en charge</translation>
    </message>
    <message>
        <source>The file to write; its ending names the format</source>
        <translation>Le fichier à écrire&#xa0;; son extension indique le format</translation>
    </message>
    <message>
        <source>Write this format, whatever the ending: %1</source>
        <translation>Écrire ce format, quelle que soit l’extension&#xa0;: %1</translation>
    </message>
    <message>
        <source>Write the labels as the input spells them, instead of their classes</source>
        <translation>Écrire les étiquettes telles qu’elles sont dans l’entrée, au lieu de leurs classes</translation>
    </message>
    <message>
        <source>--original-labels keeps them, and --class-map sorts them into classes.</source>
        <translation>--original-labels les conserve, et --class-map les range en classes.</translation>
    </message>
    <message>
        <source>Score a transcription against reference labels</source>
        <translation>Évaluer une transcription d’après des étiquettes de référence</translation>
    </message>
    <message>
        <source>A label file, or a folder of them</source>
        <translation>Un fichier d’étiquettes, ou un dossier de tels fichiers</translation>
    </message>
    <message>
        <source>A label file, or a folder whose files have the references&apos; names</source>
        <translation>Un fichier d’étiquettes, ou un dossier dont les fichiers portent les noms des références</translation>
    </message>
    <message>
        <source>Print JSON, with each recording&apos;s scores too</source>
        <translation>Afficher du JSON, avec aussi les scores de chaque enregistrement</translation>
    </message>
    <message>
        <source>How far a hit may be from its label (0.05)</source>
        <translation>L’écart admis entre une frappe et son étiquette (0.05)</translation>
    </message>
    <message>
        <source>Leave out references without an estimate, instead of counting them as missed</source>
        <translation>Écarter les références sans estimation, au lieu de les compter comme manquées</translation>
    </message>
    <message>
        <source>--tolerance is in seconds, from 0 to 1; 50 ms is 0.05</source>
        <translation>--tolerance est en secondes, de 0 à 1&#xa0;; 50 ms s’écrit 0.05</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>class</source>
        <translation>classe</translation>
    </message>
    <message>
        <source>matched</source>
        <translation>trouvées</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>référence</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>estimées</translation>
    </message>
    <message>
        <source>precision</source>
        <translation>précision</translation>
    </message>
    <message>
        <source>recall</source>
        <translation>rappel</translation>
    </message>
    <message>
        <source>all</source>
        <translation>tout</translation>
    </message>
    <message>
        <source>Run a study: a grid of trainings, tested and compared</source>
        <translation>Mener une étude&#xa0;: une grille d’entraînements, testés et comparés</translation>
    </message>
    <message>
        <source>Only prints each run&apos;s number, table, condition, fold and seed</source>
        <translation>Affiche seulement le numéro, le tableau, la condition, le pli et la graine de chaque essai</translation>
    </message>
    <message>
        <source>Does only this run, counted from 0</source>
        <translation>N’exécute que cet essai, compté à partir de 0</translation>
    </message>
    <message>
        <source>Only writes a job-array script for sbatch, and prints its path</source>
        <translation>Écrit seulement un script de tableau de tâches pour sbatch, et affiche son chemin</translation>
    </message>
    <message>
        <source>Only gathers the runs that have finished</source>
        <translation>Rassemble seulement les essais terminés</translation>
    </message>
    <message>
        <source>Give only one of --list, --run, --slurm and --report.</source>
        <translation>N’indiquez qu’une option parmi --list, --run, --slurm et --report.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étude</translation>
    </message>
    <message>
        <source>Write a recording&apos;s MCMS as a NumPy array of frames × 80 bands × 3 windows</source>
        <translation>Écrire le MCMS d’un enregistrement en tableau NumPy de trames × 80 bandes × 3 fenêtres</translation>
    </message>
    <message>
        <source>The .npy file to write</source>
        <translation>Le fichier .npy à écrire</translation>
    </message>
    <message>
        <source>this names a recording or labels; the features go into a .npy file</source>
        <translation>ce nom désigne un enregistrement ou des étiquettes&#xa0;; les descripteurs vont dans un fichier .npy</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Sorts labels into classes, on top of the default map</source>
        <translation>Range les étiquettes en classes, en plus de la table par défaut</translation>
    </message>
    <message>
        <source>The sample rate, for times given in samples</source>
        <translation>La fréquence d’échantillonnage, pour les instants donnés en échantillons</translation>
    </message>
    <message>
        <source>Flamlab: transcribe, convert, transform, train on and score drums.</source>
        <translation>Flamlab&#xa0;: transcrire, convertir, transformer, apprendre et évaluer la batterie.</translation>
    </message>
    <message>
        <source>interrupted</source>
        <translation>interrompu</translation>
    </message>
    <message>
        <source>Print this program&apos;s man page</source>
        <translation>Afficher la page de manuel de ce programme</translation>
    </message>
    <message>
        <source>Make labelled audio from MIDI and one-shots</source>
        <translation>Créer de l’audio étiqueté à partir de MIDI et de one-shots</translation>
    </message>
    <message>
        <source>MIDI files, or folders of them</source>
        <translation>Des fichiers MIDI, ou des dossiers qui en contiennent</translation>
    </message>
    <message>
        <source>One-shots, as KIT/DRUM/FILE or GROUP/INSTRUMENT/FILE</source>
        <translation>Des one-shots, rangés en KIT/FÛT/FICHIER ou GROUPE/INSTRUMENT/FICHIER</translation>
    </message>
    <message>
        <source>Where the recordings and their labels go</source>
        <translation>La destination des enregistrements et de leurs étiquettes</translation>
    </message>
    <message>
        <source>Render this many varied excerpts, instead of each file as written</source>
        <translation>Générer ce nombre d’extraits variés, au lieu de chaque fichier tel qu’il est écrit</translation>
    </message>
    <message>
        <source>The length of an excerpt (default: 12)</source>
        <translation>La durée d’un extrait (par défaut&#xa0;: 12)</translation>
    </message>
    <message>
        <source>Recordings without drums, to mix into excerpts</source>
        <translation>Des enregistrements sans batterie, à mixer aux extraits</translation>
    </message>
    <message>
        <source>Use only the drum kits with these names</source>
        <translation>N’utiliser que les kits portant ces noms</translation>
    </message>
    <message>
        <source>Leave out the drum kits with these names</source>
        <translation>Écarter les kits portant ces noms</translation>
    </message>
    <message>
        <source>Add the built-in drum synthesiser as a kit</source>
        <translation>Ajouter le synthétiseur de batterie intégré comme kit</translation>
    </message>
    <message>
        <source>Another number gives other kits and excerpts</source>
        <translation>Un autre nombre donne d’autres kits et extraits</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>Génération</translation>
    </message>
    <message numerus="yes">
        <source>Rendered %n recording(s), %1 minutes in all.</source>
        <translation>
            <numerusform>%n enregistrement généré, %1 minutes en tout.</numerusform>
            <numerusform>%n enregistrements générés, %1 minutes en tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>Train a network on labelled recordings</source>
        <translation>Entraîner un réseau sur des enregistrements étiquetés</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entraînement</translation>
    </message>
    <message>
        <source>%1 steps in %2 s on %3, at %4 frames a second. On the validation tracks:</source>
        <translation>%1 pas en %2 s sur %3, à %4 trames par seconde. Sur les pistes de validation&#xa0;:</translation>
    </message>
    <message>
        <source>precision %1	recall %2	F %3</source>
        <translation>précision %1	rappel %2	F %3</translation>
    </message>
    <message>
        <source>A JSON file, or one of: %1</source>
        <translation>Un fichier JSON, ou l’un de&#xa0;: %1</translation>
    </message>
    <message>
        <source>Recordings with labels of the same name</source>
        <translation>Des enregistrements avec des étiquettes de même nom</translation>
    </message>
    <message>
        <source>One-shots for the player, in folders named after their class or group</source>
        <translation>Des one-shots pour le joueur, dans des dossiers nommés d’après leur classe ou leur groupe</translation>
    </message>
    <message>
        <source>The folder to work in; an interrupted run there is resumed</source>
        <translation>Le dossier de travail&#xa0;; un essai interrompu y est repris</translation>
    </message>
    <message>
        <source>Chooses the split, the first weights and the batches</source>
        <translation>Détermine le découpage, les poids initiaux et les lots</translation>
    </message>
    <message>
        <source>The budget of a run in steps, which makes it repeatable</source>
        <translation>Le budget d’un essai en pas, ce qui le rend reproductible</translation>
    </message>
    <message>
        <source>The budget of a run in seconds, loading included</source>
        <translation>Le budget d’un essai en secondes, chargement compris</translation>
    </message>
    <message>
        <source>Changes a setting of the recipe, such as settings.dropout=0.5</source>
        <translation>Modifie un réglage de la recette, par exemple settings.dropout=0.5</translation>
    </message>
    <message>
        <source>Replaces the run in the folder instead of resuming it</source>
        <translation>Remplace l’essai du dossier au lieu de le reprendre</translation>
    </message>
    <message>
        <source>Where runs share the features of transformed audio</source>
        <translation>Où les essais partagent les descripteurs de l’audio transformé</translation>
    </message>
    <message>
        <source>The limit of that cache</source>
        <translation>La limite de ce cache</translation>
    </message>
    <message>
        <source>Data beyond this stays in a temporary file</source>
        <translation>Au-delà, les données restent dans un fichier temporaire</translation>
    </message>
    <message>
        <source>The seed and the limits in megabytes must not be negative.</source>
        <translation>La graine et les limites en mégaoctets ne doivent pas être négatives.</translation>
    </message>
    <message>
        <source>Write “%1” as KEY=VALUE.</source>
        <translation>Écrivez «&#xa0;%1&#xa0;» sous la forme CLÉ=VALEUR.</translation>
    </message>
    <message>
        <source>step %1, loss %2</source>
        <translation>pas %1, perte %2</translation>
    </message>
    <message>
        <source>Find the drum hits in recordings</source>
        <translation>Trouver les frappes de batterie dans des enregistrements</translation>
    </message>
    <message>
        <source>Recordings, or folders of them</source>
        <translation>Des enregistrements, ou des dossiers qui en contiennent</translation>
    </message>
    <message>
        <source>Receives STEM.txt for each recording</source>
        <translation>Reçoit un NOM.txt par enregistrement</translation>
    </message>
    <message>
        <source>A trained model instead of the bundled one</source>
        <translation>Un modèle entraîné, au lieu du modèle fourni</translation>
    </message>
    <message>
        <source>For one recording: corrected labels to learn its kit from</source>
        <translation>Pour un seul enregistrement&#xa0;: des étiquettes corrigées, pour apprendre son kit</translation>
    </message>
    <message>
        <source>Those labels are complete up to here; later ones are ignored</source>
        <translation>Ces étiquettes sont complètes jusqu’ici&#xa0;; les suivantes sont ignorées</translation>
    </message>
    <message>
        <source>Keeps the model that learnt from them</source>
        <translation>Conserve le modèle qui a appris d’elles</translation>
    </message>
    <message>
        <source>Transcribing</source>
        <translation>Transcription</translation>
    </message>
    <message>
        <source>Learning from corrections needs one recording, --checked, and a --checked-until that is not negative.</source>
        <translation>Pour apprendre des corrections, il faut un seul enregistrement, --checked, et un --checked-until non négatif.</translation>
    </message>
    <message>
        <source>Learning and transcribing</source>
        <translation>Apprentissage et transcription</translation>
    </message>
    <message>
        <source>%1 is the reference, in place of %2</source>
        <translation>%1 sert de référence, à la place de %2</translation>
    </message>
    <message>
        <source>No drum is left to learn; name them with --class-map.</source>
        <translation>Il ne reste aucun instrument à apprendre&#xa0;; nommez-les avec --class-map.</translation>
    </message>
    <message>
        <source>it holds no recordings</source>
        <translation>il ne contient aucun enregistrement</translation>
    </message>
    <message>
        <source>Another recording has the name of %1, so its hits are in %2.</source>
        <translation>Un autre enregistrement porte le nom de %1&#xa0;; ses frappes sont donc dans %2.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>Annulé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>Rétabli&#xa0;: %1</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Sélectionner</translation>
    </message>
    <message>
        <source>Previous onset</source>
        <translation>Onset précédent</translation>
    </message>
    <message>
        <source>Next onset</source>
        <translation>Onset suivant</translation>
    </message>
    <message>
        <source>Previous onset in this lane</source>
        <translation>Onset précédent de cette ligne</translation>
    </message>
    <message>
        <source>Next onset in this lane</source>
        <translation>Onset suivant de cette ligne</translation>
    </message>
    <message>
        <source>Also select the previous onset</source>
        <translation>Sélectionner aussi l’onset précédent</translation>
    </message>
    <message>
        <source>Also select the next onset</source>
        <translation>Sélectionner aussi l’onset suivant</translation>
    </message>
    <message>
        <source>Select all, or all in the passage</source>
        <translation>Tout sélectionner, ou tout le passage</translation>
    </message>
    <message>
        <source>Select this lane</source>
        <translation>Sélectionner cette ligne</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Tout désélectionner</translation>
    </message>
    <message>
        <source>Hear the selected onset</source>
        <translation>Écouter l’onset sélectionné</translation>
    </message>
    <message>
        <source>Hear each onset as it is selected</source>
        <translation>Écouter chaque onset à sa sélection</translation>
    </message>
    <message>
        <source>Add at the playhead</source>
        <translation>Ajouter à la tête de lecture</translation>
    </message>
    <message>
        <source>Add in this lane</source>
        <translation>Ajouter dans cette ligne</translation>
    </message>
    <message>
        <source>Add in lane %L1</source>
        <translation>Ajouter dans la ligne %L1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>Earlier by 1 ms</source>
        <translation>Avancer de 1 ms</translation>
    </message>
    <message>
        <source>Later by 1 ms</source>
        <translation>Retarder de 1 ms</translation>
    </message>
    <message>
        <source>Earlier by 10 ms</source>
        <translation>Avancer de 10 ms</translation>
    </message>
    <message>
        <source>Later by 10 ms</source>
        <translation>Retarder de 10 ms</translation>
    </message>
    <message>
        <source>Move by a time…</source>
        <translation>Déplacer d’une durée…</translation>
    </message>
    <message>
        <source>Snap to the attack</source>
        <translation>Caler sur l’attaque</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>Caler sur la grille</translation>
    </message>
    <message>
        <source>One lane up</source>
        <translation>Une ligne plus haut</translation>
    </message>
    <message>
        <source>One lane down</source>
        <translation>Une ligne plus bas</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Relabel as…</source>
        <translation>Réétiqueter en…</translation>
    </message>
    <message>
        <source>Set velocity…</source>
        <translation>Régler la vélocité…</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Couper</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste at the playhead</source>
        <translation>Coller à la tête de lecture</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>Répéter</translation>
    </message>
    <message>
        <source>Mark as checked</source>
        <translation>Marquer comme vérifié</translation>
    </message>
    <message>
        <source>Vouch for the selected passage, or else for everything up to the playhead</source>
        <translation>Valider le passage sélectionné ou, à défaut, tout jusqu’à la tête de lecture</translation>
    </message>
    <message>
        <source>Mark as unchecked</source>
        <translation>Marquer comme non vérifié</translation>
    </message>
    <message>
        <source>Classes…</source>
        <translation>Classes…</translation>
    </message>
    <message>
        <source>New class…</source>
        <translation>Nouvelle classe…</translation>
    </message>
    <message>
        <source>Beat grid</source>
        <translation>Grille des temps</translation>
    </message>
    <message>
        <source>Tap a beat</source>
        <translation>Taper un temps</translation>
    </message>
    <message>
        <source>Steady beat grid…</source>
        <translation>Grille régulière…</translation>
    </message>
    <message>
        <source>Remove the beats, or those in the passage</source>
        <translation>Supprimer les temps, ou ceux du passage</translation>
    </message>
    <message>
        <source>Remove beats</source>
        <translation>Supprimer les temps</translation>
    </message>
    <message>
        <source>Relabel as</source>
        <translation>Réétiqueter en</translation>
    </message>
    <message>
        <source>Labels (%1);;All files (*)</source>
        <translation>Étiquettes (%1);;Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lecture de %1</translation>
    </message>
    <message numerus="yes">
        <source>Read %n onset(s) from %1.</source>
        <translation>
            <numerusform>%n onset lu dans %1.</numerusform>
            <numerusform>%n onsets lus dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import labels</source>
        <translation>Importer des étiquettes</translation>
    </message>
    <message>
        <source>This recording already has labels. What should happen with %1?</source>
        <translation>Cet enregistrement a déjà des étiquettes. Que faire de %1&#xa0;?</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Add to them</source>
        <translation>Les compléter</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Les remplacer</translation>
    </message>
    <message numerus="yes">
        <source>Read %n beat(s).</source>
        <translation>
            <numerusform>%n temps lu.</numerusform>
            <numerusform>%n temps lus.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import beats</source>
        <translation>Importer des temps</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>%n fichier écrit dans %1.</numerusform>
            <numerusform>%n fichiers écrits dans %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recording(s) had no labels.</source>
        <translation>
            <numerusform>%n enregistrement n’avait pas d’étiquettes.</numerusform>
            <numerusform>%n enregistrements n’avaient pas d’étiquettes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n prediction(s) that nobody has accepted.</source>
        <translation>
            <numerusform>%n prédiction non acceptée a été écartée.</numerusform>
            <numerusform>%n prédictions non acceptées ont été écartées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed:</source>
        <translation>
            <numerusform>%n échec&#xa0;:</numerusform>
            <numerusform>%n échecs&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>Exporting labels</source>
        <translation>Export des étiquettes</translation>
    </message>
    <message>
        <source>Export labels</source>
        <translation>Exporter les étiquettes</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in %1?</source>
        <translation>
            <numerusform>Remplacer %n fichier dans %1&#xa0;?</numerusform>
            <numerusform>Remplacer %n fichiers dans %1&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Finished and saved.</source>
        <translation>Terminé et sauvegardé.</translation>
    </message>
    <message>
        <source>Every recording in this folder is finished and saved.</source>
        <translation>Tous les enregistrements de ce dossier sont terminés et sauvegardés.</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Previous recording</source>
        <translation>Enregistrement précédent</translation>
    </message>
    <message>
        <source>Next recording</source>
        <translation>Enregistrement suivant</translation>
    </message>
    <message>
        <source>Finish this recording and open the next</source>
        <translation>Terminer cet enregistrement et ouvrir le suivant</translation>
    </message>
    <message>
        <source>Mark the whole recording as checked, save it, and open the next unfinished one</source>
        <translation>Marquer tout l’enregistrement comme vérifié, le sauvegarder et ouvrir le prochain non terminé</translation>
    </message>
    <message>
        <source>Import labels…</source>
        <translation>Importer des étiquettes…</translation>
    </message>
    <message>
        <source>Compare with other labels…</source>
        <translation>Comparer à d’autres étiquettes…</translation>
    </message>
    <message>
        <source>Compare with other labels</source>
        <translation>Comparer à d’autres étiquettes</translation>
    </message>
    <message>
        <source>Import beats…</source>
        <translation>Importer des temps…</translation>
    </message>
    <message>
        <source>Export labels…</source>
        <translation>Exporter les étiquettes…</translation>
    </message>
    <message>
        <source>Export the folder&apos;s labels…</source>
        <translation>Exporter les étiquettes du dossier…</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Accept the proposal, the selected predictions, or those in the selected passage</source>
        <translation>Accepter la proposition, les prédictions sélectionnées ou celles du passage sélectionné</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rejeter</translation>
    </message>
    <message>
        <source>Reject the proposal, the selected predictions, or those in the selected passage</source>
        <translation>Rejeter la proposition, les prédictions sélectionnées ou celles du passage sélectionné</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Prédictions</translation>
    </message>
    <message>
        <source>Show predictions</source>
        <translation>Afficher les prédictions</translation>
    </message>
    <message>
        <source>Accept all predictions</source>
        <translation>Accepter toutes les prédictions</translation>
    </message>
    <message>
        <source>Use the model&apos;s own thresholds</source>
        <translation>Utiliser les seuils du modèle</translation>
    </message>
    <message>
        <source>Learn from checked passages</source>
        <translation>Apprendre des passages vérifiés</translation>
    </message>
    <message>
        <source>Save the adapted model…</source>
        <translation>Sauvegarder le modèle adapté…</translation>
    </message>
    <message>
        <source>Save the adapted model</source>
        <translation>Sauvegarder le modèle adapté</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translation>Modèles (%1)</translation>
    </message>
    <message>
        <source>Saved. This model now transcribes the recordings that you open.</source>
        <translation>Sauvegardé. Ce modèle transcrit désormais les enregistrements que vous ouvrez.</translation>
    </message>
    <message>
        <source>Check the labels for an offset</source>
        <translation>Chercher un décalage des étiquettes</translation>
    </message>
    <message>
        <source>Move the labels</source>
        <translation>Déplacer les étiquettes</translation>
    </message>
    <message>
        <source>The labels have been moved onto their hits.</source>
        <translation>Les étiquettes ont été recalées sur leurs frappes.</translation>
    </message>
    <message>
        <source>Next doubtful place</source>
        <translation>Passage douteux suivant</translation>
    </message>
    <message>
        <source>Previous doubtful place</source>
        <translation>Passage douteux précédent</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Next difference</source>
        <translation>Différence suivante</translation>
    </message>
    <message>
        <source>Previous difference</source>
        <translation>Différence précédente</translation>
    </message>
    <message>
        <source>Stop comparing</source>
        <translation>Ne plus comparer</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Sauvegarder une copie</translation>
    </message>
    <message>
        <source>Flamlab documents (%1)</source>
        <translation>Documents Flamlab (%1)</translation>
    </message>
    <message>
        <source>Saved. The other version is kept as %1.</source>
        <translation>Sauvegardé. L’autre version est conservée sous %1.</translation>
    </message>
    <message>
        <source>Save, keeping both</source>
        <translation>Sauvegarder et garder les deux</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Sauvegarder une copie…</translation>
    </message>
    <message>
        <source>The labels could not be saved</source>
        <translation>Impossible de sauvegarder les étiquettes</translation>
    </message>
    <message>
        <source>If you go on, your edits will be recovered when you next open this recording.</source>
        <translation>Si vous continuez, vos modifications seront récupérées à la prochaine ouverture de cet enregistrement.</translation>
    </message>
    <message>
        <source>If you go on, your edits will be lost.</source>
        <translation>Si vous continuez, vos modifications seront perdues.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Discard unsaved edits</source>
        <translation>Abandonner les modifications</translation>
    </message>
    <message>
        <source>Go back to the labels as they were last saved? This cannot be undone.</source>
        <translation>Revenir aux étiquettes de la dernière sauvegarde&#xa0;? Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Sauvegardé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Discard unsaved edits…</source>
        <translation>Abandonner les modifications…</translation>
    </message>
    <message>
        <source>Flamlab: see, hear, correct and learn from the drums in a recording.</source>
        <translation>Flamlab&#xa0;: voir, entendre, corriger et apprendre la batterie d’un enregistrement.</translation>
    </message>
    <message>
        <source>Saves a picture of the window once it is drawn, and exits.</source>
        <translation>Sauvegarde une image de la fenêtre une fois dessinée, puis quitte.</translation>
    </message>
    <message>
        <source>A recording, a folder of them, labels or a model.</source>
        <translation>Un enregistrement, un dossier d’enregistrements, des étiquettes ou un modèle.</translation>
    </message>
    <message>
        <source>the sample rate of %1 Hz is outside the range of %2 to %3 Hz</source>
        <translation>la fréquence d’échantillonnage de %1 Hz est hors de la plage de %2 à %3 Hz</translation>
    </message>
    <message>
        <source>it has %1 channels; the limit is %2</source>
        <translation>il a %1 canaux&#xa0;; la limite est de %2</translation>
    </message>
    <message>
        <source>it is longer than the limit of %1 hours</source>
        <translation>il dépasse la limite de %1 heures</translation>
    </message>
    <message>
        <source>the file holds no sound</source>
        <translation>le fichier ne contient pas de son</translation>
    </message>
    <message>
        <source>sound can be written as .wav, .w64, .rf64, .aiff, .caf, .flac, .ogg, .opus or .mp3</source>
        <translation>le son peut être écrit en .wav, .w64, .rf64, .aiff, .caf, .flac, .ogg, .opus ou .mp3</translation>
    </message>
    <message numerus="yes">
        <source>this kind of file cannot hold %n channel(s) at %1 Hz; use .wav</source>
        <translation>
            <numerusform>ce type de fichier ne peut pas contenir %n canal à %1 Hz&#xa0;; utilisez .wav</numerusform>
            <numerusform>ce type de fichier ne peut pas contenir %n canaux à %1 Hz&#xa0;; utilisez .wav</numerusform>
        </translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>écriture impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>not a sound file, or a damaged one</source>
        <translation>ce n’est pas un fichier audio, ou il est endommagé</translation>
    </message>
    <message>
        <source>No sound device was found.</source>
        <translation>Aucune sortie audio n’a été trouvée.</translation>
    </message>
    <message>
        <source>No sound device could be opened.</source>
        <translation>Aucune sortie audio n’a pu être ouverte.</translation>
    </message>
    <message>
        <source>Resampling failed: %1</source>
        <translation>Échec du rééchantillonnage&#xa0;: %1</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>the file is damaged or cut short after %1 s</source>
        <translation>le fichier est endommagé ou tronqué après %1 s</translation>
    </message>
    <message>
        <source>the file is damaged or cut short</source>
        <translation>le fichier est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>The playing speed must lie between %1 and %2, but is %3.</source>
        <translation>La vitesse de lecture doit être comprise entre %1 et %2, mais vaut %3.</translation>
    </message>
    <message>
        <source>these labels would be replaced or mixed up with those of %1; choose another name</source>
        <translation>ces étiquettes seraient remplacées ou confondues avec celles de %1&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>The folder holds no recordings.</source>
        <translation>Le dossier ne contient aucun enregistrement.</translation>
    </message>
    <message>
        <source>Only part of the recording has been checked.</source>
        <translation>Seule une partie de l’enregistrement a été vérifiée.</translation>
    </message>
    <message>
        <source>Written without labels. %1</source>
        <translation>Écrit sans étiquettes. %1</translation>
    </message>
    <message>
        <source>The recipe keeps no values, so there is nothing to export.</source>
        <translation>La recette ne contient aucune valeur&#xa0;; il n’y a rien à exporter.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Annulé.</translation>
    </message>
    <message>
        <source>Answer %1 names no setting.</source>
        <translation>La réponse %1 n’indique aucun réglage.</translation>
    </message>
    <message>
        <source>The augmentation has an unknown key “%1”. Known keys: %2.</source>
        <translation>L’augmentation contient une clé inconnue, «&#xa0;%1&#xa0;». Clés connues&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” must be an object, in braces.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un objet, entre accolades.</translation>
    </message>
    <message>
        <source>“%1” must be a list of at most %2 numbers.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste d’au plus %2 nombres.</translation>
    </message>
    <message>
        <source>Transpose like tape</source>
        <translation>Transposition bande</translation>
    </message>
    <message>
        <source>The only augmentation “preset” is “paper”.</source>
        <translation>Le seul «&#xa0;preset&#xa0;» d’augmentation est «&#xa0;paper&#xa0;».</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Bruit</translation>
    </message>
    <message>
        <source>Transpose</source>
        <translation>Transposition</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>Enveloppe</translation>
    </message>
    <message>
        <source>%1 ct</source>
        <extracomment>A number of cents: hundredths of a semitone.</extracomment>
        <translation>%1 ct</translation>
    </message>
    <message>
        <source>The setting “%1” must lie between %2 and %3, but is %4.</source>
        <translation>Le réglage «&#xa0;%1&#xa0;» doit être compris entre %2 et %3, mais vaut %4.</translation>
    </message>
    <message>
        <source>Tape</source>
        <translation>Bande</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Inchangé</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>le fichier dépasse la limite de %1 Mio</translation>
    </message>
    <message>
        <source>this is an input, which is never overwritten; choose another name</source>
        <translation>c’est une entrée, et les entrées ne sont jamais écrasées&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>expected &quot;format&quot;: &quot;%1&quot; and a &quot;version&quot;</source>
        <translation>&quot;format&quot;: &quot;%1&quot; et une &quot;version&quot; sont attendus</translation>
    </message>
    <message>
        <source>format version %1 is newer than this Flamlab reads (%2); update Flamlab</source>
        <translation>la version %1 du format est plus récente que celle que lit ce Flamlab (%2)&#xa0;; mettez Flamlab à jour</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2</source>
        <translation>la ligne %1 n’est pas du JSON valide&#xa0;: %2</translation>
    </message>
    <message>
        <source>expected a JSON object</source>
        <translation>un objet JSON est attendu</translation>
    </message>
    <message>
        <source>A part of Flamlab is missing or damaged: %1</source>
        <translation>Un composant de Flamlab est absent ou endommagé&#xa0;: %1</translation>
    </message>
    <message>
        <source>it holds predictions that nobody has corrected or accepted</source>
        <translation>il contient des prédictions que personne n’a corrigées ni acceptées</translation>
    </message>
    <message>
        <source>most of its labels lie past the end of the recording</source>
        <translation>la plupart de ses étiquettes sont après la fin de l’enregistrement</translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <translation>ce dossier n’existe pas</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>Écarté&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n recording(s) without labels, such as %1</source>
        <translation>
            <numerusform>%n enregistrement sans étiquettes écarté&#xa0;: %1</numerusform>
            <numerusform>%n enregistrements sans étiquettes écartés, dont %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n label file(s) without audio, such as %1</source>
        <translation>
            <numerusform>%n fichier d’étiquettes sans audio écarté&#xa0;: %1</numerusform>
            <numerusform>%n fichiers d’étiquettes sans audio écartés, dont %1</numerusform>
        </translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>ce fichier ou dossier n’existe pas</translation>
    </message>
    <message>
        <source>the folder holds no files of the kind needed here</source>
        <translation>le dossier ne contient aucun fichier du type requis ici</translation>
    </message>
    <message>
        <source>the file is silent</source>
        <translation>le fichier est silencieux</translation>
    </message>
    <message>
        <source>None of the MIDI files holds drum notes.</source>
        <translation>Aucun des fichiers MIDI ne contient de notes de batterie.</translation>
    </message>
    <message>
        <source>No drum one-shots were found. They belong in folders named after their drum, such as kit/snare/1.wav.</source>
        <translation>Aucun one-shot de batterie n’a été trouvé. Ils vont dans des dossiers au nom de leur instrument, comme kit/snare/1.wav.</translation>
    </message>
    <message>
        <source>There are no one-shots for %1, so those notes are left out.</source>
        <translation>Il n’y a pas de one-shots pour %1&#xa0;; ces notes sont donc écartées.</translation>
    </message>
    <message>
        <source>The number of excerpts must be from 1 to %1.</source>
        <translation>Le nombre d’extraits doit aller de 1 à %1.</translation>
    </message>
    <message>
        <source>An excerpt must be from 1 to 600 seconds long.</source>
        <translation>Un extrait doit durer de 1 à 600 secondes.</translation>
    </message>
    <message>
        <source>The validation pattern “%1” must match some tracks and not others. Tracks have names such as “%2”.</source>
        <translation>Le motif de validation «&#xa0;%1&#xa0;» doit correspondre à certaines pistes, mais pas à toutes. Les pistes ont des noms comme «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>There is nothing to train on. A data folder must hold recordings with label files of the same name, such as Song.wav and Song.txt.</source>
        <translation>Il n’y a rien pour l’entraînement. Un dossier de données doit contenir des enregistrements et des fichiers d’étiquettes de même nom, comme Morceau.wav et Morceau.txt.</translation>
    </message>
    <message>
        <source>The recipe trains on checked passages only, and the data has none.</source>
        <translation>La recette n’apprend que sur les passages vérifiés, et les données n’en ont aucun.</translation>
    </message>
    <message>
        <source>There is nothing to train on: every other recording is of a performance that is held out for testing.</source>
        <translation>Il n’y a rien pour l’entraînement&#xa0;: tous les autres enregistrements viennent d’une interprétation réservée au test.</translation>
    </message>
    <message>
        <source>predictions in this folder would hide these labels; choose another folder</source>
        <translation>des prédictions dans ce dossier masqueraient ces étiquettes&#xa0;; choisissez un autre dossier</translation>
    </message>
    <message>
        <source>it was not written by Flamlab, or has been edited since, so it is not replaced</source>
        <translation>il n’a pas été écrit par Flamlab, ou a été modifié depuis&#xa0;; il n’est donc pas remplacé</translation>
    </message>
    <message>
        <source>%1 is unfinished, so only its checked passages are scored</source>
        <translation>%1 n’est pas terminé&#xa0;; seuls ses passages vérifiés sont évalués</translation>
    </message>
    <message>
        <source>no label file here has the name of one in %1</source>
        <translation>aucun fichier d’étiquettes ici ne porte le nom d’un fichier de %1</translation>
    </message>
    <message>
        <source>%1 has no estimate and is left out</source>
        <translation>%1 n’a pas d’estimation et est écarté</translation>
    </message>
    <message>
        <source>%1 has no estimate, so its hits count as missed</source>
        <translation>%1 n’a pas d’estimation&#xa0;; ses frappes comptent comme manquées</translation>
    </message>
    <message>
        <source>%1 has no reference and is left out</source>
        <translation>%1 n’a pas de référence et est écarté</translation>
    </message>
    <message>
        <source>a file cannot be compared with a folder; give two files or two folders</source>
        <translation>un fichier ne se compare pas à un dossier&#xa0;; indiquez deux fichiers ou deux dossiers</translation>
    </message>
    <message>
        <source>the document is damaged at entry %1 of &quot;%2&quot;</source>
        <translation>le document est endommagé à l’entrée %1 de &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Gr. caisse</translation>
    </message>
    <message>
        <source>Snare</source>
        <translation>C. claire</translation>
    </message>
    <message>
        <source>Hi-hat</source>
        <translation>Charleston</translation>
    </message>
    <message>
        <source>Toms</source>
        <translation>Toms</translation>
    </message>
    <message>
        <source>Cymbals</source>
        <translation>Cymbales</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Autres</translation>
    </message>
    <message>
        <source>a class needs a name</source>
        <translation>une classe doit avoir un nom</translation>
    </message>
    <message>
        <source>a class map holds at most %1 classes</source>
        <translation>une table de classes contient au plus %1 classes</translation>
    </message>
    <message>
        <source>a class map needs &quot;labels&quot;: {&quot;a label&quot;: &quot;its class&quot;, …}</source>
        <translation>une table de classes doit contenir &quot;labels&quot;: {&quot;une étiquette&quot;: &quot;sa classe&quot;, …}</translation>
    </message>
    <message numerus="yes">
        <source>%n hit(s) with unknown labels went to the class OT: %1</source>
        <translation>
            <numerusform>%n frappe d’étiquette inconnue rangée dans la classe OT&#xa0;: %1</numerusform>
            <numerusform>%n frappes d’étiquette inconnue rangées dans la classe OT&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>expected a label and its class</source>
        <translation>une étiquette et sa classe sont attendues</translation>
    </message>
    <message>
        <source>this JSON has no &quot;annotations&quot;, so it is not a JAMS file</source>
        <translation>ce JSON n’a pas d’&quot;annotations&quot;&#xa0;; ce n’est donc pas un fichier JAMS</translation>
    </message>
    <message>
        <source>several annotations label the same drums; keep only the one to read</source>
        <translation>plusieurs annotations étiquettent les mêmes instruments&#xa0;; ne gardez que celle à lire</translation>
    </message>
    <message>
        <source>the layer&apos;s model gives no sample rate</source>
        <translation>le modèle du calque n’indique pas de fréquence d’échantillonnage</translation>
    </message>
    <message>
        <source>no column holds onset times in seconds, milliseconds or samples</source>
        <translation>aucune colonne ne contient d’instants d’onsets en secondes, millisecondes ou échantillons</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in bars or timecode; export again with the ruler in seconds</source>
        <translation>«&#xa0;%1&#xa0;» est en mesures ou en timecode&#xa0;; exportez de nouveau avec la règle en secondes</translation>
    </message>
    <message>
        <source>the table has a column for each drum; give each hit a row of time and drum</source>
        <translation>le tableau a une colonne par instrument&#xa0;; donnez à chaque frappe une ligne avec l’instant et l’instrument</translation>
    </message>
    <message>
        <source>expected a time in &quot;%1&quot;</source>
        <translation>un instant est attendu dans «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be one time, or a time and a note; add a header line that names the columns</source>
        <translation>«&#xa0;%1&#xa0;» peut être un instant, ou un instant et une note&#xa0;; ajoutez une ligne d’en-tête qui nomme les colonnes</translation>
    </message>
    <message>
        <source>in &quot;%1&quot; a comma may be a decimal mark; separate with semicolons or add a header line</source>
        <translation>dans «&#xa0;%1&#xa0;», une virgule peut être décimale&#xa0;; séparez par des points-virgules ou ajoutez une ligne d’en-tête</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds several hits; give each its own row, or add a header line</source>
        <translation>«&#xa0;%1&#xa0;» contient plusieurs frappes&#xa0;; donnez une ligne à chacune, ou ajoutez une ligne d’en-tête</translation>
    </message>
    <message>
        <source>the times are too far apart for seconds and too close for samples; if they are milliseconds, head their column time_ms</source>
        <translation>les instants sont trop espacés pour des secondes et trop proches pour des échantillons&#xa0;; si ce sont des millisecondes, intitulez leur colonne time_ms</translation>
    </message>
    <message>
        <source>the times seem to be sample counts, and the file gives no sample rate; convert it with --rate HZ (1000 for milliseconds)</source>
        <translation>les instants semblent être en échantillons, et le fichier n’indique pas de fréquence d’échantillonnage&#xa0;; convertissez-le avec --rate HZ (1000 pour des millisecondes)</translation>
    </message>
    <message>
        <source>the mark in &quot;%1&quot; may separate thousands or decimals; write all times alike, without grouping</source>
        <translation>le signe dans «&#xa0;%1&#xa0;» peut séparer les milliers ou les décimales&#xa0;; écrivez tous les instants de la même façon, sans groupement</translation>
    </message>
    <message>
        <source>the drums are numbered beyond 0, 1 and 2, which datasets do in different ways; give a class map that names each number</source>
        <translation>les instruments sont numérotés au-delà de 0, 1 et 2, ce qui varie selon les jeux de données&#xa0;; fournissez une table de classes qui nomme chaque numéro</translation>
    </message>
    <message>
        <source>expected a number; the TextGrid is damaged or cut short</source>
        <translation>un nombre est attendu&#xa0;; le TextGrid est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>expected quoted text; the TextGrid is damaged or cut short</source>
        <translation>un texte entre guillemets est attendu&#xa0;; le TextGrid est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>this Praat file is not a TextGrid</source>
        <translation>ce fichier Praat n’est pas un TextGrid</translation>
    </message>
    <message>
        <source>the TextGrid holds more than its sizes say</source>
        <translation>le TextGrid contient plus que ne l’indiquent ses tailles</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Texte brut</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>Tableau CSV</translation>
    </message>
    <message>
        <source>Audacity labels</source>
        <translation>Marqueurs Audacity</translation>
    </message>
    <message>
        <source>Sonic Visualiser layer</source>
        <translation>Calque Sonic Visualiser</translation>
    </message>
    <message>
        <source>Sonic Visualiser CSV</source>
        <translation>CSV Sonic Visualiser</translation>
    </message>
    <message>
        <source>JAMS annotation</source>
        <translation>Annotation JAMS</translation>
    </message>
    <message>
        <source>Standard MIDI File</source>
        <translation>Fichier MIDI standard</translation>
    </message>
    <message>
        <source>Praat TextGrid</source>
        <translation>TextGrid Praat</translation>
    </message>
    <message>
        <source>REAPER markers</source>
        <translation>Marqueurs REAPER</translation>
    </message>
    <message>
        <source>this names a recording or its annotation document; choose another name</source>
        <translation>ce nom désigne un enregistrement ou son document d’annotation&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a label format that can be written; these are: %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un format d’étiquettes disponible en écriture&#xa0;; ceux-ci le sont&#xa0;: %2</translation>
    </message>
    <message>
        <source>this XML is neither a Sonic Visualiser layer nor an IDMT annotation</source>
        <translation>ce XML n’est ni un calque Sonic Visualiser ni une annotation IDMT</translation>
    </message>
    <message>
        <source>this is a compressed file, such as a Sonic Visualiser session; export the annotation layer from it as .svl</source>
        <translation>c’est un fichier compressé, comme une session Sonic Visualiser&#xa0;; exportez-en le calque d’annotation en .svl</translation>
    </message>
    <message>
        <source>a time is missing or is not a number</source>
        <translation>un instant manque ou n’est pas un nombre</translation>
    </message>
    <message>
        <source>the time %1 s is not between 0 and the limit of %2 hours</source>
        <translation>l’instant %1 s n’est pas entre 0 et la limite de %2 heures</translation>
    </message>
    <message>
        <source>the MIDI file is damaged or cut short</source>
        <translation>le fichier MIDI est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>the MIDI file has more than the limit of %L1 events</source>
        <translation>le fichier MIDI dépasse la limite de %L1 événements</translation>
    </message>
    <message>
        <source>this is not a Standard MIDI File</source>
        <translation>ce n’est pas un fichier MIDI standard</translation>
    </message>
    <message>
        <source>this is not a folder that can be read</source>
        <translation>ce n’est pas un dossier lisible</translation>
    </message>
    <message>
        <source>there is no label file of the same name beside it</source>
        <translation>il n’y a pas de fichier d’étiquettes de même nom à côté</translation>
    </message>
    <message>
        <source>this is not text in UTF-8 or UTF-16; if it holds labels, save it as UTF-8 text</source>
        <translation>ce n’est pas du texte UTF-8 ou UTF-16&#xa0;; s’il contient des étiquettes, sauvegardez-le en texte UTF-8</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>the table has more than the limit of %L1 cells</source>
        <translation>le tableau dépasse la limite de %L1 cellules</translation>
    </message>
    <message>
        <source>Only the bundled model, and models trained from its recipe, learn from corrections.</source>
        <translation>Seuls le modèle fourni et les modèles entraînés avec sa recette apprennent des corrections.</translation>
    </message>
    <message>
        <source>it needs features that this version of Flamlab does not compute</source>
        <translation>il demande des descripteurs que cette version de Flamlab ne calcule pas</translation>
    </message>
    <message>
        <source>its classes or thresholds are damaged</source>
        <translation>ses classes ou ses seuils sont endommagés</translation>
    </message>
    <message>
        <source>This model cannot explain a hit of %1 here.</source>
        <translation>Ce modèle ne peut pas expliquer ici une frappe de %1.</translation>
    </message>
    <message>
        <source>There is no setting “%1”.</source>
        <translation>Le réglage «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>“%1” must be a section in braces.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une section entre accolades.</translation>
    </message>
    <message>
        <source>“drums” must list from 1 to %1 different classes.</source>
        <translation>«&#xa0;drums&#xa0;» doit lister de 1 à %1 classes différentes.</translation>
    </message>
    <message>
        <source>there is no such file, and the built-in recipes are %1</source>
        <translation>ce fichier n’existe pas, et les recettes intégrées sont %1</translation>
    </message>
    <message>
        <source>“%1” must be one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être l’un de&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Topology</source>
        <translation>Topologie</translation>
    </message>
    <message>
        <source>Convolutions, max-pooling and dense layers, as time × frequency</source>
        <translation>Convolutions, max-pooling et couches denses, en temps × fréquence</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexte</translation>
    </message>
    <message>
        <source>Frames that a patch has on each side of its centre</source>
        <translation>Trames d’un patch de chaque côté de son centre</translation>
    </message>
    <message>
        <source>Output unit</source>
        <translation>Unité de sortie</translation>
    </message>
    <message>
        <source>A sigmoid learns by cross-entropy, a linear unit by squared error</source>
        <translation>Une sigmoïde apprend par entropie croisée, une unité linéaire par erreur quadratique</translation>
    </message>
    <message>
        <source>Dropout</source>
        <translation>Dropout</translation>
    </message>
    <message>
        <source>The chance that a unit of a dense layer is dropped</source>
        <translation>La probabilité d’ignorer une unité d’une couche dense</translation>
    </message>
    <message>
        <source>Gaussian noise</source>
        <translation>Bruit gaussien</translation>
    </message>
    <message>
        <source>The deviation of Gaussian noise added to the standardised input</source>
        <translation>L’écart type du bruit gaussien ajouté à l’entrée normalisée</translation>
    </message>
    <message>
        <source>Level range</source>
        <translation>Plage de niveau</translation>
    </message>
    <message>
        <source>Decibels by which each excerpt may be louder or quieter; the paper has 0</source>
        <translation>Décibels dont chaque extrait peut être plus fort ou plus faible&#xa0;; 0 dans l’article</translation>
    </message>
    <message>
        <source>Equaliser range</source>
        <translation>Plage d’égalisation</translation>
    </message>
    <message>
        <source>Decibels by which parts of an excerpt&apos;s spectrum may change, with a random low-pass; the paper has 0</source>
        <translation>Décibels dont peuvent varier des parties du spectre d’un extrait, avec un passe-bas aléatoire&#xa0;; 0 dans l’article</translation>
    </message>
    <message>
        <source>Tuning range</source>
        <translation>Plage d’accordage</translation>
    </message>
    <message>
        <source>Cents by which an excerpt&apos;s bands may move; the paper has 0</source>
        <translation>Cents dont peuvent bouger les bandes d’un extrait&#xa0;; 0 dans l’article</translation>
    </message>
    <message>
        <source>Overlay share</source>
        <translation>Part superposée</translation>
    </message>
    <message>
        <source>The share of excerpts that are mixed with another, hit on hit; the paper has 0</source>
        <translation>La part des extraits mixés avec un autre, frappe sur frappe&#xa0;; 0 dans l’article</translation>
    </message>
    <message>
        <source>Room share</source>
        <translation>Part réverbérée</translation>
    </message>
    <message>
        <source>The share of excerpts that get a reverberant tail; the paper has 0</source>
        <translation>La part des extraits qui reçoivent une queue de réverbération&#xa0;; 0 dans l’article</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Taux d’apprentissage</translation>
    </message>
    <message>
        <source>Adam&apos;s first rate, which falls to zero over the budget</source>
        <translation>Le taux initial d’Adam, qui tombe à zéro au fil du budget</translation>
    </message>
    <message>
        <source>Excerpts per step</source>
        <translation>Extraits par pas</translation>
    </message>
    <message>
        <source>How many excerpts make a batch</source>
        <translation>Le nombre d’extraits d’un lot</translation>
    </message>
    <message>
        <source>Excerpt length</source>
        <translation>Durée des extraits</translation>
    </message>
    <message>
        <source>Frames learnt from in each excerpt</source>
        <translation>Trames apprises dans chaque extrait</translation>
    </message>
    <message>
        <source>Patch by patch</source>
        <translation>Patch par patch</translation>
    </message>
    <message>
        <source>Computes each patch by itself, as the paper does: the same result, slower</source>
        <translation>Calcule chaque patch séparément, comme l’article&#xa0;: même résultat, plus lent</translation>
    </message>
    <message>
        <source>LSTM units</source>
        <translation>Unités LSTM</translation>
    </message>
    <message>
        <source>Units in each direction of each LSTM layer</source>
        <translation>Unités dans chaque sens de chaque couche LSTM</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perte</translation>
    </message>
    <message>
        <source>Plain cross-entropy, or one of the peak-picking losses</source>
        <translation>L’entropie croisée simple, ou l’une des pertes pour la détection de pics</translation>
    </message>
    <message>
        <source>1 penalises only jumps where the target is flat, 0 only missing jumps</source>
        <translation>1 ne pénalise que les sauts là où la cible est plate, 0 que les sauts manquants</translation>
    </message>
    <message>
        <source>Dropout in the transcriber, before and after its LSTM layers</source>
        <translation>Dropout dans le transcripteur, avant et après ses couches LSTM</translation>
    </message>
    <message>
        <source>The transcriber&apos;s highest rate, which falls to zero over the budget</source>
        <translation>Le taux maximal du transcripteur, qui tombe à zéro au fil du budget</translation>
    </message>
    <message>
        <source>How many one-second excerpts make a batch</source>
        <translation>Le nombre d’extraits d’une seconde d’un lot</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Without it, the transcriber learns from the recordings as they are</source>
        <translation>Sans lui, le transcripteur apprend sur les enregistrements tels quels</translation>
    </message>
    <message>
        <source>Player&apos;s learning rate</source>
        <translation>Taux du joueur</translation>
    </message>
    <message>
        <source>At 0 the player acts but does not learn</source>
        <translation>À 0, le joueur agit mais n’apprend pas</translation>
    </message>
    <message>
        <source>Player&apos;s aim</source>
        <translation>But du joueur</translation>
    </message>
    <message>
        <source>The transcriber&apos;s loss negated, or its loss against flipped labels, as published</source>
        <translation>L’opposé de la perte du transcripteur, ou sa perte face aux étiquettes inversées, comme publié</translation>
    </message>
    <message>
        <source>Filter strength</source>
        <translation>Force du filtre</translation>
    </message>
    <message>
        <source>How far the player may boost and cut bands</source>
        <translation>Jusqu’où le joueur peut amplifier et atténuer des bandes</translation>
    </message>
    <message>
        <source>Lowest gain</source>
        <translation>Gain minimal</translation>
    </message>
    <message>
        <source>How far the player may turn down the log features</source>
        <translation>Jusqu’où le joueur peut baisser les descripteurs logarithmiques</translation>
    </message>
    <message>
        <source>Added hits per drum</source>
        <translation>Ajouts par instrument</translation>
    </message>
    <message>
        <source>One-shots of each drum added to an excerpt; at 0 the player only alters what is there</source>
        <translation>One-shots de chaque instrument ajoutés à un extrait&#xa0;; à 0, le joueur ne fait que modifier l’existant</translation>
    </message>
    <message>
        <source>Added hits per other instrument</source>
        <translation>Ajouts par autre instrument</translation>
    </message>
    <message>
        <source>One-shots of each unobserved instrument added to an excerpt, without labels</source>
        <translation>One-shots de chaque instrument non observé ajoutés à un extrait, sans étiquettes</translation>
    </message>
    <message>
        <source>Unobserved instruments</source>
        <translation>Instruments non observés</translation>
    </message>
    <message>
        <source>Letters: Toms, Cymbals, Other percussion; Non-pitched, Pitched, Wind, Bowed, Vocals</source>
        <translation>Lettres&#xa0;: T toms, C cymbales, O autres percussions&#xa0;; N sans hauteur, P à hauteur, W vents, B cordes frottées, V voix</translation>
    </message>
    <message>
        <source>Their one-shots</source>
        <translation>Leurs one-shots</translation>
    </message>
    <message>
        <source>From the hits folders, or isolated hits cut from the training recordings</source>
        <translation>Issus des dossiers de one-shots, ou frappes isolées tirées des enregistrements d’entraînement</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Placement</translation>
    </message>
    <message>
        <source>The published step passes no gradient, so positions are not learnt</source>
        <translation>L’échelon publié ne transmet pas de gradient&#xa0;; les positions ne sont donc pas apprises</translation>
    </message>
    <message>
        <source>Mixing</source>
        <translation>Mixage</translation>
    </message>
    <message>
        <source>Adds magnitudes, as sound does, or logarithms, as published</source>
        <translation>Additionne les amplitudes, comme le son, ou les logarithmes, comme publié</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un entier de %2 à %3.</translation>
    </message>
    <message>
        <source>“%1” must be a number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un nombre de %2 à %3.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>«&#xa0;%1&#xa0;» doit valoir true ou false.</translation>
    </message>
    <message>
        <source>“%1” must be a list of texts.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste de textes.</translation>
    </message>
    <message>
        <source>“%1” must be a list of some of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une liste de valeurs parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>“%1” must be a text.</source>
        <translation>«&#xa0;%1&#xa0;» doit être un texte.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Names the model in lists and reports</source>
        <translation>Nomme le modèle dans les listes et les rapports</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>The network, and its way of learning</source>
        <translation>Le réseau, et sa façon d’apprendre</translation>
    </message>
    <message>
        <source>Drums</source>
        <translation>Instruments</translation>
    </message>
    <message>
        <source>The classes to learn</source>
        <translation>Les classes à apprendre</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>The budget, unless one is given for the run</source>
        <translation>Le budget, sauf si l’essai en reçoit un</translation>
    </message>
    <message>
        <source>Checked passages only</source>
        <translation>Passages vérifiés seuls</translation>
    </message>
    <message>
        <source>Learns only from passages that an annotator has checked</source>
        <translation>N’apprend que sur les passages vérifiés par un annotateur</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>Half precision</source>
        <translation>Demi-précision</translation>
    </message>
    <message>
        <source>Stores the model in half the space</source>
        <translation>Stocke le modèle en deux fois moins de place</translation>
    </message>
    <message>
        <source>Validation share</source>
        <translation>Part de validation</translation>
    </message>
    <message>
        <source>The part of the data that is held out</source>
        <translation>La part des données mise de côté</translation>
    </message>
    <message>
        <source>Validation tracks</source>
        <translation>Pistes de validation</translation>
    </message>
    <message>
        <source>Names the held-out tracks instead, such as */held-out/*</source>
        <translation>Désigne plutôt par leur nom les pistes réservées, comme */held-out/*</translation>
    </message>
    <message>
        <source>Share performances</source>
        <translation>Interprétations communes</translation>
    </message>
    <message>
        <source>With named validation tracks, also trains on other renderings of their music</source>
        <translation>Avec des pistes de validation nommées, entraîne aussi sur d’autres rendus de leur musique</translation>
    </message>
    <message>
        <source>Validation limit</source>
        <translation>Limite de validation</translation>
    </message>
    <message>
        <source>The most minutes to validate on</source>
        <translation>Le maximum de minutes pour la validation</translation>
    </message>
    <message>
        <source>Validations</source>
        <translation>Validations</translation>
    </message>
    <message>
        <source>How often to validate over the budget</source>
        <translation>Le nombre de validations au fil du budget</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>The weights with the best validation F, the lowest loss, or the last</source>
        <translation>Les poids au meilleur F de validation, à la perte la plus faible, ou les derniers</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Patience</translation>
    </message>
    <message>
        <source>Stops after this many validations without a gain, once half the budget is spent; 0 never stops</source>
        <translation>S’arrête après ce nombre de validations sans progrès, une fois la moitié du budget dépensée&#xa0;; 0 ne s’arrête jamais</translation>
    </message>
    <message>
        <source>Threshold slack</source>
        <translation>Marge du seuil</translation>
    </message>
    <message>
        <source>The validation F that may be given up for a moderate threshold, which suits other kits better</source>
        <translation>Le F de validation que l’on peut céder pour un seuil modéré, qui convient mieux à d’autres kits</translation>
    </message>
    <message>
        <source>Adaptive threshold</source>
        <translation>Seuil adaptatif</translation>
    </message>
    <message>
        <source>Lets a recording&apos;s mean activation raise its threshold</source>
        <translation>Permet à l’activation moyenne d’un enregistrement de relever son seuil</translation>
    </message>
    <message>
        <source>Transformations</source>
        <translation>Transformations</translation>
    </message>
    <message>
        <source>Which of the augmentation&apos;s ranges are used</source>
        <translation>Les plages de l’augmentation qui sont utilisées</translation>
    </message>
    <message>
        <source>Original share</source>
        <translation>Part d’originaux</translation>
    </message>
    <message>
        <source>The share of examples left untransformed; at 0 the original counts as one copy, as in the paper</source>
        <translation>La part des exemples non transformés&#xa0;; à 0, l’original compte pour une copie, comme dans l’article</translation>
    </message>
    <message>
        <source>Reuse</source>
        <translation>Réutilisation</translation>
    </message>
    <message>
        <source>How often each transformed frame is learnt from; less is more varied and slower</source>
        <translation>Combien de fois chaque trame transformée est apprise&#xa0;; moins, c’est plus varié et plus lent</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Leaves out each data folder in turn, or follows Southall et al.</source>
        <translation>Écarte tour à tour chaque dossier de données, ou suit Southall et al.</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Graines</translation>
    </message>
    <message>
        <source>How often each run is repeated</source>
        <translation>Le nombre de répétitions de chaque essai</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>Seulement</translation>
    </message>
    <message>
        <source>Runs only these conditions or combinations, and the baselines; empty for all</source>
        <translation>N’exécute que ces conditions ou combinaisons, et les témoins&#xa0;; vide pour toutes</translation>
    </message>
    <message>
        <source>Contexts</source>
        <translation>Contextes</translation>
    </message>
    <message>
        <source>Unobserved drums on drum recordings, and instrument groups on mixes</source>
        <translation>Percussions non observées sur les enregistrements de batterie, et groupes d’instruments sur les mixages</translation>
    </message>
    <message>
        <source>Splits</source>
        <translation>Découpages</translation>
    </message>
    <message>
        <source>Tests on random tracks, or on a whole subset</source>
        <translation>Teste sur des pistes au hasard, ou sur un sous-ensemble entier</translation>
    </message>
    <message>
        <source>Mixes</source>
        <translation>Mixages</translation>
    </message>
    <message>
        <source>Data folders with this in their name hold mixes</source>
        <translation>Les dossiers de données dont le nom contient ceci renferment des mixages</translation>
    </message>
    <message>
        <source>it is not a .safetensors file, or it is cut short</source>
        <translation>ce n’est pas un fichier .safetensors, ou il est tronqué</translation>
    </message>
    <message>
        <source>the tensor “%1” is damaged or cut short</source>
        <translation>le tenseur «&#xa0;%1&#xa0;» est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>the tensor “%1” has values too large to store</source>
        <translation>le tenseur «&#xa0;%1&#xa0;» a des valeurs trop grandes pour être stockées</translation>
    </message>
    <message>
        <source>no recording here has a readable label file of the same name</source>
        <translation>aucun enregistrement ici n’a de fichier d’étiquettes lisible de même nom</translation>
    </message>
    <message>
        <source>The run chose its weights and thresholds on these recordings, so they flatter it. Choose another folder for a fair score.</source>
        <translation>L’essai a choisi ses poids et ses seuils sur ces enregistrements, qui le flattent donc. Choisissez un autre dossier pour un score équitable.</translation>
    </message>
    <message>
        <source>None of the recordings could be read. %1</source>
        <translation>Aucun des enregistrements n’a pu être lu. %1</translation>
    </message>
    <message>
        <source>%1, seed %2</source>
        <translation>%1, graine %2</translation>
    </message>
    <message>
        <source>“study.conditions” must list from 1 to %1 entries like {&quot;name&quot;: &quot;dropout&quot;, &quot;set&quot;: {&quot;settings.dropout&quot;: 0.5}}, whose names are all different and made of letters, digits, dots and hyphens.</source>
        <translation>«&#xa0;study.conditions&#xa0;» doit lister de 1 à %1 entrées comme {&quot;name&quot;: &quot;dropout&quot;, &quot;set&quot;: {&quot;settings.dropout&quot;: 0.5}}, aux noms tous différents et faits de lettres, chiffres, points et tirets.</translation>
    </message>
    <message>
        <source>“study.only” names no condition of this study: %1</source>
        <translation>«&#xa0;study.only&#xa0;» ne désigne aucune condition de cette étude&#xa0;: %1</translation>
    </message>
    <message>
        <source>The fold “%1” needs labelled recordings both to test on and to train on, and %2 has too few.</source>
        <translation>Le pli «&#xa0;%1&#xa0;» demande des enregistrements étiquetés pour le test comme pour l’entraînement, et %2 en a trop peu.</translation>
    </message>
    <message>
        <source>A study may have at most %1 runs.</source>
        <translation>Une étude peut avoir au plus %1 essais.</translation>
    </message>
    <message>
        <source>This study has no runs.</source>
        <translation>Cette étude n’a aucun essai.</translation>
    </message>
    <message>
        <source>it holds a study of another recipe, seed or data; choose another folder</source>
        <translation>il contient une étude d’une autre recette, d’une autre graine ou d’autres données&#xa0;; choisissez un autre dossier</translation>
    </message>
    <message>
        <source>%1 heard</source>
        <translation>%1&#xa0;: frappe entendue</translation>
    </message>
    <message>
        <source>%1 not heard</source>
        <translation>%1&#xa0;: rien d’entendu</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1&#xa0;: frappe trouvée</translation>
    </message>
    <message>
        <source>%1 invented</source>
        <translation>%1&#xa0;: frappe inventée</translation>
    </message>
    <message>
        <source>%1 missed</source>
        <translation>%1&#xa0;: frappe manquée</translation>
    </message>
    <message>
        <source>%1 taken for %2</source>
        <translation>%1&#xa0;: confusion avec %2</translation>
    </message>
    <message>
        <source>The activation reached %1, well over the threshold of %2.</source>
        <translation>L’activation a atteint %1, bien au-dessus du seuil de %2.</translation>
    </message>
    <message>
        <source>The activation reached %1, just over the threshold of %2.</source>
        <translation>L’activation a atteint %1, juste au-dessus du seuil de %2.</translation>
    </message>
    <message>
        <source>The network nearly heard it: the activation reached %1, under the threshold of %2.</source>
        <translation>Le réseau l’a presque entendue&#xa0;: l’activation a atteint %1, sous le seuil de %2.</translation>
    </message>
    <message>
        <source>The network hardly responded: the activation reached %1, far under the threshold of %2.</source>
        <translation>Le réseau a à peine réagi&#xa0;: l’activation a atteint %1, loin sous le seuil de %2.</translation>
    </message>
    <message>
        <source>It heard “%1” here instead, with an activation of %2.</source>
        <translation>Il a entendu «&#xa0;%1&#xa0;» à la place, avec une activation de %2.</translation>
    </message>
    <message>
        <source>Another stroke of this drum is labelled only %1 ms away, and one peak cannot count for both. Flams and rolls blur like this.</source>
        <translation>Un autre coup de cet instrument est étiqueté à seulement %1 ms, et un pic ne peut compter pour les deux. Les flas et les roulements se brouillent ainsi.</translation>
    </message>
    <message>
        <source>It heard this drum %1 ms away, and only 50 ms counts as the same hit.</source>
        <translation>Il a entendu cet instrument à %1 ms d’ici, et une même frappe ne s’étend qu’à 50 ms.</translation>
    </message>
    <message>
        <source>Almost nothing new starts in this drum&apos;s range here: it is buried under what is still ringing, or it was not played.</source>
        <translation>Presque rien de nouveau ne commence ici dans le registre de cet instrument&#xa0;: il est noyé sous ce qui résonne encore, ou n’a pas été joué.</translation>
    </message>
    <message>
        <source>It is %1 dB quieter than this drum&apos;s firm hits nearby, as a ghost note is.</source>
        <translation>Elle est %1 dB plus faible que les frappes appuyées voisines de cet instrument, comme une ghost note.</translation>
    </message>
    <message>
        <source>It adds only %1 dB to what is already sounding in this drum&apos;s range, so that covers it.</source>
        <translation>Elle n’ajoute que %1 dB à ce qui sonne déjà dans le registre de cet instrument, et se trouve donc masquée.</translation>
    </message>
    <message>
        <source>It is played together with %1, which may cover it.</source>
        <translation>Elle est jouée en même temps que %1, ce qui peut la masquer.</translation>
    </message>
    <message>
        <source>It is neither quiet nor covered, so its sound may be unlike those that the network learnt from.</source>
        <translation>Elle n’est ni faible ni masquée&#xa0;; son timbre diffère peut-être de ceux que le réseau a appris.</translation>
    </message>
    <message>
        <source>The network fired twice for the one stroke that is labelled %1 ms away.</source>
        <translation>Le réseau s’est déclenché deux fois pour l’unique coup étiqueté à %1 ms d’ici.</translation>
    </message>
    <message>
        <source>This drum is labelled %1 ms away, and only 50 ms counts as the same hit.</source>
        <translation>Cet instrument est étiqueté à %1 ms d’ici, et une même frappe ne s’étend qu’à 50 ms.</translation>
    </message>
    <message>
        <source>The labels have %1 here, and the network probably took a part of that sound for this drum.</source>
        <translation>Les étiquettes indiquent ici %1, et le réseau a sans doute pris une partie de ce son pour cet instrument.</translation>
    </message>
    <message>
        <source>No drum is labelled and almost nothing new starts here, so the network reacted to a sound that is still ringing.</source>
        <translation>Aucun instrument n’est étiqueté et presque rien de nouveau ne commence ici&#xa0;; le réseau a donc réagi à un son qui résonne encore.</translation>
    </message>
    <message>
        <source>No drum is labelled, but a sound does start here: another instrument, or a hit that the labels lack. Listen to tell which.</source>
        <translation>Aucun instrument n’est étiqueté, mais un son commence bien ici&#xa0;: un autre instrument, ou une frappe absente des étiquettes. Écoutez pour trancher.</translation>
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
        <translation>La moitié des indices pour cet instrument se trouvait entre %1 et %2.</translation>
    </message>
    <message>
        <source>Nothing in the sound spoke for this drum.</source>
        <translation>Rien dans le son n’évoquait cet instrument.</translation>
    </message>
    <message>
        <source>This model has not learnt “%1”.</source>
        <translation>Ce modèle n’a pas appris «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This label lies after the end of the recording.</source>
        <translation>Cette étiquette est après la fin de l’enregistrement.</translation>
    </message>
    <message>
        <source>Each of these left out in turn: %1</source>
        <translation>Chacun écarté à son tour&#xa0;: %1</translation>
    </message>
    <message>
        <source>Three random splits of %1</source>
        <translation>Trois découpages aléatoires de %1</translation>
    </message>
    <message>
        <source>Each third of the songs of %1 left out in turn</source>
        <translation>Chaque tiers des morceaux de %1 écarté à son tour</translation>
    </message>
    <message>
        <source>Unobserved drums. %1</source>
        <translation>Percussions non observées. %1</translation>
    </message>
    <message>
        <source>Unobserved instrument groups. %1</source>
        <translation>Groupes d’instruments non observés. %1</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Condition</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Drum</source>
        <translation>Instrument</translation>
    </message>
    <message>
        <source>Gain in F</source>
        <translation>Gain en F</translation>
    </message>
    <message>
        <source>p, folds</source>
        <translation>p, plis</translation>
    </message>
    <message>
        <source>p, tracks</source>
        <translation>p, pistes</translation>
    </message>
    <message>
        <source>Published gain</source>
        <translation>Gain publié</translation>
    </message>
    <message>
        <source>Points gained over “%1”, and paired t-tests without correction for their number</source>
        <translation>Points gagnés sur «&#xa0;%1&#xa0;», et tests t appariés sans correction pour leur nombre</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Pli</translation>
    </message>
    <message>
        <source>The conditions that were best on the validation tracks, which make the row “chosen-per-drum”</source>
        <translation>Les meilleures conditions sur les pistes de validation, qui forment la ligne «&#xa0;chosen-per-drum&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) finished.</source>
        <translation>
            <numerusform>Terminés&#xa0;: %1 sur %n essai.</numerusform>
            <numerusform>Terminés&#xa0;: %1 sur %n essais.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are no labelled hits to score against.</source>
        <translation>Il n’y a pas de frappes étiquetées pour l’évaluation.</translation>
    </message>
    <message>
        <source>This study&apos;s runs are numbered from 0 to %1.</source>
        <translation>Les essais de cette étude sont numérotés de 0 à %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s) failed. The first: %1</source>
        <translation>
            <numerusform>%n essai a échoué&#xa0;: %1</numerusform>
            <numerusform>%n essais ont échoué. Le premier&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a layer. Write layers like C: 7x3|10, M: 1x3 or F: 256.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une couche. Écrivez les couches ainsi&#xa0;: C: 7x3|10, M: 1x3 ou F: 256.</translation>
    </message>
    <message>
        <source>A topology may have at most %1 layers.</source>
        <translation>Une topologie peut avoir au plus %1 couches.</translation>
    </message>
    <message>
        <source>The layer “%1” does not fit: its input has %2 frames and %3 bands.</source>
        <translation>La couche «&#xa0;%1&#xa0;» ne convient pas&#xa0;: son entrée a %2 trames et %3 bandes.</translation>
    </message>
    <message>
        <source>The layer “%1” is too large: the limits are %2 filters, and %3 weights in all.</source>
        <translation>La couche «&#xa0;%1&#xa0;» est trop grande&#xa0;: les limites sont de %2 filtres, et de %3 poids en tout.</translation>
    </message>
    <message>
        <source>This version of Flamlab does not know the method “%1”.</source>
        <translation>Cette version de Flamlab ne connaît pas la méthode «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The model to start from has another architecture.</source>
        <translation>Le modèle de départ a une autre architecture.</translation>
    </message>
    <message>
        <source>LibTorch failed: %1</source>
        <translation>Échec de LibTorch&#xa0;: %1</translation>
    </message>
    <message>
        <source>The weight “%1” is missing or does not fit the architecture.</source>
        <translation>Le poids «&#xa0;%1&#xa0;» manque ou ne correspond pas à l’architecture.</translation>
    </message>
    <message>
        <source>The checkpoint does not fit this run&apos;s network.</source>
        <translation>Le point de reprise ne correspond pas au réseau de cet essai.</translation>
    </message>
    <message>
        <source>The recipe “%1” is a study of many runs. Give it to the experiment command.</source>
        <translation>La recette «&#xa0;%1&#xa0;» est une étude de plusieurs essais. Donnez-la à la commande experiment.</translation>
    </message>
    <message>
        <source>This run needs a hits folder with one-shots of %1.</source>
        <translation>Cet essai demande un dossier de one-shots contenant %1.</translation>
    </message>
    <message numerus="yes">
        <source>No hits folder has %1, so the player takes %n isolated hit(s) from the recordings.</source>
        <translation>
            <numerusform>Aucun dossier de one-shots ne contient %1&#xa0;; le joueur prend donc %n frappe isolée dans les enregistrements.</numerusform>
            <numerusform>Aucun dossier de one-shots ne contient %1&#xa0;; le joueur prend donc %n frappes isolées dans les enregistrements.</numerusform>
        </translation>
    </message>
    <message>
        <source>The player has no one-shots of these unobserved instruments: %1.</source>
        <translation>Le joueur n’a pas de one-shots de ces instruments non observés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>it holds a run of another recipe</source>
        <translation>il contient un essai d’une autre recette</translation>
    </message>
    <message>
        <source>it holds a run with another seed</source>
        <translation>il contient un essai avec une autre graine</translation>
    </message>
    <message>
        <source>Give the budget in steps or in seconds, not both.</source>
        <translation>Indiquez le budget en pas ou en secondes, pas les deux.</translation>
    </message>
    <message>
        <source>The budget must be more than zero.</source>
        <translation>Le budget doit être supérieur à zéro.</translation>
    </message>
    <message>
        <source>%1; choose another folder, or restart to replace it</source>
        <translation>%1&#xa0;; choisissez un autre dossier, ou recommencez pour le remplacer</translation>
    </message>
    <message>
        <source>it holds a run that has spent this budget already; choose another folder, or restart to replace it</source>
        <translation>il contient un essai qui a déjà dépensé ce budget&#xa0;; choisissez un autre dossier, ou recommencez pour le remplacer</translation>
    </message>
    <message>
        <source>Resuming from step %1.</source>
        <translation>Reprise au pas %1.</translation>
    </message>
    <message>
        <source>Training diverged at step %1. Lower the learning rate.</source>
        <translation>L’entraînement a divergé au pas %1. Baissez le taux d’apprentissage.</translation>
    </message>
    <message>
        <source>This run is already finished.</source>
        <translation>Cet essai est déjà terminé.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n recording(s) that the budget gives no time to load.</source>
        <translation>
            <numerusform>%n enregistrement écarté, faute de temps de chargement dans le budget.</numerusform>
            <numerusform>%n enregistrements écartés, faute de temps de chargement dans le budget.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data is one performance, so its end is held out for validation. The scores will be better than on other music.</source>
        <translation>Les données ne comptent qu’une interprétation&#xa0;; sa fin est donc réservée à la validation. Les scores seront meilleurs que sur une autre musique.</translation>
    </message>
    <message>
        <source>There is too little readable sound to train and to validate on.</source>
        <translation>Il y a trop peu de son lisible pour entraîner et valider.</translation>
    </message>
    <message>
        <source>its method is “%1”, and the recipe&apos;s is “%2”</source>
        <translation>sa méthode est «&#xa0;%1&#xa0;», et celle de la recette «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The training data has no hit of %1 (%2), so the model will not know that drum.</source>
        <translation>Les données d’entraînement n’ont aucune frappe de %1 (%2)&#xa0;; le modèle ne connaîtra donc pas cet instrument.</translation>
    </message>
    <message>
        <source>The training data has no hit of any of the recipe&apos;s drums (%1). If its labels use other names, give a class map.</source>
        <translation>Les données d’entraînement n’ont aucune frappe des instruments de la recette (%1). Si leurs étiquettes utilisent d’autres noms, fournissez une table de classes.</translation>
    </message>
    <message>
        <source>The validation data has no hit of %1 (%2), so its threshold is not tuned.</source>
        <translation>Les données de validation n’ont aucune frappe de %1 (%2)&#xa0;; son seuil n’est donc pas ajusté.</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Supprimer %1</translation>
    </message>
    <message>
        <source>Change %1 to %2</source>
        <translation>Changer %1 en %2</translation>
    </message>
    <message>
        <source>Move %1 later by %2 ms</source>
        <translation>Retarder %1 de %2 ms</translation>
    </message>
    <message>
        <source>Move %1 earlier by %2 ms</source>
        <translation>Avancer %1 de %2 ms</translation>
    </message>
    <message>
        <source>The network hears a hit here that has no label.</source>
        <translation>Le réseau entend ici une frappe sans étiquette.</translation>
    </message>
    <message>
        <source>The network does not hear this drum here.</source>
        <translation>Le réseau n’entend pas cet instrument ici.</translation>
    </message>
    <message>
        <source>The network hears another drum here.</source>
        <translation>Le réseau entend ici un autre instrument.</translation>
    </message>
    <message>
        <source>The network hears this hit at another time.</source>
        <translation>Le réseau entend cette frappe à un autre instant.</translation>
    </message>
    <message>
        <source>This sounds like places where that drum is labelled.</source>
        <translation>Cela ressemble aux endroits où cet instrument est étiqueté.</translation>
    </message>
    <message>
        <source>This sounds unlike the other hits of its drum.</source>
        <translation>Cela ne ressemble pas aux autres frappes de son instrument.</translation>
    </message>
    <message>
        <source>This sounds more like the hits of another drum.</source>
        <translation>Cela ressemble plutôt aux frappes d’un autre instrument.</translation>
    </message>
    <message>
        <source>The sound of this drum starts beside its label.</source>
        <translation>Le son de cet instrument commence à côté de son étiquette.</translation>
    </message>
    <message>
        <source>Where this rhythm repeats, there is a hit at this point.</source>
        <translation>Là où ce rythme se répète, il y a une frappe à cet endroit.</translation>
    </message>
    <message>
        <source>Where this rhythm repeats, there is no such hit.</source>
        <translation>Là où ce rythme se répète, cette frappe n’existe pas.</translation>
    </message>
    <message>
        <source>Where this rhythm repeats, another drum plays this hit.</source>
        <translation>Là où ce rythme se répète, un autre instrument joue cette frappe.</translation>
    </message>
    <message>
        <source>Where this rhythm repeats, this hit falls at another time.</source>
        <translation>Là où ce rythme se répète, cette frappe tombe à un autre instant.</translation>
    </message>
    <message>
        <source>One hit has two labels of the same drum.</source>
        <translation>Une frappe a deux étiquettes du même instrument.</translation>
    </message>
    <message>
        <source>No offset can be measured: the labels are too few, or do not fit this recording.</source>
        <translation>Aucun décalage n’est mesurable&#xa0;: les étiquettes sont trop peu nombreuses, ou ne correspondent pas à cet enregistrement.</translation>
    </message>
    <message>
        <source>The labels are in time with the sound.</source>
        <translation>Les étiquettes sont calées sur le son.</translation>
    </message>
    <message>
        <source>The labels drift: they are off by %1 ms at the start and by %2 ms at the end, where positive is late.</source>
        <translation>Les étiquettes dérivent&#xa0;: l’écart est de %1 ms au début et de %2 ms à la fin (positif&#xa0;: en retard).</translation>
    </message>
    <message>
        <source>The labels are %1 ms late.</source>
        <translation>Les étiquettes ont %1 ms de retard.</translation>
    </message>
    <message>
        <source>The labels are %1 ms early.</source>
        <translation>Les étiquettes ont %1 ms d’avance.</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n onset(s)</source>
        <translation>
            <numerusform>Supprimer %n onset</numerusform>
            <numerusform>Supprimer %n onsets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Accept %n onset(s)</source>
        <translation>
            <numerusform>Accepter %n onset</numerusform>
            <numerusform>Accepter %n onsets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Relabel %n onset(s) as %1</source>
        <translation>
            <numerusform>Réétiqueter %n onset en %1</numerusform>
            <numerusform>Réétiqueter %n onsets en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Set velocity</source>
        <translation>Régler la vélocité</translation>
    </message>
    <message numerus="yes">
        <source>Move %n onset(s)</source>
        <translation>
            <numerusform>Déplacer %n onset</numerusform>
            <numerusform>Déplacer %n onsets</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>Marquer comme terminé</translation>
    </message>
    <message>
        <source>Change classes</source>
        <translation>Modifier les classes</translation>
    </message>
    <message>
        <source>original labels are never overwritten; export into another folder</source>
        <translation>les étiquettes d’origine ne sont jamais écrasées&#xa0;; exportez dans un autre dossier</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Il n’y a pas assez de mémoire pour cela.</translation>
    </message>
    <message>
        <source>%1 Playback goes on in silence until there is one.</source>
        <translation>%1 La lecture continue en silence en attendant.</translation>
    </message>
    <message>
        <source>found</source>
        <translation>trouvée</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>manquée</translation>
    </message>
    <message>
        <source>taken for %1</source>
        <translation>prise pour %1</translation>
    </message>
    <message>
        <source>invented</source>
        <translation>inventée</translation>
    </message>
    <message>
        <source>heard</source>
        <translation>entendue</translation>
    </message>
    <message>
        <source>%4: precision %L1, recall %L2, F %L3</source>
        <translation>%4&#xa0;: précision %L1, rappel %L2, F %L3</translation>
    </message>
    <message>
        <source>%2 at threshold %L1</source>
        <translation>%2 au seuil %L1</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>Each mark is one recording that has this drum; click it to hear its errors. A box holds the middle half of them, and its line is the median.</source>
        <translation>Chaque marque est un enregistrement qui contient cet instrument&#xa0;; cliquez dessus pour entendre ses erreurs. Une boîte en contient la moitié centrale, et son trait est la médiane.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Précision</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuil</translation>
    </message>
    <message>
        <source>How far each found hit lies from its label; to the right, the network is late. Click a bar to hear its hits.</source>
        <translation>L’écart entre chaque frappe trouvée et son étiquette&#xa0;; à droite, le réseau est en retard. Cliquez sur une barre pour entendre ses frappes.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hit(s) about %1 ms late</source>
        <translation>
            <numerusform>%Ln frappe en retard d’environ %1 ms</numerusform>
            <numerusform>%Ln frappes en retard d’environ %1 ms</numerusform>
        </translation>
    </message>
    <message>
        <source>Error in ms</source>
        <translation>Erreur en ms</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Frappes</translation>
    </message>
    <message>
        <source>%2: median %L1 ms</source>
        <translation>%2&#xa0;: médiane %L1 ms</translation>
    </message>
    <message>
        <source>%2 × %L1</source>
        <translation>%2 × %L1</translation>
    </message>
    <message>
        <source>%2 by %L1 cents</source>
        <translation>%2 de %L1 cents</translation>
    </message>
    <message>
        <source>F when the test sound is transformed, on %1 of it. A steep fall shows what training should vary. Click a mark to hear its errors, transformed.</source>
        <translation>F quand le son de test est transformé, sur %1 de celui-ci. Une chute rapide montre ce que l’entraînement devrait faire varier. Cliquez sur une marque pour entendre ses erreurs, transformées.</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>Facteur</translation>
    </message>
    <message>
        <source>Cents</source>
        <translation>Cents</translation>
    </message>
    <message>
        <source>Hits heard</source>
        <translation>Frappes entendues</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trouvées</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Manquées</translation>
    </message>
    <message>
        <source>Invented</source>
        <translation>Inventées</translation>
    </message>
    <message>
        <source>All drums</source>
        <translation>Tout le kit</translation>
    </message>
    <message>
        <source>Drums of both</source>
        <translation>Instruments communs</translation>
    </message>
    <message>
        <source>One recording cannot tell whether a difference is more than chance.</source>
        <translation>Un seul enregistrement ne permet pas de dire si une différence dépasse le hasard.</translation>
    </message>
    <message numerus="yes">
        <source>Over %Ln recording(s), F differs by %L1 ± %L2 on average (95 % interval; paired t-test, p = %L3).</source>
        <translation>
            <numerusform>Sur %Ln enregistrement, F diffère en moyenne de %L1 ± %L2 (intervalle à 95&#xa0;%&#xa0;; test t apparié, p = %L3).</numerusform>
            <numerusform>Sur %Ln enregistrements, F diffère en moyenne de %L1 ± %L2 (intervalle à 95&#xa0;%&#xa0;; test t apparié, p = %L3).</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 % of the hits heard as this drum</source>
        <translation>%L1&#xa0;% des frappes entendues comme cet instrument</translation>
    </message>
    <message>
        <source>%L1 % of this drum&apos;s labels</source>
        <translation>%L1&#xa0;% des étiquettes de cet instrument</translation>
    </message>
    <message>
        <source>A hit is found if it is heard within 50 ms of its label. Precision is the share of heard hits that are right, recall the share of labels that are found, and F balances the two. Click a number to hear its hits.</source>
        <translation>Une frappe est trouvée si elle est entendue à moins de 50 ms de son étiquette. La précision est la part des frappes entendues qui sont justes, le rappel la part des étiquettes trouvées, et F équilibre les deux. Cliquez sur un nombre pour entendre ses frappes.</translation>
    </message>
    <message>
        <source>Labelled as</source>
        <translation>Étiqueté comme</translation>
    </message>
    <message>
        <source>Each row is what the labels say, and each column what the network heard. Off the diagonal lie its mistakes.</source>
        <translation>Chaque ligne est ce que disent les étiquettes, et chaque colonne ce que le réseau a entendu. Ses erreurs sont hors de la diagonale.</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>Sans étiquette</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>Across folds: %L1 points against the baseline, p = %L2</source>
        <translation>Sur les plis&#xa0;: %L1 points face au témoin, p = %L2</translation>
    </message>
    <message>
        <source>Across recordings: %L1 points against the baseline, p = %L2</source>
        <translation>Sur les enregistrements&#xa0;: %L1 points face au témoin, p = %L2</translation>
    </message>
    <message>
        <source>Published: recall %L1, precision %L2</source>
        <translation>Publié&#xa0;: rappel %L1, précision %L2</translation>
    </message>
    <message>
        <source>In percent: means over the folds, with 95 % intervals. ▲ and ▼ mark a difference from “%1” with p &lt; 0.05.</source>
        <translation>En pour cent&#xa0;: moyennes sur les plis, avec intervalles à 95&#xa0;%. ▲ et ▼ marquent une différence avec «&#xa0;%1&#xa0;» à p &lt; 0,05.</translation>
    </message>
    <message>
        <source>The paper&apos;s figures are from other recordings: compare gains, not levels.</source>
        <translation>Les chiffres de l’article viennent d’autres enregistrements&#xa0;: comparez les gains, pas les niveaux.</translation>
    </message>
    <message>
        <source>Paper&apos;s F</source>
        <translation>F de l’article</translation>
    </message>
    <message>
        <source>%2, tested on %3: F %L1</source>
        <translation>%2, testé sur %3&#xa0;: F %L1</translation>
    </message>
    <message>
        <source>Each mark is one fold, averaged over the seeds; click it to hear its errors. The dashed box is the baseline.</source>
        <translation>Chaque marque est un pli, moyenné sur les graines&#xa0;; cliquez dessus pour entendre ses erreurs. La boîte en pointillés est le témoin.</translation>
    </message>
    <message>
        <source>its decoded sound does not fit in the temporary folder: %1</source>
        <translation>son audio décodé ne tient pas dans le dossier temporaire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validation</translation>
    </message>
    <message>
        <source>%3 at step %L1: %L2</source>
        <translation>%3 au pas %L1&#xa0;: %L2</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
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
        <translation>Transposition non compensée</translation>
    </message>
    <message>
        <source>%L1 to %L2</source>
        <translation>%L1 à %L2</translation>
    </message>
    <message>
        <source>%1: × %2</source>
        <translation>%1&#xa0;: × %2</translation>
    </message>
    <message>
        <source>%1: %2 cents</source>
        <translation>%1&#xa0;: %2 cents</translation>
    </message>
    <message>
        <source>Move all labels</source>
        <translation>Déplacer toutes les étiquettes</translation>
    </message>
    <message>
        <source>Later by (ms)</source>
        <translation>Retarder de (ms)</translation>
    </message>
    <message>
        <source>A negative time moves them earlier.</source>
        <translation>Une durée négative les avance.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Régler</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vélocité</translation>
    </message>
    <message>
        <source>From 1 to 127, as in MIDI. Ghost notes are low; 0 means unknown.</source>
        <translation>De 1 à 127, comme en MIDI. Les ghost notes sont basses&#xa0;; 0 signifie inconnue.</translation>
    </message>
    <message>
        <source>Steady beat grid</source>
        <translation>Grille régulière</translation>
    </message>
    <message>
        <source>Set the grid</source>
        <translation>Poser la grille</translation>
    </message>
    <message>
        <source>Beats per minute</source>
        <translation>Temps par minute</translation>
    </message>
    <message>
        <source>Beats per bar</source>
        <translation>Temps par mesure</translation>
    </message>
    <message>
        <source>A bar starts at (s)</source>
        <translation>Une mesure commence à (s)</translation>
    </message>
    <message>
        <source>These values fit the present beats.</source>
        <translation>Ces valeurs correspondent aux temps actuels.</translation>
    </message>
    <message>
        <source>To measure the tempo, first tap some beats while the recording plays.</source>
        <translation>Pour mesurer le tempo, tapez d’abord quelques temps pendant la lecture.</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Nouvelle classe</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Cowbell</source>
        <translation>Cloche</translation>
    </message>
    <message numerus="yes">
        <source>Move the %n selected onset(s) into it</source>
        <translation>
            <numerusform>Y déplacer %n onset sélectionné</numerusform>
            <numerusform>Y déplacer les %n onsets sélectionnés</numerusform>
        </translation>
    </message>
    <message>
        <source>Label a few of its hits and mark that passage as checked: the model then looks for more.</source>
        <translation>Étiquetez quelques-unes de ses frappes et marquez ce passage comme vérifié&#xa0;: le modèle en cherchera d’autres.</translation>
    </message>
    <message>
        <source>the name must end in .csv, .tex, .pdf or .png</source>
        <translation>le nom doit se terminer par .csv, .tex, .pdf ou .png</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Vue d’ensemble</translation>
    </message>
    <message>
        <source>Render recordings</source>
        <translation>Générer des enregistrements</translation>
    </message>
    <message>
        <source>Plays MIDI drum parts on one-shots, with varied kits, rooms and backing. The labels are exact.</source>
        <translation>Joue des parties de batterie MIDI sur des one-shots, en variant kits, salles et accompagnements. Les étiquettes sont exactes.</translation>
    </message>
    <message>
        <source>MIDI files</source>
        <translation>Fichiers MIDI</translation>
    </message>
    <message>
        <source>One-shots</source>
        <translation>One-shots</translation>
    </message>
    <message>
        <source>Without any, the built-in synthesiser plays</source>
        <translation>À défaut, le synthétiseur intégré joue</translation>
    </message>
    <message>
        <source>Backing</source>
        <translation>Accompagnement</translation>
    </message>
    <message>
        <source>Optional: music without drums</source>
        <translation>Facultatif&#xa0;: musique sans batterie</translation>
    </message>
    <message>
        <source>Write to</source>
        <translation>Écrire dans</translation>
    </message>
    <message>
        <source>Excerpts of %L1 s</source>
        <translation>Extraits de %L1 s</translation>
    </message>
    <message>
        <source>None: each file once, whole and as written</source>
        <translation>Aucun&#xa0;: chaque fichier une fois, entier et tel qu’écrit</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Graine</translation>
    </message>
    <message>
        <source>Render</source>
        <translation>Générer</translation>
    </message>
    <message>
        <source>Choose the MIDI files, and a folder to write to.</source>
        <translation>Choisissez les fichiers MIDI et un dossier de destination.</translation>
    </message>
    <message>
        <source>%1 is unfinished, so only its checked passages are learnt from</source>
        <translation>%1 n’est pas terminé&#xa0;; seuls ses passages vérifiés servent à l’apprentissage</translation>
    </message>
    <message>
        <source>these labels would not fit the new tempo of %1; give the labels, or choose another name</source>
        <translation>ces étiquettes ne correspondraient pas au nouveau tempo de %1&#xa0;; indiquez les étiquettes, ou choisissez un autre nom</translation>
    </message>
    <message numerus="yes">
        <source>%n label file(s) have unknown labels, which a class map can name. %1</source>
        <translation>
            <numerusform>%n fichier contient des étiquettes inconnues, qu’une table de classes peut nommer. %1</numerusform>
            <numerusform>%n fichiers contiennent des étiquettes inconnues, qu’une table de classes peut nommer. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Backing is only mixed into excerpts; say how many to render.</source>
        <translation>L’accompagnement n’est mixé que dans des extraits&#xa0;; indiquez combien en produire.</translation>
    </message>
    <message>
        <source>%1 is the reference, but holds predictions that nobody has corrected</source>
        <translation>%1 sert de référence, mais contient des prédictions que personne n’a corrigées</translation>
    </message>
    <message>
        <source>the times are split into minutes and seconds; give them in one column</source>
        <translation>les temps sont répartis en minutes et secondes&#xa0;; donnez-les dans une seule colonne</translation>
    </message>
    <message>
        <source>the times are too close together for samples; if they count frames, convert the file with --rate and the frames per second</source>
        <translation>les temps sont trop rapprochés pour des échantillons&#xa0;; s’ils comptent des trames, convertissez le fichier avec --rate et le nombre de trames par seconde</translation>
    </message>
    <message>
        <source>the times may be samples or milliseconds; head their column sample or time_ms</source>
        <translation>les temps peuvent être des échantillons ou des millisecondes&#xa0;; intitulez leur colonne sample ou time_ms</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>Optimiseur</translation>
    </message>
    <message>
        <source>For the transcriber: Muon learns in fewer steps, and the paper has Adam</source>
        <translation>Pour le transcripteur&#xa0;: Muon apprend en moins de pas, et l’article utilise Adam</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Values that describe each frame</source>
        <translation>Valeurs qui décrivent chaque trame</translation>
    </message>
    <message>
        <source>Stem channels</source>
        <translation>Canaux d’entrée</translation>
    </message>
    <message>
        <source>The three first convolutions have two, three and four times this many channels</source>
        <translation>Les trois premières convolutions ont deux, trois et quatre fois ce nombre de canaux</translation>
    </message>
    <message>
        <source>The highest rate, which falls to zero over the budget</source>
        <translation>Le taux le plus élevé, qui décroît jusqu’à zéro au fil du budget</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>Décroissance des poids</translation>
    </message>
    <message>
        <source>Pulls the hidden layers&apos; weights towards zero</source>
        <translation>Tire les poids des couches cachées vers zéro</translation>
    </message>
    <message>
        <source>Backing share</source>
        <translation>Part d’accompagnement</translation>
    </message>
    <message>
        <source>The share of excerpts that are mixed with a recording without drums</source>
        <translation>La part des extraits mixés avec un enregistrement sans batterie</translation>
    </message>
    <message>
        <source>16-bit arithmetic</source>
        <translation>Calcul sur 16 bits</translation>
    </message>
    <message>
        <source>Quicker with LibTorch 2 on a processor with bfloat16 instructions, and otherwise slower</source>
        <translation>Plus rapide avec LibTorch 2 sur un processeur doté d’instructions bfloat16, plus lent sinon</translation>
    </message>
    <message>
        <source>Moderate threshold</source>
        <translation>Seuil modéré</translation>
    </message>
    <message>
        <source>The threshold that the slack leads towards</source>
        <translation>Le seuil vers lequel la marge fait tendre</translation>
    </message>
    <message>
        <source>Shared threshold</source>
        <translation>Seuil commun</translation>
    </message>
    <message>
        <source>One threshold for all drums, which depends less on the kits that are held out</source>
        <translation>Un seul seuil pour tous les instruments, qui dépend moins des batteries mises de côté</translation>
    </message>
    <message numerus="yes">
        <source>%1 learnt from recordings with the names of %Ln of these, so they may flatter it.</source>
        <translation>
            <numerusform>%1 a appris sur un enregistrement du même nom que %Ln de ceux-ci, ce qui peut le flatter.</numerusform>
            <numerusform>%1 a appris sur des enregistrements du même nom que %Ln de ceux-ci, ce qui peut le flatter.</numerusform>
        </translation>
    </message>
    <message>
        <source>The augmentation keeps no values for this transformation.</source>
        <translation>L’augmentation ne retient aucune valeur pour cette transformation.</translation>
    </message>
    <message>
        <source>The budget of each is %1 s.</source>
        <translation>Le budget de chacun est de %1 s.</translation>
    </message>
    <message numerus="yes">
        <source>The budget of each is %n step(s).</source>
        <translation>
            <numerusform>Le budget de chacun est de %n pas.</numerusform>
            <numerusform>Le budget de chacun est de %n pas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Face à</translation>
    </message>
    <message>
        <source>Hits cut from the training recordings against a separate collection</source>
        <translation>Frappes découpées dans les enregistrements d’entraînement, face à une collection distincte</translation>
    </message>
    <message>
        <source>its finished runs have another budget; give that one, choose another folder, or restart</source>
        <translation>ses essais terminés ont un autre budget&#xa0;; indiquez celui-là, choisissez un autre dossier, ou recommencez</translation>
    </message>
    <message>
        <source>The training recordings have no isolated hit of %1.</source>
        <translation>Les enregistrements d’entraînement n’ont aucune frappe isolée de %1.</translation>
    </message>
    <message>
        <source>it holds a finished run without a checkpoint</source>
        <translation>il contient un essai terminé sans point de reprise</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n label(s) that fell before the start.</source>
        <translation>
            <numerusform>%n étiquette tombée avant le début a été supprimée.</numerusform>
            <numerusform>%n étiquettes tombées avant le début ont été supprimées.</numerusform>
        </translation>
    </message>
    <message>
        <source>this is the name of a recording or of labels; a model&apos;s ends in .safetensors</source>
        <translation>c’est le nom d’un enregistrement ou d’étiquettes&#xa0;; celui d’un modèle se termine par .safetensors</translation>
    </message>
    <message>
        <source>the table has several lists side by side; give each hit its own row</source>
        <translation>le tableau contient plusieurs listes côte à côte&#xa0;; donnez à chaque frappe sa propre ligne</translation>
    </message>
    <message numerus="yes">
        <source>The recording ends before %n label(s). Are they its own, and in seconds?</source>
        <translation>
            <numerusform>L’enregistrement se termine avant %n étiquette. Les étiquettes sont-elles les siennes, et en secondes&#xa0;?</numerusform>
            <numerusform>L’enregistrement se termine avant %n étiquettes. Sont-elles les siennes, et en secondes&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>This song has no checked labels, so there is nothing to score. Click anywhere in a lane to ask why a drum was or was not heard there, or check a passage in Annotate.</source>
        <translation>Ce morceau n’a pas d’étiquettes vérifiées&#xa0;; il n’y a donc rien à évaluer. Cliquez dans une ligne pour savoir pourquoi un instrument y a été entendu ou non, ou vérifiez un passage dans Annoter.</translation>
    </message>
    <message>
        <source>Find the beats and bars of recordings</source>
        <translation>Trouver les temps et les mesures d’enregistrements</translation>
    </message>
    <message>
        <source>Receives STEM.beats for each recording</source>
        <translation>Reçoit STEM.beats pour chaque enregistrement</translation>
    </message>
    <message>
        <source>%1 has no pulse, so it has no beats.</source>
        <translation>%1 n’a pas de pulsation, et donc pas de temps.</translation>
    </message>
    <message>
        <source>Finding beats</source>
        <translation>Recherche des temps</translation>
    </message>
    <message>
        <source>%1 was timed with the gaps in %2 closed up, so its later labels lie early. They are moved before they are checked, and --aligned writes them so.</source>
        <translation>Les temps de %1 ne tiennent pas compte des trous de %2&#xa0;; ses étiquettes suivantes sont donc en avance. Elles sont déplacées avant la vérification, et --aligned les écrit ainsi.</translation>
    </message>
    <message>
        <source>not written, since the labels do not fit the recording</source>
        <translation>non écrit, car les étiquettes ne correspondent pas à l’enregistrement</translation>
    </message>
    <message>
        <source>The result could not be written to standard output: %1</source>
        <translation>Le résultat n’a pas pu être écrit sur la sortie standard&#xa0;: %1</translation>
    </message>
    <message>
        <source>The tracks of a MIDI file that are drums, by name or number, as in 1,3</source>
        <translation>Les pistes de batterie d’un fichier MIDI, par nom ou par numéro, comme 1,3</translation>
    </message>
    <message>
        <source>Beat times or a MIDI file, in place of the input&apos;s own beat grid</source>
        <translation>Les instants des temps ou un fichier MIDI, à la place de la grille des temps de l’entrée</translation>
    </message>
    <message>
        <source>Rank correlation of velocity, %1: %2</source>
        <translation>Corrélation de rang de la vélocité, %1 : %2</translation>
    </message>
    <message>
        <source>Move the hits to their places in the beat grid</source>
        <translation>Caler les frappes sur la grille des temps</translation>
    </message>
    <message>
        <source>Also write velocities, articulations, beats and stems, for the recipe drum-part</source>
        <translation>Écrire aussi vélocités, articulations, temps et pistes séparées, pour la recette drum-part</translation>
    </message>
    <message>
        <source>Also replaces files that Flamlab did not write, or that have changed since</source>
        <translation>Remplace aussi les fichiers que Flamlab n’a pas écrits, ou qui ont changé depuis</translation>
    </message>
    <message>
        <source>Part recordings into the drums and the band</source>
        <translation>Séparer des enregistrements en batterie et groupe</translation>
    </message>
    <message>
        <source>Receives STEM.drums.wav and STEM.band.wav for each recording</source>
        <translation>Reçoit STEM.drums.wav et STEM.band.wav pour chaque enregistrement</translation>
    </message>
    <message>
        <source>Also writes STEM.KD.wav and so on</source>
        <translation>Écrit aussi STEM.KD.wav, et ainsi de suite</translation>
    </message>
    <message>
        <source>For one recording: all its hits, which the stems then follow</source>
        <translation>Pour un seul enregistrement : toutes ses frappes, que les pistes séparées suivent alors</translation>
    </message>
    <message>
        <source>Separating</source>
        <translation>Séparation</translation>
    </message>
    <message>
        <source>--labels needs one recording.</source>
        <translation>--labels demande un seul enregistrement.</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Plage</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Signification</translation>
    </message>
    <message>
        <source>List the settings that recipes can have</source>
        <translation>Lister les réglages possibles d’une recette</translation>
    </message>
    <message>
        <source>Settings of recipes</source>
        <translation>Réglages des recettes</translation>
    </message>
    <message>
        <source>`flamlab-cli settings` prints this page. A built-in recipe may differ from these defaults; each run&apos;s `recipe.json` has all its values.</source>
        <translation>`flamlab-cli settings` affiche cette page. Une recette intégrée peut s’écarter de ces valeurs par défaut ; le fichier `recipe.json` de chaque essai contient toutes ses valeurs.</translation>
    </message>
    <message>
        <source>Every method</source>
        <translation>Toutes les méthodes</translation>
    </message>
    <message>
        <source>Write this format instead of txt: %1</source>
        <translation>Écrire ce format au lieu de txt&#xa0;: %1</translation>
    </message>
    <message>
        <source>Also writes STEM.npy: each drum&apos;s probability, 100 times a second</source>
        <translation>Écrit aussi STEM.npy&#xa0;: la probabilité de chaque instrument, 100 fois par seconde</translation>
    </message>
    <message>
        <source>Learns from those labels even where they seem to be wrong</source>
        <translation>Apprend de ces étiquettes même là où elles semblent fausses</translation>
    </message>
    <message>
        <source>Check the file and --checked-until. If the labels are right, add --trust-labels.</source>
        <translation>Vérifiez le fichier et --checked-until. Si les étiquettes sont justes, ajoutez --trust-labels.</translation>
    </message>
    <message>
        <source>This recording is not finished.</source>
        <translation>Cet enregistrement n’est pas terminé.</translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished recording(s) went into the subfolder %1: %2</source>
        <translation>
            <numerusform>%n enregistrement non terminé est dans le sous-dossier %1&#xa0;: %2</numerusform>
            <numerusform>%n enregistrements non terminés sont dans le sous-dossier %1&#xa0;: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n unfinished recording(s): %1</source>
        <translation>
            <numerusform>%n enregistrement non terminé a été écarté&#xa0;: %1</numerusform>
            <numerusform>%n enregistrements non terminés ont été écartés&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nobody has checked the labels of %n recording(s): %1</source>
        <translation>
            <numerusform>Personne n’a vérifié les étiquettes de %n enregistrement&#xa0;: %1</numerusform>
            <numerusform>Personne n’a vérifié les étiquettes de %n enregistrements&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing was checked, because %n prediction(s) there are hidden. %1 shows them.</source>
        <translation>
            <numerusform>Rien n’a été vérifié, car %n prédiction y est masquée. %1 l’affiche.</numerusform>
            <numerusform>Rien n’a été vérifié, car %n prédictions y sont masquées. %1 les affiche.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check without them</source>
        <translation>Vérifier sans elles</translation>
    </message>
    <message>
        <source>Finish without them</source>
        <translation>Terminer sans elles</translation>
    </message>
    <message>
        <source>Finish this recording?</source>
        <translation>Terminer cet enregistrement&#xa0;?</translation>
    </message>
    <message>
        <source>You have not edited %1 since you opened it, nor heard all of it. Finishing says that its labels are right from start to end.</source>
        <translation>Vous n’avez ni modifié %1 depuis son ouverture, ni écouté en entier. Le terminer confirme que ses étiquettes sont justes du début à la fin.</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Terminer</translation>
    </message>
    <message>
        <source>The labels cover the whole recording</source>
        <translation>Les étiquettes couvrent tout l’enregistrement</translation>
    </message>
    <message>
        <source>Training and scoring then use all of it, and predictions are only suggestions</source>
        <translation>L’entraînement et l’évaluation l’utilisent alors en entier, et les prédictions ne sont que des suggestions</translation>
    </message>
    <message>
        <source>This document is from an earlier version, and does not say which time is labelled. Its hits are kept, but training and scoring leave it out until you check passages or finish it.</source>
        <translation>Ce document vient d’une version antérieure et n’indique pas quelle durée est étiquetée. Ses frappes sont conservées, mais l’entraînement et l’évaluation l’écartent tant que vous n’avez pas vérifié des passages ou ne l’avez pas terminé.</translation>
    </message>
    <message>
        <source>The labels are complete</source>
        <translation>Les étiquettes sont complètes</translation>
    </message>
    <message>
        <source>The model has not learnt from the checked labels.</source>
        <translation>Le modèle n’a pas appris des étiquettes vérifiées.</translation>
    </message>
    <message>
        <source>Learn anyway</source>
        <translation>Apprendre quand même</translation>
    </message>
    <message>
        <source>If you go on, your edits will be kept apart, and offered for comparison when you next open this recording.</source>
        <translation>Si vous continuez, vos modifications seront conservées à part et proposées pour comparaison à la prochaine ouverture de cet enregistrement.</translation>
    </message>
    <message>
        <source>this kind of file cannot hold more than 4 GiB; use .caf, .w64 or .rf64</source>
        <translation>ce type de fichier ne peut pas dépasser 4 Gio&#xa0;; utilisez .caf, .w64 ou .rf64</translation>
    </message>
    <message>
        <source>it cannot be read after %1 s: %2</source>
        <translation>il est illisible après %1 s&#xa0;: %2</translation>
    </message>
    <message>
        <source>at %1 s its timestamps skip %2 s, which are read as silence</source>
        <translation>à %1 s, ses horodatages sautent %2 s, qui sont lues comme du silence</translation>
    </message>
    <message>
        <source>at %1 s it is damaged; %2 s of sound are missing, and are read as silence</source>
        <translation>à %1 s, il est endommagé&#xa0;; il manque %2 s de son, qui sont lues comme du silence</translation>
    </message>
    <message>
        <source>at %1 s it is damaged; about %2 s of sound are missing, and are read as silence, so later times may be off</source>
        <translation>à %1 s, il est endommagé&#xa0;; il manque environ %2 s de son, qui sont lues comme du silence, et les temps suivants peuvent donc être décalés</translation>
    </message>
    <message>
        <source>at %1 s its timestamps skip %2 s; the sound is read as going straight on</source>
        <translation>à %1 s, ses horodatages sautent %2 s&#xa0;; le son est lu sans interruption</translation>
    </message>
    <message>
        <source>it is damaged or cut short: the sound ends at %1 s, and about %2 s are missing</source>
        <translation>il est endommagé ou tronqué&#xa0;: le son s’arrête à %1 s, et il manque environ %2 s</translation>
    </message>
    <message>
        <source>the sound ends at %1 s, which is %2 s before its header says; it may have been cut short</source>
        <translation>le son s’arrête à %1 s, soit %2 s plus tôt que ne l’indique son en-tête&#xa0;; il a peut-être été tronqué</translation>
    </message>
    <message>
        <source>its header was not finished and ends at %1 s; the %2 s after that are read too</source>
        <translation>son en-tête n’a pas été finalisé et s’arrête à %1 s&#xa0;; les %2 s suivantes sont lues aussi</translation>
    </message>
    <message numerus="yes">
        <source>%1 s are missing in %n other place(s)</source>
        <translation>
            <numerusform>il manque %1 s à %n autre endroit</numerusform>
            <numerusform>il manque %1 s à %n autres endroits</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is left out: the recipe has no value that all its drums allow.</source>
        <translation>%1 est omis&#xa0;: la recette n’a aucune valeur admise par tous ses instruments.</translation>
    </message>
    <message>
        <source>the folder cannot be created: %1</source>
        <translation>impossible de créer le dossier&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: this folder cannot be read, so it is left out: %2</source>
        <translation>%1&#xa0;: ce dossier est illisible et a donc été omis&#xa0;: %2</translation>
    </message>
    <message>
        <source>its name is not valid UTF-8, so it is left out; rename it</source>
        <translation>son nom n’est pas en UTF-8 valide, il est donc omis&#xa0;; renommez-le</translation>
    </message>
    <message>
        <source>this is a folder or a device, not a file; choose another name</source>
        <translation>c’est un dossier ou un périphérique, pas un fichier&#xa0;; choisissez un autre nom</translation>
    </message>
    <message>
        <source>Write elsewhere, or give --replace on the command line.</source>
        <translation>Écrivez ailleurs, ou ajoutez --replace sur la ligne de commande.</translation>
    </message>
    <message>
        <source>it holds labels, which predictions do not replace</source>
        <translation>il contient des étiquettes, que des prédictions ne remplacent pas</translation>
    </message>
    <message>
        <source>it is shorter than its recording</source>
        <translation>il est plus court que son enregistrement</translation>
    </message>
    <message>
        <source>it is damaged, or comes from a newer version of Flamlab</source>
        <translation>il est endommagé, ou vient d’une version plus récente de Flamlab</translation>
    </message>
    <message>
        <source>%1 and %2 are of different recordings with this name; score it by naming its estimate&apos;s file</source>
        <translation>%1 et %2 proviennent d’enregistrements différents portant ce nom&#xa0;; pour l’évaluer, indiquez le fichier de son estimation</translation>
    </message>
    <message>
        <source>%1 was transcribed from %2, not from %3</source>
        <translation>%1 a été transcrit à partir de %2, et non de %3</translation>
    </message>
    <message>
        <source>Only the checked passages are fully labelled, so hits may be missing elsewhere.</source>
        <translation>Seuls les passages vérifiés sont entièrement étiquetés&#xa0;; des frappes peuvent manquer ailleurs.</translation>
    </message>
    <message>
        <source>No passage is checked, so hits may be missing anywhere.</source>
        <translation>Aucun passage n’est vérifié&#xa0;; des frappes peuvent manquer partout.</translation>
    </message>
    <message>
        <source>the &quot;classes&quot; of a class map must be a list of names, in square brackets</source>
        <translation>les &quot;classes&quot; d’une table de classes doivent être une liste de noms, entre crochets</translation>
    </message>
    <message>
        <source>Rimshot</source>
        <translation>Rimshot</translation>
    </message>
    <message>
        <source>Closed hi-hat</source>
        <translation>Charleston fermé</translation>
    </message>
    <message>
        <source>Open hi-hat</source>
        <translation>Charleston ouvert</translation>
    </message>
    <message>
        <source>Pedal hi-hat</source>
        <translation>Charleston au pied</translation>
    </message>
    <message>
        <source>High tom</source>
        <translation>Tom aigu</translation>
    </message>
    <message>
        <source>Middle tom</source>
        <translation>Tom médium</translation>
    </message>
    <message>
        <source>Floor tom</source>
        <translation>Tom basse</translation>
    </message>
    <message>
        <source>Ride</source>
        <translation>Ride</translation>
    </message>
    <message>
        <source>Ride bell</source>
        <translation>Dôme de ride</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>Crash</translation>
    </message>
    <message>
        <source>China</source>
        <translation>Chinoise</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>Splash</translation>
    </message>
    <message>
        <source>Side stick</source>
        <translation>Cross-stick</translation>
    </message>
    <message>
        <source>Clap</source>
        <translation>Clap</translation>
    </message>
    <message>
        <source>Tambourine</source>
        <translation>Tambourin</translation>
    </message>
    <message>
        <source>this JAMS file has no &quot;beat&quot; annotation</source>
        <translation>ce fichier JAMS n’a pas d’annotation &quot;beat&quot;</translation>
    </message>
    <message>
        <source>this MIDI file was written without a beat grid</source>
        <translation>ce fichier MIDI a été écrit sans grille des temps</translation>
    </message>
    <message>
        <source>MusicXML drum chart</source>
        <translation>Partition de batterie MusicXML</translation>
    </message>
    <message>
        <source>there is no track &quot;%1&quot;; these are: %2</source>
        <translation>il n’y a pas de piste «&#xa0;%1&#xa0;»&#xa0;; les pistes sont&#xa0;: %2</translation>
    </message>
    <message>
        <source>To choose the drums among them, import the file in the window, or use flamlab-cli convert --tracks.</source>
        <translation>Pour y choisir la batterie, importez le fichier dans la fenêtre, ou utilisez flamlab-cli convert --tracks.</translation>
    </message>
    <message>
        <source>a chart or quantised hits need a beat grid, and these labels have none; make one in the window, or name a file of beats with --beats</source>
        <translation>une partition ou des frappes quantifiées demandent une grille des temps, et ces étiquettes n’en ont pas&#xa0;; créez-en une dans la fenêtre, ou indiquez un fichier de temps avec --beats</translation>
    </message>
    <message numerus="yes">
        <source>(channel %1, %n note(s))</source>
        <translation>
            <numerusform>(canal %1, %n note)</numerusform>
            <numerusform>(canal %1, %n notes)</numerusform>
        </translation>
    </message>
    <message>
        <source>the file does not say which of its tracks are drums: %1</source>
        <translation>le fichier n’indique pas quelles pistes sont de la batterie&#xa0;: %1</translation>
    </message>
    <message>
        <source>the file has no drums, only these tracks: %1</source>
        <translation>le fichier n’a pas de batterie, seulement ces pistes&#xa0;: %1</translation>
    </message>
    <message>
        <source>no time of the recording is labelled yet; mark a passage as checked, or the recording as finished</source>
        <translation>aucune partie de l’enregistrement n’est encore étiquetée&#xa0;; marquez un passage comme vérifié, ou l’enregistrement comme terminé</translation>
    </message>
    <message>
        <source>the part has more than the limit of %L1 hits or beats for writing it in bars</source>
        <translation>la partie dépasse la limite de %L1 frappes ou temps pour être écrite en mesures</translation>
    </message>
    <message>
        <source>this model finds only hits; use the bundled one, or one trained from the recipe drum-part</source>
        <translation>ce modèle ne trouve que les frappes ; utilisez le modèle fourni, ou un modèle issu de la recette drum-part</translation>
    </message>
    <message>
        <source>Network for five drums</source>
        <translation>Réseau pour cinq instruments</translation>
    </message>
    <message>
        <source>Network for the whole drum part</source>
        <translation>Réseau pour toute la partie de batterie</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Whole drum part</source>
        <translation>Toute la partie de batterie</translation>
    </message>
    <message>
        <source>Also learns articulations, velocities, beats and stems, from rendered recordings</source>
        <translation>Apprend aussi articulations, vélocités, temps et pistes séparées, à partir d’enregistrements synthétisés</translation>
    </message>
    <message>
        <source>Training step</source>
        <translation>Pas d’entraînement</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>Vary the sound</source>
        <translation>Varier le son</translation>
    </message>
    <message>
        <source>Gives each excerpt a random level and equaliser, and errors like a codec&apos;s</source>
        <translation>Donne à chaque extrait un niveau et une égalisation aléatoires, et des erreurs comme celles d’un codec</translation>
    </message>
    <message>
        <source>To learn the whole drum part, the network needs beats and stems. Make its data with “render --whole-part”.</source>
        <translation>Pour apprendre toute la partie de batterie, le réseau a besoin des temps et des pistes séparées. Créez ses données avec « render --whole-part ».</translation>
    </message>
    <message>
        <source>CNN of Jacques &amp; Roebel</source>
        <translation>CNN de Jacques &amp; Roebel</translation>
    </message>
    <message>
        <source>Study: augmentation</source>
        <translation>Étude&#xa0;: augmentation</translation>
    </message>
    <message>
        <source>Study: ranges</source>
        <translation>Étude&#xa0;: plages</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>Sigmoïde</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linéaire</translation>
    </message>
    <message>
        <source>Player versus transcriber</source>
        <translation>Joueur contre transcripteur</translation>
    </message>
    <message>
        <source>Study: unobserved instruments</source>
        <translation>Étude&#xa0;: instruments non observés</translation>
    </message>
    <message>
        <source>Weighted differences (WMD)</source>
        <translation>Différences pondérées (WMD)</translation>
    </message>
    <message>
        <source>Squared differences (MMD)</source>
        <translation>Différences au carré (MMD)</translation>
    </message>
    <message>
        <source>Neighbouring frames (MI)</source>
        <translation>Trames voisines (MI)</translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <translation>Entropie croisée</translation>
    </message>
    <message>
        <source>Loss balance</source>
        <translation>Équilibre de la perte</translation>
    </message>
    <message>
        <source>Raise the loss</source>
        <translation>Augmenter la perte</translation>
    </message>
    <message>
        <source>Flip the labels</source>
        <translation>Inverser les étiquettes</translation>
    </message>
    <message>
        <source>Other percussion</source>
        <translation>Autres percussions</translation>
    </message>
    <message>
        <source>Non-pitched percussion</source>
        <translation>Percussions sans hauteur</translation>
    </message>
    <message>
        <source>Pitched percussion</source>
        <translation>Percussions à hauteur</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vents</translation>
    </message>
    <message>
        <source>Bowed strings</source>
        <translation>Cordes frottées</translation>
    </message>
    <message>
        <source>Vocals</source>
        <translation>Voix</translation>
    </message>
    <message>
        <source>From the hits folders</source>
        <translation>Des dossiers de one-shots</translation>
    </message>
    <message>
        <source>From the recordings</source>
        <translation>Des enregistrements</translation>
    </message>
    <message>
        <source>Learnt</source>
        <translation>Appris</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>Comme publié</translation>
    </message>
    <message>
        <source>Add magnitudes</source>
        <translation>Ajouter les amplitudes</translation>
    </message>
    <message>
        <source>Add logarithms</source>
        <translation>Ajouter les logarithmes</translation>
    </message>
    <message>
        <source>“%1” must be some of the letters %2.</source>
        <translation>« %1 » doit être formé de lettres parmi %2.</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>trames</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>minutes</translation>
    </message>
    <message>
        <source>dB</source>
        <translation>dB</translation>
    </message>
    <message>
        <source>cents</source>
        <translation>cents</translation>
    </message>
    <message>
        <source>The method “%1” does not learn from corrections.</source>
        <translation>La méthode « %1 » n’apprend pas des corrections.</translation>
    </message>
    <message>
        <source>The method “%1” needs other features.</source>
        <translation>La méthode « %1 » demande d’autres descripteurs.</translation>
    </message>
    <message>
        <source>The labels do not fit this recording: from %1 s to %2 s, many lie on no attack.</source>
        <translation>Les étiquettes ne correspondent pas à cet enregistrement&#xa0;: de %1 s à %2 s, beaucoup ne tombent sur aucune attaque.</translation>
    </message>
    <message>
        <source>The labels leave out most of the hits that the model is sure of, from %1 s to %2 s.</source>
        <translation>De %1 s à %2 s, les étiquettes omettent la plupart des frappes dont le modèle est sûr.</translation>
    </message>
    <message>
        <source>The labels stop early: they leave out the hits that the model is sure of from %1 s to %2 s.</source>
        <translation>Les étiquettes s’arrêtent trop tôt&#xa0;: de %1 s à %2 s, elles omettent les frappes dont le modèle est sûr.</translation>
    </message>
    <message>
        <source>The labels do not fit this recording: from %1 s to %2 s, the drums play something else.</source>
        <translation>Les étiquettes ne correspondent pas à cet enregistrement&#xa0;: de %1 s à %2 s, la batterie joue autre chose.</translation>
    </message>
    <message>
        <source>The labels do not fit this recording. They would if they were %1 s earlier.</source>
        <translation>Les étiquettes ne correspondent pas à cet enregistrement. Elles correspondraient %1 s plus tôt.</translation>
    </message>
    <message>
        <source>The labels do not fit this recording. They would if they were %1 s later.</source>
        <translation>Les étiquettes ne correspondent pas à cet enregistrement. Elles correspondraient %1 s plus tard.</translation>
    </message>
    <message>
        <source>The labels do not fit this recording. They may belong to another one.</source>
        <translation>Les étiquettes ne correspondent pas à cet enregistrement. Elles appartiennent peut-être à un autre.</translation>
    </message>
    <message>
        <source>A study of unobserved instruments needs a method with a player.</source>
        <translation>Une étude des instruments non observés demande une méthode avec un joueur.</translation>
    </message>
    <message>
        <source>this file exists already; choose another folder, or give --replace</source>
        <translation>ce fichier existe déjà ; choisissez un autre dossier, ou ajoutez --replace</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Recette</translation>
    </message>
    <message>
        <source>Data and model</source>
        <translation>Données et modèle</translation>
    </message>
    <message>
        <source>A model file of the same architecture to train further, or “bundled”; empty for random weights</source>
        <translation>Un fichier de modèle de même architecture à entraîner davantage, ou « bundled » ; vide pour des poids aléatoires</translation>
    </message>
    <message>
        <source>The best F</source>
        <translation>Le meilleur F</translation>
    </message>
    <message>
        <source>The lowest loss</source>
        <translation>La perte la plus faible</translation>
    </message>
    <message>
        <source>The last weights</source>
        <translation>Les derniers poids</translation>
    </message>
    <message>
        <source>Leave out each folder</source>
        <translation>Écarter chaque dossier</translation>
    </message>
    <message>
        <source>Drums alone</source>
        <translation>Batterie seule</translation>
    </message>
    <message>
        <source>Random tracks</source>
        <translation>Pistes au hasard</translation>
    </message>
    <message>
        <source>A whole folder</source>
        <translation>Un dossier entier</translation>
    </message>
    <message>
        <source>it holds a run on other recordings or labels, or from another starting model</source>
        <translation>il contient un essai sur d’autres enregistrements ou étiquettes, ou parti d’un autre modèle</translation>
    </message>
    <message>
        <source>a run would replace this, which is not from an earlier run; choose another folder, or give --replace</source>
        <translation>un essai remplacerait ceci, qui ne vient pas d’un essai antérieur ; choisissez un autre dossier, ou ajoutez --replace</translation>
    </message>
    <message>
        <source>another process is training there; if it has died on another machine, the folder is free after %1 minutes</source>
        <translation>un autre processus y mène un entraînement ; s’il s’est arrêté sur une autre machine, le dossier sera libre après %1 minutes</translation>
    </message>
    <message>
        <source>another process has taken this run over</source>
        <translation>un autre processus a repris cet essai</translation>
    </message>
    <message>
        <source>This recording has unsaved edits in another window.</source>
        <translation>Cet enregistrement a des modifications non sauvegardées dans une autre fenêtre.</translation>
    </message>
    <message>
        <source>Unsaved edits could not be recovered. %1</source>
        <translation>Impossible de récupérer les modifications non sauvegardées. %1</translation>
    </message>
    <message>
        <source>Your unsaved edits have been recovered.</source>
        <translation>Vos modifications non sauvegardées ont été récupérées.</translation>
    </message>
    <message>
        <source>This recording was also edited elsewhere. The unsaved edits that are not shown are kept in %1.</source>
        <translation>Cet enregistrement a aussi été modifié ailleurs. Les modifications non sauvegardées qui ne sont pas affichées sont conservées dans %1.</translation>
    </message>
    <message>
        <source>Unsaved edits remain in %1. %2</source>
        <translation>Des modifications non sauvegardées restent dans %1. %2</translation>
    </message>
    <message>
        <source>Drag a mark along its curve. A lower threshold misses fewer hits and invents more; every score and list follows, and is marked as set by hand. The model file is not changed.</source>
        <translation>Faites glisser une marque sur sa courbe. Un seuil plus bas manque moins de frappes et en invente plus&#xa0;; tous les scores et listes suivent, et sont signalés comme réglés à la main. Le fichier du modèle n’est pas modifié.</translation>
    </message>
    <message>
        <source>Thresholds were set by hand on these recordings, which flatters the scores: %1.</source>
        <translation>Les seuils ont été réglés à la main sur ces enregistrements, ce qui flatte les scores&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>Perte d’entraînement</translation>
    </message>
    <message>
        <source>Validation loss</source>
        <translation>Perte de validation</translation>
    </message>
    <message>
        <source>Validation F</source>
        <translation>F de validation</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1&#xa0;: aucune valeur</translation>
    </message>
    <message>
        <source>Choose the drum tracks</source>
        <translation>Choisir les pistes de batterie</translation>
    </message>
    <message>
        <source>Read these tracks</source>
        <translation>Lire ces pistes</translation>
    </message>
    <message>
        <source>%1 has no tracks that are clearly its drums. Tick those that are.</source>
        <translation>Dans %1, les pistes de batterie ne sont pas clairement indiquées. Cochez-les.</translation>
    </message>
    <message>
        <source>Tick at least one track.</source>
        <translation>Cochez au moins une piste.</translation>
    </message>
    <message>
        <source>Follows those labels even where they seem to be wrong</source>
        <translation>Suit ces étiquettes même si elles semblent fausses</translation>
    </message>
    <message>
        <source>If the labels are right, add --trust-labels.</source>
        <translation>Si les étiquettes sont justes, ajoutez --trust-labels.</translation>
    </message>
    <message>
        <source>it has no pulse, so its hits cannot be placed in bars</source>
        <translation>il n’a pas de pulsation, donc ses frappes ne peuvent pas être placées dans des mesures</translation>
    </message>
    <message>
        <source>it lies where the run writes its predictions; choose another folder for the run</source>
        <translation>il se trouve là où l’essai écrit ses prédictions ; choisissez un autre dossier pour l’essai</translation>
    </message>
</context>
<context>
    <name>flamlab::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Timeline</translation>
    </message>
</context>
<context>
    <name>flamlab::TimelineCommands</name>
    <message>
        <source>Play or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Play the selection only</source>
        <translation>Ne lire que la sélection</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Plus lent</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus rapide</translation>
    </message>
    <message>
        <source>Normal speed</source>
        <translation>Vitesse normale</translation>
    </message>
    <message>
        <source>Let the pitch follow the speed, like tape</source>
        <translation>La hauteur suit la vitesse, comme une bande</translation>
    </message>
    <message>
        <source>Playhead</source>
        <translation>Tête de lecture</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Reculer d’un pas</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Avancer d’un pas</translation>
    </message>
    <message>
        <source>Select back</source>
        <translation>Sélectionner vers l’arrière</translation>
    </message>
    <message>
        <source>Select forward</source>
        <translation>Sélectionner vers l’avant</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clics</translation>
    </message>
    <message>
        <source>Click at each label</source>
        <translation>Clic à chaque étiquette</translation>
    </message>
    <message>
        <source>Choose a lane first.</source>
        <translation>Choisissez d’abord une ligne.</translation>
    </message>
    <message>
        <source>Mute the current lane&apos;s clicks</source>
        <translation>Couper les clics de la ligne active</translation>
    </message>
    <message>
        <source>Solo the current lane&apos;s clicks</source>
        <translation>Clics de la ligne active en solo</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Show the whole recording</source>
        <translation>Afficher tout l’enregistrement</translation>
    </message>
    <message>
        <source>Zoom to the selection</source>
        <translation>Zoomer sur la sélection</translation>
    </message>
    <message>
        <source>Enlarge the waveform</source>
        <translation>Agrandir la forme d’onde</translation>
    </message>
    <message>
        <source>Shrink the waveform</source>
        <translation>Réduire la forme d’onde</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Follow the playhead</source>
        <translation>Suivre la tête de lecture</translation>
    </message>
    <message>
        <source>MCMS</source>
        <translation>MCMS</translation>
    </message>
    <message>
        <source>Next MCMS window</source>
        <translation>Fenêtre MCMS suivante</translation>
    </message>
    <message>
        <source>More contrast</source>
        <translation>Plus de contraste</translation>
    </message>
    <message>
        <source>Less contrast</source>
        <translation>Moins de contraste</translation>
    </message>
</context>
<context>
    <name>flamlab::TopBar</name>
    <message>
        <source>Model</source>
        <translation>Modèle</translation>
    </message>
    <message>
        <source>The model whose activations and predictions are shown</source>
        <translation>Le modèle dont les activations et les prédictions sont affichées</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>Aucun modèle</translation>
    </message>
    <message>
        <source>Open a model…</source>
        <translation>Ouvrir un modèle…</translation>
    </message>
</context>
<context>
    <name>flamlab::TrainWorkspace</name>
    <message numerus="yes">
        <source>Rendered %Ln recording(s).</source>
        <translation>
            <numerusform>%Ln enregistrement généré.</numerusform>
            <numerusform>%Ln enregistrements générés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Training is not finished</source>
        <translation>L’entraînement n’est pas terminé</translation>
    </message>
    <message>
        <source>Stop it and quit? You can resume it the next time.</source>
        <translation>L’arrêter et quitter&#xa0;? Vous pourrez le reprendre la prochaine fois.</translation>
    </message>
    <message>
        <source>Add a folder to train on…</source>
        <translation>Ajouter un dossier d’entraînement…</translation>
    </message>
    <message>
        <source>Render recordings…</source>
        <translation>Générer des enregistrements…</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Entraîner</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copier la commande</translation>
    </message>
    <message>
        <source>Copied the command.</source>
        <translation>Commande copiée.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Take off the list, and keep its files</source>
        <translation>Retirer de la liste en gardant ses fichiers</translation>
    </message>
    <message>
        <source>Use in Annotate</source>
        <translation>Utiliser dans Annoter</translation>
    </message>
    <message>
        <source>See results</source>
        <translation>Voir les résultats</translation>
    </message>
    <message>
        <source>The same as a command</source>
        <translation>La commande équivalente</translation>
    </message>
    <message>
        <source>Add to the queue</source>
        <translation>Ajouter à la file</translation>
    </message>
    <message>
        <source>Run the study</source>
        <translation>Lancer l’étude</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s), about %1 on this computer.</source>
        <translation>
            <numerusform>%Ln essai, environ %1 sur cet ordinateur.</numerusform>
            <numerusform>%Ln essais, environ %1 sur cet ordinateur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimating the time…</source>
        <translation>Estimation de la durée…</translation>
    </message>
</context>
<context>
    <name>flamlab::TrainingPlan</name>
    <message>
        <source>Add a folder of labelled recordings first.</source>
        <translation>Ajoutez d’abord un dossier d’enregistrements étiquetés.</translation>
    </message>
    <message>
        <source>Reading the folders…</source>
        <translation>Lecture des dossiers…</translation>
    </message>
    <message>
        <source>No recording has a label file of the same name.</source>
        <translation>Aucun enregistrement n’a de fichier d’étiquettes de même nom.</translation>
    </message>
    <message>
        <source>No passage is checked yet. Check some in Annotate.</source>
        <translation>Aucun passage n’est encore vérifié. Vérifiez-en dans Annoter.</translation>
    </message>
    <message>
        <source>With these settings the study has no runs.</source>
        <translation>Avec ces réglages, l’étude n’a aucun essai.</translation>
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
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Balance between the recording and the clicks</source>
        <translation>Équilibre entre l’enregistrement et les clics</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Clicks</source>
        <translation>Clics</translation>
    </message>
    <message>
        <source>Selected %1 to %2 (%3 s)</source>
        <translation>Sélection de %1 à %2 (%3 s)</translation>
    </message>
</context>
<context>
    <name>flamlab::WaveformTrack</name>
    <message>
        <source>Waveform</source>
        <translation>Forme d’onde</translation>
    </message>
    <message>
        <source>The sound peaks at %L1 dB. The slider enlarges its picture, now by %L2 dB.</source>
        <translation>Le son culmine à %L1 dB. Le curseur agrandit son tracé, actuellement de %L2 dB.</translation>
    </message>
</context>
<context>
    <name>flamlab::WelcomeView</name>
    <message>
        <source>Welcome to Flamlab</source>
        <translation>Bienvenue dans Flamlab</translation>
    </message>
    <message>
        <source>Find the drum hits in a recording, correct them by ear, and train networks on the result. Drop a song, a video or a folder anywhere in this window.</source>
        <translation>Trouvez les frappes de batterie d’un enregistrement, corrigez-les à l’oreille et entraînez des réseaux sur le résultat. Déposez un morceau, une vidéo ou un dossier n’importe où dans cette fenêtre.</translation>
    </message>
    <message>
        <source>Try the demo song</source>
        <translation>Essayer le morceau de démo</translation>
    </message>
    <message>
        <source>Open a recording…</source>
        <translation>Ouvrir un enregistrement…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ouvrir un dossier…</translation>
    </message>
    <message>
        <source>%1 finds any command, and %2 lists the keys.</source>
        <translation>%1 trouve n’importe quelle commande, et %2 liste les raccourcis.</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Récents</translation>
    </message>
</context>
<context>
    <name>flamlab::Workspace</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>An export is still running. Cancel it and quit?</source>
        <translation>Un export est en cours. L’annuler et quitter&#xa0;?</translation>
    </message>
</context>
</TS>
