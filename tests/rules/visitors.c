/* Counting a kiosk's visitors. */
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <signal.h>
#include <stddef.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "store/visitors.h"
#include "support/harness.h"

enum { CROWD = 100, SLOTS = 60, ROUNDS = 5 };

static void visit_until_killed(int gate, int answers)
{
    char byte = '\0';
    const bool admitted = read(gate, &byte, 1) == 0 && visitors_admit("arcade", SLOTS);
    if (write(answers, &admitted, sizeof admitted) == sizeof admitted)
        pause();
    _exit(0);
}

/* Lets a crowd loose at once, and kills it when all have been answered. */
static int count_admitted(void)
{
    int gate[2] = {0};
    int answers[2] = {0};
    EXPECT(pipe(gate) == 0 && pipe(answers) == 0);
    pid_t visitors[CROWD];
    for (int i = 0; i < CROWD; i++) {
        visitors[i] = fork();
        EXPECT(visitors[i] >= 0);
        if (visitors[i] == 0) {
            close(gate[1]);
            visit_until_killed(gate[0], answers[1]);
        }
    }
    close(gate[1]);
    int count = 0;
    for (int i = 0; i < CROWD; i++) {
        bool admitted = false;
        EXPECT(read(answers[0], &admitted, sizeof admitted) == sizeof admitted);
        count += admitted;
    }
    for (int i = 0; i < CROWD; i++)
        EXPECT(kill(visitors[i], SIGKILL) == 0 && waitpid(visitors[i], NULL, 0) == visitors[i]);
    return count;
}

TEST(a_rush_fills_exactly_the_slots_and_the_killed_leave_nothing_behind)
{
    scratch_run("mkdir arcade");
    for (int round = 0; round < ROUNDS; round++)
        ck_assert_int_eq(count_admitted(), SLOTS);
    ck_assert_str_eq(scratch_run("ls -A arcade").out, "");
}

/* As on a file system that has none. */
static bool refuse_locks(void)
{
    struct sock_filter steps[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_fcntl, 1, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_flock, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOLCK),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW),
    };
    const struct sock_fprog program = {.len = COUNT_OF(steps), .filter = steps};
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

TEST(where_there_are_no_locks_everybody_is_let_in)
{
    EXPECT(visitors_admit(".", 1));
    EXPECT(!visitors_admit(".", 1));
    const pid_t visitor = fork(); /* libcheck needs locks of its own */
    if (visitor == 0)
        _exit(refuse_locks() && visitors_admit(".", 1) ? 0 : 1);
    int status = -1;
    EXPECT(waitpid(visitor, &status, 0) == visitor && status == 0);
}
