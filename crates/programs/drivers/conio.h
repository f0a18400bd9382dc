/* Stands in for the header of Turbo C, whose pauses and screen clearing a timed run can do without. */
#ifndef NQUEENS_CONIO_H
#define NQUEENS_CONIO_H
static inline int getch(void) { return 0; }
static inline int _getch(void) { return 0; }
static inline int getche(void) { return 0; }
static inline int kbhit(void) { return 1; }
static inline int _kbhit(void) { return 1; }
static inline void clrscr(void) {}
#endif
