# Sourced by ./play and ./test, with $root set and $lock naming a file in requirements/.
# A stamp, written last, says what .venv was set up from; any difference starts a set-up.
wanted=$(echo "$root"; cat "$root/requirements/$lock.txt" "$root/pyproject.toml")
if [ ! -x "$root/.venv/bin/python" ] || [ "$wanted" != "$(cat "$root/.venv/$lock.stamp" 2>/dev/null)" ]; then
    found=
    for python in python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            found=$python
            break
        fi
    done
    if [ -z "$found" ]; then
        echo "Feltro needs Python 3.11 or later. / O Feltro precisa do Python 3.11 ou mais novo." >&2
        exit 1
    fi
    "$found" "$root/tools/environment.py" "$root" "$lock" >&2 </dev/null
fi
