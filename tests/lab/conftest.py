import json
import subprocess
import sys
import time

import pytest
from distributed import Client


@pytest.fixture(scope="session")
def scheduler(tmp_path_factory):
    """The address of a Dask cluster on loopback, started as a user would start it."""
    file = tmp_path_factory.mktemp("dask") / "scheduler.json"
    common = ["--host", "127.0.0.1", "--no-dashboard", "--scheduler-file", str(file)]
    common += ["--dashboard-address", "127.0.0.1:0"]
    commands = (["scheduler", "--port", "0"], ["worker", "--nthreads", "2", "--no-nanny"])
    running = [
        subprocess.Popen(
            [sys.executable, "-m", "dask", *command, *common], stderr=subprocess.DEVNULL
        )
        for command in commands
    ]
    try:
        while not (file.exists() and file.read_text().endswith("}")):
            assert running[0].poll() is None
            time.sleep(0.1)
        address = json.loads(file.read_text())["address"]
        with Client(address, set_as_default=False) as client:
            client.wait_for_workers(1, timeout=60)
        yield address
    finally:
        for process in running:
            process.kill()
            process.wait()
