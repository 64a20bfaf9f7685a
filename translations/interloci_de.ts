<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Language</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>en</source>
        <comment>The code of this catalogue&apos;s language</comment>
        <translation>de</translation>
    </message>
    <message>
        <source>This text is model-translated. Where it is unclear, the English holds.</source>
        <translation>Dieser Text wurde von einem Sprachmodell übersetzt. Wo er unklar ist, gilt die englische Fassung.</translation>
    </message>
    <message>
        <source>,</source>
        <comment>Between thousands</comment>
        <translation>&#x202f;</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Testing single SNPs</source>
        <translation>Einzelne SNPs werden getestet</translation>
    </message>
    <message>
        <source>Looking for strong loci</source>
        <translation>Starke Loci werden gesucht</translation>
    </message>
    <message>
        <source>Fitting the genetic background</source>
        <translation>Genetischer Hintergrund wird modelliert</translation>
    </message>
    <message>
        <source>This program is a helper that interloci starts by itself.</source>
        <translation>Dies ist ein Hilfsprogramm, das interloci selbst startet.</translation>
    </message>
    <message>
        <source>Run interloci instead.</source>
        <translation>Starten Sie stattdessen interloci.</translation>
    </message>
    <message>
        <source>It cannot be written (%1).</source>
        <translation>Das Schreiben ist nicht möglich (%1).</translation>
    </message>
    <message>
        <source>Free some disk space, or write to another disk.</source>
        <translation>Geben Sie Speicherplatz frei, oder schreiben Sie auf einen anderen Datenträger.</translation>
    </message>
    <message>
        <source>Choose a folder that you may write to.</source>
        <translation>Wählen Sie einen Ordner, in dem Sie Schreibrechte haben.</translation>
    </message>
    <message>
        <source>The work was interrupted.</source>
        <translation>Die Arbeit wurde unterbrochen.</translation>
    </message>
    <message>
        <source>Whatever was already saved is kept, and an analysis goes on with: interloci resume STUDY.</source>
        <translation>Bereits Gespeichertes bleibt erhalten; eine Analyse setzen Sie fort mit: interloci resume STUDY.</translation>
    </message>
    <message>
        <source>The machine has run out of memory.</source>
        <translation>Der Arbeitsspeicher des Rechners ist erschöpft.</translation>
    </message>
    <message>
        <source>Analyse fewer SNPs at a time, close other programs, or use a larger machine.</source>
        <translation>Analysieren Sie weniger SNPs auf einmal, schließen Sie andere Programme oder nutzen Sie einen größeren Rechner.</translation>
    </message>
    <message>
        <source>It cannot be used (%1).</source>
        <translation>Die Verwendung ist nicht möglich (%1).</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>Prüfen Sie den Pfad und seine Zugriffsrechte.</translation>
    </message>
    <message>
        <source>Interloci met an internal error: %1.</source>
        <translation>In Interloci ist ein interner Fehler aufgetreten: %1.</translation>
    </message>
    <message>
        <source>Please report it, with the command that you ran.</source>
        <translation>Bitte melden Sie ihn, zusammen mit dem ausgeführten Befehl.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>Name the file itself.</source>
        <translation>Nennen Sie die Datei selbst.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>Check its name and its folder.</source>
        <translation>Prüfen Sie Namen und Ordner.</translation>
    </message>
    <message>
        <source>The file cannot be opened (%1).</source>
        <translation>Die Datei lässt sich nicht öffnen (%1).</translation>
    </message>
    <message>
        <source>Check that you may read it.</source>
        <translation>Prüfen Sie, ob Sie Leserechte haben.</translation>
    </message>
    <message>
        <source>The file could not be read to its end.</source>
        <translation>Die Datei konnte nicht bis zum Ende gelesen werden.</translation>
    </message>
    <message>
        <source>Check the disk, or copy the file again.</source>
        <translation>Prüfen Sie den Datenträger, oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>%1 needs about %2 of memory, and this machine gives the job %3.</source>
        <translation>%1 braucht etwa %2 Arbeitsspeicher, und dieser Rechner gibt dem Job %3.</translation>
    </message>
    <message>
        <source>Analyse fewer SNPs or samples at a time, or run the job where it has more memory.</source>
        <translation>Analysieren Sie weniger SNPs oder Proben auf einmal, oder führen Sie den Job dort aus, wo er mehr Arbeitsspeicher hat.</translation>
    </message>
    <message>
        <source>%1 needs about %2 of memory, and --memory allows %3.</source>
        <translation>%1 braucht etwa %2 Arbeitsspeicher, und --memory erlaubt %3.</translation>
    </message>
    <message>
        <source>Give --memory %1 or more, or analyse fewer SNPs or samples at a time.</source>
        <translation>Geben Sie --memory %1 oder mehr an, oder analysieren Sie weniger SNPs oder Proben auf einmal.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <comment>%n day</comment>
        <translation>
            <numerusform>%n Tag</numerusform>
            <numerusform>%n Tage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <comment>%n year</comment>
        <translation>
            <numerusform>%n Jahr</numerusform>
            <numerusform>%n Jahre</numerusform>
        </translation>
    </message>
    <message>
        <source>Another process is doing this same part of the job.</source>
        <translation>Ein anderer Prozess bearbeitet gerade denselben Teil des Jobs.</translation>
    </message>
    <message>
        <source>Let it end. Each shard needs to run only once.</source>
        <translation>Warten Sie, bis er endet. Jeder Shard muss nur einmal laufen.</translation>
    </message>
    <message>
        <source>The checkpoint %1 is damaged. The work that it has lost is done again, and no result is affected.</source>
        <translation>Der Checkpoint %1 ist beschädigt. Die verlorene Arbeit wird wiederholt; kein Ergebnis ist betroffen.</translation>
    </message>
    <message>
        <source>Part of this search was saved from another kind of device, or for another shortlist, so that part is done again.</source>
        <translation>Ein Teil dieser Suche wurde von einer anderen Geräteart oder für eine andere Vorauswahl gespeichert und wird daher wiederholt.</translation>
    </message>
    <message>
        <source>This checkpoint changed while it was in use.</source>
        <translation>Dieser Checkpoint hat sich während der Verwendung geändert.</translation>
    </message>
    <message>
        <source>Give the command again.</source>
        <translation>Führen Sie den Befehl erneut aus.</translation>
    </message>
    <message>
        <source>the format of checkpoints</source>
        <translation>das Format der Checkpoints</translation>
    </message>
    <message>
        <source>the build of Interloci</source>
        <translation>der Build von Interloci</translation>
    </message>
    <message>
        <source>the command</source>
        <translation>der Befehl</translation>
    </message>
    <message>
        <source>the input data</source>
        <translation>der Eingabedatensatz</translation>
    </message>
    <message>
        <source>the ranking of --from</source>
        <translation>das Ranking aus --from</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Rank %1 has left the job, and the others do its share.</source>
        <translation>Rank %1 hat den Job verlassen; die anderen übernehmen seinen Anteil.</translation>
    </message>
    <message>
        <source>Rank %1 is left out: it has read other data, or runs another build.</source>
        <translation>MPI-Rang %1 wird ausgeschlossen: Er hat andere Daten gelesen oder nutzt einen anderen Build.</translation>
    </message>
    <message>
        <source>Ranks with a GPU and ranks without one cannot share a search, so only those like the first took part. Give all the same --device.</source>
        <translation>MPI-Ränge mit und ohne GPU können sich keine Suche teilen; daher nahmen nur die teil, die dem ersten gleichen. Geben Sie allen dasselbe --device.</translation>
    </message>
    <message>
        <source>Build Interloci where this MPI&apos;s development files are installed (Debian: libopenmpi-dev), or use --shard.</source>
        <translation>Bauen Sie Interloci dort, wo die Entwicklungsdateien dieses MPI installiert sind (Debian: libopenmpi-dev), oder verwenden Sie --shard.</translation>
    </message>
    <message>
        <source>This installation has no MPI support (%1).</source>
        <translation>Diese Installation unterstützt kein MPI (%1).</translation>
    </message>
    <message>
        <source>This MPI library cannot be used beside threads.</source>
        <translation>Diese MPI-Bibliothek lässt sich nicht zusammen mit Threads verwenden.</translation>
    </message>
    <message>
        <source>This is one of %1 ranks, and the MPI library that Interloci was built with cannot reach the others.</source>
        <translation>Dies ist einer von %1 Ranks, und die MPI-Bibliothek, mit der Interloci gebaut wurde, erreicht die anderen nicht.</translation>
    </message>
    <message>
        <source>Start them with that library&apos;s mpirun or with srun --mpi=pmix, or give each its own --shard.</source>
        <translation>Starten Sie sie mit dem mpirun dieser Bibliothek oder mit srun --mpi=pmix, oder geben Sie jedem ein eigenes --shard.</translation>
    </message>
    <message>
        <source>--scheduler-options asks for the array %1, and the shards are the array 1-%2.</source>
        <translation>--scheduler-options verlangt das Array %1, die Shards sind aber das Array 1-%2.</translation>
    </message>
    <message>
        <source>Leave the array out, and give its size with --shards.</source>
        <translation>Lassen Sie das Array weg und geben Sie seine Größe mit --shards an.</translation>
    </message>
    <message>
        <source>Shards %1 of %2 are foreign (%3 and its like), with a difference in %4.</source>
        <translation>Die Shards %1 von %2 sind fremd (%3 und ähnliche); es unterscheidet sich: %4.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is foreign (%3), with a difference in %4.</source>
        <translation>Shard %1 von %2 ist fremd (%3); es unterscheidet sich: %4.</translation>
    </message>
    <message>
        <source>the number of shards</source>
        <translation>die Zahl der Shards</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is missing.</source>
        <translation>Shard %1 von %2 fehlt.</translation>
    </message>
    <message>
        <source>Shards %1 of %2 are missing.</source>
        <translation>Die Shards %1 von %2 fehlen.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is unfinished or damaged.</source>
        <translation>Shard %1 von %2 ist unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>Shards %1 of %2 are unfinished or damaged.</source>
        <translation>Die Shards %1 von %2 sind unvollständig oder beschädigt.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is doubled (%3 and %4), and counts once.</source>
        <translation>Shard %1 von %2 ist doppelt (%3 und %4) und zählt einmal.</translation>
    </message>
    <message>
        <source>This folder holds no shards to merge.</source>
        <translation>Dieser Ordner enthält keine Shards zum Zusammenführen.</translation>
    </message>
    <message>
        <source>Name the --out of the commands that were given --shard. A merge removes the shards that it has joined.</source>
        <translation>Nennen Sie das --out der Befehle, die mit --shard liefen. Eine Zusammenführung entfernt die Shards, die sie verbunden hat.</translation>
    </message>
    <message>
        <source>Run each shard that is lacking as --shard K/%1, with the same options and files as the others, and merge again. To give a job up, remove its files from checkpoints/.</source>
        <translation>Führen Sie jeden fehlenden Shard als --shard K/%1 aus, mit denselben Optionen und Dateien wie die anderen, und führen Sie dann erneut zusammen. Um einen Job aufzugeben, entfernen Sie seine Dateien aus checkpoints/.</translation>
    </message>
    <message>
        <source>There are complete sets of shards from two jobs.</source>
        <translation>Es liegen vollständige Sätze von Shards aus zwei Jobs vor.</translation>
    </message>
    <message>
        <source>Move one job&apos;s files out of checkpoints/. Their names start alike.</source>
        <translation>Verschieben Sie die Dateien eines der Jobs aus checkpoints/. Ihre Namen beginnen gleich.</translation>
    </message>
    <message>
        <source>This study has no results yet.</source>
        <translation>Diese Studie hat noch keine Ergebnisse.</translation>
    </message>
    <message>
        <source>Resume it first.</source>
        <translation>Setzen Sie die Analyse zuerst fort.</translation>
    </message>
    <message numerus="yes">
        <source>%n threads</source>
        <comment>%n thread</comment>
        <translation>
            <numerusform>%n Thread</numerusform>
            <numerusform>%n Threads</numerusform>
        </translation>
    </message>
    <message>
        <source>Give --device %1 on this machine, and report the GPU&apos;s model and driver.</source>
        <translation>Geben Sie auf diesem Rechner --device %1 an und melden Sie Modell und Treiber der GPU.</translation>
    </message>
    <message>
        <source>The GPU %1 and the CPU differ on this search: %2.</source>
        <translation>Die GPU %1 und die CPU liefern bei dieser Suche verschiedene Ergebnisse: %2.</translation>
    </message>
    <message>
        <source>--check takes GPUs, and &apos;%1&apos; names none.</source>
        <translation>--check erwartet GPUs, und „%1“ nennt keine.</translation>
    </message>
    <message>
        <source>Give --device hip, or hip:0 for the first GPU alone.</source>
        <translation>Geben Sie --device hip an, oder hip:0 für die erste GPU allein.</translation>
    </message>
    <message>
        <source>--out names a folder, and import needs a prefix.</source>
        <translation>--out nennt einen Ordner, import benötigt aber ein Präfix.</translation>
    </message>
    <message>
        <source>Add the files&apos; name, as in --out %1study.</source>
        <translation>Ergänzen Sie den Namen der Dateien, wie in --out %1study.</translation>
    </message>
    <message>
        <source>The output would overwrite the input %1.</source>
        <translation>Die Ausgabe würde die Eingabe %1 überschreiben.</translation>
    </message>
    <message>
        <source>Give another --out PREFIX.</source>
        <translation>Geben Sie ein anderes --out PREFIX an.</translation>
    </message>
    <message numerus="yes">
        <source>%n samples</source>
        <comment>%n sample</comment>
        <translation>
            <numerusform>%n Probe</numerusform>
            <numerusform>%n Proben</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs</source>
        <comment>%n SNP</comment>
        <translation>
            <numerusform>%n SNP</numerusform>
            <numerusform>%n SNPs</numerusform>
        </translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; has the value -9, which means missing in a .fam.</source>
        <translation>Das Merkmal „%1“ hat den Wert -9, der in einer .fam fehlend bedeutet.</translation>
    </message>
    <message>
        <source>Import the genotypes alone, and give the trait to each analysis with --pheno.</source>
        <translation>Importieren Sie nur die Genotypen und geben Sie das Merkmal bei jeder Analyse mit --pheno an.</translation>
    </message>
    <message>
        <source>The SNPs are sorted, since PLINK needs each chromosome in one piece.</source>
        <translation>Die SNPs werden sortiert, da PLINK jedes Chromosom am Stück benötigt.</translation>
    </message>
    <message>
        <source>PLINK will need --allow-extra-chr for these chromosomes&apos; names.</source>
        <translation>PLINK benötigt für die Namen dieser Chromosomen --allow-extra-chr.</translation>
    </message>
    <message>
        <source>Wrote %1 at %2, with the trait %3.</source>
        <translation>Geschrieben: %1 mit %2 und dem Merkmal %3.</translation>
    </message>
    <message>
        <source>Wrote %1 at %2, with no trait.</source>
        <translation>Geschrieben: %1 mit %2, ohne Merkmal.</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>Daten werden gelesen</translation>
    </message>
    <message>
        <source>Left out at the step &apos;%1&apos;: %2 and %3.</source>
        <translation>Im Schritt „%1“ ausgeschlossen: %2 und %3.</translation>
    </message>
    <message>
        <source>Writing the fileset</source>
        <translation>Dateisatz wird geschrieben</translation>
    </message>
    <message>
        <source>This study keeps no null model.</source>
        <translation>Diese Studie enthält kein Nullmodell.</translation>
    </message>
    <message>
        <source>Only run and test keep one, for one trait and with no --holdout. A shared copy has none. Give test the genotypes, trait and covariates themselves.</source>
        <translation>Nur run und test speichern eines, für ein einzelnes Merkmal und ohne --holdout. Eine Kopie zur Weitergabe hat keines. Geben Sie bei test die Genotypen, das Merkmal und die Kovariaten direkt an.</translation>
    </message>
    <message>
        <source>This file has changed since the study was analysed.</source>
        <translation>Diese Datei hat sich seit der Analyse der Studie geändert.</translation>
    </message>
    <message>
        <source>Put the earlier file back, or analyse the study again.</source>
        <translation>Legen Sie die frühere Datei zurück, oder analysieren Sie die Studie erneut.</translation>
    </message>
    <message>
        <source>This study&apos;s findings are not those of a list. A search keeps only its best sets, and joining those would overstate them.</source>
        <translation>Die Befunde dieser Studie stammen nicht aus einer Liste. Eine Suche behält nur ihre besten Sets; sie zusammenzuführen würde sie überschätzen.</translation>
    </message>
    <message>
        <source>Have each cohort run interloci test on the same --sets, and give those studies.</source>
        <translation>Lassen Sie jede Kohorte interloci test mit denselben --sets ausführen, und geben Sie diese Studien an.</translation>
    </message>
    <message>
        <source>This study has the same samples as %1, or some of them.</source>
        <translation>Diese Studie hat dieselben Proben wie %1 oder einen Teil davon.</translation>
    </message>
    <message>
        <source>Give each cohort once.</source>
        <translation>Geben Sie jede Kohorte nur einmal an.</translation>
    </message>
    <message>
        <source>This study&apos;s effects are on another scale than those of %1.</source>
        <translation>Die Effekte dieser Studie liegen auf einer anderen Skala als die von %1.</translation>
    </message>
    <message>
        <source>Test the same kind of trait in every cohort, with the same --model and --transform.</source>
        <translation>Testen Sie in jeder Kohorte dieselbe Art von Merkmal, mit demselben --model und --transform.</translation>
    </message>
    <message>
        <source>The traits &apos;%1&apos; and &apos;%2&apos; are joined as one. Check that they have the same unit.</source>
        <translation>Die Merkmale „%1“ und „%2“ werden als eines zusammengeführt. Prüfen Sie, ob sie dieselbe Einheit haben.</translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since it lacks a SNP or did not test the set.</source>
        <comment>Once a cohort is left out of a set, since it lacks a SNP or did not test the set.</comment>
        <translation>
            <numerusform>In %n Fall bleibt eine Kohorte bei einem Set unberücksichtigt, da ihr ein SNP fehlt oder sie das Set nicht getestet hat.</numerusform>
            <numerusform>In %n Fällen bleibt eine Kohorte bei einem Set unberücksichtigt, da ihr ein SNP fehlt oder sie das Set nicht getestet hat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since a SNP has other alleles in it.</source>
        <comment>Once a cohort is left out of a set, since a SNP has other alleles in it.</comment>
        <translation>
            <numerusform>In %n Fall bleibt eine Kohorte bei einem Set unberücksichtigt, da ein SNP in ihr andere Allele hat.</numerusform>
            <numerusform>In %n Fällen bleibt eine Kohorte bei einem Set unberücksichtigt, da ein SNP in ihr andere Allele hat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If all cohorts are on one strand, give --same-strand.</source>
        <comment>Once a cohort is left out of a set, since a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If all cohorts are on one strand, give --same-strand.</comment>
        <translation>
            <numerusform>In %n Fall bleibt eine Kohorte bei einem Set unberücksichtigt, da die Allele eines SNPs (A/T oder C/G) seinen Strang nicht erkennen lassen. Liegen alle Kohorten auf demselben Strang, geben Sie --same-strand an.</numerusform>
            <numerusform>In %n Fällen bleibt eine Kohorte bei einem Set unberücksichtigt, da die Allele eines SNPs (A/T oder C/G) seinen Strang nicht erkennen lassen. Liegen alle Kohorten auf demselben Strang, geben Sie --same-strand an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since too few of its samples have the genotypes.</source>
        <comment>Once a cohort is left out of a set, since too few of its samples have the genotypes.</comment>
        <translation>
            <numerusform>In %n Fall bleibt eine Kohorte bei einem Set unberücksichtigt, da zu wenige ihrer Proben die Genotypen haben.</numerusform>
            <numerusform>In %n Fällen bleibt eine Kohorte bei einem Set unberücksichtigt, da zu wenige ihrer Proben die Genotypen haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since only sets of up to five SNPs can be joined.</source>
        <comment>Once a cohort is left out of a set, since only sets of up to five SNPs can be joined.</comment>
        <translation>
            <numerusform>In %n Fall bleibt eine Kohorte bei einem Set unberücksichtigt, da nur Sets mit bis zu fünf SNPs zusammengeführt werden können.</numerusform>
            <numerusform>In %n Fällen bleibt eine Kohorte bei einem Set unberücksichtigt, da nur Sets mit bis zu fünf SNPs zusammengeführt werden können.</numerusform>
        </translation>
    </message>
    <message>
        <source>meta_cohorts.tsv names each such cohort and set.</source>
        <translation>meta_cohorts.tsv nennt jede solche Kohorte und jedes solche Set.</translation>
    </message>
    <message>
        <source>Each cohort was adjusted by its own null model.</source>
        <translation>Jede Kohorte wurde mit ihrem eigenen Nullmodell adjustiert.</translation>
    </message>
    <message>
        <source>--out is one of the cohorts&apos; studies.</source>
        <translation>--out ist eine der Studien der Kohorten.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for the study.</source>
        <translation>Wählen Sie für die Studie einen neuen oder leeren Ordner.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n sets joined over %1 cohorts, %2 are significant after correction.</source>
        <comment>Of %n set joined over %1 cohorts, %2 is significant after correction.</comment>
        <translation>
            <numerusform>Von %n Set, zusammengeführt über %1 Kohorten, nach Korrektur signifikant: %2.</numerusform>
            <numerusform>Von %n Sets, zusammengeführt über %1 Kohorten, nach Korrektur signifikant: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This study has no findings to test.</source>
        <translation>Diese Studie hat keine Befunde zum Testen.</translation>
    </message>
    <message>
        <source>Make them first: interloci run INPUT --out STUDY.</source>
        <translation>Erstellen Sie sie zuerst: interloci run INPUT --out STUDY.</translation>
    </message>
    <message>
        <source>This study joins several traits, and replicate tests one.</source>
        <translation>Diese Studie fasst mehrere Merkmale zusammen, replicate testet aber nur eines.</translation>
    </message>
    <message>
        <source>Give that trait&apos;s own study, which is under traits/.</source>
        <translation>Geben Sie die eigene Studie dieses Merkmals an; sie liegt unter traits/.</translation>
    </message>
    <message>
        <source>The study&apos;s findings are older than its data, filters or trait.</source>
        <translation>Die Befunde der Studie sind älter als ihre Daten, ihre Filter oder ihr Merkmal.</translation>
    </message>
    <message>
        <source>Make them again with interloci run.</source>
        <translation>Erstellen Sie sie mit interloci run neu.</translation>
    </message>
    <message>
        <source>This is a shared copy, and the test needs the genotype cells that are withheld from it.</source>
        <translation>Dies ist eine Kopie zur Weitergabe, und der Test braucht die Genotypzellen, die darin unterdrückt sind.</translation>
    </message>
    <message>
        <source>Give the study itself, or a copy made with --min-cell 1.</source>
        <translation>Geben Sie die Studie selbst an oder eine mit --min-cell 1 erstellte Kopie.</translation>
    </message>
    <message>
        <source>The study was made from these samples, or from some of them, so they can confirm nothing.</source>
        <translation>Die Studie wurde aus diesen Proben oder einem Teil davon erstellt; sie können daher nichts bestätigen.</translation>
    </message>
    <message>
        <source>Give a second cohort, or leave the study&apos;s own samples out with --remove.</source>
        <translation>Geben Sie eine zweite Kohorte an, oder schließen Sie die Proben der Studie mit --remove aus.</translation>
    </message>
    <message>
        <source>Of the study&apos;s trait &apos;%1&apos; and this cohort&apos;s &apos;%2&apos;, one is a measurement and the other has cases and controls.</source>
        <translation>Vom Merkmal der Studie („%1“) und dem dieser Kohorte („%2“) ist eines ein Messwert, das andere hat Fälle und Kontrollen.</translation>
    </message>
    <message>
        <source>Choose the same trait with --pheno and --pheno-name.</source>
        <translation>Wählen Sie mit --pheno und --pheno-name dasselbe Merkmal.</translation>
    </message>
    <message>
        <source>The study&apos;s trait is &apos;%1&apos;, and the second cohort&apos;s is &apos;%2&apos;.</source>
        <translation>Das Merkmal der Studie ist „%1“, das der zweiten Kohorte „%2“.</translation>
    </message>
    <message>
        <source>--transform is %1 here, and was %2 in the study.</source>
        <translation>--transform ist hier %1 und war in der Studie %2.</translation>
    </message>
    <message>
        <source>The study was adjusted for %1, and the second cohort is not. Give --condition.</source>
        <translation>Die Studie wurde für %1 adjustiert, die zweite Kohorte nicht. Geben Sie --condition an.</translation>
    </message>
    <message>
        <source>The study was adjusted for covariates, and the second cohort is not. Give --covar or --pcs.</source>
        <translation>Die Studie wurde für Kovariaten adjustiert, die zweite Kohorte nicht. Geben Sie --covar oder --pcs an.</translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: a SNP is not in the second cohort.</source>
        <comment>%n significant finding could not be tested: a SNP is not in the second cohort.</comment>
        <translation>
            <numerusform>%n signifikanter Befund war nicht testbar: Ein SNP fehlt in der zweiten Kohorte.</numerusform>
            <numerusform>%n signifikante Befunde waren nicht testbar: Ein SNP fehlt in der zweiten Kohorte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: a SNP has other alleles in the second cohort.</source>
        <comment>%n significant finding could not be tested: a SNP has other alleles in the second cohort.</comment>
        <translation>
            <numerusform>%n signifikanter Befund war nicht testbar: Ein SNP hat in der zweiten Kohorte andere Allele.</numerusform>
            <numerusform>%n signifikante Befunde waren nicht testbar: Ein SNP hat in der zweiten Kohorte andere Allele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If both cohorts are on one strand, give --same-strand.</source>
        <comment>%n significant finding could not be tested: a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If both cohorts are on one strand, give --same-strand.</comment>
        <translation>
            <numerusform>%n signifikanter Befund war nicht testbar: Die Allele eines SNPs (A/T oder C/G) lassen den Strang nicht erkennen. Liegen beide Kohorten auf demselben Strang, geben Sie --same-strand an.</numerusform>
            <numerusform>%n signifikante Befunde waren nicht testbar: Die Allele eines SNPs (A/T oder C/G) lassen den Strang nicht erkennen. Liegen beide Kohorten auf demselben Strang, geben Sie --same-strand an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: the second cohort lacks the genotypes that carry the pattern.</source>
        <comment>%n significant finding could not be tested: the second cohort lacks the genotypes that carry the pattern.</comment>
        <translation>
            <numerusform>%n signifikanter Befund war nicht testbar: Der zweiten Kohorte fehlen die Genotypen, die das Muster tragen.</numerusform>
            <numerusform>%n signifikante Befunde waren nicht testbar: Der zweiten Kohorte fehlen die Genotypen, die das Muster tragen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replicated in %1: %2 of %n significant findings tested.</source>
        <comment>Replicated in %1: %2 of %n significant finding tested.</comment>
        <translation>
            <numerusform>Repliziert in %1: %2 von %n getesteten signifikanten Befund.</numerusform>
            <numerusform>Repliziert in %1: %2 von %n getesteten signifikanten Befunden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another analysis changed the study meanwhile.</source>
        <translation>Eine andere Analyse hat die Studie inzwischen geändert.</translation>
    </message>
    <message>
        <source>Run replicate again.</source>
        <translation>Führen Sie replicate erneut aus.</translation>
    </message>
    <message>
        <source>In replication: %1</source>
        <translation>Bei der Replikation: %1</translation>
    </message>
    <message>
        <source>The study has no results yet.</source>
        <translation>Die Studie hat noch keine Ergebnisse.</translation>
    </message>
    <message>
        <source>Run an analysis first.</source>
        <translation>Führen Sie zuerst eine Analyse aus.</translation>
    </message>
    <message>
        <source>This folder holds a study, which a shared copy cannot replace.</source>
        <translation>Dieser Ordner enthält eine Studie, die eine Kopie zur Weitergabe nicht ersetzen darf.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for the copy.</source>
        <translation>Wählen Sie für die Kopie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>The simulation</source>
        <translation>Die Simulation</translation>
    </message>
    <message>
        <source>Simulated %1 at %2. The causal SNPs are %3, with heritability %4 and prevalence %5.</source>
        <translation>Simuliert: %1 mit %2. Die kausalen SNPs sind %3, mit Heritabilität %4 und Prävalenz %5.</translation>
    </message>
    <message>
        <source>Simulated %1 at %2. The causal SNPs are %3, with heritability %4.</source>
        <translation>Simuliert: %1 mit %2. Die kausalen SNPs sind %3, mit Heritabilität %4.</translation>
    </message>
    <message>
        <source>Checking the simulations</source>
        <translation>Simulationen werden geprüft</translation>
    </message>
    <message numerus="yes">
        <source>The top %1% of %n SNPs is %2, so no method can have any power there at order %3.</source>
        <comment>The top %1% of %n SNP is %2, so no method can have any power there at order %3.</comment>
        <translation>
            <numerusform>Die Top %1 % von %n SNP sind %2; bei Ordnung %3 kann dort also keine Methode Power haben.</numerusform>
            <numerusform>Die Top %1 % von %n SNPs sind %2; bei Ordnung %3 kann dort also keine Methode Power haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Power at the top %1% for the %2 model, over %n datasets: %3.</source>
        <comment>Power at the top %1% for the %2 model, over %n dataset: %3.</comment>
        <translation>
            <numerusform>Power in den Top %1 % für das Modell %2, über %n Datensatz: %3.</numerusform>
            <numerusform>Power in den Top %1 % für das Modell %2, über %n Datensätze: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The simulated study would overwrite the input.</source>
        <translation>Die simulierte Studie würde die Eingabe überschreiben.</translation>
    </message>
    <message>
        <source>Using the null model of run %1 in %2.</source>
        <translation>Das Nullmodell von Lauf %1 in %2 wird verwendet.</translation>
    </message>
    <message>
        <source>Dropping passengers</source>
        <translation>Mitläufer-SNPs werden entfernt</translation>
    </message>
    <message>
        <source>Testing the best combinations</source>
        <translation>Die besten Kombinationen werden getestet</translation>
    </message>
    <message numerus="yes">
        <source>%n tests of candidate sets failed numerically, and count as not significant.</source>
        <comment>%n test of a candidate set failed numerically, and counts as not significant.</comment>
        <translation>
            <numerusform>%n Test eines Kandidatensets ist numerisch gescheitert und gilt als nicht signifikant.</numerusform>
            <numerusform>%n Tests von Kandidatensets sind numerisch gescheitert und gelten als nicht signifikant.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sets pass the correction and do not count, since a cohort&apos;s checks flag them.</source>
        <comment>%n set passes the correction and does not count, since a cohort&apos;s checks flag it.</comment>
        <translation>
            <numerusform>%n Set besteht die Korrektur und zählt nicht, da die Prüfungen einer Kohorte es markieren.</numerusform>
            <numerusform>%n Sets bestehen die Korrektur und zählen nicht, da die Prüfungen einer Kohorte sie markieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Testing the findings in other samples</source>
        <translation>Befunde werden in anderen Proben getestet</translation>
    </message>
    <message>
        <source>Estimating effects</source>
        <translation>Effekte werden geschätzt</translation>
    </message>
    <message>
        <source>Measuring the inflation of interaction tests</source>
        <translation>Inflation der Interaktionstests wird gemessen</translation>
    </message>
    <message>
        <source>Too few pairs are independent of each other and of the findings to measure the inflation of their tests, so none is allowed for.</source>
        <translation>Zu wenige Paare sind voneinander und von den Befunden unabhängig, um die Inflation ihrer Tests zu messen; daher wird keine Inflation berücksichtigt.</translation>
    </message>
    <message>
        <source>Checking the findings for artefacts</source>
        <translation>Befunde werden auf Artefakte geprüft</translation>
    </message>
    <message>
        <source>Testing each finding given the stronger ones</source>
        <translation>Jeder Befund wird unter Berücksichtigung der stärkeren getestet</translation>
    </message>
    <message>
        <source>Testing the listed sets</source>
        <translation>Aufgelistete Sets werden getestet</translation>
    </message>
    <message>
        <source>Testing each SNP against the exposure</source>
        <translation>Jeder SNP wird gegen die Exposition getestet</translation>
    </message>
    <message numerus="yes">
        <source>The trait &apos;%1&apos; has a value for %n samples, and at least %2 are needed.</source>
        <comment>The trait &apos;%1&apos; has a value for %n sample, and at least %2 are needed.</comment>
        <translation>
            <numerusform>Das Merkmal „%1“ hat für %n Probe einen Wert; nötig sind mindestens %2.</numerusform>
            <numerusform>Das Merkmal „%1“ hat für %n Proben einen Wert; nötig sind mindestens %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a trait file (--pheno) or choose another of its columns (--pheno-name).</source>
        <translation>Geben Sie eine Merkmalsdatei an (--pheno), oder wählen Sie eine andere ihrer Spalten (--pheno-name).</translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; is constant: all %2 samples have the value %3.</source>
        <translation>Das Merkmal „%1“ ist konstant: Alle %2 Proben haben den Wert %3.</translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; is constant: all %2 samples are cases.</source>
        <translation>Das Merkmal „%1“ ist konstant: Alle %2 Proben sind Fälle.</translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; is constant: all %2 samples are controls.</source>
        <translation>Das Merkmal „%1“ ist konstant: Alle %2 Proben sind Kontrollen.</translation>
    </message>
    <message>
        <source>Choose a trait that differs between samples (--pheno, --pheno-name), or check its coding.</source>
        <translation>Wählen Sie ein Merkmal, das sich zwischen den Proben unterscheidet (--pheno, --pheno-name), oder prüfen Sie seine Kodierung.</translation>
    </message>
    <message>
        <source>Guided search: sets of %1 SNPs</source>
        <translation>Geführte Suche: Sets aus %1 SNPs</translation>
    </message>
    <message>
        <source>Guided search: single SNPs</source>
        <translation>Geführte Suche: einzelne SNPs</translation>
    </message>
    <message>
        <source>Weighing single SNPs</source>
        <translation>Einzelne SNPs werden gewichtet</translation>
    </message>
    <message>
        <source>Pooling the evidence of single SNPs</source>
        <translation>Evidenz der einzelnen SNPs wird zusammengefasst</translation>
    </message>
    <message>
        <source>Guided search: weighing each SNP</source>
        <translation>Geführte Suche: Gewichtung jedes SNPs</translation>
    </message>
    <message>
        <source>Preparing the guided search</source>
        <translation>Geführte Suche wird vorbereitet</translation>
    </message>
    <message>
        <source>The file is in no genotype format that Interloci knows: no row holds 0, 1 and 2.</source>
        <translation>Die Datei hat kein Genotypformat, das Interloci kennt: Keine Zeile enthält 0, 1 und 2.</translation>
    </message>
    <message>
        <source>Check that this is the right file, and that it has its usual ending.</source>
        <translation>Prüfen Sie, ob dies die richtige Datei ist und ob sie ihre übliche Endung hat.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, and the header has %1.</source>
        <comment>The row has %n column, and the header has %1.</comment>
        <translation>
            <numerusform>Die Zeile hat %n Spalte, die Kopfzeile hat %1.</numerusform>
            <numerusform>Die Zeile hat %n Spalten, die Kopfzeile hat %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write NA for a missing call. If the file was cut short, copy it again.</source>
        <translation>Schreiben Sie NA für einen fehlenden Call. Falls die Datei abgeschnitten wurde, kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is not a genotype.</source>
        <translation>%1 hat den Wert %2, der kein Genotyp ist.</translation>
    </message>
    <message>
        <source>Code each SNP as 0, 1, 2 or NA, or name another code for a missing call with --missing-genotype. Move any other column to a trait or covariate file.</source>
        <translation>Kodieren Sie jeden SNP als 0, 1, 2 oder NA, oder nennen Sie mit --missing-genotype einen anderen Code für fehlende Calls. Verschieben Sie alle anderen Spalten in eine Merkmals- oder Kovariatendatei.</translation>
    </message>
    <message>
        <source>The call -1 could be missing, or a homozygote.</source>
        <translation>Der Call -1 könnte fehlend oder homozygot bedeuten.</translation>
    </message>
    <message>
        <source>If it is missing, give --missing-genotype=-1. If all calls are coded -1, 0 and 1, give --missing-genotype NA.</source>
        <translation>Bedeutet er fehlend, geben Sie --missing-genotype=-1 an. Sind alle Calls als -1, 0 und 1 kodiert, geben Sie --missing-genotype NA an.</translation>
    </message>
    <message>
        <source>Two columns may hold the sample IDs: %1 and %2.</source>
        <translation>Zwei Spalten könnten die Proben-IDs enthalten: %1 und %2.</translation>
    </message>
    <message>
        <source>Give --id-column %1 or --id-column %2.</source>
        <translation>Geben Sie --id-column %1 oder --id-column %2 an.</translation>
    </message>
    <message>
        <source>No header names a column of traits or of sample IDs.</source>
        <translation>Keine Kopfzeile benennt eine Spalte mit Merkmalen oder Proben-IDs.</translation>
    </message>
    <message>
        <source>Give the table a header in which the samples are called IID or the trait Class, or name the trait&apos;s column with --pheno-name.</source>
        <translation>Geben Sie der Tabelle eine Kopfzeile, in der die Proben IID heißen oder das Merkmal Class, oder nennen Sie die Merkmalsspalte mit --pheno-name.</translation>
    </message>
    <message>
        <source>No genotype file matches the pattern.</source>
        <translation>Keine Genotypdatei passt zum Muster.</translation>
    </message>
    <message>
        <source>The folder holds more than one study, such as %1 and %2.</source>
        <translation>Der Ordner enthält mehr als eine Studie, etwa %1 und %2.</translation>
    </message>
    <message>
        <source>Name one file, or give a pattern in quotes with * for the chromosome.</source>
        <translation>Nennen Sie eine Datei, oder geben Sie ein Muster in Anführungszeichen mit * für das Chromosom an.</translation>
    </message>
    <message>
        <source>This is a folder, and no file in it has the ending of such genotypes.</source>
        <translation>Dies ist ein Ordner, und keine Datei darin hat die Endung solcher Genotypen.</translation>
    </message>
    <message>
        <source>The file does not exist, and no fileset has it for a prefix.</source>
        <translation>Die Datei existiert nicht, und kein Dateisatz hat dieses Präfix.</translation>
    </message>
    <message>
        <source>Give every chromosome the same samples, as PLINK&apos;s --keep can.</source>
        <translation>Verwenden Sie für jedes Chromosom dieselben Proben, etwa mit PLINKs --keep.</translation>
    </message>
    <message numerus="yes">
        <source>The file has %n samples, and there are %1 in %2.</source>
        <comment>The file has %n sample, and there are %1 in %2.</comment>
        <translation>
            <numerusform>Die Datei hat %n Probe, in %2 sind es %1.</numerusform>
            <numerusform>Die Datei hat %n Proben, in %2 sind es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file lacks the sample %1, which is in %2.</source>
        <translation>Der Datei fehlt die Probe %1, die in %2 steht.</translation>
    </message>
    <message>
        <source>The SNP %1 is also in %2.</source>
        <translation>Der SNP %1 steht auch in %2.</translation>
    </message>
    <message>
        <source>Give files that share no SNP: narrow the pattern, or move one of them away.</source>
        <translation>Geben Sie Dateien ohne gemeinsame SNPs an: Grenzen Sie das Muster ein, oder verschieben Sie eine davon.</translation>
    </message>
    <message>
        <source>Every SNP has a negative position, which marks it to be left out.</source>
        <translation>Jeder SNP hat eine negative Position, die ihn zum Ausschluss markiert.</translation>
    </message>
    <message>
        <source>Give the positions in base pairs, or 0 where they are unknown.</source>
        <translation>Geben Sie die Positionen in Basenpaaren an, oder 0, wo sie unbekannt sind.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n SNPs with a negative position, as PLINK does.</source>
        <comment>Left out %n SNP with a negative position, as PLINK does.</comment>
        <translation>
            <numerusform>%n SNP mit negativer Position wurde ausgeschlossen, wie PLINK es tut.</numerusform>
            <numerusform>%n SNPs mit negativer Position wurden ausgeschlossen, wie PLINK es tut.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n SNPs with more than two alleles (multiallelic); the first is %1.</source>
        <comment>Left out %n SNP with more than two alleles (multiallelic); the first is %1.</comment>
        <translation>
            <numerusform>%n SNP mit mehr als zwei Allelen (multiallelisch) wurde ausgeschlossen: %1.</numerusform>
            <numerusform>%n SNPs mit mehr als zwei Allelen (multiallelisch) wurden ausgeschlossen; der erste ist %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every SNP has more than two alleles.</source>
        <translation>Jeder SNP hat mehr als zwei Allele.</translation>
    </message>
    <message>
        <source>Split each into SNPs of two alleles, as bcftools norm -m- does.</source>
        <translation>Teilen Sie jeden in SNPs mit zwei Allelen auf, wie es bcftools norm -m- tut.</translation>
    </message>
    <message>
        <source>%1 is not a probability.</source>
        <translation>%1 ist keine Wahrscheinlichkeit.</translation>
    </message>
    <message>
        <source>Give three numbers from 0 to 1 for each sample.</source>
        <translation>Geben Sie für jede Probe drei Zahlen von 0 bis 1 an.</translation>
    </message>
    <message>
        <source>PLINK 1 fileset</source>
        <translation>PLINK-1-Dateisatz</translation>
    </message>
    <message>
        <source>A PLINK fileset: PREFIX.bed, PREFIX.bim and PREFIX.fam.</source>
        <translation>Ein PLINK-Dateisatz: PREFIX.bed, PREFIX.bim und PREFIX.fam.</translation>
    </message>
    <message>
        <source>PLINK 2 fileset</source>
        <translation>PLINK-2-Dateisatz</translation>
    </message>
    <message>
        <source>A PLINK 2 fileset: PREFIX.pgen, PREFIX.pvar and PREFIX.psam.</source>
        <translation>Ein PLINK-2-Dateisatz: PREFIX.pgen, PREFIX.pvar und PREFIX.psam.</translation>
    </message>
    <message>
        <source>transposed PLINK fileset</source>
        <translation>transponierter PLINK-Dateisatz</translation>
    </message>
    <message>
        <source>A transposed PLINK text fileset: PREFIX.tped and PREFIX.tfam.</source>
        <translation>Ein transponierter PLINK-Textdateisatz: PREFIX.tped und PREFIX.tfam.</translation>
    </message>
    <message>
        <source>PLINK text fileset</source>
        <translation>PLINK-Textdateisatz</translation>
    </message>
    <message>
        <source>A PLINK text fileset: PREFIX.ped and PREFIX.map.</source>
        <translation>Ein PLINK-Textdateisatz: PREFIX.ped und PREFIX.map.</translation>
    </message>
    <message>
        <source>VCF or BCF file</source>
        <translation>VCF- oder BCF-Datei</translation>
    </message>
    <message>
        <source>A VCF or BCF file. The trait comes from --pheno.</source>
        <translation>Eine VCF- oder BCF-Datei. Das Merkmal kommt aus --pheno.</translation>
    </message>
    <message>
        <source>Oxford fileset</source>
        <translation>Oxford-Dateisatz</translation>
    </message>
    <message>
        <source>Oxford genotype probabilities, as CHIAMO and IMPUTE2 write them.</source>
        <translation>Oxford-Genotypwahrscheinlichkeiten, wie CHIAMO und IMPUTE2 sie schreiben.</translation>
    </message>
    <message>
        <source>PLINK .raw file</source>
        <translation>PLINK-.raw-Datei</translation>
    </message>
    <message>
        <source>What PLINK&apos;s --recode A or AD writes.</source>
        <translation>Was PLINKs --recode A oder AD schreibt.</translation>
    </message>
    <message>
        <source>HapMap file</source>
        <translation>HapMap-Datei</translation>
    </message>
    <message>
        <source>A HapMap file, as TASSEL, GAPIT and rMVP use. The trait comes from --pheno.</source>
        <translation>Eine HapMap-Datei, wie TASSEL, GAPIT und rMVP sie verwenden. Das Merkmal kommt aus --pheno.</translation>
    </message>
    <message>
        <source>table of calls</source>
        <translation>Call-Tabelle</translation>
    </message>
    <message>
        <source>A table of 0, 1 and 2 with a row for each sample, as GAMETES, MDR and GAPIT write it.</source>
        <translation>Eine Tabelle aus 0, 1 und 2 mit einer Zeile je Probe, wie GAMETES, MDR und GAPIT sie schreiben.</translation>
    </message>
    <message>
        <source>WTCCC study</source>
        <translation>WTCCC-Studie</translation>
    </message>
    <message>
        <source>A folder of WTCCC&apos;s files: long, CHIAMO or .tped, for several cohorts.</source>
        <translation>Ein Ordner mit WTCCC-Dateien: Langformat, CHIAMO oder .tped, für mehrere Kohorten.</translation>
    </message>
    <message>
        <source>The format of a pipe cannot be detected.</source>
        <translation>Das Format einer Pipe lässt sich nicht erkennen.</translation>
    </message>
    <message>
        <source>Name it, as with --vcf or --table.</source>
        <translation>Nennen Sie es, etwa mit --vcf oder --table.</translation>
    </message>
    <message>
        <source>The file holds PLINK&apos;s binary genotypes, but its name does not say so.</source>
        <translation>Die Datei enthält binäre PLINK-Genotypen, ihr Name zeigt das aber nicht.</translation>
    </message>
    <message>
        <source>Give it the ending .bed or .pgen, and the same name as its two companions.</source>
        <translation>Geben Sie ihr die Endung .bed oder .pgen und denselben Namen wie ihren beiden Begleitdateien.</translation>
    </message>
    <message>
        <source>The SNP %1 has the value %2.</source>
        <translation>Der SNP %1 hat den Wert %2.</translation>
    </message>
    <message>
        <source>Write a call as two bases such as AG, as one IUPAC letter such as R, or as N if it is missing.</source>
        <translation>Schreiben Sie einen Call als zwei Basen wie AG, als einen IUPAC-Buchstaben wie R oder als N, wenn er fehlt.</translation>
    </message>
    <message>
        <source>The file has no HapMap header.</source>
        <translation>Die Datei hat keine HapMap-Kopfzeile.</translation>
    </message>
    <message>
        <source>Begin it with the columns rs#, alleles, chrom and pos, then seven more, and then the samples.</source>
        <translation>Beginnen Sie sie mit den Spalten rs#, alleles, chrom und pos; es folgen sieben weitere und dann die Proben.</translation>
    </message>
    <message>
        <source>--vcf-min-dp has no effect: the calls have no read depths (DP).</source>
        <translation>--vcf-min-dp hat keine Wirkung: Die Calls haben keine Lesetiefen (DP).</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Lassen Sie die Angabe weg.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with a read depth under %1 as missing.</source>
        <comment>Took %n call with a read depth under %1 as missing.</comment>
        <translation>
            <numerusform>%n Call mit einer Lesetiefe unter %1 wurde als fehlend gewertet.</numerusform>
            <numerusform>%n Calls mit einer Lesetiefe unter %1 wurden als fehlend gewertet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with no reads (DP 0) as missing. --vcf-min-dp 0 keeps such calls.</source>
        <comment>Took %n call with no reads (DP 0) as missing. --vcf-min-dp 0 keeps such calls.</comment>
        <translation>
            <numerusform>%n Call ohne Reads (DP 0) wurde als fehlend gewertet. --vcf-min-dp 0 behält solche Calls.</numerusform>
            <numerusform>%n Calls ohne Reads (DP 0) wurden als fehlend gewertet. --vcf-min-dp 0 behält solche Calls.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file seems to have been cut short: copy it again.</source>
        <translation>Die Datei wurde offenbar abgeschnitten: Kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Mend the line, and check that the files belong together.</source>
        <translation>Korrigieren Sie die Zeile und prüfen Sie, ob die Dateien zusammengehören.</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, where the header has %1.</source>
        <comment>The line has %n column, where the header has %1.</comment>
        <translation>
            <numerusform>Die Zeile hat %n Spalte, die Kopfzeile dagegen %1.</numerusform>
            <numerusform>Die Zeile hat %n Spalten, die Kopfzeile dagegen %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, where the %1 in %2 call for %3.</source>
        <comment>The line has %n column, where the %1 in %2 call for %3.</comment>
        <translation>
            <numerusform>Die Zeile hat %n Spalte; für %1 in %2 sind aber %3 nötig.</numerusform>
            <numerusform>Die Zeile hat %n Spalten; für %1 in %2 sind aber %3 nötig.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds no SNP.</source>
        <translation>Die Datei enthält keinen SNP.</translation>
    </message>
    <message>
        <source>Check that this is the right file, or copy it again.</source>
        <translation>Prüfen Sie, ob dies die richtige Datei ist, oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The row of column types holds an unknown type.</source>
        <translation>Die Zeile der Spaltentypen enthält einen unbekannten Typ.</translation>
    </message>
    <message>
        <source>Give each column 0, D, C, B or P.</source>
        <translation>Geben Sie für jede Spalte 0, D, C, B oder P an.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, and %1 are expected.</source>
        <comment>The row has %n column, and %1 are expected.</comment>
        <translation>
            <numerusform>Die Zeile hat %n Spalte; erwartet werden %1.</numerusform>
            <numerusform>Die Zeile hat %n Spalten; erwartet werden %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for a missing value, or for an ID with a space in it.</source>
        <translation>Suchen Sie nach einem fehlenden Wert oder einer ID mit Leerzeichen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n covariates, such as %2. None is adjusted for unless --covar gives it.</source>
        <comment>%1 has %n covariate, such as %2. None is adjusted for unless --covar gives it.</comment>
        <translation>
            <numerusform>%1 hat %n Kovariate, etwa %2. Adjustiert wird nur für solche, die --covar angibt.</numerusform>
            <numerusform>%1 hat %n Kovariaten, etwa %2. Adjustiert wird nur für solche, die --covar angibt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Kopieren Sie sie erneut oder laden Sie sie neu herunter.</translation>
    </message>
    <message>
        <source>Record %1 is damaged.</source>
        <translation>Eintrag %1 ist beschädigt.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n records with no calls (GT) as missing in every sample.</source>
        <comment>Took %n record with no calls (GT) as missing in every sample.</comment>
        <translation>
            <numerusform>%n Eintrag ohne Calls (GT) wurde in allen Proben als fehlend gewertet.</numerusform>
            <numerusform>%n Einträge ohne Calls (GT) wurden in allen Proben als fehlend gewertet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with one allele unknown as missing.</source>
        <comment>Took %n call with one allele unknown as missing.</comment>
        <translation>
            <numerusform>%n Call mit einem unbekannten Allel wurde als fehlend gewertet.</numerusform>
            <numerusform>%n Calls mit einem unbekannten Allel wurden als fehlend gewertet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Record %1 has a call for an allele that it does not list.</source>
        <translation>Eintrag %1 hat einen Call für ein Allel, das er nicht aufführt.</translation>
    </message>
    <message>
        <source>Mend the record, or remove it.</source>
        <translation>Korrigieren oder entfernen Sie den Eintrag.</translation>
    </message>
    <message>
        <source>Record %1 has a call with more than two alleles.</source>
        <translation>Eintrag %1 hat einen Call mit mehr als zwei Allelen.</translation>
    </message>
    <message>
        <source>Only diploid and haploid calls can be analysed.</source>
        <translation>Nur diploide und haploide Calls können analysiert werden.</translation>
    </message>
    <message>
        <source>The header names no sample.</source>
        <translation>Die Kopfzeile nennt keine Probe.</translation>
    </message>
    <message>
        <source>Give a VCF that has genotypes, with tabs between its columns.</source>
        <translation>Geben Sie eine VCF mit Genotypen an, deren Spalten durch Tabulatoren getrennt sind.</translation>
    </message>
    <message>
        <source>The file has no #CHROM line above its records, so it is no VCF or was cut short.</source>
        <translation>Die Datei hat keine #CHROM-Zeile über ihren Einträgen; sie ist also keine VCF oder wurde abgeschnitten.</translation>
    </message>
    <message>
        <source>The position %1 is not a whole number.</source>
        <translation>Die Position %1 ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>Give it in base pairs.</source>
        <translation>Geben Sie sie in Basenpaaren an.</translation>
    </message>
    <message>
        <source>The file ends within a call, so it seems to have been cut short.</source>
        <translation>Die Datei endet mitten in einem Call und wurde offenbar abgeschnitten.</translation>
    </message>
    <message>
        <source>Copy it again. If it is whole, end its last line.</source>
        <translation>Kopieren Sie sie erneut. Ist sie vollständig, schließen Sie die letzte Zeile mit einem Umbruch ab.</translation>
    </message>
    <message>
        <source>The header that ends here is not that of a VCF.</source>
        <translation>Der hier endende Header ist nicht der einer VCF.</translation>
    </message>
    <message>
        <source>Mend it, or copy the file again.</source>
        <translation>Korrigieren Sie das, oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>The line is not a sound VCF record.</source>
        <translation>Die Zeile ist kein gültiger VCF-Eintrag.</translation>
    </message>
    <message>
        <source>Look for a damaged call, or copy the file again.</source>
        <translation>Suchen Sie nach einem beschädigten Call, oder kopieren Sie die Datei erneut.</translation>
    </message>
    <message numerus="yes">
        <source>%n bytes of its own</source>
        <comment>%n byte of its own</comment>
        <translation>
            <numerusform>%n Byte für sich selbst</numerusform>
            <numerusform>%n Bytes für sich selbst</numerusform>
        </translation>
    </message>
    <message>
        <source>The file lacks bgzip&apos;s end marker, so it was cut short.</source>
        <translation>Der Datei fehlt die Endmarke von bgzip, sie wurde also abgeschnitten.</translation>
    </message>
    <message>
        <source>The header of the BCF is damaged.</source>
        <translation>Der Header der BCF ist beschädigt.</translation>
    </message>
    <message>
        <source>Record %1 is damaged or cut short.</source>
        <translation>Eintrag %1 ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, and GTF and GFF3 have 9, separated by tabs.</source>
        <comment>The row has %n column, and GTF and GFF3 have 9, separated by tabs.</comment>
        <translation>
            <numerusform>Die Zeile hat %n Spalte; GTF und GFF3 haben 9, durch Tabulatoren getrennt.</numerusform>
            <numerusform>Die Zeile hat %n Spalten; GTF und GFF3 haben 9, durch Tabulatoren getrennt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend the row. If the file was cut short, copy it again.</source>
        <translation>Korrigieren Sie die Zeile. Falls die Datei abgeschnitten wurde, kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>A gene file is read twice, and this is a pipe.</source>
        <translation>Eine Gendatei wird zweimal gelesen, dies ist aber eine Pipe.</translation>
    </message>
    <message>
        <source>Name the file itself; it may be compressed.</source>
        <translation>Nennen Sie die Datei selbst; sie darf komprimiert sein.</translation>
    </message>
    <message>
        <source>A gene cannot run from %1 to %2.</source>
        <translation>Ein Gen kann nicht von %1 bis %2 reichen.</translation>
    </message>
    <message>
        <source>Give its start and its end in base pairs, the lower first. If the file was cut short, copy it again.</source>
        <translation>Geben Sie Anfang und Ende in Basenpaaren an, den kleineren Wert zuerst. Falls die Datei abgeschnitten wurde, kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file, read as %1, names no gene.</source>
        <translation>Die Datei, gelesen als %1, nennt kein Gen.</translation>
    </message>
    <message>
        <source>Give a file with a name for each gene; in a BED file that is the fourth column.</source>
        <translation>Geben Sie eine Datei mit einem Namen für jedes Gen an; in einer BED-Datei ist das die vierte Spalte.</translation>
    </message>
    <message>
        <source>a gene list whose starts count from 1</source>
        <translation>eine Genliste mit Startpositionen ab 1</translation>
    </message>
    <message>
        <source>BED, whose starts count from 0</source>
        <translation>BED, mit Startpositionen ab 0</translation>
    </message>
    <message>
        <source>a UCSC gene table, whose starts count from 0</source>
        <translation>eine UCSC-Gentabelle mit Startpositionen ab 0</translation>
    </message>
    <message>
        <source>The file is none of GTF, GFF3, BED, refGene, refFlat and glist.</source>
        <translation>Die Datei ist weder GTF noch GFF3, BED, refGene, refFlat oder glist.</translation>
    </message>
    <message>
        <source>Give one of those, or a table with the columns chr, start, end and name.</source>
        <translation>Geben Sie eines dieser Formate an, oder eine Tabelle mit den Spalten chr, start, end und name.</translation>
    </message>
    <message>
        <source>The genome build %1 is not known.</source>
        <translation>Der Genom-Build %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>Give one of: %1.</source>
        <translation>Geben Sie eines davon an: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The positions do not fit %1, which puts %n SNPs beyond a chromosome&apos;s end. The first is %2, at %3 on chromosome %4, which ends at %5.</source>
        <comment>The positions do not fit %1, which puts %n SNP beyond a chromosome&apos;s end. The first is %2, at %3 on chromosome %4, which ends at %5.</comment>
        <translation>
            <numerusform>Die Positionen passen nicht zu %1: Dort läge %n SNP hinter dem Ende eines Chromosoms. Es ist %2, bei %3 auf Chromosom %4, das bei %5 endet.</numerusform>
            <numerusform>Die Positionen passen nicht zu %1: Dort lägen %n SNPs hinter dem Ende eines Chromosoms. Der erste ist %2, bei %3 auf Chromosom %4, das bei %5 endet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the build that the positions come from (--build), or none.</source>
        <translation>Geben Sie den Build an, aus dem die Positionen stammen (--build), oder keinen.</translation>
    </message>
    <message>
        <source>This file of the installation is missing or damaged.</source>
        <translation>Diese Datei der Installation fehlt oder ist beschädigt.</translation>
    </message>
    <message>
        <source>Install Interloci again.</source>
        <translation>Installieren Sie Interloci neu.</translation>
    </message>
    <message>
        <source>--%1 has no effect on this %2.</source>
        <translation>--%1 hat bei diesem Format (%2) keine Wirkung.</translation>
    </message>
    <message>
        <source>Give new positions with --update-map.</source>
        <translation>Geben Sie mit --update-map neue Positionen an.</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 is read, though %n files beside it may hold other chromosomes. To read them all, put * in the chromosome&apos;s place, and the path in quotes.</source>
        <comment>Only %1 is read, though %n file beside it may hold other chromosomes. To read them all, put * in the chromosome&apos;s place, and the path in quotes.</comment>
        <translation>
            <numerusform>Nur %1 wird gelesen, obwohl %n Datei daneben weitere Chromosomen enthalten könnte. Um alle zu lesen, setzen Sie * an die Stelle des Chromosoms und den Pfad in Anführungszeichen.</numerusform>
            <numerusform>Nur %1 wird gelesen, obwohl %n Dateien daneben weitere Chromosomen enthalten könnten. Um alle zu lesen, setzen Sie * an die Stelle des Chromosoms und den Pfad in Anführungszeichen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n parts</source>
        <comment>%1 in %n part</comment>
        <translation>
            <numerusform>%1 in %n Teil</numerusform>
            <numerusform>%1 in %n Teilen</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the .bed, .bim and .fam that were written together, and add or delete no row by hand. To leave out samples or SNPs, use --remove or --exclude.</source>
        <translation>Verwenden Sie die .bed, .bim und .fam, die zusammen geschrieben wurden, und ergänzen oder löschen Sie keine Zeile von Hand. Proben oder SNPs schließen Sie mit --remove oder --exclude aus.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Copy the fileset again, or write it again with PLINK.</source>
        <translation>Kopieren Sie den Dateisatz erneut, oder schreiben Sie ihn mit PLINK neu.</translation>
    </message>
    <message>
        <source>The file is a PLINK 2 .pgen, or its header is damaged.</source>
        <translation>Die Datei ist eine .pgen von PLINK 2, oder ihr Header ist beschädigt.</translation>
    </message>
    <message>
        <source>Give it the ending .pgen and use --pfile, or copy it again.</source>
        <translation>Geben Sie ihr die Endung .pgen und verwenden Sie --pfile, oder kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file does not begin as a PLINK .bed does.</source>
        <translation>Die Datei beginnt nicht wie eine .bed von PLINK.</translation>
    </message>
    <message>
        <source>Check that it holds genotypes and not genome regions, and copy it again. A .bed from before PLINK 1.0 can be brought up to date with plink --make-bed.</source>
        <translation>Prüfen Sie, ob sie Genotypen und nicht Genomregionen enthält, und kopieren Sie sie erneut. Eine .bed aus der Zeit vor PLINK 1.0 lässt sich mit plink --make-bed aktualisieren.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n bytes where %2 and %3 need %4.</source>
        <comment>%1 has %n byte where %2 and %3 need %4.</comment>
        <translation>
            <numerusform>%1 hat %n Byte, während %2 und %3 zusammen %4 brauchen.</numerusform>
            <numerusform>%1 hat %n Bytes, während %2 und %3 zusammen %4 brauchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file lists %1, but the .bed seems to hold %2, unless it was cut short: %3</source>
        <translation>Die Datei nennt %1, aber die .bed scheint %2 zu enthalten, sofern sie nicht abgeschnitten wurde: %3</translation>
    </message>
    <message>
        <source>The file lists %1, but the .bed seems to hold %2: %3</source>
        <translation>Die Datei nennt %1, aber die .bed scheint %2 zu enthalten: %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>The file is cut short: %1</source>
        <translation>Die Datei ist abgeschnitten: %1</translation>
    </message>
    <message>
        <source>The file is too long for its .bim and .fam: %1</source>
        <translation>Die Datei ist zu lang für ihre .bim und .fam: %1</translation>
    </message>
    <message>
        <source>Copy it again, and check that the .bed, .bim and .fam were written together.</source>
        <translation>Kopieren Sie sie erneut und prüfen Sie, ob .bed, .bim und .fam zusammen geschrieben wurden.</translation>
    </message>
    <message numerus="yes">
        <source>The file lists %n samples, but the .bed holds genotypes for more, so a row seems to have been deleted.</source>
        <comment>The file lists %n sample, but the .bed holds genotypes for more, so a row seems to have been deleted.</comment>
        <translation>
            <numerusform>Die Datei nennt %n Probe, aber die .bed enthält Genotypen für mehr; offenbar wurde eine Zeile gelöscht.</numerusform>
            <numerusform>Die Datei nennt %n Proben, aber die .bed enthält Genotypen für mehr; offenbar wurde eine Zeile gelöscht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last sample has two copies of the first allele at every SNP checked, as the .bed&apos;s padding would. Check that no row was added to the .fam.</source>
        <translation>Die letzte Probe hat bei jedem geprüften SNP zwei Kopien des ersten Allels, wie die Füllbits der .bed. Prüfen Sie, ob der .fam eine Zeile hinzugefügt wurde.</translation>
    </message>
    <message>
        <source>chromosome</source>
        <translation>Chromosom</translation>
    </message>
    <message>
        <source>SNP ID</source>
        <translation>SNP-ID</translation>
    </message>
    <message>
        <source>centimorgans</source>
        <translation>Centimorgan</translation>
    </message>
    <message>
        <source>position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>first allele</source>
        <translation>erstes Allel</translation>
    </message>
    <message>
        <source>second allele</source>
        <translation>zweites Allel</translation>
    </message>
    <message>
        <source>family ID</source>
        <translation>Familien-ID</translation>
    </message>
    <message>
        <source>sample ID</source>
        <translation>Proben-ID</translation>
    </message>
    <message>
        <source>father</source>
        <translation>Vater</translation>
    </message>
    <message>
        <source>mother</source>
        <translation>Mutter</translation>
    </message>
    <message>
        <source>sex</source>
        <translation>Geschlecht</translation>
    </message>
    <message>
        <source>trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>It is the sixth of the .fam&apos;s %1 columns.</source>
        <translation>Es ist die sechste der %1 Spalten der .fam.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls written with %1 as missing. If that is an allele, give --missing-genotype 0.</source>
        <comment>Took %n call written with %1 as missing. If that is an allele, give --missing-genotype 0.</comment>
        <translation>
            <numerusform>%n mit %1 geschriebener Call wurde als fehlend gewertet. Ist das ein Allel, geben Sie --missing-genotype 0 an.</numerusform>
            <numerusform>%n mit %1 geschriebene Calls wurden als fehlend gewertet. Ist das ein Allel, geben Sie --missing-genotype 0 an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, where the lines before it have %1.</source>
        <comment>The line has %n column, where the lines before it have %1.</comment>
        <translation>
            <numerusform>Die Zeile hat %n Spalte, die Zeilen davor haben %1.</numerusform>
            <numerusform>Die Zeile hat %n Spalten, die Zeilen davor haben %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The call %1 for the SNP %2 is not two letters.</source>
        <translation>Der Call %1 für den SNP %2 besteht nicht aus zwei Buchstaben.</translation>
    </message>
    <message>
        <source>The call %1 for the SNP %2 is half missing.</source>
        <translation>Der Call %1 für den SNP %2 fehlt zur Hälfte.</translation>
    </message>
    <message>
        <source>Give both alleles, or 0 for both. If a missing call has another code, name it with --missing-genotype.</source>
        <translation>Geben Sie beide Allele an, oder 0 für beide. Hat ein fehlender Call einen anderen Code, nennen Sie ihn mit --missing-genotype.</translation>
    </message>
    <message>
        <source>Copy the fileset again, or write it again with plink2.</source>
        <translation>Kopieren Sie den Dateisatz erneut, oder schreiben Sie ihn mit plink2 neu.</translation>
    </message>
    <message>
        <source>The file does not begin as a PLINK 2 .pgen does.</source>
        <translation>Die Datei beginnt nicht wie eine .pgen von PLINK 2.</translation>
    </message>
    <message>
        <source>The file has the unknown storage mode %1.</source>
        <translation>Die Datei hat den unbekannten Speichermodus %1.</translation>
    </message>
    <message>
        <source>Write it again with plink2 --make-pgen or --make-bed.</source>
        <translation>Schreiben Sie sie mit plink2 --make-pgen oder --make-bed neu.</translation>
    </message>
    <message numerus="yes">
        <source>%n records</source>
        <comment>%n record</comment>
        <translation>
            <numerusform>%n Eintrag</numerusform>
            <numerusform>%n Einträge</numerusform>
        </translation>
    </message>
    <message>
        <source>The record of SNP %1 is damaged.</source>
        <translation>Der Eintrag von SNP %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The file goes on after its last record.</source>
        <translation>Die Datei geht nach ihrem letzten Eintrag weiter.</translation>
    </message>
    <message>
        <source>The .pgen holds dosages. Its hard calls are analysed.</source>
        <translation>Die .pgen enthält Alleldosen. Analysiert werden ihre Hard Calls.</translation>
    </message>
    <message>
        <source>The file is not the index of this .pgen.</source>
        <translation>Die Datei ist nicht der Index dieser .pgen.</translation>
    </message>
    <message>
        <source>The header claims %1, but %2 lists %3.</source>
        <translation>Der Header gibt %1 an, %2 nennt aber %3.</translation>
    </message>
    <message>
        <source>Use the .pgen, .pvar and .psam that were written together, and add or delete no row by hand.</source>
        <translation>Verwenden Sie die .pgen, .pvar und .psam, die zusammen geschrieben wurden, und ergänzen oder löschen Sie keine Zeile von Hand.</translation>
    </message>
    <message>
        <source>The header&apos;s index of records is damaged.</source>
        <translation>Der Index der Einträge im Header ist beschädigt.</translation>
    </message>
    <message>
        <source>The header has no column %1.</source>
        <translation>Die Kopfzeile hat keine Spalte %1.</translation>
    </message>
    <message>
        <source>Write the fileset again with plink2.</source>
        <translation>Schreiben Sie den Dateisatz mit plink2 neu.</translation>
    </message>
    <message>
        <source>The header does not begin FID IID PAT MAT SEX PHENOTYPE.</source>
        <translation>Die Kopfzeile beginnt nicht mit FID IID PAT MAT SEX PHENOTYPE.</translation>
    </message>
    <message>
        <source>Write the file with PLINK&apos;s --recode A, or give a plain table with --table.</source>
        <translation>Schreiben Sie die Datei mit PLINKs --recode A, oder geben Sie mit --table eine einfache Tabelle an.</translation>
    </message>
    <message>
        <source>Give 0, 1 or 2 copies, or NA for a missing call.</source>
        <translation>Geben Sie 0, 1 oder 2 Kopien an, oder NA für einen fehlenden Call.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n dosages as missing for lying more than 0.1 from 0, 1 or 2.</source>
        <comment>Took %n dosage as missing for lying more than 0.1 from 0, 1 or 2.</comment>
        <translation>
            <numerusform>%n Alleldosis wurde als fehlend gewertet, weil sie um mehr als 0.1 von 0, 1 oder 2 abweicht.</numerusform>
            <numerusform>%n Alleldosen wurden als fehlend gewertet, weil sie um mehr als 0.1 von 0, 1 oder 2 abweichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4.</source>
        <translation>%1 hat den Wert %2, aber Zeile %3 hat %4.</translation>
    </message>
    <message>
        <source>If that means missing, give --missing-value=%1.</source>
        <translation>Bedeutet das fehlend, geben Sie --missing-value=%1 an.</translation>
    </message>
    <message>
        <source>If it is data, give --real-value=%1.</source>
        <translation>Ist es ein echter Wert, geben Sie --real-value=%1 an.</translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4, with another decimal mark.</source>
        <translation>%1 hat den Wert %2, aber Zeile %3 hat %4, mit anderem Dezimaltrennzeichen.</translation>
    </message>
    <message>
        <source>Write every number with a decimal point and no thousands separator.</source>
        <translation>Schreiben Sie jede Zahl mit Dezimalpunkt und ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>%1 has the value %2, in which &apos;%3&apos; may mark decimals or thousands.</source>
        <translation>%1 hat den Wert %2, in dem „%3“ Dezimal- oder Tausendertrennzeichen sein kann.</translation>
    </message>
    <message>
        <source>Remove the thousands separators, or else write the numbers with a fourth decimal.</source>
        <translation>Entfernen Sie die Tausendertrennzeichen, oder schreiben Sie die Zahlen mit einer vierten Nachkommastelle.</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n samples</source>
        <comment>%1 in %n sample</comment>
        <translation>
            <numerusform>%1 in %n Probe</numerusform>
            <numerusform>%1 in %n Proben</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the value %2, which looks like a code for a missing value. It is %3, and otherwise runs from %4 to %5.</source>
        <translation>%1 hat den Wert %2, der wie ein Code für fehlende Werte aussieht. Es steht %3; die übrigen Werte reichen von %4 bis %5.</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is PLINK&apos;s code for a missing value, but lies among its other values.</source>
        <translation>%1 hat den Wert %2, der bei PLINK für fehlend steht, aber zwischen den übrigen Werten liegt.</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is PLINK&apos;s code for a missing value, but may be a group like %3.</source>
        <translation>%1 hat den Wert %2, der bei PLINK für fehlend steht, aber auch eine Gruppe wie %3 sein kann.</translation>
    </message>
    <message>
        <source>%1 has the value %2, which looks like a code for a missing value.</source>
        <translation>%1 hat den Wert %2, der wie ein Code für fehlende Werte aussieht.</translation>
    </message>
    <message>
        <source>%1 has the value %2, beside 1 and 2, so it may mean unknown.</source>
        <translation>%1 hat neben 1 und 2 den Wert %2, der also unbekannt bedeuten kann.</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of only %3 whole numbers from %4 to %5, which may stand for groups.</source>
        <translation>%1 hat den Wert %2, eine von nur %3 ganzen Zahlen von %4 bis %5, die für Gruppen stehen können.</translation>
    </message>
    <message>
        <source>If they do, give --categorical %1. If they are amounts, give --continuous %1.</source>
        <translation>Wenn ja, geben Sie --categorical %1 an. Sind es Mengen, geben Sie --continuous %1 an.</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of %3 different values in %4 that look like IDs, dates or numbers with a unit.</source>
        <translation>%1 hat den Wert %2, einen von %3 verschiedenen Werten in %4, die wie IDs, Datumsangaben oder Zahlen mit Einheit aussehen.</translation>
    </message>
    <message>
        <source>Write plain numbers, or name a category with --categorical, or else choose the columns to adjust for with --covar-name.</source>
        <translation>Schreiben Sie reine Zahlen, nennen Sie eine Kategorie mit --categorical, oder wählen Sie die Spalten zum Adjustieren mit --covar-name.</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of %3 different values in %4, so it is an ID or free text, and no category.</source>
        <translation>%1 hat den Wert %2, einen von %3 verschiedenen Werten in %4, ist also eine ID oder Freitext und keine Kategorie.</translation>
    </message>
    <message>
        <source>Remove the column, or choose the columns to adjust for with --covar-name.</source>
        <translation>Entfernen Sie die Spalte, oder wählen Sie die Spalten zum Adjustieren mit --covar-name.</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of %3 different values in %4, which would take more than the limit of %5 covariate columns.</source>
        <translation>%1 hat den Wert %2, einen von %3 verschiedenen Werten in %4, was die Grenze von %5 Kovariatenspalten überschreiten würde.</translation>
    </message>
    <message>
        <source>Merge the small groups, or choose the columns to adjust for with --covar-name. Name a measurement with --continuous.</source>
        <translation>Legen Sie die kleinen Gruppen zusammen, oder wählen Sie die Spalten zum Adjustieren mit --covar-name. Einen Messwert nennen Sie mit --continuous.</translation>
    </message>
    <message>
        <source>If the column is a category, give --categorical %1.</source>
        <translation>Ist die Spalte eine Kategorie, geben Sie --categorical %1 an.</translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4, a number.</source>
        <translation>%1 hat den Wert %2, aber Zeile %3 hat %4, eine Zahl.</translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4, a word.</source>
        <translation>%1 hat den Wert %2, aber Zeile %3 hat %4, ein Wort.</translation>
    </message>
    <message>
        <source>The covariate %1</source>
        <translation>Die Kovariate %1</translation>
    </message>
    <message>
        <source>%1 is declared continuous, but has the value %2.</source>
        <translation>%1 ist als stetig deklariert, hat aber den Wert %2.</translation>
    </message>
    <message>
        <source>Two columns may hold the sample IDs: %1 names %2 of the genotypes, and %3 names %4.</source>
        <translation>Zwei Spalten können die Proben-IDs enthalten: %1 nennt %2 aus den Genotypen, und %3 nennt %4.</translation>
    </message>
    <message>
        <source>Both the first and the second column seem to hold sample IDs, such as %1 and %2.</source>
        <translation>Sowohl die erste als auch die zweite Spalte scheint Proben-IDs zu enthalten, etwa %1 und %2.</translation>
    </message>
    <message>
        <source>Give --id-column 2 if they are the family ID and the sample ID, as in PLINK, or --id-column 1 if the first is the sample ID.</source>
        <translation>Geben Sie --id-column 2 an, wenn es wie bei PLINK Familien-ID und Proben-ID sind, oder --id-column 1, wenn die erste die Proben-ID ist.</translation>
    </message>
    <message>
        <source>The file has a header and no rows.</source>
        <translation>Die Datei hat eine Kopfzeile, aber keine Datenzeilen.</translation>
    </message>
    <message>
        <source>Give a table with a row for each sample: its ID, then its traits.</source>
        <translation>Geben Sie eine Tabelle mit einer Zeile je Probe an: erst die ID, dann die Merkmale.</translation>
    </message>
    <message>
        <source>Give a table with a row for each sample: its ID, then its covariates.</source>
        <translation>Geben Sie eine Tabelle mit einer Zeile je Probe an: erst die ID, dann die Kovariaten.</translation>
    </message>
    <message>
        <source>No row names a sample of the genotypes. Line %1 begins %2, while the first sample has the family ID %3 and the sample ID %4.</source>
        <translation>Keine Zeile nennt eine Probe der Genotypen. Zeile %1 beginnt mit %2, die erste Probe hat aber die Familien-ID %3 und die Proben-ID %4.</translation>
    </message>
    <message>
        <source>Begin each row with the sample ID, or with both IDs, spelled as in the genotype files. If the IDs are in another column, name it with --id-column.</source>
        <translation>Beginnen Sie jede Zeile mit der Proben-ID oder mit beiden IDs, geschrieben wie in den Genotypdateien. Stehen die IDs in einer anderen Spalte, nennen Sie diese mit --id-column.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, but line %1 has %2.</source>
        <comment>The row has %n column, but line %1 has %2.</comment>
        <translation>
            <numerusform>Die Zeile hat %n Spalte, aber Zeile %1 hat %2.</numerusform>
            <numerusform>Die Zeile hat %n Spalten, aber Zeile %1 hat %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give every column a name and every row a value in each, with NA where it is missing. Put quotes around a name or value that holds the separator.</source>
        <translation>Geben Sie jeder Spalte einen Namen und jeder Zeile in jeder Spalte einen Wert, NA für fehlende. Setzen Sie Namen oder Werte, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n rows with too few cells, whose last values count as missing; the first is line %2.</source>
        <comment>%1 has %n row with too few cells, whose last values count as missing; the first is line %2.</comment>
        <translation>
            <numerusform>%1 hat %n Zeile mit zu wenigen Zellen, deren letzte Werte als fehlend gelten: Zeile %2.</numerusform>
            <numerusform>%1 hat %n Zeilen mit zu wenigen Zellen, deren letzte Werte als fehlend gelten; die erste ist Zeile %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds sample IDs and no trait.</source>
        <translation>Die Datei enthält Proben-IDs, aber kein Merkmal.</translation>
    </message>
    <message>
        <source>The file holds sample IDs and no covariate.</source>
        <translation>Die Datei enthält Proben-IDs, aber keine Kovariate.</translation>
    </message>
    <message>
        <source>Add a column of values after the IDs.</source>
        <translation>Fügen Sie nach den IDs eine Spalte mit Werten hinzu.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n rows with no sample in the genotypes; the first is line %2.</source>
        <comment>%1 has %n row with no sample in the genotypes; the first is line %2.</comment>
        <translation>
            <numerusform>%1 hat %n Zeile ohne Probe in den Genotypen: Zeile %2.</numerusform>
            <numerusform>%1 hat %n Zeilen ohne Probe in den Genotypen; die erste ist Zeile %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no row for %2 of the %n samples.</source>
        <comment>%1 has no row for %2 of the %n sample.</comment>
        <translation>
            <numerusform>%1 hat keine Zeile für %2 von %n Probe.</numerusform>
            <numerusform>%1 hat keine Zeile für %2 von %n Proben.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trait file</source>
        <translation>Die Merkmalsdatei</translation>
    </message>
    <message>
        <source>The covariate file</source>
        <translation>Die Kovariatendatei</translation>
    </message>
    <message>
        <source>%1 columns are named %2.</source>
        <translation>%1 Spalten heißen %2.</translation>
    </message>
    <message>
        <source>Give each column a name of its own.</source>
        <translation>Geben Sie jeder Spalte einen eigenen Namen.</translation>
    </message>
    <message>
        <source>There is no trait named %1.</source>
        <translation>Es gibt kein Merkmal namens %1.</translation>
    </message>
    <message>
        <source>There is no covariate named %1.</source>
        <translation>Es gibt keine Kovariate namens %1.</translation>
    </message>
    <message>
        <source>Choose one of: %1 and so on.</source>
        <translation>Zur Wahl stehen: %1 und so weiter.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>The sample %1 is a duplicate: it has the value %2 here and %3 on line %4.</source>
        <translation>Die Probe %1 ist ein Duplikat: Sie hat hier den Wert %2 und in Zeile %4 den Wert %3.</translation>
    </message>
    <message>
        <source>Keep one row for each sample.</source>
        <translation>Behalten Sie eine Zeile je Probe.</translation>
    </message>
    <message>
        <source>The genotype files give it no usable values.</source>
        <translation>Die Genotypdateien enthalten dafür keine verwendbaren Werte.</translation>
    </message>
    <message>
        <source>The sample has no ID.</source>
        <translation>Die Probe hat keine ID.</translation>
    </message>
    <message>
        <source>Give every sample an ID.</source>
        <translation>Geben Sie jeder Probe eine ID.</translation>
    </message>
    <message>
        <source>The sample %1 of family %2 is a duplicate of an earlier one.</source>
        <translation>Die Probe %1 der Familie %2 ist ein Duplikat einer früheren.</translation>
    </message>
    <message>
        <source>The sample %1 of family %2 is a duplicate of the one on line %3.</source>
        <translation>Die Probe %1 der Familie %2 ist ein Duplikat der Probe in Zeile %3.</translation>
    </message>
    <message>
        <source>Give one of them another ID. Do not delete it: the genotypes have a place for each.</source>
        <translation>Geben Sie einer davon eine andere ID. Löschen Sie sie nicht: Die Genotypen haben für jede einen Platz.</translation>
    </message>
    <message>
        <source>The file lists no sample.</source>
        <translation>Die Datei nennt keine Probe.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n samples whose sex is not 1, 2 or 0, and counts as unknown; the first is on line %2.</source>
        <comment>%1 has %n sample whose sex is not 1, 2 or 0, and counts as unknown; the first is on line %2.</comment>
        <translation>
            <numerusform>%1 hat %n Probe, deren Geschlecht nicht 1, 2 oder 0 ist und als unbekannt gilt; sie steht in Zeile %2.</numerusform>
            <numerusform>%1 hat %n Proben, deren Geschlecht nicht 1, 2 oder 0 ist und als unbekannt gilt; die erste steht in Zeile %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Or give a trait file (--pheno).</source>
        <translation>Oder geben Sie eine Merkmalsdatei an (--pheno).</translation>
    </message>
    <message>
        <source>The file holds no trait.</source>
        <translation>Die Datei enthält kein Merkmal.</translation>
    </message>
    <message>
        <source>Give a trait file (--pheno).</source>
        <translation>Geben Sie eine Merkmalsdatei an (--pheno).</translation>
    </message>
    <message>
        <source>Some sample IDs were matched by overlooking letter case, spaces for underscores, or how a number is written.</source>
        <translation>Einige Proben-IDs wurden zugeordnet, ohne auf Groß- und Kleinschreibung, Leerzeichen statt Unterstrichen oder die Schreibweise einer Zahl zu achten.</translation>
    </message>
    <message>
        <source>Some samples were matched by names that join two IDs, as FID_IID or IID_IID.</source>
        <translation>Einige Proben wurden über Namen zugeordnet, die zwei IDs verbinden, als FID_IID oder IID_IID.</translation>
    </message>
    <message>
        <source>Some sample IDs were matched as R rewrites them, with full stops for punctuation and an X before a digit.</source>
        <translation>Einige Proben-IDs wurden so zugeordnet, wie R sie umschreibt: mit Punkten statt Satzzeichen und einem X vor einer Ziffer.</translation>
    </message>
    <message>
        <source>--id-column does not apply to %1.</source>
        <translation>--id-column gilt nicht für %1.</translation>
    </message>
    <message>
        <source>The column %1 names no sample, so rows were matched by the column %2.</source>
        <translation>Die Spalte %1 nennt keine Probe; die Zeilen wurden daher über die Spalte %2 zugeordnet.</translation>
    </message>
    <message>
        <source>The line holds the IDs of several samples.</source>
        <translation>Die Zeile enthält die IDs mehrerer Proben.</translation>
    </message>
    <message>
        <source>Give one sample a row, under a header that names the column of sample IDs IID.</source>
        <translation>Geben Sie eine Probe pro Zeile an, unter einer Kopfzeile, in der die Spalte der Proben-IDs IID heißt.</translation>
    </message>
    <message>
        <source>Several samples have the ID %1.</source>
        <translation>Mehrere Proben haben die ID %1.</translation>
    </message>
    <message>
        <source>Give each sample&apos;s family ID and sample ID, spelled as in the genotype files.</source>
        <translation>Geben Sie für jede Probe Familien-ID und Proben-ID an, geschrieben wie in den Genotypdateien.</translation>
    </message>
    <message>
        <source>The family IDs differ from those of the genotypes, so rows were matched by sample ID alone.</source>
        <translation>Die Familien-IDs weichen von denen der Genotypen ab; die Zeilen wurden daher allein über die Proben-ID zugeordnet.</translation>
    </message>
    <message>
        <source>IDs in %1 that are not in the genotypes: %2</source>
        <translation>IDs in %1, die nicht in den Genotypen stehen: %2</translation>
    </message>
    <message>
        <source>IDs in the genotypes that are not in %1: %2</source>
        <translation>IDs in den Genotypen, die nicht in %1 stehen: %2</translation>
    </message>
    <message>
        <source>Several columns may hold the sexes, and none is named SEX.</source>
        <translation>Mehrere Spalten könnten das Geschlecht enthalten, und keine heißt SEX.</translation>
    </message>
    <message>
        <source>Give the column&apos;s number with --sex-column.</source>
        <translation>Geben Sie die Nummer der Spalte mit --sex-column an.</translation>
    </message>
    <message>
        <source>The sexes in column %1 are 0 and 1 with no 2, so 0 may be a sex and not unknown.</source>
        <translation>Die Geschlechtsangaben in Spalte %1 sind 0 und 1, nie 2; 0 könnte also ein Geschlecht bedeuten statt „unbekannt“.</translation>
    </message>
    <message>
        <source>Write M for a male, F for a female, and NA for unknown.</source>
        <translation>Schreiben Sie M für männlich, F für weiblich und NA für unbekannt.</translation>
    </message>
    <message>
        <source>%1 in column %2 is not a code for a sex.</source>
        <translation>%1 in Spalte %2 ist kein Code für ein Geschlecht.</translation>
    </message>
    <message>
        <source>Write 1 or M for a male, 2 or F for a female, and 0 for unknown. If the sexes are in another column, give it with --sex-column.</source>
        <translation>Schreiben Sie 1 oder M für männlich, 2 oder F für weiblich und 0 für unbekannt. Steht das Geschlecht in einer anderen Spalte, geben Sie diese mit --sex-column an.</translation>
    </message>
    <message>
        <source>Line %1 gives this sample another sex.</source>
        <translation>Zeile %1 gibt für diese Probe ein anderes Geschlecht an.</translation>
    </message>
    <message>
        <source>No row names a sample of the genotypes.</source>
        <translation>Keine Zeile nennt eine Probe aus den Genotypen.</translation>
    </message>
    <message>
        <source>Check that the list uses the IDs of this fileset.</source>
        <translation>Prüfen Sie, ob die Liste die IDs dieses Dateisatzes verwendet.</translation>
    </message>
    <message>
        <source>Column %1 holds no sexes.</source>
        <translation>Spalte %1 enthält keine Geschlechtsangaben.</translation>
    </message>
    <message>
        <source>Give the family ID, the sample ID and the sex in each row.</source>
        <translation>Geben Sie in jeder Zeile Familien-ID, Proben-ID und Geschlecht an.</translation>
    </message>
    <message>
        <source>The trait %1</source>
        <translation>Das Merkmal %1</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is neither a number nor a word for case or control.</source>
        <translation>%1 hat den Wert %2, der weder eine Zahl noch ein Wort für Fall oder Kontrolle ist.</translation>
    </message>
    <message>
        <source>Write a plain number, or 2 for a case and 1 for a control, or NA for a missing value.</source>
        <translation>Schreiben Sie eine einfache Zahl, 2 für einen Fall und 1 für eine Kontrolle, oder NA für einen fehlenden Wert.</translation>
    </message>
    <message>
        <source>These are missing too: %1.</source>
        <translation>Auch diese gelten als fehlend: %1.</translation>
    </message>
    <message>
        <source>Use either words or numbers in the whole column.</source>
        <translation>Verwenden Sie in der ganzen Spalte entweder Wörter oder Zahlen.</translation>
    </message>
    <message>
        <source>%1 is a case and %2 a control.</source>
        <translation>%1 ist ein Fall und %2 eine Kontrolle.</translation>
    </message>
    <message>
        <source>%1 counts as the measurement 1, and %2 as 0.</source>
        <translation>%1 zählt als Messwert 1 und %2 als 0.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has the value %2 in %n samples, and otherwise only 1 and 2. It may be a score, or PLINK&apos;s codes for missing, control and case.</source>
        <comment>%1 has the value %2 in %n sample, and otherwise only 1 and 2. It may be a score, or PLINK&apos;s codes for missing, control and case.</comment>
        <translation>
            <numerusform>%1 hat in %n Probe den Wert %2 und sonst nur 1 und 2. Das kann ein Score sein oder PLINKs Codes für fehlend, Kontrolle und Fall.</numerusform>
            <numerusform>%1 hat in %n Proben den Wert %2 und sonst nur 1 und 2. Das kann ein Score sein oder PLINKs Codes für fehlend, Kontrolle und Fall.</numerusform>
        </translation>
    </message>
    <message>
        <source>If 0 is data, give --trait-type quantitative. If it means missing, give --trait-type binary.</source>
        <translation>Ist 0 ein echter Wert, geben Sie --trait-type quantitative an. Bedeutet es fehlend, geben Sie --trait-type binary an.</translation>
    </message>
    <message>
        <source>The values are measurements, and -9 is one of them; NA is missing.</source>
        <translation>Die Werte sind Messwerte, und -9 ist einer davon; NA bedeutet fehlend.</translation>
    </message>
    <message>
        <source>The values are measurements with a decimal comma; NA and -9 are missing.</source>
        <translation>Die Werte sind Messwerte mit Dezimalkomma; NA und -9 bedeuten fehlend.</translation>
    </message>
    <message>
        <source>The values are measurements; NA and -9 are missing.</source>
        <translation>Die Werte sind Messwerte; NA und -9 bedeuten fehlend.</translation>
    </message>
    <message>
        <source>%1 has the value %2, and nearly all others are codes for case and control.</source>
        <translation>%1 hat den Wert %2, und fast alle anderen sind Codes für Fall und Kontrolle.</translation>
    </message>
    <message>
        <source>For a measurement, give --trait-type quantitative.</source>
        <translation>Für einen Messwert geben Sie --trait-type quantitative an.</translation>
    </message>
    <message>
        <source>Every value is missing.</source>
        <translation>Alle Werte fehlen.</translation>
    </message>
    <message>
        <source>1 is a case and 0 a control; -9 is missing.</source>
        <translation>1 ist ein Fall und 0 eine Kontrolle; -9 bedeutet fehlend.</translation>
    </message>
    <message>
        <source>2 is a case and 1 a control; 0 and -9 are missing.</source>
        <translation>2 ist ein Fall und 1 eine Kontrolle; 0 und -9 bedeuten fehlend.</translation>
    </message>
    <message numerus="yes">
        <source>So the value 0 leaves out %n samples.</source>
        <comment>So the value 0 leaves out %n sample.</comment>
        <translation>
            <numerusform>Der Wert 0 schließt also %n Probe aus.</numerusform>
            <numerusform>Der Wert 0 schließt also %n Proben aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>If 0 is a score, give --trait-type quantitative.</source>
        <translation>Ist 0 ein Score, geben Sie --trait-type quantitative an.</translation>
    </message>
    <message>
        <source>%1 is declared binary, but has %3 different values, such as %2.</source>
        <translation>%1 ist als binär deklariert, hat aber %3 verschiedene Werte, etwa %2.</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>Die Liste ist leer.</translation>
    </message>
    <message>
        <source>The header has %1 in column %2, where the %3 belongs.</source>
        <translation>Die Kopfzeile hat %1 in Spalte %2; dorthin gehört: %3.</translation>
    </message>
    <message>
        <source>Put the columns in this order: %1.</source>
        <translation>Bringen Sie die Spalten in diese Reihenfolge: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The row that begins %1 has %n columns, and %2 are expected: %3.</source>
        <comment>The row that begins %1 has %n column, and %2 are expected: %3.</comment>
        <translation>
            <numerusform>Die Zeile, die mit %1 beginnt, hat %n Spalte; erwartet werden %2: %3.</numerusform>
            <numerusform>Die Zeile, die mit %1 beginnt, hat %n Spalten; erwartet werden %2: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend the row, or remove it if it is a title. If the file was cut short, copy it again.</source>
        <translation>Korrigieren Sie die Zeile, oder entfernen Sie sie, wenn sie ein Titel ist. Falls die Datei abgeschnitten wurde, kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file lists no SNP.</source>
        <translation>Die Datei nennt keinen SNP.</translation>
    </message>
    <message>
        <source>The columns of SNP IDs and positions cannot be identified.</source>
        <translation>Die Spalten mit den SNP-IDs und Positionen lassen sich nicht bestimmen.</translation>
    </message>
    <message>
        <source>Add a header that names the columns SNP, CHR and POS.</source>
        <translation>Fügen Sie eine Kopfzeile hinzu, die die Spalten SNP, CHR und POS benennt.</translation>
    </message>
    <message numerus="yes">
        <source>The row that begins %1 has %n columns, and %2 are expected.</source>
        <comment>The row that begins %1 has %n column, and %2 are expected.</comment>
        <translation>
            <numerusform>Die Zeile, die mit %1 beginnt, hat %n Spalte; erwartet werden %2.</numerusform>
            <numerusform>Die Zeile, die mit %1 beginnt, hat %n Spalten; erwartet werden %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy it again.</source>
        <translation>Kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Give it in base pairs, or 0 if it is unknown.</source>
        <translation>Geben Sie sie in Basenpaaren an, oder 0, wenn sie unbekannt ist.</translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n SNPs with no ID; the first is now %1.</source>
        <comment>Renamed %n SNP with no ID; the first is now %1.</comment>
        <translation>
            <numerusform>%n SNP ohne ID wurde umbenannt; er heißt nun %1.</numerusform>
            <numerusform>%n SNPs ohne ID wurden umbenannt; der erste heißt nun %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n SNPs with a comma or space in the ID; the first is now %1.</source>
        <comment>Renamed %n SNP with a comma or space in the ID; the first is now %1.</comment>
        <translation>
            <numerusform>%n SNP mit Komma oder Leerzeichen in der ID wurde umbenannt; er heißt nun %1.</numerusform>
            <numerusform>%n SNPs mit Komma oder Leerzeichen in der ID wurden umbenannt; der erste heißt nun %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n SNPs with a duplicate ID; the first is now %1.</source>
        <comment>Renamed %n SNP with a duplicate ID; the first is now %1.</comment>
        <translation>
            <numerusform>%n SNP mit doppelter ID wurde umbenannt; er heißt nun %1.</numerusform>
            <numerusform>%n SNPs mit doppelter ID wurden umbenannt; der erste heißt nun %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>Die Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The %1 file lacks bgzip&apos;s end marker, so it was cut short.</source>
        <translation>Der %1-Datei fehlt die Endmarke von bgzip, sie wurde also abgeschnitten.</translation>
    </message>
    <message>
        <source>The %1 file is damaged.</source>
        <translation>Die %1-Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The %1 file is cut short.</source>
        <translation>Die %1-Datei ist abgeschnitten.</translation>
    </message>
    <message>
        <source>Split the samples into several studies.</source>
        <translation>Verteilen Sie die Proben auf mehrere Studien.</translation>
    </message>
    <message>
        <source>Leave out rare SNPs, or split the file by chromosome.</source>
        <translation>Schließen Sie seltene SNPs aus, oder teilen Sie die Datei nach Chromosomen auf.</translation>
    </message>
    <message numerus="yes">
        <source>%n traits</source>
        <comment>%n trait</comment>
        <translation>
            <numerusform>%n Merkmal</numerusform>
            <numerusform>%n Merkmale</numerusform>
        </translation>
    </message>
    <message>
        <source>Split the columns among several files.</source>
        <translation>Verteilen Sie die Spalten auf mehrere Dateien.</translation>
    </message>
    <message numerus="yes">
        <source>%n covariate columns</source>
        <comment>%n covariate column</comment>
        <translation>
            <numerusform>%n Kovariatenspalte</numerusform>
            <numerusform>%n Kovariatenspalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose fewer with --covar-name. A category takes a column for each of its values but one.</source>
        <translation>Wählen Sie mit --covar-name weniger aus. Eine Kategorie belegt eine Spalte weniger, als sie Werte hat.</translation>
    </message>
    <message numerus="yes">
        <source>%n bytes in one line</source>
        <comment>%n byte in one line</comment>
        <translation>
            <numerusform>%n Byte in einer Zeile</numerusform>
            <numerusform>%n Bytes in einer Zeile</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that this is the right file, and that its lines have line ends.</source>
        <translation>Prüfen Sie, ob dies die richtige Datei ist und ob sie Zeilenumbrüche hat.</translation>
    </message>
    <message>
        <source>There are more than %1, which is the most that Interloci takes.</source>
        <translation>Es sind mehr als %1, und mehr verarbeitet Interloci nicht.</translation>
    </message>
    <message numerus="yes">
        <source>The header claims %1, which take at least %n bytes, and the file has %2.</source>
        <comment>The header claims %1, which take at least %n byte, and the file has %2.</comment>
        <translation>
            <numerusform>Der Header gibt %1 an, was mindestens %n Byte braucht; die Datei hat %2.</numerusform>
            <numerusform>Der Header gibt %1 an, was mindestens %n Bytes braucht; die Datei hat %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is damaged or was cut short. Copy it again.</source>
        <translation>Die Datei ist beschädigt oder wurde abgeschnitten. Kopieren Sie sie erneut.</translation>
    </message>
    <message>
        <source>Loading %1 in %2</source>
        <translation>Das Laden von %1 in %2</translation>
    </message>
    <message>
        <source>Even the part of the genotypes read so far</source>
        <translation>Schon der bisher gelesene Teil der Genotypen</translation>
    </message>
    <message>
        <source>Check that this is the right file, and that it was saved as plain text.</source>
        <translation>Prüfen Sie, ob dies die richtige Datei ist und ob sie als reiner Text gespeichert wurde.</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1 wird als %2 gelesen.</translation>
    </message>
    <message>
        <source>%1 is read as %2. If its names look wrong, give --encoding.</source>
        <translation>%1 wird als %2 gelesen. Sehen die Namen darin falsch aus, geben Sie --encoding an.</translation>
    </message>
    <message>
        <source>The file holds binary data, or text that is not %1.</source>
        <translation>Die Datei enthält Binärdaten oder Text, der nicht in %1 kodiert ist.</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or name its encoding with --encoding.</source>
        <translation>Speichern Sie sie als UTF-8, oder nennen Sie ihre Kodierung mit --encoding.</translation>
    </message>
    <message>
        <source>Save the sheet as CSV or as tab-separated text, and give that file.</source>
        <translation>Speichern Sie das Blatt als CSV oder als tabulatorgetrennten Text und geben Sie diese Datei an.</translation>
    </message>
    <message>
        <source>The file is %1, not plain text.</source>
        <translation>Die Datei ist %1, kein reiner Text.</translation>
    </message>
    <message>
        <source>a spreadsheet workbook (.xlsx or .ods) or a zip archive</source>
        <translation>eine Arbeitsmappe (.xlsx oder .ods) oder ein ZIP-Archiv</translation>
    </message>
    <message>
        <source>a spreadsheet workbook (.xls)</source>
        <translation>eine Arbeitsmappe (.xls)</translation>
    </message>
    <message>
        <source>a PLINK genotype file</source>
        <translation>eine PLINK-Genotypdatei</translation>
    </message>
    <message>
        <source>a BCF</source>
        <translation>eine BCF</translation>
    </message>
    <message>
        <source>Give its path with --vcf. Through a pipe, send VCF text (bcftools view -Ov).</source>
        <translation>Geben Sie ihren Pfad mit --vcf an. Durch eine Pipe senden Sie VCF-Text (bcftools view -Ov).</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>ein PDF-Dokument</translation>
    </message>
    <message>
        <source>a rich text document</source>
        <translation>ein Rich-Text-Dokument</translation>
    </message>
    <message>
        <source>The file holds binary data or a control character where text is expected.</source>
        <translation>Die Datei enthält Binärdaten oder ein Steuerzeichen, wo Text erwartet wird.</translation>
    </message>
    <message>
        <source>If it was, name its encoding with --encoding.</source>
        <translation>Wenn ja, nennen Sie die Kodierung mit --encoding.</translation>
    </message>
    <message>
        <source>The sample %1 is also in another cohort.</source>
        <translation>Die Probe %1 ist auch in einer anderen Kohorte.</translation>
    </message>
    <message>
        <source>Give each sample one cohort and an ID of its own.</source>
        <translation>Geben Sie jeder Probe genau eine Kohorte und eine eigene ID.</translation>
    </message>
    <message>
        <source>Two samples have the ID %1.</source>
        <translation>Zwei Proben haben die ID %1.</translation>
    </message>
    <message>
        <source>Give each an ID of its own: cohorts are joined by sample ID alone.</source>
        <translation>Geben Sie jeder eine eigene ID: Kohorten werden allein über die Proben-ID verknüpft.</translation>
    </message>
    <message>
        <source>There are no calls of the cohort %1.</source>
        <translation>Es gibt keine Calls der Kohorte %1.</translation>
    </message>
    <message>
        <source>Choose among %1.</source>
        <translation>Wählen Sie aus %1.</translation>
    </message>
    <message>
        <source>No file here is named as WTCCC&apos;s calls are.</source>
        <translation>Keine Datei hier ist wie die Call-Dateien des WTCCC benannt.</translation>
    </message>
    <message>
        <source>Name the folder that holds files such as Affx_20070205fs1_gt_58C_Chiamo_01.txt.gz or 58C_01_chiamo.gz.</source>
        <translation>Nennen Sie den Ordner mit Dateien wie Affx_20070205fs1_gt_58C_Chiamo_01.txt.gz oder 58C_01_chiamo.gz.</translation>
    </message>
    <message>
        <source>The cohort %1 is among both the cases and the controls.</source>
        <translation>Die Kohorte %1 zählt sowohl zu den Fällen als auch zu den Kontrollen.</translation>
    </message>
    <message>
        <source>Name it once.</source>
        <translation>Eine Nennung genügt.</translation>
    </message>
    <message>
        <source>Any of the cohorts %1 could be the cases.</source>
        <translation>Jede der Kohorten %1 könnte die Fälle enthalten.</translation>
    </message>
    <message>
        <source>Choose with --cases, such as --cases %1.</source>
        <translation>Wählen Sie mit --cases, etwa --cases %1.</translation>
    </message>
    <message>
        <source>The cohort %1 is named twice.</source>
        <translation>Die Kohorte %1 ist doppelt genannt.</translation>
    </message>
    <message>
        <source>The cohort %1 has no file for chromosome %2.</source>
        <translation>Die Kohorte %1 hat keine Datei für Chromosom %2.</translation>
    </message>
    <message>
        <source>Copy that file too, or leave the chromosome out with --chr.</source>
        <translation>Kopieren Sie auch diese Datei, oder lassen Sie das Chromosom mit --chr weg.</translation>
    </message>
    <message>
        <source>The line is not a SNP, a sample, a call such as CT, and a score.</source>
        <translation>Die Zeile besteht nicht aus einem SNP, einer Probe, einem Call wie CT und einem Score.</translation>
    </message>
    <message>
        <source>Write each call as its two alleles. Other columns can be named, as with --columns snp,sample,skip,call,score.</source>
        <translation>Schreiben Sie jeden Call als seine zwei Allele. Weitere Spalten lassen sich benennen, etwa mit --columns snp,sample,skip,call,score.</translation>
    </message>
    <message>
        <source>The score %1 is not a number from 0 to 1.</source>
        <translation>Der Score %1 ist keine Zahl von 0 bis 1.</translation>
    </message>
    <message>
        <source>Mend the line, or name the columns with --columns.</source>
        <translation>Korrigieren Sie die Zeile, oder benennen Sie die Spalten mit --columns.</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, and %1 are expected: %2.</source>
        <comment>The line has %n column, and %1 are expected: %2.</comment>
        <translation>
            <numerusform>Die Zeile hat %n Spalte; erwartet werden %1: %2.</numerusform>
            <numerusform>Die Zeile hat %n Spalten; erwartet werden %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The call %1 is not two alleles.</source>
        <translation>Der Call %1 besteht nicht aus zwei Allelen.</translation>
    </message>
    <message>
        <source>Write a call as two of A, C, G and T, or NN for none.</source>
        <translation>Schreiben Sie einen Call als zwei der Buchstaben A, C, G und T, oder NN für keinen.</translation>
    </message>
    <message numerus="yes">
        <source>The file ends with %n calls still to come.</source>
        <comment>The file ends with %n call still to come.</comment>
        <translation>
            <numerusform>Die Datei endet, obwohl noch %n Call aussteht.</numerusform>
            <numerusform>Die Datei endet, obwohl noch %n Calls ausstehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No call has a score of %1 or better.</source>
        <translation>Kein Call hat einen Score von %1 oder besser.</translation>
    </message>
    <message>
        <source>Lower --min-score, or check with --columns that the score&apos;s column is the right one.</source>
        <translation>Senken Sie --min-score, oder prüfen Sie mit --columns, ob die Score-Spalte die richtige ist.</translation>
    </message>
    <message>
        <source>The columns are read as %1. --columns corrects that.</source>
        <translation>Die Spalten werden als %1 gelesen. Mit --columns lässt sich das korrigieren.</translation>
    </message>
    <message numerus="yes">
        <source>In %n files most scores are near 0, so a low score is taken to be good, and calls scoring up to %1 are kept.</source>
        <comment>In %n file most scores are near 0, so a low score is taken to be good, and calls scoring up to %1 are kept.</comment>
        <translation>
            <numerusform>In %n Datei liegen die meisten Scores nahe 0; ein niedriger Score gilt daher als gut, und Calls mit einem Score bis %1 werden behalten.</numerusform>
            <numerusform>In %n Dateien liegen die meisten Scores nahe 0; ein niedriger Score gilt daher als gut, und Calls mit einem Score bis %1 werden behalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The score makes %1 of %n calls missing.</source>
        <comment>The score makes %1 of %n call missing.</comment>
        <translation>
            <numerusform>Wegen des Scores als fehlend gewertet: %1 von %n Call.</numerusform>
            <numerusform>Wegen des Scores als fehlend gewertet: %1 von %n Calls.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check --min-score.</source>
        <translation>Prüfen Sie --min-score.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with no line as missing. Unless lines were filtered out, %1 is cut short.</source>
        <comment>Took %n call with no line as missing. Unless lines were filtered out, %1 is cut short.</comment>
        <translation>
            <numerusform>%n Call ohne Zeile wurde als fehlend gewertet. Sofern keine Zeilen herausgefiltert wurden, ist %1 abgeschnitten.</numerusform>
            <numerusform>%n Calls ohne Zeile wurden als fehlend gewertet. Sofern keine Zeilen herausgefiltert wurden, ist %1 abgeschnitten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls as missing because two lines disagree.</source>
        <comment>Took %n call as missing because two lines disagree.</comment>
        <translation>
            <numerusform>%n Call wurde als fehlend gewertet, weil sich zwei Zeilen widersprechen.</numerusform>
            <numerusform>%n Calls wurden als fehlend gewertet, weil sich zwei Zeilen widersprechen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has none of the SNPs, such as %1.</source>
        <translation>Die Map-Datei enthält keinen der SNPs, etwa %1.</translation>
    </message>
    <message>
        <source>Give a map that uses the IDs of the genotype files.</source>
        <translation>Geben Sie eine Map-Datei an, die die IDs der Genotypdateien verwendet.</translation>
    </message>
    <message numerus="yes">
        <source>There is no position for %n SNPs.</source>
        <comment>There is no position for %n SNP.</comment>
        <translation>
            <numerusform>Für %n SNP gibt es keine Position.</numerusform>
            <numerusform>Für %n SNPs gibt es keine Position.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a map with --map.</source>
        <translation>Geben Sie mit --map eine Map-Datei an.</translation>
    </message>
    <message>
        <source>They are analysed all the same.</source>
        <translation>Sie werden trotzdem analysiert.</translation>
    </message>
    <message>
        <source>The same cohort and chromosome are also in %1.</source>
        <translation>Dieselbe Kohorte und dasselbe Chromosom stehen auch in %1.</translation>
    </message>
    <message>
        <source>Name a folder that holds each of them once.</source>
        <translation>Nennen Sie einen Ordner, der jede davon nur einmal enthält.</translation>
    </message>
    <message>
        <source>--cases and --controls choose among the cohorts of a folder, and this is one file.</source>
        <translation>--cases und --controls wählen unter den Kohorten eines Ordners, dies ist aber eine einzelne Datei.</translation>
    </message>
    <message>
        <source>Name the folder, or give the trait with --pheno.</source>
        <translation>Nennen Sie den Ordner, oder geben Sie das Merkmal mit --pheno an.</translation>
    </message>
    <message>
        <source>The positions are those of %1.</source>
        <translation>Die Positionen sind die von %1.</translation>
    </message>
    <message>
        <source>WTCCC study of %1</source>
        <translation>WTCCC-Studie zu %1</translation>
    </message>
    <message>
        <source>file of one call a line</source>
        <translation>Datei mit einem Call pro Zeile</translation>
    </message>
    <message>
        <source>--min-score has no effect: a .tped holds no scores.</source>
        <translation>--min-score hat keine Wirkung: Eine .tped enthält keine Scores.</translation>
    </message>
    <message>
        <source>--columns has no effect: no file here has one call a line.</source>
        <translation>--columns hat keine Wirkung: Keine Datei hier hat einen Call pro Zeile.</translation>
    </message>
    <message>
        <source>The exclusion lists are not applied, because of --no-qc.</source>
        <translation>Die Ausschlusslisten werden wegen --no-qc nicht angewendet.</translation>
    </message>
    <message>
        <source>No file lists the samples of the cohort %1.</source>
        <translation>Keine Datei nennt die Proben der Kohorte %1.</translation>
    </message>
    <message>
        <source>Put %1 beside it.</source>
        <translation>Legen Sie %1 daneben ab.</translation>
    </message>
    <message>
        <source>--min-score has no effect: the lines hold no scores.</source>
        <translation>--min-score hat keine Wirkung: Die Zeilen enthalten keine Scores.</translation>
    </message>
    <message numerus="yes">
        <source>The sample files lack %n samples, whose sex is therefore unknown.</source>
        <comment>The sample files lack %n sample, whose sex is therefore unknown.</comment>
        <translation>
            <numerusform>In den Probendateien fehlt %n Probe, deren Geschlecht daher unbekannt ist.</numerusform>
            <numerusform>In den Probendateien fehlen %n Proben, deren Geschlecht daher unbekannt ist.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n samples of the sample files with no line of calls.</source>
        <comment>Left out %n sample of the sample files with no line of calls.</comment>
        <translation>
            <numerusform>%n Probe aus den Probendateien ohne Zeile mit Calls wurde ausgeschlossen.</numerusform>
            <numerusform>%n Proben aus den Probendateien ohne Zeile mit Calls wurden ausgeschlossen.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>The cases are %1 and the controls %2.</source>
        <translation>Die Fälle sind %1, die Kontrollen %2.</translation>
    </message>
    <message numerus="yes">
        <source>Some cohort has no calls for %n SNPs. --geno leaves out such SNPs.</source>
        <comment>Some cohort has no calls for %n SNP. --geno leaves out such SNPs.</comment>
        <translation>
            <numerusform>Für %n SNP hat mindestens eine Kohorte keine Calls. --geno schließt solche SNPs aus.</numerusform>
            <numerusform>Für %n SNPs hat mindestens eine Kohorte keine Calls. --geno schließt solche SNPs aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>The exclusion lists leave nothing to analyse.</source>
        <translation>Nach den Ausschlusslisten bleibt nichts zu analysieren.</translation>
    </message>
    <message>
        <source>Check them, or give --no-qc.</source>
        <translation>Prüfen Sie sie, oder geben Sie --no-qc an.</translation>
    </message>
    <message numerus="yes">
        <source>The row that begins %1 has %n columns, and these are expected: %2.</source>
        <comment>The row that begins %1 has %n column, and these are expected: %2.</comment>
        <translation>
            <numerusform>Die Zeile, die mit %1 beginnt, hat %n Spalte; erwartet werden diese: %2.</numerusform>
            <numerusform>Die Zeile, die mit %1 beginnt, hat %n Spalten; erwartet werden diese: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>sample, sex</source>
        <translation>Probe, Geschlecht</translation>
    </message>
    <message>
        <source>cohort, well, sample</source>
        <translation>Kohorte, Well, Probe</translation>
    </message>
    <message>
        <source>chromosome, array ID, rs ID</source>
        <translation>Chromosom, Array-ID, rs-ID</translation>
    </message>
    <message>
        <source>start, end, archive ID, array ID, rs ID</source>
        <translation>Anfang, Ende, Archiv-ID, Array-ID, rs-ID</translation>
    </message>
    <message>
        <source>This machine&apos;s processor cannot run --device %1.</source>
        <translation>Der Prozessor dieses Rechners kann --device %1 nicht ausführen.</translation>
    </message>
    <message>
        <source>Give one of %1.</source>
        <translation>Geben Sie eines davon an: %1.</translation>
    </message>
    <message>
        <source>Give a device that `interloci devices` lists, or leave --device out.</source>
        <translation>Geben Sie ein Gerät an, das `interloci devices` auflistet, oder lassen Sie --device weg.</translation>
    </message>
    <message>
        <source>--device %1 finds no GPU. %2</source>
        <translation>--device %1 findet keine GPU. %2</translation>
    </message>
    <message>
        <source>This machine has no usable GPU %1.</source>
        <translation>Dieser Rechner hat keine nutzbare GPU %1.</translation>
    </message>
    <message>
        <source>no GPU is left</source>
        <translation>keine GPU ist mehr verfügbar</translation>
    </message>
    <message>
        <source>it has too little memory for this study</source>
        <translation>sie hat zu wenig Speicher für diese Studie</translation>
    </message>
    <message>
        <source>it returned a set that it was not given</source>
        <translation>sie hat ein Set zurückgegeben, das sie nicht erhalten hatte</translation>
    </message>
    <message>
        <source>The GPU %1 is left out: %2. No result is affected.</source>
        <translation>Die GPU %1 wird nicht genutzt: %2. Kein Ergebnis ist betroffen.</translation>
    </message>
    <message>
        <source>its results are not the CPU&apos;s</source>
        <translation>ihre Ergebnisse weichen von denen der CPU ab</translation>
    </message>
    <message>
        <source>it failed its self-test (%1)</source>
        <translation>sie hat ihren Selbsttest nicht bestanden (%1)</translation>
    </message>
    <message>
        <source>Counting on the GPU %1.</source>
        <translation>Gezählt wird auf der GPU %1.</translation>
    </message>
    <message numerus="yes">
        <source>A busy GPU needs a thread, so with %n threads they take turns. Give --threads %1 to keep them all busy.</source>
        <comment>A busy GPU needs a thread, so with %n thread they take turns. Give --threads %1 to keep them all busy.</comment>
        <translation>
            <numerusform>Eine arbeitende GPU braucht einen Thread; mit %n Thread wechseln sie sich daher ab. Geben Sie --threads %1 an, um alle auszulasten.</numerusform>
            <numerusform>Eine arbeitende GPU braucht einen Thread; mit %n Threads wechseln sie sich daher ab. Geben Sie --threads %1 an, um alle auszulasten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No GPU is left, so the CPU does this search.</source>
        <translation>Keine GPU ist mehr verfügbar; die CPU übernimmt diese Suche.</translation>
    </message>
    <message>
        <source>No GPU is left, so the CPU starts this search again.</source>
        <translation>Keine GPU ist mehr verfügbar; die CPU beginnt diese Suche von vorn.</translation>
    </message>
    <message>
        <source>the plug-in does not load (%1)</source>
        <translation>das Plug-in lässt sich nicht laden (%1)</translation>
    </message>
    <message>
        <source>%1 belongs to another version of Interloci</source>
        <translation>%1 gehört zu einer anderen Version von Interloci</translation>
    </message>
    <message>
        <source>the driver finds none</source>
        <translation>der Treiber findet keine</translation>
    </message>
    <message>
        <source>none was found, or no driver (%1)</source>
        <translation>es wurde keine gefunden oder kein Treiber (%1)</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>AMD GPUs</source>
        <translation>AMD-GPUs</translation>
    </message>
    <message>
        <source>the plug-in was not built, which takes hipcc</source>
        <translation>das Plug-in wurde nicht gebaut; dafür ist hipcc nötig</translation>
    </message>
    <message>
        <source>the driver crashed as it started. Add this machine&apos;s GPUs to INTERLOCI_AMD_ARCHITECTURES and build again, or hide them with ROCR_VISIBLE_DEVICES</source>
        <translation>der Treiber ist beim Start abgestürzt. Fügen Sie die GPUs dieses Rechners zu INTERLOCI_AMD_ARCHITECTURES hinzu und bauen Sie neu, oder blenden Sie sie mit ROCR_VISIBLE_DEVICES aus</translation>
    </message>
    <message>
        <source>NVIDIA GPUs</source>
        <translation>NVIDIA-GPUs</translation>
    </message>
    <message>
        <source>the plug-in was not built, which takes nvcc</source>
        <translation>das Plug-in wurde nicht gebaut; dafür ist nvcc nötig</translation>
    </message>
    <message>
        <source>the plug-in is missing; install Interloci again</source>
        <translation>das Plug-in fehlt; installieren Sie Interloci erneut</translation>
    </message>
    <message>
        <source>the driver crashed as it started</source>
        <translation>der Treiber ist beim Start abgestürzt</translation>
    </message>
    <message>
        <source>it cannot number so many traits&apos; samples</source>
        <translation>sie kann die Proben so vieler Merkmale nicht nummerieren</translation>
    </message>
    <message numerus="yes">
        <source>The chromosome set has %n autosomes, and no chromosome %1.</source>
        <comment>The chromosome set has %n autosome, and no chromosome %1.</comment>
        <translation>
            <numerusform>Der Chromosomensatz hat %n Autosom und kein Chromosom %1.</numerusform>
            <numerusform>Der Chromosomensatz hat %n Autosomen und kein Chromosom %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give --chr-set the number of autosomes with which the file was written.</source>
        <translation>Geben Sie bei --chr-set die Zahl der Autosomen an, mit der die Datei geschrieben wurde.</translation>
    </message>
    <message>
        <source>The chromosome set is taken from the calls; --chr-set gives another.</source>
        <translation>Der Chromosomensatz wird aus den Calls abgeleitet; --chr-set gibt einen anderen an.</translation>
    </message>
    <message>
        <source>Chromosomes above 22 count as autosomes, since their calls show no sex linkage. If they are PLINK&apos;s codes for human X, Y, XY and MT, give --human or --build.</source>
        <translation>Chromosomen über 22 gelten als Autosomen, da ihre Calls keine Geschlechtskopplung zeigen. Sind es PLINKs Codes für X, Y, XY und MT des Menschen, geben Sie --human oder --build an.</translation>
    </message>
    <message numerus="yes">
        <source>--update-sex gives the sex of %1 of %n samples.</source>
        <comment>--update-sex gives the sex of %1 of %n sample.</comment>
        <translation>
            <numerusform>--update-sex liefert das Geschlecht für %1 von %n Probe.</numerusform>
            <numerusform>--update-sex liefert das Geschlecht für %1 von %n Proben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chromosome set has %n autosomes, and %1 has %2.</source>
        <comment>The chromosome set has %n autosome, and %1 has %2.</comment>
        <translation>
            <numerusform>Der Chromosomensatz hat %n Autosom, %1 hat aber %2.</numerusform>
            <numerusform>Der Chromosomensatz hat %n Autosomen, %1 hat aber %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave out --build, or give the species of that build (--chr-set).</source>
        <translation>Lassen Sie --build weg, oder geben Sie die Spezies dieses Builds an (--chr-set).</translation>
    </message>
    <message>
        <source>Every number stands for an autosome.</source>
        <translation>Jede Nummer steht für ein Autosom.</translation>
    </message>
    <message numerus="yes">
        <source>%n haploid chromosomes.</source>
        <comment>%n haploid chromosome.</comment>
        <translation>
            <numerusform>%n haploides Chromosom.</numerusform>
            <numerusform>%n haploide Chromosomen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of autosomes.</source>
        <comment>%n pair of autosomes.</comment>
        <translation>
            <numerusform>%n Autosomenpaar.</numerusform>
            <numerusform>%n Autosomenpaare.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chromosome %1 is %2.</source>
        <translation>Chromosom %1 ist %2.</translation>
    </message>
    <message>
        <source>--condition names the SNP %1, which is not in the data.</source>
        <translation>--condition nennt den SNP %1, der in den Daten nicht vorkommt.</translation>
    </message>
    <message>
        <source>Give SNP IDs as the genotype files spell them.</source>
        <translation>Geben Sie die SNP-IDs so an, wie sie in den Genotypdateien stehen.</translation>
    </message>
    <message>
        <source>--condition names %1, which is the ID of several SNPs.</source>
        <translation>--condition nennt %1, doch diese ID gehört zu mehreren SNPs.</translation>
    </message>
    <message>
        <source>Give one of these instead: %1.</source>
        <translation>Geben Sie stattdessen eine dieser IDs an: %1.</translation>
    </message>
    <message>
        <source>The file has a column &apos;PC1&apos;, and --pcs adds another.</source>
        <translation>Die Datei hat eine Spalte „PC1“, und --pcs fügt eine weitere hinzu.</translation>
    </message>
    <message>
        <source>Leave out --pcs, or choose the file&apos;s other columns with --covar-name.</source>
        <translation>Lassen Sie --pcs weg, oder wählen Sie mit --covar-name die anderen Spalten der Datei.</translation>
    </message>
    <message>
        <source>The covariate %1 looks like an ID or a row number.</source>
        <translation>Die Kovariate %1 sieht wie eine ID oder Zeilennummer aus.</translation>
    </message>
    <message>
        <source>Choose the columns to adjust for with --covar-name.</source>
        <translation>Wählen Sie mit --covar-name die Spalten für die Adjustierung.</translation>
    </message>
    <message>
        <source>It is adjusted for as a measurement.</source>
        <translation>Für sie wird als Messwert adjustiert.</translation>
    </message>
    <message>
        <source>In the covariate %1 these values count as missing: %2.</source>
        <translation>In der Kovariate %1 gelten diese Werte als fehlend: %2.</translation>
    </message>
    <message>
        <source>The covariate %1 is dropped: it has no value in the samples analysed.</source>
        <translation>Die Kovariate %1 entfällt: Sie hat in den analysierten Proben keinen Wert.</translation>
    </message>
    <message>
        <source>The covariate %1 is dropped: it is constant in the samples analysed.</source>
        <translation>Die Kovariate %1 entfällt: Sie ist in den analysierten Proben konstant.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n samples that lack a covariate, or a call at a SNP of --condition: %1.</source>
        <comment>Left out %n sample that lacks a covariate, or a call at a SNP of --condition: %1.</comment>
        <translation>
            <numerusform>%n Probe wurde ausgeschlossen, der eine Kovariate oder ein Call an einem SNP aus --condition fehlt: %1.</numerusform>
            <numerusform>%n Proben wurden ausgeschlossen, denen eine Kovariate oder ein Call an einem SNP aus --condition fehlt: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The covariate %1 has %n groups of just one sample, such as %2. Check for typing errors.</source>
        <comment>The covariate %1 has %n group of just one sample, such as %2. Check for typing errors.</comment>
        <translation>
            <numerusform>Die Kovariate %1 hat %n Gruppe mit nur einer Probe: %2. Prüfen Sie auf Tippfehler.</numerusform>
            <numerusform>Die Kovariate %1 hat %n Gruppen mit nur einer Probe, etwa %2. Prüfen Sie auf Tippfehler.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The trait and every covariate are known for %n samples, too few to adjust for %1.</source>
        <comment>The trait and every covariate are known for %n sample, too few to adjust for %1.</comment>
        <translation>
            <numerusform>Das Merkmal und alle Kovariaten sind für %n Probe bekannt; das ist zu wenig, um für %1 zu adjustieren.</numerusform>
            <numerusform>Das Merkmal und alle Kovariaten sind für %n Proben bekannt; das ist zu wenig, um für %1 zu adjustieren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n columns</source>
        <comment>%n column</comment>
        <translation>
            <numerusform>%n Spalte</numerusform>
            <numerusform>%n Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose fewer columns with --covar-name, or fewer components with --pcs.</source>
        <translation>Wählen Sie weniger Spalten mit --covar-name oder weniger Komponenten mit --pcs.</translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n covariate columns as constant, or collinear with the covariates before: %1.</source>
        <comment>Dropped %n covariate column as constant, or collinear with the covariates before: %1.</comment>
        <translation>
            <numerusform>%n Kovariatenspalte entfällt, da konstant oder kollinear mit den vorangehenden Kovariaten: %1.</numerusform>
            <numerusform>%n Kovariatenspalten entfallen, da konstant oder kollinear mit den vorangehenden Kovariaten: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trait %1 and every covariate are known for %2, which is too few.</source>
        <translation>Das Merkmal %1 und alle Kovariaten sind für %2 bekannt; das ist zu wenig.</translation>
    </message>
    <message>
        <source>The trait %1 and every covariate are known for %2, in which the trait is constant.</source>
        <translation>Das Merkmal %1 und alle Kovariaten sind für %2 bekannt, und dort ist das Merkmal konstant.</translation>
    </message>
    <message>
        <source>Fill in the missing covariates, or choose others with --covar-name.</source>
        <translation>Ergänzen Sie die fehlenden Kovariaten, oder wählen Sie andere mit --covar-name.</translation>
    </message>
    <message>
        <source>Together the covariates are the trait %1 itself, or another coding of it, so nothing is left for SNPs to explain.</source>
        <translation>Zusammen sind die Kovariaten das Merkmal %1 selbst oder eine andere Kodierung davon; für SNPs bleibt also nichts zu erklären.</translation>
    </message>
    <message>
        <source>The covariate %1 is the trait %2 itself, or another coding of it, so nothing is left for SNPs to explain.</source>
        <translation>Die Kovariate %1 ist das Merkmal %2 selbst oder eine andere Kodierung davon; für SNPs bleibt also nichts zu erklären.</translation>
    </message>
    <message>
        <source>Choose the columns to adjust for with --covar-name, and leave the trait out.</source>
        <translation>Wählen Sie mit --covar-name die Spalten für die Adjustierung, und lassen Sie das Merkmal weg.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (a category: %n groups beside %2)</source>
        <comment>%1 (a category: %n group beside %2)</comment>
        <translation>
            <numerusform>%1 (kategorial: %n Gruppe neben %2)</numerusform>
            <numerusform>%1 (kategorial: %n Gruppen neben %2)</numerusform>
        </translation>
    </message>
    <message>
        <source>Adjusting for %1.</source>
        <translation>Adjustiert wird für %1.</translation>
    </message>
    <message>
        <source>No covariate is left, so nothing is adjusted for and no sample is left out for lack of one.</source>
        <translation>Es bleibt keine Kovariate übrig; daher wird nicht adjustiert und keine Probe wegen einer fehlenden ausgeschlossen.</translation>
    </message>
    <message>
        <source>--%1 names sex, but the samples&apos; sexes are unknown or all the same.</source>
        <translation>--%1 nennt das Geschlecht, aber es ist bei den Proben unbekannt oder überall gleich.</translation>
    </message>
    <message>
        <source>Give them with --update-sex, or as a column of --covar.</source>
        <translation>Geben Sie es mit --update-sex oder als Spalte von --covar an.</translation>
    </message>
    <message>
        <source>--%1 names %2, which is no covariate, or is constant in the samples analysed.</source>
        <translation>--%1 nennt %2, doch das ist keine Kovariate oder in den analysierten Proben konstant.</translation>
    </message>
    <message>
        <source>Give --covar FILE; it may be the trait file.</source>
        <translation>Geben Sie --covar FILE an; es darf die Merkmalsdatei sein.</translation>
    </message>
    <message>
        <source>Choose among %1, or give another --covar.</source>
        <translation>Wählen Sie aus %1, oder geben Sie ein anderes --covar an.</translation>
    </message>
    <message>
        <source>%1 is constant in the samples analysed.</source>
        <translation>%1 ist in den analysierten Proben konstant.</translation>
    </message>
    <message>
        <source>Choose another column, or check the filters.</source>
        <translation>Wählen Sie eine andere Spalte, oder prüfen Sie die Filter.</translation>
    </message>
    <message>
        <source>%1 is a category of %2 groups, and --%3 takes up to %4.</source>
        <translation>%1 ist eine Kategorie mit %2 Gruppen, und --%3 erlaubt höchstens %4.</translation>
    </message>
    <message>
        <source>Join its small groups, or give --continuous if it is a measurement.</source>
        <translation>Fassen Sie ihre kleinen Gruppen zusammen, oder geben Sie --continuous an, wenn es ein Messwert ist.</translation>
    </message>
    <message>
        <source>The SNP %1 is listed twice, at %2 and at %3.</source>
        <translation>Der SNP %1 ist doppelt aufgeführt, bei %2 und bei %3.</translation>
    </message>
    <message>
        <source>Keep one row for each SNP.</source>
        <translation>Behalten Sie eine Zeile je SNP.</translation>
    </message>
    <message>
        <source>The chromosome set is taken from the gene file.</source>
        <translation>Der Chromosomensatz wird aus der Gendatei übernommen.</translation>
    </message>
    <message>
        <source>The SNPs have no positions, so no gene can be named.</source>
        <translation>Die SNPs haben keine Positionen, daher kann kein Gen genannt werden.</translation>
    </message>
    <message>
        <source>Give their positions with --update-map, or leave out --genes.</source>
        <translation>Geben Sie ihre Positionen mit --update-map an, oder lassen Sie --genes weg.</translation>
    </message>
    <message>
        <source>No gene is on a chromosome of the SNPs: the genes have such as %1, and the SNPs such as %2.</source>
        <translation>Kein Gen liegt auf einem Chromosom der SNPs: Die Gene haben etwa %1, die SNPs etwa %2.</translation>
    </message>
    <message>
        <source>Give a gene file of this species, whose chromosomes are named as the SNPs&apos; are.</source>
        <translation>Geben Sie eine Gendatei dieser Spezies an, deren Chromosomen wie die der SNPs benannt sind.</translation>
    </message>
    <message>
        <source>Give a gene file of the build that the SNPs&apos; positions come from.</source>
        <translation>Geben Sie eine Gendatei des Builds an, aus dem die Positionen der SNPs stammen.</translation>
    </message>
    <message>
        <source>The genes are of %1, and the SNPs of %2.</source>
        <translation>Die Gene gehören zu %1, die SNPs zu %2.</translation>
    </message>
    <message>
        <source>The genes are not of %1: %2 ends at %3 on chromosome %4, which ends at %5.</source>
        <translation>Die Gene gehören nicht zu %1: %2 endet bei %3 auf Chromosom %4, das bei %5 endet.</translation>
    </message>
    <message>
        <source>No row names a SNP of the genotypes. The first row has %1, and the first SNP is %2.</source>
        <translation>Keine Zeile nennt einen SNP der Genotypen. Die erste Zeile hat %1, der erste SNP ist %2.</translation>
    </message>
    <message>
        <source>Give each SNP&apos;s ID as the genotype files spell it, and its position.</source>
        <translation>Geben Sie für jeden SNP die ID wie in den Genotypdateien und seine Position an.</translation>
    </message>
    <message>
        <source>No SNP is left: a negative position leaves a SNP out, and all have one.</source>
        <translation>Es bleibt kein SNP übrig: Eine negative Position schließt einen SNP aus, und alle haben eine.</translation>
    </message>
    <message>
        <source>Give positions in base pairs, or 0 where they are unknown.</source>
        <translation>Geben Sie Positionen in Basenpaaren an, oder 0, wo sie unbekannt sind.</translation>
    </message>
    <message numerus="yes">
        <source>--update-map has no row for %n SNPs, such as %1, whose positions stay. If those are of another build, their genes will be wrong; --extract with the same file leaves them out.</source>
        <comment>--update-map has no row for %n SNP, such as %1, whose positions stay. If those are of another build, their genes will be wrong; --extract with the same file leaves them out.</comment>
        <translation>
            <numerusform>--update-map hat keine Zeile für %n SNP, nämlich %1, dessen Position bleibt. Stammt sie aus einem anderen Build, werden die Gene falsch sein; --extract mit derselben Datei schließt ihn aus.</numerusform>
            <numerusform>--update-map hat keine Zeile für %n SNPs, etwa %1, deren Positionen bleiben. Stammen sie aus einem anderen Build, werden die Gene falsch sein; --extract mit derselben Datei schließt diese SNPs aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes the positions of %n SNPs from another file; a negative one leaves the SNP out.</source>
        <comment>Takes the positions of %n SNP from another file; a negative one leaves the SNP out.</comment>
        <translation>
            <numerusform>Übernimmt die Position von %n SNP aus einer anderen Datei; eine negative schließt den SNP aus.</numerusform>
            <numerusform>Übernimmt die Positionen von %n SNPs aus einer anderen Datei; eine negative schließt den SNP aus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n genes from %1.</source>
        <comment>Read %n gene from %1.</comment>
        <translation>
            <numerusform>%n Gen aus %1 gelesen.</numerusform>
            <numerusform>%n Gene aus %1 gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No --build is given, so it is taken on trust that the gene file is of the same build as the SNPs&apos; positions. If it is not, most genes named will be wrong.</source>
        <translation>--build ist nicht angegeben; es wird daher ungeprüft angenommen, dass die Gendatei zum selben Build gehört wie die Positionen der SNPs. Andernfalls sind die meisten genannten Gene falsch.</translation>
    </message>
    <message>
        <source>No trait is called &apos;%1&apos;.</source>
        <translation>Kein Merkmal heißt „%1“.</translation>
    </message>
    <message>
        <source>Choose among %1, or give a trait file (--pheno).</source>
        <translation>Wählen Sie aus %1, oder geben Sie eine Merkmalsdatei an (--pheno).</translation>
    </message>
    <message>
        <source>Leave out the samples in the study&apos;s own exclusion lists.</source>
        <translation>Die Proben auf den Ausschlusslisten der Studie ausschließen.</translation>
    </message>
    <message>
        <source>Leave out the SNPs in the study&apos;s own exclusion lists.</source>
        <translation>Die SNPs auf den Ausschlusslisten der Studie ausschließen.</translation>
    </message>
    <message>
        <source>Detected the format: %1.</source>
        <translation>Erkanntes Format: %1.</translation>
    </message>
    <message>
        <source>As read from the files.</source>
        <translation>Wie aus den Dateien gelesen.</translation>
    </message>
    <message>
        <source>In the samples that --holdout sets aside: %1</source>
        <translation>In den Proben, die --holdout zurückhält: %1</translation>
    </message>
    <message>
        <source>Hold out a larger share, or none.</source>
        <translation>Halten Sie einen größeren Anteil zurück, oder keinen.</translation>
    </message>
    <message>
        <source>In the samples that --holdout leaves: %1</source>
        <translation>In den Proben, die --holdout übrig lässt: %1</translation>
    </message>
    <message>
        <source>Hold out a smaller share, or none.</source>
        <translation>Halten Sie einen kleineren Anteil zurück, oder keinen.</translation>
    </message>
    <message>
        <source>These samples are kept for the final test. No filter and no search sees their trait.</source>
        <translation>Diese Proben bleiben dem abschließenden Test vorbehalten. Kein Filter und keine Suche sieht ihr Merkmal.</translation>
    </message>
    <message>
        <source>Samples with no value for %1 are left out of its analysis.</source>
        <translation>Proben ohne Wert für %1 werden von dessen Analyse ausgeschlossen.</translation>
    </message>
    <message>
        <source>Samples that lack a covariate are left out.</source>
        <translation>Proben, denen eine Kovariate fehlt, werden ausgeschlossen.</translation>
    </message>
    <message>
        <source>The trait is left out, since line %1 has no usable value for it.</source>
        <translation>Das Merkmal wird weggelassen, da Zeile %1 keinen verwendbaren Wert dafür hat.</translation>
    </message>
    <message>
        <source>Quality control</source>
        <translation>Qualitätskontrolle</translation>
    </message>
    <message>
        <source>Relatives were not sought: among more than %1 that takes long, and is done only for --drop-related.</source>
        <translation>Verwandte wurden nicht gesucht: Bei mehr als %1 dauert das lange und geschieht nur mit --drop-related.</translation>
    </message>
    <message>
        <source>The search for relatives</source>
        <translation>Die Suche nach Verwandten</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs</source>
        <comment>%n pair</comment>
        <translation>
            <numerusform>%n Paar</numerusform>
            <numerusform>%n Paare</numerusform>
        </translation>
    </message>
    <message>
        <source>No two samples have a kinship above %1 at %2.</source>
        <translation>Keine zwei Proben haben einen Kinship-Koeffizienten über %1 an %2.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>Found %1 of relatives among %2, with a kinship above %3 at %4, including %5 of duplicates or identical twins.</source>
        <translation>Gefunden: %1 von Verwandten unter %2, mit einem Kinship-Koeffizienten über %3 an %4, darunter %5 von Duplikaten oder eineiigen Zwillingen.</translation>
    </message>
    <message>
        <source>Found %1 of relatives among %2, with a kinship above %3 at %4.</source>
        <translation>Gefunden: %1 von Verwandten unter %2, mit einem Kinship-Koeffizienten über %3 an %4.</translation>
    </message>
    <message>
        <source>Removes samples until no such pair is left.</source>
        <translation>Entfernt Proben, bis kein solches Paar mehr übrig ist.</translation>
    </message>
    <message>
        <source>That is too many to drop.</source>
        <translation>Das sind zu viele, um sie auszuschließen.</translation>
    </message>
    <message>
        <source>Leave out --drop-related, or list the samples to leave out in --remove.</source>
        <translation>Lassen Sie --drop-related weg, oder listen Sie die auszuschließenden Proben in --remove auf.</translation>
    </message>
    <message>
        <source>--drop-related leaves out %1.</source>
        <translation>--drop-related schließt %1 aus.</translation>
    </message>
    <message>
        <source>They stay in the analysis, and related.tsv lists them.</source>
        <translation>Sie bleiben in der Analyse, und related.tsv führt sie auf.</translation>
    </message>
    <message>
        <source>Finding principal components</source>
        <translation>Hauptkomponenten werden berechnet</translation>
    </message>
    <message>
        <source>--pcs asks for %1, and the data give %2: they have %3, and %4 that are common, autosomal and not in LD.</source>
        <translation>--pcs verlangt %1, die Daten ergeben aber %2: Sie haben %3 und %4 mit häufigem Allel, autosomal und ohne LD.</translation>
    </message>
    <message numerus="yes">
        <source>%n principal components</source>
        <comment>%n principal component</comment>
        <translation>
            <numerusform>%n Hauptkomponente</numerusform>
            <numerusform>%n Hauptkomponenten</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask for fewer, or give more SNPs.</source>
        <translation>Verlangen Sie weniger, oder geben Sie mehr SNPs an.</translation>
    </message>
    <message>
        <source>The principal components come from %1. With so few they follow those SNPs more than ancestry, and can hide their effects: take them from genome-wide data, and give its pcs.tsv as --covar.</source>
        <translation>Die Hauptkomponenten stammen aus %1. Bei so wenigen folgen sie eher diesen SNPs als der Abstammung und können deren Effekte verdecken: Berechnen Sie sie aus genomweiten Daten und geben Sie deren pcs.tsv als --covar an.</translation>
    </message>
    <message>
        <source>The principal components come from %1 that are common and not in LD.</source>
        <translation>Die Hauptkomponenten stammen aus %1 (häufig und nicht im LD).</translation>
    </message>
    <message numerus="yes">
        <source>--%1 names %n samples not found in the data.</source>
        <comment>--%1 names %n sample not found in the data.</comment>
        <translation>
            <numerusform>--%1 nennt %n Probe, die in den Daten nicht vorkommt.</numerusform>
            <numerusform>--%1 nennt %n Proben, die in den Daten nicht vorkommen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--%1 names %n SNPs not found in the data.</source>
        <comment>--%1 names %n SNP not found in the data.</comment>
        <translation>
            <numerusform>--%1 nennt %n SNP, der in den Daten nicht vorkommt.</numerusform>
            <numerusform>--%1 nennt %n SNPs, die in den Daten nicht vorkommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No sample is left after --%1.</source>
        <translation>Nach --%1 ist keine Probe übrig.</translation>
    </message>
    <message>
        <source>No SNP is left after --%1.</source>
        <translation>Nach --%1 ist kein SNP übrig.</translation>
    </message>
    <message>
        <source>No SNP is left after --chr %1.</source>
        <translation>Nach --chr %1 bleibt kein SNP übrig.</translation>
    </message>
    <message>
        <source>Name chromosomes that are in the file&apos;s first column, or give the species (--chr-set).</source>
        <translation>Nennen Sie Chromosomen, die in der ersten Spalte der Datei stehen, oder geben Sie die Spezies an (--chr-set).</translation>
    </message>
    <message>
        <source>--chr names %1, where the data have no SNP.</source>
        <translation>--chr nennt %1; dort haben die Daten keinen SNP.</translation>
    </message>
    <message>
        <source>Keep only these chromosomes: %1.</source>
        <translation>Nur diese Chromosomen behalten: %1.</translation>
    </message>
    <message>
        <source>%1 is not in the data.</source>
        <translation>%1 ist nicht in den Daten.</translation>
    </message>
    <message>
        <source>%1 was removed by the filter %2.</source>
        <translation>%1 wurde vom Filter %2 entfernt.</translation>
    </message>
    <message>
        <source>Give it as chromosome:position to learn of the nearest SNP.</source>
        <translation>Geben Sie ihn als Chromosom:Position an, um den nächstgelegenen SNP zu erfahren.</translation>
    </message>
    <message>
        <source>The nearest SNP is %1, at a distance of %2.</source>
        <translation>Der nächstgelegene SNP ist %1, im Abstand von %2.</translation>
    </message>
    <message numerus="yes">
        <source>The set has %n entries, and needs 2 to 8 SNPs.</source>
        <comment>The set has %n entry, and needs 2 to 8 SNPs.</comment>
        <translation>
            <numerusform>Das Set hat %n Eintrag, braucht aber 2 bis 8 SNPs.</numerusform>
            <numerusform>Das Set hat %n Einträge, braucht aber 2 bis 8 SNPs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give one set a line, with spaces or commas between its SNPs.</source>
        <translation>Geben Sie ein Set je Zeile an, mit Leerzeichen oder Kommas zwischen seinen SNPs.</translation>
    </message>
    <message>
        <source>%1 fits several SNPs.</source>
        <translation>%1 passt auf mehrere SNPs.</translation>
    </message>
    <message>
        <source>%1 is a number, and no SNP.</source>
        <translation>%1 ist eine Zahl und kein SNP.</translation>
    </message>
    <message>
        <source>List SNPs alone, or give the table a header such as snp1 snp2 p.</source>
        <translation>Listen Sie nur SNPs auf, oder geben Sie der Tabelle eine Kopfzeile wie snp1 snp2 p.</translation>
    </message>
    <message>
        <source>The set has the SNP %1 twice.</source>
        <translation>Das Set enthält den SNP %1 zweimal.</translation>
    </message>
    <message>
        <source>Give each of its SNPs once.</source>
        <translation>Geben Sie jeden seiner SNPs nur einmal an.</translation>
    </message>
    <message numerus="yes">
        <source>%n more SNPs of the list are not in the data.</source>
        <comment>%n more SNP of the list is not in the data.</comment>
        <translation>
            <numerusform>%n weiterer SNP der Liste ist nicht in den Daten.</numerusform>
            <numerusform>%n weitere SNPs der Liste sind nicht in den Daten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sets repeat earlier ones, and count once.</source>
        <comment>%n set repeats an earlier one, and counts once.</comment>
        <translation>
            <numerusform>%n Set wiederholt ein früheres und zählt nur einmal.</numerusform>
            <numerusform>%n Sets wiederholen frühere und zählen nur einmal.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 und weitere</translation>
    </message>
    <message>
        <source>This table lists sets, and --%1 takes single SNPs.</source>
        <translation>Diese Tabelle listet Sets auf, und --%1 nimmt einzelne SNPs.</translation>
    </message>
    <message>
        <source>List the SNPs one a line. To test the sets themselves, give the table to test --sets.</source>
        <translation>Listen Sie einen SNP pro Zeile auf. Um die Sets selbst zu testen, übergeben Sie die Tabelle an test --sets.</translation>
    </message>
    <message>
        <source>--%1: no SNP lies in %2.</source>
        <translation>--%1: In %2 liegt kein SNP.</translation>
    </message>
    <message>
        <source>Check the build and the filters, or give a wider region.</source>
        <translation>Prüfen Sie die Genomversion und die Filter, oder geben Sie eine größere Region an.</translation>
    </message>
    <message>
        <source>None of the SNPs in this list is among those analysed.</source>
        <translation>Keiner der SNPs dieser Liste gehört zu den analysierten.</translation>
    </message>
    <message>
        <source>--%1 is no file, and names none of the SNPs analysed.</source>
        <translation>--%1 ist keine Datei und nennt keinen der analysierten SNPs.</translation>
    </message>
    <message>
        <source>List SNP IDs as the genotype files give them, regions such as 6:32-33Mb, or genes (with --build or --genes), and check the filters.</source>
        <translation>Nennen Sie SNP-IDs wie in den Genotypdateien, Regionen wie 6:32-33Mb oder Gene (mit --build oder --genes), und prüfen Sie die Filter.</translation>
    </message>
    <message numerus="yes">
        <source>--%1 has %n names that are not in the data, or were removed by a filter: %2.</source>
        <comment>--%1 has %n name that is not in the data, or was removed by a filter: %2.</comment>
        <translation>
            <numerusform>--%1 enthält %n Namen, der nicht in den Daten ist oder von einem Filter entfernt wurde: %2.</numerusform>
            <numerusform>--%1 enthält %n Namen, die nicht in den Daten sind oder von einem Filter entfernt wurden: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both sets hold the same single SNP, so there is no pair.</source>
        <translation>Beide Sets enthalten nur denselben einen SNP, es gibt also kein Paar.</translation>
    </message>
    <message>
        <source>List another SNP in one of them.</source>
        <translation>Nehmen Sie in eines davon einen weiteren SNP auf.</translation>
    </message>
    <message>
        <source>A mixed model needs at least 20 common SNPs, and 30 samples more than covariates.</source>
        <translation>Ein gemischtes Modell braucht mindestens 20 häufige SNPs und 30 Proben mehr als Kovariaten.</translation>
    </message>
    <message>
        <source>Give more data, or leave --adjust mixed out.</source>
        <translation>Geben Sie mehr Daten an, oder lassen Sie --adjust mixed weg.</translation>
    </message>
    <message numerus="yes">
        <source>Every test of %1 allows for relatives and a polygenic background, by a mixed model with a heritability of %2% from %n SNPs.</source>
        <comment>Every test of %1 allows for relatives and a polygenic background, by a mixed model with a heritability of %2% from %n SNP.</comment>
        <translation>
            <numerusform>Jeder Test von %1 berücksichtigt Verwandte und einen polygenen Hintergrund, durch ein gemischtes Modell mit einer Heritabilität von %2 % aus %n SNP.</numerusform>
            <numerusform>Jeder Test von %1 berücksichtigt Verwandte und einen polygenen Hintergrund, durch ein gemischtes Modell mit einer Heritabilität von %2 % aus %n SNPs.</numerusform>
        </translation>
    </message>
    <message>
        <source>That includes dominance.</source>
        <translation>Das schließt Dominanz ein.</translation>
    </message>
    <message numerus="yes">
        <source>%n strong loci are fitted beside it.</source>
        <comment>%n strong locus is fitted beside it.</comment>
        <translation>
            <numerusform>Daneben wird %n starker Locus modelliert.</numerusform>
            <numerusform>Daneben werden %n starke Loci modelliert.</numerusform>
        </translation>
    </message>
    <message>
        <source>As --adjust none asks, the tests are plain regressions, which assume unrelated samples.</source>
        <translation>Wie --adjust none verlangt, sind die Tests gewöhnliche Regressionen, die unverwandte Proben voraussetzen.</translation>
    </message>
    <message numerus="yes">
        <source>The samples differ in ancestry, so the tests are adjusted for %n principal components.</source>
        <comment>The samples differ in ancestry, so the tests are adjusted for %n principal component.</comment>
        <translation>
            <numerusform>Die Proben unterscheiden sich in der Abstammung, daher werden die Tests für %n Hauptkomponente adjustiert.</numerusform>
            <numerusform>Die Proben unterscheiden sich in der Abstammung, daher werden die Tests für %n Hauptkomponenten adjustiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data show no polygenic background beyond the principal components.</source>
        <translation>Die Daten zeigen über die Hauptkomponenten hinaus keinen polygenen Hintergrund.</translation>
    </message>
    <message>
        <source>The data show no ancestry or polygenic background to adjust for, so the tests are plain regressions.</source>
        <translation>Die Daten zeigen weder Abstammungsunterschiede noch einen polygenen Hintergrund, für die zu adjustieren wäre; die Tests sind daher gewöhnliche Regressionen.</translation>
    </message>
    <message>
        <source>%1 analyses one trait at a time.</source>
        <translation>%1 analysiert jeweils nur ein Merkmal.</translation>
    </message>
    <message>
        <source>Name one column, and make a study for each trait.</source>
        <translation>Nennen Sie eine Spalte und erstellen Sie für jedes Merkmal eine Studie.</translation>
    </message>
    <message>
        <source>The first column after the IDs is &apos;%1&apos;, which is more often a covariate than the trait.</source>
        <translation>Die erste Spalte nach den IDs ist „%1“, was häufiger eine Kovariate als das Merkmal ist.</translation>
    </message>
    <message>
        <source>Name the trait&apos;s column with --pheno-name.</source>
        <translation>Nennen Sie die Merkmalsspalte mit --pheno-name.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n columns, and the first, &apos;%2&apos;, is taken as the trait. --pheno-name chooses another.</source>
        <comment>%1 has %n column, and the first, &apos;%2&apos;, is taken as the trait. --pheno-name chooses another.</comment>
        <translation>
            <numerusform>%1 hat %n Spalte; die erste, „%2“, gilt als Merkmal. --pheno-name wählt eine andere.</numerusform>
            <numerusform>%1 hat %n Spalten; die erste, „%2“, gilt als Merkmal. --pheno-name wählt eine andere.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of the samples are neither cases nor controls for &apos;%2&apos;, and are left out. %3</source>
        <translation>%1&#x202f;% der Proben sind für „%2“ weder Fälle noch Kontrollen und werden ausgeschlossen. %3</translation>
    </message>
    <message>
        <source>An option names the column %1, which is no trait or covariate.</source>
        <translation>Eine Option nennt die Spalte %1, die weder Merkmal noch Kovariate ist.</translation>
    </message>
    <message>
        <source>Check the names in --categorical, --continuous, --missing-value and --real-value.</source>
        <translation>Prüfen Sie die Namen in --categorical, --continuous, --missing-value und --real-value.</translation>
    </message>
    <message>
        <source>--categorical and --continuous both name %1.</source>
        <translation>--categorical und --continuous nennen beide %1.</translation>
    </message>
    <message>
        <source>Give one of them.</source>
        <translation>Geben Sie nur eines davon an.</translation>
    </message>
    <message>
        <source>--id-column names %1, which fits none of the tables.</source>
        <translation>--id-column nennt %1, was zu keiner der Tabellen passt.</translation>
    </message>
    <message>
        <source>Give the name in a table&apos;s header, or the column&apos;s number if it has no name.</source>
        <translation>Geben Sie den Namen aus der Kopfzeile einer Tabelle an, oder die Nummer der Spalte, wenn sie keinen Namen hat.</translation>
    </message>
    <message>
        <source>--trait-type has no effect on the trait %1.</source>
        <translation>--trait-type hat keine Wirkung auf das Merkmal %1.</translation>
    </message>
    <message numerus="yes">
        <source>The trait %1 is 0 or less in %n samples, and such a value has no logarithm. The lowest is %2.</source>
        <comment>The trait %1 is 0 or less in %n sample, and such a value has no logarithm. The lowest is %2.</comment>
        <translation>
            <numerusform>Das Merkmal %1 ist in %n Probe 0 oder kleiner, und ein solcher Wert hat keinen Logarithmus. Der kleinste Wert ist %2.</numerusform>
            <numerusform>Das Merkmal %1 ist in %n Proben 0 oder kleiner, und ein solcher Wert hat keinen Logarithmus. Der kleinste Wert ist %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set --transform to normal scores, or name the values in --missing-value if they mean missing.</source>
        <translation>Stellen Sie --transform auf Normal-Scores, oder nennen Sie die Werte in --missing-value, falls sie für fehlende Angaben stehen.</translation>
    </message>
    <message>
        <source>The trait %1 has cases and controls, and --transform is for quantitative traits.</source>
        <translation>Das Merkmal %1 hat Fälle und Kontrollen, und --transform ist für quantitative Merkmale gedacht.</translation>
    </message>
    <message>
        <source>Leave --transform out, or choose a quantitative trait with --pheno-name.</source>
        <translation>Lassen Sie --transform weg, oder wählen Sie mit --pheno-name ein quantitatives Merkmal.</translation>
    </message>
    <message>
        <source>The trait is analysed as its natural logarithm.</source>
        <translation>Analysiert wird der natürliche Logarithmus des Merkmals.</translation>
    </message>
    <message>
        <source>The trait is analysed as normal scores (the rank-based inverse normal transformation).</source>
        <translation>Das Merkmal wird in Form von Normal-Scores analysiert (rangbasierte inverse Normaltransformation).</translation>
    </message>
    <message>
        <source>No GPU is left, so the CPU does the rest of this scan.</source>
        <translation>Keine GPU ist mehr verfügbar; die CPU übernimmt den Rest dieses Scans.</translation>
    </message>
    <message>
        <source>With --no-screen every pair is fitted on the CPU, so the scan uses no GPU.</source>
        <translation>Mit --no-screen wird jedes Paar auf der CPU angepasst; der Scan nutzt daher keine GPU.</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n traits</source>
        <comment>%1 with %n trait</comment>
        <translation>
            <numerusform>%1 mit %n Merkmal</numerusform>
            <numerusform>%1 mit %n Merkmalen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with traits %2 to %3 of %4</source>
        <translation>%1 mit den Merkmalen %2 bis %3 von %4</translation>
    </message>
    <message numerus="yes">
        <source>Finding the best partners of %n SNPs</source>
        <comment>Finding the best partners of %n SNP</comment>
        <translation>
            <numerusform>Die besten Partner für %n SNP werden gesucht</numerusform>
            <numerusform>Die besten Partner für %n SNPs werden gesucht</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Testing %n pairs</source>
        <comment>Testing %n pair</comment>
        <translation>
            <numerusform>%n Paar wird getestet</numerusform>
            <numerusform>%n Paare werden getestet</numerusform>
        </translation>
    </message>
    <message>
        <source>The pairs that were put aside here could not be read back.</source>
        <translation>Die hier ausgelagerten Paare konnten nicht wieder gelesen werden.</translation>
    </message>
    <message>
        <source>Check the disk, and run again.</source>
        <translation>Prüfen Sie den Datenträger und starten Sie erneut.</translation>
    </message>
    <message>
        <source>The folder held a study of other data (%1). Its tables stay under runs/.</source>
        <translation>Der Ordner enthielt eine Studie mit anderen Daten (%1). Ihre Tabellen bleiben unter runs/.</translation>
    </message>
    <message>
        <source>Going on from the work that is saved in checkpoints/.</source>
        <translation>Die in checkpoints/ gespeicherte Arbeit wird fortgesetzt.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
    <message>
        <source>Without --no-screen it gives the same pairs many times faster.</source>
        <translation>Ohne --no-screen liefert er dieselben Paare um ein Vielfaches schneller.</translation>
    </message>
    <message>
        <source>Each of the --permutations repeats it, so fewer would shorten it.</source>
        <translation>Jede der --permutations wiederholt ihn; weniger würden ihn also verkürzen.</translation>
    </message>
    <message>
        <source>A lower --p-max would shorten it, since fewer pairs would need an exact fit.</source>
        <translation>Ein kleinerer Wert für --p-max würde ihn verkürzen, da weniger Paare eine exakte Anpassung bräuchten.</translation>
    </message>
    <message>
        <source>The additive --coding alone would shorten it, and half as many SNPs (--prune-ld, --maf) take a quarter of the time.</source>
        <translation>Mit --coding nur additiv wäre er kürzer, und halb so viele SNPs (--prune-ld, --maf) brauchen ein Viertel der Zeit.</translation>
    </message>
    <message>
        <source>Half as many SNPs (--prune-ld, --maf) take a quarter of the time, and --submit shares it among a cluster&apos;s nodes.</source>
        <translation>Halb so viele SNPs (--prune-ld, --maf) brauchen ein Viertel der Zeit, und --submit verteilt ihn auf die Knoten eines Clusters.</translation>
    </message>
    <message>
        <source>Turning --adjust off would shorten it, but suits only unrelated samples of one ancestry.</source>
        <translation>--adjust auszuschalten würde ihn verkürzen, eignet sich aber nur für unverwandte Proben gleicher Abstammung.</translation>
    </message>
    <message>
        <source>A PLINK fileset is the fastest to read, and interloci import writes one.</source>
        <translation>Ein PLINK-Dateisatz lässt sich am schnellsten lesen, und interloci import schreibt einen solchen.</translation>
    </message>
    <message>
        <source>Listing the relatives in --remove, in place of --drop-related, would shorten it.</source>
        <translation>Die Verwandten in --remove aufzuführen, statt --drop-related zu verwenden, würde ihn verkürzen.</translation>
    </message>
    <message>
        <source>--no-qc leaves it out, along with the default filters.</source>
        <translation>--no-qc lässt ihn weg, zusammen mit den Standardfiltern.</translation>
    </message>
    <message>
        <source>Fewer --pcs would shorten it.</source>
        <translation>Weniger --pcs würden ihn verkürzen.</translation>
    </message>
    <message>
        <source>Fewer --epochs would shorten it, and the single-SNP --method trains no model.</source>
        <translation>Weniger --epochs würden ihn verkürzen, und mit Einzel-SNP-Tests als --method wird kein Modell trainiert.</translation>
    </message>
    <message>
        <source>A smaller --budget would shorten it.</source>
        <translation>Ein kleinerer Wert für --budget würde ihn verkürzen.</translation>
    </message>
    <message>
        <source>A smaller --shortlist, or a lower --order, would shorten it.</source>
        <translation>Eine kleinere --shortlist oder ein kleinerer Wert für --order würde ihn verkürzen.</translation>
    </message>
    <message>
        <source>Fewer SNPs (--prune-ld, --maf) would shorten it.</source>
        <translation>Weniger SNPs (--prune-ld, --maf) würden ihn verkürzen.</translation>
    </message>
    <message>
        <source>Reading and filtering</source>
        <translation>Lesen und Filtern</translation>
    </message>
    <message>
        <source>Search for relatives</source>
        <translation>Suche nach Verwandten</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>Hauptkomponenten</translation>
    </message>
    <message>
        <source>Genetic background</source>
        <translation>Genetischer Hintergrund</translation>
    </message>
    <message>
        <source>Single-SNP tests</source>
        <translation>Einzel-SNP-Tests</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Pair scan</source>
        <translation>Paar-Scan</translation>
    </message>
    <message>
        <source>Exposure scan</source>
        <translation>Expositions-Scan</translation>
    </message>
    <message>
        <source>Combination search</source>
        <translation>Kombinationssuche</translation>
    </message>
    <message>
        <source>The longest step is “%1”.</source>
        <translation>Der längste Schritt ist „%1“.</translation>
    </message>
    <message>
        <source>The study does not say which command made it.</source>
        <translation>Die Studie gibt nicht an, welcher Befehl sie erstellt hat.</translation>
    </message>
    <message>
        <source>Give that command again.</source>
        <translation>Führen Sie jenen Befehl erneut aus.</translation>
    </message>
    <message>
        <source>This input of the job is no longer there.</source>
        <translation>Diese Eingabe des Jobs ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>Put it back, or give the job&apos;s command again with the new path and no --shard: that goes on from the saved work.</source>
        <translation>Legen Sie sie zurück, oder führen Sie den Befehl des Jobs mit dem neuen Pfad und ohne --shard erneut aus: Das setzt die gespeicherte Arbeit fort.</translation>
    </message>
    <message>
        <source>This input has changed since the job began.</source>
        <translation>Diese Eingabe hat sich seit Beginn des Jobs geändert.</translation>
    </message>
    <message>
        <source>Put the earlier file back. To analyse the new one, give the job&apos;s command again.</source>
        <translation>Legen Sie die frühere Datei zurück. Um die neue zu analysieren, führen Sie den Befehl des Jobs erneut aus.</translation>
    </message>
    <message>
        <source>Analysing %1 in %2 (%4, %5) at %3.</source>
        <translation>Analysiert wird %1 in %2 (%4, %5) an %3.</translation>
    </message>
    <message>
        <source>Analysing %1 in %2 at %3.</source>
        <translation>Analysiert wird %1 in %2 an %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n cases</source>
        <comment>%n case</comment>
        <translation>
            <numerusform>%n Fall</numerusform>
            <numerusform>%n Fälle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n controls</source>
        <comment>%n control</comment>
        <translation>
            <numerusform>%n Kontrolle</numerusform>
            <numerusform>%n Kontrollen</numerusform>
        </translation>
    </message>
    <message>
        <source>run takes a range of traits only within a list.</source>
        <translation>run akzeptiert einen Bereich von Merkmalen nur innerhalb einer Liste.</translation>
    </message>
    <message>
        <source>Name the traits one by one, with commas between them, or give --all-pheno.</source>
        <translation>Nennen Sie die Merkmale einzeln, durch Kommas getrennt, oder geben Sie --all-pheno an.</translation>
    </message>
    <message>
        <source>This study has no run to resume.</source>
        <translation>Diese Studie hat keinen Lauf zum Fortsetzen.</translation>
    </message>
    <message>
        <source>Give a command with it as --out.</source>
        <translation>Führen Sie einen Befehl mit ihr als --out aus.</translation>
    </message>
    <message>
        <source>The study&apos;s last run is finished.</source>
        <translation>Der letzte Lauf der Studie ist abgeschlossen.</translation>
    </message>
    <message>
        <source>It also holds the shards of another job, which merge joins.</source>
        <translation>Er enthält auch die Shards eines anderen Jobs, die merge zusammenführt.</translation>
    </message>
    <message>
        <source>Resuming: %1</source>
        <translation>Wird fortgesetzt: %1</translation>
    </message>
    <message>
        <source>The run began under another build of Interloci, or on other data, so it starts again.</source>
        <translation>Der Lauf begann mit einem anderen Build von Interloci oder mit anderen Daten und startet daher neu.</translation>
    </message>
    <message>
        <source>--first-stage has no effect: only the shards of run come in two stages.</source>
        <translation>--first-stage hat keine Wirkung: Nur die Shards von run haben zwei Stufen.</translation>
    </message>
    <message>
        <source>The shards cannot be merged here: there is a difference in %1.</source>
        <translation>Die Shards lassen sich hier nicht zusammenführen; es unterscheidet sich: %1.</translation>
    </message>
    <message>
        <source>Merge with the build and the data that made them, or run the shards again.</source>
        <translation>Führen Sie sie mit dem Build und den Daten zusammen, mit denen sie entstanden sind, oder führen Sie die Shards erneut aus.</translation>
    </message>
    <message numerus="yes">
        <source>Merging %n shards.</source>
        <comment>Merging %n shard.</comment>
        <translation>
            <numerusform>%n Shard wird zusammengeführt.</numerusform>
            <numerusform>%n Shards werden zusammengeführt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheduler&apos;s command is not on this machine.</source>
        <translation>Der Befehl des Schedulers ist auf diesem Rechner nicht vorhanden.</translation>
    </message>
    <message>
        <source>The scheduler refused a job, for the reason that it gives above.</source>
        <translation>Der Scheduler hat einen Job aus dem oben genannten Grund abgelehnt.</translation>
    </message>
    <message>
        <source>Mend --scheduler-options, or run this script where you submit jobs. Jobs that were accepted before this one stay in the queue.</source>
        <translation>Korrigieren Sie --scheduler-options, oder führen Sie dieses Skript dort aus, wo Sie Jobs einreichen. Zuvor angenommene Jobs bleiben in der Warteschlange.</translation>
    </message>
    <message numerus="yes">
        <source>%n cores</source>
        <comment>%n core</comment>
        <translation>
            <numerusform>%n Kern</numerusform>
            <numerusform>%n Kerne</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1.sh: %n jobs.</source>
        <comment>%1.sh: %n job.</comment>
        <translation>
            <numerusform>%1.sh: %n Job.</numerusform>
            <numerusform>%1.sh: %n Jobs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1.sh: %n jobs of %2.</source>
        <comment>%1.sh: %n job of %2.</comment>
        <translation>
            <numerusform>%1.sh: %n Job (%2).</numerusform>
            <numerusform>%1.sh: %n Jobs (je %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a stream, which the cluster&apos;s jobs cannot read again.</source>
        <translation>Dies ist ein Datenstrom, den die Jobs des Clusters nicht erneut lesen können.</translation>
    </message>
    <message>
        <source>Save it as a file.</source>
        <translation>Speichern Sie die Daten als Datei.</translation>
    </message>
    <message numerus="yes">
        <source>The study already holds %1 of the %n shards.</source>
        <comment>The study already holds %1 of the %n shard.</comment>
        <translation>
            <numerusform>Die Studie enthält bereits %1 von %n Shard.</numerusform>
            <numerusform>Die Studie enthält bereits %1 von %n Shards.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is submitted. To submit, run: %1</source>
        <translation>Es wird nichts eingereicht. Zum Einreichen führen Sie aus: %1</translation>
    </message>
    <message>
        <source>Each trait has a null model and a study of its own, under traits/.</source>
        <translation>Jedes Merkmal hat ein eigenes Nullmodell und eine eigene Studie unter traits/.</translation>
    </message>
    <message>
        <source>Trait %1 of %2: %3.</source>
        <translation>Merkmal %1 von %2: %3.</translation>
    </message>
    <message>
        <source>A run of several traits cannot be divided among processes.</source>
        <translation>Ein Lauf mit mehreren Merkmalen lässt sich nicht auf Prozesse aufteilen.</translation>
    </message>
    <message>
        <source>Make a job for each trait, with --pheno-name and --trait-count.</source>
        <translation>Erstellen Sie für jedes Merkmal einen Job, mit --pheno-name und --trait-count.</translation>
    </message>
    <message numerus="yes">
        <source>All traits together have %n significant interactions.</source>
        <comment>All traits together have %n significant interaction.</comment>
        <translation>
            <numerusform>Über alle Merkmale hinweg gibt es %n signifikante Interaktion.</numerusform>
            <numerusform>Über alle Merkmale hinweg gibt es %n signifikante Interaktionen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The study holds shards that cannot be merged with this one, such as %1: there is a difference in %2.</source>
        <translation>Die Studie enthält Shards, die sich mit diesem nicht zusammenführen lassen, etwa %1; es unterscheidet sich: %2.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is done. When all are, join them with: %3</source>
        <translation>Shard %1 von %2 ist fertig. Wenn alle fertig sind, führen Sie sie zusammen mit: %3</translation>
    </message>
    <message>
        <source>Heterogeneous stock mice</source>
        <translation>Heterogeneous-Stock-Mäuse</translation>
    </message>
    <message>
        <source>The share of CD8 cells in related mice, typed at 2,444 SNPs. The MHC on chromosome 17 has a strong effect.</source>
        <translation>Der Anteil der CD8-Zellen bei verwandten Mäusen, typisiert an 2&#x202f;444 SNPs. Der MHC auf Chromosom 17 hat einen starken Effekt.</translation>
    </message>
    <message>
        <source>Data of Valdar et al. (2006), as distributed with GEMMA (GPL-3.0-or-later).</source>
        <translation>Daten von Valdar et al. (2006), wie mit GEMMA verbreitet (GPL-3.0-or-later).</translation>
    </message>
    <message>
        <source>Arabidopsis inbred lines</source>
        <translation>Arabidopsis-Inzuchtlinien</translation>
    </message>
    <message>
        <source>A glucosinolate in 162 recombinant inbred lines, typed at 117 markers. Two loci on chromosomes 4 and 5 are known to interact.</source>
        <translation>Ein Glucosinolat in 162 rekombinanten Inzuchtlinien, typisiert an 117 Markern. Zwei Loci auf den Chromosomen 4 und 5 interagieren bekanntermaßen.</translation>
    </message>
    <message>
        <source>Data of Keurentjes et al. (2006), as distributed with R/qtl (GPL-3.0). In the files, positions are centimorgans × 1,000,000.</source>
        <translation>Daten von Keurentjes et al. (2006), wie mit R/qtl verbreitet (GPL-3.0). In den Dateien sind Positionen Centimorgan × 1&#x202f;000&#x202f;000.</translation>
    </message>
    <message>
        <source>Simulated cases and controls</source>
        <translation>Simulierte Fälle und Kontrollen</translation>
    </message>
    <message>
        <source>800 cases and 800 controls at 1,000 SNPs, three of which raise the risk only when all carry their minor allele. The answer is known: snp398, snp599 and snp853.</source>
        <translation>800 Fälle und 800 Kontrollen mit 1&#x202f;000 SNPs, von denen drei das Risiko nur erhöhen, wenn alle ihr Minor-Allel tragen. Die Lösung ist bekannt: snp398, snp599 und snp853.</translation>
    </message>
    <message>
        <source>Made with: interloci simulate --model threshold --order 3 --maf 0.3 --heritability 0.15 --chromosomes 5</source>
        <translation>Erstellt mit: interloci simulate --model threshold --order 3 --maf 0.3 --heritability 0.15 --chromosomes 5</translation>
    </message>
    <message>
        <source>No input is given.</source>
        <translation>Es ist keine Eingabe angegeben.</translation>
    </message>
    <message>
        <source>Give --input PATH, --bfile PREFIX or the like, or --example NAME.</source>
        <translation>Geben Sie --input PATH, --bfile PREFIX oder Ähnliches an, oder --example NAME.</translation>
    </message>
    <message>
        <source>Two inputs are given.</source>
        <translation>Es sind zwei Eingaben angegeben.</translation>
    </message>
    <message>
        <source>Give either --%1 or --%2.</source>
        <translation>Geben Sie entweder --%1 oder --%2 an.</translation>
    </message>
    <message>
        <source>--%1 does not take &apos;%2&apos;.</source>
        <translation>--%1 akzeptiert „%2“ nicht.</translation>
    </message>
    <message>
        <source>There is no option --%1.</source>
        <translation>Es gibt keine Option --%1.</translation>
    </message>
    <message>
        <source>See the command&apos;s --help.</source>
        <translation>Siehe --help des Befehls.</translation>
    </message>
    <message>
        <source>--%1 has no effect without the Hardy-Weinberg filter.</source>
        <translation>--%1 hat ohne den Hardy-Weinberg-Filter keine Wirkung.</translation>
    </message>
    <message>
        <source>Give --hwe too.</source>
        <translation>Geben Sie auch --hwe an.</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Samples to keep</source>
        <translation>Proben behalten</translation>
    </message>
    <message>
        <source>Keep only the samples in this list.</source>
        <translation>Nur die Proben dieser Liste behalten.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Samples to leave out</source>
        <translation>Proben ausschließen</translation>
    </message>
    <message>
        <source>Leave out the samples in this list.</source>
        <translation>Die Proben dieser Liste ausschließen.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>SNPs to keep</source>
        <translation>SNPs behalten</translation>
    </message>
    <message>
        <source>Keep only the SNPs in this list.</source>
        <translation>Nur die SNPs dieser Liste behalten.</translation>
    </message>
    <message>
        <source>SNPs to leave out</source>
        <translation>SNPs ausschließen</translation>
    </message>
    <message>
        <source>Leave out the SNPs in this list.</source>
        <translation>Die SNPs dieser Liste ausschließen.</translation>
    </message>
    <message>
        <source>Give chromosomes such as 1-5,X.</source>
        <translation>Geben Sie Chromosomen wie 1-5,X an.</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>Chromosomen</translation>
    </message>
    <message>
        <source>Keep only these chromosomes, such as 1-5,X.</source>
        <translation>Nur diese Chromosomen behalten, etwa 1-5,X.</translation>
    </message>
    <message>
        <source>Missing calls of a sample</source>
        <translation>Fehlende Calls je Probe</translation>
    </message>
    <message>
        <source>Leave out samples with a larger share of missing calls. run uses 0.05 by default.</source>
        <translation>Proben mit größerem Anteil fehlender Calls ausschließen. Standard bei run ist 0.05.</translation>
    </message>
    <message>
        <source>Leave out samples with a larger share of missing calls.</source>
        <translation>Proben mit größerem Anteil fehlender Calls ausschließen.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Missing calls of a SNP</source>
        <translation>Fehlende Calls je SNP</translation>
    </message>
    <message>
        <source>Leave out SNPs with a larger share of missing calls. run uses 0.05 by default.</source>
        <translation>SNPs mit größerem Anteil fehlender Calls ausschließen. Standard bei run ist 0.05.</translation>
    </message>
    <message>
        <source>Leave out SNPs with a larger share of missing calls.</source>
        <translation>SNPs mit größerem Anteil fehlender Calls ausschließen.</translation>
    </message>
    <message>
        <source>Hardy-Weinberg P</source>
        <translation>Hardy-Weinberg-P</translation>
    </message>
    <message>
        <source>Leave out SNPs with a smaller exact Hardy-Weinberg P, in controls where there are any. run uses 1e-6 by default.</source>
        <translation>SNPs mit kleinerem exaktem Hardy-Weinberg-P ausschließen, in den Kontrollen, falls vorhanden. Standard bei run ist 1e-6.</translation>
    </message>
    <message>
        <source>Leave out SNPs with a smaller exact P, in controls where there are any.</source>
        <translation>SNPs mit kleinerem exaktem P ausschließen, in den Kontrollen, falls vorhanden.</translation>
    </message>
    <message>
        <source>Hardy-Weinberg mid-P</source>
        <translation>Hardy-Weinberg-Mid-P</translation>
    </message>
    <message>
        <source>Take the mid-P in the Hardy-Weinberg test. PLINK&apos;s form, --hwe X midp, works too.</source>
        <translation>Im Hardy-Weinberg-Test das Mid-P verwenden. PLINKs Form, --hwe X midp, geht auch.</translation>
    </message>
    <message>
        <source>Take the mid-P, which is less conservative for rare alleles.</source>
        <translation>Das Mid-P verwenden, das bei seltenen Allelen weniger konservativ ist.</translation>
    </message>
    <message>
        <source>Test Hardy-Weinberg in cases too</source>
        <translation>Hardy-Weinberg auch in Fällen testen</translation>
    </message>
    <message>
        <source>Test Hardy-Weinberg in cases too. PLINK&apos;s form, --hwe X include-nonctrl, works too.</source>
        <translation>Hardy-Weinberg auch in den Fällen testen. PLINKs Form, --hwe X include-nonctrl, geht auch.</translation>
    </message>
    <message>
        <source>Test all samples, and not only the controls.</source>
        <translation>Alle Proben testen, nicht nur die Kontrollen.</translation>
    </message>
    <message>
        <source>Keep SNPs with too few heterozygotes</source>
        <translation>SNPs mit zu wenigen Heterozygoten behalten</translation>
    </message>
    <message>
        <source>Let only an excess of heterozygotes fail the Hardy-Weinberg filter. PLINK&apos;s form, --hwe X keep-fewhet, works too.</source>
        <translation>Nur einen Überschuss an Heterozygoten am Hardy-Weinberg-Filter scheitern lassen. PLINKs Form, --hwe X keep-fewhet, geht auch.</translation>
    </message>
    <message>
        <source>Let only an excess of heterozygotes fail the Hardy-Weinberg filter.</source>
        <translation>Nur einen Überschuss an Heterozygoten am Hardy-Weinberg-Filter scheitern lassen.</translation>
    </message>
    <message>
        <source>Minor allele frequency</source>
        <translation>Minor-Allel-Frequenz</translation>
    </message>
    <message>
        <source>Leave out SNPs with a lower minor allele frequency. run uses 0.01 by default.</source>
        <translation>SNPs mit niedrigerer Minor-Allel-Frequenz ausschließen. Standard bei run ist 0.01.</translation>
    </message>
    <message>
        <source>Leave out SNPs with a lower minor allele frequency.</source>
        <translation>SNPs mit niedrigerer Minor-Allel-Frequenz ausschließen.</translation>
    </message>
    <message>
        <source>Count samples with named parents</source>
        <translation>Proben mit genannten Eltern mitzählen</translation>
    </message>
    <message>
        <source>Count all samples, and not only founders, in allele frequencies, Hardy-Weinberg tests and the choice of the minor allele.</source>
        <translation>Für Allelfrequenzen, Hardy-Weinberg-Tests und die Wahl des Minor-Allels alle Proben zählen, nicht nur Founder.</translation>
    </message>
    <message>
        <source>Differential missingness P</source>
        <translation>P der differenziellen Fehlrate</translation>
    </message>
    <message>
        <source>Leave out SNPs whose call rate differs between cases and controls at a smaller exact P. run uses 1e-5 by default.</source>
        <translation>SNPs ausschließen, deren Call-Rate sich zwischen Fällen und Kontrollen mit kleinerem exaktem P unterscheidet. Standard bei run ist 1e-5.</translation>
    </message>
    <message>
        <source>Leave out SNPs whose call rate differs between cases and controls at a smaller exact P.</source>
        <translation>SNPs ausschließen, deren Call-Rate sich zwischen Fällen und Kontrollen mit kleinerem exaktem P unterscheidet.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Highest r² between neighbours</source>
        <translation>Höchstes r² zwischen Nachbarn</translation>
    </message>
    <message>
        <source>Leave out SNPs with a larger r² to one of the 50 kept before them.</source>
        <translation>SNPs mit größerem r² zu einem der 50 zuvor behaltenen ausschließen.</translation>
    </message>
    <message>
        <source>No pruning</source>
        <translation>Kein Ausdünnen</translation>
    </message>
    <message>
        <source>Leave out relatives</source>
        <translation>Verwandte ausschließen</translation>
    </message>
    <message>
        <source>Leave out samples until no two are relatives of the second degree or closer.</source>
        <translation>Proben ausschließen, bis keine zwei mehr im zweiten Grad oder näher verwandt sind.</translation>
    </message>
    <message>
        <source>Save each SNP&apos;s measures</source>
        <translation>Kennwerte je SNP speichern</translation>
    </message>
    <message>
        <source>Save each SNP&apos;s call rate, frequency and Hardy-Weinberg P in snp_stats.tsv.</source>
        <translation>Call-Rate, Frequenz und Hardy-Weinberg-P jedes SNPs in snp_stats.tsv speichern.</translation>
    </message>
    <message>
        <source>Skip the default filters</source>
        <translation>Standardfilter überspringen</translation>
    </message>
    <message>
        <source>Apply no filter by default and look for no relatives; the filters that you give still apply.</source>
        <translation>Keine Standardfilter anwenden und nicht nach Verwandten suchen; die von Ihnen angegebenen Filter gelten weiterhin.</translation>
    </message>
    <message>
        <source>Apply only the filters that you set. No relatives are sought, and WTCCC&apos;s exclusion lists are not applied.</source>
        <translation>Nur die von Ihnen gesetzten Filter anwenden. Verwandte werden nicht gesucht, und die WTCCC-Ausschlusslisten gelten nicht.</translation>
    </message>
    <message>
        <source>Apply the default filters</source>
        <translation>Standardfilter anwenden</translation>
    </message>
    <message>
        <source>Apply the filters that run applies by default.</source>
        <translation>Die Filter anwenden, die run standardmäßig anwendet.</translation>
    </message>
    <message>
        <source>--%1 contradicts --no-qc.</source>
        <translation>--%1 widerspricht --no-qc.</translation>
    </message>
    <message>
        <source>Keep the files&apos; allele order</source>
        <translation>Allelreihenfolge beibehalten</translation>
    </message>
    <message>
        <source>Count each SNP&apos;s first allele, even where it is the commoner one.</source>
        <translation>Das erste Allel jedes SNPs zählen, auch wenn es das häufigere ist.</translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation>Ein- und Ausgabe</translation>
    </message>
    <message>
        <source>Genotypes</source>
        <translation>Genotypen</translation>
    </message>
    <message>
        <source>Genotypes in any of the formats below: one of their files, their prefix or their folder. For a study split by chromosome, put * in the chromosome&apos;s place and the path in quotes.</source>
        <translation>Genotypen in einem der folgenden Formate: eine ihrer Dateien, ihr Präfix oder ihr Ordner. Ist die Studie nach Chromosomen aufgeteilt, setzen Sie * für das Chromosom und den Pfad in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Any one of the files, or their folder. Its companions are found beside it.</source>
        <translation>Eine der Dateien oder ihr Ordner. Die Begleitdateien werden daneben gefunden.</translation>
    </message>
    <message>
        <source>Oxford sample file</source>
        <translation>Oxford-Probendatei</translation>
    </message>
    <message>
        <source>The .sample file beside it</source>
        <translation>Die .sample-Datei daneben</translation>
    </message>
    <message>
        <source>Give cohorts, separated by commas, each once.</source>
        <translation>Geben Sie Kohorten an, durch Kommas getrennt, jede nur einmal.</translation>
    </message>
    <message>
        <source>Case cohorts</source>
        <translation>Fallkohorten</translation>
    </message>
    <message>
        <source>The WTCCC cohorts that are cases, such as RA. Not needed if there is only one.</source>
        <translation>Die WTCCC-Kohorten mit den Fällen, etwa RA. Nicht nötig, wenn es nur eine gibt.</translation>
    </message>
    <message>
        <source>Control cohorts</source>
        <translation>Kontrollkohorten</translation>
    </message>
    <message>
        <source>The WTCCC cohorts that are controls; 58C and NBS by default.</source>
        <translation>Die WTCCC-Kohorten mit den Kontrollen; standardmäßig 58C und NBS.</translation>
    </message>
    <message>
        <source>Map of positions</source>
        <translation>Map-Datei (Positionen)</translation>
    </message>
    <message>
        <source>The positions of WTCCC&apos;s SNPs, or the .map of a .ped.</source>
        <translation>Die Positionen der WTCCC-SNPs oder die .map einer .ped.</translation>
    </message>
    <message>
        <source>Found beside the genotypes</source>
        <translation>Neben den Genotypen gefunden</translation>
    </message>
    <message>
        <source>Lowest call score</source>
        <translation>Niedrigster Call-Score</translation>
    </message>
    <message>
        <source>Give snp, sample, call (or allele1 and allele2) and perhaps score, in order, with skip for any other.</source>
        <translation>Geben Sie snp, sample, call (oder allele1 und allele2) und gegebenenfalls score in der Reihenfolge der Spalten an, mit skip für jede andere.</translation>
    </message>
    <message>
        <source>Columns of the long files</source>
        <translation>Spalten des Langformats</translation>
    </message>
    <message>
        <source>The columns of WTCCC&apos;s long files, such as sample,snp,call,score. They are detected by default.</source>
        <translation>Die Spalten der WTCCC-Dateien im Langformat, etwa sample,snp,call,score. Standardmäßig werden sie erkannt.</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Fewest reads for a call</source>
        <translation>Min. Reads je Call</translation>
    </message>
    <message>
        <source>A VCF call with a lower read depth (DP) is missing. By default only a call with no reads is; 0 keeps those too.</source>
        <translation>Ein VCF-Call mit geringerer Lesetiefe (DP) gilt als fehlend. Standardmäßig gilt das nur für Calls ohne Reads; 0 behält auch diese.</translation>
    </message>
    <message>
        <source>1, unless the calls are imputed</source>
        <translation>1, außer bei imputierten Calls</translation>
    </message>
    <message>
        <source>Give the code as the file writes it, with no space.</source>
        <translation>Geben Sie den Code so an, wie er in der Datei steht, ohne Leerzeichen.</translation>
    </message>
    <message>
        <source>Code of a missing call</source>
        <translation>Code für fehlende Calls</translation>
    </message>
    <message>
        <source>How a .ped, a .tped or a table of calls writes a missing call. The usual codes need no naming.</source>
        <translation>Wie eine .ped, eine .tped oder eine Call-Tabelle einen fehlenden Call schreibt. Die üblichen Codes müssen nicht genannt werden.</translation>
    </message>
    <message>
        <source>The usual codes</source>
        <translation>Die üblichen Codes</translation>
    </message>
    <message>
        <source>GRCh38 (human, hg38)</source>
        <translation>GRCh38 (Mensch, hg38)</translation>
    </message>
    <message>
        <source>GRCh37 (human, hg19)</source>
        <translation>GRCh37 (Mensch, hg19)</translation>
    </message>
    <message>
        <source>NCBI36 (human, hg18)</source>
        <translation>NCBI36 (Mensch, hg18)</translation>
    </message>
    <message>
        <source>NCBI35 (human, hg17)</source>
        <translation>NCBI35 (Mensch, hg17)</translation>
    </message>
    <message>
        <source>mm10 (mouse, GRCm38)</source>
        <translation>mm10 (Maus, GRCm38)</translation>
    </message>
    <message>
        <source>mm9 (mouse, NCBI37)</source>
        <translation>mm9 (Maus, NCBI37)</translation>
    </message>
    <message>
        <source>Give the number of pairs of autosomes, perhaps with no-x, no-y, no-xy or no-mt after it; minus the number of a haploid species&apos; chromosomes; or a species such as sheep.</source>
        <translation>Geben Sie die Zahl der Autosomenpaare an, gegebenenfalls gefolgt von no-x, no-y, no-xy oder no-mt; die Chromosomenzahl einer haploiden Spezies mit Minuszeichen; oder eine Spezies wie sheep.</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>Mensch</translation>
    </message>
    <message>
        <source>Cattle</source>
        <translation>Rind</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Pferd</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Rice (haploid)</source>
        <translation>Reis (haploid)</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Schaf</translation>
    </message>
    <message>
        <source>Example study</source>
        <translation>Beispielstudie</translation>
    </message>
    <message>
        <source>A study that ships with Interloci, in place of your own files.</source>
        <translation>Eine mit Interloci gelieferte Studie anstelle Ihrer eigenen Dateien.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Spezies</translation>
    </message>
    <message>
        <source>The species&apos; pairs of autosomes, after which X, Y, XY and MT are numbered, as in PLINK: no-x, no-y, no-xy and no-mt may follow, and a negative number is haploid. --human, --cow, --dog, --horse, --mouse, --rice and --sheep give those species&apos; sets.</source>
        <translation>Die Autosomenpaare der Spezies, nach denen X, Y, XY und MT nummeriert werden, wie bei PLINK: no-x, no-y, no-xy und no-mt können folgen, und eine negative Zahl bedeutet haploid. --human, --cow, --dog, --horse, --mouse, --rice und --sheep geben die Sätze dieser Spezies an.</translation>
    </message>
    <message>
        <source>It decides which numbers stand for X and Y. For another species, type its number of pairs of autosomes.</source>
        <translation>Sie bestimmt, welche Nummern für X und Y stehen. Für eine andere Spezies geben Sie die Zahl ihrer Autosomenpaare ein.</translation>
    </message>
    <message>
        <source>As the files show</source>
        <translation>Laut den Dateien</translation>
    </message>
    <message>
        <source>Genome build</source>
        <translation>Genom-Build</translation>
    </message>
    <message>
        <source>The genome build of the positions, such as GRCh37 or mm10. It is never guessed: without it no bands are drawn, and no genes are named but from --genes.</source>
        <translation>Der Genom-Build der Positionen, etwa GRCh37 oder mm10. Er wird nie geraten: Ohne ihn werden keine Banden gezeichnet und Gene nur aus --genes genannt.</translation>
    </message>
    <message>
        <source>The build that the positions come from. It is never guessed: without it no bands are drawn, and genes are named only from a gene file of your own.</source>
        <translation>Der Build, aus dem die Positionen stammen. Er wird nie geraten: Ohne ihn werden keine Banden gezeichnet und Gene nur aus einer eigenen Gendatei genannt.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Gene file</source>
        <translation>Gendatei</translation>
    </message>
    <message>
        <source>Genes in the build of the positions: GTF, GFF3, BED, refGene, refFlat or glist. GRCh37 and GRCh38 have their own.</source>
        <translation>Gene im Build der Positionen: GTF, GFF3, BED, refGene, refFlat oder glist. Für GRCh37 und GRCh38 sind sie enthalten.</translation>
    </message>
    <message>
        <source>Those of the build</source>
        <translation>Die des Builds</translation>
    </message>
    <message>
        <source>New positions</source>
        <translation>Neue Positionen</translation>
    </message>
    <message>
        <source>New positions: a table of SNP ID and position, perhaps with the chromosome, or a .map or .bim.</source>
        <translation>Neue Positionen: eine Tabelle mit SNP-ID und Position, gegebenenfalls mit Chromosom, oder eine .map oder .bim.</translation>
    </message>
    <message>
        <source>Keep the files&apos; own</source>
        <translation>Die der Dateien behalten</translation>
    </message>
    <message>
        <source>Sexes</source>
        <translation>Geschlechter</translation>
    </message>
    <message>
        <source>The samples&apos; sexes: a table of IDs and 1 or M for a male, 2 or F for a female.</source>
        <translation>Das Geschlecht der Proben: eine Tabelle mit IDs und 1 oder M für männlich, 2 oder F für weiblich.</translation>
    </message>
    <message>
        <source>Column of the sexes</source>
        <translation>Geschlechtsspalte</translation>
    </message>
    <message>
        <source>The column of the file of sexes, counted from 1. By default the one named SEX, or else the first after the IDs.</source>
        <translation>Die Spalte in der Datei der Geschlechter, ab 1 gezählt. Standardmäßig die namens SEX, sonst die erste nach den IDs.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>--%1 has no effect without --update-sex.</source>
        <translation>--%1 hat ohne --update-sex keine Wirkung.</translation>
    </message>
    <message>
        <source>Study folder</source>
        <translation>Studienordner</translation>
    </message>
    <message>
        <source>The study folder to write. Its earlier runs are kept.</source>
        <translation>Der zu schreibende Studienordner. Frühere Läufe darin bleiben erhalten.</translation>
    </message>
    <message>
        <source>The results are saved here. A study that is already there keeps its earlier runs.</source>
        <translation>Hier werden die Ergebnisse gespeichert. Eine bereits vorhandene Studie behält ihre früheren Läufe.</translation>
    </message>
    <message>
        <source>Fileset to write</source>
        <translation>Ausgabedateisatz</translation>
    </message>
    <message>
        <source>The fileset to write: PREFIX.bed, PREFIX.bim and PREFIX.fam.</source>
        <translation>Der zu schreibende Dateisatz: PREFIX.bed, PREFIX.bim und PREFIX.fam.</translation>
    </message>
    <message>
        <source>A folder and a name, to which .bed, .bim and .fam are added.</source>
        <translation>Ein Ordner und ein Name, an den .bed, .bim und .fam angehängt werden.</translation>
    </message>
    <message>
        <source>Listed sets</source>
        <translation>Aufgelistete Sets</translation>
    </message>
    <message>
        <source>List of sets</source>
        <translation>Set-Liste</translation>
    </message>
    <message>
        <source>The sets to test, one a line: 2 to 8 SNPs, by ID or as chromosome:position, with spaces or commas between them.</source>
        <translation>Die zu testenden Sets, eines je Zeile: 2 bis 8 SNPs, per ID oder als Chromosom:Position, getrennt durch Leerzeichen oder Kommas.</translation>
    </message>
    <message>
        <source>Study with the null model</source>
        <translation>Studie mit dem Nullmodell</translation>
    </message>
    <message>
        <source>Take the data and the null model from this study, and read only the SNPs that the list needs.</source>
        <translation>Daten und Nullmodell aus dieser Studie übernehmen und nur die SNPs einlesen, die die Liste braucht.</translation>
    </message>
    <message>
        <source>--from cannot be given with --export-samples.</source>
        <translation>--from kann nicht zusammen mit --export-samples angegeben werden.</translation>
    </message>
    <message>
        <source>Give the genotypes themselves.</source>
        <translation>Geben Sie die Genotypen direkt an.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposition</translation>
    </message>
    <message>
        <source>Give a column&apos;s name.</source>
        <translation>Geben Sie den Namen einer Spalte an.</translation>
    </message>
    <message>
        <source>The covariate to test each SNP against, a number or a category. sex may come from the genotype files, and polygenic is the trait&apos;s score from the other chromosomes.</source>
        <translation>Die Kovariate, gegen die jeder SNP getestet wird: eine Zahl oder eine Kategorie. sex kann aus den Genotypdateien stammen, und polygenic ist der Score des Merkmals aus den übrigen Chromosomen.</translation>
    </message>
    <message>
        <source>Where the data show them</source>
        <translation>Wenn die Daten sie zeigen</translation>
    </message>
    <message>
        <source>The SNP with every covariate</source>
        <translation>Der SNP mit jeder Kovariate</translation>
    </message>
    <message>
        <source>Products of other covariates</source>
        <translation>Produkte anderer Kovariaten</translation>
    </message>
    <message>
        <source>Allow for other covariates&apos; products with the exposure and the SNP: where the data show them (auto, the default unless --adjust is none), the SNP&apos;s with all, as PLINK&apos;s --glm interaction does (all), or none.</source>
        <translation>Produkte anderer Kovariaten mit der Exposition und dem SNP berücksichtigen: wo die Daten sie zeigen (auto, der Standard, außer wenn --adjust none ist), die des SNPs mit allen, wie bei PLINKs --glm interaction (all), oder keine (none).</translation>
    </message>
    <message>
        <source>A covariate that goes with the exposure can fake an interaction, unless its own products are in the model.</source>
        <translation>Eine Kovariate, die mit der Exposition zusammenhängt, kann eine Interaktion vortäuschen, wenn ihre eigenen Produkte nicht im Modell sind.</translation>
    </message>
    <message>
        <source>Cohorts</source>
        <translation>Kohorten</translation>
    </message>
    <message>
        <source>The cohorts&apos; studies</source>
        <translation>Studien der Kohorten</translation>
    </message>
    <message>
        <source>The studies in which the cohorts tested one list, or their shared copies.</source>
        <translation>Die Studien, in denen die Kohorten dieselbe Liste getestet haben, oder deren Kopien zur Weitergabe.</translation>
    </message>
    <message>
        <source>Combined (recommended)</source>
        <translation>Kombiniert (empfohlen)</translation>
    </message>
    <message>
        <source>Transformer alone</source>
        <translation>Nur Transformer</translation>
    </message>
    <message>
        <source>Each SNP&apos;s own test</source>
        <translation>Einzeltest jedes SNPs</translation>
    </message>
    <message>
        <source>Attention + gradient</source>
        <translation>Attention + Gradient</translation>
    </message>
    <message>
        <source>Attention × gradient</source>
        <translation>Attention × Gradient</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradient</translation>
    </message>
    <message>
        <source>Ranking method</source>
        <translation>Ranking-Methode</translation>
    </message>
    <message>
        <source>Ranking methods to compare</source>
        <translation>Ranking-Methoden im Vergleich</translation>
    </message>
    <message>
        <source>The ranking methods to compare.</source>
        <translation>Die zu vergleichenden Ranking-Methoden.</translation>
    </message>
    <message>
        <source>Transformer</source>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>--%1 has no effect: --method single-snp trains no model.</source>
        <translation>--%1 hat keine Wirkung: --method single-snp trainiert kein Modell.</translation>
    </message>
    <message>
        <source>Leave it out, or choose another method.</source>
        <translation>Lassen Sie die Angabe weg, oder wählen Sie eine andere Methode.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>How the transformer scores a SNP: by its attention, its gradient, or the sum or product of both. In the combined ranking that score is one voice of three.</source>
        <translation>Wie der Transformer einen SNP bewertet: nach Attention, Gradient oder deren Summe oder Produkt. Im kombinierten Ranking ist dieser Score eine von drei Stimmen.</translation>
    </message>
    <message>
        <source>The transformer&apos;s scores of a SNP to compare.</source>
        <translation>Die zu vergleichenden SNP-Scores des Transformers.</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partitionen</translation>
    </message>
    <message>
        <source>How many parts the SNPs of a model are dealt into.</source>
        <translation>Auf wie viele Teile die SNPs eines Modells verteilt werden.</translation>
    </message>
    <message>
        <source>The numbers of partitions to compare.</source>
        <translation>Die zu vergleichenden Partitionszahlen.</translation>
    </message>
    <message>
        <source>Combination size</source>
        <translation>Kombinationsgröße</translation>
    </message>
    <message>
        <source>How many partitions meet in each attention calculation.</source>
        <translation>Wie viele Partitionen in jeder Attention-Berechnung zusammentreffen.</translation>
    </message>
    <message>
        <source>The combination sizes to compare.</source>
        <translation>Die zu vergleichenden Kombinationsgrößen.</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>Sparsity</translation>
    </message>
    <message>
        <source>The share of the attention weights that is kept at zero.</source>
        <translation>Der Anteil der Attention-Gewichte, der auf null gehalten wird.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Epochen</translation>
    </message>
    <message>
        <source>How many times training passes over the samples.</source>
        <translation>Wie oft das Training die Proben durchläuft.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Lernrate</translation>
    </message>
    <message>
        <source>Share of test samples</source>
        <translation>Anteil der Testproben</translation>
    </message>
    <message>
        <source>The share of samples held out to measure what the model has learned.</source>
        <translation>Der Anteil der Proben, die zurückgehalten werden, um zu messen, was das Modell gelernt hat.</translation>
    </message>
    <message>
        <source>Models to average</source>
        <translation>Gemittelte Modelle</translation>
    </message>
    <message>
        <source>How many models are trained and averaged, from different random starts.</source>
        <translation>Wie viele Modelle mit verschiedenen Zufallsstarts trainiert und gemittelt werden.</translation>
    </message>
    <message>
        <source>One for each chromosome</source>
        <translation>Eines je Chromosom</translation>
    </message>
    <message>
        <source>One for all SNPs</source>
        <translation>Eines für alle SNPs</translation>
    </message>
    <message>
        <source>Scope of a model</source>
        <translation>Umfang eines Modells</translation>
    </message>
    <message>
        <source>Give cpu, cuda, or GPUs by number as in cuda:0,1.</source>
        <translation>Geben Sie cpu, cuda oder GPUs nach Nummer an, wie in cuda:0,1.</translation>
    </message>
    <message>
        <source>Device for training</source>
        <translation>Gerät fürs Training</translation>
    </message>
    <message>
        <source>Where the models train. cuda spreads them over all GPUs, or over those listed, and needs a build against a CUDA or ROCm LibTorch.</source>
        <translation>Wo die Modelle trainiert werden. cuda verteilt sie auf alle oder die genannten GPUs und benötigt einen Build mit LibTorch für CUDA oder ROCm.</translation>
    </message>
    <message>
        <source>Give auto, portable, avx2, avx512, hip, hip with numbers as in hip:0,2, or hip-host.</source>
        <translation>Geben Sie auto, portable, avx2, avx512, hip, hip mit Nummern wie in hip:0,2 oder hip-host an.</translation>
    </message>
    <message>
        <source>Any processor</source>
        <translation>Beliebiger Prozessor</translation>
    </message>
    <message>
        <source>Processor with AVX2</source>
        <translation>Prozessor mit AVX2</translation>
    </message>
    <message>
        <source>Processor with AVX-512</source>
        <translation>Prozessor mit AVX-512</translation>
    </message>
    <message>
        <source>All GPUs</source>
        <translation>Alle GPUs</translation>
    </message>
    <message>
        <source>--%1 has no effect without --submit.</source>
        <translation>--%1 hat ohne --submit keine Wirkung.</translation>
    </message>
    <message>
        <source>Give --submit slurm or --submit pbs. To run one shard by hand, give --shard K/N.</source>
        <translation>Geben Sie --submit slurm oder --submit pbs an. Um einen Shard von Hand auszuführen, geben Sie --shard K/N an.</translation>
    </message>
    <message>
        <source>--%1 has no effect on --dry-run, which estimates the whole job.</source>
        <translation>--%1 hat keine Wirkung auf --dry-run, das den ganzen Job abschätzt.</translation>
    </message>
    <message>
        <source>Leave one of them out. --submit with --scripts-only shows what would be requested.</source>
        <translation>Lassen Sie eines davon weg. --submit mit --scripts-only zeigt, was angefordert würde.</translation>
    </message>
    <message>
        <source>--%1 has no effect without --check.</source>
        <translation>--%1 hat ohne --check keine Wirkung.</translation>
    </message>
    <message>
        <source>Give --check too.</source>
        <translation>Geben Sie auch --check an.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>Best rows to keep</source>
        <translation>Zahl der besten Zeilen</translation>
    </message>
    <message>
        <source>Keep only this many of the best pairs (of all traits together), and of each order&apos;s combinations. By default 1,000 combinations are kept, and run keeps at most a million pairs.</source>
        <translation>Nur so viele der besten Paare (aller Merkmale zusammen) und der Kombinationen jeder Ordnung behalten. Standard sind 1&#x202f;000 Kombinationen; run behält höchstens eine Million Paare.</translation>
    </message>
    <message>
        <source>Keep only this many of the best pairs, and of each order&apos;s combinations.</source>
        <translation>Nur so viele der besten Paare und der Kombinationen jeder Ordnung behalten.</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Kerne</translation>
    </message>
    <message>
        <source>How many cores to use; all by default. Results do not depend on it.</source>
        <translation>Wie viele Kerne genutzt werden; standardmäßig alle. Die Ergebnisse hängen nicht davon ab.</translation>
    </message>
    <message>
        <source>Memory limit in MB</source>
        <translation>RAM-Grenze in MB</translation>
    </message>
    <message>
        <source>The machine&apos;s</source>
        <translation>Die des Rechners</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Zufalls-Seed</translation>
    </message>
    <message>
        <source>The seed of every random choice.</source>
        <translation>Der Seed jeder Zufallsentscheidung.</translation>
    </message>
    <message>
        <source>Device for counting</source>
        <translation>Gerät fürs Zählen</translation>
    </message>
    <message>
        <source>What counts genotypes: a kind of CPU kernel, or hip for all GPUs, AMD&apos;s and NVIDIA&apos;s. hip:0,2 picks some. auto takes GPUs for long searches. Results do not depend on it.</source>
        <translation>Womit Genotypen gezählt werden: eine Art von CPU-Kernel oder hip für alle GPUs von AMD und NVIDIA. hip:0,2 wählt einzelne. auto nimmt GPUs für lange Suchen. Die Ergebnisse hängen nicht davon ab.</translation>
    </message>
    <message>
        <source>Smallest cell in the report</source>
        <translation>Kleinste Zelle im Bericht</translation>
    </message>
    <message>
        <source>Withhold genotype cells with fewer samples than this, and others that would give them away. 1 shows every cell.</source>
        <translation>Genotypzellen mit weniger Proben unterdrücken, ebenso andere, aus denen sie sich erschließen ließen. 1 zeigt jede Zelle.</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Vorhandene Dateien ersetzen</translation>
    </message>
    <message>
        <source>Replace files that this command did not write, or that have been edited since. In a study&apos;s folder they are moved aside.</source>
        <translation>Dateien ersetzen, die dieser Befehl nicht geschrieben hat oder die seither bearbeitet wurden. In einem Studienordner werden sie beiseitegelegt.</translation>
    </message>
    <message>
        <source>Estimate only</source>
        <translation>Nur abschätzen</translation>
    </message>
    <message>
        <source>Write nothing, and give the tests, time, memory and disk that the job needs, from a short trial.</source>
        <translation>Nichts schreiben, sondern anhand eines kurzen Probelaufs angeben, wie viele Tests, wie viel Zeit, Arbeitsspeicher und Speicherplatz der Job braucht.</translation>
    </message>
    <message>
        <source>Progress display</source>
        <translation>Fortschrittsanzeige</translation>
    </message>
    <message>
        <source>How progress is shown: for people, as JSON lines, or not at all.</source>
        <translation>Wie der Fortschritt angezeigt wird: für Menschen, als JSON-Zeilen oder gar nicht.</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Give a shard&apos;s number and how many there are, such as 2/8.</source>
        <translation>Geben Sie die Nummer eines Shards und deren Gesamtzahl an, etwa 2/8.</translation>
    </message>
    <message>
        <source>One part only</source>
        <translation>Nur ein Teil</translation>
    </message>
    <message>
        <source>Do the K-th of N parts of the job. When all N are done, in any order, merge joins them.</source>
        <translation>Den K-ten von N Teilen des Jobs ausführen. Sind alle N fertig, in beliebiger Reihenfolge, führt merge sie zusammen.</translation>
    </message>
    <message>
        <source>The whole job</source>
        <translation>Der ganze Job</translation>
    </message>
    <message>
        <source>--submit and --shard contradict each other: the scheduler numbers the shards.</source>
        <translation>--submit und --shard widersprechen sich: Der Scheduler nummeriert die Shards.</translation>
    </message>
    <message>
        <source>Leave --shard out.</source>
        <translation>Lassen Sie --shard weg.</translation>
    </message>
    <message>
        <source>On a Slurm cluster</source>
        <translation>Auf einem Slurm-Cluster</translation>
    </message>
    <message>
        <source>On a PBS cluster</source>
        <translation>Auf einem PBS-Cluster</translation>
    </message>
    <message>
        <source>Where to run</source>
        <translation>Ausführungsort</translation>
    </message>
    <message>
        <source>Hand the job to this scheduler, as an array of shards and their merge.</source>
        <translation>Den Job an diesen Scheduler übergeben, als Array von Shards samt ihrer Zusammenführung.</translation>
    </message>
    <message>
        <source>A cluster must see the files and the study folder under the same paths.</source>
        <translation>Ein Cluster muss die Dateien und den Studienordner unter denselben Pfaden sehen.</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Auf diesem Rechner</translation>
    </message>
    <message>
        <source>Cluster jobs</source>
        <translation>Cluster-Jobs</translation>
    </message>
    <message>
        <source>With --submit, the number of jobs to divide the work into.</source>
        <translation>Mit --submit: die Zahl der Jobs, auf die die Arbeit verteilt wird.</translation>
    </message>
    <message>
        <source>How many jobs to divide the work into.</source>
        <translation>Auf wie viele Jobs die Arbeit verteilt wird.</translation>
    </message>
    <message>
        <source>Give the scheduler&apos;s options as one quoted text.</source>
        <translation>Geben Sie die Optionen des Schedulers als einen Text in Anführungszeichen an.</translation>
    </message>
    <message>
        <source>Options for the scheduler</source>
        <translation>Optionen für den Scheduler</translation>
    </message>
    <message>
        <source>With --submit, options for each sbatch or qsub, such as &apos;--partition=long&apos;. They come after ours, and override them.</source>
        <translation>Mit --submit: Optionen für jedes sbatch oder qsub, etwa &apos;--partition=long&apos;. Sie folgen auf unsere und haben Vorrang.</translation>
    </message>
    <message>
        <source>Such as your partition or account, as you would give them to sbatch or qsub.</source>
        <translation>Etwa Ihre Partition oder Ihr Konto, wie Sie sie bei sbatch oder qsub angeben würden.</translation>
    </message>
    <message>
        <source>Only write the scripts</source>
        <translation>Nur die Skripte schreiben</translation>
    </message>
    <message>
        <source>With --submit, write the scripts into the study&apos;s cluster folder, and submit nothing.</source>
        <translation>Mit --submit: die Skripte in den Ordner cluster der Studie schreiben und nichts einreichen.</translation>
    </message>
    <message>
        <source>They are saved in the study&apos;s folder, and nothing is submitted.</source>
        <translation>Sie werden im Studienordner gespeichert; nichts wird eingereicht.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Anderes</translation>
    </message>
    <message>
        <source>Check each GPU&apos;s results against the CPU&apos;s, and time both.</source>
        <translation>Die Ergebnisse jeder GPU mit denen der CPU vergleichen und die Zeit beider messen.</translation>
    </message>
    <message>
        <source>The GPUs to check.</source>
        <translation>Die zu prüfenden GPUs.</translation>
    </message>
    <message>
        <source>The least time of each timed job, in seconds; 0 times nothing.</source>
        <translation>Die Mindestdauer jedes gemessenen Jobs, in Sekunden; 0 misst nichts.</translation>
    </message>
    <message>
        <source>As a page of the manual, a man page, or completion for bash.</source>
        <translation>Als Seite des Handbuchs, als Manpage oder als Vervollständigung für bash.</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Additiv</translation>
    </message>
    <message>
        <source>Genotypic</source>
        <translation>Genotypisch</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Regression</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logistisch</translation>
    </message>
    <message>
        <source>Regression model</source>
        <translation>Regressionsmodell</translation>
    </message>
    <message>
        <source>The regression: logistic by default for a case-control trait, linear for a quantitative one.</source>
        <translation>Die Regression: standardmäßig logistic für ein Fall-Kontroll-Merkmal, linear für ein quantitatives.</translation>
    </message>
    <message>
        <source>By the kind of trait</source>
        <translation>Nach Art des Merkmals</translation>
    </message>
    <message>
        <source>Genotype coding</source>
        <translation>Genotypkodierung</translation>
    </message>
    <message>
        <source>How genotypes enter the regression: as 0, 1 or 2 copies of an allele, or as three groups.</source>
        <translation>Wie Genotypen in die Regression eingehen: als 0, 1 oder 2 Kopien eines Allels oder als drei Gruppen.</translation>
    </message>
    <message>
        <source>How genotypes enter the regression: as 0, 1 or 2 copies of an allele, or as three groups. Unless it is given, run scans the pairs with both.</source>
        <translation>Wie Genotypen in die Regression eingehen: als 0, 1 oder 2 Kopien eines Allels oder als drei Gruppen. Ohne Angabe scannt run die Paare mit beidem.</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Most steps of a fit</source>
        <translation>Max. Schritte je Fit</translation>
    </message>
    <message>
        <source>The most steps of a logistic fit. One that needs more is counted, and gets no P value.</source>
        <translation>Höchstzahl der Schritte eines logistischen Fits. Ein Fit, der mehr braucht, wird gezählt und erhält keinen P-Wert.</translation>
    </message>
    <message>
        <source>Tolerance of a fit</source>
        <translation>Toleranz eines Fits</translation>
    </message>
    <message>
        <source>A logistic fit ends when its next step would lower the deviance by less than this.</source>
        <translation>Ein logistischer Fit endet, wenn der nächste Schritt die Devianz um weniger als diesen Wert senken würde.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Highest P reported</source>
        <translation>Max. ausgegebenes P</translation>
    </message>
    <message>
        <source>Report the pairs with a P value up to this: 1e-4 by default, or 1 with --top.</source>
        <translation>Paare mit einem P-Wert bis zu diesem ausgeben: standardmäßig 1e-4, mit --top 1.</translation>
    </message>
    <message>
        <source>Report the pairs with a P value up to this: 0.0001 by default, or any where the number of best rows is set.</source>
        <translation>Paare mit einem P-Wert bis zu diesem ausgeben: standardmäßig 0.0001, oder beliebig, wenn die Zahl der besten Zeilen festgelegt ist.</translation>
    </message>
    <message>
        <source>First SNP list</source>
        <translation>Erste SNP-Liste</translation>
    </message>
    <message>
        <source>Test only the pairs that have one of these SNPs: IDs, genes or regions, typed or in a file. The findings are corrected for this search alone.</source>
        <translation>Nur die Paare testen, die einen dieser SNPs enthalten: IDs, Gene oder Regionen, eingegeben oder in einer Datei. Die Befunde werden nur für diese Suche korrigiert.</translation>
    </message>
    <message>
        <source>All SNPs</source>
        <translation>Alle SNPs</translation>
    </message>
    <message>
        <source>Second SNP list</source>
        <translation>Zweite SNP-Liste</translation>
    </message>
    <message>
        <source>With --set-a, test only the pairs that have one SNP from each list.</source>
        <translation>Mit --set-a nur Paare testen, die aus jeder Liste einen SNP haben.</translation>
    </message>
    <message>
        <source>With a first list, test only the pairs that have one SNP from each.</source>
        <translation>Mit einer ersten Liste nur Paare testen, die aus jeder einen SNP haben.</translation>
    </message>
    <message>
        <source>--set-b names the partners of --set-a, which is not given.</source>
        <translation>--set-b nennt die Partner von --set-a, das aber nicht angegeben ist.</translation>
    </message>
    <message>
        <source>Give both, or --set-a alone to pair its SNPs with all others.</source>
        <translation>Geben Sie beide an, oder nur --set-a, um dessen SNPs mit allen anderen zu paaren.</translation>
    </message>
    <message>
        <source>Find each SNP&apos;s best partner</source>
        <translation>Besten Partner je SNP suchen</translation>
    </message>
    <message>
        <source>Also find each SNP&apos;s best partner, whatever its P value.</source>
        <translation>Auch den besten Partner jedes SNPs suchen, unabhängig vom P-Wert.</translation>
    </message>
    <message>
        <source>Also write PLINK&apos;s formats</source>
        <translation>Auch PLINK-Formate schreiben</translation>
    </message>
    <message>
        <source>Also write the pairs and a summary by SNP in the formats of PLINK&apos;s --epistasis.</source>
        <translation>Die Paare und eine Zusammenfassung je SNP auch in den Formaten von PLINKs --epistasis schreiben.</translation>
    </message>
    <message>
        <source>Also write the pairs and a summary by SNP as PLINK&apos;s epistasis test does.</source>
        <translation>Die Paare und eine Zusammenfassung je SNP auch so schreiben wie PLINKs Epistasetest.</translation>
    </message>
    <message>
        <source>P counted in PLINK&apos;s summary</source>
        <translation>P für PLINK-Zusammenfassung</translation>
    </message>
    <message>
        <source>The P value up to which PLINK&apos;s summary counts a pair.</source>
        <translation>Der P-Wert, bis zu dem die PLINK-Zusammenfassung ein Paar zählt.</translation>
    </message>
    <message>
        <source>--epi2 has no effect: only PLINK&apos;s summary counts pairs by it.</source>
        <translation>--epi2 hat keine Wirkung: Nur die PLINK-Zusammenfassung zählt Paare danach.</translation>
    </message>
    <message>
        <source>Give --plink-output too.</source>
        <translation>Geben Sie auch --plink-output an.</translation>
    </message>
    <message>
        <source>Fit every pair exactly</source>
        <translation>Jedes Paar exakt anpassen</translation>
    </message>
    <message>
        <source>Fit every pair exactly. It is much slower and reports the same pairs.</source>
        <translation>Jedes Paar exakt anpassen. Das ist viel langsamer und liefert dieselben Paare.</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinationen</translation>
    </message>
    <message>
        <source>Give an order from 2 to 8, or a range such as 2-4.</source>
        <translation>Geben Sie eine Ordnung von 2 bis 8 an oder einen Bereich wie 2-4.</translation>
    </message>
    <message>
        <source>SNPs in a combination</source>
        <translation>SNPs je Kombination</translation>
    </message>
    <message>
        <source>A number from 2 to 8, or a range such as 2-4.</source>
        <translation>Eine Zahl von 2 bis 8 oder ein Bereich wie 2-4.</translation>
    </message>
    <message>
        <source>K2 (Bayesian)</source>
        <translation>K2 (bayessch)</translation>
    </message>
    <message>
        <source>Mutual information</source>
        <translation>Mutual Information</translation>
    </message>
    <message>
        <source>Chi-square</source>
        <translation>Chi-Quadrat</translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation>ANOVA</translation>
    </message>
    <message>
        <source>Score of a combination</source>
        <translation>Score einer Kombination</translation>
    </message>
    <message>
        <source>What scores a combination: k2 by default for a case-control trait, anova for a quantitative one or with covariates.</source>
        <translation>Womit eine Kombination bewertet wird: standardmäßig k2 für ein Fall-Kontroll-Merkmal, anova für ein quantitatives oder mit Kovariaten.</translation>
    </message>
    <message>
        <source>K2 by default for cases and controls; ANOVA for a quantitative trait or with covariates.</source>
        <translation>Standardmäßig K2 für Fälle und Kontrollen; ANOVA für ein quantitatives Merkmal oder mit Kovariaten.</translation>
    </message>
    <message>
        <source>Study with the ranking</source>
        <translation>Studie mit dem Ranking</translation>
    </message>
    <message>
        <source>Take the shortlist from this study&apos;s ranking. Without it all SNPs are searched.</source>
        <translation>Die Vorauswahl dem Ranking dieser Studie entnehmen. Ohne Angabe werden alle SNPs durchsucht.</translation>
    </message>
    <message>
        <source>Search all SNPs</source>
        <translation>Alle SNPs durchsuchen</translation>
    </message>
    <message>
        <source>Give a share such as 5%, a count of 2 or more, or auto.</source>
        <translation>Geben Sie einen Anteil wie 5%, eine Anzahl ab 2 oder auto an.</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Vorauswahl</translation>
    </message>
    <message>
        <source>How many of the best-ranked SNPs to search. auto takes up to 5% (100 at least), thins them by LD and fits each order to the budget.</source>
        <translation>Wie viele der bestplatzierten SNPs durchsucht werden. auto nimmt bis zu 5&#x202f;% (mindestens 100), dünnt sie nach LD aus und passt jede Ordnung an das Budget an.</translation>
    </message>
    <message>
        <source>How many of the best-ranked SNPs to search: a count, a share such as 5%, or auto to fit the time budget.</source>
        <translation>Wie viele der bestplatzierten SNPs durchsucht werden: eine Anzahl, ein Anteil wie 5% oder auto, passend zum Zeitbudget.</translation>
    </message>
    <message>
        <source>--shortlist takes the best SNPs of a ranking, and none is given.</source>
        <translation>--shortlist nimmt die besten SNPs eines Rankings, es ist aber keines angegeben.</translation>
    </message>
    <message>
        <source>Give --from STUDY, a study in which rank has been run.</source>
        <translation>Geben Sie --from STUDY an, eine Studie, in der rank ausgeführt wurde.</translation>
    </message>
    <message>
        <source>Give a time such as 90s, 10m or 2h.</source>
        <translation>Geben Sie eine Zeit wie 90s, 10m oder 2h an.</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>Zeitbudget</translation>
    </message>
    <message>
        <source>Such as 90s, 10m or 2h, as estimated for two cores. It sizes the search for combinations; every pair is tested regardless.</source>
        <translation>Etwa 90s, 10m oder 2h, geschätzt für zwei Kerne. Es bemisst die Kombinationssuche; jedes Paar wird ohnehin getestet.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>Share of samples held out</source>
        <translation>Anteil der Holdout-Proben</translation>
    </message>
    <message>
        <source>Set this share of the samples aside. The search never sees their trait, and their test alone decides what is significant.</source>
        <translation>Diesen Anteil der Proben zurückhalten. Die Suche sieht ihr Merkmal nie, und allein ihr Test entscheidet, was signifikant ist.</translation>
    </message>
    <message>
        <source>Such as 0.3. The search never sees their trait, and their test alone decides what is significant.</source>
        <translation>Etwa 0.3. Die Suche sieht ihr Merkmal nie, und allein ihr Test entscheidet, was signifikant ist.</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutationen</translation>
    </message>
    <message>
        <source>Scan all pairs again with the trait shuffled this many times, and compare each pair found with the best of each scan. That tests no association at all, not no interaction.</source>
        <translation>Alle Paare so oft mit permutiertem Merkmal erneut scannen und jedes gefundene Paar mit dem besten jedes Scans vergleichen. Die Nullhypothese ist dabei „keinerlei Assoziation“, nicht „keine Interaktion“.</translation>
    </message>
    <message>
        <source>Traits to correct for</source>
        <translation>Merkmalszahl für die Korrektur</translation>
    </message>
    <message>
        <source>Correct the findings for this many traits, when each has a run of its own. A run of several traits corrects for at least those.</source>
        <translation>Die Befunde für so viele Merkmale korrigieren, wenn jedes einen eigenen Lauf hat. Ein Lauf mit mehreren Merkmalen korrigiert mindestens für diese.</translation>
    </message>
    <message>
        <source>Export the samples&apos; data for the findings</source>
        <translation>Probendaten zu den Befunden exportieren</translation>
    </message>
    <message>
        <source>Write finding_samples.tsv, with each sample&apos;s trait, covariates and calls at the leading findings&apos; SNPs, to refit them in another program. The study then holds genotypes.</source>
        <translation>finding_samples.tsv schreiben, mit Merkmal, Kovariaten und Calls jeder Probe an den SNPs der besten Befunde, um deren Modelle in einem anderen Programm nachzurechnen. Die Studie enthält dann Genotypen.</translation>
    </message>
    <message>
        <source>Genes to look up</source>
        <translation>Gene nachschlagen</translation>
    </message>
    <message>
        <source>Gene symbols to look up: gene_lookup.tsv gives their highly ranked SNPs.</source>
        <translation>Nachzuschlagende Gensymbole: gene_lookup.tsv nennt ihre hoch platzierten SNPs.</translation>
    </message>
    <message>
        <source>Split the findings by</source>
        <translation>Befunde aufteilen nach</translation>
    </message>
    <message>
        <source>Give each finding&apos;s effect in each stratum of this covariate, or of sex, and test whether it differs. A column of --covar that splits is adjusted for too.</source>
        <translation>Gibt den Effekt jedes Befunds in jeder Schicht dieser Kovariate oder des Geschlechts an und testet, ob er sich unterscheidet. Für eine Spalte von --covar, nach der aufgeteilt wird, wird auch adjustiert.</translation>
    </message>
    <message>
        <source>Multiplicative</source>
        <translation>Multiplikativ</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Pure</source>
        <translation>Rein</translation>
    </message>
    <message>
        <source>--%1 has no effect: the input&apos;s own samples and SNPs are used.</source>
        <translation>--%1 hat keine Wirkung: Es werden die Proben und SNPs der Eingabe verwendet.</translation>
    </message>
    <message>
        <source>--%1 has no effect: a quantitative trait has --samples.</source>
        <translation>--%1 hat keine Wirkung: Ein quantitatives Merkmal hat --samples.</translation>
    </message>
    <message>
        <source>--%1 has no effect: --penetrance gives the table.</source>
        <translation>--%1 hat keine Wirkung: --penetrance gibt die Tabelle vor.</translation>
    </message>
    <message>
        <source>--%1 has no effect: --causal-snps names the SNPs.</source>
        <translation>--%1 hat keine Wirkung: --causal-snps nennt die SNPs.</translation>
    </message>
    <message>
        <source>--%1 has no effect: --grid gives the tables.</source>
        <translation>--%1 hat keine Wirkung: --grid gibt die Tabellen vor.</translation>
    </message>
    <message>
        <source>PLINK fileset</source>
        <translation>PLINK-Dateisatz</translation>
    </message>
    <message>
        <source>Plant the interaction in the genotypes of this PLINK fileset, so that LD is real.</source>
        <translation>Die Interaktion in die Genotypen dieses PLINK-Dateisatzes einbauen, damit das LD echt ist.</translation>
    </message>
    <message>
        <source>Plant it in the genotypes of a study that ships with Interloci.</source>
        <translation>In die Genotypen einer mit Interloci gelieferten Studie einbauen.</translation>
    </message>
    <message>
        <source>Give either --bfile PREFIX or --example NAME.</source>
        <translation>Geben Sie entweder --bfile PREFIX oder --example NAME an.</translation>
    </message>
    <message>
        <source>Write PREFIX.bed, .bim, .fam, .truth.tsv and .penetrance.txt.</source>
        <translation>PREFIX.bed, .bim, .fam, .truth.tsv und .penetrance.txt schreiben.</translation>
    </message>
    <message>
        <source>A folder and a name for the genotypes, the causal SNPs and their penetrance table.</source>
        <translation>Ein Ordner und ein Name für die Genotypen, die kausalen SNPs und ihre Penetranztabelle.</translation>
    </message>
    <message>
        <source>Files to write</source>
        <translation>Ausgabedateien</translation>
    </message>
    <message>
        <source>Write the table PREFIX.tsv, the plot PREFIX.pdf, and each dataset&apos;s ranks to PREFIX.ranks.tsv.</source>
        <translation>Die Tabelle PREFIX.tsv, die Grafik PREFIX.pdf und die Ränge jedes Datensatzes in PREFIX.ranks.tsv schreiben.</translation>
    </message>
    <message>
        <source>A folder and a name for the table, the plot and each dataset&apos;s ranks.</source>
        <translation>Ein Ordner und ein Name für die Tabelle, die Grafik und die Ränge jedes Datensatzes.</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>Interaktion</translation>
    </message>
    <message>
        <source>Model of interaction</source>
        <translation>Interaktionsmodell</translation>
    </message>
    <message>
        <source>How risk follows from the genotypes. random draws a table; pure draws one in which no SNP, and no smaller set of them, has any effect.</source>
        <translation>Wie das Risiko aus den Genotypen folgt. random zieht eine Tabelle; pure zieht eine, in der kein SNP und kein kleineres Set von ihnen einen Effekt hat.</translation>
    </message>
    <message>
        <source>How risk follows from the genotypes. In a pure model no smaller set of the SNPs has any effect.</source>
        <translation>Wie das Risiko aus den Genotypen folgt. In einem reinen Modell hat kein kleineres Set der SNPs einen Effekt.</translation>
    </message>
    <message>
        <source>Models of interaction</source>
        <translation>Interaktionsmodelle</translation>
    </message>
    <message>
        <source>Penetrance table</source>
        <translation>Penetranztabelle</translation>
    </message>
    <message>
        <source>Your own table in place of a model: a value for each combination of genotypes.</source>
        <translation>Ihre eigene Tabelle anstelle eines Modells: ein Wert für jede Genotypkombination.</translation>
    </message>
    <message>
        <source>Use the model</source>
        <translation>Modell verwenden</translation>
    </message>
    <message>
        <source>Interacting SNPs</source>
        <translation>Interagierende SNPs</translation>
    </message>
    <message>
        <source>How many SNPs interact.</source>
        <translation>Wie viele SNPs interagieren.</translation>
    </message>
    <message>
        <source>Frequency of the causal alleles</source>
        <translation>Frequenz der kausalen Allele</translation>
    </message>
    <message>
        <source>The minor allele frequency of all causal SNPs, or of each.</source>
        <translation>Die Minor-Allel-Frequenz aller kausalen SNPs oder jedes einzelnen.</translation>
    </message>
    <message>
        <source>Frequencies of the causal alleles</source>
        <translation>Frequenzen der kausalen Allele</translation>
    </message>
    <message>
        <source>The minor allele frequencies to try, each for all causal SNPs.</source>
        <translation>Die zu erprobenden Minor-Allel-Frequenzen, jeweils für alle kausalen SNPs.</translation>
    </message>
    <message>
        <source>Heritability</source>
        <translation>Heritabilität</translation>
    </message>
    <message>
        <source>The share of the trait&apos;s variance that the causal SNPs explain; 0.1 unless --prevalence is given.</source>
        <translation>Der Anteil der Merkmalsvarianz, den die kausalen SNPs erklären; 0.1, sofern nicht --prevalence angegeben ist.</translation>
    </message>
    <message>
        <source>0.1</source>
        <translation>0.1</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Prävalenz</translation>
    </message>
    <message>
        <source>The share of the population that has the disease. Without it the highest penetrance is 1; a random or pure table has 0.5.</source>
        <translation>Der Anteil der Bevölkerung mit der Krankheit. Ohne Angabe ist die höchste Penetranz 1; eine zufällige oder reine Tabelle hat 0.5.</translation>
    </message>
    <message>
        <source>Share of single-SNP effects</source>
        <translation>Anteil der Einzel-SNP-Effekte</translation>
    </message>
    <message>
        <source>For a random table, the share of the heritability that single SNPs explain; as drawn by default.</source>
        <translation>Bei einer Zufallstabelle der Anteil der Heritabilität, den einzelne SNPs erklären; standardmäßig wie gezogen.</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>Wie gezogen</translation>
    </message>
    <message>
        <source>Give SNP IDs, separated by commas.</source>
        <translation>Geben Sie SNP-IDs an, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Causal SNPs</source>
        <translation>Kausale SNPs</translation>
    </message>
    <message>
        <source>The SNPs of the input to make causal. By default they are drawn from those near --maf.</source>
        <translation>Die SNPs der Eingabe, die kausal sein sollen. Standardmäßig werden sie aus denen nahe --maf gezogen.</translation>
    </message>
    <message>
        <source>Drawn at random</source>
        <translation>Zufällig gezogen</translation>
    </message>
    <message>
        <source>--%1 has no effect: it names SNPs of an input (--bfile), and none is given.</source>
        <translation>--%1 hat keine Wirkung: Es nennt SNPs einer Eingabe (--bfile), und es ist keine angegeben.</translation>
    </message>
    <message>
        <source>The transformer paper&apos;s</source>
        <translation>Wie in der Transformer-Publikation</translation>
    </message>
    <message>
        <source>Published grid</source>
        <translation>Publiziertes Raster</translation>
    </message>
    <message>
        <source>The 394 tables of the transformer paper, or those of them that --model, --order, --maf and --heritability pick.</source>
        <translation>Die 394 Tabellen der Transformer-Publikation oder diejenigen davon, die --model, --order, --maf und --heritability auswählen.</translation>
    </message>
    <message>
        <source>The 394 tables of the transformer paper, or those of them that the other settings pick.</source>
        <translation>Die 394 Tabellen der Transformer-Publikation oder diejenigen davon, die die anderen Einstellungen auswählen.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Studie</translation>
    </message>
    <message>
        <source>Datasets for each model</source>
        <translation>Datensätze je Modell</translation>
    </message>
    <message>
        <source>How many datasets to simulate for each table.</source>
        <translation>Wie viele Datensätze je Tabelle simuliert werden.</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>How many cases.</source>
        <translation>Zahl der Fälle.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontrollen</translation>
    </message>
    <message>
        <source>How many controls.</source>
        <translation>Zahl der Kontrollen.</translation>
    </message>
    <message>
        <source>Quantitative trait</source>
        <translation>Quantitatives Merkmal</translation>
    </message>
    <message>
        <source>Simulate a measurement, and not a disease.</source>
        <translation>Einen Messwert statt einer Krankheit simulieren.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>How many samples have the measurement.</source>
        <translation>Wie viele Proben den Messwert haben.</translation>
    </message>
    <message>
        <source>--%1 has no effect: a case-control study has --cases and --controls.</source>
        <translation>--%1 hat keine Wirkung: Eine Fall-Kontroll-Studie hat --cases und --controls.</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNPs</translation>
    </message>
    <message>
        <source>How many SNPs, the causal ones included.</source>
        <translation>Zahl der SNPs, einschließlich der kausalen.</translation>
    </message>
    <message>
        <source>Number of chromosomes</source>
        <translation>Zahl der Chromosomen</translation>
    </message>
    <message>
        <source>How many chromosomes the SNPs are spread over.</source>
        <translation>Auf wie viele Chromosomen die SNPs verteilt sind.</translation>
    </message>
    <message>
        <source>Frequency of the other alleles</source>
        <translation>Frequenz der übrigen Allele</translation>
    </message>
    <message>
        <source>The minor allele frequency of the other SNPs, or the two ends of its range.</source>
        <translation>Die Minor-Allel-Frequenz der übrigen SNPs oder die beiden Grenzen ihres Bereichs.</translation>
    </message>
    <message>
        <source>Share of missing calls</source>
        <translation>Anteil fehlender Calls</translation>
    </message>
    <message>
        <source>The share of calls that are missing, at random.</source>
        <translation>Der Anteil der Calls, die zufällig fehlen.</translation>
    </message>
    <message>
        <source>Saved studies</source>
        <translation>Gespeicherte Studien</translation>
    </message>
    <message>
        <source>Study to replicate</source>
        <translation>Zu replizierende Studie</translation>
    </message>
    <message>
        <source>The study whose findings to test. Its findings and its report are updated.</source>
        <translation>Die Studie, deren Befunde getestet werden. Ihre Befunde und ihr Bericht werden aktualisiert.</translation>
    </message>
    <message>
        <source>The study folder.</source>
        <translation>Der Studienordner.</translation>
    </message>
    <message>
        <source>The cohorts are on the same strand</source>
        <translation>Die Kohorten liegen auf demselben Strang</translation>
    </message>
    <message>
        <source>The cohorts name their alleles on the same strand, so A/T and C/G SNPs can be tested too.</source>
        <translation>Die Kohorten geben ihre Allele auf demselben Strang an, sodass auch A/T- und C/G-SNPs getestet werden können.</translation>
    </message>
    <message>
        <source>Where to write the report; report.pdf in the study by default.</source>
        <translation>Wohin der Bericht geschrieben wird; standardmäßig report.pdf in der Studie.</translation>
    </message>
    <message>
        <source>The folder for the copy.</source>
        <translation>Der Ordner für die Kopie.</translation>
    </message>
    <message>
        <source>The paper size.</source>
        <translation>Das Papierformat.</translation>
    </message>
    <message>
        <source>For the shards of run: stop before the refinement, so that it can be sharded too.</source>
        <translation>Für die Shards von run: vor der Verfeinerung anhalten, damit auch sie in Shards geteilt werden kann.</translation>
    </message>
    <message>
        <source>--%1 chooses among the columns of a trait file, and none is given.</source>
        <translation>--%1 wählt unter den Spalten einer Merkmalsdatei, es ist aber keine angegeben.</translation>
    </message>
    <message>
        <source>Give --pheno FILE.</source>
        <translation>Geben Sie --pheno FILE an.</translation>
    </message>
    <message>
        <source>Give values such as -999 or height:0, separated by commas, each once.</source>
        <translation>Geben Sie Werte wie -999 oder height:0 an, durch Kommas getrennt, jeden nur einmal.</translation>
    </message>
    <message>
        <source>Give column names, separated by commas, each once.</source>
        <translation>Geben Sie Spaltennamen an, durch Kommas getrennt, jeden nur einmal.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Trait file</source>
        <translation>Merkmalsdatei</translation>
    </message>
    <message>
        <source>The genotype files&apos; own trait</source>
        <translation>Das Merkmal der Genotypdateien</translation>
    </message>
    <message>
        <source>Trait column</source>
        <translation>Merkmalsspalte</translation>
    </message>
    <message>
        <source>The trait file&apos;s column to analyse; the first by default. run, qc and pairs take several.</source>
        <translation>Die zu analysierende Spalte der Merkmalsdatei; standardmäßig die erste. run, qc und pairs akzeptieren mehrere.</translation>
    </message>
    <message>
        <source>The trait file&apos;s column to analyse.</source>
        <translation>Die zu analysierende Spalte der Merkmalsdatei.</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>Die erste</translation>
    </message>
    <message>
        <source>--pheno-name and --all-pheno contradict each other.</source>
        <translation>--pheno-name und --all-pheno widersprechen sich.</translation>
    </message>
    <message>
        <source>Analyse every trait</source>
        <translation>Jedes Merkmal analysieren</translation>
    </message>
    <message>
        <source>Analyse every column of the trait file.</source>
        <translation>Jede Spalte der Merkmalsdatei analysieren.</translation>
    </message>
    <message>
        <source>Cases and controls</source>
        <translation>Fälle und Kontrollen</translation>
    </message>
    <message>
        <source>Quantitative</source>
        <translation>Quantitativ</translation>
    </message>
    <message>
        <source>Kind of trait</source>
        <translation>Art des Merkmals</translation>
    </message>
    <message>
        <source>What the trait is, where its values do not say: 0, 1 and 2 may be a score, or PLINK&apos;s codes for missing, control and case.</source>
        <translation>Welcher Art das Merkmal ist, wenn seine Werte es nicht zeigen: 0, 1 und 2 können ein Score sein oder PLINKs Codes für fehlend, Kontrolle und Fall.</translation>
    </message>
    <message>
        <source>By its values</source>
        <translation>Nach seinen Werten</translation>
    </message>
    <message>
        <source>As given</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>Natural logarithm</source>
        <translation>Natürlicher Logarithmus</translation>
    </message>
    <message>
        <source>Normal scores of the ranks</source>
        <translation>Normal-Scores der Ränge</translation>
    </message>
    <message>
        <source>Scale of the trait</source>
        <translation>Skala des Merkmals</translation>
    </message>
    <message>
        <source>Analyse a quantitative trait as given (none), as its natural logarithm (log), or by the rank-based inverse normal transformation (normal). replicate follows the study.</source>
        <translation>Ein quantitatives Merkmal unverändert (none), als natürlichen Logarithmus (log) oder nach rangbasierter inverser Normaltransformation (normal) analysieren. replicate richtet sich nach der Studie.</translation>
    </message>
    <message>
        <source>A skewed trait can show interactions that come from its scale alone.</source>
        <translation>Ein schief verteiltes Merkmal kann Interaktionen zeigen, die allein von seiner Skala herrühren.</translation>
    </message>
    <message>
        <source>Codes for missing</source>
        <translation>Codes für fehlend</translation>
    </message>
    <message>
        <source>More values that mean a missing trait or covariate, such as -1,-3. Write height:0 for one column alone.</source>
        <translation>Weitere Werte, die bei Merkmal oder Kovariate fehlend bedeuten, etwa -1,-3. Für nur eine Spalte schreiben Sie height:0.</translation>
    </message>
    <message>
        <source>NA and -9</source>
        <translation>NA und -9</translation>
    </message>
    <message>
        <source>Values that are data</source>
        <translation>Echte Werte</translation>
    </message>
    <message>
        <source>Values of a trait or covariate that are data although they look like codes for missing, such as -9 or dose:0. With all, no number is questioned.</source>
        <translation>Werte eines Merkmals oder einer Kovariate, die echt sind, obwohl sie wie Codes für fehlend aussehen, etwa -9 oder dose:0. Mit all wird keine Zahl hinterfragt.</translation>
    </message>
    <message>
        <source>Columns of categories</source>
        <translation>Spalten mit Kategorien</translation>
    </message>
    <message>
        <source>Columns whose values stand for groups, although they may be numbers.</source>
        <translation>Spalten, deren Werte für Gruppen stehen, auch wenn es Zahlen sind.</translation>
    </message>
    <message>
        <source>By their names and values</source>
        <translation>Nach Namen und Werten</translation>
    </message>
    <message>
        <source>Columns of measurements</source>
        <translation>Spalten mit Messwerten</translation>
    </message>
    <message>
        <source>Columns whose numbers are amounts, although they may look like groups.</source>
        <translation>Spalten, deren Zahlen Mengen sind, auch wenn sie wie Gruppen aussehen.</translation>
    </message>
    <message>
        <source>Give a column&apos;s name or number.</source>
        <translation>Geben Sie Namen oder Nummer einer Spalte an.</translation>
    </message>
    <message>
        <source>Column of sample IDs</source>
        <translation>Spalte der Proben-IDs</translation>
    </message>
    <message>
        <source>The column of sample IDs in the tables and sample lists that have it: its name, or its number if it has none.</source>
        <translation>Die Spalte der Proben-IDs in den Tabellen und Probenlisten, die sie haben: ihr Name oder, wenn sie keinen hat, ihre Nummer.</translation>
    </message>
    <message>
        <source>Detect it</source>
        <translation>Automatisch erkennen</translation>
    </message>
    <message>
        <source>Give an encoding&apos;s name, such as GBK, Shift_JIS or windows-1251.</source>
        <translation>Geben Sie den Namen einer Kodierung an, etwa GBK, Shift_JIS oder windows-1251.</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Textkodierung</translation>
    </message>
    <message>
        <source>The encoding of the tables of samples that are not Unicode, such as GBK; windows-1252 by default.</source>
        <translation>Die Kodierung der Probentabellen, die nicht in Unicode vorliegen, etwa GBK; standardmäßig windows-1252.</translation>
    </message>
    <message>
        <source>Covariates</source>
        <translation>Kovariaten</translation>
    </message>
    <message>
        <source>Covariate file</source>
        <translation>Kovariatendatei</translation>
    </message>
    <message>
        <source>Columns to adjust for</source>
        <translation>Spalten zum Adjustieren</translation>
    </message>
    <message>
        <source>The covariate file&apos;s columns to adjust for, such as age,PC1-PC5; all by default.</source>
        <translation>Die Spalten der Kovariatendatei, für die adjustiert wird, etwa age,PC1-PC5; standardmäßig alle.</translation>
    </message>
    <message>
        <source>--covar-name chooses among the columns of a covariate file, and none is given.</source>
        <translation>--covar-name wählt unter den Spalten einer Kovariatendatei, es ist aber keine angegeben.</translation>
    </message>
    <message>
        <source>Column of plates or batches</source>
        <translation>Spalte mit Platten oder Batches</translation>
    </message>
    <message>
        <source>The column of the covariate or trait file that names each sample&apos;s plate or batch. run checks its findings against it. It is no covariate unless --covar-name names it.</source>
        <translation>Die Spalte der Kovariaten- oder Merkmalsdatei, die die Platte oder den Batch jeder Probe nennt. run prüft seine Befunde anhand dieser Spalte. Eine Kovariate ist sie nur, wenn --covar-name sie nennt.</translation>
    </message>
    <message>
        <source>--batch names a column of the covariate or trait file, and neither is given.</source>
        <translation>--batch nennt eine Spalte der Kovariaten- oder Merkmalsdatei, aber keine der beiden Dateien ist angegeben.</translation>
    </message>
    <message>
        <source>Give --covar FILE.</source>
        <translation>Geben Sie --covar FILE an.</translation>
    </message>
    <message>
        <source>Give SNP IDs, separated by commas, each once.</source>
        <translation>Geben Sie SNP-IDs an, durch Kommas getrennt und jede nur einmal.</translation>
    </message>
    <message>
        <source>SNPs to adjust for</source>
        <translation>SNPs zum Adjustieren</translation>
    </message>
    <message>
        <source>Adjust for the allele counts of these SNPs, even if a filter removes them. A sample with no call at one of them is left out.</source>
        <translation>Für die Allelzahlen dieser SNPs adjustieren, auch wenn ein Filter sie entfernt. Eine Probe ohne Call an einem von ihnen wird ausgeschlossen.</translation>
    </message>
    <message>
        <source>How many principal components of the genotypes to adjust for, against mixed ancestry.</source>
        <translation>Für wie viele Hauptkomponenten der Genotypen adjustiert wird, um gemischte Abstammung auszugleichen.</translation>
    </message>
    <message>
        <source>Always, by a mixed model</source>
        <translation>Immer, mit gemischtem Modell</translation>
    </message>
    <message>
        <source>Never: plain regression</source>
        <translation>Nie: gewöhnliche Regression</translation>
    </message>
    <message>
        <source>Adjust for ancestry and relatives</source>
        <translation>Für Abstammung und Verwandte adjustieren</translation>
    </message>
    <message>
        <source>Adjust every test for ancestry, relatives and a polygenic background: where the data show them (auto), always by a mixed model (mixed), or not at all, as PLINK&apos;s regressions do (none).</source>
        <translation>Jeden Test für Abstammung, Verwandte und einen polygenen Hintergrund adjustieren: wenn die Daten sie zeigen (auto), immer mit einem gemischten Modell (mixed) oder gar nicht, wie bei den Regressionen von PLINK (none).</translation>
    </message>
    <message>
        <source>Ancestry, relatives and many small effects can fake an interaction or hide one. Interloci looks for them, and adjusts every test for those that it finds.</source>
        <translation>Abstammung, Verwandte und viele kleine Effekte können eine Interaktion vortäuschen oder verdecken. Interloci sucht danach und adjustiert jeden Test für das, was es findet.</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Geben Sie eine ganze Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>Geben Sie eine Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>Give no value.</source>
        <translation>Geben Sie keinen Wert an.</translation>
    </message>
    <message>
        <source>Give a path.</source>
        <translation>Geben Sie einen Pfad an.</translation>
    </message>
    <message>
        <source>Separate several with commas.</source>
        <translation>Trennen Sie mehrere durch Kommas.</translation>
    </message>
    <message>
        <source>--%1 has no effect: the data and the null model are those of the --from study.</source>
        <translation>--%1 hat keine Wirkung: Daten und Nullmodell stammen aus der mit --from angegebenen Studie.</translation>
    </message>
    <message>
        <source>Leave out one of the two.</source>
        <translation>Lassen Sie eines von beiden weg.</translation>
    </message>
    <message>
        <source>No list of sets is given.</source>
        <translation>Es ist keine Set-Liste angegeben.</translation>
    </message>
    <message>
        <source>Give --sets FILE, with one set of SNPs a line.</source>
        <translation>Geben Sie --sets FILE an, mit einem SNP-Set je Zeile.</translation>
    </message>
    <message>
        <source>No exposure is given.</source>
        <translation>Es ist keine Exposition angegeben.</translation>
    </message>
    <message>
        <source>Give --exposure NAME, a column of --covar; or sex, or polygenic.</source>
        <translation>Geben Sie --exposure NAME an: eine Spalte von --covar, sex oder polygenic.</translation>
    </message>
    <message>
        <source>meta needs two studies or more.</source>
        <translation>meta braucht mindestens zwei Studien.</translation>
    </message>
    <message>
        <source>Name them first: interloci meta STUDY STUDY --out STUDY.</source>
        <translation>Nennen Sie sie zuerst: interloci meta STUDY STUDY --out STUDY.</translation>
    </message>
    <message>
        <source>No name is given for the fileset.</source>
        <translation>Für den Dateisatz ist kein Name angegeben.</translation>
    </message>
    <message>
        <source>Give --out PREFIX.</source>
        <translation>Geben Sie --out PREFIX an.</translation>
    </message>
    <message>
        <source>No study is given.</source>
        <translation>Es ist keine Studie angegeben.</translation>
    </message>
    <message>
        <source>Name it first: interloci replicate STUDY --bfile PREFIX.</source>
        <translation>Nennen Sie sie zuerst: interloci replicate STUDY --bfile PREFIX.</translation>
    </message>
    <message>
        <source>Name it first: interloci %1 STUDY.</source>
        <translation>Nennen Sie sie zuerst: interloci %1 STUDY.</translation>
    </message>
    <message>
        <source>No study folder is given.</source>
        <translation>Es ist kein Studienordner angegeben.</translation>
    </message>
    <message>
        <source>Give --out STUDY.</source>
        <translation>Geben Sie --out STUDY an.</translation>
    </message>
    <message>
        <source>No folder is given for the copy.</source>
        <translation>Für die Kopie ist kein Ordner angegeben.</translation>
    </message>
    <message>
        <source>Give --out FOLDER.</source>
        <translation>Geben Sie --out FOLDER an.</translation>
    </message>
    <message>
        <source>No order is given.</source>
        <translation>Es ist keine Ordnung angegeben.</translation>
    </message>
    <message>
        <source>Give --order, such as --order 3 or --order 2-4.</source>
        <translation>Geben Sie --order an, etwa --order 3 oder --order 2-4.</translation>
    </message>
    <message>
        <source>--submit needs to know how many jobs to make.</source>
        <translation>--submit benötigt die Zahl der Jobs.</translation>
    </message>
    <message>
        <source>Give --shards N.</source>
        <translation>Geben Sie --shards N an.</translation>
    </message>
    <message>
        <source>--%1 has no effect on %2.</source>
        <translation>--%1 hat keine Wirkung auf %2.</translation>
    </message>
    <message>
        <source>--%1 lists a value twice.</source>
        <translation>--%1 nennt einen Wert doppelt.</translation>
    </message>
    <message>
        <source>List each once.</source>
        <translation>Führen Sie jeden nur einmal auf.</translation>
    </message>
    <message>
        <source>--maf has %1 values for %2 causal SNPs.</source>
        <translation>--maf hat %1 Werte für %2 kausale SNPs.</translation>
    </message>
    <message>
        <source>Give one for all of them, or one for each.</source>
        <translation>Geben Sie einen Wert für alle an oder für jeden einen.</translation>
    </message>
    <message>
        <source>No cell of the paper&apos;s grid has one of the values listed.</source>
        <translation>Keine Zelle im Raster der Publikation hat einen der genannten Werte.</translation>
    </message>
    <message>
        <source>Its MAFs are 0.05, 0.1, 0.2 and 0.5, and its heritabilities 0.01, 0.05, 0.2 and 0.4. For others, leave out --grid.</source>
        <translation>Die MAFs des Rasters sind 0.05, 0.1, 0.2 und 0.5, die Heritabilitäten 0.01, 0.05, 0.2 und 0.4. Für andere lassen Sie --grid weg.</translation>
    </message>
    <message>
        <source>The files to write have no name.</source>
        <translation>Die zu schreibenden Dateien haben keinen Namen.</translation>
    </message>
    <message>
        <source>Give --out PREFIX, such as --out results/trial.</source>
        <translation>Geben Sie --out PREFIX an, etwa --out results/trial.</translation>
    </message>
    <message>
        <source>--other-maf has more than two values.</source>
        <translation>--other-maf hat mehr als zwei Werte.</translation>
    </message>
    <message>
        <source>Give one frequency, or the ends of a range.</source>
        <translation>Geben Sie eine Frequenz oder die Grenzen eines Bereichs an.</translation>
    </message>
    <message>
        <source>--%1 %2 needs cases and controls, and the trait &apos;%3&apos; is quantitative.</source>
        <translation>--%1 %2 benötigt Fälle und Kontrollen, das Merkmal „%3“ ist aber quantitativ.</translation>
    </message>
    <message>
        <source>Give --%1 %2, or leave the option out.</source>
        <translation>Geben Sie für --%1 %2 an, oder lassen Sie die Option weg.</translation>
    </message>
    <message>
        <source>--%1 has no effect: a linear model is solved in one step.</source>
        <translation>--%1 hat keine Wirkung: Ein lineares Modell wird in einem Schritt gelöst.</translation>
    </message>
    <message>
        <source>--score %1 cannot be adjusted for covariates.</source>
        <translation>--score %1 lässt sich nicht für Kovariaten adjustieren.</translation>
    </message>
    <message>
        <source>Give --score anova, which can; or leave the covariates out.</source>
        <translation>Geben Sie --score anova an, das dies kann, oder lassen Sie die Kovariaten weg.</translation>
    </message>
    <message numerus="yes">
        <source>Ranking %n simulated datasets</source>
        <comment>Ranking %n simulated dataset</comment>
        <translation>
            <numerusform>Ranking: %n simulierter Datensatz</numerusform>
            <numerusform>Ranking: %n simulierte Datensätze</numerusform>
        </translation>
    </message>
    <message>
        <source>a selectively typed cross or merged arrays</source>
        <translation>einer selektiv typisierten Kreuzung oder zusammengeführten Arrays</translation>
    </message>
    <message>
        <source>The threshold was raised from %1, which many would exceed by chance alone.</source>
        <translation>Die Schwelle wurde angehoben, da viele den Wert %1 allein durch Zufall überschreiten würden.</translation>
    </message>
    <message numerus="yes">
        <source>It disregards %n poorly called SNPs, which saves %1.</source>
        <comment>It disregards %n poorly called SNP, which saves %1.</comment>
        <translation>
            <numerusform>Er lässt %n SNP mit schlechter Call-Rate außer Acht, was %1 erhält.</numerusform>
            <numerusform>Er lässt %n SNPs mit schlechter Call-Rate außer Acht, was %1 erhält.</numerusform>
        </translation>
    </message>
    <message>
        <source>a cross that is not typed in full</source>
        <translation>einer nicht vollständig typisierten Kreuzung</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs that were typed in only part of the samples.</source>
        <comment>It spares %n SNP that was typed in only part of the samples.</comment>
        <translation>
            <numerusform>Er verschont %n SNP, der nur in einem Teil der Proben typisiert wurde.</numerusform>
            <numerusform>Er verschont %n SNPs, die nur in einem Teil der Proben typisiert wurden.</numerusform>
        </translation>
    </message>
    <message>
        <source>a mix of populations or large families</source>
        <translation>einer Mischung von Populationen oder großen Familien</translation>
    </message>
    <message>
        <source>inbred lines or a cross</source>
        <translation>Inzuchtlinien oder einer Kreuzung</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs, since the whole study is out of equilibrium, as happens with %1.</source>
        <comment>It spares %n SNP, since the whole study is out of equilibrium, as happens with %1.</comment>
        <translation>
            <numerusform>Er verschont %n SNP, da die ganze Studie nicht im Gleichgewicht ist, wie es bei %1 vorkommt.</numerusform>
            <numerusform>Er verschont %n SNPs, da die ganze Studie nicht im Gleichgewicht ist, wie es bei %1 vorkommt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs in regions of the cross with distorted segregation.</source>
        <comment>It spares %n SNP in a region of the cross with distorted segregation.</comment>
        <translation>
            <numerusform>Er verschont %n SNP in einer Region der Kreuzung mit verzerrter Segregation.</numerusform>
            <numerusform>Er verschont %n SNPs in Regionen der Kreuzung mit verzerrter Segregation.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs whose departure the study&apos;s relatives or ancestry explain.</source>
        <comment>It spares %n SNP whose departure the study&apos;s relatives or ancestry explain.</comment>
        <translation>
            <numerusform>Er verschont %n SNP, dessen Abweichung sich durch Verwandte oder Abstammung in der Studie erklärt.</numerusform>
            <numerusform>Er verschont %n SNPs, deren Abweichung sich durch Verwandte oder Abstammung in der Studie erklärt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs with no chromosome whose calls are those of X.</source>
        <comment>It spares %n SNP with no chromosome whose calls are those of X.</comment>
        <translation>
            <numerusform>Er verschont %n SNP ohne Chromosom, dessen Calls denen von X entsprechen.</numerusform>
            <numerusform>Er verschont %n SNPs ohne Chromosom, deren Calls denen von X entsprechen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs on chromosomes that fail as a whole (%1), which points to their ploidy or to the study&apos;s design, and not to faulty SNPs.</source>
        <comment>It spares %n SNP on chromosomes that fail as a whole (%1), which points to their ploidy or to the study&apos;s design, and not to faulty SNPs.</comment>
        <translation>
            <numerusform>Er verschont %n SNP auf Chromosomen, die als Ganzes durchfallen (%1); das deutet auf deren Ploidie oder das Studiendesign hin und nicht auf fehlerhafte SNPs.</numerusform>
            <numerusform>Er verschont %n SNPs auf Chromosomen, die als Ganzes durchfallen (%1); das deutet auf deren Ploidie oder das Studiendesign hin und nicht auf fehlerhafte SNPs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pruning SNPs in LD</source>
        <translation>SNPs im LD werden ausgedünnt</translation>
    </message>
    <message>
        <source>Finding principal components, in up to %1 passes</source>
        <translation>Hauptkomponenten werden berechnet, in bis zu %1 Durchgängen</translation>
    </message>
    <message>
        <source>Checking SNPs</source>
        <translation>SNPs werden geprüft</translation>
    </message>
    <message>
        <source>Checking samples</source>
        <translation>Proben werden geprüft</translation>
    </message>
    <message>
        <source>There is no sample to analyse.</source>
        <translation>Es gibt keine Probe zu analysieren.</translation>
    </message>
    <message>
        <source>Check the options that choose samples.</source>
        <translation>Prüfen Sie die Optionen zur Auswahl der Proben.</translation>
    </message>
    <message>
        <source>There is no SNP to analyse.</source>
        <translation>Es gibt keinen SNP zu analysieren.</translation>
    </message>
    <message>
        <source>Check the options that choose SNPs.</source>
        <translation>Prüfen Sie die Optionen zur Auswahl der SNPs.</translation>
    </message>
    <message>
        <source>The filter on the call rate of samples</source>
        <translation>Der Filter für die Call-Rate der Proben</translation>
    </message>
    <message>
        <source>Removes samples whose share of missing calls is above %1.</source>
        <translation>Entfernt Proben, deren Anteil fehlender Calls über %1 liegt.</translation>
    </message>
    <message>
        <source>--differential-missingness compares cases with controls, and the trait has none.</source>
        <translation>--differential-missingness vergleicht Fälle mit Kontrollen, das Merkmal hat aber keine.</translation>
    </message>
    <message>
        <source>Leave it out, or choose a case-control trait.</source>
        <translation>Lassen Sie die Angabe weg, oder wählen Sie ein Fall-Kontroll-Merkmal.</translation>
    </message>
    <message>
        <source>Every sample has a named parent, so allele frequencies and Hardy-Weinberg tests use all samples in place of the founders.</source>
        <translation>Für jede Probe ist ein Elternteil genannt; Allelfrequenzen und Hardy-Weinberg-Tests nutzen daher alle Proben statt der Founder.</translation>
    </message>
    <message>
        <source>As in PLINK, --maf and --hwe look at founders alone, and they are only %1 of %2. --nonfounders takes in all samples.</source>
        <translation>Wie bei PLINK betrachten --maf und --hwe nur Founder, und das sind nur %1 von %2. --nonfounders bezieht alle Proben ein.</translation>
    </message>
    <message>
        <source>The filter on the call rate of SNPs</source>
        <translation>Der Filter für die Call-Rate der SNPs</translation>
    </message>
    <message>
        <source>Removes SNPs whose share of missing calls is above %1.</source>
        <translation>Entfernt SNPs, deren Anteil fehlender Calls über %1 liegt.</translation>
    </message>
    <message>
        <source>The Hardy-Weinberg filter</source>
        <translation>Der Hardy-Weinberg-Filter</translation>
    </message>
    <message>
        <source>The Hardy-Weinberg filter spared %1 out of equilibrium in controls, but not in cases and controls together (%2). A strong effect on a common trait does that, and so does a genotyping fault in the controls. --hwe 1e-6 removes such SNPs, as PLINK does.</source>
        <translation>Der Hardy-Weinberg-Filter hat %1 verschont: Das Gleichgewicht ist in den Kontrollen verletzt, nicht aber in Fällen und Kontrollen zusammen (%2). Das bewirkt ein starker Effekt auf ein häufiges Merkmal, aber auch ein Genotypisierungsfehler in den Kontrollen. --hwe 1e-6 entfernt solche SNPs, wie PLINK es tut.</translation>
    </message>
    <message numerus="yes">
        <source>%n founders</source>
        <comment>%n founder</comment>
        <translation>
            <numerusform>%n Founder</numerusform>
            <numerusform>%n Founder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n founder controls</source>
        <comment>%n founder control</comment>
        <translation>
            <numerusform>%n Founder-Kontrolle</numerusform>
            <numerusform>%n Founder-Kontrollen</numerusform>
        </translation>
    </message>
    <message>
        <source>Removes SNPs whose exact Hardy-Weinberg P is below %1.</source>
        <translation>Entfernt SNPs, deren exaktes Hardy-Weinberg-P unter %1 liegt.</translation>
    </message>
    <message>
        <source>Removes SNPs whose exact Hardy-Weinberg P in %1, and in cases and controls together, is below %2.</source>
        <translation>Entfernt SNPs, deren exaktes Hardy-Weinberg-P sowohl für %1 als auch für Fälle und Kontrollen zusammen unter %2 liegt.</translation>
    </message>
    <message>
        <source>Removes SNPs whose exact Hardy-Weinberg P in %1 is below %2.</source>
        <translation>Entfernt SNPs, deren exaktes Hardy-Weinberg-P für %1 unter %2 liegt.</translation>
    </message>
    <message>
        <source>The test takes the mid-P.</source>
        <translation>Der Test verwendet das Mid-P.</translation>
    </message>
    <message>
        <source>SNPs with too few heterozygotes are kept.</source>
        <translation>SNPs mit zu wenigen Heterozygoten werden behalten.</translation>
    </message>
    <message>
        <source>Removes SNPs whose minor allele frequency is below %1.</source>
        <translation>Entfernt SNPs, deren Minor-Allel-Frequenz unter %1 liegt.</translation>
    </message>
    <message numerus="yes">
        <source>Removes SNPs whose minor allele frequency in %n founders is below %1.</source>
        <comment>Removes SNPs whose minor allele frequency in %n founder is below %1.</comment>
        <translation>
            <numerusform>Entfernt SNPs, deren Minor-Allel-Frequenz in %n Founder unter %1 liegt.</numerusform>
            <numerusform>Entfernt SNPs, deren Minor-Allel-Frequenz in %n Foundern unter %1 liegt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter on minor allele frequency</source>
        <translation>Der Filter für die Minor-Allel-Frequenz</translation>
    </message>
    <message>
        <source>sequence data</source>
        <translation>Sequenzdaten</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs that are rare in the founders alone.</source>
        <comment>It spares %n SNP that is rare in the founders alone.</comment>
        <translation>
            <numerusform>Er verschont %n SNP, der nur in den Foundern selten ist.</numerusform>
            <numerusform>Er verschont %n SNPs, die nur in den Foundern selten sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter on differential missingness</source>
        <translation>Der Filter für differenzielle Fehlraten</translation>
    </message>
    <message>
        <source>Removes SNPs whose call rate differs between cases and controls at an exact P below %1.</source>
        <translation>Entfernt SNPs, deren Call-Rate sich zwischen Fällen und Kontrollen mit einem exakten P unter %1 unterscheidet.</translation>
    </message>
    <message>
        <source>cases and controls that were typed apart</source>
        <translation>getrennt typisierten Fällen und Kontrollen</translation>
    </message>
    <message>
        <source>Removes SNPs whose r² with one of the %1 kept before them is above %2.</source>
        <translation>Entfernt SNPs, deren r² mit einem der %1 zuvor behaltenen über %2 liegt.</translation>
    </message>
    <message>
        <source>%1 (--%2 %3) removed %4 of %5.</source>
        <translation>%1 (--%2 %3) hat %4 von %5 entfernt.</translation>
    </message>
    <message>
        <source>Pruning by LD</source>
        <translation>Das Ausdünnen nach LD</translation>
    </message>
    <message>
        <source>%1 was left off: at %2 it would remove %3 of %4, as happens with %5.</source>
        <translation>%1 blieb ausgeschaltet: Bei %2 würde er %3 von %4 entfernen, wie es bei %5 vorkommt.</translation>
    </message>
    <message>
        <source>No sample is left after --%1 %2.</source>
        <translation>Nach --%1 %2 ist keine Probe übrig.</translation>
    </message>
    <message>
        <source>No SNP is left after --%1 %2.</source>
        <translation>Nach --%1 %2 ist kein SNP übrig.</translation>
    </message>
    <message>
        <source>Give --%1 a milder threshold.</source>
        <translation>Geben Sie für --%1 eine mildere Schwelle an.</translation>
    </message>
    <message>
        <source>That is much for a default: --%1 sets another threshold, and --no-qc turns the defaults off.</source>
        <translation>Das ist viel für einen Standardfilter: --%1 setzt eine andere Schwelle, und --no-qc schaltet die Standardfilter aus.</translation>
    </message>
    <message>
        <source>Relatives were not sought: that takes %1 common autosomal SNPs that are not in LD, and the data have %2.</source>
        <translation>Verwandte wurden nicht gesucht: Dafür sind %1 häufige autosomale SNPs ohne LD nötig, die Daten haben aber %2.</translation>
    </message>
    <message>
        <source>Relatives were not sought: the samples are inbred, and kinship is told from heterozygous calls.</source>
        <translation>Verwandte wurden nicht gesucht: Die Proben stammen aus Inzucht, und Verwandtschaft wird an heterozygoten Calls erkannt.</translation>
    </message>
    <message>
        <source>Looking for relatives</source>
        <translation>Verwandte werden gesucht</translation>
    </message>
    <message>
        <source>Gathering SNPs for the relationships</source>
        <translation>SNPs für die Verwandtschaftsmatrix werden gesammelt</translation>
    </message>
    <message numerus="yes">
        <source>Combinations of %1 cannot be made from %n partitions.</source>
        <comment>Combinations of %1 cannot be made from %n partition.</comment>
        <translation>
            <numerusform>Aus %n Partition lassen sich keine Kombinationen der Größe %1 bilden.</numerusform>
            <numerusform>Aus %n Partitionen lassen sich keine Kombinationen der Größe %1 bilden.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a --combination-size from 1 to the number of --partitions.</source>
        <translation>Wählen Sie eine --combination-size von 1 bis zur Zahl der --partitions.</translation>
    </message>
    <message>
        <source>%1 partitions make more than %2 combinations of %3.</source>
        <translation>%1 Partitionen ergeben mehr als %2 Kombinationen aus je %3.</translation>
    </message>
    <message>
        <source>Choose fewer --partitions or another --combination-size.</source>
        <translation>Wählen Sie weniger --partitions oder eine andere --combination-size.</translation>
    </message>
    <message numerus="yes">
        <source>%n sequences with few SNPs share the model named %1.</source>
        <comment>%n sequence with few SNPs has the model named %1.</comment>
        <translation>
            <numerusform>%n Sequenz mit wenigen SNPs hat das Modell namens %1.</numerusform>
            <numerusform>%n Sequenzen mit wenigen SNPs teilen sich das Modell namens %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep to --budget, the guided search used the best %1 of %2 SNPs, and started from pairs that hold one of the best %3. It misses sets in which no SNP is among those.</source>
        <translation>Um --budget einzuhalten, nutzte die geführte Suche die besten %1 von %2 SNPs und ging von Paaren aus, die einen der besten %3 enthalten. Sie übersieht Sets, in denen kein SNP zu diesen gehört.</translation>
    </message>
    <message>
        <source>To keep to --budget, the guided search started from pairs that hold one of the best %1 SNPs. It misses sets in which no SNP is among those.</source>
        <translation>Um --budget einzuhalten, begann die geführte Suche mit Paaren, die einen der besten %1 SNPs enthalten. Sets ohne einen dieser SNPs entgehen ihr.</translation>
    </message>
    <message>
        <source>The trainer cannot be started (%1).</source>
        <translation>Der Trainer lässt sich nicht starten (%1).</translation>
    </message>
    <message>
        <source>Use fewer --threads.</source>
        <translation>Verwenden Sie weniger --threads.</translation>
    </message>
    <message>
        <source>Build or install Interloci again, or rank with --method single-snp.</source>
        <translation>Bauen oder installieren Sie Interloci neu, oder erstellen Sie das Ranking mit --method single-snp.</translation>
    </message>
    <message>
        <source>The trainer was killed, most likely because memory ran out.</source>
        <translation>Der Trainer wurde zwangsweise beendet, sehr wahrscheinlich aus Mangel an Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Use fewer --threads, or --scope chromosome, or a larger machine.</source>
        <translation>Verwenden Sie weniger --threads, --scope chromosome oder einen größeren Rechner.</translation>
    </message>
    <message>
        <source>The trainer was killed by signal %1 (%2), which a user, a scheduler or a limit on resources sent.</source>
        <translation>Der Trainer wurde durch das Signal %1 (%2) beendet, das ein Benutzer, ein Scheduler oder eine Ressourcengrenze ausgelöst hat.</translation>
    </message>
    <message>
        <source>Check the job&apos;s limits on time and memory, and go on with: interloci resume STUDY.</source>
        <translation>Prüfen Sie die Zeit- und Speichergrenzen des Jobs und fahren Sie fort mit: interloci resume STUDY.</translation>
    </message>
    <message>
        <source>The trainer ended on signal %1 (%2) before its model was trained.</source>
        <translation>Der Trainer endete mit dem Signal %1 (%2), bevor sein Modell trainiert war.</translation>
    </message>
    <message>
        <source>The trainer ended with status %1 before its model was trained.</source>
        <translation>Der Trainer endete mit dem Status %1, bevor sein Modell trainiert war.</translation>
    </message>
    <message>
        <source>It may need more than the %1 of memory that ulimit allows. Raise that limit, or rank with --method single-snp.</source>
        <translation>Er braucht womöglich mehr als die %1 Arbeitsspeicher, die ulimit erlaubt. Erhöhen Sie diese Grenze, oder erstellen Sie das Ranking mit --method single-snp.</translation>
    </message>
    <message>
        <source>Check that LibTorch is installed, or rank with --method single-snp. If it happens again, please report it.</source>
        <translation>Prüfen Sie, ob LibTorch installiert ist, oder erstellen Sie das Ranking mit --method single-snp. Falls es erneut auftritt, melden Sie es bitte.</translation>
    </message>
    <message>
        <source>Training uses %1 of %2 GPUs, since each needs a thread. Give more --threads to use them all.</source>
        <translation>Das Training nutzt %1 von %2 GPUs, da jede einen Thread benötigt. Geben Sie mehr --threads an, um alle zu nutzen.</translation>
    </message>
    <message>
        <source>The trainer belongs to another version of Interloci.</source>
        <translation>Der Trainer gehört zu einer anderen Version von Interloci.</translation>
    </message>
    <message>
        <source>Build or install Interloci again.</source>
        <translation>Bauen oder installieren Sie Interloci neu.</translation>
    </message>
    <message>
        <source>--train-device cuda needs a LibTorch for CUDA or ROCm, and this build&apos;s is for the CPU alone.</source>
        <translation>--train-device cuda benötigt ein LibTorch für CUDA oder ROCm; das dieses Builds ist nur für die CPU.</translation>
    </message>
    <message>
        <source>Leave the option out to train on the CPU, or build with -DINTERLOCI_LIBTORCH=FOLDER as docs/ranking.md describes.</source>
        <translation>Lassen Sie die Option weg, um auf der CPU zu trainieren, oder bauen Sie mit -DINTERLOCI_LIBTORCH=FOLDER, wie in docs/ranking.md beschrieben.</translation>
    </message>
    <message>
        <source>--train-device cuda needs a GPU, and LibTorch finds none.</source>
        <translation>--train-device cuda benötigt eine GPU, LibTorch findet aber keine.</translation>
    </message>
    <message>
        <source>Check the driver with nvidia-smi or rocm-smi, and CUDA_VISIBLE_DEVICES, or leave the option out to train on the CPU.</source>
        <translation>Prüfen Sie den Treiber mit nvidia-smi oder rocm-smi sowie CUDA_VISIBLE_DEVICES, oder lassen Sie die Option weg, um auf der CPU zu trainieren.</translation>
    </message>
    <message numerus="yes">
        <source>--train-device names GPU %1, and LibTorch finds %n GPUs, numbered from 0.</source>
        <comment>--train-device names GPU %1, and LibTorch finds %n GPU, numbered from 0.</comment>
        <translation>
            <numerusform>--train-device nennt GPU %1, und LibTorch findet %n GPU, ab 0 nummeriert.</numerusform>
            <numerusform>--train-device nennt GPU %1, und LibTorch findet %n GPUs, ab 0 nummeriert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name only those, or give --train-device cuda for all.</source>
        <translation>Nennen Sie nur diese, oder geben Sie --train-device cuda für alle an.</translation>
    </message>
    <message numerus="yes">
        <source>Training %n models</source>
        <comment>Training %n model</comment>
        <translation>
            <numerusform>%n Modell wird trainiert</numerusform>
            <numerusform>%n Modelle werden trainiert</numerusform>
        </translation>
    </message>
    <message>
        <source>Scoring the best sets</source>
        <translation>Die besten Sets werden bewertet</translation>
    </message>
    <message numerus="yes">
        <source>Searching %n sets of %1 SNPs</source>
        <comment>Searching %n set of %1 SNPs</comment>
        <translation>
            <numerusform>%n Set aus %1 SNPs wird durchsucht</numerusform>
            <numerusform>%n Sets aus %1 SNPs werden durchsucht</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching %1 SNPs at order %2 would take about %3 on two cores, and the limit is %4.</source>
        <translation>Die Suche in %1 SNPs bei Ordnung %2 würde auf zwei Kernen etwa %3 dauern; die Grenze ist %4.</translation>
    </message>
    <message>
        <source>Searching %1 SNPs at orders %2 to %3 would take about %4 on two cores, and the limit is %5.</source>
        <translation>Die Suche in %1 SNPs bei den Ordnungen %2 bis %3 würde auf zwei Kernen etwa %4 dauern; die Grenze ist %5.</translation>
    </message>
    <message>
        <source>No shortlist would fit: raise --budget.</source>
        <translation>Keine Vorauswahl würde passen: Erhöhen Sie --budget.</translation>
    </message>
    <message>
        <source>A shortlist of %1 would fit (--shortlist, with --from in refine), and save %2 against searching all %3 SNPs; or raise --budget.</source>
        <translation>Eine Vorauswahl von %1 würde passen (--shortlist, bei refine mit --from) und gegenüber der Suche in allen %3 SNPs %2 sparen; oder erhöhen Sie --budget.</translation>
    </message>
    <message>
        <source>The trait is simulated.</source>
        <translation>Das Merkmal ist simuliert.</translation>
    </message>
    <message>
        <source>No sample has genotypes that change the trait under this model.</source>
        <translation>Keine Probe hat Genotypen, die das Merkmal unter diesem Modell verändern.</translation>
    </message>
    <message>
        <source>Choose a higher MAF, a lower order or more samples.</source>
        <translation>Wählen Sie eine höhere MAF, eine niedrigere Ordnung oder mehr Proben.</translation>
    </message>
    <message>
        <source>Under the %1 model every genotype of these SNPs has the same risk.</source>
        <translation>Unter dem Modell %1 hat jeder Genotyp dieser SNPs dasselbe Risiko.</translation>
    </message>
    <message>
        <source>Choose another model. Inbred lines, for one, have no odd number of copies.</source>
        <translation>Wählen Sie ein anderes Modell. Inzuchtlinien etwa haben keine ungerade Kopienzahl.</translation>
    </message>
    <message>
        <source>No %1 table whose highest penetrance is 1 has prevalence %2: with these SNPs it lies between %3 and 1.</source>
        <translation>Keine Tabelle des Modells %1 mit höchster Penetranz 1 hat die Prävalenz %2: Mit diesen SNPs liegt sie zwischen %3 und 1.</translation>
    </message>
    <message>
        <source>Choose a prevalence in that range, or give --heritability too.</source>
        <translation>Wählen Sie eine Prävalenz in diesem Bereich, oder geben Sie auch --heritability an.</translation>
    </message>
    <message>
        <source>No %1 table has heritability %2: with these SNPs and this prevalence it lies between 0 and %3.</source>
        <translation>Keine Tabelle des Modells %1 hat die Heritabilität %2: Mit diesen SNPs und dieser Prävalenz liegt sie zwischen 0 und %3.</translation>
    </message>
    <message>
        <source>No %1 table has heritability %2: with these SNPs it lies between 0 and %3.</source>
        <translation>Keine Tabelle des Modells %1 hat die Heritabilität %2: Mit diesen SNPs liegt sie zwischen 0 und %3.</translation>
    </message>
    <message>
        <source>Choose a heritability in that range, or change the prevalence or the MAF.</source>
        <translation>Wählen Sie eine Heritabilität in diesem Bereich, oder ändern Sie die Prävalenz oder die MAF.</translation>
    </message>
    <message>
        <source>The table has %1 values, and %2 SNPs need %3.</source>
        <translation>Die Tabelle hat %1 Werte, %2 SNPs benötigen aber %3.</translation>
    </message>
    <message>
        <source>Give as many causal SNPs as the table has.</source>
        <translation>Geben Sie so viele kausale SNPs an, wie die Tabelle hat.</translation>
    </message>
    <message>
        <source>A table of penetrances fixes the heritability and the prevalence.</source>
        <translation>Eine Penetranztabelle legt Heritabilität und Prävalenz fest.</translation>
    </message>
    <message>
        <source>Leave out --heritability and --prevalence.</source>
        <translation>Lassen Sie --heritability und --prevalence weg.</translation>
    </message>
    <message>
        <source>The table&apos;s penetrances run from %1 to %2.</source>
        <translation>Die Penetranzen der Tabelle reichen von %1 bis %2.</translation>
    </message>
    <message>
        <source>Give chances between 0 and 1 that allow both cases and controls.</source>
        <translation>Geben Sie Wahrscheinlichkeiten zwischen 0 und 1 an, die sowohl Fälle als auch Kontrollen zulassen.</translation>
    </message>
    <message>
        <source>An interaction of order %1 cannot be simulated.</source>
        <translation>Eine Interaktion der Ordnung %1 lässt sich nicht simulieren.</translation>
    </message>
    <message>
        <source>Choose an order from 2 to 8.</source>
        <translation>Wählen Sie eine Ordnung von 2 bis 8.</translation>
    </message>
    <message>
        <source>A heritability or prevalence of %1 cannot be reached.</source>
        <translation>Eine Heritabilität oder Prävalenz von %1 ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Choose one above 0 and below 1.</source>
        <translation>Wählen Sie einen Wert über 0 und unter 1.</translation>
    </message>
    <message>
        <source>Only a random table has a free share of single-SNP effects.</source>
        <translation>Nur bei einer Zufallstabelle ist der Anteil der Einzel-SNP-Effekte frei wählbar.</translation>
    </message>
    <message>
        <source>Choose --model random, or leave out --marginal-share.</source>
        <translation>Wählen Sie --model random, oder lassen Sie --marginal-share weg.</translation>
    </message>
    <message>
        <source>A quantitative trait has a heritability and no prevalence.</source>
        <translation>Ein quantitatives Merkmal hat eine Heritabilität, aber keine Prävalenz.</translation>
    </message>
    <message>
        <source>Give --heritability, and leave out --prevalence.</source>
        <translation>Geben Sie --heritability an und lassen Sie --prevalence weg.</translation>
    </message>
    <message>
        <source>The strength of the interaction is not given.</source>
        <translation>Die Stärke der Interaktion ist nicht angegeben.</translation>
    </message>
    <message>
        <source>Give --heritability, --prevalence or both.</source>
        <translation>Geben Sie --heritability, --prevalence oder beides an.</translation>
    </message>
    <message>
        <source>%1 is no minor allele frequency.</source>
        <translation>%1 ist keine Minor-Allel-Frequenz.</translation>
    </message>
    <message>
        <source>Choose one above 0 and at most 0.5.</source>
        <translation>Wählen Sie einen Wert über 0 und bis höchstens 0.5.</translation>
    </message>
    <message>
        <source>Give one number for each combination of genotypes, each alone or after a label such as AaBB.</source>
        <translation>Geben Sie für jede Genotypkombination eine Zahl an, allein oder nach einer Bezeichnung wie AaBB.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n values, and one of 2 to 8 SNPs has 9, 27, 81, 243, 729, 2,187 or 6,561.</source>
        <comment>The table has %n value, and one of 2 to 8 SNPs has 9, 27, 81, 243, 729, 2,187 or 6,561.</comment>
        <translation>
            <numerusform>Die Tabelle hat %n Wert; eine für 2 bis 8 SNPs hat 9, 27, 81, 243, 729, 2187 oder 6561.</numerusform>
            <numerusform>Die Tabelle hat %n Werte; eine für 2 bis 8 SNPs hat 9, 27, 81, 243, 729, 2187 oder 6561.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; names no genotypes of %2 SNPs.</source>
        <translation>„%1“ bezeichnet keine Genotypen von %2 SNPs.</translation>
    </message>
    <message>
        <source>Line %1 gives these genotypes a value already.</source>
        <translation>Zeile %1 gibt diesen Genotypen bereits einen Wert.</translation>
    </message>
    <message>
        <source>The SNP %1 does not vary.</source>
        <translation>Der SNP %1 variiert nicht.</translation>
    </message>
    <message>
        <source>Choose other causal SNPs.</source>
        <translation>Wählen Sie andere kausale SNPs.</translation>
    </message>
    <message>
        <source>The causal SNP %1 is not in the data.</source>
        <translation>Der kausale SNP %1 ist nicht in den Daten.</translation>
    </message>
    <message>
        <source>Give IDs as the second column of the .bim file has them.</source>
        <translation>Geben Sie die IDs so an wie in der zweiten Spalte der .bim-Datei.</translation>
    </message>
    <message>
        <source>The causal SNP %1 is named twice.</source>
        <translation>Der kausale SNP %1 ist doppelt genannt.</translation>
    </message>
    <message>
        <source>Name each once.</source>
        <translation>Nennen Sie jeden Eintrag nur einmal.</translation>
    </message>
    <message>
        <source>Too few SNPs have a MAF within a tenth of %1: the data&apos;s run from %2 to %3.</source>
        <translation>Zu wenige SNPs haben eine MAF, die höchstens ein Zehntel von %1 abweicht: In den Daten reicht sie von %2 bis %3.</translation>
    </message>
    <message>
        <source>Choose another MAF, or name the SNPs (--causal-snps).</source>
        <translation>Wählen Sie eine andere MAF, oder nennen Sie die SNPs (--causal-snps).</translation>
    </message>
    <message>
        <source>At prevalence %1 these samples hold %2 and %3, and at least %4 of each are needed.</source>
        <translation>Bei Prävalenz %1 enthalten diese Proben %2 und %3; nötig sind jeweils mindestens %4.</translation>
    </message>
    <message>
        <source>Give a prevalence nearer 0.5 (--prevalence), or plant a quantitative trait.</source>
        <translation>Geben Sie eine Prävalenz näher an 0.5 an (--prevalence), oder simulieren Sie ein quantitatives Merkmal.</translation>
    </message>
    <message>
        <source>No %1 table with heritability %2 was found: with these SNPs and prevalence %3, the tables drawn reach 0 to %4.</source>
        <translation>Es wurde keine Tabelle des Modells %1 mit Heritabilität %2 gefunden: Mit diesen SNPs und Prävalenz %3 erreichen die gezogenen Tabellen 0 bis %4.</translation>
    </message>
    <message>
        <source>Choose a heritability in that range, a higher MAF or a lower order.</source>
        <translation>Wählen Sie eine Heritabilität in diesem Bereich, eine höhere MAF oder eine niedrigere Ordnung.</translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs cannot hold %1 causal SNPs and fill %2.</source>
        <comment>%n SNP cannot hold %1 causal SNPs and fill %2.</comment>
        <translation>
            <numerusform>%n SNP kann nicht %1 kausale SNPs enthalten und %2 füllen.</numerusform>
            <numerusform>%n SNPs können nicht %1 kausale SNPs enthalten und %2 füllen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chromosomes</source>
        <comment>%n chromosome</comment>
        <translation>
            <numerusform>%n Chromosom</numerusform>
            <numerusform>%n Chromosomen</numerusform>
        </translation>
    </message>
    <message>
        <source>Give more SNPs (--snps).</source>
        <translation>Geben Sie mehr SNPs an (--snps).</translation>
    </message>
    <message>
        <source>The study needs both cases and controls.</source>
        <translation>Die Studie benötigt sowohl Fälle als auch Kontrollen.</translation>
    </message>
    <message>
        <source>Give at least one of each.</source>
        <translation>Geben Sie von beidem mindestens eines an.</translation>
    </message>
    <message>
        <source>Simulating genotypes</source>
        <translation>Genotypen werden simuliert</translation>
    </message>
    <message>
        <source>The covariates predict the trait &apos;%1&apos; exactly, and leave nothing for a SNP to explain.</source>
        <translation>Die Kovariaten sagen das Merkmal „%1“ exakt voraus; für einen SNP bleibt nichts zu erklären.</translation>
    </message>
    <message>
        <source>Leave out the covariate that repeats the trait (--covar-name), or use fewer.</source>
        <translation>Lassen Sie die Kovariate weg, die das Merkmal wiederholt (--covar-name), oder verwenden Sie weniger.</translation>
    </message>
    <message>
        <source>No calls</source>
        <translation>Keine Calls</translation>
    </message>
    <message>
        <source>No sample with the trait has a call.</source>
        <translation>Keine Probe mit Merkmalswert hat einen Call.</translation>
    </message>
    <message>
        <source>Does not vary</source>
        <translation>Variiert nicht</translation>
    </message>
    <message>
        <source>Every sample has the same genotype.</source>
        <translation>Alle Proben haben denselben Genotyp.</translation>
    </message>
    <message>
        <source>Redundant</source>
        <translation>Redundant</translation>
    </message>
    <message>
        <source>The model&apos;s other terms already explain these genotypes.</source>
        <translation>Die anderen Terme des Modells erklären diese Genotypen bereits.</translation>
    </message>
    <message>
        <source>Only cases or controls</source>
        <translation>Nur Fälle oder Kontrollen</translation>
    </message>
    <message>
        <source>A genotype holds only cases or only controls, so its odds ratio has no finite value.</source>
        <translation>Ein Genotyp kommt nur bei Fällen oder nur bei Kontrollen vor, daher hat seine Odds Ratio keinen endlichen Wert.</translation>
    </message>
    <message>
        <source>Perfect fit</source>
        <translation>Perfekter Fit</translation>
    </message>
    <message>
        <source>The model leaves no variation to test against.</source>
        <translation>Das Modell lässt keine Variation übrig, gegen die sich testen ließe.</translation>
    </message>
    <message>
        <source>Not converged</source>
        <translation>Nicht konvergiert</translation>
    </message>
    <message>
        <source>The fit needed more steps than it was allowed.</source>
        <translation>Der Fit brauchte mehr Schritte als erlaubt.</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Leere Zellen</translation>
    </message>
    <message>
        <source>Some genotype combinations were not seen, so fewer terms were tested.</source>
        <translation>Einige Genotypkombinationen kamen nicht vor, daher wurden weniger Terme getestet.</translation>
    </message>
    <message>
        <source>Sparse cells</source>
        <translation>Kleine Zellen</translation>
    </message>
    <message>
        <source>Some genotype combinations hold under five samples, so the P value is approximate.</source>
        <translation>Einige Genotypkombinationen haben weniger als fünf Proben, daher ist der P-Wert eine Näherung.</translation>
    </message>
    <message>
        <source>No pair fitted</source>
        <translation>Kein Paar angepasst</translation>
    </message>
    <message>
        <source>None of the SNP&apos;s pairs could be fitted.</source>
        <translation>Keines der Paare des SNPs ließ sich anpassen.</translation>
    </message>
    <message>
        <source>Few samples</source>
        <translation>Wenige Proben</translation>
    </message>
    <message>
        <source>The interaction rests on a few samples: those with the rarest genotype combinations, or with the most extreme values.</source>
        <translation>Die Interaktion beruht auf wenigen Proben: denen mit den seltensten Genotypkombinationen oder den extremsten Werten.</translation>
    </message>
    <message>
        <source>SNPs in LD</source>
        <translation>SNPs im LD</translation>
    </message>
    <message>
        <source>Two of the SNPs are correlated, so their separate and joint effects are harder to tell apart.</source>
        <translation>Zwei der SNPs sind korreliert; ihre Einzeleffekte und ihr gemeinsamer Effekt sind daher schwerer zu trennen.</translation>
    </message>
    <message>
        <source>One region</source>
        <translation>Eine Region</translation>
    </message>
    <message>
        <source>Two members lie close together. They may mark one untyped variant and not interact.</source>
        <translation>Zwei der SNPs liegen nah beieinander. Vielleicht markieren sie eine nicht typisierte Variante, ohne zu interagieren.</translation>
    </message>
    <message>
        <source>Nearby SNP</source>
        <translation>Naher SNP</translation>
    </message>
    <message>
        <source>The interaction fades once the separate effects of nearby SNPs are allowed for.</source>
        <translation>Die Interaktion schwindet, wenn man die Einzeleffekte der SNPs in der Nähe berücksichtigt.</translation>
    </message>
    <message>
        <source>Inflated tests</source>
        <translation>Testinflation</translation>
    </message>
    <message>
        <source>Relatives or mixed ancestry make the tests too large in these samples. Once that is allowed for, this one is not significant.</source>
        <translation>Verwandte oder gemischte Abstammung machen die Teststatistiken in diesen Proben zu groß. Berücksichtigt man das, ist dieser Befund nicht signifikant.</translation>
    </message>
    <message>
        <source>Sex difference</source>
        <translation>Geschlechtseffekt</translation>
    </message>
    <message>
        <source>A SNP is on a sex chromosome, and a difference between the sexes could explain the interaction.</source>
        <translation>Ein SNP liegt auf einem Geschlechtschromosom, und ein Geschlechtsunterschied könnte die Interaktion erklären.</translation>
    </message>
    <message>
        <source>Unequal variances</source>
        <translation>Ungleiche Varianzen</translation>
    </message>
    <message>
        <source>The trait varies more in some genotype combinations, which misleads the usual test.</source>
        <translation>Das Merkmal streut in einigen Genotypkombinationen stärker, was den üblichen Test verfälscht.</translation>
    </message>
    <message>
        <source>Haplotype</source>
        <translation>Haplotyp</translation>
    </message>
    <message>
        <source>Two of the SNPs are inherited together near a strong effect, or within the MHC. They may only mark one variant that was not typed.</source>
        <translation>Zwei der SNPs werden nahe einem starken Effekt oder im MHC gemeinsam vererbt. Vielleicht markieren sie nur eine nicht typisierte Variante.</translation>
    </message>
    <message>
        <source>MHC</source>
        <translation>MHC</translation>
    </message>
    <message>
        <source>A SNP lies in the MHC, where LD is long and complex: the variant that matters may be far from it.</source>
        <translation>Ein SNP liegt im MHC, wo das LD weitreichend und komplex ist: Die entscheidende Variante kann weit entfernt liegen.</translation>
    </message>
    <message>
        <source>Failed genotyping</source>
        <translation>Typisierungsfehler</translation>
    </message>
    <message>
        <source>A SNP&apos;s calls look faulty, or a SNP in close LD with it does not show the interaction. Check its cluster plot, or type it again.</source>
        <translation>Die Calls eines SNPs wirken fehlerhaft, oder ein SNP in engem LD mit ihm zeigt die Interaktion nicht. Prüfen Sie seinen Clusterplot, oder typisieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Stratification</source>
        <translation>Stratifikation</translation>
    </message>
    <message>
        <source>The interaction fades once ancestry is allowed for, and that a SNP&apos;s effect may differ with ancestry.</source>
        <translation>Die Interaktion schwindet, wenn man die Abstammung berücksichtigt und zulässt, dass der Effekt eines SNPs von ihr abhängt.</translation>
    </message>
    <message>
        <source>Shared fault</source>
        <translation>Gemeinsamer Fehler</translation>
    </message>
    <message>
        <source>The interaction fades without a group of samples that have unusual calls in common, as from one bad plate or poor DNA.</source>
        <translation>Die Interaktion schwindet ohne eine Gruppe von Proben mit denselben auffälligen Calls, etwa durch eine fehlerhafte Platte oder schlechte DNA.</translation>
    </message>
    <message>
        <source>Batch effect</source>
        <translation>Batch-Effekt</translation>
    </message>
    <message>
        <source>The interaction fades when samples are compared within their batches.</source>
        <translation>Die Interaktion schwindet, wenn man die Proben innerhalb ihrer Batches vergleicht.</translation>
    </message>
    <message>
        <source>Covariate</source>
        <translation>Kovariate</translation>
    </message>
    <message>
        <source>The interaction fades once a covariate may have a curved effect, or change a SNP&apos;s effect.</source>
        <translation>Die Interaktion schwindet, wenn man zulässt, dass eine Kovariate nichtlinear wirkt oder den Effekt eines SNPs verändert.</translation>
    </message>
    <message>
        <source>Depends on scale</source>
        <translation>Skalenabhängig</translation>
    </message>
    <message>
        <source>The interaction shows on one scale and fades on another.</source>
        <translation>Die Interaktion zeigt sich auf einer Skala und schwindet auf einer anderen.</translation>
    </message>
    <message>
        <source>Untestable</source>
        <translation>Nicht testbar</translation>
    </message>
    <message>
        <source>The SNPs&apos; genotypes are so alike that no interaction can be told from their separate effects.</source>
        <translation>Die Genotypen der SNPs sind so ähnlich, dass sich keine Interaktion von ihren Einzeleffekten unterscheiden lässt.</translation>
    </message>
    <message>
        <source>Only in part</source>
        <translation>Nur teilweise</translation>
    </message>
    <message>
        <source>Some of the SNPs interact, but not all with each other. The P value is that of the weakest link.</source>
        <translation>Einige der SNPs interagieren, aber nicht alle miteinander. Der P-Wert ist der des schwächsten Glieds.</translation>
    </message>
    <message>
        <source>Absent SNP</source>
        <translation>Fehlender SNP</translation>
    </message>
    <message>
        <source>A SNP of the set is not in the data, or was removed by a filter.</source>
        <translation>Ein SNP des Sets ist nicht in den Daten oder wurde von einem Filter entfernt.</translation>
    </message>
    <message>
        <source>Unknown flag</source>
        <translation>Unbekannter Hinweis</translation>
    </message>
    <message>
        <source>Flagged by another version.</source>
        <translation>Hinweis aus einer anderen Version.</translation>
    </message>
    <message>
        <source>The study has too few samples to find even a very strong one.</source>
        <translation>Die Studie hat zu wenige Proben, um selbst eine sehr starke zu finden.</translation>
    </message>
    <message>
        <source>Four times in five it would have found a pair of common SNPs (allele frequency %1) with an interaction odds ratio of about %2. Weaker ones may exist.</source>
        <translation>Mit 80 % Wahrscheinlichkeit wäre ein Paar häufiger SNPs (Allelfrequenz %1) mit einer Interaktions-Odds-Ratio von etwa %2 gefunden worden. Schwächere Interaktionen kann es geben.</translation>
    </message>
    <message>
        <source>Four times in five it would have found a pair of common SNPs (allele frequency %1) whose interaction explains about %2% of the trait&apos;s variance. Weaker ones may exist.</source>
        <translation>Mit 80 % Wahrscheinlichkeit wäre ein Paar häufiger SNPs (Allelfrequenz %1) gefunden worden, dessen Interaktion etwa %2 % der Varianz des Merkmals erklärt. Schwächere kann es geben.</translation>
    </message>
    <message>
        <source>No interaction is significant after correction and checks.</source>
        <translation>Nach Korrektur und Prüfungen ist keine Interaktion signifikant.</translation>
    </message>
    <message>
        <source>The strongest is %1 (adjusted P %2).</source>
        <translation>Am stärksten ist %1 (adjustiertes P %2).</translation>
    </message>
    <message>
        <source>The strongest is %1 (adjusted P %2; flagged %3).</source>
        <translation>Am stärksten ist %1 (adjustiertes P %2; mit Hinweis %3).</translation>
    </message>
    <message numerus="yes">
        <source>%n significant interactions after correction and checks.</source>
        <comment>%n significant interaction after correction and checks.</comment>
        <translation>
            <numerusform>%n signifikante Interaktion nach Korrektur und Prüfungen.</numerusform>
            <numerusform>%n signifikante Interaktionen nach Korrektur und Prüfungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n samples have unusual calls in common, as from a bad plate or poor DNA, and some interactions fade without them. suspect_samples.tsv lists them.</source>
        <comment>%n sample has unusual calls, and some interactions fade without it. suspect_samples.tsv lists it.</comment>
        <translation>
            <numerusform>%n Probe hat auffällige Calls, und ohne sie schwinden einige Interaktionen. Sie steht in suspect_samples.tsv.</numerusform>
            <numerusform>%n Proben haben dieselben auffälligen Calls, etwa durch eine fehlerhafte Platte oder schlechte DNA, und ohne sie schwinden einige Interaktionen. Sie stehen in suspect_samples.tsv.</numerusform>
        </translation>
    </message>
    <message>
        <source>The batches at fault: %1.</source>
        <translation>Die fehlerhaften Batches: %1.</translation>
    </message>
    <message>
        <source>To run without them, add --remove %1, or join that list to your own.</source>
        <translation>Für einen Lauf ohne diese Proben fügen Sie --remove %1 hinzu, oder übernehmen Sie diese Liste in Ihre eigene.</translation>
    </message>
    <message numerus="yes">
        <source>%n interactions show on one scale of the trait and not on another, and are graded scale-dependent.</source>
        <comment>%n interaction shows on one scale of the trait and not on another, and is graded scale-dependent.</comment>
        <translation>
            <numerusform>%n Interaktion zeigt sich auf einer Skala des Merkmals, auf einer anderen aber nicht, und ist als skalenabhängig eingestuft.</numerusform>
            <numerusform>%n Interaktionen zeigen sich auf einer Skala des Merkmals, auf einer anderen aber nicht, und sind als skalenabhängig eingestuft.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lead SNPs have effects of their own. Their pairs are corrected as families of their own.</source>
        <comment>%n lead SNP has an effect of its own. Its pairs are corrected as a family of their own.</comment>
        <translation>
            <numerusform>%n Lead-SNP hat einen eigenen Effekt. Seine Paare werden als eigene Testfamilie korrigiert.</numerusform>
            <numerusform>%n Lead-SNPs haben eigene Effekte. Ihre Paare werden als eigene Testfamilien korrigiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Interaction tests of random pairs are %1 times too large. The findings&apos; P values allow for that; those in pairs.tsv do not.</source>
        <translation>Die Statistiken der Interaktionstests zufälliger Paare sind um den Faktor %1 zu groß. Die P-Werte der Befunde berücksichtigen das, die in pairs.tsv nicht.</translation>
    </message>
    <message numerus="yes">
        <source>Tested %n findings in %1, which alone decide what is significant.</source>
        <comment>Tested %n finding in %1, which alone decide what is significant.</comment>
        <translation>
            <numerusform>%n Befund wurde in %1 getestet; allein diese Proben entscheiden über die Signifikanz.</numerusform>
            <numerusform>%n Befunde wurden in %1 getestet; allein diese Proben entscheiden über die Signifikanz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n held-out samples</source>
        <comment>%n held-out sample</comment>
        <translation>
            <numerusform>%n Holdout-Probe</numerusform>
            <numerusform>%n Holdout-Proben</numerusform>
        </translation>
    </message>
    <message>
        <source>p_permutation compares each pair with the best of all pairs in %1 of the trait. Its null hypothesis is no association at all, not no interaction, so it changes no grade. Larger sets have none.</source>
        <translation>p_permutation vergleicht jedes Paar mit dem besten aller Paare in %1 des Merkmals. Die Nullhypothese ist „keinerlei Assoziation“, nicht „keine Interaktion“; daher ändert der Wert keine Einstufung. Größere Sets haben keinen.</translation>
    </message>
    <message numerus="yes">
        <source>%n shuffles</source>
        <comment>%n shuffle</comment>
        <translation>
            <numerusform>%n Permutation</numerusform>
            <numerusform>%n Permutationen</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimating effects by stratum</source>
        <translation>Effekte je Schicht werden geschätzt</translation>
    </message>
    <message>
        <source>The list names no gene.</source>
        <translation>Die Liste nennt kein Gen.</translation>
    </message>
    <message>
        <source>Give gene symbols, one a line.</source>
        <translation>Geben Sie Gensymbole an, eines pro Zeile.</translation>
    </message>
    <message numerus="yes">
        <source>--gene-list has %n names not in the gene table: %1.</source>
        <comment>--gene-list has %n name not in the gene table: %1.</comment>
        <translation>
            <numerusform>--gene-list enthält %n Namen, der nicht in der Gentabelle steht: %1.</numerusform>
            <numerusform>--gene-list enthält %n Namen, die nicht in der Gentabelle stehen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Genes of --gene-list with a SNP in their chromosome&apos;s top %1: %2 of %3. See %4.</source>
        <translation>Gene aus --gene-list mit einem SNP in den Top %1 ihres Chromosoms: %2 von %3. Siehe %4.</translation>
    </message>
    <message>
        <source>--gene-list needs to know where the genes lie.</source>
        <translation>--gene-list benötigt die Lage der Gene.</translation>
    </message>
    <message>
        <source>Give --build GRCh37 or GRCh38, or a table of genes with --genes.</source>
        <translation>Geben Sie --build GRCh37 oder GRCh38 an, oder eine Gentabelle mit --genes.</translation>
    </message>
    <message>
        <source>beta is an allele&apos;s effect where %1 is %2, less that where it is %3.</source>
        <translation>beta ist der Effekt eines Allels bei %1 = %2, abzüglich des Effekts bei %3.</translation>
    </message>
    <message>
        <source>The trait shows these terms, so they are adjusted for too: %1.</source>
        <translation>Das Merkmal zeigt diese Terme, daher wird auch für sie adjustiert: %1.</translation>
    </message>
    <message>
        <source>Each SNP&apos;s effect may also change with %1.</source>
        <translation>Der Effekt jedes SNPs darf sich auch mit %1 ändern.</translation>
    </message>
    <message>
        <source>A strong SNP interacts with a polygenic score on any scale but one. Repeat the scan with another --transform or --model before you believe it.</source>
        <translation>Ein starker SNP interagiert mit einem polygenen Score auf jeder Skala bis auf eine. Wiederholen Sie den Scan mit einem anderen --transform oder --model, bevor Sie dem Ergebnis trauen.</translation>
    </message>
    <message>
        <source>The tests of interaction have an inflation (λ) of %1.</source>
        <translation>Die Interaktionstests haben eine Inflation (λ) von %1.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n SNPs tested against %1, %2 are significant after correction.</source>
        <comment>Of %n SNP tested against %1, %2 is significant after correction.</comment>
        <translation>
            <numerusform>Von %n gegen %1 getesteten SNP nach Korrektur signifikant: %2.</numerusform>
            <numerusform>Von %n gegen %1 getesteten SNPs nach Korrektur signifikant: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A polygenic score needs %1 common SNPs or more.</source>
        <translation>Ein polygener Score braucht mindestens %1 häufige SNPs.</translation>
    </message>
    <message>
        <source>Give more SNPs, or a score of your own as a covariate.</source>
        <translation>Geben Sie mehr SNPs an oder einen eigenen Score als Kovariate.</translation>
    </message>
    <message>
        <source>A SNP is tested against the score of the other chromosomes, and these data have only one.</source>
        <translation>Ein SNP wird gegen den Score der anderen Chromosomen getestet, und diese Daten haben nur eines.</translation>
    </message>
    <message>
        <source>No set of the list has all its SNPs in the data.</source>
        <translation>Bei keinem Set der Liste sind alle SNPs in den Daten.</translation>
    </message>
    <message>
        <source>Give SNP IDs as the genotype files spell them, or positions in their build.</source>
        <translation>Geben Sie SNP-IDs in der Schreibweise der Genotypdateien an oder Positionen in deren Build.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n pairs tested with each of %3 traits (%1 coding), %2 reported.</source>
        <comment>Of %n pair tested with each of %3 traits (%1 coding), %2 reported.</comment>
        <translation>
            <numerusform>Getestet: %n Paar mit jedem von %3 Merkmalen (Kodierung: %1); ausgegeben: %2.</numerusform>
            <numerusform>Getestet: %n Paare mit jedem von %3 Merkmalen (Kodierung: %1); ausgegeben: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n pairs tested (%1 coding), %2 reported.</source>
        <comment>Of %n pair tested (%1 coding), %2 reported.</comment>
        <translation>
            <numerusform>Getestet: %n Paar (Kodierung: %1); ausgegeben: %2.</numerusform>
            <numerusform>Getestet: %n Paare (Kodierung: %1); ausgegeben: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be fitted (collinear or separated).</source>
        <comment>%n could not be fitted (collinear or separated).</comment>
        <translation>
            <numerusform>%n ließ sich nicht anpassen (kollinear oder separiert).</numerusform>
            <numerusform>%n ließen sich nicht anpassen (kollinear oder separiert).</numerusform>
        </translation>
    </message>
    <message>
        <source>By chance alone %1 would be expected.</source>
        <translation>Allein durch Zufall wären %1 zu erwarten.</translation>
    </message>
    <message>
        <source>There are too few pairs to measure the inflation of their tests.</source>
        <translation>Es gibt zu wenige Paare, um die Inflation ihrer Tests zu messen.</translation>
    </message>
    <message>
        <source>The tests of pairs have an inflation (λ) of %1.</source>
        <translation>Die Tests der Paare haben eine Inflation (λ) von %1.</translation>
    </message>
    <message>
        <source>The tests of pairs (%1 coding) are %2 times too large. Relatives or ancestry that are not adjusted for cause that, as does LD with a strong interaction.</source>
        <translation>Die Teststatistiken der Paare (Kodierung: %1) sind um den Faktor %2 zu groß. Das kommt von Verwandten oder Abstammung, für die nicht adjustiert wird, oder von LD mit einer starken Interaktion.</translation>
    </message>
    <message>
        <source>PLINK&apos;s files have no column for the trait, and several traits are given.</source>
        <translation>PLINKs Dateien haben keine Spalte für das Merkmal, es sind aber mehrere Merkmale angegeben.</translation>
    </message>
    <message>
        <source>Name one with --pheno-name, or leave --plink-output out.</source>
        <translation>Nennen Sie eines mit --pheno-name, oder lassen Sie --plink-output weg.</translation>
    </message>
    <message>
        <source>The pair scan</source>
        <translation>Der Paar-Scan</translation>
    </message>
    <message>
        <source>The pairs reported by chance alone would take about %1, and this disk has %2 free.</source>
        <translation>Schon die rein zufällig ausgegebenen Paare würden etwa %1 belegen; auf diesem Datenträger sind %2 frei.</translation>
    </message>
    <message>
        <source>Lower --p-max, give --top, or put the study on a larger disk.</source>
        <translation>Senken Sie --p-max, geben Sie --top an, oder legen Sie die Studie auf einen größeren Datenträger.</translation>
    </message>
    <message numerus="yes">
        <source>The scan includes %n SNPs on X, where a male counts 0 or 2 copies, as a homozygous female does. If the trait differs between the sexes, give sex as a covariate.</source>
        <comment>The scan includes %n SNP on X, where a male counts 0 or 2 copies, as a homozygous female does. If the trait differs between the sexes, give sex as a covariate.</comment>
        <translation>
            <numerusform>Der Scan umfasst %n SNP auf X, wo männliche Proben wie homozygote weibliche mit 0 oder 2 Kopien zählen. Unterscheidet sich das Merkmal zwischen den Geschlechtern, geben Sie das Geschlecht als Kovariate an.</numerusform>
            <numerusform>Der Scan umfasst %n SNPs auf X, wo männliche Proben wie homozygote weibliche mit 0 oder 2 Kopien zählen. Unterscheidet sich das Merkmal zwischen den Geschlechtern, geben Sie das Geschlecht als Kovariate an.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Males have %n heterozygous calls on X, each counted as 1 copy. They point to a wrong sex, or to pseudoautosomal SNPs that belong on XY.</source>
        <comment>Males have %n heterozygous call on X, counted as 1 copy. It points to a wrong sex, or to a pseudoautosomal SNP that belongs on XY.</comment>
        <translation>
            <numerusform>Männliche Proben haben %n Heterozygoten-Call auf X, als 1 Kopie gezählt. Das deutet auf ein falsches Geschlecht oder auf einen pseudoautosomalen SNP hin, der auf XY gehört.</numerusform>
            <numerusform>Männliche Proben haben %n Heterozygoten-Calls auf X, jeweils als 1 Kopie gezählt. Das deutet auf ein falsches Geschlecht oder auf pseudoautosomale SNPs hin, die auf XY gehören.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Newton steps</source>
        <comment>%n Newton step</comment>
        <translation>
            <numerusform>%n Newton-Schritt</numerusform>
            <numerusform>%n Newton-Schritte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fits did not converge in %1, and so got no P value. A larger --newton-steps would let them.</source>
        <comment>%n fit did not converge in %1, and so got no P value. A larger --newton-steps would let it.</comment>
        <translation>
            <numerusform>%n Fit konvergierte nicht (Grenze: %1) und erhielt daher keinen P-Wert. Ein größeres --newton-steps würde das ermöglichen.</numerusform>
            <numerusform>%n Fits konvergierten nicht (Grenze: %1) und erhielten daher keinen P-Wert. Ein größeres --newton-steps würde das ermöglichen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Permutation %1 of %2</source>
        <translation>Permutation %1 von %2</translation>
    </message>
    <message>
        <source>The single-SNP tests have an inflation (λ) of %1.</source>
        <translation>Die Einzel-SNP-Tests haben eine Inflation (λ) von %1.</translation>
    </message>
    <message>
        <source>The single-SNP tests have an inflation (λ) of %1. Many true effects give that, as does LD with a few strong ones.</source>
        <translation>Die Einzel-SNP-Tests haben eine Inflation (λ) von %1. Viele echte Effekte führen dazu, ebenso LD mit wenigen starken.</translation>
    </message>
    <message>
        <source>The single-SNP tests are inflated (λ = %1). Relatives, population structure or many true effects cause that. The tests assume unrelated samples, so P values may be too small.</source>
        <translation>Die Einzel-SNP-Tests zeigen Inflation (λ = %1). Ursachen sind Verwandte, Populationsstruktur oder viele echte Effekte. Die Tests setzen unverwandte Proben voraus; die P-Werte können daher zu klein sein.</translation>
    </message>
    <message>
        <source>No SNP varies among the samples with the trait.</source>
        <translation>Kein SNP variiert unter den Proben mit Merkmalswert.</translation>
    </message>
    <message>
        <source>Check that this is the right fileset.</source>
        <translation>Prüfen Sie, ob dies der richtige Dateisatz ist.</translation>
    </message>
    <message>
        <source>Only one SNP is left, and an interaction needs two.</source>
        <translation>Nur ein SNP bleibt übrig, eine Interaktion braucht aber zwei.</translation>
    </message>
    <message>
        <source>Loosen the filters, or give more SNPs.</source>
        <translation>Lockern Sie die Filter, oder geben Sie mehr SNPs an.</translation>
    </message>
    <message>
        <source>The ranking</source>
        <translation>Das Ranking</translation>
    </message>
    <message>
        <source>The shortlist has fewer than %1 SNPs, so it has no set of that order.</source>
        <translation>Die Vorauswahl hat weniger als %1 SNPs und daher kein Set dieser Ordnung.</translation>
    </message>
    <message>
        <source>Give a larger --shortlist, more SNPs, or a lower --order.</source>
        <translation>Geben Sie eine größere --shortlist, mehr SNPs oder eine niedrigere --order an.</translation>
    </message>
    <message>
        <source>Combinations are scored by anova, on what the null model leaves of the trait &apos;%1&apos;.</source>
        <translation>Kombinationen werden mit anova bewertet, anhand dessen, was das Nullmodell vom Merkmal „%1“ übrig lässt.</translation>
    </message>
    <message>
        <source>--score %1 cannot be adjusted for covariates or a background. It only nominates sets: the scores of combinations.tsv are unadjusted, and the tests of the findings are adjusted.</source>
        <translation>--score %1 lässt sich nicht für Kovariaten oder einen Hintergrund adjustieren. Er schlägt nur Sets vor: Die Scores in combinations.tsv sind nicht adjustiert, die Tests der Befunde dagegen schon.</translation>
    </message>
    <message>
        <source>Orders above %1 were not searched: the shortlist has too few SNPs.</source>
        <translation>Ordnungen über %1 wurden nicht durchsucht: Die Vorauswahl hat zu wenige SNPs.</translation>
    </message>
    <message>
        <source>This study holds no ranking.</source>
        <translation>Diese Studie enthält kein Ranking.</translation>
    </message>
    <message>
        <source>Run rank with it as --out first.</source>
        <translation>Führen Sie zuerst rank mit ihr als --out aus.</translation>
    </message>
    <message>
        <source>None of the SNPs ranked in this study is in the input.</source>
        <translation>Keiner der SNPs im Ranking dieser Studie ist in der Eingabe.</translation>
    </message>
    <message>
        <source>Give the study that was made from these files.</source>
        <translation>Geben Sie die Studie an, die aus diesen Dateien erstellt wurde.</translation>
    </message>
    <message numerus="yes">
        <source>The ranking has %n SNPs not in the input, which the shortlist passes over.</source>
        <comment>The ranking has %n SNP not in the input, which the shortlist passes over.</comment>
        <translation>
            <numerusform>Das Ranking enthält %n SNP, der in der Eingabe fehlt; die Vorauswahl übergeht ihn.</numerusform>
            <numerusform>Das Ranking enthält %n SNPs, die in der Eingabe fehlen; die Vorauswahl übergeht sie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ranking, of %1, leaves out %n SNPs of the input, so the shortlist does too.</source>
        <comment>The ranking, of %1, leaves out %n SNP of the input, so the shortlist does too.</comment>
        <translation>
            <numerusform>Das Ranking (%1) lässt %n SNP der Eingabe aus, die Vorauswahl daher auch.</numerusform>
            <numerusform>Das Ranking (%1) lässt %n SNPs der Eingabe aus, die Vorauswahl daher auch.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortlist was ranked for the trait &apos;%1&apos;, and is searched for &apos;%2&apos;.</source>
        <translation>Die Vorauswahl stammt aus dem Ranking für das Merkmal „%1“, durchsucht wird sie für „%2“.</translation>
    </message>
    <message>
        <source>The exhaustive search</source>
        <translation>Die vollständige Suche</translation>
    </message>
    <message>
        <source>Order %1: a shortlist of %2 takes about %3 here, and saves %4 against searching all %5.</source>
        <translation>Ordnung %1: Eine Vorauswahl von %2 braucht hier etwa %3 und spart %4 gegenüber der Suche in allen %5.</translation>
    </message>
    <message>
        <source>Order %1: a shortlist of %2 takes about %3 on two cores, and saves %4 against searching all %5.</source>
        <translation>Ordnung %1: Eine Vorauswahl von %2 braucht auf zwei Kernen etwa %3 und spart %4 gegenüber der Suche in allen %5.</translation>
    </message>
    <message numerus="yes">
        <source>%n warnings are left out of this copy, since they may name samples or files.</source>
        <comment>%n warning is left out of this copy, since it may name samples or files.</comment>
        <translation>
            <numerusform>%n Warnung fehlt in dieser Kopie, da sie Proben oder Dateien nennen könnte.</numerusform>
            <numerusform>%n Warnungen fehlen in dieser Kopie, da sie Proben oder Dateien nennen könnten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stars and notes are damaged (%1).</source>
        <translation>Die Sterne und Notizen sind beschädigt (%1).</translation>
    </message>
    <message>
        <source>Restore the file from a backup, or move it out of the study to start again without them.</source>
        <translation>Stellen Sie die Datei aus einer Sicherung wieder her, oder verschieben Sie sie aus der Studie, um ohne sie neu zu beginnen.</translation>
    </message>
    <message>
        <source>A newer release wrote this file.</source>
        <translation>Diese Datei stammt von einer neueren Version.</translation>
    </message>
    <message>
        <source>Open it with a newer release of Interloci.</source>
        <translation>Öffnen Sie sie mit einer neueren Version von Interloci.</translation>
    </message>
    <message>
        <source>Restore it from a backup. The tables beside it can still be read as text.</source>
        <translation>Stellen Sie sie aus einer Sicherung wieder her. Die Tabellen daneben sind weiterhin als Text lesbar.</translation>
    </message>
    <message>
        <source>This file was not written by Interloci.</source>
        <translation>Diese Datei wurde nicht von Interloci geschrieben.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The study has format %1, and this release reads formats up to %2.</source>
        <translation>Die Studie hat Format %1; diese Version liest Formate bis %2.</translation>
    </message>
    <message>
        <source>The step &apos;%1&apos; names run %2, which is not listed.</source>
        <translation>Der Schritt „%1“ nennt Lauf %2, der nicht aufgeführt ist.</translation>
    </message>
    <message>
        <source>This table has been cut short or changed: its checksum is not the one that run %1 saved.</source>
        <translation>Diese Tabelle wurde abgeschnitten oder geändert: Ihre Prüfsumme ist nicht die, die Lauf %1 gespeichert hat.</translation>
    </message>
    <message>
        <source>Put back an unchanged copy, or run that step again.</source>
        <translation>Stellen Sie eine unveränderte Kopie wieder her, oder führen Sie diesen Schritt erneut aus.</translation>
    </message>
    <message>
        <source>This folder holds shards that have not been merged.</source>
        <translation>Dieser Ordner enthält Shards, die noch nicht zusammengeführt sind.</translation>
    </message>
    <message>
        <source>Once all have ended, run: interloci merge STUDY.</source>
        <translation>Wenn alle beendet sind, führen Sie aus: interloci merge STUDY.</translation>
    </message>
    <message>
        <source>This is not a study: there is no study.json in it.</source>
        <translation>Dies ist keine Studie: Es fehlt study.json.</translation>
    </message>
    <message>
        <source>Name the folder that an analysis wrote (its --out).</source>
        <translation>Nennen Sie den Ordner, den eine Analyse geschrieben hat (ihr --out).</translation>
    </message>
    <message>
        <source>The file is damaged (%1).</source>
        <translation>Die Datei ist beschädigt (%1).</translation>
    </message>
    <message>
        <source>This is a folder or a device, and the output is a file.</source>
        <translation>Dies ist ein Ordner oder ein Gerät, die Ausgabe ist aber eine Datei.</translation>
    </message>
    <message>
        <source>Give another --out.</source>
        <translation>Geben Sie ein anderes --out an.</translation>
    </message>
    <message>
        <source>This file exists, and %1 did not write it, or it has been changed since.</source>
        <translation>Diese Datei existiert, und %1 hat sie nicht geschrieben, oder sie wurde seither geändert.</translation>
    </message>
    <message>
        <source>Give another --out, or --overwrite to replace it.</source>
        <translation>Geben Sie ein anderes --out an, oder --overwrite, um sie zu ersetzen.</translation>
    </message>
    <message>
        <source>%1 differs from what the runs saved, and is kept as %2.</source>
        <translation>%1 weicht von dem ab, was die Läufe gespeichert haben, und wird als %2 aufbewahrt.</translation>
    </message>
    <message>
        <source>A search of these same samples picked these sets, so a correction for the list alone would overstate them.</source>
        <translation>Eine Suche in denselben Proben hat diese Sets ausgewählt, daher würde eine Korrektur nur für die Liste sie überbewerten.</translation>
    </message>
    <message>
        <source>Test them in other samples. In these, their grades are in that study&apos;s findings.</source>
        <translation>Testen Sie sie in anderen Proben. Für diese Proben steht ihre Einstufung in den Befunden jener Studie.</translation>
    </message>
    <message>
        <source>This table has been cut short: it has fewer rows than run %1 saved.</source>
        <translation>Diese Tabelle wurde abgeschnitten: Sie hat weniger Zeilen, als Lauf %1 gespeichert hat.</translation>
    </message>
    <message>
        <source>This is in the way: the folder is not a study, and a study would overwrite it.</source>
        <translation>Dies ist im Weg: Der Ordner ist keine Studie, und eine Studie würde es überschreiben.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for the study, or give --overwrite.</source>
        <translation>Wählen Sie für die Studie einen neuen oder leeren Ordner, oder geben Sie --overwrite an.</translation>
    </message>
    <message>
        <source>This is a file, and a study is a folder.</source>
        <translation>Dies ist eine Datei, eine Studie ist aber ein Ordner.</translation>
    </message>
    <message>
        <source>Another analysis is writing to this study.</source>
        <translation>Eine andere Analyse schreibt gerade in diese Studie.</translation>
    </message>
    <message>
        <source>Wait for it to end, or choose another folder.</source>
        <translation>Warten Sie, bis sie endet, oder wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>The number of SNPs in the set.</source>
        <translation>Die Zahl der SNPs im Set.</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>Interaction P</source>
        <translation>Interaktions-P</translation>
    </message>
    <message>
        <source>Whether the SNPs do more together than apart, before correction.</source>
        <translation>Ob die SNPs zusammen mehr bewirken als einzeln, vor der Korrektur.</translation>
    </message>
    <message>
        <source>Joint P</source>
        <translation>Gesamt-P</translation>
    </message>
    <message>
        <source>Any association with the trait, main effects included.</source>
        <translation>Jede Assoziation mit dem Merkmal, einschließlich Haupteffekten.</translation>
    </message>
    <message>
        <source>Adjusted P</source>
        <translation>Adjust. P</translation>
    </message>
    <message>
        <source>The interaction&apos;s P, corrected for every set that could have been found.</source>
        <translation>Das P der Interaktion, korrigiert für jedes Set, das hätte gefunden werden können.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Einstufung</translation>
    </message>
    <message>
        <source>How far the finding can be believed.</source>
        <translation>Wie glaubwürdig der Befund ist.</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>Smallest cell</source>
        <translation>Kleinste Zelle</translation>
    </message>
    <message>
        <source>The samples with the rarest combination of genotypes.</source>
        <translation>Die Proben mit der seltensten Genotypkombination.</translation>
    </message>
    <message>
        <source>Highest LD</source>
        <translation>Höchstes LD</translation>
    </message>
    <message>
        <source>The largest r² between two of the SNPs.</source>
        <translation>Das größte r² zwischen zwei der SNPs.</translation>
    </message>
    <message>
        <source>Sets at the same loci</source>
        <translation>Sets an denselben Loci</translation>
    </message>
    <message>
        <source>Alleles</source>
        <translation>Allele</translation>
    </message>
    <message>
        <source>The allele whose copies are counted.</source>
        <translation>Das Allel, dessen Kopien gezählt werden.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Between the two closest SNPs on one chromosome.</source>
        <translation>Zwischen den zwei nächstgelegenen SNPs auf einem Chromosom.</translation>
    </message>
    <message>
        <source>Distances to genes</source>
        <translation>Abstände zu Genen</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Whether the whole genotype table or one term gave the interaction P.</source>
        <translation>Ob die ganze Genotyptabelle oder ein einzelner Term das Interaktions-P ergab.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Term</translation>
    </message>
    <message>
        <source>The pattern of genotypes whose effect is given.</source>
        <translation>Das Genotypmuster, dessen Effekt angegeben ist.</translation>
    </message>
    <message>
        <source>Scale of the effect</source>
        <translation>Skala des Effekts</translation>
    </message>
    <message>
        <source>An odds ratio for a case-control trait, and otherwise a difference.</source>
        <translation>Bei einem Fall-Kontroll-Merkmal eine Odds Ratio, sonst eine Differenz.</translation>
    </message>
    <message>
        <source>The lower end of its 95% interval.</source>
        <translation>Die untere Grenze des 95-%-Intervalls.</translation>
    </message>
    <message>
        <source>The upper end of its 95% interval.</source>
        <translation>Die obere Grenze des 95-%-Intervalls.</translation>
    </message>
    <message>
        <source>Plain regression P</source>
        <translation>P der gewöhnlichen Regression</translation>
    </message>
    <message>
        <source>Not robust to few samples or unequal variances.</source>
        <translation>Nicht robust bei wenigen Proben oder ungleichen Varianzen.</translation>
    </message>
    <message>
        <source>Mixed model P</source>
        <translation>P des gemischten Modells</translation>
    </message>
    <message>
        <source>Allowing for relatives and population structure.</source>
        <translation>Unter Berücksichtigung von Verwandten und Populationsstruktur.</translation>
    </message>
    <message>
        <source>Held-out P</source>
        <translation>Holdout-P</translation>
    </message>
    <message>
        <source>One-sided, in the samples that the search did not see.</source>
        <translation>Einseitig, in den Proben, die die Suche nicht gesehen hat.</translation>
    </message>
    <message>
        <source>Permutation P</source>
        <translation>Permutations-P</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Samples there</source>
        <translation>Proben dort</translation>
    </message>
    <message>
        <source>In the second cohort.</source>
        <translation>In der zweiten Kohorte.</translation>
    </message>
    <message>
        <source>P there</source>
        <translation>P dort</translation>
    </message>
    <message>
        <source>One-sided, for the pattern that this study found.</source>
        <translation>Einseitig, für das Muster, das diese Studie gefunden hat.</translation>
    </message>
    <message>
        <source>Effect there</source>
        <translation>Effekt dort</translation>
    </message>
    <message>
        <source>Effect there, from</source>
        <translation>Effekt dort, von</translation>
    </message>
    <message>
        <source>Effect there, to</source>
        <translation>Effekt dort, bis</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Variance explained</source>
        <translation>Erklärte Varianz</translation>
    </message>
    <message>
        <source>The interaction&apos;s share of the trait&apos;s variance, beyond main effects.</source>
        <translation>Der Anteil der Interaktion an der Varianz des Merkmals, über die Haupteffekte hinaus.</translation>
    </message>
    <message>
        <source>False discovery rate</source>
        <translation>Falscherkennungsrate (FDR)</translation>
    </message>
    <message>
        <source>The expected share of chance results among the findings that are at least this strong.</source>
        <translation>Der erwartete Anteil von Zufallsergebnissen unter den Befunden, die mindestens so stark sind.</translation>
    </message>
    <message>
        <source>P of the effect</source>
        <translation>P des Effekts</translation>
    </message>
    <message>
        <source>From the same fit as the effect and its interval.</source>
        <translation>Aus demselben Fit wie der Effekt und sein Intervall.</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>Schrumpfungsfaktor</translation>
    </message>
    <message>
        <source>The share of the effect that is left with the genetic background held fixed.</source>
        <translation>Der Anteil des Effekts, der bleibt, wenn der genetische Hintergrund konstant gehalten wird.</translation>
    </message>
    <message>
        <source>Other scale</source>
        <translation>Andere Skala</translation>
    </message>
    <message>
        <source>The plausible scale on which the interaction differs most.</source>
        <translation>Die plausible Skala, auf der die Interaktion am stärksten abweicht.</translation>
    </message>
    <message>
        <source>P on the other scale</source>
        <translation>P auf der anderen Skala</translation>
    </message>
    <message>
        <source>Likely positions, from</source>
        <translation>Wahrscheinliche Positionen, von</translation>
    </message>
    <message>
        <source>Likely positions, to</source>
        <translation>Wahrscheinliche Positionen, bis</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Testfamilie</translation>
    </message>
    <message>
        <source>The group of tests for which the P value is corrected.</source>
        <translation>Die Gruppe von Tests, für die der P-Wert korrigiert ist.</translation>
    </message>
    <message>
        <source>Tests in the family</source>
        <translation>Tests in der Familie</translation>
    </message>
    <message>
        <source>Sets in LD count as fewer.</source>
        <translation>Sets im LD zählen als weniger Tests.</translation>
    </message>
    <message>
        <source>Other alleles</source>
        <translation>Andere Allele</translation>
    </message>
    <message>
        <source>Product&apos;s coefficient</source>
        <translation>Koeffizient des Produkts</translation>
    </message>
    <message>
        <source>Of the product of the allele counts, whichever term fits best. Cohorts are joined by it.</source>
        <translation>Gilt für das Produkt der Allelzahlen, gleich welcher Term am besten passt. Über ihn werden Kohorten zusammengeführt.</translation>
    </message>
    <message>
        <source>Product&apos;s SE</source>
        <translation>SE des Produkts</translation>
    </message>
    <message>
        <source>The finding&apos;s lists or cells do not match its SNPs.</source>
        <translation>Die Listen oder Zellen des Befunds passen nicht zu seinen SNPs.</translation>
    </message>
    <message>
        <source>Restore the study from a backup, or run it again.</source>
        <translation>Stellen Sie die Studie aus einer Sicherung wieder her, oder führen Sie sie erneut aus.</translation>
    </message>
    <message>
        <source>This table has been cut short: it lacks findings that finding_cells.tsv has.</source>
        <translation>Diese Tabelle wurde abgeschnitten: Ihr fehlen Befunde, die in finding_cells.tsv stehen.</translation>
    </message>
    <message>
        <source>This is not a table of detection power.</source>
        <translation>Dies ist keine Power-Tabelle.</translation>
    </message>
    <message>
        <source>Choose the file PREFIX.tsv that a power simulation wrote beside PREFIX.pdf.</source>
        <translation>Wählen Sie die Datei PREFIX.tsv, die eine Power-Simulation neben PREFIX.pdf geschrieben hat.</translation>
    </message>
    <message>
        <source>SNP 1</source>
        <translation>SNP 1</translation>
    </message>
    <message>
        <source>Chromosome 1</source>
        <translation>Chromosom 1</translation>
    </message>
    <message>
        <source>Position 1</source>
        <translation>Position 1</translation>
    </message>
    <message>
        <source>Allele 1</source>
        <translation>Allel 1</translation>
    </message>
    <message>
        <source>SNP 2</source>
        <translation>SNP 2</translation>
    </message>
    <message>
        <source>Chromosome 2</source>
        <translation>Chromosom 2</translation>
    </message>
    <message>
        <source>Position 2</source>
        <translation>Position 2</translation>
    </message>
    <message>
        <source>Allele 2</source>
        <translation>Allel 2</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>Beta</translation>
    </message>
    <message>
        <source>The interaction coefficient; a log odds ratio for a case-control trait. The genotypic coding has none.</source>
        <translation>Der Interaktionskoeffizient; bei einem Fall-Kontroll-Merkmal eine Log-Odds-Ratio. Die genotypische Kodierung hat keinen.</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>SE</translation>
    </message>
    <message>
        <source>The effect&apos;s standard error.</source>
        <translation>Der Standardfehler des Effekts.</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>The test statistic from which P comes.</source>
        <translation>Die Teststatistik, aus der P stammt.</translation>
    </message>
    <message>
        <source>Degrees of freedom</source>
        <translation>Freiheitsgrade</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Not corrected for the number of pairs tested.</source>
        <translation>Nicht für die Zahl der getesteten Paare korrigiert.</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The change in an allele&apos;s effect for each unit of the exposure.</source>
        <translation>Die Änderung des Effekts eines Allels je Einheit der Exposition.</translation>
    </message>
    <message>
        <source>Its robust standard error.</source>
        <translation>Der zugehörige robuste Standardfehler.</translation>
    </message>
    <message>
        <source>The interaction&apos;s P, corrected for all that were tested.</source>
        <translation>Das P der Interaktion, korrigiert für alle getesteten.</translation>
    </message>
    <message>
        <source>Allele</source>
        <translation>Allel</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Plain regression SE</source>
        <translation>SE der gewöhnlichen Regression</translation>
    </message>
    <message>
        <source>Heterogeneity P</source>
        <translation>Heterogenitäts-P</translation>
    </message>
    <message>
        <source>Whether the effect differs among the cohorts.</source>
        <translation>Ob sich der Effekt zwischen den Kohorten unterscheidet.</translation>
    </message>
    <message>
        <source>I² (%)</source>
        <translation>I² (%)</translation>
    </message>
    <message>
        <source>The share of the differences that is beyond chance.</source>
        <translation>Der Anteil der Unterschiede, der über den Zufall hinausgeht.</translation>
    </message>
    <message>
        <source>Cochran&apos;s Q</source>
        <translation>Cochrans Q</translation>
    </message>
    <message>
        <source>Random effects</source>
        <translation>Zufällige Effekte</translation>
    </message>
    <message>
        <source>Random effects, from</source>
        <translation>Zufällige Effekte, von</translation>
    </message>
    <message>
        <source>Random effects, to</source>
        <translation>Zufällige Effekte, bis</translation>
    </message>
    <message>
        <source>Random effects P</source>
        <translation>P (zufällige Effekte)</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>A dash stands for all that were simulated, pooled.</source>
        <translation>Ein Strich steht für alle simulierten Werte zusammen.</translation>
    </message>
    <message>
        <source>MAF</source>
        <translation>MAF</translation>
    </message>
    <message>
        <source>Ranked by</source>
        <translation>Rang nach</translation>
    </message>
    <message>
        <source>Top %</source>
        <translation>Top %</translation>
    </message>
    <message>
        <source>The shortlist, as a percentage of the SNPs.</source>
        <translation>Die Vorauswahl, in Prozent der SNPs.</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Studien</translation>
    </message>
    <message>
        <source>The studies with every causal SNP on the shortlist.</source>
        <translation>Die Studien, bei denen jeder kausale SNP in der Vorauswahl ist.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Power</translation>
    </message>
    <message>
        <source>The share of the studies with every causal SNP on the shortlist.</source>
        <translation>Der Anteil der Studien mit allen kausalen SNPs in der Vorauswahl.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>The share of the shortlist that is causal.</source>
        <translation>Der Anteil der Vorauswahl, der kausal ist.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Recall</translation>
    </message>
    <message>
        <source>The share of the causal SNPs that is on the shortlist.</source>
        <translation>Der Anteil der kausalen SNPs, der in der Vorauswahl ist.</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall.</source>
        <translation>Das harmonische Mittel aus Präzision und Recall.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Samples
removed</source>
        <translation>Proben
entfernt</translation>
    </message>
    <message>
        <source>SNPs
removed</source>
        <translation>SNPs
entfernt</translation>
    </message>
    <message>
        <source>Samples
left</source>
        <translation>Proben
übrig</translation>
    </message>
    <message>
        <source>SNPs
left</source>
        <translation>SNPs
übrig</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>For each copy of the allele; a log odds ratio for a case-control trait.</source>
        <translation>Je Kopie des Allels; bei einem Fall-Kontroll-Merkmal eine Log-Odds-Ratio.</translation>
    </message>
    <message>
        <source>Genotypic P</source>
        <translation>Genotypisches P</translation>
    </message>
    <message>
        <source>With a term for each genotype, so it assumes no additive effect.</source>
        <translation>Mit einem Term je Genotyp, setzt also keinen additiven Effekt voraus.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Rank in chromosome</source>
        <translation>Rang im Chromosom</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Higher is better. It is not a P value.</source>
        <translation>Höher ist besser. Es ist kein P-Wert.</translation>
    </message>
    <message>
        <source>How much the model attends to the SNP, from 0 to 1 over the genome.</source>
        <translation>Wie stark das Modell den SNP beachtet, genomweit von 0 bis 1.</translation>
    </message>
    <message>
        <source>How much the SNP moves the prediction, from 0 to 1 over the genome.</source>
        <translation>Wie stark der SNP die Vorhersage verändert, genomweit von 0 bis 1.</translation>
    </message>
    <message>
        <source>Single-SNP P</source>
        <translation>Einzel-SNP-P</translation>
    </message>
    <message>
        <source>The SNP tested alone, for comparison.</source>
        <translation>Der SNP einzeln getestet, zum Vergleich.</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>The share of the seeds whose models put the SNP in the top 5%.</source>
        <translation>Der Anteil der Seeds, deren Modelle den SNP in die Top 5&#x202f;% setzen.</translation>
    </message>
    <message>
        <source>Among the sets of the same order.</source>
        <translation>Unter den Sets derselben Ordnung.</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>Höher ist besser.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>Die Tabelle ist leer.</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; is missing.</source>
        <translation>Die Spalte „%1“ fehlt.</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n fields and the header has %1.</source>
        <comment>The line has %n field and the header has %1.</comment>
        <translation>
            <numerusform>Die Zeile hat %n Feld, die Kopfzeile hat %1.</numerusform>
            <numerusform>Die Zeile hat %n Felder, die Kopfzeile hat %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; holds no valid value.</source>
        <translation>Die Spalte „%1“ enthält keinen gültigen Wert.</translation>
    </message>
    <message>
        <source>Restore the file from a backup, or run that step again.</source>
        <translation>Stellen Sie die Datei aus einer Sicherung wieder her, oder führen Sie diesen Schritt erneut aus.</translation>
    </message>
    <message>
        <source>The table ends in the middle of a line.</source>
        <translation>Die Tabelle endet mitten in einer Zeile.</translation>
    </message>
    <message>
        <source>−log₁₀ P</source>
        <translation>−log₁₀ P</translation>
    </message>
    <message>
        <source>The samples that have the trait and a call for every SNP of the row.</source>
        <translation>Die Proben mit Merkmalswert und einem Call für jeden SNP der Zeile.</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Chromosome</source>
        <translation>Chromosom</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>The model&apos;s training diverged.</source>
        <translation>Das Training des Modells ist divergiert.</translation>
    </message>
    <message>
        <source>Choose a smaller --learning-rate.</source>
        <translation>Wählen Sie eine kleinere --learning-rate.</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory ran out in training.</source>
        <translation>Der Speicher der GPU reichte beim Training nicht aus.</translation>
    </message>
    <message>
        <source>Use fewer --threads, or --scope chromosome, or --train-device cpu.</source>
        <translation>Verwenden Sie weniger --threads, --scope chromosome oder --train-device cpu.</translation>
    </message>
    <message>
        <source>Timing a trial: %1</source>
        <translation>Zeitmessung im Probelauf: %1</translation>
    </message>
    <message>
        <source>The analysis program cannot be started (%1).</source>
        <translation>Das Analyseprogramm lässt sich nicht starten (%1).</translation>
    </message>
    <message>
        <source>The analysis crashed or was killed, perhaps for lack of memory.</source>
        <translation>Die Analyse ist abgestürzt oder wurde zwangsweise beendet, vielleicht aus Mangel an Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>The analysis stopped unexpectedly, with status %1.</source>
        <translation>Die Analyse endete unerwartet mit Status %1.</translation>
    </message>
    <message>
        <source>The steps that had finished are kept. Look at the log, and resume it.</source>
        <translation>Die abgeschlossenen Schritte bleiben erhalten. Sehen Sie ins Protokoll und setzen Sie die Analyse fort.</translation>
    </message>
    <message>
        <source>The study&apos;s last run has finished.</source>
        <translation>Der letzte Lauf der Studie ist abgeschlossen.</translation>
    </message>
    <message>
        <source>There is nothing to resume.</source>
        <translation>Es gibt nichts fortzusetzen.</translation>
    </message>
    <message numerus="yes">
        <source>The correction is for the scan&apos;s %n tests.</source>
        <comment>The correction is for the scan&apos;s %n test.</comment>
        <translation>
            <numerusform>Korrigiert wird für %n Test des Scans.</numerusform>
            <numerusform>Korrigiert wird für die %n Tests des Scans.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %n chromosomes</source>
        <comment>%1 on %n chromosome</comment>
        <translation>
            <numerusform>%1 auf %n Chromosom</numerusform>
            <numerusform>%1 auf %n Chromosomen</numerusform>
        </translation>
    </message>
    <message>
        <source>The study has no results to report yet.</source>
        <translation>Die Studie hat noch keine Ergebnisse für einen Bericht.</translation>
    </message>
    <message numerus="yes">
        <source>%n significant interactions were found</source>
        <comment>One significant interaction was found</comment>
        <translation>
            <numerusform>%n signifikante Interaktion wurde gefunden</numerusform>
            <numerusform>%n signifikante Interaktionen wurden gefunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of the %n tests of pairs reached P ≤ %1.</source>
        <comment>The one test of a pair did not reach P ≤ %1.</comment>
        <translation>
            <numerusform>%n Paar wurde getestet und erreichte nicht P ≤ %1.</numerusform>
            <numerusform>Keiner der %n Tests von Paaren erreichte P ≤ %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 is given more than once.</source>
        <translation>--%1 ist mehr als einmal angegeben.</translation>
    </message>
    <message>
        <source>Give it once.</source>
        <translation>Geben Sie es nur einmal an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command.</source>
        <translation>„%1“ ist kein Befehl.</translation>
    </message>
    <message>
        <source>See interloci --help.</source>
        <translation>Siehe interloci --help.</translation>
    </message>
    <message>
        <source>See interloci %1 --help.</source>
        <translation>Siehe interloci %1 --help.</translation>
    </message>
    <message>
        <source>%1 has no option %2.</source>
        <translation>%1 hat keine Option %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to no option.</source>
        <translation>„%1“ gehört zu keiner Option.</translation>
    </message>
    <message>
        <source>Put quotes around a path that has spaces, and join a list with commas.</source>
        <translation>Setzen Sie einen Pfad mit Leerzeichen in Anführungszeichen und verbinden Sie eine Liste mit Kommas.</translation>
    </message>
    <message>
        <source>No command is given.</source>
        <translation>Es ist kein Befehl angegeben.</translation>
    </message>
    <message>
        <source>The report&apos;s --out does not end in .pdf, and might overwrite something else.</source>
        <translation>Das --out des Berichts endet nicht auf .pdf und könnte etwas anderes überschreiben.</translation>
    </message>
    <message>
        <source>Give --out FILE.pdf.</source>
        <translation>Geben Sie --out FILE.pdf an.</translation>
    </message>
    <message>
        <source>mpirun or srun already divides the job, so it cannot be submitted too.</source>
        <translation>mpirun oder srun teilt den Job bereits auf; er kann daher nicht zusätzlich eingereicht werden.</translation>
    </message>
    <message>
        <source>Leave out the launcher, or --submit.</source>
        <translation>Lassen Sie den Launcher oder --submit weg.</translation>
    </message>
    <message>
        <source>This command is not divided between ranks, so the first does it alone.</source>
        <translation>Dieser Befehl wird nicht auf Ranks verteilt; der erste führt ihn allein aus.</translation>
    </message>
    <message>
        <source>Testing the SNPs of a locus</source>
        <translation>Die SNPs eines Locus werden getestet</translation>
    </message>
    <message>
        <source>The SNP %1 was not analysed.</source>
        <translation>Der SNP %1 wurde nicht analysiert.</translation>
    </message>
    <message>
        <source>%1 has a formula whose result the workbook does not hold.</source>
        <translation>%1 enthält eine Formel, deren Ergebnis nicht in der Arbeitsmappe gespeichert ist.</translation>
    </message>
    <message>
        <source>Open the workbook in your spreadsheet, and save it again.</source>
        <translation>Öffnen Sie die Arbeitsmappe in Ihrer Tabellenkalkulation, und speichern Sie sie erneut.</translation>
    </message>
    <message>
        <source>%1 has the value %2, the mark of a formula that failed.</source>
        <translation>%1 hat den Wert %2, den Fehlerwert einer Formel.</translation>
    </message>
    <message>
        <source>Mend the formula.</source>
        <translation>Korrigieren Sie die Formel.</translation>
    </message>
    <message>
        <source>The column %1</source>
        <translation>Die Spalte %1</translation>
    </message>
    <message numerus="yes">
        <source>The sheet %1 has %n rows that are hidden or filtered out. They are read too.</source>
        <comment>The sheet %1 has %n row that is hidden or filtered out. It is read too.</comment>
        <translation>
            <numerusform>Das Blatt %1 hat %n ausgeblendete oder herausgefilterte Zeile. Auch sie wird gelesen.</numerusform>
            <numerusform>Das Blatt %1 hat %n ausgeblendete oder herausgefilterte Zeilen. Auch sie werden gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one with --sheet, or for the covariates with --covar-sheet.</source>
        <translation>Wählen Sie eines mit --sheet, für die Kovariaten mit --covar-sheet.</translation>
    </message>
    <message>
        <source>The samples are named only in hidden sheets: %1.</source>
        <translation>Die Proben stehen nur in ausgeblendeten Blättern: %1.</translation>
    </message>
    <message>
        <source>Several sheets name the samples: %1.</source>
        <translation>Mehrere Blätter nennen die Proben: %1.</translation>
    </message>
    <message>
        <source>Open it in your spreadsheet, and save it as .xlsx or as CSV.</source>
        <translation>Öffnen Sie sie in Ihrer Tabellenkalkulation, und speichern Sie sie als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The workbook is encrypted.</source>
        <translation>Die Arbeitsmappe ist verschlüsselt.</translation>
    </message>
    <message>
        <source>Open it in your spreadsheet, and save a copy with no password.</source>
        <translation>Öffnen Sie sie in Ihrer Tabellenkalkulation, und speichern Sie eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>The workbook is in Excel&apos;s old format, .xls.</source>
        <translation>Die Arbeitsmappe hat das alte Excel-Format .xls.</translation>
    </message>
    <message>
        <source>The workbook is in the OpenDocument format, .ods.</source>
        <translation>Die Arbeitsmappe hat das OpenDocument-Format .ods.</translation>
    </message>
    <message>
        <source>The workbook is in Excel&apos;s binary format, .xlsb.</source>
        <translation>Die Arbeitsmappe hat das Excel-Binärformat .xlsb.</translation>
    </message>
    <message>
        <source>The file is a zip archive, and no .xlsx workbook.</source>
        <translation>Die Datei ist ein ZIP-Archiv, keine .xlsx-Arbeitsmappe.</translation>
    </message>
    <message>
        <source>Unpack it, or save its table as .xlsx or as CSV.</source>
        <translation>Entpacken Sie sie, oder speichern Sie ihre Tabelle als .xlsx oder CSV.</translation>
    </message>
    <message>
        <source>The workbook has no sheet of cells.</source>
        <translation>Die Arbeitsmappe hat kein Blatt mit Zellen.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short.</source>
        <translation>Die Arbeitsmappe ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>Copy it again, or open it in your spreadsheet and save it as .xlsx.</source>
        <translation>Kopieren Sie sie erneut, oder öffnen Sie sie in Ihrer Tabellenkalkulation und speichern Sie sie als .xlsx.</translation>
    </message>
    <message>
        <source>A sheet of the workbook unpacks to more than 512 MB.</source>
        <translation>Ein Blatt der Arbeitsmappe ist entpackt größer als 512 MB.</translation>
    </message>
    <message>
        <source>No values</source>
        <translation>Keine Werte</translation>
    </message>
    <message>
        <source>Numbers from %1 to %2</source>
        <translation>Zahlen von %1 bis %2</translation>
    </message>
    <message>
        <source>Over a tenth of the samples lack it, and would be left out.</source>
        <translation>Sie fehlt bei über einem Zehntel der Proben; diese würden ausgeschlossen.</translation>
    </message>
    <message>
        <source>It is the same in all samples.</source>
        <translation>Sie ist in allen Proben gleich.</translation>
    </message>
    <message>
        <source>It gives the trait away.</source>
        <translation>Sie verrät das Merkmal.</translation>
    </message>
    <message numerus="yes">
        <source>%n groups: %1</source>
        <comment>%n group: %1</comment>
        <translation>
            <numerusform>%n Gruppe: %1</numerusform>
            <numerusform>%n Gruppen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; missing for %2</source>
        <translation>%1; fehlt bei %2</translation>
    </message>
    <message>
        <source>It looks like an ID or free text.</source>
        <translation>Sie sieht nach IDs oder Freitext aus.</translation>
    </message>
    <message>
        <source>It is the trait.</source>
        <translation>Sie ist das Merkmal.</translation>
    </message>
    <message>
        <source>It names the plates or batches.</source>
        <translation>Sie nennt die Platten oder Batches.</translation>
    </message>
    <message>
        <source>Among more than %1, relatives are not sought before the run.</source>
        <translation>Bei mehr als %1 werden Verwandte nicht vor dem Lauf gesucht.</translation>
    </message>
    <message>
        <source>--%1 names %2, which is no column of the traits or the covariates.</source>
        <translation>--%1 nennt %2, doch das ist keine Spalte der Merkmale oder Kovariaten.</translation>
    </message>
    <message>
        <source>Choose one such as: %1.</source>
        <translation>Zur Wahl stehen etwa: %1.</translation>
    </message>
    <message>
        <source>--%1 cannot compare %2 with %3 in that way.</source>
        <translation>--%1 kann %2 nicht auf diese Weise mit %3 vergleichen.</translation>
    </message>
    <message>
        <source>The column holds numbers, so give a number.</source>
        <translation>Die Spalte enthält Zahlen; geben Sie also eine Zahl an.</translation>
    </message>
    <message>
        <source>Compare it by == or != with case or control.</source>
        <translation>Vergleichen Sie per == oder != mit case oder control.</translation>
    </message>
    <message>
        <source>Compare it by == or != with female or male.</source>
        <translation>Vergleichen Sie per == oder != mit female oder male.</translation>
    </message>
    <message>
        <source>--%1 names sex, but the samples&apos; sexes are unknown.</source>
        <translation>--%1 nennt sex, aber das Geschlecht der Proben ist unbekannt.</translation>
    </message>
    <message>
        <source>That marks a missing value. The column&apos;s name alone asks whether a sample has a value.</source>
        <translation>Das kennzeichnet einen fehlenden Wert. Der Spaltenname allein prüft, ob eine Probe einen Wert hat.</translation>
    </message>
    <message>
        <source>--%1 compares %2 with %3, a value that no sample has.</source>
        <translation>--%1 vergleicht %2 mit %3, einem Wert, den keine Probe hat.</translation>
    </message>
    <message>
        <source>%1 is compared with a number, but has the value %2.</source>
        <translation>%1 wird mit einer Zahl verglichen, hat aber den Wert %2.</translation>
    </message>
    <message>
        <source>Compare text by == or !=. Dates have an order where they are all written as 2020-03-31.</source>
        <translation>Vergleichen Sie Text per == oder !=. Datumsangaben haben eine Reihenfolge, wenn alle wie 2020-03-31 geschrieben sind.</translation>
    </message>
    <message>
        <source>%1, among them %2</source>
        <translation>%1, darunter %2</translation>
    </message>
    <message>
        <source>That costs much power. Without it they stay, and --adjust allows for their kinship.</source>
        <translation>Das kostet viel Power. Ohne diese Option bleiben sie erhalten, und --adjust berücksichtigt ihre Verwandtschaft.</translation>
    </message>
    <message>
        <source>Tests that assume unrelated samples may give P values that are too small. related.tsv lists the pairs. Leave --adjust at its default, and the tests allow for them at no cost in samples.</source>
        <translation>Tests, die nicht verwandte Proben voraussetzen, können zu kleine P-Werte liefern. related.tsv nennt die Paare. Belassen Sie --adjust beim Standardwert, dann berücksichtigen die Tests sie, ohne dass Proben verloren gehen.</translation>
    </message>
    <message>
        <source>Check the condition against the column&apos;s values.</source>
        <translation>Prüfen Sie die Bedingung anhand der Werte der Spalte.</translation>
    </message>
    <message>
        <source>Keep only the samples with %1.</source>
        <translation>Nur die Proben mit %1 behalten.</translation>
    </message>
    <message>
        <source>Leave out the samples with %1.</source>
        <translation>Die Proben mit %1 ausschließen.</translation>
    </message>
    <message>
        <source>--%1 leaves out %2.</source>
        <translation>--%1 schließt %2 aus.</translation>
    </message>
    <message>
        <source>--%1 names a sheet, and no table that it applies to is a workbook.</source>
        <translation>--%1 nennt ein Blatt, aber keine der Tabellen, für die es gilt, ist eine Arbeitsmappe.</translation>
    </message>
    <message>
        <source>There is no sheet named %1.</source>
        <translation>Es gibt kein Blatt namens %1.</translation>
    </message>
    <message>
        <source>Reading the sheet %1.</source>
        <translation>Das Blatt %1 wird gelesen.</translation>
    </message>
    <message>
        <source>A simulated disease in people</source>
        <translation>Eine simulierte Krankheit beim Menschen</translation>
    </message>
    <message>
        <source>Start here: 1,500 cases and 1,500 controls at 2,400 SNPs, with sex, age and smoking. The SNPs, their LD and the genes are real. The disease is simulated, with a pair and a triple to find.</source>
        <translation>Für den Einstieg: 1500 Fälle und 1500 Kontrollen mit 2400 SNPs, dazu Geschlecht, Alter und Rauchen. Die SNPs, ihr LD und die Gene sind echt. Die Krankheit ist simuliert; zu finden sind ein Paar und ein Tripel.</translation>
    </message>
    <message>
        <source>The disease and the covariates are simulated, and say nothing about these genes. The genotypes are mosaics of 379 Europeans of the 1000 Genomes Project, as distributed with BOLT-LMM (GPL-3.0-or-later).</source>
        <translation>Krankheit und Kovariaten sind simuliert und sagen nichts über diese Gene aus. Die Genotypen sind Mosaike aus 379 Europäern des 1000 Genomes Project, wie mit BOLT-LMM verbreitet (GPL-3.0-or-later).</translation>
    </message>
    <message>
        <source>Give a column, a comparison and a value, such as age &gt;= 40 or centre == Leeds.</source>
        <translation>Geben Sie eine Spalte, einen Vergleich und einen Wert an, etwa age &gt;= 40 oder centre == Leeds.</translation>
    </message>
    <message>
        <source>Condition for keeping a sample</source>
        <translation>Bedingung zum Behalten einer Probe</translation>
    </message>
    <message>
        <source>Keep only the samples that meet a condition on a trait, a covariate or sex, such as &apos;age &gt;= 40&apos;.</source>
        <translation>Nur die Proben behalten, die eine Bedingung an ein Merkmal, eine Kovariate oder das Geschlecht (sex) erfüllen, etwa &apos;age &gt;= 40&apos;.</translation>
    </message>
    <message>
        <source>Such as age &gt;= 40. Join several with &amp;&amp; for and, or with || for or.</source>
        <translation>Etwa age &gt;= 40. Verknüpfen Sie mehrere mit &amp;&amp; für „und“ oder mit || für „oder“.</translation>
    </message>
    <message>
        <source>Condition for leaving a sample out</source>
        <translation>Bedingung zum Ausschließen einer Probe</translation>
    </message>
    <message>
        <source>Leave out the samples that meet such a condition.</source>
        <translation>Die Proben ausschließen, die eine solche Bedingung erfüllen.</translation>
    </message>
    <message>
        <source>Such as centre == Leeds. Join several with &amp;&amp; for and, or with || for or.</source>
        <translation>Etwa centre == Leeds. Verknüpfen Sie mehrere mit &amp;&amp; für „und“ oder mit || für „oder“.</translation>
    </message>
    <message>
        <source>The processor</source>
        <translation>Der Prozessor</translation>
    </message>
    <message>
        <source>Training on GPUs needs a copy of Interloci that was built for it.</source>
        <translation>Das Training auf GPUs erfordert einen dafür erstellten Build von Interloci.</translation>
    </message>
    <message>
        <source>Automatic takes any GPUs for long searches. Results do not depend on it.</source>
        <translation>„Automatisch“ nutzt für lange Suchen vorhandene GPUs. Die Ergebnisse hängen nicht davon ab.</translation>
    </message>
    <message>
        <source>2/8 does the second of eight parts here. The parts must be joined afterwards.</source>
        <translation>2/8 berechnet hier den zweiten von acht Teilen. Die Teile müssen danach zusammengeführt werden.</translation>
    </message>
    <message>
        <source>Where to write the workbook.</source>
        <translation>Wohin die Arbeitsmappe geschrieben wird.</translation>
    </message>
    <message>
        <source>Take the study as it stood after the run of this number, and not as it is now.</source>
        <translation>Die Studie auf dem Stand nach dem Lauf mit dieser Nummer verwenden, nicht auf dem jetzigen.</translation>
    </message>
    <message>
        <source>The report&apos;s title, in place of one given in the window.</source>
        <translation>Der Titel des Berichts, anstelle eines im Fenster angegebenen.</translation>
    </message>
    <message>
        <source>The report&apos;s authors, in place of those given in the window.</source>
        <translation>Die Autoren des Berichts, anstelle der im Fenster angegebenen.</translation>
    </message>
    <message>
        <source>The language of the report or the workbook; the locale&apos;s by default.</source>
        <translation>Die Sprache des Berichts oder der Arbeitsmappe; ohne Angabe die Systemsprache.</translation>
    </message>
    <message>
        <source>Give a sheet&apos;s name.</source>
        <translation>Geben Sie den Namen eines Blatts an.</translation>
    </message>
    <message>
        <source>A table or .xlsx workbook of traits, joined to the samples by ID. Without it the genotype files&apos; own trait is used.</source>
        <translation>Eine Tabelle oder .xlsx-Arbeitsmappe mit Merkmalen, den Proben über die ID zugeordnet. Ohne sie gilt das Merkmal aus den Genotypdateien.</translation>
    </message>
    <message>
        <source>More values that mean missing, such as -1, -3. A code alone holds in every column.</source>
        <translation>Weitere Werte, die „fehlend“ bedeuten, etwa -1, -3. Ein Code allein gilt für jede Spalte.</translation>
    </message>
    <message>
        <source>Values that are data although they look like codes for missing, such as -9.</source>
        <translation>Werte, die echt sind, obwohl sie wie Codes für „fehlend“ aussehen, etwa -9.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>The sheet to read, in each .xlsx workbook that has one so named. By default it is the one sheet that names the samples.</source>
        <translation>Das zu lesende Blatt, in jeder .xlsx-Arbeitsmappe, die eines dieses Namens hat. Ohne Angabe das einzige Blatt, das die Proben nennt.</translation>
    </message>
    <message>
        <source>A table or .xlsx workbook of covariates to adjust for, joined to the samples by ID: numbers, or categories as text.</source>
        <translation>Eine Tabelle oder .xlsx-Arbeitsmappe mit Kovariaten, für die adjustiert wird, den Proben über die ID zugeordnet: Zahlen oder Kategorien als Text.</translation>
    </message>
    <message>
        <source>Sheet of the covariates</source>
        <translation>Blatt der Kovariaten</translation>
    </message>
    <message>
        <source>The sheet of the covariates&apos; workbook, where that is not the sheet of the traits.</source>
        <translation>Das Blatt in der Arbeitsmappe der Kovariaten, falls es nicht das Blatt der Merkmale ist.</translation>
    </message>
    <message>
        <source>--%1 names a sheet of the covariate file, and none is given.</source>
        <translation>--%1 nennt ein Blatt der Kovariatendatei, aber es ist keine angegeben.</translation>
    </message>
    <message>
        <source>The column that names each sample&apos;s plate or batch. Findings are checked against it. It is adjusted for only if it is among the covariates.</source>
        <translation>Die Spalte mit der Platte oder dem Batch jeder Probe. Befunde werden daran geprüft. Adjustiert wird für sie nur, wenn sie zu den Kovariaten gehört.</translation>
    </message>
    <message>
        <source>A fixed number to adjust for. With 0, those that show ancestry are taken.</source>
        <translation>Eine feste Anzahl, für die adjustiert wird. Bei 0 werden die verwendet, die Abstammung abbilden.</translation>
    </message>
    <message>
        <source>No file is given for the workbook.</source>
        <translation>Für die Arbeitsmappe ist keine Datei angegeben.</translation>
    </message>
    <message>
        <source>Give --out FILE.xlsx.</source>
        <translation>Geben Sie --out FILE.xlsx an.</translation>
    </message>
    <message>
        <source>The study&apos;s title and the names of its runs are damaged.</source>
        <translation>Der Titel der Studie und die Namen ihrer Läufe sind beschädigt.</translation>
    </message>
    <message>
        <source>The study holds no tables of run %1.</source>
        <translation>Die Studie enthält keine Tabellen von Lauf %1.</translation>
    </message>
    <message>
        <source>Choose a run that saved some. A shared copy has only the newest.</source>
        <translation>Wählen Sie einen Lauf, der welche gespeichert hat. Eine Kopie zur Weitergabe hat nur die neuesten.</translation>
    </message>
    <message>
        <source>The nearest to each SNP.</source>
        <translation>Das nächstgelegene zu jedem SNP.</translation>
    </message>
    <message>
        <source>Effect, from</source>
        <translation>Effekt, von</translation>
    </message>
    <message>
        <source>Effect, to</source>
        <translation>Effekt, bis</translation>
    </message>
    <message>
        <source>Checks made</source>
        <translation>Erfolgte Prüfungen</translation>
    </message>
    <message>
        <source>The table has more rows than a workbook can hold.</source>
        <translation>Die Tabelle hat mehr Zeilen, als eine Arbeitsmappe fasst.</translation>
    </message>
    <message>
        <source>Filter it first, or export it as CSV.</source>
        <translation>Filtern Sie sie zuerst, oder exportieren Sie sie als CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation>Die Arbeitsmappe konnte nicht erstellt werden: %1</translation>
    </message>
    <message>
        <source>Make room in the system&apos;s temporary folder.</source>
        <translation>Schaffen Sie Platz im temporären Ordner des Systems.</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of samples are as alike as close relatives.</source>
        <comment>%n pair of samples is as alike as close relatives.</comment>
        <translation>
            <numerusform>%n Probenpaar ähnelt sich wie nahe Verwandte.</numerusform>
            <numerusform>%n Probenpaare ähneln sich jeweils wie nahe Verwandte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a column of numbers, or of words such as case and control.</source>
        <translation>Wählen Sie eine Spalte mit Zahlen oder mit Wörtern wie case und control.</translation>
    </message>
    <message>
        <source>Untick that column, or change its type.</source>
        <translation>Wählen Sie diese Spalte ab, oder ändern Sie ihren Typ.</translation>
    </message>
    <message>
        <source>Answer the question in that column&apos;s row, or correct the file.</source>
        <translation>Beantworten Sie die Frage in der Zeile dieser Spalte, oder korrigieren Sie die Datei.</translation>
    </message>
    <message>
        <source>Choose that column&apos;s type in its row, or correct the file.</source>
        <translation>Wählen Sie den Typ dieser Spalte in ihrer Zeile, oder korrigieren Sie die Datei.</translation>
    </message>
    <message>
        <source>Choose the sheet to read.</source>
        <translation>Wählen Sie das zu lesende Blatt.</translation>
    </message>
    <message>
        <source>The workbook&apos;s --out does not end in .xlsx, and might overwrite something else.</source>
        <translation>Das --out der Arbeitsmappe endet nicht auf .xlsx und könnte etwas anderes überschreiben.</translation>
    </message>
    <message>
        <source>%1: the plug-in has no code for this card, only for %2. Add %3 to %4 and build again.</source>
        <translation>%1: Das Plug-in hat keinen Code für diese Karte, nur für %2. Fügen Sie %3 zu %4 hinzu, und bauen Sie neu.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n samples with a missing covariate: %1.</source>
        <comment>Left out %n sample with a missing covariate: %1.</comment>
        <translation>
            <numerusform>%n Probe mit fehlender Kovariate ausgeschlossen: %1.</numerusform>
            <numerusform>%n Proben mit fehlender Kovariate ausgeschlossen: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A date is not a covariate. An age or a year can be one.</source>
        <translation>Ein Datum ist keine Kovariate. Ein Alter oder ein Jahr kann eine sein.</translation>
    </message>
    <message>
        <source>Does %1 mean missing?</source>
        <translation>Bedeutet %1 „fehlend“?</translation>
    </message>
    <message>
        <source>The file does not begin as a BGEN does.</source>
        <translation>Die Datei beginnt nicht wie eine BGEN-Datei.</translation>
    </message>
    <message>
        <source>The file has layout %1 and compression %2, which are not those of BGEN 1.1 to 1.3.</source>
        <translation>Die Datei hat Layout %1 und Kompression %2, die es in BGEN 1.1 bis 1.3 nicht gibt.</translation>
    </message>
    <message>
        <source>Copy it again, or convert it with qctool.</source>
        <translation>Kopieren Sie sie erneut oder wandeln Sie sie mit qctool um.</translation>
    </message>
    <message>
        <source>The header&apos;s list of samples is damaged.</source>
        <translation>Die Probenliste im Dateikopf ist beschädigt.</translation>
    </message>
    <message>
        <source>Sample number %1 is %2 here, and %3 in %4.</source>
        <translation>Probe Nummer %1 ist hier %2, aber %3 in %4.</translation>
    </message>
    <message>
        <source>List the samples in the order of the BGEN.</source>
        <translation>Führen Sie die Proben in der Reihenfolge der BGEN-Datei auf.</translation>
    </message>
    <message>
        <source>The file does not name its samples, and no .sample file is beside it.</source>
        <translation>Die Datei nennt ihre Proben nicht, und daneben liegt keine .sample-Datei.</translation>
    </message>
    <message>
        <source>Give its .sample file with --sample.</source>
        <translation>Geben Sie ihre .sample-Datei mit --sample an.</translation>
    </message>
    <message>
        <source>Use the .sample that was written with it, and add or delete no row by hand.</source>
        <translation>Verwenden Sie die .sample-Datei, die mit ihr geschrieben wurde, ohne Zeilen von Hand hinzuzufügen oder zu löschen.</translation>
    </message>
    <message>
        <source>Make it again with bgenix -index -clobber, or move it away: the BGEN can be read without it.</source>
        <translation>Erstellen Sie ihn mit bgenix -index -clobber neu oder verschieben Sie ihn: Die BGEN-Datei lässt sich auch ohne ihn lesen.</translation>
    </message>
    <message>
        <source>The file is damaged, or is no index of a BGEN.</source>
        <translation>Die Datei ist beschädigt oder kein Index einer BGEN-Datei.</translation>
    </message>
    <message>
        <source>The index does not fit its BGEN, which has changed or was cut short.</source>
        <translation>Der Index passt nicht zu seiner BGEN-Datei, die geändert oder abgeschnitten wurde.</translation>
    </message>
    <message>
        <source>BGEN file</source>
        <translation>BGEN-Datei</translation>
    </message>
    <message>
        <source>A BGEN file, of version 1.1 to 1.3. Its .sample and its .bgi are found beside it.</source>
        <translation>Eine BGEN-Datei der Version 1.1 bis 1.3. Ihre .sample und ihre .bgi werden daneben gefunden.</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>Die Datei wurde während des Lesens geändert.</translation>
    </message>
    <message>
        <source>Wait until it is written, and start again.</source>
        <translation>Warten Sie, bis sie fertig geschrieben ist, und beginnen Sie erneut.</translation>
    </message>
    <message>
        <source>Record %1 has a dosage (DS) outside 0 to 2, or one for a haplotype (HDS) outside 0 to 1.</source>
        <translation>Datensatz %1 hat eine Dosis (DS) außerhalb von 0 bis 2 oder eine Haplotyp-Dosis (HDS) außerhalb von 0 bis 1.</translation>
    </message>
    <message>
        <source>Mend the record, or analyse its calls (GT) with --hard-calls.</source>
        <translation>Korrigieren Sie den Datensatz oder analysieren Sie seine Genotypen (GT) mit --hard-calls.</translation>
    </message>
    <message>
        <source>The file has no calls (GT), and no dosages (DS, HDS or GP).</source>
        <translation>Die Datei hat weder Genotypen (GT) noch Dosen (DS, HDS oder GP).</translation>
    </message>
    <message>
        <source>Make calls from its likelihoods first, as bcftools call does.</source>
        <translation>Bestimmen Sie zuerst Genotypen aus ihren Likelihoods, etwa mit bcftools call.</translation>
    </message>
    <message>
        <source>Leave it out: it belongs with an Oxford .gen or a BGEN.</source>
        <translation>Lassen Sie die Option weg: Sie gehört zu einer Oxford-.gen oder einer BGEN-Datei.</translation>
    </message>
    <message>
        <source>Even the part of the dosages read so far, which take nine times the memory of --hard-calls,</source>
        <translation>Schon der bisher gelesene Teil der Dosen, die neunmal so viel Speicher brauchen wie --hard-calls,</translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs have dosages.</source>
        <comment>%n SNP has dosages.</comment>
        <translation>
            <numerusform>%n SNP hat Dosen.</numerusform>
            <numerusform>%n SNPs haben Dosen.</numerusform>
        </translation>
    </message>
    <message>
        <source>This scan tests their best-guess calls, the nearest whole numbers.</source>
        <translation>Dieser Scan testet ihre wahrscheinlichsten Genotypen, die nächsten ganzen Zahlen.</translation>
    </message>
    <message>
        <source>Additive tests and interaction terms are fitted on the dosages. Tables of genotypes, rankings and searches use the best-guess calls, the nearest whole numbers.</source>
        <translation>Additive Tests und Interaktionsterme werden an den Dosen angepasst. Genotyptabellen, Rangfolgen und Suchen verwenden die wahrscheinlichsten Genotypen, die nächsten ganzen Zahlen.</translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs are poorly imputed, with an INFO or R² under 0.3. They slow a scan and can show little; --min-info leaves them out.</source>
        <comment>%n SNP is poorly imputed, with an INFO or R² under 0.3. It slows a scan and can show little; --min-info leaves it out.</comment>
        <translation>
            <numerusform>%n SNP ist schlecht imputiert, mit INFO oder R² unter 0,3. Solche SNPs bremsen einen Scan und zeigen wenig; --min-info lässt sie weg.</numerusform>
            <numerusform>%n SNPs sind schlecht imputiert, mit INFO oder R² unter 0,3. Sie bremsen einen Scan und zeigen wenig; --min-info lässt sie weg.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dosages are scanned on the CPU. To scan on a GPU, give --hard-calls.</source>
        <translation>Dosen werden auf der CPU gescannt. Geben Sie --hard-calls an, um auf einer GPU zu scannen.</translation>
    </message>
    <message>
        <source>Lowest imputation quality</source>
        <translation>Niedrigste Imputationsqualität</translation>
    </message>
    <message>
        <source>Leave out imputed SNPs with a lower INFO or R², as the files state it or else as the dosages show.</source>
        <translation>Imputierte SNPs mit niedrigerem INFO oder R² weglassen, wie es die Dateien angeben oder sonst die Dosen zeigen.</translation>
    </message>
    <message>
        <source>The samples of --gen or --bgen; by default the .sample file beside it.</source>
        <translation>Die Proben von --gen oder --bgen; standardmäßig die .sample-Datei daneben.</translation>
    </message>
    <message>
        <source>The samples of an Oxford .gen or a BGEN file.</source>
        <translation>Die Proben einer Oxford-.gen oder einer BGEN-Datei.</translation>
    </message>
    <message>
        <source>A WTCCC, Oxford or BGEN hard call with a lower score or probability is missing. Giving it implies --hard-calls.</source>
        <translation>Ein fester Genotyp aus WTCCC, Oxford oder BGEN mit niedrigerem Score oder niedrigerer Wahrscheinlichkeit gilt als fehlend. Die Angabe schließt --hard-calls ein.</translation>
    </message>
    <message>
        <source>A hard call with a lower score or probability is missing.</source>
        <translation>Ein fester Genotyp mit niedrigerem Score oder niedrigerer Wahrscheinlichkeit gilt als fehlend.</translation>
    </message>
    <message>
        <source>Use hard calls, not dosages</source>
        <translation>Feste Genotypen statt Dosen verwenden</translation>
    </message>
    <message>
        <source>Analyse hard calls where the files hold dosages. An uncertain call may then be missing. import always writes hard calls.</source>
        <translation>Feste Genotypen analysieren, wo die Dateien Dosen enthalten. Ein unsicherer Genotyp kann dann fehlen. import schreibt immer feste Genotypen.</translation>
    </message>
    <message>
        <source>Dosages keep every sample of an imputed SNP. Hard calls take a ninth of the memory, but an uncertain one may be missing.</source>
        <translation>Dosen erhalten jede Probe eines imputierten SNPs. Feste Genotypen brauchen ein Neuntel des Speichers, aber ein unsicherer kann fehlen.</translation>
    </message>
    <message>
        <source>--min-info has no effect: the SNPs have neither dosages nor a quality of imputation.</source>
        <translation>--min-info hat keine Wirkung: Die SNPs haben weder Dosen noch eine Imputationsqualität.</translation>
    </message>
    <message>
        <source>The filter on the quality of imputation</source>
        <translation>Der Filter auf die Imputationsqualität</translation>
    </message>
    <message>
        <source>Removes SNPs whose quality of imputation (INFO or R²) is below %1.</source>
        <translation>Entfernt SNPs, deren Imputationsqualität (INFO oder R²) unter %1 liegt.</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n imputed SNPs whose departure comes from the rounding of dosages to calls.</source>
        <comment>It spares %n imputed SNP whose departure comes from the rounding of dosages to calls.</comment>
        <translation>
            <numerusform>Er verschont %n imputierten SNP, dessen Abweichung vom Runden der Dosen zu Genotypen kommt.</numerusform>
            <numerusform>Er verschont %n imputierte SNPs, deren Abweichung vom Runden der Dosen zu Genotypen kommt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still working</source>
        <translation>Die Arbeit läuft noch</translation>
    </message>
    <message>
        <source>Memory is short, so genotypes are kept in temporary files on the study&apos;s disk. The results are the same.</source>
        <translation>Der Arbeitsspeicher ist knapp, daher liegen die Genotypen in temporären Dateien auf dem Laufwerk der Studie. Die Ergebnisse sind dieselben.</translation>
    </message>
    <message>
        <source>Preparing the scan</source>
        <translation>Scan wird vorbereitet</translation>
    </message>
    <message>
        <source>--budget has no effect: the single-SNP method neither trains nor searches.</source>
        <translation>--budget hat keine Wirkung: Die Einzel-SNP-Methode trainiert und sucht nicht.</translation>
    </message>
    <message>
        <source>To keep within --budget, the transformer trains on %1 of the %2 samples. The tests use them all.</source>
        <translation>Um --budget einzuhalten, trainiert der Transformer mit %1 der %2 Proben. Die Tests verwenden alle.</translation>
    </message>
    <message>
        <source>The most megabytes of memory that the job may take. Genotypes that do not fit are kept in temporary files, and a job that still needs more is refused.</source>
        <translation>So viele Megabyte Arbeitsspeicher darf der Job höchstens belegen. Genotypen, die nicht hineinpassen, liegen in temporären Dateien; ein Job, der dennoch mehr braucht, wird abgelehnt.</translation>
    </message>
    <message>
        <source>Datasets in which every hub has significant marginal epistasis: %1 of %2.</source>
        <translation>Datensätze, in denen jeder Hub signifikante marginale Epistase zeigt: %1 von %2.</translation>
    </message>
    <message>
        <source>Measuring the LD within genes</source>
        <translation>Das LD innerhalb der Gene wird gemessen</translation>
    </message>
    <message>
        <source>Testing pairs of genes</source>
        <translation>Genpaare werden getestet</translation>
    </message>
    <message>
        <source>Testing gene sets</source>
        <translation>Gensets werden getestet</translation>
    </message>
    <message>
        <source>Checking the significant tests</source>
        <translation>Die signifikanten Tests werden geprüft</translation>
    </message>
    <message>
        <source>The network has no edge.</source>
        <translation>Das Netzwerk hat keine Kante.</translation>
    </message>
    <message>
        <source>Give one edge a line: the symbols of two genes, with a tab between them.</source>
        <translation>Geben Sie eine Kante je Zeile an: die Symbole zweier Gene, durch einen Tabulator getrennt.</translation>
    </message>
    <message>
        <source>More than two columns hold genes, so the ends of an edge are not clear.</source>
        <translation>Mehr als zwei Spalten enthalten Gene, daher sind die Enden einer Kante nicht eindeutig.</translation>
    </message>
    <message>
        <source>Give one edge a line, or add a header that names its two columns gene1 and gene2.</source>
        <translation>Geben Sie eine Kante je Zeile an, oder ergänzen Sie eine Kopfzeile, die ihre zwei Spalten gene1 und gene2 nennt.</translation>
    </message>
    <message>
        <source>The edge of %1 has no other end.</source>
        <translation>Der Kante von %1 fehlt das andere Ende.</translation>
    </message>
    <message>
        <source>No set holds a gene of the gene table.</source>
        <translation>Kein Set enthält ein Gen der Gentabelle.</translation>
    </message>
    <message>
        <source>Give one set a line: its name, a description and its genes&apos; symbols, with tabs between them.</source>
        <translation>Geben Sie ein Set je Zeile an: seinen Namen, eine Beschreibung und die Symbole seiner Gene, durch Tabulatoren getrennt.</translation>
    </message>
    <message>
        <source>This set has no name.</source>
        <translation>Dieses Set hat keinen Namen.</translation>
    </message>
    <message>
        <source>Begin each line with the name of its set.</source>
        <translation>Beginnen Sie jede Zeile mit dem Namen ihres Sets.</translation>
    </message>
    <message>
        <source>Line %1 has another set named %2.</source>
        <translation>Zeile %1 enthält ein anderes Set namens %2.</translation>
    </message>
    <message>
        <source>Give each set one line, and a name of its own.</source>
        <translation>Geben Sie jedem Set eine Zeile und einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Check the build and the filters, or give a wider --gene-window.</source>
        <translation>Prüfen Sie die Genomversion und die Filter, oder geben Sie ein größeres --gene-window an.</translation>
    </message>
    <message numerus="yes">
        <source>--%1 has %n names that are unknown or ambiguous, and left out: %2.</source>
        <comment>--%1 has %n name that is unknown or ambiguous, and left out: %2.</comment>
        <translation>
            <numerusform>--%1 enthält %n unbekannten oder mehrdeutigen Namen, der ausgelassen wird: %2.</numerusform>
            <numerusform>--%1 enthält %n unbekannte oder mehrdeutige Namen, die ausgelassen werden: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the network&apos;s names is known: %1.</source>
        <translation>Keiner der Namen des Netzwerks ist bekannt: %1.</translation>
    </message>
    <message>
        <source>Name the genes by their symbols, as the gene table does. The IDs of proteins are not known.</source>
        <translation>Benennen Sie die Gene wie die Gentabelle mit ihren Symbolen. Protein-IDs sind nicht bekannt.</translation>
    </message>
    <message>
        <source>No edge of the network has SNPs at both of its ends.</source>
        <translation>Keine Kante des Netzwerks hat an beiden Enden SNPs.</translation>
    </message>
    <message>
        <source>No gene of these sets has a SNP.</source>
        <translation>Kein Gen dieser Sets hat einen SNP.</translation>
    </message>
    <message>
        <source>The tests of genes need to know where the genes lie.</source>
        <translation>Die Gentests müssen wissen, wo die Gene liegen.</translation>
    </message>
    <message>
        <source>Fewer than two genes have a SNP.</source>
        <translation>Weniger als zwei Gene haben einen SNP.</translation>
    </message>
    <message>
        <source>--gene-window needs to know where the genes lie.</source>
        <translation>--gene-window muss wissen, wo die Gene liegen.</translation>
    </message>
    <message numerus="yes">
        <source>The network joins %n pairs, among %1 SNPs.</source>
        <comment>The network joins %n pair, among %1 SNPs.</comment>
        <translation>
            <numerusform>Das Netzwerk verbindet %n Paar unter %1 SNPs.</numerusform>
            <numerusform>Das Netzwerk verbindet %n Paare unter %1 SNPs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the hubs</source>
        <translation>Die Hubs werden geprüft</translation>
    </message>
    <message>
        <source>Testing each SNP with all its partners</source>
        <translation>Jeder SNP wird mit allen seinen Partnern getestet</translation>
    </message>
    <message>
        <source>Testing the best SNPs again, partner by partner</source>
        <translation>Die besten SNPs werden erneut getestet, Partner für Partner</translation>
    </message>
    <message>
        <source>Finding the best SNPs&apos; partners</source>
        <translation>Die Partner der besten SNPs werden gesucht</translation>
    </message>
    <message>
        <source>Measuring the partners&apos; LD</source>
        <translation>Das LD der Partner wird gemessen</translation>
    </message>
    <message>
        <source>Fewer --partners would shorten it.</source>
        <translation>Weniger --partners würden das verkürzen.</translation>
    </message>
    <message>
        <source>A --network, or fewer --gene-sets, would shorten it.</source>
        <translation>Ein --network oder weniger --gene-sets würden ihn verkürzen.</translation>
    </message>
    <message>
        <source>Marginal epistasis</source>
        <translation>Marginale Epistase</translation>
    </message>
    <message>
        <source>Genes and gene sets</source>
        <translation>Gene und Gensets</translation>
    </message>
    <message>
        <source>--network cannot be given with --%1.</source>
        <translation>--network kann nicht zusammen mit --%1 angegeben werden.</translation>
    </message>
    <message>
        <source>Genes and networks</source>
        <translation>Gene und Netzwerke</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>Test only along these edges, and correct for them alone: a table with the symbols of two genes on each line, as from BioGRID or STRING.</source>
        <translation>Nur entlang dieser Kanten testen und nur für sie korrigieren: eine Tabelle mit den Symbolen zweier Gene je Zeile, etwa aus BioGRID oder STRING.</translation>
    </message>
    <message>
        <source>Gene sets</source>
        <translation>Gensets</translation>
    </message>
    <message>
        <source>The gene sets to test within and between: a GMT file, go for the Gene Ontology&apos;s processes, or none. By default go, for a human build with no network.</source>
        <translation>Die Gensets, in und zwischen denen getestet wird: eine GMT-Datei, go für die Prozesse der Gene Ontology, oder none. Standard ist go, bei einem menschlichen Genom ohne Netzwerk.</translation>
    </message>
    <message>
        <source>Reach of a gene in kb</source>
        <translation>Reichweite eines Gens in kb</translation>
    </message>
    <message>
        <source>A SNP that lies in no gene belongs to the nearest one within this many kilobases.</source>
        <translation>Ein SNP, der in keinem Gen liegt, gehört zum nächsten innerhalb so vieler Kilobasen.</translation>
    </message>
    <message>
        <source>--%1 has no effect without --network.</source>
        <translation>--%1 hat ohne --network keine Wirkung.</translation>
    </message>
    <message>
        <source>Report the pairs of genes and of sets with a P value up to this. By default all, or about the best 100,000 of each.</source>
        <translation>Die Paare von Genen und von Sets mit einem P-Wert bis zu diesem ausgeben. Standardmäßig alle, oder je etwa die besten 100.000.</translation>
    </message>
    <message>
        <source>Partners for marginal epistasis</source>
        <translation>Partner für die marginale Epistase</translation>
    </message>
    <message>
        <source>In the test of marginal epistasis, sum over these SNPs alone: IDs, genes or regions, typed or in a file. Those on a SNP&apos;s own chromosome do not count for it.</source>
        <translation>Im Test auf marginale Epistase nur über diese SNPs summieren: IDs, Gene oder Regionen, eingegeben oder in einer Datei. Die auf dem Chromosom eines SNPs zählen für ihn nicht.</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>--%1 has no effect without --model hub.</source>
        <translation>--%1 hat ohne --model hub keine Wirkung.</translation>
    </message>
    <message>
        <source>Partners of the hub</source>
        <translation>Partner des Hubs</translation>
    </message>
    <message>
        <source>How many SNPs the hub interacts with. They share the heritability equally.</source>
        <translation>Mit wie vielen SNPs der Hub interagiert. Sie teilen sich die Heritabilität zu gleichen Teilen.</translation>
    </message>
    <message>
        <source>Number of interactions</source>
        <translation>Anzahl der Interaktionen</translation>
    </message>
    <message>
        <source>How many such interactions the trait has, each among SNPs of its own and with that heritability.</source>
        <translation>Wie viele solche Interaktionen das Merkmal hat, jede mit eigenen SNPs und mit dieser Heritabilität.</translation>
    </message>
    <message>
        <source>Polygenic background</source>
        <translation>Polygener Hintergrund</translation>
    </message>
    <message>
        <source>The share of the trait&apos;s variance that up to 1,000 other SNPs explain additively.</source>
        <translation>Der Anteil der Varianz des Merkmals, den bis zu 1.000 andere SNPs additiv erklären.</translation>
    </message>
    <message>
        <source>A hub needs a partner.</source>
        <translation>Ein Hub braucht einen Partner.</translation>
    </message>
    <message>
        <source>Give a --prevalence of 0.001 or more.</source>
        <translation>Geben Sie eine --prevalence von mindestens 0.001 an.</translation>
    </message>
    <message>
        <source>The heritabilities add up to %1, which leaves no room for noise.</source>
        <translation>Die Heritabilitäten ergeben zusammen %1, sodass kein Raum für Rauschen bleibt.</translation>
    </message>
    <message>
        <source>Lower --heritability, --interactions or --polygenic.</source>
        <translation>Senken Sie --heritability, --interactions oder --polygenic.</translation>
    </message>
    <message>
        <source>No SNP is left to carry the polygenic background.</source>
        <translation>Für den polygenen Hintergrund bleibt kein SNP übrig.</translation>
    </message>
    <message>
        <source>Give more SNPs, or leave out --polygenic.</source>
        <translation>Geben Sie mehr SNPs an, oder lassen Sie --polygenic weg.</translation>
    </message>
    <message>
        <source>The number of causal SNPs that are named, %1, does not fit the interactions.</source>
        <translation>Die Zahl der genannten kausalen SNPs, %1, passt nicht zu den Interaktionen.</translation>
    </message>
    <message>
        <source>Name equally many for each, one interaction after the other.</source>
        <translation>Nennen Sie für jede gleich viele, eine Interaktion nach der anderen.</translation>
    </message>
    <message numerus="yes">
        <source>%n more passed the correction, and then failed a check.</source>
        <comment>%n more passed the correction, and then failed a check.</comment>
        <translation>
            <numerusform>%n weiterer bestand die Korrektur und fiel dann bei einer Prüfung durch.</numerusform>
            <numerusform>%n weitere bestanden die Korrektur und fielen dann bei einer Prüfung durch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of genes overlap or are in LD, and were not tested.</source>
        <comment>%n pair of genes overlaps or is in LD, and was not tested.</comment>
        <translation>
            <numerusform>%n Genpaar überlappt oder steht im LD und wurde nicht getestet.</numerusform>
            <numerusform>%n Genpaare überlappen oder stehen im LD und wurden nicht getestet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n genes of the MHC were left out.</source>
        <comment>%n gene of the MHC was left out.</comment>
        <translation>
            <numerusform>%n Gen des MHC wurde ausgelassen.</numerusform>
            <numerusform>%n Gene des MHC wurden ausgelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n large genes or sets were tested by a part of their SNPs.</source>
        <comment>%n large gene or set was tested by a part of its SNPs.</comment>
        <translation>
            <numerusform>%n großes Gen oder Set wurde mit einem Teil seiner SNPs getestet.</numerusform>
            <numerusform>%n große Gene oder Sets wurden mit einem Teil ihrer SNPs getestet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pairs of genes tested: %1. Significant, at distinct loci: %2.</source>
        <translation>Getestete Genpaare: %1. Signifikant, an verschiedenen Loci: %2.</translation>
    </message>
    <message>
        <source>Tests within gene sets: %1, and between them: %2. Significant, at distinct loci: %3.</source>
        <translation>Tests innerhalb von Gensets: %1, und zwischen ihnen: %2. Signifikant, an verschiedenen Loci: %3.</translation>
    </message>
    <message numerus="yes">
        <source>Marginal epistasis was tested at %n SNPs, with an inflation (λ) of %1.</source>
        <comment>Marginal epistasis was tested at %n SNP, with an inflation (λ) of %1.</comment>
        <translation>
            <numerusform>Marginale Epistase wurde an %n SNP getestet, mit einer Inflation (λ) von %1.</numerusform>
            <numerusform>Marginale Epistase wurde an %n SNPs getestet, mit einer Inflation (λ) von %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No locus is a significant hub.</source>
        <translation>Kein Locus ist ein signifikanter Hub.</translation>
    </message>
    <message numerus="yes">
        <source>%n loci are significant hubs.</source>
        <comment>%n locus is a significant hub.</comment>
        <translation>
            <numerusform>%n Locus ist ein signifikanter Hub.</numerusform>
            <numerusform>%n Loci sind signifikante Hubs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loci pass the threshold, but depend on the scale or fail a check.</source>
        <comment>%n locus passes the threshold, but depends on the scale or fails a check.</comment>
        <translation>
            <numerusform>%n Locus erreicht die Schwelle, hängt aber von der Skala ab oder besteht eine Prüfung nicht.</numerusform>
            <numerusform>%n Loci erreichen die Schwelle, hängen aber von der Skala ab oder bestehen eine Prüfung nicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marginal epistasis has no kernels for a GPU, so the processor counts it.</source>
        <translation>Für die marginale Epistase gibt es keine GPU-Kernel, daher rechnet der Prozessor.</translation>
    </message>
    <message>
        <source>The scan for marginal epistasis</source>
        <translation>Der Scan auf marginale Epistase</translation>
    </message>
    <message>
        <source>The samples are widely related, so the test of marginal epistasis alone allowed for a polygenic background.</source>
        <translation>Die Proben sind weithin verwandt, daher berücksichtigte allein der Test auf marginale Epistase einen polygenen Hintergrund.</translation>
    </message>
    <message numerus="yes">
        <source>The partners for marginal epistasis were %n evenly spaced SNPs. The marginal command takes all.</source>
        <comment>The partner for marginal epistasis was %n SNP. The marginal command takes all.</comment>
        <translation>
            <numerusform>Partner für die marginale Epistase war %n SNP. Der Befehl marginal nimmt alle.</numerusform>
            <numerusform>Partner für die marginale Epistase waren %n gleichmäßig verteilte SNPs. Der Befehl marginal nimmt alle.</numerusform>
        </translation>
    </message>
    <message>
        <source>No SNP could be tested for marginal epistasis. It needs ten carriers, and a partner on another chromosome.</source>
        <translation>Kein SNP konnte auf marginale Epistase getestet werden. Er braucht zehn Träger und einen Partner auf einem anderen Chromosom.</translation>
    </message>
    <message>
        <source>SNPs of the first</source>
        <translation>SNPs des ersten</translation>
    </message>
    <message>
        <source>SNPs of the second</source>
        <translation>SNPs des zweiten</translation>
    </message>
    <message>
        <source>Best pair: first SNP</source>
        <translation>Bestes Paar: erster SNP</translation>
    </message>
    <message>
        <source>Best pair: second SNP</source>
        <translation>Bestes Paar: zweiter SNP</translation>
    </message>
    <message>
        <source>Echo of</source>
        <translation>Echo von</translation>
    </message>
    <message>
        <source>A stronger row that explains this one through LD.</source>
        <translation>Eine stärkere Zeile, die diese durch LD erklärt.</translation>
    </message>
    <message>
        <source>Family of tests</source>
        <translation>Testfamilie</translation>
    </message>
    <message>
        <source>Pairs of SNPs</source>
        <translation>SNP-Paare</translation>
    </message>
    <message>
        <source>Best pair: first chromosome</source>
        <translation>Bestes Paar: erstes Chromosom</translation>
    </message>
    <message>
        <source>Best pair: first position</source>
        <translation>Bestes Paar: erste Position</translation>
    </message>
    <message>
        <source>Best pair: second chromosome</source>
        <translation>Bestes Paar: zweites Chromosom</translation>
    </message>
    <message>
        <source>Best pair: second position</source>
        <translation>Bestes Paar: zweite Position</translation>
    </message>
    <message>
        <source>First gene</source>
        <translation>Erstes Gen</translation>
    </message>
    <message>
        <source>Second gene</source>
        <translation>Zweites Gen</translation>
    </message>
    <message>
        <source>P of all pairs</source>
        <translation>P aller Paare</translation>
    </message>
    <message>
        <source>The test that adds up all pairs of the genes&apos; SNPs.</source>
        <translation>Der Test, der alle Paare aus den SNPs der Gene aufsummiert.</translation>
    </message>
    <message>
        <source>P of the best pair</source>
        <translation>P des besten Paars</translation>
    </message>
    <message>
        <source>Corrected for the pairs of these two genes.</source>
        <translation>Korrigiert für die Paare dieser zwei Gene.</translation>
    </message>
    <message>
        <source>First set</source>
        <translation>Erstes Set</translation>
    </message>
    <message>
        <source>Second set</source>
        <translation>Zweites Set</translation>
    </message>
    <message>
        <source>The same as the first, for the test within a set.</source>
        <translation>Beim Test innerhalb eines Sets dasselbe wie das erste.</translation>
    </message>
    <message>
        <source>Genes of the first</source>
        <translation>Gene des ersten</translation>
    </message>
    <message>
        <source>Genes of the second</source>
        <translation>Gene des zweiten</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>The SNPs that it was tested with.</source>
        <translation>Die SNPs, mit denen er getestet wurde.</translation>
    </message>
    <message>
        <source>Sum of χ²</source>
        <translation>Summe der χ²</translation>
    </message>
    <message>
        <source>Over all its pairs. By chance each partner adds 1.</source>
        <translation>Über alle seine Paare. Durch Zufall trägt jeder Partner 1 bei.</translation>
    </message>
    <message>
        <source>Best SNP of the locus</source>
        <translation>Bester SNP des Locus</translation>
    </message>
    <message>
        <source>Score of the pair</source>
        <translation>Score des Paares</translation>
    </message>
    <message>
        <source>Finding the listed SNPs</source>
        <translation>Das Suchen der aufgelisteten SNPs</translation>
    </message>
    <message>
        <source>Datasets in which every planted pair of genes is significant: %1 of %2.</source>
        <translation>Datensätze, in denen jedes eingefügte Genpaar signifikant ist: %1 von %2.</translation>
    </message>
    <message>
        <source>Pair of genes</source>
        <translation>Genpaar</translation>
    </message>
    <message>
        <source>--%1 has no effect: a hub has --hub-partners, and a pair of genes --gene-snps.</source>
        <translation>--%1 hat keine Wirkung: Ein Hub hat --hub-partners, ein Genpaar --gene-snps.</translation>
    </message>
    <message>
        <source>SNPs of each gene</source>
        <translation>SNPs je Gen</translation>
    </message>
    <message>
        <source>How many neighbouring SNPs make a gene. All pairs between two genes share the heritability.</source>
        <translation>Wie viele benachbarte SNPs ein Gen bilden. Alle Paare zwischen zwei Genen teilen sich die Heritabilität.</translation>
    </message>
    <message>
        <source>--%1 has no effect without --model gene-pair.</source>
        <translation>--%1 hat ohne --model gene-pair keine Wirkung.</translation>
    </message>
    <message>
        <source>The two genes need equally many SNPs.</source>
        <translation>Die beiden Gene brauchen gleich viele SNPs.</translation>
    </message>
    <message>
        <source>So rare a disease cannot be simulated with a hub, a pair of genes, several interactions or a polygenic background.</source>
        <translation>Eine so seltene Krankheit lässt sich nicht mit einem Hub, einem Genpaar, mehreren Interaktionen oder einem polygenen Hintergrund simulieren.</translation>
    </message>
    <message>
        <source>Too few runs of neighbouring SNPs have a mean MAF within a tenth of %1.</source>
        <translation>Zu wenige Folgen benachbarter SNPs haben eine mittlere MAF, die höchstens ein Zehntel von %1 abweicht.</translation>
    </message>
    <message>
        <source>The chromosomes have no room for so many genes of this size.</source>
        <translation>Auf den Chromosomen ist kein Platz für so viele Gene dieser Größe.</translation>
    </message>
    <message>
        <source>The tests of genes have no kernels for a GPU, so the processor counts them.</source>
        <translation>Für die Tests der Gene gibt es keine GPU-Kernel, daher rechnet der Prozessor.</translation>
    </message>
    <message>
        <source>Testing the genes</source>
        <translation>Das Testen der Gene</translation>
    </message>
    <message>
        <source>The study&apos;s null model</source>
        <translation>Das Nullmodell der Studie</translation>
    </message>
    <message numerus="yes">
        <source>At least %n could not be fitted (collinear or separated).</source>
        <comment>At least %n could not be fitted (collinear or separated).</comment>
        <translation>
            <numerusform>Mindestens %n ließ sich nicht anpassen (kollinear oder separiert).</numerusform>
            <numerusform>Mindestens %n ließen sich nicht anpassen (kollinear oder separiert).</numerusform>
        </translation>
    </message>
    <message>
        <source>The transformer&apos;s first stage alone</source>
        <translation>Nur die erste Stufe des Transformers</translation>
    </message>
    <message>
        <source>What ranks the SNPs: the transformer, its partitioned first stage alone, each SNP&apos;s own test, or all of these combined with a guided search for sets of up to 8 SNPs.</source>
        <translation>Woraus das Ranking der SNPs entsteht: aus dem Transformer, allein aus seiner partitionierten ersten Stufe, aus dem Einzeltest jedes SNPs oder aus allem zusammen, kombiniert mit einer geführten Suche nach Sets aus bis zu 8 SNPs.</translation>
    </message>
    <message>
        <source>How many samples make one training step of the first stage.</source>
        <translation>Wie viele Proben einen Trainingsschritt der ersten Stufe bilden.</translation>
    </message>
    <message>
        <source>The size of a training step of the first stage.</source>
        <translation>Die Größe eines Trainingsschritts der ersten Stufe.</translation>
    </message>
    <message>
        <source>Whether the first stage trains a model for each chromosome, or one for all SNPs.</source>
        <translation>Ob die erste Stufe ein Modell je Chromosom trainiert oder eines für alle SNPs.</translation>
    </message>
    <message>
        <source>The time for the exhaustive search, as estimated for two cores. Training takes up to as long, the second stage&apos;s searches an eighth as long, and the guided search of the combined ranking a quarter. A shortlist that you size yourself is refused if it needs more than a budget that you give.</source>
        <translation>Die Zeit für die vollständige Suche, geschätzt für zwei Kerne. Das Training braucht höchstens ebenso lange, die Suchen der zweiten Stufe ein Achtel davon und die geführte Suche des kombinierten Rankings ein Viertel. Eine von Ihnen bemessene Vorauswahl wird abgelehnt, wenn sie ein von Ihnen angegebenes Budget überschreitet.</translation>
    </message>
    <message>
        <source>Second stage: fitting the SNPs&apos; separate effects</source>
        <translation>Zweite Stufe: Einzeleffekte der SNPs werden angepasst</translation>
    </message>
    <message>
        <source>Second stage: growing and training, round %1</source>
        <translation>Zweite Stufe: Erweitern und Trainieren, Runde %1</translation>
    </message>
    <message>
        <source>How many SNPs make a combination. refine needs it to be given. Unless it is given, run also grades the ranking&apos;s sets of up to 8 SNPs.</source>
        <translation>Wie viele SNPs eine Kombination bilden. refine braucht diese Angabe. Fehlt sie, bewertet run auch die Sets des Rankings aus bis zu 8 SNPs.</translation>
    </message>
    <message>
        <source>Close relatives are more alike than that explains, as from a shared home or cage, which is allowed for too.</source>
        <translation>Nahe Verwandte ähneln einander stärker, als das erklärt, etwa durch ein gemeinsames Zuhause oder einen gemeinsamen Käfig; auch das wird berücksichtigt.</translation>
    </message>
    <message>
        <source>The network&apos;s pairs are fitted one by one on the CPU, so the scan uses no GPU.</source>
        <translation>Die Paare des Netzwerks werden einzeln auf der CPU angepasst; der Scan nutzt daher keine GPU.</translation>
    </message>
    <message>
        <source>Corrected for the network&apos;s %1 tests, a pair needs P &lt; %2. Reported pairs that reach it: %3.</source>
        <translation>Korrigiert für die %1 Tests des Netzwerks braucht ein Paar P &lt; %2. Ausgegebene Paare, die das erreichen: %3.</translation>
    </message>
    <message>
        <source>Preparing the calls</source>
        <translation>Genotypen werden vorbereitet</translation>
    </message>
</context>
<context>
    <name>interloci::ui::AnalysisJob</name>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::AncestryPage</name>
    <message>
        <source>The samples on their principal components, coloured by the trait</source>
        <translation>Die Proben auf ihren Hauptkomponenten, nach Merkmal gefärbt</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, dazu %2</translation>
    </message>
    <message>
        <source>Adjust for it</source>
        <translation>Dafür adjustieren</translation>
    </message>
    <message>
        <source>The samples differ in ancestry, in %1, and the tests will not be adjusted for all of that. It can fake findings.</source>
        <translation>Die Proben unterscheiden sich in der Abstammung (%1), und die Tests werden nicht vollständig dafür adjustiert. Das kann Befunde vortäuschen.</translation>
    </message>
    <message>
        <source>Every test will be adjusted for %1, as you asked. No sample is left out for that.</source>
        <translation>Jeder Test wird wie gewünscht für %1 adjustiert. Dafür wird keine Probe ausgeschlossen.</translation>
    </message>
    <message>
        <source>The samples differ in ancestry, so every test will be adjusted for %1. No sample is left out for that.</source>
        <translation>Die Proben unterscheiden sich in der Abstammung; daher wird jeder Test für %1 adjustiert. Dafür wird keine Probe ausgeschlossen.</translation>
    </message>
    <message>
        <source>The samples differ in ancestry, and the covariates account for that already.</source>
        <translation>Die Proben unterscheiden sich in der Abstammung, und die Kovariaten erfassen das bereits.</translation>
    </message>
    <message>
        <source>There are too few independent SNPs to tell ancestry, so no component will be adjusted for. If the samples come from several populations, give the population as a covariate.</source>
        <translation>Es gibt zu wenige unabhängige SNPs, um die Abstammung zu erkennen; daher wird für keine Komponente adjustiert. Stammen die Proben aus mehreren Populationen, geben Sie die Population als Kovariate an.</translation>
    </message>
    <message>
        <source>No component stands for a difference in ancestry, so none will be adjusted for.</source>
        <translation>Keine Komponente bildet einen Unterschied in der Abstammung ab; daher wird für keine adjustiert.</translation>
    </message>
    <message>
        <source>Leaving out relatives costs %1.</source>
        <translation>Der Ausschluss von Verwandten kostet %1.</translation>
    </message>
    <message>
        <source>That loses much power, and the tests can allow for relatives with no such loss.</source>
        <translation>Dabei geht viel Power verloren, und die Tests können Verwandte auch ohne diesen Verlust berücksichtigen.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>No two samples are close relatives.</source>
        <translation>Keine zwei Proben sind nah verwandt.</translation>
    </message>
    <message>
        <source>Plain regression takes them for unrelated, so P values may be too small.</source>
        <translation>Die einfache Regression behandelt sie als nicht verwandt; P-Werte können daher zu klein sein.</translation>
    </message>
    <message>
        <source>They stay in the study, and the tests allow for their kinship where the trait shows it.</source>
        <translation>Sie bleiben in der Studie, und die Tests berücksichtigen ihre Verwandtschaft, wo sie sich im Merkmal zeigt.</translation>
    </message>
    <message>
        <source>Leaving them out would cost %1.</source>
        <translation>Ihr Ausschluss würde %1 kosten.</translation>
    </message>
    <message>
        <source>The components could not be found.</source>
        <translation>Die Komponenten konnten nicht berechnet werden.</translation>
    </message>
    <message>
        <source>Finding the principal components… You need not wait for it.</source>
        <translation>Hauptkomponenten werden berechnet… Sie müssen nicht darauf warten.</translation>
    </message>
    <message>
        <source>There are too few common SNPs for principal components.</source>
        <translation>Für Hauptkomponenten gibt es zu wenige häufige SNPs.</translation>
    </message>
    <message>
        <source>Ancestry</source>
        <translation>Abstammung</translation>
    </message>
    <message>
        <source>Do the samples differ in ancestry, or are they related?</source>
        <translation>Unterscheiden sich die Proben in der Abstammung, oder sind sie verwandt?</translation>
    </message>
    <message>
        <source>Those that show ancestry</source>
        <translation>Je nach Abstammung</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CellsPanel</name>
    <message>
        <source>The trait by genotype</source>
        <translation>Das Merkmal nach Genotyp</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Grafik</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ChromosomePicker</name>
    <message>
        <source>All chromosomes</source>
        <translation>Alle Chromosomen</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CohortsForm</name>
    <message>
        <source>The cohorts&apos; &amp;studies, or their shared copies</source>
        <translation>&amp;Studien der Kohorten oder deren Kopien zur Weitergabe</translation>
    </message>
    <message>
        <source>&amp;Add a study…</source>
        <translation>Studie hi&amp;nzufügen…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
    <message>
        <source>Join cohorts</source>
        <translation>Kohorten zusammenführen</translation>
    </message>
    <message>
        <source>Each cohort has tested the same list of sets. Their alleles are aligned and their effects joined, with no genotypes.</source>
        <translation>Jede Kohorte hat dieselbe Set-Liste getestet. Ihre Allele werden abgeglichen und ihre Effekte zusammengeführt, ohne Genotypen.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Zusammenführen</translation>
    </message>
    <message>
        <source>Choose a cohort&apos;s study</source>
        <translation>Studie einer Kohorte wählen</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CohortsView</name>
    <message>
        <source>Cohorts</source>
        <translation>Kohorten</translation>
    </message>
    <message>
        <source>Sets in the cohorts together</source>
        <translation>Sets über alle Kohorten</translation>
    </message>
    <message>
        <source>The effect in each cohort</source>
        <translation>Der Effekt in jeder Kohorte</translation>
    </message>
    <message>
        <source>Join cohorts…</source>
        <translation>Kohorten zusammenführen…</translation>
    </message>
    <message>
        <source>Cohorts that cannot share genotypes can each test one list of sets. Their studies are then joined in a new one.</source>
        <translation>Kohorten, die keine Genotypen weitergeben können, können jeweils dieselbe Set-Liste testen. Ihre Studien werden dann in einer neuen zusammengeführt.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ColumnTable</name>
    <message>
        <source>Find a column</source>
        <translation>Spalte suchen</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Adjust for</source>
        <translation>Adjustieren für</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Codes for missing</source>
        <translation>Codes für fehlend</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Columns not shown: %1. Find them by name.</source>
        <translation>Nicht gezeigte Spalten: %1. Suchen Sie nach ihrem Namen.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No, it is data</source>
        <translation>Nein, echter Wert</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>Typ von %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Codes for missing in %1</source>
        <translation>Codes für „fehlend“ in %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Separate them with commas. An empty cell is always missing.</source>
        <translation>Trennen Sie sie mit Kommas. Eine leere Zelle gilt immer als fehlend.</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>Cases and controls</source>
        <translation>Fälle und Kontrollen</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>ID or free text</source>
        <translation>ID oder Freitext</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CombinationsView</name>
    <message>
        <source>Combinations</source>
        <translation>Kombinationen</translation>
    </message>
    <message>
        <source>Combinations of SNPs</source>
        <translation>SNP-Kombinationen</translation>
    </message>
    <message>
        <source>A high score means that the SNPs predict the trait together. One strong SNP is enough for that, so it does not show that they interact.</source>
        <translation>Ein hoher Score bedeutet, dass die SNPs das Merkmal gemeinsam vorhersagen. Dafür genügt ein starker SNP; eine Interaktion ist damit nicht belegt.</translation>
    </message>
    <message>
        <source>Search combinations…</source>
        <translation>Kombinationen suchen…</translation>
    </message>
    <message>
        <source>The search had too few SNPs to make any combination.</source>
        <translation>Die Suche hatte zu wenige SNPs für eine Kombination.</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Ordnung %1</translation>
    </message>
    <message>
        <source>%1 of %2 possible sets, from a shortlist of %3 SNPs, scored by %4</source>
        <translation>%1 von %2 möglichen Sets, aus einer Vorauswahl von %3 SNPs; Score: %4</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CommandCard</name>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>&amp;Copy as command</source>
        <translation>Als Befehl &amp;kopieren</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CommandForm</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ComparisonPanel</name>
    <message>
        <source>single-SNP tests</source>
        <translation>Einzel-SNP-Tests</translation>
    </message>
    <message>
        <source>%1, %2 of %3 partitions, seed %4</source>
        <translation>%1, %2 von %3 Partitionen, Seed %4</translation>
    </message>
    <message>
        <source>Each SNP&apos;s two ranks</source>
        <translation>Die zwei Ränge jedes SNPs</translation>
    </message>
    <message>
        <source>Two rankings</source>
        <translation>Zwei Rankings</translation>
    </message>
    <message>
        <source>&amp;Compare with</source>
        <translation>Vergleichen &amp;mit</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>Each SNP tested alone</source>
        <translation>Jeder SNP einzeln getestet</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Vergleich läuft…</translation>
    </message>
    <message>
        <source>single-SNP P</source>
        <translation>Einzel-SNP-P</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>Now: run %1 (%2).</source>
        <translation>Jetzt: Lauf %1 (%2).</translation>
    </message>
    <message>
        <source>The two runs had other data, filters or trait.</source>
        <translation>Die beiden Läufe unterscheiden sich in Daten, Filtern oder Merkmal.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ConditionField</name>
    <message>
        <source>is</source>
        <translation>ist</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>ist nicht</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>ist unter</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>ist höchstens</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>ist mindestens</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>ist über</translation>
    </message>
    <message>
        <source>has a value</source>
        <translation>hat einen Wert</translation>
    </message>
    <message>
        <source>%1: comparison</source>
        <translation>%1: Vergleich</translation>
    </message>
    <message>
        <source>%1: value</source>
        <translation>%1: Wert</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Keine Bedingung</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CovariatesPage</name>
    <message>
        <source>How to &amp;read the table</source>
        <translation>Wie die Tabelle ge&amp;lesen wird</translation>
    </message>
    <message>
        <source>Drop a &amp;covariate file here, or choose it (optional)</source>
        <translation>Ko&amp;variatendatei hier ablegen oder auswählen (optional)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Covariates</source>
        <translation>Kovariaten</translation>
    </message>
    <message>
        <source>Tick at least one column, or do without the file.</source>
        <translation>Wählen Sie mindestens eine Spalte, oder verzichten Sie auf die Datei.</translation>
    </message>
    <message>
        <source>Do without it</source>
        <translation>Ohne Datei</translation>
    </message>
    <message>
        <source>Known for</source>
        <translation>Bekannt für</translation>
    </message>
    <message>
        <source>What else could explain the trait?</source>
        <translation>Was könnte das Merkmal sonst erklären?</translation>
    </message>
    <message>
        <source>Age, sex, study centre and the like, in a workbook or a text table. Every test is adjusted for them.</source>
        <translation>Alter, Geschlecht, Studienzentrum und Ähnliches, in einer Arbeitsmappe oder Texttabelle. Jeder Test wird dafür adjustiert.</translation>
    </message>
    <message>
        <source>The trait&apos;s file, %1, may hold covariates too.</source>
        <translation>Die Merkmalsdatei %1 könnte auch Kovariaten enthalten.</translation>
    </message>
    <message>
        <source>&amp;Use this file</source>
        <translation>Diese Datei &amp;nutzen</translation>
    </message>
    <message>
        <source>This example needs at least one of its covariates.</source>
        <translation>Dieses Beispiel braucht mindestens eine seiner Kovariaten.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::EpochChart</name>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Epoch %1: %2</source>
        <translation>Epoche %1: %2</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
</context>
<context>
    <name>interloci::ui::EstimateCard</name>
    <message>
        <source>Under 1 s</source>
        <translation>Unter 1 s</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>under 1 s</source>
        <translation>unter 1 s</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>RAM</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Speicherplatz</translation>
    </message>
    <message>
        <source>Timing a short trial on this computer. You need not wait for it.</source>
        <translation>Ein kurzer Probelauf auf diesem Rechner wird gemessen. Sie müssen nicht darauf warten.</translation>
    </message>
    <message>
        <source>Measured once the settings are complete.</source>
        <translation>Wird gemessen, sobald die Einstellungen vollständig sind.</translation>
    </message>
    <message>
        <source>Under 1 MB</source>
        <translation>Unter 1 MB</translation>
    </message>
    <message>
        <source>From a short trial on this computer. Checking the findings and the report take more.</source>
        <translation>Aus einem kurzen Probelauf auf diesem Rechner. Prüfung der Befunde und Bericht kommen hinzu.</translation>
    </message>
    <message>
        <source>From a short trial on this computer.</source>
        <translation>Aus einem kurzen Probelauf auf diesem Rechner.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::EvidenceCard</name>
    <message>
        <source>Show loci</source>
        <translation>Loci zeigen</translation>
    </message>
    <message>
        <source>Zoom the genome to the selected SNPs</source>
        <translation>Im Genom auf die ausgewählten SNPs zoomen</translation>
    </message>
    <message>
        <source>Scan pairs…</source>
        <translation>Paare…</translation>
    </message>
    <message>
        <source>Test the pairs of the selected SNPs</source>
        <translation>Die Paare der ausgewählten SNPs testen</translation>
    </message>
    <message>
        <source>Refine…</source>
        <translation>Verfeinern…</translation>
    </message>
    <message>
        <source>Search every combination of the selected SNPs</source>
        <translation>Jede Kombination der ausgewählten SNPs durchsuchen</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidenz</translation>
    </message>
    <message>
        <source>Testing these SNPs…</source>
        <translation>Diese SNPs werden getestet…</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nichts ausgewählt</translation>
    </message>
    <message>
        <source>Click a SNP, a pair or a finding in any view, or search for a SNP, a gene or a region.</source>
        <translation>Klicken Sie in einer Ansicht auf einen SNP, ein Paar oder einen Befund, oder suchen Sie nach SNP, Gen oder Region.</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 ausgewählt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stale: the findings come from other data than the newest run.</source>
        <translation>Veraltet: Die Befunde stammen aus anderen Daten als der neueste Lauf.</translation>
    </message>
    <message>
        <source>These are the strongest on their own.</source>
        <translation>Diese sind einzeln am stärksten.</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1: keine</translation>
    </message>
    <message>
        <source>Genotypes</source>
        <translation>Genotypen</translation>
    </message>
    <message>
        <source>Call rate</source>
        <translation>Call-Rate</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#x202f;%</translation>
    </message>
    <message>
        <source>Hardy-Weinberg P in controls</source>
        <translation>Hardy-Weinberg-P in Kontrollen</translation>
    </message>
    <message>
        <source>Hardy-Weinberg P</source>
        <translation>Hardy-Weinberg-P</translation>
    </message>
    <message>
        <source>Test these SNPs together</source>
        <translation>SNPs gemeinsam testen</translation>
    </message>
    <message>
        <source>Show that finding</source>
        <translation>Diesen Befund zeigen</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>The best finding that it is part of is %1.</source>
        <translation>Der beste Befund, zu dem er gehört, ist %1.</translation>
    </message>
    <message>
        <source>The best finding that holds any of them is %1.</source>
        <translation>Der beste Befund, der einen von ihnen enthält, ist %1.</translation>
    </message>
    <message>
        <source>Your question %1 of %2. Its P is corrected for your questions alone, which holds only if you chose them before you saw this study&apos;s results.</source>
        <translation>Ihre Frage %1 von %2. Das P ist nur für Ihre Fragen korrigiert; das gilt nur, wenn Sie diese gewählt haben, bevor Sie die Ergebnisse dieser Studie sahen.</translation>
    </message>
    <message>
        <source>%1: cases %2, controls %3</source>
        <translation>%1: Fälle %2, Kontrollen %3</translation>
    </message>
    <message>
        <source>%1: samples %2, mean %3</source>
        <translation>%1: Proben %2, Mittelwert %3</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ExposureView</name>
    <message>
        <source>Exposure</source>
        <translation>Exposition</translation>
    </message>
    <message>
        <source>Interactions with the exposure</source>
        <translation>Interaktionen mit der Exposition</translation>
    </message>
    <message>
        <source>The effect by stratum</source>
        <translation>Der Effekt je Schicht</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>Genom</translation>
    </message>
    <message>
        <source>Scan an exposure…</source>
        <translation>Exposition scannen…</translation>
    </message>
    <message>
        <source>Does a SNP&apos;s effect differ by sex, treatment or another covariate? A scan against that exposure tests every SNP.</source>
        <translation>Unterscheidet sich der Effekt eines SNPs nach Geschlecht, Behandlung oder einer anderen Kovariate? Ein Scan gegen diese Exposition testet jeden SNP.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>An allele&apos;s effect at %1, by %2</source>
        <translation>Effekt eines Allels von %1, nach %2</translation>
    </message>
    <message>
        <source>Only the best 100 SNPs have effects by stratum.</source>
        <translation>Effekte je Schicht gibt es nur für die besten 100 SNPs.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FigureDialog</name>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
    <message>
        <source>A figure for a journal</source>
        <translation>Abbildung für eine Fachzeitschrift</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Eine Spalte</translation>
    </message>
    <message>
        <source>A column and a half</source>
        <translation>Anderthalb Spalten</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Zwei Spalten</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>SVG</source>
        <translation>SVG</translation>
    </message>
    <message>
        <source>PNG, 600 dpi</source>
        <translation>PNG, 600 dpi</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>T&amp;ypeface</source>
        <translation>Schrift&amp;art</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Copy the caption</source>
        <translation>Legende &amp;kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FilesPage</name>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>Calls with a score below this count as missing</source>
        <translation>Calls mit niedrigerem Score gelten als fehlend</translation>
    </message>
    <message>
        <source>Drop your genoty&amp;pes here, or choose them</source>
        <translation>&amp;Genotypen hier ablegen oder auswählen</translation>
    </message>
    <message>
        <source>Genotypes (%1)</source>
        <translation>Genotypen (%1)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>%1: %2 samples, %3 SNPs</source>
        <translation>%1: %2 Proben, %3 SNPs</translation>
    </message>
    <message>
        <source>None is in the folder. Lists of your own can be given on the Quality page.</source>
        <translation>Keine im Ordner. Eigene Listen können Sie auf der Seite „Qualität“ angeben.</translation>
    </message>
    <message>
        <source>Not applied, since the default filters are skipped</source>
        <translation>Nicht angewendet, da die Standardfilter übersprungen werden</translation>
    </message>
    <message>
        <source>%1 found, and applied. Samples left out: %2. SNPs left out: %3.</source>
        <translation>%1 gefunden und angewendet. Ausgeschlossene Proben: %2. Ausgeschlossene SNPs: %3.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Exclusion lists</source>
        <translation>Ausschlusslisten</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNPs</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>Chromosomen</translation>
    </message>
    <message>
        <source>None given</source>
        <translation>Nicht angegeben</translation>
    </message>
    <message>
        <source>First SNPs</source>
        <translation>Erste SNPs</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Mark the cohort that holds the cases.</source>
        <translation>Markieren Sie die Kohorte mit den Fällen.</translation>
    </message>
    <message>
        <source>Mark at least one cohort as cases, and one as controls.</source>
        <translation>Markieren Sie mindestens eine Kohorte als Fälle und eine als Kontrollen.</translation>
    </message>
    <message>
        <source>Where are your genotypes?</source>
        <translation>Wo sind Ihre Genotypen?</translation>
    </message>
    <message>
        <source>PLINK, VCF, BGEN, HapMap, Oxford, WTCCC or GAMETES files, compressed or not. Any one file will do: its companions are found beside it. For a study split by chromosome, drop its folder. Your data never leave this computer.</source>
        <translation>PLINK-, VCF-, BGEN-, HapMap-, Oxford-, WTCCC- oder GAMETES-Dateien, komprimiert oder nicht. Eine Datei genügt: Die zugehörigen werden daneben gefunden. Ist die Studie nach Chromosomen aufgeteilt, ziehen Sie ihren Ordner hierher. Ihre Daten verlassen diesen Computer nie.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FilterBar</name>
    <message>
        <source>Tables and network keep to</source>
        <translation>Tabellen und Netzwerk zeigen nur</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>Filter %1 entfernen</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FindingPanel</name>
    <message>
        <source>%1 more, folded into this one.</source>
        <translation>%1 weitere, hier zusammengefasst.</translation>
    </message>
    <message>
        <source>%1: P = %2</source>
        <translation>%1: P = %2</translation>
    </message>
    <message>
        <source>Star this finding, which gives it a page in the report</source>
        <translation>Mit Stern markieren; der Befund erhält dann eine Seite im Bericht</translation>
    </message>
    <message>
        <source>Your note on this finding</source>
        <translation>Ihre Notiz zu diesem Befund</translation>
    </message>
    <message>
        <source>Your note. It is saved as you type, and printed with the finding.</source>
        <translation>Ihre Notiz. Sie wird beim Tippen gespeichert und mit dem Befund gedruckt.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Effect, with its 95% interval</source>
        <translation>Effekt, mit 95-%-Intervall</translation>
    </message>
    <message>
        <source>On two scales</source>
        <translation>Auf zwei Skalen</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>Corrected for</source>
        <translation>Korrigiert für</translation>
    </message>
    <message>
        <source>Size of the effect</source>
        <translation>Effektgröße</translation>
    </message>
    <message>
        <source>Variance explained</source>
        <translation>Erklärte Varianz</translation>
    </message>
    <message>
        <source>Likely positions</source>
        <translation>Wahrscheinliche Positionen</translation>
    </message>
    <message>
        <source>False discovery rate</source>
        <translation>Falscherkennungsrate (FDR)</translation>
    </message>
    <message>
        <source>Second cohort</source>
        <translation>Zweite Kohorte</translation>
    </message>
    <message>
        <source>Permutation P</source>
        <translation>Permutations-P</translation>
    </message>
    <message>
        <source>Joint P</source>
        <translation>Gesamt-P</translation>
    </message>
    <message>
        <source>%1, with main effects included</source>
        <translation>%1, einschließlich Haupteffekten</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>%1; the rarest combination has %2</source>
        <translation>%1; die seltenste Kombination hat %2</translation>
    </message>
    <message>
        <source>Highest LD</source>
        <translation>Höchstes LD</translation>
    </message>
    <message>
        <source>r² = %1</source>
        <translation>r² = %1</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Sets at the same loci</source>
        <translation>Sets an denselben Loci</translation>
    </message>
    <message>
        <source>★ Starred</source>
        <translation>★ Mit Stern</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ Stern</translation>
    </message>
    <message>
        <source>Interaction P, for any pattern</source>
        <translation>Interaktions-P, beliebiges Muster</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Checked, and not explained by</source>
        <translation>Geprüft und nicht erklärt durch</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>&amp;Open this trait&apos;s study</source>
        <translation>Studie dieses Merkmals ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Group by locus</source>
        <translation>Nach Locus &amp;gruppieren</translation>
    </message>
    <message>
        <source>Effects in both cohorts</source>
        <translation>Effekte in beiden Kohorten</translation>
    </message>
    <message>
        <source>Findings in the second cohort</source>
        <translation>Befunde in der zweiten Kohorte</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>Alle Befunde</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>Signifikant</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Mit Stern</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>Mit Notiz</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>Test in a second cohort…</source>
        <translation>In zweiter Kohorte testen…</translation>
    </message>
    <message>
        <source>Second cohort</source>
        <translation>Zweite Kohorte</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>The search left no set of SNPs to grade. That is a result, though it does not rule out interactions too weak for a study of this size.</source>
        <translation>Die Suche ergab kein SNP-Set zum Einstufen. Auch das ist ein Ergebnis, schließt aber Interaktionen nicht aus, die für eine Studie dieser Größe zu schwach sind.</translation>
    </message>
    <message>
        <source>No interaction is significant after correction and checks. The sets below are hints at most.</source>
        <translation>Keine Interaktion ist nach Korrektur und Prüfungen signifikant. Die Sets unten sind höchstens Anhaltspunkte.</translation>
    </message>
    <message>
        <source>Significant after correction and checks: %1 of the %2 sets below.</source>
        <translation>Signifikant nach Korrektur und Prüfungen: %1 der %2 Sets unten.</translation>
    </message>
    <message>
        <source>Interactions on one scale of the trait and not on another: %1.</source>
        <translation>Interaktionen, die sich auf einer Skala des Merkmals zeigen, auf einer anderen aber nicht: %1.</translation>
    </message>
    <message>
        <source>Read the study&apos;s warnings before you rely on them.</source>
        <translation>Lesen Sie die Warnungen der Studie, bevor Sie sich darauf verlassen.</translation>
    </message>
    <message>
        <source>Samples with unusual calls in common, as from a bad plate or poor DNA: %1. Some interactions fade without them.</source>
        <translation>Proben mit denselben auffälligen Calls, etwa durch eine fehlerhafte Platte oder schlechte DNA: %1. Ohne sie schwinden einige Interaktionen.</translation>
    </message>
    <message>
        <source>Run without them…</source>
        <translation>Ohne diese Proben wiederholen…</translation>
    </message>
    <message>
        <source>All traits</source>
        <translation>Alle Merkmale</translation>
    </message>
    <message>
        <source>%1 (significant: %2)</source>
        <translation>%1 (signifikant: %2)</translation>
    </message>
    <message>
        <source>&amp;Group by trait</source>
        <translation>Nach Merkmal &amp;gruppieren</translation>
    </message>
    <message>
        <source>The findings have not been tested in a second cohort. Only that can grade one as replicated.</source>
        <translation>Die Befunde wurden nicht in einer zweiten Kohorte getestet. Nur so kann einer als repliziert eingestuft werden.</translation>
    </message>
    <message>
        <source>Tested in %1, with %2 samples. Replicated: %3 of the %4 significant findings that could be tested.</source>
        <translation>Getestet in %1, mit %2 Proben. Repliziert: %3 der %4 testbaren signifikanten Befunde.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FollowUpForm</name>
    <message>
        <source>Reading the study&apos;s settings…</source>
        <translation>Einstellungen der Studie werden gelesen…</translation>
    </message>
    <message>
        <source>&amp;Genes, regions or SNPs to search (with none, the best of the ranking)</source>
        <translation>&amp;Gene, Regionen oder SNPs für die Suche (ohne Angabe die besten des Rankings)</translation>
    </message>
    <message>
        <source>Search combinations</source>
        <translation>Kombinationen suchen</translation>
    </message>
    <message>
        <source>Every set of the chosen SNPs is scored. Scores only nominate sets: they are not P values, and the study&apos;s findings stay as they are.</source>
        <translation>Jedes Set der gewählten SNPs wird bewertet. Scores schlagen Sets nur vor: Sie sind keine P-Werte, und die Befunde der Studie bleiben unverändert.</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>&amp;Genes, regions or SNPs to pair with all others (with none, every pair)</source>
        <translation>G&amp;ene, Regionen oder SNPs, die mit allen anderen gepaart werden (ohne Angabe jedes Paar)</translation>
    </message>
    <message>
        <source>Scan pairs</source>
        <translation>Paare scannen</translation>
    </message>
    <message>
        <source>Each pair is tested for interaction by regression. For SNPs that you chose from this study&apos;s own results, judge the P values against all of its pairs, not only these.</source>
        <translation>Jedes Paar wird per Regression auf Interaktion getestet. Haben Sie die SNPs aus den Ergebnissen dieser Studie gewählt, beurteilen Sie die P-Werte anhand aller Paare der Studie, nicht nur dieser.</translation>
    </message>
    <message>
        <source>&amp;Scan</source>
        <translation>Sca&amp;nnen</translation>
    </message>
    <message>
        <source>Rank again</source>
        <translation>Neues Ranking</translation>
    </message>
    <message>
        <source>The same data are ranked with other settings. SNPs that stay on top do not owe their rank to one design.</source>
        <translation>Dieselben Daten erhalten ein Ranking mit anderen Einstellungen. SNPs, die vorn bleiben, verdanken ihren Rang nicht einem einzelnen Design.</translation>
    </message>
    <message>
        <source>&amp;Rank</source>
        <translation>&amp;Ranking erstellen</translation>
    </message>
    <message>
        <source>The study will show the new results in place of this step&apos;s earlier ones, which stay in its folder.</source>
        <translation>Die Studie zeigt dann die neuen Ergebnisse statt der früheren dieses Schritts; diese bleiben in ihrem Ordner.</translation>
    </message>
    <message>
        <source>The results become a study of their own, and this one stays as it is.</source>
        <translation>Die Ergebnisse werden eine eigene Studie; diese hier bleibt unverändert.</translation>
    </message>
    <message>
        <source>The samples that the study held out are used too.</source>
        <translation>Auch die Holdout-Proben der Studie werden verwendet.</translation>
    </message>
    <message>
        <source>The genetic background is fitted from the chosen SNPs alone, so it allows less for relatives than the study&apos;s.</source>
        <translation>Der genetische Hintergrund wird allein aus den gewählten SNPs modelliert und berücksichtigt Verwandte daher weniger gut als der Hintergrund der Studie.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::GeneForm</name>
    <message>
        <source>Drop the genoty&amp;pes here, or choose them</source>
        <translation>&amp;Genotypen hier ablegen oder auswählen</translation>
    </message>
    <message>
        <source>Test genes and pathways</source>
        <translation>Gene und Signalwege testen</translation>
    </message>
    <message>
        <source>Every pair of genes is tested by all pairs of their SNPs together, and so are gene sets. A network cuts the tests down to its edges. Give the build, or a gene file.</source>
        <translation>Jedes Genpaar wird mit allen Paaren seiner SNPs zusammen getestet, ebenso Gensets. Ein Netzwerk beschränkt die Tests auf seine Kanten. Geben Sie die Genomversion oder eine Gendatei an.</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
</context>
<context>
    <name>interloci::ui::GenesView</name>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>Pairs of genes</source>
        <translation>Genpaare</translation>
    </message>
    <message>
        <source>Gene sets</source>
        <translation>Gensets</translation>
    </message>
    <message>
        <source>Test genes…</source>
        <translation>Gene testen…</translation>
    </message>
    <message>
        <source>Two genes or pathways may interact through many pairs of SNPs, each too weak to show. The tests of genes add them up.</source>
        <translation>Zwei Gene oder Signalwege können über viele SNP-Paare interagieren, von denen jedes zu schwach ist, um aufzufallen. Die Gentests summieren sie.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>interloci::ui::GenomePage</name>
    <message>
        <source>S&amp;pecies</source>
        <translation>S&amp;pezies</translation>
    </message>
    <message>
        <source>&amp;Genome build</source>
        <translation>&amp;Genom-Build</translation>
    </message>
    <message>
        <source>Drop a gene fi&amp;le of your own here, or choose it (optional)</source>
        <translation>&amp;Eigene Gendatei hier ablegen oder auswählen (optional)</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Genome build</source>
        <translation>Genom-Build</translation>
    </message>
    <message>
        <source>%1, with the genes of %2</source>
        <translation>%1, mit den Genen aus %2</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Spezies</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>No SNP has one, so the build does not matter. The analysis runs all the same, but names no genes and draws no chromosomes.</source>
        <translation>Kein SNP hat eine, der Build spielt also keine Rolle. Die Analyse läuft trotzdem, nennt aber keine Gene und zeichnet keine Chromosomen.</translation>
    </message>
    <message>
        <source>Known for %1 of the first %2 SNPs</source>
        <translation>Bekannt für %1 der ersten %2 SNPs</translation>
    </message>
    <message>
        <source>Known for %1 of %2 SNPs</source>
        <translation>Bekannt für %1 von %2 SNPs</translation>
    </message>
    <message>
        <source>They fit</source>
        <translation>Sie passen zu</translation>
    </message>
    <message>
        <source>Every build, so they do not tell which is right. Ask whoever made the files.</source>
        <translation>Jedem Build; sie verraten also nicht den richtigen. Fragen Sie die Person, die die Dateien erstellt hat.</translation>
    </message>
    <message>
        <source>None of the builds in the list</source>
        <translation>Keinem Build der Liste</translation>
    </message>
    <message>
        <source>Of those listed, only %1. That is no proof: ask whoever made the files.</source>
        <translation>Von den aufgeführten nur %1. Das ist kein Beweis: Fragen Sie die Person, die die Dateien erstellt hat.</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>Chromosomen</translation>
    </message>
    <message>
        <source>Chromosome bands</source>
        <translation>Chromosomenbanden</translation>
    </message>
    <message>
        <source>Not drawn without a build</source>
        <translation>Ohne Build nicht gezeichnet</translation>
    </message>
    <message>
        <source>Those of %1</source>
        <translation>Die von %1</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>%1 of %2 SNPs lie in or near one</source>
        <translation>%1 von %2 SNPs liegen in oder nahe einem Gen</translation>
    </message>
    <message>
        <source>Not named. That takes GRCh37, GRCh38 or a gene file.</source>
        <translation>Nicht genannt. Dafür ist GRCh37, GRCh38 oder eine Gendatei nötig.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>Genom</translation>
    </message>
    <message>
        <source>Which genome are the positions on?</source>
        <translation>Auf welches Genom beziehen sich die Positionen?</translation>
    </message>
</context>
<context>
    <name>interloci::ui::GenomeView</name>
    <message>
        <source>Genome</source>
        <translation>Genom</translation>
    </message>
    <message>
        <source>Top SNPs and interactions</source>
        <translation>Top-SNPs und Interaktionen</translation>
    </message>
    <message>
        <source>Double-click an arc, a SNP or a chromosome to zoom in on it.</source>
        <translation>Doppelklicken Sie auf einen Bogen, einen SNP oder ein Chromosom, um hineinzuzoomen.</translation>
    </message>
    <message>
        <source>Whole genome</source>
        <translation>Ganzes Genom</translation>
    </message>
    <message>
        <source>Loci</source>
        <translation>Loci</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Histogram</name>
    <message>
        <source>Drag the threshold, or move it with the left and right arrow keys.</source>
        <translation>Ziehen Sie die Schwelle, oder verschieben Sie sie mit den Pfeiltasten links und rechts.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::InteractionSource</name>
    <message>
        <source>Interaction P needs the study&apos;s genotype files and null model. %1</source>
        <translation>Das Interaktions-P braucht die Genotypdateien und das Nullmodell der Studie. %1</translation>
    </message>
    <message>
        <source>Interaction P needs the null model that a whole analysis of one trait keeps. This study has none, as in a shared copy or with held-out samples.</source>
        <translation>Das Interaktions-P braucht das Nullmodell, das eine Gesamtanalyse eines einzelnen Merkmals speichert. Diese Studie hat keines, wie es bei einer Kopie zur Weitergabe oder mit Holdout-Proben der Fall ist.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::JobPage</name>
    <message>
        <source>Power against the size of the shortlist</source>
        <translation>Power nach Größe der Vorauswahl</translation>
    </message>
    <message>
        <source>&amp;Back to the settings</source>
        <translation>&amp;Zurück zu den Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>F&amp;ertig</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Power</translation>
    </message>
    <message>
        <source>Simulated study</source>
        <translation>Simulierte Studie</translation>
    </message>
    <message>
        <source>Converted genotypes</source>
        <translation>Konvertierte Genotypen</translation>
    </message>
    <message>
        <source>Cluster job</source>
        <translation>Cluster-Job</translation>
    </message>
    <message>
        <source>The result appears here when the job below has finished.</source>
        <translation>Das Ergebnis erscheint hier, sobald der Job unten abgeschlossen ist.</translation>
    </message>
    <message>
        <source>The job was cancelled.</source>
        <translation>Der Job wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The study can be opened once the cluster&apos;s last job has ended, from here or from the start page.</source>
        <translation>Sobald der letzte Job des Clusters beendet ist, lässt sich die Studie hier oder auf der Startseite öffnen.</translation>
    </message>
    <message>
        <source>Open the study</source>
        <translation>Studie öffnen</translation>
    </message>
    <message>
        <source>Saved as %1.pdf, with its table beside it.</source>
        <translation>Gespeichert als %1.pdf, die Tabelle liegt daneben.</translation>
    </message>
    <message>
        <source>Open the PDF</source>
        <translation>PDF öffnen</translation>
    </message>
    <message>
        <source>Saved as %1.bed, with its companions.</source>
        <translation>Gespeichert als %1.bed, mit Begleitdateien.</translation>
    </message>
    <message>
        <source>Analyse it</source>
        <translation>Analysieren</translation>
    </message>
</context>
<context>
    <name>interloci::ui::JobPanel</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>In Arbeit</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Schritt %1 von %2: %3</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>Protoko&amp;ll</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Abbre&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Fortsetzen</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>bisher %1</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird angehalten…</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>Daten werden gelesen</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1, noch etwa %2</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Abgeschlossen in %1</translation>
    </message>
    <message>
        <source>Cancelled after %1</source>
        <translation>Abgebrochen nach %1</translation>
    </message>
    <message>
        <source>Failed after %1</source>
        <translation>Fehlgeschlagen nach %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (modellübersetzt)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::LinkRow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Alone: %1</source>
        <translation>Einzeln: %1</translation>
    </message>
    <message>
        <source>Frequency of %1: %2</source>
        <translation>Frequenz von %1: %2</translation>
    </message>
    <message>
        <source>Ranked %1 of %2</source>
        <translation>Rang %1 von %2</translation>
    </message>
    <message>
        <source>, stability %1</source>
        <translation>, Stabilität %1</translation>
    </message>
    <message>
        <source>Look up %1 in your browser, at %2</source>
        <translation>%1 im Browser auf %2 nachschlagen</translation>
    </message>
</context>
<context>
    <name>interloci::ui::LociPanel</name>
    <message>
        <source>Read LD</source>
        <translation>LD einlesen</translation>
    </message>
    <message>
        <source>Single-SNP P</source>
        <translation>Einzel-SNP-P</translation>
    </message>
    <message>
        <source>Ranking score</source>
        <translation>Ranking-Score</translation>
    </message>
    <message>
        <source>What the dots&apos; height shows</source>
        <translation>Was die Höhe der Punkte zeigt</translation>
    </message>
    <message>
        <source>Two loci</source>
        <translation>Zwei Loci</translation>
    </message>
    <message>
        <source>Colours are r² with each locus&apos;s named SNP, in this study&apos;s %1 samples.</source>
        <translation>Die Farben zeigen r² mit dem benannten SNP des jeweiligen Locus, in den %1 Proben dieser Studie.</translation>
    </message>
    <message>
        <source>Reading the genotypes for LD…</source>
        <translation>Genotypen für das LD werden gelesen…</translation>
    </message>
    <message>
        <source>LD needs the study&apos;s genotype files. %1</source>
        <translation>Für das LD sind die Genotypdateien der Studie nötig. %1</translation>
    </message>
    <message>
        <source>Click a SNP to see its LD.</source>
        <translation>Klicken Sie auf einen SNP, um sein LD zu sehen.</translation>
    </message>
    <message>
        <source>LD needs the genotype files read again, which takes a while and as much memory as they fill.</source>
        <translation>Für das LD müssen die Genotypdateien erneut gelesen werden. Das dauert etwas und braucht so viel Arbeitsspeicher, wie sie groß sind.</translation>
    </message>
    <message>
        <source>LD triangles</source>
        <translation>LD-Dreiecke</translation>
    </message>
    <message>
        <source>Interaction P</source>
        <translation>Interaktions-P</translation>
    </message>
    <message>
        <source>The first locus</source>
        <translation>Der erste Locus</translation>
    </message>
    <message>
        <source>The second locus</source>
        <translation>Der zweite Locus</translation>
    </message>
    <message>
        <source>Testing the SNPs of each locus…</source>
        <translation>Die SNPs jedes Locus werden getestet…</translation>
    </message>
    <message>
        <source>Each SNP is tested with the other locus&apos;s member of %1.</source>
        <translation>Jeder SNP wird mit dem SNP aus %1 getestet, der am anderen Locus liegt.</translation>
    </message>
    <message>
        <source>Each SNP is tested in one member&apos;s place in %1. The others alone give the baseline.</source>
        <translation>Jeder SNP wird anstelle eines SNPs aus %1 getestet. Die übrigen allein ergeben die Basislinie.</translation>
    </message>
    <message>
        <source>LD needs those files too.</source>
        <translation>Auch das LD braucht diese Dateien.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::MainWindow</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Search a study</source>
        <translation>In einer Studie suchen</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Umschalt+Tab</translation>
    </message>
    <message>
        <source>The next field, or the one before</source>
        <translation>Nächstes oder vorheriges Feld</translation>
    </message>
    <message>
        <source>Alt and a letter</source>
        <translation>Alt und ein Buchstabe</translation>
    </message>
    <message>
        <source>The field or button in which it is underlined</source>
        <translation>Feld oder Schaltfläche, wo er unterstrichen ist</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Links, Rechts</translation>
    </message>
    <message>
        <source>Move a histogram&apos;s threshold</source>
        <translation>Schwelle eines Histogramms verschieben</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>It finds SNPs that act together on a trait. It is for research, and not for diagnosis.

It is free software, under the GNU General Public License, version 3.</source>
        <translation>Es findet SNPs, die gemeinsam auf ein Merkmal wirken. Es dient der Forschung, nicht der Diagnose.

Es ist freie Software unter der GNU General Public License, Version 3.</translation>
    </message>
    <message>
        <source>Interloci %1</source>
        <translation>Interloci %1</translation>
    </message>
    <message>
        <source>F&amp;ile</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>&amp;Neue Studie</translation>
    </message>
    <message>
        <source>&amp;Open a study…</source>
        <translation>Studie ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Start page</source>
        <translation>S&amp;tartseite</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>PDF e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>S&amp;hare a copy…</source>
        <translation>&amp;Kopie weitergeben…</translation>
    </message>
    <message>
        <source>Smallest &amp;cell in exports…</source>
        <translation>Kleinste &amp;Zelle in Exporten…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>Search &amp;combinations…</source>
        <translation>&amp;Kombinationen suchen…</translation>
    </message>
    <message>
        <source>Scan &amp;pairs…</source>
        <translation>&amp;Paare scannen…</translation>
    </message>
    <message>
        <source>Ran&amp;k again…</source>
        <translation>Neues &amp;Ranking…</translation>
    </message>
    <message>
        <source>&amp;Replicate in a second cohort…</source>
        <translation>In &amp;zweiter Kohorte replizieren…</translation>
    </message>
    <message>
        <source>Run &amp;again with other settings…</source>
        <translation>&amp;Mit anderen Einstellungen wiederholen…</translation>
    </message>
    <message>
        <source>&amp;Test a list of sets…</source>
        <translation>Set-&amp;Liste testen…</translation>
    </message>
    <message>
        <source>Scan an &amp;exposure…</source>
        <translation>&amp;Exposition scannen…</translation>
    </message>
    <message>
        <source>&amp;Join cohorts…</source>
        <translation>Kohorten z&amp;usammenführen…</translation>
    </message>
    <message>
        <source>Estimate p&amp;ower…</source>
        <translation>P&amp;ower schätzen…</translation>
    </message>
    <message>
        <source>&amp;Simulate a study…</source>
        <translation>Studie &amp;simulieren…</translation>
    </message>
    <message>
        <source>Con&amp;vert genotypes…</source>
        <translation>Genotypen kon&amp;vertieren…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Ans&amp;icht</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Dunkles Desi&amp;gn</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>Handbu&amp;ch</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>Tast&amp;enkürzel</translation>
    </message>
    <message>
        <source>&amp;About Interloci</source>
        <translation>Über Inter&amp;loci</translation>
    </message>
    <message>
        <source>Open a study&apos;s folder</source>
        <translation>Ordner einer Studie öffnen</translation>
    </message>
    <message>
        <source>Smallest cell in exports</source>
        <translation>Kleinste Zelle in Exporten</translation>
    </message>
    <message>
        <source>Reports, exports and shared copies withhold genotype cells with fewer samples than:</source>
        <translation>Berichte, Exporte und Kopien zur Weitergabe unterdrücken Genotypzellen mit weniger Proben als:</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>An analysis is running. Wait for it to end, or cancel it.</source>
        <translation>Eine Analyse läuft. Warten Sie ihr Ende ab, oder brechen Sie sie ab.</translation>
    </message>
    <message>
        <source>Interloci</source>
        <translation>Interloci</translation>
    </message>
    <message>
        <source>%1 – Interloci</source>
        <translation>%1 – Interloci</translation>
    </message>
    <message>
        <source>The analysis is still running.</source>
        <translation>Die Analyse läuft noch.</translation>
    </message>
    <message>
        <source>Closing the window stops it.</source>
        <translation>Das Schließen des Fensters hält sie an.</translation>
    </message>
    <message>
        <source>Closing the window stops it. The steps that have finished are kept, and you can resume the study when you next open it.</source>
        <translation>Das Schließen des Fensters hält sie an. Abgeschlossene Schritte bleiben erhalten, und Sie können die Studie beim nächsten Öffnen fortsetzen.</translation>
    </message>
    <message>
        <source>&amp;Stop and close</source>
        <translation>Anhalten &amp;und schließen</translation>
    </message>
    <message>
        <source>&amp;Keep running</source>
        <translation>&amp;Weiterlaufen lassen</translation>
    </message>
    <message>
        <source>&amp;Title and authors of the PDF…</source>
        <translation>Titel und &amp;Autoren des PDFs…</translation>
    </message>
    <message>
        <source>Export &amp;workbook…</source>
        <translation>Arbeits&amp;mappe exportieren…</translation>
    </message>
    <message>
        <source>Further steps work on the newest run, and an earlier one is on show. Open the newest, or run this one again.</source>
        <translation>Weitere Schritte bauen auf dem neuesten Lauf auf, angezeigt wird aber ein früherer. Öffnen Sie den neuesten, oder wiederholen Sie diesen.</translation>
    </message>
    <message>
        <source>Test &amp;genes and pathways…</source>
        <translation>&amp;Gene und Signalwege testen…</translation>
    </message>
    <message>
        <source>Scan for &amp;hubs…</source>
        <translation>Nach &amp;Hubs scannen…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Manual</name>
    <message>
        <source>The manual is not installed.</source>
        <translation>Das Handbuch ist nicht installiert.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Manual (in English)</source>
        <translation>Handbuch (auf Englisch)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Enter shows the next match.</source>
        <translation>Die Eingabetaste zeigt den nächsten Treffer.</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Treffer: %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::MarginalView</name>
    <message>
        <source>Hubs</source>
        <translation>Hubs</translation>
    </message>
    <message>
        <source>Each SNP with all its partners</source>
        <translation>Jeder SNP mit allen seinen Partnern</translation>
    </message>
    <message>
        <source>The hub&apos;s partners</source>
        <translation>Die Partner des Hubs</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>Genom</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Scan for hubs…</source>
        <translation>Nach Hubs scannen…</translation>
    </message>
    <message>
        <source>Does a SNP interact with anything? The test of marginal epistasis adds up all its pairs, and so finds a hub with many weak partners.</source>
        <translation>Interagiert ein SNP mit irgendetwas? Der Test auf marginale Epistase summiert alle seine Paare und findet so einen Hub mit vielen schwachen Partnern.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Where the partners of %1 lie</source>
        <translation>Wo die Partner von %1 liegen</translation>
    </message>
</context>
<context>
    <name>interloci::ui::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ModelPage</name>
    <message>
        <source>A transformer learns the trait from the genotypes, and the SNPs that it relies on rank high. So do those that stand out alone or in a quick search of sets. The best are then searched in full. If in doubt, keep these settings.</source>
        <translation>Ein Transformer lernt das Merkmal aus den Genotypen; SNPs, auf die er sich stützt, stehen im Ranking vorn. Ebenso solche, die einzeln oder in einer schnellen Set-Suche auffallen. Die besten werden dann vollständig durchsucht. Behalten Sie im Zweifel diese Einstellungen bei.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>None: each SNP is ranked by its own test</source>
        <translation>Keines: Der Einzeltest jedes SNPs bestimmt den Rang</translation>
    </message>
    <message>
        <source>%1 partitions in combinations of %2; metric: %3</source>
        <translation>%1 Partitionen in Kombinationen zu je %2; Metrik: %3</translation>
    </message>
    <message>
        <source>How should the SNPs be ranked?</source>
        <translation>Wie soll das Ranking der SNPs entstehen?</translation>
    </message>
</context>
<context>
    <name>interloci::ui::NetworkView</name>
    <message>
        <source>Network</source>
        <translation>Netzwerk</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNPs</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>Significant sets</source>
        <translation>Signifikante Sets</translation>
    </message>
    <message>
        <source>The best %1 sets</source>
        <translation>Die besten %1 Sets</translation>
    </message>
    <message>
        <source>Network of interactions</source>
        <translation>Netzwerk der Interaktionen</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>&amp;Nodes are</source>
        <translation>&amp;Knoten sind</translation>
    </message>
    <message>
        <source>There is no network yet. It is drawn from the findings, or else from the best pairs, of the study&apos;s newest data.</source>
        <translation>Es gibt noch kein Netzwerk. Es wird aus den Befunden oder sonst aus den besten Paaren der neuesten Daten der Studie gezeichnet.</translation>
    </message>
    <message>
        <source>For &amp;Cytoscape, as GraphML…</source>
        <translation>Für &amp;Cytoscape, als GraphML…</translation>
    </message>
    <message>
        <source>Networks for Cytoscape</source>
        <translation>Netzwerke für Cytoscape</translation>
    </message>
    <message>
        <source>Tested genes</source>
        <translation>Getestete Gene</translation>
    </message>
</context>
<context>
    <name>interloci::ui::OptionField</name>
    <message>
        <source>Not set</source>
        <translation>Nicht festgelegt</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Detect it</source>
        <translation>Automatisch erkennen</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Name it only if the files are taken for something else.</source>
        <translation>Nur angeben, wenn die Dateien falsch erkannt werden.</translation>
    </message>
    <message>
        <source>More &amp;options</source>
        <translation>Weitere &amp;Optionen</translation>
    </message>
</context>
<context>
    <name>interloci::ui::OverviewView</name>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>What was allowed for</source>
        <translation>Was berücksichtigt wurde</translation>
    </message>
    <message>
        <source>Each cohort&apos;s tests had that cohort&apos;s own adjustments.</source>
        <translation>Die Tests jeder Kohorte hatten deren eigene Adjustierungen.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1.
%2</source>
        <translation>%1.
%2</translation>
    </message>
    <message>
        <source>The Findings view has %1 more.</source>
        <translation>Die Ansicht „Befunde“ zeigt %1 weitere.</translation>
    </message>
    <message>
        <source>Sets that are not significant (%1)</source>
        <translation>Nicht signifikante Sets (%1)</translation>
    </message>
    <message>
        <source>Your questions</source>
        <translation>Ihre Fragen</translation>
    </message>
    <message>
        <source>SNPs with effects of their own</source>
        <translation>SNPs mit eigenen Effekten</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>In run %1: %2</source>
        <translation>In Lauf %1: %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>Nächste Schritte</translation>
    </message>
    <message>
        <source>Run the whole analysis</source>
        <translation>Gesamtanalyse ausführen</translation>
    </message>
    <message>
        <source>It searches, checks and grades.</source>
        <translation>Sie sucht, prüft und stuft ein.</translation>
    </message>
    <message>
        <source>Test them in a second cohort</source>
        <translation>In zweiter Kohorte testen</translation>
    </message>
    <message>
        <source>Most interactions fail to recur.</source>
        <translation>Die meisten Interaktionen bestätigen sich nicht.</translation>
    </message>
    <message>
        <source>Estimate the power</source>
        <translation>Power schätzen</translation>
    </message>
    <message>
        <source>What could a larger study find?</source>
        <translation>Was könnte eine größere Studie finden?</translation>
    </message>
    <message>
        <source>Ask about SNPs of your own</source>
        <translation>Eigene SNPs prüfen</translation>
    </message>
    <message>
        <source>Type two or more in the search.</source>
        <translation>Geben Sie zwei oder mehr ins Suchfeld ein.</translation>
    </message>
    <message>
        <source>Scan an exposure</source>
        <translation>Exposition scannen</translation>
    </message>
    <message>
        <source>Does any SNP&apos;s effect depend on a covariate?</source>
        <translation>Hängt der Effekt eines SNPs von einer Kovariate ab?</translation>
    </message>
    <message>
        <source>Choose the genome build</source>
        <translation>Genom-Build wählen</translation>
    </message>
    <message>
        <source>Genes are named only once it is known.</source>
        <translation>Gene werden erst genannt, wenn er bekannt ist.</translation>
    </message>
    <message>
        <source>%1. Interaction P, for any pattern: %2.</source>
        <translation>%1. Interaktions-P für ein beliebiges Muster: %2.</translation>
    </message>
    <message>
        <source>Corrected for: %1.</source>
        <translation>Korrigiert für: %1.</translation>
    </message>
    <message>
        <source>Further loci, in the Single SNPs view: %1.</source>
        <translation>Weitere Loci in der Ansicht „Einzel-SNPs“: %1.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PairsView</name>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Only past the scan&apos;s correction</source>
        <translation>Nur signifikant nach Korrektur</translation>
    </message>
    <message>
        <source>Only on different chromosomes</source>
        <translation>Nur verschiedene Chromosomen</translation>
    </message>
    <message>
        <source>Pairs of SNPs</source>
        <translation>SNP-Paare</translation>
    </message>
    <message>
        <source>The best pair between every two stretches</source>
        <translation>Das beste Paar zwischen je zwei Abschnitten</translation>
    </message>
    <message>
        <source>P is at most 0.05 divided by the number of tests. No check for artefacts has been applied.</source>
        <translation>P ist höchstens 0.05 geteilt durch die Zahl der Tests. Auf Artefakte wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Genome map</source>
        <translation>Genomkarte</translation>
    </message>
    <message>
        <source>Scan pairs…</source>
        <translation>Paare scannen…</translation>
    </message>
    <message>
        <source>Pairs tested: %1. None had a P value of %2 or less.</source>
        <translation>Getestete Paare: %1. Keines hatte einen P-Wert von %2 oder weniger.</translation>
    </message>
    <message>
        <source>linear regression</source>
        <translation>lineare Regression</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <translation>logistische Regression</translation>
    </message>
    <message>
        <source>linear and logistic regression</source>
        <translation>lineare und logistische Regression</translation>
    </message>
    <message>
        <source>The best %1 of %2 pairs tested by %3. These P values are not corrected for the number of tests: chance alone gives about one of %4 or less.</source>
        <translation>Die besten %1 von %2 Paaren, getestet durch %3. Diese P-Werte sind nicht für die Zahl der Tests korrigiert: Allein durch Zufall liegt etwa einer bei %4 oder darunter.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PartitionDiagram</name>
    <message>
        <source>Which partitions meet</source>
        <translation>Welche Partitionen zusammentreffen</translation>
    </message>
    <message>
        <source>There is one combination: attention weighs all of a model&apos;s SNPs against each other.</source>
        <translation>Es gibt eine Kombination: Die Attention wägt alle SNPs eines Modells gegeneinander ab.</translation>
    </message>
    <message>
        <source>Each partition stands alone: SNPs in different partitions never meet.</source>
        <translation>Jede Partition steht für sich: SNPs verschiedener Partitionen treffen nie zusammen.</translation>
    </message>
    <message>
        <source>Each column is one of %1 combinations. A partition takes part in %2 of them, and any %3 SNPs of a model meet in at least one.</source>
        <translation>Jede Spalte ist eine von %1 Kombinationen. Eine Partition ist an %2 davon beteiligt, und je %3 beliebige SNPs eines Modells treffen in mindestens einer zusammen.</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partition %1</translation>
    </message>
    <message>
        <source>+ %1 more</source>
        <translation>+ %1 weitere</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PlotPanel</name>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in. The wheel and a double click do so too, and dragging moves the plot.</source>
        <translation>Vergrößern. Das geht auch per Mausrad oder Doppelklick; Ziehen verschiebt die Grafik.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alles zeigen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Drag over a region to keep the tables to it. Dragging with Shift does so too.</source>
        <translation>Ziehen Sie über eine Region, um die Tabellen darauf zu beschränken. Das geht auch mit gedrückter Umschalttaste.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export this plot or its data</source>
        <translation>Diese Grafik oder ihre Daten exportieren</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PlotView</name>
    <message>
        <source>Plus and minus zoom, the arrows move, and Home shows all.</source>
        <translation>Plus und Minus zoomen, die Pfeiltasten verschieben, Pos1 zeigt alles.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Wird gezeichnet…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PowerView</name>
    <message>
        <source>Power</source>
        <translation>Power</translation>
    </message>
    <message>
        <source>How often every causal SNP is shortlisted</source>
        <translation>Wie oft alle kausalen SNPs in die Vorauswahl kommen</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Simulate studies…</source>
        <translation>Studien simulieren…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>A power simulation has not been run for this study.
It plants interactions in made-up studies, and counts how often the ranking finds them.</source>
        <translation>Für diese Studie wurde keine Power-Simulation ausgeführt.
Sie baut Interaktionen in künstliche Studien ein und zählt, wie oft das Ranking sie findet.</translation>
    </message>
    <message>
        <source>Open a result…</source>
        <translation>Ergebnis öffnen…</translation>
    </message>
    <message>
        <source>Open a table of power</source>
        <translation>Power-Tabelle öffnen</translation>
    </message>
    <message>
        <source>Tables (*.tsv)</source>
        <translation>Tabellen (*.tsv)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::QualityPage</name>
    <message>
        <source>The default thresholds adapt to the study. To change one, drag its line or type it. What falls on the shaded side is left out.</source>
        <translation>Die Standardschwellen passen sich der Studie an. Zum Ändern ziehen Sie die Linie oder geben einen Wert ein. Was auf der schattierten Seite liegt, wird ausgeschlossen.</translation>
    </message>
    <message>
        <source>The usual filters</source>
        <translation>Die üblichen Filter</translation>
    </message>
    <message>
        <source>otherwise the usual filters</source>
        <translation>sonst die üblichen Filter</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>Reading the genotypes… You need not wait for it.</source>
        <translation>Genotypen werden gelesen… Sie müssen nicht darauf warten.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>%1 of %2 samples and %3 of %4 SNPs pass.</source>
        <translation>%1 von %2 Proben und %3 von %4 SNPs bestehen.</translation>
    </message>
    <message>
        <source>Pruning will remove more than that shows.</source>
        <translation>Das Ausdünnen entfernt noch weitere.</translation>
    </message>
    <message>
        <source>Which samples and SNPs are good enough?</source>
        <translation>Welche Proben und SNPs sind gut genug?</translation>
    </message>
    <message>
        <source>Keep only the samples whose</source>
        <translation>Proben nur behalten, wenn gilt:</translation>
    </message>
    <message>
        <source>Leave out the samples whose</source>
        <translation>Proben ausschließen, wenn gilt:</translation>
    </message>
    <message>
        <source>&amp;Choose samples by a column&apos;s value</source>
        <translation>&amp;Proben nach Spaltenwert wählen</translation>
    </message>
    <message>
        <source>About %1 of %2 samples and %3 of %4 SNPs pass.</source>
        <translation>Etwa %1 von %2 Proben und %3 von %4 SNPs bestehen die Filter.</translation>
    </message>
    <message>
        <source>They are %1.</source>
        <translation>Das sind %1.</translation>
    </message>
    <message>
        <source>That is judged from %1 evenly spaced SNPs.</source>
        <translation>Das ist anhand von %1 gleichmäßig verteilten SNPs geschätzt.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::QualityView</name>
    <message>
        <source>Quality</source>
        <translation>Qualität</translation>
    </message>
    <message>
        <source>The samples&apos; ancestry</source>
        <translation>Abstammung der Proben</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>Hauptkomponenten</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Proben</translation>
    </message>
</context>
<context>
    <name>interloci::ui::QuestionForm</name>
    <message>
        <source>Drop the genoty&amp;pes here, or choose them</source>
        <translation>&amp;Genotypen hier ablegen oder auswählen</translation>
    </message>
    <message>
        <source>Test a list of sets</source>
        <translation>Set-Liste testen</translation>
    </message>
    <message>
        <source>Each set is tested, checked and graded, and corrected for the list alone. So choose the sets before you see these data&apos;s results.</source>
        <translation>Jedes Set wird getestet, geprüft und eingestuft und nur für die Liste korrigiert. Wählen Sie die Sets daher, bevor Sie die Ergebnisse dieser Daten sehen.</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testen</translation>
    </message>
    <message>
        <source>Scan an exposure</source>
        <translation>Exposition scannen</translation>
    </message>
    <message>
        <source>Every SNP is tested for whether its effect changes with a covariate, such as sex, age or treatment.</source>
        <translation>Für jeden SNP wird getestet, ob sich sein Effekt mit einer Kovariate ändert, etwa Geschlecht, Alter oder Behandlung.</translation>
    </message>
    <message>
        <source>&amp;Scan</source>
        <translation>Sca&amp;nnen</translation>
    </message>
    <message>
        <source>One set a line, such as: rs2476601 6:32,000,000</source>
        <translation>Ein Set je Zeile, etwa: rs2476601 6:32000000</translation>
    </message>
    <message>
        <source>T&amp;ype or paste the sets, or choose their file below</source>
        <translation>Sets &amp;eingeben oder einfügen, oder unten ihre Datei wählen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The polygenic score</source>
        <translation>Der polygene Score</translation>
    </message>
    <message>
        <source>Scan for hubs</source>
        <translation>Nach Hubs scannen</translation>
    </message>
    <message>
        <source>Every SNP is tested for whether it interacts with anything, by adding up all its pairs.</source>
        <translation>Jeder SNP wird darauf getestet, ob er mit irgendetwas interagiert, indem alle seine Paare summiert werden.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::RankingsView</name>
    <message>
        <source>Rankings</source>
        <translation>Rankings</translation>
    </message>
    <message>
        <source>Ranked SNPs</source>
        <translation>SNPs nach Rang</translation>
    </message>
    <message>
        <source>Rank again…</source>
        <translation>Neues Ranking…</translation>
    </message>
    <message>
        <source>The study&apos;s own score</source>
        <translation>Score der Studie</translation>
    </message>
    <message>
        <source>Scores by position</source>
        <translation>Scores nach Position</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Zeigen</translation>
    </message>
    <message>
        <source>&amp;Rank by</source>
        <translation>&amp;Rang nach</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Compare two rankings</source>
        <translation>Zwei Rankings vergleichen</translation>
    </message>
    <message>
        <source>Rank the SNPs…</source>
        <translation>Ranking erstellen…</translation>
    </message>
    <message>
        <source>Every metric was saved, so switching trains nothing again.</source>
        <translation>Alle Metriken sind gespeichert; ein Wechsel erfordert kein neues Training.</translation>
    </message>
    <message>
        <source>No model was trained, so there are no metrics to switch between.</source>
        <translation>Es wurde kein Modell trainiert, daher gibt es keine Metriken zum Wechseln.</translation>
    </message>
    <message>
        <source>One seed was trained. Rank with two or more to see each SNP&apos;s stability.</source>
        <translation>Trainiert wurde mit einem Seed. Ein Ranking mit zwei oder mehr zeigt die Stabilität jedes SNPs.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::RemovalTable</name>
    <message>
        <source>Samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontrollen</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNPs</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>Analysiert</translation>
    </message>
    <message>
        <source>%1, at about %2</source>
        <translation>%1, mit etwa %2</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, mit %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
</context>
<context>
    <name>interloci::ui::ReplicationForm</name>
    <message>
        <source>This study has no findings to test. They come from a whole analysis.</source>
        <translation>Diese Studie hat keine Befunde zum Testen. Sie entstehen bei einer Gesamtanalyse.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>Significant findings to test: %1. The study&apos;s trait is %2, and its covariates are: %3. %4</source>
        <translation>Zu testende signifikante Befunde: %1. Das Merkmal der Studie ist %2, und ihre Kovariaten sind: %3. %4</translation>
    </message>
    <message>
        <source>Drop the second cohort&apos;s genoty&amp;pes here, or choose them</source>
        <translation>&amp;Genotypen der zweiten Kohorte hier ablegen oder auswählen</translation>
    </message>
    <message>
        <source>Replicate in a second cohort</source>
        <translation>In zweiter Kohorte replizieren</translation>
    </message>
    <message>
        <source>The significant findings are tested in other people, and the findings and the report are updated. The cohort is filtered only as you ask under More options.</source>
        <translation>Die signifikanten Befunde werden an anderen Personen getestet; Befunde und Bericht werden aktualisiert. Die Kohorte wird nur so gefiltert, wie Sie es unter „Weitere Optionen“ angeben.</translation>
    </message>
    <message>
        <source>&amp;Replicate</source>
        <translation>&amp;Replizieren</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ReportPreview</name>
    <message>
        <source>&amp;Save PDF…</source>
        <translation>PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>Report preview</source>
        <translation>Berichtsvorschau</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>Bericht zu %1</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The report&apos;s pages</source>
        <translation>Die Seiten des Berichts</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF-Dokumente</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Seiten werden gesetzt…</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Seite %1</translation>
    </message>
    <message>
        <source>%1 pages, %2</source>
        <translation>%1 Seiten, %2</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Authors</source>
        <translation>A&amp;utoren</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ResultTable</name>
    <message>
        <source>Every column is shown</source>
        <translation>Alle Spalten werden gezeigt</translation>
    </message>
    <message>
        <source>A table selects at most %1 rows. For more SNPs, search for a region or a chromosome.</source>
        <translation>In einer Tabelle lassen sich höchstens %1 Zeilen auswählen. Für mehr SNPs suchen Sie nach einer Region oder einem Chromosom.</translation>
    </message>
    <message>
        <source>Putting the rows in order…</source>
        <translation>Zeilen werden sortiert…</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>%1 of %2 rows pass the filters, which change no P value or correction.</source>
        <translation>%1 von %2 Zeilen passen zu den Filtern; P-Werte und Korrektur bleiben unverändert.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Show and export more of the study&apos;s columns</source>
        <translation>Weitere Spalten der Studie zeigen und exportieren</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Export these rows as CSV</source>
        <translation>Diese Zeilen als CSV exportieren</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>Arbeitsmappe</translation>
    </message>
    <message>
        <source>Export these rows as a workbook, in which names stay text</source>
        <translation>Diese Zeilen als Arbeitsmappe exportieren, in der Namen Text bleiben</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ResultTables</name>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>The nearest within 50 kb.</source>
        <translation>Das nächste innerhalb von 50 kb.</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>Its rank now.</source>
        <translation>Sein jetziger Rang.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Anderes</translation>
    </message>
    <message>
        <source>Its rank in the other ranking.</source>
        <translation>Sein Rang im anderen Ranking.</translation>
    </message>
    <message>
        <source>%1, %2, %3 of %4 partitions</source>
        <translation>%1, %2, %3 von %4 Partitionen</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>For each copy of the allele.</source>
        <translation>Je Kopie des Allels.</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ReviewPage</name>
    <message>
        <source>Study &amp;folder</source>
        <translation>Studie&amp;nordner</translation>
    </message>
    <message>
        <source>The results and the PDF report are saved here.</source>
        <translation>Hier werden die Ergebnisse und der PDF-Bericht gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Prepare a cluster job</source>
        <translation>&amp;Cluster-Job vorbereiten</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Ready to run?</source>
        <translation>Bereit zum Start?</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>Analysiert</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>This folder already holds a study. The new results take the place of its own, which stay in its list of runs. For other data, choose a new folder.</source>
        <translation>Dieser Ordner enthält bereits eine Studie. Die neuen Ergebnisse ersetzen die bisherigen, die in der Liste der Läufe bleiben. Wählen Sie für andere Daten einen neuen Ordner.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::RunComparison</name>
    <message>
        <source>What differs between the runs</source>
        <translation>Worin sich die Läufe unterscheiden</translation>
    </message>
    <message>
        <source>The findings of both runs</source>
        <translation>Die Befunde beider Läufe</translation>
    </message>
    <message>
        <source>Compare two runs</source>
        <translation>Zwei Läufe vergleichen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>&amp;with</source>
        <translation>&amp;mit</translation>
    </message>
</context>
<context>
    <name>interloci::ui::RunList</name>
    <message>
        <source>Whole analysis</source>
        <translation>Gesamtanalyse</translation>
    </message>
    <message>
        <source>Listed sets</source>
        <translation>Aufgelistete Sets</translation>
    </message>
    <message>
        <source>Replication</source>
        <translation>Replikation</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Abgeschlossen in %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Ausführung</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Run %1 began on %2, with Interloci %3. %4.</source>
        <translation>Lauf %1 begann am %2, mit Interloci %3. %4.</translation>
    </message>
    <message>
        <source>Compare runs…</source>
        <translation>Läufe vergleichen…</translation>
    </message>
    <message>
        <source>Compare two runs&apos; settings and findings</source>
        <translation>Einstellungen und Befunde zweier Läufe vergleichen</translation>
    </message>
    <message>
        <source>Name this run…</source>
        <translation>Lauf benennen…</translation>
    </message>
    <message>
        <source>Name the run on show</source>
        <translation>Den angezeigten Lauf benennen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Saving</name>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Tables for a spreadsheet</source>
        <translation>Tabellen für die Tabellenkalkulation</translation>
    </message>
    <message>
        <source>As &amp;SVG, to edit…</source>
        <translation>Als &amp;SVG, zum Bearbeiten…</translation>
    </message>
    <message>
        <source>As &amp;PDF, to print…</source>
        <translation>Als &amp;PDF, zum Drucken…</translation>
    </message>
    <message>
        <source>As P&amp;NG, for slides…</source>
        <translation>Als P&amp;NG, für Folien…</translation>
    </message>
    <message>
        <source>Its &amp;data, as CSV…</source>
        <translation>&amp;Daten als CSV…</translation>
    </message>
    <message>
        <source>Workbooks</source>
        <translation>Arbeitsmappen</translation>
    </message>
    <message>
        <source>For a &amp;journal, at a column&apos;s width…</source>
        <translation>Für eine &amp;Fachzeitschrift, in Spaltenbreite…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SearchBox</name>
    <message>
        <source>Search by SNP, gene or region</source>
        <translation>Nach SNP, Gen oder Region suchen</translation>
    </message>
    <message>
        <source>Search for a SNP, a gene or a region such as 6:32-33.5Mb; two SNPs are tested (Ctrl+F)</source>
        <translation>SNP, Gen oder Region wie 6:32-33.5Mb suchen; zwei SNPs werden getestet (Strg+F)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SearchPage</name>
    <message>
        <source>Quick look</source>
        <translation>Erster Blick</translation>
    </message>
    <message>
        <source>Short training, every pair under the additive model, and a minute for sets of up to 3.</source>
        <translation>Kurzes Training, jedes Paar im additiven Modell und eine Minute für Sets bis Größe 3.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Every pair under two models, and ten minutes for sets of up to 4. Right for most studies.</source>
        <translation>Jedes Paar in zwei Modellen und zehn Minuten für Sets bis Größe 4. Passt für die meisten Studien.</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>Gründlich</translation>
    </message>
    <message>
        <source>Three trainings averaged, every pair, and two hours for sets of up to 5.</source>
        <translation>Drei gemittelte Trainings, jedes Paar und zwei Stunden für Sets bis Größe 5.</translation>
    </message>
    <message>
        <source>Candidate genes</source>
        <translation>Kandidatengene</translation>
    </message>
    <message>
        <source>Only the genes, regions or SNPs that you name. Fewer tests give more power.</source>
        <translation>Nur die von Ihnen genannten Gene, Regionen oder SNPs. Weniger Tests geben mehr Power.</translation>
    </message>
    <message>
        <source>&amp;Genes, regions or SNPs to search</source>
        <translation>&amp;Gene, Regionen oder SNPs für die Suche</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>every pair</source>
        <translation>jedes Paar</translation>
    </message>
    <message>
        <source>the pairs of a list</source>
        <translation>die Paare einer Liste</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>%1: %2, and sets of %3 SNPs within a budget of %4</source>
        <translation>%1: %2 sowie Sets aus %3 SNPs mit einem Budget von %4</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Holdout</translation>
    </message>
    <message>
        <source>%1 of the samples</source>
        <translation>%1 der Proben</translation>
    </message>
    <message>
        <source>The principal components would come from these few SNPs, and could hide their effects. Give the pcs.tsv of a genome-wide study as covariates instead.</source>
        <translation>Die Hauptkomponenten würden aus diesen wenigen SNPs stammen und könnten deren Effekte verdecken. Geben Sie stattdessen die pcs.tsv einer genomweiten Studie als Kovariaten an.</translation>
    </message>
    <message>
        <source>Ancestry and relatives are judged from the chosen SNPs alone, and a few SNPs show little of either.</source>
        <translation>Abstammung und Verwandtschaft werden allein anhand der gewählten SNPs beurteilt, und wenige SNPs zeigen von beidem nur wenig.</translation>
    </message>
    <message>
        <source>How far should the search go?</source>
        <translation>Wie weit soll die Suche gehen?</translation>
    </message>
    <message>
        <source>%1, among the SNPs of %2</source>
        <translation>%1, unter den SNPs aus %2</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Only the SNPs of %1 are analysed.</source>
        <translation>Nur die SNPs aus %1 werden analysiert.</translation>
    </message>
    <message>
        <source>Analyse all SNPs</source>
        <translation>Alle SNPs analysieren</translation>
    </message>
    <message>
        <source>That holds out %1, and leaves %2 for the search.</source>
        <translation>Das hält %1 zurück und lässt %2 für die Suche übrig.</translation>
    </message>
    <message>
        <source>the pairs of a network</source>
        <translation>die Paare eines Netzwerks</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SheetField</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>Bla&amp;tt</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (ausgeblendet)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SingleSnpsView</name>
    <message>
        <source>Single SNPs</source>
        <translation>Einzel-SNPs</translation>
    </message>
    <message>
        <source>Each SNP tested alone</source>
        <translation>Jeder SNP einzeln getestet</translation>
    </message>
    <message>
        <source>P against chance</source>
        <translation>P im Vergleich zum Zufall</translation>
    </message>
    <message>
        <source>Single-SNP tests</source>
        <translation>Einzel-SNP-Tests</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SnpListField</name>
    <message>
        <source>Such as PTPN22, rs2476601 or 6:32,000,000-33,000,000</source>
        <translation>Etwa PTPN22, rs2476601 oder 6:32000000-33000000</translation>
    </message>
    <message>
        <source>Looking them up…</source>
        <translation>Wird nachgeschlagen…</translation>
    </message>
    <message>
        <source>Type or paste gene symbols, SNP IDs or regions. A gene takes in the SNPs within %1 kb of it.</source>
        <translation>Geben oder fügen Sie Gensymbole, SNP-IDs oder Regionen ein. Ein Gen umfasst die SNPs im Umkreis von %1 kb.</translation>
    </message>
    <message>
        <source>Not among the SNPs or genes: %1.</source>
        <translation>Nicht unter den SNPs oder Genen: %1.</translation>
    </message>
    <message>
        <source>Not among the SNPs: %1. Genes can be named only with GRCh37, GRCh38 or a gene file.</source>
        <translation>Nicht unter den SNPs: %1. Gene lassen sich nur mit GRCh37, GRCh38 oder einer Gendatei angeben.</translation>
    </message>
    <message>
        <source>No SNP lies in: %1.</source>
        <translation>Kein SNP liegt in: %1.</translation>
    </message>
    <message>
        <source>This needs at least %1.</source>
        <translation>Dies erfordert mindestens %1.</translation>
    </message>
    <message>
        <source>That is %1.</source>
        <translation>Das ergibt %1.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StartPage</name>
    <message>
        <source>Recent studies</source>
        <translation>Letzte Studien</translation>
    </message>
    <message>
        <source>Interloci</source>
        <translation>Interloci</translation>
    </message>
    <message>
        <source>Find the SNPs that act together on a trait.</source>
        <translation>Finden Sie die SNPs, die gemeinsam auf ein Merkmal wirken.</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>&amp;Neue Studie</translation>
    </message>
    <message>
        <source>&amp;Open a study…</source>
        <translation>Studie ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Estimate &amp;power</source>
        <translation>&amp;Power schätzen</translation>
    </message>
    <message>
        <source>Or drop your genotype files, or a study&apos;s folder, on this window.</source>
        <translation>Oder ziehen Sie Ihre Genotypdateien oder einen Studienordner auf dieses Fenster.</translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation>Beispiel ausprobieren</translation>
    </message>
    <message>
        <source>Remove from this list</source>
        <translation>Aus dieser Liste entfernen</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StrataPanel</name>
    <message>
        <source>The effect by stratum</source>
        <translation>Der Effekt je Schicht</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Wird geschätzt…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StudyPage</name>
    <message>
        <source>%1 cases, %2 controls</source>
        <translation>%1 Fälle, %2 Kontrollen</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 Proben</translation>
    </message>
    <message>
        <source>%1 SNPs</source>
        <translation>%1 SNPs</translation>
    </message>
    <message>
        <source>build not known</source>
        <translation>Build unbekannt</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>PDF e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Close study</source>
        <translation>Studie schließen</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>This study&apos;s last run has not finished. The steps that it saved are shown.</source>
        <translation>Der letzte Lauf dieser Studie ist nicht abgeschlossen. Gezeigt werden die gespeicherten Schritte.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>Als Befehl kopieren</translation>
    </message>
    <message>
        <source>The analysis was cancelled. The steps that had finished are kept.</source>
        <translation>Die Analyse wurde abgebrochen. Die abgeschlossenen Schritte bleiben erhalten.</translation>
    </message>
    <message>
        <source>Back to the settings</source>
        <translation>Zurück zu den Einstellungen</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (veraltet)</translation>
    </message>
    <message>
        <source>&amp;Warnings (%1)</source>
        <translation>&amp;Warnungen (%1)</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Bericht wird geschrieben…</translation>
    </message>
    <message>
        <source>The report is saved as %1</source>
        <translation>Der Bericht ist gespeichert als %1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Name a folder for the shared copy</source>
        <translation>Ordner für die Kopie zur Weitergabe benennen</translation>
    </message>
    <message>
        <source>%1-shared</source>
        <translation>%1-Weitergabe</translation>
    </message>
    <message>
        <source>Writing the copy…</source>
        <translation>Kopie wird geschrieben…</translation>
    </message>
    <message>
        <source>A copy with no sample IDs, small cells or local paths is saved in %1</source>
        <translation>Eine Kopie ohne Proben-IDs, kleine Zellen und lokale Pfade ist in %1 gespeichert</translation>
    </message>
    <message>
        <source>Export wor&amp;kbook…</source>
        <translation>Arbeitsma&amp;ppe…</translation>
    </message>
    <message>
        <source>Name the run</source>
        <translation>Lauf benennen</translation>
    </message>
    <message>
        <source>A name for run %1:</source>
        <translation>Ein Name für Lauf %1:</translation>
    </message>
    <message>
        <source>As it stood after run %1</source>
        <translation>Stand nach Lauf %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StudySearch</name>
    <message>
        <source>No analysed SNP lies in %1.</source>
        <translation>Kein analysierter SNP liegt in %1.</translation>
    </message>
    <message>
        <source>%1, or within 500 kb of it</source>
        <translation>%1 oder im Umkreis von 500 kb</translation>
    </message>
    <message>
        <source>No analysed SNP lies within 50 kb of %1, so the nearest is selected: %2, %3 kb away.</source>
        <translation>Kein analysierter SNP liegt im Umkreis von 50 kb um %1; ausgewählt ist daher der nächste: %2, %3 kb entfernt.</translation>
    </message>
    <message>
        <source>%1 is on chromosome %2, which has no analysed SNP.</source>
        <translation>%1 liegt auf Chromosom %2, das keinen analysierten SNP hat.</translation>
    </message>
    <message>
        <source>%1, and named SNPs</source>
        <translation>%1 und genannte SNPs</translation>
    </message>
    <message>
        <source>%1 was not analysed. The filter “%2” removed it.</source>
        <translation>%1 wurde nicht analysiert. Der Filter „%2“ hat ihn entfernt.</translation>
    </message>
    <message>
        <source>Its value there was %1.</source>
        <translation>Sein Wert war dort %1.</translation>
    </message>
    <message>
        <source>No analysed SNP, gene or region is called %1. A region is written like 6:32-33.5Mb. %2</source>
        <translation>Kein analysierter SNP, kein Gen und keine Region heißt %1. Eine Region schreibt man wie 6:32-33.5Mb. %2</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StudyView</name>
    <message>
        <source>From run %1 of %2 (%3), started %4 UTC</source>
        <translation>Aus Lauf %1 von %2 (%3), gestartet %4 UTC</translation>
    </message>
    <message>
        <source>The analysis has not come this far yet. The results appear here as soon as it has.</source>
        <translation>Die Analyse ist noch nicht so weit. Die Ergebnisse erscheinen hier, sobald sie vorliegen.</translation>
    </message>
    <message>
        <source>Stale: these results come from other data, other filters or another trait than the study&apos;s newest run. Run the step again to renew them.</source>
        <translation>Veraltet: Diese Ergebnisse beruhen auf anderen Daten, anderen Filtern oder einem anderen Merkmal als der neueste Lauf der Studie. Wiederholen Sie den Schritt, um sie zu erneuern.</translation>
    </message>
    <message>
        <source>This step has not been run on this study. A whole analysis runs every step.</source>
        <translation>Dieser Schritt wurde für diese Studie nicht ausgeführt. Eine Gesamtanalyse führt jeden Schritt aus.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StudyWizard</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>S&amp;kip to the review</source>
        <translation>Direkt zur Ü&amp;bersicht</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>Neue Studie</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>%1   %2</source>
        <translation>%1   %2</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>P&amp;repare the job</source>
        <translation>&amp;Job vorbereiten</translation>
    </message>
    <message>
        <source>&amp;Run the study</source>
        <translation>Studie &amp;starten</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ThresholdCard</name>
    <message>
        <source>Left off, as the default does not suit this study. Click to set one.</source>
        <translation>Ausgeschaltet, da die Standardschwelle nicht zu dieser Studie passt. Klicken Sie, um eine festzulegen.</translation>
    </message>
    <message>
        <source>Off. Click to set a threshold.</source>
        <translation>Aus. Klicken Sie, um eine Schwelle festzulegen.</translation>
    </message>
    <message>
        <source>The default removes %1 of %2 samples</source>
        <translation>Der Standard entfernt %1 von %2 Proben</translation>
    </message>
    <message>
        <source>The default removes %1 of %2 SNPs</source>
        <translation>Der Standard entfernt %1 von %2 SNPs</translation>
    </message>
    <message>
        <source>Above %1: %2 of %3 samples (%4)</source>
        <translation>Über %1: %2 von %3 Proben (%4)</translation>
    </message>
    <message>
        <source>Above %1: %2 of %3 SNPs (%4)</source>
        <translation>Über %1: %2 von %3 SNPs (%4)</translation>
    </message>
    <message>
        <source>Below %1: %2 of %3 SNPs (%4)</source>
        <translation>Unter %1: %2 von %3 SNPs (%4)</translation>
    </message>
    <message>
        <source>This is not measured for these SNPs.</source>
        <translation>Das wird für diese SNPs nicht gemessen.</translation>
    </message>
    <message>
        <source>The data could not be read.</source>
        <translation>Die Daten konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Wird gemessen…</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ToolForm</name>
    <message>
        <source>Drop the genoty&amp;pes here, or choose them</source>
        <translation>&amp;Genotypen hier ablegen oder auswählen</translation>
    </message>
    <message>
        <source>Convert genotypes</source>
        <translation>Genotypen konvertieren</translation>
    </message>
    <message>
        <source>Any format that Interloci reads becomes a PLINK fileset, which it and other programs read quickly. Nothing is filtered unless you ask.</source>
        <translation>Jedes Format, das Interloci liest, wird zu einem PLINK-Dateisatz, den es und andere Programme schnell lesen. Gefiltert wird nur auf Ihren Wunsch.</translation>
    </message>
    <message>
        <source>Conver&amp;t</source>
        <translation>Kon&amp;vertieren</translation>
    </message>
    <message>
        <source>Estimate power</source>
        <translation>Power schätzen</translation>
    </message>
    <message>
        <source>Many studies are simulated with a known interaction and ranked. The curve shows how often all of its SNPs come out on top.</source>
        <translation>Viele Studien mit bekannter Interaktion werden simuliert und erhalten ein Ranking. Die Kurve zeigt, wie oft alle SNPs der Interaktion vorn liegen.</translation>
    </message>
    <message>
        <source>&amp;Simulate and rank</source>
        <translation>Simulation und &amp;Ranking</translation>
    </message>
    <message>
        <source>Simulate a study</source>
        <translation>Studie simulieren</translation>
    </message>
    <message>
        <source>The study has one known interaction, so you can see whether an analysis finds it.</source>
        <translation>Die Studie hat eine bekannte Interaktion; so sehen Sie, ob eine Analyse sie findet.</translation>
    </message>
    <message>
        <source>&amp;Simulate</source>
        <translation>&amp;Simulieren</translation>
    </message>
    <message>
        <source>power</source>
        <translation>power</translation>
    </message>
    <message>
        <source>converted</source>
        <translation>konvertiert</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>The samples are set as in %1, which has %2 of them and %3.</source>
        <translation>Die Proben sind wie in %1 eingestellt; dort sind es %2 Proben und %3.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::TrainingView</name>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Attention by epoch</source>
        <translation>Attention nach Epoche</translation>
    </message>
    <message>
        <source>Attention by partitions</source>
        <translation>Attention nach Partitionen</translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation>Trainingskurven</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export the curves or their data</source>
        <translation>Die Kurven oder ihre Daten exportieren</translation>
    </message>
    <message>
        <source>Rank the SNPs…</source>
        <translation>Ranking erstellen…</translation>
    </message>
    <message>
        <source>The curves are the mean of %1 models.</source>
        <translation>Die Kurven sind das Mittel aus %1 Modellen.</translation>
    </message>
    <message>
        <source>Test score</source>
        <translation>Test-Score</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>The chromosome to show</source>
        <translation>Das anzuzeigende Chromosom</translation>
    </message>
    <message>
        <source>Each column is a SNP, and each row one more pass over the samples. A stripe that grows stronger downwards is a SNP that the model is learning to rely on: a lead, not yet evidence.</source>
        <translation>Jede Spalte ist ein SNP, jede Zeile ein weiterer Durchgang durch die Proben. Ein Streifen, der nach unten kräftiger wird, ist ein SNP, auf den sich das Modell zunehmend stützt: eine Spur, noch kein Beleg.</translation>
    </message>
    <message>
        <source>The SNPs are dealt at random into partitions, and each row is a few of these read together. A SNP that matters stands out in every row that holds its partition.</source>
        <translation>Die SNPs werden zufällig auf Partitionen verteilt, und jede Zeile steht für einige davon, die zusammen gelesen werden. Ein wichtiger SNP fällt in jeder Zeile auf, die seine Partition enthält.</translation>
    </message>
    <message>
        <source>The models are being trained. Until all have finished, a column shows the best of a few neighbouring SNPs, and grey rows are epochs still to come.</source>
        <translation>Die Modelle werden trainiert. Bis alle fertig sind, zeigt eine Spalte den besten von einigen benachbarten SNPs, und graue Zeilen sind noch ausstehende Epochen.</translation>
    </message>
    <message>
        <source>SNP × SNP attention</source>
        <translation>Attention SNP × SNP</translation>
    </message>
    <message>
        <source>Click a cell for that pair&apos;s evidence.</source>
        <translation>Ein Klick auf eine Zelle zeigt die Evidenz für dieses Paar.</translation>
    </message>
    <message>
        <source>The second stage is being trained. Pairs light up as it learns them, and each round may bring in more SNPs.</source>
        <translation>Die zweite Stufe wird trainiert. Paare leuchten auf, sobald sie gelernt werden, und jede Runde kann weitere SNPs bringen.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Too few samples were held out to judge what interactions add.</source>
        <translation>Es wurden zu wenige Proben zurückgehalten, um den Beitrag der Interaktionen zu beurteilen.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::TraitPage</name>
    <message>
        <source>&amp;More traits</source>
        <translation>Weite&amp;re Merkmale</translation>
    </message>
    <message>
        <source>How the trait&apos;s values are spread</source>
        <translation>Verteilung der Merkmalswerte</translation>
    </message>
    <message>
        <source>How to &amp;read the table</source>
        <translation>Wie die Tabelle ge&amp;lesen wird</translation>
    </message>
    <message>
        <source>Drop a &amp;trait file here, or choose it (optional)</source>
        <translation>&amp;Merkmalsdatei hier ablegen oder auswählen (optional)</translation>
    </message>
    <message>
        <source>&amp;Column</source>
        <translation>S&amp;palte</translation>
    </message>
    <message>
        <source>Analyse further columns in the same run, with one correction for them all.</source>
        <translation>Weitere Spalten im selben Lauf analysieren, mit einer gemeinsamen Korrektur für alle.</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>More traits</source>
        <translation>Weitere Merkmale</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1, from the genotype files</source>
        <translation>%1, aus den Genotypdateien</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Known for</source>
        <translation>Bekannt für</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>%1 with no value</source>
        <translation>%1 ohne Wert</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Which trait do you want to explain?</source>
        <translation>Welches Merkmal möchten Sie erklären?</translation>
    </message>
    <message>
        <source>A workbook (.xlsx) or a text table, with a row for each sample and a column of sample IDs. Without it the genotype files&apos; own trait is used.</source>
        <translation>Eine Arbeitsmappe (.xlsx) oder Texttabelle mit einer Zeile je Probe und einer Spalte mit Proben-IDs. Ohne sie gilt das Merkmal aus den Genotypdateien.</translation>
    </message>
    <message>
        <source>%1, a measurement</source>
        <translation>%1, ein Messwert</translation>
    </message>
    <message>
        <source>%1, of cases and controls</source>
        <translation>%1, mit Fällen und Kontrollen</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Messwert</translation>
    </message>
    <message>
        <source>Cases and controls</source>
        <translation>Fälle und Kontrollen</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Words</name>
    <message>
        <source>The best pairs, not graded</source>
        <translation>Die besten Paare, nicht eingestuft</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Epoche</translation>
    </message>
    <message>
        <source>Partitions combined</source>
        <translation>Kombinierte Partitionen</translation>
    </message>
    <message>
        <source>%1: %2 in file order</source>
        <translation>%1: %2 in Dateireihenfolge</translation>
    </message>
    <message>
        <source>cM</source>
        <translation>cM</translation>
    </message>
    <message>
        <source>Mb</source>
        <translation>Mb</translation>
    </message>
    <message>
        <source>bp</source>
        <translation>bp</translation>
    </message>
    <message>
        <source>%1, with positions in %2</source>
        <translation>%1, mit Positionen in %2</translation>
    </message>
    <message>
        <source>%1, SNPs by %2</source>
        <translation>%1, SNPs nach %2</translation>
    </message>
    <message>
        <source>%1, SNP by SNP</source>
        <translation>%1, SNP für SNP</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>Epoche %1</translation>
    </message>
    <message>
        <source>Partitions %1</source>
        <translation>Partitionen %1</translation>
    </message>
    <message>
        <source>This SNP is not in them</source>
        <translation>Dieser SNP ist nicht darin</translation>
    </message>
    <message>
        <source>Attention: %1</source>
        <translation>Attention: %1</translation>
    </message>
    <message>
        <source>No model was trained for these SNPs, so they have no attention.</source>
        <translation>Für diese SNPs wurde kein Modell trainiert, daher haben sie keine Attention.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, band %2</source>
        <translation>%1, Bande %2</translation>
    </message>
    <message>
        <source>There are no ranked SNPs, pairs or findings to place on the chromosomes.</source>
        <translation>Es gibt keine SNPs mit Rang, Paare oder Befunde, die sich auf den Chromosomen zeigen ließen.</translation>
    </message>
    <message>
        <source>%1 (%2 of variance)</source>
        <translation>%1 (%2 der Varianz)</translation>
    </message>
    <message>
        <source>Each dot is a sample. Clusters point to different ancestries or families.</source>
        <translation>Jeder Punkt ist eine Probe. Cluster deuten auf verschiedene Abstammungen oder Familien hin.</translation>
    </message>
    <message>
        <source>There are no two principal components to show. A study has them if it is adjusted for at least two.</source>
        <translation>Es gibt keine zwei Hauptkomponenten zum Anzeigen. Eine Studie hat sie, wenn sie für mindestens zwei adjustiert ist.</translation>
    </message>
    <message>
        <source>Odds ratio, with 95% interval</source>
        <translation>Odds Ratio, mit 95-%-Intervall</translation>
    </message>
    <message>
        <source>Difference, with 95% interval</source>
        <translation>Differenz, mit 95-%-Intervall</translation>
    </message>
    <message>
        <source>No group has an estimate of this effect.</source>
        <translation>Für keine Gruppe gibt es eine Schätzung dieses Effekts.</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>Together (%1)</source>
        <translation>Gesamt (%1)</translation>
    </message>
    <message>
        <source>Random effects</source>
        <translation>Zufällige Effekte</translation>
    </message>
    <message>
        <source>Rank %1, score %2</source>
        <translation>Rang %1, Score %2</translation>
    </message>
    <message>
        <source>The %1 top-ranked SNPs, by score</source>
        <translation>Die %1 bestplatzierten SNPs, nach Score</translation>
    </message>
    <message>
        <source>P on its own: %1</source>
        <translation>P einzeln: %1</translation>
    </message>
    <message>
        <source>The %1 best single SNPs, by −log₁₀ P</source>
        <translation>Die %1 besten Einzel-SNPs, nach −log₁₀ P</translation>
    </message>
    <message>
        <source>%1
%2; adjusted P: %3</source>
        <translation>%1
%2; adjustiertes P: %3</translation>
    </message>
    <message>
        <source>%1
Uncorrected P: %2</source>
        <translation>%1
Unkorrigiertes P: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>OR 1 (ref.)</source>
        <translation>OR 1 (Ref.)</translation>
    </message>
    <message>
        <source>OR %1</source>
        <translation>OR %1</translation>
    </message>
    <message>
        <source>Each cell gives the trait&apos;s mean and its samples (n).</source>
        <translation>Jede Zelle nennt den Mittelwert des Merkmals und ihre Proben (n).</translation>
    </message>
    <message>
        <source>The strip below it is what the SNPs&apos; separate effects predict. Orange is above the overall value (%1) and blue below; cells of under %2 samples are not coloured.</source>
        <translation>Der Streifen darunter zeigt, was die Einzeleffekte der SNPs vorhersagen. Orange liegt über dem Gesamtwert (%1), Blau darunter; Zellen mit weniger als %2 Proben sind nicht gefärbt.</translation>
    </message>
    <message>
        <source>Small and empty cells are withheld, with others that would give them away. The overall value is that of the cells shown.</source>
        <translation>Kleine und leere Zellen sind unterdrückt, ebenso andere, aus denen sie sich erschließen ließen. Der Gesamtwert ist der der gezeigten Zellen.</translation>
    </message>
    <message>
        <source>These are the %1 fullest of %2 panels.</source>
        <translation>Dies sind die %1 am stärksten besetzten von %2 Tafeln.</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>erwartet %1</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>unterdrückt</translation>
    </message>
    <message>
        <source>Cases: %1 (%2), %3</source>
        <translation>Fälle: %1 (%2), %3</translation>
    </message>
    <message>
        <source>Mean: %1</source>
        <translation>Mittelwert: %1</translation>
    </message>
    <message>
        <source>%1
Samples: %2
%3
Expected from separate effects: %4</source>
        <translation>%1
Proben: %2
%3
Aus Einzeleffekten erwartet: %4</translation>
    </message>
    <message>
        <source>The genotype table is withheld, since its cells hold too few samples.</source>
        <translation>Die Genotyptabelle ist unterdrückt, da ihre Zellen zu wenige Proben enthalten.</translation>
    </message>
    <message>
        <source>No genotype table was saved for this finding.</source>
        <translation>Für diesen Befund wurde keine Genotyptabelle gespeichert.</translation>
    </message>
    <message>
        <source>r² &lt; 0.2</source>
        <translation>r² &lt; 0.2</translation>
    </message>
    <message>
        <source>≥ %1</source>
        <translation>≥ %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>−log₁₀ P</source>
        <translation>−log₁₀ P</translation>
    </message>
    <message>
        <source>Nearest gene: %1</source>
        <translation>Nächstes Gen: %1</translation>
    </message>
    <message>
        <source>r² with %1: %2</source>
        <translation>r² mit %1: %2</translation>
    </message>
    <message>
        <source>This study&apos;s tables name no SNPs to place on the chromosomes.</source>
        <translation>Die Tabellen dieser Studie nennen keine SNPs, die sich auf den Chromosomen zeigen ließen.</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>SNP with no gene near</source>
        <translation>SNP ohne nahes Gen</translation>
    </message>
    <message>
        <source>Junction of three or more</source>
        <translation>Verbindung von drei oder mehr</translation>
    </message>
    <message>
        <source>There is no set of SNPs to draw. Loosen the choice above, or remove a filter.</source>
        <translation>Es gibt kein SNP-Set zu zeichnen. Lockern Sie die Auswahl oben, oder entfernen Sie einen Filter.</translation>
    </message>
    <message>
        <source>Tested, nothing notable</source>
        <translation>Getestet, unauffällig</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Nicht getestet</translation>
    </message>
    <message>
        <source>Perhaps not tested</source>
        <translation>Evtl. nicht getestet</translation>
    </message>
    <message>
        <source>Best −log₁₀ P, cut off at %1</source>
        <translation>Bestes −log₁₀ P, gekappt bei %1</translation>
    </message>
    <message>
        <source>Best −log₁₀ P</source>
        <translation>Bestes −log₁₀ P</translation>
    </message>
    <message>
        <source>%1 × %2
The best pair between %3 and %4
Uncorrected P: %5</source>
        <translation>%1 × %2
Das beste Paar zwischen %3 und %4
Unkorrigiertes P: %5</translation>
    </message>
    <message>
        <source>The scan was of chosen SNPs, whose list is gone.</source>
        <translation>Der Scan umfasste ausgewählte SNPs, deren Liste nicht mehr vorliegt.</translation>
    </message>
    <message>
        <source>Tested: no pair here was good enough to save.</source>
        <translation>Getestet: Kein Paar hier war gut genug zum Speichern.</translation>
    </message>
    <message>
        <source>No pair was tested here.</source>
        <translation>Hier wurde kein Paar getestet.</translation>
    </message>
    <message>
        <source>There is no map, because the scan saved no pair.</source>
        <translation>Es gibt keine Karte, da der Scan kein Paar gespeichert hat.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordnung</translation>
    </message>
    <message>
        <source>Minor allele frequency</source>
        <translation>Minor-Allel-Frequenz</translation>
    </message>
    <message>
        <source>Heritability</source>
        <translation>Heritabilität</translation>
    </message>
    <message>
        <source>Shortlist (% of SNPs)</source>
        <translation>Vorauswahl (% der SNPs)</translation>
    </message>
    <message>
        <source>%1 (%2; %3 of %4 partitions)</source>
        <translation>%1 (%2; %3 von %4 Partitionen)</translation>
    </message>
    <message>
        <source>Power (%)</source>
        <translation>Power (%)</translation>
    </message>
    <message>
        <source>Power, top %1% (%)</source>
        <translation>Power, Top %1&#x202f;% (%)</translation>
    </message>
    <message>
        <source>%1
Every causal SNP in the top %2%: %3 of %4 datasets</source>
        <translation>%1
Alle kausalen SNPs in den Top %2&#x202f;%: %3 von %4 Datensätzen</translation>
    </message>
    <message>
        <source>No dataset was ranked.</source>
        <translation>Für keinen Datensatz wurde ein Ranking erstellt.</translation>
    </message>
    <message>
        <source>Detection power, with 95% intervals</source>
        <translation>Power, mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>Observed −log₁₀ P</source>
        <translation>Beobachtetes −log₁₀ P</translation>
    </message>
    <message>
        <source>Expected −log₁₀ P</source>
        <translation>Erwartetes −log₁₀ P</translation>
    </message>
    <message>
        <source>Chance alone</source>
        <translation>Reiner Zufall</translation>
    </message>
    <message>
        <source>λ = %1</source>
        <translation>λ = %1</translation>
    </message>
    <message>
        <source>%1
P: %2
Expected at this rank: %3</source>
        <translation>%1
P: %2
Auf diesem Rang erwartet: %3</translation>
    </message>
    <message>
        <source>No single SNPs have been tested.</source>
        <translation>Es wurden keine einzelnen SNPs getestet.</translation>
    </message>
    <message>
        <source>The two rankings have no SNP in common.</source>
        <translation>Die beiden Rankings haben keinen SNP gemeinsam.</translation>
    </message>
    <message>
        <source>They agree on %1 of their top %2 SNPs, where chance gives about %3. Over all %4 that they share, Spearman&apos;s correlation is %5.</source>
        <translation>Sie stimmen in %1 ihrer besten %2 SNPs überein; zufällig wären es etwa %3. Über alle %4 gemeinsamen beträgt die Spearman-Korrelation %5.</translation>
    </message>
    <message>
        <source>In the top %1 of both</source>
        <translation>In den Top %1 beider</translation>
    </message>
    <message>
        <source>Rank now</source>
        <translation>Rang jetzt</translation>
    </message>
    <message>
        <source>Rank by %1</source>
        <translation>Rang nach %1</translation>
    </message>
    <message>
        <source>%1
Rank now: %2
Rank by %3: %4</source>
        <translation>%1
Rang jetzt: %2
Rang nach %3: %4</translation>
    </message>
    <message>
        <source>This study (upper)</source>
        <translation>Diese Studie (oben)</translation>
    </message>
    <message>
        <source>Second cohort (lower)</source>
        <translation>Zweite Kohorte (unten)</translation>
    </message>
    <message>
        <source>%1
Second cohort: %2</source>
        <translation>%1
Zweite Kohorte: %2</translation>
    </message>
    <message>
        <source>No finding has been tested in a second cohort.</source>
        <translation>Kein Befund wurde in einer zweiten Kohorte getestet.</translation>
    </message>
    <message>
        <source>SNPs that reach it</source>
        <translation>SNPs, die den Wert erreichen</translation>
    </message>
    <message>
        <source>Ranking score</source>
        <translation>Ranking-Score</translation>
    </message>
    <message>
        <source>Alone, −log₁₀ P</source>
        <translation>Einzeln, −log₁₀ P</translation>
    </message>
    <message>
        <source>No SNPs have been ranked here.</source>
        <translation>Hier gibt es keine SNPs mit Rang.</translation>
    </message>
    <message>
        <source>No model was trained for these SNPs, so they have no attention or gradient.</source>
        <translation>Für diese SNPs wurde kein Modell trainiert, daher haben sie weder Attention noch Gradient.</translation>
    </message>
    <message>
        <source>Cut-off for the top %1 of the chromosome</source>
        <translation>Grenze für die Top %1 des Chromosoms</translation>
    </message>
    <message>
        <source>Cut-off for the top %1 of all SNPs</source>
        <translation>Grenze für die Top %1 aller SNPs</translation>
    </message>
    <message>
        <source>P = %1, which is 0.05 over %2</source>
        <translation>P = %1, also 0.05 geteilt durch %2</translation>
    </message>
    <message>
        <source>Interaction P: %1</source>
        <translation>Interaktions-P: %1</translation>
    </message>
    <message>
        <source>No SNP could be tested against the exposure.</source>
        <translation>Kein SNP konnte gegen die Exposition getestet werden.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Training, mean</source>
        <translation>Training, Mittel</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Test, mean</source>
        <translation>Test, Mittel</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Some of the %1 models</source>
        <translation>Einige der %1 Modelle</translation>
    </message>
    <message>
        <source>Each of %1 models</source>
        <translation>Jedes der %1 Modelle</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Bestes: %1</translation>
    </message>
    <message>
        <source>Loss (lower is better)</source>
        <translation>Verlust (niedriger ist besser)</translation>
    </message>
    <message>
        <source>%1, seed %2, epoch %3
Training loss: %4
Test loss: %5
%6: %7</source>
        <translation>%1, Seed %2, Epoche %3
Trainingsverlust: %4
Testverlust: %5
%6: %7</translation>
    </message>
    <message>
        <source>No model was trained.</source>
        <translation>Es wurde kein Modell trainiert.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNPs</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>Durchsucht</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Möglich</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Logistic regression, %1 coding</source>
        <translation>Logistische Regression, Kodierung: %1</translation>
    </message>
    <message>
        <source>Linear regression, %1 coding</source>
        <translation>Lineare Regression, Kodierung: %1</translation>
    </message>
    <message>
        <source>Linear and logistic regression, %1 coding</source>
        <translation>Lineare und logistische Regression, Kodierung: %1</translation>
    </message>
    <message>
        <source>genotypic</source>
        <translation>genotypisch</translation>
    </message>
    <message>
        <source>additive</source>
        <translation>additiv</translation>
    </message>
    <message>
        <source>additive and genotypic</source>
        <translation>additiv und genotypisch</translation>
    </message>
    <message>
        <source>Genotype table, scored by %1</source>
        <translation>Genotyptabelle, Score: %1</translation>
    </message>
    <message>
        <source>Most sets with a SNP outside the shortlist, wherever the share above is under 100%. The guided search can miss a set whose smaller parts show no effect.</source>
        <translation>Die meisten Sets mit einem SNP außerhalb der Vorauswahl, wo der Anteil oben unter 100&#x202f;% liegt. Die geführte Suche kann ein Set übersehen, dessen kleinere Teile keinen Effekt zeigen.</translation>
    </message>
    <message>
        <source>Sets with a SNP outside the shortlist, wherever the share above is under 100%. A SNP with no effect of its own seldom ranks high, so a pure interaction is easily missed there.</source>
        <translation>Sets mit einem SNP außerhalb der Vorauswahl, wo der Anteil oben unter 100&#x202f;% liegt. Ein SNP ohne eigenen Effekt steht selten weit vorn; eine reine Interaktion wird dort daher leicht übersehen.</translation>
    </message>
    <message>
        <source>The ranking models saw one chromosome each, so no SNP was shortlisted for an effect that shows only with a partner on another chromosome.</source>
        <translation>Die Ranking-Modelle sahen je ein Chromosom; kein SNP kam daher wegen eines Effekts in die Vorauswahl, der sich nur mit einem Partner auf einem anderen Chromosom zeigt.</translation>
    </message>
    <message>
        <source>The regression counts copies of an allele. It can miss a pair whose effect does not grow with that count, such as one that lies in heterozygotes alone.</source>
        <translation>Die Regression zählt Kopien eines Allels. Sie kann ein Paar übersehen, dessen Effekt nicht mit dieser Zahl wächst, etwa wenn er nur bei Heterozygoten auftritt.</translation>
    </message>
    <message>
        <source>Sets of other sizes than those in the table, except by the guided search.</source>
        <translation>Sets anderer Größen als in der Tabelle, außer durch die geführte Suche.</translation>
    </message>
    <message>
        <source>Sets of other sizes than those in the table.</source>
        <translation>Sets anderer Größen als in der Tabelle.</translation>
    </message>
    <message>
        <source>Variants that were not typed or did not pass the filters, and interactions with the environment.</source>
        <translation>Varianten, die nicht typisiert wurden oder die Filter nicht bestanden, sowie Interaktionen mit der Umwelt.</translation>
    </message>
    <message>
        <source>The bar for significance</source>
        <translation>Die Signifikanzschwelle</translation>
    </message>
    <message>
        <source>The 5% chance of a false finding was shared beforehand among these families of tests. The adjusted P allows for every set of a finding&apos;s family, searched or not.</source>
        <translation>Die Irrtumswahrscheinlichkeit von 5 % wurde vorab auf diese Testfamilien verteilt. Das adjustierte P berücksichtigt jedes Set aus der Familie eines Befunds, ob durchsucht oder nicht.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Testfamilie</translation>
    </message>
    <message>
        <source>Sets allowed for</source>
        <translation>Berücksichtigte Sets</translation>
    </message>
    <message>
        <source>Share of the 5%</source>
        <translation>Anteil an den 5 %</translation>
    </message>
    <message>
        <source>Interaction P needed</source>
        <translation>Nötiges Interaktions-P</translation>
    </message>
    <message>
        <source>The ranking included a guided search for sets of 2 to 8 SNPs across the genome. It grows the most promising sets one SNP at a time, and does not try them all.</source>
        <translation>Das Ranking umfasste eine genomweite geführte Suche nach Sets aus 2 bis 8 SNPs. Sie erweitert die aussichtsreichsten Sets um jeweils einen SNP und probiert nicht alle aus.</translation>
    </message>
    <message>
        <source>No pairs or larger sets of SNPs have been searched exhaustively in these data.</source>
        <translation>In diesen Daten wurden weder Paare noch größere SNP-Sets vollständig durchsucht.</translation>
    </message>
    <message>
        <source>Not searched</source>
        <translation>Nicht durchsucht</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Allele</source>
        <translation>Allel</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>P on its own</source>
        <translation>P einzeln</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>Any association of these SNPs with the trait, separate effects included: uncorrected P = %1.</source>
        <translation>Jegliche Assoziation dieser SNPs mit dem Merkmal, einschließlich Einzeleffekten: unkorrigiertes P = %1.</translation>
    </message>
    <message>
        <source>Samples: %1 (%2 in the smallest cell). Highest LD: r² = %3. Other candidates at these loci: %4.</source>
        <translation>Proben: %1 (%2 in der kleinsten Zelle). Höchstes LD: r² = %3. Weitere Kandidaten an diesen Loci: %4.</translation>
    </message>
    <message>
        <source>very few</source>
        <translation>sehr wenige</translation>
    </message>
    <message>
        <source>No test of interaction could be made.</source>
        <translation>Ein Interaktionstest war nicht möglich.</translation>
    </message>
    <message>
        <source>Corrected for: %1.</source>
        <translation>Korrigiert für: %1.</translation>
    </message>
    <message>
        <source>On two scales. %1.</source>
        <translation>Auf zwei Skalen. %1.</translation>
    </message>
    <message>
        <source>Variance explained: %1.</source>
        <translation>Erklärte Varianz: %1.</translation>
    </message>
    <message>
        <source>Likely positions: %1.</source>
        <translation>Wahrscheinliche Positionen: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>False discovery rate: %1.</source>
        <translation>Falscherkennungsrate (FDR): %1.</translation>
    </message>
    <message>
        <source>Second cohort: %1.</source>
        <translation>Zweite Kohorte: %1.</translation>
    </message>
    <message>
        <source>Permutation P: %1.</source>
        <translation>Permutations-P: %1.</translation>
    </message>
    <message>
        <source>Flag: %1. %2</source>
        <translation>Hinweis: %1. %2</translation>
    </message>
    <message>
        <source>The loci of %1 and %2, with each SNP&apos;s own test. %3</source>
        <translation>Die Loci von %1 und %2, mit dem Einzeltest jedes SNPs. %3</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The analyst&apos;s note: %1</source>
        <translation>Notiz zur Auswertung: %1</translation>
    </message>
    <message>
        <source>The effect of %1 by %2, with each group&apos;s samples. %3</source>
        <translation>Der Effekt von %1 nach %2, mit der Probenzahl jeder Gruppe. %3</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>Abbildung %1. %2</translation>
    </message>
    <message>
        <source>Larger sets were also tested with product, all-of and parity terms, and corrected for the choice. %1</source>
        <translation>Größere Sets wurden auch mit Produkt-, UND- und Paritätstermen getestet und für diese Wahl korrigiert. %1</translation>
    </message>
    <message>
        <source>The statistics were discounted in sparse cells.</source>
        <translation>In schwach besetzten Zellen wurden die Statistiken abgeschwächt.</translation>
    </message>
    <message>
        <source>Each test also had to hold with a variance for each cell.</source>
        <translation>Jeder Test musste auch mit einer eigenen Varianz je Zelle bestehen.</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for all possible sets of that size, with α = %1 shared equally among the sizes.</source>
        <translation>Die P-Werte wurden nach Bonferroni für alle möglichen Sets dieser Größe korrigiert, wobei α = %1 gleichmäßig auf die Größen verteilt wurde.</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for the listed sets that could be tested (%1).</source>
        <translation>Die P-Werte wurden nach Bonferroni für die aufgelisteten Sets korrigiert, die getestet werden konnten (%1).</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for all sets of that size within the declared search. Given their LD, its %1 pairs counted as %2 independent tests.</source>
        <translation>Die P-Werte wurden nach Bonferroni für alle Sets dieser Größe innerhalb der vorab festgelegten Suche korrigiert. Unter Berücksichtigung ihres LD zählten deren %1 Paare als %2 unabhängige Tests.</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for all possible sets of that size. Given their LD, the %1 pairs counted as %2 independent tests.</source>
        <translation>Die P-Werte wurden nach Bonferroni für alle möglichen Sets dieser Größe korrigiert. Unter Berücksichtigung ihres LD zählten die %1 Paare als %2 unabhängige Tests.</translation>
    </message>
    <message>
        <source>Of α = %1, pairs had four fifths, and the larger sizes shared the rest equally.</source>
        <translation>Von α = %1 entfielen vier Fünftel auf Paare, und der Rest wurde gleichmäßig auf die höheren Set-Größen verteilt.</translation>
    </message>
    <message>
        <source>Lead SNPs were chosen by forward selection on their additive effects alone (Kooperberg and LeBlanc 2008). The pairs with a lead, and any pairs of two, each had a third of the pairs&apos; share, and were corrected for their own number.</source>
        <translation>Lead-SNPs wurden per Vorwärtsselektion allein nach ihren additiven Effekten gewählt (Kooperberg und LeBlanc 2008). Die Paare mit einem Lead-SNP und etwaige Paare aus zweien erhielten je ein Drittel des Anteils der Paare und wurden für ihre eigene Anzahl korrigiert.</translation>
    </message>
    <message>
        <source>A finding was graded a likely artefact if it faded given a forward selection of the SNPs near it, curved effects of the covariates, ancestry or sex; without its sparse cells or extreme values; or without samples whose calls shared a fault.</source>
        <translation>Ein Befund wurde als „Wohl Artefakt“ eingestuft, wenn er in einem dieser Fälle verschwand: unter Berücksichtigung der per Vorwärtsselektion gewählten SNPs in seiner Nähe, nichtlinearer Effekte der Kovariaten, der Abstammung oder des Geschlechts; ohne seine schwach besetzten Zellen oder Extremwerte; oder ohne Proben, deren Calls einen gemeinsamen Fehler aufwiesen.</translation>
    </message>
    <message>
        <source>Shared haplotypes and failed genotyping also counted as artefacts.</source>
        <translation>Gemeinsame Haplotypen und Typisierungsfehler galten ebenfalls als Artefakte.</translation>
    </message>
    <message>
        <source>It was graded scale-dependent if it faded on another plausible scale: for a measurement a latent, logarithmic or two-part one, and for a disease those on which risks or odds add up or multiply.</source>
        <translation>Ein Befund wurde als skalenabhängig eingestuft, wenn er auf einer anderen plausiblen Skala verschwand: bei einem Messwert auf einer latenten, logarithmischen oder zweiteiligen, bei einer Krankheit auf einer, auf der sich Risiken oder Odds addieren oder multiplizieren.</translation>
    </message>
    <message>
        <source>Likely positions are 2-LOD support intervals, and the false discovery rate is that of Benjamini and Hochberg, over distinct findings.</source>
        <translation>Die wahrscheinlichen Positionen sind 2-LOD-Support-Intervalle, und die Falscherkennungsrate (FDR) wurde nach Benjamini und Hochberg über die voneinander verschiedenen Befunde berechnet.</translation>
    </message>
    <message>
        <source>Random pairs&apos; statistics were inflated %1 times, so a finding also had to stay significant with its statistic divided by that.</source>
        <translation>Die Statistiken zufälliger Paare waren um den Faktor %1 überhöht; ein Befund musste daher auch nach Division seiner Statistik durch diesen Faktor signifikant bleiben.</translation>
    </message>
    <message>
        <source>Random pairs gave no evidence of inflation, so no statistic was rescaled.</source>
        <translation>Zufällige Paare ergaben keinen Hinweis auf Inflation, daher wurde keine Statistik reskaliert.</translation>
    </message>
    <message>
        <source>A significant candidate was graded a likely artefact if two of its SNPs were linked and in LD, or if it faded without its sparse cells or extreme values, given the strongest single SNPs nearby, or, on a sex chromosome, given sex. Dependence on the trait&apos;s scale was flagged.</source>
        <translation>Ein signifikanter Kandidat wurde als „Wohl Artefakt“ eingestuft, wenn zwei seiner SNPs gekoppelt und im LD waren oder wenn er ohne seine schwach besetzten Zellen oder Extremwerte, unter Berücksichtigung der stärksten Einzel-SNPs in der Nähe oder, auf einem Geschlechtschromosom, des Geschlechts verschwand. Bei Abhängigkeit von der Skala des Merkmals wurde ein Hinweis gesetzt.</translation>
    </message>
    <message>
        <source>Shared haplotypes, failed genotyping and stratification also counted as artefacts.</source>
        <translation>Gemeinsame Haplotypen, Typisierungsfehler und Stratifikation galten ebenfalls als Artefakte.</translation>
    </message>
    <message>
        <source>The samples seemed related, so findings were retested under a linear mixed model with a sparse matrix of close relatives (%1 of the variance).</source>
        <translation>Die Proben schienen verwandt; die Befunde wurden daher mit einem linearen gemischten Modell mit dünn besetzter Matrix naher Verwandter erneut getestet (%1 der Varianz).</translation>
    </message>
    <message>
        <source>The samples seemed related, so findings were retested under a linear mixed model with a genomic relationship matrix (%1 of the variance).</source>
        <translation>Die Proben schienen verwandt; die Befunde wurden daher mit einem linearen gemischten Modell mit genomischer Verwandtschaftsmatrix erneut getestet (%1 der Varianz).</translation>
    </message>
    <message>
        <source>Its statistics were divided by %1, their inflation in random pairs.</source>
        <translation>Dessen Statistiken wurden durch %1 geteilt, ihre Inflation in zufälligen Paaren.</translation>
    </message>
    <message>
        <source>The interaction statistics of random pairs were not inflated.</source>
        <translation>Die Interaktionsstatistiken zufälliger Paare zeigten keine Inflation.</translation>
    </message>
    <message>
        <source>It also had to stay so under a linear mixed model with a genomic relationship matrix.</source>
        <translation>Er musste es auch in einem linearen gemischten Modell mit genomischer Verwandtschaftsmatrix bleiben.</translation>
    </message>
    <message>
        <source>The sets were listed beforehand. One of three or more SNPs was significant only if every part of it interacted with the rest.</source>
        <translation>Die Sets wurden vorab aufgelistet. Ein Set aus drei oder mehr SNPs war nur signifikant, wenn jeder seiner Teile mit dem Rest interagierte.</translation>
    </message>
    <message>
        <source>The best pairs and sets were candidates. From sets of three or more, SNPs that did not interact with the rest were dropped, and candidates at the same loci were merged.</source>
        <translation>Kandidaten waren die besten Paare und Sets. Aus Sets mit drei oder mehr SNPs wurden diejenigen entfernt, die nicht mit den übrigen interagierten, und Kandidaten an denselben Loci wurden zusammengefasst.</translation>
    </message>
    <message>
        <source>Each candidate&apos;s genotype table was tested against its SNPs&apos; genotypic main effects by %1. Pairs were also tested with one product term, and the better P was doubled.</source>
        <translation>Die Genotyptabelle jedes Kandidaten wurde mit %1 gegen die genotypischen Haupteffekte seiner SNPs getestet. Paare wurden zudem mit einem Produktterm getestet, und das bessere P wurde verdoppelt.</translation>
    </message>
    <message>
        <source>a likelihood-ratio test</source>
        <translation>einem Likelihood-Quotienten-Test</translation>
    </message>
    <message>
        <source>an F test</source>
        <translation>einem F-Test</translation>
    </message>
    <message>
        <source>The significance level was shared equally among %1 traits.</source>
        <translation>Das Signifikanzniveau wurde gleichmäßig auf %1 Merkmale verteilt.</translation>
    </message>
    <message>
        <source>Findings were taken best first, each given the stronger ones.</source>
        <translation>Die Befunde wurden vom besten an geprüft, jeder unter Berücksichtigung der stärkeren.</translation>
    </message>
    <message>
        <source>Pairs were compared with the best pair in each of %1 permutations of the trait, which tests the null hypothesis of no association, not of no interaction.</source>
        <translation>Paare wurden mit dem besten Paar aus jeder von %1 Permutationen des Merkmals verglichen; das testet die Nullhypothese „keine Assoziation“, nicht „keine Interaktion“.</translation>
    </message>
    <message>
        <source>The findings were tested one-sidedly in a second cohort (%1, %2 samples), with α shared among the %3 that were significant.</source>
        <translation>Die Befunde wurden einseitig in einer zweiten Kohorte getestet (%1, %2 Proben), wobei α auf die %3 signifikanten verteilt wurde.</translation>
    </message>
    <message>
        <source>Grade (count) or flag</source>
        <translation>Einstufung (Anzahl), Hinweis</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>The search gave no candidate to grade.</source>
        <translation>Die Suche ergab keinen Kandidaten zum Einstufen.</translation>
    </message>
    <message>
        <source>Each set of the list has a row. Its interaction P asks whether the SNPs do more together than apart; the adjusted P allows for the whole list.</source>
        <translation>Jedes Set der Liste hat eine Zeile. Sein Interaktions-P fragt, ob die SNPs zusammen mehr bewirken als einzeln; das adjustierte P berücksichtigt die gesamte Liste.</translation>
    </message>
    <message>
        <source>A finding is the best set of SNPs among those that tag the same loci. Its interaction P asks whether the SNPs do more together than apart; the adjusted P allows for the whole search.</source>
        <translation>Ein Befund ist das beste SNP-Set unter denen, die dieselben Loci markieren. Sein Interaktions-P prüft, ob die SNPs zusammen mehr bewirken als einzeln; das adjustierte P berücksichtigt die gesamte Suche.</translation>
    </message>
    <message>
        <source>The second cohort</source>
        <translation>Die zweite Kohorte</translation>
    </message>
    <message>
        <source>The first findings&apos; effects here, and in %1 (%2 samples). The best of a search is usually overestimated, so a smaller effect there is to be expected.</source>
        <translation>Die Effekte der ersten Befunde hier und in %1 (%2 Proben). Das beste Ergebnis einer Suche wird meist überschätzt; dort ist daher ein kleinerer Effekt zu erwarten.</translation>
    </message>
    <message>
        <source>#</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Alleles</source>
        <translation>Allele</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>Odds Ratio</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Corrected P</source>
        <translation>Korrig. P</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>The best pairs of the regression scan</source>
        <translation>Die besten Paare des Regressions-Scans</translation>
    </message>
    <message>
        <source>No pair reached P ≤ %1.</source>
        <translation>Kein Paar erreichte P ≤ %1.</translation>
    </message>
    <message>
        <source>The effect is that of the product of the two alleles&apos; counts, with its 95% interval.</source>
        <translation>Der Effekt ist der des Produkts der beiden Allelzahlen, mit 95-%-Intervall.</translation>
    </message>
    <message>
        <source>The best combinations of each size</source>
        <translation>Die besten Kombinationen jeder Größe</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Befunde</translation>
    </message>
    <message>
        <source>The report of each trait&apos;s own study gives its data, its null model and its searches.</source>
        <translation>Daten, Nullmodell und Suchen jedes Merkmals stehen im Bericht seiner eigenen Studie.</translation>
    </message>
    <message>
        <source>We analysed %1 in %2 samples with Interloci %3.</source>
        <translation>Wir analysierten %1 in %2 Proben mit Interloci %3.</translation>
    </message>
    <message>
        <source>Samples and SNPs first passed Interloci&apos;s default filters, with any changes that the command below shows.</source>
        <translation>Proben und SNPs durchliefen zuerst die Standardfilter von Interloci, mit etwaigen Änderungen, die der Befehl unten zeigt.</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <translation>logistische Regression</translation>
    </message>
    <message>
        <source>linear regression</source>
        <translation>lineare Regression</translation>
    </message>
    <message>
        <source>The trait was analysed as its natural logarithm.</source>
        <translation>Analysiert wurde der natürliche Logarithmus des Merkmals.</translation>
    </message>
    <message>
        <source>The trait was replaced by its rank-based inverse normal scores.</source>
        <translation>Das Merkmal wurde durch seine rangbasierten inversen Normal-Scores ersetzt.</translation>
    </message>
    <message>
        <source>No covariates were used.</source>
        <translation>Es wurden keine Kovariaten verwendet.</translation>
    </message>
    <message>
        <source>The analysis was adjusted for %1, and left out samples that lacked any of them.</source>
        <translation>Die Analyse wurde für %1 adjustiert; Proben, denen eine dieser Angaben fehlte, wurden ausgeschlossen.</translation>
    </message>
    <message>
        <source>The SNPs among them entered as allele counts.</source>
        <translation>Die SNPs darunter gingen als Allelzahlen ein.</translation>
    </message>
    <message>
        <source>The principal components came from common autosomal SNPs, pruned at r² 0.2.</source>
        <translation>Die Hauptkomponenten stammten aus häufigen autosomalen SNPs, ausgedünnt bei r² 0.2.</translation>
    </message>
    <message>
        <source>Those on which two halves of the genome agreed were taken as ancestry.</source>
        <translation>Diejenigen, in denen zwei Hälften des Genoms übereinstimmten, wurden als Abstammung gewertet.</translation>
    </message>
    <message>
        <source>The data showed no polygenic background, so no mixed model was fitted.</source>
        <translation>Die Daten zeigten keinen polygenen Hintergrund, daher wurde kein gemischtes Modell angepasst.</translation>
    </message>
    <message>
        <source>Relatedness and the polygenic background were a random effect of the null model, with a genomic relationship matrix of up to %1 evenly spaced common SNPs.</source>
        <translation>Verwandtschaft und polygener Hintergrund gingen als zufälliger Effekt in das Nullmodell ein, mit einer genomischen Verwandtschaftsmatrix aus bis zu %1 gleichmäßig verteilten häufigen SNPs.</translation>
    </message>
    <message>
        <source>Dominance relationships fitted clearly better, and were added with a weight of %1.</source>
        <translation>Mit der Dominanz-Verwandtschaftsmatrix passte das Modell deutlich besser; sie wurde mit einem Gewicht von %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>This logistic mixed model was fitted by penalised quasi-likelihood with REML, as in GMMAT %1, and gave a heritability of liability of %2. Each test held the predicted background fixed, and was corrected by its score&apos;s variance under the model.</source>
        <translation>Dieses logistische gemischte Modell wurde wie in GMMAT %1 durch penalisierte Quasi-Likelihood mit REML angepasst und ergab eine Heritabilität von %2 auf der Liability-Skala. Jeder Test hielt den vorhergesagten Hintergrund fest und wurde mit der Varianz seiner Score-Statistik unter dem Modell korrigiert.</translation>
    </message>
    <message>
        <source>Its variances were estimated by REML, and gave a heritability of %2. Each test was by generalised least squares with those variances held fixed, as in EMMAX %1.</source>
        <translation>Die Varianzen des Modells wurden mit REML geschätzt und ergaben eine Heritabilität von %2. Jeder Test erfolgte wie in EMMAX %1 nach der verallgemeinerten Methode der kleinsten Quadrate, wobei diese Varianzen festgehalten wurden.</translation>
    </message>
    <message>
        <source>Strong loci were fixed effects, and are not counted in that heritability: %1.</source>
        <translation>Starke Loci waren feste Effekte und zählen nicht zu dieser Heritabilität: %1.</translation>
    </message>
    <message>
        <source>samples with over %1 of calls missing</source>
        <translation>Proben mit über %1 fehlenden Calls</translation>
    </message>
    <message>
        <source>SNPs with over %1 of calls missing</source>
        <translation>SNPs mit über %1 fehlenden Calls</translation>
    </message>
    <message>
        <source>SNPs with a minor allele frequency under %1</source>
        <translation>SNPs mit einer Minor-Allel-Frequenz unter %1</translation>
    </message>
    <message>
        <source>SNPs with an exact Hardy-Weinberg mid-P under %1 %2</source>
        <translation>SNPs mit einem exakten Hardy-Weinberg-Mid-P unter %1 %2</translation>
    </message>
    <message>
        <source>SNPs with an exact Hardy-Weinberg P under %1 %2</source>
        <translation>SNPs mit einem exakten Hardy-Weinberg-P unter %1 %2</translation>
    </message>
    <message>
        <source>SNPs with an r² over %1 to a nearby SNP that was kept</source>
        <translation>SNPs mit einem r² über %1 zu einem behaltenen SNP in der Nähe</translation>
    </message>
    <message>
        <source>one of two samples with a KING-robust kinship over %1</source>
        <translation>je eine von zwei Proben mit einem Kinship-Koeffizienten (KING-robust) über %1</translation>
    </message>
    <message>
        <source>SNPs whose call rate differed between cases and controls at P under %1</source>
        <translation>SNPs, deren Call-Rate sich zwischen Fällen und Kontrollen mit P unter %1 unterschied</translation>
    </message>
    <message>
        <source>Quality control first removed any %1.</source>
        <translation>Die Qualitätskontrolle entfernte zunächst, soweit vorhanden: %1.</translation>
    </message>
    <message>
        <source>The table of filters gives the counts and any exceptions.</source>
        <translation>Die Tabelle der Filter nennt die Anzahlen und etwaige Ausnahmen.</translation>
    </message>
    <message>
        <source>Each SNP was tested on its own by additive %1.</source>
        <translation>Jeder SNP wurde einzeln durch additive %1 getestet.</translation>
    </message>
    <message>
        <source>For that test the background was fitted again without the SNP&apos;s chromosome (leave-one-chromosome-out).</source>
        <translation>Für diesen Test wurde der Hintergrund ohne das Chromosom des SNPs neu modelliert (Leave-one-chromosome-out).</translation>
    </message>
    <message>
        <source>For that test the background was fitted again without the SNP&apos;s tenth of the chromosome.</source>
        <translation>Für diesen Test wurde der Hintergrund ohne das Zehntel des Chromosoms neu modelliert, in dem der SNP liegt.</translation>
    </message>
    <message>
        <source>The genomic inflation factor %1 was %2; no statistic was rescaled by it.</source>
        <translation>Der genomische Inflationsfaktor %1 betrug %2; keine Statistik wurde damit reskaliert.</translation>
    </message>
    <message>
        <source>SNPs were ranked by their single-SNP P values.</source>
        <translation>Die SNPs wurden nach ihren Einzel-SNP-P-Werten geordnet.</translation>
    </message>
    <message>
        <source>SNPs were ranked with a partitioned transformer after Graça et al. %1, with a learned query in place of the trait&apos;s embedding, trained by chromosome.</source>
        <translation>Das Ranking der SNPs erfolgte mit einem partitionierten Transformer nach Graça et al. %1, mit einer gelernten Query anstelle des Merkmals-Embeddings, trainiert je Chromosom.</translation>
    </message>
    <message>
        <source>SNPs were ranked with a partitioned transformer after Graça et al. %1, with a learned query in place of the trait&apos;s embedding, trained on all SNPs at once.</source>
        <translation>Das Ranking der SNPs erfolgte mit einem partitionierten Transformer nach Graça et al. %1, mit einer gelernten Query anstelle des Merkmals-Embeddings, trainiert auf allen SNPs zugleich.</translation>
    </message>
    <message>
        <source>Its settings were: partitions %1, combination size %2, sparsity %3, epochs %4, batch size %5, learning rate %6, test samples %7, seeds %8, metric &quot;%9&quot;.</source>
        <translation>Die Einstellungen waren: Partitionen %1, Kombinationsgröße %2, Sparsity %3, Epochen %4, Batchgröße %5, Lernrate %6, Testproben %7, Seeds %8, Metrik „%9“.</translation>
    </message>
    <message>
        <source>Scores were taken from the epoch with the lowest test loss, after one more pass over the test samples.</source>
        <translation>Die Scores stammen aus der Epoche mit dem niedrigsten Testverlust, nach einem weiteren Durchgang durch die Testproben.</translation>
    </message>
    <message>
        <source>To compare chromosomes, each model&apos;s scores were scaled to the single-SNP evidence of its SNPs.</source>
        <translation>Zum Vergleich der Chromosomen wurden die Scores jedes Modells auf die Einzel-SNP-Evidenz seiner SNPs skaliert.</translation>
    </message>
    <message>
        <source>The final ranking joined the transformer&apos;s order with each SNP&apos;s own evidence and with a beam search for sets of 2 to 8 SNPs, as log₁₀ posterior odds of an effect.</source>
        <translation>Das endgültige Ranking verband die Reihenfolge des Transformers mit der eigenen Evidenz jedes SNPs und einer Beam-Suche nach Sets aus 2 bis 8 SNPs, als log₁₀ der Posterior-Odds eines Effekts.</translation>
    </message>
    <message>
        <source>linear or logistic regression, as suited each trait,</source>
        <translation>lineare oder logistische Regression, je nach Merkmal,</translation>
    </message>
    <message>
        <source>All pairs of SNPs (%1 tests)</source>
        <translation>Alle SNP-Paare (%1 Tests)</translation>
    </message>
    <message>
        <source>The pairs of the SNPs listed for the scan (%1 tests)</source>
        <translation>Die Paare der für den Scan aufgeführten SNPs (%1 Tests)</translation>
    </message>
    <message>
        <source>both genotypes, with up to four terms for their combinations</source>
        <translation>beide Genotypen, mit bis zu vier Termen für ihre Kombinationen</translation>
    </message>
    <message>
        <source>both allele counts and their product, the model of PLINK&apos;s epistasis test %1</source>
        <translation>beide Allelzahlen und ihr Produkt, wie im Modell von PLINKs Epistasetest %1</translation>
    </message>
    <message>
        <source>%1 were tested for interaction by %2 on %3.</source>
        <translation>%1 wurden durch %2 auf Interaktion getestet; Regressoren waren %3.</translation>
    </message>
    <message>
        <source>They were tested again with a term for each combination of genotypes.</source>
        <translation>Sie wurden erneut mit einem Term für jede Genotypkombination getestet.</translation>
    </message>
    <message>
        <source>In random pairs the inflation factor was %1.</source>
        <translation>In zufälligen Paaren betrug der Inflationsfaktor %1.</translation>
    </message>
    <message>
        <source>size %1 among %2</source>
        <translation>Größe %1 unter %2</translation>
    </message>
    <message>
        <source>Sets of SNPs were searched exhaustively (%1) and scored on their genotype tables by %2.</source>
        <translation>SNP-Sets wurden vollständig durchsucht (%1) und anhand ihrer Genotyptabellen bewertet (Score: %2).</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>These scores were of the trait&apos;s residuals under the null model.</source>
        <translation>Diese Scores beruhten auf den Residuen des Merkmals unter dem Nullmodell.</translation>
    </message>
    <message>
        <source>These scores were not adjusted for covariates or the background.</source>
        <translation>Diese Scores wurden weder für Kovariaten noch für den Hintergrund adjustiert.</translation>
    </message>
    <message>
        <source>These scores were of the trait&apos;s residuals on the covariates.</source>
        <translation>Diese Scores beruhten auf den Residuen des Merkmals nach Regression auf die Kovariaten.</translation>
    </message>
    <message>
        <source>These scores were not adjusted for the covariates.</source>
        <translation>Diese Scores wurden nicht für die Kovariaten adjustiert.</translation>
    </message>
    <message>
        <source>The shortlists were the best-ranked SNPs, thinned by LD.</source>
        <translation>Die Vorauswahl bestand jeweils aus den bestplatzierten SNPs, nach LD ausgedünnt.</translation>
    </message>
    <message>
        <source>The shortlists were the best-ranked SNPs.</source>
        <translation>Die Vorauswahl bestand jeweils aus den bestplatzierten SNPs.</translation>
    </message>
    <message>
        <source>Input file</source>
        <translation>Eingabedatei</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Checksum (XXH3)</source>
        <translation>Prüfsumme (XXH3)</translation>
    </message>
    <message>
        <source>%1 (out of date)</source>
        <translation>%1 (veraltet)</translation>
    </message>
    <message>
        <source>Run %1 and its command</source>
        <translation>Lauf %1 und sein Befehl</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Interloci %1 made this report from the study&apos;s saved tables alone. It holds no sample IDs.</source>
        <translation>Interloci %1 hat diesen Bericht allein aus den gespeicherten Tabellen der Studie erstellt. Er enthält keine Proben-IDs.</translation>
    </message>
    <message>
        <source>For research, not diagnosis  ·  Page %1 of %2</source>
        <translation>Für die Forschung, nicht zur Diagnose  ·  Seite %1 von %2</translation>
    </message>
    <message>
        <source>The SNPs have no positions, so no bands are drawn and no genes are named.</source>
        <translation>Die SNPs haben keine Positionen, daher werden keine Banden gezeichnet und keine Gene genannt.</translation>
    </message>
    <message>
        <source>Not given, so no bands are drawn. The gene file was trusted to be of the SNPs&apos; build.</source>
        <translation>Nicht angegeben, daher werden keine Banden gezeichnet. Es wurde angenommen, dass die Gendatei zum Build der SNPs gehört.</translation>
    </message>
    <message>
        <source>Not given, so no bands are drawn and no genes are named.</source>
        <translation>Nicht angegeben, daher werden keine Banden gezeichnet und keine Gene genannt.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>The genetic background</source>
        <translation>Den genetischen Hintergrund</translation>
    </message>
    <message>
        <source>%1, and the genetic background</source>
        <translation>%1 sowie den genetischen Hintergrund</translation>
    </message>
    <message>
        <source>%1 (cases and controls)</source>
        <translation>%1 (Fälle und Kontrollen)</translation>
    </message>
    <message>
        <source>%1 (quantitative)</source>
        <translation>%1 (quantitativ)</translation>
    </message>
    <message>
        <source>%1: %2 cases and %3 controls</source>
        <translation>%1: %2 Fälle und %3 Kontrollen</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Adjusted for</source>
        <translation>Adjustiert für</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>Chromosomen</translation>
    </message>
    <message>
        <source>Genome build</source>
        <translation>Genom-Build</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Samples
removed</source>
        <translation>Proben
entfernt</translation>
    </message>
    <message>
        <source>SNPs
removed</source>
        <translation>SNPs
entfernt</translation>
    </message>
    <message>
        <source>Samples
left</source>
        <translation>Proben
übrig</translation>
    </message>
    <message>
        <source>SNPs
left</source>
        <translation>SNPs
übrig</translation>
    </message>
    <message>
        <source>Odds ratio per allele (95% CI)</source>
        <translation>Odds Ratio je Allel (95-%-KI)</translation>
    </message>
    <message>
        <source>Effect per allele (95% CI)</source>
        <translation>Effekt je Allel (95-%-KI)</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>The single-SNP tests have a λ of %1, where chance gives 1. Many true effects give that, as does LD with a few strong ones.</source>
        <translation>Die Einzel-SNP-Tests haben ein λ von %1, wo der Zufall 1 ergäbe. Viele echte Effekte führen dazu, ebenso LD mit wenigen starken.</translation>
    </message>
    <message>
        <source>The single-SNP tests are inflated (λ = %1, where chance gives 1). Relatives, mixed ancestry or many true effects can each do this; the first two also make interaction P values too small.</source>
        <translation>Die Einzel-SNP-Tests zeigen Inflation (λ = %1, zufällig erwartet: 1). Ursache können Verwandte, gemischte Abstammung oder viele echte Effekte sein; die ersten beiden machen auch die P-Werte der Interaktionen zu klein.</translation>
    </message>
    <message>
        <source>The single-SNP tests show no marked inflation for this number of SNPs (λ = %1, where chance gives about 1).</source>
        <translation>Die Einzel-SNP-Tests zeigen für diese Zahl von SNPs keine deutliche Inflation (λ = %1, zufällig erwartet: etwa 1).</translation>
    </message>
    <message>
        <source>Each SNP on its own</source>
        <translation>Jeder SNP einzeln</translation>
    </message>
    <message>
        <source>This study holds no tests of single SNPs.</source>
        <translation>Diese Studie enthält keine Einzel-SNP-Tests.</translation>
    </message>
    <message>
        <source>Left: each SNP&apos;s association with the trait; higher is stronger. Right: the same P values against those that chance would give. A rise at the end alone points to real effects, and a rise all along to inflation.</source>
        <translation>Links: die Assoziation jedes SNPs mit dem Merkmal; höher ist stärker. Rechts: dieselben P-Werte gegen die zufällig erwarteten. Ein Anstieg nur am Ende deutet auf echte Effekte hin, ein durchgehender auf Inflation.</translation>
    </message>
    <message>
        <source>Ancestry</source>
        <translation>Abstammung</translation>
    </message>
    <message>
        <source>The samples on their leading principal components, which the tests adjust for. Clusters point to different ancestries or families.</source>
        <translation>Die Proben auf ihren ersten Hauptkomponenten, für die die Tests adjustiert sind. Cluster deuten auf verschiedene Abstammungen oder Familien hin.</translation>
    </message>
    <message>
        <source>The principal components are not shown, because their tables could not be read.</source>
        <translation>Die Hauptkomponenten werden nicht gezeigt, da ihre Tabellen nicht gelesen werden konnten.</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>The quality control step was not run, so there are no counts by filter and no tests of single SNPs. Any filter that was asked for is in the command, at the end of this report.</source>
        <translation>Die Qualitätskontrolle wurde nicht ausgeführt; daher gibt es keine Zahlen je Filter und keine Einzel-SNP-Tests. Etwaige angeforderte Filter stehen im Befehl am Ende dieses Berichts.</translation>
    </message>
    <message>
        <source>Interaction P</source>
        <translation>Interaktions-P</translation>
    </message>
    <message>
        <source>Adjusted P</source>
        <translation>Adjust. P</translation>
    </message>
    <message>
        <source>Joint P</source>
        <translation>Gesamt-P</translation>
    </message>
    <message>
        <source>The interaction P asks whether an allele&apos;s effect differs among the groups of %1.</source>
        <translation>Das Interaktions-P fragt, ob sich der Effekt eines Allels zwischen den Gruppen von %1 unterscheidet.</translation>
    </message>
    <message>
        <source>The table gives the change in an allele&apos;s effect for each unit of %1, with its 95% interval.</source>
        <translation>Die Tabelle zeigt die Änderung des Effekts eines Allels je Einheit von %1, mit 95-%-Intervall.</translation>
    </message>
    <message>
        <source>The table compares an allele&apos;s effect where %1 is %2 with that where it is %3, with a 95% interval.</source>
        <translation>Die Tabelle vergleicht den Effekt eines Allels bei %1 = %2 mit dem bei %3, mit 95-%-Intervall.</translation>
    </message>
    <message>
        <source>Interactions with an exposure</source>
        <translation>Interaktionen mit einer Exposition</translation>
    </message>
    <message>
        <source>The joint P tests the SNP&apos;s effect and its interaction together.</source>
        <translation>Das Gesamt-P testet den Effekt des SNPs und seine Interaktion zusammen.</translation>
    </message>
    <message>
        <source>Each SNP&apos;s interaction with %1, along the genome.</source>
        <translation>Die Interaktion jedes SNPs mit %1, entlang des Genoms.</translation>
    </message>
    <message>
        <source>The effect of a copy of %1 at %2 by %3, with each group&apos;s samples.</source>
        <translation>Der Effekt einer Kopie von %1 an %2 nach %3, mit der Probenzahl jeder Gruppe.</translation>
    </message>
    <message>
        <source>The cohorts together</source>
        <translation>Die Kohorten zusammen</translation>
    </message>
    <message>
        <source>The effect is that of the product of the alleles&apos; counts, with its 95% interval. I² is the share of the cohorts&apos; differences that is beyond chance.</source>
        <translation>Der Effekt ist der des Produkts der Allelzahlen, mit 95-%-Intervall. I² ist der Anteil der Unterschiede zwischen den Kohorten, der über den Zufall hinausgeht.</translation>
    </message>
    <message>
        <source>Cohorts</source>
        <translation>Kohorten</translation>
    </message>
    <message>
        <source>I²</source>
        <translation>I²</translation>
    </message>
    <message>
        <source>P = %1</source>
        <translation>P = %1</translation>
    </message>
    <message>
        <source>The effect of %1 in each cohort, with its samples, and in all together.</source>
        <translation>Der Effekt von %1 in jeder Kohorte, mit ihrer Probenzahl, und in allen zusammen.</translation>
    </message>
    <message>
        <source>Each SNP&apos;s allele count was tested for interaction with %1, with HC3 sandwich errors, and Bonferroni-corrected for the %2 tested.</source>
        <translation>Die Allelzahl jedes SNPs wurde mit HC3-Sandwich-Standardfehlern auf Interaktion mit %1 getestet und nach Bonferroni für die %2 getesteten SNPs korrigiert.</translation>
    </message>
    <message>
        <source>Where few cases or controls carried the term, its P came from a saddlepoint approximation to the likelihood ratio.</source>
        <translation>Wo nur wenige Fälle oder Kontrollen den Term trugen, stammte sein P aus einer Sattelpunktapproximation des Likelihood-Quotienten.</translation>
    </message>
    <message>
        <source>Where few samples carried the term, its degrees of freedom were Satterthwaite&apos;s.</source>
        <translation>Wo nur wenige Proben den Term trugen, wurden seine Freiheitsgrade nach Satterthwaite bestimmt.</translation>
    </message>
    <message>
        <source>The polygenic score came from ridge regression in eight folds, without the SNP&apos;s chromosome.</source>
        <translation>Der polygene Score stammte aus einer Ridge-Regression mit acht Folds, ohne das Chromosom des SNPs.</translation>
    </message>
    <message>
        <source>These terms were covariates too: %1.</source>
        <translation>Auch diese Terme waren Kovariaten: %1.</translation>
    </message>
    <message>
        <source>The model held the SNP&apos;s products with %1.</source>
        <translation>Das Modell enthielt die Produkte des SNPs mit %1.</translation>
    </message>
    <message>
        <source>These cohorts, with their samples, each tested one list of sets under its own null model: %1.</source>
        <translation>Diese Kohorten, mit ihrer Probenzahl, testeten dieselbe Set-Liste jeweils unter ihrem eigenen Nullmodell: %1.</translation>
    </message>
    <message>
        <source>After the alleles had been aligned, the coefficients of the product of the allele counts were joined by inverse variance, and Bonferroni-corrected for the sets. Heterogeneity is Cochran&apos;s Q, and the random effects are those of DerSimonian and Laird.</source>
        <translation>Nach dem Abgleich der Allele wurden die Koeffizienten des Produkts der Allelzahlen mit Inverse-Varianz-Gewichtung zusammengeführt und nach Bonferroni für die Sets korrigiert. Die Heterogenität ist Cochrans Q, und die zufälligen Effekte sind die nach DerSimonian und Laird.</translation>
    </message>
    <message>
        <source>Where the model looked</source>
        <translation>Worauf das Modell achtete</translation>
    </message>
    <message>
        <source>Attention is the weight that a model gives a SNP as it predicts the trait. The maps show the chromosome with the top-ranked SNP, and at most its best %1.</source>
        <translation>Attention ist das Gewicht, das ein Modell einem SNP bei der Vorhersage des Merkmals gibt. Die Karten zeigen das Chromosom mit dem bestplatzierten SNP und davon höchstens die besten %1.</translation>
    </message>
    <message>
        <source>Attention as training goes on. A dark column is a SNP that the model keeps returning to.</source>
        <translation>Attention im Verlauf des Trainings. Eine dunkle Spalte ist ein SNP, zu dem das Modell immer wieder zurückkehrt.</translation>
    </message>
    <message>
        <source>Attention in each combination of partitions. SNPs are dealt into partitions, which meet a few at a time; grey marks the combinations that a SNP is not in.</source>
        <translation>Attention in jeder Kombination von Partitionen. Die SNPs werden auf Partitionen verteilt, von denen jeweils einige zusammentreffen; Grau markiert die Kombinationen, in denen ein SNP nicht vorkommt.</translation>
    </message>
    <message>
        <source>These data have no ranked SNPs, pairs or findings to place on the chromosomes.</source>
        <translation>Diese Daten haben keine SNPs mit Rang, Paare oder Befunde, die sich auf den Chromosomen zeigen ließen.</translation>
    </message>
    <message>
        <source>The SNPs have no positions, so they run clockwise in order of name.</source>
        <translation>Die SNPs haben keine Positionen und sind daher im Uhrzeigersinn nach Namen geordnet.</translation>
    </message>
    <message>
        <source>The chromosomes, clockwise from the top. With no known genome build they have no bands, and each ends at its last SNP.</source>
        <translation>Die Chromosomen, von oben im Uhrzeigersinn. Ohne bekannten Genom-Build haben sie keine Banden, und jedes endet bei seinem letzten SNP.</translation>
    </message>
    <message>
        <source>The chromosomes, clockwise from the top, with the bands of %1.</source>
        <translation>Die Chromosomen, von oben im Uhrzeigersinn, mit den Banden von %1.</translation>
    </message>
    <message>
        <source>Dots are the best SNPs, and lie further out the better they are.</source>
        <translation>Die Punkte sind die besten SNPs; je besser, desto weiter außen.</translation>
    </message>
    <message>
        <source>Lines join the SNPs of the first findings (%1 here), the top five numbered as in their table; a set of three or more meets at a junction.</source>
        <translation>Linien verbinden die SNPs der ersten Befunde (hier %1), die besten fünf nummeriert wie in ihrer Tabelle; ein Set aus drei oder mehr trifft sich in einem Verbindungspunkt.</translation>
    </message>
    <message>
        <source>Lines join the best pairs (%1 here), the top five numbered as in their table.</source>
        <translation>Linien verbinden die besten Paare (hier %1), die besten fünf nummeriert wie in ihrer Tabelle.</translation>
    </message>
    <message>
        <source>Chr.</source>
        <translation>Chr.</translation>
    </message>
    <message>
        <source>Its top SNPs</source>
        <translation>Top-SNPs</translation>
    </message>
    <message>
        <source>Best
rank</source>
        <translation>Bester
Rang</translation>
    </message>
    <message>
        <source>Best
score</source>
        <translation>Bester
Score</translation>
    </message>
    <message>
        <source>%1,
best epoch</source>
        <translation>%1,
beste Epoche</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Stabilität</translation>
    </message>
    <message>
        <source>The score is the log₁₀ odds that a SNP has an effect, alone or in a set: above 0, an effect is more likely than not.</source>
        <translation>Der Score ist der log₁₀ der Odds, dass ein SNP allein oder in einem Set einen Effekt hat: Über 0 ist ein Effekt wahrscheinlicher als keiner.</translation>
    </message>
    <message>
        <source>The score is the log₁₀ odds that a SNP has an effect, alone or in a set: above 0, an effect is more likely than not if the samples are unrelated.</source>
        <translation>Der Score ist der log₁₀ der Odds, dass ein SNP allein oder in einem Set einen Effekt hat: Über 0 ist ein Effekt wahrscheinlicher als keiner, sofern die Proben unverwandt sind.</translation>
    </message>
    <message>
        <source>The score is −log₁₀ P of each SNP&apos;s own test.</source>
        <translation>Der Score ist −log₁₀ P aus dem Einzeltest jedes SNPs.</translation>
    </message>
    <message>
        <source>The score comes from the model&apos;s attention and gradient, each scaled from 0 to 1 (metric: %1).</source>
        <translation>Der Score ergibt sich aus Attention und Gradient des Modells, jeweils von 0 bis 1 skaliert (Metrik: %1).</translation>
    </message>
    <message>
        <source>The ranking chooses which SNPs are searched in depth. A high rank is a lead, and not evidence. %1</source>
        <translation>Das Ranking bestimmt, welche SNPs eingehend durchsucht werden. Ein hoher Rang ist ein Anhaltspunkt, kein Beleg. %1</translation>
    </message>
    <message>
        <source>The ranking score of every SNP.</source>
        <translation>Der Ranking-Score jedes SNPs.</translation>
    </message>
    <message>
        <source>A test score in bold beats chance, allowing for every chromosome and epoch.</source>
        <translation>Ein fett gedruckter Test-Score übertrifft den Zufall, unter Berücksichtigung aller Chromosomen und Epochen.</translation>
    </message>
    <message>
        <source>These are the best %1 of %2 chromosomes.</source>
        <translation>Dies sind die besten %1 von %2 Chromosomen.</translation>
    </message>
    <message>
        <source>%1, which leads the ranking</source>
        <translation>%1, an der Spitze des Rankings</translation>
    </message>
    <message>
        <source>%1, which comes next</source>
        <translation>%1, an nächster Stelle</translation>
    </message>
    <message>
        <source>Above: ranking scores. Below: the same SNPs, each tested on its own. An orange SNP that lies low there is one that single-SNP tests would have passed over.</source>
        <translation>Oben: Ranking-Scores. Unten: dieselben SNPs, jeder einzeln getestet. Einen orangefarbenen SNP, der dort tief liegt, hätten Einzel-SNP-Tests übersehen.</translation>
    </message>
    <message>
        <source>Stability is the share of the seeds whose models put the SNP in the top 5%.</source>
        <translation>Stabilität ist der Anteil der Seeds, deren Modelle den SNP in die Top 5&#x202f;% setzen.</translation>
    </message>
    <message>
        <source>No model was trained, because the ranking step was not run.</source>
        <translation>Es wurde kein Modell trainiert, da der Ranking-Schritt nicht ausgeführt wurde.</translation>
    </message>
    <message>
        <source>No model was trained: the SNPs were ranked without one.</source>
        <translation>Es wurde kein Modell trainiert: Das Ranking der SNPs entstand ohne Modell.</translation>
    </message>
    <message>
        <source>Each epoch is one pass over the training samples. Where the training loss falls and the test loss rises, a model is fitting noise.</source>
        <translation>Jede Epoche ist ein Durchgang durch die Trainingsproben. Wo der Trainingsverlust fällt und der Testverlust steigt, passt sich ein Modell an Rauschen an.</translation>
    </message>
    <message>
        <source>The genome, and rankings by chromosome</source>
        <translation>Das Genom und die Rankings je Chromosom</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Rankings</translation>
    </message>
    <message>
        <source>The ranking step was not run.</source>
        <translation>Der Ranking-Schritt wurde nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Interloci report on interacting SNPs</source>
        <translation>Interloci-Bericht zu interagierenden SNPs</translation>
    </message>
    <message>
        <source>no gene</source>
        <translation>kein Gen</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>Sets of %1</source>
        <translation>%1er-Sets</translation>
    </message>
    <message>
        <source>%1 %2 UTC</source>
        <translation>%1 %2 UTC</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>Veraltet: %1</translation>
    </message>
    <message>
        <source>What follows comes from run %1, which had other data, filters or trait than the newest run (%2, trait %3, %4 samples, %5). Run this step again to bring it up to date.</source>
        <translation>Das Folgende stammt aus Lauf %1, der sich in Daten, Filtern oder Merkmal vom neuesten Lauf unterscheidet (%2, Merkmal %3, %4 Proben, %5). Wiederholen Sie diesen Schritt, um ihn zu aktualisieren.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Einstufung</translation>
    </message>
    <message>
        <source>Quality control</source>
        <translation>Qualitätskontrolle</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Pair scan</source>
        <translation>Paar-Scan</translation>
    </message>
    <message>
        <source>Combination search</source>
        <translation>Kombinationssuche</translation>
    </message>
    <message>
        <source>Exposure scan</source>
        <translation>Expositions-Scan</translation>
    </message>
    <message>
        <source>Meta-analysis</source>
        <translation>Metaanalyse</translation>
    </message>
    <message>
        <source>%1 shows more than the SNPs&apos; separate effects, with P = %2 after correction.</source>
        <translation>%1 zeigt mehr als die Einzeleffekte der SNPs, mit P = %2 nach Korrektur.</translation>
    </message>
    <message>
        <source>It has not been confirmed in a second cohort.</source>
        <translation>Eine Bestätigung in einer zweiten Kohorte liegt nicht vor.</translation>
    </message>
    <message>
        <source>This study has too few samples to find even a very strong interaction.</source>
        <translation>Diese Studie hat zu wenige Proben, um selbst eine sehr starke Interaktion zu finden.</translation>
    </message>
    <message>
        <source>two common SNPs (allele frequency %1) with an interaction odds ratio of about %2 or more</source>
        <translation>zwei häufige SNPs (Allelfrequenz %1) mit einer Interaktions-Odds-Ratio ab etwa %2</translation>
    </message>
    <message>
        <source>a pair whose interaction explains about %1 of the trait&apos;s variance or more</source>
        <translation>ein Paar, dessen Interaktion etwa %1 der Merkmalsvarianz oder mehr erklärt</translation>
    </message>
    <message>
        <source>Four times in five, a study of this size would find %1. Weaker interactions may still exist.</source>
        <translation>Mit 80&#x202f;% Wahrscheinlichkeit fände eine Studie dieser Größe %1. Schwächere Interaktionen kann es dennoch geben.</translation>
    </message>
    <message>
        <source>Read this with care: even random pairs of SNPs give statistics %1 times too large in these samples.</source>
        <translation>Vorsicht bei der Deutung: Selbst zufällige SNP-Paare ergeben in diesen Proben um den Faktor %1 zu große Statistiken.</translation>
    </message>
    <message>
        <source>The P value allows for that.</source>
        <translation>Der P-Wert berücksichtigt das.</translation>
    </message>
    <message>
        <source>The grade allows for that, but the P value does not.</source>
        <translation>Die Einstufung berücksichtigt das, der P-Wert nicht.</translation>
    </message>
    <message>
        <source>The strongest: %1</source>
        <translation>Die stärkste: %1</translation>
    </message>
    <message>
        <source>Some SNPs interact on one scale of the trait, but on another plausible scale their effects simply add up.</source>
        <translation>Einige SNPs interagieren auf einer Skala des Merkmals, doch auf einer anderen plausiblen Skala addieren sich ihre Effekte einfach.</translation>
    </message>
    <message>
        <source>Every candidate that passed the correction then failed a check for artefacts.</source>
        <translation>Jeder Kandidat, der die Korrektur überstand, scheiterte danach an einer Artefaktprüfung.</translation>
    </message>
    <message>
        <source>Some SNPs are associated with the trait, but none were shown to act together beyond their separate effects.</source>
        <translation>Einige SNPs sind mit dem Merkmal assoziiert, doch für keine ist ein Zusammenwirken über ihre Einzeleffekte hinaus belegt.</translation>
    </message>
    <message>
        <source>No significant interaction was found</source>
        <translation>Keine signifikante Interaktion gefunden</translation>
    </message>
    <message>
        <source>The best of %1 tests of pairs is %2, with P = %3, or %4 after correction for them all. %5</source>
        <translation>Der beste von %1 Paartests ist %2, mit P = %3, oder %4 nach Korrektur für alle. %5</translation>
    </message>
    <message>
        <source>It has not been checked for artefacts, such as LD or very few samples.</source>
        <translation>Auf Artefakte wie LD oder sehr wenige Proben wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>That is not significant.</source>
        <translation>Das ist nicht signifikant.</translation>
    </message>
    <message>
        <source>Combinations of SNPs were scored, but a high score alone does not show an interaction.</source>
        <translation>SNP-Kombinationen wurden bewertet, doch ein hoher Score allein belegt keine Interaktion.</translation>
    </message>
    <message>
        <source>The SNPs were ranked, but a ranking is not evidence of an interaction.</source>
        <translation>Ein Ranking der SNPs wurde erstellt, doch es ist kein Beleg für eine Interaktion.</translation>
    </message>
    <message>
        <source>No search for interactions was made.</source>
        <translation>Nach Interaktionen wurde nicht gesucht.</translation>
    </message>
    <message>
        <source>These data have no graded findings</source>
        <translation>Diese Daten haben keine eingestuften Befunde</translation>
    </message>
    <message>
        <source>The study compares %1 cases with %2 controls (trait: %3).</source>
        <translation>Die Studie vergleicht %1 Fälle mit %2 Kontrollen (Merkmal: %3).</translation>
    </message>
    <message>
        <source>The study relates a measured trait, %1, to the genotypes of %2 samples.</source>
        <translation>Die Studie setzt ein gemessenes Merkmal, %1, in Beziehung zu den Genotypen von %2 Proben.</translation>
    </message>
    <message>
        <source>%1 It asks whether a SNP&apos;s effect depends on %2.</source>
        <translation>%1 Sie fragt, ob der Effekt eines SNPs von %2 abhängt.</translation>
    </message>
    <message>
        <source>%1 It asks whether SNPs interact: whether the effect of one depends on the genotype at another (epistasis).</source>
        <translation>%1 Sie fragt, ob SNPs interagieren: ob der Effekt des einen vom Genotyp eines anderen abhängt (Epistase).</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>Proben</translation>
    </message>
    <message>
        <source>tests of pairs</source>
        <translation>Paartests</translation>
    </message>
    <message>
        <source>combinations scored</source>
        <translation>bewertete Kombinationen</translation>
    </message>
    <message>
        <source>Its own study</source>
        <translation>Eigene Studie</translation>
    </message>
    <message>
        <source>Tested one at a time, no SNP is significant after correction.</source>
        <translation>Einzeln getestet ist nach Korrektur kein SNP signifikant.</translation>
    </message>
    <message>
        <source>Tests of one SNP at a time find %1 significant after correction.</source>
        <translation>Einzeln getestet und nach Korrektur signifikant: %1.</translation>
    </message>
    <message>
        <source>%1 The best is %2 (%3), with an uncorrected P of %4.</source>
        <translation>%1 Der beste ist %2 (%3), mit einem unkorrigierten P von %4.</translation>
    </message>
    <message>
        <source>The P values treat the samples as unrelated, and adjust for no covariate such as ancestry, sex or age.</source>
        <translation>Die P-Werte behandeln die Proben als unverwandt und sind für keine Kovariate wie Abstammung, Geschlecht oder Alter adjustiert.</translation>
    </message>
    <message>
        <source>The P values treat the samples as unrelated, and adjust for %1 alone.</source>
        <translation>Die P-Werte behandeln die Proben als unverwandt und sind nur für %1 adjustiert.</translation>
    </message>
    <message>
        <source>The P values adjust for no covariate such as sex, age or batch.</source>
        <translation>Die P-Werte sind für keine Kovariate wie Geschlecht, Alter oder Batch adjustiert.</translation>
    </message>
    <message>
        <source>The P values adjust for %1, and for no other covariate.</source>
        <translation>Die P-Werte sind für %1 adjustiert und für keine andere Kovariate.</translation>
    </message>
    <message>
        <source>This report is for research, not for diagnosis or treatment. A statistical interaction is not a mechanism, and most fail to recur in a second cohort.</source>
        <translation>Dieser Bericht dient der Forschung, nicht der Diagnose oder Behandlung. Eine statistische Interaktion ist kein Mechanismus, und die meisten treten in einer zweiten Kohorte nicht wieder auf.</translation>
    </message>
    <message>
        <source>The findings&apos; interaction P values are the exception: they allow for relatives.</source>
        <translation>Ausgenommen sind die Interaktions-P-Werte der Befunde: Sie berücksichtigen Verwandte.</translation>
    </message>
    <message>
        <source>These steps last ran on other data, filters or trait, and are left out of this summary: %1.</source>
        <translation>Diese Schritte liefen zuletzt mit anderen Daten, anderen Filtern oder einem anderen Merkmal und fehlen in dieser Zusammenfassung: %1.</translation>
    </message>
    <message>
        <source>Some steps were run again after the findings were made. Their tables and methods are the newer ones; the findings do not draw on them.</source>
        <translation>Einige Schritte wurden nach Erstellung der Befunde wiederholt. Ihre Tabellen und Methoden sind die neueren; die Befunde beruhen nicht darauf.</translation>
    </message>
    <message>
        <source>The newest run stopped before its end. Only the steps that it finished are reported.</source>
        <translation>Der neueste Lauf endete vorzeitig. Berichtet werden nur seine abgeschlossenen Schritte.</translation>
    </message>
    <message>
        <source>Several traits were tested. Sample counts and single-SNP results describe the first.</source>
        <translation>Es wurden mehrere Merkmale getestet. Probenzahlen und Einzel-SNP-Ergebnisse beschreiben das erste.</translation>
    </message>
    <message>
        <source>In run %1: %2</source>
        <translation>In Lauf %1: %2</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Zusammenfassung</translation>
    </message>
    <message>
        <source>What was studied</source>
        <translation>Was untersucht wurde</translation>
    </message>
    <message>
        <source>Several traits were searched for interacting SNPs, with one correction for them all.</source>
        <translation>Für mehrere Merkmale wurde nach interagierenden SNPs gesucht, mit einer gemeinsamen Korrektur für alle.</translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation>Einschränkungen</translation>
    </message>
    <message>
        <source>Zoom in to see the genes.</source>
        <translation>Vergrößern Sie, um die Gene zu sehen.</translation>
    </message>
    <message>
        <source>No gene lies here.</source>
        <translation>Hier liegt kein Gen.</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, position in %2</source>
        <translation>%1, Position in %2</translation>
    </message>
    <message>
        <source>%1 (no positions: in order of name)</source>
        <translation>%1 (keine Positionen: nach Namen geordnet)</translation>
    </message>
    <message>
        <source>Chromosome</source>
        <translation>Chromosom</translation>
    </message>
    <message>
        <source>Chromosome (no positions: SNPs in order of name)</source>
        <translation>Chromosom (keine Positionen: SNPs nach Namen geordnet)</translation>
    </message>
    <message>
        <source>kb</source>
        <translation>kb</translation>
    </message>
    <message>
        <source>%1 of %2, where chance gives %3</source>
        <translation>%1 = %2 (Zufall: %3)</translation>
    </message>
    <message>
        <source>an AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>an R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>The model predicts the trait in samples that it was not trained on, with %1.</source>
        <translation>Das Modell sagt das Merkmal in Proben voraus, mit denen es nicht trainiert wurde, mit %1.</translation>
    </message>
    <message>
        <source>In samples kept out of training, %1 of the %2 models predicted the trait better than chance. The best (%3) reached %4.</source>
        <translation>In Proben außerhalb des Trainings sagten %1 der %2 Modelle das Merkmal besser als der Zufall voraus. Das beste (%3) erreichte %4.</translation>
    </message>
    <message>
        <source>No samples were kept for testing, so what the models learned cannot be judged.</source>
        <translation>Es wurden keine Testproben zurückgehalten; was die Modelle gelernt haben, lässt sich daher nicht beurteilen.</translation>
    </message>
    <message>
        <source>No model predicts the trait better than chance in the %1 or so samples kept for testing, once the number of models and epochs is allowed for. The ranking may still point to real SNPs, but nothing here vouches for it.</source>
        <translation>Kein Modell sagt das Merkmal in den rund %1 Testproben besser als der Zufall voraus, wenn man die Zahl der Modelle und Epochen berücksichtigt. Das Ranking kann dennoch auf echte SNPs weisen, doch nichts hier belegt das.</translation>
    </message>
    <message>
        <source>Relatives or ancestry alone can make a trait predictable, and the inflated tests suggest that they play a part.</source>
        <translation>Schon Verwandtschaft oder Abstammung kann ein Merkmal vorhersagbar machen, und die Inflation der Tests legt nahe, dass sie eine Rolle spielen.</translation>
    </message>
    <message>
        <source>The genes could not be read. %1</source>
        <translation>Die Gene konnten nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>No genes are known, because the SNPs have no positions.</source>
        <translation>Es sind keine Gene bekannt, da die SNPs keine Positionen haben.</translation>
    </message>
    <message>
        <source>No genes are known, because the study has no genome build or gene file.</source>
        <translation>Es sind keine Gene bekannt, da die Studie weder Genom-Build noch Gendatei hat.</translation>
    </message>
    <message>
        <source>No genes are known: for %1 a study needs a gene file.</source>
        <translation>Es sind keine Gene bekannt: Für %1 benötigt eine Studie eine Gendatei.</translation>
    </message>
    <message>
        <source>The scans of this study are plain regressions, which assume unrelated samples.</source>
        <translation>Die Scans dieser Studie sind gewöhnliche Regressionen, die unverwandte Proben voraussetzen.</translation>
    </message>
    <message>
        <source>Pairs with P ≤ %1: %2, where chance alone would give about %3.</source>
        <translation>Paare mit P ≤ %1: %2; allein durch Zufall wären es etwa %3.</translation>
    </message>
    <message>
        <source>The tests of random pairs have an inflation (λ) of %1, where chance gives about 1.</source>
        <translation>Die Tests zufälliger Paare haben eine Inflation (λ) von %1, wo der Zufall etwa 1 ergäbe.</translation>
    </message>
    <message>
        <source>The trait&apos;s logarithm</source>
        <translation>Der Logarithmus des Merkmals</translation>
    </message>
    <message>
        <source>A latent scale that keeps the trait&apos;s order</source>
        <translation>Eine latente Skala, die die Rangfolge der Merkmalswerte erhält</translation>
    </message>
    <message>
        <source>The logarithm of the mean</source>
        <translation>Der Logarithmus des Mittelwerts</translation>
    </message>
    <message>
        <source>Zeros apart, and the logarithm of the rest</source>
        <translation>Nullen gesondert, der Rest logarithmiert</translation>
    </message>
    <message>
        <source>Odds that multiply</source>
        <translation>Odds, die sich multiplizieren</translation>
    </message>
    <message>
        <source>Risks that add up</source>
        <translation>Risiken, die sich addieren</translation>
    </message>
    <message>
        <source>Risks that multiply</source>
        <translation>Risiken, die sich multiplizieren</translation>
    </message>
    <message>
        <source>Odds that add up</source>
        <translation>Odds, die sich addieren</translation>
    </message>
    <message>
        <source>Independent causes</source>
        <translation>Unabhängige Ursachen</translation>
    </message>
    <message>
        <source>The trait as given</source>
        <translation>Das Merkmal wie angegeben</translation>
    </message>
    <message>
        <source>odds ratio %1 (95% interval %2 to %3)</source>
        <translation>Odds Ratio %1 (95-%-Intervall %2 bis %3)</translation>
    </message>
    <message>
        <source>difference %1 (95% interval %2 to %3)</source>
        <translation>Differenz %1 (95-%-Intervall %2 bis %3)</translation>
    </message>
    <message>
        <source>odds ratio above %1 (95% bound)</source>
        <translation>Odds Ratio über %1 (95-%-Grenze)</translation>
    </message>
    <message>
        <source>odds ratio below %1 (95% bound)</source>
        <translation>Odds Ratio unter %1 (95-%-Grenze)</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Bestätigt</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>Nicht bestätigt</translation>
    </message>
    <message>
        <source>A SNP is missing</source>
        <translation>Ein SNP fehlt</translation>
    </message>
    <message>
        <source>Other alleles</source>
        <translation>Andere Allele</translation>
    </message>
    <message>
        <source>Strand unclear</source>
        <translation>Strang unklar</translation>
    </message>
    <message>
        <source>Untestable</source>
        <translation>Nicht testbar</translation>
    </message>
    <message>
        <source>Too many SNPs</source>
        <translation>Zu viele SNPs</translation>
    </message>
    <message>
        <source>Pairs of two lead SNPs</source>
        <translation>Paare aus zwei Lead-SNPs</translation>
    </message>
    <message>
        <source>Pairs with a lead SNP</source>
        <translation>Paare mit einem Lead-SNP</translation>
    </message>
    <message>
        <source>The listed sets</source>
        <translation>Die aufgelisteten Sets</translation>
    </message>
    <message>
        <source>The findings tested in held-out samples</source>
        <translation>Die in Holdout-Proben getesteten Befunde</translation>
    </message>
    <message>
        <source>The declared pairs</source>
        <translation>Die vorab festgelegten Paare</translation>
    </message>
    <message>
        <source>The declared sets of %1</source>
        <translation>Die vorab festgelegten %1er-Sets</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Alle Paare</translation>
    </message>
    <message>
        <source>All sets of %1</source>
        <translation>Alle %1er-Sets</translation>
    </message>
    <message>
        <source>%1; independent tests: %2</source>
        <translation>%1; unabhängige Tests: %2</translation>
    </message>
    <message>
        <source>Whether the effect differs by %1: P = %2, uncorrected.</source>
        <translation>Ob sich der Effekt nach %1 unterscheidet: P = %2, unkorrigiert.</translation>
    </message>
    <message>
        <source>%1: P = %2</source>
        <translation>%1: P = %2</translation>
    </message>
    <message>
        <source>%1 of the trait&apos;s variance in these samples, beyond main effects</source>
        <translation>%1 der Varianz des Merkmals in diesen Proben, über die Haupteffekte hinaus</translation>
    </message>
    <message>
        <source>%1 in the search; in the held-out samples %2, or %3 after correction</source>
        <translation>%1 in der Suche; in den Holdout-Proben %2, oder %3 nach Korrektur</translation>
    </message>
    <message>
        <source>; a plain regression would give %1</source>
        <translation>; eine einfache Regression ergäbe %1</translation>
    </message>
    <message>
        <source>not tested, since a SNP is missing there</source>
        <translation>nicht getestet, da dort ein SNP fehlt</translation>
    </message>
    <message>
        <source>not tested, since a SNP has other alleles there</source>
        <translation>nicht getestet, da ein SNP dort andere Allele hat</translation>
    </message>
    <message>
        <source>not tested, since a SNP&apos;s alleles do not tell its strand</source>
        <translation>nicht getestet, da die Allele eines SNPs den Strang nicht erkennen lassen</translation>
    </message>
    <message>
        <source>its genotypes cannot test the pattern</source>
        <translation>mit ihren Genotypen ist das Muster nicht testbar</translation>
    </message>
    <message>
        <source>the same pattern, with a one-sided P of %1 in %2 samples</source>
        <translation>dasselbe Muster, mit einseitigem P von %1 in %2 Proben</translation>
    </message>
    <message>
        <source>not confirmed, with a one-sided P of %1 in %2 samples</source>
        <translation>nicht bestätigt, mit einseitigem P von %1 in %2 Proben</translation>
    </message>
    <message>
        <source>%1, among all pairs. It tests no association at all, not no interaction</source>
        <translation>%1, unter allen Paaren. Die Nullhypothese ist „keinerlei Assoziation“, nicht „keine Interaktion“</translation>
    </message>
    <message>
        <source>%1 (%2 kb away)</source>
        <translation>%1 (%2 kb entfernt)</translation>
    </message>
    <message>
        <source>On one chromosome, %1 apart: linked SNPs can mimic an interaction, even at low r².</source>
        <translation>Auf einem Chromosom, im Abstand von %1: Gekoppelte SNPs können eine Interaktion vortäuschen, auch bei niedrigem r².</translation>
    </message>
    <message>
        <source>%1 cM</source>
        <translation>%1 cM</translation>
    </message>
    <message>
        <source>%1 Mb</source>
        <translation>%1 Mb</translation>
    </message>
    <message>
        <source>The trait of %1 samples was held out of quality control and the search. Each of %2 findings was then tested in them, one-sidedly in its own pattern, and the adjusted P is that P multiplied by %2.</source>
        <translation>Das Merkmal von %1 Proben wurde der Qualitätskontrolle und der Suche vorenthalten. Jeder der %2 Befunde wurde dann in ihnen einseitig auf sein eigenes Muster getestet; das adjustierte P ist dieses P mal %2.</translation>
    </message>
    <message>
        <source>the polygenic score</source>
        <translation>dem polygenen Score</translation>
    </message>
    <message>
        <source>SNPs tested: %1. Their tests have an inflation (λ) of %2.</source>
        <translation>Getestete SNPs: %1. Ihre Tests haben eine Inflation (λ) von %2.</translation>
    </message>
    <message>
        <source>No SNP&apos;s effect was shown to depend on %1</source>
        <translation>Für keinen SNP ließ sich zeigen, dass sein Effekt von %1 abhängt</translation>
    </message>
    <message>
        <source>The strongest is %1, with P = %2 after correction.</source>
        <translation>Am stärksten ist %1, mit P = %2 nach Korrektur.</translation>
    </message>
    <message>
        <source>Whether an effect differs can depend on the trait&apos;s scale, and the SNP may only mark the variant that matters.</source>
        <translation>Ob sich ein Effekt unterscheidet, kann von der Skala des Merkmals abhängen, und der SNP markiert womöglich nur die entscheidende Variante.</translation>
    </message>
    <message>
        <source>SNPs whose effect depends on %1: %2</source>
        <translation>SNPs, deren Effekt von %1 abhängt: %2</translation>
    </message>
    <message>
        <source>Cohorts: %1. Sets joined: %2.</source>
        <translation>Kohorten: %1. Zusammengeführte Sets: %2.</translation>
    </message>
    <message>
        <source>No set is significant in the cohorts together</source>
        <translation>Kein Set ist in den Kohorten zusammen signifikant</translation>
    </message>
    <message>
        <source>Its effect differs among the cohorts (P = %1).</source>
        <translation>Sein Effekt unterscheidet sich zwischen den Kohorten (P = %1).</translation>
    </message>
    <message>
        <source>Sets that are significant in the cohorts together: %1</source>
        <translation>Sets, die in den Kohorten zusammen signifikant sind: %1</translation>
    </message>
    <message>
        <source>Whole genome</source>
        <translation>Ganzes Genom</translation>
    </message>
    <message>
        <source>Small scaffolds, pool %1</source>
        <translation>Kleine Scaffolds, Pool %1</translation>
    </message>
    <message>
        <source>Unplaced SNPs</source>
        <translation>Nicht kartierte SNPs</translation>
    </message>
    <message>
        <source>Chromosome %1</source>
        <translation>Chromosom %1</translation>
    </message>
    <message>
        <source>unplaced</source>
        <translation>nicht kartiert</translation>
    </message>
    <message>
        <source>chr %1</source>
        <translation>Chr. %1</translation>
    </message>
    <message>
        <source>%1:%2–%3</source>
        <translation>%1:%2–%3</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation>&gt;99&#x202f;%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#x202f;%</translation>
    </message>
    <message>
        <source>Replicated</source>
        <translation>Repliziert</translation>
    </message>
    <message>
        <source>Significant here, and confirmed in a second cohort.</source>
        <translation>Hier signifikant und in einer zweiten Kohorte bestätigt.</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>Signifikant</translation>
    </message>
    <message>
        <source>The SNPs do more together than apart, after correction, and no artefact check fails.</source>
        <translation>Die SNPs bewirken zusammen mehr als einzeln, auch nach Korrektur, und keine Artefaktprüfung schlägt an.</translation>
    </message>
    <message>
        <source>Scale-dependent</source>
        <translation>Skalenabhängig</translation>
    </message>
    <message>
        <source>An interaction on one scale of the trait, but on another plausible scale the SNPs&apos; effects simply add up.</source>
        <translation>Eine Interaktion auf einer Skala des Merkmals, doch auf einer anderen plausiblen Skala addieren sich die Effekte der SNPs einfach.</translation>
    </message>
    <message>
        <source>Likely artefact</source>
        <translation>Wohl Artefakt</translation>
    </message>
    <message>
        <source>A plain test would call it significant, but a check points to a cause other than interaction.</source>
        <translation>Ein einfacher Test fände ihn signifikant, doch eine Prüfung deutet auf eine andere Ursache als Interaktion hin.</translation>
    </message>
    <message>
        <source>Main effects</source>
        <translation>Haupteffekte</translation>
    </message>
    <message>
        <source>Associated with the trait, perhaps through one of the SNPs alone. No interaction is shown.</source>
        <translation>Mit dem Merkmal assoziiert, vielleicht allein durch einen der SNPs. Eine Interaktion ist nicht belegt.</translation>
    </message>
    <message>
        <source>Exploratory</source>
        <translation>Explorativ</translation>
    </message>
    <message>
        <source>Among the best of the search, but not significant: chance alone gives such results.</source>
        <translation>Unter den besten der Suche, aber nicht signifikant: Solche Ergebnisse liefert schon der Zufall.</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>Wie gelesen</translation>
    </message>
    <message>
        <source>Samples on the exclusion lists</source>
        <translation>Proben auf Ausschlusslisten</translation>
    </message>
    <message>
        <source>SNPs on the exclusion lists</source>
        <translation>SNPs auf Ausschlusslisten</translation>
    </message>
    <message>
        <source>New positions</source>
        <translation>Neue Positionen</translation>
    </message>
    <message>
        <source>Samples to keep</source>
        <translation>Proben behalten</translation>
    </message>
    <message>
        <source>Samples to leave out</source>
        <translation>Proben ausschließen</translation>
    </message>
    <message>
        <source>SNPs to keep</source>
        <translation>SNPs behalten</translation>
    </message>
    <message>
        <source>SNPs to leave out</source>
        <translation>SNPs ausschließen</translation>
    </message>
    <message>
        <source>Chromosomes to keep</source>
        <translation>Chromosomen behalten</translation>
    </message>
    <message>
        <source>Call rate of samples</source>
        <translation>Call-Rate der Proben</translation>
    </message>
    <message>
        <source>Call rate of SNPs</source>
        <translation>Call-Rate der SNPs</translation>
    </message>
    <message>
        <source>Hardy-Weinberg equilibrium</source>
        <translation>Hardy-Weinberg-Gleichgewicht</translation>
    </message>
    <message>
        <source>Differential missingness</source>
        <translation>Differenzielle Fehlrate</translation>
    </message>
    <message>
        <source>Linkage disequilibrium</source>
        <translation>Kopplungsungleichgewicht</translation>
    </message>
    <message>
        <source>Relatives</source>
        <translation>Verwandte</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Holdout</translation>
    </message>
    <message>
        <source>Missing trait</source>
        <translation>Fehlendes Merkmal</translation>
    </message>
    <message>
        <source>Missing covariates</source>
        <translation>Fehlende Kovariaten</translation>
    </message>
    <message>
        <source>Attention × gradient</source>
        <translation>Attention × Gradient</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradient</translation>
    </message>
    <message>
        <source>Attention + gradient</source>
        <translation>Attention + Gradient</translation>
    </message>
    <message>
        <source>K2 log Bayes factor</source>
        <translation>K2-Log-Bayes-Faktor</translation>
    </message>
    <message>
        <source>mutual information</source>
        <translation>Mutual Information</translation>
    </message>
    <message>
        <source>Pearson&apos;s chi-square</source>
        <translation>Chi-Quadrat nach Pearson</translation>
    </message>
    <message>
        <source>ANOVA −log₁₀ P</source>
        <translation>ANOVA −log₁₀ P</translation>
    </message>
    <message>
        <source>Test AUC</source>
        <translation>Test-AUC</translation>
    </message>
    <message>
        <source>Test R²</source>
        <translation>Test-R²</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>Autoren</translation>
    </message>
    <message>
        <source>Covariates</source>
        <translation>Kovariaten</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>Adjustierung</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows.</source>
        <translation>Dies sind die ersten %1 von %2 Zeilen.</translation>
    </message>
    <message>
        <source>Out of date: it comes from other data, filters or trait than the newest run.</source>
        <translation>Veraltet: Daten, Filter oder Merkmal waren andere als im neuesten Lauf.</translation>
    </message>
    <message>
        <source>Item or sheet</source>
        <translation>Angabe oder Blatt</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Groups of under %1 samples are withheld, with others that would give them away.</source>
        <translation>Gruppen mit weniger als %1 Proben sind unterdrückt, ebenso andere, aus denen sie sich erschließen ließen.</translation>
    </message>
    <message>
        <source>The graded sets of SNPs. The effect, its interval and its P value come from one fit of the pattern, beyond the SNPs&apos; separate effects, and allow for the choice among patterns. The adjusted P allows for the whole search.</source>
        <translation>Die eingestuften SNP-Sets. Der Effekt, sein Intervall und sein P-Wert stammen aus einer einzigen Anpassung des Musters, über die Einzeleffekte der SNPs hinaus, und berücksichtigen die Auswahl unter den Mustern. Das adjustierte P berücksichtigt die gesamte Suche.</translation>
    </message>
    <message>
        <source>Genotypes</source>
        <translation>Genotypen</translation>
    </message>
    <message>
        <source>Each combination of genotypes against a reference, for the significant, starred and typed sets. These estimates treat the samples as unrelated.</source>
        <translation>Jede Genotypkombination gegenüber einer Referenz, für die signifikanten, mit Stern markierten und eingegebenen Sets. Diese Schätzungen behandeln die Proben als nicht verwandt.</translation>
    </message>
    <message>
        <source>Your questions</source>
        <translation>Ihre Fragen</translation>
    </message>
    <message>
        <source>The sets that were typed and tested. Their adjusted P allows for each other alone, which holds only if they were chosen before the results were seen.</source>
        <translation>Die eingegebenen und getesteten Sets. Ihr adjustiertes P berücksichtigt allein diese Sets; das gilt nur, wenn sie gewählt wurden, bevor die Ergebnisse bekannt waren.</translation>
    </message>
    <message>
        <source>Findings by group</source>
        <translation>Befunde nach Gruppe</translation>
    </message>
    <message>
        <source>Each finding&apos;s effect in the groups of a covariate.</source>
        <translation>Der Effekt jedes Befunds in den Gruppen einer Kovariate.</translation>
    </message>
    <message>
        <source>The samples that were analysed.</source>
        <translation>Die analysierten Proben.</translation>
    </message>
    <message>
        <source>What each filter removed.</source>
        <translation>Was jeder Filter entfernt hat.</translation>
    </message>
    <message>
        <source>Single SNPs</source>
        <translation>Einzel-SNPs</translation>
    </message>
    <message>
        <source>Each SNP tested alone, with no correction.</source>
        <translation>Jeder SNP einzeln getestet, ohne Korrektur.</translation>
    </message>
    <message>
        <source>The best pairs of the regression scan, with no correction and no check for artefacts.</source>
        <translation>Die besten Paare des Regressionsscans, ohne Korrektur und ohne Prüfung auf Artefakte.</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Kombinationen</translation>
    </message>
    <message>
        <source>The sets that predict the trait best. That does not show that they interact.</source>
        <translation>Die Sets, die das Merkmal am besten vorhersagen. Das belegt nicht, dass ihre SNPs interagieren.</translation>
    </message>
    <message>
        <source>The order in which SNPs were shortlisted. A high rank is not evidence.</source>
        <translation>Die Reihenfolge, in der SNPs in die Vorauswahl kamen. Ein hoher Rang ist kein Beleg.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposition</translation>
    </message>
    <message>
        <source>Each SNP&apos;s interaction with the exposure.</source>
        <translation>Die Interaktion jedes SNPs mit der Exposition.</translation>
    </message>
    <message>
        <source>Exposure by group</source>
        <translation>Exposition nach Gruppe</translation>
    </message>
    <message>
        <source>The best SNPs&apos; effects in the groups of the exposure.</source>
        <translation>Die Effekte der besten SNPs in den Gruppen der Exposition.</translation>
    </message>
    <message>
        <source>Cohorts together</source>
        <translation>Kohorten zusammen</translation>
    </message>
    <message>
        <source>The meta-analysis of each set.</source>
        <translation>Die Metaanalyse jedes Sets.</translation>
    </message>
    <message>
        <source>Each cohort</source>
        <translation>Einzelne Kohorten</translation>
    </message>
    <message>
        <source>Each set&apos;s effect in each cohort.</source>
        <translation>Der Effekt jedes Sets in jeder Kohorte.</translation>
    </message>
    <message>
        <source>%1:%2 Mb</source>
        <translation>%1:%2 Mb</translation>
    </message>
    <message>
        <source>Locus</source>
        <translation>Locus</translation>
    </message>
    <message>
        <source>Of the loci of the set&apos;s SNPs, the one that most findings share. Sorting by it groups them.</source>
        <translation>Von den Loci der SNPs im Set derjenige, den die meisten Befunde teilen. Sortieren danach gruppiert sie.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Click, or press the space bar. A starred finding gets a page in the report.</source>
        <translation>Klicken Sie, oder drücken Sie die Leertaste. Ein Befund mit Stern erhält eine Seite im Bericht.</translation>
    </message>
    <message>
        <source>Of the pattern of genotypes, beyond the SNPs&apos; separate effects.</source>
        <translation>Für das Genotypmuster, über die Einzeleffekte der SNPs hinaus.</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>The counted allele, and the other.</source>
        <translation>Das gezählte Allel und das andere.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>The pattern of genotypes whose effect is given.</source>
        <translation>Das Genotypmuster, dessen Effekt angegeben ist.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontrollen</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>P against the reference</source>
        <translation>P gegenüber Referenz</translation>
    </message>
    <message>
        <source>Effect, from</source>
        <translation>Effekt, von</translation>
    </message>
    <message>
        <source>Effect, to</source>
        <translation>Effekt, bis</translation>
    </message>
    <message>
        <source>Adjusted for covariates</source>
        <translation>Für Kovariaten adjustiert</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>P of a difference</source>
        <translation>P für Unterschied</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>nicht gesetzt</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Einstellung</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>nicht gelistet</translation>
    </message>
    <message>
        <source>Of the pattern that fitted best in that run.</source>
        <translation>Für das Muster, das in diesem Lauf am besten passte.</translation>
    </message>
    <message>
        <source>SNPs, by chromosome</source>
        <translation>SNPs, nach Chromosom</translation>
    </message>
    <message>
        <source>Its model has not come this far yet</source>
        <translation>Sein Modell ist noch nicht so weit</translation>
    </message>
    <message>
        <source>Lowest third of %1</source>
        <translation>Unteres Drittel von %1</translation>
    </message>
    <message>
        <source>Middle third</source>
        <translation>Mittleres Drittel</translation>
    </message>
    <message>
        <source>Highest third</source>
        <translation>Oberes Drittel</translation>
    </message>
    <message>
        <source>No value, or held out</source>
        <translation>Kein Wert oder Holdout</translation>
    </message>
    <message>
        <source>Each cell gives its share of cases, its samples (n) and its odds ratio (OR).</source>
        <translation>Jede Zelle nennt ihren Fallanteil, ihre Probenzahl (n) und ihre Odds Ratio (OR).</translation>
    </message>
    <message>
        <source>Small groups are withheld, with others that would give them away.</source>
        <translation>Kleine Gruppen sind unterdrückt, ebenso andere, aus denen sie sich erschließen ließen.</translation>
    </message>
    <message>
        <source>%1. %2 Lines that are not parallel show an interaction.</source>
        <translation>%1. %2 Nicht parallele Linien zeigen eine Interaktion.</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>Mittelwert von %1</translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation>Linien: %1</translation>
    </message>
    <message>
        <source>Panels: %1</source>
        <translation>Teilbilder: %1</translation>
    </message>
    <message>
        <source>No combination of genotypes has an estimate to draw.</source>
        <translation>Für keine Genotypkombination gibt es eine darstellbare Schätzung.</translation>
    </message>
    <message>
        <source>%1: the commonest combinations of genotypes. %2</source>
        <translation>%1: die häufigsten Genotypkombinationen. %2</translation>
    </message>
    <message>
        <source>LD, r²</source>
        <translation>LD, r²</translation>
    </message>
    <message>
        <source>%1 of %2 SNPs</source>
        <translation>%1 von %2 SNPs</translation>
    </message>
    <message>
        <source>Zoom in to see the LD.</source>
        <translation>Zoomen Sie hinein, um das LD zu sehen.</translation>
    </message>
    <message>
        <source>LD needs two SNPs. Zoom out.</source>
        <translation>LD braucht zwei SNPs. Zoomen Sie heraus.</translation>
    </message>
    <message>
        <source>The LD here has not been read.</source>
        <translation>Das LD wurde hier nicht gelesen.</translation>
    </message>
    <message>
        <source>r² of %1 and %2: %3</source>
        <translation>r² von %1 und %2: %3</translation>
    </message>
    <message>
        <source>−log₁₀ interaction P</source>
        <translation>−log₁₀ Interaktions-P</translation>
    </message>
    <message>
        <source>Interaction P with %1: %2</source>
        <translation>Interaktions-P mit %1: %2</translation>
    </message>
    <message>
        <source>These are the best of the scan&apos;s %1 pairs, before any check for artefacts. Its model has additive main effects and no robust test, so its numbers differ from those of the same pair as a finding.</source>
        <translation>Dies sind die besten der %1 Paare des Scans, vor jeder Prüfung auf Artefakte. Sein Modell hat additive Haupteffekte und keinen robusten Test; daher weichen seine Zahlen von denen desselben Paars als Befund ab.</translation>
    </message>
    <message>
        <source>These are scored by %1; higher is better. The score measures joint association, so SNPs with strong effects of their own lead even if they do not interact.</source>
        <translation>Bewertungsmaß: %1; höher ist besser. Der Score misst die gemeinsame Assoziation; daher liegen SNPs mit starken eigenen Effekten vorn, auch wenn sie nicht interagieren.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>Dies sind die ersten %1 von %2.</translation>
    </message>
    <message>
        <source>Appendix: other candidates</source>
        <translation>Anhang: weitere Kandidaten</translation>
    </message>
    <message>
        <source>Appendix: what was and was not searched</source>
        <translation>Anhang: was durchsucht wurde und was nicht</translation>
    </message>
    <message>
        <source>Each effect was that of the pattern that described the set best, given main effects. Except for a pair&apos;s product, its P value and its interval were Bonferroni-adjusted for the patterns tried.</source>
        <translation>Jeder Effekt war der des Musters, das das Set unter Berücksichtigung der Haupteffekte am besten beschrieb. Außer beim Produkt eines Paars wurden sein P-Wert und sein Intervall nach Bonferroni für die geprüften Muster adjustiert.</translation>
    </message>
    <message>
        <source>The estimates by genotype came from one regression on the covariates with a term for each combination, with Wald&apos;s intervals and no random effect.</source>
        <translation>Die Schätzungen nach Genotyp stammten aus einer einzigen Regression auf die Kovariaten mit einem Term je Kombination, mit Wald-Intervallen und ohne zufälligen Effekt.</translation>
    </message>
    <message>
        <source>Each SNP was assigned the gene that holds it, or else the nearest.</source>
        <translation>Jedem SNP wurde das Gen zugeordnet, in dem er liegt, andernfalls das nächstgelegene.</translation>
    </message>
    <message>
        <source>Nearest gene</source>
        <translation>Nächstes Gen</translation>
    </message>
    <message>
        <source>Effect, with its 95% interval: %1.</source>
        <translation>Effekt, mit 95-%-Intervall: %1.</translation>
    </message>
    <message>
        <source>Mean (95% interval)</source>
        <translation>Mittelwert (95-%-Intervall)</translation>
    </message>
    <message>
        <source>%1 (95% interval)</source>
        <translation>%1 (95-%-Intervall)</translation>
    </message>
    <message>
        <source>%1, starred: %2</source>
        <translation>%1, mit Stern: %2</translation>
    </message>
    <message>
        <source>The share of cases depends on how many were recruited: it is no one&apos;s risk.</source>
        <translation>Der Fallanteil hängt davon ab, wie viele Fälle rekrutiert wurden: Er ist kein persönliches Risiko.</translation>
    </message>
    <message>
        <source>Left: %1 Right: %2</source>
        <translation>Links: %1 Rechts: %2</translation>
    </message>
    <message>
        <source>No set is significant. The appendix lists the best, which are hints at most.</source>
        <translation>Kein Set ist signifikant. Der Anhang nennt die besten; sie sind allenfalls Hinweise.</translation>
    </message>
    <message>
        <source>The significant findings as a network.</source>
        <translation>Die signifikanten Befunde als Netzwerk.</translation>
    </message>
    <message>
        <source>Finding %1</source>
        <translation>Befund %1</translation>
    </message>
    <message>
        <source>Sets that the analyst asked about</source>
        <translation>Bei der Auswertung gezielt geprüfte Sets</translation>
    </message>
    <message>
        <source>Their adjusted P allows for these sets alone. That holds only if they were chosen before the study&apos;s results were seen.</source>
        <translation>Ihr adjustiertes P berücksichtigt allein diese Sets. Das gilt nur, wenn sie gewählt wurden, bevor die Ergebnisse der Studie bekannt waren.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>No findings were graded: only a whole analysis does that. The appendix has the best results of any search.</source>
        <translation>Es wurden keine Befunde eingestuft: Das tut nur eine Gesamtanalyse. Der Anhang enthält die besten Ergebnisse etwaiger Suchen.</translation>
    </message>
    <message>
        <source>Samples and quality control</source>
        <translation>Proben und Qualitätskontrolle</translation>
    </message>
    <message>
        <source>Search for interactions</source>
        <translation>Suche nach Interaktionen</translation>
    </message>
    <message>
        <source>Tests and their correction</source>
        <translation>Tests und ihre Korrektur</translation>
    </message>
    <message>
        <source>Checks and estimates</source>
        <translation>Prüfungen und Schätzungen</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Literatur</translation>
    </message>
    <message>
        <source>Appendix: provenance</source>
        <translation>Anhang: Herkunft der Ergebnisse</translation>
    </message>
    <message>
        <source>The samples that were analysed</source>
        <translation>Die analysierten Proben</translation>
    </message>
    <message>
        <source>The samples are not described, because their table could not be read.</source>
        <translation>Die Proben werden nicht beschrieben, da ihre Tabelle nicht gelesen werden konnte.</translation>
    </message>
    <message>
        <source>The samples and their quality</source>
        <translation>Die Proben und ihre Qualität</translation>
    </message>
    <message>
        <source>Ranks are among all SNPs.</source>
        <translation>Die Ränge beziehen sich auf alle SNPs.</translation>
    </message>
    <message>
        <source>The study&apos;s stars and notes are left out, because their file could not be read.</source>
        <translation>Die Sterne und Notizen der Studie fehlen, da ihre Datei nicht gelesen werden konnte.</translation>
    </message>
    <message>
        <source>The study&apos;s title and authors are left out, because their file could not be read.</source>
        <translation>Titel und Autoren der Studie fehlen, da ihre Datei nicht gelesen werden konnte.</translation>
    </message>
    <message>
        <source>The typed sets are left out, because their tables could not be read.</source>
        <translation>Die eingegebenen Sets fehlen, da ihre Tabellen nicht gelesen werden konnten.</translation>
    </message>
    <message>
        <source>Data: %1  ·  Trait: %2  ·  Analysed %3</source>
        <translation>Daten: %1  ·  Merkmal: %2  ·  Analysiert: %3</translation>
    </message>
    <message>
        <source>Interactions between SNPs for %1</source>
        <translation>Interaktionen zwischen SNPs für %1</translation>
    </message>
    <message>
        <source>SNPs and pattern</source>
        <translation>SNPs und Muster</translation>
    </message>
    <message>
        <source>Nearest genes</source>
        <translation>Nächste Gene</translation>
    </message>
    <message>
        <source>%1
(95% interval)</source>
        <translation>%1
(95-%-Intervall)</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1, gegenüber %2</translation>
    </message>
    <message>
        <source>The next section has %1 more.</source>
        <translation>Der nächste Abschnitt enthält %1 weitere.</translation>
    </message>
    <message>
        <source>Serious</source>
        <translation>Schwerwiegend</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Allowed for</source>
        <translation>Berücksichtigt</translation>
    </message>
    <message>
        <source>Run without them…</source>
        <translation>Ohne diese Proben wiederholen…</translation>
    </message>
    <message>
        <source>Run with the adjustment…</source>
        <translation>Mit Adjustierung wiederholen…</translation>
    </message>
    <message>
        <source>Change this setting…</source>
        <translation>Einstellung ändern…</translation>
    </message>
    <message>
        <source>Review the settings…</source>
        <translation>Einstellungen prüfen…</translation>
    </message>
    <message>
        <source>Characteristic</source>
        <translation>Charakteristikum</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>%1, mean (SD)</source>
        <translation>%1, Mittelwert (SD)</translation>
    </message>
    <message>
        <source>%1: %2, n (%)</source>
        <translation>%1: %2, n (%)</translation>
    </message>
    <message>
        <source>A whole analysis tests, checks and grades the best candidates.</source>
        <translation>Eine Gesamtanalyse testet und prüft die besten Kandidaten und stuft sie ein.</translation>
    </message>
    <message>
        <source>Corrected for the whole search, its P is %1.</source>
        <translation>Korrigiert für die gesamte Suche beträgt das P %1.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>They are adjusted for any covariates, and treat the samples as unrelated.</source>
        <translation>Sie sind für etwaige Kovariaten adjustiert und behandeln die Proben als nicht verwandt.</translation>
    </message>
    <message>
        <source>They are not adjusted for anything.</source>
        <translation>Sie sind nicht adjustiert.</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>unter %1</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>über %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>being heterozygous at just one of the two SNPs</source>
        <translation>Heterozygotie an genau einem der beiden SNPs</translation>
    </message>
    <message>
        <source>being heterozygous at an odd number of the SNPs</source>
        <translation>Heterozygotie an einer ungeraden Zahl der SNPs</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>having %1 together with %2</source>
        <translation>%1 zusammen mit %2</translation>
    </message>
    <message>
        <source> and </source>
        <translation> und </translation>
    </message>
    <message>
        <source>%1 (near %2)</source>
        <translation>%1 (nahe %2)</translation>
    </message>
    <message>
        <source>%1, in %2 samples</source>
        <translation>%1, in %2 Proben</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>Die Referenz</translation>
    </message>
    <message>
        <source>Means by genotype, with 95% intervals.</source>
        <translation>Mittelwerte nach Genotyp, mit 95-%-Intervallen.</translation>
    </message>
    <message>
        <source>Means by genotype.</source>
        <translation>Mittelwerte nach Genotyp.</translation>
    </message>
    <message>
        <source>Odds ratios against %1, with 95% intervals.</source>
        <translation>Odds Ratios gegenüber %1, mit 95-%-Intervallen.</translation>
    </message>
    <message>
        <source>Differences from %1, with 95% intervals.</source>
        <translation>Differenzen zu %1, mit 95-%-Intervallen.</translation>
    </message>
    <message>
        <source>%1 %2 for each %3; P = %4</source>
        <translation>%1 %2 je %3; P = %4</translation>
    </message>
    <message>
        <source>%1, which is not significant after correction</source>
        <translation>%1, nach Korrektur nicht signifikant</translation>
    </message>
    <message>
        <source>%1 before correction and %2 after it</source>
        <translation>%1 vor und %2 nach Korrektur</translation>
    </message>
    <message>
        <source>%1 %2 for %3, beyond the SNPs&apos; separate effects</source>
        <translation>%1 %2 für %3, über die Einzeleffekte der SNPs hinaus</translation>
    </message>
    <message>
        <source>%1; P = %2 for this pattern</source>
        <translation>%1; P = %2 für dieses Muster</translation>
    </message>
    <message>
        <source>%1, in the held-out samples</source>
        <translation>%1, in den Holdout-Proben</translation>
    </message>
    <message>
        <source>The best of a search is usually overestimated.</source>
        <translation>Das beste Ergebnis einer Suche wird meist überschätzt.</translation>
    </message>
    <message>
        <source>a few samples, or unequal variances</source>
        <translation>einige wenige Proben oder ungleiche Varianzen</translation>
    </message>
    <message>
        <source>one variant that the SNPs mark between them</source>
        <translation>eine Variante, die die SNPs gemeinsam markieren</translation>
    </message>
    <message>
        <source>the SNPs nearby</source>
        <translation>SNPs in der Nähe</translation>
    </message>
    <message>
        <source>faulty genotyping</source>
        <translation>fehlerhafte Genotypisierung</translation>
    </message>
    <message>
        <source>poor DNA, or a group of samples with unusual calls</source>
        <translation>schlechte DNA oder eine Probengruppe mit auffälligen Calls</translation>
    </message>
    <message>
        <source>the recorded plates or batches</source>
        <translation>die erfassten Platten oder Batches</translation>
    </message>
    <message>
        <source>a covariate&apos;s curved effect</source>
        <translation>nichtlineare Wirkung einer Kovariate</translation>
    </message>
    <message>
        <source>ancestry</source>
        <translation>Abstammung</translation>
    </message>
    <message>
        <source>a difference between the sexes</source>
        <translation>Geschlechtsunterschiede</translation>
    </message>
    <message>
        <source>the trait&apos;s scale</source>
        <translation>die Skala des Merkmals</translation>
    </message>
    <message>
        <source>Suspect samples</source>
        <translation>Verdächtige Proben</translation>
    </message>
    <message>
        <source>Removed samples</source>
        <translation>Entfernte Proben</translation>
    </message>
    <message>
        <source>Removed SNPs</source>
        <translation>Entfernte SNPs</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Condition for keeping</source>
        <translation>Einschlussbedingung</translation>
    </message>
    <message>
        <source>Condition for leaving out</source>
        <translation>Ausschlussbedingung</translation>
    </message>
    <message>
        <source>Genotype combinations of under %1 samples are withheld, with others that would give them away.</source>
        <translation>Genotypkombinationen mit weniger als %1 Proben sind unterdrückt, ebenso andere, aus denen sie sich erschließen ließen.</translation>
    </message>
    <message>
        <source>Interaction of any pattern, beyond the separate effects: P = %1.</source>
        <translation>Interaktion mit beliebigem Muster, über die Einzeleffekte hinaus: P = %1.</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>Nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>Each effect is that of the pattern named below the SNPs, beyond their separate effects. Where several patterns were tried, its interval and its P allow for that. The adjusted P is for an interaction of any pattern. It allows for the family of tests named below it, and for that family&apos;s share of the whole search; the bar is 0.05.</source>
        <translation>Jeder Effekt ist der des Musters, das unter den SNPs steht, über deren Einzeleffekte hinaus. Wurden mehrere Muster geprüft, berücksichtigen sein Intervall und sein P das. Das adjustierte P gilt für eine Interaktion mit beliebigem Muster. Es berücksichtigt die darunter genannte Testfamilie und deren Anteil an der gesamten Suche; die Schwelle ist 0.05.</translation>
    </message>
    <message>
        <source>The trait by genotype, with 95% intervals. Lines that are not parallel show an interaction. Genotype combinations of under %1 samples are withheld, with others that would give them away.</source>
        <translation>Das Merkmal nach Genotyp, mit 95-%-Intervallen. Nicht parallele Linien zeigen eine Interaktion. Genotypkombinationen mit weniger als %1 Proben sind unterdrückt, ebenso andere, aus denen sie sich erschließen ließen.</translation>
    </message>
    <message>
        <source>each copy of %1 combined with each copy of %2</source>
        <translation>jede Kopie von %1 kombiniert mit jeder Kopie von %2</translation>
    </message>
    <message>
        <source>95% interval of the mean</source>
        <translation>95-%-Intervall des Mittelwerts</translation>
    </message>
    <message>
        <source>Grade in run %1</source>
        <translation>Einstufung in Lauf %1</translation>
    </message>
    <message>
        <source>Adjusted P in run %1</source>
        <translation>Adjust. P in Lauf %1</translation>
    </message>
    <message>
        <source>Effect in run %1</source>
        <translation>Effekt in Lauf %1</translation>
    </message>
    <message>
        <source>The first findings, whatever their grade</source>
        <translation>Die ersten Befunde, gleich welcher Einstufung</translation>
    </message>
    <message>
        <source>Checked, and not explained by: %1.</source>
        <translation>Geprüft und nicht erklärt durch: %1.</translation>
    </message>
    <message>
        <source>Hard calls were analysed, and any dosages in the files were not used.</source>
        <translation>Es wurden feste Genotypen analysiert; etwaige Dosen in den Dateien wurden nicht verwendet.</translation>
    </message>
    <message>
        <source>There were imputed dosages for %1.</source>
        <translation>Imputierte Dosen lagen vor für %1.</translation>
    </message>
    <message>
        <source>The tests against the exposure used best-guess calls, the whole numbers nearest to the dosages.</source>
        <translation>Die Tests gegen die Exposition verwendeten die wahrscheinlichsten Genotypen, die den Dosen nächsten ganzen Zahlen.</translation>
    </message>
    <message>
        <source>Additive tests of single SNPs and of pairs, and interaction terms given main effects, were fitted on the dosages. Tests of whole genotype tables, rankings and searches used best-guess calls, the nearest whole numbers.</source>
        <translation>Additive Tests einzelner SNPs und von Paaren sowie Interaktionsterme bei gegebenen Haupteffekten wurden an den Dosen angepasst. Tests ganzer Genotyptabellen, Rangfolgen und Suchen verwendeten die wahrscheinlichsten Genotypen, die nächsten ganzen Zahlen.</translation>
    </message>
    <message>
        <source>SNPs with a quality of imputation (INFO or R²) under %1</source>
        <translation>SNPs mit einer Imputationsqualität (INFO oder R²) unter %1</translation>
    </message>
    <message>
        <source>Quality of imputation</source>
        <translation>Imputationsqualität</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Hubs</translation>
    </message>
    <message>
        <source>Each SNP&apos;s marginal epistasis: its interaction with all its partners together.</source>
        <translation>Die marginale Epistase jedes SNPs: seine Interaktion mit allen seinen Partnern zusammen.</translation>
    </message>
    <message>
        <source>Partners of hubs</source>
        <translation>Partner der Hubs</translation>
    </message>
    <message>
        <source>The best loci&apos;s best partner in each stretch of the genome, with no correction.</source>
        <translation>Der beste Partner der besten Loci in jedem Abschnitt des Genoms, ohne Korrektur.</translation>
    </message>
    <message>
        <source>Pairs of genes</source>
        <translation>Genpaare</translation>
    </message>
    <message>
        <source>The tests that take all pairs of two genes&apos; SNPs together.</source>
        <translation>Die Tests, die alle Paare aus den SNPs zweier Gene zusammenfassen.</translation>
    </message>
    <message>
        <source>Gene sets</source>
        <translation>Gensets</translation>
    </message>
    <message>
        <source>P with all its partners: %1</source>
        <translation>P mit allen seinen Partnern: %1</translation>
    </message>
    <message>
        <source>No SNP could be tested for marginal epistasis</source>
        <translation>Kein SNP konnte auf marginale Epistase getestet werden</translation>
    </message>
    <message>
        <source>P = %1, which is significant after correction</source>
        <translation>P = %1, was nach Korrektur signifikant ist</translation>
    </message>
    <message>
        <source>Only the best 100 loci have their partners saved.</source>
        <translation>Nur für die besten 100 Loci sind die Partner gespeichert.</translation>
    </message>
    <message>
        <source>Every interaction between SNPs that the network does not connect.</source>
        <translation>Jede Interaktion zwischen SNPs, die das Netzwerk nicht verbindet.</translation>
    </message>
    <message>
        <source>Only sets that a network connects were graded. P values were Bonferroni-corrected for its %1 pairs, and for an upper bound on its connected sets of each larger size.</source>
        <translation>Eingestuft wurden nur Sets, die ein Netzwerk verbindet. Die P-Werte wurden nach Bonferroni für seine %1 Paare korrigiert, und für eine obere Schranke seiner zusammenhängenden Sets jeder höheren Größe.</translation>
    </message>
    <message>
        <source>Pairs of SNPs</source>
        <translation>SNP-Paare</translation>
    </message>
    <message>
        <source>Best pair: %1</source>
        <translation>Bestes Paar: %1</translation>
    </message>
    <message>
        <source>The strongest pairs of genes that passed the correction.</source>
        <translation>Die stärksten Genpaare, die die Korrektur bestanden haben.</translation>
    </message>
    <message>
        <source>Genes and gene sets</source>
        <translation>Gene und Gensets</translation>
    </message>
    <message>
        <source>Each test takes all pairs of two genes&apos; SNPs together. Where LD makes several rows significant at the same loci, only the strongest is shown.</source>
        <translation>Jeder Test fasst alle Paare aus den SNPs zweier Gene zusammen. Wo LD mehrere Zeilen an denselben Loci signifikant macht, steht nur die stärkste.</translation>
    </message>
    <message>
        <source>A SNP belonged to every gene that held it, or else to the nearest within %1 kb. That gave %2 genes with %3.</source>
        <translation>Ein SNP gehörte zu jedem Gen, in dem er lag, sonst zum nächsten innerhalb von %1 kb. Das ergab %2 Gene mit %3.</translation>
    </message>
    <message>
        <source>Each pair of SNPs had the score of the product of their best-guess allele counts under the null model. Two genes were tested by the sum of their pairs&apos; squared scores and by the largest, given their LD, and the two P values were joined by Cauchy&apos;s rule.</source>
        <translation>Jedes SNP-Paar erhielt den Score des Produkts seiner wahrscheinlichsten Allelzahlen unter dem Nullmodell. Zwei Gene wurden unter Berücksichtigung ihres LD mit der Summe der quadrierten Scores ihrer Paare und mit dem größten getestet, und beide P-Werte wurden nach der Cauchy-Regel verbunden.</translation>
    </message>
    <message>
        <source>Genes that overlapped or were in LD were not paired, and the MHC was left out where the build was known.</source>
        <translation>Gene, die überlappten oder im LD standen, wurden nicht gepaart, und der MHC wurde bei bekannter Genomversion ausgelassen.</translation>
    </message>
    <message>
        <source>Only the edges of a network were tested, with Bonferroni&apos;s correction for those %1.</source>
        <translation>Getestet wurden nur die Kanten eines Netzwerks, mit Bonferroni-Korrektur für diese %1.</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for the %1 pairs of genes.</source>
        <translation>Die P-Werte wurden nach Bonferroni für die %1 Genpaare korrigiert.</translation>
    </message>
    <message>
        <source>Gene sets were tested by the sum over their unlinked pairs of SNPs. The %1 tests within a set and the %2 between two shared a second α of 0.05, each with Bonferroni&apos;s correction.</source>
        <translation>Gensets wurden mit der Summe über ihre ungekoppelten SNP-Paare getestet. Die %1 Tests innerhalb eines Sets und die %2 zwischen zweien teilten sich ein zweites α von 0,05, jeweils mit Bonferroni-Korrektur.</translation>
    </message>
    <message>
        <source>The sets were biological processes of the Gene Ontology (release 2022-07-01, CC BY 4.0).</source>
        <translation>Die Sets waren biologische Prozesse der Gene Ontology (Ausgabe 2022-07-01, CC BY 4.0).</translation>
    </message>
    <message>
        <source>The squared scores were divided by their mean across the genome, %1.</source>
        <translation>Die quadrierten Scores wurden durch ihr genomweites Mittel geteilt, %1.</translation>
    </message>
    <message>
        <source>Significant tests were repeated on other scales of the trait, and their best pairs of SNPs were checked for artefacts.</source>
        <translation>Signifikante Tests wurden auf anderen Skalen des Merkmals wiederholt, und ihre besten SNP-Paare wurden auf Artefakte geprüft.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Partner</translation>
    </message>
    <message>
        <source>Sum of χ²</source>
        <translation>Summe der χ²</translation>
    </message>
    <message>
        <source>Hubs: marginal epistasis</source>
        <translation>Hubs: marginale Epistase</translation>
    </message>
    <message>
        <source>This test adds up all pairs of a SNP, and so finds a hub whose partners are each too weak to show. By chance each partner adds 1 to the sum.</source>
        <translation>Dieser Test summiert alle Paare eines SNPs und findet so einen Hub, dessen Partner einzeln zu schwach sind, um aufzufallen. Durch Zufall trägt jeder Partner 1 zur Summe bei.</translation>
    </message>
    <message>
        <source>Each SNP&apos;s marginal epistasis, along the genome.</source>
        <translation>Die marginale Epistase jedes SNPs entlang des Genoms.</translation>
    </message>
    <message>
        <source>Where the partners of %1 lie: the best pair in each stretch of the other chromosomes.</source>
        <translation>Wo die Partner von %1 liegen: das beste Paar in jedem Abschnitt der anderen Chromosomen.</translation>
    </message>
    <message>
        <source>Marginal epistasis %1 was tested by the sum of each SNP&apos;s squared interaction scores with its partners on other chromosomes, from hard calls and the null model&apos;s residuals.</source>
        <translation>Marginale Epistase %1 wurde mit der Summe der quadrierten Interaktions-Scores jedes SNPs mit seinen Partnern auf anderen Chromosomen getestet, aus festen Genotypen und den Residuen des Nullmodells.</translation>
    </message>
    <message>
        <source>Its variance allowed for each sample&apos;s own, and P came from a saddlepoint approximation, Bonferroni-corrected for the %1 tested as a family of their own.</source>
        <translation>Ihre Varianz berücksichtigte die jeder einzelnen Probe, und P stammte aus einer Sattelpunktnäherung, nach Bonferroni korrigiert für die getesteten %1 als eigene Familie.</translation>
    </message>
    <message>
        <source>The partners were a list of %1.</source>
        <translation>Die Partner waren eine Liste von %1.</translation>
    </message>
    <message>
        <source>The partners were an evenly spaced sample of %1.</source>
        <translation>Die Partner waren eine gleichmäßig verteilte Auswahl von %1.</translation>
    </message>
    <message>
        <source>The samples are widely related, so the test of marginal epistasis alone allowed for a polygenic background.</source>
        <translation>Die Proben sind weithin verwandt, daher berücksichtigte allein der Test auf marginale Epistase einen polygenen Hintergrund.</translation>
    </message>
    <message>
        <source>Pairs of close relatives were left out of the sums.</source>
        <translation>Paare naher Verwandter blieben in den Summen unberücksichtigt.</translation>
    </message>
    <message>
        <source>The pairs of SNPs along the edges of a network (%1 tests)</source>
        <translation>Die SNP-Paare entlang der Kanten eines Netzwerks (%1 Tests)</translation>
    </message>
    <message>
        <source>Marginal epistasis</source>
        <translation>Marginale Epistase</translation>
    </message>
    <message>
        <source>pairs of genes</source>
        <translation>Genpaare</translation>
    </message>
    <message>
        <source>The network&apos;s pairs</source>
        <translation>Die Paare des Netzwerks</translation>
    </message>
    <message>
        <source>The network&apos;s connected sets of %1</source>
        <translation>Die zusammenhängenden %1er-Sets des Netzwerks</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>Innerhalb von %1</translation>
    </message>
    <message>
        <source>Pairs of genes tested, along the network&apos;s edges: %1.</source>
        <translation>Getestete Genpaare, entlang der Kanten des Netzwerks: %1.</translation>
    </message>
    <message>
        <source>Pairs of genes tested: %1.</source>
        <translation>Getestete Genpaare: %1.</translation>
    </message>
    <message>
        <source>Gene sets tested: %1.</source>
        <translation>Getestete Gensets: %1.</translation>
    </message>
    <message>
        <source>A SNP may act on another gene than the one that it lies in.</source>
        <translation>Ein SNP kann auf ein anderes Gen wirken als das, in dem er liegt.</translation>
    </message>
    <message>
        <source>Tests that passed the correction and then failed a check: %1.</source>
        <translation>Tests, die die Korrektur bestanden und dann bei einer Prüfung durchfielen: %1.</translation>
    </message>
    <message>
        <source>Pairs of genes that interact: %1</source>
        <translation>Interagierende Genpaare: %1</translation>
    </message>
    <message>
        <source>Significant tests of gene sets: %1</source>
        <translation>Signifikante Tests von Gensets: %1</translation>
    </message>
    <message>
        <source>No genes were shown to interact</source>
        <translation>Für keine Gene ließ sich eine Interaktion zeigen</translation>
    </message>
    <message>
        <source>A test of sets asks whether any of their SNPs interact, and not whether they do so more than other genes&apos;. One pair of genes can make every set that holds it significant.</source>
        <translation>Ein Test von Sets fragt, ob irgendwelche ihrer SNPs interagieren, und nicht, ob sie es mehr tun als die anderer Gene. Ein Genpaar kann jedes Set signifikant machen, das es enthält.</translation>
    </message>
    <message>
        <source>A SNP needs ten carriers, and a partner on another chromosome.</source>
        <translation>Ein SNP braucht zehn Träger und einen Partner auf einem anderen Chromosom.</translation>
    </message>
    <message>
        <source>Loci that pass the threshold, but depend on the scale or fail a check: %1.</source>
        <translation>Loci, die die Schwelle erreichen, aber von der Skala abhängen oder eine Prüfung nicht bestehen: %1.</translation>
    </message>
    <message>
        <source>No locus is a significant hub of interactions</source>
        <translation>Kein Locus ist ein signifikanter Hub von Interaktionen</translation>
    </message>
    <message>
        <source>Loci that are significant hubs of interactions: %1</source>
        <translation>Loci, die signifikante Hubs von Interaktionen sind: %1</translation>
    </message>
    <message>
        <source>Not significant</source>
        <translation>Nicht signifikant</translation>
    </message>
    <message>
        <source>For at least %1 of the pairs the regression could not be fitted, as when two SNPs have nearly the same genotypes, or when some genotypes occur only in cases or only in controls.</source>
        <translation>Für mindestens %1 der Paare ließ sich die Regression nicht anpassen, etwa wenn zwei SNPs fast dieselben Genotypen haben oder manche Genotypen nur bei Fällen oder nur bei Kontrollen vorkommen.</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>The model does not join these two</source>
        <translation>Das Modell verbindet diese beiden nicht</translation>
    </message>
    <message>
        <source>The second stage has found no SNPs that are worth joining.</source>
        <translation>Die zweite Stufe hat keine SNPs gefunden, die zu verbinden sich lohnt.</translation>
    </message>
    <message>
        <source>A second stage over all SNPs grew sets of up to 8 SNPs by the scores of their products in the training samples, and trained multiplicative attention within each set by gradient descent, on top of a model of the covariates and the SNPs&apos; separate effects. The sets&apos; evidence was added to their members&apos; scores.</source>
        <translation>Eine zweite Stufe über alle SNPs baute Sets aus bis zu 8 SNPs nach den Scores ihrer Produkte in den Trainingsproben auf und trainierte per Gradientenabstieg eine multiplikative Attention innerhalb jedes Sets, zusätzlich zu einem Modell der Kovariaten und der Einzeleffekte der SNPs. Die Evidenz der Sets wurde zu den Scores ihrer Mitglieder addiert.</translation>
    </message>
    <message>
        <source>log₁₀ odds</source>
        <translation>log₁₀ Odds</translation>
    </message>
    <message>
        <source>The model&apos;s likeliest sets. Their odds allow for the search, but for no artefact: only a graded finding is evidence of an interaction.</source>
        <translation>Die wahrscheinlichsten Sets des Modells. Ihre Odds berücksichtigen die Suche, aber keine Artefakte: Nur ein bewerteter Befund ist Evidenz für eine Interaktion.</translation>
    </message>
    <message>
        <source>Second stage: SNPs together</source>
        <translation>Zweite Stufe: SNPs gemeinsam</translation>
    </message>
    <message>
        <source>One model of the whole genome lets SNPs attend to each other, and adds what it learns to a model of their separate effects.</source>
        <translation>Ein Modell des ganzen Genoms lässt SNPs aufeinander achten und ergänzt mit dem Gelernten ein Modell ihrer Einzeleffekte.</translation>
    </message>
    <message>
        <source>The second stage as it trains. It starts from the SNPs&apos; separate effects.</source>
        <translation>Die zweite Stufe im Training. Sie beginnt bei den Einzeleffekten der SNPs.</translation>
    </message>
    <message>
        <source>To rank the SNPs, a neural network (a transformer) was trained to predict the trait from genotypes.</source>
        <translation>Für das Ranking der SNPs wurde ein neuronales Netz (ein Transformer) darauf trainiert, das Merkmal aus den Genotypen vorherzusagen.</translation>
    </message>
    <message>
        <source>First stage: SNPs one by one</source>
        <translation>Erste Stufe: SNPs einzeln</translation>
    </message>
    <message>
        <source>No model of the first stage predicts the trait better than chance in the %1 or so samples kept for testing. Such a model sees only the effects of single SNPs.</source>
        <translation>Kein Modell der ersten Stufe sagt das Merkmal in den etwa %1 Testproben besser als der Zufall vorher. Ein solches Modell sieht nur die Effekte einzelner SNPs.</translation>
    </message>
    <message>
        <source>%1 (95% interval %2 to %3)</source>
        <translation>%1 (95-%-Intervall %2 bis %3)</translation>
    </message>
    <message>
        <source>Interactions improve the prediction</source>
        <translation>Interaktionen verbessern die Vorhersage</translation>
    </message>
    <message>
        <source>Interactions do not measurably improve the prediction</source>
        <translation>Interaktionen verbessern die Vorhersage nicht messbar</translation>
    </message>
    <message>
        <source>In %1 held-out samples the AUC is %2 with interactions, and %3 from the SNPs&apos; separate effects: a gain of %4. Chance gives an AUC of 0.5.</source>
        <translation>In %1 zurückgehaltenen Proben beträgt die AUC %2 mit Interaktionen und %3 aus den Einzeleffekten der SNPs: ein Gewinn von %4. Der Zufall ergibt eine AUC von 0,5.</translation>
    </message>
    <message>
        <source>In %1 held-out samples R² is %2 with interactions, and %3 from the SNPs&apos; separate effects: a gain of %4.</source>
        <translation>In %1 zurückgehaltenen Proben beträgt R² %2 mit Interaktionen und %3 aus den Einzeleffekten der SNPs: ein Gewinn von %4.</translation>
    </message>
    <message>
        <source>What the covariates predict is not counted.</source>
        <translation>Was die Kovariaten vorhersagen, zählt nicht mit.</translation>
    </message>
    <message>
        <source>The SNPs&apos; separate effects</source>
        <translation>Die Einzeleffekte der SNPs</translation>
    </message>
    <message>
        <source>With interactions</source>
        <translation>Mit Interaktionen</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>95% interval from</source>
        <translation>95-%-Intervall von</translation>
    </message>
    <message>
        <source>95% interval to</source>
        <translation>95-%-Intervall bis</translation>
    </message>
    <message>
        <source>A cell shows how much two SNPs move the prediction together, beyond what each does alone. Cells that are only outlined are probably chance. Each SNP&apos;s chromosome follows its name.</source>
        <translation>Eine Zelle zeigt, wie stark zwei SNPs die Vorhersage gemeinsam verschieben, über ihre Einzelwirkung hinaus. Nur umrandete Zellen sind wohl Zufall. Hinter jedem SNP steht sein Chromosom.</translation>
    </message>
    <message>
        <source>Second stage</source>
        <translation>Zweite Stufe</translation>
    </message>
    <message>
        <source>The gain from interactions was measured in held-out samples, with a percentile interval from 1,000 resamples. Families of up to a twentieth of the samples were held out and resampled whole.</source>
        <translation>Der Gewinn durch Interaktionen wurde in zurückgehaltenen Proben gemessen, mit einem Perzentilintervall aus 1.000 Bootstrap-Stichproben. Familien mit bis zu einem Zwanzigstel der Proben wurden als Ganzes zurückgehalten und gezogen.</translation>
    </message>
    <message>
        <source>The model&apos;s interactions make the prediction worse, so they are probably noise</source>
        <translation>Die Interaktionen des Modells verschlechtern die Vorhersage, sind also wohl Rauschen</translation>
    </message>
    <message>
        <source>R² is that of the trait&apos;s normal scores.</source>
        <translation>R² bezieht sich auf die Normal-Scores des Merkmals.</translation>
    </message>
    <message>
        <source>Relatives were held out together, except in families of over a twentieth of the samples.</source>
        <translation>Verwandte wurden gemeinsam zurückgehalten, außer in Familien mit mehr als einem Zwanzigstel der Proben.</translation>
    </message>
    <message>
        <source>So that close relatives could share more than additive effects, the squares of their genetic correlations were added within families, with a weight of %1.</source>
        <translation>Damit nahe Verwandte mehr als additive Effekte teilen können, wurden innerhalb der Familien die Quadrate ihrer genetischen Korrelationen mit einem Gewicht von %1 hinzugefügt.</translation>
    </message>
    <message>
        <source>Significant loci were tested again on other scales, within any batches, given any ancestry that the SNPs could show and given their own region, and checked for faulty genotyping.</source>
        <translation>Signifikante Loci wurden auf anderen Skalen, innerhalb etwaiger Chargen sowie unter Berücksichtigung der Abstammung, soweit die SNPs sie zeigen konnten, und ihrer eigenen Region erneut getestet und auf fehlerhafte Genotypisierung geprüft.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Workspace</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Use as filter</source>
        <translation>Als Filter nutzen</translation>
    </message>
    <message>
        <source>&amp;Preview report</source>
        <translation>Berichts&amp;vorschau</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>The stars and notes are saved.</source>
        <translation>Die Sterne und Notizen sind gespeichert.</translation>
    </message>
    <message>
        <source>Follow &amp;up</source>
        <translation>Ver&amp;tiefen</translation>
    </message>
    <message>
        <source>Search &amp;combinations of the selection…</source>
        <translation>&amp;Kombinationen der Auswahl suchen…</translation>
    </message>
    <message>
        <source>Scan the selection&apos;s &amp;pairs…</source>
        <translation>&amp;Paare der Auswahl scannen…</translation>
    </message>
    <message>
        <source>&amp;Test a list of sets…</source>
        <translation>Set-&amp;Liste testen…</translation>
    </message>
    <message>
        <source>Scan an &amp;exposure…</source>
        <translation>&amp;Exposition scannen…</translation>
    </message>
    <message>
        <source>&amp;Rank again with other settings…</source>
        <translation>Neues &amp;Ranking mit anderen Einstellungen…</translation>
    </message>
    <message>
        <source>Test the findings in a &amp;second cohort…</source>
        <translation>Befunde in &amp;zweiter Kohorte testen…</translation>
    </message>
    <message>
        <source>Simulate studies for their po&amp;wer…</source>
        <translation>P&amp;ower mit simulierten Studien schätzen…</translation>
    </message>
    <message>
        <source>%1 more gave no SNP.</source>
        <translation>%1 weitere ergaben keinen SNP.</translation>
    </message>
    <message>
        <source>Test &amp;genes and pathways…</source>
        <translation>&amp;Gene und Signalwege testen…</translation>
    </message>
    <message>
        <source>Scan for &amp;hubs…</source>
        <translation>Nach &amp;Hubs scannen…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::WtcccPanel</name>
    <message>
        <source>1958 birth cohort</source>
        <translation>Geburtskohorte 1958</translation>
    </message>
    <message>
        <source>blood donors</source>
        <translation>Blutspender</translation>
    </message>
    <message>
        <source>bipolar disorder</source>
        <translation>bipolare Störung</translation>
    </message>
    <message>
        <source>coronary artery disease</source>
        <translation>koronare Herzkrankheit</translation>
    </message>
    <message>
        <source>Crohn&apos;s disease</source>
        <translation>Morbus Crohn</translation>
    </message>
    <message>
        <source>hypertension</source>
        <translation>Hypertonie</translation>
    </message>
    <message>
        <source>rheumatoid arthritis</source>
        <translation>rheumatoide Arthritis</translation>
    </message>
    <message>
        <source>type 1 diabetes</source>
        <translation>Typ-1-Diabetes</translation>
    </message>
    <message>
        <source>type 2 diabetes</source>
        <translation>Typ-2-Diabetes</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Which cohorts are cases, and which controls?</source>
        <translation>Welche Kohorten sind Fälle, welche Kontrollen?</translation>
    </message>
    <message>
        <source>What does each column hold?</source>
        <translation>Was enthält jede Spalte?</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Fälle</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Kontrollen</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgeschlossen</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Call</translation>
    </message>
    <message>
        <source>Allele 1</source>
        <translation>Allel 1</translation>
    </message>
    <message>
        <source>Allele 2</source>
        <translation>Allel 2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>Mark one column each as the SNP, the sample, and the call or its two alleles.</source>
        <translation>Markieren Sie je eine Spalte als SNP, als Probe und als Call oder dessen zwei Allele.</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Find SNPs that act together on a trait.</source>
        <translation>Findet SNPs, die gemeinsam auf ein Merkmal wirken.</translation>
    </message>
    <message>
        <source>A study folder to open, or genotypes for a new study.</source>
        <translation>Ein Studienordner zum Öffnen oder Genotypen für eine neue Studie.</translation>
    </message>
    <message>
        <source>Several studies are given. Give one.</source>
        <translation>Es sind mehrere Studien angegeben. Geben Sie eine an.</translation>
    </message>
    <message>
        <source>There is no display. Start it from a desktop, or use interloci, which needs none.</source>
        <translation>Es gibt keine grafische Anzeige. Starten Sie das Programm auf einem Desktop, oder verwenden Sie interloci, das keine benötigt.</translation>
    </message>
</context>
</TS>
