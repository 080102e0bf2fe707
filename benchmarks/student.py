"""A browser's side of the protocol, without the browser."""

from __future__ import annotations

import itertools
import random
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from urllib.parse import urlencode

import orjson
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from tests.browser.driver import Server

_numbers = itertools.count()


class Student:
    def __init__(self, socket: ClientConnection, lesson: str, texts: dict[str, str]) -> None:
        self.socket, self.lesson, self.texts = socket, lesson, texts
        self.random = random.Random(next(_numbers))
        self.link, self.page, self.carrier, self.fragment = urlencode(texts), "", "", ""
        self.last_id = self.panel = 0
        self.unfinished = False
        self.slider: dict[str, Any] = {}

    def move_slider(self, along: float) -> None:
        """The lesson's main slider, to a share of its range."""
        low, high = self.slider["low"], self.slider["high"]
        value = low * (high / low) ** along if self.slider["log"] else low + along * (high - low)
        value = min(max(float(f"{value:.3g}"), low), high)
        self.texts[self.slider["name"]] = str(round(value) if self.slider["integer"] else value)

    async def ask(self, *, live: bool = False) -> float:
        """Seconds until the reply. The first request runs the whole page, as a visit does."""
        message = BackMsg()
        state = message.rerun_script
        state.page_name, state.page_script_hash, state.query_string = (
            self.lesson,
            self.page,
            self.link,
        )
        if self.carrier:
            self.last_id += 1
            request = {"id": self.last_id, "texts": self.texts, "panel": self.panel}
            value = orjson.dumps({"request": request | {"live": live, "held": live}})
            state.fragment_id = self.fragment
            state.widget_states.widgets.add(id=self.carrier, json_value=value)
        began = time.perf_counter()
        await self.socket.send(message.SerializeToString())
        while not self._read(ForwardMsg.FromString(await self.socket.recv(decode=False))):
            pass
        return time.perf_counter() - began

    def _read(self, message: ForwardMsg) -> bool:
        """Whether it is the awaited reply."""
        kind, component = message.WhichOneof("type"), message.delta.new_element.bidi_component
        if kind == "navigation":
            self.page = message.navigation.page_script_hash
        if kind == "page_info_changed":
            self.link = message.page_info_changed.query_string
        if not component.component_name.endswith("carrier"):
            return False
        self.carrier, self.fragment, data = component.id, message.delta.fragment_id, component.bytes
        reply = orjson.loads(data[4 : 4 + int.from_bytes(data[:4], "little")])
        if "failure" in reply or reply["faults"]:
            raise RuntimeError(f"{self.lesson} refused {self.texts}: {reply}")
        if "controls" in reply:
            self.panel = reply["panel"]
            self.slider = next(c for c in reply["controls"] if c["kind"] == "slider")
        self.unfinished = reply["progress"] is not None
        return bool(reply["id"] == self.last_id)


@asynccontextmanager
async def enter(server: Server, lesson: str, **link: str) -> AsyncIterator[Student]:
    address = f"ws://127.0.0.1:{server.port}/_stcore/stream"
    protocols = [Subprotocol("streamlit")]
    async with connect(
        address, subprotocols=protocols, compression=None, proxy=None, max_queue=None
    ) as socket:
        student = Student(socket, lesson, link)
        await student.ask()
        await student.ask()
        while student.unfinished:
            await student.ask()
        yield student
