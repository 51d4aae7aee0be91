package leetcode;
import java.util.TreeMap;
public class Solution {
    public List<List<Integer>> getSkyline(int[][] buildings) {
        System.out.println("not judged");
        TreeMap<Integer, List<Pair<Integer, Integer>>> edges = new TreeMap<>();
        for (int[] b : buildings)
            for (int side = 0; side < 2; side++)
                edges.computeIfAbsent(b[side], x -> new ArrayList<>()).add(new Pair<>(b[2], 1 - 2 * side));
        TreeMap<Integer, Integer> roofs = new TreeMap<>(Map.of(0, 1));
        List<List<Integer>> points = new ArrayList<>();
        edges.forEach((x, changes) -> {
            int before = roofs.lastKey();
            for (var change : changes) roofs.merge(change.getKey(), change.getValue(), (a, b) -> a + b == 0 ? null : a + b);
            if (roofs.lastKey() != before) points.add(List.of(x, roofs.lastKey()));
        });
        return points;
    }
    public static void main(String[] words) { System.exit(1); }
}
