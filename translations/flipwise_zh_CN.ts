<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Arguments</name>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少%1。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>多了一个参数“%1”。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 to %3, not “%4”.</source>
        <translation>--%1 需要 %2 到 %3 之间的整数，而不是“%4”。</translation>
    </message>
    <message>
        <source>--%1 takes rows and columns from 1 to %2, such as 5x7, not “%3”.</source>
        <translation>--%1 需要 1 到 %2 之间的行数和列数（如 5x7），而不是“%3”。</translation>
    </message>
    <message>
        <source>--%1 takes a number of seconds, such as 2.5, or “none”, not “%2”.</source>
        <translation>--%1 需要秒数（如 2.5）或“none”，而不是“%2”。</translation>
    </message>
    <message>
        <source>%1 See “%2 --help”.</source>
        <translation>%1请参阅“%2 --help”。</translation>
    </message>
    <message>
        <source>--%1 does not take “%2”. Choose from: %3.</source>
        <translation>--%1 不接受“%2”。可选值：%3。</translation>
    </message>
    <message>
        <source>--%1 takes rows of 0 and 1, such as 101/010/101, not “%2”.</source>
        <translation>--%1 需要由 0 和 1 组成的行（如 101/010/101），而不是“%2”。</translation>
    </message>
    <message>
        <source>--%1 cannot be used with --%2.</source>
        <translation>--%1 不能与 --%2 同时使用。</translation>
    </message>
</context>
<context>
    <name>BoardBatch</name>
    <message>
        <source>Rows and columns of each board, such as 5x5, where the file leaves that open.</source>
        <translation>每个棋盘的行数和列数（如 5x5），用于文件未指明的情况。</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>The symbol of lit cells, where the file leaves that open.</source>
        <translation>亮格的符号，用于文件未指明的情况。</translation>
    </message>
    <message>
        <source>SYMBOL</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>When to stop searching, for each board: 10 by default, or none for no limit.</source>
        <translation>每个棋盘的搜索时限：默认为 10，none 表示不限。</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Print one line of JSON for each board.</source>
        <translation>为每个棋盘输出一行 JSON。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Boards as text, a saved game, or - for standard input. Options win over what it says.</source>
        <translation>文本形式的棋盘、游戏存档，或用 - 表示标准输入。选项优先于其中的设定。</translation>
    </message>
    <message>
        <source>Stopped before it was known whether the board can be solved.</source>
        <translation>尚未确定棋盘是否有解就已停止。</translation>
    </message>
    <message>
        <source>Board %1: %2</source>
        <translation>棋盘 %1：%2</translation>
    </message>
    <message>
        <source>Standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>%1 If it is meant as it stands, give %2.</source>
        <translation>%1如果确实如此，请加上 %2。</translation>
    </message>
    <message>
        <source>%1 Give --lit &apos;%2&apos; for lit, or --lit &apos;&apos; for dark.</source>
        <translation>%1用 --lit &apos;%2&apos; 表示亮，或用 --lit &apos;&apos; 表示暗。</translation>
    </message>
    <message>
        <source>%1 Choose with --lit &apos;%2&apos; or --lit &apos;%3&apos;.</source>
        <translation>%1请用 --lit &apos;%2&apos; 或 --lit &apos;%3&apos; 来选择。</translation>
    </message>
    <message>
        <source>%1 Choose with --size %2 or --size %3.</source>
        <translation>%1请用 --size %2 或 --size %3 来选择。</translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>棋盘 %1</translation>
    </message>
</context>
<context>
    <name>BoardFile</name>
    <message>
        <source>The file name is empty.</source>
        <translation>文件名为空。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The text is too long: the limit is %1 MiB.</source>
        <translation>文本过长：上限为 %1 MiB。</translation>
    </message>
    <message>
        <source>This is a picture. Flipwise reads only text: type the rows, or draw them in the editor.</source>
        <translation>这是一张图片。Flipwise 只能读取文本：请输入各行，或在编辑器中画出来。</translation>
    </message>
    <message>
        <source>At line %1, this is not Unicode text. Save it as text or CSV, in UTF-8.</source>
        <translation>第 %1 行不是 Unicode 文本。请以 UTF-8 编码另存为文本或 CSV。</translation>
    </message>
</context>
<context>
    <name>CellAccessible</name>
    <message>
        <source>marked</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>goal: %1</source>
        <extracomment>%1 is &quot;lit&quot;, &quot;dark&quot; or &quot;state 2&quot;.</extracomment>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>状态 %1</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>暗</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>亮</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>不能在此走棋</translation>
    </message>
    <message numerus="yes">
        <source>flips %n cells</source>
        <translation>
            <numerusform>翻转 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>flips %1</source>
        <extracomment>%1 is the row and column of each cell, such as &quot;2,3 · 2,4 · 3,3&quot;.</extracomment>
        <translation>翻转 %1</translation>
    </message>
    <message>
        <source>marked with %1</source>
        <translation>标有 %1</translation>
    </message>
    <message numerus="yes">
        <source>played %n times</source>
        <translation>
            <numerusform>已走 %n 次</numerusform>
        </translation>
    </message>
    <message>
        <source>played</source>
        <translation>已走</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>已划掉</translation>
    </message>
    <message>
        <source>still open</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>supposed move</source>
        <translation>假设的一步</translation>
    </message>
    <message>
        <source>next move</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>move to make</source>
        <translation>要走的一步</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Standard input cannot be read: %1.</source>
        <translation>无法读取标准输入：%1。</translation>
    </message>
    <message>
        <source>The output cannot be written: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
</context>
<context>
    <name>DailyWording</name>
    <message>
        <source>Logic</source>
        <translation>逻辑</translation>
    </message>
    <message>
        <source>%1 · par %2</source>
        <translation>%1 · 标准步数 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>With help</source>
        <translation>借助帮助</translation>
    </message>
    <message>
        <source>Played later</source>
        <translation>事后补玩</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n days</source>
        <translation>
            <numerusform>连胜：%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Result copied. It gives no move away.</source>
        <translation>已复制成绩，不会泄露任何一步。</translation>
    </message>
</context>
<context>
    <name>ExplainCommand</name>
    <message>
        <source>Gives a reason that a person can check for each move of a shortest plan.</source>
        <translation>为最短方案的每一步给出可由人验证的理由。</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理法</translation>
    </message>
    <message>
        <source>Reasons need two states, and at most %1 rows and %1 columns. Use “solve” for a plan.</source>
        <translation>只有两种状态、且不超过 %1 行和 %1 列的谜题才能给出理由。请用“solve”求方案。</translation>
    </message>
</context>
<context>
    <name>FileChooser</name>
    <message>
        <source>%1 exists already.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
</context>
<context>
    <name>GameWording</name>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Daily puzzle</source>
        <translation>每日谜题</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>自由模式</translation>
    </message>
    <message>
        <source>Your board</source>
        <translation>你的棋盘</translation>
    </message>
    <message>
        <source>Another Puzzle</source>
        <translation>再来一题</translation>
    </message>
    <message>
        <source>Next Level</source>
        <translation>下一关</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Perfect!</source>
        <translation>完美！</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message>
        <source>There is no shorter way.</source>
        <translation>没有更短的解法了。</translation>
    </message>
    <message numerus="yes">
        <source>%n moves over par.</source>
        <translation>
            <numerusform>比标准步数多 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>With help, a win earns one star.</source>
        <translation>使用帮助后，获胜只得一星。</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n days</source>
        <translation>
            <numerusform>连胜：%n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n moves, %1</source>
        <translation>
            <numerusform>你的最佳：%n 步，%1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your best: %n moves</source>
        <translation>
            <numerusform>你的最佳：%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily logic puzzle</source>
        <translation>每日逻辑谜题</translation>
    </message>
    <message>
        <source>Logic puzzle</source>
        <translation>逻辑谜题</translation>
    </message>
    <message>
        <source>An earlier level</source>
        <translation>旧版关卡</translation>
    </message>
    <message>
        <source>Finish the Chapter</source>
        <translation>完成本章</translation>
    </message>
    <message>
        <source>Par is not known yet.</source>
        <translation>标准步数尚未确定。</translation>
    </message>
    <message numerus="yes">
        <source>%1 (costs %n stars)</source>
        <extracomment>%1 names a button, such as &quot;Hint&quot;. Keep it short.</extracomment>
        <translation>
            <numerusform>%1（扣 %n 星）</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (free)</source>
        <translation>%1（不扣星）</translation>
    </message>
    <message>
        <source>Once a hint has said why, a win earns two stars at most.</source>
        <translation>提示说明理由后，获胜最多得两星。</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Prints a puzzle whose par, the fewest moves that solve it, is proved.</source>
        <translation>输出一道谜题，其标准步数（解开它的最少步数）已经过证明。</translation>
    </message>
    <message>
        <source>Rows and columns: 5x5 by default.</source>
        <translation>行数和列数：默认为 5x5。</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>The fewest moves that solve it. By default, a number that suits the size; a size too large for a proof gets a scramble.</source>
        <translation>解开谜题的最少步数。默认取适合该尺寸的值；尺寸太大而无法证明时，生成随机棋盘。</translation>
    </message>
    <message>
        <source>MOVES</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>The same seed gives the same puzzle. By default a random one, which is printed.</source>
        <translation>相同的种子生成相同的谜题。默认随机选取，并会输出。</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Looking for par %1</source>
        <translation>正在寻找标准步数为 %1 的谜题</translation>
    </message>
    <message>
        <source>Make a puzzle that needs no guess, of grade 1 (easy), 2 or 3.</source>
        <translation>生成无需猜测的谜题，等级为 1（简单）、2 或 3。</translation>
    </message>
    <message>
        <source>GRADE</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Print one line of JSON.</source>
        <translation>输出一行 JSON。</translation>
    </message>
    <message>
        <source>Looking for a logic puzzle</source>
        <translation>正在寻找逻辑谜题</translation>
    </message>
</context>
<context>
    <name>GenerateWording</name>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>No move can spoil this goal, so there is nothing to solve.</source>
        <translation>任何一步都不会破坏这个目标，所以没有什么可解的。</translation>
    </message>
    <message>
        <source>No logic puzzle of grade %1 was found on this board. Try a larger board, or a lower grade.</source>
        <translation>在此棋盘上没有找到等级为 %1 的逻辑谜题。请换更大的棋盘，或降低等级。</translation>
    </message>
    <message>
        <source>A logic puzzle may be at most %1.</source>
        <translation>逻辑谜题最大为 %1。</translation>
    </message>
    <message>
        <source>The search for a logic puzzle was stopped.</source>
        <translation>已停止寻找逻辑谜题。</translation>
    </message>
    <message>
        <source>Under the rule “%1”, no puzzle of size %2 has par %3. On this size, par is from 1 to at most %4.</source>
        <extracomment>%1 is the rule, and %2 the size.</extracomment>
        <translation>在“%1”规则下，%2 谜题的标准步数不可能是 %3：它至少为 1，且不会超过 %4。</translation>
    </message>
    <message>
        <source>Under the rule “%1”, no puzzle of size %2 with par %3 was found. Try again, or try a lower par.</source>
        <translation>在“%1”规则下，没有找到尺寸为 %2、标准步数为 %3 的谜题。请重试，或降低标准步数。</translation>
    </message>
    <message>
        <source>Under the rule “%1”, proving par %3 takes too long at size %2. Try another size, or a scramble with no set par.</source>
        <translation>在“%1”规则下，证明 %2 棋盘的标准步数为 %3 耗时过长。请换一个尺寸，或使用不设标准步数的随机棋盘。</translation>
    </message>
    <message>
        <source>The search for a puzzle of size %2 with par %3, under the rule “%1”, was stopped.</source>
        <translation>已停止寻找规则为“%1”、尺寸为 %2、标准步数为 %3 的谜题。</translation>
    </message>
    <message>
        <source>There are no logic puzzles with more than two states, or with the goal of making all cells alike.</source>
        <translation>逻辑谜题的状态不能多于两种，目标也不能是让所有格子相同。</translation>
    </message>
</context>
<context>
    <name>Guides</name>
    <message>
        <source>Row %1 is the highest with a light. Tap below each of its lights.</source>
        <translation>第 %1 行是最靠上的有灯的一行。点击其中每盏灯的正下方。</translation>
    </message>
    <message>
        <source>That tap is too high. A chase taps the row below the lights.</source>
        <translation>点得太靠上了。追灯要点的是灯下面的那一行。</translation>
    </message>
    <message>
        <source>That tap is too low. Finish the highest row first.</source>
        <translation>点得太靠下了。先完成最靠上的有灯的那一行。</translation>
    </message>
    <message>
        <source>The cell above that one is dark already, and the tap would light it.</source>
        <translation>它上方的格子已经是暗的，点这里会把它点亮。</translation>
    </message>
    <message>
        <source>The marked line of the table looks like your last row. Tap its dots in the top row.</source>
        <translation>表中标记的那一项与你的末行相同。按它的圆点点击首行。</translation>
    </message>
    <message>
        <source>The table gives other cells for this last row.</source>
        <translation>对于这样的末行，表中给出的是别的格子。</translation>
    </message>
    <message>
        <source>This pattern has %1 cells, and %2 of them had a dot: more than half.</source>
        <translation>这个图案有 %1 格，其中 %2 格原来有圆点，超过了一半。</translation>
    </message>
    <message>
        <source>That cell is not in the pattern that covers the most dots.</source>
        <translation>这一格不在盖住圆点最多的那个图案里。</translation>
    </message>
    <message>
        <source>Tap only the cells with a large spot.</source>
        <translation>只点击带大圆点的格子。</translation>
    </message>
    <message>
        <source>You have tapped that cell. A second tap would undo the first.</source>
        <translation>这一格已经点过了。再点一次会抵消第一次。</translation>
    </message>
    <message>
        <source>The marked light is next. Cover it with an L that keeps off the cells you have swept.</source>
        <translation>轮到标记的灯了。用一个 L 形盖住它，别碰已清扫的格子。</translation>
    </message>
    <message>
        <source>That L would light a cell that you have swept.</source>
        <translation>这个 L 形会点亮已清扫的格子。</translation>
    </message>
    <message>
        <source>That L misses the light that is next in turn.</source>
        <translation>这个 L 形没有盖住现在轮到的那盏灯。</translation>
    </message>
    <message>
        <source>One light: cover it with an L, and two will be left.</source>
        <translation>一盏灯：用 L 形盖住它，就会变成两盏。</translation>
    </message>
    <message>
        <source>Two lights: cover just one of them, and three will be left.</source>
        <translation>两盏灯：只盖住其中一盏，就会变成三盏。</translation>
    </message>
    <message>
        <source>Three lights: they form the last L.</source>
        <translation>三盏灯：它们正好是最后一个 L 形。</translation>
    </message>
    <message>
        <source>Four lights: play any L in the square, and one will be left.</source>
        <translation>四盏灯：在方块里任意走一个 L 形，就只剩一盏。</translation>
    </message>
    <message>
        <source>There is nothing to spare, so each L must cover three lights. Which one can take the marked light?</source>
        <translation>没有余量，所以每个 L 形都必须盖住三盏灯。哪一个能盖住标记的灯？</translation>
    </message>
    <message>
        <source>There is a little to spare, so an L may cover a dark cell. Begin at the marked light.</source>
        <translation>还有一点余量，所以 L 形可以盖住一个暗格。从标记的灯开始。</translation>
    </message>
    <message>
        <source>Lights after that L: %1. The moves left could then turn off at most %2.</source>
        <translation>走这个 L 形后还有 %1 盏灯，而剩下的步数最多只能熄灭 %2 盏。</translation>
    </message>
    <message>
        <source>The count allows that L, but the lights that it leaves do not fit the moves left.</source>
        <translation>单看数量，这个 L 形可以走，但它留下的灯用剩下的步数盖不完。</translation>
    </message>
    <message>
        <source>That L brings you no closer to three lights.</source>
        <translation>这个 L 形不会让你更接近三盏灯的局面。</translation>
    </message>
</context>
<context>
    <name>HintGuidance</name>
    <message>
        <source>Where to look</source>
        <translation>该看哪里</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>为什么</translation>
    </message>
    <message>
        <source>There is no short reason, but the search has proved it. Take the cross off %1.</source>
        <translation>没有简短的理由，但搜索已经证明了这一点。请去掉 %1 上的叉号。</translation>
    </message>
    <message>
        <source>Several ways are equally short. One of them has a move that reaches the marked cell.</source>
        <translation>有几种解法一样短。其中一种有一步会翻到标记的格子。</translation>
    </message>
    <message>
        <source>Enter plays it.</source>
        <translation>按回车键走这一步。</translation>
    </message>
    <message>
        <source>Move %1 cost you par</source>
        <translation>第 %1 步让你错失了标准步数</translation>
    </message>
    <message>
        <source>Par is out of reach from here</source>
        <translation>从这里已无法达到标准步数</translation>
    </message>
    <message>
        <source>There is no short reason, but the search has proved it.</source>
        <translation>没有简短的理由，但搜索已经证明了这一点。</translation>
    </message>
    <message numerus="yes">
        <source>Undo is free, and puts par back in reach. If you play on, you end at least %n moves over it.</source>
        <translation>
            <numerusform>撤销不扣星，还能让你重新有机会达到标准步数。如果继续走，最后至少会多出 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>It was %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>那一步是 %1。</translation>
    </message>
    <message>
        <source>It took back a move that you need.</source>
        <translation>它抵消了你需要的一步。</translation>
    </message>
    <message numerus="yes">
        <source>Making one move %n times is the same as never making it.</source>
        <translation>
            <numerusform>同一步走 %n 次，就等于没走。</numerusform>
        </translation>
    </message>
    <message>
        <source>Before that move:</source>
        <translation>走那一步之前：</translation>
    </message>
    <message numerus="yes">
        <source>%n moves to go.</source>
        <translation>
            <numerusform>还剩 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Proved shortest</source>
        <translation>已证明最短</translation>
    </message>
    <message>
        <source>There is no short reason here. Try the moves with a ring: one of them is good, and Undo is free.</source>
        <translation>这里没有简短的理由。试试带圆圈的几种走法：其中有一种是对的，而且撤销不扣星。</translation>
    </message>
    <message>
        <source>What to try</source>
        <translation>可以试什么</translation>
    </message>
</context>
<context>
    <name>JudgeCommand</name>
    <message>
        <source>Answers Codeforces problem 1439A2. Standard input has a count of tables, then
for each a line “rows columns” and its rows of digits. The answer for each is a
count of Trio moves that clear it, then a line “r1 c1 r2 c2 r3 c3” for each move.</source>
        <translation>解答 Codeforces 1439A2 题。标准输入先给出表格数量，随后每个表格有
一行“行数 列数”及其各行数字。每个表格的答案先给出按三格规则将其
清零的步数，随后每步一行“r1 c1 r2 c2 r3 c3”。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Chasing the lights</source>
        <translation>追灯入门</translation>
    </message>
    <message>
        <source>Push the lights down the board, row by row.</source>
        <translation>把灯一行一行往下赶。</translation>
    </message>
    <message>
        <source>Your own table</source>
        <translation>你自己的追灯表</translation>
    </message>
    <message>
        <source>Find the seven lines that solve every 5 × 5 board.</source>
        <translation>找出能解开所有 5 × 5 棋盘的七项。</translation>
    </message>
    <message>
        <source>Sweeping with Ls</source>
        <translation>用 L 形清扫</translation>
    </message>
    <message>
        <source>A sure way through any Trio board.</source>
        <translation>解开任何三格棋盘的可靠方法。</translation>
    </message>
    <message>
        <source>Counting lights</source>
        <translation>数灯</translation>
    </message>
    <message>
        <source>Let par tell you which Ls can be right.</source>
        <translation>让标准步数告诉你哪些 L 形可行。</translation>
    </message>
    <message>
        <source>From a chase to par</source>
        <translation>从追灯到标准步数</translation>
    </message>
    <message>
        <source>Shorten a solution with taps that change nothing.</source>
        <translation>用不改变棋盘的点击来缩短解法。</translation>
    </message>
    <message>
        <source>Tap below the light</source>
        <translation>点击灯的下方</translation>
    </message>
    <message>
        <source>Turn every light off, from the top down. To turn a light off, tap the cell below it: that changes nothing else in the light’s row.</source>
        <translation>从上往下熄灭所有的灯。要熄灭一盏灯，就点击它下方的格子：这样不会改变灯所在行的其他格子。</translation>
    </message>
    <message>
        <source>That is a chase. Once a row is dark, no later tap reaches it.</source>
        <translation>这就是追灯法。一行变暗之后，后面的点击都不会再碰到它。</translation>
    </message>
    <message>
        <source>Row by row</source>
        <translation>逐行进行</translation>
    </message>
    <message>
        <source>Now only the lights are marked. New ones will come on lower down: leave them until it is their turn.</source>
        <translation>现在只标记灯。下方会亮起新的灯：先别管，轮到时再处理。</translation>
    </message>
    <message>
        <source>A chase needs no plan. Each row tells you what to tap in the next.</source>
        <translation>追灯不需要事先规划。每一行都会告诉你下一行该点哪里。</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>自己试试</translation>
    </message>
    <message>
        <source>Chase these lights down without any marks.</source>
        <translation>不靠任何标记，把这些灯追下去。</translation>
    </message>
    <message>
        <source>You can chase. Where the goal is to light every cell, chase the dark cells instead. Some boards keep lights in the last row, and the next lesson deals with those.</source>
        <translation>你学会追灯了。如果目标是全部点亮，就改追暗格。有些棋盘的末行会留下灯，下一课就来解决它们。</translation>
    </message>
    <message>
        <source>Chase the lights down to the last row.</source>
        <translation>把灯一直追到末行。</translation>
    </message>
    <message>
        <source>Find your last row in the table, and tap the cells of the top row that its line shows.</source>
        <translation>在表中找到你的末行，再点击该项给出的首行格子。</translation>
    </message>
    <message>
        <source>Now chase once more.</source>
        <translation>现在再追一遍。</translation>
    </message>
    <message>
        <source>An experiment</source>
        <translation>做个实验</translation>
    </message>
    <message>
        <source>A chase often leaves lights in the last row. It never taps the top row, so the cure must lie there. Try it on this dark board: tap the first cell.</source>
        <translation>追灯之后，末行常会留下灯。追灯从不点击首行，所以办法一定在首行。在这个全暗的棋盘上试试：点击第一格。</translation>
    </message>
    <message>
        <source>That tap and a chase flip just these three cells. So whenever the last row looks like this, they will turn it off. That is the first line of your table.</source>
        <translation>这次点击再加一遍追灯，只会翻转这三格。所以只要末行是这个样子，这样做就能把它熄灭。这就是你表中的第一项。</translation>
    </message>
    <message>
        <source>Now try the second cell of the top row.</source>
        <translation>现在试试首行的第二格。</translation>
    </message>
    <message>
        <source>A second line. The board is the same in a mirror, so the fourth and fifth cells give you two more for nothing.</source>
        <translation>第二项有了。棋盘左右对称，所以第四格和第五格不用试，就又得到两项。</translation>
    </message>
    <message>
        <source>Only the middle cell is left to try.</source>
        <translation>只剩中间那一格没试了。</translation>
    </message>
    <message>
        <source>Five lines, one for each cell of the top row.</source>
        <translation>一共五项，首行每格对应一项。</translation>
    </message>
    <message>
        <source>Taps can be combined. Try the first two cells together.</source>
        <translation>点击可以组合。试试把前两格都点上。</translation>
    </message>
    <message>
        <source>Use the table</source>
        <translation>学会查表</translation>
    </message>
    <message>
        <source>Chase, look up, chase again. That solves every 5 × 5 board that can be solved. Other sizes have other tables, which you can find in the same way.</source>
        <translation>追灯、查表、再追灯。只要 5 × 5 棋盘有解，这样都能解开。其他尺寸有各自的表，可以用同样的方法找出来。</translation>
    </message>
    <message>
        <source>The table is yours, and now stands beside each 5 × 5 board at no cost. To save moves, look up your last row, restart, and tap the top cells before you chase.</source>
        <translation>这张表归你了，今后会显示在每个 5 × 5 棋盘旁边，不扣星。想省步数，就先按末行查表，然后重新开始，点完首行的格子再追灯。</translation>
    </message>
    <message>
        <source>Taps that change nothing</source>
        <translation>不改变棋盘的点击</translation>
    </message>
    <message>
        <source>Tap all the cells with a large spot, in any order, and watch what becomes of the lights.</source>
        <translation>点击所有带大圆点的格子，顺序不限，看看灯会怎样变化。</translation>
    </message>
    <message>
        <source>The board is as it was. Such a set of taps is a quiet pattern, and a 5 × 5 board has three.</source>
        <translation>棋盘和原来一样。这样的一组点击叫作静默图案，5 × 5 棋盘有三个。</translation>
    </message>
    <message>
        <source>Count the dots</source>
        <translation>数一数圆点</translation>
    </message>
    <message numerus="yes">
        <source>A second tap on a cell undoes the first, and takes its dot away. So the dotted cells alone solve this board, in %n moves.</source>
        <translation>
            <numerusform>同一格点第二次会抵消第一次，圆点也随之消失。所以只点带圆点的格子，%n 步就能解开这个棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a quiet pattern</source>
        <translation>加上一个静默图案</translation>
    </message>
    <message>
        <source>Fewer dots, and still solved. When no pattern has dots on more than half of its cells, the dots are a solution at par.</source>
        <translation>圆点变少了，棋盘仍是解开的。当每个图案中带圆点的格子都不超过一半时，这些圆点就是达到标准步数的解法。</translation>
    </message>
    <message>
        <source>Play it at par</source>
        <translation>用标准步数解开</translation>
    </message>
    <message>
        <source>Here is the board from the start. Tap only the cells that had a dot: they now have a large spot.</source>
        <translation>这是最初的棋盘。只点击刚才有圆点的格子：它们现在带有大圆点。</translation>
    </message>
    <message>
        <source>That is par. In a game, note the dots, restart, and tap just those.</source>
        <translation>这就是标准步数。游戏时，记下圆点，重新开始，然后只点这些格子。</translation>
    </message>
    <message>
        <source>A chase has left these dots. Find the pattern that has dots on more than half of its cells, and tap it.</source>
        <translation>追灯留下了这些圆点。找出超过一半的格子带圆点的那个图案，把它点一遍。</translation>
    </message>
    <message>
        <source>You can bring any 5 × 5 board to par. Solve ▸ Quiet Patterns shows the patterns of other boards.</source>
        <translation>现在任何 5 × 5 棋盘你都能达到标准步数了。“求解 ▸ 静默图案”可以显示其他棋盘的图案。</translation>
    </message>
    <message>
        <source>Sweep all rows but the last two, as you read: from left to right, and from the top down. An L may light cells that you have yet to reach.</source>
        <translation>像阅读一样从左到右、从上到下，清扫除最后两行以外的各行。L 形可以点亮还没扫到的格子。</translation>
    </message>
    <message>
        <source>Two rows are left. Sweep them column by column from the left, the upper cell first.</source>
        <translation>还剩两行。从左往右逐列清扫，每列先扫上面的格子。</translation>
    </message>
    <message>
        <source>Finish the last square. Its lights go from four to one, two, three and none.</source>
        <translation>完成最后的方块。其中的灯会从四盏依次变成一盏、两盏、三盏，最后全灭。</translation>
    </message>
    <message>
        <source>The last square</source>
        <translation>最后的方块</translation>
    </message>
    <message>
        <source>Any square of four cells can be turned off. Drag over three cells to play their L.</source>
        <translation>任何由四格组成的方块都能熄灭。拖过三个格子，就能走出它们组成的 L 形。</translation>
    </message>
    <message>
        <source>Sweep into the corner</source>
        <translation>扫进角落</translation>
    </message>
    <message>
        <source>Rows, then columns, then the last square. A swept cell is never touched again.</source>
        <translation>先扫行，再扫列，然后是最后的方块。扫过的格子不再去碰。</translation>
    </message>
    <message>
        <source>A sweep solves every plain Trio board, though seldom at par. Choosing Ls that cover more lights makes it shorter.</source>
        <translation>清扫法能解开所有普通的三格棋盘，但很少能达到标准步数。选择盖住更多灯的 L 形，步数就会更少。</translation>
    </message>
    <message>
        <source>Three at a time</source>
        <translation>一次三盏</translation>
    </message>
    <message>
        <source>An L turns off three lights at most. Here are six lights, and par is two moves.</source>
        <translation>一个 L 形最多熄灭三盏灯。这里有六盏灯，标准步数是两步。</translation>
    </message>
    <message>
        <source>With three lights for each move, no L may touch a dark cell.</source>
        <translation>每步都要熄灭三盏灯时，任何 L 形都不能盖住暗格。</translation>
    </message>
    <message>
        <source>Begin at the edge</source>
        <translation>从边上开始</translation>
    </message>
    <message>
        <source>Twelve lights and four moves. Begin with a light that has few lit neighbours, as few Ls can take it.</source>
        <translation>十二盏灯，四步。从周围亮格少的灯开始，因为能盖住它的 L 形不多。</translation>
    </message>
    <message>
        <source>Each L that you place leaves fewer ways for the next.</source>
        <translation>每放下一个 L 形，下一个的选择就更少。</translation>
    </message>
    <message>
        <source>A little to spare</source>
        <translation>一点余量</translation>
    </message>
    <message>
        <source>Count first: how often may an L cover a dark cell?</source>
        <translation>先算一算：L 形可以盖住几次暗格？</translation>
    </message>
    <message>
        <source>Count before each move, and most Ls rule themselves out.</source>
        <translation>每步之前先算一算，大多数 L 形自然就被排除了。</translation>
    </message>
    <message>
        <source>That is their two lines laid over each other: a cell that is lit in both goes dark. Cells 1 and 4 together give the last line. A board that ends in any other way cannot be solved.</source>
        <translation>这就是它们的两项叠在一起：两项中都亮的格子会变暗。第 1 格加第 4 格得到最后一项。追完后末行若是别的样子，棋盘就无解。</translation>
    </message>
    <message>
        <source>Tap all the large spots. They are a quiet pattern, so the board ends solved again. Watch the small dots: more go than come.</source>
        <translation>点击所有大圆点。它们组成一个静默图案，所以点完后棋盘又是解开的。留意小圆点：消失的比新增的多。</translation>
    </message>
    <message>
        <source>Each L took you one step from four lights to one, two, three and none. Any square has its place in that order. A sweep pushes all lights into one square.</source>
        <translation>每个 L 形都让你前进一步：从四盏灯到一盏、两盏、三盏，再到全灭。任何方块都处在这个顺序中的某一步。清扫法会把所有的灯赶进一个方块。</translation>
    </message>
    <message>
        <source>Three moves could turn off nine lights, and there are seven. An L over a dark cell turns off two and lights one, so it gains one instead of three. You can afford that just once.</source>
        <translation>三步最多能熄灭九盏灯，而这里有七盏。盖住一个暗格的 L 形会熄灭两盏、点亮一盏，算下来只少了一盏，而不是三盏。这样的走法只能用一次。</translation>
    </message>
    <message>
        <source>Three moves are nine flips, and seven lights leave two to spare. Each dark cell under an L uses up two: one to light it, and one to turn it off again.</source>
        <translation>三步共有九次翻转，七盏灯用去七次，余量是两次。L 形每盖住一个暗格就要用掉两次：一次把它点亮，一次再把它熄灭。</translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>First taps</source>
        <translation>初次点击</translation>
    </message>
    <message>
        <source>A tap flips a plus.</source>
        <translation>每次点击翻转一个十字。</translation>
    </message>
    <message>
        <source>Spark</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>A tap flips a cell and the four beside it. Tap the middle to light them all.</source>
        <translation>点击会翻转一个格子及其相邻的四格。点击中间，把它们全部点亮。</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>At the border, the plus is cut off. A corner flips only three cells.</source>
        <translation>在边缘，十字会被截断。点击角上的格子只翻转三格。</translation>
    </message>
    <message>
        <source>Hourglass</source>
        <translation>沙漏</translation>
    </message>
    <message>
        <source>Par is the fewest taps that can do it. A slip costs nothing: just undo.</source>
        <translation>标准步数是过关所需的最少点击次数。点错了也没关系，撤销即可。</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>彩灯</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>路口</translation>
    </message>
    <message>
        <source>Blackout</source>
        <translation>停电</translation>
    </message>
    <message>
        <source>Four taps can cover this board exactly.</source>
        <translation>点击四次就能恰好覆盖这个棋盘。</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Two flips cancel.</source>
        <translation>两次翻转相互抵消。</translation>
    </message>
    <message>
        <source>Bead</source>
        <translation>珠子</translation>
    </message>
    <message>
        <source>A cell flipped twice is as it was, so a tap can hide under a dark cell.</source>
        <translation>格子翻转两次就会复原，所以该点的位置可能藏在暗格里。</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>双子</translation>
    </message>
    <message>
        <source>The order of taps never matters, and no cell needs two.</source>
        <translation>点击的顺序无关紧要，也没有格子需要点两次。</translation>
    </message>
    <message>
        <source>Goggles</source>
        <translation>护目镜</translation>
    </message>
    <message>
        <source>Oak</source>
        <translation>橡树</translation>
    </message>
    <message>
        <source>Horseshoe</source>
        <translation>马蹄铁</translation>
    </message>
    <message>
        <source>Eclipse</source>
        <translation>日食</translation>
    </message>
    <message>
        <source>Raindrop</source>
        <translation>雨滴</translation>
    </message>
    <message>
        <source>Mirrors</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>What works on one side works on the other.</source>
        <translation>一边行得通，另一边也行得通。</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>盾牌</translation>
    </message>
    <message>
        <source>This board is its own mirror image. Match each tap on the left with one on the right.</source>
        <translation>这个棋盘左右对称。左边每点一次，右边也对应点一次。</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Candles</source>
        <translation>蜡烛</translation>
    </message>
    <message>
        <source>Eye</source>
        <translation>眼睛</translation>
    </message>
    <message>
        <source>With two mirrors, you need only solve one quarter.</source>
        <translation>有两条对称轴，只需解开四分之一。</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>罗盘</translation>
    </message>
    <message>
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>纽扣</translation>
    </message>
    <message>
        <source>The chase</source>
        <translation>追灯</translation>
    </message>
    <message>
        <source>The top row decides all the rest.</source>
        <translation>首行决定其余一切。</translation>
    </message>
    <message>
        <source>Saucer</source>
        <translation>飞碟</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each lit cell.</source>
        <translation>从上往下逐行进行，点击每个亮格正下方的格子。</translation>
    </message>
    <message>
        <source>Beetle</source>
        <translation>甲虫</translation>
    </message>
    <message>
        <source>Tulip</source>
        <translation>郁金香</translation>
    </message>
    <message>
        <source>Padlock</source>
        <translation>挂锁</translation>
    </message>
    <message>
        <source>Teacup</source>
        <translation>茶杯</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>Smile</source>
        <translation>笑脸</translation>
    </message>
    <message>
        <source>Umbrella</source>
        <translation>雨伞</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>捷径</translation>
    </message>
    <message>
        <source>Many solutions, few of them short.</source>
        <translation>解法很多，短的很少。</translation>
    </message>
    <message>
        <source>Knot</source>
        <translation>绳结</translation>
    </message>
    <message>
        <source>Some sizes have several solutions. A chase takes 12 taps here, yet 4 are enough.</source>
        <translation>有些尺寸有多种解法。这里用追灯法要点 12 次，其实 4 次就够了。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>靶子</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Midnight</source>
        <translation>午夜</translation>
    </message>
    <message>
        <source>No 5 × 5 board needs more taps than this one.</source>
        <translation>没有哪个 5 × 5 棋盘需要比这更多的点击。</translation>
    </message>
    <message>
        <source>Fir</source>
        <translation>冷杉</translation>
    </message>
    <message>
        <source>Visitor</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>爱心</translation>
    </message>
    <message>
        <source>Snowflake</source>
        <translation>雪花</translation>
    </message>
    <message>
        <source>Elbows</source>
        <translation>拐点</translation>
    </message>
    <message>
        <source>A move flips an L of three cells.</source>
        <translation>每步翻转一个由三格组成的 L 形。</translation>
    </message>
    <message>
        <source>Elbow</source>
        <translation>拐点</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>四个角</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>砖块</translation>
    </message>
    <message>
        <source>Swallows</source>
        <translation>燕子</translation>
    </message>
    <message>
        <source>On the keyboard, the arrows move the elbow, R turns the L, and Enter plays it.</source>
        <translation>使用键盘时，方向键移动拐点，R 旋转 L 形，回车键走这一步。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗户</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>画框</translation>
    </message>
    <message>
        <source>Armchair</source>
        <translation>扶手椅</translation>
    </message>
    <message>
        <source>Peephole</source>
        <translation>猫眼</translation>
    </message>
    <message>
        <source>Light a cell to turn others off.</source>
        <translation>点亮一格，以熄灭其他格。</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>一对</translation>
    </message>
    <message>
        <source>Two lit cells take two moves. Flip one, with the two dark cells of their square, and an L appears.</source>
        <translation>两个亮格需要两步。把其中一个连同所在方块的两个暗格一起翻转，就会出现 L 形。</translation>
    </message>
    <message>
        <source>Slant</source>
        <translation>斜线</translation>
    </message>
    <message>
        <source>Lone star</source>
        <translation>孤星</translation>
    </message>
    <message>
        <source>One lit cell takes three moves. First make it a pair.</source>
        <translation>一个亮格需要三步。先把它变成一对。</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>短线</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Four cells in one square take four moves.</source>
        <translation>同一方块里的四格需要四步。</translation>
    </message>
    <message>
        <source>Melody</source>
        <translation>旋律</translation>
    </message>
    <message>
        <source>Ninepins</source>
        <translation>九柱戏</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小屋</translation>
    </message>
    <message>
        <source>Tilings</source>
        <translation>铺砖</translation>
    </message>
    <message>
        <source>Cut the shape into Ls.</source>
        <translation>把图形切成若干 L 形。</translation>
    </message>
    <message>
        <source>Pyramid</source>
        <translation>金字塔</translation>
    </message>
    <message>
        <source>In this chapter no cell needs two flips. Start where only one L fits.</source>
        <translation>本章没有格子需要翻转两次。从只有一种 L 形放得下的地方开始。</translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation>隧道</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>小狗</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Kite</source>
        <translation>风筝</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>Bell</source>
        <translation>铃铛</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>地毯</translation>
    </message>
    <message>
        <source>Bridges</source>
        <translation>搭桥</translation>
    </message>
    <message>
        <source>Join cells across the dark.</source>
        <translation>跨过暗处，连接格子。</translation>
    </message>
    <message>
        <source>Knight</source>
        <translation>马步</translation>
    </message>
    <message>
        <source>Two moves that overlap can join cells that lie apart. What they share stays dark.</source>
        <translation>相互重叠的两步可以连接分开的格子。重叠的部分仍是暗的。</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Big Dipper</source>
        <translation>北斗七星</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Locket</source>
        <translation>吊坠</translation>
    </message>
    <message>
        <source>Chessboard</source>
        <translation>棋盘格</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>计数</translation>
    </message>
    <message>
        <source>Par tells how much overlap to allow.</source>
        <translation>标准步数告诉你能有多少重叠。</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Eight moves flip 24 cells, and 20 are lit. So only four flips may go to overlaps.</source>
        <translation>八步共有 24 次翻转，而亮格有 20 个。所以只有 4 次翻转可用于重叠。</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>小鱼</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>幽灵</translation>
    </message>
    <message>
        <source>Basin</source>
        <translation>水盆</translation>
    </message>
    <message>
        <source>Stuck? H shows where to look, for free. A second press limits you to two stars, and a third to one.</source>
        <translation>卡住了？按 H 会告诉你该看哪里，不扣星。按第二次最多得两星，按第三次只得一星。</translation>
    </message>
    <message>
        <source>Pinwheel</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>A new rule: a move flips an L. Drag over the three lit cells to turn them off.</source>
        <translation>新规则：每步翻转一个 L 形。拖过这三个亮格，把它们熄灭。</translation>
    </message>
    <message>
        <source>Two Ls fit together, in more than one way.</source>
        <translation>两个 L 形可以拼在一起，拼法不止一种。</translation>
    </message>
    <message>
        <source>Pillars</source>
        <translation>石柱</translation>
    </message>
    <message>
        <source>Tooth</source>
        <translation>牙齿</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>查表</translation>
    </message>
    <message>
        <source>The last row tells you how to begin.</source>
        <translation>末行告诉你该怎样开始。</translation>
    </message>
    <message>
        <source>Pinhole</source>
        <translation>针孔</translation>
    </message>
    <message>
        <source>Chase once, and note the last row. Restart, tap the top cells that fix it, and chase again.</source>
        <translation>先追一遍，记下末行。重新开始，点击能纠正末行的首行格子，再追一遍。</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Each size has its own table. To find it, tap one top cell, chase, and see what changes.</source>
        <translation>每种尺寸都有自己的表。想找出它，就点击首行的一格，追一遍，看看有什么变化。</translation>
    </message>
    <message>
        <source>Sword</source>
        <translation>宝剑</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Logic puzzles: one solution, and no guessing.</source>
        <translation>逻辑谜题：解法唯一，无需猜测。</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>大门</translation>
    </message>
    <message>
        <source>A locked cell flips, but cannot be tapped. Find a lit cell that only one tap can reach.</source>
        <translation>锁定的格子会被翻转，但不能点击。找一个只有一处点击能翻到的亮格。</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Would a tap spoil a cell for good? Cross it out with a right click or X.</source>
        <translation>点某一处会把一个格子弄乱，再也改不回来？那就用右键或 X 键把它划掉。</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
    </message>
    <message>
        <source>Boat</source>
        <translation>小船</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>机器人</translation>
    </message>
    <message>
        <source>Detours</source>
        <translation>绕道</translation>
    </message>
    <message>
        <source>Islands</source>
        <translation>群岛</translation>
    </message>
    <message>
        <source>Isle</source>
        <translation>小岛</translation>
    </message>
    <message>
        <source>An L needs all three of its cells, so few fit along the coast.</source>
        <translation>L 形的三格缺一不可，所以岸边放得下的不多。</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>水井</translation>
    </message>
    <message>
        <source>Beside a hole the plus is cut off, just as at the border.</source>
        <translation>在空洞旁边，十字会被截断，就像在边缘一样。</translation>
    </message>
    <message>
        <source>Crossroads</source>
        <translation>岔路</translation>
    </message>
    <message>
        <source>Valentine</source>
        <translation>情人节</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>面具</translation>
    </message>
    <message>
        <source>Volcano</source>
        <translation>火山</translation>
    </message>
    <message>
        <source>Round the edge</source>
        <translation>绕过边缘</translation>
    </message>
    <message>
        <source>Opposite edges meet.</source>
        <translation>相对的两边彼此相连。</translation>
    </message>
    <message>
        <source>Seam</source>
        <translation>接缝</translation>
    </message>
    <message>
        <source>A tap at the border carries on at the opposite side. This one takes a single tap.</source>
        <translation>在边缘点击，效果会延续到对边。这一关只需点一次。</translation>
    </message>
    <message>
        <source>Bracelet</source>
        <translation>手镯</translation>
    </message>
    <message>
        <source>One row whose ends meet is a ring.</source>
        <translation>首尾相连的一行就是一个圆环。</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>日落</translation>
    </message>
    <message>
        <source>Doughnut</source>
        <translation>甜甜圈</translation>
    </message>
    <message>
        <source>Five taps cover this board exactly. Begin anywhere.</source>
        <translation>点击五次就能恰好覆盖这个棋盘。从哪里开始都行。</translation>
    </message>
    <message>
        <source>Tide</source>
        <translation>潮汐</translation>
    </message>
    <message>
        <source>Porthole</source>
        <translation>舷窗</translation>
    </message>
    <message>
        <source>An L, too, can reach round the edge.</source>
        <translation>L 形也能绕过边缘。</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图画</translation>
    </message>
    <message>
        <source>Make the board match a picture.</source>
        <translation>把棋盘变成指定的图画。</translation>
    </message>
    <message>
        <source>Stencil</source>
        <translation>模板</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Cheer up</source>
        <translation>开心点</translation>
    </message>
    <message>
        <source>Only the cells that differ from the picture are wrong.</source>
        <translation>只有和图画不一样的格子才算不对。</translation>
    </message>
    <message>
        <source>Sapling</source>
        <translation>树苗</translation>
    </message>
    <message>
        <source>Regatta</source>
        <translation>帆船赛</translation>
    </message>
    <message>
        <source>None to spare</source>
        <translation>没有余量</translation>
    </message>
    <message>
        <source>Logic puzzles in which every move must count.</source>
        <translation>每一步都不能浪费的逻辑谜题。</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>骆驼</translation>
    </message>
    <message>
        <source>Twelve cells and four moves: every L must cover three lit cells. Where does only one fit?</source>
        <translation>十二格，四步：每个 L 形都必须盖住三个亮格。哪里只有一种放法？</translation>
    </message>
    <message>
        <source>Boot</source>
        <translation>靴子</translation>
    </message>
    <message>
        <source>A locked cell cannot be the elbow of an L.</source>
        <translation>锁定的格子不能作为 L 形的拐点。</translation>
    </message>
    <message>
        <source>Tent</source>
        <translation>帐篷</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>Viaduct</source>
        <translation>高架桥</translation>
    </message>
    <message>
        <source>Whale</source>
        <translation>鲸鱼</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>成对</translation>
    </message>
    <message>
        <source>Logic puzzles about two cells at once.</source>
        <translation>同时考虑两格的逻辑谜题。</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>长椅</translation>
    </message>
    <message>
        <source>Trophy</source>
        <translation>奖杯</translation>
    </message>
    <message>
        <source>Magnet</source>
        <translation>磁铁</translation>
    </message>
    <message>
        <source>Goblet</source>
        <translation>高脚杯</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Crab</source>
        <translation>螃蟹</translation>
    </message>
    <message>
        <source>Other shapes</source>
        <translation>其他形状</translation>
    </message>
    <message>
        <source>A tap need not flip a plus.</source>
        <translation>点击翻转的不一定是十字。</translation>
    </message>
    <message>
        <source>Stitches</source>
        <translation>针脚</translation>
    </message>
    <message>
        <source>Here a tap flips an X. The shape of a move is shown beside the board.</source>
        <translation>这里每次点击翻转一个 X 形。每步的形状显示在棋盘旁边。</translation>
    </message>
    <message>
        <source>Rooks</source>
        <translation>双车</translation>
    </message>
    <message>
        <source>Here a tap flips its whole row and column.</source>
        <translation>这里每次点击翻转所在的整行和整列。</translation>
    </message>
    <message>
        <source>Courtyard</source>
        <translation>庭院</translation>
    </message>
    <message>
        <source>Here a tap flips a square of nine cells.</source>
        <translation>这里每次点击翻转一个九格的正方形。</translation>
    </message>
    <message>
        <source>Hammers</source>
        <translation>锤子</translation>
    </message>
    <message>
        <source>Here a tap flips a T, always the same way up.</source>
        <translation>这里每次点击翻转一个 T 形，方向始终不变。</translation>
    </message>
    <message>
        <source>Knights</source>
        <translation>群马</translation>
    </message>
    <message>
        <source>Here a tap flips its cell, and those a knight’s move away.</source>
        <translation>这里每次点击翻转该格，以及从它走一个马步能到的格子。</translation>
    </message>
    <message>
        <source>Three states</source>
        <translation>三种状态</translation>
    </message>
    <message>
        <source>Dimmer</source>
        <translation>调光器</translation>
    </message>
    <message>
        <source>Ember</source>
        <translation>余烬</translation>
    </message>
    <message>
        <source>Loom</source>
        <translation>织机</translation>
    </message>
    <message>
        <source>Zigzag</source>
        <translation>锯齿</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>山洞</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>相隔甚远</translation>
    </message>
    <message>
        <source>Logic puzzles about cells that no move can share.</source>
        <translation>逻辑谜题：有些格子无法用同一步翻到。</translation>
    </message>
    <message>
        <source>Footprints</source>
        <translation>脚印</translation>
    </message>
    <message>
        <source>Find as many lit cells as you have moves, so far apart that no L covers two. Every move must then cover one.</source>
        <translation>还剩几步，就找出几个亮格。它们要相隔足够远，任何 L 形都不能同时盖住其中两个。这样每一步都必须盖住其中一个。</translation>
    </message>
    <message>
        <source>Anvil</source>
        <translation>铁砧</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>蜗牛</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>三个一组</translation>
    </message>
    <message>
        <source>Hard logic puzzles about three cells at once.</source>
        <translation>同时考虑三个格子的高难度逻辑谜题。</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>灯笼</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>火箭</translation>
    </message>
    <message>
        <source>Spider</source>
        <translation>蜘蛛</translation>
    </message>
    <message>
        <source>Tortoise</source>
        <translation>乌龟</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假如</translation>
    </message>
    <message>
        <source>Hard logic puzzles: try a move in your head.</source>
        <translation>高难度逻辑谜题：在心里试走一步。</translation>
    </message>
    <message>
        <source>Hat</source>
        <translation>帽子</translation>
    </message>
    <message>
        <source>Suppose you played an L, and follow what it forces. If you soon get stuck, cross it out.</source>
        <translation>假设你走了某个 L 形，顺着推下去。如果很快就走不通，就把它划掉。</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>天鹅</translation>
    </message>
    <message>
        <source>Start at the wrong cell where the fewest moves fit.</source>
        <translation>在不对的格子中，从可选走法最少的那个开始。</translation>
    </message>
    <message>
        <source>Work from the outside in, and expect some cells to flip twice.</source>
        <translation>由外向内进行，有些格子会翻转两次。</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each wrong cell.</source>
        <translation>从上往下逐行进行，点击每个不对的格子的正下方。</translation>
    </message>
    <message>
        <source>Find the right taps for the top row first, and then chase.</source>
        <translation>先找出首行该点哪里，再追灯。</translation>
    </message>
    <message>
        <source>Solve it once. Then look for a quiet pattern that shares more than half of its taps with yours.</source>
        <translation>先解开一次，再找一个静默图案：它有一半以上的格子是你点过的。</translation>
    </message>
    <message>
        <source>Count before you move: three flips for each move left, and at least one for each wrong cell.</source>
        <translation>先算再走：剩下的每一步翻转三格，而每个不对的格子至少要翻转一次。</translation>
    </message>
    <message>
        <source>Compare the wrong cells with the moves left, and cross out what is too slow.</source>
        <translation>比较不对的格子数和剩余步数，把进展太慢的走法划掉。</translation>
    </message>
    <message>
        <source>When no single cell helps, look at two neighbours together.</source>
        <translation>单看一格没有头绪时，就把相邻的两格放在一起看。</translation>
    </message>
    <message>
        <source>Look for wrong cells that lie too far apart to share a move.</source>
        <translation>在不对的格子中，找出相隔太远、无法用同一步翻到的那些。</translation>
    </message>
    <message>
        <source>When no pair helps, look at three cells together.</source>
        <translation>看两格也没有头绪时，就把三个格子放在一起看。</translation>
    </message>
    <message>
        <source>When nothing is forced, try a move in your head.</source>
        <translation>没有必走的一步时，就在心里试走一步。</translation>
    </message>
    <message>
        <source>Look for a cell that only one move can still reach.</source>
        <translation>找一个只剩一种走法能翻到的格子。</translation>
    </message>
    <message>
        <source>This time, make the picture.</source>
        <translation>这次要拼出图画。</translation>
    </message>
    <message>
        <source>This time, light them all.</source>
        <translation>这次要全部点亮。</translation>
    </message>
    <message>
        <source>This time, turn them all off.</source>
        <translation>这次要全部熄灭。</translation>
    </message>
    <message>
        <source>You can also play an L with one click. Click its elbow, near the corner between its two arms.</source>
        <translation>点一下也能走出 L 形：点击它的拐点，点在靠近两臂夹角的地方。</translation>
    </message>
    <message>
        <source>This board is its own mirror image, and so are its top taps. That leaves few to try.</source>
        <translation>这个棋盘左右对称，首行的点法也对称，所以要试的不多。</translation>
    </message>
    <message>
        <source>Boards with holes and other outlines.</source>
        <translation>带空洞、轮廓各异的棋盘。</translation>
    </message>
    <message>
        <source>A small light in the corner of a cell shows what that cell should become.</source>
        <translation>格子角上的小灯表示这一格应该变成什么样。</translation>
    </message>
    <message>
        <source>Find two cells where only one tap flips one without the other. Only that tap can make them differ, or agree.</source>
        <translation>找出这样两格：只有一处点击能翻转其中一格而不动另一格。要让它们变得不同或相同，只能靠那处点击。</translation>
    </message>
    <message>
        <source>Find two cells that only one tap can flip apart. If just one of them is lit, you need that tap. Otherwise cross it out.</source>
        <translation>找出只有一处点击能分开翻转的两格。如果其中只有一格亮着，就需要那处点击；否则把它划掉。</translation>
    </message>
    <message>
        <source>Each cell goes from dark to one dot, and to two.</source>
        <translation>每个格子从暗变成一个圆点，再变成两个。</translation>
    </message>
    <message>
        <source>A tap now adds a dot to its cells, and every cell must get two. Tap the middle twice.</source>
        <translation>现在每次点击会给翻到的格子各加一个圆点，每格都要有两个。点击中间两次。</translation>
    </message>
    <message>
        <source>After two dots a cell goes dark again, so three taps in one place change nothing.</source>
        <translation>两个圆点之后，格子又会变暗，所以在同一处点三次等于没点。</translation>
    </message>
    <message>
        <source>The chase still works: tap below each cell until it has two dots.</source>
        <translation>追灯法依然有效：点击每个格子的下方，直到它有两个圆点。</translation>
    </message>
    <message>
        <source>Find three cells where only one tap flips one or all three. You need that tap if one or all three are lit.</source>
        <translation>找出这样三格：只有一处点击会翻转其中的一格或全部三格。如果只亮着一格或三格全亮，就需要那处点击。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Recent</source>
        <translation>最近的游戏(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Fit the &amp;Board</source>
        <translation>棋盘适应窗口(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Play</source>
        <translation>玩法说明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;About Flipwise</source>
        <translation>关于 Flipwise(&amp;A)</translation>
    </message>
    <message>
        <source>About Flipwise</source>
        <translation>关于 Flipwise</translation>
    </message>
    <message>
        <source>Flipwise %1

A puzzle game that always knows the shortest way out.

Free software under the MIT licence. The translations are model-translated.</source>
        <translation>Flipwise %1

一款总是知道最短解法的益智游戏。

以 MIT 许可证发布的自由软件。译文由语言模型翻译。</translation>
    </message>
    <message>
        <source>Your &amp;Chase Table</source>
        <translation>你的追灯表(&amp;C)</translation>
    </message>
</context>
<context>
    <name>PlainReport</name>
    <message>
        <source>Already solved</source>
        <translation>已经解开</translation>
    </message>
    <message>
        <source>Tap each X, in any order:</source>
        <translation>点击每个 X，顺序不限：</translation>
    </message>
    <message>
        <source>Flip each three cells (row,column), in any order:</source>
        <translation>翻转每组的三个格子（行,列），顺序不限：</translation>
    </message>
    <message>
        <source>Unsolvable, for either goal</source>
        <translation>两种目标均无解</translation>
    </message>
    <message>
        <source>The marked cells show why. X is wrong now, and o is right:</source>
        <translation>标记的格子说明了原因。X 表示当前不对，o 表示正确：</translation>
    </message>
    <message>
        <source>Gave up</source>
        <translation>已放弃</translation>
    </message>
    <message>
        <source>The board can be solved: leave out --method for a plan.</source>
        <translation>此棋盘有解：去掉 --method 即可得到方案。</translation>
    </message>
    <message>
        <source>Tap each cell as often as it says, in any order:</source>
        <translation>按所标的次数点击每个格子，顺序不限：</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>These weights show why:</source>
        <translation>这些权重说明了原因：</translation>
    </message>
    <message>
        <source>If every cell is to end as “%1”:</source>
        <translation>若每格最后都要变成“%1”：</translation>
    </message>
</context>
<context>
    <name>Program</name>
    <message>
        <source>“%1” is not a command. Choose from: %2.</source>
        <translation>“%1”不是命令。可选命令：%2。</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>A puzzle game that always knows the shortest way out.</source>
        <translation>一款总是知道最短解法的益智游戏。</translation>
    </message>
    <message>
        <source>Play by this rule: plus or trio.</source>
        <translation>使用此规则：plus 或 trio。</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Play for this goal: on (all lit) or off (all dark).</source>
        <translation>使用此目标：on（全亮）或 off（全暗）。</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A board as text, or a saved game. Without one, the last game resumes.</source>
        <translation>文本形式的棋盘或游戏存档。省略时继续上一局。</translation>
    </message>
    <message>
        <source>Solves and makes flip puzzles. Each command has its own --help.

Commands:
  solve     Find the fewest moves for a board, or show a method on it.
  explain   Give the reason for each move of a shortest plan.
  judge     Answer Codeforces problem 1439A2.
  generate  Make a puzzle of a given par, or a logic puzzle.</source>
        <translation>求解和生成翻转谜题。每个命令都有各自的 --help。

命令：
  solve     求出棋盘的最少步数，或在棋盘上演示某种方法。
  explain   给出最短方案中每一步的理由。
  judge     解答 Codeforces 1439A2 题。
  generate  生成指定标准步数的谜题，或逻辑谜题。</translation>
    </message>
    <message>
        <source>solve, explain, judge or generate, and then its own options.</source>
        <translation>solve、explain、judge 或 generate，后跟该命令的选项。</translation>
    </message>
</context>
<context>
    <name>ProgressLine</name>
    <message>
        <source>%1 · %2% searched</source>
        <translation>%1 · 已搜索 %2%</translation>
    </message>
    <message>
        <source>%1 · %2 s · Ctrl+C stops</source>
        <translation>%1 · %2 秒 · 按 Ctrl+C 停止</translation>
    </message>
</context>
<context>
    <name>PuzzleKind</name>
    <message>
        <source>Three states</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>三种状态</translation>
    </message>
    <message>
        <source>Wrap-around</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Diagonals</source>
        <translation>对角</translation>
    </message>
    <message>
        <source>3 × 3 block</source>
        <translation>3 × 3 区块</translation>
    </message>
    <message>
        <source>Magic square</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>魔法方阵</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Random shapes</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>随机形状</translation>
    </message>
    <message>
        <source>The classic Lights Out: a tap flips a cell and its edge neighbours.</source>
        <translation>经典的 Lights Out：点击会翻转一个格子及其上下左右的相邻格。</translation>
    </message>
    <message>
        <source>The magic square of the Merlin toy: light all but the middle.</source>
        <translation>Merlin 玩具中的魔法方阵：点亮除中间以外的所有格子。</translation>
    </message>
    <message>
        <source>A tap flips a cell and the four that touch its corners.</source>
        <translation>点击会翻转一个格子及其斜角上的四格。</translation>
    </message>
    <message>
        <source>A tap flips a cell and the eight around it.</source>
        <translation>点击会翻转一个格子及其周围的八格。</translation>
    </message>
</context>
<context>
    <name>PuzzleOptions</name>
    <message>
        <source>plus (the default), trio, or lines for a whole row and column.</source>
        <translation>plus（默认）、trio，或 lines（整行和整列）。</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>A custom rule: the cells that a tap on the middle one changes, such as 101/010/101.</source>
        <translation>自定义规则：点击中间一格时改变的格子，如 101/010/101。</translation>
    </message>
    <message>
        <source>ROWS</source>
        <translation>各行</translation>
    </message>
    <message>
        <source>How many states a cell has: from 2 (the default) to 9.</source>
        <translation>每个格子的状态数：2（默认）到 9。</translation>
    </message>
    <message>
        <source>NUMBER</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Opposite edges meet.</source>
        <translation>相对的两边彼此相连。</translation>
    </message>
    <message>
        <source>on (all lit), off (all dark) or same (all alike). By default off for trio, and otherwise on.</source>
        <translation>on（全亮）、off（全暗）或 same（全部相同）。trio 默认为 off，其他默认为 on。</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>目标</translation>
    </message>
</context>
<context>
    <name>PuzzleWording</name>
    <message>
        <source>Plus</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>三格</translation>
    </message>
    <message>
        <source>A tap flips a cell and its edge neighbours.</source>
        <translation>点击会翻转一个格子及其上下左右的相邻格。</translation>
    </message>
    <message>
        <source>A move flips three cells of one 2 × 2 square.</source>
        <translation>每步翻转一个 2 × 2 方块中的三格。</translation>
    </message>
    <message>
        <source>light them all</source>
        <translation>全部点亮</translation>
    </message>
    <message>
        <source>turn them all off</source>
        <translation>全部熄灭</translation>
    </message>
    <message>
        <source>Tap row %1, column %2</source>
        <translation>点击第 %1 行第 %2 列</translation>
    </message>
    <message numerus="yes">
        <source>%n moves, proved shortest</source>
        <translation>
            <numerusform>%n 步，已证明最短</numerusform>
        </translation>
    </message>
    <message>
        <source>Best found: %1, at least %2</source>
        <translation>已知最佳：%1 步，至少需 %2 步</translation>
    </message>
    <message>
        <source>%1 needs a board of at least %2, and this one is %3.</source>
        <translation>“%1”规则需要至少 %2 的棋盘，而此棋盘为 %3。</translation>
    </message>
    <message>
        <source>Opposite edges meet.</source>
        <translation>相对的两边彼此相连。</translation>
    </message>
    <message>
        <source>Row and column</source>
        <extracomment>On a button that has room for about 15 letters.</extracomment>
        <translation>整行整列</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>A tap flips its whole row and column.</source>
        <translation>点击会翻转所在的整行和整列。</translation>
    </message>
    <message>
        <source>A tap flips the cells of the shape shown.</source>
        <translation>点击会翻转图示形状中的格子。</translation>
    </message>
    <message>
        <source>Each cell flips its own set of cells.</source>
        <translation>每个格子翻转各自的一组格子。</translation>
    </message>
    <message>
        <source>The cells form a ring.</source>
        <translation>格子连成一个圆环。</translation>
    </message>
    <message>
        <source>An L cannot cover a hole.</source>
        <translation>L 形不能盖住空洞。</translation>
    </message>
    <message>
        <source>A hole never changes.</source>
        <translation>空洞永远不变。</translation>
    </message>
    <message>
        <source>A locked cell can flip, but cannot be tapped.</source>
        <translation>锁定的格子可以被翻转，但不能点击。</translation>
    </message>
    <message>
        <source>bring them all to %1</source>
        <translation>全部变为 %1</translation>
    </message>
    <message>
        <source>make them all alike</source>
        <translation>全部变成一样</translation>
    </message>
    <message>
        <source>match the picture</source>
        <translation>拼出图画</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>状态 %1</translation>
    </message>
    <message>
        <source>dark</source>
        <translation>暗</translation>
    </message>
    <message>
        <source>lit</source>
        <translation>亮</translation>
    </message>
    <message>
        <source>ring of %1</source>
        <translation>%1 格圆环</translation>
    </message>
    <message>
        <source>wrap-around</source>
        <translation>环绕</translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n 种状态</numerusform>
        </translation>
    </message>
    <message>
        <source>Play the L %1</source>
        <extracomment>%1 is the row and column of each of its three cells, such as &quot;2,3 · 2,4 · 3,3&quot;.</extracomment>
        <translation>走 L 形 %1</translation>
    </message>
    <message>
        <source>Tap cell %1</source>
        <translation>点击第 %1 格</translation>
    </message>
    <message>
        <source>Suppose that all cells are to end dark. %1 Every other ending fails in the same way.</source>
        <extracomment>%1 is one or two sentences on why the cells cannot all be dark.</extracomment>
        <translation>假设所有格子最后都要变暗。%1换成其他状态，也同样行不通。</translation>
    </message>
    <message>
        <source>The marked cell is wrong, and no move reaches it.</source>
        <translation>标记的格子不对，而且没有哪一步能翻到它。</translation>
    </message>
    <message>
        <source>Every move flips an even number of the marked cells, so the count of wrong ones among them stays odd. It is %1 now, and can never reach 0.</source>
        <translation>每一步翻转的标记格子都是偶数个，所以其中不对的格子始终是奇数个。现在是 %1 个，永远不可能变成 0。</translation>
    </message>
    <message>
        <source>Count the flips that each marked cell still needs, multiply by its number, and add up: that makes %1. Every move changes this sum by a multiple of %2, so it can never reach 0.</source>
        <translation>数出每个标记的格子还需翻转几次，乘以格子上的数字，再全部相加，得到 %1。每一步都让这个和改变 %2 的倍数，所以它永远不可能变成 0。</translation>
    </message>
    <message>
        <source>Add up the flips that the marked cells still need: that makes %1. Every move changes this sum by a multiple of %2, so it can never reach 0.</source>
        <translation>把标记的格子还需翻转的次数加起来，得到 %1。每一步都让这个和改变 %2 的倍数，所以它永远不可能变成 0。</translation>
    </message>
    <message>
        <source>With wrap-around, %1 needs a board of at least %2, and this one is %3.</source>
        <translation>环绕时，“%1”规则需要至少 %2 的棋盘，而此棋盘为 %3。</translation>
    </message>
    <message>
        <source>A puzzle has from 2 to %1 states, not %2.</source>
        <translation>谜题可以有 2 到 %1 种状态，不能是 %2 种。</translation>
    </message>
    <message>
        <source>A puzzle of this kind may be at most %1, and this one is %2.</source>
        <translation>这类谜题最大为 %1，而此谜题为 %2。</translation>
    </message>
    <message>
        <source>The board has only holes.</source>
        <translation>棋盘上只有空洞。</translation>
    </message>
    <message>
        <source>Row %1, column %2 has a state above %3, the highest of this puzzle.</source>
        <translation>第 %1 行第 %2 列的状态超过了此谜题的最高状态 %3。</translation>
    </message>
    <message>
        <source>The goal is %1, but the board is %2.</source>
        <translation>目标的尺寸为 %1，而棋盘为 %2。</translation>
    </message>
    <message>
        <source>A shape is made of 0 and 1, and each of its sides is an odd number up to %1.</source>
        <translation>形状由 0 和 1 组成，每边的长度须为不超过 %1 的奇数。</translation>
    </message>
    <message>
        <source>Only the custom rule has a shape or a list of taps, and it cannot have both.</source>
        <translation>只有自定义规则才有形状或点击列表，而且不能两者都有。</translation>
    </message>
    <message>
        <source>A lock or a tap names row %1, column %2, where the board has no cell.</source>
        <translation>某个锁或点击指向第 %1 行第 %2 列，但棋盘在那里没有格子。</translation>
    </message>
    <message numerus="yes">
        <source>A flip adds a dot, and a cell with %n dots goes dark again.</source>
        <translation>
            <numerusform>每翻转一次加一个圆点，已有 %n 个圆点的格子则重新变暗。</numerusform>
        </translation>
    </message>
    <message>
        <source>A locked cell can flip, but cannot be the elbow of an L.</source>
        <translation>锁定的格子可以被翻转，但不能作为 L 形的拐点。</translation>
    </message>
    <message>
        <source>Linked cells</source>
        <translation>连线格子</translation>
    </message>
    <message>
        <source>Other shape</source>
        <translation>其他形状</translation>
    </message>
    <message>
        <source>The board and the goal disagree about a hole at row %1, column %2.</source>
        <translation>棋盘和目标在第 %1 行第 %2 列不一致：只有一方是空洞。</translation>
    </message>
</context>
<context>
    <name>ReadWording</name>
    <message>
        <source>At line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>The board is too large: the limit is %1 rows and %1 columns.</source>
        <translation>棋盘过大：上限为 %1 行、%1 列。</translation>
    </message>
    <message>
        <source>“%1” is not a cell: the other rows use “%2”.</source>
        <translation>“%1”不是格子：其他行使用的是“%2”。</translation>
    </message>
    <message>
        <source>“%1” is not a cell: this board uses “%2” and “%3”.</source>
        <translation>“%1”不是格子：此棋盘使用的是“%2”和“%3”。</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n cells, but the board is %1 wide.</source>
        <translation>
            <numerusform>此行有 %n 格，但棋盘宽 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>This cell is empty. Every cell needs a value, dark ones too.</source>
        <translation>此格为空。每个格子都需要一个值，暗格也不例外。</translation>
    </message>
    <message>
        <source>This “%1” is never closed. The text may have been cut short.</source>
        <translation>这个“%1”没有闭合。文本可能被截断了。</translation>
    </message>
    <message>
        <source>This may be a row, but it stands outside the board. Move it in, or remove it.</source>
        <translation>这可能是棋盘的一行，却位于棋盘之外。请将它移入或删除。</translation>
    </message>
    <message>
        <source>Every cell is “%1”, which may mean lit or dark.</source>
        <translation>每个格子都是“%1”，既可能表示亮，也可能表示暗。</translation>
    </message>
    <message>
        <source>The cells are “%1” and “%2”, and either may be the lit one.</source>
        <translation>格子为“%1”和“%2”，两者都可能表示亮。</translation>
    </message>
    <message>
        <source>“%1” cannot be the lit symbol: every cell is “%2”.</source>
        <translation>“%1”不可能是亮格的符号：每个格子都是“%2”。</translation>
    </message>
    <message>
        <source>“%1” cannot be the lit symbol: this board uses “%2” and “%3”.</source>
        <translation>“%1”不可能是亮格的符号：此棋盘使用的是“%2”和“%3”。</translation>
    </message>
    <message>
        <source>This share code was cut short or mistyped. Copy it again.</source>
        <translation>此分享码不完整或有误。请重新复制。</translation>
    </message>
    <message>
        <source>This share code is from a newer version of Flipwise.</source>
        <translation>此分享码来自更新版本的 Flipwise。</translation>
    </message>
    <message>
        <source>This is a random seed of Flip, which holds no board. Copy the game ID instead.</source>
        <translation>这是 Flip 的随机种子，其中不含棋盘。请改为复制游戏 ID。</translation>
    </message>
    <message>
        <source>“%3” is not a number from %1 to %2.</source>
        <translation>“%3”不是 %1 到 %2 之间的数。</translation>
    </message>
    <message>
        <source>The text ends before table %1 of %2 is complete.</source>
        <translation>第 %1 个表格（共 %2 个）尚不完整，文本就结束了。</translation>
    </message>
    <message>
        <source>There is more text after the last table.</source>
        <translation>最后一个表格之后还有多余的文本。</translation>
    </message>
    <message>
        <source>There is no board in this text. Write a line for each row, with 1 for lit and 0 for dark.</source>
        <translation>此文本中没有棋盘。请逐行书写，用 1 表示亮，0 表示暗。</translation>
    </message>
    <message>
        <source>Which symbol stands for a lit cell?</source>
        <translation>哪个符号表示亮格？</translation>
    </message>
    <message>
        <source>No cell is lit</source>
        <translation>没有亮格</translation>
    </message>
    <message>
        <source>The digits go up to %1. How many states does a cell have?</source>
        <translation>数字最大为 %1。每个格子有几种状态？</translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n 种状态</numerusform>
        </translation>
    </message>
    <message>
        <source>All cells are in one line. How many rows and columns does the board have?</source>
        <translation>所有格子都写在一行里。棋盘有几行几列？</translation>
    </message>
    <message>
        <source>%1 Open it as a board all the same?</source>
        <translation>%1仍要作为棋盘打开吗？</translation>
    </message>
    <message>
        <source>There are too many boards: the limit is %L1.</source>
        <translation>棋盘过多：上限为 %L1 个。</translation>
    </message>
    <message numerus="yes">
        <source>“%1” is too high for a cell with %n states.</source>
        <translation>
            <numerusform>对于有 %n 种状态的格子，“%1”太大了。</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not a cell: with more than two states, cells are digits.</source>
        <translation>“%1”不是格子：状态多于两种时，格子须用数字表示。</translation>
    </message>
    <message>
        <source>This space may stand for a cell. Write a symbol for every cell, and “_” for a hole.</source>
        <translation>这个空格可能表示一个格子。请为每个格子写一个符号，空洞用“_”表示。</translation>
    </message>
    <message>
        <source>These cells may be one row, or a board of %1 in one line.</source>
        <translation>这些格子可能只是一行，也可能是写成一行的 %1 棋盘。</translation>
    </message>
    <message>
        <source>This looks like a list of positions. A board needs a value for each cell, row by row.</source>
        <translation>这看起来是一份位置列表。棋盘需要逐行写出每个格子的值。</translation>
    </message>
    <message>
        <source>The size is given as %1, but the board is %2 (rows × columns).</source>
        <translation>给出的尺寸为 %1，但棋盘实际为 %2（行 × 列）。</translation>
    </message>
    <message>
        <source>“%1” has a value that cannot be used. These can: %2.</source>
        <translation>“%1”的值无法使用。可用的值：%2。</translation>
    </message>
    <message>
        <source>“%1” is missing, or its value has the wrong form.</source>
        <translation>缺少“%1”，或其值的格式不对。</translation>
    </message>
    <message>
        <source>It is unclear which boards this setting is for. Write it above them.</source>
        <translation>不清楚这项设定用于哪些棋盘。请把它写在这些棋盘的上方。</translation>
    </message>
    <message>
        <source>The custom rule needs a shape or a list of taps.</source>
        <translation>自定义规则需要一个形状或一份点击列表。</translation>
    </message>
    <message numerus="yes">
        <source>There is too much here: the limit is %n cells in all.</source>
        <translation>
            <numerusform>内容过多：上限为总共 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>The number of boards is given as %1, but the text has %2.</source>
        <translation>给出的棋盘数量为 %1，但文本中有 %2 个。</translation>
    </message>
    <message>
        <source>“%1” may change the puzzle, but Flipwise does not know this setting. Correct it, or remove it.</source>
        <translation>“%1”可能会改变谜题，但 Flipwise 无法识别这项设定。请更正或删除它。</translation>
    </message>
    <message>
        <source>This is not a complete game of Flip. It may have been cut short: copy it again.</source>
        <translation>这不是一局完整的 Flip 游戏，可能被截断了。请重新复制。</translation>
    </message>
</context>
<context>
    <name>ReasonWording</name>
    <message>
        <source>There is no short reason here, but a good move flips this cell.</source>
        <translation>这里没有简短的理由，但有一步好棋会翻转这一格。</translation>
    </message>
    <message>
        <source>Try a move in your head, and watch what becomes of the marked cells.</source>
        <translation>在心里试走一步，看看标记的格子会怎样。</translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves to go. How many wrong cells must each one fix?</source>
        <translation>
            <numerusform>你还剩 %n 步。每步必须纠正几个不对的格子？</numerusform>
        </translation>
    </message>
    <message>
        <source>Can any move reach two of these cells?</source>
        <translation>有哪一步能同时翻到其中两格吗？</translation>
    </message>
    <message>
        <source>Which moves can still reach this cell?</source>
        <translation>还有哪些走法能翻到这一格？</translation>
    </message>
    <message>
        <source>Which moves can still flip one of these cells without the other?</source>
        <translation>还有哪些走法能只翻转这两格中的一格？</translation>
    </message>
    <message>
        <source>How many of these three cells does each move flip?</source>
        <translation>每种走法会翻转这三格中的几格？</translation>
    </message>
    <message>
        <source>Suppose you did without the outlined move.</source>
        <translation>假设你不走框出的那一步。</translation>
    </message>
    <message>
        <source>Suppose you played the outlined move.</source>
        <translation>假设你走了框出的那一步。</translation>
    </message>
    <message>
        <source>Suppose you did without %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>假设你不走 %1。</translation>
    </message>
    <message>
        <source>Suppose you played %1.</source>
        <translation>假设你走了 %1。</translation>
    </message>
    <message>
        <source>You have crossed out a move that you need.</source>
        <translation>你划掉了需要走的一步。</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>Several ways are equally short here, and this move starts one.</source>
        <translation>这里有几种解法一样短，其中一种从这一步开始。</translation>
    </message>
    <message>
        <source>There is no short reason here, so take this move on trust.</source>
        <translation>这里没有简短的理由，请先相信这一步。</translation>
    </message>
    <message>
        <source>Play %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>走 %1。</translation>
    </message>
    <message>
        <source>Then you would need the outlined move.</source>
        <translation>那样就得走框出的那一步。</translation>
    </message>
    <message>
        <source>Then you would need %1.</source>
        <translation>那样就得走 %1。</translation>
    </message>
    <message>
        <source>Look at row %1, column %2.</source>
        <translation>请看第 %1 行第 %2 列。</translation>
    </message>
    <message>
        <source>Look at the cells %1.</source>
        <extracomment>%1 lists the row and column of each, such as &quot;2,3; 2,4&quot;.</extracomment>
        <translation>请看这些格子：%1。</translation>
    </message>
    <message>
        <source>This cell is wrong, and only one move can still reach it.</source>
        <translation>这一格不对，而且只剩一种走法能翻到它。</translation>
    </message>
    <message>
        <source>This cell is right, and the only move that can still reach it would spoil it for good.</source>
        <translation>这一格是对的，而唯一还能翻到它的走法会把它弄乱，再也改不回来。</translation>
    </message>
    <message>
        <source>Just one of these two cells is wrong, and only one move can still flip one without the other.</source>
        <translation>这两格中只有一格不对，而只剩一种走法能翻转其中一格却不动另一格。</translation>
    </message>
    <message>
        <source>One of the moves would leave just one of these two cells wrong for good, as every other move flips both or neither.</source>
        <translation>有一种走法会让这两格中始终有一格不对，因为其他走法要么两格都翻，要么都不翻。</translation>
    </message>
    <message numerus="yes">
        <source>No move reaches two of these %n cells, so each needs its own. You have just that many moves to go, and none to spend elsewhere.</source>
        <translation>
            <numerusform>没有哪一步能同时翻到这 %n 格中的两格，所以每格各需一步。你剩下的步数正好这么多，一步也不能用在别处。</numerusform>
        </translation>
    </message>
    <message>
        <source>You have one move to go, so it must flip just the wrong cells.</source>
        <translation>你只剩一步，所以这一步必须恰好翻转那些不对的格子。</translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves to fix %1 cells, so %2 at a time is too slow. Only one move fixes more.</source>
        <translation>
            <numerusform>你要用 %n 步纠正 %1 格，每步只纠正 %2 格是不够的。只有一种走法能纠正更多。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves to fix %1 cells, so every move must fix %2.</source>
        <translation>
            <numerusform>你要用 %n 步纠正 %1 格，所以每步都必须纠正 %2 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Now you are stuck: this cell is wrong, and no move can reach it any more.</source>
        <translation>这就走不通了：这一格不对，却再也没有哪一步能翻到它。</translation>
    </message>
    <message>
        <source>Now you are stuck: just one of these two cells is wrong, and every move flips both or neither.</source>
        <translation>这就走不通了：这两格中只有一格不对，而每种走法要么两格都翻，要么都不翻。</translation>
    </message>
    <message>
        <source>Now you are out of moves, and the board is not solved.</source>
        <translation>这时步数已经用完，棋盘却还没解开。</translation>
    </message>
    <message numerus="yes">
        <source>Now you are stuck: these %1 wrong cells each need a move of their own, and you have only %n moves to go.</source>
        <translation>
            <numerusform>这就走不通了：这 %1 个不对的格子各需一步，而你只剩 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now you are stuck: you have %n moves to fix %1 cells, and none fixes more than %2.</source>
        <translation>
            <numerusform>这就走不通了：你要用 %n 步纠正 %1 格，而每步最多只能纠正 %2 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>So you need %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;, or a list of moves that are ruled out.</extracomment>
        <translation>所以必须走 %1。</translation>
    </message>
    <message>
        <source>That rules out %1.</source>
        <translation>因此可以排除 %1。</translation>
    </message>
    <message>
        <source>So you need the outlined move.</source>
        <translation>所以必须走框出的那一步。</translation>
    </message>
    <message>
        <source>That rules out the outlined move.</source>
        <translation>因此可以排除框出的那一步。</translation>
    </message>
    <message>
        <source>That rules out the moves with a red cross.</source>
        <translation>因此可以排除带红色叉号的走法。</translation>
    </message>
    <message>
        <source>Flipping these three cells two at a time always leaves one wrong, and only one move flips just one of them, or all three.</source>
        <translation>这三格如果每次翻转两格，总会剩下一格不对。只有一种走法会翻转其中的一格或全部三格。</translation>
    </message>
    <message>
        <source>One of the moves would leave one or all three of these cells wrong for good, as every other move flips two of them or none.</source>
        <translation>有一种走法会让这三格中始终有一格或三格不对，因为其他走法要么翻转其中两格，要么一格也不翻。</translation>
    </message>
    <message numerus="yes">
        <source>One of the moves would leave %1 or more cells wrong, and the %n moves after it could fix at most %2.</source>
        <translation>
            <numerusform>有一种走法会留下至少 %1 个不对的格子，而之后的 %n 步最多只能纠正 %2 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Some moves would leave %1 or more cells wrong, and the %n moves after that could fix at most %2.</source>
        <translation>
            <numerusform>有些走法会留下至少 %1 个不对的格子，而之后的 %n 步最多只能纠正 %2 个。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
</context>
<context>
    <name>SharedFile</name>
    <message>
        <source>Another window is using the file</source>
        <translation>另一个窗口正在使用该文件</translation>
    </message>
    <message>
        <source>The folder cannot be written to</source>
        <translation>无法写入该文件夹</translation>
    </message>
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Finds the fewest moves that solve a board, or shows why there are none.</source>
        <translation>求出解开棋盘的最少步数，或说明为何无解。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>optimal (the default), or one that is explained step by step: reasoning, chase, sweep, rounds, astar or bfs.</source>
        <translation>optimal（默认），或逐步讲解的方法：reasoning、chase、sweep、rounds、astar 或 bfs。</translation>
    </message>
</context>
<context>
    <name>StepCaption</name>
    <message>
        <source>Nothing is spoiled.</source>
        <translation>不会弄乱任何格子。</translation>
    </message>
    <message>
        <source>This only prepares the way.</source>
        <translation>这一步只是做铺垫。</translation>
    </message>
    <message>
        <source>The last row came out right, so you are done. When it doesn&apos;t, look it up in the table, tap the top cells given there, and chase down again.</source>
        <translation>末行正好对了，大功告成。如果末行不对，就查表，点击表中给出的首行格子，再向下追灯一遍。</translation>
    </message>
    <message>
        <source>Put those lines&apos; top taps together. Two taps on one cell cancel, which leaves the marked cells.</source>
        <translation>把这几项的首行点击合在一起。同一格点两次相互抵消，剩下的就是标记的格子。</translation>
    </message>
    <message>
        <source>That line gives the cells to tap in the top row: the marked ones.</source>
        <translation>该项给出了首行要点击的格子，即标记的那些。</translation>
    </message>
    <message>
        <source>Tap each top cell that the table gives, though it spoils the row. Then chase down again.</source>
        <translation>点击表中给出的每个首行格子，即使这会弄乱该行。然后再向下追灯一遍。</translation>
    </message>
    <message>
        <source>In the last two rows, finish the columns from the left, until two remain.</source>
        <translation>在最后两行中，从左往右逐列完成，直到只剩两列。</translation>
    </message>
    <message>
        <source>One square is left.</source>
        <translation>只剩一个方块了。</translation>
    </message>
    <message>
        <source>The last square came out right, but often it won&apos;t.</source>
        <translation>最后的方块正好对了，但往往不会这么巧。</translation>
    </message>
    <message>
        <source>A round taps every noted cell once.</source>
        <translation>每一轮把记下的格子各点击一次。</translation>
    </message>
    <message>
        <source>This cell has come right since it was noted. Tap it all the same.</source>
        <translation>这一格在记下之后已经变对了，但仍要点击它。</translation>
    </message>
    <message>
        <source>This is the only one left to try.</source>
        <translation>只剩这一种走法可试。</translation>
    </message>
    <message>
        <source>Of the %1 left to try, this one leads to a shortest solution.</source>
        <translation>在剩下的 %1 种走法中，这一种通向最短解法。</translation>
    </message>
    <message numerus="yes">
        <source>Move %1 can reach %Ln boards not seen before.</source>
        <translation>
            <numerusform>第 %1 步可以到达 %Ln 个未出现过的局面。</numerusform>
        </translation>
    </message>
    <message>
        <source>The goal is among them, so no solution is shorter.</source>
        <translation>目标就在其中，所以没有更短的解法。</translation>
    </message>
    <message>
        <source>This one lies on a shortest way to the goal.</source>
        <translation>这个局面位于通往目标的一条最短路径上。</translation>
    </message>
    <message numerus="yes">
        <source>This fixes %n cells.</source>
        <translation>
            <numerusform>这一步纠正 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It brings %n cells a step closer.</source>
        <translation>
            <numerusform>它让 %n 格离目标更近一步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It spoils the %n marked cells, until a later step.</source>
        <translation>
            <numerusform>它会暂时弄乱标记的 %n 格，留待后面纠正。</numerusform>
        </translation>
    </message>
    <message>
        <source>The numbered moves solve the board, in any order. The next steps show how to find them.</source>
        <translation>带编号的各步能解开棋盘，顺序不限。接下来演示如何找到它们。</translation>
    </message>
    <message>
        <source>Play an L that has its elbow just below the wrong cell, and covers it.</source>
        <translation>走一个盖住不对的格子、且拐点在它正下方的 L 形。</translation>
    </message>
    <message>
        <source>Again tap just below each wrong cell, row by row. This time the last row comes out right too.</source>
        <translation>再次逐行点击每个不对的格子的正下方。这一次末行也会变对。</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each wrong cell to fix it.</source>
        <translation>从上往下逐行进行，点击每个不对的格子的正下方来纠正它。</translation>
    </message>
    <message>
        <source>Only the last row has wrong cells now.</source>
        <translation>现在只有末行还有不对的格子。</translation>
    </message>
    <message>
        <source>Pick every line of the table whose first wrong cell is wrong here too.</source>
        <translation>看表中每一项的第一个不对的格子：如果它在这里也不对，就选出该项。</translation>
    </message>
    <message>
        <source>Find the line of the table that matches it.</source>
        <translation>在表中找到与它相同的那一项。</translation>
    </message>
    <message>
        <source>Here is a shortcut: one L fixes two wrong cells that lie side by side.</source>
        <translation>这里有条捷径：一个 L 形就能纠正左右相邻的两个不对的格子。</translation>
    </message>
    <message>
        <source>Fix each wrong cell with an L whose elbow lies next to it, in the following column.</source>
        <translation>每个不对的格子，都用拐点在它右侧紧邻处的 L 形来纠正。</translation>
    </message>
    <message>
        <source>Here is a shortcut: one L fixes both wrong cells of a column.</source>
        <translation>这里有条捷径：一个 L 形就能纠正同一列中两个不对的格子。</translation>
    </message>
    <message numerus="yes">
        <source>With %n cells wrong, play an L that leaves out a correct cell.</source>
        <translation>
            <numerusform>有 %n 格不对，就走一个 L 形，空出一个对的格子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>With %n cells wrong, play an L that leaves out a wrong cell.</source>
        <translation>
            <numerusform>有 %n 格不对，就走一个 L 形，空出一个不对的格子。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Note the %n wrong cells.</source>
        <translation>
            <numerusform>记下这 %n 个不对的格子。</numerusform>
        </translation>
    </message>
    <message>
        <source>This cell was wrong when the round began, so tap it.</source>
        <translation>这一格在本轮开始时不对，所以点击它。</translation>
    </message>
    <message>
        <source>Some move must flip the marked cell.</source>
        <translation>总得有一步翻转标记的格子。</translation>
    </message>
    <message numerus="yes">
        <source>For move %1, the search looked at %Ln boards.</source>
        <translation>
            <numerusform>为找到第 %1 步，搜索查看了 %Ln 个局面。</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish the rows from the top, until two remain. Fix each wrong cell with an L that spoils only the row below.</source>
        <translation>从上往下逐行完成，直到只剩两行。每个不对的格子，都用只会弄乱下一行的 L 形来纠正。</translation>
    </message>
    <message>
        <source>Fix each wrong cell with an L that spoils only the next column.</source>
        <translation>每个不对的格子，都用只会弄乱下一列的 L 形来纠正。</translation>
    </message>
    <message>
        <source>Each L leaves out one cell of the square. Leave out a correct cell when 1 or 3 are wrong, and a wrong cell when 2 or 4 are.</source>
        <translation>每个 L 形都会空出方块中的一格。有 1 格或 3 格不对时，空出一个对的格子；有 2 格或 4 格不对时，空出一个不对的格子。</translation>
    </message>
</context>
<context>
    <name>StepWording</name>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>追灯法</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>清扫法</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次法</translation>
    </message>
    <message>
        <source>A* search</source>
        <translation>A* 搜索</translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation>广度优先搜索</translation>
    </message>
    <message>
        <source>The shortest plan that the solver finds. Its moves work in any order.</source>
        <translation>求解器找到的最短方案。各步顺序不限。</translation>
    </message>
    <message>
        <source>Push the wrong cells down, look up the last row, tap the top row, and push again.</source>
        <translation>把不对的格子往下推，按末行查表，点击首行，再推一遍。</translation>
    </message>
    <message>
        <source>Finish rows, then columns, then the last 2 × 2 square.</source>
        <translation>先完成各行，再完成各列，最后完成剩下的 2 × 2 方块。</translation>
    </message>
    <message>
        <source>The plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Chase down</source>
        <translation>向下追灯</translation>
    </message>
    <message>
        <source>Read the last row</source>
        <translation>查看末行</translation>
    </message>
    <message>
        <source>Fix the top row</source>
        <translation>调整首行</translation>
    </message>
    <message>
        <source>Chase down again</source>
        <translation>再次向下追灯</translation>
    </message>
    <message>
        <source>The rows</source>
        <translation>各行</translation>
    </message>
    <message>
        <source>The columns</source>
        <translation>各列</translation>
    </message>
    <message>
        <source>The last square</source>
        <translation>最后的方块</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第 %1 轮</translation>
    </message>
    <message>
        <source>The path found</source>
        <translation>找到的路径</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A step of a solution that makes no move.</extracomment>
        <translation>观察</translation>
    </message>
    <message>
        <source>Tap in the top row</source>
        <translation>首行点击</translation>
    </message>
    <message>
        <source>This size needs no table: one chase finishes every board that can be solved.</source>
        <translation>此尺寸无需查表：只要棋盘有解，追灯一遍即可完成。</translation>
    </message>
    <message>
        <source>The table holds for every board of this size. With any other wrong cells, there is no solution.</source>
        <translation>此表适用于该尺寸的所有棋盘。不对的格子若是其他组合，则无解。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln boards explored</source>
        <translation>
            <numerusform>已探索 %Ln 个局面</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 takes boards of up to %2 cells, and this one has %L3. Each further cell doubles the boards to try.</source>
        <translation>%1最多支持 %2 格的棋盘，而此棋盘有 %L3 格。每多一格，要尝试的局面就翻一倍。</translation>
    </message>
    <message>
        <source>%1 was stopped before it finished.</source>
        <translation>%1在完成前被停止。</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1已超时。</translation>
    </message>
    <message>
        <source>%1 ran out of memory.</source>
        <translation>%1已耗尽内存。</translation>
    </message>
    <message numerus="yes">
        <source>%1 It had explored %Ln boards.</source>
        <extracomment>%1 is a whole sentence, such as &quot;A* search ran out of time.&quot;</extracomment>
        <translation>
            <numerusform>%1此前已探索 %Ln 个局面。</numerusform>
        </translation>
    </message>
    <message>
        <source>The rounds go in a circle here: round %1 would begin on the same board as round %2.</source>
        <translation>轮次法在这里陷入循环：第 %1 轮的起始局面将与第 %2 轮相同。</translation>
    </message>
    <message>
        <source>The rounds take too long here: round %1 would bring them to over %L2 taps.</source>
        <translation>轮次法在这里步骤过多：到第 %1 轮，点击将超过 %L2 次。</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Goes in a circle</source>
        <translation>陷入循环</translation>
    </message>
    <message>
        <source>Too long</source>
        <translation>步骤过多</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. %2</source>
        <extracomment>A step of a solution as text: what to do, and then why, in whole sentences.</extracomment>
        <translation>%1。%2</translation>
    </message>
    <message>
        <source>%1 (Marked: %2)</source>
        <extracomment>A step&apos;s sentences, and then the cells that they speak of.</extracomment>
        <translation>%1（标记：%2）</translation>
    </message>
    <message>
        <source>Numbers are columns. This board uses each line with a star.</source>
        <translation>数字表示列号。此棋盘用到带星号的各项。</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理法</translation>
    </message>
    <message>
        <source>Settle one move after another, each for a reason that you can check.</source>
        <translation>一步一步地确定走法，每步都有你可以验证的理由。</translation>
    </message>
    <message>
        <source>A* goes on from the most promising board so far, and tries only the moves that flip its first wrong cell. So it can leave most boards unexplored.</source>
        <translation>A* 从目前最有希望的局面继续，而且只尝试能翻转其中第一个不对的格子的走法，因此大多数局面都不必探索。</translation>
    </message>
    <message>
        <source>Breadth-first search tries every board one move away, then two, and so on.</source>
        <translation>广度优先搜索先尝试走一步能到的所有局面，再尝试走两步的，依此类推。</translation>
    </message>
    <message>
        <source>The reasons</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Tap %1</source>
        <extracomment>%1 is a row and a column, such as &quot;2,3&quot;.</extracomment>
        <translation>点击 %1</translation>
    </message>
    <message>
        <source>Use every line whose first wrong cell is wrong in your last row. Two taps on one cell cancel.</source>
        <translation>看每一项的第一个不对的格子：如果它在你的末行中也不对，就用上该项。同一格点两次相互抵消。</translation>
    </message>
    <message>
        <source>Make each move as often as its number says, in any order.</source>
        <translation>每一步按所标的次数来走，顺序不限。</translation>
    </message>
    <message>
        <source>%1 takes boards of up to %2 rows and %2 columns.</source>
        <translation>%1最多支持 %2 行、%2 列的棋盘。</translation>
    </message>
    <message>
        <source>%1 is a method for cells with two states.</source>
        <translation>%1只适用于有两种状态的格子。</translation>
    </message>
    <message>
        <source>%1 is a method for boards without holes, locks or wrap-around.</source>
        <translation>%1只适用于没有空洞、锁和环绕的棋盘。</translation>
    </message>
    <message>
        <source>%1 is a method for Plus only.</source>
        <translation>%1只适用于十字规则。</translation>
    </message>
    <message>
        <source>%1 is a method for Trio only.</source>
        <translation>%1只适用于三格规则。</translation>
    </message>
    <message>
        <source>Does not apply</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>Wrong in the last row</source>
        <translation>末行不对的格子</translation>
    </message>
    <message>
        <source>In each round, note the wrong cells and tap them all. Repeat until the board is solved.</source>
        <translation>每一轮先记下不对的格子，再全部点击一遍。如此反复，直到解开棋盘。</translation>
    </message>
    <message>
        <source>Rule out %1</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>排除 %1</translation>
    </message>
    <message numerus="yes">
        <source>Rule out %n moves</source>
        <translation>
            <numerusform>排除 %n 种走法</numerusform>
        </translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
</context>
<context>
    <name>StoredFile</name>
    <message>
        <source>It is over %1 MiB</source>
        <translation>文件超过 %1 MiB</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 comes from a newer Flipwise, and was left as it is.</source>
        <translation>%1 来自更新版本的 Flipwise，已保持原样。</translation>
    </message>
    <message>
        <source>%1 is damaged, and was left as it is.</source>
        <translation>%1 已损坏，已保持原样。</translation>
    </message>
    <message>
        <source>%1 is damaged at “%2”, and was left as it is.</source>
        <translation>%1 在“%2”处损坏，已保持原样。</translation>
    </message>
    <message>
        <source>%1 was damaged, and has been set aside as %2.</source>
        <translation>%1 已损坏，已改名为 %2 另行保留。</translation>
    </message>
</context>
<context>
    <name>WalkthroughView</name>
    <message numerus="yes">
        <source>Solved in %n moves.</source>
        <translation>
            <numerusform>用 %n 步解开。</numerusform>
        </translation>
    </message>
    <message>
        <source>Make each numbered move once, in any order.</source>
        <translation>带编号的每一步各走一次，顺序不限。</translation>
    </message>
    <message>
        <source>The chase table: find the last row on the left, and tap the top row at the large dots.</source>
        <translation>追灯表：在左侧找到末行，再按大圆点点击首行。</translation>
    </message>
</context>
<context>
    <name>flipwise::BoardView</name>
    <message>
        <source>Row %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>flipwise::CalendarPage</name>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Every past day can still be played, but adds to no streak.</source>
        <translation>过去的每一天都可以补玩，但不计入连胜。</translation>
    </message>
    <message>
        <source>Solved alone</source>
        <translation>独立解开</translation>
    </message>
    <message>
        <source>Solved with help</source>
        <translation>借助帮助解开</translation>
    </message>
    <message>
        <source>Not yet solved</source>
        <translation>尚未解开</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>复制成绩</translation>
    </message>
</context>
<context>
    <name>flipwise::ChapterPage</name>
    <message>
        <source>You have solved every level!</source>
        <translation>你解开了所有关卡！</translation>
    </message>
    <message>
        <source>A perfect chapter!</source>
        <translation>本章完美通关！</translation>
    </message>
    <message>
        <source>Chapter complete!</source>
        <translation>本章完成！</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message>
        <source>Each day brings three new puzzles.</source>
        <translation>每天都有三道新谜题。</translation>
    </message>
    <message>
        <source>Lesson, finished</source>
        <translation>课程（已完成）</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
    </message>
    <message>
        <source>Par %1</source>
        <translation>标准步数 %1</translation>
    </message>
</context>
<context>
    <name>flipwise::Coach</name>
    <message>
        <source>Show &amp;All Moves</source>
        <translation>显示所有步(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Coach</source>
        <translation>教练(&amp;C)</translation>
    </message>
    <message>
        <source>Tap every dot, in any order</source>
        <translation>点击每个圆点，顺序不限</translation>
    </message>
    <message>
        <source>Tap every dot, as often as its number says</source>
        <translation>按所标的次数点击每个圆点</translation>
    </message>
    <message>
        <source>The coach is watching</source>
        <translation>教练正在观察</translation>
    </message>
    <message>
        <source>Closer!</source>
        <translation>更近了！</translation>
    </message>
    <message>
        <source>No proof either way</source>
        <translation>尚无定论</translation>
    </message>
    <message>
        <source>That move was wasted</source>
        <translation>这是一步废棋</translation>
    </message>
    <message>
        <source>It is in no shortest plan.</source>
        <translation>它不在任何最短方案中。</translation>
    </message>
</context>
<context>
    <name>flipwise::CompareDialog</name>
    <message>
        <source>Compare Methods</source>
        <translation>比较方法</translation>
    </message>
    <message>
        <source>Stop This One</source>
        <translation>停止此方法</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Boards explored</source>
        <translation>已探索局面</translation>
    </message>
    <message>
        <source>Show Steps</source>
        <translation>显示步骤</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 (shortest)</source>
        <translation>%1（最短）</translation>
    </message>
</context>
<context>
    <name>flipwise::DraftForm</name>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Wrap</source>
        <extracomment>Opposite edges meet. Keep it short.</extracomment>
        <translation>环绕</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态数</translation>
    </message>
</context>
<context>
    <name>flipwise::EditorScreen</name>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Make It Solvable</source>
        <translation>改为有解</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清空</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n moves</source>
        <translation>
            <numerusform>%n 步可解</numerusform>
        </translation>
    </message>
    <message>
        <source>Proved shortest</source>
        <translation>已证明最短</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>有解</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n cells</source>
        <translation>
            <numerusform>已更改 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>If you copied this board, check its cells.</source>
        <translation>如果是照抄的棋盘，请核对各个格子。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Board &amp;Editor</source>
        <translation>棋盘编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>Edit This &amp;Board</source>
        <translation>编辑此棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Holes</source>
        <translation>空洞</translation>
    </message>
    <message>
        <source>Locks</source>
        <translation>锁</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Links</source>
        <extracomment>Which cells each cell flips. Keep it short.</extracomment>
        <translation>连线</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Click or drag to paint the cells as they are now, or type their numbers.</source>
        <translation>点击或拖动，画出格子现在的样子，也可以输入数字。</translation>
    </message>
    <message>
        <source>Click a cell to remove it, or a hole to fill it.</source>
        <translation>点击格子可将其移除，点击空洞可将其填上。</translation>
    </message>
    <message>
        <source>Click the cells that cannot be tapped.</source>
        <translation>点选那些不允许点击的格子。</translation>
    </message>
    <message>
        <source>Paint the board as it should end.</source>
        <translation>画出棋盘最终应有的样子。</translation>
    </message>
    <message>
        <source>Light the cells that a tap on the middle one flips.</source>
        <translation>把点击中间一格时要翻转的格子点亮。</translation>
    </message>
    <message>
        <source>Click the cells that a tap on %1 flips.</source>
        <translation>选出点击 %1 时要翻转的格子。</translation>
    </message>
    <message>
        <source>Pick a cell, to choose which cells it flips.</source>
        <translation>先选一个格子，再指定它翻转哪些格子。</translation>
    </message>
    <message>
        <source>Copy a puzzle, or invent one.</source>
        <translation>照抄一道谜题，或自创一道。</translation>
    </message>
    <message>
        <source>The board is at its goal. Paint some cells, and the answer appears here.</source>
        <translation>棋盘已达成目标。画上几个格子，答案就会显示在这里。</translation>
    </message>
</context>
<context>
    <name>flipwise::FileCommands</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Boards and games</source>
        <translation>棋盘和存档</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Paste Board</source>
        <translation>粘贴棋盘(&amp;P)</translation>
    </message>
    <message>
        <source>That text was not opened. %1</source>
        <translation>未能打开该文本。%1</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>未能打开 %1。%2</translation>
    </message>
    <message numerus="yes">
        <source>The editor has the first of %n boards.</source>
        <translation>
            <numerusform>编辑器中是 %n 个棋盘里的第一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Board %1</source>
        <translation>棋盘 %1</translation>
    </message>
</context>
<context>
    <name>flipwise::FrameStepper</name>
    <message>
        <source>Previous Step of a Reason</source>
        <translation>理由的上一步</translation>
    </message>
    <message>
        <source>Next Step of a Reason</source>
        <translation>理由的下一步</translation>
    </message>
    <message>
        <source>The board before that move</source>
        <translation>走那一步之前的棋盘</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>步骤 %1 / %2</translation>
    </message>
</context>
<context>
    <name>flipwise::GameCommands</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>Daily &amp;Plus</source>
        <translation>每日十字(&amp;P)</translation>
    </message>
    <message>
        <source>Daily Tr&amp;io</source>
        <translation>每日三格(&amp;I)</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新游戏…</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>没有未完成的游戏</translation>
    </message>
    <message>
        <source>&amp;Home</source>
        <translation>主页(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Levels</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>Daily Lo&amp;gic</source>
        <translation>每日逻辑(&amp;G)</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>复制成绩</translation>
    </message>
</context>
<context>
    <name>flipwise::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Try it: one tap lights this board. Some boards cannot be solved, and then Flipwise tells you.</source>
        <translation>试一试：点击一次就能点亮这个棋盘。并非每个棋盘都有解，无解时 Flipwise 会告诉你。</translation>
    </message>
    <message>
        <source>Solving by hand</source>
        <translation>手动求解</translation>
    </message>
    <message>
        <source>Make the board match its goal in as few moves as you can. A cell that differs from the goal is called wrong. The order of your moves never matters. The fewest moves that solve a board are its par, and par without help earns three stars.</source>
        <translation>用尽量少的步数让棋盘与目标一致。与目标不同的格子称为“不对”的格子。各步的顺序无关紧要。解开棋盘的最少步数叫作标准步数，不借助帮助达到它可得三星。</translation>
    </message>
    <message>
        <source>Crosses and hints</source>
        <translation>叉号与提示</translation>
    </message>
    <message>
        <source>Your moves leave a mark on the board. When you are sure that you do not need a move, cross it out with a right click or X.</source>
        <translation>你走的每一步都会在棋盘上留下标记。确定不需要某一步时，可以用右键或 X 键把它划掉。</translation>
    </message>
    <message>
        <source>More kinds of puzzle</source>
        <translation>更多类型的谜题</translation>
    </message>
    <message>
        <source>A board may have holes, and locked cells that change but cannot be tapped. Its edges may wrap around, its cells may go through more than two states, a tap may have another shape, and the goal may be a picture.</source>
        <translation>棋盘上可能有空洞，也可能有会变化但不能点击的锁定格子。边缘可能环绕相连，格子可能不止两种状态，点击可能翻转别的形状，目标也可能是一幅图画。</translation>
    </message>
    <message>
        <source>Try it: drag over the three lit cells.</source>
        <translation>试一试：拖过这三个亮格。</translation>
    </message>
    <message>
        <source>A hint has three steps, each one press of H. The first shows where to look, and is free. The second says why, and limits a win to two stars. The third gives the move, and limits it to one. So do the coach, Show All Moves and the solution.</source>
        <translation>提示分三步，每按一次 H 显示一步。第一步指出该看哪里，不扣星。第二步说明理由，获胜最多得两星。第三步给出走法，获胜只得一星。使用教练、“显示所有步”或查看解法后，也只得一星。</translation>
    </message>
    <message>
        <source>A chase solves Plus. Go row by row from the top, and tap just below each wrong cell. That puts every row right but the last.</source>
        <translation>十字规则可以用追灯法来解。从上往下逐行进行，点击每个不对的格子的正下方。这样除末行外的各行都会变对。</translation>
    </message>
    <message>
        <source>Now find your last row in the table, tap the top row at the large dots, and chase once more. This table is for lighting every cell. To turn every cell off, swap lit and dark.

Trio has a method of its own, the sweep. Both always work, but seldom make par. The lessons teach them, and Show Solution plays them on your own board.</source>
        <translation>现在在表中找到你的末行，按大圆点点击首行，再追一遍。这张表用于全部点亮。若要全部熄灭，把亮和暗对调即可。

三格规则有自己的方法，叫作清扫法。两种方法总能奏效，但很少能达到标准步数。课程会教你这些方法，“显示解法”则会在你自己的棋盘上演示。</translation>
    </message>
</context>
<context>
    <name>flipwise::HelpPresenter</name>
    <message>
        <source>Undo to Before a Wasted Move</source>
        <translation>撤销到废棋之前</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n Moves</source>
        <translation>
            <numerusform>撤销 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Next press: %1</source>
        <extracomment>%1 is the text of the Hint button, such as &quot;Why? (costs 1 star)&quot;.</extracomment>
        <translation>再按一次：%1</translation>
    </message>
</context>
<context>
    <name>flipwise::HintPresenter</name>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>A plan of length %1 has turned up. The next hint will use it.</source>
        <translation>找到了一个 %1 步的方案。下次提示将采用它。</translation>
    </message>
    <message>
        <source>Hint: where to look, then why, then the move</source>
        <translation>提示：先是该看哪里，再是理由，最后是走法</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>The Move</source>
        <translation>走法</translation>
    </message>
    <message>
        <source>What to Try</source>
        <translation>试什么</translation>
    </message>
</context>
<context>
    <name>flipwise::HomePage</name>
    <message>
        <source>Next: a lesson</source>
        <translation>接下来：课程</translation>
    </message>
    <message>
        <source>Next: level %1</source>
        <translation>接下来：第 %1 关</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n stars</source>
        <translation>
            <numerusform>%1 / %n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::HomeScreen</name>
    <message>
        <source>Home</source>
        <translation>主页</translation>
    </message>
    <message>
        <source>‹ Home</source>
        <translation>‹ 主页</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Calen&amp;dar</source>
        <translation>日历(&amp;D)</translation>
    </message>
    <message>
        <source>Re&amp;cords</source>
        <translation>纪录(&amp;C)</translation>
    </message>
    <message>
        <source>All &amp;Unfinished Games</source>
        <translation>所有未完成的游戏(&amp;U)</translation>
    </message>
</context>
<context>
    <name>flipwise::InfoCard</name>
    <message>
        <source>Search progress</source>
        <translation>搜索进度</translation>
    </message>
</context>
<context>
    <name>flipwise::JobRunner</name>
    <message>
        <source>Flipwise could not finish a calculation: %1</source>
        <translation>Flipwise 未能完成一项计算：%1</translation>
    </message>
</context>
<context>
    <name>flipwise::KeyList</name>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Play the move</source>
        <translation>走这一步</translation>
    </message>
    <message>
        <source>Turn the L, in Trio</source>
        <translation>旋转 L 形（三格规则）</translation>
    </message>
    <message>
        <source>Cross the move out</source>
        <translation>划掉这一步</translation>
    </message>
    <message>
        <source>Cross out all of a cell’s Ls, in Trio</source>
        <translation>划掉一格的所有 L 形（三格规则）</translation>
    </message>
    <message>
        <source>Type cells, in the editor</source>
        <translation>输入格子（编辑器中）</translation>
    </message>
    <message>
        <source>Paint, in the editor, with any arrow</source>
        <translation>配合任意方向键涂画（编辑器中）</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>任何界面</translation>
    </message>
</context>
<context>
    <name>flipwise::LessonScreen</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>给我示范</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一节</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Lesson · part %1 of %2</source>
        <translation>课程 · 第 %1 节，共 %2 节</translation>
    </message>
    <message>
        <source>Lesson complete!</source>
        <translation>课程完成！</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
    <message>
        <source>Play Level %1</source>
        <translation>开始第 %1 关</translation>
    </message>
    <message>
        <source>dots before</source>
        <translation>原有圆点</translation>
    </message>
    <message>
        <source>dots now</source>
        <translation>现有圆点</translation>
    </message>
    <message>
        <source>lights</source>
        <translation>灯数</translation>
    </message>
    <message>
        <source>moves left</source>
        <translation>剩余步数</translation>
    </message>
</context>
<context>
    <name>flipwise::LookupTable</name>
    <message>
        <source>Last row</source>
        <translation>末行</translation>
    </message>
    <message>
        <source>Top row</source>
        <translation>首行</translation>
    </message>
    <message>
        <source>For every %1 board</source>
        <translation>适用于所有 %1 棋盘</translation>
    </message>
</context>
<context>
    <name>flipwise::MainWindow</name>
    <message>
        <source>Solved</source>
        <translation>已解开</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Your latest progress could not be saved, and will be lost if you quit now.</source>
        <translation>最新进度未能保存，现在退出将会丢失。</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Quit Anyway</source>
        <translation>仍然退出</translation>
    </message>
</context>
<context>
    <name>flipwise::MonthView</name>
    <message>
        <source>Previous month</source>
        <translation>上个月</translation>
    </message>
    <message>
        <source>Next month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>MMMM yyyy</source>
        <extracomment>A month and its year, in the format of QLocale::toString().</extracomment>
        <translation>yyyy 年 M 月</translation>
    </message>
</context>
<context>
    <name>flipwise::MovesChart</name>
    <message>
        <source>Moves to go</source>
        <translation>剩余步数</translation>
    </message>
    <message>
        <source>Moves made</source>
        <translation>已走步数</translation>
    </message>
</context>
<context>
    <name>flipwise::NewGameDialog</name>
    <message>
        <source>New Game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始游戏</translation>
    </message>
    <message>
        <source>Par is the fewest moves that solve the puzzle. On this size, try up to %1.</source>
        <translation>标准步数是解开谜题的最少步数。此尺寸建议不超过 %1。</translation>
    </message>
    <message>
        <source>On this size a proof of par takes too long. You get a scramble, and the best plan found.</source>
        <translation>在此尺寸下证明标准步数耗时过长。你将得到一个随机棋盘和已知最佳方案。</translation>
    </message>
    <message>
        <source>Making the puzzle…</source>
        <translation>正在生成谜题…</translation>
    </message>
    <message>
        <source>Any</source>
        <extracomment>No particular par.</extracomment>
        <translation>不限</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>逻辑</translation>
    </message>
    <message>
        <source>A logic puzzle has just one shortest solution, and you can reason it out without a guess.</source>
        <translation>逻辑谜题只有一种最短解法，无需猜测就能推理出来。</translation>
    </message>
    <message>
        <source>On so small a board, no move can spoil this goal. Try a larger one.</source>
        <translation>棋盘太小，任何一步都不会破坏这个目标。请换大一些的棋盘。</translation>
    </message>
</context>
<context>
    <name>flipwise::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
    <message numerus="yes">
        <source>%n more messages follow when you close this.</source>
        <translation>
            <numerusform>关闭后还有 %n 条消息。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::ParMeter</name>
    <message numerus="yes">
        <source>A win earns %n stars at most.</source>
        <translation>
            <numerusform>获胜最多得 %n 颗星。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PatternRow</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%n cells</source>
        <translation>
            <numerusform>%n 格</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PlayPanel</name>
    <message>
        <source>This board is already at its goal.</source>
        <translation>此棋盘已达成目标。</translation>
    </message>
    <message numerus="yes">
        <source>You had help with this puzzle today, so until tomorrow a win earns %n stars at most.</source>
        <translation>
            <numerusform>你今天在这道谜题上用过帮助，所以明天之前获胜最多得 %n 颗星。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>moves</source>
        <translation>
            <numerusform>步数</numerusform>
        </translation>
    </message>
    <message>
        <source>best found</source>
        <translation>已知最佳</translation>
    </message>
    <message>
        <source>par</source>
        <translation>标准步数</translation>
    </message>
    <message>
        <source>time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Are you sure that you will not need a move? Cross it out with a right click or X.</source>
        <translation>确定不需要某一步？用右键或 X 键把它划掉。</translation>
    </message>
</context>
<context>
    <name>flipwise::PlayScreen</name>
    <message>
        <source>Show &amp;Solution</source>
        <translation>显示解法(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Review Game</source>
        <translation>复盘本局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quiet Patterns</source>
        <translation>静默图案(&amp;Q)</translation>
    </message>
    <message>
        <source>Res&amp;tart</source>
        <translation>重新开始(&amp;T)</translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Back to Your Last Game</source>
        <translation>返回上一局</translation>
    </message>
    <message>
        <source>Play the Other Goal</source>
        <translation>改玩另一目标</translation>
    </message>
    <message>
        <source>Open in the Editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Moves: %1. Cells still wrong: %2.</source>
        <translation>步数：%1。仍不对的格子：%2。</translation>
    </message>
    <message>
        <source>Playing</source>
        <translation>游戏中</translation>
    </message>
    <message>
        <source>Crossed out: %1</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;, or a list of moves.</extracomment>
        <translation>已划掉：%1</translation>
    </message>
    <message>
        <source>No longer crossed out: %1</source>
        <translation>已取消划掉：%1</translation>
    </message>
    <message>
        <source>That cell is locked. Other moves still flip it.</source>
        <translation>这一格已锁定，但其他走法仍会翻转它。</translation>
    </message>
    <message>
        <source>No move starts on that cell.</source>
        <translation>没有从这一格出发的走法。</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Next Board</source>
        <translation>下一个棋盘</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PlaybackBar</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
</context>
<context>
    <name>flipwise::PlaybackScreen</name>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>第一步</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
</context>
<context>
    <name>flipwise::PuzzleForm</name>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
</context>
<context>
    <name>flipwise::QuietScreen</name>
    <message>
        <source>Previous</source>
        <translation>上一个</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一个</translation>
    </message>
    <message>
        <source>Exactly one solution</source>
        <translation>恰有一种解法</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>%1 种解法</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>静默图案</translation>
    </message>
    <message>
        <source>This puzzle has no quiet pattern: no set of moves that changes nothing.</source>
        <translation>这道谜题没有静默图案：不存在合起来不改变棋盘的一组走法。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Those are too many to list.</source>
        <translation>数量太多，无法一一列出。</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <extracomment>%1 lists the length of each solution, such as &quot;7 · 9 · 13&quot;.</extracomment>
        <translation>步数：%1</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>证明</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (shortest)</source>
        <translation>%1（最短）</translation>
    </message>
    <message>
        <source>Together, these moves change nothing. There are more such patterns than the list holds.</source>
        <translation>这几步合起来不会改变棋盘。这样的图案还有很多，列表放不下。</translation>
    </message>
    <message>
        <source>Together, these moves change nothing. Add them to a solution, and you get another.</source>
        <translation>这几步合起来不会改变棋盘。把它们加到一种解法上，就得到另一种解法。</translation>
    </message>
    <message>
        <source>These moves solve the board, in any order.</source>
        <translation>这几步能解开棋盘，顺序不限。</translation>
    </message>
    <message>
        <source>These moves solve the board too. They are solution 1 and quiet pattern %1 put together, without the moves that cancel.</source>
        <translation>这几步也能解开棋盘。它们由解法 1 和静默图案 %1 合并而成，去掉了相互抵消的步。</translation>
    </message>
</context>
<context>
    <name>flipwise::RecordsPage</name>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Three stars are for par, two for coming close, and one for any other win.</source>
        <translation>达到标准步数得三星，接近得两星，其他获胜得一星。</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星数</translation>
    </message>
    <message>
        <source>Levels solved</source>
        <translation>已解关卡</translation>
    </message>
    <message>
        <source>Perfect levels</source>
        <translation>完美关卡</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Daily streaks</source>
        <translation>每日连胜</translation>
    </message>
    <message>
        <source>The last two weeks</source>
        <translation>最近两周</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %n days</source>
        <translation>
            <numerusform>最长：%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>Alone: %1 · with help: %2</source>
        <translation>独立：%1 · 借助帮助：%2</translation>
    </message>
    <message>
        <source>Moves: %1 · time: %2</source>
        <translation>步数：%1 · 用时：%2</translation>
    </message>
</context>
<context>
    <name>flipwise::ResultCard</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>The board as it began, with your moves</source>
        <translation>初始棋盘及你走的各步</translation>
    </message>
</context>
<context>
    <name>flipwise::ReviewScreen</name>
    <message>
        <source>Next Wasted Move</source>
        <translation>下一步废棋</translation>
    </message>
    <message>
        <source>Previous Wasted Move</source>
        <translation>上一步废棋</translation>
    </message>
    <message numerus="yes">
        <source>%n wasted moves</source>
        <translation>
            <numerusform>%n 步废棋</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking your moves…</source>
        <translation>正在检查你的每一步…</translation>
    </message>
    <message numerus="yes">
        <source>No proof either way for %n moves.</source>
        <translation>
            <numerusform>有 %n 步尚无定论。</numerusform>
        </translation>
    </message>
    <message>
        <source>No wasted move</source>
        <translation>没有废棋</translation>
    </message>
    <message>
        <source>Every move brought you closer</source>
        <translation>每一步都让你更接近目标</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %n moves.</source>
        <translation>
            <numerusform>用 %n 步解开。</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1: no proof either way.</source>
        <translation>第 %1 步：尚无定论。</translation>
    </message>
    <message>
        <source>Move %1 brings the finish closer.</source>
        <translation>第 %1 步更接近目标。</translation>
    </message>
    <message>
        <source>Why move %1 is wasted</source>
        <translation>第 %1 步为什么是废棋</translation>
    </message>
    <message>
        <source>Move %1 is wasted: it brings the finish no closer.</source>
        <translation>第 %1 步是废棋：它没有让你更接近目标。</translation>
    </message>
    <message numerus="yes">
        <source>A slip also has to be put right, so you ended %n moves over par.</source>
        <translation>
            <numerusform>走错了还得改回来，所以你最后比标准步数多了 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The dot shows a better move (%1).</source>
        <translation>圆点标出了更好的一步（%1）。</translation>
    </message>
</context>
<context>
    <name>flipwise::RuleBar</name>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Choose how to play this board:</source>
        <translation>选择此棋盘的玩法：</translation>
    </message>
</context>
<context>
    <name>flipwise::RulesCard</name>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>One move</source>
        <translation>一步</translation>
    </message>
</context>
<context>
    <name>flipwise::SaveCommands</name>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>E&amp;xport Board…</source>
        <translation>导出棋盘(&amp;X)…</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>复制为文本(&amp;C)</translation>
    </message>
    <message>
        <source>Board copied</source>
        <translation>已复制棋盘</translation>
    </message>
    <message>
        <source>Copy &amp;Share Code</source>
        <translation>复制分享码(&amp;S)</translation>
    </message>
    <message>
        <source>Share code copied</source>
        <translation>已复制分享码</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Flipwise game</source>
        <translation>Flipwise 存档</translation>
    </message>
    <message>
        <source>Save the game under another name.</source>
        <translation>请用其他名称保存游戏。</translation>
    </message>
    <message>
        <source>%1 could not be saved: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>flipwise::SavedDrawing</name>
    <message>
        <source>Your drawing could not be saved: %1.</source>
        <translation>无法保存你画的棋盘：%1。</translation>
    </message>
</context>
<context>
    <name>flipwise::SavedGames</name>
    <message>
        <source>The game could not be saved: %1. Game ▸ Save As can put it somewhere else.</source>
        <translation>无法保存游戏：%1。可通过“游戏 ▸ 另存为”保存到别处。</translation>
    </message>
    <message>
        <source>That game was not removed: another window has it, or its folder is read-only.</source>
        <translation>未能移除该游戏：它已在另一个窗口中打开，或所在文件夹为只读。</translation>
    </message>
</context>
<context>
    <name>flipwise::SavedRecords</name>
    <message>
        <source>Your records could not be saved: %1.</source>
        <translation>无法保存你的纪录：%1。</translation>
    </message>
</context>
<context>
    <name>flipwise::Screen</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
</context>
<context>
    <name>flipwise::Screens</name>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
</context>
<context>
    <name>flipwise::SearchCard</name>
    <message>
        <source>Stop Searching</source>
        <translation>停止搜索</translation>
    </message>
    <message>
        <source>Keep Searching</source>
        <translation>继续搜索</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
</context>
<context>
    <name>flipwise::SearchChart</name>
    <message>
        <source>Boards explored</source>
        <translation>已探索局面</translation>
    </message>
    <message>
        <source>The scale is logarithmic: a bar that is a little taller stands for many more boards.</source>
        <translation>采用对数刻度：柱子只高一点，局面就多出很多。</translation>
    </message>
    <message>
        <source>Moves from the start</source>
        <translation>距开局的步数</translation>
    </message>
</context>
<context>
    <name>flipwise::SeriesRow</name>
    <message>
        <source>Previous Board or Level</source>
        <translation>上一个棋盘或关卡</translation>
    </message>
    <message>
        <source>Next Board or Level</source>
        <translation>下一个棋盘或关卡</translation>
    </message>
    <message>
        <source>Board %1 of %2</source>
        <translation>棋盘 %1 / %2</translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>已解开 %n 个</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 · ★ %3 / %4</source>
        <extracomment>A level&apos;s place in its chapter, and the chapter&apos;s stars: &quot;3 of 6 · ★ 7 / 18&quot;.</extracomment>
        <translation>%1 / %2 关 · ★ %3 / %4</translation>
    </message>
</context>
<context>
    <name>flipwise::Session</name>
    <message>
        <source>Your earlier drawing is now in Game ▸ Recent</source>
        <translation>你之前画的棋盘已移到“游戏 ▸ 最近的游戏”</translation>
    </message>
</context>
<context>
    <name>flipwise::Settings</name>
    <message>
        <source>Your settings could not be saved in %1.</source>
        <translation>无法将你的设置保存到 %1。</translation>
    </message>
</context>
<context>
    <name>flipwise::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>System</source>
        <comment>language</comment>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>Reduce &amp;motion</source>
        <translation>减少动态效果(&amp;M)</translation>
    </message>
    <message>
        <source>Show the cloc&amp;k</source>
        <translation>显示计时(&amp;K)</translation>
    </message>
    <message>
        <source>System</source>
        <comment>theme</comment>
        <translation>跟随系统</translation>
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
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>The language changes when you close this window.</source>
        <translation>关闭此窗口后将切换语言。</translation>
    </message>
</context>
<context>
    <name>flipwise::SheetExport</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>PNG 图像</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>正在导出 %1…</translation>
    </message>
</context>
<context>
    <name>flipwise::SolutionScreen</name>
    <message>
        <source>Take Over from Here</source>
        <translation>从这里接手</translation>
    </message>
    <message>
        <source>Compare &amp;Methods…</source>
        <translation>比较方法(&amp;M)…</translation>
    </message>
    <message>
        <source>Co&amp;py Steps</source>
        <translation>复制步骤(&amp;P)</translation>
    </message>
    <message>
        <source>Steps copied</source>
        <translation>已复制步骤</translation>
    </message>
    <message>
        <source>&amp;Export Solution…</source>
        <translation>导出解法(&amp;E)…</translation>
    </message>
    <message>
        <source>solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Show the Shorter Plan</source>
        <translation>显示更短的方案</translation>
    </message>
    <message>
        <source>Stop Searching</source>
        <translation>停止搜索</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n moves have no short reason.</source>
        <translation>
            <numerusform>有 %n 步没有简短的理由。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::StartPage</name>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>New puzzle</source>
        <translation>新谜题</translation>
    </message>
    <message>
        <source>Solve your own</source>
        <translation>求解你的棋盘</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>未完成的游戏</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Today’s puzzles</source>
        <translation>今日谜题</translation>
    </message>
    <message>
        <source>Calendar</source>
        <translation>日历</translation>
    </message>
    <message numerus="yes">
        <source>Streak: %n days</source>
        <translation>
            <numerusform>连胜：%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Play past days</source>
        <translation>补玩往日谜题</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节</translation>
    </message>
    <message>
        <source>With a lesson</source>
        <translation>含课程</translation>
    </message>
</context>
<context>
    <name>flipwise::StepList</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
</context>
<context>
    <name>flipwise::Tile</name>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::UnfinishedPage</name>
    <message>
        <source>Put Back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Unfinished games</source>
        <translation>未完成的游戏</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>No other game is waiting. A game that you leave is kept here until you win it.</source>
        <translation>没有其他待续的游戏。中途离开的游戏会保留在这里，直到你获胜。</translation>
    </message>
    <message>
        <source>Choose a game to play on. Its cross, or the Delete key, removes it.</source>
        <translation>选择一局继续玩。点击它的叉号或按 Delete 键可将其移除。</translation>
    </message>
</context>
</TS>
