# .github/workflows/padspec.yml. The backend and the baseline come from [tool.padspec].
name: padspec
on: [push, pull_request]
permissions:
  contents: read
jobs:
  padding:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # Replace the URL with that of your copy of padspec, and pin a commit: the suite comes with it.
      - run: pip install . "padspec @ git+https://example.com/padspec.git@COMMIT"
      - run: padspec run --out padspec-out --junitxml padspec-out/junit.xml
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: padspec-out
          path: padspec-out
