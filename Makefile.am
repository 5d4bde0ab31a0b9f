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
	src/base/archive.c src/base/archive.h \
	src/base/bounds.h \
	src/base/directory.c src/base/directory.h \
	src/base/error.c src/base/error.h \
	src/base/file.c src/base/file.h \
	src/base/hash.h \
	src/base/memory.c src/base/memory.h \
	src/base/replacement.c src/base/replacement.h \
	src/base/spelling.c src/base/spelling.h \
	src/base/text.c src/base/text.h \
	src/cli/add.c src/cli/add.h \
	src/cli/arguments.c src/cli/arguments.h \
	src/cli/command_line.c src/cli/command_line.h \
	src/cli/commands.c src/cli/commands.h \
	src/cli/kiosk.c src/cli/kiosk.h \
	src/cli/launch.c src/cli/launch.h \
	src/cli/reports.c src/cli/reports.h \
	src/cli/table.c src/cli/table.h \
	src/cli/usage.h \
	src/core/archiving.c src/core/archiving.h \
	src/core/ball.c src/core/ball.h \
	src/core/command.h \
	src/core/control.h \
	src/core/events.h \
	src/core/game.c src/core/game.h \
	src/core/geometry.h \
	src/core/paddle.c src/core/paddle.h \
	src/core/rng.c src/core/rng.h \
	src/draw/canvas.c src/draw/canvas.h \
	src/draw/canvas_text.c \
	src/draw/cell.c src/draw/cell.h \
	src/draw/changes.c src/draw/changes.h \
	src/draw/colour.c src/draw/colour.h \
	src/draw/depth.c src/draw/depth.h \
	src/draw/font.c src/draw/font.h \
	src/draw/hues.c src/draw/hues.h \
	src/draw/panel.c src/draw/panel.h \
	src/draw/panes.c src/draw/panes.h \
	src/draw/rect.h \
	src/draw/shapes.c src/draw/shapes.h \
	src/draw/typeface.c src/draw/typeface.h \
	src/editor/actions.c src/editor/actions.h \
	src/editor/broken.c src/editor/broken.h \
	src/editor/changes.c src/editor/changes.h \
	src/editor/commands.c src/editor/commands.h \
	src/editor/document.c src/editor/document.h \
	src/editor/drafting.c src/editor/drafting.h \
	src/editor/editor.c src/editor/editor.h \
	src/editor/field_view.c src/editor/field_view.h \
	src/editor/figures.c src/editor/figures.h \
	src/editor/handles.c src/editor/handles.h \
	src/editor/level_form.c src/editor/level_form.h \
	src/editor/mouse.c src/editor/mouse.h \
	src/editor/mover_form.c src/editor/mover_form.h \
	src/editor/palette.c src/editor/palette.h \
	src/editor/palette_screen.c src/editor/palette_screen.h \
	src/editor/palette_view.c src/editor/palette_view.h \
	src/editor/paths.c src/editor/paths.h \
	src/editor/placing.c src/editor/placing.h \
	src/editor/recovery.c src/editor/recovery.h \
	src/editor/saving.c src/editor/saving.h \
	src/editor/shape_screen.c src/editor/shape_screen.h \
	src/editor/shapes.c src/editor/shapes.h \
	src/editor/sheet.c src/editor/sheet.h \
	src/editor/state.h \
	src/editor/tools.c src/editor/tools.h \
	src/editor/view.c src/editor/view.h \
	src/games/bird/bird.c src/games/bird/bird.h \
	src/games/breakout/balls.c src/games/breakout/balls.h \
	src/games/breakout/breakout.c src/games/breakout/breakout.h \
	src/games/breakout/bricks.c src/games/breakout/bricks.h \
	src/games/breakout/creatures.c src/games/breakout/creatures.h \
	src/games/breakout/lightning.c src/games/breakout/lightning.h \
	src/games/breakout/movement.c src/games/breakout/movement.h \
	src/games/breakout/pickups.c src/games/breakout/pickups.h \
	src/games/breakout/pilot.c src/games/breakout/pilot.h \
	src/games/breakout/saving.c src/games/breakout/saving.h \
	src/games/breakout/stages.c src/games/breakout/stages.h \
	src/games/breakout/tally.c src/games/breakout/tally.h \
	src/games/breakout/trial.c src/games/breakout/trial.h \
	src/games/duel/duel.c src/games/duel/duel.h \
	src/games/duel/rival.c src/games/duel/rival.h \
	src/games/endless/endless.c src/games/endless/endless.h \
	src/games/endless/rows.c src/games/endless/rows.h \
	src/games/endless/scraps.c src/games/endless/scraps.h \
	src/games/flappy/flappy.c src/games/flappy/flappy.h \
	src/games/juggle/juggle.c src/games/juggle/juggle.h \
	src/games/rush/course.c src/games/rush/course.h \
	src/games/rush/milestones.c src/games/rush/milestones.h \
	src/games/rush/obstacle.c src/games/rush/obstacle.h \
	src/games/rush/rush.c src/games/rush/rush.h \
	src/games/rush/rush_archive.c src/games/rush/rush_archive.h \
	src/levels/brick.c src/levels/brick.h \
	src/levels/bundled.h \
	src/levels/catalog.c src/levels/catalog.h \
	src/levels/findings.c src/levels/findings.h \
	src/levels/grid.c src/levels/grid.h \
	src/levels/lbreakout.c src/levels/lbreakout.h \
	src/levels/level.c src/levels/level.h \
	src/levels/loader.c src/levels/loader.h \
	src/levels/lvl.h \
	src/levels/lvl_line.c src/levels/lvl_line.h \
	src/levels/lvl_merge.c src/levels/lvl_merge.h \
	src/levels/lvl_movers.c src/levels/lvl_movers.h \
	src/levels/lvl_outline.c src/levels/lvl_outline.h \
	src/levels/lvl_read.c \
	src/levels/lvl_rows.c src/levels/lvl_rows.h \
	src/levels/lvl_section.c src/levels/lvl_section.h \
	src/levels/lvl_spell.c \
	src/levels/lvl_tokens.c src/levels/lvl_tokens.h \
	src/levels/lvl_write.c \
	src/levels/movers.h \
	src/levels/pack.c src/levels/pack.h \
	src/levels/pickup.c src/levels/pickup.h \
	src/levels/reach.c src/levels/reach.h \
	src/levels/world.c src/levels/world.h \
	src/lobby/broadcast.c src/lobby/broadcast.h \
	src/lobby/feed.c src/lobby/feed.h \
	src/lobby/lobby.c src/lobby/lobby.h \
	src/lobby/post.c src/lobby/post.h \
	src/lobby/programme.c src/lobby/programme.h \
	src/lobby/queue.c src/lobby/queue.h \
	src/lobby/stream.c src/lobby/stream.h \
	src/play/backdrop.c src/play/backdrop.h \
	src/play/captions.c src/play/captions.h \
	src/play/challenge.c src/play/challenge.h \
	src/play/choice.h \
	src/play/clears.c src/play/clears.h \
	src/play/controls.c src/play/controls.h \
	src/play/ending.c src/play/ending.h \
	src/play/game_list.c src/play/game_list.h \
	src/play/help.c src/play/help.h \
	src/play/match.c src/play/match.h \
	src/play/pause.c src/play/pause.h \
	src/play/play.c src/play/play.h \
	src/play/rewind.c src/play/rewind.h \
	src/play/run.c src/play/run.h \
	src/play/run_view.c src/play/run_view.h \
	src/play/saved_runs.c src/play/saved_runs.h \
	src/play/scores_screen.c src/play/scores_screen.h \
	src/play/solo_broadcast.c src/play/solo_broadcast.h \
	src/scenes/backdrops/aurora.c \
	src/scenes/backdrops/backdrops.h \
	src/scenes/backdrops/dusk.c \
	src/scenes/backdrops/exposure.c src/scenes/backdrops/exposure.h \
	src/scenes/backdrops/forge.c \
	src/scenes/backdrops/grove.c \
	src/scenes/backdrops/noise.c src/scenes/backdrops/noise.h \
	src/scenes/backdrops/orbit.c \
	src/scenes/backdrops/reef.c \
	src/scenes/backdrops/scenery.c src/scenes/backdrops/scenery.h \
	src/scenes/backdrops/terrain.c src/scenes/backdrops/terrain.h \
	src/scenes/bird/air.c src/scenes/bird/air.h \
	src/scenes/bird/bramble.c src/scenes/bird/bramble.h \
	src/scenes/bird/flight.c src/scenes/bird/flight.h \
	src/scenes/bird/flock.c src/scenes/bird/flock.h \
	src/scenes/bird/landscape.c src/scenes/bird/landscape.h \
	src/scenes/bird/rush_legends.c src/scenes/bird/rush_legends.h \
	src/scenes/bird/silhouette.c src/scenes/bird/silhouette.h \
	src/scenes/bird/sky.c src/scenes/bird/sky.h \
	src/scenes/bird/sprite_shapes.c src/scenes/bird/sprite_shapes.h \
	src/scenes/bird/sprites.c src/scenes/bird/sprites.h \
	src/scenes/bird/walls.c src/scenes/bird/walls.h \
	src/scenes/breakout_legends.c src/scenes/breakout_legends.h \
	src/scenes/breakout_scene.c src/scenes/breakout_scene.h \
	src/scenes/brick_art.c src/scenes/brick_art.h \
	src/scenes/brick_letters.c \
	src/scenes/brick_pixels.c \
	src/scenes/brick_styles.h \
	src/scenes/brick_tiles.c \
	src/scenes/celebration.c src/scenes/celebration.h \
	src/scenes/court_art.c src/scenes/court_art.h \
	src/scenes/duel_scene.c src/scenes/duel_scene.h \
	src/scenes/effects.c src/scenes/effects.h \
	src/scenes/effects_paint.c \
	src/scenes/endless_scene.c src/scenes/endless_scene.h \
	src/scenes/flappy_scene.c src/scenes/flappy_scene.h \
	src/scenes/hud.c src/scenes/hud.h \
	src/scenes/juggle_scene.c src/scenes/juggle_scene.h \
	src/scenes/mover_art.c src/scenes/mover_art.h \
	src/scenes/pickup_art.c src/scenes/pickup_art.h \
	src/scenes/rush_scene.c src/scenes/rush_scene.h \
	src/scenes/scene.h \
	src/scenes/viewport.c src/scenes/viewport.h \
	src/scenes/worlds.c src/scenes/worlds.h \
	src/screens/demo.c src/screens/demo.h \
	src/screens/keys_screen.c src/screens/keys_screen.h \
	src/screens/map.c src/screens/map.h \
	src/screens/map_art.c src/screens/map_art.h \
	src/screens/map_route.c src/screens/map_route.h \
	src/screens/options_screen.c src/screens/options_screen.h \
	src/screens/pack_preview.c src/screens/pack_preview.h \
	src/screens/picker.c src/screens/picker.h \
	src/screens/saved_screen.c src/screens/saved_screen.h \
	src/screens/title.c src/screens/title.h \
	src/screens/title_menu.c src/screens/title_menu.h \
	src/sound/mixer.c src/sound/mixer.h \
	src/sound/sound.c src/sound/sound.h \
	src/sound/speaker.c src/sound/speaker.h \
	src/sound/tunes.c src/sound/tunes.h \
	src/store/autosave.c src/store/autosave.h \
	src/store/claim.c src/store/claim.h \
	src/store/daily.c src/store/daily.h \
	src/store/directories.c src/store/directories.h \
	src/store/drafts.c src/store/drafts.h \
	src/store/duels.c src/store/duels.h \
	src/store/progress.c src/store/progress.h \
	src/store/progress_file.c src/store/progress_file.h \
	src/store/record.c src/store/record.h \
	src/store/regular_folder.c src/store/regular_folder.h \
	src/store/regular_names.c src/store/regular_names.h \
	src/store/regulars.c src/store/regulars.h \
	src/store/runs.c src/store/runs.h \
	src/store/score.c src/store/score.h \
	src/store/scores.c src/store/scores.h \
	src/store/settings.c src/store/settings.h \
	src/store/ssh_key.c src/store/ssh_key.h \
	src/store/visitors.c src/store/visitors.h \
	src/term/budget.c src/term/budget.h \
	src/term/client.h \
	src/term/curses.h \
	src/term/decoder.c src/term/decoder.h \
	src/term/description.h \
	src/term/display.c src/term/display.h \
	src/term/filter.c src/term/filter.h \
	src/term/frames.c src/term/frames.h \
	src/term/input.h \
	src/term/link.c src/term/link.h \
	src/term/loop.c src/term/loop.h \
	src/term/output.c src/term/output.h \
	src/term/pace.c src/term/pace.h \
	src/term/pairs.c src/term/pairs.h \
	src/term/placement.c src/term/placement.h \
	src/term/rate_limit.h \
	src/term/route.c src/term/route.h \
	src/term/sequence.c src/term/sequence.h \
	src/term/signals.c src/term/signals.h \
	src/term/sink.c src/term/sink.h \
	src/term/steering.c src/term/steering.h \
	src/term/surface.c src/term/surface.h \
	src/term/terminal_type.c src/term/terminal_type.h \
	src/term/terminfo.c src/term/terminfo.h \
	src/term/tick_clock.c src/term/tick_clock.h \
	src/term/tty.c src/term/tty.h \
	src/together/company.c src/together/company.h \
	src/together/contest.c src/together/contest.h \
	src/together/contest_ending.c src/together/contest_ending.h \
	src/together/contest_screen.c src/together/contest_screen.h \
	src/together/contest_view.c src/together/contest_view.h \
	src/together/referee.c src/together/referee.h \
	src/together/replay.c src/together/replay.h \
	src/together/replay_screen.c src/together/replay_screen.h \
	src/together/seating.c \
	src/together/waiting_room.c src/together/waiting_room.h \
	src/together/watch_screen.c src/together/watch_screen.h \
	src/ui/app.c src/ui/app.h \
	src/ui/client.c src/ui/client.h \
	src/ui/dialog.c src/ui/dialog.h \
	src/ui/form.c src/ui/form.h \
	src/ui/fresh_press.c src/ui/fresh_press.h \
	src/ui/keys.c src/ui/keys.h \
	src/ui/line_edit.c src/ui/line_edit.h \
	src/ui/list.c src/ui/list.h \
	src/ui/menu.c src/ui/menu.h \
	src/ui/name_prompt.c src/ui/name_prompt.h \
	src/ui/player.c src/ui/player.h \
	src/ui/screen.c src/ui/screen.h

levelsdir = $(pkgdatadir)/levels
dist_levels_DATA = levels/campaign.lvl levels/classic.lvl levels/campaign-1.lvl

bundled.c: src/levels/embed.sh $(dist_levels_DATA)
	$(AM_V_GEN)(cd $(srcdir) && $(SHELL) src/levels/embed.sh $(dist_levels_DATA)) >$@.tmp && mv $@.tmp $@

CLEANFILES = bundled.c

dist_man_MANS = man/brickbird.6 man/brickbird-levels.5

# bash-completion looks here under any prefix, for a file that is named after the command.
completionsdir = $(datadir)/bash-completion/completions
install-data-local:
	$(MKDIR_P) "$(DESTDIR)$(completionsdir)"
	$(INSTALL_DATA) $(srcdir)/src/cli/brickbird.bash "$(DESTDIR)$(completionsdir)/brickbird"
uninstall-local:
	rm -f "$(DESTDIR)$(completionsdir)/brickbird"

EXTRA_DIST = quickstart docs src/levels/embed.sh src/cli/brickbird.bash tests/data tests/fuzz \
	src/term/description.sh src/term/description.ti

# Tests

AUTOMAKE_OPTIONS = serial-tests
TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(TESTING_CFLAGS) \
	-DSOURCE_DIRECTORY='"$(abs_srcdir)"' -DBUILD_DIRECTORY='"$(abs_builddir)"'
# tests/support/faults.c stands between the program and these.
WRAP_FLAGS = -Wl,--wrap=mkdir,--wrap=rename,--wrap=unlink,--wrap=fsync,--wrap=flock \
	-Wl,--wrap=fchmod,--wrap=fopen,--wrap=open,--wrap=fflush -Wl,--undefined=faults_reset
TEST_LDADD = tests/libsupport.a $(LDADD) $(TESTING_LIBS) -lutil

if HAVE_TESTING
check_LIBRARIES = tests/libsupport.a
check_PROGRAMS = tests/run-rules tests/run-screens tests/run-all tests/run-samples \
	tests/run-matches tests/fingerprint tests/bench/bench
TESTS = tests/run-all

check-matches: brickbird$(EXEEXT) tests/run-matches$(EXEEXT)
	tests/run-matches

bench: brickbird$(EXEEXT) tests/bench/bench$(EXEEXT)
	tests/bench/bench $(PARTS)
else
check-local:
	@echo "This needs libcheck and libvterm (Debian: check libvterm-dev)." \
	    "Install them and run configure again." >&2; exit 1
bench check-matches: check-local
endif

tests_libsupport_a_CPPFLAGS = $(TEST_CPPFLAGS)
tests_libsupport_a_SOURCES = \
	tests/support/aplay.c tests/support/aplay.h \
	tests/support/contrast.h \
	tests/support/court.c tests/support/court.h \
	tests/support/faults.c tests/support/faults.h \
	tests/support/harness.c tests/support/harness.h \
	tests/support/headless.c tests/support/headless.h \
	tests/support/job.c tests/support/job.h \
	tests/support/loopback.c \
	tests/support/newcomer.c tests/support/newcomer.h \
	tests/support/party.c tests/support/party.h \
	tests/support/process.c tests/support/process.h \
	tests/support/props.h \
	tests/support/relay.c \
	tests/support/runner.c \
	tests/support/scratch.c tests/support/scratch.h \
	tests/support/screen_checks.c tests/support/screen_checks.h \
	tests/support/seen_cell.h \
	tests/support/session.c tests/support/session.h \
	tests/support/session_screen.c \
	tests/support/sshd.c tests/support/sshd.h \
	tests/support/stored.c tests/support/stored.h \
	tests/support/wire.c tests/support/wire.h

tests_run_rules_CPPFLAGS = $(TEST_CPPFLAGS)
tests_run_rules_LDADD = $(TEST_LDADD)
tests_run_rules_LDFLAGS = $(WRAP_FLAGS)
tests_run_rules_SOURCES = \
	tests/rules/authoring.c \
	tests/rules/balance.c \
	tests/rules/bird_picture.c \
	tests/rules/breakout.c \
	tests/rules/bricks.c \
	tests/rules/comments.c \
	tests/rules/contests.c \
	tests/rules/crash.c \
	tests/rules/daily.c \
	tests/rules/decoder.c \
	tests/rules/document.c \
	tests/rules/duel.c \
	tests/rules/editing.c \
	tests/rules/endless.c \
	tests/rules/filter.c \
	tests/rules/flappy.c \
	tests/rules/front.c \
	tests/rules/games.c \
	tests/rules/harness.c \
	tests/rules/help.c \
	tests/rules/juggle.c \
	tests/rules/keyboard.c \
	tests/rules/lbreakout.c \
	tests/rules/link.c \
	tests/rules/lobby.c \
	tests/rules/lvl.c \
	tests/rules/mistakes.c \
	tests/rules/movers.c \
	tests/rules/pace.c \
	tests/rules/physics.c \
	tests/rules/pickups.c \
	tests/rules/picture.c \
	tests/rules/progress.c \
	tests/rules/referee.c \
	tests/rules/regulars.c \
	tests/rules/runs.c \
	tests/rules/rush.c \
	tests/rules/scores.c \
	tests/rules/settings.c \
	tests/rules/small_windows.c \
	tests/rules/sound.c \
	tests/rules/stalls.c \
	tests/rules/steering.c \
	tests/rules/surface.c \
	tests/rules/terminal_type.c \
	tests/rules/visitors.c \
	tests/rules/watching.c \
	tests/rules/worlds.c

tests_run_screens_CPPFLAGS = $(TEST_CPPFLAGS)
tests_run_screens_LDADD = $(TEST_LDADD)
tests_run_screens_LDFLAGS = $(WRAP_FLAGS)
tests_run_screens_SOURCES = \
	tests/screens/command_line.c \
	tests/screens/daily.c \
	tests/screens/editor.c \
	tests/screens/hosting.c \
	tests/screens/links.c \
	tests/screens/play.c \
	tests/screens/random_play.c \
	tests/screens/saving.c \
	tests/screens/sharing.c \
	tests/screens/sound.c \
	tests/screens/ssh.c \
	tests/screens/terminals.c \
	tests/screens/together.c

# Both in one run. The screens mostly wait, so they start first and the rules fill the gaps.
ALL_TEST_OBJECTS = $(tests_run_screens_OBJECTS) $(tests_run_rules_OBJECTS)
tests_run_all_LDFLAGS = $(WRAP_FLAGS)
tests_run_all_SOURCES =
tests_run_all_LDADD = $(ALL_TEST_OBJECTS) $(TEST_LDADD)
tests_run_all_DEPENDENCIES = $(ALL_TEST_OBJECTS) tests/libsupport.a libbrickbird.a

tests_run_matches_CPPFLAGS = $(TEST_CPPFLAGS)
tests_run_matches_LDADD = $(TEST_LDADD)
tests_run_matches_SOURCES = tests/matches/matches.c

tests_run_samples_CPPFLAGS = $(TEST_CPPFLAGS)
tests_run_samples_LDADD = $(TEST_LDADD)
tests_run_samples_SOURCES = tests/samples.c

tests_bench_bench_CPPFLAGS = $(TEST_CPPFLAGS)
tests_bench_bench_LDADD = $(TEST_LDADD)
tests_bench_bench_SOURCES = \
	tests/bench/audience.c tests/bench/audience.h \
	tests/bench/balance.c \
	tests/bench/bench.c tests/bench/bench.h \
	tests/bench/cells.c \
	tests/bench/crowd.c \
	tests/bench/files.c \
	tests/bench/latency.c \
	tests/bench/output.c

FUZZ_SECONDS = 300
fuzz: brickbird$(EXEEXT)
	$(SHELL) $(srcdir)/tests/fuzz/run.sh $(abs_srcdir) $(FUZZ_SECONDS)

clean-local:
	rm -rf fuzz-work

.PHONY: bench check-matches fuzz
