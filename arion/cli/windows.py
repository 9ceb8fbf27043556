"""Learning from Windows that it is about to end the process.

It tells of a closed console through a control handler. Logging off and shutting down it tells, in
a process that has loaded user32, only to windows, and SDL 2 does not pass that on. So a hidden
window of our own listens. Windows waits some five seconds for either to return.
"""

import ctypes
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT, CTRL_SHUTDOWN_EVENT = 2, 5, 6
WM_DESTROY, WM_CLOSE, WM_ENDSESSION = 0x0002, 0x0010, 0x0016
WINDOW_TITLE = "Arion is saving"

_GWLP_WNDPROC = -4


def on_console_event(save: Callable[[], None], event: int) -> bool:
    """Claims no event, so that Ctrl+C still reaches Python and the process still ends."""
    if event in (CTRL_CLOSE_EVENT, CTRL_LOGOFF_EVENT, CTRL_SHUTDOWN_EVENT):
        save()
    return False


if sys.platform == "win32":
    from ctypes.wintypes import BOOL, DWORD, HWND, INT, LPARAM, LPCWSTR, LPVOID, MSG, UINT, WPARAM

    _MESSAGE = (HWND, UINT, WPARAM, LPARAM)
    _ConsoleHandler = ctypes.WINFUNCTYPE(BOOL, DWORD)
    _WindowProcedure = ctypes.WINFUNCTYPE(LPARAM, *_MESSAGE)

    _kernel32, _user32 = ctypes.WinDLL("kernel32"), ctypes.WinDLL("user32")
    _user32.CreateWindowExW.restype = HWND
    _user32.CreateWindowExW.argtypes = (DWORD, LPCWSTR, LPCWSTR, DWORD, *[INT] * 4, *[LPVOID] * 4)
    _user32.DefWindowProcW.restype = LPARAM
    _user32.DefWindowProcW.argtypes = _user32.PostMessageW.argtypes = _MESSAGE
    _set_window_long = getattr(_user32, "SetWindowLongPtrW", None) or _user32.SetWindowLongW
    _set_window_long.argtypes = (HWND, INT, _WindowProcedure)

    @contextmanager
    def before_the_end(save: Callable[[], None]) -> Iterator[None]:
        """Calls `save` on another thread."""
        handler = _ConsoleHandler(lambda event: on_console_event(save, event))
        _kernel32.SetConsoleCtrlHandler(handler, True)
        listener = _Listener(save)
        try:
            yield
        finally:
            listener.stop()
            _kernel32.SetConsoleCtrlHandler(handler, False)

    class _Listener:
        def __init__(self, save: Callable[[], None]) -> None:
            self._save, self._window = save, None
            self._is_ready = threading.Event()
            self._procedure = _WindowProcedure(self._on_message)
            self._thread = threading.Thread(target=self._run, name="arion-listener", daemon=True)
            self._thread.start()

        def stop(self) -> None:
            self._is_ready.wait()
            if self._window and _user32.PostMessageW(self._window, WM_CLOSE, 0, 0):
                self._thread.join()

        def _run(self) -> None:
            try:  # a top-level window, since one that is for messages only is not told
                self._window = _user32.CreateWindowExW(0, "STATIC", None, *[0] * 9)
                if self._window:
                    _set_window_long(self._window, _GWLP_WNDPROC, self._procedure)
                    _user32.SetWindowTextW(HWND(self._window), WINDOW_TITLE)
            finally:
                self._is_ready.set()
            message = ctypes.byref(MSG())
            while self._window and _user32.GetMessageW(message, None, 0, 0) > 0:
                _user32.DispatchMessageW(message)

        def _on_message(self, window: int, message: int, is_ending: int, detail: int) -> int:
            if message == WM_ENDSESSION and is_ending:
                self._save()
            elif message == WM_DESTROY:
                _user32.PostQuitMessage(0)
            return _user32.DefWindowProcW(window, message, is_ending, detail)
