# What a family does, on each system: one command installs, speaks and plays a turn.
name: First start

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  first-start:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        working-directory: Jürgens Spiel
    env:
      FLAGS: --json --lang de --players Mia --seed 1 --placement auto --pack example --output evening.wav
    steps:
      - uses: actions/checkout@v6
        with:
          path: Jürgens Spiel
      - name: Write the answers
        shell: bash
        run: printf '1\n%.0s' 1 2 3 4 5 6 >answers.txt
      - name: Install and play
        if: runner.os != 'Windows'
        shell: bash
        run: |
          read -ra flags <<<"$FLAGS"
          scripts/play "${flags[@]}" <answers.txt >replies.jsonl
      - name: Install and play on Windows
        if: runner.os == 'Windows'
        shell: cmd
        run: scripts\play %FLAGS% <answers.txt >replies.jsonl
      - name: Check the turn, and every voice
        shell: bash
        run: |
          PATH=$PWD/.venv/bin:$PWD/.venv/Scripts:$PATH
          narrator say --lang en --voice system --output system.wav "One sentence. And then a second one."
          python - <<'END'
          import json, soundfile
          from narrator.speech.models import installed
          states = [json.loads(line)["state"] for line in open("replies.jsonl", encoding="utf-8")]
          assert states[-1]["events_left"] < states[0]["events_left"]
          assert installed("de_DE-thorsten-medium")
          assert soundfile.info("evening.wav").duration > 10 and soundfile.info("system.wav").duration > 1.5
          END
      - name: Hear with Vosk and with Whisper
        shell: bash
        env:
          NARRATOR_MEMORY_GB: "2"
        run: |
          PATH=$PWD/.venv/bin:$PWD/.venv/Scripts:$PATH
          printf 'visit the little village\nbuild the farm\n' >phrases.txt
          narrator say --lang en --output answer.wav "Visit the little village."
          for recogniser in vosk whisper; do
            narrator hear --lang en --recogniser $recogniser --ask-backs --phrases phrases.txt answer.wav | grep village
          done
      - name: Write a report
        if: failure()
        shell: bash
        run: PATH=$PWD/.venv/bin:$PWD/.venv/Scripts:$PATH narrator doctor --report --seconds 1 || true
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: ${{ matrix.os }}
          path: |
            Jürgens Spiel/*.wav
            Jürgens Spiel/setup.log
            Jürgens Spiel/narrator-report.txt
