## The steps of a search, its lists, and practice

list-title = { $list ->
    [stack] Stack
    [forward] Forward frontier
    [backward] Backward frontier
    [beam] Beam
    [next-level] Next level
    [current] Current node
    [neighbours] Neighbours
    [closed] CLOSED
    [path] Current path
   *[open] OPEN
}
list-in-sentence = { $list ->
    [stack] the stack
    [forward] the forward frontier
    [backward] the backward frontier
    [beam] the beam
    [next-level] the next level
    [current] the current node
    [neighbours] the neighbours
    [closed] CLOSED
    [path] the current path
   *[open] OPEN
}
gauge-title = { $gauge ->
    [depth-bound] Bound on depth
    [alternative] Best alternative f
    [temperature] Temperature
    [incumbent] Best solution
    [nodes-held] Nodes in memory
    [max-nodes] Room in memory
    [width] Beam width
    [depth-limit] Depth limit
   *[f-bound] Bound on f
}
column-neighbours = Neighbours
column-remarks = What else happens
column-account = What happens

step-node = { $node } ({ $name } = { $value })
step-more-nodes = { $nodes } and { $count } more
step-begin = { $kind ->
    [current] The start, { $nodes }, is the current node.
    [forward] The start and the goal, { $nodes }, each begin a frontier.
   *[other] The start, { $nodes }, is in { $list }.
}
step-take = { $kind ->
    [current] The current node is { $node }.
   *[other] { $node } is taken from { $list }.
}
step-expand = { $kind ->
    [current] The current node is { $node }.
   *[other] { $node } is taken from { $list } and expanded.
}
step-is-goal = It is the goal.
step-is-at-limit = It is at the depth limit, so it is not expanded.

# Each event of a step has a message. $n is the number of its nodes, and $list is where they go.
event-joined = { $n ->
    [one] { $nodes } joins { $list }.
   *[other] { $nodes } join { $list }.
}
event-weighed = { $n ->
    [one] The neighbour { $nodes } is tried.
   *[other] The neighbours { $nodes } are tried.
}
event-reopened = A cheaper path reopens { $nodes }, from CLOSED back to { $list }.
event-replaced = A cheaper path to { $nodes } replaces the one in { $list }.
event-updated = A cheaper path updates the parent and g of { $nodes } in place.
event-duplicate = { $n ->
    [one] { $nodes } is a duplicate, and is dropped.
   *[other] { $nodes } are duplicates, and are dropped.
}
event-over-bound = { $nodes } { $n ->
    [one] is
   *[other] are
} cut off, since f is above the bound of { $value }.
event-cannot-improve = { $nodes } { $n ->
    [one] is
   *[other] are
} cut off, with no hope of beating { $value } moves.
event-goal = { $nodes } is the goal, and is recognised at once.
event-met = The two searches meet: { $nodes } and { $other } are the same board.
event-solution = That gives a solution of length { $value }.
event-outdone = { $nodes } { $n ->
    [one] is
   *[other] are
} removed, with no hope of beating { $value } moves.
event-backtracked = The search backtracks from { $nodes }.
event-next-iteration = The stack is empty, so the search starts again with the bound { $value }.
event-pruned = { $nodes } { $n ->
    [one] is
   *[other] are
} pruned, since the beam keeps only the best { $value }.
event-next-level = Level { $value } becomes the beam.
event-over-limit = { $nodes } { $n ->
    [one] is
   *[other] are
} forgotten, since f is above the best alternative, { $value }.
event-dead-end = { $nodes } { $n ->
    [one] is
   *[other] are
} forgotten, since no path from there fits the depth limit.
event-forgotten = The memory is full, so the worst leaf, { $nodes }, is forgotten.
event-backed-up = The value f = { $value } is backed up to { $nodes }, which waits in { $list } again.
event-climbed = The search moves to { $nodes }, whose h of { $value } is the lowest.
event-passed-over = { $nodes } { $n ->
    [one] is
   *[other] are
} passed over.
event-accepted = { $nodes } is accepted, since its h is no higher.
event-accepted-by-chance = { $nodes } is accepted although its h is higher; at this temperature the chance was { $value }.
event-rejected = { $nodes } is rejected: its h is higher, and at this temperature its chance was { $value }.
event-local-minimum = No neighbour has a lower h, so the search is stuck in a local minimum.
event-exhausted = Nothing is left to try, so the search ends.
event-gave-up = The search has used up its steps, and ends.
event-stopped = The search is stopped here.
