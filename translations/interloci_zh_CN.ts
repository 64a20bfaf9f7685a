<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Language</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>en</source>
        <comment>The code of this catalogue&apos;s language</comment>
        <translation>zh_CN</translation>
    </message>
    <message>
        <source>This text is model-translated. Where it is unclear, the English holds.</source>
        <translation>本文本由模型翻译。如有不明之处，以英文为准。</translation>
    </message>
    <message>
        <source>,</source>
        <comment>Between thousands</comment>
        <translation>,</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Testing single SNPs</source>
        <translation>正在检验单个 SNP</translation>
    </message>
    <message>
        <source>Looking for strong loci</source>
        <translation>正在查找强效应基因座</translation>
    </message>
    <message>
        <source>Fitting the genetic background</source>
        <translation>正在拟合遗传背景</translation>
    </message>
    <message>
        <source>This program is a helper that interloci starts by itself.</source>
        <translation>此程序是由 interloci 自行启动的辅助程序。</translation>
    </message>
    <message>
        <source>Run interloci instead.</source>
        <translation>请改为运行 interloci。</translation>
    </message>
    <message>
        <source>It cannot be written (%1).</source>
        <translation>无法写入（%1）。</translation>
    </message>
    <message>
        <source>Free some disk space, or write to another disk.</source>
        <translation>请释放磁盘空间，或写入其他磁盘。</translation>
    </message>
    <message>
        <source>Choose a folder that you may write to.</source>
        <translation>请选择有写入权限的文件夹。</translation>
    </message>
    <message>
        <source>The work was interrupted.</source>
        <translation>工作被中断。</translation>
    </message>
    <message>
        <source>Whatever was already saved is kept, and an analysis goes on with: interloci resume STUDY.</source>
        <translation>已保存的内容都会保留，可用此命令继续分析：interloci resume STUDY。</translation>
    </message>
    <message>
        <source>The machine has run out of memory.</source>
        <translation>本机内存已耗尽。</translation>
    </message>
    <message>
        <source>Analyse fewer SNPs at a time, close other programs, or use a larger machine.</source>
        <translation>请减少每次分析的 SNP、关闭其他程序，或改用更大的机器。</translation>
    </message>
    <message>
        <source>It cannot be used (%1).</source>
        <translation>无法使用（%1）。</translation>
    </message>
    <message>
        <source>Check the path and its permissions.</source>
        <translation>请检查路径及其权限。</translation>
    </message>
    <message>
        <source>Interloci met an internal error: %1.</source>
        <translation>Interloci 遇到内部错误：%1。</translation>
    </message>
    <message>
        <source>Please report it, with the command that you ran.</source>
        <translation>请报告此问题，并附上您运行的命令。</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>Name the file itself.</source>
        <translation>请指定文件本身。</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>文件不存在。</translation>
    </message>
    <message>
        <source>Check its name and its folder.</source>
        <translation>请检查其名称和所在文件夹。</translation>
    </message>
    <message>
        <source>The file cannot be opened (%1).</source>
        <translation>无法打开文件（%1）。</translation>
    </message>
    <message>
        <source>Check that you may read it.</source>
        <translation>请确认您有读取权限。</translation>
    </message>
    <message>
        <source>The file could not be read to its end.</source>
        <translation>未能读到文件末尾。</translation>
    </message>
    <message>
        <source>Check the disk, or copy the file again.</source>
        <translation>请检查磁盘，或重新复制文件。</translation>
    </message>
    <message>
        <source>%1 needs about %2 of memory, and this machine gives the job %3.</source>
        <translation>%1需要约 %2 内存，而本机分给该作业的是 %3。</translation>
    </message>
    <message>
        <source>Analyse fewer SNPs or samples at a time, or run the job where it has more memory.</source>
        <translation>请减少每次分析的 SNP 或样本，或在内存更多的地方运行该作业。</translation>
    </message>
    <message>
        <source>%1 needs about %2 of memory, and --memory allows %3.</source>
        <translation>%1需要约 %2 内存，而 --memory 只允许 %3。</translation>
    </message>
    <message>
        <source>Give --memory %1 or more, or analyse fewer SNPs or samples at a time.</source>
        <translation>请指定 --memory %1 或更大，或减少每次分析的 SNP 或样本。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <comment>%n day</comment>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n years</source>
        <comment>%n year</comment>
        <translation>
            <numerusform>%n 年</numerusform>
        </translation>
    </message>
    <message>
        <source>Another process is doing this same part of the job.</source>
        <translation>另一个进程正在处理作业的同一部分。</translation>
    </message>
    <message>
        <source>Let it end. Each shard needs to run only once.</source>
        <translation>请等它结束。每个分片只需运行一次。</translation>
    </message>
    <message>
        <source>The checkpoint %1 is damaged. The work that it has lost is done again, and no result is affected.</source>
        <translation>检查点 %1 已损坏。丢失的部分将重做，不影响结果。</translation>
    </message>
    <message>
        <source>Part of this search was saved from another kind of device, or for another shortlist, so that part is done again.</source>
        <translation>此次搜索的一部分是在另一类设备上或为另一份入围名单保存的，因此该部分将重做。</translation>
    </message>
    <message>
        <source>This checkpoint changed while it was in use.</source>
        <translation>此检查点在使用期间发生了变化。</translation>
    </message>
    <message>
        <source>Give the command again.</source>
        <translation>请重新运行该命令。</translation>
    </message>
    <message>
        <source>the format of checkpoints</source>
        <translation>检查点的格式</translation>
    </message>
    <message>
        <source>the build of Interloci</source>
        <translation>Interloci 的构建版本</translation>
    </message>
    <message>
        <source>the command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>the input data</source>
        <translation>输入数据</translation>
    </message>
    <message>
        <source>the ranking of --from</source>
        <translation>--from 的排序</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>Rank %1 has left the job, and the others do its share.</source>
        <translation>进程 %1 已退出作业，其工作由其他进程承担。</translation>
    </message>
    <message>
        <source>Rank %1 is left out: it has read other data, or runs another build.</source>
        <translation>进程 %1 已被排除：它读取的数据不同，或运行的是另一构建版本。</translation>
    </message>
    <message>
        <source>Ranks with a GPU and ranks without one cannot share a search, so only those like the first took part. Give all the same --device.</source>
        <translation>有 GPU 与无 GPU 的进程不能分担同一次搜索，因此只有与第一个进程同类的参与了。请为所有进程指定相同的 --device。</translation>
    </message>
    <message>
        <source>Build Interloci where this MPI&apos;s development files are installed (Debian: libopenmpi-dev), or use --shard.</source>
        <translation>请在装有此 MPI 开发文件（Debian：libopenmpi-dev）的环境中构建 Interloci，或使用 --shard。</translation>
    </message>
    <message>
        <source>This installation has no MPI support (%1).</source>
        <translation>此安装不支持 MPI（%1）。</translation>
    </message>
    <message>
        <source>This MPI library cannot be used beside threads.</source>
        <translation>此 MPI 库不能与多线程同时使用。</translation>
    </message>
    <message>
        <source>This is one of %1 ranks, and the MPI library that Interloci was built with cannot reach the others.</source>
        <translation>这是 %1 个进程之一，而构建 Interloci 时所用的 MPI 库无法与其他进程通信。</translation>
    </message>
    <message>
        <source>Start them with that library&apos;s mpirun or with srun --mpi=pmix, or give each its own --shard.</source>
        <translation>请用该库的 mpirun 或 srun --mpi=pmix 启动它们，或为每个进程分别指定 --shard。</translation>
    </message>
    <message>
        <source>--scheduler-options asks for the array %1, and the shards are the array 1-%2.</source>
        <translation>--scheduler-options 请求的作业数组是 %1，而分片对应的作业数组是 1-%2。</translation>
    </message>
    <message>
        <source>Leave the array out, and give its size with --shards.</source>
        <translation>请去掉作业数组，并用 --shards 指定其大小。</translation>
    </message>
    <message>
        <source>Shards %1 of %2 are foreign (%3 and its like), with a difference in %4.</source>
        <translation>分片 %1（共 %2 个）属于其他作业（%3 等），差异在于%4。</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is foreign (%3), with a difference in %4.</source>
        <translation>分片 %1（共 %2 个）属于其他作业（%3），差异在于%4。</translation>
    </message>
    <message>
        <source>the number of shards</source>
        <translation>分片数</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is missing.</source>
        <translation>缺少分片 %1（共 %2 个）。</translation>
    </message>
    <message>
        <source>Shards %1 of %2 are missing.</source>
        <translation>缺少分片 %1（共 %2 个）。</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is unfinished or damaged.</source>
        <translation>分片 %1（共 %2 个）未完成或已损坏。</translation>
    </message>
    <message>
        <source>Shards %1 of %2 are unfinished or damaged.</source>
        <translation>分片 %1（共 %2 个）未完成或已损坏。</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is doubled (%3 and %4), and counts once.</source>
        <translation>分片 %1（共 %2 个）重复（%3 和 %4），只计一次。</translation>
    </message>
    <message>
        <source>This folder holds no shards to merge.</source>
        <translation>此文件夹中没有可合并的分片。</translation>
    </message>
    <message>
        <source>Name the --out of the commands that were given --shard. A merge removes the shards that it has joined.</source>
        <translation>请指定那些带 --shard 的命令所用的 --out。合并后，已合并的分片会被删除。</translation>
    </message>
    <message>
        <source>Run each shard that is lacking as --shard K/%1, with the same options and files as the others, and merge again. To give a job up, remove its files from checkpoints/.</source>
        <translation>请以 --shard K/%1 运行缺少的各个分片（选项和文件与其他分片相同），然后重新合并。若要放弃作业，请从 checkpoints/ 删除其文件。</translation>
    </message>
    <message>
        <source>There are complete sets of shards from two jobs.</source>
        <translation>存在来自两个作业的完整分片集。</translation>
    </message>
    <message>
        <source>Move one job&apos;s files out of checkpoints/. Their names start alike.</source>
        <translation>请将其中一个作业的文件移出 checkpoints/。同一作业的文件名开头相同。</translation>
    </message>
    <message>
        <source>This study has no results yet.</source>
        <translation>此研究尚无结果。</translation>
    </message>
    <message>
        <source>Resume it first.</source>
        <translation>请先继续运行它。</translation>
    </message>
    <message numerus="yes">
        <source>%n threads</source>
        <comment>%n thread</comment>
        <translation>
            <numerusform>%n 个线程</numerusform>
        </translation>
    </message>
    <message>
        <source>Give --device %1 on this machine, and report the GPU&apos;s model and driver.</source>
        <translation>请在本机上指定 --device %1，并报告该 GPU 的型号和驱动程序。</translation>
    </message>
    <message>
        <source>The GPU %1 and the CPU differ on this search: %2.</source>
        <translation>GPU %1 与 CPU 在此搜索中的结果不一致：%2。</translation>
    </message>
    <message>
        <source>--check takes GPUs, and &apos;%1&apos; names none.</source>
        <translation>--check 用于 GPU，而“%1”未指定任何 GPU。</translation>
    </message>
    <message>
        <source>Give --device hip, or hip:0 for the first GPU alone.</source>
        <translation>请指定 --device hip，或用 hip:0 只选第一个 GPU。</translation>
    </message>
    <message>
        <source>--out names a folder, and import needs a prefix.</source>
        <translation>--out 指定的是文件夹，而 import 需要前缀。</translation>
    </message>
    <message>
        <source>Add the files&apos; name, as in --out %1study.</source>
        <translation>请加上文件名，如 --out %1study。</translation>
    </message>
    <message>
        <source>The output would overwrite the input %1.</source>
        <translation>输出会覆盖输入 %1。</translation>
    </message>
    <message>
        <source>Give another --out PREFIX.</source>
        <translation>请另行指定 --out PREFIX。</translation>
    </message>
    <message numerus="yes">
        <source>%n samples</source>
        <comment>%n sample</comment>
        <translation>
            <numerusform>%n 个样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs</source>
        <comment>%n SNP</comment>
        <translation>
            <numerusform>%n 个 SNP</numerusform>
        </translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; has the value -9, which means missing in a .fam.</source>
        <translation>性状“%1”含有值 -9，而它在 .fam 中表示缺失。</translation>
    </message>
    <message>
        <source>Import the genotypes alone, and give the trait to each analysis with --pheno.</source>
        <translation>请只导入基因型，并在每次分析时用 --pheno 指定性状。</translation>
    </message>
    <message>
        <source>The SNPs are sorted, since PLINK needs each chromosome in one piece.</source>
        <translation>SNP 已按位置重排，因为 PLINK 要求每条染色体连续存放。</translation>
    </message>
    <message>
        <source>PLINK will need --allow-extra-chr for these chromosomes&apos; names.</source>
        <translation>PLINK 需要 --allow-extra-chr 才能识别这些染色体名称。</translation>
    </message>
    <message>
        <source>Wrote %1 at %2, with the trait %3.</source>
        <translation>已写出 %1、%2，含性状 %3。</translation>
    </message>
    <message>
        <source>Wrote %1 at %2, with no trait.</source>
        <translation>已写出 %1、%2，不含性状。</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>正在读取数据</translation>
    </message>
    <message>
        <source>Left out at the step &apos;%1&apos;: %2 and %3.</source>
        <translation>在步骤“%1”中剔除：%2和 %3。</translation>
    </message>
    <message>
        <source>Writing the fileset</source>
        <translation>正在写出文件集</translation>
    </message>
    <message>
        <source>This study keeps no null model.</source>
        <translation>此研究未保存零模型。</translation>
    </message>
    <message>
        <source>Only run and test keep one, for one trait and with no --holdout. A shared copy has none. Give test the genotypes, trait and covariates themselves.</source>
        <translation>只有 run 和 test 会保存零模型（限单个性状，且未使用 --holdout）。共享副本中没有。请直接为 test 指定基因型、性状和协变量。</translation>
    </message>
    <message>
        <source>This file has changed since the study was analysed.</source>
        <translation>此文件在研究分析之后已被更改。</translation>
    </message>
    <message>
        <source>Put the earlier file back, or analyse the study again.</source>
        <translation>请放回原来的文件，或重新分析该研究。</translation>
    </message>
    <message>
        <source>This study&apos;s findings are not those of a list. A search keeps only its best sets, and joining those would overstate them.</source>
        <translation>此研究的发现并非来自列表。搜索只保留最佳的集合，合并这些集合会高估其效应。</translation>
    </message>
    <message>
        <source>Have each cohort run interloci test on the same --sets, and give those studies.</source>
        <translation>请让每个队列用相同的 --sets 运行 interloci test，再指定所得的研究。</translation>
    </message>
    <message>
        <source>This study has the same samples as %1, or some of them.</source>
        <translation>此研究的样本与 %1 全部或部分相同。</translation>
    </message>
    <message>
        <source>Give each cohort once.</source>
        <translation>每个队列请只指定一次。</translation>
    </message>
    <message>
        <source>This study&apos;s effects are on another scale than those of %1.</source>
        <translation>此研究的效应与 %1 的效应尺度不同。</translation>
    </message>
    <message>
        <source>Test the same kind of trait in every cohort, with the same --model and --transform.</source>
        <translation>请在每个队列中检验同一类性状，并使用相同的 --model 和 --transform。</translation>
    </message>
    <message>
        <source>The traits &apos;%1&apos; and &apos;%2&apos; are joined as one. Check that they have the same unit.</source>
        <translation>性状“%1”和“%2”被当作同一性状合并。请检查二者的单位是否相同。</translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since it lacks a SNP or did not test the set.</source>
        <comment>Once a cohort is left out of a set, since it lacks a SNP or did not test the set.</comment>
        <translation>
            <numerusform>有 %n 次某队列未纳入某集合，因为它缺少某个 SNP 或未检验该集合。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since a SNP has other alleles in it.</source>
        <comment>Once a cohort is left out of a set, since a SNP has other alleles in it.</comment>
        <translation>
            <numerusform>有 %n 次某队列未纳入某集合，因为某个 SNP 在该队列中的等位基因不同。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If all cohorts are on one strand, give --same-strand.</source>
        <comment>Once a cohort is left out of a set, since a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If all cohorts are on one strand, give --same-strand.</comment>
        <translation>
            <numerusform>有 %n 次某队列未纳入某集合，因为无法由某个 SNP 的等位基因（A/T 或 C/G）判断其所在的链。若所有队列都在同一条链上，请指定 --same-strand。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since too few of its samples have the genotypes.</source>
        <comment>Once a cohort is left out of a set, since too few of its samples have the genotypes.</comment>
        <translation>
            <numerusform>有 %n 次某队列未纳入某集合，因为其中具有相应基因型的样本太少。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n times a cohort is left out of a set, since only sets of up to five SNPs can be joined.</source>
        <comment>Once a cohort is left out of a set, since only sets of up to five SNPs can be joined.</comment>
        <translation>
            <numerusform>有 %n 次某队列未纳入某集合，因为只能合并不超过五个 SNP 的集合。</numerusform>
        </translation>
    </message>
    <message>
        <source>meta_cohorts.tsv names each such cohort and set.</source>
        <translation>meta_cohorts.tsv 列出了这些队列和集合。</translation>
    </message>
    <message>
        <source>Each cohort was adjusted by its own null model.</source>
        <translation>每个队列均用各自的零模型作了调整。</translation>
    </message>
    <message>
        <source>--out is one of the cohorts&apos; studies.</source>
        <translation>--out 是其中一个队列的研究。</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for the study.</source>
        <translation>请为研究选择一个新的或空的文件夹。</translation>
    </message>
    <message numerus="yes">
        <source>Of %n sets joined over %1 cohorts, %2 are significant after correction.</source>
        <comment>Of %n set joined over %1 cohorts, %2 is significant after correction.</comment>
        <translation>
            <numerusform>在跨 %1 个队列合并的 %n 个集合中，有 %2 个校正后显著。</numerusform>
        </translation>
    </message>
    <message>
        <source>This study has no findings to test.</source>
        <translation>此研究没有可检验的发现。</translation>
    </message>
    <message>
        <source>Make them first: interloci run INPUT --out STUDY.</source>
        <translation>请先生成：interloci run INPUT --out STUDY。</translation>
    </message>
    <message>
        <source>This study joins several traits, and replicate tests one.</source>
        <translation>本研究汇总了多个性状，而 replicate 只检验一个。</translation>
    </message>
    <message>
        <source>Give that trait&apos;s own study, which is under traits/.</source>
        <translation>请指定该性状的单独研究，它位于 traits/ 下。</translation>
    </message>
    <message>
        <source>The study&apos;s findings are older than its data, filters or trait.</source>
        <translation>该研究的发现早于其当前的数据、过滤条件或性状。</translation>
    </message>
    <message>
        <source>Make them again with interloci run.</source>
        <translation>请用 interloci run 重新生成。</translation>
    </message>
    <message>
        <source>This is a shared copy, and the test needs the genotype cells that are withheld from it.</source>
        <translation>这是共享副本，而检验需要其中已隐去的基因型单元格。</translation>
    </message>
    <message>
        <source>Give the study itself, or a copy made with --min-cell 1.</source>
        <translation>请指定研究本身，或用 --min-cell 1 生成的副本。</translation>
    </message>
    <message>
        <source>The study was made from these samples, or from some of them, so they can confirm nothing.</source>
        <translation>该研究正是基于这些样本或其中一部分，因此它们无法起到验证作用。</translation>
    </message>
    <message>
        <source>Give a second cohort, or leave the study&apos;s own samples out with --remove.</source>
        <translation>请提供第二队列，或用 --remove 剔除本研究自身的样本。</translation>
    </message>
    <message>
        <source>Of the study&apos;s trait &apos;%1&apos; and this cohort&apos;s &apos;%2&apos;, one is a measurement and the other has cases and controls.</source>
        <translation>本研究的性状“%1”与此队列的“%2”，一个是测量值，另一个是病例对照。</translation>
    </message>
    <message>
        <source>Choose the same trait with --pheno and --pheno-name.</source>
        <translation>请用 --pheno 和 --pheno-name 选择相同的性状。</translation>
    </message>
    <message>
        <source>The study&apos;s trait is &apos;%1&apos;, and the second cohort&apos;s is &apos;%2&apos;.</source>
        <translation>研究的性状是“%1”，而第二队列的是“%2”。</translation>
    </message>
    <message>
        <source>--transform is %1 here, and was %2 in the study.</source>
        <translation>此处的 --transform 为 %1，而研究中为 %2。</translation>
    </message>
    <message>
        <source>The study was adjusted for %1, and the second cohort is not. Give --condition.</source>
        <translation>该研究调整了 %1，而第二队列没有。请指定 --condition。</translation>
    </message>
    <message>
        <source>The study was adjusted for covariates, and the second cohort is not. Give --covar or --pcs.</source>
        <translation>该研究调整了协变量，而第二队列没有。请指定 --covar 或 --pcs。</translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: a SNP is not in the second cohort.</source>
        <comment>%n significant finding could not be tested: a SNP is not in the second cohort.</comment>
        <translation>
            <numerusform>%n 项显著发现无法检验：有 SNP 不在第二队列中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: a SNP has other alleles in the second cohort.</source>
        <comment>%n significant finding could not be tested: a SNP has other alleles in the second cohort.</comment>
        <translation>
            <numerusform>%n 项显著发现无法检验：有 SNP 在第二队列中的等位基因不同。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If both cohorts are on one strand, give --same-strand.</source>
        <comment>%n significant finding could not be tested: a SNP&apos;s alleles (A/T or C/G) do not tell its strand. If both cohorts are on one strand, give --same-strand.</comment>
        <translation>
            <numerusform>%n 项显著发现无法检验：有 SNP 无法由等位基因（A/T 或 C/G）判断所在的链。若两个队列在同一条链上，请指定 --same-strand。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n significant findings could not be tested: the second cohort lacks the genotypes that carry the pattern.</source>
        <comment>%n significant finding could not be tested: the second cohort lacks the genotypes that carry the pattern.</comment>
        <translation>
            <numerusform>%n 项显著发现无法检验：第二队列缺少体现该模式的基因型。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replicated in %1: %2 of %n significant findings tested.</source>
        <comment>Replicated in %1: %2 of %n significant finding tested.</comment>
        <translation>
            <numerusform>在 %1中重复验证：检验了 %n 项显著发现，其中 %2 项得到验证。</numerusform>
        </translation>
    </message>
    <message>
        <source>Another analysis changed the study meanwhile.</source>
        <translation>在此期间，另一项分析更改了该研究。</translation>
    </message>
    <message>
        <source>Run replicate again.</source>
        <translation>请重新运行 replicate。</translation>
    </message>
    <message>
        <source>In replication: %1</source>
        <translation>重复验证中：%1</translation>
    </message>
    <message>
        <source>The study has no results yet.</source>
        <translation>该研究尚无结果。</translation>
    </message>
    <message>
        <source>Run an analysis first.</source>
        <translation>请先运行分析。</translation>
    </message>
    <message>
        <source>This folder holds a study, which a shared copy cannot replace.</source>
        <translation>此文件夹中有一项研究，不能用共享副本替换。</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for the copy.</source>
        <translation>请为副本选择新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>The simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Simulated %1 at %2. The causal SNPs are %3, with heritability %4 and prevalence %5.</source>
        <translation>已模拟 %1、%2。因果 SNP 为 %3，遗传度 %4，患病率 %5。</translation>
    </message>
    <message>
        <source>Simulated %1 at %2. The causal SNPs are %3, with heritability %4.</source>
        <translation>已模拟 %1、%2。因果 SNP 为 %3，遗传度 %4。</translation>
    </message>
    <message>
        <source>Checking the simulations</source>
        <translation>正在检查模拟</translation>
    </message>
    <message numerus="yes">
        <source>The top %1% of %n SNPs is %2, so no method can have any power there at order %3.</source>
        <comment>The top %1% of %n SNP is %2, so no method can have any power there at order %3.</comment>
        <translation>
            <numerusform>%n 个 SNP 的前 %1% 只有 %2，因此任何方法在此范围内对 %3 阶都不可能有效能。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Power at the top %1% for the %2 model, over %n datasets: %3.</source>
        <comment>Power at the top %1% for the %2 model, over %n dataset: %3.</comment>
        <translation>
            <numerusform>%2 模型在前 %1% 处的效能（基于 %n 个数据集）：%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>The simulated study would overwrite the input.</source>
        <translation>模拟研究会覆盖输入。</translation>
    </message>
    <message>
        <source>Using the null model of run %1 in %2.</source>
        <translation>使用 %2 中运行 %1 的零模型。</translation>
    </message>
    <message>
        <source>Dropping passengers</source>
        <translation>正在去除无贡献的 SNP</translation>
    </message>
    <message>
        <source>Testing the best combinations</source>
        <translation>正在检验最佳组合</translation>
    </message>
    <message numerus="yes">
        <source>%n tests of candidate sets failed numerically, and count as not significant.</source>
        <comment>%n test of a candidate set failed numerically, and counts as not significant.</comment>
        <translation>
            <numerusform>候选集合的检验中有 %n 次数值计算失败，按不显著计。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sets pass the correction and do not count, since a cohort&apos;s checks flag them.</source>
        <comment>%n set passes the correction and does not count, since a cohort&apos;s checks flag it.</comment>
        <translation>
            <numerusform>有 %n 个集合通过了校正但不计入，因为某队列的检查对其作了标记。</numerusform>
        </translation>
    </message>
    <message>
        <source>Testing the findings in other samples</source>
        <translation>正在其他样本中检验发现</translation>
    </message>
    <message>
        <source>Estimating effects</source>
        <translation>正在估计效应</translation>
    </message>
    <message>
        <source>Measuring the inflation of interaction tests</source>
        <translation>正在测量交互作用检验的膨胀程度</translation>
    </message>
    <message>
        <source>Too few pairs are independent of each other and of the findings to measure the inflation of their tests, so none is allowed for.</source>
        <translation>彼此独立且与各项发现独立的 SNP 对太少，无法测量其检验的膨胀程度，因此未作膨胀校正。</translation>
    </message>
    <message>
        <source>Checking the findings for artefacts</source>
        <translation>正在核查发现是否为假象</translation>
    </message>
    <message>
        <source>Testing each finding given the stronger ones</source>
        <translation>正在控制更强的发现后逐一检验各发现</translation>
    </message>
    <message>
        <source>Testing the listed sets</source>
        <translation>正在检验列出的集合</translation>
    </message>
    <message>
        <source>Testing each SNP against the exposure</source>
        <translation>正在检验每个 SNP 与暴露的交互作用</translation>
    </message>
    <message numerus="yes">
        <source>The trait &apos;%1&apos; has a value for %n samples, and at least %2 are needed.</source>
        <comment>The trait &apos;%1&apos; has a value for %n sample, and at least %2 are needed.</comment>
        <translation>
            <numerusform>性状“%1”在 %n 个样本中有值，而至少需要 %2 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a trait file (--pheno) or choose another of its columns (--pheno-name).</source>
        <translation>请指定性状文件（--pheno），或另选其中一列（--pheno-name）。</translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; is constant: all %2 samples have the value %3.</source>
        <translation>性状“%1”是常量：全部 %2 个样本的值都是 %3。</translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; is constant: all %2 samples are cases.</source>
        <translation>性状“%1”是常量：全部 %2 个样本都是病例。</translation>
    </message>
    <message>
        <source>The trait &apos;%1&apos; is constant: all %2 samples are controls.</source>
        <translation>性状“%1”是常量：全部 %2 个样本都是对照。</translation>
    </message>
    <message>
        <source>Choose a trait that differs between samples (--pheno, --pheno-name), or check its coding.</source>
        <translation>请选择在样本间有差异的性状（--pheno、--pheno-name），或检查其编码。</translation>
    </message>
    <message>
        <source>Guided search: sets of %1 SNPs</source>
        <translation>引导式搜索：含 %1 个 SNP 的集合</translation>
    </message>
    <message>
        <source>Guided search: single SNPs</source>
        <translation>引导式搜索：单个 SNP</translation>
    </message>
    <message>
        <source>Weighing single SNPs</source>
        <translation>正在评估单个 SNP</translation>
    </message>
    <message>
        <source>Pooling the evidence of single SNPs</source>
        <translation>正在汇总单个 SNP 的证据</translation>
    </message>
    <message>
        <source>Guided search: weighing each SNP</source>
        <translation>引导式搜索：评估每个 SNP</translation>
    </message>
    <message>
        <source>Preparing the guided search</source>
        <translation>正在准备引导式搜索</translation>
    </message>
    <message>
        <source>The file is in no genotype format that Interloci knows: no row holds 0, 1 and 2.</source>
        <translation>文件不属于 Interloci 能识别的任何基因型格式：没有一行由 0、1、2 组成。</translation>
    </message>
    <message>
        <source>Check that this is the right file, and that it has its usual ending.</source>
        <translation>请确认文件无误，且使用常规扩展名。</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, and the header has %1.</source>
        <comment>The row has %n column, and the header has %1.</comment>
        <translation>
            <numerusform>该行有 %n 列，而表头有 %1 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>Write NA for a missing call. If the file was cut short, copy it again.</source>
        <translation>分型缺失请写 NA。若文件被截断，请重新复制。</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is not a genotype.</source>
        <translation>%1 的值为 %2，这不是基因型。</translation>
    </message>
    <message>
        <source>Code each SNP as 0, 1, 2 or NA, or name another code for a missing call with --missing-genotype. Move any other column to a trait or covariate file.</source>
        <translation>请将每个 SNP 编码为 0、1、2 或 NA，或用 --missing-genotype 指定其他表示分型缺失的代码。其余各列请移到性状文件或协变量文件中。</translation>
    </message>
    <message>
        <source>The call -1 could be missing, or a homozygote.</source>
        <translation>分型结果 -1 可能表示缺失，也可能表示纯合子。</translation>
    </message>
    <message>
        <source>If it is missing, give --missing-genotype=-1. If all calls are coded -1, 0 and 1, give --missing-genotype NA.</source>
        <translation>若表示缺失，请指定 --missing-genotype=-1。若所有分型结果都编码为 -1、0 和 1，请指定 --missing-genotype NA。</translation>
    </message>
    <message>
        <source>Two columns may hold the sample IDs: %1 and %2.</source>
        <translation>有两列可能是样本 ID：%1 和 %2。</translation>
    </message>
    <message>
        <source>Give --id-column %1 or --id-column %2.</source>
        <translation>请指定 --id-column %1 或 --id-column %2。</translation>
    </message>
    <message>
        <source>No header names a column of traits or of sample IDs.</source>
        <translation>没有表头指明性状列或样本 ID 列。</translation>
    </message>
    <message>
        <source>Give the table a header in which the samples are called IID or the trait Class, or name the trait&apos;s column with --pheno-name.</source>
        <translation>请为表格添加表头，将样本列命名为 IID 或将性状列命名为 Class，或用 --pheno-name 指定性状列。</translation>
    </message>
    <message>
        <source>No genotype file matches the pattern.</source>
        <translation>没有与该模式匹配的基因型文件。</translation>
    </message>
    <message>
        <source>The folder holds more than one study, such as %1 and %2.</source>
        <translation>该文件夹含有多项研究，如 %1 和 %2。</translation>
    </message>
    <message>
        <source>Name one file, or give a pattern in quotes with * for the chromosome.</source>
        <translation>请指定一个文件，或给出带引号的匹配模式，用 * 代替染色体。</translation>
    </message>
    <message>
        <source>This is a folder, and no file in it has the ending of such genotypes.</source>
        <translation>这是文件夹，其中没有文件带有此类基因型的扩展名。</translation>
    </message>
    <message>
        <source>The file does not exist, and no fileset has it for a prefix.</source>
        <translation>文件不存在，也没有以它为前缀的文件集。</translation>
    </message>
    <message>
        <source>Give every chromosome the same samples, as PLINK&apos;s --keep can.</source>
        <translation>请使每条染色体的样本相同，可用 PLINK 的 --keep 实现。</translation>
    </message>
    <message numerus="yes">
        <source>The file has %n samples, and there are %1 in %2.</source>
        <comment>The file has %n sample, and there are %1 in %2.</comment>
        <translation>
            <numerusform>该文件有 %n 个样本，而 %2 中有 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file lacks the sample %1, which is in %2.</source>
        <translation>该文件缺少样本 %1，而 %2 中有此样本。</translation>
    </message>
    <message>
        <source>The SNP %1 is also in %2.</source>
        <translation>SNP %1 也出现在 %2 中。</translation>
    </message>
    <message>
        <source>Give files that share no SNP: narrow the pattern, or move one of them away.</source>
        <translation>请提供 SNP 互不重复的文件：缩小匹配范围，或移走其中一个。</translation>
    </message>
    <message>
        <source>Every SNP has a negative position, which marks it to be left out.</source>
        <translation>所有 SNP 的位置都是负数，表示应剔除。</translation>
    </message>
    <message>
        <source>Give the positions in base pairs, or 0 where they are unknown.</source>
        <translation>请以碱基对为单位给出位置，未知则写 0。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n SNPs with a negative position, as PLINK does.</source>
        <comment>Left out %n SNP with a negative position, as PLINK does.</comment>
        <translation>
            <numerusform>已像 PLINK 那样剔除 %n 个位置为负的 SNP。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n SNPs with more than two alleles (multiallelic); the first is %1.</source>
        <comment>Left out %n SNP with more than two alleles (multiallelic); the first is %1.</comment>
        <translation>
            <numerusform>已剔除 %n 个等位基因多于两个（多等位）的 SNP；第一个是 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every SNP has more than two alleles.</source>
        <translation>所有 SNP 的等位基因都多于两个。</translation>
    </message>
    <message>
        <source>Split each into SNPs of two alleles, as bcftools norm -m- does.</source>
        <translation>请将每个拆分为双等位 SNP，如用 bcftools norm -m-。</translation>
    </message>
    <message>
        <source>%1 is not a probability.</source>
        <translation>%1 不是概率。</translation>
    </message>
    <message>
        <source>Give three numbers from 0 to 1 for each sample.</source>
        <translation>请为每个样本给出三个 0 到 1 之间的数。</translation>
    </message>
    <message>
        <source>PLINK 1 fileset</source>
        <translation>PLINK 1 文件集</translation>
    </message>
    <message>
        <source>A PLINK fileset: PREFIX.bed, PREFIX.bim and PREFIX.fam.</source>
        <translation>PLINK 文件集：PREFIX.bed、PREFIX.bim 和 PREFIX.fam。</translation>
    </message>
    <message>
        <source>PLINK 2 fileset</source>
        <translation>PLINK 2 文件集</translation>
    </message>
    <message>
        <source>A PLINK 2 fileset: PREFIX.pgen, PREFIX.pvar and PREFIX.psam.</source>
        <translation>PLINK 2 文件集：PREFIX.pgen、PREFIX.pvar 和 PREFIX.psam。</translation>
    </message>
    <message>
        <source>transposed PLINK fileset</source>
        <translation>转置的 PLINK 文件集</translation>
    </message>
    <message>
        <source>A transposed PLINK text fileset: PREFIX.tped and PREFIX.tfam.</source>
        <translation>转置的 PLINK 文本文件集：PREFIX.tped 和 PREFIX.tfam。</translation>
    </message>
    <message>
        <source>PLINK text fileset</source>
        <translation>PLINK 文本文件集</translation>
    </message>
    <message>
        <source>A PLINK text fileset: PREFIX.ped and PREFIX.map.</source>
        <translation>PLINK 文本文件集：PREFIX.ped 和 PREFIX.map。</translation>
    </message>
    <message>
        <source>VCF or BCF file</source>
        <translation>VCF 或 BCF 文件</translation>
    </message>
    <message>
        <source>A VCF or BCF file. The trait comes from --pheno.</source>
        <translation>VCF 或 BCF 文件。性状来自 --pheno。</translation>
    </message>
    <message>
        <source>Oxford fileset</source>
        <translation>Oxford 文件集</translation>
    </message>
    <message>
        <source>Oxford genotype probabilities, as CHIAMO and IMPUTE2 write them.</source>
        <translation>Oxford 基因型概率，即 CHIAMO 和 IMPUTE2 的输出格式。</translation>
    </message>
    <message>
        <source>PLINK .raw file</source>
        <translation>PLINK .raw 文件</translation>
    </message>
    <message>
        <source>What PLINK&apos;s --recode A or AD writes.</source>
        <translation>PLINK 的 --recode A 或 AD 写出的文件。</translation>
    </message>
    <message>
        <source>HapMap file</source>
        <translation>HapMap 文件</translation>
    </message>
    <message>
        <source>A HapMap file, as TASSEL, GAPIT and rMVP use. The trait comes from --pheno.</source>
        <translation>TASSEL、GAPIT 和 rMVP 所用的 HapMap 文件。性状来自 --pheno。</translation>
    </message>
    <message>
        <source>table of calls</source>
        <translation>分型表</translation>
    </message>
    <message>
        <source>A table of 0, 1 and 2 with a row for each sample, as GAMETES, MDR and GAPIT write it.</source>
        <translation>由 0、1、2 组成、每个样本一行的表格，即 GAMETES、MDR 和 GAPIT 写出的格式。</translation>
    </message>
    <message>
        <source>WTCCC study</source>
        <translation>WTCCC 研究</translation>
    </message>
    <message>
        <source>A folder of WTCCC&apos;s files: long, CHIAMO or .tped, for several cohorts.</source>
        <translation>存放 WTCCC 文件的文件夹：长格式、CHIAMO 或 .tped，含多个队列。</translation>
    </message>
    <message>
        <source>The format of a pipe cannot be detected.</source>
        <translation>无法检测管道的格式。</translation>
    </message>
    <message>
        <source>Name it, as with --vcf or --table.</source>
        <translation>请指明格式，如用 --vcf 或 --table。</translation>
    </message>
    <message>
        <source>The file holds PLINK&apos;s binary genotypes, but its name does not say so.</source>
        <translation>文件内容是 PLINK 二进制基因型，但文件名与之不符。</translation>
    </message>
    <message>
        <source>Give it the ending .bed or .pgen, and the same name as its two companions.</source>
        <translation>请将其扩展名改为 .bed 或 .pgen，并与两个配套文件同名。</translation>
    </message>
    <message>
        <source>The SNP %1 has the value %2.</source>
        <translation>SNP %1 的值为 %2。</translation>
    </message>
    <message>
        <source>Write a call as two bases such as AG, as one IUPAC letter such as R, or as N if it is missing.</source>
        <translation>请将分型结果写成两个碱基（如 AG）或一个 IUPAC 字母（如 R），缺失则写 N。</translation>
    </message>
    <message>
        <source>The file has no HapMap header.</source>
        <translation>该文件没有 HapMap 表头。</translation>
    </message>
    <message>
        <source>Begin it with the columns rs#, alleles, chrom and pos, then seven more, and then the samples.</source>
        <translation>请以 rs#、alleles、chrom 和 pos 列开头，其后再有七列，然后是各样本。</translation>
    </message>
    <message>
        <source>--vcf-min-dp has no effect: the calls have no read depths (DP).</source>
        <translation>--vcf-min-dp 不起作用：分型结果没有测序深度（DP）。</translation>
    </message>
    <message>
        <source>Leave it out.</source>
        <translation>请去掉它。</translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with a read depth under %1 as missing.</source>
        <comment>Took %n call with a read depth under %1 as missing.</comment>
        <translation>
            <numerusform>有 %n 个分型结果因测序深度低于 %1 而视为缺失。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with no reads (DP 0) as missing. --vcf-min-dp 0 keeps such calls.</source>
        <comment>Took %n call with no reads (DP 0) as missing. --vcf-min-dp 0 keeps such calls.</comment>
        <translation>
            <numerusform>有 %n 个分型结果因没有读段（DP 0）而视为缺失。--vcf-min-dp 0 可保留这类分型结果。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file seems to have been cut short: copy it again.</source>
        <translation>文件似乎已被截断：请重新复制。</translation>
    </message>
    <message>
        <source>Mend the line, and check that the files belong together.</source>
        <translation>请修正该行，并确认这些文件是配套的。</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, where the header has %1.</source>
        <comment>The line has %n column, where the header has %1.</comment>
        <translation>
            <numerusform>该行有 %n 列，而表头有 %1 列。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, where the %1 in %2 call for %3.</source>
        <comment>The line has %n column, where the %1 in %2 call for %3.</comment>
        <translation>
            <numerusform>该行有 %n 列，而 %2 中的 %1 需要 %3 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds no SNP.</source>
        <translation>文件中没有 SNP。</translation>
    </message>
    <message>
        <source>Check that this is the right file, or copy it again.</source>
        <translation>请确认文件无误，或重新复制。</translation>
    </message>
    <message>
        <source>The row of column types holds an unknown type.</source>
        <translation>列类型行中含有未知类型。</translation>
    </message>
    <message>
        <source>Give each column 0, D, C, B or P.</source>
        <translation>请为每一列指定 0、D、C、B 或 P。</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, and %1 are expected.</source>
        <comment>The row has %n column, and %1 are expected.</comment>
        <translation>
            <numerusform>该行有 %n 列，应为 %1 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look for a missing value, or for an ID with a space in it.</source>
        <translation>请查找缺少的值或含空格的 ID。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n covariates, such as %2. None is adjusted for unless --covar gives it.</source>
        <comment>%1 has %n covariate, such as %2. None is adjusted for unless --covar gives it.</comment>
        <translation>
            <numerusform>%1 有 %n 个协变量，如 %2。除非用 --covar 指定，否则不会对其调整。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>请重新复制或下载。</translation>
    </message>
    <message>
        <source>Record %1 is damaged.</source>
        <translation>第 %1 条记录已损坏。</translation>
    </message>
    <message numerus="yes">
        <source>Took %n records with no calls (GT) as missing in every sample.</source>
        <comment>Took %n record with no calls (GT) as missing in every sample.</comment>
        <translation>
            <numerusform>有 %n 条记录因没有分型结果（GT）而在所有样本中视为缺失。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with one allele unknown as missing.</source>
        <comment>Took %n call with one allele unknown as missing.</comment>
        <translation>
            <numerusform>有 %n 个分型结果因一个等位基因未知而视为缺失。</numerusform>
        </translation>
    </message>
    <message>
        <source>Record %1 has a call for an allele that it does not list.</source>
        <translation>第 %1 条记录的某个分型结果含有其未列出的等位基因。</translation>
    </message>
    <message>
        <source>Mend the record, or remove it.</source>
        <translation>请修正或删除该记录。</translation>
    </message>
    <message>
        <source>Record %1 has a call with more than two alleles.</source>
        <translation>第 %1 条记录的某个分型结果含有两个以上的等位基因。</translation>
    </message>
    <message>
        <source>Only diploid and haploid calls can be analysed.</source>
        <translation>只能分析二倍体和单倍体分型结果。</translation>
    </message>
    <message>
        <source>The header names no sample.</source>
        <translation>表头中没有样本名。</translation>
    </message>
    <message>
        <source>Give a VCF that has genotypes, with tabs between its columns.</source>
        <translation>请提供含基因型且以制表符分列的 VCF。</translation>
    </message>
    <message>
        <source>The file has no #CHROM line above its records, so it is no VCF or was cut short.</source>
        <translation>文件的记录之前没有 #CHROM 行，因此它不是 VCF 或已被截断。</translation>
    </message>
    <message>
        <source>The position %1 is not a whole number.</source>
        <translation>位置 %1 不是整数。</translation>
    </message>
    <message>
        <source>Give it in base pairs.</source>
        <translation>请以碱基对为单位给出。</translation>
    </message>
    <message>
        <source>The file ends within a call, so it seems to have been cut short.</source>
        <translation>文件在一个分型结果的中间结束，似乎已被截断。</translation>
    </message>
    <message>
        <source>Copy it again. If it is whole, end its last line.</source>
        <translation>请重新复制。若文件完整，请在最后一行末尾加上换行符。</translation>
    </message>
    <message>
        <source>The header that ends here is not that of a VCF.</source>
        <translation>到此结束的文件头不是 VCF 文件头。</translation>
    </message>
    <message>
        <source>Mend it, or copy the file again.</source>
        <translation>请修正它，或重新复制文件。</translation>
    </message>
    <message>
        <source>The line is not a sound VCF record.</source>
        <translation>该行不是有效的 VCF 记录。</translation>
    </message>
    <message>
        <source>Look for a damaged call, or copy the file again.</source>
        <translation>请查找损坏的分型结果，或重新复制文件。</translation>
    </message>
    <message numerus="yes">
        <source>%n bytes of its own</source>
        <comment>%n byte of its own</comment>
        <translation>
            <numerusform>%n 字节的自身内容</numerusform>
        </translation>
    </message>
    <message>
        <source>The file lacks bgzip&apos;s end marker, so it was cut short.</source>
        <translation>文件缺少 bgzip 结束标记，因此已被截断。</translation>
    </message>
    <message>
        <source>The header of the BCF is damaged.</source>
        <translation>BCF 的文件头已损坏。</translation>
    </message>
    <message>
        <source>Record %1 is damaged or cut short.</source>
        <translation>第 %1 条记录已损坏或被截断。</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, and GTF and GFF3 have 9, separated by tabs.</source>
        <comment>The row has %n column, and GTF and GFF3 have 9, separated by tabs.</comment>
        <translation>
            <numerusform>该行有 %n 列，而 GTF 和 GFF3 应有 9 列，以制表符分隔。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend the row. If the file was cut short, copy it again.</source>
        <translation>请修正该行。若文件被截断，请重新复制。</translation>
    </message>
    <message>
        <source>A gene file is read twice, and this is a pipe.</source>
        <translation>基因文件需读取两次，而这是管道。</translation>
    </message>
    <message>
        <source>Name the file itself; it may be compressed.</source>
        <translation>请指定文件本身；可以是压缩文件。</translation>
    </message>
    <message>
        <source>A gene cannot run from %1 to %2.</source>
        <translation>基因不可能从 %1 延伸到 %2。</translation>
    </message>
    <message>
        <source>Give its start and its end in base pairs, the lower first. If the file was cut short, copy it again.</source>
        <translation>请以碱基对为单位给出起点和终点，较小者在前。若文件被截断，请重新复制。</translation>
    </message>
    <message>
        <source>The file, read as %1, names no gene.</source>
        <translation>按 %1 读取时，文件中没有基因名称。</translation>
    </message>
    <message>
        <source>Give a file with a name for each gene; in a BED file that is the fourth column.</source>
        <translation>请提供每个基因都有名称的文件；BED 文件中名称在第四列。</translation>
    </message>
    <message>
        <source>a gene list whose starts count from 1</source>
        <translation>基因列表（起点从 1 计）</translation>
    </message>
    <message>
        <source>BED, whose starts count from 0</source>
        <translation>BED（起点从 0 计）</translation>
    </message>
    <message>
        <source>a UCSC gene table, whose starts count from 0</source>
        <translation>UCSC 基因表（起点从 0 计）</translation>
    </message>
    <message>
        <source>The file is none of GTF, GFF3, BED, refGene, refFlat and glist.</source>
        <translation>该文件不是 GTF、GFF3、BED、refGene、refFlat 或 glist。</translation>
    </message>
    <message>
        <source>Give one of those, or a table with the columns chr, start, end and name.</source>
        <translation>请提供上述格式之一，或含 chr、start、end 和 name 列的表。</translation>
    </message>
    <message>
        <source>The genome build %1 is not known.</source>
        <translation>无法识别基因组版本 %1。</translation>
    </message>
    <message>
        <source>Give one of: %1.</source>
        <translation>请指定以下之一：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The positions do not fit %1, which puts %n SNPs beyond a chromosome&apos;s end. The first is %2, at %3 on chromosome %4, which ends at %5.</source>
        <comment>The positions do not fit %1, which puts %n SNP beyond a chromosome&apos;s end. The first is %2, at %3 on chromosome %4, which ends at %5.</comment>
        <translation>
            <numerusform>位置与 %1 不符：按该版本，有 %n 个 SNP 超出染色体末端。第一个是 %2，位于染色体 %4 的 %3 处，而该染色体止于 %5。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give the build that the positions come from (--build), or none.</source>
        <translation>请指定位置所属的基因组版本（--build），或不指定。</translation>
    </message>
    <message>
        <source>This file of the installation is missing or damaged.</source>
        <translation>此安装文件缺失或已损坏。</translation>
    </message>
    <message>
        <source>Install Interloci again.</source>
        <translation>请重新安装 Interloci。</translation>
    </message>
    <message>
        <source>--%1 has no effect on this %2.</source>
        <translation>--%1 对此%2不起作用。</translation>
    </message>
    <message>
        <source>Give new positions with --update-map.</source>
        <translation>请用 --update-map 指定新位置。</translation>
    </message>
    <message numerus="yes">
        <source>Only %1 is read, though %n files beside it may hold other chromosomes. To read them all, put * in the chromosome&apos;s place, and the path in quotes.</source>
        <comment>Only %1 is read, though %n file beside it may hold other chromosomes. To read them all, put * in the chromosome&apos;s place, and the path in quotes.</comment>
        <translation>
            <numerusform>只读取了 %1，但它旁边的 %n 个文件可能含有其他染色体。要全部读取，请用 * 代替染色体编号，并给路径加上引号。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n parts</source>
        <comment>%1 in %n part</comment>
        <translation>
            <numerusform>%1（分 %n 部分）</numerusform>
        </translation>
    </message>
    <message>
        <source>Use the .bed, .bim and .fam that were written together, and add or delete no row by hand. To leave out samples or SNPs, use --remove or --exclude.</source>
        <translation>请使用一起写出的 .bed、.bim 和 .fam，不要手动增删行。要剔除样本或 SNP，请用 --remove 或 --exclude。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>Copy the fileset again, or write it again with PLINK.</source>
        <translation>请重新复制文件集，或用 PLINK 重新写出。</translation>
    </message>
    <message>
        <source>The file is a PLINK 2 .pgen, or its header is damaged.</source>
        <translation>该文件是 PLINK 2 .pgen，或其文件头已损坏。</translation>
    </message>
    <message>
        <source>Give it the ending .pgen and use --pfile, or copy it again.</source>
        <translation>请将其扩展名改为 .pgen 并使用 --pfile，或重新复制。</translation>
    </message>
    <message>
        <source>The file does not begin as a PLINK .bed does.</source>
        <translation>文件开头不符合 PLINK .bed 格式。</translation>
    </message>
    <message>
        <source>Check that it holds genotypes and not genome regions, and copy it again. A .bed from before PLINK 1.0 can be brought up to date with plink --make-bed.</source>
        <translation>请确认其内容是基因型而非基因组区域，并重新复制。PLINK 1.0 之前的 .bed 可用 plink --make-bed 更新。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n bytes where %2 and %3 need %4.</source>
        <comment>%1 has %n byte where %2 and %3 need %4.</comment>
        <translation>
            <numerusform>%1 有 %n 字节，而 %2和 %3 需要 %4 字节。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file lists %1, but the .bed seems to hold %2, unless it was cut short: %3</source>
        <translation>文件列出了 %1，但 .bed 似乎含有 %2，除非它已被截断：%3</translation>
    </message>
    <message>
        <source>The file lists %1, but the .bed seems to hold %2: %3</source>
        <translation>文件列出了 %1，但 .bed 似乎含有 %2：%3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>The file is cut short: %1</source>
        <translation>文件已被截断：%1</translation>
    </message>
    <message>
        <source>The file is too long for its .bim and .fam: %1</source>
        <translation>文件相对于其 .bim 和 .fam 过长：%1</translation>
    </message>
    <message>
        <source>Copy it again, and check that the .bed, .bim and .fam were written together.</source>
        <translation>请重新复制，并确认 .bed、.bim 和 .fam 是一起写出的。</translation>
    </message>
    <message numerus="yes">
        <source>The file lists %n samples, but the .bed holds genotypes for more, so a row seems to have been deleted.</source>
        <comment>The file lists %n sample, but the .bed holds genotypes for more, so a row seems to have been deleted.</comment>
        <translation>
            <numerusform>文件列出了 %n 个样本，但 .bed 含有更多样本的基因型，因此似乎有一行被删除了。</numerusform>
        </translation>
    </message>
    <message>
        <source>The last sample has two copies of the first allele at every SNP checked, as the .bed&apos;s padding would. Check that no row was added to the .fam.</source>
        <translation>最后一个样本在所检查的每个 SNP 上都有两个拷贝的第一等位基因，与 .bed 的填充位相同。请确认 .fam 中没有多加行。</translation>
    </message>
    <message>
        <source>chromosome</source>
        <translation>染色体</translation>
    </message>
    <message>
        <source>SNP ID</source>
        <translation>SNP ID</translation>
    </message>
    <message>
        <source>centimorgans</source>
        <translation>厘摩</translation>
    </message>
    <message>
        <source>position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>first allele</source>
        <translation>第一等位基因</translation>
    </message>
    <message>
        <source>second allele</source>
        <translation>第二等位基因</translation>
    </message>
    <message>
        <source>family ID</source>
        <translation>家系 ID</translation>
    </message>
    <message>
        <source>sample ID</source>
        <translation>样本 ID</translation>
    </message>
    <message>
        <source>father</source>
        <translation>父亲</translation>
    </message>
    <message>
        <source>mother</source>
        <translation>母亲</translation>
    </message>
    <message>
        <source>sex</source>
        <translation>性别</translation>
    </message>
    <message>
        <source>trait</source>
        <translation>性状</translation>
    </message>
    <message>
        <source>It is the sixth of the .fam&apos;s %1 columns.</source>
        <translation>它是 .fam 的 %1 列中的第六列。</translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls written with %1 as missing. If that is an allele, give --missing-genotype 0.</source>
        <comment>Took %n call written with %1 as missing. If that is an allele, give --missing-genotype 0.</comment>
        <translation>
            <numerusform>有 %n 个含 %1 的分型结果被视为缺失。若这是一个等位基因，请指定 --missing-genotype 0。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, where the lines before it have %1.</source>
        <comment>The line has %n column, where the lines before it have %1.</comment>
        <translation>
            <numerusform>该行有 %n 列，而之前各行有 %1 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>The call %1 for the SNP %2 is not two letters.</source>
        <translation>SNP %2 的分型结果 %1 不是两个字母。</translation>
    </message>
    <message>
        <source>The call %1 for the SNP %2 is half missing.</source>
        <translation>SNP %2 的分型结果 %1 缺失了一半。</translation>
    </message>
    <message>
        <source>Give both alleles, or 0 for both. If a missing call has another code, name it with --missing-genotype.</source>
        <translation>请给出两个等位基因，或两个都写 0。若分型缺失使用其他代码，请用 --missing-genotype 指定。</translation>
    </message>
    <message>
        <source>Copy the fileset again, or write it again with plink2.</source>
        <translation>请重新复制文件集，或用 plink2 重新写出。</translation>
    </message>
    <message>
        <source>The file does not begin as a PLINK 2 .pgen does.</source>
        <translation>文件开头不符合 PLINK 2 .pgen 格式。</translation>
    </message>
    <message>
        <source>The file has the unknown storage mode %1.</source>
        <translation>文件的存储模式 %1 无法识别。</translation>
    </message>
    <message>
        <source>Write it again with plink2 --make-pgen or --make-bed.</source>
        <translation>请用 plink2 --make-pgen 或 --make-bed 重新写出。</translation>
    </message>
    <message numerus="yes">
        <source>%n records</source>
        <comment>%n record</comment>
        <translation>
            <numerusform>%n 条记录</numerusform>
        </translation>
    </message>
    <message>
        <source>The record of SNP %1 is damaged.</source>
        <translation>SNP %1 的记录已损坏。</translation>
    </message>
    <message>
        <source>The file goes on after its last record.</source>
        <translation>文件在最后一条记录之后还有内容。</translation>
    </message>
    <message>
        <source>The .pgen holds dosages. Its hard calls are analysed.</source>
        <translation>.pgen 含有剂量值。分析使用其硬分型结果。</translation>
    </message>
    <message>
        <source>The file is not the index of this .pgen.</source>
        <translation>该文件不是此 .pgen 的索引。</translation>
    </message>
    <message>
        <source>The header claims %1, but %2 lists %3.</source>
        <translation>文件头声明有 %1，但 %2 列出了 %3。</translation>
    </message>
    <message>
        <source>Use the .pgen, .pvar and .psam that were written together, and add or delete no row by hand.</source>
        <translation>请使用一起写出的 .pgen、.pvar 和 .psam，不要手动增删行。</translation>
    </message>
    <message>
        <source>The header&apos;s index of records is damaged.</source>
        <translation>文件头中的记录索引已损坏。</translation>
    </message>
    <message>
        <source>The header has no column %1.</source>
        <translation>表头中没有 %1 列。</translation>
    </message>
    <message>
        <source>Write the fileset again with plink2.</source>
        <translation>请用 plink2 重新写出文件集。</translation>
    </message>
    <message>
        <source>The header does not begin FID IID PAT MAT SEX PHENOTYPE.</source>
        <translation>表头不是以 FID IID PAT MAT SEX PHENOTYPE 开头。</translation>
    </message>
    <message>
        <source>Write the file with PLINK&apos;s --recode A, or give a plain table with --table.</source>
        <translation>请用 PLINK 的 --recode A 写出该文件，或用 --table 提供普通表格。</translation>
    </message>
    <message>
        <source>Give 0, 1 or 2 copies, or NA for a missing call.</source>
        <translation>请给出拷贝数 0、1 或 2，分型缺失则写 NA。</translation>
    </message>
    <message numerus="yes">
        <source>Took %n dosages as missing for lying more than 0.1 from 0, 1 or 2.</source>
        <comment>Took %n dosage as missing for lying more than 0.1 from 0, 1 or 2.</comment>
        <translation>
            <numerusform>有 %n 个剂量值因与 0、1 或 2 相差超过 0.1 而视为缺失。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4.</source>
        <translation>%1 的值为 %2，但第 %3 行是 %4。</translation>
    </message>
    <message>
        <source>If that means missing, give --missing-value=%1.</source>
        <translation>若表示缺失，请指定 --missing-value=%1。</translation>
    </message>
    <message>
        <source>If it is data, give --real-value=%1.</source>
        <translation>若是真实数据，请指定 --real-value=%1。</translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4, with another decimal mark.</source>
        <translation>%1 的值为 %2，但第 %3 行是 %4，所用小数点符号不同。</translation>
    </message>
    <message>
        <source>Write every number with a decimal point and no thousands separator.</source>
        <translation>所有数字请使用小数点，且不带千位分隔符。</translation>
    </message>
    <message>
        <source>%1 has the value %2, in which &apos;%3&apos; may mark decimals or thousands.</source>
        <translation>%1 的值为 %2，其中的“%3”可能是小数点，也可能是千位分隔符。</translation>
    </message>
    <message>
        <source>Remove the thousands separators, or else write the numbers with a fourth decimal.</source>
        <translation>请去掉千位分隔符，或将数字写到小数点后第四位。</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n samples</source>
        <comment>%1 in %n sample</comment>
        <translation>
            <numerusform>%1（%n 个样本）</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 has the value %2, which looks like a code for a missing value. It is %3, and otherwise runs from %4 to %5.</source>
        <translation>%1 的值为 %2，看起来像缺失值代码。其取值有 %3，其余值介于 %4 和 %5 之间。</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is PLINK&apos;s code for a missing value, but lies among its other values.</source>
        <translation>%1 的值为 %2，这是 PLINK 的缺失值代码，但它落在其他值的范围内。</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is PLINK&apos;s code for a missing value, but may be a group like %3.</source>
        <translation>%1 的值为 %2，这是 PLINK 的缺失值代码，但也可能是像 %3 那样的一个组。</translation>
    </message>
    <message>
        <source>%1 has the value %2, which looks like a code for a missing value.</source>
        <translation>%1 的值为 %2，看起来像缺失值代码。</translation>
    </message>
    <message>
        <source>%1 has the value %2, beside 1 and 2, so it may mean unknown.</source>
        <translation>%1 除 1 和 2 外还有值 %2，它可能表示未知。</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of only %3 whole numbers from %4 to %5, which may stand for groups.</source>
        <translation>%1 的值为 %2，是 %4 至 %5 之间仅有的 %3 个整数之一，这些整数可能代表分组。</translation>
    </message>
    <message>
        <source>If they do, give --categorical %1. If they are amounts, give --continuous %1.</source>
        <translation>若代表分组，请指定 --categorical %1。若是数量，请指定 --continuous %1。</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of %3 different values in %4 that look like IDs, dates or numbers with a unit.</source>
        <translation>%1 的值为 %2，是 %4中 %3 个不同的值之一，这些值看起来像 ID、日期或带单位的数字。</translation>
    </message>
    <message>
        <source>Write plain numbers, or name a category with --categorical, or else choose the columns to adjust for with --covar-name.</source>
        <translation>请写成纯数字，或用 --categorical 指定分类变量，或用 --covar-name 选择要调整的列。</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of %3 different values in %4, so it is an ID or free text, and no category.</source>
        <translation>%1 的值为 %2，是 %4中 %3 个不同的值之一，因此它是 ID 或自由文本，而非分类变量。</translation>
    </message>
    <message>
        <source>Remove the column, or choose the columns to adjust for with --covar-name.</source>
        <translation>请删除该列，或用 --covar-name 选择要调整的列。</translation>
    </message>
    <message>
        <source>%1 has the value %2, one of %3 different values in %4, which would take more than the limit of %5 covariate columns.</source>
        <translation>%1 的值为 %2，是 %4中 %3 个不同的值之一，这将超出 %5 个协变量列的上限。</translation>
    </message>
    <message>
        <source>Merge the small groups, or choose the columns to adjust for with --covar-name. Name a measurement with --continuous.</source>
        <translation>请合并较小的组，或用 --covar-name 选择要调整的列。测量值请用 --continuous 指定。</translation>
    </message>
    <message>
        <source>If the column is a category, give --categorical %1.</source>
        <translation>若该列是分类变量，请指定 --categorical %1。</translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4, a number.</source>
        <translation>%1 的值为 %2，但第 %3 行是数字 %4。</translation>
    </message>
    <message>
        <source>%1 has the value %2, but line %3 has %4, a word.</source>
        <translation>%1 的值为 %2，但第 %3 行是文字 %4。</translation>
    </message>
    <message>
        <source>The covariate %1</source>
        <translation>协变量 %1</translation>
    </message>
    <message>
        <source>%1 is declared continuous, but has the value %2.</source>
        <translation>%1 被声明为连续变量，却有值 %2。</translation>
    </message>
    <message>
        <source>Two columns may hold the sample IDs: %1 names %2 of the genotypes, and %3 names %4.</source>
        <translation>有两列可能是样本 ID：%1 对应基因型数据中的 %2，%3 对应 %4 个。</translation>
    </message>
    <message>
        <source>Both the first and the second column seem to hold sample IDs, such as %1 and %2.</source>
        <translation>第一列和第二列似乎都是样本 ID，如 %1 和 %2。</translation>
    </message>
    <message>
        <source>Give --id-column 2 if they are the family ID and the sample ID, as in PLINK, or --id-column 1 if the first is the sample ID.</source>
        <translation>若它们像 PLINK 中那样是家系 ID 和样本 ID，请指定 --id-column 2；若第一列是样本 ID，请指定 --id-column 1。</translation>
    </message>
    <message>
        <source>The file has a header and no rows.</source>
        <translation>文件只有表头，没有数据行。</translation>
    </message>
    <message>
        <source>Give a table with a row for each sample: its ID, then its traits.</source>
        <translation>请提供每个样本一行的表格：先是 ID，然后是性状。</translation>
    </message>
    <message>
        <source>Give a table with a row for each sample: its ID, then its covariates.</source>
        <translation>请提供每个样本一行的表格：先是 ID，然后是协变量。</translation>
    </message>
    <message>
        <source>No row names a sample of the genotypes. Line %1 begins %2, while the first sample has the family ID %3 and the sample ID %4.</source>
        <translation>没有任何一行对应基因型中的样本。第 %1 行以 %2 开头，而第一个样本的家系 ID 为 %3，样本 ID 为 %4。</translation>
    </message>
    <message>
        <source>Begin each row with the sample ID, or with both IDs, spelled as in the genotype files. If the IDs are in another column, name it with --id-column.</source>
        <translation>每行请以样本 ID 或两个 ID 开头，写法与基因型文件一致。若 ID 在其他列，请用 --id-column 指定。</translation>
    </message>
    <message numerus="yes">
        <source>The row has %n columns, but line %1 has %2.</source>
        <comment>The row has %n column, but line %1 has %2.</comment>
        <translation>
            <numerusform>该行有 %n 列，但第 %1 行有 %2 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give every column a name and every row a value in each, with NA where it is missing. Put quotes around a name or value that holds the separator.</source>
        <translation>每列都应有名称，每行在各列都应有值，缺失处写 NA。含分隔符的名称或值请加引号。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n rows with too few cells, whose last values count as missing; the first is line %2.</source>
        <comment>%1 has %n row with too few cells, whose last values count as missing; the first is line %2.</comment>
        <translation>
            <numerusform>%1 中有 %n 行的单元格不足，其末尾的值按缺失计；首次出现在第 %2 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file holds sample IDs and no trait.</source>
        <translation>文件中只有样本 ID，没有性状。</translation>
    </message>
    <message>
        <source>The file holds sample IDs and no covariate.</source>
        <translation>文件中只有样本 ID，没有协变量。</translation>
    </message>
    <message>
        <source>Add a column of values after the IDs.</source>
        <translation>请在 ID 之后添加一列值。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n rows with no sample in the genotypes; the first is line %2.</source>
        <comment>%1 has %n row with no sample in the genotypes; the first is line %2.</comment>
        <translation>
            <numerusform>%1 中有 %n 行在基因型数据中没有对应样本；首次出现在第 %2 行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has no row for %2 of the %n samples.</source>
        <comment>%1 has no row for %2 of the %n sample.</comment>
        <translation>
            <numerusform>%n 个样本中有 %2 个在 %1 中没有对应的行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The trait file</source>
        <translation>性状文件</translation>
    </message>
    <message>
        <source>The covariate file</source>
        <translation>协变量文件</translation>
    </message>
    <message>
        <source>%1 columns are named %2.</source>
        <translation>有 %1 列都名为 %2。</translation>
    </message>
    <message>
        <source>Give each column a name of its own.</source>
        <translation>请为每列指定唯一的名称。</translation>
    </message>
    <message>
        <source>There is no trait named %1.</source>
        <translation>没有名为 %1 的性状。</translation>
    </message>
    <message>
        <source>There is no covariate named %1.</source>
        <translation>没有名为 %1 的协变量。</translation>
    </message>
    <message>
        <source>Choose one of: %1 and so on.</source>
        <translation>请选择以下之一：%1 等。</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>请选择以下之一：%1。</translation>
    </message>
    <message>
        <source>The sample %1 is a duplicate: it has the value %2 here and %3 on line %4.</source>
        <translation>样本 %1 重复：此处的值为 %2，第 %4 行的值为 %3。</translation>
    </message>
    <message>
        <source>Keep one row for each sample.</source>
        <translation>每个样本请只保留一行。</translation>
    </message>
    <message>
        <source>The genotype files give it no usable values.</source>
        <translation>基因型文件中没有它的可用值。</translation>
    </message>
    <message>
        <source>The sample has no ID.</source>
        <translation>该样本没有 ID。</translation>
    </message>
    <message>
        <source>Give every sample an ID.</source>
        <translation>请为每个样本指定 ID。</translation>
    </message>
    <message>
        <source>The sample %1 of family %2 is a duplicate of an earlier one.</source>
        <translation>家系 %2 的样本 %1 与之前的样本重复。</translation>
    </message>
    <message>
        <source>The sample %1 of family %2 is a duplicate of the one on line %3.</source>
        <translation>家系 %2 的样本 %1 与第 %3 行的样本重复。</translation>
    </message>
    <message>
        <source>Give one of them another ID. Do not delete it: the genotypes have a place for each.</source>
        <translation>请为其中一个另取 ID。不要删除它：基因型中为每个样本都留有位置。</translation>
    </message>
    <message>
        <source>The file lists no sample.</source>
        <translation>文件未列出任何样本。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n samples whose sex is not 1, 2 or 0, and counts as unknown; the first is on line %2.</source>
        <comment>%1 has %n sample whose sex is not 1, 2 or 0, and counts as unknown; the first is on line %2.</comment>
        <translation>
            <numerusform>%1 中有 %n 个样本的性别不是 1、2 或 0，按未知计；第一个在第 %2 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Or give a trait file (--pheno).</source>
        <translation>也可指定性状文件（--pheno）。</translation>
    </message>
    <message>
        <source>The file holds no trait.</source>
        <translation>文件中没有性状。</translation>
    </message>
    <message>
        <source>Give a trait file (--pheno).</source>
        <translation>请指定性状文件（--pheno）。</translation>
    </message>
    <message>
        <source>Some sample IDs were matched by overlooking letter case, spaces for underscores, or how a number is written.</source>
        <translation>部分样本 ID 是在忽略大小写、空格与下划线的区别或数字写法后才匹配上的。</translation>
    </message>
    <message>
        <source>Some samples were matched by names that join two IDs, as FID_IID or IID_IID.</source>
        <translation>部分样本是按两个 ID 连成的名称（FID_IID 或 IID_IID）匹配的。</translation>
    </message>
    <message>
        <source>Some sample IDs were matched as R rewrites them, with full stops for punctuation and an X before a digit.</source>
        <translation>部分样本 ID 是按 R 改写后的形式匹配的，即标点改为句点、数字前加 X。</translation>
    </message>
    <message>
        <source>--id-column does not apply to %1.</source>
        <translation>--id-column 不适用于 %1。</translation>
    </message>
    <message>
        <source>The column %1 names no sample, so rows were matched by the column %2.</source>
        <translation>列 %1 不对应任何样本，因此各行按列 %2 匹配。</translation>
    </message>
    <message>
        <source>The line holds the IDs of several samples.</source>
        <translation>该行含有多个样本的 ID。</translation>
    </message>
    <message>
        <source>Give one sample a row, under a header that names the column of sample IDs IID.</source>
        <translation>请每行写一个样本，并在表头中将样本 ID 列命名为 IID。</translation>
    </message>
    <message>
        <source>Several samples have the ID %1.</source>
        <translation>多个样本的 ID 都是 %1。</translation>
    </message>
    <message>
        <source>Give each sample&apos;s family ID and sample ID, spelled as in the genotype files.</source>
        <translation>请给出每个样本的家系 ID 和样本 ID，写法与基因型文件一致。</translation>
    </message>
    <message>
        <source>The family IDs differ from those of the genotypes, so rows were matched by sample ID alone.</source>
        <translation>家系 ID 与基因型中的不同，因此仅按样本 ID 匹配各行。</translation>
    </message>
    <message>
        <source>IDs in %1 that are not in the genotypes: %2</source>
        <translation>%1 中有而基因型数据中没有的 ID：%2</translation>
    </message>
    <message>
        <source>IDs in the genotypes that are not in %1: %2</source>
        <translation>基因型数据中有而 %1 中没有的 ID：%2</translation>
    </message>
    <message>
        <source>Several columns may hold the sexes, and none is named SEX.</source>
        <translation>有多列可能是性别，但没有一列名为 SEX。</translation>
    </message>
    <message>
        <source>Give the column&apos;s number with --sex-column.</source>
        <translation>请用 --sex-column 指定列号。</translation>
    </message>
    <message>
        <source>The sexes in column %1 are 0 and 1 with no 2, so 0 may be a sex and not unknown.</source>
        <translation>第 %1 列的性别只有 0 和 1，没有 2，因此 0 可能表示某一性别，而非未知。</translation>
    </message>
    <message>
        <source>Write M for a male, F for a female, and NA for unknown.</source>
        <translation>请用 M 表示男性，F 表示女性，NA 表示未知。</translation>
    </message>
    <message>
        <source>%1 in column %2 is not a code for a sex.</source>
        <translation>第 %2 列的 %1 不是性别代码。</translation>
    </message>
    <message>
        <source>Write 1 or M for a male, 2 or F for a female, and 0 for unknown. If the sexes are in another column, give it with --sex-column.</source>
        <translation>男性请写 1 或 M，女性写 2 或 F，未知写 0。若性别在其他列，请用 --sex-column 指定。</translation>
    </message>
    <message>
        <source>Line %1 gives this sample another sex.</source>
        <translation>第 %1 行为此样本给出了不同的性别。</translation>
    </message>
    <message>
        <source>No row names a sample of the genotypes.</source>
        <translation>没有一行对应基因型数据中的样本。</translation>
    </message>
    <message>
        <source>Check that the list uses the IDs of this fileset.</source>
        <translation>请确认列表使用的是此文件集的 ID。</translation>
    </message>
    <message>
        <source>Column %1 holds no sexes.</source>
        <translation>第 %1 列不含性别。</translation>
    </message>
    <message>
        <source>Give the family ID, the sample ID and the sex in each row.</source>
        <translation>请在每行给出家系 ID、样本 ID 和性别。</translation>
    </message>
    <message>
        <source>The trait %1</source>
        <translation>性状 %1</translation>
    </message>
    <message>
        <source>%1 has the value %2, which is neither a number nor a word for case or control.</source>
        <translation>%1 的值为 %2，既不是数字，也不是表示病例或对照的词。</translation>
    </message>
    <message>
        <source>Write a plain number, or 2 for a case and 1 for a control, or NA for a missing value.</source>
        <translation>请写普通数字，或病例写 2、对照写 1，缺失值写 NA。</translation>
    </message>
    <message>
        <source>These are missing too: %1.</source>
        <translation>以下值也视为缺失：%1。</translation>
    </message>
    <message>
        <source>Use either words or numbers in the whole column.</source>
        <translation>整列请统一使用文字或数字。</translation>
    </message>
    <message>
        <source>%1 is a case and %2 a control.</source>
        <translation>%1 为病例，%2 为对照。</translation>
    </message>
    <message>
        <source>%1 counts as the measurement 1, and %2 as 0.</source>
        <translation>%1 按测量值 1 计，%2 按 0 计。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has the value %2 in %n samples, and otherwise only 1 and 2. It may be a score, or PLINK&apos;s codes for missing, control and case.</source>
        <comment>%1 has the value %2 in %n sample, and otherwise only 1 and 2. It may be a score, or PLINK&apos;s codes for missing, control and case.</comment>
        <translation>
            <numerusform>%1 在 %n 个样本中的值为 %2，其余只有 1 和 2。这可能是评分，也可能是 PLINK 表示缺失、对照和病例的代码。</numerusform>
        </translation>
    </message>
    <message>
        <source>If 0 is data, give --trait-type quantitative. If it means missing, give --trait-type binary.</source>
        <translation>若 0 是真实数据，请指定 --trait-type quantitative。若表示缺失，请指定 --trait-type binary。</translation>
    </message>
    <message>
        <source>The values are measurements, and -9 is one of them; NA is missing.</source>
        <translation>这些值是测量值，-9 也是其中之一；NA 为缺失。</translation>
    </message>
    <message>
        <source>The values are measurements with a decimal comma; NA and -9 are missing.</source>
        <translation>这些值是测量值（以逗号作小数点）；NA 和 -9 为缺失。</translation>
    </message>
    <message>
        <source>The values are measurements; NA and -9 are missing.</source>
        <translation>这些值是测量值；NA 和 -9 为缺失。</translation>
    </message>
    <message>
        <source>%1 has the value %2, and nearly all others are codes for case and control.</source>
        <translation>%1 的值为 %2，而其余的值几乎都是病例和对照的代码。</translation>
    </message>
    <message>
        <source>For a measurement, give --trait-type quantitative.</source>
        <translation>若是测量值，请指定 --trait-type quantitative。</translation>
    </message>
    <message>
        <source>Every value is missing.</source>
        <translation>所有值均缺失。</translation>
    </message>
    <message>
        <source>1 is a case and 0 a control; -9 is missing.</source>
        <translation>1 为病例，0 为对照；-9 为缺失。</translation>
    </message>
    <message>
        <source>2 is a case and 1 a control; 0 and -9 are missing.</source>
        <translation>2 为病例，1 为对照；0 和 -9 为缺失。</translation>
    </message>
    <message numerus="yes">
        <source>So the value 0 leaves out %n samples.</source>
        <comment>So the value 0 leaves out %n sample.</comment>
        <translation>
            <numerusform>因此，值 0 使 %n 个样本被剔除。</numerusform>
        </translation>
    </message>
    <message>
        <source>If 0 is a score, give --trait-type quantitative.</source>
        <translation>若 0 是评分，请指定 --trait-type quantitative。</translation>
    </message>
    <message>
        <source>%1 is declared binary, but has %3 different values, such as %2.</source>
        <translation>%1 被声明为二分类，却有 %3 个不同的值，如 %2。</translation>
    </message>
    <message>
        <source>The list is empty.</source>
        <translation>列表为空。</translation>
    </message>
    <message>
        <source>The header has %1 in column %2, where the %3 belongs.</source>
        <translation>表头第 %2 列是 %1，而此处应为 %3。</translation>
    </message>
    <message>
        <source>Put the columns in this order: %1.</source>
        <translation>请按此顺序排列各列：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The row that begins %1 has %n columns, and %2 are expected: %3.</source>
        <comment>The row that begins %1 has %n column, and %2 are expected: %3.</comment>
        <translation>
            <numerusform>以 %1 开头的行有 %n 列，应为 %2 列：%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend the row, or remove it if it is a title. If the file was cut short, copy it again.</source>
        <translation>请修正该行；若是标题则删除。若文件被截断，请重新复制。</translation>
    </message>
    <message>
        <source>The file lists no SNP.</source>
        <translation>文件未列出任何 SNP。</translation>
    </message>
    <message>
        <source>The columns of SNP IDs and positions cannot be identified.</source>
        <translation>无法识别 SNP ID 列和位置列。</translation>
    </message>
    <message>
        <source>Add a header that names the columns SNP, CHR and POS.</source>
        <translation>请添加表头，将各列命名为 SNP、CHR 和 POS。</translation>
    </message>
    <message numerus="yes">
        <source>The row that begins %1 has %n columns, and %2 are expected.</source>
        <comment>The row that begins %1 has %n column, and %2 are expected.</comment>
        <translation>
            <numerusform>以 %1 开头的行有 %n 列，应为 %2 列。</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy it again.</source>
        <translation>请重新复制。</translation>
    </message>
    <message>
        <source>Give it in base pairs, or 0 if it is unknown.</source>
        <translation>请以碱基对为单位给出，未知则写 0。</translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n SNPs with no ID; the first is now %1.</source>
        <comment>Renamed %n SNP with no ID; the first is now %1.</comment>
        <translation>
            <numerusform>已重命名 %n 个没有 ID 的 SNP；第一个现为 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n SNPs with a comma or space in the ID; the first is now %1.</source>
        <comment>Renamed %n SNP with a comma or space in the ID; the first is now %1.</comment>
        <translation>
            <numerusform>已重命名 %n 个 ID 中含逗号或空格的 SNP；第一个现为 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Renamed %n SNPs with a duplicate ID; the first is now %1.</source>
        <comment>Renamed %n SNP with a duplicate ID; the first is now %1.</comment>
        <translation>
            <numerusform>已重命名 %n 个 ID 重复的 SNP；第一个现为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>文件已被截断。</translation>
    </message>
    <message>
        <source>The %1 file lacks bgzip&apos;s end marker, so it was cut short.</source>
        <translation>该 %1 文件缺少 bgzip 结束标记，因此已被截断。</translation>
    </message>
    <message>
        <source>The %1 file is damaged.</source>
        <translation>该 %1 文件已损坏。</translation>
    </message>
    <message>
        <source>The %1 file is cut short.</source>
        <translation>该 %1 文件已被截断。</translation>
    </message>
    <message>
        <source>Split the samples into several studies.</source>
        <translation>请将样本拆分为多项研究。</translation>
    </message>
    <message>
        <source>Leave out rare SNPs, or split the file by chromosome.</source>
        <translation>请剔除罕见 SNP，或按染色体拆分文件。</translation>
    </message>
    <message numerus="yes">
        <source>%n traits</source>
        <comment>%n trait</comment>
        <translation>
            <numerusform>%n 个性状</numerusform>
        </translation>
    </message>
    <message>
        <source>Split the columns among several files.</source>
        <translation>请将这些列拆分到多个文件中。</translation>
    </message>
    <message numerus="yes">
        <source>%n covariate columns</source>
        <comment>%n covariate column</comment>
        <translation>
            <numerusform>%n 个协变量列</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose fewer with --covar-name. A category takes a column for each of its values but one.</source>
        <translation>请用 --covar-name 少选一些。分类变量所占的列数为其取值数减一。</translation>
    </message>
    <message numerus="yes">
        <source>%n bytes in one line</source>
        <comment>%n byte in one line</comment>
        <translation>
            <numerusform>%n 字节（单行）</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that this is the right file, and that its lines have line ends.</source>
        <translation>请确认文件无误，且各行都有换行符。</translation>
    </message>
    <message>
        <source>There are more than %1, which is the most that Interloci takes.</source>
        <translation>超过了 %1，这是 Interloci 能处理的上限。</translation>
    </message>
    <message numerus="yes">
        <source>The header claims %1, which take at least %n bytes, and the file has %2.</source>
        <comment>The header claims %1, which take at least %n byte, and the file has %2.</comment>
        <translation>
            <numerusform>文件头声明有 %1，至少需要 %n 字节，而文件只有 %2 字节。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is damaged or was cut short. Copy it again.</source>
        <translation>文件已损坏或被截断。请重新复制。</translation>
    </message>
    <message>
        <source>Loading %1 in %2</source>
        <translation>载入 %2的 %1</translation>
    </message>
    <message>
        <source>Even the part of the genotypes read so far</source>
        <translation>仅目前已读入的那部分基因型就</translation>
    </message>
    <message>
        <source>Check that this is the right file, and that it was saved as plain text.</source>
        <translation>请确认文件无误，且已保存为纯文本。</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1 按 %2 读取。</translation>
    </message>
    <message>
        <source>%1 is read as %2. If its names look wrong, give --encoding.</source>
        <translation>%1 按 %2 读取。若其中的名称显示有误，请指定 --encoding。</translation>
    </message>
    <message>
        <source>The file holds binary data, or text that is not %1.</source>
        <translation>该文件含有二进制数据，或不是 %1 编码的文本。</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or name its encoding with --encoding.</source>
        <translation>请将其另存为 UTF-8，或用 --encoding 指定其编码。</translation>
    </message>
    <message>
        <source>Save the sheet as CSV or as tab-separated text, and give that file.</source>
        <translation>请将工作表另存为 CSV 或制表符分隔的文本，并指定该文件。</translation>
    </message>
    <message>
        <source>The file is %1, not plain text.</source>
        <translation>该文件是%1，不是纯文本。</translation>
    </message>
    <message>
        <source>a spreadsheet workbook (.xlsx or .ods) or a zip archive</source>
        <translation>电子表格工作簿（.xlsx 或 .ods）或 zip 压缩包</translation>
    </message>
    <message>
        <source>a spreadsheet workbook (.xls)</source>
        <translation>电子表格工作簿（.xls）</translation>
    </message>
    <message>
        <source>a PLINK genotype file</source>
        <translation>PLINK 基因型文件</translation>
    </message>
    <message>
        <source>a BCF</source>
        <translation>二进制的 BCF 文件</translation>
    </message>
    <message>
        <source>Give its path with --vcf. Through a pipe, send VCF text (bcftools view -Ov).</source>
        <translation>请用 --vcf 指定其路径。若通过管道，请传入 VCF 文本（bcftools view -Ov）。</translation>
    </message>
    <message>
        <source>a PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>a rich text document</source>
        <translation>富文本文档</translation>
    </message>
    <message>
        <source>The file holds binary data or a control character where text is expected.</source>
        <translation>文件在应为文本之处含有二进制数据或控制字符。</translation>
    </message>
    <message>
        <source>If it was, name its encoding with --encoding.</source>
        <translation>若是如此，请用 --encoding 指定其编码。</translation>
    </message>
    <message>
        <source>The sample %1 is also in another cohort.</source>
        <translation>样本 %1 也出现在另一队列中。</translation>
    </message>
    <message>
        <source>Give each sample one cohort and an ID of its own.</source>
        <translation>每个样本应只属于一个队列，并有唯一的 ID。</translation>
    </message>
    <message>
        <source>Two samples have the ID %1.</source>
        <translation>两个样本的 ID 都是 %1。</translation>
    </message>
    <message>
        <source>Give each an ID of its own: cohorts are joined by sample ID alone.</source>
        <translation>请为每个样本指定唯一的 ID：各队列仅按样本 ID 合并。</translation>
    </message>
    <message>
        <source>There are no calls of the cohort %1.</source>
        <translation>没有队列 %1 的分型结果。</translation>
    </message>
    <message>
        <source>Choose among %1.</source>
        <translation>请从 %1 中选择。</translation>
    </message>
    <message>
        <source>No file here is named as WTCCC&apos;s calls are.</source>
        <translation>这里没有按 WTCCC 分型文件方式命名的文件。</translation>
    </message>
    <message>
        <source>Name the folder that holds files such as Affx_20070205fs1_gt_58C_Chiamo_01.txt.gz or 58C_01_chiamo.gz.</source>
        <translation>请指定存放 Affx_20070205fs1_gt_58C_Chiamo_01.txt.gz 或 58C_01_chiamo.gz 这类文件的文件夹。</translation>
    </message>
    <message>
        <source>The cohort %1 is among both the cases and the controls.</source>
        <translation>队列 %1 同时被列为病例和对照。</translation>
    </message>
    <message>
        <source>Name it once.</source>
        <translation>请只指定一次。</translation>
    </message>
    <message>
        <source>Any of the cohorts %1 could be the cases.</source>
        <translation>队列 %1 中的任何一个都可能是病例。</translation>
    </message>
    <message>
        <source>Choose with --cases, such as --cases %1.</source>
        <translation>请用 --cases 选择，如 --cases %1。</translation>
    </message>
    <message>
        <source>The cohort %1 is named twice.</source>
        <translation>队列 %1 被指定了两次。</translation>
    </message>
    <message>
        <source>The cohort %1 has no file for chromosome %2.</source>
        <translation>队列 %1 缺少染色体 %2 的文件。</translation>
    </message>
    <message>
        <source>Copy that file too, or leave the chromosome out with --chr.</source>
        <translation>请一并复制该文件，或用 --chr 排除该染色体。</translation>
    </message>
    <message>
        <source>The line is not a SNP, a sample, a call such as CT, and a score.</source>
        <translation>该行不是由 SNP、样本、分型结果（如 CT）和评分组成。</translation>
    </message>
    <message>
        <source>Write each call as its two alleles. Other columns can be named, as with --columns snp,sample,skip,call,score.</source>
        <translation>请将每个分型结果写成两个等位基因。其他列可以指定，如 --columns snp,sample,skip,call,score。</translation>
    </message>
    <message>
        <source>The score %1 is not a number from 0 to 1.</source>
        <translation>评分 %1 不是 0 到 1 之间的数。</translation>
    </message>
    <message>
        <source>Mend the line, or name the columns with --columns.</source>
        <translation>请修正该行，或用 --columns 指定各列。</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n columns, and %1 are expected: %2.</source>
        <comment>The line has %n column, and %1 are expected: %2.</comment>
        <translation>
            <numerusform>该行有 %n 列，应为 %1 列：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The call %1 is not two alleles.</source>
        <translation>分型结果 %1 不是两个等位基因。</translation>
    </message>
    <message>
        <source>Write a call as two of A, C, G and T, or NN for none.</source>
        <translation>分型结果请写成 A、C、G、T 中的两个字母，缺失则写 NN。</translation>
    </message>
    <message numerus="yes">
        <source>The file ends with %n calls still to come.</source>
        <comment>The file ends with %n call still to come.</comment>
        <translation>
            <numerusform>文件结束时还缺 %n 个分型结果。</numerusform>
        </translation>
    </message>
    <message>
        <source>No call has a score of %1 or better.</source>
        <translation>没有分型结果的评分达到或优于 %1。</translation>
    </message>
    <message>
        <source>Lower --min-score, or check with --columns that the score&apos;s column is the right one.</source>
        <translation>请降低 --min-score，或用 --columns 确认评分列是否正确。</translation>
    </message>
    <message>
        <source>The columns are read as %1. --columns corrects that.</source>
        <translation>各列按 %1 读取。可用 --columns 更正。</translation>
    </message>
    <message numerus="yes">
        <source>In %n files most scores are near 0, so a low score is taken to be good, and calls scoring up to %1 are kept.</source>
        <comment>In %n file most scores are near 0, so a low score is taken to be good, and calls scoring up to %1 are kept.</comment>
        <translation>
            <numerusform>有 %n 个文件中的多数评分接近 0，因此认为评分越低越好，并保留评分不超过 %1 的分型结果。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The score makes %1 of %n calls missing.</source>
        <comment>The score makes %1 of %n call missing.</comment>
        <translation>
            <numerusform>%n 个分型结果中有 %1 个因评分而视为缺失。</numerusform>
        </translation>
    </message>
    <message>
        <source>Check --min-score.</source>
        <translation>请检查 --min-score。</translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls with no line as missing. Unless lines were filtered out, %1 is cut short.</source>
        <comment>Took %n call with no line as missing. Unless lines were filtered out, %1 is cut short.</comment>
        <translation>
            <numerusform>有 %n 个分型结果因没有对应的行而视为缺失。除非有行被过滤掉，否则 %1 已被截断。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %n calls as missing because two lines disagree.</source>
        <comment>Took %n call as missing because two lines disagree.</comment>
        <translation>
            <numerusform>有 %n 个分型结果因两行不一致而视为缺失。</numerusform>
        </translation>
    </message>
    <message>
        <source>The map has none of the SNPs, such as %1.</source>
        <translation>图谱中不含任何一个 SNP，如 %1。</translation>
    </message>
    <message>
        <source>Give a map that uses the IDs of the genotype files.</source>
        <translation>请提供使用基因型文件中 ID 的图谱。</translation>
    </message>
    <message numerus="yes">
        <source>There is no position for %n SNPs.</source>
        <comment>There is no position for %n SNP.</comment>
        <translation>
            <numerusform>有 %n 个 SNP 没有位置。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give a map with --map.</source>
        <translation>请用 --map 指定图谱。</translation>
    </message>
    <message>
        <source>They are analysed all the same.</source>
        <translation>仍会对其进行分析。</translation>
    </message>
    <message>
        <source>The same cohort and chromosome are also in %1.</source>
        <translation>同一队列和染色体也出现在 %1 中。</translation>
    </message>
    <message>
        <source>Name a folder that holds each of them once.</source>
        <translation>请指定其中每项只出现一次的文件夹。</translation>
    </message>
    <message>
        <source>--cases and --controls choose among the cohorts of a folder, and this is one file.</source>
        <translation>--cases 和 --controls 用于选择文件夹中的队列，而这是单个文件。</translation>
    </message>
    <message>
        <source>Name the folder, or give the trait with --pheno.</source>
        <translation>请指定文件夹，或用 --pheno 给出性状。</translation>
    </message>
    <message>
        <source>The positions are those of %1.</source>
        <translation>位置基于 %1。</translation>
    </message>
    <message>
        <source>WTCCC study of %1</source>
        <translation>WTCCC 研究：%1</translation>
    </message>
    <message>
        <source>file of one call a line</source>
        <translation>每行一个分型结果的文件</translation>
    </message>
    <message>
        <source>--min-score has no effect: a .tped holds no scores.</source>
        <translation>--min-score 不起作用：.tped 不含评分。</translation>
    </message>
    <message>
        <source>--columns has no effect: no file here has one call a line.</source>
        <translation>--columns 不起作用：这里没有每行一个分型结果的文件。</translation>
    </message>
    <message>
        <source>The exclusion lists are not applied, because of --no-qc.</source>
        <translation>由于指定了 --no-qc，未应用排除列表。</translation>
    </message>
    <message>
        <source>No file lists the samples of the cohort %1.</source>
        <translation>没有文件列出队列 %1 的样本。</translation>
    </message>
    <message>
        <source>Put %1 beside it.</source>
        <translation>请将 %1 放在它旁边。</translation>
    </message>
    <message>
        <source>--min-score has no effect: the lines hold no scores.</source>
        <translation>--min-score 不起作用：各行不含评分。</translation>
    </message>
    <message numerus="yes">
        <source>The sample files lack %n samples, whose sex is therefore unknown.</source>
        <comment>The sample files lack %n sample, whose sex is therefore unknown.</comment>
        <translation>
            <numerusform>样本文件中缺少 %n 个样本，因此其性别未知。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %n samples of the sample files with no line of calls.</source>
        <comment>Left out %n sample of the sample files with no line of calls.</comment>
        <translation>
            <numerusform>已剔除样本文件中没有分型记录的 %n 个样本。</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The cases are %1 and the controls %2.</source>
        <translation>病例为 %1，对照为 %2。</translation>
    </message>
    <message numerus="yes">
        <source>Some cohort has no calls for %n SNPs. --geno leaves out such SNPs.</source>
        <comment>Some cohort has no calls for %n SNP. --geno leaves out such SNPs.</comment>
        <translation>
            <numerusform>有 %n 个 SNP 在某个队列中没有分型结果。--geno 可剔除这类 SNP。</numerusform>
        </translation>
    </message>
    <message>
        <source>The exclusion lists leave nothing to analyse.</source>
        <translation>应用排除列表后，没有可分析的数据。</translation>
    </message>
    <message>
        <source>Check them, or give --no-qc.</source>
        <translation>请检查这些列表，或指定 --no-qc。</translation>
    </message>
    <message numerus="yes">
        <source>The row that begins %1 has %n columns, and these are expected: %2.</source>
        <comment>The row that begins %1 has %n column, and these are expected: %2.</comment>
        <translation>
            <numerusform>以 %1 开头的行有 %n 列，应为以下各列：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>sample, sex</source>
        <translation>样本、性别</translation>
    </message>
    <message>
        <source>cohort, well, sample</source>
        <translation>队列、孔位、样本</translation>
    </message>
    <message>
        <source>chromosome, array ID, rs ID</source>
        <translation>染色体、芯片 ID、rs ID</translation>
    </message>
    <message>
        <source>start, end, archive ID, array ID, rs ID</source>
        <translation>起点、终点、存档 ID、芯片 ID、rs ID</translation>
    </message>
    <message>
        <source>This machine&apos;s processor cannot run --device %1.</source>
        <translation>本机处理器无法运行 --device %1。</translation>
    </message>
    <message>
        <source>Give one of %1.</source>
        <translation>请指定 %1 之一。</translation>
    </message>
    <message>
        <source>Give a device that `interloci devices` lists, or leave --device out.</source>
        <translation>请指定 `interloci devices` 列出的设备，或去掉 --device。</translation>
    </message>
    <message>
        <source>--device %1 finds no GPU. %2</source>
        <translation>--device %1 找不到 GPU。%2</translation>
    </message>
    <message>
        <source>This machine has no usable GPU %1.</source>
        <translation>本机没有可用的 GPU %1。</translation>
    </message>
    <message>
        <source>no GPU is left</source>
        <translation>已无可用 GPU</translation>
    </message>
    <message>
        <source>it has too little memory for this study</source>
        <translation>它的内存不足以处理此研究</translation>
    </message>
    <message>
        <source>it returned a set that it was not given</source>
        <translation>它返回了未交给它的集合</translation>
    </message>
    <message>
        <source>The GPU %1 is left out: %2. No result is affected.</source>
        <translation>未使用 GPU %1：%2。不影响结果。</translation>
    </message>
    <message>
        <source>its results are not the CPU&apos;s</source>
        <translation>其结果与 CPU 的不一致</translation>
    </message>
    <message>
        <source>it failed its self-test (%1)</source>
        <translation>它未通过自检（%1）</translation>
    </message>
    <message>
        <source>Counting on the GPU %1.</source>
        <translation>正在 GPU %1 上计数。</translation>
    </message>
    <message numerus="yes">
        <source>A busy GPU needs a thread, so with %n threads they take turns. Give --threads %1 to keep them all busy.</source>
        <comment>A busy GPU needs a thread, so with %n thread they take turns. Give --threads %1 to keep them all busy.</comment>
        <translation>
            <numerusform>每个工作中的 GPU 需要一个线程，因此只有 %n 个线程时它们会轮流工作。指定 --threads %1 可让它们同时工作。</numerusform>
        </translation>
    </message>
    <message>
        <source>No GPU is left, so the CPU does this search.</source>
        <translation>已无可用 GPU，此次搜索由 CPU 完成。</translation>
    </message>
    <message>
        <source>No GPU is left, so the CPU starts this search again.</source>
        <translation>已无可用 GPU，由 CPU 重新开始此次搜索。</translation>
    </message>
    <message>
        <source>the plug-in does not load (%1)</source>
        <translation>插件无法加载（%1）</translation>
    </message>
    <message>
        <source>%1 belongs to another version of Interloci</source>
        <translation>%1 属于另一版本的 Interloci</translation>
    </message>
    <message>
        <source>the driver finds none</source>
        <translation>驱动程序未找到任何设备</translation>
    </message>
    <message>
        <source>none was found, or no driver (%1)</source>
        <translation>未找到，或没有驱动程序（%1）</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>AMD GPUs</source>
        <translation>AMD GPU</translation>
    </message>
    <message>
        <source>the plug-in was not built, which takes hipcc</source>
        <translation>插件未构建，构建需要 hipcc</translation>
    </message>
    <message>
        <source>the driver crashed as it started. Add this machine&apos;s GPUs to INTERLOCI_AMD_ARCHITECTURES and build again, or hide them with ROCR_VISIBLE_DEVICES</source>
        <translation>驱动程序在启动时崩溃。请将本机的 GPU 加入 INTERLOCI_AMD_ARCHITECTURES 后重新构建，或用 ROCR_VISIBLE_DEVICES 将其隐藏</translation>
    </message>
    <message>
        <source>NVIDIA GPUs</source>
        <translation>NVIDIA GPU</translation>
    </message>
    <message>
        <source>the plug-in was not built, which takes nvcc</source>
        <translation>插件未构建，构建需要 nvcc</translation>
    </message>
    <message>
        <source>the plug-in is missing; install Interloci again</source>
        <translation>缺少该插件；请重新安装 Interloci</translation>
    </message>
    <message>
        <source>the driver crashed as it started</source>
        <translation>驱动程序在启动时崩溃</translation>
    </message>
    <message>
        <source>it cannot number so many traits&apos; samples</source>
        <translation>它无法为这么多性状的样本编号</translation>
    </message>
    <message numerus="yes">
        <source>The chromosome set has %n autosomes, and no chromosome %1.</source>
        <comment>The chromosome set has %n autosome, and no chromosome %1.</comment>
        <translation>
            <numerusform>该染色体组有 %n 条常染色体，没有染色体 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give --chr-set the number of autosomes with which the file was written.</source>
        <translation>请用 --chr-set 指定写出该文件时所用的常染色体数。</translation>
    </message>
    <message>
        <source>The chromosome set is taken from the calls; --chr-set gives another.</source>
        <translation>染色体组由分型结果推断；可用 --chr-set 另行指定。</translation>
    </message>
    <message>
        <source>Chromosomes above 22 count as autosomes, since their calls show no sex linkage. If they are PLINK&apos;s codes for human X, Y, XY and MT, give --human or --build.</source>
        <translation>编号大于 22 的染色体按常染色体计，因为其分型结果未显示性连锁。若它们是 PLINK 表示人类 X、Y、XY 和 MT 的代码，请指定 --human 或 --build。</translation>
    </message>
    <message numerus="yes">
        <source>--update-sex gives the sex of %1 of %n samples.</source>
        <comment>--update-sex gives the sex of %1 of %n sample.</comment>
        <translation>
            <numerusform>--update-sex 给出了 %n 个样本中 %1 个的性别。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The chromosome set has %n autosomes, and %1 has %2.</source>
        <comment>The chromosome set has %n autosome, and %1 has %2.</comment>
        <translation>
            <numerusform>该染色体组有 %n 条常染色体，而 %1 有 %2 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave out --build, or give the species of that build (--chr-set).</source>
        <translation>请去掉 --build，或指定该基因组版本的物种（--chr-set）。</translation>
    </message>
    <message>
        <source>Every number stands for an autosome.</source>
        <translation>每个编号都代表一条常染色体。</translation>
    </message>
    <message numerus="yes">
        <source>%n haploid chromosomes.</source>
        <comment>%n haploid chromosome.</comment>
        <translation>
            <numerusform>%n 条单倍体染色体。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of autosomes.</source>
        <comment>%n pair of autosomes.</comment>
        <translation>
            <numerusform>%n 对常染色体。</numerusform>
        </translation>
    </message>
    <message>
        <source>Chromosome %1 is %2.</source>
        <translation>染色体 %1 即 %2。</translation>
    </message>
    <message>
        <source>--condition names the SNP %1, which is not in the data.</source>
        <translation>--condition 指定的 SNP %1 不在数据中。</translation>
    </message>
    <message>
        <source>Give SNP IDs as the genotype files spell them.</source>
        <translation>请按基因型文件中的写法指定 SNP ID。</translation>
    </message>
    <message>
        <source>--condition names %1, which is the ID of several SNPs.</source>
        <translation>--condition 指定的 %1 是多个 SNP 共用的 ID。</translation>
    </message>
    <message>
        <source>Give one of these instead: %1.</source>
        <translation>请改用以下之一：%1。</translation>
    </message>
    <message>
        <source>The file has a column &apos;PC1&apos;, and --pcs adds another.</source>
        <translation>文件中已有“PC1”列，而 --pcs 会再添加一个。</translation>
    </message>
    <message>
        <source>Leave out --pcs, or choose the file&apos;s other columns with --covar-name.</source>
        <translation>请去掉 --pcs，或用 --covar-name 选择文件中的其他列。</translation>
    </message>
    <message>
        <source>The covariate %1 looks like an ID or a row number.</source>
        <translation>协变量 %1 看起来像 ID 或行号。</translation>
    </message>
    <message>
        <source>Choose the columns to adjust for with --covar-name.</source>
        <translation>请用 --covar-name 选择要调整的列。</translation>
    </message>
    <message>
        <source>It is adjusted for as a measurement.</source>
        <translation>将其作为测量值进行调整。</translation>
    </message>
    <message>
        <source>In the covariate %1 these values count as missing: %2.</source>
        <translation>协变量 %1 中的以下值按缺失计：%2。</translation>
    </message>
    <message>
        <source>The covariate %1 is dropped: it has no value in the samples analysed.</source>
        <translation>已舍弃协变量 %1：它在所分析的样本中没有值。</translation>
    </message>
    <message>
        <source>The covariate %1 is dropped: it is constant in the samples analysed.</source>
        <translation>已舍弃协变量 %1：它在所分析的样本中是常量。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1（性状 %2）</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n samples that lack a covariate, or a call at a SNP of --condition: %1.</source>
        <comment>Left out %n sample that lacks a covariate, or a call at a SNP of --condition: %1.</comment>
        <translation>
            <numerusform>已剔除 %n 个缺少协变量或在 --condition 的某个 SNP 上无分型结果的样本：%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The covariate %1 has %n groups of just one sample, such as %2. Check for typing errors.</source>
        <comment>The covariate %1 has %n group of just one sample, such as %2. Check for typing errors.</comment>
        <translation>
            <numerusform>协变量 %1 有 %n 个组只含一个样本，如 %2。请检查是否有录入错误。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The trait and every covariate are known for %n samples, too few to adjust for %1.</source>
        <comment>The trait and every covariate are known for %n sample, too few to adjust for %1.</comment>
        <translation>
            <numerusform>性状和所有协变量均已知的样本有 %n 个，不足以对 %1进行调整。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n columns</source>
        <comment>%n column</comment>
        <translation>
            <numerusform>%n 列</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose fewer columns with --covar-name, or fewer components with --pcs.</source>
        <translation>请用 --covar-name 少选几列，或用 --pcs 减少主成分。</translation>
    </message>
    <message numerus="yes">
        <source>Dropped %n covariate columns as constant, or collinear with the covariates before: %1.</source>
        <comment>Dropped %n covariate column as constant, or collinear with the covariates before: %1.</comment>
        <translation>
            <numerusform>已舍弃 %n 个协变量列，因其为常量或与之前的协变量共线：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>The trait %1 and every covariate are known for %2, which is too few.</source>
        <translation>性状 %1 和所有协变量均已知的只有 %2，数量太少。</translation>
    </message>
    <message>
        <source>The trait %1 and every covariate are known for %2, in which the trait is constant.</source>
        <translation>性状 %1 和所有协变量均已知的有 %2，而性状在其中是常量。</translation>
    </message>
    <message>
        <source>Fill in the missing covariates, or choose others with --covar-name.</source>
        <translation>请补全缺失的协变量，或用 --covar-name 另选。</translation>
    </message>
    <message>
        <source>Together the covariates are the trait %1 itself, or another coding of it, so nothing is left for SNPs to explain.</source>
        <translation>这些协变量合起来就是性状 %1 本身或其另一种编码，因此没有可由 SNP 解释的部分。</translation>
    </message>
    <message>
        <source>The covariate %1 is the trait %2 itself, or another coding of it, so nothing is left for SNPs to explain.</source>
        <translation>协变量 %1 就是性状 %2 本身或其另一种编码，因此没有可由 SNP 解释的部分。</translation>
    </message>
    <message>
        <source>Choose the columns to adjust for with --covar-name, and leave the trait out.</source>
        <translation>请用 --covar-name 选择要调整的列，不要包含性状。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (a category: %n groups beside %2)</source>
        <comment>%1 (a category: %n group beside %2)</comment>
        <translation>
            <numerusform>%1（分类变量：除 %2 外还有 %n 个组）</numerusform>
        </translation>
    </message>
    <message>
        <source>Adjusting for %1.</source>
        <translation>调整以下变量：%1。</translation>
    </message>
    <message>
        <source>No covariate is left, so nothing is adjusted for and no sample is left out for lack of one.</source>
        <translation>没有剩下任何协变量，因此不作调整，也不会因协变量缺失而剔除样本。</translation>
    </message>
    <message>
        <source>--%1 names sex, but the samples&apos; sexes are unknown or all the same.</source>
        <translation>--%1 指定了性别，但样本的性别未知或全部相同。</translation>
    </message>
    <message>
        <source>Give them with --update-sex, or as a column of --covar.</source>
        <translation>请用 --update-sex 指定，或作为 --covar 的一列提供。</translation>
    </message>
    <message>
        <source>--%1 names %2, which is no covariate, or is constant in the samples analysed.</source>
        <translation>--%1 指定的 %2 不是协变量，或在所分析的样本中是常量。</translation>
    </message>
    <message>
        <source>Give --covar FILE; it may be the trait file.</source>
        <translation>请指定 --covar FILE；也可以就用性状文件。</translation>
    </message>
    <message>
        <source>Choose among %1, or give another --covar.</source>
        <translation>请从 %1 中选择，或另行指定 --covar。</translation>
    </message>
    <message>
        <source>%1 is constant in the samples analysed.</source>
        <translation>%1 在所分析的样本中是常量。</translation>
    </message>
    <message>
        <source>Choose another column, or check the filters.</source>
        <translation>请选择其他列，或检查过滤条件。</translation>
    </message>
    <message>
        <source>%1 is a category of %2 groups, and --%3 takes up to %4.</source>
        <translation>%1 是有 %2 个组的分类变量，而 --%3 最多接受 %4 个组。</translation>
    </message>
    <message>
        <source>Join its small groups, or give --continuous if it is a measurement.</source>
        <translation>请合并其中较小的组；若它是测量值，请指定 --continuous。</translation>
    </message>
    <message>
        <source>The SNP %1 is listed twice, at %2 and at %3.</source>
        <translation>SNP %1 出现了两次，分别在 %2 和 %3。</translation>
    </message>
    <message>
        <source>Keep one row for each SNP.</source>
        <translation>每个 SNP 请只保留一行。</translation>
    </message>
    <message>
        <source>The chromosome set is taken from the gene file.</source>
        <translation>染色体组取自基因文件。</translation>
    </message>
    <message>
        <source>The SNPs have no positions, so no gene can be named.</source>
        <translation>SNP 没有位置，因此无法标注基因。</translation>
    </message>
    <message>
        <source>Give their positions with --update-map, or leave out --genes.</source>
        <translation>请用 --update-map 给出其位置，或去掉 --genes。</translation>
    </message>
    <message>
        <source>No gene is on a chromosome of the SNPs: the genes have such as %1, and the SNPs such as %2.</source>
        <translation>没有基因位于 SNP 所在的染色体上：基因的染色体形如 %1，而 SNP 的形如 %2。</translation>
    </message>
    <message>
        <source>Give a gene file of this species, whose chromosomes are named as the SNPs&apos; are.</source>
        <translation>请提供该物种的基因文件，且染色体命名须与 SNP 的一致。</translation>
    </message>
    <message>
        <source>Give a gene file of the build that the SNPs&apos; positions come from.</source>
        <translation>请提供与 SNP 位置同一基因组版本的基因文件。</translation>
    </message>
    <message>
        <source>The genes are of %1, and the SNPs of %2.</source>
        <translation>基因属于 %1，而 SNP 属于 %2。</translation>
    </message>
    <message>
        <source>The genes are not of %1: %2 ends at %3 on chromosome %4, which ends at %5.</source>
        <translation>这些基因不属于 %1：%2 止于染色体 %4 的 %3 处，而该染色体止于 %5。</translation>
    </message>
    <message>
        <source>No row names a SNP of the genotypes. The first row has %1, and the first SNP is %2.</source>
        <translation>没有任何一行对应基因型中的 SNP。第一行是 %1，而第一个 SNP 是 %2。</translation>
    </message>
    <message>
        <source>Give each SNP&apos;s ID as the genotype files spell it, and its position.</source>
        <translation>请给出每个 SNP 的 ID（写法与基因型文件一致）及其位置。</translation>
    </message>
    <message>
        <source>No SNP is left: a negative position leaves a SNP out, and all have one.</source>
        <translation>没有剩下任何 SNP：位置为负数的 SNP 会被剔除，而所有 SNP 都是如此。</translation>
    </message>
    <message>
        <source>Give positions in base pairs, or 0 where they are unknown.</source>
        <translation>请以碱基对为单位给出位置，未知则写 0。</translation>
    </message>
    <message numerus="yes">
        <source>--update-map has no row for %n SNPs, such as %1, whose positions stay. If those are of another build, their genes will be wrong; --extract with the same file leaves them out.</source>
        <comment>--update-map has no row for %n SNP, such as %1, whose positions stay. If those are of another build, their genes will be wrong; --extract with the same file leaves them out.</comment>
        <translation>
            <numerusform>--update-map 中没有 %n 个 SNP（如 %1）的对应行，它们的位置保持不变。若这些位置属于其他基因组版本，对应的基因就会出错；用 --extract 指定同一文件可将其剔除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Takes the positions of %n SNPs from another file; a negative one leaves the SNP out.</source>
        <comment>Takes the positions of %n SNP from another file; a negative one leaves the SNP out.</comment>
        <translation>
            <numerusform>从另一文件获取 %n 个 SNP 的位置；位置为负则剔除该 SNP。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read %n genes from %1.</source>
        <comment>Read %n gene from %1.</comment>
        <translation>
            <numerusform>已从 %1 读取 %n 个基因。</numerusform>
        </translation>
    </message>
    <message>
        <source>No --build is given, so it is taken on trust that the gene file is of the same build as the SNPs&apos; positions. If it is not, most genes named will be wrong.</source>
        <translation>未指定 --build，因此假定基因文件与 SNP 位置属于同一基因组版本。若并非如此，标注的基因大多会是错的。</translation>
    </message>
    <message>
        <source>No trait is called &apos;%1&apos;.</source>
        <translation>没有名为“%1”的性状。</translation>
    </message>
    <message>
        <source>Choose among %1, or give a trait file (--pheno).</source>
        <translation>请从 %1 中选择，或指定性状文件（--pheno）。</translation>
    </message>
    <message>
        <source>Leave out the samples in the study&apos;s own exclusion lists.</source>
        <translation>剔除研究自带排除列表中的样本。</translation>
    </message>
    <message>
        <source>Leave out the SNPs in the study&apos;s own exclusion lists.</source>
        <translation>剔除研究自带排除列表中的 SNP。</translation>
    </message>
    <message>
        <source>Detected the format: %1.</source>
        <translation>检测到的格式：%1。</translation>
    </message>
    <message>
        <source>As read from the files.</source>
        <translation>从文件读入时的状态。</translation>
    </message>
    <message>
        <source>In the samples that --holdout sets aside: %1</source>
        <translation>在 --holdout 留出的样本中：%1</translation>
    </message>
    <message>
        <source>Hold out a larger share, or none.</source>
        <translation>请加大留出比例，或不留出。</translation>
    </message>
    <message>
        <source>In the samples that --holdout leaves: %1</source>
        <translation>在 --holdout 留出后剩余的样本中：%1</translation>
    </message>
    <message>
        <source>Hold out a smaller share, or none.</source>
        <translation>请减小留出比例，或不留出。</translation>
    </message>
    <message>
        <source>These samples are kept for the final test. No filter and no search sees their trait.</source>
        <translation>这些样本留作最终检验。过滤和搜索都不会看到其性状。</translation>
    </message>
    <message>
        <source>Samples with no value for %1 are left out of its analysis.</source>
        <translation>分析 %1 时剔除没有该值的样本。</translation>
    </message>
    <message>
        <source>Samples that lack a covariate are left out.</source>
        <translation>剔除缺少协变量的样本。</translation>
    </message>
    <message>
        <source>The trait is left out, since line %1 has no usable value for it.</source>
        <translation>该性状已略去，因为第 %1 行没有它的可用值。</translation>
    </message>
    <message>
        <source>Quality control</source>
        <translation>质量控制</translation>
    </message>
    <message>
        <source>Relatives were not sought: among more than %1 that takes long, and is done only for --drop-related.</source>
        <translation>未查找亲属：超过 %1时耗时很长，仅在指定 --drop-related 时才查找。</translation>
    </message>
    <message>
        <source>The search for relatives</source>
        <translation>亲属查找</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs</source>
        <comment>%n pair</comment>
        <translation>
            <numerusform>%n 对</numerusform>
        </translation>
    </message>
    <message>
        <source>No two samples have a kinship above %1 at %2.</source>
        <translation>没有任何两个样本的亲缘系数高于 %1（基于 %2）。</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>Found %1 of relatives among %2, with a kinship above %3 at %4, including %5 of duplicates or identical twins.</source>
        <translation>在 %2中发现 %1亲属，亲缘系数高于 %3（基于 %4），其中 %5为重复样本或同卵双生子。</translation>
    </message>
    <message>
        <source>Found %1 of relatives among %2, with a kinship above %3 at %4.</source>
        <translation>在 %2中发现 %1亲属，亲缘系数高于 %3（基于 %4）。</translation>
    </message>
    <message>
        <source>Removes samples until no such pair is left.</source>
        <translation>逐个剔除样本，直到不再有这样的样本对。</translation>
    </message>
    <message>
        <source>That is too many to drop.</source>
        <translation>数量太多，不宜剔除。</translation>
    </message>
    <message>
        <source>Leave out --drop-related, or list the samples to leave out in --remove.</source>
        <translation>请去掉 --drop-related，或在 --remove 中列出要剔除的样本。</translation>
    </message>
    <message>
        <source>--drop-related leaves out %1.</source>
        <translation>--drop-related 剔除了 %1。</translation>
    </message>
    <message>
        <source>They stay in the analysis, and related.tsv lists them.</source>
        <translation>这些样本保留在分析中，并列于 related.tsv。</translation>
    </message>
    <message>
        <source>Finding principal components</source>
        <translation>正在计算主成分</translation>
    </message>
    <message>
        <source>--pcs asks for %1, and the data give %2: they have %3, and %4 that are common, autosomal and not in LD.</source>
        <translation>--pcs 要求 %1，而数据只能给出 %2：数据有 %3，以及 %4（常见、位于常染色体且不存在 LD）。</translation>
    </message>
    <message numerus="yes">
        <source>%n principal components</source>
        <comment>%n principal component</comment>
        <translation>
            <numerusform>%n 个主成分</numerusform>
        </translation>
    </message>
    <message>
        <source>Ask for fewer, or give more SNPs.</source>
        <translation>请减少所要求的数量，或提供更多 SNP。</translation>
    </message>
    <message>
        <source>The principal components come from %1. With so few they follow those SNPs more than ancestry, and can hide their effects: take them from genome-wide data, and give its pcs.tsv as --covar.</source>
        <translation>主成分来自 %1。SNP 这么少时，主成分更多反映这些 SNP 而非祖源，并可能掩盖其效应：请用全基因组数据计算主成分，再用 --covar 指定所得的 pcs.tsv。</translation>
    </message>
    <message>
        <source>The principal components come from %1 that are common and not in LD.</source>
        <translation>主成分来自常见且彼此不存在 LD 的 %1。</translation>
    </message>
    <message numerus="yes">
        <source>--%1 names %n samples not found in the data.</source>
        <comment>--%1 names %n sample not found in the data.</comment>
        <translation>
            <numerusform>--%1 指定的样本中有 %n 个不在数据中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>--%1 names %n SNPs not found in the data.</source>
        <comment>--%1 names %n SNP not found in the data.</comment>
        <translation>
            <numerusform>--%1 指定的 SNP 中有 %n 个不在数据中。</numerusform>
        </translation>
    </message>
    <message>
        <source>No sample is left after --%1.</source>
        <translation>应用 --%1 后没有剩余样本。</translation>
    </message>
    <message>
        <source>No SNP is left after --%1.</source>
        <translation>应用 --%1 后没有剩余 SNP。</translation>
    </message>
    <message>
        <source>No SNP is left after --chr %1.</source>
        <translation>应用 --chr %1 后，没有剩下任何 SNP。</translation>
    </message>
    <message>
        <source>Name chromosomes that are in the file&apos;s first column, or give the species (--chr-set).</source>
        <translation>请指定文件第一列中存在的染色体，或指定物种（--chr-set）。</translation>
    </message>
    <message>
        <source>--chr names %1, where the data have no SNP.</source>
        <translation>--chr 指定了 %1，但数据在该处没有 SNP。</translation>
    </message>
    <message>
        <source>Keep only these chromosomes: %1.</source>
        <translation>只保留这些染色体：%1。</translation>
    </message>
    <message>
        <source>%1 is not in the data.</source>
        <translation>数据中没有 %1。</translation>
    </message>
    <message>
        <source>%1 was removed by the filter %2.</source>
        <translation>%1 已被过滤条件 %2 剔除。</translation>
    </message>
    <message>
        <source>Give it as chromosome:position to learn of the nearest SNP.</source>
        <translation>以“染色体:位置”的形式指定，即可得知最近的 SNP。</translation>
    </message>
    <message>
        <source>The nearest SNP is %1, at a distance of %2.</source>
        <translation>最近的 SNP 是 %1，相距 %2。</translation>
    </message>
    <message numerus="yes">
        <source>The set has %n entries, and needs 2 to 8 SNPs.</source>
        <comment>The set has %n entry, and needs 2 to 8 SNPs.</comment>
        <translation>
            <numerusform>该集合有 %n 项，但需要 2 到 8 个 SNP。</numerusform>
        </translation>
    </message>
    <message>
        <source>Give one set a line, with spaces or commas between its SNPs.</source>
        <translation>请每行写一个集合，SNP 之间用空格或逗号分隔。</translation>
    </message>
    <message>
        <source>%1 fits several SNPs.</source>
        <translation>%1 与多个 SNP 匹配。</translation>
    </message>
    <message>
        <source>%1 is a number, and no SNP.</source>
        <translation>%1 是数字，不是 SNP。</translation>
    </message>
    <message>
        <source>List SNPs alone, or give the table a header such as snp1 snp2 p.</source>
        <translation>请只列出 SNP，或为表格加上表头，如 snp1 snp2 p。</translation>
    </message>
    <message>
        <source>The set has the SNP %1 twice.</source>
        <translation>SNP %1 在该集合中出现了两次。</translation>
    </message>
    <message>
        <source>Give each of its SNPs once.</source>
        <translation>其中每个 SNP 请只指定一次。</translation>
    </message>
    <message numerus="yes">
        <source>%n more SNPs of the list are not in the data.</source>
        <comment>%n more SNP of the list is not in the data.</comment>
        <translation>
            <numerusform>列表中另有 %n 个 SNP 不在数据中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sets repeat earlier ones, and count once.</source>
        <comment>%n set repeats an earlier one, and counts once.</comment>
        <translation>
            <numerusform>有 %n 个集合与前面的重复，只计一次。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 等</translation>
    </message>
    <message>
        <source>This table lists sets, and --%1 takes single SNPs.</source>
        <translation>此表列出的是集合，而 --%1 需要单个 SNP。</translation>
    </message>
    <message>
        <source>List the SNPs one a line. To test the sets themselves, give the table to test --sets.</source>
        <translation>请每行列出一个 SNP。若要检验这些集合本身，请将此表交给 test --sets。</translation>
    </message>
    <message>
        <source>--%1: no SNP lies in %2.</source>
        <translation>--%1：%2 内没有 SNP。</translation>
    </message>
    <message>
        <source>Check the build and the filters, or give a wider region.</source>
        <translation>请检查基因组版本和过滤条件，或指定更大的区域。</translation>
    </message>
    <message>
        <source>None of the SNPs in this list is among those analysed.</source>
        <translation>此列表中的 SNP 都不在所分析的 SNP 之中。</translation>
    </message>
    <message>
        <source>--%1 is no file, and names none of the SNPs analysed.</source>
        <translation>--%1 不是文件，也未指定任何所分析的 SNP。</translation>
    </message>
    <message>
        <source>List SNP IDs as the genotype files give them, regions such as 6:32-33Mb, or genes (with --build or --genes), and check the filters.</source>
        <translation>请列出与基因型文件一致的 SNP ID、区域（如 6:32-33Mb）或基因（需配合 --build 或 --genes），并检查过滤条件。</translation>
    </message>
    <message numerus="yes">
        <source>--%1 has %n names that are not in the data, or were removed by a filter: %2.</source>
        <comment>--%1 has %n name that is not in the data, or was removed by a filter: %2.</comment>
        <translation>
            <numerusform>--%1 中有 %n 个名称不在数据中，或已被过滤条件剔除：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Both sets hold the same single SNP, so there is no pair.</source>
        <translation>两个集合都只含同一个 SNP，因此无法配对。</translation>
    </message>
    <message>
        <source>List another SNP in one of them.</source>
        <translation>请在其中一个列表中再加入一个 SNP。</translation>
    </message>
    <message>
        <source>A mixed model needs at least 20 common SNPs, and 30 samples more than covariates.</source>
        <translation>混合模型至少需要 20 个常见 SNP，且样本数须比协变量数至少多 30。</translation>
    </message>
    <message>
        <source>Give more data, or leave --adjust mixed out.</source>
        <translation>请提供更多数据，或去掉 --adjust mixed。</translation>
    </message>
    <message numerus="yes">
        <source>Every test of %1 allows for relatives and a polygenic background, by a mixed model with a heritability of %2% from %n SNPs.</source>
        <comment>Every test of %1 allows for relatives and a polygenic background, by a mixed model with a heritability of %2% from %n SNP.</comment>
        <translation>
            <numerusform>对 %1 的每项检验都通过混合模型考虑了亲缘关系和多基因背景，该模型由 %n 个 SNP 估计的遗传度为 %2%。</numerusform>
        </translation>
    </message>
    <message>
        <source>That includes dominance.</source>
        <translation>其中包含显性效应。</translation>
    </message>
    <message numerus="yes">
        <source>%n strong loci are fitted beside it.</source>
        <comment>%n strong locus is fitted beside it.</comment>
        <translation>
            <numerusform>此外还拟合了 %n 个强效应基因座。</numerusform>
        </translation>
    </message>
    <message>
        <source>As --adjust none asks, the tests are plain regressions, which assume unrelated samples.</source>
        <translation>按照 --adjust none 的要求，检验采用普通回归，即假定样本无亲缘关系。</translation>
    </message>
    <message numerus="yes">
        <source>The samples differ in ancestry, so the tests are adjusted for %n principal components.</source>
        <comment>The samples differ in ancestry, so the tests are adjusted for %n principal component.</comment>
        <translation>
            <numerusform>样本的祖源存在差异，因此检验调整了 %n 个主成分。</numerusform>
        </translation>
    </message>
    <message>
        <source>The data show no polygenic background beyond the principal components.</source>
        <translation>除主成分外，数据未显示多基因背景。</translation>
    </message>
    <message>
        <source>The data show no ancestry or polygenic background to adjust for, so the tests are plain regressions.</source>
        <translation>数据未显示需要调整的祖源差异或多基因背景，因此检验采用普通回归。</translation>
    </message>
    <message>
        <source>%1 analyses one trait at a time.</source>
        <translation>%1 每次只分析一个性状。</translation>
    </message>
    <message>
        <source>Name one column, and make a study for each trait.</source>
        <translation>请只指定一列，并为每个性状各建一项研究。</translation>
    </message>
    <message>
        <source>The first column after the IDs is &apos;%1&apos;, which is more often a covariate than the trait.</source>
        <translation>ID 之后的第一列是“%1”，它通常是协变量而非性状。</translation>
    </message>
    <message>
        <source>Name the trait&apos;s column with --pheno-name.</source>
        <translation>请用 --pheno-name 指定性状列。</translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n columns, and the first, &apos;%2&apos;, is taken as the trait. --pheno-name chooses another.</source>
        <comment>%1 has %n column, and the first, &apos;%2&apos;, is taken as the trait. --pheno-name chooses another.</comment>
        <translation>
            <numerusform>%1 有 %n 列，取第一列“%2”作为性状。可用 --pheno-name 另选。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1% of the samples are neither cases nor controls for &apos;%2&apos;, and are left out. %3</source>
        <translation>就“%2”而言，%1% 的样本既非病例也非对照，已剔除。%3</translation>
    </message>
    <message>
        <source>An option names the column %1, which is no trait or covariate.</source>
        <translation>某个选项指定了列 %1，但它既不是性状也不是协变量。</translation>
    </message>
    <message>
        <source>Check the names in --categorical, --continuous, --missing-value and --real-value.</source>
        <translation>请检查 --categorical、--continuous、--missing-value 和 --real-value 中的名称。</translation>
    </message>
    <message>
        <source>--categorical and --continuous both name %1.</source>
        <translation>--categorical 和 --continuous 都指定了 %1。</translation>
    </message>
    <message>
        <source>Give one of them.</source>
        <translation>请指定其中之一。</translation>
    </message>
    <message>
        <source>--id-column names %1, which fits none of the tables.</source>
        <translation>--id-column 指定的 %1 与任何表格都不符。</translation>
    </message>
    <message>
        <source>Give the name in a table&apos;s header, or the column&apos;s number if it has no name.</source>
        <translation>请指定表头中的列名；若该列没有名称，则指定列号。</translation>
    </message>
    <message>
        <source>--trait-type has no effect on the trait %1.</source>
        <translation>--trait-type 对性状 %1 不起作用。</translation>
    </message>
    <message numerus="yes">
        <source>The trait %1 is 0 or less in %n samples, and such a value has no logarithm. The lowest is %2.</source>
        <comment>The trait %1 is 0 or less in %n sample, and such a value has no logarithm. The lowest is %2.</comment>
        <translation>
            <numerusform>性状 %1 在 %n 个样本中小于或等于 0，这样的值无法取对数。最小值为 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Set --transform to normal scores, or name the values in --missing-value if they mean missing.</source>
        <translation>请将 --transform 设为正态得分；若这些值表示缺失，请在 --missing-value 中指定。</translation>
    </message>
    <message>
        <source>The trait %1 has cases and controls, and --transform is for quantitative traits.</source>
        <translation>性状 %1 分为病例和对照，而 --transform 只适用于数量性状。</translation>
    </message>
    <message>
        <source>Leave --transform out, or choose a quantitative trait with --pheno-name.</source>
        <translation>请去掉 --transform，或用 --pheno-name 选择一个数量性状。</translation>
    </message>
    <message>
        <source>The trait is analysed as its natural logarithm.</source>
        <translation>性状取自然对数后进行分析。</translation>
    </message>
    <message>
        <source>The trait is analysed as normal scores (the rank-based inverse normal transformation).</source>
        <translation>性状转换为正态得分（基于秩的逆正态变换）后进行分析。</translation>
    </message>
    <message>
        <source>No GPU is left, so the CPU does the rest of this scan.</source>
        <translation>已无可用 GPU，此次扫描的其余部分由 CPU 完成。</translation>
    </message>
    <message>
        <source>With --no-screen every pair is fitted on the CPU, so the scan uses no GPU.</source>
        <translation>指定 --no-screen 时每个 SNP 对都在 CPU 上拟合，因此扫描不使用 GPU。</translation>
    </message>
    <message numerus="yes">
        <source>%1 with %n traits</source>
        <comment>%1 with %n trait</comment>
        <translation>
            <numerusform>%1（%n 个性状）</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 with traits %2 to %3 of %4</source>
        <translation>%1（第 %2 至 %3 个性状，共 %4 个）</translation>
    </message>
    <message numerus="yes">
        <source>Finding the best partners of %n SNPs</source>
        <comment>Finding the best partners of %n SNP</comment>
        <translation>
            <numerusform>正在为 %n 个 SNP 寻找最佳配对</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Testing %n pairs</source>
        <comment>Testing %n pair</comment>
        <translation>
            <numerusform>正在检验 %n 个 SNP 对</numerusform>
        </translation>
    </message>
    <message>
        <source>The pairs that were put aside here could not be read back.</source>
        <translation>暂存于此的 SNP 对无法读回。</translation>
    </message>
    <message>
        <source>Check the disk, and run again.</source>
        <translation>请检查磁盘后重新运行。</translation>
    </message>
    <message>
        <source>The folder held a study of other data (%1). Its tables stay under runs/.</source>
        <translation>该文件夹原有一项基于其他数据的研究（%1）。其表格保留在 runs/ 下。</translation>
    </message>
    <message>
        <source>Going on from the work that is saved in checkpoints/.</source>
        <translation>从 checkpoints/ 中保存的进度继续。</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在生成报告</translation>
    </message>
    <message>
        <source>Without --no-screen it gives the same pairs many times faster.</source>
        <translation>不使用 --no-screen 可得到相同的 SNP 对，且速度快很多倍。</translation>
    </message>
    <message>
        <source>Each of the --permutations repeats it, so fewer would shorten it.</source>
        <translation>--permutations 的每次置换都会重复该步骤，因此减少次数可缩短用时。</translation>
    </message>
    <message>
        <source>A lower --p-max would shorten it, since fewer pairs would need an exact fit.</source>
        <translation>降低 --p-max 可缩短用时，因为需要精确拟合的 SNP 对会更少。</translation>
    </message>
    <message>
        <source>The additive --coding alone would shorten it, and half as many SNPs (--prune-ld, --maf) take a quarter of the time.</source>
        <translation>--coding 只用加性可缩短用时；SNP 数减半（--prune-ld、--maf）则只需四分之一的时间。</translation>
    </message>
    <message>
        <source>Half as many SNPs (--prune-ld, --maf) take a quarter of the time, and --submit shares it among a cluster&apos;s nodes.</source>
        <translation>SNP 数减半（--prune-ld、--maf）只需四分之一的时间，--submit 则可将该步骤分给集群的各个节点。</translation>
    </message>
    <message>
        <source>Turning --adjust off would shorten it, but suits only unrelated samples of one ancestry.</source>
        <translation>关闭 --adjust 可缩短用时，但只适用于祖源相同且无亲缘关系的样本。</translation>
    </message>
    <message>
        <source>A PLINK fileset is the fastest to read, and interloci import writes one.</source>
        <translation>PLINK 文件集读取最快，可用 interloci import 生成。</translation>
    </message>
    <message>
        <source>Listing the relatives in --remove, in place of --drop-related, would shorten it.</source>
        <translation>在 --remove 中列出亲属来代替 --drop-related，可缩短用时。</translation>
    </message>
    <message>
        <source>--no-qc leaves it out, along with the default filters.</source>
        <translation>--no-qc 会跳过该步骤，同时也跳过默认过滤。</translation>
    </message>
    <message>
        <source>Fewer --pcs would shorten it.</source>
        <translation>减少 --pcs 可缩短用时。</translation>
    </message>
    <message>
        <source>Fewer --epochs would shorten it, and the single-SNP --method trains no model.</source>
        <translation>减少 --epochs 可缩短用时；--method 选用单 SNP 检验则无需训练模型。</translation>
    </message>
    <message>
        <source>A smaller --budget would shorten it.</source>
        <translation>减小 --budget 可缩短用时。</translation>
    </message>
    <message>
        <source>A smaller --shortlist, or a lower --order, would shorten it.</source>
        <translation>缩小 --shortlist 或降低 --order 可缩短用时。</translation>
    </message>
    <message>
        <source>Fewer SNPs (--prune-ld, --maf) would shorten it.</source>
        <translation>减少 SNP（--prune-ld、--maf）可缩短用时。</translation>
    </message>
    <message>
        <source>Reading and filtering</source>
        <translation>读取与过滤</translation>
    </message>
    <message>
        <source>Search for relatives</source>
        <translation>查找亲属</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Genetic background</source>
        <translation>遗传背景</translation>
    </message>
    <message>
        <source>Single-SNP tests</source>
        <translation>单 SNP 检验</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Pair scan</source>
        <translation>SNP 对扫描</translation>
    </message>
    <message>
        <source>Exposure scan</source>
        <translation>暴露扫描</translation>
    </message>
    <message>
        <source>Combination search</source>
        <translation>组合搜索</translation>
    </message>
    <message>
        <source>The longest step is “%1”.</source>
        <translation>用时最长的步骤是“%1”。</translation>
    </message>
    <message>
        <source>The study does not say which command made it.</source>
        <translation>该研究未记录生成它的命令。</translation>
    </message>
    <message>
        <source>Give that command again.</source>
        <translation>请重新运行那条命令。</translation>
    </message>
    <message>
        <source>This input of the job is no longer there.</source>
        <translation>作业的这项输入已不存在。</translation>
    </message>
    <message>
        <source>Put it back, or give the job&apos;s command again with the new path and no --shard: that goes on from the saved work.</source>
        <translation>请将其放回，或用新路径且不带 --shard 重新运行该作业的命令，这样会从已保存的进度继续。</translation>
    </message>
    <message>
        <source>This input has changed since the job began.</source>
        <translation>此输入在作业开始后已被更改。</translation>
    </message>
    <message>
        <source>Put the earlier file back. To analyse the new one, give the job&apos;s command again.</source>
        <translation>请放回原来的文件。若要分析新文件，请重新运行该作业的命令。</translation>
    </message>
    <message>
        <source>Analysing %1 in %2 (%4, %5) at %3.</source>
        <translation>正在分析 %1：%2（%4，%5），%3。</translation>
    </message>
    <message>
        <source>Analysing %1 in %2 at %3.</source>
        <translation>正在分析 %1：%2，%3。</translation>
    </message>
    <message numerus="yes">
        <source>%n cases</source>
        <comment>%n case</comment>
        <translation>
            <numerusform>%n 个病例</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n controls</source>
        <comment>%n control</comment>
        <translation>
            <numerusform>%n 个对照</numerusform>
        </translation>
    </message>
    <message>
        <source>run takes a range of traits only within a list.</source>
        <translation>run 只接受写在列表中的性状范围。</translation>
    </message>
    <message>
        <source>Name the traits one by one, with commas between them, or give --all-pheno.</source>
        <translation>请逐个列出性状并用逗号分隔，或指定 --all-pheno。</translation>
    </message>
    <message>
        <source>This study has no run to resume.</source>
        <translation>此研究没有可继续的运行。</translation>
    </message>
    <message>
        <source>Give a command with it as --out.</source>
        <translation>请运行一条命令，并将其指定为 --out。</translation>
    </message>
    <message>
        <source>The study&apos;s last run is finished.</source>
        <translation>该研究的上次运行已完成。</translation>
    </message>
    <message>
        <source>It also holds the shards of another job, which merge joins.</source>
        <translation>其中还有另一作业的分片，可用 merge 合并。</translation>
    </message>
    <message>
        <source>Resuming: %1</source>
        <translation>继续运行：%1</translation>
    </message>
    <message>
        <source>The run began under another build of Interloci, or on other data, so it starts again.</source>
        <translation>该运行是用另一构建版本的 Interloci 或其他数据开始的，因此将重新开始。</translation>
    </message>
    <message>
        <source>--first-stage has no effect: only the shards of run come in two stages.</source>
        <translation>--first-stage 不起作用：只有 run 的分片才分两个阶段。</translation>
    </message>
    <message>
        <source>The shards cannot be merged here: there is a difference in %1.</source>
        <translation>无法在此合并分片：差异在于%1。</translation>
    </message>
    <message>
        <source>Merge with the build and the data that made them, or run the shards again.</source>
        <translation>请用生成这些分片的构建版本和数据来合并，或重新运行分片。</translation>
    </message>
    <message numerus="yes">
        <source>Merging %n shards.</source>
        <comment>Merging %n shard.</comment>
        <translation>
            <numerusform>正在合并 %n 个分片。</numerusform>
        </translation>
    </message>
    <message>
        <source>The scheduler&apos;s command is not on this machine.</source>
        <translation>本机上没有调度器的命令。</translation>
    </message>
    <message>
        <source>The scheduler refused a job, for the reason that it gives above.</source>
        <translation>调度器拒绝了一个作业，原因见上方输出。</translation>
    </message>
    <message>
        <source>Mend --scheduler-options, or run this script where you submit jobs. Jobs that were accepted before this one stay in the queue.</source>
        <translation>请修正 --scheduler-options，或在提交作业的机器上运行此脚本。此前已被接受的作业仍留在队列中。</translation>
    </message>
    <message numerus="yes">
        <source>%n cores</source>
        <comment>%n core</comment>
        <translation>
            <numerusform>%n 个核心</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1.sh: %n jobs.</source>
        <comment>%1.sh: %n job.</comment>
        <translation>
            <numerusform>%1.sh：%n 个作业。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1.sh: %n jobs of %2.</source>
        <comment>%1.sh: %n job of %2.</comment>
        <translation>
            <numerusform>%1.sh：%n 个作业，每个 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>This is a stream, which the cluster&apos;s jobs cannot read again.</source>
        <translation>这是数据流，集群作业无法再次读取。</translation>
    </message>
    <message>
        <source>Save it as a file.</source>
        <translation>请将其保存为文件。</translation>
    </message>
    <message numerus="yes">
        <source>The study already holds %1 of the %n shards.</source>
        <comment>The study already holds %1 of the %n shard.</comment>
        <translation>
            <numerusform>研究中已有 %n 个分片中的 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is submitted. To submit, run: %1</source>
        <translation>未提交任何作业。要提交，请运行：%1</translation>
    </message>
    <message>
        <source>Each trait has a null model and a study of its own, under traits/.</source>
        <translation>每个性状都有单独的零模型和研究，位于 traits/ 下。</translation>
    </message>
    <message>
        <source>Trait %1 of %2: %3.</source>
        <translation>第 %1 个性状（共 %2 个）：%3。</translation>
    </message>
    <message>
        <source>A run of several traits cannot be divided among processes.</source>
        <translation>包含多个性状的运行不能拆分给多个进程。</translation>
    </message>
    <message>
        <source>Make a job for each trait, with --pheno-name and --trait-count.</source>
        <translation>请用 --pheno-name 和 --trait-count 为每个性状各建一个作业。</translation>
    </message>
    <message numerus="yes">
        <source>All traits together have %n significant interactions.</source>
        <comment>All traits together have %n significant interaction.</comment>
        <translation>
            <numerusform>所有性状合计有 %n 个显著的交互作用。</numerusform>
        </translation>
    </message>
    <message>
        <source>The study holds shards that cannot be merged with this one, such as %1: there is a difference in %2.</source>
        <translation>研究中有无法与此分片合并的分片，如 %1：差异在于%2。</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is done. When all are, join them with: %3</source>
        <translation>分片 %1（共 %2 个）已完成。全部完成后，用此命令合并：%3</translation>
    </message>
    <message>
        <source>Heterogeneous stock mice</source>
        <translation>异质种群小鼠</translation>
    </message>
    <message>
        <source>The share of CD8 cells in related mice, typed at 2,444 SNPs. The MHC on chromosome 17 has a strong effect.</source>
        <translation>有亲缘关系的小鼠的 CD8 细胞比例，在 2,444 个 SNP 上分型。17 号染色体上的 MHC 有很强的效应。</translation>
    </message>
    <message>
        <source>Data of Valdar et al. (2006), as distributed with GEMMA (GPL-3.0-or-later).</source>
        <translation>数据来自 Valdar 等（2006），随 GEMMA 分发（GPL-3.0-or-later）。</translation>
    </message>
    <message>
        <source>Arabidopsis inbred lines</source>
        <translation>拟南芥自交系</translation>
    </message>
    <message>
        <source>A glucosinolate in 162 recombinant inbred lines, typed at 117 markers. Two loci on chromosomes 4 and 5 are known to interact.</source>
        <translation>162 个重组自交系的一种硫代葡萄糖苷，在 117 个标记上分型。已知 4 号和 5 号染色体上的两个基因座存在交互作用。</translation>
    </message>
    <message>
        <source>Data of Keurentjes et al. (2006), as distributed with R/qtl (GPL-3.0). In the files, positions are centimorgans × 1,000,000.</source>
        <translation>数据来自 Keurentjes 等（2006），随 R/qtl 分发（GPL-3.0）。文件中的位置为厘摩 × 1,000,000。</translation>
    </message>
    <message>
        <source>Simulated cases and controls</source>
        <translation>模拟的病例和对照</translation>
    </message>
    <message>
        <source>800 cases and 800 controls at 1,000 SNPs, three of which raise the risk only when all carry their minor allele. The answer is known: snp398, snp599 and snp853.</source>
        <translation>800 个病例和 800 个对照，1,000 个 SNP，其中三个只有都携带次要等位基因时才增加风险。答案已知：snp398、snp599 和 snp853。</translation>
    </message>
    <message>
        <source>Made with: interloci simulate --model threshold --order 3 --maf 0.3 --heritability 0.15 --chromosomes 5</source>
        <translation>生成命令：interloci simulate --model threshold --order 3 --maf 0.3 --heritability 0.15 --chromosomes 5</translation>
    </message>
    <message>
        <source>No input is given.</source>
        <translation>未指定输入。</translation>
    </message>
    <message>
        <source>Give --input PATH, --bfile PREFIX or the like, or --example NAME.</source>
        <translation>请指定 --input PATH、--bfile PREFIX 等，或 --example NAME。</translation>
    </message>
    <message>
        <source>Two inputs are given.</source>
        <translation>指定了两个输入。</translation>
    </message>
    <message>
        <source>Give either --%1 or --%2.</source>
        <translation>--%1 和 --%2 只能指定其一。</translation>
    </message>
    <message>
        <source>--%1 does not take &apos;%2&apos;.</source>
        <translation>--%1 不接受“%2”。</translation>
    </message>
    <message>
        <source>There is no option --%1.</source>
        <translation>没有 --%1 这个选项。</translation>
    </message>
    <message>
        <source>See the command&apos;s --help.</source>
        <translation>请查看该命令的 --help。</translation>
    </message>
    <message>
        <source>--%1 has no effect without the Hardy-Weinberg filter.</source>
        <translation>未启用 Hardy-Weinberg 过滤时，--%1 不起作用。</translation>
    </message>
    <message>
        <source>Give --hwe too.</source>
        <translation>请同时指定 --hwe。</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>过滤条件</translation>
    </message>
    <message>
        <source>Samples to keep</source>
        <translation>保留的样本</translation>
    </message>
    <message>
        <source>Keep only the samples in this list.</source>
        <translation>只保留此列表中的样本。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Samples to leave out</source>
        <translation>剔除的样本</translation>
    </message>
    <message>
        <source>Leave out the samples in this list.</source>
        <translation>剔除此列表中的样本。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>SNPs to keep</source>
        <translation>保留的 SNP</translation>
    </message>
    <message>
        <source>Keep only the SNPs in this list.</source>
        <translation>只保留此列表中的 SNP。</translation>
    </message>
    <message>
        <source>SNPs to leave out</source>
        <translation>剔除的 SNP</translation>
    </message>
    <message>
        <source>Leave out the SNPs in this list.</source>
        <translation>剔除此列表中的 SNP。</translation>
    </message>
    <message>
        <source>Give chromosomes such as 1-5,X.</source>
        <translation>请指定染色体，如 1-5,X。</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>染色体</translation>
    </message>
    <message>
        <source>Keep only these chromosomes, such as 1-5,X.</source>
        <translation>只保留这些染色体，如 1-5,X。</translation>
    </message>
    <message>
        <source>Missing calls of a sample</source>
        <translation>样本的分型缺失率</translation>
    </message>
    <message>
        <source>Leave out samples with a larger share of missing calls. run uses 0.05 by default.</source>
        <translation>剔除分型缺失率大于此值的样本。run 默认使用 0.05。</translation>
    </message>
    <message>
        <source>Leave out samples with a larger share of missing calls.</source>
        <translation>剔除分型缺失率大于此值的样本。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Missing calls of a SNP</source>
        <translation>SNP 的分型缺失率</translation>
    </message>
    <message>
        <source>Leave out SNPs with a larger share of missing calls. run uses 0.05 by default.</source>
        <translation>剔除分型缺失率大于此值的 SNP。run 默认使用 0.05。</translation>
    </message>
    <message>
        <source>Leave out SNPs with a larger share of missing calls.</source>
        <translation>剔除分型缺失率大于此值的 SNP。</translation>
    </message>
    <message>
        <source>Hardy-Weinberg P</source>
        <translation>Hardy-Weinberg P</translation>
    </message>
    <message>
        <source>Leave out SNPs with a smaller exact Hardy-Weinberg P, in controls where there are any. run uses 1e-6 by default.</source>
        <translation>剔除 Hardy-Weinberg 精确 P 值小于此值的 SNP；有对照时在对照中检验。run 默认使用 1e-6。</translation>
    </message>
    <message>
        <source>Leave out SNPs with a smaller exact P, in controls where there are any.</source>
        <translation>剔除精确 P 值小于此值的 SNP；有对照时在对照中检验。</translation>
    </message>
    <message>
        <source>Hardy-Weinberg mid-P</source>
        <translation>Hardy-Weinberg mid-P</translation>
    </message>
    <message>
        <source>Take the mid-P in the Hardy-Weinberg test. PLINK&apos;s form, --hwe X midp, works too.</source>
        <translation>在 Hardy-Weinberg 检验中使用 mid-P。也可用 PLINK 的写法 --hwe X midp。</translation>
    </message>
    <message>
        <source>Take the mid-P, which is less conservative for rare alleles.</source>
        <translation>使用 mid-P，它对罕见等位基因不那么保守。</translation>
    </message>
    <message>
        <source>Test Hardy-Weinberg in cases too</source>
        <translation>对病例也作 Hardy-Weinberg 检验</translation>
    </message>
    <message>
        <source>Test Hardy-Weinberg in cases too. PLINK&apos;s form, --hwe X include-nonctrl, works too.</source>
        <translation>对病例也作 Hardy-Weinberg 检验。也可用 PLINK 的写法 --hwe X include-nonctrl。</translation>
    </message>
    <message>
        <source>Test all samples, and not only the controls.</source>
        <translation>检验所有样本，而不只是对照。</translation>
    </message>
    <message>
        <source>Keep SNPs with too few heterozygotes</source>
        <translation>保留杂合子过少的 SNP</translation>
    </message>
    <message>
        <source>Let only an excess of heterozygotes fail the Hardy-Weinberg filter. PLINK&apos;s form, --hwe X keep-fewhet, works too.</source>
        <translation>Hardy-Weinberg 过滤只剔除杂合子过多的 SNP。也可用 PLINK 的写法 --hwe X keep-fewhet。</translation>
    </message>
    <message>
        <source>Let only an excess of heterozygotes fail the Hardy-Weinberg filter.</source>
        <translation>Hardy-Weinberg 过滤只剔除杂合子过多的 SNP。</translation>
    </message>
    <message>
        <source>Minor allele frequency</source>
        <translation>次要等位基因频率</translation>
    </message>
    <message>
        <source>Leave out SNPs with a lower minor allele frequency. run uses 0.01 by default.</source>
        <translation>剔除次要等位基因频率低于此值的 SNP。run 默认使用 0.01。</translation>
    </message>
    <message>
        <source>Leave out SNPs with a lower minor allele frequency.</source>
        <translation>剔除次要等位基因频率低于此值的 SNP。</translation>
    </message>
    <message>
        <source>Count samples with named parents</source>
        <translation>计入已注明父母的样本</translation>
    </message>
    <message>
        <source>Count all samples, and not only founders, in allele frequencies, Hardy-Weinberg tests and the choice of the minor allele.</source>
        <translation>在计算等位基因频率、作 Hardy-Weinberg 检验和确定次要等位基因时计入所有样本，而不只是奠基者。</translation>
    </message>
    <message>
        <source>Differential missingness P</source>
        <translation>差异缺失 P</translation>
    </message>
    <message>
        <source>Leave out SNPs whose call rate differs between cases and controls at a smaller exact P. run uses 1e-5 by default.</source>
        <translation>剔除病例与对照间检出率差异的精确 P 值小于此值的 SNP。run 默认使用 1e-5。</translation>
    </message>
    <message>
        <source>Leave out SNPs whose call rate differs between cases and controls at a smaller exact P.</source>
        <translation>剔除病例与对照间检出率差异的精确 P 值小于此值的 SNP。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Highest r² between neighbours</source>
        <translation>相邻 SNP 的最高 r²</translation>
    </message>
    <message>
        <source>Leave out SNPs with a larger r² to one of the 50 kept before them.</source>
        <translation>剔除与前面已保留的 50 个 SNP 中任一个的 r² 大于此值的 SNP。</translation>
    </message>
    <message>
        <source>No pruning</source>
        <translation>不修剪</translation>
    </message>
    <message>
        <source>Leave out relatives</source>
        <translation>剔除亲属</translation>
    </message>
    <message>
        <source>Leave out samples until no two are relatives of the second degree or closer.</source>
        <translation>剔除样本，直到任意两个都不是二级或更近的亲属。</translation>
    </message>
    <message>
        <source>Save each SNP&apos;s measures</source>
        <translation>保存每个 SNP 的统计量</translation>
    </message>
    <message>
        <source>Save each SNP&apos;s call rate, frequency and Hardy-Weinberg P in snp_stats.tsv.</source>
        <translation>将每个 SNP 的检出率、频率和 Hardy-Weinberg P 值保存到 snp_stats.tsv。</translation>
    </message>
    <message>
        <source>Skip the default filters</source>
        <translation>跳过默认过滤</translation>
    </message>
    <message>
        <source>Apply no filter by default and look for no relatives; the filters that you give still apply.</source>
        <translation>默认不作任何过滤，也不查找亲属；您指定的过滤条件仍然生效。</translation>
    </message>
    <message>
        <source>Apply only the filters that you set. No relatives are sought, and WTCCC&apos;s exclusion lists are not applied.</source>
        <translation>只应用您设置的过滤条件。不查找亲属，也不应用 WTCCC 的排除列表。</translation>
    </message>
    <message>
        <source>Apply the default filters</source>
        <translation>应用默认过滤</translation>
    </message>
    <message>
        <source>Apply the filters that run applies by default.</source>
        <translation>应用 run 默认使用的过滤。</translation>
    </message>
    <message>
        <source>--%1 contradicts --no-qc.</source>
        <translation>--%1 与 --no-qc 矛盾。</translation>
    </message>
    <message>
        <source>Keep the files&apos; allele order</source>
        <translation>保留文件中的等位基因顺序</translation>
    </message>
    <message>
        <source>Count each SNP&apos;s first allele, even where it is the commoner one.</source>
        <translation>对每个 SNP 的第一个等位基因计数，即使它是较常见的那个。</translation>
    </message>
    <message>
        <source>Input and output</source>
        <translation>输入与输出</translation>
    </message>
    <message>
        <source>Genotypes</source>
        <translation>基因型</translation>
    </message>
    <message>
        <source>Genotypes in any of the formats below: one of their files, their prefix or their folder. For a study split by chromosome, put * in the chromosome&apos;s place and the path in quotes.</source>
        <translation>下列任一格式的基因型：其中一个文件、其前缀或其文件夹。若研究按染色体拆分，请用 * 代替染色体，并给路径加上引号。</translation>
    </message>
    <message>
        <source>Any one of the files, or their folder. Its companions are found beside it.</source>
        <translation>任一文件或其文件夹。配套文件会在同一位置自动找到。</translation>
    </message>
    <message>
        <source>Oxford sample file</source>
        <translation>Oxford 样本文件</translation>
    </message>
    <message>
        <source>The .sample file beside it</source>
        <translation>旁边的 .sample 文件</translation>
    </message>
    <message>
        <source>Give cohorts, separated by commas, each once.</source>
        <translation>请指定队列，以逗号分隔，不要重复。</translation>
    </message>
    <message>
        <source>Case cohorts</source>
        <translation>病例队列</translation>
    </message>
    <message>
        <source>The WTCCC cohorts that are cases, such as RA. Not needed if there is only one.</source>
        <translation>作为病例的 WTCCC 队列，如 RA。若只有一个则无需指定。</translation>
    </message>
    <message>
        <source>Control cohorts</source>
        <translation>对照队列</translation>
    </message>
    <message>
        <source>The WTCCC cohorts that are controls; 58C and NBS by default.</source>
        <translation>作为对照的 WTCCC 队列；默认为 58C 和 NBS。</translation>
    </message>
    <message>
        <source>Map of positions</source>
        <translation>位置图谱</translation>
    </message>
    <message>
        <source>The positions of WTCCC&apos;s SNPs, or the .map of a .ped.</source>
        <translation>WTCCC 的 SNP 位置，或 .ped 对应的 .map。</translation>
    </message>
    <message>
        <source>Found beside the genotypes</source>
        <translation>在基因型文件旁查找</translation>
    </message>
    <message>
        <source>Lowest call score</source>
        <translation>最低分型评分</translation>
    </message>
    <message>
        <source>Give snp, sample, call (or allele1 and allele2) and perhaps score, in order, with skip for any other.</source>
        <translation>请按列的顺序指定 snp、sample、call（或 allele1 和 allele2）及可选的 score，其他列用 skip。</translation>
    </message>
    <message>
        <source>Columns of the long files</source>
        <translation>长格式文件的列</translation>
    </message>
    <message>
        <source>The columns of WTCCC&apos;s long files, such as sample,snp,call,score. They are detected by default.</source>
        <translation>WTCCC 长格式文件的各列，如 sample,snp,call,score。默认自动检测。</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Fewest reads for a call</source>
        <translation>分型所需的最少读段数</translation>
    </message>
    <message>
        <source>A VCF call with a lower read depth (DP) is missing. By default only a call with no reads is; 0 keeps those too.</source>
        <translation>测序深度（DP）低于此值的 VCF 分型结果视为缺失。默认只有没有读段的才视为缺失；设为 0 则连这些也保留。</translation>
    </message>
    <message>
        <source>1, unless the calls are imputed</source>
        <translation>1，填补所得的分型结果除外</translation>
    </message>
    <message>
        <source>Give the code as the file writes it, with no space.</source>
        <translation>请按文件中的写法指定代码，不含空格。</translation>
    </message>
    <message>
        <source>Code of a missing call</source>
        <translation>分型缺失代码</translation>
    </message>
    <message>
        <source>How a .ped, a .tped or a table of calls writes a missing call. The usual codes need no naming.</source>
        <translation>.ped、.tped 或分型表中表示分型缺失的写法。常用代码无需指定。</translation>
    </message>
    <message>
        <source>The usual codes</source>
        <translation>常用代码</translation>
    </message>
    <message>
        <source>GRCh38 (human, hg38)</source>
        <translation>GRCh38（人，hg38）</translation>
    </message>
    <message>
        <source>GRCh37 (human, hg19)</source>
        <translation>GRCh37（人，hg19）</translation>
    </message>
    <message>
        <source>NCBI36 (human, hg18)</source>
        <translation>NCBI36（人，hg18）</translation>
    </message>
    <message>
        <source>NCBI35 (human, hg17)</source>
        <translation>NCBI35（人，hg17）</translation>
    </message>
    <message>
        <source>mm10 (mouse, GRCm38)</source>
        <translation>mm10（小鼠，GRCm38）</translation>
    </message>
    <message>
        <source>mm9 (mouse, NCBI37)</source>
        <translation>mm9（小鼠，NCBI37）</translation>
    </message>
    <message>
        <source>Give the number of pairs of autosomes, perhaps with no-x, no-y, no-xy or no-mt after it; minus the number of a haploid species&apos; chromosomes; or a species such as sheep.</source>
        <translation>请指定常染色体对数（其后可加 no-x、no-y、no-xy 或 no-mt）、单倍体物种染色体数的相反数，或物种名（如 sheep）。</translation>
    </message>
    <message>
        <source>Human</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Cattle</source>
        <translation>牛</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>犬</translation>
    </message>
    <message>
        <source>Horse</source>
        <translation>马</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>小鼠</translation>
    </message>
    <message>
        <source>Rice (haploid)</source>
        <translation>水稻（单倍体）</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>绵羊</translation>
    </message>
    <message>
        <source>Example study</source>
        <translation>示例研究</translation>
    </message>
    <message>
        <source>A study that ships with Interloci, in place of your own files.</source>
        <translation>使用 Interloci 自带的研究，代替您自己的文件。</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>The species&apos; pairs of autosomes, after which X, Y, XY and MT are numbered, as in PLINK: no-x, no-y, no-xy and no-mt may follow, and a negative number is haploid. --human, --cow, --dog, --horse, --mouse, --rice and --sheep give those species&apos; sets.</source>
        <translation>该物种的常染色体对数，X、Y、XY 和 MT 依次在其后编号，与 PLINK 相同：其后可加 no-x、no-y、no-xy 和 no-mt，负数表示单倍体。--human、--cow、--dog、--horse、--mouse、--rice 和 --sheep 给出相应物种的染色体组。</translation>
    </message>
    <message>
        <source>It decides which numbers stand for X and Y. For another species, type its number of pairs of autosomes.</source>
        <translation>它决定哪些编号代表 X 和 Y。若是其他物种，请输入其常染色体对数。</translation>
    </message>
    <message>
        <source>As the files show</source>
        <translation>由文件推断</translation>
    </message>
    <message>
        <source>Genome build</source>
        <translation>基因组版本</translation>
    </message>
    <message>
        <source>The genome build of the positions, such as GRCh37 or mm10. It is never guessed: without it no bands are drawn, and no genes are named but from --genes.</source>
        <translation>位置所属的基因组版本，如 GRCh37 或 mm10。程序从不猜测：不指定则不绘制条带，且只能依据 --genes 标注基因。</translation>
    </message>
    <message>
        <source>The build that the positions come from. It is never guessed: without it no bands are drawn, and genes are named only from a gene file of your own.</source>
        <translation>位置所属的基因组版本。程序从不猜测：不指定则不绘制条带，且只能依据您自己的基因文件标注基因。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Gene file</source>
        <translation>基因文件</translation>
    </message>
    <message>
        <source>Genes in the build of the positions: GTF, GFF3, BED, refGene, refFlat or glist. GRCh37 and GRCh38 have their own.</source>
        <translation>与位置同一基因组版本的基因：GTF、GFF3、BED、refGene、refFlat 或 glist。GRCh37 和 GRCh38 已自带。</translation>
    </message>
    <message>
        <source>Those of the build</source>
        <translation>基因组版本自带</translation>
    </message>
    <message>
        <source>New positions</source>
        <translation>新位置</translation>
    </message>
    <message>
        <source>New positions: a table of SNP ID and position, perhaps with the chromosome, or a .map or .bim.</source>
        <translation>新位置：含 SNP ID 和位置（可带染色体）的表，或 .map、.bim 文件。</translation>
    </message>
    <message>
        <source>Keep the files&apos; own</source>
        <translation>保留文件原有的</translation>
    </message>
    <message>
        <source>Sexes</source>
        <translation>性别</translation>
    </message>
    <message>
        <source>The samples&apos; sexes: a table of IDs and 1 or M for a male, 2 or F for a female.</source>
        <translation>样本的性别：含 ID 和性别的表格，1 或 M 为男性，2 或 F 为女性。</translation>
    </message>
    <message>
        <source>Column of the sexes</source>
        <translation>性别列</translation>
    </message>
    <message>
        <source>The column of the file of sexes, counted from 1. By default the one named SEX, or else the first after the IDs.</source>
        <translation>性别文件中的列号，从 1 起计。默认为名为 SEX 的列，否则为 ID 之后的第一列。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>--%1 has no effect without --update-sex.</source>
        <translation>未指定 --update-sex 时，--%1 不起作用。</translation>
    </message>
    <message>
        <source>Study folder</source>
        <translation>研究文件夹</translation>
    </message>
    <message>
        <source>The study folder to write. Its earlier runs are kept.</source>
        <translation>要写入的研究文件夹。其先前的运行会保留。</translation>
    </message>
    <message>
        <source>The results are saved here. A study that is already there keeps its earlier runs.</source>
        <translation>结果保存于此。若此处已有研究，其先前的运行会保留。</translation>
    </message>
    <message>
        <source>Fileset to write</source>
        <translation>要写出的文件集</translation>
    </message>
    <message>
        <source>The fileset to write: PREFIX.bed, PREFIX.bim and PREFIX.fam.</source>
        <translation>要写出的文件集：PREFIX.bed、PREFIX.bim 和 PREFIX.fam。</translation>
    </message>
    <message>
        <source>A folder and a name, to which .bed, .bim and .fam are added.</source>
        <translation>文件夹和名称，将加上 .bed、.bim 和 .fam。</translation>
    </message>
    <message>
        <source>Listed sets</source>
        <translation>列出的集合</translation>
    </message>
    <message>
        <source>List of sets</source>
        <translation>集合列表</translation>
    </message>
    <message>
        <source>The sets to test, one a line: 2 to 8 SNPs, by ID or as chromosome:position, with spaces or commas between them.</source>
        <translation>要检验的集合，每行一个：2 到 8 个 SNP，用 ID 或“染色体:位置”表示，以空格或逗号分隔。</translation>
    </message>
    <message>
        <source>Study with the null model</source>
        <translation>含零模型的研究</translation>
    </message>
    <message>
        <source>Take the data and the null model from this study, and read only the SNPs that the list needs.</source>
        <translation>从此研究获取数据和零模型，只读取列表所需的 SNP。</translation>
    </message>
    <message>
        <source>--from cannot be given with --export-samples.</source>
        <translation>--from 不能与 --export-samples 同时指定。</translation>
    </message>
    <message>
        <source>Give the genotypes themselves.</source>
        <translation>请直接指定基因型。</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>暴露</translation>
    </message>
    <message>
        <source>Give a column&apos;s name.</source>
        <translation>请指定列名。</translation>
    </message>
    <message>
        <source>The covariate to test each SNP against, a number or a category. sex may come from the genotype files, and polygenic is the trait&apos;s score from the other chromosomes.</source>
        <translation>用于与每个 SNP 检验交互作用的协变量，可为数值或分类变量。sex 可取自基因型文件，polygenic 是由其他染色体得出的性状得分。</translation>
    </message>
    <message>
        <source>Where the data show them</source>
        <translation>数据显示存在时</translation>
    </message>
    <message>
        <source>The SNP with every covariate</source>
        <translation>SNP 与每个协变量</translation>
    </message>
    <message>
        <source>Products of other covariates</source>
        <translation>其他协变量的乘积项</translation>
    </message>
    <message>
        <source>Allow for other covariates&apos; products with the exposure and the SNP: where the data show them (auto, the default unless --adjust is none), the SNP&apos;s with all, as PLINK&apos;s --glm interaction does (all), or none.</source>
        <translation>纳入其他协变量与暴露及 SNP 的乘积项：数据显示存在时纳入（auto，默认值，除非 --adjust 为 none）；像 PLINK 的 --glm interaction 那样纳入 SNP 与所有协变量的乘积项（all）；或不纳入（none）。</translation>
    </message>
    <message>
        <source>A covariate that goes with the exposure can fake an interaction, unless its own products are in the model.</source>
        <translation>与暴露相关的协变量可能造成虚假的交互作用，除非模型中包含它自身的乘积项。</translation>
    </message>
    <message>
        <source>Cohorts</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>The cohorts&apos; studies</source>
        <translation>各队列的研究</translation>
    </message>
    <message>
        <source>The studies in which the cohorts tested one list, or their shared copies.</source>
        <translation>各队列检验同一列表所得的研究，或其共享副本。</translation>
    </message>
    <message>
        <source>Combined (recommended)</source>
        <translation>综合（推荐）</translation>
    </message>
    <message>
        <source>Transformer alone</source>
        <translation>仅 Transformer</translation>
    </message>
    <message>
        <source>Each SNP&apos;s own test</source>
        <translation>单 SNP 检验</translation>
    </message>
    <message>
        <source>Attention + gradient</source>
        <translation>注意力 + 梯度</translation>
    </message>
    <message>
        <source>Attention × gradient</source>
        <translation>注意力 × 梯度</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Ranking method</source>
        <translation>排序方法</translation>
    </message>
    <message>
        <source>Ranking methods to compare</source>
        <translation>要比较的排序方法</translation>
    </message>
    <message>
        <source>The ranking methods to compare.</source>
        <translation>要比较的排序方法。</translation>
    </message>
    <message>
        <source>Transformer</source>
        <translation>Transformer</translation>
    </message>
    <message>
        <source>--%1 has no effect: --method single-snp trains no model.</source>
        <translation>--%1 不起作用：--method single-snp 不训练模型。</translation>
    </message>
    <message>
        <source>Leave it out, or choose another method.</source>
        <translation>请去掉它，或另选方法。</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>How the transformer scores a SNP: by its attention, its gradient, or the sum or product of both. In the combined ranking that score is one voice of three.</source>
        <translation>Transformer 为 SNP 评分的方式：按注意力、梯度，或两者之和或之积。在综合排序中，该得分是三项依据之一。</translation>
    </message>
    <message>
        <source>The transformer&apos;s scores of a SNP to compare.</source>
        <translation>要比较的 Transformer SNP 得分。</translation>
    </message>
    <message>
        <source>Partitions</source>
        <translation>分区数</translation>
    </message>
    <message>
        <source>How many parts the SNPs of a model are dealt into.</source>
        <translation>将一个模型的 SNP 分成多少份。</translation>
    </message>
    <message>
        <source>The numbers of partitions to compare.</source>
        <translation>要比较的分区数。</translation>
    </message>
    <message>
        <source>Combination size</source>
        <translation>组合大小</translation>
    </message>
    <message>
        <source>How many partitions meet in each attention calculation.</source>
        <translation>每次注意力计算中相遇的分区数。</translation>
    </message>
    <message>
        <source>The combination sizes to compare.</source>
        <translation>要比较的组合大小。</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>稀疏度</translation>
    </message>
    <message>
        <source>The share of the attention weights that is kept at zero.</source>
        <translation>保持为零的注意力权重比例。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>轮次数</translation>
    </message>
    <message>
        <source>How many times training passes over the samples.</source>
        <translation>训练遍历样本的次数。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Share of test samples</source>
        <translation>测试样本比例</translation>
    </message>
    <message>
        <source>The share of samples held out to measure what the model has learned.</source>
        <translation>为衡量模型所学而留出的样本比例。</translation>
    </message>
    <message>
        <source>Models to average</source>
        <translation>取平均的模型数</translation>
    </message>
    <message>
        <source>How many models are trained and averaged, from different random starts.</source>
        <translation>从不同随机起点训练并取平均的模型数。</translation>
    </message>
    <message>
        <source>One for each chromosome</source>
        <translation>每条染色体一个</translation>
    </message>
    <message>
        <source>One for all SNPs</source>
        <translation>所有 SNP 共用一个</translation>
    </message>
    <message>
        <source>Scope of a model</source>
        <translation>模型范围</translation>
    </message>
    <message>
        <source>Give cpu, cuda, or GPUs by number as in cuda:0,1.</source>
        <translation>请指定 cpu、cuda，或按编号指定 GPU，如 cuda:0,1。</translation>
    </message>
    <message>
        <source>Device for training</source>
        <translation>训练设备</translation>
    </message>
    <message>
        <source>Where the models train. cuda spreads them over all GPUs, or over those listed, and needs a build against a CUDA or ROCm LibTorch.</source>
        <translation>模型在何处训练。cuda 将其分配到所有或所列的 GPU 上，需要基于 CUDA 或 ROCm 版 LibTorch 的构建版本。</translation>
    </message>
    <message>
        <source>Give auto, portable, avx2, avx512, hip, hip with numbers as in hip:0,2, or hip-host.</source>
        <translation>请指定 auto、portable、avx2、avx512、hip、带编号的 hip（如 hip:0,2）或 hip-host。</translation>
    </message>
    <message>
        <source>Any processor</source>
        <translation>任意处理器</translation>
    </message>
    <message>
        <source>Processor with AVX2</source>
        <translation>支持 AVX2 的处理器</translation>
    </message>
    <message>
        <source>Processor with AVX-512</source>
        <translation>支持 AVX-512 的处理器</translation>
    </message>
    <message>
        <source>All GPUs</source>
        <translation>所有 GPU</translation>
    </message>
    <message>
        <source>--%1 has no effect without --submit.</source>
        <translation>没有 --submit 时 --%1 不起作用。</translation>
    </message>
    <message>
        <source>Give --submit slurm or --submit pbs. To run one shard by hand, give --shard K/N.</source>
        <translation>请指定 --submit slurm 或 --submit pbs。若要手动运行单个分片，请指定 --shard K/N。</translation>
    </message>
    <message>
        <source>--%1 has no effect on --dry-run, which estimates the whole job.</source>
        <translation>--%1 对 --dry-run 不起作用，后者估算的是整个作业。</translation>
    </message>
    <message>
        <source>Leave one of them out. --submit with --scripts-only shows what would be requested.</source>
        <translation>请去掉其中一个。--submit 配合 --scripts-only 可显示将申请的资源。</translation>
    </message>
    <message>
        <source>--%1 has no effect without --check.</source>
        <translation>未指定 --check 时，--%1 不起作用。</translation>
    </message>
    <message>
        <source>Give --check too.</source>
        <translation>请同时指定 --check。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Best rows to keep</source>
        <translation>保留的最佳行数</translation>
    </message>
    <message>
        <source>Keep only this many of the best pairs (of all traits together), and of each order&apos;s combinations. By default 1,000 combinations are kept, and run keeps at most a million pairs.</source>
        <translation>最佳 SNP 对（所有性状合计）和各阶组合只保留这么多。默认保留 1,000 个组合，run 最多保留一百万个 SNP 对。</translation>
    </message>
    <message>
        <source>Keep only this many of the best pairs, and of each order&apos;s combinations.</source>
        <translation>最佳 SNP 对和各阶组合只保留这么多。</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>核心数</translation>
    </message>
    <message>
        <source>How many cores to use; all by default. Results do not depend on it.</source>
        <translation>使用的核心数；默认为全部。不影响结果。</translation>
    </message>
    <message>
        <source>Memory limit in MB</source>
        <translation>内存上限（MB）</translation>
    </message>
    <message>
        <source>The machine&apos;s</source>
        <translation>本机容量</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>The seed of every random choice.</source>
        <translation>所有随机选择的种子。</translation>
    </message>
    <message>
        <source>Device for counting</source>
        <translation>计数设备</translation>
    </message>
    <message>
        <source>What counts genotypes: a kind of CPU kernel, or hip for all GPUs, AMD&apos;s and NVIDIA&apos;s. hip:0,2 picks some. auto takes GPUs for long searches. Results do not depend on it.</source>
        <translation>用什么统计基因型：某种 CPU 内核，或用 hip 表示所有 GPU（AMD 和 NVIDIA）。hip:0,2 可选用其中几个。auto 在长时间搜索时使用 GPU。不影响结果。</translation>
    </message>
    <message>
        <source>Smallest cell in the report</source>
        <translation>报告中的最小单元格</translation>
    </message>
    <message>
        <source>Withhold genotype cells with fewer samples than this, and others that would give them away. 1 shows every cell.</source>
        <translation>隐去样本数少于此值的基因型单元格，以及可据以推算出它们的其他单元格。设为 1 则显示所有单元格。</translation>
    </message>
    <message>
        <source>Replace existing files</source>
        <translation>替换现有文件</translation>
    </message>
    <message>
        <source>Replace files that this command did not write, or that have been edited since. In a study&apos;s folder they are moved aside.</source>
        <translation>替换并非此命令写出或写出后被编辑过的文件。在研究文件夹中，这些文件会被移开另存。</translation>
    </message>
    <message>
        <source>Estimate only</source>
        <translation>仅估算</translation>
    </message>
    <message>
        <source>Write nothing, and give the tests, time, memory and disk that the job needs, from a short trial.</source>
        <translation>不写出任何内容，只通过简短试运行给出作业所需的检验数、时间、内存和磁盘空间。</translation>
    </message>
    <message>
        <source>Progress display</source>
        <translation>进度显示</translation>
    </message>
    <message>
        <source>How progress is shown: for people, as JSON lines, or not at all.</source>
        <translation>进度的显示方式：供人阅读、JSON 行或不显示。</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Give a shard&apos;s number and how many there are, such as 2/8.</source>
        <translation>请指定分片编号和分片总数，如 2/8。</translation>
    </message>
    <message>
        <source>One part only</source>
        <translation>只运行一部分</translation>
    </message>
    <message>
        <source>Do the K-th of N parts of the job. When all N are done, in any order, merge joins them.</source>
        <translation>执行作业 N 个部分中的第 K 个。N 个部分全部完成后（顺序不限），用 merge 合并。</translation>
    </message>
    <message>
        <source>The whole job</source>
        <translation>整个作业</translation>
    </message>
    <message>
        <source>--submit and --shard contradict each other: the scheduler numbers the shards.</source>
        <translation>--submit 与 --shard 相互冲突：分片由调度器编号。</translation>
    </message>
    <message>
        <source>Leave --shard out.</source>
        <translation>请去掉 --shard。</translation>
    </message>
    <message>
        <source>On a Slurm cluster</source>
        <translation>在 Slurm 集群上</translation>
    </message>
    <message>
        <source>On a PBS cluster</source>
        <translation>在 PBS 集群上</translation>
    </message>
    <message>
        <source>Where to run</source>
        <translation>运行位置</translation>
    </message>
    <message>
        <source>Hand the job to this scheduler, as an array of shards and their merge.</source>
        <translation>将作业以分片数组及其合并的形式交给此调度器。</translation>
    </message>
    <message>
        <source>A cluster must see the files and the study folder under the same paths.</source>
        <translation>集群必须能以相同路径访问这些文件和研究文件夹。</translation>
    </message>
    <message>
        <source>On this computer</source>
        <translation>在本机上</translation>
    </message>
    <message>
        <source>Cluster jobs</source>
        <translation>集群作业数</translation>
    </message>
    <message>
        <source>With --submit, the number of jobs to divide the work into.</source>
        <translation>配合 --submit，将工作分成的作业数。</translation>
    </message>
    <message>
        <source>How many jobs to divide the work into.</source>
        <translation>将工作分成多少个作业。</translation>
    </message>
    <message>
        <source>Give the scheduler&apos;s options as one quoted text.</source>
        <translation>请将调度器选项写成一段加引号的文本。</translation>
    </message>
    <message>
        <source>Options for the scheduler</source>
        <translation>调度器选项</translation>
    </message>
    <message>
        <source>With --submit, options for each sbatch or qsub, such as &apos;--partition=long&apos;. They come after ours, and override them.</source>
        <translation>配合 --submit，传给每次 sbatch 或 qsub 的选项，如“--partition=long”。它们排在本程序的选项之后，并会将其覆盖。</translation>
    </message>
    <message>
        <source>Such as your partition or account, as you would give them to sbatch or qsub.</source>
        <translation>如您的分区或账户，写法与传给 sbatch 或 qsub 时相同。</translation>
    </message>
    <message>
        <source>Only write the scripts</source>
        <translation>只生成脚本</translation>
    </message>
    <message>
        <source>With --submit, write the scripts into the study&apos;s cluster folder, and submit nothing.</source>
        <translation>配合 --submit，将脚本写入研究的 cluster 文件夹，但不提交。</translation>
    </message>
    <message>
        <source>They are saved in the study&apos;s folder, and nothing is submitted.</source>
        <translation>脚本保存在研究文件夹中，不提交任何作业。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>另一种</translation>
    </message>
    <message>
        <source>Check each GPU&apos;s results against the CPU&apos;s, and time both.</source>
        <translation>将每个 GPU 的结果与 CPU 的核对，并对两者计时。</translation>
    </message>
    <message>
        <source>The GPUs to check.</source>
        <translation>要检查的 GPU。</translation>
    </message>
    <message>
        <source>The least time of each timed job, in seconds; 0 times nothing.</source>
        <translation>每个计时作业的最短时间，以秒计；0 表示不计时。</translation>
    </message>
    <message>
        <source>As a page of the manual, a man page, or completion for bash.</source>
        <translation>输出为手册页面、man 页面或 bash 补全脚本。</translation>
    </message>
    <message>
        <source>Additive</source>
        <translation>加性</translation>
    </message>
    <message>
        <source>Genotypic</source>
        <translation>基因型</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Logistic</source>
        <translation>Logistic</translation>
    </message>
    <message>
        <source>Regression model</source>
        <translation>回归模型</translation>
    </message>
    <message>
        <source>The regression: logistic by default for a case-control trait, linear for a quantitative one.</source>
        <translation>回归方法：病例对照性状默认为 logistic，数量性状默认为 linear。</translation>
    </message>
    <message>
        <source>By the kind of trait</source>
        <translation>按性状类型</translation>
    </message>
    <message>
        <source>Genotype coding</source>
        <translation>基因型编码</translation>
    </message>
    <message>
        <source>How genotypes enter the regression: as 0, 1 or 2 copies of an allele, or as three groups.</source>
        <translation>基因型进入回归的方式：作为等位基因的 0、1、2 个拷贝，或作为三个组。</translation>
    </message>
    <message>
        <source>How genotypes enter the regression: as 0, 1 or 2 copies of an allele, or as three groups. Unless it is given, run scans the pairs with both.</source>
        <translation>基因型进入回归的方式：作为等位基因的 0、1、2 个拷贝，或作为三个组。若不指定，run 会用两种方式扫描 SNP 对。</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Most steps of a fit</source>
        <translation>拟合的最大步数</translation>
    </message>
    <message>
        <source>The most steps of a logistic fit. One that needs more is counted, and gets no P value.</source>
        <translation>Logistic 拟合的最大迭代步数。需要更多步的拟合会被计数，但没有 P 值。</translation>
    </message>
    <message>
        <source>Tolerance of a fit</source>
        <translation>拟合的容差</translation>
    </message>
    <message>
        <source>A logistic fit ends when its next step would lower the deviance by less than this.</source>
        <translation>当下一步迭代使离差的降幅小于此值时，Logistic 拟合即结束。</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>SNP 对</translation>
    </message>
    <message>
        <source>Highest P reported</source>
        <translation>报告的最大 P 值</translation>
    </message>
    <message>
        <source>Report the pairs with a P value up to this: 1e-4 by default, or 1 with --top.</source>
        <translation>报告 P 值不超过此值的 SNP 对：默认为 1e-4，指定 --top 时为 1。</translation>
    </message>
    <message>
        <source>Report the pairs with a P value up to this: 0.0001 by default, or any where the number of best rows is set.</source>
        <translation>报告 P 值不超过此值的 SNP 对：默认为 0.0001；设置了保留的最佳行数时则不限。</translation>
    </message>
    <message>
        <source>First SNP list</source>
        <translation>第一个 SNP 列表</translation>
    </message>
    <message>
        <source>Test only the pairs that have one of these SNPs: IDs, genes or regions, typed or in a file. The findings are corrected for this search alone.</source>
        <translation>只检验含有这些 SNP 之一的 SNP 对：ID、基因或区域，可直接输入或写在文件中。发现仅对此次搜索作校正。</translation>
    </message>
    <message>
        <source>All SNPs</source>
        <translation>全部 SNP</translation>
    </message>
    <message>
        <source>Second SNP list</source>
        <translation>第二个 SNP 列表</translation>
    </message>
    <message>
        <source>With --set-a, test only the pairs that have one SNP from each list.</source>
        <translation>配合 --set-a，只检验两个列表各出一个 SNP 的对。</translation>
    </message>
    <message>
        <source>With a first list, test only the pairs that have one SNP from each.</source>
        <translation>配合第一个列表，只检验两个列表各出一个 SNP 的对。</translation>
    </message>
    <message>
        <source>--set-b names the partners of --set-a, which is not given.</source>
        <translation>--set-b 指定与 --set-a 配对的 SNP，但后者未指定。</translation>
    </message>
    <message>
        <source>Give both, or --set-a alone to pair its SNPs with all others.</source>
        <translation>请同时指定两者，或只指定 --set-a，使其中的 SNP 与其他所有 SNP 配对。</translation>
    </message>
    <message>
        <source>Find each SNP&apos;s best partner</source>
        <translation>找出每个 SNP 的最佳配对</translation>
    </message>
    <message>
        <source>Also find each SNP&apos;s best partner, whatever its P value.</source>
        <translation>同时找出每个 SNP 的最佳配对，不论 P 值大小。</translation>
    </message>
    <message>
        <source>Also write PLINK&apos;s formats</source>
        <translation>同时写出 PLINK 格式</translation>
    </message>
    <message>
        <source>Also write the pairs and a summary by SNP in the formats of PLINK&apos;s --epistasis.</source>
        <translation>同时按 PLINK --epistasis 的格式写出 SNP 对及按 SNP 的汇总。</translation>
    </message>
    <message>
        <source>Also write the pairs and a summary by SNP as PLINK&apos;s epistasis test does.</source>
        <translation>同时按 PLINK 上位性检验的格式写出 SNP 对及按 SNP 的汇总。</translation>
    </message>
    <message>
        <source>P counted in PLINK&apos;s summary</source>
        <translation>计入 PLINK 汇总的 P 值</translation>
    </message>
    <message>
        <source>The P value up to which PLINK&apos;s summary counts a pair.</source>
        <translation>P 值不超过此值的 SNP 对计入 PLINK 汇总。</translation>
    </message>
    <message>
        <source>--epi2 has no effect: only PLINK&apos;s summary counts pairs by it.</source>
        <translation>--epi2 不起作用：只有 PLINK 汇总表按它统计 SNP 对。</translation>
    </message>
    <message>
        <source>Give --plink-output too.</source>
        <translation>请同时指定 --plink-output。</translation>
    </message>
    <message>
        <source>Fit every pair exactly</source>
        <translation>精确拟合每个 SNP 对</translation>
    </message>
    <message>
        <source>Fit every pair exactly. It is much slower and reports the same pairs.</source>
        <translation>精确拟合每个 SNP 对。速度慢得多，报告的 SNP 对相同。</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Give an order from 2 to 8, or a range such as 2-4.</source>
        <translation>请指定 2 至 8 的阶数，或一个范围，如 2-4。</translation>
    </message>
    <message>
        <source>SNPs in a combination</source>
        <translation>每个组合的 SNP 数</translation>
    </message>
    <message>
        <source>A number from 2 to 8, or a range such as 2-4.</source>
        <translation>2 到 8 之间的数，或 2-4 这样的范围。</translation>
    </message>
    <message>
        <source>K2 (Bayesian)</source>
        <translation>K2（贝叶斯）</translation>
    </message>
    <message>
        <source>Mutual information</source>
        <translation>互信息</translation>
    </message>
    <message>
        <source>Chi-square</source>
        <translation>卡方</translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation>方差分析</translation>
    </message>
    <message>
        <source>Score of a combination</source>
        <translation>组合的评分方法</translation>
    </message>
    <message>
        <source>What scores a combination: k2 by default for a case-control trait, anova for a quantitative one or with covariates.</source>
        <translation>用什么为组合评分：病例对照性状默认为 k2，数量性状或有协变量时默认为 anova。</translation>
    </message>
    <message>
        <source>K2 by default for cases and controls; ANOVA for a quantitative trait or with covariates.</source>
        <translation>病例对照默认用 K2；数量性状或有协变量时用方差分析。</translation>
    </message>
    <message>
        <source>Study with the ranking</source>
        <translation>含排序的研究</translation>
    </message>
    <message>
        <source>Take the shortlist from this study&apos;s ranking. Without it all SNPs are searched.</source>
        <translation>从此研究的排序中选取入围名单。不指定则搜索全部 SNP。</translation>
    </message>
    <message>
        <source>Search all SNPs</source>
        <translation>搜索全部 SNP</translation>
    </message>
    <message>
        <source>Give a share such as 5%, a count of 2 or more, or auto.</source>
        <translation>请指定比例（如 5%）、不小于 2 的个数，或 auto。</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>入围名单</translation>
    </message>
    <message>
        <source>How many of the best-ranked SNPs to search. auto takes up to 5% (100 at least), thins them by LD and fits each order to the budget.</source>
        <translation>搜索多少个排名靠前的 SNP。auto 最多取 5%（至少 100 个），按 LD 精简，并使各阶都符合预算。</translation>
    </message>
    <message>
        <source>How many of the best-ranked SNPs to search: a count, a share such as 5%, or auto to fit the time budget.</source>
        <translation>搜索多少个排名靠前的 SNP：个数、比例（如 5%），或用 auto 按时间预算确定。</translation>
    </message>
    <message>
        <source>--shortlist takes the best SNPs of a ranking, and none is given.</source>
        <translation>--shortlist 从排序中选取最佳 SNP，但未指定排序。</translation>
    </message>
    <message>
        <source>Give --from STUDY, a study in which rank has been run.</source>
        <translation>请指定 --from STUDY，即已运行过 rank 的研究。</translation>
    </message>
    <message>
        <source>Give a time such as 90s, 10m or 2h.</source>
        <translation>请指定时间，如 90s、10m 或 2h。</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>时间预算</translation>
    </message>
    <message>
        <source>Such as 90s, 10m or 2h, as estimated for two cores. It sizes the search for combinations; every pair is tested regardless.</source>
        <translation>如 90s、10m 或 2h，按两个核心估算。它决定组合搜索的规模；所有 SNP 对总会被检验。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Share of samples held out</source>
        <translation>留出样本比例</translation>
    </message>
    <message>
        <source>Set this share of the samples aside. The search never sees their trait, and their test alone decides what is significant.</source>
        <translation>留出这一比例的样本。搜索不会看到其性状，显著与否仅由对它们的检验决定。</translation>
    </message>
    <message>
        <source>Such as 0.3. The search never sees their trait, and their test alone decides what is significant.</source>
        <translation>如 0.3。搜索不会看到其性状，显著与否仅由对它们的检验决定。</translation>
    </message>
    <message>
        <source>Permutations</source>
        <translation>置换次数</translation>
    </message>
    <message>
        <source>Scan all pairs again with the trait shuffled this many times, and compare each pair found with the best of each scan. That tests no association at all, not no interaction.</source>
        <translation>将性状置换这么多次并重新扫描所有 SNP 对，再将找到的每一对与各次扫描的最佳对比较。它检验的原假设是完全无关联，而不是无交互作用。</translation>
    </message>
    <message>
        <source>Traits to correct for</source>
        <translation>校正所用的性状数</translation>
    </message>
    <message>
        <source>Correct the findings for this many traits, when each has a run of its own. A run of several traits corrects for at least those.</source>
        <translation>各性状分别运行时，按此性状数校正发现。包含多个性状的运行至少按其所含的性状数校正。</translation>
    </message>
    <message>
        <source>Export the samples&apos; data for the findings</source>
        <translation>导出与发现相关的样本数据</translation>
    </message>
    <message>
        <source>Write finding_samples.tsv, with each sample&apos;s trait, covariates and calls at the leading findings&apos; SNPs, to refit them in another program. The study then holds genotypes.</source>
        <translation>写出 finding_samples.tsv，内含每个样本的性状、协变量及其在主要发现的 SNP 上的分型结果，以便在其他程序中重新拟合。研究中将因此含有基因型。</translation>
    </message>
    <message>
        <source>Genes to look up</source>
        <translation>要查询的基因</translation>
    </message>
    <message>
        <source>Gene symbols to look up: gene_lookup.tsv gives their highly ranked SNPs.</source>
        <translation>要查询的基因符号：gene_lookup.tsv 给出其排名靠前的 SNP。</translation>
    </message>
    <message>
        <source>Split the findings by</source>
        <translation>发现的分层变量</translation>
    </message>
    <message>
        <source>Give each finding&apos;s effect in each stratum of this covariate, or of sex, and test whether it differs. A column of --covar that splits is adjusted for too.</source>
        <translation>给出每个发现在此协变量（或性别）各层中的效应，并检验其是否不同。用于分层的 --covar 列也会被校正。</translation>
    </message>
    <message>
        <source>Multiplicative</source>
        <translation>乘性</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>XOR</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Pure</source>
        <translation>纯交互</translation>
    </message>
    <message>
        <source>--%1 has no effect: the input&apos;s own samples and SNPs are used.</source>
        <translation>--%1 不起作用：使用的是输入自身的样本和 SNP。</translation>
    </message>
    <message>
        <source>--%1 has no effect: a quantitative trait has --samples.</source>
        <translation>--%1 不起作用：数量性状使用 --samples。</translation>
    </message>
    <message>
        <source>--%1 has no effect: --penetrance gives the table.</source>
        <translation>--%1 不起作用：表已由 --penetrance 给出。</translation>
    </message>
    <message>
        <source>--%1 has no effect: --causal-snps names the SNPs.</source>
        <translation>--%1 不起作用：SNP 已由 --causal-snps 指定。</translation>
    </message>
    <message>
        <source>--%1 has no effect: --grid gives the tables.</source>
        <translation>--%1 不起作用：各表已由 --grid 给出。</translation>
    </message>
    <message>
        <source>PLINK fileset</source>
        <translation>PLINK 文件集</translation>
    </message>
    <message>
        <source>Plant the interaction in the genotypes of this PLINK fileset, so that LD is real.</source>
        <translation>将交互作用植入此 PLINK 文件集的基因型中，使 LD 真实。</translation>
    </message>
    <message>
        <source>Plant it in the genotypes of a study that ships with Interloci.</source>
        <translation>将其植入 Interloci 自带研究的基因型中。</translation>
    </message>
    <message>
        <source>Give either --bfile PREFIX or --example NAME.</source>
        <translation>--bfile PREFIX 和 --example NAME 请指定其一。</translation>
    </message>
    <message>
        <source>Write PREFIX.bed, .bim, .fam, .truth.tsv and .penetrance.txt.</source>
        <translation>写出 PREFIX.bed、.bim、.fam、.truth.tsv 和 .penetrance.txt。</translation>
    </message>
    <message>
        <source>A folder and a name for the genotypes, the causal SNPs and their penetrance table.</source>
        <translation>用于基因型、因果 SNP 及其外显率表的文件夹和名称。</translation>
    </message>
    <message>
        <source>Files to write</source>
        <translation>要写出的文件</translation>
    </message>
    <message>
        <source>Write the table PREFIX.tsv, the plot PREFIX.pdf, and each dataset&apos;s ranks to PREFIX.ranks.tsv.</source>
        <translation>写出表 PREFIX.tsv、图 PREFIX.pdf，并将各数据集的排名写入 PREFIX.ranks.tsv。</translation>
    </message>
    <message>
        <source>A folder and a name for the table, the plot and each dataset&apos;s ranks.</source>
        <translation>用于表、图和各数据集排名的文件夹和名称。</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>交互作用</translation>
    </message>
    <message>
        <source>Model of interaction</source>
        <translation>交互作用模型</translation>
    </message>
    <message>
        <source>How risk follows from the genotypes. random draws a table; pure draws one in which no SNP, and no smaller set of them, has any effect.</source>
        <translation>风险如何由基因型决定。random 随机抽取一个表；pure 抽取的表中，任何单个 SNP 及更小的 SNP 集合都没有效应。</translation>
    </message>
    <message>
        <source>How risk follows from the genotypes. In a pure model no smaller set of the SNPs has any effect.</source>
        <translation>风险如何由基因型决定。在纯交互模型中，这些 SNP 的任何更小集合都没有效应。</translation>
    </message>
    <message>
        <source>Models of interaction</source>
        <translation>交互作用模型</translation>
    </message>
    <message>
        <source>Penetrance table</source>
        <translation>外显率表</translation>
    </message>
    <message>
        <source>Your own table in place of a model: a value for each combination of genotypes.</source>
        <translation>用您自己的表代替模型：每种基因型组合一个值。</translation>
    </message>
    <message>
        <source>Use the model</source>
        <translation>使用模型</translation>
    </message>
    <message>
        <source>Interacting SNPs</source>
        <translation>交互作用的 SNP 数</translation>
    </message>
    <message>
        <source>How many SNPs interact.</source>
        <translation>参与交互作用的 SNP 数。</translation>
    </message>
    <message>
        <source>Frequency of the causal alleles</source>
        <translation>因果等位基因频率</translation>
    </message>
    <message>
        <source>The minor allele frequency of all causal SNPs, or of each.</source>
        <translation>所有因果 SNP 共同的或各自的次要等位基因频率。</translation>
    </message>
    <message>
        <source>Frequencies of the causal alleles</source>
        <translation>因果等位基因频率</translation>
    </message>
    <message>
        <source>The minor allele frequencies to try, each for all causal SNPs.</source>
        <translation>要尝试的次要等位基因频率，每个值用于所有因果 SNP。</translation>
    </message>
    <message>
        <source>Heritability</source>
        <translation>遗传度</translation>
    </message>
    <message>
        <source>The share of the trait&apos;s variance that the causal SNPs explain; 0.1 unless --prevalence is given.</source>
        <translation>因果 SNP 所解释的性状方差比例；未指定 --prevalence 时默认为 0.1。</translation>
    </message>
    <message>
        <source>0.1</source>
        <translation>0.1</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>患病率</translation>
    </message>
    <message>
        <source>The share of the population that has the disease. Without it the highest penetrance is 1; a random or pure table has 0.5.</source>
        <translation>人群中患病者的比例。不指定则最高外显率为 1；random 或 pure 表取 0.5。</translation>
    </message>
    <message>
        <source>Share of single-SNP effects</source>
        <translation>单 SNP 效应比例</translation>
    </message>
    <message>
        <source>For a random table, the share of the heritability that single SNPs explain; as drawn by default.</source>
        <translation>随机表中由单个 SNP 解释的遗传度比例；默认按抽取结果。</translation>
    </message>
    <message>
        <source>As drawn</source>
        <translation>按抽取结果</translation>
    </message>
    <message>
        <source>Give SNP IDs, separated by commas.</source>
        <translation>请指定 SNP ID，以逗号分隔。</translation>
    </message>
    <message>
        <source>Causal SNPs</source>
        <translation>因果 SNP</translation>
    </message>
    <message>
        <source>The SNPs of the input to make causal. By default they are drawn from those near --maf.</source>
        <translation>输入中要设为因果的 SNP。默认从频率接近 --maf 的 SNP 中抽取。</translation>
    </message>
    <message>
        <source>Drawn at random</source>
        <translation>随机抽取</translation>
    </message>
    <message>
        <source>--%1 has no effect: it names SNPs of an input (--bfile), and none is given.</source>
        <translation>--%1 不起作用：它指定的是输入（--bfile）中的 SNP，但未指定输入。</translation>
    </message>
    <message>
        <source>The transformer paper&apos;s</source>
        <translation>Transformer 论文所用</translation>
    </message>
    <message>
        <source>Published grid</source>
        <translation>已发表的参数网格</translation>
    </message>
    <message>
        <source>The 394 tables of the transformer paper, or those of them that --model, --order, --maf and --heritability pick.</source>
        <translation>Transformer 论文中的 394 个表，或其中由 --model、--order、--maf 和 --heritability 选出的表。</translation>
    </message>
    <message>
        <source>The 394 tables of the transformer paper, or those of them that the other settings pick.</source>
        <translation>Transformer 论文中的 394 个表，或其中由其他设置选出的表。</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Datasets for each model</source>
        <translation>每个模型的数据集数</translation>
    </message>
    <message>
        <source>How many datasets to simulate for each table.</source>
        <translation>每个表模拟的数据集数。</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>How many cases.</source>
        <translation>病例数。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>How many controls.</source>
        <translation>对照数。</translation>
    </message>
    <message>
        <source>Quantitative trait</source>
        <translation>数量性状</translation>
    </message>
    <message>
        <source>Simulate a measurement, and not a disease.</source>
        <translation>模拟测量值，而非疾病。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>How many samples have the measurement.</source>
        <translation>有测量值的样本数。</translation>
    </message>
    <message>
        <source>--%1 has no effect: a case-control study has --cases and --controls.</source>
        <translation>--%1 不起作用：病例对照研究使用 --cases 和 --controls。</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>How many SNPs, the causal ones included.</source>
        <translation>SNP 数，包括因果 SNP。</translation>
    </message>
    <message>
        <source>Number of chromosomes</source>
        <translation>染色体数</translation>
    </message>
    <message>
        <source>How many chromosomes the SNPs are spread over.</source>
        <translation>SNP 分布在多少条染色体上。</translation>
    </message>
    <message>
        <source>Frequency of the other alleles</source>
        <translation>其他等位基因的频率</translation>
    </message>
    <message>
        <source>The minor allele frequency of the other SNPs, or the two ends of its range.</source>
        <translation>其他 SNP 的次要等位基因频率，或其范围的两端。</translation>
    </message>
    <message>
        <source>Share of missing calls</source>
        <translation>分型缺失率</translation>
    </message>
    <message>
        <source>The share of calls that are missing, at random.</source>
        <translation>随机缺失的分型结果比例。</translation>
    </message>
    <message>
        <source>Saved studies</source>
        <translation>已保存的研究</translation>
    </message>
    <message>
        <source>Study to replicate</source>
        <translation>要重复验证的研究</translation>
    </message>
    <message>
        <source>The study whose findings to test. Its findings and its report are updated.</source>
        <translation>要检验其发现的研究。其发现和报告将被更新。</translation>
    </message>
    <message>
        <source>The study folder.</source>
        <translation>研究文件夹。</translation>
    </message>
    <message>
        <source>The cohorts are on the same strand</source>
        <translation>各队列在同一条链上</translation>
    </message>
    <message>
        <source>The cohorts name their alleles on the same strand, so A/T and C/G SNPs can be tested too.</source>
        <translation>各队列按同一条链命名等位基因，因此 A/T 和 C/G SNP 也可以检验。</translation>
    </message>
    <message>
        <source>Where to write the report; report.pdf in the study by default.</source>
        <translation>报告的写出位置；默认为研究中的 report.pdf。</translation>
    </message>
    <message>
        <source>The folder for the copy.</source>
        <translation>存放副本的文件夹。</translation>
    </message>
    <message>
        <source>The paper size.</source>
        <translation>纸张大小。</translation>
    </message>
    <message>
        <source>For the shards of run: stop before the refinement, so that it can be sharded too.</source>
        <translation>用于 run 的分片：在精细搜索之前停止，以便它也能分片运行。</translation>
    </message>
    <message>
        <source>--%1 chooses among the columns of a trait file, and none is given.</source>
        <translation>--%1 用于选择性状文件中的列，但未指定性状文件。</translation>
    </message>
    <message>
        <source>Give --pheno FILE.</source>
        <translation>请指定 --pheno FILE。</translation>
    </message>
    <message>
        <source>Give values such as -999 or height:0, separated by commas, each once.</source>
        <translation>请指定值，如 -999 或 height:0，以逗号分隔，不要重复。</translation>
    </message>
    <message>
        <source>Give column names, separated by commas, each once.</source>
        <translation>请指定列名，以逗号分隔，不要重复。</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>性状</translation>
    </message>
    <message>
        <source>Trait file</source>
        <translation>性状文件</translation>
    </message>
    <message>
        <source>The genotype files&apos; own trait</source>
        <translation>基因型文件自带的性状</translation>
    </message>
    <message>
        <source>Trait column</source>
        <translation>性状列</translation>
    </message>
    <message>
        <source>The trait file&apos;s column to analyse; the first by default. run, qc and pairs take several.</source>
        <translation>性状文件中要分析的列，默认为第一列。run、qc 和 pairs 可接受多列。</translation>
    </message>
    <message>
        <source>The trait file&apos;s column to analyse.</source>
        <translation>性状文件中要分析的列。</translation>
    </message>
    <message>
        <source>The first</source>
        <translation>第一列</translation>
    </message>
    <message>
        <source>--pheno-name and --all-pheno contradict each other.</source>
        <translation>--pheno-name 与 --all-pheno 相互冲突。</translation>
    </message>
    <message>
        <source>Analyse every trait</source>
        <translation>分析所有性状</translation>
    </message>
    <message>
        <source>Analyse every column of the trait file.</source>
        <translation>分析性状文件的每一列。</translation>
    </message>
    <message>
        <source>Cases and controls</source>
        <translation>病例和对照</translation>
    </message>
    <message>
        <source>Quantitative</source>
        <translation>数量性状</translation>
    </message>
    <message>
        <source>Kind of trait</source>
        <translation>性状类型</translation>
    </message>
    <message>
        <source>What the trait is, where its values do not say: 0, 1 and 2 may be a score, or PLINK&apos;s codes for missing, control and case.</source>
        <translation>无法由取值判断时，指明性状的类型：0、1 和 2 可能是评分，也可能是 PLINK 表示缺失、对照和病例的代码。</translation>
    </message>
    <message>
        <source>By its values</source>
        <translation>按取值判断</translation>
    </message>
    <message>
        <source>As given</source>
        <translation>原始值</translation>
    </message>
    <message>
        <source>Natural logarithm</source>
        <translation>自然对数</translation>
    </message>
    <message>
        <source>Normal scores of the ranks</source>
        <translation>秩的正态得分</translation>
    </message>
    <message>
        <source>Scale of the trait</source>
        <translation>性状的尺度</translation>
    </message>
    <message>
        <source>Analyse a quantitative trait as given (none), as its natural logarithm (log), or by the rank-based inverse normal transformation (normal). replicate follows the study.</source>
        <translation>分析数量性状时使用原始值（none）、自然对数（log）或基于秩的逆正态变换（normal）。replicate 沿用研究的设置。</translation>
    </message>
    <message>
        <source>A skewed trait can show interactions that come from its scale alone.</source>
        <translation>呈偏态分布的性状可能显示出仅由其尺度造成的交互作用。</translation>
    </message>
    <message>
        <source>Codes for missing</source>
        <translation>缺失值代码</translation>
    </message>
    <message>
        <source>More values that mean a missing trait or covariate, such as -1,-3. Write height:0 for one column alone.</source>
        <translation>其他表示性状或协变量缺失的值，如 -1,-3。只针对某一列时写作 height:0。</translation>
    </message>
    <message>
        <source>NA and -9</source>
        <translation>NA 和 -9</translation>
    </message>
    <message>
        <source>Values that are data</source>
        <translation>属于真实数据的值</translation>
    </message>
    <message>
        <source>Values of a trait or covariate that are data although they look like codes for missing, such as -9 or dose:0. With all, no number is questioned.</source>
        <translation>性状或协变量中看似缺失值代码、实为真实数据的值，如 -9 或 dose:0。指定 all 则不质疑任何数字。</translation>
    </message>
    <message>
        <source>Columns of categories</source>
        <translation>分类变量列</translation>
    </message>
    <message>
        <source>Columns whose values stand for groups, although they may be numbers.</source>
        <translation>取值代表分组的列，即使其值是数字。</translation>
    </message>
    <message>
        <source>By their names and values</source>
        <translation>按名称和取值判断</translation>
    </message>
    <message>
        <source>Columns of measurements</source>
        <translation>测量值列</translation>
    </message>
    <message>
        <source>Columns whose numbers are amounts, although they may look like groups.</source>
        <translation>数字表示数量的列，即使看起来像分组。</translation>
    </message>
    <message>
        <source>Give a column&apos;s name or number.</source>
        <translation>请指定列名或列号。</translation>
    </message>
    <message>
        <source>Column of sample IDs</source>
        <translation>样本 ID 列</translation>
    </message>
    <message>
        <source>The column of sample IDs in the tables and sample lists that have it: its name, or its number if it has none.</source>
        <translation>表格和样本列表中的样本 ID 列（适用于含该列者）：列名，没有名称则用列号。</translation>
    </message>
    <message>
        <source>Detect it</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Give an encoding&apos;s name, such as GBK, Shift_JIS or windows-1251.</source>
        <translation>请指定编码名称，如 GBK、Shift_JIS 或 windows-1251。</translation>
    </message>
    <message>
        <source>Text encoding</source>
        <translation>文本编码</translation>
    </message>
    <message>
        <source>The encoding of the tables of samples that are not Unicode, such as GBK; windows-1252 by default.</source>
        <translation>非 Unicode 样本表格的编码，如 GBK；默认为 windows-1252。</translation>
    </message>
    <message>
        <source>Covariates</source>
        <translation>协变量</translation>
    </message>
    <message>
        <source>Covariate file</source>
        <translation>协变量文件</translation>
    </message>
    <message>
        <source>Columns to adjust for</source>
        <translation>要调整的列</translation>
    </message>
    <message>
        <source>The covariate file&apos;s columns to adjust for, such as age,PC1-PC5; all by default.</source>
        <translation>协变量文件中要调整的列，如 age,PC1-PC5；默认为全部。</translation>
    </message>
    <message>
        <source>--covar-name chooses among the columns of a covariate file, and none is given.</source>
        <translation>--covar-name 用于选择协变量文件中的列，但未指定协变量文件。</translation>
    </message>
    <message>
        <source>Column of plates or batches</source>
        <translation>分型板或批次列</translation>
    </message>
    <message>
        <source>The column of the covariate or trait file that names each sample&apos;s plate or batch. run checks its findings against it. It is no covariate unless --covar-name names it.</source>
        <translation>协变量文件或性状文件中标明各样本所属分型板或批次的列，run 用它核查发现。除非在 --covar-name 中指定，否则它不作为协变量。</translation>
    </message>
    <message>
        <source>--batch names a column of the covariate or trait file, and neither is given.</source>
        <translation>--batch 指定的是协变量文件或性状文件中的列，但这两个文件都未指定。</translation>
    </message>
    <message>
        <source>Give --covar FILE.</source>
        <translation>请指定 --covar FILE。</translation>
    </message>
    <message>
        <source>Give SNP IDs, separated by commas, each once.</source>
        <translation>请指定 SNP ID，用逗号分隔，每个只写一次。</translation>
    </message>
    <message>
        <source>SNPs to adjust for</source>
        <translation>要调整的 SNP</translation>
    </message>
    <message>
        <source>Adjust for the allele counts of these SNPs, even if a filter removes them. A sample with no call at one of them is left out.</source>
        <translation>调整这些 SNP 的等位基因拷贝数，即使它们被过滤掉也是如此。在其中任一 SNP 上无分型结果的样本将被剔除。</translation>
    </message>
    <message>
        <source>How many principal components of the genotypes to adjust for, against mixed ancestry.</source>
        <translation>为应对祖源混杂而调整的基因型主成分数。</translation>
    </message>
    <message>
        <source>Always, by a mixed model</source>
        <translation>始终调整，用混合模型</translation>
    </message>
    <message>
        <source>Never: plain regression</source>
        <translation>从不调整：普通回归</translation>
    </message>
    <message>
        <source>Adjust for ancestry and relatives</source>
        <translation>调整祖源和亲缘关系</translation>
    </message>
    <message>
        <source>Adjust every test for ancestry, relatives and a polygenic background: where the data show them (auto), always by a mixed model (mixed), or not at all, as PLINK&apos;s regressions do (none).</source>
        <translation>在每项检验中调整祖源、亲缘关系和多基因背景：数据显示存在时调整（auto）、始终用混合模型调整（mixed），或像 PLINK 的回归那样完全不调整（none）。</translation>
    </message>
    <message>
        <source>Ancestry, relatives and many small effects can fake an interaction or hide one. Interloci looks for them, and adjusts every test for those that it finds.</source>
        <translation>祖源、亲缘关系和众多微小效应可能造成虚假的交互作用，也可能掩盖真实的交互作用。Interloci 会查找这些因素，并在每项检验中调整所找到的因素。</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>请指定 %1 至 %2 之间的整数。</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>请指定 %1 至 %2 之间的数。</translation>
    </message>
    <message>
        <source>Give no value.</source>
        <translation>请不要指定值。</translation>
    </message>
    <message>
        <source>Give a path.</source>
        <translation>请指定路径。</translation>
    </message>
    <message>
        <source>Separate several with commas.</source>
        <translation>多个值请以逗号分隔。</translation>
    </message>
    <message>
        <source>--%1 has no effect: the data and the null model are those of the --from study.</source>
        <translation>--%1 不起作用：数据和零模型均取自 --from 指定的研究。</translation>
    </message>
    <message>
        <source>Leave out one of the two.</source>
        <translation>请去掉其中一个。</translation>
    </message>
    <message>
        <source>No list of sets is given.</source>
        <translation>未指定集合列表。</translation>
    </message>
    <message>
        <source>Give --sets FILE, with one set of SNPs a line.</source>
        <translation>请指定 --sets FILE，每行一个 SNP 集合。</translation>
    </message>
    <message>
        <source>No exposure is given.</source>
        <translation>未指定暴露。</translation>
    </message>
    <message>
        <source>Give --exposure NAME, a column of --covar; or sex, or polygenic.</source>
        <translation>请指定 --exposure NAME：可以是 --covar 中的一列，也可以是 sex 或 polygenic。</translation>
    </message>
    <message>
        <source>meta needs two studies or more.</source>
        <translation>meta 至少需要两项研究。</translation>
    </message>
    <message>
        <source>Name them first: interloci meta STUDY STUDY --out STUDY.</source>
        <translation>请先写出各项研究：interloci meta STUDY STUDY --out STUDY。</translation>
    </message>
    <message>
        <source>No name is given for the fileset.</source>
        <translation>未指定文件集的名称。</translation>
    </message>
    <message>
        <source>Give --out PREFIX.</source>
        <translation>请指定 --out PREFIX。</translation>
    </message>
    <message>
        <source>No study is given.</source>
        <translation>未指定研究。</translation>
    </message>
    <message>
        <source>Name it first: interloci replicate STUDY --bfile PREFIX.</source>
        <translation>请先写出研究：interloci replicate STUDY --bfile PREFIX。</translation>
    </message>
    <message>
        <source>Name it first: interloci %1 STUDY.</source>
        <translation>请将其写在最前面：interloci %1 STUDY。</translation>
    </message>
    <message>
        <source>No study folder is given.</source>
        <translation>未指定研究文件夹。</translation>
    </message>
    <message>
        <source>Give --out STUDY.</source>
        <translation>请指定 --out STUDY。</translation>
    </message>
    <message>
        <source>No folder is given for the copy.</source>
        <translation>未指定存放副本的文件夹。</translation>
    </message>
    <message>
        <source>Give --out FOLDER.</source>
        <translation>请指定 --out FOLDER。</translation>
    </message>
    <message>
        <source>No order is given.</source>
        <translation>未指定阶数。</translation>
    </message>
    <message>
        <source>Give --order, such as --order 3 or --order 2-4.</source>
        <translation>请指定 --order，如 --order 3 或 --order 2-4。</translation>
    </message>
    <message>
        <source>--submit needs to know how many jobs to make.</source>
        <translation>--submit 需要知道要生成多少个作业。</translation>
    </message>
    <message>
        <source>Give --shards N.</source>
        <translation>请指定 --shards N。</translation>
    </message>
    <message>
        <source>--%1 has no effect on %2.</source>
        <translation>--%1 对 %2 不起作用。</translation>
    </message>
    <message>
        <source>--%1 lists a value twice.</source>
        <translation>--%1 重复列出了同一个值。</translation>
    </message>
    <message>
        <source>List each once.</source>
        <translation>每项请只列一次。</translation>
    </message>
    <message>
        <source>--maf has %1 values for %2 causal SNPs.</source>
        <translation>--maf 有 %1 个值，而因果 SNP 有 %2 个。</translation>
    </message>
    <message>
        <source>Give one for all of them, or one for each.</source>
        <translation>请给出一个通用值，或各给一个值。</translation>
    </message>
    <message>
        <source>No cell of the paper&apos;s grid has one of the values listed.</source>
        <translation>论文的参数网格中没有任何一格含所列的值。</translation>
    </message>
    <message>
        <source>Its MAFs are 0.05, 0.1, 0.2 and 0.5, and its heritabilities 0.01, 0.05, 0.2 and 0.4. For others, leave out --grid.</source>
        <translation>其 MAF 为 0.05、0.1、0.2 和 0.5，遗传度为 0.01、0.05、0.2 和 0.4。若要用其他值，请去掉 --grid。</translation>
    </message>
    <message>
        <source>The files to write have no name.</source>
        <translation>要写出的文件没有名称。</translation>
    </message>
    <message>
        <source>Give --out PREFIX, such as --out results/trial.</source>
        <translation>请指定 --out PREFIX，如 --out results/trial。</translation>
    </message>
    <message>
        <source>--other-maf has more than two values.</source>
        <translation>--other-maf 的值多于两个。</translation>
    </message>
    <message>
        <source>Give one frequency, or the ends of a range.</source>
        <translation>请给出一个频率，或范围的两端。</translation>
    </message>
    <message>
        <source>--%1 %2 needs cases and controls, and the trait &apos;%3&apos; is quantitative.</source>
        <translation>--%1 %2 需要病例和对照，而“%3”是数量性状。</translation>
    </message>
    <message>
        <source>Give --%1 %2, or leave the option out.</source>
        <translation>请为 --%1 指定%2，或去掉该选项。</translation>
    </message>
    <message>
        <source>--%1 has no effect: a linear model is solved in one step.</source>
        <translation>--%1 不起作用：线性模型一步即可求解。</translation>
    </message>
    <message>
        <source>--score %1 cannot be adjusted for covariates.</source>
        <translation>--score %1 无法调整协变量。</translation>
    </message>
    <message>
        <source>Give --score anova, which can; or leave the covariates out.</source>
        <translation>请指定可作调整的 --score anova，或去掉协变量。</translation>
    </message>
    <message numerus="yes">
        <source>Ranking %n simulated datasets</source>
        <comment>Ranking %n simulated dataset</comment>
        <translation>
            <numerusform>正在对 %n 个模拟数据集排序</numerusform>
        </translation>
    </message>
    <message>
        <source>a selectively typed cross or merged arrays</source>
        <translation>选择性分型的杂交群体或合并的芯片数据</translation>
    </message>
    <message>
        <source>The threshold was raised from %1, which many would exceed by chance alone.</source>
        <translation>阈值已从 %1 调高，因为仅凭偶然就会有许多超过该值。</translation>
    </message>
    <message numerus="yes">
        <source>It disregards %n poorly called SNPs, which saves %1.</source>
        <comment>It disregards %n poorly called SNP, which saves %1.</comment>
        <translation>
            <numerusform>该过滤忽略了 %n 个检出率低的 SNP，从而保留了 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>a cross that is not typed in full</source>
        <translation>未完整分型的杂交群体</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs that were typed in only part of the samples.</source>
        <comment>It spares %n SNP that was typed in only part of the samples.</comment>
        <translation>
            <numerusform>该过滤保留了 %n 个只在部分样本中分型的 SNP。</numerusform>
        </translation>
    </message>
    <message>
        <source>a mix of populations or large families</source>
        <translation>混合群体或大家系</translation>
    </message>
    <message>
        <source>inbred lines or a cross</source>
        <translation>自交系或杂交群体</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs, since the whole study is out of equilibrium, as happens with %1.</source>
        <comment>It spares %n SNP, since the whole study is out of equilibrium, as happens with %1.</comment>
        <translation>
            <numerusform>该过滤保留了 %n 个 SNP，因为整个研究都偏离平衡，这种情况常见于%1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs in regions of the cross with distorted segregation.</source>
        <comment>It spares %n SNP in a region of the cross with distorted segregation.</comment>
        <translation>
            <numerusform>该过滤保留了 %n 个位于杂交群体偏分离区域的 SNP。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs whose departure the study&apos;s relatives or ancestry explain.</source>
        <comment>It spares %n SNP whose departure the study&apos;s relatives or ancestry explain.</comment>
        <translation>
            <numerusform>该过滤保留了 %n 个 SNP，其偏离可由研究中的亲缘关系或祖源解释。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs with no chromosome whose calls are those of X.</source>
        <comment>It spares %n SNP with no chromosome whose calls are those of X.</comment>
        <translation>
            <numerusform>该过滤保留了 %n 个未注明染色体、但分型结果符合 X 特征的 SNP。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs on chromosomes that fail as a whole (%1), which points to their ploidy or to the study&apos;s design, and not to faulty SNPs.</source>
        <comment>It spares %n SNP on chromosomes that fail as a whole (%1), which points to their ploidy or to the study&apos;s design, and not to faulty SNPs.</comment>
        <translation>
            <numerusform>该过滤保留了 %n 个 SNP，它们所在的染色体整体未通过（%1），这提示原因在于倍性或研究设计，而非 SNP 有误。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pruning SNPs in LD</source>
        <translation>正在修剪存在 LD 的 SNP</translation>
    </message>
    <message>
        <source>Finding principal components, in up to %1 passes</source>
        <translation>正在计算主成分，最多 %1 遍</translation>
    </message>
    <message>
        <source>Checking SNPs</source>
        <translation>正在检查 SNP</translation>
    </message>
    <message>
        <source>Checking samples</source>
        <translation>正在检查样本</translation>
    </message>
    <message>
        <source>There is no sample to analyse.</source>
        <translation>没有可分析的样本。</translation>
    </message>
    <message>
        <source>Check the options that choose samples.</source>
        <translation>请检查用于选择样本的选项。</translation>
    </message>
    <message>
        <source>There is no SNP to analyse.</source>
        <translation>没有可分析的 SNP。</translation>
    </message>
    <message>
        <source>Check the options that choose SNPs.</source>
        <translation>请检查用于选择 SNP 的选项。</translation>
    </message>
    <message>
        <source>The filter on the call rate of samples</source>
        <translation>样本检出率过滤</translation>
    </message>
    <message>
        <source>Removes samples whose share of missing calls is above %1.</source>
        <translation>剔除分型缺失率高于 %1 的样本。</translation>
    </message>
    <message>
        <source>--differential-missingness compares cases with controls, and the trait has none.</source>
        <translation>--differential-missingness 用于比较病例与对照，而该性状没有病例和对照。</translation>
    </message>
    <message>
        <source>Leave it out, or choose a case-control trait.</source>
        <translation>请去掉它，或选择病例对照性状。</translation>
    </message>
    <message>
        <source>Every sample has a named parent, so allele frequencies and Hardy-Weinberg tests use all samples in place of the founders.</source>
        <translation>每个样本都注明了亲本，因此等位基因频率和 Hardy-Weinberg 检验使用全部样本，而非奠基者。</translation>
    </message>
    <message>
        <source>As in PLINK, --maf and --hwe look at founders alone, and they are only %1 of %2. --nonfounders takes in all samples.</source>
        <translation>与 PLINK 一样，--maf 和 --hwe 只考察奠基者，而 %2中只有 %1 个是奠基者。--nonfounders 可计入所有样本。</translation>
    </message>
    <message>
        <source>The filter on the call rate of SNPs</source>
        <translation>SNP 检出率过滤</translation>
    </message>
    <message>
        <source>Removes SNPs whose share of missing calls is above %1.</source>
        <translation>剔除分型缺失率高于 %1 的 SNP。</translation>
    </message>
    <message>
        <source>The Hardy-Weinberg filter</source>
        <translation>Hardy-Weinberg 过滤</translation>
    </message>
    <message>
        <source>The Hardy-Weinberg filter spared %1 out of equilibrium in controls, but not in cases and controls together (%2). A strong effect on a common trait does that, and so does a genotyping fault in the controls. --hwe 1e-6 removes such SNPs, as PLINK does.</source>
        <translation>Hardy-Weinberg 过滤保留了 %1，它们在对照中偏离平衡，但在病例与对照合并后并不偏离（%2）。对常见性状的强效应会造成这种情况，对照的基因分型错误也会。--hwe 1e-6 可像 PLINK 那样剔除这类 SNP。</translation>
    </message>
    <message numerus="yes">
        <source>%n founders</source>
        <comment>%n founder</comment>
        <translation>
            <numerusform>%n 个奠基者</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n founder controls</source>
        <comment>%n founder control</comment>
        <translation>
            <numerusform>%n 个奠基者对照</numerusform>
        </translation>
    </message>
    <message>
        <source>Removes SNPs whose exact Hardy-Weinberg P is below %1.</source>
        <translation>剔除 Hardy-Weinberg 精确 P 值低于 %1 的 SNP。</translation>
    </message>
    <message>
        <source>Removes SNPs whose exact Hardy-Weinberg P in %1, and in cases and controls together, is below %2.</source>
        <translation>剔除在 %1中以及在病例与对照合并后 Hardy-Weinberg 精确 P 值均低于 %2 的 SNP。</translation>
    </message>
    <message>
        <source>Removes SNPs whose exact Hardy-Weinberg P in %1 is below %2.</source>
        <translation>剔除在 %1中 Hardy-Weinberg 精确 P 值低于 %2 的 SNP。</translation>
    </message>
    <message>
        <source>The test takes the mid-P.</source>
        <translation>检验使用 mid-P。</translation>
    </message>
    <message>
        <source>SNPs with too few heterozygotes are kept.</source>
        <translation>杂合子过少的 SNP 予以保留。</translation>
    </message>
    <message>
        <source>Removes SNPs whose minor allele frequency is below %1.</source>
        <translation>剔除次要等位基因频率低于 %1 的 SNP。</translation>
    </message>
    <message numerus="yes">
        <source>Removes SNPs whose minor allele frequency in %n founders is below %1.</source>
        <comment>Removes SNPs whose minor allele frequency in %n founder is below %1.</comment>
        <translation>
            <numerusform>剔除在 %n 个奠基者中次要等位基因频率低于 %1 的 SNP。</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter on minor allele frequency</source>
        <translation>次要等位基因频率过滤</translation>
    </message>
    <message>
        <source>sequence data</source>
        <translation>测序数据</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n SNPs that are rare in the founders alone.</source>
        <comment>It spares %n SNP that is rare in the founders alone.</comment>
        <translation>
            <numerusform>该过滤保留了 %n 个仅在奠基者中罕见的 SNP。</numerusform>
        </translation>
    </message>
    <message>
        <source>The filter on differential missingness</source>
        <translation>差异缺失过滤</translation>
    </message>
    <message>
        <source>Removes SNPs whose call rate differs between cases and controls at an exact P below %1.</source>
        <translation>剔除病例与对照间检出率差异的精确 P 值低于 %1 的 SNP。</translation>
    </message>
    <message>
        <source>cases and controls that were typed apart</source>
        <translation>分开分型的病例和对照</translation>
    </message>
    <message>
        <source>Removes SNPs whose r² with one of the %1 kept before them is above %2.</source>
        <translation>剔除与前面已保留的 %1 个 SNP 中任一个的 r² 大于 %2 的 SNP。</translation>
    </message>
    <message>
        <source>%1 (--%2 %3) removed %4 of %5.</source>
        <translation>%1（--%2 %3）剔除了 %5 中的 %4 个。</translation>
    </message>
    <message>
        <source>Pruning by LD</source>
        <translation>按 LD 修剪</translation>
    </message>
    <message>
        <source>%1 was left off: at %2 it would remove %3 of %4, as happens with %5.</source>
        <translation>%1未启用：阈值为 %2 时会剔除 %4 中的 %3 个，这种情况常见于%5。</translation>
    </message>
    <message>
        <source>No sample is left after --%1 %2.</source>
        <translation>应用 --%1 %2 后没有剩余样本。</translation>
    </message>
    <message>
        <source>No SNP is left after --%1 %2.</source>
        <translation>应用 --%1 %2 后没有剩余 SNP。</translation>
    </message>
    <message>
        <source>Give --%1 a milder threshold.</source>
        <translation>请放宽 --%1 的阈值。</translation>
    </message>
    <message>
        <source>That is much for a default: --%1 sets another threshold, and --no-qc turns the defaults off.</source>
        <translation>对默认过滤而言这个数量偏多：可用 --%1 另设阈值，或用 --no-qc 关闭默认过滤。</translation>
    </message>
    <message>
        <source>Relatives were not sought: that takes %1 common autosomal SNPs that are not in LD, and the data have %2.</source>
        <translation>未查找亲属：这需要 %1 个不存在 LD 的常见常染色体 SNP，而数据只有 %2 个。</translation>
    </message>
    <message>
        <source>Relatives were not sought: the samples are inbred, and kinship is told from heterozygous calls.</source>
        <translation>未查找亲属：样本为近交个体，而亲缘关系需由杂合分型判断。</translation>
    </message>
    <message>
        <source>Looking for relatives</source>
        <translation>正在查找亲属</translation>
    </message>
    <message>
        <source>Gathering SNPs for the relationships</source>
        <translation>正在收集用于估计亲缘关系的 SNP</translation>
    </message>
    <message numerus="yes">
        <source>Combinations of %1 cannot be made from %n partitions.</source>
        <comment>Combinations of %1 cannot be made from %n partition.</comment>
        <translation>
            <numerusform>无法从 %n 个分区构成大小为 %1 的组合。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a --combination-size from 1 to the number of --partitions.</source>
        <translation>请将 --combination-size 设在 1 到 --partitions 的值之间。</translation>
    </message>
    <message>
        <source>%1 partitions make more than %2 combinations of %3.</source>
        <translation>从 %1 个分区中每次取 %3 个，组合数超过 %2。</translation>
    </message>
    <message>
        <source>Choose fewer --partitions or another --combination-size.</source>
        <translation>请减少 --partitions，或另选 --combination-size。</translation>
    </message>
    <message numerus="yes">
        <source>%n sequences with few SNPs share the model named %1.</source>
        <comment>%n sequence with few SNPs has the model named %1.</comment>
        <translation>
            <numerusform>%n 条 SNP 较少的序列使用名为 %1 的模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>To keep to --budget, the guided search used the best %1 of %2 SNPs, and started from pairs that hold one of the best %3. It misses sets in which no SNP is among those.</source>
        <translation>为不超出 --budget，引导式搜索使用了 %2 个 SNP 中最佳的 %1 个，并从含有前 %3 名之一的 SNP 对出发。不含其中任何 SNP 的集合会被漏掉。</translation>
    </message>
    <message>
        <source>To keep to --budget, the guided search started from pairs that hold one of the best %1 SNPs. It misses sets in which no SNP is among those.</source>
        <translation>为不超出 --budget，引导式搜索从含前 %1 名之一的 SNP 对出发。不含其中任何 SNP 的集合会被漏掉。</translation>
    </message>
    <message>
        <source>The trainer cannot be started (%1).</source>
        <translation>无法启动训练程序（%1）。</translation>
    </message>
    <message>
        <source>Use fewer --threads.</source>
        <translation>请减少 --threads。</translation>
    </message>
    <message>
        <source>Build or install Interloci again, or rank with --method single-snp.</source>
        <translation>请重新构建或安装 Interloci，或用 --method single-snp 排序。</translation>
    </message>
    <message>
        <source>The trainer was killed, most likely because memory ran out.</source>
        <translation>训练程序被终止，很可能是因为内存耗尽。</translation>
    </message>
    <message>
        <source>Use fewer --threads, or --scope chromosome, or a larger machine.</source>
        <translation>请减少 --threads，或使用 --scope chromosome，或改用更大的机器。</translation>
    </message>
    <message>
        <source>The trainer was killed by signal %1 (%2), which a user, a scheduler or a limit on resources sent.</source>
        <translation>训练程序被信号 %1（%2）终止，该信号来自用户、调度器或资源限制。</translation>
    </message>
    <message>
        <source>Check the job&apos;s limits on time and memory, and go on with: interloci resume STUDY.</source>
        <translation>请检查作业的时间和内存限制，然后用以下命令继续：interloci resume STUDY。</translation>
    </message>
    <message>
        <source>The trainer ended on signal %1 (%2) before its model was trained.</source>
        <translation>训练程序在模型训练完成前因信号 %1（%2）而结束。</translation>
    </message>
    <message>
        <source>The trainer ended with status %1 before its model was trained.</source>
        <translation>训练程序在模型训练完成前以状态 %1 结束。</translation>
    </message>
    <message>
        <source>It may need more than the %1 of memory that ulimit allows. Raise that limit, or rank with --method single-snp.</source>
        <translation>它所需的内存可能超过 ulimit 允许的 %1。请提高该限制，或用 --method single-snp 排序。</translation>
    </message>
    <message>
        <source>Check that LibTorch is installed, or rank with --method single-snp. If it happens again, please report it.</source>
        <translation>请检查是否已安装 LibTorch，或用 --method single-snp 排序。若再次出现，请报告此问题。</translation>
    </message>
    <message>
        <source>Training uses %1 of %2 GPUs, since each needs a thread. Give more --threads to use them all.</source>
        <translation>训练使用 %2 个 GPU 中的 %1 个，因为每个都需要一个线程。增大 --threads 可全部使用。</translation>
    </message>
    <message>
        <source>The trainer belongs to another version of Interloci.</source>
        <translation>训练程序属于另一版本的 Interloci。</translation>
    </message>
    <message>
        <source>Build or install Interloci again.</source>
        <translation>请重新构建或安装 Interloci。</translation>
    </message>
    <message>
        <source>--train-device cuda needs a LibTorch for CUDA or ROCm, and this build&apos;s is for the CPU alone.</source>
        <translation>--train-device cuda 需要 CUDA 或 ROCm 版的 LibTorch，而此构建版本所用的仅支持 CPU。</translation>
    </message>
    <message>
        <source>Leave the option out to train on the CPU, or build with -DINTERLOCI_LIBTORCH=FOLDER as docs/ranking.md describes.</source>
        <translation>请去掉该选项以用 CPU 训练，或按 docs/ranking.md 的说明用 -DINTERLOCI_LIBTORCH=FOLDER 构建。</translation>
    </message>
    <message>
        <source>--train-device cuda needs a GPU, and LibTorch finds none.</source>
        <translation>--train-device cuda 需要 GPU，但 LibTorch 未找到。</translation>
    </message>
    <message>
        <source>Check the driver with nvidia-smi or rocm-smi, and CUDA_VISIBLE_DEVICES, or leave the option out to train on the CPU.</source>
        <translation>请用 nvidia-smi 或 rocm-smi 检查驱动程序，并检查 CUDA_VISIBLE_DEVICES；或去掉该选项，改用 CPU 训练。</translation>
    </message>
    <message numerus="yes">
        <source>--train-device names GPU %1, and LibTorch finds %n GPUs, numbered from 0.</source>
        <comment>--train-device names GPU %1, and LibTorch finds %n GPU, numbered from 0.</comment>
        <translation>
            <numerusform>--train-device 指定了 GPU %1，而 LibTorch 找到 %n 个 GPU，从 0 起编号。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name only those, or give --train-device cuda for all.</source>
        <translation>请只指定这些，或用 --train-device cuda 使用全部。</translation>
    </message>
    <message numerus="yes">
        <source>Training %n models</source>
        <comment>Training %n model</comment>
        <translation>
            <numerusform>正在训练 %n 个模型</numerusform>
        </translation>
    </message>
    <message>
        <source>Scoring the best sets</source>
        <translation>正在为最佳集合评分</translation>
    </message>
    <message numerus="yes">
        <source>Searching %n sets of %1 SNPs</source>
        <comment>Searching %n set of %1 SNPs</comment>
        <translation>
            <numerusform>正在搜索 %n 个含 %1 个 SNP 的集合</numerusform>
        </translation>
    </message>
    <message>
        <source>Searching %1 SNPs at order %2 would take about %3 on two cores, and the limit is %4.</source>
        <translation>对 %1 个 SNP 作 %2 阶搜索在两个核心上约需 %3，而上限为 %4。</translation>
    </message>
    <message>
        <source>Searching %1 SNPs at orders %2 to %3 would take about %4 on two cores, and the limit is %5.</source>
        <translation>对 %1 个 SNP 作 %2 至 %3 阶搜索在两个核心上约需 %4，而上限为 %5。</translation>
    </message>
    <message>
        <source>No shortlist would fit: raise --budget.</source>
        <translation>任何入围名单都无法满足预算：请提高 --budget。</translation>
    </message>
    <message>
        <source>A shortlist of %1 would fit (--shortlist, with --from in refine), and save %2 against searching all %3 SNPs; or raise --budget.</source>
        <translation>含 %1 个 SNP 的入围名单可满足预算（--shortlist，在 refine 中配合 --from），比搜索全部 %3 个 SNP 节省 %2；也可提高 --budget。</translation>
    </message>
    <message>
        <source>The trait is simulated.</source>
        <translation>性状为模拟所得。</translation>
    </message>
    <message>
        <source>No sample has genotypes that change the trait under this model.</source>
        <translation>在此模型下，没有样本具有能改变性状的基因型。</translation>
    </message>
    <message>
        <source>Choose a higher MAF, a lower order or more samples.</source>
        <translation>请选择更高的 MAF、更低的阶数或更多样本。</translation>
    </message>
    <message>
        <source>Under the %1 model every genotype of these SNPs has the same risk.</source>
        <translation>在 %1 模型下，这些 SNP 的所有基因型风险都相同。</translation>
    </message>
    <message>
        <source>Choose another model. Inbred lines, for one, have no odd number of copies.</source>
        <translation>请另选模型。例如，自交系不会有奇数个拷贝。</translation>
    </message>
    <message>
        <source>No %1 table whose highest penetrance is 1 has prevalence %2: with these SNPs it lies between %3 and 1.</source>
        <translation>最高外显率为 1 的 %1 表，其患病率不可能为 %2：对于这些 SNP，患病率介于 %3 和 1 之间。</translation>
    </message>
    <message>
        <source>Choose a prevalence in that range, or give --heritability too.</source>
        <translation>请选择该范围内的患病率，或同时指定 --heritability。</translation>
    </message>
    <message>
        <source>No %1 table has heritability %2: with these SNPs and this prevalence it lies between 0 and %3.</source>
        <translation>没有遗传度为 %2 的 %1 表：在这些 SNP 和此患病率下，遗传度介于 0 和 %3 之间。</translation>
    </message>
    <message>
        <source>No %1 table has heritability %2: with these SNPs it lies between 0 and %3.</source>
        <translation>没有遗传度为 %2 的 %1 表：在这些 SNP 下，遗传度介于 0 和 %3 之间。</translation>
    </message>
    <message>
        <source>Choose a heritability in that range, or change the prevalence or the MAF.</source>
        <translation>请选择该范围内的遗传度，或更改患病率或 MAF。</translation>
    </message>
    <message>
        <source>The table has %1 values, and %2 SNPs need %3.</source>
        <translation>表中有 %1 个值，而 %2 个 SNP 需要 %3 个。</translation>
    </message>
    <message>
        <source>Give as many causal SNPs as the table has.</source>
        <translation>因果 SNP 的数量应与表中一致。</translation>
    </message>
    <message>
        <source>A table of penetrances fixes the heritability and the prevalence.</source>
        <translation>外显率表已确定了遗传度和患病率。</translation>
    </message>
    <message>
        <source>Leave out --heritability and --prevalence.</source>
        <translation>请去掉 --heritability 和 --prevalence。</translation>
    </message>
    <message>
        <source>The table&apos;s penetrances run from %1 to %2.</source>
        <translation>表中的外显率介于 %1 和 %2 之间。</translation>
    </message>
    <message>
        <source>Give chances between 0 and 1 that allow both cases and controls.</source>
        <translation>请给出 0 到 1 之间的概率，使病例和对照都可能出现。</translation>
    </message>
    <message>
        <source>An interaction of order %1 cannot be simulated.</source>
        <translation>无法模拟 %1 阶交互作用。</translation>
    </message>
    <message>
        <source>Choose an order from 2 to 8.</source>
        <translation>请选择 2 到 8 之间的阶数。</translation>
    </message>
    <message>
        <source>A heritability or prevalence of %1 cannot be reached.</source>
        <translation>遗传度或患病率无法达到 %1。</translation>
    </message>
    <message>
        <source>Choose one above 0 and below 1.</source>
        <translation>请选择大于 0 且小于 1 的值。</translation>
    </message>
    <message>
        <source>Only a random table has a free share of single-SNP effects.</source>
        <translation>只有随机表才能自由设定单 SNP 效应的比例。</translation>
    </message>
    <message>
        <source>Choose --model random, or leave out --marginal-share.</source>
        <translation>请选择 --model random，或去掉 --marginal-share。</translation>
    </message>
    <message>
        <source>A quantitative trait has a heritability and no prevalence.</source>
        <translation>数量性状有遗传度，但没有患病率。</translation>
    </message>
    <message>
        <source>Give --heritability, and leave out --prevalence.</source>
        <translation>请指定 --heritability，并去掉 --prevalence。</translation>
    </message>
    <message>
        <source>The strength of the interaction is not given.</source>
        <translation>未指定交互作用的强度。</translation>
    </message>
    <message>
        <source>Give --heritability, --prevalence or both.</source>
        <translation>请指定 --heritability、--prevalence 或两者。</translation>
    </message>
    <message>
        <source>%1 is no minor allele frequency.</source>
        <translation>%1 不是有效的次要等位基因频率。</translation>
    </message>
    <message>
        <source>Choose one above 0 and at most 0.5.</source>
        <translation>请选择大于 0 且不超过 0.5 的值。</translation>
    </message>
    <message>
        <source>Give one number for each combination of genotypes, each alone or after a label such as AaBB.</source>
        <translation>请为每种基因型组合给出一个数，可单独写，也可写在 AaBB 之类的标签之后。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message numerus="yes">
        <source>The table has %n values, and one of 2 to 8 SNPs has 9, 27, 81, 243, 729, 2,187 or 6,561.</source>
        <comment>The table has %n value, and one of 2 to 8 SNPs has 9, 27, 81, 243, 729, 2,187 or 6,561.</comment>
        <translation>
            <numerusform>该表有 %n 个值，而 2 至 8 个 SNP 的表应有 9、27、81、243、729、2,187 或 6,561 个值。</numerusform>
        </translation>
    </message>
    <message>
        <source>&apos;%1&apos; names no genotypes of %2 SNPs.</source>
        <translation>“%1”不表示 %2 个 SNP 的基因型。</translation>
    </message>
    <message>
        <source>Line %1 gives these genotypes a value already.</source>
        <translation>第 %1 行已为这些基因型给出了值。</translation>
    </message>
    <message>
        <source>The SNP %1 does not vary.</source>
        <translation>SNP %1 没有变异。</translation>
    </message>
    <message>
        <source>Choose other causal SNPs.</source>
        <translation>请另选因果 SNP。</translation>
    </message>
    <message>
        <source>The causal SNP %1 is not in the data.</source>
        <translation>因果 SNP %1 不在数据中。</translation>
    </message>
    <message>
        <source>Give IDs as the second column of the .bim file has them.</source>
        <translation>请使用 .bim 文件第二列中的 ID。</translation>
    </message>
    <message>
        <source>The causal SNP %1 is named twice.</source>
        <translation>因果 SNP %1 被指定了两次。</translation>
    </message>
    <message>
        <source>Name each once.</source>
        <translation>每项请只指定一次。</translation>
    </message>
    <message>
        <source>Too few SNPs have a MAF within a tenth of %1: the data&apos;s run from %2 to %3.</source>
        <translation>MAF 与 %1 相差在一成以内的 SNP 太少：数据的 MAF 介于 %2 和 %3 之间。</translation>
    </message>
    <message>
        <source>Choose another MAF, or name the SNPs (--causal-snps).</source>
        <translation>请另选 MAF，或指定 SNP（--causal-snps）。</translation>
    </message>
    <message>
        <source>At prevalence %1 these samples hold %2 and %3, and at least %4 of each are needed.</source>
        <translation>患病率为 %1 时，这些样本含 %2和 %3，而两者各需至少 %4 个。</translation>
    </message>
    <message>
        <source>Give a prevalence nearer 0.5 (--prevalence), or plant a quantitative trait.</source>
        <translation>请指定更接近 0.5 的患病率（--prevalence），或植入数量性状。</translation>
    </message>
    <message>
        <source>No %1 table with heritability %2 was found: with these SNPs and prevalence %3, the tables drawn reach 0 to %4.</source>
        <translation>未找到遗传度为 %2 的 %1 表：对于这些 SNP 和患病率 %3，抽取的表只能达到 0 至 %4。</translation>
    </message>
    <message>
        <source>Choose a heritability in that range, a higher MAF or a lower order.</source>
        <translation>请选择该范围内的遗传度、更高的 MAF 或更低的阶数。</translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs cannot hold %1 causal SNPs and fill %2.</source>
        <comment>%n SNP cannot hold %1 causal SNPs and fill %2.</comment>
        <translation>
            <numerusform>%n 个 SNP 不足以容纳 %1 个因果 SNP 并分布到 %2上。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chromosomes</source>
        <comment>%n chromosome</comment>
        <translation>
            <numerusform>%n 条染色体</numerusform>
        </translation>
    </message>
    <message>
        <source>Give more SNPs (--snps).</source>
        <translation>请增加 SNP（--snps）。</translation>
    </message>
    <message>
        <source>The study needs both cases and controls.</source>
        <translation>研究需要同时有病例和对照。</translation>
    </message>
    <message>
        <source>Give at least one of each.</source>
        <translation>每种请至少指定一个。</translation>
    </message>
    <message>
        <source>Simulating genotypes</source>
        <translation>正在模拟基因型</translation>
    </message>
    <message>
        <source>The covariates predict the trait &apos;%1&apos; exactly, and leave nothing for a SNP to explain.</source>
        <translation>协变量完全预测了性状“%1”，没有可供 SNP 解释的部分。</translation>
    </message>
    <message>
        <source>Leave out the covariate that repeats the trait (--covar-name), or use fewer.</source>
        <translation>请去掉与性状重复的协变量（--covar-name），或减少协变量。</translation>
    </message>
    <message>
        <source>No calls</source>
        <translation>无分型结果</translation>
    </message>
    <message>
        <source>No sample with the trait has a call.</source>
        <translation>有性状值的样本都没有分型结果。</translation>
    </message>
    <message>
        <source>Does not vary</source>
        <translation>无变异</translation>
    </message>
    <message>
        <source>Every sample has the same genotype.</source>
        <translation>所有样本的基因型都相同。</translation>
    </message>
    <message>
        <source>Redundant</source>
        <translation>冗余</translation>
    </message>
    <message>
        <source>The model&apos;s other terms already explain these genotypes.</source>
        <translation>模型的其他项已能解释这些基因型。</translation>
    </message>
    <message>
        <source>Only cases or controls</source>
        <translation>仅有病例或对照</translation>
    </message>
    <message>
        <source>A genotype holds only cases or only controls, so its odds ratio has no finite value.</source>
        <translation>某基因型只有病例或只有对照，因此其比值比没有有限值。</translation>
    </message>
    <message>
        <source>Perfect fit</source>
        <translation>完全拟合</translation>
    </message>
    <message>
        <source>The model leaves no variation to test against.</source>
        <translation>模型没有留下可供检验的变异。</translation>
    </message>
    <message>
        <source>Not converged</source>
        <translation>未收敛</translation>
    </message>
    <message>
        <source>The fit needed more steps than it was allowed.</source>
        <translation>拟合所需的步数超过了上限。</translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation>空单元格</translation>
    </message>
    <message>
        <source>Some genotype combinations were not seen, so fewer terms were tested.</source>
        <translation>部分基因型组合未观察到，因此检验的项较少。</translation>
    </message>
    <message>
        <source>Sparse cells</source>
        <translation>稀疏单元格</translation>
    </message>
    <message>
        <source>Some genotype combinations hold under five samples, so the P value is approximate.</source>
        <translation>部分基因型组合少于五个样本，因此 P 值为近似值。</translation>
    </message>
    <message>
        <source>No pair fitted</source>
        <translation>无可拟合的 SNP 对</translation>
    </message>
    <message>
        <source>None of the SNP&apos;s pairs could be fitted.</source>
        <translation>该 SNP 的所有 SNP 对都无法拟合。</translation>
    </message>
    <message>
        <source>Few samples</source>
        <translation>样本过少</translation>
    </message>
    <message>
        <source>The interaction rests on a few samples: those with the rarest genotype combinations, or with the most extreme values.</source>
        <translation>该交互作用依赖于少数样本：基因型组合最罕见或取值最极端的样本。</translation>
    </message>
    <message>
        <source>SNPs in LD</source>
        <translation>SNP 存在 LD</translation>
    </message>
    <message>
        <source>Two of the SNPs are correlated, so their separate and joint effects are harder to tell apart.</source>
        <translation>其中两个 SNP 彼此相关，因此较难区分它们的单独效应与联合效应。</translation>
    </message>
    <message>
        <source>One region</source>
        <translation>同一区域</translation>
    </message>
    <message>
        <source>Two members lie close together. They may mark one untyped variant and not interact.</source>
        <translation>两个成员相距很近。它们可能标记了一个未分型的变异，而非存在交互作用。</translation>
    </message>
    <message>
        <source>Nearby SNP</source>
        <translation>邻近 SNP</translation>
    </message>
    <message>
        <source>The interaction fades once the separate effects of nearby SNPs are allowed for.</source>
        <translation>考虑附近 SNP 的单独效应后，交互作用消退。</translation>
    </message>
    <message>
        <source>Inflated tests</source>
        <translation>检验膨胀</translation>
    </message>
    <message>
        <source>Relatives or mixed ancestry make the tests too large in these samples. Once that is allowed for, this one is not significant.</source>
        <translation>亲缘关系或祖源混杂使这些样本的检验统计量偏大。考虑这一点后，此结果不再显著。</translation>
    </message>
    <message>
        <source>Sex difference</source>
        <translation>性别差异</translation>
    </message>
    <message>
        <source>A SNP is on a sex chromosome, and a difference between the sexes could explain the interaction.</source>
        <translation>某个 SNP 位于性染色体上，性别差异可能解释该交互作用。</translation>
    </message>
    <message>
        <source>Unequal variances</source>
        <translation>方差不齐</translation>
    </message>
    <message>
        <source>The trait varies more in some genotype combinations, which misleads the usual test.</source>
        <translation>性状在某些基因型组合中变异更大，会误导常规检验。</translation>
    </message>
    <message>
        <source>Haplotype</source>
        <translation>单倍型</translation>
    </message>
    <message>
        <source>Two of the SNPs are inherited together near a strong effect, or within the MHC. They may only mark one variant that was not typed.</source>
        <translation>其中两个 SNP 在强效应位点附近或 MHC 内连锁遗传。它们可能只是标记了一个未分型的变异。</translation>
    </message>
    <message>
        <source>MHC</source>
        <translation>MHC</translation>
    </message>
    <message>
        <source>A SNP lies in the MHC, where LD is long and complex: the variant that matters may be far from it.</source>
        <translation>某个 SNP 位于 MHC，该区域 LD 范围长且复杂：真正起作用的变异可能离它很远。</translation>
    </message>
    <message>
        <source>Failed genotyping</source>
        <translation>基因分型失败</translation>
    </message>
    <message>
        <source>A SNP&apos;s calls look faulty, or a SNP in close LD with it does not show the interaction. Check its cluster plot, or type it again.</source>
        <translation>某个 SNP 的分型结果似有错误，或与其紧密 LD 的 SNP 未显示该交互作用。请检查其聚类图，或重新分型。</translation>
    </message>
    <message>
        <source>Stratification</source>
        <translation>群体分层</translation>
    </message>
    <message>
        <source>The interaction fades once ancestry is allowed for, and that a SNP&apos;s effect may differ with ancestry.</source>
        <translation>考虑祖源以及 SNP 效应可能随祖源而异后，交互作用消退。</translation>
    </message>
    <message>
        <source>Shared fault</source>
        <translation>共同分型错误</translation>
    </message>
    <message>
        <source>The interaction fades without a group of samples that have unusual calls in common, as from one bad plate or poor DNA.</source>
        <translation>去掉一组具有共同异常分型结果（如由某块分型板出错或 DNA 质量差所致）的样本后，交互作用消退。</translation>
    </message>
    <message>
        <source>Batch effect</source>
        <translation>批次效应</translation>
    </message>
    <message>
        <source>The interaction fades when samples are compared within their batches.</source>
        <translation>在各批次内部比较样本时，交互作用消退。</translation>
    </message>
    <message>
        <source>Covariate</source>
        <translation>协变量</translation>
    </message>
    <message>
        <source>The interaction fades once a covariate may have a curved effect, or change a SNP&apos;s effect.</source>
        <translation>允许协变量具有非线性效应或改变 SNP 的效应后，交互作用消退。</translation>
    </message>
    <message>
        <source>Depends on scale</source>
        <translation>依赖尺度</translation>
    </message>
    <message>
        <source>The interaction shows on one scale and fades on another.</source>
        <translation>交互作用在一种尺度上出现，在另一种上消退。</translation>
    </message>
    <message>
        <source>Untestable</source>
        <translation>无法检验</translation>
    </message>
    <message>
        <source>The SNPs&apos; genotypes are so alike that no interaction can be told from their separate effects.</source>
        <translation>这些 SNP 的基因型过于相似，无法将交互作用与其单独效应区分开。</translation>
    </message>
    <message>
        <source>Only in part</source>
        <translation>仅部分交互</translation>
    </message>
    <message>
        <source>Some of the SNPs interact, but not all with each other. The P value is that of the weakest link.</source>
        <translation>部分 SNP 存在交互作用，但并非全部彼此交互。P 值取自最弱的一环。</translation>
    </message>
    <message>
        <source>Absent SNP</source>
        <translation>缺少 SNP</translation>
    </message>
    <message>
        <source>A SNP of the set is not in the data, or was removed by a filter.</source>
        <translation>集合中的某个 SNP 不在数据中，或已被过滤条件剔除。</translation>
    </message>
    <message>
        <source>Unknown flag</source>
        <translation>未知警示</translation>
    </message>
    <message>
        <source>Flagged by another version.</source>
        <translation>由另一版本给出的警示。</translation>
    </message>
    <message>
        <source>The study has too few samples to find even a very strong one.</source>
        <translation>该研究样本太少，即使很强的交互作用也无法检出。</translation>
    </message>
    <message>
        <source>Four times in five it would have found a pair of common SNPs (allele frequency %1) with an interaction odds ratio of about %2. Weaker ones may exist.</source>
        <translation>对于交互作用比值比约为 %2 的一对常见 SNP（等位基因频率 %1），本研究有八成把握检出。更弱的交互作用仍可能存在。</translation>
    </message>
    <message>
        <source>Four times in five it would have found a pair of common SNPs (allele frequency %1) whose interaction explains about %2% of the trait&apos;s variance. Weaker ones may exist.</source>
        <translation>对于交互作用解释约 %2% 性状方差的一对常见 SNP（等位基因频率 %1），本研究有八成把握检出。更弱的交互作用仍可能存在。</translation>
    </message>
    <message>
        <source>No interaction is significant after correction and checks.</source>
        <translation>经校正和核查后，没有显著的交互作用。</translation>
    </message>
    <message>
        <source>The strongest is %1 (adjusted P %2).</source>
        <translation>最强的是 %1（校正 P 值 %2）。</translation>
    </message>
    <message>
        <source>The strongest is %1 (adjusted P %2; flagged %3).</source>
        <translation>最强的是 %1（校正 P 值 %2；警示：%3）。</translation>
    </message>
    <message numerus="yes">
        <source>%n significant interactions after correction and checks.</source>
        <comment>%n significant interaction after correction and checks.</comment>
        <translation>
            <numerusform>经校正和核查后有 %n 个显著的交互作用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n samples have unusual calls in common, as from a bad plate or poor DNA, and some interactions fade without them. suspect_samples.tsv lists them.</source>
        <comment>%n sample has unusual calls, and some interactions fade without it. suspect_samples.tsv lists it.</comment>
        <translation>
            <numerusform>%n 个样本具有共同的异常分型结果（如由分型板出错或 DNA 质量差所致），去掉后部分交互作用消退。样本名单见 suspect_samples.tsv。</numerusform>
        </translation>
    </message>
    <message>
        <source>The batches at fault: %1.</source>
        <translation>有问题的批次：%1。</translation>
    </message>
    <message>
        <source>To run without them, add --remove %1, or join that list to your own.</source>
        <translation>若要去掉这些样本后运行，请加上 --remove %1，或将该名单并入您自己的名单。</translation>
    </message>
    <message numerus="yes">
        <source>%n interactions show on one scale of the trait and not on another, and are graded scale-dependent.</source>
        <comment>%n interaction shows on one scale of the trait and not on another, and is graded scale-dependent.</comment>
        <translation>
            <numerusform>%n 个交互作用在性状的一种尺度上出现，在另一种上不出现，评为依赖尺度。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n lead SNPs have effects of their own. Their pairs are corrected as families of their own.</source>
        <comment>%n lead SNP has an effect of its own. Its pairs are corrected as a family of their own.</comment>
        <translation>
            <numerusform>有 %n 个先导 SNP 自身具有效应。含有它们的 SNP 对作为单独的检验族校正。</numerusform>
        </translation>
    </message>
    <message>
        <source>Interaction tests of random pairs are %1 times too large. The findings&apos; P values allow for that; those in pairs.tsv do not.</source>
        <translation>随机 SNP 对的交互作用检验统计量膨胀至 %1 倍。各项发现的 P 值已对此作了校正，pairs.tsv 中的 P 值则没有。</translation>
    </message>
    <message numerus="yes">
        <source>Tested %n findings in %1, which alone decide what is significant.</source>
        <comment>Tested %n finding in %1, which alone decide what is significant.</comment>
        <translation>
            <numerusform>已在 %1中检验 %n 项发现，是否显著仅由这些样本决定。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n held-out samples</source>
        <comment>%n held-out sample</comment>
        <translation>
            <numerusform>%n 个留出样本</numerusform>
        </translation>
    </message>
    <message>
        <source>p_permutation compares each pair with the best of all pairs in %1 of the trait. Its null hypothesis is no association at all, not no interaction, so it changes no grade. Larger sets have none.</source>
        <translation>p_permutation 将每个 SNP 对与性状的 %1中各次的最佳对比较。其原假设是完全无关联，而不是无交互作用，因此不改变任何等级。更大的集合没有此值。</translation>
    </message>
    <message numerus="yes">
        <source>%n shuffles</source>
        <comment>%n shuffle</comment>
        <translation>
            <numerusform>%n 次置换</numerusform>
        </translation>
    </message>
    <message>
        <source>Estimating effects by stratum</source>
        <translation>正在估计各层的效应</translation>
    </message>
    <message>
        <source>The list names no gene.</source>
        <translation>列表中没有基因。</translation>
    </message>
    <message>
        <source>Give gene symbols, one a line.</source>
        <translation>请给出基因符号，每行一个。</translation>
    </message>
    <message numerus="yes">
        <source>--gene-list has %n names not in the gene table: %1.</source>
        <comment>--gene-list has %n name not in the gene table: %1.</comment>
        <translation>
            <numerusform>--gene-list 中有 %n 个名称不在基因表中：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Genes of --gene-list with a SNP in their chromosome&apos;s top %1: %2 of %3. See %4.</source>
        <translation>--gene-list 中有 SNP 位列所在染色体前 %1 的基因：%2 / %3。详见 %4。</translation>
    </message>
    <message>
        <source>--gene-list needs to know where the genes lie.</source>
        <translation>--gene-list 需要知道基因的位置。</translation>
    </message>
    <message>
        <source>Give --build GRCh37 or GRCh38, or a table of genes with --genes.</source>
        <translation>请指定 --build GRCh37 或 GRCh38，或用 --genes 提供基因表。</translation>
    </message>
    <message>
        <source>beta is an allele&apos;s effect where %1 is %2, less that where it is %3.</source>
        <translation>beta 是 %1 为 %2 时的等位基因效应减去其为 %3 时的效应。</translation>
    </message>
    <message>
        <source>The trait shows these terms, so they are adjusted for too: %1.</source>
        <translation>性状显示存在这些项，因此也对它们作了调整：%1。</translation>
    </message>
    <message>
        <source>Each SNP&apos;s effect may also change with %1.</source>
        <translation>每个 SNP 的效应也可随 %1 变化。</translation>
    </message>
    <message>
        <source>A strong SNP interacts with a polygenic score on any scale but one. Repeat the scan with another --transform or --model before you believe it.</source>
        <translation>除某一种尺度外，强效应 SNP 在任何尺度上都会与多基因得分呈现交互作用。采信之前，请换用其他 --transform 或 --model 重新扫描。</translation>
    </message>
    <message>
        <source>The tests of interaction have an inflation (λ) of %1.</source>
        <translation>交互作用检验的膨胀因子（λ）为 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Of %n SNPs tested against %1, %2 are significant after correction.</source>
        <comment>Of %n SNP tested against %1, %2 is significant after correction.</comment>
        <translation>
            <numerusform>在针对 %1 检验的 %n 个 SNP 中，有 %2 个校正后显著。</numerusform>
        </translation>
    </message>
    <message>
        <source>A polygenic score needs %1 common SNPs or more.</source>
        <translation>多基因得分至少需要 %1 个常见 SNP。</translation>
    </message>
    <message>
        <source>Give more SNPs, or a score of your own as a covariate.</source>
        <translation>请提供更多 SNP，或将自备的得分作为协变量。</translation>
    </message>
    <message>
        <source>A SNP is tested against the score of the other chromosomes, and these data have only one.</source>
        <translation>每个 SNP 要与其他染色体的评分一起检验，而这些数据只有一条染色体。</translation>
    </message>
    <message>
        <source>No set of the list has all its SNPs in the data.</source>
        <translation>列表中没有一个集合的 SNP 全都在数据中。</translation>
    </message>
    <message>
        <source>Give SNP IDs as the genotype files spell them, or positions in their build.</source>
        <translation>请按基因型文件中的写法指定 SNP ID，或按其基因组版本指定位置。</translation>
    </message>
    <message numerus="yes">
        <source>Of %n pairs tested with each of %3 traits (%1 coding), %2 reported.</source>
        <comment>Of %n pair tested with each of %3 traits (%1 coding), %2 reported.</comment>
        <translation>
            <numerusform>已对 %3 个性状分别检验 %n 对（%1 编码），报告 %2 对。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of %n pairs tested (%1 coding), %2 reported.</source>
        <comment>Of %n pair tested (%1 coding), %2 reported.</comment>
        <translation>
            <numerusform>已检验 %n 对（%1 编码），报告 %2 对。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n could not be fitted (collinear or separated).</source>
        <comment>%n could not be fitted (collinear or separated).</comment>
        <translation>
            <numerusform>%n 对无法拟合（共线或分离）。</numerusform>
        </translation>
    </message>
    <message>
        <source>By chance alone %1 would be expected.</source>
        <translation>仅凭偶然预计会有 %1 个。</translation>
    </message>
    <message>
        <source>There are too few pairs to measure the inflation of their tests.</source>
        <translation>SNP 对太少，无法测量其检验的膨胀程度。</translation>
    </message>
    <message>
        <source>The tests of pairs have an inflation (λ) of %1.</source>
        <translation>SNP 对检验的膨胀因子（λ）为 %1。</translation>
    </message>
    <message>
        <source>The tests of pairs (%1 coding) are %2 times too large. Relatives or ancestry that are not adjusted for cause that, as does LD with a strong interaction.</source>
        <translation>SNP 对的检验统计量（%1 编码）膨胀至 %2 倍。未经调整的亲缘关系或祖源会造成这种情况，与强交互作用存在 LD 也会如此。</translation>
    </message>
    <message>
        <source>PLINK&apos;s files have no column for the trait, and several traits are given.</source>
        <translation>PLINK 的文件没有性状列，而现在指定了多个性状。</translation>
    </message>
    <message>
        <source>Name one with --pheno-name, or leave --plink-output out.</source>
        <translation>请用 --pheno-name 指定一个，或去掉 --plink-output。</translation>
    </message>
    <message>
        <source>The pair scan</source>
        <translation>SNP 对扫描</translation>
    </message>
    <message>
        <source>The pairs reported by chance alone would take about %1, and this disk has %2 free.</source>
        <translation>仅因偶然而报告的 SNP 对就将占用约 %1，而此磁盘的可用空间为 %2。</translation>
    </message>
    <message>
        <source>Lower --p-max, give --top, or put the study on a larger disk.</source>
        <translation>请降低 --p-max、指定 --top，或将研究放到更大的磁盘上。</translation>
    </message>
    <message numerus="yes">
        <source>The scan includes %n SNPs on X, where a male counts 0 or 2 copies, as a homozygous female does. If the trait differs between the sexes, give sex as a covariate.</source>
        <comment>The scan includes %n SNP on X, where a male counts 0 or 2 copies, as a homozygous female does. If the trait differs between the sexes, give sex as a covariate.</comment>
        <translation>
            <numerusform>扫描包含 X 上的 %n 个 SNP，男性在其上与纯合女性一样按 0 或 2 个拷贝计。若性状存在性别差异，请将性别作为协变量。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Males have %n heterozygous calls on X, each counted as 1 copy. They point to a wrong sex, or to pseudoautosomal SNPs that belong on XY.</source>
        <comment>Males have %n heterozygous call on X, counted as 1 copy. It points to a wrong sex, or to a pseudoautosomal SNP that belongs on XY.</comment>
        <translation>
            <numerusform>男性在 X 上有 %n 个杂合分型，均按 1 个拷贝计。这提示性别有误，或存在本应归入 XY 的假常染色体区 SNP。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Newton steps</source>
        <comment>%n Newton step</comment>
        <translation>
            <numerusform>%n 步牛顿迭代</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n fits did not converge in %1, and so got no P value. A larger --newton-steps would let them.</source>
        <comment>%n fit did not converge in %1, and so got no P value. A larger --newton-steps would let it.</comment>
        <translation>
            <numerusform>有 %n 次拟合未在 %1内收敛，因此没有 P 值。增大 --newton-steps 可使其收敛。</numerusform>
        </translation>
    </message>
    <message>
        <source>Permutation %1 of %2</source>
        <translation>第 %1 次置换，共 %2 次</translation>
    </message>
    <message>
        <source>The single-SNP tests have an inflation (λ) of %1.</source>
        <translation>单 SNP 检验的膨胀因子（λ）为 %1。</translation>
    </message>
    <message>
        <source>The single-SNP tests have an inflation (λ) of %1. Many true effects give that, as does LD with a few strong ones.</source>
        <translation>单 SNP 检验的膨胀因子（λ）为 %1。大量真实效应会造成这种情况，与少数强效应存在 LD 也会如此。</translation>
    </message>
    <message>
        <source>The single-SNP tests are inflated (λ = %1). Relatives, population structure or many true effects cause that. The tests assume unrelated samples, so P values may be too small.</source>
        <translation>单 SNP 检验存在膨胀（λ = %1）。亲缘关系、群体结构或大量真实效应都会造成这种情况。检验假定样本无亲缘关系，因此 P 值可能偏小。</translation>
    </message>
    <message>
        <source>No SNP varies among the samples with the trait.</source>
        <translation>在有性状值的样本中，没有任何 SNP 存在变异。</translation>
    </message>
    <message>
        <source>Check that this is the right fileset.</source>
        <translation>请确认文件集无误。</translation>
    </message>
    <message>
        <source>Only one SNP is left, and an interaction needs two.</source>
        <translation>只剩下一个 SNP，而交互作用需要两个。</translation>
    </message>
    <message>
        <source>Loosen the filters, or give more SNPs.</source>
        <translation>请放宽过滤条件，或提供更多 SNP。</translation>
    </message>
    <message>
        <source>The ranking</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>The shortlist has fewer than %1 SNPs, so it has no set of that order.</source>
        <translation>入围名单不足 %1 个 SNP，因此没有该阶的集合。</translation>
    </message>
    <message>
        <source>Give a larger --shortlist, more SNPs, or a lower --order.</source>
        <translation>请增大 --shortlist、提供更多 SNP，或降低 --order。</translation>
    </message>
    <message>
        <source>Combinations are scored by anova, on what the null model leaves of the trait &apos;%1&apos;.</source>
        <translation>组合由 anova 评分，依据的是性状“%1”在零模型下的残差。</translation>
    </message>
    <message>
        <source>--score %1 cannot be adjusted for covariates or a background. It only nominates sets: the scores of combinations.tsv are unadjusted, and the tests of the findings are adjusted.</source>
        <translation>--score %1 无法调整协变量或遗传背景。它只用于提名集合：combinations.tsv 中的得分未经调整，而对发现的检验已作调整。</translation>
    </message>
    <message>
        <source>Orders above %1 were not searched: the shortlist has too few SNPs.</source>
        <translation>未搜索 %1 阶以上：入围名单中的 SNP 太少。</translation>
    </message>
    <message>
        <source>This study holds no ranking.</source>
        <translation>此研究没有排序结果。</translation>
    </message>
    <message>
        <source>Run rank with it as --out first.</source>
        <translation>请先以它为 --out 运行 rank。</translation>
    </message>
    <message>
        <source>None of the SNPs ranked in this study is in the input.</source>
        <translation>此研究中已排序的 SNP 都不在输入中。</translation>
    </message>
    <message>
        <source>Give the study that was made from these files.</source>
        <translation>请指定由这些文件生成的研究。</translation>
    </message>
    <message numerus="yes">
        <source>The ranking has %n SNPs not in the input, which the shortlist passes over.</source>
        <comment>The ranking has %n SNP not in the input, which the shortlist passes over.</comment>
        <translation>
            <numerusform>排序中有 %n 个 SNP 不在输入中，入围名单将其跳过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The ranking, of %1, leaves out %n SNPs of the input, so the shortlist does too.</source>
        <comment>The ranking, of %1, leaves out %n SNP of the input, so the shortlist does too.</comment>
        <translation>
            <numerusform>排序（%1）未包含输入中的 %n 个 SNP，因此入围名单也不包含。</numerusform>
        </translation>
    </message>
    <message>
        <source>The shortlist was ranked for the trait &apos;%1&apos;, and is searched for &apos;%2&apos;.</source>
        <translation>入围名单是按性状“%1”排序的，而搜索针对的是“%2”。</translation>
    </message>
    <message>
        <source>The exhaustive search</source>
        <translation>穷举搜索</translation>
    </message>
    <message>
        <source>Order %1: a shortlist of %2 takes about %3 here, and saves %4 against searching all %5.</source>
        <translation>%1 阶：含 %2 的入围名单在本机上约需 %3，比搜索全部 %5 个节省 %4。</translation>
    </message>
    <message>
        <source>Order %1: a shortlist of %2 takes about %3 on two cores, and saves %4 against searching all %5.</source>
        <translation>%1 阶：含 %2 的入围名单在两个核心上约需 %3，比搜索全部 %5 个节省 %4。</translation>
    </message>
    <message numerus="yes">
        <source>%n warnings are left out of this copy, since they may name samples or files.</source>
        <comment>%n warning is left out of this copy, since it may name samples or files.</comment>
        <translation>
            <numerusform>此副本略去了 %n 条警告，因为其中可能提到样本或文件的名称。</numerusform>
        </translation>
    </message>
    <message>
        <source>The stars and notes are damaged (%1).</source>
        <translation>星标和备注已损坏（%1）。</translation>
    </message>
    <message>
        <source>Restore the file from a backup, or move it out of the study to start again without them.</source>
        <translation>请从备份恢复该文件，或将其移出研究，放弃这些内容重新开始。</translation>
    </message>
    <message>
        <source>A newer release wrote this file.</source>
        <translation>此文件由更新的版本写入。</translation>
    </message>
    <message>
        <source>Open it with a newer release of Interloci.</source>
        <translation>请用更新版本的 Interloci 打开。</translation>
    </message>
    <message>
        <source>Restore it from a backup. The tables beside it can still be read as text.</source>
        <translation>请从备份恢复。旁边的表格仍可作为文本读取。</translation>
    </message>
    <message>
        <source>This file was not written by Interloci.</source>
        <translation>此文件不是 Interloci 写出的。</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>请另选文件夹。</translation>
    </message>
    <message>
        <source>The study has format %1, and this release reads formats up to %2.</source>
        <translation>该研究的格式为 %1，而此版本最高只能读取格式 %2。</translation>
    </message>
    <message>
        <source>The step &apos;%1&apos; names run %2, which is not listed.</source>
        <translation>步骤“%1”引用了未列出的运行 %2。</translation>
    </message>
    <message>
        <source>This table has been cut short or changed: its checksum is not the one that run %1 saved.</source>
        <translation>此表已被截断或更改：其校验和与运行 %1 保存的不同。</translation>
    </message>
    <message>
        <source>Put back an unchanged copy, or run that step again.</source>
        <translation>请放回未更改的副本，或重新运行该步骤。</translation>
    </message>
    <message>
        <source>This folder holds shards that have not been merged.</source>
        <translation>此文件夹中有尚未合并的分片。</translation>
    </message>
    <message>
        <source>Once all have ended, run: interloci merge STUDY.</source>
        <translation>全部结束后，请运行：interloci merge STUDY。</translation>
    </message>
    <message>
        <source>This is not a study: there is no study.json in it.</source>
        <translation>这不是研究：其中没有 study.json。</translation>
    </message>
    <message>
        <source>Name the folder that an analysis wrote (its --out).</source>
        <translation>请指定分析写出的文件夹（即其 --out）。</translation>
    </message>
    <message>
        <source>The file is damaged (%1).</source>
        <translation>文件已损坏（%1）。</translation>
    </message>
    <message>
        <source>This is a folder or a device, and the output is a file.</source>
        <translation>这是文件夹或设备，而输出应是文件。</translation>
    </message>
    <message>
        <source>Give another --out.</source>
        <translation>请另行指定 --out。</translation>
    </message>
    <message>
        <source>This file exists, and %1 did not write it, or it has been changed since.</source>
        <translation>此文件已存在，且不是由 %1 写出的，或写出后已被更改。</translation>
    </message>
    <message>
        <source>Give another --out, or --overwrite to replace it.</source>
        <translation>请另行指定 --out，或用 --overwrite 替换它。</translation>
    </message>
    <message>
        <source>%1 differs from what the runs saved, and is kept as %2.</source>
        <translation>%1 与各次运行保存的内容不同，已保留为 %2。</translation>
    </message>
    <message>
        <source>A search of these same samples picked these sets, so a correction for the list alone would overstate them.</source>
        <translation>这些集合是在同一批样本中搜索选出的，仅按列表校正会夸大其显著性。</translation>
    </message>
    <message>
        <source>Test them in other samples. In these, their grades are in that study&apos;s findings.</source>
        <translation>请在其他样本中检验。它们在这批样本中的等级见该研究的发现。</translation>
    </message>
    <message>
        <source>This table has been cut short: it has fewer rows than run %1 saved.</source>
        <translation>此表已被截断：其行数少于运行 %1 保存的行数。</translation>
    </message>
    <message>
        <source>This is in the way: the folder is not a study, and a study would overwrite it.</source>
        <translation>此项造成冲突：该文件夹不是研究，写入研究会将其覆盖。</translation>
    </message>
    <message>
        <source>Choose a new or empty folder for the study, or give --overwrite.</source>
        <translation>请为研究选择新文件夹或空文件夹，或指定 --overwrite。</translation>
    </message>
    <message>
        <source>This is a file, and a study is a folder.</source>
        <translation>这是文件，而研究应是文件夹。</translation>
    </message>
    <message>
        <source>Another analysis is writing to this study.</source>
        <translation>另一项分析正在写入此研究。</translation>
    </message>
    <message>
        <source>Wait for it to end, or choose another folder.</source>
        <translation>请等它结束，或另选文件夹。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>阶数</translation>
    </message>
    <message>
        <source>The number of SNPs in the set.</source>
        <translation>集合中的 SNP 数。</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Interaction P</source>
        <translation>交互作用 P</translation>
    </message>
    <message>
        <source>Whether the SNPs do more together than apart, before correction.</source>
        <translation>这些 SNP 的共同作用是否超出各自单独的作用（校正前）。</translation>
    </message>
    <message>
        <source>Joint P</source>
        <translation>联合 P</translation>
    </message>
    <message>
        <source>Any association with the trait, main effects included.</source>
        <translation>与性状的任何关联，含主效应。</translation>
    </message>
    <message>
        <source>Adjusted P</source>
        <translation>校正 P</translation>
    </message>
    <message>
        <source>The interaction&apos;s P, corrected for every set that could have been found.</source>
        <translation>交互作用的 P 值，已按所有可能找到的集合校正。</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>How far the finding can be believed.</source>
        <translation>该发现的可信程度。</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Smallest cell</source>
        <translation>最小单元格</translation>
    </message>
    <message>
        <source>The samples with the rarest combination of genotypes.</source>
        <translation>具有最罕见基因型组合的样本数。</translation>
    </message>
    <message>
        <source>Highest LD</source>
        <translation>最高 LD</translation>
    </message>
    <message>
        <source>The largest r² between two of the SNPs.</source>
        <translation>其中任意两个 SNP 之间的最大 r²。</translation>
    </message>
    <message>
        <source>Sets at the same loci</source>
        <translation>相同基因座上的集合</translation>
    </message>
    <message>
        <source>Alleles</source>
        <translation>等位基因</translation>
    </message>
    <message>
        <source>The allele whose copies are counted.</source>
        <translation>计算拷贝数所用的等位基因。</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Between the two closest SNPs on one chromosome.</source>
        <translation>同一染色体上最近的两个 SNP 之间。</translation>
    </message>
    <message>
        <source>Distances to genes</source>
        <translation>与基因的距离</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Whether the whole genotype table or one term gave the interaction P.</source>
        <translation>交互作用 P 值来自整个基因型表还是单个项。</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>项</translation>
    </message>
    <message>
        <source>The pattern of genotypes whose effect is given.</source>
        <translation>所给效应对应的基因型模式。</translation>
    </message>
    <message>
        <source>Scale of the effect</source>
        <translation>效应的尺度</translation>
    </message>
    <message>
        <source>An odds ratio for a case-control trait, and otherwise a difference.</source>
        <translation>病例对照性状为比值比，否则为差值。</translation>
    </message>
    <message>
        <source>The lower end of its 95% interval.</source>
        <translation>其 95% 区间的下限。</translation>
    </message>
    <message>
        <source>The upper end of its 95% interval.</source>
        <translation>其 95% 区间的上限。</translation>
    </message>
    <message>
        <source>Plain regression P</source>
        <translation>普通回归 P</translation>
    </message>
    <message>
        <source>Not robust to few samples or unequal variances.</source>
        <translation>样本少或方差不齐时不稳健。</translation>
    </message>
    <message>
        <source>Mixed model P</source>
        <translation>混合模型 P</translation>
    </message>
    <message>
        <source>Allowing for relatives and population structure.</source>
        <translation>已考虑亲缘关系和群体结构。</translation>
    </message>
    <message>
        <source>Held-out P</source>
        <translation>留出样本 P</translation>
    </message>
    <message>
        <source>One-sided, in the samples that the search did not see.</source>
        <translation>单侧，基于搜索未使用的样本。</translation>
    </message>
    <message>
        <source>Permutation P</source>
        <translation>置换 P</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Samples there</source>
        <translation>第二队列样本</translation>
    </message>
    <message>
        <source>In the second cohort.</source>
        <translation>在第二队列中。</translation>
    </message>
    <message>
        <source>P there</source>
        <translation>第二队列 P</translation>
    </message>
    <message>
        <source>One-sided, for the pattern that this study found.</source>
        <translation>单侧检验，针对本研究找到的模式。</translation>
    </message>
    <message>
        <source>Effect there</source>
        <translation>第二队列效应</translation>
    </message>
    <message>
        <source>Effect there, from</source>
        <translation>第二队列效应下限</translation>
    </message>
    <message>
        <source>Effect there, to</source>
        <translation>第二队列效应上限</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>性状</translation>
    </message>
    <message>
        <source>Variance explained</source>
        <translation>解释的方差</translation>
    </message>
    <message>
        <source>The interaction&apos;s share of the trait&apos;s variance, beyond main effects.</source>
        <translation>交互作用在主效应之外所解释的性状方差比例。</translation>
    </message>
    <message>
        <source>False discovery rate</source>
        <translation>错误发现率</translation>
    </message>
    <message>
        <source>The expected share of chance results among the findings that are at least this strong.</source>
        <translation>在强度不低于此的发现中，偶然结果所占的期望比例。</translation>
    </message>
    <message>
        <source>P of the effect</source>
        <translation>效应的 P</translation>
    </message>
    <message>
        <source>From the same fit as the effect and its interval.</source>
        <translation>与效应及其区间来自同一次拟合。</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>收缩系数</translation>
    </message>
    <message>
        <source>The share of the effect that is left with the genetic background held fixed.</source>
        <translation>固定遗传背景后，效应所保留的比例。</translation>
    </message>
    <message>
        <source>Other scale</source>
        <translation>另一尺度</translation>
    </message>
    <message>
        <source>The plausible scale on which the interaction differs most.</source>
        <translation>在合理的尺度中，交互作用差异最大的一种。</translation>
    </message>
    <message>
        <source>P on the other scale</source>
        <translation>另一尺度上的 P</translation>
    </message>
    <message>
        <source>Likely positions, from</source>
        <translation>可能位置的起点</translation>
    </message>
    <message>
        <source>Likely positions, to</source>
        <translation>可能位置的终点</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>检验族</translation>
    </message>
    <message>
        <source>The group of tests for which the P value is corrected.</source>
        <translation>校正 P 值时所针对的一组检验。</translation>
    </message>
    <message>
        <source>Tests in the family</source>
        <translation>族内检验数</translation>
    </message>
    <message>
        <source>Sets in LD count as fewer.</source>
        <translation>存在 LD 的集合折算为较少的检验次数。</translation>
    </message>
    <message>
        <source>Other alleles</source>
        <translation>等位基因不同</translation>
    </message>
    <message>
        <source>Product&apos;s coefficient</source>
        <translation>乘积项系数</translation>
    </message>
    <message>
        <source>Of the product of the allele counts, whichever term fits best. Cohorts are joined by it.</source>
        <translation>等位基因拷贝数乘积的系数，与哪一项拟合最佳无关。合并队列时使用该系数。</translation>
    </message>
    <message>
        <source>Product&apos;s SE</source>
        <translation>乘积项 SE</translation>
    </message>
    <message>
        <source>The finding&apos;s lists or cells do not match its SNPs.</source>
        <translation>该发现的列表或单元格与其 SNP 不符。</translation>
    </message>
    <message>
        <source>Restore the study from a backup, or run it again.</source>
        <translation>请从备份恢复该研究，或重新运行。</translation>
    </message>
    <message>
        <source>This table has been cut short: it lacks findings that finding_cells.tsv has.</source>
        <translation>此表已被截断：缺少 finding_cells.tsv 中的部分发现。</translation>
    </message>
    <message>
        <source>This is not a table of detection power.</source>
        <translation>这不是检出效能表。</translation>
    </message>
    <message>
        <source>Choose the file PREFIX.tsv that a power simulation wrote beside PREFIX.pdf.</source>
        <translation>请选择效能模拟在 PREFIX.pdf 旁写出的 PREFIX.tsv 文件。</translation>
    </message>
    <message>
        <source>SNP 1</source>
        <translation>SNP 1</translation>
    </message>
    <message>
        <source>Chromosome 1</source>
        <translation>染色体 1</translation>
    </message>
    <message>
        <source>Position 1</source>
        <translation>位置 1</translation>
    </message>
    <message>
        <source>Allele 1</source>
        <translation>等位基因 1</translation>
    </message>
    <message>
        <source>SNP 2</source>
        <translation>SNP 2</translation>
    </message>
    <message>
        <source>Chromosome 2</source>
        <translation>染色体 2</translation>
    </message>
    <message>
        <source>Position 2</source>
        <translation>位置 2</translation>
    </message>
    <message>
        <source>Allele 2</source>
        <translation>等位基因 2</translation>
    </message>
    <message>
        <source>Beta</source>
        <translation>Beta</translation>
    </message>
    <message>
        <source>The interaction coefficient; a log odds ratio for a case-control trait. The genotypic coding has none.</source>
        <translation>交互作用系数；病例对照性状为对数比值比。基因型编码没有此值。</translation>
    </message>
    <message>
        <source>SE</source>
        <translation>SE</translation>
    </message>
    <message>
        <source>The effect&apos;s standard error.</source>
        <translation>效应的标准误。</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>The test statistic from which P comes.</source>
        <translation>得出 P 值的检验统计量。</translation>
    </message>
    <message>
        <source>Degrees of freedom</source>
        <translation>自由度</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Not corrected for the number of pairs tested.</source>
        <translation>未按所检验的 SNP 对数量校正。</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效应</translation>
    </message>
    <message>
        <source>From</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>To</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>The change in an allele&apos;s effect for each unit of the exposure.</source>
        <translation>暴露每增加一个单位，等位基因效应的变化量。</translation>
    </message>
    <message>
        <source>Its robust standard error.</source>
        <translation>其稳健标准误。</translation>
    </message>
    <message>
        <source>The interaction&apos;s P, corrected for all that were tested.</source>
        <translation>交互作用的 P，已对所做的全部检验校正。</translation>
    </message>
    <message>
        <source>Allele</source>
        <translation>等位基因</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Plain regression SE</source>
        <translation>普通回归 SE</translation>
    </message>
    <message>
        <source>Heterogeneity P</source>
        <translation>异质性 P</translation>
    </message>
    <message>
        <source>Whether the effect differs among the cohorts.</source>
        <translation>效应在各队列间是否有差异。</translation>
    </message>
    <message>
        <source>I² (%)</source>
        <translation>I²（%）</translation>
    </message>
    <message>
        <source>The share of the differences that is beyond chance.</source>
        <translation>差异中超出随机误差的比例。</translation>
    </message>
    <message>
        <source>Cochran&apos;s Q</source>
        <translation>Cochran Q</translation>
    </message>
    <message>
        <source>Random effects</source>
        <translation>随机效应</translation>
    </message>
    <message>
        <source>Random effects, from</source>
        <translation>随机效应下限</translation>
    </message>
    <message>
        <source>Random effects, to</source>
        <translation>随机效应上限</translation>
    </message>
    <message>
        <source>Random effects P</source>
        <translation>随机效应 P</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>A dash stands for all that were simulated, pooled.</source>
        <translation>短横线表示所有模拟结果的合并。</translation>
    </message>
    <message>
        <source>MAF</source>
        <translation>MAF</translation>
    </message>
    <message>
        <source>Ranked by</source>
        <translation>排序依据</translation>
    </message>
    <message>
        <source>Top %</source>
        <translation>前 %</translation>
    </message>
    <message>
        <source>The shortlist, as a percentage of the SNPs.</source>
        <translation>入围名单占 SNP 的百分比。</translation>
    </message>
    <message>
        <source>Studies</source>
        <translation>研究数</translation>
    </message>
    <message>
        <source>The studies with every causal SNP on the shortlist.</source>
        <translation>所有因果 SNP 都进入入围名单的研究。</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>效能</translation>
    </message>
    <message>
        <source>The share of the studies with every causal SNP on the shortlist.</source>
        <translation>所有因果 SNP 均入围的研究所占比例。</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>The share of the shortlist that is causal.</source>
        <translation>入围名单中因果 SNP 所占的比例。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>The share of the causal SNPs that is on the shortlist.</source>
        <translation>因果 SNP 中进入入围名单的比例。</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>The harmonic mean of precision and recall.</source>
        <translation>精确率与召回率的调和平均数。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Samples
removed</source>
        <translation>剔除
样本</translation>
    </message>
    <message>
        <source>SNPs
removed</source>
        <translation>剔除
SNP</translation>
    </message>
    <message>
        <source>Samples
left</source>
        <translation>剩余
样本</translation>
    </message>
    <message>
        <source>SNPs
left</source>
        <translation>剩余
SNP</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>For each copy of the allele; a log odds ratio for a case-control trait.</source>
        <translation>每个等位基因拷贝的效应；病例对照性状为对数比值比。</translation>
    </message>
    <message>
        <source>Genotypic P</source>
        <translation>基因型 P</translation>
    </message>
    <message>
        <source>With a term for each genotype, so it assumes no additive effect.</source>
        <translation>每种基因型各设一项，因此不假定效应是加性的。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Rank in chromosome</source>
        <translation>染色体内排名</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Higher is better. It is not a P value.</source>
        <translation>越高越好。它不是 P 值。</translation>
    </message>
    <message>
        <source>How much the model attends to the SNP, from 0 to 1 over the genome.</source>
        <translation>模型对该 SNP 的关注程度，在全基因组范围内取 0 到 1。</translation>
    </message>
    <message>
        <source>How much the SNP moves the prediction, from 0 to 1 over the genome.</source>
        <translation>该 SNP 对预测的影响程度，在全基因组范围内取 0 到 1。</translation>
    </message>
    <message>
        <source>Single-SNP P</source>
        <translation>单 SNP P 值</translation>
    </message>
    <message>
        <source>The SNP tested alone, for comparison.</source>
        <translation>该 SNP 单独检验的结果，供比较。</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>稳定性</translation>
    </message>
    <message>
        <source>The share of the seeds whose models put the SNP in the top 5%.</source>
        <translation>其模型将该 SNP 排入前 5% 的种子所占比例。</translation>
    </message>
    <message>
        <source>Among the sets of the same order.</source>
        <translation>在同阶集合中的排名。</translation>
    </message>
    <message>
        <source>Higher is better.</source>
        <translation>越高越好。</translation>
    </message>
    <message>
        <source>The table is empty.</source>
        <translation>表为空。</translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; is missing.</source>
        <translation>缺少列“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>The line has %n fields and the header has %1.</source>
        <comment>The line has %n field and the header has %1.</comment>
        <translation>
            <numerusform>该行有 %n 个字段，而表头有 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The column &apos;%1&apos; holds no valid value.</source>
        <translation>列“%1”中没有有效值。</translation>
    </message>
    <message>
        <source>Restore the file from a backup, or run that step again.</source>
        <translation>请从备份恢复该文件，或重新运行该步骤。</translation>
    </message>
    <message>
        <source>The table ends in the middle of a line.</source>
        <translation>表在某一行的中间结束。</translation>
    </message>
    <message>
        <source>−log₁₀ P</source>
        <translation>−log₁₀ P</translation>
    </message>
    <message>
        <source>The samples that have the trait and a call for every SNP of the row.</source>
        <translation>有性状值且该行每个 SNP 都有分型结果的样本。</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>警示</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Chromosome</source>
        <translation>染色体</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The model&apos;s training diverged.</source>
        <translation>模型训练发散。</translation>
    </message>
    <message>
        <source>Choose a smaller --learning-rate.</source>
        <translation>请选择更小的 --learning-rate。</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory ran out in training.</source>
        <translation>训练时 GPU 显存耗尽。</translation>
    </message>
    <message>
        <source>Use fewer --threads, or --scope chromosome, or --train-device cpu.</source>
        <translation>请减少 --threads，或使用 --scope chromosome 或 --train-device cpu。</translation>
    </message>
    <message>
        <source>Timing a trial: %1</source>
        <translation>正在试运行计时：%1</translation>
    </message>
    <message>
        <source>The analysis program cannot be started (%1).</source>
        <translation>无法启动分析程序（%1）。</translation>
    </message>
    <message>
        <source>The analysis crashed or was killed, perhaps for lack of memory.</source>
        <translation>分析崩溃或被终止，可能是内存不足。</translation>
    </message>
    <message>
        <source>The analysis stopped unexpectedly, with status %1.</source>
        <translation>分析意外停止，状态码 %1。</translation>
    </message>
    <message>
        <source>The steps that had finished are kept. Look at the log, and resume it.</source>
        <translation>已完成的步骤均已保留。请查看日志，然后继续运行。</translation>
    </message>
    <message>
        <source>The study&apos;s last run has finished.</source>
        <translation>该研究的上次运行已完成。</translation>
    </message>
    <message>
        <source>There is nothing to resume.</source>
        <translation>没有可继续的运行。</translation>
    </message>
    <message numerus="yes">
        <source>The correction is for the scan&apos;s %n tests.</source>
        <comment>The correction is for the scan&apos;s %n test.</comment>
        <translation>
            <numerusform>校正针对扫描的 %n 次检验。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 on %n chromosomes</source>
        <comment>%1 on %n chromosome</comment>
        <translation>
            <numerusform>%1，位于 %n 条染色体上</numerusform>
        </translation>
    </message>
    <message>
        <source>The study has no results to report yet.</source>
        <translation>该研究尚无可报告的结果。</translation>
    </message>
    <message numerus="yes">
        <source>%n significant interactions were found</source>
        <comment>One significant interaction was found</comment>
        <translation>
            <numerusform>发现 %n 个显著的交互作用</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>None of the %n tests of pairs reached P ≤ %1.</source>
        <comment>The one test of a pair did not reach P ≤ %1.</comment>
        <translation>
            <numerusform>%n 次 SNP 对检验均未达到 P ≤ %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 is given more than once.</source>
        <translation>--%1 被指定了多次。</translation>
    </message>
    <message>
        <source>Give it once.</source>
        <translation>请只指定一次。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a command.</source>
        <translation>“%1”不是命令。</translation>
    </message>
    <message>
        <source>See interloci --help.</source>
        <translation>请参阅 interloci --help。</translation>
    </message>
    <message>
        <source>See interloci %1 --help.</source>
        <translation>请参阅 interloci %1 --help。</translation>
    </message>
    <message>
        <source>%1 has no option %2.</source>
        <translation>%1 没有选项 %2。</translation>
    </message>
    <message>
        <source>&apos;%1&apos; belongs to no option.</source>
        <translation>“%1”不属于任何选项。</translation>
    </message>
    <message>
        <source>Put quotes around a path that has spaces, and join a list with commas.</source>
        <translation>含空格的路径请加引号，列表请用逗号连接。</translation>
    </message>
    <message>
        <source>No command is given.</source>
        <translation>未指定命令。</translation>
    </message>
    <message>
        <source>The report&apos;s --out does not end in .pdf, and might overwrite something else.</source>
        <translation>报告的 --out 不以 .pdf 结尾，可能会覆盖其他文件。</translation>
    </message>
    <message>
        <source>Give --out FILE.pdf.</source>
        <translation>请指定 --out FILE.pdf。</translation>
    </message>
    <message>
        <source>mpirun or srun already divides the job, so it cannot be submitted too.</source>
        <translation>mpirun 或 srun 已在划分该作业，因此不能再提交它。</translation>
    </message>
    <message>
        <source>Leave out the launcher, or --submit.</source>
        <translation>请去掉启动器或 --submit。</translation>
    </message>
    <message>
        <source>This command is not divided between ranks, so the first does it alone.</source>
        <translation>此命令不在进程间划分，因此由第一个进程单独完成。</translation>
    </message>
    <message>
        <source>Testing the SNPs of a locus</source>
        <translation>正在检验基因座内的 SNP</translation>
    </message>
    <message>
        <source>The SNP %1 was not analysed.</source>
        <translation>SNP %1 未纳入分析。</translation>
    </message>
    <message>
        <source>%1 has a formula whose result the workbook does not hold.</source>
        <translation>%1 含有公式，但工作簿中未保存其结果。</translation>
    </message>
    <message>
        <source>Open the workbook in your spreadsheet, and save it again.</source>
        <translation>请在电子表格软件中打开该工作簿并重新保存。</translation>
    </message>
    <message>
        <source>%1 has the value %2, the mark of a formula that failed.</source>
        <translation>%1 的值为 %2，表示公式出错。</translation>
    </message>
    <message>
        <source>Mend the formula.</source>
        <translation>请修正该公式。</translation>
    </message>
    <message>
        <source>The column %1</source>
        <translation>列 %1</translation>
    </message>
    <message numerus="yes">
        <source>The sheet %1 has %n rows that are hidden or filtered out. They are read too.</source>
        <comment>The sheet %1 has %n row that is hidden or filtered out. It is read too.</comment>
        <translation>
            <numerusform>工作表 %1 中有 %n 行被隐藏或筛选掉。这些行也会读入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one with --sheet, or for the covariates with --covar-sheet.</source>
        <translation>请用 --sheet 选择一个；协变量则用 --covar-sheet。</translation>
    </message>
    <message>
        <source>The samples are named only in hidden sheets: %1.</source>
        <translation>只有隐藏的工作表中列有样本：%1。</translation>
    </message>
    <message>
        <source>Several sheets name the samples: %1.</source>
        <translation>多个工作表中都列有样本：%1。</translation>
    </message>
    <message>
        <source>Open it in your spreadsheet, and save it as .xlsx or as CSV.</source>
        <translation>请在电子表格软件中打开，并另存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>The workbook is encrypted.</source>
        <translation>该工作簿已加密。</translation>
    </message>
    <message>
        <source>Open it in your spreadsheet, and save a copy with no password.</source>
        <translation>请在电子表格软件中打开，并另存一份不带密码的副本。</translation>
    </message>
    <message>
        <source>The workbook is in Excel&apos;s old format, .xls.</source>
        <translation>该工作簿是 Excel 的旧格式 .xls。</translation>
    </message>
    <message>
        <source>The workbook is in the OpenDocument format, .ods.</source>
        <translation>该工作簿是 OpenDocument 格式 .ods。</translation>
    </message>
    <message>
        <source>The workbook is in Excel&apos;s binary format, .xlsb.</source>
        <translation>该工作簿是 Excel 的二进制格式 .xlsb。</translation>
    </message>
    <message>
        <source>The file is a zip archive, and no .xlsx workbook.</source>
        <translation>该文件是 zip 压缩包，而非 .xlsx 工作簿。</translation>
    </message>
    <message>
        <source>Unpack it, or save its table as .xlsx or as CSV.</source>
        <translation>请解压，或将其中的表格另存为 .xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>The workbook has no sheet of cells.</source>
        <translation>该工作簿没有含单元格的工作表。</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut short.</source>
        <translation>该工作簿已损坏或不完整。</translation>
    </message>
    <message>
        <source>Copy it again, or open it in your spreadsheet and save it as .xlsx.</source>
        <translation>请重新复制，或在电子表格软件中打开并另存为 .xlsx。</translation>
    </message>
    <message>
        <source>A sheet of the workbook unpacks to more than 512 MB.</source>
        <translation>该工作簿的一个工作表解压后超过 512 MB。</translation>
    </message>
    <message>
        <source>No values</source>
        <translation>没有值</translation>
    </message>
    <message>
        <source>Numbers from %1 to %2</source>
        <translation>数值，%1 至 %2</translation>
    </message>
    <message>
        <source>Over a tenth of the samples lack it, and would be left out.</source>
        <translation>超过十分之一的样本缺少此值，这些样本将被剔除。</translation>
    </message>
    <message>
        <source>It is the same in all samples.</source>
        <translation>它在所有样本中都相同。</translation>
    </message>
    <message>
        <source>It gives the trait away.</source>
        <translation>由它可直接推知性状。</translation>
    </message>
    <message numerus="yes">
        <source>%n groups: %1</source>
        <comment>%n group: %1</comment>
        <translation>
            <numerusform>%n 个组：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1; missing for %2</source>
        <translation>%1；缺失 %2 个</translation>
    </message>
    <message>
        <source>It looks like an ID or free text.</source>
        <translation>它看起来像 ID 或自由文本。</translation>
    </message>
    <message>
        <source>It is the trait.</source>
        <translation>它就是性状。</translation>
    </message>
    <message>
        <source>It names the plates or batches.</source>
        <translation>它标明分型板或批次。</translation>
    </message>
    <message>
        <source>Among more than %1, relatives are not sought before the run.</source>
        <translation>超过 %1时，运行前不查找亲属。</translation>
    </message>
    <message>
        <source>--%1 names %2, which is no column of the traits or the covariates.</source>
        <translation>--%1 指定了 %2，但性状和协变量中都没有这一列。</translation>
    </message>
    <message>
        <source>Choose one such as: %1.</source>
        <translation>请选择一列，如：%1。</translation>
    </message>
    <message>
        <source>--%1 cannot compare %2 with %3 in that way.</source>
        <translation>--%1 不能以这种方式比较 %2 和 %3。</translation>
    </message>
    <message>
        <source>The column holds numbers, so give a number.</source>
        <translation>该列为数值，请指定一个数字。</translation>
    </message>
    <message>
        <source>Compare it by == or != with case or control.</source>
        <translation>请用 == 或 != 与 case 或 control 比较。</translation>
    </message>
    <message>
        <source>Compare it by == or != with female or male.</source>
        <translation>请用 == 或 != 与 female 或 male 比较。</translation>
    </message>
    <message>
        <source>--%1 names sex, but the samples&apos; sexes are unknown.</source>
        <translation>--%1 指定了 sex，但样本的性别未知。</translation>
    </message>
    <message>
        <source>That marks a missing value. The column&apos;s name alone asks whether a sample has a value.</source>
        <translation>这是缺失值的标记。只写列名即可判断样本是否有值。</translation>
    </message>
    <message>
        <source>--%1 compares %2 with %3, a value that no sample has.</source>
        <translation>--%1 将 %2 与 %3 比较，但没有样本取该值。</translation>
    </message>
    <message>
        <source>%1 is compared with a number, but has the value %2.</source>
        <translation>%1 要与数字比较，但含有值 %2。</translation>
    </message>
    <message>
        <source>Compare text by == or !=. Dates have an order where they are all written as 2020-03-31.</source>
        <translation>文本请用 == 或 != 比较。日期全部写成 2020-03-31 的形式时才能比较先后。</translation>
    </message>
    <message>
        <source>%1, among them %2</source>
        <translation>%1，其中有 %2</translation>
    </message>
    <message>
        <source>That costs much power. Without it they stay, and --adjust allows for their kinship.</source>
        <translation>这会损失大量效能。不用该选项则保留这些样本，并由 --adjust 考虑其亲缘关系。</translation>
    </message>
    <message>
        <source>Tests that assume unrelated samples may give P values that are too small. related.tsv lists the pairs. Leave --adjust at its default, and the tests allow for them at no cost in samples.</source>
        <translation>假定样本无亲缘关系的检验可能给出偏小的 P 值。样本对名单见 related.tsv。将 --adjust 保持默认，检验即可考虑亲缘关系而不损失样本。</translation>
    </message>
    <message>
        <source>Check the condition against the column&apos;s values.</source>
        <translation>请对照该列的值检查条件。</translation>
    </message>
    <message>
        <source>Keep only the samples with %1.</source>
        <translation>只保留满足 %1 的样本。</translation>
    </message>
    <message>
        <source>Leave out the samples with %1.</source>
        <translation>剔除满足 %1 的样本。</translation>
    </message>
    <message>
        <source>--%1 leaves out %2.</source>
        <translation>--%1 剔除了 %2。</translation>
    </message>
    <message>
        <source>--%1 names a sheet, and no table that it applies to is a workbook.</source>
        <translation>--%1 指定了工作表，但它适用的表格都不是工作簿。</translation>
    </message>
    <message>
        <source>There is no sheet named %1.</source>
        <translation>没有名为 %1 的工作表。</translation>
    </message>
    <message>
        <source>Reading the sheet %1.</source>
        <translation>正在读取工作表 %1。</translation>
    </message>
    <message>
        <source>A simulated disease in people</source>
        <translation>模拟的人类疾病</translation>
    </message>
    <message>
        <source>Start here: 1,500 cases and 1,500 controls at 2,400 SNPs, with sex, age and smoking. The SNPs, their LD and the genes are real. The disease is simulated, with a pair and a triple to find.</source>
        <translation>从这里开始：1,500 个病例和 1,500 个对照，2,400 个 SNP，附有性别、年龄和吸烟情况。SNP、其 LD 和基因都是真实的。疾病为模拟所得，其中有一个 SNP 对和一个三元组有待发现。</translation>
    </message>
    <message>
        <source>The disease and the covariates are simulated, and say nothing about these genes. The genotypes are mosaics of 379 Europeans of the 1000 Genomes Project, as distributed with BOLT-LMM (GPL-3.0-or-later).</source>
        <translation>疾病和协变量均为模拟所得，不能说明这些基因的任何情况。基因型由千人基因组计划中 379 名欧洲人的数据拼接而成，该数据随 BOLT-LMM 发布（GPL-3.0-or-later）。</translation>
    </message>
    <message>
        <source>Give a column, a comparison and a value, such as age &gt;= 40 or centre == Leeds.</source>
        <translation>请指定列、比较符和值，如 age &gt;= 40 或 centre == Leeds。</translation>
    </message>
    <message>
        <source>Condition for keeping a sample</source>
        <translation>保留样本的条件</translation>
    </message>
    <message>
        <source>Keep only the samples that meet a condition on a trait, a covariate or sex, such as &apos;age &gt;= 40&apos;.</source>
        <translation>只保留性状、协变量或性别（sex）满足某一条件的样本，如 &apos;age &gt;= 40&apos;。</translation>
    </message>
    <message>
        <source>Such as age &gt;= 40. Join several with &amp;&amp; for and, or with || for or.</source>
        <translation>如 age &gt;= 40。多个条件可用 &amp;&amp; 表示“且”，用 || 表示“或”。</translation>
    </message>
    <message>
        <source>Condition for leaving a sample out</source>
        <translation>剔除样本的条件</translation>
    </message>
    <message>
        <source>Leave out the samples that meet such a condition.</source>
        <translation>剔除满足此类条件的样本。</translation>
    </message>
    <message>
        <source>Such as centre == Leeds. Join several with &amp;&amp; for and, or with || for or.</source>
        <translation>如 centre == Leeds。多个条件可用 &amp;&amp; 表示“且”，用 || 表示“或”。</translation>
    </message>
    <message>
        <source>The processor</source>
        <translation>处理器</translation>
    </message>
    <message>
        <source>Training on GPUs needs a copy of Interloci that was built for it.</source>
        <translation>在 GPU 上训练需要专门为此编译的 Interloci。</translation>
    </message>
    <message>
        <source>Automatic takes any GPUs for long searches. Results do not depend on it.</source>
        <translation>“自动”会在耗时较长的搜索中使用可用的 GPU。结果不受此影响。</translation>
    </message>
    <message>
        <source>2/8 does the second of eight parts here. The parts must be joined afterwards.</source>
        <translation>2/8 表示在此处理八个部分中的第二部分。之后须合并各部分。</translation>
    </message>
    <message>
        <source>Where to write the workbook.</source>
        <translation>工作簿的写入位置。</translation>
    </message>
    <message>
        <source>Take the study as it stood after the run of this number, and not as it is now.</source>
        <translation>采用研究在该编号的运行结束后的状态，而非当前状态。</translation>
    </message>
    <message>
        <source>The report&apos;s title, in place of one given in the window.</source>
        <translation>报告的标题，取代在窗口中填写的标题。</translation>
    </message>
    <message>
        <source>The report&apos;s authors, in place of those given in the window.</source>
        <translation>报告的作者，取代在窗口中填写的作者。</translation>
    </message>
    <message>
        <source>The language of the report or the workbook; the locale&apos;s by default.</source>
        <translation>报告或工作簿的语言；默认随区域设置。</translation>
    </message>
    <message>
        <source>Give a sheet&apos;s name.</source>
        <translation>请指定工作表名称。</translation>
    </message>
    <message>
        <source>A table or .xlsx workbook of traits, joined to the samples by ID. Without it the genotype files&apos; own trait is used.</source>
        <translation>性状的表格或 .xlsx 工作簿，按 ID 与样本匹配。不指定则使用基因型文件自带的性状。</translation>
    </message>
    <message>
        <source>More values that mean missing, such as -1, -3. A code alone holds in every column.</source>
        <translation>其他表示缺失的值，如 -1, -3。不带列名的代码适用于所有列。</translation>
    </message>
    <message>
        <source>Values that are data although they look like codes for missing, such as -9.</source>
        <translation>看似缺失值代码、实为真实数据的值，如 -9。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>The sheet to read, in each .xlsx workbook that has one so named. By default it is the one sheet that names the samples.</source>
        <translation>要读取的工作表，适用于每个含同名工作表的 .xlsx 工作簿。默认为唯一列有样本的工作表。</translation>
    </message>
    <message>
        <source>A table or .xlsx workbook of covariates to adjust for, joined to the samples by ID: numbers, or categories as text.</source>
        <translation>要调整的协变量的表格或 .xlsx 工作簿，按 ID 与样本匹配：可为数值，或以文本表示的类别。</translation>
    </message>
    <message>
        <source>Sheet of the covariates</source>
        <translation>协变量的工作表</translation>
    </message>
    <message>
        <source>The sheet of the covariates&apos; workbook, where that is not the sheet of the traits.</source>
        <translation>协变量工作簿中的工作表，与性状的工作表不同时使用。</translation>
    </message>
    <message>
        <source>--%1 names a sheet of the covariate file, and none is given.</source>
        <translation>--%1 指定了协变量文件的工作表，但未指定协变量文件。</translation>
    </message>
    <message>
        <source>The column that names each sample&apos;s plate or batch. Findings are checked against it. It is adjusted for only if it is among the covariates.</source>
        <translation>标明各样本分型板或批次的列，用于核查发现。仅当它属于协变量时才对其调整。</translation>
    </message>
    <message>
        <source>A fixed number to adjust for. With 0, those that show ancestry are taken.</source>
        <translation>要调整的固定个数。为 0 时，采用能反映祖源的主成分。</translation>
    </message>
    <message>
        <source>No file is given for the workbook.</source>
        <translation>未指定工作簿的文件。</translation>
    </message>
    <message>
        <source>Give --out FILE.xlsx.</source>
        <translation>请指定 --out FILE.xlsx。</translation>
    </message>
    <message>
        <source>The study&apos;s title and the names of its runs are damaged.</source>
        <translation>研究的标题和各次运行的名称已损坏。</translation>
    </message>
    <message>
        <source>The study holds no tables of run %1.</source>
        <translation>此研究中没有运行 %1 的表格。</translation>
    </message>
    <message>
        <source>Choose a run that saved some. A shared copy has only the newest.</source>
        <translation>请选择保存了表格的运行。共享副本只含最新的表格。</translation>
    </message>
    <message>
        <source>The nearest to each SNP.</source>
        <translation>距各 SNP 最近的基因。</translation>
    </message>
    <message>
        <source>Effect, from</source>
        <translation>效应下限</translation>
    </message>
    <message>
        <source>Effect, to</source>
        <translation>效应上限</translation>
    </message>
    <message>
        <source>Checks made</source>
        <translation>已做的核查</translation>
    </message>
    <message>
        <source>The table has more rows than a workbook can hold.</source>
        <translation>表格的行数超出了工作簿的容量。</translation>
    </message>
    <message>
        <source>Filter it first, or export it as CSV.</source>
        <translation>请先筛选，或导出为 CSV。</translation>
    </message>
    <message>
        <source>The workbook could not be made: %1</source>
        <translation>无法生成工作簿：%1</translation>
    </message>
    <message>
        <source>Make room in the system&apos;s temporary folder.</source>
        <translation>请在系统的临时文件夹中腾出空间。</translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of samples are as alike as close relatives.</source>
        <comment>%n pair of samples is as alike as close relatives.</comment>
        <translation>
            <numerusform>有 %n 对样本的相似程度与近亲相当。</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a column of numbers, or of words such as case and control.</source>
        <translation>请选择数值列，或含 case 和 control 等词的列。</translation>
    </message>
    <message>
        <source>Untick that column, or change its type.</source>
        <translation>请取消勾选该列，或更改其类型。</translation>
    </message>
    <message>
        <source>Answer the question in that column&apos;s row, or correct the file.</source>
        <translation>请回答该列所在行中的问题，或更正文件。</translation>
    </message>
    <message>
        <source>Choose that column&apos;s type in its row, or correct the file.</source>
        <translation>请在该列所在行中选择其类型，或更正文件。</translation>
    </message>
    <message>
        <source>Choose the sheet to read.</source>
        <translation>请选择要读取的工作表。</translation>
    </message>
    <message>
        <source>The workbook&apos;s --out does not end in .xlsx, and might overwrite something else.</source>
        <translation>工作簿的 --out 不以 .xlsx 结尾，可能会覆盖其他文件。</translation>
    </message>
    <message>
        <source>%1: the plug-in has no code for this card, only for %2. Add %3 to %4 and build again.</source>
        <translation>%1：插件没有适用于此显卡的代码，仅支持 %2。请将 %3 加入 %4 后重新构建。</translation>
    </message>
    <message numerus="yes">
        <source>Left out %n samples with a missing covariate: %1.</source>
        <comment>Left out %n sample with a missing covariate: %1.</comment>
        <translation>
            <numerusform>已排除 %n 个缺少协变量的样本：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>A date is not a covariate. An age or a year can be one.</source>
        <translation>日期不是协变量；年龄或年份可以是。</translation>
    </message>
    <message>
        <source>Does %1 mean missing?</source>
        <translation>%1 表示缺失吗？</translation>
    </message>
    <message>
        <source>The file does not begin as a BGEN does.</source>
        <translation>该文件的开头不像 BGEN 文件。</translation>
    </message>
    <message>
        <source>The file has layout %1 and compression %2, which are not those of BGEN 1.1 to 1.3.</source>
        <translation>该文件的布局为 %1、压缩方式为 %2，不属于 BGEN 1.1 至 1.3。</translation>
    </message>
    <message>
        <source>Copy it again, or convert it with qctool.</source>
        <translation>请重新复制，或用 qctool 转换。</translation>
    </message>
    <message>
        <source>The header&apos;s list of samples is damaged.</source>
        <translation>文件头中的样本列表已损坏。</translation>
    </message>
    <message>
        <source>Sample number %1 is %2 here, and %3 in %4.</source>
        <translation>第 %1 个样本在此处是 %2，而在 %4 中是 %3。</translation>
    </message>
    <message>
        <source>List the samples in the order of the BGEN.</source>
        <translation>请按 BGEN 中的顺序列出样本。</translation>
    </message>
    <message>
        <source>The file does not name its samples, and no .sample file is beside it.</source>
        <translation>该文件未给出样本名称，旁边也没有 .sample 文件。</translation>
    </message>
    <message>
        <source>Give its .sample file with --sample.</source>
        <translation>请用 --sample 指定其 .sample 文件。</translation>
    </message>
    <message>
        <source>Use the .sample that was written with it, and add or delete no row by hand.</source>
        <translation>请使用与其一同生成的 .sample 文件，不要手动增删行。</translation>
    </message>
    <message>
        <source>Make it again with bgenix -index -clobber, or move it away: the BGEN can be read without it.</source>
        <translation>请用 bgenix -index -clobber 重新生成，或将其移走：没有它也能读取 BGEN。</translation>
    </message>
    <message>
        <source>The file is damaged, or is no index of a BGEN.</source>
        <translation>该文件已损坏，或不是 BGEN 的索引。</translation>
    </message>
    <message>
        <source>The index does not fit its BGEN, which has changed or was cut short.</source>
        <translation>索引与其 BGEN 不符，该 BGEN 已被更改或截断。</translation>
    </message>
    <message>
        <source>BGEN file</source>
        <translation>BGEN 文件</translation>
    </message>
    <message>
        <source>A BGEN file, of version 1.1 to 1.3. Its .sample and its .bgi are found beside it.</source>
        <translation>1.1 至 1.3 版的 BGEN 文件。会在其旁边查找 .sample 和 .bgi。</translation>
    </message>
    <message>
        <source>The file changed while it was being read.</source>
        <translation>文件在读取过程中发生了变化。</translation>
    </message>
    <message>
        <source>Wait until it is written, and start again.</source>
        <translation>请等文件写完后重新开始。</translation>
    </message>
    <message>
        <source>Record %1 has a dosage (DS) outside 0 to 2, or one for a haplotype (HDS) outside 0 to 1.</source>
        <translation>记录 %1 的剂量（DS）超出 0 到 2，或单倍型剂量（HDS）超出 0 到 1。</translation>
    </message>
    <message>
        <source>Mend the record, or analyse its calls (GT) with --hard-calls.</source>
        <translation>请修正该记录，或用 --hard-calls 分析其基因型（GT）。</translation>
    </message>
    <message>
        <source>The file has no calls (GT), and no dosages (DS, HDS or GP).</source>
        <translation>该文件既没有基因型（GT），也没有剂量（DS、HDS 或 GP）。</translation>
    </message>
    <message>
        <source>Make calls from its likelihoods first, as bcftools call does.</source>
        <translation>请先根据似然值判定基因型，例如使用 bcftools call。</translation>
    </message>
    <message>
        <source>Leave it out: it belongs with an Oxford .gen or a BGEN.</source>
        <translation>请去掉它：它只用于 Oxford .gen 或 BGEN。</translation>
    </message>
    <message>
        <source>Even the part of the dosages read so far, which take nine times the memory of --hard-calls,</source>
        <translation>剂量所占内存是 --hard-calls 的九倍，仅目前已读取的部分</translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs have dosages.</source>
        <comment>%n SNP has dosages.</comment>
        <translation>
            <numerusform>%n 个 SNP 有剂量。</numerusform>
        </translation>
    </message>
    <message>
        <source>This scan tests their best-guess calls, the nearest whole numbers.</source>
        <translation>此扫描检验其最可能的基因型，即最接近的整数。</translation>
    </message>
    <message>
        <source>Additive tests and interaction terms are fitted on the dosages. Tables of genotypes, rankings and searches use the best-guess calls, the nearest whole numbers.</source>
        <translation>加性检验和交互项用剂量拟合。基因型表、排序和搜索使用最可能的基因型，即最接近的整数。</translation>
    </message>
    <message numerus="yes">
        <source>%n SNPs are poorly imputed, with an INFO or R² under 0.3. They slow a scan and can show little; --min-info leaves them out.</source>
        <comment>%n SNP is poorly imputed, with an INFO or R² under 0.3. It slows a scan and can show little; --min-info leaves it out.</comment>
        <translation>
            <numerusform>%n 个 SNP 填补质量差，INFO 或 R² 低于 0.3。它们会拖慢扫描且信息很少；--min-info 可将其排除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dosages are scanned on the CPU. To scan on a GPU, give --hard-calls.</source>
        <translation>剂量在 CPU 上扫描。要在 GPU 上扫描，请指定 --hard-calls。</translation>
    </message>
    <message>
        <source>Lowest imputation quality</source>
        <translation>最低填补质量</translation>
    </message>
    <message>
        <source>Leave out imputed SNPs with a lower INFO or R², as the files state it or else as the dosages show.</source>
        <translation>排除 INFO 或 R² 更低的填补 SNP；该值取自文件，否则由剂量算出。</translation>
    </message>
    <message>
        <source>The samples of --gen or --bgen; by default the .sample file beside it.</source>
        <translation>--gen 或 --bgen 的样本；默认为其旁边的 .sample 文件。</translation>
    </message>
    <message>
        <source>The samples of an Oxford .gen or a BGEN file.</source>
        <translation>Oxford .gen 或 BGEN 文件的样本。</translation>
    </message>
    <message>
        <source>A WTCCC, Oxford or BGEN hard call with a lower score or probability is missing. Giving it implies --hard-calls.</source>
        <translation>得分或概率更低的 WTCCC、Oxford 或 BGEN 硬判定基因型视为缺失。指定此项即隐含 --hard-calls。</translation>
    </message>
    <message>
        <source>A hard call with a lower score or probability is missing.</source>
        <translation>得分或概率更低的硬判定基因型视为缺失。</translation>
    </message>
    <message>
        <source>Use hard calls, not dosages</source>
        <translation>使用硬判定基因型，而非剂量</translation>
    </message>
    <message>
        <source>Analyse hard calls where the files hold dosages. An uncertain call may then be missing. import always writes hard calls.</source>
        <translation>文件含剂量时仍分析硬判定基因型。不确定的基因型可能因此缺失。import 总是写出硬判定基因型。</translation>
    </message>
    <message>
        <source>Dosages keep every sample of an imputed SNP. Hard calls take a ninth of the memory, but an uncertain one may be missing.</source>
        <translation>剂量保留填补 SNP 的每个样本。硬判定基因型只占九分之一的内存，但不确定的基因型可能缺失。</translation>
    </message>
    <message>
        <source>--min-info has no effect: the SNPs have neither dosages nor a quality of imputation.</source>
        <translation>--min-info 不起作用：这些 SNP 既没有剂量，也没有填补质量。</translation>
    </message>
    <message>
        <source>The filter on the quality of imputation</source>
        <translation>填补质量过滤</translation>
    </message>
    <message>
        <source>Removes SNPs whose quality of imputation (INFO or R²) is below %1.</source>
        <translation>去除填补质量（INFO 或 R²）低于 %1 的 SNP。</translation>
    </message>
    <message numerus="yes">
        <source>It spares %n imputed SNPs whose departure comes from the rounding of dosages to calls.</source>
        <comment>It spares %n imputed SNP whose departure comes from the rounding of dosages to calls.</comment>
        <translation>
            <numerusform>保留了 %n 个填补 SNP，其偏离源于将剂量取整为基因型。</numerusform>
        </translation>
    </message>
    <message>
        <source>Still working</source>
        <translation>仍在处理</translation>
    </message>
    <message>
        <source>Memory is short, so genotypes are kept in temporary files on the study&apos;s disk. The results are the same.</source>
        <translation>内存不足，因此基因型保存在研究所在磁盘的临时文件中。结果不变。</translation>
    </message>
    <message>
        <source>Preparing the scan</source>
        <translation>正在准备扫描</translation>
    </message>
    <message>
        <source>--budget has no effect: the single-SNP method neither trains nor searches.</source>
        <translation>--budget 不起作用：单 SNP 方法既不训练也不搜索。</translation>
    </message>
    <message>
        <source>To keep within --budget, the transformer trains on %1 of the %2 samples. The tests use them all.</source>
        <translation>为不超出 --budget，Transformer 使用 %2 个样本中的 %1 个进行训练。检验使用全部样本。</translation>
    </message>
    <message>
        <source>The most megabytes of memory that the job may take. Genotypes that do not fit are kept in temporary files, and a job that still needs more is refused.</source>
        <translation>作业最多可占用的内存（MB）。放不下的基因型保存在临时文件中；仍需更多内存的作业会被拒绝。</translation>
    </message>
    <message>
        <source>Datasets in which every hub has significant marginal epistasis: %1 of %2.</source>
        <translation>每个枢纽的边际上位性均显著的数据集：%2 个中有 %1 个。</translation>
    </message>
    <message>
        <source>Measuring the LD within genes</source>
        <translation>正在测量基因内的 LD</translation>
    </message>
    <message>
        <source>Testing pairs of genes</source>
        <translation>正在检验基因对</translation>
    </message>
    <message>
        <source>Testing gene sets</source>
        <translation>正在检验基因集</translation>
    </message>
    <message>
        <source>Checking the significant tests</source>
        <translation>正在核查显著的检验</translation>
    </message>
    <message>
        <source>The network has no edge.</source>
        <translation>该网络没有边。</translation>
    </message>
    <message>
        <source>Give one edge a line: the symbols of two genes, with a tab between them.</source>
        <translation>请每行给出一条边：两个基因的符号，以制表符分隔。</translation>
    </message>
    <message>
        <source>More than two columns hold genes, so the ends of an edge are not clear.</source>
        <translation>含有基因的列多于两列，无法确定边的两端。</translation>
    </message>
    <message>
        <source>Give one edge a line, or add a header that names its two columns gene1 and gene2.</source>
        <translation>请每行给出一条边，或添加表头，将这两列命名为 gene1 和 gene2。</translation>
    </message>
    <message>
        <source>The edge of %1 has no other end.</source>
        <translation>%1 的边缺少另一端。</translation>
    </message>
    <message>
        <source>No set holds a gene of the gene table.</source>
        <translation>没有任何集合包含基因表中的基因。</translation>
    </message>
    <message>
        <source>Give one set a line: its name, a description and its genes&apos; symbols, with tabs between them.</source>
        <translation>请每行给出一个集合：名称、描述及其基因的符号，以制表符分隔。</translation>
    </message>
    <message>
        <source>This set has no name.</source>
        <translation>此集合没有名称。</translation>
    </message>
    <message>
        <source>Begin each line with the name of its set.</source>
        <translation>请在每行开头写出集合的名称。</translation>
    </message>
    <message>
        <source>Line %1 has another set named %2.</source>
        <translation>第 %1 行已有另一个名为 %2 的集合。</translation>
    </message>
    <message>
        <source>Give each set one line, and a name of its own.</source>
        <translation>请让每个集合占一行，并使用各不相同的名称。</translation>
    </message>
    <message>
        <source>Check the build and the filters, or give a wider --gene-window.</source>
        <translation>请检查基因组版本和过滤条件，或增大 --gene-window。</translation>
    </message>
    <message numerus="yes">
        <source>--%1 has %n names that are unknown or ambiguous, and left out: %2.</source>
        <comment>--%1 has %n name that is unknown or ambiguous, and left out: %2.</comment>
        <translation>
            <numerusform>--%1 中有 %n 个名称未知或有歧义，已略去：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>None of the network&apos;s names is known: %1.</source>
        <translation>网络中的名称均无法识别：%1。</translation>
    </message>
    <message>
        <source>Name the genes by their symbols, as the gene table does. The IDs of proteins are not known.</source>
        <translation>请像基因表那样用符号表示基因。蛋白质 ID 无法识别。</translation>
    </message>
    <message>
        <source>No edge of the network has SNPs at both of its ends.</source>
        <translation>网络中没有两端都含 SNP 的边。</translation>
    </message>
    <message>
        <source>No gene of these sets has a SNP.</source>
        <translation>这些集合中没有任何基因含有 SNP。</translation>
    </message>
    <message>
        <source>The tests of genes need to know where the genes lie.</source>
        <translation>基因检验需要知道基因的位置。</translation>
    </message>
    <message>
        <source>Fewer than two genes have a SNP.</source>
        <translation>含有 SNP 的基因不足两个。</translation>
    </message>
    <message>
        <source>--gene-window needs to know where the genes lie.</source>
        <translation>--gene-window 需要知道基因的位置。</translation>
    </message>
    <message numerus="yes">
        <source>The network joins %n pairs, among %1 SNPs.</source>
        <comment>The network joins %n pair, among %1 SNPs.</comment>
        <translation>
            <numerusform>该网络在 %1 个 SNP 之间连接了 %n 对。</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the hubs</source>
        <translation>正在检查枢纽</translation>
    </message>
    <message>
        <source>Testing each SNP with all its partners</source>
        <translation>正在检验每个 SNP 与其所有伙伴</translation>
    </message>
    <message>
        <source>Testing the best SNPs again, partner by partner</source>
        <translation>正在逐个伙伴重新检验最佳 SNP</translation>
    </message>
    <message>
        <source>Finding the best SNPs&apos; partners</source>
        <translation>正在查找最佳 SNP 的伙伴</translation>
    </message>
    <message>
        <source>Measuring the partners&apos; LD</source>
        <translation>正在测量伙伴的 LD</translation>
    </message>
    <message>
        <source>Fewer --partners would shorten it.</source>
        <translation>减少 --partners 可缩短时间。</translation>
    </message>
    <message>
        <source>A --network, or fewer --gene-sets, would shorten it.</source>
        <translation>使用 --network 或减少 --gene-sets 可以缩短时间。</translation>
    </message>
    <message>
        <source>Marginal epistasis</source>
        <translation>边际上位性</translation>
    </message>
    <message>
        <source>Genes and gene sets</source>
        <translation>基因与基因集</translation>
    </message>
    <message>
        <source>--network cannot be given with --%1.</source>
        <translation>--network 不能与 --%1 同时使用。</translation>
    </message>
    <message>
        <source>Genes and networks</source>
        <translation>基因与网络</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Test only along these edges, and correct for them alone: a table with the symbols of two genes on each line, as from BioGRID or STRING.</source>
        <translation>仅沿这些边检验，并仅对它们校正：每行含两个基因符号的表格，例如来自 BioGRID 或 STRING。</translation>
    </message>
    <message>
        <source>Gene sets</source>
        <translation>基因集</translation>
    </message>
    <message>
        <source>The gene sets to test within and between: a GMT file, go for the Gene Ontology&apos;s processes, or none. By default go, for a human build with no network.</source>
        <translation>要在其内部和相互之间检验的基因集：GMT 文件、表示 Gene Ontology 生物过程的 go，或 none。人类基因组且无网络时默认为 go。</translation>
    </message>
    <message>
        <source>Reach of a gene in kb</source>
        <translation>基因的延伸范围（kb）</translation>
    </message>
    <message>
        <source>A SNP that lies in no gene belongs to the nearest one within this many kilobases.</source>
        <translation>不在任何基因内的 SNP 归入此千碱基距离内最近的基因。</translation>
    </message>
    <message>
        <source>--%1 has no effect without --network.</source>
        <translation>没有 --network 时 --%1 不起作用。</translation>
    </message>
    <message>
        <source>Report the pairs of genes and of sets with a P value up to this. By default all, or about the best 100,000 of each.</source>
        <translation>报告 P 值不超过此值的基因对和基因集对。默认全部报告，或各报告最佳的约 100,000 个。</translation>
    </message>
    <message>
        <source>Partners for marginal epistasis</source>
        <translation>边际上位性的伙伴</translation>
    </message>
    <message>
        <source>In the test of marginal epistasis, sum over these SNPs alone: IDs, genes or regions, typed or in a file. Those on a SNP&apos;s own chromosome do not count for it.</source>
        <translation>在边际上位性检验中仅对这些 SNP 求和：ID、基因或区域，可直接输入或写在文件中。与某 SNP 同在一条染色体上的不计入该 SNP。</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>枢纽</translation>
    </message>
    <message>
        <source>--%1 has no effect without --model hub.</source>
        <translation>没有 --model hub 时，--%1 不起作用。</translation>
    </message>
    <message>
        <source>Partners of the hub</source>
        <translation>枢纽的伙伴数</translation>
    </message>
    <message>
        <source>How many SNPs the hub interacts with. They share the heritability equally.</source>
        <translation>枢纽与多少个 SNP 交互。它们平分遗传度。</translation>
    </message>
    <message>
        <source>Number of interactions</source>
        <translation>交互作用的个数</translation>
    </message>
    <message>
        <source>How many such interactions the trait has, each among SNPs of its own and with that heritability.</source>
        <translation>性状有多少个这样的交互作用，每个都有各自的 SNP 并具有该遗传度。</translation>
    </message>
    <message>
        <source>Polygenic background</source>
        <translation>多基因背景</translation>
    </message>
    <message>
        <source>The share of the trait&apos;s variance that up to 1,000 other SNPs explain additively.</source>
        <translation>至多 1,000 个其他 SNP 以加性方式解释的性状方差比例。</translation>
    </message>
    <message>
        <source>A hub needs a partner.</source>
        <translation>枢纽需要一个伙伴。</translation>
    </message>
    <message>
        <source>Give a --prevalence of 0.001 or more.</source>
        <translation>请给出不低于 0.001 的 --prevalence。</translation>
    </message>
    <message>
        <source>The heritabilities add up to %1, which leaves no room for noise.</source>
        <translation>遗传度之和为 %1，没有给噪声留下余地。</translation>
    </message>
    <message>
        <source>Lower --heritability, --interactions or --polygenic.</source>
        <translation>请降低 --heritability、--interactions 或 --polygenic。</translation>
    </message>
    <message>
        <source>No SNP is left to carry the polygenic background.</source>
        <translation>没有剩余的 SNP 可承载多基因背景。</translation>
    </message>
    <message>
        <source>Give more SNPs, or leave out --polygenic.</source>
        <translation>请给出更多 SNP，或去掉 --polygenic。</translation>
    </message>
    <message>
        <source>The number of causal SNPs that are named, %1, does not fit the interactions.</source>
        <translation>指定的致因 SNP 个数（%1）与交互作用不符。</translation>
    </message>
    <message>
        <source>Name equally many for each, one interaction after the other.</source>
        <translation>请按交互作用依次列出，每个的数量相同。</translation>
    </message>
    <message numerus="yes">
        <source>%n more passed the correction, and then failed a check.</source>
        <comment>%n more passed the correction, and then failed a check.</comment>
        <translation>
            <numerusform>另有 %n 个通过了校正，但未通过核查。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pairs of genes overlap or are in LD, and were not tested.</source>
        <comment>%n pair of genes overlaps or is in LD, and was not tested.</comment>
        <translation>
            <numerusform>有 %n 个基因对相互重叠或存在 LD，未予检验。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n genes of the MHC were left out.</source>
        <comment>%n gene of the MHC was left out.</comment>
        <translation>
            <numerusform>已略去 MHC 中的 %n 个基因。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n large genes or sets were tested by a part of their SNPs.</source>
        <comment>%n large gene or set was tested by a part of its SNPs.</comment>
        <translation>
            <numerusform>有 %n 个较大的基因或基因集仅用其部分 SNP 检验。</numerusform>
        </translation>
    </message>
    <message>
        <source>Pairs of genes tested: %1. Significant, at distinct loci: %2.</source>
        <translation>已检验的基因对：%1。位于不同位点的显著结果：%2。</translation>
    </message>
    <message>
        <source>Tests within gene sets: %1, and between them: %2. Significant, at distinct loci: %3.</source>
        <translation>基因集内的检验：%1，基因集间的检验：%2。位于不同位点的显著结果：%3。</translation>
    </message>
    <message numerus="yes">
        <source>Marginal epistasis was tested at %n SNPs, with an inflation (λ) of %1.</source>
        <comment>Marginal epistasis was tested at %n SNP, with an inflation (λ) of %1.</comment>
        <translation>
            <numerusform>已在 %n 个 SNP 上检验边际上位性，膨胀系数（λ）为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>No locus is a significant hub.</source>
        <translation>没有基因座是显著的枢纽。</translation>
    </message>
    <message numerus="yes">
        <source>%n loci are significant hubs.</source>
        <comment>%n locus is a significant hub.</comment>
        <translation>
            <numerusform>%n 个基因座是显著的枢纽。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n loci pass the threshold, but depend on the scale or fail a check.</source>
        <comment>%n locus passes the threshold, but depends on the scale or fails a check.</comment>
        <translation>
            <numerusform>%n 个基因座达到阈值，但依赖尺度或未通过某项检查。</numerusform>
        </translation>
    </message>
    <message>
        <source>Marginal epistasis has no kernels for a GPU, so the processor counts it.</source>
        <translation>边际上位性没有 GPU 内核，因此由处理器计算。</translation>
    </message>
    <message>
        <source>The scan for marginal epistasis</source>
        <translation>边际上位性扫描</translation>
    </message>
    <message>
        <source>The samples are widely related, so the test of marginal epistasis alone allowed for a polygenic background.</source>
        <translation>样本间普遍存在亲缘关系，因此仅边际上位性检验考虑了多基因背景。</translation>
    </message>
    <message numerus="yes">
        <source>The partners for marginal epistasis were %n evenly spaced SNPs. The marginal command takes all.</source>
        <comment>The partner for marginal epistasis was %n SNP. The marginal command takes all.</comment>
        <translation>
            <numerusform>边际上位性的伙伴是 %n 个等间隔的 SNP。marginal 命令会使用全部 SNP。</numerusform>
        </translation>
    </message>
    <message>
        <source>No SNP could be tested for marginal epistasis. It needs ten carriers, and a partner on another chromosome.</source>
        <translation>没有 SNP 可检验边际上位性。需要十个携带者，以及另一条染色体上的一个伙伴。</translation>
    </message>
    <message>
        <source>SNPs of the first</source>
        <translation>前者的 SNP 数</translation>
    </message>
    <message>
        <source>SNPs of the second</source>
        <translation>后者的 SNP 数</translation>
    </message>
    <message>
        <source>Best pair: first SNP</source>
        <translation>最佳对：第一个 SNP</translation>
    </message>
    <message>
        <source>Best pair: second SNP</source>
        <translation>最佳对：第二个 SNP</translation>
    </message>
    <message>
        <source>Echo of</source>
        <translation>源自</translation>
    </message>
    <message>
        <source>A stronger row that explains this one through LD.</source>
        <translation>可通过 LD 解释本行的更强的一行。</translation>
    </message>
    <message>
        <source>Family of tests</source>
        <translation>检验族</translation>
    </message>
    <message>
        <source>Pairs of SNPs</source>
        <translation>SNP 对数</translation>
    </message>
    <message>
        <source>Best pair: first chromosome</source>
        <translation>最佳对：第一条染色体</translation>
    </message>
    <message>
        <source>Best pair: first position</source>
        <translation>最佳对：第一个位置</translation>
    </message>
    <message>
        <source>Best pair: second chromosome</source>
        <translation>最佳对：第二条染色体</translation>
    </message>
    <message>
        <source>Best pair: second position</source>
        <translation>最佳对：第二个位置</translation>
    </message>
    <message>
        <source>First gene</source>
        <translation>第一个基因</translation>
    </message>
    <message>
        <source>Second gene</source>
        <translation>第二个基因</translation>
    </message>
    <message>
        <source>P of all pairs</source>
        <translation>所有对的 P</translation>
    </message>
    <message>
        <source>The test that adds up all pairs of the genes&apos; SNPs.</source>
        <translation>将两个基因的所有 SNP 对累加的检验。</translation>
    </message>
    <message>
        <source>P of the best pair</source>
        <translation>最佳对的 P</translation>
    </message>
    <message>
        <source>Corrected for the pairs of these two genes.</source>
        <translation>已对这两个基因的 SNP 对校正。</translation>
    </message>
    <message>
        <source>First set</source>
        <translation>第一个基因集</translation>
    </message>
    <message>
        <source>Second set</source>
        <translation>第二个基因集</translation>
    </message>
    <message>
        <source>The same as the first, for the test within a set.</source>
        <translation>对于基因集内的检验，与第一个相同。</translation>
    </message>
    <message>
        <source>Genes of the first</source>
        <translation>前者的基因数</translation>
    </message>
    <message>
        <source>Genes of the second</source>
        <translation>后者的基因数</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>伙伴</translation>
    </message>
    <message>
        <source>The SNPs that it was tested with.</source>
        <translation>与它一起检验的 SNP。</translation>
    </message>
    <message>
        <source>Sum of χ²</source>
        <translation>χ² 之和</translation>
    </message>
    <message>
        <source>Over all its pairs. By chance each partner adds 1.</source>
        <translation>对其所有 SNP 对求和。随机情况下每个伙伴贡献 1。</translation>
    </message>
    <message>
        <source>Best SNP of the locus</source>
        <translation>基因座的最佳 SNP</translation>
    </message>
    <message>
        <source>Score of the pair</source>
        <translation>SNP 对的得分</translation>
    </message>
    <message>
        <source>Finding the listed SNPs</source>
        <translation>查找所列 SNP</translation>
    </message>
    <message>
        <source>Datasets in which every planted pair of genes is significant: %1 of %2.</source>
        <translation>每个植入的基因对均显著的数据集：%2 个中有 %1 个。</translation>
    </message>
    <message>
        <source>Pair of genes</source>
        <translation>基因对</translation>
    </message>
    <message>
        <source>--%1 has no effect: a hub has --hub-partners, and a pair of genes --gene-snps.</source>
        <translation>--%1 不起作用：枢纽使用 --hub-partners，基因对使用 --gene-snps。</translation>
    </message>
    <message>
        <source>SNPs of each gene</source>
        <translation>每个基因的 SNP 数</translation>
    </message>
    <message>
        <source>How many neighbouring SNPs make a gene. All pairs between two genes share the heritability.</source>
        <translation>多少个相邻 SNP 构成一个基因。两个基因之间的所有 SNP 对分摊遗传度。</translation>
    </message>
    <message>
        <source>--%1 has no effect without --model gene-pair.</source>
        <translation>没有 --model gene-pair 时，--%1 不起作用。</translation>
    </message>
    <message>
        <source>The two genes need equally many SNPs.</source>
        <translation>两个基因的 SNP 数必须相同。</translation>
    </message>
    <message>
        <source>So rare a disease cannot be simulated with a hub, a pair of genes, several interactions or a polygenic background.</source>
        <translation>如此罕见的疾病无法与枢纽、基因对、多个交互作用或多基因背景一起模拟。</translation>
    </message>
    <message>
        <source>Too few runs of neighbouring SNPs have a mean MAF within a tenth of %1.</source>
        <translation>平均 MAF 与 %1 相差在一成以内的相邻 SNP 区段太少。</translation>
    </message>
    <message>
        <source>The chromosomes have no room for so many genes of this size.</source>
        <translation>染色体容纳不下这么多该大小的基因。</translation>
    </message>
    <message>
        <source>The tests of genes have no kernels for a GPU, so the processor counts them.</source>
        <translation>基因检验没有 GPU 内核，因此由处理器计算。</translation>
    </message>
    <message>
        <source>Testing the genes</source>
        <translation>基因检验</translation>
    </message>
    <message>
        <source>The study&apos;s null model</source>
        <translation>研究的零模型</translation>
    </message>
    <message numerus="yes">
        <source>At least %n could not be fitted (collinear or separated).</source>
        <comment>At least %n could not be fitted (collinear or separated).</comment>
        <translation>
            <numerusform>至少 %n 对无法拟合（共线或分离）。</numerusform>
        </translation>
    </message>
    <message>
        <source>The transformer&apos;s first stage alone</source>
        <translation>仅 Transformer 的第一阶段</translation>
    </message>
    <message>
        <source>What ranks the SNPs: the transformer, its partitioned first stage alone, each SNP&apos;s own test, or all of these combined with a guided search for sets of up to 8 SNPs.</source>
        <translation>用什么对 SNP 排序：Transformer、仅其分区的第一阶段、单 SNP 检验，或以上全部再结合对最多 8 个 SNP 的集合的引导式搜索。</translation>
    </message>
    <message>
        <source>How many samples make one training step of the first stage.</source>
        <translation>第一阶段每个训练步使用的样本数。</translation>
    </message>
    <message>
        <source>The size of a training step of the first stage.</source>
        <translation>第一阶段训练的步长。</translation>
    </message>
    <message>
        <source>Whether the first stage trains a model for each chromosome, or one for all SNPs.</source>
        <translation>第一阶段是每条染色体训练一个模型，还是所有 SNP 共用一个。</translation>
    </message>
    <message>
        <source>The time for the exhaustive search, as estimated for two cores. Training takes up to as long, the second stage&apos;s searches an eighth as long, and the guided search of the combined ranking a quarter. A shortlist that you size yourself is refused if it needs more than a budget that you give.</source>
        <translation>穷举搜索的时间，按两个核心估算。训练最多用同样长的时间，第二阶段的搜索最多用其八分之一，综合排序的引导式搜索最多用其四分之一。若您自定大小的入围名单所需时间超过您指定的预算，则会被拒绝。</translation>
    </message>
    <message>
        <source>Second stage: fitting the SNPs&apos; separate effects</source>
        <translation>第二阶段：拟合各 SNP 的单独效应</translation>
    </message>
    <message>
        <source>Second stage: growing and training, round %1</source>
        <translation>第二阶段：扩展与训练，第 %1 轮</translation>
    </message>
    <message>
        <source>How many SNPs make a combination. refine needs it to be given. Unless it is given, run also grades the ranking&apos;s sets of up to 8 SNPs.</source>
        <translation>一个组合包含多少个 SNP。refine 必须指定此项。若未指定，run 还会对排序所得的最多 8 个 SNP 的集合评级。</translation>
    </message>
    <message>
        <source>Close relatives are more alike than that explains, as from a shared home or cage, which is allowed for too.</source>
        <translation>近亲之间的相似程度超出了上述因素所能解释的范围（例如同住或同笼），这一点也已校正。</translation>
    </message>
    <message>
        <source>The network&apos;s pairs are fitted one by one on the CPU, so the scan uses no GPU.</source>
        <translation>网络中的 SNP 对在 CPU 上逐一拟合，因此扫描不使用 GPU。</translation>
    </message>
    <message>
        <source>Corrected for the network&apos;s %1 tests, a pair needs P &lt; %2. Reported pairs that reach it: %3.</source>
        <translation>按网络的 %1 次检验校正后，SNP 对需要 P &lt; %2。达到该阈值的已报告 SNP 对：%3。</translation>
    </message>
    <message>
        <source>Preparing the calls</source>
        <translation>正在准备基因型</translation>
    </message>
</context>
<context>
    <name>interloci::ui::AnalysisJob</name>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::AncestryPage</name>
    <message>
        <source>The samples on their principal components, coloured by the trait</source>
        <translation>样本在主成分上的分布，按性状着色</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1，以及 %2</translation>
    </message>
    <message>
        <source>Adjust for it</source>
        <translation>对此调整</translation>
    </message>
    <message>
        <source>The samples differ in ancestry, in %1, and the tests will not be adjusted for all of that. It can fake findings.</source>
        <translation>样本在 %1上存在祖源差异，而检验不会对其全部调整。这可能造成虚假的发现。</translation>
    </message>
    <message>
        <source>Every test will be adjusted for %1, as you asked. No sample is left out for that.</source>
        <translation>按您的要求，每项检验都将调整 %1。不会因此剔除样本。</translation>
    </message>
    <message>
        <source>The samples differ in ancestry, so every test will be adjusted for %1. No sample is left out for that.</source>
        <translation>样本存在祖源差异，因此每项检验都将调整 %1。不会因此剔除样本。</translation>
    </message>
    <message>
        <source>The samples differ in ancestry, and the covariates account for that already.</source>
        <translation>样本存在祖源差异，但协变量已涵盖这一差异。</translation>
    </message>
    <message>
        <source>There are too few independent SNPs to tell ancestry, so no component will be adjusted for. If the samples come from several populations, give the population as a covariate.</source>
        <translation>独立的 SNP 过少，无法判断祖源，因此不调整任何主成分。若样本来自多个群体，请将群体作为协变量。</translation>
    </message>
    <message>
        <source>No component stands for a difference in ancestry, so none will be adjusted for.</source>
        <translation>没有主成分反映祖源差异，因此不调整任何主成分。</translation>
    </message>
    <message>
        <source>Leaving out relatives costs %1.</source>
        <translation>剔除亲属将损失 %1。</translation>
    </message>
    <message>
        <source>That loses much power, and the tests can allow for relatives with no such loss.</source>
        <translation>这会损失大量效能，而检验可以考虑亲缘关系，无需这种损失。</translation>
    </message>
    <message>
        <source>Keep them</source>
        <translation>保留亲属</translation>
    </message>
    <message>
        <source>No two samples are close relatives.</source>
        <translation>样本之间没有近亲。</translation>
    </message>
    <message>
        <source>Plain regression takes them for unrelated, so P values may be too small.</source>
        <translation>普通回归将其视为无亲缘关系，因此 P 值可能偏小。</translation>
    </message>
    <message>
        <source>They stay in the study, and the tests allow for their kinship where the trait shows it.</source>
        <translation>这些样本保留在研究中；若亲缘关系在性状上有所体现，检验会加以考虑。</translation>
    </message>
    <message>
        <source>Leaving them out would cost %1.</source>
        <translation>若将其剔除，将损失 %1。</translation>
    </message>
    <message>
        <source>The components could not be found.</source>
        <translation>无法计算主成分。</translation>
    </message>
    <message>
        <source>Finding the principal components… You need not wait for it.</source>
        <translation>正在计算主成分…您无需等待。</translation>
    </message>
    <message>
        <source>There are too few common SNPs for principal components.</source>
        <translation>常见 SNP 过少，无法计算主成分。</translation>
    </message>
    <message>
        <source>Ancestry</source>
        <translation>祖源</translation>
    </message>
    <message>
        <source>Do the samples differ in ancestry, or are they related?</source>
        <translation>样本是否存在祖源差异或亲缘关系？</translation>
    </message>
    <message>
        <source>Those that show ancestry</source>
        <translation>反映祖源的主成分</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CellsPanel</name>
    <message>
        <source>The trait by genotype</source>
        <translation>各基因型的性状</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参照</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ChromosomePicker</name>
    <message>
        <source>All chromosomes</source>
        <translation>全部染色体</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CohortsForm</name>
    <message>
        <source>The cohorts&apos; &amp;studies, or their shared copies</source>
        <translation>各队列的研究或其共享副本(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Add a study…</source>
        <translation>添加研究(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Join cohorts</source>
        <translation>合并队列</translation>
    </message>
    <message>
        <source>Each cohort has tested the same list of sets. Their alleles are aligned and their effects joined, with no genotypes.</source>
        <translation>每个队列都已检验同一份集合列表。将对齐其等位基因并合并其效应，无需基因型。</translation>
    </message>
    <message>
        <source>&amp;Join</source>
        <translation>合并(&amp;J)</translation>
    </message>
    <message>
        <source>Choose a cohort&apos;s study</source>
        <translation>选择一个队列的研究</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CohortsView</name>
    <message>
        <source>Cohorts</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Sets in the cohorts together</source>
        <translation>各队列合并后的集合</translation>
    </message>
    <message>
        <source>The effect in each cohort</source>
        <translation>各队列中的效应</translation>
    </message>
    <message>
        <source>Join cohorts…</source>
        <translation>合并队列…</translation>
    </message>
    <message>
        <source>Cohorts that cannot share genotypes can each test one list of sets. Their studies are then joined in a new one.</source>
        <translation>无法共享基因型的队列可以各自检验同一份集合列表，再将各自的研究合并为一项新研究。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ColumnTable</name>
    <message>
        <source>Find a column</source>
        <translation>查找列</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>性状</translation>
    </message>
    <message>
        <source>Adjust for</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Codes for missing</source>
        <translation>缺失值代码</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Columns not shown: %1. Find them by name.</source>
        <translation>未显示的列：%1。请按名称查找。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No, it is data</source>
        <translation>否，是真实数据</translation>
    </message>
    <message>
        <source>Type of %1</source>
        <translation>%1 的类型</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Codes for missing in %1</source>
        <translation>%1 的缺失值代码</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Separate them with commas. An empty cell is always missing.</source>
        <translation>请用逗号分隔。空单元格始终视为缺失。</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>Cases and controls</source>
        <translation>病例和对照</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>ID or free text</source>
        <translation>ID 或自由文本</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CombinationsView</name>
    <message>
        <source>Combinations</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>Combinations of SNPs</source>
        <translation>SNP 组合</translation>
    </message>
    <message>
        <source>A high score means that the SNPs predict the trait together. One strong SNP is enough for that, so it does not show that they interact.</source>
        <translation>得分高表示这些 SNP 合起来能预测性状。但只要有一个强效应 SNP 就能做到，因此这并不说明它们存在交互作用。</translation>
    </message>
    <message>
        <source>Search combinations…</source>
        <translation>搜索组合…</translation>
    </message>
    <message>
        <source>The search had too few SNPs to make any combination.</source>
        <translation>参与搜索的 SNP 太少，无法构成任何组合。</translation>
    </message>
    <message>
        <source>Order %1</source>
        <translation>%1 阶</translation>
    </message>
    <message>
        <source>%1 of %2 possible sets, from a shortlist of %3 SNPs, scored by %4</source>
        <translation>%2 个可能集合中的 %1 个，来自含 %3 个 SNP 的入围名单，按 %4 评分</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CommandCard</name>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>&amp;Copy as command</source>
        <translation>复制为命令(&amp;C)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CommandForm</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ComparisonPanel</name>
    <message>
        <source>single-SNP tests</source>
        <translation>单 SNP 检验</translation>
    </message>
    <message>
        <source>%1, %2 of %3 partitions, seed %4</source>
        <translation>%1，%3 个分区取 %2 个，种子 %4</translation>
    </message>
    <message>
        <source>Each SNP&apos;s two ranks</source>
        <translation>每个 SNP 的两个排名</translation>
    </message>
    <message>
        <source>Two rankings</source>
        <translation>两种排序</translation>
    </message>
    <message>
        <source>&amp;Compare with</source>
        <translation>比较对象(&amp;C)</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>运行 %1：%2</translation>
    </message>
    <message>
        <source>Each SNP tested alone</source>
        <translation>单独检验每个 SNP</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>single-SNP P</source>
        <translation>单 SNP P 值</translation>
    </message>
    <message>
        <source>run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>Now: run %1 (%2).</source>
        <translation>当前：运行 %1（%2）。</translation>
    </message>
    <message>
        <source>The two runs had other data, filters or trait.</source>
        <translation>两次运行的数据、过滤条件或性状不同。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ConditionField</name>
    <message>
        <source>is</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>is not</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>is below</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>is at most</source>
        <translation>不大于</translation>
    </message>
    <message>
        <source>is at least</source>
        <translation>不小于</translation>
    </message>
    <message>
        <source>is above</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>has a value</source>
        <translation>有值</translation>
    </message>
    <message>
        <source>%1: comparison</source>
        <translation>%1：比较方式</translation>
    </message>
    <message>
        <source>%1: value</source>
        <translation>%1：值</translation>
    </message>
    <message>
        <source>No condition</source>
        <translation>无条件</translation>
    </message>
</context>
<context>
    <name>interloci::ui::CovariatesPage</name>
    <message>
        <source>How to &amp;read the table</source>
        <translation>表格的读取方式(&amp;R)</translation>
    </message>
    <message>
        <source>Drop a &amp;covariate file here, or choose it (optional)</source>
        <translation>将协变量文件拖到此处，或选择文件（可选）(&amp;C)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Covariates</source>
        <translation>协变量</translation>
    </message>
    <message>
        <source>Tick at least one column, or do without the file.</source>
        <translation>请至少勾选一列，或不使用该文件。</translation>
    </message>
    <message>
        <source>Do without it</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Known for</source>
        <translation>已知于</translation>
    </message>
    <message>
        <source>What else could explain the trait?</source>
        <translation>还有什么可能解释该性状？</translation>
    </message>
    <message>
        <source>Age, sex, study centre and the like, in a workbook or a text table. Every test is adjusted for them.</source>
        <translation>年龄、性别、研究中心等，存于工作簿或文本表格中。每项检验都会对其调整。</translation>
    </message>
    <message>
        <source>The trait&apos;s file, %1, may hold covariates too.</source>
        <translation>性状文件 %1 中可能也有协变量。</translation>
    </message>
    <message>
        <source>&amp;Use this file</source>
        <translation>使用此文件(&amp;U)</translation>
    </message>
    <message>
        <source>This example needs at least one of its covariates.</source>
        <translation>此示例至少需要一个协变量。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::EpochChart</name>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Epoch %1: %2</source>
        <translation>第 %1 轮：%2</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>随机水平</translation>
    </message>
</context>
<context>
    <name>interloci::ui::EstimateCard</name>
    <message>
        <source>Under 1 s</source>
        <translation>不到 1 秒</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>under 1 s</source>
        <translation>不到 1 秒</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>检验数</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>Timing a short trial on this computer. You need not wait for it.</source>
        <translation>正在本机上进行简短试运行计时，无需等待。</translation>
    </message>
    <message>
        <source>Measured once the settings are complete.</source>
        <translation>设置完成后即开始测量。</translation>
    </message>
    <message>
        <source>Under 1 MB</source>
        <translation>不到 1 MB</translation>
    </message>
    <message>
        <source>From a short trial on this computer. Checking the findings and the report take more.</source>
        <translation>根据本机上的简短试运行估算。核查发现和生成报告另需时间。</translation>
    </message>
    <message>
        <source>From a short trial on this computer.</source>
        <translation>根据本机上的简短试运行估算。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::EvidenceCard</name>
    <message>
        <source>Show loci</source>
        <translation>显示基因座</translation>
    </message>
    <message>
        <source>Zoom the genome to the selected SNPs</source>
        <translation>将基因组缩放到所选 SNP</translation>
    </message>
    <message>
        <source>Scan pairs…</source>
        <translation>扫描 SNP 对…</translation>
    </message>
    <message>
        <source>Test the pairs of the selected SNPs</source>
        <translation>检验所选 SNP 构成的对</translation>
    </message>
    <message>
        <source>Refine…</source>
        <translation>精细搜索…</translation>
    </message>
    <message>
        <source>Search every combination of the selected SNPs</source>
        <translation>搜索所选 SNP 的所有组合</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Testing these SNPs…</source>
        <translation>正在检验这些 SNP…</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择任何内容</translation>
    </message>
    <message>
        <source>Click a SNP, a pair or a finding in any view, or search for a SNP, a gene or a region.</source>
        <translation>在任一视图中单击 SNP、SNP 对或发现，或搜索 SNP、基因或区域。</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>已选 %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Stale: the findings come from other data than the newest run.</source>
        <translation>已过时：这些发现所用的数据与最新运行不同。</translation>
    </message>
    <message>
        <source>These are the strongest on their own.</source>
        <translation>这些是单独检验时最强的。</translation>
    </message>
    <message>
        <source>%1: none</source>
        <translation>%1：无</translation>
    </message>
    <message>
        <source>Genotypes</source>
        <translation>基因型</translation>
    </message>
    <message>
        <source>Call rate</source>
        <translation>检出率</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Hardy-Weinberg P in controls</source>
        <translation>对照的 Hardy-Weinberg P</translation>
    </message>
    <message>
        <source>Hardy-Weinberg P</source>
        <translation>Hardy-Weinberg P</translation>
    </message>
    <message>
        <source>Test these SNPs together</source>
        <translation>联合检验这些 SNP</translation>
    </message>
    <message>
        <source>Show that finding</source>
        <translation>显示该发现</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>The best finding that it is part of is %1.</source>
        <translation>包含它的最佳发现是 %1。</translation>
    </message>
    <message>
        <source>The best finding that holds any of them is %1.</source>
        <translation>包含其中任一 SNP 的最佳发现是 %1。</translation>
    </message>
    <message>
        <source>Your question %1 of %2. Its P is corrected for your questions alone, which holds only if you chose them before you saw this study&apos;s results.</source>
        <translation>您的第 %1 个问题（共 %2 个）。其 P 仅针对您的问题作了校正；只有在看到本研究结果之前选定这些问题，该校正才成立。</translation>
    </message>
    <message>
        <source>%1: cases %2, controls %3</source>
        <translation>%1：病例 %2，对照 %3</translation>
    </message>
    <message>
        <source>%1: samples %2, mean %3</source>
        <translation>%1：样本 %2，均值 %3</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ExposureView</name>
    <message>
        <source>Exposure</source>
        <translation>暴露</translation>
    </message>
    <message>
        <source>Interactions with the exposure</source>
        <translation>与暴露的交互作用</translation>
    </message>
    <message>
        <source>The effect by stratum</source>
        <translation>各层的效应</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>基因组</translation>
    </message>
    <message>
        <source>Scan an exposure…</source>
        <translation>扫描暴露…</translation>
    </message>
    <message>
        <source>Does a SNP&apos;s effect differ by sex, treatment or another covariate? A scan against that exposure tests every SNP.</source>
        <translation>SNP 的效应是否因性别、治疗或其他协变量而异？针对该暴露的扫描会检验每个 SNP。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>An allele&apos;s effect at %1, by %2</source>
        <translation>%1 的等位基因效应，按 %2 分层</translation>
    </message>
    <message>
        <source>Only the best 100 SNPs have effects by stratum.</source>
        <translation>只有最佳的 100 个 SNP 有分层效应。</translation>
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
        <translation>期刊用图</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>单栏</translation>
    </message>
    <message>
        <source>A column and a half</source>
        <translation>一栏半</translation>
    </message>
    <message>
        <source>Two columns</source>
        <translation>双栏</translation>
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
        <translation>PNG，600 dpi</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>尺寸(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>宽度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>文字(&amp;T)</translation>
    </message>
    <message>
        <source>T&amp;ypeface</source>
        <translation>字体(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Copy the caption</source>
        <translation>复制图注(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FilesPage</name>
    <message>
        <source>at least %1</source>
        <translation>至少 %1</translation>
    </message>
    <message>
        <source>Calls with a score below this count as missing</source>
        <translation>评分低于此值的分型结果视为缺失</translation>
    </message>
    <message>
        <source>Drop your genoty&amp;pes here, or choose them</source>
        <translation>将基因型文件拖到此处，或选择文件(&amp;P)</translation>
    </message>
    <message>
        <source>Genotypes (%1)</source>
        <translation>基因型 (%1)</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>%1: %2 samples, %3 SNPs</source>
        <translation>%1：%2 个样本，%3 个 SNP</translation>
    </message>
    <message>
        <source>None is in the folder. Lists of your own can be given on the Quality page.</source>
        <translation>文件夹中没有。可在“质量”页指定您自己的列表。</translation>
    </message>
    <message>
        <source>Not applied, since the default filters are skipped</source>
        <translation>未应用，因为已跳过默认过滤</translation>
    </message>
    <message>
        <source>%1 found, and applied. Samples left out: %2. SNPs left out: %3.</source>
        <translation>找到 %1 个，已应用。剔除样本：%2。剔除 SNP：%3。</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Exclusion lists</source>
        <translation>排除列表</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>染色体</translation>
    </message>
    <message>
        <source>None given</source>
        <translation>未提供</translation>
    </message>
    <message>
        <source>First SNPs</source>
        <translation>前几个 SNP</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>About</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Mark the cohort that holds the cases.</source>
        <translation>请标出病例所在的队列。</translation>
    </message>
    <message>
        <source>Mark at least one cohort as cases, and one as controls.</source>
        <translation>请至少将一个队列标为病例、一个标为对照。</translation>
    </message>
    <message>
        <source>Where are your genotypes?</source>
        <translation>您的基因型在哪里？</translation>
    </message>
    <message>
        <source>PLINK, VCF, BGEN, HapMap, Oxford, WTCCC or GAMETES files, compressed or not. Any one file will do: its companions are found beside it. For a study split by chromosome, drop its folder. Your data never leave this computer.</source>
        <translation>PLINK、VCF、BGEN、HapMap、Oxford、WTCCC 或 GAMETES 文件，压缩与否均可。任选一个文件即可，配套文件会在其旁边找到。若研究按染色体拆分，请拖入其文件夹。您的数据绝不会离开这台计算机。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FilterBar</name>
    <message>
        <source>Tables and network keep to</source>
        <translation>表格和网络仅显示</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>移除筛选 %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FindingPanel</name>
    <message>
        <source>%1 more, folded into this one.</source>
        <translation>另有 %1 个已并入此项。</translation>
    </message>
    <message>
        <source>%1: P = %2</source>
        <translation>%1：P = %2</translation>
    </message>
    <message>
        <source>Star this finding, which gives it a page in the report</source>
        <translation>为此发现加星标，使其在报告中单列一页</translation>
    </message>
    <message>
        <source>Your note on this finding</source>
        <translation>您对此发现的备注</translation>
    </message>
    <message>
        <source>Your note. It is saved as you type, and printed with the finding.</source>
        <translation>您的备注。输入时自动保存，并随发现一起打印。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>性状</translation>
    </message>
    <message>
        <source>Effect, with its 95% interval</source>
        <translation>效应及 95% 区间</translation>
    </message>
    <message>
        <source>On two scales</source>
        <translation>两种尺度下</translation>
    </message>
    <message>
        <source>⚑ %1</source>
        <translation>⚑ %1</translation>
    </message>
    <message>
        <source>Corrected for</source>
        <translation>校正范围</translation>
    </message>
    <message>
        <source>Size of the effect</source>
        <translation>效应大小</translation>
    </message>
    <message>
        <source>Variance explained</source>
        <translation>解释的方差</translation>
    </message>
    <message>
        <source>Likely positions</source>
        <translation>可能位置</translation>
    </message>
    <message>
        <source>False discovery rate</source>
        <translation>错误发现率</translation>
    </message>
    <message>
        <source>Second cohort</source>
        <translation>第二队列</translation>
    </message>
    <message>
        <source>Permutation P</source>
        <translation>置换 P</translation>
    </message>
    <message>
        <source>Joint P</source>
        <translation>联合 P</translation>
    </message>
    <message>
        <source>%1, with main effects included</source>
        <translation>%1，含主效应</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>%1; the rarest combination has %2</source>
        <translation>%1；最罕见的组合有 %2 个</translation>
    </message>
    <message>
        <source>Highest LD</source>
        <translation>最高 LD</translation>
    </message>
    <message>
        <source>r² = %1</source>
        <translation>r² = %1</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Sets at the same loci</source>
        <translation>相同基因座上的集合</translation>
    </message>
    <message>
        <source>★ Starred</source>
        <translation>★ 已加星标</translation>
    </message>
    <message>
        <source>☆ Star</source>
        <translation>☆ 加星标</translation>
    </message>
    <message>
        <source>Interaction P, for any pattern</source>
        <translation>交互作用 P（任意模式）</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Checked, and not explained by</source>
        <translation>已检查，且不能由以下因素解释</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FindingsView</name>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>&amp;Open this trait&apos;s study</source>
        <translation>打开此性状的研究(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Group by locus</source>
        <translation>按基因座分组(&amp;G)</translation>
    </message>
    <message>
        <source>Effects in both cohorts</source>
        <translation>两个队列中的效应</translation>
    </message>
    <message>
        <source>Findings in the second cohort</source>
        <translation>第二队列中的发现</translation>
    </message>
    <message>
        <source>All findings</source>
        <translation>全部发现</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>显著</translation>
    </message>
    <message>
        <source>Starred</source>
        <translation>已加星标</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>有备注</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>Test in a second cohort…</source>
        <translation>在第二队列中检验…</translation>
    </message>
    <message>
        <source>Second cohort</source>
        <translation>第二队列</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>性状</translation>
    </message>
    <message>
        <source>The search left no set of SNPs to grade. That is a result, though it does not rule out interactions too weak for a study of this size.</source>
        <translation>搜索未得到可评级的 SNP 集合。这也是一种结果，但不能排除弱到此规模的研究无法检出的交互作用。</translation>
    </message>
    <message>
        <source>No interaction is significant after correction and checks. The sets below are hints at most.</source>
        <translation>经校正和核查后没有显著的交互作用。下列集合至多只是线索。</translation>
    </message>
    <message>
        <source>Significant after correction and checks: %1 of the %2 sets below.</source>
        <translation>经校正和核查后，下列 %2 个集合中有 %1 个显著。</translation>
    </message>
    <message>
        <source>Interactions on one scale of the trait and not on another: %1.</source>
        <translation>在性状的一种尺度上出现、在另一种上不出现的交互作用：%1。</translation>
    </message>
    <message>
        <source>Read the study&apos;s warnings before you rely on them.</source>
        <translation>采信之前，请先阅读研究的警告。</translation>
    </message>
    <message>
        <source>Samples with unusual calls in common, as from a bad plate or poor DNA: %1. Some interactions fade without them.</source>
        <translation>具有共同异常分型结果（如由分型板出错或 DNA 质量差所致）的样本：%1。去掉它们后，部分交互作用消退。</translation>
    </message>
    <message>
        <source>Run without them…</source>
        <translation>去掉这些样本后运行…</translation>
    </message>
    <message>
        <source>All traits</source>
        <translation>全部性状</translation>
    </message>
    <message>
        <source>%1 (significant: %2)</source>
        <translation>%1（显著：%2）</translation>
    </message>
    <message>
        <source>&amp;Group by trait</source>
        <translation>按性状分组(&amp;G)</translation>
    </message>
    <message>
        <source>The findings have not been tested in a second cohort. Only that can grade one as replicated.</source>
        <translation>这些发现尚未在第二队列中检验。只有经此检验才能评为“已重复验证”。</translation>
    </message>
    <message>
        <source>Tested in %1, with %2 samples. Replicated: %3 of the %4 significant findings that could be tested.</source>
        <translation>已在 %1 的 %2 个样本中检验。可检验的 %4 项显著发现中，%3 项已重复验证。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::FollowUpForm</name>
    <message>
        <source>Reading the study&apos;s settings…</source>
        <translation>正在读取研究的设置…</translation>
    </message>
    <message>
        <source>&amp;Genes, regions or SNPs to search (with none, the best of the ranking)</source>
        <translation>要搜索的基因、区域或 SNP（留空则取排名靠前者）(&amp;G)</translation>
    </message>
    <message>
        <source>Search combinations</source>
        <translation>搜索组合</translation>
    </message>
    <message>
        <source>Every set of the chosen SNPs is scored. Scores only nominate sets: they are not P values, and the study&apos;s findings stay as they are.</source>
        <translation>为所选 SNP 的每个集合评分。得分只用于提名集合：它不是 P 值，研究的发现也保持不变。</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>搜索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Genes, regions or SNPs to pair with all others (with none, every pair)</source>
        <translation>要与其他所有 SNP 配对的基因、区域或 SNP（留空则扫描所有对）(&amp;G)</translation>
    </message>
    <message>
        <source>Scan pairs</source>
        <translation>扫描 SNP 对</translation>
    </message>
    <message>
        <source>Each pair is tested for interaction by regression. For SNPs that you chose from this study&apos;s own results, judge the P values against all of its pairs, not only these.</source>
        <translation>用回归检验每个 SNP 对的交互作用。若 SNP 是根据本研究自身的结果选出的，判断 P 值时应考虑研究中所有的 SNP 对，而不只是这些。</translation>
    </message>
    <message>
        <source>&amp;Scan</source>
        <translation>扫描(&amp;S)</translation>
    </message>
    <message>
        <source>Rank again</source>
        <translation>重新排序</translation>
    </message>
    <message>
        <source>The same data are ranked with other settings. SNPs that stay on top do not owe their rank to one design.</source>
        <translation>用其他设置对相同数据排序。仍然靠前的 SNP，其排名就不是某一种设计造成的。</translation>
    </message>
    <message>
        <source>&amp;Rank</source>
        <translation>排序(&amp;R)</translation>
    </message>
    <message>
        <source>The study will show the new results in place of this step&apos;s earlier ones, which stay in its folder.</source>
        <translation>研究将显示新结果，取代此步骤先前的结果；先前的结果仍保留在其文件夹中。</translation>
    </message>
    <message>
        <source>The results become a study of their own, and this one stays as it is.</source>
        <translation>结果将成为一项独立的研究，本研究保持不变。</translation>
    </message>
    <message>
        <source>The samples that the study held out are used too.</source>
        <translation>研究中留出的样本也会被使用。</translation>
    </message>
    <message>
        <source>The genetic background is fitted from the chosen SNPs alone, so it allows less for relatives than the study&apos;s.</source>
        <translation>遗传背景仅由所选 SNP 拟合，因此对亲缘关系的校正不如研究本身的充分。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::GeneForm</name>
    <message>
        <source>Drop the genoty&amp;pes here, or choose them</source>
        <translation>将基因型文件拖到此处，或选择文件(&amp;P)</translation>
    </message>
    <message>
        <source>Test genes and pathways</source>
        <translation>检验基因与通路</translation>
    </message>
    <message>
        <source>Every pair of genes is tested by all pairs of their SNPs together, and so are gene sets. A network cuts the tests down to its edges. Give the build, or a gene file.</source>
        <translation>每个基因对都用其全部 SNP 对一并检验，基因集也是如此。网络可将检验限定在其边上。请给出基因组版本或基因文件。</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>检验(&amp;T)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::GenesView</name>
    <message>
        <source>Genes</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Pairs of genes</source>
        <translation>基因对</translation>
    </message>
    <message>
        <source>Gene sets</source>
        <translation>基因集</translation>
    </message>
    <message>
        <source>Test genes…</source>
        <translation>检验基因…</translation>
    </message>
    <message>
        <source>Two genes or pathways may interact through many pairs of SNPs, each too weak to show. The tests of genes add them up.</source>
        <translation>两个基因或通路可能通过许多 SNP 对发生交互，而每一对都弱得难以显现。基因检验将它们累加起来。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>interloci::ui::GenomePage</name>
    <message>
        <source>S&amp;pecies</source>
        <translation>物种(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Genome build</source>
        <translation>基因组版本(&amp;G)</translation>
    </message>
    <message>
        <source>Drop a gene fi&amp;le of your own here, or choose it (optional)</source>
        <translation>将您自己的基因文件拖到此处，或选择文件（可选）(&amp;L)</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Genome build</source>
        <translation>基因组版本</translation>
    </message>
    <message>
        <source>%1, with the genes of %2</source>
        <translation>%1，基因来自 %2</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>No SNP has one, so the build does not matter. The analysis runs all the same, but names no genes and draws no chromosomes.</source>
        <translation>所有 SNP 都没有位置，因此基因组版本无关紧要。分析照常进行，但不标注基因，也不绘制染色体。</translation>
    </message>
    <message>
        <source>Known for %1 of the first %2 SNPs</source>
        <translation>前 %2 个 SNP 中有 %1 个已知</translation>
    </message>
    <message>
        <source>Known for %1 of %2 SNPs</source>
        <translation>%2 个 SNP 中有 %1 个已知</translation>
    </message>
    <message>
        <source>They fit</source>
        <translation>相符的版本</translation>
    </message>
    <message>
        <source>Every build, so they do not tell which is right. Ask whoever made the files.</source>
        <translation>所有版本都相符，因此无法判断哪个正确。请询问文件的制作者。</translation>
    </message>
    <message>
        <source>None of the builds in the list</source>
        <translation>与列表中的版本均不符</translation>
    </message>
    <message>
        <source>Of those listed, only %1. That is no proof: ask whoever made the files.</source>
        <translation>所列版本中仅 %1 符合。这并非证明：请询问文件的制作者。</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>染色体</translation>
    </message>
    <message>
        <source>Chromosome bands</source>
        <translation>染色体条带</translation>
    </message>
    <message>
        <source>Not drawn without a build</source>
        <translation>没有基因组版本则不绘制</translation>
    </message>
    <message>
        <source>Those of %1</source>
        <translation>采用 %1 的</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>%1 of %2 SNPs lie in or near one</source>
        <translation>%2 个 SNP 中有 %1 个位于基因内或附近</translation>
    </message>
    <message>
        <source>Not named. That takes GRCh37, GRCh38 or a gene file.</source>
        <translation>不标注。标注需要 GRCh37、GRCh38 或基因文件。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>基因组</translation>
    </message>
    <message>
        <source>Which genome are the positions on?</source>
        <translation>位置基于哪个基因组？</translation>
    </message>
</context>
<context>
    <name>interloci::ui::GenomeView</name>
    <message>
        <source>Genome</source>
        <translation>基因组</translation>
    </message>
    <message>
        <source>Top SNPs and interactions</source>
        <translation>最佳 SNP 与交互作用</translation>
    </message>
    <message>
        <source>Double-click an arc, a SNP or a chromosome to zoom in on it.</source>
        <translation>双击弧线、SNP 或染色体可放大。</translation>
    </message>
    <message>
        <source>Whole genome</source>
        <translation>全基因组</translation>
    </message>
    <message>
        <source>Loci</source>
        <translation>基因座</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Histogram</name>
    <message>
        <source>Drag the threshold, or move it with the left and right arrow keys.</source>
        <translation>拖动阈值，或用左右方向键移动。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::InteractionSource</name>
    <message>
        <source>Interaction P needs the study&apos;s genotype files and null model. %1</source>
        <translation>交互作用 P 需要研究的基因型文件和零模型。%1</translation>
    </message>
    <message>
        <source>Interaction P needs the null model that a whole analysis of one trait keeps. This study has none, as in a shared copy or with held-out samples.</source>
        <translation>交互作用 P 需要单一性状的完整分析所保存的零模型。此研究没有零模型，共享副本或有留出样本时即是如此。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::JobPage</name>
    <message>
        <source>Power against the size of the shortlist</source>
        <translation>效能随入围名单大小的变化</translation>
    </message>
    <message>
        <source>&amp;Back to the settings</source>
        <translation>返回设置(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Done</source>
        <translation>完成(&amp;D)</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>效能</translation>
    </message>
    <message>
        <source>Simulated study</source>
        <translation>模拟研究</translation>
    </message>
    <message>
        <source>Converted genotypes</source>
        <translation>转换后的基因型</translation>
    </message>
    <message>
        <source>Cluster job</source>
        <translation>集群作业</translation>
    </message>
    <message>
        <source>The result appears here when the job below has finished.</source>
        <translation>下方的作业完成后，结果将显示在此处。</translation>
    </message>
    <message>
        <source>The job was cancelled.</source>
        <translation>作业已取消。</translation>
    </message>
    <message>
        <source>The study can be opened once the cluster&apos;s last job has ended, from here or from the start page.</source>
        <translation>集群的最后一个作业结束后，即可从此处或起始页打开该研究。</translation>
    </message>
    <message>
        <source>Open the study</source>
        <translation>打开研究</translation>
    </message>
    <message>
        <source>Saved as %1.pdf, with its table beside it.</source>
        <translation>已保存为 %1.pdf，其表格在同一位置。</translation>
    </message>
    <message>
        <source>Open the PDF</source>
        <translation>打开 PDF</translation>
    </message>
    <message>
        <source>Saved as %1.bed, with its companions.</source>
        <translation>已保存为 %1.bed 及其配套文件。</translation>
    </message>
    <message>
        <source>Analyse it</source>
        <translation>分析它</translation>
    </message>
</context>
<context>
    <name>interloci::ui::JobPanel</name>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>处理中</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>第 %1 步，共 %2 步：%3</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>日志(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续运行(&amp;R)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>已用 %1</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Reading the data</source>
        <translation>正在读取数据</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <translation>%1，约剩 %2</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>已完成，用时 %1</translation>
    </message>
    <message>
        <source>Cancelled after %1</source>
        <translation>已取消，用时 %1</translation>
    </message>
    <message>
        <source>Failed after %1</source>
        <translation>已失败，用时 %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1（模型翻译）</translation>
    </message>
</context>
<context>
    <name>interloci::ui::LinkRow</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Alone: %1</source>
        <translation>单独效应：%1</translation>
    </message>
    <message>
        <source>Frequency of %1: %2</source>
        <translation>%1 的频率：%2</translation>
    </message>
    <message>
        <source>Ranked %1 of %2</source>
        <translation>排名 %1 / %2</translation>
    </message>
    <message>
        <source>, stability %1</source>
        <translation>，稳定性 %1</translation>
    </message>
    <message>
        <source>Look up %1 in your browser, at %2</source>
        <translation>用浏览器在 %2 上查询 %1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::LociPanel</name>
    <message>
        <source>Read LD</source>
        <translation>读取 LD</translation>
    </message>
    <message>
        <source>Single-SNP P</source>
        <translation>单 SNP P 值</translation>
    </message>
    <message>
        <source>Ranking score</source>
        <translation>排序得分</translation>
    </message>
    <message>
        <source>What the dots&apos; height shows</source>
        <translation>点的高度所表示的内容</translation>
    </message>
    <message>
        <source>Two loci</source>
        <translation>两个基因座</translation>
    </message>
    <message>
        <source>Colours are r² with each locus&apos;s named SNP, in this study&apos;s %1 samples.</source>
        <translation>颜色表示与各基因座所标 SNP 的 r²，基于本研究的 %1 个样本。</translation>
    </message>
    <message>
        <source>Reading the genotypes for LD…</source>
        <translation>正在读取基因型以计算 LD…</translation>
    </message>
    <message>
        <source>LD needs the study&apos;s genotype files. %1</source>
        <translation>计算 LD 需要研究的基因型文件。%1</translation>
    </message>
    <message>
        <source>Click a SNP to see its LD.</source>
        <translation>单击 SNP 可查看其 LD。</translation>
    </message>
    <message>
        <source>LD needs the genotype files read again, which takes a while and as much memory as they fill.</source>
        <translation>计算 LD 需重新读取基因型文件，这需要一些时间，并占用与文件大小相当的内存。</translation>
    </message>
    <message>
        <source>LD triangles</source>
        <translation>LD 三角图</translation>
    </message>
    <message>
        <source>Interaction P</source>
        <translation>交互作用 P</translation>
    </message>
    <message>
        <source>The first locus</source>
        <translation>第一个基因座</translation>
    </message>
    <message>
        <source>The second locus</source>
        <translation>第二个基因座</translation>
    </message>
    <message>
        <source>Testing the SNPs of each locus…</source>
        <translation>正在检验各基因座的 SNP…</translation>
    </message>
    <message>
        <source>Each SNP is tested with the other locus&apos;s member of %1.</source>
        <translation>每个 SNP 都与 %1 中位于另一基因座的成员一起检验。</translation>
    </message>
    <message>
        <source>Each SNP is tested in one member&apos;s place in %1. The others alone give the baseline.</source>
        <translation>每个 SNP 都代替 %1 中的一个成员接受检验。仅用其余成员得出基线。</translation>
    </message>
    <message>
        <source>LD needs those files too.</source>
        <translation>LD 也需要这些文件。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::MainWindow</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Search a study</source>
        <translation>在研究中搜索</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab、Shift+Tab</translation>
    </message>
    <message>
        <source>The next field, or the one before</source>
        <translation>下一个或上一个字段</translation>
    </message>
    <message>
        <source>Alt and a letter</source>
        <translation>Alt 加字母</translation>
    </message>
    <message>
        <source>The field or button in which it is underlined</source>
        <translation>该字母带下划线的字段或按钮</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>左、右方向键</translation>
    </message>
    <message>
        <source>Move a histogram&apos;s threshold</source>
        <translation>移动直方图的阈值</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>It finds SNPs that act together on a trait. It is for research, and not for diagnosis.

It is free software, under the GNU General Public License, version 3.</source>
        <translation>本程序用于寻找共同作用于性状的 SNP。仅供研究，不用于诊断。

本程序是自由软件，遵循 GNU 通用公共许可证第 3 版。</translation>
    </message>
    <message>
        <source>Interloci %1</source>
        <translation>Interloci %1</translation>
    </message>
    <message>
        <source>F&amp;ile</source>
        <translation>文件(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>新建研究(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open a study…</source>
        <translation>打开研究(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Start page</source>
        <translation>起始页(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>导出 PDF(&amp;E)…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>S&amp;hare a copy…</source>
        <translation>共享副本(&amp;H)…</translation>
    </message>
    <message>
        <source>Smallest &amp;cell in exports…</source>
        <translation>导出时的最小单元格(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>分析(&amp;A)</translation>
    </message>
    <message>
        <source>Search &amp;combinations…</source>
        <translation>搜索组合(&amp;C)…</translation>
    </message>
    <message>
        <source>Scan &amp;pairs…</source>
        <translation>扫描 SNP 对(&amp;P)…</translation>
    </message>
    <message>
        <source>Ran&amp;k again…</source>
        <translation>重新排序(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Replicate in a second cohort…</source>
        <translation>在第二队列中重复验证(&amp;R)…</translation>
    </message>
    <message>
        <source>Run &amp;again with other settings…</source>
        <translation>用其他设置重新运行(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Test a list of sets…</source>
        <translation>检验集合列表(&amp;T)…</translation>
    </message>
    <message>
        <source>Scan an &amp;exposure…</source>
        <translation>扫描暴露(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Join cohorts…</source>
        <translation>合并队列(&amp;J)…</translation>
    </message>
    <message>
        <source>Estimate p&amp;ower…</source>
        <translation>估计效能(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Simulate a study…</source>
        <translation>模拟研究(&amp;S)…</translation>
    </message>
    <message>
        <source>Con&amp;vert genotypes…</source>
        <translation>转换基因型(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+D</source>
        <translation>Ctrl+Shift+D</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Interloci</source>
        <translation>关于 Interloci(&amp;A)</translation>
    </message>
    <message>
        <source>Open a study&apos;s folder</source>
        <translation>打开研究文件夹</translation>
    </message>
    <message>
        <source>Smallest cell in exports</source>
        <translation>导出时的最小单元格</translation>
    </message>
    <message>
        <source>Reports, exports and shared copies withhold genotype cells with fewer samples than:</source>
        <translation>报告、导出内容和共享副本会隐去样本数少于以下值的基因型单元格：</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>An analysis is running. Wait for it to end, or cancel it.</source>
        <translation>有分析正在运行。请等它结束，或将其取消。</translation>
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
        <translation>分析仍在运行。</translation>
    </message>
    <message>
        <source>Closing the window stops it.</source>
        <translation>关闭窗口将停止分析。</translation>
    </message>
    <message>
        <source>Closing the window stops it. The steps that have finished are kept, and you can resume the study when you next open it.</source>
        <translation>关闭窗口将停止分析。已完成的步骤会保留，下次打开该研究时可继续运行。</translation>
    </message>
    <message>
        <source>&amp;Stop and close</source>
        <translation>停止并关闭(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Keep running</source>
        <translation>保持运行(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Title and authors of the PDF…</source>
        <translation>PDF 的标题和作者(&amp;T)…</translation>
    </message>
    <message>
        <source>Export &amp;workbook…</source>
        <translation>导出工作簿(&amp;W)…</translation>
    </message>
    <message>
        <source>Further steps work on the newest run, and an earlier one is on show. Open the newest, or run this one again.</source>
        <translation>后续步骤基于最新的运行，而当前显示的是较早的运行。请打开最新的运行，或重新执行此次运行。</translation>
    </message>
    <message>
        <source>Test &amp;genes and pathways…</source>
        <translation>检验基因与通路(&amp;G)…</translation>
    </message>
    <message>
        <source>Scan for &amp;hubs…</source>
        <translation>扫描枢纽(&amp;H)…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Manual</name>
    <message>
        <source>The manual is not installed.</source>
        <translation>未安装手册。</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Manual (in English)</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Enter shows the next match.</source>
        <translation>按 Enter 显示下一个匹配项。</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>匹配项：%1</translation>
    </message>
</context>
<context>
    <name>interloci::ui::MarginalView</name>
    <message>
        <source>Hubs</source>
        <translation>枢纽</translation>
    </message>
    <message>
        <source>Each SNP with all its partners</source>
        <translation>每个 SNP 与其所有伙伴</translation>
    </message>
    <message>
        <source>The hub&apos;s partners</source>
        <translation>枢纽的伙伴</translation>
    </message>
    <message>
        <source>Genome</source>
        <translation>基因组</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Scan for hubs…</source>
        <translation>扫描枢纽…</translation>
    </message>
    <message>
        <source>Does a SNP interact with anything? The test of marginal epistasis adds up all its pairs, and so finds a hub with many weak partners.</source>
        <translation>某个 SNP 是否与任何位点交互？边际上位性检验把它的所有 SNP 对加总，从而找到拥有许多弱伙伴的枢纽。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Where the partners of %1 lie</source>
        <translation>%1 的伙伴所在位置</translation>
    </message>
</context>
<context>
    <name>interloci::ui::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>%1, row %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ModelPage</name>
    <message>
        <source>A transformer learns the trait from the genotypes, and the SNPs that it relies on rank high. So do those that stand out alone or in a quick search of sets. The best are then searched in full. If in doubt, keep these settings.</source>
        <translation>Transformer 从基因型中学习性状，它所依赖的 SNP 排名靠前。单独检验或快速集合搜索中表现突出的 SNP 也会靠前。随后对最佳者进行完整搜索。如不确定，请保留这些设置。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>None: each SNP is ranked by its own test</source>
        <translation>无：每个 SNP 按其单独检验排序</translation>
    </message>
    <message>
        <source>%1 partitions in combinations of %2; metric: %3</source>
        <translation>%1 个分区，每 %2 个一组；指标：%3</translation>
    </message>
    <message>
        <source>How should the SNPs be ranked?</source>
        <translation>如何对 SNP 排序？</translation>
    </message>
</context>
<context>
    <name>interloci::ui::NetworkView</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Significant sets</source>
        <translation>显著的集合</translation>
    </message>
    <message>
        <source>The best %1 sets</source>
        <translation>最佳的 %1 个集合</translation>
    </message>
    <message>
        <source>Network of interactions</source>
        <translation>交互作用网络</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Nodes are</source>
        <translation>节点(&amp;N)</translation>
    </message>
    <message>
        <source>There is no network yet. It is drawn from the findings, or else from the best pairs, of the study&apos;s newest data.</source>
        <translation>尚无网络。网络依据研究最新数据的发现绘制，没有发现时则依据最佳 SNP 对。</translation>
    </message>
    <message>
        <source>For &amp;Cytoscape, as GraphML…</source>
        <translation>GraphML，用于 Cytoscape(&amp;C)…</translation>
    </message>
    <message>
        <source>Networks for Cytoscape</source>
        <translation>Cytoscape 网络</translation>
    </message>
    <message>
        <source>Tested genes</source>
        <translation>已检验的基因</translation>
    </message>
</context>
<context>
    <name>interloci::ui::OptionField</name>
    <message>
        <source>Not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Detect it</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Name it only if the files are taken for something else.</source>
        <translation>仅在文件被误识别时才需指定。</translation>
    </message>
    <message>
        <source>More &amp;options</source>
        <translation>更多选项(&amp;O)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::OverviewView</name>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>What was allowed for</source>
        <translation>已考虑的因素</translation>
    </message>
    <message>
        <source>Each cohort&apos;s tests had that cohort&apos;s own adjustments.</source>
        <translation>各队列的检验采用该队列自己的调整。</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1（性状 %2）</translation>
    </message>
    <message>
        <source>%1.
%2</source>
        <translation>%1。
%2</translation>
    </message>
    <message>
        <source>The Findings view has %1 more.</source>
        <translation>“发现”视图中还有 %1 项。</translation>
    </message>
    <message>
        <source>Sets that are not significant (%1)</source>
        <translation>不显著的集合（%1）</translation>
    </message>
    <message>
        <source>Your questions</source>
        <translation>您的问题</translation>
    </message>
    <message>
        <source>SNPs with effects of their own</source>
        <translation>自身具有效应的 SNP</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>In run %1: %2</source>
        <translation>运行 %1 中：%2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>接下来做什么</translation>
    </message>
    <message>
        <source>Run the whole analysis</source>
        <translation>运行完整分析</translation>
    </message>
    <message>
        <source>It searches, checks and grades.</source>
        <translation>进行搜索、核查和评级。</translation>
    </message>
    <message>
        <source>Test them in a second cohort</source>
        <translation>在第二队列中检验</translation>
    </message>
    <message>
        <source>Most interactions fail to recur.</source>
        <translation>多数交互作用无法重复。</translation>
    </message>
    <message>
        <source>Estimate the power</source>
        <translation>估计效能</translation>
    </message>
    <message>
        <source>What could a larger study find?</source>
        <translation>更大的研究能发现什么？</translation>
    </message>
    <message>
        <source>Ask about SNPs of your own</source>
        <translation>检验您关注的 SNP</translation>
    </message>
    <message>
        <source>Type two or more in the search.</source>
        <translation>在搜索框中输入两个或更多。</translation>
    </message>
    <message>
        <source>Scan an exposure</source>
        <translation>扫描暴露</translation>
    </message>
    <message>
        <source>Does any SNP&apos;s effect depend on a covariate?</source>
        <translation>是否有 SNP 的效应取决于协变量？</translation>
    </message>
    <message>
        <source>Choose the genome build</source>
        <translation>选择基因组版本</translation>
    </message>
    <message>
        <source>Genes are named only once it is known.</source>
        <translation>确定版本后才能标注基因。</translation>
    </message>
    <message>
        <source>%1. Interaction P, for any pattern: %2.</source>
        <translation>%1。交互作用 P（任意模式）：%2。</translation>
    </message>
    <message>
        <source>Corrected for: %1.</source>
        <translation>校正范围：%1。</translation>
    </message>
    <message>
        <source>Further loci, in the Single SNPs view: %1.</source>
        <translation>更多位点见“单 SNP”视图：%1 个。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PairsView</name>
    <message>
        <source>Pairs</source>
        <translation>SNP 对</translation>
    </message>
    <message>
        <source>Only past the scan&apos;s correction</source>
        <translation>仅通过扫描校正的</translation>
    </message>
    <message>
        <source>Only on different chromosomes</source>
        <translation>仅位于不同染色体的</translation>
    </message>
    <message>
        <source>Pairs of SNPs</source>
        <translation>SNP 对</translation>
    </message>
    <message>
        <source>The best pair between every two stretches</source>
        <translation>每两个区段之间的最佳 SNP 对</translation>
    </message>
    <message>
        <source>P is at most 0.05 divided by the number of tests. No check for artefacts has been applied.</source>
        <translation>P 值不超过 0.05 除以检验数。未作假象核查。</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Genome map</source>
        <translation>基因组图</translation>
    </message>
    <message>
        <source>Scan pairs…</source>
        <translation>扫描 SNP 对…</translation>
    </message>
    <message>
        <source>Pairs tested: %1. None had a P value of %2 or less.</source>
        <translation>已检验 %1 个 SNP 对，P 值均大于 %2。</translation>
    </message>
    <message>
        <source>linear regression</source>
        <translation>线性回归</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <translation>Logistic 回归</translation>
    </message>
    <message>
        <source>linear and logistic regression</source>
        <translation>线性和 Logistic 回归</translation>
    </message>
    <message>
        <source>The best %1 of %2 pairs tested by %3. These P values are not corrected for the number of tests: chance alone gives about one of %4 or less.</source>
        <translation>用%3检验的 %2 个 SNP 对中最佳的 %1 个。这些 P 值未按检验数校正：仅凭偶然也约有一个不超过 %4。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PartitionDiagram</name>
    <message>
        <source>Which partitions meet</source>
        <translation>哪些分区相遇</translation>
    </message>
    <message>
        <source>There is one combination: attention weighs all of a model&apos;s SNPs against each other.</source>
        <translation>只有一个组合：注意力将模型的所有 SNP 相互权衡。</translation>
    </message>
    <message>
        <source>Each partition stands alone: SNPs in different partitions never meet.</source>
        <translation>各分区相互独立：不同分区的 SNP 从不相遇。</translation>
    </message>
    <message>
        <source>Each column is one of %1 combinations. A partition takes part in %2 of them, and any %3 SNPs of a model meet in at least one.</source>
        <translation>每列是 %1 个组合之一。每个分区参与其中 %2 个，模型中任意 %3 个 SNP 至少在一个组合中相遇。</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>+ %1 more</source>
        <translation>+ 另 %1 个</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PlotPanel</name>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom in. The wheel and a double click do so too, and dragging moves the plot.</source>
        <translation>放大。也可用滚轮或双击；拖动可移动图形。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Drag over a region to keep the tables to it. Dragging with Shift does so too.</source>
        <translation>拖选一个区域，使表格仅显示该区域。也可按住 Shift 拖动。</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export this plot or its data</source>
        <translation>导出此图或其数据</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PlotView</name>
    <message>
        <source>Plus and minus zoom, the arrows move, and Home shows all.</source>
        <translation>加号和减号缩放，方向键移动，Home 显示全部。</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::PowerView</name>
    <message>
        <source>Power</source>
        <translation>效能</translation>
    </message>
    <message>
        <source>How often every causal SNP is shortlisted</source>
        <translation>所有因果 SNP 均入围的频率</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Simulate studies…</source>
        <translation>模拟多项研究…</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>A power simulation has not been run for this study.
It plants interactions in made-up studies, and counts how often the ranking finds them.</source>
        <translation>尚未对此研究运行效能模拟。
它在虚构的研究中植入交互作用，并统计排序将其找出的频率。</translation>
    </message>
    <message>
        <source>Open a result…</source>
        <translation>打开结果…</translation>
    </message>
    <message>
        <source>Open a table of power</source>
        <translation>打开效能表</translation>
    </message>
    <message>
        <source>Tables (*.tsv)</source>
        <translation>表格 (*.tsv)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::QualityPage</name>
    <message>
        <source>The default thresholds adapt to the study. To change one, drag its line or type it. What falls on the shaded side is left out.</source>
        <translation>默认阈值会随研究自动调整。要更改，可拖动阈值线或直接输入。落在阴影一侧的将被剔除。</translation>
    </message>
    <message>
        <source>The usual filters</source>
        <translation>常用过滤条件</translation>
    </message>
    <message>
        <source>otherwise the usual filters</source>
        <translation>其余为常用过滤条件</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Reading the genotypes… You need not wait for it.</source>
        <translation>正在读取基因型…无需等待。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>%1 of %2 samples and %3 of %4 SNPs pass.</source>
        <translation>%2 个样本中 %1 个、%4 个 SNP 中 %3 个通过。</translation>
    </message>
    <message>
        <source>Pruning will remove more than that shows.</source>
        <translation>修剪还会在此之外剔除更多。</translation>
    </message>
    <message>
        <source>Which samples and SNPs are good enough?</source>
        <translation>哪些样本和 SNP 质量合格？</translation>
    </message>
    <message>
        <source>Keep only the samples whose</source>
        <translation>只保留满足以下条件的样本</translation>
    </message>
    <message>
        <source>Leave out the samples whose</source>
        <translation>剔除满足以下条件的样本</translation>
    </message>
    <message>
        <source>&amp;Choose samples by a column&apos;s value</source>
        <translation>按某列的值选择样本(&amp;C)</translation>
    </message>
    <message>
        <source>About %1 of %2 samples and %3 of %4 SNPs pass.</source>
        <translation>%2 个样本中约 %1 个通过，%4 个 SNP 中约 %3 个通过。</translation>
    </message>
    <message>
        <source>They are %1.</source>
        <translation>即 %1。</translation>
    </message>
    <message>
        <source>That is judged from %1 evenly spaced SNPs.</source>
        <translation>这是根据 %1 个均匀分布的 SNP 估计的。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::QualityView</name>
    <message>
        <source>Quality</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>The samples&apos; ancestry</source>
        <translation>样本的祖源</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>过滤条件</translation>
    </message>
    <message>
        <source>Principal components</source>
        <translation>主成分</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
</context>
<context>
    <name>interloci::ui::QuestionForm</name>
    <message>
        <source>Drop the genoty&amp;pes here, or choose them</source>
        <translation>将基因型文件拖到此处，或选择文件(&amp;P)</translation>
    </message>
    <message>
        <source>Test a list of sets</source>
        <translation>检验集合列表</translation>
    </message>
    <message>
        <source>Each set is tested, checked and graded, and corrected for the list alone. So choose the sets before you see these data&apos;s results.</source>
        <translation>每个集合都会经过检验、核查和评级，且仅对此列表作校正。因此请在看到这些数据的结果之前选定集合。</translation>
    </message>
    <message>
        <source>&amp;Test</source>
        <translation>检验(&amp;T)</translation>
    </message>
    <message>
        <source>Scan an exposure</source>
        <translation>扫描暴露</translation>
    </message>
    <message>
        <source>Every SNP is tested for whether its effect changes with a covariate, such as sex, age or treatment.</source>
        <translation>检验每个 SNP 的效应是否随某个协变量（如性别、年龄或治疗）而变化。</translation>
    </message>
    <message>
        <source>&amp;Scan</source>
        <translation>扫描(&amp;S)</translation>
    </message>
    <message>
        <source>One set a line, such as: rs2476601 6:32,000,000</source>
        <translation>每行一个集合，如：rs2476601 6:32,000,000</translation>
    </message>
    <message>
        <source>T&amp;ype or paste the sets, or choose their file below</source>
        <translation>输入或粘贴集合，或在下方选择其文件(&amp;Y)</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The polygenic score</source>
        <translation>多基因得分</translation>
    </message>
    <message>
        <source>Scan for hubs</source>
        <translation>扫描枢纽</translation>
    </message>
    <message>
        <source>Every SNP is tested for whether it interacts with anything, by adding up all its pairs.</source>
        <translation>通过加总每个 SNP 的所有 SNP 对，检验它是否与任何位点交互。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::RankingsView</name>
    <message>
        <source>Rankings</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Ranked SNPs</source>
        <translation>已排序的 SNP</translation>
    </message>
    <message>
        <source>Rank again…</source>
        <translation>重新排序…</translation>
    </message>
    <message>
        <source>The study&apos;s own score</source>
        <translation>研究自身的得分</translation>
    </message>
    <message>
        <source>Scores by position</source>
        <translation>各位置的得分</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>显示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Rank by</source>
        <translation>排序依据(&amp;R)</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Compare two rankings</source>
        <translation>比较两种排序</translation>
    </message>
    <message>
        <source>Rank the SNPs…</source>
        <translation>对 SNP 排序…</translation>
    </message>
    <message>
        <source>Every metric was saved, so switching trains nothing again.</source>
        <translation>所有指标均已保存，切换时无需重新训练。</translation>
    </message>
    <message>
        <source>No model was trained, so there are no metrics to switch between.</source>
        <translation>未训练模型，因此没有可切换的指标。</translation>
    </message>
    <message>
        <source>One seed was trained. Rank with two or more to see each SNP&apos;s stability.</source>
        <translation>只训练了一个种子。用两个或更多种子排序，可查看每个 SNP 的稳定性。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::RemovalTable</name>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>纳入分析</translation>
    </message>
    <message>
        <source>%1, at about %2</source>
        <translation>%1，约 %2</translation>
    </message>
    <message>
        <source>%1, at %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ReplicationForm</name>
    <message>
        <source>This study has no findings to test. They come from a whole analysis.</source>
        <translation>此研究没有可检验的发现。发现来自完整分析。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Significant findings to test: %1. The study&apos;s trait is %2, and its covariates are: %3. %4</source>
        <translation>待检验的显著发现：%1。研究的性状为 %2，协变量：%3。%4</translation>
    </message>
    <message>
        <source>Drop the second cohort&apos;s genoty&amp;pes here, or choose them</source>
        <translation>将第二队列的基因型文件拖到此处，或选择文件(&amp;P)</translation>
    </message>
    <message>
        <source>Replicate in a second cohort</source>
        <translation>在第二队列中重复验证</translation>
    </message>
    <message>
        <source>The significant findings are tested in other people, and the findings and the report are updated. The cohort is filtered only as you ask under More options.</source>
        <translation>在另一批个体中检验显著发现，并更新发现和报告。该队列只按您在“更多选项”中的设置过滤。</translation>
    </message>
    <message>
        <source>&amp;Replicate</source>
        <translation>重复验证(&amp;R)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ReportPreview</name>
    <message>
        <source>&amp;Save PDF…</source>
        <translation>保存 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>Report preview</source>
        <translation>报告预览</translation>
    </message>
    <message>
        <source>%1 report</source>
        <translation>%1 报告</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>美式 Letter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The report&apos;s pages</source>
        <translation>报告页面</translation>
    </message>
    <message>
        <source>&amp;Paper</source>
        <translation>纸张(&amp;P)</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>正在排版…</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>第 %1 页</translation>
    </message>
    <message>
        <source>%1 pages, %2</source>
        <translation>%1 页，%2</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Authors</source>
        <translation>作者(&amp;A)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ResultTable</name>
    <message>
        <source>Every column is shown</source>
        <translation>已显示所有列</translation>
    </message>
    <message>
        <source>A table selects at most %1 rows. For more SNPs, search for a region or a chromosome.</source>
        <translation>表格最多可选 %1 行。要选更多 SNP，请搜索区域或染色体。</translation>
    </message>
    <message>
        <source>Putting the rows in order…</source>
        <translation>正在排列各行…</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 行</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 行</translation>
    </message>
    <message>
        <source>%1 of %2 rows pass the filters, which change no P value or correction.</source>
        <translation>%2 行中有 %1 行符合筛选条件；筛选不改变 P 值或校正。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Show and export more of the study&apos;s columns</source>
        <translation>显示并导出研究的更多列</translation>
    </message>
    <message>
        <source>CSV</source>
        <translation>CSV</translation>
    </message>
    <message>
        <source>Export these rows as CSV</source>
        <translation>将这些行导出为 CSV</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>工作簿</translation>
    </message>
    <message>
        <source>Export these rows as a workbook, in which names stay text</source>
        <translation>将这些行导出为工作簿，其中名称保持为文本</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ResultTables</name>
    <message>
        <source>Gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>The nearest within 50 kb.</source>
        <translation>50 kb 内最近的基因。</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Its rank now.</source>
        <translation>当前的排名。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>另一种</translation>
    </message>
    <message>
        <source>Its rank in the other ranking.</source>
        <translation>在另一种排序中的排名。</translation>
    </message>
    <message>
        <source>%1, %2, %3 of %4 partitions</source>
        <translation>%1，%2，%4 个分区取 %3 个</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效应</translation>
    </message>
    <message>
        <source>For each copy of the allele.</source>
        <translation>按该等位基因的每个拷贝计。</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ReviewPage</name>
    <message>
        <source>Study &amp;folder</source>
        <translation>研究文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>The results and the PDF report are saved here.</source>
        <translation>结果和 PDF 报告保存于此。</translation>
    </message>
    <message>
        <source>&amp;Prepare a cluster job</source>
        <translation>准备集群作业(&amp;P)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Ready to run?</source>
        <translation>准备好运行了吗？</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已剔除</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>纳入分析</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>This folder already holds a study. The new results take the place of its own, which stay in its list of runs. For other data, choose a new folder.</source>
        <translation>此文件夹已有一项研究。新结果将取代原有结果，原有结果仍保留在运行列表中。如为其他数据，请选择新文件夹。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::RunComparison</name>
    <message>
        <source>What differs between the runs</source>
        <translation>两次运行的差异</translation>
    </message>
    <message>
        <source>The findings of both runs</source>
        <translation>两次运行的发现</translation>
    </message>
    <message>
        <source>Compare two runs</source>
        <translation>比较两次运行</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;with</source>
        <translation>与(&amp;W)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::RunList</name>
    <message>
        <source>Whole analysis</source>
        <translation>完整分析</translation>
    </message>
    <message>
        <source>Listed sets</source>
        <translation>列出的集合</translation>
    </message>
    <message>
        <source>Replication</source>
        <translation>重复验证</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>已完成，用时 %1</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Run %1 began on %2, with Interloci %3. %4.</source>
        <translation>运行 %1 开始于 %2，使用 Interloci %3。%4。</translation>
    </message>
    <message>
        <source>Compare runs…</source>
        <translation>比较运行…</translation>
    </message>
    <message>
        <source>Compare two runs&apos; settings and findings</source>
        <translation>比较两次运行的设置和发现</translation>
    </message>
    <message>
        <source>Name this run…</source>
        <translation>为此运行命名…</translation>
    </message>
    <message>
        <source>Name the run on show</source>
        <translation>为当前显示的运行命名</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Saving</name>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Tables for a spreadsheet</source>
        <translation>电子表格用的表格</translation>
    </message>
    <message>
        <source>As &amp;SVG, to edit…</source>
        <translation>SVG，用于编辑(&amp;S)…</translation>
    </message>
    <message>
        <source>As &amp;PDF, to print…</source>
        <translation>PDF，用于打印(&amp;P)…</translation>
    </message>
    <message>
        <source>As P&amp;NG, for slides…</source>
        <translation>PNG，用于幻灯片(&amp;N)…</translation>
    </message>
    <message>
        <source>Its &amp;data, as CSV…</source>
        <translation>数据，CSV 格式(&amp;D)…</translation>
    </message>
    <message>
        <source>Workbooks</source>
        <translation>工作簿</translation>
    </message>
    <message>
        <source>For a &amp;journal, at a column&apos;s width…</source>
        <translation>用于期刊，按栏宽(&amp;J)…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SearchBox</name>
    <message>
        <source>Search by SNP, gene or region</source>
        <translation>按 SNP、基因或区域搜索</translation>
    </message>
    <message>
        <source>Search for a SNP, a gene or a region such as 6:32-33.5Mb; two SNPs are tested (Ctrl+F)</source>
        <translation>搜索 SNP、基因或区域（如 6:32-33.5Mb）；输入两个 SNP 则进行检验（Ctrl+F）</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SearchPage</name>
    <message>
        <source>Quick look</source>
        <translation>快速浏览</translation>
    </message>
    <message>
        <source>Short training, every pair under the additive model, and a minute for sets of up to 3.</source>
        <translation>简短训练，用加性模型检验所有 SNP 对，用一分钟搜索最多 3 个 SNP 的集合。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Every pair under two models, and ten minutes for sets of up to 4. Right for most studies.</source>
        <translation>用两种模型检验所有 SNP 对，用十分钟搜索最多 4 个 SNP 的集合。适合多数研究。</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>深入</translation>
    </message>
    <message>
        <source>Three trainings averaged, every pair, and two hours for sets of up to 5.</source>
        <translation>三次训练取平均，检验所有 SNP 对，用两小时搜索最多 5 个 SNP 的集合。</translation>
    </message>
    <message>
        <source>Candidate genes</source>
        <translation>候选基因</translation>
    </message>
    <message>
        <source>Only the genes, regions or SNPs that you name. Fewer tests give more power.</source>
        <translation>只分析您指定的基因、区域或 SNP。检验越少，效能越高。</translation>
    </message>
    <message>
        <source>&amp;Genes, regions or SNPs to search</source>
        <translation>要搜索的基因、区域或 SNP(&amp;G)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>every pair</source>
        <translation>所有 SNP 对</translation>
    </message>
    <message>
        <source>the pairs of a list</source>
        <translation>列表中的 SNP 对</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>%1: %2, and sets of %3 SNPs within a budget of %4</source>
        <translation>%1：%2，以及在 %4 的预算内搜索含 %3 个 SNP 的集合</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>%1 of the samples</source>
        <translation>%1 的样本</translation>
    </message>
    <message>
        <source>The principal components would come from these few SNPs, and could hide their effects. Give the pcs.tsv of a genome-wide study as covariates instead.</source>
        <translation>主成分将来自这少数几个 SNP，可能掩盖其效应。请改用全基因组研究的 pcs.tsv 作为协变量。</translation>
    </message>
    <message>
        <source>Ancestry and relatives are judged from the chosen SNPs alone, and a few SNPs show little of either.</source>
        <translation>祖源和亲缘关系仅根据所选 SNP 判断，而少数几个 SNP 很难反映这两者。</translation>
    </message>
    <message>
        <source>How far should the search go?</source>
        <translation>搜索要多深入？</translation>
    </message>
    <message>
        <source>%1, among the SNPs of %2</source>
        <translation>%1，限于 %2 中的 SNP</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>Only the SNPs of %1 are analysed.</source>
        <translation>只分析 %1 中的 SNP。</translation>
    </message>
    <message>
        <source>Analyse all SNPs</source>
        <translation>分析所有 SNP</translation>
    </message>
    <message>
        <source>That holds out %1, and leaves %2 for the search.</source>
        <translation>将留出 %1，剩余 %2用于搜索。</translation>
    </message>
    <message>
        <source>the pairs of a network</source>
        <translation>网络中的 SNP 对</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SheetField</name>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>工作表(&amp;S)</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1（隐藏）</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SingleSnpsView</name>
    <message>
        <source>Single SNPs</source>
        <translation>单 SNP</translation>
    </message>
    <message>
        <source>Each SNP tested alone</source>
        <translation>单独检验每个 SNP</translation>
    </message>
    <message>
        <source>P against chance</source>
        <translation>P 值与随机期望</translation>
    </message>
    <message>
        <source>Single-SNP tests</source>
        <translation>单 SNP 检验</translation>
    </message>
</context>
<context>
    <name>interloci::ui::SnpListField</name>
    <message>
        <source>Such as PTPN22, rs2476601 or 6:32,000,000-33,000,000</source>
        <translation>如 PTPN22、rs2476601 或 6:32,000,000-33,000,000</translation>
    </message>
    <message>
        <source>Looking them up…</source>
        <translation>正在查找…</translation>
    </message>
    <message>
        <source>Type or paste gene symbols, SNP IDs or regions. A gene takes in the SNPs within %1 kb of it.</source>
        <translation>输入或粘贴基因符号、SNP ID 或区域。基因包含其周围 %1 kb 内的 SNP。</translation>
    </message>
    <message>
        <source>Not among the SNPs or genes: %1.</source>
        <translation>不在 SNP 或基因之中：%1。</translation>
    </message>
    <message>
        <source>Not among the SNPs: %1. Genes can be named only with GRCh37, GRCh38 or a gene file.</source>
        <translation>不在 SNP 之中：%1。只有使用 GRCh37、GRCh38 或基因文件时才能指定基因。</translation>
    </message>
    <message>
        <source>No SNP lies in: %1.</source>
        <translation>以下范围内没有 SNP：%1。</translation>
    </message>
    <message>
        <source>This needs at least %1.</source>
        <translation>至少需要 %1。</translation>
    </message>
    <message>
        <source>That is %1.</source>
        <translation>共 %1。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StartPage</name>
    <message>
        <source>Recent studies</source>
        <translation>最近的研究</translation>
    </message>
    <message>
        <source>Interloci</source>
        <translation>Interloci</translation>
    </message>
    <message>
        <source>Find the SNPs that act together on a trait.</source>
        <translation>寻找共同作用于性状的 SNP。</translation>
    </message>
    <message>
        <source>&amp;New study</source>
        <translation>新建研究(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open a study…</source>
        <translation>打开研究(&amp;O)…</translation>
    </message>
    <message>
        <source>Estimate &amp;power</source>
        <translation>估计效能(&amp;P)</translation>
    </message>
    <message>
        <source>Or drop your genotype files, or a study&apos;s folder, on this window.</source>
        <translation>也可将基因型文件或研究文件夹拖到此窗口。</translation>
    </message>
    <message>
        <source>Try an example</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Remove from this list</source>
        <translation>从此列表中移除</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StrataPanel</name>
    <message>
        <source>The effect by stratum</source>
        <translation>各层的效应</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>分层变量</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Estimating…</source>
        <translation>正在估计…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StudyPage</name>
    <message>
        <source>%1 cases, %2 controls</source>
        <translation>%1 个病例，%2 个对照</translation>
    </message>
    <message>
        <source>%1 samples</source>
        <translation>%1 个样本</translation>
    </message>
    <message>
        <source>%1 SNPs</source>
        <translation>%1 个 SNP</translation>
    </message>
    <message>
        <source>build not known</source>
        <translation>基因组版本未知</translation>
    </message>
    <message>
        <source>&amp;Export PDF…</source>
        <translation>导出 PDF(&amp;E)…</translation>
    </message>
    <message>
        <source>Close study</source>
        <translation>关闭研究</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>This study&apos;s last run has not finished. The steps that it saved are shown.</source>
        <translation>此研究的上次运行尚未完成。现显示已保存的步骤。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续运行</translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation>复制为命令</translation>
    </message>
    <message>
        <source>The analysis was cancelled. The steps that had finished are kept.</source>
        <translation>分析已取消。已完成的步骤均已保留。</translation>
    </message>
    <message>
        <source>Back to the settings</source>
        <translation>返回设置</translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation>%1（已过时）</translation>
    </message>
    <message>
        <source>&amp;Warnings (%1)</source>
        <translation>警告（%1）(&amp;W)</translation>
    </message>
    <message>
        <source>Export the report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>The report is saved as %1</source>
        <translation>报告已保存为 %1</translation>
    </message>
    <message>
        <source>Open it</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Name a folder for the shared copy</source>
        <translation>为共享副本的文件夹命名</translation>
    </message>
    <message>
        <source>%1-shared</source>
        <translation>%1-共享</translation>
    </message>
    <message>
        <source>Writing the copy…</source>
        <translation>正在写出副本…</translation>
    </message>
    <message>
        <source>A copy with no sample IDs, small cells or local paths is saved in %1</source>
        <translation>不含样本 ID、小样本单元格和本地路径的副本已保存到 %1</translation>
    </message>
    <message>
        <source>Export wor&amp;kbook…</source>
        <translation>导出工作簿(&amp;K)…</translation>
    </message>
    <message>
        <source>Name the run</source>
        <translation>为运行命名</translation>
    </message>
    <message>
        <source>A name for run %1:</source>
        <translation>运行 %1 的名称：</translation>
    </message>
    <message>
        <source>As it stood after run %1</source>
        <translation>运行 %1 结束后的状态</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StudySearch</name>
    <message>
        <source>No analysed SNP lies in %1.</source>
        <translation>%1 内没有已分析的 SNP。</translation>
    </message>
    <message>
        <source>%1, or within 500 kb of it</source>
        <translation>%1 及其周围 500 kb</translation>
    </message>
    <message>
        <source>No analysed SNP lies within 50 kb of %1, so the nearest is selected: %2, %3 kb away.</source>
        <translation>%1 周围 50 kb 内没有已分析的 SNP，因此选择了最近的 %2，相距 %3 kb。</translation>
    </message>
    <message>
        <source>%1 is on chromosome %2, which has no analysed SNP.</source>
        <translation>%1 位于染色体 %2，该染色体上没有已分析的 SNP。</translation>
    </message>
    <message>
        <source>%1, and named SNPs</source>
        <translation>%1 及指定的 SNP</translation>
    </message>
    <message>
        <source>%1 was not analysed. The filter “%2” removed it.</source>
        <translation>%1 未纳入分析，已被过滤条件“%2”剔除。</translation>
    </message>
    <message>
        <source>Its value there was %1.</source>
        <translation>它在该项上的值为 %1。</translation>
    </message>
    <message>
        <source>No analysed SNP, gene or region is called %1. A region is written like 6:32-33.5Mb. %2</source>
        <translation>所分析的 SNP、基因或区域中没有 %1。区域的写法如 6:32-33.5Mb。%2</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StudyView</name>
    <message>
        <source>From run %1 of %2 (%3), started %4 UTC</source>
        <translation>来自运行 %1（共 %2 次；%3），开始于 %4 UTC</translation>
    </message>
    <message>
        <source>The analysis has not come this far yet. The results appear here as soon as it has.</source>
        <translation>分析尚未进行到这一步。完成后结果将立即显示在此处。</translation>
    </message>
    <message>
        <source>Stale: these results come from other data, other filters or another trait than the study&apos;s newest run. Run the step again to renew them.</source>
        <translation>已过时：这些结果所用的数据、过滤条件或性状与研究的最新运行不同。请重新运行此步骤以更新。</translation>
    </message>
    <message>
        <source>This step has not been run on this study. A whole analysis runs every step.</source>
        <translation>此研究尚未运行这一步骤。完整分析会运行所有步骤。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::StudyWizard</name>
    <message>
        <source>&amp;Back</source>
        <translation>上一步(&amp;B)</translation>
    </message>
    <message>
        <source>S&amp;kip to the review</source>
        <translation>跳到确认(&amp;K)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>新建研究</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>%1   %2</source>
        <translation>%1   %2</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;repare the job</source>
        <translation>准备作业(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run the study</source>
        <translation>运行研究(&amp;R)</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ThresholdCard</name>
    <message>
        <source>Left off, as the default does not suit this study. Click to set one.</source>
        <translation>未启用，因为默认阈值不适合本研究。单击可设置阈值。</translation>
    </message>
    <message>
        <source>Off. Click to set a threshold.</source>
        <translation>已关闭。单击可设置阈值。</translation>
    </message>
    <message>
        <source>The default removes %1 of %2 samples</source>
        <translation>默认阈值会剔除 %2 个样本中的 %1 个</translation>
    </message>
    <message>
        <source>The default removes %1 of %2 SNPs</source>
        <translation>默认阈值会剔除 %2 个 SNP 中的 %1 个</translation>
    </message>
    <message>
        <source>Above %1: %2 of %3 samples (%4)</source>
        <translation>高于 %1：%2 / %3 个样本（%4）</translation>
    </message>
    <message>
        <source>Above %1: %2 of %3 SNPs (%4)</source>
        <translation>高于 %1：%2 / %3 个 SNP（%4）</translation>
    </message>
    <message>
        <source>Below %1: %2 of %3 SNPs (%4)</source>
        <translation>低于 %1：%2 / %3 个 SNP（%4）</translation>
    </message>
    <message>
        <source>This is not measured for these SNPs.</source>
        <translation>这些 SNP 不测量此项。</translation>
    </message>
    <message>
        <source>The data could not be read.</source>
        <translation>无法读取数据。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
</context>
<context>
    <name>interloci::ui::ToolForm</name>
    <message>
        <source>Drop the genoty&amp;pes here, or choose them</source>
        <translation>将基因型文件拖到此处，或选择文件(&amp;P)</translation>
    </message>
    <message>
        <source>Convert genotypes</source>
        <translation>转换基因型</translation>
    </message>
    <message>
        <source>Any format that Interloci reads becomes a PLINK fileset, which it and other programs read quickly. Nothing is filtered unless you ask.</source>
        <translation>将 Interloci 能读取的任何格式转换为 PLINK 文件集，本程序和其他程序都能快速读取。除非您要求，否则不作过滤。</translation>
    </message>
    <message>
        <source>Conver&amp;t</source>
        <translation>转换(&amp;T)</translation>
    </message>
    <message>
        <source>Estimate power</source>
        <translation>估计效能</translation>
    </message>
    <message>
        <source>Many studies are simulated with a known interaction and ranked. The curve shows how often all of its SNPs come out on top.</source>
        <translation>模拟多项含已知交互作用的研究并排序。曲线显示其所有 SNP 都排在前列的频率。</translation>
    </message>
    <message>
        <source>&amp;Simulate and rank</source>
        <translation>模拟并排序(&amp;S)</translation>
    </message>
    <message>
        <source>Simulate a study</source>
        <translation>模拟研究</translation>
    </message>
    <message>
        <source>The study has one known interaction, so you can see whether an analysis finds it.</source>
        <translation>该研究含一个已知的交互作用，可用来查看分析能否将其找出。</translation>
    </message>
    <message>
        <source>&amp;Simulate</source>
        <translation>模拟(&amp;S)</translation>
    </message>
    <message>
        <source>power</source>
        <translation>效能</translation>
    </message>
    <message>
        <source>converted</source>
        <translation>已转换</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>The samples are set as in %1, which has %2 of them and %3.</source>
        <translation>样本按 %1 设置，该研究有 %2 个样本和 %3。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::TrainingView</name>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Attention by epoch</source>
        <translation>各轮次的注意力</translation>
    </message>
    <message>
        <source>Attention by partitions</source>
        <translation>各分区的注意力</translation>
    </message>
    <message>
        <source>Training curves</source>
        <translation>训练曲线</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export the curves or their data</source>
        <translation>导出曲线或其数据</translation>
    </message>
    <message>
        <source>Rank the SNPs…</source>
        <translation>对 SNP 排序…</translation>
    </message>
    <message>
        <source>The curves are the mean of %1 models.</source>
        <translation>曲线为 %1 个模型的均值。</translation>
    </message>
    <message>
        <source>Test score</source>
        <translation>测试得分</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>The chromosome to show</source>
        <translation>要显示的染色体</translation>
    </message>
    <message>
        <source>Each column is a SNP, and each row one more pass over the samples. A stripe that grows stronger downwards is a SNP that the model is learning to rely on: a lead, not yet evidence.</source>
        <translation>每列是一个 SNP，每行是对样本的又一轮遍历。越往下越明显的条纹，表示模型正逐渐依赖该 SNP：这是线索，还不是证据。</translation>
    </message>
    <message>
        <source>The SNPs are dealt at random into partitions, and each row is a few of these read together. A SNP that matters stands out in every row that holds its partition.</source>
        <translation>SNP 被随机分入各分区，每行是一起读取的几个分区。重要的 SNP 在含其分区的每一行中都很突出。</translation>
    </message>
    <message>
        <source>The models are being trained. Until all have finished, a column shows the best of a few neighbouring SNPs, and grey rows are epochs still to come.</source>
        <translation>模型正在训练。全部完成之前，每列显示几个相邻 SNP 中的最佳者，灰色的行是尚未进行的轮次。</translation>
    </message>
    <message>
        <source>SNP × SNP attention</source>
        <translation>SNP × SNP 注意力</translation>
    </message>
    <message>
        <source>Click a cell for that pair&apos;s evidence.</source>
        <translation>点击单元格可查看该 SNP 对的证据。</translation>
    </message>
    <message>
        <source>The second stage is being trained. Pairs light up as it learns them, and each round may bring in more SNPs.</source>
        <translation>正在训练第二阶段。学到的 SNP 对会逐渐亮起，每一轮都可能加入更多 SNP。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>Too few samples were held out to judge what interactions add.</source>
        <translation>留出的样本太少，无法判断交互作用的贡献。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::TraitPage</name>
    <message>
        <source>&amp;More traits</source>
        <translation>更多性状(&amp;M)</translation>
    </message>
    <message>
        <source>How the trait&apos;s values are spread</source>
        <translation>性状值的分布</translation>
    </message>
    <message>
        <source>How to &amp;read the table</source>
        <translation>表格的读取方式(&amp;R)</translation>
    </message>
    <message>
        <source>Drop a &amp;trait file here, or choose it (optional)</source>
        <translation>将性状文件拖到此处，或选择文件（可选）(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Column</source>
        <translation>列(&amp;C)</translation>
    </message>
    <message>
        <source>Analyse further columns in the same run, with one correction for them all.</source>
        <translation>在同一次运行中分析更多列，并对它们统一校正。</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>性状</translation>
    </message>
    <message>
        <source>More traits</source>
        <translation>更多性状</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1, from the genotype files</source>
        <translation>%1，来自基因型文件</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Known for</source>
        <translation>已知于</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已剔除</translation>
    </message>
    <message>
        <source>%1 with no value</source>
        <translation>%1 个无值</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Coding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Which trait do you want to explain?</source>
        <translation>您想解释哪个性状？</translation>
    </message>
    <message>
        <source>A workbook (.xlsx) or a text table, with a row for each sample and a column of sample IDs. Without it the genotype files&apos; own trait is used.</source>
        <translation>工作簿（.xlsx）或文本表格，每个样本一行，并有一列样本 ID。不指定则使用基因型文件自带的性状。</translation>
    </message>
    <message>
        <source>%1, a measurement</source>
        <translation>%1，测量值</translation>
    </message>
    <message>
        <source>%1, of cases and controls</source>
        <translation>%1，病例和对照</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>Cases and controls</source>
        <translation>病例和对照</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Words</name>
    <message>
        <source>The best pairs, not graded</source>
        <translation>最佳 SNP 对，未评级</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Partitions combined</source>
        <translation>分区组合</translation>
    </message>
    <message>
        <source>%1: %2 in file order</source>
        <translation>%1：%2，按文件顺序</translation>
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
        <translation>%1，位置单位为 %2</translation>
    </message>
    <message>
        <source>%1, SNPs by %2</source>
        <translation>%1，SNP 位置（%2）</translation>
    </message>
    <message>
        <source>%1, SNP by SNP</source>
        <translation>%1，逐个 SNP</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>注意力</translation>
    </message>
    <message>
        <source>Epoch %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>Partitions %1</source>
        <translation>分区 %1</translation>
    </message>
    <message>
        <source>This SNP is not in them</source>
        <translation>此 SNP 不在其中</translation>
    </message>
    <message>
        <source>Attention: %1</source>
        <translation>注意力：%1</translation>
    </message>
    <message>
        <source>No model was trained for these SNPs, so they have no attention.</source>
        <translation>未对这些 SNP 训练模型，因此没有注意力。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1, band %2</source>
        <translation>%1，条带 %2</translation>
    </message>
    <message>
        <source>There are no ranked SNPs, pairs or findings to place on the chromosomes.</source>
        <translation>没有可标在染色体上的已排序 SNP、SNP 对或发现。</translation>
    </message>
    <message>
        <source>%1 (%2 of variance)</source>
        <translation>%1（占方差 %2）</translation>
    </message>
    <message>
        <source>Each dot is a sample. Clusters point to different ancestries or families.</source>
        <translation>每个点是一个样本。聚集成簇提示不同的祖源或家系。</translation>
    </message>
    <message>
        <source>There are no two principal components to show. A study has them if it is adjusted for at least two.</source>
        <translation>没有两个主成分可供显示。研究至少调整了两个主成分时才会有。</translation>
    </message>
    <message>
        <source>Odds ratio, with 95% interval</source>
        <translation>比值比及 95% 区间</translation>
    </message>
    <message>
        <source>Difference, with 95% interval</source>
        <translation>差值及 95% 区间</translation>
    </message>
    <message>
        <source>No group has an estimate of this effect.</source>
        <translation>没有任何组有此效应的估计值。</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>未纳入</translation>
    </message>
    <message>
        <source>Together (%1)</source>
        <translation>合并（%1）</translation>
    </message>
    <message>
        <source>Random effects</source>
        <translation>随机效应</translation>
    </message>
    <message>
        <source>Rank %1, score %2</source>
        <translation>排名 %1，得分 %2</translation>
    </message>
    <message>
        <source>The %1 top-ranked SNPs, by score</source>
        <translation>排名前 %1 的 SNP，按得分</translation>
    </message>
    <message>
        <source>P on its own: %1</source>
        <translation>单独检验 P：%1</translation>
    </message>
    <message>
        <source>The %1 best single SNPs, by −log₁₀ P</source>
        <translation>最佳的 %1 个单 SNP，按 −log₁₀ P</translation>
    </message>
    <message>
        <source>%1
%2; adjusted P: %3</source>
        <translation>%1
%2；校正 P：%3</translation>
    </message>
    <message>
        <source>%1
Uncorrected P: %2</source>
        <translation>%1
未校正 P：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>OR 1 (ref.)</source>
        <translation>OR 1（参照）</translation>
    </message>
    <message>
        <source>OR %1</source>
        <translation>OR %1</translation>
    </message>
    <message>
        <source>Each cell gives the trait&apos;s mean and its samples (n).</source>
        <translation>每个单元格给出性状均值和样本数（n）。</translation>
    </message>
    <message>
        <source>The strip below it is what the SNPs&apos; separate effects predict. Orange is above the overall value (%1) and blue below; cells of under %2 samples are not coloured.</source>
        <translation>其下方的色条是各 SNP 单独效应的预测值。橙色高于总体值（%1），蓝色低于总体值；少于 %2 个样本的单元格不着色。</translation>
    </message>
    <message>
        <source>Small and empty cells are withheld, with others that would give them away. The overall value is that of the cells shown.</source>
        <translation>样本过少和空的单元格已隐去，可据以推算出它们的其他单元格也一并隐去。总体值基于所显示的单元格。</translation>
    </message>
    <message>
        <source>These are the %1 fullest of %2 panels.</source>
        <translation>这是 %2 个分图中样本最多的 %1 个。</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>expected %1</source>
        <translation>期望 %1</translation>
    </message>
    <message>
        <source>withheld</source>
        <translation>已隐去</translation>
    </message>
    <message>
        <source>Cases: %1 (%2), %3</source>
        <translation>病例：%1（%2），%3</translation>
    </message>
    <message>
        <source>Mean: %1</source>
        <translation>均值：%1</translation>
    </message>
    <message>
        <source>%1
Samples: %2
%3
Expected from separate effects: %4</source>
        <translation>%1
样本：%2
%3
按单独效应的期望值：%4</translation>
    </message>
    <message>
        <source>The genotype table is withheld, since its cells hold too few samples.</source>
        <translation>基因型表已隐去，因为其单元格中的样本过少。</translation>
    </message>
    <message>
        <source>No genotype table was saved for this finding.</source>
        <translation>此发现未保存基因型表。</translation>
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
        <translation>得分</translation>
    </message>
    <message>
        <source>−log₁₀ P</source>
        <translation>−log₁₀ P</translation>
    </message>
    <message>
        <source>Nearest gene: %1</source>
        <translation>最近的基因：%1</translation>
    </message>
    <message>
        <source>r² with %1: %2</source>
        <translation>与 %1 的 r²：%2</translation>
    </message>
    <message>
        <source>This study&apos;s tables name no SNPs to place on the chromosomes.</source>
        <translation>此研究的表格中没有可标在染色体上的 SNP。</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>SNP with no gene near</source>
        <translation>附近无基因的 SNP</translation>
    </message>
    <message>
        <source>Junction of three or more</source>
        <translation>三个或更多的交汇点</translation>
    </message>
    <message>
        <source>There is no set of SNPs to draw. Loosen the choice above, or remove a filter.</source>
        <translation>没有可绘制的 SNP 集合。请放宽上方的选择，或移除筛选。</translation>
    </message>
    <message>
        <source>Tested, nothing notable</source>
        <translation>已检验，无突出结果</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未检验</translation>
    </message>
    <message>
        <source>Perhaps not tested</source>
        <translation>可能未检验</translation>
    </message>
    <message>
        <source>Best −log₁₀ P, cut off at %1</source>
        <translation>最佳 −log₁₀ P，截断于 %1</translation>
    </message>
    <message>
        <source>Best −log₁₀ P</source>
        <translation>最佳 −log₁₀ P</translation>
    </message>
    <message>
        <source>%1 × %2
The best pair between %3 and %4
Uncorrected P: %5</source>
        <translation>%1 × %2
%3 与 %4 之间的最佳 SNP 对
未校正 P：%5</translation>
    </message>
    <message>
        <source>The scan was of chosen SNPs, whose list is gone.</source>
        <translation>扫描针对的是选定的 SNP，其列表已不存在。</translation>
    </message>
    <message>
        <source>Tested: no pair here was good enough to save.</source>
        <translation>已检验：此处没有达到保存标准的 SNP 对。</translation>
    </message>
    <message>
        <source>No pair was tested here.</source>
        <translation>此处未检验任何 SNP 对。</translation>
    </message>
    <message>
        <source>There is no map, because the scan saved no pair.</source>
        <translation>扫描未保存任何 SNP 对，因此没有图。</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>阶数</translation>
    </message>
    <message>
        <source>Minor allele frequency</source>
        <translation>次要等位基因频率</translation>
    </message>
    <message>
        <source>Heritability</source>
        <translation>遗传度</translation>
    </message>
    <message>
        <source>Shortlist (% of SNPs)</source>
        <translation>入围名单（占 SNP 的 %）</translation>
    </message>
    <message>
        <source>%1 (%2; %3 of %4 partitions)</source>
        <translation>%1（%2；%4 个分区取 %3 个）</translation>
    </message>
    <message>
        <source>Power (%)</source>
        <translation>效能（%）</translation>
    </message>
    <message>
        <source>Power, top %1% (%)</source>
        <translation>效能，前 %1%（%）</translation>
    </message>
    <message>
        <source>%1
Every causal SNP in the top %2%: %3 of %4 datasets</source>
        <translation>%1
所有因果 SNP 均在前 %2%：%4 个数据集中有 %3 个</translation>
    </message>
    <message>
        <source>No dataset was ranked.</source>
        <translation>未对任何数据集排序。</translation>
    </message>
    <message>
        <source>Detection power, with 95% intervals</source>
        <translation>检出效能及 95% 区间</translation>
    </message>
    <message>
        <source>Observed −log₁₀ P</source>
        <translation>观测 −log₁₀ P</translation>
    </message>
    <message>
        <source>Expected −log₁₀ P</source>
        <translation>期望 −log₁₀ P</translation>
    </message>
    <message>
        <source>Chance alone</source>
        <translation>随机期望</translation>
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
P：%2
此排名的期望值：%3</translation>
    </message>
    <message>
        <source>No single SNPs have been tested.</source>
        <translation>尚未检验单个 SNP。</translation>
    </message>
    <message>
        <source>The two rankings have no SNP in common.</source>
        <translation>两种排序没有共同的 SNP。</translation>
    </message>
    <message>
        <source>They agree on %1 of their top %2 SNPs, where chance gives about %3. Over all %4 that they share, Spearman&apos;s correlation is %5.</source>
        <translation>两者的前 %2 个 SNP 中有 %1 个一致，随机情况下约为 %3 个。在共有的全部 %4 个 SNP 上，Spearman 相关系数为 %5。</translation>
    </message>
    <message>
        <source>In the top %1 of both</source>
        <translation>均在两者前 %1 名</translation>
    </message>
    <message>
        <source>Rank now</source>
        <translation>当前排名</translation>
    </message>
    <message>
        <source>Rank by %1</source>
        <translation>按 %1 的排名</translation>
    </message>
    <message>
        <source>%1
Rank now: %2
Rank by %3: %4</source>
        <translation>%1
当前排名：%2
按 %3 的排名：%4</translation>
    </message>
    <message>
        <source>This study (upper)</source>
        <translation>本研究（上）</translation>
    </message>
    <message>
        <source>Second cohort (lower)</source>
        <translation>第二队列（下）</translation>
    </message>
    <message>
        <source>%1
Second cohort: %2</source>
        <translation>%1
第二队列：%2</translation>
    </message>
    <message>
        <source>No finding has been tested in a second cohort.</source>
        <translation>尚无发现在第二队列中检验过。</translation>
    </message>
    <message>
        <source>SNPs that reach it</source>
        <translation>达到界值的 SNP</translation>
    </message>
    <message>
        <source>Ranking score</source>
        <translation>排序得分</translation>
    </message>
    <message>
        <source>Alone, −log₁₀ P</source>
        <translation>单独检验 −log₁₀ P</translation>
    </message>
    <message>
        <source>No SNPs have been ranked here.</source>
        <translation>此处没有已排序的 SNP。</translation>
    </message>
    <message>
        <source>No model was trained for these SNPs, so they have no attention or gradient.</source>
        <translation>未对这些 SNP 训练模型，因此没有注意力或梯度。</translation>
    </message>
    <message>
        <source>Cut-off for the top %1 of the chromosome</source>
        <translation>该染色体前 %1 的界值</translation>
    </message>
    <message>
        <source>Cut-off for the top %1 of all SNPs</source>
        <translation>全部 SNP 前 %1 的界值</translation>
    </message>
    <message>
        <source>P = %1, which is 0.05 over %2</source>
        <translation>P = %1，即 0.05 除以 %2</translation>
    </message>
    <message>
        <source>Interaction P: %1</source>
        <translation>交互作用 P：%1</translation>
    </message>
    <message>
        <source>No SNP could be tested against the exposure.</source>
        <translation>没有 SNP 能够针对该暴露进行检验。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Training, mean</source>
        <translation>训练（均值）</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Test, mean</source>
        <translation>测试（均值）</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>Some of the %1 models</source>
        <translation>%1 个模型中的一部分</translation>
    </message>
    <message>
        <source>Each of %1 models</source>
        <translation>%1 个模型中的每一个</translation>
    </message>
    <message>
        <source>Best: %1</source>
        <translation>最佳：%1</translation>
    </message>
    <message>
        <source>Loss (lower is better)</source>
        <translation>损失（越低越好）</translation>
    </message>
    <message>
        <source>%1, seed %2, epoch %3
Training loss: %4
Test loss: %5
%6: %7</source>
        <translation>%1，种子 %2，第 %3 轮
训练损失：%4
测试损失：%5
%6：%7</translation>
    </message>
    <message>
        <source>No model was trained.</source>
        <translation>未训练模型。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>SNPs</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Searched</source>
        <translation>已搜索</translation>
    </message>
    <message>
        <source>Possible</source>
        <translation>可能数</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Logistic regression, %1 coding</source>
        <translation>Logistic 回归，%1编码</translation>
    </message>
    <message>
        <source>Linear regression, %1 coding</source>
        <translation>线性回归，%1编码</translation>
    </message>
    <message>
        <source>Linear and logistic regression, %1 coding</source>
        <translation>线性回归和 Logistic 回归，%1编码</translation>
    </message>
    <message>
        <source>genotypic</source>
        <translation>基因型</translation>
    </message>
    <message>
        <source>additive</source>
        <translation>加性</translation>
    </message>
    <message>
        <source>additive and genotypic</source>
        <translation>加性和基因型</translation>
    </message>
    <message>
        <source>Genotype table, scored by %1</source>
        <translation>基因型表，按 %1 评分</translation>
    </message>
    <message>
        <source>Most sets with a SNP outside the shortlist, wherever the share above is under 100%. The guided search can miss a set whose smaller parts show no effect.</source>
        <translation>上表比例低于 100% 时，含入围名单之外 SNP 的大多数集合。若集合的较小部分不显示效应，引导式搜索可能将其漏掉。</translation>
    </message>
    <message>
        <source>Sets with a SNP outside the shortlist, wherever the share above is under 100%. A SNP with no effect of its own seldom ranks high, so a pure interaction is easily missed there.</source>
        <translation>上表比例低于 100% 时，含入围名单之外 SNP 的集合。自身没有效应的 SNP 很少排名靠前，因此纯交互作用容易在此漏掉。</translation>
    </message>
    <message>
        <source>The ranking models saw one chromosome each, so no SNP was shortlisted for an effect that shows only with a partner on another chromosome.</source>
        <translation>每个排序模型只看到一条染色体，因此若某 SNP 的效应只有与另一染色体上的 SNP 配对才显现，它不会因此入围。</translation>
    </message>
    <message>
        <source>The regression counts copies of an allele. It can miss a pair whose effect does not grow with that count, such as one that lies in heterozygotes alone.</source>
        <translation>回归按等位基因拷贝数计算。若某 SNP 对的效应不随拷贝数增加（如只存在于杂合子中），则可能被漏掉。</translation>
    </message>
    <message>
        <source>Sets of other sizes than those in the table, except by the guided search.</source>
        <translation>表中所列大小之外的集合（引导式搜索除外）。</translation>
    </message>
    <message>
        <source>Sets of other sizes than those in the table.</source>
        <translation>表中所列大小之外的集合。</translation>
    </message>
    <message>
        <source>Variants that were not typed or did not pass the filters, and interactions with the environment.</source>
        <translation>未分型或未通过过滤的变异，以及与环境的交互作用。</translation>
    </message>
    <message>
        <source>The bar for significance</source>
        <translation>显著性标准</translation>
    </message>
    <message>
        <source>The 5% chance of a false finding was shared beforehand among these families of tests. The adjusted P allows for every set of a finding&apos;s family, searched or not.</source>
        <translation>5% 的假阳性概率已事先由这些检验族分摊。校正 P 考虑了发现所属检验族中的所有集合（无论是否搜索过）。</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>检验族</translation>
    </message>
    <message>
        <source>Sets allowed for</source>
        <translation>计入的集合数</translation>
    </message>
    <message>
        <source>Share of the 5%</source>
        <translation>在 5% 中的份额</translation>
    </message>
    <message>
        <source>Interaction P needed</source>
        <translation>所需交互作用 P</translation>
    </message>
    <message>
        <source>The ranking included a guided search for sets of 2 to 8 SNPs across the genome. It grows the most promising sets one SNP at a time, and does not try them all.</source>
        <translation>排序中包含了在全基因组范围内对 2 至 8 个 SNP 的集合的引导式搜索。它对最有希望的集合每次增加一个 SNP，并不逐一尝试所有集合。</translation>
    </message>
    <message>
        <source>No pairs or larger sets of SNPs have been searched exhaustively in these data.</source>
        <translation>尚未在这些数据中穷举搜索 SNP 对或更大的集合。</translation>
    </message>
    <message>
        <source>Not searched</source>
        <translation>未搜索</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Allele</source>
        <translation>等位基因</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>P on its own</source>
        <translation>单独检验 P</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Any association of these SNPs with the trait, separate effects included: uncorrected P = %1.</source>
        <translation>这些 SNP 与性状的总体关联（含单独效应）：未校正 P = %1。</translation>
    </message>
    <message>
        <source>Samples: %1 (%2 in the smallest cell). Highest LD: r² = %3. Other candidates at these loci: %4.</source>
        <translation>样本：%1（最小单元格 %2 个）。最高 LD：r² = %3。这些基因座上的其他候选：%4。</translation>
    </message>
    <message>
        <source>very few</source>
        <translation>极少</translation>
    </message>
    <message>
        <source>No test of interaction could be made.</source>
        <translation>无法进行交互作用检验。</translation>
    </message>
    <message>
        <source>Corrected for: %1.</source>
        <translation>校正范围：%1。</translation>
    </message>
    <message>
        <source>On two scales. %1.</source>
        <translation>两种尺度下的结果。%1。</translation>
    </message>
    <message>
        <source>Variance explained: %1.</source>
        <translation>解释的方差：%1。</translation>
    </message>
    <message>
        <source>Likely positions: %1.</source>
        <translation>可能位置：%1。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>False discovery rate: %1.</source>
        <translation>错误发现率：%1。</translation>
    </message>
    <message>
        <source>Second cohort: %1.</source>
        <translation>第二队列：%1。</translation>
    </message>
    <message>
        <source>Permutation P: %1.</source>
        <translation>置换 P：%1。</translation>
    </message>
    <message>
        <source>Flag: %1. %2</source>
        <translation>警示：%1。%2</translation>
    </message>
    <message>
        <source>The loci of %1 and %2, with each SNP&apos;s own test. %3</source>
        <translation>%1 和 %2 所在的基因座，以及各 SNP 的单独检验。%3</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1（性状 %2）</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>The analyst&apos;s note: %1</source>
        <translation>分析者备注：%1</translation>
    </message>
    <message>
        <source>The effect of %1 by %2, with each group&apos;s samples. %3</source>
        <translation>%1 按 %2 分层的效应，附各组样本数。%3</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation>图 %1&#x3000;%2</translation>
    </message>
    <message>
        <source>Larger sets were also tested with product, all-of and parity terms, and corrected for the choice. %1</source>
        <translation>更大的集合还用乘积项、“全部满足”项和奇偶项作了检验，并对这一选择作了校正。%1</translation>
    </message>
    <message>
        <source>The statistics were discounted in sparse cells.</source>
        <translation>稀疏单元格的统计量作了折减。</translation>
    </message>
    <message>
        <source>Each test also had to hold with a variance for each cell.</source>
        <translation>每项检验还须在各单元格取各自方差时依然成立。</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for all possible sets of that size, with α = %1 shared equally among the sizes.</source>
        <translation>P 值按该大小的所有可能集合作 Bonferroni 校正，α = %1 在各种大小之间平均分配。</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for the listed sets that could be tested (%1).</source>
        <translation>P 值按列表中能够检验的集合（%1）作 Bonferroni 校正。</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for all sets of that size within the declared search. Given their LD, its %1 pairs counted as %2 independent tests.</source>
        <translation>P 值按预先指定的搜索范围内该大小的所有集合作 Bonferroni 校正。考虑 LD 后，其中 %1 个 SNP 对计为 %2 次独立检验。</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for all possible sets of that size. Given their LD, the %1 pairs counted as %2 independent tests.</source>
        <translation>P 值按该大小的所有可能集合作 Bonferroni 校正。考虑 LD 后，%1 个 SNP 对计为 %2 次独立检验。</translation>
    </message>
    <message>
        <source>Of α = %1, pairs had four fifths, and the larger sizes shared the rest equally.</source>
        <translation>α = %1 的五分之四分配给 SNP 对，其余在更大的各种集合大小之间平均分配。</translation>
    </message>
    <message>
        <source>Lead SNPs were chosen by forward selection on their additive effects alone (Kooperberg and LeBlanc 2008). The pairs with a lead, and any pairs of two, each had a third of the pairs&apos; share, and were corrected for their own number.</source>
        <translation>先导 SNP 仅依据其加性效应经前向选择得出（Kooperberg 和 LeBlanc 2008）。含一个先导 SNP 的对，以及由两个先导 SNP 组成的对（如有），各占 SNP 对份额的三分之一，并按各自的数目校正。</translation>
    </message>
    <message>
        <source>A finding was graded a likely artefact if it faded given a forward selection of the SNPs near it, curved effects of the covariates, ancestry or sex; without its sparse cells or extreme values; or without samples whose calls shared a fault.</source>
        <translation>发现若在下列任一情形下消退，则评为疑似假象：控制经前向选择得到的邻近 SNP、协变量的非线性效应、祖源或性别后；去掉稀疏单元格或极端值后；或去掉具有共同分型错误的样本后。</translation>
    </message>
    <message>
        <source>Shared haplotypes and failed genotyping also counted as artefacts.</source>
        <translation>共享单倍型和基因分型失败也计为假象。</translation>
    </message>
    <message>
        <source>It was graded scale-dependent if it faded on another plausible scale: for a measurement a latent, logarithmic or two-part one, and for a disease those on which risks or odds add up or multiply.</source>
        <translation>发现若在另一种合理的尺度上消退，则评为依赖尺度：对测量值，指潜变量尺度、对数尺度或两部分尺度；对疾病，指风险或比值相加或相乘的尺度。</translation>
    </message>
    <message>
        <source>Likely positions are 2-LOD support intervals, and the false discovery rate is that of Benjamini and Hochberg, over distinct findings.</source>
        <translation>可能位置为 2-LOD 支持区间；错误发现率按 Benjamini-Hochberg 法对互不重复的发现计算。</translation>
    </message>
    <message>
        <source>Random pairs&apos; statistics were inflated %1 times, so a finding also had to stay significant with its statistic divided by that.</source>
        <translation>随机 SNP 对的统计量膨胀至 %1 倍，因此发现的统计量除以该值后还须保持显著。</translation>
    </message>
    <message>
        <source>Random pairs gave no evidence of inflation, so no statistic was rescaled.</source>
        <translation>随机 SNP 对未显示膨胀的证据，因此未对任何统计量作缩放。</translation>
    </message>
    <message>
        <source>A significant candidate was graded a likely artefact if two of its SNPs were linked and in LD, or if it faded without its sparse cells or extreme values, given the strongest single SNPs nearby, or, on a sex chromosome, given sex. Dependence on the trait&apos;s scale was flagged.</source>
        <translation>显著的候选若有下列情形则评为疑似假象：其中两个 SNP 连锁且存在 LD；或在去掉稀疏单元格或极端值后、控制附近最强的单个 SNP 后、或（位于性染色体时）控制性别后消退。依赖性状尺度者给予警示。</translation>
    </message>
    <message>
        <source>Shared haplotypes, failed genotyping and stratification also counted as artefacts.</source>
        <translation>共享单倍型、基因分型失败和群体分层也计为假象。</translation>
    </message>
    <message>
        <source>The samples seemed related, so findings were retested under a linear mixed model with a sparse matrix of close relatives (%1 of the variance).</source>
        <translation>样本似有亲缘关系，因此用带近亲稀疏矩阵的线性混合模型重新检验了发现（占方差的 %1）。</translation>
    </message>
    <message>
        <source>The samples seemed related, so findings were retested under a linear mixed model with a genomic relationship matrix (%1 of the variance).</source>
        <translation>样本似有亲缘关系，因此用带基因组关系矩阵的线性混合模型重新检验了发现（占方差的 %1）。</translation>
    </message>
    <message>
        <source>Its statistics were divided by %1, their inflation in random pairs.</source>
        <translation>其统计量均除以 %1，即随机 SNP 对中的膨胀倍数。</translation>
    </message>
    <message>
        <source>The interaction statistics of random pairs were not inflated.</source>
        <translation>随机 SNP 对的交互作用统计量没有膨胀。</translation>
    </message>
    <message>
        <source>It also had to stay so under a linear mixed model with a genomic relationship matrix.</source>
        <translation>在带基因组关系矩阵的线性混合模型下也须保持显著。</translation>
    </message>
    <message>
        <source>The sets were listed beforehand. One of three or more SNPs was significant only if every part of it interacted with the rest.</source>
        <translation>各集合均为事先列出。含三个或更多 SNP 的集合，只有当其每一部分都与其余部分存在交互作用时才算显著。</translation>
    </message>
    <message>
        <source>The best pairs and sets were candidates. From sets of three or more, SNPs that did not interact with the rest were dropped, and candidates at the same loci were merged.</source>
        <translation>以最佳的 SNP 对和集合为候选。从含三个或更多 SNP 的集合中去除与其余 SNP 无交互作用者，并合并相同基因座上的候选。</translation>
    </message>
    <message>
        <source>Each candidate&apos;s genotype table was tested against its SNPs&apos; genotypic main effects by %1. Pairs were also tested with one product term, and the better P was doubled.</source>
        <translation>用%1将每个候选的基因型表与其各 SNP 的基因型主效应相比较。SNP 对还用单个乘积项作了检验，取较小的 P 值乘以 2。</translation>
    </message>
    <message>
        <source>a likelihood-ratio test</source>
        <translation>似然比检验</translation>
    </message>
    <message>
        <source>an F test</source>
        <translation>F 检验</translation>
    </message>
    <message>
        <source>The significance level was shared equally among %1 traits.</source>
        <translation>显著性水平在 %1 个性状之间平均分配。</translation>
    </message>
    <message>
        <source>Findings were taken best first, each given the stronger ones.</source>
        <translation>各发现按从强到弱的顺序检验，每个都控制了比它更强的发现。</translation>
    </message>
    <message>
        <source>Pairs were compared with the best pair in each of %1 permutations of the trait, which tests the null hypothesis of no association, not of no interaction.</source>
        <translation>将 SNP 对与性状 %1 次置换中每次的最佳对相比较；其原假设是无关联，而不是无交互作用。</translation>
    </message>
    <message>
        <source>The findings were tested one-sidedly in a second cohort (%1, %2 samples), with α shared among the %3 that were significant.</source>
        <translation>在第二队列（%1，%2 个样本）中对发现作单侧检验，α 由 %3 项显著发现分摊。</translation>
    </message>
    <message>
        <source>Grade (count) or flag</source>
        <translation>等级（数量）或警示</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>The search gave no candidate to grade.</source>
        <translation>搜索未得到可评级的候选。</translation>
    </message>
    <message>
        <source>Each set of the list has a row. Its interaction P asks whether the SNPs do more together than apart; the adjusted P allows for the whole list.</source>
        <translation>列表中的每个集合各占一行。其交互作用 P 检验这些 SNP 的共同作用是否超出各自单独的作用；校正 P 考虑了整个列表。</translation>
    </message>
    <message>
        <source>A finding is the best set of SNPs among those that tag the same loci. Its interaction P asks whether the SNPs do more together than apart; the adjusted P allows for the whole search.</source>
        <translation>一项发现是标记相同基因座的 SNP 集合中最佳的一个。交互作用 P 检验这些 SNP 的共同作用是否超出各自的单独作用；校正 P 考虑了整个搜索。</translation>
    </message>
    <message>
        <source>The second cohort</source>
        <translation>第二队列</translation>
    </message>
    <message>
        <source>The first findings&apos; effects here, and in %1 (%2 samples). The best of a search is usually overestimated, so a smaller effect there is to be expected.</source>
        <translation>排在前面的发现在本研究和 %1（%2 个样本）中的效应。搜索得到的最佳结果通常被高估，因此后者的效应较小在意料之中。</translation>
    </message>
    <message>
        <source>#</source>
        <translation>#</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>性状</translation>
    </message>
    <message>
        <source>Alleles</source>
        <translation>等位基因</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>比值比</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效应</translation>
    </message>
    <message>
        <source>P</source>
        <translation>P</translation>
    </message>
    <message>
        <source>Corrected P</source>
        <translation>校正后 P</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>The best pairs of the regression scan</source>
        <translation>回归扫描的最佳 SNP 对</translation>
    </message>
    <message>
        <source>No pair reached P ≤ %1.</source>
        <translation>没有 SNP 对达到 P ≤ %1。</translation>
    </message>
    <message>
        <source>The effect is that of the product of the two alleles&apos; counts, with its 95% interval.</source>
        <translation>效应为两个等位基因拷贝数乘积的效应，附 95% 区间。</translation>
    </message>
    <message>
        <source>The best combinations of each size</source>
        <translation>各种大小的最佳组合</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>The report of each trait&apos;s own study gives its data, its null model and its searches.</source>
        <translation>各性状的数据、零模型和搜索见其单独研究的报告。</translation>
    </message>
    <message>
        <source>We analysed %1 in %2 samples with Interloci %3.</source>
        <translation>我们用 Interloci %3 分析了 %2 个样本的 %1。</translation>
    </message>
    <message>
        <source>Samples and SNPs first passed Interloci&apos;s default filters, with any changes that the command below shows.</source>
        <translation>样本和 SNP 首先经过了 Interloci 的默认过滤，如有更改见下方命令。</translation>
    </message>
    <message>
        <source>logistic regression</source>
        <translation>Logistic 回归</translation>
    </message>
    <message>
        <source>linear regression</source>
        <translation>线性回归</translation>
    </message>
    <message>
        <source>The trait was analysed as its natural logarithm.</source>
        <translation>性状取自然对数后进行了分析。</translation>
    </message>
    <message>
        <source>The trait was replaced by its rank-based inverse normal scores.</source>
        <translation>性状值替换为基于秩的逆正态得分。</translation>
    </message>
    <message>
        <source>No covariates were used.</source>
        <translation>未使用协变量。</translation>
    </message>
    <message>
        <source>The analysis was adjusted for %1, and left out samples that lacked any of them.</source>
        <translation>分析调整了 %1，并剔除了缺少其中任一项的样本。</translation>
    </message>
    <message>
        <source>The SNPs among them entered as allele counts.</source>
        <translation>其中的 SNP 以等位基因拷贝数纳入模型。</translation>
    </message>
    <message>
        <source>The principal components came from common autosomal SNPs, pruned at r² 0.2.</source>
        <translation>主成分来自常见的常染色体 SNP，按 r² 0.2 修剪。</translation>
    </message>
    <message>
        <source>Those on which two halves of the genome agreed were taken as ancestry.</source>
        <translation>在基因组的两半中结果一致的主成分被视为祖源。</translation>
    </message>
    <message>
        <source>The data showed no polygenic background, so no mixed model was fitted.</source>
        <translation>数据未显示多基因背景，因此未拟合混合模型。</translation>
    </message>
    <message>
        <source>Relatedness and the polygenic background were a random effect of the null model, with a genomic relationship matrix of up to %1 evenly spaced common SNPs.</source>
        <translation>亲缘关系和多基因背景作为零模型的随机效应，其基因组关系矩阵由至多 %1 个均匀分布的常见 SNP 构建。</translation>
    </message>
    <message>
        <source>Dominance relationships fitted clearly better, and were added with a weight of %1.</source>
        <translation>显性关系矩阵明显改善了拟合，因此以 %1 的权重加入模型。</translation>
    </message>
    <message>
        <source>This logistic mixed model was fitted by penalised quasi-likelihood with REML, as in GMMAT %1, and gave a heritability of liability of %2. Each test held the predicted background fixed, and was corrected by its score&apos;s variance under the model.</source>
        <translation>该 Logistic 混合模型与 GMMAT %1 一样，用惩罚拟似然结合 REML 拟合，得到的易患性遗传度为 %2。每项检验均固定预测的背景，并按其得分统计量在该模型下的方差进行校正。</translation>
    </message>
    <message>
        <source>Its variances were estimated by REML, and gave a heritability of %2. Each test was by generalised least squares with those variances held fixed, as in EMMAX %1.</source>
        <translation>模型的方差用 REML 估计，得到的遗传度为 %2。与 EMMAX %1 一样，每项检验均固定这些方差，采用广义最小二乘法。</translation>
    </message>
    <message>
        <source>Strong loci were fixed effects, and are not counted in that heritability: %1.</source>
        <translation>强效应基因座作为固定效应，不计入该遗传度：%1。</translation>
    </message>
    <message>
        <source>samples with over %1 of calls missing</source>
        <translation>分型缺失率超过 %1 的样本</translation>
    </message>
    <message>
        <source>SNPs with over %1 of calls missing</source>
        <translation>分型缺失率超过 %1 的 SNP</translation>
    </message>
    <message>
        <source>SNPs with a minor allele frequency under %1</source>
        <translation>次要等位基因频率低于 %1 的 SNP</translation>
    </message>
    <message>
        <source>SNPs with an exact Hardy-Weinberg mid-P under %1 %2</source>
        <translation>Hardy-Weinberg 精确 mid-P 值低于 %1 的 SNP %2</translation>
    </message>
    <message>
        <source>SNPs with an exact Hardy-Weinberg P under %1 %2</source>
        <translation>Hardy-Weinberg 精确 P 值低于 %1 的 SNP %2</translation>
    </message>
    <message>
        <source>SNPs with an r² over %1 to a nearby SNP that was kept</source>
        <translation>与邻近已保留 SNP 的 r² 超过 %1 的 SNP</translation>
    </message>
    <message>
        <source>one of two samples with a KING-robust kinship over %1</source>
        <translation>KING-robust 亲缘系数超过 %1 的两个样本之一</translation>
    </message>
    <message>
        <source>SNPs whose call rate differed between cases and controls at P under %1</source>
        <translation>病例与对照间检出率差异的 P 值低于 %1 的 SNP</translation>
    </message>
    <message>
        <source>Quality control first removed any %1.</source>
        <translation>质量控制首先剔除了：%1。</translation>
    </message>
    <message>
        <source>The table of filters gives the counts and any exceptions.</source>
        <translation>过滤表列出了各项计数及例外情况。</translation>
    </message>
    <message>
        <source>Each SNP was tested on its own by additive %1.</source>
        <translation>每个 SNP 用加性%1单独检验。</translation>
    </message>
    <message>
        <source>For that test the background was fitted again without the SNP&apos;s chromosome (leave-one-chromosome-out).</source>
        <translation>进行该检验时，去掉该 SNP 所在的染色体后重新拟合了背景（留一染色体法）。</translation>
    </message>
    <message>
        <source>For that test the background was fitted again without the SNP&apos;s tenth of the chromosome.</source>
        <translation>进行该检验时，去掉该 SNP 所在的十分之一段染色体后重新拟合了背景。</translation>
    </message>
    <message>
        <source>The genomic inflation factor %1 was %2; no statistic was rescaled by it.</source>
        <translation>基因组膨胀因子 %1 为 %2；未据此缩放任何统计量。</translation>
    </message>
    <message>
        <source>SNPs were ranked by their single-SNP P values.</source>
        <translation>SNP 按其单 SNP P 值排序。</translation>
    </message>
    <message>
        <source>SNPs were ranked with a partitioned transformer after Graça et al. %1, with a learned query in place of the trait&apos;s embedding, trained by chromosome.</source>
        <translation>参照 Graça 等 %1，用分区 Transformer 对 SNP 排序，以学习得到的查询向量代替性状嵌入，按染色体分别训练。</translation>
    </message>
    <message>
        <source>SNPs were ranked with a partitioned transformer after Graça et al. %1, with a learned query in place of the trait&apos;s embedding, trained on all SNPs at once.</source>
        <translation>参照 Graça 等 %1，用分区 Transformer 对 SNP 排序，以学习得到的查询向量代替性状嵌入，用全部 SNP 一起训练。</translation>
    </message>
    <message>
        <source>Its settings were: partitions %1, combination size %2, sparsity %3, epochs %4, batch size %5, learning rate %6, test samples %7, seeds %8, metric &quot;%9&quot;.</source>
        <translation>其设置为：分区数 %1，组合大小 %2，稀疏度 %3，轮次数 %4，批大小 %5，学习率 %6，测试样本 %7，种子数 %8，指标“%9”。</translation>
    </message>
    <message>
        <source>Scores were taken from the epoch with the lowest test loss, after one more pass over the test samples.</source>
        <translation>得分取自测试损失最低的轮次，并在再遍历一次测试样本之后得出。</translation>
    </message>
    <message>
        <source>To compare chromosomes, each model&apos;s scores were scaled to the single-SNP evidence of its SNPs.</source>
        <translation>为便于染色体间比较，各模型的得分按其 SNP 的单 SNP 证据作了缩放。</translation>
    </message>
    <message>
        <source>The final ranking joined the transformer&apos;s order with each SNP&apos;s own evidence and with a beam search for sets of 2 to 8 SNPs, as log₁₀ posterior odds of an effect.</source>
        <translation>最终排序综合了 Transformer 的次序、每个 SNP 自身的证据以及对 2 至 8 个 SNP 的集合的束搜索，以存在效应的 log₁₀ 后验比值表示。</translation>
    </message>
    <message>
        <source>linear or logistic regression, as suited each trait,</source>
        <translation>线性或 Logistic 回归（视各性状而定）</translation>
    </message>
    <message>
        <source>All pairs of SNPs (%1 tests)</source>
        <translation>所有 SNP 对（%1 次检验）</translation>
    </message>
    <message>
        <source>The pairs of the SNPs listed for the scan (%1 tests)</source>
        <translation>扫描列表中的 SNP 构成的对（%1 次检验）</translation>
    </message>
    <message>
        <source>both genotypes, with up to four terms for their combinations</source>
        <translation>两个基因型及其组合的至多四个项</translation>
    </message>
    <message>
        <source>both allele counts and their product, the model of PLINK&apos;s epistasis test %1</source>
        <translation>两个等位基因拷贝数及其乘积，即 PLINK 上位性检验的模型 %1</translation>
    </message>
    <message>
        <source>%1 were tested for interaction by %2 on %3.</source>
        <translation>用%2检验%1的交互作用，自变量为%3。</translation>
    </message>
    <message>
        <source>They were tested again with a term for each combination of genotypes.</source>
        <translation>随后以每种基因型组合各设一项的方式再次检验。</translation>
    </message>
    <message>
        <source>In random pairs the inflation factor was %1.</source>
        <translation>随机 SNP 对中的膨胀因子为 %1。</translation>
    </message>
    <message>
        <source>size %1 among %2</source>
        <translation>在 %2 中搜索大小为 %1 的集合</translation>
    </message>
    <message>
        <source>Sets of SNPs were searched exhaustively (%1) and scored on their genotype tables by %2.</source>
        <translation>对 SNP 集合作了穷举搜索（%1），并依据其基因型表按 %2 评分。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>These scores were of the trait&apos;s residuals under the null model.</source>
        <translation>这些得分基于性状在零模型下的残差。</translation>
    </message>
    <message>
        <source>These scores were not adjusted for covariates or the background.</source>
        <translation>这些得分未调整协变量或遗传背景。</translation>
    </message>
    <message>
        <source>These scores were of the trait&apos;s residuals on the covariates.</source>
        <translation>这些得分基于性状对协变量回归的残差。</translation>
    </message>
    <message>
        <source>These scores were not adjusted for the covariates.</source>
        <translation>这些得分未调整协变量。</translation>
    </message>
    <message>
        <source>The shortlists were the best-ranked SNPs, thinned by LD.</source>
        <translation>入围名单为排名最靠前的 SNP，并按 LD 精简。</translation>
    </message>
    <message>
        <source>The shortlists were the best-ranked SNPs.</source>
        <translation>入围名单为排名最靠前的 SNP。</translation>
    </message>
    <message>
        <source>Input file</source>
        <translation>输入文件</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>Checksum (XXH3)</source>
        <translation>校验和（XXH3）</translation>
    </message>
    <message>
        <source>%1 (out of date)</source>
        <translation>%1（已过时）</translation>
    </message>
    <message>
        <source>Run %1 and its command</source>
        <translation>运行 %1 及其命令</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Took</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Interloci %1 made this report from the study&apos;s saved tables alone. It holds no sample IDs.</source>
        <translation>本报告由 Interloci %1 仅依据研究保存的表格生成，不含样本 ID。</translation>
    </message>
    <message>
        <source>For research, not diagnosis  ·  Page %1 of %2</source>
        <translation>仅供研究，不用于诊断  ·  第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>The SNPs have no positions, so no bands are drawn and no genes are named.</source>
        <translation>SNP 没有位置，因此不绘制条带，也不标注基因。</translation>
    </message>
    <message>
        <source>Not given, so no bands are drawn. The gene file was trusted to be of the SNPs&apos; build.</source>
        <translation>未指定，因此不绘制条带。已假定基因文件与 SNP 属于同一基因组版本。</translation>
    </message>
    <message>
        <source>Not given, so no bands are drawn and no genes are named.</source>
        <translation>未指定，因此不绘制条带，也不标注基因。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>The genetic background</source>
        <translation>遗传背景</translation>
    </message>
    <message>
        <source>%1, and the genetic background</source>
        <translation>%1，以及遗传背景</translation>
    </message>
    <message>
        <source>%1 (cases and controls)</source>
        <translation>%1（病例对照）</translation>
    </message>
    <message>
        <source>%1 (quantitative)</source>
        <translation>%1（数量性状）</translation>
    </message>
    <message>
        <source>%1: %2 cases and %3 controls</source>
        <translation>%1：%2 个病例和 %3 个对照</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Adjusted for</source>
        <translation>调整变量</translation>
    </message>
    <message>
        <source>Chromosomes</source>
        <translation>染色体</translation>
    </message>
    <message>
        <source>Genome build</source>
        <translation>基因组版本</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Samples
removed</source>
        <translation>剔除
样本</translation>
    </message>
    <message>
        <source>SNPs
removed</source>
        <translation>剔除
SNP</translation>
    </message>
    <message>
        <source>Samples
left</source>
        <translation>剩余
样本</translation>
    </message>
    <message>
        <source>SNPs
left</source>
        <translation>剩余
SNP</translation>
    </message>
    <message>
        <source>Odds ratio per allele (95% CI)</source>
        <translation>每等位基因比值比（95% CI）</translation>
    </message>
    <message>
        <source>Effect per allele (95% CI)</source>
        <translation>每等位基因效应（95% CI）</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>The single-SNP tests have a λ of %1, where chance gives 1. Many true effects give that, as does LD with a few strong ones.</source>
        <translation>单 SNP 检验的 λ 为 %1，而仅凭偶然应为 1。大量真实效应会造成这种情况，与少数强效应存在 LD 也会如此。</translation>
    </message>
    <message>
        <source>The single-SNP tests are inflated (λ = %1, where chance gives 1). Relatives, mixed ancestry or many true effects can each do this; the first two also make interaction P values too small.</source>
        <translation>单 SNP 检验存在膨胀（λ = %1，随机情况下为 1）。亲缘关系、祖源混杂或大量真实效应都可能造成这种情况；前两者还会使交互作用 P 值偏小。</translation>
    </message>
    <message>
        <source>The single-SNP tests show no marked inflation for this number of SNPs (λ = %1, where chance gives about 1).</source>
        <translation>就这一 SNP 数量而言，单 SNP 检验没有明显膨胀（λ = %1，随机情况下约为 1）。</translation>
    </message>
    <message>
        <source>Each SNP on its own</source>
        <translation>单独检验每个 SNP</translation>
    </message>
    <message>
        <source>This study holds no tests of single SNPs.</source>
        <translation>此研究没有单 SNP 检验。</translation>
    </message>
    <message>
        <source>Left: each SNP&apos;s association with the trait; higher is stronger. Right: the same P values against those that chance would give. A rise at the end alone points to real effects, and a rise all along to inflation.</source>
        <translation>左：每个 SNP 与性状的关联，越高越强。右：同样的 P 值与随机期望值的比较。仅末端上扬提示真实效应，全程上扬则提示膨胀。</translation>
    </message>
    <message>
        <source>Ancestry</source>
        <translation>祖源</translation>
    </message>
    <message>
        <source>The samples on their leading principal components, which the tests adjust for. Clusters point to different ancestries or families.</source>
        <translation>样本在前几个主成分上的分布，检验已调整这些主成分。聚集成簇提示不同的祖源或家系。</translation>
    </message>
    <message>
        <source>The principal components are not shown, because their tables could not be read.</source>
        <translation>因无法读取相关表格，未显示主成分。</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>过滤条件</translation>
    </message>
    <message>
        <source>The quality control step was not run, so there are no counts by filter and no tests of single SNPs. Any filter that was asked for is in the command, at the end of this report.</source>
        <translation>未运行质量控制步骤，因此没有各过滤条件的计数，也没有单 SNP 检验。所要求的过滤条件见本报告末尾的命令。</translation>
    </message>
    <message>
        <source>Interaction P</source>
        <translation>交互作用 P</translation>
    </message>
    <message>
        <source>Adjusted P</source>
        <translation>校正 P</translation>
    </message>
    <message>
        <source>Joint P</source>
        <translation>联合 P</translation>
    </message>
    <message>
        <source>The interaction P asks whether an allele&apos;s effect differs among the groups of %1.</source>
        <translation>交互作用 P 检验等位基因的效应在 %1 的各组间是否有差异。</translation>
    </message>
    <message>
        <source>The table gives the change in an allele&apos;s effect for each unit of %1, with its 95% interval.</source>
        <translation>表中给出 %1 每增加一个单位时等位基因效应的变化量及其 95% 区间。</translation>
    </message>
    <message>
        <source>The table compares an allele&apos;s effect where %1 is %2 with that where it is %3, with a 95% interval.</source>
        <translation>表中比较 %1 为 %2 时与为 %3 时的等位基因效应，并给出 95% 区间。</translation>
    </message>
    <message>
        <source>Interactions with an exposure</source>
        <translation>与暴露的交互作用</translation>
    </message>
    <message>
        <source>The joint P tests the SNP&apos;s effect and its interaction together.</source>
        <translation>联合 P 同时检验 SNP 的效应及其交互作用。</translation>
    </message>
    <message>
        <source>Each SNP&apos;s interaction with %1, along the genome.</source>
        <translation>全基因组各 SNP 与 %1 的交互作用。</translation>
    </message>
    <message>
        <source>The effect of a copy of %1 at %2 by %3, with each group&apos;s samples.</source>
        <translation>%2 处每个 %1 拷贝按 %3 分层的效应，附各组样本数。</translation>
    </message>
    <message>
        <source>The cohorts together</source>
        <translation>各队列的合并结果</translation>
    </message>
    <message>
        <source>The effect is that of the product of the alleles&apos; counts, with its 95% interval. I² is the share of the cohorts&apos; differences that is beyond chance.</source>
        <translation>效应为等位基因拷贝数乘积的效应，附其 95% 区间。I² 是队列间差异中超出随机误差的比例。</translation>
    </message>
    <message>
        <source>Cohorts</source>
        <translation>队列</translation>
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
        <translation>%1 在各队列中的效应（附样本数）及合并后的效应。</translation>
    </message>
    <message>
        <source>Each SNP&apos;s allele count was tested for interaction with %1, with HC3 sandwich errors, and Bonferroni-corrected for the %2 tested.</source>
        <translation>采用 HC3 三明治标准误检验每个 SNP 的等位基因拷贝数与 %1 的交互作用，并按所检验的 %2 个 SNP 作 Bonferroni 校正。</translation>
    </message>
    <message>
        <source>Where few cases or controls carried the term, its P came from a saddlepoint approximation to the likelihood ratio.</source>
        <translation>携带该项的病例或对照很少时，其 P 由似然比的鞍点近似得出。</translation>
    </message>
    <message>
        <source>Where few samples carried the term, its degrees of freedom were Satterthwaite&apos;s.</source>
        <translation>携带该项的样本很少时，其自由度采用 Satterthwaite 近似。</translation>
    </message>
    <message>
        <source>The polygenic score came from ridge regression in eight folds, without the SNP&apos;s chromosome.</source>
        <translation>多基因得分由八折岭回归得出，不含该 SNP 所在的染色体。</translation>
    </message>
    <message>
        <source>These terms were covariates too: %1.</source>
        <translation>这些项也作为协变量：%1。</translation>
    </message>
    <message>
        <source>The model held the SNP&apos;s products with %1.</source>
        <translation>模型包含 SNP 与 %1 的乘积项。</translation>
    </message>
    <message>
        <source>These cohorts, with their samples, each tested one list of sets under its own null model: %1.</source>
        <translation>以下队列（附样本数）在各自的零模型下检验了同一份集合列表：%1。</translation>
    </message>
    <message>
        <source>After the alleles had been aligned, the coefficients of the product of the allele counts were joined by inverse variance, and Bonferroni-corrected for the sets. Heterogeneity is Cochran&apos;s Q, and the random effects are those of DerSimonian and Laird.</source>
        <translation>对齐等位基因后，用逆方差法合并等位基因拷贝数乘积的系数，并按集合数作 Bonferroni 校正。异质性采用 Cochran Q 检验，随机效应采用 DerSimonian 和 Laird 的方法。</translation>
    </message>
    <message>
        <source>Where the model looked</source>
        <translation>模型关注之处</translation>
    </message>
    <message>
        <source>Attention is the weight that a model gives a SNP as it predicts the trait. The maps show the chromosome with the top-ranked SNP, and at most its best %1.</source>
        <translation>注意力是模型预测性状时赋予 SNP 的权重。图中显示排名第一的 SNP 所在的染色体，最多显示其最佳的 %1。</translation>
    </message>
    <message>
        <source>Attention as training goes on. A dark column is a SNP that the model keeps returning to.</source>
        <translation>注意力随训练的变化。深色的列是模型反复关注的 SNP。</translation>
    </message>
    <message>
        <source>Attention in each combination of partitions. SNPs are dealt into partitions, which meet a few at a time; grey marks the combinations that a SNP is not in.</source>
        <translation>各分区组合中的注意力。SNP 被分入各分区，每次由几个分区相遇；灰色表示该 SNP 不在其中的组合。</translation>
    </message>
    <message>
        <source>These data have no ranked SNPs, pairs or findings to place on the chromosomes.</source>
        <translation>这些数据没有可标在染色体上的已排序 SNP、SNP 对或发现。</translation>
    </message>
    <message>
        <source>The SNPs have no positions, so they run clockwise in order of name.</source>
        <translation>SNP 没有位置，因此按名称顺时针排列。</translation>
    </message>
    <message>
        <source>The chromosomes, clockwise from the top. With no known genome build they have no bands, and each ends at its last SNP.</source>
        <translation>染色体自顶部起顺时针排列。因基因组版本未知，不显示条带，每条染色体止于其最后一个 SNP。</translation>
    </message>
    <message>
        <source>The chromosomes, clockwise from the top, with the bands of %1.</source>
        <translation>染色体自顶部起顺时针排列，条带依据 %1。</translation>
    </message>
    <message>
        <source>Dots are the best SNPs, and lie further out the better they are.</source>
        <translation>圆点是最佳 SNP，越好越靠外。</translation>
    </message>
    <message>
        <source>Lines join the SNPs of the first findings (%1 here), the top five numbered as in their table; a set of three or more meets at a junction.</source>
        <translation>连线连接排在前面的发现（此处 %1 项）中的 SNP，前五项的编号与表中一致；含三个或更多 SNP 的集合交于一点。</translation>
    </message>
    <message>
        <source>Lines join the best pairs (%1 here), the top five numbered as in their table.</source>
        <translation>连线连接最佳 SNP 对（此处 %1 对），前五对的编号与表中一致。</translation>
    </message>
    <message>
        <source>Chr.</source>
        <translation>染色体</translation>
    </message>
    <message>
        <source>Its top SNPs</source>
        <translation>其最佳 SNP</translation>
    </message>
    <message>
        <source>Best
rank</source>
        <translation>最佳
排名</translation>
    </message>
    <message>
        <source>Best
score</source>
        <translation>最佳
得分</translation>
    </message>
    <message>
        <source>%1,
best epoch</source>
        <translation>%1
（最佳轮次）</translation>
    </message>
    <message>
        <source>Stability</source>
        <translation>稳定性</translation>
    </message>
    <message>
        <source>The score is the log₁₀ odds that a SNP has an effect, alone or in a set: above 0, an effect is more likely than not.</source>
        <translation>得分是 SNP 单独或在集合中具有效应的 log₁₀ 比值：高于 0 表示有效应的可能性大于无效应。</translation>
    </message>
    <message>
        <source>The score is the log₁₀ odds that a SNP has an effect, alone or in a set: above 0, an effect is more likely than not if the samples are unrelated.</source>
        <translation>得分是 SNP 单独或在集合中具有效应的 log₁₀ 比值：若样本无亲缘关系，高于 0 表示有效应的可能性大于无效应。</translation>
    </message>
    <message>
        <source>The score is −log₁₀ P of each SNP&apos;s own test.</source>
        <translation>得分是每个 SNP 单独检验的 −log₁₀ P。</translation>
    </message>
    <message>
        <source>The score comes from the model&apos;s attention and gradient, each scaled from 0 to 1 (metric: %1).</source>
        <translation>得分来自模型的注意力和梯度，两者均缩放到 0 至 1（指标：%1）。</translation>
    </message>
    <message>
        <source>The ranking chooses which SNPs are searched in depth. A high rank is a lead, and not evidence. %1</source>
        <translation>排序决定对哪些 SNP 作深入搜索。排名靠前只是线索，不是证据。%1</translation>
    </message>
    <message>
        <source>The ranking score of every SNP.</source>
        <translation>每个 SNP 的排序得分。</translation>
    </message>
    <message>
        <source>A test score in bold beats chance, allowing for every chromosome and epoch.</source>
        <translation>粗体的测试得分表示在考虑所有染色体和轮次后仍优于随机水平。</translation>
    </message>
    <message>
        <source>These are the best %1 of %2 chromosomes.</source>
        <translation>这是 %2 条染色体中最佳的 %1 条。</translation>
    </message>
    <message>
        <source>%1, which leads the ranking</source>
        <translation>%1，排序居首</translation>
    </message>
    <message>
        <source>%1, which comes next</source>
        <translation>%1，位居其次</translation>
    </message>
    <message>
        <source>Above: ranking scores. Below: the same SNPs, each tested on its own. An orange SNP that lies low there is one that single-SNP tests would have passed over.</source>
        <translation>上：排序得分。下：同样的 SNP 各自的单独检验。在下图中位置较低的橙色 SNP，是单 SNP 检验会漏掉的。</translation>
    </message>
    <message>
        <source>Stability is the share of the seeds whose models put the SNP in the top 5%.</source>
        <translation>稳定性是其模型将该 SNP 排入前 5% 的种子所占比例。</translation>
    </message>
    <message>
        <source>No model was trained, because the ranking step was not run.</source>
        <translation>未训练模型，因为未运行排序步骤。</translation>
    </message>
    <message>
        <source>No model was trained: the SNPs were ranked without one.</source>
        <translation>未训练模型：SNP 排序未使用模型。</translation>
    </message>
    <message>
        <source>Each epoch is one pass over the training samples. Where the training loss falls and the test loss rises, a model is fitting noise.</source>
        <translation>每一轮遍历一次训练样本。若训练损失下降而测试损失上升，说明模型在拟合噪声。</translation>
    </message>
    <message>
        <source>The genome, and rankings by chromosome</source>
        <translation>基因组及各染色体的排序</translation>
    </message>
    <message>
        <source>Rankings</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>The ranking step was not run.</source>
        <translation>未运行排序步骤。</translation>
    </message>
    <message>
        <source>Interloci report on interacting SNPs</source>
        <translation>Interloci SNP 交互作用报告</translation>
    </message>
    <message>
        <source>no gene</source>
        <translation>无基因</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>SNP 对</translation>
    </message>
    <message>
        <source>Sets of %1</source>
        <translation>%1 个 SNP 的集合</translation>
    </message>
    <message>
        <source>%1 %2 UTC</source>
        <translation>%1 %2 UTC</translation>
    </message>
    <message>
        <source>Out of date: %1</source>
        <translation>已过时：%1</translation>
    </message>
    <message>
        <source>What follows comes from run %1, which had other data, filters or trait than the newest run (%2, trait %3, %4 samples, %5). Run this step again to bring it up to date.</source>
        <translation>以下内容来自运行 %1，其数据、过滤条件或性状与最新运行（%2，性状 %3，%4 个样本，%5）不同。请重新运行此步骤以更新。</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Quality control</source>
        <translation>质量控制</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排序</translation>
    </message>
    <message>
        <source>Pair scan</source>
        <translation>SNP 对扫描</translation>
    </message>
    <message>
        <source>Combination search</source>
        <translation>组合搜索</translation>
    </message>
    <message>
        <source>Exposure scan</source>
        <translation>暴露扫描</translation>
    </message>
    <message>
        <source>Meta-analysis</source>
        <translation>Meta 分析</translation>
    </message>
    <message>
        <source>%1 shows more than the SNPs&apos; separate effects, with P = %2 after correction.</source>
        <translation>%1 的作用超出了各 SNP 的单独效应，校正后 P = %2。</translation>
    </message>
    <message>
        <source>It has not been confirmed in a second cohort.</source>
        <translation>它尚未在第二队列中得到证实。</translation>
    </message>
    <message>
        <source>This study has too few samples to find even a very strong interaction.</source>
        <translation>此研究样本太少，即使很强的交互作用也无法检出。</translation>
    </message>
    <message>
        <source>two common SNPs (allele frequency %1) with an interaction odds ratio of about %2 or more</source>
        <translation>交互作用比值比约为 %2 或更高的两个常见 SNP（等位基因频率 %1）</translation>
    </message>
    <message>
        <source>a pair whose interaction explains about %1 of the trait&apos;s variance or more</source>
        <translation>交互作用解释性状方差约 %1 或更多的 SNP 对</translation>
    </message>
    <message>
        <source>Four times in five, a study of this size would find %1. Weaker interactions may still exist.</source>
        <translation>这一规模的研究有八成把握检出%1。更弱的交互作用仍可能存在。</translation>
    </message>
    <message>
        <source>Read this with care: even random pairs of SNPs give statistics %1 times too large in these samples.</source>
        <translation>请谨慎解读：在这些样本中，即使随机的 SNP 对，其统计量也膨胀至 %1 倍。</translation>
    </message>
    <message>
        <source>The P value allows for that.</source>
        <translation>P 值已考虑这一点。</translation>
    </message>
    <message>
        <source>The grade allows for that, but the P value does not.</source>
        <translation>等级已考虑这一点，但 P 值没有。</translation>
    </message>
    <message>
        <source>The strongest: %1</source>
        <translation>最强的：%1</translation>
    </message>
    <message>
        <source>Some SNPs interact on one scale of the trait, but on another plausible scale their effects simply add up.</source>
        <translation>部分 SNP 在性状的一种尺度上有交互作用，但在另一种合理的尺度上，它们的效应只是简单相加。</translation>
    </message>
    <message>
        <source>Every candidate that passed the correction then failed a check for artefacts.</source>
        <translation>通过校正的候选随后均未通过某项假象核查。</translation>
    </message>
    <message>
        <source>Some SNPs are associated with the trait, but none were shown to act together beyond their separate effects.</source>
        <translation>部分 SNP 与性状关联，但未显示有超出其单独效应的共同作用。</translation>
    </message>
    <message>
        <source>No significant interaction was found</source>
        <translation>未找到显著的交互作用</translation>
    </message>
    <message>
        <source>The best of %1 tests of pairs is %2, with P = %3, or %4 after correction for them all. %5</source>
        <translation>%1 次 SNP 对检验中最佳的是 %2，P = %3，对全部检验校正后为 %4。%5</translation>
    </message>
    <message>
        <source>It has not been checked for artefacts, such as LD or very few samples.</source>
        <translation>尚未核查它是否为假象，如由 LD 或极少数样本所致。</translation>
    </message>
    <message>
        <source>That is not significant.</source>
        <translation>该结果不显著。</translation>
    </message>
    <message>
        <source>Combinations of SNPs were scored, but a high score alone does not show an interaction.</source>
        <translation>已为 SNP 组合评分，但仅凭高分不能说明存在交互作用。</translation>
    </message>
    <message>
        <source>The SNPs were ranked, but a ranking is not evidence of an interaction.</source>
        <translation>已对 SNP 排序，但排序不是交互作用的证据。</translation>
    </message>
    <message>
        <source>No search for interactions was made.</source>
        <translation>未搜索交互作用。</translation>
    </message>
    <message>
        <source>These data have no graded findings</source>
        <translation>这些数据没有已评级的发现</translation>
    </message>
    <message>
        <source>The study compares %1 cases with %2 controls (trait: %3).</source>
        <translation>本研究比较 %1 个病例与 %2 个对照（性状：%3）。</translation>
    </message>
    <message>
        <source>The study relates a measured trait, %1, to the genotypes of %2 samples.</source>
        <translation>本研究分析测量性状 %1 与 %2 个样本的基因型之间的关系。</translation>
    </message>
    <message>
        <source>%1 It asks whether a SNP&apos;s effect depends on %2.</source>
        <translation>%1要回答的问题是 SNP 的效应是否取决于 %2。</translation>
    </message>
    <message>
        <source>%1 It asks whether SNPs interact: whether the effect of one depends on the genotype at another (epistasis).</source>
        <translation>%1要回答的问题是 SNP 之间是否存在交互作用，即一个 SNP 的效应是否取决于另一个的基因型（上位性）。</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>tests of pairs</source>
        <translation>SNP 对检验</translation>
    </message>
    <message>
        <source>combinations scored</source>
        <translation>已评分的组合</translation>
    </message>
    <message>
        <source>Its own study</source>
        <translation>单独研究</translation>
    </message>
    <message>
        <source>Tested one at a time, no SNP is significant after correction.</source>
        <translation>逐个检验时，校正后没有显著的 SNP。</translation>
    </message>
    <message>
        <source>Tests of one SNP at a time find %1 significant after correction.</source>
        <translation>逐个检验 SNP 时，校正后有 %1 显著。</translation>
    </message>
    <message>
        <source>%1 The best is %2 (%3), with an uncorrected P of %4.</source>
        <translation>%1最佳的是 %2（%3），未校正 P 值为 %4。</translation>
    </message>
    <message>
        <source>The P values treat the samples as unrelated, and adjust for no covariate such as ancestry, sex or age.</source>
        <translation>P 值假定样本无亲缘关系，且未调整祖源、性别、年龄等任何协变量。</translation>
    </message>
    <message>
        <source>The P values treat the samples as unrelated, and adjust for %1 alone.</source>
        <translation>P 值假定样本无亲缘关系，且仅调整了 %1。</translation>
    </message>
    <message>
        <source>The P values adjust for no covariate such as sex, age or batch.</source>
        <translation>P 值未调整性别、年龄或批次等任何协变量。</translation>
    </message>
    <message>
        <source>The P values adjust for %1, and for no other covariate.</source>
        <translation>P 值调整了 %1，未调整其他协变量。</translation>
    </message>
    <message>
        <source>This report is for research, not for diagnosis or treatment. A statistical interaction is not a mechanism, and most fail to recur in a second cohort.</source>
        <translation>本报告仅供研究，不用于诊断或治疗。统计学上的交互作用不等于机制，且多数无法在第二队列中重现。</translation>
    </message>
    <message>
        <source>The findings&apos; interaction P values are the exception: they allow for relatives.</source>
        <translation>发现的交互作用 P 值是例外：已考虑亲缘关系。</translation>
    </message>
    <message>
        <source>These steps last ran on other data, filters or trait, and are left out of this summary: %1.</source>
        <translation>以下步骤上次运行时的数据、过滤条件或性状不同，未纳入本摘要：%1。</translation>
    </message>
    <message>
        <source>Some steps were run again after the findings were made. Their tables and methods are the newer ones; the findings do not draw on them.</source>
        <translation>部分步骤在得出发现之后又重新运行过。其表格和方法是较新的，发现并未依据它们。</translation>
    </message>
    <message>
        <source>The newest run stopped before its end. Only the steps that it finished are reported.</source>
        <translation>最新的运行中途停止。只报告其已完成的步骤。</translation>
    </message>
    <message>
        <source>Several traits were tested. Sample counts and single-SNP results describe the first.</source>
        <translation>检验了多个性状。样本数和单 SNP 结果针对第一个性状。</translation>
    </message>
    <message>
        <source>In run %1: %2</source>
        <translation>运行 %1 中：%2</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>What was studied</source>
        <translation>研究内容</translation>
    </message>
    <message>
        <source>Several traits were searched for interacting SNPs, with one correction for them all.</source>
        <translation>对多个性状搜索了有交互作用的 SNP，并作了统一校正。</translation>
    </message>
    <message>
        <source>Caveats</source>
        <translation>注意事项</translation>
    </message>
    <message>
        <source>Zoom in to see the genes.</source>
        <translation>放大可查看基因。</translation>
    </message>
    <message>
        <source>No gene lies here.</source>
        <translation>此处没有基因。</translation>
    </message>
    <message>
        <source>Genes</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, position in %2</source>
        <translation>%1，位置（%2）</translation>
    </message>
    <message>
        <source>%1 (no positions: in order of name)</source>
        <translation>%1（无位置：按名称排列）</translation>
    </message>
    <message>
        <source>Chromosome</source>
        <translation>染色体</translation>
    </message>
    <message>
        <source>Chromosome (no positions: SNPs in order of name)</source>
        <translation>染色体（无位置：SNP 按名称排列）</translation>
    </message>
    <message>
        <source>kb</source>
        <translation>kb</translation>
    </message>
    <message>
        <source>%1 of %2, where chance gives %3</source>
        <translation>%1 为 %2（随机水平为 %3）</translation>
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
        <translation>该模型能在未参与训练的样本中预测性状，%1。</translation>
    </message>
    <message>
        <source>In samples kept out of training, %1 of the %2 models predicted the trait better than chance. The best (%3) reached %4.</source>
        <translation>在未参与训练的样本中，%2 个模型中有 %1 个对性状的预测优于随机水平。最佳者（%3）的 %4。</translation>
    </message>
    <message>
        <source>No samples were kept for testing, so what the models learned cannot be judged.</source>
        <translation>未留出测试样本，因此无法评判模型学到了什么。</translation>
    </message>
    <message>
        <source>No model predicts the trait better than chance in the %1 or so samples kept for testing, once the number of models and epochs is allowed for. The ranking may still point to real SNPs, but nothing here vouches for it.</source>
        <translation>考虑模型数和轮次数后，在约 %1 个测试样本中，没有模型对性状的预测优于随机水平。排序仍可能指向真实的 SNP，但这里没有证据支持。</translation>
    </message>
    <message>
        <source>Relatives or ancestry alone can make a trait predictable, and the inflated tests suggest that they play a part.</source>
        <translation>仅亲缘关系或祖源就能使性状可预测，而检验的膨胀提示它们起了作用。</translation>
    </message>
    <message>
        <source>The genes could not be read. %1</source>
        <translation>无法读取基因。%1</translation>
    </message>
    <message>
        <source>No genes are known, because the SNPs have no positions.</source>
        <translation>没有基因信息，因为 SNP 没有位置。</translation>
    </message>
    <message>
        <source>No genes are known, because the study has no genome build or gene file.</source>
        <translation>没有基因信息，因为研究未指定基因组版本或基因文件。</translation>
    </message>
    <message>
        <source>No genes are known: for %1 a study needs a gene file.</source>
        <translation>没有基因信息：使用 %1 的研究需要基因文件。</translation>
    </message>
    <message>
        <source>The scans of this study are plain regressions, which assume unrelated samples.</source>
        <translation>本研究的扫描采用普通回归，即假定样本无亲缘关系。</translation>
    </message>
    <message>
        <source>Pairs with P ≤ %1: %2, where chance alone would give about %3.</source>
        <translation>P ≤ %1 的 SNP 对：%2 个，而仅凭偶然约有 %3 个。</translation>
    </message>
    <message>
        <source>The tests of random pairs have an inflation (λ) of %1, where chance gives about 1.</source>
        <translation>随机 SNP 对检验的膨胀因子（λ）为 %1，而仅凭偶然应约为 1。</translation>
    </message>
    <message>
        <source>The trait&apos;s logarithm</source>
        <translation>性状的对数</translation>
    </message>
    <message>
        <source>A latent scale that keeps the trait&apos;s order</source>
        <translation>保持性状取值顺序的潜变量尺度</translation>
    </message>
    <message>
        <source>The logarithm of the mean</source>
        <translation>均值的对数</translation>
    </message>
    <message>
        <source>Zeros apart, and the logarithm of the rest</source>
        <translation>零值单独处理，其余取对数</translation>
    </message>
    <message>
        <source>Odds that multiply</source>
        <translation>比值相乘</translation>
    </message>
    <message>
        <source>Risks that add up</source>
        <translation>风险相加</translation>
    </message>
    <message>
        <source>Risks that multiply</source>
        <translation>风险相乘</translation>
    </message>
    <message>
        <source>Odds that add up</source>
        <translation>比值相加</translation>
    </message>
    <message>
        <source>Independent causes</source>
        <translation>独立病因</translation>
    </message>
    <message>
        <source>The trait as given</source>
        <translation>性状的原始尺度</translation>
    </message>
    <message>
        <source>odds ratio %1 (95% interval %2 to %3)</source>
        <translation>比值比 %1（95% 区间 %2 至 %3）</translation>
    </message>
    <message>
        <source>difference %1 (95% interval %2 to %3)</source>
        <translation>差值 %1（95% 区间 %2 至 %3）</translation>
    </message>
    <message>
        <source>odds ratio above %1 (95% bound)</source>
        <translation>比值比高于 %1（95% 界限）</translation>
    </message>
    <message>
        <source>odds ratio below %1 (95% bound)</source>
        <translation>比值比低于 %1（95% 界限）</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已证实</translation>
    </message>
    <message>
        <source>Not confirmed</source>
        <translation>未证实</translation>
    </message>
    <message>
        <source>A SNP is missing</source>
        <translation>缺少 SNP</translation>
    </message>
    <message>
        <source>Other alleles</source>
        <translation>等位基因不同</translation>
    </message>
    <message>
        <source>Strand unclear</source>
        <translation>链不明确</translation>
    </message>
    <message>
        <source>Untestable</source>
        <translation>无法检验</translation>
    </message>
    <message>
        <source>Too many SNPs</source>
        <translation>SNP 过多</translation>
    </message>
    <message>
        <source>Pairs of two lead SNPs</source>
        <translation>由两个先导 SNP 组成的对</translation>
    </message>
    <message>
        <source>Pairs with a lead SNP</source>
        <translation>含一个先导 SNP 的对</translation>
    </message>
    <message>
        <source>The listed sets</source>
        <translation>列出的集合</translation>
    </message>
    <message>
        <source>The findings tested in held-out samples</source>
        <translation>在留出样本中检验的发现</translation>
    </message>
    <message>
        <source>The declared pairs</source>
        <translation>预先指定的 SNP 对</translation>
    </message>
    <message>
        <source>The declared sets of %1</source>
        <translation>预先指定的 %1 个 SNP 的集合</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>所有 SNP 对</translation>
    </message>
    <message>
        <source>All sets of %1</source>
        <translation>所有含 %1 个 SNP 的集合</translation>
    </message>
    <message>
        <source>%1; independent tests: %2</source>
        <translation>%1；独立检验次数：%2</translation>
    </message>
    <message>
        <source>Whether the effect differs by %1: P = %2, uncorrected.</source>
        <translation>效应是否因 %1 而异：P = %2（未校正）。</translation>
    </message>
    <message>
        <source>%1: P = %2</source>
        <translation>%1：P = %2</translation>
    </message>
    <message>
        <source>%1 of the trait&apos;s variance in these samples, beyond main effects</source>
        <translation>在主效应之外，占这些样本性状方差的 %1</translation>
    </message>
    <message>
        <source>%1 in the search; in the held-out samples %2, or %3 after correction</source>
        <translation>搜索中为 %1；留出样本中为 %2，校正后为 %3</translation>
    </message>
    <message>
        <source>; a plain regression would give %1</source>
        <translation>；普通回归会得到 %1</translation>
    </message>
    <message>
        <source>not tested, since a SNP is missing there</source>
        <translation>未检验，因为该队列缺少某个 SNP</translation>
    </message>
    <message>
        <source>not tested, since a SNP has other alleles there</source>
        <translation>未检验，因为某个 SNP 在该队列中的等位基因不同</translation>
    </message>
    <message>
        <source>not tested, since a SNP&apos;s alleles do not tell its strand</source>
        <translation>未检验，因为某个 SNP 的等位基因无法确定所在链</translation>
    </message>
    <message>
        <source>its genotypes cannot test the pattern</source>
        <translation>其基因型无法检验该模式</translation>
    </message>
    <message>
        <source>the same pattern, with a one-sided P of %1 in %2 samples</source>
        <translation>模式相同，%2 个样本中的单侧 P 值为 %1</translation>
    </message>
    <message>
        <source>not confirmed, with a one-sided P of %1 in %2 samples</source>
        <translation>未证实，%2 个样本中的单侧 P 值为 %1</translation>
    </message>
    <message>
        <source>%1, among all pairs. It tests no association at all, not no interaction</source>
        <translation>%1（在所有 SNP 对中）。其原假设是完全无关联，而不是无交互作用</translation>
    </message>
    <message>
        <source>%1 (%2 kb away)</source>
        <translation>%1（相距 %2 kb）</translation>
    </message>
    <message>
        <source>On one chromosome, %1 apart: linked SNPs can mimic an interaction, even at low r².</source>
        <translation>位于同一染色体，相距 %1：即使 r² 很低，连锁的 SNP 也可能造成交互作用的假象。</translation>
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
        <translation>%1 个样本的性状被留出，未参与质量控制和搜索。随后在这些样本中对 %2 项发现按各自的模式作单侧检验，校正 P 值即该 P 值乘以 %2。</translation>
    </message>
    <message>
        <source>the polygenic score</source>
        <translation>多基因得分</translation>
    </message>
    <message>
        <source>SNPs tested: %1. Their tests have an inflation (λ) of %2.</source>
        <translation>已检验的 SNP：%1。这些检验的膨胀因子（λ）为 %2。</translation>
    </message>
    <message>
        <source>No SNP&apos;s effect was shown to depend on %1</source>
        <translation>未能证明任何 SNP 的效应取决于 %1</translation>
    </message>
    <message>
        <source>The strongest is %1, with P = %2 after correction.</source>
        <translation>最强的是 %1，校正后 P = %2。</translation>
    </message>
    <message>
        <source>Whether an effect differs can depend on the trait&apos;s scale, and the SNP may only mark the variant that matters.</source>
        <translation>效应是否有差异可能取决于性状的尺度，而且该 SNP 可能只是真正起作用的变异的标记。</translation>
    </message>
    <message>
        <source>SNPs whose effect depends on %1: %2</source>
        <translation>效应取决于 %1 的 SNP：%2</translation>
    </message>
    <message>
        <source>Cohorts: %1. Sets joined: %2.</source>
        <translation>队列：%1。已合并的集合：%2。</translation>
    </message>
    <message>
        <source>No set is significant in the cohorts together</source>
        <translation>各队列合并后没有显著的集合</translation>
    </message>
    <message>
        <source>Its effect differs among the cohorts (P = %1).</source>
        <translation>其效应在各队列间有差异（P = %1）。</translation>
    </message>
    <message>
        <source>Sets that are significant in the cohorts together: %1</source>
        <translation>各队列合并后显著的集合：%1</translation>
    </message>
    <message>
        <source>Whole genome</source>
        <translation>全基因组</translation>
    </message>
    <message>
        <source>Small scaffolds, pool %1</source>
        <translation>小 scaffold，第 %1 组</translation>
    </message>
    <message>
        <source>Unplaced SNPs</source>
        <translation>未定位的 SNP</translation>
    </message>
    <message>
        <source>Chromosome %1</source>
        <translation>染色体 %1</translation>
    </message>
    <message>
        <source>unplaced</source>
        <translation>未定位</translation>
    </message>
    <message>
        <source>chr %1</source>
        <translation>chr %1</translation>
    </message>
    <message>
        <source>%1:%2–%3</source>
        <translation>%1:%2–%3</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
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
        <translation>已重复验证</translation>
    </message>
    <message>
        <source>Significant here, and confirmed in a second cohort.</source>
        <translation>在本研究中显著，并在第二队列中得到证实。</translation>
    </message>
    <message>
        <source>Significant</source>
        <translation>显著</translation>
    </message>
    <message>
        <source>The SNPs do more together than apart, after correction, and no artefact check fails.</source>
        <translation>校正后，这些 SNP 的共同作用仍超出各自的单独作用，且没有未通过的假象核查。</translation>
    </message>
    <message>
        <source>Scale-dependent</source>
        <translation>依赖尺度</translation>
    </message>
    <message>
        <source>An interaction on one scale of the trait, but on another plausible scale the SNPs&apos; effects simply add up.</source>
        <translation>在性状的一种尺度上有交互作用，但在另一种合理的尺度上，各 SNP 的效应只是简单相加。</translation>
    </message>
    <message>
        <source>Likely artefact</source>
        <translation>疑似假象</translation>
    </message>
    <message>
        <source>A plain test would call it significant, but a check points to a cause other than interaction.</source>
        <translation>普通检验会判为显著，但某项核查提示其原因并非交互作用。</translation>
    </message>
    <message>
        <source>Main effects</source>
        <translation>主效应</translation>
    </message>
    <message>
        <source>Associated with the trait, perhaps through one of the SNPs alone. No interaction is shown.</source>
        <translation>与性状关联，可能仅由其中一个 SNP 所致。未显示交互作用。</translation>
    </message>
    <message>
        <source>Exploratory</source>
        <translation>探索性</translation>
    </message>
    <message>
        <source>Among the best of the search, but not significant: chance alone gives such results.</source>
        <translation>属于搜索中的最佳结果，但不显著：仅凭偶然也会出现这样的结果。</translation>
    </message>
    <message>
        <source>As read</source>
        <translation>读入时</translation>
    </message>
    <message>
        <source>Samples on the exclusion lists</source>
        <translation>排除列表中的样本</translation>
    </message>
    <message>
        <source>SNPs on the exclusion lists</source>
        <translation>排除列表中的 SNP</translation>
    </message>
    <message>
        <source>New positions</source>
        <translation>新位置</translation>
    </message>
    <message>
        <source>Samples to keep</source>
        <translation>保留的样本</translation>
    </message>
    <message>
        <source>Samples to leave out</source>
        <translation>剔除的样本</translation>
    </message>
    <message>
        <source>SNPs to keep</source>
        <translation>保留的 SNP</translation>
    </message>
    <message>
        <source>SNPs to leave out</source>
        <translation>剔除的 SNP</translation>
    </message>
    <message>
        <source>Chromosomes to keep</source>
        <translation>保留的染色体</translation>
    </message>
    <message>
        <source>Call rate of samples</source>
        <translation>样本检出率</translation>
    </message>
    <message>
        <source>Call rate of SNPs</source>
        <translation>SNP 检出率</translation>
    </message>
    <message>
        <source>Hardy-Weinberg equilibrium</source>
        <translation>Hardy-Weinberg 平衡</translation>
    </message>
    <message>
        <source>Differential missingness</source>
        <translation>差异缺失</translation>
    </message>
    <message>
        <source>Linkage disequilibrium</source>
        <translation>连锁不平衡</translation>
    </message>
    <message>
        <source>Relatives</source>
        <translation>亲属</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出</translation>
    </message>
    <message>
        <source>Missing trait</source>
        <translation>性状缺失</translation>
    </message>
    <message>
        <source>Missing covariates</source>
        <translation>协变量缺失</translation>
    </message>
    <message>
        <source>Attention × gradient</source>
        <translation>注意力 × 梯度</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Attention + gradient</source>
        <translation>注意力 + 梯度</translation>
    </message>
    <message>
        <source>K2 log Bayes factor</source>
        <translation>K2 对数贝叶斯因子</translation>
    </message>
    <message>
        <source>mutual information</source>
        <translation>互信息</translation>
    </message>
    <message>
        <source>Pearson&apos;s chi-square</source>
        <translation>Pearson 卡方</translation>
    </message>
    <message>
        <source>ANOVA −log₁₀ P</source>
        <translation>方差分析 −log₁₀ P</translation>
    </message>
    <message>
        <source>Test AUC</source>
        <translation>测试 AUC</translation>
    </message>
    <message>
        <source>Test R²</source>
        <translation>测试 R²</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Covariates</source>
        <translation>协变量</translation>
    </message>
    <message>
        <source>Adjustment</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>These are the first %1 of %2 rows.</source>
        <translation>这是 %2 行中的前 %1 行。</translation>
    </message>
    <message>
        <source>Out of date: it comes from other data, filters or trait than the newest run.</source>
        <translation>已过时：所用的数据、过滤条件或性状与最新的运行不同。</translation>
    </message>
    <message>
        <source>Item or sheet</source>
        <translation>项目或工作表</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>About</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>Groups of under %1 samples are withheld, with others that would give them away.</source>
        <translation>样本少于 %1 个的组已隐去，可据以推算出它们的其他组也一并隐去。</translation>
    </message>
    <message>
        <source>The graded sets of SNPs. The effect, its interval and its P value come from one fit of the pattern, beyond the SNPs&apos; separate effects, and allow for the choice among patterns. The adjusted P allows for the whole search.</source>
        <translation>已评级的 SNP 集合。效应及其区间和 P 值来自对该模式的同一次拟合，是超出各 SNP 单独效应的部分，并已考虑对模式的选择。校正 P 考虑了整个搜索。</translation>
    </message>
    <message>
        <source>Genotypes</source>
        <translation>基因型</translation>
    </message>
    <message>
        <source>Each combination of genotypes against a reference, for the significant, starred and typed sets. These estimates treat the samples as unrelated.</source>
        <translation>显著的、已加星标的和手动输入的集合中，各基因型组合与参照的比较。这些估计将样本视为无亲缘关系。</translation>
    </message>
    <message>
        <source>Your questions</source>
        <translation>您的问题</translation>
    </message>
    <message>
        <source>The sets that were typed and tested. Their adjusted P allows for each other alone, which holds only if they were chosen before the results were seen.</source>
        <translation>手动输入并检验的集合。其校正 P 只考虑这些集合本身，仅当它们在看到结果之前就已选定时才成立。</translation>
    </message>
    <message>
        <source>Findings by group</source>
        <translation>各组的发现</translation>
    </message>
    <message>
        <source>Each finding&apos;s effect in the groups of a covariate.</source>
        <translation>每项发现在协变量各组中的效应。</translation>
    </message>
    <message>
        <source>The samples that were analysed.</source>
        <translation>纳入分析的样本。</translation>
    </message>
    <message>
        <source>What each filter removed.</source>
        <translation>各过滤条件剔除的内容。</translation>
    </message>
    <message>
        <source>Single SNPs</source>
        <translation>单 SNP</translation>
    </message>
    <message>
        <source>Each SNP tested alone, with no correction.</source>
        <translation>每个 SNP 的单独检验，未经校正。</translation>
    </message>
    <message>
        <source>The best pairs of the regression scan, with no correction and no check for artefacts.</source>
        <translation>回归扫描的最佳 SNP 对，未经校正，也未核查是否为假象。</translation>
    </message>
    <message>
        <source>Combinations</source>
        <translation>组合</translation>
    </message>
    <message>
        <source>The sets that predict the trait best. That does not show that they interact.</source>
        <translation>对性状预测最好的集合。这并不表明存在交互作用。</translation>
    </message>
    <message>
        <source>The order in which SNPs were shortlisted. A high rank is not evidence.</source>
        <translation>SNP 入围的顺序。排名靠前并非证据。</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>暴露</translation>
    </message>
    <message>
        <source>Each SNP&apos;s interaction with the exposure.</source>
        <translation>每个 SNP 与暴露的交互作用。</translation>
    </message>
    <message>
        <source>Exposure by group</source>
        <translation>暴露分组</translation>
    </message>
    <message>
        <source>The best SNPs&apos; effects in the groups of the exposure.</source>
        <translation>最佳 SNP 在暴露各组中的效应。</translation>
    </message>
    <message>
        <source>Cohorts together</source>
        <translation>队列合并</translation>
    </message>
    <message>
        <source>The meta-analysis of each set.</source>
        <translation>每个集合的 Meta 分析。</translation>
    </message>
    <message>
        <source>Each cohort</source>
        <translation>各队列</translation>
    </message>
    <message>
        <source>Each set&apos;s effect in each cohort.</source>
        <translation>每个集合在各队列中的效应。</translation>
    </message>
    <message>
        <source>%1:%2 Mb</source>
        <translation>%1:%2 Mb</translation>
    </message>
    <message>
        <source>Locus</source>
        <translation>基因座</translation>
    </message>
    <message>
        <source>Of the loci of the set&apos;s SNPs, the one that most findings share. Sorting by it groups them.</source>
        <translation>该集合各 SNP 所在的基因座中，被最多发现共有的一个。按此列排序可将其分组。</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星标</translation>
    </message>
    <message>
        <source>Click, or press the space bar. A starred finding gets a page in the report.</source>
        <translation>单击或按空格键。加星标的发现在报告中单列一页。</translation>
    </message>
    <message>
        <source>Of the pattern of genotypes, beyond the SNPs&apos; separate effects.</source>
        <translation>指基因型模式超出各 SNP 单独效应的部分。</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>The counted allele, and the other.</source>
        <translation>被计数的等位基因和另一个等位基因。</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>The pattern of genotypes whose effect is given.</source>
        <translation>所给效应对应的基因型模式。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>P against the reference</source>
        <translation>与参照比较的 P</translation>
    </message>
    <message>
        <source>Effect, from</source>
        <translation>效应下限</translation>
    </message>
    <message>
        <source>Effect, to</source>
        <translation>效应上限</translation>
    </message>
    <message>
        <source>Adjusted for covariates</source>
        <translation>已调整协变量</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>分层变量</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>P of a difference</source>
        <translation>差异 P</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>运行 %1</translation>
    </message>
    <message>
        <source>not listed</source>
        <translation>未列出</translation>
    </message>
    <message>
        <source>Of the pattern that fitted best in that run.</source>
        <translation>指该次运行中拟合最好的模式。</translation>
    </message>
    <message>
        <source>SNPs, by chromosome</source>
        <translation>SNP，按染色体排列</translation>
    </message>
    <message>
        <source>Its model has not come this far yet</source>
        <translation>其模型尚未训练到这里</translation>
    </message>
    <message>
        <source>Lowest third of %1</source>
        <translation>%1 最低的三分之一</translation>
    </message>
    <message>
        <source>Middle third</source>
        <translation>中间的三分之一</translation>
    </message>
    <message>
        <source>Highest third</source>
        <translation>最高的三分之一</translation>
    </message>
    <message>
        <source>No value, or held out</source>
        <translation>无值或留出</translation>
    </message>
    <message>
        <source>Each cell gives its share of cases, its samples (n) and its odds ratio (OR).</source>
        <translation>每个单元格给出病例比例、样本数（n）和比值比（OR）。</translation>
    </message>
    <message>
        <source>Small groups are withheld, with others that would give them away.</source>
        <translation>样本过少的组已隐去，可据以推算出它们的其他组也一并隐去。</translation>
    </message>
    <message>
        <source>%1. %2 Lines that are not parallel show an interaction.</source>
        <translation>%1。%2 线条不平行表示存在交互作用。</translation>
    </message>
    <message>
        <source>Mean of %1</source>
        <translation>%1 的均值</translation>
    </message>
    <message>
        <source>Lines: %1</source>
        <translation>线条：%1</translation>
    </message>
    <message>
        <source>Panels: %1</source>
        <translation>分图：%1</translation>
    </message>
    <message>
        <source>No combination of genotypes has an estimate to draw.</source>
        <translation>没有任何基因型组合有可绘制的估计值。</translation>
    </message>
    <message>
        <source>%1: the commonest combinations of genotypes. %2</source>
        <translation>%1：最常见的基因型组合。%2</translation>
    </message>
    <message>
        <source>LD, r²</source>
        <translation>LD，r²</translation>
    </message>
    <message>
        <source>%1 of %2 SNPs</source>
        <translation>%2 个 SNP 中的 %1 个</translation>
    </message>
    <message>
        <source>Zoom in to see the LD.</source>
        <translation>放大可查看 LD。</translation>
    </message>
    <message>
        <source>LD needs two SNPs. Zoom out.</source>
        <translation>LD 需要两个 SNP。请缩小。</translation>
    </message>
    <message>
        <source>The LD here has not been read.</source>
        <translation>此处的 LD 尚未读取。</translation>
    </message>
    <message>
        <source>r² of %1 and %2: %3</source>
        <translation>%1 与 %2 的 r²：%3</translation>
    </message>
    <message>
        <source>−log₁₀ interaction P</source>
        <translation>−log₁₀ 交互作用 P</translation>
    </message>
    <message>
        <source>Interaction P with %1: %2</source>
        <translation>与 %1 的交互作用 P：%2</translation>
    </message>
    <message>
        <source>These are the best of the scan&apos;s %1 pairs, before any check for artefacts. Its model has additive main effects and no robust test, so its numbers differ from those of the same pair as a finding.</source>
        <translation>这些是扫描所得 %1 个 SNP 对中的最佳者，尚未核查是否为假象。扫描的模型采用加性主效应，且不含稳健检验，因此其数值与同一 SNP 对作为发现时的数值不同。</translation>
    </message>
    <message>
        <source>These are scored by %1; higher is better. The score measures joint association, so SNPs with strong effects of their own lead even if they do not interact.</source>
        <translation>这些集合按 %1 评分，越高越好。得分衡量的是联合关联，因此自身效应强的 SNP 即使没有交互作用也会排在前面。</translation>
    </message>
    <message>
        <source>These are the first %1 of %2.</source>
        <translation>这是 %2 项中的前 %1 项。</translation>
    </message>
    <message>
        <source>Appendix: other candidates</source>
        <translation>附录：其他候选</translation>
    </message>
    <message>
        <source>Appendix: what was and was not searched</source>
        <translation>附录：已搜索和未搜索的范围</translation>
    </message>
    <message>
        <source>Each effect was that of the pattern that described the set best, given main effects. Except for a pair&apos;s product, its P value and its interval were Bonferroni-adjusted for the patterns tried.</source>
        <translation>各效应取自在给定主效应时最能描述该集合的模式。除 SNP 对的乘积项外，其 P 值和区间均按所尝试的模式数作 Bonferroni 校正。</translation>
    </message>
    <message>
        <source>The estimates by genotype came from one regression on the covariates with a term for each combination, with Wald&apos;s intervals and no random effect.</source>
        <translation>各基因型的估计值来自同一个回归，该回归包含协变量，且每种组合各设一项；采用 Wald 区间，不含随机效应。</translation>
    </message>
    <message>
        <source>Each SNP was assigned the gene that holds it, or else the nearest.</source>
        <translation>每个 SNP 注释到其所在的基因；若不在基因内，则注释到最近的基因。</translation>
    </message>
    <message>
        <source>Nearest gene</source>
        <translation>最近的基因</translation>
    </message>
    <message>
        <source>Effect, with its 95% interval: %1.</source>
        <translation>效应及 95% 区间：%1。</translation>
    </message>
    <message>
        <source>Mean (95% interval)</source>
        <translation>均值（95% 区间）</translation>
    </message>
    <message>
        <source>%1 (95% interval)</source>
        <translation>%1（95% 区间）</translation>
    </message>
    <message>
        <source>%1, starred: %2</source>
        <translation>%1，已加星标：%2</translation>
    </message>
    <message>
        <source>The share of cases depends on how many were recruited: it is no one&apos;s risk.</source>
        <translation>病例比例取决于招募了多少病例，并不代表任何人的患病风险。</translation>
    </message>
    <message>
        <source>Left: %1 Right: %2</source>
        <translation>左：%1 右：%2</translation>
    </message>
    <message>
        <source>No set is significant. The appendix lists the best, which are hints at most.</source>
        <translation>没有显著的集合。附录列出了最佳的集合，它们至多只是线索。</translation>
    </message>
    <message>
        <source>The significant findings as a network.</source>
        <translation>显著发现的网络图。</translation>
    </message>
    <message>
        <source>Finding %1</source>
        <translation>发现 %1</translation>
    </message>
    <message>
        <source>Sets that the analyst asked about</source>
        <translation>分析者指定检验的集合</translation>
    </message>
    <message>
        <source>Their adjusted P allows for these sets alone. That holds only if they were chosen before the study&apos;s results were seen.</source>
        <translation>其校正 P 只考虑这些集合。仅当它们在看到研究结果之前就已选定时，该校正才成立。</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>问题 %1</translation>
    </message>
    <message>
        <source>No findings were graded: only a whole analysis does that. The appendix has the best results of any search.</source>
        <translation>没有已评级的发现：只有完整分析才会评级。如做过搜索，其最佳结果见附录。</translation>
    </message>
    <message>
        <source>Samples and quality control</source>
        <translation>样本与质量控制</translation>
    </message>
    <message>
        <source>Search for interactions</source>
        <translation>交互作用的搜索</translation>
    </message>
    <message>
        <source>Tests and their correction</source>
        <translation>检验及其校正</translation>
    </message>
    <message>
        <source>Checks and estimates</source>
        <translation>核查与估计</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参考文献</translation>
    </message>
    <message>
        <source>Appendix: provenance</source>
        <translation>附录：溯源信息</translation>
    </message>
    <message>
        <source>The samples that were analysed</source>
        <translation>纳入分析的样本</translation>
    </message>
    <message>
        <source>The samples are not described, because their table could not be read.</source>
        <translation>无法读取样本的表格，因此未描述样本。</translation>
    </message>
    <message>
        <source>The samples and their quality</source>
        <translation>样本及其质量</translation>
    </message>
    <message>
        <source>Ranks are among all SNPs.</source>
        <translation>排名是在所有 SNP 中的排名。</translation>
    </message>
    <message>
        <source>The study&apos;s stars and notes are left out, because their file could not be read.</source>
        <translation>无法读取研究的星标和备注文件，因此已将其略去。</translation>
    </message>
    <message>
        <source>The study&apos;s title and authors are left out, because their file could not be read.</source>
        <translation>无法读取研究的标题和作者文件，因此已将其略去。</translation>
    </message>
    <message>
        <source>The typed sets are left out, because their tables could not be read.</source>
        <translation>无法读取手动输入的集合的表格，因此已将其略去。</translation>
    </message>
    <message>
        <source>Data: %1  ·  Trait: %2  ·  Analysed %3</source>
        <translation>数据：%1  ·  性状：%2  ·  分析时间：%3</translation>
    </message>
    <message>
        <source>Interactions between SNPs for %1</source>
        <translation>%1 的 SNP 间交互作用</translation>
    </message>
    <message>
        <source>SNPs and pattern</source>
        <translation>SNP 与模式</translation>
    </message>
    <message>
        <source>Nearest genes</source>
        <translation>最近的基因</translation>
    </message>
    <message>
        <source>%1
(95% interval)</source>
        <translation>%1
（95% 区间）</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1，以 %2 为参照</translation>
    </message>
    <message>
        <source>The next section has %1 more.</source>
        <translation>下一节还有 %1 项。</translation>
    </message>
    <message>
        <source>Serious</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>Worth a look</source>
        <translation>值得留意</translation>
    </message>
    <message>
        <source>Allowed for</source>
        <translation>已考虑</translation>
    </message>
    <message>
        <source>Run without them…</source>
        <translation>去掉这些样本后运行…</translation>
    </message>
    <message>
        <source>Run with the adjustment…</source>
        <translation>加上该调整后运行…</translation>
    </message>
    <message>
        <source>Change this setting…</source>
        <translation>更改此设置…</translation>
    </message>
    <message>
        <source>Review the settings…</source>
        <translation>检查设置…</translation>
    </message>
    <message>
        <source>Characteristic</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>%1, mean (SD)</source>
        <translation>%1，均值（SD）</translation>
    </message>
    <message>
        <source>%1: %2, n (%)</source>
        <translation>%1：%2，n（%）</translation>
    </message>
    <message>
        <source>A whole analysis tests, checks and grades the best candidates.</source>
        <translation>完整分析会对最佳候选进行检验、核查和评级。</translation>
    </message>
    <message>
        <source>Corrected for the whole search, its P is %1.</source>
        <translation>对整个搜索校正后，其 P 为 %1。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>They are adjusted for any covariates, and treat the samples as unrelated.</source>
        <translation>这些估计已调整协变量（如有），并将样本视为无亲缘关系。</translation>
    </message>
    <message>
        <source>They are not adjusted for anything.</source>
        <translation>这些估计未作任何调整。</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>低于 %1</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>高于 %1</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>being heterozygous at just one of the two SNPs</source>
        <translation>两个 SNP 中仅一个为杂合</translation>
    </message>
    <message>
        <source>being heterozygous at an odd number of the SNPs</source>
        <translation>奇数个 SNP 为杂合</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%2 的 %1</translation>
    </message>
    <message>
        <source>having %1 together with %2</source>
        <translation>同时携带 %1 与 %2</translation>
    </message>
    <message>
        <source> and </source>
        <translation> 和 </translation>
    </message>
    <message>
        <source>%1 (near %2)</source>
        <translation>%1（%2 附近）</translation>
    </message>
    <message>
        <source>%1, in %2 samples</source>
        <translation>%1，%2 个样本</translation>
    </message>
    <message>
        <source>The reference</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Means by genotype, with 95% intervals.</source>
        <translation>各基因型的均值及 95% 区间。</translation>
    </message>
    <message>
        <source>Means by genotype.</source>
        <translation>各基因型的均值。</translation>
    </message>
    <message>
        <source>Odds ratios against %1, with 95% intervals.</source>
        <translation>相对于 %1 的比值比及 95% 区间。</translation>
    </message>
    <message>
        <source>Differences from %1, with 95% intervals.</source>
        <translation>与 %1 的差值及 95% 区间。</translation>
    </message>
    <message>
        <source>%1 %2 for each %3; P = %4</source>
        <translation>每个 %3 的%1为 %2；P = %4</translation>
    </message>
    <message>
        <source>%1, which is not significant after correction</source>
        <translation>%1，校正后不显著</translation>
    </message>
    <message>
        <source>%1 before correction and %2 after it</source>
        <translation>校正前 %1，校正后 %2</translation>
    </message>
    <message>
        <source>%1 %2 for %3, beyond the SNPs&apos; separate effects</source>
        <translation>%3：%1 %2，为超出各 SNP 单独效应的部分</translation>
    </message>
    <message>
        <source>%1; P = %2 for this pattern</source>
        <translation>%1；此模式的 P = %2</translation>
    </message>
    <message>
        <source>%1, in the held-out samples</source>
        <translation>%1（基于留出样本）</translation>
    </message>
    <message>
        <source>The best of a search is usually overestimated.</source>
        <translation>搜索所得的最佳结果通常会被高估。</translation>
    </message>
    <message>
        <source>a few samples, or unequal variances</source>
        <translation>少数样本或方差不齐</translation>
    </message>
    <message>
        <source>one variant that the SNPs mark between them</source>
        <translation>这些 SNP 共同标记的单个变异</translation>
    </message>
    <message>
        <source>the SNPs nearby</source>
        <translation>附近的 SNP</translation>
    </message>
    <message>
        <source>faulty genotyping</source>
        <translation>基因分型错误</translation>
    </message>
    <message>
        <source>poor DNA, or a group of samples with unusual calls</source>
        <translation>DNA 质量差，或一组分型结果异常的样本</translation>
    </message>
    <message>
        <source>the recorded plates or batches</source>
        <translation>所记录的分型板或批次</translation>
    </message>
    <message>
        <source>a covariate&apos;s curved effect</source>
        <translation>协变量的非线性效应</translation>
    </message>
    <message>
        <source>ancestry</source>
        <translation>祖源</translation>
    </message>
    <message>
        <source>a difference between the sexes</source>
        <translation>性别间的差异</translation>
    </message>
    <message>
        <source>the trait&apos;s scale</source>
        <translation>性状的尺度</translation>
    </message>
    <message>
        <source>Suspect samples</source>
        <translation>可疑样本</translation>
    </message>
    <message>
        <source>Removed samples</source>
        <translation>已剔除的样本</translation>
    </message>
    <message>
        <source>Removed SNPs</source>
        <translation>已剔除的 SNP</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行记录</translation>
    </message>
    <message>
        <source>Condition for keeping</source>
        <translation>保留条件</translation>
    </message>
    <message>
        <source>Condition for leaving out</source>
        <translation>剔除条件</translation>
    </message>
    <message>
        <source>Genotype combinations of under %1 samples are withheld, with others that would give them away.</source>
        <translation>样本少于 %1 个的基因型组合不予显示，可据以推算它们的其他组合也不显示。</translation>
    </message>
    <message>
        <source>Interaction of any pattern, beyond the separate effects: P = %1.</source>
        <translation>超出各自效应的任意模式交互作用：P = %1。</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>未检查：%1。</translation>
    </message>
    <message>
        <source>Each effect is that of the pattern named below the SNPs, beyond their separate effects. Where several patterns were tried, its interval and its P allow for that. The adjusted P is for an interaction of any pattern. It allows for the family of tests named below it, and for that family&apos;s share of the whole search; the bar is 0.05.</source>
        <translation>每个效应均为 SNP 下方所列模式超出各 SNP 单独效应的部分。若尝试过多种模式，其区间和 P 已计入这一点。校正 P 针对任意模式的交互作用，已计入其下方所列的检验族及该族在整个搜索中所占的份额；阈值为 0.05。</translation>
    </message>
    <message>
        <source>The trait by genotype, with 95% intervals. Lines that are not parallel show an interaction. Genotype combinations of under %1 samples are withheld, with others that would give them away.</source>
        <translation>各基因型的性状及 95% 区间。不平行的线表示存在交互作用。样本少于 %1 个的基因型组合不予显示，可据以推算它们的其他组合也不显示。</translation>
    </message>
    <message>
        <source>each copy of %1 combined with each copy of %2</source>
        <translation>%1 的每个拷贝与 %2 的每个拷贝相结合</translation>
    </message>
    <message>
        <source>95% interval of the mean</source>
        <translation>均值的 95% 区间</translation>
    </message>
    <message>
        <source>Grade in run %1</source>
        <translation>第 %1 次运行的等级</translation>
    </message>
    <message>
        <source>Adjusted P in run %1</source>
        <translation>第 %1 次运行的校正 P</translation>
    </message>
    <message>
        <source>Effect in run %1</source>
        <translation>第 %1 次运行的效应</translation>
    </message>
    <message>
        <source>The first findings, whatever their grade</source>
        <translation>排在最前的发现（不论等级）</translation>
    </message>
    <message>
        <source>Checked, and not explained by: %1.</source>
        <translation>已检查，且不能由以下因素解释：%1。</translation>
    </message>
    <message>
        <source>Hard calls were analysed, and any dosages in the files were not used.</source>
        <translation>分析的是硬判定基因型，未使用文件中的任何剂量。</translation>
    </message>
    <message>
        <source>There were imputed dosages for %1.</source>
        <translation>%1 有填补剂量。</translation>
    </message>
    <message>
        <source>The tests against the exposure used best-guess calls, the whole numbers nearest to the dosages.</source>
        <translation>针对暴露的检验使用最可能的基因型，即最接近剂量的整数。</translation>
    </message>
    <message>
        <source>Additive tests of single SNPs and of pairs, and interaction terms given main effects, were fitted on the dosages. Tests of whole genotype tables, rankings and searches used best-guess calls, the nearest whole numbers.</source>
        <translation>单个 SNP 和 SNP 对的加性检验，以及给定主效应的交互项，均用剂量拟合。整张基因型表的检验、排序和搜索使用最可能的基因型，即最接近的整数。</translation>
    </message>
    <message>
        <source>SNPs with a quality of imputation (INFO or R²) under %1</source>
        <translation>填补质量（INFO 或 R²）低于 %1 的 SNP</translation>
    </message>
    <message>
        <source>Quality of imputation</source>
        <translation>填补质量</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>枢纽</translation>
    </message>
    <message>
        <source>Each SNP&apos;s marginal epistasis: its interaction with all its partners together.</source>
        <translation>每个 SNP 的边际上位性：它与所有伙伴的总体交互作用。</translation>
    </message>
    <message>
        <source>Partners of hubs</source>
        <translation>枢纽的伙伴</translation>
    </message>
    <message>
        <source>The best loci&apos;s best partner in each stretch of the genome, with no correction.</source>
        <translation>最佳基因座在基因组每个区段中的最佳伙伴，未经校正。</translation>
    </message>
    <message>
        <source>Pairs of genes</source>
        <translation>基因对</translation>
    </message>
    <message>
        <source>The tests that take all pairs of two genes&apos; SNPs together.</source>
        <translation>将两个基因的所有 SNP 对一并考虑的检验。</translation>
    </message>
    <message>
        <source>Gene sets</source>
        <translation>基因集</translation>
    </message>
    <message>
        <source>P with all its partners: %1</source>
        <translation>与所有伙伴的 P：%1</translation>
    </message>
    <message>
        <source>No SNP could be tested for marginal epistasis</source>
        <translation>没有 SNP 可检验边际上位性</translation>
    </message>
    <message>
        <source>P = %1, which is significant after correction</source>
        <translation>P = %1，校正后显著</translation>
    </message>
    <message>
        <source>Only the best 100 loci have their partners saved.</source>
        <translation>只保存了前 100 个基因座的伙伴。</translation>
    </message>
    <message>
        <source>Every interaction between SNPs that the network does not connect.</source>
        <translation>网络未连接的 SNP 之间的所有交互作用。</translation>
    </message>
    <message>
        <source>Only sets that a network connects were graded. P values were Bonferroni-corrected for its %1 pairs, and for an upper bound on its connected sets of each larger size.</source>
        <translation>仅对网络连通的集合评级。P 值按其 %1 个 SNP 对作 Bonferroni 校正，更大的集合则按各大小连通集合数的上界校正。</translation>
    </message>
    <message>
        <source>Pairs of SNPs</source>
        <translation>SNP 对数</translation>
    </message>
    <message>
        <source>Best pair: %1</source>
        <translation>最佳对：%1</translation>
    </message>
    <message>
        <source>The strongest pairs of genes that passed the correction.</source>
        <translation>通过校正的最强基因对。</translation>
    </message>
    <message>
        <source>Genes and gene sets</source>
        <translation>基因与基因集</translation>
    </message>
    <message>
        <source>Each test takes all pairs of two genes&apos; SNPs together. Where LD makes several rows significant at the same loci, only the strongest is shown.</source>
        <translation>每项检验都将两个基因的所有 SNP 对一并考虑。若 LD 使相同位点上的多行显著，则只列出最强的一行。</translation>
    </message>
    <message>
        <source>A SNP belonged to every gene that held it, or else to the nearest within %1 kb. That gave %2 genes with %3.</source>
        <translation>SNP 归入包含它的每个基因，否则归入 %1 kb 内最近的基因。由此得到 %2 个基因，含 %3。</translation>
    </message>
    <message>
        <source>Each pair of SNPs had the score of the product of their best-guess allele counts under the null model. Two genes were tested by the sum of their pairs&apos; squared scores and by the largest, given their LD, and the two P values were joined by Cauchy&apos;s rule.</source>
        <translation>每个 SNP 对的得分为其最可能等位基因计数之积在零模型下的得分。在考虑 LD 的前提下，用各对得分的平方和及其最大值检验两个基因，并用 Cauchy 法合并两个 P 值。</translation>
    </message>
    <message>
        <source>Genes that overlapped or were in LD were not paired, and the MHC was left out where the build was known.</source>
        <translation>相互重叠或存在 LD 的基因不配对；基因组版本已知时略去 MHC。</translation>
    </message>
    <message>
        <source>Only the edges of a network were tested, with Bonferroni&apos;s correction for those %1.</source>
        <translation>仅检验了网络的边，并对这 %1 条边作 Bonferroni 校正。</translation>
    </message>
    <message>
        <source>P values were Bonferroni-corrected for the %1 pairs of genes.</source>
        <translation>P 值按 %1 个基因对作了 Bonferroni 校正。</translation>
    </message>
    <message>
        <source>Gene sets were tested by the sum over their unlinked pairs of SNPs. The %1 tests within a set and the %2 between two shared a second α of 0.05, each with Bonferroni&apos;s correction.</source>
        <translation>基因集用其不连锁 SNP 对之和检验。%1 项集内检验与 %2 项集间检验共享另一个 α = 0.05，各自作 Bonferroni 校正。</translation>
    </message>
    <message>
        <source>The sets were biological processes of the Gene Ontology (release 2022-07-01, CC BY 4.0).</source>
        <translation>基因集为 Gene Ontology 的生物过程（2022-07-01 版，CC BY 4.0）。</translation>
    </message>
    <message>
        <source>The squared scores were divided by their mean across the genome, %1.</source>
        <translation>得分的平方均除以其全基因组均值 %1。</translation>
    </message>
    <message>
        <source>Significant tests were repeated on other scales of the trait, and their best pairs of SNPs were checked for artefacts.</source>
        <translation>显著的检验在性状的其他尺度上重复进行，并核查了其最佳 SNP 对是否为假象。</translation>
    </message>
    <message>
        <source>Partners</source>
        <translation>伙伴</translation>
    </message>
    <message>
        <source>Sum of χ²</source>
        <translation>χ² 之和</translation>
    </message>
    <message>
        <source>Hubs: marginal epistasis</source>
        <translation>枢纽：边际上位性</translation>
    </message>
    <message>
        <source>This test adds up all pairs of a SNP, and so finds a hub whose partners are each too weak to show. By chance each partner adds 1 to the sum.</source>
        <translation>此检验把一个 SNP 的所有 SNP 对加总，从而找到各个伙伴都弱得无法单独显现的枢纽。随机情况下每个伙伴对总和贡献 1。</translation>
    </message>
    <message>
        <source>Each SNP&apos;s marginal epistasis, along the genome.</source>
        <translation>每个 SNP 的边际上位性沿基因组的分布。</translation>
    </message>
    <message>
        <source>Where the partners of %1 lie: the best pair in each stretch of the other chromosomes.</source>
        <translation>%1 的伙伴所在位置：其他染色体每个区段中的最佳 SNP 对。</translation>
    </message>
    <message>
        <source>Marginal epistasis %1 was tested by the sum of each SNP&apos;s squared interaction scores with its partners on other chromosomes, from hard calls and the null model&apos;s residuals.</source>
        <translation>边际上位性 %1 的检验统计量为每个 SNP 与其他染色体上伙伴的交互得分平方和，由硬判定基因型和零模型残差计算。</translation>
    </message>
    <message>
        <source>Its variance allowed for each sample&apos;s own, and P came from a saddlepoint approximation, Bonferroni-corrected for the %1 tested as a family of their own.</source>
        <translation>其方差考虑了每个样本各自的方差；P 由鞍点近似得到，并将所检验的 %1 作为单独的检验族进行 Bonferroni 校正。</translation>
    </message>
    <message>
        <source>The partners were a list of %1.</source>
        <translation>伙伴是列出的 %1。</translation>
    </message>
    <message>
        <source>The partners were an evenly spaced sample of %1.</source>
        <translation>伙伴是等间隔抽取的 %1。</translation>
    </message>
    <message>
        <source>The samples are widely related, so the test of marginal epistasis alone allowed for a polygenic background.</source>
        <translation>样本间普遍存在亲缘关系，因此仅边际上位性检验考虑了多基因背景。</translation>
    </message>
    <message>
        <source>Pairs of close relatives were left out of the sums.</source>
        <translation>近亲样本对未计入求和。</translation>
    </message>
    <message>
        <source>The pairs of SNPs along the edges of a network (%1 tests)</source>
        <translation>沿网络各边的 SNP 对（%1 次检验）</translation>
    </message>
    <message>
        <source>Marginal epistasis</source>
        <translation>边际上位性</translation>
    </message>
    <message>
        <source>pairs of genes</source>
        <translation>个基因对</translation>
    </message>
    <message>
        <source>The network&apos;s pairs</source>
        <translation>网络中的 SNP 对</translation>
    </message>
    <message>
        <source>The network&apos;s connected sets of %1</source>
        <translation>网络中 %1 个 SNP 的连通集合</translation>
    </message>
    <message>
        <source>Within %1</source>
        <translation>%1 内部</translation>
    </message>
    <message>
        <source>Pairs of genes tested, along the network&apos;s edges: %1.</source>
        <translation>沿网络各边检验的基因对：%1。</translation>
    </message>
    <message>
        <source>Pairs of genes tested: %1.</source>
        <translation>已检验的基因对：%1。</translation>
    </message>
    <message>
        <source>Gene sets tested: %1.</source>
        <translation>已检验的基因集：%1。</translation>
    </message>
    <message>
        <source>A SNP may act on another gene than the one that it lies in.</source>
        <translation>SNP 作用的基因可能并非它所在的基因。</translation>
    </message>
    <message>
        <source>Tests that passed the correction and then failed a check: %1.</source>
        <translation>通过校正但未通过核查的检验：%1。</translation>
    </message>
    <message>
        <source>Pairs of genes that interact: %1</source>
        <translation>存在交互作用的基因对：%1</translation>
    </message>
    <message>
        <source>Significant tests of gene sets: %1</source>
        <translation>显著的基因集检验：%1</translation>
    </message>
    <message>
        <source>No genes were shown to interact</source>
        <translation>未能证明任何基因之间存在交互作用</translation>
    </message>
    <message>
        <source>A test of sets asks whether any of their SNPs interact, and not whether they do so more than other genes&apos;. One pair of genes can make every set that holds it significant.</source>
        <translation>基因集检验考察的是其中是否有 SNP 发生交互，而非其交互是否多于其他基因。一个基因对就能使包含它的所有基因集显著。</translation>
    </message>
    <message>
        <source>A SNP needs ten carriers, and a partner on another chromosome.</source>
        <translation>SNP 需要十个携带者，以及另一条染色体上的一个伙伴。</translation>
    </message>
    <message>
        <source>Loci that pass the threshold, but depend on the scale or fail a check: %1.</source>
        <translation>达到阈值但依赖尺度或未通过某项检查的基因座：%1。</translation>
    </message>
    <message>
        <source>No locus is a significant hub of interactions</source>
        <translation>没有基因座是显著的交互作用枢纽</translation>
    </message>
    <message>
        <source>Loci that are significant hubs of interactions: %1</source>
        <translation>作为显著交互作用枢纽的基因座：%1</translation>
    </message>
    <message>
        <source>Not significant</source>
        <translation>不显著</translation>
    </message>
    <message>
        <source>For at least %1 of the pairs the regression could not be fitted, as when two SNPs have nearly the same genotypes, or when some genotypes occur only in cases or only in controls.</source>
        <translation>至少有 %1 个 SNP 对的回归无法拟合，例如两个 SNP 的基因型几乎相同，或某些基因型只出现在病例或对照中。</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>The model does not join these two</source>
        <translation>模型未将这两者相连</translation>
    </message>
    <message>
        <source>The second stage has found no SNPs that are worth joining.</source>
        <translation>第二阶段未发现值得相连的 SNP。</translation>
    </message>
    <message>
        <source>A second stage over all SNPs grew sets of up to 8 SNPs by the scores of their products in the training samples, and trained multiplicative attention within each set by gradient descent, on top of a model of the covariates and the SNPs&apos; separate effects. The sets&apos; evidence was added to their members&apos; scores.</source>
        <translation>第二阶段面向全部 SNP，依据乘积在训练样本中的得分逐步构建最多 8 个 SNP 的集合，并在协变量与各 SNP 单独效应的模型之上，用梯度下降训练每个集合内的乘性注意力。各集合的证据被加到其成员的得分中。</translation>
    </message>
    <message>
        <source>log₁₀ odds</source>
        <translation>log₁₀ 优势</translation>
    </message>
    <message>
        <source>The model&apos;s likeliest sets. Their odds allow for the search, but for no artefact: only a graded finding is evidence of an interaction.</source>
        <translation>模型中最可能的集合。其优势已考虑搜索范围，但未排查假象：只有经过评级的发现才是交互作用的证据。</translation>
    </message>
    <message>
        <source>Second stage: SNPs together</source>
        <translation>第二阶段：SNP 的共同作用</translation>
    </message>
    <message>
        <source>One model of the whole genome lets SNPs attend to each other, and adds what it learns to a model of their separate effects.</source>
        <translation>一个全基因组模型让 SNP 相互注意，并把所学内容加到各 SNP 单独效应的模型上。</translation>
    </message>
    <message>
        <source>The second stage as it trains. It starts from the SNPs&apos; separate effects.</source>
        <translation>第二阶段的训练过程。它以各 SNP 的单独效应为起点。</translation>
    </message>
    <message>
        <source>To rank the SNPs, a neural network (a transformer) was trained to predict the trait from genotypes.</source>
        <translation>为对 SNP 排序，训练了一个由基因型预测性状的神经网络（Transformer）。</translation>
    </message>
    <message>
        <source>First stage: SNPs one by one</source>
        <translation>第一阶段：逐个 SNP</translation>
    </message>
    <message>
        <source>No model of the first stage predicts the trait better than chance in the %1 or so samples kept for testing. Such a model sees only the effects of single SNPs.</source>
        <translation>在留作测试的约 %1 个样本中，第一阶段没有任何模型的预测优于随机。这类模型只能看到单个 SNP 的效应。</translation>
    </message>
    <message>
        <source>%1 (95% interval %2 to %3)</source>
        <translation>%1（95% 区间 %2 至 %3）</translation>
    </message>
    <message>
        <source>Interactions improve the prediction</source>
        <translation>交互作用改善了预测</translation>
    </message>
    <message>
        <source>Interactions do not measurably improve the prediction</source>
        <translation>交互作用对预测没有可测出的改善</translation>
    </message>
    <message>
        <source>In %1 held-out samples the AUC is %2 with interactions, and %3 from the SNPs&apos; separate effects: a gain of %4. Chance gives an AUC of 0.5.</source>
        <translation>在 %1 个留出样本中，含交互作用时 AUC 为 %2，仅用各 SNP 的单独效应时为 %3：提升 %4。随机预测的 AUC 为 0.5。</translation>
    </message>
    <message>
        <source>In %1 held-out samples R² is %2 with interactions, and %3 from the SNPs&apos; separate effects: a gain of %4.</source>
        <translation>在 %1 个留出样本中，含交互作用时 R² 为 %2，仅用各 SNP 的单独效应时为 %3：提升 %4。</translation>
    </message>
    <message>
        <source>What the covariates predict is not counted.</source>
        <translation>协变量所能预测的部分不计在内。</translation>
    </message>
    <message>
        <source>The SNPs&apos; separate effects</source>
        <translation>各 SNP 的单独效应</translation>
    </message>
    <message>
        <source>With interactions</source>
        <translation>含交互作用</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>提升</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>95% interval from</source>
        <translation>95% 区间下限</translation>
    </message>
    <message>
        <source>95% interval to</source>
        <translation>95% 区间上限</translation>
    </message>
    <message>
        <source>A cell shows how much two SNPs move the prediction together, beyond what each does alone. Cells that are only outlined are probably chance. Each SNP&apos;s chromosome follows its name.</source>
        <translation>单元格表示两个 SNP 在各自作用之外共同改变预测的程度。只有边框的单元格很可能出于偶然。每个 SNP 名称之后是其所在染色体。</translation>
    </message>
    <message>
        <source>Second stage</source>
        <translation>第二阶段</translation>
    </message>
    <message>
        <source>The gain from interactions was measured in held-out samples, with a percentile interval from 1,000 resamples. Families of up to a twentieth of the samples were held out and resampled whole.</source>
        <translation>交互作用带来的提升在留出样本中测量，区间为 1,000 次重抽样所得的百分位区间。不超过样本总数二十分之一的家系被整体留出和重抽样。</translation>
    </message>
    <message>
        <source>The model&apos;s interactions make the prediction worse, so they are probably noise</source>
        <translation>模型中的交互作用使预测变差，因此很可能是噪声</translation>
    </message>
    <message>
        <source>R² is that of the trait&apos;s normal scores.</source>
        <translation>R² 是针对性状的正态得分计算的。</translation>
    </message>
    <message>
        <source>Relatives were held out together, except in families of over a twentieth of the samples.</source>
        <translation>亲属被一同留出，但超过样本总数二十分之一的家系除外。</translation>
    </message>
    <message>
        <source>So that close relatives could share more than additive effects, the squares of their genetic correlations were added within families, with a weight of %1.</source>
        <translation>为了容许近亲共有加性效应以外的成分，模型在家系内加入了其遗传相关系数的平方，权重为 %1。</translation>
    </message>
    <message>
        <source>Significant loci were tested again on other scales, within any batches, given any ancestry that the SNPs could show and given their own region, and checked for faulty genotyping.</source>
        <translation>显著的基因座在其他尺度上、各批次内（如有）以及分别校正 SNP 所能显示的祖源和其所在区域后重新检验，并检查了基因分型错误。</translation>
    </message>
</context>
<context>
    <name>interloci::ui::Workspace</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>Use as filter</source>
        <translation>用作筛选</translation>
    </message>
    <message>
        <source>&amp;Preview report</source>
        <translation>预览报告(&amp;P)</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>The stars and notes are saved.</source>
        <translation>星标和备注已保存。</translation>
    </message>
    <message>
        <source>Follow &amp;up</source>
        <translation>后续分析(&amp;U)</translation>
    </message>
    <message>
        <source>Search &amp;combinations of the selection…</source>
        <translation>搜索所选内容的组合(&amp;C)…</translation>
    </message>
    <message>
        <source>Scan the selection&apos;s &amp;pairs…</source>
        <translation>扫描所选内容的 SNP 对(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Test a list of sets…</source>
        <translation>检验集合列表(&amp;T)…</translation>
    </message>
    <message>
        <source>Scan an &amp;exposure…</source>
        <translation>扫描暴露(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Rank again with other settings…</source>
        <translation>用其他设置重新排序(&amp;R)…</translation>
    </message>
    <message>
        <source>Test the findings in a &amp;second cohort…</source>
        <translation>在第二队列中检验发现(&amp;S)…</translation>
    </message>
    <message>
        <source>Simulate studies for their po&amp;wer…</source>
        <translation>模拟研究以估计效能(&amp;W)…</translation>
    </message>
    <message>
        <source>%1 more gave no SNP.</source>
        <translation>另有 %1 项未找到 SNP。</translation>
    </message>
    <message>
        <source>Test &amp;genes and pathways…</source>
        <translation>检验基因与通路(&amp;G)…</translation>
    </message>
    <message>
        <source>Scan for &amp;hubs…</source>
        <translation>扫描枢纽(&amp;H)…</translation>
    </message>
</context>
<context>
    <name>interloci::ui::WtcccPanel</name>
    <message>
        <source>1958 birth cohort</source>
        <translation>1958 年出生队列</translation>
    </message>
    <message>
        <source>blood donors</source>
        <translation>献血者</translation>
    </message>
    <message>
        <source>bipolar disorder</source>
        <translation>双相情感障碍</translation>
    </message>
    <message>
        <source>coronary artery disease</source>
        <translation>冠心病</translation>
    </message>
    <message>
        <source>Crohn&apos;s disease</source>
        <translation>克罗恩病</translation>
    </message>
    <message>
        <source>hypertension</source>
        <translation>高血压</translation>
    </message>
    <message>
        <source>rheumatoid arthritis</source>
        <translation>类风湿关节炎</translation>
    </message>
    <message>
        <source>type 1 diabetes</source>
        <translation>1 型糖尿病</translation>
    </message>
    <message>
        <source>type 2 diabetes</source>
        <translation>2 型糖尿病</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Which cohorts are cases, and which controls?</source>
        <translation>哪些队列是病例，哪些是对照？</translation>
    </message>
    <message>
        <source>What does each column hold?</source>
        <translation>各列是什么内容？</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>病例</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已剔除</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>SNP</source>
        <translation>SNP</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>分型结果</translation>
    </message>
    <message>
        <source>Allele 1</source>
        <translation>等位基因 1</translation>
    </message>
    <message>
        <source>Allele 2</source>
        <translation>等位基因 2</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Mark one column each as the SNP, the sample, and the call or its two alleles.</source>
        <translation>请各标出一列作为 SNP、样本，以及分型结果或其两个等位基因。</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>Find SNPs that act together on a trait.</source>
        <translation>寻找共同作用于性状的 SNP。</translation>
    </message>
    <message>
        <source>A study folder to open, or genotypes for a new study.</source>
        <translation>要打开的研究文件夹，或用于新研究的基因型文件。</translation>
    </message>
    <message>
        <source>Several studies are given. Give one.</source>
        <translation>指定了多项研究。请只指定一项。</translation>
    </message>
    <message>
        <source>There is no display. Start it from a desktop, or use interloci, which needs none.</source>
        <translation>没有显示环境。请从桌面启动，或使用无需显示环境的 interloci。</translation>
    </message>
</context>
</TS>
