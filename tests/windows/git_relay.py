"""Serves git_relay.c on the loopback address for as long as the given command runs."""

import os
import socket
import socketserver
import subprocess
import sys
import threading
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))


class Relay(socketserver.BaseRequestHandler):
    def read_request(self):
        text = b""
        while not text.endswith("\0\1\0".encode("utf-16-le")):
            text += self.request.recv(2, socket.MSG_WAITALL) or sys.exit()
        folder, *arguments = text.decode("utf-16-le").split("\0")[:-2]
        return folder[len("Z:"):].replace("\\", "/"), arguments

    def pass_on(self, stream, kind):
        while data := os.read(stream.fileno(), 255):
            self.request.sendall(kind + bytes([len(data)]) + data)

    def handle(self):
        from harness import ENVIRONMENT
        folder, arguments = self.read_request()
        self.request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with subprocess.Popen(["git", *arguments], cwd=folder, env=ENVIRONMENT, stdin=self.request.fileno(),
                              stdout=subprocess.PIPE, stderr=subprocess.PIPE) as git:
            self.pass_on(git.stdout, b"1")
            self.pass_on(git.stderr, b"2")
        self.request.sendall(b"x" + bytes([git.returncode]))


if __name__ == "__main__":
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, daemon=True).start()
        sys.exit(subprocess.run(sys.argv[1:], env={**os.environ, "RELAY_PORT": str(server.server_address[1])}).returncode)
