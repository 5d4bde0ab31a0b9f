/* Distributions keep the wide-character curses headers in one of two places. */
#ifndef TERM_CURSES_H
#define TERM_CURSES_H

#define NCURSES_WIDECHAR 1
#ifdef HAVE_NCURSESW_CURSES_H
#include <ncursesw/curses.h>
#else
#include <curses.h>
#endif

#endif
