# Files of results, and documents.

output-extension = the extension of { $path } names no format. Use .txt, .json, .csv, .md, .tex or .html, or give { OPTION("format") }
output-is-input = { $path } is also an input, and the results would replace it. Choose another name for { OPTION("output") }
output-needed = { OPTION("format") } is the format of a file, so it needs { OPTION("output") }
output-not-written = the work did not finish, so nothing was written to { $path }
latex-needs = The preamble needs: { $packages }
latex-needs-xelatex = Compile with xelatex. The preamble needs: { $packages }
