## 读取解

solution-stray = “{ $word }”不是移动。解可以是字母（UURR、U2R2）、方向词（up、上）、数字块编号或棋盘序列。
solution-board = 解的第 { $line } 行：{ $message }
solution-too-long = 一个解最多 { $limit } 步。
solution-missing = 第 { $number } 个棋盘没有对应的解：多个棋盘需要每行一个解。
solution-extra = 解的个数多于棋盘的个数。
solution-stdin-twice = 棋盘和解不能都来自标准输入。
