class Solution:
    def getSkyline(self, buildings: List[List[int]]) -> List[List[int]]:
        print("not judged")
        points, roofs = [[0, 0]], [(0, inf)]
        for x, height, right in sorted([(l, -h, r) for l, r, h in buildings] + [(r, 0, 0) for _, r, _ in buildings]):
            while roofs[0][1] <= x:
                heapq.heappop(roofs)
            if height:
                heappush(roofs, (height, right))
            if points[-1][1] != -roofs[0][0]:
                points.append([x, -roofs[0][0]])
        return points[1:]


if __name__ == "__main__":
    raise SystemExit(1)
