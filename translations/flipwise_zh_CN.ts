<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Actions</name>
    <message>
        <source>&amp;Home</source>
        <translation>主页(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New Game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>Solve &amp;Your Own</source>
        <translation>求解你的棋盘(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>另存为(&amp;S)…</translation>
    </message>
    <message>
        <source>S&amp;ettings…</source>
        <translation>设置(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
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
        <source>Res&amp;tart</source>
        <translation>重新开始(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy as Text</source>
        <translation>复制为文本(&amp;C)</translation>
    </message>
    <message>
        <source>Copy &amp;Share Code</source>
        <translation>复制分享码(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Edit This &amp;Board</source>
        <translation>编辑此棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Solution</source>
        <translation>解法(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Workshop</source>
        <translation>工坊(&amp;W)</translation>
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
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Today’s next puzzle</source>
        <translation>今天的下一道谜题</translation>
    </message>
    <message>
        <source>Copy Result</source>
        <translation>复制成绩</translation>
    </message>
</context>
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
        <source>Board %1</source>
        <translation>棋盘 %1</translation>
    </message>
    <message>
        <source>The symbols of the cells from state 0 up, such as 123 or RGB.</source>
        <translation>从状态 0 起各状态的符号，如 123 或 RGB。</translation>
    </message>
    <message>
        <source>SYMBOLS</source>
        <translation>符号表</translation>
    </message>
    <message>
        <source>Pass over unknown keys, and titles that may be settings.</source>
        <translation>忽略未知的键，以及可能是设定的标题。</translation>
    </message>
    <message>
        <source>The time ran out before it was known whether the board can be solved. Give it more with --time-limit.</source>
        <translation>尚未确定棋盘是否有解就已超时。请用 --time-limit 延长时间。</translation>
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
        <source>At line %1, this is not Unicode text. Save it as text or CSV, in UTF-8.</source>
        <translation>第 %1 行不是 Unicode 文本。请以 UTF-8 编码另存为文本或 CSV。</translation>
    </message>
    <message>
        <source>This is a picture. “flipwise-cli scan” turns it into rows.</source>
        <translation>这是一张图片。“flipwise-cli scan”可以把它转成一行行的文本。</translation>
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
    <message>
        <source>flips %1</source>
        <extracomment>%1 is the row and column of each cell, such as &quot;2,3 · 2,4 · 3,3&quot;.</extracomment>
        <translation>翻转 %1</translation>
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
    <message>
        <source>Switch %1</source>
        <translation>开关 %1</translation>
    </message>
    <message>
        <source>settled</source>
        <translation>已确定</translation>
    </message>
    <message>
        <source>to be crossed out</source>
        <translation>要划掉</translation>
    </message>
    <message>
        <source>wrong, and no open move reaches it</source>
        <translation>不对，且没有待定的走法能翻到它</translation>
    </message>
    <message>
        <source>cell %1</source>
        <extracomment>%1 is the letter by which a hint names the cell.</extracomment>
        <translation>格子 %1</translation>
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
    <message>
        <source>Warm-up</source>
        <translation>热身</translation>
    </message>
    <message>
        <source>Main</source>
        <extracomment>The second of a day&apos;s three puzzles.</extracomment>
        <translation>主打</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>困难</translation>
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
    <message>
        <source>Perfect!</source>
        <translation>完美！</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>解开了！</translation>
    </message>
    <message numerus="yes">
        <source>%n moves over par.</source>
        <translation>
            <numerusform>比标准步数多 %n 步。</numerusform>
        </translation>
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
    <message>
        <source>Par without help earns a crown.</source>
        <translation>不靠帮助达到标准步数，就能赢得王冠。</translation>
    </message>
    <message>
        <source>Play it again without help for a crown.</source>
        <translation>不用帮助再玩一次，就能得到王冠。</translation>
    </message>
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Prints a puzzle whose par, the fewest moves that solve it, is proved.</source>
        <translation>输出一道谜题，其标准步数（解开它的最少步数）已经过证明。</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>尺寸</translation>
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
        <source>Rows and columns: 5x5 by default, or 2x4 lamps for switches.</source>
        <translation>行数和列数：默认为 5x5，开关谜题为 2x4 个灯泡。</translation>
    </message>
    <message>
        <source>Make a scramble that this many moves solve, and no fewer. Without it, hexagons and switches of two states need no guess, and other boards get a par that suits their size.</source>
        <translation>生成最少要走这么多步的随机棋盘。省略时，两种状态的六边形和开关谜题无需猜测，其他棋盘则按尺寸选取合适的标准步数。</translation>
    </message>
    <message>
        <source>Print the three puzzles of a day, such as 2027-03-15.</source>
        <translation>输出某一天（如 2027-03-15）的三道谜题。</translation>
    </message>
    <message>
        <source>DATE</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Print one line of JSON for each puzzle.</source>
        <translation>为每道谜题输出一行 JSON。</translation>
    </message>
    <message>
        <source>Looking for a fair puzzle</source>
        <translation>正在寻找逻辑谜题</translation>
    </message>
    <message>
        <source>--daily takes a date such as 2027-03-15, and not “%1”.</source>
        <translation>--daily 需要日期（如 2027-03-15），而不是“%1”。</translation>
    </message>
</context>
<context>
    <name>GenerateWording</name>
    <message>
        <source>No move can spoil this goal, so there is nothing to solve.</source>
        <translation>任何一步都不会破坏这个目标，所以没有什么可解的。</translation>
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
        <source>With more than two states, or the goal of making all cells alike, there are only scrambles.</source>
        <translation>状态多于两种，或目标是全部变成一样时，只能生成随机棋盘。</translation>
    </message>
    <message>
        <source>No fair puzzle of grade %1 was found on this board. Try a larger board, or an easier puzzle.</source>
        <translation>在此棋盘上没有找到等级为 %1 的逻辑谜题。请换大一些的棋盘，或降低难度。</translation>
    </message>
    <message>
        <source>A fair puzzle may be at most %1. A larger board can only be a scramble.</source>
        <translation>逻辑谜题最大为 %1。更大的只能是随机棋盘。</translation>
    </message>
    <message>
        <source>The search for a fair puzzle was stopped.</source>
        <translation>已停止寻找逻辑谜题。</translation>
    </message>
</context>
<context>
    <name>HintPages</name>
    <message>
        <source>%1 · %2 of %3</source>
        <extracomment>The heading of a hint, and which of its pictures is on show: &quot;What if · 2 of 4&quot;.</extracomment>
        <translation>%1 · %2 / %3</translation>
    </message>
    <message>
        <source>And Then?</source>
        <translation>然后呢？</translation>
    </message>
    <message>
        <source>Again</source>
        <translation>再看一遍</translation>
    </message>
    <message>
        <source>Play It</source>
        <translation>走这一步</translation>
    </message>
    <message>
        <source>Cross It Out</source>
        <translation>划掉它</translation>
    </message>
    <message>
        <source>Cross Them Out</source>
        <translation>划掉它们</translation>
    </message>
    <message>
        <source>Aim to have every cell end as “%1”.</source>
        <extracomment>%1 is &quot;dark&quot;, &quot;lit&quot; or &quot;state 2&quot;.</extracomment>
        <translation>争取让每一格最后都变成“%1”。</translation>
    </message>
    <message>
        <source>This is easier to see without some of your moves, so they are hidden for now.</source>
        <translation>去掉你走的某几步更容易看清，所以先把它们藏起来了。</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>The easy crosses are drawn for you.</source>
        <translation>简单的叉号已经帮你画好了。</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>一步一步来</translation>
    </message>
    <message>
        <source>You have crossed out a move that you need.</source>
        <translation>你划掉了需要走的一步。</translation>
    </message>
    <message>
        <source>It is %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>那一步是 %1。</translation>
    </message>
    <message>
        <source>A cross is wrong</source>
        <translation>有个叉号画错了</translation>
    </message>
    <message>
        <source>Take the Cross Off</source>
        <translation>去掉叉号</translation>
    </message>
    <message>
        <source>Several ways are equally short, so no move is forced.</source>
        <translation>有几种解法一样短，所以没有哪一步非走不可。</translation>
    </message>
    <message>
        <source>Nothing simple decides a move here.</source>
        <translation>这里没有简单的办法能确定一步。</translation>
    </message>
    <message>
        <source>But chasing the lights works from here.</source>
        <translation>不过从这里开始可以用追灯法。</translation>
    </message>
    <message>
        <source>You can have a good move instead.</source>
        <translation>你可以直接看一步好棋。</translation>
    </message>
    <message>
        <source>Still looking for a reason…</source>
        <translation>还在寻找理由…</translation>
    </message>
    <message>
        <source>No short reason</source>
        <translation>没有简短的理由</translation>
    </message>
    <message>
        <source>Show Me How</source>
        <translation>教教我</translation>
    </message>
    <message>
        <source>Show a Move</source>
        <translation>看一步</translation>
    </message>
    <message>
        <source>Go down row by row, and fix each wrong cell by tapping the cell below it.</source>
        <translation>从上往下一行一行来：哪一格不对，就点击它下方的格子。</translation>
    </message>
    <message>
        <source>First make the marked taps in the top row.</source>
        <translation>先点击首行中标记的格子。</translation>
    </message>
    <message>
        <source>Chase the lights</source>
        <translation>追灯</translation>
    </message>
    <message>
        <source>Play Them</source>
        <translation>走这几步</translation>
    </message>
    <message numerus="yes">
        <source>This move starts a shortest way to the goal: %n moves.</source>
        <translation>
            <numerusform>从这一步开始是一种最短解法：共 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move starts the best way found so far: %n moves.</source>
        <translation>
            <numerusform>从这一步开始是目前找到的最佳解法：共 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>A good move</source>
        <translation>一步好棋</translation>
    </message>
    <message numerus="yes">
        <source>Undo %n Moves</source>
        <translation>
            <numerusform>撤销 %n 步</numerusform>
        </translation>
    </message>
    <message>
        <source>Undo the marked move, and you can still win at par.</source>
        <translation>撤销标记的那一步，你仍能达到标准步数。</translation>
    </message>
    <message>
        <source>Undo the marked moves, and you can still win at par. Your other moves stay.</source>
        <translation>撤销标记的那几步，你仍能达到标准步数。其他各步会保留。</translation>
    </message>
    <message>
        <source>It was %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;.</extracomment>
        <translation>那一步是 %1。</translation>
    </message>
    <message>
        <source>Move %1 cost you par</source>
        <translation>第 %1 步让你错失了标准步数</translation>
    </message>
    <message>
        <source>Par is out of reach</source>
        <translation>已达不到标准步数</translation>
    </message>
    <message>
        <source>This is the board before that move.</source>
        <translation>这是走那一步之前的棋盘。</translation>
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
        <source>Taps that change nothing</source>
        <translation>不改变棋盘的点击</translation>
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
        <source>That is par. In a game, note the dots, restart, and tap just those.</source>
        <translation>这就是标准步数。游戏时，记下圆点，重新开始，然后只点这些格子。</translation>
    </message>
    <message>
        <source>A chase has left these dots. Find the pattern that has dots on more than half of its cells, and tap it.</source>
        <translation>追灯留下了这些圆点。找出超过一半的格子带圆点的那个图案，把它点一遍。</translation>
    </message>
    <message>
        <source>That is their two lines laid over each other: a cell that is lit in both goes dark. Cells 1 and 4 together give the last line. A board that ends in any other way cannot be solved.</source>
        <translation>这就是它们的两项叠在一起：两项中都亮的格子会变暗。第 1 格加第 4 格得到最后一项。追完后末行若是别的样子，棋盘就无解。</translation>
    </message>
    <message>
        <source>Row %1 is the highest with a light. Tap below each of its lights.</source>
        <translation>第 %1 行是最靠上的有灯的一行。点击其中每盏灯的正下方。</translation>
    </message>
    <message>
        <source>A chase needs no crosses.</source>
        <translation>追灯不需要叉号。</translation>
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
        <source>Tap only the green cells.</source>
        <translation>只点击绿色的格子。</translation>
    </message>
    <message>
        <source>You have tapped that cell. A second tap would undo the first.</source>
        <translation>这一格已经点过了。再点一次会抵消第一次。</translation>
    </message>
    <message>
        <source>The table is yours, and now appears when you have chased a 5 × 5 board. To save moves, look up your last row, restart, and tap the top cells before you chase.</source>
        <translation>这张表归你了，以后在 5 × 5 棋盘上追完灯，它就会出现。想少走几步，就先按末行查表，重新开始，点好首行的格子再追灯。</translation>
    </message>
    <message>
        <source>Tap all the green cells, in any order, and watch what becomes of the lights.</source>
        <translation>点击所有绿色的格子，顺序不限，看看灯会怎么变。</translation>
    </message>
    <message>
        <source>Tap all the green cells. They are a quiet pattern, so the board ends solved again. Watch the blue dots: more go than come.</source>
        <translation>点击所有绿色的格子。它们是一个静默图案，所以棋盘最后仍是解开的。注意蓝色圆点：消失的比新增的多。</translation>
    </message>
    <message>
        <source>Here is the board from the start. Tap only the cells that had a dot: they are now green.</source>
        <translation>这是最初的棋盘。只点击刚才带圆点的格子：它们现在是绿色的。</translation>
    </message>
    <message>
        <source>You can bring any 5 × 5 board to par. The Workshop shows the patterns of other boards.</source>
        <translation>任何 5 × 5 棋盘你都能达到标准步数了。其他棋盘的图案可以在工坊里看到。</translation>
    </message>
    <message>
        <source>When only one move can reach a cell, that cell decides.</source>
        <translation>只有一种走法能翻到某一格时，就由这一格说了算。</translation>
    </message>
    <message>
        <source>Let the number of moves tell you which ones can be right.</source>
        <translation>步数会告诉你哪些走法可能是对的。</translation>
    </message>
    <message>
        <source>Par is the fewest moves that solve a board. With many lights and few moves, each move has to turn a lot of them off.</source>
        <translation>标准步数就是解开棋盘的最少步数。灯多而步数少时，每一步都得熄灭很多灯。</translation>
    </message>
    <message>
        <source>Count the lights and the moves left. A move that does too little cannot be part of par.</source>
        <translation>数一数灯和剩下的步数。哪一步熄灭的灯太少，走了它就达不到标准步数。</translation>
    </message>
    <message>
        <source>Two cells that nearly always flip together give a move away.</source>
        <translation>两个几乎总是一起翻转的格子，能帮你确定一步。</translation>
    </message>
    <message>
        <source>Most moves flip both of these cells, or neither. Look for the one move that flips just one of them.</source>
        <translation>大多数走法要么把这两格都翻转，要么都不翻。找出唯一只翻转其中一格的那一步。</translation>
    </message>
    <message>
        <source>Lights that no move joins need one move each.</source>
        <translation>没法一起翻到的灯，每盏都要单独用一步。</translation>
    </message>
    <message>
        <source>No move reaches two of these lights, so each needs a move of its own. Is any move left for something else?</source>
        <translation>没有哪一步能同时翻到其中两盏灯，所以每盏都要单独用一步。还有多余的步数做别的吗？</translation>
    </message>
    <message>
        <source>When such lights use up all your moves, cross out every move that reaches none of them.</source>
        <translation>如果这样的灯要用光你的步数，就把一盏也翻不到的走法都划掉。</translation>
    </message>
    <message>
        <source>Three cells that flip two at a time give a move away.</source>
        <translation>三个格子总是两个两个地翻转，也能帮你确定一步。</translation>
    </message>
    <message>
        <source>Most moves that reach these three cells flip two of them. Look for the one move that does not.</source>
        <translation>能翻到这三格的走法，大多会翻转其中两格。找出唯一不是这样的那一步。</translation>
    </message>
    <message>
        <source>Try a move in your head, and see where it leads.</source>
        <translation>在心里试走一步，看看结果会怎样。</translation>
    </message>
    <message>
        <source>Suppose that you played the move with the question mark. What would you have to do next, and would that work?</source>
        <translation>假设你走了带问号的那一步。接下来必须怎么走？走得通吗？</translation>
    </message>
    <message>
        <source>If a move leads to a dead end, cross it out. That is often all that you need to go on.</source>
        <translation>如果一步棋通向死胡同，就划掉它。往往这样就能继续下去了。</translation>
    </message>
    <message>
        <source>Right! Now finish the board.</source>
        <translation>对了！现在把棋盘解完吧。</translation>
    </message>
    <message>
        <source>The idea</source>
        <translation>思路</translation>
    </message>
    <message>
        <source>Once more</source>
        <translation>再来一次</translation>
    </message>
    <message>
        <source>Look for a move to cross out, with a right click or X.</source>
        <translation>找出该划掉的一步，用右键或 X 键划掉它。</translation>
    </message>
    <message>
        <source>That is the move, but you need it. Play it.</source>
        <translation>就是这一步，不过你需要它。走这一步吧。</translation>
    </message>
    <message>
        <source>You still need that move.</source>
        <translation>你还需要那一步。</translation>
    </message>
    <message>
        <source>Turn every light off. Some cells have only one move that can flip them. Play each move once at most: a second time would undo it.</source>
        <translation>关掉所有的灯。有些格子只有一步能翻到。每一步最多走一次：走第二次就等于撤销。</translation>
    </message>
    <message>
        <source>If only one move can flip a lit cell, play it. If the cell is dark, cross that move out.</source>
        <translation>如果只有一步能翻到亮格，就走这一步。如果那一格是暗的，就划掉这一步。</translation>
    </message>
    <message>
        <source>If one cell is lit and the other dark, play the move that flips just one. If they match, cross it out.</source>
        <translation>如果一亮一暗，就走只翻其中一格的那一步。如果两格相同，就划掉它。</translation>
    </message>
    <message>
        <source>Flipping two at a time cannot clear one light, or three. For that you need the odd move out. Look for such cells in corners and beside locks.</source>
        <translation>每次翻两格，就关不掉一盏或三盏灯，所以需要那一步特别的。可以在角落和锁的旁边找这样的格子。</translation>
    </message>
    <message>
        <source>Answer by playing a move, or by crossing one out.</source>
        <translation>走一步或划掉一步来回答。</translation>
    </message>
    <message>
        <source>Use the same idea on this board.</source>
        <translation>在这个棋盘上用同样的思路。</translation>
    </message>
    <message>
        <source>Turn every light off without a guess.</source>
        <translation>不靠猜，关掉所有的灯。</translation>
    </message>
    <message>
        <source>You can use this idea now, and hints will call it by its name.</source>
        <translation>你已经会用这个思路了，提示里会用它的名字。</translation>
    </message>
    <message>
        <source>That is right too, but it comes later. First answer the question below.</source>
        <translation>这也对，不过要等一下。先回答下面的问题。</translation>
    </message>
    <message>
        <source>Not that one. Read the question below once more.</source>
        <translation>不是这一步。再读一遍下面的问题。</translation>
    </message>
    <message>
        <source>Think that move through before you play it. If it fails, cross it out with a right click or X.</source>
        <translation>先想一想再走。如果行不通，就用右键或 X 划掉它。</translation>
    </message>
    <message>
        <source>After that move you could not finish in the moves that are left.</source>
        <translation>走了这一步，剩下的步数就不够了。</translation>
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
        <source>At the border, the plus is cut off. A corner flips only three cells.</source>
        <translation>在边缘，十字会被截断。点击角上的格子只翻转三格。</translation>
    </message>
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Twins</source>
        <translation>双子</translation>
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
        <source>Raindrop</source>
        <translation>雨滴</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>盾牌</translation>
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
        <source>Butterfly</source>
        <translation>蝴蝶</translation>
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
        <source>Target</source>
        <translation>靶子</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>宝石</translation>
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
        <source>On the keyboard, the arrows move the elbow, R turns the L, and Enter plays it.</source>
        <translation>使用键盘时，方向键移动拐点，R 旋转 L 形，回车键走这一步。</translation>
    </message>
    <message>
        <source>Light a cell to turn others off.</source>
        <translation>点亮一格，以熄灭其他格。</translation>
    </message>
    <message>
        <source>Melody</source>
        <translation>旋律</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>小狗</translation>
    </message>
    <message>
        <source>Duck</source>
        <translation>鸭子</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>蘑菇</translation>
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
        <source>Pinwheel</source>
        <translation>风车</translation>
    </message>
    <message>
        <source>A new rule: a move flips an L. Drag over the three lit cells to turn them off.</source>
        <translation>新规则：每步翻转一个 L 形。拖过这三个亮格，把它们熄灭。</translation>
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
        <source>Chase once, and note the last row. Restart, tap the top cells that fix it, and chase again.</source>
        <translation>先追一遍，记下末行。重新开始，点击能纠正末行的首行格子，再追一遍。</translation>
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
        <source>Gate</source>
        <translation>大门</translation>
    </message>
    <message>
        <source>Arrow</source>
        <translation>箭头</translation>
    </message>
    <message>
        <source>Lighthouse</source>
        <translation>灯塔</translation>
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
        <source>An L needs all three of its cells, so few fit along the coast.</source>
        <translation>L 形的三格缺一不可，所以岸边放得下的不多。</translation>
    </message>
    <message>
        <source>Beside a hole the plus is cut off, just as at the border.</source>
        <translation>在空洞旁边，十字会被截断，就像在边缘一样。</translation>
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
        <source>Bracelet</source>
        <translation>手镯</translation>
    </message>
    <message>
        <source>One row whose ends meet is a ring.</source>
        <translation>首尾相连的一行就是一个圆环。</translation>
    </message>
    <message>
        <source>An L, too, can reach round the edge.</source>
        <translation>L 形也能绕过边缘。</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Camel</source>
        <translation>骆驼</translation>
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
        <source>Pairs</source>
        <translation>成对</translation>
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
        <source>Here a tap flips its whole row and column.</source>
        <translation>这里每次点击翻转所在的整行和整列。</translation>
    </message>
    <message>
        <source>Here a tap flips a square of nine cells.</source>
        <translation>这里每次点击翻转一个九格的正方形。</translation>
    </message>
    <message>
        <source>Here a tap flips a T, always the same way up.</source>
        <translation>这里每次点击翻转一个 T 形，方向始终不变。</translation>
    </message>
    <message>
        <source>Three states</source>
        <translation>三种状态</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>相隔甚远</translation>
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
        <source>Rocket</source>
        <translation>火箭</translation>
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
        <source>Hat</source>
        <translation>帽子</translation>
    </message>
    <message>
        <source>Swan</source>
        <translation>天鹅</translation>
    </message>
    <message>
        <source>You can also play an L with one click. Click its elbow, near the corner between its two arms.</source>
        <translation>点一下也能走出 L 形：点击它的拐点，点在靠近两臂夹角的地方。</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>入门</translation>
    </message>
    <message>
        <source>A tap flips a cell and the four beside it. Tap the middle to turn them all off.</source>
        <translation>点击会翻转一个格子和它旁边的四格。点击中间，把它们全部熄灭。</translation>
    </message>
    <message>
        <source>Poppy</source>
        <translation>虞美人</translation>
    </message>
    <message>
        <source>Par is the fewest taps that can do it. A slip costs nothing: tap again to take it back.</source>
        <translation>标准步数就是最少要点几次。点错了没关系：再点一次就能收回。</translation>
    </message>
    <message>
        <source>A cell that is flipped twice is as it was. So the right tap may lie on a dark cell.</source>
        <translation>一格翻转两次就会变回原样。所以该点的也可能是暗格。</translation>
    </message>
    <message>
        <source>Sock</source>
        <translation>袜子</translation>
    </message>
    <message>
        <source>Cherries</source>
        <translation>樱桃</translation>
    </message>
    <message>
        <source>Find the cell that only one tap can reach.</source>
        <translation>找出只有一处点击能翻到的格子。</translation>
    </message>
    <message>
        <source>Would a tap light a cell for good? Cross it out with a right click or X.</source>
        <translation>点了某处，会让一格再也灭不掉？用右键或 X 键划掉它。</translation>
    </message>
    <message>
        <source>A tap that you have made is used up. Look at what is left for the cells beside it.</source>
        <translation>点过的地方就用掉了。看看旁边的格子还剩哪些点法。</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>No lit cell is down to one tap yet. Begin at a dark one, and cross out.</source>
        <translation>还没有哪个亮格只剩一种点法。从暗格入手，先划掉一些。</translation>
    </message>
    <message>
        <source>Plus</source>
        <translation>十字</translation>
    </message>
    <message>
        <source>From chains of taps to what-ifs.</source>
        <translation>从连锁点击到“假如”。</translation>
    </message>
    <message>
        <source>Few taps, well hidden.</source>
        <translation>点击不多，藏得很深。</translation>
    </message>
    <message>
        <source>Only four taps, and they overlap. First cross out those that would light too much.</source>
        <translation>只点四次，而且互相重叠。先划掉会点亮太多格子的点法。</translation>
    </message>
    <message>
        <source>The order of taps never matters, so begin with the one that you are sure of.</source>
        <translation>点击的顺序无关紧要，先点你有把握的那一处。</translation>
    </message>
    <message>
        <source>Count the other way: two of these taps make more lights than they put out.</source>
        <translation>反过来数：有两次点击，点亮的灯比熄灭的还多。</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>多米诺</translation>
    </message>
    <message>
        <source>Each tap decides the next.</source>
        <translation>每次点击都决定下一次。</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>船锚</translation>
    </message>
    <message>
        <source>Only one cell is down to its last tap. Find it, and the rest falls.</source>
        <translation>只有一格仅剩一种点法。找到它，其余的就迎刃而解。</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>A cross is as good as a lock: it leaves the cells around it one tap fewer.</source>
        <translation>叉号和锁一样管用：它让周围的格子少一种点法。</translation>
    </message>
    <message>
        <source>Strawberry</source>
        <translation>草莓</translation>
    </message>
    <message>
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>The border gives nothing away this time. Look inside.</source>
        <translation>这次边缘没有线索。往里面看。</translation>
    </message>
    <message>
        <source>Two cells that only one tap can part.</source>
        <translation>两个格子，只有一处点击能分开。</translation>
    </message>
    <message>
        <source>When no single cell helps, look at two together. Which taps flip one without the other?</source>
        <translation>单看一格没用时，就两格一起看。哪些点击只翻转其中一格？</translation>
    </message>
    <message>
        <source>Penguin</source>
        <translation>企鹅</translation>
    </message>
    <message>
        <source>If two cells match, cross out the only tap that would part them.</source>
        <translation>如果两格一样，就划掉唯一只翻其中一格的点法。</translation>
    </message>
    <message>
        <source>Octopus</source>
        <translation>章鱼</translation>
    </message>
    <message>
        <source>Corners have the fewest taps, so pairs gather there.</source>
        <translation>角上的点法最少，所以成对的格子常在那里。</translation>
    </message>
    <message>
        <source>Ladybird</source>
        <translation>瓢虫</translation>
    </message>
    <message>
        <source>This time no pair gives you a tap. They only tell you what to cross out.</source>
        <translation>这次成对的格子不会告诉你该点哪里，只会告诉你该划掉哪里。</translation>
    </message>
    <message>
        <source>Three cells, and one tap that is odd.</source>
        <translation>三个格子，一处与众不同的点击。</translation>
    </message>
    <message>
        <source>Igloo</source>
        <translation>冰屋</translation>
    </message>
    <message>
        <source>Find three cells that every tap but one flips two at a time.</source>
        <translation>找出这样的三格：除了一处点击，其他点击都是两个两个地翻转它们。</translation>
    </message>
    <message>
        <source>Cake</source>
        <translation>蛋糕</translation>
    </message>
    <message>
        <source>Cactus</source>
        <translation>仙人掌</translation>
    </message>
    <message>
        <source>Three dark cells can tell you as much as three lit ones.</source>
        <translation>三个暗格给你的线索，不比三个亮格少。</translation>
    </message>
    <message>
        <source>Try a tap in your head.</source>
        <translation>在心里试点一下。</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>篝火</translation>
    </message>
    <message>
        <source>Pick a cell with two taps left, and suppose one of them. Does it strand a light?</source>
        <translation>选一个只剩两种点法的格子，假设用其中一种。会有灯灭不掉吗？</translation>
    </message>
    <message>
        <source>Bear</source>
        <translation>小熊</translation>
    </message>
    <message>
        <source>A wrong guess fails within a few steps. If yours runs on, try another.</source>
        <translation>错误的假设几步之内就会走不通。如果一直没结果，就换一个试试。</translation>
    </message>
    <message>
        <source>Tractor</source>
        <translation>拖拉机</translation>
    </message>
    <message>
        <source>Trio</source>
        <translation>三格</translation>
    </message>
    <message>
        <source>Eighteen lights and six moves: every L must cover three of them.</source>
        <translation>十八盏灯，六步：每个 L 形都必须盖住三盏。</translation>
    </message>
    <message>
        <source>Shirt</source>
        <translation>衬衫</translation>
    </message>
    <message>
        <source>Acorn</source>
        <translation>橡果</translation>
    </message>
    <message>
        <source>An L that cuts off one or two lights is a waste, however well it fits.</source>
        <translation>L 形再合适，只要让一两盏灯落了单，就是废棋。</translation>
    </message>
    <message>
        <source>Burger</source>
        <translation>汉堡</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>绵羊</translation>
    </message>
    <message>
        <source>Sixteen lights and six moves. This time two flips are to spare, so one cell is flipped twice.</source>
        <translation>十六盏灯，六步。这次有两次翻转的余量，所以有一格要翻两次。</translation>
    </message>
    <message>
        <source>Find a light that no L of three lights covers. The detour must be there.</source>
        <translation>找一盏任何全亮 L 形都盖不住的灯。要绕道的地方就在那里。</translation>
    </message>
    <message>
        <source>Snowman</source>
        <translation>雪人</translation>
    </message>
    <message>
        <source>Once the spare flips are spent, every L must fit exactly.</source>
        <translation>余量用完后，每个 L 形都必须正合适。</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>Dinosaur</source>
        <translation>恐龙</translation>
    </message>
    <message>
        <source>Cells that flip together stay alike.</source>
        <translation>一起翻转的格子总是一个样。</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>小鸡</translation>
    </message>
    <message>
        <source>Locks take elbows away, so look for pairs beside them.</source>
        <translation>锁会让拐点变少，所以到锁旁边找成对的格子。</translation>
    </message>
    <message>
        <source>Flamingo</source>
        <translation>火烈鸟</translation>
    </message>
    <message>
        <source>Parrot</source>
        <translation>鹦鹉</translation>
    </message>
    <message>
        <source>Two dark cells are twins too.</source>
        <translation>两个暗格也是一对双子。</translation>
    </message>
    <message>
        <source>Lights that no L can share.</source>
        <translation>没法共用一个 L 形的灯。</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>铅笔</translation>
    </message>
    <message>
        <source>Banana</source>
        <translation>香蕉</translation>
    </message>
    <message>
        <source>Tips and corners make good lone lights.</source>
        <translation>尖端和角上最容易找到落单的灯。</translation>
    </message>
    <message>
        <source>Hammer</source>
        <translation>锤子</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>死胡同</translation>
    </message>
    <message>
        <source>Follow an L until it fails.</source>
        <translation>顺着一个 L 形想，直到走不通。</translation>
    </message>
    <message>
        <source>Seal</source>
        <translation>海豹</translation>
    </message>
    <message>
        <source>Suppose that you played an L, and follow what it forces. If you soon get stuck, cross it out.</source>
        <translation>假设走了某个 L 形，再想想接下来必须怎么走。如果很快就卡住，就划掉它。</translation>
    </message>
    <message>
        <source>Chess knight</source>
        <translation>国际象棋马</translation>
    </message>
    <message>
        <source>To run out of moves is a dead end too.</source>
        <translation>步数用光了，也是死胡同。</translation>
    </message>
    <message>
        <source>Helicopter</source>
        <translation>直升机</translation>
    </message>
    <message>
        <source>Snake</source>
        <translation>小蛇</translation>
    </message>
    <message>
        <source>Ask what would happen without an L, and not only with it.</source>
        <translation>不只想走某个 L 形会怎样，也想想不走会怎样。</translation>
    </message>
    <message>
        <source>Curiosities</source>
        <translation>奇趣</translation>
    </message>
    <message>
        <source>Switches, hexagons and other ways to flip.</source>
        <translation>开关、六边形，还有别的翻法。</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Six neighbours in place of four.</source>
        <translation>邻格从四个变成六个。</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>海龟</translation>
    </message>
    <message>
        <source>A tap flips a hexagon and all that touch it.</source>
        <translation>点击会翻转一个六边形及所有挨着它的格子。</translation>
    </message>
    <message>
        <source>Grapes</source>
        <translation>葡萄</translation>
    </message>
    <message>
        <source>Clownfish</source>
        <translation>小丑鱼</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>足球</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>The lamps cannot be tapped.</source>
        <translation>灯泡不能点击。</translation>
    </message>
    <message>
        <source>Each switch flips its own lamps. Find a lamp that only one switch reaches.</source>
        <translation>每个开关翻转各自的灯泡。找一个只有一个开关能翻到的灯泡。</translation>
    </message>
    <message>
        <source>A dark lamp with one switch left says that you do not need that switch.</source>
        <translation>暗着的灯泡只剩一个开关，就说明不需要那个开关。</translation>
    </message>
    <message>
        <source>Two lamps on nearly the same switches make a pair, wherever they stand.</source>
        <translation>两个灯泡连的开关几乎相同，就能成对，不管它们在哪里。</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>椅子</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>台灯</translation>
    </message>
    <message>
        <source>The switch that would put out the most lamps is not one that you need.</source>
        <translation>能熄灭最多灯泡的那个开关，你并不需要。</translation>
    </message>
    <message>
        <source>The outline is the clue.</source>
        <translation>轮廓就是线索。</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>老鼠</translation>
    </message>
    <message>
        <source>The end of a leg has the fewest taps of all.</source>
        <translation>腿的末端点法最少。</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Sunrise</source>
        <translation>日出</translation>
    </message>
    <message>
        <source>A tap at the border carries on at the opposite side.</source>
        <translation>点击边缘，会一直翻到对面那一边。</translation>
    </message>
    <message>
        <source>Gift</source>
        <translation>礼物</translation>
    </message>
    <message>
        <source>Without corners, only the locks give you a start.</source>
        <translation>没有角了，只能从锁入手。</translation>
    </message>
    <message>
        <source>Bee</source>
        <translation>蜜蜂</translation>
    </message>
    <message>
        <source>This picture has slid over the edge. It is whole again once you have won.</source>
        <translation>这幅图画滑过了边缘。等你赢了，它就会恢复完整。</translation>
    </message>
    <message>
        <source>Windmill</source>
        <translation>风车磨坊</translation>
    </message>
    <message>
        <source>Here a tap flips an X. On a chessboard it would never leave its colour.</source>
        <translation>这里每次点击翻转一个 X 形。放在国际象棋棋盘上，它只会翻到同色的格子。</translation>
    </message>
    <message>
        <source>Palm</source>
        <translation>棕榈树</translation>
    </message>
    <message>
        <source>Die</source>
        <translation>骰子</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Here a tap flips its four neighbours, and leaves its own cell alone.</source>
        <translation>这里每次点击翻转四个邻格，被点的那一格不变。</translation>
    </message>
    <message>
        <source>Each cell goes from dark to one dot, to two, and back.</source>
        <translation>每格从暗变成一个圆点、两个圆点，再变回暗。</translation>
    </message>
    <message>
        <source>First aid</source>
        <translation>急救箱</translation>
    </message>
    <message>
        <source>A tap adds a dot to its cells, and a third dot turns a cell off. Tap the middle twice.</source>
        <translation>点击会给翻到的格子加一个圆点，加到第三个就熄灭。点击中间两次。</translation>
    </message>
    <message>
        <source>Painting</source>
        <translation>油画</translation>
    </message>
    <message>
        <source>A cell with two dots needs one more tap, and a cell with one dot needs two.</source>
        <translation>有两个圆点的格子还要翻一次，有一个圆点的要翻两次。</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Spinning top</source>
        <translation>陀螺</translation>
    </message>
    <message>
        <source>Three taps in one place change nothing.</source>
        <translation>同一处点三次，等于没点。</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>气球</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <translation>红绿灯</translation>
    </message>
    <message>
        <source>Two of these switches turn a lamp back.</source>
        <translation>其中两个开关会让灯泡倒退一步。</translation>
    </message>
    <message>
        <source>Chasing</source>
        <translation>追灯法</translation>
    </message>
    <message>
        <source>A method for any Plus board, for those who like methods.</source>
        <translation>十字棋盘的通用方法，献给爱找方法的你。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>A chase from the top fails here. Begin at the bottom, and chase upwards.</source>
        <translation>这里从上往下追行不通。从底部开始，往上追。</translation>
    </message>
    <message>
        <source>Bottle</source>
        <translation>瓶子</translation>
    </message>
    <message>
        <source>The top taps mirror each other here. That leaves few to try.</source>
        <translation>这里首行的点击左右对称，所以要试的不多。</translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation>高山</translation>
    </message>
    <message>
        <source>Chase from left to right, and the table has four cells in place of seven.</source>
        <translation>从左往右追，表里就只有四格，而不是七格。</translation>
    </message>
    <message>
        <source>Fried egg</source>
        <translation>煎蛋</translation>
    </message>
    <message>
        <source>Cow</source>
        <translation>奶牛</translation>
    </message>
    <message>
        <source>Skull</source>
        <translation>骷髅</translation>
    </message>
    <message>
        <source>Here no quiet pattern helps. All four solutions are equally long.</source>
        <translation>这里静默图案帮不上忙。四种解法一样长。</translation>
    </message>
    <message>
        <source>Learn to play Plus and Trio.</source>
        <translation>学会十字和三格的玩法。</translation>
    </message>
    <message>
        <source>Stuck? H shows where to look. It costs no star, only the crown.</source>
        <translation>卡住了？按 H 看看该注意哪里。不扣星，只是拿不到王冠。</translation>
    </message>
    <message>
        <source>Two moves make six flips, and six cells are lit. So you have no flips to spare: each L must cover three lights.</source>
        <translation>两步共翻转六次，亮格也正好六个，所以没有余量：每个 L 形都必须盖住三盏灯。</translation>
    </message>
    <message>
        <source>Six flips for two lights leave four flips to spare. Spend them: light two more cells, and an L fits.</source>
        <translation>六次翻转对两盏灯，余量是四次。用掉它们：再点亮两个格子，就能放下一个 L 形。</translation>
    </message>
    <message>
        <source>A locked cell flips, but cannot be tapped. A dark cell shrinks when no unused move can flip it any more.</source>
        <translation>锁定的格子会翻转，但不能点击。当没用过的步都翻不到某个暗格时，它就会缩小。</translation>
    </message>
    <message>
        <source>The lights are their own mirror image, and so are the taps that you need.</source>
        <translation>亮灯左右对称，你需要点击的位置也一样。</translation>
    </message>
    <message>
        <source>Cross a tap out in your head. If you then get stuck, you need that tap.</source>
        <translation>在心里划掉一步。如果随后走不通，这一步就是必需的。</translation>
    </message>
    <message>
        <source>Cut the lights into L shapes, and count what is left.</source>
        <translation>把亮灯分成一个个 L 形，再数数还剩多少。</translation>
    </message>
    <message>
        <source>Tight fits</source>
        <translation>严丝合缝</translation>
    </message>
    <message>
        <source>Hardly a flip to spare.</source>
        <translation>几乎没有余量。</translation>
    </message>
    <message>
        <source>Find a light that fits into just one lit L, and start there.</source>
        <translation>找一盏灯：盖住它的全亮 L 形只有一个。从它开始。</translation>
    </message>
    <message>
        <source>One L that you need covers no light at all.</source>
        <translation>你需要的 L 形中，有一个连一盏灯也盖不住。</translation>
    </message>
    <message>
        <source>First cross out each L that wastes too many flips. Then find two cells that only one L can part.</source>
        <translation>先划掉浪费太多余量的 L 形，再找两个只有一个 L 形能把它们分开的格子。</translation>
    </message>
    <message>
        <source>Play two sure moves first. Then find four lights so far apart that no open L covers two. Each move left must cover one.</source>
        <translation>先走两步有把握的。再找四盏相隔甚远的灯，任何可用的 L 形都盖不住其中两盏。剩下的每一步都必须盖住一盏。</translation>
    </message>
    <message>
        <source>The lights are too crowded for now. When you have three moves left, look for three that are far apart.</source>
        <translation>现在灯还太密。等只剩三步时，再找三盏相隔甚远的灯。</translation>
    </message>
    <message>
        <source>The corners have the fewest neighbours, so begin there.</source>
        <translation>角上的邻格最少，就从那里开始。</translation>
    </message>
    <message>
        <source>No lock and no sharp corner gives you a start here. Count instead.</source>
        <translation>这里没有锁，也没有尖角可以入手。那就数一数吧。</translation>
    </message>
    <message>
        <source>The lights are their own mirror image, but your taps will not be. Begin below the lock.</source>
        <translation>亮灯左右对称，你要点击的位置却不对称。从锁的下方开始。</translation>
    </message>
    <message>
        <source>Use up the last chances and the pairs first. Look for three cells only once you are stuck.</source>
        <translation>先用完“最后机会”和“成对”。卡住了再去找三个一组的格子。</translation>
    </message>
    <message>
        <source>Solve &gt; Workshop &gt; Quiet patterns shows the patterns. Find a solution, then add a pattern that shares more than half of its taps with it.</source>
        <translation>“求解 &gt; 工坊 &gt; 静默图案”会显示这些图案。先找出一个解，再叠加一个有一半以上点击与它重合的图案。</translation>
    </message>
</context>
<context>
    <name>Picture</name>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The picture is too large: the limit is %1 MiB.</source>
        <translation>图片过大：上限为 %1 MiB。</translation>
    </message>
    <message>
        <source>This is no picture that Flipwise reads. Save it as PNG or JPEG.</source>
        <translation>这不是 Flipwise 能读取的图片。请另存为 PNG 或 JPEG。</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>图片已损坏。</translation>
    </message>
    <message>
        <source>The picture is too large: the limit is %1 megapixels.</source>
        <translation>图片过大：上限为 %1 百万像素。</translation>
    </message>
    <message>
        <source>The picture is too large: with 16 bits a colour, the limit is %1 megapixels.</source>
        <translation>图片过大：每种颜色 16 位时，上限为 %1 百万像素。</translation>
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
    <message>
        <source>Press these switches, in any order:</source>
        <translation>按下这些开关，顺序不限：</translation>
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
        <source>%1 cannot be started: %2.</source>
        <translation>无法启动 %1：%2。</translation>
    </message>
    <message>
        <source>Solves and makes flip puzzles. Each command has its own --help.

Commands:
  solve     Find the fewest moves for a board, or show a method on it.
  explain   Give the reason for each move of a shortest plan.
  judge     Answer Codeforces problem 1439A2.
  generate  Make a puzzle of a given par, or a logic puzzle.
  scan      Read the board in a screenshot or photo.</source>
        <translation>求解和生成翻灯谜题。每个命令都有自己的 --help。

命令：
  solve     求出棋盘的最少步数，或在棋盘上演示一种方法。
  explain   给出最短方案中每一步的理由。
  judge     解答 Codeforces 1439A2 题。
  generate  生成指定标准步数的谜题，或逻辑谜题。
  scan      识别截图或照片中的棋盘。</translation>
    </message>
    <message>
        <source>solve, explain, judge, generate or scan, and then its own options.</source>
        <translation>solve、explain、judge、generate 或 scan，后接该命令的选项。</translation>
    </message>
    <message>
        <source>A board as text, a screenshot, or a saved game. Without one, the last game resumes.</source>
        <translation>文本形式的棋盘、截图或已保存的对局。不指定则继续上一局。</translation>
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
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>A tap flips a hexagon and all that touch it.</source>
        <translation>点击会翻转一个六边形及所有挨着它的格子。</translation>
    </message>
</context>
<context>
    <name>PuzzleOptions</name>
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
    <message>
        <source>square (the default), or hex for hexagons.</source>
        <translation>square（默认），或 hex（六边形）。</translation>
    </message>
    <message>
        <source>TILES</source>
        <translation>格子形状</translation>
    </message>
    <message>
        <source>plus (the default), trio, switches, or lines for a whole row and column.</source>
        <translation>plus（默认）、trio、switches，或 lines（整行和整列）。</translation>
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
    <message>
        <source>Switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Each switch flips its own set of lamps.</source>
        <translation>每个开关翻转各自的一组灯泡。</translation>
    </message>
    <message>
        <source>hexagons</source>
        <translation>六边形</translation>
    </message>
    <message>
        <source>Press %1</source>
        <extracomment>%1 is the name of a switch.</extracomment>
        <translation>按下 %1</translation>
    </message>
    <message>
        <source>A puzzle has a shape, a list of taps or a list of switches only under the rule for them, and never two of these.</source>
        <translation>形状、点击列表或开关列表只能用于对应的规则，且一道谜题只能有其中一种。</translation>
    </message>
    <message>
        <source>The rule %1 needs square cells, and cannot be played on hexagons.</source>
        <translation>“%1”规则需要方形格子，不能用于六边形。</translation>
    </message>
    <message>
        <source>A puzzle of switches needs from 1 to %1 of them, and this one has %2.</source>
        <translation>开关谜题需要 1 到 %1 个开关，而此谜题有 %2 个。</translation>
    </message>
    <message>
        <source>Each switch needs a name of its own.</source>
        <translation>每个开关都需要一个不同的名称。</translation>
    </message>
    <message>
        <source>One move lists row %1, column %2 twice. To advance it by two, list it once and give it a step.</source>
        <translation>有一种走法把第 %1 行第 %2 列写了两次。要让它前进两个状态，请只写一次并注明步长。</translation>
    </message>
    <message>
        <source>A lock, a tap or a switch names row %1, column %2, where the board has no cell.</source>
        <translation>有锁、点击或开关指向第 %1 行第 %2 列，但棋盘在那里没有格子。</translation>
    </message>
    <message>
        <source>A move flips an L of three cells.</source>
        <translation>一步翻转三格组成的 L 形。</translation>
    </message>
    <message>
        <source>Hexagons</source>
        <translation>六边形</translation>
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
        <source>No cell is lit</source>
        <translation>没有亮格</translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n 种状态</numerusform>
        </translation>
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
        <source>“%1” is missing, or its value has the wrong form.</source>
        <translation>缺少“%1”，或其值的格式不对。</translation>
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
        <source>This is not a complete game of Flip. It may have been cut short: copy it again.</source>
        <translation>这不是一局完整的 Flip 游戏，可能被截断了。请重新复制。</translation>
    </message>
    <message>
        <source>%1 Or give them as --symbols.</source>
        <translation>%1也可以用 --symbols 指定。</translation>
    </message>
    <message>
        <source>%1 To pass over it, give %2.</source>
        <translation>%1要忽略它，请加上 %2。</translation>
    </message>
    <message>
        <source>%1 If it is meant as it stands, give %2.</source>
        <translation>%1如果确实如此，请加上 %2。</translation>
    </message>
    <message>
        <source>%1 Choose with %2.</source>
        <translation>%1请用 %2 来选择。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>Count from 1</source>
        <translation>从 1 数起</translation>
    </message>
    <message>
        <source>Ignore What Is Unknown</source>
        <translation>忽略未知内容</translation>
    </message>
    <message>
        <source>The digits go up to %1 and none is 0, so they may count from 1.</source>
        <translation>数字最大为 %1，且没有 0，所以可能是从 1 数起的。</translation>
    </message>
    <message>
        <source>The digits go from 0 to %1.</source>
        <translation>数字从 0 到 %1。</translation>
    </message>
    <message>
        <source>These numbers are labels if a cell has %1 states, and cells if it has %2.</source>
        <translation>如果格子有 %1 种状态，这些数字就是行列标号；如果有 %2 种，它们就是格子。</translation>
    </message>
    <message>
        <source>“%1” may be a slip, or a further state.</source>
        <translation>“%1”可能是笔误，也可能是另一种状态。</translation>
    </message>
    <message>
        <source>To say which state each symbol stands for, list them from state 0 up in a line such as “symbols=RGB”.</source>
        <translation>要说明每个符号表示哪种状态，请从状态 0 起把它们写成一行，如“symbols=RGB”。</translation>
    </message>
    <message>
        <source>“%1” cannot be the symbols. Each state needs one character of its own, and there are from 2 to %2 states.</source>
        <translation>“%1”不能用作符号表。每种状态需要一个不同的字符，且状态应有 2 到 %2 种。</translation>
    </message>
    <message>
        <source>“%1” is not a cell: this board uses %2.</source>
        <translation>“%1”不是格子：此棋盘使用 %2。</translation>
    </message>
    <message>
        <source>The blank line above this row may part two boards, or lie within one. Remove it, or write “-----” there.</source>
        <translation>此行上方的空行可能分隔两个棋盘，也可能位于一个棋盘内部。请删除它，或在那里写上“-----”。</translation>
    </message>
    <message>
        <source>“%1” has a value that cannot be used. Write it like this: %2</source>
        <translation>“%1”的值无法使用。请这样写：%2</translation>
    </message>
    <message>
        <source>“%1” may change the puzzle, but Flipwise does not know this name.</source>
        <translation>“%1”可能会改变谜题，但 Flipwise 不认识这个名称。</translation>
    </message>
    <message>
        <source>“%1” may belong to a title, or may be a setting. Write “title:” before a title, and a setting like this: %2</source>
        <translation>“%1”可能是标题的一部分，也可能是设定。标题前请写“title:”，设定请这样写：%2</translation>
    </message>
    <message>
        <source>“%1” is stated twice for this board, in different ways.</source>
        <translation>此棋盘的“%1”写了两次，且不一致。</translation>
    </message>
    <message>
        <source>Switches need the line “rule=switches” above the rows. Each has a name that no setting has, and its lamps, with any steps up to %1, as in “A: 1 3 4(-1)”.</source>
        <translation>使用开关时，须在各行上方写一行“rule=switches”。每个开关要有一个不与设定重名的名称，并列出它的灯泡，可附上不超过 %1 的步长，如“A: 1 3 4(-1)”。</translation>
    </message>
    <message>
        <source>There is no lamp %1: they count from 1 to %2.</source>
        <translation>没有 %1 号灯泡：编号从 1 到 %2。</translation>
    </message>
    <message>
        <source>This is not valid JSON: %1.</source>
        <translation>这不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>It is unclear which boards a setting here is for. Write it above all of them.</source>
        <translation>不清楚这里的设定用于哪些棋盘。请把它写在所有棋盘的上方。</translation>
    </message>
    <message>
        <source>Every cell is %1, which may mean lit or dark.</source>
        <translation>每一格都是 %1，它可能表示亮，也可能表示暗。</translation>
    </message>
    <message>
        <source>The cells are %1. Which is the lit one?</source>
        <translation>格子的符号有 %1。哪个表示亮？</translation>
    </message>
</context>
<context>
    <name>ReasonWording</name>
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
        <source>%1 is at %2</source>
        <extracomment>A letter and a position: &quot;A is at 2,3&quot;.</extracomment>
        <translation>%1 在 %2</translation>
    </message>
    <message>
        <source>Cell %1.</source>
        <extracomment>%1 lists where cells are: &quot;A is at 2,3; B is at 2,4&quot;.</extracomment>
        <translation>格子 %1。</translation>
    </message>
    <message>
        <source>Look at the move %1.</source>
        <extracomment>%1 is a move, such as &quot;2,3&quot;, or a list of them.</extracomment>
        <translation>看 %1 这一步。</translation>
    </message>
    <message>
        <source>Look at the moves %1.</source>
        <translation>看 %1 这几步。</translation>
    </message>
    <message>
        <source>Which moves can still flip just one of %1 and %2?</source>
        <translation>还有哪些走法只翻转 %1 和 %2 中的一个？</translation>
    </message>
    <message>
        <source>Most moves flip two of %1, %2 and %3, or none of them. Which move is different?</source>
        <translation>大多数走法要么翻转 %1、%2、%3 中的两个，要么一个也不翻。哪一步与众不同？</translation>
    </message>
    <message>
        <source>Think this move through both ways: played, and crossed out. One way gets stuck.</source>
        <translation>想一想：走这一步会怎样，划掉它又会怎样。其中一种会卡住。</translation>
    </message>
    <message>
        <source>So cross this move out.</source>
        <translation>所以划掉这一步。</translation>
    </message>
    <message>
        <source>So cross them out.</source>
        <translation>所以划掉这几步。</translation>
    </message>
    <message>
        <source>So play this move.</source>
        <translation>所以走这一步。</translation>
    </message>
    <message numerus="yes">
        <source>So play this move %n times.</source>
        <translation>
            <numerusform>所以把这一步走 %n 次。</numerusform>
        </translation>
    </message>
    <message>
        <source>So you would have to play this move.</source>
        <translation>那就只能走这一步。</translation>
    </message>
    <message>
        <source>So this move would be out.</source>
        <translation>那这一步就不能走了。</translation>
    </message>
    <message>
        <source>So these moves would be out.</source>
        <translation>那这几步就不能走了。</translation>
    </message>
    <message>
        <source>Now you are stuck: you have no move left, and the board is not solved.</source>
        <translation>这下卡住了：步数用完了，棋盘还没解开。</translation>
    </message>
    <message>
        <source>You have one move left.</source>
        <translation>你还剩一步。</translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves left.</source>
        <translation>
            <numerusform>你还剩 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 is %n steps from its goal, and only one move can still reach it.</source>
        <translation>
            <numerusform>%1 离目标还差 %n 个状态，而且只剩一种走法能翻到它。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each time, that move takes it %n steps on, and %1 steps go all the way round.</source>
        <translation>
            <numerusform>这一步每走一次，它就前进 %n 个状态，前进 %1 个正好转一圈。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That only works if every move fixes %n cells.</source>
        <translation>
            <numerusform>只有每一步都纠正 %n 格才行。</numerusform>
        </translation>
    </message>
    <message>
        <source>This move does not.</source>
        <translation>这一步做不到。</translation>
    </message>
    <message>
        <source>These moves do not.</source>
        <translation>这几步做不到。</translation>
    </message>
    <message>
        <source>Last chance</source>
        <translation>最后机会</translation>
    </message>
    <message>
        <source>Counting</source>
        <translation>数一数</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>成对</translation>
    </message>
    <message>
        <source>Far apart</source>
        <translation>相隔甚远</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>三个一组</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假如</translation>
    </message>
    <message>
        <source>What if you crossed this move out?</source>
        <translation>假如划掉这一步，会怎样？</translation>
    </message>
    <message>
        <source>What if you played this move?</source>
        <translation>假如走这一步，会怎样？</translation>
    </message>
    <message>
        <source>So the move that we left out is needed. Play it.</source>
        <translation>所以刚才划掉的那一步是需要的。走那一步吧。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <extracomment>The name of a technique, and a step of it.</extracomment>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Which unused moves can flip %1?</source>
        <translation>还没用过的哪几步能翻到 %1？</translation>
    </message>
    <message>
        <source>Which move flips just those?</source>
        <translation>哪一步正好翻转这些格子？</translation>
    </message>
    <message>
        <source>Which moves fix the most of them?</source>
        <translation>哪几步纠正得最多？</translation>
    </message>
    <message numerus="yes">
        <source>You have %n moves left. Can any move flip two of the lettered cells?</source>
        <translation>
            <numerusform>你还剩 %n 步。有哪一步能同时翻到两个带字母的格子吗？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No move flips two of the lettered cells, so each needs its own. That uses up your %n moves.</source>
        <translation>
            <numerusform>没有哪一步能翻到两个带字母的格子，所以每格各需一步。这就用完了你的 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>This move flips none of them.</source>
        <translation>这一步一个也翻不到。</translation>
    </message>
    <message>
        <source>These moves flip none of them.</source>
        <translation>这几步一个也翻不到。</translation>
    </message>
    <message>
        <source>Now you are stuck: %1 has to flip, and no move can flip it any more.</source>
        <translation>现在卡住了：%1 需要翻转，却再也没有哪一步能翻到它。</translation>
    </message>
    <message>
        <source>Now you are stuck: %1 has to flip and %2 does not, but every move flips both or neither.</source>
        <translation>现在卡住了：%1 需要翻转而 %2 不需要，可每一步要么都翻，要么都不翻。</translation>
    </message>
    <message numerus="yes">
        <source>Now you are stuck: each lettered cell needs a move of its own, and you have only %n moves left.</source>
        <translation>
            <numerusform>现在卡住了：每个带字母的格子各需一步，而你只剩 %n 步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now you are stuck: %n cells would have to flip.</source>
        <translation>
            <numerusform>现在卡住了：还有 %n 格需要翻转。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cells have to flip.</source>
        <translation>
            <numerusform>有 %n 格需要翻转。</numerusform>
        </translation>
    </message>
    <message>
        <source>You would have one move left, and no single move fixes them all.</source>
        <translation>你只剩一步，而没有哪一步能把它们全部纠正。</translation>
    </message>
    <message>
        <source>No move covers more than %2 of them, and %1 moves of %2 make only %3.</source>
        <translation>每一步最多盖住其中 %2 格，%1 步每步 %2 格，总共只有 %3 格。</translation>
    </message>
    <message>
        <source>%1 is already as it should be. This is the last move that can flip it, so nothing could flip it back.</source>
        <translation>%1 已经对了。这是最后一步能翻到它的，翻了就再也翻不回来。</translation>
    </message>
    <message>
        <source>%1 has to flip, and only one unused move can flip it.</source>
        <translation>%1 需要翻转，而没用过的步里只有一步能翻到它。</translation>
    </message>
    <message>
        <source>It must flip all of those, and no others.</source>
        <translation>它必须翻转所有这些格子，不能多翻。</translation>
    </message>
    <message>
        <source>No other move covers more than %1 of them, and %2 moves of %1 make only %3.</source>
        <translation>其他每一步最多盖住其中 %1 格，%2 步每步 %1 格，总共只有 %3 格。</translation>
    </message>
    <message numerus="yes">
        <source>After this move, %n cells would have to flip.</source>
        <translation>
            <numerusform>走了这一步，还有 %n 格需要翻转。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After any marked move, at least %n cells would have to flip.</source>
        <translation>
            <numerusform>走了任何标出的一步，至少还有 %n 格需要翻转。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are both as they should be.</source>
        <extracomment>%1 and %2 are letters that name cells.</extracomment>
        <translation>%1 和 %2 都已经对了。</translation>
    </message>
    <message>
        <source>%1 has to flip, but %2 does not.</source>
        <translation>%1 需要翻转，%2 不需要。</translation>
    </message>
    <message>
        <source>%1 and %2 both have to flip.</source>
        <translation>%1 和 %2 都需要翻转。</translation>
    </message>
    <message>
        <source>The other moves flip both or neither, so one would always be left over.</source>
        <translation>其他步要么都翻，要么都不翻，所以总会剩下一格。</translation>
    </message>
    <message>
        <source>This move flips all three.</source>
        <translation>这一步把三格都翻转。</translation>
    </message>
    <message>
        <source>This move flips just one of them.</source>
        <translation>这一步只翻其中一格。</translation>
    </message>
    <message>
        <source>%1, %2 and %3 are all as they should be.</source>
        <extracomment>%1, %2 and %3 are letters that name cells.</extracomment>
        <translation>%1、%2 和 %3 都已经对了。</translation>
    </message>
    <message>
        <source>%1 has to flip, but %2 and %3 do not.</source>
        <translation>%1 需要翻转，%2 和 %3 不需要。</translation>
    </message>
    <message>
        <source>%1 and %2 have to flip, but %3 does not.</source>
        <translation>%1 和 %2 需要翻转，%3 不需要。</translation>
    </message>
    <message>
        <source>%1, %2 and %3 all have to flip.</source>
        <translation>%1、%2 和 %3 都需要翻转。</translation>
    </message>
    <message>
        <source>The other moves flip two at a time, so one would always be left over.</source>
        <translation>其他步每次翻两格，所以总会剩下一格。</translation>
    </message>
    <message>
        <source>A ring marks a move that flips two of the lettered cells.</source>
        <translation>圆环标出的步会翻转两个带字母的格子。</translation>
    </message>
    <message>
        <source>The board shows how that would look.</source>
        <translation>棋盘显示的就是那样的结果。</translation>
    </message>
    <message>
        <source>So the first move was no good. Cross it out.</source>
        <translation>所以第一步行不通，把它划掉。</translation>
    </message>
    <message>
        <source>Which of the moves that flip %1 fixes enough cells?</source>
        <translation>能翻到 %1 的几步里，哪一步纠正的格子够多？</translation>
    </message>
    <message>
        <source>Only one such move flips %1.</source>
        <translation>这样的步里只有一步能翻到 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Some move must flip %1. After any other one, at least %n cells would have to flip.</source>
        <translation>
            <numerusform>总得有一步翻转 %1。换成别的任何一步，至少还有 %n 格需要翻转。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScanCommand</name>
    <message>
        <source>--size takes at most %1 rows and columns here.</source>
        <translation>此处 --size 的行数和列数最多为 %1。</translation>
    </message>
    <message>
        <source>--corners takes X,Y for each of the board&apos;s four corners, clockwise from the top left, not “%1”.</source>
        <translation>--corners 需要棋盘四个角的 X,Y（从左上角起按顺时针顺序），而不是“%1”。</translation>
    </message>
    <message>
        <source>The corners lie outside the picture, which has %1 × %2 pixels.</source>
        <translation>角的位置超出了图片，图片为 %1 × %2 像素。</translation>
    </message>
    <message>
        <source>No board was found. Point it out with --corners and --size.</source>
        <translation>未找到棋盘。请用 --corners 和 --size 指出它。</translation>
    </message>
    <message>
        <source>Prints the board that a screenshot or photo shows, as rows that solve reads.
Cells that look alike get the same digit, from 0 for the dullest.
The exit status is 0 if the reading is sure, 3 if it is not, and 2 without a board.</source>
        <translation>把截图或照片中的棋盘输出为 solve 能读取的各行。
外观相同的格子用同一个数字表示，最暗淡的为 0。
识别有把握时退出状态为 0，没有把握时为 3，未找到棋盘时为 2。</translation>
    </message>
    <message>
        <source>The board&apos;s outer corners in pixels, clockwise from the top left.</source>
        <translation>棋盘四个外角的像素坐标，从左上角起按顺时针顺序。</translation>
    </message>
    <message>
        <source>The board&apos;s rows and columns.</source>
        <translation>棋盘的行数和列数。</translation>
    </message>
    <message>
        <source>The most looks that the cells may have.</source>
        <translation>格子最多有几种外观。</translation>
    </message>
    <message>
        <source>Print the board and its corners as JSON.</source>
        <translation>以 JSON 输出棋盘及其四角。</translation>
    </message>
    <message>
        <source>PICTURE</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>A PNG, JPEG, GIF or BMP file.</source>
        <translation>PNG、JPEG、GIF 或 BMP 文件。</translation>
    </message>
    <message>
        <source>This reading is not sure. Compare it with the picture.</source>
        <translation>识别结果不一定准确。请与图片核对。</translation>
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
    <message>
        <source>The marked moves solve the board, in any order. The next steps show how to find them.</source>
        <translation>标记的这几步能解开棋盘，顺序不限。后面的步骤会说明怎样找到它们。</translation>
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
        <source>%1 takes boards of up to %2 rows and %2 columns.</source>
        <translation>%1最多支持 %2 行、%2 列的棋盘。</translation>
    </message>
    <message>
        <source>%1 is a method for cells with two states.</source>
        <translation>%1只适用于有两种状态的格子。</translation>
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
    <message>
        <source>The green moves solve the board, in any order.</source>
        <translation>绿色的这几步能解开棋盘，顺序不限。</translation>
    </message>
    <message>
        <source>%1 is a method for boards of squares without holes, locks or wrap-around.</source>
        <translation>%1只适用于没有空洞、锁和环绕的方格棋盘。</translation>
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
    <message>
        <source>It is not an ordinary file</source>
        <translation>不是普通文件</translation>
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
        <source>The chase table: find the last row on the left, and tap the top row at the large dots.</source>
        <translation>追灯表：在左侧找到末行，再按大圆点点击首行。</translation>
    </message>
</context>
<context>
    <name>flipwise::Alternatives</name>
    <message>
        <source>Unsolvable</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>Goal: %1</source>
        <translation>目标：%1</translation>
    </message>
    <message>
        <source>Edges do not meet</source>
        <translation>两边不相连</translation>
    </message>
    <message>
        <source>Opposite edges meet</source>
        <translation>相对的两边相连</translation>
    </message>
    <message>
        <source>Move: %1</source>
        <translation>走法：%1</translation>
    </message>
    <message>
        <source>One cell is different</source>
        <translation>有一格不一样</translation>
    </message>
    <message>
        <source>If you copied this board, check its cells.</source>
        <translation>如果是照抄的棋盘，请核对各个格子。</translation>
    </message>
    <message>
        <source>It could be solved if one of these were true:</source>
        <translation>如果是下面某种情况，就有解：</translation>
    </message>
    <message>
        <source>Changing any one of the bright cells would do. Which one differs in your puzzle?</source>
        <translation>改动任意一个突出显示的格子就有解。你的谜题里哪一格不一样？</translation>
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
    <message>
        <source>Switches</source>
        <translation>开关</translation>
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
    <message>
        <source>Switches and lamps</source>
        <translation>开关和灯泡</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>Your links</source>
        <translation>你的连线</translation>
    </message>
    <message>
        <source>Your shape</source>
        <translation>你的形状</translation>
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
        <source>Why?</source>
        <translation>为什么？</translation>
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
        <source>The board is at its goal. Paint some cells, and the answer appears here.</source>
        <translation>棋盘已达成目标。画上几个格子，答案就会显示在这里。</translation>
    </message>
    <message>
        <source>Solve your own</source>
        <translation>求解你的棋盘</translation>
    </message>
    <message>
        <source>Tick the lamps that each switch changes, or paste a block of digits.</source>
        <translation>勾选每个开关会改变的灯泡，或粘贴一组数字。</translation>
    </message>
    <message>
        <source>Type how far each switch advances each lamp, or paste a block of digits.</source>
        <translation>输入每个开关让每个灯泡前进几个状态，或粘贴一组数字。</translation>
    </message>
    <message>
        <source>Draw a puzzle, or paste its text or a screenshot.</source>
        <translation>画一道谜题，或粘贴它的文本或截图。</translation>
    </message>
    <message>
        <source>A digit is too high</source>
        <translation>有个数字太大</translation>
    </message>
    <message>
        <source>You typed %1 at %2, but the states go from 0 to %3. Raise States, or type that cell again.</source>
        <translation>你在 %2 输入了 %1，但状态只有 0 到 %3。请调高“状态数”，或重新输入那一格。</translation>
    </message>
    <message>
        <source>Fill in the table, and the answer appears here.</source>
        <translation>填好表格，答案就会显示在这里。</translation>
    </message>
</context>
<context>
    <name>flipwise::FileCommands</name>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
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
    <message>
        <source>Boards, games and pictures</source>
        <translation>棋盘、存档和图片</translation>
    </message>
    <message>
        <source>The pasted game</source>
        <translation>粘贴的游戏</translation>
    </message>
</context>
<context>
    <name>flipwise::GalleryPage</name>
    <message>
        <source>Gallery</source>
        <translation>画廊</translation>
    </message>
    <message>
        <source>Each level that you win adds its picture.</source>
        <translation>每过一关，就能收藏它的图画。</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n pictures</source>
        <translation>
            <numerusform>%1 / %n 幅图画</numerusform>
        </translation>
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
        <source>Crosses and hints</source>
        <translation>叉号与提示</translation>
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
        <source>Make the board match its goal in as few moves as you can. A cell that differs from the goal is called wrong. The order of your moves never matters. The fewest moves that solve a board are its par, which earns three stars, and without help a crown.</source>
        <translation>用尽量少的步数，让棋盘变得和目标一样。与目标不同的格子叫作“不对”的格子。各步的顺序无关紧要。解开棋盘的最少步数叫作标准步数，达到它可得三颗星，不靠帮助还能赢得王冠。</translation>
    </message>
    <message>
        <source>A hint is one deduction. Press H to see where to look, H again for the reason, and Enter to do what follows from it. M shows a good move without a reason. Help costs no star.</source>
        <translation>一条提示就是一次推理。按 H 看该注意哪里，再按 H 看理由，按回车键照着做。按 M 直接看一步好棋，不讲理由。使用帮助不扣星。</translation>
    </message>
    <message>
        <source>Your moves leave a mark on the board. When you are sure that you do not need a move, cross it out with a right click or X. A cell that no unused move can flip any more shrinks.</source>
        <translation>你走过的步会在棋盘上留下标记。确定不需要某一步时，用右键或 X 划掉它。再也没有未用的步能翻到的格子会缩小。</translation>
    </message>
</context>
<context>
    <name>flipwise::HintView</name>
    <message>
        <source>Show a Good &amp;Move</source>
        <translation>看一步好棋(&amp;M)</translation>
    </message>
    <message>
        <source>Why Those Crosses?</source>
        <translation>为什么画这些叉号？</translation>
    </message>
    <message>
        <source>Undo the Moves That Cost Par</source>
        <translation>撤销错失标准步数的那几步</translation>
    </message>
    <message>
        <source>Put the Hint Away</source>
        <translation>收起提示</translation>
    </message>
    <message>
        <source>Do What a Hint Says</source>
        <translation>照提示做</translation>
    </message>
    <message>
        <source>No answer yet</source>
        <translation>还没有答案</translation>
    </message>
    <message>
        <source>The search has ended without a plan.</source>
        <translation>搜索已结束，没有找到方案。</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>H: %1</source>
        <extracomment>%1 names a button, such as &quot;Why?&quot; or &quot;Play It&quot;.</extracomment>
        <translation>H：%1</translation>
    </message>
    <message>
        <source>Enter: %1</source>
        <translation>回车键：%1</translation>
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
    <message>
        <source>Paths</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>%1 (optional)</source>
        <translation>%1（选玩）</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>第 %1 关</translation>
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
        <source>Anywhere</source>
        <translation>任何界面</translation>
    </message>
    <message>
        <source>Type cells, in Solve your own</source>
        <translation>输入格子（求解你的棋盘）</translation>
    </message>
    <message>
        <source>Paint, in Solve your own, with any arrow</source>
        <translation>配合任意方向键涂画（求解你的棋盘）</translation>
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
    <message>
        <source>Lesson finished</source>
        <translation>课程已完成</translation>
    </message>
    <message>
        <source>A right click, or X, crosses a move out.</source>
        <translation>右键或 X 可以划掉一步。</translation>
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
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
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
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Fit the board</source>
        <translation>显示整个棋盘</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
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
        <source>%1 %2</source>
        <extracomment>A month and its year, in the format of QLocale::toString(). The calendar&apos;s heading. %1 is the month, and %2 the year.</extracomment>
        <translation>%2年%1</translation>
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
        <source>Par</source>
        <translation>标准步数</translation>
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
        <source>On so small a board, no move can spoil this goal. Try a larger one.</source>
        <translation>棋盘太小，任何一步都不会破坏这个目标。请换大一些的棋盘。</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>更多(&amp;M)</translation>
    </message>
    <message>
        <source>Play a &amp;Scramble</source>
        <translation>玩随机棋盘(&amp;S)</translation>
    </message>
    <message>
        <source>A random board of this par, which may take guesses.</source>
        <translation>具有此标准步数的随机棋盘，可能需要猜。</translation>
    </message>
    <message>
        <source>Each of these can be reasoned out without a guess.</source>
        <translation>这些都能靠推理解开，不用猜。</translation>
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
    <name>flipwise::PathPage</name>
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
        <source>Level %1</source>
        <translation>第 %1 关</translation>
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
    <name>flipwise::PictureScreen</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Look %1</source>
        <translation>外观 %1</translation>
    </message>
    <message>
        <source>Any, but All Alike</source>
        <translation>哪种都行，一样就好</translation>
    </message>
    <message>
        <source>Move the next corner with the arrow keys</source>
        <translation>用方向键移动下一个角</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Check Grid</source>
        <translation>核对网格</translation>
    </message>
    <message>
        <source>Tick the move off</source>
        <translation>给这一步打勾</translation>
    </message>
    <message>
        <source>Take the tick back</source>
        <translation>取消打勾</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>外观数</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Wrap</source>
        <extracomment>Opposite edges meet. Keep it short.</extracomment>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>未能打开 %1。%2</translation>
    </message>
    <message>
        <source>Solve your own</source>
        <translation>求解你的棋盘</translation>
    </message>
    <message>
        <source>What does a move turn look %1 into?</source>
        <translation>走一步会把外观 %1 变成哪种？</translation>
    </message>
    <message>
        <source>How must all cells look in the end?</source>
        <translation>所有格子最后要变成什么样？</translation>
    </message>
    <message>
        <source>No board found</source>
        <translation>未找到棋盘</translation>
    </message>
    <message>
        <source>Drag the four corners to those of the board, and set its size.</source>
        <translation>把四个角拖到棋盘的四角，再设定尺寸。</translation>
    </message>
    <message>
        <source>Please check the grid</source>
        <translation>请核对网格</translation>
    </message>
    <message>
        <source>Drag the corners to those of the board, and click any cell whose number is wrong.</source>
        <translation>把四个角拖到棋盘的四角，再点击数字有误的格子。</translation>
    </message>
    <message>
        <source>Board found</source>
        <translation>已找到棋盘</translation>
    </message>
    <message>
        <source>Cells that look alike have the same number. Click one to change it.</source>
        <translation>外观相同的格子数字也相同。点击格子可以修改。</translation>
    </message>
    <message>
        <source>Nothing to do</source>
        <translation>不用走了</translation>
    </message>
    <message>
        <source>All cells look that way already.</source>
        <translation>所有格子已经是那样了。</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n moves</source>
        <translation>
            <numerusform>%n 步可解</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the marked moves in your game, in any order.</source>
        <translation>在你的游戏里走标记的这几步，顺序不限。</translation>
    </message>
    <message>
        <source>Proved shortest</source>
        <translation>已证明最短</translation>
    </message>
    <message>
        <source>All done</source>
        <translation>全部完成</translation>
    </message>
    <message>
        <source>%1 of %2 ticked off</source>
        <translation>已打勾 %1 / %2</translation>
    </message>
</context>
<context>
    <name>flipwise::PictureView</name>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>左上角</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>右上角</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>右下角</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>左下角</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>%1: no cell</source>
        <translation>%1：没有格子</translation>
    </message>
    <message>
        <source>%1: look %2</source>
        <translation>%1：外观 %2</translation>
    </message>
</context>
<context>
    <name>flipwise::PlayPanel</name>
    <message>
        <source>This board is already at its goal.</source>
        <translation>此棋盘已达成目标。</translation>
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
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>The moves left to par could flip this many more cells than are wrong.</source>
        <translation>余量：标准步数内剩下的几步能翻转的格数，比不对的格数多出多少。</translation>
    </message>
    <message>
        <source>Cross out a move that you do not need with a right click or X.</source>
        <translation>用右键或 X 键划掉不需要的走法。</translation>
    </message>
    <message numerus="yes">
        <source>%n moves left</source>
        <translation>
            <numerusform>还剩 %n 步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n too many</source>
        <comment>cells</comment>
        <translation>
            <numerusform>超出 %n 格</numerusform>
        </translation>
    </message>
    <message>
        <source>You found: %1</source>
        <translation>你发现了：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n to flip</source>
        <comment>cells</comment>
        <translation>
            <numerusform>%n 格待翻</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n flips to spare</source>
        <translation>
            <numerusform>余量 %n 格</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::PlayScreen</name>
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
        <source>Next Board</source>
        <translation>下一个棋盘</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
    <message>
        <source>What Would Solve It?</source>
        <translation>怎样才有解？</translation>
    </message>
    <message>
        <source>That is a lamp. Only the switches change it.</source>
        <translation>这是灯泡，只有开关能改变它。</translation>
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
    <message>
        <source>Lamps</source>
        <translation>灯泡</translation>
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
    <name>flipwise::RecordBook</name>
    <message>
        <source>Your records could not be saved: %1.</source>
        <translation>无法保存你的纪录：%1。</translation>
    </message>
    <message>
        <source>Those records have been added to yours</source>
        <translation>那些纪录已并入你的纪录</translation>
    </message>
    <message>
        <source>Your records hold all of that already</source>
        <translation>你的纪录中已有全部这些内容</translation>
    </message>
</context>
<context>
    <name>flipwise::RecordsPage</name>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星数</translation>
    </message>
    <message>
        <source>Levels solved</source>
        <translation>已解关卡</translation>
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
    <message>
        <source>Three stars are for par, two for coming close, and one for any other win. A crown is for par without help.</source>
        <translation>达到标准步数得三颗星，接近得两颗，其他获胜得一颗。不靠帮助达到标准步数可得王冠。</translation>
    </message>
    <message>
        <source>Crowns</source>
        <translation>王冠</translation>
    </message>
    <message>
        <source>Techniques</source>
        <translation>技巧</translation>
    </message>
    <message>
        <source>Win a puzzle that needs a technique, without help, and you have mastered it.</source>
        <translation>不靠帮助解开一道需要某种技巧的谜题，就算掌握了它。</translation>
    </message>
    <message>
        <source>Mastered</source>
        <translation>已掌握</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Best times</source>
        <translation>最佳用时</translation>
    </message>
    <message>
        <source>Levels of earlier versions</source>
        <translation>旧版关卡</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>每日连胜</translation>
    </message>
    <message>
        <source>Dailies and new games, without help</source>
        <translation>每日谜题和新游戏，无帮助</translation>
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
    <message numerus="yes">
        <source>%n stars and a crown</source>
        <translation>
            <numerusform>%n 颗星和一顶王冠</numerusform>
        </translation>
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
    <message>
        <source>And Then?</source>
        <translation>然后呢？</translation>
    </message>
    <message numerus="yes">
        <source>You ended %n moves over par.</source>
        <translation>
            <numerusform>你比标准步数多走了 %n 步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The green mark shows a better move (%1).</source>
        <translation>绿色标记是更好的一步（%1）。</translation>
    </message>
</context>
<context>
    <name>flipwise::Routes</name>
    <message>
        <source>board</source>
        <translation>棋盘</translation>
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
        <source>Size</source>
        <translation>尺寸</translation>
    </message>
    <message>
        <source>States</source>
        <translation>状态数</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>边缘</translation>
    </message>
    <message numerus="yes">
        <source>%n states</source>
        <translation>
            <numerusform>%n 种状态</numerusform>
        </translation>
    </message>
    <message>
        <source>No wrap</source>
        <translation>不环绕</translation>
    </message>
    <message>
        <source>Wrap</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Read as:</source>
        <translation>识别为：</translation>
    </message>
</context>
<context>
    <name>flipwise::SaveCommands</name>
    <message>
        <source>Board copied</source>
        <translation>已复制棋盘</translation>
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
    <name>flipwise::Screen</name>
    <message>
        <source>Back</source>
        <translation>返回</translation>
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
        <source>Your earlier drawing is now among the unfinished games</source>
        <translation>你之前画的棋盘已放入未完成的游戏</translation>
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
    <message>
        <source>Play &amp;sounds</source>
        <translation>播放声音(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Warn of wasted moves</source>
        <translation>走出废棋时提醒(&amp;W)</translation>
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
        <source>Steps copied</source>
        <translation>已复制步骤</translation>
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
    <message>
        <source>Copy Steps</source>
        <translation>复制步骤</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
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
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>画廊</translation>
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
    <name>flipwise::SwitchTable</name>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Switches and lamps</source>
        <translation>开关和灯泡</translation>
    </message>
    <message numerus="yes">
        <source>%1 does not fit a puzzle of %n states. Raise States first.</source>
        <translation>
            <numerusform>%1 不适用于有 %n 种状态的谜题。请先调高“状态数”。</numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted block does not fit into the table.</source>
        <translation>粘贴的内容在表格中放不下。</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 of the pasted block needs %2 numbers that fit a puzzle of %n states.</source>
        <translation>
            <numerusform>粘贴内容的第 %1 行需要 %2 个数字，且须适用于有 %n 种状态的谜题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of the switch:</source>
        <translation>开关名称：</translation>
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
    <message>
        <source>Crown</source>
        <translation>王冠</translation>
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
<context>
    <name>flipwise::WorkshopPage</name>
    <message>
        <source>Workshop</source>
        <translation>工坊</translation>
    </message>
    <message>
        <source>Other methods</source>
        <translation>其他方法</translation>
    </message>
    <message>
        <source>Watch A*, breadth-first search or Rounds solve this board.</source>
        <translation>看 A*、广度优先搜索或轮次法怎样解开这个棋盘。</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation>比较方法</translation>
    </message>
    <message>
        <source>Their moves and their time, side by side.</source>
        <translation>并排比较它们的步数和用时。</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>静默图案</translation>
    </message>
    <message>
        <source>Moves that together change nothing, and all solutions.</source>
        <translation>合起来不改变棋盘的走法，以及所有解法。</translation>
    </message>
    <message>
        <source>Export the board</source>
        <translation>导出棋盘</translation>
    </message>
    <message>
        <source>Save it as a picture.</source>
        <translation>把它保存为图片。</translation>
    </message>
    <message>
        <source>Export the solution</source>
        <translation>导出解法</translation>
    </message>
    <message>
        <source>Save a page with a picture of each step.</source>
        <translation>保存为一页，每个步骤配一张图。</translation>
    </message>
</context>
</TS>
