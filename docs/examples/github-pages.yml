# .github/workflows/padspec-table.yml. In the repository's settings, set the source of Pages to GitHub Actions.
name: padspec table
on:
  push:
    branches: [main]
permissions:
  contents: read
  pages: write
  id-token: write
env:
  PADSPEC: padspec @ git+https://example.com/padspec.git@COMMIT  # CHANGE THIS: where padspec comes from, at one commit
jobs:
  table:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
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
      - run: padspec run --out padspec-out
      - run: padspec env create onnxruntime
      # A framework whose verdicts have changed gives status 1. That belongs in the table, and does not stop it.
      - run: padspec run -b numpy -b onnxruntime --out others || [ $? -eq 1 ]
      - run: padspec report padspec-out others --out site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: pages
        uses: actions/deploy-pages@v4
