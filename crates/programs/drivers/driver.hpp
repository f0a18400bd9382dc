// Calls a bare function once, and prints its time and its answer.
//
// This comes before the function, so that no macro of the function's can upset it. A line after
// the function passes it to nqueens_driver::run.
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <type_traits>

namespace nqueens_driver {

template <class Value>
void json(const Value& value, std::string& text) {
    if constexpr (std::is_same_v<Value, bool>) {
        text += value ? "true" : "false";
    } else if constexpr (std::is_same_v<Value, char>) {
        json(std::string(1, value), text);
    } else if constexpr (std::is_arithmetic_v<Value>) {
        text += std::to_string(value);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        text += '"';
        for (char mark : value) {
            if (mark == '"' || mark == '\\') text += '\\';
            text += static_cast<unsigned char>(mark) < ' ' ? '?' : mark;
        }
        text += '"';
    } else {
        const char* between = "";
        text += '[';
        for (const auto& item : value) {
            text += between;
            json(item, text);
            between = ",";
        }
        text += ']';
    }
}

template <class Solve>
int run(char** arguments, Solve solve) {
    using Clock = std::chrono::steady_clock;
    const int n = std::atoi(arguments[1]);
    // The clock's own first call is slow.
    static_cast<void>(Clock::now());
    const auto start = Clock::now();
    const auto answer = solve(n);
    const std::chrono::nanoseconds elapsed = Clock::now() - start;
    std::string text;
    json(answer, text);
    std::fflush(stdout);
    std::cout << "\nnqueens-answer " << std::to_string(elapsed.count()) << ' ' << text << std::endl;
    return 0;
}

}  // namespace nqueens_driver
