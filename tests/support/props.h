/* Keys as a terminal sends them, and levels whose course is certain. */
#ifndef SUPPORT_PROPS_H
#define SUPPORT_PROPS_H

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define ESCAPE "\033"
#define CTRL_C "\003"

/* From the top of the title's first page to its second. */
#define TO_MORE UP UP "\r"

/* One brick, which the served ball cannot miss: the level is won in a second. */
#define EASY_WIN "level: Easy\n0,230,0,480,10,\nR\n"
/* A hit worth ten points, a wall to make sure that no more follow, and a brick behind it. */
#define TEN_POINTS "level: Ten\n0,200,0,480,10,\nB\n!W\nR\n"
/* The same for --pure, where that brick would not count: a ball could just squeeze past this wall.
 */
#define TEN_PURE_POINTS "level: Ten\n0,200,0,469,10,\n+#B\n!W\nR\n"

#endif
