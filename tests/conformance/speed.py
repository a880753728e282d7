#!/usr/bin/env python3
"""Times `kunlun trace` beside libbulletml on the patterns in busy/, where every bullet has actions."""

import argparse
import json
import resource
import statistics
import subprocess
import sys
from pathlib import Path

STEPS = "3000"
ROUNDS = 7
FLAGS = ["--steps", STEPS, "--every", STEPS, "--rand", "0.5"]


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(command: list[str]) -> tuple[float, int]:
    """The processor time of a whole process, and how many bullets it ends with."""
    before = cpu_seconds()
    output = subprocess.run([*command, *FLAGS], capture_output=True, check=True).stdout
    return cpu_seconds() - before, len(json.loads(output)["bullets"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", help="reference.cpp, built")
    parser.add_argument("kunlun", help="the command, built for release")
    args = parser.parse_args()

    print(f"{'pattern':12}{'bullets':>14}{'libbulletml':>14}{'kunlun':>10}{'ratio':>8}")
    is_no_slower = True
    for file in sorted(Path(__file__).with_name("busy").glob("*.xml")):
        commands = [args.reference, str(file)], [args.kunlun, "trace", str(file)]
        rounds = [[run(command) for command in commands] for _ in range(ROUNDS)]
        theirs, ours = (statistics.median(time for time, _ in side) for side in zip(*rounds))
        bullets = "/".join(str(count) for _, count in rounds[0])
        times = f"{theirs * 1000:11.0f} ms{ours * 1000:7.0f} ms"
        print(f"{file.stem:12}{bullets:>14}{times}{theirs / ours:7.1f}x")
        is_no_slower &= ours <= theirs
    return 0 if is_no_slower else 1


if __name__ == "__main__":
    sys.exit(main())
