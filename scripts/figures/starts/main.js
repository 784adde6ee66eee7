// The candy game: try every swap, and scan the whole board.
const [, ...rows] = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const board = rows.map((row) => [...row]);

/** @returns {number} */
function longest() {
    let best = 1;
    for (let i = 0; i < board.length; i++) {
        let across = 1;
        let down = 1;
        for (let j = 1; j < board.length; j++) {
            across = board[i][j] === board[i][j - 1] ? across + 1 : 1;
            down = board[j][i] === board[j - 1][i] ? down + 1 : 1;
            best = Math.max(best, across, down);
        }
    }
    return best;
}

/** @param {number} row @param {number} column @param {number} otherRow @param {number} otherColumn
 * @returns {number} */
function longestAfterSwap(row, column, otherRow, otherColumn) {
    const [first, second] = [board[row][column], board[otherRow][otherColumn]];
    if (first === second) {
        return 0;
    }
    [board[row][column], board[otherRow][otherColumn]] = [second, first];
    const length = longest();
    [board[row][column], board[otherRow][otherColumn]] = [first, second];
    return length;
}

let best = 0;
for (let i = 0; i < board.length; i++) {
    for (let j = 1; j < board.length; j++) {
        best = Math.max(best, longestAfterSwap(i, j - 1, i, j), longestAfterSwap(j - 1, i, j, i));
    }
}
console.log(best);
