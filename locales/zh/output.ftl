# 结果文件与文档。

output-extension = 无法从 { $path } 的扩展名判断格式。请使用 .txt、.json、.csv、.md、.tex 或 .html，或者指定 { OPTION("format") }
output-is-input = { $path } 同时也是输入文件，写入结果会覆盖它。请为 { OPTION("output") } 另选一个文件名
output-needed = { OPTION("format") } 是文件的格式，因此需要同时指定 { OPTION("output") }
output-not-written = 任务没有完成，因此没有写入 { $path }
latex-needs = 导言区需要：{ $packages }
latex-needs-xelatex = 请用 xelatex 编译。导言区需要：{ $packages }
