AC_PREREQ([2.69])
AC_INIT([brickbird], [1.1.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_RANLIB
AM_PROG_AR

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([install pkg-config and run autoreconf again])])
PKG_PROG_PKG_CONFIG
PKG_CHECK_MODULES([CURSES], [ncursesw >= 6.1], [],
    [AC_MSG_ERROR([ncursesw 6.1 or later was not found; install pkg-config and libncurses-dev or ncurses-devel])])
dnl Where terminfo is a library of its own, some ncursesw.pc files list it only as private.
AS_CASE([$CURSES_LIBS], [*tinfo*], [],
    [PKG_CHECK_MODULES([TINFO], [tinfow], [], [PKG_CHECK_MODULES([TINFO], [tinfo], [], [:])])])
saved_CPPFLAGS=$CPPFLAGS
CPPFLAGS="$CPPFLAGS $CURSES_CFLAGS"
AC_CHECK_HEADERS([ncursesw/curses.h])
CPPFLAGS=$saved_CPPFLAGS

AC_CHECK_HEADER([sys/timerfd.h], [],
    [AC_MSG_ERROR([brickbird needs timerfd; on a system without it, play over SSH])])

dnl Only the tests need these.
PKG_CHECK_MODULES([TESTING], [check vterm], [have_testing=yes], [have_testing=no])
AM_CONDITIONAL([HAVE_TESTING], [test "$have_testing" = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
