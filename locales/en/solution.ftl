## Reading solutions

solution-stray = "{ $word }" is not a move. A solution is letters (UURR, U2R2), words (up, 上), tile numbers or boards.
solution-board = in the solution, line { $line }: { $message }
solution-too-long = a solution may have at most { $limit } moves.
solution-missing = board { $number } has no solution: several boards need one solution on each line.
solution-extra = there are more solutions than boards.
solution-stdin-twice = the boards and the solution cannot both come from standard input.
