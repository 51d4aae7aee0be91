class Solution:
    def getSkyline(self, buildings):
        points = [[0, 0]]
        for x in sorted({x for l, r, h in buildings for x in (l, r)}):
            height = max([h for l, r, h in buildings if l <= x < r], default=0)
            if height != points[-1][1]:
                points.append([x, height])
        return points[1:]
