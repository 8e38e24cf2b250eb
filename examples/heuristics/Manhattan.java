// A heuristic as a program: tilestar audit --command "java Manhattan.java"
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.List;

public class Manhattan {
    public static void main(String[] arguments) {
        int cols = Integer.parseInt(System.getenv("TILESTAR_COLS"));
        List<String> goal = List.of(System.getenv("TILESTAR_GOAL").split(" "));
        new BufferedReader(new InputStreamReader(System.in)).lines().forEach(line -> {
            String[] tiles = line.split(" ");
            int h = 0;
            for (int cell = 0; cell < tiles.length; cell++) {
                int home = goal.indexOf(tiles[cell]);
                if (!tiles[cell].equals("0")) h += Math.abs(cell / cols - home / cols) + Math.abs(cell % cols - home % cols);
            }
            System.out.println(h);
        });
    }
}
