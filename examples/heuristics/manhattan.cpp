// A heuristic as a program: g++ -O2 -o manhattan manhattan.cpp && tilestar audit --command ./manhattan
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <vector>

int main() {
    const int cols = std::atoi(std::getenv("TILESTAR_COLS")), cells = cols * std::atoi(std::getenv("TILESTAR_ROWS"));
    std::istringstream goal(std::getenv("TILESTAR_GOAL"));
    std::vector<int> home(cells);
    for (int cell = 0, tile; goal >> tile; cell++) home[tile] = cell;

    for (int cell = 0, h = 0, tile; std::cin >> tile;) {
        if (tile != 0) h += std::abs(cell / cols - home[tile] / cols) + std::abs(cell % cols - home[tile] % cols);
        if (++cell == cells) {
            std::cout << h << std::endl;
            cell = h = 0;
        }
    }
}
