#include <iostream>

int main()
{
    for (long number; std::cin >> number && number != 0;)
        std::cout << number << std::endl;
}
