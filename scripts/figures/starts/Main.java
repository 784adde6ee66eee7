import java.util.Scanner;

/** The candy game: try every swap, and scan the whole board. */
public class Main {
    static int longest(char[][] board) {
        int best = 1;
        for (int i = 0; i < board.length; i++) {
            int across = 1;
            int down = 1;
            for (int j = 1; j < board.length; j++) {
                across = board[i][j] == board[i][j - 1] ? across + 1 : 1;
                down = board[j][i] == board[j - 1][i] ? down + 1 : 1;
                best = Math.max(best, Math.max(across, down));
            }
        }
        return best;
    }

    static int longestAfterSwap(char[][] board, int row, int column, int otherRow, int otherColumn) {
        char first = board[row][column];
        char second = board[otherRow][otherColumn];
        if (first == second) {
            return 0;
        }
        board[row][column] = second;
        board[otherRow][otherColumn] = first;
        int length = longest(board);
        board[row][column] = first;
        board[otherRow][otherColumn] = second;
        return length;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        char[][] board = new char[input.nextInt()][];
        for (int i = 0; i < board.length; i++) {
            board[i] = input.next().toCharArray();
        }
        int best = 0;
        for (int i = 0; i < board.length; i++) {
            for (int j = 1; j < board.length; j++) {
                best = Math.max(best, longestAfterSwap(board, i, j - 1, i, j));
                best = Math.max(best, longestAfterSwap(board, j - 1, i, j, i));
            }
        }
        System.out.println(best);
    }
}
