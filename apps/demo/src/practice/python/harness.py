"""Runs a judge program under Pyodide as `python3 main.py` would, and says how it ended.

The caller puts the interpreter's memory back after each run, so nothing here tidies up.
"""

import ast
import asyncio
import atexit
import builtins
import contextlib
import gc
import io
import linecache
import os
import sys
import threading
import traceback
import types

FILE = "main.py"
DEFAULT_RECURSION_LIMIT = 1000
SHOWN_FRAMES = 40
EAGER_LINES = 300
# What a run ends with when the browser is the cause: the kind of error and a part of its message.
LIMITATIONS = [
    (RecursionError, "Stack overflow", "stack"),
    (ImportError, "", "module"),
    (RuntimeError, "thread", "threads"),
    (OSError, "not implemented", "module"),
    (OSError, "does not support", "module"),
    (OverflowError, "too large to convert to C", "integers"),
    (OverflowError, "index-sized integer", "integers"),
]

set_recursion_limit = sys.setrecursionlimit
recursion_limit = DEFAULT_RECURSION_LIMIT
frames_below = 0
program = None
# Kept to the end, since freeing a deep traceback would overflow the browser's stack.
failure = None
# Given up when a program fails, so that there is room to report that memory ran out.
reserve = bytearray(2**20)


def limit_recursion(limit):
    """The harness's own frames must not count against the program's limit."""
    global recursion_limit
    set_recursion_limit(min(limit + frames_below, 2**31 - 1))
    recursion_limit = limit


def call_on_fresh_stack(function, *arguments):
    global frames_below
    before, frames_below = frames_below, sum(1 for _ in traceback.walk_stack(sys._getframe()))
    limit_recursion(recursion_limit)
    try:
        function(*arguments)
    finally:
        frames_below = before
        limit_recursion(recursion_limit)


def refuse_threads(*_, **__):
    raise RuntimeError("Python in a browser cannot run one thread beside another")


def start_thread(thread):
    """Runs a thread to its end at once, which is all that a main on a bigger stack needs."""
    global failure
    threading.Condition.wait = refuse_threads
    if thread.daemon or sys._getframe(1).f_globals["__name__"].startswith("concurrent"):
        refuse_threads()
    try:
        call_on_fresh_stack(thread.run)
    except BaseException as error:
        # As in CPython, an error in a thread is printed and leaves the exit code alone.
        failure = error
        if not isinstance(error, SystemExit):
            print_error(error)


def install():
    sys.argv = [FILE]
    sys.platform = "linux"
    sys.setrecursionlimit = limit_recursion
    sys.getrecursionlimit = lambda: recursion_limit
    threading.stack_size = lambda size=0: 0
    threading.Thread.start = start_thread
    threading.Thread.join = lambda thread, timeout=None: None
    asyncio.run = refuse_threads
    resource = sys.modules["resource"] = types.ModuleType("resource")
    resource.RLIM_INFINITY, resource.RLIMIT_STACK, resource.RLIMIT_AS = -1, 3, 9
    resource.getrlimit = lambda kind: (-1, -1)
    resource.setrlimit = lambda kind, limits: None
    for bridge in ("js", "pyodide", "pyodide_js"):
        sys.modules[bridge] = None


def prepare():
    """Compiles the program and imports what it names, so that no run pays for either."""
    global program
    with open("/run/source", encoding="utf-8") as file:
        source = file.read()
    linecache.cache[FILE] = (len(source), None, source.splitlines(True), FILE)
    try:
        program = compile(source, FILE, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        return conclude("".join(traceback.format_exception_only(error)))
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            import_ahead(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            import_ahead([node.module])
    gc.freeze()
    conclude("")


def import_ahead(names):
    for name in names:
        try:
            __import__(name)
        except Exception:
            pass  # The run will meet it again, if it gets that far.


def flush_first_lines(stream):
    """Sends the first lines at once, since a run that is stopped loses what its buffer holds."""
    buffer, left = stream.buffer, EAGER_LINES

    def flush_line():
        nonlocal left
        io.BufferedWriter.flush(buffer)
        left -= 1
        if left == 0:
            del buffer.flush
            with contextlib.suppress(ValueError):  # The program has detached it.
                stream.reconfigure(line_buffering=False)

    stream.reconfigure(line_buffering=True)
    buffer.flush = flush_line


def run():
    global failure
    sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)
    flush_first_lines(sys.stdout)
    sys.stderr = sys.__stderr__ = open(2, "w", 1, "utf-8", "backslashreplace", closefd=False)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__, main.__builtins__ = FILE, builtins
    ending = "exited"
    try:
        call_on_fresh_stack(exec, program, vars(main))
    except SystemExit as request:
        failure = request
        if request.code not in (None, 0):
            ending = "runtime-error"
            said = isinstance(request.code, int) and f"(exit code {request.code})"
            print(said or request.code, file=sys.__stderr__)
    except BaseException as error:
        failure = error
        ending = "runtime-error"
        print_error(error)
    set_recursion_limit(max(recursion_limit, DEFAULT_RECURSION_LIMIT))
    atexit._run_exitfuncs()
    flush([sys.stdout, *vars(main).values(), sys.__stdout__, sys.__stderr__])
    conclude(limitation_in(failure) or ending)


def print_error(error):
    reserve.clear()
    set_recursion_limit(max(recursion_limit, DEFAULT_RECURSION_LIMIT))
    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != FILE:
        frames = frames.tb_next
    lines = traceback.format_exception(type(error), error, frames, limit=-SHOWN_FRAMES)
    os.write(2, "".join(lines).encode(errors="replace"))


def limitation_in(error):
    for kind, words, limitation in LIMITATIONS:
        if isinstance(error, kind) and words in str(error):
            return limitation
    return "out-of-memory" if isinstance(error, MemoryError) else None


def flush(values):
    """CPython flushes every open file as it exits, and a program may have opened its own."""
    for value in values:
        stream = value.__self__ if isinstance(value, types.BuiltinMethodType) else value
        if isinstance(stream, io.IOBase) or stream is sys.stdout:
            try:
                stream.flush()
            except (OSError, ValueError, AttributeError):
                pass  # It is closed already.


def conclude(text, open=open):
    with open("/run/conclusion", "w", encoding="utf-8") as file:
        file.write(text)


install()
