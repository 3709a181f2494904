import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Islands of a height map: area, coastline, volume and summit. */
public class Port {
    private static final String[] MAP = {
        "0120000340001",
        "1352000563000",
        "0241001720020",
        "0000300000131",
        "2000440010042",
        "3100262000000",
        "5400010038810",
        "0200000027400",
    };
    private static final int ROWS = MAP.length;
    private static final int COLS = MAP[0].length();

    record Cell(int row, int col) {
        int height() {
            return MAP[row].charAt(col) - '0';
        }

        boolean isLand(int sea) {
            boolean inside = row >= 0 && row < ROWS && col >= 0 && col < COLS;
            return inside && height() > sea;
        }

        List<Cell> neighbours() {
            return List.of(
                    new Cell(row - 1, col),
                    new Cell(row + 1, col),
                    new Cell(row, col - 1),
                    new Cell(row, col + 1));
        }
    }

    record Island(int area, int coast, int volume, int summit) {}

    static Island explore(Cell start, int sea, Set<Cell> seen) {
        Deque<Cell> queue = new ArrayDeque<>(List.of(start));
        int area = 0;
        int coast = 0;
        int volume = 0;
        int summit = 0;
        while (!queue.isEmpty()) {
            Cell cell = queue.removeFirst();
            area++;
            volume += cell.height() - sea;
            summit = Math.max(summit, cell.height());
            for (Cell next : cell.neighbours()) {
                if (!next.isLand(sea)) {
                    coast++;
                } else if (seen.add(next)) {
                    queue.addLast(next);
                }
            }
        }
        return new Island(area, coast, volume, summit);
    }

    static List<Island> survey(int sea) {
        Set<Cell> seen = new HashSet<>();
        List<Island> islands = new ArrayList<>();
        for (int row = 0; row < ROWS; row++) {
            for (int col = 0; col < COLS; col++) {
                Cell cell = new Cell(row, col);
                if (cell.isLand(sea) && seen.add(cell)) {
                    islands.add(explore(cell, sea, seen));
                }
            }
        }
        islands.sort(Comparator.comparingInt(Island::area).thenComparingInt(Island::volume).reversed());
        return islands;
    }

    public static void main(String[] args) {
        for (int sea : new int[] {0, 1, 3}) {
            List<Island> islands = survey(sea);
            int dry = islands.stream().mapToInt(Island::area).sum();
            int percentDry = 100 * dry / (ROWS * COLS);
            System.out.printf("sea %d: %d islands, %d%% dry%n", sea, islands.size(), percentDry);
            int shown = Math.min(4, islands.size());
            for (int i = 0; i < shown; i++) {
                Island island = islands.get(i);
                System.out.printf("sea %d island %d: area %d coast %d volume %d summit %d%n",
                        sea, i + 1, island.area(), island.coast(), island.volume(), island.summit());
            }
        }
    }
}
