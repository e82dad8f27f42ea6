"""`make demo`, from the point where the environment is installed."""

import contextlib
import os
import pty
import re
import signal
import socket
import subprocess
import sys
import time

import psutil
import pytest

from demo.processes import HOST, ProcessError, Server, free_port


@contextlib.contextmanager
def running_demo(root, tmp_path, stdin):
    env = {
        **os.environ,
        "PROWORD_CONTACT_DATABASE": f"sqlite:///{tmp_path / 'mine.db'}",
        "RASA_CACHE_DIRECTORY": str(tmp_path / "cache"),
    }
    with subprocess.Popen(
        [sys.executable, "-m", "demo"],
        cwd=root,
        env=env,
        stdin=stdin,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as demo:
        try:
            yield demo
        finally:
            demo.terminate()


def read_until(demo, marker):
    output = ""
    for line in demo.stdout:
        output += line
        if marker in line:
            return output
    pytest.fail(f"The demo ended before '{marker}':\n{output}")


def test_the_demo_plays_its_script_then_prompts_and_stops_cleanly(root, tmp_path):
    keyboard, terminal = pty.openpty()
    with running_demo(root, tmp_path, terminal) as demo:
        output = read_until(demo, "Type a transmission")
        assert re.search(r"ready to descend\n  \[arrive\] .*\n  \[ready\] ", output)
        assert "warning" not in output.lower()
        servers = psutil.Process(demo.pid).children(recursive=True)
        listening = [c for s in servers for c in s.net_connections() if c.status == "LISTEN"]
        assert [connection.laddr.ip for connection in listening] == [HOST] * 3

        os.write(keyboard, b"say all contacts\n")
        read_until(demo, "[list_contacts]")
        assert "no contacts" in demo.stdout.readline().lower()

        demo.send_signal(signal.SIGINT)
        assert demo.wait() == 130
        assert "Traceback" not in demo.stdout.read()
    assert not [server for server in servers if server.is_running()]


def test_without_a_terminal_the_demo_exits_and_leaves_nothing(root, tmp_path):
    with running_demo(root, tmp_path, subprocess.DEVNULL) as demo:
        read_until(demo, "[arrive]")
        servers = psutil.Process(demo.pid).children(recursive=True)
        assert "Two contacts held." in demo.stdout.read()
        assert demo.wait() == 0
    assert servers and not [server for server in servers if server.is_running()]
    assert not (tmp_path / "mine.db").exists()


def test_a_demo_stopped_while_training_leaves_no_process(root, tmp_path):
    with running_demo(root, tmp_path, subprocess.DEVNULL) as demo:
        while not (children := psutil.Process(demo.pid).children()):
            time.sleep(0.05)
        time.sleep(0.5)
        demo.terminate()
        assert demo.wait() == 143
    assert not [child for child in children if child.is_running()]


def test_a_busy_port_is_passed_over(tmp_path):
    def arguments(port):
        return ["-m", "http.server", "--bind", HOST, str(port)]

    with socket.create_server((HOST, 0)) as squatter:
        busy = squatter.getsockname()[1]
        server = Server("Files", tmp_path, {}, tmp_path / "log", arguments, "/", busy)
        server.start()
        server.stop()
    assert server.url != f"http://{HOST}:{busy}"


def test_a_port_that_was_just_closed_is_used_again():
    with socket.create_server((HOST, 0)) as server:
        address = server.getsockname()
        with socket.create_connection(address):
            server.accept()[0].close()
    assert free_port(address[1]) == address[1]


def test_a_server_that_fails_shows_its_log(tmp_path):
    server = Server("Files", tmp_path, {}, tmp_path / "log", lambda _: ["-c", "exit('no disk')"])
    with pytest.raises(ProcessError, match=r"Files did not start. Its log ends:\nno disk"):
        server.start()
