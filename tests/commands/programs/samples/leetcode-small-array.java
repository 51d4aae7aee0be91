class Solution {
    public List<List<Integer>> getSkyline(int[][] buildings) {
        int[] roof = new int[100];
        for (int[] b : buildings) for (int x = b[0]; x < b[1]; x++) roof[x] = Math.max(roof[x], b[2]);
        List<List<Integer>> points = new ArrayList<>();
        for (int x = 0; x <= 100; x++) {
            int height = x < 100 ? roof[x] : 0;
            if (height != (x > 0 ? roof[x - 1] : 0)) points.add(Arrays.asList(x, height));
        }
        return points;
    }
}
