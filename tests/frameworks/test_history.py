"""Older releases, each in an environment that padspec makes."""


def test_history_shows_numpys_reflect_fix(padspec):
    done = padspec("history", "numpy", "2.0.0", "1.26.4", "--select", "pad/reflect")
    assert done.returncode == 0, done.stderr
    [line] = [line for line in done.stdout.splitlines() if "pad/reflect/wide" in line]
    assert "2.0.0" in done.stdout and "wrong" in line and "supported" in line
