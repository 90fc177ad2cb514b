import subprocess
import sys

from benchmarks.fuzz import READERS
from tests.support import ROOT


def test_mangled_input_is_read_or_refused_within_the_caps():
    command = [sys.executable, "-m", "benchmarks.fuzz", "60", "0", "30000"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("slowest") == len(READERS) + 1
