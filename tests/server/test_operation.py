"""Reloads, lost workers, overload and shutdown. A suspended worker stands for a slow parse."""

import asyncio
import contextlib
import socket

import aiohttp
import psutil

from proword import Parser

LEFT = {"text": "turn left"}


def has_ended(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def intent_of(server, text):
    return server.parse(text)["intent"]["name"]


def test_an_edit_is_served_and_a_broken_one_is_not_even_by_a_new_worker(start):
    server = start()
    original = server.parser.read_text()
    server.parser.write_text(original.replace("drop anchor", "raise the flag"))
    # Every request is answered while the workers change over.
    server.until(lambda: intent_of(server, "raise the flag") == "anchor")
    server.until(lambda: len(server.workers()) == 1)

    server.parser.write_text(original.replace("drop anchor", "drop (anchor"))
    error = server.until(lambda: server.ask("/health").data["reload_error"])
    assert "ferry.yml:7:" in error and "never closed" in error
    assert error in server.log.read_text()
    assert server.metric("proword_grammar_stale") == 1

    (worker,) = server.workers()
    worker.kill()
    server.until(lambda: server.metric("proword_worker_deaths_total") == 1)
    server.until(lambda: server.ask("/health").status == 200)
    assert intent_of(server, "raise the flag") == "anchor"

    server.parser.unlink()
    server.until(lambda: "Cannot read" in server.ask("/health").data["reload_error"])
    assert intent_of(server, "raise the flag") == "anchor"
    assert server.metric("proword_reloads_total", result="failed") == 2
    server.stop()


def test_overload_is_refused_at_once_and_a_stuck_worker_is_replaced(start):
    server = start("--queue", "2", "--timeout", "4")
    (worker,) = server.workers()
    worker.suspend()
    held = [server.send("/model/parse", LEFT)]
    impatient = server.send("/model/parse", LEFT)
    server.until(lambda: server.metric("proword_waiting") == 1)
    impatient.close()
    server.until(lambda: server.metric("proword_waiting") == 0)
    for waiting in (1, 2):
        held.append(server.send("/model/parse", LEFT))
        server.until(lambda: server.metric("proword_waiting") == waiting)  # noqa: B023

    # None of these needs the worker, which is answering nothing.
    refused = server.ask("/model/parse", LEFT)
    assert (refused.status, refused.headers["Retry-After"]) == (503, "1")
    assert server.ask("/model/parse/batch", {"messages": ["a"]}).status == 503
    assert server.ask("/model/parse", {"text": "a" * 4001}).status == 400
    assert server.ask("/health").status == 200

    assert [server.receive(connection).status for connection in held] == [504, 200, 200]
    assert has_ended(worker)

    (worker,) = server.workers()
    server.process.kill()
    server.until(lambda: has_ended(worker))


def test_workers_share_the_load_and_sigterm_answers_what_was_asked(start, server, tmp_path):
    Parser.load(server.parser).save(tmp_path / "model")
    server = start("--workers", "2", parser=tmp_path / "model")
    first, second = server.workers()
    first.suspend()
    connections = [server.send("/model/parse", LEFT) for _ in range(2)]
    server.until(lambda: server.metric("proword_messages_total", outcome="understood") == 1)
    assert [intent_of(server, "drop anchor") for _ in range(3)] == ["anchor"] * 3
    second.suspend()

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", server.port)) == 0

    async def drain():
        url = f"{server.url}/model/parse/stream"
        async with aiohttp.ClientSession() as session:
            idle, busy = await session.ws_connect(url), await session.ws_connect(url)
            await busy.send_json(LEFT)
            connections.append(server.send("/model/parse", LEFT))
            server.until(lambda: server.metric("proword_waiting") == 1)
            # As a service manager does, to every process.
            for process in (server.process, first, second):
                process.terminate()
            server.until(lambda: not is_listening())
            assert (await idle.receive(60)).data == aiohttp.WSCloseCode.GOING_AWAY
            assert server.process.poll() is None
            first.resume()
            second.resume()
            assert (await busy.receive_json(timeout=60))["intent"]["name"] == "turn"
            assert (await busy.receive(60)).data == aiohttp.WSCloseCode.GOING_AWAY

    asyncio.run(drain())
    assert [server.receive(connection).status for connection in connections] == [200] * 3
    assert server.process.wait(60) == 0
    assert has_ended(first) and has_ended(second)
    assert server.log.read_text().splitlines()[1:] == ["Draining."]
