## 检查与生成棋盘

check-sum = 逆序数：{ $sum } = { $total }
check-valid = 这个解合法，并且到达了目标。
check-unfinished = { $n ->
    [0] 没有任何移动，而棋盘不是目标状态。
   *[other] 这 { $length } 步都合法，但最后没有到达目标。
}
check-off-board = 第 { $number } 步（{ $letter }）不合法：{ $whose ->
    [tile] 没有数字块能沿这个方向滑入空格。
   *[blank] 空格会移出棋盘。
}
check-bad-tile = 第 { $number } 步不合法：数字 { $tile } 不与空格相邻。
check-bad-board = 第 { $number } 步不合法：下一个棋盘与前一个不是相差一步。
check-after = { $n ->
    [0] 开始时
   *[other] { $count } 步之后
}
check-next = 序列中的下一个
check-other-letters = 如果把字母理解为{ $other ->
    [tile] 数字块
   *[blank] 空格
}的移动方向，它就是正确的解：请加上 { SETTING("letters", $other) }。

scramble-impossible = 没有棋盘距这个目标 { $depth } 步：最远不超过 { $most } 步。
scramble-not-found = 没有找到深度为 { $depth } 的棋盘：这样的棋盘即使存在也极少。找到的最大深度是 { $deepest }。
scramble-unsolvable-depth = 无解的棋盘没有深度。

column-tile = 数字
column-inversions = 逆序数
column-later = 排在它后面、但在目标中排在它前面的数字
column-solvable = 有解
column-valid = 合法
