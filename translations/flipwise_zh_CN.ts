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
</context>
<context>
    <name>CellAccessible</name>
    <message>
        <source>Row %1, column %2, lit</source>
        <translation>第 %1 行，第 %2 列，亮</translation>
    </message>
    <message>
        <source>Row %1, column %2, dark</source>
        <translation>第 %1 行，第 %2 列，暗</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>arms down and right</source>
        <translation>两臂朝下和朝右</translation>
    </message>
    <message>
        <source>arms down and left</source>
        <translation>两臂朝下和朝左</translation>
    </message>
    <message>
        <source>arms up and left</source>
        <translation>两臂朝上和朝左</translation>
    </message>
    <message>
        <source>arms up and right</source>
        <translation>两臂朝上和朝右</translation>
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
        <source>Choose a Level</source>
        <translation>选择关卡</translation>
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
</context>
<context>
    <name>GenerateCommand</name>
    <message>
        <source>Prints a puzzle whose par, the fewest moves that solve it, is proved.</source>
        <translation>输出一道谜题，其标准步数（解开它的最少步数）已经过证明。</translation>
    </message>
    <message>
        <source>plus (the default) or trio.</source>
        <translation>plus（默认）或 trio。</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>规则</translation>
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
        <source>on (all lit) or off (all dark). By default on for plus and off for trio.</source>
        <translation>on（全亮）或 off（全暗）。plus 默认为 on，trio 默认为 off。</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>目标</translation>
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
        <source>No %1 puzzle of size %2 has par %3. On this size, par is from 1 to at most %4.</source>
        <extracomment>%1 is the rule, and %2 the size.</extracomment>
        <translation>%2 的%1谜题的标准步数不可能是 %3：它至少为 1，且不会超过 %4。</translation>
    </message>
    <message>
        <source>No %1 puzzle of size %2 with par %3 was found. Try again, or try a lower par.</source>
        <translation>没有找到尺寸为 %2、标准步数为 %3 的%1谜题。请重试，或降低标准步数。</translation>
    </message>
    <message>
        <source>Proving par %3 takes too long on a %1 board of size %2. Try another size, or a scramble with no set par.</source>
        <translation>在 %2 的%1棋盘上证明标准步数为 %3 耗时过长。请换一个尺寸，或使用不设标准步数的随机棋盘。</translation>
    </message>
    <message>
        <source>The search for a %1 puzzle of size %2 with par %3 was stopped.</source>
        <translation>已停止寻找标准步数为 %3 的 %2 %1谜题。</translation>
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
        <source>Stuck? Press H for a hint.</source>
        <translation>卡住了？按 H 获取提示。</translation>
    </message>
    <message>
        <source>Garland</source>
        <translation>彩灯</translation>
    </message>
    <message>
        <source>This time, turn them all off. Each level says which goal it has.</source>
        <translation>这次要把它们全部熄灭。每一关都会注明目标。</translation>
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
        <source>Tower</source>
        <translation>高塔</translation>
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
        <source>Wreath</source>
        <translation>花环</translation>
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
        <source>Here a chase alone leaves the last row wrong. Find the taps in the top row first.</source>
        <translation>这里只靠追灯，末行会不对。先找出首行该点哪些格子。</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>To watch it done, press S and choose Chase.</source>
        <translation>想看演示，请按 S 并选择“追灯法”。</translation>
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
        <source>A move flips an L of three cells. Tap its elbow, the top left cell, to turn them all off.</source>
        <translation>每步翻转一个由三格组成的 L 形。点击它的拐点，即左上方的格子，把它们全部熄灭。</translation>
    </message>
    <message>
        <source>Quarters</source>
        <translation>四个角</translation>
    </message>
    <message>
        <source>The quarter of the elbow that you tap picks the square: aim between the two arms.</source>
        <translation>点在拐点的哪个角，就选中哪个方块：瞄准两臂之间。</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>砖块</translation>
    </message>
    <message>
        <source>Two Ls fit together. A slip costs nothing: just undo. H gives a hint, but costs stars.</source>
        <translation>两个 L 可以拼在一起。走错了没关系，撤销即可。按 H 可获得提示，但会扣星。</translation>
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
        <source>This time, light them all. Each level says which goal it has.</source>
        <translation>这次要把它们全部点亮。每一关都会注明目标。</translation>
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
        <source>Dice</source>
        <translation>骰子</translation>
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
        <translation>标准步数为 8，即共翻转 24 格次，而亮格有 20 个。所以只有 4 格次可用于重叠。</translation>
    </message>
    <message>
        <source>Mushroom</source>
        <translation>蘑菇</translation>
    </message>
    <message>
        <source>An even number of lit cells always takes an even number of moves.</source>
        <translation>亮格数为偶数时，所需步数也总是偶数。</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>船锚</translation>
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
        <source>Castle</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Labyrinth</source>
        <translation>迷宫</translation>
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
</context>
<context>
    <name>Program</name>
    <message>
        <source>“%1” is not a command. Choose from: %2.</source>
        <translation>“%1”不是命令。可选命令：%2。</translation>
    </message>
    <message>
        <source>Solves and makes flip puzzles. Each command has its own --help.

Commands:
  solve     Find the fewest moves for a board, or explain a method on it.
  judge     Answer Codeforces problem 1439A2.
  generate  Make a puzzle of a given par.</source>
        <translation>求解和生成翻转谜题。每个命令都有自己的 --help。

命令：
  solve     求出棋盘的最少步数，或用它讲解一种方法。
  judge     解答 Codeforces 1439A2 题。
  generate  生成指定标准步数的谜题。</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>solve, judge or generate, and then its own options.</source>
        <translation>solve、judge 或 generate，后接该命令的选项。</translation>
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
        <source>Tap row %1, column %2, lower right</source>
        <translation>点击第 %1 行第 %2 列的右下角</translation>
    </message>
    <message>
        <source>Tap row %1, column %2, lower left</source>
        <translation>点击第 %1 行第 %2 列的左下角</translation>
    </message>
    <message>
        <source>Tap row %1, column %2, upper right</source>
        <translation>点击第 %1 行第 %2 列的右上角</translation>
    </message>
    <message>
        <source>Tap row %1, column %2, upper left</source>
        <translation>点击第 %1 行第 %2 列的左上角</translation>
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
        <source>Every tap flips an even number of the marked cells, so the count of wrong ones among them stays odd. It is %1 now, and can never reach 0.</source>
        <translation>每次点击都会翻转偶数个标记的格子，所以其中不对的格子始终是奇数个。现在是 %1 个，永远不会变成 0。</translation>
    </message>
    <message>
        <source>%1 needs a board of at least %2, and this one is %3.</source>
        <translation>%1规则需要至少 %2 的棋盘，而此棋盘为 %3。</translation>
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
        <source>This looks like %n boards. Give one at a time.</source>
        <translation>
            <numerusform>这看起来是 %n 个棋盘。请每次只提供一个。</numerusform>
        </translation>
    </message>
    <message>
        <source>This character cannot be read. Save the text as UTF-8.</source>
        <translation>无法读取此字符。请将文本保存为 UTF-8。</translation>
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
    <message numerus="yes">
        <source>This may be one row or %n rows. Put each row on its own line, or “/” between rows.</source>
        <translation>
            <numerusform>这可能是一行，也可能是 %n 行。请将各行分行书写，或用“/”隔开。</numerusform>
        </translation>
    </message>
    <message>
        <source>The size line says %1, but the board is %2 (rows × columns).</source>
        <translation>尺寸行写的是 %1，但棋盘为 %2（行 × 列）。</translation>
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
        <source>“%1” is not a rule. The rules are “plus” and “trio”.</source>
        <translation>“%1”不是规则。规则为“plus”和“trio”。</translation>
    </message>
    <message>
        <source>“%1” is not a goal. The goals are “on” and “off”.</source>
        <translation>“%1”不是目标。目标为“on”和“off”。</translation>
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
        <source>This Flip game ID was cut short or mistyped. Copy it again.</source>
        <translation>此 Flip 游戏 ID 不完整或有误。请重新复制。</translation>
    </message>
    <message>
        <source>The moves of this Flip game have other shapes than the plus. In Flip, choose a game of type “Crosses”.</source>
        <translation>这局 Flip 游戏的翻转形状不是十字。请在 Flip 中选择“Crosses”类型的游戏。</translation>
    </message>
    <message>
        <source>This is a random seed of Flip, which holds no board. Copy the game ID instead.</source>
        <translation>这是 Flip 的随机种子，其中不含棋盘。请改为复制游戏 ID。</translation>
    </message>
    <message>
        <source>“%3” is not a number from %1 to %2.</source>
        <translation>“%3”不是 %1 到 %2 之间的数。</translation>
    </message>
    <message numerus="yes">
        <source>The tables are too large: the limit is %n cells in all.</source>
        <translation>
            <numerusform>表格过大：总共最多 %n 格。</numerusform>
        </translation>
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
</context>
<context>
    <name>SolveCommand</name>
    <message>
        <source>Finds the fewest moves that solve a board, or shows why there are none.</source>
        <translation>求出解开棋盘的最少步数，或说明为何无解。</translation>
    </message>
    <message>
        <source>plus or trio. By default what the file says, or else plus.</source>
        <translation>plus 或 trio。默认以文件为准，文件未指定则为 plus。</translation>
    </message>
    <message>
        <source>RULE</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>on (all lit) or off (all dark). By default what the file says, or else on for plus and off for trio.</source>
        <translation>on（全亮）或 off（全暗）。默认以文件为准；文件未指定时，plus 为 on，trio 为 off。</translation>
    </message>
    <message>
        <source>GOAL</source>
        <translation>目标</translation>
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
        <source>optimal (the default), or one that is explained step by step: chase, sweep, rounds, astar or bfs.</source>
        <translation>optimal（默认），或一种逐步讲解的方法：chase、sweep、rounds、astar 或 bfs。</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>When to stop searching: 10 by default, or none for no limit.</source>
        <translation>何时停止搜索：默认为 10，none 表示不限时。</translation>
    </message>
    <message>
        <source>SECONDS</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Print one line of JSON.</source>
        <translation>输出一行 JSON。</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>A board as text, or - for standard input.</source>
        <translation>文本形式的棋盘，或用 - 表示标准输入。</translation>
    </message>
    <message>
        <source>%1 Give --lit &apos;%2&apos; for lit, or --lit &apos;&apos; for dark.</source>
        <translation>%1用 --lit &apos;%2&apos; 表示亮，或用 --lit &apos;&apos; 表示暗。</translation>
    </message>
    <message>
        <source>%1 Choose with --lit &apos;%2&apos; or --lit &apos;%3&apos;.</source>
        <translation>%1请用 --lit &apos;%2&apos; 或 --lit &apos;%3&apos; 来选择。</translation>
    </message>
</context>
<context>
    <name>StepCaption</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message numerus="yes">
        <source>This lights %n cells.</source>
        <translation>
            <numerusform>这一步点亮 %n 格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This turns off %n cells.</source>
        <translation>
            <numerusform>这一步熄灭 %n 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is spoiled.</source>
        <translation>不会弄乱任何格子。</translation>
    </message>
    <message numerus="yes">
        <source>The %n marked cells go dark, until a later step.</source>
        <translation>
            <numerusform>标记的 %n 格会暂时变暗，留待后面的步骤处理。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %n marked cells light up, until a later step.</source>
        <translation>
            <numerusform>标记的 %n 格会暂时变亮，留待后面的步骤处理。</numerusform>
        </translation>
    </message>
    <message>
        <source>This only prepares the way.</source>
        <translation>这一步只是做铺垫。</translation>
    </message>
    <message>
        <source>Tap just below the dark cell, in either upper quarter.</source>
        <translation>点击暗格正下方那一格的左上角或右上角。</translation>
    </message>
    <message>
        <source>Tap just below the lit cell, in either upper quarter.</source>
        <translation>点击亮格正下方那一格的左上角或右上角。</translation>
    </message>
    <message>
        <source>Again tap just below each dark cell, row by row. This time the last row ends up lit too.</source>
        <translation>再次逐行点击每个暗格正下方的格子。这次末行也会全亮。</translation>
    </message>
    <message>
        <source>Again tap just below each lit cell, row by row. This time the last row ends up dark too.</source>
        <translation>再次逐行点击每个亮格正下方的格子。这次末行也会全暗。</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each dark cell to light it.</source>
        <translation>从上往下逐行进行，点击每个暗格正下方的格子，把暗格点亮。</translation>
    </message>
    <message>
        <source>Go row by row from the top, and tap just below each lit cell to turn it off.</source>
        <translation>从上往下逐行进行，点击每个亮格正下方的格子，把亮格熄灭。</translation>
    </message>
    <message>
        <source>The last row came out right, so you are done. When it doesn&apos;t, look it up in the table, tap the top cells given there, and chase down again.</source>
        <translation>末行正好对了，大功告成。如果末行不对，就查表，点击表中给出的首行格子，再向下追灯一遍。</translation>
    </message>
    <message>
        <source>Only the last row has dark cells now. Pick every line of the table whose first dark cell is dark here too.</source>
        <translation>现在只有末行还有暗格。查看表中每一项的第一个暗格：若它在这里也是暗的，就选出该项。</translation>
    </message>
    <message>
        <source>Only the last row has lit cells now. Pick every line of the table whose first lit cell is lit here too.</source>
        <translation>现在只有末行还有亮格。查看表中每一项的第一个亮格：若它在这里也是亮的，就选出该项。</translation>
    </message>
    <message>
        <source>Only the last row has dark cells now. Find the line of the table with the same dark cells.</source>
        <translation>现在只有末行还有暗格。在表中找出暗格与之相同的那一项。</translation>
    </message>
    <message>
        <source>Only the last row has lit cells now. Find the line of the table with the same lit cells.</source>
        <translation>现在只有末行还有亮格。在表中找出亮格与之相同的那一项。</translation>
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
        <source>Finish the rows from the top, until two remain. For each dark cell, tap just below it, in either upper quarter.</source>
        <translation>从上往下逐行完成，直到只剩两行。对每个暗格，点击它正下方那一格的左上角或右上角。</translation>
    </message>
    <message>
        <source>Finish the rows from the top, until two remain. For each lit cell, tap just below it, in either upper quarter.</source>
        <translation>从上往下逐行完成，直到只剩两行。对每个亮格，点击它正下方那一格的左上角或右上角。</translation>
    </message>
    <message>
        <source>A shortcut for two dark cells side by side: tap the left one in its lower right quarter.</source>
        <translation>两个暗格左右相邻时有捷径：点击左边那一格的右下角。</translation>
    </message>
    <message>
        <source>A shortcut for two lit cells side by side: tap the left one in its lower right quarter.</source>
        <translation>两个亮格左右相邻时有捷径：点击左边那一格的右下角。</translation>
    </message>
    <message>
        <source>In the last two rows, finish the columns from the left, until two remain.</source>
        <translation>在最后两行中，从左往右逐列完成，直到只剩两列。</translation>
    </message>
    <message>
        <source>For a dark cell, tap its right neighbour: lower left in the upper row, upper left in the lower row.</source>
        <translation>对于暗格，点击它右边的那一格：在上一行点左下角，在下一行点左上角。</translation>
    </message>
    <message>
        <source>For a lit cell, tap its right neighbour: lower left in the upper row, upper left in the lower row.</source>
        <translation>对于亮格，点击它右边的那一格：在上一行点左下角，在下一行点左上角。</translation>
    </message>
    <message>
        <source>A shortcut for two dark cells in one column: tap the upper one in its lower right quarter.</source>
        <translation>同一列有两个暗格时有捷径：点击上面那一格的右下角。</translation>
    </message>
    <message>
        <source>A shortcut for two lit cells in one column: tap the upper one in its lower right quarter.</source>
        <translation>同一列有两个亮格时有捷径：点击上面那一格的右下角。</translation>
    </message>
    <message>
        <source>Flip three of its cells until all are lit: leave out a lit cell when 1 or 3 are dark, and a dark one when 2 or 4 are.</source>
        <translation>每次翻转其中三格，直到全亮：有 1 或 3 个暗格时，留一个亮格不翻；有 2 或 4 个暗格时，留一个暗格不翻。</translation>
    </message>
    <message>
        <source>Flip three of its cells until all are dark: leave out a dark cell when 1 or 3 are lit, and a lit one when 2 or 4 are.</source>
        <translation>每次翻转其中三格，直到全暗：有 1 或 3 个亮格时，留一个暗格不翻；有 2 或 4 个亮格时，留一个亮格不翻。</translation>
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
        <source>With %1 dark, leave out any lit cell.</source>
        <translation>有 %1 个暗格，留一个亮格不翻。</translation>
    </message>
    <message>
        <source>With %1 lit, leave out any dark cell.</source>
        <translation>有 %1 个亮格，留一个暗格不翻。</translation>
    </message>
    <message>
        <source>With %1 dark, leave out any dark cell.</source>
        <translation>有 %1 个暗格，留一个暗格不翻。</translation>
    </message>
    <message>
        <source>With %1 lit, leave out any lit cell.</source>
        <translation>有 %1 个亮格，留一个亮格不翻。</translation>
    </message>
    <message>
        <source>Tap the cell diagonally opposite that one, in its quarter at the square&apos;s centre.</source>
        <translation>点击它斜对面的那一格，点在靠近方块中心的那个角。</translation>
    </message>
    <message numerus="yes">
        <source>Note the %n dark cells.</source>
        <translation>
            <numerusform>记下这 %n 个暗格。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Note the %n lit cells.</source>
        <translation>
            <numerusform>记下这 %n 个亮格。</numerusform>
        </translation>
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
        <source>This cell was dark when the round began, so tap it.</source>
        <translation>这一格在本轮开始时是暗的，所以点击它。</translation>
    </message>
    <message>
        <source>This cell was lit when the round began, so tap it.</source>
        <translation>这一格在本轮开始时是亮的，所以点击它。</translation>
    </message>
    <message>
        <source>Some tap must flip the first dark cell.</source>
        <translation>总得有一次点击翻转第一个暗格。</translation>
    </message>
    <message>
        <source>Some tap must flip the first lit cell.</source>
        <translation>总得有一次点击翻转第一个亮格。</translation>
    </message>
    <message>
        <source>This is the only one left to try.</source>
        <translation>只剩这一种点法可试。</translation>
    </message>
    <message>
        <source>Of the %1 left to try, this one leads to a shortest solution.</source>
        <translation>在剩下的 %1 种点法中，这一种通向最短解法。</translation>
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
        <source>Note the wrong cells, tap them all, and repeat.</source>
        <translation>记下不对的格子，全部点击一遍，如此反复。</translation>
    </message>
    <message>
        <source>Always go on from the most promising board so far.</source>
        <translation>总是从目前最有希望的局面继续。</translation>
    </message>
    <message>
        <source>Try every board one move away, then two, and so on.</source>
        <translation>先尝试一步可达的所有局面，再试两步可达的，依此类推。</translation>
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
        <source>Dark in the last row</source>
        <translation>末行暗格</translation>
    </message>
    <message>
        <source>Lit in the last row</source>
        <translation>末行亮格</translation>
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
    <message>
        <source>Use every line whose first dark cell is dark in your last row. Two taps on one cell cancel.</source>
        <translation>查看每一项的第一个暗格：若它在你的末行也是暗的，就使用该项。同一格点两次相互抵消。</translation>
    </message>
    <message>
        <source>Use every line whose first lit cell is lit in your last row. Two taps on one cell cancel.</source>
        <translation>查看每一项的第一个亮格：若它在你的末行也是亮的，就使用该项。同一格点两次相互抵消。</translation>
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
        <source>%1 is a method for Plus, and this is a Trio board.</source>
        <translation>%1适用于十字规则，而这是三格棋盘。</translation>
    </message>
    <message>
        <source>%1 is a method for Trio, and this is a Plus board.</source>
        <translation>%1适用于三格规则，而这是十字棋盘。</translation>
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
        <source>Board too large</source>
        <translation>棋盘过大</translation>
    </message>
    <message>
        <source>Plus only</source>
        <translation>仅限十字</translation>
    </message>
    <message>
        <source>Trio only</source>
        <translation>仅限三格</translation>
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
        <source>Tap each number once, in any order.</source>
        <translation>每个数字点击一次，顺序不限。</translation>
    </message>
    <message numerus="yes">
        <source>%n moves</source>
        <translation>
            <numerusform>%n 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::Autosave</name>
    <message>
        <source>The game could not be saved: %1. Game ▸ Save As can put it somewhere else.</source>
        <translation>无法保存游戏：%1。可通过“游戏 ▸ 另存为”保存到别处。</translation>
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
    <name>flipwise::DrawingStore</name>
    <message>
        <source>Your drawing could not be saved: %1.</source>
        <translation>无法保存你画的棋盘：%1。</translation>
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
        <source>Click or drag to paint, or type 1 and 0.</source>
        <translation>点击或拖动来绘制，或输入 1 和 0。</translation>
    </message>
    <message>
        <source>Already at its goal</source>
        <translation>已达成目标</translation>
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
        <source>&amp;Paste Board</source>
        <translation>粘贴棋盘(&amp;P)</translation>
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
        <source>That text was not opened. %1</source>
        <translation>未能打开该文本。%1</translation>
    </message>
    <message>
        <source>%1 was not opened. %2</source>
        <translation>未能打开 %1。%2</translation>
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
        <source>%1 exists already. Choose it by its full name to replace it.</source>
        <translation>%1 已存在。如要替换，请用完整文件名选择它。</translation>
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
    <name>flipwise::GameCommands</name>
    <message>
        <source>&amp;New Game…</source>
        <translation>新游戏(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Levels…</source>
        <translation>关卡(&amp;L)…</translation>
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
        <source>Re&amp;cords</source>
        <translation>纪录(&amp;C)</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>新游戏…</translation>
    </message>
    <message>
        <source>All Levels…</source>
        <translation>所有关卡…</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>没有未完成的游戏</translation>
    </message>
</context>
<context>
    <name>flipwise::HelpDialog</name>
    <message>
        <source>How to Play</source>
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Light every cell, or turn them all off, in as few moves as you can. Par is the fewest there are. Order never matters, and a move made twice undoes itself.</source>
        <translation>用尽量少的步数把格子全部点亮或全部熄灭。标准步数就是可能的最少步数。顺序无关紧要，同一步走两次会相互抵消。</translation>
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
        <source>Try it: click the elbow of the L, in the quarter that faces both its arms.</source>
        <translation>试一试：点击 L 形的拐点，点在朝向两臂之间的那个角。</translation>
    </message>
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
        <source>Show one move, or all that remain</source>
        <translation>显示一步，或剩余的所有步</translation>
    </message>
    <message>
        <source>Let the coach judge each move</source>
        <translation>让教练评判每一步</translation>
    </message>
    <message>
        <source>Watch the solution. There, Space pauses, Left and Right step, T takes over and Esc leaves</source>
        <translation>观看解法。其中空格键暂停，左右方向键逐步查看，T 接手，Esc 离开</translation>
    </message>
    <message>
        <source>After a win: the next puzzle, or a review</source>
        <translation>获胜后：下一题，或复盘</translation>
    </message>
    <message>
        <source>Undo, redo, restart</source>
        <translation>撤销、重做、重新开始</translation>
    </message>
    <message>
        <source>Copy the board, or play one from the clipboard</source>
        <translation>复制棋盘，或玩剪贴板中的棋盘</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, fit. Drag to pan</source>
        <translation>放大、缩小、适应窗口。拖动可平移</translation>
    </message>
    <message>
        <source>The editor. There, 1 and 0 type cells, Shift and an arrow paint, and P plays the board</source>
        <translation>编辑器。其中 1 和 0 输入格子，Shift 加方向键绘制，P 开始游戏</translation>
    </message>
    <message>
        <source>Solving by hand</source>
        <translation>手动求解</translation>
    </message>
    <message>
        <source>Chase solves Plus, and Sweep solves Trio. They always work, but seldom make par. To learn one, show a solution and choose it there.

This is the chase’s table for turning a board off. Three stars need par, with no hint, coach or solution.</source>
        <translation>追灯法可解十字，清扫法可解三格。它们总能成功，但很少达到标准步数。想学的话，请显示解法并在那里选择。

这是用追灯法熄灭棋盘时的对照表。不用提示、教练或解法而达到标准步数，才能得三星。</translation>
    </message>
</context>
<context>
    <name>flipwise::HintPresenter</name>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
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
        <source>A plan of length %1 has turned up. The next hint will use it.</source>
        <translation>找到了一个 %1 步的方案。下次提示将采用它。</translation>
    </message>
    <message>
        <source>The coach is watching</source>
        <translation>教练正在观察</translation>
    </message>
    <message>
        <source>No proof either way</source>
        <translation>尚无定论</translation>
    </message>
    <message>
        <source>Closer!</source>
        <translation>更近了！</translation>
    </message>
    <message>
        <source>That led further away</source>
        <translation>这一步走远了</translation>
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
    <name>flipwise::LevelPicker</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Level %1: %2, par %3</source>
        <translation>第 %1 关：%2，标准步数 %3</translation>
    </message>
    <message numerus="yes">
        <source>%n stars</source>
        <translation>
            <numerusform>%n 颗星</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>flipwise::LookupTable</name>
    <message>
        <source>Last row</source>
        <translation>最后一行</translation>
    </message>
    <message>
        <source>Top row</source>
        <translation>第一行</translation>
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
    <name>flipwise::MovesChart</name>
    <message>
        <source>Moves to go</source>
        <translation>剩余步数</translation>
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
        <source>Any: a scramble</source>
        <translation>不限：随机棋盘</translation>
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
</context>
<context>
    <name>flipwise::NoticeBar</name>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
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
        <source>Moves: %1. Cells still wrong: %2.</source>
        <translation>步数：%1。仍不对的格子：%2。</translation>
    </message>
    <message>
        <source>With help, a win earns one star.</source>
        <translation>使用帮助后，获胜只得一星。</translation>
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
        <source>All lit</source>
        <translation>全亮</translation>
    </message>
    <message>
        <source>All dark</source>
        <translation>全暗</translation>
    </message>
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
        <source>This size has no quiet pattern: no set of taps that changes nothing.</source>
        <translation>此尺寸没有静默图案，即不存在点完后毫无变化的一组点击。</translation>
    </message>
    <message>
        <source>%1 solutions</source>
        <translation>%1 种解法</translation>
    </message>
    <message>
        <source>Add a quiet pattern to a solution, and you get another.</source>
        <translation>在一种解法上叠加静默图案，就得到另一种解法。</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>A quiet pattern covers an odd number of wrong cells. A solvable board of this size has %1 solutions.</source>
        <translation>有一个静默图案覆盖了奇数个不对的格子。此尺寸的棋盘若有解，则有 %1 种解法。</translation>
    </message>
    <message>
        <source>Quiet patterns</source>
        <translation>静默图案</translation>
    </message>
    <message>
        <source>Pattern %1 of %2</source>
        <translation>图案 %1 / %2</translation>
    </message>
    <message>
        <source>Tapping all the marked cells would change nothing. All other quiet patterns are combinations of these.</source>
        <translation>把标记的格子全点一遍，棋盘不会改变。其他静默图案都是这些图案的组合。</translation>
    </message>
    <message>
        <source>Tapping all the marked cells would change nothing.</source>
        <translation>把标记的格子全点一遍，棋盘不会改变。</translation>
    </message>
</context>
<context>
    <name>flipwise::RecordStore</name>
    <message>
        <source>Your records could not be saved: %1.</source>
        <translation>无法保存你的纪录：%1。</translation>
    </message>
    <message>
        <source>Another window is using them</source>
        <translation>另一个窗口正在使用它们</translation>
    </message>
    <message>
        <source>Their folder cannot be written to</source>
        <translation>无法写入其所在的文件夹</translation>
    </message>
</context>
<context>
    <name>flipwise::RecordsDialog</name>
    <message>
        <source>Records</source>
        <translation>纪录</translation>
    </message>
    <message>
        <source>Stars from levels</source>
        <translation>关卡星数</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>今日谜题</translation>
    </message>
    <message>
        <source>Not yet solved</source>
        <translation>尚未解开</translation>
    </message>
    <message>
        <source>Daily streak</source>
        <translation>每日连胜</translation>
    </message>
    <message numerus="yes">
        <source>%n days</source>
        <translation>
            <numerusform>%n 天</numerusform>
        </translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>Of those, with help</source>
        <translation>其中借助帮助</translation>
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
        <source>Three stars are for par, and two for coming close. A win with a hint, the coach or the solution earns one.</source>
        <translation>达到标准步数得三颗星，接近则得两颗。借助提示、教练或解法获胜得一颗。</translation>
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
        <source>A wasted move costs two: itself, and one to make up for it.</source>
        <translation>一步废棋的代价是两步：它本身，加上弥补它的一步。</translation>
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
        <source>Move %1 is wasted: it is in no shortest plan from here.</source>
        <translation>第 %1 步是废棋：从这里出发的最短方案都不包含它。</translation>
    </message>
    <message>
        <source>Better, at the dot: %1.</source>
        <translation>圆点处更好：%1。</translation>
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
    <message>
        <source>Board &amp;Editor</source>
        <translation>棋盘编辑器(&amp;E)</translation>
    </message>
    <message>
        <source>Edit This &amp;Board</source>
        <translation>编辑此棋盘(&amp;B)</translation>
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
        <source>The name must end in .png or .svg</source>
        <translation>文件名必须以 .png 或 .svg 结尾</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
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
</context>
<context>
    <name>flipwise::StepList</name>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
</context>
</TS>
