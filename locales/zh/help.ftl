## 帮助与用法错误

heading-usage = 用法:
heading-commands = 命令
heading-arguments = 参数
heading-options = 选项
heading-shared = 通用选项
heading-examples = 示例:

about-tilestar = 快速求解数字华容道（八数码、十五数码），并学习启发式搜索
examples-tilestar =
    tilestar solve 541670283
    tilestar solve --help
about-help = 显示某个命令的帮助
help-help = 显示本帮助
help-version = 显示版本
help-lang = 界面语言：en 或 zh（默认跟随系统）
help-threads = 线程数，1 到 1024（默认使用全部核心）
help-time-limit = 每个棋盘的时间上限（含建表），如 500ms、5s、2h；只写数字表示秒
help-memory-limit = 内存上限，如 500MB、2GiB（默认为本进程可用内存的一半）
help-inputs = 棋盘、棋盘文件，或用 - 表示标准输入（有管道输入时为默认）
help-goal = 目标：last（123456780）、first（012345678）、spiral（123804765）、棋盘或文件（默认用输入自带的目标，否则为 last）
help-size = 行数x列数，各为 2 到 256，如 3x4（默认按输入的排列，否则为正方形）
help-pairs = 输入中初始状态与目标状态交替出现
help-letters = U、D、L、R 表示谁的方向：blank（空格，默认）或 tile（数字块）
help-format = 输出格式：text（默认）、json、csv、markdown 或 latex

about-solve = 求到达目标的最短路径
examples-solve =
    tilestar solve 541670283
    tilestar solve 283164705 --goal spiral
    tilestar solve "14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3" --goal first
    tilestar solve boards.txt --format json
help-solve-format = 输出格式：text（默认）、json、csv、markdown、latex、moves 或 length
help-optimal = 一直运行到证明最优为止；不超过 16 格时总是如此
help-steps = 无论路径多长，都画出每一步的棋盘

about-tables = 列出、构建、校验或清除缓存的模式数据库
examples-tables =
    tilestar tables list
    tilestar tables build --size 4x4
about-tables-list = 列出缓存的表
examples-tables-list = tilestar tables list --format json
about-tables-build = 立即构建最强的表，而不是等到需要时
examples-tables-build =
    tilestar tables build
    tilestar tables build --size 3x5 --goal spiral
help-tables-build-size = 行数x列数，如 3x5（默认 4x4）
help-tables-build-goal = 目标：last（默认）、first、spiral、棋盘或文件
about-tables-verify = 用校验和检查每个缓存的表
examples-tables-verify = tilestar tables verify
about-tables-clear = 删除缓存的表，不动其他文件
examples-tables-clear = tilestar tables clear

usage-hint = 运行“{ $command } --help”可查看帮助。
usage-no-value =
    { $option } 需要一个值。
    { $help }
usage-bad-value =
    { $option } 不能是“{ $value }”。
    { $help }
usage-unknown = 这里不应出现“{ $word }”。
usage-unknown-command = “{ $word }”不是命令。
usage-missing = 缺少 { $argument }。
usage-twice = { $option } 出现了不止一次。
usage-conflict = { $option } 不能与 { $other } 同时使用。
usage-other = 无法理解这些参数。
usage-suggestion = 你是不是想用 { $suggestion }？
