"""Drives the scanlab kernel as Jupyter does: an error, an interrupt, and then each notebook named."""

import sys
import time
from pathlib import Path

import nbformat
from jupyter_client.manager import start_new_kernel
from nbclient import NotebookClient

LESSONS = 12
TIMEOUT_SECONDS = 300


def check_error_and_interrupt():
    manager, client = start_new_kernel(kernel_name="scanlab")
    try:
        reply = client.execute_interactive('int kept = 7; Integer.parseInt("x")', timeout=TIMEOUT_SECONDS, output_hook=len)
        assert 'For input string: "x"' in reply["content"]["evalue"], reply

        def interrupt_once_running(message):
            if message["msg_type"] == "stream":
                manager.interrupt_kernel()

        endless = '{ System.out.println("running"); while (true) {} }'
        reply = client.execute_interactive(endless, timeout=TIMEOUT_SECONDS, output_hook=interrupt_once_running)
        assert reply["content"]["evalue"] == "Interrupted.", reply

        messages = []
        client.execute_interactive("kept", timeout=TIMEOUT_SECONDS, output_hook=messages.append)
        assert [m["content"]["text"] for m in messages if m["msg_type"] == "stream"] == ["7\n"], messages
    finally:
        client.stop_channels()
        manager.shutdown_kernel()
    print("An error shows its message, and an endless cell can be interrupted.", flush=True)


def execute(path):
    started = time.monotonic()
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    NotebookClient(notebook, timeout=TIMEOUT_SECONDS, resources={"metadata": {"path": str(path.parent)}}).execute()
    shown = [output for cell in notebook.cells for output in cell.get("outputs", []) if "text/html" in output.get("data", {})]
    assert shown, f"{path} showed no table or chart"
    print(f"{path.name}: {len(shown)} tables and charts, {time.monotonic() - started:.0f} s", flush=True)


paths = [Path(name) for name in sys.argv[1:]]
assert len(paths) == LESSONS, f"expected {LESSONS} lessons, found {len(paths)}"
check_error_and_interrupt()
for lesson in paths:
    execute(lesson)
