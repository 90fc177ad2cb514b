"""How the benchmarks take their figures."""

import os
import subprocess
import sys
import time

FELTRO = [sys.executable, "-m", "feltro"]


def seconds(work):
    """The least CPU time of three runs, for either side: the rest is other programs' noise."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def run(command, **options):
    """Wall-clock seconds and peak megabytes of a process."""
    # A child inherits its parent's peak, so a small Python stands between them.
    meter = (
        "import resource, subprocess, sys, time; start = time.perf_counter();"
        "subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True);"
        "print(time.perf_counter() - start, resource.getrusage(-1).ru_maxrss)"
    )
    output = subprocess.check_output(
        [sys.executable, "-c", meter, *map(str, command)], stdin=subprocess.DEVNULL, **options
    )
    elapsed, peak = map(float, output.split())
    return elapsed, peak / (2**20 if sys.platform == "darwin" else 2**10)


def in_home(folder):
    return {**os.environ, "FELTRO_HOME": str(folder)}
