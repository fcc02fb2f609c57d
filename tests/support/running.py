"""`narrator play --json` as another program sees it."""

import json
import queue
import subprocess
import sys
import threading

from tests.support.room import wait_for

NARRATOR = [sys.executable, "-m", "narrator"]


def run(*arguments, typed="", **options):
    command = [*NARRATOR, *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=380, **options)


def replies(finished):
    assert finished.returncode == 0, finished.stderr
    return [json.loads(line) for line in finished.stdout.splitlines()]


class Running:
    def __init__(self, *flags, environment=None, program=NARRATOR):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [*program, "play", "--json", *map(str, flags)]
        self.process = subprocess.Popen(command, env=environment, encoding="utf-8", **pipes)
        self.notices = []
        self._replies = queue.Queue()
        self._readers = [
            threading.Thread(target=self._read, args=[self.process.stdout, self._replies.put]),
            threading.Thread(target=self._read, args=[self.process.stderr, self.notices.append]),
        ]
        for reader in self._readers:
            reader.start()

    @staticmethod
    def _read(stream, keep):
        with stream:
            for line in stream:
                keep(line.strip())

    def reply(self, seconds=240):
        reply = self.reply_if_any(seconds)
        assert reply, f"no reply: {self.notices}"
        return reply

    def reply_if_any(self, seconds):
        try:
            return json.loads(self._replies.get(timeout=seconds))
        except queue.Empty:
            return None

    def send(self, text):
        print(text, file=self.process.stdin, flush=True)

    def type(self, text):
        self.send(text)
        return self.reply()

    def wait_for_notice(self, words):
        wait_for(lambda: any(words in notice for notice in self.notices), 90, lambda: (words, self.notices))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        try:
            self.process.wait(30)
        finally:
            self.process.kill()
            self.process.stdin.close()
            for reader in self._readers:
                reader.join()
