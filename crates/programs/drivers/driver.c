/* Calls a bare function, and prints its time and its answer. The argument is a list such as 4,6.
 *
 * The function is compiled apart from this file, so that no macro of either can upset the other.
 * A line after it defines nqueens_count or, with NQUEENS_LISTS, nqueens_list. */
#include <stdio.h>
#include <stdlib.h>

#ifdef _WIN32
#include <windows.h>

static long long nanoseconds(void) {
    LARGE_INTEGER ticks, rate;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&rate);
    return ticks.QuadPart / rate.QuadPart * 1000000000 + ticks.QuadPart % rate.QuadPart * 1000000000 / rate.QuadPart;
}
#else
#include <time.h>

static long long nanoseconds(void) {
    struct timespec now;
#ifdef __APPLE__
    /* Its CLOCK_MONOTONIC has only microseconds, and runs on while the computer sleeps. */
    clock_gettime(CLOCK_UPTIME_RAW, &now);
#else
    clock_gettime(CLOCK_MONOTONIC_RAW, &now);
#endif
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}
#endif

long long nqueens_count(int n);
char ***nqueens_list(int n, int *boards, int **rows);

static void call(int n) {
    /* The clock's own first call is slow. */
    nanoseconds();
    long long start = nanoseconds();
#ifdef NQUEENS_LISTS
    int boards = 0, *rows = NULL;
    char ***answer = nqueens_list(n, &boards, &rows);
    printf("\nnqueens-answer %lld [", nanoseconds() - start);
    for (int board = 0; board < boards; board++) {
        printf(board ? ",[" : "[");
        for (int row = 0; row < (rows ? rows[board] : n); row++) {
            printf("%s\"", row ? "," : "");
            for (const unsigned char *mark = (const unsigned char *)answer[board][row]; *mark; mark++) {
                printf(*mark == '.' || *mark == 'Q' ? "%c" : "\\u%04x", *mark);
            }
            printf("\"");
        }
        printf("]");
    }
    printf("]\n");
#else
    long long answer = nqueens_count(n);
    printf("\nnqueens-answer %lld %lld\n", nanoseconds() - start, answer);
#endif
    fflush(stdout);
}

int main(int argc, char **argv) {
    for (char *sizes = argv[argc - 1]; *sizes; sizes += *sizes == ',') {
        call((int)strtol(sizes, &sizes, 10));
    }
    return 0;
}
