// The Manhattan distance with a common mistake: it forgets to skip the blank.
fn h(board, goal) {
    let sum = 0;
    for cell in 0..cells {
        let home = goal.index_of(board[cell]);
        sum += abs(row(cell) - row(home)) + abs(col(cell) - col(home));
    }
    sum
}
