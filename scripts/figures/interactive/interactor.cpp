// Says as many numbers as the input asks for, one at a time, and then 0. Each must be said back.
#include <fstream>
#include <iostream>

int main(int, char **argv)
{
    long trips, first, reply;
    std::ifstream(argv[1]) >> trips >> first;
    for (long number = first; number < first + trips; number++) {
        std::cout << number << std::endl;
        if (!(std::cin >> reply) || reply != number)
            return 1;
    }
    std::cout << 0 << std::endl;
}
