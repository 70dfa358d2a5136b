"""The threads that run a plugin's code, and whose turn it is to read from the host.

Plain tools run on the main thread, where the plugin was imported. That thread also reads, so that
a quick call never changes threads. While it is busy for longer, a second thread reads in its place.
"""

from __future__ import annotations

import contextlib
import threading
from collections.abc import Callable
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

Job = Callable[[], object]

# The longest that a frame waits for a busy main thread, in seconds.
TICK = 0.002


def _start(job: Job, name: str) -> None:
    threading.Thread(target=job, name=f"dsh {name}", daemon=True).start()


class Main:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._alarms: SimpleQueue[None] = SimpleQueue()
        self._reading = threading.Lock()
        self._is_busy = False
        self._has_worked = False
        self._is_relief_asleep = True

    def submit(self, job: Job) -> None:
        self._jobs.put(job)

    def expect_a_frame(self) -> None:
        """Has the relief begin at once, for a thread that is about to wait for the host."""
        self._alarms.put(None)

    def serve(self, read: Job) -> NoReturn:
        _start(lambda: self._relieve(read), "relief")
        while True:
            if self._reading.acquire(blocking=False):
                while self._jobs.empty():
                    read()
                self._reading.release()
            job = self._jobs.get()
            if job:
                self._is_busy = self._has_worked = True
                if self._is_relief_asleep:
                    self._is_relief_asleep = False
                    self._alarms.put(None)
                job()
                self._is_busy = False

    def _relieve(self, read: Job) -> NoReturn:
        """Looks at the main thread every tick, since waking this one for each call is slow."""
        while True:
            self._is_relief_asleep = not (self._has_worked or self._is_busy)
            self._has_worked = False
            # Read again, since a job that began just now may have seen this thread awake.
            is_idle = self._is_relief_asleep and not self._is_busy
            with contextlib.suppress(Empty):
                self._alarms.get(timeout=None if is_idle else TICK)
            while self._is_busy and self._reading.acquire(blocking=False):
                read()
                self._reading.release()
                # The main thread may be waiting for its turn.
                self._jobs.put(None)


class Pool:
    """Threads that are started as they are needed, up to a limit."""

    def __init__(self, name: str, limit: int) -> None:
        self._name = name
        self._unstarted = limit
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        self._counting = threading.Lock()
        # The idle threads, less the jobs that wait.
        self._spare = 0

    def submit(self, job: Job) -> None:
        with self._counting:
            self._spare -= 1
            if self._spare < 0 and self._unstarted > 0:
                self._spare += 1
                self._unstarted -= 1
                _start(self._work, self._name)
        self._jobs.put(job)

    def _work(self) -> NoReturn:
        while True:
            self._jobs.get()()
            with self._counting:
                self._spare += 1


class Loop:
    """The one event loop, on a thread of its own, which most plugins never need."""

    def __init__(self) -> None:
        self._loop: AbstractEventLoop | None = None
        self._starting = threading.Lock()

    def get(self) -> AbstractEventLoop:
        with self._starting:
            if not self._loop:
                import asyncio

                self._loop = asyncio.new_event_loop()
                _start(self._run, "loop")
            return self._loop

    def _run(self) -> NoReturn:
        """A task that exits stops the loop, though whoever awaits it gets that exception too."""
        while True:
            with contextlib.suppress(SystemExit, KeyboardInterrupt):
                self.get().run_forever()

    def is_current(self) -> bool:
        return threading.current_thread().name == "dsh loop"

    def finish(self, result: object) -> None:
        """Waits for what a function has returned, if that function was `async`."""
        if not hasattr(result, "__await__"):
            return
        import asyncio

        async def settle() -> None:
            await result

        asyncio.run_coroutine_threadsafe(settle(), self.get()).result()


main = Main()
loop = Loop()
concurrent_tools = Pool("tool", 32)
# A call that another waits for must never queue behind it. The host limits how many there are.
beside = Pool("handler", 10_000)
