# The same gate over three machines, for a backend that compiles each case.
name: padspec
on: [push, pull_request]
permissions:
  contents: read
env:
  PADSPEC: padspec @ git+https://example.com/padspec.git@COMMIT  # CHANGE THIS: where padspec comes from, at one commit
jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "$PADSPEC"
      - name: Build the project, if it has a Makefile or is a Python package
        run: |
          if [ -f Makefile ]; then make; fi
          if [ -f setup.py ] || grep -Eq '^\[(project|build-system)\]' pyproject.toml; then pip install .; fi
      - run: padspec run --shard ${{ matrix.shard }}/3 --out shards
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shards/results
  gate:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "$PADSPEC"
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
          path: shards
      - run: padspec merge shards --out padspec-out
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: padspec-out
          path: padspec-out
