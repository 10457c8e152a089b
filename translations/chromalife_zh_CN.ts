<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_US">
<context>
    <name>AnalysisText</name>
    <message>
        <source>1 block</source>
        <translation>1 个方块</translation>
    </message>
    <message numerus="yes">
        <source>%Ln blocks</source>
        <translation>
            <numerusform>%Ln 个方块</numerusform>
        </translation>
    </message>
    <message>
        <source>1 beehive</source>
        <translation>1 个蜂巢</translation>
    </message>
    <message numerus="yes">
        <source>%Ln beehives</source>
        <translation>
            <numerusform>%Ln 个蜂巢</numerusform>
        </translation>
    </message>
    <message>
        <source>1 loaf</source>
        <translation>1 个面包</translation>
    </message>
    <message numerus="yes">
        <source>%Ln loaves</source>
        <translation>
            <numerusform>%Ln 个面包</numerusform>
        </translation>
    </message>
    <message>
        <source>1 boat</source>
        <translation>1 个小船</translation>
    </message>
    <message numerus="yes">
        <source>%Ln boats</source>
        <translation>
            <numerusform>%Ln 个小船</numerusform>
        </translation>
    </message>
    <message>
        <source>1 ship</source>
        <translation>1 个大船</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ships</source>
        <translation>
            <numerusform>%Ln 个大船</numerusform>
        </translation>
    </message>
    <message>
        <source>1 tub</source>
        <translation>1 个浴盆</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tubs</source>
        <translation>
            <numerusform>%Ln 个浴盆</numerusform>
        </translation>
    </message>
    <message>
        <source>1 pond</source>
        <translation>1 个池塘</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ponds</source>
        <translation>
            <numerusform>%Ln 个池塘</numerusform>
        </translation>
    </message>
    <message>
        <source>1 barge</source>
        <translation>1 个驳船</translation>
    </message>
    <message numerus="yes">
        <source>%Ln barges</source>
        <translation>
            <numerusform>%Ln 个驳船</numerusform>
        </translation>
    </message>
    <message>
        <source>1 long boat</source>
        <translation>1 个长船</translation>
    </message>
    <message numerus="yes">
        <source>%Ln long boats</source>
        <translation>
            <numerusform>%Ln 个长船</numerusform>
        </translation>
    </message>
    <message>
        <source>1 mango</source>
        <translation>1 个芒果</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mangoes</source>
        <translation>
            <numerusform>%Ln 个芒果</numerusform>
        </translation>
    </message>
    <message>
        <source>1 eater</source>
        <translation>1 个吞噬者</translation>
    </message>
    <message numerus="yes">
        <source>%Ln eaters</source>
        <translation>
            <numerusform>%Ln 个吞噬者</numerusform>
        </translation>
    </message>
    <message>
        <source>1 ship-tie</source>
        <translation>1 个连船</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ship-ties</source>
        <translation>
            <numerusform>%Ln 个连船</numerusform>
        </translation>
    </message>
    <message>
        <source>1 half-bakery</source>
        <translation>1 个双面包</translation>
    </message>
    <message numerus="yes">
        <source>%Ln half-bakeries</source>
        <translation>
            <numerusform>%Ln 个双面包</numerusform>
        </translation>
    </message>
    <message>
        <source>1 blinker</source>
        <translation>1 个信号灯</translation>
    </message>
    <message numerus="yes">
        <source>%Ln blinkers</source>
        <translation>
            <numerusform>%Ln 个信号灯</numerusform>
        </translation>
    </message>
    <message>
        <source>1 toad</source>
        <translation>1 个蟾蜍</translation>
    </message>
    <message numerus="yes">
        <source>%Ln toads</source>
        <translation>
            <numerusform>%Ln 个蟾蜍</numerusform>
        </translation>
    </message>
    <message>
        <source>1 beacon</source>
        <translation>1 个灯塔</translation>
    </message>
    <message numerus="yes">
        <source>%Ln beacons</source>
        <translation>
            <numerusform>%Ln 个灯塔</numerusform>
        </translation>
    </message>
    <message>
        <source>1 pulsar</source>
        <translation>1 个脉冲星</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pulsars</source>
        <translation>
            <numerusform>%Ln 个脉冲星</numerusform>
        </translation>
    </message>
    <message>
        <source>1 pentadecathlon</source>
        <translation>1 个十五项全能</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pentadecathlons</source>
        <translation>
            <numerusform>%Ln 个十五项全能</numerusform>
        </translation>
    </message>
    <message>
        <source>1 glider</source>
        <translation>1 架滑翔机</translation>
    </message>
    <message numerus="yes">
        <source>%Ln gliders</source>
        <translation>
            <numerusform>%Ln 架滑翔机</numerusform>
        </translation>
    </message>
    <message>
        <source>1 lightweight spaceship</source>
        <translation>1 艘轻型飞船</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lightweight spaceships</source>
        <translation>
            <numerusform>%Ln 艘轻型飞船</numerusform>
        </translation>
    </message>
    <message>
        <source>1 middleweight spaceship</source>
        <translation>1 艘中型飞船</translation>
    </message>
    <message numerus="yes">
        <source>%Ln middleweight spaceships</source>
        <translation>
            <numerusform>%Ln 艘中型飞船</numerusform>
        </translation>
    </message>
    <message>
        <source>1 heavyweight spaceship</source>
        <translation>1 艘重型飞船</translation>
    </message>
    <message numerus="yes">
        <source>%Ln heavyweight spaceships</source>
        <translation>
            <numerusform>%Ln 艘重型飞船</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>northwest</source>
        <translation>西北</translation>
    </message>
    <message>
        <source>north</source>
        <translation>北</translation>
    </message>
    <message>
        <source>northeast</source>
        <translation>东北</translation>
    </message>
    <message>
        <source>west</source>
        <translation>西</translation>
    </message>
    <message>
        <source>east</source>
        <translation>东</translation>
    </message>
    <message>
        <source>southwest</source>
        <translation>西南</translation>
    </message>
    <message>
        <source>south</source>
        <translation>南</translation>
    </message>
    <message>
        <source>southeast</source>
        <translation>东南</translation>
    </message>
    <message>
        <source>%1 oblique</source>
        <translation>%1 斜向</translation>
    </message>
    <message>
        <source>%1 orthogonal</source>
        <translation>%1 正交</translation>
    </message>
    <message>
        <source>%1 diagonal</source>
        <translation>%1 对角</translation>
    </message>
    <message>
        <source>Spaceship, period %1, %2</source>
        <translation>飞船，周期 %1，%2</translation>
    </message>
    <message>
        <source>Still life</source>
        <translation>静物</translation>
    </message>
    <message>
        <source>Oscillator, period %1</source>
        <translation>振荡器，周期 %1</translation>
    </message>
    <message>
        <source>No live cells</source>
        <translation>没有活细胞</translation>
    </message>
    <message>
        <source>Spaceship, period %1, %2, heading %3</source>
        <translation>飞船，周期 %1，%2，向%3移动</translation>
    </message>
    <message>
        <source>Gun, period %1</source>
        <translation>枪，周期 %1</translation>
    </message>
    <message>
        <source>Puffer, period %1, %2, heading %3</source>
        <translation>喷烟机，周期 %1，%2，向%3移动</translation>
    </message>
    <message>
        <source>Dies at generation %1</source>
        <translation>在第 %1 代消亡</translation>
    </message>
    <message>
        <source>Settles at generation %1</source>
        <translation>在第 %1 代稳定</translation>
    </message>
    <message>
        <source>Unknown: no end found by generation %1, where the analysis reached its limit</source>
        <translation>未知：分析在第 %1 代达到上限，仍未见结局</translation>
    </message>
    <message>
        <source>%1 spaceship</source>
        <translation>%1飞船</translation>
    </message>
    <message>
        <source>%1-cell still life</source>
        <translation>%1 细胞静物</translation>
    </message>
    <message>
        <source>Period-%1 oscillator</source>
        <translation>周期 %1 振荡器</translation>
    </message>
    <message numerus="yes">
        <source>%Ln others</source>
        <translation>
            <numerusform>其他 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing</source>
        <extracomment>What stands between the items of a list such as &quot;2 blocks, 1 glider&quot;.</extracomment>
        <translation>无</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Nothing is left.</source>
        <translation>什么也没有留下。</translation>
    </message>
    <message>
        <source>It grows forever, so there is no census.</source>
        <translation>它会无限增长，因此无法普查。</translation>
    </message>
    <message>
        <source>It has not settled, so there is no census.</source>
        <translation>它尚未稳定，因此无法普查。</translation>
    </message>
    <message>
        <source>It is too large to be taken apart into objects.</source>
        <translation>它太大，无法拆分为物体。</translation>
    </message>
    <message>
        <source>Nothing; dies at %1</source>
        <translation>无；在第 %1 代消亡</translation>
    </message>
    <message>
        <source>%1; settles at %2</source>
        <translation>%1；在第 %2 代稳定</translation>
    </message>
    <message>
        <source>%1; destroys %2</source>
        <extracomment>Such as &quot;Gun, period 30; destroys 1 eater&quot;.</extracomment>
        <translation>%1；摧毁 %2</translation>
    </message>
    <message>
        <source>%1; restores %2 by %3</source>
        <extracomment>Such as &quot;1 eater; settles at 12; restores 1 eater by 12&quot;. %3 is a generation.</extracomment>
        <translation>%1；到第 %3 代恢复 %2</translation>
    </message>
    <message>
        <source>%1; restores %2 each time</source>
        <translation>%1；每次都恢复 %2</translation>
    </message>
    <message>
        <source>Population %1, box %2 × %3</source>
        <translation>细胞数 %1，边框 %2 × %3</translation>
    </message>
    <message>
        <source>Population %1 to %2, box %3 × %4</source>
        <translation>细胞数 %1 至 %2，边框 %3 × %4</translation>
    </message>
    <message>
        <source>Mod %1, heat %2, volatility %3</source>
        <translation>Mod %1，热度 %2，波动率 %3</translation>
    </message>
    <message>
        <source>Mod %1, heat %2</source>
        <translation>Mod %1，热度 %2</translation>
    </message>
    <message>
        <source>Already settled</source>
        <translation>已经稳定</translation>
    </message>
    <message>
        <source>Still changing at generation %1</source>
        <translation>第 %1 代时仍在变化</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 已损坏</translation>
    </message>
</context>
<context>
    <name>Bars</name>
    <message>
        <source>Main commands</source>
        <translation>常用命令</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>BookmarkDialog</name>
    <message>
        <source>Bookmark Generation %1</source>
        <translation>为第 %1 代添加书签</translation>
    </message>
    <message>
        <source>&amp;Name for generation %1:</source>
        <translation>第 %1 代的名称(&amp;N)：</translation>
    </message>
    <message>
        <source>Bookmark %L1</source>
        <translation>书签 %L1</translation>
    </message>
    <message>
        <source>Add Bookmark</source>
        <translation>添加书签</translation>
    </message>
    <message>
        <source>Rename Bookmark</source>
        <translation>重命名书签</translation>
    </message>
</context>
<context>
    <name>CellTip</name>
    <message>
        <source>It stays dead.</source>
        <translation>它将保持死亡。</translation>
    </message>
    <message>
        <source>It survives and keeps its color.</source>
        <translation>它将存活并保持原色。</translation>
    </message>
    <message>
        <source>It will die, because those are too few.</source>
        <translation>它将因邻居太少而死亡。</translation>
    </message>
    <message>
        <source>It will die, because those are too many.</source>
        <translation>它将因邻居太多而死亡。</translation>
    </message>
    <message>
        <source>It will die.</source>
        <translation>它将死亡。</translation>
    </message>
    <message>
        <source>Explanation of the cell</source>
        <translation>细胞说明</translation>
    </message>
    <message>
        <source>Live cell. Live neighbors: %1</source>
        <translation>活细胞。活邻居数：%1</translation>
    </message>
    <message>
        <source>Dead cell. Live neighbors: %1</source>
        <translation>死细胞。活邻居数：%1</translation>
    </message>
    <message>
        <source>In this rule it matters how they are arranged.</source>
        <translation>在此规则中，它们的排列方式也有影响。</translation>
    </message>
    <message>
        <source>The rule lets a cell survive with: %1</source>
        <translation>按此规则，细胞存活所需的邻居数：%1</translation>
    </message>
    <message>
        <source>The rule lets a cell be born with: %1</source>
        <translation>按此规则，细胞诞生所需的邻居数：%1</translation>
    </message>
    <message>
        <source>mean, %1</source>
        <translation>平均，%1</translation>
    </message>
    <message>
        <source>It will be born in the mean of their colors.</source>
        <translation>它将以它们的平均颜色诞生。</translation>
    </message>
    <message>
        <source>It keeps its state.</source>
        <translation>它保持原状态。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一代：%1</translation>
    </message>
    <message>
        <source>%1. Live neighbors: %2</source>
        <translation>%1。活邻居：%2</translation>
    </message>
    <message>
        <source>This rule counts that as %1.</source>
        <translation>此规则将其计为 %1。</translation>
    </message>
</context>
<context>
    <name>ChartPicture</name>
    <message>
        <source>Generation</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Births</source>
        <translation>诞生</translation>
    </message>
    <message>
        <source>Deaths</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>突变</translation>
    </message>
    <message>
        <source>Samples only: generations were jumped over</source>
        <translation>仅为采样：部分代已被跳过</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1（对数刻度）</translation>
    </message>
</context>
<context>
    <name>CircuitText</name>
    <message>
        <source>along (%1, %2)</source>
        <translation>沿 (%1, %2)</translation>
    </message>
    <message>
        <source>east</source>
        <translation>东</translation>
    </message>
    <message>
        <source>west</source>
        <translation>西</translation>
    </message>
    <message>
        <source>northeast</source>
        <translation>东北</translation>
    </message>
    <message>
        <source>northwest</source>
        <translation>西北</translation>
    </message>
    <message>
        <source>north</source>
        <translation>北</translation>
    </message>
    <message>
        <source>southeast</source>
        <translation>东南</translation>
    </message>
    <message>
        <source>southwest</source>
        <translation>西南</translation>
    </message>
    <message>
        <source>south</source>
        <translation>南</translation>
    </message>
    <message>
        <source>Glider</source>
        <translation>滑翔机</translation>
    </message>
    <message>
        <source>Lightweight spaceship</source>
        <translation>轻型飞船</translation>
    </message>
    <message>
        <source>Middleweight spaceship</source>
        <translation>中型飞船</translation>
    </message>
    <message>
        <source>Heavyweight spaceship</source>
        <translation>重型飞船</translation>
    </message>
    <message>
        <source>Herschel</source>
        <translation>赫歇尔</translation>
    </message>
    <message>
        <source>%1, heading %2</source>
        <extracomment>A kind of spaceship, and a direction such as &quot;southeast&quot;.</extracomment>
        <translation>%1，朝向 %2</translation>
    </message>
    <message>
        <source>Heading %1, lane %2, timing %3, odd parity</source>
        <translation>朝向 %1，航道 %2，时序 %3，奇</translation>
    </message>
    <message>
        <source>Heading %1, lane %2, timing %3, even parity</source>
        <translation>朝向 %1，航道 %2，时序 %3，偶</translation>
    </message>
    <message>
        <source>Separation in half-diagonals: %1</source>
        <translation>间距（半对角线）：%1</translation>
    </message>
    <message>
        <source>Separation in lanes: %1</source>
        <translation>间距（航道）：%1</translation>
    </message>
    <message>
        <source>Delay of the second at the crossing: %1</source>
        <translation>第二个在交叉点的延迟：%1</translation>
    </message>
    <message>
        <source>Delay of the second: %1</source>
        <translation>第二个的延迟：%1</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>输入：%1</translation>
    </message>
    <message>
        <source>Output: %1, delay %2</source>
        <translation>输出：%1，延迟 %2</translation>
    </message>
    <message>
        <source>Inputs for each cycle: %1</source>
        <translation>每个循环的输入数：%1</translation>
    </message>
    <message>
        <source>Period: %1</source>
        <translation>周期：%1</translation>
    </message>
    <message>
        <source>Repeat time: %1</source>
        <translation>重复时间：%1</translation>
    </message>
    <message>
        <source>%1, period %2. %3</source>
        <extracomment>A kind of spaceship, a number of generations, and &quot;Heading southeast, lane 3, …&quot;.</extracomment>
        <translation>%1，周期 %2。%3</translation>
    </message>
    <message>
        <source>%1, unevenly spaced. %2</source>
        <translation>%1，间隔不均。%2</translation>
    </message>
    <message>
        <source>Further outputs: %1</source>
        <translation>其他输出：%1</translation>
    </message>
    <message>
        <source>The stream is too fast: its spacing is %1, and the part needs %2.</source>
        <translation>该流太快：其间隔为 %1，而部件需要 %2。</translation>
    </message>
    <message>
        <source>The stream does not fit: its spacing of %1 is no multiple of the part’s period, %2.</source>
        <translation>该流不匹配：其间隔 %1 不是部件周期 %2 的倍数。</translation>
    </message>
    <message>
        <source>This part does not work with the Herschel that it would get here.</source>
        <translation>此部件无法处理在此处会收到的 Herschel。</translation>
    </message>
    <message>
        <source>Other cells are near enough to disturb the part.</source>
        <translation>附近有其他细胞，会干扰该部件。</translation>
    </message>
    <message>
        <source>Spaceships in the way, which will be removed: %1</source>
        <translation>挡路且将被移除的飞船：%1</translation>
    </message>
    <message>
        <source>Something is in the way at the marked place.</source>
        <translation>标记处有障碍。</translation>
    </message>
    <message>
        <source>Something is in the way at the marked place. The most that works is %1.</source>
        <translation>标记处有障碍。最多可行的是 %1。</translation>
    </message>
    <message>
        <source>Only still lifes, oscillators and spaceships can go back in time.</source>
        <translation>只有静物、振荡器和飞船可以回溯。</translation>
    </message>
    <message>
        <source>This rule’s background alternates, so the number of generations must be even.</source>
        <translation>此规则的背景会交替变化，因此代数必须为偶数。</translation>
    </message>
    <message>
        <source>That would take too many cells or generations.</source>
        <translation>这需要的细胞或代数太多。</translation>
    </message>
    <message>
        <source>B-heptomino</source>
        <translation>B 形七格骨牌</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>The value is empty.</source>
        <translation>值为空。</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>“%1”不是 %2 之一。</translation>
    </message>
    <message>
        <source>The rule and grid, such as B3/S23, HighLife or B3/S23:T20,20</source>
        <translation>规则和网格，如 B3/S23、HighLife 或 B3/S23:T20,20</translation>
    </message>
    <message>
        <source>The chance that a generation mutates a cell; 0 is off</source>
        <translation>每一代有一个细胞突变的概率；0 为关闭</translation>
    </message>
    <message>
        <source>The seed of all that is random</source>
        <translation>所有随机过程的种子</translation>
    </message>
    <message>
        <source>At generation %1 the board needs more memory than it may use.</source>
        <translation>在第 %1 代，棋盘所需内存超出了限额。</translation>
    </message>
    <message>
        <source>At generation %1 the cells reach the edge of the universe, 2^62 cells from the origin.</source>
        <translation>在第 %1 代，细胞到达了距原点 2^62 格的宇宙边缘。</translation>
    </message>
    <message>
        <source>Run a pattern until it settles, and list what is left</source>
        <translation>运行图案直至稳定，并列出留下的物体</translation>
    </message>
    <message>
        <source>%1… %2%</source>
        <translation>%1… %2%</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>正在写入</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>Write the board in the format of this extension, or as RLE for -</source>
        <translation>按此扩展名的格式写出棋盘，用 - 则输出 RLE</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Say what a pattern is: its kind, period, speed and name</source>
        <translation>识别图案：类型、周期、速度和名称</translation>
    </message>
    <message>
        <source>Conway’s Game of Life in color, without a display</source>
        <translation>彩色的康威生命游戏，无需图形界面</translation>
    </message>
    <message>
        <source>Add --help to see the usage.</source>
        <translation>加上 --help 可查看用法。</translation>
    </message>
    <message>
        <source>Show each generation in the terminal until Ctrl-C</source>
        <translation>在终端中逐代显示，直到按下 Ctrl+C</translation>
    </message>
    <message>
        <source>Stop after this many generations</source>
        <translation>运行指定代数后停止</translation>
    </message>
    <message>
        <source>Milliseconds from one generation to the next; 100 by default</source>
        <translation>相邻两代间隔的毫秒数；默认为 100</translation>
    </message>
    <message>
        <source>Print rows of 0 and 1, even on a terminal</source>
        <translation>即使在终端中也输出由 0 和 1 组成的行</translation>
    </message>
    <message>
        <source>%1: The board is too large to print as digits.</source>
        <translation>%1：棋盘太大，无法以数字形式输出。</translation>
    </message>
    <message>
        <source>The size of a cell; by default it follows from --fit</source>
        <translation>细胞的大小；默认由 --fit 决定</translation>
    </message>
    <message>
        <source>Without --cell, the most that a side may have; 1024 by default</source>
        <translation>未指定 --cell 时的最大边长；默认为 1024</translation>
    </message>
    <message>
        <source>Show only these cells; the others still run</source>
        <translation>只显示这些细胞；其余细胞照常演化</translation>
    </message>
    <message>
        <source>Room around the live cells of an unbounded board</source>
        <translation>无界棋盘上活细胞周围的边距</translation>
    </message>
    <message>
        <source>Draw grid lines, if a cell has 4 pixels or more</source>
        <translation>细胞不小于 4 像素时绘制网格线</translation>
    </message>
    <message>
        <source>The background; dark by default</source>
        <translation>背景；默认为 dark</translation>
    </message>
    <message>
        <source>Start this many generations after the file’s own</source>
        <translation>从文件的代数起，经过指定代数后开始</translation>
    </message>
    <message>
        <source>Generations from one frame to the next; 1 by default</source>
        <translation>相邻两帧间隔的代数；默认为 1</translation>
    </message>
    <message>
        <source>Frames a second; 10 by default</source>
        <translation>每秒帧数；默认为 10</translation>
    </message>
    <message>
        <source>%1: That would go beyond the last generation, 2^62.</source>
        <translation>%1：这会超过最后一代，即第 2^62 代。</translation>
    </message>
    <message>
        <source>“%1” is not a top-left cell and a size, such as -10,-5,20,10.</source>
        <translation>“%1”不是左上角坐标加尺寸（如 -10,-5,20,10）。</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>正在绘制</translation>
    </message>
    <message>
        <source>The cells loop, but their colors jump where the loop starts over.</source>
        <translation>细胞可以循环，但颜色会在循环重新开始时跳变。</translation>
    </message>
    <message>
        <source>The loop starts at generation %1, where its colors have settled. Add --from 0 to start at once.</source>
        <translation>循环从颜色已稳定的第 %1 代开始。加上 --from 0 可立即开始。</translation>
    </message>
    <message>
        <source>Advance a pattern, or convert it to another format</source>
        <translation>演化图案，或将其转换为其他格式</translation>
    </message>
    <message>
        <source>Advance by this many generations from the file’s own</source>
        <translation>从文件的代数起演化指定代数</translation>
    </message>
    <message>
        <source>Print the result as JSON</source>
        <translation>以 JSON 输出结果</translation>
    </message>
    <message>
        <source>Write each generation’s population, births and deaths</source>
        <translation>写出每一代的细胞数、诞生数和死亡数</translation>
    </message>
    <message>
        <source>How to compute; the result is the same</source>
        <translation>计算方式；结果相同</translation>
    </message>
    <message>
        <source>How many threads to use; 0, the default, is one for each core</source>
        <translation>使用的线程数；默认为 0，即每个核心一个</translation>
    </message>
    <message>
        <source>Only one of --json, -o - and --csv - can have the standard output.</source>
        <translation>--json、-o - 和 --csv - 中只能有一个使用标准输出。</translation>
    </message>
    <message>
        <source>Generation %1: population %2, %3 by %4 cells, rule %5</source>
        <translation>第 %1 代：细胞数 %2，%3 × %4 格，规则 %5</translation>
    </message>
    <message>
        <source>Write a board of random cells</source>
        <translation>生成由随机细胞组成的棋盘</translation>
    </message>
    <message>
        <source>Width and height, such as 50x50</source>
        <translation>宽度和高度，如 50x50</translation>
    </message>
    <message>
        <source>The share of live cells; 0.2 by default</source>
        <translation>活细胞的比例；默认为 0.2</translation>
    </message>
    <message>
        <source>A random color for each cell by default</source>
        <translation>默认为每个细胞随机取色</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 50x50.</source>
        <translation>“%1”不是形如 50x50 的尺寸。</translation>
    </message>
    <message>
        <source>A soup may have up to %1 cells on a side and %2 in all.</source>
        <translation>随机汤的边长最多为 %1 格，总共最多 %2 格。</translation>
    </message>
    <message>
        <source>Generation %1, population %2</source>
        <translation>第 %1 代，细胞数 %2</translation>
    </message>
    <message>
        <source>Generation %1, population %2, scale 1:%3</source>
        <translation>第 %1 代，细胞数 %2，比例 1:%3</translation>
    </message>
    <message>
        <source>Start with a command, as in “chromalife-cli play FILE”. --help lists them all.</source>
        <translation>请以命令开头，如“chromalife-cli play 文件”。用 --help 可列出所有命令。</translation>
    </message>
    <message>
        <source>%1: --csv writes a table of populations, which would replace the pattern in this file. Give it a name of its own.</source>
        <translation>%1：--csv 会写出细胞数表格，从而替换此文件中的图案。请为它另取一个文件名。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>%1 (required)</source>
        <translation>%1（必需）</translation>
    </message>
    <message>
        <source>“%1” was not expected.</source>
        <translation>“%1”是多余或未知的参数。</translation>
    </message>
    <message>
        <source>%1 takes one value, and may be given only once.</source>
        <translation>%1 需要一个值，且只能指定一次。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>%1: The picture would replace the pattern in this file. Give it a name of its own.</source>
        <translation>%1：图片会替换此文件中的图案。请为它另取一个文件名。</translation>
    </message>
    <message>
        <source>%1 (Ctrl-C quits)</source>
        <translation>%1（按 Ctrl+C 退出）</translation>
    </message>
    <message>
        <source>A pattern in any format or a project, or - for standard input</source>
        <translation>任意格式的图案或项目，- 表示标准输入</translation>
    </message>
    <message>
        <source>Also look for .rule files there; may be given several times</source>
        <translation>也在该处查找 .rule 文件；可多次指定</translation>
    </message>
    <message>
        <source>“%1” is not a folder.</source>
        <translation>“%1”不是文件夹。</translation>
    </message>
    <message>
        <source>The color of a picture’s dead cells; black by default</source>
        <translation>图片中死细胞的颜色；默认为黑色</translation>
    </message>
    <message>
        <source>“%1” is not white, black or a color such as ff8000.</source>
        <translation>“%1”不是 white、black 或 ff8000 这样的颜色。</translation>
    </message>
    <message>
        <source>%1 Add --invert to take the other.</source>
        <translation>%1 加上 --invert 可改用另一个。</translation>
    </message>
    <message>
        <source>%1 Add --swap-xy to read them so.</source>
        <translation>%1 加上 --swap-xy 可按此读取。</translation>
    </message>
    <message>
        <source>%1 Add --dead white to make it dead.</source>
        <translation>%1 加上 --dead white 可将白色视为死细胞。</translation>
    </message>
    <message>
        <source>%1: Only a project (.chromalife) keeps %2.</source>
        <translation>%1：只有项目 (.chromalife) 能保留%2。</translation>
    </message>
    <message>
        <source>%1: This file holds more than the pattern that was read from it, so it is not written over. Give the output a name of its own.</source>
        <translation>%1：此文件包含所读图案之外的内容，因此不会被覆盖。请为输出另取名称。</translation>
    </message>
    <message>
        <source>what --rule drops</source>
        <translation>--rule 丢弃的内容</translation>
    </message>
    <message>
        <source>%1: Writing over the input would lose %2. Give the output a name of its own.</source>
        <translation>%1：覆盖输入文件会丢失%2。请为输出另取名称。</translation>
    </message>
    <message>
        <source>Of a board in two symbols, take the other one for alive</source>
        <translation>对于由两种符号组成的棋盘，将另一种视为存活</translation>
    </message>
    <message>
        <source>Read a list of coordinates as row and column</source>
        <translation>将坐标列表按行、列读取</translation>
    </message>
    <message>
        <source>Count the objects as they stand, without running</source>
        <translation>按现状统计对象，不运行</translation>
    </message>
    <message>
        <source>Analyzing</source>
        <translation>正在分析</translation>
    </message>
    <message>
        <source>It is too large to be taken apart into objects.</source>
        <translation>它太大，无法拆分为物体。</translation>
    </message>
    <message>
        <source>Other cells: %1</source>
        <translation>其他细胞：%1</translation>
    </message>
    <message>
        <source>Check the boards that your own program printed</source>
        <translation>检查你的程序打印的棋盘</translation>
    </message>
    <message>
        <source>What the program printed, or - for standard input</source>
        <translation>程序的输出，- 表示标准输入</translation>
    </message>
    <message>
        <source>The edges of the board are meant to wrap</source>
        <translation>棋盘的边界应当环绕</translation>
    </message>
    <message>
        <source>Give either --torus or a rule with a grid, not both.</source>
        <translation>请指定 --torus 或带网格的规则，不要同时指定。</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>The first wrong cell: %1, all counted from 0.</source>
        <translation>第一个错误的细胞：%1，均从 0 起算。</translation>
    </message>
    <message>
        <source>In the board before, it and its neighbors were:</source>
        <translation>在前一个棋盘中，它及其邻居为：</translation>
    </message>
    <message>
        <source>Print each board as a Python list of (red, green, blue)</source>
        <translation>将每个棋盘打印为 (红, 绿, 蓝) 的 Python 列表</translation>
    </message>
    <message>
        <source>Draw a pattern as a PNG, an SVG, an animated GIF or a video</source>
        <translation>将图案绘制为 PNG、SVG、GIF 动画或视频</translation>
    </message>
    <message>
        <source>A name that ends in .png, .svg, .gif, .mp4 or .webm</source>
        <translation>以 .png、.svg、.gif、.mp4 或 .webm 结尾的名称</translation>
    </message>
    <message>
        <source>The exact size in pixels, such as 1920x1080; not for an SVG</source>
        <translation>精确的像素尺寸，如 1920x1080；不适用于 SVG</translation>
    </message>
    <message>
        <source>In place of the style’s: a color such as ff8000, or transparent</source>
        <translation>代替样式的背景：ff8000 这样的颜色，或 transparent</translation>
    </message>
    <message>
        <source>Write the labels into an SVG</source>
        <translation>将标注写入 SVG</translation>
    </message>
    <message>
        <source>Of an animation; by default one seamless loop, or else 100</source>
        <translation>动画的帧数；默认为一个无缝循环，否则为 100</translation>
    </message>
    <message>
        <source>In place of --frames; 10 for a video by default</source>
        <translation>代替 --frames；视频默认为 10</translation>
    </message>
    <message>
        <source>A loop goes forward and back unless the pattern repeats; by default a video is a loop, and a GIF goes forward</source>
        <translation>除非图案自身重复，循环会往返播放；视频默认循环，GIF 默认正向播放</translation>
    </message>
    <message>
        <source>How long the ends stay; 1 by default, or 0 if it goes only forward</source>
        <translation>首尾停留的时长；默认为 1，仅正向播放时为 0</translation>
    </message>
    <message>
        <source>Let cells fade out over a few frames</source>
        <translation>让细胞在几帧内淡出</translation>
    </message>
    <message>
        <source>Only a GIF or a video can have more than one frame.</source>
        <translation>只有 GIF 或视频可以有多帧。</translation>
    </message>
    <message>
        <source>Give either --frames or --duration.</source>
        <translation>请指定 --frames 或 --duration 之一。</translation>
    </message>
    <message>
        <source>The command line writes labels only into an SVG. The editor exports them in every format.</source>
        <translation>命令行只能将标注写入 SVG。编辑器可在所有格式中导出标注。</translation>
    </message>
    <message>
        <source>An SVG scales to any size, so it takes no --size.</source>
        <translation>SVG 可任意缩放，因此不接受 --size。</translation>
    </message>
    <message>
        <source>“%1” is not a size such as 1920x1080, with sides from 16 to 8192.</source>
        <translation>“%1”不是 1920x1080 这样边长为 16 到 8192 的尺寸。</translation>
    </message>
    <message>
        <source>“%1” is not transparent, white, black or a color such as ff8000.</source>
        <translation>“%1”不是 transparent、white、black 或 ff8000 这样的颜色。</translation>
    </message>
    <message>
        <source>“%1” does not end in .png, .svg, .gif, .mp4 or .webm.</source>
        <translation>“%1”不以 .png、.svg、.gif、.mp4 或 .webm 结尾。</translation>
    </message>
    <message>
        <source>Search for an oscillator, a spaceship, a predecessor or the rest of a drawing</source>
        <translation>搜索振荡器、飞船、前身或补全图案</translation>
    </message>
    <message>
        <source>Find a pattern whose phases together fit in this size</source>
        <translation>查找所有相位都能容纳在此尺寸内的图案</translation>
    </message>
    <message>
        <source>Find a pattern that becomes this one</source>
        <translation>查找会演变为此图案的图案</translation>
    </message>
    <message>
        <source>Add cells to make this a still life or an oscillator</source>
        <translation>添加细胞，使其成为静物或振荡器</translation>
    </message>
    <message>
        <source>The exact period; 1 by default</source>
        <translation>精确周期；默认为 1</translation>
    </message>
    <message>
        <source>With --size: how far it moves in a period</source>
        <translation>与 --size 同用：每个周期移动的距离</translation>
    </message>
    <message>
        <source>“%1” is not a move such as 1,0.</source>
        <translation>“%1”不是形如 1,0 的位移。</translation>
    </message>
    <message>
        <source>With --before: how many generations back; 1 by default</source>
        <translation>与 --before 同用：回溯的代数；默认为 1</translation>
    </message>
    <message>
        <source>How far beyond the file’s cells to search; 3 by default</source>
        <translation>在文件的细胞之外搜索多远；默认为 3</translation>
    </message>
    <message>
        <source>Go on to a pattern with the fewest cells</source>
        <translation>继续搜索细胞最少的图案</translation>
    </message>
    <message>
        <source>Stop after this long</source>
        <translation>经过这么长时间后停止</translation>
    </message>
    <message>
        <source>The solver’s memory limit; 2048 by default</source>
        <translation>求解器的内存上限；默认为 2048</translation>
    </message>
    <message>
        <source>Give exactly one of --size, --before and --complete.</source>
        <translation>请在 --size、--before 和 --complete 中恰好指定一个。</translation>
    </message>
    <message>
        <source>%1 does not go with %2.</source>
        <translation>%1 不能与 %2 同用。</translation>
    </message>
    <message>
        <source>%1: What is found would replace the input. Give the output a name of its own.</source>
        <translation>%1：搜索结果会覆盖输入。请为输出另取名称。</translation>
    </message>
    <message>
        <source>%1: Reading it takes more memory than --memory allows.</source>
        <translation>%1：读取所需的内存超过 --memory 的限制。</translation>
    </message>
    <message>
        <source>The memory budget for reading and running; 2048 by default</source>
        <translation>读取和运行的内存预算；默认为 2048</translation>
    </message>
    <message>
        <source>%1 Add %2 to let it.</source>
        <translation>%1 加上 %2 即可允许。</translation>
    </message>
    <message>
        <source>Run a Lua script, such as one written for Golly</source>
        <translation>运行 Lua 脚本，例如为 Golly 编写的脚本</translation>
    </message>
    <message>
        <source>A Lua script</source>
        <translation>Lua 脚本</translation>
    </message>
    <message>
        <source>The pattern or project to start from; an empty plane by default</source>
        <translation>起始图案或项目；默认为空白平面</translation>
    </message>
    <message>
        <source>The selection to start with</source>
        <translation>初始选区</translation>
    </message>
    <message>
        <source>“%1” is not a rectangle such as -5,0,20,10.</source>
        <translation>“%1”不是形如 -5,0,20,10 的矩形。</translation>
    </message>
    <message>
        <source>The answer to the script’s next question; may be given several times</source>
        <translation>对脚本下一个问题的回答；可多次指定</translation>
    </message>
    <message>
        <source>Let the script read this file or folder; may be given several times</source>
        <translation>允许脚本读取此文件或文件夹；可多次指定</translation>
    </message>
    <message>
        <source>Let the script change this file or folder; may be given several times</source>
        <translation>允许脚本修改此文件或文件夹；可多次指定</translation>
    </message>
    <message>
        <source>Let the script do all that you can: use any file and run programs</source>
        <translation>允许脚本做您能做的一切：使用任何文件并运行程序</translation>
    </message>
    <message>
        <source>The script’s memory limit; 2048 by default</source>
        <translation>脚本的内存上限；默认为 2048</translation>
    </message>
    <message>
        <source>called from %1</source>
        <translation>调用自 %1</translation>
    </message>
    <message>
        <source>--select: The rectangle reaches beyond the board.</source>
        <translation>--select：矩形超出了棋盘。</translation>
    </message>
    <message>
        <source>Of the first generation</source>
        <translation>针对第一代</translation>
    </message>
    <message>
        <source>%1: The script ended in another document, so this one would be lost. Name another file with -o.</source>
        <translation>%1：脚本结束于另一个文档，因此此文档会丢失。请用 -o 指定其他文件。</translation>
    </message>
    <message>
        <source>The script did not ask for every --answer.</source>
        <translation>脚本没有用完所有的 --answer。</translation>
    </message>
</context>
<context>
    <name>CommandDescriptions</name>
    <message>
        <source>Change the speed of the run</source>
        <translation>更改运行速度</translation>
    </message>
    <message>
        <source>Load a pattern, a project or a board of 0s and 1s, or import a logo or a photo</source>
        <translation>载入图案、项目或由 0 和 1 组成的棋盘，或导入标志或照片</translation>
    </message>
    <message>
        <source>An image, an animation or a video: PNG, SVG, GIF, MP4 or WebM</source>
        <translation>图像、动画或视频：PNG、SVG、GIF、MP4 或 WebM</translation>
    </message>
    <message>
        <source>A copy of the board as RLE, macrocell, text, CSV or JSON</source>
        <translation>棋盘的 RLE、macrocell、文本、CSV 或 JSON 副本</translation>
    </message>
    <message>
        <source>Change the rule or the mutation, resize the board, or wrap its edges as a torus</source>
        <translation>更改规则或突变、调整棋盘大小，或将边缘连成环面</translation>
    </message>
    <message>
        <source>Plain RLE for a forum</source>
        <translation>用于论坛的纯 RLE</translation>
    </message>
    <message>
        <source>Start a new soup</source>
        <translation>开始新的随机汤</translation>
    </message>
    <message>
        <source>Reset to the first generation</source>
        <translation>重置到第一代</translation>
    </message>
    <message>
        <source>Fullscreen, without menus and panels</source>
        <translation>全屏，不显示菜单和面板</translation>
    </message>
    <message>
        <source>The period, name and apgcode of an oscillator, a spaceship or a gun</source>
        <translation>振荡器、飞船或枪的周期、名称和 apgcode</translation>
    </message>
    <message>
        <source>Find the bug in the boards that your homework printed</source>
        <translation>在作业程序打印的棋盘中查找错误</translation>
    </message>
</context>
<context>
    <name>ConstraintTool</name>
    <message>
        <source>Left paints what the search must keep to, right takes it off. Esc leaves.</source>
        <translation>左键绘制搜索必须遵守的条件，右键去除。按 Esc 退出。</translation>
    </message>
</context>
<context>
    <name>EditorWords</name>
    <message>
        <source>Left and right</source>
        <translation>左右对称</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>上下对称</translation>
    </message>
    <message>
        <source>Both mirrors</source>
        <translation>双轴对称</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>对角对称</translation>
    </message>
    <message>
        <source>Half turn</source>
        <translation>180° 旋转</translation>
    </message>
    <message>
        <source>Quarter turn</source>
        <translation>90° 旋转</translation>
    </message>
    <message>
        <source>Eightfold</source>
        <translation>八重对称</translation>
    </message>
    <message>
        <source>Or (add cells)</source>
        <translation>或（添加细胞）</translation>
    </message>
    <message>
        <source>Copy (replace the box)</source>
        <translation>复制（替换区域）</translation>
    </message>
    <message>
        <source>Xor (toggle cells)</source>
        <translation>异或（反转细胞）</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>No symmetry</source>
        <translation>无对称</translation>
    </message>
</context>
<context>
    <name>EllipseTool</name>
    <message>
        <source>Ell&amp;ipse</source>
        <translation>椭圆(&amp;I)</translation>
    </message>
    <message>
        <source>Left draws an ellipse, right erases one. Shift makes it a circle.</source>
        <translation>左键绘制椭圆，右键擦除。按住 Shift 绘制正圆。</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
</context>
<context>
    <name>EraserTool</name>
    <message>
        <source>&amp;Eraser</source>
        <translation>橡皮擦(&amp;E)</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>拖动以擦除。</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
</context>
<context>
    <name>ExportText</name>
    <message>
        <source>An SVG can have up to %1 live cells, and be as many cells wide and high. Choose PNG or a smaller area.</source>
        <translation>SVG 最多可包含 %1 个活细胞，宽和高也不能超过这么多格。请选择 PNG 或更小的区域。</translation>
    </message>
    <message>
        <source>At this cell size, %1 × %2 cells go beyond the limit of %3 pixels in all and %4 on a side. Choose a smaller cell size or area.</source>
        <translation>按此细胞大小，%1 × %2 格将超出总计 %3 像素、边长 %4 像素的上限。请减小细胞大小或区域。</translation>
    </message>
    <message>
        <source>%1: The file would be larger than the limit of %2 MB. Choose fewer frames or a smaller size.</source>
        <translation>%1：文件将超出 %2 MB 的上限。请减少帧数或缩小尺寸。</translation>
    </message>
    <message>
        <source>The board is empty, so the picture is blank.</source>
        <translation>棋盘是空的，因此图片为空白。</translation>
    </message>
    <message>
        <source>No cell lies in this area, so the picture is blank.</source>
        <translation>此区域内没有细胞，因此图片为空白。</translation>
    </message>
    <message>
        <source>Video needs the ffmpeg program. On Debian and Ubuntu, install it with “sudo apt install ffmpeg”.</source>
        <translation>视频需要 ffmpeg 程序。在 Debian 和 Ubuntu 上可用“sudo apt install ffmpeg”安装。</translation>
    </message>
    <message>
        <source>An MP4 cannot be transparent. Choose WebM or GIF, or another background.</source>
        <translation>MP4 不能透明。请选择 WebM 或 GIF，或改用其他背景。</translation>
    </message>
</context>
<context>
    <name>EyedropperTool</name>
    <message>
        <source>E&amp;yedropper</source>
        <translation>吸管(&amp;Y)</translation>
    </message>
    <message>
        <source>That cell is dead, so it has no color to pick.</source>
        <translation>这是死细胞，没有颜色可取。</translation>
    </message>
    <message>
        <source>Click a cell to paint in its color and state.</source>
        <translation>单击细胞以使用其颜色和状态绘制。</translation>
    </message>
</context>
<context>
    <name>FillTool</name>
    <message>
        <source>&amp;Fill</source>
        <translation>填充(&amp;F)</translation>
    </message>
    <message>
        <source>Left fills an enclosed region or recolors touching cells, right erases touching cells.</source>
        <translation>左键填充封闭区域或为相连的细胞换色，右键擦除相连的细胞。</translation>
    </message>
    <message>
        <source>This region is not enclosed, so the fill would never end. Draw a closed outline first.</source>
        <translation>此区域未封闭，填充将无法结束。请先画出封闭的轮廓。</translation>
    </message>
    <message>
        <source>This region is too large to fill.</source>
        <translation>此区域太大，无法填充。</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
</context>
<context>
    <name>Finding</name>
    <message>
        <source>As it stands at generation %1</source>
        <translation>第 %1 代的现状</translation>
    </message>
    <message>
        <source>No live cells</source>
        <translation>没有活细胞</translation>
    </message>
    <message>
        <source>It is too large to be taken apart into objects.</source>
        <translation>它太大，无法拆分为物体。</translation>
    </message>
    <message>
        <source>Other cells</source>
        <translation>其他细胞</translation>
    </message>
    <message>
        <source>Not yet objects</source>
        <translation>尚未成为对象</translation>
    </message>
    <message>
        <source>Rotor</source>
        <translation>转子</translation>
    </message>
    <message>
        <source>Cells that change</source>
        <translation>变化的细胞</translation>
    </message>
    <message>
        <source>Stator</source>
        <translation>定子</translation>
    </message>
    <message>
        <source>Cells that stay</source>
        <translation>不变的细胞</translation>
    </message>
    <message>
        <source>Destroyed</source>
        <translation>已摧毁</translation>
    </message>
    <message>
        <source>Restored</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Restored each time</source>
        <translation>每次都恢复</translation>
    </message>
    <message>
        <source>Envelope</source>
        <translation>包络</translation>
    </message>
    <message>
        <source>Cells that it changes</source>
        <translation>它改变的细胞</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Zip archive</source>
        <translation>Zip 压缩包</translation>
    </message>
    <message>
        <source>Macrocell</source>
        <translation>Macrocell</translation>
    </message>
    <message>
        <source>MCell</source>
        <translation>MCell</translation>
    </message>
    <message>
        <source>RLE</source>
        <translation>RLE</translation>
    </message>
    <message>
        <source>BMP picture</source>
        <translation>BMP 图片</translation>
    </message>
    <message>
        <source>GIF picture</source>
        <translation>GIF 图片</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>JPEG 图片</translation>
    </message>
    <message>
        <source>PPM picture</source>
        <translation>PPM 图片</translation>
    </message>
    <message>
        <source>PGM picture</source>
        <translation>PGM 图片</translation>
    </message>
    <message>
        <source>PBM picture</source>
        <translation>PBM 图片</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>apgcode</source>
        <translation>apgcode</translation>
    </message>
    <message>
        <source>dblife</source>
        <translation>dblife</translation>
    </message>
    <message>
        <source>Board of 0s and 1s</source>
        <translation>0/1 棋盘</translation>
    </message>
    <message>
        <source>Board of 0s and 1s, with spaces</source>
        <translation>0/1 棋盘，以空格分隔</translation>
    </message>
    <message>
        <source>CSV of 0s and 1s</source>
        <translation>0/1 CSV 表格</translation>
    </message>
    <message>
        <source>CSV of 0s and 1s, with semicolons</source>
        <translation>0/1 CSV 表格，以分号分隔</translation>
    </message>
    <message>
        <source>Life 1.05</source>
        <translation>Life 1.05</translation>
    </message>
    <message>
        <source>Life 1.06</source>
        <translation>Life 1.06</translation>
    </message>
    <message>
        <source>Plaintext</source>
        <translation>Plaintext</translation>
    </message>
    <message>
        <source>JSON list of rows</source>
        <translation>JSON 行列表</translation>
    </message>
    <message>
        <source>List of coordinates</source>
        <translation>坐标列表</translation>
    </message>
    <message>
        <source>Board of two symbols</source>
        <translation>两种符号的棋盘</translation>
    </message>
</context>
<context>
    <name>HomeworkText</name>
    <message>
        <source>The program changes the board while it is still counting, so later cells see neighbors of the new generation. Write the new cells into a second board, with rows of its own.</source>
        <translation>程序在计数过程中就修改了棋盘，后面的细胞因此看到的是新一代的邻居。请把新细胞写入另一个棋盘，且其各行须独立。</translation>
    </message>
    <message>
        <source>The program joins the edges, so a cell at one edge counts those at the other. Leave out the neighbors that lie off the board. If the edges are meant to wrap, check it as a torus.</source>
        <translation>程序把边界连了起来，一侧边缘的细胞会数到另一侧的细胞。请忽略棋盘外的邻居。如果边界本应环绕，请按环面检查。</translation>
    </message>
    <message>
        <source>At the top and left edges the program reads index -1, which in Python is the last row or column. Test that an index is at least 0 before you use it.</source>
        <translation>在上边缘和左边缘，程序读取了索引 -1，而它在 Python 中是最后一行或一列。使用索引前请确认它不小于 0。</translation>
    </message>
    <message>
        <source>The program counts a cell as one of its own neighbors. Skip the middle of the 3 by 3 block.</source>
        <translation>程序把细胞自身也算作邻居。请跳过 3×3 方块的中心。</translation>
    </message>
    <message>
        <source>The program does not compute the outermost rows and columns. Loop over every cell, and leave out only the neighbors that lie off the board.</source>
        <translation>程序没有计算最外层的行和列。请遍历每个细胞，只忽略棋盘外的邻居。</translation>
    </message>
    <message>
        <source>The program gives survivors a new color. Only a newborn cell gets the mean of its neighbors; a survivor keeps its color.</source>
        <translation>程序给存活的细胞换了颜色。只有新生细胞取邻居的平均色，存活的细胞保持原色。</translation>
    </message>
    <message>
        <source>The program averages all neighbors, dead ones too, so newborn cells are too dark. Divide by the number of live neighbors.</source>
        <translation>程序对所有邻居（包括死细胞）求平均，导致新生细胞太暗。请除以活邻居的数量。</translation>
    </message>
    <message>
        <source>The program stops at the edges, though they should be joined. Take each index modulo the board’s size.</source>
        <translation>边界本应相连，程序却在边界处停止。请将每个索引对棋盘大小取模。</translation>
    </message>
    <message numerus="yes">
        <source>It was alive and had %n live neighbor(s), so it should survive.</source>
        <translation>
            <numerusform>它是活的，有 %n 个活邻居，因此应当存活。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was alive and had %n live neighbor(s), so it should die.</source>
        <translation>
            <numerusform>它是活的，有 %n 个活邻居，因此应当死亡。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was dead and had %n live neighbor(s), so it should be born.</source>
        <translation>
            <numerusform>它是死的，有 %n 个活邻居，因此应当诞生。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It was dead and had %n live neighbor(s), so it should stay dead.</source>
        <translation>
            <numerusform>它是死的，有 %n 个活邻居，因此应当保持死亡。</numerusform>
        </translation>
    </message>
    <message>
        <source>The check was canceled.</source>
        <translation>检查已取消。</translation>
    </message>
    <message>
        <source>There is only one board, so there is nothing to check. Print the starting board and each generation after it, with an empty line between them.</source>
        <translation>只有一个棋盘，无从检查。请打印初始棋盘及其后的每一代，之间空一行。</translation>
    </message>
    <message>
        <source>A board to be checked may have at most %1 cells.</source>
        <translation>待检查的棋盘最多可有 %1 个细胞。</translation>
    </message>
    <message>
        <source>Only rules with two states and the nearest neighbors can be checked, such as B3/S23.</source>
        <translation>只能检查具有两种状态且只看紧邻的规则，例如 B3/S23。</translation>
    </message>
    <message>
        <source>Some of the listed cells lie off the rule’s grid, whose rows and columns count from 0.</source>
        <translation>列出的部分细胞位于规则的网格之外，其行和列从 0 起算。</translation>
    </message>
    <message>
        <source>The lists of cells state no size. Give the whole grid with the rule, such as B3/S23:T20,10 for a torus of 20 columns and 10 rows.</source>
        <translation>细胞列表未说明大小。请随规则给出完整网格，例如 B3/S23:T20,10 表示 20 列 10 行的环面。</translation>
    </message>
    <message>
        <source>The rule’s grid has another size than the boards, which have %1 columns and %2 rows. A torus of that size is :T%1,%2.</source>
        <translation>规则的网格与棋盘（%1 列 %2 行）大小不同。该大小的环面为 :T%1,%2。</translation>
    </message>
    <message>
        <source>Boards that do not follow from the one before: %1 of %2.</source>
        <translation>与前一个不符的棋盘：%1 个，共 %2 个。</translation>
    </message>
    <message>
        <source>All %1 boards are right: each follows from the one before.</source>
        <translation>全部 %1 个棋盘都正确：每个都由前一个演化而来。</translation>
    </message>
    <message>
        <source>A last board that was cut off is left out.</source>
        <translation>最后一个不完整的棋盘已略去。</translation>
    </message>
    <message>
        <source>None of the usual mistakes explains all the boards. Follow the first wrong cell through the program.</source>
        <translation>常见错误都无法解释全部棋盘。请在程序中追踪第一个错误的细胞。</translation>
    </message>
    <message>
        <source>Another mistake would print the same boards: %1</source>
        <translation>另一种错误也会打印出相同的棋盘：%1</translation>
    </message>
    <message>
        <source>Generation %1, row %2, column %3</source>
        <translation>第 %1 代，行 %2，列 %3</translation>
    </message>
    <message>
        <source>It should keep its color, %1.</source>
        <translation>它应保持原色 %1。</translation>
    </message>
    <message>
        <source>Its color should be %1, the mean of %2.</source>
        <translation>它的颜色应为 %1，即 %2 的平均值。</translation>
    </message>
    <message>
        <source>The program printed it dead.</source>
        <translation>程序将其打印为死细胞。</translation>
    </message>
    <message>
        <source>The program printed %1.</source>
        <translation>程序打印的是 %1。</translation>
    </message>
    <message>
        <source>The program printed it alive.</source>
        <translation>程序将其打印为活细胞。</translation>
    </message>
    <message>
        <source>%1: %2 is the only stray cell of its board, so it may be a mutation.</source>
        <translation>%1：%2 是该棋盘中唯一异常的细胞，可能是突变。</translation>
    </message>
    <message>
        <source>The lists of cells state no size, so they were checked on a plane without edges. If the board has edges, give its grid with the rule, such as B3/S23:P20,10 for 20 columns and 10 rows, or B3/S23:T20,10 if they wrap.</source>
        <translation>细胞列表未说明大小，因此按无边界的平面检查。如果棋盘有边界，请随规则给出网格，例如 B3/S23:P20,10 表示 20 列 10 行，环绕时用 B3/S23:T20,10。</translation>
    </message>
</context>
<context>
    <name>LabelTool</name>
    <message>
        <source>&amp;Write a Label</source>
        <translation>写标注(&amp;W)</translation>
    </message>
    <message>
        <source>Click to write a label, or to change one. Drag it to move it; right-click deletes it.</source>
        <translation>单击以写入或修改标注。拖动可移动，右键可删除。</translation>
    </message>
    <message>
        <source>Move the Label</source>
        <translation>移动标注</translation>
    </message>
    <message>
        <source>Change the Label</source>
        <translation>修改标注</translation>
    </message>
    <message>
        <source>Add a Label</source>
        <translation>添加标注</translation>
    </message>
    <message>
        <source>Delete the Label</source>
        <translation>删除标注</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word for English, but the name of this translation&apos;s language in that language.</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>LibraryItem</name>
    <message>
        <source>Showpieces</source>
        <translation>精选</translation>
    </message>
    <message>
        <source>Still lifes</source>
        <translation>静物</translation>
    </message>
    <message>
        <source>Oscillators</source>
        <translation>振荡器</translation>
    </message>
    <message>
        <source>Spaceships</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>枪</translation>
    </message>
    <message>
        <source>Puffers</source>
        <translation>喷烟机</translation>
    </message>
    <message>
        <source>Methuselahs</source>
        <translation>长寿图案</translation>
    </message>
    <message>
        <source>Endless growth</source>
        <translation>无限增长</translation>
    </message>
    <message>
        <source>Circuits</source>
        <translation>电路</translation>
    </message>
    <message>
        <source>Other rules</source>
        <translation>其他规则</translation>
    </message>
    <message>
        <source>Showpiece, %1</source>
        <translation>精选，%1</translation>
    </message>
    <message>
        <source>%1, period %2</source>
        <translation>%1，周期 %2</translation>
    </message>
    <message>
        <source>Gun, period %1</source>
        <translation>枪，周期 %1</translation>
    </message>
    <message>
        <source>Puffer, period %1</source>
        <translation>喷烟机，周期 %1</translation>
    </message>
    <message numerus="yes">
        <source>Lives %Ln generations</source>
        <translation>
            <numerusform>寿命 %Ln 代</numerusform>
        </translation>
    </message>
    <message>
        <source>Grows forever</source>
        <translation>无限增长</translation>
    </message>
    <message>
        <source>Circuit</source>
        <translation>电路</translation>
    </message>
    <message>
        <source>By %1.</source>
        <translation>作者：%1。</translation>
    </message>
    <message>
        <source>Found by %1.</source>
        <translation>发现者：%1。</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>来源：%1</translation>
    </message>
</context>
<context>
    <name>LineTool</name>
    <message>
        <source>&amp;Line</source>
        <translation>直线(&amp;L)</translation>
    </message>
    <message>
        <source>Left draws a line, right erases one. Shift keeps it straight or diagonal.</source>
        <translation>左键绘制直线，右键擦除。按住 Shift 保持水平、垂直或对角。</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直线</translation>
    </message>
</context>
<context>
    <name>LivePreview</name>
    <message>
        <source>Without mutation: %1</source>
        <translation>不计突变：%1</translation>
    </message>
</context>
<context>
    <name>MemoryBudget</name>
    <message numerus="yes">
        <source>To stay within the memory limit, the oldest %Ln step(s) can no longer be undone. The limit is set in Preferences.</source>
        <translation>
            <numerusform>为了不超出内存上限，最早的 %Ln 步已无法撤销。可在“首选项”中设置上限。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PaintTool</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>That covers too many cells to paint at once. Zoom in, or make it smaller.</source>
        <translation>涉及的细胞太多，无法一次绘制。请放大视图或缩小范围。</translation>
    </message>
    <message>
        <source>That covers too many cells to paint in many colors. Choose one color, or make it smaller.</source>
        <translation>涉及的细胞太多，无法用多种颜色绘制。请选择单色或缩小范围。</translation>
    </message>
</context>
<context>
    <name>PaletteFiles</name>
    <message>
        <source>Line %1 is not three numbers from 0 to 255.</source>
        <translation>第 %1 行不是三个 0 到 255 的数。</translation>
    </message>
    <message>
        <source>Line %1 is not a color such as ff8800.</source>
        <translation>第 %1 行不是 ff8800 这样的颜色。</translation>
    </message>
    <message>
        <source>A palette can have at most %1 colors.</source>
        <translation>调色板最多可有 %1 种颜色。</translation>
    </message>
    <message>
        <source>The picture cannot be read: %1</source>
        <translation>无法读取图片：%1</translation>
    </message>
    <message>
        <source>The file is no picture, and too large to be a palette.</source>
        <translation>该文件不是图片，作为调色板又太大。</translation>
    </message>
    <message>
        <source>It has no colors other than black, which is the color of dead cells.</source>
        <translation>其中只有黑色，而黑色是死细胞的颜色。</translation>
    </message>
    <message>
        <source>The palette cannot be kept: %1</source>
        <translation>无法保存调色板：%1</translation>
    </message>
</context>
<context>
    <name>PanTool</name>
    <message>
        <source>Pa&amp;n</source>
        <translation>抓手(&amp;N)</translation>
    </message>
    <message>
        <source>Drag to move the view; the middle button does that with any tool. The wheel zooms.</source>
        <translation>拖动以移动视图；使用任何工具时都可用中键拖动。滚轮用于缩放。</translation>
    </message>
</context>
<context>
    <name>PanelParts</name>
    <message>
        <source>Clear the search</source>
        <translation>清除搜索</translation>
    </message>
</context>
<context>
    <name>PartNames</name>
    <message>
        <source>the history of edits made during the run</source>
        <translation>运行期间的编辑历史</translation>
    </message>
    <message>
        <source>the branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>the bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>the colors</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>the board’s size and edges</source>
        <translation>棋盘的大小和边界</translation>
    </message>
    <message>
        <source>the position of the cells</source>
        <translation>细胞的位置</translation>
    </message>
    <message>
        <source>the generation number</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>the mutation rate and seed</source>
        <translation>突变率和种子</translation>
    </message>
    <message>
        <source>the name, author and comments</source>
        <translation>名称、作者和注释</translation>
    </message>
    <message>
        <source>the labels</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>the states of the cells</source>
        <translation>细胞的状态</translation>
    </message>
    <message>
        <source>the rule’s table</source>
        <translation>规则表</translation>
    </message>
</context>
<context>
    <name>Patterns</name>
    <message>
        <source>Boojum reflector</source>
        <extracomment>The name of a pattern (circuits).</extracomment>
        <translation>Boojum 反射器</translation>
    </message>
    <message>
        <source>Still lifes that send a glider back the way it came, shown with the glider on its way in.</source>
        <extracomment>Describes Boojum reflector.</extracomment>
        <translation>一组让滑翔机原路折返的静物，图中滑翔机正在飞入。</translation>
    </message>
    <message>
        <source>Rectifier</source>
        <extracomment>The name of a pattern (circuits).</extracomment>
        <translation>整流器</translation>
    </message>
    <message>
        <source>Snark</source>
        <extracomment>The name of a pattern (circuits).</extracomment>
        <translation>Snark</translation>
    </message>
    <message>
        <source>Syringe</source>
        <extracomment>The name of a pattern (circuits).</extracomment>
        <translation>注射器</translation>
    </message>
    <message>
        <source>10-cell infinite growth</source>
        <extracomment>The name of a pattern (growth).</extracomment>
        <translation>10 细胞无限增长</translation>
    </message>
    <message>
        <source>These 10 cells turn into an engine that never stops.</source>
        <extracomment>Describes 10-cell infinite growth.</extracomment>
        <translation>这 10 个细胞会变成一台永不停歇的引擎。</translation>
    </message>
    <message>
        <source>5x5 infinite growth</source>
        <extracomment>The name of a pattern (growth).</extracomment>
        <translation>5x5 无限增长</translation>
    </message>
    <message>
        <source>A seed five cells wide and high that turns into an engine that never stops.</source>
        <extracomment>Describes 5x5 infinite growth.</extracomment>
        <translation>一颗五格见方的种子，会变成一台永不停歇的引擎。</translation>
    </message>
    <message>
        <source>Max</source>
        <extracomment>The name of a pattern (growth).</extracomment>
        <translation>Max</translation>
    </message>
    <message>
        <source>It spreads in all four directions and fills the plane with stripes.</source>
        <extracomment>Describes Max.</extracomment>
        <translation>它向四个方向扩展，用条纹铺满平面。</translation>
    </message>
    <message>
        <source>AK-94</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>AK-94</translation>
    </message>
    <message>
        <source>A gun whose reaction turns around inside a ring of still lifes.</source>
        <extracomment>Describes AK-94.</extracomment>
        <translation>这把枪的反应在一圈静物之中来回转向。</translation>
    </message>
    <message>
        <source>Bi-gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>双向枪</translation>
    </message>
    <message>
        <source>Two shuttles meet head on and fire in opposite directions.</source>
        <extracomment>Describes Bi-gun.</extracomment>
        <translation>两架穿梭机迎面相遇，朝相反的方向发射。</translation>
    </message>
    <message>
        <source>Gosper glider gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>高斯帕滑翔机枪</translation>
    </message>
    <message>
        <source>Two queen bees shuttle between blocks, and make a glider each time they meet.</source>
        <extracomment>Describes Gosper glider gun.</extracomment>
        <translation>两只蜂后在方块之间穿梭，每次相遇都产生一架滑翔机。</translation>
    </message>
    <message>
        <source>New gun 1</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>新枪 1</translation>
    </message>
    <message>
        <source>Two shuttles cross at right angles and send out gliders.</source>
        <extracomment>Describes New gun 1.</extracomment>
        <translation>两架穿梭机垂直交会，发射出滑翔机。</translation>
    </message>
    <message>
        <source>Period-15 glider gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>周期 15 滑翔机枪</translation>
    </message>
    <message>
        <source>A compact gun that fires twice as often as Gosper&apos;s.</source>
        <extracomment>Describes Period-15 glider gun.</extracomment>
        <translation>一把紧凑的枪，射速是高斯帕滑翔机枪的两倍。</translation>
    </message>
    <message>
        <source>Period-20 glider gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>周期 20 滑翔机枪</translation>
    </message>
    <message>
        <source>A gun that is driven by large oscillators.</source>
        <extracomment>Describes Period-20 glider gun.</extracomment>
        <translation>一把由大型振荡器驱动的枪。</translation>
    </message>
    <message>
        <source>Simkin glider gun</source>
        <extracomment>The name of a pattern (guns).</extracomment>
        <translation>Simkin 滑翔机枪</translation>
    </message>
    <message>
        <source>A sparse gun that bounces its activity between groups of blocks.</source>
        <extracomment>Describes Simkin glider gun.</extracomment>
        <translation>一把结构稀疏的枪，反应在几组方块之间来回反弹。</translation>
    </message>
    <message>
        <source>52513M</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>52513M</translation>
    </message>
    <message>
        <source>A small square of noise, named for its lifespan.</source>
        <extracomment>Describes 52513M.</extracomment>
        <translation>一小片方形的噪点，以其寿命命名。</translation>
    </message>
    <message>
        <source>Acorn</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>橡子</translation>
    </message>
    <message>
        <source>A seed of 7 cells that grows into a forest of objects.</source>
        <extracomment>Describes Acorn.</extracomment>
        <translation>一颗 7 个细胞的种子，会长成一片物体的森林。</translation>
    </message>
    <message>
        <source>B-heptomino</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>B 形七格骨牌</translation>
    </message>
    <message>
        <source>A shape of 7 cells that surges forward before it settles.</source>
        <extracomment>Describes B-heptomino.</extracomment>
        <translation>由 7 个细胞组成，先向前猛冲，然后稳定下来。</translation>
    </message>
    <message>
        <source>Blom</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Blom</translation>
    </message>
    <message>
        <source>A flat seed of 13 cells with a very long life.</source>
        <extracomment>Describes Blom.</extracomment>
        <translation>一颗 13 个细胞的扁平种子，寿命很长。</translation>
    </message>
    <message>
        <source>Bunnies</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>小兔子</translation>
    </message>
    <message>
        <source>These 9 cells outlast the rabbits by one generation.</source>
        <extracomment>Describes Bunnies.</extracomment>
        <translation>这 9 个细胞比“兔子”多活一代。</translation>
    </message>
    <message>
        <source>Century</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>世纪</translation>
    </message>
    <message>
        <source>These 6 cells are busy for about a hundred generations.</source>
        <extracomment>Describes Century.</extracomment>
        <translation>这 6 个细胞会活跃大约一百代。</translation>
    </message>
    <message>
        <source>Die hard</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>顽固分子</translation>
    </message>
    <message>
        <source>These 7 cells struggle for a while, and then vanish without a trace.</source>
        <extracomment>Describes Die hard.</extracomment>
        <translation>这 7 个细胞挣扎一阵之后，便消失得无影无踪。</translation>
    </message>
    <message>
        <source>Edna</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Edna</translation>
    </message>
    <message>
        <source>A small square of noise with a very long life.</source>
        <extracomment>Describes Edna.</extracomment>
        <translation>一小片方形的噪点，寿命很长。</translation>
    </message>
    <message>
        <source>Gliders by the dozen</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>一打滑翔机</translation>
    </message>
    <message>
        <source>These 8 cells end up sending out twelve gliders.</source>
        <extracomment>Describes Gliders by the dozen.</extracomment>
        <translation>这 8 个细胞最终会发射出十二架滑翔机。</translation>
    </message>
    <message>
        <source>Herschel</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>赫歇尔</translation>
    </message>
    <message>
        <source>A shape of 7 cells that throws off gliders as it moves.</source>
        <extracomment>Describes Herschel.</extracomment>
        <translation>由 7 个细胞组成，一边移动一边抛出滑翔机。</translation>
    </message>
    <message>
        <source>Iwona</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Iwona</translation>
    </message>
    <message>
        <source>Scattered groups, 19 cells in all, with a very long life.</source>
        <extracomment>Describes Iwona.</extracomment>
        <translation>分散的几组细胞，共 19 个，寿命很长。</translation>
    </message>
    <message>
        <source>Justyna</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Justyna</translation>
    </message>
    <message>
        <source>Scattered groups, 20 cells in all, with a very long life.</source>
        <extracomment>Describes Justyna.</extracomment>
        <translation>分散的几组细胞，共 20 个，寿命很长。</translation>
    </message>
    <message>
        <source>Lidka</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>Lidka</translation>
    </message>
    <message>
        <source>Two small groups, 13 cells in all, with a very long life.</source>
        <extracomment>Describes Lidka.</extracomment>
        <translation>两小组细胞，共 13 个，寿命很长。</translation>
    </message>
    <message>
        <source>Multum in parvo</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>小中见大</translation>
    </message>
    <message>
        <source>Much in little: 7 cells that are busy for thousands of generations.</source>
        <extracomment>Describes Multum in parvo.</extracomment>
        <translation>形小而内涵丰富：7 个细胞能活跃数千代。</translation>
    </message>
    <message>
        <source>Pi-heptomino</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>π 形七格骨牌</translation>
    </message>
    <message>
        <source>An arch of 7 cells that blooms into a mirrored pattern.</source>
        <extracomment>Describes Pi-heptomino.</extracomment>
        <translation>一道 7 个细胞的拱门，会绽放成镜像对称的图案。</translation>
    </message>
    <message>
        <source>R-pentomino</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>R 形五格骨牌</translation>
    </message>
    <message>
        <source>Only 5 cells, yet they fill a wide field and send out gliders.</source>
        <extracomment>Describes R-pentomino.</extracomment>
        <translation>只有 5 个细胞，却能铺开一大片，还会发射滑翔机。</translation>
    </message>
    <message>
        <source>Rabbits</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>兔子</translation>
    </message>
    <message>
        <source>A litter of 9 cells that multiplies for thousands of generations.</source>
        <extracomment>Describes Rabbits.</extracomment>
        <translation>一窝 9 个细胞，能繁衍数千代。</translation>
    </message>
    <message>
        <source>Switch engine</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>调车机</translation>
    </message>
    <message>
        <source>These 8 cells make their way along a diagonal, until their exhaust catches up.</source>
        <extracomment>Describes Switch engine.</extracomment>
        <translation>这 8 个细胞沿对角线前进，直到被自己的尾气追上。</translation>
    </message>
    <message>
        <source>Thunderbird</source>
        <extracomment>The name of a pattern (methuselahs).</extracomment>
        <translation>雷鸟</translation>
    </message>
    <message>
        <source>Two bars, 6 cells in all, that spread into a mirrored pattern.</source>
        <extracomment>Describes Thunderbird.</extracomment>
        <translation>两根短条，共 6 个细胞，会展开成镜像对称的图案。</translation>
    </message>
    <message>
        <source>204P41</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>204P41</translation>
    </message>
    <message>
        <source>Named for its period. Its activity runs within a wide ring of still lifes.</source>
        <extracomment>Describes 204P41.</extracomment>
        <translation>以其周期命名。反应在一大圈静物之中进行。</translation>
    </message>
    <message>
        <source>A for all</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>A for all</translation>
    </message>
    <message>
        <source>A rounded cage, mirrored both ways, that pulses inside.</source>
        <extracomment>Describes A for all.</extracomment>
        <translation>一个双轴对称的圆笼，内部不断脉动。</translation>
    </message>
    <message>
        <source>Achim&apos;s p144</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Achim 的 p144</translation>
    </message>
    <message>
        <source>A long reaction between two beehives, with a block at each corner.</source>
        <extracomment>Describes Achim&apos;s p144.</extracomment>
        <translation>两个蜂巢之间的漫长反应，四角各有一个方块。</translation>
    </message>
    <message>
        <source>Achim&apos;s p16</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Achim 的 p16</translation>
    </message>
    <message>
        <source>Four arms that churn around an empty center.</source>
        <extracomment>Describes Achim&apos;s p16.</extracomment>
        <translation>四条臂围着空的中心翻腾。</translation>
    </message>
    <message>
        <source>Beacon</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>Two blocks corner to corner, whose inner cells flash.</source>
        <extracomment>Describes Beacon.</extracomment>
        <translation>两个角对角的方块，内侧的细胞不断闪烁。</translation>
    </message>
    <message>
        <source>Beluchenko&apos;s p37</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Beluchenko 的 p37</translation>
    </message>
    <message>
        <source>A round, symmetric burst within a ring of blocks and loaves.</source>
        <extracomment>Describes Beluchenko&apos;s p37.</extracomment>
        <translation>在一圈方块和面包之中，圆而对称地迸发。</translation>
    </message>
    <message>
        <source>Bipole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>二节灯柱</translation>
    </message>
    <message>
        <source>The barber pole with two flickering cells between its ends.</source>
        <extracomment>Describes Bipole.</extracomment>
        <translation>两端之间有两个闪烁细胞的理发店灯柱。</translation>
    </message>
    <message>
        <source>Blinker</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>信号灯</translation>
    </message>
    <message>
        <source>A row of 3 cells that becomes a column, and then a row again.</source>
        <extracomment>Describes Blinker.</extracomment>
        <translation>3 个细胞排成一行，变成一列，再变回一行。</translation>
    </message>
    <message>
        <source>Blocker</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>阻挡者</translation>
    </message>
    <message>
        <source>A block that keeps a restless neighbor in check.</source>
        <extracomment>Describes Blocker.</extracomment>
        <translation>一个方块，管束着不安分的邻居。</translation>
    </message>
    <message>
        <source>Buckaroo</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>牛仔</translation>
    </message>
    <message>
        <source>A queen bee that shuttles between a block and a fishhook.</source>
        <extracomment>Describes Buckaroo.</extracomment>
        <translation>一只在方块和鱼钩之间穿梭的蜂后。</translation>
    </message>
    <message>
        <source>Burloaferimeter</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Burloaferimeter</translation>
    </message>
    <message>
        <source>A still casing with a small part that shifts inside it.</source>
        <extracomment>Describes Burloaferimeter.</extracomment>
        <translation>静止的外壳里，有一个小部件在移动。</translation>
    </message>
    <message>
        <source>Caterer</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>宴席承办人</translation>
    </message>
    <message>
        <source>An oscillator of only 12 cells, with no symmetry.</source>
        <extracomment>Describes Caterer.</extracomment>
        <translation>只有 12 个细胞的振荡器，毫不对称。</translation>
    </message>
    <message>
        <source>Centinal</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Centinal</translation>
    </message>
    <message>
        <source>A long course with blocks in the middle and a fishhook at each corner.</source>
        <extracomment>Describes Centinal.</extracomment>
        <translation>一条长长的跑道，中间是方块，四角各有一个鱼钩。</translation>
    </message>
    <message>
        <source>Clock</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>时钟</translation>
    </message>
    <message>
        <source>A tiny cross of 6 cells that ticks back and forth.</source>
        <extracomment>Describes Clock.</extracomment>
        <translation>6 个细胞组成的小十字，滴答滴答来回摆动。</translation>
    </message>
    <message>
        <source>Cribbage</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>克里比奇</translation>
    </message>
    <message>
        <source>Two busy regions inside a ring of still lifes.</source>
        <extracomment>Describes Cribbage.</extracomment>
        <translation>一圈静物之中的两片活跃区域。</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>十字</translation>
    </message>
    <message>
        <source>The outline of a plus sign, whose corners pulse.</source>
        <extracomment>Describes Cross.</extracomment>
        <translation>一个加号的轮廓，各个角不断脉动。</translation>
    </message>
    <message>
        <source>David Hilbert</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>大卫·希尔伯特</translation>
    </message>
    <message>
        <source>A large frame around a reaction with a prime period.</source>
        <extracomment>Describes David Hilbert.</extracomment>
        <translation>一个大框架，围着周期为质数的反应。</translation>
    </message>
    <message>
        <source>Dinner table</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>餐桌</translation>
    </message>
    <message>
        <source>Four fishhooks sit around a dish that is passed among them.</source>
        <extracomment>Describes Dinner table.</extracomment>
        <translation>四个鱼钩围坐一桌，轮流传递一道菜。</translation>
    </message>
    <message>
        <source>Eureka</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>尤里卡</translation>
    </message>
    <message>
        <source>A mirrored pair that shuttles between four tubs.</source>
        <extracomment>Describes Eureka.</extracomment>
        <translation>互为镜像的一对形状，在四个浴盆之间穿梭。</translation>
    </message>
    <message>
        <source>Figure eight</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>8 字形</translation>
    </message>
    <message>
        <source>Two lobes on a diagonal that swell and collapse.</source>
        <extracomment>Describes Figure eight.</extracomment>
        <translation>对角线上的两瓣，时而膨胀，时而塌缩。</translation>
    </message>
    <message>
        <source>Fumarole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>喷气孔</translation>
    </message>
    <message>
        <source>A vent on two feet that puffs upward.</source>
        <extracomment>Describes Fumarole.</extracomment>
        <translation>一个双脚站立的喷口，不断向上喷气。</translation>
    </message>
    <message>
        <source>Gourmet</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>美食家</translation>
    </message>
    <message>
        <source>A small, busy shape that is passed around a frame of still lifes.</source>
        <extracomment>Describes Gourmet.</extracomment>
        <translation>一个活跃的小形状，在静物组成的框架中绕圈传递。</translation>
    </message>
    <message>
        <source>Hertz oscillator</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>赫兹振荡器</translation>
    </message>
    <message>
        <source>A box in which a cell bounces from wall to wall.</source>
        <extracomment>Describes Hertz oscillator.</extracomment>
        <translation>盒子里有一个细胞在两壁之间来回反弹。</translation>
    </message>
    <message>
        <source>Jam</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>果酱</translation>
    </message>
    <message>
        <source>A loaf with a few cells that churn at its side.</source>
        <extracomment>Describes Jam.</extracomment>
        <translation>一个面包，旁边有几个细胞在翻腾。</translation>
    </message>
    <message>
        <source>Kok&apos;s galaxy</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Kok 星系</translation>
    </message>
    <message>
        <source>Four arms that wind and unwind around an empty center.</source>
        <extracomment>Describes Kok&apos;s galaxy.</extracomment>
        <translation>四条旋臂围着空的中心卷起又展开。</translation>
    </message>
    <message>
        <source>Mazing</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Mazing</translation>
    </message>
    <message>
        <source>A bent frame of 12 cells that folds in and out.</source>
        <extracomment>Describes Mazing.</extracomment>
        <translation>12 个细胞组成的弯曲框架，不断收拢又张开。</translation>
    </message>
    <message>
        <source>Mold</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>霉菌</translation>
    </message>
    <message>
        <source>A loaf with a few cells that creep around its corner.</source>
        <extracomment>Describes Mold.</extracomment>
        <translation>一个面包，有几个细胞绕着它的一角爬动。</translation>
    </message>
    <message>
        <source>Monogram</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>花押字</translation>
    </message>
    <message>
        <source>Two pillars with a flickering ornament between them.</source>
        <extracomment>Describes Monogram.</extracomment>
        <translation>两根柱子，中间有闪烁的花纹。</translation>
    </message>
    <message>
        <source>Octagon 2</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>八边形 2</translation>
    </message>
    <message>
        <source>An eight-sided ring that draws in and opens out again.</source>
        <extracomment>Describes Octagon 2.</extracomment>
        <translation>一个八边形的环，收缩之后又张开。</translation>
    </message>
    <message>
        <source>Pentadecathlon</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>十五项全能</translation>
    </message>
    <message>
        <source>A bar that stretches, throws off sparks and draws together again.</source>
        <extracomment>Describes Pentadecathlon.</extracomment>
        <translation>一根长条，伸展开来，迸出火花，再收拢回去。</translation>
    </message>
    <message>
        <source>Phoenix 1</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>凤凰 1</translation>
    </message>
    <message>
        <source>A ring of 12 cells that all die in every generation, and yet it lives on.</source>
        <extracomment>Describes Phoenix 1.</extracomment>
        <translation>12 个细胞组成的环，每一代细胞都全部死去，它却生生不息。</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>风车</translation>
    </message>
    <message>
        <source>A rotor that turns inside a square box, which four blocks hold in place.</source>
        <extracomment>Describes Pinwheel.</extracomment>
        <translation>一个转子在方盒中旋转，方盒由四个方块固定。</translation>
    </message>
    <message>
        <source>Pseudo-barberpole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>伪理发店灯柱</translation>
    </message>
    <message>
        <source>It looks like a barber pole, but takes longer to repeat.</source>
        <extracomment>Describes Pseudo-barberpole.</extracomment>
        <translation>看起来像理发店灯柱，但周期更长。</translation>
    </message>
    <message>
        <source>Pulsar</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>脉冲星</translation>
    </message>
    <message>
        <source>Four matching quarters that swell and shrink together.</source>
        <extracomment>Describes Pulsar.</extracomment>
        <translation>四个相同的部分一起膨胀，一起收缩。</translation>
    </message>
    <message>
        <source>Quadpole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>四节灯柱</translation>
    </message>
    <message>
        <source>The barber pole with four flickering cells between its ends.</source>
        <extracomment>Describes Quadpole.</extracomment>
        <translation>两端之间有四个闪烁细胞的理发店灯柱。</translation>
    </message>
    <message>
        <source>Queen bee shuttle</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>蜂后穿梭机</translation>
    </message>
    <message>
        <source>An arrowhead that flies back and forth between two blocks.</source>
        <extracomment>Describes Queen bee shuttle.</extracomment>
        <translation>一个箭头在两个方块之间来回飞行。</translation>
    </message>
    <message>
        <source>Rattlesnake</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>响尾蛇</translation>
    </message>
    <message>
        <source>A rattle that shakes below a snake.</source>
        <extracomment>Describes Rattlesnake.</extracomment>
        <translation>一个响环在蛇的下方摇动。</translation>
    </message>
    <message>
        <source>Rich&apos;s p16</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Rich 的 p16</translation>
    </message>
    <message>
        <source>A mirrored mask that comes apart and forms again.</source>
        <extracomment>Describes Rich&apos;s p16.</extracomment>
        <translation>一张镜像对称的面具，散开之后又复原。</translation>
    </message>
    <message>
        <source>Smiley</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>笑脸</translation>
    </message>
    <message>
        <source>A face that breaks up and smiles again.</source>
        <extracomment>Describes Smiley.</extracomment>
        <translation>一张脸，散开之后又重新露出笑容。</translation>
    </message>
    <message>
        <source>Snacker</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>零食客</translation>
    </message>
    <message>
        <source>A pentadecathlon that four fishhooks hurry into a shorter period.</source>
        <extracomment>Describes Snacker.</extracomment>
        <translation>一个十五项全能，在四个鱼钩的催促下缩短了周期。</translation>
    </message>
    <message>
        <source>Spark coil</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>火花线圈</translation>
    </message>
    <message>
        <source>Two brackets with a spark that flashes between them.</source>
        <extracomment>Describes Spark coil.</extracomment>
        <translation>两个括号，中间有火花闪烁。</translation>
    </message>
    <message>
        <source>Tanner&apos;s p46</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Tanner 的 p46</translation>
    </message>
    <message>
        <source>A compact reaction among snakes, blocks and fishhooks.</source>
        <extracomment>Describes Tanner&apos;s p46.</extracomment>
        <translation>在蛇、方块和鱼钩之间进行的紧凑反应。</translation>
    </message>
    <message>
        <source>Toad</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>蟾蜍</translation>
    </message>
    <message>
        <source>Two offset rows, 6 cells in all, that spring apart and close again.</source>
        <extracomment>Describes Toad.</extracomment>
        <translation>错开的两行，共 6 个细胞，弹开之后又合拢。</translation>
    </message>
    <message>
        <source>Tripole</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>三节灯柱</translation>
    </message>
    <message>
        <source>The barber pole with three flickering cells between its ends.</source>
        <extracomment>Describes Tripole.</extracomment>
        <translation>两端之间有三个闪烁细胞的理发店灯柱。</translation>
    </message>
    <message>
        <source>Tumbler</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>不倒翁</translation>
    </message>
    <message>
        <source>Two mirrored halves that turn upside down and back.</source>
        <extracomment>Describes Tumbler.</extracomment>
        <translation>互为镜像的两半，倒立过去又翻转回来。</translation>
    </message>
    <message>
        <source>Twin bees shuttle</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>双蜂穿梭机</translation>
    </message>
    <message>
        <source>A mirrored pair that flies back and forth between blocks.</source>
        <extracomment>Describes Twin bees shuttle.</extracomment>
        <translation>互为镜像的一对形状，在方块之间来回飞行。</translation>
    </message>
    <message>
        <source>Unix</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>Unix</translation>
    </message>
    <message>
        <source>Two blocks that keep a small, restless shape between them.</source>
        <extracomment>Describes Unix.</extracomment>
        <translation>两个方块，夹着一个不安分的小形状。</translation>
    </message>
    <message>
        <source>Worker bee</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>工蜂</translation>
    </message>
    <message>
        <source>A line of cells that four fishhooks keep from running wild.</source>
        <extracomment>Describes Worker bee.</extracomment>
        <translation>一排细胞，由四个鱼钩管着，不致失控。</translation>
    </message>
    <message>
        <source>2x2 bar</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>2x2 长条</translation>
    </message>
    <message>
        <source>A solid bar that breaks into blocks and comes together again.</source>
        <extracomment>Describes 2x2 bar.</extracomment>
        <translation>一根实心长条，碎成方块之后又合为一体。</translation>
    </message>
    <message>
        <source>Replicator letter</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Replicator 字母</translation>
    </message>
    <message>
        <source>Under this rule, any pattern turns into eight copies of itself.</source>
        <extracomment>Describes Replicator letter.</extracomment>
        <translation>在此规则下，任何图案都会变成自身的八个副本。</translation>
    </message>
    <message>
        <source>HighLife replicator</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>HighLife 复制子</translation>
    </message>
    <message>
        <source>Twelve generations on, there are two of it.</source>
        <extracomment>Describes HighLife replicator.</extracomment>
        <translation>十二代之后，一个就变成了两个。</translation>
    </message>
    <message>
        <source>Seeds moon</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Seeds 月亮</translation>
    </message>
    <message>
        <source>Every cell dies at once in Seeds, but these 4 cells fly at the speed of light.</source>
        <extracomment>Describes Seeds moon.</extracomment>
        <translation>在 Seeds 规则中，每个细胞都会立即死亡，但这 4 个细胞却能以光速飞行。</translation>
    </message>
    <message>
        <source>Backrake 1</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>后向耙 1</translation>
    </message>
    <message>
        <source>A compact engine that sends gliders backward.</source>
        <extracomment>Describes Backrake 1.</extracomment>
        <translation>一台向后发射滑翔机的紧凑引擎。</translation>
    </message>
    <message>
        <source>Blinker puffer 1</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>信号灯喷烟机 1</translation>
    </message>
    <message>
        <source>It lays a row of blinkers as it goes.</source>
        <extracomment>Describes Blinker puffer 1.</extracomment>
        <translation>它一路留下一排信号灯。</translation>
    </message>
    <message>
        <source>Block-laying switch engine</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>铺方块的调车机</translation>
    </message>
    <message>
        <source>It creeps along a diagonal and lays blocks.</source>
        <extracomment>Describes Block-laying switch engine.</extracomment>
        <translation>它沿对角线缓缓前进，一路铺下方块。</translation>
    </message>
    <message>
        <source>Glider-producing switch engine</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>产滑翔机的调车机</translation>
    </message>
    <message>
        <source>It creeps along a diagonal, leaves debris and fires gliders ahead.</source>
        <extracomment>Describes Glider-producing switch engine.</extracomment>
        <translation>它沿对角线缓缓前进，留下残骸，并向前发射滑翔机。</translation>
    </message>
    <message>
        <source>Noah&apos;s ark</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>诺亚方舟</translation>
    </message>
    <message>
        <source>Two switch engines that leave a broad diagonal trail.</source>
        <extracomment>Describes Noah&apos;s ark.</extracomment>
        <translation>两台调车机，沿对角线留下宽阔的尾迹。</translation>
    </message>
    <message>
        <source>Puffer 1</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>喷烟机 1</translation>
    </message>
    <message>
        <source>A mirrored engine that leaves a trail of small objects.</source>
        <extracomment>Describes Puffer 1.</extracomment>
        <translation>一台镜像对称的引擎，身后留下一串小物体。</translation>
    </message>
    <message>
        <source>Puffer 2</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>喷烟机 2</translation>
    </message>
    <message>
        <source>Two lightweight spaceships escort an engine with a wide, smoky trail.</source>
        <extracomment>Describes Puffer 2.</extracomment>
        <translation>两艘轻型飞船护送着一台引擎，拖出宽阔的烟迹。</translation>
    </message>
    <message>
        <source>Pufferfish</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>河豚</translation>
    </message>
    <message>
        <source>A mirrored engine that leaves pairs of blocks.</source>
        <extracomment>Describes Pufferfish.</extracomment>
        <translation>一台镜像对称的引擎，身后留下成对的方块。</translation>
    </message>
    <message>
        <source>Space rake</source>
        <extracomment>The name of a pattern (puffers).</extracomment>
        <translation>太空耙</translation>
    </message>
    <message>
        <source>A convoy that sends out a glider in each period.</source>
        <extracomment>Describes Space rake.</extracomment>
        <translation>一支每个周期发射一架滑翔机的船队。</translation>
    </message>
    <message>
        <source>Carpet</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>地毯</translation>
    </message>
    <message>
        <source>Four patches in four colors weave a rug whose pattern keeps changing.</source>
        <extracomment>Describes Carpet.</extracomment>
        <translation>四种颜色的四个色块，织出一张花纹不断变化的地毯。</translation>
    </message>
    <message>
        <source>Flypast</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>空中检阅</translation>
    </message>
    <message>
        <source>Seven pufferfish climb in formation and draw a rainbow behind them.</source>
        <extracomment>Describes Flypast.</extracomment>
        <translation>七条河豚列队爬升，在身后画出一道彩虹。</translation>
    </message>
    <message>
        <source>Garden</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>花园</translation>
    </message>
    <message>
        <source>Sixty oscillators bloom in rings, each in its own hue.</source>
        <extracomment>Describes Garden.</extracomment>
        <translation>六十个振荡器一圈圈绽放，各有各的色彩。</translation>
    </message>
    <message>
        <source>Islands</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>群岛</translation>
    </message>
    <message>
        <source>Noise painted as a color wheel gathers into islands with restless shores.</source>
        <extracomment>Describes Islands.</extracomment>
        <translation>涂成色轮的噪点聚成一座座岛屿，海岸变幻不定。</translation>
    </message>
    <message>
        <source>Kaleidoscope</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>万花筒</translation>
    </message>
    <message>
        <source>A disk of noise with the symmetry of a square, painted like a color wheel.</source>
        <extracomment>Describes Kaleidoscope.</extracomment>
        <translation>一个涂成色轮的噪点圆盘，具有正方形的对称性。</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Twelve seeds in twelve hues grow into one maze.</source>
        <extracomment>Describes Labyrinth.</extracomment>
        <translation>十二种色彩的十二颗种子，长成一座迷宫。</translation>
    </message>
    <message>
        <source>Nested frames</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>嵌套方框</translation>
    </message>
    <message>
        <source>Four square frames in four colors ripple into lace.</source>
        <extracomment>Describes Nested frames.</extracomment>
        <translation>四种颜色的四个方框，荡漾成一片蕾丝。</translation>
    </message>
    <message>
        <source>Prism</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>棱镜</translation>
    </message>
    <message>
        <source>Max fills the plane with stripes, and each of its four corners carries a color of its own.</source>
        <extracomment>Describes Prism.</extracomment>
        <translation>Max 用条纹铺满平面，四个角各带一种颜色。</translation>
    </message>
    <message>
        <source>Rainbow line</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>彩虹线</translation>
    </message>
    <message>
        <source>One long line of cells spreads into a striped rainbow, and frays from both ends into lace.</source>
        <extracomment>Describes Rainbow line.</extracomment>
        <translation>一长排细胞展开成条纹彩虹，又从两端散成蕾丝。</translation>
    </message>
    <message>
        <source>Reef</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>珊瑚礁</translation>
    </message>
    <message>
        <source>Corals in the colors of the rainbow slowly grow together.</source>
        <extracomment>Describes Reef.</extracomment>
        <translation>彩虹色的珊瑚慢慢长成一片。</translation>
    </message>
    <message>
        <source>Regatta</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>帆船赛</translation>
    </message>
    <message>
        <source>Eight fleets race around a torus, each at the speed of its kind.</source>
        <extracomment>Describes Regatta.</extracomment>
        <translation>八支船队绕着环面竞速，各按自己船型的速度前进。</translation>
    </message>
    <message>
        <source>Smoke cross</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>烟雾十字</translation>
    </message>
    <message>
        <source>Four puffers leave the center in four directions, and their colored smoke mingles behind them.</source>
        <extracomment>Describes Smoke cross.</extracomment>
        <translation>四台喷烟机从中心驶向四方，彩色的烟雾在身后交融。</translation>
    </message>
    <message>
        <source>Stained glass</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>彩色玻璃</translation>
    </message>
    <message>
        <source>Eight seeds grow into a window of colored panes.</source>
        <extracomment>Describes Stained glass.</extracomment>
        <translation>八颗种子长成一扇彩色玻璃窗。</translation>
    </message>
    <message>
        <source>Welcome</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Eight guns fire into a ring where their colors meet and blend, between two parades of spaceships. Draw in it and see what happens.</source>
        <extracomment>Describes Welcome.</extracomment>
        <translation>两列飞船之间，八把枪射向一个圆环，颜色在那里相遇、融合。在里面画几笔，看看会发生什么。</translation>
    </message>
    <message>
        <source>2-engine Cordership</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>双引擎 Cordership</translation>
    </message>
    <message>
        <source>A loose cloud that creeps along a diagonal and clears away its own exhaust.</source>
        <extracomment>Describes 2-engine Cordership.</extracomment>
        <translation>一团松散的云，沿对角线缓缓前进，并清除自己的尾气。</translation>
    </message>
    <message>
        <source>25P3H1V0.1</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>25P3H1V0.1</translation>
    </message>
    <message>
        <source>A flat ship of 25 cells, named for its size, period and motion.</source>
        <extracomment>Describes 25P3H1V0.1.</extracomment>
        <translation>25 个细胞的扁平飞船，以其大小、周期和运动方式命名。</translation>
    </message>
    <message>
        <source>30P5H2V0</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>30P5H2V0</translation>
    </message>
    <message>
        <source>A lopsided ship of 30 cells, named for its size, period and motion.</source>
        <extracomment>Describes 30P5H2V0.</extracomment>
        <translation>30 个细胞的不对称飞船，以其大小、周期和运动方式命名。</translation>
    </message>
    <message>
        <source>37P4H1V0</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>37P4H1V0</translation>
    </message>
    <message>
        <source>A lopsided ship of 37 cells, named for its size, period and motion.</source>
        <extracomment>Describes 37P4H1V0.</extracomment>
        <translation>37 个细胞的不对称飞船，以其大小、周期和运动方式命名。</translation>
    </message>
    <message>
        <source>Brain</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>大脑</translation>
    </message>
    <message>
        <source>A mirrored ship with two folded halves.</source>
        <extracomment>Describes Brain.</extracomment>
        <translation>镜像对称的飞船，两半都布满褶皱。</translation>
    </message>
    <message>
        <source>Canada goose</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>加拿大雁</translation>
    </message>
    <message>
        <source>A diagonal ship with a glider for its head.</source>
        <extracomment>Describes Canada goose.</extracomment>
        <translation>沿对角线飞行的飞船，头部是一架滑翔机。</translation>
    </message>
    <message>
        <source>Coe ship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Coe 飞船</translation>
    </message>
    <message>
        <source>A ship that trails sparks, at half the speed of light.</source>
        <extracomment>Describes Coe ship.</extracomment>
        <translation>拖着火花的飞船，速度为光速的一半。</translation>
    </message>
    <message>
        <source>Copperhead</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>铜头蛇</translation>
    </message>
    <message>
        <source>A slow, mirrored ship that tows a block.</source>
        <extracomment>Describes Copperhead.</extracomment>
        <translation>缓慢而镜像对称的飞船，拖着一个方块。</translation>
    </message>
    <message>
        <source>Crab</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>A diagonal ship of 25 cells, as fast as a glider.</source>
        <extracomment>Describes Crab.</extracomment>
        <translation>25 个细胞的飞船，沿对角线飞行，和滑翔机一样快。</translation>
    </message>
    <message>
        <source>Dart</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>飞镖</translation>
    </message>
    <message>
        <source>A mirrored arrowhead.</source>
        <extracomment>Describes Dart.</extracomment>
        <translation>一个镜像对称的箭头。</translation>
    </message>
    <message>
        <source>Doo-dah</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Doo-dah</translation>
    </message>
    <message>
        <source>A weekender that tows a load with a longer period than its own.</source>
        <extracomment>Describes Doo-dah.</extracomment>
        <translation>一艘“周末旅行者”，拖着周期比自身更长的货物。</translation>
    </message>
    <message>
        <source>Dragon</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>龙</translation>
    </message>
    <message>
        <source>A large, mirrored ship that crawls along.</source>
        <extracomment>Describes Dragon.</extracomment>
        <translation>镜像对称的大飞船，缓缓爬行。</translation>
    </message>
    <message>
        <source>Fireship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>火船</translation>
    </message>
    <message>
        <source>A slow, mirrored ship with a flame at its tail.</source>
        <extracomment>Describes Fireship.</extracomment>
        <translation>缓慢而镜像对称的飞船，尾部带着火焰。</translation>
    </message>
    <message>
        <source>Glider</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>滑翔机</translation>
    </message>
    <message>
        <source>With 5 cells, it tumbles one step along a diagonal in each period.</source>
        <extracomment>Describes Glider.</extracomment>
        <translation>由 5 个细胞组成，每个周期沿对角线翻滚一格。</translation>
    </message>
    <message>
        <source>Heavyweight spaceship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>重型飞船</translation>
    </message>
    <message>
        <source>Two cells longer than the lightweight spaceship, and just as fast.</source>
        <extracomment>Describes Heavyweight spaceship.</extracomment>
        <translation>比轻型飞船长两格，速度一样快。</translation>
    </message>
    <message>
        <source>Lightweight spaceship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>轻型飞船</translation>
    </message>
    <message>
        <source>The shortest of three ships of one design, at half the speed of light.</source>
        <extracomment>Describes Lightweight spaceship.</extracomment>
        <translation>三艘同款飞船中最短的一艘，速度为光速的一半。</translation>
    </message>
    <message>
        <source>Loafer</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>懒汉</translation>
    </message>
    <message>
        <source>A slow ship of 20 cells that pushes a loaf ahead of it.</source>
        <extracomment>Describes Loafer.</extracomment>
        <translation>20 个细胞的慢速飞船，推着一个面包前进。</translation>
    </message>
    <message>
        <source>Lobster</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>龙虾</translation>
    </message>
    <message>
        <source>A slow diagonal ship with two claws.</source>
        <extracomment>Describes Lobster.</extracomment>
        <translation>沿对角线飞行的慢速飞船，长着两只螯。</translation>
    </message>
    <message>
        <source>Middleweight spaceship</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>中型飞船</translation>
    </message>
    <message>
        <source>One cell longer than the lightweight spaceship, and just as fast.</source>
        <extracomment>Describes Middleweight spaceship.</extracomment>
        <translation>比轻型飞船长一格，速度一样快。</translation>
    </message>
    <message>
        <source>Orion</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>猎户座</translation>
    </message>
    <message>
        <source>A sprawling diagonal ship, as fast as a glider.</source>
        <extracomment>Describes Orion.</extracomment>
        <translation>身形舒展的飞船，沿对角线飞行，和滑翔机一样快。</translation>
    </message>
    <message>
        <source>Schick engine</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>Schick 引擎</translation>
    </message>
    <message>
        <source>Two lightweight spaceships that tow a flickering tail.</source>
        <extracomment>Describes Schick engine.</extracomment>
        <translation>两艘轻型飞船，拖着一条闪烁的尾巴。</translation>
    </message>
    <message>
        <source>Sidecar</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>边车</translation>
    </message>
    <message>
        <source>A heavyweight spaceship with a passenger at its side.</source>
        <extracomment>Describes Sidecar.</extracomment>
        <translation>一艘重型飞船，旁边带着一位乘客。</translation>
    </message>
    <message>
        <source>Sir Robin</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>罗宾爵士</translation>
    </message>
    <message>
        <source>It moves like a knight in chess: neither straight nor along a diagonal.</source>
        <extracomment>Describes Sir Robin.</extracomment>
        <translation>它像国际象棋中的马一样移动：既不走直线，也不走对角线。</translation>
    </message>
    <message>
        <source>Snail</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>蜗牛</translation>
    </message>
    <message>
        <source>A long, mirrored ship that crawls along.</source>
        <extracomment>Describes Snail.</extracomment>
        <translation>镜像对称的长飞船，缓缓爬行。</translation>
    </message>
    <message>
        <source>Spider</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>A flat, mirrored ship, far wider than it is long.</source>
        <extracomment>Describes Spider.</extracomment>
        <translation>镜像对称的扁平飞船，宽度远大于长度。</translation>
    </message>
    <message>
        <source>Turtle</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>乌龟</translation>
    </message>
    <message>
        <source>A mirrored ship with a boxy shell.</source>
        <extracomment>Describes Turtle.</extracomment>
        <translation>镜像对称的飞船，背着方方正正的壳。</translation>
    </message>
    <message>
        <source>Weekender</source>
        <extracomment>The name of a pattern (spaceships).</extracomment>
        <translation>周末旅行者</translation>
    </message>
    <message>
        <source>A wide, mirrored ship with two antennas.</source>
        <extracomment>Describes Weekender.</extracomment>
        <translation>镜像对称的宽飞船，带两根天线。</translation>
    </message>
    <message>
        <source>Aircraft carrier</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>航空母舰</translation>
    </message>
    <message>
        <source>Two hooks that do not touch, yet hold each other still with 6 cells.</source>
        <extracomment>Describes Aircraft carrier.</extracomment>
        <translation>两个钩子共 6 个细胞，互不接触，却让彼此保持静止。</translation>
    </message>
    <message>
        <source>Barge</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>驳船</translation>
    </message>
    <message>
        <source>A tub stretched one step along its diagonal, to 6 cells.</source>
        <extracomment>Describes Barge.</extracomment>
        <translation>浴盆沿对角线拉长一格，成为 6 个细胞。</translation>
    </message>
    <message>
        <source>Beehive with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>带尾蜂巢</translation>
    </message>
    <message>
        <source>A beehive with a hook hanging from it, 10 cells in all.</source>
        <extracomment>Describes Beehive with tail.</extracomment>
        <translation>挂着一个钩子的蜂巢，共 10 个细胞。</translation>
    </message>
    <message>
        <source>Beehive</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>蜂巢</translation>
    </message>
    <message>
        <source>A hexagon of 6 cells around two empty ones.</source>
        <extracomment>Describes Beehive.</extracomment>
        <translation>6 个细胞组成的六边形，围着两个空格。</translation>
    </message>
    <message>
        <source>Bi-pond</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>双池塘</translation>
    </message>
    <message>
        <source>Two ponds that touch along a diagonal, 16 cells in all.</source>
        <extracomment>Describes Bi-pond.</extracomment>
        <translation>沿对角线相接的两个池塘，共 16 个细胞。</translation>
    </message>
    <message>
        <source>Big S</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>大 S</translation>
    </message>
    <message>
        <source>The letter in 14 cells, the same when upside down.</source>
        <extracomment>Describes Big S.</extracomment>
        <translation>14 个细胞写成的字母，倒过来看也一样。</translation>
    </message>
    <message>
        <source>Block</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>方块</translation>
    </message>
    <message>
        <source>A square of 4 cells, each of which touches the other three.</source>
        <extracomment>Describes Block.</extracomment>
        <translation>4 个细胞组成的正方形，每个都与其余三个相邻。</translation>
    </message>
    <message>
        <source>Boat-tie</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>相连小船</translation>
    </message>
    <message>
        <source>Two boats that meet at their corners, 10 cells in all.</source>
        <extracomment>Describes Boat-tie.</extracomment>
        <translation>角对角相接的两个小船，共 10 个细胞。</translation>
    </message>
    <message>
        <source>Boat</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>小船</translation>
    </message>
    <message>
        <source>A tub with one corner filled in, 5 cells in all.</source>
        <extracomment>Describes Boat.</extracomment>
        <translation>填上一个角的浴盆，共 5 个细胞。</translation>
    </message>
    <message>
        <source>Canoe</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>独木舟</translation>
    </message>
    <message>
        <source>A diagonal hull with both ends turned up, 8 cells in all.</source>
        <extracomment>Describes Canoe.</extracomment>
        <translation>两头翘起的斜向船身，共 8 个细胞。</translation>
    </message>
    <message>
        <source>Cis-boat with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>顺式带尾小船</translation>
    </message>
    <message>
        <source>A boat whose corner lies beside its tail, 9 cells in all.</source>
        <extracomment>Describes Cis-boat with tail.</extracomment>
        <translation>船角紧挨着尾巴的小船，共 9 个细胞。</translation>
    </message>
    <message>
        <source>Dead spark coil</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>熄灭的火花线圈</translation>
    </message>
    <message>
        <source>Two brackets back to back, whose 18 cells never spark.</source>
        <extracomment>Describes Dead spark coil.</extracomment>
        <translation>背靠背的两个括号，18 个细胞从不迸出火花。</translation>
    </message>
    <message>
        <source>Eater 1</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>吞噬者 1</translation>
    </message>
    <message>
        <source>A fishhook of 7 cells. A glider that hits it just right vanishes and leaves it whole.</source>
        <extracomment>Describes Eater 1.</extracomment>
        <translation>7 个细胞组成的鱼钩。滑翔机若撞得恰到好处便会消失，而它完好无损。</translation>
    </message>
    <message>
        <source>Eater 2</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>吞噬者 2</translation>
    </message>
    <message>
        <source>A block held in an angle, 19 cells in all.</source>
        <extracomment>Describes Eater 2.</extracomment>
        <translation>嵌在拐角里的方块，共 19 个细胞。</translation>
    </message>
    <message>
        <source>Eater 3</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>吞噬者 3</translation>
    </message>
    <message>
        <source>A loaf and the frame beside it, 31 cells in all.</source>
        <extracomment>Describes Eater 3.</extracomment>
        <translation>一个面包和它旁边的框架，共 31 个细胞。</translation>
    </message>
    <message>
        <source>Elevener</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>十一子</translation>
    </message>
    <message>
        <source>A fishhook with a second hook behind it, 11 cells in all.</source>
        <extracomment>Describes Elevener.</extracomment>
        <translation>一个鱼钩，后面再接一个钩子，共 11 个细胞。</translation>
    </message>
    <message>
        <source>Half-bakery</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>双面包</translation>
    </message>
    <message>
        <source>Two loaves that touch along a diagonal, 14 cells in all.</source>
        <extracomment>Describes Half-bakery.</extracomment>
        <translation>沿对角线相接的两个面包，共 14 个细胞。</translation>
    </message>
    <message>
        <source>Hat</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>帽子</translation>
    </message>
    <message>
        <source>A tall crown and a brim, drawn with 9 cells.</source>
        <extracomment>Describes Hat.</extracomment>
        <translation>用 9 个细胞画出的高帽顶和帽檐。</translation>
    </message>
    <message>
        <source>Honeycomb</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>蜂窝</translation>
    </message>
    <message>
        <source>Two cells inside a hexagon, 12 cells in all.</source>
        <extracomment>Describes Honeycomb.</extracomment>
        <translation>六边形里有两个细胞，共 12 个细胞。</translation>
    </message>
    <message>
        <source>Hook with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>带尾钩子</translation>
    </message>
    <message>
        <source>A short hook on a bent tail, 8 cells in all.</source>
        <extracomment>Describes Hook with tail.</extracomment>
        <translation>短钩连着弯曲的尾巴，共 8 个细胞。</translation>
    </message>
    <message>
        <source>Integral sign</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>积分号</translation>
    </message>
    <message>
        <source>An upright stroke with a hook at each end, 9 cells in all.</source>
        <extracomment>Describes Integral sign.</extracomment>
        <translation>一竖的两端各带一个钩，共 9 个细胞。</translation>
    </message>
    <message>
        <source>Loaf</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>面包</translation>
    </message>
    <message>
        <source>A lopsided ring of 7 cells around three empty ones.</source>
        <extracomment>Describes Loaf.</extracomment>
        <translation>7 个细胞组成的歪环，围着三个空格。</translation>
    </message>
    <message>
        <source>Long barge</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>长驳船</translation>
    </message>
    <message>
        <source>A barge stretched one more step, to 8 cells.</source>
        <extracomment>Describes Long barge.</extracomment>
        <translation>驳船再拉长一格，成为 8 个细胞。</translation>
    </message>
    <message>
        <source>Long boat</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>长船</translation>
    </message>
    <message>
        <source>A boat stretched one step along its diagonal, to 7 cells.</source>
        <extracomment>Describes Long boat.</extracomment>
        <translation>小船沿对角线拉长一格，成为 7 个细胞。</translation>
    </message>
    <message>
        <source>Long ship</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>加长大船</translation>
    </message>
    <message>
        <source>A ship stretched one step along its diagonal, to 8 cells.</source>
        <extracomment>Describes Long ship.</extracomment>
        <translation>大船沿对角线拉长一格，成为 8 个细胞。</translation>
    </message>
    <message>
        <source>Long snake</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>长蛇</translation>
    </message>
    <message>
        <source>A snake drawn out to 7 cells.</source>
        <extracomment>Describes Long snake.</extracomment>
        <translation>拉长到 7 个细胞的蛇。</translation>
    </message>
    <message>
        <source>Loop</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>绳圈</translation>
    </message>
    <message>
        <source>A noose of 10 cells that stands on two feet.</source>
        <extracomment>Describes Loop.</extracomment>
        <translation>10 个细胞组成的绳套，双脚站立。</translation>
    </message>
    <message>
        <source>Mango</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>芒果</translation>
    </message>
    <message>
        <source>A slanted oval of 8 cells.</source>
        <extracomment>Describes Mango.</extracomment>
        <translation>8 个细胞组成的倾斜椭圆。</translation>
    </message>
    <message>
        <source>Moose antlers</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>驼鹿角</translation>
    </message>
    <message>
        <source>Two fishhooks that share a tip, 15 cells in all.</source>
        <extracomment>Describes Moose antlers.</extracomment>
        <translation>共用一个尖端的两个鱼钩，共 15 个细胞。</translation>
    </message>
    <message>
        <source>Paperclip</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>回形针</translation>
    </message>
    <message>
        <source>Two interlocking bends of 14 cells, the same when upside down.</source>
        <extracomment>Describes Paperclip.</extracomment>
        <translation>两道相扣的弯，共 14 个细胞，倒过来看也一样。</translation>
    </message>
    <message>
        <source>Pond</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>池塘</translation>
    </message>
    <message>
        <source>A ring of 8 cells around an empty square.</source>
        <extracomment>Describes Pond.</extracomment>
        <translation>8 个细胞组成的环，围着一个空的正方形。</translation>
    </message>
    <message>
        <source>Shillelagh</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>橡木棍</translation>
    </message>
    <message>
        <source>A crooked stick of 8 cells with a knob at one end.</source>
        <extracomment>Describes Shillelagh.</extracomment>
        <translation>8 个细胞组成的弯木棍，一端有个圆头。</translation>
    </message>
    <message>
        <source>Ship-tie</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>连船</translation>
    </message>
    <message>
        <source>Two ships that meet at their corners, 12 cells in all.</source>
        <extracomment>Describes Ship-tie.</extracomment>
        <translation>角对角相接的两个大船，共 12 个细胞。</translation>
    </message>
    <message>
        <source>Ship</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>大船</translation>
    </message>
    <message>
        <source>A tub with two opposite corners filled in, 6 cells in all.</source>
        <extracomment>Describes Ship.</extracomment>
        <translation>填上两个对角的浴盆，共 6 个细胞。</translation>
    </message>
    <message>
        <source>Snake</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>蛇</translation>
    </message>
    <message>
        <source>A zigzag of 6 cells, only two rows high.</source>
        <extracomment>Describes Snake.</extracomment>
        <translation>6 个细胞组成的之字形，只有两行高。</translation>
    </message>
    <message>
        <source>Spiral</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>螺旋</translation>
    </message>
    <message>
        <source>Four hooks whirling around a tub, 20 cells in all.</source>
        <extracomment>Describes Spiral.</extracomment>
        <translation>四个钩子绕着浴盆盘旋，共 20 个细胞。</translation>
    </message>
    <message>
        <source>Trans-boat with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>反式带尾小船</translation>
    </message>
    <message>
        <source>A boat whose corner points away from its tail, 9 cells in all.</source>
        <extracomment>Describes Trans-boat with tail.</extracomment>
        <translation>船角背向尾巴的小船，共 9 个细胞。</translation>
    </message>
    <message>
        <source>Tub with tail</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>带尾浴盆</translation>
    </message>
    <message>
        <source>A tub with a hook hanging from it, 8 cells in all.</source>
        <extracomment>Describes Tub with tail.</extracomment>
        <translation>挂着一个钩子的浴盆，共 8 个细胞。</translation>
    </message>
    <message>
        <source>Tub</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>浴盆</translation>
    </message>
    <message>
        <source>A diamond of 4 cells around an empty one.</source>
        <extracomment>Describes Tub.</extracomment>
        <translation>4 个细胞组成的菱形，围着一个空格。</translation>
    </message>
    <message>
        <source>Very long boat</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>超长船</translation>
    </message>
    <message>
        <source>A boat stretched two steps along its diagonal, to 9 cells.</source>
        <extracomment>Describes Very long boat.</extracomment>
        <translation>小船沿对角线拉长两格，成为 9 个细胞。</translation>
    </message>
    <message>
        <source>Bosco&apos;s bug</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>博斯科虫</translation>
    </message>
    <message>
        <source>A hollow spaceship of Bosco&apos;s rule, in which each cell counts a square of 11 by 11.</source>
        <extracomment>Describes Bosco&apos;s bug.</extracomment>
        <translation>博斯科规则中的空心飞船；在该规则中，每个细胞统计 11×11 的方形区域。</translation>
    </message>
    <message>
        <source>Brian&apos;s Brain ship</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>Brian&apos;s Brain 飞船</translation>
    </message>
    <message>
        <source>A live pair pushes ahead at the speed of light, with a dying pair behind it.</source>
        <extracomment>Describes Brian&apos;s Brain ship.</extracomment>
        <translation>一对活细胞以光速前进，后面跟着一对垂死的细胞。</translation>
    </message>
    <message>
        <source>Langton&apos;s ant</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>兰顿蚂蚁</translation>
    </message>
    <message>
        <source>The ant turns right on an empty cell and left on a painted one. After about 10,000 steps of chaos it builds a straight road.</source>
        <extracomment>Describes Langton&apos;s ant.</extracomment>
        <translation>蚂蚁在空格上右转，在涂色格上左转。经过约 10,000 步混沌后，它会筑起一条笔直的公路。</translation>
    </message>
    <message>
        <source>WireWorld clock</source>
        <extracomment>The name of a pattern (other-rules).</extracomment>
        <translation>WireWorld 时钟</translation>
    </message>
    <message>
        <source>An electron circles a loop and sends pulses along two wires. The upper diode lets them through, and the lower one stops them.</source>
        <extracomment>Describes WireWorld clock.</extracomment>
        <translation>电子沿环路运行，并向两根导线发送脉冲。上方的二极管让脉冲通过，下方的则将其阻断。</translation>
    </message>
    <message>
        <source>A second reflector that sends a glider back, shown with the glider on its way in.</source>
        <extracomment>Describes Rectifier.</extracomment>
        <translation>另一种将滑翔机送回的反射器，图中带有正在飞入的滑翔机。</translation>
    </message>
    <message>
        <source>A reflector that turns a glider through a right angle, shown with the glider on its way in.</source>
        <extracomment>Describes Snark.</extracomment>
        <translation>使滑翔机转过直角的反射器，图中带有正在飞入的滑翔机。</translation>
    </message>
    <message>
        <source>A converter that turns a glider into a Herschel for a conduit, shown with the glider on its way in.</source>
        <extracomment>Describes Syringe.</extracomment>
        <translation>将滑翔机变为供管道使用的 Herschel 的转换器，图中带有正在飞入的滑翔机。</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <extracomment>The name of a pattern (oscillators).</extracomment>
        <translation>红绿灯</translation>
    </message>
    <message>
        <source>Four blinkers that many reactions leave together.</source>
        <extracomment>Describes Traffic light.</extracomment>
        <translation>许多反应会同时留下的四个闪光灯。</translation>
    </message>
    <message>
        <source>135-degree MWSS-to-G</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>135 度 MWSS 转 G</translation>
    </message>
    <message>
        <source>A converter that makes a glider from a middleweight spaceship.</source>
        <extracomment>Describes 135-degree MWSS-to-G.
----------
Describes 45-degree MWSS-to-G.</extracomment>
        <translation>将中型飞船变为滑翔机的转换器。</translation>
    </message>
    <message>
        <source>45-degree MWSS-to-G</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>45 度 MWSS 转 G</translation>
    </message>
    <message>
        <source>Bandersnatch</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Bandersnatch</translation>
    </message>
    <message>
        <source>A reflector that moves a glider to another lane.</source>
        <extracomment>Describes Bandersnatch.</extracomment>
        <translation>将滑翔机移到另一航道的反射器。</translation>
    </message>
    <message>
        <source>Bx125</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Bx125</translation>
    </message>
    <message>
        <source>A conduit that passes a Herschel on.</source>
        <extracomment>Describes Bx125.
----------
Describes Bx222.
----------
Describes F116.
----------
Describes F117.
----------
Describes F166.
----------
Describes F171.
----------
Describes Fx119.
----------
Describes Fx153.
----------
Describes Fx158.
----------
Describes Fx176.
----------
Describes Fx77.
----------
Describes L112.
----------
Describes L156.
----------
Describes Lx200.
----------
Describes R190.
----------
Describes R64.
----------
Describes Rx202.</extracomment>
        <translation>传递 Herschel 的管道。</translation>
    </message>
    <message>
        <source>Bx222</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Bx222</translation>
    </message>
    <message>
        <source>Centinal reflector</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Centinal 反射器</translation>
    </message>
    <message>
        <source>An oscillating reflector that turns a glider.</source>
        <extracomment>Describes Centinal reflector.
----------
Describes p15 bouncer.
----------
Describes p15 bumper.
----------
Describes p4 bouncer.
----------
Describes p4 bumper.
----------
Describes p5 bouncer.
----------
Describes p5 bumper.
----------
Describes p6 bouncer.
----------
Describes p6 bumper.
----------
Describes p7 bouncer.
----------
Describes p7 bumper.
----------
Describes p8 bouncer.
----------
Describes p8 bumper.</extracomment>
        <translation>使滑翔机转向的振荡反射器。</translation>
    </message>
    <message>
        <source>Conduit 1</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>管道 1</translation>
    </message>
    <message>
        <source>A conduit that makes a Herschel from a B-heptomino.</source>
        <extracomment>Describes Conduit 1.</extracomment>
        <translation>将 B 七联骨牌变为 Herschel 的管道。</translation>
    </message>
    <message>
        <source>CP semi-Snark</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>CP semi-Snark</translation>
    </message>
    <message>
        <source>A reflector that turns only some of the gliders of a stream.</source>
        <extracomment>Describes CP semi-Snark.
----------
Describes Quadri-Snark.
----------
Describes Semi-Snark.
----------
Describes Tremi-Snark.</extracomment>
        <translation>只使流中部分滑翔机转向的反射器。</translation>
    </message>
    <message>
        <source>Eater 4</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>吞噬者 4</translation>
    </message>
    <message>
        <source>An eater for sparks and reactions, not for a plain glider.</source>
        <extracomment>Describes Eater 4.</extracomment>
        <translation>用于火花和反应的吞噬者，不适用于普通滑翔机。</translation>
    </message>
    <message>
        <source>Eater 5</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>吞噬者 5</translation>
    </message>
    <message>
        <source>An eater that swallows a glider and recovers.</source>
        <extracomment>Describes Eater 5.</extracomment>
        <translation>吞下滑翔机后能恢复的吞噬者。</translation>
    </message>
    <message>
        <source>F116</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>F116</translation>
    </message>
    <message>
        <source>F117</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>F117</translation>
    </message>
    <message>
        <source>F166</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>F166</translation>
    </message>
    <message>
        <source>F171</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>F171</translation>
    </message>
    <message>
        <source>Fx119</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Fx119</translation>
    </message>
    <message>
        <source>Fx153</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Fx153</translation>
    </message>
    <message>
        <source>Fx158</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Fx158</translation>
    </message>
    <message>
        <source>Fx176</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Fx176</translation>
    </message>
    <message>
        <source>Fx77</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Fx77</translation>
    </message>
    <message>
        <source>Glider duplicator 1</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>滑翔机复制器 1</translation>
    </message>
    <message>
        <source>A splitter that makes more gliders from one.</source>
        <extracomment>Describes Glider duplicator 1.
----------
Describes Scorbie splitter.</extracomment>
        <translation>将一架滑翔机变为多架的分路器。</translation>
    </message>
    <message>
        <source>Herschel receiver</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Herschel 接收器</translation>
    </message>
    <message>
        <source>A converter that makes a Herschel from two gliders.</source>
        <extracomment>Describes Herschel receiver.</extracomment>
        <translation>将两架滑翔机变为 Herschel 的转换器。</translation>
    </message>
    <message>
        <source>Herschel transmitter</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Herschel 发射器</translation>
    </message>
    <message>
        <source>A converter that makes two gliders from a Herschel.</source>
        <extracomment>Describes Herschel transmitter.</extracomment>
        <translation>将 Herschel 变为两架滑翔机的转换器。</translation>
    </message>
    <message>
        <source>L112</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>L112</translation>
    </message>
    <message>
        <source>L156</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>L156</translation>
    </message>
    <message>
        <source>Lx200</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Lx200</translation>
    </message>
    <message>
        <source>p15 bouncer</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p15 bouncer</translation>
    </message>
    <message>
        <source>p15 bumper</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p15 bumper</translation>
    </message>
    <message>
        <source>p4 bouncer</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p4 bouncer</translation>
    </message>
    <message>
        <source>p4 bumper</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p4 bumper</translation>
    </message>
    <message>
        <source>p5 bouncer</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p5 bouncer</translation>
    </message>
    <message>
        <source>p5 bumper</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p5 bumper</translation>
    </message>
    <message>
        <source>p6 bouncer</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p6 bouncer</translation>
    </message>
    <message>
        <source>p6 bumper</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p6 bumper</translation>
    </message>
    <message>
        <source>p7 bouncer</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p7 bouncer</translation>
    </message>
    <message>
        <source>p7 bumper</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p7 bumper</translation>
    </message>
    <message>
        <source>p8 bouncer</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p8 bouncer</translation>
    </message>
    <message>
        <source>p8 bumper</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>p8 bumper</translation>
    </message>
    <message>
        <source>Quadri-Snark</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Quadri-Snark</translation>
    </message>
    <message>
        <source>R190</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>R190</translation>
    </message>
    <message>
        <source>R64</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>R64</translation>
    </message>
    <message>
        <source>Rx202</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Rx202</translation>
    </message>
    <message>
        <source>Scorbie splitter</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Scorbie 分路器</translation>
    </message>
    <message>
        <source>Semi-Snark</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Semi-Snark</translation>
    </message>
    <message>
        <source>Silver&apos;s reflector</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Silver 反射器</translation>
    </message>
    <message>
        <source>A reflector that turns a glider and is slow to recover.</source>
        <extracomment>Describes Silver&apos;s reflector.</extracomment>
        <translation>使滑翔机转向但恢复较慢的反射器。</translation>
    </message>
    <message>
        <source>Speed tunnel</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>加速隧道</translation>
    </message>
    <message>
        <source>A converter that makes a Herschel from a glider.</source>
        <extracomment>Describes Speed tunnel.</extracomment>
        <translation>将滑翔机变为 Herschel 的转换器。</translation>
    </message>
    <message>
        <source>Tremi-Snark</source>
        <extracomment>The name of a pattern (parts).</extracomment>
        <translation>Tremi-Snark</translation>
    </message>
    <message>
        <source>Lava lamp</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>熔岩灯</translation>
    </message>
    <message>
        <source>Under Bosco&apos;s rule, blobs swim, swell and merge, and their colors melt together.</source>
        <extracomment>Describes Lava lamp.</extracomment>
        <translation>在博斯科规则下，液滴游动、膨胀、合并，颜色也融为一体。</translation>
    </message>
    <message>
        <source>Windmill</source>
        <extracomment>The name of a pattern (showpieces).</extracomment>
        <translation>风车</translation>
    </message>
    <message>
        <source>Under Brian&apos;s Brain, a color wheel of sparks spreads into four woven sails.</source>
        <extracomment>Describes Windmill.</extracomment>
        <translation>在 Brian&apos;s Brain 规则下，火花色轮展开成四片交织的风帆。</translation>
    </message>
    <message>
        <source>Honey farm</source>
        <extracomment>The name of a pattern (still-lifes).</extracomment>
        <translation>蜂场</translation>
    </message>
    <message>
        <source>Four beehives that many reactions leave together.</source>
        <extracomment>Describes Honey farm.</extracomment>
        <translation>许多反应会同时留下的四个蜂巢。</translation>
    </message>
</context>
<context>
    <name>PencilTool</name>
    <message>
        <source>&amp;Pencil</source>
        <translation>铅笔(&amp;P)</translation>
    </message>
    <message>
        <source>Left paints, right erases. Alt+click picks a color.</source>
        <translation>左键绘制，右键擦除。Alt+单击可取色。</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>绘制</translation>
    </message>
</context>
<context>
    <name>RecolorTool</name>
    <message>
        <source>Re&amp;color Brush</source>
        <translation>换色画笔(&amp;C)</translation>
    </message>
    <message>
        <source>Left recolors live cells only, right erases. Alt+click picks a color.</source>
        <translation>左键只为活细胞换色，右键擦除。Alt+单击可取色。</translation>
    </message>
    <message>
        <source>Recolor</source>
        <translation>换色</translation>
    </message>
</context>
<context>
    <name>RectangleTool</name>
    <message>
        <source>&amp;Rectangle</source>
        <translation>矩形(&amp;R)</translation>
    </message>
    <message>
        <source>Left draws a rectangle, right erases one. Shift makes it a square.</source>
        <translation>左键绘制矩形，右键擦除。按住 Shift 绘制正方形。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>Trails and marks</source>
        <translation>轨迹和标记</translation>
    </message>
    <message>
        <source>Birth from nothing</source>
        <translation>无中生有</translation>
    </message>
    <message>
        <source>Rule tables</source>
        <translation>规则表</translation>
    </message>
    <message>
        <source>Each cell is alive or dead. How many of its eight neighbors are alive decides whether it is born, survives or dies.</source>
        <translation>每个细胞非生即死。八个邻居中有多少活着，决定它诞生、存活还是死亡。</translation>
    </message>
    <message>
        <source>A cell that does not survive fades over several generations, and nothing is born in its place until it is gone. That makes sparks and waves.</source>
        <translation>未能存活的细胞会在几代内逐渐消退，消失之前其位置上不会诞生新细胞。这会产生火花和波纹。</translation>
    </message>
    <message>
        <source>A cell counts neighbors from farther away, so that shapes are soft and round, like microbes.</source>
        <translation>细胞会统计更远的邻居，因此形状柔和圆润，像微生物一样。</translation>
    </message>
    <message>
        <source>Life with notes on the board: trails where cells have been, marked cells and walls. People use these rules to build and explain patterns.</source>
        <translation>在棋盘上带有注记的 Life：细胞经过的轨迹、标记的细胞和墙。人们用这些规则来构建和讲解图案。</translation>
    </message>
    <message>
        <source>In these rules, called B0, cells are born without any neighbor, so all of empty space comes alive. The board shows the cells that differ from it.</source>
        <translation>在这些称为 B0 的规则中，细胞无需邻居即可诞生，因此整个空白空间都会活起来。棋盘显示与之不同的细胞。</translation>
    </message>
    <message>
        <source>A table gives each state its own behavior, such as wires or ants. To add one, put its .rule file into your rules folder.</source>
        <translation>规则表为每种状态规定各自的行为，例如导线或蚂蚁。要添加规则表，请将其 .rule 文件放入规则文件夹。</translation>
    </message>
    <message>
        <source>In this rule it matters how the neighbors are arranged.</source>
        <translation>在此规则中，邻居的排列方式也有影响。</translation>
    </message>
    <message>
        <source>Live cells within a range of %1 for a birth: %2. For survival: %3.</source>
        <translation>范围 %1 内诞生所需的活细胞数：%2。存活所需：%3。</translation>
    </message>
    <message>
        <source>Live neighbors for a birth: %1. For survival: %2.</source>
        <translation>诞生所需的活邻居数：%1。存活所需：%2。</translation>
    </message>
    <message>
        <source>A table says what becomes of each of its %1 states.</source>
        <translation>规则表规定了 %1 种状态各自的变化。</translation>
    </message>
    <message>
        <source>Further states are fixed cells that kill, help or give birth to their neighbors.</source>
        <translation>其余状态是固定细胞，会杀死、帮助或催生其邻居。</translation>
    </message>
    <message>
        <source>Cells leave trails, and can be marked or walled in.</source>
        <translation>细胞会留下轨迹，并且可以被标记或用墙围住。</translation>
    </message>
    <message>
        <source>Generations for which a dying cell lingers: %1.</source>
        <translation>垂死细胞残留的代数：%1。</translation>
    </message>
    <message>
        <source>Empty space comes alive (B0), so the board shows the cells that differ from it.</source>
        <translation>空白空间会活起来 (B0)，因此棋盘显示与之不同的细胞。</translation>
    </message>
    <message>
        <source>Checking the cells…</source>
        <translation>正在检查细胞…</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>Save the changes to “%1” before closing it?</source>
        <translation>关闭前是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>%1 has changed on disk since it was opened or saved here. Overwriting it loses those changes.</source>
        <translation>自从在此打开或保存后，磁盘上的 %1 已被更改。覆盖将丢失这些更改。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>A project keeps everything. Save as %1? %2 stays as it is.</source>
        <translation>项目会保留全部内容。要保存为 %1 吗？%2 保持不变。</translation>
    </message>
    <message>
        <source>A project keeps everything. Save as %1? To make a copy without these, use Export Pattern.</source>
        <translation>项目会保留全部内容。要保存为 %1 吗？如需不含这些内容的副本，请使用“导出图案”。</translation>
    </message>
    <message>
        <source>%1 cannot hold:

%2

%3</source>
        <translation>%1 无法容纳：

%2

%3</translation>
    </message>
    <message>
        <source>&amp;Save as Project</source>
        <translation>保存为项目(&amp;S)</translation>
    </message>
    <message>
        <source>Choose &amp;Another File…</source>
        <translation>选择其他文件(&amp;A)…</translation>
    </message>
    <message>
        <source>%1 holds the starting board. For a copy of the board as shown, use File &gt; Export Pattern.</source>
        <translation>%1 保存的是初始棋盘。如需当前所示棋盘的副本，请使用“文件 &gt; 导出图案”。</translation>
    </message>
    <message>
        <source>The file “%1” has been deleted or moved. Save it again before closing it?</source>
        <translation>文件“%1”已被删除或移动。关闭前要重新保存吗？</translation>
    </message>
    <message>
        <source>a board this large</source>
        <translation>这么大的棋盘</translation>
    </message>
</context>
<context>
    <name>ScriptDialogs</name>
    <message>
        <source>Stop the Script</source>
        <translation>停止脚本</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Don’t Save</source>
        <translation>不保存(&amp;D)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The script asks for a file again.</source>
        <translation>脚本再次请求文件。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>%1… This is only the start of it.</source>
        <translation>%1… 这只是开头部分。</translation>
    </message>
    <message>
        <source>That can do anything that you can. Allow it only if you trust the script.</source>
        <translation>这能做您能做的任何事。仅在信任该脚本时才允许。</translation>
    </message>
    <message>
        <source>&amp;Deny</source>
        <translation>拒绝(&amp;D)</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Allow in This Folder</source>
        <translation>在此文件夹中允许</translation>
    </message>
    <message>
        <source>Allow Until the Script Ends</source>
        <translation>允许直到脚本结束</translation>
    </message>
</context>
<context>
    <name>ScriptText</name>
    <message>
        <source>The script wants to read “%1”.</source>
        <translation>脚本想要读取“%1”。</translation>
    </message>
    <message>
        <source>The script wants to create the file “%1”.</source>
        <translation>脚本想要创建文件“%1”。</translation>
    </message>
    <message>
        <source>The script wants to write over the existing file “%1”.</source>
        <translation>脚本想要覆盖现有文件“%1”。</translation>
    </message>
    <message>
        <source>The script wants to delete or rename “%1”.</source>
        <translation>脚本想要删除或重命名“%1”。</translation>
    </message>
    <message>
        <source>The script wants its own rule table to stay as “%1”, in place of the one that is used now.</source>
        <translation>脚本想要将自己的规则表保留为“%1”，取代当前使用的规则表。</translation>
    </message>
    <message>
        <source>The script wants to run the command “%1”.</source>
        <translation>脚本想要运行命令“%1”。</translation>
    </message>
    <message>
        <source>The script wants to load the native module “%1”.</source>
        <translation>脚本想要加载原生模块“%1”。</translation>
    </message>
    <message>
        <source>The script wants to load a binary chunk of Lua (%1).</source>
        <translation>脚本想要加载 Lua 二进制代码块（%1）。</translation>
    </message>
    <message>
        <source>This script needs Golly’s overlay, which Chromalife does not have.</source>
        <translation>此脚本需要 Golly 的 overlay，而 Chromalife 没有该功能。</translation>
    </message>
    <message>
        <source>This is a Python script. Chromalife runs only Lua scripts.</source>
        <translation>这是 Python 脚本。Chromalife 只运行 Lua 脚本。</translation>
    </message>
    <message>
        <source>gplus is part of Golly. Install Golly (“sudo apt install golly”), or copy its folder Scripts/Lua/gplus beside the script or into your scripts folder.</source>
        <translation>gplus 是 Golly 的一部分。请安装 Golly（“sudo apt install golly”），或将其 Scripts/Lua/gplus 文件夹复制到脚本旁边或您的脚本文件夹中。</translation>
    </message>
    <message>
        <source>This script waits for a key or a click, so run it in the editor.</source>
        <translation>此脚本需要等待按键或点击，请在编辑器中运行。</translation>
    </message>
    <message>
        <source>The script needs more memory than it may use.</source>
        <translation>脚本所需的内存超过了允许的用量。</translation>
    </message>
    <message>
        <source>%1 That was not allowed.</source>
        <translation>%1 未获允许。</translation>
    </message>
    <message>
        <source>The script keeps asking “%1”. Give it an --answer.</source>
        <translation>脚本反复询问“%1”。请给它一个 --answer。</translation>
    </message>
</context>
<context>
    <name>SelectLassoTool</name>
    <message>
        <source>La&amp;sso</source>
        <translation>套索(&amp;S)</translation>
    </message>
    <message>
        <source>Draw around cells to select them. Shift adds, Ctrl subtracts. Drag a selection to move it, with Ctrl to copy it.</source>
        <translation>圈出细胞以选择。Shift 添加，Ctrl 减去。拖动选区可移动，按住 Ctrl 则复制。</translation>
    </message>
    <message>
        <source>That is too large for the lasso. A rectangular selection can have any size.</source>
        <translation>范围太大，无法使用套索。矩形选区的大小不受限制。</translation>
    </message>
</context>
<context>
    <name>SelectObjectTool</name>
    <message>
        <source>&amp;Object Selection</source>
        <translation>物体选择(&amp;O)</translation>
    </message>
    <message>
        <source>Click an object to select it, or drag to move it. Shift adds, Ctrl subtracts, Ctrl+drag copies.</source>
        <translation>单击物体以选择，拖动以移动。Shift 添加，Ctrl 减去，Ctrl+拖动可复制。</translation>
    </message>
    <message>
        <source>This object is too large to trace. A rectangular selection can have any size.</source>
        <translation>此物体太大，无法确定其轮廓。矩形选区的大小不受限制。</translation>
    </message>
</context>
<context>
    <name>SelectRectangleTool</name>
    <message>
        <source>Rect&amp;angular Selection</source>
        <translation>矩形选择(&amp;A)</translation>
    </message>
    <message>
        <source>Drag to select. Shift adds, Ctrl subtracts. Drag a selection to move it, with Ctrl to copy it.</source>
        <translation>拖动以选择。Shift 添加，Ctrl 减去。拖动选区可移动，按住 Ctrl 则复制。</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Move a Copy</source>
        <translation>移动副本</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
</context>
<context>
    <name>SolverStatus</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Complete the selection</source>
        <translation>补全选区</translation>
    </message>
    <message>
        <source>Complete the whole board</source>
        <translation>补全整个棋盘</translation>
    </message>
    <message>
        <source>Predecessor of the selection</source>
        <translation>选区的前身</translation>
    </message>
    <message>
        <source>Predecessor of the whole board</source>
        <translation>整个棋盘的前身</translation>
    </message>
    <message>
        <source>Draw or select some.</source>
        <translation>请绘制或选择一些。</translation>
    </message>
    <message>
        <source>This search is about generation %1.</source>
        <translation>此搜索针对第 %1 代。</translation>
    </message>
    <message>
        <source>Result %1 of %2. Cells: %3.</source>
        <translation>结果 %1/%2。细胞数：%3。</translation>
    </message>
    <message>
        <source>The drawing is complete as it is.</source>
        <translation>图案已经完整。</translation>
    </message>
    <message>
        <source>Other cells on the board will disturb it.</source>
        <translation>棋盘上的其他细胞会干扰它。</translation>
    </message>
    <message>
        <source>Searching… %1 s</source>
        <translation>正在搜索… %1 秒</translation>
    </message>
    <message>
        <source>Searching for another… %1 s</source>
        <translation>正在搜索另一个… %1 秒</translation>
    </message>
    <message>
        <source>Searching for fewer cells… %1 s</source>
        <translation>正在搜索细胞更少的结果… %1 秒</translation>
    </message>
    <message>
        <source>Is there another? %1</source>
        <translation>还有其他结果吗？%1</translation>
    </message>
</context>
<context>
    <name>SolverText</name>
    <message>
        <source>predecessor at generation −%1</source>
        <translation>第 −%1 代的前身</translation>
    </message>
    <message>
        <source>spaceship of period %1 that moves by (%2, %3)</source>
        <translation>周期为 %1、位移为 (%2, %3) 的飞船</translation>
    </message>
    <message>
        <source>still life</source>
        <translation>静物</translation>
    </message>
    <message>
        <source>oscillator of period %1</source>
        <translation>周期为 %1 的振荡器</translation>
    </message>
    <message>
        <source>margin %1</source>
        <translation>边距 %1</translation>
    </message>
    <message>
        <source>all phases within %1 × %2 cells</source>
        <translation>所有相位都在 %1 × %2 格之内</translation>
    </message>
    <message>
        <source>within %1 × %2 cells</source>
        <translation>在 %1 × %2 格之内</translation>
    </message>
    <message>
        <source>with the chosen symmetry</source>
        <translation>具有所选对称性</translation>
    </message>
    <message>
        <source>with the painted cells</source>
        <translation>符合所绘条件</translation>
    </message>
    <message>
        <source>clear of the other cells on the board</source>
        <translation>避开棋盘上的其他细胞</translation>
    </message>
    <message>
        <source>The solver takes only rules with two states and the eight nearest neighbors, and their History rules. This rule is of another family.</source>
        <translation>求解器只支持使用两种状态和八个最近邻居的规则及其 History 规则。此规则属于其他类别。</translation>
    </message>
    <message>
        <source>The solver does not take rules with B0, since the cells around its box must stay dead.</source>
        <translation>求解器不支持含 B0 的规则，因为搜索框周围的细胞必须保持死亡。</translation>
    </message>
    <message>
        <source>The solver works only on a plane or a torus.</source>
        <translation>求解器只能用于平面或环面。</translation>
    </message>
    <message>
        <source>The solver does not take the walls (state 6) of a History rule.</source>
        <translation>求解器不支持 History 规则的墙（状态 6）。</translation>
    </message>
    <message>
        <source>There are no live cells to start from.</source>
        <translation>没有可作为起点的活细胞。</translation>
    </message>
    <message>
        <source>A search covers from 1 to %1 generations.</source>
        <translation>一次搜索可涵盖 1 到 %1 代。</translation>
    </message>
    <message>
        <source>A spaceship may move by up to %1 cells in a period.</source>
        <translation>飞船每个周期最多移动 %1 格。</translation>
    </message>
    <message>
        <source>This is too large for the solver: the box may cover up to %1 cells, summed over all generations.</source>
        <translation>对求解器来说太大了：各代合计，搜索框最多可覆盖 %1 格。</translation>
    </message>
    <message>
        <source>This is too near the edge of the universe for the solver.</source>
        <translation>对求解器来说，这离宇宙边缘太近了。</translation>
    </message>
    <message>
        <source>Found: %1. Cells: %2.</source>
        <translation>已找到：%1。细胞数：%2。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>No other %1 exists (%2).</source>
        <translation>不存在其他%1（%2）。</translation>
    </message>
    <message>
        <source>None: no such %1 exists (%2).</source>
        <translation>无解：不存在这样的%1（%2）。</translation>
    </message>
    <message>
        <source>Unknown: the search reached the memory limit.</source>
        <translation>未知：搜索达到了内存上限。</translation>
    </message>
    <message>
        <source>Unknown: the engine did not confirm what the solver found. This is a fault of Chromalife.</source>
        <translation>未知：引擎未能确认求解器的结果。这是 Chromalife 的缺陷。</translation>
    </message>
    <message>
        <source>Unknown: the search was stopped.</source>
        <translation>未知：搜索已停止。</translation>
    </message>
    <message>
        <source>Proved minimal within these bounds.</source>
        <translation>已证明在此范围内最小。</translation>
    </message>
    <message>
        <source>Not proved minimal. %1</source>
        <translation>未证明为最小。%1</translation>
    </message>
    <message>
        <source>with no earlier result flying beside it</source>
        <translation>旁边没有先前的结果同行</translation>
    </message>
</context>
<context>
    <name>Speed</name>
    <message numerus="yes">
        <source>%Ln gen/s</source>
        <comment>generations a second</comment>
        <translation>
            <numerusform>%Ln 代/秒</numerusform>
        </translation>
    </message>
    <message>
        <source>Flat out</source>
        <translation>全速</translation>
    </message>
    <message>
        <source>Leaps of 2%1</source>
        <translation>每次跳 2%1 代</translation>
    </message>
    <message numerus="yes">
        <source>%Ln step(s)/s</source>
        <comment>steps a second</comment>
        <translation>
            <numerusform>%Ln 步/秒</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StampOffer</name>
    <message>
        <source>That pattern has no live cells to stamp.</source>
        <translation>该图案没有可盖印的活细胞。</translation>
    </message>
    <message>
        <source>Adapt the Board to the Stamp</source>
        <translation>使棋盘适应图章</translation>
    </message>
    <message>
        <source>∞</source>
        <translation>∞</translation>
    </message>
    <message>
        <source>The pattern is %1 × %2 cells, but the board is only %3 × %4.</source>
        <translation>图案为 %1 × %2 格，但棋盘只有 %3 × %4 格。</translation>
    </message>
    <message>
        <source>&amp;Enlarge the Board</source>
        <translation>扩大棋盘(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Stamp What Fits</source>
        <translation>只盖印放得下的部分(&amp;S)</translation>
    </message>
    <message>
        <source>The pattern is meant for the rule %1, but this board runs %2.</source>
        <translation>该图案适用于规则 %1，但此棋盘使用的是 %2。</translation>
    </message>
    <message>
        <source>&amp;Change the Board’s Rule</source>
        <translation>更改棋盘规则(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Stamp Anyway</source>
        <translation>仍然盖印(&amp;S)</translation>
    </message>
    <message>
        <source>Open in a &amp;New Tab</source>
        <translation>在新标签页中打开(&amp;N)</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>原位粘贴</translation>
    </message>
    <message>
        <source>None of that pattern’s cells exist under this board’s rule.</source>
        <translation>该图案的细胞在此棋盘的规则下都不存在。</translation>
    </message>
    <message>
        <source>The pattern is meant for its own grid, %1, and may run differently on this board.</source>
        <translation>该图案适用于其自身的网格 %1，在此棋盘上可能演化得不同。</translation>
    </message>
    <message>
        <source>&amp;Change the Board’s Grid</source>
        <translation>更改棋盘的网格(&amp;C)</translation>
    </message>
    <message>
        <source>If it is stamped anyway: %1</source>
        <translation>如果仍然盖印：%1</translation>
    </message>
    <message>
        <source>If the board’s rule is changed: %1</source>
        <translation>如果更改棋盘的规则：%1</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>盖印</translation>
    </message>
</context>
<context>
    <name>StampTool</name>
    <message>
        <source>Stamp</source>
        <translation>盖印</translation>
    </message>
    <message>
        <source>Click to stamp. X and Y flip, &lt; and &gt; rotate, Ctrl+Space changes the phase. Right-click or Esc ends.</source>
        <translation>单击以盖印。X 和 Y 翻转，&lt; 和 &gt; 旋转，Ctrl+空格切换相位。右击或按 Esc 结束。</translation>
    </message>
</context>
<context>
    <name>StateWords</name>
    <message>
        <source>Life-like</source>
        <translation>类 Life</translation>
    </message>
    <message>
        <source>Generations</source>
        <translation>Generations</translation>
    </message>
    <message>
        <source>History</source>
        <translation>History</translation>
    </message>
    <message>
        <source>Super</source>
        <translation>Super</translation>
    </message>
    <message>
        <source>Investigator</source>
        <translation>Investigator</translation>
    </message>
    <message>
        <source>Larger than Life</source>
        <translation>Larger than Life</translation>
    </message>
    <message>
        <source>Rule table</source>
        <translation>规则表</translation>
    </message>
    <message>
        <source>Trail</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Marked alive</source>
        <translation>已标记，存活</translation>
    </message>
    <message>
        <source>Marked dead</source>
        <translation>已标记，死亡</translation>
    </message>
    <message>
        <source>Start alive</source>
        <translation>初始存活</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Second mark, alive</source>
        <translation>第二标记，存活</translation>
    </message>
    <message>
        <source>Second mark, dead</source>
        <translation>第二标记，死亡</translation>
    </message>
    <message>
        <source>Alive with trail %1</source>
        <translation>存活，带轨迹 %1</translation>
    </message>
    <message>
        <source>Trail %1</source>
        <translation>轨迹 %1</translation>
    </message>
    <message>
        <source>Hidden label</source>
        <translation>隐藏标签</translation>
    </message>
    <message>
        <source>Alive without trail %1</source>
        <translation>存活，无轨迹 %1</translation>
    </message>
    <message>
        <source>Label %1</source>
        <translation>标签 %1</translation>
    </message>
    <message>
        <source>Always alive, kills</source>
        <translation>始终存活，致死</translation>
    </message>
    <message>
        <source>Always dead, kills</source>
        <translation>始终死亡，致死</translation>
    </message>
    <message>
        <source>Always alive</source>
        <translation>始终存活</translation>
    </message>
    <message>
        <source>Always dead</source>
        <translation>始终死亡</translation>
    </message>
    <message>
        <source>Blinks from alive, kills</source>
        <translation>从存活开始闪烁，致死</translation>
    </message>
    <message>
        <source>Blinks from dead, kills</source>
        <translation>从死亡开始闪烁，致死</translation>
    </message>
    <message>
        <source>Always alive, gives birth</source>
        <translation>始终存活，催生</translation>
    </message>
    <message>
        <source>Always dead, gives birth</source>
        <translation>始终死亡，催生</translation>
    </message>
    <message>
        <source>Blinks from alive</source>
        <translation>从存活开始闪烁</translation>
    </message>
    <message>
        <source>Blinks from dead</source>
        <translation>从死亡开始闪烁</translation>
    </message>
    <message>
        <source>Blinks from alive, gives birth</source>
        <translation>从存活开始闪烁，催生</translation>
    </message>
    <message>
        <source>Blinks from dead, gives birth</source>
        <translation>从死亡开始闪烁，催生</translation>
    </message>
    <message>
        <source>Flips its neighbors</source>
        <translation>翻转邻居</translation>
    </message>
    <message>
        <source>Helps births</source>
        <translation>协助诞生</translation>
    </message>
    <message>
        <source>Helps births, kills</source>
        <translation>协助诞生，致死</translation>
    </message>
    <message>
        <source>Alive to dead cells</source>
        <translation>对死细胞算作存活</translation>
    </message>
    <message>
        <source>Alive to live cells</source>
        <translation>对活细胞算作存活</translation>
    </message>
    <message>
        <source>Blinks from alive to dead cells</source>
        <translation>闪烁，先对死细胞算作存活</translation>
    </message>
    <message>
        <source>Blinks from alive to live cells</source>
        <translation>闪烁，先对活细胞算作存活</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Electron head</source>
        <translation>电子头</translation>
    </message>
    <message>
        <source>Electron tail</source>
        <translation>电子尾</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>导线</translation>
    </message>
    <message>
        <source>Ant facing north</source>
        <translation>朝北的蚂蚁</translation>
    </message>
    <message>
        <source>Ant facing east</source>
        <translation>朝东的蚂蚁</translation>
    </message>
    <message>
        <source>Ant facing south</source>
        <translation>朝南的蚂蚁</translation>
    </message>
    <message>
        <source>Ant facing west</source>
        <translation>朝西的蚂蚁</translation>
    </message>
    <message>
        <source>Painted</source>
        <translation>已涂色</translation>
    </message>
    <message>
        <source>%1, on paint</source>
        <translation>%1，在涂色格上</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>状态 %1</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>Dying</source>
        <translation>垂死</translation>
    </message>
    <message>
        <source>Dying %1</source>
        <translation>垂死 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>%1 states (%2 cells in all)</source>
        <translation>%1 种状态（共 %2 个细胞）</translation>
    </message>
    <message>
        <source>Cells that are removed: %1.</source>
        <translation>将被移除的细胞：%1。</translation>
    </message>
    <message>
        <source>Cells that become “%1”: %2.</source>
        <translation>将变为“%1”的细胞：%2。</translation>
    </message>
    <message>
        <source>Cells lose their colors, because this rule colors them by state.</source>
        <translation>细胞会失去颜色，因为此规则按状态着色。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
</context>
<context>
    <name>StepSizeDialog</name>
    <message>
        <source>Step Size</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>&amp;Generations in a step:</source>
        <translation>每步的代数(&amp;G)：</translation>
    </message>
    <message>
        <source>A run shows only every step. With its period as the step, a gun seems to stand still.</source>
        <translation>运行时只显示每一步。以枪的周期为步长时，它看起来静止不动。</translation>
    </message>
    <message>
        <source>Type a whole number from 1 to 2^62, such as 30, 1e6 or 2^10.</source>
        <translation>请输入 1 到 2^62 的整数，例如 30、1e6 或 2^10。</translation>
    </message>
</context>
<context>
    <name>SymmetryCenterTool</name>
    <message>
        <source>Center of Sy&amp;mmetry</source>
        <translation>对称中心(&amp;M)</translation>
    </message>
    <message>
        <source>Click the middle, an edge or a corner of a cell to put the center of symmetry there.</source>
        <translation>单击细胞的中心、边或角，将对称中心设在那里。</translation>
    </message>
</context>
<context>
    <name>TimeText</name>
    <message>
        <source>Everything died out at generation %1.</source>
        <translation>所有细胞已在第 %1 代消亡。</translation>
    </message>
    <message>
        <source>Settled at generation %1 with period %2, until the next mutation.</source>
        <translation>已在第 %1 代稳定，周期为 %2，直到下一次突变。</translation>
    </message>
    <message>
        <source>Settled at generation %1 with period %2.</source>
        <translation>已在第 %1 代稳定，周期为 %2。</translation>
    </message>
    <message>
        <source>Branch %1</source>
        <translation>分支 %1</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>整个棋盘</translation>
    </message>
    <message>
        <source>Mutation %L1%</source>
        <translation>突变 %L1%</translation>
    </message>
    <message>
        <source>Mutation off</source>
        <translation>关闭突变</translation>
    </message>
    <message>
        <source>%1 drawn</source>
        <translation>绘制 %1</translation>
    </message>
    <message>
        <source>%1 erased</source>
        <translation>擦除 %1</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>The operation was canceled.</source>
        <translation>操作已取消。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>The pattern has reached the edge of the universe, 2^62 cells from the origin.</source>
        <translation>图案已到达距原点 2^62 格的宇宙边缘。</translation>
    </message>
    <message>
        <source>The file cannot be read.</source>
        <translation>无法读取文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file cannot be written.</source>
        <translation>无法写入文件。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>The name does not say which format to write. End it in one of %1; a further .gz compresses the file.</source>
        <translation>无法从文件名判断要写入的格式。请以 %1 之一结尾；再加上 .gz 可压缩文件。</translation>
    </message>
    <message>
        <source>This format can be opened but not written. Use RLE (.rle) instead.</source>
        <translation>此格式只能打开，不能写入。请改用 RLE (.rle)。</translation>
    </message>
    <message>
        <source>“%1” is not a rule. Write the neighbor counts for birth and survival, as in B3/S23.</source>
        <translation>“%1”不是有效的规则。请写出诞生和存活所需的邻居数，如 B3/S23。</translation>
    </message>
    <message>
        <source>The rule “%1” counts more neighbors than a cell has: 8, or 6 with H, or 4 with V.</source>
        <translation>规则“%1”中的邻居数超过了细胞的邻居总数：8 个，带 H 时 6 个，带 V 时 4 个。</translation>
    </message>
    <message>
        <source>The rule “%1” has a letter that Hensel’s notation does not allow in that place.</source>
        <translation>规则“%1”中有一个字母，Hensel 记法不允许它出现在该位置。</translation>
    </message>
    <message>
        <source>“%1” is not a MAP rule, which has 86, 22 or 6 base64 characters after “MAP”.</source>
        <translation>“%1”不是 MAP 规则，“MAP”之后应有 86、22 或 6 个 base64 字符。</translation>
    </message>
    <message>
        <source>“%1” is not a grid. Examples are :P30,20, :T30,20, :T30+5,20, :K30*,20, :C30,20 and :S30, with sides of up to two billion cells.</source>
        <translation>“%1”不是有效的网格。示例有 :P30,20、:T30,20、:T30+5,20、:K30*,20、:C30,20 和 :S30，边长最多为二十亿格。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The file ends before any cells. It may have been cut short.</source>
        <translation>文件在出现任何细胞之前就结束了，可能不完整。</translation>
    </message>
    <message>
        <source>This is not a pattern in any known format. It starts with “%1”.</source>
        <translation>这不是任何已知格式的图案。它以“%1”开头。</translation>
    </message>
    <message>
        <source>This is a web page (HTML or XML), not a pattern. Download the raw file, or copy the pattern’s text.</source>
        <translation>这是网页（HTML 或 XML），不是图案。请下载原始文件，或复制图案的文本。</translation>
    </message>
    <message>
        <source>The compressed data ends early. The file may not have been downloaded completely.</source>
        <translation>压缩数据提前结束。文件可能没有下载完整。</translation>
    </message>
    <message>
        <source>The compressed data is damaged.</source>
        <translation>压缩数据已损坏。</translation>
    </message>
    <message>
        <source>The header “%1” is malformed or out of place.</source>
        <translation>文件头“%1”格式有误或位置不对。</translation>
    </message>
    <message>
        <source>The character “%1” does not belong among the cells.</source>
        <translation>字符“%1”不应出现在细胞数据中。</translation>
    </message>
    <message>
        <source>“%1” is not a valid macrocell node.</source>
        <translation>“%1”不是有效的 macrocell 节点。</translation>
    </message>
    <message>
        <source>Node %1 is used before it is defined.</source>
        <translation>节点 %1 在定义之前就被使用。</translation>
    </message>
    <message>
        <source>“%1” is not a position: two whole numbers, x and y, within ±2^62.</source>
        <translation>“%1”不是有效的位置：应为 ±2^62 以内的两个整数 x 和 y。</translation>
    </message>
    <message>
        <source>The apgcode “%1” does not contain its cells. Only codes that start with xs, xp or xq do.</source>
        <translation>apgcode“%1”不包含细胞信息。只有以 xs、xp 或 xq 开头的代码才包含。</translation>
    </message>
    <message>
        <source>The rows differ in length: %1 on this line, but %2 on the others.</source>
        <translation>各行长度不一：此行为 %1，其他行为 %2。</translation>
    </message>
    <message>
        <source>This has numbers other than 0 and 1, and looks like a list of coordinates. If it is, put the line “#Life 1.06” above it.</source>
        <translation>其中有 0 和 1 以外的数字，看起来像坐标列表。如果是，请在上方加一行“#Life 1.06”。</translation>
    </message>
    <message>
        <source>The empty line above this one may divide several boards. Keep just one, or remove the empty lines.</source>
        <translation>此行上方的空行可能分隔了多个棋盘。请只保留一个，或删除空行。</translation>
    </message>
    <message>
        <source>“%1” is not a cell, which must be 0 or 1.</source>
        <translation>“%1”不是有效的细胞值，应为 0 或 1。</translation>
    </message>
    <message>
        <source>“%1” stands among the rows of cells, but is not one.</source>
        <translation>“%1”位于细胞行之间，但不是细胞行。</translation>
    </message>
    <message>
        <source>The picture is damaged, cut short or of an unusual kind.</source>
        <translation>图片已损坏、不完整或类型特殊。</translation>
    </message>
    <message>
        <source>The picture is damaged or cut short (%1).</source>
        <translation>图片已损坏或不完整（%1）。</translation>
    </message>
    <message>
        <source>The cells reach beyond the edge of the universe, 2^62 cells from the origin.</source>
        <translation>细胞超出了距原点 2^62 格的宇宙边缘。</translation>
    </message>
    <message>
        <source>The pattern takes more than the limit of %1 MB, uncompressed.</source>
        <translation>图案未压缩时超出了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>The pattern has too many cells: they would take more than the limit of about 1 GB of memory.</source>
        <translation>图案的细胞太多：所需内存将超出约 1 GB 的上限。</translation>
    </message>
    <message>
        <source>There are more comment lines than the limit of %1.</source>
        <translation>注释行数超出了 %1 行的上限。</translation>
    </message>
    <message>
        <source>The macrocell tree is too deep: its cells must lie within 2^62 of the origin.</source>
        <translation>macrocell 树太深：其细胞必须位于距原点 2^62 格以内。</translation>
    </message>
    <message>
        <source>The picture or board is larger than the limit of %1 cells in all and %2 on a side.</source>
        <translation>图片或棋盘超出了总计 %1 格、边长 %2 格的上限。</translation>
    </message>
    <message>
        <source>The number %1 is beyond the limit of 2^62.</source>
        <translation>数字 %1 超出了 2^62 的上限。</translation>
    </message>
    <message>
        <source>The board is too large for this format. Save it as macrocell (.mc) instead.</source>
        <translation>棋盘太大，无法使用此格式。请改存为 macrocell (.mc)。</translation>
    </message>
    <message>
        <source>The pattern has no proper end, so the file may have been cut short.</source>
        <translation>图案没有正常结束，文件可能不完整。</translation>
    </message>
    <message>
        <source>The pattern is larger than its header says. All of its cells were kept.</source>
        <translation>图案比文件头所写的更大。所有细胞均已保留。</translation>
    </message>
    <message>
        <source>“%1” is not the size of the board below it, and was ignored.</source>
        <translation>“%1”与其下方棋盘的尺寸不符，已忽略。</translation>
    </message>
    <message>
        <source>Only the live cells were kept; the history and marks were dropped.</source>
        <translation>只保留了活细胞；历史和标记已丢弃。</translation>
    </message>
    <message>
        <source>One cell lay outside the grid and was dropped.</source>
        <translation>有一个细胞位于网格之外，已丢弃。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cells lay outside the grid and were dropped.</source>
        <translation>
            <numerusform>有 %Ln 个细胞位于网格之外，已丢弃。</numerusform>
        </translation>
    </message>
    <message>
        <source>Billions of cells lay outside the grid and were dropped.</source>
        <translation>有数十亿个细胞位于网格之外，已丢弃。</translation>
    </message>
    <message>
        <source>The cells have changed since their colors were saved, so they are white.</source>
        <translation>细胞在保存颜色之后有过改动，因此显示为白色。</translation>
    </message>
    <message>
        <source>The comment lines that hold colors and mutation are damaged, and some were ignored.</source>
        <translation>记录颜色和突变的注释行已损坏，部分已忽略。</translation>
    </message>
    <message>
        <source>The colors and mutation were saved by a newer version of Chromalife, and were ignored.</source>
        <translation>颜色和突变由较新版本的 Chromalife 保存，已忽略。</translation>
    </message>
    <message>
        <source>There are several patterns, and only the first was opened.</source>
        <translation>其中有多个图案，只打开了第一个。</translation>
    </message>
    <message>
        <source>The colors will be lost.</source>
        <translation>颜色将会丢失。</translation>
    </message>
    <message>
        <source>The rule will be lost.</source>
        <translation>规则将会丢失。</translation>
    </message>
    <message>
        <source>The board will open with different edges.</source>
        <translation>再次打开时棋盘的边界将会不同。</translation>
    </message>
    <message>
        <source>The position will be lost.</source>
        <translation>位置将会丢失。</translation>
    </message>
    <message>
        <source>The generation number will be lost.</source>
        <translation>代数将会丢失。</translation>
    </message>
    <message>
        <source>The mutation rate and seed will be lost.</source>
        <translation>突变率和种子将会丢失。</translation>
    </message>
    <message>
        <source>The name, author and comments will be lost.</source>
        <translation>名称、作者和注释将会丢失。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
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
        <source>Rule table “%1”</source>
        <translation>规则表“%1”</translation>
    </message>
    <message>
        <source>“%1” gives birth in empty space (B0), which needs a rule with two states. History, Super and Investigator also allow it if cells survive with every neighbor alive.</source>
        <translation>“%1”会在空白空间中诞生细胞 (B0)，这要求规则只有两种状态。若细胞在邻居全部存活时能够存活，History、Super 和 Investigator 也允许这样。</translation>
    </message>
    <message>
        <source>“%1” is not a Generations rule. Write survival, birth and 2 to 256 states, as in 345/2/4.</source>
        <translation>“%1”不是 Generations 规则。请依次写出存活、诞生和 2 到 256 种状态，如 345/2/4。</translation>
    </message>
    <message>
        <source>“%1” is not a Larger than Life rule. Write it like R5,C0,S33-57,B34-45, with counts that its neighborhood can reach.</source>
        <translation>“%1”不是 Larger than Life 规则。请写成 R5,C0,S33-57,B34-45 的形式，数量须在其邻域可达的范围内。</translation>
    </message>
    <message>
        <source>No rule is known by the name “%1”. If it is a rule table, put %1.rule beside the pattern or in %2.</source>
        <translation>没有名为“%1”的规则。如果它是规则表，请将 %1.rule 放在图案旁边或 %2 中。</translation>
    </message>
    <message>
        <source>%1 files cannot be opened. Use a pattern file, a CSV file, or a PNG, JPEG, GIF, BMP or Netpbm picture.</source>
        <translation>无法打开 %1 文件。请使用图案文件、CSV 文件，或 PNG、JPEG、GIF、BMP、Netpbm 图片。</translation>
    </message>
    <message>
        <source>A cell has the state %1, which the rule does not have.</source>
        <translation>有细胞的状态为 %1，而该规则没有此状态。</translation>
    </message>
    <message>
        <source>The MCell game “%1” is not supported.</source>
        <translation>不支持 MCell 游戏“%1”。</translation>
    </message>
    <message>
        <source>The range of “%1” is beyond the limit of 500, or 250 with NL and 50 with NG.</source>
        <translation>“%1”的范围超过上限 500（NL 为 250，NG 为 50）。</translation>
    </message>
    <message>
        <source>The rule “%1…” is longer than the limit of 300,000 characters.</source>
        <translation>规则“%1…”超过了 300,000 个字符的上限。</translation>
    </message>
    <message>
        <source>Larger than Life runs only on a plane or a plain torus, not on “%1”.</source>
        <translation>Larger than Life 只能在平面或普通环面上运行，不能用于“%1”。</translation>
    </message>
    <message>
        <source>“%1” is an isotropic hexagonal rule. Those are not supported.</source>
        <translation>“%1”是各向同性六边形规则，暂不支持。</translation>
    </message>
    <message>
        <source>“%1” is a rule for triangular cells. Those are supported only in Larger than Life’s notation, with NL.</source>
        <translation>“%1”是三角形细胞的规则，仅支持带 NL 的 Larger than Life 记法。</translation>
    </message>
    <message>
        <source>“%1” is a Margolus or partitioned rule. Those are supported only as rule tables.</source>
        <translation>“%1”是 Margolus 或分块规则，仅支持以规则表形式使用。</translation>
    </message>
    <message>
        <source>“%1” alternates between two rules. That is not supported.</source>
        <translation>“%1”在两条规则之间交替，暂不支持。</translation>
    </message>
    <message>
        <source>“%1” is a three-dimensional rule. Those are not supported.</source>
        <translation>“%1”是三维规则，暂不支持。</translation>
    </message>
    <message>
        <source>“%1” belongs to von Neumann’s 29-state family, which is not supported.</source>
        <translation>“%1”属于冯·诺伊曼的 29 状态族，暂不支持。</translation>
    </message>
    <message>
        <source>A rule file must start with @RULE and the rule’s name.</source>
        <translation>规则文件必须以 @RULE 和规则名称开头。</translation>
    </message>
    <message>
        <source>There is no @TABLE or @TREE section.</source>
        <translation>没有 @TABLE 或 @TREE 部分。</translation>
    </message>
    <message>
        <source>“%1” must be given before this point.</source>
        <translation>必须在此之前给出“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not a valid setting here.</source>
        <translation>“%1”在此处不是有效的设置。</translation>
    </message>
    <message>
        <source>The neighborhood has no symmetry called “%1”.</source>
        <translation>该邻域没有名为“%1”的对称性。</translation>
    </message>
    <message>
        <source>“%1” is not a variable. Write it like var a={0,1,2}.</source>
        <translation>“%1”不是变量。请写成 var a={0,1,2} 的形式。</translation>
    </message>
    <message>
        <source>“%1” is neither one of the table’s states nor a variable defined above.</source>
        <translation>“%1”既不是表中的状态，也不是前面定义的变量。</translation>
    </message>
    <message>
        <source>The transition has %1 entries, but the neighborhood needs %2.</source>
        <translation>该转换有 %1 项，但邻域需要 %2 项。</translation>
    </message>
    <message>
        <source>The new state “%1” is a variable that is not among the transition’s inputs.</source>
        <translation>新状态“%1”是一个不在该转换输入中的变量。</translation>
    </message>
    <message>
        <source>“%1” is not a valid node: it needs a level, and for each state a new state or an earlier node of the level below.</source>
        <translation>“%1”不是有效的节点：它需要一个层级，并且每种状态对应一个新状态或下一层中较早的节点。</translation>
    </message>
    <message>
        <source>The tree does not have as many nodes as num_nodes says, or does not end in its root.</source>
        <translation>树的节点数与 num_nodes 不符，或未以根节点结束。</translation>
    </message>
    <message>
        <source>A cell is born in empty space, which a rule table may not do.</source>
        <translation>有细胞在空白空间中诞生，规则表不允许这样。</translation>
    </message>
    <message>
        <source>The table is beyond the limits of 32 MB of text and 8 million decisions.</source>
        <translation>该表超过了 32 MB 文本和 800 万个判定的上限。</translation>
    </message>
    <message>
        <source>The zip archive is damaged, encrypted or cut short (%1).</source>
        <translation>Zip 压缩包已损坏、已加密或不完整 (%1)。</translation>
    </message>
    <message>
        <source>The archive holds more than the limit of %1 files.</source>
        <translation>压缩包中的文件超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The archive holds no pattern that can be opened.</source>
        <translation>压缩包中没有可以打开的图案。</translation>
    </message>
    <message>
        <source>This is a script, not a pattern.</source>
        <translation>这是脚本，不是图案。</translation>
    </message>
    <message>
        <source>The project is damaged: its zip archive is cut short or broken.</source>
        <translation>项目已损坏：其 zip 压缩包不完整或已损坏。</translation>
    </message>
    <message>
        <source>The project is damaged: %1 is missing from it.</source>
        <translation>项目已损坏：其中缺少 %1。</translation>
    </message>
    <message>
        <source>The project is damaged: %1 in it cannot be read.</source>
        <translation>项目已损坏：无法读取其中的 %1。</translation>
    </message>
    <message>
        <source>The project is damaged: “%1” in its index is missing or wrong.</source>
        <translation>项目已损坏：索引中的“%1”缺失或有误。</translation>
    </message>
    <message>
        <source>The project was saved by a later version of Chromalife, in format %1. Update Chromalife to open it.</source>
        <translation>该项目由更新版本的 Chromalife 以格式 %1 保存。请更新 Chromalife 后再打开。</translation>
    </message>
    <message>
        <source>The project has too many boards, or is too large once unpacked.</source>
        <translation>项目中的棋盘太多，或解压后太大。</translation>
    </message>
    <message>
        <source>The region lies outside the board, which is %1 as X,Y,W,H.</source>
        <translation>该区域位于棋盘之外，棋盘的 X,Y,W,H 为 %1。</translation>
    </message>
    <message>
        <source>The list is malformed or cut short.</source>
        <translation>列表格式有误或不完整。</translation>
    </message>
    <message>
        <source>The list holds no board: no rows of cells, colors or coordinates.</source>
        <translation>列表中没有棋盘：没有细胞行、颜色或坐标。</translation>
    </message>
    <message>
        <source>Row %1 of the list has %2 cells, but the first has %3.</source>
        <translation>列表第 %1 行有 %2 个细胞，而第一行有 %3 个。</translation>
    </message>
    <message>
        <source>“%1” is a third symbol, but a cell is either dead or alive.</source>
        <translation>“%1”是第三种符号，但细胞非生即死。</translation>
    </message>
    <message>
        <source>The board that starts here differs in size from the first.</source>
        <translation>从此处开始的棋盘与第一个大小不同。</translation>
    </message>
    <message>
        <source>“%1” was taken for the live cells, since it is the rarer symbol.</source>
        <translation>“%1”较为少见，因此被视为活细胞。</translation>
    </message>
    <message>
        <source>The pairs were read as x and y. They may be row and column instead.</source>
        <translation>数对按 x 和 y 读取。它们也可能是行和列。</translation>
    </message>
    <message>
        <source>“%1” was taken for the board’s size. If it is a cell, move it to the end of the list.</source>
        <translation>“%1”被视为棋盘大小。如果它是细胞，请将其移到列表末尾。</translation>
    </message>
    <message>
        <source>Most of the picture is white, and white is alive; only black is dead.</source>
        <translation>图片大部分是白色，而白色是活细胞；只有黑色是死细胞。</translation>
    </message>
    <message>
        <source>The labels will be lost.</source>
        <translation>标注将会丢失。</translation>
    </message>
    <message>
        <source>Only the live cells will be kept, without states or marks.</source>
        <translation>只会保留活细胞，不含状态和标记。</translation>
    </message>
    <message>
        <source>The rule’s table will not be in the file, so the file will open only where that table can be found.</source>
        <translation>规则表不会写入文件，因此该文件只能在找得到此表的地方打开。</translation>
    </message>
    <message>
        <source>The board was taken to be %1 cells, but its cells may be two characters wide, or its rows may have lost their last spaces. To settle it, put its rows and columns, such as “5 7”, on a line above it.</source>
        <translation>棋盘被视为 %1 格，但每个细胞可能占两个字符，或各行可能丢失了末尾的空格。要明确这一点，请在其上方一行写出行数和列数，例如“5 7”。</translation>
    </message>
    <message>
        <source>The 0 and the 1 that start the rows were taken for cells. If they are row numbers, remove them.</source>
        <translation>行首的 0 和 1 被当作细胞。如果它们是行号，请将其删除。</translation>
    </message>
    <message>
        <source>The 0 and the 1 at the top were taken for cells. If they are column numbers, remove that line.</source>
        <translation>顶部的 0 和 1 被当作细胞。如果它们是列号，请删除该行。</translation>
    </message>
    <message>
        <source>The empty lines were taken for rows of dead cells. If they are only spacing, remove them.</source>
        <translation>空行被当作死细胞行。如果它们只是间隔，请将其删除。</translation>
    </message>
    <message>
        <source>The empty lines were taken for spacing. If they are rows, fill them with dead cells.</source>
        <translation>空行被当作间隔。如果它们是图案的行，请用死细胞填充。</translation>
    </message>
</context>
<context>
    <name>chromalife::ActionRegistry</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Work&amp;bench</source>
        <translation>工作台(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>窗口(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>S&amp;cripts</source>
        <translation>脚本(&amp;C)</translation>
    </message>
</context>
<context>
    <name>chromalife::AnalysisPanel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Behavior</source>
        <translation>行为</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Census</source>
        <translation>普查</translation>
    </message>
    <message>
        <source>Go to Where It Settles</source>
        <translation>转到稳定状态</translation>
    </message>
    <message>
        <source>&amp;Identify</source>
        <translation>识别(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Census</source>
        <translation>普查(&amp;C)</translation>
    </message>
    <message>
        <source>The pattern that was analyzed</source>
        <translation>所分析的图案</translation>
    </message>
    <message>
        <source>Apgcode</source>
        <translation>Apgcode</translation>
    </message>
    <message>
        <source>The apgcode, under which Catagolue and LifeWiki list this object</source>
        <translation>Catagolue 和 LifeWiki 收录此物体所用的 apgcode</translation>
    </message>
    <message>
        <source>Progress toward the limit of the analysis</source>
        <translation>分析进度（相对于上限）</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Running a copy…</source>
        <translation>正在运行副本…</translation>
    </message>
    <message>
        <source>Identify says what the selection or the board is.

Census runs a copy until it settles, and lists what is left.</source>
        <translation>“识别”会告诉你选区或棋盘是什么。

“普查”会运行一个副本直至稳定，并列出留下的物体。</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>The board has been edited since.</source>
        <translation>此后棋盘已被编辑。</translation>
    </message>
    <message>
        <source>Mutation was left out.</source>
        <translation>未考虑突变。</translation>
    </message>
    <message>
        <source>The highlight shows where they will be.</source>
        <translation>高亮处是它们将来所在的位置。</translation>
    </message>
    <message>
        <source>Analyzed at generation %1.</source>
        <translation>分析于第 %1 代。</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Step by This Period</source>
        <translation>以此周期为步长</translation>
    </message>
    <message>
        <source>Census as It S&amp;tands</source>
        <translation>按现状普查(&amp;T)</translation>
    </message>
</context>
<context>
    <name>chromalife::Autosaver</name>
    <message>
        <source>Autosave failed, so a crash would lose your latest changes. %1</source>
        <translation>自动保存失败，如果程序崩溃，最近的更改将会丢失。%1</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>• %1, from %2</source>
        <translation>• %1，保存于 %2</translation>
    </message>
    <message numerus="yes">
        <source>• and %Ln more</source>
        <translation>
            <numerusform>• 以及另外 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>Recovering %1…</source>
        <translation>正在恢复 %1…</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>丢弃(&amp;D)</translation>
    </message>
    <message>
        <source>Chromalife has kept work that was unsaved when it last ended:

%1

If you cancel, it will be offered again next time.</source>
        <translation>Chromalife 保留了上次结束时未保存的工作：

%1

如果取消，下次会再次提示。</translation>
    </message>
    <message>
        <source>“%1” could not be recovered. %2

Its files are kept in %3.</source>
        <translation>无法恢复“%1”。%2

其文件保留在 %3。</translation>
    </message>
    <message>
        <source>The autosave’s index was lost, and with it the rule and the order of the edits. Each board that could be read is a branch of this document.</source>
        <translation>自动保存的索引已丢失，规则和编辑顺序也随之丢失。每个可读取的棋盘都是此文档的一个分支。</translation>
    </message>
</context>
<context>
    <name>chromalife::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>chromalife::BoardAlone</name>
    <message>
        <source>The &amp;Board Alone</source>
        <translation>仅显示棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>%1 brings the menus and panels back.</source>
        <translation>按 %1 可恢复菜单和面板。</translation>
    </message>
</context>
<context>
    <name>chromalife::BoardStatus</name>
    <message>
        <source>Generation</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>细胞数</translation>
    </message>
</context>
<context>
    <name>chromalife::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>The Tools menu has commands for painting with the keyboard.</source>
        <translation>“工具”菜单中有用键盘绘制的命令。</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
</context>
<context>
    <name>chromalife::BookmarkModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Rename Bookmark</source>
        <translation>重命名书签</translation>
    </message>
    <message>
        <source>Remove Bookmark</source>
        <translation>移除书签</translation>
    </message>
</context>
<context>
    <name>chromalife::BookmarkPanel</name>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Bookmark a generation to come back to it with one click.</source>
        <translation>为某一代添加书签，即可一键返回。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
</context>
<context>
    <name>chromalife::BranchModel</name>
    <message>
        <source>&amp;Compare with the Current Branch</source>
        <translation>与当前分支比较(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete Branch</source>
        <translation>删除分支(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>重命名(&amp;R)</translation>
    </message>
    <message>
        <source>Carry Its &amp;Edits Over to the Current Branch</source>
        <translation>将其编辑带到当前分支(&amp;E)</translation>
    </message>
    <message>
        <source>Carry Edits Over</source>
        <translation>带入编辑</translation>
    </message>
    <message>
        <source>Rename Branch</source>
        <translation>重命名分支</translation>
    </message>
    <message>
        <source>Switch Branch</source>
        <translation>切换分支</translation>
    </message>
    <message>
        <source>comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>%1 differ</source>
        <comment>cells</comment>
        <translation>%1 个不同</translation>
    </message>
    <message>
        <source>same cells</source>
        <translation>细胞相同</translation>
    </message>
    <message numerus="yes">
        <source>%Ln cell(s) differ</source>
        <translation>
            <numerusform>%Ln 个细胞不同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln edit(s)</source>
        <translation>
            <numerusform>%Ln 次编辑</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete Branch</source>
        <translation>删除分支</translation>
    </message>
    <message>
        <source>Restore Branch</source>
        <translation>恢复分支</translation>
    </message>
    <message>
        <source>“%1” is deleted.</source>
        <translation>已删除“%1”。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
</context>
<context>
    <name>chromalife::BranchPanel</name>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Edits of the current branch</source>
        <translation>当前分支的编辑</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Branches and their edits</source>
        <translation>分支及其编辑</translation>
    </message>
</context>
<context>
    <name>chromalife::ChartPanel</name>
    <message>
        <source>&amp;Births and Deaths</source>
        <translation>诞生与死亡(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Logarithmic Scale</source>
        <translation>对数刻度(&amp;L)</translation>
    </message>
    <message>
        <source>Mix of &amp;Hues</source>
        <translation>色相分布(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Replaced Future</source>
        <translation>被替换的未来(&amp;R)</translation>
    </message>
    <message>
        <source>Export Numbers as &amp;CSV…</source>
        <translation>将数据导出为 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>Export Picture as &amp;PNG…</source>
        <translation>将图片导出为 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Chart options</source>
        <translation>图表选项</translation>
    </message>
    <message>
        <source>Export the chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Show the whole run</source>
        <translation>显示全程</translation>
    </message>
    <message>
        <source>CSV tables (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Export Chart</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>population</source>
        <comment>a file name</comment>
        <translation>细胞数</translation>
    </message>
    <message>
        <source>Each &amp;State</source>
        <translation>各状态(&amp;S)</translation>
    </message>
    <message>
        <source>Expand the chart</source>
        <translation>展开图表</translation>
    </message>
    <message>
        <source>Collapse the chart</source>
        <translation>收起图表</translation>
    </message>
    <message>
        <source>“%1” already exists. Do you want to replace it?</source>
        <translation>“%1”已存在。要替换它吗？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
</context>
<context>
    <name>chromalife::ChartSource</name>
    <message>
        <source>Generation %1</source>
        <translation>第 %1 代</translation>
    </message>
    <message>
        <source>Generations %1–%2</source>
        <translation>第 %1–%2 代</translation>
    </message>
    <message>
        <source>Births %1, deaths %2</source>
        <translation>诞生 %1，死亡 %2</translation>
    </message>
    <message>
        <source>A cell mutated</source>
        <translation>有一个细胞突变</translation>
    </message>
    <message>
        <source>Edited here</source>
        <translation>在此编辑过</translation>
    </message>
    <message>
        <source>Bookmark: %1</source>
        <translation>书签：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Live cells</source>
        <translation>活细胞</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>细胞数</translation>
    </message>
    <message>
        <source>Replaced future</source>
        <translation>被替换的未来</translation>
    </message>
</context>
<context>
    <name>chromalife::ChartView</name>
    <message>
        <source>Population chart</source>
        <translation>细胞数图表</translation>
    </message>
    <message>
        <source>Click or drag to go to a generation. The wheel zooms, and the right button pans.</source>
        <translation>单击或拖动可转到某一代。滚轮缩放，右键平移。</translation>
    </message>
</context>
<context>
    <name>chromalife::CheckWindow</name>
    <message>
        <source>The edges are meant to &amp;wrap</source>
        <translation>边界应当环绕(&amp;W)</translation>
    </message>
    <message>
        <source>The other &amp;symbol is alive</source>
        <translation>另一种符号表示存活(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;y comes first</source>
        <translation>y 在前(&amp;Y)</translation>
    </message>
    <message>
        <source>Check My Program</source>
        <translation>检查我的程序</translation>
    </message>
    <message>
        <source>&amp;Open Output…</source>
        <translation>打开输出(&amp;O)…</translation>
    </message>
    <message>
        <source>Paste O&amp;utput</source>
        <translation>粘贴输出(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Rule:</source>
        <translation>规则(&amp;R)：</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Open or paste what your own Life program printed.</source>
        <translation>打开或粘贴你的 Life 程序打印的内容。</translation>
    </message>
    <message>
        <source>It should print the starting board and each generation after it. Headings between the boards are fine.</source>
        <translation>它应打印初始棋盘及其后的每一代。棋盘之间可以有标题。</translation>
    </message>
    <message>
        <source>Check My Program: %1</source>
        <translation>检查我的程序：%1</translation>
    </message>
    <message>
        <source>Reading the boards…</source>
        <translation>正在读取棋盘…</translation>
    </message>
    <message>
        <source>Open Output</source>
        <translation>打开输出</translation>
    </message>
    <message>
        <source>Checking the boards…</source>
        <translation>正在检查棋盘…</translation>
    </message>
    <message>
        <source>Boards with one stray cell, which may be a mutation: %L1. The first is generation %L2.</source>
        <translation>有一个异常细胞（可能是突变）的棋盘：%L1 个。第一个是第 %L2 代。</translation>
    </message>
</context>
<context>
    <name>chromalife::CircuitCommands</name>
    <message>
        <source>Rewind &amp;By…</source>
        <translation>回溯指定代数(&amp;B)…</translation>
    </message>
    <message>
        <source>Advance B&amp;y…</source>
        <translation>推进指定代数(&amp;Y)…</translation>
    </message>
    <message>
        <source>Move By an O&amp;ffset…</source>
        <translation>按偏移量移动(&amp;F)…</translation>
    </message>
    <message>
        <source>Tile…</source>
        <translation>平铺…</translation>
    </message>
    <message>
        <source>Repeat the selection in a row, a stream or a salvo</source>
        <translation>将选区重复为一排、一条流或一组齐射</translation>
    </message>
    <message>
        <source>&amp;Measure the Circuit</source>
        <translation>测量电路(&amp;M)</translation>
    </message>
    <message>
        <source>The outputs of a gun, or the delay, repeat time and envelope of a part</source>
        <translation>枪的输出，或部件的延迟、重复时间和包络</translation>
    </message>
    <message>
        <source>Find and &amp;Replace the Selected Object</source>
        <translation>查找并替换所选对象(&amp;R)</translation>
    </message>
    <message>
        <source>First select an object, and choose Find and Replace the Selected Object.</source>
        <translation>请先选择一个对象，再选择“查找并替换所选对象”。</translation>
    </message>
    <message>
        <source>Find the &amp;Next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find the Pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>The selection has no live cells.</source>
        <translation>选区中没有活细胞。</translation>
    </message>
    <message>
        <source>Rewind the Selection</source>
        <translation>回溯选区</translation>
    </message>
    <message>
        <source>Advance the Selection</source>
        <translation>推进选区</translation>
    </message>
    <message>
        <source>&amp;Generations:</source>
        <translation>代数(&amp;G)：</translation>
    </message>
    <message>
        <source>Spaceships move, oscillators change phase, and still lifes stay.</source>
        <translation>飞船会移动，振荡器会改变相位，静物保持不变。</translation>
    </message>
    <message>
        <source>Checking by running forward…</source>
        <translation>正在通过正向运行来验证…</translation>
    </message>
    <message>
        <source>The board or the selection has changed since.</source>
        <translation>棋盘或选区此后已发生变化。</translation>
    </message>
    <message>
        <source>Rewind by %1</source>
        <translation>回溯 %1 代</translation>
    </message>
    <message>
        <source>Advance by %1</source>
        <translation>推进 %1 代</translation>
    </message>
    <message>
        <source>Move the Selection</source>
        <translation>移动选区</translation>
    </message>
    <message>
        <source>To the &amp;right (dx):</source>
        <translation>向右 (dx)(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Down (dy):</source>
        <translation>向下 (dy)(&amp;D)：</translation>
    </message>
    <message>
        <source>Negative numbers go left and up.</source>
        <translation>负数表示向左和向上。</translation>
    </message>
    <message>
        <source>That would put cells off the board.</source>
        <translation>这会使细胞超出棋盘。</translation>
    </message>
    <message>
        <source>Tile the Selection</source>
        <translation>平铺选区</translation>
    </message>
    <message>
        <source>&amp;Count:</source>
        <translation>数量(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Generations ahead (dt):</source>
        <translation>提前的代数 (dt)(&amp;G)：</translation>
    </message>
    <message>
        <source>Each copy differs from the one before by this offset. A glider with (0, 0, -30) makes a stream.</source>
        <translation>每个副本与前一个相差此偏移量。滑翔机配合 (0, 0, -30) 可形成一条流。</translation>
    </message>
    <message>
        <source>Tiling…</source>
        <translation>正在平铺…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>正在测量…</translation>
    </message>
    <message>
        <source>Nothing to measure was found. Select one or two spaceships, a gun, or a part with a signal on its way in.</source>
        <translation>没有找到可测量的内容。请选择一两艘飞船、一把枪，或带有输入信号的部件。</translation>
    </message>
    <message>
        <source>Hold as a Part</source>
        <translation>作为部件拿起</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>An object to find must have from 1 to %1 live cells.</source>
        <translation>要查找的对象必须有 1 到 %1 个活细胞。</translation>
    </message>
    <message>
        <source>Reading the selection</source>
        <translation>正在读取选区</translation>
    </message>
</context>
<context>
    <name>chromalife::ClipboardCommands</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Copy for Post&amp;ing</source>
        <translation>复制以发帖(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste in Place</source>
        <translation>原位粘贴</translation>
    </message>
    <message>
        <source>There are no live cells to copy.</source>
        <translation>没有可复制的活细胞。</translation>
    </message>
    <message>
        <source>That has too many cells for a post. Select a smaller part, or save it as a file.</source>
        <translation>细胞太多，不适合发帖。请选择较小的部分，或保存为文件。</translation>
    </message>
    <message>
        <source>Copied as plain RLE, ready to post.</source>
        <translation>已复制为纯 RLE，可直接发帖。</translation>
    </message>
    <message>
        <source>The clipboard holds no pattern.</source>
        <translation>剪贴板中没有图案。</translation>
    </message>
    <message>
        <source>Clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Copy the Board as &amp;0s and 1s</source>
        <translation>将棋盘复制为 0 和 1(&amp;0)</translation>
    </message>
    <message>
        <source>Copy the Board as a P&amp;ython List</source>
        <translation>将棋盘复制为 Python 列表(&amp;Y)</translation>
    </message>
    <message>
        <source>Copied the board. Rows: %1. Columns: %2.</source>
        <translation>已复制棋盘。行数：%1。列数：%2。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>正在读取剪贴板…</translation>
    </message>
</context>
<context>
    <name>chromalife::CollisionCommands</name>
    <message>
        <source>Collision &amp;Explorer…</source>
        <translation>碰撞探索器(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>chromalife::CollisionExplorer</name>
    <message>
        <source>Endless growth</source>
        <translation>无限增长</translation>
    </message>
    <message>
        <source>Not settled within the limit</source>
        <translation>在上限内未稳定</translation>
    </message>
    <message>
        <source>Dies at %1</source>
        <translation>在第 %1 代消亡</translation>
    </message>
    <message>
        <source>Settles at %1</source>
        <translation>在第 %1 代稳定</translation>
    </message>
    <message>
        <source>1 collision</source>
        <translation>1 种碰撞</translation>
    </message>
    <message numerus="yes">
        <source>%Ln collisions</source>
        <translation>
            <numerusform>%Ln 种碰撞</numerusform>
        </translation>
    </message>
    <message>
        <source>First object</source>
        <translation>第一个物体</translation>
    </message>
    <message>
        <source>Second object</source>
        <translation>第二个物体</translation>
    </message>
    <message>
        <source>Search the outcomes</source>
        <translation>查找结果</translation>
    </message>
    <message>
        <source>Search by product, such as pond or nothing</source>
        <translation>按产物搜索，如“池塘”或“无”</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Collision Explorer</source>
        <translation>碰撞探索器</translation>
    </message>
    <message>
        <source>Progress of the sweep</source>
        <translation>遍历进度</translation>
    </message>
    <message>
        <source>Use as a &amp;Stamp</source>
        <translation>用作图章(&amp;S)</translation>
    </message>
    <message>
        <source>Use the Selection</source>
        <translation>使用选区</translation>
    </message>
    <message>
        <source>Select an object on the board first.</source>
        <translation>请先在棋盘上选择一个物体。</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>Trying every lane and phase…</source>
        <translation>正在尝试所有轨道和相位…</translation>
    </message>
    <message>
        <source>Both must be still lifes, oscillators or spaceships under the board’s rule.</source>
        <translation>在棋盘的规则下，两者都必须是静物、振荡器或飞船。</translation>
    </message>
    <message>
        <source>At least one of the two must be a spaceship.</source>
        <translation>两者中至少有一个必须是飞船。</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %Ln collisions were tried.</source>
        <translation>
            <numerusform>只尝试了前 %Ln 种碰撞。</numerusform>
        </translation>
    </message>
    <message>
        <source>No outcome has that product.</source>
        <translation>没有结果包含该产物。</translation>
    </message>
    <message>
        <source>Lane %1, phase %2</source>
        <translation>轨道 %1，相位 %2</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Set Up a Collision</source>
        <translation>布置碰撞</translation>
    </message>
    <message>
        <source>The library has no objects for this rule. Select one on the board, and use the button beside a list.</source>
        <translation>图案库中没有此规则的对象。请在棋盘上选择一个，然后使用列表旁的按钮。</translation>
    </message>
</context>
<context>
    <name>chromalife::ColorPanel</name>
    <message>
        <source>Color</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>Recent colors</source>
        <translation>最近使用的颜色</translation>
    </message>
    <message>
        <source>One color</source>
        <translation>单色</translation>
    </message>
    <message>
        <source>Paint in the color below</source>
        <translation>用下方的颜色绘制</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Paint each cell in a random color</source>
        <translation>用随机颜色绘制每个细胞</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Choose a color</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>Color in hexadecimal</source>
        <translation>十六进制颜色值</translation>
    </message>
    <message>
        <source>That is not a color. Type six hexadecimal digits, such as #ff8800.</source>
        <translation>颜色值无效。请输入六位十六进制数，如 #ff8800。</translation>
    </message>
    <message>
        <source>Black is the color of dead cells. Use the eraser to remove cells.</source>
        <translation>黑色是死细胞的颜色。请用橡皮擦移除细胞。</translation>
    </message>
    <message>
        <source>Choose any color…</source>
        <translation>选择任意颜色…</translation>
    </message>
    <message>
        <source>This rule has no colors.</source>
        <translation>此规则没有颜色。</translation>
    </message>
    <message>
        <source>Change the color along the stroke</source>
        <translation>沿笔画改变颜色</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
</context>
<context>
    <name>chromalife::CommandList</name>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>菜单</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>No command matches.</source>
        <translation>没有匹配的命令。</translation>
    </message>
</context>
<context>
    <name>chromalife::CommandPalette</name>
    <message>
        <source>Find a Command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Type part of a command’s name</source>
        <translation>输入命令名称的一部分</translation>
    </message>
</context>
<context>
    <name>chromalife::Document</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>There is not enough memory for that, so nothing was changed.</source>
        <translation>内存不足，因此未作任何更改。</translation>
    </message>
    <message>
        <source>The board changed during “%1”, which was therefore not done.</source>
        <translation>棋盘在“%1”期间发生了变化，因此未执行该操作。</translation>
    </message>
</context>
<context>
    <name>chromalife::EditCommands</name>
    <message>
        <source>C&amp;lear</source>
        <translation>清空(&amp;L)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Randomi&amp;ze</source>
        <translation>随机生成(&amp;Z)</translation>
    </message>
    <message>
        <source>Randomize</source>
        <translation>随机生成</translation>
    </message>
    <message>
        <source>Rando&amp;m Fill</source>
        <translation>随机填充(&amp;M)</translation>
    </message>
    <message>
        <source>Random &amp;Settings…</source>
        <translation>随机设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Colorize in &amp;One Color</source>
        <translation>单色着色(&amp;O)</translation>
    </message>
    <message>
        <source>Colorize with a &amp;Gradient…</source>
        <translation>渐变着色(&amp;G)…</translation>
    </message>
    <message>
        <source>Colorize &amp;Each Object</source>
        <translation>按物体着色(&amp;E)</translation>
    </message>
    <message>
        <source>Select the cells to fill first. Randomize fills the whole board.</source>
        <translation>请先选择要填充的细胞。“随机生成”会填充整个棋盘。</translation>
    </message>
    <message>
        <source>Random Fill</source>
        <translation>随机填充</translation>
    </message>
    <message>
        <source>The selection is too large to fill at random.</source>
        <translation>选区太大，无法随机填充。</translation>
    </message>
    <message>
        <source>That has too many cells or objects for many colors. Select a smaller part, or use one color.</source>
        <translation>细胞或物体太多，无法使用多种颜色。请选择较小的部分或使用单色。</translation>
    </message>
    <message>
        <source>Colorize</source>
        <translation>着色</translation>
    </message>
</context>
<context>
    <name>chromalife::EditModel</name>
    <message>
        <source>&amp;Move to Another Generation…</source>
        <translation>移到另一代(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Remove Edit</source>
        <translation>移除编辑(&amp;R)</translation>
    </message>
    <message>
        <source>Remove Edit</source>
        <translation>移除编辑</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>第 %1 代</translation>
    </message>
    <message>
        <source>Move Edit</source>
        <translation>移动编辑</translation>
    </message>
</context>
<context>
    <name>chromalife::ExplainCommands</name>
    <message>
        <source>+ marks a cell that is about to be born, and × one that is about to die.</source>
        <translation>+ 表示即将诞生的细胞，× 表示即将死亡的细胞。</translation>
    </message>
    <message>
        <source>Zoom in to see the births and deaths.</source>
        <translation>请放大以查看诞生和死亡。</translation>
    </message>
    <message>
        <source>Births and &amp;Deaths</source>
        <translation>诞生和死亡(&amp;D)</translation>
    </message>
</context>
<context>
    <name>chromalife::ExportCommands</name>
    <message>
        <source>&amp;Export Picture or Animation…</source>
        <translation>导出图片或动画(&amp;E)…</translation>
    </message>
    <message>
        <source>Copy as &amp;Image</source>
        <translation>复制为图片(&amp;I)</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>Copied an image of %1 × %2 pixels.</source>
        <translation>已复制 %1 × %2 像素的图片。</translation>
    </message>
    <message>
        <source>Copy as Image</source>
        <translation>复制为图像</translation>
    </message>
</context>
<context>
    <name>chromalife::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Type a generation from 0 to 2^62, such as 437 or 1e6, or a distance such as +100.</source>
        <translation>请输入 0 到 2^62 之间的代数（如 437 或 1e6），或相对代数（如 +100）。</translation>
    </message>
    <message>
        <source>Running the pattern… %1%</source>
        <translation>正在运行图案… %1%</translation>
    </message>
    <message>
        <source>%1 × %2 pixels.</source>
        <translation>%1 × %2 像素。</translation>
    </message>
    <message>
        <source>A pixel stands for %1 × %1 cells.</source>
        <translation>一个像素代表 %1 × %1 格。</translation>
    </message>
    <message>
        <source>Generation %1.</source>
        <translation>第 %1 代。</translation>
    </message>
    <message numerus="yes">
        <source>Generations %1 to %2 in %Ln frame(s).</source>
        <translation>
            <numerusform>第 %1 至 %2 代，共 %Ln 帧。</numerusform>
        </translation>
    </message>
    <message>
        <source>The cells loop, but their colors jump where the loop starts over.</source>
        <translation>细胞可以循环，但颜色会在循环重新开始时跳变。</translation>
    </message>
    <message>
        <source>By then the colors have settled, so it loops seamlessly.</source>
        <translation>届时颜色已稳定，因此可以无缝循环。</translation>
    </message>
    <message>
        <source>It loops seamlessly.</source>
        <translation>可以无缝循环。</translation>
    </message>
    <message numerus="yes">
        <source>The preview shows only the first %Ln frame(s).</source>
        <translation>
            <numerusform>预览只显示前 %Ln 帧。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。是否替换？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Running the pattern…</source>
        <translation>正在运行图案…</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>正在导出 %1…</translation>
    </message>
    <message>
        <source>The cells are too small for grid lines.</source>
        <translation>细胞太小，无法显示网格线。</translation>
    </message>
    <message>
        <source>Every frame would look the same, so there is only one.</source>
        <translation>每一帧都相同，因此只有一帧。</translation>
    </message>
    <message>
        <source>It lasts %1 s.</source>
        <translation>时长 %1 秒。</translation>
    </message>
    <message>
        <source>It plays forward and back, so it loops seamlessly.</source>
        <translation>它会往返播放，因此可无缝循环。</translation>
    </message>
</context>
<context>
    <name>chromalife::ExportForm</name>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>GIF 动画</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 视频</translation>
    </message>
    <message>
        <source>WebM video</source>
        <translation>WebM 视频</translation>
    </message>
    <message>
        <source>&amp;Area:</source>
        <translation>区域(&amp;A)：</translation>
    </message>
    <message>
        <source>Whole board</source>
        <translation>整个棋盘</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>To export only a part of the board, select it first.</source>
        <translation>若只导出棋盘的一部分，请先将其选中。</translation>
    </message>
    <message>
        <source>&amp;Margin in cells:</source>
        <translation>边距（格）(&amp;M)：</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>尺寸(&amp;Z)：</translation>
    </message>
    <message>
        <source>As the pattern</source>
        <translation>与图案一致</translation>
    </message>
    <message>
        <source>1080 × 1080, square</source>
        <translation>1080 × 1080，方形</translation>
    </message>
    <message>
        <source>1080 × 1920, tall</source>
        <translation>1080 × 1920，竖屏</translation>
    </message>
    <message>
        <source>1920 × 1080, wide</source>
        <translation>1920 × 1080，横屏</translation>
    </message>
    <message>
        <source>&amp;Cell size in pixels:</source>
        <translation>细胞大小（像素）(&amp;C)：</translation>
    </message>
    <message>
        <source>To fit</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Fit &amp;within pixels:</source>
        <translation>最大边长（像素）(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Background:</source>
        <translation>背景(&amp;B)：</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸张</translation>
    </message>
    <message>
        <source>Color…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Transparent</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Grid &amp;lines</source>
        <translation>网格线(&amp;L)</translation>
    </message>
    <message>
        <source>Lab&amp;els</source>
        <translation>标注(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Trails</source>
        <translation>拖尾(&amp;T)</translation>
    </message>
    <message>
        <source>Cells fade out over a few frames.</source>
        <translation>细胞在几帧内淡出。</translation>
    </message>
    <message>
        <source>From &amp;generation:</source>
        <translation>起始代数(&amp;G)：</translation>
    </message>
    <message>
        <source>Pla&amp;y:</source>
        <translation>播放(&amp;Y)：</translation>
    </message>
    <message>
        <source>As a loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>正向</translation>
    </message>
    <message>
        <source>Forward and back</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>In reverse</source>
        <translation>倒放</translation>
    </message>
    <message>
        <source>A loop plays forward if the pattern repeats, and otherwise forward and back.</source>
        <translation>如果图案自身重复，循环会正向播放，否则往返播放。</translation>
    </message>
    <message>
        <source>&amp;Hold the ends:</source>
        <translation>首尾停留(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Duration:</source>
        <translation>时长(&amp;D)：</translation>
    </message>
    <message>
        <source>F&amp;rames:</source>
        <translation>帧数(&amp;R)：</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Automatic is one seamless loop if the pattern repeats, and otherwise 100 frames or as many as fit the duration.</source>
        <translation>“自动”在图案重复时为一个无缝循环，否则为 100 帧或时长内可容纳的帧数。</translation>
    </message>
    <message>
        <source>Generations &amp;per frame:</source>
        <translation>每帧代数(&amp;P)：</translation>
    </message>
    <message>
        <source>Frames per sec&amp;ond:</source>
        <translation>每秒帧数(&amp;O)：</translation>
    </message>
    <message>
        <source> s</source>
        <extracomment>Seconds, after a number.</extracomment>
        <translation> 秒</translation>
    </message>
</context>
<context>
    <name>chromalife::FileCommands</name>
    <message>
        <source>&amp;New…</source>
        <translation>新建(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Clip&amp;board</source>
        <translation>从剪贴板打开(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Rule and Board &amp;Properties…</source>
        <translation>规则和棋盘属性(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Change Rule</source>
        <translation>更改规则</translation>
    </message>
    <message>
        <source>Change Properties</source>
        <translation>更改属性</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>清空此列表</translation>
    </message>
    <message>
        <source>Export Pa&amp;ttern…</source>
        <translation>导出图案(&amp;T)…</translation>
    </message>
</context>
<context>
    <name>chromalife::FilmPreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
</context>
<context>
    <name>chromalife::FindBar</name>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Pause the run to replace a single object.</source>
        <translation>请暂停运行后再替换单个对象。</translation>
    </message>
    <message>
        <source>Replacing…</source>
        <translation>正在替换…</translation>
    </message>
    <message>
        <source>The replacements do not fit the board, so nothing was replaced.</source>
        <translation>替换内容超出棋盘，因此未作任何替换。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>找到：%1</translation>
    </message>
    <message>
        <source>The board has too many cells to search.</source>
        <translation>棋盘上的细胞太多，无法搜索。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>To replace, paste a pattern or take one from the library.</source>
        <translation>要进行替换，请粘贴图案或从图案库中选取。</translation>
    </message>
    <message>
        <source>Replaced so far: %1</source>
        <translation>已替换：%1</translation>
    </message>
</context>
<context>
    <name>chromalife::GenerationDialog</name>
    <message>
        <source>Move Edit</source>
        <translation>移动编辑</translation>
    </message>
    <message>
        <source>Go to Generation</source>
        <translation>转到某一代</translation>
    </message>
    <message>
        <source>&amp;Generation:</source>
        <translation>代数(&amp;G)：</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Type a generation such as 437, 1e6 or 2^20, or a distance such as +100 or -5.</source>
        <translation>请输入代数（如 437、1e6 或 2^20），或相对代数（如 +100 或 -5）。</translation>
    </message>
    <message>
        <source>A generation is a whole number.</source>
        <translation>代数必须是整数。</translation>
    </message>
    <message>
        <source>The last generation is 2^62.</source>
        <translation>最后一代是第 2^62 代。</translation>
    </message>
    <message>
        <source>The edit becomes part of the starting board, at generation %1.</source>
        <translation>该编辑将成为初始棋盘（第 %1 代）的一部分。</translation>
    </message>
    <message>
        <source>Moves the edit to generation %1.</source>
        <translation>将该编辑移到第 %1 代。</translation>
    </message>
    <message>
        <source>Goes to generation %1, where this pattern’s history starts.</source>
        <translation>将转到第 %1 代，即此图案历史的起点。</translation>
    </message>
    <message>
        <source>Goes to generation %1.</source>
        <translation>将转到第 %1 代。</translation>
    </message>
</context>
<context>
    <name>chromalife::GoToCellDialog</name>
    <message>
        <source>Go to Cell</source>
        <translation>转到细胞</translation>
    </message>
    <message>
        <source>&amp;Column (x):</source>
        <translation>列 x(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Row (y):</source>
        <translation>行 y(&amp;R)：</translation>
    </message>
    <message>
        <source>Columns count to the right, and rows downward.</source>
        <translation>列向右递增，行向下递增。</translation>
    </message>
    <message>
        <source>The column must be a whole number from %1 to %2, and the row from %3 to %4.</source>
        <translation>列必须是 %1 到 %2 之间的整数，行必须是 %3 到 %4 之间的整数。</translation>
    </message>
</context>
<context>
    <name>chromalife::GradientDialog</name>
    <message>
        <source>Colorize with a Gradient</source>
        <translation>渐变着色</translation>
    </message>
    <message>
        <source>&amp;From:</source>
        <translation>起始色(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>结束色(&amp;T)：</translation>
    </message>
    <message>
        <source>Sample:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Click a color to change it. The gradient runs along the longer side of the cells.</source>
        <translation>单击颜色可更改。渐变沿细胞区域的长边方向展开。</translation>
    </message>
</context>
<context>
    <name>chromalife::GridFields</name>
    <message>
        <source>Edges</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>None: an open plane</source>
        <translation>无：开放平面</translation>
    </message>
    <message>
        <source>Bounded: nothing lives beyond them</source>
        <translation>有界：边界之外没有生命</translation>
    </message>
    <message>
        <source>Torus or tube: opposite edges join</source>
        <translation>环面或圆柱面：对边相接</translation>
    </message>
    <message>
        <source>Klein bottle: top and bottom join reversed</source>
        <translation>克莱因瓶：上下边反向相接</translation>
    </message>
    <message>
        <source>Klein bottle: left and right join reversed</source>
        <translation>克莱因瓶：左右边反向相接</translation>
    </message>
    <message>
        <source>Cross-surface: both pairs join reversed</source>
        <translation>交叉帽：两组对边均反向相接</translation>
    </message>
    <message>
        <source>Sphere: neighboring edges join</source>
        <translation>球面：邻边相接</translation>
    </message>
    <message>
        <source>Width:</source>
        <translation>宽度：</translation>
    </message>
    <message>
        <source>Height:</source>
        <translation>高度：</translation>
    </message>
    <message>
        <source>Shift across:</source>
        <translation>横向偏移：</translation>
    </message>
    <message>
        <source>Shift down:</source>
        <translation>纵向偏移：</translation>
    </message>
    <message>
        <source>unbounded</source>
        <translation>无界</translation>
    </message>
</context>
<context>
    <name>chromalife::HelpCommands</name>
    <message>
        <source>The &amp;Rules of the Game</source>
        <translation>游戏规则(&amp;R)</translation>
    </message>
    <message>
        <source>Show the &amp;Hints</source>
        <translation>显示提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Find a Command…</source>
        <translation>查找命令(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;About Chromalife</source>
        <translation>关于 Chromalife(&amp;A)</translation>
    </message>
    <message>
        <source>About Chromalife</source>
        <translation>关于 Chromalife</translation>
    </message>
    <message>
        <source>An editor and pattern workbench for Conway’s Game of Life in color.</source>
        <translation>彩色康威生命游戏的编辑器和图案工作台。</translation>
    </message>
    <message>
        <source>The classic patterns of the library come from LifeWiki, and each names its finder where one is known.</source>
        <translation>图案库中的经典图案来自 LifeWiki，已知发现者的均已注明。</translation>
    </message>
    <message>
        <source>About &amp;Qt</source>
        <translation>关于 Qt(&amp;Q)</translation>
    </message>
    <message>
        <source>The &amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
</context>
<context>
    <name>chromalife::Hints</name>
    <message>
        <source>The Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Press %1 to play and to pause. Where cells meet, their colors blend.</source>
        <translation>按 %1 播放或暂停。细胞相遇时，颜色会相互融合。</translation>
    </message>
    <message>
        <source>Drag on the board to paint, even while it runs. The right button erases, and the wheel zooms.</source>
        <translation>在棋盘上拖动即可绘制，运行时也可以。右键擦除，滚轮缩放。</translation>
    </message>
    <message>
        <source>%1 steps forward and %2 steps back. Drag on the chart to go to any generation.</source>
        <translation>%1 前进一步，%2 后退一步。在图表上拖动可转到任意一代。</translation>
    </message>
    <message>
        <source>Click a pattern in the library to stamp it. %1 starts a new board, and %2 finds any command.</source>
        <translation>单击图案库中的图案即可盖印。%1 新建棋盘，%2 查找任意命令。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next Hint</source>
        <translation>下一条</translation>
    </message>
    <message>
        <source>Press %1 and point at a cell to learn what will become of it, and why.</source>
        <translation>按 %1 后指向一个细胞，即可了解它将如何变化及其原因。</translation>
    </message>
</context>
<context>
    <name>chromalife::HistoryPanel</name>
    <message>
        <source>Undo history</source>
        <translation>撤销历史</translation>
    </message>
    <message>
        <source>Beginning</source>
        <translation>初始状态</translation>
    </message>
</context>
<context>
    <name>chromalife::HomeworkCommands</name>
    <message>
        <source>Check M&amp;y Program…</source>
        <translation>检查我的程序(&amp;Y)…</translation>
    </message>
</context>
<context>
    <name>chromalife::KeyEditor</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search commands and keys</source>
        <translation>搜索命令和快捷键</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新快捷键</translation>
    </message>
    <message>
        <source>New key:</source>
        <translation>新快捷键：</translation>
    </message>
    <message>
        <source>No Key</source>
        <translation>无快捷键</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>%1 is the key of both “%2” and “%3”. Give one of them another key, or none.</source>
        <translation>%1 同时是“%2”和“%3”的快捷键。请为其中之一更换或取消快捷键。</translation>
    </message>
    <message>
        <source>%1 opens the menu “%2”. Choose another key.</source>
        <translation>%1 用于打开“%2”菜单。请另选一个按键。</translation>
    </message>
    <message>
        <source>%1 moves the cursor, the selection or the view. Choose another key.</source>
        <translation>%1 用于移动光标、选区或视图。请另选一个按键。</translation>
    </message>
</context>
<context>
    <name>chromalife::LabelDialog</name>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>文本(&amp;T)：</translation>
    </message>
    <message>
        <source>Shift+Enter starts a new line.</source>
        <translation>按 Shift+Enter 换行。</translation>
    </message>
</context>
<context>
    <name>chromalife::LaneDisplay</name>
    <message>
        <source>Show &amp;Lanes</source>
        <translation>显示航道(&amp;L)</translation>
    </message>
    <message>
        <source>The path, timing and parity (color) of a glider or other spaceship</source>
        <translation>滑翔机或其他飞船的路径、时序和奇偶性（颜色）</translation>
    </message>
    <message>
        <source>Point at a spaceship to see its lane, or select two.</source>
        <translation>指向飞船可查看其航道，也可选择两艘。</translation>
    </message>
</context>
<context>
    <name>chromalife::LibraryModel</name>
    <message>
        <source>period</source>
        <translation>周期</translation>
    </message>
</context>
<context>
    <name>chromalife::LibraryPanel</name>
    <message>
        <source>Search the library</source>
        <translation>搜索图案库</translation>
    </message>
    <message>
        <source>Name, kind or period (p30)</source>
        <translation>名称、类型或周期（p30）</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>图案</translation>
    </message>
    <message>
        <source>About the pattern</source>
        <translation>关于此图案</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>出处</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>盖印</translation>
    </message>
    <message>
        <source>Open in a Tab</source>
        <translation>在标签页中打开</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Kind of pattern</source>
        <translation>图案类型</translation>
    </message>
    <message>
        <source>All patterns</source>
        <translation>所有图案</translation>
    </message>
    <message>
        <source>My patterns</source>
        <translation>我的图案</translation>
    </message>
    <message>
        <source>No pattern matches.</source>
        <translation>没有匹配的图案。</translation>
    </message>
    <message>
        <source>&amp;Find in the Library</source>
        <translation>在图案库中查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Save Selection to Library…</source>
        <translation>将选区保存到图案库(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Add a Folder to the Library…</source>
        <translation>将文件夹添加到图案库(&amp;A)…</translation>
    </message>
    <message>
        <source>My patterns and folders</source>
        <translation>我的图案和文件夹</translation>
    </message>
    <message>
        <source>Stop Listing a Folder</source>
        <translation>不再列出文件夹</translation>
    </message>
    <message>
        <source>Look for Changes</source>
        <translation>检查更改</translation>
    </message>
    <message>
        <source>Save a selection to the library, or add a folder of pattern files.</source>
        <translation>可将选区保存到图案库，或添加包含图案文件的文件夹。</translation>
    </message>
    <message>
        <source>%1…</source>
        <translation>%1…</translation>
    </message>
    <message>
        <source>Delete “%1” from your library?</source>
        <translation>是否从图案库中删除“%1”？</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>“%1” could not be deleted: %2</source>
        <translation>无法删除“%1”：%2</translation>
    </message>
    <message>
        <source>Select some live cells to save them to the library.</source>
        <translation>请选择一些活细胞以保存到图案库。</translation>
    </message>
    <message>
        <source>Save Selection to Library</source>
        <translation>将选区保存到图案库</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>My pattern</source>
        <translation>我的图案</translation>
    </message>
    <message>
        <source>“%1” is now in the library.</source>
        <translation>“%1”已加入图案库。</translation>
    </message>
    <message>
        <source>Add a Folder to the Library</source>
        <translation>将文件夹添加到图案库</translation>
    </message>
    <message>
        <source>There is not enough memory to list all of your patterns.</source>
        <translation>内存不足，无法列出全部图案。</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
</context>
<context>
    <name>chromalife::LivePreview</name>
    <message>
        <source>Live &amp;Preview</source>
        <translation>实时预览(&amp;P)</translation>
    </message>
    <message>
        <source>Generations ahead</source>
        <translation>超前代数</translation>
    </message>
    <message>
        <source>What will become of the board</source>
        <translation>棋盘的结局</translation>
    </message>
    <message>
        <source>Looking ahead…</source>
        <translation>正在推演…</translation>
    </message>
    <message>
        <source>Too many cells for a preview</source>
        <translation>细胞太多，无法预览</translation>
    </message>
    <message>
        <source>No end in sight</source>
        <translation>未见结局</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>How far ahead the outlines on the board are</source>
        <translation>棋盘上的轮廓提前多少代</translation>
    </message>
    <message>
        <source>Not enough memory for a preview</source>
        <translation>内存不足，无法预览</translation>
    </message>
    <message>
        <source>Not enough memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>&amp;Generations ahead:</source>
        <translation>提前的代数(&amp;G)：</translation>
    </message>
    <message numerus="yes">
        <source>Outlines: %Ln generation(s) on</source>
        <translation>
            <numerusform>轮廓：%Ln 代之后</numerusform>
        </translation>
    </message>
    <message>
        <source>Outlines: +%1</source>
        <translation>轮廓：+%1</translation>
    </message>
</context>
<context>
    <name>chromalife::MainWindow</name>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>首选项(&amp;F)…</translation>
    </message>
    <message>
        <source>Settings: light or dark theme, language, memory, keys and shortcuts</source>
        <extracomment>A search for any of these words finds the command Preferences.</extracomment>
        <translation>设置：浅色或深色主题、语言、内存、按键和快捷键</translation>
    </message>
</context>
<context>
    <name>chromalife::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
</context>
<context>
    <name>chromalife::MarkCommands</name>
    <message>
        <source>Convert to or from &amp;History</source>
        <translation>与 History 规则互相转换(&amp;H)</translation>
    </message>
    <message>
        <source>Mar&amp;k the Live Cells</source>
        <translation>标记活细胞(&amp;K)</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>U&amp;nmark the Cells</source>
        <translation>取消标记(&amp;N)</translation>
    </message>
    <message>
        <source>Unmark</source>
        <translation>取消标记</translation>
    </message>
    <message>
        <source>Clear the Tr&amp;ails</source>
        <translation>清除轨迹(&amp;A)</translation>
    </message>
    <message>
        <source>Clear the Trails</source>
        <translation>清除轨迹</translation>
    </message>
    <message>
        <source>Convert to History</source>
        <translation>转换为 History</translation>
    </message>
    <message>
        <source>Convert to the Plain Rule</source>
        <translation>转换为普通规则</translation>
    </message>
</context>
<context>
    <name>chromalife::MinimapPanel</name>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>Click or drag to move the view.</source>
        <translation>单击或拖动以移动视图。</translation>
    </message>
</context>
<context>
    <name>chromalife::MutationFields</name>
    <message>
        <source>Mutation</source>
        <translation>突变</translation>
    </message>
    <message>
        <source>Now and then one random cell takes a random color</source>
        <translation>偶尔会有一个随机细胞变成随机颜色</translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <translation>突变率</translation>
    </message>
    <message>
        <source>The share of generations in which a cell mutates</source>
        <translation>每一代发生细胞突变的概率</translation>
    </message>
    <message>
        <source>Mutation seed</source>
        <translation>突变种子</translation>
    </message>
    <message>
        <source>The same seed always gives the same mutations</source>
        <translation>相同的种子总是产生相同的突变</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
</context>
<context>
    <name>chromalife::NewDialog</name>
    <message>
        <source>New Board</source>
        <translation>新建棋盘</translation>
    </message>
    <message>
        <source>&amp;Petri dish</source>
        <translation>培养皿(&amp;P)</translation>
    </message>
    <message>
        <source>A bounded board on which a cell mutates now and then. Good for play and for art.</source>
        <translation>有界的棋盘，偶尔会有细胞突变。适合玩耍和艺术创作。</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>高度(&amp;H)：</translation>
    </message>
    <message>
        <source>&amp;Open plane</source>
        <translation>开放平面(&amp;O)</translation>
    </message>
    <message>
        <source>No edges and no mutation. Good for building guns and circuits.</source>
        <translation>没有边界，也没有突变。适合搭建枪和电路。</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
</context>
<context>
    <name>chromalife::NoticeBanner</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Accept the offer</source>
        <translation>接受建议</translation>
    </message>
</context>
<context>
    <name>chromalife::Opener</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>There is no pattern text to open.</source>
        <translation>没有可打开的图案文本。</translation>
    </message>
    <message>
        <source>Reading the pattern…</source>
        <translation>正在读取图案…</translation>
    </message>
    <message>
        <source>Copy of %1</source>
        <translation>%1 的副本</translation>
    </message>
    <message>
        <source>Projects, patterns and pictures</source>
        <translation>项目、图案和图片</translation>
    </message>
    <message>
        <source>This is an untitled copy, so saving leaves %1 as it is.</source>
        <translation>这是未命名的副本，保存时 %1 保持不变。</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Swap X and Y</source>
        <translation>交换 X 和 Y</translation>
    </message>
</context>
<context>
    <name>chromalife::PaletteChooser</name>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>The palette, which Random and Rainbow draw from too</source>
        <translation>调色板，“随机”和“彩虹”也从中取色</translation>
    </message>
    <message>
        <source>Any color</source>
        <translation>任意颜色</translation>
    </message>
    <message>
        <source>Bright</source>
        <translation>鲜艳</translation>
    </message>
    <message>
        <source>Pastel</source>
        <translation>柔和</translation>
    </message>
    <message>
        <source>Color-blind safe</source>
        <translation>色盲友好</translation>
    </message>
    <message>
        <source>New Palette…</source>
        <translation>新建调色板…</translation>
    </message>
    <message>
        <source>My palette</source>
        <translation>我的调色板</translation>
    </message>
    <message>
        <source>From a File or Picture…</source>
        <translation>来自文件或图片…</translation>
    </message>
    <message>
        <source>Edit This Palette…</source>
        <translation>编辑此调色板…</translation>
    </message>
    <message>
        <source>Delete This Palette…</source>
        <translation>删除此调色板…</translation>
    </message>
    <message>
        <source>Take a Palette from a File</source>
        <translation>从文件获取调色板</translation>
    </message>
    <message>
        <source>Palettes and pictures</source>
        <translation>调色板和图片</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>“%1” gives no palette. %2</source>
        <translation>无法从“%1”得到调色板。%2</translation>
    </message>
    <message>
        <source>Delete the palette “%1”?</source>
        <translation>要删除调色板“%1”吗？</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>The palette cannot be deleted: %1</source>
        <translation>无法删除调色板：%1</translation>
    </message>
</context>
<context>
    <name>chromalife::PaletteDialog</name>
    <message>
        <source>Palette</source>
        <translation>调色板</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Colors:</source>
        <translation>颜色(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Add…</source>
        <translation>添加(&amp;A)…</translation>
    </message>
    <message>
        <source>C&amp;hange…</source>
        <translation>更改(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Give the palette a name.</source>
        <translation>请为调色板命名。</translation>
    </message>
    <message>
        <source>A palette needs from 1 to %1 colors.</source>
        <translation>调色板需要 1 到 %1 种颜色。</translation>
    </message>
    <message>
        <source>Drag the colors into the order that a rainbow should take.</source>
        <translation>拖动颜色，排成彩虹应有的顺序。</translation>
    </message>
</context>
<context>
    <name>chromalife::Panels</name>
    <message>
        <source>&amp;Side Panel</source>
        <translation>侧边面板(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Chart</source>
        <translation>图表(&amp;C)</translation>
    </message>
    <message>
        <source>C&amp;olors</source>
        <translation>颜色(&amp;O)</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>图案库</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>小地图</translation>
    </message>
    <message>
        <source>Side Panel on the &amp;Left</source>
        <translation>侧边面板靠左(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
</context>
<context>
    <name>chromalife::PartSnapper</name>
    <message>
        <source>X takes the mirror image. Hold Alt to place it freely.</source>
        <translation>按 X 取镜像。按住 Alt 可自由放置。</translation>
    </message>
    <message>
        <source>Hold Alt to place it freely.</source>
        <translation>按住 Alt 可自由放置。</translation>
    </message>
    <message>
        <source>This part snaps onto the path of a spaceship that it takes in.</source>
        <translation>此部件会吸附到它能接收的飞船的路径上。</translation>
    </message>
    <message>
        <source>This part snaps onto an outlined Herschel.</source>
        <translation>此部件会吸附到带轮廓的 Herschel 上。</translation>
    </message>
    <message>
        <source>This part snaps onto an outlined B-heptomino.</source>
        <translation>此部件会吸附到带轮廓的 B 七联骨牌上。</translation>
    </message>
    <message>
        <source>There is not enough memory to snap this part.</source>
        <translation>内存不足，无法吸附此部件。</translation>
    </message>
</context>
<context>
    <name>chromalife::PatternExportDialog</name>
    <message>
        <source>%1 is this document’s own file, which an export never replaces. Choose another name.</source>
        <translation>%1 是此文档自身的文件，导出绝不会替换它。请选择其他名称。</translation>
    </message>
    <message>
        <source>Export writes pattern files. For a project, use Save As.</source>
        <translation>导出只写入图案文件。如需项目，请使用“另存为”。</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>Export Pattern</source>
        <translation>导出图案</translation>
    </message>
    <message>
        <source>The board at generation %1</source>
        <translation>第 %1 代的棋盘</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>The selection, without the board’s edges</source>
        <translation>选区，不含棋盘边界</translation>
    </message>
    <message>
        <source>&amp;Format:</source>
        <translation>格式(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Cells:</source>
        <translation>细胞(&amp;C)：</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>The copy keeps everything about these cells.</source>
        <translation>副本会保留这些细胞的全部信息。</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>正在导出 %1…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message>
        <source>%1 would leave out:

%2</source>
        <translation>%1 将不包含：

%2</translation>
    </message>
    <message>
        <source>The copy leaves out:
%1</source>
        <translation>副本不包含：
%1</translation>
    </message>
</context>
<context>
    <name>chromalife::PictureDialog</name>
    <message>
        <source>Import Picture</source>
        <translation>导入图片</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>其他…</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> 个细胞</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>One &amp;Cell a Pixel</source>
        <translation>每像素一个细胞(&amp;C)</translation>
    </message>
    <message>
        <source>For a board that was saved as a picture: black is dead, and nothing is scaled</source>
        <translation>适用于保存为图片的棋盘：黑色为死细胞，不作缩放</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Dithered, which lives longest</source>
        <translation>抖动，存活最久</translation>
    </message>
    <message>
        <source>None, or transparent</source>
        <translation>无，或透明</translation>
    </message>
    <message>
        <source>How far a color may differ from the background and still count as background</source>
        <translation>颜色与背景相差多少以内仍算作背景</translation>
    </message>
    <message>
        <source>&amp;Style:</source>
        <translation>样式(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>宽度(&amp;W)：</translation>
    </message>
    <message>
        <source>&amp;Margin:</source>
        <translation>边距(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Background:</source>
        <translation>背景(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Tolerance:</source>
        <translation>容差(&amp;T)：</translation>
    </message>
    <message>
        <source>At this width the board would have too many cells.</source>
        <translation>在此宽度下棋盘的细胞会太多。</translation>
    </message>
    <message>
        <source>Sto&amp;p</source>
        <translation>停止(&amp;P)</translation>
    </message>
    <message>
        <source>A board of %1 × %2.</source>
        <translation>%1 × %2 的棋盘。</translation>
    </message>
    <message>
        <source>Live cells: %1.</source>
        <translation>活细胞：%1。</translation>
    </message>
    <message>
        <source>Live cells at generation %1: %2.</source>
        <translation>第 %1 代的活细胞：%2。</translation>
    </message>
</context>
<context>
    <name>chromalife::PointerStatus</name>
    <message>
        <source>Zoom %1:1</source>
        <translation>缩放 %1:1</translation>
    </message>
    <message>
        <source>Zoom 1:%1</source>
        <translation>缩放 1:%1</translation>
    </message>
    <message>
        <source>Size of the selection</source>
        <translation>选区大小</translation>
    </message>
    <message>
        <source>Cell under the pointer</source>
        <translation>指针下的细胞</translation>
    </message>
    <message>
        <source>x %1  y %2</source>
        <translation>x %1  y %2</translation>
    </message>
    <message>
        <source>Pixels to cells</source>
        <translation>像素与细胞之比</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>row %1  column %2</source>
        <translation>行 %1  列 %2</translation>
    </message>
    <message>
        <source>Row and column under the pointer, counted from 0 at the top left</source>
        <translation>指针所在的行和列，从左上角的 0 起算</translation>
    </message>
    <message>
        <source>State and color under the pointer</source>
        <translation>指针处的状态和颜色</translation>
    </message>
</context>
<context>
    <name>chromalife::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>For running, rewinding and undo, in all tabs together</source>
        <translation>所有标签页共用，用于运行、回退和撤销</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Memory in MB:</source>
        <translation>内存（MB）(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Keys:</source>
        <translation>快捷键(&amp;K)：</translation>
    </message>
    <message>
        <source>The language changes the next time Chromalife starts.</source>
        <translation>语言将在下次启动 Chromalife 时更改。</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The preferences were not saved, because %1 cannot be written.</source>
        <translation>无法写入 %1，首选项未能保存。</translation>
    </message>
</context>
<context>
    <name>chromalife::ProgressPanel</name>
    <message>
        <source>Cancel (Esc)</source>
        <translation>取消 (Esc)</translation>
    </message>
</context>
<context>
    <name>chromalife::PropertiesDialog</name>
    <message>
        <source>Board Properties</source>
        <translation>棋盘属性</translation>
    </message>
    <message>
        <source>&amp;Rule:</source>
        <translation>规则(&amp;R)：</translation>
    </message>
    <message>
        <source>&amp;Edges:</source>
        <translation>边界(&amp;E)：</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>作者(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Comments:</source>
        <translation>注释(&amp;C)：</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Live cells that lie beyond these edges and will be removed: %1.</source>
        <translation>位于边界之外、将被移除的活细胞数：%1。</translation>
    </message>
    <message>
        <source>&amp;Browse Rules…</source>
        <translation>浏览规则(&amp;B)…</translation>
    </message>
    <message>
        <source>For this rule’s range the board will be %1 by %2 cells.</source>
        <translation>为适应此规则的范围，棋盘将为 %1 × %2 个细胞。</translation>
    </message>
</context>
<context>
    <name>chromalife::RandomFillDialog</name>
    <message>
        <source>Random Settings</source>
        <translation>随机设置</translation>
    </message>
    <message>
        <source>Random for each cell</source>
        <translation>每个细胞随机</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>色块</translation>
    </message>
    <message>
        <source>The current color</source>
        <translation>当前颜色</translation>
    </message>
    <message>
        <source>&amp;Density:</source>
        <translation>密度(&amp;D)：</translation>
    </message>
    <message>
        <source>C&amp;olors:</source>
        <translation>颜色(&amp;O)：</translation>
    </message>
    <message>
        <source>&amp;Symmetry:</source>
        <translation>对称(&amp;S)：</translation>
    </message>
    <message>
        <source>Sample:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>Evenly mixed colors soon blend into gray. Patches last much longer.</source>
        <translation>均匀混合的颜色很快会融成灰色。色块则持久得多。</translation>
    </message>
</context>
<context>
    <name>chromalife::RuleGallery</name>
    <message>
        <source>Choose a Rule</source>
        <translation>选择规则</translation>
    </message>
    <message>
        <source>Open Rules &amp;Folder</source>
        <translation>打开规则文件夹(&amp;F)</translation>
    </message>
    <message>
        <source>Families of rules</source>
        <translation>规则族</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Well-known rules</source>
        <translation>知名规则</translation>
    </message>
    <message>
        <source>%1 — %2</source>
        <translation>%1 — %2</translation>
    </message>
</context>
<context>
    <name>chromalife::RuleStatus</name>
    <message>
        <source>Now and then one random cell takes a random color</source>
        <translation>偶尔会有一个随机细胞变成随机颜色</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Change Mutation</source>
        <translation>更改突变</translation>
    </message>
    <message>
        <source>%1, endless</source>
        <translation>%1，无边界</translation>
    </message>
    <message>
        <source>%1, %2×%3, walls</source>
        <translation>%1，%2×%3，有墙</translation>
    </message>
    <message>
        <source>%1, %2×%3, wraps</source>
        <translation>%1，%2×%3，环绕</translation>
    </message>
    <message>
        <source>%1, %2×%3, wraps with a twist</source>
        <translation>%1，%2×%3，扭转环绕</translation>
    </message>
    <message>
        <source>Mutation %1%</source>
        <translation>突变 %1%</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>突变</translation>
    </message>
    <message>
        <source>Rule: %1. Click to change it.</source>
        <translation>规则：%1。单击可更改。</translation>
    </message>
</context>
<context>
    <name>chromalife::RulesPage</name>
    <message>
        <source>The Rules of the Game</source>
        <translation>游戏规则</translation>
    </message>
    <message>
        <source>A black cell is dead, and a cell of any other color is alive. In each generation all cells look at their eight neighbors and change at once.</source>
        <translation>黑色的细胞是死的，其他任何颜色的细胞都是活的。每一代，所有细胞都根据周围的八个邻居同时变化。</translation>
    </message>
    <message>
        <source>Birth</source>
        <translation>诞生</translation>
    </message>
    <message>
        <source>A dead cell with exactly three live neighbors comes to life, in their average color.</source>
        <translation>恰好有三个活邻居的死细胞会获得生命，颜色为它们的平均色。</translation>
    </message>
    <message>
        <source>Survival</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>A live cell with two or three live neighbors lives on, and keeps its color.</source>
        <translation>有两个或三个活邻居的活细胞继续存活，并保持原色。</translation>
    </message>
    <message>
        <source>Loneliness</source>
        <translation>孤独</translation>
    </message>
    <message>
        <source>With fewer than two, it dies.</source>
        <translation>少于两个，它就会死亡。</translation>
    </message>
    <message>
        <source>Crowding</source>
        <translation>拥挤</translation>
    </message>
    <message>
        <source>With more than three, it dies too.</source>
        <translation>多于三个，它也会死亡。</translation>
    </message>
    <message>
        <source>Mutation</source>
        <translation>突变</translation>
    </message>
    <message>
        <source>In a Petri dish, about one generation in a hundred gives one random cell a random color. The switch is at the top right.</source>
        <translation>在培养皿中，大约每一百代会有一个随机细胞变成随机颜色。开关在右上角。</translation>
    </message>
</context>
<context>
    <name>chromalife::RunCommands</name>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Play Bac&amp;kward</source>
        <translation>倒放(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>前进一步(&amp;S)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Rewind to Start</source>
        <translation>回到开头(&amp;R)</translation>
    </message>
    <message>
        <source>Go to &amp;Last Edit</source>
        <translation>转到最后编辑处(&amp;L)</translation>
    </message>
    <message>
        <source>Go to &amp;End of Run</source>
        <translation>转到运行末尾(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Go to Generation…</source>
        <translation>转到某一代(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加速(&amp;F)</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>减速(&amp;W)</translation>
    </message>
    <message>
        <source>Stop When Se&amp;ttled</source>
        <translation>稳定时停止(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Add Bookmark…</source>
        <translation>添加书签(&amp;A)…</translation>
    </message>
    <message>
        <source>Pre&amp;vious Bookmark</source>
        <translation>上一个书签(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Next Bookmark</source>
        <translation>下一个书签(&amp;N)</translation>
    </message>
    <message>
        <source>Leaps stop at every mutation. Switch mutation off to go this fast.</source>
        <translation>跳跃会在每次突变处停下。要达到此速度，请关闭突变。</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>With mutation on, a jump has to stop at every mutation, so reaching generation %1 may take very long. You can switch mutation off from generation %2 on, and undo that later.</source>
        <translation>开启突变时，跳跃必须在每次突变处停下，因此到达第 %1 代可能需要很久。你可以从第 %2 代起关闭突变，之后还可以撤销。</translation>
    </message>
    <message>
        <source>Switch Mutation &amp;Off</source>
        <translation>关闭突变(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Keep Mutation</source>
        <translation>保留突变(&amp;K)</translation>
    </message>
    <message>
        <source>Switch Mutation Off</source>
        <translation>关闭突变</translation>
    </message>
    <message>
        <source>Step Si&amp;ze…</source>
        <translation>步长(&amp;Z)…</translation>
    </message>
    <message>
        <source>F&amp;orward by the Step Size</source>
        <translation>按步长前进(&amp;O)</translation>
    </message>
    <message>
        <source>Ba&amp;ck by the Step Size</source>
        <translation>按步长后退(&amp;C)</translation>
    </message>
</context>
<context>
    <name>chromalife::SaveDialog</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 已存在。是否替换？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>Chromalife project</source>
        <translation>Chromalife 项目</translation>
    </message>
</context>
<context>
    <name>chromalife::ScaleDialog</name>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>&amp;Factor:</source>
        <translation>倍数(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Make it:</source>
        <translation>方式(&amp;M)：</translation>
    </message>
    <message>
        <source>From %1 × %2 to %3 × %4 cells.</source>
        <translation>从 %1 × %2 变为 %3 × %4 个细胞。</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptCommands</name>
    <message>
        <source>&amp;Run Script…</source>
        <translation>运行脚本(&amp;R)…</translation>
    </message>
    <message>
        <source>Run C&amp;lipboard</source>
        <translation>运行剪贴板(&amp;L)</translation>
    </message>
    <message>
        <source>Run Re&amp;cent</source>
        <translation>运行最近的脚本(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;My Scripts</source>
        <translation>我的脚本(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Golly’s Scripts</source>
        <translation>Golly 的脚本(&amp;G)</translation>
    </message>
    <message>
        <source>C&amp;onsole</source>
        <translation>控制台(&amp;O)</translation>
    </message>
    <message>
        <source>Open the Scripts Folder</source>
        <translation>打开脚本文件夹</translation>
    </message>
    <message>
        <source>Lua scripts in %1 appear in this menu.</source>
        <translation>%1 中的 Lua 脚本会出现在此菜单中。</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>清空此列表</translation>
    </message>
    <message>
        <source>The script %1 is no longer there.</source>
        <translation>脚本 %1 已不存在。</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translation>运行脚本</translation>
    </message>
    <message>
        <source>Lua scripts (*.lua)</source>
        <translation>Lua 脚本 (*.lua)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>The clipboard holds no script.</source>
        <translation>剪贴板中没有脚本。</translation>
    </message>
    <message>
        <source>A script of more than 16 MB can be run only from a file.</source>
        <translation>超过 16 MB 的脚本只能从文件运行。</translation>
    </message>
    <message>
        <source>clipboard</source>
        <translation>剪贴板</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptConsole</name>
    <message>
        <source>Script Console</source>
        <translation>脚本控制台</translation>
    </message>
    <message>
        <source>Output of scripts</source>
        <translation>脚本的输出</translation>
    </message>
    <message>
        <source>A line of Lua</source>
        <translation>一行 Lua</translation>
    </message>
    <message>
        <source>Type Lua, such as g.getpop() or c.identify().kind</source>
        <translation>输入 Lua，例如 g.getpop() 或 c.identify().kind</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptController</name>
    <message>
        <source>console</source>
        <translation>控制台</translation>
    </message>
    <message>
        <source>Stop (Esc)</source>
        <translation>停止 (Esc)</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>正在运行 %1…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>called from %1</source>
        <translation>调用自 %1</translation>
    </message>
    <message>
        <source>It ended with an error, which the console shows.</source>
        <translation>脚本因错误而结束，详见控制台。</translation>
    </message>
    <message>
        <source>A script is running. Stop it and quit?</source>
        <translation>有脚本正在运行。要停止并退出吗？</translation>
    </message>
    <message>
        <source>&amp;Stop and Quit</source>
        <translation>停止并退出(&amp;S)</translation>
    </message>
    <message>
        <source>%1 is tidying up. Stopping it again may lose its results.</source>
        <translation>%1 正在收尾。再次停止可能会丢失其结果。</translation>
    </message>
    <message>
        <source>Stopped. %1</source>
        <translation>已停止。%1</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptRun</name>
    <message>
        <source>Script: %1</source>
        <translation>脚本：%1</translation>
    </message>
</context>
<context>
    <name>chromalife::ScriptTabs</name>
    <message>
        <source>“%1” stays as it was in its own tab.</source>
        <translation>“%1”在自己的标签页中保持原样。</translation>
    </message>
    <message>
        <source>Your other documents stay as they were in their own tabs.</source>
        <translation>您的其他文档在各自的标签页中保持原样。</translation>
    </message>
</context>
<context>
    <name>chromalife::SeekProgress</name>
    <message>
        <source>Cancel (Esc)</source>
        <translation>取消 (Esc)</translation>
    </message>
    <message>
        <source>Going to generation %1</source>
        <translation>正在转到第 %1 代</translation>
    </message>
    <message>
        <source>Progress toward the generation</source>
        <translation>前往该代的进度</translation>
    </message>
    <message>
        <source>Stop going to the generation</source>
        <translation>停止前往该代</translation>
    </message>
</context>
<context>
    <name>chromalife::SelectionCommands</name>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation>取消选择(&amp;N)</translation>
    </message>
    <message>
        <source>Deselect</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>&amp;Invert the Selection</source>
        <translation>反选(&amp;I)</translation>
    </message>
    <message>
        <source>Invert the Selection</source>
        <translation>反选</translation>
    </message>
    <message>
        <source>&amp;Shrink to the Live Cells</source>
        <translation>收缩至活细胞(&amp;S)</translation>
    </message>
    <message>
        <source>Shrink the Selection</source>
        <translation>收缩选区</translation>
    </message>
    <message>
        <source>Flip &amp;Left to Right</source>
        <translation>水平翻转(&amp;L)</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>翻转</translation>
    </message>
    <message>
        <source>Flip &amp;Top to Bottom</source>
        <translation>垂直翻转(&amp;T)</translation>
    </message>
    <message>
        <source>Rotate Counterclock&amp;wise</source>
        <translation>逆时针旋转(&amp;W)</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>&amp;Rotate Clockwise</source>
        <translation>顺时针旋转(&amp;R)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Phase</source>
        <translation>上一相位(&amp;V)</translation>
    </message>
    <message>
        <source>Next &amp;Phase</source>
        <translation>下一相位(&amp;P)</translation>
    </message>
    <message>
        <source>Next Stamp &amp;Mode</source>
        <translation>下一种图章模式(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Clear &amp;Outside</source>
        <translation>清除选区之外(&amp;O)</translation>
    </message>
    <message>
        <source>Clear Outside</source>
        <translation>清除选区之外</translation>
    </message>
    <message>
        <source>Inv&amp;ert the Cells</source>
        <translation>反转细胞(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Crop the Board</source>
        <translation>裁剪棋盘(&amp;C)</translation>
    </message>
    <message>
        <source>Next Phase</source>
        <translation>下一相位</translation>
    </message>
    <message>
        <source>Previous Phase</source>
        <translation>上一相位</translation>
    </message>
    <message>
        <source>The stamp has no next phase, because all its cells would die.</source>
        <translation>图章没有下一相位，因为它的细胞会全部死亡。</translation>
    </message>
    <message>
        <source>That has too many cells to change its phase. Run it in a tab of its own.</source>
        <translation>细胞太多，无法切换相位。请在单独的标签页中运行。</translation>
    </message>
    <message>
        <source>Only an oscillator or a spaceship of a short period has a previous phase.</source>
        <translation>只有短周期的振荡器或飞船才有上一相位。</translation>
    </message>
    <message>
        <source>Stamp mode: %1</source>
        <translation>图章模式：%1</translation>
    </message>
    <message>
        <source>Invert the Cells</source>
        <translation>反转细胞</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>裁剪</translation>
    </message>
    <message>
        <source>Scale &amp;Up or Down…</source>
        <translation>放大或缩小(&amp;U)…</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>That would take too many cells. Select a smaller part.</source>
        <translation>这需要的细胞太多。请选择较小的部分。</translation>
    </message>
    <message>
        <source>No cell would be left at that size.</source>
        <translation>缩到该尺寸后将不剩任何细胞。</translation>
    </message>
    <message>
        <source>The selection would no longer fit the board. Cells that would be lost: %1.</source>
        <translation>选区将超出棋盘。会丢失的细胞：%1。</translation>
    </message>
    <message>
        <source>&amp;Lose Them</source>
        <translation>舍弃它们(&amp;L)</translation>
    </message>
    <message>
        <source>That is too small a board for this rule, whose cells see far.</source>
        <translation>此规则的细胞视野很远，该棋盘太小。</translation>
    </message>
    <message>
        <source>Something is in the way, so the selection cannot have come from there.</source>
        <translation>有障碍，因此选区不可能来自那里。</translation>
    </message>
</context>
<context>
    <name>chromalife::SimulationController</name>
    <message>
        <source>There is not enough memory to go on, so the pattern stays at generation %1. The memory limit is set in Preferences.</source>
        <translation>内存不足，无法继续，图案停在第 %1 代。可在“首选项”中设置内存上限。</translation>
    </message>
    <message>
        <source>This is generation 2⁶², the last there is.</source>
        <translation>这是第 2⁶² 代，也是最后一代。</translation>
    </message>
    <message>
        <source>The pattern has reached the edge of the universe, 2^62 cells from the origin.</source>
        <translation>图案已到达距原点 2^62 格的宇宙边缘。</translation>
    </message>
    <message>
        <source>This edit starts “%1”. The later edits stay in “%2”.</source>
        <translation>此编辑开启了“%1”。之后的编辑保留在“%2”中。</translation>
    </message>
    <message>
        <source>This edit starts “%1”. The later bookmarks stay in “%2”.</source>
        <translation>此编辑开启了“%1”。之后的书签保留在“%2”中。</translation>
    </message>
    <message>
        <source>Carry Edits Over</source>
        <translation>带入编辑</translation>
    </message>
    <message>
        <source>Carry Bookmarks Over</source>
        <translation>带入书签</translation>
    </message>
</context>
<context>
    <name>chromalife::SolverBar</name>
    <message>
        <source>Show generation:</source>
        <translation>显示代数：</translation>
    </message>
    <message>
        <source>The state of the search</source>
        <translation>搜索状态</translation>
    </message>
    <message>
        <source>Solver</source>
        <translation>求解器</translation>
    </message>
    <message>
        <source>Close the solver</source>
        <translation>关闭求解器</translation>
    </message>
    <message>
        <source>Paint:</source>
        <translation>绘制：</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>存活</translation>
    </message>
    <message>
        <source>Paint cells that must be alive in the shown generation</source>
        <translation>绘制在所示代中必须存活的细胞</translation>
    </message>
    <message>
        <source>Dead</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>Paint cells that must be dead in the shown generation</source>
        <translation>绘制在所示代中必须死亡的细胞</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>任意</translation>
    </message>
    <message>
        <source>Paint cells that may be either, whatever is drawn there</source>
        <translation>绘制生死皆可的细胞，无论那里画了什么</translation>
    </message>
    <message>
        <source>Clear Paint</source>
        <translation>清除条件</translation>
    </message>
    <message>
        <source>Take the paint off all generations</source>
        <translation>去除所有代上绘制的条件</translation>
    </message>
    <message>
        <source>Shown generation</source>
        <translation>显示的代</translation>
    </message>
    <message>
        <source>The generation to look at and to paint in. The board’s own is 0.</source>
        <translation>要查看和绘制的代。棋盘本身为第 0 代。</translation>
    </message>
    <message>
        <source>Go Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Show the generation that the search is about</source>
        <translation>显示此搜索针对的那一代</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop the search (Esc)</source>
        <translation>停止搜索 (Esc)</translation>
    </message>
    <message>
        <source>Search Again</source>
        <translation>重新搜索</translation>
    </message>
    <message>
        <source>Widen</source>
        <translation>扩大</translation>
    </message>
    <message>
        <source>Search again with more room</source>
        <translation>在更大的范围内重新搜索</translation>
    </message>
    <message>
        <source>Previous result</source>
        <translation>上一个结果</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>另一个</translation>
    </message>
    <message>
        <source>A result that is no earlier one moved, turned or in another phase</source>
        <translation>不是先前结果的平移、旋转或其他相位的结果</translation>
    </message>
    <message>
        <source>Fewer Cells</source>
        <translation>更少细胞</translation>
    </message>
    <message>
        <source>Keep improving until stopped, or until it is proved minimal</source>
        <translation>持续改进，直到被停止或证明为最小</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Put the result on the board</source>
        <translation>将结果放到棋盘上</translation>
    </message>
</context>
<context>
    <name>chromalife::SolverCommands</name>
    <message>
        <source>Complete the &amp;Drawing</source>
        <translation>补全图案(&amp;D)</translation>
    </message>
    <message>
        <source>Let the solver add cells that make it a still life or an oscillator</source>
        <translation>让求解器添加细胞，使其成为静物或振荡器</translation>
    </message>
    <message>
        <source>Find a Predecessor</source>
        <translation>查找前身</translation>
    </message>
    <message>
        <source>Let the solver search for an earlier pattern that grows into this one</source>
        <translation>让求解器搜索会演变为此图案的更早图案</translation>
    </message>
    <message>
        <source>Find an &amp;Oscillator or Spaceship</source>
        <translation>查找振荡器或飞船(&amp;O)</translation>
    </message>
    <message>
        <source>Let the solver search a box for a pattern of any period and speed</source>
        <translation>让求解器在框内搜索任意周期和速度的图案</translation>
    </message>
    <message>
        <source>This is the first generation. The solver can look for a board that leads to it.</source>
        <translation>这是第一代。求解器可以查找会演变为它的棋盘。</translation>
    </message>
    <message>
        <source>Find an Earlier Board</source>
        <translation>查找更早的棋盘</translation>
    </message>
    <message>
        <source>Solver: Accept</source>
        <translation>求解器：接受</translation>
    </message>
    <message>
        <source>Solver: Another</source>
        <translation>求解器：另一个</translation>
    </message>
    <message>
        <source>Solver: Fewer Cells</source>
        <translation>求解器：更少细胞</translation>
    </message>
</context>
<context>
    <name>chromalife::SolverSession</name>
    <message>
        <source>Complete the Drawing</source>
        <translation>补全图案</translation>
    </message>
    <message>
        <source>Go Back to a Predecessor</source>
        <translation>回到前身</translation>
    </message>
    <message>
        <source>Place a Found Pattern</source>
        <translation>放置找到的图案</translation>
    </message>
    <message>
        <source>Step forward to see it grow. It gets there at generation %1.</source>
        <translation>向前步进即可看到它生长。它在第 %1 代到达目标。</translation>
    </message>
    <message>
        <source>Paint for the Solver</source>
        <translation>为求解器绘制条件</translation>
    </message>
</context>
<context>
    <name>chromalife::SolverSettings</name>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Oscillator</source>
        <translation>振荡器</translation>
    </message>
    <message>
        <source>Spaceship</source>
        <translation>飞船</translation>
    </message>
    <message>
        <source>Period:</source>
        <translation>周期：</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>A still life has period 1</source>
        <translation>静物的周期为 1</translation>
    </message>
    <message>
        <source>Generations back:</source>
        <translation>回溯代数：</translation>
    </message>
    <message>
        <source>Generations back</source>
        <translation>回溯代数</translation>
    </message>
    <message>
        <source>Moves:</source>
        <translation>位移：</translation>
    </message>
    <message>
        <source>Cells to the right in a period</source>
        <translation>每个周期向右移动的格数</translation>
    </message>
    <message>
        <source>Cells down in a period</source>
        <translation>每个周期向下移动的格数</translation>
    </message>
    <message>
        <source>Box:</source>
        <translation>搜索框：</translation>
    </message>
    <message>
        <source>Width of the box</source>
        <translation>搜索框宽度</translation>
    </message>
    <message>
        <source>Height of the box</source>
        <translation>搜索框高度</translation>
    </message>
    <message>
        <source>Margin:</source>
        <translation>边距：</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>边距</translation>
    </message>
    <message>
        <source>How far beyond the drawn cells to search</source>
        <translation>在所绘细胞之外搜索多远</translation>
    </message>
    <message>
        <source>Symmetry of the result</source>
        <translation>结果的对称性</translation>
    </message>
    <message>
        <source>Of the first generation, about the middle of the box</source>
        <translation>针对第一代，以搜索框中心为准</translation>
    </message>
</context>
<context>
    <name>chromalife::SpeedControl</name>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed. The middle is flat out; beyond it, the run leaps over generations.</source>
        <translation>速度。中间为全速；再往右则跳代运行。</translation>
    </message>
    <message>
        <source>Generations in a step</source>
        <translation>每步的代数</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>步长 %1</translation>
    </message>
</context>
<context>
    <name>chromalife::StateStrip</name>
    <message>
        <source>State to paint</source>
        <translation>要绘制的状态</translation>
    </message>
    <message>
        <source>State %1: %2</source>
        <translation>状态 %1：%2</translation>
    </message>
</context>
<context>
    <name>chromalife::Swatch</name>
    <message>
        <source>No color</source>
        <translation>无颜色</translation>
    </message>
    <message>
        <source>Choose a Color</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>Black is the color of dead cells. Choose any other color.</source>
        <translation>黑色是死细胞的颜色。请选择其他颜色。</translation>
    </message>
</context>
<context>
    <name>chromalife::SwatchGrid</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>chromalife::TabStrip</name>
    <message>
        <source>Open documents</source>
        <translation>已打开的文档</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>chromalife::TextDialog</name>
    <message>
        <source>Text in Cells</source>
        <translation>细胞文字</translation>
    </message>
    <message>
        <source>&amp;Bold</source>
        <translation>粗体(&amp;B)</translation>
    </message>
    <message>
        <source>Of a capital letter</source>
        <translation>指大写字母的高度</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>文本(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Font:</source>
        <translation>字体(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Height in cells:</source>
        <translation>高度（细胞数）(&amp;H)：</translation>
    </message>
    <message>
        <source>Sample:</source>
        <translation>示例：</translation>
    </message>
    <message>
        <source>That takes too many cells. Make it shorter or lower.</source>
        <translation>需要的细胞太多。请缩短文字或降低高度。</translation>
    </message>
    <message>
        <source>Type some text. Shift+Enter starts a new line.</source>
        <translation>请输入文字。按 Shift+Enter 换行。</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 个细胞</translation>
    </message>
    <message>
        <source>%1 × %2 cells. The board will be enlarged to hold them.</source>
        <translation>%1 × %2 格。棋盘将扩大以容纳它们。</translation>
    </message>
</context>
<context>
    <name>chromalife::ToolCommands</name>
    <message>
        <source>Larger &amp;Brush</source>
        <translation>增大画笔(&amp;B)</translation>
    </message>
    <message>
        <source>Smaller Br&amp;ush</source>
        <translation>减小画笔(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Cursor</source>
        <translation>键盘光标(&amp;K)</translation>
    </message>
    <message>
        <source>Click a&amp;t the Cursor</source>
        <translation>在光标处单击(&amp;T)</translation>
    </message>
    <message>
        <source>Ri&amp;ght-Click at the Cursor</source>
        <translation>在光标处右击(&amp;G)</translation>
    </message>
    <message>
        <source>Start or End a &amp;Drag at the Cursor</source>
        <translation>在光标处开始或结束拖动(&amp;D)</translation>
    </message>
    <message>
        <source>Text in Cells…</source>
        <translation>细胞文字…</translation>
    </message>
    <message>
        <source>Ne&amp;xt Color or State</source>
        <translation>下一个颜色或状态(&amp;X)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Color or State</source>
        <translation>上一个颜色或状态(&amp;V)</translation>
    </message>
    <message>
        <source>Enlarge the Board</source>
        <translation>扩大棋盘</translation>
    </message>
</context>
<context>
    <name>chromalife::ToolHint</name>
    <message>
        <source>Arrows move the cursor. D clicks, Shift+D right-clicks, V starts and ends a drag. Esc leaves.</source>
        <translation>方向键移动光标。D 单击，Shift+D 右击，V 开始和结束拖动。Esc 退出。</translation>
    </message>
    <message>
        <source>Left turns cells on or off, right erases.</source>
        <translation>左键切换细胞的生死，右键擦除。</translation>
    </message>
</context>
<context>
    <name>chromalife::ToolOptionsBar</name>
    <message>
        <source>Tool options</source>
        <translation>工具选项</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>画笔大小</translation>
    </message>
    <message>
        <source>Size:</source>
        <translation>大小：</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>实心</translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>Stamp mode</source>
        <translation>盖印模式</translation>
    </message>
</context>
<context>
    <name>chromalife::ViewCommands</name>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>适应窗口(&amp;F)</translation>
    </message>
    <message>
        <source>Fit &amp;Selection</source>
        <translation>适应选区(&amp;S)</translation>
    </message>
    <message>
        <source>Fo&amp;llow the Pattern</source>
        <translation>跟随图案(&amp;L)</translation>
    </message>
    <message>
        <source>Go to &amp;Cell…</source>
        <translation>转到细胞(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Grid Lines</source>
        <translation>网格线(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Paper Style</source>
        <translation>纸张样式(&amp;P)</translation>
    </message>
    <message>
        <source>Fading &amp;Trails</source>
        <translation>渐隐轨迹(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Explain the Cell Under the Pointer</source>
        <translation>解释指针下的细胞(&amp;E)</translation>
    </message>
    <message>
        <source>La&amp;bels</source>
        <translation>标注(&amp;B)</translation>
    </message>
</context>
<context>
    <name>chromalife::Workspace</name>
    <message>
        <source>This is a new, untitled document. “%1” stays as it was in its own tab.</source>
        <translation>这是新的未命名文档。“%1”在其标签页中保持不变。</translation>
    </message>
</context>
<context>
    <name>chromalife::WorkspaceCommands</name>
    <message>
        <source>&amp;Next Tab</source>
        <translation>下一个标签页(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Tab</source>
        <translation>上一个标签页(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>Move the &amp;Focus</source>
        <translation>移动焦点(&amp;F)</translation>
    </message>
    <message>
        <source>Stop or Cancel</source>
        <translation>停止或取消</translation>
    </message>
</context>
<context>
    <name>chromalife::WrongCellBrowser</name>
    <message>
        <source>&amp;Previous Wrong Cell</source>
        <translation>上一个错误细胞(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Wrong Cell</source>
        <translation>下一个错误细胞(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Generation:</source>
        <translation>代数(&amp;G)：</translation>
    </message>
    <message>
        <source>Generation</source>
        <translation>代数</translation>
    </message>
    <message>
        <source>Generation %L1, as printed</source>
        <translation>第 %L1 代，打印结果</translation>
    </message>
    <message>
        <source>Generation %L1, as it should be</source>
        <translation>第 %L1 代，正确结果</translation>
    </message>
    <message>
        <source>This board follows from the one before.</source>
        <translation>此棋盘由前一个正确演化而来。</translation>
    </message>
    <message>
        <source>%1 (wrong cell %L2 of %L3 on this board)</source>
        <translation>%1（此棋盘上第 %L2 个错误细胞，共 %L3 个）</translation>
    </message>
</context>
<context>
    <name>chromalife::cli::AnalysisCommand</name>
    <message>
        <source>Print the result as JSON</source>
        <translation>以 JSON 输出结果</translation>
    </message>
    <message>
        <source>Give up after N generations, however much work they take</source>
        <translation>在 N 代后放弃，无论计算量多大</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>An editor and pattern workbench for Conway’s Game of Life in color.</source>
        <translation>彩色康威生命游戏的编辑器和图案工作台。</translation>
    </message>
    <message>
        <source>Patterns, projects or pictures to open.</source>
        <translation>要打开的图案、项目或图片。</translation>
    </message>
</context>
</TS>
