#include "store/ssh_key.h"

#include <fcntl.h>
#include <stdbool.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"

#define LOWER_CASE_AND_DIGITS "abcdefghijklmnopqrstuvwxyz0123456789"

static const char METHOD[] = "publickey ";

static bool is_base64(const char *text)
{
    const size_t digits = strspn(text, LOWER_CASE_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ+/");
    const size_t padding = strspn(text + digits, "=");
    return digits > 0 && padding <= 2 && (digits + padding) % 4 == 0 && !text[digits + padding];
}

static bool is_key(const char *text)
{
    const size_t type_length = strspn(text, LOWER_CASE_AND_DIGITS "-@.");
    return type_length > 0 && text[type_length] == ' ' && is_base64(text + type_length + 1);
}

static char *find_key(char *text)
{
    /* A last line that has no end may have been cut short. */
    for (const char *line; (line = strsep(&text, "\n")) && text;) {
        if (strncmp(line, METHOD, strlen(METHOD)) != 0)
            continue;
        const char *const key = line + strlen(METHOD);
        if (!is_key(key))
            return NULL;
        if (!strstr(key, "-cert-"))
            return text_copy(key);
    }
    return NULL;
}

char *ssh_key_read(const char *path)
{
    const int fd = path ? open(path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC) : -1;
    if (fd < 0)
        return NULL;
    char text[SSH_AUTH_BYTES_MAX + 1];
    const ssize_t size = pread(fd, text, sizeof text, 0); /* which a pipe or terminal refuses */
    close(fd);
    if (size < 0 || size > SSH_AUTH_BYTES_MAX || memchr(text, '\0', (size_t)size))
        return NULL;
    text[size] = '\0';
    return find_key(text);
}
