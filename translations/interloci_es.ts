<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Language</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>en</source>
        <comment>The code of this catalogue&apos;s language</comment>
        <translation>es</translation>
    </message>
    <message>
        <source>This text is model-translated. Where it is unclear, the English holds.</source>
        <translation>Este texto fue traducido por un modelo de IA. Donde no esté claro, prevalece el inglés.</translation>
    </message>
    <message>
        <source>,</source>
        <comment>Between thousands</comment>
        <translation>&#x202f;</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, fila %2: %3</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Testing single SNPs</source>
        <translation>Evaluando los SNP individuales</translation>
    </message>
    <message>
        <source>Looking for strong loci</source>
        <translation>Buscando loci de gran efecto</translation>
    </message>
    <message>
        <source>Fitting the genetic background</source>
        <translation>Ajustando el fondo genético</translation>
    </message>
    <message>
        <source>This program is a helper that interloci starts by itself.</source>
        <translation>Este programa es un auxiliar que interloci inicia por sí mismo.</translation>
    </message>
    <message>
        <source>Run interloci instead.</source>
        <translation>Ejecute interloci en su lugar.</translation>
    </message>
    <message>
        <source>It cannot be written (%1).</source>
        <translation>No se puede escribir (%1).</translation>
    </message>
    <message>
        <source>Free some disk space, or write to another disk.</source>
        <translation>Libere espacio en el disco, o escriba en otro.</translation>
    </message>
    <message>
        <source>Choose a folder that you may write to.</source>
        <translation>Elija una carpeta en la que pueda escribir.</translation>
    </message>
    <message>
        <source>The work was interrupted.</source>
        <translation>El trabajo se interrumpió.</translation>
    </message>
    <message>
        <source>Whatever was already saved is kept, and an analysis goes on with: interloci resume STUDY.</source>
        <translation>Lo ya guardado se conserva, y un análisis se continúa con: interloci resume STUDY.</translation>
    </message>
    <message>
        <source>The machine has run out of memory.</source>
        <translation>El equipo se quedó sin memoria.</translation>
    </message>
    <message>
        <source>Analyse fewer SNPs at a time, close other programs, or use a larger machine.</source>
        <translation>Analice menos SNP a la vez, cierre otros programas o use un equipo más grande.</translation>
    </message>
    <message>
        <source>It cannot be used (%1).</source>
        <translation>No se puede usar (%1).</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>Revise la ruta y sus permisos.</translation>
    </message>
    <message>
        <source>Interloci met an internal error: %1.</source>
        <translation>Interloci tuvo un error interno: %1.</translation>
    </message>
    <message>
        <source>Please report it, with the command that you ran.</source>
        <translation>Notifíquelo, por favor, con el comando que ejecutó.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Esto es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>Name the file itself.</source>
        <translation>Indique el propio archivo.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>El archivo no existe.</translation>
    </message>
    <message>
        <source>Check its name and its folder.</source>
        <translation>Revise su nombre y su carpeta.</translation>
    </message>
    <message>
        <source>The file cannot be opened (%1).</source>
        <translation>No se puede abrir el archivo (%1).</translation>
    </message>
    <message>
        <source>Check that you may read it.</source>
        <translation>Compruebe que tiene permiso para leerlo.</translation>
    </message>
    <message>
        <source>The file could not be read to its end.</source>
        <translation>No se pudo leer el archivo hasta el final.</translation>
    </message>
    <message>
        <source>Check the disk, or copy the file again.</source>
        <translation>Revise el disco, o vuelva a copiar el archivo.</translation>
    </message>
    <message>
        <source>%1 needs about %2 of memory, and this machine gives the job %3.</source>
        <translation>%1 necesita cerca de %2 de memoria, y este equipo da al trabajo %3.</translation>
    </message>
    <message>
        <source>Analyse fewer SNPs or samples at a time, or run the job where it has more memory.</source>
        <translation>Analice menos SNP o muestras a la vez, o ejecute el trabajo donde tenga más memoria.</translation>
    </message>
    <message>
        <source>%1 needs about %2 of memory, and --memory allows %3.</source>
        <translation>%1 necesita cerca de %2 de memoria, y --memory permite %3.</translation>
    </message>
    <message>
        <source>Give --memory %1 or more, or analyse fewer SNPs or samples at a time.</source>
        <translation>Indique --memory %1 o más, o analice menos SNP o muestras a la vez.</translation>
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
            <numerusform>%n día</numerusform>
            <numerusform>%n días</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <comment>%n year</comment>
        <translation>
            <numerusform>%n año</numerusform>
            <numerusform>%n años</numerusform>
        </translation>
    </message>
    <message>
        <source>Another process is doing this same part of the job.</source>
        <translation>Otro proceso está haciendo esta misma parte del trabajo.</translation>
    </message>
    <message>
        <source>Let it end. Each shard needs to run only once.</source>
        <translation>Deje que termine. Cada fragmento solo necesita ejecutarse una vez.</translation>
    </message>
    <message>
        <source>The checkpoint %1 is damaged. The work that it has lost is done again, and no result is affected.</source>
        <translation>El punto de control %1 está dañado. El trabajo perdido se repite, y no afecta a ningún resultado.</translation>
    </message>
    <message>
        <source>Part of this search was saved from another kind of device, or for another shortlist, so that part is done again.</source>
        <translation>Parte de esta búsqueda se guardó desde otro tipo de dispositivo o para otra preselección, así que esa parte se repite.</translation>
    </message>
    <message>
        <source>This checkpoint changed while it was in use.</source>
        <translation>Este punto de control cambió mientras estaba en uso.</translation>
    </message>
    <message>
        <source>Give the command again.</source>
        <translation>Vuelva a ejecutar el comando.</translation>
    </message>
    <message>
        <source>the format of checkpoints</source>
        <translation>el formato de los puntos de control</translation>
    </message>
    <message>
        <source>the build of Interloci</source>
        <translation>la compilación de Interloci</translation>
    </message>
    <message>
        <source>the command</source>
        <translation>el comando</translation>
    </message>
    <message>
        <source>the input data</source>
        <translation>los datos de entrada</translation>
    </message>
    <message>
        <source>the ranking of --from</source>
        <translation>el ranking de --from</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Rank %1 has left the job, and the others do its share.</source>
        <translation>El proceso %1 abandonó el trabajo, y los demás hacen su parte.</translation>
    </message>
    <message>
        <source>Rank %1 is left out: it has read other data, or runs another build.</source>
        <translation>Se excluye el proceso %1: leyó otros datos, o ejecuta otra compilación.</translation>
    </message>
    <message>
        <source>Ranks with a GPU and ranks without one cannot share a search, so only those like the first took part. Give all the same --device.</source>
        <translation>Los procesos con GPU y sin ella no pueden compartir una búsqueda, así que solo participaron los que son como el primero. Indique a todos el mismo --device.</translation>
    </message>
    <message>
        <source>Build Interloci where this MPI&apos;s development files are installed (Debian: libopenmpi-dev), or use --shard.</source>
        <translation>Compile Interloci donde estén instalados los archivos de desarrollo de este MPI (Debian: libopenmpi-dev), o use --shard.</translation>
    </message>
    <message>
        <source>This installation has no MPI support (%1).</source>
        <translation>Esta instalación no admite MPI (%1).</translation>
    </message>
    <message>
        <source>This MPI library cannot be used beside threads.</source>
        <translation>Esta biblioteca MPI no puede usarse junto con hilos.</translation>
    </message>
    <message>
        <source>This is one of %1 ranks, and the MPI library that Interloci was built with cannot reach the others.</source>
        <translation>Este es uno de %1 procesos, y la biblioteca MPI con la que se compiló Interloci no puede comunicarse con los demás.</translation>
    </message>
    <message>
        <source>Start them with that library&apos;s mpirun or with srun --mpi=pmix, or give each its own --shard.</source>
        <translation>Inícielos con el mpirun de esa biblioteca o con srun --mpi=pmix, o dé a cada uno su propio --shard.</translation>
    </message>
    <message>
        <source>--scheduler-options asks for the array %1, and the shards are the array 1-%2.</source>
        <translation>--scheduler-options pide el array %1, y los fragmentos son el array 1-%2.</translation>
    </message>
    <message>
        <source>Leave the array out, and give its size with --shards.</source>
        <translation>Omita el array e indique su tamaño con --shards.</translation>
    </message>
    <message>
        <source>Shards %1 of %2 are foreign (%3 and its like), with a difference in %4.</source>
        <translation>Los fragmentos %1 de %2 son de otro trabajo (%3 y similares); hay una diferencia: %4.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is foreign (%3), with a difference in %4.</source>
        <translation>El fragmento %1 de %2 es de otro trabajo (%3); hay una diferencia: %4.</translation>
    </message>
    <message>
        <source>the number of shards</source>
        <translation>el número de fragmentos</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is missing.</source>
        <translation>Falta el fragmento %1 de %2.</translation>
    </message>
    <message>
        <source>Shards %1 of %2 are missing.</source>
        <translation>Faltan los fragmentos %1 de %2.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is unfinished or damaged.</source>
        <translation>El fragmento %1 de %2 está sin terminar o dañado.</translation>
    </message>
    <message>
        <source>Shards %1 of %2 are unfinished or damaged.</source>
        <translation>Los fragmentos %1 de %2 están sin terminar o dañados.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is doubled (%3 and %4), and counts once.</source>
        <translation>El fragmento %1 de %2 está duplicado (%3 y %4), y cuenta una sola vez.</translation>
    </message>
    <message>
        <source>This folder holds no shards to merge.</source>
        <translation>Esta carpeta no contiene fragmentos que unir.</translation>
    </message>
    <message>
        <source>Name the --out of the commands that were given --shard. A merge removes the shards that it has joined.</source>
        <translation>Indique el --out de los comandos que llevaban --shard. merge elimina los fragmentos que ya ha unido.</translation>
    </message>
    <message>
        <source>Run each shard that is lacking as --shard K/%1, with the same options and files as the others, and merge again. To give a job up, remove its files from checkpoints/.</source>
        <translation>Ejecute cada fragmento que falte como --shard K/%1, con las mismas opciones y archivos que los demás, y repita merge. Para abandonar un trabajo, elimine sus archivos de checkpoints/.</translation>
    </message>
    <message>
        <source>There are complete sets of shards from two jobs.</source>
        <translation>Hay conjuntos completos de fragmentos de dos trabajos.</translation>
    </message>
    <message>
        <source>Move one job&apos;s files out of checkpoints/. Their names start alike.</source>
        <translation>Saque de checkpoints/ los archivos de uno de los trabajos. Sus nombres empiezan igual.</translation>
    </message>
    <message>
        <source>This study has no results yet.</source>
        <translation>Este estudio aún no tiene resultados.</translation>
    </message>
    <message>
        <source>Resume it first.</source>
        <translation>Reanúdelo primero.</translation>
    </message>
    <message numerus="yes">
        <source>%n threads</source>
        <comment>%n thread</comment>
        <translation>
            <numerusform>%n hilo</numerusform>
            <numerusform>%n hilos</numerusform>
        </translation>
    </message>
    <message>
        <source>Give --device %1 on this machine, and report the GPU&apos;s model and driver.</source>
        <translation>Indique --device %1 en este equipo, y notifique el modelo y el controlador de la GPU.</translation>
    </message>
    <message>
        <source>The GPU %1 and the CPU differ on this search: %2.</source>
        <translation>La GPU %1 y la CPU difieren en esta búsqueda: %2.</translation>
    </message>
    <message>
        <source>--check takes GPUs, and &apos;%1&apos; names none.</source>
        <translation>--check requiere GPU, y «%1» no nombra ninguna.</translation>
    </message>
    <message>
        <source>Give --device hip, or hip:0 for the first GPU alone.</source>
        <translation>Indique --device hip, o hip:0 para usar solo la primera GPU.</translation>
    </message>
    <message>
        <source>--out names a folder, and import needs a prefix.</source>
        <translation>--out indica una carpeta, e import necesita un prefijo.</translation>
    </message>
    <message>
        <source>Add the files&apos; name, as in --out %1study.</source>
        <translation>Añada el nombre de los archivos, como en --out %1study.</translation>
    </message>
    <message>
        <source>The output would overwrite the input %1.</source>
        <translation>La salida sobrescribiría la entrada %1.</translation>
    </message>
    <message>
        <source>Give another --out PREFIX.</source>
        <translation>Indique otro --out PREFIX.</translation>
    </message>
    <message numerus="yes">
        <source>%n samples</source>
        <comment>%n sample</comment>
        <translation>
            <numerusform>%n muestra</numerusform>
            <numerusform>%n muestras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs</source>
        <comment>%n SNP</comment>
        <translation>
            <numerusform>%n SNP</numerusform>
            <numerusform>%n SNP</numerusform>
        </translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; has the value -9, which means missing in a .fam.</source>
        <translation>El rasgo «%1» tiene el valor -9, que en un .fam significa faltante.</translation>
    </message>
    <message>
        <source>Import the genotypes alone, and give the trait to each analysis with --pheno.</source>
        <translation>Importe solo los genotipos, e indique el rasgo en cada análisis con --pheno.</translation>
    </message>
    <message>
        <source>The SNPs are sorted, since PLINK needs each chromosome in one piece.</source>
        <translation>Los SNP se ordenan, porque PLINK necesita cada cromosoma en un solo bloque.</translation>
    </message>
    <message>
        <source>PLINK will need --allow-extra-chr for these chromosomes&apos; names.</source>
        <translation>PLINK necesitará --allow-extra-chr para los nombres de estos cromosomas.</translation>
    </message>
    <message>
        <source>Wrote %1 at %2, with the trait %3.</source>
        <translation>Escritura de %1 con %2; incluye el rasgo %3.</translation>
    </message>
    <message>
        <source>Wrote %1 at %2, with no trait.</source>
        <translation>Escritura de %1 con %2, sin rasgo.</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>Leyendo los datos</translation>
    </message>
    <message>
        <source>Left out at the step &apos;%1&apos;: %2 and %3.</source>
        <translation>Exclusiones en el paso «%1»: %2 y %3.</translation>
    </message>
    <message>
        <source>Writing the fileset</source>
        <translation>Escribiendo el conjunto de archivos</translation>
    </message>
    <message>
        <source>This study keeps no null model.</source>
        <translation>Este estudio no conserva ningún modelo nulo.</translation>
    </message>
    <message>
        <source>Only run and test keep one, for one trait and with no --holdout. A shared copy has none. Give test the genotypes, trait and covariates themselves.</source>
        <translation>Solo run y test lo conservan, para un único rasgo y sin --holdout. Una copia para compartir no lo tiene. Indique directamente a test los genotipos, el rasgo y las covariables.</translation>
    </message>
    <message>
        <source>This file has changed since the study was analysed.</source>
        <translation>Este archivo ha cambiado desde que se analizó el estudio.</translation>
    </message>
    <message>
        <source>Put the earlier file back, or analyse the study again.</source>
        <translation>Restituya el archivo anterior, o vuelva a analizar el estudio.</translation>
    </message>
    <message>
        <source>This study&apos;s findings are not those of a list. A search keeps only its best sets, and joining those would overstate them.</source>
        <translation>Los hallazgos de este estudio no son los de una lista. Una búsqueda solo conserva sus mejores conjuntos, y combinarlos los sobrestimaría.</translation>
    </message>
    <message>
        <source>Have each cohort run interloci test on the same --sets, and give those studies.</source>
        <translation>Pida a cada cohorte que ejecute interloci test con los mismos --sets e indique esos estudios.</translation>
    </message>
    <message>
        <source>This study has the same samples as %1, or some of them.</source>
        <translation>Este estudio tiene las mismas muestras que %1, o parte de ellas.</translation>
    </message>
    <message>
        <source>Give each cohort once.</source>
        <translation>Indique cada cohorte una sola vez.</translation>
    </message>
    <message>
        <source>This study&apos;s effects are on another scale than those of %1.</source>
        <translation>Los efectos de este estudio están en una escala distinta de la de %1.</translation>
    </message>
    <message>
        <source>Test the same kind of trait in every cohort, with the same --model and --transform.</source>
        <translation>Evalúe el mismo tipo de rasgo en todas las cohortes, con los mismos --model y --transform.</translation>
    </message>
    <message>
        <source>The traits &apos;%1&apos; and &apos;%2&apos; are joined as one. Check that they have the same unit.</source>
        <translation>Los rasgos «%1» y «%2» se combinan como uno solo. Compruebe que tengan la misma unidad.</translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since it lacks a SNP or did not test the set.</source>
        <comment>Once a cohort is left out of a set, since it lacks a SNP or did not test the set.</comment>
        <translation>
            <numerusform>En %n ocasión se excluye una cohorte de un conjunto porque le falta un SNP o no evaluó el conjunto.</numerusform>
            <numerusform>En %n ocasiones se excluye una cohorte de un conjunto porque le falta un SNP o no evaluó el conjunto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since a SNP has other alleles in it.</source>
        <comment>Once a cohort is left out of a set, since a SNP has other alleles in it.</comment>
        <translation>
            <numerusform>En %n ocasión se excluye una cohorte de un conjunto porque un SNP tiene otros alelos en ella.</numerusform>
            <numerusform>En %n ocasiones se excluye una cohorte de un conjunto porque un SNP tiene otros alelos en ella.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If all cohorts are on one strand, give --same-strand.</source>
        <comment>Once a cohort is left out of a set, since a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If all cohorts are on one strand, give --same-strand.</comment>
        <translation>
            <numerusform>En %n ocasión se excluye una cohorte de un conjunto porque los alelos de un SNP (A/T o C/G) no revelan su hebra. Si todas las cohortes están en la misma hebra, indique --same-strand.</numerusform>
            <numerusform>En %n ocasiones se excluye una cohorte de un conjunto porque los alelos de un SNP (A/T o C/G) no revelan su hebra. Si todas las cohortes están en la misma hebra, indique --same-strand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since too few of its samples have the genotypes.</source>
        <comment>Once a cohort is left out of a set, since too few of its samples have the genotypes.</comment>
        <translation>
            <numerusform>En %n ocasión se excluye una cohorte de un conjunto porque muy pocas de sus muestras tienen los genotipos.</numerusform>
            <numerusform>En %n ocasiones se excluye una cohorte de un conjunto porque muy pocas de sus muestras tienen los genotipos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since only sets of up to five SNPs can be joined.</source>
        <comment>Once a cohort is left out of a set, since only sets of up to five SNPs can be joined.</comment>
        <translation>
            <numerusform>En %n ocasión se excluye una cohorte de un conjunto porque solo se pueden combinar conjuntos de hasta cinco SNP.</numerusform>
            <numerusform>En %n ocasiones se excluye una cohorte de un conjunto porque solo se pueden combinar conjuntos de hasta cinco SNP.</numerusform>
        </translation>
    </message>
    <message>
        <source>meta_cohorts.tsv names each such cohort and set.</source>
        <translation>meta_cohorts.tsv indica cada una de esas cohortes y conjuntos.</translation>
    </message>
    <message>
        <source>Each cohort was adjusted by its own null model.</source>
        <translation>Cada cohorte se ajustó con su propio modelo nulo.</translation>
    </message>
    <message>
        <source>--out is one of the cohorts&apos; studies.</source>
        <translation>--out es uno de los estudios de las cohortes.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for the study.</source>
        <translation>Elija una carpeta nueva o vacía para el estudio.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n sets joined over %1 cohorts, %2 are significant after correction.</source>
        <comment>Of %n set joined over %1 cohorts, %2 is significant after correction.</comment>
        <translation>
            <numerusform>De %n conjunto combinado en %1 cohortes, significativos tras la corrección: %2.</numerusform>
            <numerusform>De %n conjuntos combinados en %1 cohortes, significativos tras la corrección: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This study has no findings to test.</source>
        <translation>Este estudio no tiene hallazgos que evaluar.</translation>
    </message>
    <message>
        <source>Make them first: interloci run INPUT --out STUDY.</source>
        <translation>Genérelos primero: interloci run INPUT --out STUDY.</translation>
    </message>
    <message>
        <source>This study joins several traits, and replicate tests one.</source>
        <translation>Este estudio reúne varios rasgos, y replicate evalúa solo uno.</translation>
    </message>
    <message>
        <source>Give that trait&apos;s own study, which is under traits/.</source>
        <translation>Indique el estudio propio de ese rasgo, que está en traits/.</translation>
    </message>
    <message>
        <source>The study&apos;s findings are older than its data, filters or trait.</source>
        <translation>Los hallazgos del estudio son anteriores a sus datos, filtros o rasgo.</translation>
    </message>
    <message>
        <source>Make them again with interloci run.</source>
        <translation>Vuelva a generarlos con interloci run.</translation>
    </message>
    <message>
        <source>This is a shared copy, and the test needs the genotype cells that are withheld from it.</source>
        <translation>Esta es una copia para compartir, y la prueba necesita las celdas de genotipos que se ocultan en ella.</translation>
    </message>
    <message>
        <source>Give the study itself, or a copy made with --min-cell 1.</source>
        <translation>Indique el estudio original, o una copia hecha con --min-cell 1.</translation>
    </message>
    <message>
        <source>The study was made from these samples, or from some of them, so they can confirm nothing.</source>
        <translation>El estudio se hizo con estas muestras, o con algunas de ellas, así que no pueden confirmar nada.</translation>
    </message>
    <message>
        <source>Give a second cohort, or leave the study&apos;s own samples out with --remove.</source>
        <translation>Indique una segunda cohorte, o excluya las muestras del propio estudio con --remove.</translation>
    </message>
    <message>
        <source>Of the study&apos;s trait &apos;%1&apos; and this cohort&apos;s &apos;%2&apos;, one is a measurement and the other has cases and controls.</source>
        <translation>Del rasgo «%1» del estudio y «%2» de esta cohorte, uno es una medida y el otro tiene casos y controles.</translation>
    </message>
    <message>
        <source>Choose the same trait with --pheno and --pheno-name.</source>
        <translation>Elija el mismo rasgo con --pheno y --pheno-name.</translation>
    </message>
    <message>
        <source>The study&apos;s trait is &apos;%1&apos;, and the second cohort&apos;s is &apos;%2&apos;.</source>
        <translation>El rasgo del estudio es «%1», y el de la segunda cohorte es «%2».</translation>
    </message>
    <message>
        <source>--transform is %1 here, and was %2 in the study.</source>
        <translation>--transform es %1 aquí, y en el estudio era %2.</translation>
    </message>
    <message>
        <source>The study was adjusted for %1, and the second cohort is not. Give --condition.</source>
        <translation>El estudio se ajustó por %1, y la segunda cohorte no. Indique --condition.</translation>
    </message>
    <message>
        <source>The study was adjusted for covariates, and the second cohort is not. Give --covar or --pcs.</source>
        <translation>El estudio se ajustó por covariables, y la segunda cohorte no. Indique --covar o --pcs.</translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: a SNP is not in the second cohort.</source>
        <comment>%n significant finding could not be tested: a SNP is not in the second cohort.</comment>
        <translation>
            <numerusform>No fue posible evaluar %n hallazgo significativo: un SNP no está en la segunda cohorte.</numerusform>
            <numerusform>No fue posible evaluar %n hallazgos significativos: un SNP no está en la segunda cohorte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: a SNP has other alleles in the second cohort.</source>
        <comment>%n significant finding could not be tested: a SNP has other alleles in the second cohort.</comment>
        <translation>
            <numerusform>No fue posible evaluar %n hallazgo significativo: un SNP tiene otros alelos en la segunda cohorte.</numerusform>
            <numerusform>No fue posible evaluar %n hallazgos significativos: un SNP tiene otros alelos en la segunda cohorte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If both cohorts are on one strand, give --same-strand.</source>
        <comment>%n significant finding could not be tested: a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If both cohorts are on one strand, give --same-strand.</comment>
        <translation>
            <numerusform>No fue posible evaluar %n hallazgo significativo: los alelos de un SNP (A/T o C/G) no revelan su hebra. Si ambas cohortes usan la misma hebra, indique --same-strand.</numerusform>
            <numerusform>No fue posible evaluar %n hallazgos significativos: los alelos de un SNP (A/T o C/G) no revelan su hebra. Si ambas cohortes usan la misma hebra, indique --same-strand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: the second cohort lacks the genotypes that carry the pattern.</source>
        <comment>%n significant finding could not be tested: the second cohort lacks the genotypes that carry the pattern.</comment>
        <translation>
            <numerusform>No fue posible evaluar %n hallazgo significativo: la segunda cohorte carece de los genotipos que sustentan el patrón.</numerusform>
            <numerusform>No fue posible evaluar %n hallazgos significativos: la segunda cohorte carece de los genotipos que sustentan el patrón.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replicated in %1: %2 of %n significant findings tested.</source>
        <comment>Replicated in %1: %2 of %n significant finding tested.</comment>
        <translation>
            <numerusform>Replicados en %1: %2 de %n hallazgo significativo evaluado.</numerusform>
            <numerusform>Replicados en %1: %2 de %n hallazgos significativos evaluados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another analysis changed the study meanwhile.</source>
        <translation>Otro análisis modificó el estudio mientras tanto.</translation>
    </message>
    <message>
        <source>Run replicate again.</source>
        <translation>Vuelva a ejecutar replicate.</translation>
    </message>
    <message>
        <source>In replication: %1</source>
        <translation>En la replicación: %1</translation>
    </message>
    <message>
        <source>The study has no results yet.</source>
        <translation>El estudio aún no tiene resultados.</translation>
    </message>
    <message>
        <source>Run an analysis first.</source>
        <translation>Ejecute primero un análisis.</translation>
    </message>
    <message>
        <source>This folder holds a study, which a shared copy cannot replace.</source>
        <translation>Esta carpeta contiene un estudio, y una copia para compartir no puede reemplazarlo.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for the copy.</source>
        <translation>Elija una carpeta nueva o vacía para la copia.</translation>
    </message>
    <message>
        <source>The simulation</source>
        <translation>La simulación</translation>
    </message>
    <message>
        <source>Simulated %1 at %2. The causal SNPs are %3, with heritability %4 and prevalence %5.</source>
        <translation>Simulación de %1 con %2. Los SNP causales son %3, con heredabilidad %4 y prevalencia %5.</translation>
    </message>
    <message>
        <source>Simulated %1 at %2. The causal SNPs are %3, with heritability %4.</source>
        <translation>Simulación de %1 con %2. Los SNP causales son %3, con heredabilidad %4.</translation>
    </message>
    <message>
        <source>Checking the simulations</source>
        <translation>Comprobando las simulaciones</translation>
    </message>
    <message numerus="yes">
        <source>The top %1% of %n SNPs is %2, so no method can have any power there at order %3.</source>
        <comment>The top %1% of %n SNP is %2, so no method can have any power there at order %3.</comment>
        <translation>
            <numerusform>El %1% superior de %n SNP equivale a %2, así que ahí ningún método puede tener potencia en el orden %3.</numerusform>
            <numerusform>El %1% superior de %n SNP equivale a %2, así que ahí ningún método puede tener potencia en el orden %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Power at the top %1% for the %2 model, over %n datasets: %3.</source>
        <comment>Power at the top %1% for the %2 model, over %n dataset: %3.</comment>
        <translation>
            <numerusform>Potencia en el %1% superior para el modelo %2, en %n conjunto de datos: %3.</numerusform>
            <numerusform>Potencia en el %1% superior para el modelo %2, en %n conjuntos de datos: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The simulated study would overwrite the input.</source>
        <translation>El estudio simulado sobrescribiría la entrada.</translation>
    </message>
    <message>
        <source>Using the null model of run %1 in %2.</source>
        <translation>Se usa el modelo nulo de la ejecución %1 de %2.</translation>
    </message>
    <message>
        <source>Dropping passengers</source>
        <translation>Descartando SNP pasajeros</translation>
    </message>
    <message>
        <source>Testing the best combinations</source>
        <translation>Evaluando las mejores combinaciones</translation>
    </message>
    <message numerus="yes">
        <source>%n tests of candidate sets failed numerically, and count as not significant.</source>
        <comment>%n test of a candidate set failed numerically, and counts as not significant.</comment>
        <translation>
            <numerusform>%n prueba de un conjunto candidato falló numéricamente, y cuenta como no significativa.</numerusform>
            <numerusform>%n pruebas de conjuntos candidatos fallaron numéricamente, y cuentan como no significativas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sets pass the correction and do not count, since a cohort&apos;s checks flag them.</source>
        <comment>%n set passes the correction and does not count, since a cohort&apos;s checks flag it.</comment>
        <translation>
            <numerusform>%n conjunto supera la corrección y no cuenta, porque las comprobaciones de una cohorte lo señalan.</numerusform>
            <numerusform>%n conjuntos superan la corrección y no cuentan, porque las comprobaciones de una cohorte los señalan.</numerusform>
        </translation>
    </message>
    <message>
        <source>Testing the findings in other samples</source>
        <translation>Evaluando los hallazgos en otras muestras</translation>
    </message>
    <message>
        <source>Estimating effects</source>
        <translation>Estimando los efectos</translation>
    </message>
    <message>
        <source>Measuring the inflation of interaction tests</source>
        <translation>Midiendo la inflación de las pruebas de interacción</translation>
    </message>
    <message>
        <source>Too few pairs are independent of each other and of the findings to measure the inflation of their tests, so none is allowed for.</source>
        <translation>Hay muy pocos pares independientes entre sí y de los hallazgos para medir la inflación de sus pruebas, así que no se corrige por ella.</translation>
    </message>
    <message>
        <source>Checking the findings for artefacts</source>
        <translation>Buscando artefactos en los hallazgos</translation>
    </message>
    <message>
        <source>Testing each finding given the stronger ones</source>
        <translation>Evaluando cada hallazgo condicionado a los más fuertes</translation>
    </message>
    <message>
        <source>Testing the listed sets</source>
        <translation>Evaluando los conjuntos de la lista</translation>
    </message>
    <message>
        <source>Testing each SNP against the exposure</source>
        <translation>Evaluando cada SNP frente a la exposición</translation>
    </message>
    <message numerus="yes">
        <source>The trait &apos;%1&apos; has a value for %n samples, and at least %2 are needed.</source>
        <comment>The trait &apos;%1&apos; has a value for %n sample, and at least %2 are needed.</comment>
        <translation>
            <numerusform>El rasgo «%1» tiene valor en %n muestra, y se necesitan al menos %2.</numerusform>
            <numerusform>El rasgo «%1» tiene valor en %n muestras, y se necesitan al menos %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a trait file (--pheno) or choose another of its columns (--pheno-name).</source>
        <translation>Indique un archivo de rasgos (--pheno) o elija otra de sus columnas (--pheno-name).</translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; is constant: all %2 samples have the value %3.</source>
        <translation>El rasgo «%1» es constante: las %2 muestras tienen el valor %3.</translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; is constant: all %2 samples are cases.</source>
        <translation>El rasgo «%1» es constante: las %2 muestras son casos.</translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; is constant: all %2 samples are controls.</source>
        <translation>El rasgo «%1» es constante: las %2 muestras son controles.</translation>
    </message>
    <message>
        <source>Choose a trait that differs between samples (--pheno, --pheno-name), or check its coding.</source>
        <translation>Elija un rasgo que difiera entre muestras (--pheno, --pheno-name), o revise su codificación.</translation>
    </message>
    <message>
        <source>Guided search: sets of %1 SNPs</source>
        <translation>Búsqueda guiada: conjuntos de %1 SNP</translation>
    </message>
    <message>
        <source>Guided search: single SNPs</source>
        <translation>Búsqueda guiada: SNP individuales</translation>
    </message>
    <message>
        <source>Weighing single SNPs</source>
        <translation>Ponderando los SNP individuales</translation>
    </message>
    <message>
        <source>Pooling the evidence of single SNPs</source>
        <translation>Combinando la evidencia de los SNP individuales</translation>
    </message>
    <message>
        <source>Guided search: weighing each SNP</source>
        <translation>Búsqueda guiada: ponderando cada SNP</translation>
    </message>
    <message>
        <source>Preparing the guided search</source>
        <translation>Preparando la búsqueda guiada</translation>
    </message>
    <message>
        <source>The file is in no genotype format that Interloci knows: no row holds 0, 1 and 2.</source>
        <translation>El archivo no está en ningún formato de genotipos que Interloci conozca: ninguna fila contiene 0, 1 y 2.</translation>
    </message>
    <message>
        <source>Check that this is the right file, and that it has its usual ending.</source>
        <translation>Compruebe que es el archivo correcto y que tiene su extensión habitual.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, and the header has %1.</source>
        <comment>The row has %n column, and the header has %1.</comment>
        <translation>
            <numerusform>La fila tiene %n columna, y el encabezado tiene %1.</numerusform>
            <numerusform>La fila tiene %n columnas, y el encabezado tiene %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write NA for a missing call. If the file was cut short, copy it again.</source>
        <translation>Escriba NA para un genotipo faltante. Si el archivo está truncado, vuelva a copiarlo.</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is not a genotype.</source>
        <translation>%1 tiene el valor %2, que no es un genotipo.</translation>
    </message>
    <message>
        <source>Code each SNP as 0, 1, 2 or NA, or name another code for a missing call with --missing-genotype. Move any other column to a trait or covariate file.</source>
        <translation>Codifique cada SNP como 0, 1, 2 o NA, o indique otro código de genotipo faltante con --missing-genotype. Pase cualquier otra columna a un archivo de rasgos o de covariables.</translation>
    </message>
    <message>
        <source>The call -1 could be missing, or a homozygote.</source>
        <translation>El genotipo -1 podría ser un dato faltante o un homocigoto.</translation>
    </message>
    <message>
        <source>If it is missing, give --missing-genotype=-1. If all calls are coded -1, 0 and 1, give --missing-genotype NA.</source>
        <translation>Si es faltante, indique --missing-genotype=-1. Si todos los genotipos se codifican como -1, 0 y 1, indique --missing-genotype NA.</translation>
    </message>
    <message>
        <source>Two columns may hold the sample IDs: %1 and %2.</source>
        <translation>Dos columnas podrían contener los ID de muestra: %1 y %2.</translation>
    </message>
    <message>
        <source>Give --id-column %1 or --id-column %2.</source>
        <translation>Indique --id-column %1 o --id-column %2.</translation>
    </message>
    <message>
        <source>No header names a column of traits or of sample IDs.</source>
        <translation>Ningún encabezado nombra una columna de rasgos o de ID de muestras.</translation>
    </message>
    <message>
        <source>Give the table a header in which the samples are called IID or the trait Class, or name the trait&apos;s column with --pheno-name.</source>
        <translation>Ponga a la tabla un encabezado en el que las muestras se llamen IID o el rasgo Class, o indique la columna del rasgo con --pheno-name.</translation>
    </message>
    <message>
        <source>No genotype file matches the pattern.</source>
        <translation>Ningún archivo de genotipos coincide con el patrón.</translation>
    </message>
    <message>
        <source>The folder holds more than one study, such as %1 and %2.</source>
        <translation>La carpeta contiene más de un estudio, como %1 y %2.</translation>
    </message>
    <message>
        <source>Name one file, or give a pattern in quotes with * for the chromosome.</source>
        <translation>Indique un solo archivo, o un patrón entre comillas con * en lugar del cromosoma.</translation>
    </message>
    <message>
        <source>This is a folder, and no file in it has the ending of such genotypes.</source>
        <translation>Esto es una carpeta, y ninguno de sus archivos tiene la extensión de esos genotipos.</translation>
    </message>
    <message>
        <source>The file does not exist, and no fileset has it for a prefix.</source>
        <translation>El archivo no existe, y ningún conjunto de archivos lo tiene como prefijo.</translation>
    </message>
    <message>
        <source>Give every chromosome the same samples, as PLINK&apos;s --keep can.</source>
        <translation>Use las mismas muestras en todos los cromosomas, por ejemplo con --keep de PLINK.</translation>
    </message>
    <message numerus="yes">
        <source>The file has %n samples, and there are %1 in %2.</source>
        <comment>The file has %n sample, and there are %1 in %2.</comment>
        <translation>
            <numerusform>El archivo tiene %n muestra, y hay %1 en %2.</numerusform>
            <numerusform>El archivo tiene %n muestras, y hay %1 en %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file lacks the sample %1, which is in %2.</source>
        <translation>Al archivo le falta la muestra %1, que está en %2.</translation>
    </message>
    <message>
        <source>The SNP %1 is also in %2.</source>
        <translation>El SNP %1 también está en %2.</translation>
    </message>
    <message>
        <source>Give files that share no SNP: narrow the pattern, or move one of them away.</source>
        <translation>Indique archivos que no compartan ningún SNP: restrinja el patrón, o mueva uno de ellos a otro lugar.</translation>
    </message>
    <message>
        <source>Every SNP has a negative position, which marks it to be left out.</source>
        <translation>Todos los SNP tienen una posición negativa, lo que los marca para excluirlos.</translation>
    </message>
    <message>
        <source>Give the positions in base pairs, or 0 where they are unknown.</source>
        <translation>Indique las posiciones en pares de bases, o 0 donde se desconozcan.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n SNPs with a negative position, as PLINK does.</source>
        <comment>Left out %n SNP with a negative position, as PLINK does.</comment>
        <translation>
            <numerusform>Se excluyó %n SNP con posición negativa, como hace PLINK.</numerusform>
            <numerusform>Se excluyeron %n SNP con posición negativa, como hace PLINK.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n SNPs with more than two alleles (multiallelic); the first is %1.</source>
        <comment>Left out %n SNP with more than two alleles (multiallelic); the first is %1.</comment>
        <translation>
            <numerusform>Se excluyó %n SNP con más de dos alelos (multialélico): %1.</numerusform>
            <numerusform>Se excluyeron %n SNP con más de dos alelos (multialélicos); el primero es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every SNP has more than two alleles.</source>
        <translation>Todos los SNP tienen más de dos alelos.</translation>
    </message>
    <message>
        <source>Split each into SNPs of two alleles, as bcftools norm -m- does.</source>
        <translation>Divida cada uno en SNP de dos alelos, como hace bcftools norm -m-.</translation>
    </message>
    <message>
        <source>%1 is not a probability.</source>
        <translation>%1 no es una probabilidad.</translation>
    </message>
    <message>
        <source>Give three numbers from 0 to 1 for each sample.</source>
        <translation>Indique tres números de 0 a 1 para cada muestra.</translation>
    </message>
    <message>
        <source>PLINK 1 fileset</source>
        <translation>Conjunto de archivos PLINK 1</translation>
    </message>
    <message>
        <source>A PLINK fileset: PREFIX.bed, PREFIX.bim and PREFIX.fam.</source>
        <translation>Un conjunto de archivos PLINK: PREFIX.bed, PREFIX.bim y PREFIX.fam.</translation>
    </message>
    <message>
        <source>PLINK 2 fileset</source>
        <translation>Conjunto de archivos PLINK 2</translation>
    </message>
    <message>
        <source>A PLINK 2 fileset: PREFIX.pgen, PREFIX.pvar and PREFIX.psam.</source>
        <translation>Un conjunto de archivos PLINK 2: PREFIX.pgen, PREFIX.pvar y PREFIX.psam.</translation>
    </message>
    <message>
        <source>transposed PLINK fileset</source>
        <translation>conjunto de archivos PLINK transpuesto</translation>
    </message>
    <message>
        <source>A transposed PLINK text fileset: PREFIX.tped and PREFIX.tfam.</source>
        <translation>Un conjunto de archivos PLINK de texto transpuesto: PREFIX.tped y PREFIX.tfam.</translation>
    </message>
    <message>
        <source>PLINK text fileset</source>
        <translation>Archivos PLINK de texto</translation>
    </message>
    <message>
        <source>A PLINK text fileset: PREFIX.ped and PREFIX.map.</source>
        <translation>Un conjunto de archivos PLINK de texto: PREFIX.ped y PREFIX.map.</translation>
    </message>
    <message>
        <source>VCF or BCF file</source>
        <translation>archivo VCF o BCF</translation>
    </message>
    <message>
        <source>A VCF or BCF file. The trait comes from --pheno.</source>
        <translation>Un archivo VCF o BCF. El rasgo se toma de --pheno.</translation>
    </message>
    <message>
        <source>Oxford fileset</source>
        <translation>conjunto de archivos Oxford</translation>
    </message>
    <message>
        <source>Oxford genotype probabilities, as CHIAMO and IMPUTE2 write them.</source>
        <translation>Probabilidades de genotipo en formato Oxford, como las escriben CHIAMO e IMPUTE2.</translation>
    </message>
    <message>
        <source>PLINK .raw file</source>
        <translation>Archivo .raw de PLINK</translation>
    </message>
    <message>
        <source>What PLINK&apos;s --recode A or AD writes.</source>
        <translation>Lo que escribe --recode A o AD de PLINK.</translation>
    </message>
    <message>
        <source>HapMap file</source>
        <translation>Archivo HapMap</translation>
    </message>
    <message>
        <source>A HapMap file, as TASSEL, GAPIT and rMVP use. The trait comes from --pheno.</source>
        <translation>Un archivo HapMap, como los que usan TASSEL, GAPIT y rMVP. El rasgo se toma de --pheno.</translation>
    </message>
    <message>
        <source>table of calls</source>
        <translation>tabla de genotipos</translation>
    </message>
    <message>
        <source>A table of 0, 1 and 2 with a row for each sample, as GAMETES, MDR and GAPIT write it.</source>
        <translation>Una tabla de 0, 1 y 2 con una fila por muestra, como la escriben GAMETES, MDR y GAPIT.</translation>
    </message>
    <message>
        <source>WTCCC study</source>
        <translation>Estudio del WTCCC</translation>
    </message>
    <message>
        <source>A folder of WTCCC&apos;s files: long, CHIAMO or .tped, for several cohorts.</source>
        <translation>Una carpeta de archivos del WTCCC: formato largo, CHIAMO o .tped, de varias cohortes.</translation>
    </message>
    <message>
        <source>The format of a pipe cannot be detected.</source>
        <translation>No se puede detectar el formato de una tubería (pipe).</translation>
    </message>
    <message>
        <source>Name it, as with --vcf or --table.</source>
        <translation>Indíquelo, por ejemplo con --vcf o --table.</translation>
    </message>
    <message>
        <source>The file holds PLINK&apos;s binary genotypes, but its name does not say so.</source>
        <translation>El archivo contiene genotipos binarios de PLINK, pero su nombre no lo indica.</translation>
    </message>
    <message>
        <source>Give it the ending .bed or .pgen, and the same name as its two companions.</source>
        <translation>Póngale la extensión .bed o .pgen, y el mismo nombre que sus dos archivos asociados.</translation>
    </message>
    <message>
        <source>The SNP %1 has the value %2.</source>
        <translation>El SNP %1 tiene el valor %2.</translation>
    </message>
    <message>
        <source>Write a call as two bases such as AG, as one IUPAC letter such as R, or as N if it is missing.</source>
        <translation>Escriba cada genotipo como dos bases (AG), como una letra IUPAC (R), o como N si falta.</translation>
    </message>
    <message>
        <source>The file has no HapMap header.</source>
        <translation>El archivo no tiene encabezado HapMap.</translation>
    </message>
    <message>
        <source>Begin it with the columns rs#, alleles, chrom and pos, then seven more, and then the samples.</source>
        <translation>Empiece con las columnas rs#, alleles, chrom y pos, luego otras siete, y después las muestras.</translation>
    </message>
    <message>
        <source>--vcf-min-dp has no effect: the calls have no read depths (DP).</source>
        <translation>--vcf-min-dp no tiene efecto: los genotipos no tienen profundidad de lectura (DP).</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Omita la opción.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with a read depth under %1 as missing.</source>
        <comment>Took %n call with a read depth under %1 as missing.</comment>
        <translation>
            <numerusform>Se tomó como faltante %n genotipo con profundidad de lectura inferior a %1.</numerusform>
            <numerusform>Se tomaron como faltantes %n genotipos con profundidad de lectura inferior a %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with no reads (DP 0) as missing. --vcf-min-dp 0 keeps such calls.</source>
        <comment>Took %n call with no reads (DP 0) as missing. --vcf-min-dp 0 keeps such calls.</comment>
        <translation>
            <numerusform>Se tomó como faltante %n genotipo sin lecturas (DP 0). --vcf-min-dp 0 conserva esos genotipos.</numerusform>
            <numerusform>Se tomaron como faltantes %n genotipos sin lecturas (DP 0). --vcf-min-dp 0 conserva esos genotipos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file seems to have been cut short: copy it again.</source>
        <translation>El archivo parece truncado: vuelva a copiarlo.</translation>
    </message>
    <message>
        <source>Mend the line, and check that the files belong together.</source>
        <translation>Corrija la línea, y compruebe que los archivos se corresponden.</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, where the header has %1.</source>
        <comment>The line has %n column, where the header has %1.</comment>
        <translation>
            <numerusform>La línea tiene %n columna, mientras que el encabezado tiene %1.</numerusform>
            <numerusform>La línea tiene %n columnas, mientras que el encabezado tiene %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, where the %1 in %2 call for %3.</source>
        <comment>The line has %n column, where the %1 in %2 call for %3.</comment>
        <translation>
            <numerusform>La línea tiene %n columna, pero para %1 en %2 se necesitan %3.</numerusform>
            <numerusform>La línea tiene %n columnas, pero para %1 en %2 se necesitan %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds no SNP.</source>
        <translation>El archivo no contiene ningún SNP.</translation>
    </message>
    <message>
        <source>Check that this is the right file, or copy it again.</source>
        <translation>Compruebe que es el archivo correcto, o vuelva a copiarlo.</translation>
    </message>
    <message>
        <source>The row of column types holds an unknown type.</source>
        <translation>La fila de tipos de columna contiene un tipo desconocido.</translation>
    </message>
    <message>
        <source>Give each column 0, D, C, B or P.</source>
        <translation>Indique 0, D, C, B o P para cada columna.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, and %1 are expected.</source>
        <comment>The row has %n column, and %1 are expected.</comment>
        <translation>
            <numerusform>La fila tiene %n columna, y se esperan %1.</numerusform>
            <numerusform>La fila tiene %n columnas, y se esperan %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for a missing value, or for an ID with a space in it.</source>
        <translation>Busque un valor faltante, o un ID que contenga un espacio.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n covariates, such as %2. None is adjusted for unless --covar gives it.</source>
        <comment>%1 has %n covariate, such as %2. None is adjusted for unless --covar gives it.</comment>
        <translation>
            <numerusform>%1 tiene %n covariable, como %2. No se ajusta por ninguna salvo que se indique con --covar.</numerusform>
            <numerusform>%1 tiene %n covariables, como %2. No se ajusta por ninguna salvo que se indique con --covar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Vuelva a copiarlo o descargarlo.</translation>
    </message>
    <message>
        <source>Record %1 is damaged.</source>
        <translation>El registro %1 está dañado.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n records with no calls (GT) as missing in every sample.</source>
        <comment>Took %n record with no calls (GT) as missing in every sample.</comment>
        <translation>
            <numerusform>Se tomó como faltante en todas las muestras %n registro sin genotipos (GT).</numerusform>
            <numerusform>Se tomaron como faltantes en todas las muestras %n registros sin genotipos (GT).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with one allele unknown as missing.</source>
        <comment>Took %n call with one allele unknown as missing.</comment>
        <translation>
            <numerusform>Se tomó como faltante %n genotipo con un alelo desconocido.</numerusform>
            <numerusform>Se tomaron como faltantes %n genotipos con un alelo desconocido.</numerusform>
        </translation>
    </message>
    <message>
        <source>Record %1 has a call for an allele that it does not list.</source>
        <translation>El registro %1 tiene un genotipo con un alelo que no enumera.</translation>
    </message>
    <message>
        <source>Mend the record, or remove it.</source>
        <translation>Corrija el registro, o elimínelo.</translation>
    </message>
    <message>
        <source>Record %1 has a call with more than two alleles.</source>
        <translation>El registro %1 tiene un genotipo con más de dos alelos.</translation>
    </message>
    <message>
        <source>Only diploid and haploid calls can be analysed.</source>
        <translation>Solo pueden analizarse genotipos diploides y haploides.</translation>
    </message>
    <message>
        <source>The header names no sample.</source>
        <translation>El encabezado no nombra ninguna muestra.</translation>
    </message>
    <message>
        <source>Give a VCF that has genotypes, with tabs between its columns.</source>
        <translation>Indique un VCF que tenga genotipos, con tabulaciones entre sus columnas.</translation>
    </message>
    <message>
        <source>The file has no #CHROM line above its records, so it is no VCF or was cut short.</source>
        <translation>El archivo no tiene una línea #CHROM antes de sus registros, así que no es un VCF o está truncado.</translation>
    </message>
    <message>
        <source>The position %1 is not a whole number.</source>
        <translation>La posición %1 no es un número entero.</translation>
    </message>
    <message>
        <source>Give it in base pairs.</source>
        <translation>Indíquela en pares de bases.</translation>
    </message>
    <message>
        <source>The file ends within a call, so it seems to have been cut short.</source>
        <translation>El archivo termina en medio de un genotipo, así que parece truncado.</translation>
    </message>
    <message>
        <source>Copy it again. If it is whole, end its last line.</source>
        <translation>Vuelva a copiarlo. Si está completo, termine su última línea con un salto.</translation>
    </message>
    <message>
        <source>The header that ends here is not that of a VCF.</source>
        <translation>El encabezado que termina aquí no es el de un VCF.</translation>
    </message>
    <message>
        <source>Mend it, or copy the file again.</source>
        <translation>Corríjalo, o vuelva a copiar el archivo.</translation>
    </message>
    <message>
        <source>The line is not a sound VCF record.</source>
        <translation>La línea no es un registro VCF válido.</translation>
    </message>
    <message>
        <source>Look for a damaged call, or copy the file again.</source>
        <translation>Busque un genotipo dañado, o vuelva a copiar el archivo.</translation>
    </message>
    <message numerus="yes">
        <source>%n bytes of its own</source>
        <comment>%n byte of its own</comment>
        <translation>
            <numerusform>%n byte propio</numerusform>
            <numerusform>%n bytes propios</numerusform>
        </translation>
    </message>
    <message>
        <source>The file lacks bgzip&apos;s end marker, so it was cut short.</source>
        <translation>Al archivo le falta la marca final de bgzip, así que está truncado.</translation>
    </message>
    <message>
        <source>The header of the BCF is damaged.</source>
        <translation>El encabezado del BCF está dañado.</translation>
    </message>
    <message>
        <source>Record %1 is damaged or cut short.</source>
        <translation>El registro %1 está dañado o truncado.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, and GTF and GFF3 have 9, separated by tabs.</source>
        <comment>The row has %n column, and GTF and GFF3 have 9, separated by tabs.</comment>
        <translation>
            <numerusform>La fila tiene %n columna, y GTF y GFF3 tienen 9, separadas por tabulaciones.</numerusform>
            <numerusform>La fila tiene %n columnas, y GTF y GFF3 tienen 9, separadas por tabulaciones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend the row. If the file was cut short, copy it again.</source>
        <translation>Corrija la fila. Si el archivo está truncado, vuelva a copiarlo.</translation>
    </message>
    <message>
        <source>A gene file is read twice, and this is a pipe.</source>
        <translation>Un archivo de genes se lee dos veces, y esto es una tubería (pipe).</translation>
    </message>
    <message>
        <source>Name the file itself; it may be compressed.</source>
        <translation>Indique el propio archivo; puede estar comprimido.</translation>
    </message>
    <message>
        <source>A gene cannot run from %1 to %2.</source>
        <translation>Un gen no puede ir de %1 a %2.</translation>
    </message>
    <message>
        <source>Give its start and its end in base pairs, the lower first. If the file was cut short, copy it again.</source>
        <translation>Indique su inicio y su fin en pares de bases, primero el menor. Si el archivo está truncado, vuelva a copiarlo.</translation>
    </message>
    <message>
        <source>The file, read as %1, names no gene.</source>
        <translation>El archivo, leído como %1, no nombra ningún gen.</translation>
    </message>
    <message>
        <source>Give a file with a name for each gene; in a BED file that is the fourth column.</source>
        <translation>Indique un archivo con un nombre para cada gen; en un archivo BED es la cuarta columna.</translation>
    </message>
    <message>
        <source>a gene list whose starts count from 1</source>
        <translation>una lista de genes cuyos inicios cuentan desde 1</translation>
    </message>
    <message>
        <source>BED, whose starts count from 0</source>
        <translation>BED, cuyos inicios cuentan desde 0</translation>
    </message>
    <message>
        <source>a UCSC gene table, whose starts count from 0</source>
        <translation>una tabla de genes de UCSC, cuyos inicios cuentan desde 0</translation>
    </message>
    <message>
        <source>The file is none of GTF, GFF3, BED, refGene, refFlat and glist.</source>
        <translation>El archivo no es GTF, GFF3, BED, refGene, refFlat ni glist.</translation>
    </message>
    <message>
        <source>Give one of those, or a table with the columns chr, start, end and name.</source>
        <translation>Indique uno de esos, o una tabla con las columnas chr, start, end y name.</translation>
    </message>
    <message>
        <source>The genome build %1 is not known.</source>
        <translation>No se conoce el ensamblaje del genoma %1.</translation>
    </message>
    <message>
        <source>Give one of: %1.</source>
        <translation>Indique uno de estos: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The positions do not fit %1, which puts %n SNPs beyond a chromosome&apos;s end. The first is %2, at %3 on chromosome %4, which ends at %5.</source>
        <comment>The positions do not fit %1, which puts %n SNP beyond a chromosome&apos;s end. The first is %2, at %3 on chromosome %4, which ends at %5.</comment>
        <translation>
            <numerusform>Las posiciones no encajan con %1, que deja %n SNP más allá del final de un cromosoma. Es %2, en la posición %3 del cromosoma %4, que termina en %5.</numerusform>
            <numerusform>Las posiciones no encajan con %1, que deja %n SNP más allá del final de un cromosoma. El primero es %2, en la posición %3 del cromosoma %4, que termina en %5.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the build that the positions come from (--build), or none.</source>
        <translation>Indique el ensamblaje del que proceden las posiciones (--build), o ninguno.</translation>
    </message>
    <message>
        <source>This file of the installation is missing or damaged.</source>
        <translation>Este archivo de la instalación falta o está dañado.</translation>
    </message>
    <message>
        <source>Install Interloci again.</source>
        <translation>Vuelva a instalar Interloci.</translation>
    </message>
    <message>
        <source>--%1 has no effect on this %2.</source>
        <translation>--%1 no tiene efecto en este formato (%2).</translation>
    </message>
    <message>
        <source>Give new positions with --update-map.</source>
        <translation>Indique nuevas posiciones con --update-map.</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 is read, though %n files beside it may hold other chromosomes. To read them all, put * in the chromosome&apos;s place, and the path in quotes.</source>
        <comment>Only %1 is read, though %n file beside it may hold other chromosomes. To read them all, put * in the chromosome&apos;s place, and the path in quotes.</comment>
        <translation>
            <numerusform>Solo se lee %1, aunque %n archivo a su lado podría contener otros cromosomas. Para leerlos todos, ponga * en el lugar del cromosoma, y la ruta entre comillas.</numerusform>
            <numerusform>Solo se lee %1, aunque %n archivos a su lado podrían contener otros cromosomas. Para leerlos todos, ponga * en el lugar del cromosoma, y la ruta entre comillas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n parts</source>
        <comment>%1 in %n part</comment>
        <translation>
            <numerusform>%1 en %n parte</numerusform>
            <numerusform>%1 en %n partes</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the .bed, .bim and .fam that were written together, and add or delete no row by hand. To leave out samples or SNPs, use --remove or --exclude.</source>
        <translation>Use el .bed, el .bim y el .fam que se escribieron juntos, y no añada ni borre filas a mano. Para excluir muestras o SNP, use --remove o --exclude.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>Copy the fileset again, or write it again with PLINK.</source>
        <translation>Vuelva a copiar el conjunto de archivos, o a escribirlo con PLINK.</translation>
    </message>
    <message>
        <source>The file is a PLINK 2 .pgen, or its header is damaged.</source>
        <translation>El archivo es un .pgen de PLINK 2, o su encabezado está dañado.</translation>
    </message>
    <message>
        <source>Give it the ending .pgen and use --pfile, or copy it again.</source>
        <translation>Póngale la extensión .pgen y use --pfile, o vuelva a copiarlo.</translation>
    </message>
    <message>
        <source>The file does not begin as a PLINK .bed does.</source>
        <translation>El archivo no empieza como un .bed de PLINK.</translation>
    </message>
    <message>
        <source>Check that it holds genotypes and not genome regions, and copy it again. A .bed from before PLINK 1.0 can be brought up to date with plink --make-bed.</source>
        <translation>Compruebe que contiene genotipos y no regiones del genoma, y vuelva a copiarlo. Un .bed anterior a PLINK 1.0 puede actualizarse con plink --make-bed.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n bytes where %2 and %3 need %4.</source>
        <comment>%1 has %n byte where %2 and %3 need %4.</comment>
        <translation>
            <numerusform>%1 tiene %n byte, cuando %2 y %3 necesitan %4.</numerusform>
            <numerusform>%1 tiene %n bytes, cuando %2 y %3 necesitan %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file lists %1, but the .bed seems to hold %2, unless it was cut short: %3</source>
        <translation>El archivo enumera %1, pero el .bed parece contener %2, salvo que esté truncado: %3</translation>
    </message>
    <message>
        <source>The file lists %1, but the .bed seems to hold %2: %3</source>
        <translation>El archivo enumera %1, pero el .bed parece contener %2: %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>The file is cut short: %1</source>
        <translation>El archivo está truncado: %1</translation>
    </message>
    <message>
        <source>The file is too long for its .bim and .fam: %1</source>
        <translation>El archivo es demasiado largo para sus .bim y .fam: %1</translation>
    </message>
    <message>
        <source>Copy it again, and check that the .bed, .bim and .fam were written together.</source>
        <translation>Vuelva a copiarlo, y compruebe que el .bed, el .bim y el .fam se escribieron juntos.</translation>
    </message>
    <message numerus="yes">
        <source>The file lists %n samples, but the .bed holds genotypes for more, so a row seems to have been deleted.</source>
        <comment>The file lists %n sample, but the .bed holds genotypes for more, so a row seems to have been deleted.</comment>
        <translation>
            <numerusform>El archivo enumera %n muestra, pero el .bed contiene genotipos de más muestras, así que parece que se borró una fila.</numerusform>
            <numerusform>El archivo enumera %n muestras, pero el .bed contiene genotipos de más muestras, así que parece que se borró una fila.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last sample has two copies of the first allele at every SNP checked, as the .bed&apos;s padding would. Check that no row was added to the .fam.</source>
        <translation>La última muestra tiene dos copias del primer alelo en todos los SNP comprobados, como ocurriría con el relleno del .bed. Compruebe que no se añadió ninguna fila al .fam.</translation>
    </message>
    <message>
        <source>chromosome</source>
        <translation>cromosoma</translation>
    </message>
    <message>
        <source>SNP ID</source>
        <translation>ID de SNP</translation>
    </message>
    <message>
        <source>centimorgans</source>
        <translation>centimorgans</translation>
    </message>
    <message>
        <source>position</source>
        <translation>posición</translation>
    </message>
    <message>
        <source>first allele</source>
        <translation>primer alelo</translation>
    </message>
    <message>
        <source>second allele</source>
        <translation>segundo alelo</translation>
    </message>
    <message>
        <source>family ID</source>
        <translation>ID de familia</translation>
    </message>
    <message>
        <source>sample ID</source>
        <translation>ID de muestra</translation>
    </message>
    <message>
        <source>father</source>
        <translation>padre</translation>
    </message>
    <message>
        <source>mother</source>
        <translation>madre</translation>
    </message>
    <message>
        <source>sex</source>
        <translation>sexo</translation>
    </message>
    <message>
        <source>trait</source>
        <translation>rasgo</translation>
    </message>
    <message>
        <source>It is the sixth of the .fam&apos;s %1 columns.</source>
        <translation>Es la sexta de las %1 columnas del .fam.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls written with %1 as missing. If that is an allele, give --missing-genotype 0.</source>
        <comment>Took %n call written with %1 as missing. If that is an allele, give --missing-genotype 0.</comment>
        <translation>
            <numerusform>Se tomó como faltante %n genotipo escrito con %1. Si eso es un alelo, indique --missing-genotype 0.</numerusform>
            <numerusform>Se tomaron como faltantes %n genotipos escritos con %1. Si eso es un alelo, indique --missing-genotype 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, where the lines before it have %1.</source>
        <comment>The line has %n column, where the lines before it have %1.</comment>
        <translation>
            <numerusform>La línea tiene %n columna, mientras que las anteriores tienen %1.</numerusform>
            <numerusform>La línea tiene %n columnas, mientras que las anteriores tienen %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The call %1 for the SNP %2 is not two letters.</source>
        <translation>El genotipo %1 del SNP %2 no consta de dos letras.</translation>
    </message>
    <message>
        <source>The call %1 for the SNP %2 is half missing.</source>
        <translation>Al genotipo %1 del SNP %2 le falta un alelo.</translation>
    </message>
    <message>
        <source>Give both alleles, or 0 for both. If a missing call has another code, name it with --missing-genotype.</source>
        <translation>Indique ambos alelos, o 0 para los dos. Si un genotipo faltante tiene otro código, indíquelo con --missing-genotype.</translation>
    </message>
    <message>
        <source>Copy the fileset again, or write it again with plink2.</source>
        <translation>Vuelva a copiar el conjunto de archivos, o a escribirlo con plink2.</translation>
    </message>
    <message>
        <source>The file does not begin as a PLINK 2 .pgen does.</source>
        <translation>El archivo no empieza como un .pgen de PLINK 2.</translation>
    </message>
    <message>
        <source>The file has the unknown storage mode %1.</source>
        <translation>El archivo tiene el modo de almacenamiento desconocido %1.</translation>
    </message>
    <message>
        <source>Write it again with plink2 --make-pgen or --make-bed.</source>
        <translation>Vuelva a escribirlo con plink2 --make-pgen o --make-bed.</translation>
    </message>
    <message numerus="yes">
        <source>%n records</source>
        <comment>%n record</comment>
        <translation>
            <numerusform>%n registro</numerusform>
            <numerusform>%n registros</numerusform>
        </translation>
    </message>
    <message>
        <source>The record of SNP %1 is damaged.</source>
        <translation>El registro del SNP %1 está dañado.</translation>
    </message>
    <message>
        <source>The file goes on after its last record.</source>
        <translation>El archivo continúa después de su último registro.</translation>
    </message>
    <message>
        <source>The .pgen holds dosages. Its hard calls are analysed.</source>
        <translation>El .pgen contiene dosis alélicas. Se analizan sus genotipos discretos (hard calls).</translation>
    </message>
    <message>
        <source>The file is not the index of this .pgen.</source>
        <translation>El archivo no es el índice de este .pgen.</translation>
    </message>
    <message>
        <source>The header claims %1, but %2 lists %3.</source>
        <translation>El encabezado declara %1, pero %2 enumera %3.</translation>
    </message>
    <message>
        <source>Use the .pgen, .pvar and .psam that were written together, and add or delete no row by hand.</source>
        <translation>Use el .pgen, el .pvar y el .psam que se escribieron juntos, y no añada ni borre filas a mano.</translation>
    </message>
    <message>
        <source>The header&apos;s index of records is damaged.</source>
        <translation>El índice de registros del encabezado está dañado.</translation>
    </message>
    <message>
        <source>The header has no column %1.</source>
        <translation>El encabezado no tiene la columna %1.</translation>
    </message>
    <message>
        <source>Write the fileset again with plink2.</source>
        <translation>Vuelva a escribir el conjunto de archivos con plink2.</translation>
    </message>
    <message>
        <source>The header does not begin FID IID PAT MAT SEX PHENOTYPE.</source>
        <translation>El encabezado no empieza por FID IID PAT MAT SEX PHENOTYPE.</translation>
    </message>
    <message>
        <source>Write the file with PLINK&apos;s --recode A, or give a plain table with --table.</source>
        <translation>Escriba el archivo con --recode A de PLINK, o indique una tabla simple con --table.</translation>
    </message>
    <message>
        <source>Give 0, 1 or 2 copies, or NA for a missing call.</source>
        <translation>Indique 0, 1 o 2 copias, o NA para un genotipo faltante.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n dosages as missing for lying more than 0.1 from 0, 1 or 2.</source>
        <comment>Took %n dosage as missing for lying more than 0.1 from 0, 1 or 2.</comment>
        <translation>
            <numerusform>Se tomó como faltante %n dosis alélica por distar más de 0.1 de 0, 1 o 2.</numerusform>
            <numerusform>Se tomaron como faltantes %n dosis alélicas por distar más de 0.1 de 0, 1 o 2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4.</source>
        <translation>%1 tiene el valor %2, pero la línea %3 tiene %4.</translation>
    </message>
    <message>
        <source>If that means missing, give --missing-value=%1.</source>
        <translation>Si eso significa faltante, indique --missing-value=%1.</translation>
    </message>
    <message>
        <source>If it is data, give --real-value=%1.</source>
        <translation>Si es un dato real, indique --real-value=%1.</translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4, with another decimal mark.</source>
        <translation>%1 tiene el valor %2, pero la línea %3 tiene %4, con otro separador decimal.</translation>
    </message>
    <message>
        <source>Write every number with a decimal point and no thousands separator.</source>
        <translation>Escriba todos los números con punto decimal y sin separador de miles.</translation>
    </message>
    <message>
        <source>%1 has the value %2, in which &apos;%3&apos; may mark decimals or thousands.</source>
        <translation>%1 tiene el valor %2, en el que «%3» puede separar decimales o miles.</translation>
    </message>
    <message>
        <source>Remove the thousands separators, or else write the numbers with a fourth decimal.</source>
        <translation>Quite los separadores de miles, o bien escriba los números con un cuarto decimal.</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n samples</source>
        <comment>%1 in %n sample</comment>
        <translation>
            <numerusform>%1 en %n muestra</numerusform>
            <numerusform>%1 en %n muestras</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the value %2, which looks like a code for a missing value. It is %3, and otherwise runs from %4 to %5.</source>
        <translation>%1 tiene el valor %2, que parece un código de dato faltante. Vale %3, y en el resto va de %4 a %5.</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is PLINK&apos;s code for a missing value, but lies among its other values.</source>
        <translation>%1 tiene el valor %2, que es el código de PLINK para un dato faltante, pero queda entre sus demás valores.</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is PLINK&apos;s code for a missing value, but may be a group like %3.</source>
        <translation>%1 tiene el valor %2, que es el código de PLINK para un dato faltante, pero podría ser un grupo como %3.</translation>
    </message>
    <message>
        <source>%1 has the value %2, which looks like a code for a missing value.</source>
        <translation>%1 tiene el valor %2, que parece un código de dato faltante.</translation>
    </message>
    <message>
        <source>%1 has the value %2, beside 1 and 2, so it may mean unknown.</source>
        <translation>%1 tiene el valor %2, además de 1 y 2, así que podría significar desconocido.</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of only %3 whole numbers from %4 to %5, which may stand for groups.</source>
        <translation>%1 tiene el valor %2, uno de solo %3 números enteros de %4 a %5, que podrían representar grupos.</translation>
    </message>
    <message>
        <source>If they do, give --categorical %1. If they are amounts, give --continuous %1.</source>
        <translation>Si es así, indique --categorical %1. Si son cantidades, indique --continuous %1.</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of %3 different values in %4 that look like IDs, dates or numbers with a unit.</source>
        <translation>%1 tiene el valor %2, uno de %3 valores distintos en %4, que parecen ID, fechas o números con unidad.</translation>
    </message>
    <message>
        <source>Write plain numbers, or name a category with --categorical, or else choose the columns to adjust for with --covar-name.</source>
        <translation>Escriba solo números, o declare una categoría con --categorical, o bien elija las columnas de ajuste con --covar-name.</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of %3 different values in %4, so it is an ID or free text, and no category.</source>
        <translation>%1 tiene el valor %2, uno de %3 valores distintos en %4, así que es un ID o texto libre, y no una categoría.</translation>
    </message>
    <message>
        <source>Remove the column, or choose the columns to adjust for with --covar-name.</source>
        <translation>Elimine la columna, o elija las columnas de ajuste con --covar-name.</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of %3 different values in %4, which would take more than the limit of %5 covariate columns.</source>
        <translation>%1 tiene el valor %2, uno de %3 valores distintos en %4, lo que superaría el límite de %5 columnas de covariables.</translation>
    </message>
    <message>
        <source>Merge the small groups, or choose the columns to adjust for with --covar-name. Name a measurement with --continuous.</source>
        <translation>Una los grupos pequeños, o elija las columnas de ajuste con --covar-name. Declare una medida con --continuous.</translation>
    </message>
    <message>
        <source>If the column is a category, give --categorical %1.</source>
        <translation>Si la columna es una categoría, indique --categorical %1.</translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4, a number.</source>
        <translation>%1 tiene el valor %2, pero la línea %3 tiene %4, un número.</translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4, a word.</source>
        <translation>%1 tiene el valor %2, pero la línea %3 tiene %4, una palabra.</translation>
    </message>
    <message>
        <source>The covariate %1</source>
        <translation>La covariable %1</translation>
    </message>
    <message>
        <source>%1 is declared continuous, but has the value %2.</source>
        <translation>%1 se declaró de tipo continuo, pero tiene el valor %2.</translation>
    </message>
    <message>
        <source>Two columns may hold the sample IDs: %1 names %2 of the genotypes, and %3 names %4.</source>
        <translation>Dos columnas podrían contener los ID de muestra: %1 nombra %2 de los genotipos, y %3 nombra %4.</translation>
    </message>
    <message>
        <source>Both the first and the second column seem to hold sample IDs, such as %1 and %2.</source>
        <translation>Tanto la primera columna como la segunda parecen contener ID de muestra, como %1 y %2.</translation>
    </message>
    <message>
        <source>Give --id-column 2 if they are the family ID and the sample ID, as in PLINK, or --id-column 1 if the first is the sample ID.</source>
        <translation>Indique --id-column 2 si son el ID de familia y el ID de muestra, como en PLINK, o --id-column 1 si la primera es el ID de muestra.</translation>
    </message>
    <message>
        <source>The file has a header and no rows.</source>
        <translation>El archivo tiene encabezado, pero ninguna fila.</translation>
    </message>
    <message>
        <source>Give a table with a row for each sample: its ID, then its traits.</source>
        <translation>Indique una tabla con una fila por muestra: su ID y luego sus rasgos.</translation>
    </message>
    <message>
        <source>Give a table with a row for each sample: its ID, then its covariates.</source>
        <translation>Indique una tabla con una fila por muestra: su ID y luego sus covariables.</translation>
    </message>
    <message>
        <source>No row names a sample of the genotypes. Line %1 begins %2, while the first sample has the family ID %3 and the sample ID %4.</source>
        <translation>Ninguna fila nombra una muestra de los genotipos. La línea %1 empieza por %2, mientras que la primera muestra tiene el ID de familia %3 y el ID de muestra %4.</translation>
    </message>
    <message>
        <source>Begin each row with the sample ID, or with both IDs, spelled as in the genotype files. If the IDs are in another column, name it with --id-column.</source>
        <translation>Empiece cada fila con el ID de muestra, o con ambos ID, escritos como en los archivos de genotipos. Si los ID están en otra columna, indíquela con --id-column.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, but line %1 has %2.</source>
        <comment>The row has %n column, but line %1 has %2.</comment>
        <translation>
            <numerusform>La fila tiene %n columna, pero la línea %1 tiene %2.</numerusform>
            <numerusform>La fila tiene %n columnas, pero la línea %1 tiene %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give every column a name and every row a value in each, with NA where it is missing. Put quotes around a name or value that holds the separator.</source>
        <translation>Dé un nombre a cada columna y, en cada fila, un valor por columna, con NA donde falte. Ponga entre comillas los nombres o valores que contengan el separador.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n rows with too few cells, whose last values count as missing; the first is line %2.</source>
        <comment>%1 has %n row with too few cells, whose last values count as missing; the first is line %2.</comment>
        <translation>
            <numerusform>%1 tiene %n fila con celdas de menos, cuyos últimos valores cuentan como faltantes: la línea %2.</numerusform>
            <numerusform>%1 tiene %n filas con celdas de menos, cuyos últimos valores cuentan como faltantes; la primera es la línea %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds sample IDs and no trait.</source>
        <translation>El archivo contiene ID de muestra, pero ningún rasgo.</translation>
    </message>
    <message>
        <source>The file holds sample IDs and no covariate.</source>
        <translation>El archivo contiene ID de muestra, pero ninguna covariable.</translation>
    </message>
    <message>
        <source>Add a column of values after the IDs.</source>
        <translation>Añada una columna de valores después de los ID.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n rows with no sample in the genotypes; the first is line %2.</source>
        <comment>%1 has %n row with no sample in the genotypes; the first is line %2.</comment>
        <translation>
            <numerusform>%1 tiene %n fila sin muestra en los genotipos: la línea %2.</numerusform>
            <numerusform>%1 tiene %n filas sin muestra en los genotipos; la primera es la línea %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no row for %2 of the %n samples.</source>
        <comment>%1 has no row for %2 of the %n sample.</comment>
        <translation>
            <numerusform>%1 no tiene fila para %2 de %n muestra.</numerusform>
            <numerusform>%1 no tiene fila para %2 de las %n muestras.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trait file</source>
        <translation>El archivo de rasgos</translation>
    </message>
    <message>
        <source>The covariate file</source>
        <translation>El archivo de covariables</translation>
    </message>
    <message>
        <source>%1 columns are named %2.</source>
        <translation>Hay %1 columnas llamadas %2.</translation>
    </message>
    <message>
        <source>Give each column a name of its own.</source>
        <translation>Dé a cada columna un nombre propio.</translation>
    </message>
    <message>
        <source>There is no trait named %1.</source>
        <translation>No hay ningún rasgo llamado %1.</translation>
    </message>
    <message>
        <source>There is no covariate named %1.</source>
        <translation>No hay ninguna covariable llamada %1.</translation>
    </message>
    <message>
        <source>Choose one of: %1 and so on.</source>
        <translation>Elija entre: %1, etc.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Elija entre: %1.</translation>
    </message>
    <message>
        <source>The sample %1 is a duplicate: it has the value %2 here and %3 on line %4.</source>
        <translation>La muestra %1 está duplicada: tiene el valor %2 aquí y %3 en la línea %4.</translation>
    </message>
    <message>
        <source>Keep one row for each sample.</source>
        <translation>Deje una sola fila por muestra.</translation>
    </message>
    <message>
        <source>The genotype files give it no usable values.</source>
        <translation>Los archivos de genotipos no le dan valores utilizables.</translation>
    </message>
    <message>
        <source>The sample has no ID.</source>
        <translation>La muestra no tiene ID.</translation>
    </message>
    <message>
        <source>Give every sample an ID.</source>
        <translation>Dé un ID a cada muestra.</translation>
    </message>
    <message>
        <source>The sample %1 of family %2 is a duplicate of an earlier one.</source>
        <translation>La muestra %1 de la familia %2 es un duplicado de otra anterior.</translation>
    </message>
    <message>
        <source>The sample %1 of family %2 is a duplicate of the one on line %3.</source>
        <translation>La muestra %1 de la familia %2 es un duplicado de la de la línea %3.</translation>
    </message>
    <message>
        <source>Give one of them another ID. Do not delete it: the genotypes have a place for each.</source>
        <translation>Dé otro ID a una de ellas. No la elimine: los genotipos tienen un lugar para cada una.</translation>
    </message>
    <message>
        <source>The file lists no sample.</source>
        <translation>El archivo no enumera ninguna muestra.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n samples whose sex is not 1, 2 or 0, and counts as unknown; the first is on line %2.</source>
        <comment>%1 has %n sample whose sex is not 1, 2 or 0, and counts as unknown; the first is on line %2.</comment>
        <translation>
            <numerusform>%1 tiene %n muestra cuyo sexo no es 1, 2 ni 0, y cuenta como desconocido; está en la línea %2.</numerusform>
            <numerusform>%1 tiene %n muestras cuyo sexo no es 1, 2 ni 0, y cuenta como desconocido; la primera está en la línea %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Or give a trait file (--pheno).</source>
        <translation>O indique un archivo de rasgos (--pheno).</translation>
    </message>
    <message>
        <source>The file holds no trait.</source>
        <translation>El archivo no contiene ningún rasgo.</translation>
    </message>
    <message>
        <source>Give a trait file (--pheno).</source>
        <translation>Indique un archivo de rasgos (--pheno).</translation>
    </message>
    <message>
        <source>Some sample IDs were matched by overlooking letter case, spaces for underscores, or how a number is written.</source>
        <translation>Algunos ID de muestra se emparejaron pasando por alto las mayúsculas y minúsculas, los espacios en lugar de guiones bajos o la forma de escribir un número.</translation>
    </message>
    <message>
        <source>Some samples were matched by names that join two IDs, as FID_IID or IID_IID.</source>
        <translation>Algunas muestras se emparejaron por nombres que unen dos ID, como FID_IID o IID_IID.</translation>
    </message>
    <message>
        <source>Some sample IDs were matched as R rewrites them, with full stops for punctuation and an X before a digit.</source>
        <translation>Algunos ID de muestra se emparejaron tal como los reescribe R, con puntos en lugar de los signos de puntuación y una X delante de un dígito.</translation>
    </message>
    <message>
        <source>--id-column does not apply to %1.</source>
        <translation>--id-column no se aplica a %1.</translation>
    </message>
    <message>
        <source>The column %1 names no sample, so rows were matched by the column %2.</source>
        <translation>La columna %1 no nombra ninguna muestra, así que las filas se emparejaron por la columna %2.</translation>
    </message>
    <message>
        <source>The line holds the IDs of several samples.</source>
        <translation>La línea contiene los ID de varias muestras.</translation>
    </message>
    <message>
        <source>Give one sample a row, under a header that names the column of sample IDs IID.</source>
        <translation>Ponga una muestra por fila, bajo un encabezado que llame IID a la columna de ID de muestras.</translation>
    </message>
    <message>
        <source>Several samples have the ID %1.</source>
        <translation>Varias muestras tienen el ID %1.</translation>
    </message>
    <message>
        <source>Give each sample&apos;s family ID and sample ID, spelled as in the genotype files.</source>
        <translation>Indique el ID de familia y el ID de cada muestra, escritos como en los archivos de genotipos.</translation>
    </message>
    <message>
        <source>The family IDs differ from those of the genotypes, so rows were matched by sample ID alone.</source>
        <translation>Los ID de familia difieren de los de los genotipos, así que las filas se emparejaron solo por el ID de muestra.</translation>
    </message>
    <message>
        <source>IDs in %1 that are not in the genotypes: %2</source>
        <translation>ID de %1 que no están en los genotipos: %2</translation>
    </message>
    <message>
        <source>IDs in the genotypes that are not in %1: %2</source>
        <translation>ID de los genotipos que no están en %1: %2</translation>
    </message>
    <message>
        <source>Several columns may hold the sexes, and none is named SEX.</source>
        <translation>Varias columnas podrían contener el sexo, y ninguna se llama SEX.</translation>
    </message>
    <message>
        <source>Give the column&apos;s number with --sex-column.</source>
        <translation>Indique el número de la columna con --sex-column.</translation>
    </message>
    <message>
        <source>The sexes in column %1 are 0 and 1 with no 2, so 0 may be a sex and not unknown.</source>
        <translation>Los sexos de la columna %1 son 0 y 1, sin ningún 2, así que 0 podría ser un sexo y no «desconocido».</translation>
    </message>
    <message>
        <source>Write M for a male, F for a female, and NA for unknown.</source>
        <translation>Escriba M para masculino, F para femenino y NA para desconocido.</translation>
    </message>
    <message>
        <source>%1 in column %2 is not a code for a sex.</source>
        <translation>%1, en la columna %2, no es un código de sexo.</translation>
    </message>
    <message>
        <source>Write 1 or M for a male, 2 or F for a female, and 0 for unknown. If the sexes are in another column, give it with --sex-column.</source>
        <translation>Escriba 1 o M para el sexo masculino, 2 o F para el femenino, y 0 si se desconoce. Si el sexo está en otra columna, indíquela con --sex-column.</translation>
    </message>
    <message>
        <source>Line %1 gives this sample another sex.</source>
        <translation>La línea %1 asigna otro sexo a esta muestra.</translation>
    </message>
    <message>
        <source>No row names a sample of the genotypes.</source>
        <translation>Ninguna fila nombra una muestra de los genotipos.</translation>
    </message>
    <message>
        <source>Check that the list uses the IDs of this fileset.</source>
        <translation>Compruebe que la lista usa los ID de este conjunto de archivos.</translation>
    </message>
    <message>
        <source>Column %1 holds no sexes.</source>
        <translation>La columna %1 no contiene datos de sexo.</translation>
    </message>
    <message>
        <source>Give the family ID, the sample ID and the sex in each row.</source>
        <translation>Indique en cada fila el ID de familia, el ID de muestra y el sexo.</translation>
    </message>
    <message>
        <source>The trait %1</source>
        <translation>El rasgo %1</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is neither a number nor a word for case or control.</source>
        <translation>%1 tiene el valor %2, que no es un número ni una palabra para caso o control.</translation>
    </message>
    <message>
        <source>Write a plain number, or 2 for a case and 1 for a control, or NA for a missing value.</source>
        <translation>Escriba un número simple, o 2 para un caso y 1 para un control, o NA para un valor faltante.</translation>
    </message>
    <message>
        <source>These are missing too: %1.</source>
        <translation>También cuentan como faltantes: %1.</translation>
    </message>
    <message>
        <source>Use either words or numbers in the whole column.</source>
        <translation>Use solo palabras o solo números en toda la columna.</translation>
    </message>
    <message>
        <source>%1 is a case and %2 a control.</source>
        <translation>%1 es un caso y %2 un control.</translation>
    </message>
    <message>
        <source>%1 counts as the measurement 1, and %2 as 0.</source>
        <translation>%1 cuenta como la medida 1, y %2 como 0.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has the value %2 in %n samples, and otherwise only 1 and 2. It may be a score, or PLINK&apos;s codes for missing, control and case.</source>
        <comment>%1 has the value %2 in %n sample, and otherwise only 1 and 2. It may be a score, or PLINK&apos;s codes for missing, control and case.</comment>
        <translation>
            <numerusform>%1 tiene el valor %2 en %n muestra, y en el resto solo 1 y 2. Puede ser una puntuación, o los códigos de PLINK para faltante, control y caso.</numerusform>
            <numerusform>%1 tiene el valor %2 en %n muestras, y en el resto solo 1 y 2. Puede ser una puntuación, o los códigos de PLINK para faltante, control y caso.</numerusform>
        </translation>
    </message>
    <message>
        <source>If 0 is data, give --trait-type quantitative. If it means missing, give --trait-type binary.</source>
        <translation>Si 0 es un dato real, indique --trait-type quantitative. Si significa faltante, indique --trait-type binary.</translation>
    </message>
    <message>
        <source>The values are measurements, and -9 is one of them; NA is missing.</source>
        <translation>Los valores son medidas, y -9 es una de ellas; NA es un dato faltante.</translation>
    </message>
    <message>
        <source>The values are measurements with a decimal comma; NA and -9 are missing.</source>
        <translation>Los valores son medidas con coma decimal; NA y -9 son datos faltantes.</translation>
    </message>
    <message>
        <source>The values are measurements; NA and -9 are missing.</source>
        <translation>Los valores son medidas; NA y -9 son datos faltantes.</translation>
    </message>
    <message>
        <source>%1 has the value %2, and nearly all others are codes for case and control.</source>
        <translation>%1 tiene el valor %2, y casi todos los demás son códigos de caso y control.</translation>
    </message>
    <message>
        <source>For a measurement, give --trait-type quantitative.</source>
        <translation>Para una medida, indique --trait-type quantitative.</translation>
    </message>
    <message>
        <source>Every value is missing.</source>
        <translation>Faltan todos los valores.</translation>
    </message>
    <message>
        <source>1 is a case and 0 a control; -9 is missing.</source>
        <translation>1 es un caso y 0 un control; -9 es dato faltante.</translation>
    </message>
    <message>
        <source>2 is a case and 1 a control; 0 and -9 are missing.</source>
        <translation>2 es un caso y 1 un control; 0 y -9 son datos faltantes.</translation>
    </message>
    <message numerus="yes">
        <source>So the value 0 leaves out %n samples.</source>
        <comment>So the value 0 leaves out %n sample.</comment>
        <translation>
            <numerusform>Por eso el valor 0 excluye %n muestra.</numerusform>
            <numerusform>Por eso el valor 0 excluye %n muestras.</numerusform>
        </translation>
    </message>
    <message>
        <source>If 0 is a score, give --trait-type quantitative.</source>
        <translation>Si 0 es una puntuación, indique --trait-type quantitative.</translation>
    </message>
    <message>
        <source>%1 is declared binary, but has %3 different values, such as %2.</source>
        <translation>%1 se declaró de tipo binario, pero tiene %3 valores distintos, como %2.</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>La lista está vacía.</translation>
    </message>
    <message>
        <source>The header has %1 in column %2, where the %3 belongs.</source>
        <translation>El encabezado tiene %1 en la columna %2, donde se espera: %3.</translation>
    </message>
    <message>
        <source>Put the columns in this order: %1.</source>
        <translation>Ponga las columnas en este orden: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The row that begins %1 has %n columns, and %2 are expected: %3.</source>
        <comment>The row that begins %1 has %n column, and %2 are expected: %3.</comment>
        <translation>
            <numerusform>La fila que empieza por %1 tiene %n columna, y se esperan %2: %3.</numerusform>
            <numerusform>La fila que empieza por %1 tiene %n columnas, y se esperan %2: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend the row, or remove it if it is a title. If the file was cut short, copy it again.</source>
        <translation>Corrija la fila, o elimínela si es un título. Si el archivo está truncado, vuelva a copiarlo.</translation>
    </message>
    <message>
        <source>The file lists no SNP.</source>
        <translation>El archivo no enumera ningún SNP.</translation>
    </message>
    <message>
        <source>The columns of SNP IDs and positions cannot be identified.</source>
        <translation>No se pueden identificar las columnas de ID y posiciones de los SNP.</translation>
    </message>
    <message>
        <source>Add a header that names the columns SNP, CHR and POS.</source>
        <translation>Añada un encabezado que nombre las columnas SNP, CHR y POS.</translation>
    </message>
    <message numerus="yes">
        <source>The row that begins %1 has %n columns, and %2 are expected.</source>
        <comment>The row that begins %1 has %n column, and %2 are expected.</comment>
        <translation>
            <numerusform>La fila que empieza por %1 tiene %n columna, y se esperan %2.</numerusform>
            <numerusform>La fila que empieza por %1 tiene %n columnas, y se esperan %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy it again.</source>
        <translation>Vuelva a copiarlo.</translation>
    </message>
    <message>
        <source>Give it in base pairs, or 0 if it is unknown.</source>
        <translation>Indíquela en pares de bases, o 0 si se desconoce.</translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n SNPs with no ID; the first is now %1.</source>
        <comment>Renamed %n SNP with no ID; the first is now %1.</comment>
        <translation>
            <numerusform>Se cambió el nombre de %n SNP sin ID; ahora es %1.</numerusform>
            <numerusform>Se cambió el nombre de %n SNP sin ID; el primero ahora es %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n SNPs with a comma or space in the ID; the first is now %1.</source>
        <comment>Renamed %n SNP with a comma or space in the ID; the first is now %1.</comment>
        <translation>
            <numerusform>Se cambió el nombre de %n SNP con una coma o un espacio en el ID; ahora es %1.</numerusform>
            <numerusform>Se cambió el nombre de %n SNP con una coma o un espacio en el ID; el primero ahora es %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n SNPs with a duplicate ID; the first is now %1.</source>
        <comment>Renamed %n SNP with a duplicate ID; the first is now %1.</comment>
        <translation>
            <numerusform>Se cambió el nombre de %n SNP con ID duplicado; ahora es %1.</numerusform>
            <numerusform>Se cambió el nombre de %n SNP con ID duplicado; el primero ahora es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>El archivo está truncado.</translation>
    </message>
    <message>
        <source>The %1 file lacks bgzip&apos;s end marker, so it was cut short.</source>
        <translation>Al archivo %1 le falta la marca final de bgzip, así que está truncado.</translation>
    </message>
    <message>
        <source>The %1 file is damaged.</source>
        <translation>El archivo %1 está dañado.</translation>
    </message>
    <message>
        <source>The %1 file is cut short.</source>
        <translation>El archivo %1 está truncado.</translation>
    </message>
    <message>
        <source>Split the samples into several studies.</source>
        <translation>Reparta las muestras en varios estudios.</translation>
    </message>
    <message>
        <source>Leave out rare SNPs, or split the file by chromosome.</source>
        <translation>Excluya los SNP raros, o divida el archivo por cromosoma.</translation>
    </message>
    <message numerus="yes">
        <source>%n traits</source>
        <comment>%n trait</comment>
        <translation>
            <numerusform>%n rasgo</numerusform>
            <numerusform>%n rasgos</numerusform>
        </translation>
    </message>
    <message>
        <source>Split the columns among several files.</source>
        <translation>Reparta las columnas en varios archivos.</translation>
    </message>
    <message numerus="yes">
        <source>%n covariate columns</source>
        <comment>%n covariate column</comment>
        <translation>
            <numerusform>%n columna de covariables</numerusform>
            <numerusform>%n columnas de covariables</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose fewer with --covar-name. A category takes a column for each of its values but one.</source>
        <translation>Elija menos con --covar-name. Una variable categórica ocupa una columna por cada uno de sus valores, menos uno.</translation>
    </message>
    <message numerus="yes">
        <source>%n bytes in one line</source>
        <comment>%n byte in one line</comment>
        <translation>
            <numerusform>%n byte en una línea</numerusform>
            <numerusform>%n bytes en una línea</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that this is the right file, and that its lines have line ends.</source>
        <translation>Compruebe que es el archivo correcto y que tiene saltos de línea.</translation>
    </message>
    <message>
        <source>There are more than %1, which is the most that Interloci takes.</source>
        <translation>Hay más de %1, que es el máximo que admite Interloci.</translation>
    </message>
    <message numerus="yes">
        <source>The header claims %1, which take at least %n bytes, and the file has %2.</source>
        <comment>The header claims %1, which take at least %n byte, and the file has %2.</comment>
        <translation>
            <numerusform>El encabezado declara %1, lo que ocupa al menos %n byte, y el archivo tiene %2.</numerusform>
            <numerusform>El encabezado declara %1, lo que ocupa al menos %n bytes, y el archivo tiene %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is damaged or was cut short. Copy it again.</source>
        <translation>El archivo está dañado o truncado. Vuelva a copiarlo.</translation>
    </message>
    <message>
        <source>Loading %1 in %2</source>
        <translation>La carga de %1 en %2</translation>
    </message>
    <message>
        <source>Even the part of the genotypes read so far</source>
        <translation>Incluso la parte de los genotipos leída hasta ahora</translation>
    </message>
    <message>
        <source>Check that this is the right file, and that it was saved as plain text.</source>
        <translation>Compruebe que es el archivo correcto y que se guardó como texto sin formato.</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1 se lee como %2.</translation>
    </message>
    <message>
        <source>%1 is read as %2. If its names look wrong, give --encoding.</source>
        <translation>%1 se lee como %2. Si sus nombres se ven mal, indique --encoding.</translation>
    </message>
    <message>
        <source>The file holds binary data, or text that is not %1.</source>
        <translation>El archivo contiene datos binarios, o texto que no es %1.</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or name its encoding with --encoding.</source>
        <translation>Guárdelo como UTF-8, o indique su codificación con --encoding.</translation>
    </message>
    <message>
        <source>Save the sheet as CSV or as tab-separated text, and give that file.</source>
        <translation>Guarde la hoja como CSV o como texto separado por tabulaciones, e indique ese archivo.</translation>
    </message>
    <message>
        <source>The file is %1, not plain text.</source>
        <translation>El archivo es %1, no texto sin formato.</translation>
    </message>
    <message>
        <source>a spreadsheet workbook (.xlsx or .ods) or a zip archive</source>
        <translation>un libro de hojas de cálculo (.xlsx u .ods) o un archivo zip</translation>
    </message>
    <message>
        <source>a spreadsheet workbook (.xls)</source>
        <translation>un libro de hojas de cálculo (.xls)</translation>
    </message>
    <message>
        <source>a PLINK genotype file</source>
        <translation>un archivo de genotipos de PLINK</translation>
    </message>
    <message>
        <source>a BCF</source>
        <translation>un BCF</translation>
    </message>
    <message>
        <source>Give its path with --vcf. Through a pipe, send VCF text (bcftools view -Ov).</source>
        <translation>Indique su ruta con --vcf. Por una tubería (pipe), envíe texto VCF (bcftools view -Ov).</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>un documento PDF</translation>
    </message>
    <message>
        <source>a rich text document</source>
        <translation>un documento de texto enriquecido</translation>
    </message>
    <message>
        <source>The file holds binary data or a control character where text is expected.</source>
        <translation>El archivo contiene datos binarios o un carácter de control donde se espera texto.</translation>
    </message>
    <message>
        <source>If it was, name its encoding with --encoding.</source>
        <translation>Si es así, indique su codificación con --encoding.</translation>
    </message>
    <message>
        <source>The sample %1 is also in another cohort.</source>
        <translation>La muestra %1 está también en otra cohorte.</translation>
    </message>
    <message>
        <source>Give each sample one cohort and an ID of its own.</source>
        <translation>Dé a cada muestra una sola cohorte y un ID propio.</translation>
    </message>
    <message>
        <source>Two samples have the ID %1.</source>
        <translation>Dos muestras tienen el ID %1.</translation>
    </message>
    <message>
        <source>Give each an ID of its own: cohorts are joined by sample ID alone.</source>
        <translation>Dé a cada una un ID propio: las cohortes se unen solo por el ID de muestra.</translation>
    </message>
    <message>
        <source>There are no calls of the cohort %1.</source>
        <translation>No hay genotipos de la cohorte %1.</translation>
    </message>
    <message>
        <source>Choose among %1.</source>
        <translation>Elija entre %1.</translation>
    </message>
    <message>
        <source>No file here is named as WTCCC&apos;s calls are.</source>
        <translation>Aquí ningún archivo se llama como los de genotipos del WTCCC.</translation>
    </message>
    <message>
        <source>Name the folder that holds files such as Affx_20070205fs1_gt_58C_Chiamo_01.txt.gz or 58C_01_chiamo.gz.</source>
        <translation>Indique la carpeta que contiene archivos como Affx_20070205fs1_gt_58C_Chiamo_01.txt.gz o 58C_01_chiamo.gz.</translation>
    </message>
    <message>
        <source>The cohort %1 is among both the cases and the controls.</source>
        <translation>La cohorte %1 está tanto entre los casos como entre los controles.</translation>
    </message>
    <message>
        <source>Name it once.</source>
        <translation>Use ese nombre una sola vez.</translation>
    </message>
    <message>
        <source>Any of the cohorts %1 could be the cases.</source>
        <translation>Cualquiera de las cohortes %1 podría ser la de casos.</translation>
    </message>
    <message>
        <source>Choose with --cases, such as --cases %1.</source>
        <translation>Elija con --cases, por ejemplo --cases %1.</translation>
    </message>
    <message>
        <source>The cohort %1 is named twice.</source>
        <translation>La cohorte %1 se indica dos veces.</translation>
    </message>
    <message>
        <source>The cohort %1 has no file for chromosome %2.</source>
        <translation>La cohorte %1 no tiene archivo para el cromosoma %2.</translation>
    </message>
    <message>
        <source>Copy that file too, or leave the chromosome out with --chr.</source>
        <translation>Copie también ese archivo, o excluya el cromosoma con --chr.</translation>
    </message>
    <message>
        <source>The line is not a SNP, a sample, a call such as CT, and a score.</source>
        <translation>La línea no consta de un SNP, una muestra, un genotipo como CT y una puntuación.</translation>
    </message>
    <message>
        <source>Write each call as its two alleles. Other columns can be named, as with --columns snp,sample,skip,call,score.</source>
        <translation>Escriba cada genotipo como sus dos alelos. Pueden indicarse otras columnas, como con --columns snp,sample,skip,call,score.</translation>
    </message>
    <message>
        <source>The score %1 is not a number from 0 to 1.</source>
        <translation>La puntuación %1 no es un número de 0 a 1.</translation>
    </message>
    <message>
        <source>Mend the line, or name the columns with --columns.</source>
        <translation>Corrija la línea, o indique las columnas con --columns.</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, and %1 are expected: %2.</source>
        <comment>The line has %n column, and %1 are expected: %2.</comment>
        <translation>
            <numerusform>La línea tiene %n columna, y se esperan %1: %2.</numerusform>
            <numerusform>La línea tiene %n columnas, y se esperan %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The call %1 is not two alleles.</source>
        <translation>El genotipo %1 no consta de dos alelos.</translation>
    </message>
    <message>
        <source>Write a call as two of A, C, G and T, or NN for none.</source>
        <translation>Escriba un genotipo con dos letras de entre A, C, G y T, o NN si falta.</translation>
    </message>
    <message numerus="yes">
        <source>The file ends with %n calls still to come.</source>
        <comment>The file ends with %n call still to come.</comment>
        <translation>
            <numerusform>El archivo termina cuando aún falta %n genotipo.</numerusform>
            <numerusform>El archivo termina cuando aún faltan %n genotipos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No call has a score of %1 or better.</source>
        <translation>Ningún genotipo tiene una puntuación de %1 o mejor.</translation>
    </message>
    <message>
        <source>Lower --min-score, or check with --columns that the score&apos;s column is the right one.</source>
        <translation>Reduzca --min-score, o compruebe con --columns que la columna de la puntuación es la correcta.</translation>
    </message>
    <message>
        <source>The columns are read as %1. --columns corrects that.</source>
        <translation>Las columnas se leen como %1. Puede corregirse con --columns.</translation>
    </message>
    <message numerus="yes">
        <source>In %n files most scores are near 0, so a low score is taken to be good, and calls scoring up to %1 are kept.</source>
        <comment>In %n file most scores are near 0, so a low score is taken to be good, and calls scoring up to %1 are kept.</comment>
        <translation>
            <numerusform>En %n archivo la mayoría de las puntuaciones están cerca de 0, así que una puntuación baja se toma como buena, y se conservan los genotipos con puntuación de hasta %1.</numerusform>
            <numerusform>En %n archivos la mayoría de las puntuaciones están cerca de 0, así que una puntuación baja se toma como buena, y se conservan los genotipos con puntuación de hasta %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The score makes %1 of %n calls missing.</source>
        <comment>The score makes %1 of %n call missing.</comment>
        <translation>
            <numerusform>La puntuación deja como faltantes %1 de %n genotipo.</numerusform>
            <numerusform>La puntuación deja como faltantes %1 de %n genotipos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check --min-score.</source>
        <translation>Revise --min-score.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with no line as missing. Unless lines were filtered out, %1 is cut short.</source>
        <comment>Took %n call with no line as missing. Unless lines were filtered out, %1 is cut short.</comment>
        <translation>
            <numerusform>Se tomó como faltante %n genotipo sin línea. Salvo que se hayan filtrado líneas, %1 está truncado.</numerusform>
            <numerusform>Se tomaron como faltantes %n genotipos sin línea. Salvo que se hayan filtrado líneas, %1 está truncado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls as missing because two lines disagree.</source>
        <comment>Took %n call as missing because two lines disagree.</comment>
        <translation>
            <numerusform>Se tomó como faltante %n genotipo porque dos líneas discrepan.</numerusform>
            <numerusform>Se tomaron como faltantes %n genotipos porque dos líneas discrepan.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has none of the SNPs, such as %1.</source>
        <translation>El mapa no tiene ninguno de los SNP, como %1.</translation>
    </message>
    <message>
        <source>Give a map that uses the IDs of the genotype files.</source>
        <translation>Indique un mapa que use los ID de los archivos de genotipos.</translation>
    </message>
    <message numerus="yes">
        <source>There is no position for %n SNPs.</source>
        <comment>There is no position for %n SNP.</comment>
        <translation>
            <numerusform>Falta la posición de %n SNP.</numerusform>
            <numerusform>Falta la posición de %n SNP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a map with --map.</source>
        <translation>Indique un mapa con --map.</translation>
    </message>
    <message>
        <source>They are analysed all the same.</source>
        <translation>Se analizan de todos modos.</translation>
    </message>
    <message>
        <source>The same cohort and chromosome are also in %1.</source>
        <translation>La misma cohorte y el mismo cromosoma están también en %1.</translation>
    </message>
    <message>
        <source>Name a folder that holds each of them once.</source>
        <translation>Indique una carpeta que contenga cada uno una sola vez.</translation>
    </message>
    <message>
        <source>--cases and --controls choose among the cohorts of a folder, and this is one file.</source>
        <translation>--cases y --controls eligen entre las cohortes de una carpeta, y esto es un solo archivo.</translation>
    </message>
    <message>
        <source>Name the folder, or give the trait with --pheno.</source>
        <translation>Indique la carpeta, o aporte el rasgo con --pheno.</translation>
    </message>
    <message>
        <source>The positions are those of %1.</source>
        <translation>Las posiciones son las de %1.</translation>
    </message>
    <message>
        <source>WTCCC study of %1</source>
        <translation>estudio WTCCC de %1</translation>
    </message>
    <message>
        <source>file of one call a line</source>
        <translation>archivo de un genotipo por línea</translation>
    </message>
    <message>
        <source>--min-score has no effect: a .tped holds no scores.</source>
        <translation>--min-score no tiene efecto: un .tped no contiene puntuaciones.</translation>
    </message>
    <message>
        <source>--columns has no effect: no file here has one call a line.</source>
        <translation>--columns no tiene efecto: aquí ningún archivo tiene un genotipo por línea.</translation>
    </message>
    <message>
        <source>The exclusion lists are not applied, because of --no-qc.</source>
        <translation>Las listas de exclusión no se aplican, debido a --no-qc.</translation>
    </message>
    <message>
        <source>No file lists the samples of the cohort %1.</source>
        <translation>Ningún archivo enumera las muestras de la cohorte %1.</translation>
    </message>
    <message>
        <source>Put %1 beside it.</source>
        <translation>Ponga %1 a su lado.</translation>
    </message>
    <message>
        <source>--min-score has no effect: the lines hold no scores.</source>
        <translation>--min-score no tiene efecto: las líneas no contienen puntuaciones.</translation>
    </message>
    <message numerus="yes">
        <source>The sample files lack %n samples, whose sex is therefore unknown.</source>
        <comment>The sample files lack %n sample, whose sex is therefore unknown.</comment>
        <translation>
            <numerusform>En los archivos de muestras falta %n muestra, por lo que se desconoce su sexo.</numerusform>
            <numerusform>En los archivos de muestras faltan %n muestras, por lo que se desconoce su sexo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n samples of the sample files with no line of calls.</source>
        <comment>Left out %n sample of the sample files with no line of calls.</comment>
        <translation>
            <numerusform>Se excluyó %n muestra de los archivos de muestras sin ninguna línea de genotipos.</numerusform>
            <numerusform>Se excluyeron %n muestras de los archivos de muestras sin ninguna línea de genotipos.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>The cases are %1 and the controls %2.</source>
        <translation>Los casos son %1 y los controles %2.</translation>
    </message>
    <message numerus="yes">
        <source>Some cohort has no calls for %n SNPs. --geno leaves out such SNPs.</source>
        <comment>Some cohort has no calls for %n SNP. --geno leaves out such SNPs.</comment>
        <translation>
            <numerusform>Alguna cohorte no tiene genotipos para %n SNP. --geno excluye esos SNP.</numerusform>
            <numerusform>Alguna cohorte no tiene genotipos para %n SNP. --geno excluye esos SNP.</numerusform>
        </translation>
    </message>
    <message>
        <source>The exclusion lists leave nothing to analyse.</source>
        <translation>Las listas de exclusión no dejan nada que analizar.</translation>
    </message>
    <message>
        <source>Check them, or give --no-qc.</source>
        <translation>Revíselas, o indique --no-qc.</translation>
    </message>
    <message numerus="yes">
        <source>The row that begins %1 has %n columns, and these are expected: %2.</source>
        <comment>The row that begins %1 has %n column, and these are expected: %2.</comment>
        <translation>
            <numerusform>La fila que empieza por %1 tiene %n columna, y se esperan estas: %2.</numerusform>
            <numerusform>La fila que empieza por %1 tiene %n columnas, y se esperan estas: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>sample, sex</source>
        <translation>muestra, sexo</translation>
    </message>
    <message>
        <source>cohort, well, sample</source>
        <translation>cohorte, pocillo, muestra</translation>
    </message>
    <message>
        <source>chromosome, array ID, rs ID</source>
        <translation>cromosoma, ID del array, ID rs</translation>
    </message>
    <message>
        <source>start, end, archive ID, array ID, rs ID</source>
        <translation>inicio, fin, ID del repositorio, ID del array, ID rs</translation>
    </message>
    <message>
        <source>This machine&apos;s processor cannot run --device %1.</source>
        <translation>El procesador de este equipo no puede ejecutar --device %1.</translation>
    </message>
    <message>
        <source>Give one of %1.</source>
        <translation>Indique uno de estos: %1.</translation>
    </message>
    <message>
        <source>Give a device that `interloci devices` lists, or leave --device out.</source>
        <translation>Indique un dispositivo de los que muestra `interloci devices`, u omita --device.</translation>
    </message>
    <message>
        <source>--device %1 finds no GPU. %2</source>
        <translation>--device %1 no encuentra ninguna GPU. %2</translation>
    </message>
    <message>
        <source>This machine has no usable GPU %1.</source>
        <translation>Este equipo no tiene una GPU %1 utilizable.</translation>
    </message>
    <message>
        <source>no GPU is left</source>
        <translation>no queda ninguna GPU</translation>
    </message>
    <message>
        <source>it has too little memory for this study</source>
        <translation>tiene muy poca memoria para este estudio</translation>
    </message>
    <message>
        <source>it returned a set that it was not given</source>
        <translation>devolvió un conjunto que no había recibido</translation>
    </message>
    <message>
        <source>The GPU %1 is left out: %2. No result is affected.</source>
        <translation>Se excluye la GPU %1: %2. No afecta a ningún resultado.</translation>
    </message>
    <message>
        <source>its results are not the CPU&apos;s</source>
        <translation>sus resultados no son los de la CPU</translation>
    </message>
    <message>
        <source>it failed its self-test (%1)</source>
        <translation>no superó su autocomprobación (%1)</translation>
    </message>
    <message>
        <source>Counting on the GPU %1.</source>
        <translation>Contando en la GPU %1.</translation>
    </message>
    <message numerus="yes">
        <source>A busy GPU needs a thread, so with %n threads they take turns. Give --threads %1 to keep them all busy.</source>
        <comment>A busy GPU needs a thread, so with %n thread they take turns. Give --threads %1 to keep them all busy.</comment>
        <translation>
            <numerusform>Cada GPU ocupada necesita un hilo, así que con %n hilo se turnan. Indique --threads %1 para mantenerlas todas ocupadas.</numerusform>
            <numerusform>Cada GPU ocupada necesita un hilo, así que con %n hilos se turnan. Indique --threads %1 para mantenerlas todas ocupadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No GPU is left, so the CPU does this search.</source>
        <translation>No queda ninguna GPU, así que la CPU hace esta búsqueda.</translation>
    </message>
    <message>
        <source>No GPU is left, so the CPU starts this search again.</source>
        <translation>No queda ninguna GPU, así que la CPU reinicia esta búsqueda.</translation>
    </message>
    <message>
        <source>the plug-in does not load (%1)</source>
        <translation>el complemento no se carga (%1)</translation>
    </message>
    <message>
        <source>%1 belongs to another version of Interloci</source>
        <translation>%1 pertenece a otra versión de Interloci</translation>
    </message>
    <message>
        <source>the driver finds none</source>
        <translation>el controlador no encuentra ninguna</translation>
    </message>
    <message>
        <source>none was found, or no driver (%1)</source>
        <translation>no se encontró ninguna, o no hay controlador (%1)</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>AMD GPUs</source>
        <translation>GPU de AMD</translation>
    </message>
    <message>
        <source>the plug-in was not built, which takes hipcc</source>
        <translation>el complemento no se compiló; para ello hace falta hipcc</translation>
    </message>
    <message>
        <source>the driver crashed as it started. Add this machine&apos;s GPUs to INTERLOCI_AMD_ARCHITECTURES and build again, or hide them with ROCR_VISIBLE_DEVICES</source>
        <translation>el controlador falló al iniciarse. Añada las GPU de este equipo a INTERLOCI_AMD_ARCHITECTURES y vuelva a compilar, u ocúltelas con ROCR_VISIBLE_DEVICES</translation>
    </message>
    <message>
        <source>NVIDIA GPUs</source>
        <translation>GPU de NVIDIA</translation>
    </message>
    <message>
        <source>the plug-in was not built, which takes nvcc</source>
        <translation>el complemento no se compiló; para ello hace falta nvcc</translation>
    </message>
    <message>
        <source>the plug-in is missing; install Interloci again</source>
        <translation>falta el complemento; instale Interloci de nuevo</translation>
    </message>
    <message>
        <source>the driver crashed as it started</source>
        <translation>el controlador falló al iniciarse</translation>
    </message>
    <message>
        <source>it cannot number so many traits&apos; samples</source>
        <translation>no puede numerar las muestras de tantos rasgos</translation>
    </message>
    <message numerus="yes">
        <source>The chromosome set has %n autosomes, and no chromosome %1.</source>
        <comment>The chromosome set has %n autosome, and no chromosome %1.</comment>
        <translation>
            <numerusform>El conjunto de cromosomas tiene %n autosoma, y ningún cromosoma %1.</numerusform>
            <numerusform>El conjunto de cromosomas tiene %n autosomas, y ningún cromosoma %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give --chr-set the number of autosomes with which the file was written.</source>
        <translation>Indique en --chr-set el número de autosomas con el que se escribió el archivo.</translation>
    </message>
    <message>
        <source>The chromosome set is taken from the calls; --chr-set gives another.</source>
        <translation>El conjunto de cromosomas se deduce de los genotipos; --chr-set indica otro.</translation>
    </message>
    <message>
        <source>Chromosomes above 22 count as autosomes, since their calls show no sex linkage. If they are PLINK&apos;s codes for human X, Y, XY and MT, give --human or --build.</source>
        <translation>Los cromosomas por encima del 22 cuentan como autosomas, pues sus genotipos no muestran ligamiento al sexo. Si son los códigos de PLINK para X, Y, XY y MT humanos, indique --human o --build.</translation>
    </message>
    <message numerus="yes">
        <source>--update-sex gives the sex of %1 of %n samples.</source>
        <comment>--update-sex gives the sex of %1 of %n sample.</comment>
        <translation>
            <numerusform>--update-sex da el sexo de %1 de %n muestra.</numerusform>
            <numerusform>--update-sex da el sexo de %1 de %n muestras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chromosome set has %n autosomes, and %1 has %2.</source>
        <comment>The chromosome set has %n autosome, and %1 has %2.</comment>
        <translation>
            <numerusform>El conjunto de cromosomas tiene %n autosoma, y %1 tiene %2.</numerusform>
            <numerusform>El conjunto de cromosomas tiene %n autosomas, y %1 tiene %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave out --build, or give the species of that build (--chr-set).</source>
        <translation>Omita --build, o indique la especie de ese ensamblaje (--chr-set).</translation>
    </message>
    <message>
        <source>Every number stands for an autosome.</source>
        <translation>Todos los números corresponden a autosomas.</translation>
    </message>
    <message numerus="yes">
        <source>%n haploid chromosomes.</source>
        <comment>%n haploid chromosome.</comment>
        <translation>
            <numerusform>%n cromosoma haploide.</numerusform>
            <numerusform>%n cromosomas haploides.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of autosomes.</source>
        <comment>%n pair of autosomes.</comment>
        <translation>
            <numerusform>%n par de autosomas.</numerusform>
            <numerusform>%n pares de autosomas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chromosome %1 is %2.</source>
        <translation>El cromosoma %1 es %2.</translation>
    </message>
    <message>
        <source>--condition names the SNP %1, which is not in the data.</source>
        <translation>--condition nombra el SNP %1, que no está en los datos.</translation>
    </message>
    <message>
        <source>Give SNP IDs as the genotype files spell them.</source>
        <translation>Indique los ID de SNP tal como figuran en los archivos de genotipos.</translation>
    </message>
    <message>
        <source>--condition names %1, which is the ID of several SNPs.</source>
        <translation>--condition nombra %1, que es el ID de varios SNP.</translation>
    </message>
    <message>
        <source>Give one of these instead: %1.</source>
        <translation>Indique en su lugar uno de estos: %1.</translation>
    </message>
    <message>
        <source>The file has a column &apos;PC1&apos;, and --pcs adds another.</source>
        <translation>El archivo tiene una columna «PC1», y --pcs añade otra.</translation>
    </message>
    <message>
        <source>Leave out --pcs, or choose the file&apos;s other columns with --covar-name.</source>
        <translation>Omita --pcs, o elija las otras columnas del archivo con --covar-name.</translation>
    </message>
    <message>
        <source>The covariate %1 looks like an ID or a row number.</source>
        <translation>La covariable %1 parece un ID o un número de fila.</translation>
    </message>
    <message>
        <source>Choose the columns to adjust for with --covar-name.</source>
        <translation>Elija las columnas de ajuste con --covar-name.</translation>
    </message>
    <message>
        <source>It is adjusted for as a measurement.</source>
        <translation>Entra en el ajuste como una medida.</translation>
    </message>
    <message>
        <source>In the covariate %1 these values count as missing: %2.</source>
        <translation>En la covariable %1 estos valores cuentan como faltantes: %2.</translation>
    </message>
    <message>
        <source>The covariate %1 is dropped: it has no value in the samples analysed.</source>
        <translation>Se descarta la covariable %1: no tiene ningún valor en las muestras analizadas.</translation>
    </message>
    <message>
        <source>The covariate %1 is dropped: it is constant in the samples analysed.</source>
        <translation>Se descarta la covariable %1: es constante en las muestras analizadas.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n samples that lack a covariate, or a call at a SNP of --condition: %1.</source>
        <comment>Left out %n sample that lacks a covariate, or a call at a SNP of --condition: %1.</comment>
        <translation>
            <numerusform>Se excluyó %n muestra a la que le falta una covariable, o el genotipo de un SNP de --condition: %1.</numerusform>
            <numerusform>Se excluyeron %n muestras a las que les falta una covariable, o el genotipo de un SNP de --condition: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The covariate %1 has %n groups of just one sample, such as %2. Check for typing errors.</source>
        <comment>The covariate %1 has %n group of just one sample, such as %2. Check for typing errors.</comment>
        <translation>
            <numerusform>La covariable %1 tiene %n grupo de una sola muestra: %2. Compruebe si hay erratas.</numerusform>
            <numerusform>La covariable %1 tiene %n grupos de una sola muestra, como %2. Compruebe si hay erratas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The trait and every covariate are known for %n samples, too few to adjust for %1.</source>
        <comment>The trait and every covariate are known for %n sample, too few to adjust for %1.</comment>
        <translation>
            <numerusform>El rasgo y todas las covariables se conocen en %n muestra, lo que no basta para ajustar por %1.</numerusform>
            <numerusform>El rasgo y todas las covariables se conocen en %n muestras, lo que no basta para ajustar por %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n columns</source>
        <comment>%n column</comment>
        <translation>
            <numerusform>%n columna</numerusform>
            <numerusform>%n columnas</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose fewer columns with --covar-name, or fewer components with --pcs.</source>
        <translation>Elija menos columnas con --covar-name, o menos componentes con --pcs.</translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n covariate columns as constant, or collinear with the covariates before: %1.</source>
        <comment>Dropped %n covariate column as constant, or collinear with the covariates before: %1.</comment>
        <translation>
            <numerusform>Se descartó %n columna de covariables por ser constante, o colineal con las covariables anteriores: %1.</numerusform>
            <numerusform>Se descartaron %n columnas de covariables por ser constantes, o colineales con las covariables anteriores: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trait %1 and every covariate are known for %2, which is too few.</source>
        <translation>El rasgo %1 y todas las covariables se conocen en %2, lo que no basta.</translation>
    </message>
    <message>
        <source>The trait %1 and every covariate are known for %2, in which the trait is constant.</source>
        <translation>El rasgo %1 y todas las covariables se conocen en %2, donde el rasgo es constante.</translation>
    </message>
    <message>
        <source>Fill in the missing covariates, or choose others with --covar-name.</source>
        <translation>Complete las covariables faltantes, o elija otras con --covar-name.</translation>
    </message>
    <message>
        <source>Together the covariates are the trait %1 itself, or another coding of it, so nothing is left for SNPs to explain.</source>
        <translation>Juntas, las covariables son el propio rasgo %1, u otra codificación de él, así que no queda nada que los SNP puedan explicar.</translation>
    </message>
    <message>
        <source>The covariate %1 is the trait %2 itself, or another coding of it, so nothing is left for SNPs to explain.</source>
        <translation>La covariable %1 es el propio rasgo %2, u otra codificación de él, así que no queda nada que los SNP puedan explicar.</translation>
    </message>
    <message>
        <source>Choose the columns to adjust for with --covar-name, and leave the trait out.</source>
        <translation>Elija las columnas de ajuste con --covar-name, sin incluir el rasgo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (a category: %n groups beside %2)</source>
        <comment>%1 (a category: %n group beside %2)</comment>
        <translation>
            <numerusform>%1 (categórica: %n grupo además de %2)</numerusform>
            <numerusform>%1 (categórica: %n grupos además de %2)</numerusform>
        </translation>
    </message>
    <message>
        <source>Adjusting for %1.</source>
        <translation>Se ajusta por %1.</translation>
    </message>
    <message>
        <source>No covariate is left, so nothing is adjusted for and no sample is left out for lack of one.</source>
        <translation>No queda ninguna covariable, así que no se ajusta por nada ni se excluye ninguna muestra por faltarle alguna.</translation>
    </message>
    <message>
        <source>--%1 names sex, but the samples&apos; sexes are unknown or all the same.</source>
        <translation>--%1 indica el sexo, pero el de las muestras es desconocido o es el mismo en todas.</translation>
    </message>
    <message>
        <source>Give them with --update-sex, or as a column of --covar.</source>
        <translation>Indíquelo con --update-sex, o como una columna de --covar.</translation>
    </message>
    <message>
        <source>--%1 names %2, which is no covariate, or is constant in the samples analysed.</source>
        <translation>--%1 nombra %2, que no es una covariable o es constante en las muestras analizadas.</translation>
    </message>
    <message>
        <source>Give --covar FILE; it may be the trait file.</source>
        <translation>Indique --covar FILE; puede ser el archivo de rasgos.</translation>
    </message>
    <message>
        <source>Choose among %1, or give another --covar.</source>
        <translation>Elija entre %1, o indique otro --covar.</translation>
    </message>
    <message>
        <source>%1 is constant in the samples analysed.</source>
        <translation>%1 es constante en las muestras analizadas.</translation>
    </message>
    <message>
        <source>Choose another column, or check the filters.</source>
        <translation>Elija otra columna o revise los filtros.</translation>
    </message>
    <message>
        <source>%1 is a category of %2 groups, and --%3 takes up to %4.</source>
        <translation>%1 es una categoría de %2 grupos, y --%3 admite hasta %4.</translation>
    </message>
    <message>
        <source>Join its small groups, or give --continuous if it is a measurement.</source>
        <translation>Una sus grupos pequeños, o indique --continuous si es una medida.</translation>
    </message>
    <message>
        <source>The SNP %1 is listed twice, at %2 and at %3.</source>
        <translation>El SNP %1 figura dos veces, en %2 y en %3.</translation>
    </message>
    <message>
        <source>Keep one row for each SNP.</source>
        <translation>Deje una sola fila por SNP.</translation>
    </message>
    <message>
        <source>The chromosome set is taken from the gene file.</source>
        <translation>El conjunto de cromosomas se toma del archivo de genes.</translation>
    </message>
    <message>
        <source>The SNPs have no positions, so no gene can be named.</source>
        <translation>Los SNP no tienen posiciones, así que no puede nombrarse ningún gen.</translation>
    </message>
    <message>
        <source>Give their positions with --update-map, or leave out --genes.</source>
        <translation>Indique sus posiciones con --update-map, u omita --genes.</translation>
    </message>
    <message>
        <source>No gene is on a chromosome of the SNPs: the genes have such as %1, and the SNPs such as %2.</source>
        <translation>Ningún gen está en un cromosoma de los SNP: los genes tienen, por ejemplo, %1, y los SNP, %2.</translation>
    </message>
    <message>
        <source>Give a gene file of this species, whose chromosomes are named as the SNPs&apos; are.</source>
        <translation>Indique un archivo de genes de esta especie, con los cromosomas nombrados como los de los SNP.</translation>
    </message>
    <message>
        <source>Give a gene file of the build that the SNPs&apos; positions come from.</source>
        <translation>Indique un archivo de genes del ensamblaje del que proceden las posiciones de los SNP.</translation>
    </message>
    <message>
        <source>The genes are of %1, and the SNPs of %2.</source>
        <translation>Los genes son de %1, y los SNP de %2.</translation>
    </message>
    <message>
        <source>The genes are not of %1: %2 ends at %3 on chromosome %4, which ends at %5.</source>
        <translation>Los genes no son de %1: %2 termina en %3 en el cromosoma %4, que termina en %5.</translation>
    </message>
    <message>
        <source>No row names a SNP of the genotypes. The first row has %1, and the first SNP is %2.</source>
        <translation>Ninguna fila nombra un SNP de los genotipos. La primera fila tiene %1, y el primer SNP es %2.</translation>
    </message>
    <message>
        <source>Give each SNP&apos;s ID as the genotype files spell it, and its position.</source>
        <translation>Indique el ID de cada SNP como figura en los archivos de genotipos, y su posición.</translation>
    </message>
    <message>
        <source>No SNP is left: a negative position leaves a SNP out, and all have one.</source>
        <translation>No queda ningún SNP: una posición negativa excluye un SNP, y todos la tienen.</translation>
    </message>
    <message>
        <source>Give positions in base pairs, or 0 where they are unknown.</source>
        <translation>Indique posiciones en pares de bases, o 0 donde se desconozcan.</translation>
    </message>
    <message numerus="yes">
        <source>--update-map has no row for %n SNPs, such as %1, whose positions stay. If those are of another build, their genes will be wrong; --extract with the same file leaves them out.</source>
        <comment>--update-map has no row for %n SNP, such as %1, whose positions stay. If those are of another build, their genes will be wrong; --extract with the same file leaves them out.</comment>
        <translation>
            <numerusform>--update-map no tiene fila para %n SNP (%1), cuya posición no cambia. Si es de otro ensamblaje, sus genes serán erróneos; --extract con el mismo archivo lo excluye.</numerusform>
            <numerusform>--update-map no tiene fila para %n SNP, como %1, cuyas posiciones no cambian. Si son de otro ensamblaje, sus genes serán erróneos; --extract con el mismo archivo los excluye.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes the positions of %n SNPs from another file; a negative one leaves the SNP out.</source>
        <comment>Takes the positions of %n SNP from another file; a negative one leaves the SNP out.</comment>
        <translation>
            <numerusform>Toma la posición de %n SNP de otro archivo; una negativa excluye el SNP.</numerusform>
            <numerusform>Toma las posiciones de %n SNP de otro archivo; una negativa excluye el SNP.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n genes from %1.</source>
        <comment>Read %n gene from %1.</comment>
        <translation>
            <numerusform>Se leyó %n gen de %1.</numerusform>
            <numerusform>Se leyeron %n genes de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No --build is given, so it is taken on trust that the gene file is of the same build as the SNPs&apos; positions. If it is not, most genes named will be wrong.</source>
        <translation>No se indicó --build, así que se da por hecho que el archivo de genes es del mismo ensamblaje que las posiciones de los SNP. Si no lo es, la mayoría de los genes nombrados serán erróneos.</translation>
    </message>
    <message>
        <source>No trait is called &apos;%1&apos;.</source>
        <translation>Ningún rasgo se llama «%1».</translation>
    </message>
    <message>
        <source>Choose among %1, or give a trait file (--pheno).</source>
        <translation>Elija entre %1, o indique un archivo de rasgos (--pheno).</translation>
    </message>
    <message>
        <source>Leave out the samples in the study&apos;s own exclusion lists.</source>
        <translation>Excluir las muestras de las listas de exclusión del propio estudio.</translation>
    </message>
    <message>
        <source>Leave out the SNPs in the study&apos;s own exclusion lists.</source>
        <translation>Excluir los SNP de las listas de exclusión del propio estudio.</translation>
    </message>
    <message>
        <source>Detected the format: %1.</source>
        <translation>Formato detectado: %1.</translation>
    </message>
    <message>
        <source>As read from the files.</source>
        <translation>Tal como se leyó de los archivos.</translation>
    </message>
    <message>
        <source>In the samples that --holdout sets aside: %1</source>
        <translation>En las muestras que reserva --holdout: %1</translation>
    </message>
    <message>
        <source>Hold out a larger share, or none.</source>
        <translation>Reserve una proporción mayor, o ninguna.</translation>
    </message>
    <message>
        <source>In the samples that --holdout leaves: %1</source>
        <translation>En las muestras que quedan tras --holdout: %1</translation>
    </message>
    <message>
        <source>Hold out a smaller share, or none.</source>
        <translation>Reserve una proporción menor, o ninguna.</translation>
    </message>
    <message>
        <source>These samples are kept for the final test. No filter and no search sees their trait.</source>
        <translation>Estas muestras se reservan para la prueba final. Ningún filtro ni búsqueda ve su rasgo.</translation>
    </message>
    <message>
        <source>Samples with no value for %1 are left out of its analysis.</source>
        <translation>Las muestras sin valor para %1 se excluyen de su análisis.</translation>
    </message>
    <message>
        <source>Samples that lack a covariate are left out.</source>
        <translation>Se excluyen las muestras a las que les falta alguna covariable.</translation>
    </message>
    <message>
        <source>The trait is left out, since line %1 has no usable value for it.</source>
        <translation>Se omite el rasgo, porque la línea %1 no tiene un valor utilizable para él.</translation>
    </message>
    <message>
        <source>Quality control</source>
        <translation>Control de calidad</translation>
    </message>
    <message>
        <source>Relatives were not sought: among more than %1 that takes long, and is done only for --drop-related.</source>
        <translation>No se buscaron parientes: con más de %1 tarda mucho, y solo se hace con --drop-related.</translation>
    </message>
    <message>
        <source>The search for relatives</source>
        <translation>La búsqueda de parientes</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs</source>
        <comment>%n pair</comment>
        <translation>
            <numerusform>%n par</numerusform>
            <numerusform>%n pares</numerusform>
        </translation>
    </message>
    <message>
        <source>No two samples have a kinship above %1 at %2.</source>
        <translation>Ningún par de muestras tiene un parentesco superior a %1 en %2.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>Found %1 of relatives among %2, with a kinship above %3 at %4, including %5 of duplicates or identical twins.</source>
        <translation>Hay %1 de parientes entre %2, con un parentesco superior a %3 en %4, lo que incluye %5 de duplicados o gemelos idénticos.</translation>
    </message>
    <message>
        <source>Found %1 of relatives among %2, with a kinship above %3 at %4.</source>
        <translation>Hay %1 de parientes entre %2, con un parentesco superior a %3 en %4.</translation>
    </message>
    <message>
        <source>Removes samples until no such pair is left.</source>
        <translation>Elimina muestras hasta que no quede ningún par así.</translation>
    </message>
    <message>
        <source>That is too many to drop.</source>
        <translation>Son demasiados para excluirlos.</translation>
    </message>
    <message>
        <source>Leave out --drop-related, or list the samples to leave out in --remove.</source>
        <translation>Omita --drop-related, o enumere en --remove las muestras que desea excluir.</translation>
    </message>
    <message>
        <source>--drop-related leaves out %1.</source>
        <translation>--drop-related excluye %1.</translation>
    </message>
    <message>
        <source>They stay in the analysis, and related.tsv lists them.</source>
        <translation>Permanecen en el análisis, y figuran en related.tsv.</translation>
    </message>
    <message>
        <source>Finding principal components</source>
        <translation>Calculando los componentes principales</translation>
    </message>
    <message>
        <source>--pcs asks for %1, and the data give %2: they have %3, and %4 that are common, autosomal and not in LD.</source>
        <translation>--pcs pide %1, y los datos dan %2: tienen %3 y, contando solo los comunes, autosómicos y sin LD, %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n principal components</source>
        <comment>%n principal component</comment>
        <translation>
            <numerusform>%n componente principal</numerusform>
            <numerusform>%n componentes principales</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask for fewer, or give more SNPs.</source>
        <translation>Pida menos, o aporte más SNP.</translation>
    </message>
    <message>
        <source>The principal components come from %1. With so few they follow those SNPs more than ancestry, and can hide their effects: take them from genome-wide data, and give its pcs.tsv as --covar.</source>
        <translation>Los componentes principales se obtienen de %1. Con tan pocos, reflejan más esos SNP que la ascendencia, y pueden ocultar sus efectos: obténgalos de datos de todo el genoma, e indique su pcs.tsv en --covar.</translation>
    </message>
    <message>
        <source>The principal components come from %1 that are common and not in LD.</source>
        <translation>Los componentes principales se obtienen de %1 comunes y sin LD entre sí.</translation>
    </message>
    <message numerus="yes">
        <source>--%1 names %n samples not found in the data.</source>
        <comment>--%1 names %n sample not found in the data.</comment>
        <translation>
            <numerusform>--%1 nombra %n muestra que no está en los datos.</numerusform>
            <numerusform>--%1 nombra %n muestras que no están en los datos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--%1 names %n SNPs not found in the data.</source>
        <comment>--%1 names %n SNP not found in the data.</comment>
        <translation>
            <numerusform>--%1 nombra %n SNP que no está en los datos.</numerusform>
            <numerusform>--%1 nombra %n SNP que no están en los datos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No sample is left after --%1.</source>
        <translation>No queda ninguna muestra tras --%1.</translation>
    </message>
    <message>
        <source>No SNP is left after --%1.</source>
        <translation>No queda ningún SNP tras --%1.</translation>
    </message>
    <message>
        <source>No SNP is left after --chr %1.</source>
        <translation>No queda ningún SNP después de --chr %1.</translation>
    </message>
    <message>
        <source>Name chromosomes that are in the file&apos;s first column, or give the species (--chr-set).</source>
        <translation>Indique cromosomas que estén en la primera columna del archivo, o indique la especie (--chr-set).</translation>
    </message>
    <message>
        <source>--chr names %1, where the data have no SNP.</source>
        <translation>--chr indica %1, donde los datos no tienen ningún SNP.</translation>
    </message>
    <message>
        <source>Keep only these chromosomes: %1.</source>
        <translation>Conservar solo estos cromosomas: %1.</translation>
    </message>
    <message>
        <source>%1 is not in the data.</source>
        <translation>%1 no está en los datos.</translation>
    </message>
    <message>
        <source>%1 was removed by the filter %2.</source>
        <translation>El filtro %2 eliminó %1.</translation>
    </message>
    <message>
        <source>Give it as chromosome:position to learn of the nearest SNP.</source>
        <translation>Indíquelo como cromosoma:posición para conocer el SNP más cercano.</translation>
    </message>
    <message>
        <source>The nearest SNP is %1, at a distance of %2.</source>
        <translation>El SNP más cercano es %1, a una distancia de %2.</translation>
    </message>
    <message numerus="yes">
        <source>The set has %n entries, and needs 2 to 8 SNPs.</source>
        <comment>The set has %n entry, and needs 2 to 8 SNPs.</comment>
        <translation>
            <numerusform>El conjunto tiene %n entrada y necesita de 2 a 8 SNP.</numerusform>
            <numerusform>El conjunto tiene %n entradas y necesita de 2 a 8 SNP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give one set a line, with spaces or commas between its SNPs.</source>
        <translation>Indique un conjunto por línea, con espacios o comas entre sus SNP.</translation>
    </message>
    <message>
        <source>%1 fits several SNPs.</source>
        <translation>%1 corresponde a varios SNP.</translation>
    </message>
    <message>
        <source>%1 is a number, and no SNP.</source>
        <translation>%1 es un número, no un SNP.</translation>
    </message>
    <message>
        <source>List SNPs alone, or give the table a header such as snp1 snp2 p.</source>
        <translation>Incluya solo SNP, o ponga a la tabla un encabezado como snp1 snp2 p.</translation>
    </message>
    <message>
        <source>The set has the SNP %1 twice.</source>
        <translation>El conjunto tiene el SNP %1 dos veces.</translation>
    </message>
    <message>
        <source>Give each of its SNPs once.</source>
        <translation>Indique cada uno de sus SNP una sola vez.</translation>
    </message>
    <message numerus="yes">
        <source>%n more SNPs of the list are not in the data.</source>
        <comment>%n more SNP of the list is not in the data.</comment>
        <translation>
            <numerusform>%n SNP más de la lista no está en los datos.</numerusform>
            <numerusform>%n SNP más de la lista no están en los datos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sets repeat earlier ones, and count once.</source>
        <comment>%n set repeats an earlier one, and counts once.</comment>
        <translation>
            <numerusform>%n conjunto repite uno anterior y cuenta una sola vez.</numerusform>
            <numerusform>%n conjuntos repiten otros anteriores y cuentan una sola vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 y más</translation>
    </message>
    <message>
        <source>This table lists sets, and --%1 takes single SNPs.</source>
        <translation>Esta tabla enumera conjuntos, y --%1 admite SNP individuales.</translation>
    </message>
    <message>
        <source>List the SNPs one a line. To test the sets themselves, give the table to test --sets.</source>
        <translation>Escriba un SNP por línea. Para probar los propios conjuntos, pase la tabla a test --sets.</translation>
    </message>
    <message>
        <source>--%1: no SNP lies in %2.</source>
        <translation>--%1: no hay ningún SNP en %2.</translation>
    </message>
    <message>
        <source>Check the build and the filters, or give a wider region.</source>
        <translation>Compruebe el ensamblaje y los filtros, o indique una región más amplia.</translation>
    </message>
    <message>
        <source>None of the SNPs in this list is among those analysed.</source>
        <translation>Ninguno de los SNP de esta lista está entre los analizados.</translation>
    </message>
    <message>
        <source>--%1 is no file, and names none of the SNPs analysed.</source>
        <translation>--%1 no es un archivo ni nombra ninguno de los SNP analizados.</translation>
    </message>
    <message>
        <source>List SNP IDs as the genotype files give them, regions such as 6:32-33Mb, or genes (with --build or --genes), and check the filters.</source>
        <translation>Indique ID de SNP tal como figuran en los archivos de genotipos, regiones como 6:32-33Mb o genes (con --build o --genes), y revise los filtros.</translation>
    </message>
    <message numerus="yes">
        <source>--%1 has %n names that are not in the data, or were removed by a filter: %2.</source>
        <comment>--%1 has %n name that is not in the data, or was removed by a filter: %2.</comment>
        <translation>
            <numerusform>--%1 tiene %n nombre que no está en los datos o que un filtro eliminó: %2.</numerusform>
            <numerusform>--%1 tiene %n nombres que no están en los datos o que un filtro eliminó: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both sets hold the same single SNP, so there is no pair.</source>
        <translation>Ambos conjuntos contienen un mismo y único SNP, así que no hay ningún par.</translation>
    </message>
    <message>
        <source>List another SNP in one of them.</source>
        <translation>Incluya otro SNP en uno de ellos.</translation>
    </message>
    <message>
        <source>A mixed model needs at least 20 common SNPs, and 30 samples more than covariates.</source>
        <translation>Un modelo mixto necesita al menos 20 SNP comunes, y 30 muestras más que covariables.</translation>
    </message>
    <message>
        <source>Give more data, or leave --adjust mixed out.</source>
        <translation>Aporte más datos, u omita --adjust mixed.</translation>
    </message>
    <message numerus="yes">
        <source>Every test of %1 allows for relatives and a polygenic background, by a mixed model with a heritability of %2% from %n SNPs.</source>
        <comment>Every test of %1 allows for relatives and a polygenic background, by a mixed model with a heritability of %2% from %n SNP.</comment>
        <translation>
            <numerusform>Todas las pruebas de %1 tienen en cuenta el parentesco y un fondo poligénico, mediante un modelo mixto con una heredabilidad del %2% a partir de %n SNP.</numerusform>
            <numerusform>Todas las pruebas de %1 tienen en cuenta el parentesco y un fondo poligénico, mediante un modelo mixto con una heredabilidad del %2% a partir de %n SNP.</numerusform>
        </translation>
    </message>
    <message>
        <source>That includes dominance.</source>
        <translation>Eso incluye la dominancia.</translation>
    </message>
    <message numerus="yes">
        <source>%n strong loci are fitted beside it.</source>
        <comment>%n strong locus is fitted beside it.</comment>
        <translation>
            <numerusform>Además se incluye en el modelo %n locus de gran efecto.</numerusform>
            <numerusform>Además se incluyen en el modelo %n loci de gran efecto.</numerusform>
        </translation>
    </message>
    <message>
        <source>As --adjust none asks, the tests are plain regressions, which assume unrelated samples.</source>
        <translation>Como pide --adjust none, las pruebas son regresiones ordinarias, que suponen muestras no emparentadas.</translation>
    </message>
    <message numerus="yes">
        <source>The samples differ in ancestry, so the tests are adjusted for %n principal components.</source>
        <comment>The samples differ in ancestry, so the tests are adjusted for %n principal component.</comment>
        <translation>
            <numerusform>Las muestras difieren en ascendencia, así que las pruebas se ajustan por %n componente principal.</numerusform>
            <numerusform>Las muestras difieren en ascendencia, así que las pruebas se ajustan por %n componentes principales.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data show no polygenic background beyond the principal components.</source>
        <translation>Los datos no muestran un fondo poligénico más allá de los componentes principales.</translation>
    </message>
    <message>
        <source>The data show no ancestry or polygenic background to adjust for, so the tests are plain regressions.</source>
        <translation>Los datos no muestran diferencias de ascendencia ni un fondo poligénico por los que ajustar, así que las pruebas son regresiones ordinarias.</translation>
    </message>
    <message>
        <source>%1 analyses one trait at a time.</source>
        <translation>%1 analiza un solo rasgo a la vez.</translation>
    </message>
    <message>
        <source>Name one column, and make a study for each trait.</source>
        <translation>Indique una sola columna, y haga un estudio para cada rasgo.</translation>
    </message>
    <message>
        <source>The first column after the IDs is &apos;%1&apos;, which is more often a covariate than the trait.</source>
        <translation>La primera columna tras los ID es «%1», que suele ser una covariable más que el rasgo.</translation>
    </message>
    <message>
        <source>Name the trait&apos;s column with --pheno-name.</source>
        <translation>Indique la columna del rasgo con --pheno-name.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n columns, and the first, &apos;%2&apos;, is taken as the trait. --pheno-name chooses another.</source>
        <comment>%1 has %n column, and the first, &apos;%2&apos;, is taken as the trait. --pheno-name chooses another.</comment>
        <translation>
            <numerusform>%1 tiene %n columna, y la primera, «%2», se toma como rasgo. --pheno-name elige otra.</numerusform>
            <numerusform>%1 tiene %n columnas, y la primera, «%2», se toma como rasgo. --pheno-name elige otra.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of the samples are neither cases nor controls for &apos;%2&apos;, and are left out. %3</source>
        <translation>El %1% de las muestras no son casos ni controles para «%2», y se excluyen. %3</translation>
    </message>
    <message>
        <source>An option names the column %1, which is no trait or covariate.</source>
        <translation>Una opción nombra la columna %1, que no es un rasgo ni una covariable.</translation>
    </message>
    <message>
        <source>Check the names in --categorical, --continuous, --missing-value and --real-value.</source>
        <translation>Revise los nombres de --categorical, --continuous, --missing-value y --real-value.</translation>
    </message>
    <message>
        <source>--categorical and --continuous both name %1.</source>
        <translation>Tanto --categorical como --continuous nombran %1.</translation>
    </message>
    <message>
        <source>Give one of them.</source>
        <translation>Indique solo una opción.</translation>
    </message>
    <message>
        <source>--id-column names %1, which fits none of the tables.</source>
        <translation>--id-column nombra %1, que no corresponde a ninguna de las tablas.</translation>
    </message>
    <message>
        <source>Give the name in a table&apos;s header, or the column&apos;s number if it has no name.</source>
        <translation>Indique el nombre que figura en el encabezado de una tabla, o el número de la columna si no tiene nombre.</translation>
    </message>
    <message>
        <source>--trait-type has no effect on the trait %1.</source>
        <translation>--trait-type no tiene efecto en el rasgo %1.</translation>
    </message>
    <message numerus="yes">
        <source>The trait %1 is 0 or less in %n samples, and such a value has no logarithm. The lowest is %2.</source>
        <comment>The trait %1 is 0 or less in %n sample, and such a value has no logarithm. The lowest is %2.</comment>
        <translation>
            <numerusform>El rasgo %1 vale 0 o menos en %n muestra, y un valor así no tiene logaritmo. El más bajo es %2.</numerusform>
            <numerusform>El rasgo %1 vale 0 o menos en %n muestras, y un valor así no tiene logaritmo. El más bajo es %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set --transform to normal scores, or name the values in --missing-value if they mean missing.</source>
        <translation>Elija puntuaciones normales en --transform, o indique los valores en --missing-value si representan datos faltantes.</translation>
    </message>
    <message>
        <source>The trait %1 has cases and controls, and --transform is for quantitative traits.</source>
        <translation>El rasgo %1 tiene casos y controles, y --transform es para rasgos cuantitativos.</translation>
    </message>
    <message>
        <source>Leave --transform out, or choose a quantitative trait with --pheno-name.</source>
        <translation>Omita --transform, o elija un rasgo cuantitativo con --pheno-name.</translation>
    </message>
    <message>
        <source>The trait is analysed as its natural logarithm.</source>
        <translation>Se analiza el logaritmo natural del rasgo.</translation>
    </message>
    <message>
        <source>The trait is analysed as normal scores (the rank-based inverse normal transformation).</source>
        <translation>El rasgo se analiza como puntuaciones normales (la transformación normal inversa basada en rangos).</translation>
    </message>
    <message>
        <source>No GPU is left, so the CPU does the rest of this scan.</source>
        <translation>No queda ninguna GPU, así que la CPU hace el resto de este barrido.</translation>
    </message>
    <message>
        <source>With --no-screen every pair is fitted on the CPU, so the scan uses no GPU.</source>
        <translation>Con --no-screen todos los pares se ajustan en la CPU, así que el barrido no usa GPU.</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n traits</source>
        <comment>%1 with %n trait</comment>
        <translation>
            <numerusform>%1 con %n rasgo</numerusform>
            <numerusform>%1 con %n rasgos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with traits %2 to %3 of %4</source>
        <translation>%1 con los rasgos %2 a %3 de %4</translation>
    </message>
    <message numerus="yes">
        <source>Finding the best partners of %n SNPs</source>
        <comment>Finding the best partners of %n SNP</comment>
        <translation>
            <numerusform>Buscando las mejores parejas de %n SNP</numerusform>
            <numerusform>Buscando las mejores parejas de %n SNP</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Testing %n pairs</source>
        <comment>Testing %n pair</comment>
        <translation>
            <numerusform>Evaluando %n par</numerusform>
            <numerusform>Evaluando %n pares</numerusform>
        </translation>
    </message>
    <message>
        <source>The pairs that were put aside here could not be read back.</source>
        <translation>No se pudieron releer los pares guardados aquí temporalmente.</translation>
    </message>
    <message>
        <source>Check the disk, and run again.</source>
        <translation>Revise el disco y vuelva a ejecutar.</translation>
    </message>
    <message>
        <source>The folder held a study of other data (%1). Its tables stay under runs/.</source>
        <translation>La carpeta contenía un estudio de otros datos (%1). Sus tablas quedan en runs/.</translation>
    </message>
    <message>
        <source>Going on from the work that is saved in checkpoints/.</source>
        <translation>Se continúa desde el trabajo guardado en checkpoints/.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Escribiendo el informe</translation>
    </message>
    <message>
        <source>Without --no-screen it gives the same pairs many times faster.</source>
        <translation>Sin --no-screen da los mismos pares en una fracción del tiempo.</translation>
    </message>
    <message>
        <source>Each of the --permutations repeats it, so fewer would shorten it.</source>
        <translation>Cada una de las --permutations lo repite, así que con menos sería más corto.</translation>
    </message>
    <message>
        <source>A lower --p-max would shorten it, since fewer pairs would need an exact fit.</source>
        <translation>Un valor más bajo de --p-max lo acortaría, ya que menos pares necesitarían un ajuste exacto.</translation>
    </message>
    <message>
        <source>The additive --coding alone would shorten it, and half as many SNPs (--prune-ld, --maf) take a quarter of the time.</source>
        <translation>Usar solo la aditiva en --coding lo acortaría, y la mitad de los SNP (--prune-ld, --maf) lleva una cuarta parte del tiempo.</translation>
    </message>
    <message>
        <source>Half as many SNPs (--prune-ld, --maf) take a quarter of the time, and --submit shares it among a cluster&apos;s nodes.</source>
        <translation>La mitad de los SNP (--prune-ld, --maf) lleva una cuarta parte del tiempo, y --submit lo reparte entre los nodos de un clúster.</translation>
    </message>
    <message>
        <source>Turning --adjust off would shorten it, but suits only unrelated samples of one ancestry.</source>
        <translation>Desactivar --adjust lo acortaría, pero solo es adecuado para muestras no emparentadas de una misma ascendencia.</translation>
    </message>
    <message>
        <source>A PLINK fileset is the fastest to read, and interloci import writes one.</source>
        <translation>Un conjunto de archivos PLINK es lo más rápido de leer, e interloci import escribe uno.</translation>
    </message>
    <message>
        <source>Listing the relatives in --remove, in place of --drop-related, would shorten it.</source>
        <translation>Enumerar los parientes en --remove, en lugar de usar --drop-related, lo acortaría.</translation>
    </message>
    <message>
        <source>--no-qc leaves it out, along with the default filters.</source>
        <translation>--no-qc lo omite, junto con los filtros predeterminados.</translation>
    </message>
    <message>
        <source>Fewer --pcs would shorten it.</source>
        <translation>Con menos --pcs sería más corto.</translation>
    </message>
    <message>
        <source>Fewer --epochs would shorten it, and the single-SNP --method trains no model.</source>
        <translation>Con menos --epochs sería más corto, y con las pruebas de SNP individuales como --method no se entrena ningún modelo.</translation>
    </message>
    <message>
        <source>A smaller --budget would shorten it.</source>
        <translation>Un valor menor de --budget lo acortaría.</translation>
    </message>
    <message>
        <source>A smaller --shortlist, or a lower --order, would shorten it.</source>
        <translation>Una --shortlist más pequeña, o un valor menor de --order, lo acortaría.</translation>
    </message>
    <message>
        <source>Fewer SNPs (--prune-ld, --maf) would shorten it.</source>
        <translation>Con menos SNP (--prune-ld, --maf) sería más corto.</translation>
    </message>
    <message>
        <source>Reading and filtering</source>
        <translation>Lectura y filtrado</translation>
    </message>
    <message>
        <source>Search for relatives</source>
        <translation>Búsqueda de parientes</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>Componentes principales</translation>
    </message>
    <message>
        <source>Genetic background</source>
        <translation>Fondo genético</translation>
    </message>
    <message>
        <source>Single-SNP tests</source>
        <translation>Pruebas de SNP individuales</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Pair scan</source>
        <translation>Barrido de pares</translation>
    </message>
    <message>
        <source>Exposure scan</source>
        <translation>Barrido de exposición</translation>
    </message>
    <message>
        <source>Combination search</source>
        <translation>Búsqueda de combinaciones</translation>
    </message>
    <message>
        <source>The longest step is “%1”.</source>
        <translation>El paso más largo es «%1».</translation>
    </message>
    <message>
        <source>The study does not say which command made it.</source>
        <translation>El estudio no indica qué comando lo creó.</translation>
    </message>
    <message>
        <source>Give that command again.</source>
        <translation>Vuelva a ejecutar ese comando.</translation>
    </message>
    <message>
        <source>This input of the job is no longer there.</source>
        <translation>Esta entrada del trabajo ya no está.</translation>
    </message>
    <message>
        <source>Put it back, or give the job&apos;s command again with the new path and no --shard: that goes on from the saved work.</source>
        <translation>Devuélvalo a su lugar, o repita el comando del trabajo con la nueva ruta y sin --shard: así se continúa desde lo guardado.</translation>
    </message>
    <message>
        <source>This input has changed since the job began.</source>
        <translation>Esta entrada ha cambiado desde que comenzó el trabajo.</translation>
    </message>
    <message>
        <source>Put the earlier file back. To analyse the new one, give the job&apos;s command again.</source>
        <translation>Restituya el archivo anterior. Para analizar el nuevo, repita el comando del trabajo.</translation>
    </message>
    <message>
        <source>Analysing %1 in %2 (%4, %5) at %3.</source>
        <translation>Analizando %1 en %2 (%4, %5) con %3.</translation>
    </message>
    <message>
        <source>Analysing %1 in %2 at %3.</source>
        <translation>Analizando %1 en %2 con %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n cases</source>
        <comment>%n case</comment>
        <translation>
            <numerusform>%n caso</numerusform>
            <numerusform>%n casos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n controls</source>
        <comment>%n control</comment>
        <translation>
            <numerusform>%n control</numerusform>
            <numerusform>%n controles</numerusform>
        </translation>
    </message>
    <message>
        <source>run takes a range of traits only within a list.</source>
        <translation>run solo admite un intervalo de rasgos dentro de una lista.</translation>
    </message>
    <message>
        <source>Name the traits one by one, with commas between them, or give --all-pheno.</source>
        <translation>Nombre los rasgos uno por uno, separados por comas, o indique --all-pheno.</translation>
    </message>
    <message>
        <source>This study has no run to resume.</source>
        <translation>Este estudio no tiene ninguna ejecución que reanudar.</translation>
    </message>
    <message>
        <source>Give a command with it as --out.</source>
        <translation>Ejecute un comando que lo tenga como --out.</translation>
    </message>
    <message>
        <source>The study&apos;s last run is finished.</source>
        <translation>La última ejecución del estudio ya terminó.</translation>
    </message>
    <message>
        <source>It also holds the shards of another job, which merge joins.</source>
        <translation>También contiene los fragmentos de otro trabajo, que se unen con merge.</translation>
    </message>
    <message>
        <source>Resuming: %1</source>
        <translation>Reanudando: %1</translation>
    </message>
    <message>
        <source>The run began under another build of Interloci, or on other data, so it starts again.</source>
        <translation>La ejecución comenzó con otra compilación de Interloci, o con otros datos, así que empieza de nuevo.</translation>
    </message>
    <message>
        <source>--first-stage has no effect: only the shards of run come in two stages.</source>
        <translation>--first-stage no tiene efecto: solo los fragmentos de run tienen dos etapas.</translation>
    </message>
    <message>
        <source>The shards cannot be merged here: there is a difference in %1.</source>
        <translation>Los fragmentos no pueden unirse aquí: hay una diferencia en %1.</translation>
    </message>
    <message>
        <source>Merge with the build and the data that made them, or run the shards again.</source>
        <translation>Únalos con la compilación y los datos que los generaron, o vuelva a ejecutar los fragmentos.</translation>
    </message>
    <message numerus="yes">
        <source>Merging %n shards.</source>
        <comment>Merging %n shard.</comment>
        <translation>
            <numerusform>Uniendo %n fragmento.</numerusform>
            <numerusform>Uniendo %n fragmentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheduler&apos;s command is not on this machine.</source>
        <translation>El comando del planificador no está en este equipo.</translation>
    </message>
    <message>
        <source>The scheduler refused a job, for the reason that it gives above.</source>
        <translation>El planificador rechazó un trabajo, por el motivo que indica arriba.</translation>
    </message>
    <message>
        <source>Mend --scheduler-options, or run this script where you submit jobs. Jobs that were accepted before this one stay in the queue.</source>
        <translation>Corrija --scheduler-options, o ejecute este script donde envía los trabajos. Los trabajos aceptados antes de este siguen en la cola.</translation>
    </message>
    <message numerus="yes">
        <source>%n cores</source>
        <comment>%n core</comment>
        <translation>
            <numerusform>%n núcleo</numerusform>
            <numerusform>%n núcleos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1.sh: %n jobs.</source>
        <comment>%1.sh: %n job.</comment>
        <translation>
            <numerusform>%1.sh: %n trabajo.</numerusform>
            <numerusform>%1.sh: %n trabajos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1.sh: %n jobs of %2.</source>
        <comment>%1.sh: %n job of %2.</comment>
        <translation>
            <numerusform>%1.sh: %n trabajo de %2.</numerusform>
            <numerusform>%1.sh: %n trabajos de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a stream, which the cluster&apos;s jobs cannot read again.</source>
        <translation>Esto es un flujo de datos, que los trabajos del clúster no pueden volver a leer.</translation>
    </message>
    <message>
        <source>Save it as a file.</source>
        <translation>Guárdelo como archivo.</translation>
    </message>
    <message numerus="yes">
        <source>The study already holds %1 of the %n shards.</source>
        <comment>The study already holds %1 of the %n shard.</comment>
        <translation>
            <numerusform>El estudio ya contiene %1 de %n fragmento.</numerusform>
            <numerusform>El estudio ya contiene %1 de los %n fragmentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is submitted. To submit, run: %1</source>
        <translation>No se envía nada. Para enviar, ejecute: %1</translation>
    </message>
    <message>
        <source>Each trait has a null model and a study of its own, under traits/.</source>
        <translation>Cada rasgo tiene su propio modelo nulo y su propio estudio, en traits/.</translation>
    </message>
    <message>
        <source>Trait %1 of %2: %3.</source>
        <translation>Rasgo %1 de %2: %3.</translation>
    </message>
    <message>
        <source>A run of several traits cannot be divided among processes.</source>
        <translation>Una ejecución con varios rasgos no se puede repartir entre procesos.</translation>
    </message>
    <message>
        <source>Make a job for each trait, with --pheno-name and --trait-count.</source>
        <translation>Cree un trabajo para cada rasgo, con --pheno-name y --trait-count.</translation>
    </message>
    <message numerus="yes">
        <source>All traits together have %n significant interactions.</source>
        <comment>All traits together have %n significant interaction.</comment>
        <translation>
            <numerusform>Entre todos los rasgos hay %n interacción significativa.</numerusform>
            <numerusform>Entre todos los rasgos hay %n interacciones significativas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The study holds shards that cannot be merged with this one, such as %1: there is a difference in %2.</source>
        <translation>El estudio contiene fragmentos que no pueden unirse con este, como %1: hay una diferencia en %2.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is done. When all are, join them with: %3</source>
        <translation>El fragmento %1 de %2 terminó. Cuando terminen todos, únalos con: %3</translation>
    </message>
    <message>
        <source>Heterogeneous stock mice</source>
        <translation>Ratones de stock heterogéneo</translation>
    </message>
    <message>
        <source>The share of CD8 cells in related mice, typed at 2,444 SNPs. The MHC on chromosome 17 has a strong effect.</source>
        <translation>La proporción de células CD8 en ratones emparentados, genotipados en 2&#x202f;444 SNP. El MHC, en el cromosoma 17, tiene un efecto fuerte.</translation>
    </message>
    <message>
        <source>Data of Valdar et al. (2006), as distributed with GEMMA (GPL-3.0-or-later).</source>
        <translation>Datos de Valdar et al. (2006), distribuidos con GEMMA (GPL-3.0-or-later).</translation>
    </message>
    <message>
        <source>Arabidopsis inbred lines</source>
        <translation>Líneas endogámicas de Arabidopsis</translation>
    </message>
    <message>
        <source>A glucosinolate in 162 recombinant inbred lines, typed at 117 markers. Two loci on chromosomes 4 and 5 are known to interact.</source>
        <translation>Un glucosinolato en 162 líneas endogámicas recombinantes, genotipadas en 117 marcadores. Se sabe que dos loci de los cromosomas 4 y 5 interactúan.</translation>
    </message>
    <message>
        <source>Data of Keurentjes et al. (2006), as distributed with R/qtl (GPL-3.0). In the files, positions are centimorgans × 1,000,000.</source>
        <translation>Datos de Keurentjes et al. (2006), distribuidos con R/qtl (GPL-3.0). En los archivos, las posiciones son centimorgans × 1&#x202f;000&#x202f;000.</translation>
    </message>
    <message>
        <source>Simulated cases and controls</source>
        <translation>Casos y controles simulados</translation>
    </message>
    <message>
        <source>800 cases and 800 controls at 1,000 SNPs, three of which raise the risk only when all carry their minor allele. The answer is known: snp398, snp599 and snp853.</source>
        <translation>800 casos y 800 controles con 1&#x202f;000 SNP, tres de los cuales aumentan el riesgo solo cuando todos portan su alelo menor. La respuesta se conoce: snp398, snp599 y snp853.</translation>
    </message>
    <message>
        <source>Made with: interloci simulate --model threshold --order 3 --maf 0.3 --heritability 0.15 --chromosomes 5</source>
        <translation>Creado con: interloci simulate --model threshold --order 3 --maf 0.3 --heritability 0.15 --chromosomes 5</translation>
    </message>
    <message>
        <source>No input is given.</source>
        <translation>No se indicó ninguna entrada.</translation>
    </message>
    <message>
        <source>Give --input PATH, --bfile PREFIX or the like, or --example NAME.</source>
        <translation>Indique --input PATH, --bfile PREFIX o similar, o --example NAME.</translation>
    </message>
    <message>
        <source>Two inputs are given.</source>
        <translation>Se indicaron dos entradas.</translation>
    </message>
    <message>
        <source>Give either --%1 or --%2.</source>
        <translation>Indique --%1 o bien --%2.</translation>
    </message>
    <message>
        <source>--%1 does not take &apos;%2&apos;.</source>
        <translation>--%1 no admite «%2».</translation>
    </message>
    <message>
        <source>There is no option --%1.</source>
        <translation>No existe la opción --%1.</translation>
    </message>
    <message>
        <source>See the command&apos;s --help.</source>
        <translation>Consulte --help del comando.</translation>
    </message>
    <message>
        <source>--%1 has no effect without the Hardy-Weinberg filter.</source>
        <translation>--%1 no tiene efecto sin el filtro de Hardy-Weinberg.</translation>
    </message>
    <message>
        <source>Give --hwe too.</source>
        <translation>Indique también --hwe.</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Samples to keep</source>
        <translation>Muestras que conservar</translation>
    </message>
    <message>
        <source>Keep only the samples in this list.</source>
        <translation>Conservar solo las muestras de esta lista.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Samples to leave out</source>
        <translation>Muestras que excluir</translation>
    </message>
    <message>
        <source>Leave out the samples in this list.</source>
        <translation>Excluir las muestras de esta lista.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>SNPs to keep</source>
        <translation>SNP que conservar</translation>
    </message>
    <message>
        <source>Keep only the SNPs in this list.</source>
        <translation>Conservar solo los SNP de esta lista.</translation>
    </message>
    <message>
        <source>SNPs to leave out</source>
        <translation>SNP que excluir</translation>
    </message>
    <message>
        <source>Leave out the SNPs in this list.</source>
        <translation>Excluir los SNP de esta lista.</translation>
    </message>
    <message>
        <source>Give chromosomes such as 1-5,X.</source>
        <translation>Indique cromosomas como 1-5,X.</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>Cromosomas</translation>
    </message>
    <message>
        <source>Keep only these chromosomes, such as 1-5,X.</source>
        <translation>Conservar solo estos cromosomas, por ejemplo 1-5,X.</translation>
    </message>
    <message>
        <source>Missing calls of a sample</source>
        <translation>Faltantes por muestra</translation>
    </message>
    <message>
        <source>Leave out samples with a larger share of missing calls. run uses 0.05 by default.</source>
        <translation>Excluir las muestras con mayor proporción de genotipos faltantes. run usa 0.05 por defecto.</translation>
    </message>
    <message>
        <source>Leave out samples with a larger share of missing calls.</source>
        <translation>Excluir las muestras con mayor proporción de genotipos faltantes.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Inactivo</translation>
    </message>
    <message>
        <source>Missing calls of a SNP</source>
        <translation>Faltantes por SNP</translation>
    </message>
    <message>
        <source>Leave out SNPs with a larger share of missing calls. run uses 0.05 by default.</source>
        <translation>Excluir los SNP con mayor proporción de genotipos faltantes. run usa 0.05 por defecto.</translation>
    </message>
    <message>
        <source>Leave out SNPs with a larger share of missing calls.</source>
        <translation>Excluir los SNP con mayor proporción de genotipos faltantes.</translation>
    </message>
    <message>
        <source>Hardy-Weinberg P</source>
        <translation>P de Hardy-Weinberg</translation>
    </message>
    <message>
        <source>Leave out SNPs with a smaller exact Hardy-Weinberg P, in controls where there are any. run uses 1e-6 by default.</source>
        <translation>Excluir los SNP con una P exacta de Hardy-Weinberg menor, en los controles si los hay. run usa 1e-6 por defecto.</translation>
    </message>
    <message>
        <source>Leave out SNPs with a smaller exact P, in controls where there are any.</source>
        <translation>Excluir los SNP con una P exacta menor, en los controles si los hay.</translation>
    </message>
    <message>
        <source>Hardy-Weinberg mid-P</source>
        <translation>Mid-P de Hardy-Weinberg</translation>
    </message>
    <message>
        <source>Take the mid-P in the Hardy-Weinberg test. PLINK&apos;s form, --hwe X midp, works too.</source>
        <translation>Usar la mid-P en la prueba de Hardy-Weinberg. También sirve la forma de PLINK, --hwe X midp.</translation>
    </message>
    <message>
        <source>Take the mid-P, which is less conservative for rare alleles.</source>
        <translation>Usar la mid-P, que es menos conservadora con alelos raros.</translation>
    </message>
    <message>
        <source>Test Hardy-Weinberg in cases too</source>
        <translation>Evaluar Hardy-Weinberg también en casos</translation>
    </message>
    <message>
        <source>Test Hardy-Weinberg in cases too. PLINK&apos;s form, --hwe X include-nonctrl, works too.</source>
        <translation>Evaluar Hardy-Weinberg también en los casos. También sirve la forma de PLINK, --hwe X include-nonctrl.</translation>
    </message>
    <message>
        <source>Test all samples, and not only the controls.</source>
        <translation>Evaluar todas las muestras, y no solo los controles.</translation>
    </message>
    <message>
        <source>Keep SNPs with too few heterozygotes</source>
        <translation>Conservar SNP con déficit de heterocigotos</translation>
    </message>
    <message>
        <source>Let only an excess of heterozygotes fail the Hardy-Weinberg filter. PLINK&apos;s form, --hwe X keep-fewhet, works too.</source>
        <translation>Hacer que el filtro de Hardy-Weinberg rechace solo el exceso de heterocigotos. También sirve la forma de PLINK, --hwe X keep-fewhet.</translation>
    </message>
    <message>
        <source>Let only an excess of heterozygotes fail the Hardy-Weinberg filter.</source>
        <translation>Hacer que el filtro de Hardy-Weinberg rechace solo el exceso de heterocigotos.</translation>
    </message>
    <message>
        <source>Minor allele frequency</source>
        <translation>Frecuencia del alelo menor</translation>
    </message>
    <message>
        <source>Leave out SNPs with a lower minor allele frequency. run uses 0.01 by default.</source>
        <translation>Excluir los SNP con una frecuencia del alelo menor más baja. run usa 0.01 por defecto.</translation>
    </message>
    <message>
        <source>Leave out SNPs with a lower minor allele frequency.</source>
        <translation>Excluir los SNP con una frecuencia del alelo menor más baja.</translation>
    </message>
    <message>
        <source>Count samples with named parents</source>
        <translation>Contar muestras con padres indicados</translation>
    </message>
    <message>
        <source>Count all samples, and not only founders, in allele frequencies, Hardy-Weinberg tests and the choice of the minor allele.</source>
        <translation>Contar todas las muestras, y no solo los fundadores, en las frecuencias alélicas, las pruebas de Hardy-Weinberg y la elección del alelo menor.</translation>
    </message>
    <message>
        <source>Differential missingness P</source>
        <translation>P de faltantes diferenciales</translation>
    </message>
    <message>
        <source>Leave out SNPs whose call rate differs between cases and controls at a smaller exact P. run uses 1e-5 by default.</source>
        <translation>Excluir los SNP cuya tasa de genotipado difiera entre casos y controles con una P exacta menor. run usa 1e-5 por defecto.</translation>
    </message>
    <message>
        <source>Leave out SNPs whose call rate differs between cases and controls at a smaller exact P.</source>
        <translation>Excluir los SNP cuya tasa de genotipado difiera entre casos y controles con una P exacta menor.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>Highest r² between neighbours</source>
        <translation>r² máximo entre vecinos</translation>
    </message>
    <message>
        <source>Leave out SNPs with a larger r² to one of the 50 kept before them.</source>
        <translation>Excluir los SNP con un r² mayor con alguno de los 50 conservados antes.</translation>
    </message>
    <message>
        <source>No pruning</source>
        <translation>Sin poda</translation>
    </message>
    <message>
        <source>Leave out relatives</source>
        <translation>Excluir parientes</translation>
    </message>
    <message>
        <source>Leave out samples until no two are relatives of the second degree or closer.</source>
        <translation>Excluir muestras hasta que no queden parientes de segundo grado o más cercanos.</translation>
    </message>
    <message>
        <source>Save each SNP&apos;s measures</source>
        <translation>Guardar las medidas de cada SNP</translation>
    </message>
    <message>
        <source>Save each SNP&apos;s call rate, frequency and Hardy-Weinberg P in snp_stats.tsv.</source>
        <translation>Guardar en snp_stats.tsv la tasa de genotipado, la frecuencia y la P de Hardy-Weinberg de cada SNP.</translation>
    </message>
    <message>
        <source>Skip the default filters</source>
        <translation>Omitir filtros predeterminados</translation>
    </message>
    <message>
        <source>Apply no filter by default and look for no relatives; the filters that you give still apply.</source>
        <translation>No aplicar filtros predeterminados ni buscar parientes; los filtros que usted indique sí se aplican.</translation>
    </message>
    <message>
        <source>Apply only the filters that you set. No relatives are sought, and WTCCC&apos;s exclusion lists are not applied.</source>
        <translation>Aplicar solo los filtros que usted defina. No se buscan parientes ni se aplican las listas de exclusión del WTCCC.</translation>
    </message>
    <message>
        <source>Apply the default filters</source>
        <translation>Aplicar los filtros por defecto</translation>
    </message>
    <message>
        <source>Apply the filters that run applies by default.</source>
        <translation>Aplicar los filtros que run aplica por defecto.</translation>
    </message>
    <message>
        <source>--%1 contradicts --no-qc.</source>
        <translation>--%1 contradice --no-qc.</translation>
    </message>
    <message>
        <source>Keep the files&apos; allele order</source>
        <translation>Mantener el orden de los alelos</translation>
    </message>
    <message>
        <source>Count each SNP&apos;s first allele, even where it is the commoner one.</source>
        <translation>Contar el primer alelo de cada SNP, aunque sea el más común.</translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation>Entrada y salida</translation>
    </message>
    <message>
        <source>Genotypes</source>
        <translation>Genotipos</translation>
    </message>
    <message>
        <source>Genotypes in any of the formats below: one of their files, their prefix or their folder. For a study split by chromosome, put * in the chromosome&apos;s place and the path in quotes.</source>
        <translation>Genotipos en cualquiera de los formatos siguientes: uno de sus archivos, su prefijo o su carpeta. Para un estudio dividido por cromosoma, ponga * en lugar del cromosoma y la ruta entre comillas.</translation>
    </message>
    <message>
        <source>Any one of the files, or their folder. Its companions are found beside it.</source>
        <translation>Uno cualquiera de los archivos, o su carpeta. Los asociados se buscan a su lado.</translation>
    </message>
    <message>
        <source>Oxford sample file</source>
        <translation>Archivo de muestras Oxford</translation>
    </message>
    <message>
        <source>The .sample file beside it</source>
        <translation>El archivo .sample que lo acompaña</translation>
    </message>
    <message>
        <source>Give cohorts, separated by commas, each once.</source>
        <translation>Indique cohortes, separadas por comas y sin repetir.</translation>
    </message>
    <message>
        <source>Case cohorts</source>
        <translation>Cohortes de casos</translation>
    </message>
    <message>
        <source>The WTCCC cohorts that are cases, such as RA. Not needed if there is only one.</source>
        <translation>Las cohortes del WTCCC que son casos, como RA. No hace falta si solo hay una.</translation>
    </message>
    <message>
        <source>Control cohorts</source>
        <translation>Cohortes de controles</translation>
    </message>
    <message>
        <source>The WTCCC cohorts that are controls; 58C and NBS by default.</source>
        <translation>Las cohortes del WTCCC que son controles; por defecto, 58C y NBS.</translation>
    </message>
    <message>
        <source>Map of positions</source>
        <translation>Mapa de posiciones</translation>
    </message>
    <message>
        <source>The positions of WTCCC&apos;s SNPs, or the .map of a .ped.</source>
        <translation>Las posiciones de los SNP del WTCCC, o el .map de un .ped.</translation>
    </message>
    <message>
        <source>Found beside the genotypes</source>
        <translation>Se busca junto a los genotipos</translation>
    </message>
    <message>
        <source>Lowest call score</source>
        <translation>Puntuación mín. de genotipo</translation>
    </message>
    <message>
        <source>Give snp, sample, call (or allele1 and allele2) and perhaps score, in order, with skip for any other.</source>
        <translation>Indique snp, sample, call (o allele1 y allele2) y, si procede, score, en el orden de las columnas, con skip para cualquier otra.</translation>
    </message>
    <message>
        <source>Columns of the long files</source>
        <translation>Columnas de archivos largos</translation>
    </message>
    <message>
        <source>The columns of WTCCC&apos;s long files, such as sample,snp,call,score. They are detected by default.</source>
        <translation>Las columnas de los archivos largos del WTCCC, como sample,snp,call,score. Por defecto se detectan.</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Se detectan</translation>
    </message>
    <message>
        <source>Fewest reads for a call</source>
        <translation>Mín. de lecturas por genotipo</translation>
    </message>
    <message>
        <source>A VCF call with a lower read depth (DP) is missing. By default only a call with no reads is; 0 keeps those too.</source>
        <translation>Un genotipo de VCF con menor profundidad de lectura (DP) cuenta como faltante. Por defecto, solo los que no tienen lecturas; 0 conserva también esos.</translation>
    </message>
    <message>
        <source>1, unless the calls are imputed</source>
        <translation>1, salvo con genotipos imputados</translation>
    </message>
    <message>
        <source>Give the code as the file writes it, with no space.</source>
        <translation>Indique el código tal como figura en el archivo, sin espacios.</translation>
    </message>
    <message>
        <source>Code of a missing call</source>
        <translation>Código de genotipo faltante</translation>
    </message>
    <message>
        <source>How a .ped, a .tped or a table of calls writes a missing call. The usual codes need no naming.</source>
        <translation>Cómo se escribe un genotipo faltante en un .ped, un .tped o una tabla de genotipos. No hace falta indicar los códigos habituales.</translation>
    </message>
    <message>
        <source>The usual codes</source>
        <translation>Los códigos habituales</translation>
    </message>
    <message>
        <source>GRCh38 (human, hg38)</source>
        <translation>GRCh38 (humano, hg38)</translation>
    </message>
    <message>
        <source>GRCh37 (human, hg19)</source>
        <translation>GRCh37 (humano, hg19)</translation>
    </message>
    <message>
        <source>NCBI36 (human, hg18)</source>
        <translation>NCBI36 (humano, hg18)</translation>
    </message>
    <message>
        <source>NCBI35 (human, hg17)</source>
        <translation>NCBI35 (humano, hg17)</translation>
    </message>
    <message>
        <source>mm10 (mouse, GRCm38)</source>
        <translation>mm10 (ratón, GRCm38)</translation>
    </message>
    <message>
        <source>mm9 (mouse, NCBI37)</source>
        <translation>mm9 (ratón, NCBI37)</translation>
    </message>
    <message>
        <source>Give the number of pairs of autosomes, perhaps with no-x, no-y, no-xy or no-mt after it; minus the number of a haploid species&apos; chromosomes; or a species such as sheep.</source>
        <translation>Indique el número de pares de autosomas, seguido si procede de no-x, no-y, no-xy o no-mt; el número de cromosomas de una especie haploide, con signo menos; o una especie como sheep.</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>Humano</translation>
    </message>
    <message>
        <source>Cattle</source>
        <translation>Bovino</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Perro</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Caballo</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Ratón</translation>
    </message>
    <message>
        <source>Rice (haploid)</source>
        <translation>Arroz (haploide)</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Oveja</translation>
    </message>
    <message>
        <source>Example study</source>
        <translation>Estudio de ejemplo</translation>
    </message>
    <message>
        <source>A study that ships with Interloci, in place of your own files.</source>
        <translation>Un estudio incluido con Interloci, en lugar de sus propios archivos.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especie</translation>
    </message>
    <message>
        <source>The species&apos; pairs of autosomes, after which X, Y, XY and MT are numbered, as in PLINK: no-x, no-y, no-xy and no-mt may follow, and a negative number is haploid. --human, --cow, --dog, --horse, --mouse, --rice and --sheep give those species&apos; sets.</source>
        <translation>Los pares de autosomas de la especie, tras los cuales se numeran X, Y, XY y MT, como en PLINK: pueden seguir no-x, no-y, no-xy y no-mt, y un número negativo significa haploide. --human, --cow, --dog, --horse, --mouse, --rice y --sheep dan los conjuntos de esas especies.</translation>
    </message>
    <message>
        <source>It decides which numbers stand for X and Y. For another species, type its number of pairs of autosomes.</source>
        <translation>Determina qué números corresponden a X e Y. Para otra especie, escriba su número de pares de autosomas.</translation>
    </message>
    <message>
        <source>As the files show</source>
        <translation>Según los archivos</translation>
    </message>
    <message>
        <source>Genome build</source>
        <translation>Ensamblaje del genoma</translation>
    </message>
    <message>
        <source>The genome build of the positions, such as GRCh37 or mm10. It is never guessed: without it no bands are drawn, and no genes are named but from --genes.</source>
        <translation>El ensamblaje del genoma de las posiciones, como GRCh37 o mm10. Nunca se adivina: sin él no se dibujan bandas, ni se nombran más genes que los de --genes.</translation>
    </message>
    <message>
        <source>The build that the positions come from. It is never guessed: without it no bands are drawn, and genes are named only from a gene file of your own.</source>
        <translation>El ensamblaje del que proceden las posiciones. Nunca se adivina: sin él no se dibujan bandas, y los genes solo se nombran con un archivo de genes propio.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Gene file</source>
        <translation>Archivo de genes</translation>
    </message>
    <message>
        <source>Genes in the build of the positions: GTF, GFF3, BED, refGene, refFlat or glist. GRCh37 and GRCh38 have their own.</source>
        <translation>Genes en el ensamblaje de las posiciones: GTF, GFF3, BED, refGene, refFlat o glist. GRCh37 y GRCh38 tienen los suyos.</translation>
    </message>
    <message>
        <source>Those of the build</source>
        <translation>Los del ensamblaje</translation>
    </message>
    <message>
        <source>New positions</source>
        <translation>Nuevas posiciones</translation>
    </message>
    <message>
        <source>New positions: a table of SNP ID and position, perhaps with the chromosome, or a .map or .bim.</source>
        <translation>Nuevas posiciones: una tabla de ID de SNP y posición, con o sin el cromosoma, o un .map o .bim.</translation>
    </message>
    <message>
        <source>Keep the files&apos; own</source>
        <translation>Mantener las de los archivos</translation>
    </message>
    <message>
        <source>Sexes</source>
        <translation>Sexos</translation>
    </message>
    <message>
        <source>The samples&apos; sexes: a table of IDs and 1 or M for a male, 2 or F for a female.</source>
        <translation>El sexo de las muestras: una tabla con los ID y 1 o M para el masculino, 2 o F para el femenino.</translation>
    </message>
    <message>
        <source>Column of the sexes</source>
        <translation>Columna del sexo</translation>
    </message>
    <message>
        <source>The column of the file of sexes, counted from 1. By default the one named SEX, or else the first after the IDs.</source>
        <translation>La columna del archivo de sexos, contando desde 1. Por defecto, la llamada SEX o, si no, la primera tras los ID.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>--%1 has no effect without --update-sex.</source>
        <translation>--%1 no tiene efecto sin --update-sex.</translation>
    </message>
    <message>
        <source>Study folder</source>
        <translation>Carpeta del estudio</translation>
    </message>
    <message>
        <source>The study folder to write. Its earlier runs are kept.</source>
        <translation>La carpeta en la que escribir el estudio. Sus ejecuciones anteriores se conservan.</translation>
    </message>
    <message>
        <source>The results are saved here. A study that is already there keeps its earlier runs.</source>
        <translation>Aquí se guardan los resultados. Si ya hay un estudio, conserva sus ejecuciones anteriores.</translation>
    </message>
    <message>
        <source>Fileset to write</source>
        <translation>Archivos de salida</translation>
    </message>
    <message>
        <source>The fileset to write: PREFIX.bed, PREFIX.bim and PREFIX.fam.</source>
        <translation>El conjunto de archivos de salida: PREFIX.bed, PREFIX.bim y PREFIX.fam.</translation>
    </message>
    <message>
        <source>A folder and a name, to which .bed, .bim and .fam are added.</source>
        <translation>Una carpeta y un nombre, al que se añaden .bed, .bim y .fam.</translation>
    </message>
    <message>
        <source>Listed sets</source>
        <translation>Conjuntos de la lista</translation>
    </message>
    <message>
        <source>List of sets</source>
        <translation>Lista de conjuntos</translation>
    </message>
    <message>
        <source>The sets to test, one a line: 2 to 8 SNPs, by ID or as chromosome:position, with spaces or commas between them.</source>
        <translation>Los conjuntos que se evalúan, uno por línea: de 2 a 8 SNP, por ID o como cromosoma:posición, separados por espacios o comas.</translation>
    </message>
    <message>
        <source>Study with the null model</source>
        <translation>Estudio con el modelo nulo</translation>
    </message>
    <message>
        <source>Take the data and the null model from this study, and read only the SNPs that the list needs.</source>
        <translation>Tomar los datos y el modelo nulo de este estudio, y leer solo los SNP que la lista necesita.</translation>
    </message>
    <message>
        <source>--from cannot be given with --export-samples.</source>
        <translation>--from no se puede indicar junto con --export-samples.</translation>
    </message>
    <message>
        <source>Give the genotypes themselves.</source>
        <translation>Indique directamente los genotipos.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposición</translation>
    </message>
    <message>
        <source>Give a column&apos;s name.</source>
        <translation>Indique el nombre de una columna.</translation>
    </message>
    <message>
        <source>The covariate to test each SNP against, a number or a category. sex may come from the genotype files, and polygenic is the trait&apos;s score from the other chromosomes.</source>
        <translation>La covariable frente a la que se evalúa cada SNP, un número o una categoría. sex puede venir de los archivos de genotipos, y polygenic es la puntuación del rasgo a partir de los demás cromosomas.</translation>
    </message>
    <message>
        <source>Where the data show them</source>
        <translation>Si los datos los muestran</translation>
    </message>
    <message>
        <source>The SNP with every covariate</source>
        <translation>El SNP con cada covariable</translation>
    </message>
    <message>
        <source>Products of other covariates</source>
        <translation>Productos de otras covariables</translation>
    </message>
    <message>
        <source>Allow for other covariates&apos; products with the exposure and the SNP: where the data show them (auto, the default unless --adjust is none), the SNP&apos;s with all, as PLINK&apos;s --glm interaction does (all), or none.</source>
        <translation>Tener en cuenta los productos de otras covariables con la exposición y el SNP: donde los datos los muestren (auto, el valor predeterminado salvo que --adjust sea none), los del SNP con todas, como hace --glm interaction de PLINK (all), o ninguno (none).</translation>
    </message>
    <message>
        <source>A covariate that goes with the exposure can fake an interaction, unless its own products are in the model.</source>
        <translation>Una covariable asociada a la exposición puede simular una interacción, salvo que sus propios productos estén en el modelo.</translation>
    </message>
    <message>
        <source>Cohorts</source>
        <translation>Cohortes</translation>
    </message>
    <message>
        <source>The cohorts&apos; studies</source>
        <translation>Estudios de las cohortes</translation>
    </message>
    <message>
        <source>The studies in which the cohorts tested one list, or their shared copies.</source>
        <translation>Los estudios en los que las cohortes evaluaron una misma lista, o sus copias para compartir.</translation>
    </message>
    <message>
        <source>Combined (recommended)</source>
        <translation>Combinado (recomendado)</translation>
    </message>
    <message>
        <source>Transformer alone</source>
        <translation>Solo el transformer</translation>
    </message>
    <message>
        <source>Each SNP&apos;s own test</source>
        <translation>Prueba individual de cada SNP</translation>
    </message>
    <message>
        <source>Attention + gradient</source>
        <translation>Atención + gradiente</translation>
    </message>
    <message>
        <source>Attention × gradient</source>
        <translation>Atención × gradiente</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Atención</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradiente</translation>
    </message>
    <message>
        <source>Ranking method</source>
        <translation>Método de ranking</translation>
    </message>
    <message>
        <source>Ranking methods to compare</source>
        <translation>Métodos que comparar</translation>
    </message>
    <message>
        <source>The ranking methods to compare.</source>
        <translation>Los métodos de ranking que comparar.</translation>
    </message>
    <message>
        <source>Transformer</source>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>--%1 has no effect: --method single-snp trains no model.</source>
        <translation>--%1 no tiene efecto: --method single-snp no entrena ningún modelo.</translation>
    </message>
    <message>
        <source>Leave it out, or choose another method.</source>
        <translation>Omita la opción, o elija otro método.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Métrica</translation>
    </message>
    <message>
        <source>How the transformer scores a SNP: by its attention, its gradient, or the sum or product of both. In the combined ranking that score is one voice of three.</source>
        <translation>Cómo puntúa el transformer un SNP: por su atención, su gradiente, o la suma o el producto de ambos. En el ranking combinado, esa puntuación es uno de tres criterios.</translation>
    </message>
    <message>
        <source>The transformer&apos;s scores of a SNP to compare.</source>
        <translation>Las puntuaciones de SNP del transformer que comparar.</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Particiones</translation>
    </message>
    <message>
        <source>How many parts the SNPs of a model are dealt into.</source>
        <translation>En cuántas partes se reparten los SNP de un modelo.</translation>
    </message>
    <message>
        <source>The numbers of partitions to compare.</source>
        <translation>Los números de particiones que comparar.</translation>
    </message>
    <message>
        <source>Combination size</source>
        <translation>Tamaño de combinación</translation>
    </message>
    <message>
        <source>How many partitions meet in each attention calculation.</source>
        <translation>Cuántas particiones coinciden en cada cálculo de atención.</translation>
    </message>
    <message>
        <source>The combination sizes to compare.</source>
        <translation>Los tamaños de combinación que comparar.</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>Dispersidad</translation>
    </message>
    <message>
        <source>The share of the attention weights that is kept at zero.</source>
        <translation>La proporción de los pesos de atención que se mantiene en cero.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Épocas</translation>
    </message>
    <message>
        <source>How many times training passes over the samples.</source>
        <translation>Cuántas veces recorre las muestras el entrenamiento.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Tamaño de lote</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Tasa de aprendizaje</translation>
    </message>
    <message>
        <source>Share of test samples</source>
        <translation>Proporción para prueba</translation>
    </message>
    <message>
        <source>The share of samples held out to measure what the model has learned.</source>
        <translation>La proporción de muestras apartadas para medir lo que ha aprendido el modelo.</translation>
    </message>
    <message>
        <source>Models to average</source>
        <translation>Modelos que promediar</translation>
    </message>
    <message>
        <source>How many models are trained and averaged, from different random starts.</source>
        <translation>Cuántos modelos se entrenan y promedian, con distintos inicios aleatorios.</translation>
    </message>
    <message>
        <source>One for each chromosome</source>
        <translation>Uno por cromosoma</translation>
    </message>
    <message>
        <source>One for all SNPs</source>
        <translation>Uno para todos los SNP</translation>
    </message>
    <message>
        <source>Scope of a model</source>
        <translation>Alcance de un modelo</translation>
    </message>
    <message>
        <source>Give cpu, cuda, or GPUs by number as in cuda:0,1.</source>
        <translation>Indique cpu, cuda, o las GPU por número, como en cuda:0,1.</translation>
    </message>
    <message>
        <source>Device for training</source>
        <translation>Dispositivo para entrenar</translation>
    </message>
    <message>
        <source>Where the models train. cuda spreads them over all GPUs, or over those listed, and needs a build against a CUDA or ROCm LibTorch.</source>
        <translation>Dónde se entrenan los modelos. cuda los reparte entre todas las GPU, o entre las indicadas, y requiere una compilación con LibTorch para CUDA o ROCm.</translation>
    </message>
    <message>
        <source>Give auto, portable, avx2, avx512, hip, hip with numbers as in hip:0,2, or hip-host.</source>
        <translation>Indique auto, portable, avx2, avx512, hip, hip con números como en hip:0,2, o hip-host.</translation>
    </message>
    <message>
        <source>Any processor</source>
        <translation>Cualquier procesador</translation>
    </message>
    <message>
        <source>Processor with AVX2</source>
        <translation>Procesador con AVX2</translation>
    </message>
    <message>
        <source>Processor with AVX-512</source>
        <translation>Procesador con AVX-512</translation>
    </message>
    <message>
        <source>All GPUs</source>
        <translation>Todas las GPU</translation>
    </message>
    <message>
        <source>--%1 has no effect without --submit.</source>
        <translation>--%1 no tiene efecto sin --submit.</translation>
    </message>
    <message>
        <source>Give --submit slurm or --submit pbs. To run one shard by hand, give --shard K/N.</source>
        <translation>Indique --submit slurm o --submit pbs. Para ejecutar un fragmento a mano, indique --shard K/N.</translation>
    </message>
    <message>
        <source>--%1 has no effect on --dry-run, which estimates the whole job.</source>
        <translation>--%1 no tiene efecto en --dry-run, que estima el trabajo completo.</translation>
    </message>
    <message>
        <source>Leave one of them out. --submit with --scripts-only shows what would be requested.</source>
        <translation>Omita una de las dos. --submit con --scripts-only muestra lo que se solicitaría.</translation>
    </message>
    <message>
        <source>--%1 has no effect without --check.</source>
        <translation>--%1 no tiene efecto sin --check.</translation>
    </message>
    <message>
        <source>Give --check too.</source>
        <translation>Indique también --check.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>Best rows to keep</source>
        <translation>Mejores filas que conservar</translation>
    </message>
    <message>
        <source>Keep only this many of the best pairs (of all traits together), and of each order&apos;s combinations. By default 1,000 combinations are kept, and run keeps at most a million pairs.</source>
        <translation>Conservar solo esta cantidad de los mejores pares (de todos los rasgos juntos) y de las combinaciones de cada orden. Por defecto se conservan 1&#x202f;000 combinaciones, y run conserva como máximo un millón de pares.</translation>
    </message>
    <message>
        <source>Keep only this many of the best pairs, and of each order&apos;s combinations.</source>
        <translation>Conservar solo esta cantidad de los mejores pares y de las combinaciones de cada orden.</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
    </message>
    <message>
        <source>How many cores to use; all by default. Results do not depend on it.</source>
        <translation>Cuántos núcleos usar; por defecto, todos. Los resultados no dependen de ello.</translation>
    </message>
    <message>
        <source>Memory limit in MB</source>
        <translation>Límite de memoria en MB</translation>
    </message>
    <message>
        <source>The machine&apos;s</source>
        <translation>El del equipo</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Semilla aleatoria</translation>
    </message>
    <message>
        <source>The seed of every random choice.</source>
        <translation>La semilla de todas las elecciones aleatorias.</translation>
    </message>
    <message>
        <source>Device for counting</source>
        <translation>Dispositivo para contar</translation>
    </message>
    <message>
        <source>What counts genotypes: a kind of CPU kernel, or hip for all GPUs, AMD&apos;s and NVIDIA&apos;s. hip:0,2 picks some. auto takes GPUs for long searches. Results do not depend on it.</source>
        <translation>Qué cuenta los genotipos: un tipo de kernel de CPU, o hip para todas las GPU, de AMD y de NVIDIA. hip:0,2 elige algunas. auto usa las GPU en las búsquedas largas. Los resultados no dependen de ello.</translation>
    </message>
    <message>
        <source>Smallest cell in the report</source>
        <translation>Celda mínima en el informe</translation>
    </message>
    <message>
        <source>Withhold genotype cells with fewer samples than this, and others that would give them away. 1 shows every cell.</source>
        <translation>Ocultar las celdas de genotipos con menos muestras que este valor, y otras que permitirían deducirlas. 1 muestra todas las celdas.</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Reemplazar archivos existentes</translation>
    </message>
    <message>
        <source>Replace files that this command did not write, or that have been edited since. In a study&apos;s folder they are moved aside.</source>
        <translation>Reemplazar los archivos que este comando no escribió, o que se editaron después. En la carpeta de un estudio se guardan aparte.</translation>
    </message>
    <message>
        <source>Estimate only</source>
        <translation>Solo estimar</translation>
    </message>
    <message>
        <source>Write nothing, and give the tests, time, memory and disk that the job needs, from a short trial.</source>
        <translation>No escribir nada, y dar las pruebas, el tiempo, la memoria y el disco que necesita el trabajo, según un ensayo breve.</translation>
    </message>
    <message>
        <source>Progress display</source>
        <translation>Indicador de progreso</translation>
    </message>
    <message>
        <source>How progress is shown: for people, as JSON lines, or not at all.</source>
        <translation>Cómo se muestra el progreso: para personas, como líneas JSON o de ningún modo.</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Clústeres</translation>
    </message>
    <message>
        <source>Give a shard&apos;s number and how many there are, such as 2/8.</source>
        <translation>Indique el número de un fragmento y cuántos hay, como 2/8.</translation>
    </message>
    <message>
        <source>One part only</source>
        <translation>Solo una parte</translation>
    </message>
    <message>
        <source>Do the K-th of N parts of the job. When all N are done, in any order, merge joins them.</source>
        <translation>Hacer la parte K de las N del trabajo. Terminadas las N, en cualquier orden, merge las une.</translation>
    </message>
    <message>
        <source>The whole job</source>
        <translation>El trabajo completo</translation>
    </message>
    <message>
        <source>--submit and --shard contradict each other: the scheduler numbers the shards.</source>
        <translation>--submit y --shard se contradicen: el planificador numera los fragmentos.</translation>
    </message>
    <message>
        <source>Leave --shard out.</source>
        <translation>Omita --shard.</translation>
    </message>
    <message>
        <source>On a Slurm cluster</source>
        <translation>En un clúster Slurm</translation>
    </message>
    <message>
        <source>On a PBS cluster</source>
        <translation>En un clúster PBS</translation>
    </message>
    <message>
        <source>Where to run</source>
        <translation>Dónde ejecutar</translation>
    </message>
    <message>
        <source>Hand the job to this scheduler, as an array of shards and their merge.</source>
        <translation>Enviar el trabajo a este planificador, como una serie de fragmentos y su unión.</translation>
    </message>
    <message>
        <source>A cluster must see the files and the study folder under the same paths.</source>
        <translation>Un clúster debe ver los archivos y la carpeta del estudio en las mismas rutas.</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>En este equipo</translation>
    </message>
    <message>
        <source>Cluster jobs</source>
        <translation>Trabajos de clúster</translation>
    </message>
    <message>
        <source>With --submit, the number of jobs to divide the work into.</source>
        <translation>Con --submit, el número de trabajos en que se divide la tarea.</translation>
    </message>
    <message>
        <source>How many jobs to divide the work into.</source>
        <translation>En cuántos trabajos dividir la tarea.</translation>
    </message>
    <message>
        <source>Give the scheduler&apos;s options as one quoted text.</source>
        <translation>Indique las opciones del planificador como un solo texto entre comillas.</translation>
    </message>
    <message>
        <source>Options for the scheduler</source>
        <translation>Opciones del planificador</translation>
    </message>
    <message>
        <source>With --submit, options for each sbatch or qsub, such as &apos;--partition=long&apos;. They come after ours, and override them.</source>
        <translation>Con --submit, opciones para cada sbatch o qsub, como &apos;--partition=long&apos;. Van después de las nuestras y prevalecen sobre ellas.</translation>
    </message>
    <message>
        <source>Such as your partition or account, as you would give them to sbatch or qsub.</source>
        <translation>Por ejemplo su partición o su cuenta, como las indicaría a sbatch o qsub.</translation>
    </message>
    <message>
        <source>Only write the scripts</source>
        <translation>Solo escribir los scripts</translation>
    </message>
    <message>
        <source>With --submit, write the scripts into the study&apos;s cluster folder, and submit nothing.</source>
        <translation>Con --submit, escribir los scripts en la carpeta cluster del estudio, sin enviar nada.</translation>
    </message>
    <message>
        <source>They are saved in the study&apos;s folder, and nothing is submitted.</source>
        <translation>Se guardan en la carpeta del estudio, y no se envía nada.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Check each GPU&apos;s results against the CPU&apos;s, and time both.</source>
        <translation>Comparar los resultados de cada GPU con los de la CPU, y cronometrar ambas.</translation>
    </message>
    <message>
        <source>The GPUs to check.</source>
        <translation>Las GPU que comprobar.</translation>
    </message>
    <message>
        <source>The least time of each timed job, in seconds; 0 times nothing.</source>
        <translation>La duración mínima de cada trabajo cronometrado, en segundos; 0 no cronometra nada.</translation>
    </message>
    <message>
        <source>As a page of the manual, a man page, or completion for bash.</source>
        <translation>Como página del manual, página man o autocompletado para bash.</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>Aditivo</translation>
    </message>
    <message>
        <source>Genotypic</source>
        <translation>Genotípico</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>Regresión</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logístico</translation>
    </message>
    <message>
        <source>Regression model</source>
        <translation>Modelo de regresión</translation>
    </message>
    <message>
        <source>The regression: logistic by default for a case-control trait, linear for a quantitative one.</source>
        <translation>La regresión: por defecto, logística para un rasgo de casos y controles, y lineal para uno cuantitativo.</translation>
    </message>
    <message>
        <source>By the kind of trait</source>
        <translation>Según el tipo de rasgo</translation>
    </message>
    <message>
        <source>Genotype coding</source>
        <translation>Modelo genético</translation>
    </message>
    <message>
        <source>How genotypes enter the regression: as 0, 1 or 2 copies of an allele, or as three groups.</source>
        <translation>Cómo entran los genotipos en la regresión: como 0, 1 o 2 copias de un alelo, o como tres grupos.</translation>
    </message>
    <message>
        <source>How genotypes enter the regression: as 0, 1 or 2 copies of an allele, or as three groups. Unless it is given, run scans the pairs with both.</source>
        <translation>Cómo entran los genotipos en la regresión: como 0, 1 o 2 copias de un alelo, o como tres grupos. Si no se indica, run hace el barrido de pares de ambas formas.</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambos</translation>
    </message>
    <message>
        <source>Most steps of a fit</source>
        <translation>Máx. de pasos por ajuste</translation>
    </message>
    <message>
        <source>The most steps of a logistic fit. One that needs more is counted, and gets no P value.</source>
        <translation>El máximo de pasos de un ajuste logístico. El que necesite más se contabiliza, y no recibe valor P.</translation>
    </message>
    <message>
        <source>Tolerance of a fit</source>
        <translation>Tolerancia del ajuste</translation>
    </message>
    <message>
        <source>A logistic fit ends when its next step would lower the deviance by less than this.</source>
        <translation>Un ajuste logístico termina cuando su siguiente paso reduciría la devianza en menos de este valor.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Highest P reported</source>
        <translation>P máxima en resultados</translation>
    </message>
    <message>
        <source>Report the pairs with a P value up to this: 1e-4 by default, or 1 with --top.</source>
        <translation>Incluir en los resultados los pares con un valor P de hasta este: 1e-4 por defecto, o 1 con --top.</translation>
    </message>
    <message>
        <source>Report the pairs with a P value up to this: 0.0001 by default, or any where the number of best rows is set.</source>
        <translation>Incluir los pares con un valor P de hasta este: 0.0001 por defecto, o cualquiera si se fija el número de mejores filas.</translation>
    </message>
    <message>
        <source>First SNP list</source>
        <translation>Primera lista de SNP</translation>
    </message>
    <message>
        <source>Test only the pairs that have one of these SNPs: IDs, genes or regions, typed or in a file. The findings are corrected for this search alone.</source>
        <translation>Evaluar solo los pares que tengan uno de estos SNP: ID, genes o regiones, escritos o en un archivo. Los hallazgos se corrigen solo por esta búsqueda.</translation>
    </message>
    <message>
        <source>All SNPs</source>
        <translation>Todos los SNP</translation>
    </message>
    <message>
        <source>Second SNP list</source>
        <translation>Segunda lista de SNP</translation>
    </message>
    <message>
        <source>With --set-a, test only the pairs that have one SNP from each list.</source>
        <translation>Con --set-a, evaluar solo los pares que tengan un SNP de cada lista.</translation>
    </message>
    <message>
        <source>With a first list, test only the pairs that have one SNP from each.</source>
        <translation>Con una primera lista, evaluar solo los pares que tengan un SNP de cada una.</translation>
    </message>
    <message>
        <source>--set-b names the partners of --set-a, which is not given.</source>
        <translation>--set-b indica las parejas de --set-a, que no se indicó.</translation>
    </message>
    <message>
        <source>Give both, or --set-a alone to pair its SNPs with all others.</source>
        <translation>Indique ambos, o solo --set-a para emparejar sus SNP con todos los demás.</translation>
    </message>
    <message>
        <source>Find each SNP&apos;s best partner</source>
        <translation>Buscar la mejor pareja de cada SNP</translation>
    </message>
    <message>
        <source>Also find each SNP&apos;s best partner, whatever its P value.</source>
        <translation>Buscar también la mejor pareja de cada SNP, sea cual sea su valor P.</translation>
    </message>
    <message>
        <source>Also write PLINK&apos;s formats</source>
        <translation>Escribir también formatos PLINK</translation>
    </message>
    <message>
        <source>Also write the pairs and a summary by SNP in the formats of PLINK&apos;s --epistasis.</source>
        <translation>Escribir también los pares y un resumen por SNP en los formatos de --epistasis de PLINK.</translation>
    </message>
    <message>
        <source>Also write the pairs and a summary by SNP as PLINK&apos;s epistasis test does.</source>
        <translation>Escribir también los pares y un resumen por SNP como la prueba de epistasis de PLINK.</translation>
    </message>
    <message>
        <source>P counted in PLINK&apos;s summary</source>
        <translation>P para el resumen de PLINK</translation>
    </message>
    <message>
        <source>The P value up to which PLINK&apos;s summary counts a pair.</source>
        <translation>El valor P hasta el que el resumen de PLINK cuenta un par.</translation>
    </message>
    <message>
        <source>--epi2 has no effect: only PLINK&apos;s summary counts pairs by it.</source>
        <translation>--epi2 no tiene efecto: solo el resumen de PLINK lo usa para contar pares.</translation>
    </message>
    <message>
        <source>Give --plink-output too.</source>
        <translation>Indique también --plink-output.</translation>
    </message>
    <message>
        <source>Fit every pair exactly</source>
        <translation>Ajuste exacto de cada par</translation>
    </message>
    <message>
        <source>Fit every pair exactly. It is much slower and reports the same pairs.</source>
        <translation>Ajustar cada par de forma exacta. Es mucho más lento y da los mismos pares.</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinaciones</translation>
    </message>
    <message>
        <source>Give an order from 2 to 8, or a range such as 2-4.</source>
        <translation>Indique un orden de 2 a 8, o un intervalo como 2-4.</translation>
    </message>
    <message>
        <source>SNPs in a combination</source>
        <translation>SNP por combinación</translation>
    </message>
    <message>
        <source>A number from 2 to 8, or a range such as 2-4.</source>
        <translation>Un número de 2 a 8, o un intervalo como 2-4.</translation>
    </message>
    <message>
        <source>K2 (Bayesian)</source>
        <translation>K2 (bayesiana)</translation>
    </message>
    <message>
        <source>Mutual information</source>
        <translation>Información mutua</translation>
    </message>
    <message>
        <source>Chi-square</source>
        <translation>Chi-cuadrado</translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation>ANOVA</translation>
    </message>
    <message>
        <source>Score of a combination</source>
        <translation>Puntuación de combinaciones</translation>
    </message>
    <message>
        <source>What scores a combination: k2 by default for a case-control trait, anova for a quantitative one or with covariates.</source>
        <translation>Qué puntúa una combinación: por defecto, k2 para un rasgo de casos y controles, y anova para uno cuantitativo o con covariables.</translation>
    </message>
    <message>
        <source>K2 by default for cases and controls; ANOVA for a quantitative trait or with covariates.</source>
        <translation>Por defecto, K2 para casos y controles; ANOVA para un rasgo cuantitativo o con covariables.</translation>
    </message>
    <message>
        <source>Study with the ranking</source>
        <translation>Estudio con el ranking</translation>
    </message>
    <message>
        <source>Take the shortlist from this study&apos;s ranking. Without it all SNPs are searched.</source>
        <translation>Tomar la preselección del ranking de este estudio. Sin él se busca entre todos los SNP.</translation>
    </message>
    <message>
        <source>Search all SNPs</source>
        <translation>Buscar entre todos los SNP</translation>
    </message>
    <message>
        <source>Give a share such as 5%, a count of 2 or more, or auto.</source>
        <translation>Indique una proporción como 5%, una cantidad de 2 o más, o auto.</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Preselección</translation>
    </message>
    <message>
        <source>How many of the best-ranked SNPs to search. auto takes up to 5% (100 at least), thins them by LD and fits each order to the budget.</source>
        <translation>Entre cuántos de los mejores SNP del ranking buscar. auto toma hasta el 5% (100 como mínimo), los poda por LD y adapta cada orden al tiempo disponible.</translation>
    </message>
    <message>
        <source>How many of the best-ranked SNPs to search: a count, a share such as 5%, or auto to fit the time budget.</source>
        <translation>Entre cuántos de los mejores SNP del ranking buscar: una cantidad, una proporción como 5%, o auto para adaptarse al tiempo disponible.</translation>
    </message>
    <message>
        <source>--shortlist takes the best SNPs of a ranking, and none is given.</source>
        <translation>--shortlist toma los mejores SNP de un ranking, y no se indicó ninguno.</translation>
    </message>
    <message>
        <source>Give --from STUDY, a study in which rank has been run.</source>
        <translation>Indique --from STUDY, un estudio en el que se haya ejecutado rank.</translation>
    </message>
    <message>
        <source>Give a time such as 90s, 10m or 2h.</source>
        <translation>Indique un tiempo como 90s, 10m o 2h.</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>Tiempo disponible</translation>
    </message>
    <message>
        <source>Such as 90s, 10m or 2h, as estimated for two cores. It sizes the search for combinations; every pair is tested regardless.</source>
        <translation>Por ejemplo 90s, 10m o 2h, estimado para dos núcleos. Dimensiona la búsqueda de combinaciones; los pares se evalúan siempre todos.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>Share of samples held out</source>
        <translation>Proporción reservada</translation>
    </message>
    <message>
        <source>Set this share of the samples aside. The search never sees their trait, and their test alone decides what is significant.</source>
        <translation>Reservar esta proporción de las muestras. La búsqueda nunca ve su rasgo, y solo la prueba en ellas decide qué es significativo.</translation>
    </message>
    <message>
        <source>Such as 0.3. The search never sees their trait, and their test alone decides what is significant.</source>
        <translation>Por ejemplo 0.3. La búsqueda nunca ve el rasgo de esas muestras, y solo la prueba en ellas decide qué es significativo.</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutaciones</translation>
    </message>
    <message>
        <source>Scan all pairs again with the trait shuffled this many times, and compare each pair found with the best of each scan. That tests no association at all, not no interaction.</source>
        <translation>Repetir el barrido de todos los pares con el rasgo permutado este número de veces, y comparar cada par hallado con el mejor de cada barrido. Así se contrasta la ausencia total de asociación, no la de interacción.</translation>
    </message>
    <message>
        <source>Traits to correct for</source>
        <translation>Número de rasgos para la corrección</translation>
    </message>
    <message>
        <source>Correct the findings for this many traits, when each has a run of its own. A run of several traits corrects for at least those.</source>
        <translation>Corregir los hallazgos por este número de rasgos, cuando cada uno tiene su propia ejecución. Una ejecución con varios rasgos corrige al menos por los que incluye.</translation>
    </message>
    <message>
        <source>Export the samples&apos; data for the findings</source>
        <translation>Exportar los datos de las muestras para los hallazgos</translation>
    </message>
    <message>
        <source>Write finding_samples.tsv, with each sample&apos;s trait, covariates and calls at the leading findings&apos; SNPs, to refit them in another program. The study then holds genotypes.</source>
        <translation>Escribir finding_samples.tsv, con el rasgo, las covariables y los genotipos de cada muestra en los SNP de los principales hallazgos, para reajustar sus modelos en otro programa. El estudio contendrá entonces genotipos.</translation>
    </message>
    <message>
        <source>Genes to look up</source>
        <translation>Genes que consultar</translation>
    </message>
    <message>
        <source>Gene symbols to look up: gene_lookup.tsv gives their highly ranked SNPs.</source>
        <translation>Símbolos de genes que consultar: gene_lookup.tsv da sus SNP mejor situados en el ranking.</translation>
    </message>
    <message>
        <source>Split the findings by</source>
        <translation>Estratificar los hallazgos por</translation>
    </message>
    <message>
        <source>Give each finding&apos;s effect in each stratum of this covariate, or of sex, and test whether it differs. A column of --covar that splits is adjusted for too.</source>
        <translation>Da el efecto de cada hallazgo en cada estrato de esta covariable, o del sexo, y prueba si difiere. También se ajusta por la columna de --covar que divide.</translation>
    </message>
    <message>
        <source>Multiplicative</source>
        <translation>Multiplicativo</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatorio</translation>
    </message>
    <message>
        <source>Pure</source>
        <translation>Puro</translation>
    </message>
    <message>
        <source>--%1 has no effect: the input&apos;s own samples and SNPs are used.</source>
        <translation>--%1 no tiene efecto: se usan las muestras y los SNP de la entrada.</translation>
    </message>
    <message>
        <source>--%1 has no effect: a quantitative trait has --samples.</source>
        <translation>--%1 no tiene efecto: un rasgo cuantitativo tiene --samples.</translation>
    </message>
    <message>
        <source>--%1 has no effect: --penetrance gives the table.</source>
        <translation>--%1 no tiene efecto: --penetrance da la tabla.</translation>
    </message>
    <message>
        <source>--%1 has no effect: --causal-snps names the SNPs.</source>
        <translation>--%1 no tiene efecto: --causal-snps nombra los SNP.</translation>
    </message>
    <message>
        <source>--%1 has no effect: --grid gives the tables.</source>
        <translation>--%1 no tiene efecto: --grid da las tablas.</translation>
    </message>
    <message>
        <source>PLINK fileset</source>
        <translation>Archivos PLINK</translation>
    </message>
    <message>
        <source>Plant the interaction in the genotypes of this PLINK fileset, so that LD is real.</source>
        <translation>Insertar la interacción en los genotipos de este conjunto de archivos PLINK, para que el LD sea real.</translation>
    </message>
    <message>
        <source>Plant it in the genotypes of a study that ships with Interloci.</source>
        <translation>Insertarla en los genotipos de un estudio incluido con Interloci.</translation>
    </message>
    <message>
        <source>Give either --bfile PREFIX or --example NAME.</source>
        <translation>Indique --bfile PREFIX o bien --example NAME.</translation>
    </message>
    <message>
        <source>Write PREFIX.bed, .bim, .fam, .truth.tsv and .penetrance.txt.</source>
        <translation>Escribir PREFIX.bed, .bim, .fam, .truth.tsv y .penetrance.txt.</translation>
    </message>
    <message>
        <source>A folder and a name for the genotypes, the causal SNPs and their penetrance table.</source>
        <translation>Una carpeta y un nombre para los genotipos, los SNP causales y su tabla de penetrancias.</translation>
    </message>
    <message>
        <source>Files to write</source>
        <translation>Archivos de salida</translation>
    </message>
    <message>
        <source>Write the table PREFIX.tsv, the plot PREFIX.pdf, and each dataset&apos;s ranks to PREFIX.ranks.tsv.</source>
        <translation>Escribir la tabla PREFIX.tsv, el gráfico PREFIX.pdf y los puestos de cada conjunto de datos en PREFIX.ranks.tsv.</translation>
    </message>
    <message>
        <source>A folder and a name for the table, the plot and each dataset&apos;s ranks.</source>
        <translation>Una carpeta y un nombre para la tabla, el gráfico y los puestos de cada conjunto de datos.</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>Interacción</translation>
    </message>
    <message>
        <source>Model of interaction</source>
        <translation>Modelo de interacción</translation>
    </message>
    <message>
        <source>How risk follows from the genotypes. random draws a table; pure draws one in which no SNP, and no smaller set of them, has any effect.</source>
        <translation>Cómo depende el riesgo de los genotipos. random genera una tabla al azar; pure genera una en la que ningún SNP, ni ningún conjunto menor de ellos, tiene efecto.</translation>
    </message>
    <message>
        <source>How risk follows from the genotypes. In a pure model no smaller set of the SNPs has any effect.</source>
        <translation>Cómo depende el riesgo de los genotipos. En un modelo puro, ningún conjunto menor de los SNP tiene efecto.</translation>
    </message>
    <message>
        <source>Models of interaction</source>
        <translation>Modelos de interacción</translation>
    </message>
    <message>
        <source>Penetrance table</source>
        <translation>Tabla de penetrancias</translation>
    </message>
    <message>
        <source>Your own table in place of a model: a value for each combination of genotypes.</source>
        <translation>Una tabla propia en lugar de un modelo: un valor para cada combinación de genotipos.</translation>
    </message>
    <message>
        <source>Use the model</source>
        <translation>Usar el modelo</translation>
    </message>
    <message>
        <source>Interacting SNPs</source>
        <translation>SNP que interactúan</translation>
    </message>
    <message>
        <source>How many SNPs interact.</source>
        <translation>Cuántos SNP interactúan.</translation>
    </message>
    <message>
        <source>Frequency of the causal alleles</source>
        <translation>Frecuencia de alelos causales</translation>
    </message>
    <message>
        <source>The minor allele frequency of all causal SNPs, or of each.</source>
        <translation>La frecuencia del alelo menor de todos los SNP causales, o de cada uno.</translation>
    </message>
    <message>
        <source>Frequencies of the causal alleles</source>
        <translation>Frecuencias de alelos causales</translation>
    </message>
    <message>
        <source>The minor allele frequencies to try, each for all causal SNPs.</source>
        <translation>Las frecuencias del alelo menor que se probarán, cada una para todos los SNP causales.</translation>
    </message>
    <message>
        <source>Heritability</source>
        <translation>Heredabilidad</translation>
    </message>
    <message>
        <source>The share of the trait&apos;s variance that the causal SNPs explain; 0.1 unless --prevalence is given.</source>
        <translation>La proporción de la varianza del rasgo que explican los SNP causales; 0.1 salvo que se indique --prevalence.</translation>
    </message>
    <message>
        <source>0.1</source>
        <translation>0.1</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Prevalencia</translation>
    </message>
    <message>
        <source>The share of the population that has the disease. Without it the highest penetrance is 1; a random or pure table has 0.5.</source>
        <translation>La proporción de la población que tiene la enfermedad. Sin ella, la penetrancia máxima es 1; una tabla aleatoria o pura tiene 0.5.</translation>
    </message>
    <message>
        <source>Share of single-SNP effects</source>
        <translation>Proporción de efectos individuales</translation>
    </message>
    <message>
        <source>For a random table, the share of the heritability that single SNPs explain; as drawn by default.</source>
        <translation>En una tabla aleatoria, la proporción de la heredabilidad que explican los SNP individuales; por defecto, la que salga al azar.</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>La que salga</translation>
    </message>
    <message>
        <source>Give SNP IDs, separated by commas.</source>
        <translation>Indique ID de SNP, separados por comas.</translation>
    </message>
    <message>
        <source>Causal SNPs</source>
        <translation>SNP causales</translation>
    </message>
    <message>
        <source>The SNPs of the input to make causal. By default they are drawn from those near --maf.</source>
        <translation>Los SNP de la entrada que serán causales. Por defecto se eligen al azar entre los cercanos a --maf.</translation>
    </message>
    <message>
        <source>Drawn at random</source>
        <translation>Elegidos al azar</translation>
    </message>
    <message>
        <source>--%1 has no effect: it names SNPs of an input (--bfile), and none is given.</source>
        <translation>--%1 no tiene efecto: nombra SNP de una entrada (--bfile), y no se indicó ninguna.</translation>
    </message>
    <message>
        <source>The transformer paper&apos;s</source>
        <translation>Del artículo del transformer</translation>
    </message>
    <message>
        <source>Published grid</source>
        <translation>Cuadrícula publicada</translation>
    </message>
    <message>
        <source>The 394 tables of the transformer paper, or those of them that --model, --order, --maf and --heritability pick.</source>
        <translation>Las 394 tablas del artículo del transformer, o las que de ellas seleccionen --model, --order, --maf y --heritability.</translation>
    </message>
    <message>
        <source>The 394 tables of the transformer paper, or those of them that the other settings pick.</source>
        <translation>Las 394 tablas del artículo del transformer, o las que de ellas seleccione el resto de la configuración.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudio</translation>
    </message>
    <message>
        <source>Datasets for each model</source>
        <translation>Conjuntos de datos por modelo</translation>
    </message>
    <message>
        <source>How many datasets to simulate for each table.</source>
        <translation>Cuántos conjuntos de datos simular para cada tabla.</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>How many cases.</source>
        <translation>Cuántos casos.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>How many controls.</source>
        <translation>Cuántos controles.</translation>
    </message>
    <message>
        <source>Quantitative trait</source>
        <translation>Rasgo cuantitativo</translation>
    </message>
    <message>
        <source>Simulate a measurement, and not a disease.</source>
        <translation>Simular una medida, y no una enfermedad.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>How many samples have the measurement.</source>
        <translation>Cuántas muestras tienen la medida.</translation>
    </message>
    <message>
        <source>--%1 has no effect: a case-control study has --cases and --controls.</source>
        <translation>--%1 no tiene efecto: un estudio de casos y controles tiene --cases y --controls.</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>How many SNPs, the causal ones included.</source>
        <translation>Cuántos SNP, incluidos los causales.</translation>
    </message>
    <message>
        <source>Number of chromosomes</source>
        <translation>Número de cromosomas</translation>
    </message>
    <message>
        <source>How many chromosomes the SNPs are spread over.</source>
        <translation>En cuántos cromosomas se reparten los SNP.</translation>
    </message>
    <message>
        <source>Frequency of the other alleles</source>
        <translation>Frecuencia de los demás alelos</translation>
    </message>
    <message>
        <source>The minor allele frequency of the other SNPs, or the two ends of its range.</source>
        <translation>La frecuencia del alelo menor de los demás SNP, o los dos extremos de su intervalo.</translation>
    </message>
    <message>
        <source>Share of missing calls</source>
        <translation>Proporción de faltantes</translation>
    </message>
    <message>
        <source>The share of calls that are missing, at random.</source>
        <translation>La proporción de genotipos que faltan, al azar.</translation>
    </message>
    <message>
        <source>Saved studies</source>
        <translation>Estudios guardados</translation>
    </message>
    <message>
        <source>Study to replicate</source>
        <translation>Estudio que replicar</translation>
    </message>
    <message>
        <source>The study whose findings to test. Its findings and its report are updated.</source>
        <translation>El estudio cuyos hallazgos se evaluarán. Sus hallazgos y su informe se actualizan.</translation>
    </message>
    <message>
        <source>The study folder.</source>
        <translation>La carpeta del estudio.</translation>
    </message>
    <message>
        <source>The cohorts are on the same strand</source>
        <translation>Las cohortes están en la misma hebra</translation>
    </message>
    <message>
        <source>The cohorts name their alleles on the same strand, so A/T and C/G SNPs can be tested too.</source>
        <translation>Las cohortes nombran sus alelos en la misma hebra, así que también se pueden evaluar los SNP A/T y C/G.</translation>
    </message>
    <message>
        <source>Where to write the report; report.pdf in the study by default.</source>
        <translation>Dónde escribir el informe; por defecto, report.pdf en el estudio.</translation>
    </message>
    <message>
        <source>The folder for the copy.</source>
        <translation>La carpeta para la copia.</translation>
    </message>
    <message>
        <source>The paper size.</source>
        <translation>El tamaño del papel.</translation>
    </message>
    <message>
        <source>For the shards of run: stop before the refinement, so that it can be sharded too.</source>
        <translation>Para los fragmentos de run: detenerse antes del refinamiento, para poder fragmentarlo también.</translation>
    </message>
    <message>
        <source>--%1 chooses among the columns of a trait file, and none is given.</source>
        <translation>--%1 elige entre las columnas de un archivo de rasgos, y no se indicó ninguno.</translation>
    </message>
    <message>
        <source>Give --pheno FILE.</source>
        <translation>Indique --pheno FILE.</translation>
    </message>
    <message>
        <source>Give values such as -999 or height:0, separated by commas, each once.</source>
        <translation>Indique valores como -999 o height:0, separados por comas y sin repetir.</translation>
    </message>
    <message>
        <source>Give column names, separated by commas, each once.</source>
        <translation>Indique nombres de columna, separados por comas y sin repetir.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>Trait file</source>
        <translation>Archivo de rasgos</translation>
    </message>
    <message>
        <source>The genotype files&apos; own trait</source>
        <translation>El rasgo de los archivos de genotipos</translation>
    </message>
    <message>
        <source>Trait column</source>
        <translation>Columna del rasgo</translation>
    </message>
    <message>
        <source>The trait file&apos;s column to analyse; the first by default. run, qc and pairs take several.</source>
        <translation>La columna del archivo de rasgos que se analiza; por defecto, la primera. run, qc y pairs admiten varias.</translation>
    </message>
    <message>
        <source>The trait file&apos;s column to analyse.</source>
        <translation>La columna del archivo de rasgos que se analizará.</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>La primera</translation>
    </message>
    <message>
        <source>--pheno-name and --all-pheno contradict each other.</source>
        <translation>--pheno-name y --all-pheno se contradicen.</translation>
    </message>
    <message>
        <source>Analyse every trait</source>
        <translation>Analizar todos los rasgos</translation>
    </message>
    <message>
        <source>Analyse every column of the trait file.</source>
        <translation>Analizar todas las columnas del archivo de rasgos.</translation>
    </message>
    <message>
        <source>Cases and controls</source>
        <translation>Casos y controles</translation>
    </message>
    <message>
        <source>Quantitative</source>
        <translation>Cuantitativo</translation>
    </message>
    <message>
        <source>Kind of trait</source>
        <translation>Tipo de rasgo</translation>
    </message>
    <message>
        <source>What the trait is, where its values do not say: 0, 1 and 2 may be a score, or PLINK&apos;s codes for missing, control and case.</source>
        <translation>Qué es el rasgo, cuando sus valores no lo aclaran: 0, 1 y 2 pueden ser una puntuación, o los códigos de PLINK para faltante, control y caso.</translation>
    </message>
    <message>
        <source>By its values</source>
        <translation>Según sus valores</translation>
    </message>
    <message>
        <source>As given</source>
        <translation>Sin transformar</translation>
    </message>
    <message>
        <source>Natural logarithm</source>
        <translation>Logaritmo natural</translation>
    </message>
    <message>
        <source>Normal scores of the ranks</source>
        <translation>Puntuaciones normales de los rangos</translation>
    </message>
    <message>
        <source>Scale of the trait</source>
        <translation>Escala del rasgo</translation>
    </message>
    <message>
        <source>Analyse a quantitative trait as given (none), as its natural logarithm (log), or by the rank-based inverse normal transformation (normal). replicate follows the study.</source>
        <translation>Analizar un rasgo cuantitativo sin transformar (none), como su logaritmo natural (log) o con la transformación normal inversa basada en rangos (normal). replicate hace lo mismo que el estudio.</translation>
    </message>
    <message>
        <source>A skewed trait can show interactions that come from its scale alone.</source>
        <translation>Un rasgo con distribución asimétrica puede mostrar interacciones que se deben solo a su escala.</translation>
    </message>
    <message>
        <source>Codes for missing</source>
        <translation>Códigos de dato faltante</translation>
    </message>
    <message>
        <source>More values that mean a missing trait or covariate, such as -1,-3. Write height:0 for one column alone.</source>
        <translation>Otros valores que significan rasgo o covariable faltante, como -1,-3. Escriba height:0 para una sola columna.</translation>
    </message>
    <message>
        <source>NA and -9</source>
        <translation>NA y -9</translation>
    </message>
    <message>
        <source>Values that are data</source>
        <translation>Valores que son datos reales</translation>
    </message>
    <message>
        <source>Values of a trait or covariate that are data although they look like codes for missing, such as -9 or dose:0. With all, no number is questioned.</source>
        <translation>Valores de un rasgo o una covariable que son datos reales aunque parezcan códigos de dato faltante, como -9 o dose:0. Con all, no se cuestiona ningún número.</translation>
    </message>
    <message>
        <source>Columns of categories</source>
        <translation>Columnas de categorías</translation>
    </message>
    <message>
        <source>Columns whose values stand for groups, although they may be numbers.</source>
        <translation>Columnas cuyos valores representan grupos, aunque sean números.</translation>
    </message>
    <message>
        <source>By their names and values</source>
        <translation>Según sus nombres y valores</translation>
    </message>
    <message>
        <source>Columns of measurements</source>
        <translation>Columnas de medidas</translation>
    </message>
    <message>
        <source>Columns whose numbers are amounts, although they may look like groups.</source>
        <translation>Columnas cuyos números son cantidades, aunque parezcan grupos.</translation>
    </message>
    <message>
        <source>Give a column&apos;s name or number.</source>
        <translation>Indique el nombre o el número de una columna.</translation>
    </message>
    <message>
        <source>Column of sample IDs</source>
        <translation>Columna de ID de muestra</translation>
    </message>
    <message>
        <source>The column of sample IDs in the tables and sample lists that have it: its name, or its number if it has none.</source>
        <translation>La columna de ID de muestra en las tablas y listas de muestras que la tengan: su nombre o, si no tiene, su número.</translation>
    </message>
    <message>
        <source>Detect it</source>
        <translation>Detectarlo</translation>
    </message>
    <message>
        <source>Give an encoding&apos;s name, such as GBK, Shift_JIS or windows-1251.</source>
        <translation>Indique el nombre de una codificación, como GBK, Shift_JIS o windows-1251.</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Codificación del texto</translation>
    </message>
    <message>
        <source>The encoding of the tables of samples that are not Unicode, such as GBK; windows-1252 by default.</source>
        <translation>La codificación de las tablas de muestras que no son Unicode, como GBK; por defecto, windows-1252.</translation>
    </message>
    <message>
        <source>Covariates</source>
        <translation>Covariables</translation>
    </message>
    <message>
        <source>Covariate file</source>
        <translation>Archivo de covariables</translation>
    </message>
    <message>
        <source>Columns to adjust for</source>
        <translation>Columnas de ajuste</translation>
    </message>
    <message>
        <source>The covariate file&apos;s columns to adjust for, such as age,PC1-PC5; all by default.</source>
        <translation>Las columnas del archivo de covariables por las que ajustar, como age,PC1-PC5; por defecto, todas.</translation>
    </message>
    <message>
        <source>--covar-name chooses among the columns of a covariate file, and none is given.</source>
        <translation>--covar-name elige entre las columnas de un archivo de covariables, y no se indicó ninguno.</translation>
    </message>
    <message>
        <source>Column of plates or batches</source>
        <translation>Columna de placas o lotes</translation>
    </message>
    <message>
        <source>The column of the covariate or trait file that names each sample&apos;s plate or batch. run checks its findings against it. It is no covariate unless --covar-name names it.</source>
        <translation>La columna del archivo de covariables o de rasgos que indica la placa o el lote de cada muestra. run la usa para comprobar los hallazgos. No es una covariable, salvo que --covar-name la nombre.</translation>
    </message>
    <message>
        <source>--batch names a column of the covariate or trait file, and neither is given.</source>
        <translation>--batch nombra una columna del archivo de covariables o de rasgos, pero no se indicó ninguno de los dos.</translation>
    </message>
    <message>
        <source>Give --covar FILE.</source>
        <translation>Indique --covar FILE.</translation>
    </message>
    <message>
        <source>Give SNP IDs, separated by commas, each once.</source>
        <translation>Indique los ID de SNP separados por comas, cada uno una sola vez.</translation>
    </message>
    <message>
        <source>SNPs to adjust for</source>
        <translation>SNP de ajuste</translation>
    </message>
    <message>
        <source>Adjust for the allele counts of these SNPs, even if a filter removes them. A sample with no call at one of them is left out.</source>
        <translation>Ajustar por los recuentos alélicos de estos SNP, aunque un filtro los elimine. Se excluye toda muestra sin genotipo en alguno de ellos.</translation>
    </message>
    <message>
        <source>How many principal components of the genotypes to adjust for, against mixed ancestry.</source>
        <translation>Por cuántos componentes principales de los genotipos ajustar, para controlar la mezcla de ascendencias.</translation>
    </message>
    <message>
        <source>Always, by a mixed model</source>
        <translation>Siempre, con un modelo mixto</translation>
    </message>
    <message>
        <source>Never: plain regression</source>
        <translation>Nunca: regresión ordinaria</translation>
    </message>
    <message>
        <source>Adjust for ancestry and relatives</source>
        <translation>Ajustar por ascendencia y parentesco</translation>
    </message>
    <message>
        <source>Adjust every test for ancestry, relatives and a polygenic background: where the data show them (auto), always by a mixed model (mixed), or not at all, as PLINK&apos;s regressions do (none).</source>
        <translation>Ajustar todas las pruebas por ascendencia, parentesco y fondo poligénico: si los datos los muestran (auto), siempre con un modelo mixto (mixed) o nunca, como en las regresiones de PLINK (none).</translation>
    </message>
    <message>
        <source>Ancestry, relatives and many small effects can fake an interaction or hide one. Interloci looks for them, and adjusts every test for those that it finds.</source>
        <translation>La ascendencia, el parentesco y muchos efectos pequeños pueden simular una interacción u ocultarla. Interloci los busca, y ajusta todas las pruebas por los que encuentra.</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Indique un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>Indique un número de %1 a %2.</translation>
    </message>
    <message>
        <source>Give no value.</source>
        <translation>No indique ningún valor.</translation>
    </message>
    <message>
        <source>Give a path.</source>
        <translation>Indique una ruta.</translation>
    </message>
    <message>
        <source>Separate several with commas.</source>
        <translation>Si son varios, sepárelos con comas.</translation>
    </message>
    <message>
        <source>--%1 has no effect: the data and the null model are those of the --from study.</source>
        <translation>--%1 no tiene efecto: los datos y el modelo nulo son los del estudio de --from.</translation>
    </message>
    <message>
        <source>Leave out one of the two.</source>
        <translation>Omita una de las dos opciones.</translation>
    </message>
    <message>
        <source>No list of sets is given.</source>
        <translation>No se indicó ninguna lista de conjuntos.</translation>
    </message>
    <message>
        <source>Give --sets FILE, with one set of SNPs a line.</source>
        <translation>Indique --sets FILE, con un conjunto de SNP por línea.</translation>
    </message>
    <message>
        <source>No exposure is given.</source>
        <translation>No se indicó ninguna exposición.</translation>
    </message>
    <message>
        <source>Give --exposure NAME, a column of --covar; or sex, or polygenic.</source>
        <translation>Indique --exposure NAME: una columna de --covar, sex o polygenic.</translation>
    </message>
    <message>
        <source>meta needs two studies or more.</source>
        <translation>meta necesita dos estudios o más.</translation>
    </message>
    <message>
        <source>Name them first: interloci meta STUDY STUDY --out STUDY.</source>
        <translation>Indíquelos primero: interloci meta STUDY STUDY --out STUDY.</translation>
    </message>
    <message>
        <source>No name is given for the fileset.</source>
        <translation>No se indicó un nombre para el conjunto de archivos.</translation>
    </message>
    <message>
        <source>Give --out PREFIX.</source>
        <translation>Indique --out PREFIX.</translation>
    </message>
    <message>
        <source>No study is given.</source>
        <translation>No se indicó ningún estudio.</translation>
    </message>
    <message>
        <source>Name it first: interloci replicate STUDY --bfile PREFIX.</source>
        <translation>Indíquelo primero: interloci replicate STUDY --bfile PREFIX.</translation>
    </message>
    <message>
        <source>Name it first: interloci %1 STUDY.</source>
        <translation>Indíquelo primero: interloci %1 STUDY.</translation>
    </message>
    <message>
        <source>No study folder is given.</source>
        <translation>No se indicó la carpeta del estudio.</translation>
    </message>
    <message>
        <source>Give --out STUDY.</source>
        <translation>Indique --out STUDY.</translation>
    </message>
    <message>
        <source>No folder is given for the copy.</source>
        <translation>No se indicó ninguna carpeta para la copia.</translation>
    </message>
    <message>
        <source>Give --out FOLDER.</source>
        <translation>Indique --out FOLDER.</translation>
    </message>
    <message>
        <source>No order is given.</source>
        <translation>No se indicó el orden.</translation>
    </message>
    <message>
        <source>Give --order, such as --order 3 or --order 2-4.</source>
        <translation>Indique --order, por ejemplo --order 3 o --order 2-4.</translation>
    </message>
    <message>
        <source>--submit needs to know how many jobs to make.</source>
        <translation>--submit necesita saber cuántos trabajos crear.</translation>
    </message>
    <message>
        <source>Give --shards N.</source>
        <translation>Indique --shards N.</translation>
    </message>
    <message>
        <source>--%1 has no effect on %2.</source>
        <translation>--%1 no tiene efecto en %2.</translation>
    </message>
    <message>
        <source>--%1 lists a value twice.</source>
        <translation>--%1 repite un valor.</translation>
    </message>
    <message>
        <source>List each once.</source>
        <translation>Indique cada uno una sola vez.</translation>
    </message>
    <message>
        <source>--maf has %1 values for %2 causal SNPs.</source>
        <translation>--maf tiene %1 valores para %2 SNP causales.</translation>
    </message>
    <message>
        <source>Give one for all of them, or one for each.</source>
        <translation>Indique un valor para todos, o uno para cada uno.</translation>
    </message>
    <message>
        <source>No cell of the paper&apos;s grid has one of the values listed.</source>
        <translation>Ninguna celda de la cuadrícula del artículo tiene alguno de los valores indicados.</translation>
    </message>
    <message>
        <source>Its MAFs are 0.05, 0.1, 0.2 and 0.5, and its heritabilities 0.01, 0.05, 0.2 and 0.4. For others, leave out --grid.</source>
        <translation>Sus MAF son 0.05, 0.1, 0.2 y 0.5, y sus heredabilidades 0.01, 0.05, 0.2 y 0.4. Para otras, omita --grid.</translation>
    </message>
    <message>
        <source>The files to write have no name.</source>
        <translation>Los archivos de salida no tienen nombre.</translation>
    </message>
    <message>
        <source>Give --out PREFIX, such as --out results/trial.</source>
        <translation>Indique --out PREFIX, por ejemplo --out results/trial.</translation>
    </message>
    <message>
        <source>--other-maf has more than two values.</source>
        <translation>--other-maf tiene más de dos valores.</translation>
    </message>
    <message>
        <source>Give one frequency, or the ends of a range.</source>
        <translation>Indique una frecuencia, o los extremos de un intervalo.</translation>
    </message>
    <message>
        <source>--%1 %2 needs cases and controls, and the trait &apos;%3&apos; is quantitative.</source>
        <translation>--%1 %2 requiere casos y controles, y el rasgo «%3» es cuantitativo.</translation>
    </message>
    <message>
        <source>Give --%1 %2, or leave the option out.</source>
        <translation>Indique --%1 %2, u omita la opción.</translation>
    </message>
    <message>
        <source>--%1 has no effect: a linear model is solved in one step.</source>
        <translation>--%1 no tiene efecto: un modelo lineal se resuelve en un solo paso.</translation>
    </message>
    <message>
        <source>--score %1 cannot be adjusted for covariates.</source>
        <translation>--score %1 no puede ajustarse por covariables.</translation>
    </message>
    <message>
        <source>Give --score anova, which can; or leave the covariates out.</source>
        <translation>Indique --score anova, que sí lo permite, u omita las covariables.</translation>
    </message>
    <message numerus="yes">
        <source>Ranking %n simulated datasets</source>
        <comment>Ranking %n simulated dataset</comment>
        <translation>
            <numerusform>Priorizando %n conjunto de datos simulado</numerusform>
            <numerusform>Priorizando %n conjuntos de datos simulados</numerusform>
        </translation>
    </message>
    <message>
        <source>a selectively typed cross or merged arrays</source>
        <translation>un cruce genotipado selectivamente o arrays combinados</translation>
    </message>
    <message>
        <source>The threshold was raised from %1, which many would exceed by chance alone.</source>
        <translation>Se elevó el umbral desde %1, valor que se superaría a menudo solo por azar.</translation>
    </message>
    <message numerus="yes">
        <source>It disregards %n poorly called SNPs, which saves %1.</source>
        <comment>It disregards %n poorly called SNP, which saves %1.</comment>
        <translation>
            <numerusform>No tiene en cuenta %n SNP mal genotipado, lo que salva %1.</numerusform>
            <numerusform>No tiene en cuenta %n SNP mal genotipados, lo que salva %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>a cross that is not typed in full</source>
        <translation>un cruce no genotipado por completo</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs that were typed in only part of the samples.</source>
        <comment>It spares %n SNP that was typed in only part of the samples.</comment>
        <translation>
            <numerusform>Conserva %n SNP genotipado solo en parte de las muestras.</numerusform>
            <numerusform>Conserva %n SNP genotipados solo en parte de las muestras.</numerusform>
        </translation>
    </message>
    <message>
        <source>a mix of populations or large families</source>
        <translation>una mezcla de poblaciones o familias grandes</translation>
    </message>
    <message>
        <source>inbred lines or a cross</source>
        <translation>líneas endogámicas o un cruce</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs, since the whole study is out of equilibrium, as happens with %1.</source>
        <comment>It spares %n SNP, since the whole study is out of equilibrium, as happens with %1.</comment>
        <translation>
            <numerusform>Conserva %n SNP, pues todo el estudio está fuera de equilibrio, como ocurre con %1.</numerusform>
            <numerusform>Conserva %n SNP, pues todo el estudio está fuera de equilibrio, como ocurre con %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs in regions of the cross with distorted segregation.</source>
        <comment>It spares %n SNP in a region of the cross with distorted segregation.</comment>
        <translation>
            <numerusform>Conserva %n SNP en una región del cruce con distorsión de la segregación.</numerusform>
            <numerusform>Conserva %n SNP en regiones del cruce con distorsión de la segregación.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs whose departure the study&apos;s relatives or ancestry explain.</source>
        <comment>It spares %n SNP whose departure the study&apos;s relatives or ancestry explain.</comment>
        <translation>
            <numerusform>Conserva %n SNP cuya desviación se explica por el parentesco o la ascendencia en el estudio.</numerusform>
            <numerusform>Conserva %n SNP cuya desviación se explica por el parentesco o la ascendencia en el estudio.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs with no chromosome whose calls are those of X.</source>
        <comment>It spares %n SNP with no chromosome whose calls are those of X.</comment>
        <translation>
            <numerusform>Conserva %n SNP sin cromosoma cuyos genotipos son los propios del X.</numerusform>
            <numerusform>Conserva %n SNP sin cromosoma cuyos genotipos son los propios del X.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs on chromosomes that fail as a whole (%1), which points to their ploidy or to the study&apos;s design, and not to faulty SNPs.</source>
        <comment>It spares %n SNP on chromosomes that fail as a whole (%1), which points to their ploidy or to the study&apos;s design, and not to faulty SNPs.</comment>
        <translation>
            <numerusform>Conserva %n SNP de cromosomas que fallan en su conjunto (%1), lo que apunta a su ploidía o al diseño del estudio, y no a SNP defectuosos.</numerusform>
            <numerusform>Conserva %n SNP de cromosomas que fallan en su conjunto (%1), lo que apunta a su ploidía o al diseño del estudio, y no a SNP defectuosos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pruning SNPs in LD</source>
        <translation>Podando los SNP en LD</translation>
    </message>
    <message>
        <source>Finding principal components, in up to %1 passes</source>
        <translation>Calculando los componentes principales, en hasta %1 pasadas</translation>
    </message>
    <message>
        <source>Checking SNPs</source>
        <translation>Comprobando los SNP</translation>
    </message>
    <message>
        <source>Checking samples</source>
        <translation>Comprobando las muestras</translation>
    </message>
    <message>
        <source>There is no sample to analyse.</source>
        <translation>No hay ninguna muestra que analizar.</translation>
    </message>
    <message>
        <source>Check the options that choose samples.</source>
        <translation>Revise las opciones que seleccionan muestras.</translation>
    </message>
    <message>
        <source>There is no SNP to analyse.</source>
        <translation>No hay ningún SNP que analizar.</translation>
    </message>
    <message>
        <source>Check the options that choose SNPs.</source>
        <translation>Revise las opciones que seleccionan SNP.</translation>
    </message>
    <message>
        <source>The filter on the call rate of samples</source>
        <translation>El filtro de tasa de genotipado de las muestras</translation>
    </message>
    <message>
        <source>Removes samples whose share of missing calls is above %1.</source>
        <translation>Elimina las muestras cuya proporción de genotipos faltantes supera %1.</translation>
    </message>
    <message>
        <source>--differential-missingness compares cases with controls, and the trait has none.</source>
        <translation>--differential-missingness compara casos con controles, y el rasgo no los tiene.</translation>
    </message>
    <message>
        <source>Leave it out, or choose a case-control trait.</source>
        <translation>Omita la opción, o elija un rasgo de casos y controles.</translation>
    </message>
    <message>
        <source>Every sample has a named parent, so allele frequencies and Hardy-Weinberg tests use all samples in place of the founders.</source>
        <translation>Todas las muestras tienen algún progenitor indicado, así que las frecuencias alélicas y las pruebas de Hardy-Weinberg usan todas las muestras en lugar de los fundadores.</translation>
    </message>
    <message>
        <source>As in PLINK, --maf and --hwe look at founders alone, and they are only %1 of %2. --nonfounders takes in all samples.</source>
        <translation>Como en PLINK, --maf y --hwe consideran solo a los fundadores, que son apenas %1 de %2. --nonfounders incluye todas las muestras.</translation>
    </message>
    <message>
        <source>The filter on the call rate of SNPs</source>
        <translation>El filtro de tasa de genotipado de los SNP</translation>
    </message>
    <message>
        <source>Removes SNPs whose share of missing calls is above %1.</source>
        <translation>Elimina los SNP cuya proporción de genotipos faltantes supera %1.</translation>
    </message>
    <message>
        <source>The Hardy-Weinberg filter</source>
        <translation>El filtro de Hardy-Weinberg</translation>
    </message>
    <message>
        <source>The Hardy-Weinberg filter spared %1 out of equilibrium in controls, but not in cases and controls together (%2). A strong effect on a common trait does that, and so does a genotyping fault in the controls. --hwe 1e-6 removes such SNPs, as PLINK does.</source>
        <translation>El filtro de Hardy-Weinberg conservó %1 fuera de equilibrio en los controles, pero no en casos y controles juntos (%2). Puede deberse a un efecto fuerte sobre un rasgo común, o a un fallo de genotipado en los controles. --hwe 1e-6 elimina esos SNP, como hace PLINK.</translation>
    </message>
    <message numerus="yes">
        <source>%n founders</source>
        <comment>%n founder</comment>
        <translation>
            <numerusform>%n fundador</numerusform>
            <numerusform>%n fundadores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n founder controls</source>
        <comment>%n founder control</comment>
        <translation>
            <numerusform>%n control fundador</numerusform>
            <numerusform>%n controles fundadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Removes SNPs whose exact Hardy-Weinberg P is below %1.</source>
        <translation>Elimina los SNP cuya P exacta de Hardy-Weinberg es inferior a %1.</translation>
    </message>
    <message>
        <source>Removes SNPs whose exact Hardy-Weinberg P in %1, and in cases and controls together, is below %2.</source>
        <translation>Elimina los SNP cuya P exacta de Hardy-Weinberg en %1, y en casos y controles juntos, es inferior a %2.</translation>
    </message>
    <message>
        <source>Removes SNPs whose exact Hardy-Weinberg P in %1 is below %2.</source>
        <translation>Elimina los SNP cuya P exacta de Hardy-Weinberg en %1 es inferior a %2.</translation>
    </message>
    <message>
        <source>The test takes the mid-P.</source>
        <translation>La prueba usa la mid-P.</translation>
    </message>
    <message>
        <source>SNPs with too few heterozygotes are kept.</source>
        <translation>Se conservan los SNP con déficit de heterocigotos.</translation>
    </message>
    <message>
        <source>Removes SNPs whose minor allele frequency is below %1.</source>
        <translation>Elimina los SNP cuya frecuencia del alelo menor es inferior a %1.</translation>
    </message>
    <message numerus="yes">
        <source>Removes SNPs whose minor allele frequency in %n founders is below %1.</source>
        <comment>Removes SNPs whose minor allele frequency in %n founder is below %1.</comment>
        <translation>
            <numerusform>Elimina los SNP cuya frecuencia del alelo menor en %n fundador es inferior a %1.</numerusform>
            <numerusform>Elimina los SNP cuya frecuencia del alelo menor en %n fundadores es inferior a %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter on minor allele frequency</source>
        <translation>El filtro de frecuencia del alelo menor</translation>
    </message>
    <message>
        <source>sequence data</source>
        <translation>datos de secuenciación</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs that are rare in the founders alone.</source>
        <comment>It spares %n SNP that is rare in the founders alone.</comment>
        <translation>
            <numerusform>Conserva %n SNP que solo es raro en los fundadores.</numerusform>
            <numerusform>Conserva %n SNP que solo son raros en los fundadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter on differential missingness</source>
        <translation>El filtro de datos faltantes diferenciales</translation>
    </message>
    <message>
        <source>Removes SNPs whose call rate differs between cases and controls at an exact P below %1.</source>
        <translation>Elimina los SNP cuya tasa de genotipado difiere entre casos y controles con una P exacta inferior a %1.</translation>
    </message>
    <message>
        <source>cases and controls that were typed apart</source>
        <translation>casos y controles genotipados por separado</translation>
    </message>
    <message>
        <source>Removes SNPs whose r² with one of the %1 kept before them is above %2.</source>
        <translation>Elimina los SNP cuyo r² con alguno de los %1 conservados antes supera %2.</translation>
    </message>
    <message>
        <source>%1 (--%2 %3) removed %4 of %5.</source>
        <translation>%1 (--%2 %3) eliminó %4 de %5.</translation>
    </message>
    <message>
        <source>Pruning by LD</source>
        <translation>La poda por LD</translation>
    </message>
    <message>
        <source>%1 was left off: at %2 it would remove %3 of %4, as happens with %5.</source>
        <translation>%1 no se aplicó: con %2 eliminaría %3 de %4, como ocurre con %5.</translation>
    </message>
    <message>
        <source>No sample is left after --%1 %2.</source>
        <translation>No queda ninguna muestra tras --%1 %2.</translation>
    </message>
    <message>
        <source>No SNP is left after --%1 %2.</source>
        <translation>No queda ningún SNP tras --%1 %2.</translation>
    </message>
    <message>
        <source>Give --%1 a milder threshold.</source>
        <translation>Dé a --%1 un umbral menos estricto.</translation>
    </message>
    <message>
        <source>That is much for a default: --%1 sets another threshold, and --no-qc turns the defaults off.</source>
        <translation>Es mucho para un filtro por defecto: --%1 fija otro umbral, y --no-qc desactiva los filtros por defecto.</translation>
    </message>
    <message>
        <source>Relatives were not sought: that takes %1 common autosomal SNPs that are not in LD, and the data have %2.</source>
        <translation>No se buscaron parientes: hacen falta %1 SNP autosómicos comunes que no estén en LD, y los datos tienen %2.</translation>
    </message>
    <message>
        <source>Relatives were not sought: the samples are inbred, and kinship is told from heterozygous calls.</source>
        <translation>No se buscaron parientes: las muestras son endogámicas, y el parentesco se deduce de los genotipos heterocigotos.</translation>
    </message>
    <message>
        <source>Looking for relatives</source>
        <translation>Buscando parientes</translation>
    </message>
    <message>
        <source>Gathering SNPs for the relationships</source>
        <translation>Reuniendo SNP para la matriz de parentesco</translation>
    </message>
    <message numerus="yes">
        <source>Combinations of %1 cannot be made from %n partitions.</source>
        <comment>Combinations of %1 cannot be made from %n partition.</comment>
        <translation>
            <numerusform>No se pueden formar combinaciones de %1 con %n partición.</numerusform>
            <numerusform>No se pueden formar combinaciones de %1 con %n particiones.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a --combination-size from 1 to the number of --partitions.</source>
        <translation>Elija un --combination-size entre 1 y el número de --partitions.</translation>
    </message>
    <message>
        <source>%1 partitions make more than %2 combinations of %3.</source>
        <translation>%1 particiones dan más de %2 combinaciones de %3.</translation>
    </message>
    <message>
        <source>Choose fewer --partitions or another --combination-size.</source>
        <translation>Elija menos --partitions u otro --combination-size.</translation>
    </message>
    <message numerus="yes">
        <source>%n sequences with few SNPs share the model named %1.</source>
        <comment>%n sequence with few SNPs has the model named %1.</comment>
        <translation>
            <numerusform>%n secuencia con pocos SNP tiene el modelo llamado %1.</numerusform>
            <numerusform>%n secuencias con pocos SNP comparten el modelo llamado %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep to --budget, the guided search used the best %1 of %2 SNPs, and started from pairs that hold one of the best %3. It misses sets in which no SNP is among those.</source>
        <translation>Para respetar --budget, la búsqueda guiada usó los %1 mejores de %2 SNP, y partió de pares que contienen uno de los %3 mejores. Pasa por alto los conjuntos en los que ningún SNP está entre estos.</translation>
    </message>
    <message>
        <source>To keep to --budget, the guided search started from pairs that hold one of the best %1 SNPs. It misses sets in which no SNP is among those.</source>
        <translation>Para respetar --budget, la búsqueda guiada partió de pares que contienen uno de los %1 mejores SNP. Pasa por alto los conjuntos sin ningún SNP entre estos.</translation>
    </message>
    <message>
        <source>The trainer cannot be started (%1).</source>
        <translation>No se puede iniciar el programa de entrenamiento (%1).</translation>
    </message>
    <message>
        <source>Use fewer --threads.</source>
        <translation>Use menos --threads.</translation>
    </message>
    <message>
        <source>Build or install Interloci again, or rank with --method single-snp.</source>
        <translation>Vuelva a compilar o instalar Interloci, o priorice con --method single-snp.</translation>
    </message>
    <message>
        <source>The trainer was killed, most likely because memory ran out.</source>
        <translation>El programa de entrenamiento fue terminado a la fuerza, muy probablemente por falta de memoria.</translation>
    </message>
    <message>
        <source>Use fewer --threads, or --scope chromosome, or a larger machine.</source>
        <translation>Use menos --threads, o --scope chromosome, o un equipo más grande.</translation>
    </message>
    <message>
        <source>The trainer was killed by signal %1 (%2), which a user, a scheduler or a limit on resources sent.</source>
        <translation>El programa de entrenamiento fue terminado por la señal %1 (%2), enviada por un usuario, un planificador o un límite de recursos.</translation>
    </message>
    <message>
        <source>Check the job&apos;s limits on time and memory, and go on with: interloci resume STUDY.</source>
        <translation>Revise los límites de tiempo y memoria del trabajo, y continúe con: interloci resume STUDY.</translation>
    </message>
    <message>
        <source>The trainer ended on signal %1 (%2) before its model was trained.</source>
        <translation>El programa de entrenamiento terminó con la señal %1 (%2) antes de acabar de entrenar su modelo.</translation>
    </message>
    <message>
        <source>The trainer ended with status %1 before its model was trained.</source>
        <translation>El programa de entrenamiento terminó con el estado %1 antes de acabar de entrenar su modelo.</translation>
    </message>
    <message>
        <source>It may need more than the %1 of memory that ulimit allows. Raise that limit, or rank with --method single-snp.</source>
        <translation>Puede que necesite más de los %1 de memoria que permite ulimit. Aumente ese límite, o priorice con --method single-snp.</translation>
    </message>
    <message>
        <source>Check that LibTorch is installed, or rank with --method single-snp. If it happens again, please report it.</source>
        <translation>Compruebe que LibTorch está instalado, o priorice con --method single-snp. Si vuelve a ocurrir, notifíquelo, por favor.</translation>
    </message>
    <message>
        <source>Training uses %1 of %2 GPUs, since each needs a thread. Give more --threads to use them all.</source>
        <translation>El entrenamiento usa %1 de %2 GPU, porque cada una necesita un hilo. Indique más --threads para usarlas todas.</translation>
    </message>
    <message>
        <source>The trainer belongs to another version of Interloci.</source>
        <translation>El programa de entrenamiento pertenece a otra versión de Interloci.</translation>
    </message>
    <message>
        <source>Build or install Interloci again.</source>
        <translation>Vuelva a compilar o instalar Interloci.</translation>
    </message>
    <message>
        <source>--train-device cuda needs a LibTorch for CUDA or ROCm, and this build&apos;s is for the CPU alone.</source>
        <translation>--train-device cuda requiere un LibTorch para CUDA o ROCm, y el de esta compilación es solo para CPU.</translation>
    </message>
    <message>
        <source>Leave the option out to train on the CPU, or build with -DINTERLOCI_LIBTORCH=FOLDER as docs/ranking.md describes.</source>
        <translation>Omita la opción para entrenar en la CPU, o compile con -DINTERLOCI_LIBTORCH=FOLDER como describe docs/ranking.md.</translation>
    </message>
    <message>
        <source>--train-device cuda needs a GPU, and LibTorch finds none.</source>
        <translation>--train-device cuda requiere una GPU, y LibTorch no encuentra ninguna.</translation>
    </message>
    <message>
        <source>Check the driver with nvidia-smi or rocm-smi, and CUDA_VISIBLE_DEVICES, or leave the option out to train on the CPU.</source>
        <translation>Revise el controlador con nvidia-smi o rocm-smi, y CUDA_VISIBLE_DEVICES, u omita la opción para entrenar en la CPU.</translation>
    </message>
    <message numerus="yes">
        <source>--train-device names GPU %1, and LibTorch finds %n GPUs, numbered from 0.</source>
        <comment>--train-device names GPU %1, and LibTorch finds %n GPU, numbered from 0.</comment>
        <translation>
            <numerusform>--train-device nombra la GPU %1, y LibTorch encuentra %n GPU, con numeración desde 0.</numerusform>
            <numerusform>--train-device nombra la GPU %1, y LibTorch encuentra %n GPU, con numeración desde 0.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name only those, or give --train-device cuda for all.</source>
        <translation>Indique solo esas, o use --train-device cuda para todas.</translation>
    </message>
    <message numerus="yes">
        <source>Training %n models</source>
        <comment>Training %n model</comment>
        <translation>
            <numerusform>Entrenando %n modelo</numerusform>
            <numerusform>Entrenando %n modelos</numerusform>
        </translation>
    </message>
    <message>
        <source>Scoring the best sets</source>
        <translation>Puntuando los mejores conjuntos</translation>
    </message>
    <message numerus="yes">
        <source>Searching %n sets of %1 SNPs</source>
        <comment>Searching %n set of %1 SNPs</comment>
        <translation>
            <numerusform>Buscando en %n conjunto de %1 SNP</numerusform>
            <numerusform>Buscando en %n conjuntos de %1 SNP</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching %1 SNPs at order %2 would take about %3 on two cores, and the limit is %4.</source>
        <translation>Buscar entre %1 SNP en el orden %2 tardaría cerca de %3 con dos núcleos, y el límite es %4.</translation>
    </message>
    <message>
        <source>Searching %1 SNPs at orders %2 to %3 would take about %4 on two cores, and the limit is %5.</source>
        <translation>Buscar entre %1 SNP en los órdenes %2 a %3 tardaría cerca de %4 con dos núcleos, y el límite es %5.</translation>
    </message>
    <message>
        <source>No shortlist would fit: raise --budget.</source>
        <translation>No cabría ninguna preselección: aumente --budget.</translation>
    </message>
    <message>
        <source>A shortlist of %1 would fit (--shortlist, with --from in refine), and save %2 against searching all %3 SNPs; or raise --budget.</source>
        <translation>Cabría una preselección de %1 (--shortlist, con --from en refine), que ahorraría %2 frente a buscar entre los %3 SNP; o bien aumente --budget.</translation>
    </message>
    <message>
        <source>The trait is simulated.</source>
        <translation>El rasgo es simulado.</translation>
    </message>
    <message>
        <source>No sample has genotypes that change the trait under this model.</source>
        <translation>Ninguna muestra tiene genotipos que cambien el rasgo con este modelo.</translation>
    </message>
    <message>
        <source>Choose a higher MAF, a lower order or more samples.</source>
        <translation>Elija una MAF mayor, un orden menor o más muestras.</translation>
    </message>
    <message>
        <source>Under the %1 model every genotype of these SNPs has the same risk.</source>
        <translation>Con el modelo %1, todos los genotipos de estos SNP tienen el mismo riesgo.</translation>
    </message>
    <message>
        <source>Choose another model. Inbred lines, for one, have no odd number of copies.</source>
        <translation>Elija otro modelo. Las líneas endogámicas, por ejemplo, nunca tienen un número impar de copias.</translation>
    </message>
    <message>
        <source>No %1 table whose highest penetrance is 1 has prevalence %2: with these SNPs it lies between %3 and 1.</source>
        <translation>Ninguna tabla %1 con penetrancia máxima 1 tiene prevalencia %2: con estos SNP está entre %3 y 1.</translation>
    </message>
    <message>
        <source>Choose a prevalence in that range, or give --heritability too.</source>
        <translation>Elija una prevalencia en ese intervalo, o indique también --heritability.</translation>
    </message>
    <message>
        <source>No %1 table has heritability %2: with these SNPs and this prevalence it lies between 0 and %3.</source>
        <translation>Ninguna tabla del modelo %1 tiene heredabilidad %2: con estos SNP y esta prevalencia, está entre 0 y %3.</translation>
    </message>
    <message>
        <source>No %1 table has heritability %2: with these SNPs it lies between 0 and %3.</source>
        <translation>Ninguna tabla del modelo %1 tiene heredabilidad %2: con estos SNP, está entre 0 y %3.</translation>
    </message>
    <message>
        <source>Choose a heritability in that range, or change the prevalence or the MAF.</source>
        <translation>Elija una heredabilidad en ese intervalo, o cambie la prevalencia o la MAF.</translation>
    </message>
    <message>
        <source>The table has %1 values, and %2 SNPs need %3.</source>
        <translation>La tabla tiene %1 valores, y %2 SNP requieren %3.</translation>
    </message>
    <message>
        <source>Give as many causal SNPs as the table has.</source>
        <translation>Indique tantos SNP causales como tenga la tabla.</translation>
    </message>
    <message>
        <source>A table of penetrances fixes the heritability and the prevalence.</source>
        <translation>Una tabla de penetrancias fija la heredabilidad y la prevalencia.</translation>
    </message>
    <message>
        <source>Leave out --heritability and --prevalence.</source>
        <translation>Omita --heritability y --prevalence.</translation>
    </message>
    <message>
        <source>The table&apos;s penetrances run from %1 to %2.</source>
        <translation>Las penetrancias de la tabla van de %1 a %2.</translation>
    </message>
    <message>
        <source>Give chances between 0 and 1 that allow both cases and controls.</source>
        <translation>Indique probabilidades entre 0 y 1 que permitan tanto casos como controles.</translation>
    </message>
    <message>
        <source>An interaction of order %1 cannot be simulated.</source>
        <translation>No se puede simular una interacción de orden %1.</translation>
    </message>
    <message>
        <source>Choose an order from 2 to 8.</source>
        <translation>Elija un orden de 2 a 8.</translation>
    </message>
    <message>
        <source>A heritability or prevalence of %1 cannot be reached.</source>
        <translation>No se puede alcanzar una heredabilidad o prevalencia de %1.</translation>
    </message>
    <message>
        <source>Choose one above 0 and below 1.</source>
        <translation>Elija un valor mayor que 0 y menor que 1.</translation>
    </message>
    <message>
        <source>Only a random table has a free share of single-SNP effects.</source>
        <translation>Solo en una tabla aleatoria puede elegirse la proporción de efectos de SNP individuales.</translation>
    </message>
    <message>
        <source>Choose --model random, or leave out --marginal-share.</source>
        <translation>Elija --model random, u omita --marginal-share.</translation>
    </message>
    <message>
        <source>A quantitative trait has a heritability and no prevalence.</source>
        <translation>Un rasgo cuantitativo tiene heredabilidad, pero no prevalencia.</translation>
    </message>
    <message>
        <source>Give --heritability, and leave out --prevalence.</source>
        <translation>Indique --heritability y omita --prevalence.</translation>
    </message>
    <message>
        <source>The strength of the interaction is not given.</source>
        <translation>No se indicó la fuerza de la interacción.</translation>
    </message>
    <message>
        <source>Give --heritability, --prevalence or both.</source>
        <translation>Indique --heritability, --prevalence o ambas.</translation>
    </message>
    <message>
        <source>%1 is no minor allele frequency.</source>
        <translation>%1 no es una frecuencia de alelo menor.</translation>
    </message>
    <message>
        <source>Choose one above 0 and at most 0.5.</source>
        <translation>Elija un valor mayor que 0 y de 0.5 como máximo.</translation>
    </message>
    <message>
        <source>Give one number for each combination of genotypes, each alone or after a label such as AaBB.</source>
        <translation>Indique un número para cada combinación de genotipos, solo o tras una etiqueta como AaBB.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n values, and one of 2 to 8 SNPs has 9, 27, 81, 243, 729, 2,187 or 6,561.</source>
        <comment>The table has %n value, and one of 2 to 8 SNPs has 9, 27, 81, 243, 729, 2,187 or 6,561.</comment>
        <translation>
            <numerusform>La tabla tiene %n valor, y una de 2 a 8 SNP tiene 9, 27, 81, 243, 729, 2187 o 6561.</numerusform>
            <numerusform>La tabla tiene %n valores, y una de 2 a 8 SNP tiene 9, 27, 81, 243, 729, 2187 o 6561.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; names no genotypes of %2 SNPs.</source>
        <translation>«%1» no designa genotipos de %2 SNP.</translation>
    </message>
    <message>
        <source>Line %1 gives these genotypes a value already.</source>
        <translation>La línea %1 ya da un valor a estos genotipos.</translation>
    </message>
    <message>
        <source>The SNP %1 does not vary.</source>
        <translation>El SNP %1 no varía.</translation>
    </message>
    <message>
        <source>Choose other causal SNPs.</source>
        <translation>Elija otros SNP causales.</translation>
    </message>
    <message>
        <source>The causal SNP %1 is not in the data.</source>
        <translation>El SNP causal %1 no está en los datos.</translation>
    </message>
    <message>
        <source>Give IDs as the second column of the .bim file has them.</source>
        <translation>Indique los ID tal como figuran en la segunda columna del archivo .bim.</translation>
    </message>
    <message>
        <source>The causal SNP %1 is named twice.</source>
        <translation>El SNP causal %1 se indica dos veces.</translation>
    </message>
    <message>
        <source>Name each once.</source>
        <translation>Nombre cada uno una sola vez.</translation>
    </message>
    <message>
        <source>Too few SNPs have a MAF within a tenth of %1: the data&apos;s run from %2 to %3.</source>
        <translation>Muy pocos SNP tienen una MAF que difiera de %1 en menos de su décima parte: las de los datos van de %2 a %3.</translation>
    </message>
    <message>
        <source>Choose another MAF, or name the SNPs (--causal-snps).</source>
        <translation>Elija otra MAF, o indique los SNP (--causal-snps).</translation>
    </message>
    <message>
        <source>At prevalence %1 these samples hold %2 and %3, and at least %4 of each are needed.</source>
        <translation>Con prevalencia %1, estas muestras contienen %2 y %3, y hacen falta al menos %4 de cada grupo.</translation>
    </message>
    <message>
        <source>Give a prevalence nearer 0.5 (--prevalence), or plant a quantitative trait.</source>
        <translation>Indique una prevalencia más próxima a 0.5 (--prevalence), o simule un rasgo cuantitativo.</translation>
    </message>
    <message>
        <source>No %1 table with heritability %2 was found: with these SNPs and prevalence %3, the tables drawn reach 0 to %4.</source>
        <translation>No se encontró ninguna tabla %1 con heredabilidad %2: con estos SNP y prevalencia %3, las tablas generadas van de 0 a %4.</translation>
    </message>
    <message>
        <source>Choose a heritability in that range, a higher MAF or a lower order.</source>
        <translation>Elija una heredabilidad en ese intervalo, una MAF mayor o un orden menor.</translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs cannot hold %1 causal SNPs and fill %2.</source>
        <comment>%n SNP cannot hold %1 causal SNPs and fill %2.</comment>
        <translation>
            <numerusform>%n SNP no basta para contener %1 SNP causales y llenar %2.</numerusform>
            <numerusform>%n SNP no bastan para contener %1 SNP causales y llenar %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chromosomes</source>
        <comment>%n chromosome</comment>
        <translation>
            <numerusform>%n cromosoma</numerusform>
            <numerusform>%n cromosomas</numerusform>
        </translation>
    </message>
    <message>
        <source>Give more SNPs (--snps).</source>
        <translation>Indique más SNP (--snps).</translation>
    </message>
    <message>
        <source>The study needs both cases and controls.</source>
        <translation>El estudio necesita tanto casos como controles.</translation>
    </message>
    <message>
        <source>Give at least one of each.</source>
        <translation>Indique al menos uno de cada grupo.</translation>
    </message>
    <message>
        <source>Simulating genotypes</source>
        <translation>Simulando genotipos</translation>
    </message>
    <message>
        <source>The covariates predict the trait &apos;%1&apos; exactly, and leave nothing for a SNP to explain.</source>
        <translation>Las covariables predicen exactamente el rasgo «%1», y no dejan nada que un SNP pueda explicar.</translation>
    </message>
    <message>
        <source>Leave out the covariate that repeats the trait (--covar-name), or use fewer.</source>
        <translation>Omita la covariable que repite el rasgo (--covar-name), o use menos.</translation>
    </message>
    <message>
        <source>No calls</source>
        <translation>Sin genotipos</translation>
    </message>
    <message>
        <source>No sample with the trait has a call.</source>
        <translation>Ninguna muestra con valor del rasgo tiene genotipo.</translation>
    </message>
    <message>
        <source>Does not vary</source>
        <translation>No varía</translation>
    </message>
    <message>
        <source>Every sample has the same genotype.</source>
        <translation>Todas las muestras tienen el mismo genotipo.</translation>
    </message>
    <message>
        <source>Redundant</source>
        <translation>Redundante</translation>
    </message>
    <message>
        <source>The model&apos;s other terms already explain these genotypes.</source>
        <translation>Los demás términos del modelo ya explican estos genotipos.</translation>
    </message>
    <message>
        <source>Only cases or controls</source>
        <translation>Solo casos o controles</translation>
    </message>
    <message>
        <source>A genotype holds only cases or only controls, so its odds ratio has no finite value.</source>
        <translation>Un genotipo tiene solo casos o solo controles, así que su odds ratio no tiene un valor finito.</translation>
    </message>
    <message>
        <source>Perfect fit</source>
        <translation>Ajuste perfecto</translation>
    </message>
    <message>
        <source>The model leaves no variation to test against.</source>
        <translation>El modelo no deja variación con la que contrastar.</translation>
    </message>
    <message>
        <source>Not converged</source>
        <translation>No converge</translation>
    </message>
    <message>
        <source>The fit needed more steps than it was allowed.</source>
        <translation>El ajuste necesitaba más pasos de los permitidos.</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Celdas vacías</translation>
    </message>
    <message>
        <source>Some genotype combinations were not seen, so fewer terms were tested.</source>
        <translation>No se observaron algunas combinaciones de genotipos, así que se evaluaron menos términos.</translation>
    </message>
    <message>
        <source>Sparse cells</source>
        <translation>Celdas escasas</translation>
    </message>
    <message>
        <source>Some genotype combinations hold under five samples, so the P value is approximate.</source>
        <translation>Algunas combinaciones de genotipos tienen menos de cinco muestras, así que el valor P es aproximado.</translation>
    </message>
    <message>
        <source>No pair fitted</source>
        <translation>Ningún par ajustado</translation>
    </message>
    <message>
        <source>None of the SNP&apos;s pairs could be fitted.</source>
        <translation>No fue posible ajustar ninguno de los pares del SNP.</translation>
    </message>
    <message>
        <source>Few samples</source>
        <translation>Pocas muestras</translation>
    </message>
    <message>
        <source>The interaction rests on a few samples: those with the rarest genotype combinations, or with the most extreme values.</source>
        <translation>La interacción depende de unas pocas muestras: las de las combinaciones de genotipos más raras, o las de valores más extremos.</translation>
    </message>
    <message>
        <source>SNPs in LD</source>
        <translation>SNP en LD</translation>
    </message>
    <message>
        <source>Two of the SNPs are correlated, so their separate and joint effects are harder to tell apart.</source>
        <translation>Dos de los SNP están correlacionados, por lo que es más difícil distinguir sus efectos separados del efecto conjunto.</translation>
    </message>
    <message>
        <source>One region</source>
        <translation>Misma región</translation>
    </message>
    <message>
        <source>Two members lie close together. They may mark one untyped variant and not interact.</source>
        <translation>Dos miembros están muy próximos. Puede que marquen una variante no genotipada y no interactúen.</translation>
    </message>
    <message>
        <source>Nearby SNP</source>
        <translation>SNP cercano</translation>
    </message>
    <message>
        <source>The interaction fades once the separate effects of nearby SNPs are allowed for.</source>
        <translation>La interacción se desvanece al tener en cuenta los efectos separados de los SNP cercanos.</translation>
    </message>
    <message>
        <source>Inflated tests</source>
        <translation>Pruebas infladas</translation>
    </message>
    <message>
        <source>Relatives or mixed ancestry make the tests too large in these samples. Once that is allowed for, this one is not significant.</source>
        <translation>El parentesco o la mezcla de ascendencias inflan las pruebas en estas muestras. Al tenerlo en cuenta, esta no es significativa.</translation>
    </message>
    <message>
        <source>Sex difference</source>
        <translation>Diferencia por sexo</translation>
    </message>
    <message>
        <source>A SNP is on a sex chromosome, and a difference between the sexes could explain the interaction.</source>
        <translation>Un SNP está en un cromosoma sexual, y una diferencia entre sexos podría explicar la interacción.</translation>
    </message>
    <message>
        <source>Unequal variances</source>
        <translation>Varianzas desiguales</translation>
    </message>
    <message>
        <source>The trait varies more in some genotype combinations, which misleads the usual test.</source>
        <translation>El rasgo varía más en algunas combinaciones de genotipos, lo que distorsiona la prueba habitual.</translation>
    </message>
    <message>
        <source>Haplotype</source>
        <translation>Haplotipo</translation>
    </message>
    <message>
        <source>Two of the SNPs are inherited together near a strong effect, or within the MHC. They may only mark one variant that was not typed.</source>
        <translation>Dos de los SNP se heredan juntos cerca de un efecto fuerte, o dentro del MHC. Puede que solo marquen una variante no genotipada.</translation>
    </message>
    <message>
        <source>MHC</source>
        <translation>MHC</translation>
    </message>
    <message>
        <source>A SNP lies in the MHC, where LD is long and complex: the variant that matters may be far from it.</source>
        <translation>Un SNP está en el MHC, donde el LD es extenso y complejo: la variante relevante puede estar lejos de él.</translation>
    </message>
    <message>
        <source>Failed genotyping</source>
        <translation>Fallo de genotipado</translation>
    </message>
    <message>
        <source>A SNP&apos;s calls look faulty, or a SNP in close LD with it does not show the interaction. Check its cluster plot, or type it again.</source>
        <translation>Los genotipos de un SNP parecen erróneos, o un SNP en fuerte LD con él no muestra la interacción. Revise su gráfico de clústeres, o vuelva a genotiparlo.</translation>
    </message>
    <message>
        <source>Stratification</source>
        <translation>Estratificación</translation>
    </message>
    <message>
        <source>The interaction fades once ancestry is allowed for, and that a SNP&apos;s effect may differ with ancestry.</source>
        <translation>La interacción se desvanece al tener en cuenta la ascendencia y que el efecto de un SNP puede variar con ella.</translation>
    </message>
    <message>
        <source>Shared fault</source>
        <translation>Fallo compartido</translation>
    </message>
    <message>
        <source>The interaction fades without a group of samples that have unusual calls in common, as from one bad plate or poor DNA.</source>
        <translation>La interacción se desvanece sin un grupo de muestras que comparten genotipos inusuales, como los de una placa defectuosa o un ADN de mala calidad.</translation>
    </message>
    <message>
        <source>Batch effect</source>
        <translation>Efecto de lote</translation>
    </message>
    <message>
        <source>The interaction fades when samples are compared within their batches.</source>
        <translation>La interacción se desvanece al comparar las muestras dentro de cada lote.</translation>
    </message>
    <message>
        <source>Covariate</source>
        <translation>Covariable</translation>
    </message>
    <message>
        <source>The interaction fades once a covariate may have a curved effect, or change a SNP&apos;s effect.</source>
        <translation>La interacción se desvanece al permitir que una covariable tenga un efecto no lineal o modifique el efecto de un SNP.</translation>
    </message>
    <message>
        <source>Depends on scale</source>
        <translation>Depende de la escala</translation>
    </message>
    <message>
        <source>The interaction shows on one scale and fades on another.</source>
        <translation>La interacción aparece en una escala y se desvanece en otra.</translation>
    </message>
    <message>
        <source>Untestable</source>
        <translation>No evaluable</translation>
    </message>
    <message>
        <source>The SNPs&apos; genotypes are so alike that no interaction can be told from their separate effects.</source>
        <translation>Los genotipos de los SNP se parecen tanto que no puede distinguirse una interacción de sus efectos separados.</translation>
    </message>
    <message>
        <source>Only in part</source>
        <translation>Solo en parte</translation>
    </message>
    <message>
        <source>Some of the SNPs interact, but not all with each other. The P value is that of the weakest link.</source>
        <translation>Algunos de los SNP interactúan, pero no todos entre sí. El valor P es el del eslabón más débil.</translation>
    </message>
    <message>
        <source>Absent SNP</source>
        <translation>SNP ausente</translation>
    </message>
    <message>
        <source>A SNP of the set is not in the data, or was removed by a filter.</source>
        <translation>Un SNP del conjunto no está en los datos, o lo eliminó un filtro.</translation>
    </message>
    <message>
        <source>Unknown flag</source>
        <translation>Alerta desconocida</translation>
    </message>
    <message>
        <source>Flagged by another version.</source>
        <translation>Alerta de otra versión.</translation>
    </message>
    <message>
        <source>The study has too few samples to find even a very strong one.</source>
        <translation>El estudio tiene muy pocas muestras para encontrar siquiera una muy fuerte.</translation>
    </message>
    <message>
        <source>Four times in five it would have found a pair of common SNPs (allele frequency %1) with an interaction odds ratio of about %2. Weaker ones may exist.</source>
        <translation>Cuatro de cada cinco veces habría encontrado un par de SNP comunes (frecuencia alélica %1) con una odds ratio de interacción de cerca de %2. Puede haber interacciones más débiles.</translation>
    </message>
    <message>
        <source>Four times in five it would have found a pair of common SNPs (allele frequency %1) whose interaction explains about %2% of the trait&apos;s variance. Weaker ones may exist.</source>
        <translation>Cuatro de cada cinco veces habría encontrado un par de SNP comunes (frecuencia alélica %1) cuya interacción explicara cerca del %2% de la varianza del rasgo. Puede haber interacciones más débiles.</translation>
    </message>
    <message>
        <source>No interaction is significant after correction and checks.</source>
        <translation>Ninguna interacción es significativa tras la corrección y las comprobaciones.</translation>
    </message>
    <message>
        <source>The strongest is %1 (adjusted P %2).</source>
        <translation>La más fuerte es %1 (P ajustada %2).</translation>
    </message>
    <message>
        <source>The strongest is %1 (adjusted P %2; flagged %3).</source>
        <translation>La más fuerte es %1 (P ajustada %2; alertas: %3).</translation>
    </message>
    <message numerus="yes">
        <source>%n significant interactions after correction and checks.</source>
        <comment>%n significant interaction after correction and checks.</comment>
        <translation>
            <numerusform>%n interacción significativa tras la corrección y las comprobaciones.</numerusform>
            <numerusform>%n interacciones significativas tras la corrección y las comprobaciones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n samples have unusual calls in common, as from a bad plate or poor DNA, and some interactions fade without them. suspect_samples.tsv lists them.</source>
        <comment>%n sample has unusual calls, and some interactions fade without it. suspect_samples.tsv lists it.</comment>
        <translation>
            <numerusform>%n muestra tiene genotipos inusuales, y algunas interacciones se desvanecen sin ella. Figura en suspect_samples.tsv.</numerusform>
            <numerusform>%n muestras comparten genotipos inusuales, como los de una placa defectuosa o un ADN de mala calidad, y algunas interacciones se desvanecen sin ellas. Figuran en suspect_samples.tsv.</numerusform>
        </translation>
    </message>
    <message>
        <source>The batches at fault: %1.</source>
        <translation>Los lotes con fallos: %1.</translation>
    </message>
    <message>
        <source>To run without them, add --remove %1, or join that list to your own.</source>
        <translation>Para ejecutar sin esas muestras, añada --remove %1, o una esa lista a la suya.</translation>
    </message>
    <message numerus="yes">
        <source>%n interactions show on one scale of the trait and not on another, and are graded scale-dependent.</source>
        <comment>%n interaction shows on one scale of the trait and not on another, and is graded scale-dependent.</comment>
        <translation>
            <numerusform>%n interacción aparece en una escala del rasgo y no en otra, y se califica como dependiente de la escala.</numerusform>
            <numerusform>%n interacciones aparecen en una escala del rasgo y no en otra, y se califican como dependientes de la escala.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lead SNPs have effects of their own. Their pairs are corrected as families of their own.</source>
        <comment>%n lead SNP has an effect of its own. Its pairs are corrected as a family of their own.</comment>
        <translation>
            <numerusform>%n SNP líder tiene efecto propio. Sus pares se corrigen como una familia aparte.</numerusform>
            <numerusform>%n SNP líderes tienen efectos propios. Sus pares se corrigen como familias aparte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Interaction tests of random pairs are %1 times too large. The findings&apos; P values allow for that; those in pairs.tsv do not.</source>
        <translation>Los estadísticos de interacción de pares al azar están inflados por un factor de %1. Los valores P de los hallazgos lo tienen en cuenta; los de pairs.tsv no.</translation>
    </message>
    <message numerus="yes">
        <source>Tested %n findings in %1, which alone decide what is significant.</source>
        <comment>Tested %n finding in %1, which alone decide what is significant.</comment>
        <translation>
            <numerusform>Se evaluó %n hallazgo en %1; solo esas muestras deciden qué es significativo.</numerusform>
            <numerusform>Se evaluaron %n hallazgos en %1; solo esas muestras deciden qué es significativo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n held-out samples</source>
        <comment>%n held-out sample</comment>
        <translation>
            <numerusform>%n muestra reservada</numerusform>
            <numerusform>%n muestras reservadas</numerusform>
        </translation>
    </message>
    <message>
        <source>p_permutation compares each pair with the best of all pairs in %1 of the trait. Its null hypothesis is no association at all, not no interaction, so it changes no grade. Larger sets have none.</source>
        <translation>p_permutation compara cada par con el mejor de todos los pares en %1 del rasgo. Su hipótesis nula es la ausencia total de asociación, no la de interacción, así que no cambia ninguna calificación. Los conjuntos mayores no la tienen.</translation>
    </message>
    <message numerus="yes">
        <source>%n shuffles</source>
        <comment>%n shuffle</comment>
        <translation>
            <numerusform>%n permutación</numerusform>
            <numerusform>%n permutaciones</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimating effects by stratum</source>
        <translation>Estimando los efectos por estrato</translation>
    </message>
    <message>
        <source>The list names no gene.</source>
        <translation>La lista no nombra ningún gen.</translation>
    </message>
    <message>
        <source>Give gene symbols, one a line.</source>
        <translation>Indique símbolos de genes, uno por línea.</translation>
    </message>
    <message numerus="yes">
        <source>--gene-list has %n names not in the gene table: %1.</source>
        <comment>--gene-list has %n name not in the gene table: %1.</comment>
        <translation>
            <numerusform>--gene-list tiene %n nombre que no está en la tabla de genes: %1.</numerusform>
            <numerusform>--gene-list tiene %n nombres que no están en la tabla de genes: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Genes of --gene-list with a SNP in their chromosome&apos;s top %1: %2 of %3. See %4.</source>
        <translation>Genes de --gene-list con un SNP en el top %1 de su cromosoma: %2 de %3. Vea %4.</translation>
    </message>
    <message>
        <source>--gene-list needs to know where the genes lie.</source>
        <translation>--gene-list necesita saber dónde están los genes.</translation>
    </message>
    <message>
        <source>Give --build GRCh37 or GRCh38, or a table of genes with --genes.</source>
        <translation>Indique --build GRCh37 o GRCh38, o una tabla de genes con --genes.</translation>
    </message>
    <message>
        <source>beta is an allele&apos;s effect where %1 is %2, less that where it is %3.</source>
        <translation>beta es el efecto de un alelo cuando %1 es %2, menos el efecto cuando es %3.</translation>
    </message>
    <message>
        <source>The trait shows these terms, so they are adjusted for too: %1.</source>
        <translation>El rasgo muestra estos términos, así que también se ajusta por ellos: %1.</translation>
    </message>
    <message>
        <source>Each SNP&apos;s effect may also change with %1.</source>
        <translation>El efecto de cada SNP también puede variar con %1.</translation>
    </message>
    <message>
        <source>A strong SNP interacts with a polygenic score on any scale but one. Repeat the scan with another --transform or --model before you believe it.</source>
        <translation>Un SNP fuerte interactúa con una puntuación poligénica en todas las escalas menos una. Repita el barrido con otro --transform o --model antes de darlo por cierto.</translation>
    </message>
    <message>
        <source>The tests of interaction have an inflation (λ) of %1.</source>
        <translation>Las pruebas de interacción tienen una inflación (λ) de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n SNPs tested against %1, %2 are significant after correction.</source>
        <comment>Of %n SNP tested against %1, %2 is significant after correction.</comment>
        <translation>
            <numerusform>De %n SNP evaluado frente a %1, significativos tras la corrección: %2.</numerusform>
            <numerusform>De %n SNP evaluados frente a %1, significativos tras la corrección: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A polygenic score needs %1 common SNPs or more.</source>
        <translation>Una puntuación poligénica necesita %1 SNP comunes o más.</translation>
    </message>
    <message>
        <source>Give more SNPs, or a score of your own as a covariate.</source>
        <translation>Indique más SNP, o una puntuación propia como covariable.</translation>
    </message>
    <message>
        <source>A SNP is tested against the score of the other chromosomes, and these data have only one.</source>
        <translation>Un SNP se prueba frente a la puntuación de los demás cromosomas, y estos datos solo tienen uno.</translation>
    </message>
    <message>
        <source>No set of the list has all its SNPs in the data.</source>
        <translation>Ningún conjunto de la lista tiene todos sus SNP en los datos.</translation>
    </message>
    <message>
        <source>Give SNP IDs as the genotype files spell them, or positions in their build.</source>
        <translation>Indique los ID de SNP tal como figuran en los archivos de genotipos, o posiciones en su ensamblaje.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n pairs tested with each of %3 traits (%1 coding), %2 reported.</source>
        <comment>Of %n pair tested with each of %3 traits (%1 coding), %2 reported.</comment>
        <translation>
            <numerusform>Se evaluó %n par con cada uno de %3 rasgos (modelo %1); en los resultados: %2.</numerusform>
            <numerusform>Se evaluaron %n pares con cada uno de %3 rasgos (modelo %1); en los resultados: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n pairs tested (%1 coding), %2 reported.</source>
        <comment>Of %n pair tested (%1 coding), %2 reported.</comment>
        <translation>
            <numerusform>Se evaluó %n par (modelo %1); en los resultados: %2.</numerusform>
            <numerusform>Se evaluaron %n pares (modelo %1); en los resultados: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be fitted (collinear or separated).</source>
        <comment>%n could not be fitted (collinear or separated).</comment>
        <translation>
            <numerusform>No fue posible ajustar %n (colinealidad o separación).</numerusform>
            <numerusform>No fue posible ajustar %n (colinealidad o separación).</numerusform>
        </translation>
    </message>
    <message>
        <source>By chance alone %1 would be expected.</source>
        <translation>Solo por azar se esperarían %1.</translation>
    </message>
    <message>
        <source>There are too few pairs to measure the inflation of their tests.</source>
        <translation>Hay muy pocos pares para medir la inflación de sus pruebas.</translation>
    </message>
    <message>
        <source>The tests of pairs have an inflation (λ) of %1.</source>
        <translation>Las pruebas de pares tienen una inflación (λ) de %1.</translation>
    </message>
    <message>
        <source>The tests of pairs (%1 coding) are %2 times too large. Relatives or ancestry that are not adjusted for cause that, as does LD with a strong interaction.</source>
        <translation>Los estadísticos de las pruebas de pares (codificación: %1) están inflados por un factor de %2. Eso lo causan el parentesco o la ascendencia sin ajustar, y también el LD con una interacción fuerte.</translation>
    </message>
    <message>
        <source>PLINK&apos;s files have no column for the trait, and several traits are given.</source>
        <translation>Los archivos de PLINK no tienen columna para el rasgo, y se indicaron varios rasgos.</translation>
    </message>
    <message>
        <source>Name one with --pheno-name, or leave --plink-output out.</source>
        <translation>Indique uno con --pheno-name, u omita --plink-output.</translation>
    </message>
    <message>
        <source>The pair scan</source>
        <translation>El barrido de pares</translation>
    </message>
    <message>
        <source>The pairs reported by chance alone would take about %1, and this disk has %2 free.</source>
        <translation>Los pares que saldrían solo por azar ocuparían cerca de %1, y este disco tiene %2 libres.</translation>
    </message>
    <message>
        <source>Lower --p-max, give --top, or put the study on a larger disk.</source>
        <translation>Reduzca --p-max, indique --top o ponga el estudio en un disco más grande.</translation>
    </message>
    <message numerus="yes">
        <source>The scan includes %n SNPs on X, where a male counts 0 or 2 copies, as a homozygous female does. If the trait differs between the sexes, give sex as a covariate.</source>
        <comment>The scan includes %n SNP on X, where a male counts 0 or 2 copies, as a homozygous female does. If the trait differs between the sexes, give sex as a covariate.</comment>
        <translation>
            <numerusform>El barrido incluye %n SNP en el X, donde el sexo masculino cuenta con 0 o 2 copias, como el femenino en homocigosis. Si el rasgo difiere entre sexos, incluya el sexo como covariable.</numerusform>
            <numerusform>El barrido incluye %n SNP en el X, donde el sexo masculino cuenta con 0 o 2 copias, como el femenino en homocigosis. Si el rasgo difiere entre sexos, incluya el sexo como covariable.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Males have %n heterozygous calls on X, each counted as 1 copy. They point to a wrong sex, or to pseudoautosomal SNPs that belong on XY.</source>
        <comment>Males have %n heterozygous call on X, counted as 1 copy. It points to a wrong sex, or to a pseudoautosomal SNP that belongs on XY.</comment>
        <translation>
            <numerusform>Las muestras de sexo masculino tienen %n genotipo heterocigoto en el X, que cuenta como 1 copia. Esto apunta a un sexo erróneo, o a un SNP pseudoautosómico que corresponde a XY.</numerusform>
            <numerusform>Las muestras de sexo masculino tienen %n genotipos heterocigotos en el X; cada uno cuenta como 1 copia. Esto apunta a un sexo erróneo, o a SNP pseudoautosómicos que corresponden a XY.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Newton steps</source>
        <comment>%n Newton step</comment>
        <translation>
            <numerusform>%n paso de Newton</numerusform>
            <numerusform>%n pasos de Newton</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fits did not converge in %1, and so got no P value. A larger --newton-steps would let them.</source>
        <comment>%n fit did not converge in %1, and so got no P value. A larger --newton-steps would let it.</comment>
        <translation>
            <numerusform>%n ajuste no convergió en %1, así que no obtuvo valor P. Un --newton-steps mayor lo permitiría.</numerusform>
            <numerusform>%n ajustes no convergieron en %1, así que no obtuvieron valor P. Un --newton-steps mayor lo permitiría.</numerusform>
        </translation>
    </message>
    <message>
        <source>Permutation %1 of %2</source>
        <translation>Permutación %1 de %2</translation>
    </message>
    <message>
        <source>The single-SNP tests have an inflation (λ) of %1.</source>
        <translation>Las pruebas de SNP individuales tienen una inflación (λ) de %1.</translation>
    </message>
    <message>
        <source>The single-SNP tests have an inflation (λ) of %1. Many true effects give that, as does LD with a few strong ones.</source>
        <translation>Las pruebas de SNP individuales tienen una inflación (λ) de %1. Eso ocurre con muchos efectos reales, y también por LD con unos pocos efectos fuertes.</translation>
    </message>
    <message>
        <source>The single-SNP tests are inflated (λ = %1). Relatives, population structure or many true effects cause that. The tests assume unrelated samples, so P values may be too small.</source>
        <translation>Las pruebas de SNP individuales están infladas (λ = %1). Puede deberse a parientes, a estructura poblacional o a muchos efectos reales. Las pruebas suponen muestras no emparentadas, así que los valores P pueden ser demasiado pequeños.</translation>
    </message>
    <message>
        <source>No SNP varies among the samples with the trait.</source>
        <translation>Ningún SNP varía entre las muestras con valor del rasgo.</translation>
    </message>
    <message>
        <source>Check that this is the right fileset.</source>
        <translation>Compruebe que es el conjunto de archivos correcto.</translation>
    </message>
    <message>
        <source>Only one SNP is left, and an interaction needs two.</source>
        <translation>Solo queda un SNP, y una interacción requiere dos.</translation>
    </message>
    <message>
        <source>Loosen the filters, or give more SNPs.</source>
        <translation>Relaje los filtros, o aporte más SNP.</translation>
    </message>
    <message>
        <source>The ranking</source>
        <translation>El ranking</translation>
    </message>
    <message>
        <source>The shortlist has fewer than %1 SNPs, so it has no set of that order.</source>
        <translation>La preselección tiene menos de %1 SNP, así que no tiene conjuntos de ese orden.</translation>
    </message>
    <message>
        <source>Give a larger --shortlist, more SNPs, or a lower --order.</source>
        <translation>Indique un --shortlist mayor, más SNP o un --order menor.</translation>
    </message>
    <message>
        <source>Combinations are scored by anova, on what the null model leaves of the trait &apos;%1&apos;.</source>
        <translation>Las combinaciones se puntúan con anova, sobre lo que el modelo nulo deja sin explicar del rasgo «%1».</translation>
    </message>
    <message>
        <source>--score %1 cannot be adjusted for covariates or a background. It only nominates sets: the scores of combinations.tsv are unadjusted, and the tests of the findings are adjusted.</source>
        <translation>--score %1 no puede ajustarse por covariables ni por un fondo genético. Solo propone conjuntos: las puntuaciones de combinations.tsv están sin ajustar, y las pruebas de los hallazgos sí se ajustan.</translation>
    </message>
    <message>
        <source>Orders above %1 were not searched: the shortlist has too few SNPs.</source>
        <translation>No se buscaron órdenes superiores a %1: la preselección tiene muy pocos SNP.</translation>
    </message>
    <message>
        <source>This study holds no ranking.</source>
        <translation>Este estudio no contiene ningún ranking.</translation>
    </message>
    <message>
        <source>Run rank with it as --out first.</source>
        <translation>Ejecute primero rank con él como --out.</translation>
    </message>
    <message>
        <source>None of the SNPs ranked in this study is in the input.</source>
        <translation>Ninguno de los SNP del ranking de este estudio está en la entrada.</translation>
    </message>
    <message>
        <source>Give the study that was made from these files.</source>
        <translation>Indique el estudio que se hizo con estos archivos.</translation>
    </message>
    <message numerus="yes">
        <source>The ranking has %n SNPs not in the input, which the shortlist passes over.</source>
        <comment>The ranking has %n SNP not in the input, which the shortlist passes over.</comment>
        <translation>
            <numerusform>El ranking tiene %n SNP que la entrada no contiene y que la preselección omite.</numerusform>
            <numerusform>El ranking tiene %n SNP que la entrada no contiene y que la preselección omite.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ranking, of %1, leaves out %n SNPs of the input, so the shortlist does too.</source>
        <comment>The ranking, of %1, leaves out %n SNP of the input, so the shortlist does too.</comment>
        <translation>
            <numerusform>El ranking, de %1, omite %n SNP de la entrada, así que la preselección también.</numerusform>
            <numerusform>El ranking, de %1, omite %n SNP de la entrada, así que la preselección también.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortlist was ranked for the trait &apos;%1&apos;, and is searched for &apos;%2&apos;.</source>
        <translation>La preselección se priorizó para el rasgo «%1», y se usa para buscar con «%2».</translation>
    </message>
    <message>
        <source>The exhaustive search</source>
        <translation>La búsqueda exhaustiva</translation>
    </message>
    <message>
        <source>Order %1: a shortlist of %2 takes about %3 here, and saves %4 against searching all %5.</source>
        <translation>Orden %1: una preselección de %2 tarda aquí cerca de %3, y ahorra %4 frente a buscar entre los %5.</translation>
    </message>
    <message>
        <source>Order %1: a shortlist of %2 takes about %3 on two cores, and saves %4 against searching all %5.</source>
        <translation>Orden %1: una preselección de %2 tarda cerca de %3 con dos núcleos, y ahorra %4 frente a buscar entre los %5.</translation>
    </message>
    <message numerus="yes">
        <source>%n warnings are left out of this copy, since they may name samples or files.</source>
        <comment>%n warning is left out of this copy, since it may name samples or files.</comment>
        <translation>
            <numerusform>En esta copia se omite %n aviso, pues podría nombrar muestras o archivos.</numerusform>
            <numerusform>En esta copia se omiten %n avisos, pues podrían nombrar muestras o archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stars and notes are damaged (%1).</source>
        <translation>Las estrellas y las notas están dañadas (%1).</translation>
    </message>
    <message>
        <source>Restore the file from a backup, or move it out of the study to start again without them.</source>
        <translation>Restaure el archivo desde una copia de seguridad, o sáquelo del estudio para empezar de nuevo sin ellas.</translation>
    </message>
    <message>
        <source>A newer release wrote this file.</source>
        <translation>Este archivo lo escribió una versión más reciente.</translation>
    </message>
    <message>
        <source>Open it with a newer release of Interloci.</source>
        <translation>Ábralo con una versión más reciente de Interloci.</translation>
    </message>
    <message>
        <source>Restore it from a backup. The tables beside it can still be read as text.</source>
        <translation>Restáurelo desde una copia de seguridad. Las tablas que lo acompañan aún pueden leerse como texto.</translation>
    </message>
    <message>
        <source>This file was not written by Interloci.</source>
        <translation>Este archivo no lo escribió Interloci.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Elija otra carpeta.</translation>
    </message>
    <message>
        <source>The study has format %1, and this release reads formats up to %2.</source>
        <translation>El estudio tiene el formato %1, y esta versión lee formatos hasta el %2.</translation>
    </message>
    <message>
        <source>The step &apos;%1&apos; names run %2, which is not listed.</source>
        <translation>El paso «%1» menciona la ejecución %2, que no figura en la lista.</translation>
    </message>
    <message>
        <source>This table has been cut short or changed: its checksum is not the one that run %1 saved.</source>
        <translation>Esta tabla se truncó o se modificó: su suma de control no es la que guardó la ejecución %1.</translation>
    </message>
    <message>
        <source>Put back an unchanged copy, or run that step again.</source>
        <translation>Restaure una copia sin modificar, o vuelva a ejecutar ese paso.</translation>
    </message>
    <message>
        <source>This folder holds shards that have not been merged.</source>
        <translation>Esta carpeta contiene fragmentos sin unir.</translation>
    </message>
    <message>
        <source>Once all have ended, run: interloci merge STUDY.</source>
        <translation>Cuando hayan terminado todos, ejecute: interloci merge STUDY.</translation>
    </message>
    <message>
        <source>This is not a study: there is no study.json in it.</source>
        <translation>Esto no es un estudio: no contiene study.json.</translation>
    </message>
    <message>
        <source>Name the folder that an analysis wrote (its --out).</source>
        <translation>Indique la carpeta que escribió un análisis (su --out).</translation>
    </message>
    <message>
        <source>The file is damaged (%1).</source>
        <translation>El archivo está dañado (%1).</translation>
    </message>
    <message>
        <source>This is a folder or a device, and the output is a file.</source>
        <translation>Esto es una carpeta o un dispositivo, y la salida es un archivo.</translation>
    </message>
    <message>
        <source>Give another --out.</source>
        <translation>Indique otro --out.</translation>
    </message>
    <message>
        <source>This file exists, and %1 did not write it, or it has been changed since.</source>
        <translation>Este archivo ya existe, y no lo escribió %1, o se modificó después.</translation>
    </message>
    <message>
        <source>Give another --out, or --overwrite to replace it.</source>
        <translation>Indique otro --out, o --overwrite para reemplazarlo.</translation>
    </message>
    <message>
        <source>%1 differs from what the runs saved, and is kept as %2.</source>
        <translation>%1 difiere de lo que guardaron las ejecuciones, y se conserva como %2.</translation>
    </message>
    <message>
        <source>A search of these same samples picked these sets, so a correction for the list alone would overstate them.</source>
        <translation>Una búsqueda en estas mismas muestras eligió estos conjuntos, así que corregir solo por la lista los sobrevaloraría.</translation>
    </message>
    <message>
        <source>Test them in other samples. In these, their grades are in that study&apos;s findings.</source>
        <translation>Pruébelos en otras muestras. Para estas, su calificación está en los hallazgos de aquel estudio.</translation>
    </message>
    <message>
        <source>This table has been cut short: it has fewer rows than run %1 saved.</source>
        <translation>Esta tabla está truncada: tiene menos filas de las que guardó la ejecución %1.</translation>
    </message>
    <message>
        <source>This is in the way: the folder is not a study, and a study would overwrite it.</source>
        <translation>Esto lo impide: la carpeta no es un estudio, y un estudio lo sobrescribiría.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for the study, or give --overwrite.</source>
        <translation>Elija una carpeta nueva o vacía para el estudio, o indique --overwrite.</translation>
    </message>
    <message>
        <source>This is a file, and a study is a folder.</source>
        <translation>Esto es un archivo, y un estudio es una carpeta.</translation>
    </message>
    <message>
        <source>Another analysis is writing to this study.</source>
        <translation>Otro análisis está escribiendo en este estudio.</translation>
    </message>
    <message>
        <source>Wait for it to end, or choose another folder.</source>
        <translation>Espere a que termine, o elija otra carpeta.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>The number of SNPs in the set.</source>
        <translation>El número de SNP del conjunto.</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Genes</translation>
    </message>
    <message>
        <source>Interaction P</source>
        <translation>P de interacción</translation>
    </message>
    <message>
        <source>Whether the SNPs do more together than apart, before correction.</source>
        <translation>Si los SNP hacen más juntos que por separado, antes de la corrección.</translation>
    </message>
    <message>
        <source>Joint P</source>
        <translation>P conjunta</translation>
    </message>
    <message>
        <source>Any association with the trait, main effects included.</source>
        <translation>Cualquier asociación con el rasgo, incluidos los efectos principales.</translation>
    </message>
    <message>
        <source>Adjusted P</source>
        <translation>P ajustada</translation>
    </message>
    <message>
        <source>The interaction&apos;s P, corrected for every set that could have been found.</source>
        <translation>La P de la interacción, corregida por todos los conjuntos que podrían haberse hallado.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Calificación</translation>
    </message>
    <message>
        <source>How far the finding can be believed.</source>
        <translation>Hasta qué punto es creíble el hallazgo.</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>Smallest cell</source>
        <translation>Celda mínima</translation>
    </message>
    <message>
        <source>The samples with the rarest combination of genotypes.</source>
        <translation>Las muestras con la combinación de genotipos más rara.</translation>
    </message>
    <message>
        <source>Highest LD</source>
        <translation>LD máximo</translation>
    </message>
    <message>
        <source>The largest r² between two of the SNPs.</source>
        <translation>El mayor r² entre dos de los SNP.</translation>
    </message>
    <message>
        <source>Sets at the same loci</source>
        <translation>Conjuntos en los mismos loci</translation>
    </message>
    <message>
        <source>Alleles</source>
        <translation>Alelos</translation>
    </message>
    <message>
        <source>The allele whose copies are counted.</source>
        <translation>El alelo cuyas copias se cuentan.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Between the two closest SNPs on one chromosome.</source>
        <translation>Entre los dos SNP más cercanos de un mismo cromosoma.</translation>
    </message>
    <message>
        <source>Distances to genes</source>
        <translation>Distancias a los genes</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Whether the whole genotype table or one term gave the interaction P.</source>
        <translation>Si la P de interacción viene de toda la tabla de genotipos o de un solo término.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Término</translation>
    </message>
    <message>
        <source>The pattern of genotypes whose effect is given.</source>
        <translation>El patrón de genotipos cuyo efecto se indica.</translation>
    </message>
    <message>
        <source>Scale of the effect</source>
        <translation>Escala del efecto</translation>
    </message>
    <message>
        <source>An odds ratio for a case-control trait, and otherwise a difference.</source>
        <translation>Una odds ratio en un rasgo de casos y controles; si no, una diferencia.</translation>
    </message>
    <message>
        <source>The lower end of its 95% interval.</source>
        <translation>El límite inferior de su intervalo del 95%.</translation>
    </message>
    <message>
        <source>The upper end of its 95% interval.</source>
        <translation>El límite superior de su intervalo del 95%.</translation>
    </message>
    <message>
        <source>Plain regression P</source>
        <translation>P de regresión ordinaria</translation>
    </message>
    <message>
        <source>Not robust to few samples or unequal variances.</source>
        <translation>No es robusta con pocas muestras o varianzas desiguales.</translation>
    </message>
    <message>
        <source>Mixed model P</source>
        <translation>P del modelo mixto</translation>
    </message>
    <message>
        <source>Allowing for relatives and population structure.</source>
        <translation>Teniendo en cuenta el parentesco y la estructura poblacional.</translation>
    </message>
    <message>
        <source>Held-out P</source>
        <translation>P en las reservadas</translation>
    </message>
    <message>
        <source>One-sided, in the samples that the search did not see.</source>
        <translation>Unilateral, en las muestras que la búsqueda no vio.</translation>
    </message>
    <message>
        <source>Permutation P</source>
        <translation>P de permutación</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Samples there</source>
        <translation>Muestras allí</translation>
    </message>
    <message>
        <source>In the second cohort.</source>
        <translation>En la segunda cohorte.</translation>
    </message>
    <message>
        <source>P there</source>
        <translation>P allí</translation>
    </message>
    <message>
        <source>One-sided, for the pattern that this study found.</source>
        <translation>Unilateral, para el patrón que halló este estudio.</translation>
    </message>
    <message>
        <source>Effect there</source>
        <translation>Efecto allí</translation>
    </message>
    <message>
        <source>Effect there, from</source>
        <translation>Efecto allí, desde</translation>
    </message>
    <message>
        <source>Effect there, to</source>
        <translation>Efecto allí, hasta</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>Variance explained</source>
        <translation>Varianza explicada</translation>
    </message>
    <message>
        <source>The interaction&apos;s share of the trait&apos;s variance, beyond main effects.</source>
        <translation>La parte de la varianza del rasgo que explica la interacción, más allá de los efectos principales.</translation>
    </message>
    <message>
        <source>False discovery rate</source>
        <translation>Tasa de falsos descubrimientos</translation>
    </message>
    <message>
        <source>The expected share of chance results among the findings that are at least this strong.</source>
        <translation>La proporción esperada de resultados debidos al azar entre los hallazgos al menos tan fuertes como este.</translation>
    </message>
    <message>
        <source>P of the effect</source>
        <translation>P del efecto</translation>
    </message>
    <message>
        <source>From the same fit as the effect and its interval.</source>
        <translation>Del mismo ajuste que el efecto y su intervalo.</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>Factor de contracción</translation>
    </message>
    <message>
        <source>The share of the effect that is left with the genetic background held fixed.</source>
        <translation>La parte del efecto que queda al mantener fijo el fondo genético.</translation>
    </message>
    <message>
        <source>Other scale</source>
        <translation>Otra escala</translation>
    </message>
    <message>
        <source>The plausible scale on which the interaction differs most.</source>
        <translation>La escala plausible en la que más difiere la interacción.</translation>
    </message>
    <message>
        <source>P on the other scale</source>
        <translation>P en la otra escala</translation>
    </message>
    <message>
        <source>Likely positions, from</source>
        <translation>Posiciones probables, desde</translation>
    </message>
    <message>
        <source>Likely positions, to</source>
        <translation>Posiciones probables, hasta</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>The group of tests for which the P value is corrected.</source>
        <translation>El grupo de pruebas por el que se corrige el valor P.</translation>
    </message>
    <message>
        <source>Tests in the family</source>
        <translation>Pruebas en la familia</translation>
    </message>
    <message>
        <source>Sets in LD count as fewer.</source>
        <translation>Los conjuntos en LD cuentan como menos pruebas.</translation>
    </message>
    <message>
        <source>Other alleles</source>
        <translation>Otros alelos</translation>
    </message>
    <message>
        <source>Product&apos;s coefficient</source>
        <translation>Coeficiente del producto</translation>
    </message>
    <message>
        <source>Of the product of the allele counts, whichever term fits best. Cohorts are joined by it.</source>
        <translation>El del producto de los recuentos alélicos, sea cual sea el término que mejor se ajuste. Con él se combinan las cohortes.</translation>
    </message>
    <message>
        <source>Product&apos;s SE</source>
        <translation>EE del producto</translation>
    </message>
    <message>
        <source>The finding&apos;s lists or cells do not match its SNPs.</source>
        <translation>Las listas o celdas del hallazgo no corresponden a sus SNP.</translation>
    </message>
    <message>
        <source>Restore the study from a backup, or run it again.</source>
        <translation>Restaure el estudio desde una copia de seguridad, o vuelva a ejecutarlo.</translation>
    </message>
    <message>
        <source>This table has been cut short: it lacks findings that finding_cells.tsv has.</source>
        <translation>Esta tabla está truncada: le faltan hallazgos que están en finding_cells.tsv.</translation>
    </message>
    <message>
        <source>This is not a table of detection power.</source>
        <translation>Esto no es una tabla de potencia de detección.</translation>
    </message>
    <message>
        <source>Choose the file PREFIX.tsv that a power simulation wrote beside PREFIX.pdf.</source>
        <translation>Elija el archivo PREFIX.tsv que una simulación de potencia escribió junto a PREFIX.pdf.</translation>
    </message>
    <message>
        <source>SNP 1</source>
        <translation>SNP 1</translation>
    </message>
    <message>
        <source>Chromosome 1</source>
        <translation>Cromosoma 1</translation>
    </message>
    <message>
        <source>Position 1</source>
        <translation>Posición 1</translation>
    </message>
    <message>
        <source>Allele 1</source>
        <translation>Alelo 1</translation>
    </message>
    <message>
        <source>SNP 2</source>
        <translation>SNP 2</translation>
    </message>
    <message>
        <source>Chromosome 2</source>
        <translation>Cromosoma 2</translation>
    </message>
    <message>
        <source>Position 2</source>
        <translation>Posición 2</translation>
    </message>
    <message>
        <source>Allele 2</source>
        <translation>Alelo 2</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>Beta</translation>
    </message>
    <message>
        <source>The interaction coefficient; a log odds ratio for a case-control trait. The genotypic coding has none.</source>
        <translation>El coeficiente de interacción; en un rasgo de casos y controles, el logaritmo de la odds ratio. El modelo genotípico no lo tiene.</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>EE</translation>
    </message>
    <message>
        <source>The effect&apos;s standard error.</source>
        <translation>El error estándar del efecto.</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Estadístico</translation>
    </message>
    <message>
        <source>The test statistic from which P comes.</source>
        <translation>El estadístico de prueba del que se obtiene P.</translation>
    </message>
    <message>
        <source>Degrees of freedom</source>
        <translation>Grados de libertad</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Not corrected for the number of pairs tested.</source>
        <translation>Sin corregir por el número de pares evaluados.</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>The change in an allele&apos;s effect for each unit of the exposure.</source>
        <translation>El cambio en el efecto de un alelo por cada unidad de la exposición.</translation>
    </message>
    <message>
        <source>Its robust standard error.</source>
        <translation>Su error estándar robusto.</translation>
    </message>
    <message>
        <source>The interaction&apos;s P, corrected for all that were tested.</source>
        <translation>La P de la interacción, corregida por todas las evaluadas.</translation>
    </message>
    <message>
        <source>Allele</source>
        <translation>Alelo</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Plain regression SE</source>
        <translation>EE de la regresión ordinaria</translation>
    </message>
    <message>
        <source>Heterogeneity P</source>
        <translation>P de heterogeneidad</translation>
    </message>
    <message>
        <source>Whether the effect differs among the cohorts.</source>
        <translation>Si el efecto difiere entre las cohortes.</translation>
    </message>
    <message>
        <source>I² (%)</source>
        <translation>I² (%)</translation>
    </message>
    <message>
        <source>The share of the differences that is beyond chance.</source>
        <translation>La proporción de las diferencias que no se debe al azar.</translation>
    </message>
    <message>
        <source>Cochran&apos;s Q</source>
        <translation>Q de Cochran</translation>
    </message>
    <message>
        <source>Random effects</source>
        <translation>Efectos aleatorios</translation>
    </message>
    <message>
        <source>Random effects, from</source>
        <translation>Efectos aleatorios, desde</translation>
    </message>
    <message>
        <source>Random effects, to</source>
        <translation>Efectos aleatorios, hasta</translation>
    </message>
    <message>
        <source>Random effects P</source>
        <translation>P de efectos aleatorios</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>A dash stands for all that were simulated, pooled.</source>
        <translation>Un guion representa todos los simulados, en conjunto.</translation>
    </message>
    <message>
        <source>MAF</source>
        <translation>MAF</translation>
    </message>
    <message>
        <source>Ranked by</source>
        <translation>Priorizado por</translation>
    </message>
    <message>
        <source>Top %</source>
        <translation>% sup.</translation>
    </message>
    <message>
        <source>The shortlist, as a percentage of the SNPs.</source>
        <translation>La preselección, como porcentaje de los SNP.</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Estudios</translation>
    </message>
    <message>
        <source>The studies with every causal SNP on the shortlist.</source>
        <translation>Los estudios con todos los SNP causales en la preselección.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>The share of the studies with every causal SNP on the shortlist.</source>
        <translation>La proporción de estudios con todos los SNP causales en la preselección.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisión</translation>
    </message>
    <message>
        <source>The share of the shortlist that is causal.</source>
        <translation>La proporción de la preselección que es causal.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Sensibilidad</translation>
    </message>
    <message>
        <source>The share of the causal SNPs that is on the shortlist.</source>
        <translation>La proporción de los SNP causales que está en la preselección.</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall.</source>
        <translation>La media armónica de la precisión y la sensibilidad.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Samples
removed</source>
        <translation>Muestras
eliminadas</translation>
    </message>
    <message>
        <source>SNPs
removed</source>
        <translation>SNP
eliminados</translation>
    </message>
    <message>
        <source>Samples
left</source>
        <translation>Muestras
restantes</translation>
    </message>
    <message>
        <source>SNPs
left</source>
        <translation>SNP
restantes</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>Qué hace</translation>
    </message>
    <message>
        <source>For each copy of the allele; a log odds ratio for a case-control trait.</source>
        <translation>Por cada copia del alelo; en un rasgo de casos y controles, el logaritmo de la odds ratio.</translation>
    </message>
    <message>
        <source>Genotypic P</source>
        <translation>P genotípica</translation>
    </message>
    <message>
        <source>With a term for each genotype, so it assumes no additive effect.</source>
        <translation>Con un término por genotipo, así que no presupone un efecto aditivo.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Rank in chromosome</source>
        <translation>Puesto en el cromosoma</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Higher is better. It is not a P value.</source>
        <translation>Cuanto mayor, mejor. No es un valor P.</translation>
    </message>
    <message>
        <source>How much the model attends to the SNP, from 0 to 1 over the genome.</source>
        <translation>Cuánto atiende el modelo al SNP, de 0 a 1 en todo el genoma.</translation>
    </message>
    <message>
        <source>How much the SNP moves the prediction, from 0 to 1 over the genome.</source>
        <translation>Cuánto influye el SNP en la predicción, de 0 a 1 en todo el genoma.</translation>
    </message>
    <message>
        <source>Single-SNP P</source>
        <translation>P individual</translation>
    </message>
    <message>
        <source>The SNP tested alone, for comparison.</source>
        <translation>El SNP evaluado por separado, para comparar.</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Estabilidad</translation>
    </message>
    <message>
        <source>The share of the seeds whose models put the SNP in the top 5%.</source>
        <translation>La proporción de semillas cuyos modelos sitúan el SNP en el 5% superior.</translation>
    </message>
    <message>
        <source>Among the sets of the same order.</source>
        <translation>Entre los conjuntos del mismo orden.</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>Cuanto mayor, mejor.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>La tabla está vacía.</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; is missing.</source>
        <translation>Falta la columna «%1».</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n fields and the header has %1.</source>
        <comment>The line has %n field and the header has %1.</comment>
        <translation>
            <numerusform>La línea tiene %n campo y el encabezado tiene %1.</numerusform>
            <numerusform>La línea tiene %n campos y el encabezado tiene %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; holds no valid value.</source>
        <translation>La columna «%1» no contiene ningún valor válido.</translation>
    </message>
    <message>
        <source>Restore the file from a backup, or run that step again.</source>
        <translation>Restaure el archivo desde una copia de seguridad, o vuelva a ejecutar ese paso.</translation>
    </message>
    <message>
        <source>The table ends in the middle of a line.</source>
        <translation>La tabla termina a mitad de una línea.</translation>
    </message>
    <message>
        <source>−log₁₀ P</source>
        <translation>−log₁₀ P</translation>
    </message>
    <message>
        <source>The samples that have the trait and a call for every SNP of the row.</source>
        <translation>Las muestras con valor del rasgo y genotipo en todos los SNP de la fila.</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Alertas</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Chromosome</source>
        <translation>Cromosoma</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>The model&apos;s training diverged.</source>
        <translation>El entrenamiento del modelo divergió.</translation>
    </message>
    <message>
        <source>Choose a smaller --learning-rate.</source>
        <translation>Elija un --learning-rate menor.</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory ran out in training.</source>
        <translation>La memoria de la GPU se agotó durante el entrenamiento.</translation>
    </message>
    <message>
        <source>Use fewer --threads, or --scope chromosome, or --train-device cpu.</source>
        <translation>Use menos --threads, o --scope chromosome, o --train-device cpu.</translation>
    </message>
    <message>
        <source>Timing a trial: %1</source>
        <translation>Cronometrando un ensayo: %1</translation>
    </message>
    <message>
        <source>The analysis program cannot be started (%1).</source>
        <translation>No se puede iniciar el programa de análisis (%1).</translation>
    </message>
    <message>
        <source>The analysis crashed or was killed, perhaps for lack of memory.</source>
        <translation>El análisis falló o fue terminado a la fuerza, quizá por falta de memoria.</translation>
    </message>
    <message>
        <source>The analysis stopped unexpectedly, with status %1.</source>
        <translation>El análisis se detuvo inesperadamente, con el código %1.</translation>
    </message>
    <message>
        <source>The steps that had finished are kept. Look at the log, and resume it.</source>
        <translation>Los pasos terminados se conservan. Consulte el registro y reanúdelo.</translation>
    </message>
    <message>
        <source>The study&apos;s last run has finished.</source>
        <translation>La última ejecución del estudio ha terminado.</translation>
    </message>
    <message>
        <source>There is nothing to resume.</source>
        <translation>No hay nada que reanudar.</translation>
    </message>
    <message numerus="yes">
        <source>The correction is for the scan&apos;s %n tests.</source>
        <comment>The correction is for the scan&apos;s %n test.</comment>
        <translation>
            <numerusform>La corrección es por %n prueba del barrido.</numerusform>
            <numerusform>La corrección es por las %n pruebas del barrido.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %n chromosomes</source>
        <comment>%1 on %n chromosome</comment>
        <translation>
            <numerusform>%1 en %n cromosoma</numerusform>
            <numerusform>%1 en %n cromosomas</numerusform>
        </translation>
    </message>
    <message>
        <source>The study has no results to report yet.</source>
        <translation>El estudio aún no tiene resultados para un informe.</translation>
    </message>
    <message numerus="yes">
        <source>%n significant interactions were found</source>
        <comment>One significant interaction was found</comment>
        <translation>
            <numerusform>Se encontró %n interacción significativa</numerusform>
            <numerusform>Se encontraron %n interacciones significativas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of the %n tests of pairs reached P ≤ %1.</source>
        <comment>The one test of a pair did not reach P ≤ %1.</comment>
        <translation>
            <numerusform>Se hizo %n prueba de un par, y no alcanzó P ≤ %1.</numerusform>
            <numerusform>Ninguna de las %n pruebas de pares alcanzó P ≤ %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 is given more than once.</source>
        <translation>--%1 se indicó más de una vez.</translation>
    </message>
    <message>
        <source>Give it once.</source>
        <translation>Indíquelo una sola vez.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command.</source>
        <translation>«%1» no es un comando.</translation>
    </message>
    <message>
        <source>See interloci --help.</source>
        <translation>Consulte interloci --help.</translation>
    </message>
    <message>
        <source>See interloci %1 --help.</source>
        <translation>Consulte interloci %1 --help.</translation>
    </message>
    <message>
        <source>%1 has no option %2.</source>
        <translation>%1 no tiene la opción %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to no option.</source>
        <translation>«%1» no pertenece a ninguna opción.</translation>
    </message>
    <message>
        <source>Put quotes around a path that has spaces, and join a list with commas.</source>
        <translation>Ponga entre comillas las rutas con espacios, y una los elementos de una lista con comas.</translation>
    </message>
    <message>
        <source>No command is given.</source>
        <translation>No se indicó ningún comando.</translation>
    </message>
    <message>
        <source>The report&apos;s --out does not end in .pdf, and might overwrite something else.</source>
        <translation>El --out del informe no termina en .pdf, y podría sobrescribir otra cosa.</translation>
    </message>
    <message>
        <source>Give --out FILE.pdf.</source>
        <translation>Indique --out FILE.pdf.</translation>
    </message>
    <message>
        <source>mpirun or srun already divides the job, so it cannot be submitted too.</source>
        <translation>mpirun o srun ya divide el trabajo, así que no se puede además enviar al planificador.</translation>
    </message>
    <message>
        <source>Leave out the launcher, or --submit.</source>
        <translation>Omita el lanzador o --submit.</translation>
    </message>
    <message>
        <source>This command is not divided between ranks, so the first does it alone.</source>
        <translation>Este comando no se reparte entre procesos, así que lo ejecuta solo el primero.</translation>
    </message>
    <message>
        <source>Testing the SNPs of a locus</source>
        <translation>Evaluando los SNP de un locus</translation>
    </message>
    <message>
        <source>The SNP %1 was not analysed.</source>
        <translation>El SNP %1 no se analizó.</translation>
    </message>
    <message>
        <source>%1 has a formula whose result the workbook does not hold.</source>
        <translation>%1 tiene una fórmula cuyo resultado no está guardado en el libro.</translation>
    </message>
    <message>
        <source>Open the workbook in your spreadsheet, and save it again.</source>
        <translation>Abra el libro en su programa de hojas de cálculo y vuelva a guardarlo.</translation>
    </message>
    <message>
        <source>%1 has the value %2, the mark of a formula that failed.</source>
        <translation>%1 tiene el valor %2, que indica un error en una fórmula.</translation>
    </message>
    <message>
        <source>Mend the formula.</source>
        <translation>Corrija la fórmula.</translation>
    </message>
    <message>
        <source>The column %1</source>
        <translation>La columna %1</translation>
    </message>
    <message numerus="yes">
        <source>The sheet %1 has %n rows that are hidden or filtered out. They are read too.</source>
        <comment>The sheet %1 has %n row that is hidden or filtered out. It is read too.</comment>
        <translation>
            <numerusform>La hoja %1 tiene %n fila oculta o filtrada. También se lee.</numerusform>
            <numerusform>La hoja %1 tiene %n filas ocultas o filtradas. También se leen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one with --sheet, or for the covariates with --covar-sheet.</source>
        <translation>Elija una con --sheet o, para las covariables, con --covar-sheet.</translation>
    </message>
    <message>
        <source>The samples are named only in hidden sheets: %1.</source>
        <translation>Las muestras solo figuran en hojas ocultas: %1.</translation>
    </message>
    <message>
        <source>Several sheets name the samples: %1.</source>
        <translation>Las muestras figuran en varias hojas: %1.</translation>
    </message>
    <message>
        <source>Open it in your spreadsheet, and save it as .xlsx or as CSV.</source>
        <translation>Ábralo en su programa de hojas de cálculo y guárdelo como .xlsx o CSV.</translation>
    </message>
    <message>
        <source>The workbook is encrypted.</source>
        <translation>El libro está cifrado.</translation>
    </message>
    <message>
        <source>Open it in your spreadsheet, and save a copy with no password.</source>
        <translation>Ábralo en su programa de hojas de cálculo y guarde una copia sin contraseña.</translation>
    </message>
    <message>
        <source>The workbook is in Excel&apos;s old format, .xls.</source>
        <translation>El libro está en el formato antiguo de Excel, .xls.</translation>
    </message>
    <message>
        <source>The workbook is in the OpenDocument format, .ods.</source>
        <translation>El libro está en el formato OpenDocument, .ods.</translation>
    </message>
    <message>
        <source>The workbook is in Excel&apos;s binary format, .xlsb.</source>
        <translation>El libro está en el formato binario de Excel, .xlsb.</translation>
    </message>
    <message>
        <source>The file is a zip archive, and no .xlsx workbook.</source>
        <translation>Es un archivo zip, y no un libro .xlsx.</translation>
    </message>
    <message>
        <source>Unpack it, or save its table as .xlsx or as CSV.</source>
        <translation>Descomprímalo, o guarde su tabla como .xlsx o CSV.</translation>
    </message>
    <message>
        <source>The workbook has no sheet of cells.</source>
        <translation>El libro no tiene ninguna hoja de celdas.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short.</source>
        <translation>El libro está dañado o incompleto.</translation>
    </message>
    <message>
        <source>Copy it again, or open it in your spreadsheet and save it as .xlsx.</source>
        <translation>Vuelva a copiarlo, o ábralo en su programa de hojas de cálculo y guárdelo como .xlsx.</translation>
    </message>
    <message>
        <source>A sheet of the workbook unpacks to more than 512 MB.</source>
        <translation>Una hoja del libro ocupa más de 512 MB al descomprimirse.</translation>
    </message>
    <message>
        <source>No values</source>
        <translation>Sin valores</translation>
    </message>
    <message>
        <source>Numbers from %1 to %2</source>
        <translation>Números de %1 a %2</translation>
    </message>
    <message>
        <source>Over a tenth of the samples lack it, and would be left out.</source>
        <translation>Falta en más de una décima parte de las muestras, que quedarían excluidas.</translation>
    </message>
    <message>
        <source>It is the same in all samples.</source>
        <translation>Es igual en todas las muestras.</translation>
    </message>
    <message>
        <source>It gives the trait away.</source>
        <translation>Delata el rasgo.</translation>
    </message>
    <message numerus="yes">
        <source>%n groups: %1</source>
        <comment>%n group: %1</comment>
        <translation>
            <numerusform>%n grupo: %1</numerusform>
            <numerusform>%n grupos: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; missing for %2</source>
        <translation>%1; falta en %2</translation>
    </message>
    <message>
        <source>It looks like an ID or free text.</source>
        <translation>Parece un ID o texto libre.</translation>
    </message>
    <message>
        <source>It is the trait.</source>
        <translation>Es el rasgo.</translation>
    </message>
    <message>
        <source>It names the plates or batches.</source>
        <translation>Indica las placas o los lotes.</translation>
    </message>
    <message>
        <source>Among more than %1, relatives are not sought before the run.</source>
        <translation>Con más de %1, no se buscan parientes antes de la ejecución.</translation>
    </message>
    <message>
        <source>--%1 names %2, which is no column of the traits or the covariates.</source>
        <translation>--%1 nombra %2, que no es una columna de los rasgos ni de las covariables.</translation>
    </message>
    <message>
        <source>Choose one such as: %1.</source>
        <translation>Elija una, por ejemplo: %1.</translation>
    </message>
    <message>
        <source>--%1 cannot compare %2 with %3 in that way.</source>
        <translation>--%1 no puede comparar %2 con %3 de esa forma.</translation>
    </message>
    <message>
        <source>The column holds numbers, so give a number.</source>
        <translation>La columna contiene números, así que indique un número.</translation>
    </message>
    <message>
        <source>Compare it by == or != with case or control.</source>
        <translation>Compare mediante == o != con case o control.</translation>
    </message>
    <message>
        <source>Compare it by == or != with female or male.</source>
        <translation>Compare mediante == o != con female o male.</translation>
    </message>
    <message>
        <source>--%1 names sex, but the samples&apos; sexes are unknown.</source>
        <translation>--%1 nombra sex, pero se desconoce el sexo de las muestras.</translation>
    </message>
    <message>
        <source>That marks a missing value. The column&apos;s name alone asks whether a sample has a value.</source>
        <translation>Eso indica un dato faltante. El nombre de la columna por sí solo comprueba si una muestra tiene valor.</translation>
    </message>
    <message>
        <source>--%1 compares %2 with %3, a value that no sample has.</source>
        <translation>--%1 compara %2 con %3, un valor que ninguna muestra tiene.</translation>
    </message>
    <message>
        <source>%1 is compared with a number, but has the value %2.</source>
        <translation>%1 se compara con un número, pero tiene el valor %2.</translation>
    </message>
    <message>
        <source>Compare text by == or !=. Dates have an order where they are all written as 2020-03-31.</source>
        <translation>Compare el texto mediante == o !=. Las fechas se pueden ordenar si todas están escritas como 2020-03-31.</translation>
    </message>
    <message>
        <source>%1, among them %2</source>
        <translation>%1, entre ellas %2</translation>
    </message>
    <message>
        <source>That costs much power. Without it they stay, and --adjust allows for their kinship.</source>
        <translation>Eso resta mucha potencia. Sin esa opción se conservan, y --adjust tiene en cuenta su parentesco.</translation>
    </message>
    <message>
        <source>Tests that assume unrelated samples may give P values that are too small. related.tsv lists the pairs. Leave --adjust at its default, and the tests allow for them at no cost in samples.</source>
        <translation>Las pruebas que suponen muestras no emparentadas pueden dar valores P demasiado pequeños. Los pares figuran en related.tsv. Deje --adjust en su valor por defecto, y las pruebas los tendrán en cuenta sin perder muestras.</translation>
    </message>
    <message>
        <source>Check the condition against the column&apos;s values.</source>
        <translation>Coteje la condición con los valores de la columna.</translation>
    </message>
    <message>
        <source>Keep only the samples with %1.</source>
        <translation>Conservar solo las muestras con %1.</translation>
    </message>
    <message>
        <source>Leave out the samples with %1.</source>
        <translation>Excluir las muestras con %1.</translation>
    </message>
    <message>
        <source>--%1 leaves out %2.</source>
        <translation>--%1 excluye %2.</translation>
    </message>
    <message>
        <source>--%1 names a sheet, and no table that it applies to is a workbook.</source>
        <translation>--%1 nombra una hoja, pero ninguna de las tablas a las que se aplica es un libro.</translation>
    </message>
    <message>
        <source>There is no sheet named %1.</source>
        <translation>No hay ninguna hoja llamada %1.</translation>
    </message>
    <message>
        <source>Reading the sheet %1.</source>
        <translation>Leyendo la hoja %1.</translation>
    </message>
    <message>
        <source>A simulated disease in people</source>
        <translation>Una enfermedad simulada en humanos</translation>
    </message>
    <message>
        <source>Start here: 1,500 cases and 1,500 controls at 2,400 SNPs, with sex, age and smoking. The SNPs, their LD and the genes are real. The disease is simulated, with a pair and a triple to find.</source>
        <translation>Empiece aquí: 1&#x202f;500 casos y 1&#x202f;500 controles con 2&#x202f;400 SNP, además de sexo, edad y tabaquismo. Los SNP, su LD y los genes son reales. La enfermedad es simulada, con un par y un trío por descubrir.</translation>
    </message>
    <message>
        <source>The disease and the covariates are simulated, and say nothing about these genes. The genotypes are mosaics of 379 Europeans of the 1000 Genomes Project, as distributed with BOLT-LMM (GPL-3.0-or-later).</source>
        <translation>La enfermedad y las covariables son simuladas, y no dicen nada sobre estos genes. Los genotipos son mosaicos de 379 europeos del Proyecto 1000 Genomas, tal como se distribuyen con BOLT-LMM (GPL-3.0-or-later).</translation>
    </message>
    <message>
        <source>Give a column, a comparison and a value, such as age &gt;= 40 or centre == Leeds.</source>
        <translation>Indique una columna, una comparación y un valor, como age &gt;= 40 o centre == Leeds.</translation>
    </message>
    <message>
        <source>Condition for keeping a sample</source>
        <translation>Condición para conservar una muestra</translation>
    </message>
    <message>
        <source>Keep only the samples that meet a condition on a trait, a covariate or sex, such as &apos;age &gt;= 40&apos;.</source>
        <translation>Conservar solo las muestras que cumplan una condición sobre un rasgo, una covariable o el sexo (sex), como &apos;age &gt;= 40&apos;.</translation>
    </message>
    <message>
        <source>Such as age &gt;= 40. Join several with &amp;&amp; for and, or with || for or.</source>
        <translation>Por ejemplo, age &gt;= 40. Combine varias con &amp;&amp; para «y», o con || para «o».</translation>
    </message>
    <message>
        <source>Condition for leaving a sample out</source>
        <translation>Condición para excluir una muestra</translation>
    </message>
    <message>
        <source>Leave out the samples that meet such a condition.</source>
        <translation>Excluir las muestras que cumplan una condición de ese tipo.</translation>
    </message>
    <message>
        <source>Such as centre == Leeds. Join several with &amp;&amp; for and, or with || for or.</source>
        <translation>Por ejemplo, centre == Leeds. Combine varias con &amp;&amp; para «y», o con || para «o».</translation>
    </message>
    <message>
        <source>The processor</source>
        <translation>El procesador</translation>
    </message>
    <message>
        <source>Training on GPUs needs a copy of Interloci that was built for it.</source>
        <translation>Para entrenar en GPU hace falta una versión de Interloci compilada para ello.</translation>
    </message>
    <message>
        <source>Automatic takes any GPUs for long searches. Results do not depend on it.</source>
        <translation>«Automático» usa las GPU que haya en las búsquedas largas. Los resultados no dependen de ello.</translation>
    </message>
    <message>
        <source>2/8 does the second of eight parts here. The parts must be joined afterwards.</source>
        <translation>2/8 hace aquí la segunda de ocho partes. Después hay que unir las partes.</translation>
    </message>
    <message>
        <source>Where to write the workbook.</source>
        <translation>Dónde escribir el libro.</translation>
    </message>
    <message>
        <source>Take the study as it stood after the run of this number, and not as it is now.</source>
        <translation>Tomar el estudio tal como quedó tras la ejecución con este número, y no como está ahora.</translation>
    </message>
    <message>
        <source>The report&apos;s title, in place of one given in the window.</source>
        <translation>El título del informe, en lugar del indicado en la ventana.</translation>
    </message>
    <message>
        <source>The report&apos;s authors, in place of those given in the window.</source>
        <translation>Los autores del informe, en lugar de los indicados en la ventana.</translation>
    </message>
    <message>
        <source>The language of the report or the workbook; the locale&apos;s by default.</source>
        <translation>El idioma del informe o del libro; por defecto, el de la configuración regional.</translation>
    </message>
    <message>
        <source>Give a sheet&apos;s name.</source>
        <translation>Indique el nombre de una hoja.</translation>
    </message>
    <message>
        <source>A table or .xlsx workbook of traits, joined to the samples by ID. Without it the genotype files&apos; own trait is used.</source>
        <translation>Una tabla o un libro .xlsx de rasgos, que se une a las muestras por ID. Si falta, se usa el rasgo de los archivos de genotipos.</translation>
    </message>
    <message>
        <source>More values that mean missing, such as -1, -3. A code alone holds in every column.</source>
        <translation>Más valores que significan faltante, como -1, -3. Un código sin nombre de columna vale para todas.</translation>
    </message>
    <message>
        <source>Values that are data although they look like codes for missing, such as -9.</source>
        <translation>Valores que son datos reales aunque parezcan códigos de dato faltante, como -9.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>The sheet to read, in each .xlsx workbook that has one so named. By default it is the one sheet that names the samples.</source>
        <translation>La hoja que se lee, en cada libro .xlsx que tenga una con ese nombre. Por defecto, la única hoja en la que figuran las muestras.</translation>
    </message>
    <message>
        <source>A table or .xlsx workbook of covariates to adjust for, joined to the samples by ID: numbers, or categories as text.</source>
        <translation>Una tabla o un libro .xlsx de covariables de ajuste, que se une a las muestras por ID: números, o categorías como texto.</translation>
    </message>
    <message>
        <source>Sheet of the covariates</source>
        <translation>Hoja de las covariables</translation>
    </message>
    <message>
        <source>The sheet of the covariates&apos; workbook, where that is not the sheet of the traits.</source>
        <translation>La hoja del libro de covariables, si no es la misma que la de los rasgos.</translation>
    </message>
    <message>
        <source>--%1 names a sheet of the covariate file, and none is given.</source>
        <translation>--%1 nombra una hoja del archivo de covariables, pero no se indicó ese archivo.</translation>
    </message>
    <message>
        <source>The column that names each sample&apos;s plate or batch. Findings are checked against it. It is adjusted for only if it is among the covariates.</source>
        <translation>La columna que indica la placa o el lote de cada muestra. Los hallazgos se comprueban con ella. Solo entra en el ajuste si está entre las covariables.</translation>
    </message>
    <message>
        <source>A fixed number to adjust for. With 0, those that show ancestry are taken.</source>
        <translation>Un número fijo por el que ajustar. Con 0, se toman los que reflejan ascendencia.</translation>
    </message>
    <message>
        <source>No file is given for the workbook.</source>
        <translation>No se indicó ningún archivo para el libro.</translation>
    </message>
    <message>
        <source>Give --out FILE.xlsx.</source>
        <translation>Indique --out FILE.xlsx.</translation>
    </message>
    <message>
        <source>The study&apos;s title and the names of its runs are damaged.</source>
        <translation>El título del estudio y los nombres de sus ejecuciones están dañados.</translation>
    </message>
    <message>
        <source>The study holds no tables of run %1.</source>
        <translation>El estudio no contiene tablas de la ejecución %1.</translation>
    </message>
    <message>
        <source>Choose a run that saved some. A shared copy has only the newest.</source>
        <translation>Elija una ejecución que haya guardado tablas. Una copia para compartir solo tiene las más recientes.</translation>
    </message>
    <message>
        <source>The nearest to each SNP.</source>
        <translation>El más cercano a cada SNP.</translation>
    </message>
    <message>
        <source>Effect, from</source>
        <translation>Efecto, desde</translation>
    </message>
    <message>
        <source>Effect, to</source>
        <translation>Efecto, hasta</translation>
    </message>
    <message>
        <source>Checks made</source>
        <translation>Comprobaciones hechas</translation>
    </message>
    <message>
        <source>The table has more rows than a workbook can hold.</source>
        <translation>La tabla tiene más filas de las que caben en un libro.</translation>
    </message>
    <message>
        <source>Filter it first, or export it as CSV.</source>
        <translation>Fíltrela primero, o expórtela como CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation>No se pudo crear el libro: %1</translation>
    </message>
    <message>
        <source>Make room in the system&apos;s temporary folder.</source>
        <translation>Libere espacio en la carpeta temporal del sistema.</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of samples are as alike as close relatives.</source>
        <comment>%n pair of samples is as alike as close relatives.</comment>
        <translation>
            <numerusform>%n par de muestras se parece tanto como los parientes cercanos.</numerusform>
            <numerusform>%n pares de muestras se parecen tanto como los parientes cercanos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a column of numbers, or of words such as case and control.</source>
        <translation>Elija una columna de números, o de palabras como case y control.</translation>
    </message>
    <message>
        <source>Untick that column, or change its type.</source>
        <translation>Desmarque esa columna, o cambie su tipo.</translation>
    </message>
    <message>
        <source>Answer the question in that column&apos;s row, or correct the file.</source>
        <translation>Responda a la pregunta en la fila de esa columna, o corrija el archivo.</translation>
    </message>
    <message>
        <source>Choose that column&apos;s type in its row, or correct the file.</source>
        <translation>Elija el tipo de esa columna en su fila, o corrija el archivo.</translation>
    </message>
    <message>
        <source>Choose the sheet to read.</source>
        <translation>Elija la hoja que se debe leer.</translation>
    </message>
    <message>
        <source>The workbook&apos;s --out does not end in .xlsx, and might overwrite something else.</source>
        <translation>El --out del libro no termina en .xlsx, y podría sobrescribir otra cosa.</translation>
    </message>
    <message>
        <source>%1: the plug-in has no code for this card, only for %2. Add %3 to %4 and build again.</source>
        <translation>%1: el complemento no tiene código para esta tarjeta, solo para %2. Añada %3 a %4 y vuelva a compilar.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n samples with a missing covariate: %1.</source>
        <comment>Left out %n sample with a missing covariate: %1.</comment>
        <translation>
            <numerusform>Se excluyó %n muestra a la que le falta una covariable: %1.</numerusform>
            <numerusform>Se excluyeron %n muestras a las que les falta una covariable: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A date is not a covariate. An age or a year can be one.</source>
        <translation>Una fecha no es una covariable. Una edad o un año sí pueden serlo.</translation>
    </message>
    <message>
        <source>Does %1 mean missing?</source>
        <translation>¿%1 significa faltante?</translation>
    </message>
    <message>
        <source>The file does not begin as a BGEN does.</source>
        <translation>El archivo no empieza como un BGEN.</translation>
    </message>
    <message>
        <source>The file has layout %1 and compression %2, which are not those of BGEN 1.1 to 1.3.</source>
        <translation>El archivo tiene la disposición %1 y la compresión %2, que no son las de BGEN 1.1 a 1.3.</translation>
    </message>
    <message>
        <source>Copy it again, or convert it with qctool.</source>
        <translation>Cópielo de nuevo o conviértalo con qctool.</translation>
    </message>
    <message>
        <source>The header&apos;s list of samples is damaged.</source>
        <translation>La lista de muestras de la cabecera está dañada.</translation>
    </message>
    <message>
        <source>Sample number %1 is %2 here, and %3 in %4.</source>
        <translation>La muestra número %1 es %2 aquí y %3 en %4.</translation>
    </message>
    <message>
        <source>List the samples in the order of the BGEN.</source>
        <translation>Enumere las muestras en el orden del BGEN.</translation>
    </message>
    <message>
        <source>The file does not name its samples, and no .sample file is beside it.</source>
        <translation>El archivo no nombra sus muestras y no hay un archivo .sample junto a él.</translation>
    </message>
    <message>
        <source>Give its .sample file with --sample.</source>
        <translation>Indique su archivo .sample con --sample.</translation>
    </message>
    <message>
        <source>Use the .sample that was written with it, and add or delete no row by hand.</source>
        <translation>Use el .sample que se escribió con él, sin añadir ni borrar filas a mano.</translation>
    </message>
    <message>
        <source>Make it again with bgenix -index -clobber, or move it away: the BGEN can be read without it.</source>
        <translation>Créelo de nuevo con bgenix -index -clobber o muévalo a otro lugar: el BGEN se puede leer sin él.</translation>
    </message>
    <message>
        <source>The file is damaged, or is no index of a BGEN.</source>
        <translation>El archivo está dañado o no es el índice de un BGEN.</translation>
    </message>
    <message>
        <source>The index does not fit its BGEN, which has changed or was cut short.</source>
        <translation>El índice no corresponde a su BGEN, que ha cambiado o está truncado.</translation>
    </message>
    <message>
        <source>BGEN file</source>
        <translation>Archivo BGEN</translation>
    </message>
    <message>
        <source>A BGEN file, of version 1.1 to 1.3. Its .sample and its .bgi are found beside it.</source>
        <translation>Un archivo BGEN, de la versión 1.1 a 1.3. Su .sample y su .bgi se buscan junto a él.</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>El archivo cambió mientras se leía.</translation>
    </message>
    <message>
        <source>Wait until it is written, and start again.</source>
        <translation>Espere a que termine de escribirse y empiece de nuevo.</translation>
    </message>
    <message>
        <source>Record %1 has a dosage (DS) outside 0 to 2, or one for a haplotype (HDS) outside 0 to 1.</source>
        <translation>El registro %1 tiene una dosis (DS) fuera de 0 a 2, o una de haplotipo (HDS) fuera de 0 a 1.</translation>
    </message>
    <message>
        <source>Mend the record, or analyse its calls (GT) with --hard-calls.</source>
        <translation>Corrija el registro o analice sus genotipos (GT) con --hard-calls.</translation>
    </message>
    <message>
        <source>The file has no calls (GT), and no dosages (DS, HDS or GP).</source>
        <translation>El archivo no tiene genotipos (GT) ni dosis (DS, HDS o GP).</translation>
    </message>
    <message>
        <source>Make calls from its likelihoods first, as bcftools call does.</source>
        <translation>Obtenga primero los genotipos a partir de sus verosimilitudes, como hace bcftools call.</translation>
    </message>
    <message>
        <source>Leave it out: it belongs with an Oxford .gen or a BGEN.</source>
        <translation>Omítala: corresponde a un .gen de Oxford o a un BGEN.</translation>
    </message>
    <message>
        <source>Even the part of the dosages read so far, which take nine times the memory of --hard-calls,</source>
        <translation>Incluso la parte ya leída de las dosis, que ocupan nueve veces la memoria de --hard-calls,</translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs have dosages.</source>
        <comment>%n SNP has dosages.</comment>
        <translation>
            <numerusform>%n SNP tiene dosis.</numerusform>
            <numerusform>%n SNP tienen dosis.</numerusform>
        </translation>
    </message>
    <message>
        <source>This scan tests their best-guess calls, the nearest whole numbers.</source>
        <translation>Este barrido prueba sus genotipos más probables, los enteros más cercanos.</translation>
    </message>
    <message>
        <source>Additive tests and interaction terms are fitted on the dosages. Tables of genotypes, rankings and searches use the best-guess calls, the nearest whole numbers.</source>
        <translation>Las pruebas aditivas y los términos de interacción se ajustan con las dosis. Las tablas de genotipos, las clasificaciones y las búsquedas usan los genotipos más probables, los enteros más cercanos.</translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs are poorly imputed, with an INFO or R² under 0.3. They slow a scan and can show little; --min-info leaves them out.</source>
        <comment>%n SNP is poorly imputed, with an INFO or R² under 0.3. It slows a scan and can show little; --min-info leaves it out.</comment>
        <translation>
            <numerusform>%n SNP está mal imputado, con INFO o R² inferior a 0,3. Estos SNP ralentizan un barrido y muestran poco; --min-info los excluye.</numerusform>
            <numerusform>%n SNP están mal imputados, con INFO o R² inferior a 0,3. Ralentizan un barrido y muestran poco; --min-info los excluye.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dosages are scanned on the CPU. To scan on a GPU, give --hard-calls.</source>
        <translation>Las dosis se barren en la CPU. Para barrer en una GPU, indique --hard-calls.</translation>
    </message>
    <message>
        <source>Lowest imputation quality</source>
        <translation>Calidad mínima de imputación</translation>
    </message>
    <message>
        <source>Leave out imputed SNPs with a lower INFO or R², as the files state it or else as the dosages show.</source>
        <translation>Excluir los SNP imputados con un INFO o R² menor, según lo indiquen los archivos o, si no, lo muestren las dosis.</translation>
    </message>
    <message>
        <source>The samples of --gen or --bgen; by default the .sample file beside it.</source>
        <translation>Las muestras de --gen o --bgen; por defecto, el archivo .sample que está a su lado.</translation>
    </message>
    <message>
        <source>The samples of an Oxford .gen or a BGEN file.</source>
        <translation>Las muestras de un archivo .gen de Oxford o BGEN.</translation>
    </message>
    <message>
        <source>A WTCCC, Oxford or BGEN hard call with a lower score or probability is missing. Giving it implies --hard-calls.</source>
        <translation>Un genotipo discreto de WTCCC, Oxford o BGEN con menor puntuación o probabilidad se considera ausente. Indicarlo implica --hard-calls.</translation>
    </message>
    <message>
        <source>A hard call with a lower score or probability is missing.</source>
        <translation>Un genotipo discreto con menor puntuación o probabilidad se considera ausente.</translation>
    </message>
    <message>
        <source>Use hard calls, not dosages</source>
        <translation>Usar genotipos discretos, no dosis</translation>
    </message>
    <message>
        <source>Analyse hard calls where the files hold dosages. An uncertain call may then be missing. import always writes hard calls.</source>
        <translation>Analizar genotipos discretos donde los archivos tienen dosis. Un genotipo incierto puede entonces quedar ausente. import siempre escribe genotipos discretos.</translation>
    </message>
    <message>
        <source>Dosages keep every sample of an imputed SNP. Hard calls take a ninth of the memory, but an uncertain one may be missing.</source>
        <translation>Las dosis conservan todas las muestras de un SNP imputado. Los genotipos discretos ocupan la novena parte de la memoria, pero uno incierto puede quedar ausente.</translation>
    </message>
    <message>
        <source>--min-info has no effect: the SNPs have neither dosages nor a quality of imputation.</source>
        <translation>--min-info no tiene efecto: los SNP no tienen dosis ni calidad de imputación.</translation>
    </message>
    <message>
        <source>The filter on the quality of imputation</source>
        <translation>El filtro de calidad de imputación</translation>
    </message>
    <message>
        <source>Removes SNPs whose quality of imputation (INFO or R²) is below %1.</source>
        <translation>Elimina los SNP cuya calidad de imputación (INFO o R²) es inferior a %1.</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n imputed SNPs whose departure comes from the rounding of dosages to calls.</source>
        <comment>It spares %n imputed SNP whose departure comes from the rounding of dosages to calls.</comment>
        <translation>
            <numerusform>Conserva %n SNP imputado cuya desviación proviene de redondear las dosis a genotipos.</numerusform>
            <numerusform>Conserva %n SNP imputados cuya desviación proviene de redondear las dosis a genotipos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still working</source>
        <translation>El trabajo continúa</translation>
    </message>
    <message>
        <source>Memory is short, so genotypes are kept in temporary files on the study&apos;s disk. The results are the same.</source>
        <translation>Hay poca memoria, así que los genotipos se guardan en archivos temporales en el disco del estudio. Los resultados son los mismos.</translation>
    </message>
    <message>
        <source>Preparing the scan</source>
        <translation>Preparando el barrido</translation>
    </message>
    <message>
        <source>--budget has no effect: the single-SNP method neither trains nor searches.</source>
        <translation>--budget no tiene efecto: el método de SNP individuales no entrena ni busca.</translation>
    </message>
    <message>
        <source>To keep within --budget, the transformer trains on %1 of the %2 samples. The tests use them all.</source>
        <translation>Para no superar --budget, el transformer se entrena con %1 de las %2 muestras. Las pruebas las usan todas.</translation>
    </message>
    <message>
        <source>The most megabytes of memory that the job may take. Genotypes that do not fit are kept in temporary files, and a job that still needs more is refused.</source>
        <translation>El máximo de megabytes de memoria que puede ocupar el trabajo. Los genotipos que no caben se guardan en archivos temporales, y un trabajo que aun así necesita más se rechaza.</translation>
    </message>
    <message>
        <source>Datasets in which every hub has significant marginal epistasis: %1 of %2.</source>
        <translation>Conjuntos de datos en los que cada hub tiene epistasis marginal significativa: %1 de %2.</translation>
    </message>
    <message>
        <source>Measuring the LD within genes</source>
        <translation>Midiendo el LD dentro de los genes</translation>
    </message>
    <message>
        <source>Testing pairs of genes</source>
        <translation>Evaluando pares de genes</translation>
    </message>
    <message>
        <source>Testing gene sets</source>
        <translation>Evaluando conjuntos de genes</translation>
    </message>
    <message>
        <source>Checking the significant tests</source>
        <translation>Comprobando las pruebas significativas</translation>
    </message>
    <message>
        <source>The network has no edge.</source>
        <translation>La red no tiene ninguna arista.</translation>
    </message>
    <message>
        <source>Give one edge a line: the symbols of two genes, with a tab between them.</source>
        <translation>Indique una arista por línea: los símbolos de dos genes, separados por un tabulador.</translation>
    </message>
    <message>
        <source>More than two columns hold genes, so the ends of an edge are not clear.</source>
        <translation>Más de dos columnas contienen genes, así que los extremos de una arista no están claros.</translation>
    </message>
    <message>
        <source>Give one edge a line, or add a header that names its two columns gene1 and gene2.</source>
        <translation>Indique una arista por línea, o añada un encabezado que llame gene1 y gene2 a sus dos columnas.</translation>
    </message>
    <message>
        <source>The edge of %1 has no other end.</source>
        <translation>A la arista de %1 le falta el otro extremo.</translation>
    </message>
    <message>
        <source>No set holds a gene of the gene table.</source>
        <translation>Ningún conjunto contiene un gen de la tabla de genes.</translation>
    </message>
    <message>
        <source>Give one set a line: its name, a description and its genes&apos; symbols, with tabs between them.</source>
        <translation>Indique un conjunto por línea: su nombre, una descripción y los símbolos de sus genes, separados por tabuladores.</translation>
    </message>
    <message>
        <source>This set has no name.</source>
        <translation>Este conjunto no tiene nombre.</translation>
    </message>
    <message>
        <source>Begin each line with the name of its set.</source>
        <translation>Empiece cada línea con el nombre de su conjunto.</translation>
    </message>
    <message>
        <source>Line %1 has another set named %2.</source>
        <translation>La línea %1 tiene otro conjunto llamado %2.</translation>
    </message>
    <message>
        <source>Give each set one line, and a name of its own.</source>
        <translation>Dé a cada conjunto una línea y un nombre propio.</translation>
    </message>
    <message>
        <source>Check the build and the filters, or give a wider --gene-window.</source>
        <translation>Revise la versión del genoma y los filtros, o indique un --gene-window mayor.</translation>
    </message>
    <message numerus="yes">
        <source>--%1 has %n names that are unknown or ambiguous, and left out: %2.</source>
        <comment>--%1 has %n name that is unknown or ambiguous, and left out: %2.</comment>
        <translation>
            <numerusform>--%1 tiene %n nombre desconocido o ambiguo, que se omite: %2.</numerusform>
            <numerusform>--%1 tiene %n nombres desconocidos o ambiguos, que se omiten: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the network&apos;s names is known: %1.</source>
        <translation>No se conoce ninguno de los nombres de la red: %1.</translation>
    </message>
    <message>
        <source>Name the genes by their symbols, as the gene table does. The IDs of proteins are not known.</source>
        <translation>Nombre los genes por sus símbolos, como la tabla de genes. No se conocen los ID de proteínas.</translation>
    </message>
    <message>
        <source>No edge of the network has SNPs at both of its ends.</source>
        <translation>Ninguna arista de la red tiene SNP en ambos extremos.</translation>
    </message>
    <message>
        <source>No gene of these sets has a SNP.</source>
        <translation>Ningún gen de estos conjuntos tiene un SNP.</translation>
    </message>
    <message>
        <source>The tests of genes need to know where the genes lie.</source>
        <translation>Las pruebas de genes necesitan saber dónde están los genes.</translation>
    </message>
    <message>
        <source>Fewer than two genes have a SNP.</source>
        <translation>Menos de dos genes tienen un SNP.</translation>
    </message>
    <message>
        <source>--gene-window needs to know where the genes lie.</source>
        <translation>--gene-window necesita saber dónde están los genes.</translation>
    </message>
    <message numerus="yes">
        <source>The network joins %n pairs, among %1 SNPs.</source>
        <comment>The network joins %n pair, among %1 SNPs.</comment>
        <translation>
            <numerusform>La red une %n par, entre %1 SNP.</numerusform>
            <numerusform>La red une %n pares, entre %1 SNP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the hubs</source>
        <translation>Comprobando los hubs</translation>
    </message>
    <message>
        <source>Testing each SNP with all its partners</source>
        <translation>Evaluando cada SNP con todas sus parejas</translation>
    </message>
    <message>
        <source>Testing the best SNPs again, partner by partner</source>
        <translation>Evaluando de nuevo los mejores SNP, pareja por pareja</translation>
    </message>
    <message>
        <source>Finding the best SNPs&apos; partners</source>
        <translation>Buscando las parejas de los mejores SNP</translation>
    </message>
    <message>
        <source>Measuring the partners&apos; LD</source>
        <translation>Midiendo el LD de las parejas</translation>
    </message>
    <message>
        <source>Fewer --partners would shorten it.</source>
        <translation>Menos --partners lo acortarían.</translation>
    </message>
    <message>
        <source>A --network, or fewer --gene-sets, would shorten it.</source>
        <translation>Una --network, o menos --gene-sets, lo acortaría.</translation>
    </message>
    <message>
        <source>Marginal epistasis</source>
        <translation>Epistasis marginal</translation>
    </message>
    <message>
        <source>Genes and gene sets</source>
        <translation>Genes y conjuntos de genes</translation>
    </message>
    <message>
        <source>--network cannot be given with --%1.</source>
        <translation>--network no se puede indicar junto con --%1.</translation>
    </message>
    <message>
        <source>Genes and networks</source>
        <translation>Genes y redes</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Test only along these edges, and correct for them alone: a table with the symbols of two genes on each line, as from BioGRID or STRING.</source>
        <translation>Evaluar solo a lo largo de estas aristas, y corregir solo por ellas: una tabla con los símbolos de dos genes en cada línea, como las de BioGRID o STRING.</translation>
    </message>
    <message>
        <source>Gene sets</source>
        <translation>Conjuntos de genes</translation>
    </message>
    <message>
        <source>The gene sets to test within and between: a GMT file, go for the Gene Ontology&apos;s processes, or none. By default go, for a human build with no network.</source>
        <translation>Los conjuntos de genes dentro de los cuales y entre los cuales se evalúa: un archivo GMT, go para los procesos de Gene Ontology, o none. Por defecto go, con un genoma humano y sin red.</translation>
    </message>
    <message>
        <source>Reach of a gene in kb</source>
        <translation>Alcance de un gen en kb</translation>
    </message>
    <message>
        <source>A SNP that lies in no gene belongs to the nearest one within this many kilobases.</source>
        <translation>Un SNP que no está en ningún gen pertenece al más cercano dentro de estas kilobases.</translation>
    </message>
    <message>
        <source>--%1 has no effect without --network.</source>
        <translation>--%1 no tiene efecto sin --network.</translation>
    </message>
    <message>
        <source>Report the pairs of genes and of sets with a P value up to this. By default all, or about the best 100,000 of each.</source>
        <translation>Informar de los pares de genes y de conjuntos con un valor P hasta este. Por defecto todos, o unos 100 000 mejores de cada tipo.</translation>
    </message>
    <message>
        <source>Partners for marginal epistasis</source>
        <translation>Parejas para la epistasis marginal</translation>
    </message>
    <message>
        <source>In the test of marginal epistasis, sum over these SNPs alone: IDs, genes or regions, typed or in a file. Those on a SNP&apos;s own chromosome do not count for it.</source>
        <translation>En la prueba de epistasis marginal, sumar solo sobre estos SNP: ID, genes o regiones, escritos o en un archivo. Los del propio cromosoma de un SNP no cuentan para él.</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>--%1 has no effect without --model hub.</source>
        <translation>--%1 no tiene efecto sin --model hub.</translation>
    </message>
    <message>
        <source>Partners of the hub</source>
        <translation>Parejas del hub</translation>
    </message>
    <message>
        <source>How many SNPs the hub interacts with. They share the heritability equally.</source>
        <translation>Con cuántos SNP interactúa el hub. Se reparten la heredabilidad por igual.</translation>
    </message>
    <message>
        <source>Number of interactions</source>
        <translation>Número de interacciones</translation>
    </message>
    <message>
        <source>How many such interactions the trait has, each among SNPs of its own and with that heritability.</source>
        <translation>Cuántas interacciones así tiene el rasgo, cada una con sus propios SNP y con esa heredabilidad.</translation>
    </message>
    <message>
        <source>Polygenic background</source>
        <translation>Fondo poligénico</translation>
    </message>
    <message>
        <source>The share of the trait&apos;s variance that up to 1,000 other SNPs explain additively.</source>
        <translation>La proporción de la varianza del rasgo que explican de forma aditiva hasta 1000 SNP más.</translation>
    </message>
    <message>
        <source>A hub needs a partner.</source>
        <translation>Un hub necesita una pareja.</translation>
    </message>
    <message>
        <source>Give a --prevalence of 0.001 or more.</source>
        <translation>Indique una --prevalence de 0.001 o más.</translation>
    </message>
    <message>
        <source>The heritabilities add up to %1, which leaves no room for noise.</source>
        <translation>Las heredabilidades suman %1, lo que no deja lugar al ruido.</translation>
    </message>
    <message>
        <source>Lower --heritability, --interactions or --polygenic.</source>
        <translation>Reduzca --heritability, --interactions o --polygenic.</translation>
    </message>
    <message>
        <source>No SNP is left to carry the polygenic background.</source>
        <translation>No queda ningún SNP para el fondo poligénico.</translation>
    </message>
    <message>
        <source>Give more SNPs, or leave out --polygenic.</source>
        <translation>Indique más SNP, u omita --polygenic.</translation>
    </message>
    <message>
        <source>The number of causal SNPs that are named, %1, does not fit the interactions.</source>
        <translation>El número de SNP causales indicados, %1, no encaja con las interacciones.</translation>
    </message>
    <message>
        <source>Name equally many for each, one interaction after the other.</source>
        <translation>Indique el mismo número para cada una, una interacción tras otra.</translation>
    </message>
    <message numerus="yes">
        <source>%n more passed the correction, and then failed a check.</source>
        <comment>%n more passed the correction, and then failed a check.</comment>
        <translation>
            <numerusform>%n más superó la corrección y luego falló una comprobación.</numerusform>
            <numerusform>%n más superaron la corrección y luego fallaron una comprobación.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of genes overlap or are in LD, and were not tested.</source>
        <comment>%n pair of genes overlaps or is in LD, and was not tested.</comment>
        <translation>
            <numerusform>%n par de genes se solapa o está en LD, y no se evaluó.</numerusform>
            <numerusform>%n pares de genes se solapan o están en LD, y no se evaluaron.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n genes of the MHC were left out.</source>
        <comment>%n gene of the MHC was left out.</comment>
        <translation>
            <numerusform>Se omitió %n gen del MHC.</numerusform>
            <numerusform>Se omitieron %n genes del MHC.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n large genes or sets were tested by a part of their SNPs.</source>
        <comment>%n large gene or set was tested by a part of its SNPs.</comment>
        <translation>
            <numerusform>%n gen o conjunto grande se evaluó con una parte de sus SNP.</numerusform>
            <numerusform>%n genes o conjuntos grandes se evaluaron con una parte de sus SNP.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pairs of genes tested: %1. Significant, at distinct loci: %2.</source>
        <translation>Pares de genes evaluados: %1. Significativos, en loci distintos: %2.</translation>
    </message>
    <message>
        <source>Tests within gene sets: %1, and between them: %2. Significant, at distinct loci: %3.</source>
        <translation>Pruebas dentro de conjuntos de genes: %1, y entre ellos: %2. Significativas, en loci distintos: %3.</translation>
    </message>
    <message numerus="yes">
        <source>Marginal epistasis was tested at %n SNPs, with an inflation (λ) of %1.</source>
        <comment>Marginal epistasis was tested at %n SNP, with an inflation (λ) of %1.</comment>
        <translation>
            <numerusform>Se evaluó la epistasis marginal en %n SNP, con una inflación (λ) de %1.</numerusform>
            <numerusform>Se evaluó la epistasis marginal en %n SNP, con una inflación (λ) de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No locus is a significant hub.</source>
        <translation>Ningún locus es un hub significativo.</translation>
    </message>
    <message numerus="yes">
        <source>%n loci are significant hubs.</source>
        <comment>%n locus is a significant hub.</comment>
        <translation>
            <numerusform>%n locus es un hub significativo.</numerusform>
            <numerusform>%n loci son hubs significativos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loci pass the threshold, but depend on the scale or fail a check.</source>
        <comment>%n locus passes the threshold, but depends on the scale or fails a check.</comment>
        <translation>
            <numerusform>%n locus supera el umbral, pero depende de la escala o no pasa una comprobación.</numerusform>
            <numerusform>%n loci superan el umbral, pero dependen de la escala o no pasan una comprobación.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marginal epistasis has no kernels for a GPU, so the processor counts it.</source>
        <translation>La epistasis marginal no tiene kernels para GPU, así que la calcula el procesador.</translation>
    </message>
    <message>
        <source>The scan for marginal epistasis</source>
        <translation>El barrido de epistasis marginal</translation>
    </message>
    <message>
        <source>The samples are widely related, so the test of marginal epistasis alone allowed for a polygenic background.</source>
        <translation>Las muestras están muy emparentadas, así que solo la prueba de epistasis marginal tuvo en cuenta un fondo poligénico.</translation>
    </message>
    <message numerus="yes">
        <source>The partners for marginal epistasis were %n evenly spaced SNPs. The marginal command takes all.</source>
        <comment>The partner for marginal epistasis was %n SNP. The marginal command takes all.</comment>
        <translation>
            <numerusform>La pareja para la epistasis marginal fue %n SNP. El comando marginal los toma todos.</numerusform>
            <numerusform>Las parejas para la epistasis marginal fueron %n SNP espaciados uniformemente. El comando marginal los toma todos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No SNP could be tested for marginal epistasis. It needs ten carriers, and a partner on another chromosome.</source>
        <translation>No se pudo evaluar la epistasis marginal de ningún SNP. Necesita diez portadores y una pareja en otro cromosoma.</translation>
    </message>
    <message>
        <source>SNPs of the first</source>
        <translation>SNP del primero</translation>
    </message>
    <message>
        <source>SNPs of the second</source>
        <translation>SNP del segundo</translation>
    </message>
    <message>
        <source>Best pair: first SNP</source>
        <translation>Mejor par: primer SNP</translation>
    </message>
    <message>
        <source>Best pair: second SNP</source>
        <translation>Mejor par: segundo SNP</translation>
    </message>
    <message>
        <source>Echo of</source>
        <translation>Eco de</translation>
    </message>
    <message>
        <source>A stronger row that explains this one through LD.</source>
        <translation>Una fila más fuerte que explica esta por LD.</translation>
    </message>
    <message>
        <source>Family of tests</source>
        <translation>Familia de pruebas</translation>
    </message>
    <message>
        <source>Pairs of SNPs</source>
        <translation>Pares de SNP</translation>
    </message>
    <message>
        <source>Best pair: first chromosome</source>
        <translation>Mejor par: primer cromosoma</translation>
    </message>
    <message>
        <source>Best pair: first position</source>
        <translation>Mejor par: primera posición</translation>
    </message>
    <message>
        <source>Best pair: second chromosome</source>
        <translation>Mejor par: segundo cromosoma</translation>
    </message>
    <message>
        <source>Best pair: second position</source>
        <translation>Mejor par: segunda posición</translation>
    </message>
    <message>
        <source>First gene</source>
        <translation>Primer gen</translation>
    </message>
    <message>
        <source>Second gene</source>
        <translation>Segundo gen</translation>
    </message>
    <message>
        <source>P of all pairs</source>
        <translation>P de todos los pares</translation>
    </message>
    <message>
        <source>The test that adds up all pairs of the genes&apos; SNPs.</source>
        <translation>La prueba que suma todos los pares de los SNP de los genes.</translation>
    </message>
    <message>
        <source>P of the best pair</source>
        <translation>P del mejor par</translation>
    </message>
    <message>
        <source>Corrected for the pairs of these two genes.</source>
        <translation>Corregido por los pares de estos dos genes.</translation>
    </message>
    <message>
        <source>First set</source>
        <translation>Primer conjunto</translation>
    </message>
    <message>
        <source>Second set</source>
        <translation>Segundo conjunto</translation>
    </message>
    <message>
        <source>The same as the first, for the test within a set.</source>
        <translation>Igual al primero, en la prueba dentro de un conjunto.</translation>
    </message>
    <message>
        <source>Genes of the first</source>
        <translation>Genes del primero</translation>
    </message>
    <message>
        <source>Genes of the second</source>
        <translation>Genes del segundo</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>The SNPs that it was tested with.</source>
        <translation>Los SNP con los que se evaluó.</translation>
    </message>
    <message>
        <source>Sum of χ²</source>
        <translation>Suma de χ²</translation>
    </message>
    <message>
        <source>Over all its pairs. By chance each partner adds 1.</source>
        <translation>Sobre todos sus pares. Por azar, cada pareja aporta 1.</translation>
    </message>
    <message>
        <source>Best SNP of the locus</source>
        <translation>Mejor SNP del locus</translation>
    </message>
    <message>
        <source>Score of the pair</source>
        <translation>Puntuación del par</translation>
    </message>
    <message>
        <source>Finding the listed SNPs</source>
        <translation>La búsqueda de los SNP de la lista</translation>
    </message>
    <message>
        <source>Datasets in which every planted pair of genes is significant: %1 of %2.</source>
        <translation>Conjuntos de datos en los que cada par de genes insertado es significativo: %1 de %2.</translation>
    </message>
    <message>
        <source>Pair of genes</source>
        <translation>Par de genes</translation>
    </message>
    <message>
        <source>--%1 has no effect: a hub has --hub-partners, and a pair of genes --gene-snps.</source>
        <translation>--%1 no tiene efecto: un hub tiene --hub-partners, y un par de genes, --gene-snps.</translation>
    </message>
    <message>
        <source>SNPs of each gene</source>
        <translation>SNP de cada gen</translation>
    </message>
    <message>
        <source>How many neighbouring SNPs make a gene. All pairs between two genes share the heritability.</source>
        <translation>Cuántos SNP vecinos forman un gen. Todos los pares entre dos genes se reparten la heredabilidad.</translation>
    </message>
    <message>
        <source>--%1 has no effect without --model gene-pair.</source>
        <translation>--%1 no tiene efecto sin --model gene-pair.</translation>
    </message>
    <message>
        <source>The two genes need equally many SNPs.</source>
        <translation>Los dos genes necesitan el mismo número de SNP.</translation>
    </message>
    <message>
        <source>So rare a disease cannot be simulated with a hub, a pair of genes, several interactions or a polygenic background.</source>
        <translation>Una enfermedad tan rara no se puede simular con un hub, un par de genes, varias interacciones o un fondo poligénico.</translation>
    </message>
    <message>
        <source>Too few runs of neighbouring SNPs have a mean MAF within a tenth of %1.</source>
        <translation>Muy pocos tramos de SNP vecinos tienen una MAF media que difiera de %1 en menos de su décima parte.</translation>
    </message>
    <message>
        <source>The chromosomes have no room for so many genes of this size.</source>
        <translation>En los cromosomas no caben tantos genes de este tamaño.</translation>
    </message>
    <message>
        <source>The tests of genes have no kernels for a GPU, so the processor counts them.</source>
        <translation>Las pruebas de genes no tienen kernels para GPU, así que las calcula el procesador.</translation>
    </message>
    <message>
        <source>Testing the genes</source>
        <translation>La evaluación de los genes</translation>
    </message>
    <message>
        <source>The study&apos;s null model</source>
        <translation>El modelo nulo del estudio</translation>
    </message>
    <message numerus="yes">
        <source>At least %n could not be fitted (collinear or separated).</source>
        <comment>At least %n could not be fitted (collinear or separated).</comment>
        <translation>
            <numerusform>No fue posible ajustar al menos %n (colinealidad o separación).</numerusform>
            <numerusform>No fue posible ajustar al menos %n (colinealidad o separación).</numerusform>
        </translation>
    </message>
    <message>
        <source>The transformer&apos;s first stage alone</source>
        <translation>Solo la primera etapa del transformer</translation>
    </message>
    <message>
        <source>What ranks the SNPs: the transformer, its partitioned first stage alone, each SNP&apos;s own test, or all of these combined with a guided search for sets of up to 8 SNPs.</source>
        <translation>Qué prioriza los SNP: el transformer, solo su primera etapa particionada, la prueba individual de cada SNP, o todo ello combinado con una búsqueda guiada de conjuntos de hasta 8 SNP.</translation>
    </message>
    <message>
        <source>How many samples make one training step of the first stage.</source>
        <translation>Cuántas muestras forman un paso de entrenamiento de la primera etapa.</translation>
    </message>
    <message>
        <source>The size of a training step of the first stage.</source>
        <translation>El tamaño de un paso de entrenamiento de la primera etapa.</translation>
    </message>
    <message>
        <source>Whether the first stage trains a model for each chromosome, or one for all SNPs.</source>
        <translation>Si la primera etapa entrena un modelo por cromosoma o uno para todos los SNP.</translation>
    </message>
    <message>
        <source>The time for the exhaustive search, as estimated for two cores. Training takes up to as long, the second stage&apos;s searches an eighth as long, and the guided search of the combined ranking a quarter. A shortlist that you size yourself is refused if it needs more than a budget that you give.</source>
        <translation>El tiempo para la búsqueda exhaustiva, estimado para dos núcleos. El entrenamiento tarda como mucho lo mismo, las búsquedas de la segunda etapa una octava parte y la búsqueda guiada del ranking combinado una cuarta parte. Una preselección cuyo tamaño fije usted se rechaza si necesita más del tiempo que usted indique.</translation>
    </message>
    <message>
        <source>Second stage: fitting the SNPs&apos; separate effects</source>
        <translation>Segunda etapa: ajustando los efectos separados de los SNP</translation>
    </message>
    <message>
        <source>Second stage: growing and training, round %1</source>
        <translation>Segunda etapa: crecimiento y entrenamiento, ronda %1</translation>
    </message>
    <message>
        <source>How many SNPs make a combination. refine needs it to be given. Unless it is given, run also grades the ranking&apos;s sets of up to 8 SNPs.</source>
        <translation>Cuántos SNP forman una combinación. refine exige indicarlo. Si no se indica, run califica también los conjuntos del ranking de hasta 8 SNP.</translation>
    </message>
    <message>
        <source>Close relatives are more alike than that explains, as from a shared home or cage, which is allowed for too.</source>
        <translation>Los parientes cercanos se parecen más de lo que eso explica, como ocurre al compartir hogar o jaula, y eso también se tiene en cuenta.</translation>
    </message>
    <message>
        <source>The network&apos;s pairs are fitted one by one on the CPU, so the scan uses no GPU.</source>
        <translation>Los pares de la red se ajustan uno a uno en la CPU, así que el barrido no usa GPU.</translation>
    </message>
    <message>
        <source>Corrected for the network&apos;s %1 tests, a pair needs P &lt; %2. Reported pairs that reach it: %3.</source>
        <translation>Al corregir por las %1 pruebas de la red, un par necesita P &lt; %2. Pares listados que lo alcanzan: %3.</translation>
    </message>
    <message>
        <source>Preparing the calls</source>
        <translation>Preparando los genotipos</translation>
    </message>
</context>
<context>
    <name>interloci::ui::AnalysisJob</name>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::AncestryPage</name>
    <message>
        <source>The samples on their principal components, coloured by the trait</source>
        <translation>Las muestras en sus componentes principales, coloreadas según el rasgo</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, y %2</translation>
    </message>
    <message>
        <source>Adjust for it</source>
        <translation>Ajustar por ello</translation>
    </message>
    <message>
        <source>The samples differ in ancestry, in %1, and the tests will not be adjusted for all of that. It can fake findings.</source>
        <translation>Las muestras difieren en ascendencia, en %1, y las pruebas no se ajustarán del todo por ello. Eso puede producir hallazgos falsos.</translation>
    </message>
    <message>
        <source>Every test will be adjusted for %1, as you asked. No sample is left out for that.</source>
        <translation>Todas las pruebas se ajustarán por %1, como usted pidió. No se excluye ninguna muestra por ello.</translation>
    </message>
    <message>
        <source>The samples differ in ancestry, so every test will be adjusted for %1. No sample is left out for that.</source>
        <translation>Las muestras difieren en ascendencia, así que todas las pruebas se ajustarán por %1. No se excluye ninguna muestra por ello.</translation>
    </message>
    <message>
        <source>The samples differ in ancestry, and the covariates account for that already.</source>
        <translation>Las muestras difieren en ascendencia, y las covariables ya lo recogen.</translation>
    </message>
    <message>
        <source>There are too few independent SNPs to tell ancestry, so no component will be adjusted for. If the samples come from several populations, give the population as a covariate.</source>
        <translation>Hay muy pocos SNP independientes para distinguir la ascendencia, así que no se ajustará por ningún componente. Si las muestras proceden de varias poblaciones, indique la población como covariable.</translation>
    </message>
    <message>
        <source>No component stands for a difference in ancestry, so none will be adjusted for.</source>
        <translation>Ningún componente refleja una diferencia de ascendencia, así que no se ajustará por ninguno.</translation>
    </message>
    <message>
        <source>Leaving out relatives costs %1.</source>
        <translation>Excluir a los parientes supone perder %1.</translation>
    </message>
    <message>
        <source>That loses much power, and the tests can allow for relatives with no such loss.</source>
        <translation>Eso resta mucha potencia, y las pruebas pueden tener en cuenta a los parientes sin esa pérdida.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Conservarlos</translation>
    </message>
    <message>
        <source>No two samples are close relatives.</source>
        <translation>No hay parientes cercanos entre las muestras.</translation>
    </message>
    <message>
        <source>Plain regression takes them for unrelated, so P values may be too small.</source>
        <translation>La regresión ordinaria las trata como no emparentadas, así que los valores P pueden ser demasiado pequeños.</translation>
    </message>
    <message>
        <source>They stay in the study, and the tests allow for their kinship where the trait shows it.</source>
        <translation>Permanecen en el estudio, y las pruebas tienen en cuenta su parentesco cuando se refleja en el rasgo.</translation>
    </message>
    <message>
        <source>Leaving them out would cost %1.</source>
        <translation>Excluirlas supondría perder %1.</translation>
    </message>
    <message>
        <source>The components could not be found.</source>
        <translation>No se pudieron calcular los componentes.</translation>
    </message>
    <message>
        <source>Finding the principal components… You need not wait for it.</source>
        <translation>Calculando los componentes principales… No hace falta esperar.</translation>
    </message>
    <message>
        <source>There are too few common SNPs for principal components.</source>
        <translation>Hay muy pocos SNP comunes para calcular componentes principales.</translation>
    </message>
    <message>
        <source>Ancestry</source>
        <translation>Ascendencia</translation>
    </message>
    <message>
        <source>Do the samples differ in ancestry, or are they related?</source>
        <translation>¿Difieren las muestras en ascendencia, o están emparentadas?</translation>
    </message>
    <message>
        <source>Those that show ancestry</source>
        <translation>Los que reflejan ascendencia</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CellsPanel</name>
    <message>
        <source>The trait by genotype</source>
        <translation>El rasgo por genotipo</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referencia</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ChromosomePicker</name>
    <message>
        <source>All chromosomes</source>
        <translation>Todos los cromosomas</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CohortsForm</name>
    <message>
        <source>The cohorts&apos; &amp;studies, or their shared copies</source>
        <translation>&amp;Estudios de las cohortes, o sus copias para compartir</translation>
    </message>
    <message>
        <source>&amp;Add a study…</source>
        <translation>Aña&amp;dir un estudio…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
    <message>
        <source>Join cohorts</source>
        <translation>Combinar cohortes</translation>
    </message>
    <message>
        <source>Each cohort has tested the same list of sets. Their alleles are aligned and their effects joined, with no genotypes.</source>
        <translation>Cada cohorte ha evaluado la misma lista de conjuntos. Se alinean sus alelos y se combinan sus efectos, sin genotipos.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Combinar</translation>
    </message>
    <message>
        <source>Choose a cohort&apos;s study</source>
        <translation>Elegir el estudio de una cohorte</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CohortsView</name>
    <message>
        <source>Cohorts</source>
        <translation>Cohortes</translation>
    </message>
    <message>
        <source>Sets in the cohorts together</source>
        <translation>Conjuntos en las cohortes combinadas</translation>
    </message>
    <message>
        <source>The effect in each cohort</source>
        <translation>El efecto en cada cohorte</translation>
    </message>
    <message>
        <source>Join cohorts…</source>
        <translation>Combinar cohortes…</translation>
    </message>
    <message>
        <source>Cohorts that cannot share genotypes can each test one list of sets. Their studies are then joined in a new one.</source>
        <translation>Las cohortes que no pueden compartir genotipos pueden evaluar cada una la misma lista de conjuntos. Sus estudios se combinan después en uno nuevo.</translation>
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
        <translation>Buscar una columna</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>Adjust for</source>
        <translation>Ajustar por</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Codes for missing</source>
        <translation>Códigos de dato faltante</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Columns not shown: %1. Find them by name.</source>
        <translation>Columnas no mostradas: %1. Búsquelas por su nombre.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No, it is data</source>
        <translation>No, es un dato</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>Tipo de %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Codes for missing in %1</source>
        <translation>Códigos de dato faltante en %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Separate them with commas. An empty cell is always missing.</source>
        <translation>Sepárelos con comas. Una celda vacía siempre es un dato faltante.</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Cases and controls</source>
        <translation>Casos y controles</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>ID or free text</source>
        <translation>ID o texto libre</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CombinationsView</name>
    <message>
        <source>Combinations</source>
        <translation>Combinaciones</translation>
    </message>
    <message>
        <source>Combinations of SNPs</source>
        <translation>Combinaciones de SNP</translation>
    </message>
    <message>
        <source>A high score means that the SNPs predict the trait together. One strong SNP is enough for that, so it does not show that they interact.</source>
        <translation>Una puntuación alta significa que los SNP, juntos, predicen el rasgo. Para eso basta un SNP fuerte, así que no demuestra que interactúen.</translation>
    </message>
    <message>
        <source>Search combinations…</source>
        <translation>Buscar combinaciones…</translation>
    </message>
    <message>
        <source>The search had too few SNPs to make any combination.</source>
        <translation>La búsqueda tenía muy pocos SNP para formar alguna combinación.</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Orden %1</translation>
    </message>
    <message>
        <source>%1 of %2 possible sets, from a shortlist of %3 SNPs, scored by %4</source>
        <translation>%1 de %2 conjuntos posibles, de una preselección de %3 SNP, puntuados por %4</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CommandCard</name>
    <message>
        <source>Copied</source>
        <translation>Copiado</translation>
    </message>
    <message>
        <source>&amp;Copy as command</source>
        <translation>&amp;Copiar como comando</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CommandForm</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ComparisonPanel</name>
    <message>
        <source>single-SNP tests</source>
        <translation>pruebas de SNP individuales</translation>
    </message>
    <message>
        <source>%1, %2 of %3 partitions, seed %4</source>
        <translation>%1, %2 de %3 particiones, semilla %4</translation>
    </message>
    <message>
        <source>Each SNP&apos;s two ranks</source>
        <translation>Los dos puestos de cada SNP</translation>
    </message>
    <message>
        <source>Two rankings</source>
        <translation>Dos rankings</translation>
    </message>
    <message>
        <source>&amp;Compare with</source>
        <translation>C&amp;omparar con</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Ejecución %1: %2</translation>
    </message>
    <message>
        <source>Each SNP tested alone</source>
        <translation>Cada SNP por separado</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>single-SNP P</source>
        <translation>P individual</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>ejecución %1</translation>
    </message>
    <message>
        <source>Now: run %1 (%2).</source>
        <translation>Ahora: ejecución %1 (%2).</translation>
    </message>
    <message>
        <source>The two runs had other data, filters or trait.</source>
        <translation>Las dos ejecuciones difieren en datos, filtros o rasgo.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ConditionField</name>
    <message>
        <source>is</source>
        <translation>es</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>no es</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>es menor que</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>es como máximo</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>es como mínimo</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>es mayor que</translation>
    </message>
    <message>
        <source>has a value</source>
        <translation>tiene valor</translation>
    </message>
    <message>
        <source>%1: comparison</source>
        <translation>%1: comparación</translation>
    </message>
    <message>
        <source>%1: value</source>
        <translation>%1: valor</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Sin condición</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CovariatesPage</name>
    <message>
        <source>How to &amp;read the table</source>
        <translation>Cómo &amp;leer la tabla</translation>
    </message>
    <message>
        <source>Drop a &amp;covariate file here, or choose it (optional)</source>
        <translation>Suelte aquí un archivo &amp;de covariables, o elíjalo (opcional)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Covariates</source>
        <translation>Covariables</translation>
    </message>
    <message>
        <source>Tick at least one column, or do without the file.</source>
        <translation>Marque al menos una columna, o prescinda del archivo.</translation>
    </message>
    <message>
        <source>Do without it</source>
        <translation>Prescindir de él</translation>
    </message>
    <message>
        <source>Known for</source>
        <translation>Con datos</translation>
    </message>
    <message>
        <source>What else could explain the trait?</source>
        <translation>¿Qué más podría explicar el rasgo?</translation>
    </message>
    <message>
        <source>Age, sex, study centre and the like, in a workbook or a text table. Every test is adjusted for them.</source>
        <translation>Edad, sexo, centro del estudio y similares, en un libro o una tabla de texto. Todas las pruebas se ajustan por ellos.</translation>
    </message>
    <message>
        <source>The trait&apos;s file, %1, may hold covariates too.</source>
        <translation>El archivo del rasgo, %1, puede contener también covariables.</translation>
    </message>
    <message>
        <source>&amp;Use this file</source>
        <translation>&amp;Usar este archivo</translation>
    </message>
    <message>
        <source>This example needs at least one of its covariates.</source>
        <translation>Este ejemplo necesita al menos una de sus covariables.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::EpochChart</name>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Epoch %1: %2</source>
        <translation>Época %1: %2</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Azar</translation>
    </message>
</context>
<context>
    <name>interloci::ui::EstimateCard</name>
    <message>
        <source>Under 1 s</source>
        <translation>Menos de 1 s</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>under 1 s</source>
        <translation>menos de 1 s</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Timing a short trial on this computer. You need not wait for it.</source>
        <translation>Cronometrando un ensayo breve en este equipo. No hace falta esperar.</translation>
    </message>
    <message>
        <source>Measured once the settings are complete.</source>
        <translation>Se mide cuando la configuración esté completa.</translation>
    </message>
    <message>
        <source>Under 1 MB</source>
        <translation>Menos de 1 MB</translation>
    </message>
    <message>
        <source>From a short trial on this computer. Checking the findings and the report take more.</source>
        <translation>Según un ensayo breve en este equipo. La comprobación de los hallazgos y el informe requieren más.</translation>
    </message>
    <message>
        <source>From a short trial on this computer.</source>
        <translation>Según un ensayo breve en este equipo.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::EvidenceCard</name>
    <message>
        <source>Show loci</source>
        <translation>Ver loci</translation>
    </message>
    <message>
        <source>Zoom the genome to the selected SNPs</source>
        <translation>Acercar el genoma a los SNP seleccionados</translation>
    </message>
    <message>
        <source>Scan pairs…</source>
        <translation>Barrido de pares…</translation>
    </message>
    <message>
        <source>Test the pairs of the selected SNPs</source>
        <translation>Evaluar los pares de los SNP seleccionados</translation>
    </message>
    <message>
        <source>Refine…</source>
        <translation>Refinar…</translation>
    </message>
    <message>
        <source>Search every combination of the selected SNPs</source>
        <translation>Buscar entre todas las combinaciones de los SNP seleccionados</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidencia</translation>
    </message>
    <message>
        <source>Testing these SNPs…</source>
        <translation>Evaluando estos SNP…</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>No hay nada seleccionado</translation>
    </message>
    <message>
        <source>Click a SNP, a pair or a finding in any view, or search for a SNP, a gene or a region.</source>
        <translation>Haga clic en un SNP, un par o un hallazgo en cualquier vista, o busque un SNP, un gen o una región.</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>Selección: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stale: the findings come from other data than the newest run.</source>
        <translation>Obsoleto: los hallazgos proceden de datos distintos de los de la última ejecución.</translation>
    </message>
    <message>
        <source>These are the strongest on their own.</source>
        <translation>Estos son los más fuertes por sí solos.</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1: ninguna</translation>
    </message>
    <message>
        <source>Genotypes</source>
        <translation>Genotipos</translation>
    </message>
    <message>
        <source>Call rate</source>
        <translation>Tasa de genotipado</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Hardy-Weinberg P in controls</source>
        <translation>P de Hardy-Weinberg en controles</translation>
    </message>
    <message>
        <source>Hardy-Weinberg P</source>
        <translation>P de Hardy-Weinberg</translation>
    </message>
    <message>
        <source>Test these SNPs together</source>
        <translation>Evaluar estos SNP juntos</translation>
    </message>
    <message>
        <source>Show that finding</source>
        <translation>Mostrar ese hallazgo</translation>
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
        <translation>El mejor hallazgo del que forma parte es %1.</translation>
    </message>
    <message>
        <source>The best finding that holds any of them is %1.</source>
        <translation>El mejor hallazgo que contiene alguno de ellos es %1.</translation>
    </message>
    <message>
        <source>Your question %1 of %2. Its P is corrected for your questions alone, which holds only if you chose them before you saw this study&apos;s results.</source>
        <translation>Su pregunta %1 de %2. La P se corrige solo por sus preguntas, lo que únicamente es válido si las eligió antes de ver los resultados de este estudio.</translation>
    </message>
    <message>
        <source>%1: cases %2, controls %3</source>
        <translation>%1: casos %2, controles %3</translation>
    </message>
    <message>
        <source>%1: samples %2, mean %3</source>
        <translation>%1: muestras %2, media %3</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ExposureView</name>
    <message>
        <source>Exposure</source>
        <translation>Exposición</translation>
    </message>
    <message>
        <source>Interactions with the exposure</source>
        <translation>Interacciones con la exposición</translation>
    </message>
    <message>
        <source>The effect by stratum</source>
        <translation>El efecto por estrato</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>Genoma</translation>
    </message>
    <message>
        <source>Scan an exposure…</source>
        <translation>Barrido de una exposición…</translation>
    </message>
    <message>
        <source>Does a SNP&apos;s effect differ by sex, treatment or another covariate? A scan against that exposure tests every SNP.</source>
        <translation>¿Difiere el efecto de un SNP según el sexo, el tratamiento u otra covariable? Un barrido frente a esa exposición evalúa todos los SNP.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>An allele&apos;s effect at %1, by %2</source>
        <translation>Efecto de un alelo en %1, según %2</translation>
    </message>
    <message>
        <source>Only the best 100 SNPs have effects by stratum.</source>
        <translation>Solo los 100 mejores SNP tienen efectos por estrato.</translation>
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
        <translation>Figura para una revista</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Una columna</translation>
    </message>
    <message>
        <source>A column and a half</source>
        <translation>Columna y media</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Dos columnas</translation>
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
        <translation>PNG, 600 ppp</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>Ta&amp;maño</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Ancho</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>A&amp;lto</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texto</translation>
    </message>
    <message>
        <source>T&amp;ypeface</source>
        <translation>F&amp;uente</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>&amp;Copy the caption</source>
        <translation>&amp;Copiar el pie de figura</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FilesPage</name>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>Calls with a score below this count as missing</source>
        <translation>Los genotipos con menor puntuación cuentan como faltantes</translation>
    </message>
    <message>
        <source>Drop your genoty&amp;pes here, or choose them</source>
        <translation>Suelte aquí sus &amp;genotipos, o elíjalos</translation>
    </message>
    <message>
        <source>Genotypes (%1)</source>
        <translation>Genotipos (%1)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>%1: %2 samples, %3 SNPs</source>
        <translation>%1: %2 muestras, %3 SNP</translation>
    </message>
    <message>
        <source>None is in the folder. Lists of your own can be given on the Quality page.</source>
        <translation>No hay ninguna en la carpeta. Puede indicar listas propias en la página Calidad.</translation>
    </message>
    <message>
        <source>Not applied, since the default filters are skipped</source>
        <translation>No se aplican, porque se omiten los filtros predeterminados</translation>
    </message>
    <message>
        <source>%1 found, and applied. Samples left out: %2. SNPs left out: %3.</source>
        <translation>Encontradas y aplicadas: %1. Muestras excluidas: %2. SNP excluidos: %3.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Archivos</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Exclusion lists</source>
        <translation>Listas de exclusión</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>Cromosomas</translation>
    </message>
    <message>
        <source>None given</source>
        <translation>No indicados</translation>
    </message>
    <message>
        <source>First SNPs</source>
        <translation>Primeros SNP</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Ejemplo</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Mark the cohort that holds the cases.</source>
        <translation>Marque la cohorte que contiene los casos.</translation>
    </message>
    <message>
        <source>Mark at least one cohort as cases, and one as controls.</source>
        <translation>Marque al menos una cohorte como casos y una como controles.</translation>
    </message>
    <message>
        <source>Where are your genotypes?</source>
        <translation>¿Dónde están sus genotipos?</translation>
    </message>
    <message>
        <source>PLINK, VCF, BGEN, HapMap, Oxford, WTCCC or GAMETES files, compressed or not. Any one file will do: its companions are found beside it. For a study split by chromosome, drop its folder. Your data never leave this computer.</source>
        <translation>Archivos PLINK, VCF, BGEN, HapMap, Oxford, WTCCC o GAMETES, comprimidos o no. Basta con un archivo: los que lo acompañan se buscan junto a él. Si el estudio está dividido por cromosomas, suelte su carpeta. Sus datos nunca salen de este equipo.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FilterBar</name>
    <message>
        <source>Tables and network keep to</source>
        <translation>Tablas y red limitadas a</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>Quitar el filtro %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FindingPanel</name>
    <message>
        <source>%1 more, folded into this one.</source>
        <translation>%1 más, agrupados en este.</translation>
    </message>
    <message>
        <source>%1: P = %2</source>
        <translation>%1: P = %2</translation>
    </message>
    <message>
        <source>Star this finding, which gives it a page in the report</source>
        <translation>Destacar este hallazgo, lo que le da una página en el informe</translation>
    </message>
    <message>
        <source>Your note on this finding</source>
        <translation>Su nota sobre este hallazgo</translation>
    </message>
    <message>
        <source>Your note. It is saved as you type, and printed with the finding.</source>
        <translation>Su nota. Se guarda mientras escribe y se imprime con el hallazgo.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>Effect, with its 95% interval</source>
        <translation>Efecto, con su intervalo del 95%</translation>
    </message>
    <message>
        <source>On two scales</source>
        <translation>En dos escalas</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>Corrected for</source>
        <translation>Corregido por</translation>
    </message>
    <message>
        <source>Size of the effect</source>
        <translation>Tamaño del efecto</translation>
    </message>
    <message>
        <source>Variance explained</source>
        <translation>Varianza explicada</translation>
    </message>
    <message>
        <source>Likely positions</source>
        <translation>Posiciones probables</translation>
    </message>
    <message>
        <source>False discovery rate</source>
        <translation>Tasa de falsos descubrimientos</translation>
    </message>
    <message>
        <source>Second cohort</source>
        <translation>Segunda cohorte</translation>
    </message>
    <message>
        <source>Permutation P</source>
        <translation>P de permutación</translation>
    </message>
    <message>
        <source>Joint P</source>
        <translation>P conjunta</translation>
    </message>
    <message>
        <source>%1, with main effects included</source>
        <translation>%1, incluidos los efectos principales</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>%1; the rarest combination has %2</source>
        <translation>%1; la combinación más rara tiene %2</translation>
    </message>
    <message>
        <source>Highest LD</source>
        <translation>LD máximo</translation>
    </message>
    <message>
        <source>r² = %1</source>
        <translation>r² = %1</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Sets at the same loci</source>
        <translation>Conjuntos en los mismos loci</translation>
    </message>
    <message>
        <source>★ Starred</source>
        <translation>★ Destacado</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ Destacar</translation>
    </message>
    <message>
        <source>Interaction P, for any pattern</source>
        <translation>P de interacción, para cualquier patrón</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin comprobar</translation>
    </message>
    <message>
        <source>Checked, and not explained by</source>
        <translation>Comprobado, y no se explica por</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>&amp;Open this trait&apos;s study</source>
        <translation>A&amp;brir el estudio de este rasgo</translation>
    </message>
    <message>
        <source>&amp;Group by locus</source>
        <translation>Agrupar por &amp;locus</translation>
    </message>
    <message>
        <source>Effects in both cohorts</source>
        <translation>Efectos en ambas cohortes</translation>
    </message>
    <message>
        <source>Findings in the second cohort</source>
        <translation>Hallazgos en la segunda cohorte</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>Significativo</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Destacados</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>Con nota</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>Test in a second cohort…</source>
        <translation>Evaluar en una segunda cohorte…</translation>
    </message>
    <message>
        <source>Second cohort</source>
        <translation>Segunda cohorte</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>The search left no set of SNPs to grade. That is a result, though it does not rule out interactions too weak for a study of this size.</source>
        <translation>La búsqueda no dejó ningún conjunto de SNP que calificar. Es un resultado, aunque no descarta interacciones demasiado débiles para un estudio de este tamaño.</translation>
    </message>
    <message>
        <source>No interaction is significant after correction and checks. The sets below are hints at most.</source>
        <translation>Ninguna interacción es significativa tras la corrección y las comprobaciones. Los conjuntos siguientes son, como mucho, indicios.</translation>
    </message>
    <message>
        <source>Significant after correction and checks: %1 of the %2 sets below.</source>
        <translation>Significativos tras la corrección y las comprobaciones: %1 de los %2 conjuntos siguientes.</translation>
    </message>
    <message>
        <source>Interactions on one scale of the trait and not on another: %1.</source>
        <translation>Interacciones que aparecen en una escala del rasgo y no en otra: %1.</translation>
    </message>
    <message>
        <source>Read the study&apos;s warnings before you rely on them.</source>
        <translation>Lea los avisos del estudio antes de confiar en ellos.</translation>
    </message>
    <message>
        <source>Samples with unusual calls in common, as from a bad plate or poor DNA: %1. Some interactions fade without them.</source>
        <translation>Muestras que comparten genotipos inusuales, como los de una placa defectuosa o un ADN de mala calidad: %1. Algunas interacciones se desvanecen sin ellas.</translation>
    </message>
    <message>
        <source>Run without them…</source>
        <translation>Ejecutar sin ellas…</translation>
    </message>
    <message>
        <source>All traits</source>
        <translation>Todos los rasgos</translation>
    </message>
    <message>
        <source>%1 (significant: %2)</source>
        <translation>%1 (significativos: %2)</translation>
    </message>
    <message>
        <source>&amp;Group by trait</source>
        <translation>A&amp;grupar por rasgo</translation>
    </message>
    <message>
        <source>The findings have not been tested in a second cohort. Only that can grade one as replicated.</source>
        <translation>Los hallazgos no se han evaluado en una segunda cohorte. Solo así puede calificarse uno como replicado.</translation>
    </message>
    <message>
        <source>Tested in %1, with %2 samples. Replicated: %3 of the %4 significant findings that could be tested.</source>
        <translation>Evaluados en %1, con %2 muestras. Replicados: %3 de los %4 hallazgos significativos que pudieron evaluarse.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FollowUpForm</name>
    <message>
        <source>Reading the study&apos;s settings…</source>
        <translation>Leyendo la configuración del estudio…</translation>
    </message>
    <message>
        <source>&amp;Genes, regions or SNPs to search (with none, the best of the ranking)</source>
        <translation>&amp;Genes, regiones o SNP donde buscar (si no hay, los mejores del ranking)</translation>
    </message>
    <message>
        <source>Search combinations</source>
        <translation>Buscar combinaciones</translation>
    </message>
    <message>
        <source>Every set of the chosen SNPs is scored. Scores only nominate sets: they are not P values, and the study&apos;s findings stay as they are.</source>
        <translation>Se puntúan todos los conjuntos de los SNP elegidos. Las puntuaciones solo proponen conjuntos: no son valores P, y los hallazgos del estudio no cambian.</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>&amp;Genes, regions or SNPs to pair with all others (with none, every pair)</source>
        <translation>G&amp;enes, regiones o SNP que emparejar con los demás (si no hay, todos los pares)</translation>
    </message>
    <message>
        <source>Scan pairs</source>
        <translation>Barrido de pares</translation>
    </message>
    <message>
        <source>Each pair is tested for interaction by regression. For SNPs that you chose from this study&apos;s own results, judge the P values against all of its pairs, not only these.</source>
        <translation>La interacción de cada par se evalúa por regresión. Si eligió los SNP a partir de los resultados de este estudio, juzgue los valores P frente a todos sus pares, no solo estos.</translation>
    </message>
    <message>
        <source>&amp;Scan</source>
        <translation>Iniciar barri&amp;do</translation>
    </message>
    <message>
        <source>Rank again</source>
        <translation>Repetir el ranking</translation>
    </message>
    <message>
        <source>The same data are ranked with other settings. SNPs that stay on top do not owe their rank to one design.</source>
        <translation>Se priorizan los mismos datos con otra configuración. Los SNP que siguen arriba no deben su puesto a un diseño concreto.</translation>
    </message>
    <message>
        <source>&amp;Rank</source>
        <translation>&amp;Priorizar</translation>
    </message>
    <message>
        <source>The study will show the new results in place of this step&apos;s earlier ones, which stay in its folder.</source>
        <translation>El estudio mostrará los nuevos resultados en lugar de los anteriores de este paso, que quedan en su carpeta.</translation>
    </message>
    <message>
        <source>The results become a study of their own, and this one stays as it is.</source>
        <translation>Los resultados forman un estudio aparte, y este no cambia.</translation>
    </message>
    <message>
        <source>The samples that the study held out are used too.</source>
        <translation>También se usan las muestras que el estudio reservó.</translation>
    </message>
    <message>
        <source>The genetic background is fitted from the chosen SNPs alone, so it allows less for relatives than the study&apos;s.</source>
        <translation>El fondo genético se ajusta solo con los SNP elegidos, así que corrige el parentesco peor que el del estudio.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::GeneForm</name>
    <message>
        <source>Drop the genoty&amp;pes here, or choose them</source>
        <translation>Suelte aquí los &amp;genotipos, o elíjalos</translation>
    </message>
    <message>
        <source>Test genes and pathways</source>
        <translation>Evaluar genes y vías</translation>
    </message>
    <message>
        <source>Every pair of genes is tested by all pairs of their SNPs together, and so are gene sets. A network cuts the tests down to its edges. Give the build, or a gene file.</source>
        <translation>Cada par de genes se evalúa con todos los pares de sus SNP juntos, y también los conjuntos de genes. Una red reduce las pruebas a sus aristas. Indique la versión del genoma, o un archivo de genes.</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Evaluar</translation>
    </message>
</context>
<context>
    <name>interloci::ui::GenesView</name>
    <message>
        <source>Genes</source>
        <translation>Genes</translation>
    </message>
    <message>
        <source>Pairs of genes</source>
        <translation>Pares de genes</translation>
    </message>
    <message>
        <source>Gene sets</source>
        <translation>Conjuntos de genes</translation>
    </message>
    <message>
        <source>Test genes…</source>
        <translation>Evaluar genes…</translation>
    </message>
    <message>
        <source>Two genes or pathways may interact through many pairs of SNPs, each too weak to show. The tests of genes add them up.</source>
        <translation>Dos genes o vías pueden interactuar mediante muchos pares de SNP, cada uno demasiado débil para verse. Las pruebas de genes los suman.</translation>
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
        <translation>&amp;Especie</translation>
    </message>
    <message>
        <source>&amp;Genome build</source>
        <translation>Ensa&amp;mblaje del genoma</translation>
    </message>
    <message>
        <source>Drop a gene fi&amp;le of your own here, or choose it (optional)</source>
        <translation>Suelte aquí un archivo de &amp;genes propio, o elíjalo (opcional)</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Genome build</source>
        <translation>Ensamblaje del genoma</translation>
    </message>
    <message>
        <source>%1, with the genes of %2</source>
        <translation>%1, con los genes de %2</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Especie</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posiciones</translation>
    </message>
    <message>
        <source>No SNP has one, so the build does not matter. The analysis runs all the same, but names no genes and draws no chromosomes.</source>
        <translation>Ningún SNP la tiene, así que el ensamblaje no importa. El análisis se ejecuta igual, pero no nombra genes ni dibuja cromosomas.</translation>
    </message>
    <message>
        <source>Known for %1 of the first %2 SNPs</source>
        <translation>Conocidas para %1 de los primeros %2 SNP</translation>
    </message>
    <message>
        <source>Known for %1 of %2 SNPs</source>
        <translation>Conocidas para %1 de %2 SNP</translation>
    </message>
    <message>
        <source>They fit</source>
        <translation>Encajan con</translation>
    </message>
    <message>
        <source>Every build, so they do not tell which is right. Ask whoever made the files.</source>
        <translation>Todos los ensamblajes, así que no indican cuál es el correcto. Pregunte a quien creó los archivos.</translation>
    </message>
    <message>
        <source>None of the builds in the list</source>
        <translation>Ninguno de los ensamblajes de la lista</translation>
    </message>
    <message>
        <source>Of those listed, only %1. That is no proof: ask whoever made the files.</source>
        <translation>De los de la lista, solo %1. Eso no es una prueba: pregunte a quien creó los archivos.</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>Cromosomas</translation>
    </message>
    <message>
        <source>Chromosome bands</source>
        <translation>Bandas cromosómicas</translation>
    </message>
    <message>
        <source>Not drawn without a build</source>
        <translation>No se dibujan sin ensamblaje</translation>
    </message>
    <message>
        <source>Those of %1</source>
        <translation>Las de %1</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Genes</translation>
    </message>
    <message>
        <source>%1 of %2 SNPs lie in or near one</source>
        <translation>%1 de %2 SNP están en uno o cerca</translation>
    </message>
    <message>
        <source>Not named. That takes GRCh37, GRCh38 or a gene file.</source>
        <translation>No se nombran. Hace falta GRCh37, GRCh38 o un archivo de genes.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>Genoma</translation>
    </message>
    <message>
        <source>Which genome are the positions on?</source>
        <translation>¿A qué genoma corresponden las posiciones?</translation>
    </message>
</context>
<context>
    <name>interloci::ui::GenomeView</name>
    <message>
        <source>Genome</source>
        <translation>Genoma</translation>
    </message>
    <message>
        <source>Top SNPs and interactions</source>
        <translation>Mejores SNP e interacciones</translation>
    </message>
    <message>
        <source>Double-click an arc, a SNP or a chromosome to zoom in on it.</source>
        <translation>Haga doble clic en un arco, un SNP o un cromosoma para acercarse.</translation>
    </message>
    <message>
        <source>Whole genome</source>
        <translation>Todo el genoma</translation>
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
        <translation>Arrastre el umbral, o muévalo con las flechas izquierda y derecha.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::InteractionSource</name>
    <message>
        <source>Interaction P needs the study&apos;s genotype files and null model. %1</source>
        <translation>La P de interacción requiere los archivos de genotipos y el modelo nulo del estudio. %1</translation>
    </message>
    <message>
        <source>Interaction P needs the null model that a whole analysis of one trait keeps. This study has none, as in a shared copy or with held-out samples.</source>
        <translation>La P de interacción requiere el modelo nulo que conserva un análisis completo de un solo rasgo. Este estudio no lo tiene, como ocurre en una copia para compartir o con muestras reservadas.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::JobPage</name>
    <message>
        <source>Power against the size of the shortlist</source>
        <translation>Potencia según el tamaño de la preselección</translation>
    </message>
    <message>
        <source>&amp;Back to the settings</source>
        <translation>Volver a la con&amp;figuración</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>&amp;Listo</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>Simulated study</source>
        <translation>Estudio simulado</translation>
    </message>
    <message>
        <source>Converted genotypes</source>
        <translation>Genotipos convertidos</translation>
    </message>
    <message>
        <source>Cluster job</source>
        <translation>Trabajo de clúster</translation>
    </message>
    <message>
        <source>The result appears here when the job below has finished.</source>
        <translation>El resultado aparecerá aquí cuando termine el trabajo de abajo.</translation>
    </message>
    <message>
        <source>The job was cancelled.</source>
        <translation>El trabajo se canceló.</translation>
    </message>
    <message>
        <source>The study can be opened once the cluster&apos;s last job has ended, from here or from the start page.</source>
        <translation>El estudio podrá abrirse, desde aquí o desde la página de inicio, cuando termine el último trabajo del clúster.</translation>
    </message>
    <message>
        <source>Open the study</source>
        <translation>Abrir el estudio</translation>
    </message>
    <message>
        <source>Saved as %1.pdf, with its table beside it.</source>
        <translation>Guardado como %1.pdf, con su tabla al lado.</translation>
    </message>
    <message>
        <source>Open the PDF</source>
        <translation>Abrir el PDF</translation>
    </message>
    <message>
        <source>Saved as %1.bed, with its companions.</source>
        <translation>Guardado como %1.bed, con sus archivos asociados.</translation>
    </message>
    <message>
        <source>Analyse it</source>
        <translation>Analizarlo</translation>
    </message>
</context>
<context>
    <name>interloci::ui::JobPanel</name>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Trabajando</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Paso %1 de %2: %3</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>Re&amp;gistro</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>Ca&amp;ncelar</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>&amp;Reanudar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>%1 hasta ahora</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>Leyendo los datos</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1, queda aprox. %2</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Terminado en %1</translation>
    </message>
    <message>
        <source>Cancelled after %1</source>
        <translation>Cancelado tras %1</translation>
    </message>
    <message>
        <source>Failed after %1</source>
        <translation>Falló tras %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>El del sistema</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traducido por un modelo)</translation>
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
        <translation>Por sí solo: %1</translation>
    </message>
    <message>
        <source>Frequency of %1: %2</source>
        <translation>Frecuencia de %1: %2</translation>
    </message>
    <message>
        <source>Ranked %1 of %2</source>
        <translation>Puesto %1 de %2</translation>
    </message>
    <message>
        <source>, stability %1</source>
        <translation>, estabilidad %1</translation>
    </message>
    <message>
        <source>Look up %1 in your browser, at %2</source>
        <translation>Consultar %1 en el navegador, en %2</translation>
    </message>
</context>
<context>
    <name>interloci::ui::LociPanel</name>
    <message>
        <source>Read LD</source>
        <translation>Leer LD</translation>
    </message>
    <message>
        <source>Single-SNP P</source>
        <translation>P individual</translation>
    </message>
    <message>
        <source>Ranking score</source>
        <translation>Puntuación del ranking</translation>
    </message>
    <message>
        <source>What the dots&apos; height shows</source>
        <translation>Qué indica la altura de los puntos</translation>
    </message>
    <message>
        <source>Two loci</source>
        <translation>Dos loci</translation>
    </message>
    <message>
        <source>Colours are r² with each locus&apos;s named SNP, in this study&apos;s %1 samples.</source>
        <translation>Los colores son el r² con el SNP indicado de cada locus, en las %1 muestras de este estudio.</translation>
    </message>
    <message>
        <source>Reading the genotypes for LD…</source>
        <translation>Leyendo los genotipos para el LD…</translation>
    </message>
    <message>
        <source>LD needs the study&apos;s genotype files. %1</source>
        <translation>El LD requiere los archivos de genotipos del estudio. %1</translation>
    </message>
    <message>
        <source>Click a SNP to see its LD.</source>
        <translation>Haga clic en un SNP para ver su LD.</translation>
    </message>
    <message>
        <source>LD needs the genotype files read again, which takes a while and as much memory as they fill.</source>
        <translation>El LD requiere releer los archivos de genotipos, lo que lleva un rato y tanta memoria como ocupan.</translation>
    </message>
    <message>
        <source>LD triangles</source>
        <translation>Triángulos de LD</translation>
    </message>
    <message>
        <source>Interaction P</source>
        <translation>P de interacción</translation>
    </message>
    <message>
        <source>The first locus</source>
        <translation>El primer locus</translation>
    </message>
    <message>
        <source>The second locus</source>
        <translation>El segundo locus</translation>
    </message>
    <message>
        <source>Testing the SNPs of each locus…</source>
        <translation>Evaluando los SNP de cada locus…</translation>
    </message>
    <message>
        <source>Each SNP is tested with the other locus&apos;s member of %1.</source>
        <translation>Cada SNP se evalúa con el miembro de %1 situado en el otro locus.</translation>
    </message>
    <message>
        <source>Each SNP is tested in one member&apos;s place in %1. The others alone give the baseline.</source>
        <translation>Cada SNP se evalúa en lugar de un miembro de %1. Los demás, por sí solos, dan la línea de base.</translation>
    </message>
    <message>
        <source>LD needs those files too.</source>
        <translation>El LD también requiere esos archivos.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::MainWindow</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Search a study</source>
        <translation>Buscar en un estudio</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Mayús+Tab</translation>
    </message>
    <message>
        <source>The next field, or the one before</source>
        <translation>El campo siguiente, o el anterior</translation>
    </message>
    <message>
        <source>Alt and a letter</source>
        <translation>Alt y una letra</translation>
    </message>
    <message>
        <source>The field or button in which it is underlined</source>
        <translation>El campo o botón donde está subrayada</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Izquierda, Derecha</translation>
    </message>
    <message>
        <source>Move a histogram&apos;s threshold</source>
        <translation>Mover el umbral de un histograma</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>It finds SNPs that act together on a trait. It is for research, and not for diagnosis.

It is free software, under the GNU General Public License, version 3.</source>
        <translation>Encuentra SNP que actúan juntos sobre un rasgo. Es para investigación, no para diagnóstico.

Es software libre, bajo la Licencia Pública General de GNU, versión 3.</translation>
    </message>
    <message>
        <source>Interloci %1</source>
        <translation>Interloci %1</translation>
    </message>
    <message>
        <source>F&amp;ile</source>
        <translation>Arc&amp;hivo</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>&amp;Nuevo estudio</translation>
    </message>
    <message>
        <source>&amp;Open a study…</source>
        <translation>A&amp;brir un estudio…</translation>
    </message>
    <message>
        <source>&amp;Start page</source>
        <translation>Pá&amp;gina de inicio</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>&amp;Exportar PDF…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>S&amp;hare a copy…</source>
        <translation>&amp;Compartir una copia…</translation>
    </message>
    <message>
        <source>Smallest &amp;cell in exports…</source>
        <translation>Celda &amp;mínima al exportar…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Análisis</translation>
    </message>
    <message>
        <source>Search &amp;combinations…</source>
        <translation>Buscar &amp;combinaciones…</translation>
    </message>
    <message>
        <source>Scan &amp;pairs…</source>
        <translation>Barrido de &amp;pares…</translation>
    </message>
    <message>
        <source>Ran&amp;k again…</source>
        <translation>Repetir el ran&amp;king…</translation>
    </message>
    <message>
        <source>&amp;Replicate in a second cohort…</source>
        <translation>&amp;Replicar en una segunda cohorte…</translation>
    </message>
    <message>
        <source>Run &amp;again with other settings…</source>
        <translation>Repetir con otra con&amp;figuración…</translation>
    </message>
    <message>
        <source>&amp;Test a list of sets…</source>
        <translation>&amp;Evaluar una lista de conjuntos…</translation>
    </message>
    <message>
        <source>Scan an &amp;exposure…</source>
        <translation>Barrido de una e&amp;xposición…</translation>
    </message>
    <message>
        <source>&amp;Join cohorts…</source>
        <translation>Com&amp;binar cohortes…</translation>
    </message>
    <message>
        <source>Estimate p&amp;ower…</source>
        <translation>Estimar la p&amp;otencia…</translation>
    </message>
    <message>
        <source>&amp;Simulate a study…</source>
        <translation>Simu&amp;lar un estudio…</translation>
    </message>
    <message>
        <source>Con&amp;vert genotypes…</source>
        <translation>Convert&amp;ir genotipos…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema osc&amp;uro</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>&amp;Teclas</translation>
    </message>
    <message>
        <source>&amp;About Interloci</source>
        <translation>Acerca &amp;de Interloci</translation>
    </message>
    <message>
        <source>Open a study&apos;s folder</source>
        <translation>Abrir la carpeta de un estudio</translation>
    </message>
    <message>
        <source>Smallest cell in exports</source>
        <translation>Celda mínima al exportar</translation>
    </message>
    <message>
        <source>Reports, exports and shared copies withhold genotype cells with fewer samples than:</source>
        <translation>Los informes, las exportaciones y las copias para compartir ocultan las celdas de genotipos con menos muestras que:</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>An analysis is running. Wait for it to end, or cancel it.</source>
        <translation>Hay un análisis en ejecución. Espere a que termine, o cancélelo.</translation>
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
        <translation>El análisis sigue en ejecución.</translation>
    </message>
    <message>
        <source>Closing the window stops it.</source>
        <translation>Al cerrar la ventana se detiene.</translation>
    </message>
    <message>
        <source>Closing the window stops it. The steps that have finished are kept, and you can resume the study when you next open it.</source>
        <translation>Al cerrar la ventana se detiene. Los pasos terminados se conservan, y podrá reanudar el estudio la próxima vez que lo abra.</translation>
    </message>
    <message>
        <source>&amp;Stop and close</source>
        <translation>&amp;Detener y cerrar</translation>
    </message>
    <message>
        <source>&amp;Keep running</source>
        <translation>&amp;Seguir ejecutando</translation>
    </message>
    <message>
        <source>&amp;Title and authors of the PDF…</source>
        <translation>&amp;Título y autores del PDF…</translation>
    </message>
    <message>
        <source>Export &amp;workbook…</source>
        <translation>Exportar &amp;libro…</translation>
    </message>
    <message>
        <source>Further steps work on the newest run, and an earlier one is on show. Open the newest, or run this one again.</source>
        <translation>Los pasos adicionales parten de la ejecución más reciente, y se está mostrando una anterior. Abra la más reciente, o repita esta.</translation>
    </message>
    <message>
        <source>Test &amp;genes and pathways…</source>
        <translation>Evaluar &amp;genes y vías…</translation>
    </message>
    <message>
        <source>Scan for &amp;hubs…</source>
        <translation>Barrido de &amp;hubs…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Manual</name>
    <message>
        <source>The manual is not installed.</source>
        <translation>El manual no está instalado.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Manual (in English)</source>
        <translation>Manual (en inglés)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Enter shows the next match.</source>
        <translation>Intro muestra la siguiente coincidencia.</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Coincidencias: %1</translation>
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
        <translation>Cada SNP con todas sus parejas</translation>
    </message>
    <message>
        <source>The hub&apos;s partners</source>
        <translation>Las parejas del hub</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>Genoma</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Scan for hubs…</source>
        <translation>Barrido de hubs…</translation>
    </message>
    <message>
        <source>Does a SNP interact with anything? The test of marginal epistasis adds up all its pairs, and so finds a hub with many weak partners.</source>
        <translation>¿Interactúa un SNP con algo? La prueba de epistasis marginal suma todos sus pares, y así encuentra un hub con muchas parejas débiles.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Where the partners of %1 lie</source>
        <translation>Dónde están las parejas de %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, fila %2: %3</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ModelPage</name>
    <message>
        <source>A transformer learns the trait from the genotypes, and the SNPs that it relies on rank high. So do those that stand out alone or in a quick search of sets. The best are then searched in full. If in doubt, keep these settings.</source>
        <translation>Un transformer aprende el rasgo a partir de los genotipos, y los SNP en que se apoya quedan arriba en el ranking. También los que destacan solos o en una búsqueda rápida de conjuntos. Luego se busca a fondo entre los mejores. En caso de duda, mantenga esta configuración.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>None: each SNP is ranked by its own test</source>
        <translation>Ninguno: cada SNP se prioriza por su prueba individual</translation>
    </message>
    <message>
        <source>%1 partitions in combinations of %2; metric: %3</source>
        <translation>%1 particiones en combinaciones de %2; métrica: %3</translation>
    </message>
    <message>
        <source>How should the SNPs be ranked?</source>
        <translation>¿Cómo deben priorizarse los SNP?</translation>
    </message>
</context>
<context>
    <name>interloci::ui::NetworkView</name>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Genes</translation>
    </message>
    <message>
        <source>Significant sets</source>
        <translation>Conjuntos significativos</translation>
    </message>
    <message>
        <source>The best %1 sets</source>
        <translation>Los %1 mejores conjuntos</translation>
    </message>
    <message>
        <source>Network of interactions</source>
        <translation>Red de interacciones</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>&amp;Nodes are</source>
        <translation>Los no&amp;dos son</translation>
    </message>
    <message>
        <source>There is no network yet. It is drawn from the findings, or else from the best pairs, of the study&apos;s newest data.</source>
        <translation>Aún no hay red. Se dibuja con los hallazgos o, en su defecto, con los mejores pares de los datos más recientes del estudio.</translation>
    </message>
    <message>
        <source>For &amp;Cytoscape, as GraphML…</source>
        <translation>Para &amp;Cytoscape, como GraphML…</translation>
    </message>
    <message>
        <source>Networks for Cytoscape</source>
        <translation>Redes para Cytoscape</translation>
    </message>
    <message>
        <source>Tested genes</source>
        <translation>Genes evaluados</translation>
    </message>
</context>
<context>
    <name>interloci::ui::OptionField</name>
    <message>
        <source>Not set</source>
        <translation>Sin definir</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Elegir un archivo…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Elegir una carpeta…</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Examinar…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Detect it</source>
        <translation>Detectarlo</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Name it only if the files are taken for something else.</source>
        <translation>Indíquelo solo si los archivos se confunden con otro formato.</translation>
    </message>
    <message>
        <source>More &amp;options</source>
        <translation>Más &amp;opciones</translation>
    </message>
</context>
<context>
    <name>interloci::ui::OverviewView</name>
    <message>
        <source>Overview</source>
        <translation>Vista general</translation>
    </message>
    <message>
        <source>What was allowed for</source>
        <translation>Qué se tuvo en cuenta</translation>
    </message>
    <message>
        <source>Each cohort&apos;s tests had that cohort&apos;s own adjustments.</source>
        <translation>Las pruebas de cada cohorte llevaron los ajustes propios de esa cohorte.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>%1.
%2</source>
        <translation>%1.
%2</translation>
    </message>
    <message>
        <source>The Findings view has %1 more.</source>
        <translation>Hay %1 más en la vista «Hallazgos».</translation>
    </message>
    <message>
        <source>Sets that are not significant (%1)</source>
        <translation>Conjuntos no significativos (%1)</translation>
    </message>
    <message>
        <source>Your questions</source>
        <translation>Sus preguntas</translation>
    </message>
    <message>
        <source>SNPs with effects of their own</source>
        <translation>SNP con efectos propios</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>In run %1: %2</source>
        <translation>En la ejecución %1: %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>Próximos pasos</translation>
    </message>
    <message>
        <source>Run the whole analysis</source>
        <translation>Ejecutar el análisis completo</translation>
    </message>
    <message>
        <source>It searches, checks and grades.</source>
        <translation>Busca, comprueba y califica.</translation>
    </message>
    <message>
        <source>Test them in a second cohort</source>
        <translation>Evaluarlos en una segunda cohorte</translation>
    </message>
    <message>
        <source>Most interactions fail to recur.</source>
        <translation>La mayoría de las interacciones no se replican.</translation>
    </message>
    <message>
        <source>Estimate the power</source>
        <translation>Estimar la potencia</translation>
    </message>
    <message>
        <source>What could a larger study find?</source>
        <translation>¿Qué podría hallar un estudio mayor?</translation>
    </message>
    <message>
        <source>Ask about SNPs of your own</source>
        <translation>Preguntar por sus propios SNP</translation>
    </message>
    <message>
        <source>Type two or more in the search.</source>
        <translation>Escriba dos o más en la búsqueda.</translation>
    </message>
    <message>
        <source>Scan an exposure</source>
        <translation>Barrido de una exposición</translation>
    </message>
    <message>
        <source>Does any SNP&apos;s effect depend on a covariate?</source>
        <translation>¿Depende de una covariable el efecto de algún SNP?</translation>
    </message>
    <message>
        <source>Choose the genome build</source>
        <translation>Elegir el ensamblaje del genoma</translation>
    </message>
    <message>
        <source>Genes are named only once it is known.</source>
        <translation>Los genes solo se nombran cuando se conoce.</translation>
    </message>
    <message>
        <source>%1. Interaction P, for any pattern: %2.</source>
        <translation>%1. P de interacción, para cualquier patrón: %2.</translation>
    </message>
    <message>
        <source>Corrected for: %1.</source>
        <translation>Corregido por: %1.</translation>
    </message>
    <message>
        <source>Further loci, in the Single SNPs view: %1.</source>
        <translation>Más loci, en la vista «SNP individuales»: %1.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PairsView</name>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Only past the scan&apos;s correction</source>
        <translation>Solo si superan la corrección</translation>
    </message>
    <message>
        <source>Only on different chromosomes</source>
        <translation>Solo en cromosomas distintos</translation>
    </message>
    <message>
        <source>Pairs of SNPs</source>
        <translation>Pares de SNP</translation>
    </message>
    <message>
        <source>The best pair between every two stretches</source>
        <translation>El mejor par entre cada dos tramos</translation>
    </message>
    <message>
        <source>P is at most 0.05 divided by the number of tests. No check for artefacts has been applied.</source>
        <translation>P es como máximo 0.05 dividido por el número de pruebas. No se ha comprobado si hay artefactos.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Genome map</source>
        <translation>Mapa del genoma</translation>
    </message>
    <message>
        <source>Scan pairs…</source>
        <translation>Barrido de pares…</translation>
    </message>
    <message>
        <source>Pairs tested: %1. None had a P value of %2 or less.</source>
        <translation>Pares evaluados: %1. Ninguno tuvo un valor P de %2 o menos.</translation>
    </message>
    <message>
        <source>linear regression</source>
        <translation>regresión lineal</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <translation>regresión logística</translation>
    </message>
    <message>
        <source>linear and logistic regression</source>
        <translation>regresión lineal y logística</translation>
    </message>
    <message>
        <source>The best %1 of %2 pairs tested by %3. These P values are not corrected for the number of tests: chance alone gives about one of %4 or less.</source>
        <translation>Los %1 mejores de %2 pares evaluados por %3. Estos valores P no están corregidos por el número de pruebas: solo por azar se espera cerca de uno de %4 o menos.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PartitionDiagram</name>
    <message>
        <source>Which partitions meet</source>
        <translation>Qué particiones coinciden</translation>
    </message>
    <message>
        <source>There is one combination: attention weighs all of a model&apos;s SNPs against each other.</source>
        <translation>Hay una sola combinación: la atención pondera entre sí todos los SNP de un modelo.</translation>
    </message>
    <message>
        <source>Each partition stands alone: SNPs in different partitions never meet.</source>
        <translation>Cada partición va sola: los SNP de particiones distintas nunca coinciden.</translation>
    </message>
    <message>
        <source>Each column is one of %1 combinations. A partition takes part in %2 of them, and any %3 SNPs of a model meet in at least one.</source>
        <translation>Cada columna es una de %1 combinaciones. Una partición participa en %2 de ellas, y %3 SNP cualesquiera de un modelo coinciden en al menos una.</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partición %1</translation>
    </message>
    <message>
        <source>+ %1 more</source>
        <translation>+ %1 más</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PlotPanel</name>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in. The wheel and a double click do so too, and dragging moves the plot.</source>
        <translation>Acercar. También con la rueda o un doble clic; al arrastrar se mueve el gráfico.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar todo</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Drag over a region to keep the tables to it. Dragging with Shift does so too.</source>
        <translation>Arrastre sobre una región para limitar las tablas a ella. También puede arrastrar con Mayús.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export this plot or its data</source>
        <translation>Exportar este gráfico o sus datos</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PlotView</name>
    <message>
        <source>Plus and minus zoom, the arrows move, and Home shows all.</source>
        <translation>Más y menos acercan y alejan, las flechas desplazan e Inicio muestra todo.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Dibujando…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PowerView</name>
    <message>
        <source>Power</source>
        <translation>Potencia</translation>
    </message>
    <message>
        <source>How often every causal SNP is shortlisted</source>
        <translation>Con qué frecuencia se preseleccionan todos los SNP causales</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Simulate studies…</source>
        <translation>Simular estudios…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>A power simulation has not been run for this study.
It plants interactions in made-up studies, and counts how often the ranking finds them.</source>
        <translation>No se ha ejecutado una simulación de potencia para este estudio.
Inserta interacciones en estudios ficticios y cuenta cuántas veces las encuentra el ranking.</translation>
    </message>
    <message>
        <source>Open a result…</source>
        <translation>Abrir un resultado…</translation>
    </message>
    <message>
        <source>Open a table of power</source>
        <translation>Abrir una tabla de potencia</translation>
    </message>
    <message>
        <source>Tables (*.tsv)</source>
        <translation>Tablas (*.tsv)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::QualityPage</name>
    <message>
        <source>The default thresholds adapt to the study. To change one, drag its line or type it. What falls on the shaded side is left out.</source>
        <translation>Los umbrales por defecto se adaptan al estudio. Para cambiar uno, arrastre su línea o escríbalo. Se excluye lo que cae en el lado sombreado.</translation>
    </message>
    <message>
        <source>The usual filters</source>
        <translation>Los filtros habituales</translation>
    </message>
    <message>
        <source>otherwise the usual filters</source>
        <translation>por lo demás, los filtros habituales</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>Reading the genotypes… You need not wait for it.</source>
        <translation>Leyendo los genotipos… No hace falta esperar.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>%1 of %2 samples and %3 of %4 SNPs pass.</source>
        <translation>Pasan %1 de %2 muestras y %3 de %4 SNP.</translation>
    </message>
    <message>
        <source>Pruning will remove more than that shows.</source>
        <translation>La poda eliminará más de lo indicado.</translation>
    </message>
    <message>
        <source>Which samples and SNPs are good enough?</source>
        <translation>¿Qué muestras y SNP tienen calidad suficiente?</translation>
    </message>
    <message>
        <source>Keep only the samples whose</source>
        <translation>Conservar solo las muestras en las que</translation>
    </message>
    <message>
        <source>Leave out the samples whose</source>
        <translation>Excluir las muestras en las que</translation>
    </message>
    <message>
        <source>&amp;Choose samples by a column&apos;s value</source>
        <translation>Elegir &amp;muestras por el valor de una columna</translation>
    </message>
    <message>
        <source>About %1 of %2 samples and %3 of %4 SNPs pass.</source>
        <translation>Pasan los filtros aproximadamente %1 de %2 muestras y %3 de %4 SNP.</translation>
    </message>
    <message>
        <source>They are %1.</source>
        <translation>Son %1.</translation>
    </message>
    <message>
        <source>That is judged from %1 evenly spaced SNPs.</source>
        <translation>Se estima a partir de %1 SNP espaciados uniformemente.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::QualityView</name>
    <message>
        <source>Quality</source>
        <translation>Calidad</translation>
    </message>
    <message>
        <source>The samples&apos; ancestry</source>
        <translation>Ascendencia de las muestras</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>Componentes principales</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
</context>
<context>
    <name>interloci::ui::QuestionForm</name>
    <message>
        <source>Drop the genoty&amp;pes here, or choose them</source>
        <translation>Suelte aquí los &amp;genotipos, o elíjalos</translation>
    </message>
    <message>
        <source>Test a list of sets</source>
        <translation>Evaluar una lista de conjuntos</translation>
    </message>
    <message>
        <source>Each set is tested, checked and graded, and corrected for the list alone. So choose the sets before you see these data&apos;s results.</source>
        <translation>Cada conjunto se evalúa, se comprueba y se califica, y se corrige solo por la lista. Por eso, elija los conjuntos antes de ver los resultados de estos datos.</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Evaluar</translation>
    </message>
    <message>
        <source>Scan an exposure</source>
        <translation>Barrido de una exposición</translation>
    </message>
    <message>
        <source>Every SNP is tested for whether its effect changes with a covariate, such as sex, age or treatment.</source>
        <translation>Se evalúa si el efecto de cada SNP cambia con una covariable, como el sexo, la edad o el tratamiento.</translation>
    </message>
    <message>
        <source>&amp;Scan</source>
        <translation>Iniciar barri&amp;do</translation>
    </message>
    <message>
        <source>One set a line, such as: rs2476601 6:32,000,000</source>
        <translation>Un conjunto por línea, por ejemplo: rs2476601 6:32000000</translation>
    </message>
    <message>
        <source>T&amp;ype or paste the sets, or choose their file below</source>
        <translation>E&amp;scriba o pegue los conjuntos, o elija su archivo abajo</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The polygenic score</source>
        <translation>La puntuación poligénica</translation>
    </message>
    <message>
        <source>Scan for hubs</source>
        <translation>Barrido de hubs</translation>
    </message>
    <message>
        <source>Every SNP is tested for whether it interacts with anything, by adding up all its pairs.</source>
        <translation>Se evalúa si cada SNP interactúa con algo, sumando todos sus pares.</translation>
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
        <translation>SNP priorizados</translation>
    </message>
    <message>
        <source>Rank again…</source>
        <translation>Repetir el ranking…</translation>
    </message>
    <message>
        <source>The study&apos;s own score</source>
        <translation>La puntuación del estudio</translation>
    </message>
    <message>
        <source>Scores by position</source>
        <translation>Puntuaciones por posición</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>&amp;Rank by</source>
        <translation>Priori&amp;zar por</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>Compare two rankings</source>
        <translation>Comparar dos rankings</translation>
    </message>
    <message>
        <source>Rank the SNPs…</source>
        <translation>Priorizar los SNP…</translation>
    </message>
    <message>
        <source>Every metric was saved, so switching trains nothing again.</source>
        <translation>Se guardaron todas las métricas, así que cambiar no obliga a reentrenar.</translation>
    </message>
    <message>
        <source>No model was trained, so there are no metrics to switch between.</source>
        <translation>No se entrenó ningún modelo, así que no hay métricas entre las que elegir.</translation>
    </message>
    <message>
        <source>One seed was trained. Rank with two or more to see each SNP&apos;s stability.</source>
        <translation>Se entrenó con una sola semilla. Priorice con dos o más para ver la estabilidad de cada SNP.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::RemovalTable</name>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>Se analizan</translation>
    </message>
    <message>
        <source>%1, at about %2</source>
        <translation>%1, en unos %2</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, en %2</translation>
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
        <translation>Este estudio no tiene hallazgos que evaluar. Se obtienen con un análisis completo.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Significant findings to test: %1. The study&apos;s trait is %2, and its covariates are: %3. %4</source>
        <translation>Hallazgos significativos que evaluar: %1. El rasgo del estudio es %2, y sus covariables son: %3. %4</translation>
    </message>
    <message>
        <source>Drop the second cohort&apos;s genoty&amp;pes here, or choose them</source>
        <translation>Suelte aquí los &amp;genotipos de la segunda cohorte, o elíjalos</translation>
    </message>
    <message>
        <source>Replicate in a second cohort</source>
        <translation>Replicar en una segunda cohorte</translation>
    </message>
    <message>
        <source>The significant findings are tested in other people, and the findings and the report are updated. The cohort is filtered only as you ask under More options.</source>
        <translation>Los hallazgos significativos se evalúan en otras personas, y se actualizan los hallazgos y el informe. La cohorte solo se filtra como usted indique en Más opciones.</translation>
    </message>
    <message>
        <source>&amp;Replicate</source>
        <translation>&amp;Replicar</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ReportPreview</name>
    <message>
        <source>&amp;Save PDF…</source>
        <translation>&amp;Guardar PDF…</translation>
    </message>
    <message>
        <source>Report preview</source>
        <translation>Vista previa del informe</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>Informe de %1</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta (EE. UU.)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The report&apos;s pages</source>
        <translation>Páginas del informe</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>&amp;Papel</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documentos PDF</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Componiendo las páginas…</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>%1 pages, %2</source>
        <translation>%1 páginas, %2</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Authors</source>
        <translation>&amp;Autores</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ResultTable</name>
    <message>
        <source>Every column is shown</source>
        <translation>Se muestran todas las columnas</translation>
    </message>
    <message>
        <source>A table selects at most %1 rows. For more SNPs, search for a region or a chromosome.</source>
        <translation>Una tabla selecciona como máximo %1 filas. Para más SNP, busque una región o un cromosoma.</translation>
    </message>
    <message>
        <source>Putting the rows in order…</source>
        <translation>Ordenando las filas…</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 fila</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 filas</translation>
    </message>
    <message>
        <source>%1 of %2 rows pass the filters, which change no P value or correction.</source>
        <translation>%1 de %2 filas pasan los filtros, que no cambian ningún valor P ni corrección.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Show and export more of the study&apos;s columns</source>
        <translation>Mostrar y exportar más columnas del estudio</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Export these rows as CSV</source>
        <translation>Exportar estas filas como CSV</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>Libro</translation>
    </message>
    <message>
        <source>Export these rows as a workbook, in which names stay text</source>
        <translation>Exportar estas filas como libro, donde los nombres se mantienen como texto</translation>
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
        <translation>El más cercano a 50 kb o menos.</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>Its rank now.</source>
        <translation>Su puesto actual.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
    <message>
        <source>Its rank in the other ranking.</source>
        <translation>Su puesto en el otro ranking.</translation>
    </message>
    <message>
        <source>%1, %2, %3 of %4 partitions</source>
        <translation>%1, %2, %3 de %4 particiones</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>For each copy of the allele.</source>
        <translation>Por cada copia del alelo.</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95%</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ReviewPage</name>
    <message>
        <source>Study &amp;folder</source>
        <translation>Car&amp;peta del estudio</translation>
    </message>
    <message>
        <source>The results and the PDF report are saved here.</source>
        <translation>Aquí se guardan los resultados y el informe PDF.</translation>
    </message>
    <message>
        <source>&amp;Prepare a cluster job</source>
        <translation>Preparar un tra&amp;bajo de clúster</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisión</translation>
    </message>
    <message>
        <source>Ready to run?</source>
        <translation>¿Todo listo para ejecutar?</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Excluidas</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>Se analizan</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Desconocido</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>This folder already holds a study. The new results take the place of its own, which stay in its list of runs. For other data, choose a new folder.</source>
        <translation>Esta carpeta ya contiene un estudio. Los resultados nuevos sustituyen a los suyos, que siguen en su lista de ejecuciones. Para otros datos, elija una carpeta nueva.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::RunComparison</name>
    <message>
        <source>What differs between the runs</source>
        <translation>Qué difiere entre las ejecuciones</translation>
    </message>
    <message>
        <source>The findings of both runs</source>
        <translation>Los hallazgos de ambas ejecuciones</translation>
    </message>
    <message>
        <source>Compare two runs</source>
        <translation>Comparar dos ejecuciones</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>&amp;with</source>
        <translation>co&amp;n</translation>
    </message>
</context>
<context>
    <name>interloci::ui::RunList</name>
    <message>
        <source>Whole analysis</source>
        <translation>Análisis completo</translation>
    </message>
    <message>
        <source>Listed sets</source>
        <translation>Conjuntos de la lista</translation>
    </message>
    <message>
        <source>Replication</source>
        <translation>Replicación</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Terminado en %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>En ejecución</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Run %1 began on %2, with Interloci %3. %4.</source>
        <translation>La ejecución %1 comenzó el %2, con Interloci %3. %4.</translation>
    </message>
    <message>
        <source>Compare runs…</source>
        <translation>Comparar ejecuciones…</translation>
    </message>
    <message>
        <source>Compare two runs&apos; settings and findings</source>
        <translation>Comparar la configuración y los hallazgos de dos ejecuciones</translation>
    </message>
    <message>
        <source>Name this run…</source>
        <translation>Nombrar ejecución…</translation>
    </message>
    <message>
        <source>Name the run on show</source>
        <translation>Dar nombre a la ejecución mostrada</translation>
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
        <translation>Guardado como %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Tables for a spreadsheet</source>
        <translation>Tablas para hojas de cálculo</translation>
    </message>
    <message>
        <source>As &amp;SVG, to edit…</source>
        <translation>Como &amp;SVG, para editar…</translation>
    </message>
    <message>
        <source>As &amp;PDF, to print…</source>
        <translation>Como &amp;PDF, para imprimir…</translation>
    </message>
    <message>
        <source>As P&amp;NG, for slides…</source>
        <translation>Como P&amp;NG, para diapositivas…</translation>
    </message>
    <message>
        <source>Its &amp;data, as CSV…</source>
        <translation>Sus &amp;datos, como CSV…</translation>
    </message>
    <message>
        <source>Workbooks</source>
        <translation>Libros de hojas de cálculo</translation>
    </message>
    <message>
        <source>For a &amp;journal, at a column&apos;s width…</source>
        <translation>Para una &amp;revista, a ancho de columna…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SearchBox</name>
    <message>
        <source>Search by SNP, gene or region</source>
        <translation>Buscar por SNP, gen o región</translation>
    </message>
    <message>
        <source>Search for a SNP, a gene or a region such as 6:32-33.5Mb; two SNPs are tested (Ctrl+F)</source>
        <translation>Busque un SNP, un gen o una región como 6:32-33.5Mb; si son dos SNP, se evalúan (Ctrl+F)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SearchPage</name>
    <message>
        <source>Quick look</source>
        <translation>Vistazo rápido</translation>
    </message>
    <message>
        <source>Short training, every pair under the additive model, and a minute for sets of up to 3.</source>
        <translation>Entrenamiento breve, todos los pares con el modelo aditivo y un minuto para conjuntos de hasta 3.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Estándar</translation>
    </message>
    <message>
        <source>Every pair under two models, and ten minutes for sets of up to 4. Right for most studies.</source>
        <translation>Todos los pares con dos modelos y diez minutos para conjuntos de hasta 4. Sirve para la mayoría de los estudios.</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>A fondo</translation>
    </message>
    <message>
        <source>Three trainings averaged, every pair, and two hours for sets of up to 5.</source>
        <translation>Tres entrenamientos promediados, todos los pares y dos horas para conjuntos de hasta 5.</translation>
    </message>
    <message>
        <source>Candidate genes</source>
        <translation>Genes candidatos</translation>
    </message>
    <message>
        <source>Only the genes, regions or SNPs that you name. Fewer tests give more power.</source>
        <translation>Solo los genes, regiones o SNP que usted indique. Menos pruebas dan más potencia.</translation>
    </message>
    <message>
        <source>&amp;Genes, regions or SNPs to search</source>
        <translation>&amp;Genes, regiones o SNP donde buscar</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>every pair</source>
        <translation>todos los pares</translation>
    </message>
    <message>
        <source>the pairs of a list</source>
        <translation>los pares de una lista</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>%1: %2, and sets of %3 SNPs within a budget of %4</source>
        <translation>%1: %2, y conjuntos de %3 SNP con %4 de tiempo disponible</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Reservadas</translation>
    </message>
    <message>
        <source>%1 of the samples</source>
        <translation>%1 de las muestras</translation>
    </message>
    <message>
        <source>The principal components would come from these few SNPs, and could hide their effects. Give the pcs.tsv of a genome-wide study as covariates instead.</source>
        <translation>Los componentes principales saldrían de estos pocos SNP y podrían ocultar sus efectos. En su lugar, use como covariables el pcs.tsv de un estudio de todo el genoma.</translation>
    </message>
    <message>
        <source>Ancestry and relatives are judged from the chosen SNPs alone, and a few SNPs show little of either.</source>
        <translation>La ascendencia y el parentesco se evalúan solo con los SNP elegidos, y unos pocos SNP dicen poco de ambos.</translation>
    </message>
    <message>
        <source>How far should the search go?</source>
        <translation>¿Hasta dónde debe llegar la búsqueda?</translation>
    </message>
    <message>
        <source>%1, among the SNPs of %2</source>
        <translation>%1, entre los SNP de %2</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Only the SNPs of %1 are analysed.</source>
        <translation>Solo se analizan los SNP de %1.</translation>
    </message>
    <message>
        <source>Analyse all SNPs</source>
        <translation>Analizar todos los SNP</translation>
    </message>
    <message>
        <source>That holds out %1, and leaves %2 for the search.</source>
        <translation>Eso reserva %1, y deja %2 para la búsqueda.</translation>
    </message>
    <message>
        <source>the pairs of a network</source>
        <translation>los pares de una red</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SheetField</name>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>Ho&amp;ja</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (oculta)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SingleSnpsView</name>
    <message>
        <source>Single SNPs</source>
        <translation>SNP individuales</translation>
    </message>
    <message>
        <source>Each SNP tested alone</source>
        <translation>Cada SNP por separado</translation>
    </message>
    <message>
        <source>P against chance</source>
        <translation>P frente al azar</translation>
    </message>
    <message>
        <source>Single-SNP tests</source>
        <translation>Pruebas de SNP individuales</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SnpListField</name>
    <message>
        <source>Such as PTPN22, rs2476601 or 6:32,000,000-33,000,000</source>
        <translation>Por ejemplo PTPN22, rs2476601 o 6:32000000-33000000</translation>
    </message>
    <message>
        <source>Looking them up…</source>
        <translation>Buscándolos…</translation>
    </message>
    <message>
        <source>Type or paste gene symbols, SNP IDs or regions. A gene takes in the SNPs within %1 kb of it.</source>
        <translation>Escriba o pegue símbolos de genes, ID de SNP o regiones. Un gen abarca los SNP a %1 kb o menos de él.</translation>
    </message>
    <message>
        <source>Not among the SNPs or genes: %1.</source>
        <translation>No están entre los SNP ni los genes: %1.</translation>
    </message>
    <message>
        <source>Not among the SNPs: %1. Genes can be named only with GRCh37, GRCh38 or a gene file.</source>
        <translation>No están entre los SNP: %1. Solo pueden indicarse genes con GRCh37, GRCh38 o un archivo de genes.</translation>
    </message>
    <message>
        <source>No SNP lies in: %1.</source>
        <translation>No hay ningún SNP en: %1.</translation>
    </message>
    <message>
        <source>This needs at least %1.</source>
        <translation>Esto requiere al menos %1.</translation>
    </message>
    <message>
        <source>That is %1.</source>
        <translation>En total, %1.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StartPage</name>
    <message>
        <source>Recent studies</source>
        <translation>Estudios recientes</translation>
    </message>
    <message>
        <source>Interloci</source>
        <translation>Interloci</translation>
    </message>
    <message>
        <source>Find the SNPs that act together on a trait.</source>
        <translation>Encuentre los SNP que actúan juntos sobre un rasgo.</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>&amp;Nuevo estudio</translation>
    </message>
    <message>
        <source>&amp;Open a study…</source>
        <translation>A&amp;brir un estudio…</translation>
    </message>
    <message>
        <source>Estimate &amp;power</source>
        <translation>Estimar la &amp;potencia</translation>
    </message>
    <message>
        <source>Or drop your genotype files, or a study&apos;s folder, on this window.</source>
        <translation>O suelte en esta ventana sus archivos de genotipos o la carpeta de un estudio.</translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation>Pruebe un ejemplo</translation>
    </message>
    <message>
        <source>Remove from this list</source>
        <translation>Quitar de esta lista</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StrataPanel</name>
    <message>
        <source>The effect by stratum</source>
        <translation>El efecto por estrato</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Estratificar por</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>Estimando…</translation>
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
        <translation>%1 casos, %2 controles</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 muestras</translation>
    </message>
    <message>
        <source>%1 SNPs</source>
        <translation>%1 SNP</translation>
    </message>
    <message>
        <source>build not known</source>
        <translation>ensamblaje desconocido</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>&amp;Exportar PDF…</translation>
    </message>
    <message>
        <source>Close study</source>
        <translation>Cerrar estudio</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>This study&apos;s last run has not finished. The steps that it saved are shown.</source>
        <translation>La última ejecución de este estudio no ha terminado. Se muestran los pasos que guardó.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>Copiar como comando</translation>
    </message>
    <message>
        <source>The analysis was cancelled. The steps that had finished are kept.</source>
        <translation>El análisis se canceló. Los pasos terminados se conservan.</translation>
    </message>
    <message>
        <source>Back to the settings</source>
        <translation>Volver a la configuración</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (obsoleto)</translation>
    </message>
    <message>
        <source>&amp;Warnings (%1)</source>
        <translation>Avi&amp;sos (%1)</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Exportar el informe</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Escribiendo el informe…</translation>
    </message>
    <message>
        <source>The report is saved as %1</source>
        <translation>El informe se guardó como %1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrirlo</translation>
    </message>
    <message>
        <source>Name a folder for the shared copy</source>
        <translation>Dar nombre a la carpeta de la copia para compartir</translation>
    </message>
    <message>
        <source>%1-shared</source>
        <translation>%1-compartido</translation>
    </message>
    <message>
        <source>Writing the copy…</source>
        <translation>Escribiendo la copia…</translation>
    </message>
    <message>
        <source>A copy with no sample IDs, small cells or local paths is saved in %1</source>
        <translation>Se guardó una copia sin ID de muestra, celdas pequeñas ni rutas locales en %1</translation>
    </message>
    <message>
        <source>Export wor&amp;kbook…</source>
        <translation>Expor&amp;tar libro…</translation>
    </message>
    <message>
        <source>Name the run</source>
        <translation>Dar nombre a la ejecución</translation>
    </message>
    <message>
        <source>A name for run %1:</source>
        <translation>Nombre para la ejecución %1:</translation>
    </message>
    <message>
        <source>As it stood after run %1</source>
        <translation>Tal como quedó tras la ejecución %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StudySearch</name>
    <message>
        <source>No analysed SNP lies in %1.</source>
        <translation>No hay ningún SNP analizado en %1.</translation>
    </message>
    <message>
        <source>%1, or within 500 kb of it</source>
        <translation>%1, o a 500 kb o menos</translation>
    </message>
    <message>
        <source>No analysed SNP lies within 50 kb of %1, so the nearest is selected: %2, %3 kb away.</source>
        <translation>No hay ningún SNP analizado a 50 kb o menos de %1, así que se selecciona el más cercano: %2, a %3 kb.</translation>
    </message>
    <message>
        <source>%1 is on chromosome %2, which has no analysed SNP.</source>
        <translation>%1 está en el cromosoma %2, que no tiene SNP analizados.</translation>
    </message>
    <message>
        <source>%1, and named SNPs</source>
        <translation>%1, y los SNP indicados</translation>
    </message>
    <message>
        <source>%1 was not analysed. The filter “%2” removed it.</source>
        <translation>%1 no se analizó. Lo eliminó el filtro «%2».</translation>
    </message>
    <message>
        <source>Its value there was %1.</source>
        <translation>Su valor en él fue %1.</translation>
    </message>
    <message>
        <source>No analysed SNP, gene or region is called %1. A region is written like 6:32-33.5Mb. %2</source>
        <translation>Entre lo analizado no hay ningún SNP, gen ni región que se llame %1. Una región se escribe así: 6:32-33.5Mb. %2</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StudyView</name>
    <message>
        <source>From run %1 of %2 (%3), started %4 UTC</source>
        <translation>De la ejecución %1 de %2 (%3), iniciada el %4 UTC</translation>
    </message>
    <message>
        <source>The analysis has not come this far yet. The results appear here as soon as it has.</source>
        <translation>El análisis aún no ha llegado hasta aquí. Los resultados aparecerán en cuanto llegue.</translation>
    </message>
    <message>
        <source>Stale: these results come from other data, other filters or another trait than the study&apos;s newest run. Run the step again to renew them.</source>
        <translation>Obsoleto: estos resultados proceden de datos, filtros o un rasgo distintos de los de la última ejecución del estudio. Repita el paso para renovarlos.</translation>
    </message>
    <message>
        <source>This step has not been run on this study. A whole analysis runs every step.</source>
        <translation>Este paso no se ha ejecutado en este estudio. Un análisis completo ejecuta todos los pasos.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StudyWizard</name>
    <message>
        <source>&amp;Back</source>
        <translation>A&amp;trás</translation>
    </message>
    <message>
        <source>S&amp;kip to the review</source>
        <translation>Ir a la revisió&amp;n</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>Nuevo estudio</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>%1   %2</source>
        <translation>%1   %2</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>P&amp;repare the job</source>
        <translation>P&amp;reparar el trabajo</translation>
    </message>
    <message>
        <source>&amp;Run the study</source>
        <translation>&amp;Ejecutar el estudio</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ThresholdCard</name>
    <message>
        <source>Left off, as the default does not suit this study. Click to set one.</source>
        <translation>Inactivo, porque el umbral por defecto no conviene a este estudio. Haga clic para fijar uno.</translation>
    </message>
    <message>
        <source>Off. Click to set a threshold.</source>
        <translation>Inactivo. Haga clic para fijar un umbral.</translation>
    </message>
    <message>
        <source>The default removes %1 of %2 samples</source>
        <translation>El umbral por defecto elimina %1 de %2 muestras</translation>
    </message>
    <message>
        <source>The default removes %1 of %2 SNPs</source>
        <translation>El umbral por defecto elimina %1 de %2 SNP</translation>
    </message>
    <message>
        <source>Above %1: %2 of %3 samples (%4)</source>
        <translation>Más de %1: %2 de %3 muestras (%4)</translation>
    </message>
    <message>
        <source>Above %1: %2 of %3 SNPs (%4)</source>
        <translation>Más de %1: %2 de %3 SNP (%4)</translation>
    </message>
    <message>
        <source>Below %1: %2 of %3 SNPs (%4)</source>
        <translation>Menos de %1: %2 de %3 SNP (%4)</translation>
    </message>
    <message>
        <source>This is not measured for these SNPs.</source>
        <translation>No se mide para estos SNP.</translation>
    </message>
    <message>
        <source>The data could not be read.</source>
        <translation>No se pudieron leer los datos.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Midiendo…</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ToolForm</name>
    <message>
        <source>Drop the genoty&amp;pes here, or choose them</source>
        <translation>Suelte aquí los &amp;genotipos, o elíjalos</translation>
    </message>
    <message>
        <source>Convert genotypes</source>
        <translation>Convertir genotipos</translation>
    </message>
    <message>
        <source>Any format that Interloci reads becomes a PLINK fileset, which it and other programs read quickly. Nothing is filtered unless you ask.</source>
        <translation>Cualquier formato que lea Interloci se convierte en archivos PLINK, que este y otros programas leen rápidamente. No se filtra nada salvo que usted lo pida.</translation>
    </message>
    <message>
        <source>Conver&amp;t</source>
        <translation>Conver&amp;tir</translation>
    </message>
    <message>
        <source>Estimate power</source>
        <translation>Estimar la potencia</translation>
    </message>
    <message>
        <source>Many studies are simulated with a known interaction and ranked. The curve shows how often all of its SNPs come out on top.</source>
        <translation>Se simulan muchos estudios con una interacción conocida y se priorizan sus SNP. La curva muestra con qué frecuencia quedan arriba todos los que interactúan.</translation>
    </message>
    <message>
        <source>&amp;Simulate and rank</source>
        <translation>&amp;Simular y priorizar</translation>
    </message>
    <message>
        <source>Simulate a study</source>
        <translation>Simular un estudio</translation>
    </message>
    <message>
        <source>The study has one known interaction, so you can see whether an analysis finds it.</source>
        <translation>El estudio tiene una interacción conocida, así que puede ver si un análisis la encuentra.</translation>
    </message>
    <message>
        <source>&amp;Simulate</source>
        <translation>Si&amp;mular</translation>
    </message>
    <message>
        <source>power</source>
        <translation>potencia</translation>
    </message>
    <message>
        <source>converted</source>
        <translation>convertido</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simulado</translation>
    </message>
    <message>
        <source>The samples are set as in %1, which has %2 of them and %3.</source>
        <translation>Las muestras se fijan como en %1, que tiene %2 muestras y %3.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::TrainingView</name>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Attention by epoch</source>
        <translation>Atención por época</translation>
    </message>
    <message>
        <source>Attention by partitions</source>
        <translation>Atención por particiones</translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation>Curvas de entrenamiento</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Pérdida</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export the curves or their data</source>
        <translation>Exportar las curvas o sus datos</translation>
    </message>
    <message>
        <source>Rank the SNPs…</source>
        <translation>Priorizar los SNP…</translation>
    </message>
    <message>
        <source>The curves are the mean of %1 models.</source>
        <translation>Las curvas son la media de %1 modelos.</translation>
    </message>
    <message>
        <source>Test score</source>
        <translation>Puntuación de prueba</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>The chromosome to show</source>
        <translation>El cromosoma que se muestra</translation>
    </message>
    <message>
        <source>Each column is a SNP, and each row one more pass over the samples. A stripe that grows stronger downwards is a SNP that the model is learning to rely on: a lead, not yet evidence.</source>
        <translation>Cada columna es un SNP, y cada fila, una pasada más por las muestras. Una franja que se intensifica hacia abajo es un SNP en el que el modelo aprende a apoyarse: un indicio, aún no una evidencia.</translation>
    </message>
    <message>
        <source>The SNPs are dealt at random into partitions, and each row is a few of these read together. A SNP that matters stands out in every row that holds its partition.</source>
        <translation>Los SNP se reparten al azar en particiones, y cada fila son unas pocas de ellas leídas juntas. Un SNP importante destaca en todas las filas que contienen su partición.</translation>
    </message>
    <message>
        <source>The models are being trained. Until all have finished, a column shows the best of a few neighbouring SNPs, and grey rows are epochs still to come.</source>
        <translation>Los modelos se están entrenando. Hasta que terminen todos, cada columna muestra el mejor de unos pocos SNP vecinos, y las filas grises son épocas pendientes.</translation>
    </message>
    <message>
        <source>SNP × SNP attention</source>
        <translation>Atención SNP × SNP</translation>
    </message>
    <message>
        <source>Click a cell for that pair&apos;s evidence.</source>
        <translation>Haga clic en una celda para ver la evidencia de ese par.</translation>
    </message>
    <message>
        <source>The second stage is being trained. Pairs light up as it learns them, and each round may bring in more SNPs.</source>
        <translation>Se está entrenando la segunda etapa. Los pares se iluminan a medida que los aprende, y cada ronda puede añadir más SNP.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Too few samples were held out to judge what interactions add.</source>
        <translation>Se apartaron demasiado pocas muestras para juzgar lo que aportan las interacciones.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::TraitPage</name>
    <message>
        <source>&amp;More traits</source>
        <translation>Más &amp;rasgos</translation>
    </message>
    <message>
        <source>How the trait&apos;s values are spread</source>
        <translation>Distribución de los valores del rasgo</translation>
    </message>
    <message>
        <source>How to &amp;read the table</source>
        <translation>Cómo &amp;leer la tabla</translation>
    </message>
    <message>
        <source>Drop a &amp;trait file here, or choose it (optional)</source>
        <translation>Suelte aquí un archivo &amp;de rasgos, o elíjalo (opcional)</translation>
    </message>
    <message>
        <source>&amp;Column</source>
        <translation>Col&amp;umna</translation>
    </message>
    <message>
        <source>Analyse further columns in the same run, with one correction for them all.</source>
        <translation>Analizar más columnas en la misma ejecución, con una sola corrección para todas.</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>More traits</source>
        <translation>Más rasgos</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>%1, from the genotype files</source>
        <translation>%1, de los archivos de genotipos</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Known for</source>
        <translation>Con datos</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Excluidas</translation>
    </message>
    <message>
        <source>%1 with no value</source>
        <translation>%1 sin valor</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Rango</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Which trait do you want to explain?</source>
        <translation>¿Qué rasgo desea explicar?</translation>
    </message>
    <message>
        <source>A workbook (.xlsx) or a text table, with a row for each sample and a column of sample IDs. Without it the genotype files&apos; own trait is used.</source>
        <translation>Un libro (.xlsx) o una tabla de texto, con una fila por muestra y una columna con los ID de las muestras. Si falta, se usa el rasgo de los archivos de genotipos.</translation>
    </message>
    <message>
        <source>%1, a measurement</source>
        <translation>%1, una medida</translation>
    </message>
    <message>
        <source>%1, of cases and controls</source>
        <translation>%1, de casos y controles</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Cases and controls</source>
        <translation>Casos y controles</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Words</name>
    <message>
        <source>The best pairs, not graded</source>
        <translation>Los mejores pares, sin calificar</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Partitions combined</source>
        <translation>Particiones combinadas</translation>
    </message>
    <message>
        <source>%1: %2 in file order</source>
        <translation>%1: %2 en el orden del archivo</translation>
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
        <translation>pb</translation>
    </message>
    <message>
        <source>%1, with positions in %2</source>
        <translation>%1, con posiciones en %2</translation>
    </message>
    <message>
        <source>%1, SNPs by %2</source>
        <translation>%1, SNP por %2</translation>
    </message>
    <message>
        <source>%1, SNP by SNP</source>
        <translation>%1, SNP a SNP</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Atención</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>Época %1</translation>
    </message>
    <message>
        <source>Partitions %1</source>
        <translation>Particiones %1</translation>
    </message>
    <message>
        <source>This SNP is not in them</source>
        <translation>Este SNP no está en ellas</translation>
    </message>
    <message>
        <source>Attention: %1</source>
        <translation>Atención: %1</translation>
    </message>
    <message>
        <source>No model was trained for these SNPs, so they have no attention.</source>
        <translation>No se entrenó ningún modelo para estos SNP, así que no tienen atención.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1, band %2</source>
        <translation>%1, banda %2</translation>
    </message>
    <message>
        <source>There are no ranked SNPs, pairs or findings to place on the chromosomes.</source>
        <translation>No hay SNP priorizados, pares ni hallazgos que situar en los cromosomas.</translation>
    </message>
    <message>
        <source>%1 (%2 of variance)</source>
        <translation>%1 (%2 de la varianza)</translation>
    </message>
    <message>
        <source>Each dot is a sample. Clusters point to different ancestries or families.</source>
        <translation>Cada punto es una muestra. Los grupos sugieren ascendencias o familias distintas.</translation>
    </message>
    <message>
        <source>There are no two principal components to show. A study has them if it is adjusted for at least two.</source>
        <translation>No hay dos componentes principales que mostrar. Un estudio los tiene si se ajusta por al menos dos.</translation>
    </message>
    <message>
        <source>Odds ratio, with 95% interval</source>
        <translation>Odds ratio, con intervalo del 95%</translation>
    </message>
    <message>
        <source>Difference, with 95% interval</source>
        <translation>Diferencia, con intervalo del 95%</translation>
    </message>
    <message>
        <source>No group has an estimate of this effect.</source>
        <translation>Ningún grupo tiene una estimación de este efecto.</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>sin incluir</translation>
    </message>
    <message>
        <source>Together (%1)</source>
        <translation>Combinado (%1)</translation>
    </message>
    <message>
        <source>Random effects</source>
        <translation>Efectos aleatorios</translation>
    </message>
    <message>
        <source>Rank %1, score %2</source>
        <translation>Puesto %1, puntuación %2</translation>
    </message>
    <message>
        <source>The %1 top-ranked SNPs, by score</source>
        <translation>Los %1 primeros SNP del ranking, por puntuación</translation>
    </message>
    <message>
        <source>P on its own: %1</source>
        <translation>P individual: %1</translation>
    </message>
    <message>
        <source>The %1 best single SNPs, by −log₁₀ P</source>
        <translation>Los %1 mejores SNP individuales, por −log₁₀ P</translation>
    </message>
    <message>
        <source>%1
%2; adjusted P: %3</source>
        <translation>%1
%2; P ajustada: %3</translation>
    </message>
    <message>
        <source>%1
Uncorrected P: %2</source>
        <translation>%1
P sin corregir: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>OR 1 (ref.)</source>
        <translation>OR 1 (ref.)</translation>
    </message>
    <message>
        <source>OR %1</source>
        <translation>OR %1</translation>
    </message>
    <message>
        <source>Each cell gives the trait&apos;s mean and its samples (n).</source>
        <translation>Cada celda da la media del rasgo y sus muestras (n).</translation>
    </message>
    <message>
        <source>The strip below it is what the SNPs&apos; separate effects predict. Orange is above the overall value (%1) and blue below; cells of under %2 samples are not coloured.</source>
        <translation>La franja inferior es lo que predicen los efectos separados de los SNP. El naranja está por encima del valor global (%1) y el azul por debajo; las celdas con menos de %2 muestras no se colorean.</translation>
    </message>
    <message>
        <source>Small and empty cells are withheld, with others that would give them away. The overall value is that of the cells shown.</source>
        <translation>Se ocultan las celdas pequeñas y las vacías, y otras que permitirían deducirlas. El valor global es el de las celdas mostradas.</translation>
    </message>
    <message>
        <source>These are the %1 fullest of %2 panels.</source>
        <translation>Estos son los %1 paneles más poblados de %2.</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>esperado %1</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>oculta</translation>
    </message>
    <message>
        <source>Cases: %1 (%2), %3</source>
        <translation>Casos: %1 (%2), %3</translation>
    </message>
    <message>
        <source>Mean: %1</source>
        <translation>Media: %1</translation>
    </message>
    <message>
        <source>%1
Samples: %2
%3
Expected from separate effects: %4</source>
        <translation>%1
Muestras: %2
%3
Esperado por los efectos separados: %4</translation>
    </message>
    <message>
        <source>The genotype table is withheld, since its cells hold too few samples.</source>
        <translation>La tabla de genotipos se oculta, pues sus celdas contienen muy pocas muestras.</translation>
    </message>
    <message>
        <source>No genotype table was saved for this finding.</source>
        <translation>No se guardó ninguna tabla de genotipos para este hallazgo.</translation>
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
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>−log₁₀ P</source>
        <translation>−log₁₀ P</translation>
    </message>
    <message>
        <source>Nearest gene: %1</source>
        <translation>Gen más cercano: %1</translation>
    </message>
    <message>
        <source>r² with %1: %2</source>
        <translation>r² con %1: %2</translation>
    </message>
    <message>
        <source>This study&apos;s tables name no SNPs to place on the chromosomes.</source>
        <translation>Las tablas de este estudio no nombran SNP que situar en los cromosomas.</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gen</translation>
    </message>
    <message>
        <source>SNP with no gene near</source>
        <translation>SNP sin gen cercano</translation>
    </message>
    <message>
        <source>Junction of three or more</source>
        <translation>Unión de tres o más</translation>
    </message>
    <message>
        <source>There is no set of SNPs to draw. Loosen the choice above, or remove a filter.</source>
        <translation>No hay ningún conjunto de SNP que dibujar. Amplíe la selección de arriba, o quite un filtro.</translation>
    </message>
    <message>
        <source>Tested, nothing notable</source>
        <translation>Evaluado, nada notable</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>No evaluado</translation>
    </message>
    <message>
        <source>Perhaps not tested</source>
        <translation>Quizá no evaluado</translation>
    </message>
    <message>
        <source>Best −log₁₀ P, cut off at %1</source>
        <translation>Mejor −log₁₀ P, con tope en %1</translation>
    </message>
    <message>
        <source>Best −log₁₀ P</source>
        <translation>Mejor −log₁₀ P</translation>
    </message>
    <message>
        <source>%1 × %2
The best pair between %3 and %4
Uncorrected P: %5</source>
        <translation>%1 × %2
El mejor par entre %3 y %4
P sin corregir: %5</translation>
    </message>
    <message>
        <source>The scan was of chosen SNPs, whose list is gone.</source>
        <translation>El barrido fue de SNP elegidos, cuya lista ya no está.</translation>
    </message>
    <message>
        <source>Tested: no pair here was good enough to save.</source>
        <translation>Evaluado: aquí ningún par mereció guardarse.</translation>
    </message>
    <message>
        <source>No pair was tested here.</source>
        <translation>Aquí no se evaluó ningún par.</translation>
    </message>
    <message>
        <source>There is no map, because the scan saved no pair.</source>
        <translation>No hay mapa, porque el barrido no guardó ningún par.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Minor allele frequency</source>
        <translation>Frecuencia del alelo menor</translation>
    </message>
    <message>
        <source>Heritability</source>
        <translation>Heredabilidad</translation>
    </message>
    <message>
        <source>Shortlist (% of SNPs)</source>
        <translation>Preselección (% de SNP)</translation>
    </message>
    <message>
        <source>%1 (%2; %3 of %4 partitions)</source>
        <translation>%1 (%2; %3 de %4 particiones)</translation>
    </message>
    <message>
        <source>Power (%)</source>
        <translation>Potencia (%)</translation>
    </message>
    <message>
        <source>Power, top %1% (%)</source>
        <translation>Potencia, %1% superior (%)</translation>
    </message>
    <message>
        <source>%1
Every causal SNP in the top %2%: %3 of %4 datasets</source>
        <translation>%1
Todos los SNP causales en el %2% superior: %3 de %4 conjuntos de datos</translation>
    </message>
    <message>
        <source>No dataset was ranked.</source>
        <translation>No se priorizó ningún conjunto de datos.</translation>
    </message>
    <message>
        <source>Detection power, with 95% intervals</source>
        <translation>Potencia de detección, con intervalos del 95%</translation>
    </message>
    <message>
        <source>Observed −log₁₀ P</source>
        <translation>−log₁₀ P observado</translation>
    </message>
    <message>
        <source>Expected −log₁₀ P</source>
        <translation>−log₁₀ P esperado</translation>
    </message>
    <message>
        <source>Chance alone</source>
        <translation>Solo azar</translation>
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
Esperada en este puesto: %3</translation>
    </message>
    <message>
        <source>No single SNPs have been tested.</source>
        <translation>No se han evaluado SNP individuales.</translation>
    </message>
    <message>
        <source>The two rankings have no SNP in common.</source>
        <translation>Los dos rankings no tienen ningún SNP en común.</translation>
    </message>
    <message>
        <source>They agree on %1 of their top %2 SNPs, where chance gives about %3. Over all %4 that they share, Spearman&apos;s correlation is %5.</source>
        <translation>Coinciden en %1 de sus %2 primeros SNP, cuando el azar da cerca de %3. En los %4 que comparten, la correlación de Spearman es %5.</translation>
    </message>
    <message>
        <source>In the top %1 of both</source>
        <translation>Entre los %1 primeros de ambos</translation>
    </message>
    <message>
        <source>Rank now</source>
        <translation>Puesto actual</translation>
    </message>
    <message>
        <source>Rank by %1</source>
        <translation>Puesto según %1</translation>
    </message>
    <message>
        <source>%1
Rank now: %2
Rank by %3: %4</source>
        <translation>%1
Puesto actual: %2
Puesto según %3: %4</translation>
    </message>
    <message>
        <source>This study (upper)</source>
        <translation>Este estudio (arriba)</translation>
    </message>
    <message>
        <source>Second cohort (lower)</source>
        <translation>Segunda cohorte (abajo)</translation>
    </message>
    <message>
        <source>%1
Second cohort: %2</source>
        <translation>%1
Segunda cohorte: %2</translation>
    </message>
    <message>
        <source>No finding has been tested in a second cohort.</source>
        <translation>No se ha evaluado ningún hallazgo en una segunda cohorte.</translation>
    </message>
    <message>
        <source>SNPs that reach it</source>
        <translation>SNP que lo alcanzan</translation>
    </message>
    <message>
        <source>Ranking score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Alone, −log₁₀ P</source>
        <translation>Individual, −log₁₀ P</translation>
    </message>
    <message>
        <source>No SNPs have been ranked here.</source>
        <translation>Aquí no se han priorizado SNP.</translation>
    </message>
    <message>
        <source>No model was trained for these SNPs, so they have no attention or gradient.</source>
        <translation>No se entrenó ningún modelo para estos SNP, así que no tienen atención ni gradiente.</translation>
    </message>
    <message>
        <source>Cut-off for the top %1 of the chromosome</source>
        <translation>Umbral del %1 superior del cromosoma</translation>
    </message>
    <message>
        <source>Cut-off for the top %1 of all SNPs</source>
        <translation>Umbral del %1 superior de todos los SNP</translation>
    </message>
    <message>
        <source>P = %1, which is 0.05 over %2</source>
        <translation>P = %1, que es 0.05 dividido por %2</translation>
    </message>
    <message>
        <source>Interaction P: %1</source>
        <translation>P de interacción: %1</translation>
    </message>
    <message>
        <source>No SNP could be tested against the exposure.</source>
        <translation>No se pudo evaluar ningún SNP frente a la exposición.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Training, mean</source>
        <translation>Entrenamiento, media</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Test, mean</source>
        <translation>Prueba, media</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Azar</translation>
    </message>
    <message>
        <source>Some of the %1 models</source>
        <translation>Algunos de los %1 modelos</translation>
    </message>
    <message>
        <source>Each of %1 models</source>
        <translation>Cada uno de los %1 modelos</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Mejor: %1</translation>
    </message>
    <message>
        <source>Loss (lower is better)</source>
        <translation>Pérdida (menor es mejor)</translation>
    </message>
    <message>
        <source>%1, seed %2, epoch %3
Training loss: %4
Test loss: %5
%6: %7</source>
        <translation>%1, semilla %2, época %3
Pérdida de entrenamiento: %4
Pérdida de prueba: %5
%6: %7</translation>
    </message>
    <message>
        <source>No model was trained.</source>
        <translation>No se entrenó ningún modelo.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>Explorados</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Posibles</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Proporción</translation>
    </message>
    <message>
        <source>Logistic regression, %1 coding</source>
        <translation>Regresión logística, modelo %1</translation>
    </message>
    <message>
        <source>Linear regression, %1 coding</source>
        <translation>Regresión lineal, modelo %1</translation>
    </message>
    <message>
        <source>Linear and logistic regression, %1 coding</source>
        <translation>Regresión lineal y logística, modelo %1</translation>
    </message>
    <message>
        <source>genotypic</source>
        <translation>genotípica</translation>
    </message>
    <message>
        <source>additive</source>
        <translation>aditiva</translation>
    </message>
    <message>
        <source>additive and genotypic</source>
        <translation>aditivo y genotípico</translation>
    </message>
    <message>
        <source>Genotype table, scored by %1</source>
        <translation>Tabla de genotipos, puntuada por %1</translation>
    </message>
    <message>
        <source>Most sets with a SNP outside the shortlist, wherever the share above is under 100%. The guided search can miss a set whose smaller parts show no effect.</source>
        <translation>La mayoría de los conjuntos con algún SNP fuera de la preselección, donde la proporción anterior sea menor del 100%. La búsqueda guiada puede pasar por alto un conjunto cuyas partes no muestren efecto.</translation>
    </message>
    <message>
        <source>Sets with a SNP outside the shortlist, wherever the share above is under 100%. A SNP with no effect of its own seldom ranks high, so a pure interaction is easily missed there.</source>
        <translation>Los conjuntos con algún SNP fuera de la preselección, donde la proporción anterior sea menor del 100%. Un SNP sin efecto propio rara vez queda arriba en el ranking, así que ahí es fácil pasar por alto una interacción pura.</translation>
    </message>
    <message>
        <source>The ranking models saw one chromosome each, so no SNP was shortlisted for an effect that shows only with a partner on another chromosome.</source>
        <translation>Cada modelo del ranking vio un solo cromosoma, así que no se preseleccionó ningún SNP por un efecto que solo aparezca con una pareja de otro cromosoma.</translation>
    </message>
    <message>
        <source>The regression counts copies of an allele. It can miss a pair whose effect does not grow with that count, such as one that lies in heterozygotes alone.</source>
        <translation>La regresión cuenta copias de un alelo. Puede pasar por alto un par cuyo efecto no crezca con ese recuento, como uno que solo se dé en heterocigotos.</translation>
    </message>
    <message>
        <source>Sets of other sizes than those in the table, except by the guided search.</source>
        <translation>Los conjuntos de tamaños distintos de los de la tabla, salvo mediante la búsqueda guiada.</translation>
    </message>
    <message>
        <source>Sets of other sizes than those in the table.</source>
        <translation>Los conjuntos de tamaños distintos de los de la tabla.</translation>
    </message>
    <message>
        <source>Variants that were not typed or did not pass the filters, and interactions with the environment.</source>
        <translation>Las variantes no genotipadas o que no pasaron los filtros, y las interacciones con el ambiente.</translation>
    </message>
    <message>
        <source>The bar for significance</source>
        <translation>El umbral de significación</translation>
    </message>
    <message>
        <source>The 5% chance of a false finding was shared beforehand among these families of tests. The adjusted P allows for every set of a finding&apos;s family, searched or not.</source>
        <translation>El 5% de probabilidad de un hallazgo falso se repartió de antemano entre estas familias de pruebas. La P ajustada tiene en cuenta todos los conjuntos de la familia de un hallazgo, explorados o no.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familia</translation>
    </message>
    <message>
        <source>Sets allowed for</source>
        <translation>Conjuntos considerados</translation>
    </message>
    <message>
        <source>Share of the 5%</source>
        <translation>Parte del 5%</translation>
    </message>
    <message>
        <source>Interaction P needed</source>
        <translation>P de interacción exigida</translation>
    </message>
    <message>
        <source>The ranking included a guided search for sets of 2 to 8 SNPs across the genome. It grows the most promising sets one SNP at a time, and does not try them all.</source>
        <translation>El ranking incluyó una búsqueda guiada de conjuntos de 2 a 8 SNP en todo el genoma. Esta amplía los conjuntos más prometedores SNP a SNP, y no los prueba todos.</translation>
    </message>
    <message>
        <source>No pairs or larger sets of SNPs have been searched exhaustively in these data.</source>
        <translation>En estos datos no se han buscado exhaustivamente pares ni conjuntos mayores de SNP.</translation>
    </message>
    <message>
        <source>Not searched</source>
        <translation>Sin explorar</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Allele</source>
        <translation>Alelo</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>P on its own</source>
        <translation>P individual</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Any association of these SNPs with the trait, separate effects included: uncorrected P = %1.</source>
        <translation>Cualquier asociación de estos SNP con el rasgo, incluidos los efectos separados: P sin corregir = %1.</translation>
    </message>
    <message>
        <source>Samples: %1 (%2 in the smallest cell). Highest LD: r² = %3. Other candidates at these loci: %4.</source>
        <translation>Muestras: %1 (%2 en la celda más pequeña). LD máximo: r² = %3. Otros candidatos en estos loci: %4.</translation>
    </message>
    <message>
        <source>very few</source>
        <translation>muy pocas</translation>
    </message>
    <message>
        <source>No test of interaction could be made.</source>
        <translation>No pudo hacerse ninguna prueba de interacción.</translation>
    </message>
    <message>
        <source>Corrected for: %1.</source>
        <translation>Corregido por: %1.</translation>
    </message>
    <message>
        <source>On two scales. %1.</source>
        <translation>En dos escalas. %1.</translation>
    </message>
    <message>
        <source>Variance explained: %1.</source>
        <translation>Varianza explicada: %1.</translation>
    </message>
    <message>
        <source>Likely positions: %1.</source>
        <translation>Posiciones probables: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>False discovery rate: %1.</source>
        <translation>Tasa de falsos descubrimientos: %1.</translation>
    </message>
    <message>
        <source>Second cohort: %1.</source>
        <translation>Segunda cohorte: %1.</translation>
    </message>
    <message>
        <source>Permutation P: %1.</source>
        <translation>P de permutación: %1.</translation>
    </message>
    <message>
        <source>Flag: %1. %2</source>
        <translation>Alerta: %1. %2</translation>
    </message>
    <message>
        <source>The loci of %1 and %2, with each SNP&apos;s own test. %3</source>
        <translation>Los loci de %1 y %2, con la prueba individual de cada SNP. %3</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>The analyst&apos;s note: %1</source>
        <translation>Nota del analista: %1</translation>
    </message>
    <message>
        <source>The effect of %1 by %2, with each group&apos;s samples. %3</source>
        <translation>El efecto de %1 según %2, con las muestras de cada grupo. %3</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>Figura %1. %2</translation>
    </message>
    <message>
        <source>Larger sets were also tested with product, all-of and parity terms, and corrected for the choice. %1</source>
        <translation>Los conjuntos mayores se evaluaron también con términos de producto, de conjunción y de paridad, con corrección por la elección. %1</translation>
    </message>
    <message>
        <source>The statistics were discounted in sparse cells.</source>
        <translation>Los estadísticos se penalizaron en las celdas escasas.</translation>
    </message>
    <message>
        <source>Each test also had to hold with a variance for each cell.</source>
        <translation>Cada prueba debía sostenerse también con una varianza por celda.</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for all possible sets of that size, with α = %1 shared equally among the sizes.</source>
        <translation>Los valores P se corrigieron por Bonferroni para todos los conjuntos posibles de ese tamaño, con α = %1 repartido por igual entre los tamaños.</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for the listed sets that could be tested (%1).</source>
        <translation>Los valores P se corrigieron por Bonferroni para los conjuntos de la lista que se pudieron evaluar (%1).</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for all sets of that size within the declared search. Given their LD, its %1 pairs counted as %2 independent tests.</source>
        <translation>Los valores P se corrigieron por Bonferroni para todos los conjuntos de ese tamaño dentro de la búsqueda declarada. Dado su LD, sus %1 pares contaron como %2 pruebas independientes.</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for all possible sets of that size. Given their LD, the %1 pairs counted as %2 independent tests.</source>
        <translation>Los valores P se corrigieron por Bonferroni para todos los conjuntos posibles de ese tamaño. Dado su LD, los %1 pares contaron como %2 pruebas independientes.</translation>
    </message>
    <message>
        <source>Of α = %1, pairs had four fifths, and the larger sizes shared the rest equally.</source>
        <translation>De α = %1, cuatro quintos correspondieron a los pares, y el resto se repartió por igual entre los tamaños mayores.</translation>
    </message>
    <message>
        <source>Lead SNPs were chosen by forward selection on their additive effects alone (Kooperberg and LeBlanc 2008). The pairs with a lead, and any pairs of two, each had a third of the pairs&apos; share, and were corrected for their own number.</source>
        <translation>Los SNP líderes se eligieron por selección hacia delante solo según sus efectos aditivos (Kooperberg y LeBlanc 2008). Los pares con un líder y, si los había, los de dos líderes recibieron sendos tercios de la parte de los pares, y se corrigieron por su propio número.</translation>
    </message>
    <message>
        <source>A finding was graded a likely artefact if it faded given a forward selection of the SNPs near it, curved effects of the covariates, ancestry or sex; without its sparse cells or extreme values; or without samples whose calls shared a fault.</source>
        <translation>Un hallazgo se calificó como artefacto probable si se desvanecía al condicionar por una selección hacia delante de los SNP cercanos, por efectos no lineales de las covariables, por la ascendencia o por el sexo; sin sus celdas escasas o sus valores extremos; o sin las muestras cuyos genotipos compartían un fallo.</translation>
    </message>
    <message>
        <source>Shared haplotypes and failed genotyping also counted as artefacts.</source>
        <translation>Los haplotipos compartidos y los fallos de genotipado también contaron como artefactos.</translation>
    </message>
    <message>
        <source>It was graded scale-dependent if it faded on another plausible scale: for a measurement a latent, logarithmic or two-part one, and for a disease those on which risks or odds add up or multiply.</source>
        <translation>Un hallazgo se calificó como dependiente de la escala si se desvanecía en otra escala plausible: para una medida, una latente, logarítmica o de dos partes; para una enfermedad, aquellas en las que los riesgos o las odds se suman o se multiplican.</translation>
    </message>
    <message>
        <source>Likely positions are 2-LOD support intervals, and the false discovery rate is that of Benjamini and Hochberg, over distinct findings.</source>
        <translation>Las posiciones probables son intervalos de soporte de 2 LOD, y la tasa de falsos descubrimientos es la de Benjamini y Hochberg, calculada sobre los hallazgos distintos.</translation>
    </message>
    <message>
        <source>Random pairs&apos; statistics were inflated %1 times, so a finding also had to stay significant with its statistic divided by that.</source>
        <translation>Los estadísticos de pares al azar estaban inflados %1 veces, por lo que un hallazgo también debía seguir siendo significativo con su estadístico dividido por ese factor.</translation>
    </message>
    <message>
        <source>Random pairs gave no evidence of inflation, so no statistic was rescaled.</source>
        <translation>Los pares al azar no dieron indicios de inflación, así que no se reescaló ningún estadístico.</translation>
    </message>
    <message>
        <source>A significant candidate was graded a likely artefact if two of its SNPs were linked and in LD, or if it faded without its sparse cells or extreme values, given the strongest single SNPs nearby, or, on a sex chromosome, given sex. Dependence on the trait&apos;s scale was flagged.</source>
        <translation>Un candidato significativo se calificó como artefacto probable si dos de sus SNP estaban ligados y en LD, o si se desvanecía sin sus celdas escasas o sus valores extremos, al condicionar por los SNP individuales cercanos más fuertes o, en un cromosoma sexual, por el sexo. La dependencia de la escala del rasgo se señaló con una alerta.</translation>
    </message>
    <message>
        <source>Shared haplotypes, failed genotyping and stratification also counted as artefacts.</source>
        <translation>Los haplotipos compartidos, los fallos de genotipado y la estratificación también contaron como artefactos.</translation>
    </message>
    <message>
        <source>The samples seemed related, so findings were retested under a linear mixed model with a sparse matrix of close relatives (%1 of the variance).</source>
        <translation>Las muestras parecían emparentadas, por lo que los hallazgos se reevaluaron con un modelo lineal mixto con una matriz dispersa de parientes cercanos (%1 de la varianza).</translation>
    </message>
    <message>
        <source>The samples seemed related, so findings were retested under a linear mixed model with a genomic relationship matrix (%1 of the variance).</source>
        <translation>Las muestras parecían emparentadas, por lo que los hallazgos se reevaluaron con un modelo lineal mixto con una matriz de parentesco genómico (%1 de la varianza).</translation>
    </message>
    <message>
        <source>Its statistics were divided by %1, their inflation in random pairs.</source>
        <translation>Sus estadísticos se dividieron por %1, su inflación en pares al azar.</translation>
    </message>
    <message>
        <source>The interaction statistics of random pairs were not inflated.</source>
        <translation>Los estadísticos de interacción de pares al azar no estaban inflados.</translation>
    </message>
    <message>
        <source>It also had to stay so under a linear mixed model with a genomic relationship matrix.</source>
        <translation>También debía seguir siéndolo con un modelo lineal mixto con una matriz de parentesco genómico.</translation>
    </message>
    <message>
        <source>The sets were listed beforehand. One of three or more SNPs was significant only if every part of it interacted with the rest.</source>
        <translation>Los conjuntos se enumeraron de antemano. Uno de tres o más SNP solo fue significativo si cada una de sus partes interactuaba con el resto.</translation>
    </message>
    <message>
        <source>The best pairs and sets were candidates. From sets of three or more, SNPs that did not interact with the rest were dropped, and candidates at the same loci were merged.</source>
        <translation>Los mejores pares y conjuntos se tomaron como candidatos. De los conjuntos de tres o más se descartaron los SNP que no interactuaban con el resto, y se fusionaron los candidatos de los mismos loci.</translation>
    </message>
    <message>
        <source>Each candidate&apos;s genotype table was tested against its SNPs&apos; genotypic main effects by %1. Pairs were also tested with one product term, and the better P was doubled.</source>
        <translation>La tabla de genotipos de cada candidato se contrastó con los efectos principales genotípicos de sus SNP mediante %1. Los pares se evaluaron también con un término de producto, y la mejor P se multiplicó por dos.</translation>
    </message>
    <message>
        <source>a likelihood-ratio test</source>
        <translation>una prueba de razón de verosimilitudes</translation>
    </message>
    <message>
        <source>an F test</source>
        <translation>una prueba F</translation>
    </message>
    <message>
        <source>The significance level was shared equally among %1 traits.</source>
        <translation>El nivel de significación se repartió por igual entre %1 rasgos.</translation>
    </message>
    <message>
        <source>Findings were taken best first, each given the stronger ones.</source>
        <translation>Los hallazgos se evaluaron de mejor a peor, cada uno condicionado a los más fuertes.</translation>
    </message>
    <message>
        <source>Pairs were compared with the best pair in each of %1 permutations of the trait, which tests the null hypothesis of no association, not of no interaction.</source>
        <translation>Los pares se compararon con el mejor par de cada una de %1 permutaciones del rasgo, lo que contrasta la hipótesis nula de ausencia de asociación, no la de ausencia de interacción.</translation>
    </message>
    <message>
        <source>The findings were tested one-sidedly in a second cohort (%1, %2 samples), with α shared among the %3 that were significant.</source>
        <translation>Los hallazgos se evaluaron de forma unilateral en una segunda cohorte (%1, %2 muestras), con α repartido entre los significativos (%3).</translation>
    </message>
    <message>
        <source>Grade (count) or flag</source>
        <translation>Calificación (n) o alerta</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>The search gave no candidate to grade.</source>
        <translation>La búsqueda no dio ningún candidato que calificar.</translation>
    </message>
    <message>
        <source>Each set of the list has a row. Its interaction P asks whether the SNPs do more together than apart; the adjusted P allows for the whole list.</source>
        <translation>Cada conjunto de la lista tiene una fila. Su P de interacción examina si los SNP hacen más juntos que por separado; la P ajustada tiene en cuenta toda la lista.</translation>
    </message>
    <message>
        <source>A finding is the best set of SNPs among those that tag the same loci. Its interaction P asks whether the SNPs do more together than apart; the adjusted P allows for the whole search.</source>
        <translation>Un hallazgo es el mejor conjunto de SNP entre los que marcan los mismos loci. Su P de interacción evalúa si los SNP hacen más juntos que por separado; la P ajustada tiene en cuenta toda la búsqueda.</translation>
    </message>
    <message>
        <source>The second cohort</source>
        <translation>La segunda cohorte</translation>
    </message>
    <message>
        <source>The first findings&apos; effects here, and in %1 (%2 samples). The best of a search is usually overestimated, so a smaller effect there is to be expected.</source>
        <translation>Los efectos de los primeros hallazgos aquí y en %1 (%2 muestras). El mejor resultado de una búsqueda suele estar sobrestimado, así que cabe esperar allí un efecto menor.</translation>
    </message>
    <message>
        <source>#</source>
        <translation>N.º</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>Alleles</source>
        <translation>Alelos</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Muestras</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>Odds ratio</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Corrected P</source>
        <translation>P corregida</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>The best pairs of the regression scan</source>
        <translation>Los mejores pares del barrido por regresión</translation>
    </message>
    <message>
        <source>No pair reached P ≤ %1.</source>
        <translation>Ningún par alcanzó P ≤ %1.</translation>
    </message>
    <message>
        <source>The effect is that of the product of the two alleles&apos; counts, with its 95% interval.</source>
        <translation>El efecto es el del producto de los recuentos de los dos alelos, con su intervalo del 95%.</translation>
    </message>
    <message>
        <source>The best combinations of each size</source>
        <translation>Las mejores combinaciones de cada tamaño</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Hallazgos</translation>
    </message>
    <message>
        <source>The report of each trait&apos;s own study gives its data, its null model and its searches.</source>
        <translation>El informe del estudio propio de cada rasgo describe sus datos, su modelo nulo y sus búsquedas.</translation>
    </message>
    <message>
        <source>We analysed %1 in %2 samples with Interloci %3.</source>
        <translation>Analizamos %1 en %2 muestras con Interloci %3.</translation>
    </message>
    <message>
        <source>Samples and SNPs first passed Interloci&apos;s default filters, with any changes that the command below shows.</source>
        <translation>Las muestras y los SNP pasaron primero los filtros predeterminados de Interloci, con los cambios que muestre el comando de abajo.</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <translation>regresión logística</translation>
    </message>
    <message>
        <source>linear regression</source>
        <translation>regresión lineal</translation>
    </message>
    <message>
        <source>The trait was analysed as its natural logarithm.</source>
        <translation>Se analizó el logaritmo natural del rasgo.</translation>
    </message>
    <message>
        <source>The trait was replaced by its rank-based inverse normal scores.</source>
        <translation>El rasgo se sustituyó por sus puntuaciones normales inversas basadas en rangos.</translation>
    </message>
    <message>
        <source>No covariates were used.</source>
        <translation>No se usaron covariables.</translation>
    </message>
    <message>
        <source>The analysis was adjusted for %1, and left out samples that lacked any of them.</source>
        <translation>El análisis se ajustó por %1, y excluyó las muestras a las que les faltaba alguna covariable.</translation>
    </message>
    <message>
        <source>The SNPs among them entered as allele counts.</source>
        <translation>Las covariables que eran SNP entraron como recuentos alélicos.</translation>
    </message>
    <message>
        <source>The principal components came from common autosomal SNPs, pruned at r² 0.2.</source>
        <translation>Los componentes principales se obtuvieron de SNP autosómicos comunes, podados a r² 0.2.</translation>
    </message>
    <message>
        <source>Those on which two halves of the genome agreed were taken as ancestry.</source>
        <translation>Aquellos en los que coincidían dos mitades del genoma se tomaron como ascendencia.</translation>
    </message>
    <message>
        <source>The data showed no polygenic background, so no mixed model was fitted.</source>
        <translation>Los datos no mostraron un fondo poligénico, así que no se ajustó ningún modelo mixto.</translation>
    </message>
    <message>
        <source>Relatedness and the polygenic background were a random effect of the null model, with a genomic relationship matrix of up to %1 evenly spaced common SNPs.</source>
        <translation>El parentesco y el fondo poligénico fueron un efecto aleatorio del modelo nulo, con una matriz de parentesco genómico de hasta %1 SNP comunes espaciados uniformemente.</translation>
    </message>
    <message>
        <source>Dominance relationships fitted clearly better, and were added with a weight of %1.</source>
        <translation>Las relaciones de dominancia mejoraron claramente el ajuste, y se añadieron con un peso de %1.</translation>
    </message>
    <message>
        <source>This logistic mixed model was fitted by penalised quasi-likelihood with REML, as in GMMAT %1, and gave a heritability of liability of %2. Each test held the predicted background fixed, and was corrected by its score&apos;s variance under the model.</source>
        <translation>Este modelo logístico mixto se ajustó por cuasiverosimilitud penalizada con REML, como en GMMAT %1, y dio una heredabilidad de %2 en la escala de susceptibilidad. Cada prueba mantuvo fijo el fondo predicho, y se corrigió por la varianza de su estadístico de puntuación bajo el modelo.</translation>
    </message>
    <message>
        <source>Its variances were estimated by REML, and gave a heritability of %2. Each test was by generalised least squares with those variances held fixed, as in EMMAX %1.</source>
        <translation>Las varianzas del modelo se estimaron por REML, y dieron una heredabilidad de %2. Cada prueba se hizo por mínimos cuadrados generalizados con esas varianzas fijas, como en EMMAX %1.</translation>
    </message>
    <message>
        <source>Strong loci were fixed effects, and are not counted in that heritability: %1.</source>
        <translation>Los loci de gran efecto entraron como efectos fijos, y no cuentan en esa heredabilidad: %1.</translation>
    </message>
    <message>
        <source>samples with over %1 of calls missing</source>
        <translation>muestras con más del %1 de genotipos faltantes</translation>
    </message>
    <message>
        <source>SNPs with over %1 of calls missing</source>
        <translation>SNP con más del %1 de genotipos faltantes</translation>
    </message>
    <message>
        <source>SNPs with a minor allele frequency under %1</source>
        <translation>SNP con una frecuencia del alelo menor inferior a %1</translation>
    </message>
    <message>
        <source>SNPs with an exact Hardy-Weinberg mid-P under %1 %2</source>
        <translation>SNP con una mid-P exacta de Hardy-Weinberg inferior a %1 %2</translation>
    </message>
    <message>
        <source>SNPs with an exact Hardy-Weinberg P under %1 %2</source>
        <translation>SNP con una P exacta de Hardy-Weinberg inferior a %1 %2</translation>
    </message>
    <message>
        <source>SNPs with an r² over %1 to a nearby SNP that was kept</source>
        <translation>SNP con un r² superior a %1 con un SNP cercano conservado</translation>
    </message>
    <message>
        <source>one of two samples with a KING-robust kinship over %1</source>
        <translation>una muestra de cada par con un parentesco KING-robust superior a %1</translation>
    </message>
    <message>
        <source>SNPs whose call rate differed between cases and controls at P under %1</source>
        <translation>SNP cuya tasa de genotipado difería entre casos y controles con P inferior a %1</translation>
    </message>
    <message>
        <source>Quality control first removed any %1.</source>
        <translation>El control de calidad eliminó primero, si los había: %1.</translation>
    </message>
    <message>
        <source>The table of filters gives the counts and any exceptions.</source>
        <translation>La tabla de filtros da los recuentos y las excepciones que haya.</translation>
    </message>
    <message>
        <source>Each SNP was tested on its own by additive %1.</source>
        <translation>Cada SNP se evaluó por separado mediante %1 con un modelo aditivo.</translation>
    </message>
    <message>
        <source>For that test the background was fitted again without the SNP&apos;s chromosome (leave-one-chromosome-out).</source>
        <translation>Para esa prueba, el fondo se volvió a ajustar sin el cromosoma del SNP (leave-one-chromosome-out).</translation>
    </message>
    <message>
        <source>For that test the background was fitted again without the SNP&apos;s tenth of the chromosome.</source>
        <translation>Para esa prueba, el fondo se volvió a ajustar sin la décima parte del cromosoma en la que está el SNP.</translation>
    </message>
    <message>
        <source>The genomic inflation factor %1 was %2; no statistic was rescaled by it.</source>
        <translation>El factor de inflación genómica %1 fue %2; no se usó para reescalar ningún estadístico.</translation>
    </message>
    <message>
        <source>SNPs were ranked by their single-SNP P values.</source>
        <translation>Los SNP se priorizaron por sus valores P individuales.</translation>
    </message>
    <message>
        <source>SNPs were ranked with a partitioned transformer after Graça et al. %1, with a learned query in place of the trait&apos;s embedding, trained by chromosome.</source>
        <translation>Los SNP se priorizaron con un transformer particionado basado en Graça et al. %1, con una consulta (query) aprendida en lugar del embedding del rasgo, entrenado por cromosoma.</translation>
    </message>
    <message>
        <source>SNPs were ranked with a partitioned transformer after Graça et al. %1, with a learned query in place of the trait&apos;s embedding, trained on all SNPs at once.</source>
        <translation>Los SNP se priorizaron con un transformer particionado basado en Graça et al. %1, con una consulta (query) aprendida en lugar del embedding del rasgo, entrenado con todos los SNP a la vez.</translation>
    </message>
    <message>
        <source>Its settings were: partitions %1, combination size %2, sparsity %3, epochs %4, batch size %5, learning rate %6, test samples %7, seeds %8, metric &quot;%9&quot;.</source>
        <translation>Su configuración fue: particiones %1, tamaño de combinación %2, dispersidad %3, épocas %4, tamaño de lote %5, tasa de aprendizaje %6, muestras de prueba %7, semillas %8, métrica «%9».</translation>
    </message>
    <message>
        <source>Scores were taken from the epoch with the lowest test loss, after one more pass over the test samples.</source>
        <translation>Las puntuaciones se tomaron de la época con menor pérdida de prueba, tras una pasada más por las muestras de prueba.</translation>
    </message>
    <message>
        <source>To compare chromosomes, each model&apos;s scores were scaled to the single-SNP evidence of its SNPs.</source>
        <translation>Para comparar cromosomas, las puntuaciones de cada modelo se escalaron según la evidencia individual de sus SNP.</translation>
    </message>
    <message>
        <source>The final ranking joined the transformer&apos;s order with each SNP&apos;s own evidence and with a beam search for sets of 2 to 8 SNPs, as log₁₀ posterior odds of an effect.</source>
        <translation>El ranking final combinó el orden del transformer con la evidencia individual de cada SNP y con una búsqueda en haz de conjuntos de 2 a 8 SNP, como log₁₀ de las odds a posteriori de un efecto.</translation>
    </message>
    <message>
        <source>linear or logistic regression, as suited each trait,</source>
        <translation>regresión lineal o logística, según el rasgo,</translation>
    </message>
    <message>
        <source>All pairs of SNPs (%1 tests)</source>
        <translation>Todos los pares de SNP (%1 pruebas)</translation>
    </message>
    <message>
        <source>The pairs of the SNPs listed for the scan (%1 tests)</source>
        <translation>Los pares de los SNP indicados para el barrido (%1 pruebas)</translation>
    </message>
    <message>
        <source>both genotypes, with up to four terms for their combinations</source>
        <translation>ambos genotipos, con hasta cuatro términos para sus combinaciones</translation>
    </message>
    <message>
        <source>both allele counts and their product, the model of PLINK&apos;s epistasis test %1</source>
        <translation>ambos recuentos alélicos y su producto, el modelo de la prueba de epistasis de PLINK %1</translation>
    </message>
    <message>
        <source>%1 were tested for interaction by %2 on %3.</source>
        <translation>%1 se evaluaron en busca de interacción mediante %2 sobre %3.</translation>
    </message>
    <message>
        <source>They were tested again with a term for each combination of genotypes.</source>
        <translation>Se evaluaron de nuevo con un término para cada combinación de genotipos.</translation>
    </message>
    <message>
        <source>In random pairs the inflation factor was %1.</source>
        <translation>En pares al azar, el factor de inflación fue %1.</translation>
    </message>
    <message>
        <source>size %1 among %2</source>
        <translation>tamaño %1 entre %2</translation>
    </message>
    <message>
        <source>Sets of SNPs were searched exhaustively (%1) and scored on their genotype tables by %2.</source>
        <translation>Se buscaron conjuntos de SNP de forma exhaustiva (%1) y sus tablas de genotipos se puntuaron por %2.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>These scores were of the trait&apos;s residuals under the null model.</source>
        <translation>Estas puntuaciones se calcularon con los residuos del rasgo bajo el modelo nulo.</translation>
    </message>
    <message>
        <source>These scores were not adjusted for covariates or the background.</source>
        <translation>Estas puntuaciones no se ajustaron por covariables ni por el fondo genético.</translation>
    </message>
    <message>
        <source>These scores were of the trait&apos;s residuals on the covariates.</source>
        <translation>Estas puntuaciones se calcularon con los residuos del rasgo sobre las covariables.</translation>
    </message>
    <message>
        <source>These scores were not adjusted for the covariates.</source>
        <translation>Estas puntuaciones no se ajustaron por las covariables.</translation>
    </message>
    <message>
        <source>The shortlists were the best-ranked SNPs, thinned by LD.</source>
        <translation>Las preselecciones fueron los mejores SNP del ranking, podados por LD.</translation>
    </message>
    <message>
        <source>The shortlists were the best-ranked SNPs.</source>
        <translation>Las preselecciones fueron los mejores SNP del ranking.</translation>
    </message>
    <message>
        <source>Input file</source>
        <translation>Archivo de entrada</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Checksum (XXH3)</source>
        <translation>Suma de control (XXH3)</translation>
    </message>
    <message>
        <source>%1 (out of date)</source>
        <translation>%1 (obsoleto)</translation>
    </message>
    <message>
        <source>Run %1 and its command</source>
        <translation>Ejecución %1 y su comando</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Interloci %1 made this report from the study&apos;s saved tables alone. It holds no sample IDs.</source>
        <translation>Interloci %1 generó este informe solo a partir de las tablas guardadas del estudio. No contiene ID de muestras.</translation>
    </message>
    <message>
        <source>For research, not diagnosis  ·  Page %1 of %2</source>
        <translation>Para investigación, no para diagnóstico  ·  Página %1 de %2</translation>
    </message>
    <message>
        <source>The SNPs have no positions, so no bands are drawn and no genes are named.</source>
        <translation>Los SNP no tienen posiciones, así que no se dibujan bandas ni se nombran genes.</translation>
    </message>
    <message>
        <source>Not given, so no bands are drawn. The gene file was trusted to be of the SNPs&apos; build.</source>
        <translation>No se indicó, así que no se dibujan bandas. Se supuso que el archivo de genes es del ensamblaje de los SNP.</translation>
    </message>
    <message>
        <source>Not given, so no bands are drawn and no genes are named.</source>
        <translation>No se indicó, así que no se dibujan bandas ni se nombran genes.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The genetic background</source>
        <translation>El fondo genético</translation>
    </message>
    <message>
        <source>%1, and the genetic background</source>
        <translation>%1, y el fondo genético</translation>
    </message>
    <message>
        <source>%1 (cases and controls)</source>
        <translation>%1 (casos y controles)</translation>
    </message>
    <message>
        <source>%1 (quantitative)</source>
        <translation>%1 (cuantitativo)</translation>
    </message>
    <message>
        <source>%1: %2 cases and %3 controls</source>
        <translation>%1: %2 casos y %3 controles</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Adjusted for</source>
        <translation>Ajustado por</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>Cromosomas</translation>
    </message>
    <message>
        <source>Genome build</source>
        <translation>Ensamblaje del genoma</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Samples
removed</source>
        <translation>Muestras
eliminadas</translation>
    </message>
    <message>
        <source>SNPs
removed</source>
        <translation>SNP
eliminados</translation>
    </message>
    <message>
        <source>Samples
left</source>
        <translation>Muestras
restantes</translation>
    </message>
    <message>
        <source>SNPs
left</source>
        <translation>SNP
restantes</translation>
    </message>
    <message>
        <source>Odds ratio per allele (95% CI)</source>
        <translation>OR por alelo (IC 95%)</translation>
    </message>
    <message>
        <source>Effect per allele (95% CI)</source>
        <translation>Efecto por alelo (IC 95%)</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 a %3)</translation>
    </message>
    <message>
        <source>The single-SNP tests have a λ of %1, where chance gives 1. Many true effects give that, as does LD with a few strong ones.</source>
        <translation>Las pruebas de SNP individuales tienen un λ de %1, cuando el azar da 1. Eso ocurre con muchos efectos reales, y también por LD con unos pocos efectos fuertes.</translation>
    </message>
    <message>
        <source>The single-SNP tests are inflated (λ = %1, where chance gives 1). Relatives, mixed ancestry or many true effects can each do this; the first two also make interaction P values too small.</source>
        <translation>Las pruebas de SNP individuales están infladas (λ = %1, cuando el azar da 1). Puede deberse al parentesco, a la mezcla de ascendencias o a muchos efectos reales; las dos primeras causas también hacen demasiado pequeños los valores P de interacción.</translation>
    </message>
    <message>
        <source>The single-SNP tests show no marked inflation for this number of SNPs (λ = %1, where chance gives about 1).</source>
        <translation>Las pruebas de SNP individuales no muestran inflación notable para este número de SNP (λ = %1, cuando el azar da cerca de 1).</translation>
    </message>
    <message>
        <source>Each SNP on its own</source>
        <translation>Cada SNP por separado</translation>
    </message>
    <message>
        <source>This study holds no tests of single SNPs.</source>
        <translation>Este estudio no contiene pruebas de SNP individuales.</translation>
    </message>
    <message>
        <source>Left: each SNP&apos;s association with the trait; higher is stronger. Right: the same P values against those that chance would give. A rise at the end alone points to real effects, and a rise all along to inflation.</source>
        <translation>Izquierda: la asociación de cada SNP con el rasgo; cuanto más alto, más fuerte. Derecha: los mismos valores P frente a los que daría el azar. Una subida solo al final apunta a efectos reales, y una subida a lo largo de toda la línea, a inflación.</translation>
    </message>
    <message>
        <source>Ancestry</source>
        <translation>Ascendencia</translation>
    </message>
    <message>
        <source>The samples on their leading principal components, which the tests adjust for. Clusters point to different ancestries or families.</source>
        <translation>Las muestras en sus primeros componentes principales, por los que se ajustan las pruebas. Los grupos sugieren ascendencias o familias distintas.</translation>
    </message>
    <message>
        <source>The principal components are not shown, because their tables could not be read.</source>
        <translation>No se muestran los componentes principales, porque no se pudieron leer sus tablas.</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>The quality control step was not run, so there are no counts by filter and no tests of single SNPs. Any filter that was asked for is in the command, at the end of this report.</source>
        <translation>No se ejecutó el paso de control de calidad, así que no hay recuentos por filtro ni pruebas de SNP individuales. Los filtros solicitados figuran en el comando, al final de este informe.</translation>
    </message>
    <message>
        <source>Interaction P</source>
        <translation>P de interacción</translation>
    </message>
    <message>
        <source>Adjusted P</source>
        <translation>P ajustada</translation>
    </message>
    <message>
        <source>Joint P</source>
        <translation>P conjunta</translation>
    </message>
    <message>
        <source>The interaction P asks whether an allele&apos;s effect differs among the groups of %1.</source>
        <translation>La P de interacción examina si el efecto de un alelo difiere entre los grupos de %1.</translation>
    </message>
    <message>
        <source>The table gives the change in an allele&apos;s effect for each unit of %1, with its 95% interval.</source>
        <translation>La tabla da el cambio en el efecto de un alelo por cada unidad de %1, con su intervalo del 95%.</translation>
    </message>
    <message>
        <source>The table compares an allele&apos;s effect where %1 is %2 with that where it is %3, with a 95% interval.</source>
        <translation>La tabla compara el efecto de un alelo cuando %1 es %2 con el efecto cuando es %3, con un intervalo del 95%.</translation>
    </message>
    <message>
        <source>Interactions with an exposure</source>
        <translation>Interacciones con una exposición</translation>
    </message>
    <message>
        <source>The joint P tests the SNP&apos;s effect and its interaction together.</source>
        <translation>La P conjunta evalúa a la vez el efecto del SNP y su interacción.</translation>
    </message>
    <message>
        <source>Each SNP&apos;s interaction with %1, along the genome.</source>
        <translation>La interacción de cada SNP con %1, a lo largo del genoma.</translation>
    </message>
    <message>
        <source>The effect of a copy of %1 at %2 by %3, with each group&apos;s samples.</source>
        <translation>El efecto de una copia de %1 en %2 según %3, con las muestras de cada grupo.</translation>
    </message>
    <message>
        <source>The cohorts together</source>
        <translation>Las cohortes combinadas</translation>
    </message>
    <message>
        <source>The effect is that of the product of the alleles&apos; counts, with its 95% interval. I² is the share of the cohorts&apos; differences that is beyond chance.</source>
        <translation>El efecto es el del producto de los recuentos alélicos, con su intervalo del 95%. I² es la proporción de las diferencias entre cohortes que no se debe al azar.</translation>
    </message>
    <message>
        <source>Cohorts</source>
        <translation>Cohortes</translation>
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
        <translation>El efecto de %1 en cada cohorte, con sus muestras, y en todas juntas.</translation>
    </message>
    <message>
        <source>Each SNP&apos;s allele count was tested for interaction with %1, with HC3 sandwich errors, and Bonferroni-corrected for the %2 tested.</source>
        <translation>Se evaluó la interacción del recuento alélico de cada SNP con %1, con errores estándar sándwich HC3, y se corrigió por Bonferroni para los %2 evaluados.</translation>
    </message>
    <message>
        <source>Where few cases or controls carried the term, its P came from a saddlepoint approximation to the likelihood ratio.</source>
        <translation>Cuando pocos casos o controles portaban el término, su P se obtuvo de una aproximación de punto de silla a la razón de verosimilitudes.</translation>
    </message>
    <message>
        <source>Where few samples carried the term, its degrees of freedom were Satterthwaite&apos;s.</source>
        <translation>Cuando pocas muestras portaban el término, sus grados de libertad fueron los de Satterthwaite.</translation>
    </message>
    <message>
        <source>The polygenic score came from ridge regression in eight folds, without the SNP&apos;s chromosome.</source>
        <translation>La puntuación poligénica se obtuvo por regresión ridge en ocho particiones, sin el cromosoma del SNP.</translation>
    </message>
    <message>
        <source>These terms were covariates too: %1.</source>
        <translation>Estos términos también fueron covariables: %1.</translation>
    </message>
    <message>
        <source>The model held the SNP&apos;s products with %1.</source>
        <translation>El modelo incluyó los productos del SNP con %1.</translation>
    </message>
    <message>
        <source>These cohorts, with their samples, each tested one list of sets under its own null model: %1.</source>
        <translation>Estas cohortes, con sus muestras, evaluaron una misma lista de conjuntos, cada una bajo su propio modelo nulo: %1.</translation>
    </message>
    <message>
        <source>After the alleles had been aligned, the coefficients of the product of the allele counts were joined by inverse variance, and Bonferroni-corrected for the sets. Heterogeneity is Cochran&apos;s Q, and the random effects are those of DerSimonian and Laird.</source>
        <translation>Tras alinear los alelos, los coeficientes del producto de los recuentos alélicos se combinaron por el inverso de la varianza y se corrigieron por Bonferroni para los conjuntos. La heterogeneidad es la Q de Cochran, y los efectos aleatorios son los de DerSimonian y Laird.</translation>
    </message>
    <message>
        <source>Where the model looked</source>
        <translation>Dónde se fijó el modelo</translation>
    </message>
    <message>
        <source>Attention is the weight that a model gives a SNP as it predicts the trait. The maps show the chromosome with the top-ranked SNP, and at most its best %1.</source>
        <translation>La atención es el peso que un modelo da a un SNP al predecir el rasgo. Los mapas muestran el cromosoma con el primer SNP del ranking y, como máximo, sus mejores %1.</translation>
    </message>
    <message>
        <source>Attention as training goes on. A dark column is a SNP that the model keeps returning to.</source>
        <translation>La atención a lo largo del entrenamiento. Una columna oscura es un SNP al que el modelo vuelve una y otra vez.</translation>
    </message>
    <message>
        <source>Attention in each combination of partitions. SNPs are dealt into partitions, which meet a few at a time; grey marks the combinations that a SNP is not in.</source>
        <translation>La atención en cada combinación de particiones. Los SNP se reparten en particiones, que se combinan de pocas en pocas; el gris marca las combinaciones en las que no está un SNP.</translation>
    </message>
    <message>
        <source>These data have no ranked SNPs, pairs or findings to place on the chromosomes.</source>
        <translation>Estos datos no tienen SNP priorizados, pares ni hallazgos que situar en los cromosomas.</translation>
    </message>
    <message>
        <source>The SNPs have no positions, so they run clockwise in order of name.</source>
        <translation>Los SNP no tienen posiciones, así que van en sentido horario por orden de nombre.</translation>
    </message>
    <message>
        <source>The chromosomes, clockwise from the top. With no known genome build they have no bands, and each ends at its last SNP.</source>
        <translation>Los cromosomas, en sentido horario desde arriba. Sin un ensamblaje del genoma conocido no tienen bandas, y cada uno termina en su último SNP.</translation>
    </message>
    <message>
        <source>The chromosomes, clockwise from the top, with the bands of %1.</source>
        <translation>Los cromosomas, en sentido horario desde arriba, con las bandas de %1.</translation>
    </message>
    <message>
        <source>Dots are the best SNPs, and lie further out the better they are.</source>
        <translation>Los puntos son los mejores SNP, y quedan más hacia fuera cuanto mejores son.</translation>
    </message>
    <message>
        <source>Lines join the SNPs of the first findings (%1 here), the top five numbered as in their table; a set of three or more meets at a junction.</source>
        <translation>Las líneas unen los SNP de los primeros hallazgos (aquí, %1), con los cinco mejores numerados como en su tabla; un conjunto de tres o más confluye en una unión.</translation>
    </message>
    <message>
        <source>Lines join the best pairs (%1 here), the top five numbered as in their table.</source>
        <translation>Las líneas unen los mejores pares (aquí, %1), con los cinco primeros numerados como en su tabla.</translation>
    </message>
    <message>
        <source>Chr.</source>
        <translation>Cr.</translation>
    </message>
    <message>
        <source>Its top SNPs</source>
        <translation>Sus mejores SNP</translation>
    </message>
    <message>
        <source>Best
rank</source>
        <translation>Mejor
puesto</translation>
    </message>
    <message>
        <source>Best
score</source>
        <translation>Mejor
punt.</translation>
    </message>
    <message>
        <source>%1,
best epoch</source>
        <translation>%1,
mejor época</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Estabilidad</translation>
    </message>
    <message>
        <source>The score is the log₁₀ odds that a SNP has an effect, alone or in a set: above 0, an effect is more likely than not.</source>
        <translation>La puntuación es el log₁₀ de las odds de que un SNP tenga efecto, solo o en un conjunto: por encima de 0, es más probable que lo tenga que lo contrario.</translation>
    </message>
    <message>
        <source>The score is the log₁₀ odds that a SNP has an effect, alone or in a set: above 0, an effect is more likely than not if the samples are unrelated.</source>
        <translation>La puntuación es el log₁₀ de las odds de que un SNP tenga efecto, solo o en un conjunto: por encima de 0, es más probable que lo tenga que lo contrario, si las muestras no están emparentadas.</translation>
    </message>
    <message>
        <source>The score is −log₁₀ P of each SNP&apos;s own test.</source>
        <translation>La puntuación es el −log₁₀ P de la prueba individual de cada SNP.</translation>
    </message>
    <message>
        <source>The score comes from the model&apos;s attention and gradient, each scaled from 0 to 1 (metric: %1).</source>
        <translation>La puntuación procede de la atención y el gradiente del modelo, escalados cada uno de 0 a 1 (métrica: %1).</translation>
    </message>
    <message>
        <source>The ranking chooses which SNPs are searched in depth. A high rank is a lead, and not evidence. %1</source>
        <translation>El ranking decide qué SNP se exploran a fondo. Un buen puesto es un indicio, no una evidencia. %1</translation>
    </message>
    <message>
        <source>The ranking score of every SNP.</source>
        <translation>La puntuación de cada SNP en el ranking.</translation>
    </message>
    <message>
        <source>A test score in bold beats chance, allowing for every chromosome and epoch.</source>
        <translation>Una puntuación de prueba en negrita supera al azar, teniendo en cuenta todos los cromosomas y épocas.</translation>
    </message>
    <message>
        <source>These are the best %1 of %2 chromosomes.</source>
        <translation>Estos son los %1 mejores de %2 cromosomas.</translation>
    </message>
    <message>
        <source>%1, which leads the ranking</source>
        <translation>%1, que encabeza el ranking</translation>
    </message>
    <message>
        <source>%1, which comes next</source>
        <translation>%1, que viene a continuación</translation>
    </message>
    <message>
        <source>Above: ranking scores. Below: the same SNPs, each tested on its own. An orange SNP that lies low there is one that single-SNP tests would have passed over.</source>
        <translation>Arriba: puntuaciones del ranking. Abajo: los mismos SNP, evaluados por separado. Un SNP naranja que allí queda bajo es uno que las pruebas de SNP individuales habrían pasado por alto.</translation>
    </message>
    <message>
        <source>Stability is the share of the seeds whose models put the SNP in the top 5%.</source>
        <translation>La estabilidad es la proporción de semillas cuyos modelos sitúan el SNP en el 5% superior.</translation>
    </message>
    <message>
        <source>No model was trained, because the ranking step was not run.</source>
        <translation>No se entrenó ningún modelo, porque no se ejecutó el paso de ranking.</translation>
    </message>
    <message>
        <source>No model was trained: the SNPs were ranked without one.</source>
        <translation>No se entrenó ningún modelo: los SNP se priorizaron sin él.</translation>
    </message>
    <message>
        <source>Each epoch is one pass over the training samples. Where the training loss falls and the test loss rises, a model is fitting noise.</source>
        <translation>Cada época es una pasada por las muestras de entrenamiento. Cuando la pérdida de entrenamiento baja y la de prueba sube, el modelo se está ajustando al ruido.</translation>
    </message>
    <message>
        <source>The genome, and rankings by chromosome</source>
        <translation>El genoma y los rankings por cromosoma</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Rankings</translation>
    </message>
    <message>
        <source>The ranking step was not run.</source>
        <translation>No se ejecutó el paso de ranking.</translation>
    </message>
    <message>
        <source>Interloci report on interacting SNPs</source>
        <translation>Informe de Interloci sobre SNP que interactúan</translation>
    </message>
    <message>
        <source>no gene</source>
        <translation>sin gen</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Sets of %1</source>
        <translation>Conjuntos de %1</translation>
    </message>
    <message>
        <source>%1 %2 UTC</source>
        <translation>%1 %2 UTC</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>Obsoleto: %1</translation>
    </message>
    <message>
        <source>What follows comes from run %1, which had other data, filters or trait than the newest run (%2, trait %3, %4 samples, %5). Run this step again to bring it up to date.</source>
        <translation>Lo que sigue procede de la ejecución %1, cuyos datos, filtros o rasgo difieren de los de la última ejecución (%2, rasgo %3, %4 muestras, %5). Repita este paso para actualizarlo.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Calificación</translation>
    </message>
    <message>
        <source>Quality control</source>
        <translation>Control de calidad</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Pair scan</source>
        <translation>Barrido de pares</translation>
    </message>
    <message>
        <source>Combination search</source>
        <translation>Búsqueda de combinaciones</translation>
    </message>
    <message>
        <source>Exposure scan</source>
        <translation>Barrido de exposición</translation>
    </message>
    <message>
        <source>Meta-analysis</source>
        <translation>Metaanálisis</translation>
    </message>
    <message>
        <source>%1 shows more than the SNPs&apos; separate effects, with P = %2 after correction.</source>
        <translation>%1 muestra algo más que los efectos separados de los SNP, con P = %2 tras la corrección.</translation>
    </message>
    <message>
        <source>It has not been confirmed in a second cohort.</source>
        <translation>No se ha confirmado en una segunda cohorte.</translation>
    </message>
    <message>
        <source>This study has too few samples to find even a very strong interaction.</source>
        <translation>Este estudio tiene muy pocas muestras para encontrar siquiera una interacción muy fuerte.</translation>
    </message>
    <message>
        <source>two common SNPs (allele frequency %1) with an interaction odds ratio of about %2 or more</source>
        <translation>dos SNP comunes (frecuencia alélica %1) con una odds ratio de interacción de alrededor de %2 o más</translation>
    </message>
    <message>
        <source>a pair whose interaction explains about %1 of the trait&apos;s variance or more</source>
        <translation>un par cuya interacción explique cerca del %1 de la varianza del rasgo o más</translation>
    </message>
    <message>
        <source>Four times in five, a study of this size would find %1. Weaker interactions may still exist.</source>
        <translation>Cuatro de cada cinco veces, un estudio de este tamaño encontraría %1. Aun así, puede haber interacciones más débiles.</translation>
    </message>
    <message>
        <source>Read this with care: even random pairs of SNPs give statistics %1 times too large in these samples.</source>
        <translation>Léase con cautela: en estas muestras, incluso los pares de SNP al azar dan estadísticos inflados %1 veces.</translation>
    </message>
    <message>
        <source>The P value allows for that.</source>
        <translation>El valor P lo tiene en cuenta.</translation>
    </message>
    <message>
        <source>The grade allows for that, but the P value does not.</source>
        <translation>La calificación lo tiene en cuenta, pero el valor P no.</translation>
    </message>
    <message>
        <source>The strongest: %1</source>
        <translation>La más fuerte: %1</translation>
    </message>
    <message>
        <source>Some SNPs interact on one scale of the trait, but on another plausible scale their effects simply add up.</source>
        <translation>Algunos SNP interactúan en una escala del rasgo, pero en otra escala plausible sus efectos simplemente se suman.</translation>
    </message>
    <message>
        <source>Every candidate that passed the correction then failed a check for artefacts.</source>
        <translation>Todos los candidatos que superaron la corrección fallaron después una comprobación de artefactos.</translation>
    </message>
    <message>
        <source>Some SNPs are associated with the trait, but none were shown to act together beyond their separate effects.</source>
        <translation>Algunos SNP están asociados con el rasgo, pero no se demostró que actúen juntos más allá de sus efectos separados.</translation>
    </message>
    <message>
        <source>No significant interaction was found</source>
        <translation>No se encontró ninguna interacción significativa</translation>
    </message>
    <message>
        <source>The best of %1 tests of pairs is %2, with P = %3, or %4 after correction for them all. %5</source>
        <translation>La mejor de %1 pruebas de pares es %2, con P = %3, o %4 tras corregir por todas ellas. %5</translation>
    </message>
    <message>
        <source>It has not been checked for artefacts, such as LD or very few samples.</source>
        <translation>No se ha comprobado si se debe a artefactos, como el LD o muy pocas muestras.</translation>
    </message>
    <message>
        <source>That is not significant.</source>
        <translation>Eso no es significativo.</translation>
    </message>
    <message>
        <source>Combinations of SNPs were scored, but a high score alone does not show an interaction.</source>
        <translation>Se puntuaron combinaciones de SNP, pero una puntuación alta no demuestra por sí sola una interacción.</translation>
    </message>
    <message>
        <source>The SNPs were ranked, but a ranking is not evidence of an interaction.</source>
        <translation>Se priorizaron los SNP, pero un ranking no es evidencia de interacción.</translation>
    </message>
    <message>
        <source>No search for interactions was made.</source>
        <translation>No se hizo ninguna búsqueda de interacciones.</translation>
    </message>
    <message>
        <source>These data have no graded findings</source>
        <translation>Estos datos no tienen hallazgos calificados</translation>
    </message>
    <message>
        <source>The study compares %1 cases with %2 controls (trait: %3).</source>
        <translation>El estudio compara %1 casos con %2 controles (rasgo: %3).</translation>
    </message>
    <message>
        <source>The study relates a measured trait, %1, to the genotypes of %2 samples.</source>
        <translation>El estudio relaciona un rasgo medido, %1, con los genotipos de %2 muestras.</translation>
    </message>
    <message>
        <source>%1 It asks whether a SNP&apos;s effect depends on %2.</source>
        <translation>%1 Examina si el efecto de un SNP depende de %2.</translation>
    </message>
    <message>
        <source>%1 It asks whether SNPs interact: whether the effect of one depends on the genotype at another (epistasis).</source>
        <translation>%1 Examina si los SNP interactúan: si el efecto de uno depende del genotipo de otro (epistasis).</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>muestras</translation>
    </message>
    <message>
        <source>tests of pairs</source>
        <translation>pruebas de pares</translation>
    </message>
    <message>
        <source>combinations scored</source>
        <translation>combinaciones puntuadas</translation>
    </message>
    <message>
        <source>Its own study</source>
        <translation>Estudio propio</translation>
    </message>
    <message>
        <source>Tested one at a time, no SNP is significant after correction.</source>
        <translation>Evaluados de uno en uno, ningún SNP es significativo tras la corrección.</translation>
    </message>
    <message>
        <source>Tests of one SNP at a time find %1 significant after correction.</source>
        <translation>Las pruebas de SNP individuales dan un resultado significativo, tras la corrección, para %1.</translation>
    </message>
    <message>
        <source>%1 The best is %2 (%3), with an uncorrected P of %4.</source>
        <translation>%1 El mejor es %2 (%3), con una P sin corregir de %4.</translation>
    </message>
    <message>
        <source>The P values treat the samples as unrelated, and adjust for no covariate such as ancestry, sex or age.</source>
        <translation>Los valores P tratan las muestras como no emparentadas, y no se ajustan por ninguna covariable, como ascendencia, sexo o edad.</translation>
    </message>
    <message>
        <source>The P values treat the samples as unrelated, and adjust for %1 alone.</source>
        <translation>Los valores P tratan las muestras como no emparentadas, y solo se ajustan por %1.</translation>
    </message>
    <message>
        <source>The P values adjust for no covariate such as sex, age or batch.</source>
        <translation>Los valores P no se ajustan por ninguna covariable, como el sexo, la edad o el lote.</translation>
    </message>
    <message>
        <source>The P values adjust for %1, and for no other covariate.</source>
        <translation>Los valores P se ajustan por %1, y por ninguna otra covariable.</translation>
    </message>
    <message>
        <source>This report is for research, not for diagnosis or treatment. A statistical interaction is not a mechanism, and most fail to recur in a second cohort.</source>
        <translation>Este informe es para investigación, no para diagnóstico ni tratamiento. Una interacción estadística no es un mecanismo, y la mayoría no se repite en una segunda cohorte.</translation>
    </message>
    <message>
        <source>The findings&apos; interaction P values are the exception: they allow for relatives.</source>
        <translation>Los valores P de interacción de los hallazgos son la excepción: tienen en cuenta el parentesco.</translation>
    </message>
    <message>
        <source>These steps last ran on other data, filters or trait, and are left out of this summary: %1.</source>
        <translation>Estos pasos se ejecutaron por última vez con otros datos, filtros o rasgo, y se omiten en este resumen: %1.</translation>
    </message>
    <message>
        <source>Some steps were run again after the findings were made. Their tables and methods are the newer ones; the findings do not draw on them.</source>
        <translation>Algunos pasos se repitieron después de obtener los hallazgos. Sus tablas y métodos son los más recientes; los hallazgos no se basan en ellos.</translation>
    </message>
    <message>
        <source>The newest run stopped before its end. Only the steps that it finished are reported.</source>
        <translation>La última ejecución se detuvo antes de acabar. Solo se presentan los pasos que terminó.</translation>
    </message>
    <message>
        <source>Several traits were tested. Sample counts and single-SNP results describe the first.</source>
        <translation>Se evaluaron varios rasgos. Los recuentos de muestras y los resultados de SNP individuales describen el primero.</translation>
    </message>
    <message>
        <source>In run %1: %2</source>
        <translation>En la ejecución %1: %2</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumen</translation>
    </message>
    <message>
        <source>What was studied</source>
        <translation>Qué se estudió</translation>
    </message>
    <message>
        <source>Several traits were searched for interacting SNPs, with one correction for them all.</source>
        <translation>Se buscaron SNP que interactúan en varios rasgos, con una sola corrección para todos ellos.</translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation>Limitaciones</translation>
    </message>
    <message>
        <source>Zoom in to see the genes.</source>
        <translation>Acerque la vista para ver los genes.</translation>
    </message>
    <message>
        <source>No gene lies here.</source>
        <translation>Aquí no hay ningún gen.</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Genes</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>%1, position in %2</source>
        <translation>%1, posición en %2</translation>
    </message>
    <message>
        <source>%1 (no positions: in order of name)</source>
        <translation>%1 (sin posiciones: por orden de nombre)</translation>
    </message>
    <message>
        <source>Chromosome</source>
        <translation>Cromosoma</translation>
    </message>
    <message>
        <source>Chromosome (no positions: SNPs in order of name)</source>
        <translation>Cromosoma (sin posiciones: SNP por orden de nombre)</translation>
    </message>
    <message>
        <source>kb</source>
        <translation>kb</translation>
    </message>
    <message>
        <source>%1 of %2, where chance gives %3</source>
        <translation>%1 de %2, cuando el azar da %3</translation>
    </message>
    <message>
        <source>an AUC</source>
        <translation>un AUC</translation>
    </message>
    <message>
        <source>an R²</source>
        <translation>un R²</translation>
    </message>
    <message>
        <source>The model predicts the trait in samples that it was not trained on, with %1.</source>
        <translation>El modelo predice el rasgo en muestras con las que no se entrenó, con %1.</translation>
    </message>
    <message>
        <source>In samples kept out of training, %1 of the %2 models predicted the trait better than chance. The best (%3) reached %4.</source>
        <translation>En muestras apartadas del entrenamiento, %1 de los %2 modelos predijeron el rasgo mejor que el azar. El mejor (%3) alcanzó %4.</translation>
    </message>
    <message>
        <source>No samples were kept for testing, so what the models learned cannot be judged.</source>
        <translation>No se apartaron muestras de prueba, así que no puede juzgarse lo que aprendieron los modelos.</translation>
    </message>
    <message>
        <source>No model predicts the trait better than chance in the %1 or so samples kept for testing, once the number of models and epochs is allowed for. The ranking may still point to real SNPs, but nothing here vouches for it.</source>
        <translation>Ningún modelo predice el rasgo mejor que el azar en las cerca de %1 muestras de prueba, una vez considerado el número de modelos y épocas. El ranking aún puede señalar SNP reales, pero nada aquí lo respalda.</translation>
    </message>
    <message>
        <source>Relatives or ancestry alone can make a trait predictable, and the inflated tests suggest that they play a part.</source>
        <translation>El parentesco o la ascendencia bastan para hacer predecible un rasgo, y las pruebas infladas sugieren que influyen.</translation>
    </message>
    <message>
        <source>The genes could not be read. %1</source>
        <translation>No se pudieron leer los genes. %1</translation>
    </message>
    <message>
        <source>No genes are known, because the SNPs have no positions.</source>
        <translation>No se conocen genes, porque los SNP no tienen posiciones.</translation>
    </message>
    <message>
        <source>No genes are known, because the study has no genome build or gene file.</source>
        <translation>No se conocen genes, porque el estudio no tiene ensamblaje del genoma ni archivo de genes.</translation>
    </message>
    <message>
        <source>No genes are known: for %1 a study needs a gene file.</source>
        <translation>No se conocen genes: con %1, un estudio necesita un archivo de genes.</translation>
    </message>
    <message>
        <source>The scans of this study are plain regressions, which assume unrelated samples.</source>
        <translation>Los barridos de este estudio son regresiones ordinarias, que suponen muestras no emparentadas.</translation>
    </message>
    <message>
        <source>Pairs with P ≤ %1: %2, where chance alone would give about %3.</source>
        <translation>Pares con P ≤ %1: %2, cuando el azar por sí solo daría cerca de %3.</translation>
    </message>
    <message>
        <source>The tests of random pairs have an inflation (λ) of %1, where chance gives about 1.</source>
        <translation>Las pruebas de pares al azar tienen una inflación (λ) de %1, cuando el azar da cerca de 1.</translation>
    </message>
    <message>
        <source>The trait&apos;s logarithm</source>
        <translation>El logaritmo del rasgo</translation>
    </message>
    <message>
        <source>A latent scale that keeps the trait&apos;s order</source>
        <translation>Una escala latente que conserva el orden del rasgo</translation>
    </message>
    <message>
        <source>The logarithm of the mean</source>
        <translation>El logaritmo de la media</translation>
    </message>
    <message>
        <source>Zeros apart, and the logarithm of the rest</source>
        <translation>Los ceros aparte, y el logaritmo del resto</translation>
    </message>
    <message>
        <source>Odds that multiply</source>
        <translation>Odds que se multiplican</translation>
    </message>
    <message>
        <source>Risks that add up</source>
        <translation>Riesgos que se suman</translation>
    </message>
    <message>
        <source>Risks that multiply</source>
        <translation>Riesgos que se multiplican</translation>
    </message>
    <message>
        <source>Odds that add up</source>
        <translation>Odds que se suman</translation>
    </message>
    <message>
        <source>Independent causes</source>
        <translation>Causas independientes</translation>
    </message>
    <message>
        <source>The trait as given</source>
        <translation>El rasgo tal como se indicó</translation>
    </message>
    <message>
        <source>odds ratio %1 (95% interval %2 to %3)</source>
        <translation>odds ratio %1 (intervalo del 95%: %2 a %3)</translation>
    </message>
    <message>
        <source>difference %1 (95% interval %2 to %3)</source>
        <translation>diferencia %1 (intervalo del 95%: %2 a %3)</translation>
    </message>
    <message>
        <source>odds ratio above %1 (95% bound)</source>
        <translation>odds ratio mayor que %1 (límite del 95%)</translation>
    </message>
    <message>
        <source>odds ratio below %1 (95% bound)</source>
        <translation>odds ratio menor que %1 (límite del 95%)</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmado</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>No confirmado</translation>
    </message>
    <message>
        <source>A SNP is missing</source>
        <translation>Falta un SNP</translation>
    </message>
    <message>
        <source>Other alleles</source>
        <translation>Otros alelos</translation>
    </message>
    <message>
        <source>Strand unclear</source>
        <translation>Hebra ambigua</translation>
    </message>
    <message>
        <source>Untestable</source>
        <translation>No evaluable</translation>
    </message>
    <message>
        <source>Too many SNPs</source>
        <translation>Demasiados SNP</translation>
    </message>
    <message>
        <source>Pairs of two lead SNPs</source>
        <translation>Pares de dos SNP líderes</translation>
    </message>
    <message>
        <source>Pairs with a lead SNP</source>
        <translation>Pares con un SNP líder</translation>
    </message>
    <message>
        <source>The listed sets</source>
        <translation>Los conjuntos de la lista</translation>
    </message>
    <message>
        <source>The findings tested in held-out samples</source>
        <translation>Los hallazgos evaluados en las muestras reservadas</translation>
    </message>
    <message>
        <source>The declared pairs</source>
        <translation>Los pares declarados</translation>
    </message>
    <message>
        <source>The declared sets of %1</source>
        <translation>Los conjuntos de %1 declarados</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Todos los pares</translation>
    </message>
    <message>
        <source>All sets of %1</source>
        <translation>Todos los conjuntos de %1</translation>
    </message>
    <message>
        <source>%1; independent tests: %2</source>
        <translation>%1; pruebas independientes: %2</translation>
    </message>
    <message>
        <source>Whether the effect differs by %1: P = %2, uncorrected.</source>
        <translation>Si el efecto difiere según %1: P = %2, sin corregir.</translation>
    </message>
    <message>
        <source>%1: P = %2</source>
        <translation>%1: P = %2</translation>
    </message>
    <message>
        <source>%1 of the trait&apos;s variance in these samples, beyond main effects</source>
        <translation>%1 de la varianza del rasgo en estas muestras, más allá de los efectos principales</translation>
    </message>
    <message>
        <source>%1 in the search; in the held-out samples %2, or %3 after correction</source>
        <translation>%1 en la búsqueda; en las muestras reservadas, %2, o %3 tras la corrección</translation>
    </message>
    <message>
        <source>; a plain regression would give %1</source>
        <translation>; una regresión ordinaria daría %1</translation>
    </message>
    <message>
        <source>not tested, since a SNP is missing there</source>
        <translation>no evaluado, porque allí falta un SNP</translation>
    </message>
    <message>
        <source>not tested, since a SNP has other alleles there</source>
        <translation>no evaluado, porque allí un SNP tiene otros alelos</translation>
    </message>
    <message>
        <source>not tested, since a SNP&apos;s alleles do not tell its strand</source>
        <translation>no evaluado, porque los alelos de un SNP no permiten saber su hebra</translation>
    </message>
    <message>
        <source>its genotypes cannot test the pattern</source>
        <translation>sus genotipos no permiten evaluar el patrón</translation>
    </message>
    <message>
        <source>the same pattern, with a one-sided P of %1 in %2 samples</source>
        <translation>el mismo patrón, con una P unilateral de %1 en %2 muestras</translation>
    </message>
    <message>
        <source>not confirmed, with a one-sided P of %1 in %2 samples</source>
        <translation>no confirmado, con una P unilateral de %1 en %2 muestras</translation>
    </message>
    <message>
        <source>%1, among all pairs. It tests no association at all, not no interaction</source>
        <translation>%1, entre todos los pares. Contrasta la ausencia total de asociación, no la de interacción</translation>
    </message>
    <message>
        <source>%1 (%2 kb away)</source>
        <translation>%1 (a %2 kb)</translation>
    </message>
    <message>
        <source>On one chromosome, %1 apart: linked SNPs can mimic an interaction, even at low r².</source>
        <translation>En un mismo cromosoma, a %1 de distancia: los SNP ligados pueden imitar una interacción, incluso con un r² bajo.</translation>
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
        <translation>El rasgo de %1 muestras se reservó, fuera del control de calidad y de la búsqueda. Luego se evaluó en ellas cada uno de los %2 hallazgos, de forma unilateral según su propio patrón, y la P ajustada es esa P multiplicada por %2.</translation>
    </message>
    <message>
        <source>the polygenic score</source>
        <translation>la puntuación poligénica</translation>
    </message>
    <message>
        <source>SNPs tested: %1. Their tests have an inflation (λ) of %2.</source>
        <translation>SNP evaluados: %1. Sus pruebas tienen una inflación (λ) de %2.</translation>
    </message>
    <message>
        <source>No SNP&apos;s effect was shown to depend on %1</source>
        <translation>No se demostró que el efecto de ningún SNP dependa de %1</translation>
    </message>
    <message>
        <source>The strongest is %1, with P = %2 after correction.</source>
        <translation>El más fuerte es %1, con P = %2 tras la corrección.</translation>
    </message>
    <message>
        <source>Whether an effect differs can depend on the trait&apos;s scale, and the SNP may only mark the variant that matters.</source>
        <translation>Que un efecto difiera puede depender de la escala del rasgo, y el SNP puede ser solo un marcador de la variante que importa.</translation>
    </message>
    <message>
        <source>SNPs whose effect depends on %1: %2</source>
        <translation>SNP cuyo efecto depende de %1: %2</translation>
    </message>
    <message>
        <source>Cohorts: %1. Sets joined: %2.</source>
        <translation>Cohortes: %1. Conjuntos combinados: %2.</translation>
    </message>
    <message>
        <source>No set is significant in the cohorts together</source>
        <translation>Ningún conjunto es significativo en las cohortes combinadas</translation>
    </message>
    <message>
        <source>Its effect differs among the cohorts (P = %1).</source>
        <translation>Su efecto difiere entre las cohortes (P = %1).</translation>
    </message>
    <message>
        <source>Sets that are significant in the cohorts together: %1</source>
        <translation>Conjuntos significativos en las cohortes combinadas: %1</translation>
    </message>
    <message>
        <source>Whole genome</source>
        <translation>Todo el genoma</translation>
    </message>
    <message>
        <source>Small scaffolds, pool %1</source>
        <translation>Scaffolds pequeños, grupo %1</translation>
    </message>
    <message>
        <source>Unplaced SNPs</source>
        <translation>SNP sin ubicar</translation>
    </message>
    <message>
        <source>Chromosome %1</source>
        <translation>Cromosoma %1</translation>
    </message>
    <message>
        <source>unplaced</source>
        <translation>sin ubicar</translation>
    </message>
    <message>
        <source>chr %1</source>
        <translation>cr. %1</translation>
    </message>
    <message>
        <source>%1:%2–%3</source>
        <translation>%1:%2–%3</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>&gt;99%</source>
        <translation>&gt;99%</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Replicated</source>
        <translation>Replicado</translation>
    </message>
    <message>
        <source>Significant here, and confirmed in a second cohort.</source>
        <translation>Significativo aquí, y confirmado en una segunda cohorte.</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>Significativo</translation>
    </message>
    <message>
        <source>The SNPs do more together than apart, after correction, and no artefact check fails.</source>
        <translation>Los SNP hacen más juntos que por separado, tras la corrección, y no falla ninguna comprobación de artefactos.</translation>
    </message>
    <message>
        <source>Scale-dependent</source>
        <translation>Dependiente de la escala</translation>
    </message>
    <message>
        <source>An interaction on one scale of the trait, but on another plausible scale the SNPs&apos; effects simply add up.</source>
        <translation>Hay interacción en una escala del rasgo, pero en otra escala plausible los efectos de los SNP simplemente se suman.</translation>
    </message>
    <message>
        <source>Likely artefact</source>
        <translation>Artefacto probable</translation>
    </message>
    <message>
        <source>A plain test would call it significant, but a check points to a cause other than interaction.</source>
        <translation>Una prueba simple lo daría por significativo, pero una comprobación apunta a una causa distinta de la interacción.</translation>
    </message>
    <message>
        <source>Main effects</source>
        <translation>Efectos principales</translation>
    </message>
    <message>
        <source>Associated with the trait, perhaps through one of the SNPs alone. No interaction is shown.</source>
        <translation>Asociado con el rasgo, quizá por uno solo de los SNP. No se demuestra interacción.</translation>
    </message>
    <message>
        <source>Exploratory</source>
        <translation>Exploratorio</translation>
    </message>
    <message>
        <source>Among the best of the search, but not significant: chance alone gives such results.</source>
        <translation>Entre los mejores de la búsqueda, pero no significativo: el azar basta para dar resultados así.</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>Datos leídos</translation>
    </message>
    <message>
        <source>Samples on the exclusion lists</source>
        <translation>Muestras en listas de exclusión</translation>
    </message>
    <message>
        <source>SNPs on the exclusion lists</source>
        <translation>SNP en listas de exclusión</translation>
    </message>
    <message>
        <source>New positions</source>
        <translation>Nuevas posiciones</translation>
    </message>
    <message>
        <source>Samples to keep</source>
        <translation>Muestras que conservar</translation>
    </message>
    <message>
        <source>Samples to leave out</source>
        <translation>Muestras que excluir</translation>
    </message>
    <message>
        <source>SNPs to keep</source>
        <translation>SNP que conservar</translation>
    </message>
    <message>
        <source>SNPs to leave out</source>
        <translation>SNP que excluir</translation>
    </message>
    <message>
        <source>Chromosomes to keep</source>
        <translation>Cromosomas que conservar</translation>
    </message>
    <message>
        <source>Call rate of samples</source>
        <translation>Tasa de genotipado por muestra</translation>
    </message>
    <message>
        <source>Call rate of SNPs</source>
        <translation>Tasa de genotipado por SNP</translation>
    </message>
    <message>
        <source>Hardy-Weinberg equilibrium</source>
        <translation>Equilibrio de Hardy-Weinberg</translation>
    </message>
    <message>
        <source>Differential missingness</source>
        <translation>Faltantes diferenciales</translation>
    </message>
    <message>
        <source>Linkage disequilibrium</source>
        <translation>Desequilibrio de ligamiento</translation>
    </message>
    <message>
        <source>Relatives</source>
        <translation>Parientes</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Reservadas</translation>
    </message>
    <message>
        <source>Missing trait</source>
        <translation>Rasgo faltante</translation>
    </message>
    <message>
        <source>Missing covariates</source>
        <translation>Covariables faltantes</translation>
    </message>
    <message>
        <source>Attention × gradient</source>
        <translation>Atención × gradiente</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradiente</translation>
    </message>
    <message>
        <source>Attention + gradient</source>
        <translation>Atención + gradiente</translation>
    </message>
    <message>
        <source>K2 log Bayes factor</source>
        <translation>log del factor de Bayes K2</translation>
    </message>
    <message>
        <source>mutual information</source>
        <translation>información mutua</translation>
    </message>
    <message>
        <source>Pearson&apos;s chi-square</source>
        <translation>chi-cuadrado de Pearson</translation>
    </message>
    <message>
        <source>ANOVA −log₁₀ P</source>
        <translation>−log₁₀ P de ANOVA</translation>
    </message>
    <message>
        <source>Test AUC</source>
        <translation>AUC de prueba</translation>
    </message>
    <message>
        <source>Test R²</source>
        <translation>R² de prueba</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>Autores</translation>
    </message>
    <message>
        <source>Covariates</source>
        <translation>Covariables</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecución</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows.</source>
        <translation>Estas son las primeras %1 de %2 filas.</translation>
    </message>
    <message>
        <source>Out of date: it comes from other data, filters or trait than the newest run.</source>
        <translation>Obsoleto: sus datos, filtros o rasgo no son los de la ejecución más reciente.</translation>
    </message>
    <message>
        <source>Item or sheet</source>
        <translation>Elemento u hoja</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Qué es</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Groups of under %1 samples are withheld, with others that would give them away.</source>
        <translation>Se ocultan los grupos de menos de %1 muestras, y otros que permitirían deducirlos.</translation>
    </message>
    <message>
        <source>The graded sets of SNPs. The effect, its interval and its P value come from one fit of the pattern, beyond the SNPs&apos; separate effects, and allow for the choice among patterns. The adjusted P allows for the whole search.</source>
        <translation>Los conjuntos de SNP calificados. El efecto, su intervalo y su valor P proceden de un mismo ajuste del patrón, más allá de los efectos separados de los SNP, y tienen en cuenta la elección entre patrones. La P ajustada tiene en cuenta toda la búsqueda.</translation>
    </message>
    <message>
        <source>Genotypes</source>
        <translation>Genotipos</translation>
    </message>
    <message>
        <source>Each combination of genotypes against a reference, for the significant, starred and typed sets. These estimates treat the samples as unrelated.</source>
        <translation>Cada combinación de genotipos frente a una referencia, para los conjuntos significativos, los destacados y los introducidos a mano. Estas estimaciones tratan las muestras como no emparentadas.</translation>
    </message>
    <message>
        <source>Your questions</source>
        <translation>Sus preguntas</translation>
    </message>
    <message>
        <source>The sets that were typed and tested. Their adjusted P allows for each other alone, which holds only if they were chosen before the results were seen.</source>
        <translation>Los conjuntos introducidos a mano y evaluados. Su P ajustada solo tiene en cuenta estos conjuntos, lo que únicamente es válido si se eligieron antes de ver los resultados.</translation>
    </message>
    <message>
        <source>Findings by group</source>
        <translation>Hallazgos por grupo</translation>
    </message>
    <message>
        <source>Each finding&apos;s effect in the groups of a covariate.</source>
        <translation>El efecto de cada hallazgo en los grupos de una covariable.</translation>
    </message>
    <message>
        <source>The samples that were analysed.</source>
        <translation>Las muestras analizadas.</translation>
    </message>
    <message>
        <source>What each filter removed.</source>
        <translation>Lo que eliminó cada filtro.</translation>
    </message>
    <message>
        <source>Single SNPs</source>
        <translation>SNP individuales</translation>
    </message>
    <message>
        <source>Each SNP tested alone, with no correction.</source>
        <translation>Cada SNP evaluado por separado, sin corrección.</translation>
    </message>
    <message>
        <source>The best pairs of the regression scan, with no correction and no check for artefacts.</source>
        <translation>Los mejores pares del barrido de regresión, sin corrección ni comprobación de artefactos.</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinaciones</translation>
    </message>
    <message>
        <source>The sets that predict the trait best. That does not show that they interact.</source>
        <translation>Los conjuntos que mejor predicen el rasgo. Eso no demuestra que interactúen.</translation>
    </message>
    <message>
        <source>The order in which SNPs were shortlisted. A high rank is not evidence.</source>
        <translation>El orden en que se preseleccionaron los SNP. Un puesto alto no es evidencia.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposición</translation>
    </message>
    <message>
        <source>Each SNP&apos;s interaction with the exposure.</source>
        <translation>La interacción de cada SNP con la exposición.</translation>
    </message>
    <message>
        <source>Exposure by group</source>
        <translation>Exposición por grupo</translation>
    </message>
    <message>
        <source>The best SNPs&apos; effects in the groups of the exposure.</source>
        <translation>Los efectos de los mejores SNP en los grupos de la exposición.</translation>
    </message>
    <message>
        <source>Cohorts together</source>
        <translation>Cohortes combinadas</translation>
    </message>
    <message>
        <source>The meta-analysis of each set.</source>
        <translation>El metaanálisis de cada conjunto.</translation>
    </message>
    <message>
        <source>Each cohort</source>
        <translation>Cada cohorte</translation>
    </message>
    <message>
        <source>Each set&apos;s effect in each cohort.</source>
        <translation>El efecto de cada conjunto en cada cohorte.</translation>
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
        <translation>De los loci de los SNP del conjunto, el que comparten más hallazgos. Ordenar por él los agrupa.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Dest.</translation>
    </message>
    <message>
        <source>Click, or press the space bar. A starred finding gets a page in the report.</source>
        <translation>Haga clic o presione la barra espaciadora. Un hallazgo destacado tiene una página en el informe.</translation>
    </message>
    <message>
        <source>Of the pattern of genotypes, beyond the SNPs&apos; separate effects.</source>
        <translation>Del patrón de genotipos, más allá de los efectos separados de los SNP.</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95%</translation>
    </message>
    <message>
        <source>The counted allele, and the other.</source>
        <translation>El alelo que se cuenta, y el otro.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Patrón</translation>
    </message>
    <message>
        <source>The pattern of genotypes whose effect is given.</source>
        <translation>El patrón de genotipos cuyo efecto se indica.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>referencia</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>P against the reference</source>
        <translation>P frente a la referencia</translation>
    </message>
    <message>
        <source>Effect, from</source>
        <translation>Efecto, desde</translation>
    </message>
    <message>
        <source>Effect, to</source>
        <translation>Efecto, hasta</translation>
    </message>
    <message>
        <source>Adjusted for covariates</source>
        <translation>Ajustado por covariables</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Estratificar por</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>P of a difference</source>
        <translation>P de la diferencia</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>sin definir</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ejecución %1</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>no figura</translation>
    </message>
    <message>
        <source>Of the pattern that fitted best in that run.</source>
        <translation>Del patrón que mejor se ajustó en esa ejecución.</translation>
    </message>
    <message>
        <source>SNPs, by chromosome</source>
        <translation>SNP, por cromosoma</translation>
    </message>
    <message>
        <source>Its model has not come this far yet</source>
        <translation>Su modelo aún no ha llegado hasta aquí</translation>
    </message>
    <message>
        <source>Lowest third of %1</source>
        <translation>Tercio inferior de %1</translation>
    </message>
    <message>
        <source>Middle third</source>
        <translation>Tercio medio</translation>
    </message>
    <message>
        <source>Highest third</source>
        <translation>Tercio superior</translation>
    </message>
    <message>
        <source>No value, or held out</source>
        <translation>Sin valor, o reservadas</translation>
    </message>
    <message>
        <source>Each cell gives its share of cases, its samples (n) and its odds ratio (OR).</source>
        <translation>Cada celda indica su proporción de casos, sus muestras (n) y su odds ratio (OR).</translation>
    </message>
    <message>
        <source>Small groups are withheld, with others that would give them away.</source>
        <translation>Se ocultan los grupos pequeños, y otros que permitirían deducirlos.</translation>
    </message>
    <message>
        <source>%1. %2 Lines that are not parallel show an interaction.</source>
        <translation>%1. %2 Las líneas no paralelas indican una interacción.</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>Media de %1</translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation>Líneas: %1</translation>
    </message>
    <message>
        <source>Panels: %1</source>
        <translation>Paneles: %1</translation>
    </message>
    <message>
        <source>No combination of genotypes has an estimate to draw.</source>
        <translation>Ninguna combinación de genotipos tiene una estimación que dibujar.</translation>
    </message>
    <message>
        <source>%1: the commonest combinations of genotypes. %2</source>
        <translation>%1: las combinaciones de genotipos más frecuentes. %2</translation>
    </message>
    <message>
        <source>LD, r²</source>
        <translation>LD, r²</translation>
    </message>
    <message>
        <source>%1 of %2 SNPs</source>
        <translation>%1 de %2 SNP</translation>
    </message>
    <message>
        <source>Zoom in to see the LD.</source>
        <translation>Acerque la vista para ver el LD.</translation>
    </message>
    <message>
        <source>LD needs two SNPs. Zoom out.</source>
        <translation>El LD requiere dos SNP. Aleje la vista.</translation>
    </message>
    <message>
        <source>The LD here has not been read.</source>
        <translation>No se ha leído el LD de esta zona.</translation>
    </message>
    <message>
        <source>r² of %1 and %2: %3</source>
        <translation>r² de %1 y %2: %3</translation>
    </message>
    <message>
        <source>−log₁₀ interaction P</source>
        <translation>−log₁₀ P de interacción</translation>
    </message>
    <message>
        <source>Interaction P with %1: %2</source>
        <translation>P de interacción con %1: %2</translation>
    </message>
    <message>
        <source>These are the best of the scan&apos;s %1 pairs, before any check for artefacts. Its model has additive main effects and no robust test, so its numbers differ from those of the same pair as a finding.</source>
        <translation>Estos son los mejores de los %1 pares del barrido, antes de toda comprobación de artefactos. Su modelo tiene efectos principales aditivos y ninguna prueba robusta, así que sus cifras difieren de las del mismo par como hallazgo.</translation>
    </message>
    <message>
        <source>These are scored by %1; higher is better. The score measures joint association, so SNPs with strong effects of their own lead even if they do not interact.</source>
        <translation>Se puntúan por %1; cuanto más alto, mejor. La puntuación mide la asociación conjunta, así que los SNP con fuertes efectos propios quedan en cabeza aunque no interactúen.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>Estos son los primeros %1 de %2.</translation>
    </message>
    <message>
        <source>Appendix: other candidates</source>
        <translation>Apéndice: otros candidatos</translation>
    </message>
    <message>
        <source>Appendix: what was and was not searched</source>
        <translation>Apéndice: qué se buscó y qué no</translation>
    </message>
    <message>
        <source>Each effect was that of the pattern that described the set best, given main effects. Except for a pair&apos;s product, its P value and its interval were Bonferroni-adjusted for the patterns tried.</source>
        <translation>Cada efecto fue el del patrón que mejor describía el conjunto, dados los efectos principales. Salvo para el producto de un par, su valor P y su intervalo se ajustaron por Bonferroni para los patrones probados.</translation>
    </message>
    <message>
        <source>The estimates by genotype came from one regression on the covariates with a term for each combination, with Wald&apos;s intervals and no random effect.</source>
        <translation>Las estimaciones por genotipo se obtuvieron de una sola regresión sobre las covariables con un término por combinación, con intervalos de Wald y sin efecto aleatorio.</translation>
    </message>
    <message>
        <source>Each SNP was assigned the gene that holds it, or else the nearest.</source>
        <translation>A cada SNP se le asignó el gen que lo contiene o, en su defecto, el más cercano.</translation>
    </message>
    <message>
        <source>Nearest gene</source>
        <translation>Gen más cercano</translation>
    </message>
    <message>
        <source>Effect, with its 95% interval: %1.</source>
        <translation>Efecto, con su intervalo del 95%: %1.</translation>
    </message>
    <message>
        <source>Mean (95% interval)</source>
        <translation>Media (intervalo del 95%)</translation>
    </message>
    <message>
        <source>%1 (95% interval)</source>
        <translation>%1 (intervalo del 95%)</translation>
    </message>
    <message>
        <source>%1, starred: %2</source>
        <translation>%1, con estrella: %2</translation>
    </message>
    <message>
        <source>The share of cases depends on how many were recruited: it is no one&apos;s risk.</source>
        <translation>La proporción de casos depende de cuántos se reclutaron: no es el riesgo de ninguna persona.</translation>
    </message>
    <message>
        <source>Left: %1 Right: %2</source>
        <translation>Izquierda: %1 Derecha: %2</translation>
    </message>
    <message>
        <source>No set is significant. The appendix lists the best, which are hints at most.</source>
        <translation>Ningún conjunto es significativo. El apéndice recoge los mejores, que son, como mucho, indicios.</translation>
    </message>
    <message>
        <source>The significant findings as a network.</source>
        <translation>Los hallazgos significativos en forma de red.</translation>
    </message>
    <message>
        <source>Finding %1</source>
        <translation>Hallazgo %1</translation>
    </message>
    <message>
        <source>Sets that the analyst asked about</source>
        <translation>Conjuntos por los que preguntó el analista</translation>
    </message>
    <message>
        <source>Their adjusted P allows for these sets alone. That holds only if they were chosen before the study&apos;s results were seen.</source>
        <translation>Su P ajustada solo tiene en cuenta estos conjuntos. Eso únicamente es válido si se eligieron antes de ver los resultados del estudio.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>No findings were graded: only a whole analysis does that. The appendix has the best results of any search.</source>
        <translation>No se calificó ningún hallazgo: solo lo hace un análisis completo. El apéndice recoge los mejores resultados de las búsquedas que se hayan hecho.</translation>
    </message>
    <message>
        <source>Samples and quality control</source>
        <translation>Muestras y control de calidad</translation>
    </message>
    <message>
        <source>Search for interactions</source>
        <translation>Búsqueda de interacciones</translation>
    </message>
    <message>
        <source>Tests and their correction</source>
        <translation>Pruebas y su corrección</translation>
    </message>
    <message>
        <source>Checks and estimates</source>
        <translation>Comprobaciones y estimaciones</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referencias</translation>
    </message>
    <message>
        <source>Appendix: provenance</source>
        <translation>Apéndice: procedencia</translation>
    </message>
    <message>
        <source>The samples that were analysed</source>
        <translation>Las muestras analizadas</translation>
    </message>
    <message>
        <source>The samples are not described, because their table could not be read.</source>
        <translation>No se describen las muestras, porque no se pudo leer su tabla.</translation>
    </message>
    <message>
        <source>The samples and their quality</source>
        <translation>Las muestras y su calidad</translation>
    </message>
    <message>
        <source>Ranks are among all SNPs.</source>
        <translation>Los puestos son entre todos los SNP.</translation>
    </message>
    <message>
        <source>The study&apos;s stars and notes are left out, because their file could not be read.</source>
        <translation>Se omiten las estrellas y las notas del estudio, porque no se pudo leer su archivo.</translation>
    </message>
    <message>
        <source>The study&apos;s title and authors are left out, because their file could not be read.</source>
        <translation>Se omiten el título y los autores del estudio, porque no se pudo leer su archivo.</translation>
    </message>
    <message>
        <source>The typed sets are left out, because their tables could not be read.</source>
        <translation>Se omiten los conjuntos introducidos a mano, porque no se pudieron leer sus tablas.</translation>
    </message>
    <message>
        <source>Data: %1  ·  Trait: %2  ·  Analysed %3</source>
        <translation>Datos: %1  ·  Rasgo: %2  ·  Analizado: %3</translation>
    </message>
    <message>
        <source>Interactions between SNPs for %1</source>
        <translation>Interacciones entre SNP para %1</translation>
    </message>
    <message>
        <source>SNPs and pattern</source>
        <translation>SNP y patrón</translation>
    </message>
    <message>
        <source>Nearest genes</source>
        <translation>Genes más cercanos</translation>
    </message>
    <message>
        <source>%1
(95% interval)</source>
        <translation>%1
(intervalo del 95%)</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1, frente a %2</translation>
    </message>
    <message>
        <source>The next section has %1 more.</source>
        <translation>Hay %1 más en la sección siguiente.</translation>
    </message>
    <message>
        <source>Serious</source>
        <translation>Grave</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Conviene revisar</translation>
    </message>
    <message>
        <source>Allowed for</source>
        <translation>Tenido en cuenta</translation>
    </message>
    <message>
        <source>Run without them…</source>
        <translation>Ejecutar sin ellas…</translation>
    </message>
    <message>
        <source>Run with the adjustment…</source>
        <translation>Ejecutar con el ajuste…</translation>
    </message>
    <message>
        <source>Change this setting…</source>
        <translation>Cambiar esta opción…</translation>
    </message>
    <message>
        <source>Review the settings…</source>
        <translation>Revisar la configuración…</translation>
    </message>
    <message>
        <source>Characteristic</source>
        <translation>Característica</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>%1, mean (SD)</source>
        <translation>%1, media (DE)</translation>
    </message>
    <message>
        <source>%1: %2, n (%)</source>
        <translation>%1: %2, n (%)</translation>
    </message>
    <message>
        <source>A whole analysis tests, checks and grades the best candidates.</source>
        <translation>Un análisis completo evalúa, comprueba y califica los mejores candidatos.</translation>
    </message>
    <message>
        <source>Corrected for the whole search, its P is %1.</source>
        <translation>Corregida por toda la búsqueda, su P es %1.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>They are adjusted for any covariates, and treat the samples as unrelated.</source>
        <translation>Se ajustan por las covariables que haya, y tratan las muestras como no emparentadas.</translation>
    </message>
    <message>
        <source>They are not adjusted for anything.</source>
        <translation>No llevan ningún ajuste.</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
    <message>
        <source>being heterozygous at just one of the two SNPs</source>
        <translation>ser heterocigoto en solo uno de los dos SNP</translation>
    </message>
    <message>
        <source>being heterozygous at an odd number of the SNPs</source>
        <translation>ser heterocigoto en un número impar de los SNP</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>having %1 together with %2</source>
        <translation>tener %1 junto con %2</translation>
    </message>
    <message>
        <source> and </source>
        <translation> y </translation>
    </message>
    <message>
        <source>%1 (near %2)</source>
        <translation>%1 (cerca de %2)</translation>
    </message>
    <message>
        <source>%1, in %2 samples</source>
        <translation>%1, en %2 muestras</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>La referencia</translation>
    </message>
    <message>
        <source>Means by genotype, with 95% intervals.</source>
        <translation>Medias por genotipo, con intervalos del 95%.</translation>
    </message>
    <message>
        <source>Means by genotype.</source>
        <translation>Medias por genotipo.</translation>
    </message>
    <message>
        <source>Odds ratios against %1, with 95% intervals.</source>
        <translation>Odds ratios frente a %1, con intervalos del 95%.</translation>
    </message>
    <message>
        <source>Differences from %1, with 95% intervals.</source>
        <translation>Diferencias respecto a %1, con intervalos del 95%.</translation>
    </message>
    <message>
        <source>%1 %2 for each %3; P = %4</source>
        <translation>%1 %2 por cada %3; P = %4</translation>
    </message>
    <message>
        <source>%1, which is not significant after correction</source>
        <translation>%1, que no es significativa tras la corrección</translation>
    </message>
    <message>
        <source>%1 before correction and %2 after it</source>
        <translation>%1 antes de la corrección y %2 después</translation>
    </message>
    <message>
        <source>%1 %2 for %3, beyond the SNPs&apos; separate effects</source>
        <translation>%1 %2 por %3, más allá de los efectos separados de los SNP</translation>
    </message>
    <message>
        <source>%1; P = %2 for this pattern</source>
        <translation>%1; P = %2 para este patrón</translation>
    </message>
    <message>
        <source>%1, in the held-out samples</source>
        <translation>%1, en las muestras reservadas</translation>
    </message>
    <message>
        <source>The best of a search is usually overestimated.</source>
        <translation>El mejor resultado de una búsqueda suele estar sobrestimado.</translation>
    </message>
    <message>
        <source>a few samples, or unequal variances</source>
        <translation>unas pocas muestras, o varianzas desiguales</translation>
    </message>
    <message>
        <source>one variant that the SNPs mark between them</source>
        <translation>una sola variante que los SNP marcan entre todos</translation>
    </message>
    <message>
        <source>the SNPs nearby</source>
        <translation>los SNP cercanos</translation>
    </message>
    <message>
        <source>faulty genotyping</source>
        <translation>fallos de genotipado</translation>
    </message>
    <message>
        <source>poor DNA, or a group of samples with unusual calls</source>
        <translation>ADN de mala calidad, o un grupo de muestras con genotipos inusuales</translation>
    </message>
    <message>
        <source>the recorded plates or batches</source>
        <translation>las placas o los lotes registrados</translation>
    </message>
    <message>
        <source>a covariate&apos;s curved effect</source>
        <translation>un efecto no lineal de una covariable</translation>
    </message>
    <message>
        <source>ancestry</source>
        <translation>la ascendencia</translation>
    </message>
    <message>
        <source>a difference between the sexes</source>
        <translation>una diferencia entre los sexos</translation>
    </message>
    <message>
        <source>the trait&apos;s scale</source>
        <translation>la escala del rasgo</translation>
    </message>
    <message>
        <source>Suspect samples</source>
        <translation>Muestras sospechosas</translation>
    </message>
    <message>
        <source>Removed samples</source>
        <translation>Muestras eliminadas</translation>
    </message>
    <message>
        <source>Removed SNPs</source>
        <translation>SNP eliminados</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Condition for keeping</source>
        <translation>Condición para conservar</translation>
    </message>
    <message>
        <source>Condition for leaving out</source>
        <translation>Condición para excluir</translation>
    </message>
    <message>
        <source>Genotype combinations of under %1 samples are withheld, with others that would give them away.</source>
        <translation>Se ocultan las combinaciones de genotipos con menos de %1 muestras, y otras que permitirían deducirlas.</translation>
    </message>
    <message>
        <source>Interaction of any pattern, beyond the separate effects: P = %1.</source>
        <translation>Interacción de cualquier patrón, más allá de los efectos separados: P = %1.</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>Sin comprobar: %1.</translation>
    </message>
    <message>
        <source>Each effect is that of the pattern named below the SNPs, beyond their separate effects. Where several patterns were tried, its interval and its P allow for that. The adjusted P is for an interaction of any pattern. It allows for the family of tests named below it, and for that family&apos;s share of the whole search; the bar is 0.05.</source>
        <translation>Cada efecto es el del patrón indicado bajo los SNP, más allá de sus efectos separados. Si se probaron varios patrones, su intervalo y su P lo tienen en cuenta. La P ajustada corresponde a una interacción de cualquier patrón. Tiene en cuenta la familia de pruebas indicada debajo, y la parte de toda la búsqueda que corresponde a esa familia; el umbral es 0.05.</translation>
    </message>
    <message>
        <source>The trait by genotype, with 95% intervals. Lines that are not parallel show an interaction. Genotype combinations of under %1 samples are withheld, with others that would give them away.</source>
        <translation>El rasgo por genotipo, con intervalos del 95%. Las líneas no paralelas indican una interacción. Se ocultan las combinaciones de genotipos con menos de %1 muestras, y otras que permitirían deducirlas.</translation>
    </message>
    <message>
        <source>each copy of %1 combined with each copy of %2</source>
        <translation>cada copia de %1 combinada con cada copia de %2</translation>
    </message>
    <message>
        <source>95% interval of the mean</source>
        <translation>Intervalo del 95 % de la media</translation>
    </message>
    <message>
        <source>Grade in run %1</source>
        <translation>Calificación en la ejecución %1</translation>
    </message>
    <message>
        <source>Adjusted P in run %1</source>
        <translation>P ajustada en la ejecución %1</translation>
    </message>
    <message>
        <source>Effect in run %1</source>
        <translation>Efecto en la ejecución %1</translation>
    </message>
    <message>
        <source>The first findings, whatever their grade</source>
        <translation>Los primeros hallazgos, sea cual sea su calificación</translation>
    </message>
    <message>
        <source>Checked, and not explained by: %1.</source>
        <translation>Comprobado, y no se explica por: %1.</translation>
    </message>
    <message>
        <source>Hard calls were analysed, and any dosages in the files were not used.</source>
        <translation>Se analizaron genotipos discretos y no se usaron las dosis que hubiera en los archivos.</translation>
    </message>
    <message>
        <source>There were imputed dosages for %1.</source>
        <translation>Había dosis imputadas para %1.</translation>
    </message>
    <message>
        <source>The tests against the exposure used best-guess calls, the whole numbers nearest to the dosages.</source>
        <translation>Las pruebas frente a la exposición usaron los genotipos más probables, los enteros más cercanos a las dosis.</translation>
    </message>
    <message>
        <source>Additive tests of single SNPs and of pairs, and interaction terms given main effects, were fitted on the dosages. Tests of whole genotype tables, rankings and searches used best-guess calls, the nearest whole numbers.</source>
        <translation>Las pruebas aditivas de SNP individuales y de pares, y los términos de interacción dados los efectos principales, se ajustaron con las dosis. Las pruebas de tablas completas de genotipos, las clasificaciones y las búsquedas usaron los genotipos más probables, los enteros más cercanos.</translation>
    </message>
    <message>
        <source>SNPs with a quality of imputation (INFO or R²) under %1</source>
        <translation>SNP con una calidad de imputación (INFO o R²) inferior a %1</translation>
    </message>
    <message>
        <source>Quality of imputation</source>
        <translation>Calidad de imputación</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Hubs</translation>
    </message>
    <message>
        <source>Each SNP&apos;s marginal epistasis: its interaction with all its partners together.</source>
        <translation>La epistasis marginal de cada SNP: su interacción con todas sus parejas juntas.</translation>
    </message>
    <message>
        <source>Partners of hubs</source>
        <translation>Parejas de los hubs</translation>
    </message>
    <message>
        <source>The best loci&apos;s best partner in each stretch of the genome, with no correction.</source>
        <translation>La mejor pareja de los mejores loci en cada tramo del genoma, sin corrección.</translation>
    </message>
    <message>
        <source>Pairs of genes</source>
        <translation>Pares de genes</translation>
    </message>
    <message>
        <source>The tests that take all pairs of two genes&apos; SNPs together.</source>
        <translation>Las pruebas que toman juntos todos los pares de los SNP de dos genes.</translation>
    </message>
    <message>
        <source>Gene sets</source>
        <translation>Conjuntos de genes</translation>
    </message>
    <message>
        <source>P with all its partners: %1</source>
        <translation>P con todas sus parejas: %1</translation>
    </message>
    <message>
        <source>No SNP could be tested for marginal epistasis</source>
        <translation>No se pudo evaluar la epistasis marginal de ningún SNP</translation>
    </message>
    <message>
        <source>P = %1, which is significant after correction</source>
        <translation>P = %1, que es significativo tras la corrección</translation>
    </message>
    <message>
        <source>Only the best 100 loci have their partners saved.</source>
        <translation>Solo se guardan las parejas de los 100 mejores loci.</translation>
    </message>
    <message>
        <source>Every interaction between SNPs that the network does not connect.</source>
        <translation>Toda interacción entre SNP que la red no conecta.</translation>
    </message>
    <message>
        <source>Only sets that a network connects were graded. P values were Bonferroni-corrected for its %1 pairs, and for an upper bound on its connected sets of each larger size.</source>
        <translation>Solo se calificaron los conjuntos que una red conecta. Los valores P se corrigieron por Bonferroni para sus %1 pares, y para una cota superior de sus conjuntos conexos de cada tamaño mayor.</translation>
    </message>
    <message>
        <source>Pairs of SNPs</source>
        <translation>Pares de SNP</translation>
    </message>
    <message>
        <source>Best pair: %1</source>
        <translation>Mejor par: %1</translation>
    </message>
    <message>
        <source>The strongest pairs of genes that passed the correction.</source>
        <translation>Los pares de genes más fuertes que superaron la corrección.</translation>
    </message>
    <message>
        <source>Genes and gene sets</source>
        <translation>Genes y conjuntos de genes</translation>
    </message>
    <message>
        <source>Each test takes all pairs of two genes&apos; SNPs together. Where LD makes several rows significant at the same loci, only the strongest is shown.</source>
        <translation>Cada prueba toma juntos todos los pares de los SNP de dos genes. Cuando el LD hace significativas varias filas en los mismos loci, solo se muestra la más fuerte.</translation>
    </message>
    <message>
        <source>A SNP belonged to every gene that held it, or else to the nearest within %1 kb. That gave %2 genes with %3.</source>
        <translation>Un SNP pertenecía a cada gen que lo contenía o, si no, al más cercano dentro de %1 kb. Eso dio %2 genes con %3.</translation>
    </message>
    <message>
        <source>Each pair of SNPs had the score of the product of their best-guess allele counts under the null model. Two genes were tested by the sum of their pairs&apos; squared scores and by the largest, given their LD, and the two P values were joined by Cauchy&apos;s rule.</source>
        <translation>Cada par de SNP tuvo la puntuación del producto de sus recuentos de alelos más probables bajo el modelo nulo. Dos genes se evaluaron por la suma de las puntuaciones al cuadrado de sus pares y por la mayor, dado su LD, y los dos valores P se combinaron con la regla de Cauchy.</translation>
    </message>
    <message>
        <source>Genes that overlapped or were in LD were not paired, and the MHC was left out where the build was known.</source>
        <translation>No se emparejaron los genes que se solapaban o estaban en LD, y se omitió el MHC si se conocía la versión del genoma.</translation>
    </message>
    <message>
        <source>Only the edges of a network were tested, with Bonferroni&apos;s correction for those %1.</source>
        <translation>Solo se evaluaron las aristas de una red, con la corrección de Bonferroni para esas %1.</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for the %1 pairs of genes.</source>
        <translation>Los valores P se corrigieron por Bonferroni para los %1 pares de genes.</translation>
    </message>
    <message>
        <source>Gene sets were tested by the sum over their unlinked pairs of SNPs. The %1 tests within a set and the %2 between two shared a second α of 0.05, each with Bonferroni&apos;s correction.</source>
        <translation>Los conjuntos de genes se evaluaron por la suma sobre sus pares de SNP no ligados. Las %1 pruebas dentro de un conjunto y las %2 entre dos compartieron un segundo α de 0,05, cada grupo con la corrección de Bonferroni.</translation>
    </message>
    <message>
        <source>The sets were biological processes of the Gene Ontology (release 2022-07-01, CC BY 4.0).</source>
        <translation>Los conjuntos fueron procesos biológicos de Gene Ontology (versión 2022-07-01, CC BY 4.0).</translation>
    </message>
    <message>
        <source>The squared scores were divided by their mean across the genome, %1.</source>
        <translation>Las puntuaciones al cuadrado se dividieron por su media en el genoma, %1.</translation>
    </message>
    <message>
        <source>Significant tests were repeated on other scales of the trait, and their best pairs of SNPs were checked for artefacts.</source>
        <translation>Las pruebas significativas se repitieron en otras escalas del rasgo, y se buscaron artefactos en sus mejores pares de SNP.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Parejas</translation>
    </message>
    <message>
        <source>Sum of χ²</source>
        <translation>Suma de χ²</translation>
    </message>
    <message>
        <source>Hubs: marginal epistasis</source>
        <translation>Hubs: epistasis marginal</translation>
    </message>
    <message>
        <source>This test adds up all pairs of a SNP, and so finds a hub whose partners are each too weak to show. By chance each partner adds 1 to the sum.</source>
        <translation>Esta prueba suma todos los pares de un SNP, y así encuentra un hub cuyas parejas son demasiado débiles para verse por separado. Por azar, cada pareja aporta 1 a la suma.</translation>
    </message>
    <message>
        <source>Each SNP&apos;s marginal epistasis, along the genome.</source>
        <translation>La epistasis marginal de cada SNP, a lo largo del genoma.</translation>
    </message>
    <message>
        <source>Where the partners of %1 lie: the best pair in each stretch of the other chromosomes.</source>
        <translation>Dónde están las parejas de %1: el mejor par de cada tramo de los demás cromosomas.</translation>
    </message>
    <message>
        <source>Marginal epistasis %1 was tested by the sum of each SNP&apos;s squared interaction scores with its partners on other chromosomes, from hard calls and the null model&apos;s residuals.</source>
        <translation>La epistasis marginal %1 se evaluó con la suma de los cuadrados de las puntuaciones de interacción de cada SNP con sus parejas de otros cromosomas, a partir de genotipos discretos y de los residuos del modelo nulo.</translation>
    </message>
    <message>
        <source>Its variance allowed for each sample&apos;s own, and P came from a saddlepoint approximation, Bonferroni-corrected for the %1 tested as a family of their own.</source>
        <translation>Su varianza tuvo en cuenta la de cada muestra, y P se obtuvo por aproximación de punto de silla, con corrección de Bonferroni para los %1 evaluados como familia propia.</translation>
    </message>
    <message>
        <source>The partners were a list of %1.</source>
        <translation>Las parejas fueron una lista de %1.</translation>
    </message>
    <message>
        <source>The partners were an evenly spaced sample of %1.</source>
        <translation>Las parejas fueron una selección espaciada uniformemente de %1.</translation>
    </message>
    <message>
        <source>The samples are widely related, so the test of marginal epistasis alone allowed for a polygenic background.</source>
        <translation>Las muestras están muy emparentadas, así que solo la prueba de epistasis marginal tuvo en cuenta un fondo poligénico.</translation>
    </message>
    <message>
        <source>Pairs of close relatives were left out of the sums.</source>
        <translation>Los pares de parientes cercanos se excluyeron de las sumas.</translation>
    </message>
    <message>
        <source>The pairs of SNPs along the edges of a network (%1 tests)</source>
        <translation>Los pares de SNP a lo largo de las aristas de una red (%1 pruebas)</translation>
    </message>
    <message>
        <source>Marginal epistasis</source>
        <translation>Epistasis marginal</translation>
    </message>
    <message>
        <source>pairs of genes</source>
        <translation>pares de genes</translation>
    </message>
    <message>
        <source>The network&apos;s pairs</source>
        <translation>Los pares de la red</translation>
    </message>
    <message>
        <source>The network&apos;s connected sets of %1</source>
        <translation>Los conjuntos conexos de %1 de la red</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>Dentro de %1</translation>
    </message>
    <message>
        <source>Pairs of genes tested, along the network&apos;s edges: %1.</source>
        <translation>Pares de genes evaluados, a lo largo de las aristas de la red: %1.</translation>
    </message>
    <message>
        <source>Pairs of genes tested: %1.</source>
        <translation>Pares de genes evaluados: %1.</translation>
    </message>
    <message>
        <source>Gene sets tested: %1.</source>
        <translation>Conjuntos de genes evaluados: %1.</translation>
    </message>
    <message>
        <source>A SNP may act on another gene than the one that it lies in.</source>
        <translation>Un SNP puede actuar sobre un gen distinto de aquel en el que está.</translation>
    </message>
    <message>
        <source>Tests that passed the correction and then failed a check: %1.</source>
        <translation>Pruebas que superaron la corrección y luego fallaron una comprobación: %1.</translation>
    </message>
    <message>
        <source>Pairs of genes that interact: %1</source>
        <translation>Pares de genes que interactúan: %1</translation>
    </message>
    <message>
        <source>Significant tests of gene sets: %1</source>
        <translation>Pruebas significativas de conjuntos de genes: %1</translation>
    </message>
    <message>
        <source>No genes were shown to interact</source>
        <translation>No se demostró interacción entre genes</translation>
    </message>
    <message>
        <source>A test of sets asks whether any of their SNPs interact, and not whether they do so more than other genes&apos;. One pair of genes can make every set that holds it significant.</source>
        <translation>Una prueba de conjuntos pregunta si algunos de sus SNP interactúan, no si lo hacen más que los de otros genes. Un par de genes puede hacer significativo todo conjunto que lo contenga.</translation>
    </message>
    <message>
        <source>A SNP needs ten carriers, and a partner on another chromosome.</source>
        <translation>Un SNP necesita diez portadores y una pareja en otro cromosoma.</translation>
    </message>
    <message>
        <source>Loci that pass the threshold, but depend on the scale or fail a check: %1.</source>
        <translation>Loci que superan el umbral, pero dependen de la escala o no pasan una comprobación: %1.</translation>
    </message>
    <message>
        <source>No locus is a significant hub of interactions</source>
        <translation>Ningún locus es un hub significativo de interacciones</translation>
    </message>
    <message>
        <source>Loci that are significant hubs of interactions: %1</source>
        <translation>Loci que son hubs significativos de interacciones: %1</translation>
    </message>
    <message>
        <source>Not significant</source>
        <translation>No significativo</translation>
    </message>
    <message>
        <source>For at least %1 of the pairs the regression could not be fitted, as when two SNPs have nearly the same genotypes, or when some genotypes occur only in cases or only in controls.</source>
        <translation>En al menos %1 de los pares no pudo ajustarse la regresión, como ocurre cuando dos SNP tienen casi los mismos genotipos, o cuando algunos genotipos solo se dan en casos o solo en controles.</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>The model does not join these two</source>
        <translation>El modelo no une estos dos</translation>
    </message>
    <message>
        <source>The second stage has found no SNPs that are worth joining.</source>
        <translation>La segunda etapa no ha encontrado SNP que merezca la pena unir.</translation>
    </message>
    <message>
        <source>A second stage over all SNPs grew sets of up to 8 SNPs by the scores of their products in the training samples, and trained multiplicative attention within each set by gradient descent, on top of a model of the covariates and the SNPs&apos; separate effects. The sets&apos; evidence was added to their members&apos; scores.</source>
        <translation>Una segunda etapa sobre todos los SNP formó conjuntos de hasta 8 SNP según las puntuaciones de sus productos en las muestras de entrenamiento, y entrenó por descenso de gradiente una atención multiplicativa dentro de cada conjunto, sobre un modelo de las covariables y los efectos separados de los SNP. La evidencia de los conjuntos se sumó a las puntuaciones de sus miembros.</translation>
    </message>
    <message>
        <source>log₁₀ odds</source>
        <translation>log₁₀ odds</translation>
    </message>
    <message>
        <source>The model&apos;s likeliest sets. Their odds allow for the search, but for no artefact: only a graded finding is evidence of an interaction.</source>
        <translation>Los conjuntos más probables del modelo. Sus odds tienen en cuenta la búsqueda, pero no los artefactos: solo un hallazgo calificado es evidencia de una interacción.</translation>
    </message>
    <message>
        <source>Second stage: SNPs together</source>
        <translation>Segunda etapa: los SNP juntos</translation>
    </message>
    <message>
        <source>One model of the whole genome lets SNPs attend to each other, and adds what it learns to a model of their separate effects.</source>
        <translation>Un modelo de todo el genoma deja que los SNP se presten atención entre sí, y suma lo que aprende a un modelo de sus efectos separados.</translation>
    </message>
    <message>
        <source>The second stage as it trains. It starts from the SNPs&apos; separate effects.</source>
        <translation>La segunda etapa durante el entrenamiento. Parte de los efectos separados de los SNP.</translation>
    </message>
    <message>
        <source>To rank the SNPs, a neural network (a transformer) was trained to predict the trait from genotypes.</source>
        <translation>Para priorizar los SNP, se entrenó una red neuronal (un transformer) que predice el rasgo a partir de los genotipos.</translation>
    </message>
    <message>
        <source>First stage: SNPs one by one</source>
        <translation>Primera etapa: los SNP uno a uno</translation>
    </message>
    <message>
        <source>No model of the first stage predicts the trait better than chance in the %1 or so samples kept for testing. Such a model sees only the effects of single SNPs.</source>
        <translation>Ningún modelo de la primera etapa predice el rasgo mejor que el azar en las cerca de %1 muestras apartadas para prueba. Un modelo así solo ve los efectos de SNP individuales.</translation>
    </message>
    <message>
        <source>%1 (95% interval %2 to %3)</source>
        <translation>%1 (intervalo del 95%: %2 a %3)</translation>
    </message>
    <message>
        <source>Interactions improve the prediction</source>
        <translation>Las interacciones mejoran la predicción</translation>
    </message>
    <message>
        <source>Interactions do not measurably improve the prediction</source>
        <translation>Las interacciones no mejoran la predicción de forma medible</translation>
    </message>
    <message>
        <source>In %1 held-out samples the AUC is %2 with interactions, and %3 from the SNPs&apos; separate effects: a gain of %4. Chance gives an AUC of 0.5.</source>
        <translation>En %1 muestras apartadas, el AUC es %2 con interacciones y %3 con los efectos separados de los SNP: una ganancia de %4. El azar da un AUC de 0,5.</translation>
    </message>
    <message>
        <source>In %1 held-out samples R² is %2 with interactions, and %3 from the SNPs&apos; separate effects: a gain of %4.</source>
        <translation>En %1 muestras apartadas, R² es %2 con interacciones y %3 con los efectos separados de los SNP: una ganancia de %4.</translation>
    </message>
    <message>
        <source>What the covariates predict is not counted.</source>
        <translation>No se cuenta lo que predicen las covariables.</translation>
    </message>
    <message>
        <source>The SNPs&apos; separate effects</source>
        <translation>Los efectos separados de los SNP</translation>
    </message>
    <message>
        <source>With interactions</source>
        <translation>Con interacciones</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganancia</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>95% interval from</source>
        <translation>Intervalo del 95% desde</translation>
    </message>
    <message>
        <source>95% interval to</source>
        <translation>Intervalo del 95% hasta</translation>
    </message>
    <message>
        <source>A cell shows how much two SNPs move the prediction together, beyond what each does alone. Cells that are only outlined are probably chance. Each SNP&apos;s chromosome follows its name.</source>
        <translation>Una celda muestra cuánto mueven juntos la predicción dos SNP, más allá de lo que hace cada uno. Las celdas que solo tienen contorno son probablemente azar. Tras cada SNP figura su cromosoma.</translation>
    </message>
    <message>
        <source>Second stage</source>
        <translation>Segunda etapa</translation>
    </message>
    <message>
        <source>The gain from interactions was measured in held-out samples, with a percentile interval from 1,000 resamples. Families of up to a twentieth of the samples were held out and resampled whole.</source>
        <translation>La ganancia por las interacciones se midió en muestras apartadas, con un intervalo de percentiles de 1000 remuestreos. Las familias de hasta una vigésima parte de las muestras se apartaron y remuestrearon enteras.</translation>
    </message>
    <message>
        <source>The model&apos;s interactions make the prediction worse, so they are probably noise</source>
        <translation>Las interacciones del modelo empeoran la predicción, así que probablemente son ruido</translation>
    </message>
    <message>
        <source>R² is that of the trait&apos;s normal scores.</source>
        <translation>R² es el de las puntuaciones normales del rasgo.</translation>
    </message>
    <message>
        <source>Relatives were held out together, except in families of over a twentieth of the samples.</source>
        <translation>Los parientes se apartaron juntos, salvo en familias de más de una vigésima parte de las muestras.</translation>
    </message>
    <message>
        <source>So that close relatives could share more than additive effects, the squares of their genetic correlations were added within families, with a weight of %1.</source>
        <translation>Para que los parientes cercanos pudieran compartir más que efectos aditivos, se añadieron dentro de las familias los cuadrados de sus correlaciones genéticas, con un peso de %1.</translation>
    </message>
    <message>
        <source>Significant loci were tested again on other scales, within any batches, given any ancestry that the SNPs could show and given their own region, and checked for faulty genotyping.</source>
        <translation>Los loci significativos se evaluaron de nuevo en otras escalas, dentro de los lotes, si los había, y teniendo en cuenta la ascendencia que los SNP pudieran mostrar y su propia región, y se comprobó si su genotipado era defectuoso.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Workspace</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Use as filter</source>
        <translation>Usar como filtro</translation>
    </message>
    <message>
        <source>&amp;Preview report</source>
        <translation>Ver in&amp;forme</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>The stars and notes are saved.</source>
        <translation>Las estrellas y las notas están guardadas.</translation>
    </message>
    <message>
        <source>Follow &amp;up</source>
        <translation>Prof&amp;undizar</translation>
    </message>
    <message>
        <source>Search &amp;combinations of the selection…</source>
        <translation>Buscar &amp;combinaciones de la selección…</translation>
    </message>
    <message>
        <source>Scan the selection&apos;s &amp;pairs…</source>
        <translation>Barrido de &amp;pares de la selección…</translation>
    </message>
    <message>
        <source>&amp;Test a list of sets…</source>
        <translation>&amp;Evaluar una lista de conjuntos…</translation>
    </message>
    <message>
        <source>Scan an &amp;exposure…</source>
        <translation>Barrido de una e&amp;xposición…</translation>
    </message>
    <message>
        <source>&amp;Rank again with other settings…</source>
        <translation>Repetir el &amp;ranking con otra configuración…</translation>
    </message>
    <message>
        <source>Test the findings in a &amp;second cohort…</source>
        <translation>Evaluar los hallazgos en una &amp;segunda cohorte…</translation>
    </message>
    <message>
        <source>Simulate studies for their po&amp;wer…</source>
        <translation>Simular estudios para estimar su p&amp;otencia…</translation>
    </message>
    <message>
        <source>%1 more gave no SNP.</source>
        <translation>%1 más no dieron ningún SNP.</translation>
    </message>
    <message>
        <source>Test &amp;genes and pathways…</source>
        <translation>Evaluar &amp;genes y vías…</translation>
    </message>
    <message>
        <source>Scan for &amp;hubs…</source>
        <translation>Barrido de &amp;hubs…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::WtcccPanel</name>
    <message>
        <source>1958 birth cohort</source>
        <translation>cohorte de nacidos en 1958</translation>
    </message>
    <message>
        <source>blood donors</source>
        <translation>donantes de sangre</translation>
    </message>
    <message>
        <source>bipolar disorder</source>
        <translation>trastorno bipolar</translation>
    </message>
    <message>
        <source>coronary artery disease</source>
        <translation>enfermedad coronaria</translation>
    </message>
    <message>
        <source>Crohn&apos;s disease</source>
        <translation>enfermedad de Crohn</translation>
    </message>
    <message>
        <source>hypertension</source>
        <translation>hipertensión</translation>
    </message>
    <message>
        <source>rheumatoid arthritis</source>
        <translation>artritis reumatoide</translation>
    </message>
    <message>
        <source>type 1 diabetes</source>
        <translation>diabetes tipo 1</translation>
    </message>
    <message>
        <source>type 2 diabetes</source>
        <translation>diabetes tipo 2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Which cohorts are cases, and which controls?</source>
        <translation>¿Qué cohortes son casos y cuáles controles?</translation>
    </message>
    <message>
        <source>What does each column hold?</source>
        <translation>¿Qué contiene cada columna?</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Excluidas</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Sin usar</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Genotipo</translation>
    </message>
    <message>
        <source>Allele 1</source>
        <translation>Alelo 1</translation>
    </message>
    <message>
        <source>Allele 2</source>
        <translation>Alelo 2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Columna %1</translation>
    </message>
    <message>
        <source>Mark one column each as the SNP, the sample, and the call or its two alleles.</source>
        <translation>Marque una columna como SNP, otra como muestra y otra como genotipo (o dos como sus alelos).</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Find SNPs that act together on a trait.</source>
        <translation>Encuentra SNP que actúan juntos sobre un rasgo.</translation>
    </message>
    <message>
        <source>A study folder to open, or genotypes for a new study.</source>
        <translation>Una carpeta de estudio que abrir, o genotipos para un estudio nuevo.</translation>
    </message>
    <message>
        <source>Several studies are given. Give one.</source>
        <translation>Se indicaron varios estudios. Indique solo uno.</translation>
    </message>
    <message>
        <source>There is no display. Start it from a desktop, or use interloci, which needs none.</source>
        <translation>No hay pantalla. Inícielo desde un escritorio, o use interloci, que no la necesita.</translation>
    </message>
</context>
</TS>
