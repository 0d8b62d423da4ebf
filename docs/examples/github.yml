# .github/workflows/padspec.yml. The backend and the baseline come from [tool.padspec].
name: padspec
on: [push, pull_request]
permissions:
  contents: read
env:
  PADSPEC: padspec @ git+https://example.com/padspec.git@COMMIT  # CHANGE THIS: where padspec comes from, at one commit
jobs:
  padding:
    runs-on: ubuntu-latest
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
      - run: padspec run --out padspec-out --junitxml padspec-out/junit.xml
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: padspec-out
          path: padspec-out
