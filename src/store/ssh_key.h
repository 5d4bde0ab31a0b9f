/* The key that a visitor logged in with, from the file that sshd writes under ExposeAuthInfo. It
 * has a line for each method that succeeded, such as "publickey ssh-ed25519 AAAA...". */
#ifndef STORE_SSH_KEY_H
#define STORE_SSH_KEY_H

enum { SSH_AUTH_BYTES_MAX = 16384 };

/* The first plain public key, as "TYPE BASE64", for the caller to free. Other methods are passed
 * over, and so are certificates, which change at each renewal. NULL if there is no such key, or the
 * file is not as sshd writes it. `path` may be NULL. */
char *ssh_key_read(const char *path);

#endif
