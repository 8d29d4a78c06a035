"""The processes of `rulekeeper serve`, and how many connections each can hold."""

import sys
from contextlib import suppress

from prometheus_client.multiprocess import mark_process_dead
from uvicorn.supervisors import Multiprocess

RESERVED_FILES = 400
"""Room for a worker's connections to the store, and its other files."""


class Supervisor(Multiprocess):
    """uvicorn has no hook for these two steps, so its supervisor's own methods are extended."""

    def terminate_all(self) -> None:
        """Let go of the port now. uvicorn would keep it until the last call has been answered."""
        super().terminate_all()
        for listener in self.sockets:
            listener.close()

    def keep_subprocess_alive(self) -> None:
        """Stop counting the streams and waiting work of a worker that has died."""
        before = {process.pid for process in self.processes}
        super().keep_subprocess_alive()
        for pid in before - {process.pid for process in self.processes}:
            mark_process_dead(pid)  # type: ignore[no-untyped-call]


def room_for_connections(wanted: int) -> int:
    """Raise the limit on open files as far as is needed and allowed. Workers inherit it."""
    if sys.platform == "win32":
        return wanted
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    needed = wanted + RESERVED_FILES
    if soft == resource.RLIM_INFINITY or soft >= needed:
        return wanted
    with suppress(ValueError, OSError):
        raised = needed if hard == resource.RLIM_INFINITY else min(needed, hard)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, hard))
        soft = raised
    return max(soft - RESERVED_FILES, soft // 2) if soft < needed else wanted
