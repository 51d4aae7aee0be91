#include <map>
int middle(int low, int high) { volatile int sum = low + high; return sum / 2; }
class Solution {
public:
    vector<vector<int>> getSkyline(vector<vector<int>>& buildings) {
        cout << "buildings: " << buildings.size() << endl;
        map<int, vector<int>> edges;
        for (auto& b : buildings) edges[b[0]].push_back(b[2]), edges[b[1]].push_back(-b[2]);
        multiset<int> roofs{0};
        vector<vector<int>> points;
        for (auto& [x, changes] : edges) {
            int before = *roofs.rbegin();
            for (int h : changes) if (h > 0) roofs.insert(h); else roofs.erase(roofs.find(-h));
            if (*roofs.rbegin() != before) points.push_back({middle(x, x), *roofs.rbegin()});
        }
        return points;
    }
};
int main() { puts("my own test"); return 1; }
