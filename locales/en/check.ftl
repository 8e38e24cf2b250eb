## Checks and scrambles

check-sum = Inversions: { $sum } = { $total }
check-valid = The solution is legal and reaches the goal.
check-unfinished = { $n ->
    [0] There are no moves, and the board is not at the goal.
    [one] The move is legal, but does not reach the goal.
   *[other] The { $length } moves are legal, but do not end at the goal.
}
check-off-board = Move { $number } ({ $letter }) is illegal: { $whose ->
    [tile] no tile can slide that way into the blank.
   *[blank] the blank would leave the board.
}
check-bad-tile = Move { $number } is illegal: tile { $tile } is not next to the blank.
check-bad-board = Move { $number } is illegal: the next board is not one move from the one before.
check-after = { $n ->
    [0] At the start
    [one] After 1 move
   *[other] After { $count } moves
}
check-next = Next in the list
check-other-letters = It would solve the board if its letters named the { $other ->
    [tile] direction of the tiles
   *[blank] direction of the blank
}: add { SETTING("letters", $other) }.

scramble-impossible = no board is { $depth } moves from this goal: none is more than { $most }.
scramble-not-found = no board at depth { $depth } was found: such boards are very rare, if there are any. The deepest found was { $deepest }.
scramble-unsolvable-depth = an unsolvable board has no depth.

column-tile = Tile
column-inversions = Inversions
column-later = Later tiles that the goal has before it
column-solvable = Solvable
column-valid = Valid
