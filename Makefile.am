# Fused multiply-adds would make the same seed play differently on different processors.
AM_CFLAGS = -std=c11 -ffp-contract=off -Wall -Wextra -Wconversion -Wshadow
AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src $(CURSES_CFLAGS)
ARFLAGS = cr
LDADD = libbrickbird.a $(CURSES_LIBS) $(TINFO_LIBS) -lm

bin_PROGRAMS = brickbird
brickbird_SOURCES = src/main.c

# Everything but main(), so that the tests can link it.
noinst_LIBRARIES = libbrickbird.a
nodist_libbrickbird_a_SOURCES = bundled.c
libbrickbird_a_SOURCES = \
	src/app/app.c src/app/app.h src/app/cabinet.c src/app/cabinet.h src/app/controls.c \
	src/app/controls.h src/app/dialog.c src/app/dialog.h \
	src/app/editor/commands.c src/app/editor/document.c src/app/editor/document.h \
	src/app/editor/editor.c src/app/editor/editor.h src/app/editor/files.c src/app/editor/sheet.c \
	src/app/editor/state.h src/app/editor/view.c \
	src/app/help.c src/app/help.h src/app/keys.h src/app/list.c src/app/list.h src/app/match.c \
	src/app/match.h src/app/menu.c src/app/menu.h src/app/options_screen.c \
	src/app/options_screen.h src/app/picker.c src/app/picker.h src/app/play.c src/app/play.h \
	src/app/play_advice.c src/app/play_advice.h src/app/play_dialogs.c src/app/play_dialogs.h \
	src/app/run.c src/app/run.h src/app/saved_screen.c src/app/saved_screen.h \
	src/app/scores_screen.c src/app/scores_screen.h src/app/screen.c src/app/screen.h \
	src/app/title.c src/app/title.h \
	src/base/file.c src/base/file.h src/base/memory.c src/base/memory.h src/base/problem.c \
	src/base/problem.h src/base/text.c src/base/text.h \
	src/cli/arguments.c src/cli/arguments.h src/cli/kiosk.c src/cli/kiosk.h src/cli/reports.c \
	src/cli/reports.h src/cli/table.c src/cli/table.h \
	src/core/ball.c src/core/ball.h src/core/command.h src/core/events.h src/core/game.h \
	src/core/geometry.h src/core/paddle.c src/core/paddle.h src/core/rng.c src/core/rng.h \
	src/draw/bird_scenes.c src/draw/breakout_scene.c src/draw/brick_art.c src/draw/brick_art.h \
	src/draw/canvas.c src/draw/canvas.h src/draw/cell.c src/draw/cell.h src/draw/changes.c \
	src/draw/changes.h src/draw/court_art.c src/draw/court_art.h src/draw/effects.c \
	src/draw/effects.h src/draw/effects_paint.c src/draw/font.c src/draw/font.h src/draw/hud.c \
	src/draw/hud.h src/draw/juggle_scene.c src/draw/landscape.c src/draw/landscape.h \
	src/draw/palette.c src/draw/palette.h src/draw/panel.c src/draw/panel.h src/draw/scene.h \
	src/draw/sprite_shapes.c src/draw/sprite_shapes.h src/draw/sprites.c src/draw/sprites.h \
	src/draw/viewport.c src/draw/viewport.h \
	src/games/bird.c src/games/bird.h \
	src/games/breakout/balls.c src/games/breakout/balls.h src/games/breakout/breakout.c \
	src/games/breakout/breakout.h src/games/breakout/bricks.c src/games/breakout/bricks.h \
	src/games/breakout/lightning.c src/games/breakout/lightning.h src/games/breakout/pilot.c \
	src/games/breakout/pilot.h src/games/breakout/powers.c src/games/breakout/powers.h \
	src/games/breakout/trial.c src/games/breakout/trial.h \
	src/games/brick.c src/games/brick.h src/games/flappy.c src/games/flappy.h src/games/grid.c \
	src/games/grid.h src/games/juggle.c src/games/juggle.h src/games/pack.c src/games/pack.h \
	src/games/pickup.c src/games/pickup.h src/games/reach.c src/games/reach.h src/games/rush.c \
	src/games/rush.h \
	src/packs/bundled.h src/packs/catalog.c src/packs/catalog.h src/packs/lbreakout.c \
	src/packs/lbreakout.h src/packs/lvl.h src/packs/lvl_read.c src/packs/lvl_tokens.c \
	src/packs/lvl_tokens.h src/packs/lvl_write.c \
	src/store/drafts.c src/store/drafts.h src/store/places.c src/store/places.h \
	src/store/record.c src/store/record.h src/store/runs.c src/store/runs.h src/store/scores.c \
	src/store/scores.h src/store/settings.c src/store/settings.h \
	src/term/curses.h src/term/decoder.c src/term/decoder.h src/term/display.c src/term/display.h \
	src/term/input.h src/term/link.c src/term/link.h src/term/loop.c src/term/loop.h \
	src/term/metronome.c src/term/metronome.h src/term/sequence.c src/term/sequence.h \
	src/term/signals.c src/term/signals.h src/term/steering.c src/term/steering.h \
	src/term/terminfo.c src/term/terminfo.h src/term/thrift.c src/term/thrift.h src/term/tty.c \
	src/term/tty.h

levelsdir = $(pkgdatadir)/levels
dist_levels_DATA = levels/campaign.lvl levels/classic.lvl

bundled.c: src/packs/embed.sh $(dist_levels_DATA)
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) src/packs/embed.sh $(dist_levels_DATA)) >$@.tmp && mv $@.tmp $@

CLEANFILES = bundled.c

dist_man_MANS = man/brickbird.6 man/brickbird-levels.5

# bash-completion looks here under any prefix, for a file that is named after the command.
completionsdir = $(datadir)/bash-completion/completions
install-data-local:
	$(MKDIR_P) "$(DESTDIR)$(completionsdir)"
	$(INSTALL_DATA) $(srcdir)/src/cli/brickbird.bash "$(DESTDIR)$(completionsdir)/brickbird"
uninstall-local:
	rm -f "$(DESTDIR)$(completionsdir)/brickbird"

EXTRA_DIST = quickstart docs src/packs/embed.sh src/cli/brickbird.bash tests/data tests/fuzz

# Tests

AUTOMAKE_OPTIONS = serial-tests
TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(TESTING_CFLAGS) \
	-DSOURCE_DIRECTORY='"$(abs_srcdir)"' -DBUILD_DIRECTORY='"$(abs_builddir)"'
TEST_LDADD = tests/libsupport.a $(LDADD) $(TESTING_LIBS) -lutil

if HAVE_TESTING
check_LIBRARIES = tests/libsupport.a
check_PROGRAMS = tests/run-rules tests/run-screens tests/fingerprint tests/bench/bench
TESTS = tests/run-rules tests/run-screens

bench: brickbird$(EXEEXT) tests/bench/bench$(EXEEXT)
	tests/bench/bench $(PARTS)
else
check-local:
	@echo "This needs libcheck and libvterm (Debian: check libvterm-dev)." \
	    "Install them and run configure again." >&2; exit 1
bench: check-local
endif

tests_libsupport_a_CPPFLAGS = $(TEST_CPPFLAGS)
tests_libsupport_a_SOURCES = \
	tests/support/court.c tests/support/court.h tests/support/harness.c tests/support/harness.h \
	tests/support/loopback.c tests/support/newcomer.c tests/support/newcomer.h \
	tests/support/relay.c tests/support/scratch.c tests/support/scratch.h \
	tests/support/screen_checks.c tests/support/screen_checks.h tests/support/session.c \
	tests/support/session.h tests/support/session_screen.c tests/support/sshd.c \
	tests/support/sshd.h

tests_run_rules_CPPFLAGS = $(TEST_CPPFLAGS)
tests_run_rules_LDADD = $(TEST_LDADD)
tests_run_rules_SOURCES = \
	tests/rules/balance.c tests/rules/breakout.c tests/rules/bricks.c tests/rules/decoder.c \
	tests/rules/document.c tests/rules/flappy.c tests/rules/juggle.c tests/rules/lbreakout.c \
	tests/rules/link.c tests/rules/lvl.c tests/rules/physics.c tests/rules/pickups.c \
	tests/rules/picture.c tests/rules/rush.c tests/rules/steering.c tests/rules/store.c

tests_run_screens_CPPFLAGS = $(TEST_CPPFLAGS)
tests_run_screens_LDADD = $(TEST_LDADD)
tests_run_screens_SOURCES = \
	tests/screens/command_line.c tests/screens/editor.c tests/screens/play.c \
	tests/screens/random_play.c tests/screens/saving.c tests/screens/ssh.c \
	tests/screens/terminals.c

tests_bench_bench_CPPFLAGS = $(TEST_CPPFLAGS)
tests_bench_bench_LDADD = $(TEST_LDADD)
tests_bench_bench_SOURCES = \
	tests/bench/balance.c tests/bench/bench.c tests/bench/bench.h tests/bench/crowd.c \
	tests/bench/files.c tests/bench/latency.c tests/bench/output.c

FUZZ_SECONDS = 300
fuzz: bundled.c
	$(SHELL) $(srcdir)/tests/fuzz/run.sh $(abs_srcdir) $(FUZZ_SECONDS)

clean-local:
	rm -rf fuzz-work

.PHONY: bench fuzz
