"""Who may reach the page, and the socket on which it waits for them."""

import errno
import secrets
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address

import ifaddr

from narrator.language import Problem

USUAL_PORT = 8642
_LAST_PORT = 65535
_LOOPBACK, _EVERYWHERE = "127.0.0.1", "0.0.0.0"
# Adapters of containers, virtual machines and tunnels, which a phone cannot reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "wg", "bridge", "hyper-v")


@dataclass(frozen=True)
class Access:
    port: int
    addresses: tuple[str, ...] = ()  # of this machine on its networks, the likeliest first
    secret: str | None = None

    @property
    def hosts(self) -> set[str]:
        return {"localhost", _LOOPBACK, *self.addresses}

    @property
    def own_url(self) -> str:
        return self._url(_LOOPBACK)

    @property
    def network_urls(self) -> list[str]:
        return [self._url(address) for address in self.addresses]

    def _url(self, host: str) -> str:
        return f"http://{host}:{self.port}/" + (f"?key={self.secret}" if self.secret else "")


def open_door(port: int | None, lan: bool) -> tuple[socket.socket, Access]:
    """Without a wish, the usual port if it is free, else any. Raises `Problem`."""
    listener = _listen(_EVERYWHERE if lan else _LOOPBACK, port)
    bound: int = listener.getsockname()[1]
    return listener, Access(bound, _own_addresses(), secrets.token_urlsafe(16)) if lan else Access(bound)


def _listen(host: str, port: int | None) -> socket.socket:
    if port is not None and not 0 <= port <= _LAST_PORT:
        raise Problem("table.no-such-port", port=str(port))
    try:
        return socket.create_server((host, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(host, 0)
        message = "table.port-busy" if error.errno == errno.EADDRINUSE else "table.port-refused"
        raise Problem(message, port=str(port)) from error


def _own_addresses() -> tuple[str, ...]:
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for address in (IPv4Address(entry.ip) for entry in adapter.ips if entry.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                ranked.append((virtual, not str(address).startswith("192.168."), str(address)))
    return tuple(address for *_, address in sorted(ranked))
