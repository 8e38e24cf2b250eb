## 搜索的每一步、各个表，以及练习

list-title = { $list ->
    [stack] 栈
    [forward] 正向边缘
    [backward] 反向边缘
    [beam] 当前束
    [next-level] 下一层
    [current] 当前节点
    [neighbours] 邻居
    [closed] CLOSED 表
    [path] 当前路径
   *[open] OPEN 表
}
# 以西文开头的名称前面带一个空格。
list-in-sentence = { $list ->
    [stack] 栈
    [forward] 正向边缘
    [backward] 反向边缘
    [beam] 当前束
    [next-level] 下一层
    [current] 当前节点
    [neighbours] 邻居
    [closed] {" "}CLOSED 表
    [path] 当前路径
   *[open] {" "}OPEN 表
}
gauge-title = { $gauge ->
    [depth-bound] 本轮深度界限
    [alternative] 最好备选的 f 值
    [temperature] 温度
    [incumbent] 目前最好的解
    [nodes-held] 内存中的节点
    [max-nodes] 内存容量
    [width] 束宽
    [depth-limit] 深度限制
   *[f-bound] 本轮 f 值界限
}
column-neighbours = 邻居
column-remarks = 其他变化
column-account = 说明

step-node = { $node }（{ $name } = { $value }）
step-more-nodes = { $nodes } 和另外 { $count } 个节点
step-begin = { $kind ->
    [current] 初始节点 { $nodes } 是当前节点。
    [forward] 初始节点和目标节点 { $nodes } 各自构成一侧的边缘。
   *[other] 初始节点 { $nodes } 在{ $list }中。
}
step-take = { $kind ->
    [current] 当前节点是 { $node }。
   *[other] 从{ $list }中取出 { $node }。
}
step-expand = { $kind ->
    [current] 当前节点是 { $node }。
   *[other] 从{ $list }中取出 { $node }并扩展。
}
step-is-goal = 它就是目标。
step-is-at-limit = 它已到达深度界限，不再扩展。

event-joined = { $nodes } 加入{ $list }。
event-weighed = 考察邻居 { $nodes }。
event-reopened = 找到更短的路径，{ $nodes } 被重新打开，从 CLOSED 表回到{ $list }。
event-replaced = 到 { $nodes } 的更短路径取代了{ $list }中原来的那条。
event-updated = 找到更短的路径，就地更新 { $nodes } 的父节点和 g 值。
event-duplicate = { $nodes } 是重复节点，被丢弃。
event-over-bound = { $nodes } 的 f 值超过界限 { $value }，被剪掉。
event-cannot-improve = { $nodes } 不可能得到少于 { $value } 步的解，被剪掉。
event-goal = { $nodes } 就是目标，生成时即被认出。
event-met = 两侧的搜索相遇：{ $nodes } 与 { $other } 是同一个棋盘。
event-solution = 由此得到长度为 { $value } 的解。
event-outdone = { $nodes } 不可能得到少于 { $value } 步的解，被移出。
event-backtracked = 搜索从 { $nodes } 回溯。
event-next-iteration = 栈已空，搜索以 { $value } 为界限重新开始。
event-pruned = 束只保留最好的 { $value } 个节点，{ $nodes } 被淘汰。
event-next-level = 第 { $value } 层成为当前束。
event-over-limit = { $nodes } 的 f 值超过最好备选的 { $value }，被遗忘。
event-dead-end = { $nodes } 在深度限制之内没有出路，被遗忘。
event-forgotten = 内存已满，最差的叶节点 { $nodes } 被遗忘。
event-backed-up = f = { $value } 回传给 { $nodes }，它重新在{ $list }中等待。
event-climbed = 搜索移动到 { $nodes }，它的 h 值 { $value } 最小。
event-passed-over = { $nodes } 未被选中。
event-accepted = { $nodes } 的 h 值没有变大，被接受。
event-accepted-by-chance = { $nodes } 的 h 值更大，但仍被接受；当前温度下接受的概率为 { $value }。
event-rejected = { $nodes } 的 h 值更大，被拒绝；当前温度下接受的概率为 { $value }。
event-local-minimum = 没有邻居的 h 值更小，搜索陷入局部极小。
event-exhausted = 已没有可尝试的节点，搜索结束。
event-gave-up = 搜索用完了允许的步数，到此结束。
event-stopped = 搜索在此处被中止。
