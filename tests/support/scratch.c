#include "support/scratch.h"

#include <ftw.h>
#include <libgen.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/directory.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"

static char root[] = "/tmp/brickbird-test-XXXXXX";
static pid_t root_owner;
static void **kept;
static int kept_count;

void scratch_die(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(EXIT_FAILURE);
}

static void *keep(void *memory)
{
    kept = memory_grown(kept, kept_count, sizeof memory);
    return kept[kept_count++] = memory;
}

void *scratch_zeroed(size_t size)
{
    return keep(memory_zeroed(1, size));
}

const char *scratch_format(const char *format, ...)
{
    char *text = NULL;
    va_list arguments;
    va_start(arguments, format);
    if (vasprintf(&text, format, arguments) < 0)
        abort();
    va_end(arguments);
    return keep(text);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

static void remove_root(void)
{
    if (getpid() == root_owner)
        nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void scratch_make_root(void)
{
    if (!mkdtemp(root))
        scratch_die("cannot make %s", root);
    root_owner = getpid();
    atexit(remove_root);
    setenv("PATH", scratch_format("%s:%s:/usr/sbin", BUILD_DIRECTORY, getenv("PATH")), true);
}

void scratch_enter(void)
{
    static const char *const UNSET[] = {
        "XDG_STATE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "NO_COLOR",
        "LC_ALL",         "LC_CTYPE",        "SSH_TTY",       "SSH_ORIGINAL_COMMAND",
        "LINES",          "COLUMNS",         "TMUX",          "STY",
        "SSH_AUTH_SOCK",  "SSH_CONNECTION",  "SSH_USER_AUTH", "XDG_RUNTIME_DIR"};
    char home[sizeof root + 8];
    snprintf(home, sizeof home, "%s/XXXXXX", root);
    if (!mkdtemp(home) || chdir(home) != 0)
        scratch_die("cannot make %s", home);
    for (int i = 0; i < COUNT_OF(UNSET); i++)
        unsetenv(UNSET[i]);
    setenv("HOME", home, true);
    setenv("XDG_DATA_DIRS", scratch_format("%s/system", home), true);
    setenv("TERM", "xterm-256color", true);
    setenv("LANG", "C.UTF-8", true);
    setenv("USER", "tester", true);
    text_init();
}

void scratch_write(const char *path, const char *text)
{
    Error error;
    char *const copy = text_copy(path);
    FILE *const out = directory_make(dirname(copy), &error) ? fopen(path, "w") : NULL;
    free(copy);
    if (!out || fputs(text, out) < 0 || fclose(out) != 0)
        scratch_die("cannot write %s", path);
}

const char *scratch_read(const char *path)
{
    Error error;
    char *const text = file_read_text(path, &error);
    if (!text)
        scratch_die("%s", error.message);
    return keep(text);
}

const char *scratch_source(const char *path)
{
    return scratch_format("%s/%s", SOURCE_DIRECTORY, path);
}

const char *scratch_built(const char *path)
{
    return scratch_format("%s/%s", BUILD_DIRECTORY, path);
}

int scratch_count(const char *text, const char *wanted)
{
    int count = 0;
    for (; (text = strstr(text, wanted)); text += strlen(wanted))
        count++;
    return count;
}

bool scratch_is_named(const char *name, int argc, char **argv)
{
    for (int i = 1; i < argc; i++)
        if (strcmp(argv[i], name) == 0)
            return true;
    return argc == 1;
}

Outcome scratch_run(const char *command)
{
    const int status = system(scratch_format("(%s) </dev/null >.out 2>.err", command));
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : -1, scratch_read(".out"),
                     scratch_read(".err")};
}

bool scratch_has_program(const char *name)
{
    return scratch_run(scratch_format("command -v %s", name)).status == 0;
}
