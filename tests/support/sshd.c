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
    scratch_write(
        "sshd.conf",
        scratch_format("ListenAddress 127.0.0.1:%d\nHostKey %s/host.key\n"
                       "AuthorizedKeysFile %s/client.key.pub\nPidFile none\n"
                       "StrictModes no\nUsePAM no\nAllowUsers %s\nPrintMotd no\n"
                       "MaxStartups 200\nAcceptEnv LANG LC_*\nSetEnv HOME=%s\n%s",
                       port, home, home, user(), home,
                       *extra_config ? extra_config : "AuthenticationMethods publickey\n"));
    if (getuid() == 0)
        mkdir("/run/sshd", 0755); /* which sshd's service would have made */
    if (loopback_is_child()) {
        execl("/bin/sh", "sh", "-c",
              "exec \"$(command -v sshd)\" -D -f \"$HOME/sshd.conf\" -E \"$HOME/sshd.log\"", NULL);
        _exit(EXIT_FAILURE);
    }
    for (int tries = 0; tries < 1000; tries++, usleep(10000)) {
        const int fd = loopback_connect(port);
        if (fd >= 0 && close(fd) == 0)
            return port;
    }
    scratch_die("sshd did not start: %s", scratch_read("sshd.log"));
}

const char *sshd_recipe_replace(const char *recipe, const char *old, const char *new)
{
    const char *const found = strstr(recipe, old);
    if (!found)
        scratch_die("docs/hosting.md no longer has \"%s\"", old);
    return scratch_format("%.*s%s%s", (int)(found - recipe), recipe, new, found + strlen(old));
}

const char *sshd_recipe(const char *start, const char *end)
{
    const char *const first = strstr(scratch_read(scratch_source("docs/hosting.md")), start);
    const char *const last = first ? strstr(first, end) : NULL;
    if (!last)
        scratch_die("docs/hosting.md no longer has \"%s\"", start);
    return scratch_format("%.*s", (int)(last - first), first);
}

const char *sshd_kiosk_config(const char *directory)
{
    const char *config = sshd_recipe("Match User play", "```");
    if (getuid() != 0) /* only root's sshd can become another user */
        config = sshd_recipe_replace(config, "User nobody", scratch_format("User %s", user()));
    config =
        sshd_recipe_replace(config, "SetEnv", scratch_format("SetEnv HOME=%s", getenv("HOME")));
    config = sshd_recipe_replace(config, "User play", scratch_format("User %s", user()));
    config = sshd_recipe_replace(config, "/usr/local/bin/brickbird", scratch_built("brickbird"));
    return sshd_recipe_replace(config, "/srv/brickbird", directory);
}

const char *sshd_client(int port, const char *options)
{
    return scratch_format("ssh -F none -i %s/client.key -o IdentitiesOnly=yes -o BatchMode=yes "
                          "-o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o "
                          "SendEnv=LANG -o SendEnv=LC_ALL "
                          "-o LogLevel=ERROR -e none -p %d %s %s@127.0.0.1",
                          getenv("HOME"), port, options, user());
}
