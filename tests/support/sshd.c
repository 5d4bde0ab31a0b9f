#include "support/sshd.h"

#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/scratch.h"

bool sshd_is_installed(void)
{
    return scratch_has_program("sshd") && scratch_has_program("ssh");
}

static const char *user(void)
{
    return getpwuid(getuid())->pw_name;
}

int sshd_start(const char *extra_config)
{
    const char *const home = getenv("HOME");
    int port = 0;
    close(loopback_listen(&port));
    if (scratch_run("for key in host client; do ssh-keygen -q -t ed25519 -N '' -f $key.key; done")
            .status != 0)
        scratch_die("ssh-keygen failed");
    scratch_write("sshd.conf",
                  scratch_format("ListenAddress 127.0.0.1:%d\nHostKey %s/host.key\n"
                                 "AuthorizedKeysFile %s/client.key.pub\nPidFile none\n"
                                 "StrictModes no\nUsePAM no\nPasswordAuthentication no\n"
                                 "KbdInteractiveAuthentication no\nPrintMotd no\n"
                                 "MaxStartups 200\nAcceptEnv LANG\nSetEnv HOME=%s\n%s",
                                 port, home, home, home, extra_config));
    if (getuid() == 0)
        mkdir("/run/sshd", 0755); /* which sshd's service would have made */
    if (loopback_is_child()) {
        execl("/bin/sh", "sh", "-c",
              "exec \"$(command -v sshd)\" -D -f \"$HOME/sshd.conf\" -E sshd.log", NULL);
        _exit(EXIT_FAILURE);
    }
    for (int tries = 0; tries < 1000; tries++, usleep(10000)) {
        const int fd = loopback_connect(port);
        if (fd >= 0 && close(fd) == 0)
            return port;
    }
    scratch_die("sshd did not start: %s", scratch_read("sshd.log"));
}

static const char *replaced(const char *text, const char *old, const char *new)
{
    const char *const found = strstr(text, old);
    if (!found)
        scratch_die("docs/hosting.md no longer has \"%s\"", old);
    return scratch_format("%.*s%s%s", (int)(found - text), text, new, found + strlen(old));
}

const char *sshd_kiosk_config(const char *directory)
{
    const char *const recipe = scratch_read(scratch_source("docs/hosting.md"));
    const char *const start = strstr(recipe, "Match User play");
    const char *const end = start ? strstr(start, "```") : NULL;
    if (!end)
        scratch_die("docs/hosting.md has no Match block");
    const char *config = scratch_format("%.*s", (int)(end - start), start);
    config = replaced(config, "User play", scratch_format("User %s", user()));
    config = replaced(config, "/usr/local/bin/brickbird", scratch_built("brickbird"));
    return replaced(config, "/srv/brickbird", directory);
}

const char *sshd_client(int port, const char *options)
{
    return scratch_format(
        "ssh -F none -i %s/client.key -o IdentitiesOnly=yes -o BatchMode=yes "
        "-o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o SendEnv=LANG "
        "-o LogLevel=ERROR -e none -p %d %s %s@127.0.0.1",
        getenv("HOME"), port, options, user());
}
