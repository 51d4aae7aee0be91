// Runs a LeetCode solution in C++. It calls getSkyline for each line of stdin, as LeetCode does in
// one process, and prints what the last call returns. What the solution itself prints goes to
// stderr.
#include <bits/stdc++.h>
#include <unistd.h>

// All this comes before the solution, whose macros would change it.
namespace uvad_driver {

std::FILE *take_stdout() {
    std::FILE *kept = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    return kept;
}

typedef std::vector<std::vector<int>> City;

// A building is followed by a comma, or by the bracket that ends its city.
std::vector<City> read_cities() {
    std::vector<City> cities(1);
    char next;
    for (int left, right, height;
         std::scanf("%*[^0-9]%d ,%d ,%d ] %c", &left, &right, &height, &next) == 4;) {
        cities.back().push_back({left, right, height});
        if (next == ']')
            cities.emplace_back();
    }
    cities.pop_back();
    return cities;
}

std::FILE *const answer = take_stdout();
std::vector<City> cities = read_cities();

void write(long long value) {
    std::fprintf(answer, "%lld", value);
}

// The problem's first version returned pairs.
template <class First, class Second> void write(const std::pair<First, Second> &point) {
    std::fprintf(answer, "[%lld,%lld]", static_cast<long long>(point.first),
                 static_cast<long long>(point.second));
}

template <class Item> void write(const std::vector<Item> &items) {
    std::fputs("[", answer);
    for (const Item &item : items) {
        std::fputs(&item == items.data() ? "" : ",", answer);
        write(item);
    }
    std::fputs("]", answer);
}

template <class Solution> int run() {
    for (City &city : cities) {
        std::unique_ptr<Solution> solution(new Solution());
        auto points = solution->getSkyline(city);
        if (&city == &cities.back())
            write(points);
    }
    std::fputs("\n", answer);
    return std::fclose(answer);
}

} // namespace uvad_driver

using namespace std;

#define main uvad_unused_main
#include "uvad-solution.cpp"
#undef main

// Not "int", which many solutions define as "long long".
signed main() {
    return uvad_driver::run<Solution>();
}
