## Audits, comparisons, and users' own heuristics

audit-title = Audit of h = { $heuristic } on { $shape }, for the goal { $goal }
audit-exhaustive = All { $states } boards that can reach the goal were tried.
audit-sampled = { $states } boards were tried: all { $near } within { $depth } moves of the goal, and those on the optimal paths of { $samples } uniform boards. A sample can refute a property but cannot prove one.
audit-near = Only the { $states } boards within { $depth } moves of the goal were tried. They can refute a property but cannot prove one.
audit-admissible = { $verdict ->
    [yes] Admissible: h is never above the true distance.
    [no] Not admissible.
   *[unknown] Admissibility was not refuted: h is not too high on any board that was tried.
}
audit-overestimates = h is too high on { $count } { $n ->
    [one] board
   *[other] boards
}, by at most { $most }. This one is the nearest to the goal:
audit-example = h = { $h }, distance = { $distance }
audit-consistent = { $verdict ->
    [yes] Consistent: no move changes h by more than 1.
    [no] Not consistent.
   *[unknown] Consistency was not refuted: no move that was tried changes h by more than 1.
}
audit-zero-at-goal = h is 0 at the goal, as it must be.
audit-at-goal = h is { $h } at the goal, where it must be 0.
audit-jumps = { $count } { $n ->
    [one] move lowers
   *[other] moves lower
} h by more than 1. This one is the nearest to the goal:
audit-misled = A* is misled: from this board it returns { $found } moves, where { $optimal } are enough.
audit-cannot-mislead = A* cannot be misled into a longer path.
audit-cannot-because = { $reason ->
    [NeverFarEnough] A longer solution is longer by at least 2, and h, measured from its value at the goal, is never that much too high.
    [Never] Every board either has an optimal path on which h is less than 2 too high, or was searched.
   *[Admissible] That is what admissibility guarantees.
}
audit-none-found = No board that misleads A* was found among { $count } searched, but one may exist.
audit-none-at-risk = No board that misleads A* was found, but one may exist.
audit-informed = How informed it is
audit-means = On average h is { $h } and the true distance { $distance }, so h sees { $percent }% of it.
audit-dominance = { $kind ->
    [equal] It equals
    [dominates] It dominates (is never below)
    [dominated] It is dominated by
   *[incomparable] It is sometimes above and sometimes below
} { $names }.

diagnosis-constant = This is constant (always { $value }), so your A* is breadth-first search. Is h computed before the board is filled in?
diagnosis-other-goal = This is { $builtin } for the goal { $goal }, not for the goal in use. Is the goal hard-coded?
diagnosis-transposed = This is { $builtin } with the row and the column of each tile's home exchanged. Are x and y mixed up?
diagnosis-builtin = This is { $formula }. { $effect ->
    [manhattan-with-blank] That is Manhattan with the blank counted. The blank is not a tile: leave it out.
    [misplaced-with-blank] That is the misplaced tiles with the blank counted. The blank is not a tile: leave it out.
    [pairwise-conflict] It adds 2 for each reversed pair, but one tile that leaves the line can settle several. Count the tiles that must leave.
    [nilsson] Nilsson's score gives up admissibility for speed.
    [backwards] It grows towards the goal, so it leads the search away. Count what is wrong, not what is right.
    [weighted] That makes your A* weighted A*: faster, but without the guarantee.
    [weakened] Scaling it down only makes the search slower.
    [shifted] The constant changes no choice that A* makes.
   *[plain] {""}
}
diagnosis-sampled = On the boards that were tried: { $diagnosis }

heuristic-nilsson = nilsson is defined only for a 3x3 goal with the blank in the centre, such as --goal spiral.
heuristic-too-large = { $builtin } cannot serve { $shape }: its tables would be too large. Try linear-conflict.
heuristic-syntax = the formula or script cannot be read: { $message }
heuristic-negated-power = a minus sign before a power can be read in two ways. Write -(x^2) or (-x)^2.
heuristic-whole-division = // starts a comment here. For whole division, write div(a, b).
heuristic-unknown = "{ $name }" is not defined. A formula may use board, goal, rows, cols, cells, { $names }.
heuristic-failed = the script failed on { $board }: { $message } { $hint ->
    [division] (/ is real division; div(a, b), row(cell) and col(cell) give whole numbers.)
   *[none] {""}
}
heuristic-endless = the script did not finish on { $board }. Does a loop or a recursion never end?
heuristic-not-a-number = the heuristic gave "{ $value }" for { $board }. It must be a number from -1,000,000 to 1,000,000,000.
heuristic-not-started = the program could not be started: { $reason }
heuristic-ended = the program { $status ->
    [0] ended before it answered { $board }. It must read boards until its input ends, and print one value for each.
    [-1] crashed or closed its output before it answered { $board }.
   *[other] failed with status { $status } before it answered { $board }.
}
heuristic-silent = the program gave no answer for { $board } in { $seconds } s. { $buffering ->
    [true] It must flush after each value: print(h, flush=True), std::endl or fflush(stdout).
   *[false] Does it hang?
}
heuristic-talkative = the program printed more lines than it was given boards. Print anything else to standard error.

compare-generated = Nodes generated (the mean of { $n } at each depth)
compare-branching = Effective branching factor
compare-lengths = Length of the solution found
compare-times = Time
compare-board = { $board } (optimal: { $depth })
compare-out-of-time = A run was stopped at its time limit of { $time }.
compare-out-of-memory = A run was stopped when it had filled its share of the memory limit, { $size }.
compare-skipped = After a limit has stopped a contender, it skips the deeper boards.

chart-lines = Search cost by solution depth
chart-bars = { $n ->
    [one] Nodes generated (logarithmic scale)
   *[other] Nodes generated, the mean of { $n } boards (logarithmic scale)
}
chart-depth = Length of an optimal solution
chart-generated = Nodes generated (logarithmic scale)
chart-audit = h = { $heuristic } against the true distance
chart-distance = True distance
chart-exact = True distance
chart-mean = Mean h
chart-range = Lowest to highest h
chart-too-high = h is too high

column-distance = Distance
column-states = Boards
column-min = Lowest h
column-mean = Mean h
column-max = Highest h
column-overestimates = Too high
column-depth = Depth
column-boards = Boards
column-solved = Solved
