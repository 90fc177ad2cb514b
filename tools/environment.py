"""Set .venv up from a lock. Safe to interrupt, and to run twice at once."""

import fcntl
import subprocess
import sys
from pathlib import Path

# The catalogues are not installed yet, so both languages are given.
STARTING = "Setting Feltro up; this happens once... / Instalando o Feltro; é só desta vez..."
FAILED = (
    "The set-up failed; the cause is above. Run the command again to retry.\n"
    "A instalação falhou; a causa está acima. Rode o comando de novo para tentar outra vez."
)
STOPPED = "Set-up interrupted; run it again. / Instalação interrompida; rode de novo."


def set_up(root, lock):
    venv, pins = root / ".venv", root / "requirements" / f"{lock}.txt"
    python, stamp, busy = venv / "bin/python", venv / f"{lock}.stamp", venv / "busy"
    wanted = f"{root}\n{pins.read_text()}{(root / 'pyproject.toml').read_text()}"
    stamps = [path.read_text() for path in venv.glob("*.stamp")] if python.exists() else []
    if wanted in stamps and stamp.exists():
        return
    print(STARTING, flush=True)
    # Half an installation, or one made for another folder, cannot be trusted.
    if busy.exists() or not any(text.startswith(f"{root}\n") for text in stamps):
        subprocess.run([sys.executable, "-m", "venv", "--clear", venv], check=True)
    busy.touch()
    install = [python, "-m", "pip", "install", "-qq", "--disable-pip-version-check", "--no-deps"]
    subprocess.run([*install, "-r", pins], check=True)
    subprocess.run([*install, "--no-build-isolation", "-e", root], check=True)
    subprocess.run([python, "-m", "compileall", "-q", root / "src"], check=True)
    busy.unlink()
    stamp.write_text(wanted)


def main():
    root = Path(sys.argv[1])
    try:
        with (root / ".setup.lock").open("w") as guard:
            fcntl.flock(guard, fcntl.LOCK_EX)
            set_up(root, sys.argv[2])
    except KeyboardInterrupt:
        print(STOPPED)
        return 130
    except (OSError, subprocess.CalledProcessError) as error:
        print(error if isinstance(error, OSError) else "", FAILED, sep="\n")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
