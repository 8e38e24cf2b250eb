## Help and usage errors

heading-usage = Usage:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-shared = Options of every command
heading-examples = Examples:

about-tilestar = Solve sliding puzzles fast, and learn how heuristic search works
examples-tilestar =
    tilestar solve 541670283
    tilestar solve --help
about-help = Show a command's help
help-help = Show this help
help-version = Show the version
help-lang = The language of text for people: en or zh (default: the locale's)
help-threads = The number of threads, from 1 to 1024 (default: all cores)
help-time-limit = The wall time for each board, tables included, such as 500ms, 5s or 2h; a bare number is seconds
help-memory-limit = The memory to stay within, such as 500MB or 2GiB (default: half of what the process may use)
help-inputs = A board, a file of boards, or - for standard input (the default when it is piped)
help-goal = The goal: last (123456780), first (012345678), spiral (123804765), a board or a file (default: the input's own goal, else last)
help-size = Rows by columns, each from 2 to 256, such as 3x4 (default: the input's own layout, else square)
help-pairs = The input alternates a start and its goal
help-letters = Whose direction U, D, L and R name: blank (the default) or tile
help-format = The output: text (the default), json, csv, markdown or latex

about-solve = Find the shortest way to the goal
examples-solve =
    tilestar solve 541670283
    tilestar solve 283164705 --goal spiral
    tilestar solve "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3" --goal first
    tilestar solve boards.txt --format json
help-solve-format = The output: text (the default), json, csv, markdown, latex, moves or length
help-optimal = Run until the solution is proven optimal; up to 16 cells it always is
help-steps = Draw every board of the path, however long it is

about-tables = List, build, verify or clear the cached tables
examples-tables =
    tilestar tables list
    tilestar tables build --size 4x4
about-tables-list = List the cached tables
examples-tables-list = tilestar tables list --format json
about-tables-build = Build the strongest tables now, instead of on demand
examples-tables-build =
    tilestar tables build
    tilestar tables build --size 3x5 --goal spiral
help-tables-build-size = Rows by columns, such as 3x5 (default: 4x4)
help-tables-build-goal = The goal: last (the default), first, spiral, a board or a file
about-tables-verify = Compare each cached table with its checksum
examples-tables-verify = tilestar tables verify
about-tables-clear = Remove the cached tables, and nothing else
examples-tables-clear = tilestar tables clear

usage-hint = For help, run '{ $command } --help'.
usage-no-value =
    { $option } needs a value.
    { $help }
usage-bad-value =
    { $option } cannot be '{ $value }'.
    { $help }
usage-unknown = '{ $word }' is not expected here.
usage-unknown-command = '{ $word }' is not a command.
usage-missing = { $argument } is needed.
usage-twice = { $option } is given more than once.
usage-conflict = { $option } cannot be used with { $other }.
usage-other = the arguments cannot be understood.
usage-suggestion = Did you mean { $suggestion }?
