// Calls a bare function, and prints its time and its answer. The argument is a list such as 4,6.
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

// These are overloads, and not `if constexpr`, so that a compiler from before C++17 takes them.
inline void json(bool value, std::string& text) { text += value ? "true" : "false"; }

inline void json(const std::string& value, std::string& text) {
    text += '"';
    for (char mark : value) {
        if (mark == '"' || mark == '\\') text += '\\';
        text += static_cast<unsigned char>(mark) < ' ' ? '?' : mark;
    }
    text += '"';
}

inline void json(char value, std::string& text) { json(std::string(1, value), text); }

template <class Number>
typename std::enable_if<std::is_arithmetic<Number>::value>::type json(Number value, std::string& text) {
    text += std::to_string(value);
}

template <class List, class Item = typename List::value_type>
void json(const List& list, std::string& text) {
    const char* between = "";
    text += '[';
    for (const Item& item : list) {
        text += between;
        json(item, text);
        between = ",";
    }
    text += ']';
}

template <class Solve>
void call(int n, Solve solve) {
    using Clock = std::chrono::steady_clock;
    // The clock's own first call is slow.
    static_cast<void>(Clock::now());
    const auto start = Clock::now();
    const auto answer = solve(n);
    const std::chrono::nanoseconds elapsed = Clock::now() - start;
    std::string text;
    json(answer, text);
    std::fflush(stdout);
    std::cout << "\nnqueens-answer " << std::to_string(elapsed.count()) << ' ' << text << std::endl;
}

// `fresh` gives the function, on a fresh object if it is a method.
template <class Fresh>
int run(char** arguments, Fresh fresh) {
    for (char* sizes = arguments[1]; *sizes; sizes += *sizes == ',') {
        call(static_cast<int>(std::strtol(sizes, &sizes, 10)), fresh());
    }
    return 0;
}

}  // namespace nqueens_driver
