"""The script of a warm server, which forks a fresh, limited and confined process for each job.

A program can read the memory that it inherits, so nothing about any job passes through the server. The client puts
the files in the scratch folder, and reads the output from the files that are the server's standard streams.

The server confines itself before it imports any package, and each job is confined once more, apart from the server.
"""

import _signal  # type: ignore[import-not-found]  # `signal` wraps it in costly conversions to enums
import _socket
import contextlib
import gc
import json
import marshal
import math
import os
import signal
import site
import struct
import sys
import time
import warnings  # noqa: F401  # `os.execvpe` imports it, when the standard library can no longer be read
from typing import TYPE_CHECKING, Any, NoReturn

if TYPE_CHECKING:
    from failmap.sandbox.isolation import confine, launch, namespaces, semaphores, wire
else:
    # failmap is out of this interpreter's reach, so these import only each other, and are then hidden from programs.
    sys.path.append(os.path.dirname(os.path.dirname(__file__)))
    from isolation import confine, launch, namespaces, semaphores, wire

    del sys.path[-1]
    for name in [name for name in sys.modules if name.partition(".")[0] == "isolation"]:
        del sys.modules[name]

if sys.platform != "win32":
    import fcntl
    import resource

PRELOADED = ("bisect", "collections", "datetime", "decimal", "fractions", "heapq", "string", "unicodedata")
MORE_PROCESSES = 256
OPEN_FILES, OPEN_FILES_WITH_SOCKETS = 256, 4096


class Server:
    """Starts one job at a time.

    After a fork, the first write to each page of memory copies it, and that is most of a small program's cost. So
    whatever can be done once is done before the first fork.
    """

    def __init__(self, settings: dict[str, Any]) -> None:
        self.launcher = launch.Launcher()
        self.client = os.getppid()
        if sys.platform != "win32":
            signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
            _limit(resource.RLIMIT_AS if settings["python"] else resource.RLIMIT_DATA, settings["memory_bytes"])
            _limit(resource.RLIMIT_FSIZE, settings["file_bytes"])
            _limit(resource.RLIMIT_CORE, 0)
            _limit(resource.RLIMIT_NOFILE, OPEN_FILES_WITH_SOCKETS if settings["loopback"] else OPEN_FILES)
        # The limit counts all of the user's processes, so it starts from those that the machine has now.
        self.most_processes = 0
        with contextlib.suppress(OSError), open("/proc/loadavg") as load:
            self.most_processes = int(load.read().split()[3].partition("/")[2]) + MORE_PROCESSES
        self.confinement: confine.Confinement | None = None
        self.has_loopback = settings["confine"] and settings["loopback"] and namespaces.enter_private_network()
        # A first process ignores the signals of the limits, so it must not be the job itself.
        is_first = self.has_loopback and not settings["job"] and namespaces.continue_as_first_process(self.watch_client)
        self.has_proc = is_first and namespaces.mount_private_proc()
        if is_first:
            self.client = os.getppid()  # the process outside watches the client for us
        confine.adopt_orphans()
        if settings["confine"]:
            self.confinement = confine.Confinement(
                [os.getcwd(), *settings["writable"]],
                [*settings["readable"], *(["/proc"] if self.has_proc else [])],
                settings["unlisted"],
                python=settings["python"],
                supervised=not settings["job"],
                sockets=self.has_loopback,
                sees_others=not is_first,
                newest_abi=settings["newest_abi"],
            )
            semaphores.install()
        self.settings = settings
        sys.executable = settings["executable"]

    def add_packages(self) -> None:
        """This runs their .pth files, which is why it comes after confinement."""
        for folder in self.settings["site_packages"]:
            site.addsitedir(folder)
        sys.path += self.settings["own_packages"]

    def serve(self, channel: int, details: int) -> None:
        """Answer the client's requests until it hangs up."""
        for module in PRELOADED if self.settings["python"] else ():
            __import__(module)
        self.greet(channel)
        while request := os.read(channel, wire.REQUEST.size):
            action, size = wire.REQUEST.unpack(request)
            exit_code, cpu = 0, 0.0
            if action == wire.LEARN_DRIVER:
                self.launcher.learn(marshal.loads(os.pread(details, size, 0)))
            elif action == wire.WARM_UP:
                self.add_packages()
                self.launcher.warm_up(marshal.loads(os.pread(details, size, 0)))
                self.get_ready()
            else:
                exit_code, cpu = self.fork_job(channel, details, size)
            os.write(channel, wire.REPLY.pack(exit_code, cpu, _has_children()))

    def greet(self, channel: int) -> None:
        """Say that the server is ready, and hand over the listener for supervised calls, which no job may hold."""
        listener = self.confinement.listener if self.confinement else None
        ready = wire.GREETING.pack(self.has_loopback, self.has_proc)
        if listener is None:
            os.write(channel, ready)
        else:
            sender = _socket.socket(fileno=os.dup(channel))
            sender.sendmsg([ready], [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, struct.pack("i", listener))])
            sender.close()
            os.close(listener)

    def get_ready(self) -> None:
        self.watch_client()
        gc.collect()
        gc.freeze()  # or each job's collector would touch, and so copy, every page

    def watch_client(self) -> None:
        signal.signal(signal.SIGALRM, self.end_if_abandoned)
        signal.setitimer(signal.ITIMER_REAL, 1, 1)

    def end_if_abandoned(self, *_: object) -> None:
        if os.getppid() != self.client:
            _end_group()

    def fork_job(self, channel: int, details: int, size: int) -> tuple[int, float]:
        """The job's exit code and CPU seconds."""
        for stream in (1, 2):
            fcntl.fcntl(stream, fcntl.F_SETFL, 0)
            os.ftruncate(stream, 0)
            os.lseek(stream, 0, os.SEEK_SET)
        if not (child := os.fork()):
            status = 1
            try:
                job = marshal.loads(os.pread(details, size, 0))
                os.close(channel)
                os.close(details)
                _signal.signal(_signal.SIGALRM, _signal.SIG_DFL)
                status = self.run_job(job)
            finally:
                os._exit(status)
        _, status, usage = os.wait4(child, 0)
        return os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime

    def run_job(self, job: dict[str, Any]) -> int:
        """Turn this process into the job. Returns its exit status."""
        if sys.platform != "win32":
            seconds = math.ceil(job["cpu_seconds"])
            _limit(resource.RLIMIT_CPU, seconds, grace=1)
            if job["cpu_seconds"] < seconds:
                signal.setitimer(signal.ITIMER_VIRTUAL, job["cpu_seconds"])
            if self.most_processes:
                _limit(resource.RLIMIT_NPROC, self.most_processes)
        if self.confinement:
            self.confinement.enter(job["may_fork"])
        if job["environment"]:
            os.environ.update(job["environment"])
            if sys.platform != "win32":
                time.tzset()
        if not self.settings["python"]:
            return _execute(job["command"])
        return self.launcher.run(list(job["command"][1:]), job["has_siblings"], job["driver"])


def _execute(command: list[str]) -> int:
    """Become the command. Returns only if it cannot be started, with the status that a shell would give."""
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    try:
        os.execvpe(command[0], command, os.environ)
    except (OSError, ValueError) as error:
        os.write(2, f"cannot start {command[0]}: {error}\n".encode(errors="replace"))
    return 127


def _has_children() -> bool:
    """Whether a job left processes behind. On Linux they become the server's children."""
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True


def _end_group() -> None:
    os.kill(0, signal.SIGKILL)


def _limit(kind: int, most: int, grace: int = 0) -> None:
    try:  # noqa: SIM105
        resource.setrlimit(kind, (most, most + grace))
    except (ValueError, OSError):  # a lower limit is in force, or the system has none of this kind
        pass


def main() -> NoReturn:
    with open(sys.argv[1], encoding="utf-8") as file:
        settings = json.load(file)
    server = Server(settings)
    if settings["job"]:
        server.add_packages()
        os._exit(server.run_job(settings["job"]))
    with contextlib.suppress(ConnectionError):
        server.serve(*settings["handles"])
    _end_group()
    os._exit(0)


if __name__ == "__main__":
    main()
