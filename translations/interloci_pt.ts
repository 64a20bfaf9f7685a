<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>Language</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>en</source>
        <comment>The code of this catalogue&apos;s language</comment>
        <translation>pt</translation>
    </message>
    <message>
        <source>This text is model-translated. Where it is unclear, the English holds.</source>
        <translation>Este texto foi traduzido por um modelo de IA. Em caso de dúvida, vale o inglês.</translation>
    </message>
    <message>
        <source>,</source>
        <comment>Between thousands</comment>
        <translation>&#x202f;</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Testing single SNPs</source>
        <translation>Testando os SNPs isolados</translation>
    </message>
    <message>
        <source>Looking for strong loci</source>
        <translation>Procurando loci de grande efeito</translation>
    </message>
    <message>
        <source>Fitting the genetic background</source>
        <translation>Ajustando o fundo genético</translation>
    </message>
    <message>
        <source>This program is a helper that interloci starts by itself.</source>
        <translation>Este programa é um auxiliar que o próprio interloci inicia.</translation>
    </message>
    <message>
        <source>Run interloci instead.</source>
        <translation>Em vez dele, execute interloci.</translation>
    </message>
    <message>
        <source>It cannot be written (%1).</source>
        <translation>Não é possível gravá-lo (%1).</translation>
    </message>
    <message>
        <source>Free some disk space, or write to another disk.</source>
        <translation>Libere espaço em disco, ou grave em outro disco.</translation>
    </message>
    <message>
        <source>Choose a folder that you may write to.</source>
        <translation>Escolha uma pasta em que você possa gravar.</translation>
    </message>
    <message>
        <source>The work was interrupted.</source>
        <translation>O trabalho foi interrompido.</translation>
    </message>
    <message>
        <source>Whatever was already saved is kept, and an analysis goes on with: interloci resume STUDY.</source>
        <translation>O que já foi salvo é mantido, e a análise continua com: interloci resume STUDY.</translation>
    </message>
    <message>
        <source>The machine has run out of memory.</source>
        <translation>A memória da máquina se esgotou.</translation>
    </message>
    <message>
        <source>Analyse fewer SNPs at a time, close other programs, or use a larger machine.</source>
        <translation>Analise menos SNPs por vez, feche outros programas ou use uma máquina maior.</translation>
    </message>
    <message>
        <source>It cannot be used (%1).</source>
        <translation>Não é possível usá-lo (%1).</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>Verifique o caminho e suas permissões.</translation>
    </message>
    <message>
        <source>Interloci met an internal error: %1.</source>
        <translation>Ocorreu um erro interno no Interloci: %1.</translation>
    </message>
    <message>
        <source>Please report it, with the command that you ran.</source>
        <translation>Relate o problema, com o comando que você executou.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Isto é uma pasta, não um arquivo.</translation>
    </message>
    <message>
        <source>Name the file itself.</source>
        <translation>Indique o próprio arquivo.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>O arquivo não existe.</translation>
    </message>
    <message>
        <source>Check its name and its folder.</source>
        <translation>Verifique o nome e a pasta.</translation>
    </message>
    <message>
        <source>The file cannot be opened (%1).</source>
        <translation>Não é possível abrir o arquivo (%1).</translation>
    </message>
    <message>
        <source>Check that you may read it.</source>
        <translation>Verifique se você tem permissão de leitura.</translation>
    </message>
    <message>
        <source>The file could not be read to its end.</source>
        <translation>Não foi possível ler o arquivo até o fim.</translation>
    </message>
    <message>
        <source>Check the disk, or copy the file again.</source>
        <translation>Verifique o disco, ou copie o arquivo de novo.</translation>
    </message>
    <message>
        <source>%1 needs about %2 of memory, and this machine gives the job %3.</source>
        <translation>%1 precisa de cerca de %2 de memória, e esta máquina dá à tarefa %3.</translation>
    </message>
    <message>
        <source>Analyse fewer SNPs or samples at a time, or run the job where it has more memory.</source>
        <translation>Analise menos SNPs ou amostras por vez, ou execute a tarefa onde haja mais memória.</translation>
    </message>
    <message>
        <source>%1 needs about %2 of memory, and --memory allows %3.</source>
        <translation>%1 precisa de cerca de %2 de memória, e --memory permite %3.</translation>
    </message>
    <message>
        <source>Give --memory %1 or more, or analyse fewer SNPs or samples at a time.</source>
        <translation>Use --memory %1 ou mais, ou analise menos SNPs ou amostras por vez.</translation>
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
            <numerusform>%n dia</numerusform>
            <numerusform>%n dias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <comment>%n year</comment>
        <translation>
            <numerusform>%n ano</numerusform>
            <numerusform>%n anos</numerusform>
        </translation>
    </message>
    <message>
        <source>Another process is doing this same part of the job.</source>
        <translation>Outro processo está fazendo esta mesma parte da tarefa.</translation>
    </message>
    <message>
        <source>Let it end. Each shard needs to run only once.</source>
        <translation>Deixe-o terminar. Cada fragmento só precisa ser executado uma vez.</translation>
    </message>
    <message>
        <source>The checkpoint %1 is damaged. The work that it has lost is done again, and no result is affected.</source>
        <translation>O checkpoint %1 está danificado. O trabalho perdido é refeito, e nenhum resultado é afetado.</translation>
    </message>
    <message>
        <source>Part of this search was saved from another kind of device, or for another shortlist, so that part is done again.</source>
        <translation>Parte desta busca foi salva em outro tipo de dispositivo, ou para outra pré-seleção, e por isso é refeita.</translation>
    </message>
    <message>
        <source>This checkpoint changed while it was in use.</source>
        <translation>Este checkpoint mudou enquanto estava em uso.</translation>
    </message>
    <message>
        <source>Give the command again.</source>
        <translation>Execute o comando de novo.</translation>
    </message>
    <message>
        <source>the format of checkpoints</source>
        <translation>o formato dos checkpoints</translation>
    </message>
    <message>
        <source>the build of Interloci</source>
        <translation>a compilação do Interloci</translation>
    </message>
    <message>
        <source>the command</source>
        <translation>o comando</translation>
    </message>
    <message>
        <source>the input data</source>
        <translation>os dados de entrada</translation>
    </message>
    <message>
        <source>the ranking of --from</source>
        <translation>o ranking de --from</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>Rank %1 has left the job, and the others do its share.</source>
        <translation>O processo %1 saiu da tarefa, e os outros fazem a parte dele.</translation>
    </message>
    <message>
        <source>Rank %1 is left out: it has read other data, or runs another build.</source>
        <translation>O processo %1 fica de fora: leu outros dados ou executa outra compilação.</translation>
    </message>
    <message>
        <source>Ranks with a GPU and ranks without one cannot share a search, so only those like the first took part. Give all the same --device.</source>
        <translation>Processos com GPU e sem GPU não podem dividir uma busca, então só participaram os iguais ao primeiro. Dê a todos o mesmo --device.</translation>
    </message>
    <message>
        <source>Build Interloci where this MPI&apos;s development files are installed (Debian: libopenmpi-dev), or use --shard.</source>
        <translation>Compile o Interloci onde os arquivos de desenvolvimento deste MPI estejam instalados (Debian: libopenmpi-dev), ou use --shard.</translation>
    </message>
    <message>
        <source>This installation has no MPI support (%1).</source>
        <translation>Esta instalação não tem suporte a MPI (%1).</translation>
    </message>
    <message>
        <source>This MPI library cannot be used beside threads.</source>
        <translation>Esta biblioteca MPI não pode ser usada com threads.</translation>
    </message>
    <message>
        <source>This is one of %1 ranks, and the MPI library that Interloci was built with cannot reach the others.</source>
        <translation>Este é um de %1 processos, e a biblioteca MPI com que o Interloci foi compilado não consegue se comunicar com os outros.</translation>
    </message>
    <message>
        <source>Start them with that library&apos;s mpirun or with srun --mpi=pmix, or give each its own --shard.</source>
        <translation>Inicie-os com o mpirun dessa biblioteca ou com srun --mpi=pmix, ou dê a cada um seu próprio --shard.</translation>
    </message>
    <message>
        <source>--scheduler-options asks for the array %1, and the shards are the array 1-%2.</source>
        <translation>--scheduler-options pede o array %1, e os fragmentos são o array 1-%2.</translation>
    </message>
    <message>
        <source>Leave the array out, and give its size with --shards.</source>
        <translation>Omita o array e informe o tamanho dele com --shards.</translation>
    </message>
    <message>
        <source>Shards %1 of %2 are foreign (%3 and its like), with a difference in %4.</source>
        <translation>Os fragmentos %1 de %2 são de outra tarefa (%3 e similares), com diferença quanto a: %4.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is foreign (%3), with a difference in %4.</source>
        <translation>O fragmento %1 de %2 é de outra tarefa (%3), com diferença quanto a: %4.</translation>
    </message>
    <message>
        <source>the number of shards</source>
        <translation>o número de fragmentos</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is missing.</source>
        <translation>Falta o fragmento %1 de %2.</translation>
    </message>
    <message>
        <source>Shards %1 of %2 are missing.</source>
        <translation>Faltam os fragmentos %1 de %2.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is unfinished or damaged.</source>
        <translation>O fragmento %1 de %2 está inacabado ou danificado.</translation>
    </message>
    <message>
        <source>Shards %1 of %2 are unfinished or damaged.</source>
        <translation>Os fragmentos %1 de %2 estão inacabados ou danificados.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is doubled (%3 and %4), and counts once.</source>
        <translation>O fragmento %1 de %2 está duplicado (%3 e %4), e conta uma só vez.</translation>
    </message>
    <message>
        <source>This folder holds no shards to merge.</source>
        <translation>Esta pasta não contém fragmentos para juntar.</translation>
    </message>
    <message>
        <source>Name the --out of the commands that were given --shard. A merge removes the shards that it has joined.</source>
        <translation>Indique o --out dos comandos que receberam --shard. A junção remove os fragmentos que juntou.</translation>
    </message>
    <message>
        <source>Run each shard that is lacking as --shard K/%1, with the same options and files as the others, and merge again. To give a job up, remove its files from checkpoints/.</source>
        <translation>Execute cada fragmento que falta com --shard K/%1, com as mesmas opções e arquivos dos outros, e junte de novo. Para abandonar uma tarefa, remova os arquivos dela de checkpoints/.</translation>
    </message>
    <message>
        <source>There are complete sets of shards from two jobs.</source>
        <translation>Há conjuntos completos de fragmentos de duas tarefas.</translation>
    </message>
    <message>
        <source>Move one job&apos;s files out of checkpoints/. Their names start alike.</source>
        <translation>Tire de checkpoints/ os arquivos de uma das tarefas. Seus nomes começam do mesmo modo.</translation>
    </message>
    <message>
        <source>This study has no results yet.</source>
        <translation>Este estudo ainda não tem resultados.</translation>
    </message>
    <message>
        <source>Resume it first.</source>
        <translation>Retome a execução antes.</translation>
    </message>
    <message numerus="yes">
        <source>%n threads</source>
        <comment>%n thread</comment>
        <translation>
            <numerusform>%n thread</numerusform>
            <numerusform>%n threads</numerusform>
        </translation>
    </message>
    <message>
        <source>Give --device %1 on this machine, and report the GPU&apos;s model and driver.</source>
        <translation>Use --device %1 nesta máquina e relate o modelo e o driver da GPU.</translation>
    </message>
    <message>
        <source>The GPU %1 and the CPU differ on this search: %2.</source>
        <translation>A GPU %1 e a CPU divergem nesta busca: %2.</translation>
    </message>
    <message>
        <source>--check takes GPUs, and &apos;%1&apos; names none.</source>
        <translation>--check requer GPUs, e &apos;%1&apos; não indica nenhuma.</translation>
    </message>
    <message>
        <source>Give --device hip, or hip:0 for the first GPU alone.</source>
        <translation>Informe --device hip, ou hip:0 para usar só a primeira GPU.</translation>
    </message>
    <message>
        <source>--out names a folder, and import needs a prefix.</source>
        <translation>--out indica uma pasta, e import precisa de um prefixo.</translation>
    </message>
    <message>
        <source>Add the files&apos; name, as in --out %1study.</source>
        <translation>Acrescente o nome dos arquivos, como em --out %1study.</translation>
    </message>
    <message>
        <source>The output would overwrite the input %1.</source>
        <translation>A saída sobrescreveria a entrada %1.</translation>
    </message>
    <message>
        <source>Give another --out PREFIX.</source>
        <translation>Informe outro --out PREFIX.</translation>
    </message>
    <message numerus="yes">
        <source>%n samples</source>
        <comment>%n sample</comment>
        <translation>
            <numerusform>%n amostra</numerusform>
            <numerusform>%n amostras</numerusform>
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
        <translation>O fenótipo &apos;%1&apos; tem o valor -9, que em um .fam significa ausente.</translation>
    </message>
    <message>
        <source>Import the genotypes alone, and give the trait to each analysis with --pheno.</source>
        <translation>Importe só os genótipos e informe o fenótipo em cada análise com --pheno.</translation>
    </message>
    <message>
        <source>The SNPs are sorted, since PLINK needs each chromosome in one piece.</source>
        <translation>Os SNPs são ordenados, pois o PLINK exige cada cromossomo em um só bloco.</translation>
    </message>
    <message>
        <source>PLINK will need --allow-extra-chr for these chromosomes&apos; names.</source>
        <translation>O PLINK precisará de --allow-extra-chr para os nomes destes cromossomos.</translation>
    </message>
    <message>
        <source>Wrote %1 at %2, with the trait %3.</source>
        <translation>Gravação de %1 e %2, com o fenótipo %3.</translation>
    </message>
    <message>
        <source>Wrote %1 at %2, with no trait.</source>
        <translation>Gravação de %1 e %2, sem fenótipo.</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>Lendo os dados</translation>
    </message>
    <message>
        <source>Left out at the step &apos;%1&apos;: %2 and %3.</source>
        <translation>Exclusões na etapa &apos;%1&apos;: %2 e %3.</translation>
    </message>
    <message>
        <source>Writing the fileset</source>
        <translation>Gravando o conjunto de arquivos</translation>
    </message>
    <message>
        <source>This study keeps no null model.</source>
        <translation>Este estudo não guarda nenhum modelo nulo.</translation>
    </message>
    <message>
        <source>Only run and test keep one, for one trait and with no --holdout. A shared copy has none. Give test the genotypes, trait and covariates themselves.</source>
        <translation>Só run e test o guardam, para um único fenótipo e sem --holdout. Uma cópia para compartilhar não o tem. Informe diretamente a test os genótipos, o fenótipo e as covariáveis.</translation>
    </message>
    <message>
        <source>This file has changed since the study was analysed.</source>
        <translation>Este arquivo mudou desde que o estudo foi analisado.</translation>
    </message>
    <message>
        <source>Put the earlier file back, or analyse the study again.</source>
        <translation>Reponha o arquivo anterior, ou analise o estudo de novo.</translation>
    </message>
    <message>
        <source>This study&apos;s findings are not those of a list. A search keeps only its best sets, and joining those would overstate them.</source>
        <translation>Os achados deste estudo não são os de uma lista. Uma busca só guarda seus melhores conjuntos, e combiná-los os superestimaria.</translation>
    </message>
    <message>
        <source>Have each cohort run interloci test on the same --sets, and give those studies.</source>
        <translation>Peça a cada coorte que execute interloci test com os mesmos --sets e informe esses estudos.</translation>
    </message>
    <message>
        <source>This study has the same samples as %1, or some of them.</source>
        <translation>Este estudo tem as mesmas amostras que %1, ou parte delas.</translation>
    </message>
    <message>
        <source>Give each cohort once.</source>
        <translation>Informe cada coorte uma só vez.</translation>
    </message>
    <message>
        <source>This study&apos;s effects are on another scale than those of %1.</source>
        <translation>Os efeitos deste estudo estão em uma escala diferente da de %1.</translation>
    </message>
    <message>
        <source>Test the same kind of trait in every cohort, with the same --model and --transform.</source>
        <translation>Teste o mesmo tipo de fenótipo em todas as coortes, com os mesmos --model e --transform.</translation>
    </message>
    <message>
        <source>The traits &apos;%1&apos; and &apos;%2&apos; are joined as one. Check that they have the same unit.</source>
        <translation>Os fenótipos &apos;%1&apos; e &apos;%2&apos; são combinados como um só. Verifique se têm a mesma unidade.</translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since it lacks a SNP or did not test the set.</source>
        <comment>Once a cohort is left out of a set, since it lacks a SNP or did not test the set.</comment>
        <translation>
            <numerusform>Em %n ocasião, uma coorte fica fora de um conjunto porque lhe falta um SNP ou ela não testou o conjunto.</numerusform>
            <numerusform>Em %n ocasiões, uma coorte fica fora de um conjunto porque lhe falta um SNP ou ela não testou o conjunto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since a SNP has other alleles in it.</source>
        <comment>Once a cohort is left out of a set, since a SNP has other alleles in it.</comment>
        <translation>
            <numerusform>Em %n ocasião, uma coorte fica fora de um conjunto porque um SNP tem outros alelos nela.</numerusform>
            <numerusform>Em %n ocasiões, uma coorte fica fora de um conjunto porque um SNP tem outros alelos nela.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If all cohorts are on one strand, give --same-strand.</source>
        <comment>Once a cohort is left out of a set, since a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If all cohorts are on one strand, give --same-strand.</comment>
        <translation>
            <numerusform>Em %n ocasião, uma coorte fica fora de um conjunto porque os alelos de um SNP (A/T ou C/G) não revelam sua fita. Se todas as coortes estiverem na mesma fita, informe --same-strand.</numerusform>
            <numerusform>Em %n ocasiões, uma coorte fica fora de um conjunto porque os alelos de um SNP (A/T ou C/G) não revelam sua fita. Se todas as coortes estiverem na mesma fita, informe --same-strand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since too few of its samples have the genotypes.</source>
        <comment>Once a cohort is left out of a set, since too few of its samples have the genotypes.</comment>
        <translation>
            <numerusform>Em %n ocasião, uma coorte fica fora de um conjunto porque muito poucas de suas amostras têm os genótipos.</numerusform>
            <numerusform>Em %n ocasiões, uma coorte fica fora de um conjunto porque muito poucas de suas amostras têm os genótipos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since only sets of up to five SNPs can be joined.</source>
        <comment>Once a cohort is left out of a set, since only sets of up to five SNPs can be joined.</comment>
        <translation>
            <numerusform>Em %n ocasião, uma coorte fica fora de um conjunto porque só é possível combinar conjuntos de até cinco SNPs.</numerusform>
            <numerusform>Em %n ocasiões, uma coorte fica fora de um conjunto porque só é possível combinar conjuntos de até cinco SNPs.</numerusform>
        </translation>
    </message>
    <message>
        <source>meta_cohorts.tsv names each such cohort and set.</source>
        <translation>meta_cohorts.tsv indica cada uma dessas coortes e conjuntos.</translation>
    </message>
    <message>
        <source>Each cohort was adjusted by its own null model.</source>
        <translation>Cada coorte foi ajustada por seu próprio modelo nulo.</translation>
    </message>
    <message>
        <source>--out is one of the cohorts&apos; studies.</source>
        <translation>--out é um dos estudos das coortes.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for the study.</source>
        <translation>Escolha uma pasta nova ou vazia para o estudo.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n sets joined over %1 cohorts, %2 are significant after correction.</source>
        <comment>Of %n set joined over %1 cohorts, %2 is significant after correction.</comment>
        <translation>
            <numerusform>De %n conjunto combinado em %1 coortes, significativos após a correção: %2.</numerusform>
            <numerusform>De %n conjuntos combinados em %1 coortes, significativos após a correção: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This study has no findings to test.</source>
        <translation>Este estudo não tem achados para testar.</translation>
    </message>
    <message>
        <source>Make them first: interloci run INPUT --out STUDY.</source>
        <translation>Gere-os antes: interloci run INPUT --out STUDY.</translation>
    </message>
    <message>
        <source>This study joins several traits, and replicate tests one.</source>
        <translation>Este estudo reúne vários fenótipos, e replicate testa apenas um.</translation>
    </message>
    <message>
        <source>Give that trait&apos;s own study, which is under traits/.</source>
        <translation>Informe o estudo próprio desse fenótipo, que fica em traits/.</translation>
    </message>
    <message>
        <source>The study&apos;s findings are older than its data, filters or trait.</source>
        <translation>Os achados do estudo são anteriores aos seus dados, filtros ou fenótipo.</translation>
    </message>
    <message>
        <source>Make them again with interloci run.</source>
        <translation>Gere-os de novo com interloci run.</translation>
    </message>
    <message>
        <source>This is a shared copy, and the test needs the genotype cells that are withheld from it.</source>
        <translation>Esta é uma cópia para compartilhar, e o teste precisa das células de genótipos que foram ocultadas nela.</translation>
    </message>
    <message>
        <source>Give the study itself, or a copy made with --min-cell 1.</source>
        <translation>Informe o próprio estudo, ou uma cópia feita com --min-cell 1.</translation>
    </message>
    <message>
        <source>The study was made from these samples, or from some of them, so they can confirm nothing.</source>
        <translation>O estudo foi feito com estas amostras, ou com parte delas, então elas não podem confirmar nada.</translation>
    </message>
    <message>
        <source>Give a second cohort, or leave the study&apos;s own samples out with --remove.</source>
        <translation>Informe uma segunda coorte, ou exclua as amostras do próprio estudo com --remove.</translation>
    </message>
    <message>
        <source>Of the study&apos;s trait &apos;%1&apos; and this cohort&apos;s &apos;%2&apos;, one is a measurement and the other has cases and controls.</source>
        <translation>Entre o fenótipo &apos;%1&apos; do estudo e o &apos;%2&apos; desta coorte, um é uma medida e o outro tem casos e controles.</translation>
    </message>
    <message>
        <source>Choose the same trait with --pheno and --pheno-name.</source>
        <translation>Escolha o mesmo fenótipo com --pheno e --pheno-name.</translation>
    </message>
    <message>
        <source>The study&apos;s trait is &apos;%1&apos;, and the second cohort&apos;s is &apos;%2&apos;.</source>
        <translation>O fenótipo do estudo é &apos;%1&apos;, e o da segunda coorte é &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>--transform is %1 here, and was %2 in the study.</source>
        <translation>--transform é %1 aqui, e no estudo era %2.</translation>
    </message>
    <message>
        <source>The study was adjusted for %1, and the second cohort is not. Give --condition.</source>
        <translation>O estudo foi ajustado por %1, e a segunda coorte não. Informe --condition.</translation>
    </message>
    <message>
        <source>The study was adjusted for covariates, and the second cohort is not. Give --covar or --pcs.</source>
        <translation>O estudo foi ajustado por covariáveis, e a segunda coorte não. Informe --covar ou --pcs.</translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: a SNP is not in the second cohort.</source>
        <comment>%n significant finding could not be tested: a SNP is not in the second cohort.</comment>
        <translation>
            <numerusform>Não foi possível testar %n achado significativo: um SNP não está na segunda coorte.</numerusform>
            <numerusform>Não foi possível testar %n achados significativos: um SNP não está na segunda coorte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: a SNP has other alleles in the second cohort.</source>
        <comment>%n significant finding could not be tested: a SNP has other alleles in the second cohort.</comment>
        <translation>
            <numerusform>Não foi possível testar %n achado significativo: um SNP tem outros alelos na segunda coorte.</numerusform>
            <numerusform>Não foi possível testar %n achados significativos: um SNP tem outros alelos na segunda coorte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If both cohorts are on one strand, give --same-strand.</source>
        <comment>%n significant finding could not be tested: a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If both cohorts are on one strand, give --same-strand.</comment>
        <translation>
            <numerusform>Não foi possível testar %n achado significativo: os alelos de um SNP (A/T ou C/G) não revelam sua fita. Se as duas coortes estiverem na mesma fita, use --same-strand.</numerusform>
            <numerusform>Não foi possível testar %n achados significativos: os alelos de um SNP (A/T ou C/G) não revelam sua fita. Se as duas coortes estiverem na mesma fita, use --same-strand.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: the second cohort lacks the genotypes that carry the pattern.</source>
        <comment>%n significant finding could not be tested: the second cohort lacks the genotypes that carry the pattern.</comment>
        <translation>
            <numerusform>Não foi possível testar %n achado significativo: faltam na segunda coorte os genótipos que sustentam o padrão.</numerusform>
            <numerusform>Não foi possível testar %n achados significativos: faltam na segunda coorte os genótipos que sustentam o padrão.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replicated in %1: %2 of %n significant findings tested.</source>
        <comment>Replicated in %1: %2 of %n significant finding tested.</comment>
        <translation>
            <numerusform>Replicados em %1: %2 de %n achado significativo testado.</numerusform>
            <numerusform>Replicados em %1: %2 de %n achados significativos testados.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another analysis changed the study meanwhile.</source>
        <translation>Outra análise alterou o estudo nesse meio-tempo.</translation>
    </message>
    <message>
        <source>Run replicate again.</source>
        <translation>Execute replicate de novo.</translation>
    </message>
    <message>
        <source>In replication: %1</source>
        <translation>Na replicação: %1</translation>
    </message>
    <message>
        <source>The study has no results yet.</source>
        <translation>O estudo ainda não tem resultados.</translation>
    </message>
    <message>
        <source>Run an analysis first.</source>
        <translation>Execute uma análise antes.</translation>
    </message>
    <message>
        <source>This folder holds a study, which a shared copy cannot replace.</source>
        <translation>Esta pasta contém um estudo, e uma cópia para compartilhar não pode substituí-lo.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for the copy.</source>
        <translation>Escolha uma pasta nova ou vazia para a cópia.</translation>
    </message>
    <message>
        <source>The simulation</source>
        <translation>A simulação</translation>
    </message>
    <message>
        <source>Simulated %1 at %2. The causal SNPs are %3, with heritability %4 and prevalence %5.</source>
        <translation>Simulação de %1 com %2. Os SNPs causais são %3, com herdabilidade %4 e prevalência %5.</translation>
    </message>
    <message>
        <source>Simulated %1 at %2. The causal SNPs are %3, with heritability %4.</source>
        <translation>Simulação de %1 com %2. Os SNPs causais são %3, com herdabilidade %4.</translation>
    </message>
    <message>
        <source>Checking the simulations</source>
        <translation>Verificando as simulações</translation>
    </message>
    <message numerus="yes">
        <source>The top %1% of %n SNPs is %2, so no method can have any power there at order %3.</source>
        <comment>The top %1% of %n SNP is %2, so no method can have any power there at order %3.</comment>
        <translation>
            <numerusform>O top %1% de %n SNP equivale a %2, então nenhum método pode ter poder aí na ordem %3.</numerusform>
            <numerusform>O top %1% de %n SNPs equivale a %2, então nenhum método pode ter poder aí na ordem %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Power at the top %1% for the %2 model, over %n datasets: %3.</source>
        <comment>Power at the top %1% for the %2 model, over %n dataset: %3.</comment>
        <translation>
            <numerusform>Poder no top %1% para o modelo %2, em %n conjunto de dados: %3.</numerusform>
            <numerusform>Poder no top %1% para o modelo %2, em %n conjuntos de dados: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The simulated study would overwrite the input.</source>
        <translation>O estudo simulado sobrescreveria a entrada.</translation>
    </message>
    <message>
        <source>Using the null model of run %1 in %2.</source>
        <translation>Usando o modelo nulo da execução %1 em %2.</translation>
    </message>
    <message>
        <source>Dropping passengers</source>
        <translation>Descartando SNPs passageiros</translation>
    </message>
    <message>
        <source>Testing the best combinations</source>
        <translation>Testando as melhores combinações</translation>
    </message>
    <message numerus="yes">
        <source>%n tests of candidate sets failed numerically, and count as not significant.</source>
        <comment>%n test of a candidate set failed numerically, and counts as not significant.</comment>
        <translation>
            <numerusform>%n teste de um conjunto candidato falhou numericamente, e conta como não significativo.</numerusform>
            <numerusform>%n testes de conjuntos candidatos falharam numericamente, e contam como não significativos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sets pass the correction and do not count, since a cohort&apos;s checks flag them.</source>
        <comment>%n set passes the correction and does not count, since a cohort&apos;s checks flag it.</comment>
        <translation>
            <numerusform>%n conjunto passa pela correção e não conta, porque as verificações de uma coorte o sinalizam.</numerusform>
            <numerusform>%n conjuntos passam pela correção e não contam, porque as verificações de uma coorte os sinalizam.</numerusform>
        </translation>
    </message>
    <message>
        <source>Testing the findings in other samples</source>
        <translation>Testando os achados em outras amostras</translation>
    </message>
    <message>
        <source>Estimating effects</source>
        <translation>Estimando os efeitos</translation>
    </message>
    <message>
        <source>Measuring the inflation of interaction tests</source>
        <translation>Medindo a inflação dos testes de interação</translation>
    </message>
    <message>
        <source>Too few pairs are independent of each other and of the findings to measure the inflation of their tests, so none is allowed for.</source>
        <translation>Não há pares independentes entre si e dos achados em número suficiente para medir a inflação de seus testes, por isso ela não é corrigida.</translation>
    </message>
    <message>
        <source>Checking the findings for artefacts</source>
        <translation>Procurando artefatos nos achados</translation>
    </message>
    <message>
        <source>Testing each finding given the stronger ones</source>
        <translation>Testando cada achado condicionado aos mais fortes</translation>
    </message>
    <message>
        <source>Testing the listed sets</source>
        <translation>Testando os conjuntos da lista</translation>
    </message>
    <message>
        <source>Testing each SNP against the exposure</source>
        <translation>Testando cada SNP contra a exposição</translation>
    </message>
    <message numerus="yes">
        <source>The trait &apos;%1&apos; has a value for %n samples, and at least %2 are needed.</source>
        <comment>The trait &apos;%1&apos; has a value for %n sample, and at least %2 are needed.</comment>
        <translation>
            <numerusform>O fenótipo &apos;%1&apos; tem valor em %n amostra, e são necessárias pelo menos %2.</numerusform>
            <numerusform>O fenótipo &apos;%1&apos; tem valor em %n amostras, e são necessárias pelo menos %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a trait file (--pheno) or choose another of its columns (--pheno-name).</source>
        <translation>Informe um arquivo de fenótipos (--pheno) ou escolha outra de suas colunas (--pheno-name).</translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; is constant: all %2 samples have the value %3.</source>
        <translation>O fenótipo &apos;%1&apos; é constante: todas as %2 amostras têm o valor %3.</translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; is constant: all %2 samples are cases.</source>
        <translation>O fenótipo &apos;%1&apos; é constante: todas as %2 amostras são casos.</translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; is constant: all %2 samples are controls.</source>
        <translation>O fenótipo &apos;%1&apos; é constante: todas as %2 amostras são controles.</translation>
    </message>
    <message>
        <source>Choose a trait that differs between samples (--pheno, --pheno-name), or check its coding.</source>
        <translation>Escolha um fenótipo que varie entre as amostras (--pheno, --pheno-name), ou verifique a codificação dele.</translation>
    </message>
    <message>
        <source>Guided search: sets of %1 SNPs</source>
        <translation>Busca guiada: conjuntos de %1 SNPs</translation>
    </message>
    <message>
        <source>Guided search: single SNPs</source>
        <translation>Busca guiada: SNPs isolados</translation>
    </message>
    <message>
        <source>Weighing single SNPs</source>
        <translation>Ponderando os SNPs isolados</translation>
    </message>
    <message>
        <source>Pooling the evidence of single SNPs</source>
        <translation>Combinando a evidência dos SNPs isolados</translation>
    </message>
    <message>
        <source>Guided search: weighing each SNP</source>
        <translation>Busca guiada: ponderando cada SNP</translation>
    </message>
    <message>
        <source>Preparing the guided search</source>
        <translation>Preparando a busca guiada</translation>
    </message>
    <message>
        <source>The file is in no genotype format that Interloci knows: no row holds 0, 1 and 2.</source>
        <translation>O arquivo não está em nenhum formato de genótipos que o Interloci conheça: nenhuma linha contém 0, 1 e 2.</translation>
    </message>
    <message>
        <source>Check that this is the right file, and that it has its usual ending.</source>
        <translation>Verifique se este é o arquivo certo e se tem a extensão usual.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, and the header has %1.</source>
        <comment>The row has %n column, and the header has %1.</comment>
        <translation>
            <numerusform>A linha tem %n coluna, e o cabeçalho tem %1.</numerusform>
            <numerusform>A linha tem %n colunas, e o cabeçalho tem %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write NA for a missing call. If the file was cut short, copy it again.</source>
        <translation>Escreva NA para uma chamada ausente. Se o arquivo estiver truncado, copie-o de novo.</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is not a genotype.</source>
        <translation>%1 tem o valor %2, que não é um genótipo.</translation>
    </message>
    <message>
        <source>Code each SNP as 0, 1, 2 or NA, or name another code for a missing call with --missing-genotype. Move any other column to a trait or covariate file.</source>
        <translation>Codifique cada SNP como 0, 1, 2 ou NA, ou indique outro código de chamada ausente com --missing-genotype. Mova qualquer outra coluna para um arquivo de fenótipos ou de covariáveis.</translation>
    </message>
    <message>
        <source>The call -1 could be missing, or a homozygote.</source>
        <translation>A chamada -1 pode ser um dado ausente ou um homozigoto.</translation>
    </message>
    <message>
        <source>If it is missing, give --missing-genotype=-1. If all calls are coded -1, 0 and 1, give --missing-genotype NA.</source>
        <translation>Se for ausente, informe --missing-genotype=-1. Se todas as chamadas forem codificadas como -1, 0 e 1, informe --missing-genotype NA.</translation>
    </message>
    <message>
        <source>Two columns may hold the sample IDs: %1 and %2.</source>
        <translation>Duas colunas podem conter os IDs das amostras: %1 e %2.</translation>
    </message>
    <message>
        <source>Give --id-column %1 or --id-column %2.</source>
        <translation>Informe --id-column %1 ou --id-column %2.</translation>
    </message>
    <message>
        <source>No header names a column of traits or of sample IDs.</source>
        <translation>Nenhum cabeçalho nomeia uma coluna de fenótipos ou de IDs de amostras.</translation>
    </message>
    <message>
        <source>Give the table a header in which the samples are called IID or the trait Class, or name the trait&apos;s column with --pheno-name.</source>
        <translation>Dê à tabela um cabeçalho em que as amostras se chamem IID ou o fenótipo Class, ou indique a coluna do fenótipo com --pheno-name.</translation>
    </message>
    <message>
        <source>No genotype file matches the pattern.</source>
        <translation>Nenhum arquivo de genótipos corresponde ao padrão.</translation>
    </message>
    <message>
        <source>The folder holds more than one study, such as %1 and %2.</source>
        <translation>A pasta contém mais de um estudo, como %1 e %2.</translation>
    </message>
    <message>
        <source>Name one file, or give a pattern in quotes with * for the chromosome.</source>
        <translation>Indique um só arquivo, ou um padrão entre aspas com * no lugar do cromossomo.</translation>
    </message>
    <message>
        <source>This is a folder, and no file in it has the ending of such genotypes.</source>
        <translation>Isto é uma pasta, e nenhum arquivo nela tem a extensão desses genótipos.</translation>
    </message>
    <message>
        <source>The file does not exist, and no fileset has it for a prefix.</source>
        <translation>O arquivo não existe, e nenhum conjunto de arquivos tem esse prefixo.</translation>
    </message>
    <message>
        <source>Give every chromosome the same samples, as PLINK&apos;s --keep can.</source>
        <translation>Use as mesmas amostras em todos os cromossomos, como permite o --keep do PLINK.</translation>
    </message>
    <message numerus="yes">
        <source>The file has %n samples, and there are %1 in %2.</source>
        <comment>The file has %n sample, and there are %1 in %2.</comment>
        <translation>
            <numerusform>O arquivo tem %n amostra, e há %1 em %2.</numerusform>
            <numerusform>O arquivo tem %n amostras, e há %1 em %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file lacks the sample %1, which is in %2.</source>
        <translation>Falta no arquivo a amostra %1, que está em %2.</translation>
    </message>
    <message>
        <source>The SNP %1 is also in %2.</source>
        <translation>O SNP %1 também está em %2.</translation>
    </message>
    <message>
        <source>Give files that share no SNP: narrow the pattern, or move one of them away.</source>
        <translation>Informe arquivos sem SNPs em comum: restrinja o padrão, ou tire um deles da pasta.</translation>
    </message>
    <message>
        <source>Every SNP has a negative position, which marks it to be left out.</source>
        <translation>Todos os SNPs têm posição negativa, o que os marca para exclusão.</translation>
    </message>
    <message>
        <source>Give the positions in base pairs, or 0 where they are unknown.</source>
        <translation>Informe as posições em pares de bases, ou 0 onde forem desconhecidas.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n SNPs with a negative position, as PLINK does.</source>
        <comment>Left out %n SNP with a negative position, as PLINK does.</comment>
        <translation>
            <numerusform>Foi excluído %n SNP com posição negativa, como faz o PLINK.</numerusform>
            <numerusform>Foram excluídos %n SNPs com posição negativa, como faz o PLINK.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n SNPs with more than two alleles (multiallelic); the first is %1.</source>
        <comment>Left out %n SNP with more than two alleles (multiallelic); the first is %1.</comment>
        <translation>
            <numerusform>Foi excluído %n SNP com mais de dois alelos (multialélico): %1.</numerusform>
            <numerusform>Foram excluídos %n SNPs com mais de dois alelos (multialélicos); o primeiro é %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every SNP has more than two alleles.</source>
        <translation>Todos os SNPs têm mais de dois alelos.</translation>
    </message>
    <message>
        <source>Split each into SNPs of two alleles, as bcftools norm -m- does.</source>
        <translation>Divida cada um em SNPs de dois alelos, como faz bcftools norm -m-.</translation>
    </message>
    <message>
        <source>%1 is not a probability.</source>
        <translation>%1 não é uma probabilidade.</translation>
    </message>
    <message>
        <source>Give three numbers from 0 to 1 for each sample.</source>
        <translation>Informe três números de 0 a 1 para cada amostra.</translation>
    </message>
    <message>
        <source>PLINK 1 fileset</source>
        <translation>Conjunto de arquivos PLINK 1</translation>
    </message>
    <message>
        <source>A PLINK fileset: PREFIX.bed, PREFIX.bim and PREFIX.fam.</source>
        <translation>Um conjunto de arquivos PLINK: PREFIX.bed, PREFIX.bim e PREFIX.fam.</translation>
    </message>
    <message>
        <source>PLINK 2 fileset</source>
        <translation>Conjunto de arquivos PLINK 2</translation>
    </message>
    <message>
        <source>A PLINK 2 fileset: PREFIX.pgen, PREFIX.pvar and PREFIX.psam.</source>
        <translation>Um conjunto de arquivos PLINK 2: PREFIX.pgen, PREFIX.pvar e PREFIX.psam.</translation>
    </message>
    <message>
        <source>transposed PLINK fileset</source>
        <translation>conjunto de arquivos PLINK transposto</translation>
    </message>
    <message>
        <source>A transposed PLINK text fileset: PREFIX.tped and PREFIX.tfam.</source>
        <translation>Um conjunto de arquivos PLINK em texto transposto: PREFIX.tped e PREFIX.tfam.</translation>
    </message>
    <message>
        <source>PLINK text fileset</source>
        <translation>Arquivos PLINK em texto</translation>
    </message>
    <message>
        <source>A PLINK text fileset: PREFIX.ped and PREFIX.map.</source>
        <translation>Um conjunto de arquivos PLINK em texto: PREFIX.ped e PREFIX.map.</translation>
    </message>
    <message>
        <source>VCF or BCF file</source>
        <translation>arquivo VCF ou BCF</translation>
    </message>
    <message>
        <source>A VCF or BCF file. The trait comes from --pheno.</source>
        <translation>Um arquivo VCF ou BCF. O fenótipo vem de --pheno.</translation>
    </message>
    <message>
        <source>Oxford fileset</source>
        <translation>conjunto de arquivos Oxford</translation>
    </message>
    <message>
        <source>Oxford genotype probabilities, as CHIAMO and IMPUTE2 write them.</source>
        <translation>Probabilidades de genótipos no formato Oxford, como as gravam o CHIAMO e o IMPUTE2.</translation>
    </message>
    <message>
        <source>PLINK .raw file</source>
        <translation>Arquivo .raw do PLINK</translation>
    </message>
    <message>
        <source>What PLINK&apos;s --recode A or AD writes.</source>
        <translation>O que o --recode A ou AD do PLINK grava.</translation>
    </message>
    <message>
        <source>HapMap file</source>
        <translation>Arquivo HapMap</translation>
    </message>
    <message>
        <source>A HapMap file, as TASSEL, GAPIT and rMVP use. The trait comes from --pheno.</source>
        <translation>Um arquivo HapMap, como os usados por TASSEL, GAPIT e rMVP. O fenótipo vem de --pheno.</translation>
    </message>
    <message>
        <source>table of calls</source>
        <translation>tabela de chamadas</translation>
    </message>
    <message>
        <source>A table of 0, 1 and 2 with a row for each sample, as GAMETES, MDR and GAPIT write it.</source>
        <translation>Uma tabela de 0, 1 e 2 com uma linha por amostra, como a gravam GAMETES, MDR e GAPIT.</translation>
    </message>
    <message>
        <source>WTCCC study</source>
        <translation>Estudo do WTCCC</translation>
    </message>
    <message>
        <source>A folder of WTCCC&apos;s files: long, CHIAMO or .tped, for several cohorts.</source>
        <translation>Uma pasta de arquivos do WTCCC: longos, CHIAMO ou .tped, de várias coortes.</translation>
    </message>
    <message>
        <source>The format of a pipe cannot be detected.</source>
        <translation>Não é possível detectar o formato de um pipe.</translation>
    </message>
    <message>
        <source>Name it, as with --vcf or --table.</source>
        <translation>Indique-o, por exemplo com --vcf ou --table.</translation>
    </message>
    <message>
        <source>The file holds PLINK&apos;s binary genotypes, but its name does not say so.</source>
        <translation>O arquivo contém genótipos binários do PLINK, mas o nome não indica isso.</translation>
    </message>
    <message>
        <source>Give it the ending .bed or .pgen, and the same name as its two companions.</source>
        <translation>Dê a ele a extensão .bed ou .pgen e o mesmo nome dos dois arquivos associados.</translation>
    </message>
    <message>
        <source>The SNP %1 has the value %2.</source>
        <translation>O SNP %1 tem o valor %2.</translation>
    </message>
    <message>
        <source>Write a call as two bases such as AG, as one IUPAC letter such as R, or as N if it is missing.</source>
        <translation>Escreva cada chamada como duas bases (AG), como uma letra IUPAC (R), ou como N se estiver ausente.</translation>
    </message>
    <message>
        <source>The file has no HapMap header.</source>
        <translation>O arquivo não tem cabeçalho HapMap.</translation>
    </message>
    <message>
        <source>Begin it with the columns rs#, alleles, chrom and pos, then seven more, and then the samples.</source>
        <translation>Comece com as colunas rs#, alleles, chrom e pos, depois mais sete, e então as amostras.</translation>
    </message>
    <message>
        <source>--vcf-min-dp has no effect: the calls have no read depths (DP).</source>
        <translation>--vcf-min-dp não tem efeito: as chamadas não têm profundidade de leitura (DP).</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>Omita a opção.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with a read depth under %1 as missing.</source>
        <comment>Took %n call with a read depth under %1 as missing.</comment>
        <translation>
            <numerusform>%n chamada com profundidade de leitura abaixo de %1 foi tratada como ausente.</numerusform>
            <numerusform>%n chamadas com profundidade de leitura abaixo de %1 foram tratadas como ausentes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with no reads (DP 0) as missing. --vcf-min-dp 0 keeps such calls.</source>
        <comment>Took %n call with no reads (DP 0) as missing. --vcf-min-dp 0 keeps such calls.</comment>
        <translation>
            <numerusform>%n chamada sem leituras (DP 0) foi tratada como ausente. --vcf-min-dp 0 mantém chamadas assim.</numerusform>
            <numerusform>%n chamadas sem leituras (DP 0) foram tratadas como ausentes. --vcf-min-dp 0 mantém chamadas assim.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file seems to have been cut short: copy it again.</source>
        <translation>O arquivo parece estar truncado: copie-o de novo.</translation>
    </message>
    <message>
        <source>Mend the line, and check that the files belong together.</source>
        <translation>Corrija a linha e verifique se os arquivos são do mesmo conjunto.</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, where the header has %1.</source>
        <comment>The line has %n column, where the header has %1.</comment>
        <translation>
            <numerusform>A linha tem %n coluna, enquanto o cabeçalho tem %1.</numerusform>
            <numerusform>A linha tem %n colunas, enquanto o cabeçalho tem %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, where the %1 in %2 call for %3.</source>
        <comment>The line has %n column, where the %1 in %2 call for %3.</comment>
        <translation>
            <numerusform>A linha tem %n coluna, mas para %1 em %2 são necessárias %3.</numerusform>
            <numerusform>A linha tem %n colunas, mas para %1 em %2 são necessárias %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds no SNP.</source>
        <translation>O arquivo não contém nenhum SNP.</translation>
    </message>
    <message>
        <source>Check that this is the right file, or copy it again.</source>
        <translation>Verifique se este é o arquivo certo, ou copie-o de novo.</translation>
    </message>
    <message>
        <source>The row of column types holds an unknown type.</source>
        <translation>A linha de tipos de coluna contém um tipo desconhecido.</translation>
    </message>
    <message>
        <source>Give each column 0, D, C, B or P.</source>
        <translation>Informe 0, D, C, B ou P para cada coluna.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, and %1 are expected.</source>
        <comment>The row has %n column, and %1 are expected.</comment>
        <translation>
            <numerusform>A linha tem %n coluna, e são esperadas %1.</numerusform>
            <numerusform>A linha tem %n colunas, e são esperadas %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for a missing value, or for an ID with a space in it.</source>
        <translation>Procure um valor ausente, ou um ID que contenha espaço.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n covariates, such as %2. None is adjusted for unless --covar gives it.</source>
        <comment>%1 has %n covariate, such as %2. None is adjusted for unless --covar gives it.</comment>
        <translation>
            <numerusform>%1 tem %n covariável, como %2. Nenhuma entra no ajuste, a menos que seja informada com --covar.</numerusform>
            <numerusform>%1 tem %n covariáveis, como %2. Nenhuma entra no ajuste, a menos que seja informada com --covar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Copie-o ou baixe-o de novo.</translation>
    </message>
    <message>
        <source>Record %1 is damaged.</source>
        <translation>O registro %1 está danificado.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n records with no calls (GT) as missing in every sample.</source>
        <comment>Took %n record with no calls (GT) as missing in every sample.</comment>
        <translation>
            <numerusform>%n registro sem chamadas (GT) foi tratado como ausente em todas as amostras.</numerusform>
            <numerusform>%n registros sem chamadas (GT) foram tratados como ausentes em todas as amostras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with one allele unknown as missing.</source>
        <comment>Took %n call with one allele unknown as missing.</comment>
        <translation>
            <numerusform>%n chamada com um alelo desconhecido foi tratada como ausente.</numerusform>
            <numerusform>%n chamadas com um alelo desconhecido foram tratadas como ausentes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Record %1 has a call for an allele that it does not list.</source>
        <translation>O registro %1 tem uma chamada de um alelo que ele não lista.</translation>
    </message>
    <message>
        <source>Mend the record, or remove it.</source>
        <translation>Corrija o registro, ou remova-o.</translation>
    </message>
    <message>
        <source>Record %1 has a call with more than two alleles.</source>
        <translation>O registro %1 tem uma chamada com mais de dois alelos.</translation>
    </message>
    <message>
        <source>Only diploid and haploid calls can be analysed.</source>
        <translation>Só chamadas diploides e haploides podem ser analisadas.</translation>
    </message>
    <message>
        <source>The header names no sample.</source>
        <translation>O cabeçalho não cita nenhuma amostra.</translation>
    </message>
    <message>
        <source>Give a VCF that has genotypes, with tabs between its columns.</source>
        <translation>Informe um VCF que tenha genótipos, com tabulações entre as colunas.</translation>
    </message>
    <message>
        <source>The file has no #CHROM line above its records, so it is no VCF or was cut short.</source>
        <translation>O arquivo não tem a linha #CHROM antes dos registros, então não é um VCF ou está truncado.</translation>
    </message>
    <message>
        <source>The position %1 is not a whole number.</source>
        <translation>A posição %1 não é um número inteiro.</translation>
    </message>
    <message>
        <source>Give it in base pairs.</source>
        <translation>Informe-a em pares de bases.</translation>
    </message>
    <message>
        <source>The file ends within a call, so it seems to have been cut short.</source>
        <translation>O arquivo termina no meio de uma chamada, então parece estar truncado.</translation>
    </message>
    <message>
        <source>Copy it again. If it is whole, end its last line.</source>
        <translation>Copie-o de novo. Se estiver completo, termine a última linha com uma quebra.</translation>
    </message>
    <message>
        <source>The header that ends here is not that of a VCF.</source>
        <translation>O cabeçalho que termina aqui não é o de um VCF.</translation>
    </message>
    <message>
        <source>Mend it, or copy the file again.</source>
        <translation>Corrija, ou copie o arquivo de novo.</translation>
    </message>
    <message>
        <source>The line is not a sound VCF record.</source>
        <translation>A linha não é um registro VCF válido.</translation>
    </message>
    <message>
        <source>Look for a damaged call, or copy the file again.</source>
        <translation>Procure uma chamada danificada, ou copie o arquivo de novo.</translation>
    </message>
    <message numerus="yes">
        <source>%n bytes of its own</source>
        <comment>%n byte of its own</comment>
        <translation>
            <numerusform>%n byte próprio</numerusform>
            <numerusform>%n bytes próprios</numerusform>
        </translation>
    </message>
    <message>
        <source>The file lacks bgzip&apos;s end marker, so it was cut short.</source>
        <translation>O arquivo não tem o marcador final do bgzip, então está truncado.</translation>
    </message>
    <message>
        <source>The header of the BCF is damaged.</source>
        <translation>O cabeçalho do BCF está danificado.</translation>
    </message>
    <message>
        <source>Record %1 is damaged or cut short.</source>
        <translation>O registro %1 está danificado ou truncado.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, and GTF and GFF3 have 9, separated by tabs.</source>
        <comment>The row has %n column, and GTF and GFF3 have 9, separated by tabs.</comment>
        <translation>
            <numerusform>A linha tem %n coluna, e GTF e GFF3 têm 9, separadas por tabulações.</numerusform>
            <numerusform>A linha tem %n colunas, e GTF e GFF3 têm 9, separadas por tabulações.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend the row. If the file was cut short, copy it again.</source>
        <translation>Corrija a linha. Se o arquivo estiver truncado, copie-o de novo.</translation>
    </message>
    <message>
        <source>A gene file is read twice, and this is a pipe.</source>
        <translation>Um arquivo de genes é lido duas vezes, e este é um pipe.</translation>
    </message>
    <message>
        <source>Name the file itself; it may be compressed.</source>
        <translation>Indique o próprio arquivo; ele pode estar compactado.</translation>
    </message>
    <message>
        <source>A gene cannot run from %1 to %2.</source>
        <translation>Um gene não pode ir de %1 a %2.</translation>
    </message>
    <message>
        <source>Give its start and its end in base pairs, the lower first. If the file was cut short, copy it again.</source>
        <translation>Informe o início e o fim em pares de bases, o menor primeiro. Se o arquivo estiver truncado, copie-o de novo.</translation>
    </message>
    <message>
        <source>The file, read as %1, names no gene.</source>
        <translation>O arquivo, lido como %1, não cita nenhum gene.</translation>
    </message>
    <message>
        <source>Give a file with a name for each gene; in a BED file that is the fourth column.</source>
        <translation>Informe um arquivo com um nome para cada gene; em um arquivo BED, é a quarta coluna.</translation>
    </message>
    <message>
        <source>a gene list whose starts count from 1</source>
        <translation>uma lista de genes cujos inícios contam a partir de 1</translation>
    </message>
    <message>
        <source>BED, whose starts count from 0</source>
        <translation>BED, cujos inícios contam a partir de 0</translation>
    </message>
    <message>
        <source>a UCSC gene table, whose starts count from 0</source>
        <translation>uma tabela de genes da UCSC, cujos inícios contam a partir de 0</translation>
    </message>
    <message>
        <source>The file is none of GTF, GFF3, BED, refGene, refFlat and glist.</source>
        <translation>O arquivo não é GTF, GFF3, BED, refGene, refFlat nem glist.</translation>
    </message>
    <message>
        <source>Give one of those, or a table with the columns chr, start, end and name.</source>
        <translation>Informe um desses, ou uma tabela com as colunas chr, start, end e name.</translation>
    </message>
    <message>
        <source>The genome build %1 is not known.</source>
        <translation>A montagem do genoma %1 não é conhecida.</translation>
    </message>
    <message>
        <source>Give one of: %1.</source>
        <translation>Informe uma destas opções: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The positions do not fit %1, which puts %n SNPs beyond a chromosome&apos;s end. The first is %2, at %3 on chromosome %4, which ends at %5.</source>
        <comment>The positions do not fit %1, which puts %n SNP beyond a chromosome&apos;s end. The first is %2, at %3 on chromosome %4, which ends at %5.</comment>
        <translation>
            <numerusform>As posições não são compatíveis com %1, que deixa %n SNP além do fim de um cromossomo. É %2, na posição %3 do cromossomo %4, que termina em %5.</numerusform>
            <numerusform>As posições não são compatíveis com %1, que deixa %n SNPs além do fim de um cromossomo. O primeiro é %2, na posição %3 do cromossomo %4, que termina em %5.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the build that the positions come from (--build), or none.</source>
        <translation>Informe a montagem de que vêm as posições (--build), ou nenhuma.</translation>
    </message>
    <message>
        <source>This file of the installation is missing or damaged.</source>
        <translation>Este arquivo da instalação está ausente ou danificado.</translation>
    </message>
    <message>
        <source>Install Interloci again.</source>
        <translation>Instale o Interloci de novo.</translation>
    </message>
    <message>
        <source>--%1 has no effect on this %2.</source>
        <translation>--%1 não tem efeito neste formato (%2).</translation>
    </message>
    <message>
        <source>Give new positions with --update-map.</source>
        <translation>Informe novas posições com --update-map.</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 is read, though %n files beside it may hold other chromosomes. To read them all, put * in the chromosome&apos;s place, and the path in quotes.</source>
        <comment>Only %1 is read, though %n file beside it may hold other chromosomes. To read them all, put * in the chromosome&apos;s place, and the path in quotes.</comment>
        <translation>
            <numerusform>Só %1 é lido, embora %n arquivo ao lado dele possa conter outros cromossomos. Para ler todos, ponha * no lugar do cromossomo, e o caminho entre aspas.</numerusform>
            <numerusform>Só %1 é lido, embora %n arquivos ao lado dele possam conter outros cromossomos. Para ler todos, ponha * no lugar do cromossomo, e o caminho entre aspas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n parts</source>
        <comment>%1 in %n part</comment>
        <translation>
            <numerusform>%1 em %n parte</numerusform>
            <numerusform>%1 em %n partes</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the .bed, .bim and .fam that were written together, and add or delete no row by hand. To leave out samples or SNPs, use --remove or --exclude.</source>
        <translation>Use o .bed, o .bim e o .fam que foram gravados juntos, e não acrescente nem apague linhas manualmente. Para excluir amostras ou SNPs, use --remove ou --exclude.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>Copy the fileset again, or write it again with PLINK.</source>
        <translation>Copie o conjunto de arquivos de novo, ou grave-o de novo com o PLINK.</translation>
    </message>
    <message>
        <source>The file is a PLINK 2 .pgen, or its header is damaged.</source>
        <translation>O arquivo é um .pgen do PLINK 2, ou seu cabeçalho está danificado.</translation>
    </message>
    <message>
        <source>Give it the ending .pgen and use --pfile, or copy it again.</source>
        <translation>Dê a ele a extensão .pgen e use --pfile, ou copie-o de novo.</translation>
    </message>
    <message>
        <source>The file does not begin as a PLINK .bed does.</source>
        <translation>O arquivo não começa como um .bed do PLINK.</translation>
    </message>
    <message>
        <source>Check that it holds genotypes and not genome regions, and copy it again. A .bed from before PLINK 1.0 can be brought up to date with plink --make-bed.</source>
        <translation>Verifique se ele contém genótipos, e não regiões do genoma, e copie-o de novo. Um .bed anterior ao PLINK 1.0 pode ser atualizado com plink --make-bed.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n bytes where %2 and %3 need %4.</source>
        <comment>%1 has %n byte where %2 and %3 need %4.</comment>
        <translation>
            <numerusform>%1 tem %n byte, enquanto %2 e %3 precisam de %4.</numerusform>
            <numerusform>%1 tem %n bytes, enquanto %2 e %3 precisam de %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file lists %1, but the .bed seems to hold %2, unless it was cut short: %3</source>
        <translation>O arquivo lista %1, mas o .bed parece conter %2, a menos que esteja truncado: %3</translation>
    </message>
    <message>
        <source>The file lists %1, but the .bed seems to hold %2: %3</source>
        <translation>O arquivo lista %1, mas o .bed parece conter %2: %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>The file is cut short: %1</source>
        <translation>O arquivo está truncado: %1</translation>
    </message>
    <message>
        <source>The file is too long for its .bim and .fam: %1</source>
        <translation>O arquivo é longo demais para seus .bim e .fam: %1</translation>
    </message>
    <message>
        <source>Copy it again, and check that the .bed, .bim and .fam were written together.</source>
        <translation>Copie-o de novo e verifique se o .bed, o .bim e o .fam foram gravados juntos.</translation>
    </message>
    <message numerus="yes">
        <source>The file lists %n samples, but the .bed holds genotypes for more, so a row seems to have been deleted.</source>
        <comment>The file lists %n sample, but the .bed holds genotypes for more, so a row seems to have been deleted.</comment>
        <translation>
            <numerusform>O arquivo lista %n amostra, mas o .bed contém genótipos de mais amostras, então parece que uma linha foi apagada.</numerusform>
            <numerusform>O arquivo lista %n amostras, mas o .bed contém genótipos de mais amostras, então parece que uma linha foi apagada.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last sample has two copies of the first allele at every SNP checked, as the .bed&apos;s padding would. Check that no row was added to the .fam.</source>
        <translation>A última amostra tem duas cópias do primeiro alelo em todos os SNPs verificados, como teria o preenchimento do .bed. Verifique se nenhuma linha foi acrescentada ao .fam.</translation>
    </message>
    <message>
        <source>chromosome</source>
        <translation>cromossomo</translation>
    </message>
    <message>
        <source>SNP ID</source>
        <translation>ID do SNP</translation>
    </message>
    <message>
        <source>centimorgans</source>
        <translation>centimorgans</translation>
    </message>
    <message>
        <source>position</source>
        <translation>posição</translation>
    </message>
    <message>
        <source>first allele</source>
        <translation>primeiro alelo</translation>
    </message>
    <message>
        <source>second allele</source>
        <translation>segundo alelo</translation>
    </message>
    <message>
        <source>family ID</source>
        <translation>ID da família</translation>
    </message>
    <message>
        <source>sample ID</source>
        <translation>ID da amostra</translation>
    </message>
    <message>
        <source>father</source>
        <translation>pai</translation>
    </message>
    <message>
        <source>mother</source>
        <translation>mãe</translation>
    </message>
    <message>
        <source>sex</source>
        <translation>sexo</translation>
    </message>
    <message>
        <source>trait</source>
        <translation>fenótipo</translation>
    </message>
    <message>
        <source>It is the sixth of the .fam&apos;s %1 columns.</source>
        <translation>É a sexta das %1 colunas do .fam.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls written with %1 as missing. If that is an allele, give --missing-genotype 0.</source>
        <comment>Took %n call written with %1 as missing. If that is an allele, give --missing-genotype 0.</comment>
        <translation>
            <numerusform>%n chamada escrita com %1 foi tratada como ausente. Se isso for um alelo, informe --missing-genotype 0.</numerusform>
            <numerusform>%n chamadas escritas com %1 foram tratadas como ausentes. Se isso for um alelo, informe --missing-genotype 0.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, where the lines before it have %1.</source>
        <comment>The line has %n column, where the lines before it have %1.</comment>
        <translation>
            <numerusform>A linha tem %n coluna, enquanto as anteriores têm %1.</numerusform>
            <numerusform>A linha tem %n colunas, enquanto as anteriores têm %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The call %1 for the SNP %2 is not two letters.</source>
        <translation>A chamada %1 do SNP %2 não é formada por duas letras.</translation>
    </message>
    <message>
        <source>The call %1 for the SNP %2 is half missing.</source>
        <translation>Falta um alelo na chamada %1 do SNP %2.</translation>
    </message>
    <message>
        <source>Give both alleles, or 0 for both. If a missing call has another code, name it with --missing-genotype.</source>
        <translation>Informe os dois alelos, ou 0 para ambos. Se uma chamada ausente tiver outro código, indique-o com --missing-genotype.</translation>
    </message>
    <message>
        <source>Copy the fileset again, or write it again with plink2.</source>
        <translation>Copie o conjunto de arquivos de novo, ou grave-o de novo com o plink2.</translation>
    </message>
    <message>
        <source>The file does not begin as a PLINK 2 .pgen does.</source>
        <translation>O arquivo não começa como um .pgen do PLINK 2.</translation>
    </message>
    <message>
        <source>The file has the unknown storage mode %1.</source>
        <translation>O arquivo tem o modo de armazenamento desconhecido %1.</translation>
    </message>
    <message>
        <source>Write it again with plink2 --make-pgen or --make-bed.</source>
        <translation>Grave-o de novo com plink2 --make-pgen ou --make-bed.</translation>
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
        <translation>O registro do SNP %1 está danificado.</translation>
    </message>
    <message>
        <source>The file goes on after its last record.</source>
        <translation>O arquivo continua após o último registro.</translation>
    </message>
    <message>
        <source>The .pgen holds dosages. Its hard calls are analysed.</source>
        <translation>O .pgen contém dosagens. São analisadas as chamadas discretas (hard calls).</translation>
    </message>
    <message>
        <source>The file is not the index of this .pgen.</source>
        <translation>O arquivo não é o índice deste .pgen.</translation>
    </message>
    <message>
        <source>The header claims %1, but %2 lists %3.</source>
        <translation>O cabeçalho declara %1, mas %2 lista %3.</translation>
    </message>
    <message>
        <source>Use the .pgen, .pvar and .psam that were written together, and add or delete no row by hand.</source>
        <translation>Use o .pgen, o .pvar e o .psam que foram gravados juntos, e não acrescente nem apague linhas manualmente.</translation>
    </message>
    <message>
        <source>The header&apos;s index of records is damaged.</source>
        <translation>O índice de registros do cabeçalho está danificado.</translation>
    </message>
    <message>
        <source>The header has no column %1.</source>
        <translation>O cabeçalho não tem a coluna %1.</translation>
    </message>
    <message>
        <source>Write the fileset again with plink2.</source>
        <translation>Grave o conjunto de arquivos de novo com o plink2.</translation>
    </message>
    <message>
        <source>The header does not begin FID IID PAT MAT SEX PHENOTYPE.</source>
        <translation>O cabeçalho não começa com FID IID PAT MAT SEX PHENOTYPE.</translation>
    </message>
    <message>
        <source>Write the file with PLINK&apos;s --recode A, or give a plain table with --table.</source>
        <translation>Grave o arquivo com o --recode A do PLINK, ou informe uma tabela simples com --table.</translation>
    </message>
    <message>
        <source>Give 0, 1 or 2 copies, or NA for a missing call.</source>
        <translation>Informe 0, 1 ou 2 cópias, ou NA para uma chamada ausente.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n dosages as missing for lying more than 0.1 from 0, 1 or 2.</source>
        <comment>Took %n dosage as missing for lying more than 0.1 from 0, 1 or 2.</comment>
        <translation>
            <numerusform>%n dosagem foi tratada como ausente por distar mais de 0.1 de 0, 1 ou 2.</numerusform>
            <numerusform>%n dosagens foram tratadas como ausentes por distarem mais de 0.1 de 0, 1 ou 2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4.</source>
        <translation>%1 tem o valor %2, mas a linha %3 tem %4.</translation>
    </message>
    <message>
        <source>If that means missing, give --missing-value=%1.</source>
        <translation>Se isso significa ausente, informe --missing-value=%1.</translation>
    </message>
    <message>
        <source>If it is data, give --real-value=%1.</source>
        <translation>Se for um dado real, informe --real-value=%1.</translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4, with another decimal mark.</source>
        <translation>%1 tem o valor %2, mas a linha %3 tem %4, com outro separador decimal.</translation>
    </message>
    <message>
        <source>Write every number with a decimal point and no thousands separator.</source>
        <translation>Escreva todos os números com ponto decimal e sem separador de milhar.</translation>
    </message>
    <message>
        <source>%1 has the value %2, in which &apos;%3&apos; may mark decimals or thousands.</source>
        <translation>%1 tem o valor %2, em que &apos;%3&apos; pode separar decimais ou milhares.</translation>
    </message>
    <message>
        <source>Remove the thousands separators, or else write the numbers with a fourth decimal.</source>
        <translation>Remova os separadores de milhar, ou então escreva os números com uma quarta casa decimal.</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n samples</source>
        <comment>%1 in %n sample</comment>
        <translation>
            <numerusform>%1 em %n amostra</numerusform>
            <numerusform>%1 em %n amostras</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the value %2, which looks like a code for a missing value. It is %3, and otherwise runs from %4 to %5.</source>
        <translation>%1 tem o valor %2, que parece um código de dado ausente. Vale %3 e, no restante, vai de %4 a %5.</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is PLINK&apos;s code for a missing value, but lies among its other values.</source>
        <translation>%1 tem o valor %2, que é o código do PLINK para dado ausente, mas fica entre os demais valores.</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is PLINK&apos;s code for a missing value, but may be a group like %3.</source>
        <translation>%1 tem o valor %2, que é o código do PLINK para dado ausente, mas pode ser um grupo como %3.</translation>
    </message>
    <message>
        <source>%1 has the value %2, which looks like a code for a missing value.</source>
        <translation>%1 tem o valor %2, que parece um código de dado ausente.</translation>
    </message>
    <message>
        <source>%1 has the value %2, beside 1 and 2, so it may mean unknown.</source>
        <translation>%1 tem o valor %2, além de 1 e 2, então ele pode significar desconhecido.</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of only %3 whole numbers from %4 to %5, which may stand for groups.</source>
        <translation>%1 tem o valor %2, um de apenas %3 números inteiros de %4 a %5, que podem representar grupos.</translation>
    </message>
    <message>
        <source>If they do, give --categorical %1. If they are amounts, give --continuous %1.</source>
        <translation>Se for o caso, informe --categorical %1. Se forem quantidades, informe --continuous %1.</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of %3 different values in %4 that look like IDs, dates or numbers with a unit.</source>
        <translation>%1 tem o valor %2, um de %3 valores diferentes em %4, que parecem IDs, datas ou números com unidade.</translation>
    </message>
    <message>
        <source>Write plain numbers, or name a category with --categorical, or else choose the columns to adjust for with --covar-name.</source>
        <translation>Escreva apenas números, ou declare uma categoria com --categorical, ou então escolha as colunas do ajuste com --covar-name.</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of %3 different values in %4, so it is an ID or free text, and no category.</source>
        <translation>%1 tem o valor %2, um de %3 valores diferentes em %4; logo, é um ID ou texto livre, e não uma categoria.</translation>
    </message>
    <message>
        <source>Remove the column, or choose the columns to adjust for with --covar-name.</source>
        <translation>Remova a coluna, ou escolha as colunas do ajuste com --covar-name.</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of %3 different values in %4, which would take more than the limit of %5 covariate columns.</source>
        <translation>%1 tem o valor %2, um de %3 valores diferentes em %4, o que ultrapassaria o limite de %5 colunas de covariáveis.</translation>
    </message>
    <message>
        <source>Merge the small groups, or choose the columns to adjust for with --covar-name. Name a measurement with --continuous.</source>
        <translation>Junte os grupos pequenos, ou escolha as colunas do ajuste com --covar-name. Declare uma medida com --continuous.</translation>
    </message>
    <message>
        <source>If the column is a category, give --categorical %1.</source>
        <translation>Se a coluna for uma categoria, informe --categorical %1.</translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4, a number.</source>
        <translation>%1 tem o valor %2, mas a linha %3 tem %4, um número.</translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4, a word.</source>
        <translation>%1 tem o valor %2, mas a linha %3 tem %4, uma palavra.</translation>
    </message>
    <message>
        <source>The covariate %1</source>
        <translation>A covariável %1</translation>
    </message>
    <message>
        <source>%1 is declared continuous, but has the value %2.</source>
        <translation>%1 consta como de tipo contínuo, mas tem o valor %2.</translation>
    </message>
    <message>
        <source>Two columns may hold the sample IDs: %1 names %2 of the genotypes, and %3 names %4.</source>
        <translation>Duas colunas podem conter os IDs das amostras: %1 indica %2 dos genótipos, e %3 indica %4.</translation>
    </message>
    <message>
        <source>Both the first and the second column seem to hold sample IDs, such as %1 and %2.</source>
        <translation>Tanto a primeira quanto a segunda coluna parecem conter IDs de amostras, como %1 e %2.</translation>
    </message>
    <message>
        <source>Give --id-column 2 if they are the family ID and the sample ID, as in PLINK, or --id-column 1 if the first is the sample ID.</source>
        <translation>Informe --id-column 2 se forem o ID da família e o ID da amostra, como no PLINK, ou --id-column 1 se a primeira for o ID da amostra.</translation>
    </message>
    <message>
        <source>The file has a header and no rows.</source>
        <translation>O arquivo tem cabeçalho, mas nenhuma linha.</translation>
    </message>
    <message>
        <source>Give a table with a row for each sample: its ID, then its traits.</source>
        <translation>Informe uma tabela com uma linha por amostra: o ID e depois os fenótipos.</translation>
    </message>
    <message>
        <source>Give a table with a row for each sample: its ID, then its covariates.</source>
        <translation>Informe uma tabela com uma linha por amostra: o ID e depois as covariáveis.</translation>
    </message>
    <message>
        <source>No row names a sample of the genotypes. Line %1 begins %2, while the first sample has the family ID %3 and the sample ID %4.</source>
        <translation>Nenhuma linha cita uma amostra dos genótipos. A linha %1 começa com %2, enquanto a primeira amostra tem o ID de família %3 e o ID de amostra %4.</translation>
    </message>
    <message>
        <source>Begin each row with the sample ID, or with both IDs, spelled as in the genotype files. If the IDs are in another column, name it with --id-column.</source>
        <translation>Comece cada linha com o ID da amostra, ou com os dois IDs, escritos como nos arquivos de genótipos. Se os IDs estiverem em outra coluna, indique-a com --id-column.</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, but line %1 has %2.</source>
        <comment>The row has %n column, but line %1 has %2.</comment>
        <translation>
            <numerusform>A linha tem %n coluna, mas a linha %1 tem %2.</numerusform>
            <numerusform>A linha tem %n colunas, mas a linha %1 tem %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give every column a name and every row a value in each, with NA where it is missing. Put quotes around a name or value that holds the separator.</source>
        <translation>Dê um nome a cada coluna e preencha todas as linhas, com NA onde faltar o valor. Ponha entre aspas o nome ou valor que contenha o separador.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n rows with too few cells, whose last values count as missing; the first is line %2.</source>
        <comment>%1 has %n row with too few cells, whose last values count as missing; the first is line %2.</comment>
        <translation>
            <numerusform>%1 tem %n linha com células a menos, cujos últimos valores contam como ausentes: a linha %2.</numerusform>
            <numerusform>%1 tem %n linhas com células a menos, cujos últimos valores contam como ausentes; a primeira é a linha %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds sample IDs and no trait.</source>
        <translation>O arquivo contém IDs de amostras, mas nenhum fenótipo.</translation>
    </message>
    <message>
        <source>The file holds sample IDs and no covariate.</source>
        <translation>O arquivo contém IDs de amostras, mas nenhuma covariável.</translation>
    </message>
    <message>
        <source>Add a column of values after the IDs.</source>
        <translation>Acrescente uma coluna de valores após os IDs.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n rows with no sample in the genotypes; the first is line %2.</source>
        <comment>%1 has %n row with no sample in the genotypes; the first is line %2.</comment>
        <translation>
            <numerusform>%1 tem %n linha sem amostra nos genótipos: a linha %2.</numerusform>
            <numerusform>%1 tem %n linhas sem amostra nos genótipos; a primeira é a linha %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no row for %2 of the %n samples.</source>
        <comment>%1 has no row for %2 of the %n sample.</comment>
        <translation>
            <numerusform>%1 não tem linha para %2 de %n amostra.</numerusform>
            <numerusform>%1 não tem linha para %2 das %n amostras.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trait file</source>
        <translation>O arquivo de fenótipos</translation>
    </message>
    <message>
        <source>The covariate file</source>
        <translation>O arquivo de covariáveis</translation>
    </message>
    <message>
        <source>%1 columns are named %2.</source>
        <translation>%1 colunas se chamam %2.</translation>
    </message>
    <message>
        <source>Give each column a name of its own.</source>
        <translation>Dê a cada coluna um nome próprio.</translation>
    </message>
    <message>
        <source>There is no trait named %1.</source>
        <translation>Não há fenótipo chamado %1.</translation>
    </message>
    <message>
        <source>There is no covariate named %1.</source>
        <translation>Não há covariável chamada %1.</translation>
    </message>
    <message>
        <source>Choose one of: %1 and so on.</source>
        <translation>Escolha entre: %1 e assim por diante.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Escolha entre: %1.</translation>
    </message>
    <message>
        <source>The sample %1 is a duplicate: it has the value %2 here and %3 on line %4.</source>
        <translation>A amostra %1 está duplicada: tem o valor %2 aqui e %3 na linha %4.</translation>
    </message>
    <message>
        <source>Keep one row for each sample.</source>
        <translation>Mantenha uma só linha por amostra.</translation>
    </message>
    <message>
        <source>The genotype files give it no usable values.</source>
        <translation>Os arquivos de genótipos não lhe dão nenhum valor utilizável.</translation>
    </message>
    <message>
        <source>The sample has no ID.</source>
        <translation>A amostra não tem ID.</translation>
    </message>
    <message>
        <source>Give every sample an ID.</source>
        <translation>Dê um ID a cada amostra.</translation>
    </message>
    <message>
        <source>The sample %1 of family %2 is a duplicate of an earlier one.</source>
        <translation>A amostra %1 da família %2 é duplicata de uma anterior.</translation>
    </message>
    <message>
        <source>The sample %1 of family %2 is a duplicate of the one on line %3.</source>
        <translation>A amostra %1 da família %2 é duplicata da que está na linha %3.</translation>
    </message>
    <message>
        <source>Give one of them another ID. Do not delete it: the genotypes have a place for each.</source>
        <translation>Dê outro ID a uma delas. Não a apague: os genótipos têm um lugar para cada uma.</translation>
    </message>
    <message>
        <source>The file lists no sample.</source>
        <translation>O arquivo não lista nenhuma amostra.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n samples whose sex is not 1, 2 or 0, and counts as unknown; the first is on line %2.</source>
        <comment>%1 has %n sample whose sex is not 1, 2 or 0, and counts as unknown; the first is on line %2.</comment>
        <translation>
            <numerusform>%1 tem %n amostra cujo sexo não é 1, 2 nem 0, e conta como desconhecido; ela está na linha %2.</numerusform>
            <numerusform>%1 tem %n amostras cujo sexo não é 1, 2 nem 0, e conta como desconhecido; a primeira está na linha %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Or give a trait file (--pheno).</source>
        <translation>Ou informe um arquivo de fenótipos (--pheno).</translation>
    </message>
    <message>
        <source>The file holds no trait.</source>
        <translation>O arquivo não contém nenhum fenótipo.</translation>
    </message>
    <message>
        <source>Give a trait file (--pheno).</source>
        <translation>Informe um arquivo de fenótipos (--pheno).</translation>
    </message>
    <message>
        <source>Some sample IDs were matched by overlooking letter case, spaces for underscores, or how a number is written.</source>
        <translation>Alguns IDs de amostras foram pareados ignorando maiúsculas e minúsculas, espaços no lugar de sublinhados ou a forma de escrever um número.</translation>
    </message>
    <message>
        <source>Some samples were matched by names that join two IDs, as FID_IID or IID_IID.</source>
        <translation>Algumas amostras foram associadas por nomes que unem dois IDs, como FID_IID ou IID_IID.</translation>
    </message>
    <message>
        <source>Some sample IDs were matched as R rewrites them, with full stops for punctuation and an X before a digit.</source>
        <translation>Alguns IDs de amostras foram associados como o R os reescreve, com pontos no lugar da pontuação e um X antes de um dígito.</translation>
    </message>
    <message>
        <source>--id-column does not apply to %1.</source>
        <translation>--id-column não se aplica a %1.</translation>
    </message>
    <message>
        <source>The column %1 names no sample, so rows were matched by the column %2.</source>
        <translation>A coluna %1 não indica nenhuma amostra, então as linhas foram associadas pela coluna %2.</translation>
    </message>
    <message>
        <source>The line holds the IDs of several samples.</source>
        <translation>A linha contém os IDs de várias amostras.</translation>
    </message>
    <message>
        <source>Give one sample a row, under a header that names the column of sample IDs IID.</source>
        <translation>Ponha uma amostra por linha, sob um cabeçalho que chame de IID a coluna dos IDs das amostras.</translation>
    </message>
    <message>
        <source>Several samples have the ID %1.</source>
        <translation>Várias amostras têm o ID %1.</translation>
    </message>
    <message>
        <source>Give each sample&apos;s family ID and sample ID, spelled as in the genotype files.</source>
        <translation>Informe o ID da família e o ID de cada amostra, escritos como nos arquivos de genótipos.</translation>
    </message>
    <message>
        <source>The family IDs differ from those of the genotypes, so rows were matched by sample ID alone.</source>
        <translation>Os IDs de família diferem dos que estão nos genótipos, então as linhas foram pareadas só pelo ID da amostra.</translation>
    </message>
    <message>
        <source>IDs in %1 that are not in the genotypes: %2</source>
        <translation>IDs em %1 que não estão nos genótipos: %2</translation>
    </message>
    <message>
        <source>IDs in the genotypes that are not in %1: %2</source>
        <translation>IDs nos genótipos que não estão em %1: %2</translation>
    </message>
    <message>
        <source>Several columns may hold the sexes, and none is named SEX.</source>
        <translation>Várias colunas podem conter o sexo, e nenhuma se chama SEX.</translation>
    </message>
    <message>
        <source>Give the column&apos;s number with --sex-column.</source>
        <translation>Informe o número da coluna com --sex-column.</translation>
    </message>
    <message>
        <source>The sexes in column %1 are 0 and 1 with no 2, so 0 may be a sex and not unknown.</source>
        <translation>Os sexos na coluna %1 são 0 e 1, sem nenhum 2, então 0 pode ser um sexo, e não “desconhecido”.</translation>
    </message>
    <message>
        <source>Write M for a male, F for a female, and NA for unknown.</source>
        <translation>Escreva M para masculino, F para feminino e NA para desconhecido.</translation>
    </message>
    <message>
        <source>%1 in column %2 is not a code for a sex.</source>
        <translation>%1, na coluna %2, não é um código de sexo.</translation>
    </message>
    <message>
        <source>Write 1 or M for a male, 2 or F for a female, and 0 for unknown. If the sexes are in another column, give it with --sex-column.</source>
        <translation>Escreva 1 ou M para o sexo masculino, 2 ou F para o feminino, e 0 para desconhecido. Se o sexo estiver em outra coluna, informe-a com --sex-column.</translation>
    </message>
    <message>
        <source>Line %1 gives this sample another sex.</source>
        <translation>A linha %1 atribui outro sexo a esta amostra.</translation>
    </message>
    <message>
        <source>No row names a sample of the genotypes.</source>
        <translation>Nenhuma linha indica uma amostra dos genótipos.</translation>
    </message>
    <message>
        <source>Check that the list uses the IDs of this fileset.</source>
        <translation>Verifique se a lista usa os IDs deste conjunto de arquivos.</translation>
    </message>
    <message>
        <source>Column %1 holds no sexes.</source>
        <translation>A coluna %1 não contém dados de sexo.</translation>
    </message>
    <message>
        <source>Give the family ID, the sample ID and the sex in each row.</source>
        <translation>Informe em cada linha o ID da família, o ID da amostra e o sexo.</translation>
    </message>
    <message>
        <source>The trait %1</source>
        <translation>O fenótipo %1</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is neither a number nor a word for case or control.</source>
        <translation>%1 tem o valor %2, que não é um número nem uma palavra para caso ou controle.</translation>
    </message>
    <message>
        <source>Write a plain number, or 2 for a case and 1 for a control, or NA for a missing value.</source>
        <translation>Escreva um número simples, ou 2 para caso e 1 para controle, ou NA para um valor ausente.</translation>
    </message>
    <message>
        <source>These are missing too: %1.</source>
        <translation>Também contam como ausentes: %1.</translation>
    </message>
    <message>
        <source>Use either words or numbers in the whole column.</source>
        <translation>Use só palavras ou só números na coluna inteira.</translation>
    </message>
    <message>
        <source>%1 is a case and %2 a control.</source>
        <translation>%1 é caso e %2 é controle.</translation>
    </message>
    <message>
        <source>%1 counts as the measurement 1, and %2 as 0.</source>
        <translation>%1 conta como a medida 1, e %2 como 0.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has the value %2 in %n samples, and otherwise only 1 and 2. It may be a score, or PLINK&apos;s codes for missing, control and case.</source>
        <comment>%1 has the value %2 in %n sample, and otherwise only 1 and 2. It may be a score, or PLINK&apos;s codes for missing, control and case.</comment>
        <translation>
            <numerusform>%1 tem o valor %2 em %n amostra e, no restante, só 1 e 2. Pode ser um escore, ou os códigos do PLINK para ausente, controle e caso.</numerusform>
            <numerusform>%1 tem o valor %2 em %n amostras e, no restante, só 1 e 2. Pode ser um escore, ou os códigos do PLINK para ausente, controle e caso.</numerusform>
        </translation>
    </message>
    <message>
        <source>If 0 is data, give --trait-type quantitative. If it means missing, give --trait-type binary.</source>
        <translation>Se 0 for um dado real, informe --trait-type quantitative. Se significar ausente, informe --trait-type binary.</translation>
    </message>
    <message>
        <source>The values are measurements, and -9 is one of them; NA is missing.</source>
        <translation>Os valores são medidas, e -9 é uma delas; NA é ausente.</translation>
    </message>
    <message>
        <source>The values are measurements with a decimal comma; NA and -9 are missing.</source>
        <translation>Os valores são medidas com vírgula decimal; NA e -9 são ausentes.</translation>
    </message>
    <message>
        <source>The values are measurements; NA and -9 are missing.</source>
        <translation>Os valores são medidas; NA e -9 são ausentes.</translation>
    </message>
    <message>
        <source>%1 has the value %2, and nearly all others are codes for case and control.</source>
        <translation>%1 tem o valor %2, e quase todos os outros são códigos de caso e controle.</translation>
    </message>
    <message>
        <source>For a measurement, give --trait-type quantitative.</source>
        <translation>Para uma medida, informe --trait-type quantitative.</translation>
    </message>
    <message>
        <source>Every value is missing.</source>
        <translation>Todos os valores estão ausentes.</translation>
    </message>
    <message>
        <source>1 is a case and 0 a control; -9 is missing.</source>
        <translation>1 é caso e 0 é controle; -9 é ausente.</translation>
    </message>
    <message>
        <source>2 is a case and 1 a control; 0 and -9 are missing.</source>
        <translation>2 é caso e 1 é controle; 0 e -9 são ausentes.</translation>
    </message>
    <message numerus="yes">
        <source>So the value 0 leaves out %n samples.</source>
        <comment>So the value 0 leaves out %n sample.</comment>
        <translation>
            <numerusform>Assim, o valor 0 exclui %n amostra.</numerusform>
            <numerusform>Assim, o valor 0 exclui %n amostras.</numerusform>
        </translation>
    </message>
    <message>
        <source>If 0 is a score, give --trait-type quantitative.</source>
        <translation>Se 0 for um escore, informe --trait-type quantitative.</translation>
    </message>
    <message>
        <source>%1 is declared binary, but has %3 different values, such as %2.</source>
        <translation>%1 consta como de tipo binário, mas tem %3 valores diferentes, como %2.</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>A lista está vazia.</translation>
    </message>
    <message>
        <source>The header has %1 in column %2, where the %3 belongs.</source>
        <translation>O cabeçalho tem %1 na coluna %2, onde se espera: %3.</translation>
    </message>
    <message>
        <source>Put the columns in this order: %1.</source>
        <translation>Ponha as colunas nesta ordem: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The row that begins %1 has %n columns, and %2 are expected: %3.</source>
        <comment>The row that begins %1 has %n column, and %2 are expected: %3.</comment>
        <translation>
            <numerusform>A linha que começa com %1 tem %n coluna, e são esperadas %2: %3.</numerusform>
            <numerusform>A linha que começa com %1 tem %n colunas, e são esperadas %2: %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend the row, or remove it if it is a title. If the file was cut short, copy it again.</source>
        <translation>Corrija a linha, ou remova-a se for um título. Se o arquivo estiver truncado, copie-o de novo.</translation>
    </message>
    <message>
        <source>The file lists no SNP.</source>
        <translation>O arquivo não lista nenhum SNP.</translation>
    </message>
    <message>
        <source>The columns of SNP IDs and positions cannot be identified.</source>
        <translation>Não é possível identificar as colunas de IDs e posições dos SNPs.</translation>
    </message>
    <message>
        <source>Add a header that names the columns SNP, CHR and POS.</source>
        <translation>Acrescente um cabeçalho que nomeie as colunas SNP, CHR e POS.</translation>
    </message>
    <message numerus="yes">
        <source>The row that begins %1 has %n columns, and %2 are expected.</source>
        <comment>The row that begins %1 has %n column, and %2 are expected.</comment>
        <translation>
            <numerusform>A linha que começa com %1 tem %n coluna, e são esperadas %2.</numerusform>
            <numerusform>A linha que começa com %1 tem %n colunas, e são esperadas %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy it again.</source>
        <translation>Copie-o de novo.</translation>
    </message>
    <message>
        <source>Give it in base pairs, or 0 if it is unknown.</source>
        <translation>Informe-a em pares de bases, ou 0 se for desconhecida.</translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n SNPs with no ID; the first is now %1.</source>
        <comment>Renamed %n SNP with no ID; the first is now %1.</comment>
        <translation>
            <numerusform>Foi renomeado %n SNP sem ID; agora é %1.</numerusform>
            <numerusform>Foram renomeados %n SNPs sem ID; o primeiro agora é %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n SNPs with a comma or space in the ID; the first is now %1.</source>
        <comment>Renamed %n SNP with a comma or space in the ID; the first is now %1.</comment>
        <translation>
            <numerusform>Foi renomeado %n SNP com vírgula ou espaço no ID; agora é %1.</numerusform>
            <numerusform>Foram renomeados %n SNPs com vírgula ou espaço no ID; o primeiro agora é %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n SNPs with a duplicate ID; the first is now %1.</source>
        <comment>Renamed %n SNP with a duplicate ID; the first is now %1.</comment>
        <translation>
            <numerusform>Foi renomeado %n SNP com ID duplicado; agora é %1.</numerusform>
            <numerusform>Foram renomeados %n SNPs com ID duplicado; o primeiro agora é %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>O arquivo está truncado.</translation>
    </message>
    <message>
        <source>The %1 file lacks bgzip&apos;s end marker, so it was cut short.</source>
        <translation>O arquivo %1 não tem o marcador final do bgzip, então está truncado.</translation>
    </message>
    <message>
        <source>The %1 file is damaged.</source>
        <translation>O arquivo %1 está danificado.</translation>
    </message>
    <message>
        <source>The %1 file is cut short.</source>
        <translation>O arquivo %1 está truncado.</translation>
    </message>
    <message>
        <source>Split the samples into several studies.</source>
        <translation>Divida as amostras em vários estudos.</translation>
    </message>
    <message>
        <source>Leave out rare SNPs, or split the file by chromosome.</source>
        <translation>Exclua os SNPs raros, ou divida o arquivo por cromossomo.</translation>
    </message>
    <message numerus="yes">
        <source>%n traits</source>
        <comment>%n trait</comment>
        <translation>
            <numerusform>%n fenótipo</numerusform>
            <numerusform>%n fenótipos</numerusform>
        </translation>
    </message>
    <message>
        <source>Split the columns among several files.</source>
        <translation>Divida as colunas entre vários arquivos.</translation>
    </message>
    <message numerus="yes">
        <source>%n covariate columns</source>
        <comment>%n covariate column</comment>
        <translation>
            <numerusform>%n coluna de covariável</numerusform>
            <numerusform>%n colunas de covariáveis</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose fewer with --covar-name. A category takes a column for each of its values but one.</source>
        <translation>Escolha menos com --covar-name. Uma covariável categórica ocupa uma coluna para cada um de seus valores, menos um.</translation>
    </message>
    <message numerus="yes">
        <source>%n bytes in one line</source>
        <comment>%n byte in one line</comment>
        <translation>
            <numerusform>%n byte em uma linha</numerusform>
            <numerusform>%n bytes em uma linha</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that this is the right file, and that its lines have line ends.</source>
        <translation>Verifique se este é o arquivo certo e se tem quebras de linha.</translation>
    </message>
    <message>
        <source>There are more than %1, which is the most that Interloci takes.</source>
        <translation>Há mais de %1, que é o máximo que o Interloci aceita.</translation>
    </message>
    <message numerus="yes">
        <source>The header claims %1, which take at least %n bytes, and the file has %2.</source>
        <comment>The header claims %1, which take at least %n byte, and the file has %2.</comment>
        <translation>
            <numerusform>O cabeçalho declara %1, o que ocupa pelo menos %n byte, e o arquivo tem %2.</numerusform>
            <numerusform>O cabeçalho declara %1, o que ocupa pelo menos %n bytes, e o arquivo tem %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is damaged or was cut short. Copy it again.</source>
        <translation>O arquivo está danificado ou truncado. Copie-o de novo.</translation>
    </message>
    <message>
        <source>Loading %1 in %2</source>
        <translation>Carregar %1 em %2</translation>
    </message>
    <message>
        <source>Even the part of the genotypes read so far</source>
        <translation>Só a parte dos genótipos lida até agora já</translation>
    </message>
    <message>
        <source>Check that this is the right file, and that it was saved as plain text.</source>
        <translation>Verifique se este é o arquivo certo e se foi salvo como texto simples.</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1 é lido como %2.</translation>
    </message>
    <message>
        <source>%1 is read as %2. If its names look wrong, give --encoding.</source>
        <translation>%1 é lido como %2. Se os nomes parecerem errados, informe --encoding.</translation>
    </message>
    <message>
        <source>The file holds binary data, or text that is not %1.</source>
        <translation>O arquivo contém dados binários, ou texto que não é %1.</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or name its encoding with --encoding.</source>
        <translation>Salve-o como UTF-8, ou indique sua codificação com --encoding.</translation>
    </message>
    <message>
        <source>Save the sheet as CSV or as tab-separated text, and give that file.</source>
        <translation>Salve a planilha como CSV ou como texto separado por tabulações e informe esse arquivo.</translation>
    </message>
    <message>
        <source>The file is %1, not plain text.</source>
        <translation>O arquivo é %1, e não texto simples.</translation>
    </message>
    <message>
        <source>a spreadsheet workbook (.xlsx or .ods) or a zip archive</source>
        <translation>uma planilha (.xlsx ou .ods) ou um arquivo zip</translation>
    </message>
    <message>
        <source>a spreadsheet workbook (.xls)</source>
        <translation>uma planilha (.xls)</translation>
    </message>
    <message>
        <source>a PLINK genotype file</source>
        <translation>um arquivo de genótipos do PLINK</translation>
    </message>
    <message>
        <source>a BCF</source>
        <translation>um BCF</translation>
    </message>
    <message>
        <source>Give its path with --vcf. Through a pipe, send VCF text (bcftools view -Ov).</source>
        <translation>Informe o caminho com --vcf. Por um pipe, envie texto VCF (bcftools view -Ov).</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>um documento PDF</translation>
    </message>
    <message>
        <source>a rich text document</source>
        <translation>um documento de texto formatado (RTF)</translation>
    </message>
    <message>
        <source>The file holds binary data or a control character where text is expected.</source>
        <translation>O arquivo contém dados binários ou um caractere de controle onde se espera texto.</translation>
    </message>
    <message>
        <source>If it was, name its encoding with --encoding.</source>
        <translation>Se for o caso, indique sua codificação com --encoding.</translation>
    </message>
    <message>
        <source>The sample %1 is also in another cohort.</source>
        <translation>A amostra %1 também está em outra coorte.</translation>
    </message>
    <message>
        <source>Give each sample one cohort and an ID of its own.</source>
        <translation>Dê a cada amostra uma única coorte e um ID próprio.</translation>
    </message>
    <message>
        <source>Two samples have the ID %1.</source>
        <translation>Duas amostras têm o ID %1.</translation>
    </message>
    <message>
        <source>Give each an ID of its own: cohorts are joined by sample ID alone.</source>
        <translation>Dê a cada uma um ID próprio: as coortes são unidas só pelo ID da amostra.</translation>
    </message>
    <message>
        <source>There are no calls of the cohort %1.</source>
        <translation>Não há chamadas da coorte %1.</translation>
    </message>
    <message>
        <source>Choose among %1.</source>
        <translation>Escolha entre %1.</translation>
    </message>
    <message>
        <source>No file here is named as WTCCC&apos;s calls are.</source>
        <translation>Nenhum arquivo aqui tem nome como os de chamadas do WTCCC.</translation>
    </message>
    <message>
        <source>Name the folder that holds files such as Affx_20070205fs1_gt_58C_Chiamo_01.txt.gz or 58C_01_chiamo.gz.</source>
        <translation>Indique a pasta que contém arquivos como Affx_20070205fs1_gt_58C_Chiamo_01.txt.gz ou 58C_01_chiamo.gz.</translation>
    </message>
    <message>
        <source>The cohort %1 is among both the cases and the controls.</source>
        <translation>A coorte %1 está tanto entre os casos quanto entre os controles.</translation>
    </message>
    <message>
        <source>Name it once.</source>
        <translation>Indique só uma vez.</translation>
    </message>
    <message>
        <source>Any of the cohorts %1 could be the cases.</source>
        <translation>Qualquer uma das coortes %1 poderia ser a dos casos.</translation>
    </message>
    <message>
        <source>Choose with --cases, such as --cases %1.</source>
        <translation>Escolha com --cases, como em --cases %1.</translation>
    </message>
    <message>
        <source>The cohort %1 is named twice.</source>
        <translation>A coorte %1 foi indicada duas vezes.</translation>
    </message>
    <message>
        <source>The cohort %1 has no file for chromosome %2.</source>
        <translation>A coorte %1 não tem arquivo para o cromossomo %2.</translation>
    </message>
    <message>
        <source>Copy that file too, or leave the chromosome out with --chr.</source>
        <translation>Copie também esse arquivo, ou exclua o cromossomo com --chr.</translation>
    </message>
    <message>
        <source>The line is not a SNP, a sample, a call such as CT, and a score.</source>
        <translation>A linha não consiste em um SNP, uma amostra, uma chamada como CT e um escore.</translation>
    </message>
    <message>
        <source>Write each call as its two alleles. Other columns can be named, as with --columns snp,sample,skip,call,score.</source>
        <translation>Escreva cada chamada como seus dois alelos. Outras colunas podem ser indicadas, como em --columns snp,sample,skip,call,score.</translation>
    </message>
    <message>
        <source>The score %1 is not a number from 0 to 1.</source>
        <translation>O escore %1 não é um número de 0 a 1.</translation>
    </message>
    <message>
        <source>Mend the line, or name the columns with --columns.</source>
        <translation>Corrija a linha, ou indique as colunas com --columns.</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, and %1 are expected: %2.</source>
        <comment>The line has %n column, and %1 are expected: %2.</comment>
        <translation>
            <numerusform>A linha tem %n coluna, e são esperadas %1: %2.</numerusform>
            <numerusform>A linha tem %n colunas, e são esperadas %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The call %1 is not two alleles.</source>
        <translation>A chamada %1 não consiste em dois alelos.</translation>
    </message>
    <message>
        <source>Write a call as two of A, C, G and T, or NN for none.</source>
        <translation>Escreva a chamada com duas letras entre A, C, G e T, ou NN se ausente.</translation>
    </message>
    <message numerus="yes">
        <source>The file ends with %n calls still to come.</source>
        <comment>The file ends with %n call still to come.</comment>
        <translation>
            <numerusform>O arquivo termina quando ainda falta %n chamada.</numerusform>
            <numerusform>O arquivo termina quando ainda faltam %n chamadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No call has a score of %1 or better.</source>
        <translation>Nenhuma chamada tem escore de %1 ou melhor.</translation>
    </message>
    <message>
        <source>Lower --min-score, or check with --columns that the score&apos;s column is the right one.</source>
        <translation>Reduza --min-score, ou verifique com --columns se a coluna do escore é a certa.</translation>
    </message>
    <message>
        <source>The columns are read as %1. --columns corrects that.</source>
        <translation>As colunas são lidas como %1. --columns corrige isso.</translation>
    </message>
    <message numerus="yes">
        <source>In %n files most scores are near 0, so a low score is taken to be good, and calls scoring up to %1 are kept.</source>
        <comment>In %n file most scores are near 0, so a low score is taken to be good, and calls scoring up to %1 are kept.</comment>
        <translation>
            <numerusform>Em %n arquivo a maioria dos escores fica perto de 0, então um escore baixo é considerado bom, e as chamadas com escore de até %1 são mantidas.</numerusform>
            <numerusform>Em %n arquivos a maioria dos escores fica perto de 0, então um escore baixo é considerado bom, e as chamadas com escore de até %1 são mantidas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The score makes %1 of %n calls missing.</source>
        <comment>The score makes %1 of %n call missing.</comment>
        <translation>
            <numerusform>O escore torna ausentes %1 de %n chamada.</numerusform>
            <numerusform>O escore torna ausentes %1 de %n chamadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Check --min-score.</source>
        <translation>Verifique --min-score.</translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with no line as missing. Unless lines were filtered out, %1 is cut short.</source>
        <comment>Took %n call with no line as missing. Unless lines were filtered out, %1 is cut short.</comment>
        <translation>
            <numerusform>%n chamada sem linha foi tratada como ausente. A menos que linhas tenham sido filtradas, %1 está truncado.</numerusform>
            <numerusform>%n chamadas sem linha foram tratadas como ausentes. A menos que linhas tenham sido filtradas, %1 está truncado.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls as missing because two lines disagree.</source>
        <comment>Took %n call as missing because two lines disagree.</comment>
        <translation>
            <numerusform>%n chamada foi tratada como ausente porque duas linhas divergem.</numerusform>
            <numerusform>%n chamadas foram tratadas como ausentes porque duas linhas divergem.</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has none of the SNPs, such as %1.</source>
        <translation>O mapa não tem nenhum dos SNPs, como %1.</translation>
    </message>
    <message>
        <source>Give a map that uses the IDs of the genotype files.</source>
        <translation>Informe um mapa que use os IDs dos arquivos de genótipos.</translation>
    </message>
    <message numerus="yes">
        <source>There is no position for %n SNPs.</source>
        <comment>There is no position for %n SNP.</comment>
        <translation>
            <numerusform>Falta a posição de %n SNP.</numerusform>
            <numerusform>Falta a posição de %n SNPs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a map with --map.</source>
        <translation>Informe um mapa com --map.</translation>
    </message>
    <message>
        <source>They are analysed all the same.</source>
        <translation>Eles são analisados mesmo assim.</translation>
    </message>
    <message>
        <source>The same cohort and chromosome are also in %1.</source>
        <translation>A mesma coorte e o mesmo cromossomo também estão em %1.</translation>
    </message>
    <message>
        <source>Name a folder that holds each of them once.</source>
        <translation>Indique uma pasta que contenha cada um deles uma só vez.</translation>
    </message>
    <message>
        <source>--cases and --controls choose among the cohorts of a folder, and this is one file.</source>
        <translation>--cases e --controls escolhem entre as coortes de uma pasta, e este é um único arquivo.</translation>
    </message>
    <message>
        <source>Name the folder, or give the trait with --pheno.</source>
        <translation>Indique a pasta, ou informe o fenótipo com --pheno.</translation>
    </message>
    <message>
        <source>The positions are those of %1.</source>
        <translation>As posições são as de %1.</translation>
    </message>
    <message>
        <source>WTCCC study of %1</source>
        <translation>Estudo WTCCC de %1</translation>
    </message>
    <message>
        <source>file of one call a line</source>
        <translation>arquivo com uma chamada por linha</translation>
    </message>
    <message>
        <source>--min-score has no effect: a .tped holds no scores.</source>
        <translation>--min-score não tem efeito: um .tped não contém escores.</translation>
    </message>
    <message>
        <source>--columns has no effect: no file here has one call a line.</source>
        <translation>--columns não tem efeito: nenhum arquivo aqui tem uma chamada por linha.</translation>
    </message>
    <message>
        <source>The exclusion lists are not applied, because of --no-qc.</source>
        <translation>As listas de exclusão não são aplicadas, por causa de --no-qc.</translation>
    </message>
    <message>
        <source>No file lists the samples of the cohort %1.</source>
        <translation>Nenhum arquivo lista as amostras da coorte %1.</translation>
    </message>
    <message>
        <source>Put %1 beside it.</source>
        <translation>Ponha %1 ao lado dele.</translation>
    </message>
    <message>
        <source>--min-score has no effect: the lines hold no scores.</source>
        <translation>--min-score não tem efeito: as linhas não contêm escores.</translation>
    </message>
    <message numerus="yes">
        <source>The sample files lack %n samples, whose sex is therefore unknown.</source>
        <comment>The sample files lack %n sample, whose sex is therefore unknown.</comment>
        <translation>
            <numerusform>Nos arquivos de amostras falta %n amostra, cujo sexo fica, portanto, desconhecido.</numerusform>
            <numerusform>Nos arquivos de amostras faltam %n amostras, cujo sexo fica, portanto, desconhecido.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n samples of the sample files with no line of calls.</source>
        <comment>Left out %n sample of the sample files with no line of calls.</comment>
        <translation>
            <numerusform>Foi excluída %n amostra dos arquivos de amostras, sem nenhuma linha de chamadas.</numerusform>
            <numerusform>Foram excluídas %n amostras dos arquivos de amostras, sem nenhuma linha de chamadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>The cases are %1 and the controls %2.</source>
        <translation>Os casos são %1 e os controles, %2.</translation>
    </message>
    <message numerus="yes">
        <source>Some cohort has no calls for %n SNPs. --geno leaves out such SNPs.</source>
        <comment>Some cohort has no calls for %n SNP. --geno leaves out such SNPs.</comment>
        <translation>
            <numerusform>Alguma coorte não tem chamadas para %n SNP. --geno exclui SNPs assim.</numerusform>
            <numerusform>Alguma coorte não tem chamadas para %n SNPs. --geno exclui SNPs assim.</numerusform>
        </translation>
    </message>
    <message>
        <source>The exclusion lists leave nothing to analyse.</source>
        <translation>As listas de exclusão não deixam nada para analisar.</translation>
    </message>
    <message>
        <source>Check them, or give --no-qc.</source>
        <translation>Verifique-as, ou use --no-qc.</translation>
    </message>
    <message numerus="yes">
        <source>The row that begins %1 has %n columns, and these are expected: %2.</source>
        <comment>The row that begins %1 has %n column, and these are expected: %2.</comment>
        <translation>
            <numerusform>A linha que começa com %1 tem %n coluna, e são esperadas estas: %2.</numerusform>
            <numerusform>A linha que começa com %1 tem %n colunas, e são esperadas estas: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>sample, sex</source>
        <translation>amostra, sexo</translation>
    </message>
    <message>
        <source>cohort, well, sample</source>
        <translation>coorte, poço, amostra</translation>
    </message>
    <message>
        <source>chromosome, array ID, rs ID</source>
        <translation>cromossomo, ID no array, ID rs</translation>
    </message>
    <message>
        <source>start, end, archive ID, array ID, rs ID</source>
        <translation>início, fim, ID no repositório, ID no array, ID rs</translation>
    </message>
    <message>
        <source>This machine&apos;s processor cannot run --device %1.</source>
        <translation>O processador desta máquina não executa --device %1.</translation>
    </message>
    <message>
        <source>Give one of %1.</source>
        <translation>Informe uma destas opções: %1.</translation>
    </message>
    <message>
        <source>Give a device that `interloci devices` lists, or leave --device out.</source>
        <translation>Informe um dispositivo listado por `interloci devices`, ou omita --device.</translation>
    </message>
    <message>
        <source>--device %1 finds no GPU. %2</source>
        <translation>--device %1 não encontra nenhuma GPU. %2</translation>
    </message>
    <message>
        <source>This machine has no usable GPU %1.</source>
        <translation>Esta máquina não tem uma GPU %1 utilizável.</translation>
    </message>
    <message>
        <source>no GPU is left</source>
        <translation>não resta nenhuma GPU</translation>
    </message>
    <message>
        <source>it has too little memory for this study</source>
        <translation>ela tem pouca memória para este estudo</translation>
    </message>
    <message>
        <source>it returned a set that it was not given</source>
        <translation>ela devolveu um conjunto que não recebeu</translation>
    </message>
    <message>
        <source>The GPU %1 is left out: %2. No result is affected.</source>
        <translation>A GPU %1 fica de fora: %2. Nenhum resultado é afetado.</translation>
    </message>
    <message>
        <source>its results are not the CPU&apos;s</source>
        <translation>seus resultados diferem dos da CPU</translation>
    </message>
    <message>
        <source>it failed its self-test (%1)</source>
        <translation>ela falhou no autoteste (%1)</translation>
    </message>
    <message>
        <source>Counting on the GPU %1.</source>
        <translation>Contando na GPU %1.</translation>
    </message>
    <message numerus="yes">
        <source>A busy GPU needs a thread, so with %n threads they take turns. Give --threads %1 to keep them all busy.</source>
        <comment>A busy GPU needs a thread, so with %n thread they take turns. Give --threads %1 to keep them all busy.</comment>
        <translation>
            <numerusform>Cada GPU ocupada precisa de uma thread, então com %n thread elas se revezam. Informe --threads %1 para manter todas ocupadas.</numerusform>
            <numerusform>Cada GPU ocupada precisa de uma thread, então com %n threads elas se revezam. Informe --threads %1 para manter todas ocupadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No GPU is left, so the CPU does this search.</source>
        <translation>Não resta nenhuma GPU, então a CPU faz esta busca.</translation>
    </message>
    <message>
        <source>No GPU is left, so the CPU starts this search again.</source>
        <translation>Não resta nenhuma GPU, então a CPU recomeça esta busca.</translation>
    </message>
    <message>
        <source>the plug-in does not load (%1)</source>
        <translation>o plug-in não carrega (%1)</translation>
    </message>
    <message>
        <source>%1 belongs to another version of Interloci</source>
        <translation>%1 pertence a outra versão do Interloci</translation>
    </message>
    <message>
        <source>the driver finds none</source>
        <translation>o driver não encontra nenhuma</translation>
    </message>
    <message>
        <source>none was found, or no driver (%1)</source>
        <translation>nenhuma foi encontrada, ou não há driver (%1)</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>AMD GPUs</source>
        <translation>GPUs AMD</translation>
    </message>
    <message>
        <source>the plug-in was not built, which takes hipcc</source>
        <translation>o plug-in não foi compilado, o que exige hipcc</translation>
    </message>
    <message>
        <source>the driver crashed as it started. Add this machine&apos;s GPUs to INTERLOCI_AMD_ARCHITECTURES and build again, or hide them with ROCR_VISIBLE_DEVICES</source>
        <translation>o driver falhou ao iniciar. Acrescente as GPUs desta máquina a INTERLOCI_AMD_ARCHITECTURES e compile de novo, ou oculte-as com ROCR_VISIBLE_DEVICES</translation>
    </message>
    <message>
        <source>NVIDIA GPUs</source>
        <translation>GPUs NVIDIA</translation>
    </message>
    <message>
        <source>the plug-in was not built, which takes nvcc</source>
        <translation>o plug-in não foi compilado, o que exige nvcc</translation>
    </message>
    <message>
        <source>the plug-in is missing; install Interloci again</source>
        <translation>falta o plug-in; instale o Interloci novamente</translation>
    </message>
    <message>
        <source>the driver crashed as it started</source>
        <translation>o driver falhou ao iniciar</translation>
    </message>
    <message>
        <source>it cannot number so many traits&apos; samples</source>
        <translation>ela não consegue numerar as amostras de tantos fenótipos</translation>
    </message>
    <message numerus="yes">
        <source>The chromosome set has %n autosomes, and no chromosome %1.</source>
        <comment>The chromosome set has %n autosome, and no chromosome %1.</comment>
        <translation>
            <numerusform>O conjunto de cromossomos tem %n autossomo, e nenhum cromossomo %1.</numerusform>
            <numerusform>O conjunto de cromossomos tem %n autossomos, e nenhum cromossomo %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give --chr-set the number of autosomes with which the file was written.</source>
        <translation>Informe em --chr-set o número de autossomos com que o arquivo foi gravado.</translation>
    </message>
    <message>
        <source>The chromosome set is taken from the calls; --chr-set gives another.</source>
        <translation>O conjunto de cromossomos é deduzido das chamadas; --chr-set indica outro.</translation>
    </message>
    <message>
        <source>Chromosomes above 22 count as autosomes, since their calls show no sex linkage. If they are PLINK&apos;s codes for human X, Y, XY and MT, give --human or --build.</source>
        <translation>Os cromossomos acima do 22 contam como autossomos, pois suas chamadas não mostram ligação ao sexo. Se forem os códigos do PLINK para X, Y, XY e MT humanos, informe --human ou --build.</translation>
    </message>
    <message numerus="yes">
        <source>--update-sex gives the sex of %1 of %n samples.</source>
        <comment>--update-sex gives the sex of %1 of %n sample.</comment>
        <translation>
            <numerusform>--update-sex fornece o sexo de %1 de %n amostra.</numerusform>
            <numerusform>--update-sex fornece o sexo de %1 de %n amostras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chromosome set has %n autosomes, and %1 has %2.</source>
        <comment>The chromosome set has %n autosome, and %1 has %2.</comment>
        <translation>
            <numerusform>O conjunto de cromossomos tem %n autossomo, e %1 tem %2.</numerusform>
            <numerusform>O conjunto de cromossomos tem %n autossomos, e %1 tem %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave out --build, or give the species of that build (--chr-set).</source>
        <translation>Omita --build, ou informe a espécie dessa montagem (--chr-set).</translation>
    </message>
    <message>
        <source>Every number stands for an autosome.</source>
        <translation>Todos os números correspondem a autossomos.</translation>
    </message>
    <message numerus="yes">
        <source>%n haploid chromosomes.</source>
        <comment>%n haploid chromosome.</comment>
        <translation>
            <numerusform>%n cromossomo haploide.</numerusform>
            <numerusform>%n cromossomos haploides.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of autosomes.</source>
        <comment>%n pair of autosomes.</comment>
        <translation>
            <numerusform>%n par de autossomos.</numerusform>
            <numerusform>%n pares de autossomos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chromosome %1 is %2.</source>
        <translation>O cromossomo %1 é %2.</translation>
    </message>
    <message>
        <source>--condition names the SNP %1, which is not in the data.</source>
        <translation>--condition indica o SNP %1, que não está nos dados.</translation>
    </message>
    <message>
        <source>Give SNP IDs as the genotype files spell them.</source>
        <translation>Informe os IDs dos SNPs como estão escritos nos arquivos de genótipos.</translation>
    </message>
    <message>
        <source>--condition names %1, which is the ID of several SNPs.</source>
        <translation>--condition indica %1, que é o ID de vários SNPs.</translation>
    </message>
    <message>
        <source>Give one of these instead: %1.</source>
        <translation>Em vez dele, informe um destes: %1.</translation>
    </message>
    <message>
        <source>The file has a column &apos;PC1&apos;, and --pcs adds another.</source>
        <translation>O arquivo tem uma coluna &apos;PC1&apos;, e --pcs acrescenta outra.</translation>
    </message>
    <message>
        <source>Leave out --pcs, or choose the file&apos;s other columns with --covar-name.</source>
        <translation>Omita --pcs, ou escolha as outras colunas do arquivo com --covar-name.</translation>
    </message>
    <message>
        <source>The covariate %1 looks like an ID or a row number.</source>
        <translation>A covariável %1 parece um ID ou um número de linha.</translation>
    </message>
    <message>
        <source>Choose the columns to adjust for with --covar-name.</source>
        <translation>Escolha as colunas do ajuste com --covar-name.</translation>
    </message>
    <message>
        <source>It is adjusted for as a measurement.</source>
        <translation>Ela entra no ajuste como uma medida.</translation>
    </message>
    <message>
        <source>In the covariate %1 these values count as missing: %2.</source>
        <translation>Na covariável %1 estes valores contam como ausentes: %2.</translation>
    </message>
    <message>
        <source>The covariate %1 is dropped: it has no value in the samples analysed.</source>
        <translation>A covariável %1 é descartada: não tem nenhum valor nas amostras analisadas.</translation>
    </message>
    <message>
        <source>The covariate %1 is dropped: it is constant in the samples analysed.</source>
        <translation>A covariável %1 é descartada: é constante nas amostras analisadas.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 para %2</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n samples that lack a covariate, or a call at a SNP of --condition: %1.</source>
        <comment>Left out %n sample that lacks a covariate, or a call at a SNP of --condition: %1.</comment>
        <translation>
            <numerusform>Foi excluída %n amostra sem alguma covariável ou sem chamada em um SNP de --condition: %1.</numerusform>
            <numerusform>Foram excluídas %n amostras sem alguma covariável ou sem chamada em um SNP de --condition: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The covariate %1 has %n groups of just one sample, such as %2. Check for typing errors.</source>
        <comment>The covariate %1 has %n group of just one sample, such as %2. Check for typing errors.</comment>
        <translation>
            <numerusform>A covariável %1 tem %n grupo de uma só amostra: %2. Verifique se há erros de digitação.</numerusform>
            <numerusform>A covariável %1 tem %n grupos de uma só amostra, como %2. Verifique se há erros de digitação.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The trait and every covariate are known for %n samples, too few to adjust for %1.</source>
        <comment>The trait and every covariate are known for %n sample, too few to adjust for %1.</comment>
        <translation>
            <numerusform>O fenótipo e todas as covariáveis são conhecidos em %n amostra, o que não basta para ajustar por %1.</numerusform>
            <numerusform>O fenótipo e todas as covariáveis são conhecidos em %n amostras, o que não basta para ajustar por %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n columns</source>
        <comment>%n column</comment>
        <translation>
            <numerusform>%n coluna</numerusform>
            <numerusform>%n colunas</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose fewer columns with --covar-name, or fewer components with --pcs.</source>
        <translation>Escolha menos colunas com --covar-name, ou menos componentes com --pcs.</translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n covariate columns as constant, or collinear with the covariates before: %1.</source>
        <comment>Dropped %n covariate column as constant, or collinear with the covariates before: %1.</comment>
        <translation>
            <numerusform>Foi descartada %n coluna de covariável por ser constante, ou colinear com as covariáveis anteriores: %1.</numerusform>
            <numerusform>Foram descartadas %n colunas de covariáveis por serem constantes, ou colineares com as covariáveis anteriores: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The trait %1 and every covariate are known for %2, which is too few.</source>
        <translation>O fenótipo %1 e todas as covariáveis são conhecidos em %2, o que não basta.</translation>
    </message>
    <message>
        <source>The trait %1 and every covariate are known for %2, in which the trait is constant.</source>
        <translation>O fenótipo %1 e todas as covariáveis são conhecidos em %2, onde o fenótipo é constante.</translation>
    </message>
    <message>
        <source>Fill in the missing covariates, or choose others with --covar-name.</source>
        <translation>Preencha as covariáveis ausentes, ou escolha outras com --covar-name.</translation>
    </message>
    <message>
        <source>Together the covariates are the trait %1 itself, or another coding of it, so nothing is left for SNPs to explain.</source>
        <translation>Juntas, as covariáveis são o próprio fenótipo %1, ou outra codificação dele, então não resta nada para os SNPs explicarem.</translation>
    </message>
    <message>
        <source>The covariate %1 is the trait %2 itself, or another coding of it, so nothing is left for SNPs to explain.</source>
        <translation>A covariável %1 é o próprio fenótipo %2, ou outra codificação dele, então não resta nada para os SNPs explicarem.</translation>
    </message>
    <message>
        <source>Choose the columns to adjust for with --covar-name, and leave the trait out.</source>
        <translation>Escolha as colunas do ajuste com --covar-name, sem incluir o fenótipo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (a category: %n groups beside %2)</source>
        <comment>%1 (a category: %n group beside %2)</comment>
        <translation>
            <numerusform>%1 (categórica: %n grupo além de %2)</numerusform>
            <numerusform>%1 (categórica: %n grupos além de %2)</numerusform>
        </translation>
    </message>
    <message>
        <source>Adjusting for %1.</source>
        <translation>Ajustando por %1.</translation>
    </message>
    <message>
        <source>No covariate is left, so nothing is adjusted for and no sample is left out for lack of one.</source>
        <translation>Não resta nenhuma covariável, então não há ajuste e nenhuma amostra é excluída por falta de covariável.</translation>
    </message>
    <message>
        <source>--%1 names sex, but the samples&apos; sexes are unknown or all the same.</source>
        <translation>--%1 indica o sexo, mas o das amostras é desconhecido ou é o mesmo em todas.</translation>
    </message>
    <message>
        <source>Give them with --update-sex, or as a column of --covar.</source>
        <translation>Informe-o com --update-sex, ou como uma coluna de --covar.</translation>
    </message>
    <message>
        <source>--%1 names %2, which is no covariate, or is constant in the samples analysed.</source>
        <translation>--%1 indica %2, que não é uma covariável ou é constante nas amostras analisadas.</translation>
    </message>
    <message>
        <source>Give --covar FILE; it may be the trait file.</source>
        <translation>Informe --covar FILE; pode ser o arquivo de fenótipos.</translation>
    </message>
    <message>
        <source>Choose among %1, or give another --covar.</source>
        <translation>Escolha entre %1, ou informe outro --covar.</translation>
    </message>
    <message>
        <source>%1 is constant in the samples analysed.</source>
        <translation>%1 é constante nas amostras analisadas.</translation>
    </message>
    <message>
        <source>Choose another column, or check the filters.</source>
        <translation>Escolha outra coluna ou verifique os filtros.</translation>
    </message>
    <message>
        <source>%1 is a category of %2 groups, and --%3 takes up to %4.</source>
        <translation>%1 é uma categoria de %2 grupos, e --%3 aceita até %4.</translation>
    </message>
    <message>
        <source>Join its small groups, or give --continuous if it is a measurement.</source>
        <translation>Junte os grupos pequenos, ou informe --continuous se for uma medida.</translation>
    </message>
    <message>
        <source>The SNP %1 is listed twice, at %2 and at %3.</source>
        <translation>O SNP %1 está listado duas vezes, em %2 e em %3.</translation>
    </message>
    <message>
        <source>Keep one row for each SNP.</source>
        <translation>Mantenha uma só linha por SNP.</translation>
    </message>
    <message>
        <source>The chromosome set is taken from the gene file.</source>
        <translation>O conjunto de cromossomos vem do arquivo de genes.</translation>
    </message>
    <message>
        <source>The SNPs have no positions, so no gene can be named.</source>
        <translation>Os SNPs não têm posições, então nenhum gene pode ser indicado.</translation>
    </message>
    <message>
        <source>Give their positions with --update-map, or leave out --genes.</source>
        <translation>Informe as posições com --update-map, ou omita --genes.</translation>
    </message>
    <message>
        <source>No gene is on a chromosome of the SNPs: the genes have such as %1, and the SNPs such as %2.</source>
        <translation>Nenhum gene está em um cromossomo dos SNPs: os dos genes são como %1, e os dos SNPs, como %2.</translation>
    </message>
    <message>
        <source>Give a gene file of this species, whose chromosomes are named as the SNPs&apos; are.</source>
        <translation>Informe um arquivo de genes desta espécie, com os cromossomos nomeados como os dos SNPs.</translation>
    </message>
    <message>
        <source>Give a gene file of the build that the SNPs&apos; positions come from.</source>
        <translation>Informe um arquivo de genes da mesma montagem das posições dos SNPs.</translation>
    </message>
    <message>
        <source>The genes are of %1, and the SNPs of %2.</source>
        <translation>Os genes são de %1, e os SNPs, de %2.</translation>
    </message>
    <message>
        <source>The genes are not of %1: %2 ends at %3 on chromosome %4, which ends at %5.</source>
        <translation>Os genes não são de %1: %2 termina em %3 no cromossomo %4, que termina em %5.</translation>
    </message>
    <message>
        <source>No row names a SNP of the genotypes. The first row has %1, and the first SNP is %2.</source>
        <translation>Nenhuma linha cita um SNP dos genótipos. A primeira linha tem %1, e o primeiro SNP é %2.</translation>
    </message>
    <message>
        <source>Give each SNP&apos;s ID as the genotype files spell it, and its position.</source>
        <translation>Informe o ID de cada SNP, como está nos arquivos de genótipos, e sua posição.</translation>
    </message>
    <message>
        <source>No SNP is left: a negative position leaves a SNP out, and all have one.</source>
        <translation>Não resta nenhum SNP: uma posição negativa exclui o SNP, e todos a têm.</translation>
    </message>
    <message>
        <source>Give positions in base pairs, or 0 where they are unknown.</source>
        <translation>Informe posições em pares de bases, ou 0 onde forem desconhecidas.</translation>
    </message>
    <message numerus="yes">
        <source>--update-map has no row for %n SNPs, such as %1, whose positions stay. If those are of another build, their genes will be wrong; --extract with the same file leaves them out.</source>
        <comment>--update-map has no row for %n SNP, such as %1, whose positions stay. If those are of another build, their genes will be wrong; --extract with the same file leaves them out.</comment>
        <translation>
            <numerusform>--update-map não tem linha para %n SNP (%1), cuja posição não muda. Se for de outra montagem, seus genes ficarão errados; --extract com o mesmo arquivo o exclui.</numerusform>
            <numerusform>--update-map não tem linha para %n SNPs, como %1, cujas posições não mudam. Se forem de outra montagem, seus genes ficarão errados; --extract com o mesmo arquivo os exclui.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes the positions of %n SNPs from another file; a negative one leaves the SNP out.</source>
        <comment>Takes the positions of %n SNP from another file; a negative one leaves the SNP out.</comment>
        <translation>
            <numerusform>Obtém a posição de %n SNP de outro arquivo; uma negativa exclui o SNP.</numerusform>
            <numerusform>Obtém as posições de %n SNPs de outro arquivo; uma negativa exclui o SNP.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n genes from %1.</source>
        <comment>Read %n gene from %1.</comment>
        <translation>
            <numerusform>Foi lido %n gene de %1.</numerusform>
            <numerusform>Foram lidos %n genes de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No --build is given, so it is taken on trust that the gene file is of the same build as the SNPs&apos; positions. If it is not, most genes named will be wrong.</source>
        <translation>Sem --build, presume-se que o arquivo de genes seja da mesma montagem das posições dos SNPs. Se não for, a maioria dos genes indicados estará errada.</translation>
    </message>
    <message>
        <source>No trait is called &apos;%1&apos;.</source>
        <translation>Nenhum fenótipo se chama &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>Choose among %1, or give a trait file (--pheno).</source>
        <translation>Escolha entre %1, ou informe um arquivo de fenótipos (--pheno).</translation>
    </message>
    <message>
        <source>Leave out the samples in the study&apos;s own exclusion lists.</source>
        <translation>Excluir as amostras das listas de exclusão do próprio estudo.</translation>
    </message>
    <message>
        <source>Leave out the SNPs in the study&apos;s own exclusion lists.</source>
        <translation>Excluir os SNPs das listas de exclusão do próprio estudo.</translation>
    </message>
    <message>
        <source>Detected the format: %1.</source>
        <translation>Formato detectado: %1.</translation>
    </message>
    <message>
        <source>As read from the files.</source>
        <translation>Conforme lido dos arquivos.</translation>
    </message>
    <message>
        <source>In the samples that --holdout sets aside: %1</source>
        <translation>Nas amostras que --holdout reserva: %1</translation>
    </message>
    <message>
        <source>Hold out a larger share, or none.</source>
        <translation>Reserve uma fração maior, ou nenhuma.</translation>
    </message>
    <message>
        <source>In the samples that --holdout leaves: %1</source>
        <translation>Nas amostras que restam após --holdout: %1</translation>
    </message>
    <message>
        <source>Hold out a smaller share, or none.</source>
        <translation>Reserve uma fração menor, ou nenhuma.</translation>
    </message>
    <message>
        <source>These samples are kept for the final test. No filter and no search sees their trait.</source>
        <translation>Estas amostras são reservadas para o teste final. Nenhum filtro e nenhuma busca vê o fenótipo delas.</translation>
    </message>
    <message>
        <source>Samples with no value for %1 are left out of its analysis.</source>
        <translation>As amostras sem valor para %1 são excluídas da análise desse fenótipo.</translation>
    </message>
    <message>
        <source>Samples that lack a covariate are left out.</source>
        <translation>As amostras sem alguma covariável são excluídas.</translation>
    </message>
    <message>
        <source>The trait is left out, since line %1 has no usable value for it.</source>
        <translation>O fenótipo fica de fora, pois a linha %1 não tem valor utilizável para ele.</translation>
    </message>
    <message>
        <source>Quality control</source>
        <translation>Controle de qualidade</translation>
    </message>
    <message>
        <source>Relatives were not sought: among more than %1 that takes long, and is done only for --drop-related.</source>
        <translation>Não se procuraram parentes: com mais de %1 isso demora, e só é feito com --drop-related.</translation>
    </message>
    <message>
        <source>The search for relatives</source>
        <translation>A busca de parentes</translation>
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
        <translation>Nenhum par de amostras tem parentesco acima de %1 em %2.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>ao menos %1</translation>
    </message>
    <message>
        <source>Found %1 of relatives among %2, with a kinship above %3 at %4, including %5 of duplicates or identical twins.</source>
        <translation>Há %1 de parentes entre %2, com parentesco acima de %3 em %4, incluindo %5 de duplicatas ou gêmeos idênticos.</translation>
    </message>
    <message>
        <source>Found %1 of relatives among %2, with a kinship above %3 at %4.</source>
        <translation>Há %1 de parentes entre %2, com parentesco acima de %3 em %4.</translation>
    </message>
    <message>
        <source>Removes samples until no such pair is left.</source>
        <translation>Remove amostras até não restar nenhum par assim.</translation>
    </message>
    <message>
        <source>That is too many to drop.</source>
        <translation>São muitos para excluir.</translation>
    </message>
    <message>
        <source>Leave out --drop-related, or list the samples to leave out in --remove.</source>
        <translation>Omita --drop-related, ou liste em --remove as amostras a excluir.</translation>
    </message>
    <message>
        <source>--drop-related leaves out %1.</source>
        <translation>--drop-related exclui %1.</translation>
    </message>
    <message>
        <source>They stay in the analysis, and related.tsv lists them.</source>
        <translation>Eles permanecem na análise e estão listados em related.tsv.</translation>
    </message>
    <message>
        <source>Finding principal components</source>
        <translation>Calculando os componentes principais</translation>
    </message>
    <message>
        <source>--pcs asks for %1, and the data give %2: they have %3, and %4 that are common, autosomal and not in LD.</source>
        <translation>--pcs pede %1, e os dados fornecem %2: eles têm %3 e %4 entre os comuns, autossômicos e sem DL.</translation>
    </message>
    <message numerus="yes">
        <source>%n principal components</source>
        <comment>%n principal component</comment>
        <translation>
            <numerusform>%n componente principal</numerusform>
            <numerusform>%n componentes principais</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask for fewer, or give more SNPs.</source>
        <translation>Peça menos, ou forneça mais SNPs.</translation>
    </message>
    <message>
        <source>The principal components come from %1. With so few they follow those SNPs more than ancestry, and can hide their effects: take them from genome-wide data, and give its pcs.tsv as --covar.</source>
        <translation>Os componentes principais vêm de %1. Com tão poucos, eles refletem mais esses SNPs do que a ancestralidade, e podem esconder seus efeitos: obtenha-os de dados do genoma inteiro e informe o pcs.tsv resultante em --covar.</translation>
    </message>
    <message>
        <source>The principal components come from %1 that are common and not in LD.</source>
        <translation>Os componentes principais vêm de %1 comuns e sem DL entre si.</translation>
    </message>
    <message numerus="yes">
        <source>--%1 names %n samples not found in the data.</source>
        <comment>--%1 names %n sample not found in the data.</comment>
        <translation>
            <numerusform>--%1 indica %n amostra que não está nos dados.</numerusform>
            <numerusform>--%1 indica %n amostras que não estão nos dados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--%1 names %n SNPs not found in the data.</source>
        <comment>--%1 names %n SNP not found in the data.</comment>
        <translation>
            <numerusform>--%1 indica %n SNP que não está nos dados.</numerusform>
            <numerusform>--%1 indica %n SNPs que não estão nos dados.</numerusform>
        </translation>
    </message>
    <message>
        <source>No sample is left after --%1.</source>
        <translation>Não resta nenhuma amostra após --%1.</translation>
    </message>
    <message>
        <source>No SNP is left after --%1.</source>
        <translation>Não resta nenhum SNP após --%1.</translation>
    </message>
    <message>
        <source>No SNP is left after --chr %1.</source>
        <translation>Não resta nenhum SNP após --chr %1.</translation>
    </message>
    <message>
        <source>Name chromosomes that are in the file&apos;s first column, or give the species (--chr-set).</source>
        <translation>Indique cromossomos que estejam na primeira coluna do arquivo, ou informe a espécie (--chr-set).</translation>
    </message>
    <message>
        <source>--chr names %1, where the data have no SNP.</source>
        <translation>--chr indica %1, onde os dados não têm nenhum SNP.</translation>
    </message>
    <message>
        <source>Keep only these chromosomes: %1.</source>
        <translation>Manter só estes cromossomos: %1.</translation>
    </message>
    <message>
        <source>%1 is not in the data.</source>
        <translation>%1 não está nos dados.</translation>
    </message>
    <message>
        <source>%1 was removed by the filter %2.</source>
        <translation>%1 foi removido pelo filtro %2.</translation>
    </message>
    <message>
        <source>Give it as chromosome:position to learn of the nearest SNP.</source>
        <translation>Informe-o como cromossomo:posição para saber qual é o SNP mais próximo.</translation>
    </message>
    <message>
        <source>The nearest SNP is %1, at a distance of %2.</source>
        <translation>O SNP mais próximo é %1, a uma distância de %2.</translation>
    </message>
    <message numerus="yes">
        <source>The set has %n entries, and needs 2 to 8 SNPs.</source>
        <comment>The set has %n entry, and needs 2 to 8 SNPs.</comment>
        <translation>
            <numerusform>O conjunto tem %n entrada e precisa de 2 a 8 SNPs.</numerusform>
            <numerusform>O conjunto tem %n entradas e precisa de 2 a 8 SNPs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Give one set a line, with spaces or commas between its SNPs.</source>
        <translation>Informe um conjunto por linha, com espaços ou vírgulas entre os SNPs.</translation>
    </message>
    <message>
        <source>%1 fits several SNPs.</source>
        <translation>%1 corresponde a vários SNPs.</translation>
    </message>
    <message>
        <source>%1 is a number, and no SNP.</source>
        <translation>%1 é um número, não um SNP.</translation>
    </message>
    <message>
        <source>List SNPs alone, or give the table a header such as snp1 snp2 p.</source>
        <translation>Liste apenas SNPs, ou dê à tabela um cabeçalho como snp1 snp2 p.</translation>
    </message>
    <message>
        <source>The set has the SNP %1 twice.</source>
        <translation>O conjunto tem o SNP %1 duas vezes.</translation>
    </message>
    <message>
        <source>Give each of its SNPs once.</source>
        <translation>Informe cada um de seus SNPs uma só vez.</translation>
    </message>
    <message numerus="yes">
        <source>%n more SNPs of the list are not in the data.</source>
        <comment>%n more SNP of the list is not in the data.</comment>
        <translation>
            <numerusform>Mais %n SNP da lista não está nos dados.</numerusform>
            <numerusform>Mais %n SNPs da lista não estão nos dados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sets repeat earlier ones, and count once.</source>
        <comment>%n set repeats an earlier one, and counts once.</comment>
        <translation>
            <numerusform>%n conjunto repete um anterior e conta uma só vez.</numerusform>
            <numerusform>%n conjuntos repetem outros anteriores e contam uma só vez.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 e outros</translation>
    </message>
    <message>
        <source>This table lists sets, and --%1 takes single SNPs.</source>
        <translation>Esta tabela lista conjuntos, e --%1 aceita SNPs individuais.</translation>
    </message>
    <message>
        <source>List the SNPs one a line. To test the sets themselves, give the table to test --sets.</source>
        <translation>Liste um SNP por linha. Para testar os próprios conjuntos, passe a tabela a test --sets.</translation>
    </message>
    <message>
        <source>--%1: no SNP lies in %2.</source>
        <translation>--%1: não há nenhum SNP em %2.</translation>
    </message>
    <message>
        <source>Check the build and the filters, or give a wider region.</source>
        <translation>Verifique a montagem e os filtros, ou informe uma região mais ampla.</translation>
    </message>
    <message>
        <source>None of the SNPs in this list is among those analysed.</source>
        <translation>Nenhum SNP desta lista está entre os analisados.</translation>
    </message>
    <message>
        <source>--%1 is no file, and names none of the SNPs analysed.</source>
        <translation>--%1 não é um arquivo nem indica nenhum dos SNPs analisados.</translation>
    </message>
    <message>
        <source>List SNP IDs as the genotype files give them, regions such as 6:32-33Mb, or genes (with --build or --genes), and check the filters.</source>
        <translation>Liste IDs de SNPs como constam nos arquivos de genótipos, regiões como 6:32-33Mb ou genes (com --build ou --genes), e verifique os filtros.</translation>
    </message>
    <message numerus="yes">
        <source>--%1 has %n names that are not in the data, or were removed by a filter: %2.</source>
        <comment>--%1 has %n name that is not in the data, or was removed by a filter: %2.</comment>
        <translation>
            <numerusform>--%1 tem %n nome que não está nos dados ou foi removido por um filtro: %2.</numerusform>
            <numerusform>--%1 tem %n nomes que não estão nos dados ou foram removidos por um filtro: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both sets hold the same single SNP, so there is no pair.</source>
        <translation>Os dois conjuntos contêm o mesmo e único SNP, então não há par.</translation>
    </message>
    <message>
        <source>List another SNP in one of them.</source>
        <translation>Liste outro SNP em um deles.</translation>
    </message>
    <message>
        <source>A mixed model needs at least 20 common SNPs, and 30 samples more than covariates.</source>
        <translation>Um modelo misto precisa de pelo menos 20 SNPs comuns e de 30 amostras a mais que o número de covariáveis.</translation>
    </message>
    <message>
        <source>Give more data, or leave --adjust mixed out.</source>
        <translation>Forneça mais dados, ou omita --adjust mixed.</translation>
    </message>
    <message numerus="yes">
        <source>Every test of %1 allows for relatives and a polygenic background, by a mixed model with a heritability of %2% from %n SNPs.</source>
        <comment>Every test of %1 allows for relatives and a polygenic background, by a mixed model with a heritability of %2% from %n SNP.</comment>
        <translation>
            <numerusform>Todos os testes de %1 levam em conta o parentesco e um fundo poligênico, por um modelo misto com herdabilidade de %2% a partir de %n SNP.</numerusform>
            <numerusform>Todos os testes de %1 levam em conta o parentesco e um fundo poligênico, por um modelo misto com herdabilidade de %2% a partir de %n SNPs.</numerusform>
        </translation>
    </message>
    <message>
        <source>That includes dominance.</source>
        <translation>Isso inclui a dominância.</translation>
    </message>
    <message numerus="yes">
        <source>%n strong loci are fitted beside it.</source>
        <comment>%n strong locus is fitted beside it.</comment>
        <translation>
            <numerusform>Além disso, %n locus de grande efeito entra no modelo.</numerusform>
            <numerusform>Além disso, %n loci de grande efeito entram no modelo.</numerusform>
        </translation>
    </message>
    <message>
        <source>As --adjust none asks, the tests are plain regressions, which assume unrelated samples.</source>
        <translation>Como pede --adjust none, os testes são regressões comuns, que pressupõem amostras não aparentadas.</translation>
    </message>
    <message numerus="yes">
        <source>The samples differ in ancestry, so the tests are adjusted for %n principal components.</source>
        <comment>The samples differ in ancestry, so the tests are adjusted for %n principal component.</comment>
        <translation>
            <numerusform>As amostras diferem em ancestralidade, por isso os testes são ajustados por %n componente principal.</numerusform>
            <numerusform>As amostras diferem em ancestralidade, por isso os testes são ajustados por %n componentes principais.</numerusform>
        </translation>
    </message>
    <message>
        <source>The data show no polygenic background beyond the principal components.</source>
        <translation>Os dados não mostram fundo poligênico além dos componentes principais.</translation>
    </message>
    <message>
        <source>The data show no ancestry or polygenic background to adjust for, so the tests are plain regressions.</source>
        <translation>Os dados não mostram diferenças de ancestralidade nem fundo poligênico que exijam ajuste, por isso os testes são regressões comuns.</translation>
    </message>
    <message>
        <source>%1 analyses one trait at a time.</source>
        <translation>%1 analisa um fenótipo por vez.</translation>
    </message>
    <message>
        <source>Name one column, and make a study for each trait.</source>
        <translation>Indique uma coluna e faça um estudo para cada fenótipo.</translation>
    </message>
    <message>
        <source>The first column after the IDs is &apos;%1&apos;, which is more often a covariate than the trait.</source>
        <translation>A primeira coluna após os IDs é &apos;%1&apos;, que costuma ser uma covariável, e não o fenótipo.</translation>
    </message>
    <message>
        <source>Name the trait&apos;s column with --pheno-name.</source>
        <translation>Indique a coluna do fenótipo com --pheno-name.</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n columns, and the first, &apos;%2&apos;, is taken as the trait. --pheno-name chooses another.</source>
        <comment>%1 has %n column, and the first, &apos;%2&apos;, is taken as the trait. --pheno-name chooses another.</comment>
        <translation>
            <numerusform>%1 tem %n coluna, e a primeira, &apos;%2&apos;, é tomada como o fenótipo. --pheno-name escolhe outra.</numerusform>
            <numerusform>%1 tem %n colunas, e a primeira, &apos;%2&apos;, é tomada como o fenótipo. --pheno-name escolhe outra.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of the samples are neither cases nor controls for &apos;%2&apos;, and are left out. %3</source>
        <translation>%1% das amostras não são casos nem controles para &apos;%2&apos; e são excluídas. %3</translation>
    </message>
    <message>
        <source>An option names the column %1, which is no trait or covariate.</source>
        <translation>Uma opção indica a coluna %1, que não é fenótipo nem covariável.</translation>
    </message>
    <message>
        <source>Check the names in --categorical, --continuous, --missing-value and --real-value.</source>
        <translation>Verifique os nomes em --categorical, --continuous, --missing-value e --real-value.</translation>
    </message>
    <message>
        <source>--categorical and --continuous both name %1.</source>
        <translation>Tanto --categorical quanto --continuous indicam %1.</translation>
    </message>
    <message>
        <source>Give one of them.</source>
        <translation>Informe apenas uma.</translation>
    </message>
    <message>
        <source>--id-column names %1, which fits none of the tables.</source>
        <translation>--id-column indica %1, que não corresponde a nenhuma das tabelas.</translation>
    </message>
    <message>
        <source>Give the name in a table&apos;s header, or the column&apos;s number if it has no name.</source>
        <translation>Informe o nome que consta no cabeçalho de uma tabela, ou o número da coluna se ela não tiver nome.</translation>
    </message>
    <message>
        <source>--trait-type has no effect on the trait %1.</source>
        <translation>--trait-type não tem efeito no fenótipo %1.</translation>
    </message>
    <message numerus="yes">
        <source>The trait %1 is 0 or less in %n samples, and such a value has no logarithm. The lowest is %2.</source>
        <comment>The trait %1 is 0 or less in %n sample, and such a value has no logarithm. The lowest is %2.</comment>
        <translation>
            <numerusform>O fenótipo %1 é 0 ou menor em %n amostra, e um valor assim não tem logaritmo. O menor é %2.</numerusform>
            <numerusform>O fenótipo %1 é 0 ou menor em %n amostras, e um valor assim não tem logaritmo. O menor é %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set --transform to normal scores, or name the values in --missing-value if they mean missing.</source>
        <translation>Escolha escores normais em --transform, ou informe os valores em --missing-value se eles indicarem dados ausentes.</translation>
    </message>
    <message>
        <source>The trait %1 has cases and controls, and --transform is for quantitative traits.</source>
        <translation>O fenótipo %1 tem casos e controles, e --transform é para fenótipos quantitativos.</translation>
    </message>
    <message>
        <source>Leave --transform out, or choose a quantitative trait with --pheno-name.</source>
        <translation>Omita --transform, ou escolha um fenótipo quantitativo com --pheno-name.</translation>
    </message>
    <message>
        <source>The trait is analysed as its natural logarithm.</source>
        <translation>É analisado o logaritmo natural do fenótipo.</translation>
    </message>
    <message>
        <source>The trait is analysed as normal scores (the rank-based inverse normal transformation).</source>
        <translation>O fenótipo é analisado como escores normais (a transformação normal inversa baseada em postos).</translation>
    </message>
    <message>
        <source>No GPU is left, so the CPU does the rest of this scan.</source>
        <translation>Não resta nenhuma GPU, então a CPU faz o restante desta varredura.</translation>
    </message>
    <message>
        <source>With --no-screen every pair is fitted on the CPU, so the scan uses no GPU.</source>
        <translation>Com --no-screen, cada par é ajustado na CPU, então a varredura não usa GPU.</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n traits</source>
        <comment>%1 with %n trait</comment>
        <translation>
            <numerusform>%1 com %n fenótipo</numerusform>
            <numerusform>%1 com %n fenótipos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with traits %2 to %3 of %4</source>
        <translation>%1 com os fenótipos %2 a %3 de %4</translation>
    </message>
    <message numerus="yes">
        <source>Finding the best partners of %n SNPs</source>
        <comment>Finding the best partners of %n SNP</comment>
        <translation>
            <numerusform>Procurando os melhores parceiros de %n SNP</numerusform>
            <numerusform>Procurando os melhores parceiros de %n SNPs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Testing %n pairs</source>
        <comment>Testing %n pair</comment>
        <translation>
            <numerusform>Testando %n par</numerusform>
            <numerusform>Testando %n pares</numerusform>
        </translation>
    </message>
    <message>
        <source>The pairs that were put aside here could not be read back.</source>
        <translation>Não foi possível reler os pares guardados aqui.</translation>
    </message>
    <message>
        <source>Check the disk, and run again.</source>
        <translation>Verifique o disco e execute de novo.</translation>
    </message>
    <message>
        <source>The folder held a study of other data (%1). Its tables stay under runs/.</source>
        <translation>A pasta continha um estudo de outros dados (%1). As tabelas dele ficam em runs/.</translation>
    </message>
    <message>
        <source>Going on from the work that is saved in checkpoints/.</source>
        <translation>Continuando o trabalho salvo em checkpoints/.</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Gravando o relatório</translation>
    </message>
    <message>
        <source>Without --no-screen it gives the same pairs many times faster.</source>
        <translation>Sem --no-screen, ela dá os mesmos pares em uma fração do tempo.</translation>
    </message>
    <message>
        <source>Each of the --permutations repeats it, so fewer would shorten it.</source>
        <translation>Cada uma das --permutations a repete, então com menos ela seria mais curta.</translation>
    </message>
    <message>
        <source>A lower --p-max would shorten it, since fewer pairs would need an exact fit.</source>
        <translation>Um valor menor de --p-max a encurtaria, pois menos pares precisariam de um ajuste exato.</translation>
    </message>
    <message>
        <source>The additive --coding alone would shorten it, and half as many SNPs (--prune-ld, --maf) take a quarter of the time.</source>
        <translation>Usar só a aditiva em --coding a encurtaria, e metade dos SNPs (--prune-ld, --maf) leva um quarto do tempo.</translation>
    </message>
    <message>
        <source>Half as many SNPs (--prune-ld, --maf) take a quarter of the time, and --submit shares it among a cluster&apos;s nodes.</source>
        <translation>Metade dos SNPs (--prune-ld, --maf) leva um quarto do tempo, e --submit a divide entre os nós de um cluster.</translation>
    </message>
    <message>
        <source>Turning --adjust off would shorten it, but suits only unrelated samples of one ancestry.</source>
        <translation>Desativar --adjust a encurtaria, mas só é adequado para amostras não aparentadas de uma mesma ancestralidade.</translation>
    </message>
    <message>
        <source>A PLINK fileset is the fastest to read, and interloci import writes one.</source>
        <translation>Um conjunto de arquivos PLINK é o mais rápido de ler, e interloci import grava um.</translation>
    </message>
    <message>
        <source>Listing the relatives in --remove, in place of --drop-related, would shorten it.</source>
        <translation>Listar os parentes em --remove, em vez de usar --drop-related, a encurtaria.</translation>
    </message>
    <message>
        <source>--no-qc leaves it out, along with the default filters.</source>
        <translation>--no-qc a omite, junto com os filtros padrão.</translation>
    </message>
    <message>
        <source>Fewer --pcs would shorten it.</source>
        <translation>Com menos --pcs, ela seria mais curta.</translation>
    </message>
    <message>
        <source>Fewer --epochs would shorten it, and the single-SNP --method trains no model.</source>
        <translation>Com menos --epochs, ela seria mais curta, e com os testes de SNPs isolados como --method nenhum modelo é treinado.</translation>
    </message>
    <message>
        <source>A smaller --budget would shorten it.</source>
        <translation>Um valor menor de --budget a encurtaria.</translation>
    </message>
    <message>
        <source>A smaller --shortlist, or a lower --order, would shorten it.</source>
        <translation>Uma --shortlist menor, ou um valor menor de --order, a encurtaria.</translation>
    </message>
    <message>
        <source>Fewer SNPs (--prune-ld, --maf) would shorten it.</source>
        <translation>Com menos SNPs (--prune-ld, --maf), ela seria mais curta.</translation>
    </message>
    <message>
        <source>Reading and filtering</source>
        <translation>Leitura e filtragem</translation>
    </message>
    <message>
        <source>Search for relatives</source>
        <translation>Busca de parentes</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>Componentes principais</translation>
    </message>
    <message>
        <source>Genetic background</source>
        <translation>Fundo genético</translation>
    </message>
    <message>
        <source>Single-SNP tests</source>
        <translation>Testes de SNPs isolados</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Pair scan</source>
        <translation>Varredura de pares</translation>
    </message>
    <message>
        <source>Exposure scan</source>
        <translation>Varredura de exposição</translation>
    </message>
    <message>
        <source>Combination search</source>
        <translation>Busca de combinações</translation>
    </message>
    <message>
        <source>The longest step is “%1”.</source>
        <translation>A etapa mais longa é “%1”.</translation>
    </message>
    <message>
        <source>The study does not say which command made it.</source>
        <translation>O estudo não diz qual comando o criou.</translation>
    </message>
    <message>
        <source>Give that command again.</source>
        <translation>Execute aquele comando de novo.</translation>
    </message>
    <message>
        <source>This input of the job is no longer there.</source>
        <translation>Esta entrada da tarefa não existe mais.</translation>
    </message>
    <message>
        <source>Put it back, or give the job&apos;s command again with the new path and no --shard: that goes on from the saved work.</source>
        <translation>Reponha o arquivo, ou execute de novo o comando da tarefa com o novo caminho e sem --shard: assim ela continua do trabalho salvo.</translation>
    </message>
    <message>
        <source>This input has changed since the job began.</source>
        <translation>Esta entrada mudou desde o início da tarefa.</translation>
    </message>
    <message>
        <source>Put the earlier file back. To analyse the new one, give the job&apos;s command again.</source>
        <translation>Reponha o arquivo anterior. Para analisar o novo, execute de novo o comando da tarefa.</translation>
    </message>
    <message>
        <source>Analysing %1 in %2 (%4, %5) at %3.</source>
        <translation>Analisando %1 em %2 (%4, %5), com %3.</translation>
    </message>
    <message>
        <source>Analysing %1 in %2 at %3.</source>
        <translation>Analisando %1 em %2, com %3.</translation>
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
            <numerusform>%n controle</numerusform>
            <numerusform>%n controles</numerusform>
        </translation>
    </message>
    <message>
        <source>run takes a range of traits only within a list.</source>
        <translation>run só aceita um intervalo de fenótipos dentro de uma lista.</translation>
    </message>
    <message>
        <source>Name the traits one by one, with commas between them, or give --all-pheno.</source>
        <translation>Liste os fenótipos um a um, separados por vírgulas, ou informe --all-pheno.</translation>
    </message>
    <message>
        <source>This study has no run to resume.</source>
        <translation>Este estudo não tem execução para retomar.</translation>
    </message>
    <message>
        <source>Give a command with it as --out.</source>
        <translation>Execute um comando com ele como --out.</translation>
    </message>
    <message>
        <source>The study&apos;s last run is finished.</source>
        <translation>A última execução do estudo está concluída.</translation>
    </message>
    <message>
        <source>It also holds the shards of another job, which merge joins.</source>
        <translation>Há também os fragmentos de outra tarefa, que merge junta.</translation>
    </message>
    <message>
        <source>Resuming: %1</source>
        <translation>Retomando: %1</translation>
    </message>
    <message>
        <source>The run began under another build of Interloci, or on other data, so it starts again.</source>
        <translation>A execução começou com outra compilação do Interloci, ou com outros dados, e por isso recomeça.</translation>
    </message>
    <message>
        <source>--first-stage has no effect: only the shards of run come in two stages.</source>
        <translation>--first-stage não tem efeito: só os fragmentos de run têm dois estágios.</translation>
    </message>
    <message>
        <source>The shards cannot be merged here: there is a difference in %1.</source>
        <translation>Os fragmentos não podem ser juntados aqui. Há diferença quanto a: %1.</translation>
    </message>
    <message>
        <source>Merge with the build and the data that made them, or run the shards again.</source>
        <translation>Junte-os com a compilação e os dados que os geraram, ou execute os fragmentos de novo.</translation>
    </message>
    <message numerus="yes">
        <source>Merging %n shards.</source>
        <comment>Merging %n shard.</comment>
        <translation>
            <numerusform>Juntando %n fragmento.</numerusform>
            <numerusform>Juntando %n fragmentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheduler&apos;s command is not on this machine.</source>
        <translation>O comando do escalonador não está nesta máquina.</translation>
    </message>
    <message>
        <source>The scheduler refused a job, for the reason that it gives above.</source>
        <translation>O escalonador recusou uma tarefa, pelo motivo que indica acima.</translation>
    </message>
    <message>
        <source>Mend --scheduler-options, or run this script where you submit jobs. Jobs that were accepted before this one stay in the queue.</source>
        <translation>Corrija --scheduler-options, ou execute este script onde você submete tarefas. As tarefas aceitas antes desta continuam na fila.</translation>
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
            <numerusform>%1.sh: %n tarefa.</numerusform>
            <numerusform>%1.sh: %n tarefas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1.sh: %n jobs of %2.</source>
        <comment>%1.sh: %n job of %2.</comment>
        <translation>
            <numerusform>%1.sh: %n tarefa de %2.</numerusform>
            <numerusform>%1.sh: %n tarefas de %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a stream, which the cluster&apos;s jobs cannot read again.</source>
        <translation>Isto é um fluxo, que as tarefas do cluster não podem reler.</translation>
    </message>
    <message>
        <source>Save it as a file.</source>
        <translation>Salve-o como arquivo.</translation>
    </message>
    <message numerus="yes">
        <source>The study already holds %1 of the %n shards.</source>
        <comment>The study already holds %1 of the %n shard.</comment>
        <translation>
            <numerusform>O estudo já contém %1 de %n fragmento.</numerusform>
            <numerusform>O estudo já contém %1 dos %n fragmentos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is submitted. To submit, run: %1</source>
        <translation>Nada foi submetido. Para submeter, execute: %1</translation>
    </message>
    <message>
        <source>Each trait has a null model and a study of its own, under traits/.</source>
        <translation>Cada fenótipo tem seu próprio modelo nulo e seu próprio estudo, em traits/.</translation>
    </message>
    <message>
        <source>Trait %1 of %2: %3.</source>
        <translation>Fenótipo %1 de %2: %3.</translation>
    </message>
    <message>
        <source>A run of several traits cannot be divided among processes.</source>
        <translation>Uma execução com vários fenótipos não pode ser dividida entre processos.</translation>
    </message>
    <message>
        <source>Make a job for each trait, with --pheno-name and --trait-count.</source>
        <translation>Crie uma tarefa para cada fenótipo, com --pheno-name e --trait-count.</translation>
    </message>
    <message numerus="yes">
        <source>All traits together have %n significant interactions.</source>
        <comment>All traits together have %n significant interaction.</comment>
        <translation>
            <numerusform>Somando todos os fenótipos, há %n interação significativa.</numerusform>
            <numerusform>Somando todos os fenótipos, há %n interações significativas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The study holds shards that cannot be merged with this one, such as %1: there is a difference in %2.</source>
        <translation>O estudo contém fragmentos que não podem ser juntados a este, como %1. Há diferença quanto a: %2.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is done. When all are, join them with: %3</source>
        <translation>O fragmento %1 de %2 terminou. Quando todos terminarem, junte-os com: %3</translation>
    </message>
    <message>
        <source>Heterogeneous stock mice</source>
        <translation>Camundongos de estoque heterogêneo</translation>
    </message>
    <message>
        <source>The share of CD8 cells in related mice, typed at 2,444 SNPs. The MHC on chromosome 17 has a strong effect.</source>
        <translation>A fração de células CD8 em camundongos aparentados, genotipados em 2&#x202f;444 SNPs. O MHC, no cromossomo 17, tem um efeito forte.</translation>
    </message>
    <message>
        <source>Data of Valdar et al. (2006), as distributed with GEMMA (GPL-3.0-or-later).</source>
        <translation>Dados de Valdar et al. (2006), distribuídos com o GEMMA (GPL-3.0-or-later).</translation>
    </message>
    <message>
        <source>Arabidopsis inbred lines</source>
        <translation>Linhagens endogâmicas de Arabidopsis</translation>
    </message>
    <message>
        <source>A glucosinolate in 162 recombinant inbred lines, typed at 117 markers. Two loci on chromosomes 4 and 5 are known to interact.</source>
        <translation>Um glicosinolato em 162 linhagens endogâmicas recombinantes, genotipadas em 117 marcadores. Sabe-se que dois loci, nos cromossomos 4 e 5, interagem.</translation>
    </message>
    <message>
        <source>Data of Keurentjes et al. (2006), as distributed with R/qtl (GPL-3.0). In the files, positions are centimorgans × 1,000,000.</source>
        <translation>Dados de Keurentjes et al. (2006), distribuídos com o R/qtl (GPL-3.0). Nos arquivos, as posições são centimorgans × 1&#x202f;000&#x202f;000.</translation>
    </message>
    <message>
        <source>Simulated cases and controls</source>
        <translation>Casos e controles simulados</translation>
    </message>
    <message>
        <source>800 cases and 800 controls at 1,000 SNPs, three of which raise the risk only when all carry their minor allele. The answer is known: snp398, snp599 and snp853.</source>
        <translation>800 casos e 800 controles em 1&#x202f;000 SNPs, três dos quais só aumentam o risco quando todos têm o alelo menor. A resposta é conhecida: snp398, snp599 e snp853.</translation>
    </message>
    <message>
        <source>Made with: interloci simulate --model threshold --order 3 --maf 0.3 --heritability 0.15 --chromosomes 5</source>
        <translation>Feito com: interloci simulate --model threshold --order 3 --maf 0.3 --heritability 0.15 --chromosomes 5</translation>
    </message>
    <message>
        <source>No input is given.</source>
        <translation>Nenhuma entrada foi informada.</translation>
    </message>
    <message>
        <source>Give --input PATH, --bfile PREFIX or the like, or --example NAME.</source>
        <translation>Informe --input PATH, --bfile PREFIX ou similar, ou --example NAME.</translation>
    </message>
    <message>
        <source>Two inputs are given.</source>
        <translation>Foram informadas duas entradas.</translation>
    </message>
    <message>
        <source>Give either --%1 or --%2.</source>
        <translation>Informe --%1 ou --%2, não ambos.</translation>
    </message>
    <message>
        <source>--%1 does not take &apos;%2&apos;.</source>
        <translation>--%1 não aceita &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>There is no option --%1.</source>
        <translation>Não existe a opção --%1.</translation>
    </message>
    <message>
        <source>See the command&apos;s --help.</source>
        <translation>Veja o --help do comando.</translation>
    </message>
    <message>
        <source>--%1 has no effect without the Hardy-Weinberg filter.</source>
        <translation>--%1 não tem efeito sem o filtro de Hardy-Weinberg.</translation>
    </message>
    <message>
        <source>Give --hwe too.</source>
        <translation>Use também --hwe.</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Samples to keep</source>
        <translation>Amostras a manter</translation>
    </message>
    <message>
        <source>Keep only the samples in this list.</source>
        <translation>Manter só as amostras desta lista.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Samples to leave out</source>
        <translation>Amostras a excluir</translation>
    </message>
    <message>
        <source>Leave out the samples in this list.</source>
        <translation>Excluir as amostras desta lista.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>SNPs to keep</source>
        <translation>SNPs a manter</translation>
    </message>
    <message>
        <source>Keep only the SNPs in this list.</source>
        <translation>Manter só os SNPs desta lista.</translation>
    </message>
    <message>
        <source>SNPs to leave out</source>
        <translation>SNPs a excluir</translation>
    </message>
    <message>
        <source>Leave out the SNPs in this list.</source>
        <translation>Excluir os SNPs desta lista.</translation>
    </message>
    <message>
        <source>Give chromosomes such as 1-5,X.</source>
        <translation>Informe cromossomos como 1-5,X.</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>Cromossomos</translation>
    </message>
    <message>
        <source>Keep only these chromosomes, such as 1-5,X.</source>
        <translation>Manter só estes cromossomos, como 1-5,X.</translation>
    </message>
    <message>
        <source>Missing calls of a sample</source>
        <translation>Chamadas ausentes por amostra</translation>
    </message>
    <message>
        <source>Leave out samples with a larger share of missing calls. run uses 0.05 by default.</source>
        <translation>Excluir as amostras com fração maior de chamadas ausentes. Por padrão, run usa 0.05.</translation>
    </message>
    <message>
        <source>Leave out samples with a larger share of missing calls.</source>
        <translation>Excluir as amostras com fração maior de chamadas ausentes.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desativado</translation>
    </message>
    <message>
        <source>Missing calls of a SNP</source>
        <translation>Chamadas ausentes por SNP</translation>
    </message>
    <message>
        <source>Leave out SNPs with a larger share of missing calls. run uses 0.05 by default.</source>
        <translation>Excluir os SNPs com fração maior de chamadas ausentes. Por padrão, run usa 0.05.</translation>
    </message>
    <message>
        <source>Leave out SNPs with a larger share of missing calls.</source>
        <translation>Excluir os SNPs com fração maior de chamadas ausentes.</translation>
    </message>
    <message>
        <source>Hardy-Weinberg P</source>
        <translation>P de Hardy-Weinberg</translation>
    </message>
    <message>
        <source>Leave out SNPs with a smaller exact Hardy-Weinberg P, in controls where there are any. run uses 1e-6 by default.</source>
        <translation>Excluir os SNPs com P exato de Hardy-Weinberg menor que este, nos controles, se houver. Por padrão, run usa 1e-6.</translation>
    </message>
    <message>
        <source>Leave out SNPs with a smaller exact P, in controls where there are any.</source>
        <translation>Excluir os SNPs com P exato menor que este, nos controles, se houver.</translation>
    </message>
    <message>
        <source>Hardy-Weinberg mid-P</source>
        <translation>Mid-P de Hardy-Weinberg</translation>
    </message>
    <message>
        <source>Take the mid-P in the Hardy-Weinberg test. PLINK&apos;s form, --hwe X midp, works too.</source>
        <translation>Usar o mid-P no teste de Hardy-Weinberg. A forma do PLINK, --hwe X midp, também funciona.</translation>
    </message>
    <message>
        <source>Take the mid-P, which is less conservative for rare alleles.</source>
        <translation>Usar o mid-P, que é menos conservador para alelos raros.</translation>
    </message>
    <message>
        <source>Test Hardy-Weinberg in cases too</source>
        <translation>Testar Hardy-Weinberg também nos casos</translation>
    </message>
    <message>
        <source>Test Hardy-Weinberg in cases too. PLINK&apos;s form, --hwe X include-nonctrl, works too.</source>
        <translation>Testar Hardy-Weinberg também nos casos. A forma do PLINK, --hwe X include-nonctrl, também funciona.</translation>
    </message>
    <message>
        <source>Test all samples, and not only the controls.</source>
        <translation>Testar todas as amostras, e não só os controles.</translation>
    </message>
    <message>
        <source>Keep SNPs with too few heterozygotes</source>
        <translation>Manter SNPs com déficit de heterozigotos</translation>
    </message>
    <message>
        <source>Let only an excess of heterozygotes fail the Hardy-Weinberg filter. PLINK&apos;s form, --hwe X keep-fewhet, works too.</source>
        <translation>Fazer o filtro de Hardy-Weinberg reprovar só o excesso de heterozigotos. A forma do PLINK, --hwe X keep-fewhet, também funciona.</translation>
    </message>
    <message>
        <source>Let only an excess of heterozygotes fail the Hardy-Weinberg filter.</source>
        <translation>Fazer o filtro de Hardy-Weinberg reprovar só o excesso de heterozigotos.</translation>
    </message>
    <message>
        <source>Minor allele frequency</source>
        <translation>Frequência do alelo menor</translation>
    </message>
    <message>
        <source>Leave out SNPs with a lower minor allele frequency. run uses 0.01 by default.</source>
        <translation>Excluir os SNPs com frequência do alelo menor abaixo desta. Por padrão, run usa 0.01.</translation>
    </message>
    <message>
        <source>Leave out SNPs with a lower minor allele frequency.</source>
        <translation>Excluir os SNPs com frequência do alelo menor abaixo desta.</translation>
    </message>
    <message>
        <source>Count samples with named parents</source>
        <translation>Contar amostras com pais informados</translation>
    </message>
    <message>
        <source>Count all samples, and not only founders, in allele frequencies, Hardy-Weinberg tests and the choice of the minor allele.</source>
        <translation>Contar todas as amostras, e não só os fundadores, nas frequências alélicas, nos testes de Hardy-Weinberg e na escolha do alelo menor.</translation>
    </message>
    <message>
        <source>Differential missingness P</source>
        <translation>P de ausência diferencial</translation>
    </message>
    <message>
        <source>Leave out SNPs whose call rate differs between cases and controls at a smaller exact P. run uses 1e-5 by default.</source>
        <translation>Excluir os SNPs cuja taxa de chamada difere entre casos e controles com P exato menor que este. Por padrão, run usa 1e-5.</translation>
    </message>
    <message>
        <source>Leave out SNPs whose call rate differs between cases and controls at a smaller exact P.</source>
        <translation>Excluir os SNPs cuja taxa de chamada difere entre casos e controles com P exato menor que este.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Highest r² between neighbours</source>
        <translation>r² máximo entre vizinhos</translation>
    </message>
    <message>
        <source>Leave out SNPs with a larger r² to one of the 50 kept before them.</source>
        <translation>Excluir os SNPs com r² maior que este com um dos 50 mantidos antes deles.</translation>
    </message>
    <message>
        <source>No pruning</source>
        <translation>Sem poda</translation>
    </message>
    <message>
        <source>Leave out relatives</source>
        <translation>Excluir parentes</translation>
    </message>
    <message>
        <source>Leave out samples until no two are relatives of the second degree or closer.</source>
        <translation>Excluir amostras até não restarem parentes de segundo grau ou mais próximos.</translation>
    </message>
    <message>
        <source>Save each SNP&apos;s measures</source>
        <translation>Salvar as medidas de cada SNP</translation>
    </message>
    <message>
        <source>Save each SNP&apos;s call rate, frequency and Hardy-Weinberg P in snp_stats.tsv.</source>
        <translation>Salvar em snp_stats.tsv a taxa de chamada, a frequência e o P de Hardy-Weinberg de cada SNP.</translation>
    </message>
    <message>
        <source>Skip the default filters</source>
        <translation>Ignorar os filtros padrão</translation>
    </message>
    <message>
        <source>Apply no filter by default and look for no relatives; the filters that you give still apply.</source>
        <translation>Não aplicar filtros por padrão nem procurar parentes; os filtros que você informar continuam valendo.</translation>
    </message>
    <message>
        <source>Apply only the filters that you set. No relatives are sought, and WTCCC&apos;s exclusion lists are not applied.</source>
        <translation>Aplicar só os filtros que você definir. Não se procuram parentes, e as listas de exclusão do WTCCC não são aplicadas.</translation>
    </message>
    <message>
        <source>Apply the default filters</source>
        <translation>Aplicar os filtros padrão</translation>
    </message>
    <message>
        <source>Apply the filters that run applies by default.</source>
        <translation>Aplicar os filtros que run aplica por padrão.</translation>
    </message>
    <message>
        <source>--%1 contradicts --no-qc.</source>
        <translation>--%1 contradiz --no-qc.</translation>
    </message>
    <message>
        <source>Keep the files&apos; allele order</source>
        <translation>Manter a ordem original dos alelos</translation>
    </message>
    <message>
        <source>Count each SNP&apos;s first allele, even where it is the commoner one.</source>
        <translation>Contar o primeiro alelo de cada SNP, mesmo quando for o mais comum.</translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation>Entrada e saída</translation>
    </message>
    <message>
        <source>Genotypes</source>
        <translation>Genótipos</translation>
    </message>
    <message>
        <source>Genotypes in any of the formats below: one of their files, their prefix or their folder. For a study split by chromosome, put * in the chromosome&apos;s place and the path in quotes.</source>
        <translation>Genótipos em qualquer formato abaixo: um dos arquivos, o prefixo ou a pasta. Para um estudo dividido por cromossomo, ponha * no lugar do cromossomo e o caminho entre aspas.</translation>
    </message>
    <message>
        <source>Any one of the files, or their folder. Its companions are found beside it.</source>
        <translation>Qualquer um dos arquivos, ou a pasta. Os associados são encontrados ao lado dele.</translation>
    </message>
    <message>
        <source>Oxford sample file</source>
        <translation>Arquivo de amostras Oxford</translation>
    </message>
    <message>
        <source>The .sample file beside it</source>
        <translation>O arquivo .sample ao lado</translation>
    </message>
    <message>
        <source>Give cohorts, separated by commas, each once.</source>
        <translation>Informe coortes, separadas por vírgulas e sem repetir.</translation>
    </message>
    <message>
        <source>Case cohorts</source>
        <translation>Coortes de casos</translation>
    </message>
    <message>
        <source>The WTCCC cohorts that are cases, such as RA. Not needed if there is only one.</source>
        <translation>As coortes do WTCCC que são casos, como RA. Dispensável se houver só uma.</translation>
    </message>
    <message>
        <source>Control cohorts</source>
        <translation>Coortes de controles</translation>
    </message>
    <message>
        <source>The WTCCC cohorts that are controls; 58C and NBS by default.</source>
        <translation>As coortes do WTCCC que são controles; por padrão, 58C e NBS.</translation>
    </message>
    <message>
        <source>Map of positions</source>
        <translation>Mapa de posições</translation>
    </message>
    <message>
        <source>The positions of WTCCC&apos;s SNPs, or the .map of a .ped.</source>
        <translation>As posições dos SNPs do WTCCC, ou o .map de um .ped.</translation>
    </message>
    <message>
        <source>Found beside the genotypes</source>
        <translation>Encontrado junto aos genótipos</translation>
    </message>
    <message>
        <source>Lowest call score</source>
        <translation>Escore mínimo da chamada</translation>
    </message>
    <message>
        <source>Give snp, sample, call (or allele1 and allele2) and perhaps score, in order, with skip for any other.</source>
        <translation>Informe snp, sample, call (ou allele1 e allele2) e, se houver, score, na ordem das colunas, com skip para qualquer outra.</translation>
    </message>
    <message>
        <source>Columns of the long files</source>
        <translation>Colunas dos arquivos longos</translation>
    </message>
    <message>
        <source>The columns of WTCCC&apos;s long files, such as sample,snp,call,score. They are detected by default.</source>
        <translation>As colunas dos arquivos longos do WTCCC, como sample,snp,call,score. Por padrão, são detectadas.</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>Detectadas</translation>
    </message>
    <message>
        <source>Fewest reads for a call</source>
        <translation>Mínimo de leituras por chamada</translation>
    </message>
    <message>
        <source>A VCF call with a lower read depth (DP) is missing. By default only a call with no reads is; 0 keeps those too.</source>
        <translation>Uma chamada de VCF com profundidade de leitura (DP) menor conta como ausente. Por padrão, só as que não têm leituras; 0 mantém essas também.</translation>
    </message>
    <message>
        <source>1, unless the calls are imputed</source>
        <translation>1, exceto com chamadas imputadas</translation>
    </message>
    <message>
        <source>Give the code as the file writes it, with no space.</source>
        <translation>Informe o código como ele aparece no arquivo, sem espaços.</translation>
    </message>
    <message>
        <source>Code of a missing call</source>
        <translation>Código de chamada ausente</translation>
    </message>
    <message>
        <source>How a .ped, a .tped or a table of calls writes a missing call. The usual codes need no naming.</source>
        <translation>Como uma chamada ausente é escrita em um .ped, um .tped ou uma tabela de chamadas. Não é preciso indicar os códigos usuais.</translation>
    </message>
    <message>
        <source>The usual codes</source>
        <translation>Os códigos usuais</translation>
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
        <translation>mm10 (camundongo, GRCm38)</translation>
    </message>
    <message>
        <source>mm9 (mouse, NCBI37)</source>
        <translation>mm9 (camundongo, NCBI37)</translation>
    </message>
    <message>
        <source>Give the number of pairs of autosomes, perhaps with no-x, no-y, no-xy or no-mt after it; minus the number of a haploid species&apos; chromosomes; or a species such as sheep.</source>
        <translation>Informe o número de pares de autossomos, seguido, se for o caso, de no-x, no-y, no-xy ou no-mt; o número de cromossomos de uma espécie haploide, com sinal de menos; ou uma espécie como sheep.</translation>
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
        <translation>Cão</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>Cavalo</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Camundongo</translation>
    </message>
    <message>
        <source>Rice (haploid)</source>
        <translation>Arroz (haploide)</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>Ovelha</translation>
    </message>
    <message>
        <source>Example study</source>
        <translation>Estudo de exemplo</translation>
    </message>
    <message>
        <source>A study that ships with Interloci, in place of your own files.</source>
        <translation>Um estudo que acompanha o Interloci, no lugar dos seus arquivos.</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espécie</translation>
    </message>
    <message>
        <source>The species&apos; pairs of autosomes, after which X, Y, XY and MT are numbered, as in PLINK: no-x, no-y, no-xy and no-mt may follow, and a negative number is haploid. --human, --cow, --dog, --horse, --mouse, --rice and --sheep give those species&apos; sets.</source>
        <translation>Os pares de autossomos da espécie, após os quais X, Y, XY e MT são numerados, como no PLINK: podem vir em seguida no-x, no-y, no-xy e no-mt, e um número negativo significa haploide. --human, --cow, --dog, --horse, --mouse, --rice e --sheep dão os conjuntos dessas espécies.</translation>
    </message>
    <message>
        <source>It decides which numbers stand for X and Y. For another species, type its number of pairs of autosomes.</source>
        <translation>Define quais números correspondem a X e Y. Para outra espécie, digite seu número de pares de autossomos.</translation>
    </message>
    <message>
        <source>As the files show</source>
        <translation>Conforme os arquivos</translation>
    </message>
    <message>
        <source>Genome build</source>
        <translation>Montagem do genoma</translation>
    </message>
    <message>
        <source>The genome build of the positions, such as GRCh37 or mm10. It is never guessed: without it no bands are drawn, and no genes are named but from --genes.</source>
        <translation>A montagem do genoma das posições, como GRCh37 ou mm10. Nunca é presumida: sem ela, não se desenham bandas, e só se indicam genes a partir de --genes.</translation>
    </message>
    <message>
        <source>The build that the positions come from. It is never guessed: without it no bands are drawn, and genes are named only from a gene file of your own.</source>
        <translation>A montagem de que vêm as posições. Nunca é presumida: sem ela, não se desenham bandas, e só se indicam genes a partir de um arquivo de genes seu.</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Desconhecida</translation>
    </message>
    <message>
        <source>Gene file</source>
        <translation>Arquivo de genes</translation>
    </message>
    <message>
        <source>Genes in the build of the positions: GTF, GFF3, BED, refGene, refFlat or glist. GRCh37 and GRCh38 have their own.</source>
        <translation>Genes na montagem das posições: GTF, GFF3, BED, refGene, refFlat ou glist. GRCh37 e GRCh38 já têm os seus.</translation>
    </message>
    <message>
        <source>Those of the build</source>
        <translation>Os da montagem</translation>
    </message>
    <message>
        <source>New positions</source>
        <translation>Novas posições</translation>
    </message>
    <message>
        <source>New positions: a table of SNP ID and position, perhaps with the chromosome, or a .map or .bim.</source>
        <translation>Novas posições: uma tabela de ID do SNP e posição, com ou sem o cromossomo, ou um .map ou .bim.</translation>
    </message>
    <message>
        <source>Keep the files&apos; own</source>
        <translation>Manter as dos arquivos</translation>
    </message>
    <message>
        <source>Sexes</source>
        <translation>Sexos</translation>
    </message>
    <message>
        <source>The samples&apos; sexes: a table of IDs and 1 or M for a male, 2 or F for a female.</source>
        <translation>O sexo das amostras: uma tabela com os IDs e 1 ou M para o masculino, 2 ou F para o feminino.</translation>
    </message>
    <message>
        <source>Column of the sexes</source>
        <translation>Coluna do sexo</translation>
    </message>
    <message>
        <source>The column of the file of sexes, counted from 1. By default the one named SEX, or else the first after the IDs.</source>
        <translation>A coluna do arquivo de sexos, contada a partir de 1. Por padrão, a chamada SEX ou, na falta dela, a primeira após os IDs.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>--%1 has no effect without --update-sex.</source>
        <translation>--%1 não tem efeito sem --update-sex.</translation>
    </message>
    <message>
        <source>Study folder</source>
        <translation>Pasta do estudo</translation>
    </message>
    <message>
        <source>The study folder to write. Its earlier runs are kept.</source>
        <translation>A pasta do estudo a gravar. As execuções anteriores são mantidas.</translation>
    </message>
    <message>
        <source>The results are saved here. A study that is already there keeps its earlier runs.</source>
        <translation>Os resultados são salvos aqui. Um estudo que já esteja na pasta mantém as execuções anteriores.</translation>
    </message>
    <message>
        <source>Fileset to write</source>
        <translation>Arquivos a gravar</translation>
    </message>
    <message>
        <source>The fileset to write: PREFIX.bed, PREFIX.bim and PREFIX.fam.</source>
        <translation>O conjunto de arquivos a gravar: PREFIX.bed, PREFIX.bim e PREFIX.fam.</translation>
    </message>
    <message>
        <source>A folder and a name, to which .bed, .bim and .fam are added.</source>
        <translation>Uma pasta e um nome, ao qual se acrescentam .bed, .bim e .fam.</translation>
    </message>
    <message>
        <source>Listed sets</source>
        <translation>Conjuntos da lista</translation>
    </message>
    <message>
        <source>List of sets</source>
        <translation>Lista de conjuntos</translation>
    </message>
    <message>
        <source>The sets to test, one a line: 2 to 8 SNPs, by ID or as chromosome:position, with spaces or commas between them.</source>
        <translation>Os conjuntos a testar, um por linha: de 2 a 8 SNPs, por ID ou como cromossomo:posição, separados por espaços ou vírgulas.</translation>
    </message>
    <message>
        <source>Study with the null model</source>
        <translation>Estudo com o modelo nulo</translation>
    </message>
    <message>
        <source>Take the data and the null model from this study, and read only the SNPs that the list needs.</source>
        <translation>Usar os dados e o modelo nulo deste estudo, e ler só os SNPs de que a lista precisa.</translation>
    </message>
    <message>
        <source>--from cannot be given with --export-samples.</source>
        <translation>--from não pode ser informado junto com --export-samples.</translation>
    </message>
    <message>
        <source>Give the genotypes themselves.</source>
        <translation>Informe diretamente os genótipos.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposição</translation>
    </message>
    <message>
        <source>Give a column&apos;s name.</source>
        <translation>Informe o nome de uma coluna.</translation>
    </message>
    <message>
        <source>The covariate to test each SNP against, a number or a category. sex may come from the genotype files, and polygenic is the trait&apos;s score from the other chromosomes.</source>
        <translation>A covariável contra a qual cada SNP é testado, um número ou uma categoria. sex pode vir dos arquivos de genótipos, e polygenic é o escore do fenótipo a partir dos outros cromossomos.</translation>
    </message>
    <message>
        <source>Where the data show them</source>
        <translation>Se os dados os mostrarem</translation>
    </message>
    <message>
        <source>The SNP with every covariate</source>
        <translation>O SNP com cada covariável</translation>
    </message>
    <message>
        <source>Products of other covariates</source>
        <translation>Produtos de outras covariáveis</translation>
    </message>
    <message>
        <source>Allow for other covariates&apos; products with the exposure and the SNP: where the data show them (auto, the default unless --adjust is none), the SNP&apos;s with all, as PLINK&apos;s --glm interaction does (all), or none.</source>
        <translation>Considerar os produtos de outras covariáveis com a exposição e o SNP: onde os dados os mostrarem (auto, o padrão, a menos que --adjust seja none), os do SNP com todas, como faz o --glm interaction do PLINK (all), ou nenhum (none).</translation>
    </message>
    <message>
        <source>A covariate that goes with the exposure can fake an interaction, unless its own products are in the model.</source>
        <translation>Uma covariável associada à exposição pode simular uma interação, a menos que seus próprios produtos estejam no modelo.</translation>
    </message>
    <message>
        <source>Cohorts</source>
        <translation>Coortes</translation>
    </message>
    <message>
        <source>The cohorts&apos; studies</source>
        <translation>Estudos das coortes</translation>
    </message>
    <message>
        <source>The studies in which the cohorts tested one list, or their shared copies.</source>
        <translation>Os estudos em que as coortes testaram uma mesma lista, ou suas cópias para compartilhar.</translation>
    </message>
    <message>
        <source>Combined (recommended)</source>
        <translation>Combinado (recomendado)</translation>
    </message>
    <message>
        <source>Transformer alone</source>
        <translation>Só o transformer</translation>
    </message>
    <message>
        <source>Each SNP&apos;s own test</source>
        <translation>Teste de cada SNP</translation>
    </message>
    <message>
        <source>Attention + gradient</source>
        <translation>Atenção + gradiente</translation>
    </message>
    <message>
        <source>Attention × gradient</source>
        <translation>Atenção × gradiente</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Atenção</translation>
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
        <translation>Métodos de ranking a comparar</translation>
    </message>
    <message>
        <source>The ranking methods to compare.</source>
        <translation>Os métodos de ranking a comparar.</translation>
    </message>
    <message>
        <source>Transformer</source>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>--%1 has no effect: --method single-snp trains no model.</source>
        <translation>--%1 não tem efeito: --method single-snp não treina nenhum modelo.</translation>
    </message>
    <message>
        <source>Leave it out, or choose another method.</source>
        <translation>Omita a opção, ou escolha outro método.</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>Métrica</translation>
    </message>
    <message>
        <source>How the transformer scores a SNP: by its attention, its gradient, or the sum or product of both. In the combined ranking that score is one voice of three.</source>
        <translation>Como o transformer pontua um SNP: pela atenção, pelo gradiente, ou pela soma ou o produto dos dois. No ranking combinado, esse escore é um voto entre três.</translation>
    </message>
    <message>
        <source>The transformer&apos;s scores of a SNP to compare.</source>
        <translation>Os escores de SNP do transformer a comparar.</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>Partições</translation>
    </message>
    <message>
        <source>How many parts the SNPs of a model are dealt into.</source>
        <translation>Em quantas partes os SNPs de um modelo são distribuídos.</translation>
    </message>
    <message>
        <source>The numbers of partitions to compare.</source>
        <translation>Os números de partições a comparar.</translation>
    </message>
    <message>
        <source>Combination size</source>
        <translation>Tamanho da combinação</translation>
    </message>
    <message>
        <source>How many partitions meet in each attention calculation.</source>
        <translation>Quantas partições se encontram em cada cálculo de atenção.</translation>
    </message>
    <message>
        <source>The combination sizes to compare.</source>
        <translation>Os tamanhos de combinação a comparar.</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>Esparsidade</translation>
    </message>
    <message>
        <source>The share of the attention weights that is kept at zero.</source>
        <translation>A fração dos pesos de atenção mantida em zero.</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>Épocas</translation>
    </message>
    <message>
        <source>How many times training passes over the samples.</source>
        <translation>Quantas vezes o treino percorre as amostras.</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>Tamanho do lote</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>Taxa de aprendizado</translation>
    </message>
    <message>
        <source>Share of test samples</source>
        <translation>Fração de amostras de teste</translation>
    </message>
    <message>
        <source>The share of samples held out to measure what the model has learned.</source>
        <translation>A fração de amostras separada para medir o que o modelo aprendeu.</translation>
    </message>
    <message>
        <source>Models to average</source>
        <translation>Modelos na média</translation>
    </message>
    <message>
        <source>How many models are trained and averaged, from different random starts.</source>
        <translation>Quantos modelos são treinados, com inícios aleatórios diferentes, para tirar a média.</translation>
    </message>
    <message>
        <source>One for each chromosome</source>
        <translation>Um por cromossomo</translation>
    </message>
    <message>
        <source>One for all SNPs</source>
        <translation>Um para todos os SNPs</translation>
    </message>
    <message>
        <source>Scope of a model</source>
        <translation>Escopo do modelo</translation>
    </message>
    <message>
        <source>Give cpu, cuda, or GPUs by number as in cuda:0,1.</source>
        <translation>Informe cpu, cuda, ou GPUs por número, como em cuda:0,1.</translation>
    </message>
    <message>
        <source>Device for training</source>
        <translation>Dispositivo de treino</translation>
    </message>
    <message>
        <source>Where the models train. cuda spreads them over all GPUs, or over those listed, and needs a build against a CUDA or ROCm LibTorch.</source>
        <translation>Onde os modelos são treinados. cuda os distribui por todas as GPUs, ou pelas listadas, e exige uma compilação com LibTorch para CUDA ou ROCm.</translation>
    </message>
    <message>
        <source>Give auto, portable, avx2, avx512, hip, hip with numbers as in hip:0,2, or hip-host.</source>
        <translation>Informe auto, portable, avx2, avx512, hip, hip com números como em hip:0,2, ou hip-host.</translation>
    </message>
    <message>
        <source>Any processor</source>
        <translation>Qualquer processador</translation>
    </message>
    <message>
        <source>Processor with AVX2</source>
        <translation>Processador com AVX2</translation>
    </message>
    <message>
        <source>Processor with AVX-512</source>
        <translation>Processador com AVX-512</translation>
    </message>
    <message>
        <source>All GPUs</source>
        <translation>Todas as GPUs</translation>
    </message>
    <message>
        <source>--%1 has no effect without --submit.</source>
        <translation>--%1 não tem efeito sem --submit.</translation>
    </message>
    <message>
        <source>Give --submit slurm or --submit pbs. To run one shard by hand, give --shard K/N.</source>
        <translation>Use --submit slurm ou --submit pbs. Para executar um fragmento manualmente, use --shard K/N.</translation>
    </message>
    <message>
        <source>--%1 has no effect on --dry-run, which estimates the whole job.</source>
        <translation>--%1 não tem efeito em --dry-run, que estima a tarefa inteira.</translation>
    </message>
    <message>
        <source>Leave one of them out. --submit with --scripts-only shows what would be requested.</source>
        <translation>Omita uma das opções. --submit com --scripts-only mostra o que seria solicitado.</translation>
    </message>
    <message>
        <source>--%1 has no effect without --check.</source>
        <translation>--%1 não tem efeito sem --check.</translation>
    </message>
    <message>
        <source>Give --check too.</source>
        <translation>Use também --check.</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>Best rows to keep</source>
        <translation>Melhores linhas a manter</translation>
    </message>
    <message>
        <source>Keep only this many of the best pairs (of all traits together), and of each order&apos;s combinations. By default 1,000 combinations are kept, and run keeps at most a million pairs.</source>
        <translation>Manter só esta quantidade dos melhores pares (de todos os fenótipos juntos) e das combinações de cada ordem. Por padrão, são mantidas 1&#x202f;000 combinações, e run mantém no máximo um milhão de pares.</translation>
    </message>
    <message>
        <source>Keep only this many of the best pairs, and of each order&apos;s combinations.</source>
        <translation>Manter só esta quantidade dos melhores pares e das combinações de cada ordem.</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>Núcleos</translation>
    </message>
    <message>
        <source>How many cores to use; all by default. Results do not depend on it.</source>
        <translation>Quantos núcleos usar; por padrão, todos. Os resultados não dependem disso.</translation>
    </message>
    <message>
        <source>Memory limit in MB</source>
        <translation>Limite de memória em MB</translation>
    </message>
    <message>
        <source>The machine&apos;s</source>
        <translation>O da máquina</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Semente aleatória</translation>
    </message>
    <message>
        <source>The seed of every random choice.</source>
        <translation>A semente de todas as escolhas aleatórias.</translation>
    </message>
    <message>
        <source>Device for counting</source>
        <translation>Dispositivo de contagem</translation>
    </message>
    <message>
        <source>What counts genotypes: a kind of CPU kernel, or hip for all GPUs, AMD&apos;s and NVIDIA&apos;s. hip:0,2 picks some. auto takes GPUs for long searches. Results do not depend on it.</source>
        <translation>O que conta os genótipos: um tipo de kernel de CPU, ou hip para todas as GPUs, da AMD e da NVIDIA. hip:0,2 escolhe algumas. auto usa GPUs nas buscas longas. Os resultados não dependem disso.</translation>
    </message>
    <message>
        <source>Smallest cell in the report</source>
        <translation>Menor célula no relatório</translation>
    </message>
    <message>
        <source>Withhold genotype cells with fewer samples than this, and others that would give them away. 1 shows every cell.</source>
        <translation>Ocultar as células de genótipos com menos amostras que este valor, e outras que permitiriam deduzi-las. 1 mostra todas as células.</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>Substituir arquivos existentes</translation>
    </message>
    <message>
        <source>Replace files that this command did not write, or that have been edited since. In a study&apos;s folder they are moved aside.</source>
        <translation>Substituir arquivos que este comando não gravou, ou que foram editados depois. Na pasta de um estudo, eles são guardados à parte.</translation>
    </message>
    <message>
        <source>Estimate only</source>
        <translation>Só estimar</translation>
    </message>
    <message>
        <source>Write nothing, and give the tests, time, memory and disk that the job needs, from a short trial.</source>
        <translation>Não gravar nada e estimar, com um ensaio curto, os testes, o tempo, a memória e o disco que a tarefa exige.</translation>
    </message>
    <message>
        <source>Progress display</source>
        <translation>Exibição do progresso</translation>
    </message>
    <message>
        <source>How progress is shown: for people, as JSON lines, or not at all.</source>
        <translation>Como o progresso é exibido: para pessoas, em linhas JSON ou de forma alguma.</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Clusters</translation>
    </message>
    <message>
        <source>Give a shard&apos;s number and how many there are, such as 2/8.</source>
        <translation>Informe o número de um fragmento e quantos há, como 2/8.</translation>
    </message>
    <message>
        <source>One part only</source>
        <translation>Só uma parte</translation>
    </message>
    <message>
        <source>Do the K-th of N parts of the job. When all N are done, in any order, merge joins them.</source>
        <translation>Fazer a K-ésima de N partes da tarefa. Quando as N terminarem, em qualquer ordem, merge as junta.</translation>
    </message>
    <message>
        <source>The whole job</source>
        <translation>A tarefa inteira</translation>
    </message>
    <message>
        <source>--submit and --shard contradict each other: the scheduler numbers the shards.</source>
        <translation>--submit e --shard se contradizem: o escalonador numera os fragmentos.</translation>
    </message>
    <message>
        <source>Leave --shard out.</source>
        <translation>Omita --shard.</translation>
    </message>
    <message>
        <source>On a Slurm cluster</source>
        <translation>Em um cluster Slurm</translation>
    </message>
    <message>
        <source>On a PBS cluster</source>
        <translation>Em um cluster PBS</translation>
    </message>
    <message>
        <source>Where to run</source>
        <translation>Onde executar</translation>
    </message>
    <message>
        <source>Hand the job to this scheduler, as an array of shards and their merge.</source>
        <translation>Entregar a tarefa a este escalonador, como um array de fragmentos e sua junção.</translation>
    </message>
    <message>
        <source>A cluster must see the files and the study folder under the same paths.</source>
        <translation>O cluster deve ver os arquivos e a pasta do estudo nos mesmos caminhos.</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>Neste computador</translation>
    </message>
    <message>
        <source>Cluster jobs</source>
        <translation>Tarefas de cluster</translation>
    </message>
    <message>
        <source>With --submit, the number of jobs to divide the work into.</source>
        <translation>Com --submit, o número de tarefas em que dividir o trabalho.</translation>
    </message>
    <message>
        <source>How many jobs to divide the work into.</source>
        <translation>Em quantas tarefas dividir o trabalho.</translation>
    </message>
    <message>
        <source>Give the scheduler&apos;s options as one quoted text.</source>
        <translation>Informe as opções do escalonador como um único texto entre aspas.</translation>
    </message>
    <message>
        <source>Options for the scheduler</source>
        <translation>Opções do escalonador</translation>
    </message>
    <message>
        <source>With --submit, options for each sbatch or qsub, such as &apos;--partition=long&apos;. They come after ours, and override them.</source>
        <translation>Com --submit, opções para cada sbatch ou qsub, como &apos;--partition=long&apos;. Elas vêm depois das nossas e prevalecem.</translation>
    </message>
    <message>
        <source>Such as your partition or account, as you would give them to sbatch or qsub.</source>
        <translation>Como sua partição ou conta, do modo como você as passaria a sbatch ou qsub.</translation>
    </message>
    <message>
        <source>Only write the scripts</source>
        <translation>Só gravar os scripts</translation>
    </message>
    <message>
        <source>With --submit, write the scripts into the study&apos;s cluster folder, and submit nothing.</source>
        <translation>Com --submit, gravar os scripts na pasta cluster do estudo, sem submeter nada.</translation>
    </message>
    <message>
        <source>They are saved in the study&apos;s folder, and nothing is submitted.</source>
        <translation>Eles são salvos na pasta do estudo, e nada é submetido.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Outro</translation>
    </message>
    <message>
        <source>Check each GPU&apos;s results against the CPU&apos;s, and time both.</source>
        <translation>Conferir os resultados de cada GPU com os da CPU, e cronometrar ambas.</translation>
    </message>
    <message>
        <source>The GPUs to check.</source>
        <translation>As GPUs a verificar.</translation>
    </message>
    <message>
        <source>The least time of each timed job, in seconds; 0 times nothing.</source>
        <translation>A duração mínima de cada tarefa cronometrada, em segundos; 0 não cronometra nada.</translation>
    </message>
    <message>
        <source>As a page of the manual, a man page, or completion for bash.</source>
        <translation>Como página do manual, página man ou autocompletar para o bash.</translation>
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
        <translation>Regressão</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logística</translation>
    </message>
    <message>
        <source>Regression model</source>
        <translation>Modelo de regressão</translation>
    </message>
    <message>
        <source>The regression: logistic by default for a case-control trait, linear for a quantitative one.</source>
        <translation>A regressão: por padrão, logística para um fenótipo caso-controle e linear para um quantitativo.</translation>
    </message>
    <message>
        <source>By the kind of trait</source>
        <translation>Pelo tipo de fenótipo</translation>
    </message>
    <message>
        <source>Genotype coding</source>
        <translation>Codificação dos genótipos</translation>
    </message>
    <message>
        <source>How genotypes enter the regression: as 0, 1 or 2 copies of an allele, or as three groups.</source>
        <translation>Como os genótipos entram na regressão: como 0, 1 ou 2 cópias de um alelo, ou como três grupos.</translation>
    </message>
    <message>
        <source>How genotypes enter the regression: as 0, 1 or 2 copies of an allele, or as three groups. Unless it is given, run scans the pairs with both.</source>
        <translation>Como os genótipos entram na regressão: como 0, 1 ou 2 cópias de um alelo, ou como três grupos. Se nada for informado, run varre os pares das duas formas.</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Ambas</translation>
    </message>
    <message>
        <source>Most steps of a fit</source>
        <translation>Máximo de passos do ajuste</translation>
    </message>
    <message>
        <source>The most steps of a logistic fit. One that needs more is counted, and gets no P value.</source>
        <translation>O máximo de passos de um ajuste logístico. O que precisar de mais é contabilizado e fica sem valor de P.</translation>
    </message>
    <message>
        <source>Tolerance of a fit</source>
        <translation>Tolerância do ajuste</translation>
    </message>
    <message>
        <source>A logistic fit ends when its next step would lower the deviance by less than this.</source>
        <translation>Um ajuste logístico termina quando o passo seguinte reduziria a deviance em menos que isto.</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Pares</translation>
    </message>
    <message>
        <source>Highest P reported</source>
        <translation>Maior P relatado</translation>
    </message>
    <message>
        <source>Report the pairs with a P value up to this: 1e-4 by default, or 1 with --top.</source>
        <translation>Relatar os pares com valor de P até este: por padrão 1e-4, ou 1 com --top.</translation>
    </message>
    <message>
        <source>Report the pairs with a P value up to this: 0.0001 by default, or any where the number of best rows is set.</source>
        <translation>Relatar os pares com valor de P até este: por padrão 0.0001, ou qualquer um se o número de melhores linhas estiver definido.</translation>
    </message>
    <message>
        <source>First SNP list</source>
        <translation>Primeira lista de SNPs</translation>
    </message>
    <message>
        <source>Test only the pairs that have one of these SNPs: IDs, genes or regions, typed or in a file. The findings are corrected for this search alone.</source>
        <translation>Testar só os pares que têm um destes SNPs: IDs, genes ou regiões, digitados ou em um arquivo. Os achados são corrigidos apenas por esta busca.</translation>
    </message>
    <message>
        <source>All SNPs</source>
        <translation>Todos os SNPs</translation>
    </message>
    <message>
        <source>Second SNP list</source>
        <translation>Segunda lista de SNPs</translation>
    </message>
    <message>
        <source>With --set-a, test only the pairs that have one SNP from each list.</source>
        <translation>Com --set-a, testar só os pares que tenham um SNP de cada lista.</translation>
    </message>
    <message>
        <source>With a first list, test only the pairs that have one SNP from each.</source>
        <translation>Com uma primeira lista, testar só os pares que tenham um SNP de cada.</translation>
    </message>
    <message>
        <source>--set-b names the partners of --set-a, which is not given.</source>
        <translation>--set-b indica os parceiros de --set-a, que não foi informado.</translation>
    </message>
    <message>
        <source>Give both, or --set-a alone to pair its SNPs with all others.</source>
        <translation>Informe ambos, ou só --set-a para parear seus SNPs com todos os outros.</translation>
    </message>
    <message>
        <source>Find each SNP&apos;s best partner</source>
        <translation>Achar o melhor parceiro de cada SNP</translation>
    </message>
    <message>
        <source>Also find each SNP&apos;s best partner, whatever its P value.</source>
        <translation>Encontrar também o melhor parceiro de cada SNP, seja qual for o valor de P.</translation>
    </message>
    <message>
        <source>Also write PLINK&apos;s formats</source>
        <translation>Gravar também nos formatos do PLINK</translation>
    </message>
    <message>
        <source>Also write the pairs and a summary by SNP in the formats of PLINK&apos;s --epistasis.</source>
        <translation>Gravar também os pares e um resumo por SNP nos formatos do --epistasis do PLINK.</translation>
    </message>
    <message>
        <source>Also write the pairs and a summary by SNP as PLINK&apos;s epistasis test does.</source>
        <translation>Gravar também os pares e um resumo por SNP, como faz o teste de epistasia do PLINK.</translation>
    </message>
    <message>
        <source>P counted in PLINK&apos;s summary</source>
        <translation>P contado no resumo do PLINK</translation>
    </message>
    <message>
        <source>The P value up to which PLINK&apos;s summary counts a pair.</source>
        <translation>O valor de P até o qual o resumo do PLINK conta um par.</translation>
    </message>
    <message>
        <source>--epi2 has no effect: only PLINK&apos;s summary counts pairs by it.</source>
        <translation>--epi2 não tem efeito: só o resumo do PLINK conta os pares por esse valor.</translation>
    </message>
    <message>
        <source>Give --plink-output too.</source>
        <translation>Use também --plink-output.</translation>
    </message>
    <message>
        <source>Fit every pair exactly</source>
        <translation>Ajuste exato de cada par</translation>
    </message>
    <message>
        <source>Fit every pair exactly. It is much slower and reports the same pairs.</source>
        <translation>Ajustar cada par de forma exata. É muito mais lento e relata os mesmos pares.</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinações</translation>
    </message>
    <message>
        <source>Give an order from 2 to 8, or a range such as 2-4.</source>
        <translation>Informe uma ordem de 2 a 8, ou um intervalo como 2-4.</translation>
    </message>
    <message>
        <source>SNPs in a combination</source>
        <translation>SNPs por combinação</translation>
    </message>
    <message>
        <source>A number from 2 to 8, or a range such as 2-4.</source>
        <translation>Um número de 2 a 8, ou uma faixa como 2-4.</translation>
    </message>
    <message>
        <source>K2 (Bayesian)</source>
        <translation>K2 (bayesiano)</translation>
    </message>
    <message>
        <source>Mutual information</source>
        <translation>Informação mútua</translation>
    </message>
    <message>
        <source>Chi-square</source>
        <translation>Qui-quadrado</translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation>ANOVA</translation>
    </message>
    <message>
        <source>Score of a combination</source>
        <translation>Escore da combinação</translation>
    </message>
    <message>
        <source>What scores a combination: k2 by default for a case-control trait, anova for a quantitative one or with covariates.</source>
        <translation>O que pontua uma combinação: por padrão, k2 para um fenótipo caso-controle e anova para um quantitativo ou com covariáveis.</translation>
    </message>
    <message>
        <source>K2 by default for cases and controls; ANOVA for a quantitative trait or with covariates.</source>
        <translation>Por padrão, K2 para casos e controles; ANOVA para um fenótipo quantitativo ou com covariáveis.</translation>
    </message>
    <message>
        <source>Study with the ranking</source>
        <translation>Estudo com o ranking</translation>
    </message>
    <message>
        <source>Take the shortlist from this study&apos;s ranking. Without it all SNPs are searched.</source>
        <translation>Tirar a pré-seleção do ranking deste estudo. Sem ele, a busca cobre todos os SNPs.</translation>
    </message>
    <message>
        <source>Search all SNPs</source>
        <translation>Buscar em todos os SNPs</translation>
    </message>
    <message>
        <source>Give a share such as 5%, a count of 2 or more, or auto.</source>
        <translation>Informe uma fração como 5%, uma quantidade de 2 ou mais, ou auto.</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>Pré-seleção</translation>
    </message>
    <message>
        <source>How many of the best-ranked SNPs to search. auto takes up to 5% (100 at least), thins them by LD and fits each order to the budget.</source>
        <translation>Quantos dos SNPs mais bem ranqueados entram na busca. auto toma até 5% (no mínimo 100), poda-os por DL e adapta cada ordem ao orçamento.</translation>
    </message>
    <message>
        <source>How many of the best-ranked SNPs to search: a count, a share such as 5%, or auto to fit the time budget.</source>
        <translation>Quantos dos SNPs mais bem ranqueados entram na busca: uma quantidade, uma fração como 5%, ou auto para caber no orçamento de tempo.</translation>
    </message>
    <message>
        <source>--shortlist takes the best SNPs of a ranking, and none is given.</source>
        <translation>--shortlist toma os melhores SNPs de um ranking, e nenhum foi informado.</translation>
    </message>
    <message>
        <source>Give --from STUDY, a study in which rank has been run.</source>
        <translation>Informe --from STUDY, um estudo em que rank já foi executado.</translation>
    </message>
    <message>
        <source>Give a time such as 90s, 10m or 2h.</source>
        <translation>Informe um tempo como 90s, 10m ou 2h.</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>Orçamento de tempo</translation>
    </message>
    <message>
        <source>Such as 90s, 10m or 2h, as estimated for two cores. It sizes the search for combinations; every pair is tested regardless.</source>
        <translation>Como 90s, 10m ou 2h, estimado para dois núcleos. Dimensiona a busca de combinações; todos os pares são testados de qualquer forma.</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidência</translation>
    </message>
    <message>
        <source>Share of samples held out</source>
        <translation>Fração de amostras reservadas</translation>
    </message>
    <message>
        <source>Set this share of the samples aside. The search never sees their trait, and their test alone decides what is significant.</source>
        <translation>Reservar esta fração das amostras. A busca nunca vê o fenótipo delas, e só o teste nelas decide o que é significativo.</translation>
    </message>
    <message>
        <source>Such as 0.3. The search never sees their trait, and their test alone decides what is significant.</source>
        <translation>Como 0.3. A busca nunca vê o fenótipo delas, e só o teste nelas decide o que é significativo.</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>Permutações</translation>
    </message>
    <message>
        <source>Scan all pairs again with the trait shuffled this many times, and compare each pair found with the best of each scan. That tests no association at all, not no interaction.</source>
        <translation>Varrer de novo todos os pares com o fenótipo permutado este número de vezes, e comparar cada par encontrado com o melhor de cada varredura. Isso testa a ausência de qualquer associação, não a de interação.</translation>
    </message>
    <message>
        <source>Traits to correct for</source>
        <translation>Número de fenótipos para a correção</translation>
    </message>
    <message>
        <source>Correct the findings for this many traits, when each has a run of its own. A run of several traits corrects for at least those.</source>
        <translation>Corrigir os achados para este número de fenótipos, quando cada um tem sua própria execução. Uma execução com vários fenótipos corrige ao menos para os que inclui.</translation>
    </message>
    <message>
        <source>Export the samples&apos; data for the findings</source>
        <translation>Exportar os dados das amostras para os achados</translation>
    </message>
    <message>
        <source>Write finding_samples.tsv, with each sample&apos;s trait, covariates and calls at the leading findings&apos; SNPs, to refit them in another program. The study then holds genotypes.</source>
        <translation>Gravar finding_samples.tsv, com o fenótipo, as covariáveis e as chamadas de cada amostra nos SNPs dos principais achados, para reajustar seus modelos em outro programa. O estudo passa então a conter genótipos.</translation>
    </message>
    <message>
        <source>Genes to look up</source>
        <translation>Genes a consultar</translation>
    </message>
    <message>
        <source>Gene symbols to look up: gene_lookup.tsv gives their highly ranked SNPs.</source>
        <translation>Símbolos de genes a consultar: gene_lookup.tsv traz seus SNPs bem ranqueados.</translation>
    </message>
    <message>
        <source>Split the findings by</source>
        <translation>Estratificar os achados por</translation>
    </message>
    <message>
        <source>Give each finding&apos;s effect in each stratum of this covariate, or of sex, and test whether it differs. A column of --covar that splits is adjusted for too.</source>
        <translation>Dá o efeito de cada achado em cada estrato desta covariável, ou do sexo, e testa se ele difere. Também se ajusta pela coluna de --covar que divide.</translation>
    </message>
    <message>
        <source>Multiplicative</source>
        <translation>Multiplicativo</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Limiar</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aleatório</translation>
    </message>
    <message>
        <source>Pure</source>
        <translation>Puro</translation>
    </message>
    <message>
        <source>--%1 has no effect: the input&apos;s own samples and SNPs are used.</source>
        <translation>--%1 não tem efeito: são usados as amostras e os SNPs da própria entrada.</translation>
    </message>
    <message>
        <source>--%1 has no effect: a quantitative trait has --samples.</source>
        <translation>--%1 não tem efeito: um fenótipo quantitativo tem --samples.</translation>
    </message>
    <message>
        <source>--%1 has no effect: --penetrance gives the table.</source>
        <translation>--%1 não tem efeito: --penetrance fornece a tabela.</translation>
    </message>
    <message>
        <source>--%1 has no effect: --causal-snps names the SNPs.</source>
        <translation>--%1 não tem efeito: --causal-snps indica os SNPs.</translation>
    </message>
    <message>
        <source>--%1 has no effect: --grid gives the tables.</source>
        <translation>--%1 não tem efeito: --grid fornece as tabelas.</translation>
    </message>
    <message>
        <source>PLINK fileset</source>
        <translation>Arquivos PLINK</translation>
    </message>
    <message>
        <source>Plant the interaction in the genotypes of this PLINK fileset, so that LD is real.</source>
        <translation>Inserir a interação nos genótipos deste conjunto de arquivos PLINK, para que o DL seja real.</translation>
    </message>
    <message>
        <source>Plant it in the genotypes of a study that ships with Interloci.</source>
        <translation>Inseri-la nos genótipos de um estudo que acompanha o Interloci.</translation>
    </message>
    <message>
        <source>Give either --bfile PREFIX or --example NAME.</source>
        <translation>Informe --bfile PREFIX ou --example NAME, não ambos.</translation>
    </message>
    <message>
        <source>Write PREFIX.bed, .bim, .fam, .truth.tsv and .penetrance.txt.</source>
        <translation>Gravar PREFIX.bed, .bim, .fam, .truth.tsv e .penetrance.txt.</translation>
    </message>
    <message>
        <source>A folder and a name for the genotypes, the causal SNPs and their penetrance table.</source>
        <translation>Uma pasta e um nome para os genótipos, os SNPs causais e sua tabela de penetrâncias.</translation>
    </message>
    <message>
        <source>Files to write</source>
        <translation>Arquivos a gravar</translation>
    </message>
    <message>
        <source>Write the table PREFIX.tsv, the plot PREFIX.pdf, and each dataset&apos;s ranks to PREFIX.ranks.tsv.</source>
        <translation>Gravar a tabela PREFIX.tsv, o gráfico PREFIX.pdf e os postos de cada conjunto de dados em PREFIX.ranks.tsv.</translation>
    </message>
    <message>
        <source>A folder and a name for the table, the plot and each dataset&apos;s ranks.</source>
        <translation>Uma pasta e um nome para a tabela, o gráfico e os postos de cada conjunto de dados.</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>Interação</translation>
    </message>
    <message>
        <source>Model of interaction</source>
        <translation>Modelo de interação</translation>
    </message>
    <message>
        <source>How risk follows from the genotypes. random draws a table; pure draws one in which no SNP, and no smaller set of them, has any effect.</source>
        <translation>Como o risco decorre dos genótipos. random sorteia uma tabela; pure sorteia uma em que nenhum SNP, nem nenhum subconjunto deles, tem efeito.</translation>
    </message>
    <message>
        <source>How risk follows from the genotypes. In a pure model no smaller set of the SNPs has any effect.</source>
        <translation>Como o risco decorre dos genótipos. Em um modelo puro, nenhum subconjunto dos SNPs tem efeito.</translation>
    </message>
    <message>
        <source>Models of interaction</source>
        <translation>Modelos de interação</translation>
    </message>
    <message>
        <source>Penetrance table</source>
        <translation>Tabela de penetrâncias</translation>
    </message>
    <message>
        <source>Your own table in place of a model: a value for each combination of genotypes.</source>
        <translation>Sua própria tabela no lugar de um modelo: um valor para cada combinação de genótipos.</translation>
    </message>
    <message>
        <source>Use the model</source>
        <translation>Usar o modelo</translation>
    </message>
    <message>
        <source>Interacting SNPs</source>
        <translation>SNPs que interagem</translation>
    </message>
    <message>
        <source>How many SNPs interact.</source>
        <translation>Quantos SNPs interagem.</translation>
    </message>
    <message>
        <source>Frequency of the causal alleles</source>
        <translation>Frequência dos alelos causais</translation>
    </message>
    <message>
        <source>The minor allele frequency of all causal SNPs, or of each.</source>
        <translation>A frequência do alelo menor de todos os SNPs causais, ou de cada um.</translation>
    </message>
    <message>
        <source>Frequencies of the causal alleles</source>
        <translation>Frequências dos alelos causais</translation>
    </message>
    <message>
        <source>The minor allele frequencies to try, each for all causal SNPs.</source>
        <translation>As frequências do alelo menor a experimentar, cada uma para todos os SNPs causais.</translation>
    </message>
    <message>
        <source>Heritability</source>
        <translation>Herdabilidade</translation>
    </message>
    <message>
        <source>The share of the trait&apos;s variance that the causal SNPs explain; 0.1 unless --prevalence is given.</source>
        <translation>A fração da variância do fenótipo explicada pelos SNPs causais; 0.1, a menos que se informe --prevalence.</translation>
    </message>
    <message>
        <source>0.1</source>
        <translation>0.1</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>Prevalência</translation>
    </message>
    <message>
        <source>The share of the population that has the disease. Without it the highest penetrance is 1; a random or pure table has 0.5.</source>
        <translation>A fração da população que tem a doença. Sem ela, a penetrância máxima é 1; uma tabela random ou pure tem 0.5.</translation>
    </message>
    <message>
        <source>Share of single-SNP effects</source>
        <translation>Fração de efeitos de SNPs isolados</translation>
    </message>
    <message>
        <source>For a random table, the share of the heritability that single SNPs explain; as drawn by default.</source>
        <translation>Em uma tabela aleatória, a fração da herdabilidade explicada por SNPs isolados; por padrão, a sorteada.</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>A sorteada</translation>
    </message>
    <message>
        <source>Give SNP IDs, separated by commas.</source>
        <translation>Informe IDs de SNPs, separados por vírgulas.</translation>
    </message>
    <message>
        <source>Causal SNPs</source>
        <translation>SNPs causais</translation>
    </message>
    <message>
        <source>The SNPs of the input to make causal. By default they are drawn from those near --maf.</source>
        <translation>Os SNPs da entrada a tornar causais. Por padrão, são sorteados entre os próximos de --maf.</translation>
    </message>
    <message>
        <source>Drawn at random</source>
        <translation>Sorteados</translation>
    </message>
    <message>
        <source>--%1 has no effect: it names SNPs of an input (--bfile), and none is given.</source>
        <translation>--%1 não tem efeito: indica SNPs de uma entrada (--bfile), e nenhuma foi informada.</translation>
    </message>
    <message>
        <source>The transformer paper&apos;s</source>
        <translation>A do artigo do transformer</translation>
    </message>
    <message>
        <source>Published grid</source>
        <translation>Grade publicada</translation>
    </message>
    <message>
        <source>The 394 tables of the transformer paper, or those of them that --model, --order, --maf and --heritability pick.</source>
        <translation>As 394 tabelas do artigo do transformer, ou as escolhidas entre elas por --model, --order, --maf e --heritability.</translation>
    </message>
    <message>
        <source>The 394 tables of the transformer paper, or those of them that the other settings pick.</source>
        <translation>As 394 tabelas do artigo do transformer, ou as escolhidas entre elas pelas outras configurações.</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Estudo</translation>
    </message>
    <message>
        <source>Datasets for each model</source>
        <translation>Conjuntos de dados por modelo</translation>
    </message>
    <message>
        <source>How many datasets to simulate for each table.</source>
        <translation>Quantos conjuntos de dados simular para cada tabela.</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>How many cases.</source>
        <translation>Quantos casos.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>How many controls.</source>
        <translation>Quantos controles.</translation>
    </message>
    <message>
        <source>Quantitative trait</source>
        <translation>Fenótipo quantitativo</translation>
    </message>
    <message>
        <source>Simulate a measurement, and not a disease.</source>
        <translation>Simular uma medida, e não uma doença.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Amostras</translation>
    </message>
    <message>
        <source>How many samples have the measurement.</source>
        <translation>Quantas amostras têm a medida.</translation>
    </message>
    <message>
        <source>--%1 has no effect: a case-control study has --cases and --controls.</source>
        <translation>--%1 não tem efeito: um estudo caso-controle tem --cases e --controls.</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNPs</translation>
    </message>
    <message>
        <source>How many SNPs, the causal ones included.</source>
        <translation>Quantos SNPs, incluindo os causais.</translation>
    </message>
    <message>
        <source>Number of chromosomes</source>
        <translation>Número de cromossomos</translation>
    </message>
    <message>
        <source>How many chromosomes the SNPs are spread over.</source>
        <translation>Por quantos cromossomos os SNPs se distribuem.</translation>
    </message>
    <message>
        <source>Frequency of the other alleles</source>
        <translation>Frequência dos outros alelos</translation>
    </message>
    <message>
        <source>The minor allele frequency of the other SNPs, or the two ends of its range.</source>
        <translation>A frequência do alelo menor dos outros SNPs, ou os dois extremos de sua faixa.</translation>
    </message>
    <message>
        <source>Share of missing calls</source>
        <translation>Fração de chamadas ausentes</translation>
    </message>
    <message>
        <source>The share of calls that are missing, at random.</source>
        <translation>A fração de chamadas ausentes, ao acaso.</translation>
    </message>
    <message>
        <source>Saved studies</source>
        <translation>Estudos salvos</translation>
    </message>
    <message>
        <source>Study to replicate</source>
        <translation>Estudo a replicar</translation>
    </message>
    <message>
        <source>The study whose findings to test. Its findings and its report are updated.</source>
        <translation>O estudo cujos achados serão testados. Os achados e o relatório são atualizados.</translation>
    </message>
    <message>
        <source>The study folder.</source>
        <translation>A pasta do estudo.</translation>
    </message>
    <message>
        <source>The cohorts are on the same strand</source>
        <translation>As coortes estão na mesma fita</translation>
    </message>
    <message>
        <source>The cohorts name their alleles on the same strand, so A/T and C/G SNPs can be tested too.</source>
        <translation>As coortes nomeiam seus alelos na mesma fita, então os SNPs A/T e C/G também podem ser testados.</translation>
    </message>
    <message>
        <source>Where to write the report; report.pdf in the study by default.</source>
        <translation>Onde gravar o relatório; por padrão, report.pdf no estudo.</translation>
    </message>
    <message>
        <source>The folder for the copy.</source>
        <translation>A pasta para a cópia.</translation>
    </message>
    <message>
        <source>The paper size.</source>
        <translation>O tamanho do papel.</translation>
    </message>
    <message>
        <source>For the shards of run: stop before the refinement, so that it can be sharded too.</source>
        <translation>Para os fragmentos de run: parar antes do refinamento, para que ele também possa ser fragmentado.</translation>
    </message>
    <message>
        <source>--%1 chooses among the columns of a trait file, and none is given.</source>
        <translation>--%1 escolhe entre as colunas de um arquivo de fenótipos, e nenhum foi informado.</translation>
    </message>
    <message>
        <source>Give --pheno FILE.</source>
        <translation>Informe --pheno FILE.</translation>
    </message>
    <message>
        <source>Give values such as -999 or height:0, separated by commas, each once.</source>
        <translation>Informe valores como -999 ou height:0, separados por vírgulas e sem repetir.</translation>
    </message>
    <message>
        <source>Give column names, separated by commas, each once.</source>
        <translation>Informe nomes de colunas, separados por vírgulas e sem repetir.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Fenótipos</translation>
    </message>
    <message>
        <source>Trait file</source>
        <translation>Arquivo de fenótipos</translation>
    </message>
    <message>
        <source>The genotype files&apos; own trait</source>
        <translation>O fenótipo dos arquivos de genótipos</translation>
    </message>
    <message>
        <source>Trait column</source>
        <translation>Coluna do fenótipo</translation>
    </message>
    <message>
        <source>The trait file&apos;s column to analyse; the first by default. run, qc and pairs take several.</source>
        <translation>A coluna do arquivo de fenótipos a analisar; por padrão, a primeira. run, qc e pairs aceitam várias.</translation>
    </message>
    <message>
        <source>The trait file&apos;s column to analyse.</source>
        <translation>A coluna do arquivo de fenótipos a analisar.</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>A primeira</translation>
    </message>
    <message>
        <source>--pheno-name and --all-pheno contradict each other.</source>
        <translation>--pheno-name e --all-pheno se contradizem.</translation>
    </message>
    <message>
        <source>Analyse every trait</source>
        <translation>Analisar todos os fenótipos</translation>
    </message>
    <message>
        <source>Analyse every column of the trait file.</source>
        <translation>Analisar todas as colunas do arquivo de fenótipos.</translation>
    </message>
    <message>
        <source>Cases and controls</source>
        <translation>Casos e controles</translation>
    </message>
    <message>
        <source>Quantitative</source>
        <translation>Quantitativo</translation>
    </message>
    <message>
        <source>Kind of trait</source>
        <translation>Tipo de fenótipo</translation>
    </message>
    <message>
        <source>What the trait is, where its values do not say: 0, 1 and 2 may be a score, or PLINK&apos;s codes for missing, control and case.</source>
        <translation>O que é o fenótipo, quando seus valores não deixam claro: 0, 1 e 2 podem ser um escore, ou os códigos do PLINK para ausente, controle e caso.</translation>
    </message>
    <message>
        <source>By its values</source>
        <translation>Pelos valores</translation>
    </message>
    <message>
        <source>As given</source>
        <translation>Sem transformação</translation>
    </message>
    <message>
        <source>Natural logarithm</source>
        <translation>Logaritmo natural</translation>
    </message>
    <message>
        <source>Normal scores of the ranks</source>
        <translation>Escores normais dos postos</translation>
    </message>
    <message>
        <source>Scale of the trait</source>
        <translation>Escala do fenótipo</translation>
    </message>
    <message>
        <source>Analyse a quantitative trait as given (none), as its natural logarithm (log), or by the rank-based inverse normal transformation (normal). replicate follows the study.</source>
        <translation>Analisar um fenótipo quantitativo sem transformação (none), como seu logaritmo natural (log) ou pela transformação normal inversa baseada em postos (normal). replicate segue o estudo.</translation>
    </message>
    <message>
        <source>A skewed trait can show interactions that come from its scale alone.</source>
        <translation>Um fenótipo com distribuição assimétrica pode mostrar interações que vêm apenas de sua escala.</translation>
    </message>
    <message>
        <source>Codes for missing</source>
        <translation>Códigos de dado ausente</translation>
    </message>
    <message>
        <source>More values that mean a missing trait or covariate, such as -1,-3. Write height:0 for one column alone.</source>
        <translation>Outros valores que significam fenótipo ou covariável ausente, como -1,-3. Escreva height:0 para uma só coluna.</translation>
    </message>
    <message>
        <source>NA and -9</source>
        <translation>NA e -9</translation>
    </message>
    <message>
        <source>Values that are data</source>
        <translation>Valores que são dados reais</translation>
    </message>
    <message>
        <source>Values of a trait or covariate that are data although they look like codes for missing, such as -9 or dose:0. With all, no number is questioned.</source>
        <translation>Valores de um fenótipo ou covariável que são dados reais, embora pareçam códigos de dado ausente, como -9 ou dose:0. Com all, nenhum número é questionado.</translation>
    </message>
    <message>
        <source>Columns of categories</source>
        <translation>Colunas de categorias</translation>
    </message>
    <message>
        <source>Columns whose values stand for groups, although they may be numbers.</source>
        <translation>Colunas cujos valores representam grupos, mesmo que sejam números.</translation>
    </message>
    <message>
        <source>By their names and values</source>
        <translation>Pelos nomes e valores</translation>
    </message>
    <message>
        <source>Columns of measurements</source>
        <translation>Colunas de medidas</translation>
    </message>
    <message>
        <source>Columns whose numbers are amounts, although they may look like groups.</source>
        <translation>Colunas cujos números são quantidades, mesmo que pareçam grupos.</translation>
    </message>
    <message>
        <source>Give a column&apos;s name or number.</source>
        <translation>Informe o nome ou o número de uma coluna.</translation>
    </message>
    <message>
        <source>Column of sample IDs</source>
        <translation>Coluna dos IDs das amostras</translation>
    </message>
    <message>
        <source>The column of sample IDs in the tables and sample lists that have it: its name, or its number if it has none.</source>
        <translation>A coluna dos IDs das amostras nas tabelas e listas de amostras que a tiverem: seu nome ou, se não tiver, seu número.</translation>
    </message>
    <message>
        <source>Detect it</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>Give an encoding&apos;s name, such as GBK, Shift_JIS or windows-1251.</source>
        <translation>Informe o nome de uma codificação, como GBK, Shift_JIS ou windows-1251.</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>Codificação do texto</translation>
    </message>
    <message>
        <source>The encoding of the tables of samples that are not Unicode, such as GBK; windows-1252 by default.</source>
        <translation>A codificação das tabelas de amostras que não são Unicode, como GBK; por padrão, windows-1252.</translation>
    </message>
    <message>
        <source>Covariates</source>
        <translation>Covariáveis</translation>
    </message>
    <message>
        <source>Covariate file</source>
        <translation>Arquivo de covariáveis</translation>
    </message>
    <message>
        <source>Columns to adjust for</source>
        <translation>Colunas do ajuste</translation>
    </message>
    <message>
        <source>The covariate file&apos;s columns to adjust for, such as age,PC1-PC5; all by default.</source>
        <translation>As colunas do arquivo de covariáveis que entram no ajuste, como age,PC1-PC5; por padrão, todas.</translation>
    </message>
    <message>
        <source>--covar-name chooses among the columns of a covariate file, and none is given.</source>
        <translation>--covar-name escolhe entre as colunas de um arquivo de covariáveis, e nenhum foi informado.</translation>
    </message>
    <message>
        <source>Column of plates or batches</source>
        <translation>Coluna de placas ou lotes</translation>
    </message>
    <message>
        <source>The column of the covariate or trait file that names each sample&apos;s plate or batch. run checks its findings against it. It is no covariate unless --covar-name names it.</source>
        <translation>A coluna do arquivo de covariáveis ou de fenótipos que indica a placa ou o lote de cada amostra. run a usa para verificar os achados. Não é uma covariável, a menos que conste em --covar-name.</translation>
    </message>
    <message>
        <source>--batch names a column of the covariate or trait file, and neither is given.</source>
        <translation>--batch indica uma coluna do arquivo de covariáveis ou de fenótipos, mas nenhum dos dois foi informado.</translation>
    </message>
    <message>
        <source>Give --covar FILE.</source>
        <translation>Informe --covar FILE.</translation>
    </message>
    <message>
        <source>Give SNP IDs, separated by commas, each once.</source>
        <translation>Informe os IDs dos SNPs separados por vírgulas, cada um uma só vez.</translation>
    </message>
    <message>
        <source>SNPs to adjust for</source>
        <translation>SNPs do ajuste</translation>
    </message>
    <message>
        <source>Adjust for the allele counts of these SNPs, even if a filter removes them. A sample with no call at one of them is left out.</source>
        <translation>Ajustar pelas contagens de alelos destes SNPs, mesmo que um filtro os remova. Uma amostra sem chamada em algum deles é excluída.</translation>
    </message>
    <message>
        <source>How many principal components of the genotypes to adjust for, against mixed ancestry.</source>
        <translation>Por quantos componentes principais dos genótipos ajustar, contra a mistura de ancestralidades.</translation>
    </message>
    <message>
        <source>Always, by a mixed model</source>
        <translation>Sempre, com um modelo misto</translation>
    </message>
    <message>
        <source>Never: plain regression</source>
        <translation>Nunca: regressão comum</translation>
    </message>
    <message>
        <source>Adjust for ancestry and relatives</source>
        <translation>Ajustar por ancestralidade e parentesco</translation>
    </message>
    <message>
        <source>Adjust every test for ancestry, relatives and a polygenic background: where the data show them (auto), always by a mixed model (mixed), or not at all, as PLINK&apos;s regressions do (none).</source>
        <translation>Ajustar todos os testes por ancestralidade, parentesco e fundo poligênico: se os dados os mostrarem (auto), sempre com um modelo misto (mixed) ou nunca, como nas regressões do PLINK (none).</translation>
    </message>
    <message>
        <source>Ancestry, relatives and many small effects can fake an interaction or hide one. Interloci looks for them, and adjusts every test for those that it finds.</source>
        <translation>Ancestralidade, parentesco e muitos efeitos pequenos podem simular uma interação ou escondê-la. O Interloci os procura e ajusta todos os testes pelos que encontrar.</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Informe um número inteiro de %1 a %2.</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>Informe um número de %1 a %2.</translation>
    </message>
    <message>
        <source>Give no value.</source>
        <translation>Não informe nenhum valor.</translation>
    </message>
    <message>
        <source>Give a path.</source>
        <translation>Informe um caminho.</translation>
    </message>
    <message>
        <source>Separate several with commas.</source>
        <translation>Se forem vários, separe-os com vírgulas.</translation>
    </message>
    <message>
        <source>--%1 has no effect: the data and the null model are those of the --from study.</source>
        <translation>--%1 não tem efeito: os dados e o modelo nulo são os do estudo de --from.</translation>
    </message>
    <message>
        <source>Leave out one of the two.</source>
        <translation>Omita uma das duas opções.</translation>
    </message>
    <message>
        <source>No list of sets is given.</source>
        <translation>Nenhuma lista de conjuntos foi informada.</translation>
    </message>
    <message>
        <source>Give --sets FILE, with one set of SNPs a line.</source>
        <translation>Informe --sets FILE, com um conjunto de SNPs por linha.</translation>
    </message>
    <message>
        <source>No exposure is given.</source>
        <translation>Nenhuma exposição foi informada.</translation>
    </message>
    <message>
        <source>Give --exposure NAME, a column of --covar; or sex, or polygenic.</source>
        <translation>Informe --exposure NAME: uma coluna de --covar, sex ou polygenic.</translation>
    </message>
    <message>
        <source>meta needs two studies or more.</source>
        <translation>meta precisa de dois ou mais estudos.</translation>
    </message>
    <message>
        <source>Name them first: interloci meta STUDY STUDY --out STUDY.</source>
        <translation>Indique-os primeiro: interloci meta STUDY STUDY --out STUDY.</translation>
    </message>
    <message>
        <source>No name is given for the fileset.</source>
        <translation>Nenhum nome foi informado para o conjunto de arquivos.</translation>
    </message>
    <message>
        <source>Give --out PREFIX.</source>
        <translation>Informe --out PREFIX.</translation>
    </message>
    <message>
        <source>No study is given.</source>
        <translation>Nenhum estudo foi informado.</translation>
    </message>
    <message>
        <source>Name it first: interloci replicate STUDY --bfile PREFIX.</source>
        <translation>Indique-o primeiro: interloci replicate STUDY --bfile PREFIX.</translation>
    </message>
    <message>
        <source>Name it first: interloci %1 STUDY.</source>
        <translation>Indique-o primeiro: interloci %1 STUDY.</translation>
    </message>
    <message>
        <source>No study folder is given.</source>
        <translation>Nenhuma pasta de estudo foi informada.</translation>
    </message>
    <message>
        <source>Give --out STUDY.</source>
        <translation>Informe --out STUDY.</translation>
    </message>
    <message>
        <source>No folder is given for the copy.</source>
        <translation>Nenhuma pasta foi informada para a cópia.</translation>
    </message>
    <message>
        <source>Give --out FOLDER.</source>
        <translation>Informe --out FOLDER.</translation>
    </message>
    <message>
        <source>No order is given.</source>
        <translation>Nenhuma ordem foi informada.</translation>
    </message>
    <message>
        <source>Give --order, such as --order 3 or --order 2-4.</source>
        <translation>Informe --order, como --order 3 ou --order 2-4.</translation>
    </message>
    <message>
        <source>--submit needs to know how many jobs to make.</source>
        <translation>--submit precisa saber quantas tarefas criar.</translation>
    </message>
    <message>
        <source>Give --shards N.</source>
        <translation>Informe --shards N.</translation>
    </message>
    <message>
        <source>--%1 has no effect on %2.</source>
        <translation>--%1 não tem efeito em %2.</translation>
    </message>
    <message>
        <source>--%1 lists a value twice.</source>
        <translation>--%1 lista um valor duas vezes.</translation>
    </message>
    <message>
        <source>List each once.</source>
        <translation>Liste cada um só uma vez.</translation>
    </message>
    <message>
        <source>--maf has %1 values for %2 causal SNPs.</source>
        <translation>--maf tem %1 valores para %2 SNPs causais.</translation>
    </message>
    <message>
        <source>Give one for all of them, or one for each.</source>
        <translation>Informe um valor para todos, ou um para cada.</translation>
    </message>
    <message>
        <source>No cell of the paper&apos;s grid has one of the values listed.</source>
        <translation>Nenhuma célula da grade do artigo tem um dos valores listados.</translation>
    </message>
    <message>
        <source>Its MAFs are 0.05, 0.1, 0.2 and 0.5, and its heritabilities 0.01, 0.05, 0.2 and 0.4. For others, leave out --grid.</source>
        <translation>Suas MAFs são 0.05, 0.1, 0.2 e 0.5, e suas herdabilidades, 0.01, 0.05, 0.2 e 0.4. Para outras, omita --grid.</translation>
    </message>
    <message>
        <source>The files to write have no name.</source>
        <translation>Os arquivos a gravar não têm nome.</translation>
    </message>
    <message>
        <source>Give --out PREFIX, such as --out results/trial.</source>
        <translation>Informe --out PREFIX, como --out results/trial.</translation>
    </message>
    <message>
        <source>--other-maf has more than two values.</source>
        <translation>--other-maf tem mais de dois valores.</translation>
    </message>
    <message>
        <source>Give one frequency, or the ends of a range.</source>
        <translation>Informe uma frequência, ou os extremos de uma faixa.</translation>
    </message>
    <message>
        <source>--%1 %2 needs cases and controls, and the trait &apos;%3&apos; is quantitative.</source>
        <translation>--%1 %2 exige casos e controles, e o fenótipo &apos;%3&apos; é quantitativo.</translation>
    </message>
    <message>
        <source>Give --%1 %2, or leave the option out.</source>
        <translation>Use --%1 %2, ou omita a opção.</translation>
    </message>
    <message>
        <source>--%1 has no effect: a linear model is solved in one step.</source>
        <translation>--%1 não tem efeito: um modelo linear é resolvido em um só passo.</translation>
    </message>
    <message>
        <source>--score %1 cannot be adjusted for covariates.</source>
        <translation>--score %1 não pode ser ajustado por covariáveis.</translation>
    </message>
    <message>
        <source>Give --score anova, which can; or leave the covariates out.</source>
        <translation>Use --score anova, que permite o ajuste; ou omita as covariáveis.</translation>
    </message>
    <message numerus="yes">
        <source>Ranking %n simulated datasets</source>
        <comment>Ranking %n simulated dataset</comment>
        <translation>
            <numerusform>Ranqueando %n conjunto de dados simulado</numerusform>
            <numerusform>Ranqueando %n conjuntos de dados simulados</numerusform>
        </translation>
    </message>
    <message>
        <source>a selectively typed cross or merged arrays</source>
        <translation>um cruzamento com genotipagem seletiva ou arrays combinados</translation>
    </message>
    <message>
        <source>The threshold was raised from %1, which many would exceed by chance alone.</source>
        <translation>O limiar foi elevado a partir de %1, valor que seria ultrapassado muitas vezes só por acaso.</translation>
    </message>
    <message numerus="yes">
        <source>It disregards %n poorly called SNPs, which saves %1.</source>
        <comment>It disregards %n poorly called SNP, which saves %1.</comment>
        <translation>
            <numerusform>Ele desconsidera %n SNP mal genotipado, o que preserva %1.</numerusform>
            <numerusform>Ele desconsidera %n SNPs mal genotipados, o que preserva %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>a cross that is not typed in full</source>
        <translation>um cruzamento não genotipado por completo</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs that were typed in only part of the samples.</source>
        <comment>It spares %n SNP that was typed in only part of the samples.</comment>
        <translation>
            <numerusform>Ele poupa %n SNP genotipado só em parte das amostras.</numerusform>
            <numerusform>Ele poupa %n SNPs genotipados só em parte das amostras.</numerusform>
        </translation>
    </message>
    <message>
        <source>a mix of populations or large families</source>
        <translation>uma mistura de populações ou famílias grandes</translation>
    </message>
    <message>
        <source>inbred lines or a cross</source>
        <translation>linhagens endogâmicas ou um cruzamento</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs, since the whole study is out of equilibrium, as happens with %1.</source>
        <comment>It spares %n SNP, since the whole study is out of equilibrium, as happens with %1.</comment>
        <translation>
            <numerusform>Ele poupa %n SNP, pois o estudo inteiro está fora do equilíbrio, como acontece com %1.</numerusform>
            <numerusform>Ele poupa %n SNPs, pois o estudo inteiro está fora do equilíbrio, como acontece com %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs in regions of the cross with distorted segregation.</source>
        <comment>It spares %n SNP in a region of the cross with distorted segregation.</comment>
        <translation>
            <numerusform>Ele poupa %n SNP em uma região do cruzamento com distorção de segregação.</numerusform>
            <numerusform>Ele poupa %n SNPs em regiões do cruzamento com distorção de segregação.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs whose departure the study&apos;s relatives or ancestry explain.</source>
        <comment>It spares %n SNP whose departure the study&apos;s relatives or ancestry explain.</comment>
        <translation>
            <numerusform>Ele poupa %n SNP cujo desvio é explicado pelo parentesco ou pela ancestralidade no estudo.</numerusform>
            <numerusform>Ele poupa %n SNPs cujo desvio é explicado pelo parentesco ou pela ancestralidade no estudo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs with no chromosome whose calls are those of X.</source>
        <comment>It spares %n SNP with no chromosome whose calls are those of X.</comment>
        <translation>
            <numerusform>Ele poupa %n SNP sem cromossomo cujas chamadas são típicas do X.</numerusform>
            <numerusform>Ele poupa %n SNPs sem cromossomo cujas chamadas são típicas do X.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs on chromosomes that fail as a whole (%1), which points to their ploidy or to the study&apos;s design, and not to faulty SNPs.</source>
        <comment>It spares %n SNP on chromosomes that fail as a whole (%1), which points to their ploidy or to the study&apos;s design, and not to faulty SNPs.</comment>
        <translation>
            <numerusform>Ele poupa %n SNP em cromossomos reprovados como um todo (%1), o que aponta para a ploidia deles ou para o desenho do estudo, e não para SNPs defeituosos.</numerusform>
            <numerusform>Ele poupa %n SNPs em cromossomos reprovados como um todo (%1), o que aponta para a ploidia deles ou para o desenho do estudo, e não para SNPs defeituosos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pruning SNPs in LD</source>
        <translation>Podando os SNPs em DL</translation>
    </message>
    <message>
        <source>Finding principal components, in up to %1 passes</source>
        <translation>Calculando os componentes principais, em até %1 passagens</translation>
    </message>
    <message>
        <source>Checking SNPs</source>
        <translation>Verificando os SNPs</translation>
    </message>
    <message>
        <source>Checking samples</source>
        <translation>Verificando as amostras</translation>
    </message>
    <message>
        <source>There is no sample to analyse.</source>
        <translation>Não há nenhuma amostra para analisar.</translation>
    </message>
    <message>
        <source>Check the options that choose samples.</source>
        <translation>Verifique as opções que escolhem amostras.</translation>
    </message>
    <message>
        <source>There is no SNP to analyse.</source>
        <translation>Não há nenhum SNP para analisar.</translation>
    </message>
    <message>
        <source>Check the options that choose SNPs.</source>
        <translation>Verifique as opções que escolhem SNPs.</translation>
    </message>
    <message>
        <source>The filter on the call rate of samples</source>
        <translation>O filtro de taxa de chamada das amostras</translation>
    </message>
    <message>
        <source>Removes samples whose share of missing calls is above %1.</source>
        <translation>Remove as amostras cuja fração de chamadas ausentes está acima de %1.</translation>
    </message>
    <message>
        <source>--differential-missingness compares cases with controls, and the trait has none.</source>
        <translation>--differential-missingness compara casos com controles, e o fenótipo não os tem.</translation>
    </message>
    <message>
        <source>Leave it out, or choose a case-control trait.</source>
        <translation>Omita a opção, ou escolha um fenótipo caso-controle.</translation>
    </message>
    <message>
        <source>Every sample has a named parent, so allele frequencies and Hardy-Weinberg tests use all samples in place of the founders.</source>
        <translation>Todas as amostras têm um genitor indicado, então as frequências alélicas e os testes de Hardy-Weinberg usam todas as amostras em vez dos fundadores.</translation>
    </message>
    <message>
        <source>As in PLINK, --maf and --hwe look at founders alone, and they are only %1 of %2. --nonfounders takes in all samples.</source>
        <translation>Como no PLINK, --maf e --hwe consideram só os fundadores, que são apenas %1 de %2. --nonfounders inclui todas as amostras.</translation>
    </message>
    <message>
        <source>The filter on the call rate of SNPs</source>
        <translation>O filtro de taxa de chamada dos SNPs</translation>
    </message>
    <message>
        <source>Removes SNPs whose share of missing calls is above %1.</source>
        <translation>Remove os SNPs cuja fração de chamadas ausentes está acima de %1.</translation>
    </message>
    <message>
        <source>The Hardy-Weinberg filter</source>
        <translation>O filtro de Hardy-Weinberg</translation>
    </message>
    <message>
        <source>The Hardy-Weinberg filter spared %1 out of equilibrium in controls, but not in cases and controls together (%2). A strong effect on a common trait does that, and so does a genotyping fault in the controls. --hwe 1e-6 removes such SNPs, as PLINK does.</source>
        <translation>O filtro de Hardy-Weinberg poupou %1 fora do equilíbrio nos controles, mas não em casos e controles juntos (%2). Um efeito forte sobre um fenótipo comum causa isso, assim como uma falha de genotipagem nos controles. --hwe 1e-6 remove SNPs assim, como faz o PLINK.</translation>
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
            <numerusform>%n controle fundador</numerusform>
            <numerusform>%n controles fundadores</numerusform>
        </translation>
    </message>
    <message>
        <source>Removes SNPs whose exact Hardy-Weinberg P is below %1.</source>
        <translation>Remove os SNPs cujo P exato de Hardy-Weinberg está abaixo de %1.</translation>
    </message>
    <message>
        <source>Removes SNPs whose exact Hardy-Weinberg P in %1, and in cases and controls together, is below %2.</source>
        <translation>Remove os SNPs cujo P exato de Hardy-Weinberg em %1, e em casos e controles juntos, está abaixo de %2.</translation>
    </message>
    <message>
        <source>Removes SNPs whose exact Hardy-Weinberg P in %1 is below %2.</source>
        <translation>Remove os SNPs cujo P exato de Hardy-Weinberg em %1 está abaixo de %2.</translation>
    </message>
    <message>
        <source>The test takes the mid-P.</source>
        <translation>O teste usa o mid-P.</translation>
    </message>
    <message>
        <source>SNPs with too few heterozygotes are kept.</source>
        <translation>Os SNPs com déficit de heterozigotos são mantidos.</translation>
    </message>
    <message>
        <source>Removes SNPs whose minor allele frequency is below %1.</source>
        <translation>Remove os SNPs cuja frequência do alelo menor está abaixo de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Removes SNPs whose minor allele frequency in %n founders is below %1.</source>
        <comment>Removes SNPs whose minor allele frequency in %n founder is below %1.</comment>
        <translation>
            <numerusform>Remove os SNPs cuja frequência do alelo menor em %n fundador está abaixo de %1.</numerusform>
            <numerusform>Remove os SNPs cuja frequência do alelo menor em %n fundadores está abaixo de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter on minor allele frequency</source>
        <translation>O filtro de frequência do alelo menor</translation>
    </message>
    <message>
        <source>sequence data</source>
        <translation>dados de sequenciamento</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs that are rare in the founders alone.</source>
        <comment>It spares %n SNP that is rare in the founders alone.</comment>
        <translation>
            <numerusform>Ele poupa %n SNP que só é raro nos fundadores.</numerusform>
            <numerusform>Ele poupa %n SNPs que só são raros nos fundadores.</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter on differential missingness</source>
        <translation>O filtro de ausência diferencial</translation>
    </message>
    <message>
        <source>Removes SNPs whose call rate differs between cases and controls at an exact P below %1.</source>
        <translation>Remove os SNPs cuja taxa de chamada difere entre casos e controles com P exato abaixo de %1.</translation>
    </message>
    <message>
        <source>cases and controls that were typed apart</source>
        <translation>casos e controles genotipados separadamente</translation>
    </message>
    <message>
        <source>Removes SNPs whose r² with one of the %1 kept before them is above %2.</source>
        <translation>Remove os SNPs cujo r² com um dos %1 mantidos antes deles é maior que %2.</translation>
    </message>
    <message>
        <source>%1 (--%2 %3) removed %4 of %5.</source>
        <translation>%1 (--%2 %3) removeu %4 de %5.</translation>
    </message>
    <message>
        <source>Pruning by LD</source>
        <translation>A poda por DL</translation>
    </message>
    <message>
        <source>%1 was left off: at %2 it would remove %3 of %4, as happens with %5.</source>
        <translation>%1 ficou desativado: com o limiar %2, removeria %3 de %4, como acontece com %5.</translation>
    </message>
    <message>
        <source>No sample is left after --%1 %2.</source>
        <translation>Não resta nenhuma amostra após --%1 %2.</translation>
    </message>
    <message>
        <source>No SNP is left after --%1 %2.</source>
        <translation>Não resta nenhum SNP após --%1 %2.</translation>
    </message>
    <message>
        <source>Give --%1 a milder threshold.</source>
        <translation>Dê a --%1 um limiar mais brando.</translation>
    </message>
    <message>
        <source>That is much for a default: --%1 sets another threshold, and --no-qc turns the defaults off.</source>
        <translation>É muito para um filtro padrão: --%1 define outro limiar, e --no-qc desativa os filtros padrão.</translation>
    </message>
    <message>
        <source>Relatives were not sought: that takes %1 common autosomal SNPs that are not in LD, and the data have %2.</source>
        <translation>Não se procuraram parentes: isso exige %1 SNPs autossômicos comuns e sem DL, e os dados têm %2.</translation>
    </message>
    <message>
        <source>Relatives were not sought: the samples are inbred, and kinship is told from heterozygous calls.</source>
        <translation>Não se procuraram parentes: as amostras são endogâmicas, e o parentesco é inferido das chamadas heterozigotas.</translation>
    </message>
    <message>
        <source>Looking for relatives</source>
        <translation>Procurando parentes</translation>
    </message>
    <message>
        <source>Gathering SNPs for the relationships</source>
        <translation>Reunindo SNPs para a matriz de parentesco</translation>
    </message>
    <message numerus="yes">
        <source>Combinations of %1 cannot be made from %n partitions.</source>
        <comment>Combinations of %1 cannot be made from %n partition.</comment>
        <translation>
            <numerusform>Não é possível formar combinações de %1 com %n partição.</numerusform>
            <numerusform>Não é possível formar combinações de %1 com %n partições.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a --combination-size from 1 to the number of --partitions.</source>
        <translation>Escolha um --combination-size entre 1 e o número de --partitions.</translation>
    </message>
    <message>
        <source>%1 partitions make more than %2 combinations of %3.</source>
        <translation>%1 partições formam mais de %2 combinações de %3.</translation>
    </message>
    <message>
        <source>Choose fewer --partitions or another --combination-size.</source>
        <translation>Escolha menos --partitions ou outro --combination-size.</translation>
    </message>
    <message numerus="yes">
        <source>%n sequences with few SNPs share the model named %1.</source>
        <comment>%n sequence with few SNPs has the model named %1.</comment>
        <translation>
            <numerusform>%n sequência com poucos SNPs tem o modelo chamado %1.</numerusform>
            <numerusform>%n sequências com poucos SNPs compartilham o modelo chamado %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep to --budget, the guided search used the best %1 of %2 SNPs, and started from pairs that hold one of the best %3. It misses sets in which no SNP is among those.</source>
        <translation>Para respeitar --budget, a busca guiada usou os %1 melhores de %2 SNPs e partiu de pares que contêm um dos %3 melhores. Ela deixa escapar conjuntos em que nenhum SNP está entre estes.</translation>
    </message>
    <message>
        <source>To keep to --budget, the guided search started from pairs that hold one of the best %1 SNPs. It misses sets in which no SNP is among those.</source>
        <translation>Para respeitar --budget, a busca guiada partiu de pares que contêm um dos %1 melhores SNPs. Ela perde os conjuntos sem nenhum SNP entre esses.</translation>
    </message>
    <message>
        <source>The trainer cannot be started (%1).</source>
        <translation>Não é possível iniciar o programa de treino (%1).</translation>
    </message>
    <message>
        <source>Use fewer --threads.</source>
        <translation>Use menos --threads.</translation>
    </message>
    <message>
        <source>Build or install Interloci again, or rank with --method single-snp.</source>
        <translation>Compile ou instale o Interloci de novo, ou ranqueie com --method single-snp.</translation>
    </message>
    <message>
        <source>The trainer was killed, most likely because memory ran out.</source>
        <translation>O programa de treino foi encerrado à força, provavelmente por falta de memória.</translation>
    </message>
    <message>
        <source>Use fewer --threads, or --scope chromosome, or a larger machine.</source>
        <translation>Use menos --threads, ou --scope chromosome, ou uma máquina maior.</translation>
    </message>
    <message>
        <source>The trainer was killed by signal %1 (%2), which a user, a scheduler or a limit on resources sent.</source>
        <translation>O programa de treino foi encerrado pelo sinal %1 (%2), enviado por um usuário, um escalonador ou um limite de recursos.</translation>
    </message>
    <message>
        <source>Check the job&apos;s limits on time and memory, and go on with: interloci resume STUDY.</source>
        <translation>Verifique os limites de tempo e memória da tarefa e continue com: interloci resume STUDY.</translation>
    </message>
    <message>
        <source>The trainer ended on signal %1 (%2) before its model was trained.</source>
        <translation>O programa de treino terminou com o sinal %1 (%2) antes de concluir o treino do modelo.</translation>
    </message>
    <message>
        <source>The trainer ended with status %1 before its model was trained.</source>
        <translation>O programa de treino terminou com o status %1 antes de concluir o treino do modelo.</translation>
    </message>
    <message>
        <source>It may need more than the %1 of memory that ulimit allows. Raise that limit, or rank with --method single-snp.</source>
        <translation>Ele pode precisar de mais do que os %1 de memória que o ulimit permite. Aumente esse limite, ou ranqueie com --method single-snp.</translation>
    </message>
    <message>
        <source>Check that LibTorch is installed, or rank with --method single-snp. If it happens again, please report it.</source>
        <translation>Verifique se a LibTorch está instalada, ou ranqueie com --method single-snp. Se acontecer de novo, relate o problema.</translation>
    </message>
    <message>
        <source>Training uses %1 of %2 GPUs, since each needs a thread. Give more --threads to use them all.</source>
        <translation>O treino usa %1 de %2 GPUs, pois cada uma precisa de uma thread. Aumente --threads para usar todas.</translation>
    </message>
    <message>
        <source>The trainer belongs to another version of Interloci.</source>
        <translation>O programa de treino pertence a outra versão do Interloci.</translation>
    </message>
    <message>
        <source>Build or install Interloci again.</source>
        <translation>Compile ou instale o Interloci de novo.</translation>
    </message>
    <message>
        <source>--train-device cuda needs a LibTorch for CUDA or ROCm, and this build&apos;s is for the CPU alone.</source>
        <translation>--train-device cuda exige uma LibTorch para CUDA ou ROCm, e a desta compilação é só para CPU.</translation>
    </message>
    <message>
        <source>Leave the option out to train on the CPU, or build with -DINTERLOCI_LIBTORCH=FOLDER as docs/ranking.md describes.</source>
        <translation>Omita a opção para treinar na CPU, ou compile com -DINTERLOCI_LIBTORCH=FOLDER, como descreve docs/ranking.md.</translation>
    </message>
    <message>
        <source>--train-device cuda needs a GPU, and LibTorch finds none.</source>
        <translation>--train-device cuda exige uma GPU, e a LibTorch não encontra nenhuma.</translation>
    </message>
    <message>
        <source>Check the driver with nvidia-smi or rocm-smi, and CUDA_VISIBLE_DEVICES, or leave the option out to train on the CPU.</source>
        <translation>Verifique o driver com nvidia-smi ou rocm-smi, e também CUDA_VISIBLE_DEVICES, ou omita a opção para treinar na CPU.</translation>
    </message>
    <message numerus="yes">
        <source>--train-device names GPU %1, and LibTorch finds %n GPUs, numbered from 0.</source>
        <comment>--train-device names GPU %1, and LibTorch finds %n GPU, numbered from 0.</comment>
        <translation>
            <numerusform>--train-device indica a GPU %1, e o LibTorch encontra %n GPU, com numeração a partir de 0.</numerusform>
            <numerusform>--train-device indica a GPU %1, e o LibTorch encontra %n GPUs, com numeração a partir de 0.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name only those, or give --train-device cuda for all.</source>
        <translation>Indique só essas, ou use --train-device cuda para todas.</translation>
    </message>
    <message numerus="yes">
        <source>Training %n models</source>
        <comment>Training %n model</comment>
        <translation>
            <numerusform>Treinando %n modelo</numerusform>
            <numerusform>Treinando %n modelos</numerusform>
        </translation>
    </message>
    <message>
        <source>Scoring the best sets</source>
        <translation>Pontuando os melhores conjuntos</translation>
    </message>
    <message numerus="yes">
        <source>Searching %n sets of %1 SNPs</source>
        <comment>Searching %n set of %1 SNPs</comment>
        <translation>
            <numerusform>Buscando em %n conjunto de %1 SNPs</numerusform>
            <numerusform>Buscando em %n conjuntos de %1 SNPs</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching %1 SNPs at order %2 would take about %3 on two cores, and the limit is %4.</source>
        <translation>A busca em %1 SNPs na ordem %2 levaria cerca de %3 em dois núcleos, e o limite é %4.</translation>
    </message>
    <message>
        <source>Searching %1 SNPs at orders %2 to %3 would take about %4 on two cores, and the limit is %5.</source>
        <translation>A busca em %1 SNPs nas ordens %2 a %3 levaria cerca de %4 em dois núcleos, e o limite é %5.</translation>
    </message>
    <message>
        <source>No shortlist would fit: raise --budget.</source>
        <translation>Nenhuma pré-seleção caberia: aumente --budget.</translation>
    </message>
    <message>
        <source>A shortlist of %1 would fit (--shortlist, with --from in refine), and save %2 against searching all %3 SNPs; or raise --budget.</source>
        <translation>Uma pré-seleção de %1 caberia (--shortlist, com --from em refine) e pouparia %2 em relação à busca em todos os %3 SNPs; ou aumente --budget.</translation>
    </message>
    <message>
        <source>The trait is simulated.</source>
        <translation>O fenótipo é simulado.</translation>
    </message>
    <message>
        <source>No sample has genotypes that change the trait under this model.</source>
        <translation>Nenhuma amostra tem genótipos que alterem o fenótipo sob este modelo.</translation>
    </message>
    <message>
        <source>Choose a higher MAF, a lower order or more samples.</source>
        <translation>Escolha uma MAF maior, uma ordem menor ou mais amostras.</translation>
    </message>
    <message>
        <source>Under the %1 model every genotype of these SNPs has the same risk.</source>
        <translation>Sob o modelo %1, todos os genótipos destes SNPs têm o mesmo risco.</translation>
    </message>
    <message>
        <source>Choose another model. Inbred lines, for one, have no odd number of copies.</source>
        <translation>Escolha outro modelo. Linhagens endogâmicas, por exemplo, não têm número ímpar de cópias.</translation>
    </message>
    <message>
        <source>No %1 table whose highest penetrance is 1 has prevalence %2: with these SNPs it lies between %3 and 1.</source>
        <translation>Nenhuma tabela %1 com penetrância máxima 1 tem prevalência %2: com estes SNPs, ela fica entre %3 e 1.</translation>
    </message>
    <message>
        <source>Choose a prevalence in that range, or give --heritability too.</source>
        <translation>Escolha uma prevalência nessa faixa, ou informe também --heritability.</translation>
    </message>
    <message>
        <source>No %1 table has heritability %2: with these SNPs and this prevalence it lies between 0 and %3.</source>
        <translation>Nenhuma tabela do modelo %1 tem herdabilidade %2: com estes SNPs e esta prevalência, ela fica entre 0 e %3.</translation>
    </message>
    <message>
        <source>No %1 table has heritability %2: with these SNPs it lies between 0 and %3.</source>
        <translation>Nenhuma tabela do modelo %1 tem herdabilidade %2: com estes SNPs, ela fica entre 0 e %3.</translation>
    </message>
    <message>
        <source>Choose a heritability in that range, or change the prevalence or the MAF.</source>
        <translation>Escolha uma herdabilidade nessa faixa, ou mude a prevalência ou a MAF.</translation>
    </message>
    <message>
        <source>The table has %1 values, and %2 SNPs need %3.</source>
        <translation>A tabela tem %1 valores, e %2 SNPs exigem %3.</translation>
    </message>
    <message>
        <source>Give as many causal SNPs as the table has.</source>
        <translation>Informe tantos SNPs causais quantos a tabela tem.</translation>
    </message>
    <message>
        <source>A table of penetrances fixes the heritability and the prevalence.</source>
        <translation>Uma tabela de penetrâncias fixa a herdabilidade e a prevalência.</translation>
    </message>
    <message>
        <source>Leave out --heritability and --prevalence.</source>
        <translation>Omita --heritability e --prevalence.</translation>
    </message>
    <message>
        <source>The table&apos;s penetrances run from %1 to %2.</source>
        <translation>As penetrâncias da tabela vão de %1 a %2.</translation>
    </message>
    <message>
        <source>Give chances between 0 and 1 that allow both cases and controls.</source>
        <translation>Informe probabilidades entre 0 e 1 que permitam casos e controles.</translation>
    </message>
    <message>
        <source>An interaction of order %1 cannot be simulated.</source>
        <translation>Não é possível simular uma interação de ordem %1.</translation>
    </message>
    <message>
        <source>Choose an order from 2 to 8.</source>
        <translation>Escolha uma ordem de 2 a 8.</translation>
    </message>
    <message>
        <source>A heritability or prevalence of %1 cannot be reached.</source>
        <translation>Não é possível atingir herdabilidade ou prevalência de %1.</translation>
    </message>
    <message>
        <source>Choose one above 0 and below 1.</source>
        <translation>Escolha um valor acima de 0 e abaixo de 1.</translation>
    </message>
    <message>
        <source>Only a random table has a free share of single-SNP effects.</source>
        <translation>Só uma tabela aleatória tem uma fração livre de efeitos de SNPs isolados.</translation>
    </message>
    <message>
        <source>Choose --model random, or leave out --marginal-share.</source>
        <translation>Escolha --model random, ou omita --marginal-share.</translation>
    </message>
    <message>
        <source>A quantitative trait has a heritability and no prevalence.</source>
        <translation>Um fenótipo quantitativo tem herdabilidade, mas não prevalência.</translation>
    </message>
    <message>
        <source>Give --heritability, and leave out --prevalence.</source>
        <translation>Informe --heritability e omita --prevalence.</translation>
    </message>
    <message>
        <source>The strength of the interaction is not given.</source>
        <translation>A força da interação não foi informada.</translation>
    </message>
    <message>
        <source>Give --heritability, --prevalence or both.</source>
        <translation>Informe --heritability, --prevalence ou ambos.</translation>
    </message>
    <message>
        <source>%1 is no minor allele frequency.</source>
        <translation>%1 não é uma frequência de alelo menor.</translation>
    </message>
    <message>
        <source>Choose one above 0 and at most 0.5.</source>
        <translation>Escolha um valor acima de 0 e de no máximo 0.5.</translation>
    </message>
    <message>
        <source>Give one number for each combination of genotypes, each alone or after a label such as AaBB.</source>
        <translation>Informe um número para cada combinação de genótipos, sozinho ou após um rótulo como AaBB.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>&apos;%1&apos; não é um número.</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n values, and one of 2 to 8 SNPs has 9, 27, 81, 243, 729, 2,187 or 6,561.</source>
        <comment>The table has %n value, and one of 2 to 8 SNPs has 9, 27, 81, 243, 729, 2,187 or 6,561.</comment>
        <translation>
            <numerusform>A tabela tem %n valor, e uma de 2 a 8 SNPs tem 9, 27, 81, 243, 729, 2187 ou 6561.</numerusform>
            <numerusform>A tabela tem %n valores, e uma de 2 a 8 SNPs tem 9, 27, 81, 243, 729, 2187 ou 6561.</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; names no genotypes of %2 SNPs.</source>
        <translation>&apos;%1&apos; não designa genótipos de %2 SNPs.</translation>
    </message>
    <message>
        <source>Line %1 gives these genotypes a value already.</source>
        <translation>A linha %1 já dá um valor a estes genótipos.</translation>
    </message>
    <message>
        <source>The SNP %1 does not vary.</source>
        <translation>O SNP %1 não varia.</translation>
    </message>
    <message>
        <source>Choose other causal SNPs.</source>
        <translation>Escolha outros SNPs causais.</translation>
    </message>
    <message>
        <source>The causal SNP %1 is not in the data.</source>
        <translation>O SNP causal %1 não está nos dados.</translation>
    </message>
    <message>
        <source>Give IDs as the second column of the .bim file has them.</source>
        <translation>Informe os IDs como estão na segunda coluna do arquivo .bim.</translation>
    </message>
    <message>
        <source>The causal SNP %1 is named twice.</source>
        <translation>O SNP causal %1 foi indicado duas vezes.</translation>
    </message>
    <message>
        <source>Name each once.</source>
        <translation>Indique cada um só uma vez.</translation>
    </message>
    <message>
        <source>Too few SNPs have a MAF within a tenth of %1: the data&apos;s run from %2 to %3.</source>
        <translation>Há poucos SNPs com MAF a menos de um décimo de %1: nos dados, ela vai de %2 a %3.</translation>
    </message>
    <message>
        <source>Choose another MAF, or name the SNPs (--causal-snps).</source>
        <translation>Escolha outra MAF, ou indique os SNPs (--causal-snps).</translation>
    </message>
    <message>
        <source>At prevalence %1 these samples hold %2 and %3, and at least %4 of each are needed.</source>
        <translation>Com prevalência %1, estas amostras contêm %2 e %3, e são necessários ao menos %4 de cada.</translation>
    </message>
    <message>
        <source>Give a prevalence nearer 0.5 (--prevalence), or plant a quantitative trait.</source>
        <translation>Informe uma prevalência mais próxima de 0.5 (--prevalence), ou simule um fenótipo quantitativo.</translation>
    </message>
    <message>
        <source>No %1 table with heritability %2 was found: with these SNPs and prevalence %3, the tables drawn reach 0 to %4.</source>
        <translation>Não foi encontrada nenhuma tabela %1 com herdabilidade %2: com estes SNPs e prevalência %3, as tabelas sorteadas vão de 0 a %4.</translation>
    </message>
    <message>
        <source>Choose a heritability in that range, a higher MAF or a lower order.</source>
        <translation>Escolha uma herdabilidade nessa faixa, uma MAF maior ou uma ordem menor.</translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs cannot hold %1 causal SNPs and fill %2.</source>
        <comment>%n SNP cannot hold %1 causal SNPs and fill %2.</comment>
        <translation>
            <numerusform>%n SNP não basta para conter %1 SNPs causais e preencher %2.</numerusform>
            <numerusform>%n SNPs não bastam para conter %1 SNPs causais e preencher %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chromosomes</source>
        <comment>%n chromosome</comment>
        <translation>
            <numerusform>%n cromossomo</numerusform>
            <numerusform>%n cromossomos</numerusform>
        </translation>
    </message>
    <message>
        <source>Give more SNPs (--snps).</source>
        <translation>Informe mais SNPs (--snps).</translation>
    </message>
    <message>
        <source>The study needs both cases and controls.</source>
        <translation>O estudo precisa de casos e de controles.</translation>
    </message>
    <message>
        <source>Give at least one of each.</source>
        <translation>Informe ao menos um de cada.</translation>
    </message>
    <message>
        <source>Simulating genotypes</source>
        <translation>Simulando os genótipos</translation>
    </message>
    <message>
        <source>The covariates predict the trait &apos;%1&apos; exactly, and leave nothing for a SNP to explain.</source>
        <translation>As covariáveis predizem o fenótipo &apos;%1&apos; com exatidão e não deixam nada para um SNP explicar.</translation>
    </message>
    <message>
        <source>Leave out the covariate that repeats the trait (--covar-name), or use fewer.</source>
        <translation>Exclua a covariável que repete o fenótipo (--covar-name), ou use menos covariáveis.</translation>
    </message>
    <message>
        <source>No calls</source>
        <translation>Sem chamadas</translation>
    </message>
    <message>
        <source>No sample with the trait has a call.</source>
        <translation>Nenhuma amostra com fenótipo conhecido tem chamada.</translation>
    </message>
    <message>
        <source>Does not vary</source>
        <translation>Não varia</translation>
    </message>
    <message>
        <source>Every sample has the same genotype.</source>
        <translation>Todas as amostras têm o mesmo genótipo.</translation>
    </message>
    <message>
        <source>Redundant</source>
        <translation>Redundante</translation>
    </message>
    <message>
        <source>The model&apos;s other terms already explain these genotypes.</source>
        <translation>Os outros termos do modelo já explicam estes genótipos.</translation>
    </message>
    <message>
        <source>Only cases or controls</source>
        <translation>Só casos ou controles</translation>
    </message>
    <message>
        <source>A genotype holds only cases or only controls, so its odds ratio has no finite value.</source>
        <translation>Um genótipo tem só casos ou só controles, então sua razão de chances não tem valor finito.</translation>
    </message>
    <message>
        <source>Perfect fit</source>
        <translation>Ajuste perfeito</translation>
    </message>
    <message>
        <source>The model leaves no variation to test against.</source>
        <translation>O modelo não deixa variação residual para o teste.</translation>
    </message>
    <message>
        <source>Not converged</source>
        <translation>Não convergiu</translation>
    </message>
    <message>
        <source>The fit needed more steps than it was allowed.</source>
        <translation>O ajuste precisava de mais passos do que o permitido.</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>Células vazias</translation>
    </message>
    <message>
        <source>Some genotype combinations were not seen, so fewer terms were tested.</source>
        <translation>Algumas combinações de genótipos não foram observadas, então menos termos foram testados.</translation>
    </message>
    <message>
        <source>Sparse cells</source>
        <translation>Células esparsas</translation>
    </message>
    <message>
        <source>Some genotype combinations hold under five samples, so the P value is approximate.</source>
        <translation>Algumas combinações de genótipos têm menos de cinco amostras, então o valor de P é aproximado.</translation>
    </message>
    <message>
        <source>No pair fitted</source>
        <translation>Nenhum par ajustado</translation>
    </message>
    <message>
        <source>None of the SNP&apos;s pairs could be fitted.</source>
        <translation>Não foi possível ajustar nenhum dos pares do SNP.</translation>
    </message>
    <message>
        <source>Few samples</source>
        <translation>Poucas amostras</translation>
    </message>
    <message>
        <source>The interaction rests on a few samples: those with the rarest genotype combinations, or with the most extreme values.</source>
        <translation>A interação depende de poucas amostras: as de combinações de genótipos mais raras, ou as de valores mais extremos.</translation>
    </message>
    <message>
        <source>SNPs in LD</source>
        <translation>SNPs em DL</translation>
    </message>
    <message>
        <source>Two of the SNPs are correlated, so their separate and joint effects are harder to tell apart.</source>
        <translation>Dois dos SNPs são correlacionados, então é mais difícil distinguir seus efeitos separados do efeito conjunto.</translation>
    </message>
    <message>
        <source>One region</source>
        <translation>Mesma região</translation>
    </message>
    <message>
        <source>Two members lie close together. They may mark one untyped variant and not interact.</source>
        <translation>Dois membros ficam próximos. Podem marcar uma variante não genotipada, sem interagir.</translation>
    </message>
    <message>
        <source>Nearby SNP</source>
        <translation>SNP próximo</translation>
    </message>
    <message>
        <source>The interaction fades once the separate effects of nearby SNPs are allowed for.</source>
        <translation>A interação se desfaz ao se considerarem os efeitos separados dos SNPs próximos.</translation>
    </message>
    <message>
        <source>Inflated tests</source>
        <translation>Testes inflados</translation>
    </message>
    <message>
        <source>Relatives or mixed ancestry make the tests too large in these samples. Once that is allowed for, this one is not significant.</source>
        <translation>Parentes ou mistura de ancestralidades inflam os testes nestas amostras. Levando isso em conta, este não é significativo.</translation>
    </message>
    <message>
        <source>Sex difference</source>
        <translation>Diferença entre sexos</translation>
    </message>
    <message>
        <source>A SNP is on a sex chromosome, and a difference between the sexes could explain the interaction.</source>
        <translation>Um SNP está em um cromossomo sexual, e uma diferença entre os sexos poderia explicar a interação.</translation>
    </message>
    <message>
        <source>Unequal variances</source>
        <translation>Variâncias desiguais</translation>
    </message>
    <message>
        <source>The trait varies more in some genotype combinations, which misleads the usual test.</source>
        <translation>O fenótipo varia mais em algumas combinações de genótipos, o que distorce o teste usual.</translation>
    </message>
    <message>
        <source>Haplotype</source>
        <translation>Haplótipo</translation>
    </message>
    <message>
        <source>Two of the SNPs are inherited together near a strong effect, or within the MHC. They may only mark one variant that was not typed.</source>
        <translation>Dois dos SNPs são herdados juntos perto de um efeito forte, ou dentro do MHC. Podem apenas marcar uma variante não genotipada.</translation>
    </message>
    <message>
        <source>MHC</source>
        <translation>MHC</translation>
    </message>
    <message>
        <source>A SNP lies in the MHC, where LD is long and complex: the variant that matters may be far from it.</source>
        <translation>Um SNP fica no MHC, onde o DL é extenso e complexo: a variante relevante pode estar longe dele.</translation>
    </message>
    <message>
        <source>Failed genotyping</source>
        <translation>Falha de genotipagem</translation>
    </message>
    <message>
        <source>A SNP&apos;s calls look faulty, or a SNP in close LD with it does not show the interaction. Check its cluster plot, or type it again.</source>
        <translation>As chamadas de um SNP parecem falhas, ou um SNP em forte DL com ele não mostra a interação. Verifique o gráfico de clusters dele, ou genotipe-o de novo.</translation>
    </message>
    <message>
        <source>Stratification</source>
        <translation>Estratificação</translation>
    </message>
    <message>
        <source>The interaction fades once ancestry is allowed for, and that a SNP&apos;s effect may differ with ancestry.</source>
        <translation>A interação se desfaz ao se considerar a ancestralidade e que o efeito de um SNP pode variar com ela.</translation>
    </message>
    <message>
        <source>Shared fault</source>
        <translation>Falha compartilhada</translation>
    </message>
    <message>
        <source>The interaction fades without a group of samples that have unusual calls in common, as from one bad plate or poor DNA.</source>
        <translation>A interação se desfaz sem um grupo de amostras que compartilham chamadas atípicas, como as de uma placa defeituosa ou de DNA de má qualidade.</translation>
    </message>
    <message>
        <source>Batch effect</source>
        <translation>Efeito de lote</translation>
    </message>
    <message>
        <source>The interaction fades when samples are compared within their batches.</source>
        <translation>A interação se desfaz quando as amostras são comparadas dentro de cada lote.</translation>
    </message>
    <message>
        <source>Covariate</source>
        <translation>Covariável</translation>
    </message>
    <message>
        <source>The interaction fades once a covariate may have a curved effect, or change a SNP&apos;s effect.</source>
        <translation>A interação se desfaz ao se permitir que uma covariável tenha efeito não linear ou modifique o efeito de um SNP.</translation>
    </message>
    <message>
        <source>Depends on scale</source>
        <translation>Depende da escala</translation>
    </message>
    <message>
        <source>The interaction shows on one scale and fades on another.</source>
        <translation>A interação aparece em uma escala e se desfaz em outra.</translation>
    </message>
    <message>
        <source>Untestable</source>
        <translation>Não testável</translation>
    </message>
    <message>
        <source>The SNPs&apos; genotypes are so alike that no interaction can be told from their separate effects.</source>
        <translation>Os genótipos dos SNPs são tão parecidos que não se pode distinguir uma interação de seus efeitos separados.</translation>
    </message>
    <message>
        <source>Only in part</source>
        <translation>Só em parte</translation>
    </message>
    <message>
        <source>Some of the SNPs interact, but not all with each other. The P value is that of the weakest link.</source>
        <translation>Alguns dos SNPs interagem, mas não todos entre si. O valor de P é o do elo mais fraco.</translation>
    </message>
    <message>
        <source>Absent SNP</source>
        <translation>SNP ausente</translation>
    </message>
    <message>
        <source>A SNP of the set is not in the data, or was removed by a filter.</source>
        <translation>Um SNP do conjunto não está nos dados ou foi removido por um filtro.</translation>
    </message>
    <message>
        <source>Unknown flag</source>
        <translation>Alerta desconhecido</translation>
    </message>
    <message>
        <source>Flagged by another version.</source>
        <translation>Alerta gerado por outra versão.</translation>
    </message>
    <message>
        <source>The study has too few samples to find even a very strong one.</source>
        <translation>O estudo tem poucas amostras para encontrar até mesmo uma interação muito forte.</translation>
    </message>
    <message>
        <source>Four times in five it would have found a pair of common SNPs (allele frequency %1) with an interaction odds ratio of about %2. Weaker ones may exist.</source>
        <translation>Em quatro de cada cinco vezes, teria sido encontrado um par de SNPs comuns (frequência alélica %1) com razão de chances da interação de cerca de %2. Pode haver interações mais fracas.</translation>
    </message>
    <message>
        <source>Four times in five it would have found a pair of common SNPs (allele frequency %1) whose interaction explains about %2% of the trait&apos;s variance. Weaker ones may exist.</source>
        <translation>Em quatro de cada cinco vezes, teria sido encontrado um par de SNPs comuns (frequência alélica %1) cuja interação explicasse cerca de %2% da variância do fenótipo. Pode haver interações mais fracas.</translation>
    </message>
    <message>
        <source>No interaction is significant after correction and checks.</source>
        <translation>Nenhuma interação é significativa após a correção e as verificações.</translation>
    </message>
    <message>
        <source>The strongest is %1 (adjusted P %2).</source>
        <translation>A mais forte é %1 (P ajustado %2).</translation>
    </message>
    <message>
        <source>The strongest is %1 (adjusted P %2; flagged %3).</source>
        <translation>A mais forte é %1 (P ajustado %2; alertas: %3).</translation>
    </message>
    <message numerus="yes">
        <source>%n significant interactions after correction and checks.</source>
        <comment>%n significant interaction after correction and checks.</comment>
        <translation>
            <numerusform>%n interação significativa após a correção e as verificações.</numerusform>
            <numerusform>%n interações significativas após a correção e as verificações.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n samples have unusual calls in common, as from a bad plate or poor DNA, and some interactions fade without them. suspect_samples.tsv lists them.</source>
        <comment>%n sample has unusual calls, and some interactions fade without it. suspect_samples.tsv lists it.</comment>
        <translation>
            <numerusform>%n amostra tem chamadas atípicas, e algumas interações se desfazem sem ela. Ela está listada em suspect_samples.tsv.</numerusform>
            <numerusform>%n amostras compartilham chamadas atípicas, como as de uma placa defeituosa ou de DNA de má qualidade, e algumas interações se desfazem sem elas. Elas estão listadas em suspect_samples.tsv.</numerusform>
        </translation>
    </message>
    <message>
        <source>The batches at fault: %1.</source>
        <translation>Os lotes com falha: %1.</translation>
    </message>
    <message>
        <source>To run without them, add --remove %1, or join that list to your own.</source>
        <translation>Para executar sem essas amostras, acrescente --remove %1, ou junte essa lista à sua.</translation>
    </message>
    <message numerus="yes">
        <source>%n interactions show on one scale of the trait and not on another, and are graded scale-dependent.</source>
        <comment>%n interaction shows on one scale of the trait and not on another, and is graded scale-dependent.</comment>
        <translation>
            <numerusform>%n interação aparece em uma escala do fenótipo e não em outra, e é classificada como dependente da escala.</numerusform>
            <numerusform>%n interações aparecem em uma escala do fenótipo e não em outra, e são classificadas como dependentes da escala.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lead SNPs have effects of their own. Their pairs are corrected as families of their own.</source>
        <comment>%n lead SNP has an effect of its own. Its pairs are corrected as a family of their own.</comment>
        <translation>
            <numerusform>%n SNP líder tem efeito próprio. Seus pares são corrigidos como uma família à parte.</numerusform>
            <numerusform>%n SNPs líderes têm efeitos próprios. Seus pares são corrigidos como famílias à parte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Interaction tests of random pairs are %1 times too large. The findings&apos; P values allow for that; those in pairs.tsv do not.</source>
        <translation>As estatísticas de interação de pares aleatórios estão infladas por um fator de %1. Os valores de P dos achados levam isso em conta; os de pairs.tsv, não.</translation>
    </message>
    <message numerus="yes">
        <source>Tested %n findings in %1, which alone decide what is significant.</source>
        <comment>Tested %n finding in %1, which alone decide what is significant.</comment>
        <translation>
            <numerusform>Foi testado %n achado em %1; só essas amostras decidem o que é significativo.</numerusform>
            <numerusform>Foram testados %n achados em %1; só essas amostras decidem o que é significativo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n held-out samples</source>
        <comment>%n held-out sample</comment>
        <translation>
            <numerusform>%n amostra reservada</numerusform>
            <numerusform>%n amostras reservadas</numerusform>
        </translation>
    </message>
    <message>
        <source>p_permutation compares each pair with the best of all pairs in %1 of the trait. Its null hypothesis is no association at all, not no interaction, so it changes no grade. Larger sets have none.</source>
        <translation>p_permutation compara cada par com o melhor de todos os pares em %1 do fenótipo. Sua hipótese nula é a ausência de qualquer associação, não a de interação; por isso, não muda nenhuma classe. Conjuntos maiores não têm esse valor.</translation>
    </message>
    <message numerus="yes">
        <source>%n shuffles</source>
        <comment>%n shuffle</comment>
        <translation>
            <numerusform>%n permutação</numerusform>
            <numerusform>%n permutações</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimating effects by stratum</source>
        <translation>Estimando os efeitos por estrato</translation>
    </message>
    <message>
        <source>The list names no gene.</source>
        <translation>A lista não cita nenhum gene.</translation>
    </message>
    <message>
        <source>Give gene symbols, one a line.</source>
        <translation>Informe símbolos de genes, um por linha.</translation>
    </message>
    <message numerus="yes">
        <source>--gene-list has %n names not in the gene table: %1.</source>
        <comment>--gene-list has %n name not in the gene table: %1.</comment>
        <translation>
            <numerusform>--gene-list tem %n nome que não está na tabela de genes: %1.</numerusform>
            <numerusform>--gene-list tem %n nomes que não estão na tabela de genes: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Genes of --gene-list with a SNP in their chromosome&apos;s top %1: %2 of %3. See %4.</source>
        <translation>Genes de --gene-list com um SNP no top %1 do seu cromossomo: %2 de %3. Veja %4.</translation>
    </message>
    <message>
        <source>--gene-list needs to know where the genes lie.</source>
        <translation>--gene-list precisa saber onde ficam os genes.</translation>
    </message>
    <message>
        <source>Give --build GRCh37 or GRCh38, or a table of genes with --genes.</source>
        <translation>Informe --build GRCh37 ou GRCh38, ou uma tabela de genes com --genes.</translation>
    </message>
    <message>
        <source>beta is an allele&apos;s effect where %1 is %2, less that where it is %3.</source>
        <translation>beta é o efeito de um alelo quando %1 é %2, menos o efeito quando é %3.</translation>
    </message>
    <message>
        <source>The trait shows these terms, so they are adjusted for too: %1.</source>
        <translation>O fenótipo mostra estes termos, por isso eles também entram no ajuste: %1.</translation>
    </message>
    <message>
        <source>Each SNP&apos;s effect may also change with %1.</source>
        <translation>O efeito de cada SNP também pode variar com %1.</translation>
    </message>
    <message>
        <source>A strong SNP interacts with a polygenic score on any scale but one. Repeat the scan with another --transform or --model before you believe it.</source>
        <translation>Um SNP forte interage com um escore poligênico em todas as escalas, menos uma. Repita a varredura com outro --transform ou --model antes de confiar no resultado.</translation>
    </message>
    <message>
        <source>The tests of interaction have an inflation (λ) of %1.</source>
        <translation>Os testes de interação têm inflação (λ) de %1.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n SNPs tested against %1, %2 are significant after correction.</source>
        <comment>Of %n SNP tested against %1, %2 is significant after correction.</comment>
        <translation>
            <numerusform>De %n SNP testado contra %1, significativos após a correção: %2.</numerusform>
            <numerusform>De %n SNPs testados contra %1, significativos após a correção: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>A polygenic score needs %1 common SNPs or more.</source>
        <translation>Um escore poligênico precisa de %1 SNPs comuns ou mais.</translation>
    </message>
    <message>
        <source>Give more SNPs, or a score of your own as a covariate.</source>
        <translation>Informe mais SNPs, ou um escore próprio como covariável.</translation>
    </message>
    <message>
        <source>A SNP is tested against the score of the other chromosomes, and these data have only one.</source>
        <translation>Um SNP é testado contra o escore dos outros cromossomos, e estes dados só têm um.</translation>
    </message>
    <message>
        <source>No set of the list has all its SNPs in the data.</source>
        <translation>Nenhum conjunto da lista tem todos os seus SNPs nos dados.</translation>
    </message>
    <message>
        <source>Give SNP IDs as the genotype files spell them, or positions in their build.</source>
        <translation>Informe os IDs dos SNPs como constam nos arquivos de genótipos, ou posições na montagem desses arquivos.</translation>
    </message>
    <message numerus="yes">
        <source>Of %n pairs tested with each of %3 traits (%1 coding), %2 reported.</source>
        <comment>Of %n pair tested with each of %3 traits (%1 coding), %2 reported.</comment>
        <translation>
            <numerusform>Foi testado %n par com cada um de %3 fenótipos (codificação: %1); relatados: %2.</numerusform>
            <numerusform>Foram testados %n pares com cada um de %3 fenótipos (codificação: %1); relatados: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n pairs tested (%1 coding), %2 reported.</source>
        <comment>Of %n pair tested (%1 coding), %2 reported.</comment>
        <translation>
            <numerusform>Foi testado %n par (codificação: %1); relatados: %2.</numerusform>
            <numerusform>Foram testados %n pares (codificação: %1); relatados: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be fitted (collinear or separated).</source>
        <comment>%n could not be fitted (collinear or separated).</comment>
        <translation>
            <numerusform>Não foi possível ajustar %n (colinearidade ou separação).</numerusform>
            <numerusform>Não foi possível ajustar %n (colinearidade ou separação).</numerusform>
        </translation>
    </message>
    <message>
        <source>By chance alone %1 would be expected.</source>
        <translation>Só por acaso, seriam esperados %1.</translation>
    </message>
    <message>
        <source>There are too few pairs to measure the inflation of their tests.</source>
        <translation>Não há pares suficientes para medir a inflação de seus testes.</translation>
    </message>
    <message>
        <source>The tests of pairs have an inflation (λ) of %1.</source>
        <translation>Os testes de pares têm uma inflação (λ) de %1.</translation>
    </message>
    <message>
        <source>The tests of pairs (%1 coding) are %2 times too large. Relatives or ancestry that are not adjusted for cause that, as does LD with a strong interaction.</source>
        <translation>As estatísticas dos testes de pares (codificação: %1) estão infladas por um fator de %2. Parentesco ou ancestralidade sem ajuste causam isso, assim como o DL com uma interação forte.</translation>
    </message>
    <message>
        <source>PLINK&apos;s files have no column for the trait, and several traits are given.</source>
        <translation>Os arquivos do PLINK não têm coluna para o fenótipo, e vários fenótipos foram informados.</translation>
    </message>
    <message>
        <source>Name one with --pheno-name, or leave --plink-output out.</source>
        <translation>Indique um com --pheno-name, ou omita --plink-output.</translation>
    </message>
    <message>
        <source>The pair scan</source>
        <translation>A varredura de pares</translation>
    </message>
    <message>
        <source>The pairs reported by chance alone would take about %1, and this disk has %2 free.</source>
        <translation>Só os pares relatados por acaso ocupariam cerca de %1, e este disco tem %2 de espaço livre.</translation>
    </message>
    <message>
        <source>Lower --p-max, give --top, or put the study on a larger disk.</source>
        <translation>Reduza --p-max, use --top ou ponha o estudo em um disco maior.</translation>
    </message>
    <message numerus="yes">
        <source>The scan includes %n SNPs on X, where a male counts 0 or 2 copies, as a homozygous female does. If the trait differs between the sexes, give sex as a covariate.</source>
        <comment>The scan includes %n SNP on X, where a male counts 0 or 2 copies, as a homozygous female does. If the trait differs between the sexes, give sex as a covariate.</comment>
        <translation>
            <numerusform>A varredura inclui %n SNP no X, onde o sexo masculino conta 0 ou 2 cópias, como o feminino homozigoto. Se o fenótipo diferir entre os sexos, informe o sexo como covariável.</numerusform>
            <numerusform>A varredura inclui %n SNPs no X, onde o sexo masculino conta 0 ou 2 cópias, como o feminino homozigoto. Se o fenótipo diferir entre os sexos, informe o sexo como covariável.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Males have %n heterozygous calls on X, each counted as 1 copy. They point to a wrong sex, or to pseudoautosomal SNPs that belong on XY.</source>
        <comment>Males have %n heterozygous call on X, counted as 1 copy. It points to a wrong sex, or to a pseudoautosomal SNP that belongs on XY.</comment>
        <translation>
            <numerusform>As amostras do sexo masculino têm %n chamada heterozigota no X, contada como 1 cópia. Isso sugere sexo errado, ou um SNP pseudoautossômico que deveria estar em XY.</numerusform>
            <numerusform>As amostras do sexo masculino têm %n chamadas heterozigotas no X, cada uma contada como 1 cópia. Isso sugere sexo errado, ou SNPs pseudoautossômicos que deveriam estar em XY.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Newton steps</source>
        <comment>%n Newton step</comment>
        <translation>
            <numerusform>%n passo de Newton</numerusform>
            <numerusform>%n passos de Newton</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fits did not converge in %1, and so got no P value. A larger --newton-steps would let them.</source>
        <comment>%n fit did not converge in %1, and so got no P value. A larger --newton-steps would let it.</comment>
        <translation>
            <numerusform>%n ajuste não convergiu em %1 e, por isso, ficou sem valor de P. Um --newton-steps maior permitiria a convergência.</numerusform>
            <numerusform>%n ajustes não convergiram em %1 e, por isso, ficaram sem valor de P. Um --newton-steps maior permitiria a convergência.</numerusform>
        </translation>
    </message>
    <message>
        <source>Permutation %1 of %2</source>
        <translation>Permutação %1 de %2</translation>
    </message>
    <message>
        <source>The single-SNP tests have an inflation (λ) of %1.</source>
        <translation>Os testes de SNPs isolados têm uma inflação (λ) de %1.</translation>
    </message>
    <message>
        <source>The single-SNP tests have an inflation (λ) of %1. Many true effects give that, as does LD with a few strong ones.</source>
        <translation>Os testes de SNPs isolados têm uma inflação (λ) de %1. Muitos efeitos reais causam isso, assim como o DL com alguns poucos efeitos fortes.</translation>
    </message>
    <message>
        <source>The single-SNP tests are inflated (λ = %1). Relatives, population structure or many true effects cause that. The tests assume unrelated samples, so P values may be too small.</source>
        <translation>Os testes de SNPs isolados estão inflados (λ = %1). Parentes, estrutura populacional ou muitos efeitos verdadeiros causam isso. Os testes pressupõem amostras não aparentadas, então os valores de P podem ser pequenos demais.</translation>
    </message>
    <message>
        <source>No SNP varies among the samples with the trait.</source>
        <translation>Nenhum SNP varia entre as amostras com o fenótipo conhecido.</translation>
    </message>
    <message>
        <source>Check that this is the right fileset.</source>
        <translation>Verifique se este é o conjunto de arquivos certo.</translation>
    </message>
    <message>
        <source>Only one SNP is left, and an interaction needs two.</source>
        <translation>Resta apenas um SNP, e uma interação exige dois.</translation>
    </message>
    <message>
        <source>Loosen the filters, or give more SNPs.</source>
        <translation>Relaxe os filtros, ou forneça mais SNPs.</translation>
    </message>
    <message>
        <source>The ranking</source>
        <translation>O ranking</translation>
    </message>
    <message>
        <source>The shortlist has fewer than %1 SNPs, so it has no set of that order.</source>
        <translation>A pré-seleção tem menos de %1 SNPs, então não tem nenhum conjunto dessa ordem.</translation>
    </message>
    <message>
        <source>Give a larger --shortlist, more SNPs, or a lower --order.</source>
        <translation>Use um --shortlist maior, mais SNPs ou um --order menor.</translation>
    </message>
    <message>
        <source>Combinations are scored by anova, on what the null model leaves of the trait &apos;%1&apos;.</source>
        <translation>As combinações são pontuadas por anova, sobre o que o modelo nulo não explica do fenótipo &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>--score %1 cannot be adjusted for covariates or a background. It only nominates sets: the scores of combinations.tsv are unadjusted, and the tests of the findings are adjusted.</source>
        <translation>--score %1 não pode ser ajustado por covariáveis nem por um fundo genético. Ele só indica conjuntos candidatos: os escores de combinations.tsv não são ajustados, e os testes dos achados são.</translation>
    </message>
    <message>
        <source>Orders above %1 were not searched: the shortlist has too few SNPs.</source>
        <translation>As ordens acima de %1 ficaram fora da busca: a pré-seleção tem poucos SNPs.</translation>
    </message>
    <message>
        <source>This study holds no ranking.</source>
        <translation>Este estudo não contém um ranking.</translation>
    </message>
    <message>
        <source>Run rank with it as --out first.</source>
        <translation>Antes, execute rank com ele como --out.</translation>
    </message>
    <message>
        <source>None of the SNPs ranked in this study is in the input.</source>
        <translation>Nenhum SNP ranqueado neste estudo está na entrada.</translation>
    </message>
    <message>
        <source>Give the study that was made from these files.</source>
        <translation>Informe o estudo que foi feito com estes arquivos.</translation>
    </message>
    <message numerus="yes">
        <source>The ranking has %n SNPs not in the input, which the shortlist passes over.</source>
        <comment>The ranking has %n SNP not in the input, which the shortlist passes over.</comment>
        <translation>
            <numerusform>O ranking tem %n SNP fora da entrada, que a pré-seleção ignora.</numerusform>
            <numerusform>O ranking tem %n SNPs fora da entrada, que a pré-seleção ignora.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ranking, of %1, leaves out %n SNPs of the input, so the shortlist does too.</source>
        <comment>The ranking, of %1, leaves out %n SNP of the input, so the shortlist does too.</comment>
        <translation>
            <numerusform>O ranking, de %1, deixa de fora %n SNP da entrada, então a pré-seleção também.</numerusform>
            <numerusform>O ranking, de %1, deixa de fora %n SNPs da entrada, então a pré-seleção também.</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortlist was ranked for the trait &apos;%1&apos;, and is searched for &apos;%2&apos;.</source>
        <translation>A pré-seleção foi ranqueada para o fenótipo &apos;%1&apos;, e a busca é para &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The exhaustive search</source>
        <translation>A busca exaustiva</translation>
    </message>
    <message>
        <source>Order %1: a shortlist of %2 takes about %3 here, and saves %4 against searching all %5.</source>
        <translation>Ordem %1: uma pré-seleção de %2 leva aqui cerca de %3 e poupa %4 em relação à busca em todos os %5.</translation>
    </message>
    <message>
        <source>Order %1: a shortlist of %2 takes about %3 on two cores, and saves %4 against searching all %5.</source>
        <translation>Ordem %1: uma pré-seleção de %2 leva cerca de %3 em dois núcleos e poupa %4 em relação à busca em todos os %5.</translation>
    </message>
    <message numerus="yes">
        <source>%n warnings are left out of this copy, since they may name samples or files.</source>
        <comment>%n warning is left out of this copy, since it may name samples or files.</comment>
        <translation>
            <numerusform>%n aviso foi omitido desta cópia, pois pode citar amostras ou arquivos.</numerusform>
            <numerusform>%n avisos foram omitidos desta cópia, pois podem citar amostras ou arquivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stars and notes are damaged (%1).</source>
        <translation>Os favoritos e as notas estão danificados (%1).</translation>
    </message>
    <message>
        <source>Restore the file from a backup, or move it out of the study to start again without them.</source>
        <translation>Restaure o arquivo de um backup, ou tire-o do estudo para recomeçar sem eles.</translation>
    </message>
    <message>
        <source>A newer release wrote this file.</source>
        <translation>Este arquivo foi gravado por uma versão mais recente.</translation>
    </message>
    <message>
        <source>Open it with a newer release of Interloci.</source>
        <translation>Abra-o com uma versão mais recente do Interloci.</translation>
    </message>
    <message>
        <source>Restore it from a backup. The tables beside it can still be read as text.</source>
        <translation>Restaure-o de um backup. As tabelas ao lado ainda podem ser lidas como texto.</translation>
    </message>
    <message>
        <source>This file was not written by Interloci.</source>
        <translation>Este arquivo não foi gravado pelo Interloci.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Escolha outra pasta.</translation>
    </message>
    <message>
        <source>The study has format %1, and this release reads formats up to %2.</source>
        <translation>O estudo tem o formato %1, e esta versão lê formatos até %2.</translation>
    </message>
    <message>
        <source>The step &apos;%1&apos; names run %2, which is not listed.</source>
        <translation>A etapa &apos;%1&apos; cita a execução %2, que não está listada.</translation>
    </message>
    <message>
        <source>This table has been cut short or changed: its checksum is not the one that run %1 saved.</source>
        <translation>Esta tabela foi truncada ou alterada: seu checksum não é o que a execução %1 salvou.</translation>
    </message>
    <message>
        <source>Put back an unchanged copy, or run that step again.</source>
        <translation>Restaure uma cópia inalterada, ou execute essa etapa de novo.</translation>
    </message>
    <message>
        <source>This folder holds shards that have not been merged.</source>
        <translation>Esta pasta contém fragmentos que não foram juntados.</translation>
    </message>
    <message>
        <source>Once all have ended, run: interloci merge STUDY.</source>
        <translation>Quando todos terminarem, execute: interloci merge STUDY.</translation>
    </message>
    <message>
        <source>This is not a study: there is no study.json in it.</source>
        <translation>Isto não é um estudo: não contém study.json.</translation>
    </message>
    <message>
        <source>Name the folder that an analysis wrote (its --out).</source>
        <translation>Indique a pasta gravada por uma análise (seu --out).</translation>
    </message>
    <message>
        <source>The file is damaged (%1).</source>
        <translation>O arquivo está danificado (%1).</translation>
    </message>
    <message>
        <source>This is a folder or a device, and the output is a file.</source>
        <translation>Isto é uma pasta ou um dispositivo, e a saída é um arquivo.</translation>
    </message>
    <message>
        <source>Give another --out.</source>
        <translation>Informe outro --out.</translation>
    </message>
    <message>
        <source>This file exists, and %1 did not write it, or it has been changed since.</source>
        <translation>Este arquivo já existe, e não foi gravado por %1, ou foi alterado depois.</translation>
    </message>
    <message>
        <source>Give another --out, or --overwrite to replace it.</source>
        <translation>Informe outro --out, ou --overwrite para substituí-lo.</translation>
    </message>
    <message>
        <source>%1 differs from what the runs saved, and is kept as %2.</source>
        <translation>%1 difere do que as execuções salvaram, e é mantido como %2.</translation>
    </message>
    <message>
        <source>A search of these same samples picked these sets, so a correction for the list alone would overstate them.</source>
        <translation>Uma busca nestas mesmas amostras escolheu estes conjuntos, então corrigir só pela lista os superestimaria.</translation>
    </message>
    <message>
        <source>Test them in other samples. In these, their grades are in that study&apos;s findings.</source>
        <translation>Teste-os em outras amostras. Para estas, a classificação deles está nos achados daquele estudo.</translation>
    </message>
    <message>
        <source>This table has been cut short: it has fewer rows than run %1 saved.</source>
        <translation>Esta tabela foi truncada: tem menos linhas do que a execução %1 salvou.</translation>
    </message>
    <message>
        <source>This is in the way: the folder is not a study, and a study would overwrite it.</source>
        <translation>Isto impede a gravação: a pasta não é um estudo, e um estudo o sobrescreveria.</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for the study, or give --overwrite.</source>
        <translation>Escolha uma pasta nova ou vazia para o estudo, ou use --overwrite.</translation>
    </message>
    <message>
        <source>This is a file, and a study is a folder.</source>
        <translation>Isto é um arquivo, e um estudo é uma pasta.</translation>
    </message>
    <message>
        <source>Another analysis is writing to this study.</source>
        <translation>Outra análise está gravando neste estudo.</translation>
    </message>
    <message>
        <source>Wait for it to end, or choose another folder.</source>
        <translation>Espere que termine, ou escolha outra pasta.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>The number of SNPs in the set.</source>
        <translation>O número de SNPs do conjunto.</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Genes</translation>
    </message>
    <message>
        <source>Interaction P</source>
        <translation>P da interação</translation>
    </message>
    <message>
        <source>Whether the SNPs do more together than apart, before correction.</source>
        <translation>Se os SNPs fazem mais juntos do que separados, antes da correção.</translation>
    </message>
    <message>
        <source>Joint P</source>
        <translation>P conjunto</translation>
    </message>
    <message>
        <source>Any association with the trait, main effects included.</source>
        <translation>Qualquer associação com o fenótipo, incluindo os efeitos principais.</translation>
    </message>
    <message>
        <source>Adjusted P</source>
        <translation>P ajustado</translation>
    </message>
    <message>
        <source>The interaction&apos;s P, corrected for every set that could have been found.</source>
        <translation>O P da interação, corrigido por todos os conjuntos que poderiam ter sido encontrados.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>How far the finding can be believed.</source>
        <translation>Até que ponto se pode confiar no achado.</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posições</translation>
    </message>
    <message>
        <source>Smallest cell</source>
        <translation>Menor célula</translation>
    </message>
    <message>
        <source>The samples with the rarest combination of genotypes.</source>
        <translation>As amostras com a combinação de genótipos mais rara.</translation>
    </message>
    <message>
        <source>Highest LD</source>
        <translation>Maior DL</translation>
    </message>
    <message>
        <source>The largest r² between two of the SNPs.</source>
        <translation>O maior r² entre dois dos SNPs.</translation>
    </message>
    <message>
        <source>Sets at the same loci</source>
        <translation>Conjuntos nos mesmos loci</translation>
    </message>
    <message>
        <source>Alleles</source>
        <translation>Alelos</translation>
    </message>
    <message>
        <source>The allele whose copies are counted.</source>
        <translation>O alelo cujas cópias são contadas.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>Between the two closest SNPs on one chromosome.</source>
        <translation>Entre os dois SNPs mais próximos em um mesmo cromossomo.</translation>
    </message>
    <message>
        <source>Distances to genes</source>
        <translation>Distâncias aos genes</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Whether the whole genotype table or one term gave the interaction P.</source>
        <translation>Se o P da interação veio da tabela de genótipos inteira ou de um só termo.</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Termo</translation>
    </message>
    <message>
        <source>The pattern of genotypes whose effect is given.</source>
        <translation>O padrão de genótipos cujo efeito é apresentado.</translation>
    </message>
    <message>
        <source>Scale of the effect</source>
        <translation>Escala do efeito</translation>
    </message>
    <message>
        <source>An odds ratio for a case-control trait, and otherwise a difference.</source>
        <translation>Razão de chances em um fenótipo caso-controle; nos demais, uma diferença.</translation>
    </message>
    <message>
        <source>The lower end of its 95% interval.</source>
        <translation>O limite inferior do intervalo de 95%.</translation>
    </message>
    <message>
        <source>The upper end of its 95% interval.</source>
        <translation>O limite superior do intervalo de 95%.</translation>
    </message>
    <message>
        <source>Plain regression P</source>
        <translation>P da regressão comum</translation>
    </message>
    <message>
        <source>Not robust to few samples or unequal variances.</source>
        <translation>Não é robusto com poucas amostras ou variâncias desiguais.</translation>
    </message>
    <message>
        <source>Mixed model P</source>
        <translation>P do modelo misto</translation>
    </message>
    <message>
        <source>Allowing for relatives and population structure.</source>
        <translation>Levando em conta o parentesco e a estrutura populacional.</translation>
    </message>
    <message>
        <source>Held-out P</source>
        <translation>P nas reservadas</translation>
    </message>
    <message>
        <source>One-sided, in the samples that the search did not see.</source>
        <translation>Unilateral, nas amostras que a busca não viu.</translation>
    </message>
    <message>
        <source>Permutation P</source>
        <translation>P de permutação</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Samples there</source>
        <translation>Amostras lá</translation>
    </message>
    <message>
        <source>In the second cohort.</source>
        <translation>Na segunda coorte.</translation>
    </message>
    <message>
        <source>P there</source>
        <translation>P lá</translation>
    </message>
    <message>
        <source>One-sided, for the pattern that this study found.</source>
        <translation>Unilateral, para o padrão que este estudo encontrou.</translation>
    </message>
    <message>
        <source>Effect there</source>
        <translation>Efeito lá</translation>
    </message>
    <message>
        <source>Effect there, from</source>
        <translation>Efeito lá, de</translation>
    </message>
    <message>
        <source>Effect there, to</source>
        <translation>Efeito lá, até</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Fenótipo</translation>
    </message>
    <message>
        <source>Variance explained</source>
        <translation>Variância explicada</translation>
    </message>
    <message>
        <source>The interaction&apos;s share of the trait&apos;s variance, beyond main effects.</source>
        <translation>A parcela da variância do fenótipo explicada pela interação, além dos efeitos principais.</translation>
    </message>
    <message>
        <source>False discovery rate</source>
        <translation>Taxa de falsas descobertas</translation>
    </message>
    <message>
        <source>The expected share of chance results among the findings that are at least this strong.</source>
        <translation>A proporção esperada de resultados devidos ao acaso entre os achados pelo menos tão fortes quanto este.</translation>
    </message>
    <message>
        <source>P of the effect</source>
        <translation>P do efeito</translation>
    </message>
    <message>
        <source>From the same fit as the effect and its interval.</source>
        <translation>Do mesmo ajuste que o efeito e seu intervalo.</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>Fator de encolhimento</translation>
    </message>
    <message>
        <source>The share of the effect that is left with the genetic background held fixed.</source>
        <translation>A parcela do efeito que resta com o fundo genético mantido fixo.</translation>
    </message>
    <message>
        <source>Other scale</source>
        <translation>Outra escala</translation>
    </message>
    <message>
        <source>The plausible scale on which the interaction differs most.</source>
        <translation>A escala plausível em que a interação mais difere.</translation>
    </message>
    <message>
        <source>P on the other scale</source>
        <translation>P na outra escala</translation>
    </message>
    <message>
        <source>Likely positions, from</source>
        <translation>Posições prováveis, de</translation>
    </message>
    <message>
        <source>Likely positions, to</source>
        <translation>Posições prováveis, até</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Família</translation>
    </message>
    <message>
        <source>The group of tests for which the P value is corrected.</source>
        <translation>O grupo de testes pelo qual o valor de P é corrigido.</translation>
    </message>
    <message>
        <source>Tests in the family</source>
        <translation>Testes na família</translation>
    </message>
    <message>
        <source>Sets in LD count as fewer.</source>
        <translation>Conjuntos em DL contam como menos testes.</translation>
    </message>
    <message>
        <source>Other alleles</source>
        <translation>Outros alelos</translation>
    </message>
    <message>
        <source>Product&apos;s coefficient</source>
        <translation>Coeficiente do produto</translation>
    </message>
    <message>
        <source>Of the product of the allele counts, whichever term fits best. Cohorts are joined by it.</source>
        <translation>O do produto das contagens de alelos, qualquer que seja o termo de melhor ajuste. As coortes são combinadas por ele.</translation>
    </message>
    <message>
        <source>Product&apos;s SE</source>
        <translation>EP do produto</translation>
    </message>
    <message>
        <source>The finding&apos;s lists or cells do not match its SNPs.</source>
        <translation>As listas ou células do achado não correspondem aos seus SNPs.</translation>
    </message>
    <message>
        <source>Restore the study from a backup, or run it again.</source>
        <translation>Restaure o estudo de um backup, ou execute-o de novo.</translation>
    </message>
    <message>
        <source>This table has been cut short: it lacks findings that finding_cells.tsv has.</source>
        <translation>Esta tabela foi truncada: faltam nela achados que estão em finding_cells.tsv.</translation>
    </message>
    <message>
        <source>This is not a table of detection power.</source>
        <translation>Isto não é uma tabela de poder de detecção.</translation>
    </message>
    <message>
        <source>Choose the file PREFIX.tsv that a power simulation wrote beside PREFIX.pdf.</source>
        <translation>Escolha o arquivo PREFIX.tsv que uma simulação de poder gravou ao lado de PREFIX.pdf.</translation>
    </message>
    <message>
        <source>SNP 1</source>
        <translation>SNP 1</translation>
    </message>
    <message>
        <source>Chromosome 1</source>
        <translation>Cromossomo 1</translation>
    </message>
    <message>
        <source>Position 1</source>
        <translation>Posição 1</translation>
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
        <translation>Cromossomo 2</translation>
    </message>
    <message>
        <source>Position 2</source>
        <translation>Posição 2</translation>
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
        <translation>O coeficiente de interação; log da razão de chances em um fenótipo caso-controle. A codificação genotípica não o tem.</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>EP</translation>
    </message>
    <message>
        <source>The effect&apos;s standard error.</source>
        <translation>O erro-padrão do efeito.</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>Estatística</translation>
    </message>
    <message>
        <source>The test statistic from which P comes.</source>
        <translation>A estatística de teste da qual vem o P.</translation>
    </message>
    <message>
        <source>Degrees of freedom</source>
        <translation>Graus de liberdade</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Not corrected for the number of pairs tested.</source>
        <translation>Sem correção pelo número de pares testados.</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>Codificação</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efeito</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Até</translation>
    </message>
    <message>
        <source>The change in an allele&apos;s effect for each unit of the exposure.</source>
        <translation>A mudança no efeito de um alelo a cada unidade da exposição.</translation>
    </message>
    <message>
        <source>Its robust standard error.</source>
        <translation>Seu erro-padrão robusto.</translation>
    </message>
    <message>
        <source>The interaction&apos;s P, corrected for all that were tested.</source>
        <translation>O P da interação, corrigido por todas as testadas.</translation>
    </message>
    <message>
        <source>Allele</source>
        <translation>Alelo</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>Plain regression SE</source>
        <translation>EP da regressão comum</translation>
    </message>
    <message>
        <source>Heterogeneity P</source>
        <translation>P da heterogeneidade</translation>
    </message>
    <message>
        <source>Whether the effect differs among the cohorts.</source>
        <translation>Se o efeito difere entre as coortes.</translation>
    </message>
    <message>
        <source>I² (%)</source>
        <translation>I² (%)</translation>
    </message>
    <message>
        <source>The share of the differences that is beyond chance.</source>
        <translation>A proporção das diferenças que vai além do acaso.</translation>
    </message>
    <message>
        <source>Cochran&apos;s Q</source>
        <translation>Q de Cochran</translation>
    </message>
    <message>
        <source>Random effects</source>
        <translation>Efeitos aleatórios</translation>
    </message>
    <message>
        <source>Random effects, from</source>
        <translation>Efeitos aleatórios, de</translation>
    </message>
    <message>
        <source>Random effects, to</source>
        <translation>Efeitos aleatórios, até</translation>
    </message>
    <message>
        <source>Random effects P</source>
        <translation>P de efeitos aleatórios</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>A dash stands for all that were simulated, pooled.</source>
        <translation>Um traço representa todos os simulados, em conjunto.</translation>
    </message>
    <message>
        <source>MAF</source>
        <translation>MAF</translation>
    </message>
    <message>
        <source>Ranked by</source>
        <translation>Ranking por</translation>
    </message>
    <message>
        <source>Top %</source>
        <translation>Top %</translation>
    </message>
    <message>
        <source>The shortlist, as a percentage of the SNPs.</source>
        <translation>A pré-seleção, em porcentagem dos SNPs.</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>Estudos</translation>
    </message>
    <message>
        <source>The studies with every causal SNP on the shortlist.</source>
        <translation>Os estudos com todos os SNPs causais na pré-seleção.</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Poder</translation>
    </message>
    <message>
        <source>The share of the studies with every causal SNP on the shortlist.</source>
        <translation>A fração dos estudos com todos os SNPs causais na pré-seleção.</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Precisão</translation>
    </message>
    <message>
        <source>The share of the shortlist that is causal.</source>
        <translation>A fração da pré-seleção que é causal.</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Sensibilidade</translation>
    </message>
    <message>
        <source>The share of the causal SNPs that is on the shortlist.</source>
        <translation>A fração dos SNPs causais que está na pré-seleção.</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall.</source>
        <translation>A média harmônica da precisão e da sensibilidade.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Samples
removed</source>
        <translation>Amostras
removidas</translation>
    </message>
    <message>
        <source>SNPs
removed</source>
        <translation>SNPs
removidos</translation>
    </message>
    <message>
        <source>Samples
left</source>
        <translation>Amostras
restantes</translation>
    </message>
    <message>
        <source>SNPs
left</source>
        <translation>SNPs
restantes</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>O que faz</translation>
    </message>
    <message>
        <source>For each copy of the allele; a log odds ratio for a case-control trait.</source>
        <translation>Por cópia do alelo; log da razão de chances em um fenótipo caso-controle.</translation>
    </message>
    <message>
        <source>Genotypic P</source>
        <translation>P genotípico</translation>
    </message>
    <message>
        <source>With a term for each genotype, so it assumes no additive effect.</source>
        <translation>Com um termo por genótipo, então não pressupõe efeito aditivo.</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Posto</translation>
    </message>
    <message>
        <source>Rank in chromosome</source>
        <translation>Posto no cromossomo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Escore</translation>
    </message>
    <message>
        <source>Higher is better. It is not a P value.</source>
        <translation>Quanto maior, melhor. Não é um valor de P.</translation>
    </message>
    <message>
        <source>How much the model attends to the SNP, from 0 to 1 over the genome.</source>
        <translation>Quanta atenção o modelo dá ao SNP, de 0 a 1 no genoma.</translation>
    </message>
    <message>
        <source>How much the SNP moves the prediction, from 0 to 1 over the genome.</source>
        <translation>Quanto o SNP altera a predição, de 0 a 1 no genoma.</translation>
    </message>
    <message>
        <source>Single-SNP P</source>
        <translation>P do SNP isolado</translation>
    </message>
    <message>
        <source>The SNP tested alone, for comparison.</source>
        <translation>O SNP testado isoladamente, para comparação.</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Estabilidade</translation>
    </message>
    <message>
        <source>The share of the seeds whose models put the SNP in the top 5%.</source>
        <translation>A fração das sementes cujos modelos põem o SNP no top 5%.</translation>
    </message>
    <message>
        <source>Among the sets of the same order.</source>
        <translation>Entre os conjuntos da mesma ordem.</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>Quanto maior, melhor.</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>A tabela está vazia.</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; is missing.</source>
        <translation>Falta a coluna &apos;%1&apos;.</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n fields and the header has %1.</source>
        <comment>The line has %n field and the header has %1.</comment>
        <translation>
            <numerusform>A linha tem %n campo e o cabeçalho tem %1.</numerusform>
            <numerusform>A linha tem %n campos e o cabeçalho tem %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; holds no valid value.</source>
        <translation>A coluna &apos;%1&apos; não contém nenhum valor válido.</translation>
    </message>
    <message>
        <source>Restore the file from a backup, or run that step again.</source>
        <translation>Restaure o arquivo de um backup, ou execute essa etapa de novo.</translation>
    </message>
    <message>
        <source>The table ends in the middle of a line.</source>
        <translation>A tabela termina no meio de uma linha.</translation>
    </message>
    <message>
        <source>−log₁₀ P</source>
        <translation>−log₁₀ P</translation>
    </message>
    <message>
        <source>The samples that have the trait and a call for every SNP of the row.</source>
        <translation>As amostras com fenótipo conhecido e chamada para todos os SNPs da linha.</translation>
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
        <translation>Cromossomo</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>The model&apos;s training diverged.</source>
        <translation>O treino do modelo divergiu.</translation>
    </message>
    <message>
        <source>Choose a smaller --learning-rate.</source>
        <translation>Escolha um --learning-rate menor.</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory ran out in training.</source>
        <translation>A memória da GPU se esgotou no treino.</translation>
    </message>
    <message>
        <source>Use fewer --threads, or --scope chromosome, or --train-device cpu.</source>
        <translation>Use menos --threads, ou --scope chromosome, ou --train-device cpu.</translation>
    </message>
    <message>
        <source>Timing a trial: %1</source>
        <translation>Cronometrando um ensaio: %1</translation>
    </message>
    <message>
        <source>The analysis program cannot be started (%1).</source>
        <translation>Não é possível iniciar o programa de análise (%1).</translation>
    </message>
    <message>
        <source>The analysis crashed or was killed, perhaps for lack of memory.</source>
        <translation>A análise falhou ou foi encerrada à força, talvez por falta de memória.</translation>
    </message>
    <message>
        <source>The analysis stopped unexpectedly, with status %1.</source>
        <translation>A análise parou inesperadamente, com o código de saída %1.</translation>
    </message>
    <message>
        <source>The steps that had finished are kept. Look at the log, and resume it.</source>
        <translation>As etapas concluídas são mantidas. Veja o log e retome a análise.</translation>
    </message>
    <message>
        <source>The study&apos;s last run has finished.</source>
        <translation>A última execução do estudo terminou.</translation>
    </message>
    <message>
        <source>There is nothing to resume.</source>
        <translation>Não há nada para retomar.</translation>
    </message>
    <message numerus="yes">
        <source>The correction is for the scan&apos;s %n tests.</source>
        <comment>The correction is for the scan&apos;s %n test.</comment>
        <translation>
            <numerusform>A correção é para %n teste da varredura.</numerusform>
            <numerusform>A correção é para os %n testes da varredura.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %n chromosomes</source>
        <comment>%1 on %n chromosome</comment>
        <translation>
            <numerusform>%1 em %n cromossomo</numerusform>
            <numerusform>%1 em %n cromossomos</numerusform>
        </translation>
    </message>
    <message>
        <source>The study has no results to report yet.</source>
        <translation>O estudo ainda não tem resultados para relatar.</translation>
    </message>
    <message numerus="yes">
        <source>%n significant interactions were found</source>
        <comment>One significant interaction was found</comment>
        <translation>
            <numerusform>Foi encontrada %n interação significativa</numerusform>
            <numerusform>Foram encontradas %n interações significativas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of the %n tests of pairs reached P ≤ %1.</source>
        <comment>The one test of a pair did not reach P ≤ %1.</comment>
        <translation>
            <numerusform>Foi feito %n teste de um par, e ele não atingiu P ≤ %1.</numerusform>
            <numerusform>Nenhum dos %n testes de pares atingiu P ≤ %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 is given more than once.</source>
        <translation>--%1 foi informado mais de uma vez.</translation>
    </message>
    <message>
        <source>Give it once.</source>
        <translation>Informe-o uma só vez.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command.</source>
        <translation>&apos;%1&apos; não é um comando.</translation>
    </message>
    <message>
        <source>See interloci --help.</source>
        <translation>Veja interloci --help.</translation>
    </message>
    <message>
        <source>See interloci %1 --help.</source>
        <translation>Veja interloci %1 --help.</translation>
    </message>
    <message>
        <source>%1 has no option %2.</source>
        <translation>%1 não tem a opção %2.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to no option.</source>
        <translation>&apos;%1&apos; não pertence a nenhuma opção.</translation>
    </message>
    <message>
        <source>Put quotes around a path that has spaces, and join a list with commas.</source>
        <translation>Ponha entre aspas os caminhos com espaços, e una os itens de uma lista com vírgulas.</translation>
    </message>
    <message>
        <source>No command is given.</source>
        <translation>Nenhum comando foi informado.</translation>
    </message>
    <message>
        <source>The report&apos;s --out does not end in .pdf, and might overwrite something else.</source>
        <translation>O --out do relatório não termina em .pdf, e poderia sobrescrever outra coisa.</translation>
    </message>
    <message>
        <source>Give --out FILE.pdf.</source>
        <translation>Informe --out FILE.pdf.</translation>
    </message>
    <message>
        <source>mpirun or srun already divides the job, so it cannot be submitted too.</source>
        <translation>mpirun ou srun já divide a tarefa, então ela não pode ser também submetida.</translation>
    </message>
    <message>
        <source>Leave out the launcher, or --submit.</source>
        <translation>Omita o lançador ou --submit.</translation>
    </message>
    <message>
        <source>This command is not divided between ranks, so the first does it alone.</source>
        <translation>Este comando não é dividido entre processos, então o primeiro o executa sozinho.</translation>
    </message>
    <message>
        <source>Testing the SNPs of a locus</source>
        <translation>Testando os SNPs de um locus</translation>
    </message>
    <message>
        <source>The SNP %1 was not analysed.</source>
        <translation>O SNP %1 não foi analisado.</translation>
    </message>
    <message>
        <source>%1 has a formula whose result the workbook does not hold.</source>
        <translation>%1 tem uma fórmula cujo resultado não está salvo na planilha.</translation>
    </message>
    <message>
        <source>Open the workbook in your spreadsheet, and save it again.</source>
        <translation>Abra a planilha no seu editor de planilhas e salve-a de novo.</translation>
    </message>
    <message>
        <source>%1 has the value %2, the mark of a formula that failed.</source>
        <translation>%1 tem o valor %2, que indica erro em uma fórmula.</translation>
    </message>
    <message>
        <source>Mend the formula.</source>
        <translation>Corrija a fórmula.</translation>
    </message>
    <message>
        <source>The column %1</source>
        <translation>A coluna %1</translation>
    </message>
    <message numerus="yes">
        <source>The sheet %1 has %n rows that are hidden or filtered out. They are read too.</source>
        <comment>The sheet %1 has %n row that is hidden or filtered out. It is read too.</comment>
        <translation>
            <numerusform>A aba %1 tem %n linha oculta ou filtrada. Ela também é lida.</numerusform>
            <numerusform>A aba %1 tem %n linhas ocultas ou filtradas. Elas também são lidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one with --sheet, or for the covariates with --covar-sheet.</source>
        <translation>Escolha uma com --sheet ou, para as covariáveis, com --covar-sheet.</translation>
    </message>
    <message>
        <source>The samples are named only in hidden sheets: %1.</source>
        <translation>As amostras só constam em abas ocultas: %1.</translation>
    </message>
    <message>
        <source>Several sheets name the samples: %1.</source>
        <translation>As amostras constam em várias abas: %1.</translation>
    </message>
    <message>
        <source>Open it in your spreadsheet, and save it as .xlsx or as CSV.</source>
        <translation>Abra-a no seu editor de planilhas e salve-a como .xlsx ou CSV.</translation>
    </message>
    <message>
        <source>The workbook is encrypted.</source>
        <translation>A planilha está criptografada.</translation>
    </message>
    <message>
        <source>Open it in your spreadsheet, and save a copy with no password.</source>
        <translation>Abra-a no seu editor de planilhas e salve uma cópia sem senha.</translation>
    </message>
    <message>
        <source>The workbook is in Excel&apos;s old format, .xls.</source>
        <translation>A planilha está no formato antigo do Excel, .xls.</translation>
    </message>
    <message>
        <source>The workbook is in the OpenDocument format, .ods.</source>
        <translation>A planilha está no formato OpenDocument, .ods.</translation>
    </message>
    <message>
        <source>The workbook is in Excel&apos;s binary format, .xlsb.</source>
        <translation>A planilha está no formato binário do Excel, .xlsb.</translation>
    </message>
    <message>
        <source>The file is a zip archive, and no .xlsx workbook.</source>
        <translation>É um arquivo zip, e não uma planilha .xlsx.</translation>
    </message>
    <message>
        <source>Unpack it, or save its table as .xlsx or as CSV.</source>
        <translation>Descompacte-o, ou salve sua tabela como .xlsx ou CSV.</translation>
    </message>
    <message>
        <source>The workbook has no sheet of cells.</source>
        <translation>A planilha não tem nenhuma aba de células.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short.</source>
        <translation>A planilha está danificada ou incompleta.</translation>
    </message>
    <message>
        <source>Copy it again, or open it in your spreadsheet and save it as .xlsx.</source>
        <translation>Copie-a de novo, ou abra-a no seu editor de planilhas e salve-a como .xlsx.</translation>
    </message>
    <message>
        <source>A sheet of the workbook unpacks to more than 512 MB.</source>
        <translation>Uma aba da planilha ocupa mais de 512 MB quando descompactada.</translation>
    </message>
    <message>
        <source>No values</source>
        <translation>Sem valores</translation>
    </message>
    <message>
        <source>Numbers from %1 to %2</source>
        <translation>Números de %1 a %2</translation>
    </message>
    <message>
        <source>Over a tenth of the samples lack it, and would be left out.</source>
        <translation>Falta em mais de um décimo das amostras, que seriam excluídas.</translation>
    </message>
    <message>
        <source>It is the same in all samples.</source>
        <translation>É igual em todas as amostras.</translation>
    </message>
    <message>
        <source>It gives the trait away.</source>
        <translation>Ela revela o fenótipo.</translation>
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
        <translation>%1; ausente em %2</translation>
    </message>
    <message>
        <source>It looks like an ID or free text.</source>
        <translation>Parece um ID ou texto livre.</translation>
    </message>
    <message>
        <source>It is the trait.</source>
        <translation>É o fenótipo.</translation>
    </message>
    <message>
        <source>It names the plates or batches.</source>
        <translation>Ela indica as placas ou os lotes.</translation>
    </message>
    <message>
        <source>Among more than %1, relatives are not sought before the run.</source>
        <translation>Com mais de %1, não se procuram parentes antes da execução.</translation>
    </message>
    <message>
        <source>--%1 names %2, which is no column of the traits or the covariates.</source>
        <translation>--%1 indica %2, que não é coluna dos fenótipos nem das covariáveis.</translation>
    </message>
    <message>
        <source>Choose one such as: %1.</source>
        <translation>Escolha uma, como: %1.</translation>
    </message>
    <message>
        <source>--%1 cannot compare %2 with %3 in that way.</source>
        <translation>--%1 não pode comparar %2 com %3 dessa forma.</translation>
    </message>
    <message>
        <source>The column holds numbers, so give a number.</source>
        <translation>A coluna contém números; portanto, informe um número.</translation>
    </message>
    <message>
        <source>Compare it by == or != with case or control.</source>
        <translation>Compare por == ou != com case ou control.</translation>
    </message>
    <message>
        <source>Compare it by == or != with female or male.</source>
        <translation>Compare por == ou != com female ou male.</translation>
    </message>
    <message>
        <source>--%1 names sex, but the samples&apos; sexes are unknown.</source>
        <translation>--%1 indica sex, mas o sexo das amostras é desconhecido.</translation>
    </message>
    <message>
        <source>That marks a missing value. The column&apos;s name alone asks whether a sample has a value.</source>
        <translation>Isso indica um dado ausente. O nome da coluna, sozinho, verifica se a amostra tem valor.</translation>
    </message>
    <message>
        <source>--%1 compares %2 with %3, a value that no sample has.</source>
        <translation>--%1 compara %2 com %3, um valor que nenhuma amostra tem.</translation>
    </message>
    <message>
        <source>%1 is compared with a number, but has the value %2.</source>
        <translation>%1 é comparada com um número, mas tem o valor %2.</translation>
    </message>
    <message>
        <source>Compare text by == or !=. Dates have an order where they are all written as 2020-03-31.</source>
        <translation>Compare texto por == ou !=. As datas podem ser ordenadas se todas estiverem escritas como 2020-03-31.</translation>
    </message>
    <message>
        <source>%1, among them %2</source>
        <translation>%1, entre elas %2</translation>
    </message>
    <message>
        <source>That costs much power. Without it they stay, and --adjust allows for their kinship.</source>
        <translation>Isso custa muito poder. Sem essa opção elas permanecem, e --adjust leva em conta seu parentesco.</translation>
    </message>
    <message>
        <source>Tests that assume unrelated samples may give P values that are too small. related.tsv lists the pairs. Leave --adjust at its default, and the tests allow for them at no cost in samples.</source>
        <translation>Testes que supõem amostras não aparentadas podem dar valores de P pequenos demais. Os pares estão listados em related.tsv. Deixe --adjust no padrão, e os testes os levarão em conta sem perda de amostras.</translation>
    </message>
    <message>
        <source>Check the condition against the column&apos;s values.</source>
        <translation>Confira a condição com os valores da coluna.</translation>
    </message>
    <message>
        <source>Keep only the samples with %1.</source>
        <translation>Manter só as amostras com %1.</translation>
    </message>
    <message>
        <source>Leave out the samples with %1.</source>
        <translation>Excluir as amostras com %1.</translation>
    </message>
    <message>
        <source>--%1 leaves out %2.</source>
        <translation>--%1 exclui %2.</translation>
    </message>
    <message>
        <source>--%1 names a sheet, and no table that it applies to is a workbook.</source>
        <translation>--%1 indica uma aba, mas nenhuma das tabelas a que se aplica é uma planilha.</translation>
    </message>
    <message>
        <source>There is no sheet named %1.</source>
        <translation>Não há aba chamada %1.</translation>
    </message>
    <message>
        <source>Reading the sheet %1.</source>
        <translation>Lendo a aba %1.</translation>
    </message>
    <message>
        <source>A simulated disease in people</source>
        <translation>Uma doença simulada em humanos</translation>
    </message>
    <message>
        <source>Start here: 1,500 cases and 1,500 controls at 2,400 SNPs, with sex, age and smoking. The SNPs, their LD and the genes are real. The disease is simulated, with a pair and a triple to find.</source>
        <translation>Comece aqui: 1&#x202f;500 casos e 1&#x202f;500 controles em 2&#x202f;400 SNPs, com sexo, idade e tabagismo. Os SNPs, seu DL e os genes são reais. A doença é simulada, com um par e um trio a encontrar.</translation>
    </message>
    <message>
        <source>The disease and the covariates are simulated, and say nothing about these genes. The genotypes are mosaics of 379 Europeans of the 1000 Genomes Project, as distributed with BOLT-LMM (GPL-3.0-or-later).</source>
        <translation>A doença e as covariáveis são simuladas, e nada dizem sobre estes genes. Os genótipos são mosaicos de 379 europeus do Projeto 1000 Genomas, tal como distribuídos com o BOLT-LMM (GPL-3.0-or-later).</translation>
    </message>
    <message>
        <source>Give a column, a comparison and a value, such as age &gt;= 40 or centre == Leeds.</source>
        <translation>Informe uma coluna, uma comparação e um valor, como age &gt;= 40 ou centre == Leeds.</translation>
    </message>
    <message>
        <source>Condition for keeping a sample</source>
        <translation>Condição para manter uma amostra</translation>
    </message>
    <message>
        <source>Keep only the samples that meet a condition on a trait, a covariate or sex, such as &apos;age &gt;= 40&apos;.</source>
        <translation>Manter só as amostras que atendem a uma condição sobre um fenótipo, uma covariável ou o sexo (sex), como &apos;age &gt;= 40&apos;.</translation>
    </message>
    <message>
        <source>Such as age &gt;= 40. Join several with &amp;&amp; for and, or with || for or.</source>
        <translation>Por exemplo, age &gt;= 40. Combine várias com &amp;&amp; para “e”, ou com || para “ou”.</translation>
    </message>
    <message>
        <source>Condition for leaving a sample out</source>
        <translation>Condição para excluir uma amostra</translation>
    </message>
    <message>
        <source>Leave out the samples that meet such a condition.</source>
        <translation>Excluir as amostras que atendem a uma condição desse tipo.</translation>
    </message>
    <message>
        <source>Such as centre == Leeds. Join several with &amp;&amp; for and, or with || for or.</source>
        <translation>Por exemplo, centre == Leeds. Combine várias com &amp;&amp; para “e”, ou com || para “ou”.</translation>
    </message>
    <message>
        <source>The processor</source>
        <translation>O processador</translation>
    </message>
    <message>
        <source>Training on GPUs needs a copy of Interloci that was built for it.</source>
        <translation>O treino em GPUs requer uma versão do Interloci compilada para isso.</translation>
    </message>
    <message>
        <source>Automatic takes any GPUs for long searches. Results do not depend on it.</source>
        <translation>“Automático” usa as GPUs que houver nas buscas longas. Os resultados não dependem disso.</translation>
    </message>
    <message>
        <source>2/8 does the second of eight parts here. The parts must be joined afterwards.</source>
        <translation>2/8 faz aqui a segunda de oito partes. Depois é preciso juntar as partes.</translation>
    </message>
    <message>
        <source>Where to write the workbook.</source>
        <translation>Onde gravar a planilha.</translation>
    </message>
    <message>
        <source>Take the study as it stood after the run of this number, and not as it is now.</source>
        <translation>Usar o estudo como estava após a execução com este número, e não como está agora.</translation>
    </message>
    <message>
        <source>The report&apos;s title, in place of one given in the window.</source>
        <translation>O título do relatório, no lugar do informado na janela.</translation>
    </message>
    <message>
        <source>The report&apos;s authors, in place of those given in the window.</source>
        <translation>Os autores do relatório, no lugar dos informados na janela.</translation>
    </message>
    <message>
        <source>The language of the report or the workbook; the locale&apos;s by default.</source>
        <translation>O idioma do relatório ou da planilha; por padrão, o da configuração regional.</translation>
    </message>
    <message>
        <source>Give a sheet&apos;s name.</source>
        <translation>Informe o nome de uma aba.</translation>
    </message>
    <message>
        <source>A table or .xlsx workbook of traits, joined to the samples by ID. Without it the genotype files&apos; own trait is used.</source>
        <translation>Uma tabela ou planilha .xlsx de fenótipos, ligada às amostras pelo ID. Sem ela, usa-se o fenótipo dos arquivos de genótipos.</translation>
    </message>
    <message>
        <source>More values that mean missing, such as -1, -3. A code alone holds in every column.</source>
        <translation>Outros valores que significam ausente, como -1, -3. Um código sem nome de coluna vale para todas.</translation>
    </message>
    <message>
        <source>Values that are data although they look like codes for missing, such as -9.</source>
        <translation>Valores que são dados reais, embora pareçam códigos de dado ausente, como -9.</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Aba</translation>
    </message>
    <message>
        <source>The sheet to read, in each .xlsx workbook that has one so named. By default it is the one sheet that names the samples.</source>
        <translation>A aba a ler, em cada planilha .xlsx que tenha uma com esse nome. Por padrão, é a única aba em que constam as amostras.</translation>
    </message>
    <message>
        <source>A table or .xlsx workbook of covariates to adjust for, joined to the samples by ID: numbers, or categories as text.</source>
        <translation>Uma tabela ou planilha .xlsx de covariáveis do ajuste, ligada às amostras pelo ID: números, ou categorias como texto.</translation>
    </message>
    <message>
        <source>Sheet of the covariates</source>
        <translation>Aba das covariáveis</translation>
    </message>
    <message>
        <source>The sheet of the covariates&apos; workbook, where that is not the sheet of the traits.</source>
        <translation>A aba da planilha de covariáveis, se não for a mesma dos fenótipos.</translation>
    </message>
    <message>
        <source>--%1 names a sheet of the covariate file, and none is given.</source>
        <translation>--%1 indica uma aba do arquivo de covariáveis, mas esse arquivo não foi informado.</translation>
    </message>
    <message>
        <source>The column that names each sample&apos;s plate or batch. Findings are checked against it. It is adjusted for only if it is among the covariates.</source>
        <translation>A coluna que indica a placa ou o lote de cada amostra. Os achados são verificados com ela. Ela só entra no ajuste se estiver entre as covariáveis.</translation>
    </message>
    <message>
        <source>A fixed number to adjust for. With 0, those that show ancestry are taken.</source>
        <translation>Um número fixo para o ajuste. Com 0, usam-se os que refletem ancestralidade.</translation>
    </message>
    <message>
        <source>No file is given for the workbook.</source>
        <translation>Nenhum arquivo foi informado para a planilha.</translation>
    </message>
    <message>
        <source>Give --out FILE.xlsx.</source>
        <translation>Informe --out FILE.xlsx.</translation>
    </message>
    <message>
        <source>The study&apos;s title and the names of its runs are damaged.</source>
        <translation>O título do estudo e os nomes de suas execuções estão danificados.</translation>
    </message>
    <message>
        <source>The study holds no tables of run %1.</source>
        <translation>O estudo não contém tabelas da execução %1.</translation>
    </message>
    <message>
        <source>Choose a run that saved some. A shared copy has only the newest.</source>
        <translation>Escolha uma execução que tenha salvado tabelas. Uma cópia para compartilhar só tem as mais recentes.</translation>
    </message>
    <message>
        <source>The nearest to each SNP.</source>
        <translation>O mais próximo de cada SNP.</translation>
    </message>
    <message>
        <source>Effect, from</source>
        <translation>Efeito, de</translation>
    </message>
    <message>
        <source>Effect, to</source>
        <translation>Efeito, até</translation>
    </message>
    <message>
        <source>Checks made</source>
        <translation>Verificações feitas</translation>
    </message>
    <message>
        <source>The table has more rows than a workbook can hold.</source>
        <translation>A tabela tem mais linhas do que cabem em uma planilha.</translation>
    </message>
    <message>
        <source>Filter it first, or export it as CSV.</source>
        <translation>Filtre-a primeiro, ou exporte-a como CSV.</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation>Não foi possível criar a planilha: %1</translation>
    </message>
    <message>
        <source>Make room in the system&apos;s temporary folder.</source>
        <translation>Libere espaço na pasta temporária do sistema.</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of samples are as alike as close relatives.</source>
        <comment>%n pair of samples is as alike as close relatives.</comment>
        <translation>
            <numerusform>%n par de amostras é tão semelhante quanto parentes próximos.</numerusform>
            <numerusform>%n pares de amostras são tão semelhantes quanto parentes próximos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a column of numbers, or of words such as case and control.</source>
        <translation>Escolha uma coluna de números, ou de palavras como case e control.</translation>
    </message>
    <message>
        <source>Untick that column, or change its type.</source>
        <translation>Desmarque essa coluna, ou mude seu tipo.</translation>
    </message>
    <message>
        <source>Answer the question in that column&apos;s row, or correct the file.</source>
        <translation>Responda à pergunta na linha dessa coluna, ou corrija o arquivo.</translation>
    </message>
    <message>
        <source>Choose that column&apos;s type in its row, or correct the file.</source>
        <translation>Escolha o tipo dessa coluna na linha dela, ou corrija o arquivo.</translation>
    </message>
    <message>
        <source>Choose the sheet to read.</source>
        <translation>Escolha a aba a ler.</translation>
    </message>
    <message>
        <source>The workbook&apos;s --out does not end in .xlsx, and might overwrite something else.</source>
        <translation>O --out da planilha não termina em .xlsx, e poderia sobrescrever outra coisa.</translation>
    </message>
    <message>
        <source>%1: the plug-in has no code for this card, only for %2. Add %3 to %4 and build again.</source>
        <translation>%1: o plug-in não tem código para esta placa, só para %2. Acrescente %3 a %4 e compile de novo.</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n samples with a missing covariate: %1.</source>
        <comment>Left out %n sample with a missing covariate: %1.</comment>
        <translation>
            <numerusform>Foi excluída %n amostra com covariável ausente: %1.</numerusform>
            <numerusform>Foram excluídas %n amostras com covariável ausente: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A date is not a covariate. An age or a year can be one.</source>
        <translation>Uma data não é uma covariável. Uma idade ou um ano podem ser.</translation>
    </message>
    <message>
        <source>Does %1 mean missing?</source>
        <translation>%1 significa ausente?</translation>
    </message>
    <message>
        <source>The file does not begin as a BGEN does.</source>
        <translation>O arquivo não começa como um BGEN.</translation>
    </message>
    <message>
        <source>The file has layout %1 and compression %2, which are not those of BGEN 1.1 to 1.3.</source>
        <translation>O arquivo tem o leiaute %1 e a compressão %2, que não são os do BGEN 1.1 a 1.3.</translation>
    </message>
    <message>
        <source>Copy it again, or convert it with qctool.</source>
        <translation>Copie-o novamente ou converta-o com o qctool.</translation>
    </message>
    <message>
        <source>The header&apos;s list of samples is damaged.</source>
        <translation>A lista de amostras do cabeçalho está danificada.</translation>
    </message>
    <message>
        <source>Sample number %1 is %2 here, and %3 in %4.</source>
        <translation>A amostra número %1 é %2 aqui e %3 em %4.</translation>
    </message>
    <message>
        <source>List the samples in the order of the BGEN.</source>
        <translation>Liste as amostras na ordem do BGEN.</translation>
    </message>
    <message>
        <source>The file does not name its samples, and no .sample file is beside it.</source>
        <translation>O arquivo não nomeia suas amostras e não há um arquivo .sample ao lado dele.</translation>
    </message>
    <message>
        <source>Give its .sample file with --sample.</source>
        <translation>Indique seu arquivo .sample com --sample.</translation>
    </message>
    <message>
        <source>Use the .sample that was written with it, and add or delete no row by hand.</source>
        <translation>Use o .sample que foi gravado com ele, sem acrescentar nem apagar linhas à mão.</translation>
    </message>
    <message>
        <source>Make it again with bgenix -index -clobber, or move it away: the BGEN can be read without it.</source>
        <translation>Crie-o novamente com bgenix -index -clobber ou mova-o para outro lugar: o BGEN pode ser lido sem ele.</translation>
    </message>
    <message>
        <source>The file is damaged, or is no index of a BGEN.</source>
        <translation>O arquivo está danificado ou não é o índice de um BGEN.</translation>
    </message>
    <message>
        <source>The index does not fit its BGEN, which has changed or was cut short.</source>
        <translation>O índice não corresponde ao seu BGEN, que mudou ou está truncado.</translation>
    </message>
    <message>
        <source>BGEN file</source>
        <translation>Arquivo BGEN</translation>
    </message>
    <message>
        <source>A BGEN file, of version 1.1 to 1.3. Its .sample and its .bgi are found beside it.</source>
        <translation>Um arquivo BGEN, da versão 1.1 a 1.3. Seu .sample e seu .bgi são procurados ao lado dele.</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>O arquivo mudou enquanto era lido.</translation>
    </message>
    <message>
        <source>Wait until it is written, and start again.</source>
        <translation>Espere até que termine de ser gravado e comece de novo.</translation>
    </message>
    <message>
        <source>Record %1 has a dosage (DS) outside 0 to 2, or one for a haplotype (HDS) outside 0 to 1.</source>
        <translation>O registro %1 tem uma dosagem (DS) fora de 0 a 2, ou uma de haplótipo (HDS) fora de 0 a 1.</translation>
    </message>
    <message>
        <source>Mend the record, or analyse its calls (GT) with --hard-calls.</source>
        <translation>Corrija o registro ou analise seus genótipos (GT) com --hard-calls.</translation>
    </message>
    <message>
        <source>The file has no calls (GT), and no dosages (DS, HDS or GP).</source>
        <translation>O arquivo não tem genótipos (GT) nem dosagens (DS, HDS ou GP).</translation>
    </message>
    <message>
        <source>Make calls from its likelihoods first, as bcftools call does.</source>
        <translation>Obtenha primeiro os genótipos a partir das verossimilhanças, como faz o bcftools call.</translation>
    </message>
    <message>
        <source>Leave it out: it belongs with an Oxford .gen or a BGEN.</source>
        <translation>Omita-a: ela pertence a um .gen de Oxford ou a um BGEN.</translation>
    </message>
    <message>
        <source>Even the part of the dosages read so far, which take nine times the memory of --hard-calls,</source>
        <translation>Mesmo a parte já lida das dosagens, que ocupam nove vezes a memória de --hard-calls,</translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs have dosages.</source>
        <comment>%n SNP has dosages.</comment>
        <translation>
            <numerusform>%n SNP tem dosagens.</numerusform>
            <numerusform>%n SNPs têm dosagens.</numerusform>
        </translation>
    </message>
    <message>
        <source>This scan tests their best-guess calls, the nearest whole numbers.</source>
        <translation>Esta varredura testa seus genótipos mais prováveis, os inteiros mais próximos.</translation>
    </message>
    <message>
        <source>Additive tests and interaction terms are fitted on the dosages. Tables of genotypes, rankings and searches use the best-guess calls, the nearest whole numbers.</source>
        <translation>Os testes aditivos e os termos de interação são ajustados com as dosagens. As tabelas de genótipos, as classificações e as buscas usam os genótipos mais prováveis, os inteiros mais próximos.</translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs are poorly imputed, with an INFO or R² under 0.3. They slow a scan and can show little; --min-info leaves them out.</source>
        <comment>%n SNP is poorly imputed, with an INFO or R² under 0.3. It slows a scan and can show little; --min-info leaves it out.</comment>
        <translation>
            <numerusform>%n SNP está mal imputado, com INFO ou R² abaixo de 0,3. Esses SNPs atrasam uma varredura e mostram pouco; --min-info os exclui.</numerusform>
            <numerusform>%n SNPs estão mal imputados, com INFO ou R² abaixo de 0,3. Eles atrasam uma varredura e mostram pouco; --min-info os exclui.</numerusform>
        </translation>
    </message>
    <message>
        <source>Dosages are scanned on the CPU. To scan on a GPU, give --hard-calls.</source>
        <translation>As dosagens são varridas na CPU. Para varrer em uma GPU, indique --hard-calls.</translation>
    </message>
    <message>
        <source>Lowest imputation quality</source>
        <translation>Qualidade mínima de imputação</translation>
    </message>
    <message>
        <source>Leave out imputed SNPs with a lower INFO or R², as the files state it or else as the dosages show.</source>
        <translation>Excluir os SNPs imputados com INFO ou R² menor, conforme indicado nos arquivos ou, senão, mostrado pelas dosagens.</translation>
    </message>
    <message>
        <source>The samples of --gen or --bgen; by default the .sample file beside it.</source>
        <translation>As amostras de --gen ou --bgen; por padrão, o arquivo .sample ao lado.</translation>
    </message>
    <message>
        <source>The samples of an Oxford .gen or a BGEN file.</source>
        <translation>As amostras de um arquivo .gen de Oxford ou BGEN.</translation>
    </message>
    <message>
        <source>A WTCCC, Oxford or BGEN hard call with a lower score or probability is missing. Giving it implies --hard-calls.</source>
        <translation>Um genótipo discreto de WTCCC, Oxford ou BGEN com pontuação ou probabilidade menor é considerado ausente. Indicá-lo implica --hard-calls.</translation>
    </message>
    <message>
        <source>A hard call with a lower score or probability is missing.</source>
        <translation>Um genótipo discreto com pontuação ou probabilidade menor é considerado ausente.</translation>
    </message>
    <message>
        <source>Use hard calls, not dosages</source>
        <translation>Usar genótipos discretos, não dosagens</translation>
    </message>
    <message>
        <source>Analyse hard calls where the files hold dosages. An uncertain call may then be missing. import always writes hard calls.</source>
        <translation>Analisar genótipos discretos onde os arquivos têm dosagens. Um genótipo incerto pode então ficar ausente. import sempre grava genótipos discretos.</translation>
    </message>
    <message>
        <source>Dosages keep every sample of an imputed SNP. Hard calls take a ninth of the memory, but an uncertain one may be missing.</source>
        <translation>As dosagens mantêm todas as amostras de um SNP imputado. Os genótipos discretos ocupam um nono da memória, mas um incerto pode ficar ausente.</translation>
    </message>
    <message>
        <source>--min-info has no effect: the SNPs have neither dosages nor a quality of imputation.</source>
        <translation>--min-info não tem efeito: os SNPs não têm dosagens nem qualidade de imputação.</translation>
    </message>
    <message>
        <source>The filter on the quality of imputation</source>
        <translation>O filtro de qualidade de imputação</translation>
    </message>
    <message>
        <source>Removes SNPs whose quality of imputation (INFO or R²) is below %1.</source>
        <translation>Remove os SNPs cuja qualidade de imputação (INFO ou R²) é inferior a %1.</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n imputed SNPs whose departure comes from the rounding of dosages to calls.</source>
        <comment>It spares %n imputed SNP whose departure comes from the rounding of dosages to calls.</comment>
        <translation>
            <numerusform>Poupa %n SNP imputado cujo desvio vem do arredondamento das dosagens para genótipos.</numerusform>
            <numerusform>Poupa %n SNPs imputados cujo desvio vem do arredondamento das dosagens para genótipos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Still working</source>
        <translation>O trabalho continua</translation>
    </message>
    <message>
        <source>Memory is short, so genotypes are kept in temporary files on the study&apos;s disk. The results are the same.</source>
        <translation>Há pouca memória, por isso os genótipos ficam em arquivos temporários no disco do estudo. Os resultados são os mesmos.</translation>
    </message>
    <message>
        <source>Preparing the scan</source>
        <translation>Preparando a varredura</translation>
    </message>
    <message>
        <source>--budget has no effect: the single-SNP method neither trains nor searches.</source>
        <translation>--budget não tem efeito: o método de SNPs individuais não treina nem busca.</translation>
    </message>
    <message>
        <source>To keep within --budget, the transformer trains on %1 of the %2 samples. The tests use them all.</source>
        <translation>Para não exceder --budget, o transformer é treinado com %1 das %2 amostras. Os testes usam todas.</translation>
    </message>
    <message>
        <source>The most megabytes of memory that the job may take. Genotypes that do not fit are kept in temporary files, and a job that still needs more is refused.</source>
        <translation>O máximo de megabytes de memória que o trabalho pode ocupar. Os genótipos que não cabem ficam em arquivos temporários, e um trabalho que ainda assim precisa de mais é recusado.</translation>
    </message>
    <message>
        <source>Datasets in which every hub has significant marginal epistasis: %1 of %2.</source>
        <translation>Conjuntos de dados em que cada hub tem epistasia marginal significativa: %1 de %2.</translation>
    </message>
    <message>
        <source>Measuring the LD within genes</source>
        <translation>Medindo o LD dentro dos genes</translation>
    </message>
    <message>
        <source>Testing pairs of genes</source>
        <translation>Testando pares de genes</translation>
    </message>
    <message>
        <source>Testing gene sets</source>
        <translation>Testando conjuntos de genes</translation>
    </message>
    <message>
        <source>Checking the significant tests</source>
        <translation>Verificando os testes significativos</translation>
    </message>
    <message>
        <source>The network has no edge.</source>
        <translation>A rede não tem nenhuma aresta.</translation>
    </message>
    <message>
        <source>Give one edge a line: the symbols of two genes, with a tab between them.</source>
        <translation>Informe uma aresta por linha: os símbolos de dois genes, separados por tabulação.</translation>
    </message>
    <message>
        <source>More than two columns hold genes, so the ends of an edge are not clear.</source>
        <translation>Mais de duas colunas contêm genes, então as pontas de uma aresta não estão claras.</translation>
    </message>
    <message>
        <source>Give one edge a line, or add a header that names its two columns gene1 and gene2.</source>
        <translation>Informe uma aresta por linha, ou acrescente um cabeçalho que chame suas duas colunas de gene1 e gene2.</translation>
    </message>
    <message>
        <source>The edge of %1 has no other end.</source>
        <translation>Falta a outra ponta da aresta de %1.</translation>
    </message>
    <message>
        <source>No set holds a gene of the gene table.</source>
        <translation>Nenhum conjunto contém um gene da tabela de genes.</translation>
    </message>
    <message>
        <source>Give one set a line: its name, a description and its genes&apos; symbols, with tabs between them.</source>
        <translation>Informe um conjunto por linha: seu nome, uma descrição e os símbolos de seus genes, separados por tabulações.</translation>
    </message>
    <message>
        <source>This set has no name.</source>
        <translation>Este conjunto não tem nome.</translation>
    </message>
    <message>
        <source>Begin each line with the name of its set.</source>
        <translation>Comece cada linha com o nome do seu conjunto.</translation>
    </message>
    <message>
        <source>Line %1 has another set named %2.</source>
        <translation>A linha %1 tem outro conjunto chamado %2.</translation>
    </message>
    <message>
        <source>Give each set one line, and a name of its own.</source>
        <translation>Dê a cada conjunto uma linha e um nome próprio.</translation>
    </message>
    <message>
        <source>Check the build and the filters, or give a wider --gene-window.</source>
        <translation>Confira a versão do genoma e os filtros, ou informe um --gene-window maior.</translation>
    </message>
    <message numerus="yes">
        <source>--%1 has %n names that are unknown or ambiguous, and left out: %2.</source>
        <comment>--%1 has %n name that is unknown or ambiguous, and left out: %2.</comment>
        <translation>
            <numerusform>--%1 tem %n nome desconhecido ou ambíguo, que fica de fora: %2.</numerusform>
            <numerusform>--%1 tem %n nomes desconhecidos ou ambíguos, que ficam de fora: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the network&apos;s names is known: %1.</source>
        <translation>Nenhum dos nomes da rede é conhecido: %1.</translation>
    </message>
    <message>
        <source>Name the genes by their symbols, as the gene table does. The IDs of proteins are not known.</source>
        <translation>Nomeie os genes por seus símbolos, como na tabela de genes. IDs de proteínas não são conhecidos.</translation>
    </message>
    <message>
        <source>No edge of the network has SNPs at both of its ends.</source>
        <translation>Nenhuma aresta da rede tem SNPs nas duas pontas.</translation>
    </message>
    <message>
        <source>No gene of these sets has a SNP.</source>
        <translation>Nenhum gene destes conjuntos tem um SNP.</translation>
    </message>
    <message>
        <source>The tests of genes need to know where the genes lie.</source>
        <translation>Os testes de genes precisam saber onde ficam os genes.</translation>
    </message>
    <message>
        <source>Fewer than two genes have a SNP.</source>
        <translation>Menos de dois genes têm um SNP.</translation>
    </message>
    <message>
        <source>--gene-window needs to know where the genes lie.</source>
        <translation>--gene-window precisa saber onde ficam os genes.</translation>
    </message>
    <message numerus="yes">
        <source>The network joins %n pairs, among %1 SNPs.</source>
        <comment>The network joins %n pair, among %1 SNPs.</comment>
        <translation>
            <numerusform>A rede liga %n par, entre %1 SNPs.</numerusform>
            <numerusform>A rede liga %n pares, entre %1 SNPs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the hubs</source>
        <translation>Verificando os hubs</translation>
    </message>
    <message>
        <source>Testing each SNP with all its partners</source>
        <translation>Testando cada SNP com todos os seus parceiros</translation>
    </message>
    <message>
        <source>Testing the best SNPs again, partner by partner</source>
        <translation>Testando de novo os melhores SNPs, parceiro por parceiro</translation>
    </message>
    <message>
        <source>Finding the best SNPs&apos; partners</source>
        <translation>Procurando os parceiros dos melhores SNPs</translation>
    </message>
    <message>
        <source>Measuring the partners&apos; LD</source>
        <translation>Medindo o LD dos parceiros</translation>
    </message>
    <message>
        <source>Fewer --partners would shorten it.</source>
        <translation>Menos --partners o encurtariam.</translation>
    </message>
    <message>
        <source>A --network, or fewer --gene-sets, would shorten it.</source>
        <translation>Uma --network, ou menos --gene-sets, a encurtaria.</translation>
    </message>
    <message>
        <source>Marginal epistasis</source>
        <translation>Epistasia marginal</translation>
    </message>
    <message>
        <source>Genes and gene sets</source>
        <translation>Genes e conjuntos de genes</translation>
    </message>
    <message>
        <source>--network cannot be given with --%1.</source>
        <translation>--network não pode ser usado com --%1.</translation>
    </message>
    <message>
        <source>Genes and networks</source>
        <translation>Genes e redes</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>Test only along these edges, and correct for them alone: a table with the symbols of two genes on each line, as from BioGRID or STRING.</source>
        <translation>Testar só ao longo destas arestas, e corrigir só para elas: uma tabela com os símbolos de dois genes em cada linha, como as do BioGRID ou do STRING.</translation>
    </message>
    <message>
        <source>Gene sets</source>
        <translation>Conjuntos de genes</translation>
    </message>
    <message>
        <source>The gene sets to test within and between: a GMT file, go for the Gene Ontology&apos;s processes, or none. By default go, for a human build with no network.</source>
        <translation>Os conjuntos de genes dentro dos quais e entre os quais testar: um arquivo GMT, go para os processos da Gene Ontology, ou none. O padrão é go, com um genoma humano e sem rede.</translation>
    </message>
    <message>
        <source>Reach of a gene in kb</source>
        <translation>Alcance de um gene em kb</translation>
    </message>
    <message>
        <source>A SNP that lies in no gene belongs to the nearest one within this many kilobases.</source>
        <translation>Um SNP que não está em nenhum gene pertence ao mais próximo dentro destas quilobases.</translation>
    </message>
    <message>
        <source>--%1 has no effect without --network.</source>
        <translation>--%1 não tem efeito sem --network.</translation>
    </message>
    <message>
        <source>Report the pairs of genes and of sets with a P value up to this. By default all, or about the best 100,000 of each.</source>
        <translation>Relatar os pares de genes e de conjuntos com valor P até este. Por padrão todos, ou cerca dos 100.000 melhores de cada tipo.</translation>
    </message>
    <message>
        <source>Partners for marginal epistasis</source>
        <translation>Parceiros para a epistasia marginal</translation>
    </message>
    <message>
        <source>In the test of marginal epistasis, sum over these SNPs alone: IDs, genes or regions, typed or in a file. Those on a SNP&apos;s own chromosome do not count for it.</source>
        <translation>No teste de epistasia marginal, somar apenas sobre estes SNPs: IDs, genes ou regiões, digitados ou em um arquivo. Os do próprio cromossomo de um SNP não contam para ele.</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>--%1 has no effect without --model hub.</source>
        <translation>--%1 não tem efeito sem --model hub.</translation>
    </message>
    <message>
        <source>Partners of the hub</source>
        <translation>Parceiros do hub</translation>
    </message>
    <message>
        <source>How many SNPs the hub interacts with. They share the heritability equally.</source>
        <translation>Com quantos SNPs o hub interage. Eles dividem a herdabilidade igualmente.</translation>
    </message>
    <message>
        <source>Number of interactions</source>
        <translation>Número de interações</translation>
    </message>
    <message>
        <source>How many such interactions the trait has, each among SNPs of its own and with that heritability.</source>
        <translation>Quantas dessas interações o fenótipo tem, cada uma com seus próprios SNPs e com essa herdabilidade.</translation>
    </message>
    <message>
        <source>Polygenic background</source>
        <translation>Fundo poligênico</translation>
    </message>
    <message>
        <source>The share of the trait&apos;s variance that up to 1,000 other SNPs explain additively.</source>
        <translation>A proporção da variância do fenótipo que até 1.000 outros SNPs explicam de forma aditiva.</translation>
    </message>
    <message>
        <source>A hub needs a partner.</source>
        <translation>Um hub precisa de um parceiro.</translation>
    </message>
    <message>
        <source>Give a --prevalence of 0.001 or more.</source>
        <translation>Informe uma --prevalence de 0.001 ou mais.</translation>
    </message>
    <message>
        <source>The heritabilities add up to %1, which leaves no room for noise.</source>
        <translation>As herdabilidades somam %1, o que não deixa espaço para o ruído.</translation>
    </message>
    <message>
        <source>Lower --heritability, --interactions or --polygenic.</source>
        <translation>Reduza --heritability, --interactions ou --polygenic.</translation>
    </message>
    <message>
        <source>No SNP is left to carry the polygenic background.</source>
        <translation>Não sobra nenhum SNP para o fundo poligênico.</translation>
    </message>
    <message>
        <source>Give more SNPs, or leave out --polygenic.</source>
        <translation>Informe mais SNPs, ou omita --polygenic.</translation>
    </message>
    <message>
        <source>The number of causal SNPs that are named, %1, does not fit the interactions.</source>
        <translation>O número de SNPs causais indicados, %1, não condiz com as interações.</translation>
    </message>
    <message>
        <source>Name equally many for each, one interaction after the other.</source>
        <translation>Indique o mesmo número para cada uma, uma interação após a outra.</translation>
    </message>
    <message numerus="yes">
        <source>%n more passed the correction, and then failed a check.</source>
        <comment>%n more passed the correction, and then failed a check.</comment>
        <translation>
            <numerusform>Mais %n passou pela correção e depois falhou em uma verificação.</numerusform>
            <numerusform>Mais %n passaram pela correção e depois falharam em uma verificação.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of genes overlap or are in LD, and were not tested.</source>
        <comment>%n pair of genes overlaps or is in LD, and was not tested.</comment>
        <translation>
            <numerusform>%n par de genes se sobrepõe ou está em LD, e não foi testado.</numerusform>
            <numerusform>%n pares de genes se sobrepõem ou estão em LD, e não foram testados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n genes of the MHC were left out.</source>
        <comment>%n gene of the MHC was left out.</comment>
        <translation>
            <numerusform>%n gene do MHC ficou de fora.</numerusform>
            <numerusform>%n genes do MHC ficaram de fora.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n large genes or sets were tested by a part of their SNPs.</source>
        <comment>%n large gene or set was tested by a part of its SNPs.</comment>
        <translation>
            <numerusform>%n gene ou conjunto grande foi testado com parte de seus SNPs.</numerusform>
            <numerusform>%n genes ou conjuntos grandes foram testados com parte de seus SNPs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pairs of genes tested: %1. Significant, at distinct loci: %2.</source>
        <translation>Pares de genes testados: %1. Significativos, em lócus distintos: %2.</translation>
    </message>
    <message>
        <source>Tests within gene sets: %1, and between them: %2. Significant, at distinct loci: %3.</source>
        <translation>Testes dentro de conjuntos de genes: %1, e entre eles: %2. Significativos, em lócus distintos: %3.</translation>
    </message>
    <message numerus="yes">
        <source>Marginal epistasis was tested at %n SNPs, with an inflation (λ) of %1.</source>
        <comment>Marginal epistasis was tested at %n SNP, with an inflation (λ) of %1.</comment>
        <translation>
            <numerusform>A epistasia marginal foi testada em %n SNP, com uma inflação (λ) de %1.</numerusform>
            <numerusform>A epistasia marginal foi testada em %n SNPs, com uma inflação (λ) de %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>No locus is a significant hub.</source>
        <translation>Nenhum locus é um hub significativo.</translation>
    </message>
    <message numerus="yes">
        <source>%n loci are significant hubs.</source>
        <comment>%n locus is a significant hub.</comment>
        <translation>
            <numerusform>%n locus é um hub significativo.</numerusform>
            <numerusform>%n loci são hubs significativos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loci pass the threshold, but depend on the scale or fail a check.</source>
        <comment>%n locus passes the threshold, but depends on the scale or fails a check.</comment>
        <translation>
            <numerusform>%n locus passa do limiar, mas depende da escala ou falha em uma verificação.</numerusform>
            <numerusform>%n loci passam do limiar, mas dependem da escala ou falham em uma verificação.</numerusform>
        </translation>
    </message>
    <message>
        <source>Marginal epistasis has no kernels for a GPU, so the processor counts it.</source>
        <translation>A epistasia marginal não tem kernels para GPU, por isso o processador a calcula.</translation>
    </message>
    <message>
        <source>The scan for marginal epistasis</source>
        <translation>A varredura de epistasia marginal</translation>
    </message>
    <message>
        <source>The samples are widely related, so the test of marginal epistasis alone allowed for a polygenic background.</source>
        <translation>As amostras são amplamente aparentadas, por isso só o teste de epistasia marginal levou em conta um fundo poligênico.</translation>
    </message>
    <message numerus="yes">
        <source>The partners for marginal epistasis were %n evenly spaced SNPs. The marginal command takes all.</source>
        <comment>The partner for marginal epistasis was %n SNP. The marginal command takes all.</comment>
        <translation>
            <numerusform>O parceiro para a epistasia marginal foi %n SNP. O comando marginal usa todos.</numerusform>
            <numerusform>Os parceiros para a epistasia marginal foram %n SNPs igualmente espaçados. O comando marginal usa todos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No SNP could be tested for marginal epistasis. It needs ten carriers, and a partner on another chromosome.</source>
        <translation>Nenhum SNP pôde ser testado para epistasia marginal. Ele precisa de dez portadores e de um parceiro em outro cromossomo.</translation>
    </message>
    <message>
        <source>SNPs of the first</source>
        <translation>SNPs do primeiro</translation>
    </message>
    <message>
        <source>SNPs of the second</source>
        <translation>SNPs do segundo</translation>
    </message>
    <message>
        <source>Best pair: first SNP</source>
        <translation>Melhor par: primeiro SNP</translation>
    </message>
    <message>
        <source>Best pair: second SNP</source>
        <translation>Melhor par: segundo SNP</translation>
    </message>
    <message>
        <source>Echo of</source>
        <translation>Eco de</translation>
    </message>
    <message>
        <source>A stronger row that explains this one through LD.</source>
        <translation>Uma linha mais forte que explica esta por LD.</translation>
    </message>
    <message>
        <source>Family of tests</source>
        <translation>Família de testes</translation>
    </message>
    <message>
        <source>Pairs of SNPs</source>
        <translation>Pares de SNPs</translation>
    </message>
    <message>
        <source>Best pair: first chromosome</source>
        <translation>Melhor par: primeiro cromossomo</translation>
    </message>
    <message>
        <source>Best pair: first position</source>
        <translation>Melhor par: primeira posição</translation>
    </message>
    <message>
        <source>Best pair: second chromosome</source>
        <translation>Melhor par: segundo cromossomo</translation>
    </message>
    <message>
        <source>Best pair: second position</source>
        <translation>Melhor par: segunda posição</translation>
    </message>
    <message>
        <source>First gene</source>
        <translation>Primeiro gene</translation>
    </message>
    <message>
        <source>Second gene</source>
        <translation>Segundo gene</translation>
    </message>
    <message>
        <source>P of all pairs</source>
        <translation>P de todos os pares</translation>
    </message>
    <message>
        <source>The test that adds up all pairs of the genes&apos; SNPs.</source>
        <translation>O teste que soma todos os pares dos SNPs dos genes.</translation>
    </message>
    <message>
        <source>P of the best pair</source>
        <translation>P do melhor par</translation>
    </message>
    <message>
        <source>Corrected for the pairs of these two genes.</source>
        <translation>Corrigido para os pares destes dois genes.</translation>
    </message>
    <message>
        <source>First set</source>
        <translation>Primeiro conjunto</translation>
    </message>
    <message>
        <source>Second set</source>
        <translation>Segundo conjunto</translation>
    </message>
    <message>
        <source>The same as the first, for the test within a set.</source>
        <translation>Igual ao primeiro, no teste dentro de um conjunto.</translation>
    </message>
    <message>
        <source>Genes of the first</source>
        <translation>Genes do primeiro</translation>
    </message>
    <message>
        <source>Genes of the second</source>
        <translation>Genes do segundo</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Parceiros</translation>
    </message>
    <message>
        <source>The SNPs that it was tested with.</source>
        <translation>Os SNPs com que foi testado.</translation>
    </message>
    <message>
        <source>Sum of χ²</source>
        <translation>Soma de χ²</translation>
    </message>
    <message>
        <source>Over all its pairs. By chance each partner adds 1.</source>
        <translation>Sobre todos os seus pares. Por acaso, cada parceiro soma 1.</translation>
    </message>
    <message>
        <source>Best SNP of the locus</source>
        <translation>Melhor SNP do locus</translation>
    </message>
    <message>
        <source>Score of the pair</source>
        <translation>Escore do par</translation>
    </message>
    <message>
        <source>Finding the listed SNPs</source>
        <translation>A busca dos SNPs listados</translation>
    </message>
    <message>
        <source>Datasets in which every planted pair of genes is significant: %1 of %2.</source>
        <translation>Conjuntos de dados em que cada par de genes inserido é significativo: %1 de %2.</translation>
    </message>
    <message>
        <source>Pair of genes</source>
        <translation>Par de genes</translation>
    </message>
    <message>
        <source>--%1 has no effect: a hub has --hub-partners, and a pair of genes --gene-snps.</source>
        <translation>--%1 não tem efeito: um hub tem --hub-partners, e um par de genes, --gene-snps.</translation>
    </message>
    <message>
        <source>SNPs of each gene</source>
        <translation>SNPs de cada gene</translation>
    </message>
    <message>
        <source>How many neighbouring SNPs make a gene. All pairs between two genes share the heritability.</source>
        <translation>Quantos SNPs vizinhos formam um gene. Todos os pares entre dois genes dividem a herdabilidade.</translation>
    </message>
    <message>
        <source>--%1 has no effect without --model gene-pair.</source>
        <translation>--%1 não tem efeito sem --model gene-pair.</translation>
    </message>
    <message>
        <source>The two genes need equally many SNPs.</source>
        <translation>Os dois genes precisam do mesmo número de SNPs.</translation>
    </message>
    <message>
        <source>So rare a disease cannot be simulated with a hub, a pair of genes, several interactions or a polygenic background.</source>
        <translation>Uma doença tão rara não pode ser simulada com um hub, um par de genes, várias interações ou um fundo poligênico.</translation>
    </message>
    <message>
        <source>Too few runs of neighbouring SNPs have a mean MAF within a tenth of %1.</source>
        <translation>Há poucos trechos de SNPs vizinhos com MAF média a menos de um décimo de %1.</translation>
    </message>
    <message>
        <source>The chromosomes have no room for so many genes of this size.</source>
        <translation>Não cabem nos cromossomos tantos genes deste tamanho.</translation>
    </message>
    <message>
        <source>The tests of genes have no kernels for a GPU, so the processor counts them.</source>
        <translation>Os testes de genes não têm kernels para GPU, por isso o processador os calcula.</translation>
    </message>
    <message>
        <source>Testing the genes</source>
        <translation>O teste dos genes</translation>
    </message>
    <message>
        <source>The study&apos;s null model</source>
        <translation>O modelo nulo do estudo</translation>
    </message>
    <message numerus="yes">
        <source>At least %n could not be fitted (collinear or separated).</source>
        <comment>At least %n could not be fitted (collinear or separated).</comment>
        <translation>
            <numerusform>Não foi possível ajustar pelo menos %n (colinearidade ou separação).</numerusform>
            <numerusform>Não foi possível ajustar pelo menos %n (colinearidade ou separação).</numerusform>
        </translation>
    </message>
    <message>
        <source>The transformer&apos;s first stage alone</source>
        <translation>Só o primeiro estágio do transformer</translation>
    </message>
    <message>
        <source>What ranks the SNPs: the transformer, its partitioned first stage alone, each SNP&apos;s own test, or all of these combined with a guided search for sets of up to 8 SNPs.</source>
        <translation>O que ranqueia os SNPs: o transformer, só o seu primeiro estágio particionado, o teste de cada SNP, ou tudo isso combinado com uma busca guiada de conjuntos de até 8 SNPs.</translation>
    </message>
    <message>
        <source>How many samples make one training step of the first stage.</source>
        <translation>Quantas amostras formam um passo de treino do primeiro estágio.</translation>
    </message>
    <message>
        <source>The size of a training step of the first stage.</source>
        <translation>O tamanho de um passo de treino do primeiro estágio.</translation>
    </message>
    <message>
        <source>Whether the first stage trains a model for each chromosome, or one for all SNPs.</source>
        <translation>Se o primeiro estágio treina um modelo por cromossomo ou um para todos os SNPs.</translation>
    </message>
    <message>
        <source>The time for the exhaustive search, as estimated for two cores. Training takes up to as long, the second stage&apos;s searches an eighth as long, and the guided search of the combined ranking a quarter. A shortlist that you size yourself is refused if it needs more than a budget that you give.</source>
        <translation>O tempo da busca exaustiva, estimado para dois núcleos. O treinamento leva no máximo o mesmo, as buscas do segundo estágio um oitavo disso e a busca guiada do ranking combinado um quarto. Uma pré-seleção dimensionada por você é recusada se exceder um orçamento que você tenha informado.</translation>
    </message>
    <message>
        <source>Second stage: fitting the SNPs&apos; separate effects</source>
        <translation>Segundo estágio: ajustando os efeitos separados dos SNPs</translation>
    </message>
    <message>
        <source>Second stage: growing and training, round %1</source>
        <translation>Segundo estágio: crescimento e treino, rodada %1</translation>
    </message>
    <message>
        <source>How many SNPs make a combination. refine needs it to be given. Unless it is given, run also grades the ranking&apos;s sets of up to 8 SNPs.</source>
        <translation>Quantos SNPs formam uma combinação. refine exige que seja informado. Se não for, run também classifica os conjuntos do ranking de até 8 SNPs.</translation>
    </message>
    <message>
        <source>Close relatives are more alike than that explains, as from a shared home or cage, which is allowed for too.</source>
        <translation>Os parentes próximos são mais parecidos do que isso explica, como ocorre com uma casa ou gaiola em comum, o que também é levado em conta.</translation>
    </message>
    <message>
        <source>The network&apos;s pairs are fitted one by one on the CPU, so the scan uses no GPU.</source>
        <translation>Os pares da rede são ajustados um a um na CPU, então a varredura não usa GPU.</translation>
    </message>
    <message>
        <source>Corrected for the network&apos;s %1 tests, a pair needs P &lt; %2. Reported pairs that reach it: %3.</source>
        <translation>Com a correção para os %1 testes da rede, um par precisa de P &lt; %2. Pares listados que o alcançam: %3.</translation>
    </message>
    <message>
        <source>Preparing the calls</source>
        <translation>Preparando os genótipos</translation>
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
        <translation>As amostras em seus componentes principais, coloridas pelo fenótipo</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1 e %2</translation>
    </message>
    <message>
        <source>Adjust for it</source>
        <translation>Incluir no ajuste</translation>
    </message>
    <message>
        <source>The samples differ in ancestry, in %1, and the tests will not be adjusted for all of that. It can fake findings.</source>
        <translation>As amostras diferem em ancestralidade, em %1, e os testes não serão ajustados por toda essa diferença. Isso pode gerar achados falsos.</translation>
    </message>
    <message>
        <source>Every test will be adjusted for %1, as you asked. No sample is left out for that.</source>
        <translation>Todos os testes serão ajustados por %1, como você pediu. Nenhuma amostra é excluída por isso.</translation>
    </message>
    <message>
        <source>The samples differ in ancestry, so every test will be adjusted for %1. No sample is left out for that.</source>
        <translation>As amostras diferem em ancestralidade; por isso, todos os testes serão ajustados por %1. Nenhuma amostra é excluída por esse motivo.</translation>
    </message>
    <message>
        <source>The samples differ in ancestry, and the covariates account for that already.</source>
        <translation>As amostras diferem em ancestralidade, e as covariáveis já dão conta disso.</translation>
    </message>
    <message>
        <source>There are too few independent SNPs to tell ancestry, so no component will be adjusted for. If the samples come from several populations, give the population as a covariate.</source>
        <translation>Há muito poucos SNPs independentes para distinguir a ancestralidade; por isso, nenhum componente entrará no ajuste. Se as amostras vêm de várias populações, informe a população como covariável.</translation>
    </message>
    <message>
        <source>No component stands for a difference in ancestry, so none will be adjusted for.</source>
        <translation>Nenhum componente reflete diferença de ancestralidade; por isso, nenhum entrará no ajuste.</translation>
    </message>
    <message>
        <source>Leaving out relatives costs %1.</source>
        <translation>Excluir os parentes custa %1.</translation>
    </message>
    <message>
        <source>That loses much power, and the tests can allow for relatives with no such loss.</source>
        <translation>Perde-se muito poder com isso, e os testes podem levar em conta os parentes sem essa perda.</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>Mantê-los</translation>
    </message>
    <message>
        <source>No two samples are close relatives.</source>
        <translation>Não há parentes próximos entre as amostras.</translation>
    </message>
    <message>
        <source>Plain regression takes them for unrelated, so P values may be too small.</source>
        <translation>A regressão comum as trata como não aparentadas; por isso, os valores de P podem ser pequenos demais.</translation>
    </message>
    <message>
        <source>They stay in the study, and the tests allow for their kinship where the trait shows it.</source>
        <translation>Elas permanecem no estudo, e os testes levam em conta seu parentesco quando ele se reflete no fenótipo.</translation>
    </message>
    <message>
        <source>Leaving them out would cost %1.</source>
        <translation>Excluí-las custaria %1.</translation>
    </message>
    <message>
        <source>The components could not be found.</source>
        <translation>Não foi possível calcular os componentes.</translation>
    </message>
    <message>
        <source>Finding the principal components… You need not wait for it.</source>
        <translation>Calculando os componentes principais… Não é preciso esperar.</translation>
    </message>
    <message>
        <source>There are too few common SNPs for principal components.</source>
        <translation>Há muito poucos SNPs comuns para calcular componentes principais.</translation>
    </message>
    <message>
        <source>Ancestry</source>
        <translation>Ancestralidade</translation>
    </message>
    <message>
        <source>Do the samples differ in ancestry, or are they related?</source>
        <translation>As amostras diferem em ancestralidade, ou são aparentadas?</translation>
    </message>
    <message>
        <source>Those that show ancestry</source>
        <translation>Os que refletem ancestralidade</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CellsPanel</name>
    <message>
        <source>The trait by genotype</source>
        <translation>O fenótipo por genótipo</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referência</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ChromosomePicker</name>
    <message>
        <source>All chromosomes</source>
        <translation>Todos os cromossomos</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CohortsForm</name>
    <message>
        <source>The cohorts&apos; &amp;studies, or their shared copies</source>
        <translation>&amp;Estudos das coortes, ou suas cópias para compartilhar</translation>
    </message>
    <message>
        <source>&amp;Add a study…</source>
        <translation>A&amp;dicionar um estudo…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Remover</translation>
    </message>
    <message>
        <source>Join cohorts</source>
        <translation>Combinar coortes</translation>
    </message>
    <message>
        <source>Each cohort has tested the same list of sets. Their alleles are aligned and their effects joined, with no genotypes.</source>
        <translation>Cada coorte testou a mesma lista de conjuntos. Os alelos são alinhados e os efeitos combinados, sem genótipos.</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>&amp;Combinar</translation>
    </message>
    <message>
        <source>Choose a cohort&apos;s study</source>
        <translation>Escolher o estudo de uma coorte</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CohortsView</name>
    <message>
        <source>Cohorts</source>
        <translation>Coortes</translation>
    </message>
    <message>
        <source>Sets in the cohorts together</source>
        <translation>Conjuntos nas coortes combinadas</translation>
    </message>
    <message>
        <source>The effect in each cohort</source>
        <translation>O efeito em cada coorte</translation>
    </message>
    <message>
        <source>Join cohorts…</source>
        <translation>Combinar coortes…</translation>
    </message>
    <message>
        <source>Cohorts that cannot share genotypes can each test one list of sets. Their studies are then joined in a new one.</source>
        <translation>Coortes que não podem compartilhar genótipos podem testar, cada uma, a mesma lista de conjuntos. Depois, seus estudos são combinados em um novo.</translation>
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
        <translation>Buscar uma coluna</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Fenótipo</translation>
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
        <translation>Códigos de dado ausente</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Columns not shown: %1. Find them by name.</source>
        <translation>Colunas não exibidas: %1. Busque-as pelo nome.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No, it is data</source>
        <translation>Não, é um dado</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>Tipo de %1</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Codes for missing in %1</source>
        <translation>Códigos de dado ausente em %1</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Separate them with commas. An empty cell is always missing.</source>
        <translation>Separe-os com vírgulas. Uma célula vazia é sempre um dado ausente.</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Cases and controls</source>
        <translation>Casos e controles</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Grupos</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>ID or free text</source>
        <translation>ID ou texto livre</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CombinationsView</name>
    <message>
        <source>Combinations</source>
        <translation>Combinações</translation>
    </message>
    <message>
        <source>Combinations of SNPs</source>
        <translation>Combinações de SNPs</translation>
    </message>
    <message>
        <source>A high score means that the SNPs predict the trait together. One strong SNP is enough for that, so it does not show that they interact.</source>
        <translation>Um escore alto significa que os SNPs, juntos, predizem o fenótipo. Basta um SNP forte para isso, então o escore não mostra que eles interagem.</translation>
    </message>
    <message>
        <source>Search combinations…</source>
        <translation>Buscar combinações…</translation>
    </message>
    <message>
        <source>The search had too few SNPs to make any combination.</source>
        <translation>A busca tinha poucos SNPs para formar alguma combinação.</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>Ordem %1</translation>
    </message>
    <message>
        <source>%1 of %2 possible sets, from a shortlist of %3 SNPs, scored by %4</source>
        <translation>%1 de %2 conjuntos possíveis, de uma pré-seleção de %3 SNPs, pontuados por %4</translation>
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
        <translation>testes de SNPs isolados</translation>
    </message>
    <message>
        <source>%1, %2 of %3 partitions, seed %4</source>
        <translation>%1, %2 de %3 partições, semente %4</translation>
    </message>
    <message>
        <source>Each SNP&apos;s two ranks</source>
        <translation>Os dois postos de cada SNP</translation>
    </message>
    <message>
        <source>Two rankings</source>
        <translation>Dois rankings</translation>
    </message>
    <message>
        <source>&amp;Compare with</source>
        <translation>C&amp;omparar com</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Execução %1: %2</translation>
    </message>
    <message>
        <source>Each SNP tested alone</source>
        <translation>Cada SNP testado isoladamente</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Comparando…</translation>
    </message>
    <message>
        <source>single-SNP P</source>
        <translation>P do SNP isolado</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>execução %1</translation>
    </message>
    <message>
        <source>Now: run %1 (%2).</source>
        <translation>Atual: execução %1 (%2).</translation>
    </message>
    <message>
        <source>The two runs had other data, filters or trait.</source>
        <translation>As duas execuções diferem nos dados, nos filtros ou no fenótipo.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ConditionField</name>
    <message>
        <source>is</source>
        <translation>é</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>não é</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>é menor que</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>é no máximo</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>é no mínimo</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>é maior que</translation>
    </message>
    <message>
        <source>has a value</source>
        <translation>tem valor</translation>
    </message>
    <message>
        <source>%1: comparison</source>
        <translation>%1: comparação</translation>
    </message>
    <message>
        <source>%1: value</source>
        <translation>%1: valor</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>Sem condição</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CovariatesPage</name>
    <message>
        <source>How to &amp;read the table</source>
        <translation>Como ler a ta&amp;bela</translation>
    </message>
    <message>
        <source>Drop a &amp;covariate file here, or choose it (optional)</source>
        <translation>Solte aqui um arquivo de covar&amp;iáveis, ou escolha-o (opcional)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Covariates</source>
        <translation>Covariáveis</translation>
    </message>
    <message>
        <source>Tick at least one column, or do without the file.</source>
        <translation>Marque ao menos uma coluna, ou dispense o arquivo.</translation>
    </message>
    <message>
        <source>Do without it</source>
        <translation>Dispensar</translation>
    </message>
    <message>
        <source>Known for</source>
        <translation>Conhecidas em</translation>
    </message>
    <message>
        <source>What else could explain the trait?</source>
        <translation>O que mais poderia explicar o fenótipo?</translation>
    </message>
    <message>
        <source>Age, sex, study centre and the like, in a workbook or a text table. Every test is adjusted for them.</source>
        <translation>Idade, sexo, centro do estudo e afins, em uma planilha ou tabela de texto. Todos os testes são ajustados por eles.</translation>
    </message>
    <message>
        <source>The trait&apos;s file, %1, may hold covariates too.</source>
        <translation>O arquivo do fenótipo, %1, pode conter também covariáveis.</translation>
    </message>
    <message>
        <source>&amp;Use this file</source>
        <translation>&amp;Usar este arquivo</translation>
    </message>
    <message>
        <source>This example needs at least one of its covariates.</source>
        <translation>Este exemplo precisa de ao menos uma de suas covariáveis.</translation>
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
        <translation>Acaso</translation>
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
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>Testes</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memória</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Timing a short trial on this computer. You need not wait for it.</source>
        <translation>Cronometrando um ensaio curto neste computador. Não é preciso esperar.</translation>
    </message>
    <message>
        <source>Measured once the settings are complete.</source>
        <translation>Medido quando as configurações estiverem completas.</translation>
    </message>
    <message>
        <source>Under 1 MB</source>
        <translation>Menos de 1 MB</translation>
    </message>
    <message>
        <source>From a short trial on this computer. Checking the findings and the report take more.</source>
        <translation>Com base em um ensaio curto neste computador. A verificação dos achados e o relatório exigem mais.</translation>
    </message>
    <message>
        <source>From a short trial on this computer.</source>
        <translation>Com base em um ensaio curto neste computador.</translation>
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
        <translation>Ampliar o genoma nos SNPs selecionados</translation>
    </message>
    <message>
        <source>Scan pairs…</source>
        <translation>Varrer pares…</translation>
    </message>
    <message>
        <source>Test the pairs of the selected SNPs</source>
        <translation>Testar os pares dos SNPs selecionados</translation>
    </message>
    <message>
        <source>Refine…</source>
        <translation>Refinar…</translation>
    </message>
    <message>
        <source>Search every combination of the selected SNPs</source>
        <translation>Buscar todas as combinações dos SNPs selecionados</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>Evidência</translation>
    </message>
    <message>
        <source>Testing these SNPs…</source>
        <translation>Testando estes SNPs…</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>Nada selecionado</translation>
    </message>
    <message>
        <source>Click a SNP, a pair or a finding in any view, or search for a SNP, a gene or a region.</source>
        <translation>Clique em um SNP, par ou achado em qualquer visualização, ou busque um SNP, gene ou região.</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>Seleção: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Stale: the findings come from other data than the newest run.</source>
        <translation>Desatualizado: os achados vêm de dados diferentes dos da execução mais recente.</translation>
    </message>
    <message>
        <source>These are the strongest on their own.</source>
        <translation>Estes são os mais fortes isoladamente.</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1: nenhuma</translation>
    </message>
    <message>
        <source>Genotypes</source>
        <translation>Genótipos</translation>
    </message>
    <message>
        <source>Call rate</source>
        <translation>Taxa de chamada</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Hardy-Weinberg P in controls</source>
        <translation>P de Hardy-Weinberg nos controles</translation>
    </message>
    <message>
        <source>Hardy-Weinberg P</source>
        <translation>P de Hardy-Weinberg</translation>
    </message>
    <message>
        <source>Test these SNPs together</source>
        <translation>Testar estes SNPs juntos</translation>
    </message>
    <message>
        <source>Show that finding</source>
        <translation>Mostrar esse achado</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>The best finding that it is part of is %1.</source>
        <translation>O melhor achado de que ele faz parte é %1.</translation>
    </message>
    <message>
        <source>The best finding that holds any of them is %1.</source>
        <translation>O melhor achado que contém algum deles é %1.</translation>
    </message>
    <message>
        <source>Your question %1 of %2. Its P is corrected for your questions alone, which holds only if you chose them before you saw this study&apos;s results.</source>
        <translation>Sua pergunta %1 de %2. O P dela é corrigido apenas pelas suas perguntas, o que só vale se você as escolheu antes de ver os resultados deste estudo.</translation>
    </message>
    <message>
        <source>%1: cases %2, controls %3</source>
        <translation>%1: casos %2, controles %3</translation>
    </message>
    <message>
        <source>%1: samples %2, mean %3</source>
        <translation>%1: amostras %2, média %3</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ExposureView</name>
    <message>
        <source>Exposure</source>
        <translation>Exposição</translation>
    </message>
    <message>
        <source>Interactions with the exposure</source>
        <translation>Interações com a exposição</translation>
    </message>
    <message>
        <source>The effect by stratum</source>
        <translation>O efeito por estrato</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>Genoma</translation>
    </message>
    <message>
        <source>Scan an exposure…</source>
        <translation>Varrer uma exposição…</translation>
    </message>
    <message>
        <source>Does a SNP&apos;s effect differ by sex, treatment or another covariate? A scan against that exposure tests every SNP.</source>
        <translation>O efeito de um SNP difere conforme o sexo, o tratamento ou outra covariável? Uma varredura contra essa exposição testa todos os SNPs.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>An allele&apos;s effect at %1, by %2</source>
        <translation>Efeito de um alelo em %1, por %2</translation>
    </message>
    <message>
        <source>Only the best 100 SNPs have effects by stratum.</source>
        <translation>Só os 100 melhores SNPs têm efeitos por estrato.</translation>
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
        <translation>Figura para um periódico</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>Uma coluna</translation>
    </message>
    <message>
        <source>A column and a half</source>
        <translation>Uma coluna e meia</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>Duas colunas</translation>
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
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>Ta&amp;manho</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Largura</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Altura</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Texto</translation>
    </message>
    <message>
        <source>T&amp;ypeface</source>
        <translation>F&amp;onte</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>&amp;Copy the caption</source>
        <translation>&amp;Copiar a legenda</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Salvar…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FilesPage</name>
    <message>
        <source>at least %1</source>
        <translation>ao menos %1</translation>
    </message>
    <message>
        <source>Calls with a score below this count as missing</source>
        <translation>Chamadas com escore abaixo deste contam como ausentes</translation>
    </message>
    <message>
        <source>Drop your genoty&amp;pes here, or choose them</source>
        <translation>Solte aqui seus &amp;genótipos, ou escolha-os</translation>
    </message>
    <message>
        <source>Genotypes (%1)</source>
        <translation>Genótipos (%1)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>%1: %2 samples, %3 SNPs</source>
        <translation>%1: %2 amostras, %3 SNPs</translation>
    </message>
    <message>
        <source>None is in the folder. Lists of your own can be given on the Quality page.</source>
        <translation>Nenhuma na pasta. Você pode informar suas próprias listas na página Qualidade.</translation>
    </message>
    <message>
        <source>Not applied, since the default filters are skipped</source>
        <translation>Não aplicadas, pois os filtros padrão são ignorados</translation>
    </message>
    <message>
        <source>%1 found, and applied. Samples left out: %2. SNPs left out: %3.</source>
        <translation>Encontradas e aplicadas: %1. Amostras excluídas: %2. SNPs excluídos: %3.</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Arquivos</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Exclusion lists</source>
        <translation>Listas de exclusão</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Amostras</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNPs</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>Cromossomos</translation>
    </message>
    <message>
        <source>None given</source>
        <translation>Não informados</translation>
    </message>
    <message>
        <source>First SNPs</source>
        <translation>Primeiros SNPs</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Exemplo</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>Créditos</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lendo…</translation>
    </message>
    <message>
        <source>Mark the cohort that holds the cases.</source>
        <translation>Marque a coorte que contém os casos.</translation>
    </message>
    <message>
        <source>Mark at least one cohort as cases, and one as controls.</source>
        <translation>Marque ao menos uma coorte como casos e uma como controles.</translation>
    </message>
    <message>
        <source>Where are your genotypes?</source>
        <translation>Onde estão seus genótipos?</translation>
    </message>
    <message>
        <source>PLINK, VCF, BGEN, HapMap, Oxford, WTCCC or GAMETES files, compressed or not. Any one file will do: its companions are found beside it. For a study split by chromosome, drop its folder. Your data never leave this computer.</source>
        <translation>Arquivos PLINK, VCF, BGEN, HapMap, Oxford, WTCCC ou GAMETES, compactados ou não. Basta um arquivo: os que o acompanham são procurados ao lado dele. Se o estudo estiver dividido por cromossomo, solte a pasta. Seus dados nunca saem deste computador.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FilterBar</name>
    <message>
        <source>Tables and network keep to</source>
        <translation>Tabelas e rede limitadas a</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>Remover o filtro %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FindingPanel</name>
    <message>
        <source>%1 more, folded into this one.</source>
        <translation>Mais %1, agrupados neste.</translation>
    </message>
    <message>
        <source>%1: P = %2</source>
        <translation>%1: P = %2</translation>
    </message>
    <message>
        <source>Star this finding, which gives it a page in the report</source>
        <translation>Favoritar este achado, que ganha uma página no relatório</translation>
    </message>
    <message>
        <source>Your note on this finding</source>
        <translation>Sua nota sobre este achado</translation>
    </message>
    <message>
        <source>Your note. It is saved as you type, and printed with the finding.</source>
        <translation>Sua nota. É salva enquanto você digita e impressa com o achado.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Fenótipo</translation>
    </message>
    <message>
        <source>Effect, with its 95% interval</source>
        <translation>Efeito, com IC 95%</translation>
    </message>
    <message>
        <source>On two scales</source>
        <translation>Em duas escalas</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>Corrected for</source>
        <translation>Corrigido por</translation>
    </message>
    <message>
        <source>Size of the effect</source>
        <translation>Tamanho do efeito</translation>
    </message>
    <message>
        <source>Variance explained</source>
        <translation>Variância explicada</translation>
    </message>
    <message>
        <source>Likely positions</source>
        <translation>Posições prováveis</translation>
    </message>
    <message>
        <source>False discovery rate</source>
        <translation>Taxa de falsas descobertas</translation>
    </message>
    <message>
        <source>Second cohort</source>
        <translation>Segunda coorte</translation>
    </message>
    <message>
        <source>Permutation P</source>
        <translation>P de permutação</translation>
    </message>
    <message>
        <source>Joint P</source>
        <translation>P conjunto</translation>
    </message>
    <message>
        <source>%1, with main effects included</source>
        <translation>%1, incluindo os efeitos principais</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Amostras</translation>
    </message>
    <message>
        <source>%1; the rarest combination has %2</source>
        <translation>%1; a combinação mais rara tem %2</translation>
    </message>
    <message>
        <source>Highest LD</source>
        <translation>Maior DL</translation>
    </message>
    <message>
        <source>r² = %1</source>
        <translation>r² = %1</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>Sets at the same loci</source>
        <translation>Conjuntos nos mesmos loci</translation>
    </message>
    <message>
        <source>★ Starred</source>
        <translation>★ Favorito</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ Favoritar</translation>
    </message>
    <message>
        <source>Interaction P, for any pattern</source>
        <translation>P da interação, para qualquer padrão</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Não verificado</translation>
    </message>
    <message>
        <source>Checked, and not explained by</source>
        <translation>Verificado, e não se explica por</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>Achados</translation>
    </message>
    <message>
        <source>&amp;Open this trait&apos;s study</source>
        <translation>A&amp;brir o estudo deste fenótipo</translation>
    </message>
    <message>
        <source>&amp;Group by locus</source>
        <translation>A&amp;grupar por locus</translation>
    </message>
    <message>
        <source>Effects in both cohorts</source>
        <translation>Efeitos nas duas coortes</translation>
    </message>
    <message>
        <source>Findings in the second cohort</source>
        <translation>Achados na segunda coorte</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>Todos os achados</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>Significativo</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>Favoritos</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>Com nota</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>Test in a second cohort…</source>
        <translation>Testar em segunda coorte…</translation>
    </message>
    <message>
        <source>Second cohort</source>
        <translation>Segunda coorte</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Fenótipo</translation>
    </message>
    <message>
        <source>The search left no set of SNPs to grade. That is a result, though it does not rule out interactions too weak for a study of this size.</source>
        <translation>A busca não deixou nenhum conjunto de SNPs para classificar. Isso é um resultado, embora não descarte interações fracas demais para um estudo deste tamanho.</translation>
    </message>
    <message>
        <source>No interaction is significant after correction and checks. The sets below are hints at most.</source>
        <translation>Nenhuma interação é significativa após a correção e as verificações. Os conjuntos abaixo são, no máximo, pistas.</translation>
    </message>
    <message>
        <source>Significant after correction and checks: %1 of the %2 sets below.</source>
        <translation>Significativos após a correção e as verificações: %1 dos %2 conjuntos abaixo.</translation>
    </message>
    <message>
        <source>Interactions on one scale of the trait and not on another: %1.</source>
        <translation>Interações que aparecem em uma escala do fenótipo e não em outra: %1.</translation>
    </message>
    <message>
        <source>Read the study&apos;s warnings before you rely on them.</source>
        <translation>Leia os avisos do estudo antes de confiar neles.</translation>
    </message>
    <message>
        <source>Samples with unusual calls in common, as from a bad plate or poor DNA: %1. Some interactions fade without them.</source>
        <translation>Amostras que compartilham chamadas atípicas, como as de uma placa defeituosa ou de DNA de má qualidade: %1. Algumas interações se desfazem sem elas.</translation>
    </message>
    <message>
        <source>Run without them…</source>
        <translation>Executar sem elas…</translation>
    </message>
    <message>
        <source>All traits</source>
        <translation>Todos os fenótipos</translation>
    </message>
    <message>
        <source>%1 (significant: %2)</source>
        <translation>%1 (significativos: %2)</translation>
    </message>
    <message>
        <source>&amp;Group by trait</source>
        <translation>A&amp;grupar por fenótipo</translation>
    </message>
    <message>
        <source>The findings have not been tested in a second cohort. Only that can grade one as replicated.</source>
        <translation>Os achados não foram testados em uma segunda coorte. Só assim um achado pode ser classificado como replicado.</translation>
    </message>
    <message>
        <source>Tested in %1, with %2 samples. Replicated: %3 of the %4 significant findings that could be tested.</source>
        <translation>Testados em %1, com %2 amostras. Replicados: %3 dos %4 achados significativos que puderam ser testados.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FollowUpForm</name>
    <message>
        <source>Reading the study&apos;s settings…</source>
        <translation>Lendo as configurações do estudo…</translation>
    </message>
    <message>
        <source>&amp;Genes, regions or SNPs to search (with none, the best of the ranking)</source>
        <translation>&amp;Genes, regiões ou SNPs da busca (se vazio, os melhores do ranking)</translation>
    </message>
    <message>
        <source>Search combinations</source>
        <translation>Buscar combinações</translation>
    </message>
    <message>
        <source>Every set of the chosen SNPs is scored. Scores only nominate sets: they are not P values, and the study&apos;s findings stay as they are.</source>
        <translation>Todos os conjuntos dos SNPs escolhidos são pontuados. Os escores só indicam candidatos: não são valores de P, e os achados do estudo ficam como estão.</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>&amp;Genes, regions or SNPs to pair with all others (with none, every pair)</source>
        <translation>&amp;Genes, regiões ou SNPs a parear com todos os outros (se vazio, todos os pares)</translation>
    </message>
    <message>
        <source>Scan pairs</source>
        <translation>Varrer pares</translation>
    </message>
    <message>
        <source>Each pair is tested for interaction by regression. For SNPs that you chose from this study&apos;s own results, judge the P values against all of its pairs, not only these.</source>
        <translation>A interação de cada par é testada por regressão. Para SNPs escolhidos nos resultados deste estudo, julgue os valores de P diante de todos os pares do estudo, não só destes.</translation>
    </message>
    <message>
        <source>&amp;Scan</source>
        <translation>&amp;Varrer</translation>
    </message>
    <message>
        <source>Rank again</source>
        <translation>Ranquear de novo</translation>
    </message>
    <message>
        <source>The same data are ranked with other settings. SNPs that stay on top do not owe their rank to one design.</source>
        <translation>Os mesmos dados são ranqueados com outras configurações. Os SNPs que continuam no topo não devem seu posto a uma só configuração.</translation>
    </message>
    <message>
        <source>&amp;Rank</source>
        <translation>&amp;Ranquear</translation>
    </message>
    <message>
        <source>The study will show the new results in place of this step&apos;s earlier ones, which stay in its folder.</source>
        <translation>O estudo mostrará os novos resultados no lugar dos anteriores desta etapa, que ficam na pasta dele.</translation>
    </message>
    <message>
        <source>The results become a study of their own, and this one stays as it is.</source>
        <translation>Os resultados formam um estudo à parte, e este fica como está.</translation>
    </message>
    <message>
        <source>The samples that the study held out are used too.</source>
        <translation>As amostras que o estudo reservou também são usadas.</translation>
    </message>
    <message>
        <source>The genetic background is fitted from the chosen SNPs alone, so it allows less for relatives than the study&apos;s.</source>
        <translation>O fundo genético é ajustado só com os SNPs escolhidos, por isso corrige menos o parentesco do que o do estudo.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::GeneForm</name>
    <message>
        <source>Drop the genoty&amp;pes here, or choose them</source>
        <translation>Solte aqui os &amp;genótipos, ou escolha-os</translation>
    </message>
    <message>
        <source>Test genes and pathways</source>
        <translation>Testar genes e vias</translation>
    </message>
    <message>
        <source>Every pair of genes is tested by all pairs of their SNPs together, and so are gene sets. A network cuts the tests down to its edges. Give the build, or a gene file.</source>
        <translation>Cada par de genes é testado com todos os pares de seus SNPs juntos, assim como os conjuntos de genes. Uma rede reduz os testes às suas arestas. Informe a versão do genoma, ou um arquivo de genes.</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testar</translation>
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
        <translation>Testar genes…</translation>
    </message>
    <message>
        <source>Two genes or pathways may interact through many pairs of SNPs, each too weak to show. The tests of genes add them up.</source>
        <translation>Dois genes ou vias podem interagir por muitos pares de SNPs, cada um fraco demais para aparecer. Os testes de genes os somam.</translation>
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
        <translation>&amp;Espécie</translation>
    </message>
    <message>
        <source>&amp;Genome build</source>
        <translation>&amp;Montagem do genoma</translation>
    </message>
    <message>
        <source>Drop a gene fi&amp;le of your own here, or choose it (optional)</source>
        <translation>Solte aqui seu arquivo de &amp;genes, ou escolha-o (opcional)</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Desconhecida</translation>
    </message>
    <message>
        <source>Genome build</source>
        <translation>Montagem do genoma</translation>
    </message>
    <message>
        <source>%1, with the genes of %2</source>
        <translation>%1, com os genes de %2</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>Espécie</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Posições</translation>
    </message>
    <message>
        <source>No SNP has one, so the build does not matter. The analysis runs all the same, but names no genes and draws no chromosomes.</source>
        <translation>Nenhum SNP tem posição, então a montagem não importa. A análise é feita mesmo assim, mas não indica genes nem desenha cromossomos.</translation>
    </message>
    <message>
        <source>Known for %1 of the first %2 SNPs</source>
        <translation>Conhecidas para %1 dos primeiros %2 SNPs</translation>
    </message>
    <message>
        <source>Known for %1 of %2 SNPs</source>
        <translation>Conhecidas para %1 de %2 SNPs</translation>
    </message>
    <message>
        <source>They fit</source>
        <translation>Compatíveis com</translation>
    </message>
    <message>
        <source>Every build, so they do not tell which is right. Ask whoever made the files.</source>
        <translation>Todas as montagens, então não indicam qual é a certa. Pergunte a quem fez os arquivos.</translation>
    </message>
    <message>
        <source>None of the builds in the list</source>
        <translation>Nenhuma das montagens da lista</translation>
    </message>
    <message>
        <source>Of those listed, only %1. That is no proof: ask whoever made the files.</source>
        <translation>Das listadas, apenas %1. Isso não é prova: pergunte a quem fez os arquivos.</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>Cromossomos</translation>
    </message>
    <message>
        <source>Chromosome bands</source>
        <translation>Bandas cromossômicas</translation>
    </message>
    <message>
        <source>Not drawn without a build</source>
        <translation>Não desenhadas sem a montagem</translation>
    </message>
    <message>
        <source>Those of %1</source>
        <translation>As de %1</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>Genes</translation>
    </message>
    <message>
        <source>%1 of %2 SNPs lie in or near one</source>
        <translation>%1 de %2 SNPs ficam em um gene ou perto de um</translation>
    </message>
    <message>
        <source>Not named. That takes GRCh37, GRCh38 or a gene file.</source>
        <translation>Não indicados. Isso exige GRCh37, GRCh38 ou um arquivo de genes.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lendo…</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>Genoma</translation>
    </message>
    <message>
        <source>Which genome are the positions on?</source>
        <translation>De qual genoma são as posições?</translation>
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
        <translation>Melhores SNPs e interações</translation>
    </message>
    <message>
        <source>Double-click an arc, a SNP or a chromosome to zoom in on it.</source>
        <translation>Clique duas vezes em um arco, SNP ou cromossomo para ampliá-lo.</translation>
    </message>
    <message>
        <source>Whole genome</source>
        <translation>Genoma inteiro</translation>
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
        <translation>Arraste o limiar, ou mova-o com as setas para a esquerda e para a direita.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::InteractionSource</name>
    <message>
        <source>Interaction P needs the study&apos;s genotype files and null model. %1</source>
        <translation>O P da interação requer os arquivos de genótipos e o modelo nulo do estudo. %1</translation>
    </message>
    <message>
        <source>Interaction P needs the null model that a whole analysis of one trait keeps. This study has none, as in a shared copy or with held-out samples.</source>
        <translation>O P da interação requer o modelo nulo guardado por uma análise completa de um só fenótipo. Este estudo não o tem, como ocorre em uma cópia para compartilhar ou com amostras reservadas.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::JobPage</name>
    <message>
        <source>Power against the size of the shortlist</source>
        <translation>Poder em função do tamanho da pré-seleção</translation>
    </message>
    <message>
        <source>&amp;Back to the settings</source>
        <translation>&amp;Voltar às configurações</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>C&amp;oncluir</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Poder</translation>
    </message>
    <message>
        <source>Simulated study</source>
        <translation>Estudo simulado</translation>
    </message>
    <message>
        <source>Converted genotypes</source>
        <translation>Genótipos convertidos</translation>
    </message>
    <message>
        <source>Cluster job</source>
        <translation>Tarefa de cluster</translation>
    </message>
    <message>
        <source>The result appears here when the job below has finished.</source>
        <translation>O resultado aparece aqui quando a tarefa abaixo terminar.</translation>
    </message>
    <message>
        <source>The job was cancelled.</source>
        <translation>A tarefa foi cancelada.</translation>
    </message>
    <message>
        <source>The study can be opened once the cluster&apos;s last job has ended, from here or from the start page.</source>
        <translation>Quando a última tarefa do cluster terminar, o estudo poderá ser aberto daqui ou da página inicial.</translation>
    </message>
    <message>
        <source>Open the study</source>
        <translation>Abrir o estudo</translation>
    </message>
    <message>
        <source>Saved as %1.pdf, with its table beside it.</source>
        <translation>Salvo como %1.pdf, com a tabela ao lado.</translation>
    </message>
    <message>
        <source>Open the PDF</source>
        <translation>Abrir o PDF</translation>
    </message>
    <message>
        <source>Saved as %1.bed, with its companions.</source>
        <translation>Salvo como %1.bed, com os arquivos associados.</translation>
    </message>
    <message>
        <source>Analyse it</source>
        <translation>Analisar</translation>
    </message>
</context>
<context>
    <name>interloci::ui::JobPanel</name>
    <message>
        <source>Report</source>
        <translation>Relatório</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Processando</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Etapa %1 de %2: %3</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Log</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Cancelar</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>Re&amp;tomar</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progresso</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>%1 até agora</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Parando…</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>Lendo os dados</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1, restam cerca de %2</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Concluída em %1</translation>
    </message>
    <message>
        <source>Cancelled after %1</source>
        <translation>Cancelada após %1</translation>
    </message>
    <message>
        <source>Failed after %1</source>
        <translation>Falhou após %1</translation>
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
        <translation>Igual ao do sistema</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traduzido por modelo de IA)</translation>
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
        <translation>Isolado: %1</translation>
    </message>
    <message>
        <source>Frequency of %1: %2</source>
        <translation>Frequência de %1: %2</translation>
    </message>
    <message>
        <source>Ranked %1 of %2</source>
        <translation>Posto %1 de %2</translation>
    </message>
    <message>
        <source>, stability %1</source>
        <translation>, estabilidade %1</translation>
    </message>
    <message>
        <source>Look up %1 in your browser, at %2</source>
        <translation>Consultar %1 no navegador, em %2</translation>
    </message>
</context>
<context>
    <name>interloci::ui::LociPanel</name>
    <message>
        <source>Read LD</source>
        <translation>Ler DL</translation>
    </message>
    <message>
        <source>Single-SNP P</source>
        <translation>P do SNP isolado</translation>
    </message>
    <message>
        <source>Ranking score</source>
        <translation>Escore do ranking</translation>
    </message>
    <message>
        <source>What the dots&apos; height shows</source>
        <translation>O que a altura dos pontos mostra</translation>
    </message>
    <message>
        <source>Two loci</source>
        <translation>Dois loci</translation>
    </message>
    <message>
        <source>Colours are r² with each locus&apos;s named SNP, in this study&apos;s %1 samples.</source>
        <translation>As cores são o r² com o SNP indicado em cada locus, nas %1 amostras deste estudo.</translation>
    </message>
    <message>
        <source>Reading the genotypes for LD…</source>
        <translation>Lendo os genótipos para o DL…</translation>
    </message>
    <message>
        <source>LD needs the study&apos;s genotype files. %1</source>
        <translation>O DL exige os arquivos de genótipos do estudo. %1</translation>
    </message>
    <message>
        <source>Click a SNP to see its LD.</source>
        <translation>Clique em um SNP para ver seu DL.</translation>
    </message>
    <message>
        <source>LD needs the genotype files read again, which takes a while and as much memory as they fill.</source>
        <translation>O DL exige reler os arquivos de genótipos, o que demora um pouco e usa tanta memória quanto eles ocupam.</translation>
    </message>
    <message>
        <source>LD triangles</source>
        <translation>Triângulos de DL</translation>
    </message>
    <message>
        <source>Interaction P</source>
        <translation>P da interação</translation>
    </message>
    <message>
        <source>The first locus</source>
        <translation>O primeiro locus</translation>
    </message>
    <message>
        <source>The second locus</source>
        <translation>O segundo locus</translation>
    </message>
    <message>
        <source>Testing the SNPs of each locus…</source>
        <translation>Testando os SNPs de cada locus…</translation>
    </message>
    <message>
        <source>Each SNP is tested with the other locus&apos;s member of %1.</source>
        <translation>Cada SNP é testado com o membro de %1 que fica no outro locus.</translation>
    </message>
    <message>
        <source>Each SNP is tested in one member&apos;s place in %1. The others alone give the baseline.</source>
        <translation>Cada SNP é testado no lugar de um membro de %1. Os demais, sozinhos, dão a linha de base.</translation>
    </message>
    <message>
        <source>LD needs those files too.</source>
        <translation>O DL também requer esses arquivos.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::MainWindow</name>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Search a study</source>
        <translation>Buscar em um estudo</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Shift+Tab</translation>
    </message>
    <message>
        <source>The next field, or the one before</source>
        <translation>O campo seguinte, ou o anterior</translation>
    </message>
    <message>
        <source>Alt and a letter</source>
        <translation>Alt e uma letra</translation>
    </message>
    <message>
        <source>The field or button in which it is underlined</source>
        <translation>O campo ou botão em que ela está sublinhada</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Esquerda, Direita</translation>
    </message>
    <message>
        <source>Move a histogram&apos;s threshold</source>
        <translation>Mover o limiar de um histograma</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Atalhos</translation>
    </message>
    <message>
        <source>It finds SNPs that act together on a trait. It is for research, and not for diagnosis.

It is free software, under the GNU General Public License, version 3.</source>
        <translation>Encontra SNPs que atuam juntos sobre um fenótipo. Destina-se à pesquisa, não ao diagnóstico.

É software livre, sob a Licença Pública Geral GNU, versão 3.</translation>
    </message>
    <message>
        <source>Interloci %1</source>
        <translation>Interloci %1</translation>
    </message>
    <message>
        <source>F&amp;ile</source>
        <translation>Ar&amp;quivo</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>&amp;Novo estudo</translation>
    </message>
    <message>
        <source>&amp;Open a study…</source>
        <translation>A&amp;brir um estudo…</translation>
    </message>
    <message>
        <source>&amp;Start page</source>
        <translation>&amp;Página inicial</translation>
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
        <translation>&amp;Compartilhar uma cópia…</translation>
    </message>
    <message>
        <source>Smallest &amp;cell in exports…</source>
        <translation>&amp;Menor célula nas exportações…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>&amp;Análise</translation>
    </message>
    <message>
        <source>Search &amp;combinations…</source>
        <translation>Buscar &amp;combinações…</translation>
    </message>
    <message>
        <source>Scan &amp;pairs…</source>
        <translation>Varrer &amp;pares…</translation>
    </message>
    <message>
        <source>Ran&amp;k again…</source>
        <translation>Ra&amp;nquear de novo…</translation>
    </message>
    <message>
        <source>&amp;Replicate in a second cohort…</source>
        <translation>&amp;Replicar em segunda coorte…</translation>
    </message>
    <message>
        <source>Run &amp;again with other settings…</source>
        <translation>&amp;Executar com outras configurações…</translation>
    </message>
    <message>
        <source>&amp;Test a list of sets…</source>
        <translation>&amp;Testar uma lista de conjuntos…</translation>
    </message>
    <message>
        <source>Scan an &amp;exposure…</source>
        <translation>Varrer u&amp;ma exposição…</translation>
    </message>
    <message>
        <source>&amp;Join cohorts…</source>
        <translation>Com&amp;binar coortes…</translation>
    </message>
    <message>
        <source>Estimate p&amp;ower…</source>
        <translation>Estimar p&amp;oder…</translation>
    </message>
    <message>
        <source>&amp;Simulate a study…</source>
        <translation>&amp;Simular um estudo…</translation>
    </message>
    <message>
        <source>Con&amp;vert genotypes…</source>
        <translation>Con&amp;verter genótipos…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>&amp;Tema escuro</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;juda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>Ata&amp;lhos</translation>
    </message>
    <message>
        <source>&amp;About Interloci</source>
        <translation>&amp;Sobre o Interloci</translation>
    </message>
    <message>
        <source>Open a study&apos;s folder</source>
        <translation>Abrir a pasta de um estudo</translation>
    </message>
    <message>
        <source>Smallest cell in exports</source>
        <translation>Menor célula nas exportações</translation>
    </message>
    <message>
        <source>Reports, exports and shared copies withhold genotype cells with fewer samples than:</source>
        <translation>Relatórios, exportações e cópias para compartilhar ocultam as células de genótipos com menos amostras que:</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abrindo %1…</translation>
    </message>
    <message>
        <source>An analysis is running. Wait for it to end, or cancel it.</source>
        <translation>Há uma análise em andamento. Espere que termine, ou cancele-a.</translation>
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
        <translation>A análise ainda está em andamento.</translation>
    </message>
    <message>
        <source>Closing the window stops it.</source>
        <translation>Fechar a janela a interrompe.</translation>
    </message>
    <message>
        <source>Closing the window stops it. The steps that have finished are kept, and you can resume the study when you next open it.</source>
        <translation>Fechar a janela a interrompe. As etapas concluídas são mantidas, e você pode retomar o estudo quando o abrir de novo.</translation>
    </message>
    <message>
        <source>&amp;Stop and close</source>
        <translation>&amp;Parar e fechar</translation>
    </message>
    <message>
        <source>&amp;Keep running</source>
        <translation>&amp;Continuar</translation>
    </message>
    <message>
        <source>&amp;Title and authors of the PDF…</source>
        <translation>&amp;Título e autores do PDF…</translation>
    </message>
    <message>
        <source>Export &amp;workbook…</source>
        <translation>Exportar p&amp;lanilha…</translation>
    </message>
    <message>
        <source>Further steps work on the newest run, and an earlier one is on show. Open the newest, or run this one again.</source>
        <translation>As etapas adicionais partem da execução mais recente, e uma anterior está em exibição. Abra a mais recente, ou repita esta.</translation>
    </message>
    <message>
        <source>Test &amp;genes and pathways…</source>
        <translation>Testar &amp;genes e vias…</translation>
    </message>
    <message>
        <source>Scan for &amp;hubs…</source>
        <translation>Procurar &amp;hubs…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Manual</name>
    <message>
        <source>The manual is not installed.</source>
        <translation>O manual não está instalado.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Manual (in English)</source>
        <translation>Manual (em inglês)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar no manual</translation>
    </message>
    <message>
        <source>Enter shows the next match.</source>
        <translation>Enter mostra a próxima ocorrência.</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>Ocorrências: %1</translation>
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
        <translation>Cada SNP com todos os seus parceiros</translation>
    </message>
    <message>
        <source>The hub&apos;s partners</source>
        <translation>Os parceiros do hub</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>Genoma</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Scan for hubs…</source>
        <translation>Procurar hubs…</translation>
    </message>
    <message>
        <source>Does a SNP interact with anything? The test of marginal epistasis adds up all its pairs, and so finds a hub with many weak partners.</source>
        <translation>Um SNP interage com algo? O teste de epistasia marginal soma todos os seus pares, e assim encontra um hub com muitos parceiros fracos.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Where the partners of %1 lie</source>
        <translation>Onde estão os parceiros de %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1, linha %2: %3</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ModelPage</name>
    <message>
        <source>A transformer learns the trait from the genotypes, and the SNPs that it relies on rank high. So do those that stand out alone or in a quick search of sets. The best are then searched in full. If in doubt, keep these settings.</source>
        <translation>Um transformer aprende o fenótipo a partir dos genótipos, e os SNPs em que ele se apoia ficam no topo do ranking, assim como os que se destacam isolados ou em uma busca rápida de conjuntos. Os melhores passam então por uma busca completa. Na dúvida, mantenha estas configurações.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>None: each SNP is ranked by its own test</source>
        <translation>Nenhum: cada SNP é ranqueado pelo próprio teste</translation>
    </message>
    <message>
        <source>%1 partitions in combinations of %2; metric: %3</source>
        <translation>%1 partições em combinações de %2; métrica: %3</translation>
    </message>
    <message>
        <source>How should the SNPs be ranked?</source>
        <translation>Como os SNPs devem ser ranqueados?</translation>
    </message>
</context>
<context>
    <name>interloci::ui::NetworkView</name>
    <message>
        <source>Network</source>
        <translation>Rede</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNPs</translation>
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
        <translation>Os %1 melhores conjuntos</translation>
    </message>
    <message>
        <source>Network of interactions</source>
        <translation>Rede de interações</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>&amp;Nodes are</source>
        <translation>Os &amp;nós são</translation>
    </message>
    <message>
        <source>There is no network yet. It is drawn from the findings, or else from the best pairs, of the study&apos;s newest data.</source>
        <translation>Ainda não há rede. Ela é desenhada a partir dos achados, ou então dos melhores pares, dos dados mais recentes do estudo.</translation>
    </message>
    <message>
        <source>For &amp;Cytoscape, as GraphML…</source>
        <translation>Para o &amp;Cytoscape, como GraphML…</translation>
    </message>
    <message>
        <source>Networks for Cytoscape</source>
        <translation>Redes para o Cytoscape</translation>
    </message>
    <message>
        <source>Tested genes</source>
        <translation>Genes testados</translation>
    </message>
</context>
<context>
    <name>interloci::ui::OptionField</name>
    <message>
        <source>Not set</source>
        <translation>Não definido</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Escolher um arquivo…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Escolher uma pasta…</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Procurar…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Detect it</source>
        <translation>Detectar</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Name it only if the files are taken for something else.</source>
        <translation>Indique-o só se os arquivos forem confundidos com outro formato.</translation>
    </message>
    <message>
        <source>More &amp;options</source>
        <translation>Mais &amp;opções</translation>
    </message>
</context>
<context>
    <name>interloci::ui::OverviewView</name>
    <message>
        <source>Overview</source>
        <translation>Visão geral</translation>
    </message>
    <message>
        <source>What was allowed for</source>
        <translation>O que foi levado em conta</translation>
    </message>
    <message>
        <source>Each cohort&apos;s tests had that cohort&apos;s own adjustments.</source>
        <translation>Os testes de cada coorte tiveram os ajustes da própria coorte.</translation>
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
        <translation>Há mais %1 em “Achados”.</translation>
    </message>
    <message>
        <source>Sets that are not significant (%1)</source>
        <translation>Conjuntos não significativos (%1)</translation>
    </message>
    <message>
        <source>Your questions</source>
        <translation>Suas perguntas</translation>
    </message>
    <message>
        <source>SNPs with effects of their own</source>
        <translation>SNPs com efeitos próprios</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>In run %1: %2</source>
        <translation>Na execução %1: %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>Próximos passos</translation>
    </message>
    <message>
        <source>Run the whole analysis</source>
        <translation>Executar a análise completa</translation>
    </message>
    <message>
        <source>It searches, checks and grades.</source>
        <translation>Ela busca, verifica e classifica.</translation>
    </message>
    <message>
        <source>Test them in a second cohort</source>
        <translation>Testá-los em uma segunda coorte</translation>
    </message>
    <message>
        <source>Most interactions fail to recur.</source>
        <translation>A maioria das interações não se replica.</translation>
    </message>
    <message>
        <source>Estimate the power</source>
        <translation>Estimar o poder</translation>
    </message>
    <message>
        <source>What could a larger study find?</source>
        <translation>O que um estudo maior poderia achar?</translation>
    </message>
    <message>
        <source>Ask about SNPs of your own</source>
        <translation>Perguntar sobre seus próprios SNPs</translation>
    </message>
    <message>
        <source>Type two or more in the search.</source>
        <translation>Digite dois ou mais na busca.</translation>
    </message>
    <message>
        <source>Scan an exposure</source>
        <translation>Varrer uma exposição</translation>
    </message>
    <message>
        <source>Does any SNP&apos;s effect depend on a covariate?</source>
        <translation>O efeito de algum SNP depende de uma covariável?</translation>
    </message>
    <message>
        <source>Choose the genome build</source>
        <translation>Escolher a montagem do genoma</translation>
    </message>
    <message>
        <source>Genes are named only once it is known.</source>
        <translation>Os genes só são nomeados quando ela é conhecida.</translation>
    </message>
    <message>
        <source>%1. Interaction P, for any pattern: %2.</source>
        <translation>%1. P da interação, para qualquer padrão: %2.</translation>
    </message>
    <message>
        <source>Corrected for: %1.</source>
        <translation>Corrigido por: %1.</translation>
    </message>
    <message>
        <source>Further loci, in the Single SNPs view: %1.</source>
        <translation>Outros loci, em “SNPs isolados”: %1.</translation>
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
        <translation>Só os que passam na correção</translation>
    </message>
    <message>
        <source>Only on different chromosomes</source>
        <translation>Só em cromossomos diferentes</translation>
    </message>
    <message>
        <source>Pairs of SNPs</source>
        <translation>Pares de SNPs</translation>
    </message>
    <message>
        <source>The best pair between every two stretches</source>
        <translation>O melhor par entre cada dois trechos</translation>
    </message>
    <message>
        <source>P is at most 0.05 divided by the number of tests. No check for artefacts has been applied.</source>
        <translation>P é no máximo 0.05 dividido pelo número de testes. Nenhuma verificação de artefatos foi aplicada.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Genome map</source>
        <translation>Mapa do genoma</translation>
    </message>
    <message>
        <source>Scan pairs…</source>
        <translation>Varrer pares…</translation>
    </message>
    <message>
        <source>Pairs tested: %1. None had a P value of %2 or less.</source>
        <translation>Pares testados: %1. Nenhum teve valor de P de %2 ou menos.</translation>
    </message>
    <message>
        <source>linear regression</source>
        <translation>regressão linear</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <translation>regressão logística</translation>
    </message>
    <message>
        <source>linear and logistic regression</source>
        <translation>regressão linear e logística</translation>
    </message>
    <message>
        <source>The best %1 of %2 pairs tested by %3. These P values are not corrected for the number of tests: chance alone gives about one of %4 or less.</source>
        <translation>Os %1 melhores de %2 pares testados por %3. Estes valores de P não são corrigidos pelo número de testes: só o acaso já dá cerca de um de %4 ou menos.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PartitionDiagram</name>
    <message>
        <source>Which partitions meet</source>
        <translation>Quais partições se encontram</translation>
    </message>
    <message>
        <source>There is one combination: attention weighs all of a model&apos;s SNPs against each other.</source>
        <translation>Há uma só combinação: a atenção pondera todos os SNPs de um modelo entre si.</translation>
    </message>
    <message>
        <source>Each partition stands alone: SNPs in different partitions never meet.</source>
        <translation>Cada partição fica sozinha: SNPs de partições diferentes nunca se encontram.</translation>
    </message>
    <message>
        <source>Each column is one of %1 combinations. A partition takes part in %2 of them, and any %3 SNPs of a model meet in at least one.</source>
        <translation>Cada coluna é uma de %1 combinações. Uma partição participa de %2 delas, e quaisquer %3 SNPs de um modelo se encontram em ao menos uma.</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partição %1</translation>
    </message>
    <message>
        <source>+ %1 more</source>
        <translation>+ %1 outras</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PlotPanel</name>
    <message>
        <source>Zoom out</source>
        <translation>Reduzir</translation>
    </message>
    <message>
        <source>Zoom in. The wheel and a double click do so too, and dragging moves the plot.</source>
        <translation>Ampliar. A roda do mouse e o clique duplo também ampliam, e arrastar move o gráfico.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Mostrar tudo</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtrar</translation>
    </message>
    <message>
        <source>Drag over a region to keep the tables to it. Dragging with Shift does so too.</source>
        <translation>Arraste sobre uma região para limitar as tabelas a ela. Arrastar com Shift faz o mesmo.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export this plot or its data</source>
        <translation>Exportar este gráfico ou seus dados</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PlotView</name>
    <message>
        <source>Plus and minus zoom, the arrows move, and Home shows all.</source>
        <translation>Mais e menos mudam o zoom, as setas movem e Home mostra tudo.</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Desenhando…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PowerView</name>
    <message>
        <source>Power</source>
        <translation>Poder</translation>
    </message>
    <message>
        <source>How often every causal SNP is shortlisted</source>
        <translation>Com que frequência todos os SNPs causais são pré-selecionados</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>Curvas</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabela</translation>
    </message>
    <message>
        <source>Simulate studies…</source>
        <translation>Simular estudos…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>A power simulation has not been run for this study.
It plants interactions in made-up studies, and counts how often the ranking finds them.</source>
        <translation>Nenhuma simulação de poder foi executada para este estudo.
Ela insere interações em estudos fictícios e conta quantas vezes o ranking as encontra.</translation>
    </message>
    <message>
        <source>Open a result…</source>
        <translation>Abrir um resultado…</translation>
    </message>
    <message>
        <source>Open a table of power</source>
        <translation>Abrir uma tabela de poder</translation>
    </message>
    <message>
        <source>Tables (*.tsv)</source>
        <translation>Tabelas (*.tsv)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::QualityPage</name>
    <message>
        <source>The default thresholds adapt to the study. To change one, drag its line or type it. What falls on the shaded side is left out.</source>
        <translation>Os limiares padrão se adaptam ao estudo. Para mudar um, arraste a linha ou digite o valor. O que fica no lado sombreado é excluído.</translation>
    </message>
    <message>
        <source>The usual filters</source>
        <translation>Os filtros usuais</translation>
    </message>
    <message>
        <source>otherwise the usual filters</source>
        <translation>no mais, os filtros usuais</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>Qualidade</translation>
    </message>
    <message>
        <source>Reading the genotypes… You need not wait for it.</source>
        <translation>Lendo os genótipos… Não é preciso esperar.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>%1 of %2 samples and %3 of %4 SNPs pass.</source>
        <translation>Passam %1 de %2 amostras e %3 de %4 SNPs.</translation>
    </message>
    <message>
        <source>Pruning will remove more than that shows.</source>
        <translation>A poda removerá mais do que isso indica.</translation>
    </message>
    <message>
        <source>Which samples and SNPs are good enough?</source>
        <translation>Quais amostras e SNPs têm qualidade suficiente?</translation>
    </message>
    <message>
        <source>Keep only the samples whose</source>
        <translation>Manter só as amostras em que</translation>
    </message>
    <message>
        <source>Leave out the samples whose</source>
        <translation>Excluir as amostras em que</translation>
    </message>
    <message>
        <source>&amp;Choose samples by a column&apos;s value</source>
        <translation>Escolher a&amp;mostras pelo valor de uma coluna</translation>
    </message>
    <message>
        <source>About %1 of %2 samples and %3 of %4 SNPs pass.</source>
        <translation>Passam cerca de %1 de %2 amostras e %3 de %4 SNPs.</translation>
    </message>
    <message>
        <source>They are %1.</source>
        <translation>São %1.</translation>
    </message>
    <message>
        <source>That is judged from %1 evenly spaced SNPs.</source>
        <translation>Isso é estimado a partir de %1 SNPs igualmente espaçados.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::QualityView</name>
    <message>
        <source>Quality</source>
        <translation>Qualidade</translation>
    </message>
    <message>
        <source>The samples&apos; ancestry</source>
        <translation>Ancestralidade das amostras</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>Componentes principais</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Amostras</translation>
    </message>
</context>
<context>
    <name>interloci::ui::QuestionForm</name>
    <message>
        <source>Drop the genoty&amp;pes here, or choose them</source>
        <translation>Solte aqui os &amp;genótipos, ou escolha-os</translation>
    </message>
    <message>
        <source>Test a list of sets</source>
        <translation>Testar uma lista de conjuntos</translation>
    </message>
    <message>
        <source>Each set is tested, checked and graded, and corrected for the list alone. So choose the sets before you see these data&apos;s results.</source>
        <translation>Cada conjunto é testado, verificado e classificado, e corrigido apenas pela lista. Por isso, escolha os conjuntos antes de ver os resultados destes dados.</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>&amp;Testar</translation>
    </message>
    <message>
        <source>Scan an exposure</source>
        <translation>Varrer uma exposição</translation>
    </message>
    <message>
        <source>Every SNP is tested for whether its effect changes with a covariate, such as sex, age or treatment.</source>
        <translation>Testa-se se o efeito de cada SNP muda com uma covariável, como sexo, idade ou tratamento.</translation>
    </message>
    <message>
        <source>&amp;Scan</source>
        <translation>&amp;Varrer</translation>
    </message>
    <message>
        <source>One set a line, such as: rs2476601 6:32,000,000</source>
        <translation>Um conjunto por linha, como: rs2476601 6:32000000</translation>
    </message>
    <message>
        <source>T&amp;ype or paste the sets, or choose their file below</source>
        <translation>&amp;Digite ou cole os conjuntos, ou escolha o arquivo abaixo</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The polygenic score</source>
        <translation>O escore poligênico</translation>
    </message>
    <message>
        <source>Scan for hubs</source>
        <translation>Procurar hubs</translation>
    </message>
    <message>
        <source>Every SNP is tested for whether it interacts with anything, by adding up all its pairs.</source>
        <translation>Testa-se se cada SNP interage com algo, somando todos os seus pares.</translation>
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
        <translation>SNPs ranqueados</translation>
    </message>
    <message>
        <source>Rank again…</source>
        <translation>Ranquear de novo…</translation>
    </message>
    <message>
        <source>The study&apos;s own score</source>
        <translation>O escore do próprio estudo</translation>
    </message>
    <message>
        <source>Scores by position</source>
        <translation>Escores por posição</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>&amp;Rank by</source>
        <translation>&amp;Ranquear por</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Escores</translation>
    </message>
    <message>
        <source>Compare two rankings</source>
        <translation>Comparar dois rankings</translation>
    </message>
    <message>
        <source>Rank the SNPs…</source>
        <translation>Ranquear os SNPs…</translation>
    </message>
    <message>
        <source>Every metric was saved, so switching trains nothing again.</source>
        <translation>Todas as métricas foram salvas, então trocar de métrica não exige novo treino.</translation>
    </message>
    <message>
        <source>No model was trained, so there are no metrics to switch between.</source>
        <translation>Nenhum modelo foi treinado, então não há métricas para alternar.</translation>
    </message>
    <message>
        <source>One seed was trained. Rank with two or more to see each SNP&apos;s stability.</source>
        <translation>O treino usou uma só semente. Ranqueie com duas ou mais para ver a estabilidade de cada SNP.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::RemovalTable</name>
    <message>
        <source>Samples</source>
        <translation>Amostras</translation>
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
        <translation>SNPs</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>Na análise</translation>
    </message>
    <message>
        <source>%1, at about %2</source>
        <translation>%1, em cerca de %2</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1, em %2</translation>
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
        <translation>Este estudo não tem achados para testar. Eles vêm de uma análise completa.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>Significant findings to test: %1. The study&apos;s trait is %2, and its covariates are: %3. %4</source>
        <translation>Achados significativos a testar: %1. O fenótipo do estudo é %2, e suas covariáveis são: %3. %4</translation>
    </message>
    <message>
        <source>Drop the second cohort&apos;s genoty&amp;pes here, or choose them</source>
        <translation>Solte aqui os &amp;genótipos da segunda coorte, ou escolha-os</translation>
    </message>
    <message>
        <source>Replicate in a second cohort</source>
        <translation>Replicar em segunda coorte</translation>
    </message>
    <message>
        <source>The significant findings are tested in other people, and the findings and the report are updated. The cohort is filtered only as you ask under More options.</source>
        <translation>Os achados significativos são testados em outras pessoas, e os achados e o relatório são atualizados. A coorte só é filtrada conforme você pedir em Mais opções.</translation>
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
        <translation>&amp;Salvar PDF…</translation>
    </message>
    <message>
        <source>Report preview</source>
        <translation>Prévia do relatório</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>Relatório de %1</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>Carta (EUA)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>The report&apos;s pages</source>
        <translation>As páginas do relatório</translation>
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
        <translation>Montando as páginas…</translation>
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
        <translation>Todas as colunas são exibidas</translation>
    </message>
    <message>
        <source>A table selects at most %1 rows. For more SNPs, search for a region or a chromosome.</source>
        <translation>Uma tabela seleciona no máximo %1 linhas. Para mais SNPs, busque uma região ou um cromossomo.</translation>
    </message>
    <message>
        <source>Putting the rows in order…</source>
        <translation>Ordenando as linhas…</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 linha</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 linhas</translation>
    </message>
    <message>
        <source>%1 of %2 rows pass the filters, which change no P value or correction.</source>
        <translation>%1 de %2 linhas passam nos filtros, que não mudam nenhum valor de P nem correção.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>Show and export more of the study&apos;s columns</source>
        <translation>Mostrar e exportar mais colunas do estudo</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Export these rows as CSV</source>
        <translation>Exportar estas linhas como CSV</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>Planilha</translation>
    </message>
    <message>
        <source>Export these rows as a workbook, in which names stay text</source>
        <translation>Exportar estas linhas como planilha, na qual os nomes continuam sendo texto</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ResultTables</name>
    <message>
        <source>Gene</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>The nearest within 50 kb.</source>
        <translation>O mais próximo, a até 50 kb.</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Atual</translation>
    </message>
    <message>
        <source>Its rank now.</source>
        <translation>Seu posto atual.</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Outro</translation>
    </message>
    <message>
        <source>Its rank in the other ranking.</source>
        <translation>Seu posto no outro ranking.</translation>
    </message>
    <message>
        <source>%1, %2, %3 of %4 partitions</source>
        <translation>%1, %2, %3 de %4 partições</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efeito</translation>
    </message>
    <message>
        <source>For each copy of the allele.</source>
        <translation>Por cópia do alelo.</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>IC 95%</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ReviewPage</name>
    <message>
        <source>Study &amp;folder</source>
        <translation>Pa&amp;sta do estudo</translation>
    </message>
    <message>
        <source>The results and the PDF report are saved here.</source>
        <translation>Os resultados e o relatório em PDF são salvos aqui.</translation>
    </message>
    <message>
        <source>&amp;Prepare a cluster job</source>
        <translation>Preparar &amp;tarefa de cluster</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Revisão</translation>
    </message>
    <message>
        <source>Ready to run?</source>
        <translation>Tudo pronto para executar?</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Excluídos</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>Na análise</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Desconhecida</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Contando…</translation>
    </message>
    <message>
        <source>This folder already holds a study. The new results take the place of its own, which stay in its list of runs. For other data, choose a new folder.</source>
        <translation>Esta pasta já contém um estudo. Os novos resultados substituem os dele, que continuam na lista de execuções. Para outros dados, escolha uma pasta nova.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::RunComparison</name>
    <message>
        <source>What differs between the runs</source>
        <translation>O que difere entre as execuções</translation>
    </message>
    <message>
        <source>The findings of both runs</source>
        <translation>Os achados das duas execuções</translation>
    </message>
    <message>
        <source>Compare two runs</source>
        <translation>Comparar duas execuções</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>&amp;with</source>
        <translation>co&amp;m</translation>
    </message>
</context>
<context>
    <name>interloci::ui::RunList</name>
    <message>
        <source>Whole analysis</source>
        <translation>Análise completa</translation>
    </message>
    <message>
        <source>Listed sets</source>
        <translation>Conjuntos da lista</translation>
    </message>
    <message>
        <source>Replication</source>
        <translation>Replicação</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Concluída em %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Não concluída</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Run %1 began on %2, with Interloci %3. %4.</source>
        <translation>A execução %1 começou em %2, com o Interloci %3. %4.</translation>
    </message>
    <message>
        <source>Compare runs…</source>
        <translation>Comparar execuções…</translation>
    </message>
    <message>
        <source>Compare two runs&apos; settings and findings</source>
        <translation>Comparar as configurações e os achados de duas execuções</translation>
    </message>
    <message>
        <source>Name this run…</source>
        <translation>Nomear execução…</translation>
    </message>
    <message>
        <source>Name the run on show</source>
        <translation>Dar nome à execução exibida</translation>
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
        <translation>Salvo como %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Tables for a spreadsheet</source>
        <translation>Tabelas para planilha</translation>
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
        <translation>Como P&amp;NG, para slides…</translation>
    </message>
    <message>
        <source>Its &amp;data, as CSV…</source>
        <translation>Os &amp;dados, como CSV…</translation>
    </message>
    <message>
        <source>Workbooks</source>
        <translation>Planilhas</translation>
    </message>
    <message>
        <source>For a &amp;journal, at a column&apos;s width…</source>
        <translation>Para um pe&amp;riódico, na largura da coluna…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SearchBox</name>
    <message>
        <source>Search by SNP, gene or region</source>
        <translation>Buscar por SNP, gene ou região</translation>
    </message>
    <message>
        <source>Search for a SNP, a gene or a region such as 6:32-33.5Mb; two SNPs are tested (Ctrl+F)</source>
        <translation>Busque um SNP, um gene ou uma região como 6:32-33.5Mb; se forem dois SNPs, são testados (Ctrl+F)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SearchPage</name>
    <message>
        <source>Quick look</source>
        <translation>Rápida</translation>
    </message>
    <message>
        <source>Short training, every pair under the additive model, and a minute for sets of up to 3.</source>
        <translation>Treino curto, todos os pares sob o modelo aditivo e um minuto para conjuntos de até 3.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>Every pair under two models, and ten minutes for sets of up to 4. Right for most studies.</source>
        <translation>Todos os pares sob dois modelos e dez minutos para conjuntos de até 4. Serve à maioria dos estudos.</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>Minuciosa</translation>
    </message>
    <message>
        <source>Three trainings averaged, every pair, and two hours for sets of up to 5.</source>
        <translation>Média de três treinos, todos os pares e duas horas para conjuntos de até 5.</translation>
    </message>
    <message>
        <source>Candidate genes</source>
        <translation>Genes candidatos</translation>
    </message>
    <message>
        <source>Only the genes, regions or SNPs that you name. Fewer tests give more power.</source>
        <translation>Só os genes, regiões ou SNPs que você indicar. Menos testes dão mais poder.</translation>
    </message>
    <message>
        <source>&amp;Genes, regions or SNPs to search</source>
        <translation>&amp;Genes, regiões ou SNPs da busca</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>every pair</source>
        <translation>todos os pares</translation>
    </message>
    <message>
        <source>the pairs of a list</source>
        <translation>os pares de uma lista</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Busca</translation>
    </message>
    <message>
        <source>%1: %2, and sets of %3 SNPs within a budget of %4</source>
        <translation>%1: %2 e conjuntos de %3 SNPs, com orçamento de %4</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Reservadas</translation>
    </message>
    <message>
        <source>%1 of the samples</source>
        <translation>%1 das amostras</translation>
    </message>
    <message>
        <source>The principal components would come from these few SNPs, and could hide their effects. Give the pcs.tsv of a genome-wide study as covariates instead.</source>
        <translation>Os componentes principais viriam destes poucos SNPs e poderiam ocultar seus efeitos. Em vez disso, informe como covariáveis o pcs.tsv de um estudo do genoma inteiro.</translation>
    </message>
    <message>
        <source>Ancestry and relatives are judged from the chosen SNPs alone, and a few SNPs show little of either.</source>
        <translation>A ancestralidade e o parentesco são avaliados só pelos SNPs escolhidos, e poucos SNPs revelam pouco de ambos.</translation>
    </message>
    <message>
        <source>How far should the search go?</source>
        <translation>Até onde a busca deve ir?</translation>
    </message>
    <message>
        <source>%1, among the SNPs of %2</source>
        <translation>%1, entre os SNPs de %2</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>Only the SNPs of %1 are analysed.</source>
        <translation>Só os SNPs de %1 são analisados.</translation>
    </message>
    <message>
        <source>Analyse all SNPs</source>
        <translation>Analisar todos os SNPs</translation>
    </message>
    <message>
        <source>That holds out %1, and leaves %2 for the search.</source>
        <translation>Isso reserva %1, e deixa %2 para a busca.</translation>
    </message>
    <message>
        <source>the pairs of a network</source>
        <translation>os pares de uma rede</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SheetField</name>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>Aba &amp;da planilha</translation>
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
        <translation>SNPs isolados</translation>
    </message>
    <message>
        <source>Each SNP tested alone</source>
        <translation>Cada SNP testado isoladamente</translation>
    </message>
    <message>
        <source>P against chance</source>
        <translation>P comparado ao acaso</translation>
    </message>
    <message>
        <source>Single-SNP tests</source>
        <translation>Testes de SNPs isolados</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SnpListField</name>
    <message>
        <source>Such as PTPN22, rs2476601 or 6:32,000,000-33,000,000</source>
        <translation>Como PTPN22, rs2476601 ou 6:32000000-33000000</translation>
    </message>
    <message>
        <source>Looking them up…</source>
        <translation>Procurando…</translation>
    </message>
    <message>
        <source>Type or paste gene symbols, SNP IDs or regions. A gene takes in the SNPs within %1 kb of it.</source>
        <translation>Digite ou cole símbolos de genes, IDs de SNPs ou regiões. Um gene abrange os SNPs a até %1 kb dele.</translation>
    </message>
    <message>
        <source>Not among the SNPs or genes: %1.</source>
        <translation>Não consta entre os SNPs ou genes: %1.</translation>
    </message>
    <message>
        <source>Not among the SNPs: %1. Genes can be named only with GRCh37, GRCh38 or a gene file.</source>
        <translation>Não consta entre os SNPs: %1. Só é possível indicar genes com GRCh37, GRCh38 ou um arquivo de genes.</translation>
    </message>
    <message>
        <source>No SNP lies in: %1.</source>
        <translation>Nenhum SNP fica em: %1.</translation>
    </message>
    <message>
        <source>This needs at least %1.</source>
        <translation>Isto exige ao menos %1.</translation>
    </message>
    <message>
        <source>That is %1.</source>
        <translation>Total: %1.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StartPage</name>
    <message>
        <source>Recent studies</source>
        <translation>Estudos recentes</translation>
    </message>
    <message>
        <source>Interloci</source>
        <translation>Interloci</translation>
    </message>
    <message>
        <source>Find the SNPs that act together on a trait.</source>
        <translation>Encontre os SNPs que atuam juntos sobre um fenótipo.</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>&amp;Novo estudo</translation>
    </message>
    <message>
        <source>&amp;Open a study…</source>
        <translation>A&amp;brir um estudo…</translation>
    </message>
    <message>
        <source>Estimate &amp;power</source>
        <translation>Estimar &amp;poder</translation>
    </message>
    <message>
        <source>Or drop your genotype files, or a study&apos;s folder, on this window.</source>
        <translation>Ou solte nesta janela seus arquivos de genótipos ou a pasta de um estudo.</translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation>Experimente um exemplo</translation>
    </message>
    <message>
        <source>Remove from this list</source>
        <translation>Remover desta lista</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StrataPanel</name>
    <message>
        <source>The effect by stratum</source>
        <translation>O efeito por estrato</translation>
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
        <translation>%1 amostras</translation>
    </message>
    <message>
        <source>%1 SNPs</source>
        <translation>%1 SNPs</translation>
    </message>
    <message>
        <source>build not known</source>
        <translation>montagem desconhecida</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>&amp;Exportar PDF…</translation>
    </message>
    <message>
        <source>Close study</source>
        <translation>Fechar estudo</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Visualizações</translation>
    </message>
    <message>
        <source>This study&apos;s last run has not finished. The steps that it saved are shown.</source>
        <translation>A última execução deste estudo não terminou. São mostradas as etapas que ela salvou.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>Copiar como comando</translation>
    </message>
    <message>
        <source>The analysis was cancelled. The steps that had finished are kept.</source>
        <translation>A análise foi cancelada. As etapas concluídas são mantidas.</translation>
    </message>
    <message>
        <source>Back to the settings</source>
        <translation>Voltar às configurações</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1 (desatualizado)</translation>
    </message>
    <message>
        <source>&amp;Warnings (%1)</source>
        <translation>A&amp;visos (%1)</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>Exportar o relatório</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>Documentos PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>Gravando o relatório…</translation>
    </message>
    <message>
        <source>The report is saved as %1</source>
        <translation>O relatório foi salvo como %1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Name a folder for the shared copy</source>
        <translation>Dar nome à pasta da cópia para compartilhar</translation>
    </message>
    <message>
        <source>%1-shared</source>
        <translation>%1-compartilhado</translation>
    </message>
    <message>
        <source>Writing the copy…</source>
        <translation>Gravando a cópia…</translation>
    </message>
    <message>
        <source>A copy with no sample IDs, small cells or local paths is saved in %1</source>
        <translation>Uma cópia sem IDs de amostras, células pequenas nem caminhos locais foi salva em %1</translation>
    </message>
    <message>
        <source>Export wor&amp;kbook…</source>
        <translation>Exportar p&amp;lanilha…</translation>
    </message>
    <message>
        <source>Name the run</source>
        <translation>Dar nome à execução</translation>
    </message>
    <message>
        <source>A name for run %1:</source>
        <translation>Nome para a execução %1:</translation>
    </message>
    <message>
        <source>As it stood after run %1</source>
        <translation>Como estava após a execução %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StudySearch</name>
    <message>
        <source>No analysed SNP lies in %1.</source>
        <translation>Nenhum SNP analisado fica em %1.</translation>
    </message>
    <message>
        <source>%1, or within 500 kb of it</source>
        <translation>%1, ou a até 500 kb</translation>
    </message>
    <message>
        <source>No analysed SNP lies within 50 kb of %1, so the nearest is selected: %2, %3 kb away.</source>
        <translation>Nenhum SNP analisado fica a até 50 kb de %1, então foi selecionado o mais próximo: %2, a %3 kb.</translation>
    </message>
    <message>
        <source>%1 is on chromosome %2, which has no analysed SNP.</source>
        <translation>%1 fica no cromossomo %2, que não tem nenhum SNP analisado.</translation>
    </message>
    <message>
        <source>%1, and named SNPs</source>
        <translation>%1 e os SNPs indicados</translation>
    </message>
    <message>
        <source>%1 was not analysed. The filter “%2” removed it.</source>
        <translation>%1 não foi analisado. O filtro “%2” o removeu.</translation>
    </message>
    <message>
        <source>Its value there was %1.</source>
        <translation>Seu valor nesse filtro foi %1.</translation>
    </message>
    <message>
        <source>No analysed SNP, gene or region is called %1. A region is written like 6:32-33.5Mb. %2</source>
        <translation>Nenhum SNP, gene ou região da análise se chama %1. Uma região se escreve assim: 6:32-33.5Mb. %2</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StudyView</name>
    <message>
        <source>From run %1 of %2 (%3), started %4 UTC</source>
        <translation>Da execução %1 de %2 (%3), iniciada em %4 UTC</translation>
    </message>
    <message>
        <source>The analysis has not come this far yet. The results appear here as soon as it has.</source>
        <translation>A análise ainda não chegou a esta etapa. Os resultados aparecem aqui assim que chegar.</translation>
    </message>
    <message>
        <source>Stale: these results come from other data, other filters or another trait than the study&apos;s newest run. Run the step again to renew them.</source>
        <translation>Desatualizado: estes resultados vêm de dados, filtros ou fenótipo diferentes dos da execução mais recente do estudo. Execute a etapa de novo para atualizá-los.</translation>
    </message>
    <message>
        <source>This step has not been run on this study. A whole analysis runs every step.</source>
        <translation>Esta etapa não foi executada neste estudo. Uma análise completa executa todas as etapas.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StudyWizard</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Voltar</translation>
    </message>
    <message>
        <source>S&amp;kip to the review</source>
        <translation>&amp;Pular para a revisão</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>Novo estudo</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>%1   %2</source>
        <translation>%1   %2</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>Ava&amp;nçar</translation>
    </message>
    <message>
        <source>P&amp;repare the job</source>
        <translation>P&amp;reparar a tarefa</translation>
    </message>
    <message>
        <source>&amp;Run the study</source>
        <translation>&amp;Executar o estudo</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ThresholdCard</name>
    <message>
        <source>Left off, as the default does not suit this study. Click to set one.</source>
        <translation>Desativado, pois o limiar padrão não serve a este estudo. Clique para definir um.</translation>
    </message>
    <message>
        <source>Off. Click to set a threshold.</source>
        <translation>Desativado. Clique para definir um limiar.</translation>
    </message>
    <message>
        <source>The default removes %1 of %2 samples</source>
        <translation>O padrão remove %1 de %2 amostras</translation>
    </message>
    <message>
        <source>The default removes %1 of %2 SNPs</source>
        <translation>O padrão remove %1 de %2 SNPs</translation>
    </message>
    <message>
        <source>Above %1: %2 of %3 samples (%4)</source>
        <translation>Acima de %1: %2 de %3 amostras (%4)</translation>
    </message>
    <message>
        <source>Above %1: %2 of %3 SNPs (%4)</source>
        <translation>Acima de %1: %2 de %3 SNPs (%4)</translation>
    </message>
    <message>
        <source>Below %1: %2 of %3 SNPs (%4)</source>
        <translation>Abaixo de %1: %2 de %3 SNPs (%4)</translation>
    </message>
    <message>
        <source>This is not measured for these SNPs.</source>
        <translation>Isto não é medido para estes SNPs.</translation>
    </message>
    <message>
        <source>The data could not be read.</source>
        <translation>Não foi possível ler os dados.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Medindo…</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Padrão</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ToolForm</name>
    <message>
        <source>Drop the genoty&amp;pes here, or choose them</source>
        <translation>Solte aqui os &amp;genótipos, ou escolha-os</translation>
    </message>
    <message>
        <source>Convert genotypes</source>
        <translation>Converter genótipos</translation>
    </message>
    <message>
        <source>Any format that Interloci reads becomes a PLINK fileset, which it and other programs read quickly. Nothing is filtered unless you ask.</source>
        <translation>Qualquer formato que o Interloci lê vira um conjunto de arquivos PLINK, que ele e outros programas leem rapidamente. Nada é filtrado, a menos que você peça.</translation>
    </message>
    <message>
        <source>Conver&amp;t</source>
        <translation>Con&amp;verter</translation>
    </message>
    <message>
        <source>Estimate power</source>
        <translation>Estimar poder</translation>
    </message>
    <message>
        <source>Many studies are simulated with a known interaction and ranked. The curve shows how often all of its SNPs come out on top.</source>
        <translation>Muitos estudos são simulados com uma interação conhecida e ranqueados. A curva mostra com que frequência todos os SNPs dela ficam no topo.</translation>
    </message>
    <message>
        <source>&amp;Simulate and rank</source>
        <translation>&amp;Simular e ranquear</translation>
    </message>
    <message>
        <source>Simulate a study</source>
        <translation>Simular um estudo</translation>
    </message>
    <message>
        <source>The study has one known interaction, so you can see whether an analysis finds it.</source>
        <translation>O estudo tem uma interação conhecida, para você ver se uma análise a encontra.</translation>
    </message>
    <message>
        <source>&amp;Simulate</source>
        <translation>&amp;Simular</translation>
    </message>
    <message>
        <source>power</source>
        <translation>poder</translation>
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
        <translation>As amostras foram definidas como em %1, que tem %2 amostras e %3.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::TrainingView</name>
    <message>
        <source>Training</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Attention by epoch</source>
        <translation>Atenção por época</translation>
    </message>
    <message>
        <source>Attention by partitions</source>
        <translation>Atenção por partições</translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation>Curvas de treino</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Perda</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export the curves or their data</source>
        <translation>Exportar as curvas ou seus dados</translation>
    </message>
    <message>
        <source>Rank the SNPs…</source>
        <translation>Ranquear os SNPs…</translation>
    </message>
    <message>
        <source>The curves are the mean of %1 models.</source>
        <translation>As curvas são a média de %1 modelos.</translation>
    </message>
    <message>
        <source>Test score</source>
        <translation>Escore de teste</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>The chromosome to show</source>
        <translation>O cromossomo a exibir</translation>
    </message>
    <message>
        <source>Each column is a SNP, and each row one more pass over the samples. A stripe that grows stronger downwards is a SNP that the model is learning to rely on: a lead, not yet evidence.</source>
        <translation>Cada coluna é um SNP, e cada linha, mais uma passagem pelas amostras. Uma faixa que se intensifica para baixo é um SNP em que o modelo está aprendendo a se apoiar: uma pista, ainda não uma evidência.</translation>
    </message>
    <message>
        <source>The SNPs are dealt at random into partitions, and each row is a few of these read together. A SNP that matters stands out in every row that holds its partition.</source>
        <translation>Os SNPs são distribuídos ao acaso em partições, e cada linha são algumas delas lidas juntas. Um SNP importante se destaca em todas as linhas que contêm sua partição.</translation>
    </message>
    <message>
        <source>The models are being trained. Until all have finished, a column shows the best of a few neighbouring SNPs, and grey rows are epochs still to come.</source>
        <translation>Os modelos estão sendo treinados. Até que todos terminem, cada coluna mostra o melhor de alguns SNPs vizinhos, e as linhas cinza são épocas ainda por vir.</translation>
    </message>
    <message>
        <source>SNP × SNP attention</source>
        <translation>Atenção SNP × SNP</translation>
    </message>
    <message>
        <source>Click a cell for that pair&apos;s evidence.</source>
        <translation>Clique em uma célula para ver a evidência desse par.</translation>
    </message>
    <message>
        <source>The second stage is being trained. Pairs light up as it learns them, and each round may bring in more SNPs.</source>
        <translation>O segundo estágio está sendo treinado. Os pares se acendem à medida que são aprendidos, e cada rodada pode trazer mais SNPs.</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Too few samples were held out to judge what interactions add.</source>
        <translation>Foram separadas amostras de menos para julgar o que as interações acrescentam.</translation>
    </message>
</context>
<context>
    <name>interloci::ui::TraitPage</name>
    <message>
        <source>&amp;More traits</source>
        <translation>&amp;Mais fenótipos</translation>
    </message>
    <message>
        <source>How the trait&apos;s values are spread</source>
        <translation>Distribuição dos valores do fenótipo</translation>
    </message>
    <message>
        <source>How to &amp;read the table</source>
        <translation>Como ler a ta&amp;bela</translation>
    </message>
    <message>
        <source>Drop a &amp;trait file here, or choose it (optional)</source>
        <translation>Solte aqui um arquivo de &amp;fenótipos, ou escolha-o (opcional)</translation>
    </message>
    <message>
        <source>&amp;Column</source>
        <translation>Co&amp;luna</translation>
    </message>
    <message>
        <source>Analyse further columns in the same run, with one correction for them all.</source>
        <translation>Analisar outras colunas na mesma execução, com uma única correção para todas.</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Fenótipo</translation>
    </message>
    <message>
        <source>More traits</source>
        <translation>Mais fenótipos</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>%1, from the genotype files</source>
        <translation>%1, dos arquivos de genótipos</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Known for</source>
        <translation>Conhecido em</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Excluídas</translation>
    </message>
    <message>
        <source>%1 with no value</source>
        <translation>%1 sem valor</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Faixa</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>Codificação</translation>
    </message>
    <message>
        <source>Which trait do you want to explain?</source>
        <translation>Qual fenótipo você quer explicar?</translation>
    </message>
    <message>
        <source>A workbook (.xlsx) or a text table, with a row for each sample and a column of sample IDs. Without it the genotype files&apos; own trait is used.</source>
        <translation>Uma planilha (.xlsx) ou tabela de texto, com uma linha por amostra e uma coluna com os IDs das amostras. Sem ela, usa-se o fenótipo dos arquivos de genótipos.</translation>
    </message>
    <message>
        <source>%1, a measurement</source>
        <translation>%1, uma medida</translation>
    </message>
    <message>
        <source>%1, of cases and controls</source>
        <translation>%1, de casos e controles</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Cases and controls</source>
        <translation>Casos e controles</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Words</name>
    <message>
        <source>The best pairs, not graded</source>
        <translation>Os melhores pares, não classificados</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>Época</translation>
    </message>
    <message>
        <source>Partitions combined</source>
        <translation>Partições combinadas</translation>
    </message>
    <message>
        <source>%1: %2 in file order</source>
        <translation>%1: %2 na ordem do arquivo</translation>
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
        <translation>%1, com posições em %2</translation>
    </message>
    <message>
        <source>%1, SNPs by %2</source>
        <translation>%1, SNPs por %2</translation>
    </message>
    <message>
        <source>%1, SNP by SNP</source>
        <translation>%1, SNP a SNP</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Atenção</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>Época %1</translation>
    </message>
    <message>
        <source>Partitions %1</source>
        <translation>Partições %1</translation>
    </message>
    <message>
        <source>This SNP is not in them</source>
        <translation>Este SNP não está nelas</translation>
    </message>
    <message>
        <source>Attention: %1</source>
        <translation>Atenção: %1</translation>
    </message>
    <message>
        <source>No model was trained for these SNPs, so they have no attention.</source>
        <translation>Nenhum modelo foi treinado para estes SNPs, então eles não têm atenção.</translation>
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
        <translation>Não há SNPs ranqueados, pares nem achados para situar nos cromossomos.</translation>
    </message>
    <message>
        <source>%1 (%2 of variance)</source>
        <translation>%1 (%2 da variância)</translation>
    </message>
    <message>
        <source>Each dot is a sample. Clusters point to different ancestries or families.</source>
        <translation>Cada ponto é uma amostra. Agrupamentos sugerem ancestralidades ou famílias diferentes.</translation>
    </message>
    <message>
        <source>There are no two principal components to show. A study has them if it is adjusted for at least two.</source>
        <translation>Não há dois componentes principais para mostrar. Um estudo os tem se for ajustado por pelo menos dois.</translation>
    </message>
    <message>
        <source>Odds ratio, with 95% interval</source>
        <translation>Razão de chances, com IC 95%</translation>
    </message>
    <message>
        <source>Difference, with 95% interval</source>
        <translation>Diferença, com IC 95%</translation>
    </message>
    <message>
        <source>No group has an estimate of this effect.</source>
        <translation>Nenhum grupo tem estimativa deste efeito.</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>de fora</translation>
    </message>
    <message>
        <source>Together (%1)</source>
        <translation>Combinado (%1)</translation>
    </message>
    <message>
        <source>Random effects</source>
        <translation>Efeitos aleatórios</translation>
    </message>
    <message>
        <source>Rank %1, score %2</source>
        <translation>Posto %1, escore %2</translation>
    </message>
    <message>
        <source>The %1 top-ranked SNPs, by score</source>
        <translation>Os %1 SNPs mais bem ranqueados, por escore</translation>
    </message>
    <message>
        <source>P on its own: %1</source>
        <translation>P isolado: %1</translation>
    </message>
    <message>
        <source>The %1 best single SNPs, by −log₁₀ P</source>
        <translation>Os %1 melhores SNPs isolados, por −log₁₀ P</translation>
    </message>
    <message>
        <source>%1
%2; adjusted P: %3</source>
        <translation>%1
%2; P ajustado: %3</translation>
    </message>
    <message>
        <source>%1
Uncorrected P: %2</source>
        <translation>%1
P sem correção: %2</translation>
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
        <translation>Cada célula traz a média do fenótipo e suas amostras (n).</translation>
    </message>
    <message>
        <source>The strip below it is what the SNPs&apos; separate effects predict. Orange is above the overall value (%1) and blue below; cells of under %2 samples are not coloured.</source>
        <translation>A faixa abaixo dela é o que os efeitos separados dos SNPs predizem. Laranja é acima do valor geral (%1) e azul, abaixo; células com menos de %2 amostras ficam sem cor.</translation>
    </message>
    <message>
        <source>Small and empty cells are withheld, with others that would give them away. The overall value is that of the cells shown.</source>
        <translation>As células pequenas e as vazias são ocultadas, assim como outras que permitiriam deduzi-las. O valor geral é o das células exibidas.</translation>
    </message>
    <message>
        <source>These are the %1 fullest of %2 panels.</source>
        <translation>Estes são os %1 painéis com mais amostras, de %2.</translation>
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
        <translation>Média: %1</translation>
    </message>
    <message>
        <source>%1
Samples: %2
%3
Expected from separate effects: %4</source>
        <translation>%1
Amostras: %2
%3
Esperado pelos efeitos separados: %4</translation>
    </message>
    <message>
        <source>The genotype table is withheld, since its cells hold too few samples.</source>
        <translation>A tabela de genótipos foi ocultada, pois suas células contêm muito poucas amostras.</translation>
    </message>
    <message>
        <source>No genotype table was saved for this finding.</source>
        <translation>Nenhuma tabela de genótipos foi salva para este achado.</translation>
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
        <translation>Escore</translation>
    </message>
    <message>
        <source>−log₁₀ P</source>
        <translation>−log₁₀ P</translation>
    </message>
    <message>
        <source>Nearest gene: %1</source>
        <translation>Gene mais próximo: %1</translation>
    </message>
    <message>
        <source>r² with %1: %2</source>
        <translation>r² com %1: %2</translation>
    </message>
    <message>
        <source>This study&apos;s tables name no SNPs to place on the chromosomes.</source>
        <translation>As tabelas deste estudo não citam SNPs para situar nos cromossomos.</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>Gene</translation>
    </message>
    <message>
        <source>SNP with no gene near</source>
        <translation>SNP sem gene próximo</translation>
    </message>
    <message>
        <source>Junction of three or more</source>
        <translation>Junção de três ou mais</translation>
    </message>
    <message>
        <source>There is no set of SNPs to draw. Loosen the choice above, or remove a filter.</source>
        <translation>Não há conjunto de SNPs para desenhar. Amplie a escolha acima, ou remova um filtro.</translation>
    </message>
    <message>
        <source>Tested, nothing notable</source>
        <translation>Testado, nada notável</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>Não testado</translation>
    </message>
    <message>
        <source>Perhaps not tested</source>
        <translation>Talvez não testado</translation>
    </message>
    <message>
        <source>Best −log₁₀ P, cut off at %1</source>
        <translation>Melhor −log₁₀ P, limitado a %1</translation>
    </message>
    <message>
        <source>Best −log₁₀ P</source>
        <translation>Melhor −log₁₀ P</translation>
    </message>
    <message>
        <source>%1 × %2
The best pair between %3 and %4
Uncorrected P: %5</source>
        <translation>%1 × %2
O melhor par entre %3 e %4
P sem correção: %5</translation>
    </message>
    <message>
        <source>The scan was of chosen SNPs, whose list is gone.</source>
        <translation>A varredura foi de SNPs escolhidos, cuja lista não existe mais.</translation>
    </message>
    <message>
        <source>Tested: no pair here was good enough to save.</source>
        <translation>Testado: nenhum par aqui foi bom o bastante para ser salvo.</translation>
    </message>
    <message>
        <source>No pair was tested here.</source>
        <translation>Nenhum par foi testado aqui.</translation>
    </message>
    <message>
        <source>There is no map, because the scan saved no pair.</source>
        <translation>Não há mapa, pois a varredura não salvou nenhum par.</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordem</translation>
    </message>
    <message>
        <source>Minor allele frequency</source>
        <translation>Frequência do alelo menor</translation>
    </message>
    <message>
        <source>Heritability</source>
        <translation>Herdabilidade</translation>
    </message>
    <message>
        <source>Shortlist (% of SNPs)</source>
        <translation>Pré-seleção (% dos SNPs)</translation>
    </message>
    <message>
        <source>%1 (%2; %3 of %4 partitions)</source>
        <translation>%1 (%2; %3 de %4 partições)</translation>
    </message>
    <message>
        <source>Power (%)</source>
        <translation>Poder (%)</translation>
    </message>
    <message>
        <source>Power, top %1% (%)</source>
        <translation>Poder, top %1% (%)</translation>
    </message>
    <message>
        <source>%1
Every causal SNP in the top %2%: %3 of %4 datasets</source>
        <translation>%1
Todos os SNPs causais no top %2%: %3 de %4 conjuntos de dados</translation>
    </message>
    <message>
        <source>No dataset was ranked.</source>
        <translation>Nenhum conjunto de dados foi ranqueado.</translation>
    </message>
    <message>
        <source>Detection power, with 95% intervals</source>
        <translation>Poder de detecção, com intervalos de 95%</translation>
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
        <translation>Só o acaso</translation>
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
Esperado neste posto: %3</translation>
    </message>
    <message>
        <source>No single SNPs have been tested.</source>
        <translation>Nenhum SNP foi testado isoladamente.</translation>
    </message>
    <message>
        <source>The two rankings have no SNP in common.</source>
        <translation>Os dois rankings não têm nenhum SNP em comum.</translation>
    </message>
    <message>
        <source>They agree on %1 of their top %2 SNPs, where chance gives about %3. Over all %4 that they share, Spearman&apos;s correlation is %5.</source>
        <translation>Eles coincidem em %1 dos seus %2 melhores SNPs, quando o acaso dá cerca de %3. No total de %4 em comum, a correlação de Spearman é %5.</translation>
    </message>
    <message>
        <source>In the top %1 of both</source>
        <translation>No top %1 de ambos</translation>
    </message>
    <message>
        <source>Rank now</source>
        <translation>Posto atual</translation>
    </message>
    <message>
        <source>Rank by %1</source>
        <translation>Posto por %1</translation>
    </message>
    <message>
        <source>%1
Rank now: %2
Rank by %3: %4</source>
        <translation>%1
Posto atual: %2
Posto por %3: %4</translation>
    </message>
    <message>
        <source>This study (upper)</source>
        <translation>Este estudo (acima)</translation>
    </message>
    <message>
        <source>Second cohort (lower)</source>
        <translation>Segunda coorte (abaixo)</translation>
    </message>
    <message>
        <source>%1
Second cohort: %2</source>
        <translation>%1
Segunda coorte: %2</translation>
    </message>
    <message>
        <source>No finding has been tested in a second cohort.</source>
        <translation>Nenhum achado foi testado em uma segunda coorte.</translation>
    </message>
    <message>
        <source>SNPs that reach it</source>
        <translation>SNPs que o atingem</translation>
    </message>
    <message>
        <source>Ranking score</source>
        <translation>Escore do ranking</translation>
    </message>
    <message>
        <source>Alone, −log₁₀ P</source>
        <translation>Isolado, −log₁₀ P</translation>
    </message>
    <message>
        <source>No SNPs have been ranked here.</source>
        <translation>Nenhum SNP foi ranqueado aqui.</translation>
    </message>
    <message>
        <source>No model was trained for these SNPs, so they have no attention or gradient.</source>
        <translation>Nenhum modelo foi treinado para estes SNPs, então eles não têm atenção nem gradiente.</translation>
    </message>
    <message>
        <source>Cut-off for the top %1 of the chromosome</source>
        <translation>Corte do top %1 do cromossomo</translation>
    </message>
    <message>
        <source>Cut-off for the top %1 of all SNPs</source>
        <translation>Corte do top %1 de todos os SNPs</translation>
    </message>
    <message>
        <source>P = %1, which is 0.05 over %2</source>
        <translation>P = %1, ou 0.05 dividido por %2</translation>
    </message>
    <message>
        <source>Interaction P: %1</source>
        <translation>P da interação: %1</translation>
    </message>
    <message>
        <source>No SNP could be tested against the exposure.</source>
        <translation>Nenhum SNP pôde ser testado contra a exposição.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Treino</translation>
    </message>
    <message>
        <source>Training, mean</source>
        <translation>Treino, média</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Teste</translation>
    </message>
    <message>
        <source>Test, mean</source>
        <translation>Teste, média</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Acaso</translation>
    </message>
    <message>
        <source>Some of the %1 models</source>
        <translation>Alguns dos %1 modelos</translation>
    </message>
    <message>
        <source>Each of %1 models</source>
        <translation>Cada um dos %1 modelos</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>Melhor: %1</translation>
    </message>
    <message>
        <source>Loss (lower is better)</source>
        <translation>Perda (menor é melhor)</translation>
    </message>
    <message>
        <source>%1, seed %2, epoch %3
Training loss: %4
Test loss: %5
%6: %7</source>
        <translation>%1, semente %2, época %3
Perda no treino: %4
Perda no teste: %5
%6: %7</translation>
    </message>
    <message>
        <source>No model was trained.</source>
        <translation>Nenhum modelo foi treinado.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Busca</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNPs</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>Examinados</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>Possíveis</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Fração</translation>
    </message>
    <message>
        <source>Logistic regression, %1 coding</source>
        <translation>Regressão logística, codificação: %1</translation>
    </message>
    <message>
        <source>Linear regression, %1 coding</source>
        <translation>Regressão linear, codificação: %1</translation>
    </message>
    <message>
        <source>Linear and logistic regression, %1 coding</source>
        <translation>Regressão linear e logística, codificação: %1</translation>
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
        <translation>aditiva e genotípica</translation>
    </message>
    <message>
        <source>Genotype table, scored by %1</source>
        <translation>Tabela de genótipos, pontuada por %1</translation>
    </message>
    <message>
        <source>Most sets with a SNP outside the shortlist, wherever the share above is under 100%. The guided search can miss a set whose smaller parts show no effect.</source>
        <translation>A maioria dos conjuntos com um SNP fora da pré-seleção, onde a fração acima for menor que 100%. A busca guiada pode perder um conjunto cujas partes menores não mostram efeito.</translation>
    </message>
    <message>
        <source>Sets with a SNP outside the shortlist, wherever the share above is under 100%. A SNP with no effect of its own seldom ranks high, so a pure interaction is easily missed there.</source>
        <translation>Conjuntos com um SNP fora da pré-seleção, onde a fração acima for menor que 100%. Um SNP sem efeito próprio raramente fica no topo do ranking, então é fácil perder aí uma interação pura.</translation>
    </message>
    <message>
        <source>The ranking models saw one chromosome each, so no SNP was shortlisted for an effect that shows only with a partner on another chromosome.</source>
        <translation>Cada modelo do ranking viu um só cromossomo, então nenhum SNP foi pré-selecionado por um efeito que só aparece com um parceiro em outro cromossomo.</translation>
    </message>
    <message>
        <source>The regression counts copies of an allele. It can miss a pair whose effect does not grow with that count, such as one that lies in heterozygotes alone.</source>
        <translation>A regressão conta as cópias de um alelo. Ela pode perder um par cujo efeito não cresce com essa contagem, como um efeito só dos heterozigotos.</translation>
    </message>
    <message>
        <source>Sets of other sizes than those in the table, except by the guided search.</source>
        <translation>Conjuntos de tamanhos diferentes dos da tabela, exceto na busca guiada.</translation>
    </message>
    <message>
        <source>Sets of other sizes than those in the table.</source>
        <translation>Conjuntos de tamanhos diferentes dos da tabela.</translation>
    </message>
    <message>
        <source>Variants that were not typed or did not pass the filters, and interactions with the environment.</source>
        <translation>Variantes que não foram genotipadas ou não passaram nos filtros, e interações com o ambiente.</translation>
    </message>
    <message>
        <source>The bar for significance</source>
        <translation>O limiar de significância</translation>
    </message>
    <message>
        <source>The 5% chance of a false finding was shared beforehand among these families of tests. The adjusted P allows for every set of a finding&apos;s family, searched or not.</source>
        <translation>A probabilidade de 5% de um falso achado foi repartida de antemão entre estas famílias de testes. O P ajustado considera todos os conjuntos da família de um achado, examinados ou não.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Família</translation>
    </message>
    <message>
        <source>Sets allowed for</source>
        <translation>Conjuntos considerados</translation>
    </message>
    <message>
        <source>Share of the 5%</source>
        <translation>Parcela dos 5%</translation>
    </message>
    <message>
        <source>Interaction P needed</source>
        <translation>P da interação exigido</translation>
    </message>
    <message>
        <source>The ranking included a guided search for sets of 2 to 8 SNPs across the genome. It grows the most promising sets one SNP at a time, and does not try them all.</source>
        <translation>O ranking incluiu uma busca guiada de conjuntos de 2 a 8 SNPs em todo o genoma. Ela amplia os conjuntos mais promissores um SNP por vez e não experimenta todos.</translation>
    </message>
    <message>
        <source>No pairs or larger sets of SNPs have been searched exhaustively in these data.</source>
        <translation>Não houve busca exaustiva de pares nem de conjuntos maiores de SNPs nestes dados.</translation>
    </message>
    <message>
        <source>Not searched</source>
        <translation>Fora da busca</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Allele</source>
        <translation>Alelo</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>P on its own</source>
        <translation>P isolado</translation>
    </message>
    <message>
        <source>none</source>
        <translation>nenhum</translation>
    </message>
    <message>
        <source>Any association of these SNPs with the trait, separate effects included: uncorrected P = %1.</source>
        <translation>Qualquer associação destes SNPs com o fenótipo, incluindo os efeitos separados: P sem correção = %1.</translation>
    </message>
    <message>
        <source>Samples: %1 (%2 in the smallest cell). Highest LD: r² = %3. Other candidates at these loci: %4.</source>
        <translation>Amostras: %1 (%2 na menor célula). Maior DL: r² = %3. Outros candidatos nestes loci: %4.</translation>
    </message>
    <message>
        <source>very few</source>
        <translation>muito poucas</translation>
    </message>
    <message>
        <source>No test of interaction could be made.</source>
        <translation>Não foi possível fazer nenhum teste de interação.</translation>
    </message>
    <message>
        <source>Corrected for: %1.</source>
        <translation>Corrigido por: %1.</translation>
    </message>
    <message>
        <source>On two scales. %1.</source>
        <translation>Em duas escalas. %1.</translation>
    </message>
    <message>
        <source>Variance explained: %1.</source>
        <translation>Variância explicada: %1.</translation>
    </message>
    <message>
        <source>Likely positions: %1.</source>
        <translation>Posições prováveis: %1.</translation>
    </message>
    <message>
        <source>; </source>
        <translation>; </translation>
    </message>
    <message>
        <source>False discovery rate: %1.</source>
        <translation>Taxa de falsas descobertas: %1.</translation>
    </message>
    <message>
        <source>Second cohort: %1.</source>
        <translation>Segunda coorte: %1.</translation>
    </message>
    <message>
        <source>Permutation P: %1.</source>
        <translation>P de permutação: %1.</translation>
    </message>
    <message>
        <source>Flag: %1. %2</source>
        <translation>Alerta: %1. %2</translation>
    </message>
    <message>
        <source>The loci of %1 and %2, with each SNP&apos;s own test. %3</source>
        <translation>Os loci de %1 e %2, com o teste de cada SNP. %3</translation>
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
        <translation>Nota do analista: %1</translation>
    </message>
    <message>
        <source>The effect of %1 by %2, with each group&apos;s samples. %3</source>
        <translation>O efeito de %1 por %2, com as amostras de cada grupo. %3</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>Figura %1. %2</translation>
    </message>
    <message>
        <source>Larger sets were also tested with product, all-of and parity terms, and corrected for the choice. %1</source>
        <translation>Os conjuntos maiores também foram testados com termos de produto, de conjunção e de paridade, com correção pela escolha. %1</translation>
    </message>
    <message>
        <source>The statistics were discounted in sparse cells.</source>
        <translation>As estatísticas foram atenuadas nas células esparsas.</translation>
    </message>
    <message>
        <source>Each test also had to hold with a variance for each cell.</source>
        <translation>Cada teste também teve de se manter com uma variância por célula.</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for all possible sets of that size, with α = %1 shared equally among the sizes.</source>
        <translation>Os valores de P receberam correção de Bonferroni para todos os conjuntos possíveis daquele tamanho, com α = %1 repartido igualmente entre os tamanhos.</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for the listed sets that could be tested (%1).</source>
        <translation>Os valores de P receberam correção de Bonferroni para os conjuntos da lista que puderam ser testados (%1).</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for all sets of that size within the declared search. Given their LD, its %1 pairs counted as %2 independent tests.</source>
        <translation>Os valores de P receberam correção de Bonferroni para todos os conjuntos daquele tamanho dentro da busca declarada. Considerado o DL, seus %1 pares contaram como %2 testes independentes.</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for all possible sets of that size. Given their LD, the %1 pairs counted as %2 independent tests.</source>
        <translation>Os valores de P receberam correção de Bonferroni para todos os conjuntos possíveis daquele tamanho. Considerado o DL, os %1 pares contaram como %2 testes independentes.</translation>
    </message>
    <message>
        <source>Of α = %1, pairs had four fifths, and the larger sizes shared the rest equally.</source>
        <translation>De α = %1, quatro quintos couberam aos pares, e o restante foi repartido igualmente entre os tamanhos maiores.</translation>
    </message>
    <message>
        <source>Lead SNPs were chosen by forward selection on their additive effects alone (Kooperberg and LeBlanc 2008). The pairs with a lead, and any pairs of two, each had a third of the pairs&apos; share, and were corrected for their own number.</source>
        <translation>Os SNPs líderes foram escolhidos por seleção progressiva (forward) apenas por seus efeitos aditivos (Kooperberg e LeBlanc 2008). Os pares com um líder e os eventuais pares de dois líderes receberam, cada grupo, um terço da parcela dos pares, e foram corrigidos por seu próprio número.</translation>
    </message>
    <message>
        <source>A finding was graded a likely artefact if it faded given a forward selection of the SNPs near it, curved effects of the covariates, ancestry or sex; without its sparse cells or extreme values; or without samples whose calls shared a fault.</source>
        <translation>Um achado foi classificado como provável artefato se ele se desfazia ao se condicionar a uma seleção progressiva (forward) dos SNPs próximos, a efeitos não lineares das covariáveis, à ancestralidade ou ao sexo; sem as células esparsas ou os valores extremos; ou sem as amostras cujas chamadas compartilhavam uma falha.</translation>
    </message>
    <message>
        <source>Shared haplotypes and failed genotyping also counted as artefacts.</source>
        <translation>Haplótipos compartilhados e falhas de genotipagem também contaram como artefatos.</translation>
    </message>
    <message>
        <source>It was graded scale-dependent if it faded on another plausible scale: for a measurement a latent, logarithmic or two-part one, and for a disease those on which risks or odds add up or multiply.</source>
        <translation>Um achado foi classificado como dependente da escala se ele se desfazia em outra escala plausível: para uma medida, uma escala latente, logarítmica ou de duas partes; para uma doença, aquelas em que os riscos ou as chances se somam ou se multiplicam.</translation>
    </message>
    <message>
        <source>Likely positions are 2-LOD support intervals, and the false discovery rate is that of Benjamini and Hochberg, over distinct findings.</source>
        <translation>As posições prováveis são intervalos de suporte de 2 LOD, e a taxa de falsas descobertas é a de Benjamini e Hochberg, calculada sobre os achados distintos.</translation>
    </message>
    <message>
        <source>Random pairs&apos; statistics were inflated %1 times, so a finding also had to stay significant with its statistic divided by that.</source>
        <translation>As estatísticas de pares aleatórios estavam infladas %1 vezes, então um achado também teve de continuar significativo com sua estatística dividida por esse valor.</translation>
    </message>
    <message>
        <source>Random pairs gave no evidence of inflation, so no statistic was rescaled.</source>
        <translation>Os pares aleatórios não deram indício de inflação, por isso nenhuma estatística foi reescalonada.</translation>
    </message>
    <message>
        <source>A significant candidate was graded a likely artefact if two of its SNPs were linked and in LD, or if it faded without its sparse cells or extreme values, given the strongest single SNPs nearby, or, on a sex chromosome, given sex. Dependence on the trait&apos;s scale was flagged.</source>
        <translation>Um candidato significativo foi classificado como provável artefato se dois de seus SNPs estavam ligados e em DL, ou se ele se desfazia sem as células esparsas ou os valores extremos, ao se condicionar aos SNPs isolados mais fortes da vizinhança ou, em um cromossomo sexual, ao sexo. A dependência da escala do fenótipo gerou um alerta.</translation>
    </message>
    <message>
        <source>Shared haplotypes, failed genotyping and stratification also counted as artefacts.</source>
        <translation>Haplótipos compartilhados, falhas de genotipagem e estratificação também contaram como artefatos.</translation>
    </message>
    <message>
        <source>The samples seemed related, so findings were retested under a linear mixed model with a sparse matrix of close relatives (%1 of the variance).</source>
        <translation>As amostras pareciam aparentadas, então os achados foram testados de novo sob um modelo linear misto com uma matriz esparsa de parentes próximos (%1 da variância).</translation>
    </message>
    <message>
        <source>The samples seemed related, so findings were retested under a linear mixed model with a genomic relationship matrix (%1 of the variance).</source>
        <translation>As amostras pareciam aparentadas, então os achados foram testados de novo sob um modelo linear misto com uma matriz de parentesco genômico (%1 da variância).</translation>
    </message>
    <message>
        <source>Its statistics were divided by %1, their inflation in random pairs.</source>
        <translation>Suas estatísticas foram divididas por %1, a inflação observada em pares aleatórios.</translation>
    </message>
    <message>
        <source>The interaction statistics of random pairs were not inflated.</source>
        <translation>As estatísticas de interação de pares aleatórios não estavam infladas.</translation>
    </message>
    <message>
        <source>It also had to stay so under a linear mixed model with a genomic relationship matrix.</source>
        <translation>Também teve de continuar assim sob um modelo linear misto com uma matriz de parentesco genômico.</translation>
    </message>
    <message>
        <source>The sets were listed beforehand. One of three or more SNPs was significant only if every part of it interacted with the rest.</source>
        <translation>Os conjuntos foram listados de antemão. Um conjunto de três ou mais SNPs só foi significativo se cada parte dele interagia com o restante.</translation>
    </message>
    <message>
        <source>The best pairs and sets were candidates. From sets of three or more, SNPs that did not interact with the rest were dropped, and candidates at the same loci were merged.</source>
        <translation>Os melhores pares e conjuntos foram os candidatos. Dos conjuntos de três ou mais, descartaram-se os SNPs que não interagiam com os demais, e os candidatos nos mesmos loci foram agrupados.</translation>
    </message>
    <message>
        <source>Each candidate&apos;s genotype table was tested against its SNPs&apos; genotypic main effects by %1. Pairs were also tested with one product term, and the better P was doubled.</source>
        <translation>A tabela de genótipos de cada candidato foi testada contra os efeitos principais genotípicos de seus SNPs por %1. Os pares também foram testados com um termo de produto, e o melhor P foi dobrado.</translation>
    </message>
    <message>
        <source>a likelihood-ratio test</source>
        <translation>um teste da razão de verossimilhanças</translation>
    </message>
    <message>
        <source>an F test</source>
        <translation>um teste F</translation>
    </message>
    <message>
        <source>The significance level was shared equally among %1 traits.</source>
        <translation>O nível de significância foi repartido igualmente entre %1 fenótipos.</translation>
    </message>
    <message>
        <source>Findings were taken best first, each given the stronger ones.</source>
        <translation>Os achados foram avaliados do melhor para o pior, cada um condicionado aos mais fortes.</translation>
    </message>
    <message>
        <source>Pairs were compared with the best pair in each of %1 permutations of the trait, which tests the null hypothesis of no association, not of no interaction.</source>
        <translation>Os pares foram comparados com o melhor par de cada uma de %1 permutações do fenótipo, o que testa a hipótese nula de ausência de associação, não a de ausência de interação.</translation>
    </message>
    <message>
        <source>The findings were tested one-sidedly in a second cohort (%1, %2 samples), with α shared among the %3 that were significant.</source>
        <translation>Os achados foram testados unilateralmente em uma segunda coorte (%1, %2 amostras), com α repartido entre os significativos (%3).</translation>
    </message>
    <message>
        <source>Grade (count) or flag</source>
        <translation>Classe (total) ou alerta</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>The search gave no candidate to grade.</source>
        <translation>A busca não deu nenhum candidato para classificar.</translation>
    </message>
    <message>
        <source>Each set of the list has a row. Its interaction P asks whether the SNPs do more together than apart; the adjusted P allows for the whole list.</source>
        <translation>Cada conjunto da lista tem uma linha. Seu P da interação avalia se os SNPs fazem mais juntos do que separados; o P ajustado considera toda a lista.</translation>
    </message>
    <message>
        <source>A finding is the best set of SNPs among those that tag the same loci. Its interaction P asks whether the SNPs do more together than apart; the adjusted P allows for the whole search.</source>
        <translation>Um achado é o melhor conjunto de SNPs entre os que marcam os mesmos loci. O P da interação avalia se os SNPs fazem mais juntos do que separados; o P ajustado considera toda a busca.</translation>
    </message>
    <message>
        <source>The second cohort</source>
        <translation>A segunda coorte</translation>
    </message>
    <message>
        <source>The first findings&apos; effects here, and in %1 (%2 samples). The best of a search is usually overestimated, so a smaller effect there is to be expected.</source>
        <translation>Os efeitos dos primeiros achados aqui e em %1 (%2 amostras). O melhor resultado de uma busca costuma ser superestimado, então é de esperar um efeito menor lá.</translation>
    </message>
    <message>
        <source>#</source>
        <translation>Nº</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Fenótipo</translation>
    </message>
    <message>
        <source>Alleles</source>
        <translation>Alelos</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Amostras</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>Razão de chances</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efeito</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Corrected P</source>
        <translation>P corrigido</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>The best pairs of the regression scan</source>
        <translation>Os melhores pares da varredura por regressão</translation>
    </message>
    <message>
        <source>No pair reached P ≤ %1.</source>
        <translation>Nenhum par atingiu P ≤ %1.</translation>
    </message>
    <message>
        <source>The effect is that of the product of the two alleles&apos; counts, with its 95% interval.</source>
        <translation>O efeito é o do produto das contagens dos dois alelos, com seu intervalo de 95%.</translation>
    </message>
    <message>
        <source>The best combinations of each size</source>
        <translation>As melhores combinações de cada tamanho</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Posto</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Achados</translation>
    </message>
    <message>
        <source>The report of each trait&apos;s own study gives its data, its null model and its searches.</source>
        <translation>O relatório do estudo próprio de cada fenótipo descreve seus dados, seu modelo nulo e suas buscas.</translation>
    </message>
    <message>
        <source>We analysed %1 in %2 samples with Interloci %3.</source>
        <translation>Analisamos %1 em %2 amostras com o Interloci %3.</translation>
    </message>
    <message>
        <source>Samples and SNPs first passed Interloci&apos;s default filters, with any changes that the command below shows.</source>
        <translation>As amostras e os SNPs passaram primeiro pelos filtros padrão do Interloci, com as alterações que o comando abaixo mostrar.</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <translation>regressão logística</translation>
    </message>
    <message>
        <source>linear regression</source>
        <translation>regressão linear</translation>
    </message>
    <message>
        <source>The trait was analysed as its natural logarithm.</source>
        <translation>Foi analisado o logaritmo natural do fenótipo.</translation>
    </message>
    <message>
        <source>The trait was replaced by its rank-based inverse normal scores.</source>
        <translation>O fenótipo foi substituído por seus escores normais inversos baseados em postos.</translation>
    </message>
    <message>
        <source>No covariates were used.</source>
        <translation>Não foram usadas covariáveis.</translation>
    </message>
    <message>
        <source>The analysis was adjusted for %1, and left out samples that lacked any of them.</source>
        <translation>A análise foi ajustada por %1 e excluiu as amostras sem algum desses valores.</translation>
    </message>
    <message>
        <source>The SNPs among them entered as allele counts.</source>
        <translation>As covariáveis que eram SNPs entraram como contagens de alelos.</translation>
    </message>
    <message>
        <source>The principal components came from common autosomal SNPs, pruned at r² 0.2.</source>
        <translation>Os componentes principais vieram de SNPs autossômicos comuns, podados a r² 0.2.</translation>
    </message>
    <message>
        <source>Those on which two halves of the genome agreed were taken as ancestry.</source>
        <translation>Aqueles em que duas metades do genoma concordaram foram considerados ancestralidade.</translation>
    </message>
    <message>
        <source>The data showed no polygenic background, so no mixed model was fitted.</source>
        <translation>Os dados não mostraram fundo poligênico, por isso nenhum modelo misto foi ajustado.</translation>
    </message>
    <message>
        <source>Relatedness and the polygenic background were a random effect of the null model, with a genomic relationship matrix of up to %1 evenly spaced common SNPs.</source>
        <translation>O parentesco e o fundo poligênico foram um efeito aleatório do modelo nulo, com uma matriz de parentesco genômico de até %1 SNPs comuns uniformemente espaçados.</translation>
    </message>
    <message>
        <source>Dominance relationships fitted clearly better, and were added with a weight of %1.</source>
        <translation>As relações de dominância melhoraram claramente o ajuste e foram acrescentadas com peso de %1.</translation>
    </message>
    <message>
        <source>This logistic mixed model was fitted by penalised quasi-likelihood with REML, as in GMMAT %1, and gave a heritability of liability of %2. Each test held the predicted background fixed, and was corrected by its score&apos;s variance under the model.</source>
        <translation>Esse modelo logístico misto foi ajustado por quase-verossimilhança penalizada com REML, como no GMMAT %1, e deu uma herdabilidade de %2 na escala de suscetibilidade. Cada teste manteve fixo o fundo predito e foi corrigido pela variância de sua estatística escore sob o modelo.</translation>
    </message>
    <message>
        <source>Its variances were estimated by REML, and gave a heritability of %2. Each test was by generalised least squares with those variances held fixed, as in EMMAX %1.</source>
        <translation>As variâncias do modelo foram estimadas por REML e deram uma herdabilidade de %2. Cada teste foi feito por mínimos quadrados generalizados com essas variâncias fixas, como no EMMAX %1.</translation>
    </message>
    <message>
        <source>Strong loci were fixed effects, and are not counted in that heritability: %1.</source>
        <translation>Os loci de grande efeito entraram como efeitos fixos e não contam nessa herdabilidade: %1.</translation>
    </message>
    <message>
        <source>samples with over %1 of calls missing</source>
        <translation>amostras com mais de %1 de chamadas ausentes</translation>
    </message>
    <message>
        <source>SNPs with over %1 of calls missing</source>
        <translation>SNPs com mais de %1 de chamadas ausentes</translation>
    </message>
    <message>
        <source>SNPs with a minor allele frequency under %1</source>
        <translation>SNPs com frequência do alelo menor abaixo de %1</translation>
    </message>
    <message>
        <source>SNPs with an exact Hardy-Weinberg mid-P under %1 %2</source>
        <translation>SNPs com mid-P exato de Hardy-Weinberg abaixo de %1 %2</translation>
    </message>
    <message>
        <source>SNPs with an exact Hardy-Weinberg P under %1 %2</source>
        <translation>SNPs com P exato de Hardy-Weinberg abaixo de %1 %2</translation>
    </message>
    <message>
        <source>SNPs with an r² over %1 to a nearby SNP that was kept</source>
        <translation>SNPs com r² acima de %1 com um SNP próximo mantido</translation>
    </message>
    <message>
        <source>one of two samples with a KING-robust kinship over %1</source>
        <translation>uma amostra de cada par com parentesco KING-robust acima de %1</translation>
    </message>
    <message>
        <source>SNPs whose call rate differed between cases and controls at P under %1</source>
        <translation>SNPs cuja taxa de chamada diferia entre casos e controles com P abaixo de %1</translation>
    </message>
    <message>
        <source>Quality control first removed any %1.</source>
        <translation>Primeiro, o controle de qualidade removeu, se havia: %1.</translation>
    </message>
    <message>
        <source>The table of filters gives the counts and any exceptions.</source>
        <translation>A tabela de filtros traz as contagens e eventuais exceções.</translation>
    </message>
    <message>
        <source>Each SNP was tested on its own by additive %1.</source>
        <translation>Cada SNP foi testado isoladamente por %1 aditiva.</translation>
    </message>
    <message>
        <source>For that test the background was fitted again without the SNP&apos;s chromosome (leave-one-chromosome-out).</source>
        <translation>Para esse teste, o fundo foi ajustado de novo sem o cromossomo do SNP (leave-one-chromosome-out).</translation>
    </message>
    <message>
        <source>For that test the background was fitted again without the SNP&apos;s tenth of the chromosome.</source>
        <translation>Para esse teste, o fundo foi ajustado de novo sem o décimo do cromossomo em que está o SNP.</translation>
    </message>
    <message>
        <source>The genomic inflation factor %1 was %2; no statistic was rescaled by it.</source>
        <translation>O fator de inflação genômica %1 foi %2; nenhuma estatística foi reescalonada por ele.</translation>
    </message>
    <message>
        <source>SNPs were ranked by their single-SNP P values.</source>
        <translation>Os SNPs foram ranqueados pelos valores de P de seus testes isolados.</translation>
    </message>
    <message>
        <source>SNPs were ranked with a partitioned transformer after Graça et al. %1, with a learned query in place of the trait&apos;s embedding, trained by chromosome.</source>
        <translation>Os SNPs foram ranqueados com um transformer particionado, segundo Graça et al. %1, com uma consulta (query) aprendida no lugar do embedding do fenótipo, treinado por cromossomo.</translation>
    </message>
    <message>
        <source>SNPs were ranked with a partitioned transformer after Graça et al. %1, with a learned query in place of the trait&apos;s embedding, trained on all SNPs at once.</source>
        <translation>Os SNPs foram ranqueados com um transformer particionado, segundo Graça et al. %1, com uma consulta (query) aprendida no lugar do embedding do fenótipo, treinado com todos os SNPs de uma vez.</translation>
    </message>
    <message>
        <source>Its settings were: partitions %1, combination size %2, sparsity %3, epochs %4, batch size %5, learning rate %6, test samples %7, seeds %8, metric &quot;%9&quot;.</source>
        <translation>As configurações foram: partições %1, tamanho da combinação %2, esparsidade %3, épocas %4, tamanho do lote %5, taxa de aprendizado %6, amostras de teste %7, sementes %8, métrica &quot;%9&quot;.</translation>
    </message>
    <message>
        <source>Scores were taken from the epoch with the lowest test loss, after one more pass over the test samples.</source>
        <translation>Os escores foram tomados da época com a menor perda no teste, após mais uma passagem pelas amostras de teste.</translation>
    </message>
    <message>
        <source>To compare chromosomes, each model&apos;s scores were scaled to the single-SNP evidence of its SNPs.</source>
        <translation>Para comparar os cromossomos, os escores de cada modelo foram postos na escala da evidência isolada de seus SNPs.</translation>
    </message>
    <message>
        <source>The final ranking joined the transformer&apos;s order with each SNP&apos;s own evidence and with a beam search for sets of 2 to 8 SNPs, as log₁₀ posterior odds of an effect.</source>
        <translation>O ranking final combinou a ordem do transformer com a evidência de cada SNP e com uma busca em feixe (beam search) de conjuntos de 2 a 8 SNPs, como log₁₀ das chances a posteriori de um efeito.</translation>
    </message>
    <message>
        <source>linear or logistic regression, as suited each trait,</source>
        <translation>regressão linear ou logística, conforme o fenótipo,</translation>
    </message>
    <message>
        <source>All pairs of SNPs (%1 tests)</source>
        <translation>Todos os pares de SNPs (%1 testes)</translation>
    </message>
    <message>
        <source>The pairs of the SNPs listed for the scan (%1 tests)</source>
        <translation>Os pares dos SNPs listados para a varredura (%1 testes)</translation>
    </message>
    <message>
        <source>both genotypes, with up to four terms for their combinations</source>
        <translation>os dois genótipos, com até quatro termos para suas combinações</translation>
    </message>
    <message>
        <source>both allele counts and their product, the model of PLINK&apos;s epistasis test %1</source>
        <translation>as duas contagens de alelos e seu produto, o modelo do teste de epistasia do PLINK %1</translation>
    </message>
    <message>
        <source>%1 were tested for interaction by %2 on %3.</source>
        <translation>%1 foram testados quanto à interação por %2 sobre %3.</translation>
    </message>
    <message>
        <source>They were tested again with a term for each combination of genotypes.</source>
        <translation>Eles foram testados de novo com um termo para cada combinação de genótipos.</translation>
    </message>
    <message>
        <source>In random pairs the inflation factor was %1.</source>
        <translation>Em pares aleatórios, o fator de inflação foi %1.</translation>
    </message>
    <message>
        <source>size %1 among %2</source>
        <translation>tamanho %1 entre %2</translation>
    </message>
    <message>
        <source>Sets of SNPs were searched exhaustively (%1) and scored on their genotype tables by %2.</source>
        <translation>Os conjuntos de SNPs passaram por busca exaustiva (%1) e foram pontuados em suas tabelas de genótipos por %2.</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>These scores were of the trait&apos;s residuals under the null model.</source>
        <translation>Esses escores foram calculados sobre os resíduos do fenótipo sob o modelo nulo.</translation>
    </message>
    <message>
        <source>These scores were not adjusted for covariates or the background.</source>
        <translation>Esses escores não foram ajustados por covariáveis nem pelo fundo genético.</translation>
    </message>
    <message>
        <source>These scores were of the trait&apos;s residuals on the covariates.</source>
        <translation>Esses escores foram calculados sobre os resíduos do fenótipo ajustado pelas covariáveis.</translation>
    </message>
    <message>
        <source>These scores were not adjusted for the covariates.</source>
        <translation>Esses escores não foram ajustados pelas covariáveis.</translation>
    </message>
    <message>
        <source>The shortlists were the best-ranked SNPs, thinned by LD.</source>
        <translation>As pré-seleções foram os SNPs mais bem ranqueados, podados por DL.</translation>
    </message>
    <message>
        <source>The shortlists were the best-ranked SNPs.</source>
        <translation>As pré-seleções foram os SNPs mais bem ranqueados.</translation>
    </message>
    <message>
        <source>Input file</source>
        <translation>Arquivo de entrada</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Checksum (XXH3)</source>
        <translation>Checksum (XXH3)</translation>
    </message>
    <message>
        <source>%1 (out of date)</source>
        <translation>%1 (desatualizado)</translation>
    </message>
    <message>
        <source>Run %1 and its command</source>
        <translation>Execução %1 e seu comando</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versão</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Início</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Interloci %1 made this report from the study&apos;s saved tables alone. It holds no sample IDs.</source>
        <translation>O Interloci %1 gerou este relatório apenas com as tabelas salvas do estudo. Ele não contém IDs de amostras.</translation>
    </message>
    <message>
        <source>For research, not diagnosis  ·  Page %1 of %2</source>
        <translation>Para pesquisa, não para diagnóstico  ·  Página %1 de %2</translation>
    </message>
    <message>
        <source>The SNPs have no positions, so no bands are drawn and no genes are named.</source>
        <translation>Os SNPs não têm posições, então não se desenham bandas nem se indicam genes.</translation>
    </message>
    <message>
        <source>Not given, so no bands are drawn. The gene file was trusted to be of the SNPs&apos; build.</source>
        <translation>Não informada, então não se desenham bandas. Presumiu-se que o arquivo de genes é da montagem dos SNPs.</translation>
    </message>
    <message>
        <source>Not given, so no bands are drawn and no genes are named.</source>
        <translation>Não informada, então não se desenham bandas nem se indicam genes.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The genetic background</source>
        <translation>Fundo genético</translation>
    </message>
    <message>
        <source>%1, and the genetic background</source>
        <translation>%1, e o fundo genético</translation>
    </message>
    <message>
        <source>%1 (cases and controls)</source>
        <translation>%1 (casos e controles)</translation>
    </message>
    <message>
        <source>%1 (quantitative)</source>
        <translation>%1 (quantitativo)</translation>
    </message>
    <message>
        <source>%1: %2 cases and %3 controls</source>
        <translation>%1: %2 casos e %3 controles</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Adjusted for</source>
        <translation>Ajustado por</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>Cromossomos</translation>
    </message>
    <message>
        <source>Genome build</source>
        <translation>Montagem do genoma</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Etapa</translation>
    </message>
    <message>
        <source>Samples
removed</source>
        <translation>Amostras
removidas</translation>
    </message>
    <message>
        <source>SNPs
removed</source>
        <translation>SNPs
removidos</translation>
    </message>
    <message>
        <source>Samples
left</source>
        <translation>Amostras
restantes</translation>
    </message>
    <message>
        <source>SNPs
left</source>
        <translation>SNPs
restantes</translation>
    </message>
    <message>
        <source>Odds ratio per allele (95% CI)</source>
        <translation>OR por alelo (IC 95%)</translation>
    </message>
    <message>
        <source>Effect per allele (95% CI)</source>
        <translation>Efeito por alelo (IC 95%)</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 a %3)</translation>
    </message>
    <message>
        <source>The single-SNP tests have a λ of %1, where chance gives 1. Many true effects give that, as does LD with a few strong ones.</source>
        <translation>Os testes de SNPs isolados têm um λ de %1, quando o acaso dá 1. Muitos efeitos reais causam isso, assim como o DL com alguns poucos efeitos fortes.</translation>
    </message>
    <message>
        <source>The single-SNP tests are inflated (λ = %1, where chance gives 1). Relatives, mixed ancestry or many true effects can each do this; the first two also make interaction P values too small.</source>
        <translation>Os testes de SNPs isolados estão inflados (λ = %1, quando o acaso dá 1). Parentes, mistura de ancestralidades ou muitos efeitos verdadeiros podem causar isso; as duas primeiras causas também tornam pequenos demais os valores de P da interação.</translation>
    </message>
    <message>
        <source>The single-SNP tests show no marked inflation for this number of SNPs (λ = %1, where chance gives about 1).</source>
        <translation>Os testes de SNPs isolados não mostram inflação acentuada para este número de SNPs (λ = %1, quando o acaso dá cerca de 1).</translation>
    </message>
    <message>
        <source>Each SNP on its own</source>
        <translation>Cada SNP isoladamente</translation>
    </message>
    <message>
        <source>This study holds no tests of single SNPs.</source>
        <translation>Este estudo não contém testes de SNPs isolados.</translation>
    </message>
    <message>
        <source>Left: each SNP&apos;s association with the trait; higher is stronger. Right: the same P values against those that chance would give. A rise at the end alone points to real effects, and a rise all along to inflation.</source>
        <translation>À esquerda: a associação de cada SNP com o fenótipo; quanto mais alto, mais forte. À direita: os mesmos valores de P contra os que o acaso daria. Uma elevação só no final sugere efeitos reais; ao longo de toda a curva, inflação.</translation>
    </message>
    <message>
        <source>Ancestry</source>
        <translation>Ancestralidade</translation>
    </message>
    <message>
        <source>The samples on their leading principal components, which the tests adjust for. Clusters point to different ancestries or families.</source>
        <translation>As amostras em seus primeiros componentes principais, pelos quais os testes são ajustados. Agrupamentos sugerem ancestralidades ou famílias diferentes.</translation>
    </message>
    <message>
        <source>The principal components are not shown, because their tables could not be read.</source>
        <translation>Os componentes principais não são mostrados, pois não foi possível ler suas tabelas.</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filtros</translation>
    </message>
    <message>
        <source>The quality control step was not run, so there are no counts by filter and no tests of single SNPs. Any filter that was asked for is in the command, at the end of this report.</source>
        <translation>A etapa de controle de qualidade não foi executada, então não há contagens por filtro nem testes de SNPs isolados. Os filtros pedidos constam do comando, no fim deste relatório.</translation>
    </message>
    <message>
        <source>Interaction P</source>
        <translation>P da interação</translation>
    </message>
    <message>
        <source>Adjusted P</source>
        <translation>P ajustado</translation>
    </message>
    <message>
        <source>Joint P</source>
        <translation>P conjunto</translation>
    </message>
    <message>
        <source>The interaction P asks whether an allele&apos;s effect differs among the groups of %1.</source>
        <translation>O P da interação avalia se o efeito de um alelo difere entre os grupos de %1.</translation>
    </message>
    <message>
        <source>The table gives the change in an allele&apos;s effect for each unit of %1, with its 95% interval.</source>
        <translation>A tabela mostra a mudança no efeito de um alelo a cada unidade de %1, com seu intervalo de 95%.</translation>
    </message>
    <message>
        <source>The table compares an allele&apos;s effect where %1 is %2 with that where it is %3, with a 95% interval.</source>
        <translation>A tabela compara o efeito de um alelo quando %1 é %2 com o efeito quando é %3, com intervalo de 95%.</translation>
    </message>
    <message>
        <source>Interactions with an exposure</source>
        <translation>Interações com uma exposição</translation>
    </message>
    <message>
        <source>The joint P tests the SNP&apos;s effect and its interaction together.</source>
        <translation>O P conjunto testa ao mesmo tempo o efeito do SNP e sua interação.</translation>
    </message>
    <message>
        <source>Each SNP&apos;s interaction with %1, along the genome.</source>
        <translation>A interação de cada SNP com %1, ao longo do genoma.</translation>
    </message>
    <message>
        <source>The effect of a copy of %1 at %2 by %3, with each group&apos;s samples.</source>
        <translation>O efeito de uma cópia de %1 em %2 por %3, com as amostras de cada grupo.</translation>
    </message>
    <message>
        <source>The cohorts together</source>
        <translation>As coortes combinadas</translation>
    </message>
    <message>
        <source>The effect is that of the product of the alleles&apos; counts, with its 95% interval. I² is the share of the cohorts&apos; differences that is beyond chance.</source>
        <translation>O efeito é o do produto das contagens de alelos, com seu intervalo de 95%. I² é a proporção das diferenças entre as coortes que vai além do acaso.</translation>
    </message>
    <message>
        <source>Cohorts</source>
        <translation>Coortes</translation>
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
        <translation>O efeito de %1 em cada coorte, com suas amostras, e em todas juntas.</translation>
    </message>
    <message>
        <source>Each SNP&apos;s allele count was tested for interaction with %1, with HC3 sandwich errors, and Bonferroni-corrected for the %2 tested.</source>
        <translation>A contagem de alelos de cada SNP foi testada quanto à interação com %1, com erros-padrão sanduíche HC3 e correção de Bonferroni para os %2 testados.</translation>
    </message>
    <message>
        <source>Where few cases or controls carried the term, its P came from a saddlepoint approximation to the likelihood ratio.</source>
        <translation>Quando poucos casos ou controles portavam o termo, seu P veio de uma aproximação de ponto de sela da razão de verossimilhanças.</translation>
    </message>
    <message>
        <source>Where few samples carried the term, its degrees of freedom were Satterthwaite&apos;s.</source>
        <translation>Quando poucas amostras portavam o termo, seus graus de liberdade foram os de Satterthwaite.</translation>
    </message>
    <message>
        <source>The polygenic score came from ridge regression in eight folds, without the SNP&apos;s chromosome.</source>
        <translation>O escore poligênico veio de uma regressão ridge em oito partições, sem o cromossomo do SNP.</translation>
    </message>
    <message>
        <source>These terms were covariates too: %1.</source>
        <translation>Estes termos também foram covariáveis: %1.</translation>
    </message>
    <message>
        <source>The model held the SNP&apos;s products with %1.</source>
        <translation>O modelo incluiu os produtos do SNP com %1.</translation>
    </message>
    <message>
        <source>These cohorts, with their samples, each tested one list of sets under its own null model: %1.</source>
        <translation>Estas coortes, com suas amostras, testaram uma mesma lista de conjuntos, cada uma sob seu próprio modelo nulo: %1.</translation>
    </message>
    <message>
        <source>After the alleles had been aligned, the coefficients of the product of the allele counts were joined by inverse variance, and Bonferroni-corrected for the sets. Heterogeneity is Cochran&apos;s Q, and the random effects are those of DerSimonian and Laird.</source>
        <translation>Após o alinhamento dos alelos, os coeficientes do produto das contagens de alelos foram combinados pelo inverso da variância, com correção de Bonferroni para os conjuntos. A heterogeneidade é o Q de Cochran, e os efeitos aleatórios são os de DerSimonian e Laird.</translation>
    </message>
    <message>
        <source>Where the model looked</source>
        <translation>Para onde o modelo olhou</translation>
    </message>
    <message>
        <source>Attention is the weight that a model gives a SNP as it predicts the trait. The maps show the chromosome with the top-ranked SNP, and at most its best %1.</source>
        <translation>A atenção é o peso que um modelo dá a um SNP ao predizer o fenótipo. Os mapas mostram o cromossomo do SNP mais bem ranqueado e, dele, no máximo os melhores %1.</translation>
    </message>
    <message>
        <source>Attention as training goes on. A dark column is a SNP that the model keeps returning to.</source>
        <translation>A atenção ao longo do treino. Uma coluna escura é um SNP ao qual o modelo sempre volta.</translation>
    </message>
    <message>
        <source>Attention in each combination of partitions. SNPs are dealt into partitions, which meet a few at a time; grey marks the combinations that a SNP is not in.</source>
        <translation>A atenção em cada combinação de partições. Os SNPs são distribuídos em partições, que se encontram algumas por vez; o cinza marca as combinações em que o SNP não está.</translation>
    </message>
    <message>
        <source>These data have no ranked SNPs, pairs or findings to place on the chromosomes.</source>
        <translation>Estes dados não têm SNPs ranqueados, pares nem achados para situar nos cromossomos.</translation>
    </message>
    <message>
        <source>The SNPs have no positions, so they run clockwise in order of name.</source>
        <translation>Os SNPs não têm posições, então seguem em sentido horário, em ordem de nome.</translation>
    </message>
    <message>
        <source>The chromosomes, clockwise from the top. With no known genome build they have no bands, and each ends at its last SNP.</source>
        <translation>Os cromossomos, em sentido horário a partir do topo. Sem montagem do genoma conhecida, não têm bandas, e cada um termina em seu último SNP.</translation>
    </message>
    <message>
        <source>The chromosomes, clockwise from the top, with the bands of %1.</source>
        <translation>Os cromossomos, em sentido horário a partir do topo, com as bandas de %1.</translation>
    </message>
    <message>
        <source>Dots are the best SNPs, and lie further out the better they are.</source>
        <translation>Os pontos são os melhores SNPs; quanto melhores, mais externos.</translation>
    </message>
    <message>
        <source>Lines join the SNPs of the first findings (%1 here), the top five numbered as in their table; a set of three or more meets at a junction.</source>
        <translation>As linhas unem os SNPs dos primeiros achados (%1 aqui), os cinco melhores numerados como na tabela; um conjunto de três ou mais se encontra em uma junção.</translation>
    </message>
    <message>
        <source>Lines join the best pairs (%1 here), the top five numbered as in their table.</source>
        <translation>As linhas unem os melhores pares (%1 aqui), os cinco melhores numerados como na tabela.</translation>
    </message>
    <message>
        <source>Chr.</source>
        <translation>Cr.</translation>
    </message>
    <message>
        <source>Its top SNPs</source>
        <translation>Melhores SNPs</translation>
    </message>
    <message>
        <source>Best
rank</source>
        <translation>Melhor
posto</translation>
    </message>
    <message>
        <source>Best
score</source>
        <translation>Melhor
escore</translation>
    </message>
    <message>
        <source>%1,
best epoch</source>
        <translation>%1,
melhor época</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>Estabilidade</translation>
    </message>
    <message>
        <source>The score is the log₁₀ odds that a SNP has an effect, alone or in a set: above 0, an effect is more likely than not.</source>
        <translation>O escore é o log₁₀ das chances de um SNP ter efeito, isolado ou em um conjunto: acima de 0, é mais provável haver efeito do que não.</translation>
    </message>
    <message>
        <source>The score is the log₁₀ odds that a SNP has an effect, alone or in a set: above 0, an effect is more likely than not if the samples are unrelated.</source>
        <translation>O escore é o log₁₀ das chances de um SNP ter efeito, isolado ou em um conjunto: acima de 0, é mais provável haver efeito do que não, se as amostras não forem aparentadas.</translation>
    </message>
    <message>
        <source>The score is −log₁₀ P of each SNP&apos;s own test.</source>
        <translation>O escore é o −log₁₀ P do teste de cada SNP.</translation>
    </message>
    <message>
        <source>The score comes from the model&apos;s attention and gradient, each scaled from 0 to 1 (metric: %1).</source>
        <translation>O escore vem da atenção e do gradiente do modelo, cada um em escala de 0 a 1 (métrica: %1).</translation>
    </message>
    <message>
        <source>The ranking chooses which SNPs are searched in depth. A high rank is a lead, and not evidence. %1</source>
        <translation>O ranking escolhe os SNPs que passam pela busca a fundo. Um bom posto é uma pista, não uma evidência. %1</translation>
    </message>
    <message>
        <source>The ranking score of every SNP.</source>
        <translation>O escore de cada SNP no ranking.</translation>
    </message>
    <message>
        <source>A test score in bold beats chance, allowing for every chromosome and epoch.</source>
        <translation>Um escore de teste em negrito supera o acaso, considerados todos os cromossomos e épocas.</translation>
    </message>
    <message>
        <source>These are the best %1 of %2 chromosomes.</source>
        <translation>Estes são os %1 melhores de %2 cromossomos.</translation>
    </message>
    <message>
        <source>%1, which leads the ranking</source>
        <translation>%1, que lidera o ranking</translation>
    </message>
    <message>
        <source>%1, which comes next</source>
        <translation>%1, que vem a seguir</translation>
    </message>
    <message>
        <source>Above: ranking scores. Below: the same SNPs, each tested on its own. An orange SNP that lies low there is one that single-SNP tests would have passed over.</source>
        <translation>Acima: escores do ranking. Abaixo: os mesmos SNPs, cada um testado isoladamente. Um SNP laranja que fica baixo ali é um que os testes de SNPs isolados teriam deixado passar.</translation>
    </message>
    <message>
        <source>Stability is the share of the seeds whose models put the SNP in the top 5%.</source>
        <translation>A estabilidade é a fração das sementes cujos modelos põem o SNP no top 5%.</translation>
    </message>
    <message>
        <source>No model was trained, because the ranking step was not run.</source>
        <translation>Nenhum modelo foi treinado, pois a etapa de ranking não foi executada.</translation>
    </message>
    <message>
        <source>No model was trained: the SNPs were ranked without one.</source>
        <translation>Nenhum modelo foi treinado: os SNPs foram ranqueados sem modelo.</translation>
    </message>
    <message>
        <source>Each epoch is one pass over the training samples. Where the training loss falls and the test loss rises, a model is fitting noise.</source>
        <translation>Cada época é uma passagem pelas amostras de treino. Onde a perda no treino cai e a perda no teste sobe, o modelo está se ajustando ao ruído.</translation>
    </message>
    <message>
        <source>The genome, and rankings by chromosome</source>
        <translation>O genoma e os rankings por cromossomo</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>Rankings</translation>
    </message>
    <message>
        <source>The ranking step was not run.</source>
        <translation>A etapa de ranking não foi executada.</translation>
    </message>
    <message>
        <source>Interloci report on interacting SNPs</source>
        <translation>Relatório do Interloci sobre SNPs que interagem</translation>
    </message>
    <message>
        <source>no gene</source>
        <translation>sem gene</translation>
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
        <translation>Desatualizado: %1</translation>
    </message>
    <message>
        <source>What follows comes from run %1, which had other data, filters or trait than the newest run (%2, trait %3, %4 samples, %5). Run this step again to bring it up to date.</source>
        <translation>O que segue vem da execução %1, cujos dados, filtros ou fenótipo diferem dos da execução mais recente (%2, fenótipo %3, %4 amostras, %5). Execute esta etapa de novo para atualizá-la.</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>Classe</translation>
    </message>
    <message>
        <source>Quality control</source>
        <translation>Controle de qualidade</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Ranking</translation>
    </message>
    <message>
        <source>Pair scan</source>
        <translation>Varredura de pares</translation>
    </message>
    <message>
        <source>Combination search</source>
        <translation>Busca de combinações</translation>
    </message>
    <message>
        <source>Exposure scan</source>
        <translation>Varredura de exposição</translation>
    </message>
    <message>
        <source>Meta-analysis</source>
        <translation>Metanálise</translation>
    </message>
    <message>
        <source>%1 shows more than the SNPs&apos; separate effects, with P = %2 after correction.</source>
        <translation>%1 mostra mais do que os efeitos separados dos SNPs, com P = %2 após a correção.</translation>
    </message>
    <message>
        <source>It has not been confirmed in a second cohort.</source>
        <translation>Não houve confirmação em uma segunda coorte.</translation>
    </message>
    <message>
        <source>This study has too few samples to find even a very strong interaction.</source>
        <translation>Este estudo tem poucas amostras para encontrar até mesmo uma interação muito forte.</translation>
    </message>
    <message>
        <source>two common SNPs (allele frequency %1) with an interaction odds ratio of about %2 or more</source>
        <translation>dois SNPs comuns (frequência alélica %1) com razão de chances de interação de cerca de %2 ou mais</translation>
    </message>
    <message>
        <source>a pair whose interaction explains about %1 of the trait&apos;s variance or more</source>
        <translation>um par cuja interação explique cerca de %1 ou mais da variância do fenótipo</translation>
    </message>
    <message>
        <source>Four times in five, a study of this size would find %1. Weaker interactions may still exist.</source>
        <translation>Em quatro de cada cinco vezes, um estudo deste tamanho encontraria %1. Ainda pode haver interações mais fracas.</translation>
    </message>
    <message>
        <source>Read this with care: even random pairs of SNPs give statistics %1 times too large in these samples.</source>
        <translation>Leia com cautela: nestas amostras, até pares aleatórios de SNPs dão estatísticas infladas %1 vezes.</translation>
    </message>
    <message>
        <source>The P value allows for that.</source>
        <translation>O valor de P leva isso em conta.</translation>
    </message>
    <message>
        <source>The grade allows for that, but the P value does not.</source>
        <translation>A classe leva isso em conta, mas o valor de P não.</translation>
    </message>
    <message>
        <source>The strongest: %1</source>
        <translation>A mais forte: %1</translation>
    </message>
    <message>
        <source>Some SNPs interact on one scale of the trait, but on another plausible scale their effects simply add up.</source>
        <translation>Alguns SNPs interagem em uma escala do fenótipo, mas em outra escala plausível seus efeitos simplesmente se somam.</translation>
    </message>
    <message>
        <source>Every candidate that passed the correction then failed a check for artefacts.</source>
        <translation>Todos os candidatos que passaram pela correção falharam depois em uma verificação de artefatos.</translation>
    </message>
    <message>
        <source>Some SNPs are associated with the trait, but none were shown to act together beyond their separate effects.</source>
        <translation>Alguns SNPs estão associados ao fenótipo, mas não se demonstrou que atuem juntos além de seus efeitos separados.</translation>
    </message>
    <message>
        <source>No significant interaction was found</source>
        <translation>Nenhuma interação significativa foi encontrada</translation>
    </message>
    <message>
        <source>The best of %1 tests of pairs is %2, with P = %3, or %4 after correction for them all. %5</source>
        <translation>O melhor de %1 testes de pares é %2, com P = %3, ou %4 após a correção por todos eles. %5</translation>
    </message>
    <message>
        <source>It has not been checked for artefacts, such as LD or very few samples.</source>
        <translation>Ele não passou por verificação de artefatos, como DL ou pouquíssimas amostras.</translation>
    </message>
    <message>
        <source>That is not significant.</source>
        <translation>Isso não é significativo.</translation>
    </message>
    <message>
        <source>Combinations of SNPs were scored, but a high score alone does not show an interaction.</source>
        <translation>Combinações de SNPs foram pontuadas, mas um escore alto, por si só, não demonstra interação.</translation>
    </message>
    <message>
        <source>The SNPs were ranked, but a ranking is not evidence of an interaction.</source>
        <translation>Os SNPs foram ranqueados, mas um ranking não é evidência de interação.</translation>
    </message>
    <message>
        <source>No search for interactions was made.</source>
        <translation>Não foi feita nenhuma busca de interações.</translation>
    </message>
    <message>
        <source>These data have no graded findings</source>
        <translation>Estes dados não têm achados classificados</translation>
    </message>
    <message>
        <source>The study compares %1 cases with %2 controls (trait: %3).</source>
        <translation>O estudo compara %1 casos com %2 controles (fenótipo: %3).</translation>
    </message>
    <message>
        <source>The study relates a measured trait, %1, to the genotypes of %2 samples.</source>
        <translation>O estudo relaciona um fenótipo medido, %1, aos genótipos de %2 amostras.</translation>
    </message>
    <message>
        <source>%1 It asks whether a SNP&apos;s effect depends on %2.</source>
        <translation>%1 Ele investiga se o efeito de um SNP depende de %2.</translation>
    </message>
    <message>
        <source>%1 It asks whether SNPs interact: whether the effect of one depends on the genotype at another (epistasis).</source>
        <translation>%1 Ele investiga se os SNPs interagem: se o efeito de um depende do genótipo de outro (epistasia).</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>amostras</translation>
    </message>
    <message>
        <source>tests of pairs</source>
        <translation>testes de pares</translation>
    </message>
    <message>
        <source>combinations scored</source>
        <translation>combinações pontuadas</translation>
    </message>
    <message>
        <source>Its own study</source>
        <translation>Estudo próprio</translation>
    </message>
    <message>
        <source>Tested one at a time, no SNP is significant after correction.</source>
        <translation>Nos testes de um SNP por vez, nenhum é significativo após a correção.</translation>
    </message>
    <message>
        <source>Tests of one SNP at a time find %1 significant after correction.</source>
        <translation>Os testes de um SNP por vez encontram %1 com significância após a correção.</translation>
    </message>
    <message>
        <source>%1 The best is %2 (%3), with an uncorrected P of %4.</source>
        <translation>%1 O melhor é %2 (%3), com P sem correção de %4.</translation>
    </message>
    <message>
        <source>The P values treat the samples as unrelated, and adjust for no covariate such as ancestry, sex or age.</source>
        <translation>Os valores de P tratam as amostras como não aparentadas e não são ajustados por nenhuma covariável, como ancestralidade, sexo ou idade.</translation>
    </message>
    <message>
        <source>The P values treat the samples as unrelated, and adjust for %1 alone.</source>
        <translation>Os valores de P tratam as amostras como não aparentadas e são ajustados apenas por %1.</translation>
    </message>
    <message>
        <source>The P values adjust for no covariate such as sex, age or batch.</source>
        <translation>Os valores de P não são ajustados por nenhuma covariável, como sexo, idade ou lote.</translation>
    </message>
    <message>
        <source>The P values adjust for %1, and for no other covariate.</source>
        <translation>Os valores de P são ajustados por %1, e por nenhuma outra covariável.</translation>
    </message>
    <message>
        <source>This report is for research, not for diagnosis or treatment. A statistical interaction is not a mechanism, and most fail to recur in a second cohort.</source>
        <translation>Este relatório se destina à pesquisa, não a diagnóstico ou tratamento. Uma interação estatística não é um mecanismo, e a maioria não se repete em uma segunda coorte.</translation>
    </message>
    <message>
        <source>The findings&apos; interaction P values are the exception: they allow for relatives.</source>
        <translation>Os valores de P da interação dos achados são a exceção: levam em conta o parentesco.</translation>
    </message>
    <message>
        <source>These steps last ran on other data, filters or trait, and are left out of this summary: %1.</source>
        <translation>Estas etapas foram executadas pela última vez com outros dados, filtros ou fenótipo e ficam fora deste resumo: %1.</translation>
    </message>
    <message>
        <source>Some steps were run again after the findings were made. Their tables and methods are the newer ones; the findings do not draw on them.</source>
        <translation>Algumas etapas foram executadas de novo depois de obtidos os achados. Suas tabelas e métodos são os mais recentes; os achados não se baseiam neles.</translation>
    </message>
    <message>
        <source>The newest run stopped before its end. Only the steps that it finished are reported.</source>
        <translation>A execução mais recente parou antes do fim. Só são relatadas as etapas que ela concluiu.</translation>
    </message>
    <message>
        <source>Several traits were tested. Sample counts and single-SNP results describe the first.</source>
        <translation>Vários fenótipos foram testados. As contagens de amostras e os resultados de SNPs isolados se referem ao primeiro.</translation>
    </message>
    <message>
        <source>In run %1: %2</source>
        <translation>Na execução %1: %2</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>What was studied</source>
        <translation>O que foi estudado</translation>
    </message>
    <message>
        <source>Several traits were searched for interacting SNPs, with one correction for them all.</source>
        <translation>Foram buscados SNPs que interagem em vários fenótipos, com uma única correção para todos eles.</translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation>Ressalvas</translation>
    </message>
    <message>
        <source>Zoom in to see the genes.</source>
        <translation>Amplie para ver os genes.</translation>
    </message>
    <message>
        <source>No gene lies here.</source>
        <translation>Não há genes aqui.</translation>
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
        <translation>%1, posição em %2</translation>
    </message>
    <message>
        <source>%1 (no positions: in order of name)</source>
        <translation>%1 (sem posições: em ordem de nome)</translation>
    </message>
    <message>
        <source>Chromosome</source>
        <translation>Cromossomo</translation>
    </message>
    <message>
        <source>Chromosome (no positions: SNPs in order of name)</source>
        <translation>Cromossomo (sem posições: SNPs em ordem de nome)</translation>
    </message>
    <message>
        <source>kb</source>
        <translation>kb</translation>
    </message>
    <message>
        <source>%1 of %2, where chance gives %3</source>
        <translation>%1 de %2, quando o acaso dá %3</translation>
    </message>
    <message>
        <source>an AUC</source>
        <translation>uma AUC</translation>
    </message>
    <message>
        <source>an R²</source>
        <translation>um R²</translation>
    </message>
    <message>
        <source>The model predicts the trait in samples that it was not trained on, with %1.</source>
        <translation>O modelo prediz o fenótipo em amostras com que não foi treinado, com %1.</translation>
    </message>
    <message>
        <source>In samples kept out of training, %1 of the %2 models predicted the trait better than chance. The best (%3) reached %4.</source>
        <translation>Nas amostras mantidas fora do treino, %1 dos %2 modelos predisseram o fenótipo melhor que o acaso. O melhor (%3) alcançou %4.</translation>
    </message>
    <message>
        <source>No samples were kept for testing, so what the models learned cannot be judged.</source>
        <translation>Nenhuma amostra foi separada para teste, então não é possível avaliar o que os modelos aprenderam.</translation>
    </message>
    <message>
        <source>No model predicts the trait better than chance in the %1 or so samples kept for testing, once the number of models and epochs is allowed for. The ranking may still point to real SNPs, but nothing here vouches for it.</source>
        <translation>Nenhum modelo prediz o fenótipo melhor que o acaso nas cerca de %1 amostras separadas para teste, depois de considerado o número de modelos e épocas. O ranking ainda pode apontar SNPs reais, mas nada aqui o garante.</translation>
    </message>
    <message>
        <source>Relatives or ancestry alone can make a trait predictable, and the inflated tests suggest that they play a part.</source>
        <translation>Parentesco ou ancestralidade, por si sós, podem tornar um fenótipo previsível, e os testes inflados sugerem que eles influem.</translation>
    </message>
    <message>
        <source>The genes could not be read. %1</source>
        <translation>Não foi possível ler os genes. %1</translation>
    </message>
    <message>
        <source>No genes are known, because the SNPs have no positions.</source>
        <translation>Nenhum gene é conhecido, pois os SNPs não têm posições.</translation>
    </message>
    <message>
        <source>No genes are known, because the study has no genome build or gene file.</source>
        <translation>Nenhum gene é conhecido, pois o estudo não tem montagem do genoma nem arquivo de genes.</translation>
    </message>
    <message>
        <source>No genes are known: for %1 a study needs a gene file.</source>
        <translation>Nenhum gene é conhecido: para %1, o estudo precisa de um arquivo de genes.</translation>
    </message>
    <message>
        <source>The scans of this study are plain regressions, which assume unrelated samples.</source>
        <translation>As varreduras deste estudo são regressões comuns, que pressupõem amostras não aparentadas.</translation>
    </message>
    <message>
        <source>Pairs with P ≤ %1: %2, where chance alone would give about %3.</source>
        <translation>Pares com P ≤ %1: %2, quando só o acaso daria cerca de %3.</translation>
    </message>
    <message>
        <source>The tests of random pairs have an inflation (λ) of %1, where chance gives about 1.</source>
        <translation>Os testes de pares aleatórios têm uma inflação (λ) de %1, quando o acaso dá cerca de 1.</translation>
    </message>
    <message>
        <source>The trait&apos;s logarithm</source>
        <translation>O logaritmo do fenótipo</translation>
    </message>
    <message>
        <source>A latent scale that keeps the trait&apos;s order</source>
        <translation>Uma escala latente que preserva a ordem do fenótipo</translation>
    </message>
    <message>
        <source>The logarithm of the mean</source>
        <translation>O logaritmo da média</translation>
    </message>
    <message>
        <source>Zeros apart, and the logarithm of the rest</source>
        <translation>Os zeros à parte, e o logaritmo do restante</translation>
    </message>
    <message>
        <source>Odds that multiply</source>
        <translation>Chances que se multiplicam</translation>
    </message>
    <message>
        <source>Risks that add up</source>
        <translation>Riscos que se somam</translation>
    </message>
    <message>
        <source>Risks that multiply</source>
        <translation>Riscos que se multiplicam</translation>
    </message>
    <message>
        <source>Odds that add up</source>
        <translation>Chances que se somam</translation>
    </message>
    <message>
        <source>Independent causes</source>
        <translation>Causas independentes</translation>
    </message>
    <message>
        <source>The trait as given</source>
        <translation>O fenótipo como informado</translation>
    </message>
    <message>
        <source>odds ratio %1 (95% interval %2 to %3)</source>
        <translation>razão de chances %1 (IC 95%: %2 a %3)</translation>
    </message>
    <message>
        <source>difference %1 (95% interval %2 to %3)</source>
        <translation>diferença %1 (IC 95%: %2 a %3)</translation>
    </message>
    <message>
        <source>odds ratio above %1 (95% bound)</source>
        <translation>razão de chances acima de %1 (limite de 95%)</translation>
    </message>
    <message>
        <source>odds ratio below %1 (95% bound)</source>
        <translation>razão de chances abaixo de %1 (limite de 95%)</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Confirmado</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>Não confirmado</translation>
    </message>
    <message>
        <source>A SNP is missing</source>
        <translation>Falta um SNP</translation>
    </message>
    <message>
        <source>Other alleles</source>
        <translation>Outros alelos</translation>
    </message>
    <message>
        <source>Strand unclear</source>
        <translation>Fita incerta</translation>
    </message>
    <message>
        <source>Untestable</source>
        <translation>Não testável</translation>
    </message>
    <message>
        <source>Too many SNPs</source>
        <translation>SNPs demais</translation>
    </message>
    <message>
        <source>Pairs of two lead SNPs</source>
        <translation>Pares de dois SNPs líderes</translation>
    </message>
    <message>
        <source>Pairs with a lead SNP</source>
        <translation>Pares com um SNP líder</translation>
    </message>
    <message>
        <source>The listed sets</source>
        <translation>Os conjuntos da lista</translation>
    </message>
    <message>
        <source>The findings tested in held-out samples</source>
        <translation>Os achados testados nas amostras reservadas</translation>
    </message>
    <message>
        <source>The declared pairs</source>
        <translation>Os pares declarados</translation>
    </message>
    <message>
        <source>The declared sets of %1</source>
        <translation>Os conjuntos de %1 declarados</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Todos os pares</translation>
    </message>
    <message>
        <source>All sets of %1</source>
        <translation>Todos os conjuntos de %1</translation>
    </message>
    <message>
        <source>%1; independent tests: %2</source>
        <translation>%1; testes independentes: %2</translation>
    </message>
    <message>
        <source>Whether the effect differs by %1: P = %2, uncorrected.</source>
        <translation>Se o efeito difere conforme %1: P = %2, sem correção.</translation>
    </message>
    <message>
        <source>%1: P = %2</source>
        <translation>%1: P = %2</translation>
    </message>
    <message>
        <source>%1 of the trait&apos;s variance in these samples, beyond main effects</source>
        <translation>%1 da variância do fenótipo nestas amostras, além dos efeitos principais</translation>
    </message>
    <message>
        <source>%1 in the search; in the held-out samples %2, or %3 after correction</source>
        <translation>%1 na busca; nas amostras reservadas, %2, ou %3 após a correção</translation>
    </message>
    <message>
        <source>; a plain regression would give %1</source>
        <translation>; uma regressão simples daria %1</translation>
    </message>
    <message>
        <source>not tested, since a SNP is missing there</source>
        <translation>não testado, pois falta um SNP nela</translation>
    </message>
    <message>
        <source>not tested, since a SNP has other alleles there</source>
        <translation>não testado, pois um SNP tem outros alelos nela</translation>
    </message>
    <message>
        <source>not tested, since a SNP&apos;s alleles do not tell its strand</source>
        <translation>não testado, pois os alelos de um SNP não revelam sua fita</translation>
    </message>
    <message>
        <source>its genotypes cannot test the pattern</source>
        <translation>seus genótipos não permitem testar o padrão</translation>
    </message>
    <message>
        <source>the same pattern, with a one-sided P of %1 in %2 samples</source>
        <translation>o mesmo padrão, com P unilateral de %1 em %2 amostras</translation>
    </message>
    <message>
        <source>not confirmed, with a one-sided P of %1 in %2 samples</source>
        <translation>não confirmado, com P unilateral de %1 em %2 amostras</translation>
    </message>
    <message>
        <source>%1, among all pairs. It tests no association at all, not no interaction</source>
        <translation>%1, entre todos os pares. Testa a ausência de qualquer associação, não a de interação</translation>
    </message>
    <message>
        <source>%1 (%2 kb away)</source>
        <translation>%1 (a %2 kb)</translation>
    </message>
    <message>
        <source>On one chromosome, %1 apart: linked SNPs can mimic an interaction, even at low r².</source>
        <translation>No mesmo cromossomo, a %1 de distância: SNPs ligados podem imitar uma interação, mesmo com r² baixo.</translation>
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
        <translation>O fenótipo de %1 amostras foi reservado, ficando fora do controle de qualidade e da busca. Cada um dos %2 achados foi então testado nelas, unilateralmente e em seu próprio padrão, e o P ajustado é esse P multiplicado por %2.</translation>
    </message>
    <message>
        <source>the polygenic score</source>
        <translation>o escore poligênico</translation>
    </message>
    <message>
        <source>SNPs tested: %1. Their tests have an inflation (λ) of %2.</source>
        <translation>SNPs testados: %1. Seus testes têm inflação (λ) de %2.</translation>
    </message>
    <message>
        <source>No SNP&apos;s effect was shown to depend on %1</source>
        <translation>Não se demonstrou que o efeito de algum SNP varie conforme %1</translation>
    </message>
    <message>
        <source>The strongest is %1, with P = %2 after correction.</source>
        <translation>O mais forte é %1, com P = %2 após a correção.</translation>
    </message>
    <message>
        <source>Whether an effect differs can depend on the trait&apos;s scale, and the SNP may only mark the variant that matters.</source>
        <translation>A diferença em um efeito pode depender da escala do fenótipo, e o SNP pode apenas marcar a variante que importa.</translation>
    </message>
    <message>
        <source>SNPs whose effect depends on %1: %2</source>
        <translation>SNPs cujo efeito varia conforme %1: %2</translation>
    </message>
    <message>
        <source>Cohorts: %1. Sets joined: %2.</source>
        <translation>Coortes: %1. Conjuntos combinados: %2.</translation>
    </message>
    <message>
        <source>No set is significant in the cohorts together</source>
        <translation>Nenhum conjunto é significativo nas coortes combinadas</translation>
    </message>
    <message>
        <source>Its effect differs among the cohorts (P = %1).</source>
        <translation>Seu efeito difere entre as coortes (P = %1).</translation>
    </message>
    <message>
        <source>Sets that are significant in the cohorts together: %1</source>
        <translation>Conjuntos significativos nas coortes combinadas: %1</translation>
    </message>
    <message>
        <source>Whole genome</source>
        <translation>Genoma inteiro</translation>
    </message>
    <message>
        <source>Small scaffolds, pool %1</source>
        <translation>Scaffolds pequenos, grupo %1</translation>
    </message>
    <message>
        <source>Unplaced SNPs</source>
        <translation>SNPs não mapeados</translation>
    </message>
    <message>
        <source>Chromosome %1</source>
        <translation>Cromossomo %1</translation>
    </message>
    <message>
        <source>unplaced</source>
        <translation>não mapeado</translation>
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
        <translation>%1 e mais %2</translation>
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
        <translation>Significativo aqui e confirmado em uma segunda coorte.</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>Significativo</translation>
    </message>
    <message>
        <source>The SNPs do more together than apart, after correction, and no artefact check fails.</source>
        <translation>Os SNPs fazem mais juntos do que separados, após a correção, e nenhuma verificação aponta artefato.</translation>
    </message>
    <message>
        <source>Scale-dependent</source>
        <translation>Dependente da escala</translation>
    </message>
    <message>
        <source>An interaction on one scale of the trait, but on another plausible scale the SNPs&apos; effects simply add up.</source>
        <translation>Há interação em uma escala do fenótipo, mas em outra escala plausível os efeitos dos SNPs simplesmente se somam.</translation>
    </message>
    <message>
        <source>Likely artefact</source>
        <translation>Provável artefato</translation>
    </message>
    <message>
        <source>A plain test would call it significant, but a check points to a cause other than interaction.</source>
        <translation>Um teste simples o daria como significativo, mas uma verificação aponta outra causa que não a interação.</translation>
    </message>
    <message>
        <source>Main effects</source>
        <translation>Efeitos principais</translation>
    </message>
    <message>
        <source>Associated with the trait, perhaps through one of the SNPs alone. No interaction is shown.</source>
        <translation>Associado ao fenótipo, talvez por um só dos SNPs. Nenhuma interação foi demonstrada.</translation>
    </message>
    <message>
        <source>Exploratory</source>
        <translation>Exploratório</translation>
    </message>
    <message>
        <source>Among the best of the search, but not significant: chance alone gives such results.</source>
        <translation>Entre os melhores da busca, mas não significativo: só o acaso já dá resultados assim.</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>Dados lidos</translation>
    </message>
    <message>
        <source>Samples on the exclusion lists</source>
        <translation>Amostras das listas de exclusão</translation>
    </message>
    <message>
        <source>SNPs on the exclusion lists</source>
        <translation>SNPs das listas de exclusão</translation>
    </message>
    <message>
        <source>New positions</source>
        <translation>Novas posições</translation>
    </message>
    <message>
        <source>Samples to keep</source>
        <translation>Amostras a manter</translation>
    </message>
    <message>
        <source>Samples to leave out</source>
        <translation>Amostras a excluir</translation>
    </message>
    <message>
        <source>SNPs to keep</source>
        <translation>SNPs a manter</translation>
    </message>
    <message>
        <source>SNPs to leave out</source>
        <translation>SNPs a excluir</translation>
    </message>
    <message>
        <source>Chromosomes to keep</source>
        <translation>Cromossomos a manter</translation>
    </message>
    <message>
        <source>Call rate of samples</source>
        <translation>Taxa de chamada das amostras</translation>
    </message>
    <message>
        <source>Call rate of SNPs</source>
        <translation>Taxa de chamada dos SNPs</translation>
    </message>
    <message>
        <source>Hardy-Weinberg equilibrium</source>
        <translation>Equilíbrio de Hardy-Weinberg</translation>
    </message>
    <message>
        <source>Differential missingness</source>
        <translation>Ausência diferencial</translation>
    </message>
    <message>
        <source>Linkage disequilibrium</source>
        <translation>Desequilíbrio de ligação (DL)</translation>
    </message>
    <message>
        <source>Relatives</source>
        <translation>Parentes</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>Reservadas</translation>
    </message>
    <message>
        <source>Missing trait</source>
        <translation>Fenótipo ausente</translation>
    </message>
    <message>
        <source>Missing covariates</source>
        <translation>Covariáveis ausentes</translation>
    </message>
    <message>
        <source>Attention × gradient</source>
        <translation>Atenção × gradiente</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>Gradiente</translation>
    </message>
    <message>
        <source>Attention + gradient</source>
        <translation>Atenção + gradiente</translation>
    </message>
    <message>
        <source>K2 log Bayes factor</source>
        <translation>log do fator de Bayes K2</translation>
    </message>
    <message>
        <source>mutual information</source>
        <translation>informação mútua</translation>
    </message>
    <message>
        <source>Pearson&apos;s chi-square</source>
        <translation>qui-quadrado de Pearson</translation>
    </message>
    <message>
        <source>ANOVA −log₁₀ P</source>
        <translation>−log₁₀ P da ANOVA</translation>
    </message>
    <message>
        <source>Test AUC</source>
        <translation>AUC no teste</translation>
    </message>
    <message>
        <source>Test R²</source>
        <translation>R² no teste</translation>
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
        <translation>Covariáveis</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>Ajuste</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Execução</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows.</source>
        <translation>Estas são as primeiras %1 de %2 linhas.</translation>
    </message>
    <message>
        <source>Out of date: it comes from other data, filters or trait than the newest run.</source>
        <translation>Desatualizado: os dados, os filtros ou o fenótipo não são os da execução mais recente.</translation>
    </message>
    <message>
        <source>Item or sheet</source>
        <translation>Item ou aba</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>O que é</translation>
    </message>
    <message>
        <source>About</source>
        <translation>Sobre</translation>
    </message>
    <message>
        <source>Groups of under %1 samples are withheld, with others that would give them away.</source>
        <translation>Os grupos com menos de %1 amostras são ocultados, assim como outros que permitiriam deduzi-los.</translation>
    </message>
    <message>
        <source>The graded sets of SNPs. The effect, its interval and its P value come from one fit of the pattern, beyond the SNPs&apos; separate effects, and allow for the choice among patterns. The adjusted P allows for the whole search.</source>
        <translation>Os conjuntos de SNPs classificados. O efeito, seu intervalo e seu valor de P vêm de um mesmo ajuste do padrão, além dos efeitos separados dos SNPs, e levam em conta a escolha entre padrões. O P ajustado leva em conta toda a busca.</translation>
    </message>
    <message>
        <source>Genotypes</source>
        <translation>Genótipos</translation>
    </message>
    <message>
        <source>Each combination of genotypes against a reference, for the significant, starred and typed sets. These estimates treat the samples as unrelated.</source>
        <translation>Cada combinação de genótipos em relação a uma referência, para os conjuntos significativos, favoritos e digitados. Estas estimativas tratam as amostras como não aparentadas.</translation>
    </message>
    <message>
        <source>Your questions</source>
        <translation>Suas perguntas</translation>
    </message>
    <message>
        <source>The sets that were typed and tested. Their adjusted P allows for each other alone, which holds only if they were chosen before the results were seen.</source>
        <translation>Os conjuntos digitados e testados. Seu P ajustado leva em conta apenas esses conjuntos, o que só vale se foram escolhidos antes de se verem os resultados.</translation>
    </message>
    <message>
        <source>Findings by group</source>
        <translation>Achados por grupo</translation>
    </message>
    <message>
        <source>Each finding&apos;s effect in the groups of a covariate.</source>
        <translation>O efeito de cada achado nos grupos de uma covariável.</translation>
    </message>
    <message>
        <source>The samples that were analysed.</source>
        <translation>As amostras analisadas.</translation>
    </message>
    <message>
        <source>What each filter removed.</source>
        <translation>O que cada filtro removeu.</translation>
    </message>
    <message>
        <source>Single SNPs</source>
        <translation>SNPs isolados</translation>
    </message>
    <message>
        <source>Each SNP tested alone, with no correction.</source>
        <translation>Cada SNP testado isoladamente, sem correção.</translation>
    </message>
    <message>
        <source>The best pairs of the regression scan, with no correction and no check for artefacts.</source>
        <translation>Os melhores pares da varredura por regressão, sem correção nem verificação de artefatos.</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>Combinações</translation>
    </message>
    <message>
        <source>The sets that predict the trait best. That does not show that they interact.</source>
        <translation>Os conjuntos que melhor predizem o fenótipo. Isso não mostra que interajam.</translation>
    </message>
    <message>
        <source>The order in which SNPs were shortlisted. A high rank is not evidence.</source>
        <translation>A ordem em que os SNPs foram pré-selecionados. Um posto alto não é evidência.</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposição</translation>
    </message>
    <message>
        <source>Each SNP&apos;s interaction with the exposure.</source>
        <translation>A interação de cada SNP com a exposição.</translation>
    </message>
    <message>
        <source>Exposure by group</source>
        <translation>Exposição por grupo</translation>
    </message>
    <message>
        <source>The best SNPs&apos; effects in the groups of the exposure.</source>
        <translation>Os efeitos dos melhores SNPs nos grupos da exposição.</translation>
    </message>
    <message>
        <source>Cohorts together</source>
        <translation>Coortes combinadas</translation>
    </message>
    <message>
        <source>The meta-analysis of each set.</source>
        <translation>A metanálise de cada conjunto.</translation>
    </message>
    <message>
        <source>Each cohort</source>
        <translation>Cada coorte</translation>
    </message>
    <message>
        <source>Each set&apos;s effect in each cohort.</source>
        <translation>O efeito de cada conjunto em cada coorte.</translation>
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
        <translation>Entre os loci dos SNPs do conjunto, o que aparece em mais achados. Ordenar por ele os agrupa.</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Favorito</translation>
    </message>
    <message>
        <source>Click, or press the space bar. A starred finding gets a page in the report.</source>
        <translation>Clique ou pressione a barra de espaço. Um achado favorito ganha uma página no relatório.</translation>
    </message>
    <message>
        <source>Of the pattern of genotypes, beyond the SNPs&apos; separate effects.</source>
        <translation>Do padrão de genótipos, além dos efeitos separados dos SNPs.</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>IC 95%</translation>
    </message>
    <message>
        <source>The counted allele, and the other.</source>
        <translation>O alelo contado, e o outro.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Padrão</translation>
    </message>
    <message>
        <source>The pattern of genotypes whose effect is given.</source>
        <translation>O padrão de genótipos cujo efeito é apresentado.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>referência</translation>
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
        <translation>Média</translation>
    </message>
    <message>
        <source>P against the reference</source>
        <translation>P contra a referência</translation>
    </message>
    <message>
        <source>Effect, from</source>
        <translation>Efeito, de</translation>
    </message>
    <message>
        <source>Effect, to</source>
        <translation>Efeito, até</translation>
    </message>
    <message>
        <source>Adjusted for covariates</source>
        <translation>Ajustado por covariáveis</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sim</translation>
    </message>
    <message>
        <source>no</source>
        <translation>não</translation>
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
        <translation>P da diferença</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>não definido</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Configuração</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Execução %1</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>não listado</translation>
    </message>
    <message>
        <source>Of the pattern that fitted best in that run.</source>
        <translation>Do padrão que melhor se ajustou nessa execução.</translation>
    </message>
    <message>
        <source>SNPs, by chromosome</source>
        <translation>SNPs, por cromossomo</translation>
    </message>
    <message>
        <source>Its model has not come this far yet</source>
        <translation>Seu modelo ainda não chegou até aqui</translation>
    </message>
    <message>
        <source>Lowest third of %1</source>
        <translation>Terço inferior de %1</translation>
    </message>
    <message>
        <source>Middle third</source>
        <translation>Terço médio</translation>
    </message>
    <message>
        <source>Highest third</source>
        <translation>Terço superior</translation>
    </message>
    <message>
        <source>No value, or held out</source>
        <translation>Sem valor, ou reservadas</translation>
    </message>
    <message>
        <source>Each cell gives its share of cases, its samples (n) and its odds ratio (OR).</source>
        <translation>Cada célula traz sua fração de casos, suas amostras (n) e sua razão de chances (OR).</translation>
    </message>
    <message>
        <source>Small groups are withheld, with others that would give them away.</source>
        <translation>Os grupos pequenos são ocultados, assim como outros que permitiriam deduzi-los.</translation>
    </message>
    <message>
        <source>%1. %2 Lines that are not parallel show an interaction.</source>
        <translation>%1. %2 Linhas não paralelas indicam interação.</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>Média de %1</translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation>Linhas: %1</translation>
    </message>
    <message>
        <source>Panels: %1</source>
        <translation>Painéis: %1</translation>
    </message>
    <message>
        <source>No combination of genotypes has an estimate to draw.</source>
        <translation>Nenhuma combinação de genótipos tem estimativa para desenhar.</translation>
    </message>
    <message>
        <source>%1: the commonest combinations of genotypes. %2</source>
        <translation>%1: as combinações de genótipos mais comuns. %2</translation>
    </message>
    <message>
        <source>LD, r²</source>
        <translation>DL, r²</translation>
    </message>
    <message>
        <source>%1 of %2 SNPs</source>
        <translation>%1 de %2 SNPs</translation>
    </message>
    <message>
        <source>Zoom in to see the LD.</source>
        <translation>Amplie para ver o DL.</translation>
    </message>
    <message>
        <source>LD needs two SNPs. Zoom out.</source>
        <translation>O DL requer dois SNPs. Reduza o zoom.</translation>
    </message>
    <message>
        <source>The LD here has not been read.</source>
        <translation>O DL deste trecho não foi lido.</translation>
    </message>
    <message>
        <source>r² of %1 and %2: %3</source>
        <translation>r² de %1 e %2: %3</translation>
    </message>
    <message>
        <source>−log₁₀ interaction P</source>
        <translation>−log₁₀ P da interação</translation>
    </message>
    <message>
        <source>Interaction P with %1: %2</source>
        <translation>P da interação com %1: %2</translation>
    </message>
    <message>
        <source>These are the best of the scan&apos;s %1 pairs, before any check for artefacts. Its model has additive main effects and no robust test, so its numbers differ from those of the same pair as a finding.</source>
        <translation>Estes são os melhores dos %1 pares da varredura, antes de qualquer verificação de artefatos. O modelo dela tem efeitos principais aditivos e nenhum teste robusto; por isso, seus números diferem dos do mesmo par como achado.</translation>
    </message>
    <message>
        <source>These are scored by %1; higher is better. The score measures joint association, so SNPs with strong effects of their own lead even if they do not interact.</source>
        <translation>São pontuados por %1; quanto maior, melhor. O escore mede a associação conjunta; por isso, SNPs com fortes efeitos próprios ficam à frente mesmo que não interajam.</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>Estes são os primeiros %1 de %2.</translation>
    </message>
    <message>
        <source>Appendix: other candidates</source>
        <translation>Apêndice: outros candidatos</translation>
    </message>
    <message>
        <source>Appendix: what was and was not searched</source>
        <translation>Apêndice: o que foi e o que não foi buscado</translation>
    </message>
    <message>
        <source>Each effect was that of the pattern that described the set best, given main effects. Except for a pair&apos;s product, its P value and its interval were Bonferroni-adjusted for the patterns tried.</source>
        <translation>Cada efeito foi o do padrão que melhor descreveu o conjunto, dados os efeitos principais. Exceto para o produto de um par, seu valor de P e seu intervalo receberam ajuste de Bonferroni para os padrões testados.</translation>
    </message>
    <message>
        <source>The estimates by genotype came from one regression on the covariates with a term for each combination, with Wald&apos;s intervals and no random effect.</source>
        <translation>As estimativas por genótipo vieram de uma única regressão sobre as covariáveis com um termo por combinação, com intervalos de Wald e sem efeito aleatório.</translation>
    </message>
    <message>
        <source>Each SNP was assigned the gene that holds it, or else the nearest.</source>
        <translation>A cada SNP atribuiu-se o gene que o contém ou, na falta dele, o mais próximo.</translation>
    </message>
    <message>
        <source>Nearest gene</source>
        <translation>Gene mais próximo</translation>
    </message>
    <message>
        <source>Effect, with its 95% interval: %1.</source>
        <translation>Efeito, com IC 95%: %1.</translation>
    </message>
    <message>
        <source>Mean (95% interval)</source>
        <translation>Média (IC 95%)</translation>
    </message>
    <message>
        <source>%1 (95% interval)</source>
        <translation>%1 (IC 95%)</translation>
    </message>
    <message>
        <source>%1, starred: %2</source>
        <translation>%1, nos favoritos: %2</translation>
    </message>
    <message>
        <source>The share of cases depends on how many were recruited: it is no one&apos;s risk.</source>
        <translation>A fração de casos depende de quantos foram recrutados: não é o risco de nenhuma pessoa.</translation>
    </message>
    <message>
        <source>Left: %1 Right: %2</source>
        <translation>À esquerda: %1 À direita: %2</translation>
    </message>
    <message>
        <source>No set is significant. The appendix lists the best, which are hints at most.</source>
        <translation>Nenhum conjunto é significativo. O apêndice lista os melhores, que são, no máximo, pistas.</translation>
    </message>
    <message>
        <source>The significant findings as a network.</source>
        <translation>Os achados significativos em forma de rede.</translation>
    </message>
    <message>
        <source>Finding %1</source>
        <translation>Achado %1</translation>
    </message>
    <message>
        <source>Sets that the analyst asked about</source>
        <translation>Conjuntos consultados pelo analista</translation>
    </message>
    <message>
        <source>Their adjusted P allows for these sets alone. That holds only if they were chosen before the study&apos;s results were seen.</source>
        <translation>Seu P ajustado leva em conta apenas estes conjuntos. Isso só vale se foram escolhidos antes de se verem os resultados do estudo.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pergunta %1</translation>
    </message>
    <message>
        <source>No findings were graded: only a whole analysis does that. The appendix has the best results of any search.</source>
        <translation>Nenhum achado foi classificado: só uma análise completa faz isso. O apêndice traz os melhores resultados das buscas que houve.</translation>
    </message>
    <message>
        <source>Samples and quality control</source>
        <translation>Amostras e controle de qualidade</translation>
    </message>
    <message>
        <source>Search for interactions</source>
        <translation>Busca de interações</translation>
    </message>
    <message>
        <source>Tests and their correction</source>
        <translation>Testes e sua correção</translation>
    </message>
    <message>
        <source>Checks and estimates</source>
        <translation>Verificações e estimativas</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referências</translation>
    </message>
    <message>
        <source>Appendix: provenance</source>
        <translation>Apêndice: proveniência</translation>
    </message>
    <message>
        <source>The samples that were analysed</source>
        <translation>As amostras analisadas</translation>
    </message>
    <message>
        <source>The samples are not described, because their table could not be read.</source>
        <translation>As amostras não são descritas, pois não foi possível ler sua tabela.</translation>
    </message>
    <message>
        <source>The samples and their quality</source>
        <translation>As amostras e sua qualidade</translation>
    </message>
    <message>
        <source>Ranks are among all SNPs.</source>
        <translation>Os postos são entre todos os SNPs.</translation>
    </message>
    <message>
        <source>The study&apos;s stars and notes are left out, because their file could not be read.</source>
        <translation>Os favoritos e as notas do estudo foram omitidos, pois não foi possível ler seu arquivo.</translation>
    </message>
    <message>
        <source>The study&apos;s title and authors are left out, because their file could not be read.</source>
        <translation>O título e os autores do estudo foram omitidos, pois não foi possível ler seu arquivo.</translation>
    </message>
    <message>
        <source>The typed sets are left out, because their tables could not be read.</source>
        <translation>Os conjuntos digitados foram omitidos, pois não foi possível ler suas tabelas.</translation>
    </message>
    <message>
        <source>Data: %1  ·  Trait: %2  ·  Analysed %3</source>
        <translation>Dados: %1  ·  Fenótipo: %2  ·  Analisado em %3</translation>
    </message>
    <message>
        <source>Interactions between SNPs for %1</source>
        <translation>Interações entre SNPs para %1</translation>
    </message>
    <message>
        <source>SNPs and pattern</source>
        <translation>SNPs e padrão</translation>
    </message>
    <message>
        <source>Nearest genes</source>
        <translation>Genes mais próximos</translation>
    </message>
    <message>
        <source>%1
(95% interval)</source>
        <translation>%1
(IC 95%)</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1, em relação a %2</translation>
    </message>
    <message>
        <source>The next section has %1 more.</source>
        <translation>Há mais %1 na próxima seção.</translation>
    </message>
    <message>
        <source>Serious</source>
        <translation>Grave</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>Vale conferir</translation>
    </message>
    <message>
        <source>Allowed for</source>
        <translation>Levado em conta</translation>
    </message>
    <message>
        <source>Run without them…</source>
        <translation>Executar sem elas…</translation>
    </message>
    <message>
        <source>Run with the adjustment…</source>
        <translation>Executar com o ajuste…</translation>
    </message>
    <message>
        <source>Change this setting…</source>
        <translation>Mudar esta configuração…</translation>
    </message>
    <message>
        <source>Review the settings…</source>
        <translation>Rever as configurações…</translation>
    </message>
    <message>
        <source>Characteristic</source>
        <translation>Característica</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>%1, mean (SD)</source>
        <translation>%1, média (DP)</translation>
    </message>
    <message>
        <source>%1: %2, n (%)</source>
        <translation>%1: %2, n (%)</translation>
    </message>
    <message>
        <source>A whole analysis tests, checks and grades the best candidates.</source>
        <translation>Uma análise completa testa, verifica e classifica os melhores candidatos.</translation>
    </message>
    <message>
        <source>Corrected for the whole search, its P is %1.</source>
        <translation>Corrigido por toda a busca, seu P é %1.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>They are adjusted for any covariates, and treat the samples as unrelated.</source>
        <translation>São ajustadas pelas covariáveis que houver, e tratam as amostras como não aparentadas.</translation>
    </message>
    <message>
        <source>They are not adjusted for anything.</source>
        <translation>Não têm nenhum ajuste.</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>abaixo de %1</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>acima de %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferença</translation>
    </message>
    <message>
        <source>being heterozygous at just one of the two SNPs</source>
        <translation>ser heterozigoto em só um dos dois SNPs</translation>
    </message>
    <message>
        <source>being heterozygous at an odd number of the SNPs</source>
        <translation>ser heterozigoto em um número ímpar dos SNPs</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 em %2</translation>
    </message>
    <message>
        <source>having %1 together with %2</source>
        <translation>ter %1 junto com %2</translation>
    </message>
    <message>
        <source> and </source>
        <translation> e </translation>
    </message>
    <message>
        <source>%1 (near %2)</source>
        <translation>%1 (perto de %2)</translation>
    </message>
    <message>
        <source>%1, in %2 samples</source>
        <translation>%1, em %2 amostras</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>A referência</translation>
    </message>
    <message>
        <source>Means by genotype, with 95% intervals.</source>
        <translation>Médias por genótipo, com IC 95%.</translation>
    </message>
    <message>
        <source>Means by genotype.</source>
        <translation>Médias por genótipo.</translation>
    </message>
    <message>
        <source>Odds ratios against %1, with 95% intervals.</source>
        <translation>Razões de chances em relação a %1, com IC 95%.</translation>
    </message>
    <message>
        <source>Differences from %1, with 95% intervals.</source>
        <translation>Diferenças em relação a %1, com IC 95%.</translation>
    </message>
    <message>
        <source>%1 %2 for each %3; P = %4</source>
        <translation>%1 %2 para cada %3; P = %4</translation>
    </message>
    <message>
        <source>%1, which is not significant after correction</source>
        <translation>%1, que não é significativo após a correção</translation>
    </message>
    <message>
        <source>%1 before correction and %2 after it</source>
        <translation>%1 antes da correção e %2 depois</translation>
    </message>
    <message>
        <source>%1 %2 for %3, beyond the SNPs&apos; separate effects</source>
        <translation>%1 %2 por %3, além dos efeitos separados dos SNPs</translation>
    </message>
    <message>
        <source>%1; P = %2 for this pattern</source>
        <translation>%1; P = %2 para este padrão</translation>
    </message>
    <message>
        <source>%1, in the held-out samples</source>
        <translation>%1, nas amostras reservadas</translation>
    </message>
    <message>
        <source>The best of a search is usually overestimated.</source>
        <translation>O melhor resultado de uma busca costuma ser superestimado.</translation>
    </message>
    <message>
        <source>a few samples, or unequal variances</source>
        <translation>umas poucas amostras, ou variâncias desiguais</translation>
    </message>
    <message>
        <source>one variant that the SNPs mark between them</source>
        <translation>uma só variante que os SNPs marcam em conjunto</translation>
    </message>
    <message>
        <source>the SNPs nearby</source>
        <translation>SNPs próximos</translation>
    </message>
    <message>
        <source>faulty genotyping</source>
        <translation>falha de genotipagem</translation>
    </message>
    <message>
        <source>poor DNA, or a group of samples with unusual calls</source>
        <translation>DNA de má qualidade, ou um grupo de amostras com chamadas atípicas</translation>
    </message>
    <message>
        <source>the recorded plates or batches</source>
        <translation>placas ou lotes registrados</translation>
    </message>
    <message>
        <source>a covariate&apos;s curved effect</source>
        <translation>efeito não linear de uma covariável</translation>
    </message>
    <message>
        <source>ancestry</source>
        <translation>ancestralidade</translation>
    </message>
    <message>
        <source>a difference between the sexes</source>
        <translation>diferença entre os sexos</translation>
    </message>
    <message>
        <source>the trait&apos;s scale</source>
        <translation>escala do fenótipo</translation>
    </message>
    <message>
        <source>Suspect samples</source>
        <translation>Amostras suspeitas</translation>
    </message>
    <message>
        <source>Removed samples</source>
        <translation>Amostras removidas</translation>
    </message>
    <message>
        <source>Removed SNPs</source>
        <translation>SNPs removidos</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Condition for keeping</source>
        <translation>Condição para manter</translation>
    </message>
    <message>
        <source>Condition for leaving out</source>
        <translation>Condição para excluir</translation>
    </message>
    <message>
        <source>Genotype combinations of under %1 samples are withheld, with others that would give them away.</source>
        <translation>As combinações de genótipos com menos de %1 amostras são ocultadas, assim como outras que permitiriam deduzi-las.</translation>
    </message>
    <message>
        <source>Interaction of any pattern, beyond the separate effects: P = %1.</source>
        <translation>Interação de qualquer padrão, além dos efeitos separados: P = %1.</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>Não verificado: %1.</translation>
    </message>
    <message>
        <source>Each effect is that of the pattern named below the SNPs, beyond their separate effects. Where several patterns were tried, its interval and its P allow for that. The adjusted P is for an interaction of any pattern. It allows for the family of tests named below it, and for that family&apos;s share of the whole search; the bar is 0.05.</source>
        <translation>Cada efeito é o do padrão indicado abaixo dos SNPs, além de seus efeitos separados. Quando vários padrões foram testados, seu intervalo e seu P levam isso em conta. O P ajustado refere-se a uma interação de qualquer padrão. Ele leva em conta a família de testes indicada abaixo dele e a parcela dessa família em toda a busca; o limiar é 0.05.</translation>
    </message>
    <message>
        <source>The trait by genotype, with 95% intervals. Lines that are not parallel show an interaction. Genotype combinations of under %1 samples are withheld, with others that would give them away.</source>
        <translation>O fenótipo por genótipo, com IC 95%. Linhas não paralelas indicam interação. As combinações de genótipos com menos de %1 amostras são ocultadas, assim como outras que permitiriam deduzi-las.</translation>
    </message>
    <message>
        <source>each copy of %1 combined with each copy of %2</source>
        <translation>cada cópia de %1 combinada com cada cópia de %2</translation>
    </message>
    <message>
        <source>95% interval of the mean</source>
        <translation>Intervalo de 95% da média</translation>
    </message>
    <message>
        <source>Grade in run %1</source>
        <translation>Classe na execução %1</translation>
    </message>
    <message>
        <source>Adjusted P in run %1</source>
        <translation>P ajustado na execução %1</translation>
    </message>
    <message>
        <source>Effect in run %1</source>
        <translation>Efeito na execução %1</translation>
    </message>
    <message>
        <source>The first findings, whatever their grade</source>
        <translation>Os primeiros achados, de qualquer classe</translation>
    </message>
    <message>
        <source>Checked, and not explained by: %1.</source>
        <translation>Verificado, e não se explica por: %1.</translation>
    </message>
    <message>
        <source>Hard calls were analysed, and any dosages in the files were not used.</source>
        <translation>Foram analisados genótipos discretos, e eventuais dosagens dos arquivos não foram usadas.</translation>
    </message>
    <message>
        <source>There were imputed dosages for %1.</source>
        <translation>Havia dosagens imputadas para %1.</translation>
    </message>
    <message>
        <source>The tests against the exposure used best-guess calls, the whole numbers nearest to the dosages.</source>
        <translation>Os testes contra a exposição usaram os genótipos mais prováveis, os inteiros mais próximos das dosagens.</translation>
    </message>
    <message>
        <source>Additive tests of single SNPs and of pairs, and interaction terms given main effects, were fitted on the dosages. Tests of whole genotype tables, rankings and searches used best-guess calls, the nearest whole numbers.</source>
        <translation>Os testes aditivos de SNPs individuais e de pares, e os termos de interação dados os efeitos principais, foram ajustados com as dosagens. Os testes de tabelas completas de genótipos, as classificações e as buscas usaram os genótipos mais prováveis, os inteiros mais próximos.</translation>
    </message>
    <message>
        <source>SNPs with a quality of imputation (INFO or R²) under %1</source>
        <translation>SNPs com qualidade de imputação (INFO ou R²) inferior a %1</translation>
    </message>
    <message>
        <source>Quality of imputation</source>
        <translation>Qualidade de imputação</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Hubs</translation>
    </message>
    <message>
        <source>Each SNP&apos;s marginal epistasis: its interaction with all its partners together.</source>
        <translation>A epistasia marginal de cada SNP: sua interação com todos os seus parceiros juntos.</translation>
    </message>
    <message>
        <source>Partners of hubs</source>
        <translation>Parceiros dos hubs</translation>
    </message>
    <message>
        <source>The best loci&apos;s best partner in each stretch of the genome, with no correction.</source>
        <translation>O melhor parceiro dos melhores loci em cada trecho do genoma, sem correção.</translation>
    </message>
    <message>
        <source>Pairs of genes</source>
        <translation>Pares de genes</translation>
    </message>
    <message>
        <source>The tests that take all pairs of two genes&apos; SNPs together.</source>
        <translation>Os testes que tomam juntos todos os pares dos SNPs de dois genes.</translation>
    </message>
    <message>
        <source>Gene sets</source>
        <translation>Conjuntos de genes</translation>
    </message>
    <message>
        <source>P with all its partners: %1</source>
        <translation>P com todos os seus parceiros: %1</translation>
    </message>
    <message>
        <source>No SNP could be tested for marginal epistasis</source>
        <translation>Nenhum SNP pôde ser testado para epistasia marginal</translation>
    </message>
    <message>
        <source>P = %1, which is significant after correction</source>
        <translation>P = %1, que é significativo após a correção</translation>
    </message>
    <message>
        <source>Only the best 100 loci have their partners saved.</source>
        <translation>Só os 100 melhores loci têm seus parceiros salvos.</translation>
    </message>
    <message>
        <source>Every interaction between SNPs that the network does not connect.</source>
        <translation>Toda interação entre SNPs que a rede não conecta.</translation>
    </message>
    <message>
        <source>Only sets that a network connects were graded. P values were Bonferroni-corrected for its %1 pairs, and for an upper bound on its connected sets of each larger size.</source>
        <translation>Só foram classificados os conjuntos que uma rede conecta. Os valores P foram corrigidos por Bonferroni para seus %1 pares, e para um limite superior de seus conjuntos conexos de cada tamanho maior.</translation>
    </message>
    <message>
        <source>Pairs of SNPs</source>
        <translation>Pares de SNPs</translation>
    </message>
    <message>
        <source>Best pair: %1</source>
        <translation>Melhor par: %1</translation>
    </message>
    <message>
        <source>The strongest pairs of genes that passed the correction.</source>
        <translation>Os pares de genes mais fortes que passaram pela correção.</translation>
    </message>
    <message>
        <source>Genes and gene sets</source>
        <translation>Genes e conjuntos de genes</translation>
    </message>
    <message>
        <source>Each test takes all pairs of two genes&apos; SNPs together. Where LD makes several rows significant at the same loci, only the strongest is shown.</source>
        <translation>Cada teste toma juntos todos os pares dos SNPs de dois genes. Quando o LD torna significativas várias linhas nos mesmos lócus, só a mais forte é mostrada.</translation>
    </message>
    <message>
        <source>A SNP belonged to every gene that held it, or else to the nearest within %1 kb. That gave %2 genes with %3.</source>
        <translation>Um SNP pertencia a cada gene que o continha ou, senão, ao mais próximo dentro de %1 kb. Isso deu %2 genes com %3.</translation>
    </message>
    <message>
        <source>Each pair of SNPs had the score of the product of their best-guess allele counts under the null model. Two genes were tested by the sum of their pairs&apos; squared scores and by the largest, given their LD, and the two P values were joined by Cauchy&apos;s rule.</source>
        <translation>Cada par de SNPs teve o escore do produto de suas contagens de alelos mais prováveis sob o modelo nulo. Dois genes foram testados pela soma dos escores ao quadrado de seus pares e pelo maior, dado seu LD, e os dois valores P foram combinados pela regra de Cauchy.</translation>
    </message>
    <message>
        <source>Genes that overlapped or were in LD were not paired, and the MHC was left out where the build was known.</source>
        <translation>Genes sobrepostos ou em LD não foram pareados, e o MHC ficou de fora quando a versão do genoma era conhecida.</translation>
    </message>
    <message>
        <source>Only the edges of a network were tested, with Bonferroni&apos;s correction for those %1.</source>
        <translation>Só foram testadas as arestas de uma rede, com a correção de Bonferroni para essas %1.</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for the %1 pairs of genes.</source>
        <translation>Os valores P foram corrigidos por Bonferroni para os %1 pares de genes.</translation>
    </message>
    <message>
        <source>Gene sets were tested by the sum over their unlinked pairs of SNPs. The %1 tests within a set and the %2 between two shared a second α of 0.05, each with Bonferroni&apos;s correction.</source>
        <translation>Os conjuntos de genes foram testados pela soma sobre seus pares de SNPs não ligados. Os %1 testes dentro de um conjunto e os %2 entre dois dividiram um segundo α de 0,05, cada grupo com a correção de Bonferroni.</translation>
    </message>
    <message>
        <source>The sets were biological processes of the Gene Ontology (release 2022-07-01, CC BY 4.0).</source>
        <translation>Os conjuntos foram processos biológicos da Gene Ontology (versão 2022-07-01, CC BY 4.0).</translation>
    </message>
    <message>
        <source>The squared scores were divided by their mean across the genome, %1.</source>
        <translation>Os escores ao quadrado foram divididos por sua média no genoma, %1.</translation>
    </message>
    <message>
        <source>Significant tests were repeated on other scales of the trait, and their best pairs of SNPs were checked for artefacts.</source>
        <translation>Os testes significativos foram repetidos em outras escalas do fenótipo, e seus melhores pares de SNPs foram verificados quanto a artefatos.</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>Parceiros</translation>
    </message>
    <message>
        <source>Sum of χ²</source>
        <translation>Soma de χ²</translation>
    </message>
    <message>
        <source>Hubs: marginal epistasis</source>
        <translation>Hubs: epistasia marginal</translation>
    </message>
    <message>
        <source>This test adds up all pairs of a SNP, and so finds a hub whose partners are each too weak to show. By chance each partner adds 1 to the sum.</source>
        <translation>Este teste soma todos os pares de um SNP, e assim encontra um hub cujos parceiros são fracos demais para aparecer isoladamente. Por acaso, cada parceiro acrescenta 1 à soma.</translation>
    </message>
    <message>
        <source>Each SNP&apos;s marginal epistasis, along the genome.</source>
        <translation>A epistasia marginal de cada SNP, ao longo do genoma.</translation>
    </message>
    <message>
        <source>Where the partners of %1 lie: the best pair in each stretch of the other chromosomes.</source>
        <translation>Onde estão os parceiros de %1: o melhor par em cada trecho dos outros cromossomos.</translation>
    </message>
    <message>
        <source>Marginal epistasis %1 was tested by the sum of each SNP&apos;s squared interaction scores with its partners on other chromosomes, from hard calls and the null model&apos;s residuals.</source>
        <translation>A epistasia marginal %1 foi testada pela soma dos quadrados dos escores de interação de cada SNP com seus parceiros em outros cromossomos, a partir de genótipos discretos e dos resíduos do modelo nulo.</translation>
    </message>
    <message>
        <source>Its variance allowed for each sample&apos;s own, and P came from a saddlepoint approximation, Bonferroni-corrected for the %1 tested as a family of their own.</source>
        <translation>Sua variância levou em conta a de cada amostra, e P veio de uma aproximação de ponto de sela, com correção de Bonferroni para os %1 testados como família própria.</translation>
    </message>
    <message>
        <source>The partners were a list of %1.</source>
        <translation>Os parceiros foram uma lista de %1.</translation>
    </message>
    <message>
        <source>The partners were an evenly spaced sample of %1.</source>
        <translation>Os parceiros foram uma seleção igualmente espaçada de %1.</translation>
    </message>
    <message>
        <source>The samples are widely related, so the test of marginal epistasis alone allowed for a polygenic background.</source>
        <translation>As amostras são amplamente aparentadas, por isso só o teste de epistasia marginal levou em conta um fundo poligênico.</translation>
    </message>
    <message>
        <source>Pairs of close relatives were left out of the sums.</source>
        <translation>Os pares de parentes próximos foram excluídos das somas.</translation>
    </message>
    <message>
        <source>The pairs of SNPs along the edges of a network (%1 tests)</source>
        <translation>Os pares de SNPs ao longo das arestas de uma rede (%1 testes)</translation>
    </message>
    <message>
        <source>Marginal epistasis</source>
        <translation>Epistasia marginal</translation>
    </message>
    <message>
        <source>pairs of genes</source>
        <translation>pares de genes</translation>
    </message>
    <message>
        <source>The network&apos;s pairs</source>
        <translation>Os pares da rede</translation>
    </message>
    <message>
        <source>The network&apos;s connected sets of %1</source>
        <translation>Os conjuntos conexos de %1 da rede</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>Dentro de %1</translation>
    </message>
    <message>
        <source>Pairs of genes tested, along the network&apos;s edges: %1.</source>
        <translation>Pares de genes testados, ao longo das arestas da rede: %1.</translation>
    </message>
    <message>
        <source>Pairs of genes tested: %1.</source>
        <translation>Pares de genes testados: %1.</translation>
    </message>
    <message>
        <source>Gene sets tested: %1.</source>
        <translation>Conjuntos de genes testados: %1.</translation>
    </message>
    <message>
        <source>A SNP may act on another gene than the one that it lies in.</source>
        <translation>Um SNP pode agir sobre outro gene que não aquele em que está.</translation>
    </message>
    <message>
        <source>Tests that passed the correction and then failed a check: %1.</source>
        <translation>Testes que passaram pela correção e depois falharam em uma verificação: %1.</translation>
    </message>
    <message>
        <source>Pairs of genes that interact: %1</source>
        <translation>Pares de genes que interagem: %1</translation>
    </message>
    <message>
        <source>Significant tests of gene sets: %1</source>
        <translation>Testes significativos de conjuntos de genes: %1</translation>
    </message>
    <message>
        <source>No genes were shown to interact</source>
        <translation>Não se demonstrou interação entre genes</translation>
    </message>
    <message>
        <source>A test of sets asks whether any of their SNPs interact, and not whether they do so more than other genes&apos;. One pair of genes can make every set that holds it significant.</source>
        <translation>Um teste de conjuntos pergunta se alguns de seus SNPs interagem, e não se o fazem mais que os de outros genes. Um par de genes pode tornar significativo todo conjunto que o contenha.</translation>
    </message>
    <message>
        <source>A SNP needs ten carriers, and a partner on another chromosome.</source>
        <translation>Um SNP precisa de dez portadores e de um parceiro em outro cromossomo.</translation>
    </message>
    <message>
        <source>Loci that pass the threshold, but depend on the scale or fail a check: %1.</source>
        <translation>Loci que passam do limiar, mas dependem da escala ou falham em uma verificação: %1.</translation>
    </message>
    <message>
        <source>No locus is a significant hub of interactions</source>
        <translation>Nenhum locus é um hub significativo de interações</translation>
    </message>
    <message>
        <source>Loci that are significant hubs of interactions: %1</source>
        <translation>Loci que são hubs significativos de interações: %1</translation>
    </message>
    <message>
        <source>Not significant</source>
        <translation>Não significativo</translation>
    </message>
    <message>
        <source>For at least %1 of the pairs the regression could not be fitted, as when two SNPs have nearly the same genotypes, or when some genotypes occur only in cases or only in controls.</source>
        <translation>Em pelo menos %1 dos pares não foi possível ajustar a regressão, como quando dois SNPs têm quase os mesmos genótipos, ou quando alguns genótipos ocorrem só em casos ou só em controles.</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predição</translation>
    </message>
    <message>
        <source>The model does not join these two</source>
        <translation>O modelo não une esses dois</translation>
    </message>
    <message>
        <source>The second stage has found no SNPs that are worth joining.</source>
        <translation>O segundo estágio não encontrou SNPs que valha a pena unir.</translation>
    </message>
    <message>
        <source>A second stage over all SNPs grew sets of up to 8 SNPs by the scores of their products in the training samples, and trained multiplicative attention within each set by gradient descent, on top of a model of the covariates and the SNPs&apos; separate effects. The sets&apos; evidence was added to their members&apos; scores.</source>
        <translation>Um segundo estágio sobre todos os SNPs formou conjuntos de até 8 SNPs pelos escores de seus produtos nas amostras de treino, e treinou por gradiente descendente uma atenção multiplicativa dentro de cada conjunto, sobre um modelo das covariáveis e dos efeitos separados dos SNPs. A evidência dos conjuntos foi somada aos escores de seus membros.</translation>
    </message>
    <message>
        <source>log₁₀ odds</source>
        <translation>log₁₀ da chance</translation>
    </message>
    <message>
        <source>The model&apos;s likeliest sets. Their odds allow for the search, but for no artefact: only a graded finding is evidence of an interaction.</source>
        <translation>Os conjuntos mais prováveis do modelo. Suas chances levam em conta a busca, mas não os artefatos: só um achado classificado é evidência de uma interação.</translation>
    </message>
    <message>
        <source>Second stage: SNPs together</source>
        <translation>Segundo estágio: os SNPs juntos</translation>
    </message>
    <message>
        <source>One model of the whole genome lets SNPs attend to each other, and adds what it learns to a model of their separate effects.</source>
        <translation>Um modelo de todo o genoma deixa os SNPs prestarem atenção uns aos outros, e soma o que aprende a um modelo de seus efeitos separados.</translation>
    </message>
    <message>
        <source>The second stage as it trains. It starts from the SNPs&apos; separate effects.</source>
        <translation>O segundo estágio durante o treino. Ele parte dos efeitos separados dos SNPs.</translation>
    </message>
    <message>
        <source>To rank the SNPs, a neural network (a transformer) was trained to predict the trait from genotypes.</source>
        <translation>Para ranquear os SNPs, uma rede neural (um transformer) foi treinada para prever o fenótipo a partir dos genótipos.</translation>
    </message>
    <message>
        <source>First stage: SNPs one by one</source>
        <translation>Primeiro estágio: os SNPs um a um</translation>
    </message>
    <message>
        <source>No model of the first stage predicts the trait better than chance in the %1 or so samples kept for testing. Such a model sees only the effects of single SNPs.</source>
        <translation>Nenhum modelo do primeiro estágio prevê o fenótipo melhor que o acaso nas cerca de %1 amostras separadas para teste. Um modelo assim só vê os efeitos de SNPs isolados.</translation>
    </message>
    <message>
        <source>%1 (95% interval %2 to %3)</source>
        <translation>%1 (IC 95%: %2 a %3)</translation>
    </message>
    <message>
        <source>Interactions improve the prediction</source>
        <translation>As interações melhoram a predição</translation>
    </message>
    <message>
        <source>Interactions do not measurably improve the prediction</source>
        <translation>As interações não melhoram a predição de forma mensurável</translation>
    </message>
    <message>
        <source>In %1 held-out samples the AUC is %2 with interactions, and %3 from the SNPs&apos; separate effects: a gain of %4. Chance gives an AUC of 0.5.</source>
        <translation>Em %1 amostras separadas para teste, a AUC é %2 com interações e %3 com os efeitos separados dos SNPs: um ganho de %4. O acaso dá uma AUC de 0,5.</translation>
    </message>
    <message>
        <source>In %1 held-out samples R² is %2 with interactions, and %3 from the SNPs&apos; separate effects: a gain of %4.</source>
        <translation>Em %1 amostras separadas para teste, o R² é %2 com interações e %3 com os efeitos separados dos SNPs: um ganho de %4.</translation>
    </message>
    <message>
        <source>What the covariates predict is not counted.</source>
        <translation>O que as covariáveis preveem não é contado.</translation>
    </message>
    <message>
        <source>The SNPs&apos; separate effects</source>
        <translation>Os efeitos separados dos SNPs</translation>
    </message>
    <message>
        <source>With interactions</source>
        <translation>Com interações</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Ganho</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>95% interval from</source>
        <translation>IC 95% de</translation>
    </message>
    <message>
        <source>95% interval to</source>
        <translation>IC 95% até</translation>
    </message>
    <message>
        <source>A cell shows how much two SNPs move the prediction together, beyond what each does alone. Cells that are only outlined are probably chance. Each SNP&apos;s chromosome follows its name.</source>
        <translation>Uma célula mostra quanto dois SNPs movem juntos a predição, além do que cada um faz sozinho. Células só com contorno são provavelmente acaso. Após cada SNP vem o seu cromossomo.</translation>
    </message>
    <message>
        <source>Second stage</source>
        <translation>Segundo estágio</translation>
    </message>
    <message>
        <source>The gain from interactions was measured in held-out samples, with a percentile interval from 1,000 resamples. Families of up to a twentieth of the samples were held out and resampled whole.</source>
        <translation>O ganho das interações foi medido em amostras separadas para teste, com um intervalo de percentis de 1.000 reamostragens. Famílias de até um vigésimo das amostras foram separadas e reamostradas inteiras.</translation>
    </message>
    <message>
        <source>The model&apos;s interactions make the prediction worse, so they are probably noise</source>
        <translation>As interações do modelo pioram a predição, então provavelmente são ruído</translation>
    </message>
    <message>
        <source>R² is that of the trait&apos;s normal scores.</source>
        <translation>O R² é o dos escores normais do fenótipo.</translation>
    </message>
    <message>
        <source>Relatives were held out together, except in families of over a twentieth of the samples.</source>
        <translation>Os parentes foram separados juntos para o teste, exceto em famílias com mais de um vigésimo das amostras.</translation>
    </message>
    <message>
        <source>So that close relatives could share more than additive effects, the squares of their genetic correlations were added within families, with a weight of %1.</source>
        <translation>Para que parentes próximos pudessem compartilhar mais do que efeitos aditivos, os quadrados de suas correlações genéticas foram acrescentados dentro das famílias, com peso de %1.</translation>
    </message>
    <message>
        <source>Significant loci were tested again on other scales, within any batches, given any ancestry that the SNPs could show and given their own region, and checked for faulty genotyping.</source>
        <translation>Os loci significativos foram testados de novo em outras escalas, dentro dos lotes, se houvesse, e levando em conta a ancestralidade que os SNPs pudessem mostrar e a sua própria região, e verificados quanto a falhas de genotipagem.</translation>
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
        <translation>&amp;Prévia do relatório</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>The stars and notes are saved.</source>
        <translation>Os favoritos e as notas foram salvos.</translation>
    </message>
    <message>
        <source>Follow &amp;up</source>
        <translation>Apro&amp;fundar</translation>
    </message>
    <message>
        <source>Search &amp;combinations of the selection…</source>
        <translation>Buscar &amp;combinações da seleção…</translation>
    </message>
    <message>
        <source>Scan the selection&apos;s &amp;pairs…</source>
        <translation>&amp;Varrer os pares da seleção…</translation>
    </message>
    <message>
        <source>&amp;Test a list of sets…</source>
        <translation>&amp;Testar uma lista de conjuntos…</translation>
    </message>
    <message>
        <source>Scan an &amp;exposure…</source>
        <translation>Varrer u&amp;ma exposição…</translation>
    </message>
    <message>
        <source>&amp;Rank again with other settings…</source>
        <translation>&amp;Ranquear de novo com outras configurações…</translation>
    </message>
    <message>
        <source>Test the findings in a &amp;second cohort…</source>
        <translation>Testar os achados em &amp;segunda coorte…</translation>
    </message>
    <message>
        <source>Simulate studies for their po&amp;wer…</source>
        <translation>Simular estudos para estimar o po&amp;der…</translation>
    </message>
    <message>
        <source>%1 more gave no SNP.</source>
        <translation>Sem nenhum SNP: mais %1.</translation>
    </message>
    <message>
        <source>Test &amp;genes and pathways…</source>
        <translation>Testar &amp;genes e vias…</translation>
    </message>
    <message>
        <source>Scan for &amp;hubs…</source>
        <translation>Procurar &amp;hubs…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::WtcccPanel</name>
    <message>
        <source>1958 birth cohort</source>
        <translation>coorte de nascidos em 1958</translation>
    </message>
    <message>
        <source>blood donors</source>
        <translation>doadores de sangue</translation>
    </message>
    <message>
        <source>bipolar disorder</source>
        <translation>transtorno bipolar</translation>
    </message>
    <message>
        <source>coronary artery disease</source>
        <translation>doença arterial coronariana</translation>
    </message>
    <message>
        <source>Crohn&apos;s disease</source>
        <translation>doença de Crohn</translation>
    </message>
    <message>
        <source>hypertension</source>
        <translation>hipertensão</translation>
    </message>
    <message>
        <source>rheumatoid arthritis</source>
        <translation>artrite reumatoide</translation>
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
        <translation>Quais coortes são casos, e quais são controles?</translation>
    </message>
    <message>
        <source>What does each column hold?</source>
        <translation>O que cada coluna contém?</translation>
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
        <translation>Excluídos</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Não usada</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Amostra</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>Chamada</translation>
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
        <translation>Escore</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Coluna %1</translation>
    </message>
    <message>
        <source>Mark one column each as the SNP, the sample, and the call or its two alleles.</source>
        <translation>Marque uma coluna como o SNP, uma como a amostra e uma como a chamada (ou duas como seus alelos).</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Find SNPs that act together on a trait.</source>
        <translation>Encontra SNPs que atuam juntos sobre um fenótipo.</translation>
    </message>
    <message>
        <source>A study folder to open, or genotypes for a new study.</source>
        <translation>Uma pasta de estudo para abrir, ou genótipos para um novo estudo.</translation>
    </message>
    <message>
        <source>Several studies are given. Give one.</source>
        <translation>Vários estudos foram informados. Informe um só.</translation>
    </message>
    <message>
        <source>There is no display. Start it from a desktop, or use interloci, which needs none.</source>
        <translation>Não há tela gráfica. Inicie o programa em um ambiente gráfico, ou use interloci, que dispensa tela.</translation>
    </message>
</context>
</TS>
