import java.util.*;

/** A student's solver for 3x3 boards, which prints the tiles that slide. Its arguments switch mistakes on. */
public class Solver {
    static final String GOAL = "123456780";
    static List<String> switches;

    static class Node {
        String board;
        Node parent;
        int g, f;
        char tile;
    }

    static int manhattan(String board) {
        int sum = 0;
        for (int i = 0; i < 9; i++) {
            int home = GOAL.indexOf(board.charAt(i));
            if (home != 8 || switches.contains("blank")) sum += Math.abs(i / 3 - home / 3) + Math.abs(i % 3 - home % 3);
        }
        return sum;
    }

    static Node search(String start) {
        boolean markEarly = switches.contains("mark-early");
        PriorityQueue<Node> open = new PriorityQueue<>(new Comparator<Node>() {
            public int compare(Node a, Node b) { return a.f - b.f; }
        });
        Set<String> visited = new HashSet<>();
        Node root = new Node();
        root.board = start;
        open.add(root);
        while (true) {
            Node node = open.remove();
            if (node.board.equals(GOAL)) return node;
            visited.add(node.board);
            int blank = node.board.indexOf('0');
            for (int to : new int[] {blank + 1, blank - 3, blank - 1, blank + 3}) {
                if (to < 0 || to > 8 || to / 3 != blank / 3 && to % 3 != blank % 3) continue;
                char[] tiles = node.board.toCharArray();
                Node child = new Node();
                child.tile = tiles[blank] = tiles[to];
                tiles[to] = '0';
                child.board = new String(tiles);
                if (markEarly ? !visited.add(child.board) : visited.contains(child.board)) continue;
                child.parent = node;
                child.g = node.g + 1;
                child.f = child.g + manhattan(child.board);
                open.add(child);
            }
        }
    }

    public static void main(String[] args) {
        switches = Arrays.asList(args);
        String start = args[0], tiles = start.replace("0", "");
        int inversions = 0;
        for (int i = 0; i < 8; i++)
            for (int j = i + 1; j < 8; j++) if (tiles.charAt(i) > tiles.charAt(j)) inversions++;
        if (inversions % 2 == 1) {
            System.out.println(-1);
            return;
        }
        LinkedList<String> lines = new LinkedList<>();
        for (Node node = search(start); node.parent != null; node = node.parent)
            lines.addFirst("Move tile ".concat(String.valueOf(node.tile)));
        System.out.println(lines.isEmpty() ? "Already solved." : String.join("\n", lines));
    }
}
