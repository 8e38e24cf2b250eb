// Generated from src/page by `BLESS=1 cargo test --lib declarations`.

export type AlgorithmChoice = { value: string, label: string,
/**
 * The fields that cannot affect it.
 */
unheeded: Array<string>,
/**
 * The fields that cannot affect it while `keep-going` is on.
 */
unheededIfKeepingGoing: Array<string>, };

/**
 * The answer to the question of the same name.
 */
export type Answer = { "question": "words", "value": Words } | { "question": "board", "value": PuzzleView } | { "question": "distance", "value": Distance } | { "question": "solve", "value": Playback } | { "question": "review", "value": Array<Block> } | { "question": "search", "value": SearchView } | { "question": "export", "value": string } | { "question": "audit", "value": AuditView } | { "question": "compare", "value": ComparisonView };

export type AuditView = { blocks: Array<Block>,
/**
 * The plot of h against the true distance, as SVG.
 */
chart: string,
/**
 * The fields of a search that the script misleads, if one was found.
 */
misled: { [key in string]: string } | null, };

/**
 * One piece of a report.
 */
export type Block = { "kind": "heading", text: string, } | { "kind": "verdict", text: string, tone: Tone, } | { "kind": "paragraph", text: string, } | { "kind": "boards", pictures: Array<Picture>, } | { "kind": "table", table: Table, };

/**
 * A value for a field, and its name for people.
 */
export type Choice = { value: string, label: string, };

export type Column = { title: string, isNumeric: boolean, };

export type ComparisonView = { blocks: Array<Block>,
/**
 * The nodes generated, as SVG.
 */
chart: string, };

/**
 * How far a board is from its goal.
 */
export type Distance = { movesLeft: string,
/**
 * The tile that the best solution found slides first.
 */
hint: number | null,
/**
 * That solution, in the blank's moves.
 */
letters: string, };

/**
 * A classic board, with the goal and the heuristic that go with it.
 */
export type Example = { label: string, board: string, goal: string, heuristic: string, };

/**
 * A board with a caption, and perhaps a tile that is pointed out.
 */
export type Picture = { caption: string, cols: number, tiles: Array<number>, marked: number | null, };

/**
 * A solution to play back.
 */
export type Playback = { blocks: Array<Block>, start: Array<number>,
/**
 * The moves of the blank.
 */
letters: string,
/**
 * The tile that slides at each move.
 */
tiles: Array<number>,
/**
 * The text of a file with the moves.
 */
file: string,
/**
 * An animated SVG, unless it would be too large.
 */
animation: string | null, };

/**
 * A board and its goal, with all that the page shows of them.
 */
export type PuzzleView = {
/**
 * The board, as the address holds it.
 */
board: string,
/**
 * The goal's name, or else its board.
 */
goal: string,
/**
 * The goal as a board.
 */
goalBoard: string,
/**
 * The blank's moves by which the user came to the board.
 */
played: string, rows: number, cols: number, tiles: Array<number>, goalTiles: Array<number>, isSolvable: boolean, isSolved: boolean,
/**
 * Why it is solvable, or why not.
 */
parity: Array<Block>, repairs: Array<Repair>,
/**
 * How a pasted text was read, where that took a choice.
 */
notes: Array<string>, };

/**
 * A change that makes a puzzle solvable.
 */
export type Repair = { label: string,
/**
 * The fields with which the page asks for the repaired puzzle.
 */
fields: Record<string, string>, };

/**
 * A question gets any number of replies with progress, and then one with an answer or an error.
 */
export type Reply = { "progress": string } | { "answer": Answer } | { "error": string };

/**
 * A rule of the search, and the control that sets it.
 */
export type RuleField = { "control": "switch", name: string, } | { "control": "menu", name: string, choices: Array<Choice>,
/**
 * The choice that an empty field stands for.
 */
usual: string, } | { "control": "text", name: string,
/**
 * The default, if it has one.
 */
placeholder: string, };

/**
 * A search to step through. A node is named by its place in `nodes`.
 */
export type SearchView = { title: string, cols: number,
/**
 * Whether OPEN is a stack.
 */
isStack: boolean, nodes: Array<TreeNode>,
/**
 * The nodes on the solution's path.
 */
solution: Array<number>,
/**
 * In the order in which they would be taken.
 */
open: Array<Stay>,
/**
 * The oldest first.
 */
closed: Array<Stay>,
/**
 * What is said before the first step.
 */
opening: string, steps: Array<Step>,
/**
 * If only the first steps are shown, a note that says so.
 */
partial: string | null,
/**
 * The result, which is of the whole search.
 */
blocks: Array<Block>, };

/**
 * The times from `from` up to `until`, which is not included.
 */
export type Span = { from: number, until: number, };

/**
 * The time that a node spends in OPEN or CLOSED with one value of f.
 */
export type Stay = { node: number, f: string, span: Span, };

export type Step = {
/**
 * The node that is taken from OPEN.
 */
node: number, sentence: string,
/**
 * Whether its bound, or else its f, differs from that of the step before.
 */
isNewLevel: boolean, };

/**
 * A table, with the text of its downloads.
 */
export type Table = { columns: Array<Column>, rows: Array<Array<string>>, csv: string, markdown: string, };

/**
 * Whether a verdict is good news.
 */
export type Tone = "good" | "bad" | "neutral";

export type TreeNode = {
/**
 * Such as `S0`.
 */
name: string, tiles: Array<number>, parent: number | null,
/**
 * The blank's move from the parent.
 */
letter: string | null,
/**
 * The values under the board, such as `5 = 2 + 3`.
 */
sum: string, g: number, h: string, f: string,
/**
 * Whether it brought its board from CLOSED back to OPEN.
 */
isReopened: boolean, unlisted: Unlisted,
/**
 * In widths of a node, from the root.
 */
x: number,
/**
 * In levels.
 */
y: number, lifetime: Span, };

/**
 * How a node is drawn while it is in neither OPEN nor CLOSED.
 */
export type Unlisted = "dropped" | "duplicate" | "superseded";

export type Words = {
/**
 * The language's code.
 */
lang: string,
/**
 * The catalogue's `ui-` messages, by their keys without that prefix.
 */
text: { [key in string]: string }, goals: Array<Choice>, algorithms: Array<AlgorithmChoice>,
/**
 * The built-in heuristics, and last the user's script.
 */
heuristics: Array<Choice>, rules: Array<RuleField>,
/**
 * The boards that a comparison can run on.
 */
comparedBoards: Array<Choice>,
/**
 * The default of a comparison's field `count`.
 */
boardsADepth: number, examples: Array<Example>,
/**
 * Scripts to try. Each value is a script's source.
 */
scripts: Array<Choice>, };
